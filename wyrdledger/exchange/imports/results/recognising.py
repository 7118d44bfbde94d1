"""Which of a file's battles the campaign has already: imported before, logged by a player, or awaiting a result.

Only the same sides and result on the same day is taken for granted. The user is asked about every other likeness.
"""

import datetime
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from operator import itemgetter

from campaign.battles.models import IMPORTED_BATTLE, Battle
from campaign.battles.planning import FIRST_DAY, LAST_DAY
from campaign.clubs.models import Campaign
from campaign.rules.matching import Matcher
from campaign.rules.reports import Result
from campaign.rules.words import counted, day, join_names
from campaign.web.clock import club_date, club_today
from scenarios.reports.games import Game, GameStatus, KnownGames
from wyrdledger.exchange.imports.questions import ImportQuestions
from wyrdledger.exchange.imports.results.battle_matching import NO_SCENARIO, ImportedBattle
from wyrdledger.exchange.imports.results.dating import UNDATED, BattleTime

HERE = "Games that are here"

_NEW, _SAME, _CORRECT = "new", "same", "correct"
_FROM_A_SHEET = re.compile(rf"({IMPORTED_BATTLE}|{UNDATED})[0-9a-f]{{32}} \d+")

Results = dict[int | None, str]  # by warband id


def recognise_battles(battles: Sequence[ImportedBattle], campaign: Campaign, questions: ImportQuestions) -> None:
    """Notes on each battle which game it is, if any, and gives a reference to each that was not imported before."""
    _find_imported(battles, questions)
    fresh = [battle for battle in battles if not battle.logged]
    _find_games(fresh, {reference for battle in battles for reference in battle.earlier}, campaign, questions)
    numbers: Counter[str] = Counter()
    for battle in fresh:
        while not battle.reference or battle.reference in battle.earlier:
            numbers[battle.key] += 1
            battle.reference = f"{battle.key} {numbers[battle.key]}"


def _find_imported(battles: Sequence[ImportedBattle], questions: ImportQuestions) -> None:
    repeats = [battle for battle in battles if battle.earlier and battle.key.startswith(UNDATED)]
    if repeats and not _ask_if_repeated(len(repeats), questions):
        battles = [battle for battle in battles if not battle.key.startswith(UNDATED)]
    taken = set()
    # The most alike go first, so that a new or changed row is not taken for that night's other game.
    for must_agree, must_have_terms in ((True, True), (True, False), (False, False)):
        for battle in (battle for battle in battles if not battle.logged):
            for reference, sides in battle.earlier.items():
                results: Results = {side.warband_id: side.result for side in sides if side.warband_id}
                stored = sides[0].battle
                if reference in taken or (must_agree and results != battle.results):
                    continue
                if must_have_terms and any(_other_terms(battle, stored)):
                    continue
                taken.add(reference)
                # What a file with no clear result came to was settled when it was first imported.
                is_settled = must_agree or stored.state == Battle.State.VOID or not battle.read.adds_up
                words = f"{stored} of {day(stored.date)}"
                guess = _SAME if battle.read.key or _could_be_scenario(battle, stored.scenario_name) else _NEW
                if is_settled or _ask_if_logged(battle, stored.pk, words, results, guess, questions):
                    battle.logged, battle.reference = sides, reference
                break


def _ask_if_repeated(count: int, questions: ImportQuestions) -> bool:
    options = {_SAME: "Yes: leave them out", _NEW: "No: they are later games"}
    hint = f"An earlier file with no dates had the same warbands, round and scenario for {counted(count, 'battle')}."
    return questions.pick(HERE, "Are these the games that were imported before?", options, _SAME, hint=hint) == _SAME


def _find_games(
    battles: Sequence[ImportedBattle], imported: set[str], campaign: Campaign, questions: ImportQuestions
) -> None:
    """Gives each game to the battle most like it. Those with the `imported` references are already settled."""
    known = KnownGames(campaign.pk, [FIRST_DAY, LAST_DAY] if battles else [])
    by_warbands = defaultdict(list)
    for game in known:
        if game.reference not in imported:
            by_warbands[game.warbands, bool(game.guests)].append(game)
    pairs = [
        (_unlikeness(battle, game), battle, game)
        for battle in battles
        for game in _candidates(battle, by_warbands[frozenset(_ids(battle)), None in battle.warbands], known)
    ]
    taken = set()
    asked: set[ImportedBattle | int] = set()
    for _, battle, game in sorted(pairs, key=itemgetter(0)):
        # With no date to go by, every game of theirs is a candidate, and one question about each is enough.
        has_no_date = game.status is GameStatus.LOGGED and not (battle.read.date and _is_dated(game))
        if battle.game or game.battle_id in taken or (has_no_date and asked & {battle, game.battle_id}):
            continue
        asked |= {battle, game.battle_id}
        if _is_same(battle, game, questions):
            battle.game = game
            taken.add(game.battle_id)
            if battle.time.is_earlier:
                battle.time = BattleTime(min(game.date, club_today()))


def _ids(battle: ImportedBattle) -> list[int]:
    return [warband.pk or 0 for warband in battle.warbands if warband]


