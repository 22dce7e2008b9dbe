//! The lists that come with the crate.

use super::{Inner, WordList};
use permille_config::Fault;
use std::sync::{Arc, OnceLock};

type EnglishLoader = fn() -> Result<String, Fault>;

static ENGLISH: OnceLock<WordList> = OnceLock::new();
static ENGLISH_LOADER: OnceLock<EnglishLoader> = OnceLock::new();

impl WordList {
    /// About 110,000 words of American English, from SCOWL's levels up to 70, without slurs.
    /// `data/NOTICE` has the terms that go with it.
    #[cfg(feature = "english")]
    pub fn english() -> Self {
        ENGLISH.get_or_init(|| Self::from_levels(include_str!("../../data/english.txt"))).clone()
    }

    /// Says where a build without the `english` feature gets the text of `data/english.txt`, so
    /// that a web page fetches it only if it is needed. `load` is asked whenever a config names
    /// the list, until it succeeds. Only the first loader counts.
    #[doc(hidden)]
    pub fn set_english_loader(load: EnglishLoader) {
        ENGLISH_LOADER.get_or_init(|| load);
    }

    #[cfg(not(feature = "english"))]
    pub(crate) fn loaded_english() -> Result<Self, Fault> {
        if let Some(list) = ENGLISH.get() {
            return Ok(list.clone());
        }
        let text = ENGLISH_LOADER.get().ok_or_else(|| {
            Fault::new("this build leaves out the English list: give `file` or `list`")
        })?()?;
        Ok(ENGLISH.get_or_init(|| Self::from_levels(&text)).clone())
    }

    /// Reads words in rank order under `#level` headings. Surprisal runs straight in the
    /// logarithm of the rank, through the median that is known for each of five levels.
    fn from_levels(text: &str) -> Self {
        const MEDIANS: [(&str, f64); 5] =
            [("10", 9.9), ("20", 11.7), ("35", 13.8), ("50", 15.4), ("70", 16.0)];
        // "the" is about one word in twenty.
        let (mut anchors, mut words) = (vec![(0.0, 3.0)], Vec::new());
        for (level, rest) in text.split('#').filter_map(|level| level.split_once('\n')) {
            let before = words.len();
            words.extend(rest.lines());
            let middle = libm::log((before + words.len()) as f64 / 2.0);
            anchors.extend(
                MEDIANS.iter().find(|known| known.0 == level).map(|known| (middle, known.1)),
            );
        }
        // The rarest words of a list this size are about one in 65 million.
        anchors.push((libm::log(words.len() as f64), 18.0));
        let mut list = Inner::default();
        for (word, rank) in words.into_iter().zip(1_u32..) {
            let x = libm::log(rank.into());
            let piece = anchors.partition_point(|anchor| anchor.0 <= x).clamp(1, anchors.len() - 1);
            let ((x0, y0), (x1, y1)) = (anchors[piece - 1], anchors[piece]);
            list.push(word, y0 + (y1 - y0) * (x - x0) / (x1 - x0), None);
        }
        Self(Arc::new(list))
    }

    /// About 300 everyday English words with model-written clues.
    pub fn english_clues() -> Self {
        Self::parse(include_str!("../../data/clues-en.tsv"))
    }

    /// About 200 everyday Chinese words with model-written clues.
    pub fn chinese_clues() -> Self {
        Self::parse(include_str!("../../data/clues-zh.tsv"))
    }
}
