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
from ._native import Dice, Distribution, Lcg32, Stream, __version__
from ._study import check, diff, run, schema

__all__ = [
    "Answer",
    "Chart",
    "Dice",
    "Distribution",
    "Error",
    "Gate",
    "Lcg32",
    "Stream",
    "Trial",
    "__version__",
    "check",
    "diff",
    "results",
    "run",
    "schema",
]
