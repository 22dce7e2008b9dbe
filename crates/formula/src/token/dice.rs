//! Finding where dice end in a formula. The dice crate reads them.

use super::{CELL_REFERENCE, Lexer, Token, spaces, word_of};
use crate::node::Dice;
use crate::{Error, ErrorKind};
use permille_dice::Expr;
use std::sync::{Arc, OnceLock};

/// The most dice in one roll of a term, counting each that may be rerolled or explode.
const MAX_DICE: u64 = 1000;

/// The length of what a bracket at the start opens, or of all if it is never closed.
fn bracketed(letters: &[char], open: char, close: char) -> usize {
    let mut depth = 0;
    let end = letters.iter().position(|&letter| {
        depth += i32::from(letter == open) - i32::from(letter == close);
        depth == 0
    });
    end.map_or(letters.len(), |end| end + 1)
}

/// The length of dice and their modifiers. A comparison belongs to them only after a modifier that
/// takes one, so `2d6 > 7` and `d6 != 1` compare the total.
fn extent(letters: &[char]) -> usize {
    let (mut taken, mut length) = (String::new(), 0);
    loop {
        let start = length + spaces(&letters[length..]);
        let (rest, is_joined) = (&letters[start..], start == length);
        let follows = |words: &[&str]| words.iter().any(|word| taken.ends_with(word));
        let takes_test =
            follows(&["cs", "cf", "ro", "r", "!", "x"]) || follows(&["f"]) && !follows(&["df"]);
        let in_test = follows(&["<", ">", "=", "≤", "≥"]);
        let more = match rest {
            ['{', ..] if length == 0 || follows(&["d"]) => bracketed(rest, '{', '}'),
            ['[', ..] => bracketed(rest, '[', ']'),
            ['%', ..] if follows(&["d"]) => 1,
            ['!', '=', ..] => 0,
            ['!', ..] => 1,
            ['<' | '>' | '=' | '≤' | '≥', ..] if is_joined && (takes_test || in_test) => 1,
            ['<' | '>' | '=' | '≤' | '≥', ..] if takes_test && !follows(&["!"]) => 1,
            ['-', ..] if in_test || follows(&["min", "max"]) => 1,
            _ => match &word_of(rest).to_lowercase()[..] {
                "and" | "or" | "else" => 0,
                _ => rest.iter().take_while(|letter| letter.is_ascii_alphanumeric()).count(),
            },
        };
        if more == 0 {
            return length;
        }
        taken.extend(rest[..more].iter().map(char::to_ascii_lowercase));
        length = start + more;
    }
}

impl Lexer<'_> {
    fn is_at_dice(&self) -> bool {
        let rest = self.rest();
        let count = rest.iter().take_while(|letter| letter.is_ascii_digit()).count();
        match rest[count..] {
            // After a condition or `else`, a brace opens a block.
            ['{', ..] if count == 0 => self.last().sign() != ")" && self.last().word() != "else",
            ['d' | 'D', '0'..='9' | '%' | '{', ..] => true,
            ['d' | 'D', 'f' | 'F', ..] => count > 0 || word_of(rest).len() == 2,
            _ => false,
        }
    }

    /// The dice that come next, if any do, and their length in letters.
    pub(super) fn dice(&self) -> Result<Option<(Token, usize)>, Error> {
        if !self.is_at_dice() {
            return Ok(None);
        }
        let length = extent(self.rest());
        let (text, span) = (String::from_iter(&self.rest()[..length]), self.span(length));
        if let Some(row) = text.strip_prefix(['D', 'd']).filter(|row| row.parse::<u32>().is_ok()) {
            if self.is_spreadsheet {
                let message = format_args!("`{text}` {CELL_REFERENCE}. A die is `1d{row}`");
                return Err(Error::syntax(message, span));
            } else if text.starts_with('D') {
                let (cell, die) = ("a cell reference", format_args!("a die, which is `1d{row}`"));
                return Err(Error::two_readings(format_args!("`{text}`"), cell, die, span));
            }
        }
        let expr: Expr = text.parse().map_err(|error: permille_dice::Error| {
            let help = error.fault().help().map_or(String::new(), |help| format!("; {help}"));
            Error::syntax(format_args!("{}{help}", error.fault().message()), span.clone())
        })?;
        if expr.size() > 1 + MAX_DICE {
            let message = format_args!("one roll may take {MAX_DICE} dice, with its rerolls");
            return Err(Error::new(ErrorKind::TooLarge, message, span));
        } else if let Some(warning) = expr.warnings().first() {
            return Err(Error::syntax(format_args!("this has two readings: {warning}"), span));
        }
        Ok(Some((Token::Dice(Arc::new(Dice { expr, distribution: OnceLock::new() })), length)))
    }
}
