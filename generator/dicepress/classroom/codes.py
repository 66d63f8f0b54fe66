"""The code on each page, from which that sheet can be made again. Its format may never change.

A code is one number in Crockford's base 32, and a check character. From the top, the number
holds each question's type, the age and tier, the sheet's serial number, and a seal: a digest of
all those and the rules.
"""

import json
from hashlib import sha256
from typing import NamedTuple

from dicepress.config.fields import DASHES
from dicepress.config.worksheets import AGES, MOST_TYPES, TIERS, Tier
from dicepress.errors import Place, UserError, quoted

SERIALS = 1 << 14
_TYPES = 1 << 7
_LEVELS = 1 << 6  # those that no age and tier use are left for later formats
_SEALS = 1 << 16
_CHECKS = 29
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_MEANT = str.maketrans("OIL", "011", "-")
_GROUP = 4
_PLACE = Place("--code")


class Recipe(NamedTuple):
    types: tuple[int, ...]
    age: int
    tier: Tier
    serial: int


def digest_of(rules: object) -> bytes:
    return sha256(json.dumps(rules, sort_keys=True).encode()).digest()


def write_code(recipe: Recipe, rules: bytes) -> str:
    number = 0
    for type_number in recipe.types:
        number = number * _TYPES + type_number
    level = AGES.index(recipe.age) * len(TIERS) + TIERS.index(recipe.tier)
    number = (number * _LEVELS + level) * SERIALS + recipe.serial
    number = number * _SEALS + _seal(number, rules)
    code = _ALPHABET[number % _CHECKS]
    while number:
        number, digit = divmod(number, len(_ALPHABET))
        code = _ALPHABET[digit] + code
    return "-".join(code[start : start + _GROUP] for start in range(0, len(code), _GROUP))


def read_code(typed: str, rules: bytes) -> Recipe:
    mistyped = UserError(
        f"{quoted(typed)} is not a sheet's code.",
        "Copy it again from the foot of the page: a character may be wrong or missing.",
        _PLACE,
    )
    code = "".join(typed.upper().translate(DASHES).translate(_AS_MEANT).split())
    if not 0 < len(code) <= 2 * MOST_TYPES or not set(code) <= set(_ALPHABET):
        raise mistyped
    number = 0
    for char in code[:-1]:
        number = number * len(_ALPHABET) + _ALPHABET.index(char)
    sealed, seal = divmod(number, _SEALS)
    rest, serial = divmod(sealed, SERIALS)
    rest, level = divmod(rest, _LEVELS)
    age, tier = divmod(level, len(TIERS))
    if code[-1] != _ALPHABET[number % _CHECKS] or not rest or age >= len(AGES):
        raise mistyped
    if seal != _seal(sealed, rules):
        raise UserError(
            "This code was made for other rules.",
            "Give the same game, `--variant` and `--set` as when the sheet was made.",
            _PLACE,
        )
    types: list[int] = []
    while rest:
        rest, type_number = divmod(rest, _TYPES)
        types.insert(0, type_number)
    return Recipe(tuple(types), AGES[age], TIERS[tier], serial)


def _seal(number: int, rules: bytes) -> int:
    return int.from_bytes(sha256(rules + str(number).encode()).digest()) % _SEALS
