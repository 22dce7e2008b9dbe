//! Match-3 as playability sees it.

use super::cells::{Plane, Set, Single};
use super::tiles::Power;
use super::{Match3, Match3State, Move};
use permille_sim::{DONE, Game, Mechanics};

const KINDS: [&str; 6] = ["three", "double", "four", "corner", "five", "special"];
/// Swapping, clearing runs, falling and refilling, redealing a dead board, and the move limit.
const BASIC_RULES: u32 = 5;

impl Match3 {
    /// Which of the kinds a move could be called.
    fn shapes_of(&self, state: &Match3State, action: Move) -> [bool; 6] {
        let (level, mut tiles) = (self.rules.level(state), state.board.tiles);
        let (grid, rules, (a, b)) = (level.grid(), &level.specials, action.cells());
        let touched: Plane = [a, b].map(|cell| level.frame.bit(cell)).into_iter().collect();
        let (specials, rainbows) = (tiles.specials() & touched, tiles.powers()[4] & touched);
        let mut all_specials = tiles.specials();
        for plane in tiles.colors.iter_mut().chain([&mut tiles.colored, &mut all_specials]) {
            *plane ^= touched.when(a != b && (*plane & touched).count() == 1);
        }
        let pairs = tiles.colors(level.planes.holds(&state.board, false).hidden).pairs(grid);
        if let Some(tap) = self.config.tap {
            let size = pairs.group(grid, touched, !Plane::NONE).count();
            let [line, bomb, color] = [tap.line.u32(), tap.bomb.u32(), tap.color.u32()];
            return [true, size > 3, size >= line, size >= bomb, size >= color, specials.any()];
        }
        let runs = pairs.runs(grid, rules.homing);
        let [across, upright] = runs.fours(grid);
        let fires = specials.any() && rules.swap_fires
            || specials == touched && rules.combine
            || rainbows.any();
        [
            true,
            (runs.middles_across | runs.middles_upright).count() > 1,
            (across | upright | runs.squares).any(),
            (runs.across & runs.upright).any(),
            runs.fives(grid).any(),
            fires || !runs.cells().any() || (runs.cells() & all_specials).any(),
        ]
    }
}

/// A move's kind is the rarest thing that it makes at once: `double` is two runs of three, and
/// `special` sets off a special piece. A situation is the tenths of the goals done, the legal
/// moves in fives, and the specials on the board up to three. The rules are five basic ones, and
/// one for each goal, kind of piece, spawner, level's trigger and switch of `specials`, and for portals.
impl Mechanics for Match3 {
    fn kinds(&self) -> Vec<String> {
        KINDS.map(str::to_owned).into()
    }

    fn kind(&self, state: &Match3State, action: &Move) -> usize {
        self.shapes_of(state, *action).iter().rposition(|&made| made).unwrap_or(0)
    }

    fn abstract_state(&self, state: &Match3State) -> u64 {
        let moves: u32 = state.legal.iter().map(|legal| legal.count()).sum();
        let specials = state.board.tiles.specials().count();
        ((moves / 5) << 6 | (self.progress(state) / (DONE / 10)) << 2 | specials.min(3)).into()
    }

    fn rules(&self) -> u32 {
        let (level, specials) = (self.first(), &self.first().specials);
        let made = [Power::Row, Power::Bomb, Power::Homing, Power::Color]
            .map(|power| specials.makes(power));
        let fired = [specials.combine, specials.chain].map(|on| on && specials.makes_any);
        let others = [specials.swap_fires, specials.tap_fires, !level.terrain.portals.is_empty()];
        let switches = made.into_iter().chain(fired).chain(others).filter(|&on| on).count();
        let goals: usize = self.rules.boards.iter().map(|board| board.goals.len()).sum();
        let triggers = level.triggers.iter().filter(|trigger| trigger.owner.is_none()).count();
        BASIC_RULES
            + (goals + level.kinds.len() + level.terrain.spawners.len() + triggers + switches)
                as u32
    }
}
