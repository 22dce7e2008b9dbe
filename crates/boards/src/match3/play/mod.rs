//! A real game: the stages of a move, with luck, goals, triggers and events.

mod any_chance;
mod deal;
mod effects;
mod events;
mod placing;
mod triggers;
mod turn;

use super::board::Board;
use super::cells::{BoardJob, Plane, SPECIALISES, Single, Word, nth_bit, out_of_line};
use super::frame::MoveCode;
use super::kind::PieceOrSpecial;
use super::level::Level;
use super::level::goals::{Aim, hits_to_remove};
use super::position::{Ledger, Loss, Match3State};
use super::stages::{Strike, cascade, legal::legal_moves, open::open};
use crate::Event;
use any_chance::AnyChance;
use permille_sim::Outcome;
use permille_sim::rng::Chance;
pub(crate) use turn::count_goals;
use turn::{Full, Mode, Plain, Turn, Watched};

/// A level's boards, ready to be played.
#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub(crate) boards: Vec<Level>,
    /// The ledger of a new game.
    pub(crate) ledger: Ledger,
    /// Whether progress counts the hits on pieces that a goal counts only when they go.
    pub(crate) counts_hits: bool,
}

impl Rules {
    pub(crate) fn new(boards: Vec<Level>, moves: u32, counts_hits: bool) -> Self {
        let mut ledger = Ledger { moves_left: moves, ..Ledger::default() };
        for (counter, value) in boards[0].counters.iter().zip(&mut ledger.counters) {
            *value = counter.start;
        }
        for level in boards.iter().rev() {
            size_goals(level, &level.start.board, &mut ledger, counts_hits);
        }
        Self { boards, ledger, counts_hits }
    }

    #[inline(always)]
    pub(crate) fn level(&self, state: &Match3State) -> &Level {
        &self.boards[state.board_number()]
    }

    #[inline(always)]
    pub(crate) fn start(&self, chance: &mut impl Chance) -> Match3State {
        let level = &self.boards[0];
        let mut state = Match3State {
            board: level.start.board.clone(),
            legal: [Plane::NONE; 3],
            ledger: self.ledger.clone(),
        };
        level.cpu.run(SetUp { level, state: &mut state, chance, counts_hits: self.counts_hits });
        state
    }

    /// Plays a legal move, or a hammer's blow.
    #[inline(always)]
    pub(crate) fn play(&self, state: &mut Match3State, code: MoveCode, chance: &mut impl Chance) {
        let level = self.level(state);
        if !SPECIALISES {
            watch(level, state, code, chance, None);
        // Help can put specials on a board that has none.
        } else if level.uses.only_tiles && state.ledger.stock.is_none() {
            level.cpu.run(Play { level, state, code, chance, mode: Plain });
        } else {
            level.cpu.run(Play { level, state, code, chance, mode: Full });
        }
        if self.boards.len() > 1 {
            self.go_on(state, chance);
        }
    }

    /// The same, also listing what happens.
    #[inline(never)]
    pub(crate) fn animate(
        &self,
        state: &mut Match3State,
        code: MoveCode,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        watch(self.level(state), state, code, chance, Some(events));
        if self.go_on(state, chance) {
            events.extend([Event::Step, Event::NextBoard(state.ledger.board_number)]);
        }
    }

    /// Starts the next board, if this one's goals have just been met. Returns whether it did.
    #[inline(never)]
    fn go_on(&self, state: &mut Match3State, chance: &mut impl Chance) -> bool {
        let Some(level) = self.boards.get(state.board_number() + 1) else { return false };
        let (goals, ledger) = (self.level(state).first_goal..level.first_goal, &mut state.ledger);
        if ledger.outcome != Some(Outcome::Win) || ledger.left[goals].iter().any(|&left| left > 0) {
            return false;
        }
        if ledger.moves_left == 0 {
            ledger.outcome = Some(Outcome::Loss);
            return false;
        }
        (ledger.outcome, ledger.moves_made, ledger.spawned) = (None, 0, Default::default());
        ledger.board_number += 1;
        state.board.clone_from(&level.start.board);
        size_goals(level, &state.board, ledger, self.counts_hits);
        level.cpu.run(SetUp { level, state, chance, counts_hits: self.counts_hits });
        true
    }

