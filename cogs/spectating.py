"""For spectators: the board, the list of matches and the log."""

from typing import Final

from arena.history import turns_of
from arena.match import Match
from arena.refusals import NoMatch
from arena.store.matches import Listing
from client.cog import Cog, command, control
from client.context import Visit
from client.dispatcher import Number
from ui.message import Message, Tap, route
from ui.text import CONTENT_LIMIT, clip, length, lines, pages
from ui.views.narration import tell_turn
from ui.views.scenes import said_name

_LOG_LINE: Final = 1500


class Watching(Cog):
    @command
    async def board(self, visit: Visit) -> None:
        match = await self._latest(visit)
        await self.courier.deliver(match, visit)
        if not visit.answered:
            message = await self.courier.presenter.private(match, visit.words)
            as_text = Tap(visit.words("button-as-text"), route("text", match.id))
            *units, extras = message.rows
            assert isinstance(extras, list)
            await visit.tell(Message(message.text, message.files, [*units, [*extras, as_text]]))

    @control("text")
    async def board_as_text(self, visit: Visit, match_id: Number) -> None:
        text = self.courier.presenter.in_words(await visit.match_here(match_id), visit.words)
        for page in pages(text.split("\n"))[:5]:
            await visit.tell(page)

    @command
    async def matches(self, visit: Visit) -> None:
        await self.list_matches(visit, 0)

    @control("matches")
    async def list_matches(self, visit: Visit, page: Number) -> None:
        user, words = visit.player.id, visit.words

        def playing(match: Listing) -> bool:
            return any(player.id == user for player in match.players.values())

        running = await self.store.matches.running_on(visit.place.server)
        seen = [match for match in running if visit.can_see(match.place, playing=playing(match))]
        seen.sort(key=lambda match: (match.players[match.mover].id != user, not playing(match)))
        if not seen:
            await visit.show(words("matches-none"))
            return
        listed = pages([words("matches", count=len(seen)), *(_line(visit, m) for m in seen)])
        page %= len(listed)
        more = [Tap(words("menu-more"), route("matches", page + 1))] * (len(listed) > 1)
        await visit.show(Message(listed[page], rows=[more]))

    @command
    async def log(self, visit: Visit) -> None:
        await self._show_log(visit, await self._latest(visit), 0)

    @control("log")
    async def earlier_log(self, visit: Visit, match_id: Number, last: Number) -> None:
        await self._show_log(visit, await visit.match_here(match_id), last)

    async def _show_log(self, visit: Visit, match: Match, last: int) -> None:
        """As many turns as fit, back from turn `last`, or from the newest if that is 0."""
        history, words = await self.store.matches.history(match), visit.words
        turns = turns_of(history.opening, history.events)
        first = end = min(last or len(turns), len(turns))
        text = ""
        while first:
            told = clip(tell_turn(words, turns[first - 1]), _LOG_LINE)
            longer = lines(told and f"`{first}` {told}", text)
            if length(longer) > CONTENT_LIMIT:
                break
            text, first = longer, first - 1
        taps = [Tap(words("button-earlier"), route("log", match.id, first))] * bool(first)
        taps += [Tap(words("button-latest"), route("log", match.id, 0))] * (end < len(turns))
        await visit.show(Message(text or words("log-empty"), rows=[taps]))

    async def _latest(self, visit: Visit) -> Match:
        match = await self.store.matches.latest_in(visit.place.channel)
        if match is None:
            raise NoMatch
        return match


def _line(visit: Visit, match: Listing) -> str:
    words, place = visit.words, match.place
    link = f"https://discord.com/channels/{place.server}/{place.channel}"
    return "- " + words(
        "matches-line.yours"
        if match.players[match.mover].id == visit.player.id
        else "matches-line",
        south=said_name(words, match.players["south"]),
        north=said_name(words, match.players["north"]),
        turn=str(match.turn),
        link=f"{link}/{match.message}" if match.message else link,
    )
