"""Reading a page's form as a browser would, so that a test posts what a player really could."""

from html.parser import HTMLParser


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.filled = {}
        self.names = []
        self._select = None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "select":
            self._select = attrs["name"]
        elif tag == "option" and "selected" in attrs:
            self.filled[self._select] = [attrs["value"]]
        elif tag == "input" and "name" in attrs:
            self.names.append(attrs["name"])
            if attrs.get("type") not in ("radio", "checkbox") or "checked" in attrs:
                self.filled.setdefault(attrs["name"], []).append(attrs.get("value") or "")


def _read(response):
    fields = _Fields()
    fields.feed(response.text)
    return fields


def filled(response):
    """What the page would post if it were sent as it is."""
    return _read(response).filled


def field_named(response, prefix):
    """The first input whose name starts so. Dice are named after their questions."""
    return next(name for name in _read(response).names if name.startswith(prefix))
