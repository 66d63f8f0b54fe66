"""The floor: 60 numbered squares in the same embedded font, with reportlab and nothing else."""

import io

from pymupdf_fonts import myfont
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

pdfmetrics.registerFont(TTFont("FiraGO", io.BytesIO(myfont("figo"))))
canvas = Canvas("board.pdf")
canvas.setFont("FiraGO", 14)
for square in range(60):
    row, column = divmod(square, 10)
    x, y = (15 + 18 * column) * mm, (40 + 30 * row) * mm
    canvas.rect(x, y, 18 * mm, 18 * mm)
    canvas.drawCentredString(x + 9 * mm, y + 7 * mm, str(square + 1))
canvas.save()
