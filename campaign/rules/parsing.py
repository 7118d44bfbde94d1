"""Reading a player's YAML or JSON, within limits, and keeping the line of each value."""

import json
import re
from collections.abc import Callable, Container
from typing import Any

import yaml

from campaign.rules.decoding import clean_pasted_text, decode_text
from campaign.rules.documents import Document, KeyPath
from campaign.rules.files import LARGEST_FILE, check_size
from campaign.rules.names import LONGEST_NAME
from campaign.rules.refusals import Refusal

DEEPEST = 30
BYTES_PER_VALUE = 8  # so 625,000 values in 5 MB, an alias counting as all that it stands for
_JSON_ESCAPE = re.compile(r"\\\\|(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})", re.IGNORECASE)


def read_document(data: bytes | str, *, largest: int = LARGEST_FILE) -> Document:
    """Reads a player's YAML or JSON as it was uploaded or pasted."""
    text = decode_text(data, largest=largest) if isinstance(data, bytes) else data
    return parse_document(clean_pasted_text(text), largest=largest)


def parse_document(text: str, *, largest: int = LARGEST_FILE, repeatable: Container[str] = ()) -> Document:
    """Parses YAML or JSON that has been decoded and cleaned, or refuses it with the line at fault.

    A key in `repeatable`, which has them in lower case, may be given twice. Its values then make one list.
    """
    check_size(len(text), largest)
    if text.lstrip().startswith(("{", "[")):
        # JSON is YAML, but for writing an emoji as two escapes and for allowing tabs around the outermost brackets.
        text = _JSON_ESCAPE.sub(lambda escape: json.loads(f'"{escape[1]}"') if escape[1] else escape[0], text)
        text = text.lstrip(" \t").rstrip()
    try:
        return _Builder(text, largest // BYTES_PER_VALUE, repeatable).document()
    except yaml.MarkedYAMLError as error:
        raise _refusal(error.problem_mark, _syntax_fault(error, text)) from None
    except (yaml.reader.ReaderError, UnicodeEncodeError):
        fault = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, fault.start() if fault else 0) + 1
        raise Refusal(f"Line {line}: There is a control character here.", field="file") from None


def _syntax_fault(error: yaml.MarkedYAMLError, text: str) -> str:
    line = text.split("\n")[error.problem_mark.line :][:1] if error.problem_mark else []
    if line and line[0].lstrip(" ").startswith("\t"):
        return "Indent with spaces, not tabs."
    begun = f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
    return f"This is not valid YAML or JSON: {error.problem}{begun}."


def _line(mark: Any) -> int:
    return mark.line + 1


def _refusal(mark: Any, message: str) -> Refusal:
    return Refusal(f"Line {_line(mark)}: {message}", field="file")


class _Builder:
    """Builds from the parser's events, so that a limit stops it before the rest is read, and no tag is obeyed."""

    def __init__(self, text: str, most: int, repeatable: Container[str]) -> None:
        self.most = most
        self.repeatable = repeatable
        self.repeated: list[KeyPath] = []
        self.next: Callable[[], Any] = yaml.CSafeLoader(text).get_event
        self.lines: dict[KeyPath, int] = {}
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the value, how many it holds, how deep it goes
        self.values = 0
        self.deepest = 0

    def document(self) -> Document:
        data = None
        while not isinstance(event := self.next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and (value := self.value(event, ())) is not None:
                if data is not None:
                    raise _refusal(event.start_mark, "A second document starts here. Put each in its own file.")
                data = value
        if data is None:
            raise Refusal("The file is empty.", field="file")
        return Document(data, self.lines, tuple(self.repeated))

    def value(self, event: Any, place: KeyPath) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise _refusal(event.start_mark, f"*{str(event.anchor)[:LONGEST_NAME]} stands for nothing above it.")
            value, values, depth = self.anchors[event.anchor]
            self.count(event, values, len(place) + depth)
            return value
        values_before, deepest_before, self.deepest = self.values, self.deepest, 0
        if isinstance(event, yaml.ScalarEvent):
            # Long text counts for more, or aliases could repeat it without bound.
            self.count(event, 1 + len(event.value) // 100, len(place))
            value = None if not event.style and event.value in ("", "~", "null") else event.value
        else:
            self.count(event, 1, len(place))
            value = self.mapping(place) if isinstance(event, yaml.MappingStartEvent) else self.sequence(place)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - values_before, self.deepest - len(place)
        self.deepest = max(self.deepest, deepest_before)
        return value

    def count(self, event: Any, values: int, depth: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if self.values > self.most:
            raise _refusal(event.start_mark, f"A file can hold {self.most:,} values at most, counting its aliases.")
        if depth > DEEPEST:
            raise _refusal(event.start_mark, f"A file can be nested {DEEPEST} levels deep at most.")

    def sequence(self, place: KeyPath) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := self.next(), yaml.SequenceEndEvent):
            self.lines[inner := (*place, len(items))] = _line(event.start_mark)
            items.append(self.value(event, inner))
        return items

    def mapping(self, place: KeyPath) -> dict[str, Any]:
        pairs: dict[str, Any] = {}
        while not isinstance(event := self.next(), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise _refusal(event.start_mark, "A key must be plain text.")
            inner = (*place, event.value)
            if event.value in pairs and event.value.lower() in self.repeatable:
                self.repeated.append(inner)
                both = (pairs[event.value], self.value(self.next(), inner))
                pairs[event.value] = [each for one in both for each in (one if isinstance(one, list) else [one])]
                continue
            if event.value in pairs:
                twice = f'"{event.value[:LONGEST_NAME]}" is given twice. It is also on line {self.lines[inner]}.'
                raise _refusal(event.start_mark, twice)
            self.lines[inner] = _line(event.start_mark)
            pairs[event.value] = self.value(self.next(), inner)
        if "<<" not in pairs:
            return pairs
        merged = pairs.pop("<<")
        bases = merged if isinstance(merged, list) else [merged]
        if not all(isinstance(base, dict) for base in bases):
            raise Refusal(f'Line {self.lines[(*place, "<<")]}: "<<" takes "key: value" pairs.', field="file")
        return {key: value for base in (*reversed(bases), pairs) for key, value in base.items()}
