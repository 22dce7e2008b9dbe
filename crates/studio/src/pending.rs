//! A study and its sheets as they would be once saved, changed a step at a time.

use crate::folder::beside;
use crate::host::StudioHost;
use crate::level::{Level, number};
use crate::opened::Opened;
use crate::problem::Problem;
use crate::{Studio, text};
use permille::study::{Edit, PlacedEdits};
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

pub(crate) struct Pending<'a> {
    studio: &'a Studio,
    host: StudioHost<'a>,
    file: &'a str,
    pub(crate) opened: Arc<Opened>,
}

impl<'a> Pending<'a> {
    pub(crate) fn new(studio: &'a Studio, opened: &'a Arc<Opened>) -> Result<Self, Problem> {
        let host = StudioHost::new(studio, &opened.file)?;
        Ok(Self { studio, host, file: &opened.file, opened: opened.clone() })
    }

    /// The new bytes of each file.
    pub(crate) fn files(self) -> BTreeMap<PathBuf, Vec<u8>> {
        self.host.unsaved
    }

    fn take(
        &mut self,
        placed: PlacedEdits,
        order: Option<(&str, &[usize])>,
    ) -> Result<(), Problem> {
        let Self { studio, host, file, opened } = self;
        let own =
            text::edited(file, &opened.bytes, &placed.own, order.filter(|_| placed.reorders_own))?;
        host.unsaved.insert(studio.folder.resolve(file)?, own);
        for (sheet, bytes) in placed.sheets {
            host.unsaved.insert(studio.folder.resolve(&beside(file, &sheet))?, bytes);
        }
        *opened = Arc::new(Opened::read(studio, file, host)?);
        if opened.whole.is_null() {
            studio.registry.open(opened.document()?, host)?;
        }
        Ok(())
    }

    fn arrange(&mut self, list: &str, order: &[usize]) -> Result<(), Problem> {
        let placed =
            self.studio.registry.open(self.opened.document()?, &self.host)?.arrange(list, order)?;
        self.take(placed, Some((list, order)))
    }

    /// Puts the levels in an order of their old places, and fits to them the lists that have an item for each.
    pub(crate) fn arrange_levels(
        &mut self,
        order: &[usize],
        levels: &[&Level],
    ) -> Result<(), Problem> {
        let is_as_long = order.len() == self.opened.levels.len();
        self.arrange("levels", order)?;
        let whole = |key: &str| Edit::find(&self.opened.whole, &[key]);
        let edit = |key: &str, value| Edit { path: vec![key.to_owned()], value };
        if levels.iter().all(|level| level.has_own_target) {
            // A curve that no level takes its target from would be refused.
            let curves = ["ramp", "targetsPermille"].into_iter().filter(|key| whole(key).is_some());
            self.edit(curves.map(|key| edit(key, None)).collect())?;
        } else if whole("ramp").is_some() && !is_as_long {
            // A ramp of another length would move every target.
            let targets = levels.iter().map(|level| level.target.map(number)).collect();
            self.edit(vec![edit("ramp", None), edit("targetsPermille", targets)])?;
        }
        for key in ["targetsPermille", "tolerancePermille"] {
            let list = Edit::find(&self.opened.whole, &[key]).and_then(Value::as_array);
            let is_written_out =
                Edit::find(self.opened.document()?.value(), &[key]).is_some_and(Value::is_array);
            let goes_with_levels = key == "tolerancePermille" && is_written_out;
            if list.is_some_and(|list| list.len() != order.len() || goes_with_levels) {
                self.arrange(key, order)?;
            }
        }
        Ok(())
    }

    pub(crate) fn edit(&mut self, edits: Vec<Edit>) -> Result<(), Problem> {
        if edits.is_empty() {
            return Ok(());
        }
        let placed =
            self.studio.registry.open(self.opened.document()?, &self.host)?.place(edits)?;
        self.take(placed, None)
    }
}
