"""Apart from the last, as PostgreSQL may not alter a table whose rows have just changed."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("classes", "0002_ways")]

    operations = [migrations.RemoveField("lesson", "is_companion")]
