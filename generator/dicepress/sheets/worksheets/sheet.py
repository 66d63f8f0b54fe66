"""A pupil's sheet, and the same sheet with its answers: a heading, the rules and the questions."""

from collections.abc import Sequence

from dicepress.classroom.class_set import ClassSet
from dicepress.classroom.dealing import Sheet
from dicepress.classroom.question import Question, QuestionType
from dicepress.config.worksheets import TIERS
from dicepress.page.blocks import masthead, paragraph
from dicepress.page.flow import Strip, height_of, joined, strips_of
from dicepress.page.geometry import line
from dicepress.page.shapes import Drawing, Group, Page, Shape
from dicepress.page.text import line_height, text_box
from dicepress.page.theme import UNIT, Theme
from dicepress.sheets.worksheets.fields import name_class_date, tier_mark
from dicepress.sheets.worksheets.paging import GAP, paginate
from dicepress.sheets.worksheets.question import Hand, QuestionLayout, as_stamp, squared_paper

_MOST_EXTRA_GAP = 2 * UNIT
_LEAST_WORKING = 20  # millimetres that are worth ruling


class SheetLayout:
    """Lays each question out once, however many pupils have it."""

    def __init__(self, class_set: ClassSet, theme: Theme, solved: bool) -> None:
        self.class_set = class_set
        self.theme = theme
        self.solved = solved
        self.say = theme.phrases.open("worksheets/sheet", solved=solved)
        self._laid: dict[object, list[Strip]] = {}
        self._rule = line(0, 0, theme.width, 0, theme.hairline)

    def pages(self, sheet: Sheet, number: int | None = None, duplex: bool = False) -> list[Page]:
        """`number` is the pupil's place in the class. A `duplex` sheet has an even page count."""
        theme, say = self.theme, self.say
        hand = Hand.of(theme, sheet.age)
        title = self.class_set.title_of(sheet)
        top = [*self._masthead(sheet, title), self._fields(sheet, hand), *self._rules(sheet)]
        cards = [
            self._card(place, each, question, sheet, hand)
            for place, (each, question) in enumerate(
                zip(sheet.types, sheet.questions, strict=True), 1
            )
        ]
        filled = paginate(top, cards, theme.height, spread=duplex)
        if duplex and len(filled) % 2:
            filled.append([])
        bookmark = say("bookmark", name=sheet.name, number=number, title=title, code=sheet.code)
        facts = {"code": sheet.code, "number": number, "pages": len(filled)}
        return [
            Page(
                self._page(strips, hand),
                None if page else bookmark,
                folio=say("folio", page=page + 1, **facts),
            )
            for page, strips in enumerate(filled)
        ]

    def _masthead(self, sheet: Sheet, title: str | None) -> list[Strip]:
        key = (title, sheet.tier, sheet.age)
        if key not in self._laid:
            theme, game = self.theme, str(self.class_set.setting.facts["title"])
            kind = self.say("kind", game=game, title=title, age=sheet.age, tier=sheet.tier)
            mark = tier_mark(theme, TIERS.index(sheet.tier) + 1)
            (head,) = masthead(title or game, kind)(theme, theme.width - mark.width - UNIT)
            rule = line(0, head.height - 0.5, theme.width, head.height - 0.5, theme.pen(0.5))
            shapes = [*head.shapes, rule, mark.at(theme.width - mark.width, 1.2)]
            self._laid[key] = [as_stamp([Strip(head.height, shapes)], theme.width)]
        return self._laid[key]

    def _fields(self, sheet: Sheet, hand: Hand) -> Strip:
        theme = self.theme
        if not self.solved:
            fields = name_class_date(theme, sheet.name, hand.pitch)
            return Strip(fields.height, fields.shapes, UNIT / 4)
        if "accept" not in self._laid:
            size, colour = theme.size.small, theme.colours.alert
            box = text_box(theme, self.say("accept"), theme.width, size, colour=colour)
            self._laid["accept"] = [as_stamp([Strip(box.height, box.shapes)], theme.width)]
        strips = self._laid["accept"]
        if sheet.name:
            name = text_box(theme, sheet.name, theme.width, theme.size.heading, bold=True)
            strips = [Strip(name.height, name.shapes), *strips]
        whole = joined(strips, theme.width)
        return Strip(whole.height, whole.shapes, UNIT / 4)

    def _rules(self, sheet: Sheet) -> list[Strip]:
        pips = sheet.tier == "support" or sheet.age <= 7
        if ("rules", pips) not in self._laid:
            syllabus, setting, theme = self.class_set.syllabus, self.class_set.setting, self.theme
            brief = setting.open(f"{syllabus.folder}/game")("brief")
            blocks = [paragraph(brief), syllabus.reference(setting, pips)]
            strips = strips_of(blocks, theme, theme.width)
            self._laid["rules", pips] = self._shared(strips, UNIT * 0.75)
        return self._laid["rules", pips]

    def _card(
        self, place: int, each: QuestionType, question: Question, sheet: Sheet, hand: Hand
    ) -> list[Strip]:
        if (place, question) not in self._laid:
            title = self.say(
                "question_title", title=self.class_set.setting.open(each.topic)("title")
            )
            layout = QuestionLayout(self.theme, hand, self.solved)
            strips = layout.strips(place, title, question, sheet.tier == "support")
            self._laid[place, question] = self._shared(strips, GAP)
        return self._laid[place, question]

    def _shared(self, strips: list[Strip], gap: float) -> list[Strip]:
        """One stamp if a page can hold it, or else a stamp for each slice."""
        width = self.theme.width
        whole = height_of(strips) <= self.theme.height
        first, *rest = (
            [as_stamp(strips, width)]
            if whole
            else [s._replace(shapes=as_stamp([s], width).shapes) for s in strips]
        )
        return [first._replace(gap=gap), *rest]

    def _page(self, strips: Sequence[Strip], hand: Hand) -> Drawing:
        """Spare height parts the questions a little more, and the rest is room to work."""
        theme = self.theme
        spare = theme.height - height_of(strips)
        joins = sum(strip.gap == GAP for strip in strips[1:])
        caption = line_height(theme.size.small) + UNIT / 4
        ruled = not self.solved and spare - joins * UNIT > _LEAST_WORKING + GAP + caption
        extra = min(UNIT if ruled else _MOST_EXTRA_GAP * 2, spare / (joins + 0.5))
        shapes: list[Shape] = []
        y = 0.0
        for strip in strips:
            if y and strip.gap == GAP:
                shapes.append(Group((self._rule,), 0, y + (GAP + extra) / 2))
                y += extra
            y += strip.gap if y else 0
            shapes.append(Group(strip.shapes, 0, y))
            y += strip.height
        if ruled:
            y += GAP if y else 0
            paper = squared_paper(
                theme, int(theme.height - y - caption), 10 if hand.pitch > 9 else 5
            )
            size, muted = theme.size.small, theme.colours.muted
            top = theme.height - paper.height
            label = theme.label(
                self.say("working"), 0, top - caption / 2, size, colour=muted, align="left"
            )
            shapes += [label, paper.at(0, top)]
        return Drawing(theme.width, theme.height, shapes)
