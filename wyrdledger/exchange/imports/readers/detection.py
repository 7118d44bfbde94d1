"""Detects a file's format from its content, and hands it to that format's reader."""

import re

from campaign.rules.decoding import clean_pasted_text, decode_text
from campaign.rules.files import MEGABYTE, check_size
from campaign.rules.parsing import parse_document
from campaign.rules.refusals import Refusal
from wyrdledger.exchange.imports.parsed import ParsedBytes, ParsedCampaign, ParsedFile, ParsedSheet
from wyrdledger.exchange.imports.questions import ImportQuestions
from wyrdledger.exchange.imports.readers import battlescribe, own_exports
from wyrdledger.exchange.imports.readers.archives import open_zip
from wyrdledger.exchange.imports.readers.code_pages import needs_a_language, read_in_a_language
from wyrdledger.exchange.imports.readers.csv_and_xlsx import read_csv, read_xlsx
from wyrdledger.exchange.imports.readers.relic_battles import is_relic_battles, read_relic_battles
from wyrdledger.exchange.imports.readers.relic_roster import is_relic_roster, read_relic_roster
from wyrdledger.exchange.imports.readers.toolheim import is_toolheim, read_toolheim
from wyrdledger.exchange.replay.format import LARGEST_CAMPAIGN_FILE as LARGEST_IMPORT

LARGEST_ROSTER = 2 * MEGABYTE

_TYPE_IT_IN = "Type the warband in from paper instead, or use the spreadsheet template."
_SAVE_AS = "Save it as .xlsx or CSV, and import that."
_SIGNATURES = {
    (b"%PDF",): f"This is a PDF, which cannot be read as a roster. {_TYPE_IT_IN}",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF"): f"This is a picture. {_TYPE_IT_IN}",
    (b"\xd0\xcf\x11\xe0",): f"This is an old or password-protected Office file. {_SAVE_AS}",
    (b"SQLite format",): "This is a database. If it is a Wyrdledger backup, the host can restore it.",
    (b"\x1f\x8b",): "This is a packed file. Restore a club file from Your clubs; the host can restore a backup.",
    (b"{\\rtf",): "This is a word-processor document. Copy its text, and paste that.",
}
_ZIP = (b"PK\3\4", b"PK\5\6")
_ZIPPED = {
    "content.xml": f"This is an OpenDocument file. {_SAVE_AS}",
    "word/document.xml": "This is a Word document. Copy its text, and paste that.",
    "Index/Document.iwa": f"This is a Numbers or Pages file. {_SAVE_AS}",
}
_ROSTER_BUILDER = "a Mordheim Roster Builder roster"
# Other trackers' JSON, by the keys that give it away.
_NOT_YET = {
    ("wb", "models"): _ROSTER_BUILDER,
    ("nom_bande", "membres"): "a Musterheim roster",
    ("exportedAt", "warbands"): "a Mordheim Campaign Manager backup",
    ("faction", "warriors"): "a Mordheim Warband Configurator roster",
    ("faction", "units"): "a Mordheim Warband Configurator roster",
}
_UNKNOWN = (
    "This is not a format that can be imported. Rosters come from Wyrdledger, Toolheim, Relic & Ruin, BattleScribe,"
    " New Recruit or a spreadsheet, and results from a spreadsheet or a campaign file."
)


def parse_upload(data: bytes) -> ParsedFile | ParsedBytes:
    """As `parse_import_file`, but text whose language has to be asked is only checked, and is kept as it came."""
    check_size(len(data), LARGEST_IMPORT)
    if any(map(data.startswith, (*_SIGNATURES, _ZIP))) or not needs_a_language(data):
        return parse_import_file(data)
    file = ParsedBytes(latin_1=data.decode("latin-1"))
    parse_import_text(read_in_a_language(file, ImportQuestions())[0])
    return file


def parse_import_file(data: bytes) -> ParsedFile:
    """Reads a file of any format that can be imported. Any other is refused, by name where possible."""
    check_size(len(data), LARGEST_IMPORT)
    for signatures, explanation in _SIGNATURES.items():
        if data.startswith(signatures):
            raise Refusal(explanation)
    if data.startswith(_ZIP):
        return _unzipped(data)
    return parse_import_text(decode_text(data, largest=LARGEST_IMPORT))


def _unzipped(data: bytes) -> ParsedFile:
    with open_zip(data) as archive:
        names = archive.namelist()
        if "xl/workbook.xml" in names:
            return _from_sheet(read_xlsx(data))
        for name in names:
            if name in _ZIPPED:
                raise Refusal(_ZIPPED[name])
        files = [name for name in names if not name.endswith(("/", ".DS_Store")) and not name.startswith("__MACOSX")]
        if len(files) != 1:
            raise Refusal(f"This zip holds {len(files)} files. Unpack it, and import one at a time.")
        inside = archive.read(files[0])
    return parse_import_text(decode_text(inside))


def parse_import_text(text: str) -> ParsedFile:
    text = clean_pasted_text(text)
    start = text.lstrip()[:200].lower()
    if not start:
        raise Refusal("The file is empty.")
    if "MORDHEIM-DATA:" in text:
        raise _not_yet(_ROSTER_BUILDER)
    if start.startswith(("<!doctype html", "<html")):
        raise Refusal("This is a saved web page. Open it, copy all its text, and paste that.")
    if re.match(r"<[?!a-z]", start):
        return battlescribe.read_xml(_of_roster_size(text))
    if re.match(r'\{\s*"', start):
        return _from_json(text)
    if re.search(r"""^["']?warbands["']? ?:""", text, re.I | re.M):
        return ParsedCampaign(text=text)
    if own_exports.is_roster_text(text):
        return own_exports.read_roster_text(_of_roster_size(text))
    if is_toolheim(text):
        return read_toolheim(_of_roster_size(text))
    if is_relic_roster(text):
        return read_relic_roster(_of_roster_size(text))
    if re.search(r"^\W{0,9}(starting|ending) the game\b", text, re.I | re.M):
        raise Refusal("This looks like a scenario. Add it on the Scenarios page, which reads its awards.")
    return _from_sheet(read_csv(text))


def _from_json(text: str) -> ParsedFile:
    document = parse_document(text, largest=LARGEST_IMPORT)
    top = document.data
    if own_exports.is_roster_json(top):
        return own_exports.read_roster_json(document)
    for keys, what in _NOT_YET.items():
        if top.keys() >= set(keys):
            raise _not_yet(what)
    if isinstance(top.get("roster"), dict):
        return battlescribe.read_tree(top["roster"], "New Recruit")
    if {key.lower() for key in top} >= {"campaign", "warbands"}:
        return ParsedCampaign(text=text)
    if is_toolheim(text):
        return read_toolheim(_of_roster_size(text))
    raise Refusal(_UNKNOWN)


def _from_sheet(sheet: ParsedSheet | None) -> ParsedFile:
    if sheet is None:
        raise Refusal(_UNKNOWN)
    if not sheet.rows:
        raise Refusal("This spreadsheet has headings, but no rows under them.")
    return read_relic_battles(sheet) if is_relic_battles(sheet) else sheet


def _of_roster_size(text: str) -> str:
    check_size(len(text), LARGEST_ROSTER)
    return text


def _not_yet(what: str) -> Refusal:
    return Refusal(f"This is {what}, which cannot be imported yet. {_TYPE_IT_IN}")
