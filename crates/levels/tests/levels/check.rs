//! The validator, against planted faults, a plain twin of the jump, and real levels.

use crate::common::{check, check_file, data, found, level, world};
use permille_config::from_value;
use permille_levels::{Agent, Cell, Grade, Platformer, Rule::*, Survey, Verdict};
use permille_sim::rng::{Chance, Purpose, Stream};
use permille_sim::{Player, Simulation, laws};
use serde_json::{Value, json};

#[test]
fn a_pit_with_no_way_out_is_found_and_one_with_a_ladder_or_spikes_is_not() {
    let pit = |wall: &str, floor: &str| {
        let rows =
            format!("S.......G {} ###{floor}### #########", format!("###{wall}### ").repeat(4));
        check(&rows, json!({}))
    };
    let trap = pit("...", "...");
    assert_eq!((trap.completable, found(&trap)), (Some(true), vec![(DeadEnd, 3, 5)]));
    assert_eq!(trap.findings[0].region.unwrap().to, Cell(5, 5));
    assert_eq!(pit("H..", "H..").verdict, Verdict::Pass);
    assert_eq!(pit("...", "^^^").verdict, Verdict::Pass);
}

#[test]
fn a_key_behind_its_own_door_is_found() {
    let locked = check("...#.... S..D.k.G ########", json!({}));
    assert_eq!(locked.completable, Some(false));
    assert_eq!(
        found(&locked),
        [(GoalUnreachable, 7, 1), (KeyUnobtainable, 5, 1), (DoorStaysLocked, 3, 1)]
    );
    assert_eq!(check("...#.... Sk.D...G ########", json!({})).verdict, Verdict::Pass);
}

#[test]
fn a_one_way_drop_past_the_key_is_found() {
    let rows = "k.S....#.. ####...#.. ####...#.. ####...#.. ####...#.. ####...D.G ##########";
    let drop = check(rows, json!({ "map": { "k": "key:iron", "D": "door:iron" } }));
    assert_eq!((drop.completable, found(&drop)), (Some(true), vec![(DeadEnd, 4, 5)]));
    assert!(drop.findings[0].message.contains("without the key `iron`"));
}

/// A Tiled map of two ledges with a gap of so many pixels.
fn gap(pixels: i32, physics: &Value, min_slack: u32) -> permille_levels::Check {
    let object =
        |class, x, y, width| json!({ "type": class, "x": x, "y": y, "width": width, "height": 16 });
    let objects = [
        object("start", 0, 16, 16),
        object("solid", 0, 32, 64),
        object("solid", 64 + pixels, 32, 256 - pixels),
        object("goal", 304, 16, 16),
    ];
    let map = json!({ "orientation": "orthogonal", "width": 20, "height": 3, "tilewidth": 16,
        "tileheight": 16, "layers": [{ "type": "objectgroup", "objects": objects }] });
    let keys = json!({ "file": "gap.tmj", "physics": physics, "minSlack": min_slack });
    check_file(&keys, Some(&map.to_string()))
}

#[test]
fn a_jump_one_pixel_too_long_is_found_where_a_plain_twin_puts_it() {
    for (gravity, jump, coyote) in [(0.375, 6.5, 4), (0.25, 4.0, 0), (0.5, 7.25, 7)] {
        // The gap cleared at a pixel a frame, by a jump so many frames after the ledge's last pixel.
        let reach = |late: i32| {
            let (mut y, mut vy, mut x) = (0.0, 0.0, late);
            for _ in 0..late {
                vy += gravity;
                y += vy;
            }
            vy = -jump;
            while vy < 0.0 || y <= 0.0 {
                vy = f64::min(vy + gravity, 8.0);
                (y, x) = (y + vy, x + 1);
            }
            x + 12 - 2
        };
        let reaches: Vec<_> = (-20..=coyote).map(reach).collect();
        let widest = *reaches.iter().max().unwrap();
        let slack = |gap| reaches.iter().filter(|&&reach| reach >= gap).count() as u32 - 1;
        let physics =
            json!({ "runSpeed": 1, "gravity": gravity, "jumpSpeed": jump, "coyoteFrames": coyote });
        for pixels in [widest - 5, widest] {
            let check = gap(pixels, &physics, 0);
            assert_eq!(
                (check.verdict, check.route.unwrap().jumps[0].slack),
                (Verdict::Pass, slack(pixels))
            );
        }
        let long = gap(widest + 1, &physics, 0);
        assert_eq!((long.completable, long.exhaustive), (Some(false), true));
        assert!(
            matches!(found(&long)[..], [(GoalUnreachable, 19, 1), (JumpTooLong, 3, 1)]),
            "{long:?}"
        );
        assert_eq!(found(&gap(widest, &physics, slack(widest) + 1)), [(JumpTooTight, 3, 1)]);
    }
}

