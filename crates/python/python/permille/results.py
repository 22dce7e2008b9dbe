"""The shape of each kind's result, for type checkers.

Made by `cargo xtask bless reference` from `permille schema --results`.
"""

# fmt: off
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict

if TYPE_CHECKING:
    from typing import NotRequired

# How an expectation fared at one place in the result.
JudgedExpectation = TypedDict("JudgedExpectation", {
    "path": "str",
    "expected": "str",
    "found": "Any",
    "severity": "ExpectationSeverity",
    "met": "bool",
})

ExpectationSeverity: TypeAlias = "Literal['hard', 'soft']"

# How often a game is won.
SimulatedGame = TypedDict("SimulatedGame", {
    "version": "Literal[2]",
    "kind": "Literal['simulate']",
    "note": "NotRequired[str]",
    "trials": "int",
    "firstTrial": "NotRequired[int | None]",
    "attempts": "NotRequired[int | None]",
    "wins": "int",
    "losses": "NotRequired[int | None]",
    "draws": "NotRequired[int | None]",
    "unfinished": "NotRequired[int | None]",
    "cutShort": "NotRequired[int | None]",
    "nearMisses": "NotRequired[int | None]",
    "passPermille": "int",
    "lowPermille": "int",
    "highPermille": "int",
    "attemptsPerWin": "NotRequired[str | None]",
    "movesTotal": "int",
    "means": "dict[str, MeanEstimate]",
    "byPlayer": "NotRequired[list[PlayerTally] | None]",
    "progressPermille": "NotRequired[int | None]",
    "percentiles": "NotRequired[dict[str, Percentiles] | None]",
    "milestones": "NotRequired[dict[str, Reached] | None]",
    "skillGapPermille": "NotRequired[int | None]",
    "diagnosis": "NotRequired[LossDiagnosis | None]",
    "exact": "NotRequired[dict[str, ExactValue] | None]",
    "game": "Game",
    "regime": "RegimeSummary",
    "replay": "NotRequired[list[str] | None]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# A mean with its 95% interval, to six decimals. A figure that is not finite is null.
MeanEstimate = TypedDict("MeanEstimate", {
    "fraction": "str | None",
    "value": "float | None",
    "low": "float | None",
    "high": "float | None",
})

# How one player of the mix fared.
PlayerTally = TypedDict("PlayerTally", {
    "attempts": "int",
    "wins": "int",
    "passPermille": "int",
    "means": "NotRequired[dict[str, MeanEstimate] | None]",
    "percentiles": "NotRequired[dict[str, Percentiles] | None]",
    "milestones": "NotRequired[dict[str, Reached] | None]",
})

# The least value that each share of attempts does not exceed, to three significant digits. It is null if that share never got there.
Percentiles = TypedDict("Percentiles", {
    "p5": "int | None",
    "p10": "int | None",
    "p25": "int | None",
    "p50": "int | None",
    "p75": "int | None",
    "p90": "int | None",
    "p95": "int | None",
    "p99": "int | None",
})

# The players who reach a milestone.
Reached = TypedDict("Reached", {
    "reached": "int",
    "reachedPermille": "int",
    "mean": "MeanEstimate",
    "percentiles": "Percentiles",
})

# Why attempts were lost. Every share is of the losses examined.
LossDiagnosis = TypedDict("LossDiagnosis", {
    "lossesExamined": "int",
    "goals": "list[GoalDiagnosis]",
    "earlyLosses": "NotRequired[list[EarlyLoss]]",
    "closeLossesPermille": "int",
    "passWithMoreMovesPermille": "NotRequired[list[int]]",
    "leftoversPermille": "NotRequired[list[list[int]]]",
})

# How often one goal lost a level.
GoalDiagnosis = TypedDict("GoalDiagnosis", {
    "name": "str",
    "amount": "int",
    "unmetPermille": "int",
    "meanLeft": "float | None",
})

# A way to lose with moves still left.
EarlyLoss = TypedDict("EarlyLoss", {
    "name": "str",
    "sharePermille": "int",
})

# A measure that was worked out, not played.
ExactValue = TypedDict("ExactValue", {
    "fraction": "str | None",
    "value": "float | None",
})

# A game's name, with its config.
Game: TypeAlias = "dict[str, Any]"

# The conditions under which a result holds.
RegimeSummary = TypedDict("RegimeSummary", {
    "seed": "str",
    "players": "list[Player]",
    "turnLimit": "int",
    "giveUpAfter": "int",
    "boardSeed": "NotRequired[str | None]",
})

# A player of the mix.
Player: TypeAlias = "dict[str, Any]"

# How each level of a campaign goes as it is written.
SimulatedLevels = TypedDict("SimulatedLevels", {
    "version": "Literal[2]",
    "kind": "Literal['simulate']",
    "note": "NotRequired[str]",
    "measure": "str",
    "hits": "int",
    "misses": "int",
    "trialsTotal": "int",
    "regime": "RegimeSummary",
    "levels": "list[SimulatedLevel]",
    "flow": "Flow",
    "survivors": "NotRequired[list[Survivors]]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# How one level goes as it is written.
SimulatedLevel = TypedDict("SimulatedLevel", {
    "index": "int",
    "name": "NotRequired[str | None]",
    "type": "NotRequired[str | None]",
    "targetPermille": "NotRequired[Permille | None]",
    "tolerancePermille": "NotRequired[Ratio | None]",
    "target": "NotRequired[Ratio | None]",
    "tolerance": "NotRequired[Ratio | None]",
    "humanTargetPermille": "NotRequired[Permille | None]",
    "verdict": "NotRequired[Judgement | None]",
    "value": "NotRequired[MeanEstimate | None]",
    "also": "NotRequired[list[FurtherResult] | None]",
    "trials": "int",
    "firstTrial": "NotRequired[int | None]",
    "attempts": "NotRequired[int | None]",
    "wins": "int",
    "losses": "NotRequired[int | None]",
    "draws": "NotRequired[int | None]",
    "unfinished": "NotRequired[int | None]",
    "cutShort": "NotRequired[int | None]",
    "nearMisses": "NotRequired[int | None]",
    "passPermille": "int",
    "lowPermille": "int",
    "highPermille": "int",
    "attemptsPerWin": "NotRequired[str | None]",
    "movesTotal": "int",
    "means": "dict[str, MeanEstimate]",
    "byPlayer": "NotRequired[list[PlayerTally] | None]",
    "progressPermille": "NotRequired[int | None]",
    "percentiles": "NotRequired[dict[str, Percentiles] | None]",
    "milestones": "NotRequired[dict[str, Reached] | None]",
    "skillGapPermille": "NotRequired[int | None]",
    "diagnosis": "NotRequired[LossDiagnosis | None]",
    "exact": "NotRequired[dict[str, ExactValue] | None]",
    "game": "PackedGame",
})

# A rate from 0 to 1000: 600 is 60%.
Permille: TypeAlias = "float | str"

Ratio: TypeAlias = "float | str"

# Whether a level that was only measured meets its targets.
Judgement: TypeAlias = "Literal['hit', 'undecided', 'miss']"

# A further target of a level, and what the level gives.
FurtherResult = TypedDict("FurtherResult", {
    "measure": "str",
    "target": "Ratio",
    "tolerance": "Ratio",
    "measured": "MeanEstimate",
    "met": "bool",
})

# [`GameKeys`] kept as text, which takes a tenth of the memory.
PackedGame: TypeAlias = "Game"

# The shape of a campaign.
Flow = TypedDict("Flow", {
    "thresholds": "FlowConfig",
    "feels": "list[Feel]",
    "bored": "FlowShare",
    "flow": "FlowShare",
    "anxious": "FlowShare",
    "types": "dict[str, FlowShare]",
    "peaks": "list[Peak]",
})

# The pass rates between which a level is neither dull nor daunting.
FlowConfig = TypedDict("FlowConfig", {
    "boredAbovePermille": "Permille",
    "anxiousBelowPermille": "Permille",
})

# How a level feels, judged by its pass rate alone.
Feel: TypeAlias = "Literal['bored', 'flow', 'anxious']"

# Some of a campaign's levels.
FlowShare = TypedDict("FlowShare", {
    "levels": "int",
    "sharePermille": "int",
})

# A level harder than the one before it, after which the campaign eases or ends.
Peak = TypedDict("Peak", {
    "index": "int",
    "passPermille": "Permille",
    "gap": "int | None",
    "reliefPermille": "int | None",
})

# Who is left after a level.
Survivors = TypedDict("Survivors", {
    "leftPermille": "float",
    "mixPermille": "list[float]",
    "attempts": "float",
    "days": "NotRequired[float | None]",
    "purchases": "float",
})

# One level of a calibrated campaign.
CalibratedLevel = TypedDict("CalibratedLevel", {
    "index": "int",
    "name": "NotRequired[str | None]",
    "type": "NotRequired[str | None]",
    "targetPermille": "NotRequired[Permille | None]",
    "tolerancePermille": "NotRequired[Ratio | None]",
    "target": "NotRequired[Ratio | None]",
    "tolerance": "NotRequired[Ratio | None]",
    "humanTargetPermille": "NotRequired[Permille | None]",
    "verdict": "VerdictName",
    "reason": "NotRequired[Reach | None]",
    "exhaustive": "NotRequired[bool | None]",
    "value": "NotRequired[MeanEstimate | None]",
    "people": "NotRequired[PeopleForecast | None]",
    "crowdMiddlePermille": "NotRequired[int | None]",
    "also": "NotRequired[list[FurtherResult] | None]",
    "trialsSpent": "int",
    "knobs": "dict[str, Any]",
    "atLimits": "NotRequired[list[str]]",
    "changed": "list[TunedKnob]",
    "asWritten": "NotRequired[AsWritten | None]",
    "game": "PackedGame",
    "measured": "Measured",
})

# Whether a search met its targets.
VerdictName: TypeAlias = "Literal['hit', 'outOfReach', 'undecided', 'miss']"

# Why a target is out of reach.
Reach: TypeAlias = "Literal['limits', 'gap', 'conflict']"

# What people are predicted to do on a level.
PeopleForecast = TypedDict("PeopleForecast", {
    "passPermille": "int",
    "lowPermille": "int",
    "highPermille": "int",
    "attemptsPerWin": "float | None",
    "basis": "PeopleBasis",
    "errorPermille": "int | None",
    "doubt": "NotRequired[str | None]",
})

# What a figure for people rests on.
PeopleBasis: TypeAlias = "Literal['measured', 'anchored', 'fitted', 'unknown']"

# A value that tuning changed.
TunedKnob = TypedDict("TunedKnob", {
    "path": "str",
    "from": "Any",
    "to": "Any",
})

# What a level measures before it is tuned.
AsWritten = TypedDict("AsWritten", {
    "verdict": "Judgement",
    "trials": "int",
    "passPermille": "int",
    "lowPermille": "int",
    "highPermille": "int",
    "value": "MeanEstimate",
})

# How a game went. If it was worked out exactly, `trials` is 0 and the other counts are left out.
Measured = TypedDict("Measured", {
    "trials": "int",
    "firstTrial": "NotRequired[int | None]",
    "attempts": "NotRequired[int | None]",
    "wins": "int",
    "losses": "NotRequired[int | None]",
    "draws": "NotRequired[int | None]",
    "unfinished": "NotRequired[int | None]",
    "cutShort": "NotRequired[int | None]",
    "nearMisses": "NotRequired[int | None]",
    "passPermille": "int",
    "lowPermille": "int",
    "highPermille": "int",
    "attemptsPerWin": "NotRequired[str | None]",
    "movesTotal": "int",
    "means": "dict[str, MeanEstimate]",
    "byPlayer": "NotRequired[list[PlayerTally] | None]",
    "progressPermille": "NotRequired[int | None]",
    "percentiles": "NotRequired[dict[str, Percentiles] | None]",
    "milestones": "NotRequired[dict[str, Reached] | None]",
    "skillGapPermille": "NotRequired[int | None]",
    "diagnosis": "NotRequired[LossDiagnosis | None]",
    "exact": "NotRequired[dict[str, ExactValue] | None]",
})

# A change to a live level.
Retune = TypedDict("Retune", {
    "index": "int",
    "name": "NotRequired[str | None]",
    "changed": "list[TunedKnob]",
    "beforePermille": "int",
    "afterPermille": "int",
    "playersKept": "NotRequired[int | None]",
})

# One level of a [`Curve`]. Rates are in permille.
CurveLevel = TypedDict("CurveLevel", {
    "index": "int",
    "ability": "int",
    "targetPass": "int",
    "jitter": "int",
    "targetJitter": "int",
    "difficulty": "int",
    "modeledPass": "int",
    "inTolerance": "bool",
    "lineError": "int",
})

# One measure at every value of one knob.
KnobSweep = TypedDict("KnobSweep", {
    "path": "str",
    "exact": "bool",
    "effect": "Spread",
    "direction": "str | None",
    "monotone": "bool | None",
    "band": "BandWidth | None",
    "points": "list[SweepPoint]",
})

# The distance between a measure's least and greatest value.
Spread = TypedDict("Spread", {
    "spreadPermille": "NotRequired[float | None]",
    "spread": "NotRequired[float | None]",
    "lowPermille": "NotRequired[float | None]",
    "highPermille": "NotRequired[float | None]",
    "low": "NotRequired[float | None]",
    "high": "NotRequired[float | None]",
    "beyondNoise": "bool",
})

# The values of a knob at which a game is in doubt.
BandWidth = TypedDict("BandWidth", {
    "from": "Ratio | None",
    "to": "Ratio | None",
    "width": "int",
    "clipped": "bool",
})

# The measure at one value of a knob.
SweepPoint = TypedDict("SweepPoint", {
    "at": "Any",
    "passPermille": "NotRequired[int | None]",
    "lowPermille": "NotRequired[int | None]",
    "highPermille": "NotRequired[int | None]",
    "fraction": "str | None",
    "value": "NotRequired[float | None]",
    "low": "NotRequired[float | None]",
    "high": "NotRequired[float | None]",
    "players": "NotRequired[list[PlayerMilestones]]",
})

# When one kind of player reaches each milestone.
PlayerMilestones = TypedDict("PlayerMilestones", {
    "name": "str",
    "milestones": "dict[str, Reached]",
})

# One config's metrics, and the regime under which they hold. One not measured is left out.
PlayabilityReading = TypedDict("PlayabilityReading", {
    "entropy": "int | None",
    "dominanceFree": "int | None",
    "emergence": "int | None",
    "band": "int | None",
    "regime": "NotRequired[dict[str, Any]]",
})

# The least that each metric should be.
Minima = TypedDict("Minima", {
    "entropy": "int",
    "dominanceFree": "int",
    "emergence": "int",
    "band": "int",
})

# One of the four proxies.
Metric: TypeAlias = "Literal['entropy', 'dominanceFree', 'emergence', 'band']"

# The uses of one kind of action in wins.
ActionCount = TypedDict("ActionCount", {
    "kind": "str",
    "count": "int",
})

# The distinct states that play reaches.
StateCount = TypedDict("StateCount", {
    "count": "int",
    "capped": "bool",
    "rules": "int",
})

# One strategy's win rates.
StrategyRates = TypedDict("StrategyRates", {
    "name": "str",
    "dominatedBy": "list[str]",
    "scenarios": "list[Estimate]",
})

# A rate in floored permille, or else a mean, with its 95% interval.
Estimate = TypedDict("Estimate", {
    "passPermille": "NotRequired[int | None]",
    "lowPermille": "NotRequired[int | None]",
    "highPermille": "NotRequired[int | None]",
    "fraction": "str | None",
    "value": "NotRequired[float | None]",
    "low": "NotRequired[float | None]",
    "high": "NotRequired[float | None]",
})

# The win rate lost when one kind of action is banned.
ActionPrice = TypedDict("ActionPrice", {
    "kind": "str",
    "lossPermille": "float",
    "lowPermille": "NotRequired[float | None]",
    "highPermille": "NotRequired[float | None]",
    "low": "NotRequired[float | None]",
    "high": "NotRequired[float | None]",
    "beyondNoise": "bool",
})

# What becomes of a verdict under small changes.
RobustnessResult = TypedDict("RobustnessResult", {
    "minima": "Flips",
    "regime": "Flips",
    "seeds": "Flips",
})

# The changes of one sort that were tried.
Flips = TypedDict("Flips", {
    "flips": "int",
    "tried": "list[PerturbedReading]",
})

# The metrics and the verdict after one change.
PerturbedReading = TypedDict("PerturbedReading", {
    "shift": "NotRequired[Shift | None]",
    "turnLimit": "NotRequired[int | None]",
    "entropy": "int | None",
    "dominanceFree": "int | None",
    "emergence": "int | None",
    "band": "int | None",
    "verdict": "list[Metric]",
    "flipped": "bool",
})

# How far the minima or the seed moved.
Shift: TypeAlias = "int | str"

# One config that was measured.
ComparedConfig = TypedDict("ComparedConfig", {
    "set": "dict[str, Any]",
    "actionsInWins": "list[ActionCount] | None",
    "states": "StateCount | None",
    "dominant": "str | None",
    "strategies": "list[StrategyRates]",
    "sweep": "KnobSweep | None",
    "game": "Game",
})

# The headings of a log's columns. Those not given are sought under their usual names, and an empty one says that there is no such column.
TelemetryColumns = TypedDict("TelemetryColumns", {
    "player": "str | None",
    "world": "NotRequired[str | None]",
    "level": "str | None",
    "attempts": "str | None",
    "wins": "str | None",
    "losses": "NotRequired[str | None]",
    "event": "NotRequired[str | None]",
    "version": "NotRequired[str | None]",
    "date": "NotRequired[str | None]",
    "movesLeft": "NotRequired[str | None]",
    "movesUsed": "NotRequired[str | None]",
    "boosters": "NotRequired[str | None]",
    "bought": "NotRequired[str | None]",
})

# The rows of a log that make no sense.
OddRowCounts = TypedDict("OddRowCounts", {
    "dropped": "bool",
    "moreWinsThanAttempts": "OddRows",
    "noAttempt": "OddRows",
})

# Rows of one odd sort.
OddRows = TypedDict("OddRows", {
    "count": "int",
    "rows": "list[int]",
})

# How sure the spread of skill is, and what it is worth.
ObservedSkill = TypedDict("ObservedSkill", {
    "low": "float",
    "high": "float",
    "leftOutLoss": "float",
    "oneRateLoss": "float",
})

# When players quit and what they buy, with how well that explains the funnel.
ObservedHabits = TypedDict("ObservedHabits", {
    "retry": "FittedRetry",
    "habits": "Habits",
    "predictedFinishPermille": "int",
    "finishPermille": "int",
})

# How the fitted players retry.
FittedRetry = TypedDict("FittedRetry", {
    "giveUpAfter": "int",
})

# What players do besides trying again.
Habits = TypedDict("Habits", {
    "quitAfterLossPermille": "Permille",
    "quitAfterLevelPermille": "Permille",
    "buyPermille": "Permille",
    "rescuePermille": "Permille",
    "lives": "Lives | None",
})

# Lives that regain with time.
Lives = TypedDict("Lives", {
    "cap": "int",
    "regainSeconds": "int | str",
    "sessionsPerDay": "int",
})

# How real players fared on the latest version of one level.
ObservedLevel = TypedDict("ObservedLevel", {
    "level": "LevelId",
    "players": "int | None",
    "attempts": "int",
    "wins": "int",
    "passPermille": "int | None",
    "lowPermille": "int",
    "highPermille": "int",
    "playerMeanPermille": "int | None",
    "passed": "int | None",
    "lastSeen": "int | None",
    "unaidedPermille": "NotRequired[int | None]",
    "boughtWins": "NotRequired[int | None]",
    "boostedWins": "NotRequired[int | None]",
    "difficulty": "NotRequired[float | None]",
    "typicalPermille": "NotRequired[int | None]",
    "movesLeft": "NotRequired[list[int]]",
    "movesUsed": "NotRequired[list[int]]",
    "versions": "NotRequired[list[ObservedVersion]]",
    "change": "NotRequired[ShippedChange | None]",
})

# A level's number, or its name if any level of the log has no number.
LevelId: TypeAlias = "int | str"

# One version of a level, in unaided attempts.
ObservedVersion = TypedDict("ObservedVersion", {
    "version": "str",
    "dates": "NotRequired[list[str] | None]",
    "attempts": "int",
    "wins": "int",
    "passPermille": "int | None",
    "lowPermille": "int",
    "highPermille": "int",
    "difficulty": "NotRequired[float | None]",
})

# A level's latest version against the one before, in unaided wins per attempt.
ShippedChange = TypedDict("ShippedChange", {
    "changePermille": "int",
    "lowPermille": "int",
    "highPermille": "int",
    "predictedPermille": "NotRequired[list[int] | None]",
    "verdict": "NotRequired[ChangeVerdict | None]",
})

# Whether a change did what was predicted.
ChangeVerdict: TypeAlias = "Literal['asPredicted', 'easier', 'harder', 'undecided']"

# What a fit finds.
Find: TypeAlias = "Literal['mix', 'map', 'regression']"

# A regression, as `calibrate` and `generate` read it back.
FittedRegression = TypedDict("FittedRegression", {
    "features": "list[str]",
    "model": "RegressionModel",
    "ranges": "NotRequired[list[list[float]]]",
})

# A binomial regression on the logit, with more spread than chance and a ridge penalty.
RegressionModel = TypedDict("RegressionModel", {
    "basis": "RegressionBasis",
    "weights": "list[float]",
    "levels": "int",
    "spread": "float",
    "usualAttempts": "float",
    "reach": "list[float]",
})

# The terms are a constant, each feature, and the product of each pair of components.
RegressionBasis = TypedDict("RegressionBasis", {
    "scales": "list[FeatureScale]",
    "components": "list[list[float]]",
})

# How one feature is straightened and standardised.
FeatureScale = TypedDict("FeatureScale", {
    "unit": "float | None",
    "origin": "float",
    "mean": "float",
    "deviation": "float",
})

# People's pass rate on one level, and the fit's.
FittedLevel = TypedDict("FittedLevel", {
    "index": "int",
    "name": "str | None",
    "type": "NotRequired[str | None]",
    "targetPermille": "NotRequired[Permille | None]",
    "tolerancePermille": "NotRequired[Permille | None]",
    "humanPermille": "Permille | None",
    "fittedPermille": "int",
    "leftOutPermille": "int",
    "predictedPermille": "NotRequired[int | None]",
    "lowPermille": "NotRequired[int | None]",
    "highPermille": "NotRequired[int | None]",
    "botPermille": "list[int]",
})

# A board seed, with how it went on fresh trials.
PooledSeed = TypedDict("PooledSeed", {
    "boardSeed": "int",
    "trials": "int",
    "passPermille": "int",
    "lowPermille": "int",
    "highPermille": "int",
})

# One level of an episode.
GeneratedLevel = TypedDict("GeneratedLevel", {
    "index": "int",
    "name": "NotRequired[str | None]",
    "type": "NotRequired[str | None]",
    "targetPermille": "NotRequired[Permille | None]",
    "tolerancePermille": "NotRequired[Ratio | None]",
    "target": "NotRequired[Ratio | None]",
    "tolerance": "NotRequired[Ratio | None]",
    "humanTargetPermille": "NotRequired[Permille | None]",
    "verdict": "VerdictName",
    "blockedBy": "NotRequired[Blocked | None]",
    "origin": "LevelOrigin",
    "idea": "NotRequired[str | None]",
    "features": "NotRequired[list[str]]",
    "hardBecause": "NotRequired[list[str]]",
    "firstMove": "NotRequired[str | None]",
    "feel": "NotRequired[Feel2 | None]",
    "waived": "NotRequired[Blocked | None]",
    "pieces": "NotRequired[list[str]]",
    "introduces": "NotRequired[str | None]",
    "moves": "NotRequired[int | None]",
    "edits": "int",
    "designsPlayed": "int",
    "trialsSpent": "int",
    "people": "NotRequired[PeopleForecast | None]",
    "winningTrial": "NotRequired[int | None]",
    "game": "NotRequired[Game | None]",
    "measured": "NotRequired[Measured | None]",
})

# Why no level was accepted.
Blocked = TypedDict("Blocked", {
    "wish": "Wish",
    "why": "str",
})

# Something that was asked of a level.
Wish: TypeAlias = "Literal['pieces', 'symmetry', 'connected', 'shapes', 'distinct', 'goals', 'moves', 'notHollow', 'tolerance', 'finished', 'teaches', 'closeLosses', 'reshuffles', 'idleMoves', 'movesLeft', 'skillSpread']"

# Where a level's design came from.
LevelOrigin: TypeAlias = "Literal['generated', 'retuned', 'kept']"

# How a level feels. What its game or its players cannot show is left out.
Feel2 = TypedDict("Feel2", {
    "closeLossesPermille": "NotRequired[int | None]",
    "reshufflesPermille": "NotRequired[int | None]",
    "idleMovesPermille": "NotRequired[int | None]",
    "movesLeftPermille": "NotRequired[int | None]",
    "skillSpread": "NotRequired[float | None]",
    "shownPermille": "NotRequired[int | None]",
})

# Where the territory starts.
FloodStart: TypeAlias = "Literal['corner', 'center']"

# One Flood board and its solution.
SolvedBoard = TypedDict("SolvedBoard", {
    "index": "int",
    "board": "str",
    "length": "int",
    "proved": "bool",
    "moves": "str",
    "limit": "int",
    "lowerBound": "int",
    "bounds": "FloodBounds",
    "states": "int",
})

# Lower bounds on a Flood solution's length.
FloodBounds = TypedDict("FloodBounds", {
    "colors": "int",
    "distance": "int",
    "frontier": "int",
})

# One bubble shooter layout.
RankedLevel = TypedDict("RankedLevel", {
    "index": "int",
    "rank": "int",
    "measured": "Measured",
})

# A word list's size, and the lines that it could not use.
ListCounts = TypedDict("ListCounts", {
    "words": "int",
    "repeats": "int",
    "skippedCount": "int",
    "skipped": "list[Skipped]",
})

# A line of a word list that could not be used.
Skipped = TypedDict("Skipped", {
    "line": "int",
    "text": "str",
    "reason": "str",
})

# The words of one length.
LengthCount = TypedDict("LengthCount", {
    "letters": "int",
    "words": "int",
})

# One word that the letters make.
Anagram = TypedDict("Anagram", {
    "word": "str",
    "rank": "int",
    "hintMillibits": "int",
    "clue": "str | None",
})

# One turn of a record.
RecordLine = TypedDict("RecordLine", {
    "line": "int",
    "player": "str",
    "turn": "RecordTurn",
    "text": "str",
    "recorded": "int",
    "computed": "int",
    "recordedTotal": "int",
    "computedTotal": "int",
})

# What a line of a record does.
RecordTurn: TypeAlias = "Literal['placement', 'withdrawal', 'exchange', 'pass', 'endRack', 'adjustment']"

# Which tiles a game has.
BagConfig = TypedDict("BagConfig", {
    "counts": "dict[str, int]",
    "values": "dict[str, int]",
})

# The totals of some games between two greedy players.
SelfPlayTotals = TypedDict("SelfPlayTotals", {
    "seed": "str",
    "trials": "int",
    "wins": "int",
    "turns": "int",
    "plays": "int",
    "bingos": "int",
    "scores": "list[int]",
})

# One kind of tile.
TilePrice = TypedDict("TilePrice", {
    "tile": "str",
    "count": "int",
    "value": "int",
    "onOpeningRack": "str",
    "worth": "TileWorth | None",
})

# A tile's worth in play, with its 95% interval.
TileWorth = TypedDict("TileWorth", {
    "value": "float",
    "low": "float",
    "high": "float",
})

# A word of hangman.
HardWord = TypedDict("HardWord", {
    "word": "str",
    "misses": "int",
})

# What a solver makes of a cryptogram.
Recovered = TypedDict("Recovered", {
    "text": "str",
    "right": "int",
    "letters": "int",
    "rightPermille": "int",
})

# One word in a puzzle.
CrosswordEntry = TypedDict("CrosswordEntry", {
    "number": "int",
    "direction": "Direction",
    "row": "int",
    "column": "int",
    "answer": "str",
    "enumeration": "str",
    "clue": "str | None",
})

# Which way an entry runs.
Direction: TypeAlias = "Literal['across', 'down']"

# Means over the puzzles of one persona, difficulty and mode.
SolvingTime = TypedDict("SolvingTime", {
    "persona": "str",
    "difficulty": "CrosswordDifficulty",
    "mode": "CrosswordMode",
    "meanMillis": "int",
    "meanMillisCharged": "int",
    "referenceSeconds": "int | None",
    "meanHints": "float",
    "midRangeSurprisal": "float",
    "fewestWords": "int",
})

# How many words a layout picks from a bank, and how rare a session's first words are.
CrosswordDifficulty: TypeAlias = "Literal['veryEasy', 'easy', 'normal', 'hard', 'veryHard']"

# How a puzzle answers its solver.
CrosswordMode: TypeAlias = "Literal['static', 'reactive', 'hints']"

# The conditions under which solving times hold.
SolvingRegime = TypedDict("SolvingRegime", {
    "seed": "str",
    "trials": "int",
    "accounting": "HintAccounting",
})

# Whether the wait for a hint counts.
HintAccounting: TypeAlias = "Literal['charged', 'paper']"

# Whether a level keeps every rule.
LevelVerdict: TypeAlias = "Literal['pass', 'fail', 'unknown']"

# One level.
CheckedLevel = TypedDict("CheckedLevel", {
    "name": "str",
    "verdict": "LevelVerdict",
    "completable": "bool | None",
    "exhaustive": "bool",
    "states": "int",
    "findings": "list[LevelFinding]",
    "route": "Route | None",
})

# A broken rule, and where.
LevelFinding = TypedDict("LevelFinding", {
    "rule": "LevelRule",
    "at": "LevelCell | None",
    "region": "NotRequired[LevelRegion | None]",
    "message": "str",
})

# A rule that a level, or a change to one, can break.
LevelRule: TypeAlias = "Literal['noReply', 'malformed', 'illegalChange', 'locked', 'goalUnreachable', 'jumpTooLong', 'jumpTooTight', 'keyUnobtainable', 'doorUnreachable', 'doorStaysLocked', 'healUnreachable', 'deadEnd', 'overlap', 'offCamera', 'enemyOnRoute', 'shortcut', 'noHelp', 'unmodelled', 'budgetSpent']"

# A tile's column and row, from the top left corner. It is written `[x, y]`.
LevelCell: TypeAlias = "list[Any]"

# The cells between two corners, both included.
LevelRegion = TypedDict("LevelRegion", {
    "from": "LevelCell",
    "to": "LevelCell",
})

# A way from the start to the goal.
Route = TypedDict("Route", {
    "trace": "str",
    "jumps": "list[Jump]",
})

# A jump on the route.
Jump = TypedDict("Jump", {
    "from": "LevelCell",
    "to": "LevelCell",
    "window": "int",
    "slack": "int",
    "tight": "bool",
    "technique": "bool",
})

# What came of a request to change a level.
LevelChangeStatus: TypeAlias = "Literal['applied', 'needsReview', 'deferred', 'unchanged', 'rolledBack']"

# A knob's move.
KnobChange = TypedDict("KnobChange", {
    "knob": "str",
    "from": "int",
    "to": "int",
})

# A player's skills and trouble spots.
Profile = TypedDict("Profile", {
    "jumpPrecision": "Rating",
    "airControl": "Rating",
    "routeFinding": "Rating",
    "reaction": "Rating",
    "spots": "list[Spot]",
})

# One skill of a player.
Rating = TypedDict("Rating", {
    "grade": "Grade | None",
    "confidencePermille": "int",
    "successes": "int",
    "failures": "int",
})

# How good a player is at something.
Grade: TypeAlias = "Literal['low', 'middle', 'high']"

# A place where the player keeps failing.
Spot = TypedDict("Spot", {
    "at": "LevelCell",
    "failures": "int",
})

# One proposal.
JudgedRound = TypedDict("JudgedRound", {
    "fallBack": "bool",
    "changes": "list[KnobChange]",
    "reason": "str",
    "findings": "list[LevelFinding]",
    "accepted": "bool",
})

# One version of a level, verified.
VersionResult = TypedDict("VersionResult", {
    "jumpWindowFrames": "int",
    "check": "LevelChecks",
    "tiers": "list[TierResult]",
    "shortcuts": "list[Shortcut]",
})

# What the validator found.
LevelChecks = TypedDict("LevelChecks", {
    "verdict": "LevelVerdict",
    "completable": "bool | None",
    "exhaustive": "bool",
    "states": "int",
    "findings": "list[LevelFinding]",
    "route": "Route | None",
})

# How one grade of agent fares on a level.
TierResult = TypedDict("TierResult", {
    "grade": "Grade",
    "trials": "int",
    "wins": "int",
    "passPermille": "int",
    "unfinished": "int",
    "falls": "list[list[Any]]",
    "lowPermille": "int",
    "highPermille": "int",
})

# A landmark that the high-skill agent gets past without setting foot on it.
Shortcut = TypedDict("Shortcut", {
    "skips": "str",
    "at": "LevelCell",
    "wins": "int",
})

# An exact fraction, such as `553/40`.
Fraction: TypeAlias = "str"

# One outcome of a dice expression.
DiceOutcome = TypedDict("DiceOutcome", {
    "value": "int",
    "chance": "float",
    "fraction": "Fraction | None",
})

# One dice expression.
ExpressionResult = TypedDict("ExpressionResult", {
    "expression": "str",
    "rolls": "NotRequired[list[int] | None]",
    "mean": "NotRequired[Fraction]",
    "variance": "NotRequired[Fraction]",
    "min": "NotRequired[int]",
    "median": "NotRequired[int]",
    "max": "NotRequired[int]",
    "atLeast": "NotRequired[Fraction | None]",
    "lost": "NotRequired[Fraction]",
    "outcomes": "NotRequired[list[DiceOutcome] | None]",
})

# What one swing does.
SwingResult = TypedDict("SwingResult", {
    "name": "str",
    "hitProbability": "Fraction",
    "meanHit": "Fraction",
    "meanDamage": "Fraction",
    "damagePerSecond": "Fraction",
    "meanSwings": "Fraction | None",
    "effectiveHp": "Fraction | None",
    "marginal": "list[DamageGain]",
})

# What one more point of a stat adds to the mean damage.
DamageGain = TypedDict("DamageGain", {
    "stat": "Stat",
    "damageGain": "Fraction | None",
})

# Something of a fighter's that a point can be put into.
Stat: TypeAlias = "Literal['hp', 'attack', 'defense', 'hit', 'crit']"

# One fighter of a duel.
Duellist = TypedDict("Duellist", {
    "name": "str",
    "meanDamage": "Fraction",
    "meanSwings": "Fraction | None",
    "hpOverMeanDamage": "Fraction | None",
})

# What one more point of a stat adds to each fighter's chance.
WinGain = TypedDict("WinGain", {
    "stat": "Stat",
    "winGain": "list[float | None]",
})

# One curve's values.
GrowthValues = TypedDict("GrowthValues", {
    "name": "str",
    "values": "list[int]",
    "gains": "list[int | None]",
})

# How far one curve is above another.
GrowthGap = TypedDict("GrowthGap", {
    "name": "str",
    "abovePermille": "list[int | None]",
})

# The hits of one curve's damage that take another's hit points.
HitsToKill = TypedDict("HitsToKill", {
    "name": "str",
    "hits": "list[int | None]",
})

# One encounter.
EncounterResult = TypedDict("EncounterResult", {
    "monsters": "list[NamedCount]",
    "challenge": "str",
    "measured": "NotRequired[Measured | None]",
})

# How many there are of something.
NamedCount = TypedDict("NamedCount", {
    "name": "str",
    "count": "int",
})

# The cheapest route to a skill.
SkillRoute = TypedDict("SkillRoute", {
    "goal": "str",
    "cost": "int",
    "inReach": "bool",
    "route": "list[str]",
})

# Two goals that are each in reach, but not together.
ExclusiveGoals = TypedDict("ExclusiveGoals", {
    "goals": "list[str]",
    "cost": "int",
})

# A deep or a wide build.
ShapedBuild = TypedDict("ShapedBuild", {
    "skills": "list[str]",
    "points": "int",
    "depth": "int",
    "value": "NotRequired[int | None]",
})

# The casts of one spell from one tier of slots.
PlannedCasts = TypedDict("PlannedCasts", {
    "spell": "str",
    "time": "CastingTime",
    "slot": "int",
    "casts": "int",
    "damage": "Fraction",
})

# One of the three budgets of a round.
CastingTime: TypeAlias = "Literal['action', 'bonus', 'reaction']"

# The most valuable load of one container.
BestLoad = TypedDict("BestLoad", {
    "container": "InventoryContainer",
    "value": "str",
    "proved": "bool",
    "items": "list[NamedCount]",
    "placed": "list[PlacedItem]",
})

# What limits a bag.
InventoryContainer: TypeAlias = "dict[str, Any]"

# An item in a grid.
PlacedItem = TypedDict("PlacedItem", {
    "name": "str",
    "cells": "list[int]",
})

# One item's odds in an opening.
ItemOdds = TypedDict("ItemOdds", {
    "name": "str",
    "probability": "Fraction",
    "meanCount": "Fraction",
})

# The tries that something takes.
NamedWait = TypedDict("NamedWait", {
    "name": "str",
    "mean": "Fraction | None",
    "meanValue": "float",
    "median": "int | None",
    "percentiles": "list[WaitPercentile]",
    "stillWaiting": "list[StillWaiting]",
})

# The tries by which a share of players are done.
WaitPercentile = TypedDict("WaitPercentile", {
    "permille": "int",
    "tries": "int | None",
})

# The share of players still waiting after some tries.
StillWaiting = TypedDict("StillWaiting", {
    "after": "int",
    "chance": "float",
})

# One rule of luck.
DropResult = TypedDict("DropResult", {
    "name": "str",
    "mean": "Fraction | None",
    "meanValue": "float",
    "median": "int | None",
    "percentiles": "list[WaitPercentile]",
    "stillWaiting": "list[StillWaiting]",
    "constant": "Fraction | None",
    "guarantee": "int | None",
})

# How a deck's fight goes under one style of play.
DeckPlay = TypedDict("DeckPlay", {
    "winProbability": "Fraction",
    "meanHpLeft": "Fraction",
    "meanTurns": "Fraction",
    "winByTurn": "list[Fraction]",
})

# One card's odds in the first hand.
FirstHand = TypedDict("FirstHand", {
    "card": "str",
    "copies": "list[Fraction]",
    "atLeastOne": "Fraction",
})

# The best play with blank cards added.
DilutedDeck = TypedDict("DilutedDeck", {
    "blanks": "int",
    "winProbability": "Fraction",
    "meanHpLeft": "Fraction",
    "atLeastOne": "list[Fraction]",
})

# The most one-sided pair of a roster.
WorstPair = TypedDict("WorstPair", {
    "winner": "str",
    "loser": "str",
    "winPermille": "Ratio",
    "drawPermille": "NotRequired[Ratio | None]",
})

# A roster whose numbers were searched.
TunedRoster = TypedDict("TunedRoster", {
    "method": "int",
    "verdict": "VerdictName",
    "trialsSpent": "int",
    "knobs": "dict[str, Any]",
    "roster": "Any",
})

# One monster's estimated rating.
RatedMonster = TypedDict("RatedMonster", {
    "name": "str",
    "evenCount": "float",
    "challenge": "float",
    "atLimit": "bool",
})

# One of the strongest teams.
RankedTeam = TypedDict("RankedTeam", {
    "heroes": "list[str]",
    "trials": "int",
    "passPermille": "int",
    "lowPermille": "int",
    "highPermille": "int",
    "byStagePermille": "list[int]",
    "fighters": "list[FighterResult]",
})

# What the fighters of one name do together in a mean battle.
FighterResult = TypedDict("FighterResult", {
    "name": "str",
    "side": "str",
    "damage": "float",
    "taken": "float",
    "healing": "float",
    "shielding": "float",
    "deaths": "float",
})

# What a hero is worth to a team.
HeroWorth = TypedDict("HeroWorth", {
    "name": "str",
    "worthPermille": "float",
    "lowPermille": "float",
    "highPermille": "float",
    "inTop": "int",
    "damage": "float",
    "healing": "float",
    "deaths": "float",
})

# Two heroes who are stronger together.
PairWorth = TypedDict("PairWorth", {
    "heroes": "list[str]",
    "synergyPermille": "float",
    "lowPermille": "float",
    "highPermille": "float",
})

# Something for sale at the start.
FirstOffer = TypedDict("FirstOffer", {
    "item": "str",
    "price": "IdleBigNumber",
    "gain": "IdleBigNumber",
    "paybackSeconds": "float | None",
})

IdleBigNumber: TypeAlias = "float | str"

# The mean of the loot table at one level.
MeanDrop = TypedDict("MeanDrop", {
    "level": "int",
    "mean": "Fraction",
    "hourMean": "IdleBigNumber",
    "hourDeviation": "IdleBigNumber",
})

# What one player did.
PlayerSummary = TypedDict("PlayerSummary", {
    "name": "str",
    "milestones": "list[MilestoneTime]",
    "purchases": "int",
    "cutShort": "bool",
    "owned": "dict[str, int]",
    "earned": "IdleBigNumber",
    "income": "IdleBigNumber",
    "idleOvertakesSeconds": "float | None",
    "longestWaitSeconds": "float",
    "wallCount": "int",
    "walls": "list[ListedWall]",
})

# When a milestone is reached.
MilestoneTime = TypedDict("MilestoneTime", {
    "name": "str",
    "seconds": "float | None",
})

# A wait that is too long.
ListedWall = TypedDict("ListedWall", {
    "seconds": "float",
    "waitSeconds": "float",
    "item": "str",
})

# The time to hold a sum.
Race = TypedDict("Race", {
    "milestone": "str",
    "sum": "IdleBigNumber",
    "optimal": "OptimalRace | None",
    "seconds": "dict[str, float | None]",
})

# The fastest way found to hold a sum.
OptimalRace = TypedDict("OptimalRace", {
    "seconds": "float",
    "proved": "bool",
    "owned": "dict[str, int]",
    "order": "str",
})

# One currency, and what earns and spends it.
IdleEconomy = TypedDict("IdleEconomy", {
    "start": "IdleBigNumber",
    "click": "IdleClick",
    "producers": "list[IdleProducer]",
    "upgrades": "NotRequired[list[IdleUpgrade]]",
    "bonuses": "NotRequired[list[IdleBonus]]",
    "milestones": "NotRequired[list[IdleMilestone]]",
    "softCap": "NotRequired[IdleIncomeCap | None]",
    "refund": "IdleBigNumber",
    "offline": "IdleOffline",
    "prestige": "NotRequired[IdlePrestige | None]",
})

IdleClick = TypedDict("IdleClick", {
    "flat": "IdleBigNumber",
    "share": "IdleBigNumber",
    "loot": "NotRequired[IdleLoot | None]",
})

IdleLoot = TypedDict("IdleLoot", {
    "level": "NotRequired[str | None]",
    "entries": "NotRequired[list[LootEntry] | None]",
    "drops": "NotRequired[list[LootEntry] | None]",
})

# An item, amounts of items, another table, or with none of these, nothing.
LootEntry = TypedDict("LootEntry", {
    "item": "NotRequired[str | None]",
    "gives": "NotRequired[dict[str, FormulaText]]",
    "table": "NotRequired[str | None]",
    "weight": "Ratio",
    "value": "NotRequired[Fraction | None]",
    "rarity": "NotRequired[int | None]",
})

FormulaText: TypeAlias = "float | str"

IdleProducer = TypedDict("IdleProducer", {
    "name": "str",
    "price": "IdlePrice",
    "output": "IdleBigNumber",
    "cycleSeconds": "NotRequired[IdleBigNumber | None]",
    "manager": "NotRequired[str | None]",
    "owned": "int",
    "bonuses": "NotRequired[list[IdleBonus]]",
    "requires": "NotRequired[IdleHolding | None]",
})

# A price curve as a designer writes it.
IdlePrice = TypedDict("IdlePrice", {
    "base": "Fraction",
    "ratio": "NotRequired[Fraction | None]",
    "terms": "NotRequired[list[Fraction]]",
    "rounding": "IdleRounding",
    "softCap": "NotRequired[IdlePriceCap | None]",
    "max": "NotRequired[int | None]",
})

# How each unit's price becomes a whole number.
IdleRounding: TypeAlias = "Literal['floor', 'ceil', 'none']"

IdlePriceCap = TypedDict("IdlePriceCap", {
    "after": "int",
    "ratio": "Fraction",
})

IdleBonus = TypedDict("IdleBonus", {
    "at": "int",
    "every": "NotRequired[int | None]",
    "multiply": "IdleBigNumber",
})

IdleHolding = TypedDict("IdleHolding", {
    "item": "str",
    "count": "int",
})

# At n levels, output is (output + n·add) · (1 + n·boost) · multiply^n. Several upgrades' `add`s and `boost`s are summed.
IdleUpgrade = TypedDict("IdleUpgrade", {
    "name": "str",
    "price": "IdlePrice",
    "target": "str",
    "also": "NotRequired[list[str]]",
    "add": "IdleBigNumber",
    "boost": "IdleBigNumber",
    "multiply": "IdleBigNumber",
    "requires": "NotRequired[IdleHolding | None]",
})

# A name, and one of `when`, `earned`, `income`, `bank` and `own`.
IdleMilestone = TypedDict("IdleMilestone", {
    "name": "str",
    "when": "NotRequired[str | None]",
    "earned": "NotRequired[IdleBigNumber | None]",
    "income": "NotRequired[IdleBigNumber | None]",
    "bank": "NotRequired[IdleBigNumber | None]",
    "own": "NotRequired[IdleHolding | None]",
})

# An idle income x past `above` becomes above · (x / above)^power.
IdleIncomeCap = TypedDict("IdleIncomeCap", {
    "above": "IdleBigNumber",
    "power": "Ratio",
})

IdleOffline = TypedDict("IdleOffline", {
    "capSeconds": "int | str",
    "rate": "IdleBigNumber",
    "pause": "bool",
})

# Earnings x are worth floor(coefficient · (x / scale)^(1 / root)) points.
IdlePrestige = TypedDict("IdlePrestige", {
    "from": "IdleEarnings",
    "scale": "IdleBigNumber",
    "root": "int",
    "coefficient": "IdleBigNumber",
    "bonus": "IdleBigNumber",
    "keeps": "NotRequired[list[str]]",
})

IdleEarnings: TypeAlias = "Literal['lifetime', 'run']"

# When a milestone should land, and when it does.
PacedTarget = TypedDict("PacedTarget", {
    "milestone": "str",
    "player": "str",
    "targetSeconds": "float",
    "toleranceSeconds": "float",
    "templateSeconds": "float | None",
    "seconds": "float | None",
    "met": "bool",
})

# One player in the tuned economy.
PacedPlayer = TypedDict("PacedPlayer", {
    "name": "str",
    "milestones": "list[MilestoneTime]",
    "longestWaitSeconds": "float",
})

# One run, to its best time to reset.
PrestigeRun = TypedDict("PrestigeRun", {
    "run": "int",
    "seconds": "float",
    "earned": "IdleBigNumber",
    "points": "IdleBigNumber",
    "multiplier": "IdleBigNumber",
    "speedUp": "float",
})

# A round of care that can be repeated for ever.
LeastCare = TypedDict("LeastCare", {
    "actionsPerTick": "str | None",
    "actions": "int",
    "ticks": "int",
    "from": "dict[str, int]",
    "routine": "list[CareStep]",
})

# One step of a round of care.
CareStep = TypedDict("CareStep", {
    "tick": "int",
    "action": "str",
    "times": "int",
})

# One tier of a chain.
TierCount = TypedDict("TierCount", {
    "name": "str",
    "owned": "IdleBigNumber",
})

# When a sum was earned.
SumTime = TypedDict("SumTime", {
    "sum": "IdleBigNumber",
    "seconds": "float | None",
})

# One study of a check.
CheckedStudy = TypedDict("CheckedStudy", {
    "study": "str",
    "expectations": "list[JudgedExpectation]",
    "error": "str | None",
    "levels": "NotRequired[list[LevelAsWritten]]",
})

# What a level measures as it is written.
LevelAsWritten = TypedDict("LevelAsWritten", {
    "index": "int",
    "name": "NotRequired[str | None]",
    "type": "NotRequired[str | None]",
    "targetPermille": "NotRequired[Permille | None]",
    "tolerancePermille": "NotRequired[Ratio | None]",
    "target": "NotRequired[Ratio | None]",
    "tolerance": "NotRequired[Ratio | None]",
    "humanTargetPermille": "NotRequired[Permille | None]",
    "measure": "str",
    "asWritten": "MeanEstimate",
    "verdict": "Judgement",
    "changed": "NotRequired[list[TunedKnob] | None]",
})

# One thing that was compared.
Compared: TypeAlias = "MeasureChange | dict[str, Any]"

# One measure of a game, on both sides.
MeasureChange = TypedDict("MeasureChange", {
    "name": "str",
    "measure": "str",
    "old": "Estimate",
    "new": "Estimate",
    "changePermille": "NotRequired[float | None]",
    "change": "NotRequired[float | None]",
    "lowPermille": "NotRequired[float | None]",
    "highPermille": "NotRequired[float | None]",
    "low": "NotRequired[float | None]",
    "high": "NotRequired[float | None]",
    "beyondNoise": "bool",
    "trialsPaired": "int | None",
    "trialsUnpaired": "int | None",
})

# A value of a game's config that differs between the two sides.
ConfigEdit = TypedDict("ConfigEdit", {
    "game": "str",
    "path": "str",
    "old": "Any",
    "new": "Any",
})

# How often a game, or each level of a campaign, is won.
SimulateResult: TypeAlias = "SimulatedGame | SimulatedLevels"

# The setting of each level, and whether it meets its target.
CalibrateResult = TypedDict("CalibrateResult", {
    "version": "Literal[2]",
    "kind": "Literal['calibrate']",
    "note": "NotRequired[str]",
    "method": "int",
    "measure": "str",
    "hits": "int",
    "trialsTotal": "int",
    "rarestOneIn": "NotRequired[int | None]",
    "regime": "RegimeSummary",
    "levels": "list[CalibratedLevel]",
    "retunes": "NotRequired[list[Retune]]",
    "flow": "Flow",
    "survivors": "NotRequired[list[Survivors]]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# A campaign of levels along a difficulty curve.
CurveResult = TypedDict("CurveResult", {
    "version": "Literal[2]",
    "kind": "Literal['curve']",
    "note": "NotRequired[str]",
    "seed": "str",
    "levels": "list[CurveLevel]",
    "flow": "Flow",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# How a campaign feels.
FlowResult = TypedDict("FlowResult", {
    "version": "Literal[2]",
    "kind": "Literal['flow']",
    "note": "NotRequired[str]",
    "flow": "Flow",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# One measure along each of some knobs.
SweepResult = TypedDict("SweepResult", {
    "version": "Literal[2]",
    "kind": "Literal['sweep']",
    "note": "NotRequired[str]",
    "measure": "str",
    "trials": "int",
    "ranking": "list[str]",
    "knobs": "list[KnobSweep]",
    "game": "Game",
    "cutShort": "NotRequired[int | None]",
    "regime": "RegimeSummary",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# Four proxies of how a game plays, and whether its verdict survives small changes.
PlayabilityResult = TypedDict("PlayabilityResult", {
    "version": "Literal[2]",
    "kind": "Literal['playability']",
    "note": "NotRequired[str]",
    "proxies": "str",
    "reading": "PlayabilityReading",
    "minima": "Minima",
    "verdict": "list[Metric]",
    "actionsInWins": "list[ActionCount] | None",
    "states": "StateCount | None",
    "dominant": "str | None",
    "strategies": "list[StrategyRates]",
    "sweep": "KnobSweep | None",
    "game": "Game",
    "prices": "list[ActionPrice]",
    "robustness": "RobustnessResult",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# Configs ranked by four proxy metrics, under two scalings.
CompareResult = TypedDict("CompareResult", {
    "version": "Literal[2]",
    "kind": "Literal['compare']",
    "note": "NotRequired[str]",
    "proxies": "str",
    "scoreMax": "dict[str, int]",
    "scoreMinmax": "dict[str, int]",
    "orderMax": "list[str]",
    "orderMinmax": "list[str]",
    "concordancePermille": "int",
    "untiedConcordancePermille": "int | None",
    "minima": "Minima",
    "verdicts": "dict[str, list[Metric]]",
    "flips": "dict[str, int | None]",
    "readings": "dict[str, PlayabilityReading]",
    "robustness": "dict[str, RobustnessResult]",
    "configs": "NotRequired[dict[str, ComparedConfig] | None]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# Real players' pass rates.
TelemetryResult = TypedDict("TelemetryResult", {
    "version": "Literal[2]",
    "kind": "Literal['telemetry']",
    "note": "NotRequired[str]",
    "rows": "int",
    "players": "int | None",
    "seed": "str",
    "columns": "TelemetryColumns",
    "oddRows": "OddRowCounts",
    "skillSpread": "NotRequired[float | None]",
    "skill": "NotRequired[ObservedSkill | None]",
    "fitted": "NotRequired[ObservedHabits | None]",
    "targetsPermille": "list[int | None]",
    "levels": "list[ObservedLevel]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# What explains the levels that people have played, and how well it predicts others.
FitResult = TypedDict("FitResult", {
    "version": "Literal[2]",
    "kind": "Literal['fit']",
    "note": "NotRequired[str]",
    "find": "Find",
    "errorPermille": "int",
    "leftOutErrorPermille": "int",
    "meanGuessErrorPermille": "int",
    "beatsMean": "bool",
    "players": "list[Player]",
    "retry": "FittedRetry",
    "humanMap": "list[list[Permille]] | None",
    "regression": "NotRequired[FittedRegression | None]",
    "trials": "int",
    "regime": "NotRequired[RegimeSummary | None]",
    "levels": "list[FittedLevel]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# Who is left after each level.
SurvivorsResult = TypedDict("SurvivorsResult", {
    "version": "Literal[2]",
    "kind": "Literal['survivors']",
    "note": "NotRequired[str]",
    "levels": "list[Survivors]",
    "retry": "NotRequired[FittedRetry | None]",
    "habits": "NotRequired[Habits | None]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# A pool of board seeds.
SeedsResult = TypedDict("SeedsResult", {
    "version": "Literal[2]",
    "kind": "Literal['seeds']",
    "note": "NotRequired[str]",
    "targetPermille": "Permille",
    "tolerancePermille": "Permille",
    "count": "int",
    "seedsTried": "int",
    "trialsTotal": "int",
    "regime": "RegimeSummary",
    "seeds": "list[PooledSeed]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# The levels of an episode.
GenerateResult = TypedDict("GenerateResult", {
    "version": "Literal[2]",
    "kind": "Literal['generate']",
    "note": "NotRequired[str]",
    "method": "int",
    "hits": "int",
    "trialsTotal": "int",
    "regime": "RegimeSummary",
    "levels": "list[GeneratedLevel]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# The shortest solutions of Flood boards.
FloodResult = TypedDict("FloodResult", {
    "version": "Literal[2]",
    "kind": "Literal['flood']",
    "note": "NotRequired[str]",
    "method": "int",
    "start": "FloodStart",
    "movesTotal": "int",
    "provedCount": "int",
    "boards": "list[SolvedBoard]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# Bubble shooter layouts, ranked by their pass rates.
BubbleLevelsResult = TypedDict("BubbleLevelsResult", {
    "version": "Literal[2]",
    "kind": "Literal['bubbleLevels']",
    "note": "NotRequired[str]",
    "regime": "RegimeSummary",
    "ranking": "list[int]",
    "levels": "list[RankedLevel]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# What a word list holds.
WordListResult = TypedDict("WordListResult", {
    "version": "Literal[2]",
    "kind": "Literal['wordList']",
    "note": "NotRequired[str]",
    "list": "ListCounts",
    "clues": "int",
    "signatures": "int",
    "lengths": "list[LengthCount]",
    "largestGroups": "list[list[str]]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# The words that some letters make.
AnagramResult = TypedDict("AnagramResult", {
    "version": "Literal[2]",
    "kind": "Literal['anagram']",
    "note": "NotRequired[str]",
    "anagrams": "list[Anagram]",
    "scramble": "str | None",
    "list": "ListCounts",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# A game record, scored afresh.
RecordResult = TypedDict("RecordResult", {
    "version": "Literal[2]",
    "kind": "Literal['record']",
    "note": "NotRequired[str]",
    "agrees": "bool",
    "plays": "list[RecordLine]",
    "otherTurns": "list[RecordLine]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# What a set of tiles deals, and what each tile is worth in play.
LettersResult = TypedDict("LettersResult", {
    "version": "Literal[2]",
    "kind": "Literal['letters']",
    "note": "NotRequired[str]",
    "bag": "BagConfig",
    "totalValue": "int",
    "meanTile": "str",
    "meanRack": "str",
    "bingo": "str",
    "noVowel": "str | None",
    "selfPlay": "SelfPlayTotals",
    "letters": "list[TilePrice]",
    "list": "ListCounts",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# Every word of one length, by how hard it is to guess.
HangmanWordsResult = TypedDict("HangmanWordsResult", {
    "version": "Literal[2]",
    "kind": "Literal['hangmanWords']",
    "note": "NotRequired[str]",
    "words": "int",
    "wins": "int",
    "passPermille": "int",
    "hardest": "list[HardWord]",
    "list": "ListCounts",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# An enciphered text, and how hard it is.
CryptogramResult = TypedDict("CryptogramResult", {
    "version": "Literal[2]",
    "kind": "Literal['cryptogram']",
    "note": "NotRequired[str]",
    "cipher": "str",
    "key": "dict[str, str]",
    "rating": "str",
    "byFrequency": "Recovered",
    "byWords": "Recovered",
    "list": "ListCounts",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# Number guessing, and the game of making a number from a hand of cards.
NumberGamesResult = TypedDict("NumberGamesResult", {
    "version": "Literal[2]",
    "kind": "Literal['numberGames']",
    "note": "NotRequired[str]",
    "mostGuesses": "int",
    "meanGuesses": "str",
    "hands": "int",
    "solvableHands": "int",
    "solution": "NotRequired[str | None]",
    "answerIsRight": "NotRequired[bool | None]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# A list of words, laid out.
CrosswordResult = TypedDict("CrosswordResult", {
    "version": "Literal[2]",
    "kind": "Literal['crossword']",
    "note": "NotRequired[str]",
    "method": "int",
    "seed": "str",
    "width": "int",
    "height": "int",
    "crossings": "int",
    "rows": "list[str]",
    "entries": "list[CrosswordEntry]",
    "unplaced": "list[str]",
    "skippedCount": "int",
    "skipped": "list[Skipped]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# How long model solvers take on static and reactive crosswords.
ReactiveCrosswordResult = TypedDict("ReactiveCrosswordResult", {
    "version": "Literal[2]",
    "kind": "Literal['reactiveCrossword']",
    "note": "NotRequired[str]",
    "cells": "list[SolvingTime]",
    "regime": "SolvingRegime",
    "list": "ListCounts",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# Whether levels can be finished, with no trap on the way.
LevelCheckResult = TypedDict("LevelCheckResult", {
    "version": "Literal[2]",
    "kind": "Literal['levelCheck']",
    "note": "NotRequired[str]",
    "method": "int",
    "verdict": "LevelVerdict",
    "completable": "bool | None",
    "levels": "list[CheckedLevel]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# What became of a level for one player.
LevelChangeResult = TypedDict("LevelChangeResult", {
    "version": "Literal[2]",
    "kind": "Literal['levelChange']",
    "note": "NotRequired[str]",
    "method": "int",
    "seed": "str",
    "status": "LevelChangeStatus",
    "changes": "list[KnobChange]",
    "summary": "str",
    "profile": "Profile",
    "rounds": "list[JudgedRound]",
    "before": "VersionResult",
    "after": "VersionResult",
    "waiting": "VersionResult | None",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# The exact distributions of dice expressions. The first one's keys stand at the top.
DiceResult = TypedDict("DiceResult", {
    "version": "Literal[2]",
    "kind": "Literal['dice']",
    "note": "NotRequired[str]",
    "expression": "str",
    "rolls": "NotRequired[list[int] | None]",
    "mean": "NotRequired[Fraction]",
    "variance": "NotRequired[Fraction]",
    "min": "NotRequired[int]",
    "median": "NotRequired[int]",
    "max": "NotRequired[int]",
    "atLeast": "NotRequired[Fraction | None]",
    "lost": "NotRequired[Fraction]",
    "outcomes": "NotRequired[list[DiceOutcome] | None]",
    "expressions": "NotRequired[list[ExpressionResult] | None]",
    "beats": "NotRequired[list[list[Fraction]] | None]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# What each swing does.
DamageResult = TypedDict("DamageResult", {
    "version": "Literal[2]",
    "kind": "Literal['damage']",
    "note": "NotRequired[str]",
    "cases": "list[SwingResult]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# The exact odds of a duel.
DuelResult = TypedDict("DuelResult", {
    "version": "Literal[2]",
    "kind": "Literal['duel']",
    "note": "NotRequired[str]",
    "winProbability": "list[Fraction]",
    "winPermille": "list[int | None]",
    "winProbabilitySwapped": "list[Fraction]",
    "meanRounds": "Fraction | None",
    "stalemate": "bool",
    "fighters": "list[Duellist]",
    "marginal": "list[WinGain]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# Curves from level to number. Every list starts at level 1.
GrowthResult = TypedDict("GrowthResult", {
    "version": "Literal[2]",
    "kind": "Literal['growth']",
    "note": "NotRequired[str]",
    "curves": "list[GrowthValues]",
    "gaps": "list[GrowthGap]",
    "hitsToKill": "list[HitsToKill]",
    "proficiency": "list[int]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# The encounters that fit a budget.
EncountersResult = TypedDict("EncountersResult", {
    "version": "Literal[2]",
    "kind": "Literal['encounters']",
    "note": "NotRequired[str]",
    "monsters": "list[str]",
    "encounters": "list[EncounterResult]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# The routes, builds and exclusive goals of a skill tree.
SkillsResult = TypedDict("SkillsResult", {
    "version": "Literal[2]",
    "kind": "Literal['skills']",
    "note": "NotRequired[str]",
    "routes": "list[SkillRoute]",
    "exclusive": "list[ExclusiveGoals]",
    "buildsByPoints": "list[str]",
    "legalBuilds": "str",
    "builds": "list[list[str]]",
    "deep": "ShapedBuild",
    "wide": "ShapedBuild",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# The most mean damage between two long rests.
SpellsResult = TypedDict("SpellsResult", {
    "version": "Literal[2]",
    "kind": "Literal['spells']",
    "note": "NotRequired[str]",
    "plan": "list[PlannedCasts]",
    "meanDamage": "Fraction",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# The most valuable load of each container.
InventoryResult = TypedDict("InventoryResult", {
    "version": "Literal[2]",
    "kind": "Literal['inventory']",
    "note": "NotRequired[str]",
    "loads": "list[BestLoad]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# Each item's chance, and the wait for sets of them.
LootResult = TypedDict("LootResult", {
    "version": "Literal[2]",
    "kind": "Literal['loot']",
    "note": "NotRequired[str]",
    "items": "list[ItemOdds]",
    "sets": "list[NamedWait]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# How long players wait under each rule of luck.
DropsResult = TypedDict("DropsResult", {
    "version": "Literal[2]",
    "kind": "Literal['drops']",
    "note": "NotRequired[str]",
    "drops": "list[DropResult]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# A deck's odds of the draw, and its fight played exactly.
DeckResult = TypedDict("DeckResult", {
    "version": "Literal[2]",
    "kind": "Literal['deck']",
    "note": "NotRequired[str]",
    "best": "DeckPlay",
    "attacks": "DeckPlay",
    "firstHand": "list[FirstHand]",
    "dilution": "list[DilutedDeck]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# Who beats whom, and what players would pick.
MatchupsResult = TypedDict("MatchupsResult", {
    "version": "Literal[2]",
    "kind": "Literal['matchups']",
    "note": "NotRequired[str]",
    "names": "list[str]",
    "winPermille": "list[list[Ratio]]",
    "drawPermille": "NotRequired[list[list[Ratio]] | None]",
    "evenWithinNoise": "NotRequired[bool]",
    "trials": "int",
    "cutShort": "NotRequired[int | None]",
    "meanPermille": "list[float]",
    "worstPair": "WorstPair",
    "dominatedBy": "list[str | None]",
    "equilibrium": "list[Fraction]",
    "equilibriumRangePermille": "NotRequired[list[list[float]]]",
    "againstEquilibriumPermille": "list[float]",
    "smoothedPermille": "list[float]",
    "tuned": "NotRequired[TunedRoster | None]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# Each monster's estimated rating.
ChallengeResult = TypedDict("ChallengeResult", {
    "version": "Literal[2]",
    "kind": "Literal['challenge']",
    "note": "NotRequired[str]",
    "monsters": "list[RatedMonster]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# The strongest teams, and what each hero is worth.
TeamsResult = TypedDict("TeamsResult", {
    "version": "Literal[2]",
    "kind": "Literal['teams']",
    "note": "NotRequired[str]",
    "teamsTotal": "int",
    "trialsTotal": "int",
    "trialsIfAlike": "int",
    "stages": "list[str]",
    "meanPermille": "float",
    "teams": "list[RankedTeam]",
    "heroes": "list[HeroWorth]",
    "pairs": "list[PairWorth]",
    "cutShort": "int",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# The pacing of an idle economy.
EconomyResult = TypedDict("EconomyResult", {
    "version": "Literal[2]",
    "kind": "Literal['economy']",
    "note": "NotRequired[str]",
    "seconds": "int",
    "offers": "list[FirstOffer]",
    "loot": "NotRequired[list[MeanDrop] | None]",
    "players": "list[PlayerSummary]",
    "races": "NotRequired[list[Race] | None]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# The economy whose milestones land nearest to their targets.
PacingResult = TypedDict("PacingResult", {
    "version": "Literal[2]",
    "kind": "Literal['pacing']",
    "note": "NotRequired[str]",
    "method": "int",
    "verdict": "VerdictName",
    "reason": "Reach | None",
    "blockedTarget": "int | None",
    "exhaustive": "bool",
    "cutShort": "NotRequired[bool]",
    "settingsRead": "int",
    "knobs": "dict[str, Any]",
    "economy": "IdleEconomy",
    "targets": "list[PacedTarget]",
    "players": "list[PacedPlayer]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# When to reset, and what each run gains.
PrestigeResult = TypedDict("PrestigeResult", {
    "version": "Literal[2]",
    "kind": "Literal['prestige']",
    "note": "NotRequired[str]",
    "method": "NotRequired[int]",
    "verdict": "NotRequired[VerdictName]",
    "reason": "NotRequired[Reach | None]",
    "blockedTarget": "NotRequired[int | None]",
    "exhaustive": "NotRequired[bool]",
    "cutShort": "NotRequired[bool]",
    "settingsRead": "NotRequired[int]",
    "knobs": "NotRequired[dict[str, Any]]",
    "economy": "NotRequired[IdleEconomy]",
    "meanSpeedUp": "float | None",
    "runs": "list[PrestigeRun]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# How long a creature can be left, and the least care that it needs.
MetersResult = TypedDict("MetersResult", {
    "version": "Literal[2]",
    "kind": "Literal['meters']",
    "note": "NotRequired[str]",
    "diesOnTick": "int | None",
    "safeTicks": "int | None",
    "safeSeconds": "float | None",
    "sustainable": "bool | None",
    "leastCare": "LeastCare | None",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# What a budget buys.
PriceResult = TypedDict("PriceResult", {
    "version": "Literal[2]",
    "kind": "Literal['price']",
    "note": "NotRequired[str]",
    "count": "int",
    "cost": "Fraction",
    "left": "Fraction",
    "next": "Fraction | None",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# A number as an idle game shows it.
ShortFormResult = TypedDict("ShortFormResult", {
    "version": "Literal[2]",
    "kind": "Literal['shortForm']",
    "note": "NotRequired[str]",
    "number": "IdleBigNumber",
    "short": "str",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# What a chain of producers earns.
ChainResult = TypedDict("ChainResult", {
    "version": "Literal[2]",
    "kind": "Literal['chain']",
    "note": "NotRequired[str]",
    "seconds": "float",
    "earned": "IdleBigNumber",
    "purchases": "int",
    "tiers": "list[TierCount]",
    "sums": "list[SumTime]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# What a check of some studies found.
CheckResult = TypedDict("CheckResult", {
    "version": "Literal[2]",
    "kind": "Literal['check']",
    "note": "NotRequired[str]",
    "passed": "bool",
    "met": "int",
    "hardBroken": "int",
    "softBroken": "int",
    "studies": "list[CheckedStudy]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

# What changed between two versions of a study.
DiffResult = TypedDict("DiffResult", {
    "version": "Literal[2]",
    "kind": "Literal['diff']",
    "note": "NotRequired[str]",
    "old": "str",
    "new": "str",
    "paired": "bool",
    "trials": "NotRequired[int | None]",
    "firstTrial": "NotRequired[int | None]",
    "changes": "list[Compared]",
    "others": "list[Compared]",
    "edits": "NotRequired[list[ConfigEdit]]",
    "warnings": "list[str]",
    "expectations": "NotRequired[list[JudgedExpectation]]",
})

AnyResult: TypeAlias = "SimulateResult | CalibrateResult | CurveResult | FlowResult | SweepResult | PlayabilityResult | CompareResult | TelemetryResult | FitResult | SurvivorsResult | SeedsResult | GenerateResult | FloodResult | BubbleLevelsResult | WordListResult | AnagramResult | RecordResult | LettersResult | HangmanWordsResult | CryptogramResult | NumberGamesResult | CrosswordResult | ReactiveCrosswordResult | LevelCheckResult | LevelChangeResult | DiceResult | DamageResult | DuelResult | GrowthResult | EncountersResult | SkillsResult | SpellsResult | InventoryResult | LootResult | DropsResult | DeckResult | MatchupsResult | ChallengeResult | TeamsResult | EconomyResult | PacingResult | PrestigeResult | MetersResult | PriceResult | ShortFormResult | ChainResult | CheckResult | DiffResult"
