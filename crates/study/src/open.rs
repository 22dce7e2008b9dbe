//! The steps of running a study, for callers that take them one at a time.

use crate::answer::Answer;
use crate::edit::Edit;
use crate::error::{Error, Failure};
use crate::expect::{Expectation, Judged, cut_short};
use crate::kind::{KindEntry, PairedGames, StudyKind};
use crate::study::Study;
use crate::tables::PlacedEdits;
use crate::version::FORMAT_VERSION;
use permille_config::{Document, Fault, Within};

/// A study whose common keys and tables have been read, from [`Registry::open`](crate::Registry::open).
pub struct OpenStudy<'a> {
    study: Study<'a>,
    kind: KindEntry,
    document: &'a Document,
}

impl<'a> OpenStudy<'a> {
    pub(crate) fn new(
        study: Study<'a>,
        kind: KindEntry,
        document: &'a Document,
    ) -> Result<Self, Error> {
        let mut open = Self { study, kind, document };
        if open.study.version() < FORMAT_VERSION {
            (kind.migrate)(&mut open.study.value).map_err(|fault| open.locate(fault.into()))?;
        }
        Ok(open)
    }

    /// The name of its kind.
    pub fn kind(&self) -> &'static str {
        self.kind.name
    }

    /// What its kind is given.
    pub fn study(&self) -> &Study<'a> {
        &self.study
    }

    /// The same study with another seed.
    #[must_use]
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.study.seed = seed;
        self
    }

    /// The same study as the gate runs it: its figures are for the values as written, not for any that
    /// it would tune, and its answer has [details for the gate](Answer::gate_details).
    #[must_use]
    pub fn gated(mut self) -> Self {
        self.study.is_gated = true;
        self
    }

    /// Runs it, and judges no `expect`.
    ///
    /// # Errors
    /// If the study or a file that it names is wrong, a program that it runs fails, or the host cancels.
    pub fn answer(&self) -> Result<Answer, Error> {
        (self.kind.run)(&self.study).map_err(|failure| self.locate(failure))
    }

    /// Judges an answer by the study's `expect`, and writes that into it, followed by `implied`. Work that
    /// was cut short breaks an expectation too, unless the study has one of its own about that.
    ///
    /// # Errors
    /// If an expectation's path matches nothing that it can judge.
    pub fn judge(
        &self,
        answer: &mut Answer,
        mut implied: Vec<Judged>,
    ) -> Result<Vec<Judged>, Error> {
        let is_judged = !self.study.expect.is_empty() || !implied.is_empty();
        if is_judged && !cut_short::KEYS.iter().any(|key| self.study.expects(key)) {
            implied.extend(cut_short::judge(answer));
        }
        Expectation::judge_all(&self.study.expect, implied, answer)
            .within("expect")
            .map_err(|fault| self.document.locate(fault).into())
    }

    /// The games that it plays, if its kind lists them.
    ///
    /// # Errors
    /// As for [`answer`](Self::answer).
    pub fn paired_games(&self) -> Result<Option<PairedGames>, Error> {
        (self.kind.paired_games)(&self.study).map_err(|failure| self.locate(failure))
    }

    pub(crate) fn solve<K: StudyKind>(&self) -> Result<K::Result, Error> {
        let solve = || {
            if self.kind.name != K::NAME {
                let message = format_args!("expected the kind `{}`", K::NAME);
                return Err(Fault::at("kind", message).into());
            }
            self.study.keys::<K>()?.solve(&self.study)
        };
        solve().map_err(|failure| self.locate(failure))
    }

    /// Finds the place of each edit, whose path is into the study with its tables read in: a cell of a sheet, or the
    /// study's own text.
    ///
    /// # Errors
    /// If a sheet cannot be written back in its own format.
    pub fn place(&self, edits: Vec<Edit>) -> Result<PlacedEdits, Error> {
        Ok(self.study.tables.place(self.document.value(), edits)?)
    }

    /// Gives the items of a list a new `order`, of their old places. It may repeat some, and leave others out.
    ///
    /// # Errors
    /// If the list's sheet cannot be written back so.
    pub fn arrange(&self, list: &str, order: &[usize]) -> Result<PlacedEdits, Error> {
        Ok(self.study.tables.arrange(self.document.value(), list, order)?)
    }

    /// Gives a fault its place in the study's text, or its cell in a sheet.
    pub fn locate(&self, failure: Failure) -> Error {
        self.study.tables.locate(failure).locate(self.document)
    }
}
