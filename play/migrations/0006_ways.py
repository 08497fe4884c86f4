"""A room has a way. That of a companion is "real"."""

from django.apps.registry import Apps
from django.db import migrations, models


def _to_ways(apps: Apps, _editor: object) -> None:
    apps.get_model("play", "room").objects.filter(is_companion=True).update(way="real")


def _to_companions(apps: Apps, _editor: object) -> None:
    apps.get_model("play", "room").objects.filter(way="real").update(is_companion=True)


class Migration(migrations.Migration):
    dependencies = [("play", "0005_seats_without_tokens")]

    operations = [
        migrations.AddField("room", "way", models.CharField(blank=True, default="", max_length=20)),
        migrations.RunPython(_to_ways, _to_companions),
    ]
