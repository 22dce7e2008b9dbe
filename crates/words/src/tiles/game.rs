//! Turns, racks and the end of the game.

use super::bag::{Counts, Tile, each, total};
use super::board::{Board, Square};
use super::moves::{Move, Tiles};
use super::{Table, TileGame, TileGameState};
use itertools::Itertools;
use permille_sim::rng::Chance;
use permille_sim::{Actions, DONE, Game, Legal, Observe, Outcome, Status};

/// The turns in a row without a word that end the game.
const IDLE_TURNS: u8 = 6;

/// The rack without these tiles, if it has them.
pub(super) fn less(rack: &Counts, tiles: impl IntoIterator<Item = Tile>) -> Result<Counts, Tile> {
    tiles.into_iter().try_fold(*rack, |mut rack, tile| {
        rack[tile.kind()] = rack[tile.kind()].checked_sub(1).ok_or(tile)?;
        Ok(rack)
    })
}

fn draw(bag: &mut Counts, rack: &mut Counts, up_to: u32, chance: &mut impl Chance) {
    for _ in total(rack)..up_to {
        let Some(kind) = chance.weighted(&bag.map(u32::from)) else { return };
        bag[kind] -= 1;
        rack[kind] += 1;
    }
}

impl TileGame {
    fn bag_of(&self, seat: u8) -> usize {
        usize::from(self.config.bag_each && seat == 1)
    }

    pub(super) fn can_exchange(&self, state: &TileGameState) -> bool {
        total(&state.bags[self.bag_of(state.turn)]) as usize >= self.rack_size
    }

    /// The words that the seat to move may claim; `None` unless it is a naive opponent's.
    pub(super) fn claims(&self, state: &TileGameState) -> Option<impl Iterator<Item = Move>> {
        let words = self.naive.as_ref().filter(|_| state.turn == 1)?.iter().enumerate();
        Some(
            words
                .filter(|(_, word)| less(state.rack(), word.iter().copied()).is_ok())
                .map(|(at, _)| Move::Claim(at as u8)),
        )
    }

    fn claimed(&self, at: u8) -> Tiles {
        self.naive
            .as_ref()
            .and_then(|words| words.get(usize::from(at)))
            .copied()
            .unwrap_or_default()
    }

    /// The tiles that a move takes from the rack, and its score.
    fn effect(&self, turn: Move) -> (Tiles, i32) {
        match turn {
            Move::Place(play) => (play.tiles, play.score),
            Move::Exchange(tiles) => (tiles, 0),
            Move::Pass => (Tiles::default(), 0),
            Move::Claim(at) => {
                let word = self.claimed(at);
                let factor = 1 + i32::from(word.len() >= 5) + i32::from(word.len() >= 7);
                let bingo = if word.len() == self.rack_size { self.bingo_bonus } else { 0 };
                (word, factor * word.iter().map(|&tile| self.bag.value(tile)).sum::<i32>() + bingo)
            }
        }
    }
}

impl Game for TileGame {
    type State = TileGameState;
    type Action = Move;

    fn start(&self, chance: &mut impl Chance) -> TileGameState {
        let mut state = TileGameState {
            board: Board::default(),
            racks: [[0; _]; 2],
            bags: [self.bag.counts, if self.config.bag_each { self.bag.counts } else { [0; _] }],
            scores: [0; 2],
            turn: self.config.opponent_starts.into(),
            idle_turns: 0,
            bingos: 0,
            over: false,
        };
        (0..2).for_each(|seat| {
            draw(
                &mut state.bags[self.bag_of(seat)],
                &mut state.racks[usize::from(seat)],
                self.rack_size as u32,
                chance,
            )
        });
        state
    }

    fn seats(&self) -> u8 {
        2
    }

    fn status(&self, state: &TileGameState) -> Status {
        match state.scores[0].cmp(&state.scores[1]) {
            _ if !state.over => Status::Turn(state.turn),
            std::cmp::Ordering::Greater => Status::Over(Outcome::Win),
            std::cmp::Ordering::Less => Status::Over(Outcome::Loss),
            std::cmp::Ordering::Equal => Status::Over(Outcome::Draw),
        }
    }

    fn actions(&self, state: &TileGameState, out: &mut Actions<Move>) {
        match self.claims(state) {
            Some(claims) => out.extend(claims),
            None => self.generate(&state.board, state.rack(), |play| out.push(Move::Place(*play))),
        }
        let rack: Tiles = each(state.rack()).collect();
        // Of like tiles only the first few are taken, so that each choice is listed once.
        let repeats = (1..rack.len())
            .fold(0, |repeats, at| repeats | u32::from(rack[at] == rack[at - 1]) << at);
        for chosen in (1..u32::from(self.can_exchange(state)) << rack.len())
            .filter(|chosen| chosen & repeats & !(chosen << 1) == 0)
        {
            out.push(Move::Exchange(
                (0..rack.len()).filter(|at| chosen >> at & 1 == 1).map(|at| rack[at]).collect(),
            ));
        }
        out.push(Move::Pass);
    }

