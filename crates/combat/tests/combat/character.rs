//! Growth, encounters, skills, spells and inventories, each against brute force or known values.

use itertools::{Itertools, iproduct};
use permille_combat::bestiary::{Bestiary, Budget};
use permille_combat::config::from_json;
use permille_combat::dice::{Count, Fraction};
use permille_combat::growth::{Curve, armor_class, modifier, proficiency};
use permille_combat::inventory::Inventory;
use permille_combat::rng::{Chance, Purpose, Stream};
use permille_combat::skills::{Build, Tree};
use permille_combat::spells::Book;

fn stream() -> Stream {
    Stream::new(1, Purpose::new("test"), 0)
}

#[test]
fn scores_and_curves_round_down_exactly() {
    assert_eq!([modifier(9), modifier(23), armor_class(7)], [-1, 6, 8]);
    assert_eq!([1, 4, 5, 20].map(proficiency), [2, 2, 3, 6]);
    for (curve, level, value) in [
        (r#"{ "power": { "base": 100, "exponent": "3/2" } }"#, 2, Some(282)),
        (r#"{ "power": { "base": 1, "exponent": "1/3" } }"#, 1000, Some(10)),
        (r#"{ "exponential": { "base": 100, "ratio": 1.15 } }"#, 2, Some(115)),
        (r#"{ "exponential": { "base": 1, "ratio": 2 } }"#, 99, None),
        (r#"{ "linear": { "base": 3, "gain": 0.5 } }"#, 4, Some(4)),
        (r#"{ "step": { "base": 2, "gain": 1, "every": 4 } }"#, 9, Some(4)),
        (r#"{ "table": [5, 8] }"#, 2, Some(8)),
        (r#"{ "table": [5, 8] }"#, 3, None),
    ] {
        assert_eq!(from_json::<Curve>(curve).unwrap().at(level).ok(), value, "{curve}");
    }
}

#[test]
fn encounters_are_all_the_counts_that_fit() {
    let monsters = ["1/8", "1/4", "1/2", "1"].map(|cr| {
        format!(r#"{{ "challenge": "{cr}", "fighter": {{ "name": "m{cr}", "hp": 1 }} }}"#)
    });
    let bestiary = Bestiary::new(from_json(&format!("[{}]", monsters.join(","))).unwrap()).unwrap();
    let found = |filter, budget| {
        from_json::<Budget>(budget)
            .unwrap()
            .encounters(&bestiary.select(&from_json(filter).unwrap()).unwrap())
            .unwrap()
    };
    assert_eq!(found(r#"{ "name": "M1/4" }"#, r#"{ "challenge": 1 }"#)[0].monsters[0].1, 4);
    assert_eq!(
        found(r#"{ "minChallenge": 0.25, "maxChallenge": 0.5 }"#, r#"{ "challenge": 1 }"#).len(),
        3
    );
    let fits = iproduct!(0..7, 0..7, 0..7, 0..7).filter(|&(a, b, c, d)| {
        (12..=16).contains(&(a + 2 * b + 4 * c + 8 * d))
            && a + b + c + d <= 6
            && [a, b, c, d].contains(&0)
    });
    assert_eq!(
        found("{}", r#"{ "challenge": 2, "minChallenge": 1.5, "maxMonsters": 6 }"#).len(),
        fits.count()
    );
}

#[test]
fn builds_are_the_subsets_that_hold_their_parents() {
    let mut stream = stream();
    for _ in 0..40 {
        let skills = (0..9).map(|at| {
            let parents = (at + 1..9).filter(|_| stream.odds(1, 4)).collect_vec();
            format!(r#"{{ "name": "{at}", "cost": {}, "requires": {parents:?} }}"#, stream.below(3))
        });
        let tree = Tree::new(
            from_json(&format!(r#"{{ "points": 5, "skills": [{}] }}"#, skills.format(",")))
                .unwrap(),
        )
        .unwrap();
        let legal = (0..9)
            .powerset()
            .filter(|set| {
                set.iter().flat_map(|&skill| tree.parents(skill)).all(|parent| set.contains(parent))
            })
            .collect_vec();
        let cost = |set: &Vec<usize>| tree.cost(set.iter().copied());
        let counts = (0..=tree.cost(0..9)).map(|points| {
            Count::from(legal.iter().filter(|set| cost(set) == points).count() as u64)
        });
        assert_eq!(tree.builds_by_points().unwrap(), counts.collect_vec());
        let builds = tree.builds().map(|build| build.skills().collect_vec()).sorted().collect_vec();
        assert_eq!(
            builds,
            legal.iter().filter(|set| cost(set) <= 5).cloned().sorted().collect_vec()
        );
        assert_eq!(
            Some(cost(&tree.route(&[0, 1]))),
            legal.iter().filter(|set| set.starts_with(&[0, 1])).map(cost).min()
        );
    }
}

#[test]
fn a_refund_cascades_and_has_a_price() {
    let text = r#"{ "points": 4, "respecPrice": 50, "skills": [{ "name": "a" }, { "name": "b", "requires": ["a"] },
        { "name": "c", "cost": 2, "requires": ["b"] }, { "name": "d", "requires": ["a"] }] }"#;
    let (tree, mut build) = (Tree::new(from_json(text).unwrap()).unwrap(), Build::default());
    assert_eq!(tree.learn(&mut build, 1).unwrap_err().message(), "`b` needs `a`");
    tree.route(&[2]).into_iter().for_each(|skill| tree.learn(&mut build, skill).unwrap());
    assert_eq!(tree.learn(&mut build, 3).unwrap_err().message(), "`d` would take 5 points of 4");
    let refund = tree.refund(&mut build, 1);
    assert_eq!(
        (refund.skills, refund.points, refund.price, build.skills().count()),
        (vec![1, 2], 3, 150, 1)
    );
}

#[test]
fn the_best_day_is_the_best_use_of_each_slot() {
    let mut stream = stream();
    for _ in 0..150 {
        let spells = (0..5).map(|at| {
            let (tier, damage, more) = (stream.below(3), stream.below(20), stream.below(9));
            format!(r#"{{ "name": "{at}", "tier": {tier}, "time": "{}", "damage": {damage}, "perTier": {more} }}"#, ["action", "bonus", "reaction"][at % 3])
        });
        let book = Book::new(
            from_json(&format!(r#"{{ "slots": [2, 1, 1], "spells": [{}] }}"#, spells.format(",")))
                .unwrap(),
        )
        .unwrap();
        let times = [3, 3, 3].map(|most| stream.below(most));
        // Spell 5 stands for leaving the slot unused.
        let days = [0; 4].map(|_| 0..6).into_iter().multi_cartesian_product();
        let days = days.filter(|day| {
            (0..3).all(|time| {
                day.iter().filter(|&&spell| spell < 5 && spell % 3 == time).count()
                    <= times[time] as usize
            })
        });
        let best = days
            .map(|day| {
                day.iter()
                    .zip([0, 0, 1, 2])
                    .filter_map(|(&spell, tier)| book.mean(spell, tier).cloned())
                    .sum::<Fraction>()
            })
            .max();
        assert_eq!(
            Some(book.best_day(times, |_| true).into_iter().map(|casts| casts.damage).sum()),
            best
        );
    }
}

#[test]
fn casting_spends_a_slot_and_one_budget() {
    let text = r#"{ "slots": [null, 1], "spells": [{ "name": "a", "tier": 1, "damage": 7, "hitPermille": 0, "halfOnMiss": true, "targets": 2 },
        { "name": "b", "tier": 0, "time": "bonus", "damage": 1 }] }"#;
    let book = Book::new(from_json(text).unwrap()).unwrap();
    let mut caster = book.long_rest();
    let mut round = |casts: [(usize, usize); 3]| {
        caster.next_round();
        casts.map(|(spell, tier)| book.cast(&mut caster, spell, tier, &mut stream()).ok())
    };
    assert_eq!(round([(0, 0), (0, 1), (1, 0)]), [None, Some(6), Some(1)]);
    assert_eq!(round([(0, 1), (1, 0), (1, 0)]), [None, Some(1), None]);
    assert_eq!(
        (book.long_rest().slots(), book.mean(0, 1)),
        (&[None, Some(1)][..], Some(&6.into()))
    );
}

fn inventory(items: &str, container: &str) -> Inventory {
    Inventory::new(from_json(items).unwrap(), from_json(container).unwrap()).unwrap()
}

/// The most value from the shapes in a 3 × 3 grid, trying each at every offset or not at all.
fn packed(pieces: &[(u64, &[(u32, u32)])], taken: u32) -> u64 {
    let Some((&(value, cells), rest)) = pieces.split_first() else { return 0 };
    let places = iproduct!(0..3, 0..3)
        .filter(|(x, y)| cells.iter().all(|cell| cell.0 + x < 3 && cell.1 + y < 3));
    let masks = places
        .map(|(x, y)| cells.iter().map(|cell| 1 << (cell.0 + x + 3 * (cell.1 + y))).sum::<u32>());
    masks
        .filter(|mask| mask & taken == 0)
        .map(|mask| value + packed(rest, taken | mask))
        .fold(packed(rest, taken), u64::max)
}

#[test]
fn the_best_load_is_the_best_of_all_that_fit() {
    let shapes: [(&str, &[(u32, u32)]); 3] = [
        (r###"[".#", "##"]"###, &[(1, 0), (0, 1), (1, 1)]),
        (r###"["##"]"###, &[(0, 0), (1, 0)]),
        (r###"["##", "##"]"###, &[(0, 0), (1, 0), (0, 1), (1, 1)]),
    ];
    let mut stream = stream();
    for _ in 0..60 {
        let stats = [0; 3].map(|_| [30, 6, 2].map(|most| u64::from(1 + stream.below(most))));
        let item = |at: usize| {
            format!(
                r#"{{ "name": "{at}", "value": {}, "weight": {}, "stack": {}, "count": 3, "shape": {} }}"#,
                stats[at][0], stats[at][1], stats[at][2], shapes[at].0
            )
        };
        let items = format!("[{}]", (0..3).map(item).join(","));
        for container in [r#"{ "weight": 13 }"#, r#"{ "slots": { "width": 2, "height": 2 } }"#] {
            let empty = inventory(&items, container);
            let fits = |set: &Vec<usize>| {
                set.iter()
                    .try_fold(empty.clone(), |mut bag, &item| bag.add(item).map(|()| bag))
                    .is_ok()
            };
            let worth = |set: Vec<usize>| set.iter().map(|&item| stats[item][0]).sum::<u64>();
            let sets = iproduct!(0..4, 0..4, 0..4)
                .map(|(a, b, c)| [vec![0; a], vec![1; b], vec![2; c]].concat());
            let load = empty.best_load().unwrap();
            let taken = load.pieces.iter().map(|piece| piece.item()).collect_vec();
            assert!(fits(&taken) && worth(taken) == load.value);
            assert_eq!(Some(load.value), sets.filter(fits).map(worth).max());
        }
        let load =
            inventory(&items, r#"{ "grid": { "width": 3, "height": 3 } }"#).best_load().unwrap();
        assert!(load.proved && load.pieces.iter().flat_map(|piece| piece.cells()).all_unique());
        assert_eq!(
            load.value,
            packed(&(0..9).map(|n| (stats[n / 3][0], shapes[n / 3].1)).collect_vec(), 0)
        );
    }
}

#[test]
fn a_full_inventory_refuses_and_loses_nothing() {
    let items = r###"[{ "name": "pike", "shape": ["#", "#"], "worn": "hand" }, { "name": "knife", "worn": "hand" }]"###;
    let mut slots = inventory(items, r#"{ "slots": { "width": 5, "height": 4 } }"#);
    assert_eq!((0..30).filter(|_| slots.add(1).is_ok()).count(), 20);
    assert!(inventory(items, r#"{ "grid": { "width": 2, "height": 1 } }"#).add(0).is_err());
    let mut grid = inventory(items, r#"{ "grid": { "width": 2, "height": 1, "rotate": true } }"#);
    grid.add(0)
        .and_then(|()| grid.equip(0))
        .and_then(|()| grid.add(1))
        .and_then(|()| grid.add(1))
        .unwrap();
    let before = grid.clone();
    assert!(
        grid.equip(1).unwrap_err().message().contains("full")
            && grid.unequip("hand").is_err()
            && grid == before
    );
    grid.remove(1).and_then(|()| grid.equip(1)).unwrap();
    assert_eq!((grid.worn("hand"), grid.bag()[0].item(), grid.bag().len()), (Some(1), 0, 1));
}
