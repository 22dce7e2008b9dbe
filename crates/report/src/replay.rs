//! A game move by move, and the component that shows it on a page.

use permille_config::printable;

/// The name and text of each ES module of the board component, each after those that it imports. They define
/// `<permille-board>` and `<permille-replay>`.
#[cfg(feature = "html")]
pub const BOARD_MODULES: [(&str, &str); 3] = [
    ("sprites.js", include_str!("../board/sprites.js")),
    ("board.js", include_str!("../board/board.js")),
    ("replay.js", include_str!("../board/replay.js")),
];

/// A game move by move: text for a terminal, and for a page a film if there is one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Replay {
    pub(crate) text: String,
    pub(crate) film: String,
}

impl Replay {
    /// `film` is JSON, as `<permille-replay>` takes it.
    pub fn new(text: &str, film: Option<&str>) -> Self {
        Self {
            text: text.lines().map(|line| printable(line) + "\n").collect(),
            // In JSON this sign can only be inside a string, where it could end the script element that holds it.
            film: film.unwrap_or_default().replace('<', "\\u003c"),
        }
    }
}

/// The modules as one, for a page that has no other files.
#[cfg(feature = "html")]
pub(crate) fn script() -> String {
    let lines = BOARD_MODULES.iter().flat_map(|(_, text)| text.split_inclusive('\n'));
    lines.filter(|line| !line.starts_with("import ")).collect()
}