#[test]
fn each_mechanic_opens_a_level_that_is_shut_without_it() {
    let wide = "................ S..............G ####.......#####";
    let wall = |column: &str| {
        let rows = column.chars().zip(".....S".chars()).map(|(c, s)| format!("{s}.{c}## "));
        format!("....G {} #####", rows.collect::<String>())
    };
    let cases = [
        (wide.to_owned(), json!({}), false),
        (wide.to_owned(), json!({ "physics": { "airJumps": 1 } }), true),
        (wide.to_owned(), json!({ "physics": { "dashFrames": 10 } }), true),
        (wide.to_owned(), json!({ "physics": { "runSpeed": 3.5, "acceleration": 0.5 } }), true),
        (wide.replace("#....", "#mm.."), json!({ "map": { "m": "movingPlatform:5" } }), true),
        (wall("......"), json!({}), false),
        (wall("HHHHHH"), json!({}), true),
        (wall(".....P"), json!({}), true),
        (wall(".....="), json!({}), false),
        (wall(".=.=.."), json!({}), true),
        (wall(".....m"), json!({ "map": { "m": "movingPlatform:0,-4" } }), true),
        // Only a short hop passes under these spikes.
        ("^^^^^^^ ....... ....... S.....G ###^###".to_owned(), json!({}), false),
        (
            "^^^^^^^ ....... ....... S.....G ###^###".to_owned(),
            json!({ "physics": { "cutSpeed": 3 }, "steerFrames": 2 }),
            true,
        ),
        // Here the player has to wait for the enemy to rise.
        ("###.### ###.### ###.### S..e..G #######".to_owned(), json!({}), false),
        (
            "###.### ###.### ###.### S..e..G #######".to_owned(),
            json!({ "map": { "e": "enemy:0,-3" } }),
            true,
        ),
    ];
    for (rows, keys, completable) in cases {
        assert_eq!(check(&rows, keys.clone()).completable, Some(completable), "{rows} {keys}");
    }
}

#[test]
fn two_easy_jumps_are_taken_in_place_of_one_tight_one() {
    let route = check("............. S...........G ####..#..####", json!({})).route.unwrap();
    assert!(route.jumps.len() == 2 && route.jumps.iter().all(|jump| !jump.tight), "{route:?}");
}

#[test]
fn misplaced_and_unreachable_things_are_each_reported() {
    let keys = json!({ "map": { "e": "enemy:2" }, "camera": { "from": [0, 0], "to": [9, 4] } });
    let check = check(
        "#+#......... ###......... ....e+...... .......c.... S........G.+ #######.####",
        keys,
    );
    assert_eq!(
        found(&check),
        [(HealUnreachable, 1, 0), (Overlap, 5, 2), (Overlap, 7, 3), (OffCamera, 11, 4)]
    );
}

#[test]
fn an_unknown_mechanic_or_a_spent_budget_is_not_a_pass() {
    let wind = check("S.w.G #####", json!({ "map": { "w": "unmodelled:wind" } }));
    assert_eq!(
        (wind.verdict, wind.completable, found(&wind)),
        (Verdict::Unknown, None, vec![(Unmodelled, 2, 0)])
    );
    let spent = check("S...G #####", json!({ "maxStates": 10 }));
    assert_eq!(
        (spent.verdict, spent.completable, spent.findings[0].rule),
        (Verdict::Unknown, None, BudgetSpent)
    );
}

