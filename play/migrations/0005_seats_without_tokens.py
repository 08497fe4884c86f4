from django.db import migrations


# PostgreSQL won't alter a table in the transaction that has changed its foreign keys' rows.
class Migration(migrations.Migration):
    dependencies = [("play", "0004_tokens_to_devices")]
    operations = [migrations.RemoveField(model_name="seat", name="token")]
