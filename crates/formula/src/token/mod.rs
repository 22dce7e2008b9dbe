//! Cutting a formula's text into numbers, names, dice and signs.

mod dice;
mod number;

use crate::node::Dice;
use crate::{Error, Number};
use std::ops::Range;
use std::sync::Arc;

/// Each way of writing a sign, longest first, with its plain form.
const SIGNS: &[(&str, &str)] = &[
    ("===", "==="),
    ("!==", "!=="),
    ("<=", "<="),
    (">=", ">="),
    ("==", "=="),
    ("!=", "!="),
    ("<>", "!="),
    ("&&", "&&"),
    ("||", "||"),
    ("**", "**"),
    ("+=", "+="),
    ("-=", "-="),
    ("*=", "*="),
    ("/=", "/="),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
    ("×", "*"),
    ("÷", "/"),
    ("−", "-"),
    ("!", "!"),
    ("+", "+"),
    ("-", "-"),
    ("*", "*"),
    ("/", "/"),
    ("%", "%"),
    ("^", "^"),
    ("(", "("),
    (")", ")"),
    ("{", "{"),
    ("}", "}"),
    (",", ","),
    (";", ";"),
    ("?", "?"),
    (":", ":"),
    ("<", "<"),
    (">", ">"),
    ("=", "="),
];

/// The words that declare a variable in JavaScript and C#.
pub(crate) const DECLARATIONS: [&str; 7] =
    ["var", "let", "const", "int", "long", "float", "double"];

pub(crate) const CELL_REFERENCE: &str =
    "is a cell reference, and there is no sheet here; write the cell's number, or a name";

/// How a number was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Literal {
    Integer,
    Decimal,
    /// With C#'s `f`.
    Float,
}

#[derive(Clone, Debug)]
pub(crate) enum Token {
    Number(Number, Literal),
    Dice(Arc<Dice>),
    Word(String),
    Sign(&'static str),
    End,
}

impl Token {
    pub(crate) fn sign(&self) -> &'static str {
        if let Self::Sign(sign) = self { sign } else { "" }
    }

    pub(crate) fn word(&self) -> &str {
        if let Self::Word(word) = self { word } else { "" }
    }
}

/// The tokens and their bytes, with `End` last.
pub(crate) type Tokens = Vec<(Token, Range<usize>)>;

/// An input method for Chinese or Japanese types wide forms of the ASCII characters.
fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from_u32(u32::from(letter) - 0xfee0).unwrap_or(letter),
        _ => letter,
    }
}

/// Beyond ASCII, all but spaces and signs count, so that any script's marks do.
fn is_in_word(letter: char) -> bool {
    let is_sign = || SIGNS.iter().any(|(sign, _)| sign.starts_with(letter));
    letter.is_ascii_alphanumeric()
        || "_.".contains(letter)
        || !letter.is_ascii() && !letter.is_whitespace() && !is_sign()
}

fn word_of(letters: &[char]) -> String {
    letters.iter().take_while(|&&letter| is_in_word(letter)).collect()
}

fn starts_with(letters: &[char], text: &str) -> bool {
    letters.iter().copied().take(text.chars().count()).eq(text.chars())
}

fn spaces(letters: &[char]) -> usize {
    letters.iter().take_while(|letter| letter.is_whitespace()).count()
}

pub(crate) fn is_name(text: &str) -> bool {
    matches!(tokens(text, &|_| true).as_deref(), Ok([(Token::Word(word), _), _]) if word == text)
}

/// Whether it starts as a spreadsheet's cell does.
pub(crate) fn is_spreadsheet(text: &str) -> bool {
    text.trim_start().chars().next().map(narrow) == Some('=')
}