#[test]
fn the_usual_search_agrees_with_one_of_every_input_at_every_frame() {
    let (mut own, mut counts) = (Stream::new(1, Purpose::new("levels"), 0), [0; 2]);
    for _ in 0..40 {
        let mut cells: Vec<_> =
            (0..72).map(|_| b"............##^="[own.below(16) as usize]).collect();
        (cells[36], cells[48], cells[47], cells[59]) = (b'S', b'#', b'G', b'#');
        let rows: Vec<_> = cells.chunks(12).map(|row| str::from_utf8(row).unwrap()).collect();
        let [usual, every] = [json!({}), json!({ "steerFrames": 1, "mergePixels": 0 })]
            .map(|keys| check(&rows.join(" "), keys).completable.unwrap());
        assert_eq!(usual, every, "{rows:#?}");
        counts[usize::from(every)] += 1;
    }
    assert!(counts.iter().all(|&count| count >= 5), "{counts:?}");
}

#[test]
fn the_mario_levels_can_be_finished_and_the_widest_gap_is_nine() {
    let Some(arcs) = data("vglc/smb_jump_arcs.json") else { return };
    let keys =
        json!({ "file": "mario.txt", "arcs": serde_json::from_str::<Value>(&arcs).unwrap() });
    for name in ["1-1", "1-2", "1-3", "4-2", "8-1"] {
        let text = data(&format!("vglc/mario-{name}.txt")).unwrap();
        assert_eq!(check_file(&keys, Some(&text)).verdict, Verdict::Pass, "{name}");
    }
    for (gap, completable) in [(9, true), (10, false)] {
        let text = format!("{}\n", "-".repeat(gap + 10)).repeat(13)
            + &format!("XXXXX{}XXXXX", "-".repeat(gap));
        assert_eq!(check_file(&keys, Some(&text)).completable, Some(completable));
    }
}

fn hop() -> Value {
    json!({ "arcs": { "jumps": [[[0, -1], [1, -2], [2, -2], [3, -1]]] } })
}

#[test]
fn arcs_know_keys_ladders_and_traps_and_pass_no_closed_corner() {
    let rows = "k.......#.. #H......#.. .H......#.. .H.S....D.G #####.##### #####.##### #####.##### ###########";
    assert_eq!(found(&check(rows, hop())), [(DeadEnd, 5, 6)]);
    assert_eq!(check("#### ##.G S.## ####", hop()).completable, Some(false));
    let line = check(rows, hop()).route.unwrap().points;
    assert!(line.windows(2).all(|two| (two[0].0 - two[1].0).abs() <= 16), "{line:?}");
    assert_eq!(check("S.P.G #####", hop()).completable, None);
}

#[test]
fn the_game_keeps_the_laws_and_better_agents_pass_more_often() {
    let rows = "................. ................. S...............G ####.....###...##";
    let ferry = json!({ "map": { "m": "movingPlatform:5" } });
    for keys in [
        level(rows, json!({})),
        level(rows, hop()),
        level("S.............G ####mm.....####", ferry),
    ] {
        let game = Platformer::new(from_value(&json!({ "level": keys })).unwrap(), None).unwrap();
        let random = Agent::from(&from_value(&json!({ "bot": "random" })).unwrap());
        let players = Grade::ALL.map(Agent::new).into_iter().chain([random]).map(Player::new);
        let mut regime = permille_sim::Regime::new(1);
        regime.turn_limit = 400;
        laws::check(&Simulation::new(game, players, regime).unwrap(), 12).unwrap();
    }
    let survey = Survey::new(world(&level(rows, json!({})), None));
    let [low, middle, high] = Grade::ALL.map(|grade| survey.play(grade, 1, 500, 1));
    assert!(
        low.wins + 30 < middle.wins && middle.wins + 30 < high.wins,
        "{low:?} {middle:?} {high:?}"
    );
    assert_eq!(low.falls[0].0, Cell(3, 2));
}

#[test]
fn agents_wait_for_a_moving_platform() {
    let keys = level(
        "S..................G ####mmm.........####",
        json!({ "map": { "m": "movingPlatform:9" }, "cycleFrames": 240 }),
    );
    let high = Survey::new(world(&keys, None)).play(Grade::High, 1, 200, 1);
    assert!(high.wins > 150, "{high:?}");
}

#[test]
fn an_arc_in_a_trace_has_from_1_to_31_steps() {
    let read = |text: &str| text.parse::<permille_levels::Trace>().is_ok();
    assert_eq!(["J2.0", "J2.1", "J2.31", "J2.32"].map(read), [false, true, true, false]);
}
