//! The specials that matches earn.

use super::Referee;
use crate::match3::cells::{Pairs, Runs, Set, Word};
use crate::match3::config::LineClears;
use crate::match3::level::Level;
use crate::match3::tiles::{Marks, Power};

/// One special for each group of matched tiles that earns one. It goes on a swapped cell, or else
/// where the shape is centred, or else on any of its cleared tiles.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn by_runs<S: Set, R: Referee<S>>(
    level: &Level,
    (pairs, runs): (Pairs<S>, &Runs<S>),
    (swapped, cleared): (S, S),
    referee: &mut R,
) -> Marks<S> {
    let (grid, rules) = (level.grid(), &level.specials);
    let [four_across, four_upright] = runs.fours(grid);
    let fives = runs.fives(grid).when(rules.color);
    let crossings = (runs.across & runs.upright).when(rules.bomb);
    let fours = (four_across | four_upright).when(rules.line);
    let mut earning = fives | crossings | fours | runs.squares;
    let mut marks = Marks::of([S::none(); 5]);
    while earning.any() {
        let group = pairs.group(grid, earning.first(), runs.cells());
        earning &= !group;
        // Each of these is all the cells of the boards on which it holds.
        let is_five = (fives & group).boards();
        let is_corner = (crossings & group).boards() & !is_five;
        let is_four = (fours & group).boards() & !(is_five | is_corner);
        let is_square = !(is_five | is_corner | is_four);
        let centre =
            fives & is_five | crossings & is_corner | fours & is_four | runs.squares & is_square;
        let room = group & cleared;
        let place = (swapped & room).or_else((centre & room).or_else(room)).first();
        let is_column = clears_column(level, is_four, (four_across & group).boards(), referee);
        marks.across |= place & !(is_square | is_column);
        marks.upright |= place & (is_corner | is_column);
        marks.odd |= place & (is_five | is_square);
    }
    marks
}

/// The special that a tapped group earns, on the cell that was tapped.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn by_tap<S: Set, R: Referee<S>>(
    level: &Level,
    group: S,
    tapped: S,
    referee: &mut R,
) -> Marks<S> {
    let (grid, size) = (level.grid(), group.counts());
    let (mut powers, mut place) = ([S::none(); 5], tapped);
    for &(least, power) in level.specials.ladder.iter().rev() {
        let too_small = S::fill(size.less_than(S::Word::splat(least.into())));
        powers[power as usize] = place & !too_small;
        place &= too_small;
    }
    let lines = powers[Power::Row as usize];
    if lines.any() {
        let width = (group.whole_columns(grid) & S::load(&grid.floor)).counts();
        let height = (group.whole_rows(grid) & S::load(&grid.first_column)).counts();
        let columns = clears_column(level, lines, !S::fill(width.less_than(height)), referee);
        (powers[Power::Row as usize], powers[Power::Column as usize]) = (lines & !columns, columns);
    }
    Marks::of(powers)
}

/// Those of the new `lines` that clear a column, given those whose run or group lies across.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn clears_column<S: Set, R: Referee<S>>(
    level: &Level,
    lines: S,
    lies_across: S,
    referee: &mut R,
) -> S {
    let turned = level.frame.is_turned();
    match level.specials.line_clears {
        LineClears::Across => lines & lies_across,
        LineClears::Along => lines & !lies_across,
        LineClears::Row => lines.when(turned),
        LineClears::Column => lines.when(!turned),
        LineClears::Random => lines.when(lines.any() && referee.coin()),
    }
}