    /// Adds moves, and lets a game that was lost for want of them go on.
    pub(crate) fn give_moves(
        &self,
        state: &mut Match3State,
        moves: u32,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        state.ledger.moves_left += moves;
        if !state.is_out_of_moves() || state.ledger.moves_left == 0 {
            return;
        }
        // The last move may have finished a board, and left none for the next.
        state.ledger.outcome = Some(Outcome::Win);
        if self.go_on(state, chance) {
            return events.extend([Event::Step, Event::NextBoard(state.ledger.board_number)]);
        }
        state.ledger.outcome = None;
        let level = self.level(state);
        Turn::new(level, &mut state.ledger, chance, Watched(Some(events))).keep_playable::<Plane>(
            &mut state.board,
            &mut state.legal,
            true,
        );
    }

    /// Puts a special on a random ordinary tile.
    pub(crate) fn add_special(
        &self,
        state: &mut Match3State,
        special: PieceOrSpecial,
        chance: &mut impl Chance,
    ) {
        let level = self.level(state);
        let mut turn = Turn::new(level, &mut state.ledger, chance, Full);
        let cell = turn.room_for(&state.board, special).pick::<u64>(turn.chance);
        turn.place(&mut state.board, special, cell);
        turn.keep_playable::<Plane>(&mut state.board, &mut state.legal, true);
    }

    /// Any legal move, by one draw.
    #[inline(always)]
    pub(crate) fn any_move(
        &self,
        state: &Match3State,
        chance: &mut impl Chance,
    ) -> Option<MoveCode> {
        self.level(state).cpu.run(AnyMove(&state.legal, chance))
    }

    /// The mean share done of each goal, out of `whole`.
    pub(crate) fn progress(&self, state: &Match3State, whole: u32) -> u32 {
        let (ledger, mut sum, mut count) = (&state.ledger, 0, 0);
        for (number, level) in self.boards.iter().enumerate() {
            for (index, goal) in level.numbered_goals() {
                let (work, left) = (ledger.work[index].max(1), ledger.left[index]);
                let left = match goal.aim {
                    _ if number > state.board_number() => work,
                    Aim::Remove(kinds) if self.counts_hits && left > 0 => {
                        hits_to_remove(&level.kinds, &state.board, kinds, left)
                    }
                    _ => left,
                };
                sum += u64::from(whole) * u64::from(work.saturating_sub(left)) / u64::from(work);
                count += 1;
            }
        }
        (sum / count) as u32
    }
}

/// The copy of the rules that reports events. It takes any luck, so that it is compiled once, and in this crate.
#[inline(never)]
fn watch(
    level: &Level,
    state: &mut Match3State,
    code: MoveCode,
    mut chance: &mut dyn AnyChance,
    events: Option<&mut Vec<Event>>,
) {
    Play { level, state, code, chance: &mut chance, mode: Watched(events) }.run::<Plane>();
}

/// Notes what a board's goals ask for, now that its pieces are on it.
fn size_goals(level: &Level, board: &Board, ledger: &mut Ledger, counts_hits: bool) {
    for (index, goal) in level.numbered_goals() {
        ledger.left[index] = goal.amount;
    }
    count_goals::<Plane>(level, board, ledger);
    for (index, goal) in level.numbered_goals() {
        ledger.work[index] = match goal.aim {
            Aim::Remove(kinds) if counts_hits => {
                hits_to_remove(&level.kinds, board, kinds, goal.amount)
            }
            _ => ledger.left[index],
        };
    }
}

/// Gives a board its random pieces and its first colours.
struct SetUp<'a, C> {
    level: &'a Level,
    state: &'a mut Match3State,
    chance: &'a mut C,
    counts_hits: bool,
}

