//! Random economies with timers, saving, skipped days and quitting, against a twin that ticks every minute.

use crate::economies::{assert_balances, play_day_both_ways};
use itertools::Itertools;
use permille_progression::config::from_json;
use permille_progression::rng::{Chance, Purpose, Stream};
use permille_progression::{Ledger, Progression, Routine};

const DAYS: u64 = 8;
const DAY: u64 = 1440;

/// All times are in minutes. The first two resources regain, and the last is the progress.
struct Regain {
    every: u64,
    cap: i64,
    runs_at_cap: bool,
}

/// It pays `cost`, plus a quarter of a resource if it scales, for a die of another.
struct Trade {
    pays: usize,
    cost: i64,
    scales_with: Option<usize>,
    gets: usize,
    sides: u32,
    tenths: u32,
    per_day: u32,
    cooldown: u64,
    takes: u64,
}

struct World {
    regains: [Regain; 2],
    trades: [Trade; 5],
    every: u64,
    length: u64,
    saves_for: Option<usize>,
    skips: bool,
    patience: u64,
    quits_after: u64,
}

impl World {
    fn random(luck: &mut Stream) -> Self {
        let regains = [(); 2].map(|()| Regain {
            every: *luck.pick(&[1, 3, 7, 45, 400]).unwrap(),
            cap: luck.between(1, 40),
            runs_at_cap: luck.below(3) == 0,
        });
        let trades = [(); 5].map(|()| Trade {
            pays: luck.below(3) as usize,
            cost: luck.between(1, 30),
            scales_with: (luck.below(3) == 0).then(|| luck.below(4) as usize),
            gets: luck.below(4) as usize,
            sides: 1 + luck.below(12),
            tenths: *luck.pick(&[1, 3, 7, 9]).unwrap(),
            per_day: 1 + luck.below(9),
            cooldown: *luck.pick(&[0, 0, 2, 11, 300]).unwrap(),
            takes: *luck.pick(&[0, 0, 1, 4, 500]).unwrap(),
        });
        Self {
            regains,
            trades,
            every: *luck.pick(&[180, 410, 480, 1440, 2000]).unwrap(),
            length: *luck.pick(&[1, 5, 30, 180]).unwrap(),
            saves_for: (luck.below(2) == 0).then(|| luck.below(5) as usize),
            skips: luck.below(3) == 0,
            patience: 60 * luck.between(5, 90) as u64,
            quits_after: 60 * luck.between(90, 200) as u64,
        }
    }

