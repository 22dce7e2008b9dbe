//! Values worked out by hand, a plain twin, and rolls against the exact distribution.

use permille_formula::math::Ratio;
use permille_formula::rng::{Chance, Purpose, Stream};
use permille_formula::{Error, ErrorKind, Formula, Number, Scope};

fn parse(text: &str) -> Result<Formula, Error> {
    Formula::parse(text, &Scope::new(["x", "a.攻击"]))
}

fn value(text: &str, x: &str) -> Result<String, Error> {
    Ok(parse(text)?.value(&[x.parse::<Ratio>().unwrap(), 300.into()][..])?.to_string())
}

#[test]
fn values_are_exact() {
    let armour = "100 * if(x >= 0, 100 / (100 + x), 2 - 100 / (100 - x))";
    for (text, x, right) in [
        (armour, "60.4", "25000/401"),
        (armour, "-20", "350/3"),
        ("-x^2", "3", "-9"),
        ("2^3^2", "0", "512"),
        ("2^-x * 3", "2", "3/4"),
        ("7 / 2 - 1 - 1", "0", "3/2"),
        ("0.1 + 0.2 == 0.3", "0", "1"),
        ("floor(50 * 1.1 ^ x)", "200", "9495263823"),
        ("round(x) + ceil(x) * 10 + floor(x) * 100", "-2.5", "-323"),
        ("sqrt(x)", "9/4", "3/2"),
        ("sqrt(2)", "0", "14142135623731/10000000000000"),
        ("log(1000, 10) + 8^(1/3) + log(1)", "0", "5"),
        ("not x < 1 and x < 3 or 0", "2", "1"),
        ("x = 0 or 1 / x > 2", "0", "1"),
        ("=MAX(X, 2, 5%) + clamp(9, 0, 4) + mod(-1, 3) + abs(-1e-1)", "1", "81/10"),
        ("（a.攻击 × ２）− 1", "0", "599"),
        ("(x^9 + 1) - x^9", "1e15", "1"),
    ] {
        assert_eq!(value(text, x).unwrap(), right, "{text}");
    }
}

#[test]
fn errors_have_a_kind_a_caret_and_the_values() {
    assert_eq!(
        value("a.攻击 + 5 / (x - 2)", "2").unwrap_err().to_string(),
        "this is a division by zero, where a.攻击 = 300, x = 2\na.攻击 + 5 / (x - 2)\n         ^^^^^^^^^^^"
    );
    let (deep, long, chain) = ("(".repeat(500), "1".repeat(3000), "x+".repeat(900) + "x");
    for (kind, texts) in [
        (ErrorKind::UnknownName, &["y", "flor(x)"][..]),
        (
            ErrorKind::Syntax,
            &[
                "",
                "1 +",
                "(1",
                "2x",
                "1 2",
                "2d",
                "1 < x < 3",
                "sqrt(1, 2)",
                "1,5",
                "1d6",
                "1..2",
                "min()",
            ],
        ),
        (ErrorKind::Domain, &["sqrt(-x)", "log(0)", "(-x)^0.5", "chance(30)", "log(2, 1)"]),
        (ErrorKind::TooLarge, &["9^9^9", "1e99999", "x^1e30", "9999d6", &deep, &long, &chain]),
    ] {
        for text in texts {
            assert_eq!(value(text, "2").unwrap_err().kind(), kind, "{text:.20}");
        }
    }
    for text in ["1000d1000000", "uniform(0, 1e18)"] {
        assert_eq!(
            parse(text).unwrap().distribution(&[0_i64][..]).unwrap_err().kind(),
            ErrorKind::TooLarge
        );
    }
}

#[test]
fn a_published_damage_range_comes_out() {
    let text = "floor(floor((floor(floor(32 * 65 * 123 / 163) / 50) + 2) * uniform(85, 100) / 100) * 1.5) * 4";
    let odds = parse(text).unwrap().distribution(&[0_i64][..]).unwrap();
    assert_eq!([&odds[0].0, &odds[odds.len() - 1].0].map(Number::floor), [Some(168), Some(196)]);
}

