import io
import json
from pathlib import Path

import pytest
import yaml
from django.core.management import call_command

from campaign.battles.models import Battle
from campaign.clubs.models import Campaign, Club
from campaign.rules.loader import load_book
from campaign.rules.refusals import Refusal
from campaign.warbands.models import Warband
from scenarios.library.models import OwnScenario
from scenarios.rules.shipped import shipped_scenarios

pytestmark = pytest.mark.django_db

WARBANDS = """\
campaign: Frost League
warbands:
  - name: Wolves
    type: reiklanders
    warriors:
      - {name: Ulric, type: Mercenary Captain}
      - {name: Brandt, type: Champion}
      - {name: Otto, type: Youngblood}
      - {name: Dockers, type: Warrior, models: 3}
  - name: Sisters
    type: Sisters of Sigmar
    warriors:
      - {name: Hedda, type: Sigmarite Matriarch, xp: 26}
      - {name: Irmgard, type: Sister Superior}
      - {name: Candles, type: Sigmarite Sister, models: 4, xp: 1}
battles:
"""
THE_BRIDGE = """\
  - id: night-1
    scenario: the-bridge
    date: 2027-01-09
    sides:
      - warband: Wolves
        result: won
        role: defender
        warriors:
          Ulric: {enemies: 2}
          Brandt: {deeds: {crossed-bridge: 1}}
          Otto: {injuries: [43]}
          Dockers: {deeds: {crossed-bridge: 1, destroyed-bridge: 1}, injuries: [1]}
      - warband: Sisters
        result: lost
        warriors:
          Hedda: {enemies: 2}
          Irmgard: {injuries: [12]}
          Candles: {injuries: [5]}
"""
LEAGUE = WARBANDS + THE_BRIDGE


def skirmish(wolves="", *, day=10, more="", results=("won", "lost")):
    return (
        f"  - {{{more} scenario: skirmish, date: 2027-01-{day:02}, sides: [{{warband: Wolves, result: {results[0]},"
        f" warriors: {{{wolves}}}}}, {{warband: Sisters, result: {results[1]}}}]}}\n"
    )


class Replayed:
    def __init__(self, out, warnings):
        self.out, self.warnings = out, warnings

    @property
    def data(self):
        return json.loads(self.out)

    def __getitem__(self, name):
        """Experience, models and advances owed."""
        warriors = (each for warband in self.data["warbands"] for each in warband["warriors"])
        found = [(each["xp"], each["models"], each["advances_owed"]) for each in warriors if each["name"] == name]
        return found if len(found) > 1 else found[0]

    @property
    def table(self):
        return [(row["warband"], row["points"]) for row in self.data["standings"]]


@pytest.fixture
def replay(tmp_path):
    def run(text, *options, encoding="utf-8"):
        path, out, err = tmp_path / "league.yaml", io.StringIO(), io.StringIO()
        path.write_bytes(text.encode(encoding))
        call_command("replay", str(path), *(options or ["--json"]), stdout=out, stderr=err)
        return Replayed(out.getvalue(), err.getvalue())

    return run


def test_a_battle_gives_rosters_in_file_order_and_a_table(replay):
    played = replay(LEAGUE)
    assert [
        (
            band["name"],
            band["rating"],
            [(w["name"], w["xp"], w["models"], w["advances_owed"]) for w in band["warriors"]],
        )
        for band in played.data["warbands"]
    ] == [
        ("Wolves", 92, [("Ulric", 32, 1, 3), ("Brandt", 14, 1, 2), ("Otto", 5, 1, 2), ("Dockers", 8, 2, 2)]),
        ("Sisters", 82, [("Hedda", 33, 1, 2), ("Irmgard", 8, 0, 0), ("Candles", 6, 4, 2)]),
    ]
    assert played.table == [("Wolves", 3), ("Sisters", 0)]
    assert not played.warnings


