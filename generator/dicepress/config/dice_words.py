"""Dice in words."""

from dicepress.config.dice import Dice, Pool
from dicepress.wording.numbers import joined, listed
from dicepress.wording.phrasebook import Phrasebook, Say

_MOST_LISTED_FACES = 20


def dice_needed(dice: Dice, phrases: Phrasebook) -> str:
    """Such as `two six-sided dice`."""
    say = phrases.open("dice")
    return joined(_pool(pool, say) for pool in dice.pools)


def how_to_total(dice: Dice, phrases: Phrasebook) -> str:
    """An instruction to roll, with whatever must be done to get the total."""
    say = phrases.open("dice")
    needed = dice_needed(dice, phrases)
    if dice.is_plain_sum:
        return say("roll_and_add", dice=needed, count=len(dice.each))
    steps = [
        say("step", pool=pool, name=_pool(pool, say), alone=len(dice.pools) == 1, first=not number)
        for number, pool in enumerate(dice.pools)
    ]
    return say("roll_and_work_out", dice=needed, steps=steps, bonus=dice.bonus)


def _pool(pool: Pool, say: Say) -> str:
    faces = pool.faces
    if faces == tuple(range(1, len(faces) + 1)):
        return say("numbered", count=pool.number, sides=len(faces))
    repeats = len(set(faces)) < len(faces) <= _MOST_LISTED_FACES
    marks = joined(faces) if repeats else listed(sorted(faces), "and")
    return say("marked", count=pool.number, marks=marks)
