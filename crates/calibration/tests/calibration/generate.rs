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
use std::collections::{BTreeMap, BTreeSet};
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

/// Obstacles by column and row, on a board of this size.
type Drawing = (BTreeMap<(i32, i32), char>, (i32, i32));

fn design_of((obstacles, size): &Drawing) -> Design {
    let row = |y| (0..size.0).map(|x| obstacles.get(&(x, y)).unwrap_or(&'.')).collect();
    Design::new(Value::Null, vec![(0..size.1).map(row).collect()])
}

/// The fewest places where the obstacles of two boards of 8 by 8 differ, over every mirroring and shift.
fn fewest_differences((ours, _): &Drawing, (theirs, _): &Drawing) -> usize {
    let mut fewest = usize::MAX;
    for way in 0..100 {
        let (flips, dx, dy) = (way % 4, way / 4 % 5 - 2, way / 20 - 2);
        let image = |at: i32, is_flipped: bool| if is_flipped { 7 - at } else { at };
        let moved = BTreeMap::from_iter(theirs.iter().map(|(&(x, y), symbol)| {
            ((image(x, flips % 2 == 1) + dx, image(y, flips / 2 == 1) + dy), symbol)
        }));
        let places = BTreeSet::from_iter(ours.keys().chain(moved.keys()));
        let differ = places.into_iter().filter(|at| ours.get(at) != moved.get(at).copied());
        fewest = fewest.min(differ.count());
    }
    fewest
}

#[test]
fn a_shifted_copy_is_no_other_level() {
    let mut alike = 0;
    for seed in 0..300 {
        let mut luck = Stream::new(seed, Purpose::new("boards"), 0);
        let mut scatter = |obstacles: &mut BTreeMap<_, _>, count: u64| {
            for _ in 0..count {
                let cell = (luck.below(8) as i32, luck.below(8) as i32);
                obstacles.insert(cell, ['c', 'g'][luck.below(2) as usize]);
            }
        };
        let mut ours: Drawing = (BTreeMap::new(), (8, 8));
        scatter(&mut ours.0, 24);
        let (dx, dy) = (seed as i32 % 3 - 1, seed as i32 % 7 - 3);
        let moved = ours.0.iter().map(|(&(x, y), &symbol)| ((7 - x + dx, y + dy), symbol));
        let is_inside = |((x, y), _): &(_, char)| (0..8).contains(x) && (0..8).contains(y);
        let mut theirs: Drawing = (moved.filter(is_inside).collect(), (8, 8));
        scatter(&mut theirs.0, seed % 13);
        // Ten cells are 15% of 64.
        let is_other = fewest_differences(&ours, &theirs) >= 10;
        assert_eq!(design_of(&ours).differs_from(&design_of(&theirs)), is_other, "{seed}");
        assert_eq!(design_of(&theirs).differs_from(&design_of(&ours)), is_other, "{seed}");
        alike += u32::from(!is_other);
    }
    assert!((50..250).contains(&alike), "{alike}");
    // Nor does a bare row on top make another level.
    let low = |height: i32| {
        let floor = (0..8).flat_map(|x| [((x, height - 1), 'c'), ((x, height - 3), 'g')]);
        design_of(&(floor.collect(), (8, height)))
    };
    assert!(!low(8).differs_from(&low(9)));
}

/// One design, which a weak player and two of a strong one pass at these rates whatever its moves.
struct Mix {
    seed: u64,
    rates_permille: [u32; 2],
    tells_weights: bool,
}

impl Evaluator for Mix {
    fn play(&self, _: &Value, trials: Range<u64>) -> Result<Evaluation, ModelError> {
        let mut tally = Tally::new(Regime::new(self.seed), 2, &[]);
        for trial in trials {
            let mut luck = Stream::new(self.seed, Purpose::new("mix"), trial);
            let player = usize::from(luck.odds(2, 3));
            let is_won = luck.odds(self.rates_permille[player], 1000);
            tally.record(
                player,
                &[Attempt::new(if is_won { Outcome::Win } else { Outcome::Loss })],
            )?;
        }
        let mut played = Evaluation::from(tally);
        played.weights = if self.tells_weights { vec![1, 2] } else { Vec::new() };
        Ok(played)
    }
}

#[test]
fn weighting_the_players_saves_trials_and_keeps_the_risk() {
    let design = Design::new(json!({ "moves": 20 }), Vec::new());
    let target = Target::pass(Permille::clamped(500), Permille::clamped(30));
    let confirm = |seeds: Range<u64>, rates_permille, tells_weights| {
        seeds.fold((0, 0), |(hits, trials), seed| {
            let mix = Mix { seed, rates_permille, tells_weights };
            let found = Generator::new(&Race(0), &mix, seed, 300_000)
                .generate(1, Origin::Kept(&design), &|_| brief(), &target, 20..=20)
                .unwrap();
            (hits + u32::from(found.blocked.is_none()), trials + found.trials_spent)
        })
    };
    let [weighted, plain] = [true, false].map(|tells| confirm(0..40, [130, 700], tells));
    assert!(weighted.0 >= 38 && 10 * weighted.1 < 9 * plain.1, "{weighted:?} {plain:?}");
    // The true rate is 530‰, on the edge, where 2.5% of 400 may pass. More than 17 has a chance of 1%.
    let (false_hits, _) = confirm(0..400, [130, 730], true);
    assert!(false_hits <= 17, "{false_hits}");
}
