"""Playing a private match through the simulator, by its buttons alone."""

from tools.harness.simulator import buttons

_GREEN = 3


def private_messages(club, user, channel=None):
    history = (channel or club.channel).history(viewer=user)
    return [message for message in history if message.flags.ephemeral]


async def play_a_turn(club, user, message):
    """The first unit, its first choice and a green button. The message changes in place."""
    for _ in range(4):
        green = [each for each in buttons(message) if each["style"] == _GREEN]
        previews = [each for each in buttons(message) if each["custom_id"].startswith("plan:")]
        await user.click(message, custom_id=(green or previews or buttons(message))[0]["custom_id"])
        if green:
            return message
    raise AssertionError(f"no button ends the turn: {message.content}")
