use super::board::Board;
use super::moves::{Move, Play};
use super::{Table, TileGame};
use permille_sim::rng::Stream;
use permille_sim::{Bot, Legal, View};

/// Takes the highest score among plays whose words it knows: of equals, the one with fewest blanks,
/// then most tiles. With none, it exchanges its whole rack, or else passes.
#[derive(Clone, Copy, Debug)]
pub struct Greedy {
    vocabulary: u32,
}

impl Greedy {
    /// A player who knows only the list's commonest words.
    pub fn knowing(vocabulary: u32) -> Self {
        Self { vocabulary }
    }

    fn knows(&self, game: &TileGame, board: &Board, play: &Play) -> bool {
        let known = |word: &mut dyn Iterator<Item = u8>| {
            game.gaddag.rank(word).is_some_and(|rank| rank < self.vocabulary)
        };
        let word_through = |square: super::Square, across: bool| {
            let at = move |square| {
                board
                    .tile(square)
                    .or_else(|| play.placements(board).find(|new| new.0 == square).map(|new| new.1))
            };
            let back = board.run(square, across, -1).count() as i8;
            (-back..)
                .map_while(move |steps| at(square.step(across, steps)))
                .map(|tile| tile.letter())
        };
        let crosswise = play.placements(board).map(|(square, _)| (square, !play.across));
        let mut lines = [(play.first, play.across)].into_iter().chain(crosswise);
        lines.all(|(square, across)| {
            word_through(square, across).nth(1).is_none()
                || known(&mut word_through(square, across))
        })
    }
}

impl Default for Greedy {
    fn default() -> Self {
        Self::knowing(u32::MAX)
    }
}

fn give_up(game: &TileGame, table: &Table<'_>) -> Move {
    if game.can_exchange(table.state) { Move::Exchange(table.rack()) } else { Move::Pass }
}

impl Bot<TileGame> for Greedy {
    fn choose(&mut self, view: &mut View<'_, TileGame>, _: &mut Stream) -> Option<Legal<Move>> {
        let (game, table, mut best) = (view.game(), view.seen(), None::<Play>);
        if game.claims(table.state).is_none() {
            game.generate(table.board(), table.state.rack(), |play| {
                if best.is_none_or(|best| play.beats(&best))
                    && self.knows(game, table.board(), play)
                {
                    best = Some(*play);
                }
            });
        }
        Some(Legal::vouch(best.map_or_else(|| give_up(game, &table), Move::Place)))
    }
}

/// The tile game's bots in one type, so that they can share a table.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum TileBot {
    /// Any legal move, exchanges and the pass included.
    Random,
    /// The highest score.
    Greedy(Greedy),
    /// For the seat of a naive opponent: the first of its words that fits its rack, or else a
    /// whole new rack.
    Naive,
}

impl Bot<TileGame> for TileBot {
    fn choose(&mut self, view: &mut View<'_, TileGame>, own: &mut Stream) -> Option<Legal<Move>> {
        match self {
            Self::Random => view.random_action(own),
            Self::Greedy(best) => best.choose(view, own),
            Self::Naive => {
                let (game, table) = (view.game(), view.seen());
                let claim = game.claims(table.state).and_then(|mut claims| claims.next());
                Some(Legal::vouch(claim.unwrap_or_else(|| give_up(game, &table))))
            }
        }
    }
}
