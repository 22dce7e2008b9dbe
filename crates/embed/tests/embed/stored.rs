//! Saves of each released version. Every binding is held to the same two files.

use permille_embed::Deal;
use permille_embed::match3::{Level, Session};

const LEVEL: &str = include_str!("../data/level.json");
/// After the first legal move, five times, with the luck of trial 3 of the greatest seed.
const SAVE_1: &str = include_str!("../data/save-1.json");
/// After the same to the end.
const END_1: &str = include_str!("../data/end-1.json");

fn play_first(game: &mut Session, moves: usize) {
    for _ in 0..moves {
        let Some(&first) = game.legal_moves().first() else { return };
        game.play(first).unwrap();
    }
}

#[test]
fn a_save_of_version_1_opens_and_plays_on() {
    let level = Level::from_json(LEVEL).unwrap();
    let mut game = Session::new(&level, Deal { seed: u64::MAX, trial: 3 });
    play_first(&mut game, 5);
    assert_eq!(game.save(), SAVE_1.trim_end());
    let mut game = Session::load(&level, SAVE_1).unwrap();
    play_first(&mut game, 100);
    assert_eq!(game.save(), END_1.trim_end());
    assert!(Session::load(&level, END_1).unwrap().add_moves(5).is_ok());
}
