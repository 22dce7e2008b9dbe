//! The examples and their tests. As programs of their own, each would compile much of the crate's generic code again.

#[path = "../../examples/idle_loop.rs"]
mod idle_loop;
#[path = "../../examples/shop.rs"]
mod shop;
