import django.db.models.deletion
import django.utils.timezone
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
            name="Import",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "state",
                    models.CharField(
                        choices=[("waiting", "Waiting"), ("saved", "Saved"), ("undone", "Undone")],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("reading", models.TextField(default="")),
                ("fingerprint", models.CharField(default="", max_length=64)),
                ("summary", models.TextField(default="")),
                ("remarks", models.TextField(default="")),
                ("started_campaign", models.BooleanField(default=False)),
                ("battles", models.ManyToManyField(related_name="+", to="battles.battle")),
                (
                    "by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="imports", to="clubs.member"
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="imports", to="clubs.campaign"
                    ),
                ),
                ("entries", models.ManyToManyField(related_name="+", to="warbands.entry")),
                ("founded", models.ManyToManyField(related_name="+", to="warbands.warband")),
                ("itemised", models.ManyToManyField(related_name="+", to="battles.side")),
                (
                    "warband",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="imports",
                        to="warbands.warband",
                    ),
                ),
            ],
        ),
    ]
