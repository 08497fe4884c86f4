"""What twins cost a riddle: cards that can't be its answer, or that it has to leave out."""

from django.utils.translation import gettext

from games.chance import Chance
from games.town.casting import draw_for_riddle, findable
from games.town.content import Town


def what_twins_cost(town: Town) -> str:
    """Empty if any card of the whole cast can be the answer."""
    whole = list(town.child)
    if town.story or len(owners := findable(town, whole)) == len(whole):
        return ""
    dealt = draw_for_riddle(town, Chance("reach"))
    if len(dealt) < len(whole):
        words = gettext("A riddle will have only about %(some)d of the %(all)d cards.")
        return words % {"some": len(dealt), "all": len(whole)}
    words = gettext("Only %(some)d of the %(all)d cards can be the answer.")
    return words % {"some": len(owners), "all": len(whole)}