def test_without_json_it_prints_rosters_and_the_table(replay):
    lines = [" ".join(line.split()) for line in replay(LEAGUE, "--no-color").out.splitlines()]
    assert "Dockers 2 × Warrior 8 XP 2 advances owed" in lines
    assert "Irmgard Sister Superior 8 XP dead" in lines
    assert lines[-2:] == ["1 Wolves 1 1-0-0 3 92", "2 Sisters 1 0-0-1 0 82"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (LEAGUE.replace("\n", "  \r\n"), "utf-16"),
        (json.dumps(yaml.safe_load(LEAGUE), default=str, indent="\t"), "utf-8-sig"),
        (WARBANDS + THE_BRIDGE.upper(), "cp1252"),
        (LEAGUE.replace("2027-01-09", "Saturday 9th January 2027").replace("the-bridge", "The Bridge"), "utf-8"),
        ("dates: day first\n" + LEAGUE.replace("2027-01-09", "9/1/27"), "utf-8"),
        (LEAGUE.replace("[43]", "43").replace("{deeds: {crossed-bridge: 1}}", "{deeds: [crossed-bridge]}"), "utf-8"),
    ],
    ids=["windows", "json", "capitals", "words", "day-first", "shorthand"],
)
def test_other_spellings_give_the_same_result(replay, text, encoding):
    assert replay(text, encoding=encoding).data == replay(LEAGUE).data
    assert {str(date) for date in Battle.objects.values_list("date", flat=True)} == {"2027-01-09"}


def test_names_that_yaml_would_take_for_something_else_stay_names(replay):
    played = replay(LEAGUE.replace("Ulric", "No").replace("Brandt", "007"))
    assert (played["No"], played["007"]) == ((32, 1, 3), (14, 1, 2))


def test_scoring_and_tie_breaks_are_the_files(replay):
    drawn = WARBANDS + skirmish(results=("draw", "draw"))
    assert replay("scoring: {draw: 2}\n" + drawn).table == [("Sisters", 2), ("Wolves", 2)]
    level = replay("tie_breaks: [wins]\n" + drawn).data["standings"]
    assert [row["rank"] for row in level] == [1, 1]


def test_the_absent_and_the_injured_earn_nothing_while_away(replay):
    played = replay(
        WARBANDS
        + skirmish("Otto: {injuries: [35, 2]}, Brandt: {absent: true}")
        + "".join(skirmish(day=day) for day in (11, 12, 13))
    )
    assert (played["Otto"], played["Brandt"]) == ((2, 1, 1), (11, 1, 1))


def test_follow_up_dice_are_read_in_order(replay):
    played = replay(WARBANDS + skirmish("Otto: {injuries: [16, 2, 66, 23, 1]}, Dockers: {injuries: [1, 6, 2]}"))
    assert (played["Otto"], played["Dockers"]) == ((2, 1, 1), (1, 1, 0))


def test_a_pit_fight_is_left_owed_won_or_lost(replay):
    fights = ("65", "65, won", "65, 12")
    outcomes = [replay(WARBANDS + skirmish(f"Otto: {{injuries: [{dice}]}}"))["Otto"] for dice in fights]
    assert outcomes == [(1, 1, 0), (3, 1, 1), (0, 0, 0)]


def test_a_deed_can_be_marked_true(replay):
    assert replay(LEAGUE.replace("bridge: 1", "bridge: true")).data == replay(LEAGUE).data


def test_a_repeated_id_corrects_and_later_battles_stand(replay):
    corrected = THE_BRIDGE.replace("Ulric: {enemies: 2}", "Ulric: {enemies: 1}").replace("[12]", "[44]")
    played = replay(LEAGUE + skirmish() + corrected)
    assert (played["Ulric"], played["Irmgard"]) == ((33, 1, 3), (13, 1, 1))
    assert played.table == [("Wolves", 6), ("Sisters", 0)]


def test_a_battle_can_still_be_corrected_after_another_correction_killed_one_who_fought_it(replay):
    second = skirmish("Otto: {enemies: 1}", more="id: 2,")
    played = replay(LEAGUE + second + THE_BRIDGE.replace("[43]", "[11]") + second.replace("enemies: 1", "enemies: 2"))
    assert played["Otto"] == (0, 0, 0)


def test_a_void_takes_the_battle_back_and_telling_it_again_restores_it(replay):
    void = "  - {id: night-1, void: true}\n"
    assert replay(LEAGUE + void + void).data == replay(WARBANDS).data
    assert replay(LEAGUE + void + THE_BRIDGE).data == replay(LEAGUE).data


