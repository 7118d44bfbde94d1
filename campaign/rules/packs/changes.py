"""What differs between two rulesets of one campaign, for a preview and for the record of who changed what."""

from campaign.rules.packs.layers import list_differences
from campaign.rules.packs.section import RuleDifference
from campaign.rules.ruleset import Ruleset

_MOST_LINES = 40
_LONGEST_LINE = 300


def compare_rulesets(before: Ruleset, after: Ruleset) -> tuple[list[RuleDifference], list[RuleDifference]]:
    """The rules that are new or changed in `after`, and those that it has no longer."""
    return _compare(list_differences(before), list_differences(after))


def _compare(old: list[RuleDifference], new: list[RuleDifference]) -> tuple[list[RuleDifference], list[RuleDifference]]:
    had, subjects = set(old), {_subject(each) for each in new}
    return [each for each in new if each not in had], [each for each in old if _subject(each) not in subjects]


def describe_change(before: Ruleset, after: Ruleset) -> str:
    """A line for each rule that was added, changed, renamed or removed."""
    earlier = list_differences(before)
    gained, lost = _compare(earlier, list_differences(after))
    had = {_subject(each) for each in earlier}
    names = after.house.renamed.items()
    renamed = {old: new for key, led in names for old, new in led.items() if before.house.todays_name(key, old) == old}
    lines = [f"Renamed {old} to {new}." for old, new in renamed.items()]
    for each in gained:
        verb = "Changed" if _subject(each) in had or each.name in renamed.values() else "Added"
        sentences = (f"{verb} under {each.heading}: {each}", *each.details[:1])
        lines.append(" ".join(text if text.endswith((".", "!", "?")) else f"{text}." for text in sentences))
    lines += (f"Removed under {each.heading}: {each.name or each.text}" for each in lost if each.name not in renamed)
    if lines[_MOST_LINES:]:
        lines[_MOST_LINES:] = [f"And {len(lines) - _MOST_LINES} more."]
    short = (" ".join(line.split()) for line in lines or ["Nothing that changes play."])
    return "\n".join(line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]}…" for line in short)


def _subject(difference: RuleDifference) -> tuple[str, str]:
    return difference.heading, difference.subject
