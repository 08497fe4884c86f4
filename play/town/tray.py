"""What lies below the town: the radio, the die, the cards and the toolbox."""

from functools import lru_cache
from typing import Any

from django.utils.safestring import SafeString

from games.messages import Message
from games.town.sight import Sight
from play.fragments import joined
from play.pets import pet_name
from play.town.captions import captions, heard, line_of, spoken_captions
from play.town.cards import drawn_cards
from play.town.guide import Guide
from play.town.players import waiting_pets
from play.town.scene import NOTHING, Scene, drawn_from

_CHIPS = 2


def tray(scene: Scene, sight: Sight, step: Guide, refusal: Message | None) -> SafeString:
    pet, hint = sight.options.pets[sight.up], _hint_being_told(sight)
    shown = captions(sight, step, refusal)
    stack = scene.part(
        "_stack_sheet.html",
        hints=len(sight.hints),
        is_telling=hint is not None,
        is_open=bool(hint or step.card),
        goes_on_to=sight.phase if hint and sight.phase != "roll" else "",
    )
    return scene.part("_tray.html").filled(
        captions=spoken_captions(
            scene, sight, shown, step.suggestion, turn_of=_turn_of(scene, pet)
        ),
        controls=_controls(scene, sight, step, pet),
        waiting_pets=waiting_pets(scene, sight),
        stack=stack.filled(
            pile=scene.part("_stack.html", top=sight.suspects[0], hints=len(sight.hints)).filled(),
            teller=scene.render("_teller.html", **_telling(scene, sight, hint))
            if hint
            else NOTHING,
            heard=heard(scene, sight),
        ),
        cards=drawn_cards(scene, sight, step.card, sight.hints[-1].rules_out if hint else ()),
        toolbox=_toolbox(scene, sight),
    )


def chips(scene: Scene, sight: Sight, step: Guide, children: list[str]) -> SafeString:
    """For each child, a button that takes it along."""
    pet = sight.options.pets[sight.up]
    return joined([_chip(scene, c, pet, c == sight.taking, c == step.take) for c in children])


@lru_cache(maxsize=2048)
def _chip(scene: Scene, child: str, pet: str, is_taken: bool, is_next: bool) -> SafeString:
    shown = scene.town.child[child]
    return scene.render("_chip.html", child=shown, pet=pet, is_taken=is_taken, is_next=is_next)


@lru_cache(maxsize=256)
def _turn_of(scene: Scene, pet: str) -> SafeString:
    return scene.part("_turn_of.html", pet=pet, name=pet_name(pet)).filled()


def _controls(scene: Scene, sight: Sight, step: Guide, pet: str) -> SafeString:
    faces = " ".join(map(str, sight.faces))
    if sight.phase == "walk":
        in_tray, others = _worth_a_chip(sight, step.take), sight.companions
        blank = scene.part(
            "_walking.html",
            pet=pet,
            pips=str(sight.roll),
            has_more=len(others) > len(in_tray) or len(in_tray) > 1,
            is_spare=len(others) == len(in_tray),
        )
        return blank.filled(
            faces=faces,
            chips=chips(scene, sight, step, in_tray),
            companions=chips(scene, sight, step, others),
        )
    blank = scene.part(
        "_controls.html",
        phase=sight.phase,
        pet=pet,
        placing=sight.placing,
        cards_come_first=bool(step.card),
        is_waiting_best=step.wait,
    )
    return blank.filled(faces=faces)


def _worth_a_chip(sight: Sight, suggested: str | None) -> list[str]:
    """The companions worth a place in the tray: those who have a home to be taken to."""
    wanted = [
        child
        for child in sight.companions
        if child in (sight.taking, suggested)
        or (child in sight.asked and sight.homes.get(child) != sight.standing[child])
    ]
    wanted.sort(
        key=lambda c: (c != suggested, c != sight.taking, sight.homes.get(c) not in sight.keys)
    )
    return wanted[:_CHIPS]


def _hint_being_told(sight: Sight) -> Message | None:
    said = sight.just_said if not sight.cards_to_turn else sight.said
    hint = next((each for each in said if each.code == "hint"), None)
    # The teacher's hint comes at any point of a turn.
    is_extra = any(each.code == "extra_hint" for each in sight.just_said)
    return hint if is_extra or sight.phase in ("roll", "fairy") else None


def _telling(scene: Scene, sight: Sight, hint: Message) -> dict[str, Any]:
    """The child who has just given a hint, in front of its open door."""
    town, child = scene.town, str(hint.values["child"])
    return {
        "child": child,
        "house": town.house[str(town.hall) if child == sight.host else sight.homes[child]],
        "used_a_key": child != sight.host,
        "line": line_of(town, sight, hint),
    }


@drawn_from("keys", "toys")
def _toolbox(scene: Scene, sight: Sight) -> SafeString:
    town = scene.town
    keys, toys = [town.house[id_] for id_ in sight.keys], [town.toy[id_] for id_ in sight.toys]
    things = [scene.part("_key.html", house=each.id, name=each.name) for each in keys]
    things += [scene.part("_toy.html", picture=each.picture, name=each.name) for each in toys]
    # These stick out of the box.
    newest = sight.keys[-2 if toys else -3 :]
    blank = scene.part("_toolbox.html", keys=len(newest), toy=toys[-1].picture if toys else "")
    return blank.filled(
        **dict(zip(("first", "second", "third"), newest, strict=False)),
        things=joined([each.filled() for each in things]),
    )
