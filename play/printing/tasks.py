"""The job that makes a kit."""

from typing import Any

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext

from authoring import versions
from jobs import JobFailed, Run, job
from media import store
from media.kits import advice, shelf
from media.kits.choices import Choices
from media.kits.making import make_kit
from media.kits.press import LostPicture
from media.kits.previews import previews

_SET = 0.7


@job
def print_kit(run: Run, name: str, version: int, choices: dict[str, Any], link: str) -> None:
    if shelf.about(name):
        return
    published, chosen = versions.by_id(version), Choices.from_json(choices)
    try:
        made = make_kit(
            published.content,
            chosen,
            link=link,
            read_picture=store.read,
            version=published.number,
            progress=lambda done: run.progress(done * _SET),
        )
    except LostPicture:
        raise JobFailed(advice.lost_picture()) from None
    pictures = {}
    for number, picture in previews(made):
        pictures[number] = picture
        run.progress(_SET + (1 - _SET) * number / len(made.pages))
    notes = {}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            notes[language] = advice.notes_on(published.content, chosen)
    try:
        shelf.keep(name, made, pictures, notes)
    except OSError as error:
        words = gettext("The kit can’t be kept in the data folder: %(cause)s.")
        raise JobFailed(words % {"cause": error.strerror}) from None
