//! Checks the keys of triggers and effects, and resolves their names.

use super::selection::{SELF, Selection, Source};
use super::terrain::Terrain;
use super::triggers::{Action, Choice, Counter, Effect, MAX_COUNTERS, MAX_OWN_COUNTER};
use super::triggers::{Region, Total, Trigger, Way, When};
use crate::Cell;
use crate::match3::cells::{Plane, each_bit};
use crate::match3::config::{
    EffectConfig, Match3Config, Moment, Names, PieceLayer, Side, TriggerConfig,
};
use crate::match3::frame::Frame;
use crate::match3::kind::{Coloring, HitBy, Kind, Kinds, PieceOrSpecial};
use permille_config::order::Order;
use permille_config::{Fault, Int, Within, brief, choose, is_near_miss};

const MAX_EFFECTS: usize = 16;
const MAX_PATHS: usize = 64;
const REGIONS: [&str; 8] = [SELF, "beside", "area", "row", "column", "cross", "board", "cleared"];
const WAYS: [&str; 5] = ["left", "down", "up", "right", "random"];
const TOTALS: [&str; 2] = ["score", "moves"];

/// The level's counters: those that it gives a value, and those that a trigger adds to.
pub(crate) fn counters<'a>(
    config: &Match3Config,
    triggers: impl Iterator<Item = &'a TriggerConfig>,
) -> Result<Vec<Counter>, Fault> {
    let mut counters = Vec::<Counter>::new();
    let given = config.counters.iter().flatten().map(|(name, start)| (name, start.get() as i32));
    let added =
        triggers.flat_map(|trigger| &trigger.effects).filter_map(|effect| effect.to.as_ref());
    let is_total = |name: &str| TOTALS.iter().any(|total| total.eq_ignore_ascii_case(name));
    let added = Vec::from_iter(added.filter(|name| !is_total(name)));
    check_counter_names(&Vec::from_iter(given.clone().map(|own| own.0)), &added)?;
    for (name, start) in given.chain(added.into_iter().map(|name| (name, 0))) {
        if is_total(name) {
            return Err(Fault::new("the score and the moves are no counters")
                .within(name)
                .within("counters"));
        }
        if counters.iter().all(|counter| !counter.name.eq_ignore_ascii_case(name)) {
            counters.push(Counter { name: name.clone(), start });
        }
        if counters.len() > MAX_COUNTERS {
            return Err(Fault::at(
                "counters",
                format_args!("a level may have {MAX_COUNTERS} counters"),
            ));
        }
    }
    counters.order_by(|a, b| a.name.cmp(&b.name));
    Ok(counters)
}

/// Any name makes a counter, so a slip of the fingers would make one that nothing reads.
fn check_counter_names(given: &[&String], added: &[&String]) -> Result<(), Fault> {
    let is_among =
        |all: &[&String], name: &str| all.iter().any(|own| own.eq_ignore_ascii_case(name));
    for name in added.iter().filter(|name| !is_among(given, name)) {
        if let Some(total) = TOTALS.iter().find(|total| is_near_miss(name, total)) {
            return Err(Fault::new(format_args!(
                "a trigger adds to `{}`, which would be a new counter",
                brief(name)
            ))
            .with_help(format_args!("did you mean `{total}`? If not, list it under `counters`")));
        }
    }
    let letters = |name: &str| name.replace(|c: char| c.is_ascii_digit(), "");
    for name in given.iter().filter(|name| !is_among(added, name)) {
        let is_meant = |own: &&&String| {
            is_near_miss(name, own) && letters(name) != letters(own) && !is_among(given, own)
        };
        if let Some(meant) = added.iter().find(is_meant) {
            return Err(Fault::at(name, "no trigger adds to this counter")
                .with_help(format_args!("did you mean `{meant}`?"))
                .within("counters"));
        }
    }
    Ok(())
}

pub(crate) fn counter_named(counters: &[Counter], name: &str) -> Result<usize, Fault> {
    if counters.is_empty() {
        return Err(Fault::new(format_args!("no trigger on this level adds to `{}`", brief(name))));
    }
    choose("counter", name, &Vec::from_iter(counters.iter().map(|counter| &*counter.name)))
}

