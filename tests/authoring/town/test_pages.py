import json
import random

import pytest

from authoring.town.operations import OPERATIONS
from authoring.town.studio import TOWN
from games.town.content import Town
from tests.authoring.town.editing import Page, codes, load, starter, town

MARKUP = '<i data-leak="x">%s {0}</i>'
STEPS = 30
#: Each part and view, and the list whose rows open there.
VIEWS = {
    ("children", ""): "children",
    ("children", "traits"): "traits",
    ("houses", ""): "houses",
    ("houses", "crossroads"): "crossroads",
    ("keys", ""): "toys",
    ("keys", "pinned"): "children",
    ("hints", ""): "hints",
    ("hints", "story"): "hints",
    ("rules", ""): "toys",
}
NEVER_FROM_THE_STUDIO = {"lost_child", "lost_house", "lost_hint", "loose_path", "odd_value"}


def use(tab, control, chance):
    """Sends what the page's script would for this control."""
    value = chance.choice(control["options"] or [control.get("value", "")])
    if control.get("type") == "number":
        value = chance.choice(["0", "7", "12", "2.5", "-3"])
    if control["tag"] == "td":
        return tab.do(control["data-do"], place=control["data-spot"], value=value)
    if control["tag"] == "form":
        return tab.do(control["data-do"], **control["fields"])
    if "data-do" in control:
        named = (
            {control["name"]: "" if "checked" in control else value} if "name" in control else {}
        )
        return tab.do(control["data-do"], **json.loads(control.get("data-with", "{}")) | named)
    old = json.loads(control["data-saved"])
    if control.get("type") == "text" or control["tag"] == "textarea":
        new = chance.choice(["", "Bo", MARKUP])
    elif "data-member" in control:
        member = json.loads(value)
        new = [each for each in old if each != member] if member in old else [*old, member]
    else:
        new = not old if control.get("type") == "checkbox" else json.loads(value)
    return tab.set(control["data-place"], old, new)


def with_their_parts(tags):
    """A form gets its fields, and a grid's cell its operation and the values of its menu."""
    fields, menu, menus, operation = {}, [], {}, ""
    for tag in tags:
        operation = tag.get("data-sets", operation)
        if tag["tag"] == "form":
            fields = tag["fields"] = json.loads(tag.get("data-with", "{}"))
        elif tag["tag"] == "td" and "data-spot" in tag:
            column = tag["data-spot"].rpartition("/")[2]
            tag |= {"data-do": operation, "options": menus.setdefault(column, [])}
        elif "data-list" in tag:
            menu = menus.setdefault(tag["data-list"].removeprefix("of-"), [])
        elif tag["tag"] == "button" and "value" in tag and "name" not in tag:
            menu.append(tag["value"])
        elif "name" in tag:
            fields.setdefault(tag["name"], tag.get("value", next(iter(tag["options"]), "")))
    return tags


def controls_by_kind(page):
    kinds = {}
    for tag in with_their_parts(page.tags):
        kind = tag.get("data-do") or tag.get("data-place", "").rpartition("/")[2]
        if kind in OPERATIONS or "data-place" in tag:
            kinds.setdefault(kind, []).append(tag)
    return kinds


_ONCE = pytest.mark.on_one("The first walk shows that the database keeps every step.")


@pytest.mark.parametrize(
    ("seed", "start"),
    [(1, starter), pytest.param(2, TOWN.empty, marks=_ONCE), pytest.param(3, Town, marks=_ONCE)],
)
def test_random_editing_breaks_no_page_and_can_all_be_undone(town_tab, seed, start):
    chance = random.Random(seed)
    load(town_tab, start())
    first_draft, made = town_tab.draft, 0

    for _ in range(STEPS):
        part, view = chance.choice(list(VIEWS))
        rows = town_tab.draft[VIEWS[part, view]]
        open_id = chance.choice(rows[:3] + rows[-2:])["id"] if rows else ""
        page = Page(town_tab.open(part, view=view, open=open_id))
        town_tab.url += f"?view={view}&open={open_id}"
        if not (kinds := controls_by_kind(page)):
            continue
        before = town_tab.draft
        response = use(town_tab, chance.choice(kinds[chance.choice(sorted(kinds))]), chance)

        assert response.status_code in (200, 422)
        assert not NEVER_FROM_THE_STUDIO & set(codes(town(town_tab)))
        made += town_tab.draft != before

    assert made > STEPS // 2
    town_tab.open("rules")
    for _ in range(made):
        town_tab.do("undo")
    assert town_tab.draft == first_draft


@pytest.mark.on_one("It is about escaping.")
@pytest.mark.parametrize(("part", "view"), list(VIEWS))
def test_her_words_stay_text_on_every_page(town_tab, part, view):
    named = ["children/bo", "children/dev", "houses/boot", "houses/cake", "toys/kite", "traits/hat"]
    pins = {"owner": "bo", "houses/boot/key_holder": "bo", "children/bo/friend": "dev"}
    words = {f"{place}/name": MARKUP for place in named} | {"hints/hat-is-none/text": MARKUP}
    story = {"story": [{"id": "s", "hint": "hat-is-none"}]}
    load(town_tab, starter(words | pins | story))

    for open_id in ("bo", "hat", "boot", "x4", "kite", "hat-is-none", "gone"):
        response = town_tab.open(part, view=view, open=open_id)

        assert "&lt;i data-leak" in response.text
        assert "&amp;lt;" not in response.text
        assert not any("data-leak" in tag for tag in Page(response).tags)
