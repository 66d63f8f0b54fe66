"""Answers as JSON. A long one is streamed a part to a line, so that each shows when it is ready."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from dicepress.api.drafts import Draft
from dicepress.api.forms import control_at
from dicepress.errors import UserError
from dicepress.studio.lanes import Lane, OvertakenError

# A part's name, and what works it out.
Part = tuple[str, Callable[[], object]]


def plain(value: object) -> object:
    """With each named tuple as an object."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def problem(error: UserError, draft: Draft | None = None) -> dict[str, object]:
    place, control = error.place, None
    if draft and place:
        with suppress(UserError):
            control = control_at(draft, place)
    # A line of a shipped file that the draft extends is no line of the draft.
    ours = place and (draft is None or place.source == draft.file_name)
    line = place.line if place and ours else None
    return {"cause": error.cause, "remedy": error.remedy, "line": line, "control": control}


def stream(
    parts: Iterable[Part], lane: Lane, number: int, draft: Draft | None = None
) -> Iterator[bytes]:
    with suppress(OvertakenError):
        for name, work in parts:
            try:
                with lane.working(number, name):
                    answer = {"value": plain(work())}
            except UserError as error:
                answer = {"problem": problem(error, draft)}
            yield json.dumps({"part": name, **answer}).encode() + b"\n"
