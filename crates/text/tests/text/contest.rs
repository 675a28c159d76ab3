//! A judge's input.

use wording_model::{Shape, Type, Value};
use wording_text::{ContestForm, Tests, TextKind};

use crate::{FREE, Game, list, tied};

#[test]
fn the_default_form() {
    let values = [Value::from(2), Value::from(3), Value::from_iter(["#..", ".#."])];
    assert_eq!(Game::grid().notation.contest(&values), "2 3\n#..\n.#.\n");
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
    let counted = Game::tree().with(|own| own.tests = Tests::Counted);
    counted.check(&[
        ("2\n2\n1 2\n1", "2 [[1,2]] + 1 []"),
        ("3\n2\n1 2\n1", "error 4"),
        ("0\n1", "error 1"),
    ]);
    let uncounted = Game::tree().with(|own| own.tests = Tests::Uncounted);
    uncounted.check(&[("2\n1 2\n1", "2 [[1,2]] + 1 []")]);
}

#[test]
fn a_statement_may_show_a_judges_input_and_output() {
    let game = Game::new([("n", Shape::Number)])
        .with(|own| (own.tests, own.answer) = (Tests::Counted, Type::Text));
    game.check(&[
        ("Example\nInput\n2\n5\n6\nOutput\nAlice\nBob\nNote\nEasy.", r#"5="Alice" + 6="Bob""#),
        ("Input\n2\n5\n6\nOutput\nAlice", "5=? + 6=?"),
        ("Input: n = 5\nOutput: Bob", r#"5="Bob""#),
    ]);
}

#[test]
fn a_form_of_the_rules_own_is_learned_from_a_sample() {
    let numbers = || list(Shape::Number, FREE);
    let learned = |stdin: fn([String; 3], usize) -> String| {
        let game = Game::new([("a", numbers()), ("b", numbers()), ("k", Shape::Number)]);
        let sample = ContestForm::sample(&game.notation.layout);
        let text = stdin(
            [0, 1, 2].map(|place| wording_text::words(&sample[place])),
            sample[0].items().len(),
        );
        ContestForm::learned(&game.notation.layout, &text)
            .map(|contest| game.with(|own| own.contest = contest))
    };
    let expected = "[1,2] [3,4] 9";
    let one_length = learned(|[a, b, k], n| format!("1\n{n} {k}\n{a}\n{b}\n"));
    one_length.unwrap().all(expected, &["1\n2 9\n1 2\n3 4", "1 2 9 1 2 3 4"]);
    let one_a_line = learned(|[a, b, k], n| format!("{k}\n{b}\n{n}\n{}\n", a.replace(' ', "\n")));
    one_a_line.unwrap().all(expected, &["9\n3 4\n2\n1\n2"]);
    assert!(learned(|[a, b, _], _| format!("{a}\n{b}\n")).is_none());
}

#[test]
fn a_judges_file_has_no_prose() {
    let game = Game::new([("n", Shape::Size(0)), ("words", list(Shape::Word(FREE), tied(0, 0)))]);
    let input =
        game.notation.read("3\nEXAMPLE\nINPUT\nANSWER\n", TextKind::Judge).remove(0).unwrap();
    assert_eq!(input.tests[0].values[1], Value::from_iter(["EXAMPLE", "INPUT", "ANSWER"]));
}