def _candidates(battle: ImportedBattle, theirs: Sequence[Game], known: KnownGames) -> Iterator[Game]:
    """Those games between the battle's warbands that it could be."""
    if not (battle.date and theirs):
        return
    date = club_today() if battle.time.is_earlier else battle.date
    near = known.find(date, _ids(battle), None, is_friendly=battle.read.is_friendly).candidates
    near_ids = {game.battle_id for game in near}
    for game in theirs:
        is_imported = game.reference.startswith(IMPORTED_BATTLE)
        if game.status is not GameStatus.LOGGED:
            could_be = game.battle_id in near_ids
        elif battle.read.key and is_imported and not _FROM_A_SHEET.fullmatch(game.reference):
            could_be = False  # each has an id of its own
        elif not battle.read.date:
            could_be = True
        elif not _is_dated(game):
            could_be = battle.date <= (club_date(game.logged_at) if game.logged_at else datetime.date.max)
        else:
            could_be = game.date == battle.date if is_imported else game.battle_id in near_ids
        if could_be:
            yield game


def _is_dated(game: Game) -> bool:
    return not game.reference.startswith(UNDATED)


def _unlikeness(battle: ImportedBattle, game: Game) -> tuple[int, ...]:
    """Orders games by date and by guests, then: the same result, a game that awaits one, another result.

    An undated game is as near as any, but our own export gives it the date at which it was placed.
    """
    assert battle.date is not None
    days = abs(game.days_until(battle.date)) if battle.read.date and _is_dated(game) else 0
    first = days, _has_other_guests(battle, game)
    rest = *_other_terms(battle, game), game.date != battle.date
    if game.status is not GameStatus.LOGGED:
        return *first, 1, *rest
    is_alike = _get_results(game) == battle.results and (battle.read.date or _is_dated(game))
    return *first, 0 if is_alike else 2, *rest


def _other_terms(battle: ImportedBattle, game: Game | Battle) -> tuple[bool, bool]:
    """Whether the two differ in their scenario, and whether only one is a friendly."""
    return not _could_be_scenario(battle, game.scenario_name), battle.read.is_friendly != game.is_friendly


def _has_other_guests(battle: ImportedBattle, game: Game) -> bool:
    """Whether the file names a guest who is none of the game's, however it is spelt."""
    guests = (side.warband for side, warband in zip(battle.read.sides, battle.warbands, strict=True) if not warband)
    return any(not Matcher((name, name) for name in game.guests).match(guest).values for guest in guests)


def _is_same(battle: ImportedBattle, game: Game, questions: ImportQuestions) -> bool:
    if game.status is not GameStatus.LOGGED:
        options = {_SAME: "Yes: this is its result", _NEW: "No: it is another game"}
        guess = _NEW if battle.time.is_earlier and game.date > club_today() else _SAME
        asked = f"Is row {battle.read.row} {game}?"
        return questions.pick(HERE, asked, options, guess, hint=game.scenario_name, key=str(game.battle_id)) == _SAME
    results = _get_results(game)
    agrees = results == battle.results
    words = str(game)
    if _has_other_guests(battle, game):
        words, is_likely = f"{game} against {join_names(list(game.guests))}", False
    elif battle.read.date and _is_dated(game):
        if agrees and game.date == battle.date:
            return True
        is_likely = agrees or (game.date == battle.date and _could_be_scenario(battle, game.scenario_name))
    else:
        # Two undated rows with another round or scenario are two games.
        is_likely = (
            agrees and _could_be_scenario(battle, game.scenario_name) and bool(battle.read.date or _is_dated(game))
        )
    gives_date = bool(battle.read.date) and not _is_dated(game)
    guess = _SAME if is_likely else _NEW
    return _ask_if_logged(battle, game.battle_id, words, results, guess, questions, gives_date=gives_date)


def _ask_if_logged(
    battle: ImportedBattle,
    battle_id: int,
    words: str,
    results: Results,
    guess: str,
    questions: ImportQuestions,
    *,
    gives_date: bool = False,
) -> bool:
    """Asks whether a row is a logged battle, and offers to correct that where the two differ."""
    options = {_SAME: "Yes: leave it out"}
    if results.keys() == battle.results.keys() and battle.read.adds_up and (gives_date or results != battle.results):
        options[_CORRECT] = "Yes: correct it to the file's"
    if not (battle.read.key and battle.earlier):
        options[_NEW] = "No: it is another game"
    hint = f"As it is logged, {_outcome(battle, results)}."
    hint += f" In the file, {_outcome(battle, battle.results)}." if results != battle.results else ""
    picked = questions.pick(HERE, f"Is row {battle.read.row} {words}?", options, guess, hint=hint, key=str(battle_id))
    if picked == _CORRECT:
        battle.corrects = battle_id
    return picked != _NEW


def _outcome(battle: ImportedBattle, results: Results) -> str:
    if won := [each.name for each in battle.warbands if each and results.get(each.pk) == Result.WON]:
        return f"{join_names(won)} won"
    return "it was a draw" if Result.DRAW in results.values() else "none of these warbands won"


def _get_results(game: Game) -> Results:
    lost: Results = dict.fromkeys(game.warbands, Result.LOST)
    return lost | dict.fromkeys(game.drawn, Result.DRAW) | dict.fromkeys(game.winners, Result.WON)


def _could_be_scenario(battle: ImportedBattle, logged: str) -> bool:
    """Whether the battle's scenario could be the one of that name. One that is not named could be any."""
    typed = battle.read.scenario
    return typed in ("", logged) or logged in ("", NO_SCENARIO) or bool(Matcher([(logged, True)]).find(typed))
