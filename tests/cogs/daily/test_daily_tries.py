"""The scored try, practice, and the ways round them that must not work."""

import re
from datetime import date
from unittest import mock

import pytest

from arena.daily.tries import TryService
from arena.matches.dice import commitment
from arena.matches.pace import DAY
from arena.puzzles.model import day_of
from arena.record.audit import rolls
from arena.record.reading import read_record
from cogs.challenges.routes import Rematch
from cogs.daily.mode import DailyMode
from cogs.daily.routes import ShareBattle, ShowTables, StartBattle
from cogs.replays.routes import ReplayStep, SendGif, SendRecord, ShareGif, ShareReplay
from cogs.reviews.routes import OpenReview
from cogs.turn.private_mode import PrivateMode
from render.renderer import Renderer
from tests.cogs.roster.drafting import publish
from tests.elsewhere import user_of
from tests.seeking import forget, local
from tools.harness.campaign import running
from tools.harness.daily import give_up, lose, open_card, press, start, type_in, win, winning_words
from tools.harness.private import play_a_turn
from tools.harness.simulator import labels, one_battle, said
from ui.routes.turns import Hint

START, PRACTISE = "Start my scored try", "Practise"


async def first_try(club, user, day=None):
    with club.env.time_context():
        return await club.services[TryService].first_try(user.id, day or day_of(club.now()))


async def match_ids(club):
    return [row["id"] for row in await club.store.db.read("SELECT id FROM matches")]


@pytest.mark.both_databases
async def test_the_first_try_is_scored_through_a_restart_and_practice_changes_nothing(club):
    user, words, par = club.south, winning_words(), one_battle().par
    card = await open_card(user, club.channel)
    assert "Your first try is scored" in card.content and "10 turns left" in card.content
    assert card.flags.ephemeral and card.attachments[0].description
    board = (await user.click(card, label=START)).response
    assert not {"Hint", "Retry"} & set(labels(board))
    await type_in(club, user, words[:3])

    await club.restart()
    card = await open_card(user_of(user))
    assert "scored try is under way" in card.content and labels(card) == ["Continue"]
    await user_of(user).click(card, label="Continue")
    ending = await type_in(club, user, words[3:])
    result = (await first_try(club, user)).result
    assert (result.points, result.turns) == (1000 + 300 * (10 - par) + result.hp, par)
    score = f"{result.points:,} points · {par} turns · {result.hp} HP"
    assert "Victory" in ending.content and score in ending.content

    practice = (await user.click(ending, label=PRACTISE)).response
    assert "· practice" in practice.content and "is scored" not in practice.content
    await play_a_turn(club, user, practice)
    before = await running(club, user)
    await user.click(practice, label="Retry")
    assert (await running(club, user)).id != before.id
    assert (
        f"That was practice. Your score stays: {score}"
        in (await give_up(user, club.channel)).content
    )
    assert not club.public()


async def test_a_russian_on_a_server_with_its_own_heroes_has_the_same_battle(club):
    await win(club, club.south)
    await publish(club, "id,name,hp\nknight,Wyvern,5\n")
    assert "Wyvern" in (await open_card(club.north, club.channel)).attachments[0].description
    club.russians.add(club.north.id)
    card = await open_card(club.north, club.channel)
    assert "В зачёт идёт первая попытка" in card.content
    await club.north.click(card, label="Начать зачётную попытку")
    ending = await type_in(club, club.north, winning_words())
    assert "Победа" in ending.content and "Это была зачётная попытка" in ending.content
    assert (await first_try(club, club.north)).result == (await first_try(club, club.south)).result


async def test_giving_up_scores_nothing_for_good(club):
    ending = await lose(club, club.south)
    assert "You gave up" in ending.content and "the day's scored try" in ending.content
    ending = await win(club, club.south)
    assert "Victory" in ending.content and "Your score stays: 0 points" in ending.content
    await club.south.click(ending, label="Share")
    assert "0 points" in club.public()[0].content


async def test_nothing_else_starts_while_the_scored_try_runs(club):
    user, today = club.south, day_of(club.now())
    cards = [await open_card(user, club.channel) for _ in range(3)]
    early = await club.forge(user, cards[2], StartBattle(today, False).id)
    assert "nothing was started" in said(early) and not await match_ids(club)

    with club.held() as events:
        for card in cards[:2]:
            await user.click(card, label=START)
    await club.emit(*events)
    [scored] = await match_ids(club)
    # Neither practice nor a private match of another kind takes the place of an untouched try.
    assert "is scored" in said(await club.forge(user, cards[0], StartBattle(today, False).id))
    assert await match_ids(club) == [scored]
    await user.click((await user.slash(club.channel, "play")).response, label="Quick match")
    assert (await first_try(club, user)).running == scored
    assert "💡" not in said(await club.forge(user, cards[0], Hint(scored).id))


async def test_a_button_that_promised_a_scored_try_never_starts_practice(club):
    old = await open_card(club.south, club.channel)
    await lose(club, club.south)
    answer = (await club.south.click(old, label=START)).response
    assert "nothing was started" in answer.content and PRACTISE in labels(answer)
    assert len(await match_ids(club)) == 1


