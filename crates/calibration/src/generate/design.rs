//! What a game supplies to have its levels generated.

use super::{Context, Intent, Playtest, Style};
use permille_config::{Fault, Int};
use permille_math::Permille;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Draws a game's levels and edits them. It knows nothing of pass rates.
///
/// The same arguments must give the same answer. An error stops the whole search, so answer `None`
/// for a design that merely did not work out.
pub trait Designer {
    /// A first design, different for each seed. It need only be roughly as hard as the brief asks.
    ///
    /// # Errors
    /// If no design can ever be made, as when the brief is wrong or a program fails.
    fn draft(&self, brief: &Brief, seed: u32) -> Result<Option<Design>, Fault>;

    /// The design after one small change, or `None` if it can go no further that way.
    ///
    /// # Errors
    /// If no design can ever be made, as when the brief is wrong or a program fails.
    fn edit(&self, brief: &Brief, design: &Design, edit: Edit) -> Result<Option<Design>, Fault>;

    /// A level that someone drew, as a design that can be edited.
    ///
    /// # Errors
    /// If the config is not a valid level.
    fn adopt(&self, config: &Value) -> Result<Design, Fault> {
        Ok(Design::new(config.clone(), Vec::new()))
    }

    /// Refuses a piece that it cannot build a level round.
    ///
    /// # Errors
    /// If the piece is unknown, or cannot be a goal.
    fn check_piece(&self, _name: &str) -> Result<(), Fault> {
        Ok(())
    }

    /// Takes a team's ideas, examples and shares, before any level is drawn. It answers with the examples' pieces.
    ///
    /// # Errors
    /// If the style makes no sense, or this designer cannot follow one.
    fn learn(&mut self, style: &Style) -> Result<Vec<String>, Fault> {
        let given = [
            ("ideas", style.ideas.is_some()),
            ("examples", !style.examples.is_empty()),
            ("sharesPermille", !style.shares_permille.is_empty()),
        ];
        match given.into_iter().find(|(_, is_given)| *is_given) {
            Some((key, _)) => Err(Fault::at(key, "this game's designer does not take this key")),
            None => Ok(Vec::new()),
        }
    }

    /// Refuses a brief whose idea or tutorial it can never draw, with the path `idea` or `tutorial`.
    ///
    /// # Errors
    /// If the idea is unknown, or it draws no tutorials.
    fn check_brief(&self, brief: &Brief) -> Result<(), Fault> {
        match &brief.context {
            Context { idea: Some(_), .. } => {
                Err(Fault::at("idea", "this game's designer has no ideas"))
            }
            Context { is_tutorial: true, .. } => {
                Err(Fault::at("tutorial", "this game's designer draws no tutorials"))
            }
            _ => Ok(()),
        }
    }

    /// Watches a few games of a whole config, for what a tally does not show.
    fn playtest(&self, _brief: &Brief, _config: &Value) -> Option<Playtest> {
        None
    }

    /// Where a config has its move limit.
    fn move_limit_path(&self) -> &str {
        "moves"
    }
}

/// A level, but for its move limit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
pub struct Design {
    /// The game's config.
    pub config: Value,
    /// The board, as layers of rows with a character for each cell: `.` for nothing, `_` or `#` for no cell,
    /// and any other for an obstacle. The rules on shapes read only this. A game with no board leaves it empty.
    #[serde(default)]
    pub layers: Vec<Vec<String>>,
    /// Whatever the designer wants back when it edits this.
    #[serde(default)]
    pub notes: Value,
    /// What it is about, if its designer says.
    #[serde(skip)]
    pub intent: Option<Intent>,
}

impl Design {
    /// A design with no notes.
    pub fn new(config: Value, layers: Vec<Vec<String>>) -> Self {
        Self { config, layers, notes: Value::Null, intent: None }
    }
}

/// A change that the search asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Edit {
    /// Whether to thicken the obstacles, or else thin them.
    pub harder: bool,
    /// The goal to work on, from 0. With none, the designer chooses.
    pub goal: Option<usize>,
    /// The key of any random choice.
    pub seed: u32,
    /// How much longer or shorter it should make a game, for a designer that can change a count by any amount.
    pub step_permille: u32,
}

impl Edit {
    /// An edit of any goal.
    pub fn new(harder: bool, seed: u32) -> Self {
        Self { harder, goal: None, seed, step_permille: 50 }
    }
}

/// What one level should be.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Brief {
    /// Its pass rate.
    pub target_permille: Permille,
    /// The kinds of piece on it.
    pub pieces: Vec<String>,
    /// The size of its board.
    pub size: Size,
    /// How the board mirrors itself.
    pub symmetry: Symmetry,
    /// Rows of the board's characters, with `?` for each cell that the designer may choose. With none, it chooses all.
    pub locked: Vec<String>,
    /// Its place among the other levels.
    #[serde(skip)]
    pub context: Context,
}

impl Brief {
    /// A mirrored board with nothing locked.
    pub fn new(target_permille: Permille, pieces: Vec<String>, size: Size) -> Self {
        let (symmetry, context) = (Symmetry::Mirror, Context::default());
        Self { target_permille, pieces, size, symmetry, locked: Vec::new(), context }
    }

    /// The character that a cell is locked to, itself or through an image of it.
    pub fn lock(&self, cell: (usize, usize)) -> Option<char> {
        let typed = |(x, y): (usize, usize)| {
            self.locked.get(y)?.chars().nth(x).filter(|&symbol| symbol != '?')
        };
        self.symmetry.images(cell, self.size.cells()).find_map(typed)
    }
}

/// The size of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "BoardSize"))]
#[serde(deny_unknown_fields)]
pub struct Size {
    /// Its columns.
    width: Int<1, 64>,
    /// Its rows.
    height: Int<1, 64>,
}

impl Size {
    /// A size from 1 to 64 each way.
    ///
    /// # Errors
    /// If a side is out of that range.
    pub fn new(width: usize, height: usize) -> Result<Self, Fault> {
        permille_config::from_value(&serde_json::json!({ "width": width, "height": height }))
    }

    /// Its columns and rows.
    pub fn cells(self) -> (usize, usize) {
        (self.width.u32() as usize, self.height.u32() as usize)
    }
}

/// How a board mirrors itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "BoardSymmetry")
)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Symmetry {
    /// Left mirrors right.
    #[default]
    Mirror,
    /// Left mirrors right, and top mirrors bottom.
    Both,
    /// It looks the same after half a turn.
    Rotational,
    /// It need not.
    None,
}

impl Symmetry {
    /// A cell and those that must match it, as column and row. A cell on an axis is repeated.
    pub fn images(
        self,
        (x, y): (usize, usize),
        (width, height): (usize, usize),
    ) -> impl Iterator<Item = (usize, usize)> {
        let (across, down) = (width.saturating_sub(x + 1), height.saturating_sub(y + 1));
        let wanted = [
            true,
            matches!(self, Self::Mirror | Self::Both),
            self == Self::Both,
            matches!(self, Self::Both | Self::Rotational),
        ];
        [(x, y), (across, y), (x, down), (across, down)]
            .into_iter()
            .zip(wanted)
            .filter_map(|(cell, is_wanted)| is_wanted.then_some(cell))
    }
}
