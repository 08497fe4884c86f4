import re
from operator import attrgetter

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from authoring.cast_table import cast_table
from media.town.dolls import doll_of
from tests.authoring.town.editing import edit, load, refusal, starter, town
from tests.authoring.town.tables.casts import CAST, as_text, cast_of

PHOTO = "a" * 64 + ".jpg"


def preview(tab, cells=None, **fields):
    if cells is not None:
        fields["file"] = SimpleUploadedFile("cast.xlsx", cells.encode())
    return tab.client.post(f"/studio/{tab.pack.pk}/cast-table/preview", fields)


def carried(tab, table):
    return preview(tab, table).context["table"]


def test_replacing_keeps_the_id_pins_and_photo_of_a_child_who_stays(town_tab):
    dev = next(child.id for child in starter().children if child.name == "Dev")
    load(town_tab, starter({f"children/{dev}/photo": PHOTO, "houses/boot/key_holder": dev}))

    shown = preview(town_tab, as_text()).context
    after, notice = edit(town_tab, "import_cast", table=shown["table"])

    assert cast_table(after) == CAST
    looks = attrgetter("name", "skin", "hair_colour", "hair_style", "glasses")
    assert [looks(doll_of(after, child)) for child in after.child] == [*map(looks, shown["dolls"])]
    assert (after.child[dev].photo, after.house["boot"].key_holder) == (PHOTO, dev)
    assert {hint.trait for hint in after.hints} == after.trait.keys()
    assert notice.startswith("5 children are imported.")
    assert "8 children" in notice


def test_adding_keeps_the_cast_and_dresses_the_new(town_tab):
    before = town(town_tab)
    table = carried(town_tab, "name,hat,pet\nBo,yes,cat\nLu,yes,dog")
    after, _ = edit(town_tab, "import_cast", table=table, mode="add")
    assert [child.name for child in after.children][9:] == ["Kofi", "Lu"]
    for trait in before.traits:
        assert after.columns[trait.id][:10] == before.columns[trait.id]
    assert after.children[-1].traits.keys() == after.trait.keys()


def test_she_can_change_all_that_was_guessed(town_tab):
    table = carried(town_tab, "Ada,cat,1\nBo,dog,0\nCy,yak,1\n\nDev")
    wishes = {"header": 0, "role-1": "name", "role-2": "name", "role-3": "number", "keep": 5}
    shown = preview(town_tab, table=table, changed="role-2", **wishes)
    assert [doll.name for doll in shown.context["dolls"]] == ["cat", "dog", "yak", "Child 4"]

    wishes |= {"role-2": "ignore", "label-3": "Stars"}
    after, _ = edit(town_tab, "import_cast", table=table, **wishes)
    stars = {"Ada": 1, "Bo": 0, "Cy": 1, "Dev": None}
    assert cast_table(after) == {name: {"Stars": count} for name, count in stars.items()}


def test_she_corrects_a_wrong_encoding_by_choosing_the_right_spelling(town_tab):
    saved = "name;Żółw\nŚwiatek;x\nBożena;\nEwa;x".encode("iso8859_2")
    shown = preview(town_tab, file=SimpleUploadedFile("a.csv", saved))
    assert "Bożena" not in [doll.name for doll in shown.context["dolls"]]
    encoding = re.search(r'<option value="(\w+)">Żółw, Światek, Bożena<', shown.text)[1]

    form = {"table": shown.context["table"], "encoding": encoding, "header": 1}
    shown = preview(town_tab, changed="encoding", **form, **{"label-2": "garbled"})
    assert f'value="{encoding}" selected' in shown.text
    assert 'value="Żółw"' in shown.text
    assert not shown.context["reading"].doubts
    after, _ = edit(town_tab, "import_cast", **form)
    assert cast_table(after)["Bożena"] == {"Żółw": False}
    assert "spelling" not in preview(town_tab, "Zoë\nBo\nCy", encoding="cp1251").text


def test_the_preview_keeps_text_as_text_and_names_twins_and_refusals(town_tab):
    page = preview(town_tab, "name,<i>pet</i>\n<b>Ada</b>,cat\nBo,cat\nCy,dog").text
    assert "<b>" not in page
    assert "<i>" not in page
    assert "&lt;b&gt;Ada&lt;/b&gt; and Bo have the same traits." in page
    assert "The table is empty." in preview(town_tab, "\n").text
    assert "no longer here" in refusal(town_tab, "import_cast", table="made up")


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_only_its_editor_downloads_the_cast(town_tab, ending):
    url = f"/studio/{town_tab.pack.pk}/cast.{ending}"
    assert cast_of(town_tab.client.get(url).content) == cast_table(town(town_tab))
    town_tab.client.logout()
    assert town_tab.client.get(url).status_code == 302
