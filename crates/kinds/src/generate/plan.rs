//! Each level's target, brief and any drawing, checked before anything is played.

use super::keys::{Debut, Generate, MAX_LEVELS, MoveRange, Row};
use crate::campaign::{Level, LevelKeys, TargetKeys};
use itertools::Itertools;
use permille_calibration::generate::{Brief, Design, Designer, Lesson, Lever, Size, Style};
use permille_config::{Document, Fault, Int, Within, choose, from_value};
use permille_math::{Permille, Ratio};
use permille_rng::{Chance, Purpose, Stream};
use permille_study::{Failure, GameKeys, READABLE_VERSIONS, Study};
use serde_json::Value;
use std::ops::RangeInclusive;

const MAX_PIECES: usize = 100;
const MAX_GROUPS: usize = 1000;
/// The levels after its first in which a piece is practised.
const PRACTICE: u64 = 2;
const USUAL_KINDS: u32 = 3;

/// One level, before it is searched for.
pub(super) struct Slot {
    pub(super) level: Level,
    pub(super) row: Row,
    pub(super) moves: RangeInclusive<u32>,
    pub(super) drawn: Option<Design>,
    locked: Vec<String>,
    locked_size: Option<Size>,
}

fn range(MoveRange { min, max }: MoveRange) -> Result<RangeInclusive<u32>, Fault> {
    if min.u32() > max.u32() {
        return Err(Fault::at(
            "moves.min",
            format_args!("{} is above `max`, which is {}", min.u32(), max.u32()),
        ));
    }
    Ok(min.u32()..=max.u32())
}

impl Generate {
    /// Tells the designer of the team's style, and gives the examples as designs.
    pub(super) fn teach(
        &mut self,
        study: &Study<'_>,
        designer: &mut dyn Designer,
    ) -> Result<Vec<Design>, Failure> {
        let mut style = Style::default();
        (style.ideas, style.examples) = (self.ideas.take(), self.examples(study)?);
        style.shares_permille = self.shares_permille.clone();
        let known = designer.learn(&style)?;
        if self.pieces.is_empty() {
            let debut = |name| Debut { name, from: Int::default(), most: None };
            self.pieces = known.into_iter().map(debut).collect();
        }
        let examples = style.examples.iter().map(|config| designer.adopt(config));
        Ok(examples.collect::<Result<_, _>>().within("examples")?)
    }

