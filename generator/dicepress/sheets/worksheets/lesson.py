"""A plan that a cover teacher can run, a sheet to record a game, and one to pool the results."""

from collections import Counter
from functools import partial

from dicepress.classroom.class_set import ClassSet
from dicepress.classroom.syllabus import Experiment
from dicepress.page.blocks import (
    bullets,
    columns,
    heading,
    masthead,
    note,
    panel,
    paragraph,
    picture,
    section,
    together,
    writing_lines,
)
from dicepress.page.flow import Block, flow, height_of, strips_of
from dicepress.page.shapes import Page
from dicepress.page.tables import Cell, Words, table
from dicepress.page.theme import UNIT, Theme
from dicepress.sheets.worksheets.boxes import Hand
from dicepress.sheets.worksheets.fields import name_class_date
from dicepress.wording.numbers import percent
from dicepress.wording.phrasebook import Say

# The exact chances come after the worksheets, which ask for some of them.
_TIMINGS = (("start", 5), ("play", 15), ("work", 18), ("pool", 7), ("finish", 5))
_USUAL_CLASS = 30
_GROUP = 3
_MOST_AIMS = 10
_LARGE_PRINT_TURNS = 20
_PROBABILITY_AGE = 11
# The weight of each column of class results. Large print has no room for the tally or the share.
_POOL_COLUMNS = dict(enumerate((2.1, 2.3, 1, 1, 2.8, 1.3)))
_LARGE_PRINT_COLUMNS = {0: 1.3, 2: 0.8, 4: 1.1, 5: 1.1}


def lesson_pages(class_set: ClassSet, theme: Theme, sides: int) -> list[Page]:
    """`sides` is the length of the worksheets' file."""
    age = min(sheet.age for sheet in class_set.sheets)
    say = theme.phrases.open("worksheets/lesson", older=age >= _PROBABILITY_AGE)
    game = class_set.say
    title, hand = class_set.title, Hand.of(theme, age)
    experiments = class_set.syllabus.experiments(class_set.setting)
    return [
        *_plan(class_set, theme, say, game, sides),
        *_record(theme, say, game, title, hand),
        *_pool(theme, say, game, title, experiments),
    ]


def _plan(class_set: ClassSet, theme: Theme, say: Say, game: Say, sides: int) -> list[Page]:
    sheets, setting = class_set.sheets, class_set.setting
    dealt = class_set.for_pupils and len(sheets) > 1
    pupils = len(sheets) if dealt else _USUAL_CLASS
    groups = -(-pupils // _GROUP)
    tiers = Counter(sheet.tier for sheet in sheets)
    ages = sorted({sheet.age for sheet in sheets})
    timings: list[list[Cell]] = []
    clock = 0
    for step, minutes in _TIMINGS:
        words = say(step, how=game(step) if step in ("play", "pool") else "", dealt=dealt)
        timings.append([f"{clock}–{clock + minutes}", Words(say(f"{step}_name"), True), words])
        clock += minutes
    aims = [
        [setting.open(each.topic)("aim"), ", ".join(each.tags)]
        for each in class_set.types[:_MOST_AIMS]
    ]
    paper = say("paper", dealt=dealt, pupils=pupils, sides=sides, activities=len(sheets))
    needs = [game("kit"), paper, say("records", pupils=pupils)]
    about = say("about", ages=ages, pupils=pupils, groups=groups, size=_GROUP)
    timing_weights = (1, 1, 7.5) if theme.zoom == 1 else (1, 1, 3)

    def blocks(small: bool) -> list[Block]:
        words = partial(paragraph, small=small)
        pupils_block = section(
            heading(say("tiers_heading")),
            words(say("tiers", tiers=tiers, dealt=dealt)),
            words(game("early"), lead=say("early")),
        )
        return [
            masthead(class_set.title, say("kind", minutes=clock), about),
            columns(section(heading(say("needs")), bullets(map(words, needs))), pupils_block),
            heading(say("timings")),
            table(say("timing_columns").split("|"), timings, weights=timing_weights, small=small),
            heading(say("aims")),
            table(say("aim_columns").split("|"), aims, weights=(3, 2), small=small),
            note(say("tags", more=len(class_set.types) - len(aims))),
        ]

    return flow(theme, *blocks(not _fit(blocks(False), theme)), bookmark=say("plan_bookmark"))


def _fit(blocks: list[Block], theme: Theme) -> bool:
    return height_of(strips_of(blocks, theme, theme.width)) <= theme.height


def _record(theme: Theme, say: Say, game: Say, title: str, hand: Hand) -> list[Page]:
    header = [name.strip() for name in game("record_columns").split("|")]
    top = [
        masthead(title, say("record_kind")),
        picture(name_class_date(theme, None, hand.pitch), gap=UNIT / 4),
        paragraph(game("record")),
    ]
    foot = panel(paragraph(game("record_result")))

    def turns(first: int, count: int) -> Block:
        rows = [[str(first + n), *[""] * (len(header) - 1)] for n in range(count)]
        weights = [0.75, *[1] * (len(header) - 1)]
        return table(header, rows, "c", weights=weights, row_height=hand.pitch, ruled=True)

    halves = 2 if theme.zoom == 1 and len(header) <= 4 else 1
    taken = height_of(strips_of([*top, turns(1, 1), foot], theme, theme.width)) + 3 * UNIT
    count = max(
        1 if theme.zoom == 1 else _LARGE_PRINT_TURNS, int((theme.height - taken) // hand.pitch) + 1
    )
    tables = columns(*(turns(1 + half * count, count) for half in range(halves)))
    return flow(theme, *top, tables, foot, bookmark=say("record_kind"))


def _pool(
    theme: Theme, say: Say, game: Say, title: str, experiments: list[Experiment]
) -> list[Page]:
    def pooled(experiment: Experiment, row_height: float) -> Block:
        rows: list[list[Cell]] = [
            [
                label,
                "",
                "",
                "",
                say(
                    "exact",
                    chance=chance,
                    ratio=not isinstance(chance, float),
                    out_of=experiment.out_of,
                ),
                "",
            ]
            for label, chance in experiment.chances
        ]
        rows.append([Words(say("all"), True), "", "", "", percent(1), ""])
        header = [experiment.heading, *say("pool_columns").split("|")]
        kept = _LARGE_PRINT_COLUMNS if theme.zoom > 1 else _POOL_COLUMNS
        grid = table(
            [header[n] for n in kept],
            [[row[n] for n in kept] for row in rows],
            "lc",
            weights=list(kept.values()),
            row_height=row_height,
            ruled=True,
        )
        return together(heading(experiment.title), grid)

    def blocks(row_height: float, lines: int) -> list[Block]:
        return [
            masthead(title, say("pool_kind"), f"{game('pool')} {say('pool_how')}"),
            *(pooled(experiment, row_height) for experiment in experiments),
            together(
                heading(say("notice")),
                paragraph(say("notice_how")),
                writing_lines(lines, Hand.of(theme, _PROBABILITY_AGE).pitch),
            ),
        ]

    fitting = (
        sizes
        for sizes in ((16, 6), (16, 4), (13, 4), (11, 3), (9, 3), (9, 2), (7, 2))
        if _fit(blocks(*sizes), theme)
    )
    return flow(theme, *blocks(*next(fitting, (9, 3))), bookmark=say("pool_kind"))
