"""`/campaign`, through the real cogs."""

from unittest import mock

import pytest
from msgspec.structs import replace

from arena.campaign.model import MissionResult, Progress
from arena.campaign.service import CampaignService
from arena.store.sqlite import SqliteDatabase
from arena.store.transfer import transfer
from cogs.campaign.routes import ChooseHero, RetryMission, StartMission
from tests.cogs.roster.drafting import give_portrait, magenta_share, press, publish
from tests.elsewhere import user_of
from tests.seeking import forget, local
from tools.harness.campaign import mission, open_up_to, play_the_solution, running
from tools.harness.playing import begin
from tools.harness.private import play_a_turn, private_messages
from tools.harness.simulator import (
    DEADLINE,
    all_missions,
    buttons,
    choose,
    labels,
    options,
    picture,
    said,
)
from ui.routes.turns import Hint

FIRST, SECOND = mission("1-01"), mission("1-02")


async def overview(club, user=None):
    return (await (user or club.south).slash(club.channel, "campaign")).response


async def start(club, mission_id="1-01", label="Start"):
    """The first board of a mission, with all before it won."""
    await open_up_to(club, club.south, mission_id)
    return (await club.south.click(await overview(club), label=label)).response


async def first_button(club):
    """The board that the overview's first button starts or continues."""
    card = await overview(club)
    return (await club.south.click(card, label=labels(card)[0])).response


async def progress(club):
    return await club.services[CampaignService].progress(club.south.id)


async def lose(club, label="Surrender"):
    """Pass a turn, and give up."""
    await club.south.slash(club.channel, "end")
    question = (await club.south.slash(club.channel, "surrender")).response
    return (await club.south.click(question, label=label)).response


def story(each, language="en"):
    return each.story(language, lambda hero: hero.name)


async def test_start_begins_the_next_mission_in_one_private_message(club):
    message = await overview(club)
    assert message.flags.ephemeral and "Prologue: 0 of" in message.attachments[0].description
    await club.south.click(message, label="Start")
    assert story(all_missions()[0]).opening in message.content
    assert not DEADLINE.search(message.content) and not club.public()
    assert [each.id for each in private_messages(club, club.south)] == [message.id]


async def test_it_is_played_in_a_dm_with_the_same_progress(club):
    await open_up_to(club, club.south, "1-02")
    user = user_of(club.south)
    message = (await user.slash("campaign")).response
    message = (await user.click(message, label="Start")).response
    assert story(SECOND).title in message.content
    await play_a_turn(club, user, message)
    assert (await running(club, user)).counters.played["south"] == 1


async def test_play_leads_to_the_campaign(club):
    door = (await club.south.slash(club.channel, "play")).response
    assert "Start" in labels((await club.south.click(door, label="Campaign")).response)


@pytest.mark.parametrize(
    ("language", "start_label", "won", "following"),
    [
        ("en", "Start", "Mission won", "Next mission"),
        ("ru", "Начать", "Миссия пройдена", "Следующая миссия"),
    ],
)
async def test_a_mission_from_its_story_to_its_stars(club, language, start_label, won, following):
    if language == "ru":
        club.russians.add(club.south.id)
    words = club.services.languages[language]
    told = FIRST.story(language, words.hero)
    board = await start(club, label=start_label)
    left = words("goal-turns", count=FIRST.start().goal.turns)
    assert told.opening in board.content and board.content.count("⭐") == 3
    assert left in board.content and left in board.attachments[0].description
    panel = (await club.south.click(board, label=labels(board)[0])).response
    assert left in panel.content and left in panel.attachments[0].description
    end = await play_the_solution(club, club.south)
    assert won in end.content and told.closing in end.content and end.content.count("⭐") == 3
    assert (await progress(club)).of(FIRST).stars == 3
    await club.south.click(end, label=following)
    assert SECOND.story(language, words.hero).opening in end.content


