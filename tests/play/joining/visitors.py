"""Devices that come and go, through Django's test client."""

import re
from datetime import timedelta

from django.db.models import F

from play.joining.models import Attendance
from play.models import Device as StoredDevice
from tests.play.device import Device


def scan(client, room, known=""):
    """What the page behind a QR code does by itself."""
    door = client.get(f"/j/{room.key}/")
    ticket = re.search(r'name="ticket" value="(\w+)"', door.text)[1]
    return client.post(f"/j/{room.key}/", {"ticket": ticket, "known": known})


def choose(client, room, *pets, **more):
    return client.post(f"/j/{room.key}/who/", {"pets": pets, **more})


def seated(client, room, *pets, **more):
    return Device.from_redirect(client, choose(client, room, *pets, **more))


def stored(device):
    return StoredDevice.objects.get(token=device.token)


def pets_of(device):
    return list(stored(device).seats.order_by("number").values_list("pet", flat=True))


class Clock:
    def run(self, seconds, *awake, paused=()):
        """Time passes, while these devices send their heartbeats."""
        step = timedelta(seconds=10)
        for _ in range(seconds // 10):
            StoredDevice.objects.update(
                heard_at=F("heard_at") - step, paused_at=F("paused_at") - step
            )
            Attendance.objects.update(woke_at=F("woke_at") - step)
            for device in awake:
                fields = {"paused": "true"} if device in paused else {}
                device.client.post(f"{device.url}live/", {"peek": "1", **fields})
