//! A word's frequency, with any country's decimal mark and thousands separator.

const SPACES: [char; 5] = [' ', '\u{a0}', '\u{202f}', '\'', '’'];

fn is_separator(c: char) -> bool {
    matches!(c, '.' | ',') || SPACES.contains(&c)
}

/// Whether it is digits in threes, as `4,100` and `1.200.000` are.
fn is_grouped(field: &str) -> bool {
    let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    field.split_once(is_separator).is_some_and(|(first, rest)| {
        (1..=3).contains(&first.len())
            && digits(first)
            && !first.starts_with('0')
            && rest.split(is_separator).all(|group| group.len() == 3 && digits(group))
    })
}

/// Whether it makes sense only with decimals, and so shows that its list has them.
pub(crate) fn has_decimals(field: &str) -> bool {
    field.contains(['.', ',']) && !is_grouped(field) && read(field, || true).is_some()
}

/// `4.100` is four thousand one hundred, unless the list has `decimals` elsewhere. Where every
/// number is like that, the two readings give the same probabilities.
pub(crate) fn read(field: &str, decimals: impl FnOnce() -> bool) -> Option<f64> {
    let marks = || field.matches(['.', ',']);
    let last = field.rfind(['.', ',']);
    let mixed = marks().next() != marks().next_back();
    if is_grouped(field) && !mixed && (marks().count() != 1 || !decimals()) {
        return field.replace(is_separator, "").parse().ok();
    }
    // Rust would read the words "nan" and "infinity" as numbers.
    let plain =
        |text: &str| text.parse().ok().filter(|_| text.contains(|c: char| c.is_ascii_digit()));
    match last.map(|at| (&field[..at], &field[at + 1..])) {
        Some((whole, places)) if is_grouped(whole) => {
            plain(&format!("{}.{places}", whole.replace(is_separator, "")))
        }
        Some((whole, places)) => plain(&format!("{whole}.{places}")),
        None => plain(field),
    }
}
