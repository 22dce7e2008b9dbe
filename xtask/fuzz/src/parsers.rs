//! Each parser that we wrote, with what must hold of whatever it accepts.

use crate::{games, studies, workbook};
use permille::boards::{bubbles::Bubbles, flood};
use permille::config::{Document, Error, Fault, from_json, path};
use permille::dice::{Dialect, Expr};
use permille::formula::{Formula, Scope};
use permille::idle::{Big, Fraction};
use permille::levels::{Adapter, Brief, LevelConfig, LevelFile, Profile, Session, Trace, World};
use permille::math::{Permille, Ratio};
use permille::rng::{Lcg32, Purpose, Stream};
use permille::tables::{Options, Table};
use permille::words::crossword::{Answers, Puzzle};
use permille::words::tiles::Record;
use permille::words::{WordList, WordNet, numbers};
use std::fmt::{Debug, Display};
use std::str::{FromStr, from_utf8};
use std::sync::LazyLock;

/// `None` for input that is refused.
#[cfg_attr(not(test), allow(dead_code))]
pub(crate) type Parser = fn(&[u8]) -> Option<()>;

pub(crate) const PARSERS: &[(&str, Parser)] = &[
    ("study", study),
    ("number", number),
    ("dice", dice),
    ("formula", formula),
    ("table", table),
    ("words", words),
    ("record", record),
    ("arithmetic", arithmetic),
    ("boards", boards),
    ("match3", games::match3),
    ("battle", games::battle),
    ("progression", games::progression),
    ("level", level),
    ("proposal", proposal),
    ("workbook", workbook::workbook),
    ("sheet", studies::sheet),
    ("telemetry", studies::telemetry),
    ("time", studies::time),
    ("reply", studies::reply),
    ("expect", studies::expect),
];

/// An error must be fit to show, and its place must lie in its text.
pub(crate) fn shown<T>(result: Result<T, Error>) -> Option<T> {
    let show = |error: &Error| {
        assert!(!error.to_string().is_empty());
        assert!(error.excerpt().is_none_or(|(line, span)| line.get(span).is_some()));
    };
    result.inspect_err(show).ok()
}

fn study(bytes: &[u8]) -> Option<()> {
    let mut study = shown(Document::parse("study", bytes))?;
    let at = study.value()["path"].as_str().unwrap_or("a.0").to_owned();
    shown::<()>(Err(study.locate(Fault::at(&at, "here"))));
    shown(study.read(|_: LevelConfig| Ok(())));
    if shown(study.set("--set", &at, "7")).is_some() {
        assert_eq!(path::get(study.value(), &at).unwrap(), 7);
    }
    Some(())
}

/// What is read is printed in a form that reads the same.
fn returns<T: FromStr + Display + PartialEq + Debug>(text: &str) -> bool {
    let again = |read: &T| assert_eq!(read.to_string().parse().ok().as_ref(), Some(read));
    text.parse().inspect(again).is_ok()
}

/// Every roll is one of the outcomes, and an error's place lies in the text.
fn formula(bytes: &[u8]) -> Option<()> {
    let (text, inputs) = (from_utf8(bytes).ok()?, [7_i64, -3]);
    let formula = Formula::parse(text, &Scope::new(["a.attack", "x"]))
        .inspect_err(|error| assert!(!error.to_string().is_empty()))
        .ok()?;
    let roll = formula.roll(&inputs[..], &mut Stream::new(1, Purpose::new("fuzz"), 0));
    if let Ok(outcomes) = formula.distribution(&inputs[..]) {
        assert!(roll.is_ok_and(|roll| outcomes.iter().any(|outcome| outcome.0 == roll)));
    }
    Some(())
}

fn number(bytes: &[u8]) -> Option<()> {
    let text = from_utf8(bytes).ok()?;
    assert!(text.parse::<Big>().ok().is_none_or(|big| !big.short().is_empty()));
    let read = [
        returns::<Ratio>(text),
        returns::<Permille>(text),
        returns::<Big>(text),
        // A long fraction may print longer than the limit on what is written.
        text.parse::<Fraction>()
            .is_ok_and(|exact| exact.to_string().len() > 1000 || returns::<Fraction>(text)),
        returns::<Stream>(text),
        returns::<Lcg32>(text),
        returns::<Trace>(text),
    ];
    read.contains(&true).then_some(())
}

