//! The pieces that a level uses. Leaving the rest out keeps them from costing time in play.

use super::catalog::{Catalog, Origin, check_keys};
use super::layout::{Mark, Typed};
use crate::match3::config::{
    ColorChoice, Condition, EffectConfig, GoalConfig, Match3Config, Moment,
};
use crate::match3::config::{Names, PieceConfig, Spread, TriggerConfig};
use crate::match3::kind::{
    Coloring, Exposure, HitBy, Kind, Kinds, MAX_KINDS, PieceOrSpecial, Planes,
};
use permille_config::order::Order;
use permille_config::{Fault, Within};

/// The name by which a trigger means the piece that it belongs to.
pub(crate) const SELF: &str = "self";

pub(crate) struct Selection<'a> {
    pub(crate) catalog: &'a Catalog,
    /// Each kind's place in the catalog: the fixed ones, then those that fall.
    pub(crate) entries: Vec<usize>,
}

/// A trigger, and the key that a fault in it belongs to.
pub(crate) struct Source {
    pub(crate) config: TriggerConfig,
    pub(crate) key: &'static str,
    /// Its place under `triggers`, unless another key is short for it.
    pub(crate) index: Option<usize>,
}

impl Source {
    pub(crate) fn locate(&self, fault: Fault) -> Fault {
        match self.index {
            Some(index) => fault.within(index).within(self.key),
            None => Fault::at(self.key, fault.message()),
        }
    }
}

/// The triggers under a key `triggers`.
pub(crate) fn listed(triggers: Option<&Vec<TriggerConfig>>) -> impl Iterator<Item = Source> {
    let source = |(index, config): (usize, &TriggerConfig)| Source {
        config: config.clone(),
        key: "triggers",
        index: Some(index),
    };
    triggers.into_iter().flatten().enumerate().map(source)
}

/// A piece's triggers: those that `leaves`, `spreads` and `produces` are short for, then its list.
pub(crate) fn triggers_of(piece: &PieceConfig) -> Vec<Source> {
    let place = |name: &str| EffectConfig {
        place: Some(Names(vec![name.to_owned()])),
        ..EffectConfig::default()
    };
    let one_beside = |name| EffectConfig {
        at: Some("beside".to_owned()),
        random: Some(Default::default()),
        ..place(name)
    };
    let leaves = piece.leaves.as_ref().map(|name| TriggerConfig::new(Moment::Broken, place(name)));
    let spreads = (piece.spreads == Some(Spread::Idle)).then(|| TriggerConfig {
        condition: Some(Condition::Idle),
        together: Some(true),
        ..TriggerConfig::new(
            Moment::MoveEnd,
            EffectConfig { onto: piece.onto.clone(), ..one_beside(SELF) },
        )
    });
    let produces = piece.produces.as_ref().map(|name| TriggerConfig {
        every: piece.every,
        condition: piece.every.is_none().then_some(Condition::Hit),
        ..TriggerConfig::new(Moment::MoveEnd, one_beside(name))
    });
    let short = [("leaves", leaves), ("spreads", spreads), ("produces", produces)];
    let short = short
        .into_iter()
        .filter_map(|(key, config)| Some(Source { config: config?, key, index: None }));
    short.chain(listed(piece.triggers.as_ref())).collect()
}

/// The names of the pieces that these triggers can bring onto the board, or take a cell from.
fn links(sources: impl IntoIterator<Item = Source>) -> Vec<String> {
    let effects = sources.into_iter().flat_map(|source| source.config.effects);
    let names = |effect: EffectConfig| {
        effect
            .place
            .into_iter()
            .chain(effect.turn_into)
            .flat_map(|names| names.0)
            .chain(effect.onto)
    };
    effects.flat_map(names).collect()
}

