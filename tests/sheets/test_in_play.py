"""A host's table in a real match."""

import re

from tools.harness.playing import play
from tools.harness.simulator import picture, said

TABLE = """\
Герой;Новое имя;Жизнь;Сила;Передвижение;Статус
Рыцарь;Паладин;55
Вампир;;45;20;4
Маг;;;;;убран

Готовая армия;Герой;Клетки
duel;Вампир;f5
;Паладин;e5
"""


async def test_a_renamed_and_a_new_hero_play_in_good_russian(open_club, tmp_path):
    (table := tmp_path / "герои.csv").write_text(TABLE, encoding="cp1251")
    club = await open_club(BLIGHTWOOD_ROSTER=str(table), BLIGHTWOOD_LANGUAGE="ru")
    club.russians = {club.south.id, club.north.id}
    offer = await club.south.slash(club.channel, "challenge", opponent=club.north, army="duel")
    await club.north.click(offer.response, label="Принять")
    await club.south.slash(club.channel, "move", unit="паладин", to="e7")
    first = await play(club, "e7xf7 end")
    assert re.search("Паладин e5 → e7, бьёт Вампира f7", said(first))
    second = await play(club, "f7xe7 end")
    assert re.search("Вампир f7 бьёт Паладина e7", said(second))
    assert (await picture(second.response)).width > 500
    card = await club.south.slash(club.channel, "hero", name="паладин")
    assert "**Паладин**" in said(card) and "Рыцар" not in said(card)
    assert "не удалось" in said(await club.south.slash(club.channel, "hero", name="mage"))
