"""play.py LEVEL SAVE RESULT…: the transcript that xtask/src/same_rules.rs describes."""

import sys
from pathlib import Path

from permille import Level, Match3


def play_first(game, moves):
    for _ in range(moves):
        if game.outcome is None:
            game.apply(game.actions()[0])
    print(game.save())


own, save, *results = sys.argv[1:]
play_first(Match3(Level(own), seed=2**64 - 1, trial=3), 5)
play_first(Match3.load(Level(own), Path(save).read_text()), 100)

for level in [level for result in results for level in Level.all(result)]:
    wins = moves = score = 0
    for trial in range(1000):
        bot = level.bot_of(trial)
        game = Match3(level, trial=trial, bot=bot)
        # Events cost far more than rules here, so only some trials list them.
        while trial < 20 and (move := game.choose(bot)):
            game.apply(move)
            moves += 1
        moves += game.play_out(bot)
        wins += game.outcome == "win"
        score += game.score
    print(level.name, wins, moves, score, sep="\t")
