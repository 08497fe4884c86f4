import io
import json
import random
import tracemalloc
import zipfile

import pytest

from games.messages import Refused
from games.packs import limits
from games.packs.files import read_pack, write_pack
from games.packs.json_shape import memory_for
from games.packs.pack_json import load_json, text_within_limits
from games.town.content import Town
from tests.games.packs.bad_files import BAD_FILES, GOOD, zipped


def read(data):
    return read_pack(io.BytesIO(data), {"town": Town}).content


def refusal_of(data):
    with pytest.raises(Refused) as refusal:
        read(data)
    return refusal.value.message


def test_the_same_content_gives_the_same_bytes_whatever_the_order_of_its_keys():
    one = Town(children=[{"id": "bo", "traits": {"hat": "cap", "age": 7}}])
    other = Town(children=[{"traits": {"age": 7, "hat": "cap"}, "id": "bo"}])
    assert write_pack(one) == write_pack(other)
    assert read(write_pack(one)) == one


def test_a_file_holds_no_date_and_nothing_but_the_pack():
    [entry] = zipfile.ZipFile(io.BytesIO(write_pack(Town()))).infolist()
    assert (entry.filename, entry.date_time) == ("pack.json", (1980, 1, 1, 0, 0, 0))


@pytest.mark.parametrize(
    "data",
    [
        GOOD.encode(),
        ("\r\n" + GOOD).encode("utf-8-sig"),
        GOOD.encode("utf-16"),
        zipped({"pack.json": GOOD.encode("utf-8-sig")}),
        zipped({"Ville é/": "", "Ville é/pack.json": GOOD, "__MACOSX/Ville é/._pack.json": "x"}),
        zipped({"town\\Pack.JSON": GOOD, "town\\Thumbs.db": "x"}),
        zipped({"pack.json": GOOD, "old/pack.json": "{"}),
    ],
    ids=["bare", "BOM", "UTF-16", "zipped BOM", "macOS", "Windows", "with a backup"],
)
def test_a_pack_reads_the_same_however_it_was_saved(data):
    assert read(data) == Town(title="Zoë’s town")


@pytest.mark.parametrize("code", BAD_FILES)
def test_each_kind_of_bad_file_has_its_own_refusal(code):
    assert refusal_of(BAD_FILES[code]()).code == code


@pytest.mark.parametrize(
    "member",
    [
        lambda n: f"{n:016}",
        lambda n: f"🐻{n:016}",
        lambda n: n + 0.5,
        lambda n: [[[]]],
        lambda n: {f"{n:08}{field}": "é猫" * 9 for field in range(11)},
    ],
    ids=["ids", "emoji", "numbers", "lists", "fields"],
)
@pytest.mark.parametrize("is_escaped", [False, True])
def test_the_memory_for_parsing_is_known_beforehand(member, is_escaped):
    text = json.dumps({"a": list(map(member, range(1000)))}, ensure_ascii=is_escaped)
    tracemalloc.start()
    try:
        load_json(text)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak <= memory_for(text) < 4 * peak


def test_one_emoji_counts_for_the_whole_text_and_for_its_own_string(monkeypatch):
    monkeypatch.setattr(limits, "MAX_JSON_MEMORY", 70_000)
    assert refusal_of(f'{{"a": "é{"x" * 10_000}"}}'.encode()).code == "no_game"
    assert refusal_of(f'{{"a": "🐻{"x" * 10_000}"}}'.encode()).code == "too_heavy"


def test_the_fullest_town_is_within_the_limits_of_its_json():
    name, line = "🐻" * limits.MAX_NAME, "🐻" * limits.MAX_LINE

    def parts(count, **fields):
        return [{"id": f"{n:012}", **fields} for n in range(count)]

    cast = [f"{n:012}" for n in range(limits.MAX_CHILDREN)]
    choices = parts(limits.MAX_TRAIT_VALUES, name=name, picture="things/key")
    traits = dict.fromkeys(cast[: limits.MAX_TRAITS], cast[0])
    town = {
        "traits": parts(limits.MAX_TRAITS, name=name, kind="choice", choices=choices),
        "children": parts(limits.MAX_CHILDREN, name=name, traits=traits),
        "hints": parts(limits.MAX_HINTS, text=line, picture="things/key", children=cast),
        "credits": parts(limits.MAX_CREDITS, title=name, author=name, parts=cast),
        "recordings": parts(limits.MAX_RECORDINGS, words=line * 4, sound="0" * 68, seconds=1.5),
    }
    text = json.dumps(town, ensure_ascii=False)
    assert len(text.encode()) > 0.9 * limits.MAX_JSON_BYTES
    assert text_within_limits(text.encode()) == text


def test_bad_json_is_refused_with_its_line_and_column():
    assert refusal_of(BAD_FILES["bad_json"]()).values == {"line": 3, "column": 3}


@pytest.mark.parametrize("data", [b'{"format": 2, "a": ' + b"[" * 40, b'{"a": 1, "format": 2}'])
def test_a_newer_format_is_named_before_what_only_that_format_allows(data):
    assert refusal_of(data).values == {"format": "2", "known": 1}


def test_brackets_in_a_text_are_not_nesting():
    assert read(b'{"game": "town", "title": "\\"' + b"[" * 70 + b'"}').title == '"' + "[" * 70


def test_a_number_of_ten_thousand_digits_is_refused_at_its_place():
    data = b'{"game": "town", "rules": {"real_minutes": ' + b"9" * 10_000 + b"}}"
    assert refusal_of(data).values["place"] == "rules/real_minutes"


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_a_damaged_file_is_refused_or_read_rightly(method):
    whole, chance = zipped({"pack.json": GOOD}, method), random.Random(1)
    for at in range(len(whole)):
        refusal_of(whole[:at])
        for byte in (0, 255, chance.randrange(256)):
            try:
                town = read(whole[:at] + bytes([byte]) + whole[at + 1 :])
            except Refused:
                continue
            assert town.title == "Zoë’s town"
