"""The closer look, with a stand-in that sees what the quick tracer sees in another picture."""

from dataclasses import replace

import pytest

from authoring.models import Pack
from authoring.pouch.photos import closer, retracing, tray
from authoring.pouch.photos.models import Trace, Upload
from games.messages import message
from jobs import leases
from jobs.models import Job
from jobs.running import run_job
from tests.authoring.pouch.photos import pictures
from tests.authoring.pouch.photos.conftest import trace_once
from tests.authoring.pouch.photos.pictures import BRISTLES, proportions
from tests.authoring.tab import notice

SIGN, OFFER = "Taking a closer look", "Start Pouchtown with model"
ROUND, LONG = pytest.approx(1, abs=0.1), pytest.approx(3, abs=0.15)


class StandIn:
    def __init__(self):
        self.sees, self.fallbacks, self.taps = pictures.ball(), [], []
        self.meanwhile = lambda: None

    def __call__(self, data, *, progress, model, drawing=None, taps=()):
        assert model
        self.meanwhile()
        self.taps.append(list(taps))
        traced = trace_once(self.sees, progress=progress, taps=taps)
        if self.fallbacks:
            return replace(traced, fallback=self.fallbacks.pop())
        return replace(traced, tracer="model")


@pytest.fixture
def model(tab, monkeypatch):
    stand_in = StandIn()
    monkeypatch.setattr(closer, "model_is_installed", lambda: True)
    for module in (closer, retracing):
        monkeypatch.setattr(module, "trace", stand_in)
    return stand_in


def run_urgent():
    while job := leases.urgent().first():
        run_job(job.pk)


def quickly(tab, data, name="IMG_1.jpg"):
    tab.send(data, name)
    run_urgent()
    tab.seen = Pack.objects.get(pk=tab.pack.pk).revision
    return tab.figures


def test_the_better_outline_comes_under_her_typing_and_keeps_undo_and_redo(tab, model):
    [quick] = quickly(tab, pictures.brush())
    assert proportions(quick) == LONG
    assert SIGN in tab.words()
    assert SIGN in tab.words(open=quick["id"], view="photo")
    place = f"figures/{quick['id']}/name"
    tab.set(place, "", "ball")
    tab.do("undo")
    stamp = tab.post("news").json()["stamp"]
    tab.run_jobs()
    assert tab.post("news").json()["stamp"] != stamp
    assert SIGN not in tab.words()

    tab.do("redo")
    [better] = tab.figures
    assert (better["id"], better["name"], proportions(better)) == (quick["id"], "ball", ROUND)
    tab.do("undo")
    assert notice(tab.do("undo")) == "Undone: Add 1 figure from “IMG_1.jpg”"
    assert tab.figures == []
    tab.do("redo")
    assert tab.figures == [better | {"name": ""}]


@pytest.mark.parametrize(
    "edit",
    [
        lambda tab, card: tab.tap(card, BRISTLES),
        lambda tab, card: tab.do("set_size", figure=card["id"], length="15 cm"),
        lambda tab, card: tab.do("keep_just_the_photo", figure=card["id"]),
        lambda tab, card: tab.do("delete_figure", figure=card["id"]),
        lambda tab, card: tab.do("undo"),
    ],
    ids=["tap", "size", "photo", "delete", "undo"],
)
def test_what_she_does_while_the_model_works_stands(tab, model, edit):
    [quick] = quickly(tab, pictures.brush())
    hers = []
    model.meanwhile = lambda: (edit(tab, quick), hers.append(tab.figures))
    tab.run_jobs()
    assert hers == [tab.figures] != [[quick]]


def test_a_later_photo_and_a_tap_go_before_a_closer_look_that_has_begun(tab, model):
    [brush] = quickly(tab, pictures.brush())
    look = Job.objects.get(kind=Job.Kind.PATIENT)
    model.sees, model.meanwhile = pictures.brush(), lambda: tab.send(pictures.wedge())
    run_job(look.pk)
    look.refresh_from_db()
    assert (look.status, look.attempts) == ("waiting", 0)

    model.meanwhile = lambda: None
    tab.tap(brush, BRISTLES)
    tab.post("news")
    assert [job.kind for job in leases.due()] == [Job.Kind.ORDINARY, Job.Kind.HEAVY]
    run_urgent()
    assert model.taps[-1] == [(*BRISTLES, False)]
    assert len(tab.figures) == 2


def test_it_takes_the_place_of_a_failure(tab, model):
    model.sees = pictures.ball_and_brush()
    assert quickly(tab, pictures.blank(), "ball.jpg") == []
    assert SIGN in tab.words()
    tab.run_jobs()
    assert [card["name"] for card in tab.figures] == ["ball", ""]
    assert "Tap the thing" not in tab.words()
    tab.do("undo")
    assert tab.figures == []


