"""A teacher without a browser, and the tablets at her tables."""

import html
import re

from django.test import Client
from django.urls import reverse

from play.classes.models import Lesson, SchoolClass
from play.classes.overview import tables_of
from tests.play.device import Device

FORM = {"tables": 2, "players": 2, "level": "little", "minutes": 30}


def words(response):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


class Teacher:
    def __init__(self, client, editor):
        self.client = client
        self.client.post(reverse("classes:list"), {"name": "Owls", "tables": 2})
        self.school_class = SchoolClass.objects.filter(teacher=editor).latest("created_at")

    def url(self, name, *more):
        return reverse(f"classes:{name}", args=[self.school_class.id, *more])

    def send(self, published, **fields):
        return self.client.post(self.url("start"), FORM | {"pack": published.slug} | fields)

    def start(self, published, **fields):
        answer = self.send(published, **fields)
        assert answer.status_code == 302, words(answer)
        return Taught(self.client, answer.url.split("/")[-2])

    def card(self, number):
        return reverse("classes:card", args=[self.school_class.tables.get(number=number).card])

    def scan(self, number):
        """A new tablet scans the table's card."""
        tablet = Client()
        return Device.from_redirect(tablet, tablet.post(tablet.get(self.card(number)).url))


class Taught:
    """A lesson, through its live view."""

    def __init__(self, client, lesson_id):
        self.client, self.id = client, lesson_id
        self.url = reverse("classes:lesson", args=[lesson_id])

    @property
    def lesson(self):
        return Lesson.objects.get(id=self.id)

    def table(self, number):
        return next(table for table in tables_of(self.lesson) if table.sign.number == number)

    def view(self):
        return words(self.client.get(self.url, headers={"HX-Request": "true"}))

    def do(self, control, *, status=200, **fields):
        """Gives what she is told."""
        if "table" in fields:
            table = self.table(fields["table"])
            fields = {"game": table.game.id, "moment": table.moment} | fields
        answer = self.client.post(
            f"{self.url}control/", {"do": control, **fields}, headers={"HX-Request": "true"}
        )
        said = html.unescape(re.search(r'data-said="([^"]+)"', answer.text)[1])
        assert answer.status_code == status, said
        return said


def beat(tablet):
    assert tablet.client.post(f"{tablet.url}live/", {"room": "", "since": ""}).status_code == 200


def play(tablet, moves):
    """With a new bot, since the tablet may have been brought to another game."""
    player = Device(tablet.client, tablet.token)
    for _ in range(moves):
        player.tap(player.careful_move())
