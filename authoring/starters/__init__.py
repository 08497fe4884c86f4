"""The packs that come with the product. On a site they are ordinary packs with no owner."""

from functools import cache
from pathlib import Path

from django.db import transaction
from django.utils.text import slugify

from authoring import models
from games.packs.parts import Pack
from games.registry import GAMES

#: Each starter's name, which is also its file's, and its game.
STARTERS = {"pouch": "pouch", "town": "town"}


@cache
def read_starter(name: str) -> Pack:
    text = Path(__file__).with_name(f"{name}.json").read_bytes()
    content: Pack = GAMES[STARTERS[name]].content.model_validate_json(text)
    return content


@transaction.atomic
def add_starters() -> None:
    """List each starter in the library, once: one that an operator took down stays down."""
    for name, game in STARTERS.items():
        content = read_starter(name)
        pack, is_new = models.Pack.objects.get_or_create(
            starter=name,
            defaults={
                "game": game,
                "draft": content.model_dump(mode="json"),
                "slug": slugify(content.title),
                "visibility": models.Visibility.LISTED,
            },
        )
        if is_new:
            pack.live = pack.versions.create(number=1, content=pack.draft)
            pack.save(update_fields=["live"])
