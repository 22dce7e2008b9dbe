//! The solvers against every way that the dice can fall, and the parser against any text.

use permille_dice::rng::{Chance, Purpose, Stream};
use permille_dice::{Dialect, Expr, Fraction};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use std::collections::BTreeMap;

/// Steps through every sequence of draws.
#[derive(Default)]
struct Odometer {
    path: Vec<(u32, u32)>,
    at: usize,
}

impl Chance for Odometer {
    fn below(&mut self, n: u32) -> u32 {
        if self.at == self.path.len() {
            self.path.push((0, n));
        }
        self.at += 1;
        self.path[self.at - 1].0
    }
}

/// `None` if there are too many rolls to list.
fn brute_force(expr: &Expr) -> Option<BTreeMap<i64, Fraction>> {
    let (mut chances, mut dice) = (BTreeMap::<_, Fraction>::new(), Odometer::default());
    for _ in 0..20_000 {
        dice.at = 0;
        let value = expr.roll(&mut dice);
        *chances.entry(value).or_default() +=
            Fraction::new(1, dice.path.iter().map(|draw| u64::from(draw.1)).product::<u64>());
        let Some(last) = dice.path.iter().rposition(|draw| draw.0 + 1 < draw.1) else {
            return Some(chances);
        };
        dice.path.truncate(last + 1);
        dice.path[last].0 += 1;
    }
    None
}

fn dice() -> impl Strategy<Value = String> {
    let sides = select(&["2", "3", "4", "F", "{1,1,3}", "{-2,0,4}", "{1,2,500}"][..]);
    let modifiers = select(
        &[
            "", "", "", "ro1", "rr1", "min2", "max2", "!", "!!", "!>=2", "ro2!", "!min2", "!!max4",
            "xo",
        ][..],
    );
    (0..5, sides, modifiers)
        .prop_map(|(count, sides, modifiers)| format!("{count}d{sides}{modifiers}"))
}

fn pool() -> impl Strategy<Value = String> {
    let members = prop_oneof![
        dice(),
        (dice(), dice()).prop_map(|(a, b)| format!("{{{a},{b}}}")),
        dice().prop_map(|a| format!("{{{a},d3+1,d2}}")),
    ];
    let cuts =
        select(&["", "", "kh1", "kh2", "kh3", "kl2", "dl1", "dh1", "dh1dl1", "kh3kl1", "kh0"][..]);
    (members, cuts, select(&["", "", "", "cs>=2", "cs=2", "cs>2f1"][..]))
        .prop_map(|(a, b, c)| format!("{a}{b}{c}"))
}

fn expression() -> impl Strategy<Value = String> {
    let forms = select(
        &[
            "A",
            "A",
            "A",
            "A+B",
            "A-B",
            "A*B",
            "A/(2*B+1)",
            "(A)>=B",
            "min(A,B)",
            "adv(A)",
            "abs(A-3)",
            "round(A/-2)",
        ][..],
    );
    (forms, pool(), dice()).prop_map(|(form, a, b)| form.replace('A', &a).replace('B', &b))
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn the_distribution_is_that_of_every_possible_roll(text in expression(), depth in 0..3_u32) {
        let expr = Expr::parse(&text, Dialect::Default, depth);
        prop_assume!(expr.is_ok());
        let (expr, mut exact) = (expr.unwrap(), BTreeMap::new());
        let listed = brute_force(&expr);
        prop_assume!(listed.is_some());
        let odds = expr.distribution().unwrap();
        exact.extend(odds.ways().map(|(value, _)| (value, odds.chance(value))));
        prop_assert_eq!(Some(exact), listed);
        prop_assert!(expr.bounds().0 <= odds.min() && odds.max() <= expr.bounds().1);
    }
}

proptest! {
    #![proptest_config(config(8000))]

    #[test]
    fn any_text_is_read_or_refused_with_a_place(
        text in prop_oneof![".{0,20}", "([0-9]|[0-9]?d[0-9F%]|kh|kl|dl|d|ro|rr|r|cs|f|x|min|df|ms|odd|\\.5|\\[|\\]|floor\\(|adv|[-+*/(){},!<>= −×]){0,9}"],
        dialect in select(&[Dialect::Default, Dialect::Roll20, Dialect::Foundry][..]),
    ) {
        match Expr::parse(&text, dialect, 2) {
            Err(error) => prop_assert!(text.get(error.span()).is_some()),
            Ok(expr) => {
                let (value, (low, high)) = (expr.roll(&mut Stream::new(1, Purpose::new("test"), 0)), expr.bounds());
                prop_assert!((low..=high).contains(&value));
                if expr.size() < 30 && high - low < 500 {
                    prop_assert!(!expr.distribution().unwrap().chance(value).is_zero());
                }
            }
        }
    }
}

#[test]
fn foundrys_passes_are_solved_as_they_are_rolled() {
    for dice in ["2d4r1rr2", "2d4rr1rr4r3", "3d3rr3r1", "2d3xmin2", "3d4max3"] {
        for rest in ["", "kh1", "odd", "cs", "cs>=2df", "dl1cs>1df3", "cf<3df", "ms<4"] {
            let expr = Expr::parse(&format!("{dice}{rest}"), Dialect::Foundry, 2).unwrap();
            let odds = expr.distribution().unwrap();
            let exact = odds.ways().map(|(value, _)| (value, odds.chance(value))).collect();
            assert_eq!(Some(exact), brute_force(&expr), "{expr}");
            assert!(expr.bounds().0 <= odds.min() && odds.max() <= expr.bounds().1, "{expr}");
        }
    }
}

#[test]
fn seeded_rolls_follow_the_distribution_and_are_frozen() {
    let mut luck = Stream::new(1, Purpose::new("test"), 0);
    for text in ["4d6kh3", "10d6!", "6d10!kh3", "{3d4,3d6,3d8}kh5", "30d10cs>=8", "9d20dh2dl2"] {
        let (expr, rolls) = (text.parse::<Expr>().unwrap(), 20_000);
        let values: Vec<_> = (0..rolls).map(|_| expr.roll(&mut luck)).collect();
        let mut below = 0.0;
        for (value, chance) in expr.distribution().unwrap().chances().take(100) {
            below += chance;
            let seen =
                values.iter().filter(|&&roll| roll <= value).count() as f64 / f64::from(rolls);
            // Kolmogorov's bound at one in a thousand.
            assert!((seen - below).abs() < 1.95 / f64::from(rolls).sqrt(), "{text} at {value}");
        }
    }
    let (mut one, mut other) = (luck.clone(), luck);
    let by_hand =
        i64::from(other.below(6) + 1 + other.below(6) + 1) - i64::from(other.below(4) + 1);
    assert_eq!("2d6-d4".parse::<Expr>().unwrap().roll(&mut one), by_hand);
}
