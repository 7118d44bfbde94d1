"""The ways in which a captivity ends: ransom, release, exchange, and being kept for good."""

from campaign.aftermath.captives.captivity import get_captivity, settling
from campaign.aftermath.captives.halves import CaptorsHalf, OwnersHalf
from campaign.aftermath.captives.offers import check_ransom, must_be_the_price_asked, offer_exchange
from campaign.aftermath.rolling import pass_command, post_outcome
from campaign.clubs.models import Member
from campaign.rules.accounts import CAPTURED, Account, Change, Fate
from campaign.rules.aftermath.captives import captive_gear, captive_options, describe_fate, dispose_of_captive
from campaign.rules.aftermath.captivity import SETTLED
from campaign.rules.aftermath.outcomes import StepOutcome
from campaign.rules.dice import Dice
from campaign.rules.references import ItemName
from campaign.rules.refusals import Refusal
from campaign.rules.warband.fighter import Fighter
from campaign.warbands.models import Warband
from campaign.warbands.plans import Plan
from campaign.warbands.steps import step


class RansomPaid(OwnersHalf):
    """His warband buys him back."""

    use_case = "captive.pay-ransom"

    price: int

    def plan(self, plan: Plan) -> None:
        captive, captor = self.find_captive(plan)
        _end_captivity(plan, captive, f"{captive.name} ransomed from {captor} for {self.price} gc")
        plan.pay(self.price, plan.words)


class RansomReceived(CaptorsHalf):
    """The captor is paid for him."""

    use_case = "captive.receive-ransom"

    price: int

    def plan(self, plan: Plan) -> None:
        plan.words = f"{self.captive} ransomed to {self.owner} for {self.price} gc"
        plan.pay(-self.price, plan.words)
        _let_go(plan)


class CaptiveReturned(OwnersHalf):
    """He comes back for nothing."""

    use_case = "captive.return"

    def plan(self, plan: Plan) -> None:
        captive, captor = self.find_captive(plan)
        _end_captivity(plan, captive, f"{captive.name} released by {captor}")


class PrisonerReleased(CaptorsHalf):
    """The captor lets him go for nothing."""

    use_case = "captive.release"

    def plan(self, plan: Plan) -> None:
        plan.words = f"Released {self.captive} of {self.owner}"
        _let_go(plan)


class CaptiveExchanged(OwnersHalf):
    """He comes back in exchange for `other`, whose own warband has the same act the other way round."""

    use_case = "captive.exchange"

    other: str

    def plan(self, plan: Plan) -> None:
        captive, _ = self.find_captive(plan)
        _end_captivity(plan, captive, f"{captive.name} exchanged for {self.other}")
        _let_go(plan)


class CaptiveLost(OwnersHalf):
    """He never comes back, and nor does his gear."""

    use_case = "captive.lose"

    use: str  # what the captor did with him. Blank for a guest

    def plan(self, plan: Plan) -> None:
        (captive, captor), said = self.find_captive(plan), describe_fate(self.use) if self.use else "lost"
        _end_captivity(plan, captive, f"{captive.name} {said}, in the hands of {captor}")
        gear = captive_gear(captive).items()
        plan.post(*(Change(Account.ITEM, -count, item, captive.id, plan.words) for item, count in gear))
        plan.post(Change(Account.MODELS, -1, Fate.LOST, captive.id, said.capitalize()))
        pass_command(plan, plan.before.roster)


class PrisonerKept(CaptorsHalf):
    """The captor sells, kills or keeps him, and takes his gear."""

    use_case = "captive.keep"

    use: str
    gear: tuple[tuple[ItemName, int], ...]

    def plan(self, plan: Plan) -> None:
        gain = StepOutcome(plan.roster, plan.dice, plan.house)
        with gain.under(f"{self.captive} of {self.owner}"):
            gain.words.append(describe_fate(self.use))
            dispose_of_captive(self.captive, dict(self.gear), self.use, gain)
        post_outcome(plan, gain)


def pay_ransom(owner: Warband, warrior: int, price: int, *, by: Member, anyway: bool = False) -> None:
    """Pays the captor and frees the captive.

    `price` is what the owner agreed to. It has to be the price asked, unless he speaks for the captor too.
    """
    check_ransom(price, least=0)
    with settling(owner, warrior, by, anyway=anyway, limits=True) as (batch, held):
        owner.must_be_run_by(by, "spend the gold of")
        if not held.is_decided_by(by):
            must_be_the_price_asked(held, price)
        batch.perform(owner, RansomPaid.about(held, price=price))
        if held.captor:
            batch.perform(held.captor, RansomReceived.about(held, price=price))


def release_captive(owner: Warband, warrior: int, *, by: Member, anyway: bool = False) -> None:
    """Lets a captive go back to his warband for nothing."""
    with settling(owner, warrior, by, anyway=anyway) as (batch, held):
        held.must_be_decided_by(by)
        batch.perform(owner, CaptiveReturned.about(held))
        if held.captor:
            batch.perform(held.captor, PrisonerReleased.about(held))


def exchange_captives(owner: Warband, warrior: int, other: int, *, by: Member, anyway: bool = False) -> bool:
    """Swaps him for `other`, whom his own warband holds. False if it is only an offer so far.

    It is his captor who calls this. It goes through if the other side has offered the same, or is run by him too.
    """
    with settling(owner, warrior, by, anyway=anyway) as (batch, held):
        held.must_be_decided_by(by)
        back = get_captivity(held.captor, batch.ledger(held.captor), other) if held.captor else None
        if back is None or back.captor != owner:
            raise Refusal(f"{owner} holds no such captive.")
        if not (back.is_decided_by(by) or back.is_offered_for(held)):
            offer_exchange(batch, held, back)
            return False
        for one, another in ((held, back), (back, held)):
            batch.perform(one.owner, CaptiveExchanged.about(one, other=another.captive.name))
    return True


def keep_captive(owner: Warband, warrior: int, use: str, dice: Dice, *, by: Member) -> None:
    """Takes a captive and his gear off his roster for good, and gives the captor what comes of it.

    `use` is "sell", or one that the captor's list allows. It is ignored where the captor is a guest.
    """
    with settling(owner, warrior, by) as (batch, held):
        held.must_be_decided_by(by)
        if held.captor and use not in captive_options(held.captor.list):
            raise Refusal(f"{held.captor} cannot do that with a captive.")
        batch.perform(owner, CaptiveLost.about(held, use=use if held.captor else ""))
        if held.captor:
            gear = tuple(captive_gear(held.captive).items())
            batch.perform(held.captor, PrisonerKept.about(held, use=use, gear=gear), dice)


def _end_captivity(plan: Plan, captive: Fighter, words: str) -> None:
    plan.words = words
    plan.post(Change(Account.CONDITION, -1, CAPTURED, captive.id, words), step(SETTLED, warrior=captive.id))


def _let_go(plan: Plan) -> None:
    if "free" in plan.roster.list.campaign.captives_never:
        plan.advise(f"{plan.roster.list.name} never let a captive go.")
