//! Ideas for levels: sketches in which a letter stands for any piece that can play a part.

use super::grid::Grid;
use super::kinds::{Kind, Role};
use itertools::Itertools;
use permille_config::{Fault, Int, Within, choose, from_json, from_value};
use serde::Deserialize;
use serde_json::Value;

const MAX_IDEAS: usize = 200;
const MAX_SKETCHES: usize = 100;
/// What a sketch may have beside the letters of [`PARTS`].
const MARKS: &str = "._#~-|*+@^AZL";

/// A part that a piece can play. A capital letter needs such a piece, and a small one takes it if the level has one.
pub(super) struct Part {
    pub(super) needed: &'static str,
    pub(super) optional: &'static str,
    roles: &'static [Role],
}

pub(super) const WALL: usize = 0;
pub(super) const FILLING: usize = 1;
pub(super) const PARTS: [Part; 10] = [
    Part { needed: "W", optional: "w", roles: &[Role::Barrier] },
    Part { needed: "FD", optional: "fd", roles: &[Role::Filling, Role::Barrier] },
    Part { needed: "UE", optional: "ueDd", roles: &[Role::Floor, Role::Buried] },
    Part { needed: "I", optional: "i", roles: &[Role::Item] },
    Part { needed: "S", optional: "s", roles: &[Role::Spreader] },
    Part { needed: "K", optional: "", roles: &[Role::Key] },
    Part { needed: "P", optional: "p", roles: &[Role::Machine] },
    Part { needed: "T", optional: "t", roles: &[Role::Stray] },
    Part { needed: "B", optional: "b", roles: &[Role::Belt] },
    Part { needed: "J", optional: "j", roles: &[Role::Flood] },
];

impl Part {
    pub(super) fn suits(&self, kind: &Kind) -> bool {
        self.roles.contains(&kind.role)
    }

    pub(super) fn has(&self, letter: char) -> bool {
        self.needed.contains(letter) || self.optional.contains(letter)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct IdeaKeys {
    name: String,
    #[serde(default)]
    weight: Int<0, 100, 2>,
    #[serde(default)]
    color_goals: Int<0, 3, 0>,
    sketches: Vec<Vec<String>>,
}

#[derive(Clone)]
pub(super) struct Idea {
    pub(super) name: String,
    /// How often it is used, beside the others. With 0, it is used only where no other fits.
    pub(super) weight: u32,
    pub(super) color_goals: usize,
    pub(super) sketches: Vec<Grid<char>>,
}

fn sketch(rows: &[String]) -> Result<Grid<char>, Fault> {
    let grid = Grid(rows.iter().map(|row| row.chars().collect_vec()).collect());
    let (width, height) = grid.size();
    if !super::SIDES.contains(&width) || !super::SIDES.contains(&height) {
        return Err(Fault::new("a sketch has from 4 to 12 cells each way"));
    }
    let is_known =
        |letter: char| MARKS.contains(letter) || PARTS.iter().any(|part| part.has(letter));
    for (at, row) in grid.0.iter().enumerate() {
        if row.len() != width {
            return Err(Fault::at(
                at,
                format_args!("expected {width} characters, as in the first row"),
            ));
        } else if let Some(letter) = row.iter().find(|&&letter| !is_known(letter)) {
            let letters = PARTS.iter().flat_map(|part| part.needed.chars()).join(" ");
            return Err(Fault::at(at, format_args!("{letter:?} stands for nothing in a sketch"))
                .with_help(format_args!(
                    "a sketch has parts, not pieces: {letters}, and any of {MARKS}"
                )));
        }
    }
    let count = |letter| grid.0.iter().flatten().filter(|&&own| own == letter).count();
    if count('A') != count('Z') {
        return Err(Fault::new("each portal needs an `A` where it starts and a `Z` where it ends"));
    } else if (count('K') == 0) != (count('L') == 0) {
        return Err(Fault::new("keys `K` and locks `L` go together"));
    }
    Ok(grid)
}

impl Idea {
    fn new(keys: IdeaKeys) -> Result<Self, Fault> {
        if keys.name.trim().is_empty() {
            return Err(Fault::at("name", "expected a name"));
        } else if !(1..=MAX_SKETCHES).contains(&keys.sketches.len()) {
            return Err(Fault::at("sketches", format_args!("expected from 1 to {MAX_SKETCHES}")));
        }
        let sketches = keys.sketches.iter().enumerate().map(|(at, rows)| sketch(rows).within(at));
        Ok(Self {
            sketches: sketches.collect::<Result<_, _>>().within("sketches")?,
            name: keys.name,
            weight: keys.weight.u32(),
            color_goals: keys.color_goals.usize(),
        })
    }

    pub(super) fn built_in() -> Vec<Self> {
        let all: Vec<IdeaKeys> =
            from_json(include_str!("ideas.json")).expect("a test reads the ideas");
        all.into_iter().map(|keys| Self::new(keys).expect("a test reads the ideas")).collect()
    }

    /// A team's list, in which a name stands for a built-in idea and `all` for each of them.
    /// An idea takes the place of an earlier one of the same name.
    pub(super) fn list(given: &[Value]) -> Result<Vec<Self>, Fault> {
        if !(1..=MAX_IDEAS).contains(&given.len()) {
            return Err(Fault::new(format_args!("expected from 1 to {MAX_IDEAS} ideas")));
        }
        let (known, mut ideas) = (Self::built_in(), Vec::<Self>::new());
        let names = known.iter().map(|idea| idea.name.as_str()).chain(["all"]).collect_vec();
        for (at, entry) in given.iter().enumerate() {
            let more = match entry {
                Value::String(name) => {
                    let found = known.get(choose("idea", name, &names).within(at)?);
                    found.map_or_else(|| known.clone(), |idea| vec![idea.clone()])
                }
                keys => vec![from_value(keys).and_then(Self::new).within(at)?],
            };
            ideas.retain(|idea| !more.iter().any(|new| new.name.eq_ignore_ascii_case(&idea.name)));
            ideas.extend(more);
        }
        Ok(ideas)
    }
}
