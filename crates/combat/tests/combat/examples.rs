//! The examples and their tests. As programs of their own, each would compile much of the crate's generic code again.

#[path = "../../examples/fight_loop.rs"]
mod fight_loop;
#[path = "../../examples/treasure.rs"]
mod treasure;
