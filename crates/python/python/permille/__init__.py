"""Game balance: say what players should experience, and get the numbers that give it.

>>> import permille
>>> answer = permille.run({"version": 2, "kind": "dice", "expressions": ["2d6"]})
>>> answer["kind"], sorted(answer.charts)
('dice', ['distribution'])
"""

from . import results
from ._answer import Answer, Chart, Gate
from ._error import Error
from ._games import Trial
from ._native import (
    Banner,
    Bot,
    Dice,
    Distribution,
    Economy,
    Formula,
    Lcg32,
    Level,
    Loot,
    Match3,
    Pity,
    Player,
    Progression,
    Run,
    Stream,
    __version__,
    short,
)
from ._study import check, diff, run, schema

__all__ = [
    "Answer",
    "Banner",
    "Bot",
    "Chart",
    "Dice",
    "Distribution",
    "Economy",
    "Error",
    "Formula",
    "Gate",
    "Lcg32",
    "Level",
    "Loot",
    "Match3",
    "Pity",
    "Player",
    "Progression",
    "Run",
    "Stream",
    "Trial",
    "__version__",
    "check",
    "diff",
    "results",
    "run",
    "schema",
    "short",
]
