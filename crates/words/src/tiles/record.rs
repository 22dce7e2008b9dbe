//! Game records in the GCG format, scored afresh. Words are not looked up, since real games keep
//! invalid ones that nobody challenged.

use super::bag::{Bag, BagConfig, Counts, Tile};
use super::board::{Board, Layout, Square};
use super::{TileGameConfig, game::less};
use crate::letters;
use permille_config::{Error, Fault, brief};
use std::collections::BTreeMap;
use unicode_normalization::UnicodeNormalization;

/// What a line of a record does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum RecordTurn {
    /// Tiles are put down.
    Placement,
    /// The last placement is taken back.
    Withdrawal,
    /// Tiles are exchanged.
    Exchange,
    /// A pass.
    Pass,
    /// Points for the tiles left at the end.
    EndRack,
    /// A challenge bonus or time penalty, which is taken as written.
    Adjustment,
}

/// One turn of a record.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RecordLine {
    /// Its line in the file, from 1.
    pub line: u64,
    /// Whose turn it is.
    pub player: String,
    /// What kind of turn.
    pub turn: RecordTurn,
    /// The move as written.
    pub text: String,
    /// The score that the record gives.
    pub recorded: i64,
    /// The score that the rules give.
    pub computed: i64,
    /// The running total that the record gives.
    pub recorded_total: i64,
    /// The sum of the player's computed scores.
    pub computed_total: i64,
}

/// A rescored game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    /// The turns.
    pub lines: Vec<RecordLine>,
    /// The board at the end.
    pub board: Board,
    /// Its squares.
    pub layout: Layout,
    /// The tiles.
    pub bag: Bag,
    /// What the record asks for, and was not scored under.
    pub warnings: Vec<String>,
}

struct Scorer {
    record: Record,
    rack_size: usize,
    bingo_bonus: i32,
    /// The player, score and board before, while the last placement can still be withdrawn.
    last: Option<(String, i64, Board)>,
    totals: BTreeMap<String, i64>,
    /// Whether a player loses the worth of the last rack, which the other then gains only once.
    deducts_rack: bool,
}

/// What follows a pragma such as `#lexicon`.
fn pragma<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.lines().find_map(|line| line.trim().strip_prefix(name)).map(str::trim)
}

/// The config with the tiles that the record names, unless it has its own, and what is not followed.
fn follow_pragmas(text: &str, config: &TileGameConfig) -> (TileGameConfig, Vec<String>) {
    let (mut config, mut warnings) = (config.clone(), Vec::new());
    let is_classic = config == TileGameConfig::default();
    if let Some(name) =
        pragma(text, "#tile-distribution").filter(|_| config.bag == BagConfig::default())
    {
        match BagConfig::named(name) {
Some(bag) => config.bag = bag,
None => warnings.push(format!("the record's tiles are `{}`, and it is scored with the English ones; a `record` study takes others under `tiles.bag`", brief(name))),
}
    }
    for (name, usual) in [("#board-layout", "CrosswordGame"), ("#game-type", "classic")] {
        if let Some(other) =
            pragma(text, name).filter(|own| is_classic && !own.eq_ignore_ascii_case(usual))
        {
            warnings.push(format!("the record says `{name} {}`, and it is scored as a classic game; a `record` study takes other rules under `tiles`", brief(other)));
        }
    }
    (config, warnings)
}

fn is_rack_deduction(line: &str) -> bool {
    let [.., rack, score, _] = line.split_whitespace().collect::<Vec<_>>()[..] else {
        return false;
    };
    line.trim_start().starts_with('>')
        && rack.starts_with('(')
        && !["(challenge)", "(time)"].contains(&rack)
        && score.contains('-')
}

impl Record {
    /// Scores a record under a config's tiles, board and bonus. An illegal play or a damaged
    /// line is an error at that line; a fault in the config has no line.
    ///
    /// # Errors
    /// If a line cannot be read, or has an illegal play.
    pub fn parse(name: &str, text: &str, config: &TileGameConfig) -> Result<Self, Error> {
        let (config, warnings) = follow_pragmas(text, config);
        let (bag, layout, rack_size, bingo_bonus) =
            config.scoring().map_err(|fault| Error::new(name, fault))?;
        let record = Self { lines: Vec::new(), board: Board::default(), layout, bag, warnings };
        let deducts_rack = text.lines().any(is_rack_deduction);
        let (mut scorer, mut next) = (
            Scorer {
                record,
                rack_size,
                bingo_bonus,
                last: None,
                totals: BTreeMap::new(),
                deducts_rack,
            },
            0,
        );
        // A note may run on over several lines.
        let mut in_note = false;
        for (line, number) in text.split_inclusive('\n').zip(1..) {
            let (span, content) = (next..next + line.trim_end().len(), line.trim());
            next += line.len();
            let read = match content.strip_prefix('>') {
                Some(turn) => scorer.read(number, &turn.nfkc().collect::<String>()),
                None if content.is_empty() || content.starts_with('#') || in_note => Ok(()),
                None => Err(Fault::new("a line must start with `>` or `#`")),
            };
            let read = read.map_err(|fault| {
                scorer.record.warnings.iter().take(1).fold(fault, Fault::with_help)
            });
            read.map_err(|fault| Error::at(name, text, span, fault))?;
            in_note = content.starts_with("#note") || in_note && !content.starts_with(['#', '>']);
        }
        if scorer.record.lines.is_empty() {
            Err(Error::new(name, Fault::new("the record has no turns")))
        } else {
            Ok(scorer.record)
        }
    }
}

