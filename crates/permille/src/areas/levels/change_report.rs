//! A level change as a result and a report.

use super::{draw::Canvas, word};
use crate::Answer;
use crate::play::floor_permille;
use crate::study::Study;
use itertools::Itertools;
use permille_levels::{Decision, Profile, Round, Rule, Survey, Tier, Verdict, Version};
use permille_math::{Interval, Z95};
use permille_report::{Report, Table};
use serde_json::{Value, json};

pub(super) struct Story<'a> {
    pub(super) profile: &'a Profile,
    pub(super) decision: &'a Decision,
    pub(super) before: &'a Version,
    /// What the player has now.
    pub(super) after: &'a Version,
}

fn interval(tier: &Tier) -> [u64; 2] {
    let trials = f64::from(tier.trials);
    let interval = Interval::wilson(f64::from(tier.wins) / trials, trials, Z95);
    [interval.low(), interval.high()].map(floor_permille)
}

fn version_json(version: &Version) -> Value {
    let mut value = json!(version);
    for (at, [low, high]) in version.tiers.iter().map(interval).enumerate() {
        value["tiers"][at]["lowPermille"] = low.into();
        value["tiers"][at]["highPermille"] = high.into();
    }
    value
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

fn rounds_table(rounds: &[Round]) -> Table {
    let mut table = Table::new("proposals", "Proposals", ["round", "changes", "verdict", "why"]);
    for (round, number) in rounds.iter().zip(1_u32..) {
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

fn pictures(report: &mut Report, story: &Story<'_>, changed: Option<(&str, &Version)>) {
    let Story { profile, decision, before, .. } = *story;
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
    for (round, number) in decision.rounds.iter().zip(1..).filter(|(round, _)| !round.is_accepted())
    {
        let title = format!("Refused: {}", round.changes.iter().join(", "));
        round
            .version
            .iter()
            .for_each(|new| draw(&format!("refused-{number}"), &title, new, &round.findings));
    }
    if let Some((name, version)) = changed {
        draw(name, &decision.record.summary, version, &version.check.findings);
    }
}

pub(super) fn present(study: &Study<'_>, story: &Story<'_>) -> Answer {
    let Story { profile, decision, before, after } = *story;
    let accepted = decision.rounds.last().filter(|round| round.is_accepted());
    let waiting = accepted.and_then(|round| round.version.as_deref()).filter(|_| before == after);
    let changed =
        waiting.map(|new| ("waiting", new)).or((before != after).then_some(("after", after)));
    let mut report = study.report("Level change");
    report.fact("status", word(decision.record.status)).fact("record", &decision.record.summary);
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
    if !decision.rounds.is_empty() {
        report.table(rounds_table(&decision.rounds));
    }
    report.table(agents_table(&[("before", before)].into_iter().chain(changed).collect_vec()));
    pictures(&mut report, story, changed);
    for finding in
        decision.rounds.iter().flat_map(|round| &round.findings).filter(|f| f.rule == Rule::NoReply)
    {
        report.warn(format_args!("the proposer gave no answer: {finding}"));
    }
    for finding in after.check.findings.iter().take(10) {
        report.warn(format_args!("the level does not pass as it stands: {finding}"));
    }
    let round = |round: &Round| {
        let mut value = json!(round);
        value["accepted"] = round.is_accepted().into();
        value
    };
    let result = json!({
        "method": Survey::METHOD,
        "seed": study.seed.to_string(),
        "status": decision.record.status,
        "changes": decision.record.changes,
        "summary": decision.record.summary,
        "profile": profile,
        "rounds": decision.rounds.iter().map(round).collect_vec(),
        "before": version_json(before),
        "after": version_json(after),
        "waiting": waiting.map(version_json),
    });
    Answer::new(result, report).yes_if(after.check.verdict == Verdict::Pass)
}
