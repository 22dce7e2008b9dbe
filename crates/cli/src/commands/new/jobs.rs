//! The job that each starter is for, so that a long list can be read.

/// The starters that most users want, in the order in which they are listed.
pub(super) const MAIN: [&str; 10] = [
    "campaign",
    "episode",
    "mechanics",
    "retune",
    "gate",
    "boss",
    "rpg",
    "banner",
    "progression",
    "pacing",
];
const FIRST: &str = "Start here";
const LAST: &str = "Your own";

/// Each job, with the kinds and games that do it. A kind's job comes before its game's.
const JOBS: [(&str, &[&str]); 8] = [
    (
        "Match-3 and other boards",
        &["match3", "flood", "bubbles", "bubbleLevels", "marbles", "swapPuzzle"],
    ),
    ("Real players", &["telemetry", "fit", "survivors", "flow", "curve", "seeds"]),
    ("Comparing designs", &["playability", "compare", "sweep"]),
    (
        "Fights and characters",
        &[
            "duel",
            "party",
            "battle",
            "damage",
            "encounters",
            "challenge",
            "matchups",
            "teams",
            "growth",
            "skills",
            "spells",
            "inventory",
            "deck",
        ],
    ),
    ("Dice, loot and gacha", &["dice", "loot", "drops", "banner"]),
    (
        "Economies and idle games",
        &[
            "progression",
            "economy",
            "pacing",
            "prestige",
            "price",
            "shortForm",
            "chain",
            "meters",
            "runway",
        ],
    ),
    (
        "Word games",
        &[
            "anagram",
            "crossword",
            "reactiveCrossword",
            "cryptogram",
            "hangman",
            "hangmanWords",
            "letters",
            "numberGames",
            "record",
            "tiles",
            "wordList",
        ],
    ),
    ("Platformers", &["platformer", "levelCheck", "levelChange"]),
];

/// Every job, in the order of the list.
pub(super) fn all() -> impl Iterator<Item = &'static str> {
    [FIRST].into_iter().chain(JOBS.map(|job| job.0)).chain([LAST])
}

pub(super) fn job_of(name: &str, kind: Option<&str>, game: Option<&str>) -> &'static str {
    let doing =
        |word: Option<&str>| JOBS.iter().find(|job| job.1.iter().any(|own| Some(*own) == word));
    if MAIN.contains(&name) { FIRST } else { doing(kind).or(doing(game)).map_or(LAST, |job| job.0) }
}