impl<C: Chance> BoardJob for SetUp<'_, C> {
    type Output = ();

    #[inline(always)]
    fn run<S: Single>(self) {
        let Self { level, state: Match3State { board, legal, ledger }, chance, counts_hits } = self;
        if !level.scatter.is_empty() {
            deal::scatter::<S>(level, board, chance);
            size_goals(level, board, ledger, counts_hits);
        }
        if !level.kinds.is_empty() {
            Turn::new(level, ledger, chance, Full).prepare(board);
        }
        if !deal::deal::<S>(level, board, legal, true, chance) {
            (ledger.outcome, ledger.loss) = (Some(Outcome::Loss), Loss::DeadBoard);
        }
    }
}

struct Play<'a, C, M> {
    level: &'a Level,
    state: &'a mut Match3State,
    code: MoveCode,
    chance: &'a mut C,
    mode: M,
}

impl<C: Chance, M: Mode> BoardJob for Play<'_, C, M> {
    type Output = ();

    #[inline(always)]
    fn run<S: Single>(self) {
        let Self { level, state: Match3State { board, legal, ledger }, code, chance, mode } = self;
        let mut turn = Turn::new(level, ledger, chance, mode);
        turn.report_move(code);
        let mut opening = open::<S, _>(level, board, S::Word::splat(code.into()), &mut turn);
        turn.ledger.moves_left -= 1;
        turn.ledger.moves_made += 1;
        let (mut is_quiet, mut has_ended, mut is_due) = (true, false, true);
        // The second round follows up what triggers do at the end of the move.
        let is_won = loop {
            is_quiet &= cascade(level, board, opening, is_due, &mut turn);
            let is_won = turn.count_goals::<S>(board);
            if M::PLAIN || has_ended || !level.uses.between_moves || is_won || turn.is_over() {
                break is_won;
            }
            has_ended = true;
            let reaction = out_of_line!(S::Word, turn.end_move(board));
            if !reaction.disturbs && !reaction.has_blast {
                break reaction.has_acted && turn.count_goals::<S>(board);
            }
            is_due = reaction.has_blast || !is_at_rest::<S>(level, board);
            opening = (Strike::of_triggers(&reaction), S::none());
        };
        if !M::PLAIN {
            turn.forget_hits(board);
        }
        if is_won || turn.is_over() {
            *legal = [Plane::NONE; 3];
            return turn.finish(is_won);
        }
        if M::PLAIN && is_quiet {
            let [right, up, _] = legal_moves::<S>(level, board, true);
            right.put(&mut legal[0]);
            up.put(&mut legal[1]);
            if (right | up).any() {
                return;
            }
        }
        turn.keep_playable::<S>(board, legal, is_quiet);
    }
}

/// Whether a wave with no match and no blast would change nothing.
#[inline(always)]
fn is_at_rest<S: Single>(level: &Level, board: &Board) -> bool {
    let taken = S::get(&board.tiles.filled) | level.planes.holds::<S>(board, false).closed;
    !(level.uses.wears_at_rest
        || level.uses.on_arrival
        || (S::load(&level.terrain.cells) & !taken).any())
}

struct AnyMove<'a, C>(&'a [Plane; 3], &'a mut C);

impl<C: Chance> BoardJob for AnyMove<'_, C> {
    type Output = Option<MoveCode>;

    #[inline(always)]
    fn run<S: Single>(self) -> Option<MoveCode> {
        let Self(legal, chance) = self;
        // The moves that come before each word of each gesture.
        let mut before = [0; 10];
        for index in 0..3 * S::WORDS {
            before[index + 1] =
                before[index] + legal[index / S::WORDS].0[index % S::WORDS].count_ones();
        }
        let count = before[3 * S::WORDS];
        if count == 0 {
            return None;
        }
        let ticket = chance.below(count);
        let index: usize =
            before[1..3 * S::WORDS].iter().map(|&passed| usize::from(ticket >= passed)).sum();
        let (gesture, word) = (index / S::WORDS, index % S::WORDS);
        let bit = nth_bit::<S::Word>(legal[gesture].0[word], ticket - before[index]);
        Some((gesture << 8 | word << 6) as MoveCode | MoveCode::from(bit))
    }
}
