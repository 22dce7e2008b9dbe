//! Changing cells of an xlsx file, and nothing else in it.

mod rows;
mod sheet;
pub(crate) mod stale;
mod xml;

pub(crate) use rows::RowMoves;
pub(crate) use sheet::SheetEdits;

use quick_xml::events::Event;
use std::collections::BTreeMap;
use std::error::Error;
use std::io::{Cursor, Read, Write};
use xml::{look_up, opened, prefix, rewrite};

type Archive<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;
type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The children of `workbook` that ECMA-376 puts after `calcPr`.
const AFTER_SETTINGS: [&str; 9] = [
    "oleSize",
    "customWorkbookViews",
    "pivotCaches",
    "smartTagPr",
    "smartTagTypes",
    "webPublishing",
    "fileRecoveryPr",
    "webPublishObjects",
    "extLst",
];

/// A part's name as it is compared: case does not count, and some programs write backslashes.
fn part_name(folder: &str, target: &str) -> String {
    let target = target.replace('\\', "/").to_ascii_lowercase();
    let mut steps: Vec<_> =
        folder.split('/').filter(|step| !step.is_empty() && !target.starts_with('/')).collect();
    for step in target.split('/') {
        match step {
            "" | "." => {}
            ".." => _ = steps.pop(),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}

fn part(archive: &mut Archive<'_>, names: &[String], name: &str) -> Result<String> {
    let index = names
        .iter()
        .position(|own| own == name)
        .ok_or_else(|| format!("it has no part `{name}`"))?;
    let mut text = String::new();
    archive.by_index(index)?.read_to_string(&mut text)?;
    Ok(text)
}

/// In a copy of ours only the outdated formulas need recalculating, and those have no value.
/// Any other program that saves the copy drops this comment.
const VALUES_HOLD: &str = "<!-- permille: the stored values hold -->";

/// The name of the part that lists the sheets.
fn main_part(archive: &mut Archive<'_>, names: &[String]) -> Result<String> {
    let root = part(archive, names, "_rels/.rels").unwrap_or_default();
    let is_main = |kind: &str| kind.ends_with("/officeDocument");
    let main = look_up(&root, "Relationship", "Type", &is_main, "Target")?;
    Ok(part_name("", main.as_deref().unwrap_or("xl/workbook.xml")))
}

fn distrusts_its_values(workbook: &str) -> Result<bool> {
    let is_set = |flag: &str| matches!(flag, "1" | "true");
    let flag = look_up(workbook, "calcPr", "fullCalcOnLoad", &is_set, "fullCalcOnLoad")?;
    Ok(flag.is_some() && !workbook.contains(VALUES_HOLD))
}

/// Whether a workbook's writer says that it did not work the formulas out.
pub(crate) fn asks_for_recalculation(bytes: &[u8]) -> Result<bool> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes))?;
    let count = archive.len();
    let name = |index| Ok(part_name("", &archive.by_index_raw(index)?.name()?));
    let names: Vec<_> = (0..count).map(name).collect::<Result<_>>()?;
    let main = main_part(&mut archive, &names)?;
    distrusts_its_values(&part(&mut archive, &names, &main)?)
}

/// Has the spreadsheet work its formulas out again when it opens the workbook.
fn with_recalculation(workbook: &str) -> Result<String> {
    let (mut is_done, mut namespace) = (false, String::new());
    let is_marked = !distrusts_its_values(workbook)? && !workbook.contains(VALUES_HOLD);
    let mark = if is_marked { VALUES_HOLD } else { "" };
    rewrite(workbook, |event, own| {
        if let Some(tag) = opened(event, "workbook") {
            namespace = prefix(tag);
        }
        let flag = format!("{mark}<{namespace}calcPr fullCalcOnLoad=\"1\"");
        let is_last = matches!(event, Event::End(tag) if tag.local_name().as_ref() == "workbook");
        let change = if is_done {
            None
        } else if let Some(tag) = opened(event, "calcPr") {
            let others =
                tag.attributes().flatten().filter(|other| other.key.as_ref() != "fullCalcOnLoad");
            let others: String = others
                .map(|other| format!(" {}=\"{}\"", other.key.as_ref(), other.value))
                .collect();
            Some((format!("{flag}{others}/>"), true))
        } else {
            (is_last || AFTER_SETTINGS.iter().any(|name| opened(event, name).is_some()))
                .then(|| (format!("{flag}/>{own}"), false))
        };
        is_done |= change.is_some();
        change
    })
}

/// Unlists the chain of formulas, from which a changed cell may now be missing.
fn without_chain(index: &str) -> Result<String> {
    rewrite(index, |event, own| {
        let listing = opened(event, "Override").or(opened(event, "Relationship"));
        listing.filter(|_| own.contains("calcChain")).map(|_| (String::new(), true))
    })
}

pub(crate) fn apply(
    bytes: &[u8],
    sheet: &str,
    edit: &dyn Fn(&str) -> Result<String>,
    stale: &stale::Stale,
) -> Result<Vec<u8>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes))?;
    let count = archive.len();
    let spelt = |index| Ok(archive.by_index_raw(index)?.name()?.replace('\\', "/"));
    let spelt: Vec<String> = (0..count).map(spelt).collect::<Result<_>>()?;
    let names: Vec<_> = spelt.iter().map(|name| part_name("", name)).collect();
    let main = main_part(&mut archive, &names)?;
    let mut read = |name: &str| part(&mut archive, &names, name);
    let (folder, file) = main.rsplit_once('/').unwrap_or(("", &main));
    let links = part_name(folder, &format!("_rels/{file}.rels"));
    let (workbook, listed) = (read(&main)?, read(&links)?);
    let path_of = |sheet: &str| -> Result<String> {
        let id = look_up(&workbook, "sheet", "name", &|name| name == sheet, "id")?;
        let target =
            look_up(&listed, "Relationship", "Id", &|own| Some(own) == id.as_deref(), "Target")?;
        Ok(part_name(folder, &target.ok_or("its sheet is not listed")?))
    };
    let path = path_of(sheet)?;
    let outdated = stale.iter().map(|(sheet, cells)| Ok((path_of(sheet)?, cells)));
    let outdated: BTreeMap<_, _> = outdated.collect::<Result<_>>()?;

    let mut copy = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (index, name) in names.iter().enumerate() {
        let text = if name.ends_with("calcchain.xml") {
            continue;
        } else if *name == path {
            let text = part(&mut archive, &names, name)?;
            edit(&match outdated.get(name) {
                Some(cells) => sheet::without_values(&text, cells)?,
                None => text,
            })?
        } else if let Some(cells) = outdated.get(name) {
            sheet::without_values(&part(&mut archive, &names, name)?, cells)?
        } else if *name == main {
            with_recalculation(&workbook)?
        } else if *name == links || name == "[content_types].xml" {
            without_chain(&part(&mut archive, &names, name)?)?
        } else {
            copy.raw_copy_file_rename(archive.by_index_raw(index)?, &spelt[index])?;
            continue;
        };
        let options = zip::write::SimpleFileOptions::DEFAULT
            .compression_method(zip::CompressionMethod::Deflated);
        copy.start_file(&spelt[index], options)?;
        copy.write_all(text.as_bytes())?;
    }
    Ok(copy.finish()?.into_inner())
}
