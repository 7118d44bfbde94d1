"""Drafting a scenario from its published text, by plain rules.

    layout/      the text     -> plain lines -> a block under each heading -> sentences
    entries/     a block      -> entries: an amount, a label, and the sentences that explain it
    sections.py  every block  -> the live list of entries, one for each mission
    meaning/     an entry     -> what it pays for, whom and how often, and the words that none of that explains
    drafting.py  a list       -> awards, each with its doubts
    titles.py    the top      -> the name; `credits.py` finds the author and the rest

All of them look for the same `words/`. Whatever might be an award and is not read as one is listed as left out.
"""

from dataclasses import dataclass
from typing import Any

from campaign.rules.decoding import decode_text
from campaign.rules.files import MEGABYTE, check_size
from campaign.rules.refusals import Refusal
from campaign.rules.words import counted
from scenarios.rules.reader.credits import Credits, credits_of
from scenarios.rules.reader.drafting import DraftAward, draft_awards
from scenarios.rules.reader.entries.entry import LeftOut
from scenarios.rules.reader.layout.blocks import blocks_of
from scenarios.rules.reader.layout.text_lines import lines_of
from scenarios.rules.reader.pdf import text_of_pdf
from scenarios.rules.reader.sections import AwardLists, find_lists
from scenarios.rules.reader.titles import Title, title_of
from scenarios.rules.scenario import Trigger

LONGEST_TEXT = 300_000
LARGEST_PDF = 20 * MEGABYTE


@dataclass(frozen=True)
class ScenarioDraft:
    """All that was read from a scenario's text: its title, credits and awards, and what is in doubt."""

    title: Title
    credits: Credits
    missions: list[list[DraftAward]]  # nearly always one, or none if the text grants nothing
    has_experience_section: bool
    left_out: list[LeftOut]
    doubts: list[str]

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.title.name,
            "author": self.credits.author or None,
            "publication": self.credits.publication or None,
            "has_experience_section": self.has_experience_section,
            "awards": [
                each.award.as_written()
                | {"repeat": each.award.repeat, "mission": mission}
                | {"line": each.line, "source": each.source, "doubts": each.doubts}
                for mission, awards in enumerate(self.missions, start=1)
                for each in awards
            ],
            "left_out": [each._asdict() for each in self.left_out],
            "doubts": self.doubts,
        }


def extract_text(data: bytes) -> str:
    """The text of a .txt, .md or PDF file, whatever it is called."""
    check_size(len(data), LARGEST_PDF)
    if b"%PDF-" in data[:1024]:
        return text_of_pdf(data)
    return decode_text(data, largest=4 * LONGEST_TEXT)


def read_scenario(text: str) -> ScenarioDraft:
    """Reads a scenario's published text into a draft for the editor."""
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"A text can have {LONGEST_TEXT:,} characters at most; this has {len(text):,}.", field="text")
    lines = lines_of(text)
    if not lines:
        raise Refusal("There is no text to read.", field="text")
    found = find_lists(blocks_of(lines))
    drafts = [draft_awards(entries) for entries in found.lists]
    missions = [awards for awards, _ in drafts if awards]
    left_out = sorted({*found.left_out, *(each for _, lines_left in drafts for each in lines_left)})
    credits = credits_of(lines)
    title = title_of(lines, credits.author)
    credits = credits._replace(author=credits.author or title.author)
    has_section = found.has_section or bool(missions)
    return ScenarioDraft(title, credits, missions, has_section, left_out, _doubts(title, found, missions, left_out))


def _doubts(title: Title, found: AwardLists, missions: list[list[DraftAward]], left_out: list[LeftOut]) -> list[str]:
    triggers = {each.award.trigger for awards in missions for each in awards}
    checks = {
        "No title was found.": not title.name,
        "The title is a guess.": title.name and not title.is_sure and not title.rival,
        f"The title may be “{title.rival}” instead.": title.rival,
        f"No award was read from {counted(len(left_out), 'line')} that may be about experience.": left_out,
        "The text has no Experience section.": not found.has_section and not missions,
        "The Experience section grants nothing.": found.has_section and not missions,
        "It lists only deeds. If it takes the standard three for granted, add them.": triggers == {Trigger.DEED},
        "The awards were not under an Experience heading.": found.is_from_elsewhere,
        f"The text has {len(missions)} lists of awards, perhaps one for each mission.": len(missions) > 1,
        "The text has too many awards to read them all. Paste one scenario at a time.": found.is_cut_short,
    }
    return [doubt for doubt, applies in checks.items() if applies]
