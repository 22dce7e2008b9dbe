//! Each metric against a game small enough to work out by hand.

use permille_playability::sim::rng::{Chance, Purpose, Stream};
use permille_playability::sim::{
    Actions, Bot, Game, Legal, Lookahead, Mechanics, Outcome, Player, Random,
};
use permille_playability::sim::{Simulation, Status, View, laws};
use permille_playability::{
    Metric, Minima, Perturbation, Playtest, Protocol, Robustness, Survey, SurveyLimits,
};
use permille_playability::{emergence, entropy};

/// Walk to `goal` in at most four moves. A step goes 1, a stride 2, and a gamble 0 or 3.
#[derive(Clone)]
struct Walk {
    goal: u32,
    /// A stride loses at once.
    ice: bool,
}

const STEP: usize = 0;
const STRIDE: usize = 1;
const GAMBLE: usize = 2;

fn walk(goal: i64) -> Walk {
    Walk { goal: goal as u32, ice: false }
}

impl Game for Walk {
    /// The moves made, and the distance gone.
    type State = (u32, u32);
    type Action = usize;

    fn start(&self, _: &mut impl Chance) -> (u32, u32) {
        (0, 0)
    }

    fn status(&self, &(moves, gone): &(u32, u32)) -> Status {
        match moves {
            _ if gone >= self.goal => Status::Over(Outcome::Win),
            4.. => Status::Over(Outcome::Loss),
            _ => Status::Turn(0),
        }
    }

    fn actions(&self, _: &(u32, u32), out: &mut Actions<usize>) {
        out.extend([STEP, STRIDE, GAMBLE]);
    }

    fn advance(&self, state: &mut (u32, u32), action: Legal<usize>, chance: &mut impl Chance) {
        *state = match *action {
            STRIDE if self.ice => (4, state.1),
            kind => (state.0 + 1, state.1 + [1, 2, 3 * chance.below(2)][kind]),
        };
    }

    fn progress(&self, state: &(u32, u32)) -> u32 {
        state.1
    }
}

impl Mechanics for Walk {
    fn kinds(&self) -> Vec<String> {
        ["step", "stride", "gamble"].map(str::to_owned).into()
    }

    fn kind(&self, _: &(u32, u32), action: &usize) -> usize {
        *action
    }

    fn abstract_state(&self, state: &(u32, u32)) -> u64 {
        state.1.into()
    }

    fn rules(&self) -> u32 {
        3
    }
}

/// Always the same action, even one that is banned.
#[derive(Clone)]
struct Always(usize);

impl Bot<Walk> for Always {
    fn choose(&mut self, _: &mut View<'_, Walk>, _: &mut Stream) -> Option<Legal<usize>> {
        Some(Legal::vouch(self.0))
    }
}

fn playtest(goal: i64, kinds: &[usize]) -> Playtest<Walk, Always> {
    Playtest::new(walk(goal), kinds.iter().map(|&kind| ("bot", Player::new(Always(kind)))))
}

fn figure(playtest: &Playtest<Walk, Always>, protocol: Protocol, metric: Metric) -> u64 {
    protocol.measure(playtest).unwrap().metrics().get(metric).unwrap()
}

#[test]
fn reference_values() {
    let counts = [[1, 1, 1, 1, 1], [2, 1, 1, 1, 1], [2, 2, 1, 1, 1]];
    assert_eq!(counts.map(|counts| entropy(&counts)), [2321, 2251, 2235]);
    assert_eq!([emergence(35, 13), emergence(1, 0)], [Some(2692), None]);
    // Whole and half bits are not floored away, whatever the counts.
    assert_eq!(
        [&[][..], &[0, 0], &[7, 0], &[3, 3], &[14, 7, 7]].map(entropy),
        [0, 0, 0, 1000, 1500]
    );
    assert_eq!(entropy(&[u64::MAX; 8]), 3000);
}

#[test]
fn entropy_matches_floating_point() {
    let mut stream = Stream::new(1, Purpose::new("test"), 0);
    for _ in 0..5000 {
        let most = 2 << stream.below(40);
        let counts: Vec<_> = (0..2 + stream.below(9)).map(|_| 1 + stream.below_u64(most)).collect();
        let shares = counts.iter().map(|&count| count as f64 / counts.iter().sum::<u64>() as f64);
        let millibits: f64 = shares.map(|share| -1000.0 * share * libm::log2(share)).sum();
        assert_eq!(entropy(&counts), (millibits + 1e-10) as u64, "{counts:?}");
    }
}

