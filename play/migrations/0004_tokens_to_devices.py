import secrets
from typing import Any

from django.db import migrations


def _one_device_a_room(apps: Any, _editor: Any) -> None:
    for room in apps.get_model("play", "Room").objects.iterator():
        room.key = secrets.token_hex(16)
        room.save(update_fields=["key"])
        if seat := room.seats.first():
            device = room.devices.create(token=seat.token, is_host=True, speaks=True)
            room.seats.update(device=device)


class Migration(migrations.Migration):
    dependencies = [("play", "0003_devices")]
    operations = [migrations.RunPython(_one_device_a_room)]
