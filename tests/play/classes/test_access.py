"""Nobody but its teacher can see or steer a class."""

import pytest
from django.apps import apps
from django.test import Client
from django.urls import reverse

from play.classes import lesson_controls, table_controls, urls
from tests.play.classes.teacher import FORM, play

#: Their own token is the key to these.
_FOR_TABLETS = {"card", "between"}
#: These show an editor her own classes, and name none.
_FOR_ANY_EDITOR = {"list", "play"}


@pytest.fixture
def lesson(teacher, pouch):
    return teacher.start(pouch)


@pytest.fixture
def tablet(teacher, lesson):
    tablet = teacher.scan(1)
    play(tablet, 1)
    return tablet


@pytest.fixture
def requests(teacher, pouch, lesson, tablet):
    """For each route, its arguments and the forms that its teacher could send."""
    hers, table = [teacher.school_class.id], lesson.table(1)
    shared = {"token": tablet.token, "volume": 30, "minutes": 20}
    at_table = {
        "table": 1,
        "game": table.game.id,
        "moment": table.moment,
        "device": table.devices[0].id,
    }
    controls = [{"do": name, **shared} for name in lesson_controls.CONTROLS]
    controls += [{"do": name, **shared, **at_table} for name in table_controls.CONTROLS]
    start = FORM | {"pack": pouch.slug}
    return {
        "list": ([], [{"name": "Mine", "tables": 1}]),
        "play": ([], [start]),
        "class": (hers, [{"name": "Taken over"}]),
        "cards": (hers, []),
        "printed": (hers, [{"site": "http://testserver/", "table": 1}]),
        "add_table": (hers, [{}]),
        "replace_card": ([*hers, 1], [{}]),
        "lesson": ([lesson.id], []),
        "control": ([lesson.id], controls),
        "start": (hers, [start]),
        "delete": (hers, [{}]),
    }


def _everything():
    models = [
        *apps.get_app_config("classes").get_models(),
        *apps.get_app_config("play").get_models(),
    ]
    return [list(model.objects.order_by("pk").values()) for model in models]


def _walk(client, requests, names, **headers):
    for name in names:
        arguments, forms = requests[name]
        url = reverse(f"classes:{name}", args=arguments)
        yield client.get(url, headers=headers)
        yield from (client.post(url, form, headers=headers) for form in forms)


def test_neither_a_visitor_nor_a_seat_nor_another_teacher_can_use_any_control(
    requests, tablet, django_user_model
):
    assert {route.name for route in urls.urlpatterns} == set(requests) | _FOR_TABLETS
    colleague = Client()
    colleague.force_login(django_user_model.objects.create_superuser("kim"))
    before = _everything()

    for answer in _walk(Client(), requests, requests):
        assert (answer.status_code, answer.url.split("?")[0]) == (302, reverse("accounts:login"))
    as_a_seat = {"HX-Request": "true", "Referer": tablet.url}
    assert {each.status_code for each in _walk(tablet.client, requests, requests, **as_a_seat)} == {
        401
    }
    for answer in _walk(colleague, requests, set(requests) - _FOR_ANY_EDITOR):
        is_post_only = answer.status_code == 405 and answer.request["REQUEST_METHOD"] == "GET"
        assert answer.status_code == 404 or is_post_only
    assert "Owls" not in colleague.get(reverse("classes:list")).text
    assert _everything() == before


def test_those_same_forms_work_for_the_teacher_but_not_from_another_site(requests, teacher, editor):
    forged = Client(enforce_csrf_checks=True)
    forged.force_login(editor)
    for name, (arguments, forms) in requests.items():
        for form in forms[:1]:
            url, before = reverse(f"classes:{name}", args=arguments), _everything()
            assert forged.post(url, form).status_code == 403
            assert teacher.client.post(url, form).status_code in (204, 302)
            assert _everything() != before, name


def test_a_seat_cannot_send_the_teachers_moves_or_orders_as_taps(lesson, tablet):
    table = tablet.table
    fields = tablet.fields(table.game.skip(table.state))

    assert tablet.post(fields).status_code == 403
    assert tablet.post(fields | {"move": "back"}).status_code == 403
    for order in ("hint", "hold", "more_time", "last_round"):
        assert tablet.post(fields | {"move": f'{{"order": "{order}"}}'}).status_code == 400
    assert tablet.table.state == table.state


def test_the_live_view_holds_no_way_into_a_room_and_no_secret(teacher, town):
    lesson = teacher.start(town)
    tablet = teacher.scan(1)
    page = teacher.client.get(f"{lesson.url}?open=1").text
    room, card = tablet.table.room, teacher.card(1)

    assert "Remove" in page
    assert [each for each in (tablet.token, room.key, room.seed, card) if each in page] == []
    assert [child.name for child in town.content.children if f">{child.name}<" in page] == []
