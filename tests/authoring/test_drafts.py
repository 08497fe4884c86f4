from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from authoring import drafts
from authoring.models import Pack
from authoring.plugin import Plan
from games.packs.changes import EDIT, apply, same
from tests.authoring.tab import Tab, notice

FISH = "figures/fish/name"


def fish(tab):
    return tab.draft["figures"][0]["name"]


def test_an_edit_sent_twice_counts_once(pouch_tab):
    pouch_tab.do("add_figure")
    assert pouch_tab.send_again().status_code == 200
    assert len(pouch_tab.draft["figures"]) == 11


def test_an_undo_sent_twice_undoes_one_step(pouch_tab):
    pouch_tab.do("add_figure")
    pouch_tab.do("add_figure")
    pouch_tab.do("undo")
    pouch_tab.send_again()
    assert len(pouch_tab.draft["figures"]) == 11


def test_a_new_part_is_stored_with_its_defaults(pouch_tab):
    pouch_tab.do("add_figure")
    added = pouch_tab.draft["figures"][-1]
    defaults = {"name": "", "outline": None, "true_size": False, "photo": None, "backdrop": None}
    assert added == {"id": added["id"], "favourite": True, "word_only": False, **defaults}


def test_typing_in_one_field_is_one_step_and_undo_says_what_it_undid(pouch_tab):
    pouch_tab.set("author", "", "R", typing="yes")
    for old, new in [("fish", "c"), ("c", "co"), ("co", "cod")]:
        pouch_tab.set(FISH, old, new, typing="yes", label="Name")
    assert notice(pouch_tab.do("undo")) == "Undone: Set Name to “cod”"
    assert (fish(pouch_tab), pouch_tab.draft["author"]) == ("fish", "R")
    assert notice(pouch_tab.do("redo")) == "Redone: Set Name to “cod”"
    assert fish(pouch_tab) == "cod"


def test_each_choice_in_a_menu_is_a_step_of_its_own(pouch_tab):
    pouch_tab.set("language", "en", "fr")
    pouch_tab.set("language", "fr", "de")
    pouch_tab.do("undo")
    assert pouch_tab.draft["language"] == "fr"


def test_a_new_edit_ends_redo(pouch_tab):
    pouch_tab.set(FISH, "fish", "cod")
    pouch_tab.do("undo")
    pouch_tab.set("author", "", "Robin")
    assert notice(pouch_tab.do("redo")) == "There is nothing to redo."
    assert fish(pouch_tab) == "fish"


def test_undo_and_redo_pass_through_every_draft_and_the_log_replays_them(pouch_tab):
    history = [pouch_tab.draft]
    for step in [
        lambda: pouch_tab.set(FISH, "fish", "co\x00d"),
        lambda: pouch_tab.do("move_figure", figure="fish", way="later"),
        lambda: pouch_tab.do("duplicate_figure", figure="fish"),
        lambda: pouch_tab.do("wipe", figure="star"),
        lambda: pouch_tab.do("delete_figure", figure="fish"),
    ]:
        step()
        assert pouch_tab.draft != history[-1]
        history.append(pouch_tab.draft)
    for way, expected in [("undo", history[-2::-1]), ("redo", history[1:])]:
        for draft in expected:
            pouch_tab.do(way)
            assert pouch_tab.draft == draft
        assert pouch_tab.do(way).status_code == 422

    log = pouch_tab.pack.edits.order_by("revision")
    changes = [change for edit in log for change in EDIT.validate_python(edit.changes)]
    assert same(apply(history[0], changes), pouch_tab.draft)


def test_undo_goes_to_what_it_undid(pouch_tab):
    pouch_tab.set(FISH, "fish", "cod")
    pouch_tab.open("about")
    assert pouch_tab.do("undo").context["going_to"].endswith("/figures/?open=fish")


def test_an_edit_that_another_write_overtakes_is_planned_again(pouch_tab, editor):
    def rename(draft):
        if draft.content.author == "":
            pouch_tab.set("author", "", "Robin")
        return Plan([draft.put(FISH, "cod")], "Rename")

    drafts.edit(Pack.objects.get(), drafts.Sender(editor, "slow-1"), rename)
    assert (fish(pouch_tab), pouch_tab.draft["author"]) == ("cod", "Robin")


@pytest.mark.django_db(transaction=True)
def test_writers_at_the_same_moment_lose_nothing(editor_client, editor):
    tab = Tab.on_new_pack(editor_client, game="pouch")

    def add(number):
        sender = drafts.Sender(editor, f"tab{number}-1")
        drafts.edit(
            Pack.objects.get(),
            sender,
            lambda draft: Plan([draft.insert("figures", {"id": f"f{number}"})], "Add"),
        )
        connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, [number // 2 for number in range(24)]))
    assert sorted(f["id"] for f in tab.draft["figures"]) == sorted(f"f{n}" for n in range(12))
