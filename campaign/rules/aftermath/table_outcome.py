"""What any table's result can do to a roster: gold, shards, experience, items, conditions and the rest."""

from collections import Counter

from campaign.rules.accounts import Account, Fate, Source
from campaign.rules.aftermath.interpreter import Interpreter, holder_id, holder_of, pick_fighter
from campaign.rules.aftermath.learning import learn_skill, list_title, skill_options
from campaign.rules.aftermath.magic import roll_spell
from campaign.rules.aftermath.penalties import absence_changes, limit_penalty
from campaign.rules.book.lores import lores_of
from campaign.rules.book.skills import skill_named
from campaign.rules.dice import Option, about
from campaign.rules.ids import Thing, id_of
from campaign.rules.warband.effects import effects, identify_item
from campaign.rules.warband.held_effects import Effect
from campaign.rules.words import counted, plural, with_quantity


class TableOutcome(Interpreter):
    """The interpreter with a handler for each of those effects. Injuries, advances and every later step build on it."""

    def on_gold(self, amount: int | str, cause: Effect) -> None:
        gold = self.amount(amount, f"{cause.label}: {amount} gc", cause, about("effect.gold", amount))
        gold = max(gold, -max(self.total(Account.GOLD), 0))
        self.post(Account.GOLD, gold, "", None, cause)
        self.say(f"{gold} gc" if gold >= 0 else f"{-gold} gc lost", cause)

    def on_shards(self, amount: int | str, cause: Effect) -> None:
        shards = self.amount(amount, f"{cause.label}: {amount} {plural(self.house.shard)}", cause, "effect.shards")
        shards = max(shards, -max(self.total(Account.WYRDSTONE), 0))
        self.post(Account.WYRDSTONE, shards, "", None, cause)
        self.say(counted(abs(shards), self.house.shard) + (" lost" if shards < 0 else ""), cause)

    def on_item(self, item: str, cause: Effect) -> None:
        why = f"{cause.label}: how many of {item}"
        count = self.amount(cause.terms.get("quantity", 1), why, cause, about("effect.items", item))
        for name, found in Counter(identify_item(self.roster.book, item, self.dice) for _ in range(count)).items():
            self.post(Account.ITEM, found, name, None, cause)
            self.say(with_quantity(name, found), cause)

    def on_lose_stash(self, _: bool, cause: Effect) -> None:
        self.on_shards(-self.total(Account.WYRDSTONE), cause)
        for name, held in self.roster.stash.items():
            count = held + self.posted(Account.ITEM, None, name)
            if count > 0 and (item := self.roster.list.item(name)) and item.sells_for:
                self.post(Account.ITEM, -count, name, None, cause)
                self.say(f"{name} lost", cause)

    def on_xp(self, amount: int | str, cause: Effect) -> None:
        holder = holder_of(cause)
        xp = self.amount(amount, f"{cause.label}: {amount} XP", cause, "effect.xp")
        if self.house.experience_stops_at_track_end and holder.track:
            xp = max(min(xp, holder.track[-1] - holder.xp - self.posted(Account.EXPERIENCE, holder)), 0)
        if holder.gains_xp:
            self.post(Account.EXPERIENCE, xp, Source.AFTERMATH, holder, cause)
            self.say(f"+{xp} XP for {holder.label}", cause)

    def on_stat(self, changes: dict[str, int], cause: Effect) -> None:
        holder = holder_of(cause)
        for stat, asked in changes.items():
            if amount := asked if asked > 0 else -limit_penalty(holder, stat, -asked, self.changes):
                self.post(Account.CHARACTERISTIC, amount, stat, holder, cause)
                self.say(f"{holder.label}: {stat} {amount:+}".replace(" -", " −"), cause)

    def on_gains_rule(self, rule: str, cause: Effect) -> None:
        """Gives the rule to the holder, or with no holder to the warband. Neither gains it twice."""
        held = (cause.holder or self.roster).holds(Account.CONDITION).get(rule, 0)
        if held + self.posted(Account.CONDITION, cause.holder, rule) < 1:
            self.post(Account.CONDITION, 1, rule, cause.holder, cause)
        self.say(f"{cause.holder.label}: {rule}" if cause.holder else rule, cause)

    def on_miss_games(self, amount: int | str, cause: Effect) -> None:
        holder = holder_of(cause)
        games = self.amount(amount, f"{cause.label}: games missed", cause, "effect.games-missed")
        self.changes += absence_changes(holder, games, cause.source, self.changes, self.house)
        self.say(f"{holder.label} misses {counted(games, 'game')}", cause)

    def on_opens_list(self, skill_list: str, cause: Effect) -> None:
        self.post(Account.SKILL_LIST, 1, skill_list, holder_of(cause), cause)
        self.say(f"{holder_of(cause).label} may take {list_title(skill_list)} skills", cause)

    def on_shared_xp(self, amount: int | str, cause: Effect) -> None:
        if learners := [hero for hero in self.heroes if hero.gains_xp]:
            points = self.amount(amount, f"{cause.source}: experience to share", cause, "location.shared-xp")
            asked = (f"{cause.source}: who gets point {point} of {points}?" for point in range(1, points + 1))
            purpose = about("location.learner", cause.source)
            for hero, xp in Counter(
                pick_fighter(why, learners, self.dice, purpose=purpose).id for why in asked
            ).items():
                self.on_xp(xp, cause._replace(holder=self.roster[hero]))

    def on_wears(self, item: str, cause: Effect) -> None:
        self.post(Account.ITEM, 1, item, holder_of(cause), cause)
        self.say(f"{item} for {holder_of(cause).label}", cause)

    def on_counter(self, name: str, cause: Effect) -> None:
        amount = cause.terms.get("amount", 1)
        points = self.amount(amount, f"{cause.label}: {amount} {name}", cause, about("effect.counter", name))
        self.post(Account.COUNTER, points, name, None, cause)
        self.say(f"{points:+} {name}".replace("-", "−", points < 0), cause)

    def on_bonus(self, changes: dict[str, int], cause: Effect) -> None:
        for stat, amount in changes.items():
            self.post(Account.BONUS, amount, stat, holder_of(cause), cause)
            self.say(f"{holder_of(cause).label}: {stat} {amount:+}".replace(" -", " −"), cause)

    def on_skill(self, name: str, cause: Effect) -> None:
        holder = holder_of(cause)
        knows = name in (*holder.skills, *holder.unit.starting_skills) or self.posted(Account.SKILL, holder, name) > 0
        if knows and not skill_named(name, self.roster.list).repeatable:
            self.say(f"{holder.label} has {name} already", cause)
        else:
            self.changes += learn_skill(self.roster, holder, name, self.dice, cause.source)
            self.say(f"{holder.label} learns {name}", cause)

    def on_picks_skill(self, skill_list: str, cause: Effect) -> None:
        holder = holder_of(cause)
        options = skill_options(self.roster, holder, [skill_list])
        if holder in self.present and not all(option.barred for option in options):
            why = f"{cause.source}: a skill for {holder.label}"
            self.on_skill(self.dice.choose(why, options, purpose="effect.skill-picked", warrior=holder.id), cause)

    def on_new_spell(self, _: bool, cause: Effect) -> None:
        holder = holder_of(cause)
        for lore in lores_of(holder, self.roster.list)[:1]:
            self.changes.append(learnt := roll_spell(self.roster, holder, lore, self.dice, cause.source))
            self.say(f"{holder.label} learns {learnt.key}", cause)

    def on_lifts_curses(self, most: int, cause: Effect) -> None:
        """Lifts that many of the warband's and its warriors' curses. The player picks which, if there are more."""
        curses = {curse.label: curse for curse in effects(self.roster, "curse") if curse.account is Account.CONDITION}
        for left in range(min(most, len(curses)), 0, -1):
            label = next(iter(curses))
            if len(curses) > left:
                options = [Option(name, name, id=each.source, warrior=holder_id(each)) for name, each in curses.items()]
                label = self.dice.choose("Which curse is lifted?", options, purpose="effect.curse-lifted")
            self.changes.append(curses.pop(label).used_up(cause.source))
            self.say(f"{label} is lifted", cause)

    def on_lose_skills(self, amount: int | str, cause: Effect) -> None:
        holder, warband_list = holder_of(cause), self.roster.list
        why = f"{cause.label}: skills lost"
        for _ in range(self.amount(amount, why, cause, "effect.skills-lost") if holder.skills else 0):
            known = (
                name for name, held in holder.skills.items() if held + self.posted(Account.SKILL, holder, name) > 0
            )
            if options := [Option(name, name, id=id_of(Thing.SKILL, name, warband_list)) for name in known]:
                why = f"Which skill does {holder.label} lose?"
                name = self.dice.choose_unless_only(why, options, purpose="effect.skill-lost", warrior=holder.id)
                self.post(Account.SKILL, -1, name, holder, cause)
                for stat, more in skill_named(name, warband_list).effect.get("stat", {}).items():
                    self.post(Account.BONUS, -more, stat, holder, cause)
                self.say(f"{holder.label} loses {name}", cause)

    def on_mutation(self, _: bool, cause: Effect) -> None:
        holder, mutations = holder_of(cause), self.roster.book.mutation_tables()["mutations"].list
        options = [Option(each.name, each.name, id=id_of(Thing.CONDITION, each.name)) for each in mutations]
        name = self.dice.choose(f"A mutation for {holder.label}", options, purpose="effect.mutation", warrior=holder.id)
        gained, *bonuses = next(each for each in mutations if each.name == name).given_to(holder.id)
        self.changes += [gained._replace(reason=cause.source), *bonuses]
        self.say(f"{holder.label}: {name}", cause)

    def on_extra_warrior(self, unit: str, cause: Effect) -> None:
        self.say(f"{cause.terms.get('quantity', 1)} × {unit} may join free: add by hand", cause)

    def on_leaves(self, _: bool, cause: Effect) -> None:
        self._lose_a_model(Fate.LEFT, "leaves", cause)

    def on_dies(self, _: bool, cause: Effect) -> None:
        self._lose_a_model(Fate.DEAD, "dies", cause)

    def _lose_a_model(self, fate: Fate, verb: str, cause: Effect) -> None:
        holder = holder_of(cause)
        if holder.models + self.posted(Account.MODELS, holder) > 0:
            self.post(Account.MODELS, -1, fate, holder, cause)
            self.say(f"{holder.label} {verb}", cause)
