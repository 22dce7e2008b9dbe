//! The add-on for Godot 4: `permille-embed` as classes, resources and signals.
//!
//! GDScript has no exceptions, so a call that fails gives null, false or an empty value, and `PermilleError.last()` says why.

// The `godot` crate's macros write `pub` items for each property.
#![allow(unreachable_pub)]

mod board;
mod chance;
mod error;
mod game;
mod idle;
mod level;
mod rewards;
mod values;

#[allow(unsafe_code, reason = "Godot calls the entry point that this declares")]
mod entry {
    use godot::prelude::*;

    struct Permille;

    // SAFETY: the library uses Godot only through the `godot` crate's safe interface.
    #[gdextension(entry_symbol = permille_init)]
    unsafe impl ExtensionLibrary for Permille {}
}
