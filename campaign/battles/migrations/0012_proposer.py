from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("battles", "0011_district"),
        ("clubs", "0011_first_account_hosts"),
    ]

    operations = [
        migrations.AddConstraint(
            model_name="battle",
            constraint=models.CheckConstraint(
                condition=models.Q(("proposal__isnull", True), ("proposed_by__isnull", False), _connector="OR"),
                name="a_proposal_has_a_proposer",
            ),
        ),
    ]
