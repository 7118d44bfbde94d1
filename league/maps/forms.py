"""The form for one district. Its fields have the names that a rule pack gives them, and the use case checks them."""

import re
from collections.abc import Iterable
from typing import Any

from django import forms

from campaign.clubs.entry_forms import NamesField
from campaign.clubs.house_forms import SeenForm, optional_number
from campaign.rules.maps.districts import Benefit
from campaign.web.help_texts import ON_PUBLIC_LINK, ON_PUBLIC_LINK_AND_DISCORD
from league.maps.editing import DistrictData

_PRICE = re.compile(r"(.*?)[\s:=]*([0-9]{1,5})\s*(?:gc)?", re.IGNORECASE)
_CHANCE = re.compile(r"(any|[0-9\s–-]+?)\s*(?:on\s*([0-9])\+?)?", re.IGNORECASE)


def _text(label: str, help_text: str = "", **options: Any) -> forms.CharField:
    return forms.CharField(label=label, help_text=f"{help_text} {ON_PUBLIC_LINK}".strip(), required=False, **options)


def _tick(label: str) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False)


def _percent(label: str) -> forms.FloatField:
    return forms.FloatField(label=label, min_value=0, max_value=100, required=False)


class PricesField(NamesField):
    """Types of warrior with their prices, such as "Zombie 10, Ghoul 30"."""

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(f"{unit} {gold}" for unit, gold in value.items()) if isinstance(value, dict) else value

    def clean(self, value: Any) -> Any:
        return {found[1]: int(found[2]) for found in _match_each(_PRICE, super().clean(value), "Zombie 10")}


class ChancesField(NamesField):
    """Second chances on the Serious Injuries chart, such as "11-15 on 5+, any"."""

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, list):
            return value
        scores = (f" on {each['needs']}+" if each.get("needs") else "" for each in value)
        return ", ".join(each.get("rolls", "any") + score for each, score in zip(value, scores, strict=True))

    def clean(self, value: Any) -> Any:
        return [
            ({} if found[1].lower() == "any" else {"rolls": found[1].replace(" ", "").replace("–", "-")})
            | ({"needs": int(found[2])} if found[2] else {})
            for found in _match_each(_CHANCE, super().clean(value), "11-15 on 5+")
        ]


def _match_each(pattern: re.Pattern[str], parts: Iterable[str], example: str) -> Iterable[re.Match[str]]:
    for part in parts:
        if len(part) > 100 or not (found := pattern.fullmatch(part)):
            raise forms.ValidationError(f"“{part[:40]}” is not clear. Write each one like “{example}”.")
        yield found


class DistrictForm(SeenForm):
    """A district or, with no place on the map, the benefit of a holding."""

    rule_fields = ("fee", "toll", "shards", "hard_fought")
    benefit_fields = tuple(Benefit.model_fields)

    name = forms.CharField(label="Name", help_text=ON_PUBLIC_LINK_AND_DISCORD)
    across = _percent("Across, 0 to 100")
    down = _percent("Down, 0 to 100")
    links = forms.Field(label="Linked to", required=False, widget=forms.CheckboxSelectMultiple)
    gate = _tick("It is a gate, where warbands enter the map")

    fee = optional_number("Gate fee in gc", "For passing through with no foothold.")
    toll = _text("Toll in gc", "A number or dice, such as 2D6. Its controller gains it when a rival passes through.")
    shards = _text("More shards for a win here", "A number or dice, such as D3.")
    hard_fought = _tick("Only its controller has the benefit")

    income = _text("Gold after each battle", "A number or dice, such as 2D6.")
    explore_dice = optional_number("More exploration dice")
    explore_reroll = optional_number("Exploration dice to re-roll")
    explore_modify = optional_number("Exploration dice to move by 1")
    finds_the_most = _tick("Locations give the most that their dice can")
    instead_of_location = forms.ChoiceField(label="A table to roll in place of a location", required=False)
    wyrdstone_percent = optional_number("Wyrdstone sells for % more")
    rarity_bonus = optional_number("Bonus on rolls for rare items")
    half_price = NamesField("Half price", f"Items, kinds of item or hirelings, with commas between. {ON_PUBLIC_LINK}")
    finds = NamesField("Hirelings that a search always finds", f"With commas between. {ON_PUBLIC_LINK}")
    recruit_prices = PricesField("Cheaper recruits", f"Such as “Zombie 10, Ghoul 30”. {ON_PUBLIC_LINK}")
    full_resale = _tick("Weapons and armour sell for their full price")
    veterans_die = forms.ChoiceField(
        label="3D6 for veterans",
        choices={"": "No", "any": "For any group", "human": "For human groups", "non-human": "For other groups"},
        required=False,
    )
    chooses_spells = _tick("A new spell is chosen, not rolled for")
    second_chances = ChancesField(
        "Second chances on Serious Injuries",
        f"“11-15 on 5+” escapes those on a D6. “22-35” or “any” rolls them again. {ON_PUBLIC_LINK}",
    )
    wins_pit_fights = _tick("A Hero sold to the Pits wins his fight")
    text = _text("Anything else", "For what happens on the table.", widget=forms.Textarea({"rows": 2}))

    @staticmethod
    def initial_for(district: DistrictData) -> dict[str, Any]:
        across, down = (f"{each:g}" for each in district["at"]) if "at" in district else (None, None)
        return {**district, **district.get("benefit", {}), "across": across, "down": down}

    def offer_tables(self, names: Iterable[str]) -> None:
        field: Any = self.fields["instead_of_location"]
        field.choices = {"": "None"} | {name: name for name in names}

    def make_placeless(self) -> None:
        """Leaves only what a holding can have: its name, which is fixed, and its benefit."""
        self.fields = {key: self.fields[key] for key in ("seen", "name", *self.benefit_fields)}
        self.fields["name"].disabled = True

    def clean(self) -> None:
        for key in ("across", "down"):
            if self.cleaned_data.get(key, 0) is None:
                self.add_error(key, "Tap the map, or type a number.")

    def as_district(self) -> DistrictData:
        typed = {key: value for key, value in self.cleaned_data.items() if key != "seen"}
        benefit = {key: typed.pop(key) for key in self.benefit_fields}
        place = {"at": [round(typed.pop(key), 1) for key in ("across", "down")]} if "across" in typed else {}
        return {**typed, **place, "links": typed.get("links") or [], "benefit": benefit}
