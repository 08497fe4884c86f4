"""Markup, template syntax and formulas stay text, whatever field they are typed into.

Every answer that a `Visitor` gets is parsed, and each sample in it must be there letter for letter.
With `-rP`, each test says how many fields, pages and files it had.
"""

import io
import re
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import CharField, TextField
from django.test import Client
from django.urls import reverse

from accounts.models import Editor, SitePolicy
from authoring import publishing, versions
from authoring.models import Pack
from authoring.pack_files import exporting
from games.registry import GAMES, ways_of
from media.kits.registry import KITS
from play.ways import Way
from tests.authoring.exchange.sending import look_into
from tests.authoring.tab import Tab
from tests.media.voices.sounds import take, wav
from tests.play.classes.teacher import Teacher
from tests.play.conftest import _seeded_rooms  # noqa: F401
from tests.play.device import Device
from tests.support.editors import PASSWORD
from tests.support.jobs import until
from tests.support.site import ROOT
from tests.text.reading import Reader
from tests.text.samples import TAIL_OF_A_FILE, Samples, free_fields, with_every_part
from tests.text.visitor import Visitor

each_game = pytest.mark.parametrize("game", GAMES)

_MOVES = 20
_NAMES = {"pouch": {"Figure.name"}, "town": {"Child.name", "House.name", "Toy.name"}}
_ABOUT = {"Pack.title", "Pack.author", "Pack.description", "Credit.title", "Credit.author"}


@pytest.fixture
def world(db, stored_files, run_jobs):
    samples = Samples()
    reader = Reader(samples)
    editor = Editor.objects.create_superuser(samples.new("Editor.username"), password=PASSWORD)
    yield SimpleNamespace(
        new=samples.new,
        samples=samples,
        reader=reader,
        editor=editor,
        her=Visitor(reader, editor),
        child=Visitor(reader),
        run_jobs=run_jobs,
    )
    print(len(set(samples.fields.values())), "fields", dict(reader.counts))
    assert not reader.faults, "\n".join(reader.faults)


def _draft(world, game):
    draft = world.samples.fill(game, with_every_part(game))
    return Pack.objects.create(owner=world.editor, game=game, draft=draft, visibility="listed")


def _published(world, game):
    return versions.by_id(publishing.publish(_draft(world, game), world.editor).id)


def _allow(setting):
    SitePolicy.objects.update_or_create(pk=SitePolicy.current().pk, defaults={setting: True})


def _play_unseen(tablet):
    """Until there are results to show."""
    player = Device(Client(), tablet.token)
    for _ in range(_MOVES):
        if not player.table.is_over:
            player.tap(player.careful_move())


def _record(world, pack, number):
    """A recording of the name of a figure or a child."""
    parts = "figures" if pack.game == "pouch" else "children"
    part, file = pack.draft[parts][number], SimpleUploadedFile("take.wav", wav(take()))
    said = {"place": f"{parts}/{part['id']}/name", "words": part["name"]}
    world.her.post(
        f"/studio/{pack.pk}/recordings/upload", {"key": f"k{number}", "file": file} | said
    )
    world.run_jobs()
    pack.refresh_from_db()


@pytest.mark.on_one("It is about escaping.")
@each_game
def test_every_field_of_a_pack_in_the_studio_and_its_downloads(world, game):
    her = world.her
    pack = Pack.objects.create(owner=world.editor, game=game, draft=with_every_part(game))
    _record(world, pack, 0)
    publishing.publish(pack, world.editor)
    world.samples.fill(game, pack.draft, to_publish=False)
    pack.save()
    assert set(world.samples.fields.values()) >= free_fields(game)
    _record(world, pack, 1)

    home, tab = f"/studio/{pack.pk}/", Tab(her, pack)
    assert "typed" in tab.set("title", pack.draft["title"], world.new("typed")).fields
    clash = tab.set("title", "older", world.new("clashing"), label=world.new("label"))
    assert clash.fields >= {"typed", "clashing", "label"}
    tab.do("undo")
    her.crawl(home, f"{home}download", within=home)

    world.samples.fill(game, tab.draft)
    pack.save()
    assert "Pack.title" in tab.open("share").fields
    tab.publish(note=world.new("Version.note"))
    assert "Version.note" in tab.open("share", tab="versions").fields

    whole = world.reader.whole
    # A recording's words are in the pack file, but the studio has no box for them.
    assert whole["html"] >= free_fields(game) - {"Recording.words"}
    assert whole["json"] >= free_fields(game)
    assert "Pack.title" in world.reader.begun["name"]
    if game == "town":
        assert whole["csv"] == whole["xlsx"] == {"Child.name", "Trait.name", "Choice.name"}


