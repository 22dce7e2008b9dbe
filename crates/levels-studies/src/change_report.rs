//! A level change as a result and a report.

use super::{draw::Canvas, word};
use itertools::Itertools;
use permille_levels::{
    Change, Check, Decision, Profile, Round, Rule, Shortcut, Status, Survey, Tier, Verdict, Version,
};
use permille_math::{Interval, Z95};
use permille_report::{Report, Table};
use permille_study::{StudyResult, ceil_permille, floor_permille};
use schemars::JsonSchema;
use serde::Serialize;

/// What became of a level for one player.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LevelChangeResult {
    /// The version of the search.
    pub method: u32,
    /// The seed of the agents' trials.
    pub seed: String,
    /// What was decided.
    pub status: Status,
    /// The knobs that moved.
    pub changes: Vec<Change>,
    /// The decision in a sentence.
    pub summary: String,
    /// The player's skills and trouble spots.
    pub profile: Profile,
    /// Each proposal, with its verdict.
    pub rounds: Vec<JudgedRound>,
    /// The level as it was.
    pub before: VersionResult,
    /// What the player has now.
    pub after: VersionResult,
    /// A version that waits for a person's approval.
    pub waiting: Option<VersionResult>,
    #[serde(skip)]
    files: Vec<(String, Vec<u8>)>,
}

/// One proposal.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct JudgedRound {
    /// Its changes, and what was found wrong with them.
    #[serde(flatten)]
    pub round: Round,
    /// Whether it was accepted.
    pub accepted: bool,
}

/// One version of a level, verified.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct VersionResult {
    /// The frames of coyote time to add.
    pub jump_window_frames: u8,
    /// Whether it can be finished.
    pub check: Check,
    /// How each grade of agent fares.
    pub tiers: Vec<TierResult>,
    /// The landmarks that can be skipped.
    pub shortcuts: Vec<Shortcut>,
    #[serde(skip)]
    version: Version,
}

/// How one grade of agent fares on a level.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TierResult {
    /// Its trials, wins and falls.
    #[serde(flatten)]
    pub tier: Tier,
    /// The low end of its pass rate's 95% interval.
    pub low_permille: u64,
    /// The high end.
    pub high_permille: u64,
}

fn interval(tier: &Tier) -> [u64; 2] {
    let trials = f64::from(tier.trials);
    let interval = Interval::wilson(f64::from(tier.wins) / trials, trials, Z95);
    [floor_permille(interval.low()), ceil_permille(interval.high())]
}

impl VersionResult {
    fn new(version: &Version) -> Self {
        let tier = |tier: &Tier| {
            let [low_permille, high_permille] = interval(tier);
            TierResult { tier: tier.clone(), low_permille, high_permille }
        };
        Self {
            jump_window_frames: version.jump_window_frames,
            check: version.check.clone(),
            tiers: version.tiers.iter().map(tier).collect(),
            shortcuts: version.shortcuts.clone(),
            version: version.clone(),
        }
    }
}

fn profile_table(profile: &Profile) -> Table {
    let mut table = Table::new(
        "profile",
        "The player",
        ["skill", "grade", "confidence ‰", "successes", "failures"],
    );
    for (skill, rating) in [
        ("jump precision", profile.jump_precision),
        ("air control", profile.air_control),
        ("route finding", profile.route_finding),
        ("reaction", profile.reaction),
    ] {
        let counts =
            [rating.confidence_permille, rating.successes, rating.failures].map(Into::into);
        table.row([skill.into(), word(rating.grade).into()].into_iter().chain(counts));
    }
    table
}

fn rounds_table(rounds: &[JudgedRound]) -> Table {
    let mut table = Table::new("proposals", "Proposals", ["round", "changes", "verdict", "why"]);
    for (JudgedRound { round, .. }, number) in rounds.iter().zip(1_u32..) {
        let who = if round.fall_back { "fall-back".to_owned() } else { number.to_string() };
        let verdict = if round.is_accepted() { "accepted" } else { "refused" };
        let mut head = [who, round.changes.iter().join(", "), verdict.to_owned()];
        let reason = round.is_accepted().then(|| round.reason.clone());
        for why in round.findings.iter().map(ToString::to_string).chain(reason) {
            table.row(std::mem::take(&mut head).into_iter().chain([why]).map(Into::into));
        }
    }
    table
}

