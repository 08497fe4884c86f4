"""The pinned story, with the children who are left after each step."""

from typing import Any

from authoring.town import names, pictures
from authoring.town.pages.keys import keyed_houses
from authoring.town.stories import left_after
from games.town.content import Step, Town

_FACES_IN_A_STEP = 8


def story_panel(town: Town) -> dict[str, Any]:
    stages = left_after(town)
    owners = [*town.child, *([town.owner] if town.owner and town.owner not in town.child else [])]
    is_true = town.owner in stages[-1]
    return {
        "owners": [(child, names.child_name(town, child)) for child in owners],
        "owner": names.child_name(town, town.owner),
        "face": pictures.face(town, town.owner),
        "steps": [
            _step(town, step, left) for step, left in zip(town.story, stages[1:], strict=True)
        ],
        "has_doors": town.has_board and any(step.door for step in town.story),
        "is_unfinished": is_true and len(stages[-1]) > 1,
        "is_finished": is_true and len(stages[-1]) == 1,
    }


def _step(town: Town, step: Step, left: list[str]) -> dict[str, Any]:
    hint = town.hint.get(step.hint)
    doors = [house.id for house in keyed_houses(town)]
    extra = [step.door] if step.door and step.door not in doors else []
    return {
        "id": step.id,
        "hint": hint,
        "words": names.hint_name(town, hint, 120) if hint else "",
        "left": pictures.faces(town, left, _FACES_IN_A_STEP),
        "count": len(left),
        "doors": [(door, names.place_name(town, door)) for door in (*doors, *extra)],
    }
