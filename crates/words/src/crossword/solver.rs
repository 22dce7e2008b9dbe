//! Biemer and Cooper's model of a solver, for timing puzzles.

use super::{Bank, Event, Session, SessionConfig};
use permille_config::Fault;
use serde::{Deserialize, Serialize};

/// The effective surprisal that takes the longest.
const HOPELESS: f64 = 30.0;

/// A solver whose time for a word is linear in its effective surprisal: 1 to 10 seconds below one
/// threshold, 30 to 60 up to a second, and 120 to 300 from there to 30.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Persona {
    solve: f64,
    struggle: f64,
}

/// Whether the wait for a hint counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "HintAccounting")
)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Accounting {
    /// It does, as on a clock.
    #[default]
    Charged,
    /// As in the paper: it is taken off the word's time, and never added.
    Paper,
}

/// How a persona fared.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solved {
    working: u64,
    waiting: u64,
    /// The words solved, hints included.
    pub words: u32,
    /// The hints among them.
    pub hints: u32,
    /// Halfway between the least and the greatest surprisal among them.
    pub mid_range: f64,
}

impl Solved {
    /// The milliseconds taken.
    pub fn millis(&self, accounting: Accounting) -> u64 {
        self.working + if accounting == Accounting::Charged { self.waiting } else { 0 }
    }
}

impl Persona {
    /// The thresholds, which must rise from above 0 to below 30.
    ///
    /// # Errors
    /// If they do not.
    pub fn new(solve: f64, struggle: f64) -> Result<Self, Fault> {
        let rising = 0.0 < solve && solve < struggle && struggle < HOPELESS;
        rising
            .then_some(Self { solve, struggle })
            .ok_or_else(|| Fault::new("expected 0 < solve < struggle < 30"))
    }

    /// The seconds for a word of this effective surprisal.
    pub fn seconds(&self, surprisal: f64) -> f64 {
        let (from, to, least, most) = match surprisal {
            easy if easy < self.solve => (0.0, self.solve, 1.0, 10.0),
            fair if fair < self.struggle => (self.solve, self.struggle, 30.0, 60.0),
            _ => (self.struggle, HOPELESS, 120.0, 300.0),
        };
        least + (most - least) * ((surprisal - from) / (to - from)).clamp(0.0, 1.0)
    }

    /// Solves the numbered puzzle in the order that its words were placed. A hint is solved at
    /// once, and the time already spent on the stuck word counts toward its new, shorter time.
    ///
    /// # Errors
    /// If no puzzle can be made with these rules.
    pub fn solve(
        &self,
        bank: &Bank,
        rules: SessionConfig,
        seed: u64,
        number: u64,
    ) -> Result<Solved, Fault> {
        let mut session = Session::numbered(bank, rules, seed, number)?;
        let millis = |session: &Session, entry| {
            (1000.0 * self.seconds(session.effective_surprisal(entry).unwrap_or(0.0))) as u32
        };
        let (patience, mut working, mut hints) = (1000 * rules.hint_seconds.u32(), 0, 0);
        let count = |session: &Session| session.puzzle().entries().len();
        while let Some(entry) = (0..count(&session)).find(|&entry| !session.is_solved(entry)) {
            let mut needed = millis(&session, entry);
            let spent = needed.min(patience);
            if let [Event::Hint(hint), ..] = session.wait(spent)[..] {
                working += u64::from(millis(&session, hint));
                session.reveal(hint);
                (needed, hints) = (millis(&session, entry).saturating_sub(spent), hints + 1);
                session.wait(needed);
            } else {
                session.wait(needed - spent);
            }
            working += u64::from(needed);
            session.reveal(entry);
        }
        let surprisals = (0..count(&session)).filter_map(|entry| session.surprisal(entry));
        let (least, most) = surprisals
            .fold((f64::MAX, 0.0_f64), |(least, most), next| (least.min(next), most.max(next)));
        let waiting = u64::from(hints) * u64::from(patience);
        Ok(Solved {
            working,
            waiting,
            words: count(&session) as u32,
            hints,
            mid_range: (least + most) / 2.0,
        })
    }
}
