"""Reading files: the shipped data, and whatever a player uploads or names on the command line."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, BeforeValidator, ValidationError
from pydantic_core import ErrorDetails

from campaign.rules.names import LONGEST_NAME, loosely, unknown
from campaign.rules.refusals import Refusal

DATA = Path(__file__).parent / "data"

MEGABYTE = 1_000_000
LARGEST_FILE = 5 * MEGABYTE
DEEPEST = 30
BYTES_PER_VALUE = 8  # so 625,000 values in 5 MB, an alias counting as all that it stands for

# Offered more code pages, the library misreads a lone "ñ" or "ø" in an English file as Czech or Russian.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_JSON_ESCAPE = re.compile(r"\\\\|(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})", re.IGNORECASE)
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,18}")

M = TypeVar("M", bound=BaseModel)
Place = tuple[str | int, ...]


def read_data(path: Path) -> Any:
    """One of the shipped files."""
    # The C loader is nine times quicker, which start-up feels.
    return yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader)


def check_size(size: int, largest: int) -> None:
    if size > largest:
        raise Refusal(f"The file is too large. The limit is {largest / MEGABYTE:g} MB.", field="file")


def read_file(path: str | Path, *, largest: int = LARGEST_FILE) -> bytes:
    """A file named on the command line."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None
    check_size(len(data), largest)
    return data


def as_text(data: bytes, *, largest: int = LARGEST_FILE) -> str:
    """The file's text, with no byte-order mark and with plain newlines."""
    from charset_normalizer import from_bytes

    check_size(len(data), largest)
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False)
    # Its own ranking can prefer "Ã—" to "×", so Unicode comes first whenever the bytes are valid in it.
    match = min(matches, key=lambda each: _ENCODINGS.index(each.encoding), default=None)
    if match is None or "\0" in (text := str(match)):
        raise Refusal("This is not a text file. Save it as UTF-8 text and try again.", field="file")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def number_if_digits(value: Any) -> Any:
    return int(value) if isinstance(value, str) and _WHOLE_NUMBER.fullmatch(value.strip()) else value


# For a field that takes either: a document's scalars are all text, and pydantic would leave "3" as it is.
NumberOrText = Annotated[int | str, BeforeValidator(number_if_digits)]


class Misfit(ValueError):
    """For a model's validator to say which of its parts is at fault."""

    def __init__(self, message: str, *place: str | int) -> None:
        super().__init__(message)
        self.place = place


class Fault(Refusal):
    """What is wrong with a document, and where."""

    def __init__(self, problem: str, place: Place, where: str) -> None:
        super().__init__(f"{where}: {problem}" if where else problem, field="file")
        self.problem = problem
        self.place = place


@dataclass(frozen=True)
class Document:
    """Dicts, lists and text. Every scalar is the text typed, except that a blank, `~` or `null` is None."""

    data: Any
    lines: dict[Place, int] = field(default_factory=dict)

    def where(self, place: Sequence[str | int]) -> str:
        """Such as "Line 12, warbands > Ash Sisters > type". Steps that are not in the data are passed over."""
        here, words = self.data, []
        found: Place = ()
        line = None
        for step in place:
            if isinstance(here, dict) and (step := _key_in(here, step)) in here:
                words.append(str(step))
            elif isinstance(here, list | tuple) and isinstance(step, int) and step < len(here):
                words.append(_title(here[step]) or f"item {step + 1}")
            else:
                continue
            here, found = here[step], (*found, step)
            line = self.lines.get(found, line)
        path = " > ".join(word[:LONGEST_NAME] for word in words)
        return f"Line {line}, {path}" if line else path

    def refusal(self, place: Sequence[str | int], message: str) -> Fault:
        return Fault(message, tuple(place), self.where(place))

    def as_a(self, model: type[M]) -> M:
        """The data as that model, or a refusal that names the first fault, its place and the nearest known key."""
        try:
            return model.model_validate(self.data)
        except ValidationError as invalid:
            errors = invalid.errors(include_url=False)
        # A misspelt key is also reported as a missing one, and the misspelling is the better clue.
        error = next((each for each in errors if each["type"] == "extra_forbidden"), errors[0])
        within = getattr(error.get("ctx", {}).get("error"), "place", ())
        raise self.refusal((*error["loc"], *within), _in_plain_words(error, model))


