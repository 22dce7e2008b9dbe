//! Bytes to text, and text that is safe to print.

use crate::Error;

/// A file's text, with `\n` for each line end. Without the feature `encodings` it must be UTF-8.
///
/// # Errors
/// If the bytes are not text.
pub fn decode(file: &str, bytes: &[u8]) -> Result<String, Error> {
    #[cfg(feature = "encodings")]
    return crate::encoding::decode_any(file, bytes, None).map(|(text, _)| text);
    #[cfg(not(feature = "encodings"))]
    str::from_utf8(bytes).map(with_plain_line_ends).map_err(|cause| {
        let fault = crate::Fault::new(format_args!("the text is not UTF-8: {cause}"));
        Error::new(file, fault.with_help("save it as UTF-8, or turn on the feature `encodings`"))
    })
}

/// Also drops a byte-order mark.
pub(crate) fn with_plain_line_ends(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Users' text on one line, with nothing left in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let safe = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ if c.is_control() => '\u{fffd}',
        _ => c,
    };
    text.chars().map(safe).collect()
}

/// Users' text cut to a length that suits a message.
pub fn brief(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

/// Text as the content of an XML or HTML element.
pub fn escape_xml_text(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Text on one line that is safe anywhere in XML, an attribute included. XML cannot hold control
/// characters even as references, so they are replaced.
pub fn escape_xml(text: &str) -> String {
    escape_xml_text(&printable(text)).replace('"', "&quot;")
}
