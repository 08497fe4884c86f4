"""A pack file that was zipped again reads the same, and one that was harmed is refused."""

import io
import json
import zipfile

import pytest
from django.core.management import CommandError, call_command
from django.utils.html import escape

from authoring.exchange.clearing import clear_arrivals
from authoring.pack_files import unpacking
from games.packs.files import write_pack
from jobs.models import Job
from media import store
from tests.authoring.exchange.sending import look_into, send
from tests.games.packs.bad_files import BAD_FILES, claiming, zipped
from tests.support.photos import jpeg, pack_with


def members(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


def by_macos(files):
    twins = {"__MACOSX/Küche/{}{}._{}".format(*n.rpartition("/")): b"\0\5\26\7" for n in files}
    inside = {f"Ku\u0308che/{name}": data for name, data in files.items()}
    return zipped({"Ku\u0308che/": "", **inside, "Ku\u0308che/.DS_Store": "x", **twins})


def by_windows(files):
    files = files | {"pack.json": b"\xef\xbb\xbf" + files["pack.json"].replace(b"\n", b"\r\n")}
    files |= {"media/Thumbs.db": "x", "desktop.ini": "x"}
    inside = {f"K#che/{name}".replace("/", "\\"): data for name, data in files.items()}
    return zipped(inside).replace(b"K#che", "Küche".encode("cp437"))


ZIPPED_AGAIN = {
    "macOS": by_macos,
    "Windows": by_windows,
    "two folders deep": lambda files: zipped({f"a/b/{n}": data for n, data in files.items()}),
    "from ./": lambda files: zipped({f"./{n}": data for n, data in files.items()}),
    "in capitals": lambda files: zipped({n.upper(): data for n, data in files.items()}),
    "the file in a zip": lambda files: by_macos({"Küche.pouchtown": zipped(files)}),
    "a zip in a zip": lambda files: zipped({"a.ZIP": by_windows(files), "read me.txt": "Hello"}),
    "with a backup": lambda files: zipped(files | {"old.pouchtown": zipped({"pack.json": "{"})}),
    "macOS, 1,999 files": lambda files: by_macos(
        files | {f"{number}": "" for number in range(1999 - len(files))}
    ),
}


@pytest.mark.parametrize("way", ZIPPED_AGAIN)
def test_a_pack_that_was_zipped_again_is_the_same_pack(sample, way):
    with unpacking.unpacked(io.BytesIO(ZIPPED_AGAIN[way](members(sample)))) as read:
        assert write_pack(read.content, read.read_media) == sample


def with_media(files, ending, data):
    [name] = (name for name in files if name.endswith(ending))
    return zipped({n: d for n, d in (files | {name: data}).items() if d is not None})


def with_second_photo(data):
    good = jpeg("red")
    names = {store.name_of(each): each for each in (good, data)}
    content = pack_with({"id": "c", "photo": store.name_of(data)}, photo=store.name_of(good))
    return write_pack(content, names.__getitem__)


REFUSED = {
    "from a newer Pouchtown": lambda files: BAD_FILES["newer_format"](),
    ".jpg, which is not in the file": lambda files: with_media(files, ".jpg", None),
    ".mp3, which is not in the file": lambda files: with_media(files, ".mp3", None),
    ".jpg was changed or damaged": lambda files: with_media(files, ".jpg", jpeg("pink")),
    ".mp3 was changed or damaged": lambda files: with_media(files, ".mp3", b"ID3"),
    "outside its own folder: ../x": lambda files: zipped(files | {"..\\x": ""}),
    "outside its own folder: /x": lambda files: zipped(files | {"/x": ""}),
    "outside its own folder: C:x": lambda files: zipped({"a.zip": zipped(files | {"C:x": ""})}),
    "The limit is 200 MB": lambda files: BAD_FILES["too_large"](),
    "The limit is 2000": lambda files: BAD_FILES["too_many_files"](),
    "the true size": lambda files: BAD_FILES["false_size"](),
    "compressed with Deflate64": lambda files: claiming({"pack.json": "{}"}, 10, "<H", 9),
    "nested too deeply": lambda files: zipped({"pack.json": "[" * 100_000}),
    "The file is cut off": lambda files: zipped(files)[:-500],
    "more than one pack": lambda files: zipped(dict.fromkeys(["a.zip", "b.zip"], zipped(files))),
    "has no pack.json": lambda files: zipped({"a.zip": zipped({"a.zip": zipped(files)})}),
}


@pytest.mark.parametrize("words", REFUSED)
def test_a_harmed_file_gets_its_own_refusal_at_once_and_leaves_nothing(
    editor_client, leftovers, sample, tmp_path, words
):
    (file := tmp_path / "pack.zip").write_bytes(data := REFUSED[words](members(sample)))
    with pytest.raises(CommandError) as refusal:
        call_command("importpack", file)
    assert [each for each in REFUSED if each in str(refusal.value)] == [words]
    page = send(editor_client, data)
    assert (page.status_code, escape(words) in page.text) == (422, True)
    assert words in send(editor_client, data, HTTP_ACCEPT="application/json").json()["refusal"]
    assert (leftovers(), Job.objects.count()) == ([], 0)


def test_a_missing_photo_is_told_by_the_name_of_its_card(editor_client, sample):
    files = members(sample)
    [card] = [each for each in json.loads(files["pack.json"])["figures"] if each.get("photo")]
    page = send(editor_client, zipped({"pack.json": files["pack.json"]}))
    assert f"It belongs to “{card['name']}”." in page.text


def test_what_only_decoding_finds_is_refused_by_the_job_which_keeps_no_file(
    editor_client, leftovers, settings
):
    page = look_into(editor_client, with_second_photo(b"%PDF-1.4"))
    assert (page.status_code, "is a PDF, not a picture" in page.text) == (422, True)
    assert leftovers() == ["Arrival"]
    editor_client.post(page.request["PATH_INFO"], {"cancel": ""})
    clear_arrivals(None)
    assert leftovers() == []
