"""Choosing an objective, noting deeds towards it, and revealing it."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaign.clubs.models import Club, Member
from campaign.objectives.access import must_manage_objective
from campaign.objectives.models import ChosenObjective, NotedDeed
from campaign.rules.accounts import Account, Change
from campaign.rules.dice import Dice
from campaign.rules.names import look_up
from campaign.rules.quotas import check_quota
from campaign.rules.refusals import Refusal
from campaign.rules.setting_parts import Objective
from campaign.warbands.journal import perform
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Warband
from campaign.warbands.oversight import must_be_allowed_to
from campaign.warbands.plans import Facts, Plan
from campaign.warbands.rosters import ledger_of

MOST_DEEDS = 500  # of one warband
_REVEALED = "Objective: "  # starts a condition of the warband's


class Revelation(Facts):
    """An objective made known. From then on the roster has it, and so does all that shows or exports a roster."""

    use_case = "reveal objective"
    kind = EntryKind.OBJECTIVE

    objective: str

    def plan(self, plan: Plan) -> None:
        held = plan.roster.holds(Account.CONDITION)
        plan.post(*(Change(Account.CONDITION, -held[key], key) for key in held if key.startswith(_REVEALED)))
        plan.post(Change(Account.CONDITION, 1, _REVEALED + self.objective, reason="Revealed"))
        plan.words = f"Revealed its objective: {self.objective}"


def find_objective(warband: Warband, name: str) -> Objective:
    return look_up(name, {each.name: each for each in warband.campaign.house.objectives}, "objective")


def choose_objective(warband: Warband, name: str, *, by: Member) -> None:
    """Sets the warband's objective. Once revealed, it stays revealed.

    It can be changed until a deed is noted, or once it has left the campaign's rules, which forfeits its deeds.
    """
    with _changing(warband, by) as chosen:
        objective = find_objective(warband, name)
        if chosen and chosen.name == objective.name:
            return
        in_the_rules = {each.name for each in warband.campaign.house.objectives}
        if chosen and chosen.name in in_the_rules and chosen.deeds.filter(chapter__is_void=False).exists():
            raise Refusal("Deeds are noted towards the present objective. Take them back first.")
        chosen = chosen or ChosenObjective(warband=warband)
        chosen.name = objective.name
        chosen.save()
        chosen.deeds.all().delete()
        if chosen.is_revealed:
            perform(warband, Revelation(objective=chosen.name), by=by, limits=False)


def note_deed(warband: Warband, name: str, dice: Dice, *, by: Member, chapter_id: int | None = None) -> None:
    """Notes one of the objective's deeds, after that battle or else the latest."""
    with _changing(warband, by) as chosen:
        chosen, battles = _must_be_chosen(chosen), ledger_of(warband).timeline.battles
        deed = look_up(name, {each.name: each for each in find_objective(warband, chosen.name).deeds}, "deed")
        if not battles or chapter_id not in (None, *battles):
            raise Refusal(f"A deed belongs to one of the battles of {warband}. Log the battle first.")
        check_quota(chosen.deeds.count, MOST_DEEDS, "A warband can have {} deeds noted.")
        size = str(deed.points).removeprefix("-")
        points = dice.amount(int(size) if size.isdecimal() else size, deed.name, purpose="objective.deed")
        NotedDeed(
            objective=chosen,
            chapter_id=chapter_id or battles[-1],
            name=deed.name,
            points=-points if str(deed.points).startswith("-") else points,
            by_site=any(answer.by_site for _, answer in dice.asked),
        ).save()


def take_back_deed(warband: Warband, deed_id: int, *, by: Member) -> None:
    with _changing(warband, by) as chosen:
        if deed := _must_be_chosen(chosen).deeds.filter(pk=deed_id).first():
            if deed.by_site:
                must_be_allowed_to("take back a die that the site rolled", warband, by)
            deed.delete()


def reveal_objective(warband: Warband, *, by: Member) -> None:
    """Makes the objective known to everyone, for good."""
    with _changing(warband, by) as chosen:
        chosen = _must_be_chosen(chosen)
        if warband.is_draft:
            raise Refusal("A draft has nobody to reveal it to. Join the campaign first.")
        if not chosen.is_revealed:
            chosen.is_revealed = True
            chosen.save()
            perform(warband, Revelation(objective=chosen.name), by=by, limits=False)


@contextmanager
def _changing(warband: Warband, by: Member) -> Iterator[ChosenObjective | None]:
    """Locks the club, and yields the warband's objective if it has one."""
    must_manage_objective(by, warband)
    with Club.objects.lock(by.club_id):
        yield ChosenObjective.objects.filter(warband=warband).first()


def _must_be_chosen(chosen: ChosenObjective | None) -> ChosenObjective:
    if chosen is None:
        raise Refusal("Choose an objective first.")
    return chosen