    fn rules(&self) -> (Progression, Routine) {
        let timer = |key: &str, minutes: u64| {
            if minutes > 0 { format!(r#", "{key}": "{minutes} min""#) } else { String::new() }
        };
        let resources = self.regains.iter().enumerate().map(|(at, Regain { every, cap, runs_at_cap })| {
            format!(r#"{{ "name": "r{at}", "regainSeconds": "{every} min", "cap": {cap}, "clockRunsAtCap": {runs_at_cap} }}"#)
        });
        let actions = self.trades.iter().enumerate().map(|(at, trade)| {
            let Trade { pays, cost, gets, sides, tenths, per_day, .. } = trade;
            let more = trade.scales_with.map_or(String::new(), |other| format!(" + r{other} / 4"));
            let timers = timer("cooldownSeconds", trade.cooldown) + &timer("takesSeconds", trade.takes);
            format!(r#"{{ "name": "a{at}", "perDay": {per_day}, "costs": {{ "r{pays}": "{cost}{more}" }}, "chance": 0.{tenths}, "gives": {{ "r{gets}": "d{sides}" }}{timers} }}"#)
        });
        let (resources, actions) = (resources.format(","), actions.format(","));
        let game = format!(
            r#"{{ "days": {DAYS}, "resources": [{resources}, {{ "name": "r2" }}, {{ "name": "r3" }}], "actions": [{actions}], "goal": "r3 > 9999" }}"#
        );
        let game = Progression::from_json(&game).unwrap();
        let Self { every, length, patience, quits_after, .. } = self;
        let (saved, skips) = (
            self.saves_for.map_or(String::new(), |at| format!(r#""a{at}""#)),
            300 * u32::from(self.skips),
        );
        let routine = format!(
            r#"{{ "visits": {{ "everySeconds": "{every} min", "seconds": "{length} min" }}, "daily": {{ "r2": 7 }}, "savesFor": [{saved}],
                "skipPermille": {skips}, "patienceSeconds": "{patience} min", "quitsAfterSeconds": "{quits_after} min" }}"#
        );
        let routine = Routine::new(&game, &from_json(&routine).unwrap()).unwrap();
        (game, routine)
    }

    /// What is held at minute `until`, and the days of the wall and of quitting.
    fn play(&self, luck: &mut Stream, until: u64) -> ([i64; 4], Option<u32>, Option<u32>) {
        let (mut held, mut clocks, mut taken, mut ready) = ([0; 4], [0; 2], [0; 5], [0; 5]);
        let (mut mail, mut wall, mut gift_day) = (Vec::<(u64, usize, i64)>::new(), None, None);
        let (mut best, mut gained_at, mut away, mut fruitless, mut start) = (0, 0, 0, 0, None);
        let calendar = self.skips.then(|| luck.below(u32::MAX));
        let is_skipped = |day: u64| {
            day > 0
                && calendar.is_some_and(|key| {
                    Stream::new(key.into(), Purpose::new("calendar"), day).odds(3, 10)
                })
        };
        let mut away_until = 0;
        for now in 0..=until {
            for (at, regain) in self.regains.iter().enumerate().filter(|_| now > 0) {
                clocks[at] += 1;
                if clocks[at] == regain.every {
                    (clocks[at], held[at]) = (0, held[at] + i64::from(held[at] < regain.cap));
                }
                if held[at] >= regain.cap && !regain.runs_at_cap {
                    clocks[at] = 0;
                }
            }
            if now % DAY == 0 {
                taken = [0; 5];
            }
            let begins = now % self.every == 0 && !is_skipped(now / DAY);
            if begins || start.is_some() {
                mail.extract_if(.., |letter| letter.0 <= now)
                    .for_each(|(_, resource, amount)| held[resource] += amount);
            }
            if begins {
                away +=
                    (away_until..=now / DAY).filter(|&day| is_skipped(day)).count() as u64 * DAY;
                away_until = now / DAY + 1;
                let wait = if fruitless > 0 { (now - gained_at).saturating_sub(away) } else { 0 };
                if wait > self.patience {
                    wall.get_or_insert((gained_at / DAY + 1) as u32);
                }
                if wait > self.quits_after {
                    return (held, wall, Some((now / DAY + 1) as u32));
                }
                held[2] += if gift_day.replace(now / DAY) == Some(now / DAY) { 0 } else { 7 };
                start = Some(now);
            }
            let Some(began) = start else { continue };
            let cost = |at: usize, held: &[i64; 4]| {
                self.trades[at].cost
                    + self.trades[at].scales_with.map_or(0, |other| held[other] / 4)
            };
            let kept = |at: usize, held: &[i64; 4]| {
                let saved = self.saves_for.filter(|&saved| {
                    saved != at && self.trades[saved].pays == self.trades[at].pays
                });
                saved.map_or(0, |saved| cost(saved, held))
            };
            while let Some(at) = (0..5).find(|&at| {
                taken[at] < self.trades[at].per_day
                    && ready[at] <= now
                    && held[self.trades[at].pays] >= cost(at, &held) + kept(at, &held)
            }) {
                let trade = &self.trades[at];
                held[trade.pays] -= cost(at, &held);
                let amount = if luck.odds(trade.tenths, 10) {
                    1 + i64::from(luck.below(trade.sides))
                } else {
                    0
                };
                match trade.takes {
                    0 => held[trade.gets] += amount,
                    takes => mail.push((now + takes, trade.gets, amount)),
                }
                (taken[at], ready[at]) = (taken[at] + 1, now + trade.cooldown.max(trade.takes));
            }
            if now + 1 == began + self.length {
                (start, fruitless) = (None, fruitless + 1);
                if held[3] > best {
                    (best, gained_at, away, fruitless) = (held[3], began, 0, 0);
                }
            }
        }
        (held, wall, None)
    }
}

#[test]
fn random_economies_agree_with_a_twin_that_ticks_every_minute() {
    let (mut walls, mut quits) = (0, 0);
    for seed in 0..300 {
        let mut luck = Stream::new(seed, Purpose::new("economy"), 0);
        let world = World::random(&mut luck);
        let (game, routine) = world.rules();
        let (mut player, mut ledger, mut own_luck) =
            (game.new_player(), Ledger::new(&game), luck.clone());
        for _ in 0..DAYS {
            play_day_both_ways(&game, &mut player, &routine, &mut own_luck, &mut ledger);
            assert_eq!(game.load(game.save(&player)).unwrap(), player);
        }
        let (held, wall, quit) = world.play(&mut luck, player.seconds() / 60);
        assert_eq!(
            (player.amounts(), player.wall_day(), player.quit_day()),
            (&held[..], wall, quit),
            "economy {seed}"
        );
        assert_balances(&ledger, &[0; 4], player.amounts());
        (walls, quits) = (walls + u32::from(wall.is_some()), quits + u32::from(quit.is_some()));
    }
    assert!(quits > 30 && walls > quits + 10 && walls < 270, "{walls} walls and {quits} quits");
}
