"""A PDF's pages as pictures."""

import io
from threading import Lock

import pypdfium2

_PDFIUM = Lock()  # the library is not safe to enter from two threads


def write_pngs(pdf: bytes, dpi: float = 150) -> list[bytes]:
    pictures = []
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            bitmap = page.render(scale=dpi / 72)
            bitmap.to_pil().save(file := io.BytesIO(), "png", dpi=(dpi, dpi), compress_level=3)
            pictures.append(file.getvalue())
            bitmap.close()
            page.close()
    return pictures
