"""A finished match, turn by turn, and its GIF."""

from typing import Final

from msgspec.structs import replace

from arena.matches.history import turning_point, turns_of
from arena.matches.model import History, Match
from cogs.replays.routes import ReplayStep, SendGif, SendRecord, ShareGif, ShareReplay
from cogs.turn.views.ending import verdict
from render.scene import Scene
from ui.i18n import Translator
from ui.message import GO, Attachment, Button, Message
from ui.text import clip, lines, quoted
from ui.views.narration import tell_turn
from ui.views.scenes import frames, names_in, picture, said_names, turn_scene

_STORY_LIMIT: Final = 1500


class Replay:
    def __init__(self, words: Translator, match: Match, history: History) -> None:
        self._words = words
        self._match = match
        self._names = names_in(words, match)
        self._opening = history.opening
        self._turns = turns_of(history.opening, history.events)

    def frames(self) -> list[tuple[Scene, int]]:
        return list(frames(self._words, self._names, self._opening, self._turns))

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
        if point := turning_point(self._opening, self._turns):
            extras.append(jump(words("button-turning-point"), point))
        return Message(self._story(number), [self._board(number, flipped)], [steps, extras])

    def gif(self, gif: bytes) -> Message:
        share = Button(self._words("button-share"), ShareGif(self._match.id))
        file = self._gif_file(gif)
        return Message(file.alt, [file], [[share]])

    def shared(self, sharer: str, number: int, gif: bytes | None) -> Message:
        """The public post of one turn, or of the GIF. Its button opens the replay privately."""
        words, names = self._words, said_names(self._words, self._match)
        number = min(number, len(self._turns))
        file = self._gif_file(gif) if gif else self._board(number)
        heading = words(
            "replay-shared", name=quoted(sharer), south=names["south"], north=names["north"]
        )
        button = Button(words("button-replay"), ReplayStep(self._match.id, number))
        return Message(lines(heading, file.alt if gif else self._story(number)), [file], [[button]])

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
        turn = self._turns[number - 1] if number else None
        scene = turn_scene(self._words, self._names, self._opening, turn)
        return picture(self._words, replace(scene, flipped=flipped))
