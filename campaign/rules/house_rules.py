"""What a campaign plays differently from the book. Each field's title is shown to players."""

from pydantic import Field

from campaign.rules.values import Value

GRADES = ("core", "1a", "1b", "1c", "2a", "2b")


class HouseRules(Value):
    starting_gold: int | None = Field(None, ge=1, le=10_000, title="Starting gold")
    grades: tuple[str, ...] = Field(GRADES, title="Allowed grades")
    prices: dict[str, int] = Field({}, title="Changed prices")
    only_organisers_bend_rules: bool = Field(False, title="Only organisers may break a game rule")
    no_underdog: bool = Field(False, title="There is no underdog bonus")
    no_underdog_for_hired_swords: bool = Field(False, title="Hired Swords get no underdog bonus")
    absentees_cannot_search: bool = Field(False, title="A Hero who missed the battle cannot search for goods")
    hired_swords_earn_for_kills: bool = Field(False, title="Hired Swords earn experience for enemies")
    experience_stops_at_track_end: bool = Field(False, title="Experience stops at the end of the track")
    injuries_lower_maximums: bool = Field(False, title="An injury lowers the racial maximum too")
    promoted_cannot_explore: bool = Field(False, title="A Henchman just promoted does not explore or search")
    succession_counts_new_experience: bool = Field(
        False, title="Succession counts the experience of the battle just fought"
    )
    absences_add_up: bool = Field(False, title="Missed games from several injuries add up")
    veteran_roll_per_group: bool = Field(False, title="Each group has the whole veterans roll to itself")
    one_find_arms_a_group: bool = Field(False, title="One rare find can arm a whole group")
    resale_rounds_up: bool = Field(False, title="Resale prices round up")
    leader_cannot_be_dismissed: bool = Field(False, title="The leader cannot be dismissed")
    persona_found_on_equal: bool = Field(False, title="A character is found on a roll equal to Initiative")
