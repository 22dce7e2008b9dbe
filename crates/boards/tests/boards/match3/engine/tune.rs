//! Finds the skilled bot's weights, on levels made here at random and used for nothing else:
//!
//! ```sh
//! cargo test --release -p permille-boards --test boards tune -- --ignored --nocapture
//! ```

use permille_boards::match3::inspect::{self, WEIGHTS};
use permille_boards::match3::{Match3, Match3State};
use permille_sim::rng::{Chance, Purpose, Stream};
use permille_sim::{DONE, Game, Outcome, Player, Simulation, Watch};
use serde_json::{Value, json};

const LEVELS: usize = 60;
const GAMES: u64 = 16;
const GENERATIONS: u64 = 40;
const PAIRS: usize = 16;

fn random_level(number: u64) -> Value {
    let luck = &mut Stream::new(1, Purpose::new("level"), number);
    let (width, height) = (7 + luck.below(3), 7 + luck.below(3));
    let colors = *luck.pick(&[4, 5, 5, 5, 5, 6]).unwrap();
    let collect = |color, count| json!({ "collect": { "color": color, "count": count } });
    // The goals, what lies in a block of cells, and what is strewn elsewhere.
    let (goals, block, strewn) = match number % 8 {
        0 => (json!([collect(0, 50 + luck.below(80))]), ".", "..._"),
        1 => {
            (json!([collect(0, 40 + luck.below(50)), collect(1, 30 + luck.below(50))]), ".", "...S")
        }
        2 => (json!([{ "clear": "jelly" }]), "jjJ", "..."),
        3 => (json!([{ "clear": "jelly" }]), "j", "SSS"),
        4 => (json!([{ "drop": 2 + luck.below(3) }]), ".", "..S"),
        5 => (json!([{ "clear": "all" }]), "jJI.S", "LB."),
        6 => (
            json!([{ "remove": { "piece": "crate" } }, { "remove": { "piece": "nut" } }]),
            "cCn",
            "n#.",
        ),
        _ => (json!([{ "remove": { "piece": "jelly" } }, collect(0, 40)]), "jJ.", "c.."),
    };
    let (top, margin, crowd) = (luck.below(height - 2), luck.below(2), 4 + luck.below(8));
    let mut cell = |x: u32, y: u32| {
        let in_block = y >= top.max(2) && (margin..width - margin).contains(&x);
        let symbols = if y > 1 && luck.below(crowd) == 0 {
            strewn
        } else if in_block {
            block
        } else {
            "."
        };
        char::from(*luck.pick(symbols.as_bytes()).unwrap())
    };
    let layout: Vec<String> =
        (0..height).map(|y| (0..width).map(|x| cell(x, y)).collect()).collect();
    let mut level = json!({
        "colors": colors, "moves": 60, "goals": goals, "layout": layout, "specials": {}, "itemsAtOnce": 2,
    });
    if number % 8 >= 6 {
        level["pieces"] =
            json!({ "crate": { "symbol": "cC" }, "nut": { "symbol": "n", "falls": true } });
        match luck.below(3) {
            0 => level["specials"]["homing"] = true.into(),
            1 => level["tap"] = json!({}),
            _ => {}
        }
    }
    level
}

/// The moves of each game, and the sum of what the games were worth.
struct Record<'a>(&'a Match3, Vec<u32>, f64);

impl Watch<Match3> for Record<'_> {
    /// Spare moves and near misses count a little, which makes far less noise than wins alone.
    fn ended(&mut self, state: &Match3State, outcome: Outcome, moves: u32) {
        self.1.push(moves);
        self.2 += match outcome {
            Outcome::Win => {
                0.4 + f64::from(state.moves_left()) / f64::from(state.moves_left() + moves)
            }
            _ => 2.0 * (f64::from(self.0.progress(state)) / f64::from(DONE) - 1.0),
        };
    }
}

fn play(rules: &Match3, weights: [i32; WEIGHTS], seed: u64, games: u64) -> Record<'_> {
    let (bot, mut record) = (inspect::skilled_with(weights), Record(rules, Vec::new(), 0.0));
    let simulation = Simulation::new(rules.clone(), [Player::new(bot)], seed).unwrap();
    simulation.watch(0..games, &mut record).unwrap();
    record
}

/// Levels with as many moves as the bot needs half the time.
fn levels() -> Vec<Match3> {
    let fair = |number| {
        let mut level = random_level(number);
        let mut moves =
            play(&Match3::from_json(&level.to_string()).ok()?, inspect::tuned_weights(), 0, 41).1;
        moves.sort_unstable();
        level["moves"] = moves[20].into();
        Match3::from_json(&level.to_string()).ok().filter(|_| (10..32).contains(&moves[20]))
    };
    (0..).filter_map(fair).take(LEVELS).collect()
}

/// An evolution strategy: it tries opposite steps in all weights at once, and goes the better way.
#[test]
#[ignore = "takes minutes, and prints weights"]
fn tune() {
    let (levels, luck) = (levels(), &mut Stream::new(1, Purpose::new("steps"), 0));
    let mut centre = inspect::tuned_weights().map(f64::from);
    for generation in 0..GENERATIONS {
        let strides = centre.map(|weight| 0.35 * weight.abs() + 25.0);
        let (mut pull, mut spread, mut total) = ([0.0; WEIGHTS], 0.0, 0.0);
        for pair in 0..PAIRS as u64 {
            let signs = [(); WEIGHTS].map(|()| f64::from(2 * luck.below(2)) - 1.0);
            let [ahead, behind] = [1.0, -1.0].map(|way| {
                let weights =
                    std::array::from_fn(|n| (centre[n] + way * signs[n] * strides[n]) as i32);
                let seed = |index| (generation * 100 + pair) * 100 + index;
                let worths =
                    levels.iter().zip(0..).map(|(rules, n)| play(rules, weights, seed(n), GAMES).2);
                worths.sum::<f64>() / (GAMES * LEVELS as u64) as f64
            });
            pull.iter_mut().zip(signs).for_each(|(pull, sign)| *pull += sign * (ahead - behind));
            spread += (ahead - behind) * (ahead - behind);
            total += ahead + behind;
        }
        let rate = 0.3 * (1.0 - 0.8 * generation as f64 / GENERATIONS as f64);
        for index in 0..WEIGHTS {
            centre[index] += rate * strides[index] * pull[index] / spread.sqrt();
        }
        let named = Vec::from_iter(
            inspect::weight_names()
                .iter()
                .zip(centre)
                .map(|(name, weight)| format!("{name} = {weight:.0}")),
        );
        println!("{generation}: {:.4}; {}", total / (2 * PAIRS) as f64, named.join(", "));
    }
}
