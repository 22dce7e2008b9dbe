use crate::WordList;
use permille_config::Fault;
use serde::{Deserialize, Serialize};

/// Which word list a config means.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum WordSource {
    /// The built-in English list.
    #[default]
    English,
    /// The small built-in English list with clues.
    EnglishClues,
    /// The small built-in Chinese list with clues.
    ChineseClues,
    /// A file with a word a line, each with an optional frequency and clue.
    File(String),
    /// The lines of such a file.
    List(Vec<String>),
}

impl WordSource {
    /// The list. This crate reads no files, so `file` is asked for any that is named.
    ///
    /// # Errors
    /// If a file cannot be read, or the keys do not go together.
    pub fn load(
        &self,
        file: impl FnOnce(&str) -> Result<WordList, Fault>,
    ) -> Result<WordList, Fault> {
        let list = match self {
            #[cfg(feature = "english")]
            Self::English => WordList::english(),
            #[cfg(not(feature = "english"))]
            Self::English => WordList::loaded_english()?,
            Self::EnglishClues => WordList::english_clues(),
            Self::ChineseClues => WordList::chinese_clues(),
            Self::File(path) => file(path)?,
            Self::List(lines) => WordList::parse(&lines.join("\n")),
        };
        match list.skipped().first() {
            _ if !list.is_empty() => Ok(list),
            Some(first) => Err(Fault::new(format_args!(
                "no word can be used: line {} is `{}`, and {}",
                first.line, first.text, first.reason
            ))),
            None => Err(Fault::new("the list has no words")),
        }
    }
}
