//! The marble chain against a twin that moves every marble and the shot frame by frame.

use crate::common::{laws_and_rates, luck, mostly};
use permille_boards::marbles::*;
use permille_boards::sim::rng::{Chance, Stream};
use permille_boards::sim::*;
use permille_boards::{Animate, Event, Piece};

/// The default level, in thousandths of a pixel.
struct Plain {
    /// Position and colour, from the rear.
    chain: Vec<(i64, u8)>,
    supply: u32,
    loaded: [u8; 2],
}

impl Plain {
    fn feed(&mut self, at: i64, luck: &mut Stream) {
        let mut color = luck.below(5);
        if self.chain.first().is_some_and(|rear| u32::from(rear.1) == color) && luck.odds(600, 1000)
        {
            color = (color + 1 + luck.below(4)) % 5;
        }
        self.chain.insert(0, (at, color as u8));
        self.supply -= 1;
    }

    fn color(&self, luck: &mut Stream) -> u8 {
        *luck
            .pick(
                &(0..5)
                    .filter(|&color| self.chain.iter().any(|marble| marble.1 == color))
                    .collect::<Vec<_>>(),
            )
            .unwrap()
    }

    fn shoot(&mut self, aim: u16, luck: &mut Stream) -> Option<Outcome> {
        let across = i64::from(aim) * 10_000 - 300_000;
        let length = (across * across + 200_000 * 200_000).isqrt();
        let mut shot = Some((300_000, 200_000));
        for _ in 0..90 {
            self.chain.iter_mut().for_each(|marble| marble.0 += 400);
            if self.supply > 0 && self.chain[0].0 >= 30_000 {
                self.feed(self.chain[0].0 - 30_000, luck);
            }
            shot = shot.map(|(x, y)| (x + across * 8000 / length, y - 200_000 * 8000 / length));
            let touching = |&(x, y): &(i64, i64)| {
                let gaps = self.chain.iter().enumerate().rev().map(|(at, marble)| {
                    ((marble.0 - x).pow(2) + y * y, at + usize::from(x > marble.0))
                });
                gaps.min_by_key(|gap| gap.0).filter(|gap| gap.0 < 720_000_000).map(|gap| gap.1)
            };
            if let Some(mut place) =
                shot.as_ref().and_then(touching).filter(|_| self.chain.last().unwrap().0 < 600_000)
            {
                let (rear, mut colors): (i64, Vec<u8>) =
                    (self.chain[0].0, self.chain.iter().map(|marble| marble.1).collect());
                colors.insert(place, self.loaded[0]);
                loop {
                    let same = |at: &usize| colors[*at] == colors[place];
                    let run = place - (0..place).rev().take_while(same).count()
                        ..place + (place..colors.len()).take_while(same).count();
                    if run.len() < 3 {
                        break;
                    }
                    place = run.start;
                    colors.drain(run);
                    if place == 0 || place == colors.len() || colors[place - 1] != colors[place] {
                        break;
                    }
                }
                (self.chain, shot) = ((rear..).step_by(30_000).zip(colors).collect(), None);
                match (self.chain.len(), self.supply) {
                    (0, 0) => return Some(Outcome::Win),
                    (0, _) => self.feed(rear, luck),
                    _ => {}
                }
            }
            if self.chain.last().unwrap().0 >= 600_000 {
                return Some(Outcome::Loss);
            }
        }
        self.loaded[0] = if self.chain.iter().any(|marble| marble.1 == self.loaded[1]) {
            self.loaded[1]
        } else {
            self.color(luck)
        };
        self.loaded[1] = self.color(luck);
        None
    }
}

#[test]
fn it_agrees_with_the_twin_and_events_rebuild_the_chain() {
    let (game, mut wins) = (Marbles::from_json(r#"{ "supply": 10 }"#).unwrap(), 0);
    for index in 0..300 {
        let (world, twin, own) = (&mut luck(index), &mut luck(index), &mut luck(index + 1000));
        let (mut state, mut plain) =
            (game.start(world), Plain { chain: Vec::new(), supply: 10, loaded: [0; 2] });
        (0..6).rev().for_each(|place| plain.feed(place * 30_000, twin));
        plain.loaded = [plain.color(twin), plain.color(twin)];
        while game.status(&state) == Status::Turn(0) {
            let ours = (0..)
                .zip(state.chain())
                .map(|(place, &color)| (game.position(&state, place).into(), color));
            assert!(
                ours.eq(plain.chain.iter().map(|marble| (marble.0 / 1000, marble.1)))
                    && state.loaded() == plain.loaded,
                "game {index}"
            );
            let (aim, mut events) = (mostly(&game, &state, Greedy, own), Vec::new());
            let mut shown: Vec<_> = state.chain().iter().copied().map(Some).collect();
            game.animate(&mut state, aim, world, &mut events).unwrap();
            assert_eq!(
                game.status(&state),
                plain.shoot(aim, twin).map_or(Status::Turn(0), Status::Over),
                "game {index}"
            );
            for event in events {
                match event {
                    Event::Inserted(cell, Piece::Plain(color)) => {
                        shown.insert(cell.column.into(), Some(color))
                    }
                    Event::Cleared(cell) => shown[usize::from(cell.column)] = None,
                    Event::Fell { from, to } => shown.swap(from.column.into(), to.column.into()),
                    _ => {}
                }
            }
            assert!(shown.into_iter().map_while(|color| color).eq(state.chain().iter().copied()));
        }
        wins += u32::from(game.status(&state) == Status::Over(Outcome::Win));
    }
    assert!((20..280).contains(&wins), "{wins}");
}

#[test]
fn two_in_twenty_five_neighbours_start_alike() {
    let game = Marbles::from_json("{}").unwrap();
    let alike = (0..4000).map(|index| {
        game.start(&mut luck(index)).chain().windows(2).filter(|pair| pair[0] == pair[1]).count()
            as u64
    });
    assert!(Measure::rate(alike.sum(), 20_000).projected(4.0, 1.0).contains(0.2 * 0.4));
}

#[test]
fn the_laws_hold_at_the_edges_and_skill_tells() {
    let [random, greedy] =
        laws_and_rates(&Marbles::from_json(r#"{ "supply": 10 }"#).unwrap(), Greedy);
    assert!(random + 0.3 < greedy, "{random} {greedy}");
    for keys in [
        r#""track": 1260, "spacing": 10, "speed": 10, "supply": 10000, "aimStep": 100"#,
        r#""track": 10000, "spacing": 100, "shooterDistance": 101, "shotSpeed": 1, "aimStep": 1000, "secondsPerShot": 3600"#,
    ] {
        laws_and_rates(&Marbles::from_json(&format!("{{ {keys} }}")).unwrap(), Greedy);
    }
    for (key, value) in [
        ("speed", "0"),
        ("speed", "0.0001"),
        ("supply", "5"),
        ("track", "9000"),
        ("shotSpeed", "31"),
    ] {
        assert_eq!(
            Marbles::from_json(&format!(r#"{{ "{key}": {value} }}"#)).unwrap_err().fault().path(),
            key
        );
    }
}

#[test]
fn a_playthrough_reads_well() {
    let game =
        Marbles::from_json(r#"{ "track": 300, "colors": 3, "startMarbles": 3, "supply": 4 }"#)
            .unwrap();
    insta::assert_snapshot!(
        Simulation::new(game, [Player::new(Greedy)], 1).unwrap().replay(0).unwrap()
    );
}
