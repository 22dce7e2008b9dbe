//! The tile game against brute force, real records and known statistics.

use crate::common::{data, enable, luck};
use itertools::Itertools;
use permille_words::WordList;
use permille_words::config::from_value;
use permille_words::sim::math::Ratio;
use permille_words::sim::rng::Chance;
use permille_words::sim::*;
use permille_words::tiles::*;
use serde_json::{Value, json};

fn game(config: Value, list: &WordList) -> TileGame {
    TileGame::new(from_value(&config).unwrap(), list).unwrap()
}

/// A dense language of four letters, so that plays cross and hook all the time.
fn small(index: u64) -> (TileGame, WordList) {
    let luck = &mut luck(index);
    let mut word =
        || (0..2 + luck.below(4)).map(|_| *luck.pick(&["a", "é", "s", "ж"]).unwrap()).join("");
    let list = WordList::parse(&(0..120).map(|_| word()).join("\n"));
    let config = json!({
        "board": ["T..d..t", ".D...d.", "..tD...", "d..D..d", ".t...D.", "T..d..T"], "rackSize": 3,
        "bag": { "counts": { "AÉSЖ": 6, "?": 3 }, "values": { "A": 1, "É": 2, "S": 3, "Ж": 7 } },
    });
    (game(config, &list), list)
}

/// Tries every order of every part of the rack, from every square, both ways.
fn brute_force(game: &TileGame, state: &TileGameState) -> Vec<Move> {
    let (Status::Turn(seat), mut plays) = (game.status(state), Vec::new()) else { panic!() };
    let table = game.observe(state, seat);
    let faces = |&tile: &Tile| {
        if tile.is_blank() {
            game.bag().kinds().filter(|kind| !kind.is_blank()).map(Tile::as_blank).collect()
        } else {
            vec![tile]
        }
    };
    for order in (1..=table.rack().len())
        .flat_map(|count| table.rack().to_vec().into_iter().permutations(count))
        .sorted()
        .dedup()
    {
        for tiles in order.iter().map(faces).multi_cartesian_product() {
            for (start, across) in game.layout().squares().cartesian_product([0, 1]) {
                let squares = (0..20).map(|steps| {
                    Square::new(start.column + steps * across, start.row + steps * (1 - across))
                });
                let placed = squares
                    .filter(|&square| table.board().tile(square).is_none())
                    .zip(tiles.iter().copied())
                    .collect_vec();
                plays.extend(game.judge(state, &placed).map(Move::Place));
            }
        }
    }
    plays.into_iter().sorted().dedup().collect()
}

#[test]
fn the_generator_equals_brute_force() {
    let (mut plays, mut with_blanks, mut listed) = (0, 0, Actions::new());
    for index in 0..40 {
        let ((game, _), luck) = (small(index), &mut luck(index));
        let mut state = game.start(luck);
        while let Status::Turn(seat) = game.status(&state) {
            listed.list(&game, &state);
            let generated = listed
                .iter()
                .map(|turn| **turn)
                .filter(|turn| matches!(turn, Move::Place(_)))
                .sorted()
                .collect_vec();
            assert_eq!(generated, brute_force(&game, &state), "\n{}", game.show(&state));
            plays += generated.len();
            with_blanks += generated.len()
                * usize::from(game.observe(&state, seat).rack().contains(&Tile::BLANK));
            game.apply(&mut state, *luck.pick(&generated).unwrap_or(&Move::Pass), luck).unwrap();
        }
    }
    assert!(plays > 10_000 && with_blanks > 3000, "{plays} {with_blanks}");
}

#[test]
fn the_laws_hold_for_every_bot_and_bag() {
    let (dense, list) = (small(0).0, WordList::english_clues());
    let bots =
        [TileBot::Random, TileBot::Greedy(Greedy::default()), TileBot::Greedy(Greedy::knowing(40))]
            .map(Player::new);
    for game in [
        dense,
        game(json!({ "bagEach": true, "opponentStarts": true }), &list),
        game(json!({ "opponent": { "bot": "naive" } }), &list),
    ] {
        let opponent = game.opponent();
        laws::check(&Simulation::new(game, bots.clone(), 1).unwrap().against(&[opponent]), 9)
            .unwrap();
    }
}

#[test]
fn a_small_vocabulary_plays_as_if_the_list_were_that_short() {
    let (full, list) = small(1);
    let short = game(
        json!(full.config()),
        &WordList::parse(&list.iter().take(30).map(|word| word.text()).join("\n")),
    );
    for index in 0..20 {
        let mut state = full.start(&mut luck(index));
        while let Status::Turn(seat) = full.status(&state) {
            let choose = |game, mut bot: Greedy| {
                *bot.choose(&mut View::new(game, &state, seat, &mut Actions::new()), &mut luck(0))
                    .unwrap()
            };
            let turn = choose(&full, Greedy::knowing(30));
            assert_eq!(turn, choose(&short, Greedy::default()));
            full.apply(&mut state, turn, &mut luck(index)).unwrap();
        }
    }
}

