"""A lesson has a way. That of a companion is "real"."""

from django.apps.registry import Apps
from django.db import migrations, models


def _to_ways(apps: Apps, _editor: object) -> None:
    apps.get_model("classes", "lesson").objects.filter(is_companion=True).update(way="real")


def _to_companions(apps: Apps, _editor: object) -> None:
    apps.get_model("classes", "lesson").objects.filter(way="real").update(is_companion=True)


class Migration(migrations.Migration):
    dependencies = [("classes", "0001_initial")]

    operations = [
        migrations.AddField(
            "lesson", "way", models.CharField(blank=True, default="", max_length=20)
        ),
        migrations.RunPython(_to_ways, _to_companions),
    ]
