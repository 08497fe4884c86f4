import pytest
from django.core.files.storage import default_storage

from authoring.models import Pack
from authoring.pouch.photos import arrivals, tasks, tray
from authoring.pouch.photos.models import Upload
from games.geometry.outline import Outline
from games.packs.limits import MAX_FIGURES
from jobs import Run, start
from jobs.models import Job
from media import store
from tests.authoring.pouch.photos import pictures
from tests.authoring.tab import notice


def fill_the_pack(tab, count):
    figures = [{"id": f"f{number}", "name": f"f{number}"} for number in range(count)]
    Pack.objects.filter(pk=tab.pack.pk).update(draft=tab.draft | {"figures": figures})


def test_a_photo_becomes_a_named_favourite_at_true_size_and_undo_takes_it_back(tab):
    tab.send(pictures.block_on_a4(), "wooden_block.jpg", key="one")
    assert "Finding its outline" in tab.words()
    waiting = tab.post("news").json()
    assert waiting["progress"] == {"one": 0}

    tab.run_jobs()
    [block] = tab.figures
    assert (block["name"], block["favourite"], block["true_size"]) == ("wooden block", True, True)
    assert Outline.model_validate(block["outline"]).box[2:] == pytest.approx((80, 40), rel=0.03)
    assert block["photo"] is None
    assert store.read(block["backdrop"]["picture"])
    assert tab.post("news").json()["stamp"] != waiting["stamp"]

    assert notice(tab.do("undo")) == "Undone: Add 1 figure from “wooden_block.jpg”"
    assert tab.figures == []
    tab.do("redo")
    assert tab.figures == [block]


def test_several_things_become_several_items_and_an_svg_keeps_only_its_geometry(tab):
    tab.add(pictures.ball_and_brush(), "ball.jpg")
    tent = tab.add(pictures.SVG, "tent.svg")
    assert [(f["name"], f["true_size"]) for f in tab.figures[:2]] == [("ball", False), ("", False)]
    assert (tent["name"], tent["backdrop"], tent["source"]["picture"]) == ("tent", None, None)
    assert tab.words().count('class="tile-name"') == 3
    assert pictures.raw_files() == set()
    assert tab.tap(tent, (0.5, 0.5)).status_code == 422


def test_a_file_sent_twice_and_a_job_run_twice_count_once_even_after_an_undo(tab):
    for _ in range(2):
        assert tab.send(pictures.ball(), key="same").json()["key"] == "same"
    late_twin = Upload.objects.get()
    tab.run_jobs()
    arrivals.arrive(late_twin, lambda share: None, lambda upload: None)
    assert len(tab.figures) == 1

    tab.do("undo")
    again = start(tasks.trace_upload, upload=late_twin.pk)
    tab.run_jobs()
    again.refresh_from_db()
    assert (again.status, tab.figures) == ("done", [])


def kill_its_job_half_way(tab):
    def die(share):
        raise SystemExit

    tab.send(pictures.ball())
    with pytest.raises(SystemExit):
        arrivals.arrive(Upload.objects.get(), die, lambda upload: None)


def test_a_photo_whose_job_keeps_dying_can_still_be_used(tab):
    kill_its_job_half_way(tab)
    Job.objects.update(status="failed")
    tab.post("news")
    assert "Keep just the photo" in tab.words()


def test_a_job_killed_after_it_made_the_clean_copy_finishes_on_its_next_run(tab):
    kill_its_job_half_way(tab)
    assert (tab.figures, pictures.raw_files()) == ([], set())
    tab.run_jobs()
    assert pictures.proportions(tab.figures[0]) == pytest.approx(1, abs=0.05)


