import io

from PIL import Image

from authoring.pouch.photos.models import Trace
from media import store
from tests.authoring.pouch.photos import pictures
from tests.authoring.tab import notice

KEEP = "Keep just the photo</button>"


def doubt(*figures):
    traces = [figure["source"]["trace"] for figure in figures]
    Trace.objects.filter(pk__in=traces).update(doubts=["It may be a shadow."])


def test_an_unsure_guess_gives_way_to_the_whole_photo_until_undone(tab):
    brush = tab.add(pictures.brush(), "brush.jpg")
    assert KEEP not in tab.words()
    doubt(brush)
    assert KEEP in tab.words()
    tab.do("keep_just_the_photo", figure=brush["id"])
    [kept] = tab.figures
    assert kept["outline"] is None
    assert Image.open(io.BytesIO(store.read(kept["photo"]))).size == pictures.SIZE
    page = tab.words(open=brush["id"])
    assert "Photo only, for real pouches" in page
    assert KEEP not in page
    assert "Not sure" not in page
    tab.do("undo")
    assert tab.figures == [brush]


def test_any_open_card_can_keep_just_its_close_up_even_while_it_is_traced_again(tab):
    brush = tab.add(pictures.brush(), "brush.jpg")
    assert KEEP in tab.words(open=brush["id"])
    assert KEEP in tab.words(open=brush["id"], view="photo")
    tab.tap(brush, pictures.BRISTLES)
    tab.post("news")
    tab.do("keep_just_the_photo", figure=brush["id"])
    tab.wait()
    [kept] = tab.figures
    assert (kept["outline"], kept["photo"]) == (None, brush["backdrop"]["picture"])

    tab.tap(brush, pictures.HANDLE)
    tab.wait()
    assert pictures.proportions(tab.figures[0]) > 2


def test_one_click_deletes_a_photos_unsure_cards_but_none_that_she_named(tab):
    tab.add(pictures.four_balls())
    other = tab.add(pictures.wedge())
    sure, named, *strays = tab.figures[:4]
    doubt(named, *strays, other)
    tab.set(f"figures/{named['id']}/name", "", "ball")
    before = tab.figures
    assert tab.words().count("Delete this photo’s 2 unsure cards") == 1
    assert notice(tab.do("delete_strays", figure=strays[0]["id"])) == "2 unsure cards are deleted."
    assert [figure["id"] for figure in tab.figures] == [sure["id"], named["id"], other["id"]]
    tab.do("undo")
    assert tab.figures == before


def test_she_is_told_when_a_choking_warning_goes_with_the_outline(tab):
    ball = tab.add(pictures.ball(), "bead.jpg")
    tab.do("set_size", figure=ball["id"], length="2 cm")
    assert "small enough to choke on" in notice(tab.do("keep_just_the_photo", figure=ball["id"]))
