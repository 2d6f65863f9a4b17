"""The campaign's missions and the daily battle: pure, with no I/O but reading the missions' files.

>>> import missions
>>> first = missions.load_missions()[0]
>>> first.id, first.start().goal.kind
('0-01', 'kill')
"""

from missions.daily import DailyBattle, Score, daily_battle, daily_score
from missions.mission import Mission, Place, Story
from missions.mission_file import load_missions, read_mission
from missions.sections import MissionError
from missions.stars import Star

__all__ = [
    "DailyBattle",
    "Mission",
    "MissionError",
    "Place",
    "Score",
    "Star",
    "Story",
    "daily_battle",
    "daily_score",
    "load_missions",
    "read_mission",
]
