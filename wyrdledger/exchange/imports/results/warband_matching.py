"""Which of the campaign's warbands each side in a file of results is."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from campaign.clubs.models import Campaign, fold_name
from campaign.rules.matching import Matcher
from campaign.rules.names import normalise_name
from campaign.warbands.models import Warband
from wyrdledger.exchange.imports.labels import label_warbands
from wyrdledger.exchange.imports.parsed import ParsedSide
from wyrdledger.exchange.imports.questions import ImportQuestions
from wyrdledger.exchange.imports.results.battle_matching import ImportedBattle

SideKey = tuple[str, str]

_NEW, _GUEST = "new", "guest"


def side_key(side: ParsedSide) -> SideKey:
    """A side's warband and player, however they are spelt. The player tells apart warbands of one name."""
    return normalise_name(side.warband), fold_name(side.player)


def match_warbands(
    games: Sequence[ImportedBattle], campaign: Campaign, questions: ImportQuestions
) -> dict[SideKey, Warband | None]:
    """The warband for each side in the file. A guest is None, and a new one is not yet saved."""
    warbands = campaign.warbands.filter(is_draft=False).select_related("owner").order_by("-is_retired", "name", "pk")
    matcher = _WarbandMatcher(games, list(warbands), questions)
    matched: dict[SideKey, Warband | None] = {}
    for side in (side for game in games for side in game.read.sides):
        if (key := side_key(side)) not in matched:
            matched[key] = matcher.match(side)
    return matched


@dataclass
class _WarbandMatcher:
    """Matches one file's names to warbands: by name, as an earlier import matched them, or by asking."""

    games: Sequence[ImportedBattle]
    warbands: Sequence[Warband]
    questions: ImportQuestions

    def __post_init__(self) -> None:
        self.here = {str(each.pk): each for each in self.warbands}
        self.labels = {str(pk): label for pk, label in label_warbands(self.warbands).items()}
        self.namesakes: dict[str, list[Warband]] = defaultdict(list)
        for warband in self.warbands:
            self.namesakes[normalise_name(warband.name)].append(warband)
        self.found: dict[str, Warband | None] = {name: each[-1] for name, each in self.namesakes.items()}
        self.rivals: dict[str, set[str]] = defaultdict(set)
        self.evidence: dict[str, Counter[str]] = defaultdict(Counter)  # for what each name was matched to before
        for game in self.games:
            names = {normalise_name(side.warband) for side in game.read.sides}
            for name in names:
                self.rivals[name] |= names
            self._recall(game, names)

    def match(self, side: ParsedSide) -> Warband | None:
        name = normalise_name(side.warband)
        if len(self.namesakes[name]) > 1:
            return self._choose_namesake(side, self.namesakes[name])
        if name not in self.found:
            picked = self._ask(side, name)
            if picked == _NEW:
                # A later row may spell it another way.
                picked = f"{_NEW} {name}"
                self.here[picked], self.labels[picked] = Warband(name=side.warband), side.warband
            self.found[name] = self.here.get(picked)
        return self.found[name]

    def _recall(self, game: ImportedBattle, names: set[str]) -> None:
        """Learns from a battle's earlier import what its unknown names were matched to by hand.

        With two or more it is only evidence, since both the order of the rows and the result may have changed.
        """
        stored = next(iter(game.earlier.values()), ())
        guests = {normalise_name(side.guest) for side in stored if side.guest} & names
        for guest in guests:
            self.found.setdefault(guest, None)
        known = {each.pk for name in names for each in (*self.namesakes[name], self.found.get(name)) if each}
        others = [side for side in stored if side.warband_id not in known and normalise_name(side.guest) not in guests]
        unknown = [side for side in game.read.sides if normalise_name(side.warband) not in self.found]
        if len(others) == len(unknown) == 1:
            self.found[normalise_name(unknown[0].warband)] = self.here.get(str(others[0].warband_id))
        elif len(others) == len(unknown):
            for (place, side), (old_place, other) in product(enumerate(unknown), enumerate(others)):
                weight = 2 * (side.result == other.result) + (place == old_place)
                self.evidence[normalise_name(side.warband)][str(other.warband_id or _GUEST)] += weight

    def _ask(self, side: ParsedSide, name: str) -> str:
        fought = [self.found.get(rival) for rival in self.rivals[name]]
        choices = {key: each for key, each in self.here.items() if not any(each is rival for rival in fought)}
        options = {_NEW: "A new warband, with no roster yet", _GUEST: "A guest, outside the league"}
        options |= {key: self.labels[key] for key in choices}
        matcher = Matcher((warband.name, key) for key, warband in choices.items())
        before = [key for key, _ in self.evidence[name].most_common() if key in options]
        spelt = matcher.find(side.warband)
        guess = _GUEST if side.is_guest else spelt or _NEW
        if before and guess not in before:
            guess = before[0]
        alike = matcher.suggest(side.warband, 1) if guess == _NEW else ()
        hint = f"Is it {options[alike[0]]}?" if alike else ""
        return self.questions.pick("Warbands that are not here", side.warband, options, guess, hint=hint)

    def _choose_namesake(self, side: ParsedSide, namesakes: Sequence[Warband]) -> Warband:
        theirs = [each for each in namesakes if fold_name(each.owner.name) == fold_name(side.player)]
        if len(theirs) == 1:
            return theirs[0]
        before = {stored.warband_id for game in self.games for sides in game.earlier.values() for stored in sides}
        guess = max(theirs or namesakes, key=lambda each: (not each.is_retired, each.pk in before, each.pk))
        options = {str(each.pk): self.labels[str(each.pk)] for each in namesakes}
        label = f"{side.warband}, played by {side.player}" if side.player else side.warband
        return self.here[self.questions.pick("Warbands that share a name", label, options, str(guess.pk))]
