"""Applying an admin's draft to the server's roster."""

import hashlib
from typing import Final

import discord
from cachetools import LRUCache
from msgspec.structs import replace

from arena.matches.model import NO_SERVER
from arena.rosters import refusals
from arena.rosters.model import DRAFT_DAYS, RosterDraft, fingerprint
from arena.rosters.publishing import Publisher
from arena.rosters.service import RosterService
from client.context import Context
from client.errors import SEND_FAILURES
from cogs.roster.model import Proposal
from engine import Roster
from sheets import BadTable, Imported, TableReader, retire_extras

_TABLES_CACHED: Final = 16


def check_manager(ctx: Context) -> None:
    """Checked at each press: a server can open the command to anyone, and roles change."""
    if ctx.place.server == NO_SERVER or not ctx.has_permission("manage_guild"):
        raise refusals.RosterManagersOnly
    # Reading a table again takes a while, and that is no sign of a busy bot.
    ctx.expects_delay = True


async def download(ctx: Context, file: discord.Attachment) -> bytes:
    """Check the file's size first."""
    await ctx.defer()
    try:
        return await file.read()
    except SEND_FAILURES as error:
        raise refusals.UploadNotFetched from error


class Drafts:
    def __init__(self, publisher: Publisher, rosters: RosterService) -> None:
        self._publisher = publisher
        self._rosters = rosters
        self._reader = TableReader()
        self._read: LRUCache[object, Imported] = LRUCache(_TABLES_CACHED)

    async def stored(self, ctx: Context) -> RosterDraft:
        draft = await self._publisher.draft(ctx.place.server, ctx.player.id)
        if draft is None:
            raise refusals.NoRosterDraft(DRAFT_DAYS)
        return draft

    async def apply(self, server: int, draft: RosterDraft) -> Proposal:
        """It raises `BadTable` if the draft's table has mistakes or names to ask about."""
        old = await self._rosters.of(server)
        imported = await self._with_table(old, draft)
        if draft.retires_extras:
            retired = retire_extras(imported.roster)
            imported = Imported(
                retired.roster,
                withdrawn=imported.withdrawn + retired.withdrawn,
                notes=imported.notes + retired.notes,
            )
        heroes = {
            kind: replace(hero, portrait=draft.portraits.get(kind, hero.portrait))
            for kind, hero in imported.roster.heroes.items()
        }
        new = replace(imported.roster, heroes=heroes)
        return Proposal(draft, old, Imported(new, imported.withdrawn, imported.notes))

    async def settled(self, server: int, draft: RosterDraft) -> Proposal:
        """The same, for what cannot show a table's mistakes or questions."""
        try:
            return await self.apply(server, draft)
        except BadTable as error:
            raise refusals.AnswerTableFirst from error

    def close(self) -> None:
        self._reader.close()

    async def _with_table(self, old: Roster, draft: RosterDraft) -> Imported:
        if draft.table is None:
            return Imported(old, (), ())
        key = fingerprint(old), hashlib.sha256(draft.table).digest(), *draft.answers.items()
        if key not in self._read:
            self._read[key] = await self._reader.read(old, draft.table, answers=draft.answers)
        return self._read[key]
