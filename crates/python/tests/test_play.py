import json
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import permille
import pytest
from permille import Bot, Level, Match3, Stream


def kind_of(refused):
    with pytest.raises(permille.Error) as raised:
        refused()
    return raised.value.kind


def test_boosters_go_on_from_a_lost_game_and_a_refusal_has_a_kind():
    level = Level({"moves": 2, "goals": [{"score": 90000}]})
    game = Match3(level, seed=3)
    assert game.hint() == game.hint() and game.hint() in game.actions()
    assert kind_of(lambda: game.apply(((0, 0), (2, 0)))) == "cannotMove"
    assert game.add_special("bomb")[0]["piece"]["kind"] == "bomb"
    assert game.play_out(Bot({"bot": "random"})) == 2 and game.out_of_moves
    assert {"kind": "blasted", "cell": {"column": 0, "row": 1}} in game.hammer((0, 1))
    resumed = Match3.load(level, game.save())
    assert resumed.add_moves(5)[0] == {"kind": "movesAdded", "moves": 5}
    assert (resumed.state()["movesLeft"], resumed.outcome) == (5, None)
    assert kind_of(lambda: Match3.load(level, "{")) == "saveDamaged"
    assert kind_of(lambda: Level("no such file.json")) == "invalid"


def test_an_answer_gives_its_levels():
    game = {"match3": {"moves": 9, "goals": [{"score": 600}]}}
    answer = permille.run({"version": 2, "kind": "simulate", "game": game, "trials": 50})
    level = Level(answer)
    games = [Match3(level, trial=trial) for trial in range(50)]
    moves = [game.play_out(level.bot_of(trial)) for trial, game in enumerate(games)]
    assert sum(moves) == answer["movesTotal"]


def test_a_formula_is_exact():
    formula = permille.Formula("attack * rate / 3 + 1d1", ["attack", "rate"])
    for rate in 0.1, Fraction(1, 10), "10%":
        assert formula.evaluate({"attack": 100, "rate": rate}, Stream(1)) == Fraction(13, 3)
    assert kind_of(lambda: formula.evaluate({"attack": 1})) == "invalid"


def test_loot_pity_idle_runs_and_progressions_play_and_are_saved():
    luck = Stream(1)
    chest = permille.Loot([{"name": "chest", "entries": [{"gives": {"gold": 7}}]}])
    assert chest.open(luck) == [("gold", 7)]

    banner = permille.Banner({"box": {"items": 4}})
    pity = permille.Pity(banner)
    assert [pity.pull(luck) for _ in range(4)].count("featured") >= 1
    assert permille.Pity.load(banner, pity.save()).state()["pulls"] == 4

    cursor = {"name": "cursor", "price": {"base": 15, "ratio": 1.15}, "output": 1}
    economy = permille.Economy({"producers": [cursor]})
    run = permille.Run(economy, 0)
    assert kind_of(lambda: run.buy("cursor")) == "cannotAfford"
    run.click(15)
    run.buy("cursor")
    run.advance(2500)
    assert permille.short(permille.Run.load(economy, run.save()).state()["bank"]) == "2.50K"

    energy = {"name": "energy", "start": 6, "cap": 30, "regainSeconds": 600}
    fight = {"name": "fight", "costs": {"energy": 6}, "gives": {"gold": 10}}
    resources = [energy, {"name": "gold"}]
    rules = permille.Progression(
        {"days": 7, "goal": "gold >= 10", "resources": resources, "actions": [fight]}
    )
    player = permille.Player(rules)
    player.take("fight", luck)
    assert kind_of(lambda: player.take("fight", luck)) == "cannotAfford"
    player.wait(3600, luck)
    assert permille.Player.load(rules, player.save()).state()["available"] == ["fight"]


def test_the_wheel_installs_the_command():
    script = Path(permille.__file__).parent.parent / "bin" / "permille"
    for command in [script], [sys.executable, "-m", "permille"]:
        done = subprocess.run([*command, "dice", "2d6", "--json"], capture_output=True, check=True)
        assert json.loads(done.stdout)["mean"] == "7"
        wrong = subprocess.run([*command, "dise"], capture_output=True, text=True, check=False)
        assert wrong.returncode == 2 and "Usage: permille <COMMAND>" in wrong.stderr
