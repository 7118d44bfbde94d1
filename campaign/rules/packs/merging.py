"""Laying one rule pack over another."""

from typing import Any

from campaign.rules.house_rules import ABOUT, Entry, HouseRules, MergedBy


def merge_rules(lower: HouseRules, upper: HouseRules) -> HouseRules:
    """The rules of both. A key that `upper` leaves at its default is as `lower` has it."""
    merged = {}
    for key, field in HouseRules.model_fields.items():
        below, above = getattr(lower, key), getattr(upper, key)
        if key in ABOUT or below == field.default:
            merged[key] = above
        elif above == field.default:
            merged[key] = below
        else:
            merge = next((each.merge for each in field.metadata if isinstance(each, MergedBy)), _merge_values)
            merged[key] = merge(below, above)
    return HouseRules.model_construct(**merged)


def _merge_values(lower: Any, upper: Any) -> Any:
    """Mappings merge by key, lists by `name` or else as a union, and anything else is replaced."""
    if isinstance(upper, dict):
        return lower | {key: _merge_values(lower[key], each) if key in lower else each for key, each in upper.items()}
    if isinstance(upper, Entry):
        return lower.model_copy(update=upper.fields)
    if not isinstance(upper, tuple):
        return upper
    by_name = {getattr(each, "name", each): each for each in lower}
    for each in upper:
        name = getattr(each, "name", each)
        by_name[name] = _merge_values(by_name[name], each) if name in by_name else each
    return tuple(by_name.values())
