"""Running tournaments: as plain values, and through the simulator."""

import csv
import io

from msgspec.structs import replace

from arena.matches.model import Place, Player
from arena.tournaments import entries, rounds
from arena.tournaments.model import BREAK_SECONDS, Tournament
from arena.tournaments.service import TournamentService
from tools.harness.playing import surrender
from tools.harness.simulator import labels, said


def started(players, format="swiss", names=(), **terms):
    """Entrant, user and seed have the same number."""
    tournament = Tournament(1, Place(1, 2), "Cup", format=format, preset="classic", **terms)
    for number in range(1, players + 1):
        name = names[(number - 1) % len(names)] if names else f"p{number}"
        tournament = entries.join(tournament, Player(number, name, f"p{number}"), 1500)
    return rounds.begin(tournament, {n: 2000 - n for n in range(1, players + 1)}, 0)


def paired(tournament):
    return rounds.settle(rounds.with_round(tournament, rounds.pair_next(tournament)), 0)


def decided(tournament, result):
    """The round with each of its results given by `result(pairing)`."""
    results = [replace(each, result=result(each), match=1) for each in tournament.undecided]
    players = (tournament.entrants[n] for each in tournament.undecided for n in each.entrants)
    tournament = tournament.with_entrants(*(replace(each, played=True) for each in players))
    return rounds.settle(tournament.with_pairings(*results), 0)


def played_out(tournament, result):
    while not tournament.over:
        tournament = decided(paired(tournament), result)
    return tournament


def better_seed(pairing):
    return "first" if pairing.first < pairing.second else "second"


async def strike(south, place):
    """A skirmish's first turn, with a blow in it: the match has had fighting."""
    await south.slash(place, "move", unit="d3", to="d6")
    await south.slash(place, "attack", unit="d6", target="f7")
    await south.slash(place, "end")


class Cup:
    """A tournament in the club's channel."""

    def __init__(self, club, players):
        self.club = club
        self.players = players

    @classmethod
    async def create(cls, club, names, **options):
        cup = cls(club, [club.member(name) for name in names])
        options = {"name": "Cup", "army": "skirmish"} | options
        options = {name: value for name, value in options.items() if value is not None}
        cup.reply = await cup.organise("create", **options)
        assert not cup.reply.ephemeral, said(cup.reply)
        cup.id = (await club.services[TournamentService].latest(club.guild.id))[0].id
        for player in cup.players:
            await cup.press(player, "Join")
        return cup

    @classmethod
    async def start(cls, club, names, **options):
        cup = await cls.create(club, names, **options)
        await cup.press(club.admin, "Start")
        return cup

    async def stored(self):
        return await self.club.services[TournamentService].get(self.id)

    async def message(self):
        posted = (await self.stored()).message
        return next(each for each in self.club.public() if each.id == posted)

    async def press(self, user, label):
        return await user.click(await self.message(), label=label)

    async def organise(self, command, **options):
        return await self.club.admin.slash(self.club.channel, f"tournament {command}", **options)

    async def games(self):
        """The place, south and north of each running match."""
        tournament, found = await self.stored(), []
        places = {each.id: each for each in [self.club.channel, *self.club.channel.threads]}
        players = {player.id: player for player in self.players}
        for pairing in tournament.undecided:
            seats = (players[tournament.entrants[number].player.id] for number in pairing.seats)
            found.append((places[pairing.channel], *seats))
        return found

    async def play_round(self):
        """Of each two, the one who joined later gives up, after a turn each."""
        for place, *seats in await self.games():
            for player in seats:
                await player.slash(place, "end")
            await surrender(self.club, max(seats, key=self.players.index), place)

    async def game_of(self, player):
        return next((game for game in await self.games() if player in game[1:]), None)

    async def win(self, winner, *, fight=True):
        """The winner's opponent gives up their running match."""
        place, south, north = await self.game_of(winner)
        if fight:
            await strike(south, place)
        loser = north if winner is south else south
        question = (await loser.slash(place, "surrender")).response
        await loser.click(question, label=labels(question)[0])

    async def next_round(self):
        await self.club.leap(BREAK_SECONDS)

    async def play_out(self):
        while not (await self.stored()).over:
            await self.play_round()
            await self.next_round()

    async def table(self):
        """The exported rows, by name."""
        data = await (await self.organise("export")).response.attachments[0].read()
        return {row["Name"]: row for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))}

    async def titles(self, user):
        won = await self.club.services[TournamentService].won_by(self.club.guild.id, user.id)
        return [each.name for each in won]

    def announced(self, text, place=None):
        return [each for each in self.club.public(place) if text in each.content]
