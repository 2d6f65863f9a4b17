"""The fitting tool, and that the bot's network computes what the tool fitted."""

from random import Random
from types import SimpleNamespace

import msgspec
import numpy as np
import pytest

from ai.network import Network, Weights, shipped_network
from engine import MAPS
from engine.army import check_army
from tools import fit, self_play
from tools.harness.diagrams import ROSTER, diagram
from tools.training import Trainer


@pytest.fixture
def short_games(monkeypatch):
    monkeypatch.setattr(self_play, "TURN_LIMIT", 8)


def positions(network):
    game = diagram("  c f g\n 7 mage golem cannon\n 4 Spider Knight Witch")
    return self_play.play(game, network, seed=0, by_hand=True)


def untrained():
    trainer = Trainer(0)
    trainer.layers[2] += trainer.random.normal(0, 1, trainer.layers[2].shape)
    return trainer


def test_whole_numbers_give_the_chances_that_floating_point_gives(short_games):
    trainer = untrained()
    units, overall, chances = positions(Network(trainer.weights()))
    floating, _ = trainer.gradients(units, overall, chances[:, 0])
    assert chances[:, 0] == pytest.approx(floating, abs=0.005)
    assert np.ptp(floating) > 0.05


def test_training_brings_the_chances_to_their_targets(short_games):
    trainer = Trainer(0)
    units, overall, _ = positions(shipped_network())
    wanted = np.linspace(0.2, 0.8, len(units), dtype=np.float32)
    trainer.train(units, overall, wanted, samples=50_000, rate=0.02)
    assert trainer.gradients(units, overall, wanted)[0] == pytest.approx(wanted, abs=0.05)


def test_a_later_surprise_corrects_earlier_targets_for_each_side():
    chances = np.array([[0.5, 0.5], [0.5, 0.5], [0.5, 0.9]])
    assert self_play.targets(chances, 0.5) == pytest.approx([0.6, 0.3, 0.9])


@pytest.mark.parametrize("map", MAPS.values(), ids=MAPS)
def test_random_armies_are_legal(map):
    for seed in range(60):
        army = self_play.scattered_army(ROSTER.heroes.values(), Random(seed), 3 + seed % 8, map)
        check_army(ROSTER, army, map)
        assert self_play.random_start(ROSTER, Random(seed), map).map == map


def test_a_seed_repeats_its_weights_and_the_tool_tells_the_time_left(short_games, tmp_path, capsys):
    def fitted(seed):
        out = tmp_path / "weights.json"
        rounds = ["--generations", "2", "--games", "1"]
        fit.main(["--fresh", *rounds, "--seed", seed, "--out", str(out)])
        return msgspec.json.decode(out.read_bytes(), type=Weights)

    assert fitted("1") == fitted("1") != fitted("2")
    assert "to go" in capsys.readouterr().out


def test_it_goes_on_from_the_shipped_weights(short_games, tmp_path):
    shipped, out = shipped_network().weights, tmp_path / "weights.json"
    assert Trainer(0, shipped).weights() == shipped
    fit.main(["--generations", "1", "--games", "1", "--map", "glade", "--out", str(out)])
    fitted = msgspec.json.decode(out.read_bytes(), type=Weights)
    assert np.abs(np.subtract(fitted.hidden, shipped.hidden)).max() <= 5


def test_no_game_begins_once_the_time_is_up(short_games, tmp_path, monkeypatch):
    played = []

    def twenty_seconds_long(*arguments):
        played.append(arguments)
        return self_play.examples(*arguments)

    monkeypatch.setattr(fit, "examples", twenty_seconds_long)
    monkeypatch.setattr(fit, "time", SimpleNamespace(time=lambda: 20 * len(played)))
    fit.main(["--minutes", "1", "--games", "2", "--map", "glade", "--out", str(tmp_path / "w")])
    assert len(played) == 3 and (tmp_path / "w").exists()


def test_an_unwritable_place_is_refused_before_any_game(tmp_path, capsys):
    with pytest.raises(SystemExit):
        fit.main(["--out", str(tmp_path / "absent" / "weights.json")])
    assert "cannot write" in capsys.readouterr().err