@each_game
def test_the_library_a_remix_and_an_import(world, game):
    published, her, child = _published(world, game), world.her, world.child
    assert "Pack.title" in child.get("/").fields
    assert child.get(f"/p/{published.slug}/").fields >= _ABOUT
    child.crawl(f"/p/{published.slug}/")

    remix = f"/studio/remix/{published.key}/"
    assert "Pack.title" in her.get(remix).fields
    assert "remix" in her.post(remix, {"title": world.new("remix")}, follow=True).fields
    assert her.get("/studio/").fields >= {"Pack.title", "remix"}

    exporting.export_to(file := io.BytesIO(), published.content)
    _allow("visitors_open_files")
    for client, door in ((her, "/studio/import/"), (child, "/open/")):
        assert look_into(client, file.getvalue(), door).fields >= {"Pack.title", "Pack.author"}


@pytest.mark.on_one("It is about escaping.")
@each_game
def test_each_way_of_playing(world, game):
    published, child = _published(world, game), world.child
    for key in ways_of(published.content):
        way = Way(published, key)
        assert "Pack.title" in child.get(way.setup_path).fields
        pets = ["dog", "cat"][: way.screens.fewest_pets]
        started = child.post(way.start_path, {"level": "little", "pets": pets})
        device = Device.from_redirect(child, started)
        heard = child.crawl(device.url, f"{device.url}invitation/", within=("/play/", "/j/"))
        for _ in range(_MOVES):
            if not device.table.is_over:
                heard |= device.tap(device.careful_move()).fields
        absent = {"Toy.name", "House.name"} if key in ("riddle", "pairs") else {"Toy.name"}
        assert heard >= _NAMES[game] - absent, key
        assert game == "pouch" or "Wording.text" in heard, key
    assert game == "pouch" or "Hint.text" in world.reader.whole["html"]


@each_game
def test_a_class_its_cards_and_its_results(world, game):
    published, her = _published(world, game), world.her
    teacher = Teacher(her, world.editor)
    renamed = her.post(teacher.url("class"), {"name": world.new("SchoolClass.name")}, follow=True)
    assert "SchoolClass.name" in renamed.fields
    lesson = teacher.start(published, players=1, level="little" if game == "pouch" else "medium")
    tablet = Device.from_redirect(
        world.child, world.child.post(world.child.get(teacher.card(1)).url)
    )
    _play_unseen(tablet)
    assert "SchoolClass.name" in her.get(teacher.url("cards")).fields
    assert her.get(lesson.url).fields >= {"SchoolClass.name", "Pack.title"}
    results = reverse("results:lesson", args=[lesson.id]), f"/results/packs/{published.slug}/"
    her.crawl("/classes/", *results, within=("/classes/", "/results/"))
    her.post("/account/download")
    assert ("Figure.name" if game == "pouch" else "Hint.text") in world.reader.whole["csv"]
    assert "Editor.username" in world.reader.whole["txt"]
    assert "SchoolClass.name" in her.post(teacher.url("delete"), follow=True).fields


