use super::show::{check_count, decimal, permille};
use crate::Answer;
use crate::error::Failure;
use crate::kinds::Question;
use crate::study::Study;
use itertools::Itertools;
use permille_combat::deck::{DeckFight, DeckFightConfig, Prospects, Strategy, Style};
use permille_combat::fight::Effort;
use permille_config::{Fault, Int, Within};
use permille_dice::{Distribution, Fraction};
use permille_report::{Axis, Chart, Series, Table};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// A deck's odds of the draw, and its fight played exactly.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(rename = "DeckStudy")]
pub(super) struct Deck {
    /// The deck and the enemy.
    fight: DeckFightConfig,
    /// Numbers of blank cards to add, to see what dilution costs.
    #[serde(default)]
    dilution: Vec<Int<0, 100>>,
}

fn solve(fight: &DeckFight, style: Style) -> Result<Prospects, Fault> {
    Strategy::new(fight, style)?.prospects(fight, Effort::Full)
}

/// How many of a card the first hand has.
fn first_hand(fight: &DeckFight, copies: u32) -> Distribution {
    let cards = fight.cards().map(|card| card.1).sum();
    Distribution::hypergeometric(cards, copies, fight.hand_size().min(cards))
        .expect("the deck has them")
}

impl Question for Deck {
    const KIND: &'static str = "deck";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        check_count("dilution", self.dilution.len(), 0, 12)?;
        let (fight, mut report) =
            (DeckFight::new(self.fight).within("fight")?, study.report("Deck fight"));
        let mut result = json!({});
        let mut play = Table::new("play", "Exact play", ["play", "wins ‰", "HP left", "turns"]);
        let mut chart =
            Chart::new("turns", "The turn of the win", Axis::new("turn"), Axis::new("fights, ‰"));
        for (style, key, label) in
            [(Style::Best, "best", "best play"), (Style::Attacks, "attacks", "attacks alone")]
        {
            let found = solve(&fight, style).within("fight")?;
            play.row([
                label.into(),
                permille(found.win.to_f64()),
                decimal(&found.hp_left),
                decimal(&found.turns),
            ]);
            let turns = (1..)
                .map(f64::from)
                .zip(found.win_by_turn.iter().map(|chance| 1000.0 * chance.to_f64()));
            chart = chart.with(Series::bars(label, turns));
            result[key] = json!({ "winProbability": found.win, "meanHpLeft": found.hp_left, "meanTurns": found.turns, "winByTurn": found.win_by_turn });
        }

        let counts = 0..=i64::from(fight.hand_size());
        let columns =
            ["card".to_owned()].into_iter().chain(counts.clone().map(|count| count.to_string()));
        let mut hands = Table::new("first-hand", "Copies in the first hand, ‰", columns);
        let drawn = fight.cards().map(|(name, copies)| {
            let odds = first_hand(&fight, copies);
            let chances = counts.clone().map(|count| odds.chance(count)).collect_vec();
            hands.row(
                [name.into()]
                    .into_iter()
                    .chain(chances.iter().map(|chance| permille(chance.to_f64()))),
            );
            json!({ "card": name, "copies": chances, "atLeastOne": odds.at_least(1) })
        });
        result["firstHand"] = drawn.collect();

        let columns = ["blanks", "wins ‰", "HP left"]
            .map(str::to_owned)
            .into_iter()
            .chain(fight.cards().map(|card| format!("{} in hand ‰", card.0)));
        let (mut thinner, mut diluted) =
            (Table::new("dilution", "Best play with blank cards added", columns), Vec::new());
        for (at, blanks) in self.dilution.iter().enumerate() {
            study.progress("decks", at as u64, self.dilution.len() as u64)?;
            let key = format!("dilution.{at}");
            let deck = fight.diluted(blanks.u32()).map_err(Fault::detached).within(&key)?;
            let found = solve(&deck, Style::Best).within(&key)?;
            let seen: Vec<Fraction> =
                fight.cards().map(|card| first_hand(&deck, card.1).at_least(1)).collect();
            let first =
                [blanks.get().into(), permille(found.win.to_f64()), decimal(&found.hp_left)];
            thinner
                .row(first.into_iter().chain(seen.iter().map(|chance| permille(chance.to_f64()))));
            diluted.push(json!({ "blanks": blanks, "winProbability": found.win, "meanHpLeft": found.hp_left, "atLeastOne": seen }));
        }
        report.table(play).chart(chart).table(hands);
        if !diluted.is_empty() {
            report.table(thinner);
        }
        result["dilution"] = diluted.into();
        Ok(Answer::new(result, report))
    }
}
