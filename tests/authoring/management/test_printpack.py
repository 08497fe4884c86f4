import io

import pypdfium2
import pytest
import zxingcpp
from django.core.management import CommandError, call_command

from authoring.models import Pack
from tests.media.kits.town.paper import dots, text_of
from tests.support.photos import pack_with

pytestmark = pytest.mark.django_db


@pytest.fixture
def file(tmp_path):
    (file := tmp_path / "pack.json").write_text(pack_with(name="🐻").model_dump_json(), "utf-8")
    return file


def guide_of(pack, tmp_path, *options):
    """The page, the codes on it, and what the terminal was told."""
    output, told = tmp_path / "Säckchen 袋 #1.pdf", io.StringIO()
    arguments = [str(pack), "-o", str(output), "--parts", "guide,list", *options]
    call_command("printpack", *arguments, stdout=io.StringIO(), stderr=told)
    page = pypdfium2.PdfDocument(output.read_bytes())[0]
    return page, [code.text for code in zxingcpp.read_barcodes(dots(page, 4))], told.getvalue()


def test_a_starter_has_the_code_of_its_version_and_a_warning(tmp_path):
    page, codes, told = guide_of("starter:pouch", tmp_path, "--paper", "letter")
    assert codes == [f"http://127.0.0.1:8000/v/{Pack.objects.get(starter='pouch').live.key}/real/"]
    assert page.get_size() == pytest.approx((612, 792))
    assert "won’t work from a phone" in told
    assert "100%" in told


def test_the_terminal_keeps_its_language_while_a_german_kit_is_made(tmp_path):
    arguments = ["starter:pouch-de", "-o", str(tmp_path / "kit.pdf"), "--parts", "cards"]
    call_command("printpack", *arguments, stdout=io.StringIO(), stderr=(told := io.StringIO()))
    assert told.getvalue().count("Making the kit") == told.getvalue().count("%") >= 4


def test_a_file_has_a_code_only_while_the_site_has_it_open(file, tmp_path, settings):
    settings.PUBLIC_URL = "https://school.example"
    page, codes, told = guide_of(file, tmp_path)
    assert codes == []
    assert "has no QR code" in told
    assert "has no QR code" in text_of(page)
    assert "Figures: “🐻” has 🐻" in told
    call_command("importpack", str(file), "--publish", stdout=io.StringIO())
    key = Pack.objects.get(starter="").live.key
    assert guide_of(file, tmp_path)[1] == [f"https://school.example/v/{key}/real/"]
    Pack.objects.update(visibility="private")
    assert guide_of(file, tmp_path)[1] == []


@pytest.mark.parametrize(
    ("output", "parts", "sentence"),
    [
        ("nowhere/kit.pdf", "blanks", "can’t be written"),
        ("pack.json", "blanks", "is the pack itself"),
        ("kit.pdf", "dice", "has no part “dice”. Its parts are: guide, list"),
    ],
)
def test_refusals_are_sentences(file, tmp_path, output, parts, sentence):
    arguments = [str(file), "-o", str(tmp_path / output), "--parts", parts]
    with pytest.raises(CommandError, match=sentence):
        call_command("printpack", *arguments, stderr=io.StringIO())


def test_a_pack_with_errors_gets_no_kit(file, tmp_path):
    file.write_text('{"game": "town", "title": "Nowhere"}')
    with pytest.raises(CommandError, match="has errors, so there is no kit"):
        guide_of(file, tmp_path)
