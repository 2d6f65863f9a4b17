"""Playing a whole turn in a practice position, by the controls that a player is shown."""

from engine import Attack, Face, Move
from engine.forecast import forecast
from tools.harness.simulator import buttons, menus
from ui.routes.turns import activation_code


def controls_for(game, turn):
    """A test for each id on the way: the unit, each of its actions, and the end of the turn."""
    activation = tuple(step for step in turn if isinstance(step, Move | Attack))
    face = next((step for step in turn if isinstance(step, Face)), None)
    at = str(activation[0].unit if activation else face.unit if face else game.usable()[0].at)
    codes = [activation_code(activation[: count + 1]) for count in range(len(activation))] or [""]

    def names(tag, *fields):
        return lambda id: id.split(":")[0] == tag and id.split(":")[3:][: len(fields)] == [*fields]

    # After acting, the arrow that leaves the unit as it stands does the same as ending the turn.
    finishes = [face.direction] if face else ["open", "end"]
    if activation and not face:
        seen = forecast(game, activation)
        if seen.after.actor is not None and not seen.after.outcome:
            finishes.append(seen.after.units[seen.end].facing)

    def ends(id):
        return any(names("answer", at, codes[-1], finish)(id) for finish in finishes)

    return [names("unit", at), *(names("plan", at, code) for code in codes), ends]


async def tap(user, message, wanted):
    """Use the button or the option whose id is wanted, turning the menus' pages to find it."""
    pending, turned = [message], set()
    while pending:
        message = pending.pop()
        for button in buttons(message):
            if wanted(button["custom_id"]):
                return await user.click(message, custom_id=button["custom_id"])
        options = [(menu, option) for menu in menus(message) for option in menu["options"]]
        for menu, option in options:
            if wanted(option["value"]):
                return await user.select(message, [option["value"]], custom_id=menu["custom_id"])
        for menu, option in options:
            if option["label"] in ("More…", "Ещё…") and option["value"] not in turned:
                turned.add(option["value"])
                reply = await user.select(message, [option["value"]], custom_id=menu["custom_id"])
                pending.append(reply.response)
                break
    return None


async def prepare(user, message, game, turn):
    """The preview of the turn, and the id of the button that plays it."""
    *steps, ends = controls_for(game, turn)
    for wanted in steps:
        message = (await tap(user, message, wanted)).response
    ids = [button["custom_id"] for button in buttons(message)]
    return message, next(filter(ends, ids))


async def play_turn(user, message, game, turn):
    preview, button = await prepare(user, message, game, turn)
    return (await user.click(preview, custom_id=button)).response
