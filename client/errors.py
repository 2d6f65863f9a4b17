"""What it means when Discord refuses a request."""

from typing import Final, Literal

import aiohttp
import discord

SEND_FAILURES: Final = (discord.HTTPException, aiohttp.ClientError, OSError)

Failure = Literal["gone", "barred", "content", "expired", "refused", "temporary"]

_CODES: Final[dict[Failure, tuple[int, ...]]] = {
    # The channel or the server no longer exists.
    "gone": (10003, 10004),
    # No access, no permission, a locked thread, closed DMs.
    "barred": (50001, 50013, 160005, 50007, 50278),
    # A bad form, too large a file, AutoMod, uploads limited. Plainer text may still pass.
    "content": (50035, 40005, 200000, 400001),
    # The interaction is too old, was answered already, or has used up its follow-ups.
    "expired": (10062, 40060, 10015, 50027, 40094),
    # DMs are being opened too fast.
    "temporary": (40003,),
}


def failure_of(error: BaseException) -> Failure:
    if not isinstance(error, discord.HTTPException):
        return "temporary"
    for failure, codes in _CODES.items():
        if error.code in codes:
            return failure
    if error.status in (401, 403):
        return "barred"
    return "temporary" if error.status == 429 or error.status >= 500 else "refused"


def is_our_fault(error: BaseException) -> bool:
    """Whether the bot was too late, or Discord failed. A player can cause any other refusal."""
    return (
        not isinstance(error, discord.HTTPException) or error.code == 10062 or error.status >= 500
    )


def describe(error: BaseException) -> str:
    """For a log. A client error's own text may hold a URL, and with it a token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
