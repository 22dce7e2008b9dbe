//! What a player may bring to a level: specials at the start, extra moves and hammers.

use super::bots::{self, Plans};
use super::frame::MoveCode;
use super::kind::PieceOrSpecial;
use super::level::catalog::{SPECIAL_NAMES, special};
use super::play::Rules;
use super::position::{Loss, Match3State, Stock};
use permille_config::{Fault, Int, Within, choose};
use permille_sim::rng::Stream;
use permille_sim::{DONE, Outcome};
use serde::{Deserialize, Serialize};

const MAX_SPECIALS: usize = 20;

/// Boosters, which a player has afresh in each attempt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "Match3Help")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub(super) struct HelpConfig {
    /// Put on random tiles at the start: `row`, `column`, `line`, `bomb`, `homing` or `color`.
    specials: Vec<String>,
    /// The moves that it buys when it has run out.
    extra_moves: Int<0, 100>,
    /// How many times it will buy them.
    purchases: Int<1, 100, 1>,
    /// It buys only if it has done this much of the goals.
    buy_from_permille: Int<0, 1000>,
    /// Once its last move has gone, each strikes the cell where that does most for the goals.
    hammers: Int<0, 20>,
}

/// Checked help.
#[derive(Clone, Debug)]
pub(super) struct Help {
    /// As the designer's board has them.
    specials: Vec<PieceOrSpecial>,
    stock: Stock,
}

impl Help {
    pub(super) fn new(config: &HelpConfig) -> Result<Self, Fault> {
        if config.specials.len() > MAX_SPECIALS {
            return Err(Fault::at("specials", format_args!("a player may have {MAX_SPECIALS}")));
        }
        let mut specials = Vec::new();
        for (index, name) in config.specials.iter().enumerate() {
            specials.push(special(
                choose("special", name, &SPECIAL_NAMES).within(index).within("specials")?,
            ));
        }
        let extra_moves = config.extra_moves.get() as u8;
        if extra_moves == 0 && (config.purchases.get(), config.buy_from_permille.get()) != (1, 0) {
            return Err(Fault::at("extraMoves", "say how many moves a purchase buys"));
        }
        let stock = Stock {
            extra_moves,
            purchases: config.purchases.get() as u8 * u8::from(extra_moves > 0),
            hammers: config.hammers.get() as u8,
            buy_from_permille: config.buy_from_permille.get() as u16,
        };
        Ok(Self { specials, stock })
    }

    /// Draws from the player's stream, so that the deal is the same with help and without.
    #[inline(never)]
    pub(super) fn give(&self, rules: &Rules, state: &mut Match3State, own: &mut Stream) {
        state.ledger.stock = Some(self.stock);
        for &special in &self.specials {
            if state.ledger.outcome.is_none() {
                rules.add_special(state, special.turned(rules.level(state).frame.is_turned()), own);
            }
        }
    }
}

/// Plays a move through `play`, and then whatever help it calls for.
#[inline(always)]
pub(super) fn play_with_help(
    (rules, plans): (&Rules, &Plans),
    state: &mut Match3State,
    code: MoveCode,
    play: &mut dyn FnMut(&mut Match3State, MoveCode),
) {
    let Some(mut stock) = state.ledger.stock else { return play(state, code) };
    // With a move in reserve, the rules leave a board that can be played on.
    let reserve = u32::from(stock.purchases > 0);
    state.ledger.moves_left += reserve;
    play(state, code);
    state.ledger.moves_left -= reserve;
    if state.ledger.outcome.is_none() && state.ledger.moves_left == 0 {
        if rules.progress(state, DONE) >= u32::from(stock.buy_from_permille) * (DONE / 1000) {
            stock.purchases -= 1;
            state.ledger.moves_left = stock.extra_moves.into();
        } else {
            (state.ledger.outcome, state.legal) = (Some(Outcome::Loss), Default::default());
        }
    }
    // A blow is played as a last move, so that no trigger of the move's end follows it.
    state.ledger.stock = Some(Stock { purchases: 0, ..stock });
    while stock.hammers > 0
        && state.ledger.outcome == Some(Outcome::Loss)
        && state.ledger.loss == Loss::OutOfMoves
    {
        (state.ledger.outcome, state.ledger.moves_left) = (None, 1);
        stock.hammers -= 1;
        match bots::aim_hammer((rules, plans), state) {
            Some(blow) => play(state, blow),
            None => (state.ledger.outcome, state.ledger.moves_left) = (Some(Outcome::Loss), 0),
        }
    }
    state.ledger.stock = Some(stock);
}