    fn check_feel(&self) -> Result<(), Fault> {
        let Some(range) = self.feel.skill_spread else { return Ok(()) };
        let (least, most) = (range.min.map(Ratio::to_f64), range.max.map(Ratio::to_f64));
        if least.unwrap_or(0.0) > most.unwrap_or(f64::INFINITY) {
            return Err(Fault::new("`max` is below `min`, or below 0"));
        }
        match self.players.as_deref() {
            Some([only]) if !only.is_crowd() => Err(Fault::new("one player has no spread")
                .with_help(r#"give several `players`, or { "bot": "crowd" }"#)),
            _ => Ok(()),
        }
    }

    pub(super) fn slots(
        &mut self,
        study: &Study<'_>,
        designer: &dyn Designer,
    ) -> Result<Vec<Slot>, Failure> {
        self.check_pieces(designer)?;
        self.check_feel().within("feel.skillSpread")?;
        if self.sizes.as_ref().is_some_and(Vec::is_empty) {
            return Err(Fault::at("sizes", "expected at least one size").into());
        }
        let mut rows = self.rows(study.seed())?;
        self.take_kept(study, &mut rows)?;
        let late = self.pieces.iter().filter(|piece| piece.from.u64() > rows.len() as u64);
        if let names @ [_, ..] = &late.map(|piece| format!("`{}`", piece.name)).collect_vec()[..] {
            study.warn(format_args!("the episode ends before it brings in {}", names.join(", ")));
        }
        let keys = |row: &Row| LevelKeys {
            name: row.name.clone(),
            r#type: row.r#type.clone(),
            target_permille: row.target_permille,
            tolerance_permille: row.tolerance_permille,
            ..LevelKeys::default()
        };
        let targets = TargetKeys {
            measure: None,
            targets_permille: None,
            ramp: None,
            targets: None,
            also: None,
            tolerance_permille: self.tolerance_permille.as_ref(),
            tolerance: None,
            relative_tolerance: None,
        };
        let levels = targets.levels(Some(rows.iter().map(keys).collect()), study.seed(), true)?;
        let shared = range(self.moves)?;
        let slot = |(level, mut row): (Level, Row)| {
            let path = row.path.clone();
            let mut checked = || {
                Ok::<_, Fault>((
                    row.moves.map_or(Ok(shared.clone()), range)?,
                    self.drawing(&row, designer)?,
                    locked(&row).within("locked")?,
                    self.check_own_pieces(&mut row)?,
                ))
            };
            let (moves, drawn, (locked, locked_size), ()) = checked().within(&path)?;
            Ok::<_, Fault>(Slot { level, row, moves, drawn, locked, locked_size })
        };
        let slots: Vec<Slot> = levels.into_iter().zip(rows).map(slot).try_collect()?;
        let mut stream = Stream::new(0, Purpose::new("briefs"), 0);
        for (number, slot) in (1..).zip(&slots).filter(|(_, slot)| slot.drawn.is_none()) {
            designer.check_brief(&self.brief(number, slot, &mut stream)).map_err(|fault| {
                match fault.path() == "tutorial" && slot.row.tutorial.is_none() {
                    true => Fault::at("tutorials", fault.message()),
                    false => fault.within(&slot.row.path),
                }
            })?;
        }
        Ok(slots)
    }

    fn check_pieces(&mut self, designer: &dyn Designer) -> Result<(), Fault> {
        if self.pieces.len() > MAX_PIECES {
            return Err(Fault::at("pieces", format_args!("expected at most {MAX_PIECES} pieces")));
        } else if self.apart.len() > MAX_GROUPS
            || self.apart.iter().any(|group| group.len() > MAX_PIECES)
        {
            return Err(Fault::at(
                "apart",
                format_args!("expected at most {MAX_GROUPS} groups of {MAX_PIECES}"),
            ));
        } else if self
            .pieces
            .iter()
            .map(|piece| piece.from.u64())
            .min()
            .is_some_and(|first| first > 1)
        {
            return Err(Fault::at("pieces", "level 1 has no piece")
                .with_help("give one a `from` of 1, or of 0 if players know it"));
        }
        for (at, piece) in self.pieces.iter().enumerate() {
            let (earlier, from) = (&self.pieces[..at], piece.from.u64());
            let checked =
                if earlier.iter().any(|other| other.name.eq_ignore_ascii_case(&piece.name)) {
                    Err(Fault::at("name", "this piece is listed twice"))
                } else if let Some(other) =
                    earlier.iter().find(|other| from > 0 && other.from.u64() == from)
                {
                    Err(Fault::at(
                        "from",
                        format_args!("level {from} brings in `{}` already", other.name),
                    )
                    .with_help("a level teaches one piece; give 0 to those that players know"))
                } else if from == 0 && piece.most.is_some() {
                    Err(Fault::at("most", "players know this piece, so it has no first level"))
                } else {
                    designer.check_piece(&piece.name).within("name")
                };
            checked.within(at).within("pieces")?;
        }
        let names = self.pieces.iter().map(|piece| piece.name.as_str()).collect_vec();
        for (at, group) in self.apart.iter_mut().enumerate() {
            respell(group, &names).within(at).within("apart")?;
        }
        Ok(())
    }

    fn check_own_pieces(&self, row: &mut Row) -> Result<(), Fault> {
        let Some(own) = &mut row.pieces else { return Ok(()) };
        respell(own, &self.pieces.iter().map(|piece| piece.name.as_str()).collect_vec())
            .within("pieces")?;
        if own.is_empty() || !own.iter().all_unique() {
            return Err(Fault::at("pieces", "expected one or more pieces, each once"));
        }
        Ok(())
    }

    /// A row for each level, with its target.
    fn rows(&mut self, seed: u64) -> Result<Vec<Row>, Fault> {
        let curve = match (self.targets_permille.take(), &self.ramp) {
            (Some(_), Some(_)) => {
                return Err(Fault::at("ramp", "give `targetsPermille` or `ramp`, not both"));
            }
            (listed, ramp) => listed.or(ramp.as_ref().map(|ramp| ramp.targets(seed))),
        };
        let given = self.levels.take().unwrap_or_default();
        let count = curve.as_ref().map_or(given.len(), Vec::len);
        if !(1..=MAX_LEVELS).contains(&count) {
            return Err(Fault::new(format_args!(
                "there are {count} levels, and an episode has from 1 to {MAX_LEVELS}"
            ))
            .with_help("give `targetsPermille`, `ramp` or `levels`"));
        }
        let mut rows = vec![Row::default(); count];
        for (at, row) in given.into_iter().enumerate() {
            let (index, path) =
                (row.index.map_or(at, |index| index.u32() as usize - 1), format!("levels.{at}"));
            match rows.get_mut(index) {
                Some(place) if place.path.is_empty() => *place = Row { path, ..row },
                Some(_) => {
                    return Err(Fault::at(
                        path,
                        format_args!("level {} has a row already", index + 1),
                    ));
                }
                None => {
                    return Err(Fault::at(
                        path,
                        format_args!("this is level {}, and there are only {count}", index + 1),
                    ));
                }
            }
        }
        for (row, target) in rows.iter_mut().zip(curve.into_iter().flatten()) {
            row.target_permille.get_or_insert(target);
        }
        Ok(rows)
    }

    fn take_kept(&self, study: &Study<'_>, rows: &mut [Row]) -> Result<(), Failure> {
        let Some(keep) = &self.keep else { return Ok(()) };
        let earlier =
            Document::parse(&keep.from, study.host().read(&keep.from).within("keep.from")?)?;
        let version = from_value(&earlier.value()["version"]).unwrap_or(0);
        if earlier.value()["kind"] != "generate" || !READABLE_VERSIONS.contains(&version) {
            return Err(Fault::at(
                "keep.from",
                "this is not the result.json of a `generate` study that this release can read",
            )
            .into());
        }
        for (at, number) in keep.levels.iter().enumerate() {
            let (index, path) = (number.u32() as usize - 1, format!("keep.levels.{at}"));
            let game = &earlier.value()["levels"][index]["game"];
            let Some(row) = rows.get_mut(index).filter(|_| game.is_object()) else {
                return Err(Fault::at(
                    path,
                    format_args!(
                        "level {} is not in both this episode and `{}`",
                        index + 1,
                        keep.from
                    ),
                )
                .into());
            };
            let game = study.migrate(from_value(game)?, version);
            let game =
                game.map_err(|fault| earlier.locate(fault.within(index).within("levels")))?;
            (row.game, row.set, row.locked, row.pieces, row.keep) =
                (Some(game), None, None, None, true);
            (row.idea, row.tutorial) = (None, None);
            if row.path.is_empty() {
                row.path = path;
            }
        }
        Ok(())
    }

    fn drawing(&self, row: &Row, designer: &dyn Designer) -> Result<Option<Design>, Fault> {
        if row.game.is_none() && row.set.is_none() {
            return if row.keep {
                Err(Fault::at("keep", "there is no level to keep; give it under `game` or `set`"))
            } else {
                Ok(None)
            };
        }
        let game: &GameKeys = row.game.as_ref().unwrap_or(&self.game);
        if !game.name().eq_ignore_ascii_case(self.game.name()) {
            return Err(Fault::at(
                "game",
                format_args!("expected a level of `{}`", self.game.name()),
            ));
        } else if row.pieces.is_some() {
            return Err(Fault::at("pieces", "a drawn level has its pieces already"));
        } else if row.idea.is_some() || row.tutorial.is_some() {
            let key = if row.idea.is_some() { "idea" } else { "tutorial" };
            return Err(Fault::at(
                key,
                "this is for a level that is generated, and this one is drawn",
            ));
        }
        let game = row
            .set
            .as_ref()
            .map_or(Ok(game.clone()), |changes| game.changed(changes))
            .within("set")?;
        let place =
            if row.set.is_some() { "set".to_owned() } else { format!("game.{}", game.name()) };
        designer.adopt(game.entry()?.1).map(Some).within(place)
    }

    /// The piece that a level brings in.
    pub(super) fn debut(&self, number: u64) -> Option<&str> {
        self.pieces.iter().find(|piece| piece.from.u64() == number).map(|piece| piece.name.as_str())
    }

    /// A brief for one first design. Harder levels get more kinds of piece.
    pub(super) fn brief(&self, number: u64, slot: &Slot, stream: &mut Stream) -> Brief {
        let target = slot.row.target_permille.unwrap_or(Permille::ZERO);
        let usual = Size::new(7 + stream.below(3) as usize, 7 + stream.below(3) as usize)
            .expect("these sides are in range");
        let size = slot
            .locked_size
            .or_else(|| stream.pick(self.sizes.as_ref()?).copied())
            .unwrap_or(usual);
        let pieces = slot
            .row
            .pieces
            .clone()
            .or_else(|| Some(vec![self.debut(number)?.to_owned()]))
            .unwrap_or_else(|| {
                let mut known =
                    self.pieces.iter().filter(|piece| piece.from.u64() < number).collect_vec();
                stream.shuffle(&mut known);
                known.sort_by_key(|piece| {
                    piece.from.u64() == 0 || piece.from.u64() + PRACTICE < number
                });
                let most = self.max_kinds.map_or(USUAL_KINDS, Int::u32);
                let wanted = 1
                    + ((1.0 - target.share().to_f64()) * f64::from(most - 1)).ceil() as u32
                    - u32::from(stream.odds(1, 4));
                let mut chosen: Vec<String> = Vec::new();
                for piece in known {
                    let clashes = |group: &Vec<String>| {
                        group.contains(&piece.name)
                            && chosen.iter().any(|name| group.contains(name))
                    };
                    if (chosen.len() as u32) < wanted.max(2).min(most)
                        && !self.apart.iter().any(clashes)
                    {
                        chosen.push(piece.name.clone());
                    }
                }
                chosen
            });
        let mut brief = Brief::new(target, pieces, size);
        (brief.symmetry, brief.locked) =
            (slot.row.symmetry.unwrap_or(self.symmetry), slot.locked.clone());
        let debut = self.pieces.iter().find(|piece| piece.from.u64() == number);
        let context = &mut brief.context;
        if slot.row.pieces.is_none() {
            let known = self.pieces.iter().filter(|piece| piece.from.u64() < number);
            context.other_pieces = known.map(|piece| piece.name.clone()).collect();
        }
        context.lesson = debut
            .filter(|piece| slot.drawn.is_none() && brief.pieces == [piece.name.as_str()])
            .map(|piece| Lesson::new(&piece.name, piece.most.map(Int::u32)));
        context.is_tutorial =
            slot.row.tutorial.unwrap_or(self.tutorials && context.lesson.is_some());
        (context.apart, context.idea) = (self.apart.clone(), slot.row.idea.clone());
        context.max_kinds = match self.max_kinds {
            None if self.examples.is_some() => None,
            given => Some(given.map_or(USUAL_KINDS as usize, Int::usize)),
        };
        context.is_size_free = self.sizes.is_none() && slot.locked.is_empty();
        let is_fixed =
            |lever: &Lever| self.retune.as_ref().is_some_and(|free| !free.contains(lever));
        context.fixed = Lever::ALL.into_iter().filter(is_fixed).collect();
        brief
    }
}

/// Spells each name as the list of pieces does.
fn respell(given: &mut [String], names: &[&str]) -> Result<(), Fault> {
    for (at, name) in given.iter_mut().enumerate() {
        *name = names[choose("piece", name, names).within(at)?].to_owned();
    }
    Ok(())
}

fn locked(row: &Row) -> Result<(Vec<String>, Option<Size>), Fault> {
    let rows: Vec<String> = match &row.locked {
        None => return Ok((Vec::new(), None)),
        Some(Value::String(text)) => {
            let rows = text.split(['/', '\n', '\r']).map(str::trim);
            rows.filter(|row| !row.is_empty()).map(str::to_owned).collect()
        }
        Some(rows) => from_value(rows)?,
    };
    let width = rows.first().map_or(0, |row| row.chars().count());
    match rows.iter().position(|row| row.chars().count() != width) {
        Some(at) => {
            Err(Fault::at(at, format_args!("expected {width} characters, as in the first row")))
        }
        None => Size::new(width, rows.len())
            .map(|size| (rows.clone(), Some(size)))
            .map_err(|_| Fault::new("expected from 1 to 64 rows, of 1 to 64 characters")),
    }
}
