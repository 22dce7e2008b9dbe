//! The generator, on a game whose true pass rates are known.

use permille_calibration::Target;
use permille_calibration::config::{Fault, Value};
use permille_calibration::generate::{
    Brief, Design, Designer, Edit, Evaluation, Evaluator, Generator, Origin, Size, Symmetry, Wish,
};
use permille_calibration::math::Permille;
use permille_calibration::rng::{Chance, Purpose, Stream};
use permille_calibration::sim::{Attempt, ModelError, Outcome, Regime, Tally};
use serde_json::json;
use std::ops::Range;

/// The moves that a win takes follow a logistic curve round the level's `length`.
struct Race(u64);

fn true_rate(length: f64, moves: f64) -> f64 {
    1.0 / (1.0 + libm::exp(0.22 * (length - moves)))
}

impl Designer for Race {
    fn draft(&self, _: &Brief, seed: u32) -> Result<Option<Design>, Fault> {
        Ok(Some(Design::new(json!({ "length": 5.0 + f64::from(seed % 4000) / 100.0 }), Vec::new())))
    }

    fn edit(&self, _: &Brief, design: &Design, edit: Edit) -> Result<Option<Design>, Fault> {
        let step =
            (0.3 + f64::from(edit.seed % 200) / 100.0) * if edit.harder { 1.0 } else { -1.0 };
        Ok(Some(Design::new(
            json!({ "length": design.config["length"].as_f64().unwrap() + step }),
            Vec::new(),
        )))
    }
}

impl Evaluator for Race {
    fn play(&self, config: &Value, trials: Range<u64>) -> Result<Evaluation, ModelError> {
        let (length, limit) =
            (config["length"].as_f64().unwrap(), config["moves"].as_u64().unwrap() as u32);
        let mut tally = Tally::new(Regime::new(self.0), 1, &[]);
        for trial in trials {
            let luck = (f64::from(Stream::new(self.0, Purpose::new("race"), trial).below(1 << 30))
                + 0.5)
                / f64::from(1 << 30);
            let moves = (length + libm::log(luck / (1.0 - luck)) / 0.22).ceil().max(1.0) as u32;
            let mut attempt =
                Attempt::new(if moves <= limit { Outcome::Win } else { Outcome::Loss });
            attempt.moves = moves.min(limit);
            tally.record(0, &[attempt])?;
        }
        Ok(tally.into())
    }
}

fn brief() -> Brief {
    Brief::new(Permille::ZERO, Vec::new(), Size::new(5, 4).unwrap())
}

#[test]
fn accepted_levels_are_truly_on_target_and_cheap() {
    let (mut false_hits, mut trials) = (0, 0);
    for seed in 0..200 {
        let (race, rate) = (Race(seed), 50 + 4 * seed as u32);
        let target = Target::pass(Permille::clamped(rate), Permille::clamped(20));
        let found = Generator::new(&race, &race, seed, 300_000)
            .generate(1, Origin::New, &|_| brief(), &target, 20..=30)
            .unwrap();
        assert_eq!(found.blocked, None);
        let config = found.level.unwrap().0.config;
        false_hits += u32::from(!target.band().contains(true_rate(
            config["length"].as_f64().unwrap(),
            config["moves"].as_f64().unwrap(),
        )));
        trials += found.trials_spent;
    }
    assert!(
        false_hits <= 5 && trials / 200 < 25_000,
        "{false_hits} false, in {} trials each",
        trials / 200
    );
}

#[test]
fn the_rules_on_shapes_name_what_is_broken() {
    let design =
        |rows: &str| Design::new(Value::Null, vec![rows.split('/').map(str::to_owned).collect()]);
    let broken = |rows, symmetry| {
        let mut brief = brief();
        brief.symmetry = symmetry;
        design(rows).broken_rule(&brief).map(|blocked| blocked.wish)
    };
    assert_eq!(broken("_..._/...../.ccc./.....", Symmetry::Mirror), None);
    assert_eq!(broken("_..._/...../.ccc./.....", Symmetry::Both), Some(Wish::Symmetry));
    assert_eq!(broken("cc.../...../...../...cc", Symmetry::Rotational), None);
    assert_eq!(broken("..#../..#../..#../.._..", Symmetry::Mirror), Some(Wish::Connected));
    assert_eq!(broken("...../.c.c./..c../.....", Symmetry::Mirror), Some(Wish::Shapes));
    // Three cells are 15% of twenty, and a mirror image is no other level.
    let corner = design("cc.../c..../...../.....");
    assert!(
        !corner.differs_from(&design("...../...../....c/...cc"))
            && !corner.differs_from(&design("cccc./c..../...../....."))
    );
    assert!(corner.differs_from(&design("ccccc/c..../...../.....")));
}
