"""Why a mission cannot be opened."""

from engine import Refusal


class MissionLocked(Refusal):
    pass


class NoSuchMission(Refusal):
    pass
