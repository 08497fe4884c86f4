"""Putting drawings into a page, with numbers that no language rewrites (German writes 0,5)."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, wraps
from typing import Any, ParamSpec, cast

from django.template import Context, Engine
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from media.addresses import address_of

_P = ParamSpec("_P")


class _ShowsAPhoto(Exception):
    """Carries a drawing past the cache."""


def remembered(draw: Callable[_P, SafeString]) -> Callable[_P, SafeString]:
    """For a tag whose arguments settle what it draws. A game asks for the same at every move.

    A drawing with a stored picture in it is never kept, as its address is one visitor's alone.
    """

    @lru_cache(maxsize=1024, typed=True)
    def kept(*args: Any, **kwargs: Any) -> SafeString:
        drawn = draw(*args, **kwargs)
        if "<image" in drawn:
            raise _ShowsAPhoto(drawn)
        return drawn

    @wraps(draw)
    def remembering(*args: _P.args, **kwargs: _P.kwargs) -> SafeString:
        try:
            return kept(*args, **kwargs)  # type: ignore[arg-type]
        except _ShowsAPhoto as passed:
            return cast("SafeString", passed.args[0])

    return remembering


def image(name: str, box: Iterable[float]) -> SafeString:
    """A stored picture, cropped to fill the x, y, width and height."""
    return format_html(
        '<image href="{}" x="{}" y="{}" width="{}" height="{}"'
        ' preserveAspectRatio="xMidYMid slice"/>',
        address_of(name),
        *map(number, box),
    )


def number(value: float) -> str:
    return f"{round(float(value), 3) + 0:.10g}"


def numbers(values: Iterable[float]) -> str:
    return " ".join(map(number, values))


def transform(x: float = 0, y: float = 0, scale: float = 1, rotate: float = 0) -> str:
    steps = [
        f"translate({numbers((x, y))})" if x or y else "",
        f"rotate({number(rotate)})" if rotate else "",
        f"scale({number(scale)})" if scale != 1 else "",
    ]
    return " ".join(filter(None, steps))


def render(template: str, **values: object) -> SafeString:
    """Draw with one of the templates under `media/`."""
    context = Context(values, use_l10n=False)
    return Engine.get_default().get_template(f"media/{template}.svg").render(context)


def whole(body: SafeString, box: Iterable[float], options: Mapping[str, Any]) -> SafeString:
    """An `<svg>` of its own, for CSS to size. Its meaning is for the words beside it to give."""
    _refuse_others(options, {"class", "color"})
    classes = f"art {options.get('class') or ''}".strip()
    attributes = _attributes({"class": classes, "color": options.get("color")})
    return format_html(
        '<svg{} viewBox="{}" aria-hidden="true">{}</svg>', attributes, numbers(box), body
    )


def placing(options: Mapping[str, Any]) -> SafeString:
    """The attributes that put something in a scene."""
    moves = {"x", "y", "scale", "rotate"}
    _refuse_others(options, moves | {"class", "color"})
    moved = transform(**{name: float(options[name]) for name in moves & options.keys()})
    return _attributes(
        {"class": options.get("class"), "color": options.get("color"), "transform": moved}
    )


def whole_or_placed(
    body: SafeString, box: Iterable[float], options: Mapping[str, Any]
) -> SafeString:
    """A group for a scene if the options say where it goes, or else an `<svg>` of its own."""
    if "x" in options or "y" in options:
        return format_html("<g{}>{}</g>", placing(options), body)
    return whole(body, box, options)


def fitted(body: SafeString, box: Iterable[float], size: float, x: float, y: float) -> SafeString:
    """Centred on a point of a scene, and scaled to fit a square."""
    left, top, width, height = box
    scale = size / max(width, height)
    moved = transform(x - (left + width / 2) * scale, y - (top + height / 2) * scale, scale)
    return format_html('<g transform="{}">{}</g>', moved, body)


def _attributes(values: Mapping[str, object]) -> SafeString:
    return format_html_join("", ' {}="{}"', (pair for pair in values.items() if pair[1]))


def _refuse_others(options: Mapping[str, Any], known: set[str]) -> None:
    if others := sorted(options.keys() - known):
        raise TypeError(f"A drawing takes {sorted(known)} here, and not {others}.")
