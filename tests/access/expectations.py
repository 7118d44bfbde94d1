"""Who may do what. A route that is missing here fails the tests.

Each row gives the least role that may read those routes, and the least that may post to them. Every address is
about one player's warband, and what is theirs: a battle that they fought, a scenario that they wrote.
"""

from typing import NamedTuple

from tests.access.world import Role

ANYONE, SIGNED_IN, MEMBER, OWNER, ORGANISER = Role
NOBODY = None


class Rights(NamedTuple):
    """The least role that may read a route, and the least that may post to it."""

    read: Role | None
    post: Role | None


_ROUTES = {
    Rights(ANYONE, NOBODY): """
        health offline: worker unreachable host: answer
        news: public public-chronicle public-warbands public-roster public-battles public-battle public-post
        public-map public-picture public-preview public-roster-preview shared-warband shared-picture shared-preview
    """,
    Rights(ANYONE, ANYONE): "api:root clubs: sign-in link exchange: move-in host: get-in recover",
    Rights(NOBODY, ANYONE): "clubs: sign-out",
    # Sign-up, unless the host opens it. The rest are for the host, whom no role in a club makes anybody.
    Rights(NOBODY, NOBODY): """
        clubs: sign-up host: index hand-on reach check backups back-up upload download restore clubs invite club reset
    """,
    Rights(SIGNED_IN, NOBODY): "list_clubs clubs: home list exchange: blank progress offline: outbox",
    Rights(NOBODY, SIGNED_IN): "offline: deliver",
    Rights(OWNER, NOBODY): "offline: kit table report",
    Rights(SIGNED_IN, SIGNED_IN): "clubs: account erase-account found api: tokens exchange: restore-club",
    Rights(MEMBER, NOBODY): """
        get_club list_members get_campaign get_standings list_scenarios get_scenario list_battles get_battle
        list_warbands get_roster get_past_roster get_warband_history get_warrior_history get_journal
        list_rolls
        clubs: club house-rules rule-changes download-pack
        glossary: index reference
        objectives: objective
        warbands: mine list roster print print-rules print-cards print-compact compare lists list-page
        battles: list battle
        pictures: image
        aftermath: receipt
        history: warrior warband journal reasons changes roster-as-of
        library: list scenario download
        reports: chapter
        offline: manifest
        maps: map district
        seasons: table race schedule tonight display points round pack pairing
        news: front chronicle honours fallen rivalry deeds pinned post arrange chat result-text holdings
        exchange: export export-roster
    """,
    Rights(MEMBER, MEMBER): """
        warbands: found
        library: new read
        table: new
        pictures: illustration
        exchange: import paper
    """,
    Rights(MEMBER, OWNER): """
        aftermath: checklist game-rolls
        history: flags
        reports: log rewards
        table: game scenario
        news: challenge
    """,
    Rights(MEMBER, ORGANISER): "clubs: pack exchange: names glossary: entry news: prize stakes",
    Rights(OWNER, OWNER): """
        clubs: member remove-member
        warbands: founding custom settings arms warrior
        battles: account
        aftermath: advances change leader captives take-back trading recruiting hirelings stash
        history: story adjust undo
        library: edit attach
        reports: report void unvoid
        table: abandon
        pictures: portrait banner photos picture
        news: share-warband
        exchange: preview
    """,
    Rights(ORGANISER, NOBODY): "clubs: tables news: posts exchange: club-data pictures: list history: feed",
    Rights(ORGANISER, ORGANISER): """
        clubs: rename time-zone erase start-campaign invite add-guest rename-campaign change-house-rules prices
        clubs: bans caps experience items skills spells hirelings notes lists packs load-pack
        history: grant
        clubs: table
        pictures: club-banner
        maps: edit picture
        seasons: settings scoring give-points close next add-rounds edit-round check-in seat
        news: new-post new-page notice edit-post delete-post new-holding new-counter edit-prize sharing
    """,
    Rights(NOBODY, MEMBER): "warbands: copy",
    Rights(NOBODY, OWNER): """
        log_battle file_report correct_battle confirm_result dispute_result void_battle restore_battle
        agree_to_proposal decline_proposal roll_on_table
        warbands: skill-table hand-over retire delete
        aftermath: finish appoint settle-captive
        library: remove
        objectives: change
        reports: confirm dispute draft agree decline
        seasons: withdraw here result forfeit
        news: answer reply
        exchange: undo-import
    """,
    Rights(NOBODY, ORGANISER): """
        settle_result clubs: change-member
        reports: settle
        maps: sheet
        seasons: reopen start-round take-back rejoin remove-round pair swap publish scenario undo-forfeits clear
        news: take-back
    """,
}
# A draft, a file that has not been imported yet and an objective are kept even from organisers.
PRIVATE = {"warbands:founding", "warbands:delete", "exchange:preview", "objectives:change"}
# These make a new club, which takes an organiser of any club.
FOR_ANY_ORGANISER = {"clubs:found", "exchange:restore-club"}


def _named(words):
    prefix = ""
    for word in words.split():
        if word.endswith((":", ".")):
            prefix = word
        else:
            yield prefix + word


RIGHTS = {route: rights for rights, words in _ROUTES.items() for route in _named(words)}


def may(role, least, route):
    if route in FOR_ANY_ORGANISER:
        return role in (Role.OUTSIDER, Role.ORGANISER)
    return least is not None and role >= least and not (route in PRIVATE and role is not Role.OWNER)


# Their forms are sent junk too, but even a sound one would save nothing in this club.
SAVING_NOTHING_HERE = {
    *("api:root", "clubs:sign-out", "library:read"),  # they never do
    "offline:deliver",  # it takes JSON, and tests/scenarios/offline sends it that
    *("warbands:skill-table", "aftermath:leader", "aftermath:appoint", "aftermath:captives"),  # nothing is owed
    *("host:get-in", "host:recover"),  # the site has no set-up code, and is sound
    "aftermath:take-back",  # no fate is named
    "exchange:restore-club",  # no sound file is brought
    *(f"pictures:{name}" for name in ("portrait", "banner", "photos", "club-banner", "illustration")),  # likewise
    *("exchange:move-in", "maps:picture"),  # likewise
    # They are accepted, but ask for what is so already.
    "reports:draft",
    *("seasons:scoring", "seasons:settings", "seasons:edit-round", "seasons:scenario"),
    *("seasons:result", "seasons:rejoin", "seasons:undo-forfeits", "aftermath:change"),
}

# The columns of text that no form fills: codes, secrets, and words that the site makes up from other columns.
NOT_TYPED = set(
    _named(
        """
        clubs_user. password clubs_link. nonce clubs_token. digest clubs_submission. fingerprint location
        reports_draft. query clubs_club. revision pictures_revision time_zone pictures_picture. key kind
        warbands_warband. list_slug list_name revision colour shape division charge warbands_warrior. kind
        warbands_act. kind use_case warbands_line. detail seasons_pairing. district
        warbands_entry. kind seal warbands_line. account battles_battle. reference battles_side. result claim
        offline_receipt. location offline_gamealias. key aftermath_noteddice. task scores
        table_move. kind key words seasons_season. tie_break_names method seasons_round. method
        seasons_closingscore. note news_publiclink. nonce news_warbandlink. nonce news_webhook. secret trouble
        news_announcement. subject gist heading text exchange_import. fingerprint
        exchange_namematch. scope api_reply. key fingerprint body
        """
    )
)
