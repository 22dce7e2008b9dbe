//! The kind `teams`: the strongest teams of a roster, each hero's worth, and the pairs that are stronger together.

mod report;
mod search;
mod worth;

use crate::battles::{FighterResult, Mix};
use itertools::Itertools;
use permille_combat::battle::{Battle, Tactic, moved};
use permille_combat::fight::Fighter;
use permille_config::LazySchema;
use permille_config::{Fault, Int, lists};
use permille_study::{Failure, PlayerKeys, Study, StudyKind};
use search::Search;
use serde::{Deserialize, Serialize};

const MAX_TEAMS: u64 = 50_000;
const MAX_FIGHTS: u64 = 500_000_000;
/// The survey keeps figures for each team on each stage.
const MAX_TEAM_STAGES: u64 = 500_000;

permille_combat::with_battle_rules! {
    /// Finds the strongest teams of a roster against some stages, and what each hero is worth to a team.
    #[derive(Deserialize, LazySchema)]
    pub struct Teams {
        /// The roster. A team lines up in this order.
        heroes: Vec<Fighter>,
        /// The heroes in a team.
        #[serde(default)]
        size: Int<1, 20, 4>,
        /// What every team is played against. A team's rate is its mean over these.
        stages: Vec<Stage>,
        /// Who plays the teams: one `greedy` bot unless set.
        players: Option<Vec<PlayerKeys>>,
        /// Whom the enemies aim at.
        #[serde(default)]
        enemy_tactic: Tactic,
        /// The battles that measure each of the strongest teams, over all the stages. Weaker teams play far fewer.
        #[serde(default)]
        trials: Int<1, 10_000_000, 10_000>,
        /// How many of the strongest teams to list.
        #[serde(default)]
        top: Int<1, 100, 8>,
    }
}

/// The enemies of one battle.
#[derive(Deserialize, LazySchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(rename = "TeamStage")]
struct Stage {
    /// What reports call it.
    name: String,
    /// Its first wave.
    enemies: Vec<Fighter>,
    /// Further groups of enemies. Each comes when the one before has fallen.
    #[serde(default)]
    waves: Vec<Vec<Fighter>>,
    /// Whether the enemies go first among fighters of the same `speed`.
    #[serde(default)]
    ambushed: bool,
}

/// The strongest teams, and what each hero is worth.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TeamsResult {
    /// How many teams the roster makes.
    pub teams_total: u64,
    /// The battles that were played.
    pub trials_total: u64,
    /// The battles that measuring every team as closely as the strongest would take.
    pub trials_if_alike: u64,
    /// The stages' names.
    pub stages: Vec<String>,
    /// The mean rate of all the teams.
    pub mean_permille: f64,
    /// The strongest teams, strongest first, as measured on fresh trials.
    pub teams: Vec<RankedTeam>,
    /// Every hero, strongest first.
    pub heroes: Vec<HeroWorth>,
    /// The pairs that are stronger together beyond noise, by most first.
    pub pairs: Vec<PairWorth>,
    /// The battles that a limit cut short, which count as not won.
    pub cut_short: u64,
}

/// One of the strongest teams.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RankedTeam {
    /// Its heroes.
    pub heroes: Vec<String>,
    /// The battles that it was measured on.
    pub trials: u64,
    /// Its wins per battle, floored.
    pub pass_permille: u64,
    /// The low end of the 95% interval.
    pub low_permille: u64,
    /// The high end.
    pub high_permille: u64,
    /// Its rate on each stage.
    pub by_stage_permille: Vec<u64>,
    /// What each of its fighters does in a mean battle.
    pub fighters: Vec<FighterResult>,
}

/// What a hero is worth to a team.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct HeroWorth {
    /// Its name.
    pub name: String,
    /// The mean rate of the teams that have it, less that of the others. It is what taking a random hero's place adds.
    pub worth_permille: f64,
    /// The low end of the 95% interval.
    pub low_permille: f64,
    /// The high end.
    pub high_permille: f64,
    /// How many of the listed teams have it.
    pub in_top: usize,
    /// Its mean damage in a battle, over all its teams.
    pub damage: f64,
    /// The same for healing.
    pub healing: f64,
    /// The same for the times that it falls.
    pub deaths: f64,
}

