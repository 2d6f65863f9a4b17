"""A finished match, turn by turn, and its GIF."""

from typing import Final

from msgspec.structs import replace

from arena.matches.history import turning_point, turns_of
from arena.matches.model import History, Match
from cogs.replays.routes import (
    ReplayStep,
    SendGif,
    SendRecord,
    ShareGif,
    ShareReplay,
    ShareTurningPoint,
)
from cogs.turn.views.ending import verdict
from engine.events import Attacked
from render.marks import tiles_in_play
from render.scene import Scene
from ui.i18n import Translator
from ui.message import GO, Attachment, Button, Message
from ui.text import clip, lines, quoted
from ui.views.narration import tell_turn
from ui.views.scenes import frames, names_in, picture, said_names, turn_scene

_STORY_LIMIT: Final = 1500
_LEAD_UP: Final = 2
"""The turns that a turning point's GIF shows before it."""


class Replay:
    def __init__(self, words: Translator, match: Match, history: History) -> None:
        self._words = words
        self._match = match
        self._names = names_in(words, match)
        self._opening = history.opening
        self._turns = turns_of(history.opening, history.events)
        self._point = turning_point(self._opening, self._turns)

    def frames(self) -> list[tuple[Scene, int]]:
        return list(frames(self._words, self._names, self._opening, self._turns))

    def turning_frames(self) -> list[tuple[Scene, int]]:
        """A close-up of the turning point and the turns that led to it, with their lengths."""
        last = self._key_turn()
        still, *played = (self._scene(n) for n in range(max(0, last - _LEAD_UP - 1), last + 1))
        window = set().union(*map(tiles_in_play, played))
        scenes = [replace(still, before=None, events=()), *played]
        lengths = [900, *[1300] * (len(played) - 1), 3500]
        return [(replace(s, window=window), ms) for s, ms in zip(scenes, lengths, strict=True)]

    def step(self, number: int, *, flipped: bool = False) -> Message:
        """The board after turn `number`, with the buttons that lead through the match."""
        words, match_id, last = self._words, self._match.id, len(self._turns)
        number = min(number, last)

        def jump(label: str, to: int) -> Button:
            to = max(0, min(to, last))
            return Button(label, ReplayStep(match_id, to, label), disabled=to == number)

        steps = [jump("⏮", 0), jump("◀", number - 1), jump("▶", number + 1)]
        steps += [jump("+10", number + 10), jump("⏭", last)]
        extras = [
            Button(words("button-gif"), SendGif(match_id), GO),
            Button(words("button-record"), SendRecord(match_id)),
            Button(words("button-share"), ShareReplay(match_id, number)),
        ]
        if self._point:
            extras.append(jump(words("button-turning-point"), self._point))
        return Message(self._story(number), [self._board(number, flipped)], [steps, extras])

    def gif(self, gif: bytes) -> Message:
        share = Button(self._words("button-share"), ShareGif(self._match.id))
        file = self._gif_file(gif)
        return Message(file.alt, [file], [[share]])

    def shared(self, sharer: str, number: int, gif: bytes | None) -> Message:
        """The public post of one turn, or of the GIF. Its button opens the replay privately."""
        number = min(number, len(self._turns))
        file = self._gif_file(gif) if gif else self._board(number)
        return self._post(sharer, number, file.alt if gif else self._story(number), file)

    def turning_point(self, gif: bytes, sharer: str | None = None) -> Message:
        """The turning point's GIF: private, or with a `sharer` as their public post."""
        words, match_id, number = self._words, self._match.id, self._key_turn()
        key = "replay-turning" if self._point else "replay-turning.none"
        title = words(key, match=str(match_id), turn=str(number))
        story = clip(tell_turn(words, self._turns[number - 1]), _STORY_LIMIT)
        file = Attachment(f"blightwood-{match_id}-turn-{number}.gif", gif, title)
        text = lines(f"**{title}**", story)
        if sharer is not None:
            return self._post(sharer, number, text, file)
        buttons = [
            Button(words("button-share"), ShareTurningPoint(match_id), GO),
            Button(words("button-replay"), ReplayStep(match_id, number)),
        ]
        return Message(text, [file], [buttons])

    def _key_turn(self) -> int:
        """The turning point, or with none the last turn that had an attack."""
        attacks = (
            number
            for number, turn in enumerate(self._turns, 1)
            if any(isinstance(event, Attacked) for event in turn.events)
        )
        return self._point or max(attacks, default=len(self._turns))

    def _post(self, sharer: str, number: int, text: str, file: Attachment) -> Message:
        words, names = self._words, said_names(self._words, self._match)
        heading = words(
            "replay-shared", name=quoted(sharer), south=names["south"], north=names["north"]
        )
        button = Button(words("button-replay"), ReplayStep(self._match.id, number))
        return Message(lines(heading, text), [file], [[button]])

    def _gif_file(self, gif: bytes) -> Attachment:
        title = self._words("replay.gif", match=str(self._match.id))
        return Attachment(f"blightwood-{self._match.id}.gif", gif, title)

    def _story(self, number: int) -> str:
        words, last = self._words, len(self._turns)
        key = "replay" if number else "replay.opening"
        return lines(
            words(key, match=str(self._match.id), turn=str(number), turns=str(last)),
            clip(tell_turn(words, self._turns[number - 1]), _STORY_LIMIT) if number else None,
            verdict(words, self._match) if number == last else None,
        )

    def _board(self, number: int, flipped: bool = False) -> Attachment:
        return picture(self._words, replace(self._scene(number), flipped=flipped))

    def _scene(self, number: int) -> Scene:
        turn = self._turns[number - 1] if number else None
        return turn_scene(self._words, self._names, self._opening, turn)