fn agents_table(versions: &[(&str, &Version)]) -> Table {
    let columns = ["level", "agent", "pass ‰", "low", "high", "falls most from", "falls there"];
    let mut table = Table::new("agents", "Agents", columns);
    for (name, version) in versions {
        for tier in &version.tiers {
            let ([low, high], worst) = (interval(tier), tier.falls.first());
            let (at, falls) = worst.map(|(at, falls)| (at.to_string(), *falls)).unzip();
            let rate = tier.pass_permille.into();
            table.row([
                (*name).into(),
                word(tier.grade).into(),
                rate,
                low.into(),
                high.into(),
                at.into(),
                falls.into(),
            ]);
        }
    }
    table
}

fn pictures(report: &mut Report, result: &LevelChangeResult, changed: Option<(&str, &Version)>) {
    let LevelChangeResult {
        profile,
        rounds,
        summary,
        before: VersionResult { version: before, .. },
        ..
    } = result;
    let mut canvas = Canvas::new("before", "Before", &before.level, &before.check);
    profile
        .spots
        .iter()
        .for_each(|spot| canvas.count(spot.at, spot.failures, "the player's failures"));
    report.picture(canvas.finish());
    let mut draw = |name: &str, title: &str, version: &Version, findings: &[_]| {
        let mut check = version.check.clone();
        check.findings = findings.to_vec();
        let mut canvas = Canvas::new(name, title, &version.level, &check);
        canvas.differences(&before.level, &version.level);
        report.picture(canvas.finish());
    };
    for (JudgedRound { round, .. }, number) in
        rounds.iter().zip(1..).filter(|(round, _)| !round.accepted)
    {
        let title = format!("Refused: {}", round.changes.iter().join(", "));
        round
            .version
            .iter()
            .for_each(|new| draw(&format!("refused-{number}"), &title, new, &round.findings));
    }
    if let Some((name, version)) = changed {
        draw(name, summary, version, &version.check.findings);
    }
}

impl LevelChangeResult {
    pub(crate) fn new(
        seed: u64,
        profile: Profile,
        decision: Decision,
        [before, after]: [&Version; 2],
        files: Vec<(String, Vec<u8>)>,
    ) -> Self {
        let accepted = decision.rounds.last().filter(|round| round.is_accepted());
        let waiting = accepted
            .and_then(|round| round.version.as_deref())
            .filter(|_| before == after)
            .map(VersionResult::new);
        Self {
            method: Survey::METHOD,
            seed: seed.to_string(),
            status: decision.record.status,
            changes: decision.record.changes,
            summary: decision.record.summary,
            profile,
            rounds: decision
                .rounds
                .into_iter()
                .map(|round| JudgedRound { accepted: round.is_accepted(), round })
                .collect(),
            before: VersionResult::new(before),
            after: VersionResult::new(after),
            waiting,
            files,
        }
    }
}

impl StudyResult for LevelChangeResult {
    fn title(&self) -> String {
        "Level change".to_owned()
    }

    fn report(&self, report: &mut Report) {
        let Self { profile, rounds, .. } = self;
        let (before, after) = (&self.before.version, &self.after.version);
        let waiting = self.waiting.as_ref().map(|new| ("waiting", &new.version));
        let changed = waiting.or((before != after).then_some(("after", after)));
        report.fact("status", word(self.status)).fact("record", &self.summary);
        if after.jump_window_frames > 0 {
            report.fact(
                "jump window",
                format_args!("add {} frames of coyote time", after.jump_window_frames),
            );
        }
        for spot in profile.spots.iter().take(3) {
            report.fact("trouble", format_args!("{} failures near {}", spot.failures, spot.at));
        }
        report.table(profile_table(profile));
        if !rounds.is_empty() {
            report.table(rounds_table(rounds));
        }
        report.table(agents_table(&[("before", before)].into_iter().chain(changed).collect_vec()));
        pictures(report, self, changed);
        for finding in rounds
            .iter()
            .flat_map(|judged| &judged.round.findings)
            .filter(|f| f.rule == Rule::NoReply)
        {
            report.warn(format_args!("the proposer gave no answer: {finding}"));
        }
        for finding in after.check.findings.iter().take(10) {
            report.warn(format_args!("the level does not pass as it stands: {finding}"));
        }
    }

    fn is_yes(&self) -> bool {
        self.after.check.verdict == Verdict::Pass
    }

    fn files(&self) -> Vec<(String, Vec<u8>)> {
        self.files.clone()
    }
}
