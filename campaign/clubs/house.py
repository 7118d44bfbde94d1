"""Changing a campaign's house rules. Each change adds a revision, and acts and battles keep the rules they had."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from django.utils import timezone
from pydantic_core import to_json

from campaign.clubs.models import Campaign, Club, Member
from campaign.clubs.signals import house_rules_changed, pre_house_rules_change
from campaign.rules.checksums import checksum
from campaign.rules.documents import Document, DocumentError
from campaign.rules.house_rules import TITLES, HouseRules, check_settings
from campaign.rules.packs.adding import add_pack
from campaign.rules.packs.changes import compare_rulesets, describe_change
from campaign.rules.packs.layers import check_rules
from campaign.rules.packs.pack_files import read_pack_document
from campaign.rules.packs.prices import without_price
from campaign.rules.packs.restrictions import find_cappable
from campaign.rules.packs.section import RuleDifference
from campaign.rules.quotas import check_quota
from campaign.rules.refusals import Refusal

CHANGED_MEANWHILE = "Someone changed the house rules while this page was open. Open it again to see their changes."
LARGEST_RULES = 250_000  # bytes of JSON
MOST_REVISIONS = 5000


class PackPreview(NamedTuple):
    """What loading a pack would do."""

    pack: HouseRules
    gained: list[RuleDifference]
    lost: list[RuleDifference]
    seen: str  # a checksum of the rules that it was compared with


def house_rules_checksum(house: HouseRules) -> str:
    """A checksum of the starting gold, grades and rulings, by which their form says what it was opened on."""
    return checksum(list(house.differences()))


def all_rules_checksum(rules: HouseRules) -> str:
    """A checksum of every key, by which a pack's preview says what it was compared with."""
    return checksum(rules.as_written())


def keys_checksum(rules: HouseRules, keys: Iterable[str]) -> str:
    """A checksum of some keys, by which a form that sets them says what it was opened on."""
    return checksum(list(map(rules.as_written().get, sorted(keys))))


def entry_checksum(rules: HouseRules, key: str, name: str) -> str:
    """A checksum of one entry, by which its form says what it was opened on."""
    return checksum(get_entry(rules, key, name))


def get_entry(rules: HouseRules, key: str, name: str) -> Any:
    """One entry under a key, as a pack writes it: a mapping's value, or a list's member by name, or None."""
    return _entries(rules, key).get(name)


def set_house_rules(campaign: Campaign, changes: Mapping[str, Any], *, by: Member, seen: str | None = None) -> None:
    """Sets the named keys, and leaves the rest. `seen` is the `house_rules_checksum` that the form was opened on."""
    with _changing(campaign, by) as before:
        check_settings(changes)
        rules = _check(campaign, {**before.as_written(), **changes}, before)
        if seen is not None and seen != house_rules_checksum(before) and rules != before:
            raise Refusal(CHANGED_MEANWHILE)
        _save(campaign, rules, by)


def set_keys(campaign: Campaign, changes: Mapping[str, Any], *, by: Member, seen: str, anyway: bool = False) -> None:
    """As `set_house_rules`, for a form whose `seen` is the `keys_checksum` of the keys that it sets."""
    with _changing(campaign, by) as before:
        rules = _check(campaign, {**before.as_written(), **changes}, before)
        if seen != keys_checksum(before, changes) and rules != before:
            raise Refusal(CHANGED_MEANWHILE)
        _save(campaign, rules, by, anyway=anyway)


def save_entry(
    campaign: Campaign, key: str, name: str, entry: Any, *, by: Member, seen: str | None = None, anyway: bool = False
) -> None:
    """Adds or replaces one entry under a key, or removes it if `entry` is None. Other entries are left as they are now.

    `name` is what the entry was called when its form was opened, and is empty for a new member of a list.
    A fault inside the entry is a `DocumentError` whose `place` starts there, and whose `field` is its first step.
    """
    with _changing(campaign, by) as before:
        entries = _entries(before, key)
        if seen is not None and seen != checksum(entries.get(name)) and entry != entries.get(name):
            raise Refusal(CHANGED_MEANWHILE)
        entries = {each: value for each, value in (entries | {name: entry}).items() if value is not None}
        is_mapping = isinstance(getattr(before, key), dict)
        try:
            rules = _check(
                campaign, {**before.as_written(), key: entries if is_mapping else [*entries.values()]}, before
            )
        except DocumentError as fault:
            here = name if is_mapping else [*entries, name].index(name)
            if entry is None or fault.place[:2] != (key, here):
                elsewhere = fault.message if fault.place[1:] else f"{TITLES[key]}: {fault.problem}"
                raise Refusal(f"That cannot be saved. {elsewhere}") from None
            inside = DocumentError(fault.problem, fault.place[2:], "")
            inside.field = str(inside.place[0]) if inside.place else ""
            raise inside from None
        _save(campaign, rules, by, anyway=anyway)


