"""Checks of the hint script. A pinned story has to be true and leave one child."""

from collections.abc import Iterator

from games.packs.problems import Problem, error, warning
from games.town.content import Town
from games.town.hints import is_complete, true_of, unanswered
from games.town.script import hints_in_use


def check_hints(town: Town) -> Iterator[Problem]:
    for hint in hints_in_use(town):
        if not is_complete(town, hint):
            field = "children" if hint.trait is None else "values"
            yield error(f"hints/{hint.id}/{field}", "hint_about_nobody", hint=hint.id)
        elif new := unanswered(town, hint):
            yield error(f"hints/{hint.id}/children", "riddle_unasked", hint=hint.id, children=new)
        if hint.trait is None and not hint.text.strip():
            yield error(f"hints/{hint.id}/text", "riddle_without_words", hint=hint.id)
    if town.story:
        yield from _doors(town) if town.has_board else ()
        yield from _story(town)


def _doors(town: Town) -> Iterator[Problem]:
    used: set[str] = set()
    for step in town.story:
        place = f"story/{step.id}/door"
        if step.door is None:
            continue
        if step.door not in town.house:
            yield error(place, "lost_house")
        elif step.door == town.hall:
            yield error(place, "hall_has_no_door", house=step.door)
        elif step.door in used:
            yield error(place, "same_door", house=step.door)
        used.add(step.door)


def _story(town: Town) -> Iterator[Problem]:
    if town.owner is None:
        yield error("owner", "story_without_owner")
    if town.owner not in town.child:
        return
    left, sound = list(town.child), True
    for step in town.story:
        place = f"story/{step.id}/hint"
        if step.hint not in town.hint:
            sound = False
            yield error(place, "lost_hint")
        elif town.owner not in (fits := true_of(town, town.hint[step.hint])):
            sound = False
            yield error(place, "story_untrue", hint=step.hint, owner=town.owner)
        else:
            if sound and all(child in fits for child in left):
                yield warning(place, "story_idle_hint", hint=step.hint)
            left = [child for child in left if child in fits]
    if sound and len(left) > 1:
        yield error("story", "story_leaves_several", children=left)