def _key_in(pairs: dict[Any, Any], key: str | int) -> str | int:
    """The key as the file spells it, since a model may accept "Tie Breaks" for `tie_breaks`."""
    return key if key in pairs else next((typed for typed in pairs if loosely(str(typed)) == loosely(str(key))), key)


def _title(item: Any) -> str:
    titles = (
        (item.get(_key_in(item, key)) for key in ("name", "id", "label", "warband")) if isinstance(item, dict) else ()
    )
    return next((title for title in titles if isinstance(title, str)), "")


def _in_plain_words(error: ErrorDetails, model: type[BaseModel]) -> str:
    given = error["input"]
    found = f', not "{str(given)[:LONGEST_NAME]}"' if isinstance(given, str | int | float) else ""
    match error["type"]:
        case "extra_forbidden":
            return unknown("key", str(error["loc"][-1]), _keys_at(model, error["loc"][:-1]))
        case "missing":
            return f'"{error["loc"][-1]}" is missing.'
        case "value_error":
            return str(error["ctx"]["error"])
        case "model_type" | "dict_type":
            return f'Expected "key: value" pairs{found}.'
        case "list_type" | "tuple_type":
            return f"Expected a list{found}."
        case "string_type":
            return "Expected some text."
        case "int_type" | "int_parsing" | "int_from_float" | "int_parsing_size":
            return f"Expected a whole number{found}."
        case "bool_type" | "bool_parsing":
            return f"Expected true or false{found}."
        case "too_long":
            return f"There can be {error['ctx']['max_length']} at most."
        case "too_short":
            return f"There must be at least {error['ctx']['min_length']}."
    return error["msg"].replace("Input should be", "Expected", 1) + f"{found}."


def _keys_at(model: type[BaseModel], place: Place) -> list[str]:
    def keys(models: list[type[BaseModel]]) -> dict[str, Any]:
        return {info.alias or name: info.annotation for each in models for name, info in each.model_fields.items()}

    known = keys([model])
    for step in place:
        if step in known and (inner := list(_models_in(known[str(step)]))):
            known = keys(inner)
    return list(known)


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)


def read_document(data: bytes | str, *, largest: int = LARGEST_FILE) -> Document:
    """A player's YAML or JSON."""
    check_size(len(data), largest)
    text = as_text(data, largest=largest) if isinstance(data, bytes) else data
    if text.lstrip().startswith(("{", "[")):
        # JSON is YAML, but for writing an emoji as two escapes and for allowing tabs around the outermost brackets.
        text = _JSON_ESCAPE.sub(lambda escape: json.loads(f'"{escape[1]}"') if escape[1] else escape[0], text)
        text = text.lstrip(" \t").rstrip()
    try:
        return _Builder(text, largest // BYTES_PER_VALUE).document()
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

    def __init__(self, text: str, most: int) -> None:
        self.most = most
        self.next: Callable[[], Any] = yaml.CSafeLoader(text).get_event
        self.lines: dict[Place, int] = {}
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
        return Document(data, self.lines)

    def value(self, event: Any, place: Place) -> Any:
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

    def sequence(self, place: Place) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := self.next(), yaml.SequenceEndEvent):
            self.lines[inner := (*place, len(items))] = _line(event.start_mark)
            items.append(self.value(event, inner))
        return items

    def mapping(self, place: Place) -> dict[str, Any]:
        pairs: dict[str, Any] = {}
        while not isinstance(event := self.next(), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise _refusal(event.start_mark, "A key must be plain text.")
            inner = (*place, event.value)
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
