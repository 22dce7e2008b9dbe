//! The Flood solver on published boards, beside ColorFill.

use crate::harness::{Sheet, best_of, finish, peers_folder, permille};
use anyhow::{Context, Result};
use permille::boards::flood::Flood;
use permille::sim::{Game, Outcome, Status, rng::Purpose, rng::Stream};
use serde_json::Value;
use std::{env, fs, process::Command};

fn data(name: &str) -> Result<String> {
    Ok(format!("{}/flood/{name}", env::var("PERMILLE_DATA").context("PERMILLE_DATA is not set")?))
}

/// The CPU seconds that ColorFill takes, pinned to one core so that they are its wall time too.
fn colorfill(boards: &str, strategy: &str) -> Result<f64> {
    let jar =
        env::var("PERMILLE_COLORFILL").context("PERMILLE_COLORFILL does not name colorfill.jar")?;
    // It writes its solutions beside its input.
    let copy = peers_folder()?.join("flood-boards.txt");
    fs::write(&copy, fs::read(boards)?)?;
    let mut java = Command::new("taskset");
    java.args(["-c", "0", "java", "-jar", &jar, "-benchmark"]).arg(copy).arg(strategy);
    Ok(finish(&mut java)?.seconds)
}

pub(crate) fn run(sheet: &mut Sheet) -> Result<()> {
    let Some(boards) = sheet.or_skip("pc19", data("pc19.boards.txt")) else { return Ok(()) };
    let (optimal, run) = best_of(3, || permille(&["flood", &boards, "--threads", "1"]));
    let (run, (near, quick)) =
        (run?, best_of(3, || permille(&["flood", &boards, "--threads", "1", "--near"])));
    let (total, near_total) = (
        run.json()?["movesTotal"].take(),
        quick?.json()?["movesTotal"].as_u64().context("no total")?,
    );
    sheet.judge(
        "pc19 optimal, one core",
        format_args!("{total} moves, {optimal:.2} s"),
        "20086 moves",
        total == 20_086,
    );
    sheet.judge(
        "pc19 near-optimal",
        format_args!("{near_total} moves, {near:.2} s"),
        "20166 moves",
        near_total <= 20_166,
    );
    if let Some(peak) = sheet.or_skip("peak memory", run.memory()) {
        sheet.judge("peak memory", format_args!("{peak:.0} MB"), "200 MB", peak < 200.0);
    }
    if let Some(peer) = sheet.or_skip("ColorFill", colorfill(&boards, "AStarPuchertStrategy")) {
        sheet.show("ColorFill optimal, one core", format_args!("{peer:.2} s"));
        sheet.judge(
            "optimal, times as fast",
            format_args!("{:.1}", peer / optimal),
            "2, goal 5",
            peer / optimal >= 2.0,
        );
        sheet.judge(
            "near-optimal, times as fast",
            format_args!("{:.1}", peer / near),
            "10",
            peer / near >= 10.0,
        );
    }
    Ok(())
}

/// Whether a result's line wins when played in the game itself.
fn replays(board: &Value, start: &str) -> Result<bool> {
    let text = |key: &str| board[key].as_str().context("a board has no text");
    let game = Flood::from_json(&format!(
        r#"{{ "board": "{}", "start": "{start}", "moves": 999 }}"#,
        text("board")?
    ))?;
    let unused = &mut Stream::new(0, Purpose::new("unused"), 0);
    let mut state = game.start(unused);
    let symbols = state.board().spell(&Vec::from_iter(0..state.board().colors()));
    for symbol in text("moves")?.chars() {
        game.apply(&mut state, symbols.find(symbol).context("an unknown colour")? as u8, unused)?;
    }
    Ok(game.status(&state) == Status::Over(Outcome::Win))
}

/// Every published optimal length, on all cores.
pub(crate) fn sets(sheet: &mut Sheet) -> Result<()> {
    for name in ["pc19", "b10c15n1000", "b24c4n1000", "b14c8n1000", "floodtest1000"] {
        let Some(boards) = sheet.or_skip(name, data(&format!("{name}.boards.txt"))) else {
            continue;
        };
        let start = if name == "floodtest1000" { "center" } else { "corner" };
        let run = permille(&["flood", &boards, "--start", start])?;
        let (result, lengths, mut right) =
            (run.json()?, fs::read_to_string(data(&format!("{name}.optimal.txt"))?)?, 0);
        let solved = result["boards"].as_array().context("no boards")?;
        for (board, length) in solved.iter().zip(lengths.lines()) {
            right += u32::from(
                board["proved"] == true
                    && board["length"] == length.parse::<u64>()?
                    && replays(board, start)?,
            );
        }
        let most = solved.iter().filter_map(|board| board["states"].as_u64()).max().unwrap_or(0);
        let figures = format!(
            "{right} right, {} moves, {:.1} s, {:.0} MB, most states {most}",
            result["movesTotal"],
            run.seconds,
            run.megabytes.unwrap_or(f64::NAN)
        );
        sheet.judge(name, figures, "1000 proved and replayed", right == 1000);
    }
    Ok(())
}
