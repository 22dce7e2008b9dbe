//! Levels are moved, copied and deleted, and each keeps its target, its comments and its other columns.

use super::*;
use permille::rng::{Chance, Purpose, Stream};
use permille::tables::{Options, Table};

const GAME: &str = r#""version": 2, "kind": "simulate", "trials": 2, "tolerancePermille": 30,
  "game": { "match3": { "moves": 5, "goals": [{ "score": 100 }] } }"#;
const COLUMNS: &str = r#"{ "name": "Level", "targetPermille": "Target", "set.moves": "Moves" }"#;
const LISTED: &str = r#""levels": [
    { "name": "a", "set": { "moves": 11 } }, // first
    { "name": "b", "set": { "moves": 12 } }, // second
    { "name": "c", "set": { "moves": 13 } }, // third
  ]"#;
const SHEET: &str = "World\n\nLevel,Target,Moves,Note\na,80%,11,first\nb,60%,12,second\n## Hard\nc,40%,13,third\n\nTotal,,36,\n";

fn study(keys: &str) -> String {
    format!("{{ {GAME},\n  {keys} }}")
}

fn of_sheet(file: &str) -> String {
    study(&format!(r#""levels": {{ "$table": "{file}", "columns": {COLUMNS} }}"#))
}

/// Saves `w.json` with its levels in this order. Each copy gets a name and moves of its own.
fn arrange(served: &Served, order: &[usize]) -> Result<Vec<Value>, String> {
    let opened = served.open("w.json");
    let placed = |(place, &source): (usize, &usize)| {
        let mut level = level(&opened, source);
        level["place"] = place.into();
        if order[..place].contains(&source) {
            level["name"] = format!("{}{place}", level["name"].as_str().unwrap()).into();
            level["config"]["moves"] = (20 + place).into();
        }
        level
    };
    let levels: Vec<_> = order.iter().enumerate().map(placed).collect();
    let request = json!({ "file": "w.json", "revision": opened["revision"], "levels": levels, "order": order });
    served.call("save", request).map(|_| levels)
}

#[test]
fn run_plays_the_levels_in_any_order_at_their_targets() {
    let ramp = r#""ramp": { "count": 3, "startPermille": 800, "endPermille": 400 }"#;
    let forms = [
        study(&format!(r#""targetsPermille": [800, 600, 400], {LISTED}"#))
            .replace(": 30", ": [10, 20, 30]"),
        study(&format!("{ramp}, {LISTED}")),
        study(&format!("{ramp}, {LISTED}"))
            .replace(r#""a","#, r#""a", "targetPermille": 5,"#)
            .replace(r#""b","#, r#""b", "targetPermille": 7,"#),
        study(
            r#""targetsPermille": { "$table": "w.csv", "column": "Target" },
            "levels": { "$table": "w.csv", "columns": { "name": "Level", "set.moves": "Moves" } }"#,
        ),
        of_sheet("w.csv"),
        of_sheet("w.xlsx"),
    ];
    let served = Served::new(&[]);
    for (form, case) in forms.iter().cycle().zip(0..48) {
        std::fs::write(served.path("w.json"), form).unwrap();
        std::fs::write(served.path("w.csv"), SHEET).unwrap();
        std::fs::write(served.path("w.xlsx"), include_bytes!("world.xlsx")).unwrap();
        let mut luck = Stream::new(1, Purpose::new("orders"), case);
        let order: Vec<_> = (0..=luck.below(4)).map(|_| luck.below(3) as usize).collect();
        let wanted =
            arrange(&served, &order).unwrap_or_else(|why| panic!("{form} {order:?}: {why}"));
        let wanted = wanted.iter().map(|level| {
            (
                level["name"].clone(),
                ["target", "tolerance"].map(|key| level[key].as_f64()),
                level["config"]["moves"].clone(),
            )
        });
        let result = served.run("w.json", &[]);
        let played = result["levels"].as_array().unwrap().iter().map(|level| {
            let moves = level["game"]["match3"]["moves"].clone();
            (
                level["name"].clone(),
                ["targetPermille", "tolerancePermille"].map(|key| level[key].as_f64()),
                moves,
            )
        });
        assert_eq!(Vec::from_iter(played), Vec::from_iter(wanted), "{form} {order:?}");
    }
}

#[test]
fn comments_and_notes_go_with_their_levels() {
    let served = Served::new(&[("w.json", study(LISTED).as_bytes()), ("w.csv", SHEET.as_bytes())]);
    arrange(&served, &[2, 0, 0]).unwrap();
    let text = served.text("w.json");
    assert!(
        text.contains(
            "13 } }, // third\n    { \"name\": \"a\", \"set\": { \"moves\": 11 } }, // first\n"
        ),
        "{text}"
    );
    assert!(!text.contains("second"), "{text}");

    std::fs::write(served.path("w.json"), of_sheet("w.csv")).unwrap();
    arrange(&served, &[1, 1, 2, 2]).unwrap();
    let rows = "b,60%,12,second\nb1,60%,21,second\n## Hard\nc,40%,13,third\nc3,40%,23,third";
    assert_eq!(
        served.text("w.csv"),
        format!("World\n\nLevel,Target,Moves,Note\n{rows}\n\nTotal,,36,\n")
    );
}

#[test]
fn a_workbook_is_sorted_with_its_formulas_and_nothing_is_overwritten() {
    let book = include_bytes!("world.xlsx");
    let served = Served::new(&[("w.json", of_sheet("w.xlsx").as_bytes()), ("w.xlsx", book)]);
    assert_eq!(arrange(&served, &[0, 1, 2, 2, 2]).unwrap_err(), "a new row would overwrite row 6");
    assert_eq!(std::fs::read(served.path("w.xlsx")).unwrap(), book);

    let cells = |bytes: Vec<u8>| {
        let table = Table::read("w.xlsx", bytes, &Options::default(), &[]).unwrap();
        Vec::from_iter(table.rows().iter().map(|row| Vec::from_iter(row.cells()).join(" ")))
    };
    arrange(&served, &[2, 0, 0, 1]).unwrap();
    let rows = [
        "c 40% 13 third =C2*2+$C$9",
        "a 80% 11 first =C3*2+$C$9",
        "a2 80% 22 first =C4*2+$C$9",
        "b 60% 12 second =C5*2+$C$9",
    ];
    assert_eq!(cells(std::fs::read(served.path("w.xlsx")).unwrap())[..4], rows);

    let swapped = |name: &str| {
        let bytes = std::fs::read(repository("crates/cli/tests/data/cases/workbooks").join(name));
        let table = Table::read(name, bytes.unwrap(), &Options::default(), &[]).unwrap();
        table.arranged(&[2, 3, 4], &[3, 2, 4]).map_err(|error| error.to_string())
    };
    // The first cell of its shared formula moves, and the last keeps its value.
    assert_eq!(
        cells(swapped("shared-formula.xlsx").unwrap()),
        ["Forest b 50% 5 =D2*4", "Forest a 50% 5 =D3*4", "Cave c 50% 5 20"]
    );
    assert!(swapped("merged-value.xlsx").unwrap_err().contains("the merged cells in D2:D4"));
}
