//! Matches, and the specials that they make and set off.

use super::*;

pub(super) struct Shapes {
    /// Each whole run of three or more, from its left or lowest cell.
    pub(super) runs: Vec<Vec<At>>,
    squares: Cells,
}

impl Shapes {
    pub(super) fn cells(&self) -> Cells {
        self.runs.iter().flatten().chain(&self.squares).copied().collect()
    }
}

fn lies_across(run: &[At]) -> bool {
    run[0].1 == run[1].1
}

impl Twin {
    pub(super) fn shapes(&self, color: impl Fn(At) -> Option<u8>) -> Shapes {
        let colors: BTreeMap<_, _> =
            self.cells.iter().filter_map(|&at| Some((at, color(at)?))).collect();
        let mut shapes = Shapes { runs: Vec::new(), squares: Cells::new() };
        for (&at, own) in &colors {
            let like = |at: &At| colors.get(at) == Some(own);
            for (dx, dy) in [(1, 0), (0, 1)] {
                let run =
                    Vec::from_iter((0..).map(|n| step(at, (n * dx, n * dy))).take_while(like));
                if run.len() >= 3 && !like(&step(at, (-dx, -dy))) {
                    shapes.runs.push(run);
                }
            }
            let square = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|offset| step(at, offset));
            if square.iter().all(like) && self.is_on("homing") {
                shapes.squares.extend(square);
            }
        }
        shapes
    }

    /// The tiles of `within` that like neighbours join to this one.
    fn group(&self, seed: At, within: &Cells) -> Cells {
        let mut group = Cells::from([seed]);
        let joins = |at: &At| within.contains(at) && self.live(*at) == self.live(seed);
        while let Some(next) = (&beside(&group) - &group).into_iter().find(joins) {
            group.insert(next);
        }
        group
    }

    pub(super) fn empower(&mut self, at: At, power: &'static str) {
        let color = self.color(at).filter(|_| power != "color" && !self.is_on("colorless"));
        self.tiles.insert(at, Tile::Gem(color, Some(power)));
    }

    fn line(&self, across: bool, luck: &mut Stream) -> &'static str {
        match self.level["specials"]["lineClears"].as_str().unwrap_or("across") {
            "across" => ["row", "column"][usize::from(across)],
            "along" => ["column", "row"][usize::from(across)],
            "random" => ["row", "column"][luck.below(2) as usize],
            fixed => self.special(fixed).unwrap(),
        }
    }

    pub(super) fn earned(
        &self,
        shapes: &Shapes,
        swapped: &Cells,
        cleared: &Cells,
        luck: &mut Stream,
    ) -> Vec<(At, &'static str)> {
        let middles = |length: usize, switch| -> Cells {
            let runs = shapes.runs.iter().filter(|_| self.is_on(switch));
            runs.flat_map(|run| run.windows(length)).map(|part| part[(length - 1) / 2]).collect()
        };
        let (fives, fours) = (middles(5, "color"), middles(4, "line"));
        let runs_through = |at| shapes.runs.iter().filter(|run| run.contains(&at)).count();
        let crossings = self.only(|at| runs_through(at) == 2 && self.is_on("bomb"));
        let ranked = [
            ("color", &fives),
            ("bomb", &crossings),
            ("line", &fours),
            ("homing", &shapes.squares),
        ];
        let mut earning: Cells = ranked.iter().flat_map(|rank| rank.1).copied().collect();
        let mut made = Vec::new();
        while let Some(&seed) = earning.first() {
            let group = self.group(seed, &shapes.cells());
            earning = &earning - &group;
            let (mut power, centres) =
                ranked.into_iter().find(|rank| !rank.1.is_disjoint(&group)).unwrap();
            if power == "line" {
                let is_four_across =
                    |run: &Vec<At>| run.len() >= 4 && lies_across(run) && group.contains(&run[0]);
                power = self.line(shapes.runs.iter().any(is_four_across), luck);
            }
            let room = &group & cleared;
            let place = swapped.iter().chain(centres).chain(&room).find(|at| room.contains(at));
            made.extend(place.map(|&at| (at, power)));
        }
        made
    }

    pub(super) fn earned_by_tap(&self, group: &Cells, luck: &mut Stream) -> Option<&'static str> {
        let mut best = (0, None);
        for (name, usual) in [("homing", 4), ("line", 5), ("bomb", 7), ("color", 9)] {
            let least = self.level["tap"][name].as_u64().unwrap_or(usual) as usize;
            if self.is_on(name) && (best.0..=group.len()).contains(&least) {
                best = (least, Some(name));
            }
        }
        let span = |axis: fn(&At) -> i32| BTreeSet::from_iter(group.iter().map(axis)).len();
        match best.1? {
            "line" => Some(self.line(span(|at| at.0) >= span(|at| at.1), luck)),
            name => Some(name),
        }
    }

    /// The cells within `reach` of one in a square, or those that beams hit from within `reach` of it.
    pub(super) fn around(&self, (x, y): At, shape: &str, reach: i32) -> Cells {
        let sides = match shape {
            "row" => &SIDES[..2],
            "column" => &SIDES[2..],
            "cross" => &SIDES,
            _ => return self.only(|at| (at.0 - x).abs() <= reach && (at.1 - y).abs() <= reach),
        };
        let mut cells = Cells::new();
        for (&(dx, dy), offset) in
            sides.iter().flat_map(|side| (-reach..=reach).map(move |offset| (side, offset)))
        {
            for n in 0..12 {
                let at = (x + n * dx + offset * dy, y + n * dy + offset * dx);
                cells.insert(at);
                if n > 0 && self.kinds_at(at).any(|kind| self.is(kind, "stopsBeams")) {
                    break;
                }
            }
        }
        &cells & &self.cells
    }

    fn area_of(&self, at: At, power: &str) -> Cells {
        self.around(at, power, (power == "bomb").into())
    }

    fn color_taken(&self, gone: &Cells, luck: &mut Stream) -> u8 {
        if self.level["specials"]["colorTakes"] == "random" {
            return self.draw(&Value::Null, luck);
        }
        let count =
            |color| self.only(|at| self.live(at) == Some(color) && !gone.contains(&at)).len();
        (0..8).min_by_key(|&color| std::cmp::Reverse(count(color))).unwrap()
    }

    fn target(&self, taken: &Cells, wanted: &[usize], luck: &mut Stream) -> Option<At> {
        let cells_of = |kinds: &[usize]| {
            self.cells_of(&Vec::from_iter(
                kinds.iter().copied().filter(|&kind| self.is_blastable(kind)),
            ))
        };
        let all = Vec::from_iter(0..self.kinds.len());
        let choices = [cells_of(wanted), cells_of(&all), self.only(|at| self.color(at).is_some())];
        choices.iter().find_map(|cells| pick(&(cells - taken), luck))
    }

    /// What a swap or a tap starts.
    pub(super) fn open(&mut self, a: At, mut b: At, luck: &mut Stream) -> Wave {
        let mut wave = Wave::default();
        if a == b && self.power(a).is_none() {
            self.note("tap");
            wave.matched = self.group(a, &self.cells);
            return wave;
        }
        if a == b && self.is_tapping() && self.is_on("combine") {
            let is_partner = |at: &At| self.power(*at).is_some() && self.is_movable(*at);
            b = self.neighbours(&[a].into()).into_iter().find(is_partner).unwrap_or(a);
        }
        let pair = Cells::from([a, b]);
        let with = |power| {
            Vec::from_iter(pair.iter().copied().filter(|&at| self.power(at) == Some(power)))
        };
        let (rainbows, bombs, homing) = (with("color"), with("bomb"), with("homing"));
        let mut powers = Vec::from_iter(pair.iter().filter_map(|&at| self.power(at)));
        powers.sort_unstable();
        let both = powers.len() == 2 && self.is_on("combine");
        if both {
            let mut names = Vec::from_iter(powers.iter().map(|name| name.replace("row", "column")));
            names.sort();
            self.note(names.join(" + "));
        }
        let partner = if rainbows.contains(&a) { b } else { a };
        if both && rainbows.len() == 2 {
            wave.area = self.cells.clone();
            wave.fired = self.only(|at| self.power(at).is_some() && !self.is_held(at));
        } else if rainbows.len() == 1 && (both || self.color(partner).is_some()) {
            let color =
                self.color(partner).unwrap_or_else(|| self.color_taken(&Cells::new(), luck));
            wave.swept = self.only(|at| self.live(at) == Some(color));
            wave.fired = Cells::from([rainbows[0]]);
            wave.area = &wave.swept | &wave.fired;
            if let Some(power) = self.power(partner).filter(|_| both) {
                wave.primed =
                    &wave.swept & &self.only(|at| self.is_ordinary(at) && !self.is_held(at));
                for &at in &wave.primed {
                    let line = ["row", "column"][(at.0 + at.1) as usize % 2];
                    let copy = if matches!(power, "row" | "column") { line } else { power };
                    self.tiles.insert(at, Tile::Gem(Some(color), Some(copy)));
                }
                wave.primed.insert(partner);
            }
        } else if both {
            wave.area = match (homing.len(), bombs.len()) {
                (0, 0) => &self.around(a, "cross", 0) | &pair,
                (0, 1) => &self.around(bombs[0], "cross", 1) | &pair,
                (0, _) => self.around(a, "square", 2),
                _ => &beside(&[a].into()) | &pair,
            };
            let carried = powers.iter().find(|&&power| power != "homing").unwrap_or(&"homing");
            for _ in 0..[0, 1, 3][homing.len()] {
                let target = self.target(&wave.area, &self.wanted, luck);
                wave.area.extend(target.map(|at| self.area_of(at, carried)).unwrap_or_default());
            }
            wave.fired = pair;
        } else if (a == b || self.fires_by("swap")) && !powers.is_empty() {
            self.note(if a == b { "fired by a tap" } else { "fired by a swap" });
            wave.primed = pair;
        }
        wave
    }

    pub(super) fn blast(&mut self, wave: &mut Wave, luck: &mut Stream) {
        loop {
            let chained = |at| self.is_on("chain") && wave.area.contains(&at);
            let is_set_off =
                |at| wave.matched.contains(&at) || wave.primed.contains(&at) || chained(at);
            let due =
                self.only(|at| self.power(at).is_some() && is_set_off(at) && !self.is_held(at));
            let due = &due - &wave.fired;
            if due.is_empty() {
                break;
            }
            wave.fired.extend(&due);
            due.iter().for_each(|&at| wave.area.extend(self.area_of(at, self.power(at).unwrap())));
            let with = |power| {
                Cells::from_iter(due.iter().copied().filter(|&at| self.power(at) == Some(power)))
            };
            for _ in with("color") {
                let color = self.color_taken(&(&wave.area | &wave.matched), luck);
                let alike = self.only(|at| self.live(at) == Some(color));
                wave.area.extend(&alike);
                wave.swept.extend(alike);
            }
            wave.area.extend(beside(&with("homing")));
            for _ in with("homing") {
                wave.area.extend(self.target(&(&wave.area | &wave.matched), &self.wanted, luck));
            }
        }
        for power in Vec::from_iter(wave.fired.iter().filter_map(|&at| self.power(at))) {
            self.add(format!("fired {power}"), 1);
        }
    }
}