def switch_pack_rule(campaign: Campaign, slug: str, name: str, *, is_on: bool, by: Member) -> None:
    """Switches one rule of a pack that the campaign plays off, or on again."""
    with _changing(campaign, by) as before:
        if slug not in before.packs:
            raise Refusal("The campaign does not play that pack, so none of its rules can be switched.")
        off = before.switched_off.get(slug, ())
        names = [each for each in off if each != name] if is_on else [*off, name]
        written = {**before.as_written(), "switched_off": before.switched_off | {slug: names}}
        _save(campaign, _check(campaign, written, before), by)


def set_price(campaign: Campaign, name: str, gold: int | None, *, by: Member) -> None:
    """Sets the campaign's price for an item, a hireling or a type of warrior. With no gold, it is the book's again."""
    with _changing(campaign, by) as before:
        check_settings({"prices": {name: gold or 0}})
        written = without_price(before, campaign.ruleset.book, name).as_written()
        if gold is not None:
            written["prices"] = {**written.get("prices", {}), name: gold}
        try:
            _save(campaign, _check(campaign, written, before), by)
        except DocumentError as fault:
            raise Refusal(fault.problem, field="item") from None


def set_cap(campaign: Campaign, name: str, most: int | None, *, by: Member) -> None:
    """Sets how many of an item or skill a warband may have. With no number, there is no cap."""
    save_entry(campaign, "caps", find_cappable(campaign.ruleset.book, name) or name, most, by=by)


def save_list(campaign: Campaign, name: str, text: str, *, by: Member, seen: str | None = None) -> None:
    """Adds a warband list from its YAML, or replaces the one called `name`. A fault is refused with its line."""
    document = read_pack_document(text, "warband list")
    saved = get_entry(campaign.own_rules, "lists", name)
    written = {key: value for key, value in document.data.items() if key not in ("id", "slug")}
    try:
        save_entry(campaign, "lists", name, written | ({"id": saved["id"]} if saved else {}), by=by, seen=seen)
    except DocumentError as fault:
        raise document.refusal(fault.place, fault.problem) from None


def preview_pack(campaign: Campaign, text: str, *, replace: bool) -> PackPreview:
    """Reads a pack, and works out the rules with it added, or in place of the club's own. A fault names its line."""
    pack, rules = _read_pack(campaign, text, replace=replace)
    after = Campaign(house_rules=_dump(rules)).ruleset
    return PackPreview(pack, *compare_rulesets(campaign.ruleset, after), all_rules_checksum(campaign.own_rules))


def load_pack(campaign: Campaign, text: str, *, replace: bool, by: Member, anyway: bool = False) -> None:
    """Saves what `preview_pack` shows, as one revision."""
    with _changing(campaign, by):
        _save(campaign, _read_pack(campaign, text, replace=replace)[1], by, anyway=anyway)


def _read_pack(campaign: Campaign, text: str, *, replace: bool) -> tuple[HouseRules, HouseRules]:
    """The pack in a text, and the club's own rules as they would be with it."""
    before, plain = campaign.own_rules, campaign.ruleset.book.plain
    pack = check_rules(read_pack_document(text), plain, before if replace else HouseRules())
    return pack, pack if replace else _check(campaign, add_pack(before, pack, plain).as_written(), before)


@contextmanager
def _changing(campaign: Campaign, by: Member) -> Iterator[HouseRules]:
    """Locks the club, and yields the club's own rules as they are now."""
    by.must_organise(campaign.club_id)
    with Club.objects.lock(campaign.club_id):
        campaign.refresh_from_db(fields=["house_rules"])
        yield campaign.own_rules


def _check(campaign: Campaign, written: dict[str, Any], before: HouseRules) -> HouseRules:
    try:
        return check_rules(Document(written), campaign.ruleset.book.plain, before)
    except DocumentError as fault:
        fault.field = str(fault.place[0]) if fault.place else ""
        raise


def _entries(rules: HouseRules, key: str) -> dict[str, Any]:
    written = rules.model_dump(mode="json", include={key}, exclude_defaults=True, by_alias=True).get(key, {})
    if isinstance(written, dict):
        return written
    return {each["name"] if isinstance(each, dict) else each: each for each in written}


def _dump(rules: HouseRules) -> dict[str, Any]:
    stored = rules.dump()
    if len(to_json(stored)) > LARGEST_RULES:
        raise Refusal(f"A campaign's house rules can take {LARGEST_RULES // 1000} KB at most. Remove something first.")
    return stored


def _save(campaign: Campaign, rules: HouseRules, by: Member, *, anyway: bool = False) -> None:
    if rules == campaign.own_rules:
        return
    revisions, before = campaign.rules_revisions, campaign.ruleset
    check_quota(revisions.count, MOST_REVISIONS, "A campaign's rules can be changed {} times. Start another campaign.")
    after = Campaign(house_rules=_dump(rules))
    pre_house_rules_change.send(Campaign, campaign=campaign, after=after.house, anyway=anyway)
    campaign.house_rules = after.house_rules
    changes = describe_change(before, campaign.ruleset)
    revisions.create(house_rules=campaign.house_rules, by=by, at=timezone.now(), changes=changes)
    campaign.save(update_fields=["house_rules"])
    house_rules_changed.send(Campaign, campaign=campaign, before=before, by=by)