async def test_yesterdays_buttons_do_not_use_up_todays_try(club):
    user = club.south
    card, ending = await open_card(user, club.channel), await lose(club, user)
    await club.leap(DAY)
    for message, label in ((card, START), (ending, PRACTISE)):
        answer = (await user.click(message, label=label)).response
        assert "2026-01-02" in answer.content and START in labels(answer)
    tomorrow = StartBattle(date(2026, 1, 3), True)
    assert "nothing was started" in said(await club.forge(user, answer, tomorrow.id))
    assert not (await first_try(club, user)).used


async def test_a_try_that_outlasts_its_day_has_no_score(club):
    words, day = winning_words(), day_of(club.now())
    for user in (club.south, club.north):
        await start(user, club.channel)
        await type_in(club, user, words[:3])
    await club.leap(DAY)
    assert "not scored" in said(await club.south.slash(club.channel, "board"))
    ending = await type_in(club, club.south, words[3:])
    assert "Victory" in ending.content and "It has no score" in ending.content
    assert "Share" not in labels(ending)
    assert "no score" in said(await club.forge(club.south, ending, ShareBattle(day).id))

    await start(club.north, club.channel)
    [only] = await club.services.private.running(club.north.id)
    assert only.private.tag == "2026-01-02"
    assert (await first_try(club, club.north, day)).result is None


@pytest.mark.parametrize("finished", [False, True])
async def test_forget_does_not_give_the_try_back(club, finished):
    user = club.south
    await (lose(club, user) if finished else start(user, club.channel))
    for _ in range(2):
        await forget(local(club, user))
    await club.restart()
    card = await open_card(user, club.channel)
    assert "You have used today's scored try" in card.content and START not in labels(card)
    await user.click(card, label=PRACTISE)
    assert "Share" not in labels(await give_up(user, club.channel))
    assert not await club.store.db.read("SELECT 1 FROM daily_tries")
    await club.leap(DAY)
    assert START in labels(await open_card(user, club.channel))
    assert not await club.store.db.read("SELECT 1 FROM sanctions")


async def test_the_dice_cannot_be_read_until_the_day_is_over(club, caplog):
    caplog.set_level("INFO")
    user, seed, seen = club.south, one_battle().dice, []
    board = await start(user, club.channel)
    assert commitment(seed) in board.content
    match = (await running(club, user)).id
    for each in winning_words():
        ending = await type_in(club, user, [each])
        seen += [ending.content, *(file.description for file in ending.attachments)]
    seen += [said(await user.slash(club.channel, name)) for name in ("board", "log")]
    assert re.search(r"block \d+%", seen[-1]), "this battle must roll a die"

    routes = [SendRecord(match), ReplayStep(match), SendGif(match), OpenReview(match)]
    for route in [*routes, ShareReplay(match, 1), ShareGif(match)]:
        assert "same dice" in said(await club.forge(user, ending, route.id))
    for name in ("record", "replay", "review"):
        assert "same dice" in said(await user.slash(club.channel, name))
    for route in (Rematch(match, harder=False), ShowTables(), ShowTables(yesterday=True)):
        seen.append(said(await club.forge(user, ending, route.id)))
    assert not club.public() and await match_ids(club) == [match]
    everything = "\n".join([*seen, caplog.text])
    assert seed.hex() not in everything and "rolled" not in everything

    await club.leap(DAY)
    assert "rolled" in said(await user.slash(club.channel, "log"))
    assert seed.hex() in said(await club.forge(club.south, ending, ShowTables(yesterday=True).id))
    ending = (await user.slash(club.channel, "board")).response
    assert seed.hex() in ending.content
    [file] = (await user.click(ending, label="Record")).response.attachments
    record = read_record((await file.read()).decode())
    assert record.seed == seed and all(event.roll for _, event in rolls(record)) and rolls(record)


async def test_the_campaign_leads_to_it(club):
    overview = (await club.south.slash(club.channel, "campaign")).response
    card = (await press(club.south, overview, "battle")).response
    assert START in labels(card)


async def test_the_default_ending_keeps_sealed_dice_to_itself(club):
    with mock.patch.object(DailyMode, "ending", PrivateMode.ending):
        await start(club.south, club.channel)
        seed = (await running(club, club.south)).seed.secret.hex()
        ending = await give_up(club.south, club.channel)
    assert "surrenders" in ending.content and seed not in ending.content
    assert not {"Record", "Replay", "Review", "Share"} & set(labels(ending))


async def test_the_picture_of_a_surrendered_try_counts_only_the_players_turns(club):
    await start(club.south, club.channel)
    await type_in(club, club.south, ["end", "end"])
    with mock.patch.object(Renderer, "render", autospec=True, side_effect=Renderer.render) as drawn:
        ending = await give_up(club.south, club.channel)
    notes = {side: banner.note for side, banner in drawn.call_args.args[1].banners.items()}
    assert notes == {"south": "turns played: 2", "north": "wins"}
    assert ending.attachments[0].description.startswith("Defeat.")
