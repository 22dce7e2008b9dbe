//! A fixed deal that allows one move alone. That scripts the first move in any engine, and for every bot.

use super::board::{Board, Cell};
use super::build;
use super::goals::colors;
use super::grid::Grid;
use super::kinds::{Kind, Role};
use super::playtest::trace;
use itertools::{Itertools, iproduct};
use permille_boards::match3::{Move, PieceLayer};
use permille_rng::{Chance, Stream};
use permille_sim::{Actions, Game};
use serde_json::{Value, json};

/// The layer that holds the deal.
pub(super) const DEAL: &str = "deal";
/// The first moves that are tried.
const MAX_OPENINGS: usize = 12;

/// Three cells in a line, one of which gets its tile from a neighbour.
struct Opening {
    line: [Cell; 3],
    swap: [Cell; 2],
}

struct Dealer {
    is_tapped: bool,
    has_squares: bool,
    has_tile: Grid<bool>,
    can_swap: Grid<bool>,
    tiles: Grid<Option<u8>>,
}

fn get<T: Copy + Default>(grid: &Grid<T>, (x, y): Cell) -> T {
    grid.0.get(y).and_then(|row| row.get(x)).copied().unwrap_or_default()
}

impl Dealer {
    /// Whether a tile of this colour would match here, with `gone` moved away.
    fn matches(&self, (x, y): Cell, color: Option<u8>, gone: Cell) -> bool {
        let same = |dx: isize, dy: isize| {
            let cell = (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
            color.is_some() && cell != gone && get(&self.tiles, cell) == color
        };
        if self.is_tapped {
            return same(1, 0) || same(-1, 0) || same(0, 1) || same(0, -1);
        }
        [(-2, -1), (-1, 1), (1, 2)]
            .into_iter()
            .any(|(a, b)| same(a, 0) && same(b, 0) || same(0, a) && same(0, b))
            || self.has_squares
                && iproduct!([-1, 1], [-1, 1]).any(|(a, b)| same(a, 0) && same(0, b) && same(a, b))
    }

    /// Whether the tile in a cell makes no match, and allows no swap near it but the opening's.
    fn is_quiet(&self, cell: Cell, opening: &Opening) -> bool {
        let near =
            iproduct!(cell.0.saturating_sub(2)..cell.0 + 3, cell.1.saturating_sub(2)..cell.1 + 3);
        let mut swaps = near.flat_map(|to| Board::beside(to).map(|from| (to, from)));
        let is_move = |(to, from): (Cell, Cell)| {
            get(&self.can_swap, to)
                && get(&self.can_swap, from)
                && [to, from] != opening.swap
                && self.matches(to, get(&self.tiles, from), from)
        };
        !self.matches(cell, get(&self.tiles, cell), cell) && (self.is_tapped || !swaps.any(is_move))
    }

    fn deal(&mut self, opening: &Opening, colors: &mut [u8], stream: &mut Stream) -> Option<()> {
        let color = stream.pick(colors).copied();
        for cell in opening.line {
            let (x, y) =
                if cell == opening.swap[0] && !self.is_tapped { opening.swap[1] } else { cell };
            self.tiles.0[y][x] = self.tiles.0[y][x].or(color);
        }
        for (x, y) in self.tiles.cells() {
            if self.has_tile.0[y][x] && self.tiles.0[y][x].is_none() {
                stream.shuffle(colors);
                colors.iter().find(|&&color| {
                    self.tiles.0[y][x] = Some(color);
                    self.is_quiet((x, y), opening)
                })?;
            }
        }
        Some(())
    }

    fn openings(&self) -> Vec<Opening> {
        let lines = self.tiles.cells().flat_map(|(x, y)| {
            [[(x, y), (x + 1, y), (x + 2, y)], [(x, y), (x, y + 1), (x, y + 2)]]
        });
        let lines = lines.filter(|line| line.iter().all(|&cell| get(&self.has_tile, cell)));
        let all = lines.flat_map(|line| {
            line.into_iter().flat_map(move |to| {
                Board::beside(to).map(|from| Opening { line, swap: [to, from] })
            })
        });
        all.filter(|Opening { line, swap }| {
            !line.contains(&swap[1])
                && swap.iter().all(|&cell| get(&self.can_swap, cell) && get(&self.has_tile, cell))
        })
        .collect()
    }
}

/// Whether clearing a cell should make a kind act.
fn touches(board: &Board<'_>, kind: &Kind, cell: Cell) -> bool {
    let has = |cell| board.strength(kind, cell).is_some();
    match kind.layer {
        _ if kind.role == Role::Item => (0..cell.1).any(|y| has((cell.0, y))),
        PieceLayer::Tile => Board::beside(cell).into_iter().any(has),
        _ => has(cell) || kind.blocks && Board::beside(cell).into_iter().any(has),
    }
}

/// Adds a deal to a config whose board this is, and gives its only move. That move is played on `taught`.
pub(super) fn script(
    config: &mut Value,
    board: &Board<'_>,
    taught: Option<&Kind>,
    stream: &mut Stream,
) -> Option<Move> {
    let typed =
        Grid::new(board.size, |cell| board.ground(cell).to_digit(8).map(|color| color as u8));
    let has_tile = Grid::new(board.size, |cell| {
        board.is_cell(cell)
            && board.ground(cell) != '~'
            && !board.has(cell, |kind| kind.layer == PieceLayer::Tile)
    });
    let can_swap = Grid::new(board.size, |cell| {
        !board.has(cell, |kind| kind.holds)
            && (*has_tile.at(cell) || board.has(cell, |kind| kind.falls && kind.size == (1, 1)))
    });
    let (is_tapped, has_squares) =
        (config["tap"].is_object(), config["specials"]["homing"] == true);
    let mut dealer = Dealer { is_tapped, has_squares, has_tile, can_swap, tiles: typed.clone() };
    let mut openings = dealer.openings();
    openings.retain(|opening| {
        taught.is_none_or(|kind| opening.line.iter().any(|&cell| touches(board, kind, cell)))
    });
    stream.shuffle(&mut openings);
    // A row that is low on the board moves many tiles, and so leaves moves for the second turn.
    openings.sort_by_key(|Opening { line, .. }| line[0].1 != line[2].1 || line[0].1 < 2);
    let mut colors = colors(config);
    openings.iter().take(MAX_OPENINGS).find_map(|opening| {
        dealer.tiles = typed.clone();
        dealer.deal(opening, &mut colors, stream)?;
        let symbol = |cell| {
            dealer
                .tiles
                .at(cell)
                .filter(|_| typed.at(cell).is_none())
                .map_or('.', |color| char::from(b'0' + color))
        };
        config["layers"][DEAL] =
            json!(Grid::new(board.size, symbol).0.into_iter().map(String::from_iter).collect_vec());
        // The game has the last word on which moves there are.
        let game = build(config).ok()?;
        let (mut state, mut moves) = (game.start(stream), Actions::new());
        game.actions(&state, &mut moves);
        let first = **moves.first()?;
        let is_in_line = |tap: Move| {
            opening.line.contains(&(tap.cells().0.column.into(), tap.cells().0.row.into()))
        };
        if moves.len() > 1 && !moves.iter().all(|other| other.is_tap() && is_in_line(**other)) {
            return None;
        }
        // These kinds do not change when they act, or need more than one match.
        let taught =
            taught.filter(|kind| !matches!(kind.role, Role::Machine | Role::Belt | Role::Buried));
        let before = taught.map(|kind| trace(&game, &state, &kind.name));
        game.apply(&mut state, first, stream).ok()?;
        (taught.is_none() || taught.map(|kind| trace(&game, &state, &kind.name)) != before)
            .then_some(first)
    })
}
