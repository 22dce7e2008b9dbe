//! Drawing and editing match-3 levels, for swapping and for tapping.
//!
//! A first design comes from the sketch of an idea, or from a cross of a team's own levels. An edit grows or
//! shrinks one shape along its own lines, changes the hits of its pieces, or turns the count of a goal.

mod board;
mod draft;
mod edit;
mod features;
mod goals;
mod grid;
mod ideas;
mod kinds;
mod picture;
mod plan;
mod playtest;
mod shapes;
mod sketching;
mod style;
mod tutorial;

pub(crate) use picture::picture;

use board::Board;
use edit::Editor;
use features::{FEATURES, FEWER_COLORS, SPECIALS, features, hardships};
use ideas::Idea;
use itertools::Itertools;
use kinds::{Kind, Role, Spawner, kinds, list, spawners};
use permille_boards::match3::{Match3, Match3Config};
use permille_config::{Fault, Within, choose, from_value, path};
use permille_rng::{Purpose, Stream};
use permille_study::generate::{Brief, Design, Designer, Edit, Playtest, Style};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use shapes::Motif;
use std::collections::BTreeMap;

/// What edits need to know of how a design was drawn.
#[derive(Default, Serialize, Deserialize)]
struct Notes {
    /// The shape of each kind that has one, and how much later than its cells it gains further hits.
    shapes: BTreeMap<String, (Motif, i32)>,
    /// The kinds that must stay where they are.
    walls: Vec<String>,
    /// The cells that each kind first had.
    first_counts: BTreeMap<String, usize>,
}

/// A level with a lower target than this is hard, and must show why.
const HARD: f64 = 0.5;
/// The drafts after which it need not, since some pieces have nothing to show.
const MAX_PLAIN_DRAFTS: u32 = 30;
/// The keys that each level has for itself.
const OWN_KEYS: [&str; 8] =
    ["layout", "layers", "goals", "width", "height", "scatter", "covers", "boards"];
const SIDES: std::ops::RangeInclusive<usize> = 4..=12;

/// The [`Designer`] of the game `match3`.
pub struct Match3Designer {
    template: Value,
    /// The keys of the template that were written.
    stated: Vec<String>,
    kinds: Vec<Kind>,
    spawners: Vec<Spawner>,
    ideas: Vec<Idea>,
    has_own_ideas: bool,
    style: style::Style,
    /// The share of levels that should have each of the features.
    shares: [f64; FEATURES.len()],
    usual_colors: u64,
}

/// A config with its keys spelt as the game spells them. It need have no moves or goals.
fn respelt(config: &Value) -> Result<Value, Fault> {
    let mut whole: Value = from_value::<serde_json::Map<String, Value>>(config)?.into();
    let missing = [("moves", json!(1)), ("goals", json!([]))]
        .into_iter()
        .filter(|(key, _)| path::get(config, key).is_err())
        .collect_vec();
    missing.iter().for_each(|(key, value)| whole[key] = value.clone());
    whole = json!(from_value::<Match3Config>(&whole)?);
    if let Some(keys) = whole.as_object_mut() {
        keys.retain(|key, value| {
            !value.is_null() && !missing.iter().any(|(absent, _)| absent == key)
        });
    }
    Ok(whole)
}

fn build(config: &Value) -> Result<Match3, Fault> {
    let mut config = config.clone();
    config["moves"] = 1.into();
    Match3::new(from_value(&config)?)
}

