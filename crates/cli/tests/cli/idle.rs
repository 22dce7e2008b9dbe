//! `permille idle`.

use crate::common::{Ran, permille};
use serde_json::json;

fn idle(arguments: &str) -> Ran {
    permille(&["idle"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(), "")
}

#[test]
fn buy_gives_the_count_and_the_exact_cost() {
    for (flags, expected) in [
        ("--budget 6506 --base 15 --ratio 1.15", json!([30, "6506"])),
        ("--budget 308 --base 15 --ratio 23/20 --rounding Ceil", json!([10, "308"])),
        ("--budget 4399999999 --base 4 --ratio 10 --owned 8", json!([1, "400000000"])),
        ("--budget 33 --base 15 --ratio 115% --rounding none", json!([2, "129/4"])),
        ("--budget 1e400 --base 8 --ratio 0.5 --max 3", json!([3, "14"])),
    ] {
        let result = idle(&format!("buy --json {flags}")).json();
        assert_eq!(json!([result["count"], result["cost"]]), expected);
    }
}

#[test]
fn format_prints_only_the_short_form() {
    let short = ["999500", "-1e400", "123456789 --notation chinese", "1234567 --digits 5"];
    let short = short.map(|arguments| idle(&format!("format {arguments}")).stdout);
    assert_eq!(short, ["1.00M\n", "-1.00e400\n", "1.23亿\n", "1.2346M\n"]);
}

#[test]
fn a_bad_value_names_its_flag() {
    for (arguments, words) in [
        ("buy --budget 5 --base 0 --ratio 2", ["--base", "above 0"]),
        ("buy --budget 5 --base -3 --ratio 2", ["--base", "above 0"]),
        ("buy --budget 5 --base 3 --ratio 0.9", ["--ratio", "for ever"]),
        ("buy --budget 1,5 --base 3 --ratio 2", ["--budget", "comma"]),
        ("buy --budget 5 --base 3 --ratio 2 --owned -1", ["--owned", "whole number"]),
        ("buy --budget 1e9000 --base 3 --ratio 1.001", ["--budget", "limit on work"]),
        ("format lots", ["N", "expected a number"]),
    ] {
        let ran = idle(arguments);
        assert!(
            ran.status == 2 && words.iter().all(|word| ran.stderr.contains(word)),
            "{}",
            ran.stderr
        );
    }
}
