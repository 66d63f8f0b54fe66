from collections import Counter
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicepress.config.dice import parse_dice
from dicepress.config.fields import ENDLESS, Mistake, parse_fraction, parse_spans

d = icepool.d


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("d6", d(6)),
        ("2D6", 2 @ d(6)),
        ("2 d 6", 2 @ d(6)),
        ("2d6+1", 2 @ d(6) + 1),
        ("d6 + d4", d(6) + d(4)),
        ("d6−d4", d(6) - d(4)),
        ("d%", d(100)),
        (["1", "1", "2", "3"], icepool.Die([1, 1, 2, 3])),
        ("2d[0, -1, 2]", 2 @ icepool.Die([0, -1, 2])),
        ("d6*10+d6", d(6) * 10 + d(6)),
        ("d[1-66]", d(66)),
    ],
)
def test_sums_agree_with_icepool(typed, expected):
    assert parse_dice(typed).ways == dict(expected.items())


@pytest.mark.parametrize(
    ("typed", "sides", "count", "kept"),
    [("4d6kh3", 6, 4, slice(1, 4)), ("2d20kl1", 20, 2, slice(1))],
)
def test_kept_dice_agree_with_listing_every_throw(typed, sides, count, kept):
    dice, throws = parse_dice(typed), list(product(range(1, sides + 1), repeat=count))
    assert dice.ways == Counter(sum(sorted(throw)[kept]) for throw in throws)
    assert dice.ways == Counter(map(dice.total, throws))


def test_d66_is_ambiguous():
    with pytest.raises(Mistake, match="two different things"):
        parse_dice("d66")


@pytest.mark.parametrize(
    "typed", ["", "6", "d0", "0d6", "2d6kh3", "21d6", "d101", "2d6 1", "20d100", "d[1+]", "d6+"]
)
def test_bad_dice_are_refused(typed):
    with pytest.raises(Mistake):
        parse_dice(typed)


@pytest.mark.parametrize("typed", ["3-4", "3–4", "3 or 4", "3 to 4", ["3", "4"], "3, 4", "3 — 4"])
def test_ranges_as_people_type_them(typed):
    assert [number for span in parse_spans(typed) for number in span.numbers] == [3, 4]


def test_open_and_negative_ranges():
    assert parse_spans("10+") == parse_spans("10 or more") == ((10, ENDLESS),)
    assert parse_spans("-3--1") == ((-3, -1),)


@pytest.mark.parametrize("typed", ["1/2", "½", "0.5", ".5", "50%", "1 / 2"])
def test_fractions_as_people_type_them(typed):
    assert parse_fraction(typed) * 2 == 1


@pytest.mark.parametrize("typed", ["1½", "1 1/2", "1/0", "0,5", "-1"])
def test_fractions_that_could_be_misread_are_refused(typed):
    with pytest.raises(Mistake):
        parse_fraction(typed)


PIECES = [*"0123456789", *"d+-*[],% kh/.–²٣", "kl", "to", "or", "20", "100", "9999"]


@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join) | st.text())
def test_any_text_is_read_or_refused(typed):
    for parse in (parse_dice, parse_spans, parse_fraction):
        try:
            parsed = parse(typed)
        except Mistake as mistake:
            assert mistake.remedy
        else:
            assert parsed == parse(typed.upper() if typed.isascii() else typed)
