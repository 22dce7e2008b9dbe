//! What a game needs: `permille-embed`, class by class.

mod boards;
mod chance;
mod crossword;
mod idle;
mod rewards;

/// A config that the caller gave as an object.
fn config(json: &str) -> permille_embed::Result<permille_embed::Document> {
    permille_embed::parse_generated("<config>", json)
}
