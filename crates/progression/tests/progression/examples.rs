//! The examples and their tests. As programs of their own, each would compile much of the crate's generic code again.

#[path = "../../examples/economy_loop.rs"]
mod economy_loop;
