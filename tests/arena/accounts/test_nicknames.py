"""A nickname used between servers is all that the other side ever learns."""

import pytest

from tests.elsewhere import user_of
from tests.ladders import fight, finish
from tests.seeking import abroad, local
from tools.harness.playing import surrender
from tools.harness.simulator import said


async def play_everywhere(club, here, far):
    await here.seek(army="skirmish")
    await far.seek()
    await fight(club, here, far)


async def seen_by(visitor):
    user = user_of(visitor.user)
    record = (await visitor.slash("record", match="1")).response
    texts = [said(await user.slash(name)) for name in ("leaderboard", "profile")]
    return "\n".join([*texts, record.content, (await record.attachments[0].read()).decode()])


@pytest.mark.both_databases
async def test_no_later_command_anywhere_replaces_it(club):
    account, far = club.member("zebediah"), await abroad(club, "stranger")
    club.rename(account, "Nightjar")
    await play_everywhere(club, local(club, account), far)
    await club.delete_channel(club.channel)
    await club.wait(4)
    user = user_of(account)
    await user.click((await user.slash("surrender")).response, label="Surrender")
    before = await seen_by(far)
    assert before.count("Nightjar") >= 3 and "zebediah" not in before

    await user.slash("challenge", army="skirmish")
    await user.slash("about")
    club.rename(account, None)
    await account.slash(club.guild.create_text_channel("other"), "about")
    assert await seen_by(far) == before


async def test_no_profile_ties_it_to_the_account(club):
    account, far = club.member("zebediah"), await abroad(club, "stranger")
    await finish(club, far.user, account)
    club.rename(account, "Nightjar")
    await play_everywhere(club, local(club, account), far)
    await surrender(club, account)
    reader = user_of(far.user)
    own = said(await reader.slash("profile"))
    assert "Nightjar: 1 win," in own and "Nightjar: 2" not in own
    theirs = said(await reader.slash("profile", player=user_of(account)))
    assert "under this name" in theirs and "Global rank" not in theirs
    assert "2 wins" not in theirs
    assert "Global rank 2" in said(await user_of(account).slash("profile"))
