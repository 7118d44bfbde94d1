"""A rule pack, or one warband list, as the YAML that an organiser downloads, edits and loads."""

from typing import Any

import yaml

from campaign.rules.documents import Document
from campaign.rules.files import MEGABYTE, read_data, shipped_list_files
from campaign.rules.house_rules import BOOKKEEPING, HouseRules
from campaign.rules.list_files import LIST_KEYWORDS
from campaign.rules.names import LONGEST_NAME
from campaign.rules.parsing import read_document
from campaign.rules.refusals import Refusal

LARGEST_PACK = MEGABYTE // 2


def read_pack_document(data: bytes | str, what: str = "rule pack") -> Document:
    """Parses a pack or a list within the limits on size, depth and aliases. A key that is left blank is left out."""
    document = read_document(data, largest=LARGEST_PACK).with_keywords((*LIST_KEYWORDS, "when", "who"))
    if not isinstance(document.data, dict):
        raise Refusal(f'This is not a {what}, which is made of "key: value" lines such as "name: Ours".', field="file")
    return Document({key: value for key, value in document.data.items() if value is not None}, document.lines)


def write_pack(rules: HouseRules, name: str) -> str:
    """A club's own rules as one file. `name` is used if they have none."""
    written = {key: value for key, value in rules.as_written().items() if key not in BOOKKEEPING}
    return write_yaml({"name": name} | written)


def copy_shipped_list(slug: str) -> str:
    """A shipped list as the start of a club's own."""
    data = read_data(shipped_list_files()[slug])
    name = f"Our {data['name']}"[:LONGEST_NAME]
    units = [{key: value for key, value in unit.items() if key != "id"} for unit in data["units"]]
    rest = {key: value for key, value in data.items() if key not in ("id", "name", "open_points")}
    return write_yaml({"name": name, "based_on": slug, **rest, "units": units})


def write_yaml(data: Any) -> str:
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=100)
