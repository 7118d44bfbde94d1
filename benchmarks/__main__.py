"""`uv run python -m benchmarks`. `docs/speed.md` gives the method and the figures."""

import argparse
import os
import tempfile

import django

from wyrdledger.hosting.database import bring_up_to_date


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmarks", description="Times every page and save beside the floor.")
    parser.add_argument("size", nargs="?", default="club", choices=("club", "tenfold", "site", "veteran"))
    parser.add_argument("--database", default="", metavar="URL", help="An empty PostgreSQL, in place of SQLite.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--repeats", type=int, default=7, help="Evenings played; each page is asked for thrice that.")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="wyrdledger-benchmark-", ignore_cleanup_errors=True) as folder:
        # A host's own settings must never point this at real data.
        for name in [name for name in os.environ if name.startswith("WYRDLEDGER_")]:
            del os.environ[name]
        os.environ.update(
            DJANGO_SETTINGS_MODULE="benchmarks.settings", WYRDLEDGER_DATA=folder, DATABASE_URL=options.database
        )
        django.setup()
        bring_up_to_date()
        from benchmarks.run import run
        from benchmarks.season import SIZES

        for line in run(SIZES[options.size], seed=options.seed, repeats=options.repeats):
            print(line, flush=True)


main()
