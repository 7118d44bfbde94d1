"""Inspects and migrates the tables of a database: the site's own, or a backup's."""

from collections.abc import Iterable

from django.apps import apps
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from campaign.rules.refusals import Refusal

Migration = tuple[str, str]  # app, name


def applied_migrations(database: Database) -> set[Migration]:
    return set(MigrationRecorder(database).applied_migrations())


def is_newer(database: Database) -> bool:
    """Whether a later Wyrdledger than this one has migrated the database."""
    return bool(applied_migrations(database) - _known())


def is_behind(database: Database) -> bool:
    """Whether the database has migrations still to apply. Refuses one from a later Wyrdledger."""
    if is_newer(database):
        raise Refusal("The database is from a newer Wyrdledger than this one. Upgrade, or restore an older backup.")
    return applied_migrations(database) != _known()


def migrate(database: Database) -> None:
    executor = MigrationExecutor(database)
    executor.migrate(executor.loader.graph.leaf_nodes())


def create_tables(database: Database, models: Iterable[type[Model]] = ()) -> None:
    """Creates the tables of those models, or else of today's, in a tenth of the time of migrating."""
    MigrationRecorder(database).ensure_schema()
    with database.schema_editor() as editor:
        for model in models or apps.get_models():
            if not (model._meta.proxy or model._meta.auto_created):  # a model creates its own many-to-many tables
                editor.create_model(model)


def record_as_applied(database: Database, migrations: Iterable[Migration]) -> None:
    """Marks the migrations whose tables `create_tables` made, so that a later release goes on from them."""
    recorder = MigrationRecorder(database)
    for app, name in sorted(migrations):
        recorder.record_applied(app, name)


def models_at(migrations: Iterable[Migration]) -> list[type[Model]]:
    """The models as those migrations left them, which is not always as today's code has them."""
    models = MigrationLoader(None).project_state(sorted(migrations)).apps.get_models(include_auto_created=True)
    return [model for model in models if not model._meta.proxy]


def _known() -> set[Migration]:
    return set(MigrationLoader(None).disk_migrations)
