//! `permille dice`.

use crate::common::permille;
use serde_json::json;

#[test]
fn the_result_has_exact_figures_and_seeded_rolls() {
    let run = |seed| {
        permille(
            &["dice", "4d6kh3", "--at-least", "15", "--roll", "20", "--seed", seed, "--json"],
            "",
        )
        .json()
    };
    let result = run("1");
    assert_eq!(
        json!(["mean", "atLeast", "min", "max"].map(|key| &result[key])),
        json!(["15869/1296", "25/108", 3, 18])
    );
    assert!(result == run("1") && result["rolls"] != run("2")["rolls"]);
    assert_eq!(
        permille(&["dice", "2d6r<2", "--dialect", "Foundry", "--json"], "").json()["mean"],
        "47/6"
    );
}

#[test]
fn what_is_too_large_to_solve_can_still_be_rolled() {
    assert_eq!(permille(&["dice", "99999d99"], "").status, 2);
    assert!(
        permille(&["dice", "99999d99", "--roll", "1", "--json"], "").json()["rolls"][0].is_u64()
    );
}

#[test]
fn expressions_are_compared_with_histograms() {
    insta::assert_snapshot!(permille(&["dice", "2d4", "d6+1", "--at-least", "6"], "").stdout);
}

#[test]
fn a_fault_has_a_caret_under_it() {
    for (text, caret) in
        [("2d6 × 3 + ?", "          ^"), ("d6/(d4-1)", "   ^^^^^^"), ("1+99999d99", "  ^^^^^^^^")]
    {
        let ran = permille(&["dice", text], "");
        assert!(
            ran.status == 2 && ran.stderr.contains(&format!("| {text}\n   | {caret}\n")),
            "{}",
            ran.stderr
        );
    }
}
