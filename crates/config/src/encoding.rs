//! Text in any encoding, as a stream. Every file that is read comes through here.

use crate::text::with_plain_line_ends;
use crate::{Error, Fault, brief};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8};
use std::io::{self, BufRead, Read};

const CHUNK_BYTES: u64 = 1 << 16;

/// How a text was saved.
#[derive(Clone, Copy, Debug, Default)]
pub struct Saved {
    /// `None` while all has been ASCII.
    pub encoding: Option<&'static Encoding>,
    /// Whether it starts with a byte-order mark.
    pub is_marked: bool,
    is_guess: bool,
}

impl Saved {
    /// What to tell the user, if a legacy encoding was guessed.
    pub fn warning(self, file: &str) -> Option<String> {
        let name = self.encoding.filter(|&encoding| self.is_guess && encoding != UTF_8)?.name();
        Some(format!(
            "{file} is not Unicode, and was read as {name}, which is a guess; if its text looks wrong, name its encoding with `encoding`"
        ))
    }
}

/// Turns bytes into UTF-8. A byte-order mark gives the encoding, or else the user does, or else
/// chardetng guesses it where the first byte outside ASCII comes.
pub struct TextReader<'a> {
    source: Box<dyn Read + 'a>,
    saved: Saved,
    decoder: Option<Decoder>,
    raw: Vec<u8>,
    text: String,
    consumed: usize,
    is_finished: bool,
    is_damaged: bool,
}

impl<'a> TextReader<'a> {
    /// `label` is an encoding's name, as the WHATWG Encoding Standard spells them.
    ///
    /// # Errors
    /// If the label names no encoding.
    pub fn new(source: Box<dyn Read + 'a>, label: Option<&str>) -> Result<Self, Fault> {
        let given = label.map(encoding_named).transpose()?;
        let mut reader = Self {
            source,
            saved: Saved::default(),
            decoder: None,
            raw: Vec::new(),
            text: String::new(),
            consumed: 0,
            is_finished: false,
            is_damaged: false,
        };
        reader.read_chunk().map_err(unreadable)?;
        let marked = Encoding::for_bom(&reader.raw).map(|found| found.0);
        reader.saved =
            Saved { encoding: marked.or(given), is_marked: marked.is_some(), is_guess: false };
        Ok(reader)
    }

    /// What is known so far.
    pub fn saved(&self) -> Saved {
        self.saved
    }

    /// Returns whether the source has ended.
    fn read_chunk(&mut self) -> io::Result<bool> {
        Ok((self.source.by_ref().take(CHUNK_BYTES).read_to_end(&mut self.raw)? as u64)
            < CHUNK_BYTES)
    }

    fn refill(&mut self) -> io::Result<()> {
        let mut is_last = self.read_chunk()?;
        if self.saved.encoding.is_none() && !self.raw.is_ascii() {
            // The first such byte may be the chunk's last, and a guess needs more.
            is_last = is_last || self.read_chunk()?;
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&self.raw, is_last);
            self.saved.encoding = Some(detector.guess(None, Utf8Detection::Allow));
            self.saved.is_guess = true;
        }
        let mut ascii = UTF_8.new_decoder_without_bom_handling();
        let decoder = match self.saved.encoding {
            Some(encoding) => {
                self.decoder.get_or_insert_with(|| encoding.new_decoder_with_bom_removal())
            }
            None => &mut ascii,
        };
        self.text.clear();
        self.text.reserve(
            decoder.max_utf8_buffer_length_without_replacement(self.raw.len()).unwrap_or(0),
        );
        let (result, _) =
            decoder.decode_to_string_without_replacement(&self.raw, &mut self.text, is_last);
        self.raw.clear();
        self.consumed = 0;
        self.is_damaged = result != DecoderResult::InputEmpty;
        self.is_finished = is_last || self.is_damaged;
        Ok(())
    }

    /// The fault for an error that reading gave.
    pub fn fault(&self, cause: &dyn std::fmt::Display) -> Fault {
        match self.saved.encoding.filter(|_| self.is_damaged && self.consumed == self.text.len()) {
            Some(encoding) => {
                Fault::new(format_args!("the text is not {} from here on", encoding.name()))
                    .with_help("save the file as UTF-8, or name its encoding with `encoding`")
            }
            None => unreadable(cause),
        }
    }
}

impl BufRead for TextReader<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.consumed == self.text.len() && !self.is_finished {
            self.refill()?;
        }
        if self.consumed == self.text.len() && self.is_damaged {
            return Err(io::ErrorKind::InvalidData.into());
        }
        Ok(&self.text.as_bytes()[self.consumed..])
    }

    fn consume(&mut self, count: usize) {
        self.consumed += count;
    }
}

impl Read for TextReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

/// The fault for a file with zero bytes in it.
pub fn not_text() -> Fault {
    Fault::new("this is not text, or it is UTF-16 with no byte-order mark")
        .with_help("save it as UTF-8")
}

fn unreadable(cause: impl std::fmt::Display) -> Fault {
    Fault::new(format_args!("cannot be read: {cause}"))
}

/// The encoding that a label such as `shift_jis` names.
///
/// # Errors
/// If the label names no encoding.
pub fn encoding_named(label: &str) -> Result<&'static Encoding, Fault> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        Fault::new(format_args!("unknown encoding `{}`", brief(label)))
            .with_help("expected a name such as utf-8, windows-1252, windows-1251, gbk, big5, shift_jis or euc-kr")
    })
}

/// A whole file through a [`TextReader`]. Line ends become `\n`.
///
/// # Errors
/// If the bytes are not text in such an encoding.
pub fn decode_any(file: &str, bytes: &[u8], label: Option<&str>) -> Result<(String, Saved), Error> {
    let mut reader =
        TextReader::new(Box::new(bytes), label).map_err(|fault| Error::new(file, fault))?;
    let mut text = String::new();
    let outcome = reader.read_to_string(&mut text);
    let text = with_plain_line_ends(&text);
    if let Some(at) = text.find('\0') {
        return Err(Error::at(file, text, at..at + 1, not_text()));
    }
    match outcome {
        Ok(_) => Ok((text, reader.saved())),
        Err(cause) => {
            let span = text.len()..text.len() + 1;
            Err(Error::at(file, text + "\u{fffd}", span, reader.fault(&cause)))
        }
    }
}
