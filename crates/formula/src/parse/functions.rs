//! The built-in functions, and what each name means in each language.

use super::Origin;
use crate::operator::{Binary, Unary};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Builtin {
    Unary(Unary),
    /// The operator between each value and the next.
    Fold(Binary),
    /// A formula of `a`, `b` and `c` for each number of values, from the fewest.
    Defined(usize, &'static [&'static str]),
    /// The operator on two rolls of one value.
    Twice(Binary),
    Logical(&'static str),
    /// A constant that no fraction is.
    Irrational(f64),
    Refusal(&'static str),
    If,
    Ifs,
    Choose,
    Switch,
    Average,
    Chance,
    Uniform,
    Random,
    /// Unity's `Random.Range`.
    Range,
}

use Builtin::{Defined, Fold};

impl Builtin {
    /// How many values it takes.
    pub(super) fn arity(self, origin: Origin) -> RangeInclusive<usize> {
        match self {
            Self::Irrational(_) | Self::Refusal(_) | Self::Random => 0..=0,
            Self::Unary(_) | Self::Twice(_) | Self::Chance => 1..=1,
            Self::Uniform | Self::Range | Fold(Binary::Log | Binary::Modulo | Binary::Power) => {
                2..=2
            }
            Self::If if origin == Origin::Spreadsheet => 2..=3,
            Self::If => 3..=3,
            Defined(fewest, definitions) => fewest..=fewest + definitions.len() - 1,
            Fold(_) | Self::Logical(_) | Self::Average => 1..=usize::MAX,
            Self::Ifs | Self::Choose => 2..=usize::MAX,
            Self::Switch => 3..=usize::MAX,
        }
    }
}

type Table = &'static [(&'static str, Builtin)];

/// What these names mean everywhere, unless a later table says otherwise.
const MATHS: Table = &[
    ("abs", Builtin::Unary(Unary::Abs)),
    ("floor", Builtin::Unary(Unary::Floor)),
    ("ceil", Builtin::Unary(Unary::Ceil)),
    ("trunc", Builtin::Unary(Unary::Truncate)),
    ("sqrt", Builtin::Unary(Unary::Sqrt)),
    ("exp", Builtin::Unary(Unary::Exp)),
    ("sin", Builtin::Unary(Unary::Sin)),
    ("cos", Builtin::Unary(Unary::Cos)),
    ("tan", Builtin::Unary(Unary::Tan)),
    ("atan", Builtin::Unary(Unary::Atan)),
    ("tanh", Builtin::Unary(Unary::Tanh)),
    ("min", Fold(Binary::Min)),
    ("max", Fold(Binary::Max)),
    ("pow", Fold(Binary::Power)),
    ("log", Defined(1, &["ln(a)", "logarithm(a, b)"])),
    ("log2", Defined(1, &["log(a, 2)"])),
    ("log10", Defined(1, &["log(a, 10)"])),
    ("cbrt", Defined(1, &["sign(a) * abs(a) ^ (1 / 3)"])),
    ("sign", Defined(1, &["(a > 0) - (a < 0)"])),
    ("hypot", Defined(2, &["sqrt(a^2 + b^2)", "sqrt(a^2 + b^2 + c^2)"])),
    ("clamp", Defined(3, &["min(max(a, b), c)"])),
    ("random", Builtin::Random),
];

const FLOOR_TO: &str = "if(b < 0, negative_multiple(), floor(a / b) * b)";
const CEILING_TO: &str = "if(b < 0, negative_multiple(), if(b, ceil(a / b) * b, 0))";

