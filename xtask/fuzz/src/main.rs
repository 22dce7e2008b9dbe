//! libFuzzer's way in. `PERMILLE_PARSER` names the parser, and `inputs/` has a folder for each:
//! what the fuzzer starts from, and all that it has found. The test replays them.
#![cfg_attr(fuzzing, no_main)]

mod games;
mod parsers;
mod studies;
mod workbook;

use parsers::PARSERS;

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    static CHOSEN: std::sync::LazyLock<parsers::Parser> = std::sync::LazyLock::new(|| {
        let name = std::env::var("PERMILLE_PARSER").unwrap_or_default();
        PARSERS.iter().find(|parser| parser.0 == name).expect("no such parser").1
    });
    CHOSEN(bytes);
});

#[cfg(not(fuzzing))]
fn main() {
    PARSERS.iter().for_each(|parser| println!("{}", parser.0));
}

#[test]
fn kept_inputs_are_read_or_refused_and_each_parser_reads_some() {
    for (name, parser) in PARSERS {
        let folder = format!("{}/inputs/{name}", env!("CARGO_MANIFEST_DIR"));
        let read = std::fs::read_dir(folder).unwrap().filter_map(|file| {
            let path = file.unwrap().path();
            eprintln!("{}", path.display());
            parser(&std::fs::read(path).unwrap())
        });
        assert!(read.count() > 0, "{name}");
    }
}