#[test]
fn rolls_follow_the_distribution() {
    for text in [
        "if(chance(x / 10), 2d4 * 2, uniform(1, d3))",
        "max(d6, d6) / d2",
        "d4 > 2 and chance(0.25) or d2 = 1",
    ] {
        let (formula, mut luck) = (parse(text).unwrap(), Stream::new(1, Purpose::new("rolls"), 0));
        let odds = formula.distribution(&[3_i64][..]).unwrap();
        assert_eq!(
            odds.iter().try_fold(Number::ZERO, |sum, (_, chance)| sum.checked_add(chance)),
            Some(Number::ONE)
        );
        let rolls =
            Vec::from_iter((0..20_000).map(|_| formula.roll(&[3_i64][..], &mut luck).unwrap()));
        for (value, chance) in odds {
            assert!(
                (rolls.iter().filter(|roll| **roll == value).count() as f64 / 20_000.0
                    - chance.to_f64())
                .abs()
                    < 0.014,
                "{text}: {value}"
            );
        }
    }
}

/// A random formula of x, and its value by `Ratio` unless that overflows.
fn random(luck: &mut Stream, depth: u32, x: Ratio) -> (String, Option<Ratio>) {
    if depth == 0 {
        let number = Ratio::new(
            luck.between(-3_000_000_000, 3_000_000_000).into(),
            luck.between(1, 40).into(),
        )
        .unwrap();
        return if luck.odds(1, 2) {
            ("x".to_owned(), Some(x))
        } else {
            (format!("({number})"), Some(number))
        };
    }
    let [(a, a_value), (b, b_value)] = [(); 2].map(|()| {
        let depth = luck.below(depth);
        random(luck, depth, x)
    });
    let (text, twin): (_, fn(Ratio, Ratio) -> Option<Ratio>) = match luck.below(6) {
        0 => (format!("({a} + {b})"), Ratio::checked_add),
        1 => (format!("({a} - {b})"), Ratio::checked_sub),
        2 => (format!("({a} * {b})"), Ratio::checked_mul),
        3 => (format!("({a} / {b})"), Ratio::checked_div),
        4 => (format!("min({a}, {b})"), |a, b| Some(a.min(b))),
        _ => (format!("(floor({a}) + ceil({b}))"), |a, b| {
            Ratio::new(a.floor().checked_add(b.ceil())?, 1)
        }),
    };
    (text, a_value.zip(b_value).and_then(|(a, b)| twin(a, b)))
}

#[test]
fn random_formulas_agree_with_plain_fractions_and_spoilt_ones_never_panic() {
    let (mut luck, x, mut compared) =
        (Stream::new(1, Purpose::new("formulas"), 0), Ratio::new(-70_000_000_001, 6).unwrap(), 0);
    for _ in 0..3000 {
        let (text, twin) = random(&mut luck, 4, x);
        if let Some(twin) = twin {
            assert_eq!(
                parse(&text).unwrap().value(&[x][..]).unwrap().to_ratio(),
                Some(twin),
                "{text}"
            );
            compared += 1;
        }
        let mut spoilt = Vec::from_iter(text.chars());
        let at = luck.below(spoilt.len() as u32) as usize;
        spoilt[at] = *luck.pick(&['^', 'd', 'e', '(', ',', '.', '%', '攻', '\0', '－']).unwrap();
        if let Err(error) = value(&String::from_iter(spoilt), "2") {
            assert!(error.to_string().ends_with('^'));
        }
    }
    assert!(compared > 2000);
}

fn mean(text: &str, x: i64) -> String {
    let odds = parse(text).and_then(|formula| formula.distribution(&[x][..]));
    let odds = odds.unwrap_or_else(|error| panic!("{error}"));
    let add = |sum: Number, (value, chance): &(Number, Number)| {
        sum.checked_add(&value.checked_mul(chance)?)
    };
    odds.iter().try_fold(Number::ZERO, add).unwrap().to_string()
}