impl Match3Designer {
    /// A designer of levels that share these keys of a match-3 config, such as `colors` and `pieces`.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(template: &Value) -> Result<Self, Fault> {
        let stated =
            template.as_object().into_iter().flatten().map(|(key, _)| key.to_lowercase()).collect();
        let template = respelt(template)?;
        if let Some(key) = OWN_KEYS.into_iter().find(|key| template.get(key).is_some()) {
            return Err(Fault::at(key, format_args!("each generated level gets its own `{key}`")).with_help("use `sizes` for the board, and `levels` for a level that you drew or cells to lock"));
        }
        // Faults in the shared keys show on any board.
        let mut plain = template.clone();
        (plain["layout"], plain["goals"]) =
            (json!(vec!["............"; 12]), json!([{ "score": 1 }]));
        build(&plain)?;
        let mut shares = FEATURES.map(|(_, usual)| usual);
        // A team that says how many colours its levels have means it.
        shares[FEWER_COLORS] = 0.0;
        Ok(Self {
            stated,
            kinds: kinds(&template),
            spawners: spawners(&template),
            ideas: Idea::built_in(),
            has_own_ideas: false,
            style: style::Style::default(),
            shares,
            usual_colors: template["colors"].as_u64().unwrap_or(0),
            template,
        })
    }

    fn kind(&self, name: &str) -> Result<&Kind, Fault> {
        Ok(&self.kinds[choose(
            "piece",
            name,
            &self.kinds.iter().map(|kind| kind.name.as_str()).collect_vec(),
        )?])
    }

    fn is_tapped(&self) -> bool {
        self.template["tap"].is_object()
    }

    /// Sketches are drawn for tiles that fall down.
    fn falls_down(&self) -> bool {
        self.template["falling"]["gravity"].as_str().is_none_or(|way| way == "down")
    }

    fn allows(&self, feature: &str) -> bool {
        FEATURES.iter().zip(self.shares).any(|(own, share)| own.0 == feature && share > 0.0)
    }

    /// The shared keys, with the pieces and rules of these examples wherever it has none of its own.
    fn template_for(&self, examples: &[Value]) -> Value {
        let mut template = self.template.clone();
        let per_level = ["moves", "colors", "colorWeights", "paths", "triggers"];
        for (at, example) in examples.iter().enumerate() {
            for (key, value) in example.as_object().into_iter().flatten() {
                match (key.as_str(), value) {
                    ("pieces" | "spawners", Value::Object(named)) => {
                        for (name, keys) in named {
                            if template[key][name].is_null() {
                                template[key][name] = keys.clone();
                            }
                        }
                    }
                    ("library", _) => {
                        let names =
                            list(&template[key]).chain(list(value)).filter_map(Value::as_str);
                        template[key] = json!(names.unique().collect_vec());
                    }
                    (own, _) if OWN_KEYS.contains(&own) || per_level.contains(&own) => {}
                    _ if at == 0 && !self.stated.contains(&key.to_lowercase()) => {
                        template[key] = value.clone();
                        if key == "falling" {
                            template[key]["portals"] = json!([]);
                        }
                    }
                    _ => {}
                }
            }
        }
        template
    }

    /// A design with its board written into it, if the game accepts that.
    fn redrawn(
        &self,
        mut design: Design,
        board: &Board<'_>,
        brief: &Brief,
        stream: &mut Stream,
    ) -> Option<Design> {
        board.write(&mut design.config);
        design.layers = board.shapes();
        match &mut design.intent {
            Some(intent) if brief.context.is_tutorial => {
                let taught = self.taught(brief);
                intent.first_move =
                    Some(tutorial::script(&mut design.config, board, taught, stream)?.to_string());
            }
            _ => drop(build(&design.config).ok()?),
        }
        self.described(design, board, brief)
    }

    /// The piece that a lesson's first moves should set off.
    fn taught(&self, brief: &Brief) -> Option<&Kind> {
        let kind = self.kind(&brief.context.lesson.as_ref()?.piece).ok()?;
        if kind.role == Role::Lock { self.kind(kind.partner.as_ref()?).ok() } else { Some(kind) }
    }

    /// A design with what it is about brought up to date, unless it is hard for no reason that shows.
    fn described(&self, mut design: Design, board: &Board<'_>, brief: &Brief) -> Option<Design> {
        let Some(intent) = &mut design.intent else { return Some(design) };
        let goals = design.config["goals"].as_array()?;
        let more =
            (design.config["colors"].as_u64() < Some(self.usual_colors), !intent.links.is_empty());
        let features = FEATURES.iter().zip(features(board, goals, &self.spawners, more));
        intent.features =
            features.filter(|(_, has)| *has).map(|(own, _)| own.0.to_owned()).collect();
        intent.outline = board.outline();
        if brief.target_permille.share().to_f64() < HARD {
            intent.hard_because = hardships(board, goals, more.1);
            let must_show =
                brief.context.lesson.is_none() && brief.context.attempt < MAX_PLAIN_DRAFTS;
            if must_show && intent.hard_because.is_empty() {
                return None;
            }
        }
        Some(design)
    }

    fn check_board(&self, brief: &Brief) -> Result<(), Fault> {
        let size = brief.size.cells();
        if !SIDES.contains(&size.0) || !SIDES.contains(&size.1) {
            let (least, most) = (SIDES.start(), SIDES.end());
            return Err(Fault::at(
                if brief.locked.is_empty() { "sizes" } else { "locked" },
                format_args!("a generated match-3 board has from {least} to {most} cells each way"),
            ));
        }
        let is_known = |symbol: &char| {
            "?._#~=01234567-|*+@".contains(*symbol)
                || self.kinds.iter().any(|kind| kind.has_symbol(*symbol))
                || self.spawners.iter().any(|spawner| spawner.symbol == *symbol)
        };
        let unknown =
            brief.locked.iter().flat_map(|row| row.chars()).find(|symbol| !is_known(symbol));
        unknown.map_or(Ok(()), |symbol| {
            Err(Fault::at("locked", format_args!("`{symbol}` is no piece or spawner of this game")))
        })
    }
}

