use super::show::{check_count, decimal, permille};
use permille_combat::deck::{DeckFight, DeckFightConfig, Prospects, Strategy, Style};
use permille_combat::fight::Effort;
use permille_config::LazySchema;
use permille_config::{Fault, Int, Within};
use permille_dice::{Distribution, Fraction};
use permille_report::Report;
use permille_report::{Axis, Chart, Series, Table};
use permille_study::{Failure, Study, StudyKind, StudyResult};
use serde::Deserialize;
use serde::Serialize;

/// A deck's odds of the draw, and its fight played exactly.
#[derive(Deserialize, LazySchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(rename = "DeckStudy")]
pub struct Deck {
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

impl StudyKind for Deck {
    const NAME: &'static str = "deck";

    type Result = DeckResult;

    fn solve(self, study: &Study<'_>) -> Result<DeckResult, Failure> {
        check_count("dilution", self.dilution.len(), 0, 12)?;
        let fight = DeckFight::new(self.fight).within("fight")?;
        let best = solve(&fight, Style::Best).within("fight")?.into();
        let attacks = solve(&fight, Style::Attacks).within("fight")?.into();
        let first_hands = fight.cards().map(|(name, copies)| {
            let odds = first_hand(&fight, copies);
            let counts = 0..=i64::from(fight.hand_size());
            FirstHand {
                card: name.to_owned(),
                copies: counts.map(|count| odds.chance(count)).collect(),
                at_least_one: odds.at_least(1),
            }
        });
        let mut dilution = Vec::new();
        for (index, blanks) in self.dilution.iter().enumerate() {
            study.progress("decks", index as u64, self.dilution.len() as u64)?;
            let key = format!("dilution.{index}");
            let deck = fight.diluted(blanks.u32()).map_err(Fault::detached).within(&key)?;
            let found = solve(&deck, Style::Best).within(&key)?;
            let at_least_one =
                fight.cards().map(|(_, copies)| first_hand(&deck, copies).at_least(1)).collect();
            dilution.push(DilutedDeck {
                blanks: blanks.u32(),
                win_probability: found.win,
                mean_hp_left: found.hp_left,
                at_least_one,
            });
        }
        Ok(DeckResult {
            best,
            attacks,
            first_hand: first_hands.collect(),
            dilution,
            hand_size: fight.hand_size(),
        })
    }
}

/// A deck's odds of the draw, and its fight played exactly.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DeckResult {
    /// The fight with the best play.
    pub best: DeckPlay,
    /// The fight with attacks alone.
    pub attacks: DeckPlay,
    /// Each card's odds in the first hand.
    pub first_hand: Vec<FirstHand>,
    /// The best play with blank cards added.
    pub dilution: Vec<DilutedDeck>,
    #[serde(skip)]
    hand_size: u32,
}

/// How a deck's fight goes under one style of play.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DeckPlay {
    /// The chance of a win.
    pub win_probability: Fraction,
    /// The mean hit points at the end.
    pub mean_hp_left: Fraction,
    /// The mean number of turns.
    pub mean_turns: Fraction,
    /// The chance of winning on each turn, from the first.
    pub win_by_turn: Vec<Fraction>,
}

impl From<Prospects> for DeckPlay {
    fn from(found: Prospects) -> Self {
        Self {
            win_probability: found.win,
            mean_hp_left: found.hp_left,
            mean_turns: found.turns,
            win_by_turn: found.win_by_turn,
        }
    }
}

/// One card's odds in the first hand.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct FirstHand {
    /// The card.
    pub card: String,
    /// The chance of each number of copies, from 0.
    pub copies: Vec<Fraction>,
    /// The chance of any.
    pub at_least_one: Fraction,
}

/// The best play with blank cards added.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DilutedDeck {
    /// How many.
    pub blanks: u32,
    /// The chance of a win.
    pub win_probability: Fraction,
    /// The mean hit points at the end.
    pub mean_hp_left: Fraction,
    /// Each card's chance of being in the first hand.
    pub at_least_one: Vec<Fraction>,
}

impl StudyResult for DeckResult {
    fn title(&self) -> String {
        "Deck fight".to_owned()
    }

    fn report(&self, report: &mut Report) {
        let chance = |chance: &Fraction| permille(chance.to_f64());
        let mut play = Table::new("play", "Exact play", ["play", "wins ‰", "HP left", "turns"]);
        let mut chart =
            Chart::new("turns", "The turn of the win", Axis::new("turn"), Axis::new("fights, ‰"));
        for (label, found) in [("best play", &self.best), ("attacks alone", &self.attacks)] {
            play.row([
                label.into(),
                chance(&found.win_probability),
                decimal(&found.mean_hp_left),
                decimal(&found.mean_turns),
            ]);
            let chances = found.win_by_turn.iter().map(|chance| 1000.0 * chance.to_f64());
            chart = chart.with(Series::bars(label, (1..).map(f64::from).zip(chances)));
        }
        let columns = ["card".to_owned()]
            .into_iter()
            .chain((0..=self.hand_size).map(|count| count.to_string()));
        let mut hands = Table::new("first-hand", "Copies in the first hand, ‰", columns);
        for hand in &self.first_hand {
            hands
                .row([hand.card.as_str().into()].into_iter().chain(hand.copies.iter().map(chance)));
        }
        report.table(play).chart(chart).table(hands);
        if !self.dilution.is_empty() {
            let cards = self.first_hand.iter().map(|hand| format!("{} in hand ‰", hand.card));
            let columns =
                ["blanks", "wins ‰", "HP left"].map(str::to_owned).into_iter().chain(cards);
            let mut table = Table::new("dilution", "Best play with blank cards added", columns);
            for deck in &self.dilution {
                let first = [
                    deck.blanks.into(),
                    chance(&deck.win_probability),
                    decimal(&deck.mean_hp_left),
                ];
                table.row(first.into_iter().chain(deck.at_least_one.iter().map(chance)));
            }
            report.table(table);
        }
    }
}
