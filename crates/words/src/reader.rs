//! The lines of a word list.

use crate::fields::{MARKS, fields, lines, split_first, unquote};
use crate::frequency;
use crate::text::{is_letter, letters, normalize};
use std::cell::LazyCell;

pub(crate) const MAX_LETTERS: usize = 64;
const HEADINGS: &str = "word words answer answers entry term terms vocabulary vocab keyword keywords \
    phrase wort mot palabra 词 词语 单词";
const CLUE_HEADINGS: &str = "clue clues hint hints definition definitions meaning question description \
    translation hinweis définition definición 提示 释义";
const COUNT_HEADINGS: &str = "count frequency freq 词频";
/// Only their English names: "English,anglais" may well be a word and its clue.
const LANGUAGES: &str = "arabic chinese dutch english french german greek hindi italian japanese \
    korean latin mandarin polish portuguese russian spanish swedish turkish";
/// What people type between a word and its clue, in a list that is no spreadsheet's.
const DASHES: [&str; 9] =
    [" - ", "\u{a0}- ", " -\u{a0}", "\u{a0}-\u{a0}", " – ", "\u{a0}–", "—", " = ", "|"];
const COLONS: [&str; 3] = [": ", ":\u{a0}", "："];

/// What a list may not make plain by itself.
#[derive(Clone, Copy, Default)]
pub(crate) struct Format<'a> {
    /// What stands before a clue. If it is empty, a line is all one answer.
    pub(crate) separator: Option<&'a str>,
    /// Whether the first line is a heading.
    pub(crate) heading: Option<bool>,
}

/// A line of a word list that could not be used.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[non_exhaustive]
pub struct Skipped {
    /// Its number, from 1.
    pub line: u64,
    /// The word as written.
    pub text: String,
    /// Why.
    pub reason: &'static str,
}

pub(crate) struct Entry {
    pub(crate) word: String,
    pub(crate) count: Option<f64>,
    pub(crate) clue: Option<String>,
}

/// A line that is no comment, title or heading, cut after its word.
pub(crate) struct Row<'a> {
    pub(crate) line: u64,
    pub(crate) word: &'a str,
    /// The other fields, and the mark between them.
    rest: Option<(&'a str, char)>,
    /// The fields of the frequency and the clue, if a heading says which they are.
    named: Option<[&'a str; 2]>,
}

/// What a heading says: its mark, its width, and the columns of the word, frequency and clue.
#[derive(Clone, Copy)]
struct Columns(char, usize, usize, [Option<usize>; 2]);

/// "word" alone is a word, but beside "clue" or the like it is a heading.
fn heading(line: &str, is_first: bool) -> Option<Columns> {
    let mark = line.chars().find(|c| MARKS.contains(c))?;
    let fields = fields(line, &[mark], usize::MAX);
    let titles: Vec<_> = fields.iter().map(|field| normalize(unquote(field))).collect();
    let is_among = |names: &str, word: &str| names.split(' ').any(|name| name == word);
    let column = |names: &str| titles.iter().position(|title| is_among(names, title));
    // Such as "Spelling word" or "Word or phrase".
    let longer = |title: &String| {
        title.split(' ').count() <= 3 && title.split(' ').any(|word| is_among(HEADINGS, word))
    };
    let word = column(HEADINGS).or_else(|| titles.iter().position(longer));
    // A vocabulary list names its columns by language, as in "French,English". Further down,
    // "mandarin,Chinese" is an entry, and taking it for a heading would lose the words above it.
    let mut languages =
        (0..titles.len()).filter(|&at| is_first && is_among(LANGUAGES, &titles[at]));
    let word = word.or_else(|| languages.next())?;
    let translation = languages.find(|&at| titles[at] != titles[word]);
    let others = [column(COUNT_HEADINGS), column(CLUE_HEADINGS).or(translation)];
    others.iter().any(Option::is_some).then_some(Columns(mark, fields.len(), word, others))
}

/// Whether a word could be the heading of a list with no other column.
pub(crate) fn is_heading(word: &str) -> bool {
    let word = normalize(word);
    HEADINGS.split(' ').any(|heading| heading == word)
}

/// A line's leading number, and what follows it.
fn numbered(line: &str) -> Option<(u64, &str)> {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((line[..line.len() - rest.len()].parse().ok()?, rest))
}

/// A line without its bullet, or its number as in `1.` and `1)`. If the lines `count` up, any
/// number before a gap goes.
fn unlisted(line: &str, counts: bool) -> &str {
    let is_gap = |c: char| c == ' ' || MARKS.contains(&c);
    let after = match numbered(line.strip_prefix(['(', '（']).unwrap_or(line)) {
        Some((_, rest)) => {
            let marked = rest
                .strip_prefix(['.', ')', '、', '．', '）'])
                .filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
            marked.or_else(|| rest.strip_prefix(is_gap).filter(|_| counts))
        }
        None => ["- ", "* ", "•", "· "].iter().find_map(|bullet| line.strip_prefix(bullet)),
    };
    after
        .map(|rest| rest.trim_start_matches(is_gap))
        .filter(|rest| !rest.is_empty())
        .unwrap_or(line)
}

/// A line cut at the first of these signs, if that comes before any mark and outside quotes.
fn split_at_sign<'a>(line: &'a str, signs: &[&str]) -> Option<(&'a str, &'a str)> {
    let first = Some(split_first(line, &MARKS)).filter(|_| !line.starts_with('"'))?;
    let found = signs.iter().filter_map(|sign| Some((first.0.find(sign)?, sign.len())));
    // Before a tab, a dash is part of a spreadsheet's cell.
    let (start, length) = found.min().filter(|_| first.1.is_none_or(|rest| rest.1 != '\t'))?;
    Some((&line[..start], &line[start + length..]))
}

