"""Answers as JSON. A long one is streamed a part to a line, so that each shows when it is ready."""

import json
import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from dicepress.api.drafts import Draft
from dicepress.api.forms import control_at
from dicepress.errors import UserError
from dicepress.studio.lanes import Lane, OvertakenError

# A part's name, and what works it out.
Part = tuple[str, Callable[[], object]]

_OUR_FAULT = UserError(
    "dicepress could not work this out, which is a fault in dicepress.",
    "Undo your last change, or save the game and send it with a bug report.",
)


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
    remedy = error.remedy.replace("Add `--font FILE`", "Start `dicepress studio --font FILE`")
    return {"cause": error.cause, "remedy": remedy, "line": line, "control": control}


def stream(
    parts: Iterable[Part], lane: Lane, number: int, draft: Draft | None = None
) -> Iterator[bytes]:
    for name, work in parts:
        try:
            with lane.working(number, name):
                answer = {"value": plain(work())}
        except UserError as error:
            answer = {"problem": problem(error, draft)}
        except OvertakenError:
            return
        except Exception:
            logging.getLogger(__name__).exception("Could not work out the %s", name)
            answer = {"problem": problem(_OUR_FAULT)}
        yield json.dumps({"part": name, **answer}).encode() + b"\n"
