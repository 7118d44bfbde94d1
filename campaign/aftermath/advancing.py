"""Rolling advances, promoting a Henchman, and learning spells."""

from collections import Counter

from campaign.aftermath.rolling import get_living_fighter, name_new_warrior, pass_command, perform_roll, recruit_free
from campaign.clubs.models import Member
from campaign.rules.accounts import Account, Change, Fate, Source
from campaign.rules.aftermath.advances import AdvanceResult, AdvanceRoll, choose_skill_lists
from campaign.rules.aftermath.magic import read_tome, readable_tomes, starting_spells
from campaign.rules.book.lores import spells_owed
from campaign.rules.book.units import Kind
from campaign.rules.dice import Dice
from campaign.rules.names import TypedName
from campaign.rules.references import WarriorId
from campaign.rules.refusals import Lacking, Refusal
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.ledger import Ledger
from campaign.rules.warband.limits import worsened_breaches
from campaign.rules.warband.roster import Roster
from campaign.warbands.journal import acting
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Warband
from campaign.warbands.plans import Facts, Plan

# What a promoted Henchman takes with him. His experience is not copied: the ledger reads it from his old group.
_HIS_OWN = (
    Account.CHARACTERISTIC,
    Account.BONUS,
    Account.ITEM,
    Account.SKILL,
    Account.SPELL,
    Account.CONDITION,
    Account.ADVANCE,
)
_CHOSEN_BREACHES = ("banned skill", "capped skill", "banned spell")


class Advance(Facts):
    """The next advance that a warrior is owed."""

    use_case = "advance"
    kind = EntryKind.ADVANCE

    warrior: WarriorId
    hero_name: TypedName = ""  # for a Henchman whom it promotes. Without one he is given a name

    def plan(self, plan: Plan) -> None:
        roster, fighter = plan.roster, get_living_fighter(plan.roster, self.warrior)
        _must_be_owed_an_advance(fighter)
        advance = AdvanceRoll(roster, fighter, plan.dice).roll()
        plan.words = f"{fighter.label}: {advance.words}"
        _post_advance(plan, advance)
        _advise_on_house_rules(plan, roster)
        if advance.promotes and plan.roster[fighter.id].models:
            _promote(plan, fighter, self.hero_name)
        if advance.promotes or (roster.leader and any(c.account is Account.MODELS for c in advance.changes)):
            pass_command(plan, roster)


class StartingSpells(Facts):
    """The spells that a new caster begins with."""

    use_case = "starting spells"
    kind = EntryKind.ADVANCE

    warrior: WarriorId

    def plan(self, plan: Plan) -> None:
        caster = get_living_fighter(plan.roster, self.warrior)
        if not spells_owed(caster):
            raise Lacking(f"{caster.label} has no starting spell to roll.", Account.CONDITION, caster.id)
        _post_spells(plan, caster, starting_spells(plan.roster, caster, plan.dice))


class TomeStudy(Facts):
    """A spell that a Hero learns from the book that he carries."""

    use_case = "tome"
    kind = EntryKind.ADVANCE

    warrior: WarriorId

    def plan(self, plan: Plan) -> None:
        reader = get_living_fighter(plan.roster, self.warrior)
        if not readable_tomes(plan.roster, reader):
            raise Lacking(f"{reader.label} carries no book that he can learn from.", Account.ITEM, reader.id)
        _post_spells(plan, reader, read_tome(plan.roster, reader, plan.dice))


def take_advance(
    warband: Warband,
    warrior: int,
    dice: Dice,
    *,
    by: Member,
    chapter_id: int | None = None,
    taken: int | None = None,
    hero_name: str = "",
    anyway: bool = False,
) -> None:
    """Rolls the next advance that he is owed, with any promotion and all the rolls that follow from it.

    `taken` is how many he had taken when the form was drawn, so that two tabs cannot roll the same one.
    """
    with acting(by, warband, limits=False, anyway=anyway) as batch:
        ledger = batch.ledger(warband)
        fighter = ledger.roster[warrior]
        if taken not in (None, fighter.advances_taken):
            raise Refusal(f"That advance for {fighter.label} has already been rolled.")
        _must_be_owed_an_advance(fighter)
        if chapter_id in ledger.chapters and _promotes_late(ledger, chapter_id, fighter, dice):
            chapter_id = None
        batch.perform(warband, Advance(warrior=warrior, hero_name=hero_name), dice, chapter_id=chapter_id)
        dice.finish("Advance")


