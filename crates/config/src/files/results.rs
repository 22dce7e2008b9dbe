//! Writing a run's files into a folder that may hold an earlier run's, and the user's own.

use super::lock::take_turn;
use super::{failed, write_all};
use crate::Error;
use crate::manifest::{self, Entry, PAGE, RESULT, checksum};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The one input that is meant to be replaced, since a new history holds all of the one that it read.
const HISTORY: &str = "history.json";

/// A file that an earlier run wrote, as it is now.
struct Earlier {
    entry: Entry,
    bytes: Vec<u8>,
    is_edited: bool,
}

impl Earlier {
    fn must_be_kept(&self) -> bool {
        self.entry.is_work || self.is_edited
    }
}

/// Writes a run's files into a folder, and loses nothing that is there. Runs take turns.
///
/// An earlier run's unedited reports are replaced or removed. If its work or an edited file is in the
/// way, the whole of it is first kept in a sub-folder. A file that no run wrote, or that `is_input`, is
/// never touched. It returns a sentence for each thing that is not where the user would look for it.
///
/// # Errors
/// If the folder or a file cannot be written.
pub fn write_results(
    folder: &Path,
    files: &[(String, Vec<u8>)],
    is_input: &dyn Fn(&Path) -> bool,
) -> Result<Vec<String>, Error> {
    let folder = if folder == Path::new("") { Path::new(".") } else { folder };
    fs::create_dir_all(folder).map_err(|cause| failed("written", folder.display(), &cause))?;
    let _turn = take_turn(folder);
    let page = files.iter().find(|file| file.0 == PAGE).map(|page| manifest::split(&page.1));
    let (body, mut entries) = page.unwrap_or_default();
    let mut new =
        Vec::from_iter(files.iter().map(|(name, bytes)| {
            (name.clone(), if name == PAGE { &body[..] } else { &bytes[..] })
        }));
    let earlier = earlier_run(folder)?;
    let extends_history =
        is_input(&folder.join(HISTORY)) && new.iter().any(|file| file.0 == HISTORY);
    let is_taken = |name: &str, bytes: &[u8]| {
        let path = folder.join(name);
        (!earlier.contains_key(name) || is_input(&path))
            && !(name == HISTORY && extends_history)
            && path.symlink_metadata().is_ok()
            && read_ordinary(&path).is_none_or(|found| found != bytes)
    };
    let mut notices = Vec::new();
    for at in 0..new.len() {
        let (name, bytes) = new[at].clone();
        if !is_taken(&name, bytes) {
            continue;
        }
        let notice = format!("{} is left as it is, so", folder.join(&name).display());
        let entry = entries.iter_mut().find(|entry| entry.name == name && !entry.is_work);
        // Other files and programs find work and results by name, so only a table or chart may take another.
        let Some(entry) = entry.filter(|_| name != RESULT && name != PAGE) else {
            let own = sub_folder(folder, "run", |own| own.join(PAGE).is_file());
            let notice = format!("{notice} this run is in {}", own.display());
            return Ok([vec![notice], write_results(&own, files, is_input)?].concat());
        };
        let (stem, ending) = name.rsplit_once('.').unwrap_or((&name, ""));
        let mut others = (2_u64..).map(|number| format!("{stem}-{number}.{ending}"));
        let is_free =
            |other: &String| !is_taken(other, bytes) && new.iter().all(|file| file.0 != *other);
        entry.name = others.find(is_free).unwrap_or_default();
        notices.push(format!("{notice} this run's is {}", entry.name));
        new[at].0.clone_from(&entry.name);
    }

    let is_replaced = |old: &&Earlier| {
        new.iter().any(|(name, bytes)| match *name == old.entry.name {
            true if name == PAGE => manifest::split(&old.bytes).0 != *bytes,
            is_same_name => is_same_name && old.bytes != *bytes,
        })
    };
    let lost = earlier.values().filter(is_replaced);
    let lost =
        Vec::from_iter(lost.filter(|old| old.is_edited || old.entry.is_work && !extends_history));
    if !lost.is_empty() {
        notices.push(format!("the earlier run is kept in {}", keep(folder, &earlier)?.display()));
    }
    // Work stays where it is, unless some is replaced: two episodes must not mix.
    let replaces_work = lost.iter().any(|old| old.entry.is_work && old.entry.name != RESULT);
    let rest = earlier.values().filter(|old| new.iter().all(|file| file.0 != old.entry.name));
    let (left, stale): (Vec<_>, Vec<_>) = rest.partition(|old| {
        is_input(&folder.join(&old.entry.name)) || old.must_be_kept() && !replaces_work
    });
    entries.extend(left.iter().map(|old| old.entry.clone()));
    let page = [&body[..], manifest::list(&entries).as_bytes()].concat();
    new.iter_mut().filter(|file| file.0 == PAGE).for_each(|file| file.1 = &page);
    write_all(folder, &new)?;
    for path in stale.iter().map(|old| folder.join(&old.entry.name)) {
        fs::remove_file(&path).map_err(|cause| failed("removed", path.display(), &cause))?;
    }
    Ok(notices)
}

fn read_ordinary(path: &Path) -> Option<Vec<u8>> {
    path.symlink_metadata().is_ok_and(|found| found.is_file()).then(|| fs::read(path).ok())?
}

/// The files that the page in a folder lists, by name.
fn earlier_run(folder: &Path) -> Result<BTreeMap<String, Earlier>, Error> {
    let (body, mut entries) =
        manifest::split(&read_ordinary(&folder.join(PAGE)).unwrap_or_default());
    // A result with no list is of the first release, or has lost its page. It is kept as if edited.
    let is_result = |bytes: Vec<u8>| bytes.starts_with(b"{\n  \"version\": ");
    if entries.is_empty() && read_ordinary(&folder.join(RESULT)).is_some_and(is_result) {
        let entry =
            |name: &str| Entry { name: name.into(), checksum: String::new(), is_work: false };
        entries = vec![entry(RESULT), entry(PAGE)];
    }
    let mut earlier = BTreeMap::new();
    for entry in entries {
        let path = folder.join(&entry.name);
        if path.symlink_metadata().is_ok_and(|found| found.is_file()) {
            let bytes = fs::read(&path).map_err(|cause| failed("read", path.display(), &cause))?;
            let is_edited =
                checksum(if entry.name == PAGE { &body } else { &bytes }) != entry.checksum;
            earlier.insert(entry.name.clone(), Earlier { entry, bytes, is_edited });
        }
    }
    Ok(earlier)
}

/// The first of `stem-1`, `stem-2` and so on that does not exist, or is a folder that `suits`.
fn sub_folder(folder: &Path, stem: &str, suits: impl Fn(&Path) -> bool) -> PathBuf {
    let mut paths = (1_u64..).map(|number| folder.join(format!("{stem}-{number}")));
    let is_fit = |path: &PathBuf| match path.symlink_metadata() {
        Ok(found) => found.is_dir() && suits(path),
        Err(_) => true,
    };
    paths.find(is_fit).unwrap_or_default()
}

/// Copies an earlier run into a sub-folder, unless one has it already.
fn keep(folder: &Path, earlier: &BTreeMap<String, Earlier>) -> Result<PathBuf, Error> {
    let has_all = |kept: &Path| {
        earlier
            .iter()
            .all(|(name, old)| read_ordinary(&kept.join(name)).as_ref() == Some(&old.bytes))
    };
    let kept = sub_folder(folder, "earlier", has_all);
    write_all(
        &kept,
        &Vec::from_iter(earlier.iter().map(|(name, old)| (name.clone(), &old.bytes))),
    )?;
    Ok(kept)
}
