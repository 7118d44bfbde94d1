"""Text that has been through a chat or a forum."""

import re

_FENCE = re.compile(r"^```[a-z]{0,10}$", re.MULTILINE)


def as_typed(text: str) -> str:
    """Without code fences or no-break spaces. Its lines keep their numbers."""
    return _FENCE.sub("", text).replace("\xa0", " ")
