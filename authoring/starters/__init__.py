"""The packs that come with the product. On a site they are ordinary packs with no owner."""

import json
from functools import cache
from pathlib import Path

from django.conf import settings
from django.db import transaction
from django.utils.text import slugify

from authoring import models
from authoring.library import shelving
from authoring.starters.translating import translated
from games.packs.parts import Pack
from games.registry import GAMES

# Each game's own starter, and then the lessons.
_FILES = (*GAMES, "numbers", "french", "hundred", "mystery")

#: Each starter's name, with its file and its language: `town` is English and `town-de` German.
STARTERS = {
    file if language == settings.LANGUAGE_CODE else f"{file}-{language}": (file, language)
    for language, _name in settings.LANGUAGES
    for file in _FILES
}


@cache
def read_starter(name: str) -> Pack:
    file, language = STARTERS[name]
    data = json.loads(Path(__file__).with_name(f"{file}.json").read_bytes())
    if name != file:
        data = translated(data, language)
    content: Pack = GAMES[data["game"]].content.model_validate(data)
    return content


def starters_in(language: str) -> list[str]:
    """Those for a reader of this language, which is one of the product's."""
    return [name for name, (_file, its_language) in STARTERS.items() if its_language == language]


@transaction.atomic
def add_starters() -> None:
    """List each starter in the library, once: one that an operator took down stays down."""
    for name, (file, _language) in STARTERS.items():
        content = read_starter(name)
        pack, is_new = models.Pack.objects.get_or_create(
            starter=name,
            defaults={
                "game": content.game,
                "draft": content.model_dump(mode="json"),
                "slug": slugify(read_starter(file).title) + name.removeprefix(file),
                "visibility": models.Visibility.LISTED,
            },
        )
        if is_new:
            pack.live = pack.versions.create(number=1, content=pack.draft)
            pack.save(update_fields=["live"])
            shelving.refresh(pack)
