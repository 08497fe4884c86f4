"""The ages, subjects and languages that the library sorts packs by, and their words."""

from django.utils.translation import pgettext_lazy

from games.packs.parts import Pack, Subject
from games.registry import GAMES

AGES = range(2, 19)

SUBJECTS = {
    "senses": pgettext_lazy("subject", "The senses"),
    "language": pgettext_lazy("subject", "Words and languages"),
    "maths": pgettext_lazy("subject", "Maths"),
    "logic": pgettext_lazy("subject", "Logic"),
    "nature": pgettext_lazy("subject", "Nature"),
    "everyday": pgettext_lazy("subject", "Everyday life"),
    "arts": pgettext_lazy("subject", "Art and music"),
    "therapy": pgettext_lazy("subject", "Therapy"),
}


def subjects_of(content: Pack) -> list[Subject]:
    """Where she has ticked none, what the game itself teaches."""
    return list(dict.fromkeys(content.subjects or GAMES[content.game].teaches))


def languages_of(content: Pack) -> list[str]:
    """That of its hints counts too. Regions don't: `de-AT` is `de`."""
    codes = (content.language, getattr(content, "hint_language", None) or content.language)
    return list(dict.fromkeys(code.partition("-")[0] for code in codes))
