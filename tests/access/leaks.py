"""The ways in which the hostile text could have become more than text."""

import csv
import io
import json
import re

import openpyxl


def _has_a_new_attribute(html):
    tags = (tag for tag in re.findall("<[a-z][^<>]*>", html) if " y9 " in tag)
    return any(" y9 " in re.sub("\"[^\"]*\"|'[^']*'", "", tag) for tag in tags)


def leaks(answer):
    kind = answer.response.get("Content-Type", "").partition(";")[0]
    if any(re.search(r"<x9|[^ -~]", value) for value in answer.response.headers.values()):
        yield "Text in a header"
    if kind in ("text/html", "image/svg+xml"):
        if "<x9" in answer.text or _has_a_new_attribute(answer.text):
            yield "Text became markup"
        if "&amp;lt;x9" in answer.text:
            yield "Text was escaped twice"
    elif answer.body and answer.response["X-Content-Type-Options"] != "nosniff":
        yield "A browser may take this for a page"
    if kind == "text/csv" and any(cell.startswith("=") for row in csv.reader(io.StringIO(answer.text)) for cell in row):
        yield "Text became a formula"
    if kind.endswith("spreadsheetml.sheet"):
        cells = [cell for sheet in openpyxl.load_workbook(io.BytesIO(answer.body)) for row in sheet for cell in row]
        if any(cell.data_type == "f" for cell in cells) or not any("<x9>" in str(cell.value) for cell in cells):
            yield "Text became a formula, or was lost"
    if kind == "application/json":
        json.loads(answer.body)
