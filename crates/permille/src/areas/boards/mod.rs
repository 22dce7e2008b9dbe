//! Elimination games.

mod bubble_levels;
mod bubbles;
mod flood;
mod flood_boards;
mod marbles;
mod match3;
mod swap;

use super::Area;
use crate::kinds::Kind;
use crate::play::GameEntry;
use permille_boards::{
    bubbles::Bubbles, flood::Flood, marbles::Marbles, match3::Match3, swap::SwapPuzzle,
};
use permille_config::{Error, Fault, Within, decode};
use permille_report::{Color, Paint, Picture};

pub(super) const AREA: Area = Area {
    kinds: &[Kind::of::<flood_boards::FloodBoards>(), Kind::of::<bubble_levels::BubbleLevels>()],
    games: &[
        GameEntry::of::<Match3>(),
        GameEntry::of::<Flood>(),
        GameEntry::of::<Bubbles>(),
        GameEntry::of::<Marbles>(),
        GameEntry::of::<SwapPuzzle>(),
    ],
};

/// The items of `Playable` that are alike for every game here, given its module's `Greedy`.
macro_rules! standard_items {
    ($name:literal, $config:ty) => {
        const NAME: &'static str = $name;
        type Config = $config;
        type BotConfig = permille_sim::StandardBotConfig;
        type Bot = permille_sim::StandardBot<Self::Action, Greedy>;

        fn build(config: $config) -> Result<Self, permille_config::Fault> {
            Self::new(config)
        }

        fn complete_config(&self) -> &$config {
            self.config()
        }

        fn bot(&self, config: &Self::BotConfig) -> Result<Self::Bot, permille_config::Fault> {
            config.build(Greedy)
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
    study: &crate::study::Study<'_>,
    path: &str,
    parse: fn(&str, &str) -> Result<T, Error>,
) -> Result<T, crate::error::Failure> {
    let bytes: Result<_, Fault> = study.host.read(path).within("file");
    Ok(parse(path, &decode(path, &bytes?)?)?)
}
