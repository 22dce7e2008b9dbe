//! Roll20's and Foundry's notation, modifier by modifier. The means were worked out by hand.

use permille_dice::Dialect::{self, Default, Foundry, Roll20};
use permille_dice::Expr;

fn read(dialect: Dialect, text: &str) -> (String, Vec<String>) {
    let expr = Expr::parse(text, dialect, 9).unwrap_or_else(|error| panic!("{text}: {error}"));
    (expr.distribution().unwrap().mean().to_string(), expr.warnings())
}

#[test]
fn each_modifier_means_what_its_tool_does() {
    for (dialect, text, mean) in [
        (Foundry, "1d20r1<10", "519/40"),
        (Foundry, "4d6min3cs>=3", "8/3"),
        (Foundry, "4d6max4cs>=5", "4/3"),
        (Foundry, "d6rr1rr2", "109/25"),
        (Foundry, "d6rr1r2", "43/10"),
        (Foundry, "4d6dl0", "15869/1296"),
        (Foundry, "4d6kh0", "6797/1296"),
        (Foundry, "5d10cs>=1df1", "4"),
        (Foundry, "6d6cs>4df", "-2"),
        (Foundry, "6d6cf<3df", "-2"),
        (Foundry, "6d6cf", "1"),
        (Foundry, "4d4cs", "1"),
        (Foundry, "5d5even", "2"),
        (Foundry, "5d5odd", "3"),
        (Foundry, "3d6ms>10", "1/2"),
        (Foundry, "3d6ms<10", "-1/2"),
        (Foundry, "2d6[fire]+1d4[cold]", "19/2"),
        (Foundry, "/roll 2d6 # Sword", "7"),
        (Foundry, "floor(2d6*1.5)", "41/4"),
        (Foundry, "ceil(d4/2+d2/4)", "2"),
        (Foundry, "floor(d6/1.5)", "2"),
        (Foundry, "floor(floor(d6/2)*0.5)", "1/2"),
        (Foundry, "{d20+5}cs>=15", "11/20"),
        (Roll20, "5d10cs10>8", "3/2"),
        (Roll20, "1d20cs>19cf<2+5", "31/2"),
        (Roll20, "[[1d8+3[STR]]]", "15/2"),
        (Roll20, "/r 2d6+4", "11"),
        (Roll20, "2d20cs>19kh1", "553/40"),
        (Roll20, "{1d20+[[1d4]]+5}>15", "27/40"),
        (Roll20, "{1d20-[[1d4+1]]}>15", "1/8"),
        (Roll20, "{2d20+[[1d4]]}kh1", "653/40"),
        (Roll20, "{[[2d6]]}>7", "7/12"),
        (Default, "{[[2d6]],d1}kh1", "7"),
        (Roll20, "/r 1d20+5 Roll for initiative", "31/2"),
        (Roll20, "2d6 kick, 1st round", "7"),
        (Roll20, "4d6 kh3 strength", "15869/1296"),
        (Roll20, "1d20 \\ +5 if flanking", "21/2"),
        (Default, "/r 2d6 + floor(d6/2) damage", "17/2"),
        (Roll20, "8d6sd", "28"),
        (Roll20, "8d6r2r4r6", "24"),
        (Default, "round(d4*0.5)", "3/2"),
        (Default, "10d10cs>=8", "3"),
    ] {
        assert_eq!(read(dialect, text), (mean.to_owned(), vec![]), "{text}");
    }
}

#[test]
fn a_doubtful_form_keeps_its_reading_and_names_the_other() {
    for (dialect, text, mean, warning) in [
        (Foundry, "10d10>=8", "1", "Foundry drops such a comparison"),
        (Foundry, "2d6ro<3", "25/3", "Foundry has no `ro`"),
        (Roll20, "2d6rr1", "8", "Roll20 has no `rr`"),
        (Default, " 1d20cs>19+5", "101/20", "would be 31/2"),
        (Roll20, "/r 1d20 advantage", "21/2", "as a comment"),
        (Default, "/r 1d20 advantage", "21/2", "as a comment"),
        (Default, "d66", "67/2", "would be 77/2"),
    ] {
        let (found, warnings) = read(dialect, text);
        assert!(found == mean && warnings[0].contains(warning), "{text}: {found} {warnings:?}");
    }
    assert!(read(Default, "{1d8!,1d6!}kh1").1[0].contains("would be 6.478648"));
}

#[test]
fn what_is_not_read_is_refused_by_name() {
    for (dialect, text, cause) in [
        (Foundry, "2d6r1=1", "cap on"),
        (Foundry, "6d10x5=10", "cap on"),
        (Foundry, "d6rr1<3", "cap on"),
        (Foundry, "4d6kh3x2", "in this order"),
        (Foundry, "4d6kh3r1", "in this order"),
        (Foundry, "3d6sf<3", "failed dice"),
        (Foundry, "3d6df1", "only after"),
        (Foundry, "d6min5max3", "outside an earlier"),
        (Foundry, "(1d4)d6", "number of dice"),
        (Foundry, "2d(1d6)", "number of dice"),
        (Foundry, "d20+@str", "attribute"),
        (Foundry, "2d6*1.5", "fractions"),
        (Foundry, "floor(6/d6+1)", "one division"),
        (Roll20, "5d6!p", "penetrating"),
        (Roll20, "{3d20+[[1d4]]}>15", "inline roll"),
        (Roll20, "5d6mt", "matches"),
        (Roll20, "d6**2", "powers"),
        (Roll20, "d6[fire", "`]`"),
        (Default, "d6*0.5", "fractions"),
    ] {
        let error = Expr::parse(text, dialect, 9).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