/// Names with nothing before them: our own, and a spreadsheet's.
const PLAIN: Table = &[
    ("if", Builtin::If),
    ("ifs", Builtin::Ifs),
    ("choose", Builtin::Choose),
    ("switch", Builtin::Switch),
    ("and", Builtin::Logical("and")),
    ("or", Builtin::Logical("or")),
    ("xor", Defined(2, &["!a != !b", "(!a != !b) != !!c"])),
    ("true", Defined(0, &["1"])),
    ("false", Defined(0, &["0"])),
    ("pi", Builtin::Irrational(std::f64::consts::PI)),
    ("sum", Fold(Binary::Add)),
    ("product", Fold(Binary::Multiply)),
    ("average", Builtin::Average),
    ("median", Defined(2, &["(a + b) / 2", "max(min(a, b), min(max(a, b), c))"])),
    ("mod", Fold(Binary::Modulo)),
    ("quotient", Defined(2, &["whole_part(a / b)"])),
    ("power", Fold(Binary::Power)),
    ("ln", Builtin::Unary(Unary::Log)),
    ("int", Builtin::Unary(Unary::Floor)),
    ("round", Defined(1, &["half_away(a)", "half_away(a * places(b)) / places(b)"])),
    ("trunc", Defined(1, &["whole_part(a)", "whole_part(a * places(b)) / places(b)"])),
    ("rounddown", Defined(1, &["trunc(a)", "trunc(a, b)"])),
    (
        "roundup",
        Defined(1, &["if(a < 0, floor(a), ceil(a))", "roundup(a * places(b)) / places(b)"]),
    ),
    ("floor", Defined(1, &["down(a)", FLOOR_TO])),
    ("ceiling", Defined(1, &["ceil(a)", CEILING_TO])),
    ("floor.math", Defined(1, &["floor(a)", "if(b, floor(a, abs(b)), 0)"])),
    ("ceiling.math", Defined(1, &["ceil(a)", "ceiling(a, abs(b))"])),
    ("mround", Defined(2, &["if(b, round(a / b) * b, 0)"])),
    ("even", Defined(1, &["2 * roundup(a / 2)"])),
    ("odd", Defined(1, &["if(a < 0, -1, 1) * (2 * ceil((abs(a) + 1) / 2) - 1)"])),
    ("iseven", Defined(1, &["trunc(a) % 2 = 0"])),
    ("isodd", Defined(1, &["trunc(a) % 2 != 0"])),
    ("rand", Builtin::Random),
    ("randbetween", Defined(2, &["uniform(ceil(a), floor(b))"])),
    ("uniform", Builtin::Uniform),
    ("chance", Builtin::Chance),
    ("adv", Builtin::Twice(Binary::Max)),
    ("advantage", Builtin::Twice(Binary::Max)),
    ("dis", Builtin::Twice(Binary::Min)),
    ("disadvantage", Builtin::Twice(Binary::Min)),
];

const SPREADSHEET: Table = &[("log", Defined(1, &["log10(a)", "log(a, b)"]))];

/// After `Math.` in small letters. `randomInt` is RPG Maker's.
const JAVASCRIPT: Table = &[
    ("round", Defined(1, &["floor(a + 0.5)"])),
    ("log", Builtin::Unary(Unary::Log)),
    ("log1p", Defined(1, &["ln(1 + a)"])),
    ("randomint", Defined(1, &["random_floor(0, a)"])),
];

/// After `Math.` with a capital, `MathF.` or `Mathf.`.
const C_SHARP: Table = &[
    ("round", Defined(1, &["half_even(a)", "half_even(a * places(b)) / places(b)"])),
    ("ceiling", Builtin::Unary(Unary::Ceil)),
    ("truncate", Builtin::Unary(Unary::Truncate)),
];

/// After `Mathf.` only.
const UNITY: Table = &[
    ("roundtoint", Defined(1, &["half_even(a)"])),
    ("floortoint", Builtin::Unary(Unary::Floor)),
    ("ceiltoint", Builtin::Unary(Unary::Ceil)),
    ("sign", Defined(1, &["if(a < 0, -1, 1)"])),
    ("clamp", Defined(3, &["if(a < b, b, min(a, c))"])),
    ("clamp01", Defined(1, &["clamp(a, 0, 1)"])),
    ("lerp", Defined(3, &["a + (b - a) * clamp(c, 0, 1)"])),
    ("lerpunclamped", Defined(3, &["a + (b - a) * c"])),
    ("inverselerp", Defined(3, &["if(a = b, 0, clamp((c - a) / (b - a), 0, 1))"])),
    ("smoothstep", Defined(3, &["a + (b - a) * clamp(c, 0, 1)^2 * (3 - 2 * clamp(c, 0, 1))"])),
    ("repeat", Fold(Binary::Modulo)),
    ("pingpong", Defined(2, &["b - abs(mod(a, 2 * b) - b)"])),
];