fn record(lines: &str, config: Value) -> Result<Record, permille_words::config::Error> {
    Record::parse("game.gcg", lines, &from_value(&config).unwrap())
}

#[test]
fn scores_follow_the_worked_examples() {
    let score = |row: &str, word: &str| {
        let board = [".......", row, "......."];
        record(&format!(">p: 2A {word} +0 0"), json!({ "board": board })).unwrap().lines[0].computed
    };
    assert_eq!(
        [
            score(".......", "QUIZ"),
            score("t......", "QUIZ"),
            score("t.D....", "QUIZ"),
            score("d...D..", "JOINS")
        ],
        [22, 42, 84, 40]
    );
    assert_eq!([score(".......", "qUIZ"), score(".......", "RETAINS")], [12, 57]);
    let layout = record(">p: - +0 0", json!({})).unwrap().layout;
    let counts = [(1, 3), (1, 2), (3, 1), (2, 1)]
        .map(|bonus| layout.squares().filter(|&square| layout.bonus(square) == bonus).count());
    assert_eq!(counts, [8, 17, 12, 24]);
}

#[test]
fn ten_real_games_rescore_exactly() {
    let Some(games) =
        (1..=10).map(|number| data(&format!("game{number:02}.gcg"))).collect::<Option<Vec<_>>>()
    else {
        return;
    };
    let lines = games.iter().flat_map(|text| record(text, json!({})).unwrap().lines).collect_vec();
    assert!(
        lines.iter().all(
            |line| (line.recorded, line.recorded_total) == (line.computed, line.computed_total)
        )
    );
    let count = |turn| lines.iter().filter(|line| line.turn == turn).count();
    assert_eq!((count(RecordTurn::Placement), count(RecordTurn::EndRack)), (250, 10));
}

#[test]
fn illegal_plays_and_damaged_records_give_their_reason_and_line() {
    let turns = [
        "1A CAT +5 5",
        "8N CAT +5 5",
        "8G DOG +5 5",
        "9A .AT +5 5",
        "DOG H8 .AT +5 5",
        "H8 .A3 +5 5",
        "H8 .A? +5 5",
        "Z CAT +5 5",
        "8H CAT +0 0",
        "H8 .AT five 5",
        "H8 .AT",
        "-- -5 0",
        "H8 .AAAAAAAA +5 5",
    ];
    let errors = turns.map(|turn| {
        record(&format!("#player1 a a\n>a: 8H CAT +10 10\n>b: {turn}\n"), json!({})).unwrap_err()
    });
    let others = [">a: 1A CAT +5 5", "a: 8H CAT +10 10", "#title none"]
        .map(|text| record(text, json!({})).unwrap_err());
    insta::assert_snapshot!(errors.iter().chain(&others).join("\n"));
    let ended =
        record(">a: QZ (QZ) -20 -20\n>b: (QZ) +40 40\n#note two\nlines", json!({})).unwrap();
    assert_eq!(ended.lines.iter().map(|line| line.computed).collect_vec(), [-20, 40]);
}

#[test]
fn a_draft_changes_nothing_until_it_is_played() {
    let game =
        game(json!({ "rackSize": 3, "bag": { "counts": { "A": 6 } } }), &WordList::parse("aa"));
    let (mut state, a) = (game.start(&mut luck(0)), game.bag().tile("a").unwrap());
    let mut draft = Draft::new(&state);
    for (squares, refusal) in [
        (&[(7, 7), (8, 8)][..], Refusal::NotInLine),
        (&[(7, 7), (7, 9)], Refusal::Gap(Square::new(8, 7))),
        (&[(7, 7)], Refusal::NotConnected),
        (&[(7, 7), (7, 8), (7, 9)], Refusal::NotAWord("AAA".to_owned())),
    ] {
        assert!(squares.iter().all(|&(row, column)| draft.put(Square::new(column, row), a)));
        assert_eq!(draft.finish(&game, &state), Err(refusal));
        draft.recall();
        draft.shuffle(&mut luck(0));
        assert_eq!(draft, Draft::new(&state));
    }
    assert!(
        !draft.put(Square::new(7, 7), a.as_blank())
            && draft.put(Square::new(7, 7), a)
            && draft.put(Square::new(7, 8), a)
    );
    let turn = draft.finish(&game, &state).unwrap();
    for turn in [turn].into_iter().chain([Move::Pass; 6]) {
        game.apply(&mut state, turn, &mut luck(0)).unwrap();
    }
    assert_eq!(
        (game.status(&state), game.observe(&state, 0).scores()),
        (Status::Over(Outcome::Win), [4 - 1, -3])
    );
}

#[test]
fn the_naive_opponent_scores_by_length_and_going_out_doubles_the_other_rack() {
    for (length, score) in [(4, 4), (5, 10), (6, 12), (7, 21 + 50 + 2 * 7)] {
        let opponent = json!({ "bot": "naive", "words": ["aaaaaaaa", "a".repeat(length), "a"] });
        let game = game(
            json!({ "bag": { "counts": { "A": 14 } }, "opponentStarts": true, "opponent": opponent }),
            &WordList::parse("aa"),
        );
        let mut state = game.start(&mut luck(0));
        let turn = game
            .opponent()
            .choose(&mut View::new(&game, &state, 1, &mut Actions::new()), &mut luck(0))
            .unwrap();
        game.advance(&mut state, turn, &mut luck(0));
        assert_eq!(game.observe(&state, 0).scores(), [0, score]);
    }
}

