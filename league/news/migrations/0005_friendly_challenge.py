from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("news", "0004_district"),
    ]

    operations = [
        migrations.AddField(
            model_name="challenge",
            name="is_friendly",
            field=models.BooleanField(default=False),
        ),
    ]
