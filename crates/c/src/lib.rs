//! The C interface to `permille-embed`. `include/permille.h` is generated from it, and states its conventions.
//!
//! No argument here is a bare pointer. Each has a type of the module `arguments`, which C sees as a pointer and which
//! checks what can be checked, so that is the only module that follows one.

// Exported names are all that C can reach, and their docs are the header's.
#![allow(unsafe_code, reason = "a C library exports unmangled names")]
#![allow(unreachable_pub)]

mod arguments;
mod chance;
mod handles;
mod idle;
#[cfg(feature = "studies")]
mod jobs;
mod match3;
mod rewards;
mod status;
