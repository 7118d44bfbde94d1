"""Players' Markdown, shown with no HTML, script or image of theirs."""

from collections.abc import Callable
from functools import cache, lru_cache

from markupsafe import Markup

from campaign.rules.names import clean_text

LONGEST_PROSE = 20_000


def clean_prose(text: str, what: str, *, longest: int = LONGEST_PROSE, field: str = "") -> str:
    """Several lines of a player's text, ready to store. It may be empty."""
    return clean_text(text.replace("\r\n", "\n"), what, longest=longest, field=field)


@cache
def _renderer() -> Callable[[str], str]:
    # Imported here because most pages show no prose, and start-up should not wait for the parser.
    import nh3
    from markdown_it import MarkdownIt

    parser = MarkdownIt("js-default", {"breaks": True}).disable("image")
    cleaner = nh3.Cleaner(url_schemes={"http", "https", "mailto"}, link_rel="nofollow noopener noreferrer")
    return lambda text: cleaner.clean(parser.render(text))


@lru_cache(maxsize=256)
def prose(text: str) -> Markup:
    return Markup(_renderer()(text))
