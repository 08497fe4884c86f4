import io

import pytest
from django.core.management import CommandError, call_command
from PIL import Image, ImageDraw

from authoring.pack_argument import open_pack_argument, read_pack_argument
from authoring.review import review
from tests.media.tracing.svg.sources import ICON, svg

OBLONG = '<rect x="5" y="5" width="40" height="20"/>'


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def newpack(*arguments, output="my_things.pouchtown"):
    told = io.StringIO()
    call_command("newpack", "pouch", *arguments, "-o", output, stdout=io.StringIO(), stderr=told)
    content = read_pack_argument(output)
    assert not any(finding.is_error for finding in review(content))
    return content, told.getvalue()


def test_each_file_is_an_item_and_a_bad_one_spoils_only_itself(tmp_path):
    (tmp_path / "more").mkdir()
    (tmp_path / "toy_brick.svg").write_bytes(svg(OBLONG + '<circle cx="70" cy="15" r="9"/>'))
    (tmp_path / "more/Toy-brick.svg").write_bytes(svg(OBLONG, ICON))
    (tmp_path / "notes.jpg").write_bytes(b"%PDF-1.4")
    photo = Image.new("RGB", (400, 300), "white")
    photo.save("conker.png")
    ImageDraw.Draw(photo).ellipse((120, 100, 280, 200), fill="brown")
    photo.save("IMG_1234.jpg")

    content, told = newpack("*.svg", "notes.jpg", "gone.png", "more", "conker.png", "IMG_1234.jpg")
    assert content.title == "my things"
    assert [(f.name, bool(f.outline), f.true_size, bool(f.photo)) for f in content.figures] == [
        ("toy brick", True, True, False),
        ("Toy brick 2", True, False, False),
        ("conker", False, False, True),
        ("IMG_1234", True, False, False),
    ]
    assert "[6/6] IMG_1234.jpg" in told
    assert "toy_brick.svg: 1 more thing in it was left out" in told
    assert "notes.jpg: This file is a PDF" in told
    assert "2 files were left out: notes.jpg, gone.png" in told
    with open_pack_argument("my_things.pouchtown") as pack:
        assert Image.open(io.BytesIO(pack.read_media(content.figures[2].photo))).size == (400, 300)


def test_one_file_gives_all_its_things_or_gets_a_companion(tmp_path):
    (tmp_path / "brick.svg").write_bytes(svg(OBLONG + '<circle cx="70" cy="15" r="9"/>'))
    assert [figure.name for figure in newpack("brick.svg")[0].figures] == ["brick", "brick 2"]
    (tmp_path / "brick.svg").write_bytes(svg(OBLONG))
    content, told = newpack("brick.svg", "--title", "Bricks")
    _brick, toy = content.figures
    assert content.title == "Bricks"
    assert f"the starter’s “{toy.name}” was added" in told


@pytest.mark.parametrize(
    ("files", "output", "words"),
    [
        (["bad.svg"], "out", "No file could be used"),
        (["bad.svg"] * 201, "out", "up to 200 figures"),
        (["bad.svg"], "bad.svg", "is one of the pictures"),
        (["bad.svg"], ".", "is a folder"),
        (["bad.svg"], "nowhere/out", "no folder called nowhere"),
    ],
)
def test_a_refusal_writes_nothing(tmp_path, files, output, words):
    (tmp_path / "bad.svg").write_text("<svg")
    with pytest.raises(CommandError, match=words):
        newpack(*files, output=output)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("bad.svg", "<svg")]
