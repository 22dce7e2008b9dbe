//! How each language's puzzles write letters into cells.

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

const SMALL_KANA: &str = "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ";
const LARGE_KANA: &str = "あいうえおつやゆよわかけアイウエオツヤユヨワカケ";

/// A language whose puzzles have their own rules for capitals or for folding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "CrosswordLanguage")
)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Language {
    /// The capital of i is İ, and Ç, Ğ, Ö, Ş and Ü are never folded.
    Turkish,
    /// Ä, Ö and Ü are folded to AE, OE and UE.
    German,
    /// Ñ is never folded.
    Spanish,
    /// None of these.
    Other,
}

/// Text whose capitals come out as Turkish has them.
pub(super) fn with_dotted_capitals(text: &str) -> String {
    text.nfc().map(|c| if c == 'i' { 'İ' } else { c }).collect()
}

/// Text without its accents, ligatures and small kana.
pub(super) fn folded(text: &str, language: Language) -> String {
    let mut plain = String::new();
    for c in text.nfkc() {
        let lower = c.to_lowercase().next().unwrap_or(c);
        let large = SMALL_KANA.chars().zip(LARGE_KANA.chars()).find(|pair| pair.0 == c);
        match (language, lower) {
            (Language::Turkish, 'ç' | 'ğ' | 'i' | 'ö' | 'ş' | 'ü')
            | (Language::Spanish, 'ñ')
            | (_, 'й' | 'ї' | 'ў') => plain.push(c),
            (Language::German, 'ä') | (_, 'æ') => plain += "ae",
            (Language::German, 'ö') | (_, 'œ') => plain += "oe",
            (Language::German, 'ü') => plain += "ue",
            (_, 'ß') => plain += "ss",
            // A kana's voicing mark is outside this block, and stays.
            _ => plain.extend(
                [large.map_or(c, |pair| pair.1)]
                    .into_iter()
                    .nfd()
                    .filter(|c| !('\u{300}'..='\u{36f}').contains(c)),
            ),
        }
    }
    plain.nfc().collect()
}
