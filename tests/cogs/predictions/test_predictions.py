"""Predicting a match, what its result says, and the server's table."""

import pytest

from arena.matches.model import Player
from arena.predictions.service import PredictionService
from tests.cogs.predictions.predicting import ask, button, pick, predict
from tests.elsewhere import begin_between_servers, dm_of, through_user_installs
from tests.ladders import fight
from tests.seeking import Visitor, forget, in_dm, local, together
from tools.harness.diagrams import diagram
from tools.harness.playing import FIGHT, begin, play, refused, set_position, surrender
from tools.harness.simulator import labels, said
from tools.harness.tournaments import Cup, strike
from ui.text import length, quoted


async def table(club, user=None, channel=None):
    return said(await (user or club.watcher).slash(channel or club.channel, "predictors"))


async def south_wins(club):
    await play(club, FIGHT)
    await surrender(club, club.north)
    return club.board()


@pytest.mark.both_databases
async def test_the_result_says_who_called_it_and_the_table_counts_it(club):
    await begin(club, army="skirmish")
    question = await club.watcher.click(club.board(), label="Predict")
    assert question.ephemeral and labels(question.response) == ["south", "north", "Cancel"]
    assert "You picked 🔵 **south**" in said(await pick(club.watcher, question.response, "south"))
    await predict(club, club.admin, "north")
    await club.restart()
    result = await south_wins(club)
    assert "🔮 Predictions: 🔵 1 · 🟧 1. Called it: watcher." in result.content
    assert club.pinged(result) == {club.south.id, club.north.id}
    club.rename(club.watcher, "Owl")
    text = said(await club.watcher.click(result, label="Predictors"))
    assert "**Owl** · score 55 · 1 of 1 right\n**admin** · score 45 · 0 of 1 right" in text
    ladder = (await club.south.slash(club.channel, "leaderboard")).response
    assert said(await club.south.click(ladder, label="Predictors")) == text == await table(club)
    await forget(local(club, club.watcher))
    assert "Owl" not in await table(club, club.admin)


async def test_in_russian(club):
    await club.store.servers.change(club.guild.id, language="ru")
    offer = await club.south.slash(club.channel, "challenge", opponent=club.north, army="skirmish")
    await club.north.click(offer.response, label="Принять")
    club.russians.add(club.watcher.id)
    assert "пока нет" in await table(club)
    question = (await club.watcher.click(club.board(), label="Прогноз")).response
    assert "Ваш прогноз: победит 🔵 **south**" in said(await pick(club.watcher, question, "south"))
    await refused(club, ask(club, club.watcher), "уже сделали прогноз")
    assert "Прогнозы: 🔵 1 · 🟧 0. Кто угадал: watcher." in (await south_wins(club)).content
    assert "**watcher** · балл 55 · угадано 1 из 1" in await table(club)


async def test_a_spectator_picks_once_and_a_player_never(club):
    await begin(club, army="skirmish")
    for player in (club.south, club.north):
        await refused(club, ask(club, player), "cannot predict")
        await refused(club, club.forge(player, club.board(), "predict-side:1:south"), "cannot")
    one, two = [(await ask(club, club.watcher)).response for _ in range(2)]
    replies = await together(
        club, lambda: pick(club.watcher, one, "south"), lambda: pick(club.watcher, two, "north")
    )
    assert "You picked" in said(replies[0]) and "already picked **south**" in said(replies[1])
    elsewhere = club.guild.create_text_channel("other")
    carrier = (await club.admin.slash(elsewhere, "help")).response
    assert "You picked" not in said(await club.forge(club.admin, carrier, "predict-side:1:north"))
    assert "🔵 1 · 🟧 0" in (await south_wins(club)).content


