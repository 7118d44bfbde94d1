"""The forms that change a campaign's house rules. They only declare fields: the use cases check what is typed."""

from collections.abc import Iterable
from typing import Any

from django import forms

from campaign.rules.decoding import decode_text
from campaign.rules.house_rules import AWARDS, GRADES, MOST_BANDS, PRICE_KINDS, RULINGS, TITLES
from campaign.rules.packs.pack_files import LARGEST_PACK
from campaign.rules.warband.experience import UNDERDOG_BANDS
from campaign.web.help_texts import ON_PUBLIC_LINK_AND_DISCORD
from campaign.web.refusals import UseCaseForm

_BANDS = range(MOST_BANDS)


def suggesting(names: str) -> forms.TextInput:
    """A text box that suggests the options of the page's datalist with that id."""
    return forms.TextInput({"list": names, "autocomplete": "off"})


def optional_number(label: str, help_text: str = "", **limits: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, help_text=help_text, required=False, **limits)


class SeenForm(UseCaseForm):
    """A form that says which rules it was opened on, so that it cannot undo what another organiser has saved since."""

    seen = forms.CharField(widget=forms.HiddenInput)


class HouseRulesForm(SeenForm):
    """A campaign's starting gold, grades and rulings."""

    starting_gold = optional_number(TITLES["starting_gold"], "Leave it empty for each list’s own, mostly 500 gc.")
    grades = forms.MultipleChoiceField(choices=list(GRADES.items()), error_messages={"required": "Allow at least one."})

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields.update({name: forms.BooleanField(label=title, required=False) for name, title in RULINGS.items()})


class PriceForm(UseCaseForm):
    """A campaign's own price for one item, hireling or type of warrior."""

    item = forms.CharField(label="Item, hireling or warrior", widget=suggesting("names"))
    gold = optional_number("Price in gc", "Leave it empty for the book’s price.")


class KindPriceForm(UseCaseForm):
    """A campaign's prices for a whole kind, as a share of the usual ones."""

    kind = forms.ChoiceField(label="Kind", choices=list(PRICE_KINDS.items()))
    percent = optional_number("Percent of the usual price", "67 is a third off.", min_value=0, max_value=1000)


class BanForm(UseCaseForm):
    """One thing to ban."""

    name = forms.CharField(label="Item, skill, spell, hireling or list", widget=suggesting("names"))


class OnlyListsForm(SeenForm):
    """The only lists that a campaign allows."""

    only_lists = forms.MultipleChoiceField(required=False)

    def offer(self, lists: Iterable[tuple[str, str]]) -> None:
        self.fields["only_lists"] = forms.MultipleChoiceField(choices=list(lists), required=False)


class CapForm(UseCaseForm):
    """How many of one item or skill a warband may have."""

    name = forms.CharField(label="Item or skill", widget=suggesting("names"))
    most = optional_number("Most in a warband", "Leave it empty for no cap.", min_value=0, max_value=99)


class CeilingsForm(SeenForm):
    """The caps on a warband as a whole."""

    max_missile_percent = optional_number(
        "Most models with missile weapons, in percent",
        "50 is half. Hirelings do not count.",
        min_value=0,
        max_value=100,
    )
    max_rating = optional_number(
        "Highest rating", "A warband that grows past it in battle is flagged.", min_value=1, max_value=10_000
    )


class ExperienceForm(SeenForm):
    """The three standard awards, and the underdog bands."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        for key, title in AWARDS.items():
            self.fields[key] = forms.IntegerField(label=title, min_value=0, max_value=20)
        for band in _BANDS:
            self.fields[f"gap{band}"] = optional_number(f"Band {band + 1}: gap", min_value=1, max_value=10_000)
            self.fields[f"bonus{band}"] = optional_number(f"Band {band + 1}: bonus", min_value=0, max_value=20)

    @staticmethod
    def values_of(awards: dict[str, int], underdog: dict[int, int]) -> dict[str, int]:
        values = dict.fromkeys(AWARDS, 1) | awards
        for band, (gap, bonus) in enumerate(sorted((underdog or UNDERDOG_BANDS).items())):
            values |= {f"gap{band}": gap, f"bonus{band}": bonus}
        return values

    @property
    def bands(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"gap{band}"], self[f"bonus{band}"]) for band in _BANDS]

    def clean(self) -> dict[str, Any]:
        typed, underdog = self.cleaned_data, dict[int, int]()
        for band in _BANDS:
            gap, bonus = typed.get(f"gap{band}"), typed.get(f"bonus{band}")
            if gap in underdog:
                self.add_error(f"gap{band}", "Another band starts at this gap.")
            elif gap is not None and bonus is not None:
                underdog[gap] = bonus
            elif (gap, bonus) != (None, None) and not self.errors.keys() & {f"gap{band}", f"bonus{band}"}:
                self.add_error(f"gap{band}" if gap is None else f"bonus{band}", "Give both figures, or neither.")
        if not underdog and not self.errors:
            self.add_error("gap0", "Give one band at least. To play with no bonus, tick that under Change rules.")
        return typed | {"underdog": underdog}


class YamlForm(UseCaseForm):
    """A form whose YAML is typed as `text`, or uploaded as `file`."""

    def read_text(self) -> str:
        """The valid form's YAML. A file's is put in the text box, where a fault in it can be mended."""
        if file := self.cleaned_data["file"]:
            self.cleaned_data["text"] = decode_text(file.read(LARGEST_PACK + 1), largest=LARGEST_PACK)
            self.data = dict(self.data.items(), text=self.cleaned_data["text"])
        return self.cleaned_data["text"]


class PackForm(YamlForm):
    """A rule pack, uploaded or pasted, and what becomes of the rules that the campaign has."""

    file = forms.FileField(label="The pack’s file", required=False)
    text = forms.CharField(
        label="Or paste it", required=False, strip=False, widget=forms.Textarea({"rows": 6, "spellcheck": "false"})
    )
    how = forms.ChoiceField(choices=[("add", "Add to our rules"), ("replace", "Replace our rules")], initial="add")
    seen = forms.CharField(required=False, widget=forms.HiddenInput)


class ListForm(SeenForm, YamlForm):
    """A warband list of the club's own, as YAML."""

    text = forms.CharField(
        label="The list",
        help_text=ON_PUBLIC_LINK_AND_DISCORD,
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 28, "spellcheck": "false"}),
    )
    file = forms.FileField(label="Or upload a file in its place", required=False)
