//! Status codes, and each thread's last error.

use crate::arguments::{Out, Reply, json};
use permille_embed::{Error, ErrorKind};
use std::cell::RefCell;
use std::ffi::c_char;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// How a call went. Unless it is `Ok`, the call has changed nothing and written no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i32)]
pub enum Status {
    /// It worked.
    Ok = 0,
    /// A value, name or file is wrong, which no player could put right.
    Invalid = 1,
    /// The game is over.
    GameOver = 2,
    /// The move would match nothing.
    NoMatch = 3,
    /// A cell is off the board, empty, or holds something that cannot be moved.
    CannotMove = 4,
    /// The player has too little to pay with.
    CannotAfford = 5,
    /// The player does not have that, or not so many.
    NotOwned = 6,
    /// So many are not for sale now.
    NotForSale = 7,
    /// The player has that already.
    AlreadyOwned = 8,
    /// Something else must be had first.
    Locked = 9,
    /// That cannot be done again until time has passed.
    NotReady = 10,
    /// There is no room for it.
    Full = 11,
    /// The rules do not allow it, for a reason that has no code of its own.
    NotAllowed = 12,
    /// The save is cut short, altered, or not a save.
    SaveDamaged = 13,
    /// A later release wrote the save.
    SaveNewer = 14,
    /// The save is sound, but is not of a game under these rules.
    SaveOtherRules = 15,
    /// A study was stopped before it had an answer.
    Cancelled = 16,
    /// A study could not go on.
    Failed = 17,
    /// A handle is null, freed, or of another type.
    BadHandle = 100,
    /// A pointer is null, or a text is not UTF-8.
    BadArgument = 101,
    /// Permille has a bug. The objects of this call can only be freed, and all others are sound.
    Bug = 102,
}

pub(crate) struct Failure(Status, Error);

pub(crate) type Result<T> = std::result::Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error.kind() {
            ErrorKind::Invalid => Status::Invalid,
            ErrorKind::GameOver => Status::GameOver,
            ErrorKind::NoMatch => Status::NoMatch,
            ErrorKind::CannotMove => Status::CannotMove,
            ErrorKind::CannotAfford => Status::CannotAfford,
            ErrorKind::NotOwned => Status::NotOwned,
            ErrorKind::NotForSale => Status::NotForSale,
            ErrorKind::AlreadyOwned => Status::AlreadyOwned,
            ErrorKind::Locked => Status::Locked,
            ErrorKind::NotReady => Status::NotReady,
            ErrorKind::Full => Status::Full,
            ErrorKind::NotAllowed => Status::NotAllowed,
            ErrorKind::SaveDamaged => Status::SaveDamaged,
            ErrorKind::SaveNewer => Status::SaveNewer,
            ErrorKind::SaveOtherRules => Status::SaveOtherRules,
            ErrorKind::Cancelled => Status::Cancelled,
            ErrorKind::Failed => Status::Failed,
        };
        Self(status, error)
    }
}

pub(crate) fn bad_handle(why: &str) -> Failure {
    Failure(Status::BadHandle, Error::invalid(why))
}

pub(crate) fn misuse(why: &str) -> Failure {
    Failure(Status::BadArgument, Error::invalid(why))
}

thread_local! {
    static LAST_ERROR: RefCell<Option<Error>> = const { RefCell::new(None) };
}

/// Every exported function runs inside this, so that no panic crosses into C.
pub(crate) fn guard(work: impl FnOnce() -> Result<()>) -> Status {
    match catch_unwind(AssertUnwindSafe(work)) {
        Ok(Ok(())) => Status::Ok,
        Ok(Err(failure)) => record(failure),
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("it panicked");
            let message = format_args!("this is a bug in Permille: {text}");
            record(Failure(Status::Bug, Error::new(ErrorKind::Failed, message)))
        }
    }
}

#[cold]
fn record(Failure(status, error): Failure) -> Status {
    // A thread that is ending has nowhere to keep it.
    let _ = LAST_ERROR.try_with(|last| last.replace(Some(error)));
    status
}

/// The library's version, such as `0.1.0`. It is never freed.
#[unsafe(no_mangle)]
pub extern "C" fn permille_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Why this thread's last failed call failed, in one line: empty if none has.
#[unsafe(no_mangle)]
pub extern "C" fn permille_error_text(text: Out<Reply>) -> Status {
    let last = |last: &Option<Error>| last.as_ref().map(Error::to_string).unwrap_or_default();
    guard(|| text.fill(|| Ok(Reply::new(LAST_ERROR.with_borrow(last)))))
}

/// The same as JSON, with `text`, `message`, `help`, `path`, `file`, `line` and `column`; or `null`.
#[unsafe(no_mangle)]
pub extern "C" fn permille_error_json(json: Out<Reply>) -> Status {
    guard(|| json.fill(|| Ok(LAST_ERROR.with_borrow(|last| json!(last)))))
}

#[test]
fn a_panic_is_a_status_and_spoils_only_its_own_object() {
    use crate::handles::Handle;
    let [spoilt, sound] = [1, 2].map(|number| Handle::new(number).ok().unwrap());
    assert_eq!(guard(|| spoilt.with(|_| panic!("on purpose"))), Status::Bug);
    assert!(LAST_ERROR.take().unwrap().to_string().ends_with("on purpose"));
    assert_eq!(guard(|| spoilt.get().map(drop)), Status::BadHandle);
    assert_eq!(sound.get().ok(), Some(2));
}
