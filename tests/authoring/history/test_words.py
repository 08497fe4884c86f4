import copy
import typing

import pytest
from pydantic import BaseModel

from authoring.history.words import every_pack
from authoring.history.words.comparing import compare
from authoring.history.words.glossary import Parts, Value, Within
from authoring.registry import STUDIOS
from authoring.starters import read_starter
from games.packs.parts import Part, Record
from games.registry import GAMES

PHOTO, SOUND = "a" * 64 + ".jpg", "b" * 64 + ".mp3"
#: The fields that can't differ between two versions of a pack.
SILENT = {"format", "game", "figures/backdrop", "figures/source"}


def told(starter, change, before=lambda draft: None):
    old = read_starter(starter).model_dump(mode="json")
    before(old)
    new = copy.deepcopy(old)
    change(new)
    model = GAMES[old["game"]].content
    sections = compare(model.model_validate(old), model.model_validate(new))
    return [f"{section.title} · {line}" for section in sections for line in section.lines]


def record_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(record_in, typing.get_args(annotation))), None)


def without_words(model, fields, path=""):
    yield from (f"{path}{name} is no field" for name in set(fields) - set(model.model_fields))
    for name, field in model.model_fields.items():
        words, inner, place = fields.get(name), record_in(field.annotation), f"{path}{name}"
        is_list = inner and issubclass(inner, Part)
        if isinstance(words, Parts | Within):
            yield from without_words(inner, words.fields, f"{place}/")
        elif name != "id" and place not in SILENT and (is_list or not isinstance(words, Value)):
            yield place


def fields_of(game):
    topics = (*STUDIOS[game].history, *every_pack.TOPICS)
    return {name: words for topic in topics for name, words in topic.fields.items()}


@pytest.mark.parametrize("game", GAMES)
def test_every_field_of_a_pack_has_words(game):
    """A new field needs an entry in its game's `history_words`."""
    assert list(without_words(GAMES[game].content, fields_of(game))) == []


def test_a_field_without_words_is_found_however_deep_it_lies():
    pouches = GAMES["pouch"].content

    class Heavy(record_in(pouches.model_fields["figures"].annotation)):
        grams: int = 0

    class Later(pouches):
        figures: list[Heavy] = []
        extra: Record | None = None

    assert set(without_words(Later, fields_of("pouch"))) >= {"figures/grams", "extra"}


def test_nothing_is_told_of_no_change_or_of_a_backdrop():
    backdrop = {"picture": PHOTO, "left": 0, "top": 0, "width": 9, "height": 9}
    assert told("town", lambda draft: None) == []
    assert told("pouch", lambda draft: draft["figures"][0].update(backdrop=backdrop)) == []


def test_cards_come_go_move_and_change():
    def change(draft):
        fish, second, third, *_ = figures = draft["figures"]
        second.update(name="cork")
        figures.append({**fish, "id": "cone", "name": "pine cone"})
        figures.remove(third)
        figures.reverse()
        fish.update(photo=PHOTO, favourite=not fish["favourite"])

    second, third = (figure.name for figure in read_starter("pouch").figures[1:3])
    lines = told("pouch", change)
    assert lines[:2] == ["Figures · Added: pine cone", f"Figures · Removed: {third}"]
    assert f"Figures · Renamed: {second} → cork" in lines
    assert {"Figures · New photo: fish", "Figures · New order: cards"} < set(lines)


@pytest.mark.parametrize(("across", "down", "words"), [(2, 2, "size"), (2, 1, "outline")])
def test_a_new_size_is_told_from_a_new_shape(across, down, words):
    def stretch(draft):
        outline = draft["figures"][0]["outline"]
        rings = [
            [[x * across, y * down] for x, y in r] for r in [outline["outer"], *outline["holes"]]
        ]
        outline.update(outer=rings[0], holes=rings[1:])

    assert told("pouch", stretch) == [f"Figures · New {words}: fish"]


def test_a_reworded_hint_is_named_by_its_number_and_its_words():
    lines = told(
        "town",
        lambda draft: draft["hints"][2].update(text="No cap!"),
        before=lambda draft: draft["hints"][2].update(text="No hat."),
    )
    assert lines == ["Hints · Reworded: hint 3 (“No hat.” → “No cap!”)"]