    fn allows(&self, state: &TileGameState, turn: &Move) -> bool {
        match (turn, self.claims(state)) {
            (Move::Place(play), None) => {
                self.judge(state, &play.placements(&state.board).collect_vec()) == Ok(*play)
            }
            (Move::Exchange(tiles), _) => {
                let plain = tiles.iter().all(|&tile| tile == Tile::of_kind(tile.kind()));
                self.can_exchange(state)
                    && !tiles.is_empty()
                    && plain
                    && tiles.is_sorted()
                    && less(state.rack(), tiles.iter().copied()).is_ok()
            }
            (Move::Claim(_), Some(mut claims)) => claims.contains(turn),
            (other, _) => *other == Move::Pass,
        }
    }

    fn advance(&self, state: &mut TileGameState, turn: Legal<Move>, chance: &mut impl Chance) {
        let ((tiles, score), seat, bag) =
            (self.effect(*turn), usize::from(state.turn), self.bag_of(state.turn));
        if let Move::Place(play) = *turn {
            let before = state.board.clone();
            play.placements(&before).for_each(|(square, tile)| state.board.put(square, tile));
        }
        state.racks[seat] = less(state.rack(), tiles.iter().copied()).unwrap_or(*state.rack());
        draw(&mut state.bags[bag], &mut state.racks[seat], self.rack_size as u32, chance);
        if matches!(*turn, Move::Exchange(_) | Move::Pass) {
            tiles.iter().for_each(|tile| state.bags[bag][tile.kind()] += 1);
            state.idle_turns += 1;
        } else {
            state.bingos += u32::from(tiles.len() == self.rack_size);
            state.idle_turns = 0;
        }
        state.scores[seat] += i64::from(score);
        let left = state.racks.map(|rack| i64::from(self.bag.worth(&rack)));
        if total(state.rack()) == 0 {
            state.scores[seat] += 2 * left[1 - seat];
            state.over = true;
        } else if state.idle_turns == IDLE_TURNS {
            state.scores = [state.scores[0] - left[0], state.scores[1] - left[1]];
            state.over = true;
        }
        state.turn ^= 1;
    }

    /// The player's score as a share of the opponent's.
    fn progress(&self, state: &TileGameState) -> u32 {
        let [own, other] = state.scores.map(|score| score.max(0));
        (i64::from(DONE) * own.min(other) / other.max(1)) as u32
    }

    fn score(&self, state: &TileGameState) -> Option<i64> {
        Some(state.scores[0])
    }

    fn counters(&self) -> &[&'static str] {
        &["opponentScore", "bingos"]
    }

    fn count(&self, state: &TileGameState, at: usize) -> i64 {
        if at == 0 { state.scores[1] } else { state.bingos.into() }
    }

    fn redeal_hidden(&self, state: &mut TileGameState, seat: u8, chance: &mut impl Chance) {
        let other = u8::from(seat == 0);
        let (bag, rack) =
            (&mut state.bags[self.bag_of(other)], &mut state.racks[usize::from(other)]);
        let held = total(rack);
        bag.iter_mut().zip(rack.iter_mut()).for_each(|(bag, rack)| *bag += std::mem::take(rack));
        draw(bag, rack, held, chance);
    }

    fn show(&self, state: &TileGameState) -> String {
        let square = |row, column| {
            state
                .board
                .tile(Square::new(column, row))
                .map_or(".".to_owned(), |tile| self.bag.spell([tile]))
        };
        let rows = (0..self.layout.rows).map(|row| {
            format!(
                "{:2} {}\n",
                row + 1,
                (0..self.layout.columns).map(|column| square(row, column)).join(" ")
            )
        });
        let heading = (0..self.layout.columns).map(|column| char::from(b'A' + column)).join(" ");
        let [first, second] = [0, 1].map(|seat| {
            format!("{} {}", self.bag.spell(each(&state.racks[seat])), state.scores[seat])
        });
        format!("   {heading}\n{}seat 0: {first}; seat 1: {second}", rows.collect::<String>())
    }

    fn show_action(&self, _: &TileGameState, &turn: &Move) -> String {
        let (tiles, score) = self.effect(turn);
        let tiles = self.bag.spell(tiles.iter().copied());
        match turn {
            Move::Place(play) => format!(
                "{tiles} {} from {} for {score}",
                if play.across { "across" } else { "down" },
                play.first
            ),
            Move::Exchange(_) => format!("exchange {tiles}"),
            Move::Pass => "pass".to_owned(),
            Move::Claim(_) => format!("claim {tiles} for {score}"),
        }
    }
}

impl Observe for TileGame {
    type Seen<'a> = Table<'a>;

    fn observe<'a>(&'a self, state: &'a TileGameState, seat: u8) -> Table<'a> {
        Table { state, seat }
    }
}
