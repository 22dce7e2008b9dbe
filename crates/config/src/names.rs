//! Matching names, and suggesting one when none matches.

use crate::{Fault, text::brief};

/// Finds `name` among `allowed`, in any letter case. The fault calls it a `what`, and lists
/// what is allowed with the likeliest first.
///
/// # Errors
/// If the name is not among them.
pub fn choose(what: &str, name: &str, allowed: &[&str]) -> Result<usize, Fault> {
    let exact = allowed.iter().position(|&known| known == name);
    exact
        .or_else(|| allowed.iter().position(|known| known.eq_ignore_ascii_case(name.trim())))
        .ok_or_else(|| unknown(what, name, allowed))
}

/// The fault for a name that is none of those allowed.
pub fn unknown(what: &str, name: &str, allowed: &[&str]) -> Fault {
    let name = brief(name);
    let mut help = match likeliest(&name, allowed) {
        Some(known) => format!("did you mean `{}`? ", brief(known)),
        None => String::new(),
    };
    let listed: Vec<_> = allowed.iter().take(40).map(|known| brief(known)).collect();
    help += &match allowed.len() {
        0 => "none is allowed here".to_owned(),
        1..=40 => format!("allowed: {}", listed.join(", ")),
        count => format!("allowed: {} and {} more", listed.join(", "), count - 40),
    };
    Fault::new(format_args!("unknown {what} `{name}`")).with_help(help)
}

/// Whether two names differ by no more than a slip of the fingers: one edit, or two in a long name.
pub fn is_near_miss(name: &str, other: &str) -> bool {
    let length = name.chars().count().min(other.chars().count());
    let edits = strsim::damerau_levenshtein(&name.to_lowercase(), &other.to_lowercase());
    length >= 3 && edits <= if length >= 8 { 2 } else { 1 }
}

fn likeliest<'a>(name: &str, allowed: &[&'a str]) -> Option<&'a str> {
    let name = name.to_lowercase();
    let likeness = |known: &str| {
        let known = brief(known).to_lowercase();
        // A name without its unit, as `tolerance` for `tolerancePermille`, is far by edits.
        let part = name.len() >= 3 && known.contains(&name);
        strsim::normalized_damerau_levenshtein(&name, &known).max(if part { 0.6 } else { 0.0 })
    };
    let ranked = allowed.iter().rev().map(|&known| (likeness(known), known));
    ranked.filter(|&(score, _)| score >= 0.5).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}