@pytest.mark.on_one("It is about escaping.")
@each_game
def test_a_kit_with_all_its_parts(world, game):
    page = f"/v/{_published(world, game).key}/print/"
    parts = [part.key for part in KITS[game].parts]
    asked = world.child.post(page, {"ink": "colour", "parts": parts, "shows": ["outline", "word"]})
    world.run_jobs()
    world.child.crawl(asked.url, within=page)
    on_cards = "Figure.name" if game == "pouch" else "Child.name"
    assert world.reader.whole["pdf"] >= {"Pack.title", "Credit.title", "Credit.author", on_cards}
    assert world.reader.begun["pdf"] >= _NAMES[game]  # A key has no room for a long name.
    assert "Pack.title" in world.reader.begun["name"]


def test_cut_files(world):
    published = _published(world, "pouch")
    page, first = f"/v/{published.key}/cut/", published.content.figures[0].id
    for wanted in ("svg", "stl", f"svg:{first}", f"stl:{first}"):
        assert world.child.get(page, {"get": wanted}).status_code == 200
    assert world.reader.whole["svg"] == {"Figure.name"}
    assert world.reader.begun["name"] == {"Pack.title", "Figure.name"}


def test_uploaded_files_names_and_a_pasted_table(world):
    her, pouch, town = world.her, _draft(world, "pouch"), _draft(world, "town")
    drawing = b'<svg xmlns="http://www.w3.org/2000/svg"><rect width="90" height="50"/></svg>'
    for key, data in (("good", drawing), ("bad", b"no picture")):
        file = SimpleUploadedFile(f"{world.new(key, TAIL_OF_A_FILE)}.svg", data)
        her.post(f"/studio/{pouch.pk}/photos/upload", {"key": key, "file": file})
    world.run_jobs()
    assert her.get(f"/studio/{pouch.pk}/figures/").fields >= {"good", "bad"}

    rows = [["name", world.new("heading")]]
    rows += [[world.new("name"), world.new("cell")] for _ in range(4)]
    table = SimpleUploadedFile("cast.txt", "\n".join(map("\t".join, rows)).encode())
    preview = her.post(f"/studio/{town.pk}/cast-table/preview", {"file": table})
    assert preview.fields >= {"heading", "name"}
    assert rows[1][1][:5] in preview.text  # Of a cell, it shows only the start.


def test_search_words_and_forms_that_come_back(world):
    pack, her = _draft(world, "pouch"), world.her
    for _ in range(30):  # My packs has a search box only when there are many.
        Pack.objects.create(owner=world.editor, game="pouch", draft={**pack.draft, "figures": []})
    for page, name in (
        ("/", "q"),
        ("/studio/", "q"),
        ("/studio/library/", "q"),
        ("/site/", "name"),
        ("/admin/accounts/editor/", "q"),
    ):
        assert page in her.get(page, {name: world.new(page)}).fields
    for page, name, client in (
        ("/accounts/login/", "username", world.child),
        ("/account/", "username", her),
        ("/classes/", "name", her),
    ):
        assert page in client.post(page, {name: world.new(page)}).fields


