"""What a season's ratings would be if one of its matches had never been played."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from arena.ladder.rating import POINTS_PER_MU, Meeting, Skill, rate, rate_as_first_release


class Entry(Struct, frozen=True):
    """One player's part in a rated match."""

    id: int
    match_id: int
    user: int
    meeting: Meeting
    ended: float
    old_rating: int
    new_rating: int
    # None if version 0.1 rated the match: it stored only the rounded ratings.
    old_skill: Skill | None


class Correction(Struct, frozen=True):
    """The entries that change, and each affected player's skill and last rated match."""

    entries: list[Entry]
    skills: dict[int, Skill]
    last_played: dict[int, float]


def without(match_id: int, season: Iterable[Entry]) -> Correction:
    """Rate again each later match of an affected player, by the formula that first rated it.

    A player is affected if they played the void match, or have met an affected player since.
    """
    matches: dict[int, list[Entry]] = defaultdict(list)
    for entry in season:
        matches[entry.match_id].append(entry)
    first_release = _FirstRelease()
    earlier: dict[int, list[Meeting]] = defaultdict(list)
    correction = Correction([], {}, {})
    for number, entries in matches.items():
        skills, errors = first_release.follow(entries)
        if number == match_id:
            correction.skills.update(skills)
            continue
        affected = any(user in correction.skills for user in skills)
        skills = {user: correction.skills.get(user, skill) for user, skill in skills.items()}
        for entry in entries:
            if affected:
                old, opponent = skills[entry.user], _opponent(entry, skills)
                if entry.old_skill:
                    new = rate(old, opponent, entry.meeting, earlier[entry.user])
                else:
                    new = rate_as_first_release(old, opponent, entry.meeting.score)
                    new = _shifted(new, errors.get(entry.user, 0))
                correction.skills[entry.user] = new
                exact = old if entry.old_skill else None
                correction.entries.append(
                    replace(entry, old_rating=old.rating, new_rating=new.rating, old_skill=exact)
                )
            earlier[entry.user].append(entry.meeting)
            correction.last_played[entry.user] = entry.ended
    return correction


class _FirstRelease:
    """Recovers the exact skills that version 0.1 did not store, by rating its matches in order.

    Its `/forget` deleted a player's entries. Such an opponent is taken for a newcomer, and the
    points by which that misses the stored rating are carried along as the entry's error.
    """

    def __init__(self) -> None:
        self._skills: dict[int, Skill] = {}

    def follow(self, entries: list[Entry]) -> tuple[dict[int, Skill], dict[int, int]]:
        """Each player's skill before this match as it was really rated, and each error."""
        before = {e.user: e.old_skill or self._skills.get(e.user, Skill()) for e in entries}
        errors = {}
        for entry in entries:
            if entry.old_skill is None:
                opponent = _opponent(entry, before)
                new = rate_as_first_release(before[entry.user], opponent, entry.meeting.score)
                error = entry.new_rating - new.rating
                self._skills[entry.user] = _shifted(new, error)
                if len(before) == 1:
                    errors[entry.user] = error
        return before, errors


def _opponent(entry: Entry, skills: dict[int, Skill]) -> Skill:
    return next((skill for user, skill in skills.items() if user != entry.user), Skill())


def _shifted(skill: Skill, points: int) -> Skill:
    return Skill(skill.mu + points / POINTS_PER_MU, skill.sigma)
