//! Kinds of swap against a reading of the board cell by cell, and bans.

use permille_boards::match3::{Greedy, Match3, Match3State, Swap};
use permille_boards::{Cell, Piece};
use permille_config::from_json;
use permille_sim::{Actions, Mechanics, Player, Simulation, Watch, laws};
use std::collections::BTreeSet;

fn level(more: &str) -> Match3 {
    let text = format!(r#"{{ "colors": 4, "moves": 15, "goals": [{{ "score": 99999 }}] {more} }}"#);
    Match3::new(from_json(&text).unwrap()).unwrap()
}

fn plain_kind(game: &Match3, state: &Match3State, swap: Swap) -> &'static str {
    let (a, b) = swap.cells();
    let piece = |cell| {
        game.piece(
            state,
            if cell == a {
                b
            } else if cell == b {
                a
            } else {
                cell
            },
        )
    };
    let color = |cell| match piece(cell) {
        Some(Piece::Plain(color) | Piece::Special(color, _)) => Some(color),
        _ => None,
    };
    let rows = (0..game.height()).map(|y| (0..game.width()).map(|x| Cell::new(x, y)).collect());
    let columns = (0..game.width()).map(|x| (0..game.height()).map(|y| Cell::new(x, y)).collect());
    let lines: Vec<Vec<Cell>> = rows.chain(columns).collect();
    let runs = lines
        .iter()
        .flat_map(|line| line.chunk_by(|&a, &b| color(a).is_some() && color(a) == color(b)));
    let runs: Vec<_> = runs.filter(|run| run.len() >= 3).collect();
    let (cells, special) =
        (runs.concat(), |&cell: &Cell| !matches!(piece(cell), Some(Piece::Plain(_))));
    let combined = [a, b].iter().all(special) || [a, b].map(piece).contains(&Some(Piece::Rainbow));
    match runs.iter().map(|run| run.len()).max().unwrap_or(0) {
        _ if combined || cells.iter().any(special) => "special",
        5.. => "five",
        _ if cells.iter().collect::<BTreeSet<_>>().len() < cells.len() => "corner",
        4 => "four",
        _ if runs.len() > 1 => "double",
        _ => "three",
    }
}

/// Checks every legal swap, and that `three` is chosen only when there is nothing else.
struct Judge<'a>(&'a Match3, BTreeSet<&'static str>);

impl Watch<Match3> for Judge<'_> {
    fn chosen(&mut self, state: &Match3State, _: u8, chosen: &Swap) -> bool {
        let (game, mut swaps) = (self.0, Actions::new());
        swaps.list(game, state);
        for swap in swaps.iter() {
            let kind = plain_kind(game, state, **swap);
            assert_eq!(game.kinds()[game.kind(state, swap)], kind);
            assert!(kind == "three" || game.kind(state, chosen) != 0);
            self.1.insert(kind);
        }
        true
    }
}

#[test]
fn every_swap_has_its_kind_and_greedy_keeps_a_ban() {
    let levels = [
        ("", 5, 6),
        (r#", "width": 12, "height": 11, "specials": {}"#, 6, 11),
        (r#", "width": 5, "scatter": { "stones": 3 }"#, 5, 7),
    ];
    for (more, kinds, rules) in levels {
        let game = level(more);
        let simulation =
            Simulation::new(game.clone(), [Player::new(Greedy)], 1).unwrap().banning(0, 0);
        let mut judge = Judge(&game, BTreeSet::new());
        simulation.watch(0..20, &mut judge).unwrap();
        laws::check(&simulation, 5).unwrap();
        assert_eq!((judge.1.len(), game.rules()), (kinds, rules));
    }
}
