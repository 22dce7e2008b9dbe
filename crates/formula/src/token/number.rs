//! Numbers as they are written: with exponents, per cent signs, decimal commas and C#'s `f`.

use super::{Lexer, Literal, Token, is_in_word, spaces, word_of};
use crate::operator::too_large;
use crate::{Error, Number};
use permille_config::brief;

/// Whether a spreadsheet's formula comes from a country that writes `1,5`. There `;` stands between
/// values, and outside all brackets a comma could be nothing else.
pub(super) fn has_decimal_commas(letters: &[char]) -> bool {
    let mut depth = 0;
    letters.iter().any(|&letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == ';' || letter == ',' && depth == 0
    })
}

impl Lexer<'_> {
    pub(super) fn number(&self) -> Result<(Token, usize), Error> {
        let rest = self.rest();
        let belongs = |at: usize| match rest[at..] {
            ['+' | '-', ..] => "eE".contains(rest[at - 1]),
            [',', '0'..='9', ..] => self.has_decimal_commas,
            _ => is_in_word(rest[at]),
        };
        let mut length = (0..rest.len()).take_while(|&at| belongs(at)).count();
        length += usize::from(self.is_per_cent(length)?);
        let (word, span) = (String::from_iter(&rest[..length]), self.span(length));
        // A spreadsheet drops a decimal's last zeros, so `1,500` was typed, and by whom is not known.
        if let Some((whole, group)) = word.split_once(',')
            && (whole != "0" && whole.len() <= 3 && group.len() == 3 && group.ends_with('0'))
            && group.bytes().all(|digit| digit.is_ascii_digit())
        {
            let (decimal, thousands) = (format!("{whole}.{group}"), format!("{whole}{group}"));
            return Err(Error::two_readings(format_args!("`{word}`"), decimal, thousands, span));
        }
        let (plain, shift) = [("%", 2), ("‰", 3), ("f", 0), ("F", 0)]
            .into_iter()
            .find_map(|(sign, shift)| Some((word.strip_suffix(sign)?, shift)))
            .unwrap_or((&word, 0));
        let (digits, exponent) = plain.split_once(['e', 'E']).unwrap_or((plain, "0"));
        let (whole, decimals) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
        let literal = match word.ends_with(['f', 'F']) {
            true => Literal::Float,
            false if whole == word => Literal::Integer,
            false => Literal::Decimal,
        };
        let digits = format!("{whole}{decimals}");
        match exponent.parse::<i32>() {
            Ok(exponent) if digits.bytes().all(|digit| digit.is_ascii_digit()) => {
                let exponent = i64::from(exponent) - decimals.len() as i64 - shift;
                let number = Number::decimal(&digits, exponent).ok_or_else(|| too_large(&span))?;
                Ok((Token::Number(number, literal), length))
            }
            _ => Err(Error::syntax(
                format_args!("`{}` is not a number; a product needs `*`", brief(&word)),
                span,
            )),
        }
    }

    /// Whether a `%` after a number of this length makes it hundredths, and is not a remainder's sign.
    fn is_per_cent(&self, length: usize) -> Result<bool, Error> {
        let ['%', after @ ..] = &self.rest()[length..] else { return Ok(false) };
        if self.is_spreadsheet {
            return Ok(true);
        }
        if let ['-', subtracted @ ..] = after
            && let digits = word_of(subtracted)
            && digits.parse::<u64>().is_ok()
            && subtracted.get(digits.len()) != Some(&'%')
        {
            return Err(Error::two_readings(
                "`%-`",
                "a percentage less a number, as in `7% - 3`",
                "a remainder, as in `7 % -3`",
                self.span(length + 2),
            ));
        }
        let next = &after[spaces(after)..];
        let word = word_of(next).to_lowercase();
        Ok(next.first() != Some(&'(') && ["", "and", "or", "else"].contains(&&word[..]))
    }
}
