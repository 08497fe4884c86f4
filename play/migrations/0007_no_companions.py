"""Apart from the last, as PostgreSQL may not alter a table whose rows have just changed."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("play", "0006_ways")]

    operations = [migrations.RemoveField("room", "is_companion")]
