"""Words for the fields that every pack has."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from authoring.history.words.glossary import Parts, Topic, Value, as_it_is, quoted
from authoring.languages import language_name
from authoring.library.names import SUBJECTS
from games.packs.parts import Credit, Pack
from media.licence_words import licence_words, source_name


def _licence(content: Pack, record: Pack | Credit) -> str:
    return licence_words(record.licence).name


def _subjects(content: Pack, pack: Pack) -> str:
    return ", ".join(str(name) for key, name in SUBJECTS.items() if key in pack.subjects)


def _permitted(old: bool, new: bool) -> str:
    return gettext("Now used with permission") if new else gettext("No longer used with permission")


_RECORDED_AGAIN = Value(_("Recorded again"))
_CREDIT = {
    **dict.fromkeys(("title", "author", "parts"), Value(_("Changed"))),
    "licence": Value(_("Licence"), _licence),
    "permitted": Value(_permitted),
}

TOPICS = (
    Topic(
        _("Voices"),
        {
            "recordings": Parts(
                _("recordings"),
                lambda content, recording: quoted(recording.words),
                dict.fromkeys(("place", "words", "sound", "seconds"), _RECORDED_AGAIN),
            )
        },
    ),
    Topic(
        _("About"),
        {
            "format": None,
            "game": None,
            "title": Value(_("Title"), as_it_is("title")),
            "description": Value(_("Description reworded")),
            "author": Value(_("Made by"), as_it_is("author")),
            "language": Value(_("Language"), lambda content, pack: language_name(pack.language)),
            "age_from": Value(_("Youngest age"), as_it_is("age_from")),
            "age_to": Value(_("Oldest age"), as_it_is("age_to")),
            "subjects": Value(_("Subjects"), _subjects),
            "licence": Value(_("Licence"), _licence),
        },
    ),
    Topic(
        _("Credits"),
        {"credits": Parts(_("credits"), lambda content, credit: source_name(credit), _CREDIT)},
    ),
)
