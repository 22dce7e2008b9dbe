//! The examples and their tests. As programs of their own, each would compile much of the crate's generic code again.

#[cfg(feature = "english")]
#[path = "../../examples/guess_loop.rs"]
mod guess_loop;
#[path = "../../examples/session.rs"]
mod session;
