"""Puts the town's table together from its parts, each of which is drawn from sight."""

from functools import partial
from typing import Any

from django.utils.safestring import SafeString

from games.messages import Message
from games.town.asking.dealing import has_questions
from games.town.content import Town
from games.town.sight import Sight
from play.fragments import joined
from play.town import frame
from play.town.captions import captions, spoken_captions
from play.town.cards import cards
from play.town.close_up import close_up
from play.town.description import description
from play.town.grounds import grounds
from play.town.guide import guide
from play.town.happenings import props
from play.town.maps import maps
from play.town.players import who
from play.town.scene import NOTHING, scene_of
from play.town.targets import within_reach
from play.town.tray import tray

_MANY_CARDS = 11


def present(town: Town, sight: Sight, _refusal: Message | None) -> dict[str, Any]:
    """A value that can be called is worked out only if a template asks for it."""
    return {
        **frame.drawn_once(town, sight),
        "grounds": partial(grounds, town),
        "has_questions": partial(has_questions, town),
    }


def draw(context: dict[str, Any]) -> SafeString:
    town, sight, refusal = context["content"], context["sight"], context["refusal"]
    scene, step = scene_of(town), guide(town, sight)
    if context["is_over"]:
        said = spoken_captions(scene, sight, captions(sight, step, refusal), is_over=True)
        inside = frame.ending(scene, context, said, cards(town, sight, None, ()))
    elif sight.question:
        inside = frame.asking(scene, context)
    else:
        if sight.picked:
            middle = [close_up(scene, sight, step)]
        else:
            middle = [maps(scene, sight, step), within_reach(scene, sight)]
        parts = [
            who(scene, sight),
            frame.last_round(scene, sight),
            *middle,
            # Here its names are near enough to the map's and the cards' for compression to see.
            description(scene, sight),
            tray(scene, sight, step, refusal),
            NOTHING if refusal else props(scene, sight),
        ]
        inside = joined(parts)
    return frame.framed(scene, context, inside, has_many_cards=len(sight.shirts) >= _MANY_CARDS)
