//! Published values, dialects and refusals.

use permille_dice::math::Permille;
use permille_dice::{Dialect, Distribution, Expr};

fn odds(text: &str) -> Distribution {
    text.parse::<Expr>().unwrap().distribution().unwrap()
}

/// Compares with a fraction exactly, or with a decimal to its last place.
fn check(what: &str, found: permille_dice::Fraction, wanted: &str) {
    let found = match wanted.split_once('.') {
        Some((_, places)) => format!("{:.*}", places.len(), found.to_f64()),
        None => found.to_string(),
    };
    assert_eq!(found, wanted, "{what}");
}

#[test]
fn means_and_tails_match_other_implementations() {
    for (text, mean, from, tail) in [
        ("4d6kh3", "15869/1296", 15, "25/108"),
        ("100d6", "350", 400, "0.00182302430809"),
        ("1000d6", "3500", 3600, "0.0327049141072"),
        ("100d100", "5050", 5500, "0.0597659154539"),
        ("20d10kh5", "225952987055867586151/5000000000000000000", 48, "0.241242690962"),
        ("100d20kh10", "193.690200699", 198, "0.125218074365"),
        ("100d20kh50", "772.108085809", 800, "0.200629920507"),
        (
            "{3d4,3d6,3d8,3d10,3d12}kh5",
            "117280420450763/3057647616000",
            45,
            "15660904357/127401984000",
        ),
        ("10d6!", "423263225/10077696", 60, "3010625985503/50779978334208"),
        ("100d10cs>=8", "30", 40, "0.0209885760039"),
        ("2d20kh1", "553/40", 20, "39/400"),
        ("adv(d20)", "553/40", 20, "39/400"),
        ("5+d20 adv", "753/40", 25, "39/400"),
        ("d20 adv-d20 adv", "0", 19, "39/160000"),
        ("d20 dis", "287/40", 20, "1/400"),
        ("(3D6+30)*5", "405/2", 240, "1/216"),
        ("2d6ro<=2", "25/3", 12, "4/81"),
        ("2d6rr<=2", "9", 12, "1/16"),
        ("d%", "101/2", 100, "1/100"),
        ("4dF", "0", 4, "1/81"),
        ("d{1,1,4}", "2", 4, "1/3"),
        ("2 D 6 × 2", "14", 24, "1/36"),
        ("-d4/2", "-3/2", -1, "1/2"),
        ("ceil(d4/3)+round(d4/2)", "11/4", 4, "1/8"),
        ("d6min3max5", "23/6", 5, "1/3"),
        ("d20+5>=15", "11/20", 1, "11/20"),
        ("(3d6)≥11", "1/2", 1, "1/2"),
        ("5d10cs>=8f1", "1", 5, "243/100000"),
        ("6/d{-1,1}", "0", 6, "1/2"),
    ] {
        let odds = odds(text);
        check(text, odds.mean(), mean);
        check(text, odds.at_least(from), tail);
    }
}

#[test]
fn spreads_and_ends_are_right() {
    for (text, variance) in
        [("3d6", "35/4"), ("2d4+2", "5/2"), ("d6-d6", "35/6"), ("300d6-200d8", "1925")]
    {
        check(text, odds(text).variance(), variance);
    }
    check("2d4+2", odds("2d4+2").mean(), "7");
    assert_eq!((odds("1d20−2").min(), odds("1d20−2").max()), (-1, 18));
    assert_eq!(
        (
            odds("d6").percentile(Permille::clamped(500)),
            odds("d6").percentile(Permille::clamped(501))
        ),
        (3, 4)
    );
    check("d6 over d6", odds("d6").beats(&odds("d6")), "5/12");
    check("lost", "d6!".parse::<Expr>().unwrap().lost().unwrap(), "1/60466176");
    check("lost", Expr::parse("2d6!!", Dialect::Default, 0).unwrap().lost().unwrap(), "11/36");
}

