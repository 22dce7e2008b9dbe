//! The book's labs. Each is one line of a chapter, which `crates/wasm/labs` brings to life:
//!
//! - `<div data-lab="STUDY/CHART" data-sliders="LABEL: PATH MIN MAX [STEP]; …"></div>` takes over
//!   the chapter's picture of `out/STUDY/CHART.svg`. `PATH#2` is the second number in a string.
//! - `<div data-replay="STUDY"></div>` steps through that study's match-3 or Flood game.
//! - `<div data-crossword></div>` is a crossword to play.

use crate::npm::{SOURCE, tool};
use crate::shell::{copy, ends_in, files, run, scratch};
use anyhow::Result;
use std::{fs, path::Path};

const MARKS: [&str; 3] = ["<div data-lab=", "<div data-replay=", "<div data-crossword"];
const HEAD: &str = r#"<link rel="stylesheet" href="labs/labs.css">
<script type="module" src="labs/ui/main.js"></script>
</head>"#;

/// What a page's labs name that is not there. Their sliders are tried in the browser.
pub(crate) fn faults(page: &str) -> Vec<String> {
    let named = |mark: &'static str| {
        page.lines().filter_map(move |line| line.strip_prefix(mark)?.split('"').nth(1))
    };
    let studies = named(MARKS[0]).map(|lab| lab.rsplit_once('/').map_or(lab, |(study, _)| study));
    let studies = studies.chain(named(MARKS[1])).map(|study| format!("config/{study}.json"));
    let pictures = named(MARKS[0]).map(|lab| format!("](../out/{lab}.svg)"));
    let absent = studies.filter(|file| !Path::new(file).exists());
    let unshown = pictures.filter(|picture| !page.contains(picture));
    (absent.map(|file| format!("a lab has no {file}")))
        .chain(unshown.map(|picture| format!("a lab needs the picture ![…{picture}")))
        .collect()
}

/// Makes the built book a folder that stands alone, with its labs.
pub(crate) fn add() -> Result<()> {
    let (book, source) = (Path::new("book"), Path::new(SOURCE));
    run(tool("npx", ["--no", "--", "tsc", "--project", "labs"]))?;
    copy(&source.join("labs/labs.css"), &book.join("labs/labs.css"))?;
    copy(Path::new("crates/report/board"), &book.join("labs/board"))?;
    copy(&source.join("dist"), &book.join("labs/dist"))?;
    for folder in ["config", "out"] {
        copy(Path::new(folder), &book.join(folder))?;
    }
    for page in files(book)?.iter().filter(|file| ends_in(file, "html")) {
        let mut html = fs::read_to_string(page)?.replace("=\"../out/", "=\"out/");
        // The link under each include leads into the repository, which the built book is no part of.
        html = html.split_inclusive('\n').filter(|line| !line.starts_with("<p><sub><a ")).collect();
        if MARKS.iter().any(|mark| html.contains(mark)) {
            html = html.replacen("</head>", HEAD, 1);
        }
        fs::write(page, html)?;
    }
    Ok(())
}

/// Tries the built book in Chromium.
pub(crate) fn check() -> Result<()> {
    let mut tests = tool("node", ["--test", "--test-reporter", "spec", "tests/labs.test.js"]);
    tests.env("PERMILLE_SCREENSHOTS", scratch("screenshots")?);
    run(tests)
}

#[test]
fn a_lab_needs_its_study_and_its_picture() {
    let page = "![a](../out/x/a.svg)\n<div data-lab=\"x/b\"></div>\n<div data-replay=\"y\"></div>";
    assert_eq!(
        faults(page),
        [
            "a lab has no config/x.json",
            "a lab has no config/y.json",
            "a lab needs the picture ![…](../out/x/b.svg)"
        ]
    );
}
