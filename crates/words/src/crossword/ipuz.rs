//! Export to ipuz, version 2. ipuz is a trademark of Puzzazz, Inc.

use super::{Direction, Puzzle};
use itertools::Itertools;
use permille_config::order::Ordered;
// Titles and clues are HTML in ipuz.
use permille_config::escape_xml_text as html;
use serde_json::{Value, json};

impl Puzzle {
    /// The puzzle with its solution, as the text of an `.ipuz` file.
    pub fn to_ipuz(&self, title: &str) -> String {
        // Unused cells are omitted (null): as blocks, they would print mostly black.
        let solution = self.cells();
        let mut numbers = solution
            .iter()
            .map(|row| row.iter().map(|cell| cell.map(|_| 0)).collect_vec())
            .collect_vec();
        for entry in self.entries() {
            numbers[entry.row as usize][entry.column as usize] = Some(entry.number);
        }
        let clues = |direction| {
            let entries = self.entries().iter().filter(|entry| entry.direction == direction);
            let clue = |entry: &super::Entry| json!({ "number": entry.number, "clue": html(entry.clue.as_deref().unwrap_or("")), "enumeration": entry.enumeration });
            entries.ordered_by_key(|entry| entry.number).map(clue).collect::<Value>()
        };
        let mut file = json!({
            "version": "http://ipuz.org/v2",
            "kind": ["http://ipuz.org/crossword#1"],
            "title": html(title),
            "origin": "Permille",
            "dimensions": { "width": self.width(), "height": self.height() },
            "showenumerations": true,
            "puzzle": numbers,
            "solution": solution,
            "clues": { "Across": clues(Direction::Across), "Down": clues(Direction::Down) },
        });
        // Another crate in the build may have serde_json keep keys as written.
        file.sort_all_objects();
        format!("{file}\n")
    }
}
