from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("seasons", "0004_stakes"),
    ]

    operations = [
        migrations.AddField(
            model_name="pairing",
            name="district",
            field=models.CharField(default="", max_length=60),
        ),
    ]