#[test]
fn entropy_counts_only_winning_runs() {
    let protocol = Protocol::new(1, 50);
    // To 4: four steps or two strides, which is log2(3) − 2/3 bits.
    assert_eq!(figure(&playtest(4, &[STEP, STRIDE]), protocol, Metric::Entropy), 918);
    // To 6 steps lose, and leave strides alone. To 9 nobody wins.
    for goal in [6, 9] {
        assert_eq!(figure(&playtest(goal, &[STEP, STRIDE]), protocol, Metric::Entropy), 0);
    }
}

#[test]
fn emergence_counts_states_within_the_step_limit_and_the_bound() {
    let (playtest, mut protocol) = (playtest(8, &[STEP, STRIDE]), Protocol::new(1, 50));
    // 0 to 4, 6 and 8, over three rules. In two moves: 0, 1, 2 and 4.
    assert_eq!(figure(&playtest, protocol, Metric::Emergence), 2333);
    for (bound, states, capped) in [(7, 7, false), (6, 6, true), (1, 1, true)] {
        protocol.limits.states = bound;
        let findings = protocol.measure(&playtest).unwrap();
        assert_eq!(
            findings.survey().map(|all| (all.states(), all.is_capped())),
            Some((states, capped))
        );
    }
    (protocol.limits.states, protocol.limits.steps) = (100, 2);
    assert_eq!(figure(&playtest, protocol, Metric::Emergence), 1333);
}

#[test]
fn surveys_add_up_alike_however_trials_are_split() {
    let simulation = Simulation::new(walk(7), [Player::new(Random)], 1).unwrap();
    for bound in 1..12 {
        let mut limits = SurveyLimits::default();
        limits.states = bound;
        let of = |trials| Survey::of(&simulation, trials, limits).unwrap();
        let parts = (0..60).rev().map(|at| of(at..at + 1)).reduce(Survey::merged).unwrap();
        let whole = of(0..60);
        assert!(parts.kinds().eq(whole.kinds()));
        assert_eq!((parts.states(), parts.is_capped()), (whole.states(), whole.is_capped()));
    }
}

#[test]
fn a_planted_dominant_strategy_is_found_until_a_scenario_punishes_it() {
    // To 6: steps never win, gambles 11 times in 16, and strides always.
    let (playtest, protocol) = (playtest(6, &[STEP, GAMBLE, STRIDE]), Protocol::new(1, 500));
    let playtest = playtest.with_scenario("short", walk(1));
    let findings = protocol.measure(&playtest).unwrap();
    // On the short walk gambles fail once in 16, so they do not dominate steps.
    assert_eq!(findings.dominance().dominated_by(), [vec![2], vec![2], vec![]]);
    assert_eq!(findings.dominance().dominant(), Some(2));
    assert_eq!(findings.metrics().get(Metric::DominanceFree), Some(333));

    let icy =
        protocol.measure(&playtest.with_scenario("ice", Walk { goal: 4, ice: true })).unwrap();
    assert_eq!((icy.dominance().dominant(), icy.dominance().free_permille()), (None, 1000));
}

#[test]
fn equal_strategies_seldom_dominate_by_luck() {
    // Slips move a bot's own stream on, so these play alike but not the same games.
    let slipping =
        |rate| ("bot", Player::new(Random).with_mistakes(permille_math::Permille::clamped(rate)));
    let playtest =
        Playtest::new(walk(6), [0, 300, 600].map(slipping)).with_scenario("long", walk(7));
    let free =
        |seed| Protocol::new(seed, 200).measure(&playtest).unwrap().dominance().free_permille();
    let lucky = (0..400).filter(|&seed| free(seed) < 1000).count();
    assert!((4..=30).contains(&lucky), "{lucky} of 400");
}

#[test]
fn the_band_is_where_the_game_is_in_doubt() {
    // Four gambles reach 1–3 at 938‰, 4–6 at 688‰, 7–9 at 313‰ and 10–12 at 63‰.
    let gambler = playtest(6, &[GAMBLE]).with_difficulty(1..=14, walk).unwrap();
    let band = Protocol::new(1, 2000).measure(&gambler).unwrap().band().unwrap();
    assert_eq!((band.from, band.to, band.width, band.clipped), (4.into(), 9.into(), 6, false));
    // Strides go from a sure win to a sure loss.
    let strider = playtest(6, &[STRIDE]).with_difficulty(1..=14, walk).unwrap();
    assert_eq!(figure(&strider, Protocol::new(1, 20), Metric::Band), 0);
}