def learn_starting_spells(warband: Warband, warrior: int, dice: Dice, *, by: Member, anyway: bool = False) -> None:
    """Rolls the spells that a new caster begins with."""
    perform_roll(warband, StartingSpells(warrior=warrior), dice, by=by, anyway=anyway)


def study_tome(warband: Warband, warrior: int, dice: Dice, *, by: Member, anyway: bool = False) -> None:
    """Teaches a Hero a spell from the book that he carries."""
    perform_roll(warband, TomeStudy(warrior=warrior), dice, by=by, anyway=anyway)


def _must_be_owed_an_advance(fighter: Fighter) -> None:
    if not fighter.advances_owed:
        raise Lacking(f"{fighter.label} is owed no advance.", Account.EXPERIENCE, fighter.id)


def _promotes_late(ledger: Ledger, chapter: int, fighter: Fighter, dice: Dice) -> bool:
    """Whether an advance of an earlier battle is a promotion. He has fought on in his group, so it takes effect now."""
    if chapter == ledger.latest_chapter or not fighter.is_group:
        return False
    then = ledger.through(chapter).roster
    _must_be_owed_an_advance(then[fighter.id])
    promotes = AdvanceRoll(then, then[fighter.id], dice).roll().promotes
    dice.rewind()
    return promotes


def _post_advance(plan: Plan, advance: AdvanceResult) -> None:
    plan.post(*advance.changes)
    for unit, wanted in Counter(advance.recruits).items():
        plan.words += "\n" + recruit_free(plan, unit, wanted)


def _post_spells(plan: Plan, caster: Fighter, changes: list[Change]) -> None:
    plan.words = f"{caster.label}: {', '.join(change.key for change in changes if change.account is Account.SPELL)}"
    before = plan.roster
    plan.post(*changes)
    _advise_on_house_rules(plan, before)


def _advise_on_house_rules(plan: Plan, before: Roster) -> None:
    """Names the bans and caps that a skill or a spell breaks. Unlike a die, it was the player's choice."""
    if plan.is_told and (before.house.banned or before.house.caps):
        worse = worsened_breaches(before, plan.roster)
        plan.advise(*(each.message for each in worse if each.key.startswith(_CHOSEN_BREACHES)))


def _promote(plan: Plan, group: Fighter, name: str) -> None:
    """Makes one of the group a Hero. He then rolls again as a Hero, and the rest roll again as Henchmen."""
    dice = plan.dice
    name = name or name_new_warrior(plan.roster, group.unit.model_copy(update={"kind": Kind.HERO}))
    hero = plan.enlist(group.unit, name, kind=Kind.HERO, promoted_from=group.id)
    name, reason = plan.roster[hero].name, f"From {group.name}"  # told again, he has the name that he was given
    plan.post(Change(Account.MODELS, -1, Fate.PROMOTED, group.id, f"{name} became a Hero"))
    plan.post(*(Change(acc, n, key, hero, reason) for acc in _HIS_OWN for key, n in group.holds(acc).items()))
    if group.games_to_miss:
        absences = plan.ledger.absences(group.id)
        plan.post(
            Change(Account.ABSENCE, group.games_to_miss, max(absences, key=absences.__getitem__).key, hero, reason)
        )
    plan.post(Change(Account.EXPERIENCE, group.xp - plan.roster[hero].xp, Source.START, hero, reason))
    plan.post(*choose_skill_lists(plan.roster, plan.roster[hero], dice))

    first = AdvanceRoll(plan.roster, plan.roster[hero], dice).on_hero_table(f"{name}'s first roll as a Hero")
    _post_advance(plan, first)
    plan.words += f". {name} becomes a Hero: {first.words}"
    if (rest := plan.roster[group.id]).models:
        why = f"The rest of {rest.label} roll again"
        again = AdvanceRoll(plan.roster, rest, dice).on_henchman_table(why, may_promote=False)
        _post_advance(plan, again)
        plan.words += f". The rest: {again.words}"