#[test]
fn self_play_on_enable_has_the_known_statistics_and_prizes_the_s() {
    let Some(list) = enable() else { return };
    let game = game(json!({}), list);
    let mut played = SelfPlay::run(&game, 1, 0..200);
    played.merge(&SelfPlay::run(&game, 1, 200..800));
    let each = |total: u64| total as f64 / 800.0;
    let found = [
        (played.plays / played.turns) as f64,
        each(played.turns),
        each(played.bingos),
        each(played.scores[0] as u64),
        each(played.scores[1] as u64),
        each(played.wins),
    ];
    // Plays a turn, turns and scores are wolges's over 2,400 games of taking the best score. It
    // breaks ties without keeping blanks, which give most of the plays.
    let expected =
        [(519.0, 55.0), (25.1, 0.4), (2.2, 0.15), (404.0, 8.0), (394.0, 8.0), (0.55, 0.05)];
    assert!(
        found.iter().zip(expected).all(|(found, (mean, within))| (found - mean).abs() < within),
        "{found:?}"
    );
    let worth = |letter| played.worth(game.bag().tile(letter).unwrap()).unwrap().0;
    assert!(worth("?") > worth("s") && worth("s") > 5.0 && worth("q") < 0.0);
}

#[test]
fn rack_odds_match_the_casual_bag_and_a_count_of_every_rack() {
    let counts =
        json!({ "AO": 8, "EI": 10, "NT": 6, "DRS": 5, "LU": 4, "QXZ": 1, "BCFGHJKMPVWY": 2 });
    let bag = Bag::new(&from_value(&json!({ "counts": counts })).unwrap()).unwrap();
    let odds = Odds::new(&bag, 7).unwrap();
    assert_eq!(
        (bag.size(), odds.total_value(), odds.holding(bag.tile("Q").unwrap())),
        (98, 198, Ratio::new(1, 14).unwrap())
    );
    assert_eq!(odds.mean_rack(), Ratio::new(198 * 7, 98).unwrap());

    let (game, list) = (small(2).0, WordList::parse("ass\nжéa\naaa"));
    let (bag, a) = (game.bag(), game.bag().tile("a").unwrap());
    let racks = bag
        .kinds()
        .flat_map(|tile| vec![tile; bag.count(tile) as usize])
        .combinations(3)
        .collect_vec();
    let share = |keep: &dyn Fn(&Vec<Tile>) -> bool| {
        Ratio::new(racks.iter().filter(|rack| keep(rack)).count() as i128, racks.len() as i128)
            .unwrap()
    };
    let odds = Odds::new(bag, 3).unwrap();
    assert_eq!(
        odds.bingo(&list),
        share(&|rack| !list.anagrams(&bag.spell(rack.iter().copied())).is_empty())
    );
    assert_eq!(odds.none_of(&[a, a]), share(&|rack| !rack.contains(&a)));
}

#[test]
fn a_derived_bag_follows_the_lists_letters() {
    let bag = Bag::new(
        &BagConfig::derived(&WordList::parse("aaaaaaaa\naaaaaaab\nabbbc"), 23, 2).unwrap(),
    )
    .unwrap();
    let tiles = bag.kinds().map(|tile| (bag.count(tile), bag.value(tile))).collect_vec();
    assert_eq!(tiles, [(16, 1), (4, 2), (1, 4), (2, 0)]);
}

#[test]
fn senseless_games_are_refused_at_their_key() {
    for (config, path) in [
        (json!({ "board": ["...", "..", "..."] }), "board.1"),
        (json!({ "board": ["...", ".x.", "..."] }), "board.1"),
        (json!({ "bag": { "counts": { "A": 3 } } }), "bag"),
        (json!({ "bag": { "counts": { "Ж": 30 } } }), "bag.values"),
        (json!({ "bag": { "counts": { "AB": 30, "b": 1 } } }), "bag.counts.b"),
        (json!({ "bag": { "counts": { "Z": 30 } } }), "words"),
        (json!({ "opponent": { "bot": "naive", "words": ["a1"] } }), "opponent.words.0"),
    ] {
        assert_eq!(
            TileGame::new(from_value(&config).unwrap(), &WordList::parse("at")).unwrap_err().path(),
            path
        );
    }
}

#[test]
fn a_playthrough_reads_well() {
    let game = game(
        json!({ "board": ["T...d", "..D..", "d...T"], "rackSize": 3, "bag": { "counts": { "AT": 3, "?": 1 } } }),
        &WordList::parse("at\nta\ntat"),
    );
    insta::assert_snapshot!(
        Simulation::new(game, [Player::new(Greedy::default())], 1).unwrap().replay(0).unwrap()
    );
}