#[test]
fn a_ban_costs_what_the_mechanic_was_worth() {
    // Random play reaches 2 unless it has one step at most and only failed gambles otherwise:
    // it fails in 9 of 1296 games. Without strides that is 9 of 256, without gambles none, and
    // without steps 1 of 256.
    let playtest = Playtest::new(walk(2), [("random", Player::new(Random))]);
    let prices = Protocol::new(1, 40_000).prices(&playtest).unwrap();
    let failures = [1.0 / 256.0, 9.0 / 256.0, 0.0];
    assert_eq!(prices.len(), 3);
    for ((kind, price), failure) in prices.iter().zip(failures) {
        assert!(price.interval().contains(failure - 9.0 / 1296.0) && price.is_real(), "{kind}");
    }
}

#[test]
fn every_bot_keeps_a_ban_unless_nothing_else_is_legal() {
    fn taken<B: Bot<Walk>>(bot: B, banned: &[usize]) -> Vec<bool> {
        let player = Player::new(bot).with_mistakes(permille_math::Permille::clamped(200));
        let simulation = Simulation::new(walk(3), [player], 1).unwrap();
        let simulation = banned.iter().fold(simulation, |all, &kind| all.banning(0, kind));
        laws::check(&simulation, 20).unwrap();
        let survey = Survey::of(&simulation, 0..300, SurveyLimits::default()).unwrap();
        survey.kinds().map(|kind| kind.1 > 0).collect()
    }
    assert_eq!(taken(Random, &[STRIDE]), [true, false, true]);
    assert_eq!(taken(Always(STRIDE), &[STRIDE]), [true, false, true]);
    assert_eq!(taken(Lookahead::new(Random, 2, 2), &[STRIDE, GAMBLE]), [true, false, false]);
    assert_eq!(taken(Random, &[STEP, STRIDE, GAMBLE]), [true; 3]);
}

#[test]
fn each_perturbation_is_judged_apart() {
    let (playtest, protocol) =
        (playtest(6, &[GAMBLE]).with_difficulty(1..=14, walk).unwrap(), Protocol::new(1, 2000));
    let minima: Minima =
        permille_config::from_json(r#"{ "entropy": 0, "emergence": 0, "band": 7 }"#).unwrap();
    let robustness = Robustness::new(protocol.measure(&playtest).unwrap().metrics(), minima);
    let robustness = robustness.replayed(&protocol, &playtest, &[2, 3, 4], &[100]).unwrap();
    assert_eq!(robustness.verdict(), [Metric::Band]);
    // Two gambles are in doubt from 1 to 6, and three from 1 to 9.
    let tried = robustness
        .perturbed()
        .iter()
        .map(|one| (one.by, one.metrics.get(Metric::Band).unwrap(), one.flipped));
    use Perturbation::{Minima as Shift, Seed, TurnLimit};
    assert_eq!(
        tried.collect::<Vec<_>>(),
        [
            (Shift(-1), 6, true),
            (Shift(1), 6, true),
            (TurnLimit(2), 6, false),
            (TurnLimit(3), 9, true),
            (TurnLimit(4), 6, false),
            (Seed(100), 6, false)
        ]
    );
}

#[test]
fn a_game_without_mechanics_gets_two_metrics_and_empty_input_is_refused() {
    let plain = Playtest::plain(walk(6), [("bot", Player::new(Always(GAMBLE)))])
        .with_difficulty(1..=14, walk)
        .unwrap();
    let (protocol, nobody) = (Protocol::new(1, 2000), playtest(6, &[]));
    let findings = protocol.measure(&plain).unwrap();
    assert_eq!(
        Metric::ALL.map(|metric| findings.metrics().get(metric)),
        [None, Some(1000), None, Some(6)]
    );
    assert!(protocol.prices(&plain).unwrap().is_empty());
    assert!(protocol.measure(&nobody).is_err() && Protocol::new(1, 0).measure(&plain).is_err());
    assert!(nobody.with_difficulty(0..=i64::from(u32::MAX), walk).is_err());
}
