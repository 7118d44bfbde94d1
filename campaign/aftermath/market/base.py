"""What the market's use cases share: reading the market, and checking their input."""

from django.db.models import Subquery, Sum

from campaign.aftermath.rolling import get_living_fighter
from campaign.battles.facts import BattleStep
from campaign.battles.models import Side
from campaign.rules.accounts import CAPTURED, Account
from campaign.rules.refusals import Refusal
from campaign.rules.trade.market import Market, deeply_wounded
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.ledger import Ledger
from campaign.rules.warband.limits import to_replace_first
from campaign.rules.warband.roster import Roster
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Entry, Line, Warband
from campaign.warbands.plans import LARGEST_AMOUNT, MOST_MODELS, Plan


class MarketAct(BattleStep):
    """The facts of an act at the market."""

    def plan(self, plan: Plan) -> None:
        report = plan.battle.report if plan.battle else None
        self.trade(plan, Market(plan.roster, report, plan.steps_done, deeply_wounded(plan.before)))

    def trade(self, plan: Plan, market: Market) -> None:
        """Fills in the plan, given the market as the act finds it."""
        raise NotImplementedError


def get_market(warband: Warband, ledger: Ledger) -> Market:
    """Reads what a warband may do at the market, and has done, since its latest battle."""
    chapter = ledger.latest_chapter
    side = Side.objects.filter(chapter=chapter).first()
    report = side.report if side else None
    freed = _freed_since(chapter, report.absentees) if report else frozenset()
    done = ledger.steps_done(chapter)
    return Market(ledger.roster, report, done, deeply_wounded(ledger), freed)


def _freed_since(chapter: int, absentees: set[int]) -> frozenset[int]:
    """Finds the absentees who have come back from captivity since the chapter's report was filed.

    The first release put a return in the chapter of the capture, so it is the order of the entries that counts.
    """
    if not absentees:
        return frozenset()
    reported = Entry.objects.filter(chapter=chapter, kind=EntryKind.REPORT).order_by("id").values("id")[:1]
    fates = Line.objects.named(Account.CONDITION, CAPTURED).filter(warrior__in=absentees, entry__kind=EntryKind.CAPTIVE)
    since = fates.filter(entry__id__gt=Subquery(reported)).values("warrior").annotate(held=Sum("amount"))
    return frozenset(since.filter(held__lt=0).values_list("warrior", flat=True))


def is_gone(plan: Plan, warrior: int) -> bool:
    """Whether a change to the past has taken that warrior away. If a player is naming him now, that is refused."""
    if plan.is_told:
        get_living_fighter(plan.roster, warrior)
    fighter = plan.roster.get(warrior)
    return not (fighter and fighter.models)


def get_name(plan: Plan, warrior: int) -> str:
    """A warrior's name, even if he is not on the roster."""
    return next(each.name for each in plan.ledger.warriors if each.id == warrior)


def get_item_holder(roster: Roster, warrior: int | None) -> Fighter | None:
    """Returns the living warrior who holds or takes an item, or `None` for the stash."""
    return None if warrior is None else get_living_fighter(roster, warrior)


def get_replacement_rule(roster: Roster) -> list[str]:
    """Lists the rule, if one is in force, that a lost warrior must be replaced before anything else is bought."""
    return [f"A new {unit} must be hired first." for unit in to_replace_first(roster)[:1] if roster.has_fought]


def check_count(count: int, field: str = "quantity") -> None:
    if not 1 <= count <= MOST_MODELS:
        raise Refusal(f"The number must be from 1 to {MOST_MODELS}, not {count}.", field=field)


def check_price(price: int) -> None:
    if not 0 <= price <= LARGEST_AMOUNT:
        raise Refusal(f"A price must be from 0 to {LARGEST_AMOUNT:,} gc.", field="price")
