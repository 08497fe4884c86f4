from django.test import Client
from django.urls import reverse

from authoring.models import Pack
from authoring.urls import urlpatterns

FORM = {"do": "add_figure", "token": "tab-1", "seen": 0, "starter": "pouch"}


def addresses(pack, *, of_a_pack):
    for route in urlpatterns:
        names = route.pattern.converters
        if "pack_id" in names or not of_a_pack:
            values = {"pack_id": pack.pk, "key": "figures"}
            yield reverse(f"authoring:{route.name}", kwargs={name: values[name] for name in names})


def answers(client, url, **options):
    both = client.get(url, **options), client.post(url, FORM, **options)
    return [response for response in both if response.status_code != 405]


def test_another_editors_pack_is_not_found_on_any_route(pouch_tab, django_user_model):
    stranger = Client()
    stranger.force_login(django_user_model.objects.create_superuser("sam"))
    before = list(Pack.objects.values())
    for url in addresses(pouch_tab.pack, of_a_pack=True):
        assert {response.status_code for response in answers(stranger, url)} == {404}, url
    assert stranger.get("/studio/").context["cards"] == []
    assert list(Pack.objects.values()) == before


def test_a_visitor_is_sent_to_sign_in_and_a_script_gets_401(pouch_tab, client):
    for url in addresses(pouch_tab.pack, of_a_pack=False):
        assert {r.url.partition("?")[0] for r in answers(client, url)} == {
            reverse("accounts:login")
        }
        by_script = answers(client, url, headers={"HX-Request": "true"})
        assert {response.status_code for response in by_script} == {401}
