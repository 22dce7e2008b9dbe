//! Match-3 in a player's hands: levels as studies write them, and games of them.

mod cases;
mod episode;
mod level;
mod picture;
mod player;
mod save;
mod session;
mod view;

pub use cases::{Case, Cases};
pub use episode::Episode;
pub use level::Level;
pub use picture::{Position, PositionPiece};
pub use player::Player;
pub use session::{Move, Session};
pub use view::{BoardView, Counter, Goal, Ground, Layer, PieceKind, PlacedPiece, Side, Spot};