def test_each_bad_file_gets_its_own_sentence_and_spoils_only_itself(tab):
    ball = pictures.ball()
    bad = {
        "<b>notes.jpg": (b"%PDF-1.7", "is a PDF"),
        "half.jpg": (ball[: len(ball) // 2], "cut off"),
        "empty.jpg": (b"", "is empty"),
        "broken.svg": (b'<svg xmlns="http://www.w3.org/2000/svg"><path', "SVG"),
        "blank.jpg": (pictures.blank(), "looks blank"),
    }
    for name, (data, _) in bad.items():
        assert tab.send(data, name).status_code == 200
    tab.add(ball, "ball.jpg")

    assert [figure["name"] for figure in tab.figures] == ["ball"]
    page = tab.page()
    said = {tile.upload.file_name: tile.message for tile in page.context["photos"]["tiles"]}
    for name, (_, words) in bad.items():
        assert words in said[name]
    assert b"&lt;b&gt;notes.jpg" in page.content
    assert pictures.raw_files() == set()
    assert tab.post("upload", {"key": "nofile"}).status_code == 400


def test_a_job_that_was_given_up_says_so_and_its_raw_file_is_cleared_away(tab):
    tab.send(pictures.ball())
    Job.objects.update(status="failed")
    tab.send(pictures.wedge())
    tasks.clear_up(Run(print))
    assert len(pictures.raw_files()) == 1
    assert "couldn’t be traced" in tab.words()


def test_no_stored_file_keeps_the_photos_metadata(tab):
    tab.send(pictures.ball())
    [raw] = pictures.raw_files()
    assert pictures.SECRET.encode() in default_storage.open(raw).read()
    tab.run_jobs()
    assert pictures.raw_files() == set()
    kept = [default_storage.open(path).read() for path in store._files("pictures")]
    assert len(kept) == 2
    assert not any(b"Exif" in jpeg or pictures.SECRET.encode() in jpeg for jpeg in kept)


def test_what_does_not_fit_in_the_pack_is_left_out_in_words(tab):
    fill_the_pack(tab, MAX_FIGURES - 2)
    tab.send(pictures.wedge())
    tab.send(pictures.ball_and_brush())
    assert "up to 200 figures" in tab.send(pictures.ball()).json()["refusal"]
    tab.run_jobs()
    assert len(tab.figures) == MAX_FIGURES
    assert "1 more thing was left out" in tab.words()


def test_an_arrival_does_not_clash_with_what_she_does_meanwhile(tab):
    ball = tab.add(pictures.ball())
    tab.send(pictures.wedge())
    tab.run_jobs()
    assert tab.set(f"figures/{ball['id']}/name", "", "ball").status_code == 200
    tab.seen = 1
    assert tab.do("delete_figure", figure=ball["id"]).status_code == 200
    assert len(tab.figures) == 1


def test_a_page_keeps_watching_if_a_job_finishes_while_it_is_being_drawn(tab, monkeypatch):
    uploads_in = tray.uploads_in
    monkeypatch.setattr(tray, "uploads_in", lambda pack: tab.run_jobs() or uploads_in(pack))
    tab.send(pictures.ball())
    assert 'data-watch="jobs"' in tab.words()
    assert 'data-watch=""' in tab.words()


def test_a_photo_in_which_nothing_is_found_can_still_be_tapped_drawn_over_or_kept(tab):
    for way in ("tap", "draw", "keep"):
        tab.add(pictures.blank(), f"{way}.jpg")
        assert len(tab.figures) == ["tap", "draw", "keep"].index(way)
        upload = Upload.objects.get(file_name=f"{way}.jpg")
        for _ in range(2):
            assert tab.do("use_photo", upload=upload.pk, way=way).status_code == 200
    tapped, drawn, kept = tab.figures
    assert [bool(figure["photo"]) for figure in tab.figures] == [False, False, True]

    tab.tap(tapped, (0.5, 0.5))
    tab.wait()
    tab.draw(drawn, [(20, 20), (80, 20), (80, 70), (20, 70), (20, 20)])
    assert [bool(figure["outline"]) for figure in tab.figures] == [True, True, False]
    tab.publish()
    tab.pack.refresh_from_db()
    assert tab.pack.live.content["figures"][2]["photo"] == kept["photo"]


def test_tiles_go_when_she_hides_them_or_publishes_and_their_cards_stay(tab):
    def tiles():
        return [tile.upload.file_name for tile in tab.page().context["photos"]["tiles"]]

    tab.send(pictures.ball(), "ball.jpg", key="ball")
    tab.add(pictures.wedge(), "wedge.jpg")
    tab.send(pictures.brush(), "brush.jpg", key="brush")
    tab.post("put-away", {"keys": "ball brush"})
    assert tiles() == ["wedge.jpg", "brush.jpg"]
    tab.publish()
    tab.run_jobs()
    assert (tiles(), len(tab.figures)) == (["brush.jpg"], 3)


def test_publishing_says_that_a_photo_is_not_in_the_version_yet(tab):
    for name in ("ball.jpg", "wedge.jpg"):
        tab.send(getattr(pictures, name[:-4])(), name)
    tab.run_jobs()
    tab.send(pictures.brush(), "brush.jpg")
    assert notice(tab.publish()).startswith("1 photo is still being traced.")
    tab.run_jobs()
    assert "changed elsewhere" in notice(tab.publish())
    assert notice(tab.publish()) == ""
