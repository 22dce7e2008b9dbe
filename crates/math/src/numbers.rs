//! Numbers as people write them: with any country's marks, or shortened as in `2.5M`.

use crate::NumberError;
use crate::parse::Decimal;
use alloc::{borrow::ToOwned, format, string::String, vec::Vec};

const SPACES: [char; 5] = [' ', '\u{a0}', '\u{202f}', '\'', '’'];

/// The number that text is if `decimal` marks its decimals, written plainly.
pub fn plain_number(text: &str, decimal: char) -> Option<String> {
    // Chinese and Japanese keyboards type full-width digits and signs.
    let narrow = |c: char| {
        if ('！'..='～').contains(&c) { char::from((c as u32 - 0xfee0) as u8) } else { c }
    };
    let text: String = text.chars().map(narrow).collect();
    let body = text.trim_end_matches(['%', '‰']);
    let unit = &text[body.len()..];
    let digits = body.strip_prefix(['-', '−', '+']).unwrap_or(body).trim_end();
    let sign = if body.starts_with(['-', '−']) { "-" } else { "" };
    let (mantissa, exponent) = digits.split_at(digits.find(['e', 'E']).unwrap_or(digits.len()));
    let (whole, places) = mantissa
        .split_once(decimal)
        .map_or((mantissa, None), |(whole, places)| (whole, Some(places)));
    let numeric = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let groups: Vec<_> = whole.split(|c| matches!(c, '.' | ',') || SPACES.contains(&c)).collect();
    let grouped = match groups[..] {
        [only] => numeric(only) || only.is_empty() && places.is_some(),
        [first, ref rest @ ..] => {
            numeric(first)
                && first.len() <= 3
                && !first.starts_with('0')
                && rest.iter().all(|group| group.len() == 3 && numeric(group))
        }
        [] => false,
    };
    let sound = grouped
        && places.is_none_or(numeric)
        && (exponent.is_empty() || exponent[1..].parse::<i32>().is_ok());
    let places = places.map_or(String::new(), |places| format!(".{places}"));
    sound.then(|| format!("{sign}{}{places}{exponent}{unit}", groups.concat()))
}

/// The endings of shortened numbers.
#[derive(Clone, Copy)]
pub enum Suffixes {
    /// K, M, B and so on, for each three zeros.
    English,
    /// 万, 亿 and so on, for each four.
    Chinese,
}

impl Suffixes {
    /// The suffix for this many groups of zeros.
    pub fn after(self, groups: i64) -> Option<String> {
        const FIRST: [&str; 11] = ["", "K", "M", "B", "T", "Qa", "Qi", "Sx", "Sp", "Oc", "No"];
        const UNITS: [&str; 10] = ["", "U", "D", "T", "Qa", "Qi", "Sx", "Sp", "Oc", "No"];
        const TENS: [&str; 11] =
            ["", "Dc", "Vg", "Tg", "Qag", "Qig", "Sxg", "Spg", "Ocg", "Nog", "Ce"];
        const CHINESE: [&str; 12] =
            ["", "万", "亿", "万亿", "京", "垓", "秭", "穰", "沟", "涧", "正", "载"];
        match (self, usize::try_from(groups).ok()?) {
            (_, 0) => Some(String::new()),
            (Self::English, at @ ..=10) => Some(FIRST[at].to_owned()),
            (Self::English, at @ ..=101) => {
                Some([UNITS[(at - 1) % 10], TENS[(at - 1) / 10]].concat())
            }
            (Self::Chinese, at) => CHINESE.get(at).map(|&suffix| suffix.to_owned()),
            _ => None,
        }
    }
}

/// A number without its suffix, and the zeros that the suffix stands for. `None` for an unknown one.
pub fn split_suffix(text: &str) -> Option<(&str, i64)> {
    let (number, suffix) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    const NAMES: &str = "thousand million billion trillion quadrillion quintillion sextillion septillion \
        octillion nonillion decillion undecillion duodecillion tredecillion quattuordecillion \
        quindecillion sexdecillion septendecillion octodecillion novemdecillion vigintillion";
    if let Some(index) = NAMES.split(' ').position(|name| name.eq_ignore_ascii_case(suffix)) {
        return Some((number.trim_end(), 3 * (index as i64 + 1)));
    }
    [(Suffixes::English, 3), (Suffixes::Chinese, 4)].into_iter().find_map(|(suffixes, zeros)| {
        let mut known = (0..).map_while(|groups| suffixes.after(groups));
        let groups = known.position(|own| own.eq_ignore_ascii_case(suffix))?;
        Some((number.trim_end(), groups as i64 * zeros))
    })
}

/// A decimal's digits, with their sign and no leading zeros, and the last one's power of ten.
///
/// # Errors
/// If the text is no decimal, with or without a suffix, or has two readings.
pub fn digits_and_exponent(text: &str) -> Result<(String, i64), NumberError> {
    let (text, zeros) = split_suffix(text.trim()).ok_or(NumberError::Malformed)?;
    // `1,400,000` has one reading, and `1,400` has two.
    let ungrouped = match ['.', ','].map(|mark| plain_number(text, mark)) {
        [Some(point), Some(comma)] if point != comma => None,
        [None, _] if text.contains(',') && !text.contains('.') => None,
        [point, comma] => point.or(comma),
    };
    let text = ungrouped.as_deref().unwrap_or(text);
    if text.contains(',') {
        return Err(NumberError::Comma);
    }
    let Decimal { is_negative, whole, places, exponent } = Decimal::parse(text)?;
    let sign = if is_negative { '-' } else { '+' };
    let digits = [whole, places].concat();
    let exponent = exponent.clamp(-(1 << 62), 1 << 62) as i64 + zeros - places.len() as i64;
    Ok(match digits.trim_start_matches('0') {
        "" => ("+0".to_owned(), 0),
        digits => (format!("{sign}{digits}"), exponent),
    })
}
