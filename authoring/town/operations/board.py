"""Gives a riddle a town, or switches the town off. Neither deletes anything."""

from django.http import QueryDict
from django.utils.translation import gettext, ngettext

from authoring.plugin import Plan, Spot
from authoring.town.operations.pins import add_star, add_toy
from authoring.town.planning import lay_out
from authoring.town.rewriting import Rewrite
from games.packs import limits
from games.town.content import Town

#: As in the starter. With more, a game outlasts a lesson.
_MOST_HOUSES = 10


def _give_a_town(edit: Rewrite, form: QueryDict) -> Plan:
    edit.data["has_board"] = True
    if edit.before.houses:
        notice = gettext("The town is back, as you left it.")
    else:
        edit.data = with_a_town(edit.now()).model_dump(mode="json")
        count = len(edit.data["houses"])
        notice = ngettext(
            "Here is a town with %(count)d house. The riddle can still be played without it.",
            "Here is a town with %(count)d houses. The riddle can still be played without it.",
            count,
        ) % {"count": count}
    return edit.plan(gettext("Give it a town"), Spot("houses"), notice)


def _switch_town_off(edit: Rewrite, form: QueryDict) -> Plan:
    edit.data["has_board"] = False
    notice = gettext("The town is switched off. Its houses, keys and toys are kept for later.")
    return edit.plan(gettext("Switch the town off"), Spot("rules"), notice)


def with_a_town(cast: Town) -> Town:
    """A house for each child who can be in one game, and toys and stars to suit."""
    different = len(set(zip(*cast.columns.values(), strict=True)))
    # Each hint of a pinned story needs a door, and the hall has none.
    fewest = min(max(limits.MIN_HOUSES, len(cast.story) + 1), limits.MAX_HOUSES)
    houses, edit = max(fewest, min(different, _MOST_HOUSES)), Rewrite(cast)
    lay_out(edit, houses)
    toys, stars = max(1, 2 * houses // 5) - len(cast.toys), houses // 3 - len(cast.stars)
    for operation in [add_toy] * toys + [add_star] * stars:
        edit = Rewrite(edit.now())
        operation(edit, QueryDict())
    return edit.now()


OPERATIONS = [_give_a_town, _switch_town_off]
