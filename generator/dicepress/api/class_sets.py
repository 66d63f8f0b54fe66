"""From a teacher's choices, and the config's defaults for them, to a set of sheets."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import cast

from dicepress import limits
from dicepress.api.loading import AnyGame
from dicepress.classroom import class_set as sets
from dicepress.classroom import lineup
from dicepress.classroom.class_list import ClassList
from dicepress.classroom.class_set import ClassSet, Pupil
from dicepress.classroom.dealing import Dealer
from dicepress.config.worksheets import AGES, TIERS, Tier
from dicepress.errors import Place, UserError, choose, quoted
from dicepress.wording.phrasebook import Phrasebook

_USUAL_AGE = 11


@dataclass(frozen=True)
class Choices:
    """What is None comes from the config's `worksheets:` section."""

    age: int | None = None
    tier: str | None = None
    types: str | Iterable[str] | None = None
    copies: int | None = None
    class_list: ClassList | None = None
    seed: int | str | None = None
    code: str | None = None


def class_set(game: AnyGame, choices: Choices, phrases: Phrasebook) -> ClassSet:
    _check(choices)
    dealer, usual = Dealer(game.config, phrases), game.config.worksheets
    if choices.code is not None:
        return sets.reprint(dealer, choices.code)

    def place(key: str) -> Place:
        given = getattr(choices, key) is not None or key not in usual.model_fields_set
        return Place(f"--{key}") if given else game.tree.nearest(("worksheets", key)).place

    tier = cast(Tier, choose(choices.tier or usual.tier, TIERS, "tier", Place("--tier")))
    seed = ascii(str(usual.seed if choices.seed is None else choices.seed))
    age, copies = choices.age or usual.age, choices.copies or usual.copies
    typed = usual.types if choices.types is None else choices.types
    names = [
        name for name in (typed.split(",") if isinstance(typed, str) else typed) if name.strip()
    ]
    if not (age or names or copies or choices.class_list):
        return sets.activities(dealer, tier, seed)
    notes = list(choices.class_list.notes) if choices.class_list else []
    if names:
        types = lineup.by_name(dealer.syllabus, dealer.setting, names, place("types"))
    else:
        if not age:
            age = _USUAL_AGE
            notes.append(phrases.open("worksheets/notes")("usual_age", age=age))
        types = lineup.for_age(dealer.syllabus, dealer.setting, age, place("age"))
    pupils = choices.class_list.pupils if choices.class_list else [Pupil(None)] * (copies or 1)
    made = sets.for_class(dealer, types, age, pupils, tier, seed)
    return made._replace(notes=[*notes, *made.notes])


def _check(choices: Choices) -> None:
    for key, allowed in (("age", AGES), ("copies", range(1, limits.PUPILS + 1))):
        value = getattr(choices, key)
        if value is not None and (not isinstance(value, int) or value not in allowed):
            raise UserError(
                f"{quoted(value)} is out of range.",
                f"Give a whole number from {allowed[0]} to {allowed[-1]:,}.",
                Place(f"--{key}"),
            )
    if choices.copies and choices.class_list:
        raise UserError(
            "A class list already says how many sheets to make.",
            "Give `--copies` or `--class`, but not both.",
            Place("--copies"),
        )
    others = [key for key, value in vars(choices).items() if value is not None and key != "code"]
    if choices.code is not None and others:
        raise UserError(
            "A code already says what is on its sheet.",
            f"Leave out `--{others[0].removesuffix('_list')}`.",
            Place("--code"),
        )
