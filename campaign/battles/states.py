"""A game's states, and who may cause each change. Every use case, page and API call asks this one table."""

from collections.abc import Sequence
from enum import Enum, StrEnum

from campaign.battles.models import Battle, Side
from campaign.clubs.models import Member
from campaign.rules.checksums import checksum
from campaign.rules.refusals import Forbidden, Refusal


class Stage(StrEnum):
    """How far a game has come. It is worked out from the battle and its sides."""

    ARRANGED = "arranged"  # or in play at the table, which changes nobody's rights
    TOLD = "told"
    CONFIRMED = "confirmed"
    DISPUTED = "disputed"
    RULED = "ruled"
    VOID_TOLD = "void told"
    VOID_CONFIRMED = "void confirmed"
    VOID_RULED = "void ruled"


class Step(StrEnum):
    """Something that is done to a game."""

    TELL = "tell"  # its result, for the first time
    REPORT = "report"  # file or correct a side's own tallies
    CONFIRM = "confirm"
    DISPUTE = "dispute"
    SETTLE = "settle"
    CORRECT = "correct"  # what the sides share: result, date, sides, Friendly, scenario, roles
    VOID = "void"
    RESTORE = "restore"


class Who(Enum):
    """Whose word a step takes. An organiser's is always enough."""

    A_PLAYER = "any player in the game"
    ALL_PLAYERS = "one player proposes it, and the others agree"
    ORGANISER = "an organiser"


ONE, ALL, ORGANISER = Who
_STANDING = {Step.REPORT: ONE, Step.CONFIRM: ONE, Step.SETTLE: ORGANISER}

# A step that is missing from a row cannot be taken at that stage by anyone.
RIGHTS: dict[Stage, dict[Step, Who]] = {
    Stage.ARRANGED: {Step.TELL: ONE},
    Stage.TOLD: _STANDING | {Step.DISPUTE: ONE, Step.CORRECT: ONE, Step.VOID: ONE},
    Stage.CONFIRMED: _STANDING | {Step.DISPUTE: ORGANISER, Step.CORRECT: ALL, Step.VOID: ALL},
    Stage.DISPUTED: _STANDING | {Step.DISPUTE: ONE, Step.CORRECT: ORGANISER, Step.VOID: ORGANISER},
    Stage.RULED: _STANDING | {Step.CORRECT: ORGANISER, Step.VOID: ORGANISER},
    Stage.VOID_TOLD: {Step.CONFIRM: ONE, Step.RESTORE: ONE},
    Stage.VOID_CONFIRMED: {Step.CONFIRM: ONE, Step.RESTORE: ALL},
    Stage.VOID_RULED: {Step.RESTORE: ORGANISER},
}

_IS_VOID = "This battle is void. Undo the void first."
_WHY_NOBODY = {
    Stage.ARRANGED: "This battle has no result yet.",
    Stage.RULED: "An organiser has settled this result.",
    **dict.fromkeys((Stage.VOID_TOLD, Stage.VOID_CONFIRMED, Stage.VOID_RULED), _IS_VOID),
}
_WHY_ONLY_ORGANISERS = {
    Stage.CONFIRMED: "Every side has confirmed this result. To change it, propose a correction or ask an organiser.",
    Stage.DISPUTED: "This result is disputed, so only an organiser can change it.",
    Stage.RULED: "An organiser has settled this result, so only an organiser can change it.",
    Stage.VOID_RULED: "An organiser voided this battle, so only an organiser can bring it back.",
}


class OrganisersOnly(Forbidden):
    """Refuses a player a step that, at the game's present stage, is an organiser's."""


def get_stage(battle: Battle, sides: Sequence[Side]) -> Stage:
    is_confirmed = all(side.is_confirmed for side in sides)
    match battle.state:
        case Battle.State.PLANNED:
            return Stage.ARRANGED
        case Battle.State.DISPUTED:
            return Stage.DISPUTED
        case Battle.State.VOID if battle.is_void_by_ruling or battle.is_settled:
            return Stage.VOID_RULED
        case Battle.State.VOID:
            return Stage.VOID_CONFIRMED if is_confirmed else Stage.VOID_TOLD
    return Stage.RULED if battle.is_settled else Stage.CONFIRMED if is_confirmed else Stage.TOLD


def check_possible(stage: Stage, step: Step) -> Who:
    """Whose word the step takes. It refuses one that nobody can take at that stage."""
    if who := RIGHTS[stage].get(step):
        return who
    if step is Step.RESTORE:
        raise Refusal("This battle is not void.")
    raise Refusal(_WHY_NOBODY.get(stage, "This battle has a result already."))


def get_result_version(battle: Battle, sides: Sequence[Side]) -> str:
    """A checksum of the result as it stands. Filing a report or confirming leaves it as it is."""
    results = [(side.guest, str(side.result)) for side in sorted(sides, key=lambda side: side.pk)]
    is_void = battle.state == Battle.State.VOID
    return checksum((battle.scenario_slug, str(battle.date), battle.is_friendly, is_void, results))


def get_shown_version(battle: Battle, sides: Sequence[Side]) -> str:
    """A checksum of all that a player confirms. It is never stored, since a club file renumbers its ids."""
    return checksum((get_result_version(battle, sides), battle.district, sorted(side.pk for side in sides)))


class Rights:
    """What one member may do to a game, as it stood when this was made."""

    def __init__(self, battle: Battle, sides: Sequence[Side], member: Member) -> None:
        self.stage, self.member = get_stage(battle, sides), member
        self.takes_part = any(side.warband and side.warband.is_run_by(member) for side in sides)
        self.rivals = [side for side in sides if side.warband and side.warband.owner_id != member.pk]
        self._filed = [side for side in self.rivals if side.report_data is not None]
        self._agreed = [side for side in self.rivals if side.is_confirmed]

    def may(self, step: Step) -> bool:
        """Whether the member can take the step, or at least propose it."""
        who = RIGHTS[self.stage].get(step)
        return self.takes_part and who is not None and (who is not ORGANISER or self.member.is_organiser)

    def check(self, step: Step) -> None:
        """Refuses a step that the member can neither take nor propose."""
        if not self.takes_part:
            raise Forbidden("Only those who played this battle, or an organiser, can do that.")
        check_possible(self.stage, step)
        if not self.may(step):
            raise OrganisersOnly(_WHY_ONLY_ORGANISERS.get(self.stage, "Only an organiser can do that."))

    def needs_agreement(self, step: Step, leaving: Sequence[Side] = ()) -> bool:
        """Whether the member's step is only a proposal. `leaving` are the sides that it takes out of the battle.

        Even before a result is confirmed, nobody takes back another player's report alone, nor takes out a side
        that has agreed, which would have no say left in the battle.
        """
        if self.member.is_organiser or not self.rivals:
            return False
        if step == Step.VOID and self._filed:
            return True
        return RIGHTS[self.stage].get(step) is ALL or any(side in leaving for side in (*self._filed, *self._agreed))
