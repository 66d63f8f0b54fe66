"""Printed sentences. Each is a named block in a Jinja template, and a user can replace any."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Protocol

from jinja2 import Environment, StrictUndefined, Template

from dicepress.wording.numbers import FILTERS

Sentence = Callable[[dict[str, object]], str]


class Say(Protocol):
    def __call__(self, block: str, /, **facts: object) -> str: ...


class Phrasebook:
    def __init__(self, folder: Path | None = None) -> None:
        self.replaced: dict[tuple[str, str], Sentence] = {}
        if folder is not None:
            from dicepress.wording.replacements import read_replacements

            self.replaced = read_replacements(folder)

    def open(self, topic: str, /, **shared: object) -> Say:
        """The sentences of `templates/<topic>.j2`, all of which may use the shared facts."""

        def say(block: str, /, **facts: object) -> str:
            sentence = self.replaced.get((topic, block)) or shipped_sentences(topic)[block]
            return sentence(shared | facts)

        return say


def sentences_in(template: Template) -> dict[str, Sentence]:
    def sentence(block: str) -> Sentence:
        def render(facts: dict[str, object]) -> str:
            context = template.new_context(facts, shared=True)
            return " ".join("".join(template.blocks[block](context)).split())

        return render

    return {block: sentence(block) for block in template.blocks}


@cache
def shipped_sentences(topic: str) -> dict[str, Sentence]:
    environment = Environment(undefined=StrictUndefined)
    environment.filters.update(FILTERS)
    source = files("dicepress.templates").joinpath(f"{topic}.j2").read_text(encoding="utf-8")
    return sentences_in(environment.from_string(source))


def topics() -> dict[str, Traversable]:
    """The shipped templates, by names such as `race/rules`."""
    found, folders = {}, [("", files("dicepress.templates"))]
    for prefix, folder in folders:
        for entry in sorted(folder.iterdir(), key=str):
            if entry.is_dir():
                folders.append((f"{prefix}{entry.name}/", entry))
            elif entry.name.endswith(".j2"):
                found[prefix + entry.name.removesuffix(".j2")] = entry
    return found
