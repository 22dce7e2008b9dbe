//! `Big` against exact arithmetic, and numbers as text.

use permille_idle::{Big, Fraction, Notation, ToBig};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn big(text: &str) -> Big {
    text.parse().unwrap()
}

fn exact(number: Big) -> Fraction {
    number.to_fraction().unwrap()
}

fn is_near(found: Big, truth: &Fraction, bound: &str) -> bool {
    let size = |x: Fraction| x.clone().max(Fraction::ZERO - x);
    size(&exact(found) - truth) <= size(truth.clone()) * bound.parse::<Fraction>().unwrap()
}

/// Digits of every length, and those at which rounding carries, ties or cancels.
fn any_big() -> impl Strategy<Value = Big> {
    const TOP: i128 = 1_000_000_000_000_000_000;
    let digits = prop_oneof![
        0..TOP,
        0..100_i128,
        TOP - 9..TOP,
        TOP / 10..TOP / 10 + 9,
        TOP / 2 - 2..TOP / 2 + 2
    ];
    (digits, any::<bool>(), -22..22_i64).prop_map(|(digits, minus, exponent)| {
        Big::new(if minus { -digits } else { digits }, exponent).unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn each_operator_is_the_exact_result_rounded_once(a in any_big(), b in any_big()) {
        let (x, y) = (exact(a), exact(b));
        let quotient = a.checked_div(b).zip(x.checked_div(&y));
        prop_assert_eq!(quotient.is_some(), b != Big::ZERO);
        for (found, truth) in [(a + b, &x + &y), (a - b, &x - &y), (a * b, &x * &y)].into_iter().chain(quotient) {
            prop_assert_eq!(found, truth.to_big());
            prop_assert!(is_near(found, &truth, "5e-18"));
        }
        prop_assert_eq!(a.cmp(&b), x.cmp(&y));
        prop_assert_eq!((exact(a.floor()), exact(a.ceil())), (x.floored(), x.ceiled()));
        prop_assert_eq!(big(&a.to_string()), a);
    }

    #[test]
    fn integers_that_fit_stay_exact(a in -999_999_999..999_999_999_i64, b in -999_999_999..999_999_999_i64) {
        prop_assert_eq!((Big::from(a) * b.into() + a.into()).to_string(), (a * b + a).to_string());
    }

    #[test]
    fn powers_and_roots_keep_their_bounds(a in any_big(), degree in 1..12_u32) {
        let a = a.max(-a);
        let power = |x: Fraction| (0..degree).fold(Fraction::ONE, |power, _| &power * &x);
        let bound = format!("{}e-18", 5 * degree);
        prop_assert!(is_near(a.checked_pow(degree.into()).unwrap(), &power(exact(a)), &bound));
        let root = exact(a.root(degree).unwrap());
        let [low, high] = ["0.99999999999999997", "1.00000000000000003"].map(|by| power(&root * &by.parse().unwrap()));
        prop_assert!(low <= exact(a) && exact(a) <= high);
    }
}

#[test]
fn overflow_is_refused_and_underflow_is_zero() {
    let (vast, tiny) = (big("1e999999999999999999"), big("1e-999999999999999900"));
    assert_eq!(
        (vast.checked_mul(vast), vast.checked_pow(2), vast.checked_div(tiny)),
        (None, None, None)
    );
    assert_eq!(
        [tiny * tiny, vast * Big::ZERO, Big::ZERO * Big::ZERO, Big::ZERO / tiny],
        [Big::ZERO; 4]
    );
    assert_eq!((big("1e400") * big("1e400")).to_string(), "1e800");
    for text in ["", "e5", "1,5", "NaN", "inf", "1e", "1/0", "--1", "1e99999999999999999999"] {
        assert!(text.parse::<Big>().is_err() && text.parse::<Fraction>().is_err(), "{text}");
    }
    assert!("1e20001".parse::<Fraction>().unwrap_err().to_string().contains("20000 digits"));
}

#[test]
fn roots_are_taken_in_integers() {
    let root = |text: &str, degree| {
        text.parse::<Fraction>().unwrap().floored_root(degree).map(|r| r.to_string())
    };
    assert_eq!(root("64e12/1e12", 3).unwrap(), "4");
    assert_eq!(root("63.999999999999999999999", 3).unwrap(), "3");
    assert_eq!((root("0", 2).unwrap(), root("7", u32::MAX).unwrap()), ("0".into(), "1".into()));
    assert_eq!((root("-8", 3), root("8", 0)), (None, None));
}

#[test]
fn rounding_comes_before_the_suffix() {
    let suffixed = "0=0 7=7 12.5=12.5 0.01234=0.0123 1e-7=1.00e-7 999=999 999.4=999 999.5=1.00K 1000=1.00K \
        12345=12.3K 999499=999K 999500=1.00M -999500=-1.00M 1e9=1.00B 1e12=1.00T 1e15=1.00Qa 1e30=1.00No \
        1e33=1.00Dc 1e36=1.00UDc 1e63=1.00Vg 1e303=1.00Ce 9.995e305=1.00e306 1.234e400=1.23e400";
    let chinese = "9999=9999 9999.5=1.00万 12345=1.23万 12345678=1235万 99994999=9999万 99995000=1.00亿 1e12=1.00万亿 1e48=1.00e48";
    let scientific = "999=999 1000=1.00e3 999500=1.00e6 123456=1.23e5";
    for (notation, cases) in [
        (Notation::Suffix, suffixed),
        (Notation::Chinese, chinese),
        (Notation::Scientific, scientific),
    ] {
        for (number, short) in cases.split_whitespace().map(|case| case.split_once('=').unwrap()) {
            assert_eq!(big(number).short_in(notation, 3), short);
        }
    }
    let digits = [1, 5, 18].map(|digits| big("999987").short_in(Notation::Suffix, digits));
    assert_eq!(digits, ["1M", "999.99K", "999.987000000000000K"]);
}

#[test]
fn every_short_form_reads_back() {
    for (zeros, notation) in (0..320)
        .flat_map(|zeros| [Notation::Suffix, Notation::Chinese].map(|notation| (zeros, notation)))
    {
        let number = Big::new(25, zeros).unwrap();
        assert_eq!(number.short_in(notation, 3).parse(), Ok(number));
    }
    assert_eq!("1.5 m".parse(), Ok(Fraction::from(1_500_000)));
    assert!(["1e", "M", "1 cookie"].iter().all(|text| text.parse::<Big>().is_err()));
}
