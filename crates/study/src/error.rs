use permille_config::{Document, Fault};
use permille_sim::ModelError;

/// Why a study gave no answer.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The study, or a file that it names, is at fault.
    #[error(transparent)]
    Input(#[from] permille_config::Error),
    /// The host asked to stop.
    #[error("cancelled")]
    Cancelled,
}

/// Why a kind gave no answer. A fault's path is from the top of the study.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// A key of the study is at fault.
    #[error(transparent)]
    Fault(#[from] Fault),
    /// A file that it names is at fault.
    #[error(transparent)]
    Elsewhere(#[from] permille_config::Error),
    /// The host asked to stop.
    #[error("cancelled")]
    Cancelled,
}

impl From<ModelError> for Failure {
    fn from(error: ModelError) -> Self {
        match error {
            ModelError::Invalid(fault) | ModelError::Failed(fault) => Self::Fault(fault),
            ModelError::Cancelled => Self::Cancelled,
            other => Self::Fault(Fault::new(other)),
        }
    }
}

impl Failure {
    /// Gives a fault its place in the study's text.
    pub fn locate(self, study: &Document) -> Error {
        match self {
            Self::Fault(fault) => study.locate(fault).into(),
            Self::Elsewhere(error) => error.into(),
            Self::Cancelled => Error::Cancelled,
        }
    }
}
