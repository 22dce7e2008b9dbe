//! Numbers of any size: exact ones, quick ones, and their short forms.

mod big;
mod exact;
mod short;
mod text;

pub use big::Big;
pub use exact::ToBig;
pub use short::Notation;