async def test_missions_open_in_order_whatever_a_button_claims(club):
    carrier = await overview(club)
    for route in (StartMission("1-02"), RetryMission(1, "1-02"), ChooseHero("1-02", 0, "mage")):
        assert "opens once you have won" in said(await club.forge(club.south, carrier, route.id))
    for route in (StartMission("9-99"), ChooseHero("1-01", 0, "mage")):
        assert "does not offer" in said(await club.forge(club.south, carrier, route.id))
    assert not await club.services.private.running(club.south.id)
    await club.south.click(carrier, label="Skip the prologue")
    await lose(club)
    reply = await club.forge(club.south, carrier, StartMission("1-02").id)
    assert "opens once you have won" in said(reply)


async def test_the_hint_comes_after_two_defeats_and_retry_is_one_touch(club):
    await start(club)
    hint = story(FIRST).hint
    end = await lose(club)
    assert "Mission lost.** You gave up." in end.content and hint not in end.content
    await club.south.click(end, label="Retry")
    assert (await running(club, club.south)).version == 0 and hint not in end.content
    end = await lose(club)
    assert hint in end.content
    assert hint in (await club.south.click(end, label="Retry")).response.content


async def test_giving_up_unplayed_is_no_defeat(club):
    board = await start(club)
    await club.south.click(board, label="Surrender…")
    await club.south.click(board, label="Surrender")
    assert (await progress(club)).of(FIRST) == MissionResult()


async def test_retry_gives_up_its_own_try_and_no_later_one(club):
    board = await play_a_turn(club, club.south, await start(club))
    first = await running(club, club.south)
    with club.held() as events:
        for _ in range(2):
            await club.south.click(board, label="Retry")
    await club.emit(*events)
    assert len(await club.services.private.running(club.south.id)) == 1
    assert (await progress(club)).of(FIRST).defeats == 1
    await play_a_turn(club, club.south, board)
    second = await running(club, club.south)
    for route in (RetryMission(first.id, FIRST.id), StartMission(FIRST.id)):
        await club.forge(club.south, board, route.id)
        assert (await running(club, club.south)).game == second.game != first.before


async def test_start_pressed_twice_starts_one_match(club):
    await open_up_to(club, club.south, "1-01")
    message = await overview(club)
    with club.held() as events:
        for _ in range(2):
            await club.south.click(message, label="Start")
    await club.emit(*events)
    assert (await running(club, club.south)).id == 1


async def test_a_replay_can_gain_stars_and_never_loses_them(club):
    await open_up_to(club, club.south, "1-02")
    await choose(club.south, await overview(club), "Replay a mission", "1-1")
    end = await play_the_solution(club, club.south)
    await club.south.click(end, label="Retry")
    await lose(club)
    assert (await progress(club)).of(FIRST).stars == 3
    [option] = options(await overview(club), "Replay a mission")
    assert option["label"].endswith("⭐⭐⭐")


async def test_a_win_with_fewer_stars_keeps_the_best(club):
    await open_up_to(club, club.south, "1-02", stars=3)
    await choose(club.south, await overview(club), "Replay a mission", "1-1")
    with mock.patch.object(type(FIRST), "stars_won", return_value=(True, False, False)):
        await play_the_solution(club, club.south)
    assert not await club.services.private.running(club.south.id)
    assert (await progress(club)).of(FIRST).stars == 3


@pytest.mark.both_databases
async def test_progress_outlives_a_restart_and_a_transfer_until_forget(club, tmp_path):
    await start(club)
    await play_a_turn(
        club,
        club.south,
        (
            await club.south.click(await play_the_solution(club, club.south), label="Next mission")
        ).response,
    )
    before, game = await progress(club), (await running(club, club.south)).game
    await club.restart()
    await club.south.click(await overview(club), label="Continue")
    assert (await running(club, club.south)).game == game
    copy = SqliteDatabase(tmp_path / "copy.db")
    await transfer(club.services.database, copy)
    await copy.close()
    club.settings["BLIGHTWOOD_DB"] = str(tmp_path / "copy.db")
    await club.restart()
    assert await progress(club) == before and before.has_won(FIRST)
    await forget(local(club, club.south))
    assert not (await progress(club)).results