def test_the_operators_pages_colleagues_and_mail(world, settings, mailoutbox):
    settings.SENDS_MAIL, settings.PUBLIC_URL = True, "http://testserver"
    her, pack = world.her, _draft(world, "pouch")
    version, tab = publishing.publish(pack, world.editor), Tab(her, pack)

    names = {name: world.new(f"Editor.{name}") for name in ("first_name", "last_name")}
    other = Editor.objects.create_user(world.new("colleague"), "kim@example.org", **names)
    colleague = Visitor(world.reader, other)
    tab.do("invite", role="editor")
    link = f"/together/{pack.invitations.get().token}/"
    assert colleague.get(link).fields >= {"Editor.username", "Pack.title"}
    colleague.post(link, follow=True)
    assert "colleague" in tab.open("share", tab="colleagues").fields
    assert colleague.get("/studio/").fields >= {"Editor.username", "Pack.title"}

    _allow("approve_listings")
    review = f"/studio/library/{pack.pk}/"
    for verdict, field in (("decline", "why_declined"), ("take_down", "why_taken_down")):
        reason = {"do": verdict, "seen": version.key, "reason": world.new(f"Verdict.{field}")}
        assert "Pack.title" in her.post(review, reason, follow=True).fields
        assert f"Verdict.{field}" in tab.open("share").fields & her.get(review).fields

    invited = {"for_whom": world.new("Invitation.for_whom"), "email": "sam@example.org"}
    assert "Invitation.for_whom" in her.post("/site/invite", invited, follow=True).fields
    world.child.post("/accounts/forgotten/", {"who": other.username})
    until(lambda: len(mailoutbox) == 2, "both mails were sent", seconds=20)
    for mail in mailoutbox:
        world.reader.read("mail", mail.message(), mail.subject)
        world.child.get(re.search(r"http://\S+", mail.body)[0], follow=True)
    assert world.reader.whole["mail"] == {"Editor.username", "colleague"}

    assert her.crawl("/site/", "/account/", within=("/site/", "/account/")) >= {"colleague"}
    assert her.crawl("/admin/", within="/admin/", but=("/history/", "/add/", "?")) >= {
        "colleague",
        "Pack.title",
    }
    assert "Pack.title" in her.post(f"/studio/{pack.pk}/delete", follow=True).fields
    assert "Pack.title" in her.get(f"/studio/{pack.pk}/erase").fields


#: Columns that the tests above type into.
_TYPED = """Editor.username Editor.first_name Editor.last_name Invitation.for_whom SchoolClass.name
    Upload.file_name Verdict.why_declined Verdict.why_taken_down Version.note Edit.label"""
#: Columns that the product writes, or that take only an address.
_NOT_TYPED = """Arrival.held Arrival.key ClassTable.card ClassTable.printed_with Code.path Code.text
    Debt.key Device.token Edit.token Edit.typed_in Editor.email Editor.name_key Editor.password
    FirstAccountLink.nonce Invitation.email Invitation.nonce Invitation.token Job.language
    Job.message Job.name Lesson.form Lesson.way Listing.terms Move.tap Pack.game Pack.slug
    Pack.starter PhoneLink.token Presence.part Room.key Room.seed Room.way Seat.pet Term.kind
    Term.text Trace.id Trace.kind Trace.picture Upload.held Upload.id Upload.key Upload.message
    Upload.picture Verdict.approved Verdict.declined Version.key Waiting.held WrongTurn.child
    WrongTurn.hint Move.move Room.state Trace.fallback Upload.fallback"""


def test_no_text_column_is_forgotten():
    columns = {
        f"{model.__name__}.{field.name}"
        for model in apps.get_models()
        if not model.__module__.startswith(("django.", "tests."))
        for field in model._meta.fields
        if isinstance(field, CharField | TextField) and not field.choices
    }
    assert columns - set(_NOT_TYPED.split()) == set(_TYPED.split())


_MAKES_MARKUP = re.compile(
    r"(inner|outer)HTML\s*(\+?=(?!=)|:)|insertAdjacentHTML|parseFromString|createContextualFragment"
    r"|document\.write|(set|parse)HTML|srcdoc|htmx\.swap|\beval\(|new Function"
)
#: Each of these was read: it parses a page, a piece of one or our art, as the server sent it.
_PARSES_ANSWERS = {
    "courier.js": 1,
    "drawings.js": 1,
    "file-dialog.js": 1,
    "lesson-form.js": 1,
    "live-lesson.js": 1,
    "lookout.js": 1,
    "phone-sender.js": 1,
    "question-list.js": 1,
    "room-invitation.js": 2,
    "swapping.js": 2,
}


def test_scripts_make_markup_only_of_the_servers_answers():
    found = {
        path.name: count
        for package in ("accounts", "authoring", "jobs", "media", "play", "pouchtown")
        for path in (ROOT / package).rglob("*.js")
        if "vendor" not in path.parts
        and (count := len(_MAKES_MARKUP.findall(path.read_text(encoding="utf-8"))))
    }
    assert found == _PARSES_ANSWERS
