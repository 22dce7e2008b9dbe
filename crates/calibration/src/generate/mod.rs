//! Making levels that meet a target pass rate.
//!
//! A game supplies a [`Designer`], which draws first designs and edits them, and an [`Evaluator`], which
//! plays them. The [`Generator`] steers a design until some move limit meets the target, holds it to the
//! rules of a good level and to wishes for its [`Feel`], and confirms it on fresh trials.

mod design;
mod estimate;
mod evaluator;
mod feel;
mod intent;
mod rules;
mod search;

pub use design::{Brief, Design, Designer, Edit, Size, Symmetry};
pub use evaluator::{Evaluation, Evaluator};
pub use feel::{Feel, FeelWishes, SpreadRange};
pub use intent::{Context, Intent, Lesson, Lever, Playtest, Style};
pub use rules::{Blocked, Wish};
pub use search::{Generated, Generator, Origin};