/// A word that `is_known` is a name, even if it looks like dice.
pub(crate) fn tokens(text: &str, is_known: &dyn Fn(&str) -> bool) -> Result<Tokens, Error> {
    let (mut starts, letters): (Vec<_>, Vec<_>) =
        text.char_indices().map(|(start, letter)| (start, narrow(letter))).unzip();
    starts.push(text.len());
    let is_spreadsheet = is_spreadsheet(text);
    let mut lexer = Lexer {
        has_decimal_commas: is_spreadsheet && number::has_decimal_commas(&letters),
        letters: &letters,
        starts,
        at: 0,
        is_spreadsheet,
        is_known,
        found: Vec::new(),
    };
    while lexer.skip_blanks()? {
        let (token, length) = lexer.token()?;
        lexer.found.push((token, lexer.span(length)));
        lexer.at += length;
    }
    lexer.found.push((Token::End, text.len()..text.len()));
    Ok(lexer.found)
}

struct Lexer<'a> {
    letters: &'a [char],
    /// The byte at which each letter starts, and the text's length.
    starts: Vec<usize>,
    at: usize,
    is_spreadsheet: bool,
    has_decimal_commas: bool,
    is_known: &'a dyn Fn(&str) -> bool,
    found: Tokens,
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a [char] {
        &self.letters[self.at..]
    }

    /// The bytes of the next letters.
    fn span(&self, length: usize) -> Range<usize> {
        self.starts[self.at]..self.starts[self.at + length]
    }

    fn last(&self) -> &Token {
        self.found.last().map_or(&Token::End, |last| &last.0)
    }

    /// Passes over spaces and comments, and says whether anything is left.
    fn skip_blanks(&mut self) -> Result<bool, Error> {
        loop {
            let blanks = &self.rest()[..spaces(self.rest())];
            self.at += blanks.len();
            let rest = self.rest();
            let end = |from: usize, mark: &str| {
                (from..rest.len()).find(|&at| starts_with(&rest[at..], mark))
            };
            if starts_with(rest, "/*") {
                let unclosed = || Error::syntax("this comment has no `*/`", self.span(2));
                self.at += end(2, "*/").ok_or_else(unclosed)? + 2;
            } else if !starts_with(rest, "//") {
                return Ok(!rest.is_empty());
            } else if blanks.contains(&'\n')
                || matches!(self.last(), Token::End | Token::Sign(";" | "{" | "}"))
            {
                self.at += end(2, "\n").unwrap_or(rest.len());
            } else {
                return Err(Error::two_readings(
                    "`//`",
                    "a division that floors, which is `floor(a / b)`",
                    "a comment, which needs a `;` before it",
                    self.span(2),
                ));
            }
        }
    }

    /// The next token and its length in letters.
    fn token(&self) -> Result<(Token, usize), Error> {
        let (rest, word) = (self.rest(), word_of(self.rest()));
        let length = word.chars().count();
        let is_number = matches!(rest, ['0'..='9', ..] | ['.', '0'..='9', ..]);
        if (is_number || word.is_empty() || !self.is_declared(&word))
            && let Some(dice) = self.dice()?
        {
            return Ok(dice);
        } else if let Some((sign, plain)) = SIGNS.iter().find(|sign| starts_with(rest, sign.0)) {
            return Ok((Token::Sign(plain), sign.chars().count()));
        } else if is_number {
            return self.number();
        } else if self.is_spreadsheet && matches!(rest[length..], ['!', 'A'..='Z' | '$', ..]) {
            return Err(Error::syntax(
                format_args!("this {CELL_REFERENCE}"),
                self.span(length + 2),
            ));
        } else if word.is_empty() {
            let why = match rest[0] {
                '$' | '\'' if self.is_spreadsheet => format!("this {CELL_REFERENCE}"),
                '[' => {
                    "a formula has no lists or game variables; write the number, or a name".into()
                }
                other => format!("`{}` means nothing here", other.escape_debug()),
            };
            return Err(Error::syntax(why, self.span(1)));
        }
        let sign = ["and", "or", "not"].into_iter().find(|sign| word.eq_ignore_ascii_case(sign));
        Ok((sign.map_or(Token::Word(word), Token::Sign), length))
    }

    /// Whether the scope has this name, or the formula declares it.
    fn is_declared(&self, word: &str) -> bool {
        let declares = |token: &Token| DECLARATIONS.contains(&token.word());
        (self.is_known)(word)
            || declares(self.last())
            || self.found.windows(2).any(|pair| declares(&pair[0].0) && pair[1].0.word() == word)
    }
}
