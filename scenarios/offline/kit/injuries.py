"""Each warrior's injury questions and what their answers come to, found by pricing a report with every answer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from campaign.rules.dice import Answer, Question, parse_roll
from campaign.rules.reports import Report, Tally
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.ledger import Ledger
from campaign.web.dice import FormDice, Prompt
from scenarios.rules.awards import AwardContext
from scenarios.rules.claims import MOST_COUNTED
from scenarios.rules.pricing import PricedWarrior, price_report, price_warrior

_DEPTH = 2  # the roll, and its first follow-up
_MOST_ANSWERS = 16  # to a follow-up that is looked into. Two D66 would be 1,296 reports for one Hero

Draw = Callable[[Question], int]  # gives the place of a question's template in the kit


class InjuryTables:
    """Prices one warband's injuries. `context` pays no awards, so that any experience comes of the injury."""

    def __init__(self, context: AwardContext, ledger: Ledger, draw: Draw) -> None:
        self.context, self.ledger, self.draw = context, ledger, draw
        self.leader = price_report(context, ledger, Report()).report.leader

    def describe(self, fighter: Fighter) -> dict[str, Any]:
        """One model's tree of questions. A group rolls on it for each casualty, under the fields in `several`."""
        several = {out: self._list_prompts(fighter, out) for out in range(2, fighter.models + 1)}
        return {"tree": self._branch(fighter, ()), "several": several}

    def get_most_gained(self, fighter: Fighter) -> int | None:
        """The experience at which the rules stop his gains in one battle, if they do."""
        gained = self._price(fighter, Tally(other_award=MOST_COUNTED, other_reason="Any")).xp
        return gained if gained < MOST_COUNTED else None

    def list_leaders(self) -> list[int]:
        """Who leads, and then who would if all before him were absent."""
        leaders: list[int] = []
        while True:
            report = Report(warriors=dict.fromkeys(leaders, Tally(absent=True)))
            fit = {fighter.id: Tally() for fighter in self.ledger.roster}
            leader = price_report(self.context, self.ledger, report.with_tallies(fit | report.warriors)).report.leader
            if leader is None:
                return leaders
            leaders.append(leader)

    def _price(self, fighter: Fighter, tally: Tally) -> PricedWarrior:
        report = Report(leader=self.leader, warriors={fighter.id: tally})
        return price_warrior(self.context, self.ledger.roster, report, fighter, tally, partial(FormDice, {}))

    def _ask(self, fighter: Fighter, out: int, answers: Sequence[int | str]) -> tuple[PricedWarrior, Prompt | None]:
        row = self._price(fighter, Tally(out=out, injuries=tuple(map(Answer, answers))))
        assert isinstance(row.injury_dice, FormDice)
        return row, row.injury_dice.prompts[-1] if row.injury_dice.waiting else None

    def _branch(self, fighter: Fighter, answers: tuple[int | str, ...]) -> dict[str, Any]:
        row, waiting = self._ask(fighter, 1, answers)
        branch: dict[str, Any] = {"words": ". ".join(row.injuries.words), "xp": row.xp, "lost": row.injuries.lost}
        if waiting and len(answers) == _DEPTH:
            branch["more"] = True
        elif waiting:
            branch["ask"], possible = self._describe_prompt(waiting), _list_answers(waiting.question)
            if not answers or len(possible) <= _MOST_ANSWERS:
                branch["answers"] = {each: self._branch(fighter, (*answers, each)) for each in possible}
        return {name: value for name, value in branch.items() if value}

    def _list_prompts(self, fighter: Fighter, out: int) -> list[dict[str, Any]]:
        answers: list[int | str] = []
        prompts = []
        while len(answers) < out and (waiting := self._ask(fighter, out, answers)[1]):
            prompts.append(self._describe_prompt(waiting))
            answers.append(_list_answers(waiting.question)[-1])
        return prompts

    def _describe_prompt(self, prompt: Prompt) -> dict[str, Any]:
        return {"field": prompt.field, "why": prompt.question.why, "template": self.draw(prompt.question)}


def _list_answers(question: Question) -> Sequence[int | str]:
    if question.die:
        return parse_roll(question.die).results
    return [option.value for option in question.options if not option.barred]
