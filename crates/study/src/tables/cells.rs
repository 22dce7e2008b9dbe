//! A cell's text as a study's value, however a designer or a book writes it.

use permille_config::Document;
use permille_math::Ratio;
use serde_json::Value;

/// Keys whose text is the user's own, brackets and all.
const TEXT_KEYS: [&str; 5] = ["id", "name", "item", "table", "note"];
/// Keys that take a list of words.
const LIST_KEYS: [&str; 7] =
    ["tags", "without", "requires", "any", "skills", "passives", "cleanse"];
const FRACTIONS: [(char, i128, i128); 9] = [
    ('½', 1, 2),
    ('⅓', 1, 3),
    ('⅔', 2, 3),
    ('¼', 1, 4),
    ('¾', 3, 4),
    ('⅛', 1, 8),
    ('⅜', 3, 8),
    ('⅝', 5, 8),
    ('⅞', 7, 8),
];

/// A number, which may be written `½` or `1½`.
fn number(text: &str) -> Option<String> {
    let Some(&(sign, top, bottom)) = FRACTIONS.iter().find(|known| text.ends_with(known.0)) else {
        return text.parse::<Ratio>().ok().map(|_| text.to_owned());
    };
    let whole: u32 = format!("0{}", text.strip_suffix(sign)?.trim_end()).parse().ok()?;
    Some(format!("{}/{bottom}", i128::from(whole) * bottom + top))
}

/// A stat block writes `11 (2d8 + 2)` and `15 (natural armor)`. Damage takes the dice, and any other
/// key the number.
fn stat(key: &str, text: &str) -> Option<String> {
    let Some((before, after)) = text.split_once(['(', '（']) else { return number(text) };
    let (remark, rest) = after.split_once([')', '）'])?;
    // A spreadsheet's accounting format, which a formula would read as positive.
    if before.is_empty() && rest.is_empty() && !remark.contains(['-', '+', '−', '/']) {
        return number(remark.trim()).map(|size| format!("-{size}"));
    }
    let has_dice = remark
        .split(['d', 'D'])
        .skip(1)
        .any(|sides| sides.starts_with(|c: char| c.is_ascii_digit()));
    number(before.trim_end())
        .map(|number| if key == "damage" && has_dice { remark.to_owned() } else { number })
}

/// `None` for an empty cell. `in_unit` converts a number from its column's unit.
pub(super) fn value(path: &str, text: String, in_unit: &dyn Fn(String) -> String) -> Option<Value> {
    let key = path.rsplit('.').next().unwrap_or_default().to_lowercase();
    Some(match &*text.to_lowercase() {
        "" => return None,
        "wahr" | "vrai" => true.into(),
        "falsch" | "faux" => false.into(),
        // A name may start with a bracket too.
        _ if text.starts_with(['[', '{']) => {
            Document::parse("", &text).map_or_else(|_| text.into(), |json| json.value().clone())
        }
        _ if super::units::is_external(path) || TEXT_KEYS.contains(&&*key) => in_unit(text).into(),
        _ if LIST_KEYS.contains(&&*key) && !path.to_lowercase().contains("stats.") => text
            .split([',', ';', '|', '\n', '，', '、'])
            .map(str::trim)
            .filter(|word| !word.is_empty())
            .collect(),
        _ => in_unit(stat(&key, &text).unwrap_or(text)).into(),
    })
}
