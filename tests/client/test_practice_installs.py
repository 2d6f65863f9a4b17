"""Puzzles and reviews in a chat that only a user's install reaches."""

from tests.client.test_user_installs import ANN, BOB, table  # noqa: F401
from tools.harness.stand_in_chats import Chat


async def test_a_puzzle_is_shared_and_a_match_is_reviewed(table):  # noqa: F811
    chat = Chat(600, installer=ANN, server=60)

    async def sees(user, text):
        await table.until(
            lambda: any(text in each.content for each in table.chats.seen_by(user, chat.channel))
        )

    await table.discord.slash(chat, ANN, "puzzle")
    for label in ("Solution", "Give up and show it", "Share"):
        await table.press(chat, ANN, label)
    await sees(BOB, "It got the better of")
    assert len(table.chats.seen_by(BOB, chat.channel)) == 1

    await table.begin(chat)
    await table.shown(1)
    await table.discord.slash(chat, ANN, "end")
    await table.shown(2)
    await table.discord.slash(chat, ANN, "surrender")
    await table.press(chat, ANN, "Surrender")
    await table.press(chat, BOB, "Review")
    await sees(BOB, "accuracy")
    assert table.chats.refused == []
