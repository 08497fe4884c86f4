"""The database goes away, or the disk fills up, under a server that is never restarted."""

import os
import shutil
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from playwright.sync_api import expect

from tests.authoring.pages import settled
from tests.authoring.pouch.photos.pictures import ball
from tests.faults.disks import full_disk, no_file_may_grow, small_disk
from tests.faults.people import Child, Teacher, at_work
from tests.support.editors import PASSWORD
from tests.support.jobs import until
from tests.support.wire import fetch

_GERMAN = {"Accept-Language": "de"}


def is_kind(answer, *words):
    assert (answer.status, answer.headers["Retry-After"]) == (503, "5")
    return any(each in answer.body.decode() for each in words)


def stored_files(site):
    return [path for path in site.data_dir.glob("files/**/*") if path.is_file()]


def test_with_postgresql_away_all_get_a_kind_page_and_nothing_is_lost(
    new_site_on_postgres, postgres
):
    site = new_site_on_postgres().start()
    child, teacher = Child(site), Teacher(site)
    try:
        with at_work(child, teacher) as each_has_stepped:
            each_has_stepped()
            postgres.stop(signal.SIGQUIT)
            postgres.start()
            each_has_stepped()
        postgres.stop()
        pages = [fetch(site, "/"), fetch(site, child.path), teacher.get("/studio/")]
        for answer in (*pages, child.tap(), teacher.edit(), teacher.upload("a", ball())):
            assert is_kind(answer, "Pouchtown needs a short rest")
        assert pages[1].headers["Refresh"] == "5"
        assert is_kind(fetch(site, "/", headers=_GERMAN), "braucht eine kurze Pause")
        assert fetch(site, "/healthz").status == 503
    finally:
        postgres.start()

    assert [fetch(site, path).status for path in ("/healthz", "/", child.path)] == [200] * 3
    for person in (child, teacher):
        person.step()
        person.check()
    assert not stored_files(site)
    assert teacher.upload("a", b"<svg").status == 200
    until(lambda: site.query("select finished_at from photos_upload")[0][0], "jobs ran again")
    assert "Requests get 503" in site.output
    assert "Internal Server Error" not in site.output


@contextmanager
def frozen(postgres):
    """Each of its processes has a process group of its own."""
    pids = [postgres.process.pid]
    try:
        os.kill(pids[0], signal.SIGSTOP)
        pids += map(int, subprocess.check_output(["pgrep", "-P", str(pids[0])]).split())
        for pid in pids:
            os.kill(pid, signal.SIGSTOP)
        yield
    finally:
        for pid in pids:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGCONT)


def test_a_frozen_postgresql_is_given_up_and_then_found_again(new_site_on_postgres, postgres):
    site = new_site_on_postgres()
    site.env["DATABASE_URL"] += "?tcp_user_timeout=2000&connect_timeout=2"
    child, teacher = Child(site.start()), Teacher(site)
    child.step()
    # Were each to wait its own two seconds, the last would outlast the client's patience.
    crowd = [teacher.edit, *[child.tap] * 200]
    with ThreadPoolExecutor(len(crowd)) as threads, frozen(postgres):
        for answer in threads.map(lambda send: send(), crowd):
            assert is_kind(answer, "Pouchtown needs a short rest")
        assert fetch(site, "/healthz").status == 503
    for person in (child, teacher):
        person.step()
        person.check()
    assert "Internal Server Error" not in site.output


def test_on_a_full_disk_nothing_is_half_written(new_site, prepared_data):
    site = new_site()
    with small_disk(site.data_dir):
        shutil.copytree(prepared_data, site.data_dir, dirs_exist_ok=True)
        child, teacher = Child(site.start()), Teacher(site)
        is_real = os.path.ismount(site.data_dir)
        words = "The disk is full" if is_real else "Pouchtown needs a short rest"
        signing_in = {"username": "robin", "password": PASSWORD}
        with full_disk(site):
            for answer in (
                child.tap(),
                teacher.edit(),
                teacher.try_to_post("/accounts/login/", signing_in),
            ):
                assert is_kind(answer, words)
            assert is_kind(teacher.upload("a", ball()), words, "The disk is full")
            assert fetch(site, "/").status == 200
            child.check()
            teacher.check()
        # The database still has room, and a large photo has none.
        with no_file_may_grow(site.process.pid, past=400_000):
            site.query("pragma wal_checkpoint(truncate)")
            for size in (450_000, 3_000_000):
                assert is_kind(teacher.upload("a", ball() + bytes(size)), "The disk is full")
            child.step()
        assert not stored_files(site)
        assert not site.query("select 1 from photos_upload union select 1 from account_waiting")

        for person in (child, teacher):
            person.step()
            person.check()
        assert teacher.upload("a", ball()).status == 200
        assert len(site.query("select 1 from photos_upload where held <> ''")) == 1
        assert site.query("pragma integrity_check") == [("ok",)]
        site.stop()


def test_a_game_and_the_studio_say_so_and_send_again_by_themselves(
    new_site_on_postgres, postgres, new_page, page_faults
):
    site = new_site_on_postgres().start()
    child, teacher = Child(site), Teacher(site)
    game, studio = new_page(reduced_motion="reduce"), new_page()
    game.goto(site.url + child.path)
    studio.context.add_cookies(
        [{"name": name, "value": value, "url": site.url} for name, value in teacher.cookies.items()]
    )
    studio.goto(f"{site.url}{teacher.pack_path}about/")
    settled(studio)
    postgres.stop()
    try:
        game.locator("[data-move][data-next]:visible").first.click()
        studio.get_by_label("Made by").fill("Robin")
        expect(game.locator(".cut-off")).to_be_visible()
        expect(studio.get_by_text("Pouchtown can’t save just now.")).to_be_visible()
    finally:
        postgres.start()

    expect(game.locator("game-table")).not_to_have_attribute("aria-busy", "true")
    expect(game.locator(".cut-off")).to_be_hidden()
    assert len(site.query("select 1 from play_move where kind = 'move'")) == 1
    settled(studio)
    assert site.query("select draft ->> 'author' from authoring_pack where starter = ''") == [
        ("Robin",)
    ]
    assert all(fault.startswith("503 ") for fault in page_faults)
    page_faults.clear()
