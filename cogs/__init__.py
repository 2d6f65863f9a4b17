"""Discord: commands, buttons, messages and the clock's loop. Each module here is one cog.

Nothing here is offered to other programs: `bot.create_bot` is the way in.
"""

__all__: list[str] = []
