//! Why a call failed.

use godot::prelude::*;
use permille_embed::{Error, ErrorKind, Result};
use std::cell::RefCell;

thread_local! {
    static LAST: RefCell<Option<Error>> = const { RefCell::new(None) };
}

/// The value, or else `None` with the error kept. One that no player could have caused is logged too.
pub(crate) fn kept<T>(result: Result<T>) -> Option<T> {
    if let Err(error) = &result
        && error.kind() == ErrorKind::Invalid
    {
        godot_error!("{error}");
    }
    LAST.set(result.as_ref().err().cloned());
    result.ok()
}

/// Something that the rules refused, or that is wrong with a level, a config or a save.
#[derive(GodotClass)]
#[class(no_init)]
pub(crate) struct PermilleError {
    /// One of this class's constants.
    #[var(no_set)]
    kind: i32,
    #[var(no_set)]
    message: GString,
    /// The dotted path to the value at fault.
    #[var(no_set)]
    path: GString,
    /// From 1, or 0 if it has none.
    #[var(no_set)]
    line: i64,
    #[var(no_set)]
    column: i64,
}

#[godot_api]
impl PermilleError {
    #[constant]
    const INVALID: i32 = ErrorKind::Invalid as i32;
    #[constant]
    const GAME_OVER: i32 = ErrorKind::GameOver as i32;
    #[constant]
    const NO_MATCH: i32 = ErrorKind::NoMatch as i32;
    #[constant]
    const CANNOT_MOVE: i32 = ErrorKind::CannotMove as i32;
    #[constant]
    const CANNOT_AFFORD: i32 = ErrorKind::CannotAfford as i32;
    #[constant]
    const NOT_OWNED: i32 = ErrorKind::NotOwned as i32;
    #[constant]
    const NOT_FOR_SALE: i32 = ErrorKind::NotForSale as i32;
    #[constant]
    const ALREADY_OWNED: i32 = ErrorKind::AlreadyOwned as i32;
    #[constant]
    const LOCKED: i32 = ErrorKind::Locked as i32;
    #[constant]
    const NOT_READY: i32 = ErrorKind::NotReady as i32;
    #[constant]
    const FULL: i32 = ErrorKind::Full as i32;
    #[constant]
    const NOT_ALLOWED: i32 = ErrorKind::NotAllowed as i32;
    #[constant]
    const SAVE_DAMAGED: i32 = ErrorKind::SaveDamaged as i32;
    #[constant]
    const SAVE_NEWER: i32 = ErrorKind::SaveNewer as i32;
    #[constant]
    const SAVE_OTHER_RULES: i32 = ErrorKind::SaveOtherRules as i32;

    /// Why this thread's last call that can fail did; null if it worked.
    #[func]
    pub(crate) fn last() -> Option<Gd<Self>> {
        let error = LAST.with_borrow(Clone::clone)?;
        Some(Gd::from_object(Self {
            kind: error.kind() as i32,
            message: error.to_string().as_str().into(),
            path: error.path().into(),
            line: error.line().unwrap_or(0) as i64,
            column: error.column().unwrap_or(0) as i64,
        }))
    }
}
