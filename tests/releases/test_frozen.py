"""What each release stored opens whole, and plays on. Mend the product, and never `frozen/`."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path

import pytest

from tests.support.visitor import Player, Visitor

FROZEN = Path(__file__).with_name("frozen")
_MOST_MOVES = 400
_GAMES = """select room.key, room.seed, room.state, count(move.id)
    from play_room room left join play_move move on move.room_id = room.id group by room.id"""


@pytest.fixture(params=sorted(FROZEN.glob("*/")), ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def facts(release):
    return json.loads((release / "facts.json").read_text())


@pytest.fixture
def games(release, tmp_path):
    """As they were left, read with nothing of the product."""
    shutil.unpack_archive(release / "data.zip", tmp_path / "as-frozen")
    with closing(sqlite3.connect(tmp_path / "as-frozen/pouchtown.sqlite3")) as database:
        return _by_key(database.execute(_GAMES))


def test_its_data_folder(release, facts, games, new_site):
    site = new_site()
    shutil.unpack_archive(release / "data.zip", site.data_dir)
    _is_whole(site, facts, games, moves=_MOST_MOVES)


@pytest.mark.parametrize("onto", ["SQLite", "PostgreSQL"])
def test_its_backup(release, facts, games, new_site, onto, request):
    url = request.getfixturevalue("postgres").new_database() if onto == "PostgreSQL" else ""
    site = new_site(env={"DATABASE_URL": url})
    site.run("restore", release / "backup.zip")
    _is_whole(site, facts, games, moves=2)


def test_its_pack_file(release, facts, site):
    done = site.run("importpack", release / "pack.pouchtown", "--publish", "--json")
    live = """select version.key from authoring_version version
        join authoring_pack pack on pack.live_id = version.id where pack.slug = ?"""
    [[key]] = site.query(live, json.loads(done.stdout)["slug"])
    assert _is_within(facts["versions"][facts["pack_with_files"]], _content(site, key))
    assert _files(site, key, facts["files"]) == facts["files"]
    assert Player(site, Visitor(site).send(f"/v/{key}/start/", pets="dog")).play(_MOST_MOVES)


def _is_whole(site, facts, games, moves):
    # Or else the site would clear its games away, as it does with all that have lain idle.
    site.query("update play_room set moved_at = ?", f"{datetime.now(UTC):%F %T}")
    robin, sam = Visitor(site.start()).sign_in("robin"), Visitor(site).sign_in("sam")
    assert site.setup_link is None
    assert len(games) > len(facts["games"])
    assert _is_within(games, _by_key(site.query(_GAMES)))
    for key, content in facts["versions"].items():
        assert _is_within(content, _content(site, key))
        assert robin.get(f"/v/{key}/real/").status == 200  # The address on printed kits.
    assert _files(site, facts["pack_with_files"], facts["files"]) == facts["files"]
    assert {name[-3:] for name in facts["files"]} == {"jpg", "mp3"}
    for studio, draft in facts["drafts"].items():
        assert _is_within(draft, robin.draft(studio))
        assert sam.get(studio).status == (200 if draft["game"] == "pouch" else 404)
        if draft["game"] == "pouch":
            photo = (figure := draft["figures"][-1])["backdrop"]["picture"]
            page = robin.page(f"{studio}?open={figure['id']}")
            assert robin.get(re.search(rf'"(/[^"]+/{photo})"', page)[1]).status == 200
        robin.do(studio, "undo")
        assert not _is_within(draft, robin.draft(studio))

    lesson = facts["class"]
    robin.post(f"{lesson['lesson']}control/", do="resume")
    assert Visitor(site).get(lesson["card"]).status == 200
    for path in (*facts["games"], lesson["tablet"]):
        player = Player(site, path)
        before = player.state
        assert "<game-table" in player.page(path)
        assert player.play(moves) == (moves == _MOST_MOVES), path
        assert player.state != before


def _by_key(games):
    return {key: [seed, json.loads(state), moves] for key, seed, state, moves in games}


def _content(site, key):
    stored = "select cast(content as text) from authoring_version where key = ?"
    return json.loads(site.query(stored, key)[0][0])


def _files(site, key, names):
    return {name: sha256(Visitor(site).get(f"/v/{key}/{name}").body).hexdigest() for name in names}


def _is_within(old, new):
    """A later release may add fields."""
    if isinstance(old, dict):
        return all(name in new and _is_within(each, new[name]) for name, each in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(_is_within, old, new))
    return old == new
