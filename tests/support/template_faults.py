"""Finds what a template must not hold: untranslated words, and what our CSP would block."""

import re
from html.parser import HTMLParser

from django.template.base import Lexer, TokenType

_SPOKEN = {
    "alt",
    "aria-description",
    "aria-label",
    "aria-placeholder",
    "aria-roledescription",
    "aria-valuetext",
    "hx-confirm",
    "hx-prompt",
    "label",
    "placeholder",
    "title",
}
_WORD = re.compile(r"[^\W\d_]{2}")
# In a tag or a filter, a capital tells words for people from names for code.
_QUOTED_WORDS = re.compile(r"""(?<!_\()(["'])[A-Z][a-z].*?\1""")
_SKIPPED_BLOCKS = {"blocktranslate", "blocktrans", "comment"}
# These blocks are filled into an attribute of the page that they extend.
_BLOCK_OF_CODE = re.compile(r"block (lang|\w*class)")


def template_faults(source):
    reader = _Reader()
    skipping = None
    markup = []
    for token in Lexer(source).tokenize():
        tag = token.contents.split()[0] if token.token_type is TokenType.BLOCK else None
        if skipping:
            skipping = None if tag == f"end{skipping}" else skipping
        elif token.token_type is TokenType.TEXT:
            markup.append(token.contents)
        elif token.token_type is not TokenType.COMMENT:
            markup.append(" ")
            if tag in _SKIPPED_BLOCKS or _BLOCK_OF_CODE.fullmatch(token.contents):
                skipping = tag
            code = re.sub(r"""_\((["']).*?\1\)""", "", token.contents)
            if tag not in ("translate", "trans") and (words := _QUOTED_WORDS.search(code)):
                reader.faults.append(f"untranslated {words[0]}")
    reader.feed("".join(markup))
    reader.close()
    return reader.faults


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.faults = []

    def handle_data(self, data):
        if _WORD.search(data):
            self.faults.append(f"untranslated {data.strip()!r}")

    def handle_starttag(self, tag, attrs):
        given = {name: value or "" for name, value in attrs}
        is_data = given.get("type") == "application/json"
        if tag == "style" or (tag == "script" and "src" not in given and not is_data):
            self.faults.append(f"inline <{tag}>")
        is_button = tag == "input" and given.get("type") in ("submit", "button", "reset")
        for name, value in given.items():
            if (name in _SPOKEN or (is_button and name == "value")) and _WORD.search(value):
                self.faults.append(f"untranslated {name}={value!r}")
            if _is_blocked(name.removeprefix("data-") if "hx-" in name else name, value):
                self.faults.append(f"blocked {name}={value!r}")


def _is_blocked(name, value):
    return (
        name in ("style", "hx-vars")
        or re.fullmatch(r"on[a-z]+|hx-on.*", name)
        or value.startswith(("javascript:", "js:"))
        # A filter follows an event's name. Other brackets belong to a selector.
        or (name == "hx-trigger" and re.search(r"(^|,)\s*[\w:.-]+\s*\[", value))
    )
