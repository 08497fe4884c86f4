import io
import json

import pytest
from django.core.management import CommandError, call_command

from authoring import versions
from authoring.models import Pack, Version
from authoring.starters import STARTERS, add_starters
from tests.support.packs import in_the_library


def run(*arguments):
    out = io.StringIO()
    call_command(*map(str, arguments), stdout=out)
    return out.getvalue()


@pytest.fixture
def unfinished(tmp_path):
    path = tmp_path / "pack.json"
    path.write_text('{"game": "pouch", "title": "Corks"}')
    return path


@pytest.mark.parametrize("name", STARTERS)
def test_a_starter_has_no_problems(name):
    assert json.loads(run("checkpack", f"starter:{name}", "--json"))["problems"] == []


def test_the_cast_keeps_repeated_names_apart(tmp_path):
    town = {
        "game": "town",
        "traits": [
            {"id": "a", "name": "pet", "kind": "choice", "choices": [{"id": "c", "name": "cat"}]},
            {"id": "b", "name": "pet", "kind": "number"},
        ],
        "children": [
            {"id": "x", "name": "Ada", "traits": {"a": "c", "b": 7}},
            {"id": "y", "name": "Ada", "traits": {"b": 8}},
            {"id": "z", "name": "Ada (2)"},
        ],
    }
    (tmp_path / "pack.json").write_text(json.dumps(town))
    out = io.StringIO()
    with pytest.raises(CommandError):
        call_command("checkpack", tmp_path / "pack.json", "--json", stdout=out)
    assert json.loads(out.getvalue())["cast"] == {
        "Ada": {"pet": "cat", "pet (2)": 7},
        "Ada (3)": {"pet": None, "pet (2)": 8},
        "Ada (2)": {"pet": None, "pet (2)": None},
    }


@pytest.mark.parametrize(
    ("argument", "words"),
    [("starter:chess", "starter:pouch, starter:town"), ("none.zip", "no file"), (".", "a folder")],
)
def test_an_argument_that_is_no_pack_says_why(argument, words):
    with pytest.raises(CommandError, match=words):
        run("checkpack", argument)


@pytest.mark.parametrize("name", STARTERS)
def test_export_import_export_gives_the_same_bytes(db, tmp_path, name):
    slug = json.loads(run("importpack", f"starter:{name}", "--publish", "--json"))["slug"]
    assert [pack.slug for pack in in_the_library()] == [slug]
    run("exportpack", slug, "-o", tmp_path / "one")
    draft = json.loads(run("importpack", tmp_path / "one", "--json"))["slug"]
    assert versions.live(draft) is None
    run("exportpack", draft, "-o", tmp_path / "two")
    assert (tmp_path / "one").read_bytes() == (tmp_path / "two").read_bytes()


def test_export_writes_the_live_version_unless_asked_for_the_draft(pouch_tab, tmp_path):
    slug = pouch_tab.do("publish").context["pack"].slug
    pouch_tab.set("author", "", "Robin")
    run("exportpack", slug, "-o", tmp_path / "live")
    run("exportpack", slug, "-o", tmp_path / "draft", "--draft")
    assert b"Robin" not in (tmp_path / "live").read_bytes()
    assert b"Robin" in (tmp_path / "draft").read_bytes()
    with pytest.raises(CommandError, match="can’t be written"):
        run("exportpack", slug, "-o", tmp_path / "no" / "folder")
    with pytest.raises(CommandError, match=slug):
        run("exportpack", "misspelt", "-o", tmp_path / "none")


def test_publishing_a_pack_with_errors_leaves_nothing_behind(db, unfinished):
    with pytest.raises(CommandError, match="at least 2 figures"):
        run("importpack", unfinished, "--publish")
    assert (Pack.objects.count(), Version.objects.count()) == (0, 0)


def test_an_import_belongs_to_the_first_operator_even_if_she_comes_later(
    editor_client, client, django_user_model, unfinished
):
    add_starters()
    run("importpack", unfinished)
    first, second = (django_user_model.objects.create_superuser(name) for name in ("al", "bo"))
    run("importpack", unfinished)
    assert first.packs.count() == 1
    for operator, count in [(first, 2), (second, 0)]:
        client.force_login(operator)
        assert len(client.get("/studio/").context["cards"]) == count
    assert editor_client.get("/studio/").context["cards"] == []


def test_the_real_program_works_on_a_data_folder_that_does_not_exist(new_site, unfinished):
    site = new_site()
    checked = site.run("checkpack", unfinished, "--json", check=False)
    [problem] = json.loads(checked.stdout)["problems"]
    assert (checked.returncode, problem["severity"], problem["where"]) == (1, "error", "figures")
    assert "Traceback" not in checked.stderr
    assert json.loads(site.run("importpack", unfinished, "--json").stdout)["slug"][:6] == "corks-"


def test_a_file_that_cannot_be_read_is_a_problem_in_the_json(tmp_path):
    (tmp_path / "pack.json").write_text("{")
    out = io.StringIO()
    with pytest.raises(CommandError) as refusal:
        call_command("checkpack", str(tmp_path / "pack.json"), "--json", stdout=out)
    [problem] = json.loads(out.getvalue())["problems"]
    assert (problem["severity"], problem["message"]) == ("error", str(refusal.value))