def test_pieces_become_one_thing_but_a_card_that_she_named_stays(tab, model):
    model.sees = pictures.drawn(lambda pen: pen.rectangle((60, 30, 410, 320), fill=(30, 60, 160)))
    cards = quickly(tab, pictures.four_balls(), "tray.jpg")
    tab.set(f"figures/{cards[3]['id']}/name", "", "mine")
    tab.run_jobs()
    assert sorted(card["name"] for card in tab.figures) in (["mine", "tray"], ["mine"])
    assert max(map(proportions, tab.figures)) == pytest.approx(1.2, abs=0.05)
    tab.do("undo")
    tab.do("undo")
    assert tab.figures == []


def test_a_thing_that_she_deleted_stays_away_and_the_other_is_bettered(tab, model):
    model.sees = pictures.ball_and_brush()
    gone, kept = quickly(tab, model.sees)
    tab.do("delete_figure", figure=gone["id"])
    tab.run_jobs()
    [card] = tab.figures
    assert card["id"] == kept["id"]
    assert card["source"]["trace"] != kept["source"]["trace"]
    tab.do("undo")
    assert tab.figures == [gone, card]


def test_the_true_size_stays_where_the_model_has_none(tab, model):
    block = (270, 215, 429, 294)
    model.sees = pictures.drawn(lambda pen: pen.rectangle(block, fill=(30, 60, 160)), (700, 510))
    [quick] = quickly(tab, pictures.block_on_a4())
    tab.run_jobs()
    [better] = tab.figures
    assert better["source"] != quick["source"]
    assert "80 × 40 mm" in tab.words()


def test_a_version_that_she_publishes_meanwhile_stays_and_she_is_told(tab, model):
    quickly(tab, pictures.brush(), "brush.jpg")
    quickly(tab, pictures.wedge(), "wedge.jpg")
    tab.set("title", tab.draft["title"], "Things")
    tab.publish()
    published = Pack.objects.get(pk=tab.pack.pk).live.content
    assert "2 photos are still getting a closer look" in tray.still_tracing(tab.pack.pk)
    assert 'data-watch="jobs"' in tab.words()
    tab.run_jobs()
    assert proportions(tab.figures[0]) == ROUND
    assert Pack.objects.get(pk=tab.pack.pk).live.content == published


def test_deleting_the_pack_meanwhile_is_no_fault(tab, model):
    quickly(tab, pictures.brush())
    quickly(tab, pictures.ball())
    model.meanwhile = Upload.objects.all().delete
    tab.run_jobs()
    assert set(Job.objects.values_list("status", flat=True)) == {"done"}


def test_a_download_shows_and_goes_on_and_a_fall_back_says_why(tab, model, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    (tmp_path / "model").mkdir()
    with (tmp_path / "model/model.part").open("wb") as part:
        part.truncate(39_000_000)
    model.fallbacks = [message("model_memory"), message("model_downloading", percent=25)]
    [quick] = quickly(tab, pictures.brush())
    assert '<progress value="0.25">' in tab.words()
    tab.run_jobs()
    assert tab.figures == [quick]
    assert "the simple way. There is too little free memory" in tab.words()
    assert "Downloading" not in tab.words()

    model.sees, model.fallbacks = pictures.brush(), [message("model_failed")]
    tab.tap(quick, BRISTLES)
    tab.wait()
    assert tab.words(open=quick["id"], view="photo").count("model stopped working") == 1


def test_only_the_owner_hears_of_the_missing_extra_and_only_when_unsure(tab, django_user_model):
    django_user_model.objects.update(is_superuser=True)
    tab.add(pictures.ball())
    assert OFFER not in tab.words()
    tab.add(pictures.blank())
    assert OFFER in tab.words()
    assert not Job.objects.exclude(kind=Job.Kind.ORDINARY).exists()
    django_user_model.objects.update(is_superuser=False)
    assert OFFER not in tab.words()


def _brush_and_scrap(pen):
    pen.rectangle((120, 140, 360, 220), fill=(30, 60, 160))
    pen.rectangle((380, 270, 430, 320), fill=(30, 120, 60))


def test_a_tap_on_a_scrap_beside_her_thing_does_not_put_it_in_her_things_place(tab, model):
    model.sees = pictures.brush()
    [card] = quickly(tab, model.sees)
    tab.run_jobs()
    model.sees, tab.seen = (
        pictures.drawn(_brush_and_scrap),
        Pack.objects.get(pk=tab.pack.pk).revision,
    )
    tab.tap(card, (0.845, 0.82), belongs="yes")
    tab.wait()
    assert model.taps[-1] == [(0.845, 0.82, True)]
    assert [proportions(each) for each in tab.figures] == [LONG]


def test_the_models_main_thing_gets_no_second_card_while_she_mends_an_unsure_one(tab, model):
    [card] = quickly(tab, pictures.drawn(lambda pen: pen.rectangle((0, 20, 150, 70), "navy")))
    assert Trace.objects.get(id=card["source"]["trace"]).doubts
    tab.do("set_size", figure=card["id"], length="15 cm")
    tab.run_jobs()
    assert [each["id"] for each in tab.figures] == [card["id"]]
