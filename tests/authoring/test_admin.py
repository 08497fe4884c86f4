import pytest

from authoring import versions


@pytest.mark.parametrize("model", ["pack", "version", "edit"])
def test_an_operator_can_look_but_not_add_or_delete(pouch_tab, admin_client, model):
    pouch_tab.set("author", "", "Robin")
    pack = pouch_tab.do("publish").context["pack"]
    row = {"pack": pack, "version": pack.live, "edit": pack.edits.get()}[model]
    home = f"/admin/authoring/{model}/"
    assert admin_client.get(home, {"q": "Toys"}).context["cl"].result_count == 1
    assert admin_client.get(f"{home}{row.pk}/change/").status_code == 200
    assert admin_client.get(f"{home}add/").status_code == 403
    assert admin_client.get(f"{home}{row.pk}/delete/").status_code == 403


def test_an_operator_can_take_a_pack_down(pouch_tab, admin_client, editor):
    pack = pouch_tab.do("publish").context["pack"]
    form = {"owner": editor.pk, "visibility": "private"}
    assert admin_client.post(f"/admin/authoring/pack/{pack.pk}/change/", form).status_code == 302
    assert versions.live(pack.slug) is None