async def test_a_mission_is_no_win_against_the_computer_and_gives_no_hints(club):
    before = said(await club.south.slash(club.channel, "profile"))
    board = await start(club)
    assert "Hint" not in labels(board)
    reply = await club.forge(club.south, board, Hint((await running(club, club.south)).id).id)
    assert "no longer works" in said(reply)
    await play_the_solution(club, club.south)
    assert said(await club.south.slash(club.channel, "profile")) == before


async def test_a_finished_mission_has_a_replay_and_a_record_and_can_be_shared(club):
    await start(club)
    end = await play_the_solution(club, club.south)
    assert (await club.south.click(end, label="Replay")).response.attachments
    assert "Mission won" in end.content
    assert (await club.south.slash(club.channel, "record", match="1")).response.attachments
    await club.south.click(end, label="Share")
    assert club.board().attachments


async def test_it_has_the_servers_names_and_portraits_with_its_own_figures(club):
    await press(club, await give_portrait(club), "Publish")
    await publish(club, "id,name,hp\nknight,Paladin,99\n")
    board = (await club.south.slash(club.channel, "tutorial")).response
    assert "Tap the Paladin" in board.content and labels(board)[0].startswith("Paladin")
    assert "50 HP" in board.attachments[0].description
    assert "differ in matches here: Paladin." in board.content
    plain = (await user_of(club.north).slash("tutorial")).response
    assert "Paladin" not in plain.content and "differ" not in plain.content
    assert magenta_share(await picture(board)) - magenta_share(await picture(plain)) > 0.003


async def test_a_match_whose_mission_was_taken_away_is_played_out(club):
    board = await start(club)
    del club.services[CampaignService]._by_id[FIRST.id]
    await play_a_turn(club, club.south, board)
    assert "Campaign" in labels(await lose(club))


def test_a_mission_that_is_added_later_closes_nothing_that_was_won():
    added = replace(FIRST, id="1-01b")
    won = dict.fromkeys([FIRST.id, SECOND.id], MissionResult(stars=1))
    later = Progress([FIRST, added, SECOND], won)
    assert later.next_mission == added and later.is_open(SECOND) and later.trophies == [1]


async def test_a_missions_panels_and_pictures_give_way_to_a_live_matchs(club):
    async def gives_way(message):
        painter = club.services.painter
        with (
            mock.patch.object(painter, "draw", wraps=painter.draw) as draw,
            mock.patch.object(painter, "compose", wraps=painter.compose) as compose,
        ):
            await club.south.click(message, label=labels(message)[0])
        return draw.call_args.kwargs["unhurried"], compose.call_args_list[0].kwargs["unhurried"]

    assert await gives_way(await start(club)) == (True, True)
    await begin(club, army="skirmish")
    assert await gives_way(club.board()) == (False, False)


async def test_a_mission_names_the_players_side_and_lists_units_alike_in_both_languages(club):
    orders = []
    await open_up_to(club, club.south, "1-04")
    for prompt in ("Your move, South", "Ваш ход, Юг"):
        board = await first_button(club)
        assert prompt in board.content
        orders.append([label[-2:] for label in labels(board)[:3]])
        club.russians.add(club.south.id)
    assert orders == [["g5", "e6", "e3"]] * 2


async def test_a_blue_button_that_leaves_the_hostage_to_die_has_a_skull(club):
    async def signs(unit):
        board = await first_button(club)
        panel = (await club.south.click(board, label=unit)).response
        return {b["label"]: b.get("emoji", {}).get("name") for b in buttons(panel)[:3]}

    await start(club, "1-07")
    assert set((await signs("Knight e4")).values()) == {"💀"}
    unmarked = [label for label, sign in (await signs("Crystal d5")).items() if sign != "💀"]
    assert unmarked == ["Sun Priest c8 under a barrier"]
    await club.south.slash(club.channel, "attack", unit="d5", target="c8")
    await club.wait(2)
    assert set((await signs("Knight e4")).values()) == {"✅"}
