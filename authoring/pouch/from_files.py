"""Makes figures of photos, drawings and SVGs, with no studio and no database."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, count
from pathlib import PurePath

from django.utils.translation import gettext, ngettext

from authoring.pouch.photos.names import name_from
from authoring.starters import read_starter
from games.packs import limits
from games.pouch.content import Figure, Pouches
from media import store
from media.pictures import NothingFound, clean_jpeg
from media.tracing import trace
from media.tracing.svg import looks_like_svg
from media.tracing.words import doubt_in_words, fallback_in_words

_PHOTO_PIXELS = 800


@dataclass
class Gathering:
    """A pack in the making. Its ids are counted, so the same files give the same pack."""

    figures: list[Figure] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)

    def add(self, file_name: str, data: bytes, *, drawing: bool | None, every: bool) -> list[str]:
        """Gives sentences about what needs a look. Raises `BadPicture`, and then adds nothing."""
        name = _name_for(file_name)
        try:
            traced = trace(data, drawing=drawing, model=True)
        except NothingFound as nothing:
            if looks_like_svg(data):
                raise
            self._append(name, photo=self._kept(clean_jpeg(data, _PHOTO_PIXELS)))
            return [str(nothing), gettext("Its card shows the photo, for real pouches.")]

        things = traced.things
        taken = things[: limits.MAX_FIGURES - len(self.figures) if every else 1]
        for thing in taken:
            self._append(name, outline=thing.outline, true_size=thing.width_mm is not None)
        notes = list(dict.fromkeys(doubt_in_words(d) for thing in taken for d in thing.doubts))
        if traced.fallback:
            notes.append(fallback_in_words(traced.fallback))
        if (more := len(things) - len(taken)) and not every:
            words = ngettext(
                "%(count)d more thing in it was left out. --all takes every one.",
                "%(count)d more things in it were left out. --all takes every one.",
                more,
            )
            notes.append(words % {"count": more})
        return notes

    def add_a_companion(self) -> Figure:
        """The starter's toy that is least like the only figure, since a game needs two."""
        from games.geometry.likeness import likeness

        starter, [own] = read_starter("pouch"), self.figures
        assert isinstance(starter, Pouches)
        toy = min(
            (toy for toy in starter.figures if toy.name != own.name.casefold()),
            key=lambda toy: (
                likeness(own.outline, toy.outline) if own.outline and toy.outline else 0
            ),
        )
        self.figures.append(toy)
        return toy

    def _append(self, name: str, **fields: object) -> None:
        taken = {figure.name.casefold() for figure in self.figures}
        name = next(free for free in _numbered(name) if free.casefold() not in taken)
        own = {"id": f"item-{len(self.figures) + 1}", "name": name}
        self.figures.append(Figure.model_validate(own | fields))

    def _kept(self, jpeg: bytes) -> str:
        name = store.name_of(jpeg)
        self.pictures[name] = jpeg
        return name


def printable(text: str) -> str:
    """A file's name may hold bytes that are no text at all."""
    return " ".join(
        "".join(c if c.isprintable() or c in "\u200c\u200d" else " " for c in text).split()
    )[: limits.MAX_NAME]


def _name_for(file_name: str) -> str:
    """Even IMG_1234 is kept, since a pack can't be published with a card that has no name."""
    stem = printable(PurePath(file_name).stem)
    return name_from(f"{stem}.jpg") or stem or gettext("figure")


def _numbered(name: str) -> Iterator[str]:
    return chain([name], (f"{name[: limits.MAX_NAME - 4]} {number}" for number in count(2)))