#[test]
fn a_pasted_formula_means_what_it_meant_where_it_came_from() {
    for (text, x, right) in [
        ("=NOT(x>5)*50+100", 1, "150"),
        ("!(x>5)*50+100", 1, "150"),
        ("=-10^2+200", 0, "300"),
        ("=2^3^2", 0, "64"),
        ("=2^-x^2", 1, "1/4"),
        ("=INT(40*LOG(x))", 500, "107"),
        ("=ROUNDDOWN(POWER(x,2)/(x+17),0)", 45, "32"),
        ("=ROUND(10*1,075^x;1)", 2, "58/5"),
        ("=x*1,5", 2, "3"),
        ("=(x+5)%*200", 5, "20"),
        ("=CHOOSE(x,100,200,300)+IF(x>5,1)", 2, "200"),
        ("=SWITCH(x,1,10,2,20,99)+IFS(x<2,1,TRUE,2)", 3, "101"),
        ("=MEDIAN(1,x,5)+AVERAGE(1,2)+MROUND(x,4)", 7, "29/2"),
        ("(x-1)||5", 3, "2"),
        ("(x-1)&&5", 3, "5"),
        ("Math.round(-2.5)", 0, "-2"),
        ("-7 % 3", 0, "-1"),
        ("7%x + 10% * 10", 4, "4"),
        ("x > 50% ? 1 : x === 0 ? 2 : 3", 0, "2"),
        ("if (x > 5) {x * 5 - 13} else {2}", 18, "77"),
        ("if (x > 5) 1; else if (x > 2) 2; else 3;", 3, "2"),
        ("if (x > 5) { 1 }", 3, "0"),
        ("var d = x * 4; if (d > 10) d *= 2; d + 1; // doubled", 3, "25"),
        ("if (x > 1) { k = 2 } else { k = 3 } k * x", 1, "3"),
        ("if (x > 1) return 7; return /* weak */ 1;", 2, "7"),
        ("(x * 4).clamp(1, 10) + x.clamp(0, 1)", 3, "11"),
        ("Mathf.Round(2.5f) + Math.Round(3.5)", 0, "6"),
        ("Mathf.Clamp01(1.5f) + Mathf.Sign(x)", 0, "2"),
        ("Mathf.Lerp(10, 20, x / 4f)", 1, "25/2"),
        ("(int)(x * -1.5f) + (int)x / 2", 3, "-3"),
        ("int half = x / 2; return half / 2;", 7, "1"),
        ("int(x / 2) + INT(-x / 2)", 3, "-1"),
        ("clamp(x,1,100) + max(1,100) + uniform(100,100)", 500, "300"),
    ] {
        assert_eq!(mean(text, x), right, "{text}");
    }
}

#[test]
fn rounding_in_an_irrational_step_does_not_show_in_a_whole_result() {
    for base in 2..=40_i64 {
        for power in (1..).take_while(|&power| base.pow(power) < 1 << 50) {
            for rounding in ["floor", "ceil"] {
                let text = format!("{rounding}(log(x) / log({base}))");
                assert_eq!(mean(&text, base.pow(power)), power.to_string(), "{text}");
            }
        }
    }
    for x in 1..2000 {
        for text in ["floor(sqrt(x)^2)", "ceil(exp(ln(x)))", "x * (sqrt(x) * sqrt(2) = sqrt(2*x))"]
        {
            assert_eq!(mean(text, x), x.to_string(), "{text}");
        }
    }
    assert_eq!(mean("floor(log(1000) / log(10) - 3)", 0), "0");
    assert_eq!(mean("sqrt(2) * 10^400 > 10^400", 0), "1");
}

#[test]
fn luck_has_the_mean_that_its_source_gives_it() {
    for (text, x, right) in [
        ("floor(x * uniform(0.75, 1))", 160, "279/2"),
        ("floor(uniform(0, x / 2))", 5, "4/5"),
        ("floor(uniform(1.0, 2.0))", 0, "1"),
        ("=RANDBETWEEN(0.5,x)", 6, "7/2"),
        ("=IF(RAND()<0.0001,10000,0)", 0, "1"),
        ("=INT(RAND()*x)+1", 7, "4"),
        ("Math.random() * 100 >= 99.99", 0, "1/10000"),
        ("x > 1 - Math.random()", 0, "0"),
        ("Math.ceil(Math.random() * 7) + Math.randomInt(x)", 3, "5"),
        ("Random.Range(1, 7) + Random.Range(0f, x)", 2, "9/2"),
        ("var r = d6; r * r", 0, "91/6"),
        ("(d2 - 1) || 5", 0, "3"),
        ("4d6kh3", 0, "15869/1296"),
        ("4d6 kh3 - x", 0, "15869/1296"),
        ("adv(d20) + 4dF", 0, "553/40"),
        ("10d10cs>=8 * x", 2, "6"),
        ("d% + 2d{1,1,4} + {2d4,d1}kh3", 0, "121/2"),
        ("2d6ro<=2 + 2d6[fire]", 0, "46/3"),
        ("2d6>7 and d2!=1", 0, "5/24"),
        ("if (x) {2d6} else {d4}", 1, "7"),
        ("=2D6+x", 1, "8"),
    ] {
        assert_eq!(mean(text, x), right, "{text}");
    }
}

