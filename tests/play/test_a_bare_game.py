"""A game that brings no kit, recordings, chart or words for its history simply has none."""

from dataclasses import replace

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from authoring import versions
from authoring.registry import STUDIOS
from media.kits import registry as kits
from play.registry import SCREENS
from tests.authoring.exchange.sending import look_into
from tests.authoring.tab import Tab
from tests.play.classes.teacher import Teacher, words


@pytest.fixture
def tab(editor_client, monkeypatch):
    studio = replace(STUDIOS["pouch"], history=(), sayings=None, counts="", inside="")
    monkeypatch.setitem(STUDIOS, "pouch", studio)
    monkeypatch.setitem(SCREENS, "pouch", replace(SCREENS["pouch"], chart=None))
    monkeypatch.delitem(kits._BY_GAME, "pouch")
    tab = Tab.on_new_pack(editor_client, starter="pouch")
    tab.publish()
    tab.pack.refresh_from_db()
    return tab


def test_its_studio_has_versions_and_files_but_no_voices_and_no_print(tab):
    figure = tab.draft["figures"][0]
    tab.set(f"figures/{figure['id']}/name", figure["name"], "cork")
    share = words(tab.open("share"))
    assert "Small details" in share
    assert not {"Voices", "Print"} & set(share.split())
    assert tab.open("voices").status_code == 404

    file = tab.client.get(f"/studio/{tab.pack.pk}/download").getvalue()
    assert "What is inside" in look_into(tab.client, file).text


def test_nobody_can_print_it(tab, client, tmp_path):
    live = versions.live(tab.pack.slug)
    print_page = reverse("printing:page", args=[live.key])
    assert print_page not in client.get(f"/p/{live.slug}/").text
    assert client.get(print_page).status_code == 404
    with pytest.raises(CommandError, match="nothing to print"):
        call_command("printpack", "starter:pouch", "-o", str(tmp_path / "kit.pdf"))


def test_its_results_have_tables_and_no_chart(tab, editor):
    teacher = Teacher(tab.client, editor)
    taught = teacher.start(versions.live(tab.pack.slug), tables=1)
    teacher.scan(1).play_to_the_end()
    url = f"/results/lessons/{taught.id}/"
    page = words(teacher.client.get(url))
    assert "Played to the end" in page
    assert "mixed up" not in page
    assert teacher.client.get(url, {"csv": "mistakes"}).status_code == 404