/// Each path's name, and the bits of its cells.
pub(crate) fn paths(
    config: &Match3Config,
    frame: &Frame,
    terrain: &Terrain,
) -> Result<Vec<(String, Vec<u8>)>, Fault> {
    if config.paths.as_ref().is_some_and(|paths| paths.len() > MAX_PATHS) {
        return Err(Fault::at("paths", format_args!("a board may have {MAX_PATHS} paths")));
    }
    let path = |name: &str, text: &str| {
        if REGIONS.iter().chain(&WAYS).chain(&["exit"]).any(|word| word.eq_ignore_ascii_case(name))
        {
            return Err(Fault::new(format_args!("`{name}` already has a meaning in triggers")));
        }
        let mut bits = Vec::new();
        for stretch in text.split([' ', ',']).filter(|stretch| !stretch.is_empty()) {
            let (from, to) = stretch.split_once('-').unwrap_or((stretch, stretch));
            let (mut cell, to) = (frame.cell_named(from)?, frame.cell_named(to)?);
            if cell.column != to.column && cell.row != to.row {
                return Err(Fault::new(format_args!(
                    "{cell} and {to} are not in one row or column"
                )));
            }
            loop {
                let bit = terrain.cell_named(frame, &cell.to_string())?;
                // One stretch may start where the last one ended.
                if bits.last() != Some(&bit) {
                    if bits.contains(&bit) {
                        return Err(Fault::new(format_args!("the path passes {cell} twice")));
                    }
                    bits.push(bit);
                }
                if cell == to {
                    break;
                }
                let toward = |from: u8, to: u8| from + u8::from(from < to) - u8::from(from > to);
                cell = Cell::new(toward(cell.column, to.column), toward(cell.row, to.row));
            }
        }
        if bits.is_empty() {
            Err(Fault::new("expected cells, such as `a5-h5 h4`"))
        } else {
            Ok(bits)
        }
    };
    let paths = config.paths.iter().flatten();
    paths
        .map(|(name, text)| Ok((name.clone(), path(name, text).within(name).within("paths")?)))
        .collect()
}

/// What the names in a board's triggers can stand for.
pub(crate) struct Reader<'a> {
    pub(crate) selection: &'a Selection<'a>,
    pub(crate) kinds: &'a [Kind],
    pub(crate) frame: &'a Frame,
    pub(crate) terrain: &'a Terrain,
    pub(crate) counters: &'a [Counter],
    pub(crate) paths: &'a [(String, Vec<u8>)],
    pub(crate) colors: u8,
}

/// Refuses the first of these keys that is set, but does not go with the rest.
fn refuse_unused<const N: usize>(keys: [(&str, bool, bool, &str); N]) -> Result<(), Fault> {
    match keys.into_iter().find(|&(_, is_set, is_used, _)| is_set && !is_used) {
        Some((key, _, _, needs)) => {
            Err(Fault::at(key, format_args!("`{key}` is only for {needs}")))
        }
        None => Ok(()),
    }
}

