//! Errors that keep their kind and location on the way to Python.

use permille_embed::Error as Cause;
use pyo3::PyErr;

pyo3::import_exception!(permille._error, Error);

pub(crate) type Result<T> = std::result::Result<T, Raised>;

/// Ours or Python's own, so that `?` takes both.
pub(crate) struct Raised(PyErr);

impl From<PyErr> for Raised {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Cause> for Raised {
    fn from(cause: Cause) -> Self {
        Self(Error::new_err((
            cause.to_string(),
            cause.message().to_owned(),
            cause.help().map(str::to_owned),
            cause.path().to_owned(),
            cause.file().map(str::to_owned),
            cause.line(),
            cause.column(),
            permille_embed::to_json(&cause.kind()).replace('"', ""),
        )))
    }
}

impl From<Raised> for PyErr {
    fn from(raised: Raised) -> Self {
        raised.0
    }
}

pub(crate) fn plain(message: impl std::fmt::Display) -> PyErr {
    Raised::from(Cause::invalid(message)).0
}
