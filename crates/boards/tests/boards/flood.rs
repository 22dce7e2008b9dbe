//! Flood against a grid painted cell by cell, brute force, and published optimal lengths.

use crate::common::{data, laws_and_rates, luck, mostly};
use permille_boards::flood::*;
use permille_boards::sim::rng::{Chance, Purpose, Stream};
use permille_boards::sim::*;
use permille_boards::{Animate, Cell, Event};
use std::collections::BTreeSet;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Grid {
    rows: Vec<Vec<u8>>,
    start: (usize, usize),
}

impl Grid {
    fn new(board: &Board, start: Start) -> Self {
        let row = |row| {
            (0..board.width()).map(|column| board.color(Cell::new(column, row)).unwrap()).collect()
        };
        let start = board.start_cell(start);
        Self {
            rows: (0..board.height()).map(row).collect(),
            start: (start.column.into(), start.row.into()),
        }
    }

    fn paint(mut self, color: u8) -> Self {
        let (old, mut stack) = (self.rows[self.start.1][self.start.0], vec![self.start]);
        while let Some((x, y)) = stack.pop() {
            if let Some(cell) = self
                .rows
                .get_mut(y)
                .and_then(|row| row.get_mut(x))
                .filter(|cell| **cell == old && old != color)
            {
                *cell = color;
                stack.extend([
                    (x + 1, y),
                    (x, y + 1),
                    (x.wrapping_sub(1), y),
                    (x, y.wrapping_sub(1)),
                ]);
            }
        }
        self
    }

    fn is_won(&self) -> bool {
        self.rows.iter().flatten().all(|&color| color == self.rows[0][0])
    }

    fn shortest(self, colors: u8) -> usize {
        let (mut seen, mut layer) = (BTreeSet::new(), vec![self]);
        (0..)
            .find(|_| {
                let won = layer.iter().any(Self::is_won);
                let next = layer
                    .iter()
                    .flat_map(|grid| (0..colors).map(|color| grid.clone().paint(color)));
                layer = next.filter(|grid| seen.insert(grid.clone())).collect();
                won
            })
            .unwrap()
    }
}

fn wins(board: &Board, start: Start, solution: &Solution) -> bool {
    solution.moves.iter().fold(Grid::new(board, start), |grid, &color| grid.paint(color)).is_won()
}

#[test]
fn the_solver_matches_brute_force() {
    for case in 0..600 {
        let luck = &mut luck(case);
        let [width, height, colors] = [7, 5, 5].map(|most| 1 + luck.below(most) as u8);
        let (board, start) = (
            Board::random(width, height, colors, luck).unwrap(),
            [Start::Corner, Start::Center][case as usize % 2],
        );
        let (best, bounds) = (Grid::new(&board, start).shortest(colors), board.lower_bounds(start));
        let [optimal, near] =
            [Effort::Optimal, Effort::Near].map(|effort| board.solve(start, effort));
        assert!(optimal.is_proved() && optimal.moves.len() == best, "{board}");
        assert!(wins(&board, start, &optimal) && wins(&board, start, &near), "{board}");
        assert!(
            bounds.colors.max(bounds.distance) <= bounds.frontier
                && bounds.frontier as usize <= best,
            "{board}"
        );
    }
}

#[test]
fn a_spent_budget_gives_a_winning_line_that_is_not_proved() {
    for side in [24, 64] {
        let board = Board::random(side, side, 8, &mut luck(0)).unwrap();
        let solution = board.solve(Start::Corner, Effort::States(20_000));
        assert!(!solution.is_proved() && wins(&board, Start::Corner, &solution));
        assert!(
            (board.lower_bounds(Start::Corner).frontier..solution.moves.len() as u32)
                .contains(&solution.lower_bound)
        );
    }
}

/// The boards of a data set with their optimal lengths.
fn published(name: &str) -> Option<Vec<(Board, usize)>> {
    let boards = Board::parse_file(name, &data(&format!("flood/{name}.boards.txt"))?).unwrap();
    Some(
        boards
            .into_iter()
            .zip(
                data(&format!("flood/{name}.optimal.txt"))?
                    .lines()
                    .map(|line| line.parse().unwrap()),
            )
            .collect(),
    )
}

/// All of pc19 and the start of the others; `cargo xtask bench flood-sets` checks the rest.
#[test]
fn published_optimal_lengths_are_found_and_replay() {
    for (name, count) in [
        ("pc19", 1000),
        ("b10c15n1000", 40),
        ("b14c8n1000", 15),
        ("b24c4n1000", 40),
        ("floodtest1000", 5),
    ] {
        let start = if name == "floodtest1000" { Start::Center } else { Start::Corner };
        for (board, length) in published(name).into_iter().flatten().take(count) {
            let solution = board.solve(start, Effort::Optimal);
            assert!(
                solution.is_proved()
                    && solution.moves.len() == length
                    && wins(&board, start, &solution),
                "{board}"
            );
        }
    }
}

