"""Dice that a player taps into a form. `templates/dice.html` draws them."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from campaign.rules.checksums import checksum
from campaign.rules.dice import SITE_RANDOM, Answer, Dice, Question, parse_roll

ROLL_FOR_ME = "roll"  # a button, whose value is the field to roll for
ROLL_THE_REST = "rest"  # or else this
USE_NOTED = "noted"  # a button, whose value is the scores that were noted earlier
_MOST_BUTTONS = 16

Throw = Callable[[Question], int]  # rolls a question's die for the player


def throw_afresh(question: Question) -> int:
    return parse_roll(question.die).throw(SITE_RANDOM)


class Prompt(NamedTuple):
    """One question as the form shows it."""

    field: str
    question: Question
    answer: Answer | None
    tens: str  # the two halves of a D66, which are tapped one at a time
    units: str

    @property
    def faces(self) -> Iterable[int]:
        """The results to offer as buttons; none where there are so many that typing is quicker."""
        results = parse_roll(self.question.die).results
        return results if len(results) <= _MOST_BUTTONS else ()


class FormDice(Dice):
    """Dice that read each answer from the posted form, or else from the answers saved earlier."""

    def __init__(
        self, data: Mapping[str, object], prefix: str = "d", told: Iterable[Answer] = (), *, throw: Throw = throw_afresh
    ) -> None:
        super().__init__(told)
        self.data = data
        self.prefix = prefix
        self.throw = throw
        self.prompts: list[Prompt] = []
        self.locks_site_rolls = False  # whether the form shows what the site rolled without letting it be changed
        self._noted, self._noted_die = self._posted(USE_NOTED).split(), ""
        # Dice that were noted with no signal, before the form could say what they were for. One digit is one die.
        self.spare_digits = "".join(re.findall("[0-9]", self._posted(f"noted-{prefix}")))

    def reply(self, question: Question) -> Answer | None:
        # The field is named after its question, so an answer to one that is no longer asked is ignored.
        field = f"{self.prefix}-{len(self.asked)}-{checksum((question.why, question.die))}"
        answer = self._read(field, question) or super().reply(question)
        tens, units = self._posted(f"{field}-tens"), self._posted(f"{field}-units")
        if answer and question.die == "D66":
            tens, units = str(answer.value)[:1], str(answer.value)[1:]
        self.prompts.append(Prompt(field, question, answer, tens, units))
        return answer

    def is_locked(self, prompt: Prompt) -> bool:
        earlier = self.earlier.get(prompt.question.id)
        return self.locks_site_rolls and earlier is not None and earlier.by_site

    def as_fields(self) -> dict[str, str]:
        """The data that would give these answers again, with no die rolled afresh."""
        fields: dict[str, str] = {}
        for field, _, answer, tens, units in self.prompts:
            if answer:
                fields |= {field: str(answer.value), f"{field}-site": str(answer.value) if answer.by_site else ""}
            else:
                fields |= {f"{field}-tens": tens, f"{field}-units": units}
        return {field: value for field, value in fields.items() if value}

    def _posted(self, field: str) -> str:
        return str(self.data.get(field, "")).strip()[:200]

    def _take_digits(self, die: str) -> str:
        """The next noted score. Nobody can tell whether a 2D6 was noted as two dice or as a total, so that is asked."""
        roll = parse_roll(die)
        score = self.spare_digits[: len(str(roll.sides))]
        if not (score and roll.count == 1 and int(score) in roll.results):
            return ""
        self.spare_digits = self.spare_digits.removeprefix(score)
        return score

    def _read(self, field: str, question: Question) -> Answer | None:
        tens, units = self._posted(f"{field}-tens"), self._posted(f"{field}-units")
        value = tens + units if tens and units else self._posted(field)
        # Noted scores answer a run of the same die, and no question that follows from them.
        if not value and self._noted and question.die and self._noted_die in ("", question.die):
            value, self._noted_die = self._noted.pop(0), question.die
        if not (value or tens or units) and question.die:
            value = self._take_digits(question.die)
        to_roll = self.data.get(ROLL_FOR_ME)
        if question.die and (to_roll == field or (to_roll == ROLL_THE_REST and not value)):
            return Answer(self.throw(question), by_site=True)
        if not value:
            return None
        if question.die:
            with suppress(ValueError):
                return Answer(int(value), by_site=self._posted(f"{field}-site") == value)
        return Answer(value)
