//! Texts so large that a reader which is quadratic, or recurses without a limit, would never finish.

use wording_model::Value;
use wording_text::WrittenTest;

use crate::Game;

fn assert_reads_back(game: &Game, values: Vec<Value>) {
    let texts = [
        game.notation.contest(&values),
        wording_text::leetcode(&values),
        game.notation.json(&[(&values, None)]),
    ];
    let expected = Ok(vec![WrittenTest { values, answer: None }]);
    assert!(texts.iter().all(|text| game.tests(text) == expected));
}

#[test]
fn a_full_size_grid_and_tree() {
    let rows = std::iter::repeat_n("#.".repeat(1_000), 2_000).collect();
    assert_reads_back(&Game::grid(), vec![2_000.into(), 2_000.into(), rows]);
    let edges = (1..=200_000).map(|node| Value::from_iter([node, node + 1])).collect();
    assert_reads_back(&Game::tree(), vec![200_001.into(), edges]);
}

#[test]
fn deep_nesting_and_endless_damage_are_errors() {
    for piece in
        ["[", "(", "{\"a\":", "&", "[]int{", "play(", "assert not ", "[/*\n", "[1,\n", "Input:"]
    {
        let text = format!("Explanation:\n{0}\nInput: {0}", piece.repeat(20_000));
        assert!(Game::stones().tests(&text).is_err(), "{piece}");
    }
}

#[test]
fn many_cases_on_one_line() {
    for case in ["Input: [1] Output: 2 Explanation: Easy. ", "assert play([1]) == 2; "] {
        assert_eq!(Game::stones().tests(&case.repeat(50_000)).unwrap().len(), 50_000);
    }
}