fn dice(bytes: &[u8]) -> Option<()> {
    let text = from_utf8(bytes).ok()?;
    let read = [Dialect::Default, Dialect::Roll20, Dialect::Foundry].map(|dialect| {
        let expr =
            Expr::parse(text, dialect, 2).inspect_err(|error| drop(error.in_text(text))).ok()?;
        let (low, high) = expr.bounds();
        let roll =
            (expr.size() < 1000).then(|| expr.roll(&mut Stream::new(1, Purpose::new(text), 0)))?;
        assert!((low..=high).contains(&roll));
        // Larger ones may rightly take seconds.
        if expr.size() < 12
            && high - low < 60
            && !text.as_bytes().windows(3).any(|run| run.iter().all(u8::is_ascii_digit))
        {
            assert!(!expr.distribution().ok()?.chance(roll).is_zero());
        }
        Some(())
    });
    read.into_iter().flatten().next()
}

fn table(bytes: &[u8]) -> Option<()> {
    let read = |bytes: Vec<u8>| shown(Table::read("table.csv", bytes, &Options::default(), &[]));
    let table = read(bytes.to_vec())?;
    for row in 0..table.rows().len() {
        (0..table.header().cells().count())
            .for_each(|column| drop(shown(table.value(row, column))));
    }
    let last = table.rows().len().checked_sub(1)?;
    let values =
        [(0, table.header().cell(0).to_owned(), 7.into()), (last, "new".to_owned(), 1.5.into())];
    shown(table.with_values(&values)).map(read).map(drop)
}

fn words(bytes: &[u8]) -> Option<()> {
    let text = from_utf8(bytes).ok()?;
    let list = WordList::parse(text);
    for word in list.iter() {
        assert!(word.surprisal().is_finite());
        assert_eq!(list.find(word.text()).map(|found| found.rank()), Some(word.rank()));
    }
    let (index, data) = text.split_once("\n\n").unwrap_or((text, text));
    WordNet::default().add(index, data);
    let quick = from_json(r#"{ "effort": "quick" }"#).ok()?;
    let puzzle = Puzzle::lay_out(&Answers::parse(text), &quick, 1).ok()?;
    assert!(puzzle.entries().iter().all(|entry| entry.accepts(&entry.answer)));
    Some(())
}

fn record(bytes: &[u8]) -> Option<()> {
    shown(Record::parse("game.gcg", from_utf8(bytes).ok()?, &from_json("{}").ok()?)).map(drop)
}

fn arithmetic(bytes: &[u8]) -> Option<()> {
    numbers::check(24, &[1, 4, 6, 7], from_utf8(bytes).ok()?).ok()
}

fn boards(bytes: &[u8]) -> Option<()> {
    let text = from_utf8(bytes).ok()?;
    let layouts = shown(Bubbles::parse_layouts("levels", text)).map(drop);
    let solve = |boards: Vec<flood::Board>| {
        for board in boards {
            let line = board.solve(flood::Start::Center, flood::Effort::Near);
            assert!(line.moves.len() + 1 >= board.colors().into());
        }
    };
    shown(flood::Board::parse_file("boards", text)).map(solve).or(layouts)
}

fn level(bytes: &[u8]) -> Option<()> {
    let (text, config) = (
        from_utf8(bytes).ok()?,
        from_json::<LevelConfig>(r#"{ "map": { "1": "solid", "2": "hazard" } }"#).ok()?,
    );
    let file = shown(LevelFile::read("level", text, &config))?;
    assert_eq!(file.text(), text);
    for level in shown(file.levels())? {
        World::new(level, &config).ok()?.replays(&"R*9 RJ RH*20 L*9".parse().ok()?);
    }
    Some(())
}

/// Whatever a proposer says, the player is left with a level that passes.
fn proposal(bytes: &[u8]) -> Option<()> {
    static ADAPTER: LazyLock<Adapter> = LazyLock::new(|| {
        let design = r####"{
            "level": { "rows": ["...........", "...........", "S.........G", "###.....###"] },
            "knobs": [{ "name": "gap", "sets": { "gap": [8, 3] }, "min": 1 }, { "name": "window", "sets": "jumpWindow" }],
            "trials": 20
        }"####;
        Adapter::new(from_json(design).expect("a design"), None, 1).expect("a sound design")
    });
    let reply = from_utf8(bytes).ok()?;
    let falls = from_json::<Vec<_>>(r#"[{ "event": "fell", "at": [5, 3], "count": 9 }]"#).ok()?;
    let (mut history, mut proposer) = (ADAPTER.history(), |_: &Brief| Ok(reply.to_owned()));
    let decision =
        ADAPTER.adapt(&mut history, &Profile::new(&falls), Session::default(), Some(&mut proposer));
    let rounds = decision.expect("a reply is never an error").rounds;
    assert!(ADAPTER.current(&history).expect("the history is its own").check.findings.is_empty());
    rounds.first()?.findings.is_empty().then_some(())
}