def test_a_battle_logged_late_is_fought_by_those_alive_on_its_date(replay):
    played = replay(WARBANDS + skirmish("Otto: {injuries: [11]}", day=20) + skirmish("Otto: {enemies: 2}", day=5))
    assert played["Otto"] == (3, 0, 0)


def test_a_broken_rule_is_a_warning_and_the_files_word_stands(replay):
    played = replay(LEAGUE.replace("models: 3", "models: 20"))
    assert played["Dockers"][1] == 19
    assert "Line 9, warbands > Wolves > warriors > Dockers: The treasury is 110 gc short." in played.warnings
    assert "Line 17, battles > night-1: In The Bridge, Sisters would be the defender." in played.warnings


def test_two_warriors_of_one_name_are_told_apart_by_number_or_by_who_lives(replay):
    twins = WARBANDS.replace("Brandt", "Otto")
    with pytest.raises(Refusal, match=r'Write "Otto \(1\)" or "Otto \(2\)"'):
        replay(twins + skirmish("Otto: {enemies: 1}"))
    played = replay(twins + skirmish("otto (1): {injuries: [11]}") + skirmish("Otto: {enemies: 1}", day=11))
    assert played["Otto"] == [(8, 0, 0), (3, 1, 1)]


def test_a_guest_counts_for_the_underdog_bonus(replay):
    sides = "[{warband: Wolves, result: won}, {guest: Strangers, rating: 200, result: lost}]"
    assert replay(WARBANDS + f"  - {{scenario: skirmish, sides: {sides}}}")["Otto"] == (4, 1, 2)


def test_a_whole_warbands_deed_is_claimed_on_the_side(replay):
    sides = "[{warband: Wolves, result: lost, role: defender, deeds: {held-mine: 1}}, {warband: Sisters, result: won}]"
    played = replay(WARBANDS + f"  - {{scenario: thats-all-mine, sides: {sides}}}")
    assert (played["Otto"], played["Dockers"]) == ((2, 1, 1), (2, 3, 1))


@pytest.mark.parametrize(
    ("right", "wrong", "place", "words"),
    [
        ("reiklanders", "reiklandrs", "Line 4, warbands > Wolves > type", 'nearest is "reiklanders"'),
        ("type: Champion", "type: Champon", "Line 7, warbands > Wolves > warriors > Brandt", 'nearest is "Champion"'),
        ("models: 3", "modles: 3", "Line 9", 'Unknown key "modles". The nearest is "models"'),
        ("models: 3", "models: many", "Line 9", 'Expected a whole number, not "many"'),
        ("name: Sisters", "name: wolves", "Line 10", "Two warbands are called wolves"),
        ("the-bridge", "the-brige", "Line 18, battles > night-1 > scenario", 'nearest is "the-bridge"'),
        ("2027-01-09", "2027-02-30", "Line 19", "is not a date"),
        ("2027-01-09", "09/01/2027", "Line 19", "could be 9 Jan 2027 or 1 Sep 2027"),
        ("2027-01-09", "1827-01-09", "Line 19", "between 1999 and 2099"),
        ("warband: Wolves", "warband: Wolfs", "Line 21", 'nearest is "Wolves"'),
        ("warband: Sisters", "warband: Wolves", "Line 32", 'Unknown warrior "Hedda"'),
        ("result: won", "result: wone", "Line 22", 'nearest is "won"'),
        ("role: defender", "role: defendr", "Line 23", 'nearest is "defender"'),
        ("Otto: {inj", "Oto: {inj", "Line 27, battles > night-1 > sides > Wolves > warriors", 'nearest is "Otto"'),
        ("Otto: {inj", "ULRIC: {inj", "Line 27", "Ulric is named twice"),
        ("{crossed-bridge: 1}}", "{crosed-bridge: 1}}", "Line 26", 'nearest is "crossed-bridge"'),
        ("[43]", "[47]", "Line 27", "47 is impossible on a D66"),
        ("[43]", "[35]", "Line 27", "a D3 is still needed"),
        ("[43]", "[35, 4]", "Line 27", "4 is impossible on a D3"),
        ("[43]", "[43, 2]", "Line 27", "nothing calls for 2"),
        ("[5]", "[7]", "Line 34", "7 is impossible on a D6"),
        ("[5]", "[5, 5, 5, 5, 5]", "Line 34", "from 0 to 4, not 5"),
        ("Hedda: {enemies: 2}", "Hedda: {enemies: -1}", "Line 32", "from 0 to 50"),
        ("[5]}\n", "[5]}\n  - {id: night-2, void: true}", "Line 35", 'nearest is "night-1"'),
        ("[5]}\n", "[5]}\n  - {scenario: skirmish}", "Line 35", 'needs its "sides"'),
        ("League\n", "League\ntie_breaks: [head_to_hed]\n", "Line 2", 'nearest is "head_to_head"'),
        ("League\n", "League\nscoring: {wins: 2}\n", "Line 2", 'nearest is "win"'),
    ],
)
def test_a_slip_is_refused_with_its_place_and_nothing_is_stored(replay, right, wrong, place, words):
    with pytest.raises(Refusal) as refusal:
        replay(LEAGUE.replace(right, wrong), "--save", "The Cellar Club")
    assert refusal.value.message.startswith(place)
    assert words in refusal.value.message
    assert not (Club.objects.exists() or Warband.objects.exists())


