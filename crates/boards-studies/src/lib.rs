//! Studies of elimination games: match-3, Flood, bubble shooters, marble chains and swap puzzles.
//!
//! [`register`] adds them to a registry. Each kind has a struct of keys and a struct of results.

mod bubble_levels;
mod bubbles;
mod film;
mod flood;
mod flood_boards;
mod marbles;
mod match3;
mod match3_design;
mod swap;

pub use bubble_levels::*;
pub use film::{Film, KindLook};
pub use flood_boards::*;
pub use match3::Match3Camera;
pub use match3_design::Match3Designer;

use permille_config::{Error, Fault, Within, decode};
use permille_report::{Color, Paint, Picture};
use permille_study::{Failure, Registry, Study};

/// Adds this genre's games and kinds to a registry.
// Inline, so that schemas, readers and writers are compiled in the caller, which is not optimised.
#[inline]
pub fn register(registry: &mut Registry) {
    registry
        .game::<match3::Match3Game>()
        .game::<flood::FloodGame>()
        .game::<bubbles::BubblesGame>()
        .game::<marbles::MarblesGame>()
        .game::<swap::SwapPuzzleGame>();
    registry.kind::<FloodBoards>().kind::<BubbleLevels>();
}

/// The items of `StudyGame` that are alike for every game here, given its module's `Greedy`.
macro_rules! standard_items {
    ($name:literal, $config:ty) => {
        const NAME: &'static str = $name;
        type Config = $config;
        type BotConfig = permille_sim::StandardBotConfig;
        type Bot = permille_sim::StandardBot<<Self::Game as permille_sim::Game>::Action, Greedy>;

        fn build(config: $config) -> Result<Self::Game, permille_config::Fault> {
            Self::Game::new(config)
        }

        fn complete_config(game: &Self::Game) -> &$config {
            game.config()
        }

        fn bot(
            _: &Self::Game,
            keys: &Self::BotConfig,
        ) -> Result<Self::Bot, permille_config::Fault> {
            keys.build(Greedy)
        }

        fn run(
            simulation: &permille_study::Played<Self>,
            trials: std::ops::Range<u64>,
        ) -> Result<permille_sim::Tally, permille_sim::ModelError> {
            Self::Game::run_trials(simulation, trials)
        }
    };
}
use standard_items;

fn opening(width: i32, height: i32) -> Picture {
    Picture::new("board", "How the first trial starts", width, height)
}

/// A bubble or marble. Its number is on it, for readers who cannot tell the colours apart.
fn ball(picture: &mut Picture, centre: (i32, i32), radius: i32, color: u8) {
    let fill = Color::series(color.into());
    picture.circle(centre, radius, Paint::Fill(fill));
    picture.label(centre, radius * 7 / 8, fill.contrast(), &color.to_string());
}

/// Reads the text file that a study's `file` key names.
fn parse_file<T>(
    study: &Study<'_>,
    path: &str,
    parse: fn(&str, &str) -> Result<T, Error>,
) -> Result<T, Failure> {
    let bytes: Result<_, Fault> = study.host().read(path).within("file");
    Ok(parse(path, &decode(path, &bytes?)?)?)
}
