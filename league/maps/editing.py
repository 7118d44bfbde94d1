"""Drawing a map: its districts, their links and the picture under them. Each change is one of the house rules."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from campaign.battles.models import STANDING, Battle
from campaign.clubs import house
from campaign.clubs.models import Campaign, Club, Member
from campaign.pictures.kinds import MAP
from campaign.pictures.models import Picture
from campaign.rules.checksums import checksum
from campaign.rules.documents import DocumentError
from campaign.rules.maps.territory import CampaignMap
from campaign.rules.names import clean_line, look_up, normalise_name
from campaign.rules.refusals import Refusal

DistrictData = dict[str, Any]  # a district, as a pack writes it

BLANK = "none"  # the drawing of a blank sheet, which covers a pack's
CHANGED_MEANWHILE = "Someone changed {} while this page was open. Open it again to see their changes."


def get_district(campaign: Campaign, name: str) -> DistrictData:
    """The district with all its links, whichever end names them. It is empty if there is none of that name."""
    found = next((each for each in campaign.house.districts if each.name == name and not each.removed), None)
    return {**found.as_written(), "links": CampaignMap(campaign.house).neighbours.get(name, [])} if found else {}


def district_checksum(campaign: Campaign, name: str) -> str:
    """The checksum by which a district's form says what it was opened on."""
    return checksum(get_district(campaign, name))


def save_district(
    campaign: Campaign, name: str, district: DistrictData, *, by: Member, seen: str | None = None
) -> None:
    """Adds a district, or replaces the one called `name`. Its `links` are all that it has afterwards.

    A fault in it is a refusal whose `field` is the district's or its benefit's.
    """
    with _changing_districts(campaign, name, by, seen) as districts:
        new_name = clean_line(district["name"], "A district’s name")
        others = {normalise_name(each): each for each in districts if each != name}
        if namesake := others.get(normalise_name(new_name)):
            raise Refusal(f"There is already a district called {namesake}. Choose another name.", field="name")
        links = _find_links(campaign, district.get("links", ()), name)
        if name in districts and new_name != name:
            _check_unused(campaign, name)
            del districts[name]
        for other in districts.values():
            # A link that the other end names stays there, so that as little as possible of a pack is replaced.
            if name in other.get("links", ()) and other["name"] in links and new_name == name:
                links.remove(other["name"])
            else:
                _unlink(other, name)
        districts[new_name] = {**district, "name": new_name, "links": links}


def remove_district(campaign: Campaign, name: str, *, by: Member, seen: str | None = None) -> None:
    """Takes a district and its links off the map. The battles that were fought there keep its name."""
    with _changing_districts(campaign, name, by, seen) as districts:
        districts.pop(name, None)
        for other in districts.values():
            _unlink(other, name)


def set_background(campaign: Campaign, *, drawing: str = "", picture: str = "", by: Member) -> None:
    """Puts a shipped drawing, or the picture with that key, under the districts.

    The picture that it replaces is deleted, unless another of the club's campaigns shows it.
    """
    by.must_organise(campaign.club_id)
    with Club.objects.lock(campaign.club_id):
        campaign.refresh_from_db(fields=["house_rules"])
        own = campaign.own_rules.map
        settings = own.as_written() | {"drawing": drawing or own.drawing, "picture": picture}
        house.set_house_rules(campaign, {"map": settings}, by=by)
        if own.picture not in {each.house.map.picture for each in Campaign.objects.filter(club=campaign.club_id)}:
            for replaced in Picture.objects.filter(club=campaign.club_id, kind=MAP.name, key=own.picture):
                replaced.delete()


@contextmanager
def _changing_districts(
    campaign: Campaign, name: str, by: Member, seen: str | None
) -> Iterator[dict[str, DistrictData]]:
    """Yields the districts by name, and saves what the block has made of them as one revision."""
    by.must_organise(campaign.club_id)
    with Club.objects.lock(campaign.club_id):
        campaign.refresh_from_db(fields=["house_rules"])
        if seen is not None and seen != district_checksum(campaign, name):
            raise Refusal(CHANGED_MEANWHILE.format(name))
        districts = _read_districts(campaign)
        yield districts
        try:
            house.set_house_rules(campaign, {"districts": _differences_from_packs(campaign, districts)}, by=by)
        except DocumentError as fault:
            field = next((str(step) for step in fault.place[2:] if step != "benefit"), "")
            raise Refusal(fault.problem, field=field) from None


def _read_districts(campaign: Campaign) -> dict[str, DistrictData]:
    return {each.name: each.as_written() for each in campaign.house.districts if not each.removed}


def _differences_from_packs(campaign: Campaign, districts: Mapping[str, DistrictData]) -> list[DistrictData]:
    """The club's own entries, which turn its packs' districts into those."""
    plain = campaign.ruleset.book.plain
    packs = (plain.read_pack(slug) for slug in campaign.own_rules.packs if slug in plain.pack_slugs())
    shipped = {normalise_name(each.name): _tidy(each.as_written()) for pack in packs for each in pack.districts}
    wanted = {normalise_name(name): _tidy(each) for name, each in districts.items()}
    removed = [{"name": each["name"], "removed": True} for key, each in shipped.items() if key not in wanted]
    return [each for key, each in wanted.items() if each != shipped.get(key)] + removed


def _tidy(district: DistrictData) -> DistrictData:
    """The district with no blanks and its links in order, so that two which say the same are equal."""
    benefit = {key: value for key, value in district.get("benefit", {}).items() if value}
    whole = district | {"benefit": benefit, "links": sorted(district.get("links", ()))}
    return {key: value for key, value in whole.items() if value}


def _find_links(campaign: Campaign, names: Sequence[str], own: str) -> list[str]:
    others = {name: name for name in CampaignMap(campaign.house).districts if name != own}
    try:
        return sorted({look_up(name, others, "district") for name in names})
    except Refusal as unknown:
        raise Refusal(f"A link must lead to another district on the map. {unknown.message}", field="links") from None


def _unlink(district: DistrictData, name: str) -> None:
    district["links"] = [each for each in district.get("links", ()) if each != name]


def _check_unused(campaign: Campaign, name: str) -> None:
    if campaign.battles.filter(district=name, state__in=[*STANDING, Battle.State.PLANNED]).exists():
        raise Refusal(f"{name} keeps its name, because battles and the warbands’ logs record it.", field="name")
