"""Other people's packs, and the ways to remix them or take from them."""

from django.test import Client
from django.urls import resolve, reverse

from accounts.models import Editor
from authoring import publishing
from authoring.models import Pack, Visibility
from authoring.starters import read_starter
from games.packs.parts import Credit
from tests.authoring.tab import Tab

BY, SA, NC, ND = "CC-BY-4.0", "CC-BY-SA-4.0", "CC-BY-NC-4.0", "CC-BY-ND-4.0"


def credit(licence, title="Old", **more):
    return Credit(id=title, title=title, author="Bo", licence=licence, **more)


def signed_in(name):
    client = Client()
    client.force_login(Editor.objects.get_or_create(username=name)[0])
    return client


def draft_of(owner, starter="pouch", **fields):
    """A starter with three figures, since checking its outlines is most of a page's work."""
    data = read_starter(starter).model_dump(mode="json")
    if "figures" in data:
        data["figures"] = data["figures"][:3]
    data |= {"title": "Autumn", "author": "Ada", "licence": BY} | fields
    content = type(read_starter(starter)).model_validate(data)
    return Pack.objects.create(
        owner=Editor.objects.get_or_create(username=owner)[0],
        game=content.game,
        draft=content.model_dump(mode="json"),
        visibility=Visibility.LISTED,
    )


def published(owner="ada", starter="pouch", **fields):
    pack = draft_of(owner, starter, **fields)
    publishing.publish(pack, by=pack.owner)
    return pack


def remix_url(pack):
    pack.refresh_from_db()
    return reverse("remix:remix", args=[pack.live.key])


def remixed(client, pack, **form):
    response = client.post(remix_url(pack), form)
    return Tab(client, Pack.objects.get(pk=resolve(response.url).kwargs["pack_id"]))


def take(tab, source, kind="figures", ids=None, **more):
    ref = source.live.key if source.live else source.pk
    ids = [source.draft[kind][0]["id"]] if ids is None else ids
    return tab.do("take_parts", kind=kind, source=ref, ids=ids, **more)


def sources_of(draft):
    return [(each["title"], each["author"], each["licence"]) for each in draft["credits"]]
