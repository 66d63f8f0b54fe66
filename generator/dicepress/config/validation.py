"""Turns a tree into a model, or into one message that a user can act on."""

from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from dicepress.config.fields import Mistake
from dicepress.config.tree import KeyPath, Node
from dicepress.errors import UserError, quoted, suggest

Checked = TypeVar("Checked", bound=BaseModel)

_WANTED = {
    "int": "a whole number, such as 12",
    "float": "a number, such as 12 or 1.5",
    "finite": "a number, such as 12 or 1.5",
    "bool": "yes or no",
    "tuple": "a list, in [square brackets] or as lines that start with a dash",
    "list": "a list, in [square brackets] or as lines that start with a dash",
    "dict": "a set of `key: value` pairs",
    "model": "a set of `key: value` pairs",
}


def validate(model: type[Checked], tree: Node) -> Checked:
    _refuse_unknown_keys(model, tree)
    try:
        return model.model_validate(tree.plain())
    except ValidationError as failure:
        raise _explain(failure.errors()[0], tree) from None


def models_in(annotation: object) -> list[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return [annotation]
    return [model for inner in get_args(annotation) for model in models_in(inner)]


def _refuse_unknown_keys(model: type[BaseModel], tree: Node) -> None:
    """Comes first, as a misspelt key is the cause of the missing one that pydantic reports."""
    if isinstance(tree.value, list):
        for item in tree.value:
            _refuse_unknown_keys(model, item)
    if not isinstance(tree.value, dict):
        return
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    for key, node in tree.value.items():
        if key not in fields:
            raise UserError(
                f"{quoted(key)} is not a key that goes here.",
                _remedy_for_key(key, node, list(fields)),
                node.place,
            )
        for inner in models_in(fields[key].annotation):
            _refuse_unknown_keys(inner, node)


def _remedy_for_key(key: str, node: Node, known: list[str]) -> str:
    if ":" in key:
        return "Put a space after the colon."
    if node.value is None and key.lower() not in known:
        return f'If it is part of a text with a comma, put that "in quotes". {suggest(key, known)}'
    return suggest(key, known)


def _explain(error: Any, tree: Node) -> UserError:
    path: KeyPath = error["loc"]
    context = error.get("ctx", {})
    if isinstance(mistake := context.get("error"), Mistake):
        return UserError(mistake.cause, mistake.remedy, tree.nearest(path + mistake.at).place)
    key = quoted(".".join(str(step) for step in path if step != "[key]"))
    given = quoted(error["input"])
    place = tree.nearest(path).place
    kind: str = error["type"]
    if kind == "missing":
        return UserError(f"{key} is missing.", f"Add `{path[-1]}:` with a value.", place)
    if kind == "literal_error":
        choices = context["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        return UserError(f"{key} cannot be {given}.", suggest(str(error["input"]), choices), place)
    if "ge" in context:
        return UserError(f"{key} is too small.", f"Make it at least {context['ge']:,}.", place)
    if "le" in context:
        return UserError(f"{key} is too large.", f"Make it at most {context['le']:,}.", place)
    if "max_length" in context:
        return UserError(f"{key} is too long.", f"Give at most {context['max_length']:,}.", place)
    if "min_length" in context:
        return UserError(f"{key} is too short.", f"Give at least {context['min_length']}.", place)
    wanted = _WANTED.get(kind.split("_")[0])
    remedy = f"Write {wanted}." if wanted else f"{error['msg']}."
    return UserError(f"{key} cannot be {given}.", remedy, place)
