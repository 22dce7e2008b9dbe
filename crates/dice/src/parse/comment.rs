//! Roll20 takes the words after a roll for a comment.

/// Words that go on with the roll although a space comes before them.
const MODIFIERS: [&str; 15] =
    ["x", "k", "kh", "kl", "d", "dh", "dl", "r", "ro", "rr", "cs", "cf", "f", "min", "max"];

/// The byte at which a comment starts, in a text whose roll starts at `from`. That is the first word
/// outside all brackets that has a space before it, and before that the end of a term.
pub(super) fn start(text: &str, from: usize) -> Option<usize> {
    let (mut depth, mut has_ended, mut is_apart) = (0, false, false);
    for (at, letter) in text[from..].char_indices().map(|(at, letter)| (from + at, letter)) {
        if letter.is_whitespace() {
            is_apart = true;
            continue;
        }
        let word = text[at..].split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        let is_prose = letter.is_alphabetic()
            && !word.contains(|c: char| c.is_ascii_digit())
            && !MODIFIERS.contains(&&word.to_lowercase()[..]);
        if depth == 0 && (has_ended && is_apart && is_prose || "\\#".contains(letter)) {
            return Some(at);
        }
        depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
        (has_ended, is_apart) = (letter.is_alphanumeric() || ")]}!%".contains(letter), false);
    }
    None
}
