//! What holds for every layout.

use wording_model::{Dice, Value};
use wording_text::{Tests, WrittenTest};

use crate::Game;
use crate::random::{self, AWKWARD, PLAIN};

fn seeds() -> impl Iterator<Item = Dice> {
    (0..1_500).map(|case| Dice::new(1, case))
}

fn literal(value: &Value) -> String {
    serde_json::to_string(value).unwrap()
}

fn json(game: &Game, tests: &[WrittenTest]) -> String {
    let tests: Vec<_> =
        tests.iter().map(|test| (&test.values[..], test.answer.iter().flatten().next())).collect();
    game.notation.json(&tests)
}

/// The tests, with their answers, in each form that has literals.
fn in_each_form(game: &Game, tests: &[WrittenTest]) -> [String; 7] {
    let names = || game.notation.layout.iter().map(|field| &*field.name);
    let each = |write: &dyn Fn(&WrittenTest, String) -> String| -> String {
        tests
            .iter()
            .map(|test| write(test, literal(test.answer.iter().flatten().next().unwrap())))
            .collect()
    };
    let named = |test: &WrittenTest| {
        let arguments =
            names().zip(&test.values).map(|(name, value)| format!("{name} = {}", literal(value)));
        arguments.collect::<Vec<_>>().join(", ")
    };
    let positional =
        |test: &WrittenTest| test.values.iter().map(literal).collect::<Vec<_>>().join(", ");
    let row = |test: &WrittenTest, answer: String| {
        let cells = test.values.iter().map(literal).chain([answer]);
        let quoted: Vec<String> =
            cells.map(|cell| format!("\"{}\"", cell.replace('"', "\"\""))).collect();
        quoted.join(";") + "\n"
    };
    let header = names().collect::<Vec<_>>().join(";");
    [
        json(game, tests),
        each(&|test, _| json(game, std::slice::from_ref(test))),
        each(&|test, answer| {
            format!("{}Expected: {answer}\n", wording_text::leetcode(&test.values))
        }),
        each(&|test, answer| {
            format!("Input: {}\nOutput: {answer}\nExplanation: Easy.\n", named(test))
        }),
        each(&|test, answer| format!("assert play({}) == {answer}\n", positional(test))),
        each(&|test, answer| format!("self.assertEqual(play({}), {answer})\n", named(test))),
        format!("{header};expected\n{}", each(&row)),
    ]
}

fn some_tests(dice: &mut Dice, game: &Game, letters: &str) -> Vec<WrittenTest> {
    (0..dice.between(1, 3)).map(|_| random::test(dice, game, letters)).collect()
}

fn unanswered(tests: Vec<WrittenTest>) -> Vec<WrittenTest> {
    tests.into_iter().map(|test| WrittenTest { answer: None, ..test }).collect()
}

#[test]
fn literals_read_back_in_every_form() {
    for mut dice in seeds() {
        let game = random::game(&mut dice, false);
        let tests = some_tests(&mut dice, &game, AWKWARD);
        for text in in_each_form(&game, &tests) {
            assert_eq!(game.tests(&text).as_ref(), Ok(&tests), "{text}\n{game:?}");
        }
        let tests = unanswered(tests);
        let leetcode = tests.iter().map(|test| wording_text::leetcode(&test.values)).collect();
        for text in [json(&game, &tests), leetcode] {
            assert_eq!(game.tests(&text).as_ref(), Ok(&tests), "{text}\n{game:?}");
        }
    }
}

#[test]
fn a_judges_input_reads_back_if_it_states_its_lengths() {
    for mut dice in seeds() {
        let mode = dice.pick(&[Tests::One, Tests::Counted, Tests::Uncounted]);
        let game = random::game(&mut dice, true).with(|own| own.tests = mode);
        let tests = unanswered(some_tests(&mut dice, &game, PLAIN));
        let mut text =
            if mode == Tests::Counted { format!("{}\n", tests.len()) } else { String::new() };
        text.extend(tests.iter().map(|test| game.notation.contest(&test.values)));
        assert_eq!(game.tests(&text), Ok(tests), "{text}\n{game:?}");
    }
}

/// Without its lengths, a text may stand for several values, such as `[[]]` and `[]`.
#[test]
fn any_other_is_refused_or_read_as_the_same_words() {
    let mut read_back = 0;
    for mut dice in seeds() {
        let game = random::game(&mut dice, false);
        let values = random::test(&mut dice, &game, PLAIN).values;
        let text = game.notation.contest(&values);
        let Ok(tests) = game.tests(&text) else { continue };
        let again: String = tests.iter().map(|test| game.notation.contest(&test.values)).collect();
        assert!(again.split_whitespace().eq(text.split_whitespace()), "{text}\n{game:?}");
        read_back += usize::from(tests == [WrittenTest { values, answer: None }]);
    }
    assert!(read_back > seeds().count() * 2 / 3, "{read_back}");
}

#[test]
fn damaged_text_is_a_case_or_an_error_on_one_of_its_lines() {
    let noise: Vec<char> = AWKWARD.chars().chain("\r()*`/-\u{feff}".chars()).collect();
    for mut dice in seeds() {
        let mode = dice.pick(&[Tests::One, Tests::Counted, Tests::Uncounted]);
        let game = random::game(&mut dice, false).with(|own| own.tests = mode);
        let tests = some_tests(&mut dice, &game, PLAIN);
        let contest = game.notation.contest(&tests[0].values);
        for text in in_each_form(&game, &tests).into_iter().chain([contest]) {
            let mut letters: Vec<char> = text.chars().collect();
            for _ in 0..dice.between(1, 4) {
                let start = dice.below(letters.len() + 1);
                let end = letters.len().min(start + dice.any_magnitude(20) - 1);
                letters.splice(start..end, [dice.pick(&noise)]);
            }
            let text: String = letters.into_iter().collect();
            let found = game.read(&text);
            assert!(!found.is_empty(), "{text:?}");
            for input in found {
                let line = input.map_or_else(|error| error.place.line, |input| input.place.line);
                assert!((1..=text.split(['\r', '\n']).count()).contains(&line), "{text:?}");
            }
        }
    }
}