def test_save_stores_it_in_the_named_club_under_its_players(replay, organiser):
    with pytest.raises(Refusal, match='nearest is "The Cellar Club"'):
        replay(LEAGUE, "--save", "Celar Club")
    named = LEAGUE.replace("type: reiklanders", f"type: reiklanders\n    player: {organiser.name.upper()}")
    replay(named.replace("of Sigmar", "of Sigmar\n    player: Kim"), "--save", "the cellar club")
    stored = Campaign.objects.get(club=organiser.club, name="Frost League")
    assert [warband.owner.name for warband in stored.warbands.order_by("id")] == [organiser.name, "Kim"]


@pytest.mark.slow
def test_every_list_and_every_scenario_plays_with_one_to_twelve_sides(replay):
    warbands = [
        {"name": slug, "type": each.name, "warriors": [{"name": "Chief", "type": each.units[0].name}]}
        for slug, each in load_book().lists().items()
    ]
    battles = []
    for number, scenario in enumerate(shipped_scenarios().values()):
        fighting = [warbands[(number + step) % len(warbands)] for step in range({0: 12, 1: 1}.get(number, 2))]
        roles = [*scenario.sides[:1], *scenario.sides[1:2] * 11] or [""] * 12
        sides = [{"warband": w["name"], "result": "draw", "role": r} for w, r in zip(fighting, roles, strict=False)]
        battles.append({"scenario": scenario.name, "sides": sides})
    played = replay(json.dumps({"campaign": "All", "warbands": warbands, "battles": battles}))
    assert sum(row["points"] for row in played.data["standings"]) == sum(len(each["sides"]) for each in battles)
    assert set(Battle.objects.values_list("scenario_slug", flat=True)) == set(shipped_scenarios())


AFTERMATH = """\
        after:
          advances: {Ulric: [[7, WS], [11, Step Aside]], Dockers: 5}
          exploration: [3, 5, 6]
          sell: 3
          dismiss: Otto
          veterans: 9
          searches: [{warrior: Ulric, item: Lucky Charm, dice: 8}]
          recruits: [{name: Eyes, type: Marksman, models: 2, equipment: Bow}]
          reinforce: {Dockers: 1}
          hirelings: [{type: Halfling Scout, name: Pip}]
          buy: [{item: Lucky Charm, warrior: Ulric}, {item: Sword, quantity: 2}]
          finish: true
      - warband: Sisters"""
WITH_AFTERMATH = LEAGUE.replace("      - warband: Sisters", AFTERMATH)


def test_the_post_battle_sequence_can_be_written_out(replay):
    played = replay(WITH_AFTERMATH + skirmish("Eyes: {injuries: 1}"))
    wolves = played.data["warbands"][0]
    ulric = wolves["warriors"][0]
    assert (ulric["profile"]["WS"], ulric["skills"], ulric["equipment"]["Lucky Charm"]) == (5, ["Step Aside"], 1)
    assert [played[name] for name in ("Otto", "Dockers", "Eyes", "Pip")] == [(5, 0, 0), (9, 3, 2), (1, 1, 0), (1, 1, 0)]
    assert (wolves["gold"], wolves["stash"]) == (315 + 70 - 70 - 41 - 15 - 10 - 20, {"Sword": 2})
    assert not played.warnings
    with pytest.raises(Refusal, match=r"Line 30, .* advances > Ulric > item 2: .*13 is impossible"):
        replay(WITH_AFTERMATH.replace("[11,", "[13,"))


