"""Printing a page to PDF, and reading it back."""

from io import BytesIO
from unicodedata import normalize

from pypdf import PdfReader


def print_sheets(page, paper):
    return PdfReader(BytesIO(page.pdf(format=paper))).pages


def words_on(sheet):
    # Normalised, because a font may join "ff" into one character.
    return " ".join(normalize("NFKC", sheet.extract_text()).split())
