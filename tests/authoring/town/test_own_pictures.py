import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from authoring.pack_files import unpacking
from authoring.town.own_pictures.matching import match
from games.packs.changes import read
from media import store
from tests.authoring.tab import Tab
from tests.authoring.town.editing import edit, load, refusal, starter, town


def photo(colour="red"):
    file, exif = io.BytesIO(), Image.Exif()
    exif[0x010F], exif[0x0112] = "Secret camera", 6
    Image.new("RGB", (960, 720), colour).save(file, "JPEG", exif=exif)
    return file.getvalue()


@pytest.fixture
def ask(town_tab):
    def post(what, **fields):
        return town_tab.client.post(f"/studio/{town_tab.pack.pk}/own-pictures/{what}", fields)

    return post


@pytest.fixture
def upload(ask, run_jobs):
    def send(data):
        answer = ask("upload", file=SimpleUploadedFile("a.jpg", data)).json()
        if "job" not in answer:
            return answer
        assert ask("news", job=answer["job"]).json() == {}
        run_jobs()
        return ask("news", job=answer["job"]).json()

    return send


def test_each_place_takes_a_small_upright_copy_and_gives_it_up(town_tab, upload):
    pet = {"id": "pet", "name": "pet", "kind": "choice", "choices": [{"id": "c", "name": "cat"}]}
    load(town_tab, starter(traits=[pet], questions=[{"id": "q", "answers": [{"id": "a"}]}]))
    before, ticket = town(town_tab), upload(photo())["ticket"]
    for place in (
        f"children/{before.children[0].id}/photo",
        "houses/boot/photo",
        f"hints/{before.hints[0].id}/picture",
        "traits/pet/choices/c/picture",
        "lines/won/picture",
        "questions/q/picture",
        "questions/q/answers/a/picture",
    ):
        assert town_tab.do("set_own_picture", place=place, ticket=ticket).status_code == 200
        jpeg = store.read(read(town_tab.draft, place))
        town_tab.do("remove_own_picture", place=place)
        assert town(town_tab) == before
    assert Image.open(io.BytesIO(jpeg)).size == (480, 640)
    assert b"Secret" not in jpeg


def test_a_bad_file_is_refused_with_the_cause(upload):
    assert "not a picture" in upload(b"hello")["refusal"]
    assert "cut off" in upload(photo()[:3000])["refusal"]


def test_a_picture_s_name_is_no_ticket_and_another_pack_hears_nothing(town_tab, ask):
    name = store.keep(photo())
    words = refusal(town_tab, "set_own_picture", place="houses/boot/photo", ticket=name)
    assert "Choose it again" in words
    job = ask("upload", file=SimpleUploadedFile("a.jpg", photo())).json()["job"]
    other = Tab.on_new_pack(town_tab.client, starter="town").pack
    assert (
        town_tab.client.post(f"/studio/{other.pk}/own-pictures/news", {"job": job}).status_code
        == 400
    )


def test_many_pictures_are_one_edit_and_survive_publishing_and_a_pack_file(town_tab, ask, upload):
    tickets = [upload(photo(colour))["ticket"] for colour in ("red", "blue")]
    shown = ask("matches", name=["03_BO.jpg", "IMG_1234.jpg"], ticket=tickets).context
    ada, bo = list(town(town_tab).child)[:2]
    assert [row["child"] for row in shown["matched"]] == [bo]
    assert [row["name"] for row in shown["unmatched"]] == ["IMG_1234.jpg"]
    assert "more than one" in refusal(town_tab, "give_pictures", child=[bo, bo], ticket=tickets)

    after, _ = edit(town_tab, "give_pictures", child=[bo, ada], ticket=tickets)
    town_tab.do("publish")

    town_tab.pack.refresh_from_db()
    assert read(town_tab.pack.live.content, f"children/{bo}/photo") == after.child[bo].photo
    file = town_tab.client.get(f"/studio/{town_tab.pack.pk}/download").getvalue()
    with unpacking.unpacked(io.BytesIO(file)) as arrived:
        red, _, blue = Image.open(
            io.BytesIO(arrived.read_media(arrived.content.child[ada].photo))
        ).getpixel((9, 9))
    assert blue > 200 > red


NAMES = ["Zoë", "Jörg", "Ann", "Ann-Marie", "Ben Oak", "Ben Elm", "Mia Fir", "7", "Оля"]


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("ZOE.JPG", "Zoë"),
        ("zoe\u0308 (2).heic", "Zoë"),
        ("joerg.png", "Jörg"),
        ("03_ann_smith.jpg", "Ann"),
        ("AnnSmith2.jpg", "Ann"),
        ("annmarie.jpg", "Ann-Marie"),
        ("ann_marie 1.jpg", "Ann-Marie"),
        ("Oak, Ben.jpg", "Ben Oak"),
        ("mia.jpg", "Mia Fir"),
        ("card-07.png", "7"),
        ("оля.jpg", "Оля"),
        ("ben.jpg", None),
        ("annabel.jpg", None),
        ("IMG_0007.jpg", None),
    ],
)
def test_a_file_is_matched_by_its_name(file, name):
    assert match([file], {each: each for each in NAMES}) == [name]


def test_of_two_files_for_one_child_the_closer_name_wins():
    assert match(["ann 2.jpg", "ann.jpg"], {"a": "Ann"}) == [None, "a"]


def test_the_pictures_of_a_question_and_its_answers_travel_in_a_pack_file(town_tab, upload):
    town_tab.do("paste_questions", list="Which is blue? this, that")
    question = town(town_tab).questions[0]
    at = f"questions/{question.id}"
    for place, colour in ((at, "red"), (f"{at}/answers/{question.answers[0].id}", "blue")):
        ticket = upload(photo(colour))["ticket"]
        town_tab.do("set_own_picture", place=f"{place}/picture", ticket=ticket)

    file = town_tab.client.get(f"/studio/{town_tab.pack.pk}/download").getvalue()
    with unpacking.unpacked(io.BytesIO(file)) as arrived:
        [came] = arrived.content.questions
        asked, answer = (
            Image.open(io.BytesIO(arrived.read_media(part.picture))).getpixel((9, 9))
            for part in (came, came.answers[0])
        )
    assert asked[0] > 200 > asked[2]
    assert answer[2] > 200 > answer[0]
