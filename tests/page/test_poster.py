import numpy as np
import pypdfium2
import pytest

from dicepress import load
from dicepress.api.building import make
from dicepress.page.geometry import rect
from dicepress.page.poster import poster
from dicepress.page.shapes import Drawing, Page, Style
from dicepress.page.theme import Theme
from support.page_checks import MM, PIXELS_PER_MM, check_margins, document_text, grey_levels


def test_tiles_overlap_by_ten_millimetres_and_keep_inside_the_margins():
    built = make(load("cycling"), only="board", format="pdf", poster="2x2")
    document = built.documents["poster"]["poster"]
    assert "Row 2 of 2, column 1 of 2" in document_text(document)
    with pypdfium2.PdfDocument(built.files["poster"]["poster.pdf"]) as pdf:
        images = [grey_levels(page) for page in pdf]
    assert len(images) == 4
    for leaf, image in zip(document.leaves, images, strict=True):
        check_margins(leaf, image)
    rows, strip = np.s_[300:900], 8 * PIXELS_PER_MM
    right = np.flatnonzero((images[0][rows] < 245).any(axis=0))[-1] + 1
    left = np.flatnonzero((images[1][rows] < 245).any(axis=0))[0]
    spare = images[0][rows, right - strip : right]
    starts = range(left, left + 6 * PIXELS_PER_MM)
    best = min(starts, key=lambda x: abs(images[1][rows, x : x + strip] - spare).mean())
    assert (best + strip - left) / PIXELS_PER_MM == pytest.approx(10, abs=0.6)


def test_a_paper_size_enlarges_the_board_to_fill_that_paper():
    page = Page(Drawing(190, 250, [rect(0, 0, 190, 250, Style())]))
    tile = poster([page], "A1", Theme())[0].content
    board = tile.shapes[0].shapes[0].shapes[0].shapes[0]
    assert board.scale * 190 == pytest.approx(594 - 20)


def test_bleed_gives_the_boxes_that_a_print_shop_asks_for():
    data = make(load("cycling"), only="board", format="pdf", bleed=True).files["board"]["board.pdf"]
    with pypdfium2.PdfDocument(data) as pdf:
        page = pdf[0]
        sizes = [
            ((c - a) / MM, (d - b) / MM) for a, b, c, d in (page.get_trimbox(), page.get_bleedbox())
        ]
        corner = grey_levels(page)[: 13 * PIXELS_PER_MM, : 9 * PIXELS_PER_MM]
    assert sizes == [pytest.approx((210, 297), abs=0.01), pytest.approx((216, 303), abs=0.01)]
    assert corner.min() < 200, "no crop mark"
