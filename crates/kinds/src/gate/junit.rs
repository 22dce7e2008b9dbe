//! The little of JUnit XML that build servers agree on. It holds no times, so it is reproducible.

use permille_config::escape_xml;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Passed,
    Failed,
    Error,
    Skipped,
}

#[derive(Clone, Debug)]
pub(super) struct Case {
    pub(super) name: String,
    pub(super) status: Status,
    pub(super) message: String,
}

#[derive(Clone, Debug)]
pub(super) struct Suite {
    pub(super) name: String,
    pub(super) cases: Vec<Case>,
}

impl Suite {
    pub(super) fn passes(&self) -> bool {
        self.cases.iter().all(|case| matches!(case.status, Status::Passed | Status::Skipped))
    }
}

fn counts<'a>(cases: impl Iterator<Item = &'a Case> + Clone) -> String {
    let [failures, errors] = [Status::Failed, Status::Error]
        .map(|status| cases.clone().filter(|case| case.status == status).count());
    format!(r#"tests="{}" failures="{failures}" errors="{errors}""#, cases.count())
}

/// A build server keeps one case of each name, so a pass could hide a failure.
#[derive(Default)]
struct Names {
    /// Each name given out, and the last number that was added to it.
    taken: BTreeMap<String, u32>,
}

impl Names {
    fn unique(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        while self.taken.contains_key(&name) {
            let number = self.taken.entry(wanted.to_owned()).or_insert(1);
            *number += 1;
            name = format!("{wanted} ({number})");
        }
        self.taken.insert(name.clone(), 1);
        name
    }
}

pub(super) fn document(suites: &[Suite]) -> String {
    let mut xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n".to_owned();
    xml += &format!(
        "<testsuites name=\"permille\" {}>\n",
        counts(suites.iter().flat_map(|suite| &suite.cases))
    );
    let mut classes = Names::default();
    for suite in suites {
        let class = escape_xml(&classes.unique(&suite.name));
        // Jenkins's schema allows this count here, and not on the whole document.
        let skipped = suite.cases.iter().filter(|case| case.status == Status::Skipped).count();
        xml += &format!(
            "  <testsuite name=\"{class}\" {} skipped=\"{skipped}\">\n",
            counts(suite.cases.iter())
        );
        let mut names = Names::default();
        for case in &suite.cases {
            let (name, message) =
                (escape_xml(&names.unique(&case.name)), escape_xml(&case.message));
            let body = match case.status {
                Status::Passed => format!("<system-out>{message}</system-out>"),
                Status::Failed => format!("<failure message=\"{message}\">{message}</failure>"),
                Status::Error => format!("<error message=\"{message}\">{message}</error>"),
                Status::Skipped => format!("<skipped message=\"{message}\"/>"),
            };
            xml +=
                &format!("    <testcase classname=\"{class}\" name=\"{name}\">{body}</testcase>\n");
        }
        xml += "  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}