#[test]
fn each_way_of_summing_agrees_with_the_others() {
    assert_eq!(odds("120d6+80d6"), odds("200d6"));
    assert_eq!(odds("40d6ro1+30d6ro1"), odds("70d6ro1"));
    assert_eq!(odds("30d{0,5,10}"), odds("(30d3-30)*5"));
    assert_eq!(odds("12d6dh1dl11"), odds("0"));
    let pairwise = odds("60d6").combine(&odds("50d8"), |a, b| a + b).unwrap();
    assert_eq!(odds("60d6+50d8"), pairwise);
    assert_eq!(odds("9d{1,2,900}kh4").map(|sum| -sum), odds("9d{-1,-2,-900}kl4"));
}

#[test]
fn dialects_read_as_their_tools_do() {
    use Dialect::{Foundry, Roll20};
    for (dialect, text, plain) in [
        (Roll20, "2d6r<2", "2d6rr<=2"),
        (Foundry, "2d6r<2", "2d6ro1"),
        (Roll20, "2d6ro<2", "2d6ro<=2"),
        (Roll20, "10d10>8", "10d10cs>=8"),
        (Roll20, "10d10>=8", "10d10cs>=8"),
        (Roll20, "3d6>3f1", "3d6cs>=3f1"),
        (Roll20, "1d20cs>19", "d20"),
        (Roll20, "3d6!>5", "3d6!>=5"),
        (Roll20, "{3d4+3d6}kh5", "{3d4,3d6}kh5"),
        (Roll20, "{3d20+5}>21", "3d20cs>=16"),
        (Roll20, "{3d4,3d6}kh1", "max(3d4,3d6)"),
        (Foundry, "{3d4,3d6}kh", "max(3d4,3d6)"),
        (Foundry, "2d6x2", "2d6!2"),
        (Foundry, "10d10cs>8", "10d10cs>=9"),
        (Foundry, "floor(3d6/2)", "3d6/2"),
    ] {
        assert_eq!(
            Expr::parse(text, dialect, 9).unwrap().distribution().unwrap(),
            odds(plain),
            "{text}"
        );
    }
    for (dialect, mean) in [(Roll20, "9"), (Foundry, "47/6")] {
        check(
            "2d6r<2",
            Expr::parse("2d6r<2", dialect, 9).unwrap().distribution().unwrap().mean(),
            mean,
        );
    }
    assert!(Expr::parse("3d6/2", Roll20, 9).is_err());
}

#[test]
fn a_refusal_points_at_its_cause() {
    let (deep, long) = (format!("{}1{}", "(".repeat(40), ")".repeat(40)), "1+".repeat(500) + "1");
    for (text, marked, cause) in [
        ("2d6r<2", "r<2", "Foundry"),
        ("2d6ro<2", "ro<2", "Roll20"),
        ("10d10>=8", ">=", "two readings"),
        ("2d6x2", "x2", "multiplies"),
        ("d1!", "!", "never end"),
        ("d6rr<=6", "rr<=6", "never end"),
        ("d6/(d6-1)", "(d6-1)", "zero"),
        ("d20+5 adv", "5 adv", "adv(d20)+5"),
        ("d20+5>=15 dis", "15 dis", "rolled twice"),
        ("d20+5+d4 adv", "d4 adv", "rolled twice"),
        ("2d6 fire", "f", "an operator"),
        ("2d6 d6", "d", "an operator"),
        ("2d6+", "", "ends"),
        ("d0", "0", "sides"),
        ("4d6kh5", "kh5", "keep 5 of 4"),
        ("999999d6", "999999d6", "100,000"),
        ("1+99999d99", "99999d99", "too large"),
        ("900d900kh800", "900d900kh800", "too large"),
        ("d9*999999999*999999999", "d9*999999999*999999999", "10^15"),
        (&deep, "(", "nested"),
        (&long, "1", "1,000 characters"),
    ] {
        let error = text.parse::<Expr>().and_then(|expr| expr.distribution()).unwrap_err();
        assert_eq!(&text[error.span()], marked, "{text}: {error}");
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_divisor_that_cannot_be_checked_is_not_said_to_roll() {
    let refusal = "1/100000d{-1000,1,1000}".parse::<Expr>().unwrap_err();
    assert_eq!(refusal.fault().message(), "this divisor is too large to show that it is never 0");
}
