"""A recording's way: into the draft, through versions and pack files, and to the players."""

import html
import io
import json
import os
import re
import time
import zipfile
from itertools import count

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from authoring import drafts, publishing
from authoring.models import Pack
from authoring.tasks import clear_unused_files
from authoring.town.sayings import catalogue
from games.messages import Message
from games.packs import limits
from games.pouch.content import Pouches
from media import store
from media.pouch.wordings import wording
from media.town.speech import line_for
from media.voices.asides import aside
from media.voices.pieces import steps_of
from play.pouch.line import radio_line
from tests.authoring.exchange.sending import bring_in
from tests.authoring.tab import notice
from tests.media.voices.sounds import pitch, room, take, wav

pytestmark = pytest.mark.usefixtures("stored_files")
_KEYS = count()
SPOKEN = wav(take())


def send(tab, place, words, data=SPOKEN, key=None, others=()):
    key = key or f"take{next(_KEYS)}"
    form = {"key": key, "place": place, "words": words, "others": others}
    url = f"/studio/{tab.pack.pk}/recordings/upload"
    return key, tab.client.post(url, {**form, "file": SimpleUploadedFile("a", data)})


@pytest.fixture
def record(run_jobs):
    def record(tab, *what, **how):
        key, _ = send(tab, *what, **how)
        run_jobs()
        tab.seen = Pack.objects.get(pk=tab.pack.pk).revision
        return tab.client.get(f"/studio/{tab.pack.pk}/recordings/news", {"key": key}).json()

    return record


@pytest.fixture
def tab(pouch_tab, record):
    """Its first figure is recorded."""
    first = pouch_tab.draft["figures"][0]
    pouch_tab.figure, pouch_tab.words = first["id"], first["name"]
    pouch_tab.url = f"/studio/{pouch_tab.pack.pk}/voices/"
    pouch_tab.place = f"figures/{first['id']}/name"
    assert record(pouch_tab, pouch_tab.place, pouch_tab.words) == {"state": "saved"}
    pouch_tab.sound = pouch_tab.draft["recordings"][0]["sound"]
    return pouch_tab


def recorded(tab):
    return [each["words"] for each in tab.draft["recordings"]]


def test_recording_replacing_and_removing_are_one_undo_each(tab, record):
    record(tab, tab.place, tab.words, wav(take(hertz=300)))
    [second] = tab.draft["recordings"]
    assert pitch(store.read(second["sound"])) == pytest.approx(300, abs=4)
    assert "was removed" in notice(tab.do("remove_recording", place=tab.place))
    for expected in ([second["sound"]], [tab.sound], []):
        tab.do("undo")
        assert [each["sound"] for each in tab.draft["recordings"]] == expected
    assert default_storage.listdir("held") == ([], [])


def test_a_take_that_is_sent_again_counts_once_and_publishing_tells_of_it(tab, run_jobs):
    key, answer = send(tab, "pets/dog", "dog")
    assert answer.json() == {"state": "working"}
    assert "still on its way" in notice(tab.do("publish"))
    run_jobs()
    tab.do("undo")
    assert send(tab, "pets/dog", "dog", key=key)[1].json() == {"state": "saved"}
    run_jobs()
    assert recorded(tab) == [tab.words]


def test_a_refused_take_says_why_and_leaves_the_old_one(tab, record, monkeypatch):
    assert "Nothing can be heard" in record(tab, tab.place, tab.words, wav(room(1)))["message"]
    assert send(tab, "../x", "x")[1].status_code == 400
    monkeypatch.setattr(limits, "MAX_RECORDINGS", 1)
    assert "holds up to 1 recordings" in record(tab, "pets/dog", "dog")["message"]
    assert [each["sound"] for each in tab.draft["recordings"]] == [tab.sound]
    assert default_storage.listdir("held") == ([], [])


def test_a_new_piece_keeps_the_line_s_others_and_drops_the_outdated(tab, record):
    for words, others in [("It fits!", []), ("Old", ["It fits!"]), ("New", ["It fits!"])]:
        record(tab, "lines/fits", words, others=others)
    assert recorded(tab) == [tab.words, "It fits!", "New"]


def test_renaming_outdates_it_and_deleting_leaves_it_out_until_undo(tab, editor):
    assert "Outdated" in tab.set(tab.place, tab.words, "something else").text
    tab.do("delete_figure", figure=tab.figure)
    assert publishing.publish(tab.pack, editor).content["recordings"] == []
    tab.do("undo")
    assert "Outdated" not in tab.do("undo").text
    assert len(publishing.publish(tab.pack, editor).content["recordings"]) == 1


def test_only_those_who_may_open_the_pack_hear_it(tab, editor, client, django_user_model):
    url = re.search(rf"/pictures/\w+/{tab.sound}", tab.open("voices").text)[0]
    colleague = Client()
    colleague.force_login(django_user_model.objects.create_user("kim"))
    assert [each.get(url).status_code for each in (tab.client, client, colleague)] == [
        200,
        404,
        404,
    ]
    other = store.keep_sound(b"of another pack")
    assert (
        tab.set(
            f"recordings/{tab.draft['recordings'][0]['id']}/sound", tab.sound, other
        ).status_code
        == 422
    )
    folder = f"/v/{publishing.publish(tab.pack, editor).key}/"
    assert [client.get(folder + name).status_code for name in (tab.sound, other)] == [200, 404]
    tab.do("share", visibility="private")
    assert client.get(folder + tab.sound).status_code == 404
    tab.client = colleague
    assert send(tab, tab.place, tab.words)[1].status_code == 404


