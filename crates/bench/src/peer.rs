//! The property test that one would write instead of using this workspace, and with some care: a
//! set for distinct words, strategies that are built once, and no regular expressions.

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

/// Has proptest generate `cases` positions of 2 to 16 distinct words of 1 to 4 letters, and compare
/// a solver with a memoized minimax on each.
///
/// # Panics
/// If they disagree.
pub fn proptest(cases: u32) {
    let word =
        vec(b'a'..=b'z', 1..=4).prop_map(|letters| String::from_utf8(letters).expect("ASCII"));
    let lists = btree_map(word, any::<bool>(), 2..=16).prop_map(|words| {
        let mut lists = [Vec::new(), Vec::new()];
        words.into_iter().for_each(|(word, bobs)| lists[usize::from(bobs)].push(word));
        // Deal rather than reject, so that every case counts.
        if let Some(empty) = lists.iter().position(Vec::is_empty) {
            let word = lists[1 - empty].pop();
            lists[empty].extend(word);
        }
        lists
    });
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    let rng = TestRng::deterministic_rng(RngAlgorithm::default());
    let result = TestRunner::new_with_rng(config, rng).run(&lists, |lists| {
        let mut memo = [vec![None; lists[0].len()], vec![None; lists[1].len()]];
        prop_assert_eq!(greedy(&lists), minimax(&lists, 0, 0, &mut memo));
        Ok(())
    });
    result.expect("the solver is right");
}

/// The Wording Game in one pass over plain lists, as one would solve it with no index.
pub fn two_pointers(lists: [&[String]; 2]) -> bool {
    let (mut last, mut mover, mut hands) = (&lists[0][0], 1, lists.map(<[String]>::iter));
    while let Some(word) = hands[mover].find(|&word| word > last) {
        if word.as_bytes()[0] - last.as_bytes()[0] > 1 {
            break;
        }
        (last, mover) = (word, 1 - mover);
    }
    mover == 1
}

fn follows(word: &str, last: &str) -> bool {
    word > last && word.as_bytes()[0] - last.as_bytes()[0] <= 1
}

fn greedy(lists: &[Vec<String>; 2]) -> bool {
    let (mut last, mut mover) = (&lists[0][0], 1);
    while let Some(word) = lists[mover].iter().find(|word| follows(word, last)) {
        (last, mover) = (word, 1 - mover);
    }
    mover == 1
}

fn minimax(
    lists: &[Vec<String>; 2],
    player: usize,
    index: usize,
    memo: &mut [Vec<Option<bool>>; 2],
) -> bool {
    if let Some(known) = memo[player][index] {
        return known;
    }
    let (last, replies) = (&lists[player][index], &lists[1 - player]);
    let wins = !(0..replies.len())
        .any(|i| follows(&replies[i], last) && minimax(lists, 1 - player, i, memo));
    memo[player][index] = Some(wins);
    wins
}
