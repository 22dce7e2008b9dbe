//! What every game's tests need.
#![allow(dead_code, unreachable_pub)]

use permille_boards::sim::rng::{Purpose, Stream};
use permille_boards::sim::*;
use std::io::Write;

pub fn luck(index: u64) -> Stream {
    Stream::new(1, Purpose::new("test"), index)
}

/// Checks the laws with all three bots, and returns the pass rates of `random` and `greedy`.
pub fn laws_and_rates<G: Game<Action: Send + Sync> + Clone>(
    game: &G,
    greedy: impl Bot<G>,
) -> [f64; 2] {
    let bots = [
        StandardBot::Random,
        StandardBot::Greedy(greedy.clone()),
        StandardBot::Lookahead(Lookahead::new(greedy, 1, 2)),
    ];
    let bots = bots.map(Player::new);
    laws::check(&Simulation::new(game.clone(), bots.clone(), 1).unwrap(), 12).unwrap();
    [0, 1].map(|at| {
        Simulation::new(game.clone(), [bots[at].clone()], 1)
            .unwrap()
            .run(0..300)
            .unwrap()
            .pass()
            .value()
    })
}

/// The bot's move, or one time in five a random one.
pub fn mostly<G: Game>(
    game: &G,
    state: &G::State,
    bot: impl Bot<G>,
    own: &mut Stream,
) -> G::Action {
    let mut player = Player::new(bot).with_mistakes(math::Permille::clamped(200));
    player.choose(&mut View::new(game, state, 0, &mut Actions::new()), own).unwrap().into_inner()
}

/// A file of the public test data; `None`, with a word that the test was skipped, without it.
pub fn data(path: &str) -> Option<String> {
    let Ok(folder) = std::env::var("PERMILLE_DATA") else {
        let _ = writeln!(std::io::stderr(), "skipped: {path} needs PERMILLE_DATA");
        return None;
    };
    Some(std::fs::read_to_string(format!("{folder}/{path}")).unwrap())
}
