use super::show::check_count;
use itertools::Itertools;
use permille_combat::skills::{Tree, TreeConfig};
use permille_config::LazySchema;
use permille_config::order::Ordered;
use permille_config::{Within, choose};
use permille_dice::{Count, Fraction};
use permille_report::Report;
use permille_report::{Axis, Chart, Series, Table};
use permille_study::{Failure, Study, StudyKind, StudyResult};
use serde::Deserialize;
use serde::Serialize;

const MAX_LISTED: usize = 1000;

/// Routes, builds and exclusive goals of a skill tree.
#[derive(Deserialize, LazySchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Skills {
    /// The tree.
    tree: TreeConfig,
    /// The skills to compare: those that nothing needs, unless set.
    goals: Option<Vec<String>>,
}

impl StudyKind for Skills {
    const NAME: &'static str = "skills";

    type Result = SkillsResult;

    fn solve(self, _: &Study<'_>) -> Result<SkillsResult, Failure> {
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
        let named =
            |skills: &[usize]| skills.iter().map(|&skill| names[skill].to_owned()).collect_vec();
        let routes = goals.iter().map(|&goal| {
            let route = tree.route(&[goal]);
            let cost = tree.cost(route.iter().copied());
            SkillRoute {
                goal: names[goal].to_owned(),
                cost,
                in_reach: cost <= points,
                route: named(&route),
            }
        });
        let routes = routes.collect_vec();
        let reachable =
            goals.iter().zip(&routes).filter(|(_, route)| route.in_reach).map(|(&goal, _)| goal);
        let pairs = reachable
            .array_combinations::<2>()
            .map(|pair| ExclusiveGoals { goals: named(&pair), cost: tree.cost(tree.route(&pair)) });
        let exclusive = pairs.filter(|pair| pair.cost > points).collect();
        let counts = tree.builds_by_points().within("tree")?;
        let legal: Count = counts.iter().take(points as usize + 1).cloned().sum();
        let builds = tree
            .builds()
            .take(MAX_LISTED)
            .map(|build| (tree.cost(build.skills()), named(&build.skills().collect_vec())));
        let (build_costs, builds) = builds.ordered().unzip();
        let depths = tree.depths();
        let shape = |build: permille_combat::skills::Build| ShapedBuild {
            skills: named(&build.skills().collect_vec()),
            points: tree.cost(build.skills()),
            depth: build.skills().map(|skill| depths[skill]).max().unwrap_or(0),
            value: tree.value(&build),
        };
        Ok(SkillsResult {
            deep: shape(tree.deep_build()),
            wide: shape(tree.wide_build()),
            routes,
            exclusive,
            builds_by_points: counts.iter().map(Count::to_string).collect(),
            legal_builds: legal.to_string(),
            builds,
            build_costs,
            counts,
            points,
            is_cut: legal > Count::from(MAX_LISTED as u64),
        })
    }
}

/// The routes, builds and exclusive goals of a skill tree.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SkillsResult {
    /// The cheapest route to each goal.
    pub routes: Vec<SkillRoute>,
    /// The pairs of goals that cannot both be had.
    pub exclusive: Vec<ExclusiveGoals>,
    /// How many builds spend each number of points, from 0.
    pub builds_by_points: Vec<String>,
    /// How many the points allow.
    pub legal_builds: String,
    /// The skills of the first thousand, cheapest first.
    pub builds: Vec<Vec<String>>,
    /// The build of a player who heads for the deepest skills.
    pub deep: ShapedBuild,
    /// That of one who takes the shallowest, on the same points.
    pub wide: ShapedBuild,
    #[serde(skip)]
    build_costs: Vec<u64>,
    #[serde(skip)]
    counts: Vec<Count>,
    #[serde(skip)]
    points: u64,
    #[serde(skip)]
    is_cut: bool,
}

/// A deep or a wide build.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ShapedBuild {
    /// Its skills.
    pub skills: Vec<String>,
    /// What they cost.
    pub points: u64,
    /// The skills in its longest chain.
    pub depth: u32,
    /// The sum of their values, if the tree gives any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<u64>,
}

/// The cheapest route to a skill.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SkillRoute {
    /// The skill.
    pub goal: String,
    /// The points that the route takes.
    pub cost: u64,
    /// Whether there are that many.
    pub in_reach: bool,
    /// Its skills, in an order in which they can be learnt.
    pub route: Vec<String>,
}

/// Two goals that are each in reach, but not together.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ExclusiveGoals {
    /// Their names.
    pub goals: Vec<String>,
    /// The points that both would take.
    pub cost: u64,
}

impl StudyResult for SkillsResult {
    fn title(&self) -> String {
        "Skill tree".to_owned()
    }

    fn report(&self, report: &mut Report) {
        let Self { routes, exclusive, legal_builds: legal, counts, points, .. } = self;
        let mut table =
            Table::new("routes", "Cheapest routes", ["goal", "points", "in reach", "route"]);
        for SkillRoute { goal, cost, in_reach, route } in routes {
            table.row([
                goal.as_str().into(),
                (*cost).into(),
                (*in_reach).into(),
                route.join(", ").into(),
            ]);
        }
        let mut clashes = Table::new(
            "exclusive",
            "Goals that exclude each other",
            ["goal", "goal", "points for both"],
        );
        for ExclusiveGoals { goals, cost } in exclusive {
            clashes.row([goals[0].as_str().into(), goals[1].as_str().into(), (*cost).into()]);
        }
        let mut listed = Table::new("builds", "Builds", ["points", "skills"]).files_only();
        for (&cost, skills) in self.build_costs.iter().zip(&self.builds) {
            listed.row([cost.into(), skills.join(", ").into()]);
        }
        let bars = (0..)
            .map(f64::from)
            .zip(counts.iter().map(|count| Fraction::new(count.clone(), 1).to_f64()));
        let chart = Chart::new(
            "builds",
            "Builds by points spent",
            Axis::new("points"),
            Axis::new("builds"),
        );

        report.fact("legal builds", format_args!("{legal} with {points} points")).table(table);
        if !exclusive.is_empty() {
            report.table(clashes);
        }
        let mut shapes = Table::new(
            "shapes",
            "Deep against wide",
            ["build", "points", "depth", "value", "skills"],
        );
        for (name, build) in [("deep", &self.deep), ("wide", &self.wide)] {
            shapes.row([
                name.into(),
                build.points.into(),
                build.depth.into(),
                build.value.into(),
                build.skills.join(", ").into(),
            ]);
        }
        report.table(shapes.without_empty_columns());
        report.table(listed).chart(chart.with(Series::bars("", bars)));
        if self.is_cut {
            report.warn(format_args!("only the first {MAX_LISTED} builds are listed"));
        }
    }
}
