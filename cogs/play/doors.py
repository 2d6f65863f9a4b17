"""The ways to play that the features have registered."""

from arena.matches.model import Place
from client.bot import Blightwood
from client.feature import Door
from ui.i18n import Translator
from ui.message import Button


def all_doors(bot: Blightwood) -> list[Door]:
    doors = (door for feature in bot.features for door in feature.doors)
    return sorted(doors, key=lambda door: door.order)


def door_buttons(bot: Blightwood, words: Translator, place: Place) -> list[Button]:
    return [Button(words(door.label), door.route) for door in all_doors(bot) if door.offered(place)]
