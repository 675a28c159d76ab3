//! A judge's input.

use wording_inputs::Shape;
use wording_inputs::text::{self, ContestForm, Tests};
use wording_model::{Type, Value};

use crate::{FREE, Game, list};

#[test]
fn the_default_form() {
    let values = [Value::from(2), Value::from(3), Value::from_iter(["#..", ".#."])];
    assert_eq!(text::contest(&Game::grid().layout, &values), "2 3\n#..\n.#.\n");
    Game::grid().all(r##"2 3 ["#..",".#."]"##, &["2 3\n#..\n.#.", "\n2\t3\n\n#.. .#."]);
    Game::tree().check(&[
        ("3\n1 2\n3 2", "3 [[1,2],[3,2]]"),
        ("1\n2\n1 2", "1 []; 2 [[1,2]]"),
        ("3\n1 2", "error 2"),
        ("3\n1 2\n3 x", "error 3"),
        ("2\n1 2 3", "error 2"),
        ("1000000000000\n1 2", "error 2"),
    ]);
}

#[test]
fn a_string_may_look_like_another_form() {
    let words = Game::new([("a", list(Shape::Word(FREE), FREE))]);
    words.check(&[
        ("a\nb", r#"["a","b"]"#),
        ("(()\n[]\n#", r##"["(()","[]","#"]"##),
        ("case\nnote\ntrue", r#"["case","note","true"]"#),
        ("a\n[\"b\"]", r#"["b"]"#),
    ]);
}

#[test]
fn many_tests() {
    let counted = Game { tests: Tests::Counted, ..Game::tree() };
    counted.check(&[
        ("2\n2\n1 2\n1", "2 [[1,2]] + 1 []"),
        ("3\n2\n1 2\n1", "error 4"),
        ("0\n1", "error 1"),
    ]);
    let uncounted = Game { tests: Tests::Uncounted, ..Game::tree() };
    uncounted.check(&[("2\n1 2\n1", "2 [[1,2]] + 1 []")]);

    let text = "\u{feff}2\r\n2\r\n1 2\r\n1\r\n";
    let range = counted.read(text).remove(0).unwrap().contest.unwrap();
    assert_eq!(&text[range], "2\r\n1 2\r\n1\r\n");
}

#[test]
fn a_statement_may_show_a_judges_input_and_output() {
    let game =
        Game { tests: Tests::Counted, answer: Type::Text, ..Game::new([("n", Shape::Number)]) };
    game.check(&[
        ("Example\nInput\n2\n5\n6\nOutput\nAlice\nBob\nNote\nEasy.", r#"5="Alice" + 6="Bob""#),
        ("Input\n2\n5\n6\nOutput\nAlice", "5 + 6; error 6"),
        ("Input: n = 5\nOutput: Bob", r#"5="Bob""#),
    ]);
}

#[test]
fn a_form_of_the_rules_own_is_learned_from_a_sample() {
    let numbers = || list(Shape::Number, FREE);
    let learned = |stdin: fn([String; 3], usize) -> String| {
        let game = Game::new([("a", numbers()), ("b", numbers()), ("k", Shape::Number)]);
        let sample = ContestForm::sample(&game.layout);
        let text =
            stdin([0, 1, 2].map(|place| text::words(&sample[place])), sample[0].items().len());
        ContestForm::learned(&game.layout, &text).map(|contest| Game { contest, ..game })
    };
    let expected = "[1,2] [3,4] 9";
    let one_length = learned(|[a, b, k], n| format!("1\n{n} {k}\n{a}\n{b}\n"));
    one_length.unwrap().all(expected, &["1\n2 9\n1 2\n3 4", "1 2 9 1 2 3 4"]);
    let one_a_line = learned(|[a, b, k], n| format!("{k}\n{b}\n{n}\n{}\n", a.replace(' ', "\n")));
    one_a_line.unwrap().all(expected, &["9\n3 4\n2\n1\n2"]);
    assert!(learned(|[a, b, _], _| format!("{a}\n{b}\n")).is_none());
}
