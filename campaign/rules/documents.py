"""A file's data as a checked model, or a refusal in plain words that names the line at fault."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ValidationError
from pydantic_core import ErrorDetails

from campaign.rules.names import LONGEST_NAME, normalise_name, unknown_message
from campaign.rules.refusals import Refusal

_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,18})(\.0+)?")

M = TypeVar("M", bound=BaseModel)
KeyPath = tuple[str | int, ...]


def number_if_digits(value: Any) -> Any:
    """The whole number that a text such as "3" or "3.0" spells. Any other value is returned as it is."""
    whole = isinstance(value, str) and _WHOLE_NUMBER.fullmatch(value.strip())
    return int(whole[1]) if whole else value


# For a field that takes either: a document's scalars are all text, and pydantic would leave "3" or "3.0" as it is.
NumberOrText = Annotated[int | str, BeforeValidator(number_if_digits)]


class InvalidField(ValueError):
    """The error that a model's validator raises to say which of its fields is at fault."""

    def __init__(self, message: str, *place: str | int) -> None:
        super().__init__(message)
        self.place = place


class DocumentError(Refusal):
    """A refusal that says what is wrong with a document, and where."""

    def __init__(self, problem: str, place: KeyPath, where: str) -> None:
        super().__init__(f"{where}: {problem}" if where else problem, field="file")
        self.problem = problem
        self.place = place


@contextmanager
def at(*place: str | int) -> Iterator[None]:
    """Turns a fault or a refusal in the block into an `InvalidField` under that path of keys."""
    try:
        yield
    except InvalidField as fault:
        raise InvalidField(str(fault), *place, *fault.place) from None
    except DocumentError as fault:
        raise InvalidField(fault.problem, *place, *fault.place) from None
    except Refusal as refusal:
        raise InvalidField(refusal.message, *place) from None


@dataclass(frozen=True)
class Document:
    """A parsed YAML or JSON file, with the line of each value.

    It holds dicts, lists and text. Every scalar is the text typed, except that a blank, `~` or `null` is None.
    """

    data: Any
    lines: dict[KeyPath, int] = field(default_factory=dict)
    repeated: tuple[KeyPath, ...] = ()  # the keys that were given twice, where the reader allows it

    def where(self, place: Sequence[str | int]) -> str:
        """Describes a place, such as "Line 12, warbands > Ash Sisters > type".

        Steps that are not in the data are passed over.
        """
        here, words = self.data, []
        found: KeyPath = ()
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

    def with_keywords(self, keys: Container[str]) -> "Document":
        """The document with the values of those keys in small letters, so that `kind: Hero` reads as `kind: hero`."""
        return self.with_texts(lambda key, text: text.strip().lower() if key in keys else text)

    def with_texts(self, change: Callable[[str, str], str]) -> "Document":
        """The document with each text as `change` gives it, from its key and the text."""

        def changed(value: Any, key: str = "") -> Any:
            if isinstance(value, dict):
                return {name: changed(each, name) for name, each in value.items()}
            if isinstance(value, list):
                return [changed(each, key) for each in value]
            return change(key, value) if isinstance(value, str) else value

        return replace(self, data=changed(self.data))

    def refusal(self, place: Sequence[str | int], message: str) -> DocumentError:
        return DocumentError(message, tuple(place), self.where(place))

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
    return (
        key
        if key in pairs
        else next((typed for typed in pairs if normalise_name(str(typed)) == normalise_name(str(key))), key)
    )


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
            return unknown_message("key", str(error["loc"][-1]), _keys_at(model, error["loc"][:-1]))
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
        case "string_pattern_mismatch" if r"\P{Cc}" in error["ctx"]["pattern"]:
            return "There is a line break or a control character here."
        case "too_long":
            return f"There can be {error['ctx']['max_length']} at most."
        case "too_short":
            return f"There must be at least {error['ctx']['min_length']}."
    return error["msg"].replace("Input should be", "Expected", 1) + f"{found}."


def _keys_at(model: type[BaseModel], place: KeyPath) -> list[str]:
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