def test_it_is_served_in_ranges(tab, editor, client):
    url, mp3 = f"/v/{publishing.publish(tab.pack, editor).key}/{tab.sound}", store.read(tab.sound)
    size = len(mp3)
    for asked, status, body, told in [
        ("bytes=0-1", 206, mp3[:2], f"bytes 0-1/{size}"),
        ("bytes=100-", 206, mp3[100:], f"bytes 100-{size - 1}/{size}"),
        ("bytes=-10", 206, mp3[-10:], f"bytes {size - 10}-{size - 1}/{size}"),
        ("bytes=0-99999999", 206, mp3, f"bytes 0-{size - 1}/{size}"),
        (f"bytes={size}-", 416, b"", f"bytes */{size}"),
        ("bytes=5-2", 200, mp3, None),
        ("bytes=0-1,5-6", 200, mp3, None),
    ]:
        answer = client.get(url, headers={"Range": asked, "Accept-Encoding": "gzip"})
        assert (answer.status_code, answer.content) == (status, body)
        assert answer.get("Content-Range") == told
    assert (answer["Content-Type"], answer["Accept-Ranges"]) == ("audio/mpeg", "bytes")


def test_a_room_names_the_recordings_of_the_line_that_it_says(tab, editor, client, record):
    record(tab, "lines/youngest", wording("youngest"))
    key = publishing.publish(tab.pack, editor).key
    page = client.post(f"/v/{key}/start/", {"pets": ["dog", "cat"]}, follow=True).text
    # The nudge says the same line again.
    [steps] = set(re.findall(r'data-steps="(.*?)"', page))
    [step] = json.loads(html.unescape(steps))
    assert client.get(step["url"]).content == store.read(tab.draft["recordings"][1]["sound"])


def test_the_town_s_lines_are_listed_with_the_places_and_words_that_it_plays(town_tab):
    town = drafts.content_of(town_tab.pack)
    listed = {e.place: e.wording for shelf in catalogue(town).shelves for e in shelf.entries}
    values = {"child": town.children[0].id, "house": town.houses[0].id, "toy": town.toys[0].id}
    values |= {"number": 4, "minutes": 9 * 60 + 20}
    hint = next(hint for hint in town.hints if hint.on)
    for code in ("hint", "lives_at", "gives_toy", "to_roll", "paper_rolled", "time_is"):
        line = line_for(town, Message(code, {**values, "hint": hint.id}), "cat")
        assert listed[line.source] == line.wording
        for name, text in line.values.items():
            assert listed[line.named[name]].lower() == text.lower()


def test_a_number_and_the_room_s_own_lines_are_said_in_her_voice(tab, editor, client, record):
    assert 'data-spot="numbers/3"' in tab.open("voices", open="numbers").text
    assert 'data-spot="lines/held"' in tab.open("voices", open="lines").text
    record(tab, "numbers/3", "3")
    record(tab, "lines/held", aside("held").wording, wav(take(hertz=300)))
    version = publishing.publish(tab.pack, editor)
    content, line = Pouches.model_validate(version.content), radio_line("found_cards", count=3)
    steps = steps_of(content, line.source, line.wording, line.values, line.named)
    assert [step.text for step in steps if step.sound] == ["3"]
    page = client.post(f"/v/{version.key}/start/", {"pets": ["dog"]}, follow=True).text
    assert content.recordings[-1].sound in re.search('id="held-line"[^>]*', page)[0]


def imported(tab, change=lambda name, data: data):
    whole = zipfile.ZipFile(
        io.BytesIO(tab.client.get(f"/studio/{tab.pack.pk}/download").getvalue())
    )
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name in whole.namelist():
            if (data := change(name, whole.read(name))) is not None:
                archive.writestr(name.replace(tab.sound, getattr(tab, "renamed", tab.sound)), data)
    default_storage.delete(f"sounds/{tab.sound[:2]}/{tab.sound}")
    return bring_in(tab.client, file.getvalue())


def test_it_travels_with_a_duplicate_and_a_pack_file(tab):
    mp3 = store.read(tab.sound)
    tab.client.post(f"/studio/{tab.pack.pk}/duplicate")
    assert imported(tab).status_code == 302
    packs = Pack.objects.exclude(owner=None)
    assert [pack.draft["recordings"][0]["sound"] for pack in packs] == [tab.sound] * 3
    assert store.read(tab.sound) == mp3


@pytest.mark.parametrize(
    ("data", "is_renamed", "cause"),
    [(None, False, "not in the file"), (b"x", False, "was changed"), (b"x", True, "no recording")],
)
def test_a_pack_file_with_a_bad_recording_is_refused(tab, data, is_renamed, cause):
    tab.renamed = store.name_of_sound(data) if is_renamed else tab.sound

    def spoil(name, old):
        return (
            data if name.endswith(".mp3") else old.replace(tab.sound.encode(), tab.renamed.encode())
        )

    assert re.search(f"recording media/{tab.renamed}[^<]*{cause}", imported(tab, spoil).text)


def test_clearing_up_keeps_what_undo_may_need(tab):
    stray = store.keep_sound(b"stray")
    tab.do("remove_recording", place=tab.place)
    for name in (stray, tab.sound):
        os.utime(default_storage.path(f"sounds/{name[:2]}/{name}"), (0, time.time() - 9 * 86400))
    assert clear_unused_files(None) == 1
    assert store.read(tab.sound)
