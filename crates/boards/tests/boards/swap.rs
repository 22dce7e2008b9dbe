//! The swap puzzle against its known means, and sliding parity against a full search.

use crate::common::{laws_and_rates, luck};
use permille_boards::sim::rng::Chance;
use permille_boards::sim::*;
use permille_boards::swap::*;
use std::collections::BTreeSet;

#[test]
fn perfect_play_takes_the_fewest_swaps_and_those_have_the_known_means() {
    for (size, mean) in (3..).zip([6.1710, 12.6193, 21.1840, 31.8254]) {
        let game = SwapPuzzle::from_json(&format!(r#"{{ "size": {size}, "secondsPerSwap": 4 }}"#))
            .unwrap();
        assert_eq!(game.swap_limit(), size * size);
        let tally =
            Simulation::new(game, [Player::new(Greedy)], 1).unwrap().run(0..20_000).unwrap();
        let means: Vec<_> = tally.means().map(|mean| mean.1).collect();
        assert!(
            tally.wins() == 20_000
                && means[0] == means[1]
                && means[0].projected(4.0, 1.0).contains(mean),
            "{size}"
        );
    }
}

#[test]
fn a_shuffle_that_comes_out_solved_is_disturbed() {
    struct Still;
    impl Chance for Still {
        fn below(&mut self, _: u32) -> u32 {
            0
        }
    }
    assert_eq!(
        SwapPuzzle::from_json(r#"{ "size": 3 }"#).unwrap().start(&mut Still).pieces(),
        [1, 0, 2, 3, 4, 5, 6, 7, 8]
    );
}

#[test]
fn parity_picks_out_just_the_boards_that_sliding_reaches() {
    for side in [2, 3] {
        let solved: Vec<u8> = (0..side * side).collect();
        let (mut reached, mut stack) = (BTreeSet::new(), vec![(solved.clone(), side * side - 1)]);
        while let Some((board, blank)) = stack.pop() {
            if reached.insert(board.clone()) {
                for next in (0..side * side).filter(|next| {
                    (next / side).abs_diff(blank / side) + (next % side).abs_diff(blank % side) == 1
                }) {
                    let mut slid = board.clone();
                    slid.swap(blank.into(), next.into());
                    stack.push((slid, next));
                }
            }
        }
        for index in 0..2000 {
            let mut board = solved.clone();
            luck(index).shuffle(&mut board);
            assert_eq!(sliding_is_solvable(&board), Some(reached.contains(&board)));
        }
    }
    assert!(
        [&[][..], &[0, 1, 2], &[0, 0, 1, 3]]
            .iter()
            .all(|pieces| sliding_is_solvable(pieces).is_none())
    );
}

#[test]
fn the_laws_hold_and_slices_span_the_picture() {
    let game = SwapPuzzle::from_json("{}").unwrap();
    assert_eq!(laws_and_rates(&game, Greedy), [0.0, 1.0]);
    assert_eq!(game.slice_offset(13).map(|offset| offset.to_string()), ["1/3", "1"]);
    assert!(SwapPuzzle::from_json(r#"{ "seconds": 1 }"#).is_err());
}

#[test]
fn a_playthrough_reads_well() {
    let game = SwapPuzzle::from_json(r#"{ "size": 3, "seconds": 3 }"#).unwrap();
    insta::assert_snapshot!(
        Simulation::new(game, [Player::new(Greedy)], 1).unwrap().replay(0).unwrap()
    );
}