impl Reader<'_> {
    pub(crate) fn trigger(&self, owner: Option<usize>, source: &Source) -> Result<Trigger, Fault> {
        let keys = &source.config;
        let when = self.when(owner, keys)?;
        if !(1..=MAX_EFFECTS).contains(&keys.effects.len()) {
            return Err(Fault::at("do", format_args!("expected from 1 to {MAX_EFFECTS} effects")));
        }
        let mut effects = Vec::new();
        for (index, effect) in keys.effects.iter().enumerate() {
            let mut effect = self.effect(owner, when, effect).within(index).within("do")?;
            if let Action::Place { spreads, .. } = &mut effect.action {
                *spreads = !matches!(source.key, "leaves" | "produces");
            }
            effects.push(effect);
        }
        let is_local = |effect: &Effect| {
            effect.region == Region::Own
                && effect.random.is_none()
                && !matches!(effect.action, Action::Shift(_))
        };
        let one_by_one =
            owner.is_some() && keys.together != Some(true) && !effects.iter().all(is_local);
        Ok(Trigger { owner, when, one_by_one, effects })
    }

    fn when(&self, owner: Option<usize>, keys: &TriggerConfig) -> Result<When, Fault> {
        let on = |moment| keys.on == moment;
        refuse_unused([
            ("by", keys.by.is_some(), on(Moment::Hit), "`hit`"),
            ("color", keys.color.is_some(), on(Moment::Hit), "`hit`"),
            (
                "every",
                keys.every.is_some(),
                on(Moment::Hit) || on(Moment::MoveEnd),
                "`hit` and `moveEnd`",
            ),
            (
                "if",
                keys.condition.is_some(),
                on(Moment::MoveEnd) && owner.is_some(),
                "a piece's `moveEnd`",
            ),
            ("where", keys.place.is_some(), on(Moment::Arrive), "`arrive`"),
            ("counter", keys.counter.is_some(), on(Moment::Counter), "`counter`"),
            ("reaches", keys.reaches.is_some(), on(Moment::Counter), "`counter`"),
            ("together", keys.together == Some(true), owner.is_some(), "a piece's trigger"),
        ])?;
        let every = keys.every.map_or(1, Int::u32);
        match (keys.on, owner.map(|kind| &self.kinds[kind])) {
            (Moment::MoveEnd, _) => Ok(When::MoveEnd { every, condition: keys.condition }),
            (Moment::Counter, kind) => self.counter_reached(kind, keys),
            (_, None) => Err(Fault::at("on", "a level's own trigger is on `moveEnd` or `counter`")),
            (Moment::Broken, Some(kind)) if !kind.wears && !kind.exits && !kind.rides() => {
                Err(Fault::at("on", "an unbreakable piece is never broken"))
            }
            (Moment::Broken, _) => Ok(When::Broken),
            (Moment::Arrive, _) => {
                self.destination(keys.place.as_deref().unwrap_or("exit")).within("where")
            }
            (Moment::Hit, Some(kind)) => {
                if every > MAX_OWN_COUNTER.into() {
                    return Err(Fault::at(
                        "every",
                        format_args!("a piece counts up to {MAX_OWN_COUNTER} hits"),
                    ));
                }
                if keys.color.is_some_and(|color| color.get() >= self.colors.into()) {
                    return Err(Fault::at(
                        "color",
                        "the level has no such colour: they are numbered from 0",
                    ));
                }
                let causes = kind.config.causes();
                if keys.by.as_ref().is_some_and(|by| {
                    by.is_empty() || by.iter().any(|cause| !causes.contains(cause))
                }) {
                    return Err(Fault::at(
                        "by",
                        "expected some of the causes in the piece's `hitBy`",
                    ));
                }
                let color = keys.color.map(|color| color.get() as u8);
                Ok(When::Hit { by: keys.by.as_deref().map(HitBy::new), color, every: every as u8 })
            }
        }
    }

    fn counter_reached(&self, owner: Option<&Kind>, keys: &TriggerConfig) -> Result<When, Fault> {
        let value =
            keys.reaches.ok_or_else(|| Fault::new("say what value the counter `reaches`"))?.get()
                as i32;
        let counter = keys
            .counter
            .as_ref()
            .map(|name| counter_named(self.counters, name))
            .transpose()
            .within("counter")?;
        let start = match (counter, owner) {
            (Some(counter), _) => self.counters[counter].start,
            (_, None) => return Err(Fault::new("say which `counter`")),
            _ if !(0..=MAX_OWN_COUNTER.into()).contains(&value) => {
                return Err(Fault::at(
                    "reaches",
                    format_args!("a piece's counter goes from 0 to {MAX_OWN_COUNTER}"),
                ));
            }
            (_, Some(kind)) => kind.first_counter().into(),
        };
        if start == value {
            return Err(Fault::at(
                "reaches",
                format_args!("the counter starts at {start}, so it cannot get there"),
            ));
        }
        Ok(When::Counter { counter, value, rising: start < value })
    }

    fn destination(&self, name: &str) -> Result<When, Fault> {
        let cells = match self.path(name) {
            Some(path) => path.iter().copied().collect(),
            // The exits are known only later.
            None if name.eq_ignore_ascii_case("exit") => {
                return Ok(When::Arrive { cells: !Plane::NONE, kinds: 0 });
            }
            None if self.frame.cell_named(name).is_ok() => {
                Plane::cell(self.terrain.cell_named(self.frame, name)?)
            }
            None => {
                return Ok(When::Arrive {
                    cells: Plane::NONE,
                    kinds: self.selection.kinds_named(name)?,
                });
            }
        };
        Ok(When::Arrive { cells, kinds: 0 })
    }

    fn path(&self, name: &str) -> Option<&Vec<u8>> {
        self.paths.iter().find(|path| path.0.eq_ignore_ascii_case(name.trim())).map(|path| &path.1)
    }

    /// The place of a word among these, or else the path of that name.
    fn word_or_path(
        &self,
        what: &str,
        name: &str,
        words: &[&str],
    ) -> Result<Result<usize, &Vec<u8>>, Fault> {
        let names: Vec<_> =
            words.iter().copied().chain(self.paths.iter().map(|path| &*path.0)).collect();
        let index = choose(what, name, &names)?;
        Ok(index.checked_sub(words.len()).map_or(Ok(index), |path| Err(&self.paths[path].1)))
    }

    fn way(&self, name: &str, words: &[&str]) -> Result<Way, Fault> {
        Ok(match self.word_or_path("direction or path", name, words)? {
            Ok(index) => {
                Side::ALL.get(index).map_or(Way::Random, |&side| Way::Side(self.frame.turn(side)))
            }
            Err(path) => Way::Path(path.clone()),
        })
    }

    fn region(&self, name: &str, radius: u8) -> Result<Region, Fault> {
        let turned = self.frame.is_turned();
        Ok(
            match self.word_or_path("choice of cells", name, &REGIONS)?.map(|index| REGIONS[index])
            {
                Ok(SELF) => Region::Own,
                Ok("beside") => Region::Beside,
                Ok("area") => Region::Area(radius),
                Ok("row") => Region::Lines { rows: !turned, columns: turned },
                Ok("column") => Region::Lines { rows: turned, columns: !turned },
                Ok("cross") => Region::Lines { rows: true, columns: true },
                Ok("cleared") => Region::Cleared,
                Ok(_) => Region::Cells(self.terrain.cells),
                Err(path) => Region::Cells(path.iter().copied().collect()),
            },
        )
    }

    fn kinds_named(&self, owner: Option<usize>, name: &str) -> Result<Kinds, Fault> {
        match owner {
            Some(kind) if name.eq_ignore_ascii_case(SELF) => Ok(1 << kind),
            _ => self.selection.kinds_named(name),
        }
    }

    fn choice(
        &self,
        owner: Option<usize>,
        Names(names): &Names,
        weights: Option<&Vec<Int<0, 1000>>>,
    ) -> Result<Choice, Fault> {
        let mut options = Vec::new();
        for name in names {
            let option = match owner {
                Some(kind) if name.eq_ignore_ascii_case(SELF) => Some(PieceOrSpecial::Piece(kind)),
                _ => self.selection.find(name, self.frame.is_turned())?,
            };
            if let Some(PieceOrSpecial::Piece(kind)) = option
                && (self.kinds[kind].is_large() || self.kinds[kind].config.gravity.is_some())
            {
                return Err(Fault::new(
                    "a large piece, or one that bends gravity, can only be typed",
                ));
            }
            options.extend(option);
        }
        let weights = weights.map_or(vec![1; options.len()], |weights| {
            weights.iter().map(|weight| weight.u32()).collect()
        });
        if weights.len() != options.len() || weights.iter().all(|&weight| weight == 0) {
            return Err(Fault::new(
                "expected one or more pieces, and if there are `weights`, one for each and not all 0",
            ));
        }
        Ok(Choice { options, weights })
    }

    fn action(&self, owner: Option<usize>, keys: &EffectConfig) -> Result<Action, Fault> {
        let mut actions = Vec::from_iter(keys.damage.map(|hits| Action::Damage(hits.get() as u8)));
        if let Some(names) = &keys.place {
            let onto = keys
                .onto
                .as_ref()
                .map(|name| self.selection.catalog.piece(name))
                .transpose()
                .within("onto")?;
            let onto = onto.and_then(|entry| self.selection.kind(entry));
            if onto.is_some_and(|onto| {
                self.kinds[onto].layer != PieceLayer::Under || self.kinds[onto].is_large()
            }) {
                return Err(Fault::at("onto", "this must be a piece of one cell, under the tiles"));
            }
            let choice = self.choice(owner, names, keys.weights.as_ref()).within("place")?;
            actions.push(Action::Place { choice, onto, spreads: true });
        }
        if let Some(names) = &keys.turn_into {
            actions.push(Action::Become(
                self.choice(owner, names, keys.weights.as_ref()).within("become")?,
            ));
        }
        actions.extend(keys.recolor.map(Action::Recolor));
        actions.extend(
            keys.step
                .as_ref()
                .map(|way| self.way(way, &WAYS).map(Action::Move))
                .transpose()
                .within("move")?,
        );
        actions.extend(
            keys.shift
                .as_ref()
                .map(|way| self.way(way, &WAYS[..4]).map(Action::Shift))
                .transpose()
                .within("shift")?,
        );
        if let Some(amount) = keys.add {
            let total = match keys.to.as_deref() {
                None => Total::Own,
                Some(name) if name.eq_ignore_ascii_case("score") => Total::Score,
                Some(name) if name.eq_ignore_ascii_case("moves") => Total::Moves,
                Some(name) => Total::Counter(counter_named(self.counters, name).within("to")?),
            };
            actions.push(Action::Add(total, amount.get() as i32));
        }
        actions.extend((keys.remove == Some(true)).then_some(Action::Remove));
        actions.extend(keys.end.map(Action::End));
        match (actions.pop(), actions.is_empty()) {
            (Some(action), true) => Ok(action),
            _ => Err(Fault::new("an effect does one thing").with_help(
                "give it one of damage, place, become, recolor, move, shift, add, remove and end",
            )),
        }
    }

    fn effect(
        &self,
        owner: Option<usize>,
        when: When,
        keys: &EffectConfig,
    ) -> Result<Effect, Fault> {
        let action = self.action(owner, keys)?;
        let needs_no_cells = matches!(
            action,
            Action::Add(Total::Counter(_) | Total::Score | Total::Moves, _) | Action::End(_)
        );
        let region = match (&keys.at, &action) {
            (Some(name), _) => self
                .region(name, keys.radius.map_or(1, |radius| radius.get() as u8))
                .within("at")?,
            (_, Action::Shift(Way::Path(path))) => Region::Cells(path.iter().copied().collect()),
            _ if keys.of.is_some() || keys.random.is_some() => Region::Cells(self.terrain.cells),
            _ => Region::Own,
        };
        refuse_unused([
            (
                "weights",
                keys.weights.is_some(),
                keys.place.is_some() || keys.turn_into.is_some(),
                "`place` and `become`",
            ),
            ("onto", keys.onto.is_some(), keys.place.is_some(), "`place`"),
            ("to", keys.to.is_some(), keys.add.is_some(), "`add`"),
            ("radius", keys.radius.is_some(), matches!(region, Region::Area(_)), "`area`"),
        ])?;
        let is_relative = !matches!(region, Region::Cells(_) | Region::Cleared);
        if owner.is_none() && is_relative && !(needs_no_cells && keys.at.is_none()) {
            return Err(Fault::at("at", "a level's own trigger has no cell of its own")
                .with_help("use `board`, `cleared`, a path, `of` or `random`"));
        }
        let mut of =
            keys.of.as_ref().map(|name| self.kinds_named(owner, name)).transpose().within("of")?;
        let is_about_pieces =
            !needs_no_cells && !matches!(action, Action::Place { .. } | Action::Shift(_));
        if of.is_none() && is_about_pieces && region == Region::Own && when != When::Broken {
            of = owner.map(|kind| 1 << kind);
        }
        let effect = Effect { action, region, of, random: keys.random.map(Int::u32) };
        self.check_targets(&effect)?;
        Ok(effect)
    }

    /// Refuses an effect that the pieces which it is of cannot undergo.
    fn check_targets(&self, effect: &Effect) -> Result<(), Fault> {
        if effect.of.is_none()
            && matches!(
                effect.action,
                Action::Become(_) | Action::Move(_) | Action::Add(Total::Own, _)
            )
        {
            return Err(Fault::new("there is no piece to do this to")
                .with_help("name one with `of`; a piece that is broken can `place` another, and `add` takes `to`"));
        }
        if let Action::Recolor(crate::match3::config::ColorChoice::Number(color)) = effect.action
            && color >= self.colors
        {
            return Err(Fault::at(
                "recolor",
                "the level has no such colour: they are numbered from 0",
            ));
        }
        for kind in each_bit(effect.of.unwrap_or(0)).map(|kind| &self.kinds[kind]) {
            let has_color = matches!(kind.coloring, Coloring::Fixed(_) | Coloring::Own);
            let why = match effect.action {
                Action::Move(_) | Action::Remove | Action::Become(_)
                    if kind.config.gravity.is_some() =>
                {
                    "bends gravity, and so must stay"
                }
                Action::Move(_) if kind.is_large() => {
                    "is large, and only a piece of one cell can move"
                }
                Action::Recolor(_) if kind.layer == PieceLayer::Tile && !has_color => {
                    "has no `color` to change"
                }
                _ => continue,
            };
            return Err(Fault::new(format_args!("`{}` {why}", kind.name)));
        }
        Ok(())
    }
}
