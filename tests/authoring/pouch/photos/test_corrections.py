import pytest

from authoring.models import Pack
from games.geometry.outline import Outline
from jobs.models import Job
from tests.authoring.pouch.photos import pictures
from tests.authoring.pouch.photos.pictures import BRISTLES, HANDLE, PhotoTab, proportions
from tests.authoring.tab import notice

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")

WHOLE, HANDLE_ONLY = pytest.approx(3, abs=0.15), pytest.approx(2.25, abs=0.15)
SQUARE = [(0, 0), (40, 0), (40, 40), (0, 40), (0, 0)]


@pytest.fixture
def brush(tab):
    return tab.add(pictures.brush(), "brush.jpg")


def test_a_tap_corrects_the_outline_and_one_undo_takes_back_both(tab, brush):
    assert proportions(brush) == WHOLE
    tab.tap(brush, BRISTLES)
    page = tab.words(open=brush["id"], view="photo")
    assert page.count('href="#tap-no"') == 1
    assert "Tracing again" in page
    tab.wait()
    [corrected] = tab.figures
    assert proportions(corrected) == HANDLE_ONLY

    assert notice(tab.do("undo")) == "Undone: Tap “this doesn’t belong” on “brush”"
    tab.wait()
    assert tab.figures == [brush]
    tab.do("redo")
    assert tab.figures == [corrected]

    tab.tap(brush, BRISTLES)
    tab.wait()
    assert [tap[2] for tap in tab.figures[0]["source"]["taps"]] == [False, True]
    assert proportions(tab.figures[0]) == WHOLE


def test_quick_taps_are_undone_one_by_one_whenever_their_jobs_finish(tab, brush):
    tab.tap(brush, BRISTLES, "no")
    tab.post("news")
    tab.do("undo")
    tab.run_jobs()
    assert tab.figures == [brush]

    tab.do("redo")
    tab.tap(brush, BRISTLES, "yes")
    for wanted in (WHOLE, HANDLE_ONLY):
        tab.wait()
        assert proportions(tab.figures[0]) == wanted
        tab.do("undo")
    assert tab.figures == [brush]


def test_the_name_and_size_that_she_types_meanwhile_are_kept_and_undo_still_works(tab, brush):
    tab.tap(brush, BRISTLES)
    tab.post("news")
    tab.do("set_size", figure=brush["id"], length="15 cm")
    tab.set(f"figures/{brush['id']}/name", "brush", "handle")
    tab.run_jobs()
    [handle] = tab.figures
    assert (handle["name"], handle["true_size"]) == ("handle", True)
    assert Outline.model_validate(handle["outline"]).box.width == pytest.approx(150, abs=0.1)
    assert proportions(handle) == HANDLE_ONLY

    for _ in range(3):
        assert tab.do("undo").status_code == 200
        tab.wait()
    assert tab.figures == [brush]


def test_a_new_trace_is_no_clash_with_the_tab_that_tapped(tab, brush):
    tab.tap(brush, BRISTLES)
    tab.wait()
    assert tab.do("delete_figure", figure=brush["id"]).status_code == 200


@pytest.mark.parametrize("answer", ["keep_my_outline", "replace_my_outline"])
def test_an_outline_changed_by_hand_is_replaced_only_once_she_agrees(tab, brush, answer):
    tab.tap(brush, BRISTLES)
    tab.post("news")
    tab.draw(brush, SQUARE)
    hers = tab.figures[0]["outline"]
    tab.wait()
    assert tab.figures[0]["outline"] == hers
    page = tab.page(open=brush["id"], view="photo")
    assert b"would replace your changes" in page.content

    tab.do(answer, figure=brush["id"], outline=page.context["photos"]["open"].outline_digest)
    tab.wait()
    assert "would replace your changes" not in tab.words(open=brush["id"])
    if answer == "replace_my_outline":
        assert proportions(tab.figures[0]) == HANDLE_ONLY
        tab.do("undo")
    assert tab.figures[0]["outline"] == hers


def test_a_tap_changes_only_its_own_thing_and_never_swaps_it_for_another(tab):
    tab.add(pictures.ball_and_brush())
    ball, brush = sorted(tab.figures, key=proportions)
    tab.tap(brush, (395 / 480, 234 / 360))
    tab.tap(ball, (115 / 480, 105 / 360))
    tab.wait()
    now = {figure["id"]: figure for figure in tab.figures}
    assert now[brush["id"]]["outline"] != brush["outline"]
    assert proportions(now[brush["id"]]) > 2
    assert now[ball["id"]]["outline"] == ball["outline"]
    assert "Nothing is left to trace" in tab.words(open=ball["id"])


def test_she_says_whether_it_is_a_pen_drawing_or_a_thing(tab):
    ring = tab.add(pictures.pen_ring())
    for kind, holes in (("thing", 1), ("drawing", 0)):
        tab.do("say_kind", figure=ring["id"], kind=kind)
        tab.wait()
        assert len(tab.figures[0]["outline"]["holes"]) == holes


def test_a_job_that_dies_leaves_the_outline_and_says_so(tab, brush):
    tab.tap(brush, BRISTLES)
    tab.post("news")
    Job.objects.update(status="failed")
    tab.post("news")
    assert tab.figures[0]["outline"] == brush["outline"]
    page = tab.words(open=brush["id"], view="photo")
    assert "Tracing it again didn’t work" in page
    assert 'data-watch=""' in page


def test_a_copy_of_the_pack_can_be_corrected_by_itself(tab, brush):
    tab.client.post(f"/studio/{tab.pack.pk}/duplicate")
    copy = PhotoTab(tab.client, Pack.objects.exclude(pk=tab.pack.pk).get())
    copy.run_jobs = tab.run_jobs
    copy.tap(brush, BRISTLES)
    copy.wait()
    assert (proportions(copy.figures[0]), tab.figures) == (HANDLE_ONLY, [brush])


def test_a_tap_off_the_photo_or_past_the_limit_is_refused_in_words(tab, brush):
    for place in ((1.2, 0.5), ("nan", 0.5), (0.5, "here")):
        assert notice(tab.tap(brush, place)) == "That tap was outside the photo."
    tab.set(f"figures/{brush['id']}/source/taps", [], [[*HANDLE, True]] * 50)
    assert "up to 50 taps" in notice(tab.tap(brush, HANDLE))
    tab.do("clear_taps", figure=brush["id"])
    assert tab.figures == [brush]
