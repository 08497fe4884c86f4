"""All that an editor does to a town, beyond setting one field. Each is one edit, and one undo."""

from collections.abc import Callable

from django.http import QueryDict

from authoring.plugin import Draft, Plan
from authoring.town.operations import children, hints, houses, paths, pins, story, traits
from authoring.town.rewriting import Rewrite
from games.town.content import Town

_Operation = Callable[[Rewrite, QueryDict], Plan]


def _on_a_copy(operation: _Operation) -> Callable[[Draft[Town], QueryDict], Plan]:
    return lambda draft, form: operation(Rewrite(draft.content), form)


_ALL: list[_Operation] = [
    children.add_child,
    children.fill_cast,
    children.name_child,
    children.set_value,
    children.set_host,
    children.tell_apart,
    children.delete_child,
    traits.add_trait,
    traits.restore_look,
    traits.delete_trait,
    traits.add_choice,
    traits.set_sticker,
    traits.delete_choice,
    houses.add_house,
    houses.fill_town,
    houses.set_feature,
    houses.set_hall,
    houses.move_place,
    houses.delete_house,
    paths.add_path,
    paths.reach_house,
    paths.set_bridge,
    paths.delete_path,
    paths.add_crossroad,
    paths.delete_crossroad,
    pins.add_toy,
    pins.set_toy_picture,
    pins.delete_toy,
    pins.add_star,
    pins.delete_star,
    pins.set_forest,
    pins.unpin,
    hints.add_hint,
    hints.add_riddle,
    hints.set_hint_trait,
    hints.set_hint_test,
    hints.set_hint_number,
    hints.reword_hint,
    hints.restore_hints,
    hints.delete_hint,
    story.pin_hint,
    story.choose_owner,
    story.finish_story,
    story.move_step,
    story.delete_step,
    story.unpin_story,
]

OPERATIONS = {operation.__name__: _on_a_copy(operation) for operation in _ALL}
