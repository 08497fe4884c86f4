"""Renders a template once, and leaves holes in it for what changes from move to move.

Django takes some microseconds for each tag, and a town's table has a thousand.
"""

import re
import secrets
from collections.abc import Hashable, Iterable
from functools import lru_cache
from html import escape

from django.template import Context, Engine
from django.utils.html import strip_spaces_between_tags
from django.utils.safestring import SafeString

# No user's text can hold this. It looks like a tag, so the spaces around it are dropped too.
_MARK = f"hole-{secrets.token_hex(8)}"
_HOLE = re.compile(rf"<{_MARK} (\w+)>")
_LINE_BREAK = re.compile(r"\n\s*")


class _Holes:
    def __getitem__(self, name: str) -> SafeString:
        return SafeString(f"<{_MARK} {name}>")


class Fragment:
    """A rendered template. It has a hole wherever it said `{{ hole.NAME }}`."""

    def __init__(self, template: str, **values: object) -> None:
        context = Context({"hole": _Holes(), **values}, use_l10n=False)
        html = Engine.get_default().get_template(template).render(context)
        self._pieces = _HOLE.split(_LINE_BREAK.sub(" ", strip_spaces_between_tags(html.strip())))
        self._holes = list(enumerate(self._pieces))[1::2]

    def filled(self, **fillings: object) -> SafeString:
        """As in a template, all is escaped that is not marked safe."""
        pieces = self._pieces.copy()
        for at, name in self._holes:
            filling = fillings[name]
            pieces[at] = filling if type(filling) is SafeString else escape(str(filling))
        return SafeString("".join(pieces))


@lru_cache(maxsize=4096, typed=True)
def fragment(template: str, _language: str, /, **values: Hashable) -> Fragment:
    """The same values are rendered once. The language has to be the active one."""
    return Fragment(template, **values)


def joined(html: Iterable[str]) -> SafeString:
    """For pieces that are all HTML already."""
    return SafeString("".join(html))