impl<'a> Selection<'a> {
    /// The pieces that are typed, scattered, dropped or let in on any board, and all that they lead to.
    pub(crate) fn new(
        catalog: &'a Catalog,
        boards: &[(&Match3Config, Vec<Typed<'_>>)],
    ) -> Result<Self, Fault> {
        let (mut names, mut used) = (Vec::<String>::new(), Vec::new());
        for (config, typed) in boards {
            for (index, (name, spawner)) in config.spawners.iter().flatten().enumerate() {
                let is_typed = typed.iter().any(|entry| entry.mark == Mark::Spawner(index));
                for (number, drop) in spawner.drops.iter().enumerate() {
                    catalog
                        .find(&drop.piece)
                        .within(format_args!("drops.{number}.piece"))
                        .within(name)
                        .within("spawners")?;
                    names.extend(is_typed.then(|| drop.piece.clone()));
                }
            }
            names.extend(
                config
                    .goals
                    .iter()
                    .any(|goal| matches!(goal, GoalConfig::Drop(_)))
                    .then(|| "item".to_owned()),
            );
            let random = super::scatter::wanted(config).into_iter().filter(|&(_, count)| count > 0);
            names.extend(random.map(|(name, _)| name.to_owned()));
            names.extend(links(listed(config.triggers.as_ref())));
            used.extend(typed.iter().filter_map(|entry| match entry.mark {
                Mark::Piece(index, _) => Some(index),
                _ => None,
            }));
        }
        used.sort_unstable();
        used.dedup();
        let mut followed = 0;
        loop {
            // A name that is no piece's is refused where its trigger is read.
            for index in names.drain(..).filter_map(|name| catalog.piece(&name).ok()) {
                used.extend((!used.contains(&index)).then_some(index));
            }
            let Some(&index) = used.get(followed) else { break };
            let piece = &catalog.entries[index].config;
            names.extend(links(triggers_of(piece)).into_iter().chain(piece.onto.clone()));
            followed += 1;
        }
        if used.len() > MAX_KINDS {
            return Err(Fault::at(
                "pieces",
                format_args!("a level may use {MAX_KINDS} kinds of piece, not {}", used.len()),
            ));
        }
        used.order_by_key(|&index| (catalog.entries[index].config.falls == Some(true), index));
        let selection = Self { catalog, entries: used };
        for (kind, &index) in selection.entries.iter().enumerate() {
            let checked = check_keys(&catalog.entries[index].config, boards[0].0.colors.u32());
            checked.map_err(|fault| selection.locate(kind, fault))?;
        }
        Ok(selection)
    }

    /// Places a fault in a kind's definition.
    pub(crate) fn locate(&self, kind: usize, fault: Fault) -> Fault {
        let entry = &self.catalog.entries[self.entries[kind]];
        match entry.origin {
            Origin::Own => fault.within(&entry.name).within("pieces"),
            _ => Fault::at(
                "library",
                format_args!("`{}` does not suit this level: {}", entry.name, fault.message()),
            )
            .with_help(format_args!(
                r#"alter it under `pieces`, with {{ "like": "{}" }}"#,
                entry.name
            )),
        }
    }

    /// From the catalog's numbers to the kinds'. `None` for a piece that is not used.
    pub(crate) fn kind(&self, entry: usize) -> Option<usize> {
        self.entries.iter().position(|&used| used == entry)
    }

    /// What a name stands for, on a board that may be `turned`. `None` for a piece that is not used.
    pub(crate) fn find(&self, name: &str, turned: bool) -> Result<Option<PieceOrSpecial>, Fault> {
        Ok(match self.catalog.find(name)? {
            PieceOrSpecial::Piece(entry) => self.kind(entry).map(PieceOrSpecial::Piece),
            special => Some(special.turned(turned)),
        })
    }

    /// The kinds of a family.
    pub(crate) fn family(&self, name: &str) -> Kinds {
        let is_member = |&index: &usize| {
            self.catalog.entries[index]
                .config
                .family
                .as_ref()
                .is_some_and(|family| family.eq_ignore_ascii_case(name))
        };
        self.entries.iter().rev().fold(0, |kinds, index| kinds << 1 | Kinds::from(is_member(index)))
    }

    /// The kinds that a piece's or a family's name stands for, which may be none on this level.
    pub(crate) fn kinds_named(&self, name: &str) -> Result<Kinds, Fault> {
        if self.catalog.has_family(name) {
            return Ok(self.family(name));
        }
        Ok(self.kind(self.catalog.piece(name)?).map_or(0, |kind| 1 << kind))
    }

    /// The kinds, with no planes as yet.
    pub(crate) fn kinds(&self, turned: bool) -> Vec<Kind> {
        let kind = |&index: &usize| {
            let entry = &self.catalog.entries[index];
            let config = PieceConfig::clone(&entry.config);
            let (hit_by, (width, height)) = (HitBy::new(&config.causes()), config.size());
            let (falls, wears) = (config.falls == Some(true), config.unbreakable != Some(true));
            let mut kind = Kind {
                name: entry.name.to_string(),
                layer: config.layer.unwrap_or_default(),
                hold: config.holds.unwrap_or_default(),
                hits: config.whole_hits(),
                size: if turned { (height, width) } else { (width, height) },
                moves: falls && !config.is_large(),
                sinks: falls && config.is_large(),
                exits: config.exits == Some(true),
                wears,
                breaks: wears && hit_by != HitBy::default(),
                hit_by,
                exposure: Exposure::new(hit_by, config.layer.unwrap_or_default()),
                coloring: match (config.color, &config.colors) {
                    (Some(ColorChoice::Number(color)), _) => Coloring::Fixed(color),
                    (Some(_), _) => Coloring::Own,
                    (_, Some(colors)) => {
                        Coloring::Each(colors.iter().fold(0, |all, color| all | 1 << color.get()))
                    }
                    _ => Coloring::Any,
                },
                points: config.points.map_or(0, |points| points.get()),
                floods: config.spreads == Some(Spread::Clears),
                onto: config
                    .onto
                    .as_ref()
                    .and_then(|name| self.kind(self.catalog.piece(name).ok()?)),
                planes: Planes::default(),
                config,
            };
            kind.breaks |= kind.rides();
            kind
        };
        self.entries.iter().map(kind).collect()
    }
}
