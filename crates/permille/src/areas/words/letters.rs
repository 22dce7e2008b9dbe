//! The kind `letters`: what a set of tiles deals, and what each tile is worth in play.

use super::{describe_list, list_json, load};
use crate::Answer;
use crate::error::Failure;
use crate::host::map_in_order;
use crate::kinds::Question;
use crate::play::floor_permille;
use crate::study::Study;
use itertools::Itertools;
use permille_config::{Fault, Int, Within};
use permille_math::{Ratio, Z95};
use permille_report::{Axis, Chart, Datum, Report, Series, Table};
use permille_words::letters;
use permille_words::tiles::{BagConfig, Odds, SelfPlay, TileGame, TileGameConfig};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

/// Prices letters: exact odds for the opening rack, and each tile's worth in self-play.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct LetterPrices {
    /// The game, with its word list and bag.
    #[serde(default)]
    tiles: TileGameConfig,
    /// Makes a bag to suit the word list, in place of the game's.
    derive: Option<DerivedBag>,
    /// The letters that count as vowels: AEIOU unless set.
    vowels: Option<String>,
    /// The games of self-play.
    #[serde(default)]
    trials: Int<0, 10_000_000, 500>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct DerivedBag {
    /// The tiles in all.
    #[serde(default)]
    tiles: Int<4, 2000, 100>,
    /// The blanks among them.
    #[serde(default)]
    blanks: Int<0, 20, 2>,
}

fn self_play(study: &Study<'_>, game: &TileGame, games: u64) -> Result<SelfPlay, Failure> {
    const BATCH: u64 = 4;
    let mut totals = SelfPlay::run(game, study.seed, 0..0);
    for firsts in &(0..games).step_by(BATCH as usize).chunks(32 * study.host.workers().max(1)) {
        study.progress("games", totals.games, games)?;
        let played = map_in_order(&firsts.collect_vec(), |&first| {
            SelfPlay::run(game, study.seed, first..games.min(first + BATCH))
        });
        played.iter().for_each(|more| totals.merge(more));
    }
    Ok(totals)
}

impl Question for LetterPrices {
    const KIND: &'static str = "letters";

    fn answer(mut self, study: &Study<'_>) -> Result<Answer, Failure> {
        let list = load(study, self.tiles.words()).within("tiles")?;
        if let Some(DerivedBag { tiles, blanks }) = self.derive {
            self.tiles = self.tiles.with_bag(
                BagConfig::derived(&list, tiles.u32(), blanks.u32())
                    .map_err(Fault::detached)
                    .within("derive")?,
            );
        }
        let game = TileGame::new(self.tiles, &list).within("tiles")?;
        let (bag, odds) = (game.bag(), Odds::new(game.bag(), game.rack_size())?);
        let vowels = letters(self.vowels.as_deref().unwrap_or("aeiou"))
            .map(|letter| bag.tile(letter).ok_or(letter));
        let (vowels, unknown): (Vec<_>, Vec<_>) = vowels.partition_result();
        if let (Some(_), [letter, ..]) = (&self.vowels, &unknown[..]) {
            return Err(Fault::at("vowels", format_args!("there is no tile `{letter}`")).into());
        }
        let (no_vowel, bingo) =
            ((!vowels.is_empty()).then(|| odds.none_of(&vowels)), odds.bingo(&list));
        let played = self_play(study, &game, self.trials.u64())?;

        let (mut report, permille) =
            (study.report("Letter prices"), |share: Ratio| floor_permille(share.to_f64()));
        report.fact("tiles", format_args!("{}, worth {}", bag.size(), odds.total_value()));
        report.fact(
            "mean tile, rack",
            format_args!("{:.2}, {:.2}", odds.mean_tile().to_f64(), odds.mean_rack().to_f64()),
        );
        report.fact("opening rack is a word", format_args!("{}‰", permille(bingo)));
        if let Some(share) = no_vowel {
            report.fact("opening rack has no vowel", format_args!("{}‰", permille(share)));
        }
        describe_list(&mut report, &list);
        let result = json!({
            "bag": json!(game.config())["bag"],
            "totalValue": odds.total_value(),
            "meanTile": odds.mean_tile().to_string(),
            "meanRack": odds.mean_rack().to_string(),
            "bingo": bingo.to_string(),
            "noVowel": no_vowel.map(|share| share.to_string()),
            "selfPlay": describe_play(&mut report, &played, study.seed),
            "letters": describe_letters(&mut report, &game, &odds, &played),
            "list": list_json(&list),
        });
        Ok(Answer::new(result, report))
    }
}

fn describe_play(report: &mut Report, played: &SelfPlay, seed: u64) -> Value {
    let SelfPlay { games, wins, turns, plays, bingos, scores, .. } = *played;
    if games > 0 {
        let each = |total: f64| total / games as f64;
        report.fact("self-play", format_args!("{games} games, of which seat 0 won {wins}"));
        report.fact(
            "a game",
            format_args!(
                "{:.1} turns, {:.1} bingos, {:.0} to {:.0}",
                each(turns as f64),
                each(bingos as f64),
                each(scores[0] as f64),
                each(scores[1] as f64)
            ),
        );
        report.fact("legal plays a turn", plays / turns.max(1));
    }
    json!({ "seed": seed.to_string(), "trials": games, "wins": wins, "turns": turns, "plays": plays, "bingos": bingos, "scores": scores })
}

fn describe_letters(
    report: &mut Report,
    game: &TileGame,
    odds: &Odds<'_>,
    played: &SelfPlay,
) -> Value {
    let (bag, mut table) = (
        game.bag(),
        Table::new(
            "letters",
            "Tiles",
            ["tile", "count", "value", "on opening rack ‰", "worth a turn", "±"],
        ),
    );
    let tiles = bag.kinds().filter(|&tile| bag.count(tile) > 0).collect_vec();
    let rows = tiles.iter().map(|&tile| {
        let (worth, opening) = (played.worth(tile).map(|(worth, error)| [worth, Z95 * error]), odds.holding(tile));
        let figures = [0, 1].map(|at| worth.map(|worth| Datum::decimal(worth[at], 1)).into());
        table.row([bag.spell([tile]).into(), bag.count(tile).into(), bag.value(tile).into(), floor_permille(opening.to_f64()).into()].into_iter().chain(figures));
        let worth = worth.map(|[worth, half]| [worth, worth - half, worth + half].map(|x| (x * 100.0).round() / 100.0));
        json!({
            "tile": bag.spell([tile]),
            "count": bag.count(tile),
            "value": bag.value(tile),
            "onOpeningRack": opening.to_string(),
            "worth": worth.map(|[value, low, high]| json!({ "value": value, "low": low, "high": high })),
        })
    });
    let rows = rows.collect();
    let worths = (0..).zip(&tiles).filter_map(|(at, &tile)| {
        played.worth(tile).map(|(worth, error)| {
            ((f64::from(at), worth), (worth - Z95 * error, worth + Z95 * error))
        })
    });
    let (points, ranges): (Vec<_>, Vec<_>) = worths.unzip();
    let x = Axis::categories("tile", tiles.iter().map(|&tile| bag.spell([tile])));
    report.chart(
        Chart::new("worth", "Face value against worth in play", x, Axis::new("points"))
            .with(Series::bars(
                "face value",
                (0..).map(f64::from).zip(tiles.iter().map(|&tile| bag.value(tile).into())),
            ))
            .with(Series::dots("more points a turn while on the rack", points).with_ranges(ranges)),
    );
    report.table(table.without_empty_columns());
    rows
}