def test_a_file_can_bring_its_own_scenario_rounds_and_house_rules(replay):
    terms = """\
house_rules: {starting_gold: 600}
scoring: {games_per_round: 1}
rounds: [2027-01-01, 2027-01-12]
scenarios:
  - {slug: mill, name: The Mill, awards: [{key: lives, label: Lives, xp: 4, trigger: survives, who: hero}]}
"""
    battles = skirmish(day=2) + skirmish(day=11) + skirmish(day=12).replace("skirmish", "the mill")
    played = replay(terms + WARBANDS + battles)
    assert (played["Otto"][0], played.table[0], played.data["warbands"][0]["gold"]) == (6, ("Wolves", 6), 415)


def test_saving_the_same_file_again_changes_nothing(replay):
    first, again = (replay(text, "--json", "--save", "Cellar") for text in (LEAGUE, LEAGUE + "# typed up\n"))
    assert (again.data, Campaign.objects.count()) == (first.data, 1)
    assert "Nothing was changed" in again.warnings


def test_the_example_in_the_docs_plays_without_warnings(replay):
    page = (Path(__file__).parents[3] / "docs" / "campaign-file.md").read_text(encoding="utf-8")
    played = replay(page.split("```yaml\n")[1].split("```")[0])
    assert (played["Odo"], played["Feet"], played.warnings) == ((25, 1, 0), (0, 4, 0), "")


@pytest.mark.parametrize("dice", ["61", "65", "56, 4", "36", "16, 1, 61, 65"])
def test_an_injury_that_leaves_a_choice_open_needs_no_answer(replay, dice):
    sides = skirmish(f"Ulric: {{injuries: [{dice}]}}").replace("sides: [", "sides: [{guest: Strangers, result: lost}, ")
    assert replay(WARBANDS + sides)["Ulric"] == (22, 1, 0)


def test_a_scenarios_rewards_are_taken_after_it(replay):
    hunt = skirmish().replace("skirmish", "wyrdstone-hunt").replace("warriors: {}", "after: {rewards: 2}")
    assert replay(WARBANDS + hunt).data["warbands"][0]["wyrdstone"] == 2


def test_the_warnings_about_a_roster_are_its_flags(replay):
    later = skirmish("Otto: {enemies: 2}", day=20) + skirmish("Otto: {injuries: [11]}", day=5)
    played = replay(WARBANDS + later)
    flag = "Otto is gone, yet fought in 1 later battle."
    assert [warband["flags"] for warband in played.data["warbands"]] == [[flag], []]
    assert [line.partition("warbands > ")[2] for line in played.warnings.splitlines()] == [f"Wolves: {flag}"]


def test_a_breach_that_is_mended_further_on_is_no_warning(replay):
    played = replay(WARBANDS.replace("models: 3", "models: 6") + skirmish("Dockers: {injuries: [1]}"))
    assert (played.data["warbands"][0]["flags"], played.warnings) == ([], "")


def test_a_file_is_played_on_its_own_scenario_where_the_club_has_one_of_that_name(replay, organiser):
    def play(xp):
        award = f"{{key: survives, label: Survives, xp: {xp}, trigger: survives, who: [hero], repeat: once}}"
        scenario = f"scenarios: [{{slug: belfry, name: The Belfry, awards: [{award}]}}]\n"
        battle = skirmish().replace("skirmish", "The Belfry")
        return replay(scenario + WARBANDS + battle, "--json", "--save", organiser.club.name)["Ulric"][0]

    assert [play(1), play(3)] == [21, 23]


def test_a_scenario_that_two_files_bring_is_added_once(replay, organiser):
    scenario = "scenarios: [{slug: belfry, name: The Belfry}]\n"
    for name in ("Frost League", "Thaw League"):
        battle = skirmish().replace("skirmish", "belfry")
        replay(scenario + WARBANDS.replace("Frost League", name) + battle, "--save", organiser.club.name)
    assert OwnScenario.objects.count() == 1


def test_a_hero_who_went_out_needs_his_injury_dice(replay):
    with pytest.raises(Refusal, match="Otto"):
        replay(WARBANDS + skirmish("Otto: {out: 1}"))