/// What only definitions may call.
const HELPERS: Table = &[
    ("down", Builtin::Unary(Unary::Floor)),
    ("whole_part", Builtin::Unary(Unary::Truncate)),
    ("half_away", Builtin::Unary(Unary::Round)),
    ("half_even", Defined(1, &["floor(a + 0.5) - (mod(a, 2) = 0.5)"])),
    ("places", Defined(1, &["10 ^ whole_part(a)"])),
    ("logarithm", Fold(Binary::Log)),
    // The floor of an even spread from `a` to `a + b`.
    (
        "random_floor",
        Defined(
            2,
            &[
                "if(b >= 1 and b = floor(b) and a = floor(a), a + uniform(0, b - 1), floor(a + b * rand()))",
            ],
        ),
    ),
    // Whether an even spread from `a` to `a + b` falls below `c`.
    ("random_below", Defined(3, &["if(b, chance(clamp((c - a) / b, 0, 1)) != (b < 0), a < c)"])),
    (
        "negative_multiple",
        Builtin::Refusal("spreadsheets differ over a negative multiple; give a positive one"),
    ),
    (
        "negative_int",
        Builtin::Refusal(
            "`int` of a negative fraction has two readings: down as in a spreadsheet, which is `floor`, or towards 0 as in Python and GDScript, which is `trunc`",
        ),
    ),
];

/// A name's class, as `Math` is, without its namespace; and the rest.
fn split(word: &str) -> (&str, &str) {
    let word = word.strip_prefix("System.").or(word.strip_prefix("UnityEngine.")).unwrap_or(word);
    let classes = ["Math", "Mathf", "MathF", "math", "Random"];
    word.split_once('.').filter(|(class, _)| classes.contains(class)).unwrap_or(("", word))
}

/// The language that a name belongs to.
pub(super) fn origin(word: &str) -> Origin {
    let (class, name) = split(word);
    match class {
        "Math" if name.starts_with(char::is_uppercase) && name != name.to_uppercase() => {
            Origin::CSharp
        }
        "Math" => Origin::JavaScript,
        "Mathf" | "MathF" | "Random" => Origin::CSharp,
        _ => Origin::Plain,
    }
}

pub(super) fn function(word: &str, formula: Origin) -> Option<Builtin> {
    let (class, name) = split(word);
    let tables: &[Table] = match (class, formula) {
        ("", Origin::Definition) => &[HELPERS, PLAIN, MATHS],
        ("", Origin::Spreadsheet) => &[SPREADSHEET, PLAIN, MATHS],
        ("", _) if name == "int" => {
            return Some(Defined(1, &["if(a < 0 and a != floor(a), negative_int(), floor(a))"]));
        }
        ("", _) => &[PLAIN, MATHS],
        ("Random", _) => &[&[("range", Builtin::Range)]],
        ("Mathf", _) => &[UNITY, C_SHARP, MATHS],
        ("math", _) => &[MATHS],
        _ if origin(word) == Origin::CSharp => &[C_SHARP, MATHS],
        _ => &[JAVASCRIPT, MATHS],
    };
    let mut entries = tables.iter().copied().flatten();
    entries.find(|entry| entry.0.eq_ignore_ascii_case(name)).map(|entry| entry.1)
}

/// The definition of a name that takes no brackets.
pub(super) fn constant(word: &str) -> Option<&'static str> {
    let (class, name) = split(word);
    Some(match (class, &name.to_lowercase()[..]) {
        ("", "true") => "1",
        ("", "false") => "0",
        ("Random", "value") => "rand()",
        ("" | "Random", _) => return None,
        (_, "pi") => "pi()",
        (_, "e") => "exp(1)",
        (_, "sqrt2") => "sqrt(2)",
        (_, "ln2") => "ln(2)",
        (_, "ln10") => "ln(10)",
        _ => return None,
    })
}

pub(super) fn plain_names() -> impl Iterator<Item = &'static str> {
    PLAIN.iter().chain(MATHS).map(|entry| entry.0)
}

#[test]
fn every_definition_parses_whatever_the_scope_holds() {
    let mut scope = crate::Scope::new(["x", "a", "b", "c"]);
    scope.function("down", 1, |_| Err("a definition called the scope's function".into()));
    let classes = [("", MATHS), ("", PLAIN), ("=", SPREADSHEET), ("Math.", JAVASCRIPT)];
    for (class, table) in classes.into_iter().chain([("MathF.", C_SHARP), ("Mathf.", UNITY)]) {
        for (name, builtin) in table {
            let Defined(fewest, definitions) = *builtin else { continue };
            for count in fewest..fewest + definitions.len() {
                let text = format!("{class}{name}({})", vec!["x + 1"; count].join(", "));
                let formula = crate::Formula::parse(&text, &scope);
                let odds = formula.and_then(|formula| formula.distribution(&[1_i64][..]));
                assert!(odds.is_ok(), "{text}: {odds:?}");
            }
        }
    }
}
