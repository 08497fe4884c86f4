"""Words for a town's children and traits."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from authoring.history.words.glossary import Parts, Teller, Topic, Value, as_it_is, nameless
from authoring.history.words.pictures import PHOTO, PICTURE
from authoring.town import names
from games.town.content import Child, Town, Trait


def child_in(field: str) -> Teller:
    """For a pin, which is dealt afresh in each game where it is empty."""

    def say(town: Town, record: object) -> str:
        child = getattr(record, field)
        return names.child_name(town, child) if child else gettext("dealt each game")

    return say


def _child(town: Town, child: Child) -> str:
    return names.child_name(town, child.id)


def _trait(town: Town, trait: Trait) -> str:
    return names.trait_name(trait)


def _values(town: Town, child: Child) -> dict[str, str]:
    return {_trait(town, t): names.value_name(t, child.value_of(t)) for t in town.traits}


def _home(town: Town, child: Child) -> str:
    return names.place_name(town, child.home) if child.home else gettext("dealt each game")


def _forest(old: bool, new: bool) -> str:
    return gettext("Now starts in the forest") if new else gettext("No longer pinned to the forest")


def _card_trait(town: Town, _same: Town) -> str:
    trait = town.trait.get(town.card_trait or "")
    return names.trait_name(trait) if trait else gettext("the name")


_NEW_LOOK, _NEW_KIND = Value(_("New look")), Value(_("Now another kind of trait"))
_CHILD = {
    "name": Value(_("Renamed"), _child, nameless),
    "traits": Value(_("Changed"), _values),
    "skin": _NEW_LOOK,
    "looks": _NEW_LOOK,
    "photo": PHOTO,
    "home": Value(_("Home"), _home),
    "in_forest": Value(_forest),
    "friend": Value(_("Best friend"), child_in("friend")),
}
_CHOICES = Parts(
    _("choices"),
    lambda town, choice: choice.name.strip() or gettext("a choice with no name"),
    {"name": Value(_("Renamed"), as_it_is("name"), nameless), "picture": PICTURE},
)

TOPICS = (
    Topic(
        _("Children"),
        {
            "children": Parts(_("children"), _child, _CHILD),
            "host": Value(_("Host"), child_in("host")),
            "cards": Value(
                _("Cards"),
                lambda town, _: gettext("words") if town.cards == "word" else gettext("dolls"),
            ),
            "card_trait": Value(_("Word cards show"), _card_trait),
        },
    ),
    Topic(
        _("Traits"),
        {
            "traits": Parts(
                _("traits"),
                _trait,
                {
                    "name": Value(_("Renamed"), _trait, nameless),
                    "kind": _NEW_KIND,
                    "look": _NEW_KIND,
                    "picture": PICTURE,
                    "on_cards": Value(_("Shown on the cards"), as_it_is("on_cards")),
                    "choices": _CHOICES,
                },
            )
        },
    ),
)
