"""Remixing a whole pack, and the chain of credit on its way through copies, files and print."""

import io

import pytest
from django.urls import reverse
from pypdfium2 import PdfDocument

from accounts.models import Editor
from authoring import drafts, publishing
from authoring.colleagues.models import Colleague
from authoring.models import Pack, Visibility
from authoring.pack_files import importing, unpacking
from games.packs import limits
from games.pouch.content import Pouches
from media import store
from media.kits.choices import PAPERS, Choices
from media.kits.making import default_choices, make_kit
from tests.authoring.remix.packs import (
    BY,
    ND,
    SA,
    credit,
    draft_of,
    published,
    remix_url,
    remixed,
    signed_in,
    sources_of,
)
from tests.authoring.tab import Tab
from tests.support.packs import export_pack

pytestmark = pytest.mark.django_db


def test_a_visitor_signs_in_and_comes_back_and_looking_makes_nothing(client, editor_client):
    url = remix_url(published())
    assert client.get(url).url.endswith(f"?next={url}")
    assert "Make my version" in editor_client.get(url).text
    assert Pack.objects.count() == 1


def test_a_remix_is_hers_gives_credit_and_grants_nothing(editor_client, editor):
    source = published()
    tab = remixed(editor_client, source, title="  Winter\x00 ")
    assert (tab.pack.owner, tab.pack.live) == (editor, None)
    assert [tab.draft[key] for key in ("title", "author", "licence")] == ["Winter", "", ""]
    assert tab.draft["figures"] == source.live.content["figures"]
    assert sources_of(tab.draft) == [("Autumn", "Ada", BY)]


def test_share_alike_is_told_before_and_kept_after(editor_client):
    source = published(licence=SA)
    assert "So yours will have it too." in editor_client.get(remix_url(source)).text
    assert remixed(editor_client, source).draft["licence"] == SA


@pytest.mark.parametrize(("licence", "why"), [("", "has no licence"), (ND, "only as it is")])
def test_a_closed_pack_says_why_and_only_its_owner_remixes_it(editor_client, licence, why):
    source = published(licence=licence)
    assert why in editor_client.get(remix_url(source)).text
    assert editor_client.post(remix_url(source)).status_code == 403
    own = remixed(signed_in("ada"), source).draft
    assert (own["author"], own["licence"], own["credits"]) == ("Ada", licence, [])


def test_what_is_private_or_only_playtested_is_not_found(editor_client):
    source = published()
    playtest = reverse("remix:remix", args=[publishing.playtest(source, source.owner).key])
    assert editor_client.post(playtest).status_code == 404
    publishing.set_visibility(source, Visibility.PRIVATE)
    assert editor_client.post(remix_url(source)).status_code == 404
    assert signed_in("ada").post(remix_url(source)).status_code == 302


def test_a_remix_past_the_quota_or_the_longest_chain_makes_nothing(editor_client, editor):
    long = published(credits=[credit(BY, f"n{n}") for n in range(limits.MAX_CREDITS)])
    assert "up to 200 packs" in editor_client.post(remix_url(long)).text

    figures = [each | {"photo": store.keep(b"x" * 2**21)} for each in long.draft["figures"]]
    Editor.objects.filter(pk=editor.pk).update(quota_mb=1)
    assert "There is no room" in editor_client.post(remix_url(published(figures=figures))).text
    assert not editor.packs.exists()


def _imported(content, owner, **more):
    with unpacking.unpacked(io.BytesIO(export_pack(content))) as arrived:
        return importing.import_pack(arrived, owner, **more)


def test_the_chain_survives_remix_of_remix_duplicate_export_and_import(
    editor_client, editor, client
):
    second = remixed(signed_in("bo"), published(licence=SA), title="Second")
    second.set("author", "", "<b>Bo</b>")
    second.do("publish")
    third = remixed(editor_client, second.pack)
    chain = [("Second", "<b>Bo</b>", SA), ("Autumn", "Ada", SA)]

    editor_client.post(reverse("authoring:duplicate", args=[third.pack.pk]))
    copy = editor.packs.exclude(pk=third.pack.pk).get()
    elsewhere = _imported(drafts.content_of(copy), None, publish=True)
    assert sources_of(elsewhere.draft) == chain

    page = client.get(reverse("play:pack", args=[elsewhere.slug])).text
    assert "Adapted from “Second” by &lt;b&gt;Bo&lt;/b&gt;." in page
    assert "Adapted from “Autumn” by Ada." in page
    assert "https://creativecommons.org/licenses/by-sa/4.0/" in page


def test_the_first_change_to_somebody_elses_file_adds_the_credit(editor_client, editor):
    content = drafts.content_of(draft_of("ada"))
    tab = Tab(editor_client, _imported(content, editor))
    assert "as it came in its file" in tab.open("share").text

    tab.set("author", "Ada", "Robin")
    assert (tab.draft["author"], tab.draft["licence"]) == ("Robin", "")
    assert sources_of(tab.draft) == [("Autumn", "Ada", BY)]

    tab.travel("undo")
    assert tab.draft == content.model_dump(mode="json")
    tab.set("title", "Autumn", "Winter")
    assert (tab.draft["author"], len(tab.draft["credits"])) == ("", 1)


def test_a_duplicate_of_a_file_or_of_a_colleagues_pack_gives_credit(editor_client, editor):
    shared = draft_of("ada")
    Colleague.objects.create(pack=shared, editor=editor, role="viewer")
    for pack in (shared, _imported(drafts.content_of(shared), editor)):
        editor_client.post(reverse("authoring:duplicate", args=[pack.pk]))
        copy = editor.packs.latest("created_at").draft
        assert (copy["licence"], sources_of(copy)) == ("", [("Autumn", "Ada", BY)])


@pytest.mark.parametrize(("licence", "is_warned"), [("", False), (ND, True)])
def test_an_invited_colleagues_copy_is_hers_to_use_but_not_to_offer_to_all(
    editor_client, editor, licence, is_warned
):
    shared = draft_of("ada", licence=licence)
    Colleague.objects.create(pack=shared, editor=editor, role="viewer")
    editor_client.post(reverse("authoring:duplicate", args=[shared.pk]))
    tab = Tab(editor_client, editor.packs.get())
    assert ("Ask its author" in tab.open("share").text) == is_warned
    assert "Ask its author" in tab.do("share", visibility="listed").text
    assert tab.do("choose_licence", licence=BY).status_code == 422


def test_a_copy_of_the_starter_grants_nothing(pouch_tab):
    assert pouch_tab.draft["licence"] == ""


@pytest.mark.parametrize(("count", "pages"), [(2, 1), (limits.MAX_CREDITS, 5)])
def test_the_guide_prints_every_credit_in_the_packs_language(count, pages):
    chain = [credit(BY, f"n{n}x").model_copy(update={"author": "#panic()"}) for n in range(count)]
    content = Pouches.model_validate(draft_of("ada", language="de", credits=chain).draft)
    options = default_choices(content).options
    choices = Choices(
        PAPERS["a4"],
        saves_ink=False,
        two_sided=False,
        parts=("guide",),
        options=options,
        kit="pouch",
    )
    made = make_kit(content, choices, link="", read_picture=store.read)
    texts = [page.get_textpage().get_text_range() for page in PdfDocument(made.pdf)]
    text = " ".join(" ".join(texts).split())
    assert len(made.pages) == pages
    assert "Lizenz: CC BY 4.0 (creativecommons.org/licenses/by/4.0/)" in text
    assert [each.title for each in chain if f"„{each.title}“ von #panic()" not in text] == []
