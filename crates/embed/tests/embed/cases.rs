use crate::common::mechanics;
use permille_embed::match3::{Case, Cases, Level};

/// The plain game, written without the rules: swap, clear every run, and let the columns fall.
fn plain_engine(case: &Case) -> Option<(Vec<String>, i64)> {
    let mut grid: Vec<Vec<char>> =
        case.before.colors.iter().map(|row| row.chars().collect()).collect();
    let [a, b] =
        [case.action.from, case.action.to].map(|at| (usize::from(at.row), usize::from(at.column)));
    (grid[a.0][a.1], grid[b.0][b.1]) = (grid[b.0][b.1], grid[a.0][a.1]);
    let (mut left, size) = (grid.clone(), grid.len());
    for (line, at) in (0..size).flat_map(|line| (0..size - 2).map(move |at| (line, at))) {
        for run in
            [[0, 1, 2].map(|step| (line, at + step)), [0, 1, 2].map(|step| (at + step, line))]
        {
            if run.iter().all(|&(row, column)| grid[row][column] == grid[run[0].0][run[0].1]) {
                run.iter().for_each(|&(row, column)| left[row][column] = '.');
            }
        }
    }
    let cleared = left.iter().flatten().filter(|&&color| color == '.').count();
    let column = |at: usize| {
        let mut tiles: Vec<_> = left.iter().map(|row| row[at]).collect();
        tiles.sort_by_key(|&color| color != '.');
        tiles
    };
    let columns: Vec<_> = (0..size).map(column).collect();
    let rows = (0..size).map(|row| columns.iter().map(|column| column[row]).collect()).collect();
    (cleared > 0).then_some((rows, 10 * cleared as i64))
}

#[test]
fn a_plain_engine_agrees_with_a_plain_levels_cases() {
    let level =
        Level::from_json(r#"{ "colors": 4, "moves": 9, "goals": [{ "score": 90000 }] }"#).unwrap();
    let cases = Cases::new(&level, 50).unwrap().cases;
    assert_eq!(cases.len(), 4 * 50);
    for case in cases {
        assert_eq!(plain_engine(&case), case.after.map(|after| (after.colors, case.points)));
    }
    assert!(Cases::new(&level, 0).is_err());
}

#[test]
fn each_mechanic_has_cases_of_its_own_rules() {
    for (name, rule) in [
        ("Jelly", "`jelly` breaks"),
        ("Stones", "`stone` is hit"),
        ("Locks", "what is held or fixed cannot be moved"),
    ] {
        let level = mechanics().into_iter().find(|level| level.name() == name).unwrap();
        let cases = Cases::new(&level, 2).unwrap().cases;
        for rule in [rule, "a bomb special is earned", "a row special goes off"] {
            assert!(
                cases.iter().any(|case| case.rules.iter().any(|own| own == rule)),
                "{name}: {rule}"
            );
        }
    }
}

#[test]
fn a_gap_under_a_wall_has_cases_of_sliding() {
    let level = r#"{ "colors": 4, "moves": 9, "goals": [{ "score": 90000 }],
        "layout": ["......", ".#..#.", "......", "......", "......"] }"#;
    let cases = Cases::new(&Level::from_json(level).unwrap(), 2).unwrap().cases;
    assert!(cases.iter().any(|case| case.rule == "tiles slide round corners"));
}
