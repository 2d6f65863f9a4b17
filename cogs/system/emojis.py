"""Keeps the heroes uploaded as the application's emojis. Everything works without them."""

import logging
import re
from typing import Final

import discord
from discord.ext import tasks

from client.cog import Cog
from client.errors import SEND_FAILURES, describe
from engine.board import SIDES
from render.pictures import Emoji
from ui.i18n import emoji_key

log = logging.getLogger(__name__)

START_SECONDS: Final = 15
"""After a start, the boards that are due go first."""
RETRY_SECONDS: Final = 5 * 60
RECHECK_SECONDS: Final = 60 * 60
"""A host can delete an emoji in the developer portal, and Discord does not tell the bot."""

_OWN_NAME: Final = re.compile(r"bw_[a-z][a-z0-9_]*_[sn][0-9a-f]{6}")
_INVALID_FORM: Final = 50035


class Emojis(Cog):
    """An emoji's name holds a digest of its art, so Discord's own list says what is left to do.

    Nothing is stored, and a round that a failure or a restart cuts short goes on in the next.
    """

    async def cog_load(self) -> None:
        self.loop.start()

    async def cog_unload(self) -> None:
        self.loop.cancel()

    @tasks.loop(seconds=START_SECONDS)
    async def loop(self) -> None:
        if self.loop.current_loop == 0:
            return
        complete = False
        # Any error that got out would stop the loop for good.
        try:
            complete = await self._sync()
        except SEND_FAILURES as error:
            log.warning("the heroes' emojis are not all uploaded yet: %s", describe(error))
        except Exception:
            log.exception("uploading the heroes' emojis failed")
        self.loop.change_interval(seconds=RECHECK_SECONDS if complete else RETRY_SECONDS)

    @loop.before_loop
    async def _wait_for_discord(self) -> None:
        await self.bot.wait_until_ready()

    async def _sync(self) -> bool:
        """Use what is uploaded, and upload the rest. Returns whether every hero has its emojis."""
        heroes = self.services.rosters.host.heroes.values()
        pictures = [Emoji(hero, side) for hero in heroes for side in SIDES]
        wanted = {self._name(picture): picture for picture in pictures}
        listed = await self.bot.fetch_application_emojis()
        current = {emoji.name: emoji for emoji in listed if emoji.name in wanted}
        in_use = self.services.languages.emojis
        in_use.clear()
        for name, emoji in current.items():
            in_use[emoji_key(wanted[name].hero, wanted[name].side)] = str(emoji)
        # Of several processes, one writes and the others only read.
        if self.bot.shard_ids is None or 0 in self.bot.shard_ids:
            # Deleting comes first, since an application has room for only 2,000.
            for emoji in listed:
                if _OWN_NAME.fullmatch(emoji.name) and current.get(emoji.name) is not emoji:
                    await self._delete(emoji)
            for name, picture in wanted.items():
                if name not in current:
                    await self._upload(name, picture)
        return len(in_use) == len(wanted)

    def _name(self, picture: Emoji) -> str:
        """Such as `bw_knight_s1f09a2`. Discord allows 32 characters, and an id has at most 20."""
        digest = self.services.painter.digest(picture)
        return f"bw_{picture.hero.id}_{picture.side[0]}{digest[:6]}"

    async def _upload(self, name: str, picture: Emoji) -> None:
        image = await self.services.painter.draw(picture, urgent=False)
        try:
            emoji = await self.bot.create_application_emoji(name=name, image=image)
        except discord.HTTPException as error:
            # Any other failure would meet the next upload too, so it ends the round.
            if error.code != _INVALID_FORM:
                raise
            log.warning("Discord refused the emoji %s: %s", name, describe(error))
        else:
            self.services.languages.emojis[emoji_key(picture.hero, picture.side)] = str(emoji)

    async def _delete(self, emoji: discord.Emoji) -> None:
        try:
            await emoji.delete()
        except (discord.NotFound, discord.Forbidden) as error:
            log.warning("could not delete the emoji %s: %s", emoji.name, describe(error))
