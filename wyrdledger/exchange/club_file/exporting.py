"""Writes a club's rows to a club file, a batch at a time."""

from array import array
from base64 import b64encode
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import IO, Any

from django.db.models import BinaryField, Model
from django.utils import timezone

from campaign.clubs.models import Club, Member
from campaign.clubs.snapshots import snapshot
from campaign.warbands.models import Act
from wyrdledger.exchange.club_file.column_checks import column_renumberer, renumber_act
from wyrdledger.exchange.club_file.layout import carried_tables, referenced_models
from wyrdledger.exchange.club_file.packing import FORMAT, VERSION, FileHeading, TableHeading, write_club_file
from wyrdledger.progress import Progress, no_progress

BATCH = 250
_BATCH_OF_FILES = 8


def export_club(club: Club, file: IO[bytes], *, by: Member, progress: Progress = no_progress) -> None:
    """Writes the club to `file` as it was at one moment, even while it is in use."""
    by.must_organise(club.pk)
    with snapshot():
        listed = [
            TableHeading(name=name, columns=tuple(table.columns), rows=table.rows_of(club).count())
            for name, table in carried_tables().items()
        ]
        heading = FileHeading(format=FORMAT, version=VERSION, made_at=timezone.now(), tables=tuple(listed))
        write_club_file(heading, _rows(club, lambda done: progress("Saving row", done, heading.rows)), file)


def _rows(club: Club, progress: Callable[[int], None]) -> Iterator[list[Any]]:
    # The ids of the rows written so far, in rising order.
    written: defaultdict[type[Model], array[int]] = defaultdict(lambda: array("q"))
    done = 0

    def place_of(model: type[Model], pk: int) -> int:
        place = bisect_left(written[model], pk)
        if pk not in written[model][place : place + 1]:
            raise LookupError(f"{model._meta.label} {pk} is not an earlier row of this club")
        return place + 1

    for table in carried_tables().values():
        is_pointed_at = table.model in referenced_models()
        columns = list(table.columns.values())
        changes = [
            (place, change) for place, field in enumerate(columns) if (change := column_renumberer(field, place_of))
        ]
        files = [(place, b64encode) for place, field in enumerate(columns) if isinstance(field, BinaryField)]
        rows = table.rows_of(club).values_list("pk", *(each.attname for each in columns))
        for pk, *row in rows.iterator(_BATCH_OF_FILES if files else BATCH):
            if table.model is Act:
                values = dict(zip((each.attname for each in columns), row, strict=True))
                row = list((values | renumber_act(Act(**values), place_of)).values())
            for place, change in (*changes, *files):
                if row[place] is not None:
                    row[place] = change(row[place])
            if is_pointed_at:
                written[table.model].append(pk)
            yield row
            if (done := done + 1) % BATCH == 0:
                progress(done)
    progress(done)
