"""The radio's lines with example names, for previews."""

from django.utils.translation import gettext, override

from games.messages import Message, Value
from games.town import script
from games.town.content import Cell, Child, Hint, House, Town, Toy, once_per_town
from media import art
from media.languages import product_language
from media.town.radio_lines import LINES
from media.town.speech import Line, line_for

_PET, _TEA_TIME = "dog", 16 * 60 + 20
_HOSTS_LINES = ("host_opens", "to_open", "all_open", "extra_hint")


@once_per_town
def stage(town: Town) -> Town:
    """The town, with a stand-in where it has no child, house or toy yet to be named."""
    if town.children and town.houses and town.toys:
        return town
    house = House(id="house", name=art.label("houses/teapot"), at=Cell(x=0, y=0))
    stand_ins = {
        "children": town.children or [Child(id="child", name=gettext("A child"))],
        "houses": town.houses or [house],
        "toys": town.toys or [Toy(id="toy", name=art.label("toys/teddy"))],
    }
    return Town(**{name: getattr(town, name) for name in Town.model_fields} | stand_ins)


def example_lines(town: Town, code: str) -> list[Line]:
    """One for each wording, as a game says it."""
    town = stage(town)
    wanted = {*script.SLOTS[code].offered, *LINES[code][1]}
    wanted |= {"minutes"} if "time" in wanted else {"house"} if "key" in wanted else set()
    values = {name: value for name, value in _values(town).items() if name in wanted}
    if code in _HOSTS_LINES and town.host in town.child:
        values["child"] = town.host
    takes = range(len(script.wordings(town, code)) or 1)
    with override(product_language(town.language)):
        return [line_for(town, Message(code, values), _PET, take) for take in takes]


def example_hint(town: Town, hint: Hint) -> Line:
    values = {"hint": hint.id, "child": _values(stage(town))["child"]}
    return line_for(stage(town), Message("hint", values), _PET)


def _values(town: Town) -> dict[str, Value]:
    children = [child for child in town.child if child != town.host] or list(town.child)
    child, other, friend = (children * 3)[:3]
    return {
        "child": child,
        "other": other,
        "friend": friend,
        "owner": town.owner if town.owner in town.child else child,
        "house": min(town.house, key=lambda house: house == town.hall),
        "toy": town.toys[0].id,
        "minutes": _TEA_TIME,
        "number": 2,
    }
