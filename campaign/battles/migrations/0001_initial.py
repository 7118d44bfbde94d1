import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("clubs", "0001_initial"),
        ("warbands", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Battle",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("planned", "Planned"),
                            ("played", "Played"),
                            ("disputed", "Disputed"),
                            ("void", "Void"),
                        ],
                        default="planned",
                        max_length=10,
                    ),
                ),
                ("date", models.DateField()),
                ("scenario_slug", models.CharField(default="", max_length=80)),
                ("scenario_name", models.CharField(default="", max_length=200)),
                ("is_friendly", models.BooleanField(default=False)),
                ("terms", models.JSONField(default=dict)),
                ("house_rules", models.JSONField(default=dict)),
                ("reference", models.CharField(default="", max_length=200)),
                ("logged_at", models.DateTimeField(null=True)),
                ("changed_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("is_settled", models.BooleanField(default=False)),
                ("voided_in", models.UUIDField(null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="battles", to="clubs.campaign"
                    ),
                ),
                (
                    "corrected_by",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="clubs.member"
                    ),
                ),
                (
                    "logged_by",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="clubs.member"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Prize",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=60)),
                ("is_holding", models.BooleanField()),
                ("note", models.CharField(default="", max_length=200)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="prizes", to="clubs.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("gain", models.IntegerField(default=1)),
                ("loss", models.IntegerField(default=0)),
                ("reason", models.CharField(default="", max_length=200)),
                ("date", models.DateField(default=django.utils.timezone.localdate)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "battle",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stakes",
                        to="battles.battle",
                    ),
                ),
                (
                    "by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="clubs.member"
                    ),
                ),
                (
                    "warband",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="warbands.warband"
                    ),
                ),
                (
                    "prize",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="moves", to="battles.prize"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Side",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("guest", models.CharField(default="", max_length=60)),
                ("result", models.CharField(default="", max_length=4)),
                ("role", models.CharField(default="", max_length=60)),
                ("rating", models.IntegerField(null=True)),
                ("told", models.JSONField(null=True)),
                ("enemies_out", models.IntegerField(default=0)),
                ("took_out_leader", models.BooleanField(default=False)),
                ("leader_died", models.BooleanField(default=False)),
                ("is_confirmed", models.BooleanField(default=False)),
                ("claim", models.CharField(default="", max_length=4)),
                ("objection", models.CharField(default="", max_length=200)),
                ("account", models.TextField(default="")),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="sides", to="battles.battle"
                    ),
                ),
                (
                    "chapter",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="side",
                        to="warbands.chapter",
                    ),
                ),
                (
                    "warband",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sides",
                        to="warbands.warband",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.AddIndex(
            model_name="battle",
            index=models.Index(fields=["campaign", "date"], name="battles_bat_campaig_864464_idx"),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(fields=("battle", "prize"), name="staked_once_on_a_battle"),
        ),
        migrations.AddConstraint(
            model_name="side",
            constraint=models.UniqueConstraint(fields=("battle", "warband"), name="no_warband_fights_itself"),
        ),
    ]