impl Designer for Match3Designer {
    fn learn(&mut self, style: &Style) -> Result<Vec<String>, Fault> {
        if !style.examples.is_empty() {
            let read = |(at, config): (usize, &Value)| {
                let whole = respelt(config).and_then(|config| build(&config).map(|_| config));
                whole.map_err(|fault| {
                    Fault::at(
                        "examples",
                        format_args!("example {} is no valid level: {fault}", at + 1),
                    )
                })
            };
            let examples: Vec<Value> = style.examples.iter().enumerate().map(read).try_collect()?;
            *self = Self::new(&self.template_for(&examples)).map_err(|fault| {
                Fault::at(
                    "examples",
                    format_args!("their pieces and the game's do not go together: {fault}"),
                )
            })?;
            self.study(&examples).within("examples")?;
        }
        if let Some(ideas) = &style.ideas {
            (self.ideas, self.has_own_ideas) = (Idea::list(ideas).within("ideas")?, true);
        }
        for (name, share) in &style.shares_permille {
            let at = choose("feature", name, &FEATURES.map(|own| own.0))
                .within(name)
                .within("sharesPermille")?;
            self.shares[at] = share.share().to_f64();
            let lacked = match FEATURES[at].0 {
                "spawners" if self.spawners.is_empty() => "spawners",
                "placedSpecials"
                    if style.examples.is_empty()
                        && !SPECIALS.chars().any(|own| self.has_special(own)) =>
                {
                    "specials"
                }
                _ => continue,
            };
            if self.shares[at] > 0.0 {
                let fault = Fault::at(name, format_args!("the game has no `{lacked}`"));
                return Err(fault.within("sharesPermille"));
            }
        }
        let names = self.style.pieces().map(|at| self.kinds[at].name.clone());
        Ok(names.filter(|name| self.check_piece(name).is_ok()).collect())
    }

    fn check_piece(&self, name: &str) -> Result<(), Fault> {
        match self.kind(name)? {
            kind if kind.symbols.is_empty() => Err(Fault::new(format_args!(
                "`{name}` has no `symbol`, so it cannot be put on a board"
            ))),
            kind if kind.role == Role::Inert => {
                Err(Fault::new(format_args!("a `{name}` does nothing and nothing removes it"))
                    .with_help("put it on a level with `locked`"))
            }
            _ => Ok(()),
        }
    }

    fn check_brief(&self, brief: &Brief) -> Result<(), Fault> {
        let Some(name) = &brief.context.idea else { return Ok(()) };
        let names = self.ideas.iter().map(|idea| idea.name.as_str()).collect_vec();
        choose("idea", name, &names).map(drop).within("idea")
    }

    fn draft(&self, brief: &Brief, seed: u32) -> Result<Option<Design>, Fault> {
        if brief.pieces.is_empty() {
            return Err(Fault::at("pieces", "expected the pieces that levels are made of")
                .with_help(r#"as in [{ "name": "jelly", "from": 1 }]"#));
        }
        self.check_board(brief)?;
        brief.pieces.iter().try_for_each(|name| self.check_piece(name))?;
        Ok(self
            .first_design(brief, &mut Stream::new(seed.into(), Purpose::new("match3 design"), 0)))
    }

    fn edit(&self, brief: &Brief, design: &Design, edit: Edit) -> Result<Option<Design>, Fault> {
        // A drawing may define pieces of its own.
        let own =
            design.intent.is_none().then(|| (kinds(&design.config), spawners(&design.config)));
        let (kinds, spawners) =
            own.as_ref().map_or((&self.kinds, &self.spawners), |own| (&own.0, &own.1));
        let board = Board::read(&design.config, kinds);
        let board =
            if own.is_some() { board } else { board.map(|board| board.without(tutorial::DEAL)) };
        let editor = Editor { designer: self, brief, design, board, spawners, edit };
        Ok(editor.edited(&mut Stream::new(edit.seed.into(), Purpose::new("match3 edit"), 0)))
    }

    fn playtest(&self, brief: &Brief, config: &Value) -> Option<Playtest> {
        let game = Match3::new(from_value(config).ok()?).ok()?;
        playtest::playtest(&game, self.taught(brief))
    }

    fn adopt(&self, config: &Value) -> Result<Design, Fault> {
        let mut config = respelt(config)?;
        let (kinds, spawners) = (kinds(&config), spawners(&config));
        let board = Board::read(&config, &kinds);
        if let (None, Some(board)) = (config.get("goals"), &board) {
            config["goals"] = board
                .present()
                .filter_map(|kind| goals::goal_for(kind, board, &spawners))
                .collect();
        }
        build(&config)?;
        Ok(Design::new(config, board.map_or(Vec::new(), |board| board.shapes())))
    }
}
