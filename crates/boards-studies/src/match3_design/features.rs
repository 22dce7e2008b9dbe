//! What a lead designer notices of a level at a glance.

use super::board::Board;
use super::kinds::{Kind, Role, Spawner};
use itertools::Itertools;
use permille_boards::match3::PieceLayer;
use serde_json::Value;

/// Each feature's name, and the share of levels that have it unless a team says otherwise.
pub(super) const FEATURES: [(&str, f64); 8] = [
    ("chambers", 0.52),
    ("emptyCells", 0.3),
    ("spareObstacle", 0.3),
    ("fewerColors", 0.17),
    ("spawners", 0.1),
    ("placedSpecials", 0.1),
    ("colorGoals", 0.12),
    ("portals", 0.1),
];
pub(super) const SPARE: usize = 2;
pub(super) const FEWER_COLORS: usize = 3;
pub(super) const PORTALS: usize = 7;
pub(super) const SPECIALS: &str = "-|*+@";

/// A smaller pocket than this is only a gap in a wall.
const LEAST_CHAMBER: usize = 3;
/// A board with fewer open cells than this has few moves to choose from.
const TIGHT: usize = 45;

/// Whether a level has each of [`FEATURES`].
pub(super) type Features = [bool; FEATURES.len()];

/// Whether pieces that stand still wall one part of the board off from another.
pub(super) fn has_chambers(board: &Board<'_>) -> bool {
    let open = board.regions(|cell| board.is_cell(cell) && !board.has(cell, |kind| kind.blocks));
    let rooms = open.iter().filter(|region| region.len() >= LEAST_CHAMBER).collect_vec();
    let islands =
        if rooms.len() > 1 { board.regions(|cell| board.is_cell(cell)) } else { Vec::new() };
    islands.iter().any(|island| rooms.iter().filter(|room| island.contains(&room[0])).count() > 1)
}

pub(super) fn is_spare(kind: &Kind, goals: &[Value]) -> bool {
    (kind.breaks && kind.role != Role::Key || kind.role == Role::Inert)
        && !goals.iter().any(|goal| kind.counts_for(goal))
}

pub(super) fn features(
    board: &Board<'_>,
    goals: &[Value],
    spawners: &[Spawner],
    (has_fewer_colors, has_portals): (bool, bool),
) -> Features {
    [
        has_chambers(board),
        board.is_typed('~'),
        board.present().any(|kind| is_spare(kind, goals)),
        has_fewer_colors,
        spawners.iter().any(|spawner| board.is_typed(spawner.symbol)),
        SPECIALS.chars().any(|symbol| board.is_typed(symbol)),
        goals.iter().any(|goal| goal.get("collect").is_some()),
        has_portals,
    ]
}

/// What a player can see that makes a level hard.
pub(super) fn hardships(board: &Board<'_>, goals: &[Value], has_portals: bool) -> Vec<String> {
    let cells = board.cells().filter(|&cell| board.is_cell(cell)).collect_vec();
    let count = |is_wanted: &dyn Fn(&Kind) -> bool| {
        cells.iter().filter(|&&cell| board.has(cell, is_wanted)).count()
    };
    let empty = cells.iter().filter(|&&cell| board.ground(cell) == '~').count();
    let open = cells
        .len()
        .saturating_sub(empty + count(&|kind| kind.layer == PieceLayer::Tile || kind.holds));
    let tough =
        board.present().filter(|kind| kind.breaks && kind.role != Role::Lock).filter(|kind| {
            let hits =
                board.corners(kind).into_iter().filter_map(|cell| board.strength(kind, cell));
            4 * hits.filter(|strength| strength + kind.least_hits > 1).count()
                >= board.corners(kind).len()
        });
    let with = |role, text: &str| {
        board.present().find(|kind| kind.role == role).map(|kind| format!("{} {text}", kind.name))
    };
    let tough = tough.map(|kind| &kind.name).join(" and ");
    let reasons = [
        has_chambers(board).then(|| "a chamber to open".to_owned()),
        has_portals.then(|| "a room that only portals feed".to_owned()),
        with(Role::Spreader, "that grows back"),
        with(Role::Item, "to bring all the way down"),
        (!tough.is_empty()).then(|| format!("{tough} with several hits")),
        (open < TIGHT).then(|| format!("only {open} open cells")),
        (2 * count(&|kind| kind.breaks) > cells.len())
            .then(|| "pieces on most of the board".to_owned()),
        (goals.len() > 2).then(|| format!("{} goals at once", goals.len())),
    ];
    reasons.into_iter().flatten().collect()
}