/// Fields end at tabs, commas or semicolons, and a clue may also follow a dash or a colon.
pub(crate) fn rows<'a>(text: &'a str, format: Format<'a>) -> impl Iterator<Item = Row<'a>> {
    let lines = lines(text).filter(|(line, _)| {
        !line.trim_start().starts_with('#')
            && !line.trim_matches([',', ';', '\t', ' ', '"']).is_empty()
    });
    // Whatever is above a heading is a title.
    let top = lines
        .clone()
        .take(6)
        .zip(1..)
        .filter(|_| format.heading != Some(false) && format.separator.is_none());
    let heading =
        top.into_iter().find_map(|((line, _), count)| Some((count, heading(line, count == 1)?)));
    let lines =
        lines.skip(heading.map_or(usize::from(format.heading == Some(true)), |found| found.0));
    let sample: Vec<_> = lines.clone().take(1000).map(|line| line.0.trim_start()).collect();
    let counts = sample.len() > 1
        && sample.iter().zip(1..).all(|(line, count)| {
            numbered(line)
                .is_some_and(|(number, rest)| number == count && rest.contains(char::is_alphabetic))
        });
    // One dash or colon among lines that have their clues after commas is part of a title.
    let with =
        |signs: &[&str]| sample.iter().filter(|line| split_at_sign(line, signs).is_some()).count();
    let with_marks = sample.iter().filter(|line| line.contains(MARKS)).count();
    let mut signs = Vec::new();
    if with(&DASHES) > 0 && 2 * with(&DASHES) > with_marks {
        signs.extend(DASHES);
    }
    if with(&COLONS) > 0 && 2 * (with(&COLONS) + with(&DASHES)) > sample.len() {
        signs.extend(COLONS);
    }
    lines.map(move |(text, line)| {
        if let Some((_, Columns(mark, width, word, others))) = heading {
            let fields = fields(text, &[mark], width);
            let field = |at: Option<usize>| at.and_then(|at| fields.get(at).copied()).unwrap_or("");
            return Row {
                line,
                word: unquote(field(Some(word))),
                rest: Some(("", mark)),
                named: Some(others.map(field)),
            };
        }
        let text = unlisted(text.trim_start(), counts);
        let typed = match format.separator {
            Some(separator) => {
                text.split_once(separator).filter(|_| !separator.is_empty()).or(Some((text, "")))
            }
            None if signs.is_empty() => None,
            None => split_at_sign(text, &signs),
        };
        let (word, rest) = typed
            .map_or_else(|| split_first(text, &MARKS), |(word, rest)| (word, Some((rest, '\t'))));
        Row { line, word: unquote(word), rest, named: None }
    })
}

