"""Dice and choices, asked for one at a time.

A rule is a plain function that takes `Dice` and asks for what it needs. When the answers run out it is
stopped by `Unanswered`; a page shows that question and runs the rule again with one answer more. So the
same rule serves the browser, the campaign file and the demo.

Every answer is also recorded under its question's id, so that the rule can be run again on a corrected past.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Any, NamedTuple, TypeVar

from campaign.rules.caching import cached_by_size
from campaign.rules.refusals import Refusal

T = TypeVar("T")

D66_RESULTS = tuple(tens * 10 + units for tens in range(1, 7) for units in range(1, 7))
SITE_RANDOM = SystemRandom()  # for whatever the site rolls or draws afresh

_AMOUNT = re.compile(
    r"(?:(?P<before>\d{1,4})\+)?(?P<count>[1-9]\d?)?D(?P<sides>66|[236])"
    r"(?:[xX](?P<times>\d{1,3}))?(?P<after>[+-]\d{1,4})?"
)


class Answer(NamedTuple):
    """A die result or a choice, and whether the site rolled it."""

    value: int | str
    by_site: bool = False


class Option(NamedTuple):
    """One of the things that a player may choose."""

    value: str  # what a form or a file says, to pick it
    label: str
    note: str = ""
    barred: str = ""  # why it cannot be picked, if it cannot
    group: str = ""
    # What is recorded of it, where the value is a name that may change: a permanent id, a warrior or a warband.
    id: str = ""
    warrior: int | None = None
    warband: int | None = None
    is_limit: bool = False  # the bar is only a limit, such as too little gold, so it does not undo a choice once made

    @property
    def recorded(self) -> Any:
        """This option as it is stored, in JSON."""
        if self.warrior:
            return {"warrior": self.warrior, **({"id": self.id} if self.id else {})}
        return {"warband": self.warband} if self.warband else self.id or self.value


class QuestionId(NamedTuple):
    """What names a question within one act. It is stored, so a purpose is never renamed."""

    purpose: str
    warrior: int | None = None
    die: str = ""
    occurrence: int = 1


def about(purpose: str, *subjects: object) -> str:
    """A purpose narrowed to what the question is about, such as the item whose table is rolled on."""
    return ":".join(map(str, (purpose, *subjects)))


class RecordedAnswer(NamedTuple):
    """An answer as it is stored: a die result, an option's `recorded`, or any JSON that `Dice.fact` was given."""

    value: Any
    by_site: bool = False


Record = Mapping[QuestionId, RecordedAnswer]


@dataclass(frozen=True)
class Question:
    """What a rule asks for: a roll of `die`, or a choice among `options`."""

    why: str
    die: str = ""
    options: tuple[Option, ...] = ()
    id: QuestionId = QuestionId("")  # noqa: RUF009 - it is immutable


class Unanswered(Refusal):
    """Stops a rule that has asked a question for which there is no answer yet."""

    def __init__(self, question: Question) -> None:
        wanted = f"a {question.die}" if question.die else "a choice"
        super().__init__(f"{question.why}: {wanted} is still needed.")
        self.question = question


@dataclass(frozen=True)
class Roll:
    """Dice as printed, such as `2D6`, `D6x10` or `25+D6`."""

    count: int
    sides: int
    times: int = 1
    plus: int = 0

    @property
    def die(self) -> str:
        return f"{self.count if self.count > 1 else ''}D{self.sides}"

    @property
    def results(self) -> Sequence[int]:
        return D66_RESULTS if self.sides == 66 else range(self.count, self.count * self.sides + 1)

    def total(self, result: int) -> int:
        return result * self.times + self.plus

    @property
    def least(self) -> int:
        return self.total(self.results[0])

    @property
    def most(self) -> int:
        return self.total(self.results[-1])

    def throw(self, random: Random) -> int:
        if self.sides == 66:
            return random.choice(D66_RESULTS)
        return sum(random.randint(1, self.sides) for _ in range(self.count))


def tidy_dice(text: str) -> str:
    """Dice as somebody typed them, in the form that `parse_roll` reads: `2d6 × 5` is `2D6x5`."""
    return re.sub("[X×*]", "x", "".join(text.split()).upper()).replace("−", "-")


