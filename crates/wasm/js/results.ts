// The shape of each kind's result. Made by `cargo xtask bless reference` from `permille schema --results`.

/** How an expectation fared at one place in the result. */
export interface JudgedExpectation {
  /** The place. */
  path: string;
  /** What should be there, in words. */
  expected: string;
  /** What is there. */
  found: unknown;
  /** Whether breaking it fails the study. */
  severity: ExpectationSeverity;
  /** Whether it holds. */
  met: boolean;
}

export type ExpectationSeverity = "hard" | "soft";

/** How often a game is won. */
export interface SimulatedGame {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "simulate";
  /** The study's note. */
  note?: string;
  /** The trials played. */
  trials: number;
  /** The number of the first. */
  firstTrial?: number | null;
  /** The attempts, which are more than the trials if players retry. */
  attempts?: number | null;
  /** The attempts that were won. */
  wins: number;
  /** Those lost. */
  losses?: number | null;
  /** Those drawn. */
  draws?: number | null;
  /** Those stopped at the turn limit. */
  unfinished?: number | null;
  /** The draws that came about only because a limit of the game's own stopped play, if any did. */
  cutShort?: number | null;
  /** The losses that came close to a win. */
  nearMisses?: number | null;
  /** Wins per attempt, floored. */
  passPermille: number;
  /** The low end of its 95% interval. */
  lowPermille: number;
  /** The high end. */
  highPermille: number;
  /** Attempts per win as a fraction, or null with no wins. */
  attemptsPerWin?: string | null;
  /** The moves of all attempts. */
  movesTotal: number;
  /** The mean of each measure, by its name. */
  means: Record<string, MeanEstimate>;
  /** Each player of the mix. */
  byPlayer?: PlayerTally[] | null;
  /** The mean progress towards the goals when an attempt ended, floored. A win counts as 1000. */
  progressPermille?: number | null;
  /** The spread of each measure, by its name. */
  percentiles?: Record<string, Percentiles> | null;
  /** In an economy, who reaches each milestone, and when. */
  milestones?: Record<string, Reached> | null;
  /** The strongest player's pass rate less the weakest's, if several played. */
  skillGapPermille?: number | null;
  /** Why attempts were lost, if any were and the game can say. */
  diagnosis?: LossDiagnosis | null;
  /** What endless trials would measure, if the game can work that out. */
  exact?: Record<string, ExactValue> | null;
  /** The game, with its defaults filled in. */
  game: Game;
  /** The conditions under which the figures hold. */
  regime: RegimeSummary;
  /** The lines of the trial that was asked for. */
  replay?: string[] | null;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** A mean with its 95% interval, to six decimals. A figure that is not finite is null. */
export interface MeanEstimate {
  /** The mean as an exact fraction, where there is one. */
  fraction: string | null;
  /** The mean. */
  value: number | null;
  /** The low end of its interval. */
  low: number | null;
  /** The high end. */
  high: number | null;
}

/** How one player of the mix fared. */
export interface PlayerTally {
  /** Its attempts. */
  attempts: number;
  /** Its wins. */
  wins: number;
  /** Its wins per attempt, floored. */
  passPermille: number;
  /** Its own mean of each measure, if the mix has other players. */
  means?: Record<string, MeanEstimate> | null;
  /** In an economy, the spread of each of those. */
  percentiles?: Record<string, Percentiles> | null;
  /** In an economy, who reaches each milestone, and when. */
  milestones?: Record<string, Reached> | null;
}

/** The least value that each share of attempts does not exceed, to three significant digits. It is null if that share never got there. */
export interface Percentiles {
  /** For one attempt in twenty. */
  p5: number | null;
  /** For one in ten. */
  p10: number | null;
  /** For a quarter. */
  p25: number | null;
  /** For half, which is the median. */
  p50: number | null;
  /** For three quarters. */
  p75: number | null;
  /** For nine in ten. */
  p90: number | null;
  /** For nineteen in twenty. */
  p95: number | null;
  /** For ninety-nine in a hundred. */
  p99: number | null;
}

/** The players who reach a milestone. */
export interface Reached {
  /** How many do. */
  reached: number;
  /** Their share of all, floored. */
  reachedPermille: number;
  /** When those do, on average. */
  mean: MeanEstimate;
  /** The spread of that. */
  percentiles: Percentiles;
}

/** Why attempts were lost. Every share is of the losses examined. */
export interface LossDiagnosis {
  /** The losses that were examined. */
  lossesExamined: number;
  /** Each goal. */
  goals: GoalDiagnosis[];
  /** The ways in which games were lost with moves still left, such as a bomb that went off. */
  earlyLosses?: EarlyLoss[];
  /** The share that three more moves would have won. */
  closeLossesPermille: number;
  /** The pass rate with one to five more moves. It is left out if players retry. */
  passWithMoreMovesPermille?: number[];
  /** For each row of the board and each cell in it, the share that left something there. */
  leftoversPermille?: number[][];
}

/** How often one goal lost a level. */
export interface GoalDiagnosis {
  /** What it asks for. */
  name: string;
  /** How much of it there is at the start. */
  amount: number;
  /** The share of losses in which it was unmet. */
  unmetPermille: number;
  /** How much of it those losses left, on average. */
  meanLeft: number | null;
}

/** A way to lose with moves still left. */
export interface EarlyLoss {
  /** What ended the game. */
  name: string;
  /** Its share of the losses. */
  sharePermille: number;
}

/** A measure that was worked out, not played. */
export interface ExactValue {
  /** Its exact value. */
  fraction: string | null;
  /** The same as a decimal. */
  value: number | null;
}

/** A game's name, with its config. */
export type Game = Record<string, unknown>;

/** The conditions under which a result holds. */
export interface RegimeSummary {
  /** The study's seed. */
  seed: string;
  /** The mix of players, with their defaults filled in. */
  players: Player[];
  /** The actions after which a game was stopped. */
  turnLimit: number;
  /** The attempts after which a player stopped trying. */
  giveUpAfter: number;
  /** The seed from which every attempt was dealt, if the board's luck was fixed. */
  boardSeed?: string | null;
}

/** A player of the mix. */
export type Player = Record<string, unknown>;

/** How each level of a campaign goes as it is written. */
export interface SimulatedLevels {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "simulate";
  /** The study's note. */
  note?: string;
  /** What the targets are for. */
  measure: string;
  /** How many levels meet their targets. */
  hits: number;
  /** How many are shown to miss them. */
  misses: number;
  /** The trials of all levels. */
  trialsTotal: number;
  /** The conditions under which the figures hold. */
  regime: RegimeSummary;
  /** Each level. */
  levels: SimulatedLevel[];
  /** How the campaign feels. */
  flow: Flow;
  /** Who is left after each level, if players retry. */
  survivors?: Survivors[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** How one level goes as it is written. */
export interface SimulatedLevel {
  /** Its place, from 1. */
  index: number;
  /** Its name. */
  name?: string | null;
  /** Its tag. */
  type?: string | null;
  /** Its target, for a pass rate. */
  targetPermille?: Permille | null;
  /** How far the pass rate may be from that. */
  tolerancePermille?: Ratio | null;
  /** Its target, for any other measure. */
  target?: Ratio | null;
  /** How far the measure may be from that. */
  tolerance?: Ratio | null;
  /** The target as given, if a map turned it into one for bots. */
  humanTargetPermille?: Permille | null;
  /** Whether it meets its targets, if it has any. */
  verdict?: Judgement | null;
  /** The study's measure, if that is a percentile, a share or attempts per win. */
  value?: MeanEstimate | null;
  /** Its further targets. */
  also?: FurtherResult[] | null;
  /** The trials played. */
  trials: number;
  /** The number of the first. */
  firstTrial?: number | null;
  /** The attempts, which are more than the trials if players retry. */
  attempts?: number | null;
  /** The attempts that were won. */
  wins: number;
  /** Those lost. */
  losses?: number | null;
  /** Those drawn. */
  draws?: number | null;
  /** Those stopped at the turn limit. */
  unfinished?: number | null;
  /** The draws that came about only because a limit of the game's own stopped play, if any did. */
  cutShort?: number | null;
  /** The losses that came close to a win. */
  nearMisses?: number | null;
  /** Wins per attempt, floored. */
  passPermille: number;
  /** The low end of its 95% interval. */
  lowPermille: number;
  /** The high end. */
  highPermille: number;
  /** Attempts per win as a fraction, or null with no wins. */
  attemptsPerWin?: string | null;
  /** The moves of all attempts. */
  movesTotal: number;
  /** The mean of each measure, by its name. */
  means: Record<string, MeanEstimate>;
  /** Each player of the mix. */
  byPlayer?: PlayerTally[] | null;
  /** The mean progress towards the goals when an attempt ended, floored. A win counts as 1000. */
  progressPermille?: number | null;
  /** The spread of each measure, by its name. */
  percentiles?: Record<string, Percentiles> | null;
  /** In an economy, who reaches each milestone, and when. */
  milestones?: Record<string, Reached> | null;
  /** The strongest player's pass rate less the weakest's, if several played. */
  skillGapPermille?: number | null;
  /** Why attempts were lost, if any were and the game can say. */
  diagnosis?: LossDiagnosis | null;
  /** Each measure exactly, if nothing was played. */
  exact?: Record<string, ExactValue> | null;
  /** The game, with its defaults filled in. */
  game: PackedGame;
}

/** A rate from 0 to 1000: 600 is 60%. */
export type Permille = number | string;

export type Ratio = number | string;

/** Whether a level that was only measured meets its targets. */
export type Judgement = "hit" | "undecided" | "miss";

/** A further target of a level, and what the level gives. */
export interface FurtherResult {
  /** The mean. */
  measure: string;
  /** The value wanted. */
  target: Ratio;
  /** How far from that it may be. */
  tolerance: Ratio;
  /** What the level gives. */
  measured: MeanEstimate;
  /** Whether the whole interval is within the tolerance. */
  met: boolean;
}

/** [`GameKeys`] kept as text, which takes a tenth of the memory. */
export type PackedGame = Game;

/** The shape of a campaign. */
export interface Flow {
  /** The thresholds used. */
  thresholds: FlowConfig;
  /** How each level feels. */
  feels: Feel[];
  /** The levels that are too easy. */
  bored: FlowShare;
  /** The levels in flow. */
  flow: FlowShare;
  /** The levels that are too hard. */
  anxious: FlowShare;
  /** The levels of each type, for those that have one. Types are put in lower case. */
  types: Record<string, FlowShare>;
  /** The peaks, in order. */
  peaks: Peak[];
}

/** The pass rates between which a level is neither dull nor daunting. */
export interface FlowConfig {
  /** Players are bored by a level passed more often than this. */
  boredAbovePermille: Permille;
  /** Players are anxious on a level passed less often than this. */
  anxiousBelowPermille: Permille;
}

/** How a level feels, judged by its pass rate alone. */
export type Feel = "bored" | "flow" | "anxious";

/** Some of a campaign's levels. */
export interface FlowShare {
  /** How many. */
  levels: number;
  /** Their share of all levels, floored. */
  sharePermille: number;
}

/** A level harder than the one before it, after which the campaign eases or ends. */
export interface Peak {
  /** Its number, from 1. A run of equally hard levels is one peak, at its first. */
  index: number;
  /** Its pass rate. */
  passPermille: Permille;
  /** The levels since the peak before. */
  gap: number | null;
  /** How much the pass rate rises straight after it, floored. */
  reliefPermille: number | null;
}

/** Who is left after a level. */
export interface Survivors {
  /** The share of those who started. */
  leftPermille: number;
  /** Each kind of player's share of those who are left. */
  mixPermille: number[];
  /** The mean attempts that one of them has made so far. */
  attempts: number;
  /** The mean days that those took, if there are lives. */
  days?: number | null;
  /** The purchases so far, for each player who started. */
  purchases: number;
}

/** One level of a calibrated campaign. */
export interface CalibratedLevel {
  /** Its place, from 1. */
  index: number;
  /** Its name. */
  name?: string | null;
  /** Its tag. */
  type?: string | null;
  /** Its target, for a pass rate. */
  targetPermille?: Permille | null;
  /** How far the pass rate may be from that. */
  tolerancePermille?: Ratio | null;
  /** Its target, for any other measure. */
  target?: Ratio | null;
  /** How far the measure may be from that. */
  tolerance?: Ratio | null;
  /** The target as given, if a map turned it into one for bots. */
  humanTargetPermille?: Permille | null;
  /** Whether it met its targets. */
  verdict: VerdictName;
  /** Why they are out of reach. */
  reason?: Reach | null;
  /** Whether every setting was ruled out. */
  exhaustive?: boolean | null;
  /** The study's measure, if that is a percentile, a share or attempts per win. */
  value?: MeanEstimate | null;
  /** What people are predicted to do, if the level is live or the study has a fit or a map. */
  people?: PeopleForecast | null;
  /** The middle strength at which the crowd passes a live level as people do. `measured` is of that crowd. */
  crowdMiddlePermille?: number | null;
  /** Its further targets. */
  also?: FurtherResult[] | null;
  /** The trials that its search played. */
  trialsSpent: number;
  /** Each knob's value, by its path. */
  knobs: Record<string, unknown>;
  /** Each knob that is at the end of its range, in words. */
  atLimits?: string[];
  /** The knobs whose values are not those of the level as written. */
  changed: TunedKnob[];
  /** What it measures untuned. `check` asks for this, and so does an `expect` that names it. */
  asWritten?: AsWritten | null;
  /** The whole game, ready for `simulate`. */
  game: PackedGame;
  /** How that setting went on fresh trials. */
  measured: Measured;
}

/** Whether a search met its targets. */
export type VerdictName = "hit" | "outOfReach" | "undecided" | "miss";

/** Why a target is out of reach. */
export type Reach = "limits" | "gap" | "conflict";

/** What people are predicted to do on a level. */
export interface PeopleForecast {
  /** Their wins per attempt, floored. */
  passPermille: number;
  /** The low end of its 95% interval, which includes the model's error. */
  lowPermille: number;
  /** The high end. */
  highPermille: number;
  /** Their attempts per win. */
  attemptsPerWin: number | null;
  /** What it rests on. */
  basis: PeopleBasis;
  /** The fit's mean error on levels that it had not seen. */
  errorPermille: number | null;
  /** If the level is no hit: what is known, and what data would settle it. */
  doubt?: string | null;
}

/** What a figure for people rests on. */
export type PeopleBasis = "measured" | "anchored" | "fitted" | "unknown";

/** A value that tuning changed. */
export interface TunedKnob {
  /** Where it is in the game's config. */
  path: string;
  /** What was written. */
  from: unknown;
  /** What was found. */
  to: unknown;
}

/** What a level measures before it is tuned. */
export interface AsWritten {
  /** Whether it meets its targets. */
  verdict: Judgement;
  /** The trials played, or 0 if it was worked out exactly. */
  trials: number;
  /** Wins per attempt, floored. */
  passPermille: number;
  /** The low end of its 95% interval. */
  lowPermille: number;
  /** The high end. */
  highPermille: number;
  /** The study's measure. For a pass rate it is a share of 1. */
  value: MeanEstimate;
}

/** How a game went. If it was worked out exactly, `trials` is 0 and the other counts are left out. */
export interface Measured {
  /** The trials played. */
  trials: number;
  /** The number of the first. */
  firstTrial?: number | null;
  /** The attempts, which are more than the trials if players retry. */
  attempts?: number | null;
  /** The attempts that were won. */
  wins: number;
  /** Those lost. */
  losses?: number | null;
  /** Those drawn. */
  draws?: number | null;
  /** Those stopped at the turn limit. */
  unfinished?: number | null;
  /** The draws that came about only because a limit of the game's own stopped play, if any did. */
  cutShort?: number | null;
  /** The losses that came close to a win. */
  nearMisses?: number | null;
  /** Wins per attempt, floored. */
  passPermille: number;
  /** The low end of its 95% interval. */
  lowPermille: number;
  /** The high end. */
  highPermille: number;
  /** Attempts per win as a fraction, or null with no wins. */
  attemptsPerWin?: string | null;
  /** The moves of all attempts. */
  movesTotal: number;
  /** The mean of each measure, by its name. */
  means: Record<string, MeanEstimate>;
  /** Each player of the mix. */
  byPlayer?: PlayerTally[] | null;
  /** The mean progress towards the goals when an attempt ended, floored. A win counts as 1000. */
  progressPermille?: number | null;
  /** The spread of each measure, by its name. */
  percentiles?: Record<string, Percentiles> | null;
  /** In an economy, who reaches each milestone, and when. */
  milestones?: Record<string, Reached> | null;
  /** The strongest player's pass rate less the weakest's, if several played. */
  skillGapPermille?: number | null;
  /** Why attempts were lost, if any were and the game can say. */
  diagnosis?: LossDiagnosis | null;
  /** Each measure exactly, if nothing was played. */
  exact?: Record<string, ExactValue> | null;
}

/** A change to a live level. */
export interface Retune {
  /** The level's place, from 1. */
  index: number;
  /** Its name. */
  name?: string | null;
  /** What to change. */
  changed: TunedKnob[];
  /** People's wins per attempt now. */
  beforePermille: number;
  /** The same after the change. The level's `people` has its interval. */
  afterPermille: number;
  /** How many more of the log's players would have got past the level, if the log shows their habits. A harder level loses some. */
  playersKept?: number | null;
}

/** One level of a [`Curve`]. Rates are in permille. */
export interface CurveLevel {
  /** Its number, from 1. */
  index: number;
  /** The player's ability on reaching it. */
  ability: number;
  /** The target on the straight line. */
  targetPass: number;
  /** The wobble added to that. */
  jitter: number;
  /** Their sum, kept a margin inside the model's bounds. */
  targetJitter: number;
  /** The difficulty that gives `target_jitter`. It may be negative. */
  difficulty: number;
  /** The model's pass rate at that difficulty. */
  modeledPass: number;
  /** Whether `modeled_pass` is within the tolerance of `target_jitter`. */
  inTolerance: boolean;
  /** `modeled_pass − target_pass`: how far the level is from the straight line. */
  lineError: number;
}

/** One measure at every value of one knob. */
export interface KnobSweep {
  /** The knob. */
  path: string;
  /** Whether every point was worked out, not played. */
  exact: boolean;
  /** How far the measure moves over the knob's range. */
  effect: Spread;
  /** Which way it moves, for a knob whose values have an order. */
  direction: string | null;
  /** Whether it never turns back beyond noise. */
  monotone: boolean | null;
  /** The values at which the game is in doubt. Only a rate along an ordered knob has one. */
  band: BandWidth | null;
  /** The measure at each value. */
  points: SweepPoint[];
}

/** The distance between a measure's least and greatest value. */
export interface Spread {
  /** The distance, for a rate. */
  spreadPermille?: number | null;
  /** The distance, for a mean. */
  spread?: number | null;
  /** Its low end, for a rate. */
  lowPermille?: number | null;
  /** Its high end, for a rate. */
  highPermille?: number | null;
  /** Its low end, for a mean. */
  low?: number | null;
  /** Its high end, for a mean. */
  high?: number | null;
  /** Whether it leaves out 0. */
  beyondNoise: boolean;
}

/** The values of a knob at which a game is in doubt. */
export interface BandWidth {
  /** The first, if there is any. */
  from: Ratio | null;
  /** The last. */
  to: Ratio | null;
  /** How many there are. */
  width: number;
  /** Whether they reach an end of the knob's range. */
  clipped: boolean;
}

/** The measure at one value of a knob. */
export interface SweepPoint {
  /** The knob's value. */
  at: unknown;
  /** The rate. */
  passPermille?: number | null;
  /** The low end of the rate's interval. */
  lowPermille?: number | null;
  /** Its high end. */
  highPermille?: number | null;
  /** The value as an exact fraction, where there is one. */
  fraction: string | null;
  /** The mean. */
  value?: number | null;
  /** The low end of the mean's interval. */
  low?: number | null;
  /** Its high end. */
  high?: number | null;
  /** In an economy, when each kind of player reaches each milestone. */
  players?: PlayerMilestones[];
}

/** When one kind of player reaches each milestone. */
export interface PlayerMilestones {
  /** The player. */
  name: string;
  /** Each milestone, by its name. */
  milestones: Record<string, Reached>;
}

/** One config's metrics, and the regime under which they hold. One not measured is left out. */
export interface PlayabilityReading {
  /** The entropy of the kinds of action in winning runs, in millibits. */
  entropy: number | null;
  /** The permille of strategies that no other dominates. */
  dominanceFree: number | null;
  /** The abstract states reached for each rule, times 1000. */
  emergence: number | null;
  /** The values of the difficulty knob that are neither a sure win nor a sure loss. */
  band: number | null;
  /** The turn limit, bots, seeds and thresholds. Readings compare only if theirs are alike. */
  regime?: Record<string, unknown>;
}

/** The least that each metric should be. */
export interface Minima {
  /** In millibits. */
  entropy: number;
  /** In permille of strategies. */
  dominanceFree: number;
  /** In states for each rule, times 1000. */
  emergence: number;
  /** In values of the difficulty knob. */
  band: number;
}

/** One of the four proxies. */
export type Metric = "entropy" | "dominanceFree" | "emergence" | "band";

/** The uses of one kind of action in wins. */
export interface ActionCount {
  /** The kind. */
  kind: string;
  /** Its uses. */
  count: number;
}

/** The distinct states that play reaches. */
export interface StateCount {
  /** How many were seen. */
  count: number;
  /** Whether counting stopped at its bound. */
  capped: boolean;
  /** The rules that give rise to them. */
  rules: number;
}

/** One strategy's win rates. */
export interface StrategyRates {
  /** The strategy. */
  name: string;
  /** Those that dominate it. */
  dominatedBy: string[];
  /** Its win rate in each scenario. */
  scenarios: Estimate[];
}

/** A rate in floored permille, or else a mean, with its 95% interval. */
export interface Estimate {
  /** The rate. */
  passPermille?: number | null;
  /** The low end of the rate's interval. */
  lowPermille?: number | null;
  /** Its high end. */
  highPermille?: number | null;
  /** The value as an exact fraction, where there is one. */
  fraction: string | null;
  /** The mean. */
  value?: number | null;
  /** The low end of the mean's interval. */
  low?: number | null;
  /** Its high end. */
  high?: number | null;
}

/** The win rate lost when one kind of action is banned. */
export interface ActionPrice {
  /** The kind. */
  kind: string;
  /** The loss. */
  lossPermille: number;
  /** Its low end, for a rate. */
  lowPermille?: number | null;
  /** Its high end, for a rate. */
  highPermille?: number | null;
  /** Its low end, for a mean. */
  low?: number | null;
  /** Its high end, for a mean. */
  high?: number | null;
  /** Whether it leaves out 0. */
  beyondNoise: boolean;
}

/** What becomes of a verdict under small changes. */
export interface RobustnessResult {
  /** With other minima. */
  minima: Flips;
  /** With other turn limits. */
  regime: Flips;
  /** With other seeds. */
  seeds: Flips;
}

/** The changes of one sort that were tried. */
export interface Flips {
  /** How many of them changed the verdict. */
  flips: number;
  /** Each one. */
  tried: PerturbedReading[];
}

/** The metrics and the verdict after one change. */
export interface PerturbedReading {
  /** How far the minima or the seed moved. */
  shift?: Shift | null;
  /** The turn limit that was tried. */
  turnLimit?: number | null;
  /** The variety of actions in wins. */
  entropy: number | null;
  /** The share of strategies that none dominates. */
  dominanceFree: number | null;
  /** The states reached for each rule. */
  emergence: number | null;
  /** The values of the difficulty knob at which the game is in doubt. */
  band: number | null;
  /** The metrics below their minima. */
  verdict: Metric[];
  /** Whether that differs from the verdict without the change. */
  flipped: boolean;
}

/** How far the minima or the seed moved. */
export type Shift = number | string;

/** One config that was measured. */
export interface ComparedConfig {
  /** Its changes to the base game. */
  set: Record<string, unknown>;
  /** How often winners take each kind of action. */
  actionsInWins: ActionCount[] | null;
  /** The states that play reaches. */
  states: StateCount | null;
  /** The strategy that dominates all the others. */
  dominant: string | null;
  /** Each strategy. */
  strategies: StrategyRates[];
  /** The win rate along the difficulty knob. */
  sweep: KnobSweep | null;
  /** The game, with its defaults filled in. */
  game: Game;
}

/** The headings of a log's columns. Those not given are sought under their usual names, and an empty one says that there is no such column. */
export interface TelemetryColumns {
  /** Who played. */
  player: string | null;
  /** Which world or chapter, where each numbers its levels afresh. */
  world?: string | null;
  /** Which level. */
  level: string | null;
  /** How many attempts: one a row if there is no such column. */
  attempts: string | null;
  /** How many were won, or whether the one was. */
  wins: string | null;
  /** How many were lost, in a log that does not count attempts. */
  losses?: string | null;
  /** What happened, such as `level_start` or `Complete`. */
  event?: string | null;
  /** Which version of the level. */
  version?: string | null;
  /** When it was played. */
  date?: string | null;
  /** The moves that a win had left. */
  movesLeft?: string | null;
  /** The moves that a win took. */
  movesUsed?: string | null;
  /** How many boosters were used, or whether any was. */
  boosters?: string | null;
  /** How many moves were bought, or whether any was. */
  bought?: string | null;
}

/** The rows of a log that make no sense. */
export interface OddRowCounts {
  /** Whether they were left out. */
  dropped: boolean;
  /** Those with more wins than attempts. */
  moreWinsThanAttempts: OddRows;
  /** Those with no attempt. */
  noAttempt: OddRows;
}

/** Rows of one odd sort. */
export interface OddRows {
  /** How many there are. */
  count: number;
  /** The numbers of the first thousand. */
  rows: number[];
}

/** How sure the spread of skill is, and what it is worth. */
export interface ObservedSkill {
  /** The low end of the spread's 95% interval. */
  low: number;
  /** The high end. */
  high: number;
  /** The log loss for each attempt, when a player's attempts on a level are predicted from their other levels. */
  leftOutLoss: number;
  /** The same when everyone is given the level's one pass rate. */
  oneRateLoss: number;
}

/** When players quit and what they buy, with how well that explains the funnel. */
export interface ObservedHabits {
  /** When they give up on a level, as other studies take it. It is 10,000 if the log shows no limit. */
  retry: FittedRetry;
  /** Quitting and buying, as other studies take them. */
  habits: Habits;
  /** The share of those who start that these habits leave after the last level. */
  predictedFinishPermille: number;
  /** The share that the log shows. */
  finishPermille: number;
}

/** How the fitted players retry. */
export interface FittedRetry {
  /** The attempts after which a player stops trying. */
  giveUpAfter: number;
}

/** What players do besides trying again. */
export interface Habits {
  /** The chance of quitting after each loss. */
  quitAfterLossPermille: Permille;
  /** The chance of quitting after each level that is passed. */
  quitAfterLevelPermille: Permille;
  /** The chance of buying extra moves at a loss. */
  buyPermille: Permille;
  /** The chance that extra moves win, for a level that has no diagnosis to say. */
  rescuePermille: Permille;
  /** The lives that losses cost, which set the days to finish. */
  lives: Lives | null;
}

/** Lives that regain with time. */
export interface Lives {
  /** The most that a player holds. */
  cap: number;
  /** The time to regain one. */
  regainSeconds: number | string;
  /** The sessions of a day. They are evenly spaced, and each lasts until the lives run out. */
  sessionsPerDay: number;
}

/** How real players fared on the latest version of one level. */
export interface ObservedLevel {
  /** Which level. */
  level: LevelId;
  /** How many played it, if the log names them. */
  players: number | null;
  /** Their attempts. */
  attempts: number;
  /** Their wins. */
  wins: number;
  /** Wins per attempt, floored. */
  passPermille: number | null;
  /** The low end of its 95% interval. */
  lowPermille: number;
  /** The high end. */
  highPermille: number;
  /** The mean of the players' own pass rates. */
  playerMeanPermille: number | null;
  /** How many of its players passed it, if the log names them. */
  passed: number | null;
  /** How many played no later level. */
  lastSeen: number | null;
  /** Wins with no bought moves for each attempt with no booster, if the log shows either. */
  unaidedPermille?: number | null;
  /** The wins with bought moves. */
  boughtWins?: number | null;
  /** The other wins with a booster. */
  boostedWins?: number | null;
  /** The log-odds against a middling player of the whole log winning an attempt with no bought moves. */
  difficulty?: number | null;
  /** That player's pass rate, which does not depend on who reached the level. */
  typicalPermille?: number | null;
  /** The unaided wins with 0, 1, 2… moves left. */
  movesLeft?: number[];
  /** The unaided wins that took 0, 1, 2… moves. */
  movesUsed?: number[];
  /** Its versions, the oldest first, if the log has them. */
  versions?: ObservedVersion[];
  /** The latest version against the one before. */
  change?: ShippedChange | null;
}

/** A level's number, or its name if any level of the log has no number. */
export type LevelId = number | string;

/** One version of a level, in unaided attempts. */
export interface ObservedVersion {
  /** What the log calls it. */
  version: string;
  /** The first and last day on which it was played, if the log has dates. */
  dates?: string[] | null;
  /** The attempts with no booster. */
  attempts: number;
  /** Those won with no bought moves. */
  wins: number;
  /** Wins per attempt, floored. */
  passPermille: number | null;
  /** The low end of its 95% interval. */
  lowPermille: number;
  /** The high end. */
  highPermille: number;
  /** Its difficulty, as a level has it. */
  difficulty?: number | null;
}

/** A level's latest version against the one before, in unaided wins per attempt. */
export interface ShippedChange {
  /** The rise in the pass rate. */
  changePermille: number;
  /** The low end of its 95% interval. */
  lowPermille: number;
  /** The high end. */
  highPermille: number;
  /** The rate that the study under `predicted` gave for the new version, and the ends of its interval. */
  predictedPermille?: number[] | null;
  /** Whether that came true. */
  verdict?: ChangeVerdict | null;
}

/** Whether a change did what was predicted. */
export type ChangeVerdict = "asPredicted" | "easier" | "harder" | "undecided";

/** What a fit finds. */
export type Find = "mix" | "map" | "regression";

/** A regression, as `calibrate` and `generate` read it back. */
export interface FittedRegression {
  /** The name of each feature. */
  features: string[];
  /** What turns them into a prediction. */
  model: RegressionModel;
  /** The least and greatest value of each feature on the levels that people had played. */
  ranges?: number[][];
}

/** A binomial regression on the logit, with more spread than chance and a ridge penalty. */
export interface RegressionModel {
  /** How features become the terms of the regression. */
  basis: RegressionBasis;
  /** The weight of each term. */
  weights: number[];
  /** The levels that it was fitted to. */
  levels: number;
  /** The variance of a level's logit about its prediction, apart from chance. */
  spread: number;
  /** The attempts that a level is taken to have if it does not say. */
  usualAttempts: number;
  /** The ends of an interval, in standard deviations. */
  reach: number[];
}

/** The terms are a constant, each feature, and the product of each pair of components. */
export interface RegressionBasis {
  /** For each feature. */
  scales: FeatureScale[];
  /** The principal components of the standardised features, scaled so that the first has a variance of 1. */
  components: number[][];
}

/** How one feature is straightened and standardised. */
export interface FeatureScale {
  /** If set, the feature becomes the logarithm of its distance from `origin`, which is straight within `unit` of that. */
  unit: number | null;
  /** Where that distance is from. */
  origin: number;
  /** The mean of what it becomes. */
  mean: number;
  /** Its standard deviation, or 0 for a feature that never varies. */
  deviation: number;
}

/** People's pass rate on one level, and the fit's. */
export interface FittedLevel {
  /** Its place in the study, from 1. */
  index: number;
  /** Its name. */
  name: string | null;
  /** Its tag. */
  type?: string | null;
  /** The pass rate that it was meant to have. */
  targetPermille?: Permille | null;
  /** How far from that it may be. */
  tolerancePermille?: Permille | null;
  /** People's wins per attempt, if they have played it. */
  humanPermille: Permille | null;
  /** The fit's rate. */
  fittedPermille: number;
  /** The rate predicted with this level left out of the fit. */
  leftOutPermille: number;
  /** The same for a regression, which also predicts levels that nobody has played. */
  predictedPermille?: number | null;
  /** The low end of the range that holds 19 such levels in 20. */
  lowPermille?: number | null;
  /** The high end. */
  highPermille?: number | null;
  /** Each bot's own rate, or for a map the whole mix's. */
  botPermille: number[];
}

/** A board seed, with how it went on fresh trials. */
export interface PooledSeed {
  /** The value for `boardSeed`. */
  boardSeed: number;
  /** The fresh trials. */
  trials: number;
  /** Wins per attempt, floored. */
  passPermille: number;
  /** The low end of its 95% interval. */
  lowPermille: number;
  /** The high end. */
  highPermille: number;
}

/** One level of an episode. */
export interface GeneratedLevel {
  /** Its place, from 1. */
  index: number;
  /** Its name. */
  name?: string | null;
  /** Its tag. */
  type?: string | null;
  /** Its target, for a pass rate. */
  targetPermille?: Permille | null;
  /** How far the pass rate may be from that. */
  tolerancePermille?: Ratio | null;
  /** Its target, for any other measure. */
  target?: Ratio | null;
  /** How far the measure may be from that. */
  tolerance?: Ratio | null;
  /** The target as given, if a map turned it into one for bots. */
  humanTargetPermille?: Permille | null;
  /** `hit` if it keeps every rule and is confirmed, for people too if the study has a fit, and otherwise `undecided`. */
  verdict: VerdictName;
  /** The wish that stood in its way, if it is no hit. */
  blockedBy?: Blocked | null;
  /** Where its design came from. */
  origin: LevelOrigin;
  /** The idea that it is built round. */
  idea?: string | null;
  /** Its features, by the names that `sharesPermille` takes. */
  features?: string[];
  /** If its target is under 500‰, what a player can see that makes it hard. */
  hardBecause?: string[];
  /** If it is a tutorial, the only move that its deal allows. */
  firstMove?: string | null;
  /** How it feels to play, if it was accepted. */
  feel?: Feel2 | null;
  /** A default wish for its feel that no design met, and that gave way. */
  waived?: Blocked | null;
  /** The kinds of piece that it was generated with. */
  pieces?: string[];
  /** The piece that it brings in. */
  introduces?: string | null;
  /** Its move limit. */
  moves?: number | null;
  /** The edits that lead to it from its first design or its drawing. */
  edits: number;
  /** The designs that were played in its search. */
  designsPlayed: number;
  /** The trials that they took. */
  trialsSpent: number;
  /** What people are predicted to do, if the study has a fit. */
  people?: PeopleForecast | null;
  /** A trial that is won, for the key `replay` of `simulate`. */
  winningTrial?: number | null;
  /** The whole game, ready for `simulate`. If it is no hit, this is the nearest design that was played. */
  game?: Game | null;
  /** How that went: for a hit, on fresh trials. */
  measured?: Measured | null;
}

/** Why no level was accepted. */
export interface Blocked {
  /** The wish that was not met. */
  wish: Wish;
  /** What stood in its way, in words. */
  why: string;
}

/** Something that was asked of a level. */
export type Wish = "pieces" | "symmetry" | "connected" | "shapes" | "distinct" | "goals" | "moves" | "notHollow" | "tolerance" | "finished" | "teaches" | "closeLosses" | "reshuffles" | "idleMoves" | "movesLeft" | "skillSpread";

/** Where a level's design came from. */
export type LevelOrigin = "generated" | "retuned" | "kept";

/** How a level feels. What its game or its players cannot show is left out. */
export interface Feel2 {
  /** The share of losses that three more moves would win. */
  closeLossesPermille?: number | null;
  /** The reshuffles in 1,000 games. */
  reshufflesPermille?: number | null;
  /** The share of moves that do nothing for a goal. */
  idleMovesPermille?: number | null;
  /** The share of the moves that a win leaves, on average. */
  movesLeftPermille?: number | null;
  /** The standard deviation of its players' log-odds of a pass. */
  skillSpread?: number | null;
  /** In a piece's first level, the share of games in which the piece acts within three moves. */
  shownPermille?: number | null;
}

/** Where the territory starts. */
export type FloodStart = "corner" | "center";

/** One Flood board and its solution. */
export interface SolvedBoard {
  /** Its number, from 1. */
  index: number;
  /** Its cells. */
  board: string;
  /** The moves of the solution. */
  length: number;
  /** Whether no solution is shorter. */
  proved: boolean;
  /** The solution, in the board's own colour characters. */
  moves: string;
  /** Its length plus the spare moves. */
  limit: number;
  /** No solution is shorter than this. */
  lowerBound: number;
  /** Three bounds that need no search. */
  bounds: FloodBounds;
  /** The positions searched. */
  states: number;
}

/** Lower bounds on a Flood solution's length. */
export interface FloodBounds {
  /** The colours outside the territory. */
  colors: number;
  /** The distance, in regions, to the farthest one. */
  distance: number;
  /** The moves that it takes if each could take the whole frontier. */
  frontier: number;
}

/** One bubble shooter layout. */
export interface RankedLevel {
  /** Its number, from 1. */
  index: number;
  /** Its place from the easiest, from 1. */
  rank: number;
  /** How it went. */
  measured: Measured;
}

/** A word list's size, and the lines that it could not use. */
export interface ListCounts {
  /** Its words. */
  words: number;
  /** The repeats that were merged. */
  repeats: number;
  /** How many there are. */
  skippedCount: number;
  /** The first twenty. */
  skipped: Skipped[];
}

/** A line of a word list that could not be used. */
export interface Skipped {
  /** Its number, from 1. */
  line: number;
  /** The word as written. */
  text: string;
  /** Why. */
  reason: string;
}

/** The words of one length. */
export interface LengthCount {
  /** The length. */
  letters: number;
  /** How many there are. */
  words: number;
}

/** One word that the letters make. */
export interface Anagram {
  /** The word. */
  word: string;
  /** Its place in the list, from 1. */
  rank: number;
  /** What being told its first letter is worth, in thousandths of a bit. */
  hintMillibits: number;
  /** Its clue. */
  clue: string | null;
}

/** One turn of a record. */
export interface RecordLine {
  /** Its line in the file, from 1. */
  line: number;
  /** Whose turn it is. */
  player: string;
  /** What kind of turn. */
  turn: RecordTurn;
  /** The move as written. */
  text: string;
  /** The score that the record gives. */
  recorded: number;
  /** The score that the rules give. */
  computed: number;
  /** The running total that the record gives. */
  recordedTotal: number;
  /** The sum of the player's computed scores. */
  computedTotal: number;
}

/** What a line of a record does. */
export type RecordTurn = "placement" | "withdrawal" | "exchange" | "pass" | "endRack" | "adjustment";

/** Which tiles a game has. */
export interface BagConfig {
  /** How many there are of each letter. A key may be several letters; `?` is the blank. */
  counts: Record<string, number>;
  /** What each letter is worth, with keys of the same form. A blank is worth 0. */
  values: Record<string, number>;
}

/** The totals of some games between two greedy players. */
export interface SelfPlayTotals {
  /** Their seed. */
  seed: string;
  /** The games. */
  trials: number;
  /** Those that the first player won. */
  wins: number;
  /** Their turns. */
  turns: number;
  /** The legal plays that were seen. */
  plays: number;
  /** The plays of a whole rack. */
  bingos: number;
  /** Each player's points. */
  scores: number[];
}

/** One kind of tile. */
export interface TilePrice {
  /** Its letter. */
  tile: string;
  /** How many the bag has. */
  count: number;
  /** Its face value. */
  value: number;
  /** The chance that the opening rack has one, as a fraction. */
  onOpeningRack: string;
  /** The further points a turn while it is on the rack. */
  worth: TileWorth | null;
}

/** A tile's worth in play, with its 95% interval. */
export interface TileWorth {
  /** The points a turn. */
  value: number;
  /** The low end of the interval. */
  low: number;
  /** The high end. */
  high: number;
}

/** A word of hangman. */
export interface HardWord {
  /** The word. */
  word: string;
  /** The misses before it is found. */
  misses: number;
}

/** What a solver makes of a cryptogram. */
export interface Recovered {
  /** Its reading. */
  text: string;
  /** The letters that it has right. */
  right: number;
  /** The letters in all. */
  letters: number;
  /** Their share, floored. */
  rightPermille: number;
}

/** One word in a puzzle. */
export interface CrosswordEntry {
  /** The number in its first cell. */
  number: number;
  /** Which way it runs. */
  direction: Direction;
  /** Its first cell's row, from 0. */
  row: number;
  /** Its first cell's column, from 0. */
  column: number;
  /** Its letters, in capitals. */
  answer: string;
  /** The lengths of its words, such as `7` or `3,4`. */
  enumeration: string;
  /** Its clue, as plain text. */
  clue: string | null;
}

/** Which way an entry runs. */
export type Direction = "across" | "down";

/** Means over the puzzles of one persona, difficulty and mode. */
export interface SolvingTime {
  /** The solver. */
  persona: string;
  /** The difficulty. */
  difficulty: CrosswordDifficulty;
  /** The mode. */
  mode: CrosswordMode;
  /** The time to solve. */
  meanMillis: number;
  /** The same with the waits for hints counted. */
  meanMillisCharged: number;
  /** The study's own figure. */
  referenceSeconds: number | null;
  /** The hints given. */
  meanHints: number;
  /** The middle of the range of the words' surprisal. */
  midRangeSurprisal: number;
  /** The fewest words that any puzzle had. */
  fewestWords: number;
}

/** How many words a layout picks from a bank, and how rare a session's first words are. */
export type CrosswordDifficulty = "veryEasy" | "easy" | "normal" | "hard" | "veryHard";

/** How a puzzle answers its solver. */
export type CrosswordMode = "static" | "reactive" | "hints";

/** The conditions under which solving times hold. */
export interface SolvingRegime {
  /** The study's seed. */
  seed: string;
  /** The puzzles for each figure. */
  trials: number;
  /** Whether the wait for a hint counts. */
  accounting: HintAccounting;
}

/** Whether the wait for a hint counts. */
export type HintAccounting = "charged" | "paper";

/** Whether a level keeps every rule. */
export type LevelVerdict = "pass" | "fail" | "unknown";

/** One level. */
export interface CheckedLevel {
  /** Its name. */
  name: string;
  /** Whether every rule is kept. */
  verdict: LevelVerdict;
  /** Whether the goal can be reached, if that is known. */
  completable: boolean | null;
  /** Whether every input was tried at every frame. If not, what is reported out of reach may yet be had by finer steering. */
  exhaustive: boolean;
  /** The states searched. */
  states: number;
  /** Every broken rule. */
  findings: LevelFinding[];
  /** The most forgiving way to the goal that was found. */
  route: Route | null;
}

/** A broken rule, and where. */
export interface LevelFinding {
  /** Which rule. */
  rule: LevelRule;
  /** Its place, if it has one. */
  at: LevelCell | null;
  /** All that a dead end covers, or the two ends of a jump. */
  region?: LevelRegion | null;
  /** What is wrong. */
  message: string;
}

/** A rule that a level, or a change to one, can break. */
export type LevelRule = "noReply" | "malformed" | "illegalChange" | "locked" | "goalUnreachable" | "jumpTooLong" | "jumpTooTight" | "keyUnobtainable" | "doorUnreachable" | "doorStaysLocked" | "healUnreachable" | "deadEnd" | "overlap" | "offCamera" | "enemyOnRoute" | "shortcut" | "noHelp" | "unmodelled" | "budgetSpent";

/** A tile's column and row, from the top left corner. It is written `[x, y]`. */
export type LevelCell = unknown[];

/** The cells between two corners, both included. */
export interface LevelRegion {
  /** One corner. */
  from: LevelCell;
  /** The opposite corner. */
  to: LevelCell;
}

/** A way from the start to the goal. */
export interface Route {
  /** Inputs that have been replayed to the goal. */
  trace: string;
  /** Its jumps in order. */
  jumps: Jump[];
}

/** A jump on the route. */
export interface Jump {
  /** Where it takes off. */
  from: LevelCell;
  /** Where it lands. */
  to: LevelCell;
  /** The take-offs that work, one frame's run or with arcs one tile apart. */
  window: number;
  /** The pixels between the first and the last of them. */
  slack: number;
  /** Whether the slack is less than the level's `tightSlack`. */
  tight: boolean;
  /** Whether it needs a dash or a jump in the air. */
  technique: boolean;
}

/** What came of a request to change a level. */
export type LevelChangeStatus = "applied" | "needsReview" | "deferred" | "unchanged" | "rolledBack";

/** A knob's move. */
export interface KnobChange {
  /** The knob's name. */
  knob: string;
  /** Its old value. */
  from: number;
  /** Its new value. */
  to: number;
}

/** A player's skills and trouble spots. */
export interface Profile {
  /** From `landed` and `fell`. */
  jumpPrecision: Rating;
  /** From `steered` and `drifted`. */
  airControl: Rating;
  /** From `found` and `lost`. */
  routeFinding: Rating;
  /** From `dodged` and `hit`. */
  reaction: Rating;
  /** The worst first. */
  spots: Spot[];
}

/** One skill of a player. */
export interface Rating {
  /** `None` is unknown. */
  grade: Grade | null;
  /** The chance that the player's true rate is in the likeliest grade, from a flat prior. */
  confidencePermille: number;
  /** The events that went well. */
  successes: number;
  /** Those that did not. */
  failures: number;
}

/** How good a player is at something. */
export type Grade = "low" | "middle" | "high";

/** A place where the player keeps failing. */
export interface Spot {
  /** The tile with most failures. */
  at: LevelCell;
  /** The failures near it. */
  failures: number;
}

/** One proposal. */
export interface JudgedRound {
  /** Whether it is the chain's own fall-back. */
  fallBack: boolean;
  /** The changes that were understood. */
  changes: KnobChange[];
  /** The proposer's reason, which is not checked. */
  reason: string;
  /** Why it was refused: none if it was accepted. */
  findings: LevelFinding[];
  /** Whether it was accepted. */
  accepted: boolean;
}

/** One version of a level, verified. */
export interface VersionResult {
  /** The frames of coyote time to add. */
  jumpWindowFrames: number;
  /** Whether it can be finished. */
  check: LevelChecks;
  /** How each grade of agent fares. */
  tiers: TierResult[];
  /** The landmarks that can be skipped. */
  shortcuts: Shortcut[];
}

/** What the validator found. */
export interface LevelChecks {
  /** Whether every rule is kept. */
  verdict: LevelVerdict;
  /** Whether the goal can be reached, if that is known. */
  completable: boolean | null;
  /** Whether every input was tried at every frame. If not, what is reported out of reach may yet be had by finer steering. */
  exhaustive: boolean;
  /** The states searched. */
  states: number;
  /** Every broken rule. */
  findings: LevelFinding[];
  /** The most forgiving way to the goal that was found. */
  route: Route | null;
}

/** How one grade of agent fares on a level. */
export interface TierResult {
  /** Its grade. */
  grade: Grade;
  /** Its attempts. */
  trials: number;
  /** Those that reached the goal. */
  wins: number;
  /** The same in permille, floored. */
  passPermille: number;
  /** Those stopped at the limit of frames, neither won nor lost. */
  unfinished: number;
  /** The floors that it last stood on before dying, and how often: the worst first. */
  falls: unknown[][];
  /** The low end of its pass rate's 95% interval. */
  lowPermille: number;
  /** The high end. */
  highPermille: number;
}

/** A landmark that the high-skill agent gets past without setting foot on it. */
export interface Shortcut {
  /** The landmark's name. */
  skips: string;
  /** Its place. */
  at: LevelCell;
  /** The attempts that got past it. */
  wins: number;
}

/** An exact fraction, such as `553/40`. */
export type Fraction = string;

/** One outcome of a dice expression. */
export interface DiceOutcome {
  /** The outcome. */
  value: number;
  /** Its chance. */
  chance: number;
  /** The same exactly, unless that is too long. */
  fraction: Fraction | null;
}

/** One dice expression. */
export interface ExpressionResult {
  /** The expression, tidied. */
  expression: string;
  /** The rolls that were asked for. */
  rolls?: number[] | null;
  /** Its mean. */
  mean?: Fraction;
  /** Its variance. */
  variance?: Fraction;
  /** Its least outcome. */
  min?: number;
  /** Its median. */
  median?: number;
  /** Its greatest outcome. */
  max?: number;
  /** The chance of the study's `atLeast` or more. */
  atLeast?: Fraction | null;
  /** The chance that the depth stops a die that would explode again. */
  lost?: Fraction;
  /** Each outcome, unless there are more than 20,000. */
  outcomes?: DiceOutcome[] | null;
}

/** What one swing does. */
export interface SwingResult {
  /** The case. */
  name: string;
  /** The chance that it hits. */
  hitProbability: Fraction;
  /** The mean damage when it does. */
  meanHit: Fraction;
  /** The mean damage, misses included. */
  meanDamage: Fraction;
  /** That times the attacker's speed. */
  damagePerSecond: Fraction;
  /** The mean swings that it takes to kill, if it can. */
  meanSwings: Fraction | null;
  /** The raw damage that the defender can take, under a formula that scales damage. */
  effectiveHp: Fraction | null;
  /** What a point of each stat is worth. */
  marginal: DamageGain[];
}

/** What one more point of a stat adds to the mean damage. */
export interface DamageGain {
  /** The defender's defense, or a stat of the attacker. */
  stat: Stat;
  /** The gain, if the stat can rise. */
  damageGain: Fraction | null;
}

/** Something of a fighter's that a point can be put into. */
export type Stat = "hp" | "attack" | "defense" | "hit" | "crit";

/** One fighter of a duel. */
export interface Duellist {
  /** Its name. */
  name: string;
  /** The mean damage of its swing, misses included. */
  meanDamage: Fraction;
  /** The mean swings that it takes to kill the other. */
  meanSwings: Fraction | null;
  /** The other's hit points divided by that damage, which is the usual estimate. */
  hpOverMeanDamage: Fraction | null;
}

/** What one more point of a stat adds to each fighter's chance. */
export interface WinGain {
  /** The stat. */
  stat: Stat;
  /** The gain for each fighter, where it is quick to find. */
  winGain: (number | null)[];
}

/** One curve's values. */
export interface GrowthValues {
  /** Its name. */
  name: string;
  /** Its value at each level. */
  values: number[];
  /** Its rise from the level before. */
  gains: (number | null)[];
}

/** How far one curve is above another. */
export interface GrowthGap {
  /** The two curves. */
  name: string;
  /** The gap at each level at which the second is above 0. */
  abovePermille: (number | null)[];
}

/** The hits of one curve's damage that take another's hit points. */
export interface HitsToKill {
  /** The two curves. */
  name: string;
  /** The hits at each level at which there is any damage. */
  hits: (number | null)[];
}

/** One encounter. */
export interface EncounterResult {
  /** Who is in it. */
  monsters: NamedCount[];
  /** Its challenge rating. */
  challenge: string;
  /** How the party fared. */
  measured?: Measured | null;
}

/** How many there are of something. */
export interface NamedCount {
  /** What is counted. */
  name: string;
  /** How many. */
  count: number;
}

/** The cheapest route to a skill. */
export interface SkillRoute {
  /** The skill. */
  goal: string;
  /** The points that the route takes. */
  cost: number;
  /** Whether there are that many. */
  inReach: boolean;
  /** Its skills, in an order in which they can be learnt. */
  route: string[];
}

/** Two goals that are each in reach, but not together. */
export interface ExclusiveGoals {
  /** Their names. */
  goals: string[];
  /** The points that both would take. */
  cost: number;
}

/** A deep or a wide build. */
export interface ShapedBuild {
  /** Its skills. */
  skills: string[];
  /** What they cost. */
  points: number;
  /** The skills in its longest chain. */
  depth: number;
  /** The sum of their values, if the tree gives any. */
  value?: number | null;
}

/** The casts of one spell from one tier of slots. */
export interface PlannedCasts {
  /** The spell. */
  spell: string;
  /** What casting it takes. */
  time: CastingTime;
  /** The tier. */
  slot: number;
  /** How many times. */
  casts: number;
  /** The mean damage of them all. */
  damage: Fraction;
}

/** One of the three budgets of a round. */
export type CastingTime = "action" | "bonus" | "reaction";

/** The most valuable load of one container. */
export interface BestLoad {
  /** The container. */
  container: InventoryContainer;
  /** What the load is worth. */
  value: string;
  /** Whether no load is worth more. */
  proved: boolean;
  /** How many of each item it has. */
  items: NamedCount[];
  /** Where each lies, in a grid. */
  placed: PlacedItem[];
}

/** What limits a bag. */
export type InventoryContainer = Record<string, unknown>;

/** An item in a grid. */
export interface PlacedItem {
  /** The item. */
  name: string;
  /** Its cells, numbered row by row from 0. */
  cells: number[];
}

/** One item's odds in an opening. */
export interface ItemOdds {
  /** The item. */
  name: string;
  /** The chance of at least one. */
  probability: Fraction;
  /** The mean number. */
  meanCount: Fraction;
}

/** The tries that something takes. */
export interface NamedWait {
  /** What is waited for. */
  name: string;
  /** The mean, unless its fraction is too long or there is a spark. */
  mean: Fraction | null;
  /** The mean as a decimal. */
  meanValue: number;
  /** The tries by which half of the players have it. */
  median: number | null;
  /** The same for 50, 90, 99 and 99.9 per cent of them. */
  percentiles: WaitPercentile[];
  /** The share still waiting after each of the study's `after`. */
  stillWaiting: StillWaiting[];
}

/** The tries by which a share of players are done. */
export interface WaitPercentile {
  /** The share. */
  permille: number;
  /** The tries, if that many are ever done. */
  tries: number | null;
}

/** The share of players still waiting after some tries. */
export interface StillWaiting {
  /** The tries. */
  after: number;
  /** The share. */
  chance: number;
}

/** One rule of luck. */
export interface DropResult {
  /** What is waited for. */
  name: string;
  /** The mean, unless its fraction is too long or there is a spark. */
  mean: Fraction | null;
  /** The mean as a decimal. */
  meanValue: number;
  /** The tries by which half of the players have it. */
  median: number | null;
  /** The same for 50, 90, 99 and 99.9 per cent of them. */
  percentiles: WaitPercentile[];
  /** The share still waiting after each of the study's `after`. */
  stillWaiting: StillWaiting[];
  /** The constant of a pseudo-random distribution. */
  constant: Fraction | null;
  /** The try by which the drop is certain. */
  guarantee: number | null;
}

/** How a deck's fight goes under one style of play. */
export interface DeckPlay {
  /** The chance of a win. */
  winProbability: Fraction;
  /** The mean hit points at the end. */
  meanHpLeft: Fraction;
  /** The mean number of turns. */
  meanTurns: Fraction;
  /** The chance of winning on each turn, from the first. */
  winByTurn: Fraction[];
}

/** One card's odds in the first hand. */
export interface FirstHand {
  /** The card. */
  card: string;
  /** The chance of each number of copies, from 0. */
  copies: Fraction[];
  /** The chance of any. */
  atLeastOne: Fraction;
}

/** The best play with blank cards added. */
export interface DilutedDeck {
  /** How many. */
  blanks: number;
  /** The chance of a win. */
  winProbability: Fraction;
  /** The mean hit points at the end. */
  meanHpLeft: Fraction;
  /** Each card's chance of being in the first hand. */
  atLeastOne: Fraction[];
}

/** The most one-sided pair of a roster. */
export interface WorstPair {
  /** The pick that wins more. */
  winner: string;
  /** The other. */
  loser: string;
  /** The winner's rate. */
  winPermille: Ratio;
  /** The rate of draws. */
  drawPermille?: Ratio | null;
}

/** A roster whose numbers were searched. */
export interface TunedRoster {
  /** The version of the search. */
  method: number;
  /** Whether every target was met. */
  verdict: VerdictName;
  /** The trials that the search played of each pair, from each side. */
  trialsSpent: number;
  /** Each knob's value, by its path. */
  knobs: Record<string, unknown>;
  /** The whole roster, with those values in it. */
  roster: unknown;
}

/** One monster's estimated rating. */
export interface RatedMonster {
  /** What it is called. */
  name: string;
  /** How many of it beat the party half the time. A half means that two parties are even with one of it. */
  evenCount: number;
  /** `evenChallenge` divided by that. */
  challenge: number;
  /** Whether a side reached 100 fighters before the fight was even, so that the rating is only a bound. */
  atLimit: boolean;
}

/** One of the strongest teams. */
export interface RankedTeam {
  /** Its heroes. */
  heroes: string[];
  /** The battles that it was measured on. */
  trials: number;
  /** Its wins per battle, floored. */
  passPermille: number;
  /** The low end of the 95% interval. */
  lowPermille: number;
  /** The high end. */
  highPermille: number;
  /** Its rate on each stage. */
  byStagePermille: number[];
  /** What each of its fighters does in a mean battle. */
  fighters: FighterResult[];
}

/** What the fighters of one name do together in a mean battle. */
export interface FighterResult {
  /** Their name. */
  name: string;
  /** `party` or `enemies`. */
  side: string;
  /** The hit points that they take from foes, by statuses too. */
  damage: number;
  /** The hit points that they lose. */
  taken: number;
  /** The hit points that they restore. */
  healing: number;
  /** The shields that they raise. */
  shielding: number;
  /** The times that they fall. */
  deaths: number;
}

/** What a hero is worth to a team. */
export interface HeroWorth {
  /** Its name. */
  name: string;
  /** The mean rate of the teams that have it, less that of the others. It is what taking a random hero's place adds. */
  worthPermille: number;
  /** The low end of the 95% interval. */
  lowPermille: number;
  /** The high end. */
  highPermille: number;
  /** How many of the listed teams have it. */
  inTop: number;
  /** Its mean damage in a battle, over all its teams. */
  damage: number;
  /** The same for healing. */
  healing: number;
  /** The same for the times that it falls. */
  deaths: number;
}

/** Two heroes who are stronger together. */
export interface PairWorth {
  /** The two. */
  heroes: string[];
  /** How much more the teams that have both win than their heroes' own strengths predict. */
  synergyPermille: number;
  /** The low end of an interval that holds for all pairs together with 95% confidence. */
  lowPermille: number;
  /** The high end. */
  highPermille: number;
}

/** Something for sale at the start. */
export interface FirstOffer {
  /** Its name. */
  item: string;
  /** Its price. */
  price: IdleBigNumber;
  /** What it adds to the income each second. */
  gain: IdleBigNumber;
  /** The time in which it pays for itself. */
  paybackSeconds: number | null;
}

export type IdleBigNumber = number | string;

/** The mean of the loot table at one level. */
export interface MeanDrop {
  /** The level. */
  level: number;
  /** The mean. */
  mean: Fraction;
  /** The mean of an hour of the first player's drops, before any multiplier. */
  hourMean: IdleBigNumber;
  /** The standard deviation of that hour's sum. */
  hourDeviation: IdleBigNumber;
}

/** What one player did. */
export interface PlayerSummary {
  /** The player. */
  name: string;
  /** When they reach each milestone. */
  milestones: MilestoneTime[];
  /** How many purchases they make. */
  purchases: number;
  /** Whether play stopped at the limit on work. */
  cutShort: boolean;
  /** How many of each item they have at the end. */
  owned: Record<string, number>;
  /** All that they earn. */
  earned: IdleBigNumber;
  /** Their idle income a second at the end. */
  income: IdleBigNumber;
  /** When that first passes what they click. */
  idleOvertakesSeconds: number | null;
  /** Their longest wait for a purchase. */
  longestWaitSeconds: number;
  /** How many waits are walls. */
  wallCount: number;
  /** The first ten. */
  walls: ListedWall[];
}

/** When a milestone is reached. */
export interface MilestoneTime {
  /** The milestone. */
  name: string;
  /** The time, if it is reached. */
  seconds: number | null;
}

/** A wait that is too long. */
export interface ListedWall {
  /** When it starts. */
  seconds: number;
  /** How long it lasts. */
  waitSeconds: number;
  /** What is waited for. */
  item: string;
}

/** The time to hold a sum. */
export interface Race {
  /** The milestone. */
  milestone: string;
  /** Its sum. */
  sum: IdleBigNumber;
  /** The fastest way that the search found. */
  optimal: OptimalRace | null;
  /** The time under each policy, if it gets there. */
  seconds: Record<string, number | null>;
}

/** The fastest way found to hold a sum. */
export interface OptimalRace {
  /** Its time. */
  seconds: number;
  /** Whether none is faster. */
  proved: boolean;
  /** How many of each item it buys. */
  owned: Record<string, number>;
  /** The purchases, in order. */
  order: string;
}

/** One currency, and what earns and spends it. */
export interface IdleEconomy {
  /** What is in the bank at the start of each run. */
  start: IdleBigNumber;
  /** What a click pays: 1 unless set. */
  click: IdleClick;
  /** What earns without clicks, from the lowest tier up. */
  producers: IdleProducer[];
  /** What improves producers or clicks. */
  upgrades?: IdleUpgrade[];
  /** Multipliers of all income, for owning so many of every producer. */
  bonuses?: IdleBonus[];
  /** What players work toward. */
  milestones?: IdleMilestone[];
  /** Slows idle income past a threshold. */
  softCap?: IdleIncomeCap | null;
  /** The share of its price that selling an item returns: 0 unless set. */
  refund: IdleBigNumber;
  /** What time away pays. */
  offline: IdleOffline;
  /** What starting again earns. */
  prestige?: IdlePrestige | null;
}

export interface IdleClick {
  /** A fixed sum. */
  flat: IdleBigNumber;
  /** Plus this share of a second's idle income. */
  share: IdleBigNumber;
  /** Plus a random drop. */
  loot?: IdleLoot | null;
}

export interface IdleLoot {
  /** The item that raises the level, which is 1 with none owned. */
  level?: string | null;
  /** What a click may bring, as in any loot table, each with its `value`. */
  entries?: LootEntry[] | null;
  /** Another name for `entries`. */
  drops?: LootEntry[] | null;
}

/** An item, amounts of items, another table, or with none of these, nothing. */
export interface LootEntry {
  /** The item's name. */
  item?: string | null;
  /** Or how many of each item it gives, such as `"gold": "10 + 2d6"`. */
  gives?: Record<string, FormulaText>;
  /** The name of a table to open. */
  table?: string | null;
  /** Its share of the draws, such as 30, 0.2 or "1.5%": 1 unless set. */
  weight: Ratio;
  /** In an idle economy, what it pays. */
  value?: Fraction | null;
  /** In an idle economy, how much a higher level favours it: its odds are weight · level^(rarity − 1). */
  rarity?: number | null;
}

export type FormulaText = number | string;

export interface IdleProducer {
  /** What it is called. */
  name: string;
  /** What each one costs. */
  price: IdlePrice;
  /** What each one earns in a second, or in a cycle. */
  output: IdleBigNumber;
  /** The length of its cycle. Its income is spread evenly over that. */
  cycleSeconds?: IdleBigNumber | null;
  /** The upgrade that keeps it working. Without that, it earns only while the player is present. */
  manager?: string | null;
  /** How many a run starts with. */
  owned: number;
  /** Multipliers for owning many. */
  bonuses?: IdleBonus[];
  /** What must be owned before it is for sale. */
  requires?: IdleHolding | null;
}

/** A price curve as a designer writes it. */
export interface IdlePrice {
  /** The price with none owned. */
  base: Fraction;
  /** With n owned, the next costs base · ratio^n. */
  ratio?: Fraction | null;
  /** Or else, for the list a, b, …: base + a·n + b·n² + …. One term makes a linear price. */
  terms?: Fraction[];
  /** How each unit's price is rounded: `floor` unless set. */
  rounding: IdleRounding;
  /** From `after` owned, the price grows by another `ratio`. */
  softCap?: IdlePriceCap | null;
  /** The most that can be owned. */
  max?: number | null;
}

/** How each unit's price becomes a whole number. */
export type IdleRounding = "floor" | "ceil" | "none";

export interface IdlePriceCap {
  /** The number owned from which it applies. */
  after: number;
  /** What each further unit multiplies the price by. */
  ratio: Fraction;
}

export interface IdleBonus {
  /** The number owned at which it applies. */
  at: number;
  /** It applies again after each this many more. */
  every?: number | null;
  /** What it multiplies the producer's output by. */
  multiply: IdleBigNumber;
}

export interface IdleHolding {
  /** A producer or upgrade. */
  item: string;
  /** How many: 1 unless set. */
  count: number;
}

/** At n levels, output is (output + n·add) · (1 + n·boost) · multiply^n. Several upgrades' `add`s and `boost`s are summed. */
export interface IdleUpgrade {
  /** What it is called. */
  name: string;
  /** With only a `base`, it is sold once. */
  price: IdlePrice;
  /** A producer's name, `click`, or `all` for every producer. */
  target: string;
  /** Further targets that it improves in the same way. */
  also?: string[];
  /** What each level adds to the output of one. */
  add: IdleBigNumber;
  /** The share that each level adds. */
  boost: IdleBigNumber;
  /** What each level multiplies by. */
  multiply: IdleBigNumber;
  /** What must be owned before it is for sale. */
  requires?: IdleHolding | null;
}

/** A name, and one of `when`, `earned`, `income`, `bank` and `own`. */
export interface IdleMilestone {
  /** What it is called. */
  name: string;
  /** A condition such as `earned >= 1e6`, for `earned`, `income`, `bank` or an item's name. */
  when?: string | null;
  /** Earn this much in a run, spent or not. */
  earned?: IdleBigNumber | null;
  /** Reach this idle income a second. */
  income?: IdleBigNumber | null;
  /** Hold this much at once. */
  bank?: IdleBigNumber | null;
  /** Own this many of an item. */
  own?: IdleHolding | null;
}

/** An idle income x past `above` becomes above · (x / above)^power. */
export interface IdleIncomeCap {
  /** The income a second at which it starts. */
  above: IdleBigNumber;
  /** From 0, a hard cap, to 1. */
  power: Ratio;
}

export interface IdleOffline {
  /** The most of one absence that is paid: 8 hours unless set. */
  capSeconds: number | string;
  /** The share of idle income that it pays: all unless set. */
  rate: IdleBigNumber;
  /** Stops the game while the player is away. */
  pause: boolean;
}

/** Earnings x are worth floor(coefficient · (x / scale)^(1 / root)) points. */
export interface IdlePrestige {
  /** Which earnings count: `lifetime` unless set. */
  from: IdleEarnings;
  /** The earnings that are worth `coefficient` points. */
  scale: IdleBigNumber;
  /** 2 unless set. */
  root: number;
  /** 1 unless set. */
  coefficient: IdleBigNumber;
  /** All income is multiplied by 1 + bonus · points. */
  bonus: IdleBigNumber;
  /** The items that a reset keeps. */
  keeps?: string[];
}

export type IdleEarnings = "lifetime" | "run";

/** When a milestone should land, and when it does. */
export interface PacedTarget {
  /** The milestone. */
  milestone: string;
  /** For whom. */
  player: string;
  /** When it should. */
  targetSeconds: number;
  /** How far from that it may be. */
  toleranceSeconds: number;
  /** When it did before tuning. */
  templateSeconds: number | null;
  /** When it does now. */
  seconds: number | null;
  /** Whether that is near enough. */
  met: boolean;
}

/** One player in the tuned economy. */
export interface PacedPlayer {
  /** The player. */
  name: string;
  /** When they reach each milestone. */
  milestones: MilestoneTime[];
  /** Their longest wait for a purchase. */
  longestWaitSeconds: number;
}

/** One run, to its best time to reset. */
export interface PrestigeRun {
  /** Its number, from 1. */
  run: number;
  /** How long it lasts. */
  seconds: number;
  /** What it earns. */
  earned: IdleBigNumber;
  /** The points held after it. */
  points: IdleBigNumber;
  /** What they multiply income by. */
  multiplier: IdleBigNumber;
  /** How many times faster the next run earns as much. */
  speedUp: number;
}

/** A round of care that can be repeated for ever. */
export interface LeastCare {
  /** Its actions per tick, as a fraction. */
  actionsPerTick: string | null;
  /** Its actions. */
  actions: number;
  /** Its length. */
  ticks: number;
  /** Each meter's level at its start. */
  from: Record<string, number>;
  /** What to do. */
  routine: CareStep[];
}

/** One step of a round of care. */
export interface CareStep {
  /** The tick after which to act. */
  tick: number;
  /** The action. */
  action: string;
  /** How many times. */
  times: number;
}

/** One tier of a chain. */
export interface TierCount {
  /** What it is called. */
  name: string;
  /** How many there are. */
  owned: IdleBigNumber;
}

/** When a sum was earned. */
export interface SumTime {
  /** The sum. */
  sum: IdleBigNumber;
  /** The time to a ten-thousandth of a second, if it is reached within the limit on purchases. */
  seconds: number | null;
}

/** One study of a check. */
export interface CheckedStudy {
  /** Its name. */
  study: string;
  /** How each of its expectations fared. */
  expectations: JudgedExpectation[];
  /** Why it gave no answer. */
  error: string | null;
  /** What each level of a campaign measures as written. */
  levels?: LevelAsWritten[];
}

/** What a level measures as it is written. */
export interface LevelAsWritten {
  /** Its place, from 1. */
  index: number;
  /** Its name. */
  name?: string | null;
  /** Its tag. */
  type?: string | null;
  /** Its target, for a pass rate. */
  targetPermille?: Permille | null;
  /** How far the pass rate may be from that. */
  tolerancePermille?: Ratio | null;
  /** Its target, for any other measure. */
  target?: Ratio | null;
  /** How far the measure may be from that. */
  tolerance?: Ratio | null;
  /** The target as given, if a map turned it into one for bots. */
  humanTargetPermille?: Permille | null;
  /** What the target is for. */
  measure: string;
  /** That measure. For a pass rate it is a share of 1. */
  asWritten: MeanEstimate;
  /** Whether it meets its targets. */
  verdict: Judgement;
  /** What tuning changed, if the study tunes it. */
  changed?: TunedKnob[] | null;
}

/** One thing that was compared. */
export type Compared = MeasureChange | Record<string, unknown>;

/** One measure of a game, on both sides. */
export interface MeasureChange {
  /** The game and the measure. */
  name: string;
  /** The measure alone. */
  measure: string;
  /** What it was. */
  old: Estimate;
  /** What it is. */
  new: Estimate;
  /** The difference, for a rate. */
  changePermille?: number | null;
  /** The difference, for a mean. */
  change?: number | null;
  /** Its low end, for a rate. */
  lowPermille?: number | null;
  /** Its high end, for a rate. */
  highPermille?: number | null;
  /** Its low end, for a mean. */
  low?: number | null;
  /** Its high end, for a mean. */
  high?: number | null;
  /** Whether it leaves out 0. */
  beyondNoise: boolean;
  /** The paired trials that it takes to find a change of this size. */
  trialsPaired: number | null;
  /** The trials that it would take without pairing. */
  trialsUnpaired: number | null;
}

/** A value of a game's config that differs between the two sides. */
export interface ConfigEdit {
  /** Which game of the study it is in. */
  game: string;
  /** Where it is in the config. */
  path: string;
  /** What it was, or null if it was absent. */
  old: unknown;
  /** What it is. */
  new: unknown;
}

/** How often a game, or each level of a campaign, is won. */
export type SimulateResult = SimulatedGame | SimulatedLevels;

/** The setting of each level, and whether it meets its target. */
export interface CalibrateResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "calibrate";
  /** The study's note. */
  note?: string;
  /** The version of the search. */
  method: number;
  /** What was tuned. */
  measure: string;
  /** How many levels met their targets. */
  hits: number;
  /** The trials that all the searches played. */
  trialsTotal: number;
  /** Verdicts on sampled means assume that no event rarer than one in this many moves them much. */
  rarestOneIn?: number | null;
  /** The conditions under which the figures hold. */
  regime: RegimeSummary;
  /** Each level. */
  levels: CalibratedLevel[];
  /** The live levels that are changed, the most valuable change first. */
  retunes?: Retune[];
  /** How the campaign feels. */
  flow: Flow;
  /** Who is left after each level, if players retry. */
  survivors?: Survivors[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** A campaign of levels along a difficulty curve. */
export interface CurveResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "curve";
  /** The study's note. */
  note?: string;
  /** The seed of the jitter. */
  seed: string;
  /** Each level. */
  levels: CurveLevel[];
  /** How the campaign feels. */
  flow: Flow;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** How a campaign feels. */
export interface FlowResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "flow";
  /** The study's note. */
  note?: string;
  /** Its shares of bored, flowing and anxious levels, and its peaks. */
  flow: Flow;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** One measure along each of some knobs. */
export interface SweepResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "sweep";
  /** The study's note. */
  note?: string;
  /** What was measured. */
  measure: string;
  /** The trials at each value. */
  trials: number;
  /** The knobs' paths, greatest effect first. */
  ranking: string[];
  /** Each knob, in the study's order. */
  knobs: KnobSweep[];
  /** The game, with its defaults filled in. */
  game: Game;
  /** The attempts that a limit ended early, if any did. */
  cutShort?: number | null;
  /** The conditions under which the figures hold. */
  regime: RegimeSummary;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** Four proxies of how a game plays, and whether its verdict survives small changes. */
export interface PlayabilityResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "playability";
  /** The study's note. */
  note?: string;
  /** A reminder of what the metrics are not. */
  proxies: string;
  /** The metrics, with their regime. */
  reading: PlayabilityReading;
  /** The least that each should be. */
  minima: Minima;
  /** The metrics below their minima. */
  verdict: Metric[];
  /** How often winners take each kind of action. */
  actionsInWins: ActionCount[] | null;
  /** The states that play reaches. */
  states: StateCount | null;
  /** The strategy that dominates all the others. */
  dominant: string | null;
  /** Each strategy. */
  strategies: StrategyRates[];
  /** The win rate along the difficulty knob. */
  sweep: KnobSweep | null;
  /** The game, with its defaults filled in. */
  game: Game;
  /** The win rate lost when each kind of action is banned. */
  prices: ActionPrice[];
  /** What becomes of the verdict under small changes. */
  robustness: RobustnessResult;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** Configs ranked by four proxy metrics, under two scalings. */
export interface CompareResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "compare";
  /** The study's note. */
  note?: string;
  /** A reminder of what the metrics are not. */
  proxies: string;
  /** Each config's score, with each metric scaled by its greatest value. */
  scoreMax: Record<string, number>;
  /** Its score with each metric scaled from its least to its greatest value. */
  scoreMinmax: Record<string, number>;
  /** The ids by the first score, best first. */
  orderMax: string[];
  /** The ids by the second. */
  orderMinmax: string[];
  /** The share of pairs that both scalings put in one order. */
  concordancePermille: number;
  /** The same without tied pairs. */
  untiedConcordancePermille: number | null;
  /** The least that each metric should be. */
  minima: Minima;
  /** Each config's metrics that are below their minima. */
  verdicts: Record<string, Metric[]>;
  /** The verdicts that flip with the minima, the regime and the seeds: null if not tried. */
  flips: Record<string, number | null>;
  /** Each config's metrics. */
  readings: Record<string, PlayabilityReading>;
  /** What becomes of each verdict under small changes. */
  robustness: Record<string, RobustnessResult>;
  /** What lies behind each config's metrics, unless they were given. */
  configs?: Record<string, ComparedConfig> | null;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** Real players' pass rates. */
export interface TelemetryResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "telemetry";
  /** The study's note. */
  note?: string;
  /** The rows that were counted. */
  rows: number;
  /** How many players there are, if the log names them. */
  players: number | null;
  /** The seed of the resampling. */
  seed: string;
  /** The headings that were used. */
  columns: TelemetryColumns;
  /** The rows that make no sense. */
  oddRows: OddRowCounts;
  /** The standard deviation of players' skill, in log-odds, if the log names two or more. */
  skillSpread?: number | null;
  /** How sure that is, and what it is worth. */
  skill?: ObservedSkill | null;
  /** Players' habits, if the log follows them from level to level. */
  fitted?: ObservedHabits | null;
  /** Each level's unaided pass rate, as a `calibrate` study takes it. */
  targetsPermille: (number | null)[];
  /** The levels, in rising order. */
  levels: ObservedLevel[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** What explains the levels that people have played, and how well it predicts others. */
export interface FitResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "fit";
  /** The study's note. */
  note?: string;
  /** What was sought. */
  find: Find;
  /** The mean error on levels in the fit. */
  errorPermille: number;
  /** The mean error on each level when it is left out of the fit. */
  leftOutErrorPermille: number;
  /** The same for guessing the mean of the other levels. */
  meanGuessErrorPermille: number;
  /** Whether the fit is better than that guess by more than luck would explain. */
  beatsMean: boolean;
  /** The bots, with their weights. */
  players: Player[];
  /** How they retry. */
  retry: FittedRetry;
  /** Rising pairs of the bots' pass rate and people's. */
  humanMap: Permille[][] | null;
  /** The regression. */
  regression?: FittedRegression | null;
  /** The trials for each level and bot. */
  trials: number;
  /** The conditions under which the figures hold, if a game was played. */
  regime?: RegimeSummary | null;
  /** Each level. */
  levels: FittedLevel[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** Who is left after each level. */
export interface SurvivorsResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "survivors";
  /** The study's note. */
  note?: string;
  /** Each level. */
  levels: Survivors[];
  /** When players give up, if the study has a log. */
  retry?: FittedRetry | null;
  /** Their habits, if the study has a log. */
  habits?: Habits | null;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** A pool of board seeds. */
export interface SeedsResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "seeds";
  /** The study's note. */
  note?: string;
  /** The pass rate wanted. */
  targetPermille: Permille;
  /** How far from that a seed may be. */
  tolerancePermille: Permille;
  /** How many seeds were wanted. */
  count: number;
  /** How many were tried. */
  seedsTried: number;
  /** The trials that they took. */
  trialsTotal: number;
  /** The conditions under which the figures hold. */
  regime: RegimeSummary;
  /** The seeds that were confirmed. */
  seeds: PooledSeed[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** The levels of an episode. */
export interface GenerateResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "generate";
  /** The study's note. */
  note?: string;
  /** The version of the search. */
  method: number;
  /** How many levels were accepted. */
  hits: number;
  /** The trials that were played, on discarded designs too. */
  trialsTotal: number;
  /** The conditions under which the figures hold. */
  regime: RegimeSummary;
  /** Each level. */
  levels: GeneratedLevel[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** The shortest solutions of Flood boards. */
export interface FloodResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "flood";
  /** The study's note. */
  note?: string;
  /** The version of the search. */
  method: number;
  /** Where the territory starts. */
  start: FloodStart;
  /** The moves of all the solutions. */
  movesTotal: number;
  /** How many are proved shortest. */
  provedCount: number;
  /** Each board. */
  boards: SolvedBoard[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** Bubble shooter layouts, ranked by their pass rates. */
export interface BubbleLevelsResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "bubbleLevels";
  /** The study's note. */
  note?: string;
  /** The conditions under which the figures hold. */
  regime: RegimeSummary;
  /** The levels' numbers, easiest first. */
  ranking: number[];
  /** Each level, in the study's order. */
  levels: RankedLevel[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** What a word list holds. */
export interface WordListResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "wordList";
  /** The study's note. */
  note?: string;
  /** Its size, and the lines that it could not use. */
  list: ListCounts;
  /** The words that have a clue. */
  clues: number;
  /** Its distinct sets of letters. */
  signatures: number;
  /** Its words by length. */
  lengths: LengthCount[];
  /** Its ten largest sets of anagrams. */
  largestGroups: string[][];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** The words that some letters make. */
export interface AnagramResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "anagram";
  /** The study's note. */
  note?: string;
  /** The words, commonest first. */
  anagrams: Anagram[];
  /** The letters in another order, if they have one. */
  scramble: string | null;
  /** The word list. */
  list: ListCounts;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** A game record, scored afresh. */
export interface RecordResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "record";
  /** The study's note. */
  note?: string;
  /** Whether every score and running total is right. */
  agrees: boolean;
  /** Each placement. */
  plays: RecordLine[];
  /** Each other turn. */
  otherTurns: RecordLine[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** What a set of tiles deals, and what each tile is worth in play. */
export interface LettersResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "letters";
  /** The study's note. */
  note?: string;
  /** The bag. */
  bag: BagConfig;
  /** The face value of all its tiles. */
  totalValue: number;
  /** A tile's mean value, as a fraction. */
  meanTile: string;
  /** The opening rack's. */
  meanRack: string;
  /** The chance that the opening rack is a word. */
  bingo: string;
  /** The chance that it has no vowel. */
  noVowel: string | null;
  /** The games that were played. */
  selfPlay: SelfPlayTotals;
  /** Each kind of tile. */
  letters: TilePrice[];
  /** The word list. */
  list: ListCounts;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** Every word of one length, by how hard it is to guess. */
export interface HangmanWordsResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "hangmanWords";
  /** The study's note. */
  note?: string;
  /** The words of that length. */
  words: number;
  /** Those that are found within the limit. */
  wins: number;
  /** Their share, floored. */
  passPermille: number;
  /** The hardest words. */
  hardest: HardWord[];
  /** The word list. */
  list: ListCounts;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** An enciphered text, and how hard it is. */
export interface CryptogramResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "cryptogram";
  /** The study's note. */
  note?: string;
  /** The puzzle. */
  cipher: string;
  /** What each of its letters stands for. */
  key: Record<string, string>;
  /** `easy`, `medium` or `hard`. */
  rating: string;
  /** What letter frequency alone recovers. */
  byFrequency: Recovered;
  /** What fitting words recovers. */
  byWords: Recovered;
  /** The word list. */
  list: ListCounts;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** Number guessing, and the game of making a number from a hand of cards. */
export interface NumberGamesResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "numberGames";
  /** The study's note. */
  note?: string;
  /** The most guesses that halving takes. */
  mostGuesses: number;
  /** Their mean, as a fraction. */
  meanGuesses: string;
  /** The distinct hands of four cards. */
  hands: number;
  /** Those that make the target. */
  solvableHands: number;
  /** A way to make it from the study's `hand`, or null if there is none. */
  solution?: string | null;
  /** Whether the study's `answer` is one. */
  answerIsRight?: boolean | null;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** A list of words, laid out. */
export interface CrosswordResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "crossword";
  /** The study's note. */
  note?: string;
  /** The version of the search. */
  method: number;
  /** The study's seed. */
  seed: string;
  /** The grid's columns. */
  width: number;
  /** Its rows. */
  height: number;
  /** The cells that two words share. */
  crossings: number;
  /** The grid, with `.` for an empty cell. */
  rows: string[];
  /** Each word, with its place and clue. */
  entries: CrosswordEntry[];
  /** The words for which no place was found. */
  unplaced: string[];
  /** How many there are. */
  skippedCount: number;
  /** The first twenty. */
  skipped: Skipped[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** How long model solvers take on static and reactive crosswords. */
export interface ReactiveCrosswordResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "reactiveCrossword";
  /** The study's note. */
  note?: string;
  /** Each persona, at each difficulty, in each mode. */
  cells: SolvingTime[];
  /** The conditions under which the times hold. */
  regime: SolvingRegime;
  /** The word list. */
  list: ListCounts;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** Whether levels can be finished, with no trap on the way. */
export interface LevelCheckResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "levelCheck";
  /** The study's note. */
  note?: string;
  /** The version of the search. */
  method: number;
  /** The worst of the levels' verdicts. */
  verdict: LevelVerdict;
  /** Whether all can be finished: null if that is not known. */
  completable: boolean | null;
  /** Each level. */
  levels: CheckedLevel[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** What became of a level for one player. */
export interface LevelChangeResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "levelChange";
  /** The study's note. */
  note?: string;
  /** The version of the search. */
  method: number;
  /** The seed of the agents' trials. */
  seed: string;
  /** What was decided. */
  status: LevelChangeStatus;
  /** The knobs that moved. */
  changes: KnobChange[];
  /** The decision in a sentence. */
  summary: string;
  /** The player's skills and trouble spots. */
  profile: Profile;
  /** Each proposal, with its verdict. */
  rounds: JudgedRound[];
  /** The level as it was. */
  before: VersionResult;
  /** What the player has now. */
  after: VersionResult;
  /** A version that waits for a person's approval. */
  waiting: VersionResult | null;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** The exact distributions of dice expressions. The first one's keys stand at the top. */
export interface DiceResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "dice";
  /** The study's note. */
  note?: string;
  /** The expression, tidied. */
  expression: string;
  /** The rolls that were asked for. */
  rolls?: number[] | null;
  /** Its mean. */
  mean?: Fraction;
  /** Its variance. */
  variance?: Fraction;
  /** Its least outcome. */
  min?: number;
  /** Its median. */
  median?: number;
  /** Its greatest outcome. */
  max?: number;
  /** The chance of the study's `atLeast` or more. */
  atLeast?: Fraction | null;
  /** The chance that the depth stops a die that would explode again. */
  lost?: Fraction;
  /** Each outcome, unless there are more than 20,000. */
  outcomes?: DiceOutcome[] | null;
  /** Each expression, if there are several. */
  expressions?: ExpressionResult[] | null;
  /** The chance that each rolls above each. */
  beats?: Fraction[][] | null;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** What each swing does. */
export interface DamageResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "damage";
  /** The study's note. */
  note?: string;
  /** Each case. */
  cases: SwingResult[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** The exact odds of a duel. */
export interface DuelResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "duel";
  /** The study's note. */
  note?: string;
  /** Each fighter's chance to win. */
  winProbability: Fraction[];
  /** The same in floored permille. */
  winPermille: (number | null)[];
  /** Each fighter's chance if the other swings first. */
  winProbabilitySwapped: Fraction[];
  /** The mean length, unless nobody can win. */
  meanRounds: Fraction | null;
  /** Whether nobody can. */
  stalemate: boolean;
  /** Each fighter. */
  fighters: Duellist[];
  /** What a point of each stat is worth. */
  marginal: WinGain[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** Curves from level to number. Every list starts at level 1. */
export interface GrowthResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "growth";
  /** The study's note. */
  note?: string;
  /** Each curve. */
  curves: GrowthValues[];
  /** Each pair under `gaps`. */
  gaps: GrowthGap[];
  /** Each pair under `hitsToKill`. */
  hitsToKill: HitsToKill[];
  /** The proficiency bonus at each level. */
  proficiency: number[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** The encounters that fit a budget. */
export interface EncountersResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "encounters";
  /** The study's note. */
  note?: string;
  /** The monsters that pass the filter. */
  monsters: string[];
  /** Each encounter, hardest first if a party met them. */
  encounters: EncounterResult[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** The routes, builds and exclusive goals of a skill tree. */
export interface SkillsResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "skills";
  /** The study's note. */
  note?: string;
  /** The cheapest route to each goal. */
  routes: SkillRoute[];
  /** The pairs of goals that cannot both be had. */
  exclusive: ExclusiveGoals[];
  /** How many builds spend each number of points, from 0. */
  buildsByPoints: string[];
  /** How many the points allow. */
  legalBuilds: string;
  /** The skills of the first thousand, cheapest first. */
  builds: string[][];
  /** The build of a player who heads for the deepest skills. */
  deep: ShapedBuild;
  /** That of one who takes the shallowest, on the same points. */
  wide: ShapedBuild;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** The most mean damage between two long rests. */
export interface SpellsResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "spells";
  /** The study's note. */
  note?: string;
  /** What to cast. */
  plan: PlannedCasts[];
  /** The mean damage of it all. */
  meanDamage: Fraction;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** The most valuable load of each container. */
export interface InventoryResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "inventory";
  /** The study's note. */
  note?: string;
  /** Each container's. */
  loads: BestLoad[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** Each item's chance, and the wait for sets of them. */
export interface LootResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "loot";
  /** The study's note. */
  note?: string;
  /** Each item. */
  items: ItemOdds[];
  /** The openings that each set takes. */
  sets: NamedWait[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** How long players wait under each rule of luck. */
export interface DropsResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "drops";
  /** The study's note. */
  note?: string;
  /** Each rule. */
  drops: DropResult[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** A deck's odds of the draw, and its fight played exactly. */
export interface DeckResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "deck";
  /** The study's note. */
  note?: string;
  /** The fight with the best play. */
  best: DeckPlay;
  /** The fight with attacks alone. */
  attacks: DeckPlay;
  /** Each card's odds in the first hand. */
  firstHand: FirstHand[];
  /** The best play with blank cards added. */
  dilution: DilutedDeck[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** Who beats whom, and what players would pick. */
export interface MatchupsResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "matchups";
  /** The study's note. */
  note?: string;
  /** The picks. */
  names: string[];
  /** Each row's wins against each column, over both sides. */
  winPermille: Ratio[][];
  /** Their draws, if there are any. The means and the shares count a draw as half a win. */
  drawPermille?: Ratio[][] | null;
  /** Whether every pair is even to within the noise of the trials. The equilibrium is then even too. */
  evenWithinNoise?: boolean;
  /** The trials from each side of each pair that was played, or 0 if none was. */
  trials: number;
  /** The battles that the round limit cut short, if any were. They are among the draws. */
  cutShort?: number | null;
  /** Each pick's mean rate against the others. */
  meanPermille: number[];
  /** The most one-sided pair. */
  worstPair: WorstPair;
  /** For each pick, one that does at least as well against everyone, beyond the noise of the trials. */
  dominatedBy: (string | null)[];
  /** Shares of play that no pick beats more than half the time. */
  equilibrium: Fraction[];
  /** The least and the most that each share came to, when the rates were drawn again within the noise of the trials. */
  equilibriumRangePermille?: number[][];
  /** Each pick's rate against those shares. */
  againstEquilibriumPermille: number[];
  /** The shares if players only lean toward what wins. */
  smoothedPermille: number[];
  /** What tuning found. All the other figures are then for that roster. The gate tunes nothing, and judges the one that is written. */
  tuned?: TunedRoster | null;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** Each monster's estimated rating. */
export interface ChallengeResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "challenge";
  /** The study's note. */
  note?: string;
  /** The monsters, in the study's order. */
  monsters: RatedMonster[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** The strongest teams, and what each hero is worth. */
export interface TeamsResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "teams";
  /** The study's note. */
  note?: string;
  /** How many teams the roster makes. */
  teamsTotal: number;
  /** The battles that were played. */
  trialsTotal: number;
  /** The battles that measuring every team as closely as the strongest would take. */
  trialsIfAlike: number;
  /** The stages' names. */
  stages: string[];
  /** The mean rate of all the teams. */
  meanPermille: number;
  /** The strongest teams, strongest first, as measured on fresh trials. */
  teams: RankedTeam[];
  /** Every hero, strongest first. */
  heroes: HeroWorth[];
  /** The pairs that are stronger together beyond noise, by most first. */
  pairs: PairWorth[];
  /** The battles that a limit cut short, which count as not won. */
  cutShort: number;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** The pacing of an idle economy. */
export interface EconomyResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "economy";
  /** The study's note. */
  note?: string;
  /** The time played. */
  seconds: number;
  /** What is for sale at the start. */
  offers: FirstOffer[];
  /** The mean drop at each of the study's `lootLevels`. */
  loot?: MeanDrop[] | null;
  /** Each player. */
  players: PlayerSummary[];
  /** The race to each `bank` milestone, by every policy. */
  races?: Race[] | null;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** The economy whose milestones land nearest to their targets. */
export interface PacingResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "pacing";
  /** The study's note. */
  note?: string;
  /** The version of the search. */
  method: number;
  /** Whether it meets the targets. */
  verdict: VerdictName;
  /** Why they are out of reach. */
  reason: Reach | null;
  /** A target, from 1, that the knobs cannot meet even alone. */
  blockedTarget: number | null;
  /** Whether every setting was ruled out. */
  exhaustive: boolean;
  /** Whether it is no hit, and some play stopped at the limit on work. */
  cutShort?: boolean;
  /** The settings that were tried. */
  settingsRead: number;
  /** Each knob's value, by its path. */
  knobs: Record<string, unknown>;
  /** The whole economy with those values. */
  economy: IdleEconomy;
  /** Each target. */
  targets: PacedTarget[];
  /** What the tuned economy is like for each player. */
  players: PacedPlayer[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** When to reset, and what each run gains. */
export interface PrestigeResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "prestige";
  /** The study's note. */
  note?: string;
  /** The version of the search. */
  method?: number;
  /** Whether it meets the targets. */
  verdict?: VerdictName;
  /** Why they are out of reach. */
  reason?: Reach | null;
  /** A target, from 1, that the knobs cannot meet even alone. */
  blockedTarget?: number | null;
  /** Whether every setting was ruled out. */
  exhaustive?: boolean;
  /** Whether it is no hit, and some play stopped at the limit on work. */
  cutShort?: boolean;
  /** The settings that were tried. */
  settingsRead?: number;
  /** Each knob's value, by its path. */
  knobs?: Record<string, unknown>;
  /** The whole economy with those values. */
  economy?: IdleEconomy;
  /** The geometric mean of the runs' speed-ups, if every run gains a point. */
  meanSpeedUp: number | null;
  /** Each run that gains a point. */
  runs: PrestigeRun[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** How long a creature can be left, and the least care that it needs. */
export interface MetersResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "meters";
  /** The study's note. */
  note?: string;
  /** The tick on which it dies untended, if it does. */
  diesOnTick: number | null;
  /** The longest safe absence. */
  safeTicks: number | null;
  /** The same in seconds. */
  safeSeconds: number | null;
  /** Whether any care keeps it alive for ever: null if the search is too large. */
  sustainable: boolean | null;
  /** The least care that does. */
  leastCare: LeastCare | null;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** What a budget buys. */
export interface PriceResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "price";
  /** The study's note. */
  note?: string;
  /** The units. */
  count: number;
  /** What they cost. */
  cost: Fraction;
  /** What is left of the budget. */
  left: Fraction;
  /** The price of the next one, if there is one in sight. */
  next: Fraction | null;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** A number as an idle game shows it. */
export interface ShortFormResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "shortForm";
  /** The study's note. */
  note?: string;
  /** The number. */
  number: IdleBigNumber;
  /** Its short form. */
  short: string;
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** What a chain of producers earns. */
export interface ChainResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "chain";
  /** The study's note. */
  note?: string;
  /** How long it was played. */
  seconds: number;
  /** All that it earned. */
  earned: IdleBigNumber;
  /** How many producers were bought. */
  purchases: number;
  /** Each tier at the end. */
  tiers: TierCount[];
  /** When each sum was earned. For a sum that comes after the end, the player goes on buying. */
  sums: SumTime[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** What a check of some studies found. */
export interface CheckResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "check";
  /** The study's note. */
  note?: string;
  /** Whether every study gave an answer and kept its hard expectations. */
  passed: boolean;
  /** The expectations that were met. */
  met: number;
  /** The hard ones that were broken. */
  hardBroken: number;
  /** The soft ones that were broken. */
  softBroken: number;
  /** Each study. */
  studies: CheckedStudy[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

/** What changed between two versions of a study. */
export interface DiffResult {
  /** The version of the result format. */
  version: 2;
  /** The question that was answered. */
  kind: "diff";
  /** The study's note. */
  note?: string;
  /** The name of the study as it was. */
  old: string;
  /** The name of the study as it is. */
  new: string;
  /** Whether both were played on the same trials, and not compared value by value. */
  paired: boolean;
  /** How many trials. */
  trials?: number | null;
  /** The number of the first. */
  firstTrial?: number | null;
  /** What changed beyond noise. */
  changes: Compared[];
  /** What did not, or could not be judged. */
  others: Compared[];
  /** The values that differ between the games that were paired, or else between the studies. */
  edits?: ConfigEdit[];
  /** The report's warnings. */
  warnings: string[];
  /** How each of the study's expectations fared. */
  expectations?: JudgedExpectation[];
}

export type AnyResult = SimulateResult | CalibrateResult | CurveResult | FlowResult | SweepResult | PlayabilityResult | CompareResult | TelemetryResult | FitResult | SurvivorsResult | SeedsResult | GenerateResult | FloodResult | BubbleLevelsResult | WordListResult | AnagramResult | RecordResult | LettersResult | HangmanWordsResult | CryptogramResult | NumberGamesResult | CrosswordResult | ReactiveCrosswordResult | LevelCheckResult | LevelChangeResult | DiceResult | DamageResult | DuelResult | GrowthResult | EncountersResult | SkillsResult | SpellsResult | InventoryResult | LootResult | DropsResult | DeckResult | MatchupsResult | ChallengeResult | TeamsResult | EconomyResult | PacingResult | PrestigeResult | MetersResult | PriceResult | ShortFormResult | ChainResult | CheckResult | DiffResult;
