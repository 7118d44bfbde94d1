"""What a released version stored opens whole in this one.

These tests use only commands, the API and page addresses, so that they hold while the code and the tables change.
Never alter a recorded figure to make one pass.
"""

import pytest

from tests.released.comparing import differences
from tests.released.databases import empty_database
from tests.released.reading import Api, read_club, read_members
from tests.released.releases import RELEASES, run
from tests.sites import Visitor, serving

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=str)


@pytest.fixture
def database(tmp_path):
    with empty_database(tmp_path) as database:
        yield database


@pytest.fixture
def env(release, tmp_path, database):
    return release.environment(tmp_path, database)


def test_a_database_is_upgraded_when_the_site_starts(release, database, env):
    database.load(release)
    check_whole_site(release, env)


@pytest.mark.slow
def test_a_backup_is_restored(release, env):
    run("restore", release.backup, env=env)
    check_whole_site(release, env)


@pytest.mark.slow
def test_a_backup_made_before_upgrading_is_restored(release, database, env, tmp_path):
    """On PostgreSQL its tables are made from the release's models, and every migration since must work on them."""
    database.load(release)
    run("backup", tmp_path / "before.gz", env=env)
    run("restore", tmp_path / "before.gz", env=env)
    check_whole_site(release, env)


@pytest.mark.slow
def test_a_club_file_is_restored(release, env):
    name = release.site["organiser"]
    run("restore_club", release.club_file, "--organiser", name, env=env)
    with serving(env=env) as site:
        organiser = Visitor()
        organiser.submit(organiser.open(site.link), username=name, password=release.site["password"])
        api = Api(site, organiser)
        (club,) = api.every("clubs")
        names = check_figures(release.figures()[club["name"]], api, club)
        check_pages_and_play_on(release, site, organiser, api, club, names, env)


def check_whole_site(release, env):
    """Besides the figures: nobody is signed out, passwords and roles hold, and each address leads where it did."""
    with serving(env=env) as site:
        phone = release.phone(site)
        api = Api(site, phone)
        assert_same(release.read("members.yaml"), read_members(api))
        clubs, figures = {club["name"]: club for club in api.every("clubs")}, release.figures()
        assert clubs.keys() == figures.keys()
        names = {name: check_figures(figures[name], api, club) for name, club in clubs.items()}
        assert_same(release.read("ids.yaml"), {name: each.ids for name, each in names.items()})

        player = Visitor()
        typed = {"username": release.site["player"], "password": release.site["password"]}
        player.submit(player.open(site.url("/sign-in/")), **typed)
        assert player.open(site.url("/account/")).url == site.url("/account/")

        name = release.site["club_in_file"]
        check_pages_and_play_on(release, site, phone, api, clubs[name], names[name], env)


def check_figures(recorded, api, club):
    shown, names = read_club(api, club)
    assert shown.keys() == recorded.keys()
    assert_same(recorded, shown)
    return names


def check_pages_and_play_on(release, site, visitor, api, club, names, env):
    assert list(release.missing_from_pages(site, visitor, names)) == []
    run("audit", env=env)
    assert_same(release.read("after_playing_on.yaml"), release.play_on(api, club, names))
    run("audit", env=env)


def assert_same(recorded, shown):
    found = list(differences(recorded, shown))
    assert not found, "\n".join([f"{len(found)} differ from the record:", *found[:40]])
