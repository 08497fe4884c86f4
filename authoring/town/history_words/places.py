"""Words for a town's houses, map, keys and toys."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from authoring.history.words.glossary import Parts, Topic, Value, as_it_is, nameless
from authoring.history.words.pictures import OUTLINE, PHOTO, PICTURE
from authoring.town import names
from authoring.town.history_words.cast import child_in
from authoring.town.pages.rules import SPELL_NAMES
from games.town.content import Crossroad, House, Path, Star, Town, Toy


def _place(town: Town, place: House | Crossroad) -> str:
    return names.place_name(town, place.id)


def _path(town: Town, path: Path) -> str:
    ends = {"start": names.place_name(town, path.start), "end": names.place_name(town, path.end)}
    return gettext("path: %(start)s – %(end)s") % ends


def _bridge(old: bool, new: bool) -> str:
    return gettext("Now a bridge") if new else gettext("No longer a bridge")


def _toy(town: Town, toy: Toy) -> str:
    return names.toy_name(toy)


def _star(town: Town, star: Star) -> str:
    return gettext("star %(number)d") % {"number": town.stars.index(star) + 1}


def _spell(town: Town, star: Star) -> object:
    return SPELL_NAMES[star.spell] if star.spell else gettext("dealt each game")


_MOVED, _NEW_ENDS = Value(_("Moved")), Value(_("Joined anew"), _path, nameless)
_HOUSE = {
    "name": Value(_("Renamed"), _place, nameless),
    "feature": Value(_("New look")),
    "colour": Value(_("New colour")),
    "outline": OUTLINE,
    "photo": PHOTO,
    "at": _MOVED,
    "key_holder": Value(_("Who has the key"), child_in("key_holder")),
}
_HOLDER = Value(_("Who has it"), child_in("holder"))

TOPICS = (
    Topic(
        _("Houses"),
        {
            "has_board": Value(_("Played on a map"), as_it_is("has_board")),
            "houses": Parts(_("houses"), _place, _HOUSE),
            "hall": Value(_("Town hall"), lambda town, _: names.place_name(town, town.hall)),
        },
    ),
    Topic(
        _("Map"),
        {
            "crossroads": Parts(
                _("crossroads"),
                _place,
                {"at": _MOVED, "clockwise": Value(_("Turns the other way"))},
            ),
            "paths": Parts(
                _("paths"), _path, {"start": _NEW_ENDS, "end": _NEW_ENDS, "bridge": Value(_bridge)}
            ),
            "river": Value(_("The river has changed")),
            "clearing": Value(_("The forest clearing has changed")),
        },
    ),
    Topic(
        _("Toys and spells"),
        {
            "toys": Parts(
                _("toys"),
                _toy,
                {
                    "name": Value(_("Renamed"), _toy, nameless),
                    "picture": PICTURE,
                    "holder": _HOLDER,
                },
            ),
            "stars": Parts(
                _("stars"), _star, {"holder": _HOLDER, "spell": Value(_("Spell"), _spell)}
            ),
        },
    ),
)
