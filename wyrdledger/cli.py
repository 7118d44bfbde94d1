"""The entry point of `manage.py` and of the installed `wyrdledger` command."""

import argparse
import io
import os
import signal
import sqlite3
import sys
import tempfile
from contextlib import ExitStack

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands
from django.db import DatabaseError

from campaign.rules.names import without_controls
from campaign.rules.refusals import Refusal
from wyrdledger.hosting.database import close_database, prepare_database
from wyrdledger.hosting.environment import THROWAWAY

# The first needs no database; the others must work on one that is old or damaged.
_NEVER_MIGRATING = ("read_scenario", "backup", "restore")


def main() -> None:
    """Runs the command named on the command line, and reports an expected failure without a traceback."""
    if sys.argv[1:2] == ["serve"]:
        _restart_with_one_heap()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wyrdledger.settings")
    for stream in (sys.stdout, sys.stderr):
        # Windows would write a pipe or a file in its own code page, which lacks most names.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Leaving by an exception rolls back, and clears the throwaway folder away.
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        _run(sys.argv)
    except (Refusal, ImproperlyConfigured) as refusal:
        # It may quote somebody else's file, which must not be able to steer the terminal.
        sys.exit(without_controls(str(refusal)))
    except (DatabaseError, sqlite3.Error) as error:
        sys.exit(f"The database could not be used: {error}")
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}." if error.filename else str(error))
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)


def _restart_with_one_heap() -> None:
    """Has the server's threads share a heap. Otherwise glibc gives them up to eight for each core, and each a cache.

    glibc reads these settings only as a program starts. The process keeps its id.
    """
    if sys.platform == "linux" and "MALLOC_ARENA_MAX" not in os.environ:
        one_heap = {"MALLOC_ARENA_MAX": "1", "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], one_heap | os.environ)


def _run(argv: list[str]) -> None:
    name = argv[1] if len(argv) > 1 else "help"
    flags = _flags(argv[2:])
    with ExitStack() as stack:
        if _is_throwaway(name, flags):
            folder = tempfile.TemporaryDirectory(prefix="wyrdledger-", ignore_cleanup_errors=True)
            os.environ[THROWAWAY] = stack.enter_context(folder)
        django.setup()
        stack.callback(close_database)
        is_ours = not get_commands().get(name, "django").startswith("django")
        if name == "serve" and not flags.help:
            if not _prepare_to_serve(stack, is_launched=flags.open):
                return
        elif is_ours and name not in _NEVER_MIGRATING and not (flags.help or flags.dry_run):
            prepare_database()
        execute_from_command_line(argv)


def _prepare_to_serve(stack: ExitStack, *, is_launched: bool) -> bool:
    """Returns False if a launcher found the site running. A newer version must then leave its database alone."""
    from wyrdledger.hosting import launching  # which needs Django to be set up

    if not launching.mark_as_serving(stack) and is_launched and launching.open_running_site(stack):
        return False
    if is_launched:
        launching.prepare_or_offer_backup()
    else:
        prepare_database()
    return True


def _flags(arguments: list[str]) -> argparse.Namespace:
    """The options that decide which database is opened and how, which must be known before the command runs."""
    parser = argparse.ArgumentParser(add_help=False)
    for names in (["--demo"], ["--save"], ["--dry-run"], ["--open"], ["--help", "-h"]):
        parser.add_argument(*names, nargs="?", const=True, type=lambda _value: True, default=False)
    return parser.parse_known_args(arguments)[0]


def _is_throwaway(name: str, flags: argparse.Namespace) -> bool:
    by_command = {"serve": flags.demo, "replay": not flags.save, "import_roster": flags.dry_run, "read_scenario": True}
    return by_command.get(name, False)
