"""Compares two states of a pack, and gathers what differs into a few lines."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.text import Truncator
from django.utils.translation import gettext, ngettext

from authoring.history.words import every_pack
from authoring.history.words.glossary import Fields, Parts, Value, Within
from authoring.registry import STUDIOS
from games.packs.changes import identical
from games.packs.parts import Pack

_IN_SIGHT, _IN_THE_FOLD, _LETTERS = 3, 200, 90


@dataclass(frozen=True)
class _Mention:
    """A thing that changed. `old` and `new` are both empty where words can't show them."""

    name: str
    old: str = ""
    new: str = ""

    def __str__(self) -> str:
        if not self.new:
            return self.name
        values = f"{self.old} → {self.new}"
        return f"{self.name} ({values})" if self.name else values


@dataclass(frozen=True)
class _Line:
    label: str
    mentions: Sequence[_Mention]

    def __str__(self) -> str:
        more = ngettext("and %(count)s more", "and %(count)s more", self.more)
        names = ", ".join(map(str, self.in_sight))
        if self.more:
            names += " " + more % {"count": self.more}
        return f"{self.label}: {names}" if names else self.label

    @property
    def in_sight(self) -> Sequence[_Mention]:
        """One more than usual, where that saves folding away a single one."""
        return self.mentions if len(self.mentions) <= _IN_SIGHT + 1 else self.mentions[:_IN_SIGHT]

    @property
    def more(self) -> int:
        return len(self.mentions) - len(self.in_sight)

    @property
    def folded(self) -> Sequence[_Mention]:
        return self.mentions[len(self.in_sight) : _IN_THE_FOLD]

    @property
    def untold(self) -> int:
        return self.more - len(self.folded)


@dataclass(frozen=True)
class Section:
    title: str
    lines: Sequence[_Line]


def compare(before: Pack, after: Pack) -> list[Section]:
    """Empty only if others see the same in both."""
    pair = _Pair(before.for_others(), after.for_others())
    sections = []
    for topic in (*STUDIOS[after.game].history, *every_pack.TOPICS):
        found: dict[str, list[_Mention]] = {}
        for label, mention in pair.fields(topic.fields, pair.before, pair.after):
            found.setdefault(label, []).append(mention)
        if lines := [_Line(label, list(filter(str, each))) for label, each in found.items()]:
            sections.append(Section(str(topic.title), lines))
    if not sections and not identical(pair.before.model_dump(), pair.after.model_dump()):
        return [Section(gettext("Other"), [_Line(gettext("Small details"), [])])]
    return sections


_Found = Iterator[tuple[str, _Mention]]


@dataclass(frozen=True)
class _Pair:
    before: Pack
    after: Pack

    def fields(self, fields: Fields, old: Any, new: Any, name: str = "") -> _Found:
        for field, words in fields.items():
            was, now = getattr(old, field), getattr(new, field)
            if words is None or was == now:
                continue
            if isinstance(words, Parts):
                yield from self._parts(words, was, now, name)
            elif isinstance(words, Within):
                yield from self.fields(words.fields, was, now, name)
            else:
                label = words.label(was, now) if callable(words.label) else str(words.label)
                yield from ((label, each) for each in self._mentions(words, old, new, name))

    def _parts(self, words: Parts, old: list[Any], new: list[Any], owner: str) -> _Found:
        was, now = {part.id: part for part in old}, {part.id: part for part in new}
        added, removed = gettext("Added"), gettext("Removed")

        def name(content: Pack, part: Any) -> str:
            return _inside(owner, _short(words.name(content, part)))

        yield from ((added, _Mention(name(self.after, p))) for p in new if p.id not in was)
        yield from ((removed, _Mention(name(self.before, p))) for p in old if p.id not in now)
        for part in new:
            if part.id in was and was[part.id] != part:
                found = self.fields(words.fields, was[part.id], part, name(self.after, part))
                yield from dict.fromkeys(found)  # Several of its fields may say the same.
        if [each for each in was if each in now] != [each for each in now if each in was]:
            yield gettext("New order"), _Mention(_inside(owner, str(words.plural)))

    def _mentions(self, words: Value, old: Any, new: Any, name: str) -> Iterator[_Mention]:
        if words.say is None:
            yield _Mention(name)
            return
        was, now = words.say(self.before, old), words.say(self.after, new)
        if isinstance(was, dict) and isinstance(now, dict):
            changed = [key for key in now if key in was and was[key] != now[key]]
            yield from (_Mention(_inside(name, key), was[key], now[key]) for key in changed)
        elif _short(was) == _short(now):
            yield _Mention(name)
        else:
            shown = _short(words.name(self.after, new)) if words.name else name
            blank = gettext("left blank")
            yield _Mention(shown, _short(was) or blank, _short(now) or blank)


def _inside(owner: str, name: str) -> str:
    return f"{owner}: {name}" if owner else name


def _short(words: object) -> str:
    text = " ".join(str(words).split())
    return text if len(text) <= _LETTERS else Truncator(text).chars(_LETTERS)
