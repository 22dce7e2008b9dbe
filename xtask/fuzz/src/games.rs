//! Games whose rules are data. Whatever rules are accepted can be played, saved and opened again.

use crate::parsers::shown;
use permille::boards::match3::Match3;
use permille::combat::battle::Battle;
use permille::config::Error;
use permille::progression::Progression;
use permille::sim::{Game, Playthrough};
use std::str::from_utf8;

/// Enough to set off most triggers, and few enough for rules that make each move dear.
const MOVES: usize = 12;

fn play<G: Game + Clone>(bytes: &[u8], read: fn(&str) -> Result<G, Error>) -> Option<()> {
    let rules = shown(read(from_utf8(bytes).ok()?))?;
    let mut game = Playthrough::new(rules.clone(), 1);
    for turn in 0..MOVES {
        let actions = game.actions();
        let Some(action) = actions.get(7 * turn % actions.len().max(1)) else { break };
        game.play(G::Action::clone(action)).unwrap();
    }
    let opened = Playthrough::load(rules.clone(), game.save()).unwrap();
    assert_eq!(rules.show(opened.state()), rules.show(game.state()));
    Some(())
}

pub(crate) fn match3(bytes: &[u8]) -> Option<()> {
    play(bytes, Match3::from_json)
}

pub(crate) fn battle(bytes: &[u8]) -> Option<()> {
    play(bytes, Battle::from_json)
}

pub(crate) fn progression(bytes: &[u8]) -> Option<()> {
    play(bytes, Progression::from_json)
}
