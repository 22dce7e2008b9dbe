//! The gate's reports are published, and a stranger's study may name any file. So once a study has read a
//! [private file](permille_study::Host::private_file), they give its numbers and none of its text.

use permille_config::Fault;
use permille_study::Error;

/// Says what is left out, and why.
pub(super) fn notice(file: &str, what: &str) -> String {
    format!("it reads `{file}`, which is outside the working folder, so {what} withheld")
}

/// An error with nothing of the study's files in it.
pub(super) fn error(study: &str, file: &str, error: Error) -> Error {
    let fault =
        Fault::new(format_args!("the study has a fault, and {}", notice(file, "the message is")));
    match error {
        Error::Cancelled => error,
        _ => {
            permille_config::Error::new(study, fault.with_help("run the study by itself to see it"))
                .into()
        }
    }
}
