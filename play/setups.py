"""A set-up as its form gives it, which is also how a kept link holds it."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from pydantic import ValidationError

from authoring import versions
from games.game import AnyGame
from games.messages import Refused
from play.registry import SCREENS


class WontDo(Exception):
    """Its text says why a set-up, or a teacher's control, is refused."""


def read_setup(published: versions.Published, game: AnyGame, form: QueryDict) -> dict[str, Any]:
    """The options for a room. A form with no level stands for the defaults."""
    screens = SCREENS[game.key]
    options = game.usual_options(published.content)
    pets = form.getlist("pets")
    if "level" in form and not screens.fewest_pets <= len(pets) <= screens.most_pets:
        raise WontDo(_how_many_pets(screens.fewest_pets, screens.most_pets))
    try:
        if "level" in form:
            options = options | screens.read_options(published.content, form)
            options |= {"pets": pets, "level": form["level"]}
        # Only the rules know whether the options suit the pack.
        game.start(published.content, game.options.model_validate(options), "")
    except Refused as refused:
        raise WontDo(screens.explain(published.content, refused.message)) from None
    except ValidationError as invalid:
        words = _("The choice for “%(field)s” is not one that this game has.")
        raise WontDo(words % {"field": invalid.errors()[0]["loc"][0]}) from None
    return options


def _how_many_pets(fewest: int, most: int) -> str:
    if fewest > 1:
        words = _("This game is for at least %(fewest)d players and at most %(most)d.")
        if fewest == most:
            words = _("This game is for %(most)d players. Tap a pet for each.")
        return words % {"fewest": fewest, "most": most}
    return ngettext(
        "Tap a pet to play. There is room for %(most)d.",
        "Tap a pet for each player. There is room for %(most)d.",
        most,
    ) % {"most": most}
