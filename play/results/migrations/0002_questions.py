from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("results", "0001_initial")]

    operations = [migrations.AddField("result", "questions", models.JSONField(default=list))]
