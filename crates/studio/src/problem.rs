//! An error as a page shows it.

use permille::config::{Error, Fault};
use permille::sim::ModelError;
use permille::study::Failure;
use serde::Serialize;

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Problem(Box<Parts>);

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Parts {
    message: String,
    help: Option<String>,
    /// The keys that lead to the value at fault.
    path: String,
    /// The file, with a line and column if it has them.
    place: Option<String>,
    /// Whether a file has changed since the page read it.
    is_conflict: bool,
}

impl Problem {
    pub(crate) fn new(message: impl std::fmt::Display) -> Self {
        Fault::new(message).into()
    }

    pub(crate) fn conflict() -> Self {
        let mut problem = Self::new("the file has changed on disk");
        problem.0.is_conflict = true;
        problem
    }

    pub(crate) fn message(&self) -> &str {
        &self.0.message
    }
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        let (message, help) = (fault.message().to_owned(), fault.help().map(str::to_owned));
        Self(Box::new(Parts { message, help, path: fault.path(), ..Parts::default() }))
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let mut problem = Self::from(error.fault().clone());
        problem.0.place = Some(error.location());
        problem
    }
}

impl From<permille::Error> for Problem {
    fn from(error: permille::Error) -> Self {
        match error {
            permille::Error::Input(error) => error.into(),
            other => Self::new(other),
        }
    }
}

impl From<Failure> for Problem {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Fault(fault) => fault.into(),
            Failure::Elsewhere(error) => error.into(),
            other => Self::new(other),
        }
    }
}

impl From<ModelError> for Problem {
    fn from(error: ModelError) -> Self {
        Failure::from(error).into()
    }
}
