//! The examples and their tests. As programs of their own, each would compile much of the crate's generic code again.

#[path = "../../examples/animate.rs"]
mod animate;
#[expect(dead_code, reason = "its `main` needs a file of the game's")]
#[path = "../../examples/juicy_match/main.rs"]
mod juicy_match;
#[path = "../../examples/match3_loop.rs"]
mod match3_loop;
