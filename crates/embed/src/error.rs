//! The one error, which keeps its kind and its place on the way to another language.

use permille_config::{Fault, FaultKind, LoadError};
use permille_sim::IllegalAction;
use serde::Serialize;
use std::fmt;

/// A value, or why there is none.
pub type Result<T> = std::result::Result<T, Error>;

/// Why something was refused, for code to match on. The numbers are those of the C interface, and never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
#[repr(i32)]
pub enum ErrorKind {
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
    /// The rules do not allow it, for a reason that has no kind of its own.
    NotAllowed = 12,
    /// The save is cut short, altered, or not a save.
    SaveDamaged = 13,
    /// A later release wrote the save.
    SaveNewer = 14,
    /// The save is sound, but is not of a game under these rules.
    SaveOtherRules = 15,
    /// A study was stopped before it had an answer.
    Cancelled = 16,
    /// A study could not go on, as when the game that it plays fails.
    Failed = 17,
}

/// What went wrong, and where. Whatever was refused has changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Error(Box<Parts>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Parts {
    kind: ErrorKind,
    /// All the rest in one line.
    text: String,
    message: String,
    help: Option<String>,
    path: String,
    file: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
}

impl Error {
    /// An error that has no place in a file.
    pub fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self::from(Fault::new(message)).with_kind(kind)
    }

    /// A wrong value or name.
    pub fn invalid(message: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    /// What kind of refusal it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What is wrong, without its place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to do about it.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The dotted path to the value at fault; empty if there is none.
    pub fn path(&self) -> &str {
        &self.0.path
    }

    /// The name of the text that holds that value.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// Its line, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// Its column, from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.column
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        let kind = match fault.kind() {
            FaultKind::Invalid => ErrorKind::Invalid,
            FaultKind::GameOver => ErrorKind::GameOver,
            FaultKind::NoMatch => ErrorKind::NoMatch,
            FaultKind::CannotMove => ErrorKind::CannotMove,
            FaultKind::CannotAfford => ErrorKind::CannotAfford,
            FaultKind::NotOwned => ErrorKind::NotOwned,
            FaultKind::NotForSale => ErrorKind::NotForSale,
            FaultKind::AlreadyOwned => ErrorKind::AlreadyOwned,
            FaultKind::Locked => ErrorKind::Locked,
            FaultKind::NotReady => ErrorKind::NotReady,
            FaultKind::BagFull => ErrorKind::Full,
            _ => ErrorKind::NotAllowed,
        };
        Self(Box::new(Parts {
            kind,
            text: fault.to_string(),
            message: fault.message().to_owned(),
            help: fault.help().map(str::to_owned),
            path: fault.path(),
            file: None,
            line: None,
            column: None,
        }))
    }
}

impl From<permille_config::Error> for Error {
    fn from(error: permille_config::Error) -> Self {
        let Self(mut parts) = error.fault().clone().into();
        (parts.text, parts.file) = (error.to_string(), Some(error.file().to_owned()));
        (parts.line, parts.column) = (error.line(), error.column());
        Self(parts)
    }
}

impl From<LoadError> for Error {
    fn from(error: LoadError) -> Self {
        let kind = match error {
            LoadError::Newer(_) => ErrorKind::SaveNewer,
            LoadError::OtherRules(_) => ErrorKind::SaveOtherRules,
            _ => ErrorKind::SaveDamaged,
        };
        Self::new(kind, error)
    }
}

impl From<permille_progression::Refusal> for Error {
    fn from(refusal: permille_progression::Refusal) -> Self {
        Fault::new(&refusal).with_kind(refusal.kind()).into()
    }
}

#[cfg(feature = "studies")]
impl From<permille::Error> for Error {
    fn from(error: permille::Error) -> Self {
        match error {
            permille::Error::Input(error) => error.into(),
            permille::Error::Cancelled => Self::new(ErrorKind::Cancelled, error),
            other => Self::new(ErrorKind::Failed, other),
        }
    }
}

impl From<IllegalAction> for Error {
    fn from(error: IllegalAction) -> Self {
        let is_over = error == IllegalAction::GameOver;
        Self::new(if is_over { ErrorKind::GameOver } else { ErrorKind::NotAllowed }, error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text)
    }
}

impl std::error::Error for Error {}