async def test_nobody_can_tell_how_others_picked_until_the_end(club):
    await begin(club, army="skirmish")

    async def seen():
        texts = [said(await ask(club, club.admin)), await table(club, club.south)]
        for user in (club.south, club.admin):
            for name in ("board", "matches", "log"):
                reply = await user.slash(club.channel, name)
                texts += [said(reply), labels(reply.response)]
        return [*texts, *((each.content, labels(each)) for each in club.public())]

    before = await seen()
    first = said(await predict(club, club.watcher, "south"))
    assert said(await predict(club, club.member("second"), "south")) == first
    assert await seen() == before
    await play(club, FIGHT)
    assert not any("🔮" in each.content for each in club.public())


async def test_predictions_close_with_turn_six_and_a_late_press_is_told_why(club):
    await begin(club, army="skirmish")
    await play(club, FIGHT + " end")
    assert "Turn 6" in club.board().content
    question, sixth = (await ask(club, club.watcher)).response, club.board()
    own = (await club.admin.slash(club.channel, "board")).response
    with club.held() as events:
        late = await ask(club, club.admin)
    await play(club, "end")
    await club.emit(*events)
    assert "closed when turn 6 ended" in said(late)
    assert not any(button(each, "predict:") for each in club.public()) and sixth != club.board()
    await refused(club, pick(club.watcher, question, "south"), "closed when turn 6 ended")
    await surrender(club, club.north)
    await refused(club, club.admin.click(own, label="Predict"), "match is over")
    assert "🔮" not in club.board().content and "Predictors" not in labels(club.board())


async def test_there_is_no_button_against_the_computer(club):
    await club.south.slash(club.channel, "challenge", level="easy", army="skirmish")
    assert "Predict" not in labels(club.board())
    await refused(
        club, club.forge(club.watcher, club.board(), "predict-side:1:south"), "two people"
    )


async def _draw(club):
    for player in (club.south, club.north):
        await player.slash(club.channel, "draw")


@pytest.mark.parametrize(
    ("script", "end", "why"),
    [
        ("end end end end", lambda club: surrender(club, club.north), "With no fighting"),
        (FIGHT, _draw, "A draw counts for nobody"),
        (FIGHT, lambda club: club.admin.slash(club.channel, "abort"), "The match is void"),
    ],
)
async def test_some_matches_count_for_nobody(club, script, end, why):
    await begin(club, army="skirmish")
    await predict(club, club.watcher, "south")
    await play(club, script)
    await end(club)
    assert why in club.board().content and "watcher" not in club.board().content
    assert "No prediction has counted" in await table(club)


@pytest.mark.both_databases
async def test_a_match_that_a_moderator_voids_leaves_the_table_for_good(club):
    await begin(club, army="skirmish")
    await predict(club, club.watcher, "south")
    await south_wins(club)
    assert "1 of 1" in await table(club)
    question = await club.admin.slash(club.channel, "ladder void", match="1")
    await club.admin.click(question.response, label="Confirm")
    for player in (club.south, club.north):
        await forget(local(club, player))
    assert "No prediction has counted" in await table(club)


async def test_a_crowd_with_hostile_names_fits_and_is_not_pinged(club):
    await begin(club, army="skirmish")
    names = ["@everyone", f"<@{club.admin.id}>", *["_*" * 16] * 23]
    with club.env.time_context():
        for number, name in enumerate(names, 1):
            user = Player(number, name)
            await club.services[PredictionService].predict(1, user, "south", club.channel.id)
    await predict(club, club.watcher, "north")
    result = await south_wins(club)
    [line] = [line for line in result.content.splitlines() if "🔮" in line]
    assert quoted(names[0]) in line and names[1] not in line and length(line) < 350
    assert line.endswith(f"and {25 - line.count(', ') - 1} more.")
    assert club.pinged(result) == {club.south.id, club.north.id} and not result.mention_everyone
    page = (await club.watcher.slash(club.channel, "predictors")).response
    assert "You: **watcher**" in page.content and "@everyone" not in page.content
    for _ in range(2):
        page = (await club.watcher.click(page, label="More…")).response
    assert "You:" not in page.content and "**watcher**" in page.content
    assert labels(page) == ["Back"]


