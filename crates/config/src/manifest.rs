//! The list of a study's files, kept as a comment at the end of its report page. It tells the next run
//! into the same folder which files are ours, whether they have been edited, and which are the user's work.

/// The file that holds the list.
pub const PAGE: &str = "report.html";
/// The file that holds the result.
pub const RESULT: &str = "result.json";
const OPENING: &str = "<!-- permille files, version ";
const CLOSING: &str = "-->\n";

/// One file of a run.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Its name in the folder.
    pub name: String,
    /// The checksum that it was written with. The page's leaves out the list.
    pub checksum: String,
    /// Whether it is something to keep, such as a generated level, and not just a report.
    pub is_work: bool,
}

/// FNV-1a, in hexadecimal. It finds accidents, not cheating.
pub fn checksum(bytes: &[u8]) -> String {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix))
}

/// Such a name can neither leave the folder nor end the comment.
fn is_plain(name: &str) -> bool {
    !name.is_empty()
        && !name.starts_with('.')
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
}

/// The comment that lists these files.
pub fn list(entries: &[Entry]) -> String {
    let line = |Entry { name, checksum, is_work }: &Entry| {
        format!("{checksum} {name} {}\n", if *is_work { "work" } else { "report" })
    };
    let lines: String = entries.iter().filter(|entry| is_plain(&entry.name)).map(line).collect();
    format!("{OPENING}2\n{lines}{CLOSING}")
}

/// Lists the files at the end of the page, if there is a page.
pub fn append(files: &mut [(String, Vec<u8>)], is_work: &dyn Fn(&str) -> bool) {
    let Some(page) = files.iter().position(|(name, _)| name == PAGE) else { return };
    let entry = |(name, bytes): &(String, Vec<u8>)| Entry {
        name: name.clone(),
        checksum: checksum(bytes),
        is_work: is_work(name),
    };
    let list = list(&Vec::from_iter(files.iter().map(entry)));
    files[page].1.extend(list.bytes());
}

/// A page without its list, and the list. Text after the list counts as part of the page.
pub fn split(page: &[u8]) -> (Vec<u8>, Vec<Entry>) {
    let text = String::from_utf8_lossy(page);
    let Some((before, list)) = text.rsplit_once(OPENING) else {
        return (page.to_vec(), Vec::new());
    };
    let (list, after) = list.split_once(CLOSING).unwrap_or((list, ""));
    let body = format!("{before}{after}").into_bytes();
    let entry = |line: &str| {
        let mut words = line.split(' ');
        let (checksum, name) = (words.next()?.to_owned(), words.next()?.to_owned());
        // Version 1 did not say, so only a chart is surely no work.
        let is_work = words.next().map_or(!name.ends_with(".svg"), |role| role != "report");
        is_plain(&name).then_some(Entry { name, checksum, is_work })
    };
    let mut entries = Vec::from_iter(list.lines().skip(1).filter_map(entry));
    if list.starts_with("1\n") {
        entries.push(Entry { name: PAGE.to_owned(), checksum: checksum(&body), is_work: false });
    }
    (body, entries)
}