/// Two heroes who are stronger together.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PairWorth {
    /// The two.
    pub heroes: [String; 2],
    /// How much more the teams that have both win than their heroes' own strengths predict.
    pub synergy_permille: f64,
    /// The low end of an interval that holds for all pairs together with 95% confidence.
    pub low_permille: f64,
    /// The high end.
    pub high_permille: f64,
}

impl Teams {
    fn fight(&self, team: &[usize], at: usize) -> Result<Battle, Fault> {
        let stage = &self.stages[at];
        let config = self.battle(
            team.iter().map(|&hero| self.heroes[hero].clone()).collect(),
            stage.enemies.clone(),
        );
        Battle::new(config.with_enemies(self.enemy_tactic, stage.ambushed, stage.waves.clone()))
            .map_err(|fault| {
                let mut moves = Vec::from_iter(
                    ["enemies", "waves"].map(|key| (key.to_owned(), format!("stages.{at}.{key}"))),
                );
                moves.extend(
                    team.iter()
                        .enumerate()
                        .map(|(place, hero)| (format!("party.{place}"), format!("heroes.{hero}"))),
                );
                moved(
                    fault,
                    &moves.iter().map(|(from, to)| (from.as_str(), to.as_str())).collect_vec(),
                )
            })
    }

    /// Every team, if there are not too many to play.
    fn teams(&self) -> Result<Vec<Vec<usize>>, Fault> {
        let (heroes, size) = (self.heroes.len(), self.size.usize());
        lists::count("heroes", heroes, 2..=200)?;
        let names = self.heroes.iter().map(|hero| hero.name().to_owned()).collect_vec();
        lists::names("heroes", names.iter(), 200)?;
        lists::names("stages", self.stages.iter().map(|stage| &stage.name), 100)?;
        if size >= heroes {
            return Err(Fault::at(
                "size",
                format_args!("a team must leave some of the {heroes} heroes out"),
            ));
        }
        let most = MAX_TEAMS.min(MAX_TEAM_STAGES / self.stages.len() as u64);
        let teams = (0..heroes).combinations(size).take(most as usize + 1).collect_vec();
        if teams.len() as u64 > most {
            let message = format_args!(
                "these heroes make more than {most} teams, which is the most for these stages"
            );
            return Err(Fault::at("heroes", message)
                .with_help("leave out the weakest, or try them a class at a time"));
        } else if (teams.len() as u64 / 10 + self.top.u64()) * self.trials.u64() > MAX_FIGHTS {
            return Err(Fault::at(
                "trials",
                "for so many teams, this passes the limit of 500,000,000 battles",
            ));
        }
        Ok(teams)
    }
}

impl StudyKind for Teams {
    const NAME: &'static str = "teams";
    const GAME: Option<&'static str> = Some("battle");
    type Result = TeamsResult;

    fn solve(self, study: &Study<'_>) -> Result<TeamsResult, Failure> {
        let (teams, mix) = (self.teams()?, Mix::new(self.players.as_deref())?);
        let mut search = Search::new(&self, &teams, &mix, study);
        let survey = search.survey()?;
        let strongest = search.strongest(&survey)?;
        let names = self.heroes.iter().map(Fighter::name).collect_vec();
        Ok(TeamsResult {
            teams_total: teams.len() as u64,
            trials_total: search.played,
            trials_if_alike: teams.len() as u64 * strongest[0].trials,
            stages: self.stages.iter().map(|stage| stage.name.clone()).collect(),
            mean_permille: worth::mean_permille(&survey),
            heroes: worth::heroes(&names, &teams, &survey, &strongest),
            pairs: worth::pairs(&names, &teams, &survey),
            teams: strongest,
            cut_short: search.cut_short,
        })
    }
}
