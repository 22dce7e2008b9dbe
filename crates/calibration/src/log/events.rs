//! The words in which games and analytics services say how an attempt went.

const WON: &[&str] = &[
    "1",
    "true",
    "yes",
    "y",
    "win",
    "won",
    "success",
    "pass",
    "passed",
    "clear",
    "cleared",
    "complete",
    "completed",
    "victory",
    "wahr",
    "ja",
    "是",
    "胜",
    "胜利",
    "成功",
    "通关",
    "succeeded",
];
const LOST: &[&str] = &[
    "0",
    "false",
    "no",
    "n",
    "loss",
    "lose",
    "lost",
    "fail",
    "failed",
    "failure",
    "quit",
    "defeat",
    "falsch",
    "nein",
    "否",
    "负",
    "失败",
    "abandon",
    "abandoned",
    "timeout",
    "death",
    "died",
    "aborted",
    "out_of_moves",
    "outofmoves",
    "no_moves",
    "out_of_time",
    "outoftime",
    "time_up",
    "give_up",
    "giveup",
    "gave_up",
    "game_over",
    "gameover",
];
const STARTED: &[&str] = &["start", "started", "begin", "restart", "retry", "enter", "开始"];
const ENDED: &[&str] = &["end", "ended", "finish", "finished", "结束"];
/// What an event's name may start with, as in `level_start` or `StageComplete`.
const SUBJECTS: [&str; 6] = ["level", "stage", "mission", "round", "lvl", "关卡"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Start,
    Win,
    Loss,
    /// An end that does not say how it went, as Firebase's `level_end`.
    End,
    Other,
}

fn is_among(words: &[&str], text: &str) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(text))
}

impl Event {
    pub(super) fn of(cell: &str) -> Self {
        let cell = cell.strip_prefix("unity.").unwrap_or(cell);
        let after = |subject: &&str| {
            cell.get(subject.len()..)
                .filter(|_| cell[..subject.len()].eq_ignore_ascii_case(subject))
        };
        let word = SUBJECTS
            .iter()
            .find_map(after)
            .unwrap_or(cell)
            .trim_start_matches(['_', ' ', '-', '.', ':']);
        let lists =
            [(STARTED, Self::Start), (WON, Self::Win), (LOST, Self::Loss), (ENDED, Self::End)];
        let found = lists.into_iter().find(|(words, _)| is_among(words, word));
        found.filter(|_| !word.starts_with(['0', '1'])).map_or(Self::Other, |found| found.1)
    }
}

/// Whether an event that is not known is named for a level, as `level_out_of_moves` is.
pub(super) fn may_end_an_attempt(event: &str) -> bool {
    let event = permille_tables::plain(event);
    SUBJECTS.iter().any(|subject| event.strip_prefix(subject).is_some_and(|rest| rest != "up"))
}

/// 1 for a win and 0 for a loss.
pub(super) fn outcome(cell: &str) -> Option<u64> {
    match cell {
        "0" | "0.0" | "0,0" => Some(0),
        "1" | "1.0" | "1,0" => Some(1),
        _ if cell.starts_with(|c: char| c.is_ascii_digit()) => None,
        _ => is_among(WON, cell).then_some(1).or_else(|| is_among(LOST, cell).then_some(0)),
    }
}
