//! The game as a designer writes it, and its checks.

use super::bag::{Bag, BagConfig};
use super::board::{Layout, classic_rows};
use super::moves::{MAX_RACK, Tiles};
use super::{Greedy, TileBot, TileGame};
use crate::{WordList, WordSource, letters, normalize};
use permille_config::{Fault, Int, Within};
use permille_sim::{Player, math::Permille};
use serde::{Deserialize, Serialize};

const NAIVE_WORDS: &str = "retains station natural ordeal stream listen garden train stone alert radio least note rain \
    line road tide east late into tea one art sit red oil at in on to";

pub(super) type Vocabulary = Int<1, 100_000_000, 100_000_000>;

/// The tile game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct TileGameConfig {
    /// The word list.
    words: WordSource,
    /// The tiles: the classic hundred unless set.
    pub(super) bag: BagConfig,
    /// Rows of `.`, `d` and `t` (double and triple letter), `D` and `T` (double and triple word).
    board: Vec<String>,
    /// The tiles on a rack.
    rack_size: Int<2, { MAX_RACK as i64 }, 7>,
    /// The points for playing a whole rack.
    bingo_bonus: Int<0, 10_000, 50>,
    /// Gives each player a bag of their own.
    pub(super) bag_each: bool,
    /// Lets the opponent move first.
    pub(super) opponent_starts: bool,
    /// Who takes the second seat.
    opponent: Opponent,
}

/// The computer player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "TileOpponent")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
struct Opponent {
    /// How it plays.
    bot: OpponentBot,
    /// For `greedy`: it knows only this many of the commonest words.
    vocabulary: Vocabulary,
    /// Its chance, at each turn, of a random move.
    mistake_permille: Permille,
    /// For `naive`: its words, in the order tried.
    #[serde(skip_serializing_if = "Option::is_none")]
    words: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "TileOpponentBot")
)]
#[serde(rename_all = "camelCase")]
enum OpponentBot {
    #[default]
    Greedy,
    Random,
    Naive,
}

impl Default for TileGameConfig {
    fn default() -> Self {
        Self {
            words: WordSource::default(),
            bag: BagConfig::default(),
            board: classic_rows(),
            rack_size: Int::default(),
            bingo_bonus: Int::default(),
            bag_each: false,
            opponent_starts: false,
            opponent: Opponent::default(),
        }
    }
}

impl TileGameConfig {
    /// The same game with other tiles.
    #[must_use]
    pub fn with_bag(self, bag: BagConfig) -> Self {
        Self { bag, ..self }
    }

    /// The word list that it names.
    pub fn words(&self) -> &WordSource {
        &self.words
    }

    /// The tiles, the board, the rack's size and the bonus: all that scoring needs.
    pub(super) fn scoring(&self) -> Result<(Bag, Layout, usize, i32), Fault> {
        let (bag, layout) =
            (Bag::new(&self.bag).within("bag")?, Layout::new(&self.board).within("board")?);
        Ok((bag, layout, self.rack_size.usize(), self.bingo_bonus.get() as i32))
    }
}

impl TileGame {
    /// Checks the config against a word list. Words that the tiles cannot spell, or of one
    /// letter or over 20, are not played.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(config: TileGameConfig, list: &WordList) -> Result<Self, Fault> {
        let (bag, layout, rack_size, bingo_bonus) = config.scoring()?;
        if (bag.size() as usize) < 2 * rack_size {
            return Err(Fault::at(
                "bag",
                format_args!("{} tiles are too few for two racks of {rack_size}", bag.size()),
            ));
        }
        let gaddag = list.gaddag(&bag.alphabet);
        if gaddag.is_empty() {
            return Err(Fault::at("words", "the tiles spell no word of the list")
                .with_help("give a `bag` in the list's alphabet"));
        }
        let Opponent { bot, vocabulary, .. } = config.opponent;
        if bot != OpponentBot::Greedy && vocabulary != Vocabulary::default() {
            return Err(Fault::at("opponent.vocabulary", "only the greedy bot has a `vocabulary`"));
        }
        let usual = || NAIVE_WORDS.split(' ').map(str::to_owned).collect();
        let spell = |(at, word): (usize, String)| {
            let tiles: Option<Vec<_>> = letters(&normalize(&word))
                .map(|letter| bag.tile(letter).filter(|tile| !tile.is_blank()))
                .collect();
            let tiles = tiles
                .filter(|tiles| (1..=MAX_RACK).contains(&tiles.len()) && at < 256)
                .map(Tiles::from_iter);
            tiles.ok_or_else(|| Fault::at(at, format_args!("`{word}` must be one of at most 256 words of 1 to {MAX_RACK} of the bag's letters")))
        };
        let naive = match (config.opponent.bot, config.opponent.words.clone()) {
            (OpponentBot::Naive, words) => Some(
                words
                    .unwrap_or_else(usual)
                    .into_iter()
                    .enumerate()
                    .map(spell)
                    .collect::<Result<_, _>>()
                    .within("opponent.words")?,
            ),
            (_, Some(_)) => {
                return Err(Fault::at("opponent.words", "only the naive bot has `words`"));
            }
            (_, None) => None,
        };
        Ok(Self { config, list: list.clone(), bag, layout, gaddag, rack_size, bingo_bonus, naive })
    }

    /// The player that the config puts in the second seat.
    pub fn opponent(&self) -> Player<TileBot> {
        let Opponent { bot, vocabulary, mistake_permille, .. } = self.config.opponent;
        let bot = match bot {
            OpponentBot::Greedy => TileBot::Greedy(Greedy::knowing(vocabulary.u32())),
            OpponentBot::Random => TileBot::Random,
            OpponentBot::Naive => TileBot::Naive,
        };
        Player::new(bot).with_mistakes(mistake_permille)
    }
}