@cached_by_size(kilobytes=100)
def parse_roll(text: str) -> Roll:
    match = _AMOUNT.fullmatch(text)
    if not match:
        raise Refusal(f'"{text}" is not a dice roll. Write it like D6, 2D6, D3+1 or D6x10.')
    plus = int(match["before"] or 0) + int(match["after"] or 0)
    return Roll(int(match["count"] or 1), int(match["sides"]), int(match["times"] or 1), plus)


class Dice:
    """Gives a rule its die results and choices, from answers supplied in the order in which it asks.

    With `assume`, a question that has a default takes it once the answers have run out. With `reuse`, it first takes
    the answer that the act had before. A rule names each question's `purpose`, and the `warrior` whom it concerns.
    """

    def __init__(self, given: Iterable[Answer | int | str] = (), *, assume: bool = False, reuse: bool = False) -> None:
        self.given = [answer if isinstance(answer, Answer) else Answer(answer) for answer in given]
        self.assume, self.reuse = assume, reuse
        self.asked: list[tuple[Question, Answer]] = []
        self.waiting: Question | None = None
        self.warrior: int | None = None  # of the questions that name none
        self.earlier: Record = {}  # what the act had recorded, if it is being told or planned again
        self.record: dict[QuestionId, RecordedAnswer] = {}
        self._occurrences: Counter[tuple[str, int | None, str]] = Counter()

    @property
    def answers(self) -> tuple[Answer, ...]:
        return tuple(answer for _, answer in self.asked)

    @property
    def is_die_next(self) -> bool:
        """Whether the next of the given answers is a die, so that a choice before it was left unsaid."""
        waiting = self.given[len(self.asked) :]
        return bool(waiting) and isinstance(waiting[0].value, int)

    def roll(self, die: str, why: str, *, purpose: str, warrior: int | None = None, default: int | None = None) -> int:
        """The result of `D3`, `D6`, `2D6`, `D66` and the like."""
        question = Question(why, die, id=self._next_id(purpose, warrior, die))
        if question.id in self.record:
            return int(self.record[question.id].value)
        answer = self._answer(question, default)
        results = parse_roll(die).results
        if not isinstance(answer.value, int) or answer.value not in results:
            self.waiting = question
            gives = "two dice from 1 to 6, such as 43" if die == "D66" else f"{results[0]} to {results[-1]}"
            raise Refusal(f"{why}: {answer.value} is impossible on a {die}, which gives {gives}.")
        self.asked.append((question, answer))
        self.record[question.id] = RecordedAnswer(*answer)
        return answer.value

    def amount(
        self, amount: int | str, why: str, *, purpose: str, warrior: int | None = None, default: int | None = None
    ) -> int:
        """A fixed number as it is, or the total of dice such as `D6x10`."""
        if isinstance(amount, int):
            return amount
        roll = parse_roll(amount)
        assumed = None if default is None else (default - roll.plus) // roll.times
        return roll.total(self.roll(roll.die, why, purpose=purpose, warrior=warrior, default=assumed))

    def choose(
        self,
        why: str,
        options: Iterable[Option],
        *,
        purpose: str,
        warrior: int | None = None,
        default: str | None = None,
        implied: str | None = None,
    ) -> str:
        """The value of the option picked. An `implied` one is recorded without asking, as where there is no other."""
        question = Question(why, options=tuple(options), id=self._next_id(purpose, warrior, ""))
        if known := self.record.get(question.id):
            implied = next((o.value for o in question.options if o.recorded == known.value and not o.barred), implied)
        answer = self._answer(question, default) if implied is None else Answer(implied)
        said = str(answer.value).casefold()
        picked = next((o for o in question.options if o.value.casefold() == said), None)
        picked = picked or next((o for o in question.options if o.label.casefold() == said), None)
        if picked is None or (picked.barred and not self._may_keep(question, picked)):
            self.waiting = question
            open_to_him = ", ".join(option.value for option in question.options if not option.barred)
            reason = picked.barred if picked else f"the choices are {open_to_him}"
            raise Refusal(f'{why}: "{answer.value}" cannot be picked; {reason}.')
        if implied is None:
            self.asked.append((question, answer._replace(value=picked.value)))
        # Where there is no choice, one made earlier is kept for the day when there is one again.
        kept = self.earlier.get(question.id) if implied is not None and len(question.options) == 1 else None
        self.record[question.id] = kept or RecordedAnswer(picked.recorded, answer.by_site)
        return picked.value

    def choose_unless_only(
        self, why: str, options: Sequence[Option], *, purpose: str, warrior: int | None = None
    ) -> str:
        """Like `choose`, but a lone option is recorded without asking."""
        only = options[0].value if len(options) == 1 else None
        return self.choose(why, options, purpose=purpose, warrior=warrior, implied=only)

    def offer(self, why: str, options: Iterable[Option], *, purpose: str, warrior: int | None, default: str) -> str:
        """Like `choose`, but a list of bare dice, as a campaign file has, passes it over and takes the default."""
        implied = default if self.is_die_next else None
        return self.choose(why, options, purpose=purpose, warrior=warrior, default=default, implied=implied)

    def says_yes(self, why: str, *, purpose: str, warrior: int | None = None) -> bool:
        options = (Option("yes", "Yes"), Option("no", "No"))
        return self.choose(why, options, purpose=purpose, warrior=warrior, default="no") == "yes"

    def fact(self, purpose: str, value: T, *, warrior: int | None = None, afresh: bool = False) -> T:
        """Records a value that is never worked out again, such as a price paid. Returns the one first recorded.

        `afresh` replaces that one.
        """
        key = QuestionId(purpose, warrior or self.warrior)
        recorded = None if afresh else self.record.get(key) or self.earlier.get(key)
        self.record[key] = recorded or RecordedAnswer(value)
        return self.record[key].value

    def picked_before(self, options: Iterable[Option], *, purpose: str, warrior: int | None = None) -> str | None:
        """The value of the option that the act had for the next question of that purpose, if it is still offered."""
        warrior = warrior or self.warrior
        key = QuestionId(purpose, warrior, "", self._occurrences[purpose, warrior, ""] + 1)
        answer = self._earlier_answer(Question("", options=tuple(options), id=key))
        return str(answer.value) if answer else None

    def rewind(self) -> None:
        """Lets a rule be run again from its start. A question that has been answered is not asked twice."""
        self._occurrences.clear()

    def finish(self, what: str) -> None:
        """Refuses answers that nothing asked for, which are always a slip."""
        if spare := self.given[len(self.asked) :]:
            raise Refusal(f"{what}: nothing calls for {', '.join(str(answer.value) for answer in spare)}.")

    def reply(self, question: Question) -> Answer | None:
        """The next answer, or None once they have run out. Subclasses get theirs from elsewhere."""
        if len(self.asked) < len(self.given):
            return self.given[len(self.asked)]
        return self._earlier_answer(question) if self.reuse else None

    def _next_id(self, purpose: str, warrior: int | None, die: str) -> QuestionId:
        key = (purpose, warrior or self.warrior, die)
        self._occurrences[key] += 1
        return QuestionId(*key, self._occurrences[key])

    def _earlier_answer(self, question: Question) -> Answer | None:
        if (earlier := self.earlier.get(question.id)) is None:
            return None
        if question.die:
            return Answer(*earlier)
        return next((Answer(o.value, earlier.by_site) for o in question.options if o.recorded == earlier.value), None)

    def _may_keep(self, question: Question, picked: Option) -> bool:
        earlier = self.earlier.get(question.id)
        return picked.is_limit and earlier is not None and earlier.value == picked.recorded

    def _answer(self, question: Question, default: int | str | None) -> Answer:
        if answer := self.reply(question):
            return answer
        if self.assume and default is not None:
            return Answer(default)
        self.waiting = question
        raise Unanswered(question)


class RandomDice(Dice):
    """Rolls and chooses by itself once the given answers have run out."""

    def __init__(self, random: Random, given: Iterable[Answer | int | str] = ()) -> None:
        super().__init__(given)
        self.random = random

    def reply(self, question: Question) -> Answer:
        if given := super().reply(question):
            return given
        if question.die:
            return Answer(parse_roll(question.die).throw(self.random), by_site=True)
        return Answer(self.random.choice([o.value for o in question.options if not o.barred]))
