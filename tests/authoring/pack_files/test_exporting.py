"""A version gives the same file on every site, and in every later release."""

import html
import io
import json
import re
import shutil
import zipfile
from pathlib import Path

import jsonschema
import pytest

from authoring.pack_files import unpacking
from authoring.starters import STARTERS, read_starter
from games.packs.files import write_pack
from games.packs.parts import FORMAT
from games.pouch.content import Figure, Pouches
from games.registry import GAMES
from games.schema import schema_text
from tests.authoring.pack_files.random_packs import media, random_pack
from tests.games.packs.bad_files import zipped
from tests.support.packs import read_content
from tests.support.photos import pack_with

SAMPLES = Path(__file__).parent / "samples"
SEEDS = range(15)

# The commands themselves, but many in one process, since starting one costs a second.
_PASS_ON = """
import io, json, pathlib
from django.core.management import call_command
from authoring.models import Pack
source, target = pathlib.Path({source!r}), pathlib.Path({target!r})
for file in source.iterdir():
    call_command("importpack", file, "--json", stdout=(out := io.StringIO()))
    call_command("exportpack", json.loads(out.getvalue())["slug"], "-o", target / file.name)
for name, slug in Pack.objects.filter(starter__in={starters!r}).values_list("starter", "slug"):
    call_command("exportpack", slug, "-o", target / name)
"""


def pack_json(data):
    return json.loads(zipfile.ZipFile(io.BytesIO(data)).read("pack.json"))


def test_every_starter_and_random_pack_comes_out_of_a_second_site_the_same(
    new_site, prepared_data, tmp_path
):
    made, one, two = (tmp_path / name for name in ("made", "one", "two"))
    for folder in (made, one, two):
        folder.mkdir()
    packs = {f"{game}{seed}": random_pack(game, seed) for game in GAMES for seed in SEEDS}
    for name, content in packs.items():
        files = {f"media/{name}": data for name, data in media()[0].items()}
        (made / name).write_bytes(zipped({"pack.json": content.model_dump_json(), **files}))
    first, second = (new_site(env={"PYTHONHASHSEED": seed}) for seed in "12")
    shutil.copytree(prepared_data, first.data_dir)

    script = _PASS_ON.format(source=str(made), target=str(one), starters=list(STARTERS))
    first.run("shell", "-c", script)
    second.run("importpack", one / "town", "--publish")
    second.run("shell", "-c", _PASS_ON.format(source=str(one), target=str(two), starters=[]))

    written = {file.name: file.read_bytes() for file in one.iterdir()}
    assert written.keys() == {*packs, *STARTERS}
    for name, data in written.items():
        assert (two / name).read_bytes() == data, name
        content = packs.get(name) or read_starter(name)
        assert type(content).model_validate(pack_json(data)) == content.for_others(), name


@pytest.mark.parametrize("game", GAMES)
def test_a_file_brings_every_photo_and_recording_that_any_field_names(game):
    kinds = set()
    for seed in SEEDS:
        data = write_pack(random_pack(game, seed), media()[0].__getitem__)
        named = set(re.findall(r"[0-9a-f]{64}\.\w+", json.dumps(pack_json(data))))
        assert zipfile.ZipFile(io.BytesIO(data)).namelist()[1:] == [
            f"media/{name}" for name in sorted(named)
        ], seed
        kinds |= {name[-3:] for name in named}
    assert kinds == {"jpg", "mp3"}


def test_a_field_that_a_later_release_adds_changes_no_byte():
    class LaterFigure(Figure):
        weight: int = 5

    class Later(Pouches):
        awards: list[str] = []
        figures: list[LaterFigure] = []

    today = pack_with()
    assert write_pack(Later.model_validate(today.model_dump())) == write_pack(today)


def test_the_two_zeros_that_postgresql_cannot_tell_apart_give_one_file():
    one, other = (pack_with(outline={"outer": [[x, 0], [9, 0], [9, 9]]}) for x in (0.0, -0.0))
    assert write_pack(one) == write_pack(other)


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
@pytest.mark.parametrize("game", GAMES)
def test_each_format_has_a_sample_that_still_opens(number, game):
    data = (SAMPLES / f"format-{number}" / f"{game}.pouchtown").read_bytes()
    assert (pack_json(data)["format"], pack_json(data)["game"]) == (number, game)
    with unpacking.unpacked(io.BytesIO(data)) as read:
        assert read.content.pictures()
        assert read.content.sounds()
        assert [p for p in GAMES[game].check(read.content) if p.severity == "error"] == []
        assert number < FORMAT or write_pack(read.content, read.read_media) == data


def test_no_default_has_changed_since_files_began_to_leave_it_out():
    """A changed default would change what old files mean. That needs a new format."""
    kept = json.loads((SAMPLES / f"format-{FORMAT}" / "defaults.json").read_text())
    records = json.loads(schema_text())["$defs"]
    for place, default in kept.items():
        record, field = place.split(".")
        assert records[record]["properties"][field]["default"] == default, place


def test_the_schema_on_the_site_holds_for_starters_samples_and_random_packs(client):
    validator = jsonschema.Draft202012Validator(client.get("/pack-format/pack.schema.json").json())
    files = [write_pack(read_starter(name)) for name in STARTERS]
    files += [path.read_bytes() for path in SAMPLES.glob(f"format-{FORMAT}/*.pouchtown")]
    files += [write_pack(random_pack(game, 1), media()[0].__getitem__) for game in GAMES]
    for data in files:
        validator.validate(pack_json(data))
    assert not validator.is_valid(pack_json(files[0]) | {"title": 5})


def test_the_format_s_page_lists_the_fields_and_its_example_is_a_finished_pack(client, db):
    page = client.get("/pack-format/").text
    for game in GAMES.values():
        assert all(f"<dt><code>{name}</code>" in page for name in game.content.model_fields)
    example = re.search(r"<pre[^>]*><code>(.*?)</code>", page, re.DOTALL)[1]
    content = read_content(io.BytesIO(html.unescape(example).encode()))
    assert [p for p in GAMES["pouch"].check(content) if p.severity == "error"] == []