#[test]
fn a_form_with_two_readings_or_none_is_an_error_that_says_why() {
    for (text, cause) in [
        ("LOG(x)", "base ten"),
        ("NOT(x>5)*50", "two readings"),
        ("min(x*300, 1,000)", "`1000`"),
        ("min(x*300,1,500)", "`1500`"),
        ("=MAX(x*2,500, 3)", "`2500`"),
        ("=MIN(x;1,500)", "1500"),
        ("round(x*1,5)", "`1.5`"),
        ("Math.max(1, x^2)", "exclusive or"),
        ("Mathf.Pow(x, 1/2)", "as in C#"),
        ("Random.Range(1, x)", "(float)"),
        ("int(-x / 4)", "towards 0"),
        ("x // 2", "a comment"),
        ("7%-3", "a remainder"),
        ("d66", "two d6"),
        ("x*D2", "cell reference"),
        ("=x*D2", "cell reference"),
        ("=x*d2", "cell reference"),
        ("=x*C2", "cell reference"),
        ("=x*$C$2", "cell reference"),
        ("=SUM(A1:A3)", "cell reference"),
        ("=Stats!B2", "cell reference"),
        ("=FLOOR(-x,-3)", "spreadsheets differ"),
        ("=CHOOSE(x,1)", "count one of"),
        ("x; 2", "never used"),
        ("if (x) { k = 1 } k", "no value yet"),
        ("b.addState(4); x", "methods"),
        ("v[1]", "game variables"),
        ("flor(x)", "did you mean `floor`"),
    ] {
        let error = value(text, "2").expect_err(text);
        assert!(error.message().contains(cause), "{text}: {error}");
    }
    for name in ["sinh", "log1p", "Math.fround", "RANK", "MAXA", "asin", "sqr", "Mathf.Slerp"] {
        let error = value(&format!("{name}(x)"), "2").unwrap_err();
        assert_eq!(error.message(), format!("unknown function `{name}`"));
    }
    let doubling = "adv(".repeat(40) + "d6" + &")".repeat(40);
    let branching = format!("var k = 1; {}k", "if (x) k += 1; ".repeat(60));
    for text in [doubling, branching, "if (1) {} ".repeat(100) + "5"] {
        assert_eq!(parse(&text).unwrap_err().kind(), ErrorKind::TooLarge);
    }
}

/// Each table has seeded random formulas, a value of `x`, and what that program answered.
#[test]
fn random_formulas_give_what_libreoffice_and_node_gave() {
    for table in [include_str!("data/libreoffice.tsv"), include_str!("data/node.tsv")] {
        let rows = Vec::from_iter(table.lines().filter(|line| !line.starts_with('#')));
        assert!(rows.len() >= 400);
        for row in rows {
            let [text, x, theirs] = Vec::from_iter(row.split('\t'))[..] else { panic!("{row}") };
            let ours = parse(text).and_then(|own| own.value(&[x.parse::<Ratio>().unwrap()][..]));
            match (ours.map(|ours| ours.to_f64()), theirs.parse::<f64>()) {
                (Ok(ours), Ok(theirs)) => {
                    assert!((ours - theirs).abs() <= 1e-9 * theirs.abs().max(1.0), "{row}: {ours}");
                }
                (ours, theirs) => assert!(ours.is_err() && theirs.is_err(), "{row}: {ours:?}"),
            }
        }
    }
}

#[test]
fn no_jumble_of_signs_and_words_panics() {
    let parts = "= x 1 0 1,500 2.5f 攻 ( ( ) ) , ; { } ? : % - ! ^ / // && < d6 4d6kh 2d{ dF cs>= [ ] if( if else var k \
        int return min( round( CHOOSE( uniform( adv( Math.random() Math.floor( Random.Range( .clamp( (int) not $A \n";
    let (parts, mut luck) =
        (Vec::from_iter(parts.split(' ')), Stream::new(1, Purpose::new("jumbles"), 0));
    let mut parsed = 0;
    for _ in 0..60_000 {
        let gap = *luck.pick(&["", " "]).unwrap();
        let text =
            Vec::from_iter((0..=luck.below(8)).map(|_| *luck.pick(&parts).unwrap())).join(gap);
        match parse(&text).and_then(|formula| formula.roll(&[3_i64][..], &mut luck)) {
            Ok(_) => parsed += 1,
            Err(error) => assert!(error.to_string().ends_with('^'), "{text}"),
        }
    }
    assert!(parsed > 1000);
}