impl Scorer {
    fn read(&mut self, line: u64, turn: &str) -> Result<(), Fault> {
        let damaged = || {
            Fault::new("the line is damaged")
                .with_help("a play is written `>name: RACK 8D WORD +32 32`")
        };
        let (player, rest) = turn.split_once(':').ok_or_else(damaged)?;
        let fields: Vec<_> = rest.split_whitespace().collect();
        let [fields @ .., recorded, total] = &fields[..] else { return Err(damaged()) };
        // Some programs write a loss as "+-8".
        let number = |field: &str| {
            field.trim_start_matches('+').parse::<i32>().map(i64::from).map_err(|_| damaged())
        };
        let (player, recorded, recorded_total) =
            (player.trim().to_owned(), number(recorded)?, number(total)?);

        let last = self.last.take();
        let (turn, computed, shown) = match fields {
            [.., "--"] => {
                let (_, score, board) = last
                    .filter(|last| last.0 == player)
                    .ok_or_else(|| Fault::new("there is no play of this player's to withdraw"))?;
                self.record.board = board;
                (RecordTurn::Withdrawal, -score, 1)
            }
            [.., "(challenge)" | "(time)"] => (RecordTurn::Adjustment, recorded, 1),
            [own @ .., rack] if rack.starts_with('(') && own.len() < 2 => {
                let worth = self.record.bag.worth(&self.rack(rack.trim_matches(['(', ')']))?);
                // A player named with the rack, or losing points, has been left with it.
                (
                    RecordTurn::EndRack,
                    i64::from(if recorded < 0 || own == [rack.trim_matches(['(', ')'])] {
                        -worth
                    } else if self.deducts_rack && recorded != 2 * i64::from(worth) {
                        worth
                    } else {
                        2 * worth
                    }),
                    1,
                )
            }
            [] | [_] | [_, _] if fields.last() == Some(&"-") => (RecordTurn::Pass, 0, 1),
            [_] | [_, _] if fields[fields.len() - 1].starts_with('-') => {
                (RecordTurn::Exchange, 0, 1)
            }
            [rack @ .., place, word] if rack.len() < 2 => {
                let before = self.record.board.clone();
                let score = self.place(rack.first().copied(), place, word)?.into();
                self.last = Some((player.clone(), score, before));
                (RecordTurn::Placement, score, 2)
            }
            _ => return Err(damaged()),
        };
        let computed_total = self.totals.entry(player.clone()).or_default();
        *computed_total += computed;
        let text = fields[fields.len() - shown..].join(" ");
        self.record.lines.push(RecordLine {
            line,
            player,
            turn,
            text,
            recorded,
            computed,
            recorded_total,
            computed_total: *computed_total,
        });
        Ok(())
    }

    fn tile(&self, letter: &str) -> Result<Tile, Fault> {
        self.record
            .bag
            .tile(letter)
            .ok_or_else(|| Fault::new(format_args!("there is no tile `{letter}`")))
    }

    fn rack(&self, text: &str) -> Result<Counts, Fault> {
        if letters(text).count() > self.rack_size {
            return Err(Fault::new(format_args!(
                "the rack has more than {} tiles",
                self.rack_size
            )));
        }
        letters(text).try_fold([0; _], |mut rack: Counts, letter| {
            rack[self.tile(letter)?.kind()] += 1;
            Ok(rack)
        })
    }

    fn place(&mut self, rack: Option<&str>, place: &str, word: &str) -> Result<i32, Fault> {
        // The row comes first for a play across, and the column for one down.
        let across = place.starts_with(|c: char| c.is_ascii_digit());
        let row = place
            .trim_matches(|c: char| c.is_ascii_alphabetic())
            .parse::<u8>()
            .ok()
            .and_then(|row| row.checked_sub(1));
        let start = match (row, place.trim_matches(|c: char| c.is_ascii_digit()).as_bytes()) {
            (Some(row @ ..100), [column]) if column.is_ascii_alphabetic() => {
                Square::new(column.to_ascii_uppercase() - b'A', row)
            }
            _ => {
                return Err(Fault::new(format_args!("`{place}` is not a square such as 8D or D8")));
            }
        };
        let (Record { board, layout, bag, .. }, mut placed) = (&self.record, Vec::new());
        // Brackets round tiles already down are decoration.
        for (letter, steps) in letters(word).filter(|letter| !"()".contains(letter)).zip(0..100) {
            let square = start.step(across, steps);
            match (board.tile(square), letter) {
                (Some(_), ".") => {}
                (None, ".") => {
                    return Err(Fault::new(format_args!(
                        "there is no tile at {square} to play through"
                    )));
                }
                (Some(down), _) if down.letter() == self.tile(letter)?.letter() => {}
                _ if letter.to_uppercase() != letter
                    && bag.spell([self.tile(letter)?]) != letter =>
                {
                    placed.push((square, self.tile(letter)?.as_blank()))
                }
                _ => placed.push((square, self.tile(letter)?)),
            }
        }
        if placed.len() > self.rack_size {
            return Err(Fault::new(format_args!(
                "{} tiles are more than a rack holds",
                placed.len()
            )));
        }
        let score = layout.judge(bag, board, &placed).map_err(Fault::new)?.score;
        if let Some(Err(tile)) = rack
            .map(|rack| self.rack(rack))
            .transpose()?
            .map(|rack| less(&rack, placed.iter().map(|entry| entry.1)))
        {
            return Err(Fault::new(super::Refusal::NotOnRack(
                bag.spell([Tile::of_kind(tile.kind())]),
            )));
        }
        placed.iter().for_each(|&(square, tile)| self.record.board.put(square, tile));
        Ok(score + if placed.len() == self.rack_size { self.bingo_bonus } else { 0 })
    }
}
