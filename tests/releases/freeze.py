"""Makes a new folder in `frozen/` for this release: `pytest tests/releases/freeze.py`.

A folder that is there is never made again or changed. It is what users have stored.
"""

import io
import json
import re
import shutil
import tomllib
from hashlib import sha256

from pydantic import ValidationError

from games.registry import WAYS
from tests.authoring.pouch.photos.pictures import block_on_a4
from tests.media.voices.sounds import take, wav
from tests.releases.test_frozen import FROZEN
from tests.support.jobs import until
from tests.support.site import ROOT
from tests.support.visitor import Player, Visitor


def test_freeze_this_release(new_site):
    release = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    folder = FROZEN / release
    assert not folder.exists(), "This release is frozen already."
    site = new_site().start()
    robin = Visitor(site).sign_up(site.setup_link.removeprefix(site.url), "robin")
    studios = {"pouch": _pouches(robin), "town": _town(robin)}
    _invite_a_colleague(robin, studios["pouch"])
    keys = {kind: _version_keys(robin, studio) for kind, studio in studios.items()}
    facts = {
        "drafts": {studio: robin.draft(studio) for studio in studios.values()},
        "versions": {
            key: json.loads(content)
            for key, content in site.query("select key, content from authoring_version")
            if key in keys["pouch"] + keys["town"]
        },
        "files": {
            name: sha256(robin.get(f"/v/{keys['pouch'][-1]}/{name}").body).hexdigest()
            for name in re.findall(r"[0-9a-f]{64}\.\w{3}", _content_of(site, keys["pouch"][-1]))
        },
        "pack_with_files": keys["pouch"][-1],
        "games": [_paused_game(site, keys[kind][0], way) for kind in WAYS for way in WAYS[kind]],
        "class": _paused_class(robin, robin.of_pack(studios["town"], "slug")),
    }

    folder.mkdir(parents=True)
    (folder / "facts.json").write_text(json.dumps(facts, ensure_ascii=False) + "\n")
    site.run("backup", "-o", folder / "backup.zip")
    (folder / "backup.zip").chmod(0o644)
    slug = robin.of_pack(studios["pouch"], "slug")
    site.run("exportpack", slug, "-o", folder / "pack.pouchtown")
    site.stop()
    for made_again in (*site.data_dir.glob("*.ttf"), *site.data_dir.glob("*.lock")):
        made_again.unlink()
    shutil.make_archive(folder / "data", "zip", site.data_dir)


def _pouches(robin):
    """Two versions and a changed draft, with a traced photo on a card and a recorded name."""
    studio = robin.new_pack(starter="pouch")
    robin.set(studio, "title", robin.draft(studio)["title"], "Größe & Gefühl")
    robin.do(studio, "publish", confirmed="yes")
    pack = studio.rsplit("/", 2)[0]
    robin.post(f"{pack}/photos/upload", key="block", file=_file(block_on_a4(), "block.jpg"))
    until(lambda: robin.draft(studio)["figures"][-1]["name"] == "block", "the photo was traced")
    block = robin.draft(studio)["figures"][-1]
    robin.do(studio, "photo_on_card", figure=block["id"], on="yes")
    voice = {"key": "take", "place": f"figures/{block['id']}/name", "words": "block"}
    robin.post(f"{pack}/recordings/upload", file=_file(wav(take()), "take.wav"), **voice)
    until(lambda: robin.draft(studio).get("recordings"), "the name was recorded")
    robin.do(studio, "publish", confirmed="yes", note="With a block")
    robin.set(studio, "description", robin.draft(studio)["description"], "Not published yet")
    return studio


def _town(robin):
    studio = robin.new_pack(starter="town")
    robin.set(studio, "title", robin.draft(studio)["title"], "Quince Town")
    robin.do(studio, "publish", confirmed="yes")
    return studio


def _invite_a_colleague(robin, studio):
    link = re.search(r"/accounts/invited/[\w-]+/", robin.page(robin.send("/site/invite")))[0]
    sam = Visitor(robin.site).sign_up(link, "sam")
    robin.do(studio, "invite", role="editor")
    [[token]] = robin.site.query("select token from colleagues_invitation")
    sam.send(f"/together/{token}/")


def _version_keys(robin, studio):
    keys = "select key from authoring_version where pack_id = ? order by number"
    return [key for [key] in robin.site.query(keys, robin.of_pack(studio, "id"))]


def _content_of(site, key):
    return site.query("select content from authoring_version where key = ?", key)[0][0]


def _paused_game(site, key, way):
    start = f"/v/{key}/{way}/start/".replace("//", "/")
    player = Player(site, Visitor(site).send(start, pets=["dog", "cat"], level="little"))
    assert not player.play(3)
    for kind in ("do", "kind"):
        try:
            player.tap(player.game.move.validate_python({kind: "pause"}), quiet=1)
        except ValidationError:  # A game with no clock needs no such move.
            continue
    player.post(f"{player.path}live/", paused="true")
    return player.path


def _paused_class(robin, slug):
    site = robin.site
    robin.post("/classes/", name="Owls", tables=2)
    its = re.search(r"/classes/[0-9a-f-]{36}/", robin.page("/classes/"))[0]
    lesson = robin.send(f"{its}play/", pack=slug, tables=2, players=2, level="little", minutes=30)
    card = "/t/{}/".format(*site.query("select card from classes_classtable order by number")[0])
    tablet = Visitor(site)
    tablet.page(card)
    player = Player(site, tablet.send(tablet.here))
    assert not player.play(3)
    robin.post(f"{lesson}control/", do="pause")
    return {"lesson": lesson, "card": card, "tablet": player.path}


def _file(data, name):
    file = io.BytesIO(data)
    file.name = name
    return file
