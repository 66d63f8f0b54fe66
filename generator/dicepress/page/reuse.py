"""Draws a picture once for each job, and lets the files hold it once."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, cast

from dicepress.page.shapes import Drawing
from dicepress.page.theme import Theme

Arguments = ParamSpec("Arguments")


def reused(
    draw: Callable[Concatenate[Theme, Arguments], Drawing],
) -> Callable[Concatenate[Theme, Arguments], Drawing]:
    """For a function of a theme and hashable arguments."""

    @wraps(draw)
    def stamp(theme: Theme, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Drawing:
        key = (draw, args, *kwargs.items())
        if key not in theme.drawn:
            theme.drawn[key] = draw(theme, *args, **kwargs).stamped()
        return cast(Drawing, theme.drawn[key])

    return stamp
