"""What the last move brought, for the stage to act out."""

from functools import lru_cache

from django.utils.safestring import SafeString

from games.messages import Message
from games.town.sight import Sight
from play.fragments import joined
from play.town.scene import NOTHING, Scene

_KINDS = {
    "gives_key": "key",
    "gives_toy": "toy",
    "lives_at": "sign",
    "calls_friend": "friend",
    "wrong_guess": "no",
    "wrong_house": "no",
}
_KINDS_BY_FIRST_WORD = {"fairy": "fairy", "goblin": "goblin", "spell": "magic"}


def props(scene: Scene, sight: Sight) -> SafeString:
    drawn = [_prop_for(scene, kind, each) for each in sight.just_said if (kind := _kind(each))]
    return scene.part("_props.html").filled(props=joined(drawn)) if drawn else NOTHING


def _kind(said: Message) -> str | None:
    return _KINDS.get(said.code) or _KINDS_BY_FIRST_WORD.get(said.code.partition("_")[0])


def _prop_for(scene: Scene, kind: str, said: Message) -> SafeString:
    values = said.values
    concerned = values.get("friend") or values.get("other") or values.get("child") or ""
    house, toy = values.get("house") or "", values.get("toy") or ""
    return _prop(scene, kind, str(concerned), str(house), str(toy))


@lru_cache(maxsize=2048)
def _prop(scene: Scene, kind: str, child: str, house: str, toy: str) -> SafeString:
    return scene.render(
        "_prop.html",
        kind=kind,
        child=child,
        house=house,
        toy=toy and f"toys/{scene.town.toy[toy].picture}",
        home=scene.town.house[house] if kind == "sign" else None,
    )
