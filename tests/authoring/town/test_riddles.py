"""No riddle is false of a new child just because nobody asked."""

import pytest

from authoring.town.rewriting import Rewrite
from authoring.town.tables.files import read_file
from authoring.town.tables.merging import merge
from authoring.town.tables.reading import Wishes, read_cast
from games.town.checks import check
from tests.authoring.town.editing import edit, load, starter, town

RIDDLE = {"id": "short", "text": "Your owner has a short name.", "children": ["bo", "ada"]}


def asked_about(content):
    asked = [p for p in check(content) if p.message.code == "riddle_unasked"]
    assert all((p.severity, p.place) == ("error", "hints/short/children") for p in asked)
    return [child for problem in asked for child in problem.message.values["children"]]


@pytest.mark.parametrize("replace", [True, False])
def test_an_import_asks_about_those_who_are_new(replace):
    change = Rewrite(starter(hints=[RIDDLE]))
    sheets = read_file(b"Name,Age\nBo,4\nAl,5\nJo,6\nChristopher,7\n")
    merge(change, read_cast(sheets, Wishes()), replace=replace)
    change.plan("Import")
    after = change.now()
    assert [after.child[c].name for c in asked_about(after)] == ["Al", "Jo", "Christopher"]


def test_the_question_lasts_until_every_new_child_is_answered_for(town_tab):
    load(town_tab, starter(hints=[RIDDLE]))
    edit(town_tab, "make_cast", count="2", how="add")
    one, two, three = list(edit(town_tab, "add_child")[0].child)[-3:]
    assert asked_about(town(town_tab)) == [one, two, three]
    assert town_tab.open("hints", open="short").text.count("<strong>New</strong>") == 3

    town_tab.set("hints/short/children", ["bo", "ada"], ["bo", "ada", one])
    assert asked_about(edit(town_tab, "delete_child", child=three)[0]) == [two]

    after, _ = edit(town_tab, "confirm_ticks", hint="short")
    assert asked_about(after) == []
    assert after.hint["short"].children == ["bo", "ada", one]
