use super::{opening, standard_items};
use crate::film::{Film, Frame, Look, Step, Terrain, outcome};
use itertools::{Itertools, iproduct};
use permille_boards::Cell;
use permille_boards::flood::{Board, Flood, FloodConfig, FloodState, Greedy};
use permille_report::{Color, Paint, Picture};
use permille_sim::{Game, Watch};
use permille_study::{Played, StudyGame};
use serde_json::{Value, json};

/// [`Flood`] as studies name it.
pub(crate) struct FloodGame;

impl StudyGame for FloodGame {
    type Game = Flood;
    standard_items!("flood", FloodConfig);
    const BATCH: u64 = 256;

    fn picture(_: &Self::Game, state: &FloodState) -> Option<Picture> {
        Some(draw(state.board(), |cell| state.is_flooded(cell)))
    }

    fn film(simulation: &Played<Self>, trial: u64) -> Option<Value> {
        let mut camera = Camera {
            game: simulation.game(),
            film: Film::default(),
            shown: Vec::new(),
            is_retry: false,
        };
        simulation.watch(trial..trial + 1, &mut camera).ok()?;
        Some(json!(camera.film))
    }
}

/// Films a trial's first attempt. Each cell is one sprite, which only changes its look.
struct Camera<'a> {
    game: &'a Flood,
    film: Film,
    shown: Vec<usize>,
    is_retry: bool,
}

impl Watch<Flood> for Camera<'_> {
    fn begun(&mut self, state: &FloodState, _: usize, attempt: u32) {
        (self.film.width, self.film.height) = (state.board().width(), state.board().height());
        (self.film.goals, self.is_retry) = (vec!["cells".to_owned()], attempt > 1);
        self.moved(state);
    }

    fn moved(&mut self, state: &FloodState) {
        if self.is_retry {
            return;
        }
        let (mut step, mut frame, mut left) = (Step::default(), Frame::default(), 0);
        for (sprite, cell) in (0..).zip(self.film.cells()) {
            let (color, is_flooded) = (state.color(cell), state.is_flooded(cell));
            let special = is_flooded.then_some("flooded");
            let look = self.film.look_number(Look { color, special, ..Look::default() });
            match self.shown.get_mut(sprite as usize) {
                Some(shown) if *shown == look => {}
                Some(shown) => {
                    *shown = look;
                    step.change.push((sprite, look));
                    frame.action = format!("colour {}", color.unwrap_or(0));
                }
                None => {
                    self.shown.push(look);
                    step.add.push((sprite, self.film.number(cell), look));
                }
            }
            left += u32::from(!is_flooded);
        }
        if self.film.frames.is_empty() {
            step.terrain =
                Some(Terrain { ground: ".".repeat(self.shown.len()), ..Terrain::default() });
        }
        self.film.frames.push(Frame {
            steps: vec![step],
            goals_left: vec![left],
            moves_left: state.moves_left(),
            outcome: outcome(self.game.status(state)),
            ..frame
        });
    }
}

/// A board, with a dot on each cell of the territory.
pub(crate) fn draw(board: &Board, flooded: impl Fn(Cell) -> bool) -> Picture {
    let side = (320 / i32::from(board.width().max(board.height()))).clamp(6, 24);
    let mut picture = opening(i32::from(board.width()) * side, i32::from(board.height()) * side);
    let corner = |cell: Cell| (i32::from(cell.column) * side, i32::from(cell.row) * side);
    for row in 0..board.height() {
        let cells = (0..board.width()).map(|column| Cell::new(column, row));
        for (count, first) in cells.dedup_by_with_count(|&a, &b| board.color(a) == board.color(b)) {
            let fill = Color::series(board.color(first).unwrap_or(0).into());
            picture.rect(corner(first), (count as i32 * side, side), 0, Paint::Fill(fill));
        }
    }
    let cells =
        iproduct!(0..board.height(), 0..board.width()).map(|(row, column)| Cell::new(column, row));
    for (x, y) in cells.filter(|&cell| flooded(cell)).map(corner) {
        picture.circle((x + side / 2, y + side / 2), side / 4, Paint::Fill(Color::WHITE));
    }
    picture
}