impl<'a> Row<'a> {
    /// The clue's column, or without a heading all that is beside the word.
    pub(crate) fn clue(&self) -> Option<String> {
        self.rest.and_then(|(rest, mark)| clue(self.named.map_or(rest, |named| named[1]), mark))
    }

    /// The clue after a score, if the second field is one, as in a setter's `OTTER;50`.
    pub(crate) fn after_score(&self) -> Option<Option<String>> {
        let (rest, mark) = self.rest.filter(|_| self.named.is_none())?;
        let (score, rest) = split_first(rest, &[mark]);
        unquote(score).parse::<u64>().ok().map(|_| rest.and_then(|rest| clue(rest.0, mark)))
    }

    pub(crate) fn skipped(&self, reason: &'static str) -> Skipped {
        Skipped { line: self.line, text: self.word.chars().take(80).collect(), reason }
    }

    /// The word, its frequency as written, and its clue.
    fn counted(&self) -> (&'a str, Option<&'a str>, Option<String>) {
        let number =
            |field| Some(unquote(field)).filter(|field| frequency::read(field, || true).is_some());
        let Some((rest, mark)) = self.rest else {
            let spaced = self.word.split_once(' ');
            let counted = spaced
                .and_then(|(word, rest)| Some((word, number(rest.split_whitespace().next()?)?)));
            return counted
                .map_or((self.word, None, None), |(word, count)| (word, Some(count), None));
        };
        if let Some([count, _]) = self.named {
            return (
                self.word,
                Some(unquote(count)).filter(|count| !count.is_empty()),
                self.clue(),
            );
        }
        let fields = fields(rest, &[mark], usize::MAX);
        let (first, last) = (fields[0], fields[fields.len() - 1]);
        let after = rest[first.len()..].strip_prefix(mark).unwrap_or("");
        let (count, rest) = match (number(first), number(last)) {
            (Some(count), _) => (Some(count), after),
            (None, Some(count)) if !last.starts_with(' ') => {
                (Some(count), &rest[..rest.len() - last.len()])
            }
            _ => (None, rest),
        };
        (self.word, count, clue(rest, mark))
    }
}

/// Each line is a word, then optionally a frequency, a clue or both. A frequency may also follow a
/// space, and then the rest of the line is ignored.
pub(crate) fn entries(text: &str) -> impl Iterator<Item = Result<Entry, Skipped>> {
    let decimals = LazyCell::new(move || {
        rows(text, Format::default())
            .any(|row| row.counted().1.is_some_and(frequency::has_decimals))
    });
    rows(text, Format::default()).map(move |row| {
        let (written, field, clue) = row.counted();
        let count = field.and_then(|field| frequency::read(field, || *decimals));
        let word = normalize(written);
        let stray = letters(&word).any(|letter| !is_letter(letter));
        Err(row.skipped(match stray {
            _ if word.is_empty() => "it has no word",
            true if word.contains(char::is_whitespace) => "it has a space",
            true => "it has a character that is not a letter",
            _ if word.len() > MAX_LETTERS && letters(&word).count() > MAX_LETTERS => {
                "it has over 64 letters"
            }
            _ if field.is_some() && count.is_none() => "its frequency is not a number",
            _ if count.is_some_and(|count| !(0.0..1e300).contains(&count)) => {
                "its frequency is out of range"
            }
            _ => return Ok(Entry { word, count, clue }),
        }))
    })
}

fn clue(fields: &str, mark: char) -> Option<String> {
    let clue = unquote(fields.trim_end_matches(mark)).replace("\"\"", "\"");
    let clue = clue.split_whitespace().collect::<Vec<_>>().join(" ");
    (!clue.is_empty()).then_some(clue)
}
