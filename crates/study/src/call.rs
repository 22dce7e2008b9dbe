//! Calls to endpoints and programs, which only a host can make.

use permille_config::Fault;
use std::time::Duration;

/// [`Host::converse`](crate::Host::converse), on whichever host is playing.
pub(crate) type Converse<'a> = &'a dyn Fn(
    &[String],
    &Call<'_>,
    &mut dyn FnMut(&str) -> Result<bool, Fault>,
) -> Result<(), CallError>;

/// What is sent to an endpoint or a command, and the limits on its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Call<'a> {
    /// The request's body, or the command's standard input.
    pub input: &'a [u8],
    /// The time allowed for each try.
    pub timeout: Duration,
    /// The further tries after a failure.
    pub retries: u32,
    /// The most bytes in an answer.
    pub max_reply: usize,
}

impl<'a> Call<'a> {
    /// A call with these limits, and no further tries.
    pub fn new(input: &'a [u8], timeout: Duration, max_reply: usize) -> Self {
        Self { input, timeout, retries: 0, max_reply }
    }
}

/// Why an endpoint or a command gave no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CallError {
    /// The host will not make the call. The study stops with this fault.
    Refused(Fault),
    /// It was made, and failed. The study may go on without it.
    Failed(String),
    /// The endpoint will not take this request, so sending it again is no use.
    Rejected {
        /// The reply's status.
        status: u16,
        /// The reply's body, which says what to change. It is not for reports.
        body: String,
    },
}
