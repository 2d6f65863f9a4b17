"""Playing matches through the simulator."""

import json
import random

from msgspec.structs import replace

from arena.matches.model import BoardUpdate
from engine import Attack, EndTurn, Face, Move, apply, legal_actions, no_blocks, tile_name
from engine.forecast import strikes
from engine.targeting import area
from missions.play import write_step as word
from tools.harness.diagrams import ROSTER_PATH
from tools.harness.simulator import said

FIGHT = "d3-d6 d6xf7 end end end end"
"""The four turns of a skirmish that make it rated."""


def roster_with(folder, armies=None, **heroes):
    """The setting for a roster with more presets, or with some heroes' fields changed."""
    roster = json.loads(ROSTER_PATH.read_text())
    roster["armies"] |= armies or {}
    for kind, fields in heroes.items():
        roster["heroes"][kind] = roster["heroes"].get(kind, {}) | fields
    path = folder / "roster.json"
    path.write_text(json.dumps(roster))
    return {"BLIGHTWOOD_ROSTER": str(path)}


async def begin(club, channel=None, south=None, north=None, **options):
    """Challenge and accept. South moves first. With `army=None`, the bot's default is played."""
    options = {
        name: value for name, value in ({"army": "classic"} | options).items() if value is not None
    }
    channel, north = channel or club.channel, north or club.north
    challenge = await (south or club.south).slash(channel, "challenge", opponent=north, **options)
    return await north.click(challenge.response, label="Accept")


async def command(club, user, word, channel=None):
    """One action in the notation of `tools.harness.diagrams`, as a slash command."""
    channel = channel or club.channel
    if word == "end":
        return await user.slash(channel, "end")
    if "-" in word:
        unit, to = word.split("-")
        return await user.slash(channel, "move", unit=unit, to=to)
    if ":" in word:
        unit, direction = word.split(":")
        return await user.slash(channel, "face", unit=unit, direction=direction)
    unit, target = word.split("x")
    return await user.slash(channel, "attack", unit=unit, **({"target": target} if target else {}))


async def mover(club, channel=None):
    return club.south if (await club.match(channel)).mover.id == club.south.id else club.north


async def play(club, script, channel=None):
    """Each action by whoever is to move. None may be refused."""
    for written in script.split():
        version = (await club.match(channel)).version
        reply = await command(club, await mover(club, channel), written, channel)
        assert (await club.match(channel)).version > version, said(reply)
    return reply


def eager_action(game, chance):
    """A legal action that tends to bring a match to its end."""
    best = [strike for unit in game.usable() for strike in strikes(game, unit.at)[:1]]
    best = [strike for strike in best if strike.worth > 0]
    if best:
        return max(best, key=lambda strike: strike.worth).activation[0]
    actions = [a for unit in game.usable() for a in legal_actions(game, unit.at)]
    moves = [action for action in actions if isinstance(action, Move)]
    return chance.choice(moves) if moves and not game.attacked else EndTurn()


async def play_out(club, channel=None, seed=0):
    chance = random.Random(seed)
    while (match := await club.match(channel)).running:
        await play(club, word(eager_action(match.game, chance)), channel)
    return match


async def surrender(club, user, channel=None):
    question = await user.slash(channel or club.channel, "surrender")
    return await user.click(question.response, label="Surrender")


async def set_position(club, game, channel=None):
    """Put a drawn position on the running match's board, and have that board posted."""
    match = await club.match(channel)

    def change(match):
        changed = replace(match, game=game, before=game, last_turn=(), this_turn=())
        board = BoardUpdate(match.board.serial + 1, club.now(), match.opened_by)
        return replace(changed, board=board), ()

    with club.env.time_context():
        await club.services.matches.update(match.id, change)
    await club.wait(2)


async def refused(club, request, *words):
    """The request gets one private reply that holds these words, and changes nothing."""
    before, posted = await club.match(), len(club.public())
    reply = await request
    assert reply.ephemeral and not reply.followups
    for expected in words:
        assert expected in said(reply)
    now = await club.match()
    assert (now and (now.version, now.game, now.board, now.destinations)) == (
        before and (before.version, before.game, before.board, before.destinations)
    )
    assert len(club.public()) == posted
    return reply


def one_command(game, chance):
    """The name and options of a slash command that ends the turn."""
    *activation, finish = [None] if game.actor is not None else quick_turn(game, chance)
    if not activation or not isinstance(finish, Face):
        return "end", {}
    step = activation[0]
    options = {"unit": tile_name(step.unit), "face": finish.direction}
    if isinstance(step, Move):
        return "move", options | {"to": tile_name(step.to)}
    return "attack", options | ({} if step.aim is None else {"target": tile_name(step.aim)})


def quick_turn(game, chance):
    """A legal turn, cheap to find: a move, an attack on an enemy if one is in range, a facing."""
    unit = chance.choice(game.usable())
    actions, at = [], unit.at
    if moves := [action for action in legal_actions(game, at) if isinstance(action, Move)]:
        actions.append(min(chance.choices(moves, k=3), key=lambda move: abs(move.to // 11 - 5)))
        game, at = apply(game, actions[0], no_blocks)[0], actions[0].to
    attacks = [action for action in legal_actions(game, at) if isinstance(action, Attack)]
    chance.shuffle(attacks)
    for attack in attacks:
        if any(
            t in game.units and game.units[t].side != game.turn for t in area(game, at, attack.aim)
        ):
            actions.append(attack)
            break
    return [*actions, Face(at, chance.choice("NESW")) if unit.facing else EndTurn()]
