"""What the children would see and hear of one hint, or at one step of the pinned story."""

from collections.abc import Collection
from typing import Any

from django.http import QueryDict

from authoring.town import names
from authoring.town.line_examples import example_hint
from authoring.town.pages.cards import spread
from authoring.town.stories import left_after
from games.town.content import Hint, Town
from games.town.hints import is_complete, rules_out


def hint_preview(town: Town, hint: Hint | None, query: QueryDict) -> dict[str, Any]:
    """A pinned hint is shown at its step, with the cards that earlier steps have turned."""
    steps = [step.hint for step in town.story]
    asked = query.get("step", "")
    if steps and asked in map(str, range(len(steps) + 2)):
        return _at_step(town, int(asked))
    if hint and hint.id in steps:
        return _at_step(town, steps.index(hint.id) + 1)
    return _heard(town, hint, list(town.child))


def _at_step(town: Town, number: int) -> dict[str, Any]:
    """0 is before the first hint, and one past the last is what the story ends with."""
    stages, count = left_after(town), len(town.story)
    step = town.story[number - 1] if 0 < number <= count else None
    left = stages[max(number - 1, 0)]
    return _heard(town, town.hint.get(step.hint) if step else None, left) | {
        "is_story": True,
        "step": number,
        "steps": count,
        "step_id": step.id if step else "",
        "door": names.place_name(town, step.door) if step and step.door and town.has_board else "",
        "back": str(number - 1) if number else "",
        "next": str(number + 1) if number <= count else "",
        "left": names.children_names(town, left),
        "found": left[0] if number > count and len(left) == 1 else "",
    }


def _heard(town: Town, hint: Hint | None, left: list[str]) -> dict[str, Any]:
    is_whole = hint is not None and is_complete(town, hint)
    out = [child for child in rules_out(town, hint) if child in left] if hint and is_whole else []
    turned = town.child.keys() - set(left)
    cards = spread(town, out, turned)
    return {
        "hint": hint,
        "line": example_hint(town, hint) if hint else None,
        "spread": cards,
        "everyone": _everyone(town, out, turned) if cards.more else None,
        "is_complete": is_whole,
        "out": len(out),
        "of": len(left),
        "names": names.children_names(town, out),
    }


def _everyone(town: Town, out: list[str], turned: Collection[str]) -> dict[str, list[str]]:
    """By name, for a cast with more cards than a preview holds."""
    gone = {*out, *turned}
    return {
        "out": [names.child_name(town, child) for child in out],
        "left": [names.child_name(town, child) for child in town.child if child not in gone],
    }
