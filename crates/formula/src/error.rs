use permille_config::{Fault, printable};
use std::fmt::{self, Display};
use std::ops::Range;
use unicode_width::UnicodeWidthStr;

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is no formula.
    Syntax,
    /// It names something that its scope does not have.
    UnknownName,
    /// It divides by zero.
    DivisionByZero,
    /// A function was given a value that it does not take.
    Domain,
    /// The text, a number or the work is past its limit.
    TooLarge,
}

/// Something wrong with a formula, and where in its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Parts>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Parts {
    kind: ErrorKind,
    message: String,
    span: Range<usize>,
    text: String,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl Display, span: Range<usize>) -> Self {
        Self(Box::new(Parts { kind, message: message.to_string(), span, text: String::new() }))
    }

    pub(crate) fn syntax(message: impl Display, span: Range<usize>) -> Self {
        Self::new(ErrorKind::Syntax, message, span)
    }

    pub(crate) fn two_readings(
        form: impl Display,
        first: impl Display,
        second: impl Display,
        span: Range<usize>,
    ) -> Self {
        Self::syntax(format_args!("{form} has two readings: {first}; or {second}"), span)
    }

    pub(crate) fn within(mut self, text: &str) -> Self {
        text.clone_into(&mut self.0.text);
        self
    }

    pub(crate) fn with_values(mut self, values: &[String]) -> Self {
        if !values.is_empty() {
            self.0.message += &format!(", where {}", values.join(", "));
        }
        self
    }

    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What went wrong, with the values that caused it.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The bytes of the text that are at fault.
    pub fn span(&self) -> Range<usize> {
        self.0.span.clone()
    }

    /// The text round the fault, and a line of carets under it.
    fn excerpt(&self) -> String {
        const CONTEXT: usize = 60;
        let Parts { text, span, .. } = &*self.0;
        let part = |from: usize, to: usize| {
            printable(
                &text[text.floor_char_boundary(from)..text.floor_char_boundary(to)]
                    .replace(char::is_whitespace, " "),
            )
        };
        let end = span.end.min(span.start + CONTEXT);
        let (before, marked) =
            (part(span.start.saturating_sub(CONTEXT), span.start), part(span.start, end));
        format!(
            "{before}{marked}{}\n{}{}",
            part(end, end + CONTEXT),
            " ".repeat(before.width()),
            "^".repeat(marked.width().max(1))
        )
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.0.message, self.excerpt())
    }
}

impl std::error::Error for Error {}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::new(error.message()).with_help(format_args!("in the formula\n{}", error.excerpt()))
    }
}
