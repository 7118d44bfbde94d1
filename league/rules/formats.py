"""The ways in which a round can be paired."""

from enum import StrEnum


class Method(StrEnum):
    SWISS = "swiss"
    CLOSEST_RATING = "closest_rating"
    ROUND_ROBIN = "round_robin"
    FREE_PLAY = "free_play"
    KNOCK_OUT = "knock_out"
    FINAL = "final"

    @property
    def label(self) -> str:
        return _WORDS[self][0]

    @property
    def about(self) -> str:
        return _WORDS[self][1]


_WORDS = {
    Method.SWISS: ("Swiss", "Warbands on like points meet"),
    Method.CLOSEST_RATING: ("Closest rating", "Warbands of like strength meet"),
    Method.ROUND_ROBIN: ("Round robin", "Everyone meets everyone in turn"),
    Method.FREE_PLAY: ("Free play", "Players find their own opponents"),
    Method.KNOCK_OUT: ("Knock-out", "The top of the table play off, for no points"),
    Method.FINAL: ("Multiplayer final", "The top of the table fight one battle for the title"),
}
PLAY_OFFS = (Method.KNOCK_OUT, Method.FINAL)
