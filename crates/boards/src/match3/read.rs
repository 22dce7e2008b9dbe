//! Checks a config and turns it into rules.

use super::checks::check;
use super::config::{Match3Config, Progress};
use super::level::catalog::Catalog;
use super::level::goals::MAX_GOALS;
use super::level::layout::Legend;
use super::level::selection::{Selection, triggers_of};
use super::level::{Level, counters};
use super::play::Rules;
use permille_config::{Fault, Within};

const MAX_STARS: usize = 10;
const MAX_BOARDS: usize = 8;

/// The config's width and height must be complete.
pub(super) fn read(config: &Match3Config, catalog: &Catalog) -> Result<Rules, Fault> {
    if config
        .stars_permille
        .as_ref()
        .is_some_and(|stars| stars.len() > MAX_STARS || !stars.is_sorted())
    {
        return Err(Fault::at(
            "starsPermille",
            format_args!("expected at most {MAX_STARS} shares, in rising order"),
        ));
    }
    if config.boards.as_ref().is_some_and(|boards| boards.len() >= MAX_BOARDS) {
        return Err(Fault::at(
            "boards",
            format_args!("a level may have {MAX_BOARDS} boards in all"),
        ));
    }
    let size =
        [config.width, config.height].map(|side| side.unwrap_or_default().get() as u8).into();
    let (configs, legend) = (config.each_board(), Legend::new(config, catalog)?);
    let mut boards = Vec::new();
    for (number, board) in configs.iter().enumerate() {
        boards.push((board, legend.read(board, size).map_err(|fault| on_board(number, fault))?));
    }
    let selection = Selection::new(catalog, &boards)?;
    let of_pieces = Vec::from_iter(
        selection.entries.iter().flat_map(|&index| triggers_of(&catalog.entries[index].config)),
    );
    let of_boards = configs.iter().flat_map(|board| board.triggers.iter().flatten());
    let counters =
        counters(config, of_boards.chain(of_pieces.iter().map(|source| &source.config)))?;
    let (mut levels, mut goals) = (Vec::new(), 0);
    for (number, (board, typed)) in boards.iter().enumerate() {
        let level = || {
            if number > 0 && goals + board.goals.len() > MAX_GOALS {
                return Err(Fault::at(
                    "goals",
                    format_args!("a level may have {MAX_GOALS} goals, on all its boards"),
                ));
            }
            let level = Level::new(board, typed, &selection, (&counters, goals))?;
            check(&level, board, typed, &selection).map(|()| level)
        };
        levels.push(level().map_err(|fault| on_board(number, fault))?);
        goals += board.goals.len();
    }
    Ok(Rules::new(
        levels,
        config.moves.u32(),
        config.progress.unwrap_or_default() == Progress::Hits,
    ))
}

/// Places a fault in a later board's own keys under `boards`.
fn on_board(number: usize, fault: Fault) -> Fault {
    let is_own = ["goals", "layout", "layers", "falling", "paths", "triggers"]
        .iter()
        .any(|key| fault.path().starts_with(key));
    if number > 0 && is_own { fault.within(number - 1).within("boards") } else { fault }
}
