"""Rooms of several devices, in browsers and without one, and what can go wrong with a device."""

from playwright.sync_api import expect

from benchmarks.shared_rooms import open_shared_room
from play import rooms
from play.models import Device as StoredDevice
from tests.play.device import Device


def shared_room(site, game, **form):
    """On the real server, with a device for each of `pets`. Their pages are at `.paths`."""
    return open_shared_room(site.url, site.database, game, **form)


def block_stream(page):
    page.route("**/events/*", lambda route: route.abort())


def expect_up_to_date(room, *pages):
    for page in pages:
        expect(page.locator(".table")).to_have_attribute(
            "data-revision", str(room.column("revision"))
        )


def devices_for(client, published, **options):
    """For Django's client: a device for each pet. The first is the host."""
    devices = [Device(client, rooms.open_room(published, {"level": "little", **options}))]
    room = devices[0].table.room
    for seat in room.seats.order_by("number")[1:]:
        seat.device = StoredDevice.objects.create(room=room)
        seat.save()
        devices.append(Device(client, seat.device.token))
    return devices
