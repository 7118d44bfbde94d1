import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("battles", "0001_initial"),
        ("clubs", "0001_initial"),
        ("warbands", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Move",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("kind", models.CharField(max_length=20)),
                ("model", models.PositiveIntegerField()),
                ("key", models.CharField(max_length=200)),
                ("amount", models.IntegerField()),
                ("tap", models.PositiveIntegerField()),
                ("after", models.PositiveIntegerField()),
                ("words", models.TextField()),
                ("act", models.UUIDField(null=True)),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="moves", to="battles.battle"
                    ),
                ),
                (
                    "by",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="clubs.member"
                    ),
                ),
                (
                    "side",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="moves", to="battles.side"
                    ),
                ),
                (
                    "warrior",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="warbands.warrior",
                    ),
                ),
            ],
        ),
    ]