#[test]
fn near_and_greedy_play_have_the_published_totals() {
    let Some(boards) = published("pc19") else { return };
    assert!(
        boards
            .iter()
            .map(|(board, _)| board.solve(Start::Corner, Effort::Near).moves.len())
            .sum::<usize>()
            <= 20_166
    );
    assert!(boards.iter().all(|(_, length)| (16..=23).contains(length)));
    let greedy = boards.iter().zip(0..).map(|((board, _), seed)| {
        let game = Flood::from_json(&format!(r#"{{ "board": "{board}", "moves": 99 }}"#)).unwrap();
        Simulation::new(game, [Player::new(Greedy)], seed).unwrap().run(0..1).unwrap().moves_total()
    });
    let lengths: Vec<_> = greedy.collect();
    assert!((26_100..=26_500).contains(&lengths.iter().sum::<u64>()));
    for (limit, passed) in (23..).zip([140, 250, 390, 540, 690]) {
        assert!(
            lengths.iter().filter(|&&length| length <= limit).count().abs_diff(passed) < 35,
            "{limit}"
        );
    }
}

#[test]
fn the_game_and_its_events_follow_the_painted_grid() {
    let game = Flood::from_json(r#"{ "width": 17, "height": 11, "start": "centre", "moves": 30 }"#)
        .unwrap();
    for luck in (0..30).map(luck).collect::<Vec<_>>().iter_mut() {
        let mut state = game.start(luck);
        let (mut grid, cells) = (Grid::new(state.board(), Start::Center), || {
            (0..187).map(|n| Cell::new(n % 17, n / 17))
        });
        while game.status(&state) == Status::Turn(0) {
            let (before, color, mut events) =
                (state.clone(), mostly(&game, &state, Greedy, luck), Vec::new());
            game.animate(&mut state, color, luck, &mut events).unwrap();
            grid = grid.paint(color);
            assert!(cells().all(|cell| state.color(cell)
                == Some(grid.rows[usize::from(cell.row)][usize::from(cell.column)])));
            assert!(cells().all(|cell| events.contains(&Event::Joined(cell))
                == (state.is_flooded(cell) && !before.is_flooded(cell))));
            assert_eq!(game.status(&state) == Status::Over(Outcome::Win), grid.is_won());
            assert!(
                game.apply(&mut state.clone(), color, luck).is_err(),
                "the present colour does nothing"
            );
        }
    }
}

#[test]
fn generated_boards_keep_a_line_that_wins_within_their_limit() {
    let game = Flood::from_json(r#"{ "width": 10, "height": 10, "spareMoves": 1 }"#).unwrap();
    for index in 0..50 {
        let mut state = game.start(&mut luck(index));
        for color in state.winning_line().unwrap().to_vec() {
            game.apply(&mut state, color, &mut luck(0)).unwrap();
        }
        assert_eq!((game.status(&state), state.moves_left()), (Status::Over(Outcome::Win), 1));
    }
}

#[test]
fn the_laws_hold_and_skill_tells() {
    let [random, greedy] = laws_and_rates(&Flood::from_json("{}").unwrap(), Greedy);
    assert!(random == 0.0 && (0.3..0.5).contains(&greedy), "{greedy}");
}

#[test]
fn bad_boards_are_refused_at_their_place() {
    let files = ["1212\n\n# note\n12121", "1221\n 12?1", "123/12/123", "", &"1".repeat(65 * 65)];
    let levels = [
        r#""board": "123/231/312", "moves": 3"#,
        r#""board": "1111""#,
        r#""moves": 9, "spareMoves": 1"#,
        r#""board": "1221", "boardNumber": 1"#,
    ];
    let files = files.map(|text| Board::parse_file("boards.txt", text).unwrap_err().to_string());
    let levels =
        levels.map(|keys| Flood::from_json(&format!("{{ {keys} }}")).unwrap_err().to_string());
    insta::assert_snapshot!([files.join("\n"), levels.join("\n")].join("\n"));
    assert_eq!(Board::parse("红绿/绿蓝/蓝红").unwrap().to_string(), "红绿/绿蓝/蓝红");
}

#[test]
fn a_playthrough_reads_well() {
    let game =
        Flood::from_json(r#"{ "width": 6, "height": 3, "colors": 3, "spareMoves": 1 }"#).unwrap();
    insta::assert_snapshot!(
        Simulation::new(game, [Player::new(Greedy)], 1).unwrap().replay(0).unwrap()
    );
}

#[test]
fn the_portable_path_finds_the_same_line() {
    for (side, colors) in [(5, 4), (14, 6), (22, 4), (33, 3), (64, 6)] {
        let board = Board::random(side, side, colors, &mut Stream::new(1, Purpose::new("test"), 0))
            .unwrap();
        let (start, effort) = (Start::Corner, Effort::States(8000));
        assert_eq!(board.solve(start, effort), board.solve_portably(start, effort));
    }
}