async def test_between_servers_no_name_crosses_and_each_keeps_its_table(club):
    far = await begin_between_servers(club)
    stranger = far.guild.add_member(club.env.create_user("stranger"))
    await predict(club, club.watcher, "south")
    await predict(club, stranger, "south", far.channel)
    twin = far.guild.add_member(club.watcher.user)
    assert "already picked" in said(await ask(club, twin, far.channel))
    await fight(club, local(club, club.south), Visitor(far.player, far.channel, far.guild))
    await surrender(club, far.player, far.channel)
    await club.wait(4)
    assert "🔵 2 · 🟧 0. Called it: watcher and 1 more." in club.board().content
    assert "Кто угадал: stranger и ещё 1." in club.board(far.channel).content
    here, there = await table(club), await table(club, stranger, far.channel)
    assert "watcher" in here and "stranger" not in here
    assert "stranger" in there and "watcher" not in there


async def test_in_a_tournaments_thread_and_on_its_featured_board(club):
    cup = await Cup.start(club, ["ann", "bob"], format="knockout")
    await club.wait(12)
    [(thread, south, _)] = await cup.games()
    [featured] = [each for each in club.public() if button(each, "predict:")]
    question = (await club.watcher.click(featured, label="Predict")).response
    await pick(club.watcher, question, "south")
    await predict(club, club.admin, "south", thread)
    await cup.win(south)
    assert "Called it: watcher, admin." in club.board(thread).content
    assert "1 of 1" in await table(club)


async def test_a_ruling_counts_for_nobody(club):
    cup = await Cup.start(club, ["ann", "bob"], format="knockout")
    [(thread, south, _)] = await cup.games()
    await predict(club, club.watcher, "south", thread)
    await strike(south, thread)
    await cup.organise("result", player=south, outcome="win")
    await club.wait(4)
    assert "After a ruling" in club.board(thread).content
    assert "No prediction has counted" in await table(club)


async def test_where_the_bot_is_not_installed_there_is_a_result_but_no_table(club):
    through_user_installs(club)
    await begin(club, army="skirmish")
    assert not labels((await predict(club, club.watcher, "south")).response)
    result = await south_wins(club)
    assert "Called it: watcher." in result.content and "Predictors" not in labels(result)


@pytest.mark.sqlite_only
async def test_an_ordinary_turn_does_not_touch_predictions(club):
    await begin(club, army="skirmish")
    await predict(club, club.watcher, "south")
    statements = []
    for connection in club.store.db._open:
        await connection.set_trace_callback(statements.append)
    await play(club, FIGHT)
    assert statements and not [sql for sql in statements if "predictions" in sql]


async def test_a_board_in_a_dm_has_no_button(club):
    for visitor in (in_dm(local(club, club.south)), local(club, club.north)):
        await visitor.seek(army="skirmish")
    await club.wait(4)
    assert "Predict" in labels(club.board())
    assert "Predict" not in labels(club.board(dm_of(club.south)))


async def test_the_button_fits_beside_twenty_units_and_an_offer_of_a_draw(club):
    await begin(club, army="skirmish")
    await club.south.slash(club.channel, "draw")
    row = " Knight" * 10
    await set_position(club, diagram(f"b c d e f g h i j k\n8{row.lower()}\n4{row}\n3{row}"))
    own = (await club.watcher.slash(club.channel, "board")).response
    for board in (club.board(), own):
        assert len(board.components) == 5 and {"Predict", "Accept the draw"} <= set(labels(board))


async def test_no_prediction_is_revealed_while_the_match_runs(club):
    await begin(club, army="skirmish")
    await predict(club, club.watcher, "south")
    predictions = club.services[PredictionService]
    assert await predictions.revealed(await club.match()) == []
    await surrender(club, club.north)
    assert len(await predictions.revealed(await club.match())) == 1
