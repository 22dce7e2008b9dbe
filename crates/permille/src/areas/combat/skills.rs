use super::show::check_count;
use crate::Answer;
use crate::error::Failure;
use crate::kinds::Question;
use crate::study::Study;
use itertools::Itertools;
use permille_combat::skills::{Tree, TreeConfig};
use permille_config::{Within, choose};
use permille_dice::{Count, Fraction};
use permille_report::{Axis, Chart, Series, Table};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

const MAX_LISTED: usize = 1000;

/// Routes, builds and exclusive goals of a skill tree.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Skills {
    /// The tree.
    tree: TreeConfig,
    /// The skills to compare: those that nothing needs, unless set.
    goals: Option<Vec<String>>,
}

impl Question for Skills {
    const KIND: &'static str = "skills";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        let tree = Tree::new(self.tree).within("tree")?;
        let (names, points) = (tree.names(), tree.points());
        let goals: Vec<usize> = match &self.goals {
            Some(goals) => goals
                .iter()
                .enumerate()
                .map(|(at, goal)| choose("skill", goal, &names).within(at).within("goals"))
                .try_collect()?,
            None => (0..names.len())
                .filter(|skill| (0..names.len()).all(|other| !tree.parents(other).contains(skill)))
                .collect(),
        };
        check_count("goals", goals.len(), 0, 200)?;
        let named = |skills: &[usize]| skills.iter().map(|&skill| names[skill]).collect_vec();

        let mut table =
            Table::new("routes", "Cheapest routes", ["goal", "points", "in reach", "route"]);
        let routes = goals.iter().map(|&goal| {
            let route = tree.route(&[goal]);
            let cost = tree.cost(route.iter().copied());
            table.row([names[goal].into(), cost.into(), (cost <= points).into(), named(&route).join(", ").into()]);
            json!({ "goal": names[goal], "cost": cost, "inReach": cost <= points, "route": named(&route) })
        });
        let routes = routes.collect_vec();
        let mut clashes = Table::new(
            "exclusive",
            "Goals that exclude each other",
            ["goal", "goal", "points for both"],
        );
        let mut exclusive = Vec::new();
        let reachable = goals
            .iter()
            .copied()
            .filter(|&goal| tree.cost(tree.route(&[goal])) <= points)
            .collect_vec();
        for pair in reachable.into_iter().array_combinations::<2>() {
            let cost = tree.cost(tree.route(&pair));
            if cost > points {
                clashes.row([names[pair[0]].into(), names[pair[1]].into(), cost.into()]);
                exclusive.push(json!({ "goals": named(&pair), "cost": cost }));
            }
        }

        let counts = tree.builds_by_points().within("tree")?;
        let legal: Count = counts.iter().take(points as usize + 1).cloned().sum();
        let mut listed = Table::new("builds", "Builds", ["points", "skills"]).files_only();
        let builds = tree
            .builds()
            .take(MAX_LISTED)
            .map(|build| (tree.cost(build.skills()), named(&build.skills().collect_vec())));
        let builds = builds
            .sorted()
            .inspect(|(cost, skills)| listed.row([(*cost).into(), skills.join(", ").into()]));
        let builds = builds.map(|build| build.1).collect_vec();
        let bars = (0..)
            .map(f64::from)
            .zip(counts.iter().map(|count| Fraction::new(count.clone(), 1).to_f64()));
        let chart = Chart::new(
            "builds",
            "Builds by points spent",
            Axis::new("points"),
            Axis::new("builds"),
        );
        let mut report = study.report("Skill tree");
        report.fact("legal builds", format_args!("{legal} with {points} points")).table(table);
        if !exclusive.is_empty() {
            report.table(clashes);
        }
        report.table(listed).chart(chart.with(Series::bars("", bars)));
        if legal > Count::from(MAX_LISTED as u64) {
            report.warn(format_args!("only the first {MAX_LISTED} builds are listed"));
        }
        let result = json!({
            "routes": routes,
            "exclusive": exclusive,
            "buildsByPoints": counts.iter().map(Count::to_string).collect_vec(),
            "legalBuilds": legal.to_string(),
            "builds": builds,
        });
        Ok(Answer::new(result, report))
    }
}
