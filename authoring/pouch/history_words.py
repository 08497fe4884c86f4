"""Words for the fields of Feel & Find."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from authoring.history.words.glossary import Parts, Topic, Value, nameless
from authoring.history.words.pictures import OUTLINE, PHOTO
from games.pouch.content import Figure, Pouches


def _name(pouches: Pouches, figure: Figure) -> str:
    number = list(pouches.figure).index(figure.id) + 1
    return figure.name.strip() or gettext("Card %(number)d") % {"number": number}


def _favourite(old: bool, new: bool) -> str:
    return gettext("Now a favourite") if new else gettext("No longer a favourite")


def _true_size(old: bool, new: bool) -> str:
    return gettext("Given its true size") if new else gettext("No longer at its true size")


def _word_only(old: bool, new: bool) -> str:
    return gettext("Now just a word") if new else gettext("No longer just a word")


TOPICS = (
    Topic(
        _("Figures"),
        {
            "figures": Parts(
                _("cards"),
                _name,
                {
                    "name": Value(_("Renamed"), _name, nameless),
                    "outline": OUTLINE,
                    "true_size": Value(_true_size),
                    "photo": PHOTO,
                    "favourite": Value(_favourite),
                    "word_only": Value(_word_only),
                    "backdrop": None,
                    "source": None,
                },
            )
        },
    ),
)