def test_rules_and_facts_show_the_old_and_the_new():
    def change(draft):
        draft["rules"].update(level="hard", memory=True, spells=draft["rules"]["spells"][1:])
        draft["rules"]["fairy"]["easy"] = 0
        draft.update(licence="CC-BY-4.0", subjects=["maths"], language="de")

    assert told("town", change, lambda draft: draft.update(licence="", subjects=[])) == [
        "Rules · Level: Medium → Hard",
        "Rules · Memory game: off → on",
        "Rules · Fairy’s chance (Easy): 15 → 0",
        "Rules · Spells: Fly to another child (on → off)",
        "About · Language: English → German",
        "About · Subjects: left blank → Maths",
        "About · Licence: All rights reserved → CC BY 4.0",
    ]


def test_two_hundred_children_are_one_line():
    children = [{"id": f"c{number}", "name": f"Kim {number}"} for number in range(200)]
    lines = told(
        "town", lambda draft: draft.update(children=children), lambda d: d.update(children=[])
    )
    assert lines == ["Children · Added: Kim 0, Kim 1, Kim 2 and 197 more"]


def _furnish(draft):
    """One of each part that the starter lacks."""
    hint, child = draft["hints"][0]["id"], draft["children"][0]["id"]
    draft["traits"].append({"id": "pet", "kind": "choice", "choices": [{"id": "cat"}]})
    draft["story"] = [{"id": "step", "hint": hint}]
    draft["lines"] = [{"id": "welcome", "wordings": [{"id": "w", "text": "Hi"}]}]
    draft["questions"] = [{"id": "q", "answers": [{"id": "a"}]}]
    draft["credits"] = [{"id": "c", "title": "Autumn"}]
    draft["recordings"] = [
        {"id": "r", "place": f"children/{child}/name", "words": "Ada", "sound": SOUND, "seconds": 1}
    ]


def _others(value, name, whole):
    """Values that might suit a field. Those that don't are refused by the content's model."""
    ring = {"outer": [[0, 0], [9, 0], [0, 9]]}
    special = {
        "traits": [{"glasses": True}, {"glasses": False}], "looks": [{"glasses": True}],
        "at": [{"x": 0, "y": 0}, {"x": 1, "y": 0}], "clearing": [None, {"x": 0, "y": 0}],
        "place": ["pets/dog"], "sound": ["c" * 64 + ".mp3"], "language": ["fr"],
        "kinds": [["times"]], "subjects": [["arts"]], "outline": [ring],
        "licence": ["CC-BY-SA-4.0"], "colour": ["red", "blue"], "look": ["hat", "glasses"],
    }  # fmt: skip
    yield from special.get(name, [])
    if isinstance(value, bool):
        yield not value
    elif isinstance(value, int | float):
        yield from (value + 1, value - 1)
    elif isinstance(value, list):
        yield value[1:] if value else ["other"]
    field = whole.model_fields[name].annotation
    yield from (each for kind in (field, *typing.get_args(field)) for each in typing.get_args(kind))
    yield from (*typing.get_args(field), "other", PHOTO, "fr", 3, True)


def _variants(record):
    """For each field at any depth, the record with just that field changed."""
    model, data = type(record), record.model_dump(mode="json")
    for name in model.model_fields.keys() - {"id", "format", "game", "backdrop", "source"}:
        value = getattr(record, name)
        if isinstance(value, list) and value and isinstance(value[0], Part):
            index = -1 if name == "traits" else 0
            for place, part in _variants(value[index]):
                parts = list(value)
                parts[index] = part
                yield f"{name}/{place}", _with(record, name, parts)
        elif isinstance(value, Record) and name not in ("at", "clearing"):
            yield from ((f"{name}/{p}", _with(record, name, r)) for p, r in _variants(value))
        elif changed := _first_that_suits(model, data, name):
            yield name, changed


def _with(record, name, value):
    fields = {each: getattr(record, each) for each in type(record).model_fields}
    return type(record).model_construct(**fields | {name: value})


def _first_that_suits(model, data, name):
    for other in _others(data[name], name, model):
        try:
            changed = model.model_validate(data | {name: other})
        except ValueError:
            continue
        if changed.model_dump(mode="json") != data:
            return changed
    return None


@pytest.mark.parametrize("starter", ["pouch", "town"])
def test_a_change_of_any_one_field_is_put_into_words(starter):
    draft = read_starter(starter).model_dump(mode="json")
    if starter == "town":
        _furnish(draft)
    before = GAMES[starter].content.model_validate(draft)
    titles = {
        place: [section.title for section in compare(before, after)]
        for place, after in _variants(before)
    }
    assert len(titles) > (100 if starter == "town" else 10)
    assert [place for place, found in titles.items() if found in ([], ["Other"])] == []
