//! The forms that are made of literals.

use wording_model::{Shape, Type, Value};

use crate::{FREE, Game, INTEGER, list};

const BOTH: &str = "[4,1,6]=1; [2,9]=7";

fn number_and_word() -> Game {
    Game::new([("n", Shape::Number), ("s", Shape::Word(FREE))])
}

#[test]
fn json() {
    Game::stones().all(
        BOTH,
        &[
            "{\"game\":\"g\",\"input\":{\"stones\":[4,1,6]},\"answer\":1}\n\n{\"format\":2,\"stones\":[2,9],\"expected\":7}",
            "[\n  {\"Stones\": [4, 1, 6], \"output\": \"1\"},\n  {\"stones\": [\n    2,\n    9\n  ], \"result\": 7.0}\n]",
            r#"{"cases": [{"input": [4,1,6], "output": 1}, {"args": [[2,9]], "want": 7}]}"#,
            r#"{"input": "stones = [4,1,6]", "output": 1} {"input": "2 9\n", "output": "7\n"}"#,
            r#"{"format":1,"results":[{"counterexample":{"input":{"stones":[4,1,6]},"answer":1}},{"counterexample":null},{"counterexample":{"input":{"stones":[2,9]},"answer":7}}]}"#,
        ],
    );
    Game::stones().check(&[
        (r#"{"game":"g","tests":[{"input":{"stones":[4]},"answer":1},{"input":{"stones":[2]}}]}"#, "[4]=1 + [2]"),
        ("{\"game\":\"G\",\"input\":{\"stones\":[4]}}\n{\"stones\":[2],\"answer\":null}", "game G; [2]"),
    ]);
}

#[test]
fn a_test_without_an_answer_is_stored_with_null() {
    let values = [Value::from_iter([4, 1])];
    let stored = Game::stones().notation.json(&[(&values, None)]);
    assert_eq!(stored, r#"{"game":"g","input":{"stones":[4,1]},"answer":null}"#.to_owned() + "\n");
}

#[test]
fn statements() {
    Game::stones().all(
        BOTH,
        &[
            "[4,1,6]\n1\n[2,9]\n7",
            "[4,1,6] -> 1\n[2,9] => 7",
            "# Two cases\nstones = [4,1,6]\nanswer = 1\nSTONES: [2,9]\nexpected: 7",
            "Alice takes 2 (or 3), then Bob.\n\nExample 1:\nInput: stones = [4,1,6]\nOutput: 1\nExplanation: she leaves\n[1,6] to Bob.\nExample 2:\nInput: stones = [2,9]\nOutput: 7\n\nConstraints:\n2 <= n <= 1000",
            "**Input:** `stones = [4,1,6]`\n**Output:** `1`\n\n```\nINPUT\n[2,9]\nOUTPUT\n7\n```",
            "Input: stones = [4,1,6]\nOutput: 1\nExplanation: Alice takes the 4.\n\nstones = [2,9]\nOutput: 7",
            "Some cases\nstones = [4,1,6]\nOutput: 1\nInput: stones = [2,9]\nOutput: 7",
            "Example 1: Input: stones = [4,1,6] Output: 1 Explanation: Easy. Example 2: Input: stones = [2,9] Output: 7",
            "Input: stones = [4,1,6] Output: 1 Input: stones = [2,9] Output: 7",
            "Input: stones = [4,1,6]\nOutput: 1\nExplanation: Easy.\n1. stones = [2,9] -> 7",
            "Sample Input 1\n4 1 6\nSample Output 1\n1\n\nSample Input 2\n\n2 9\n\nSample Output 2\n\n7\n\nNote\nEasy.",
        ],
    );
    number_and_word().all(
        r#"3 "ab"=1"#,
        &[
            "3\n\"ab\"\nOutput: 1",
            "Input: s = “ab”, n = 3\nOutput: 1",
            "n = 3; s = 'ab' -> 1",
            "Input:\n3\nab\nOutput:\n1",
            "Input:\n3\n\n\"ab\"\nOutput:\n1",
        ],
    );
}

#[test]
fn prose_that_quotes_values_holds_no_case() {
    let example = |prose| format!("Input: n = 5\nOutput: 1\nExplanation:\n{prose}");
    let prose =
        ["5 -> 4 -> 0", "4", "play(3) is 0, so\nAnswer: 1", "[1,_,2] is left", "n = 3 is left"];
    let game = Game::new([("n", Shape::Number)]);
    game.all("5=1", &prose.map(example).each_ref().map(|text| &**text));
    game.all(
        "5=1",
        &[
            "292\nImplement `play(n)`.\nGiven n, k\nInput: 5\nOutput: 1",
            "# id, n, answer\n5\nOutput: 1",
        ],
    );
    game.all("5=1; 6=0", &[&example("Easy.\n6\nOutput: 0"), "5 -> 1\nInput: 6\nOutput: 0"]);
}

#[test]
fn tables() {
    Game::stones().all(
        BOTH,
        &[
            "stones,expected\n\"[4,1,6]\",1\n\"[2,9]\",7",
            "stones,expected\n[4,1,6],1\n[2,9],7",
            "My tests;;\n;;\nID;Expected Output; Stones \n1;1;[4, 1, 6]\n;;\n\n2;7;2 9",
            "sep=;\n\"STONES\";\"ANSWER\"\n\"4,1,6\";\"1\"\n\"2,9\";\"7\"",
            "Tests of 2024, by level\n\nstones\tactual\texpected\n[4,1,6]\t0\t1\n[2,9]\t0\t7",
            "# Tests\n\n| `stones` | **answer** |\n|:--|--:|\n| `[4,1,6]` | 1 |\n| [2,9] | 7 |\n\nThat is all.",
            "input,output\n\"stones = [4,1,6]\",1\n\"[2,9]\",7",
            "stones, expected\n\"[4,1,6]\", \"1\"\n\"[2,9]\", \"7\"",
            "expected, stones\n1, \"[4,1,6]\"\n7, \"[2,9]\"",
            "stones,expected\n\"[4,1,6]\",1\n\nexpected,stones\n7,\"[2,9]\"",
        ],
    );
    number_and_word().all(r#"3 "007"=1"#, &["s,n,answer\n007,3,1", "n;s;answer\n3.0;\"007\";1"]);
}

#[test]
fn calls() {
    Game::stones().all(
        BOTH,
        &[
            "def test():\n    assert play([4,1,6]) == 1\n    assert 7 == Solution().play(stones=[2,9]), 'why'",
            "def play(stones):\n    return play(stones[1:])\n\nself.assertEqual(play((4, 1, 6)), 1)\nself.assertEqual(\n    7,\n    play([2, 9,]),\n)",
            "assert f([4,1,6]) == 1\n# assert f([0]) == 0\nassert f([2,9]) == 7",
            ">>> play([4,1,6])\n1\n>>> play([2,9])\n7",
            "print(play([4,1,6]))  # 1\nconsole.log(play([2,9])); // Expected: 7",
            "it('plays', () => {\n  expect(play([4,1,6])).toBe(1);\n  assert.strictEqual(play([2,9]), 7);\n});",
            "assertEquals(1, s.play(new int[]{4, 1, 6}));\nassertThat(s.play(List.of(2, 9))).isEqualTo(7);",
            "EXPECT_EQ(play({4, 1, 6}), 1);\nassert(play(vector<int>{2, /* last */ 9}) == 7);",
            "assert.Equal(t, 1, play([]int{4, 1, 6}))\nif got := play([]int{2, 9}); got != 7 {\n}",
            "assert_eq!(Solution::play(vec![4, 1, 6]), 1);\nassert!(play(&[2, 9]) == 7);",
        ],
    );
    let game = number_and_word().with(|own| own.answer = Type::Bool);
    game.all(
        r#"3 "a"=false"#,
        &[
            "assert not play(3, s='a')",
            "assertFalse(play(3, \"a\"));",
            "expect(play(3, 'a')).not.toBe(true);",
        ],
    );
}

#[test]
fn whatever_is_no_case_is_an_error_with_its_line() {
    Game::stones().all(
        "[4]=1; error 2; [2]=7",
        &[
            "{\"stones\":[4],\"answer\":1}\n{\"stones\":[3],\n{\"stones\":[2],\"answer\":7}",
            "{\"stones\":[4],\"answer\":1}\n{\"piles\":[3]}\n{\"stones\":[2],\"answer\":7}",
            "{\"stones\":[4],\"answer\":1}\n{\"format\":9,\"stones\":[3]}\n{\"stones\":[2],\"answer\":7}",
            "[4] -> 1\n[3,,] -> 2\n[2] -> 7",
            "[4] -> 1\n[3.5] -> 2\n[2] -> 7",
            "assert play([4]) == 1\nassert play([3] * 5) == 1\nassert play([2]) == 7",
            "assert play([4]) == 1\nassert all(play(s) for s in [[3]])\nassert play([2]) == 7",
            "assert play([4]) == 1\nassert play([3], 2) == 1\nassert play([2]) == 7",
        ],
    );
    Game::stones().check(&[
        ("", "error 1"),
        ("stones,answer\n[4],1\n\n[x],2\n[3],many\n[2],7", "[4]=1; error 4; [3]=?; [2]=7"),
        ("Input: [4]\nOutput: 1\nOutput: 2", "[4]=1; error 3"),
        ("Input: [4]\nOutput: 1\nExplanation: Easy.\n\nstones = [2] * 9\nOutput: 2", "[4]=1; error 5"),
        ("Input: [4]\nOutput: 1\nExplanation: Easy.\n\npiles = [2]\nOutput: 2", "[4]=1; error 6"),
        ("| stones | answer |\n|-|-|\n| [4] | 1 |\n\nMore:\n\n| piles | answer |\n|-|-|\n| [2] | 7 |", "[4]=1; error 7"),
    ]);
    number_and_word()
        .check(&[("Input: n = 3\nOutput: 1\nInput: n = 2, s = \"a\"", r#"error 1; 2 "a""#)]);
}

#[test]
fn an_error_names_its_cause_and_the_forms() {
    for (text, cause) in [
        ("n = 3, t = \"a\"", r#""t" is none of the parameters (n, s)"#),
        ("{\"n\": \"3\", \"s\": \"a\"}", r#"expected n as an integer, found the string "3""#),
        ("n,expected\n3,1", "this table has no column for s"),
        ("n = 99999999999999999999, s = \"a\"", "no 64-bit integer"),
    ] {
        let error = number_and_word().tests(text).unwrap_err().cause;
        assert!(error.contains(cause) && error.contains("cases are read from JSON"), "{error}");
    }
}

#[test]
fn a_parameter_may_have_any_name() {
    for name in ["input", "answer", "output", "game", "format", "tests", "results", "note", "args"]
    {
        let texts = [
            r#"{"format":2,"game":"g","input":{"@":[4]},"answer":1}"#,
            r#"{"@":[4],"expected":1}"#,
            "Input: @ = [4]\nOutput: 1",
            "Input:\n@ = [4]\nOutput:\n1",
            "@: [4]\nexpected: 1",
            "@,expected\n[4],1",
            "assert play(@=[4]) == 1",
        ];
        let texts = texts.map(|text| text.replace('@', name));
        Game::new([(name, list(Shape::Number, FREE))])
            .all("[4]=1", &texts.each_ref().map(|text| &**text));
    }
}

#[test]
fn answers_have_the_type_of_the_game() {
    for (answer, stated, expected) in [
        (Type::Bool, "TRUE", "true"),
        (Type::Text, "Alice wins", r#""Alice wins""#),
        (Type::Text, "\"Input: 007\"", r#""Input: 007""#),
        (INTEGER.list(), "[1,\n 2]", "[1,2]"),
        (INTEGER.list(), "1 2", "[1,2]"),
        (Type::Any, "007", r#""007""#),
    ] {
        let game = Game::stones().with(|own| own.answer = answer);
        game.all(&format!("[4]={expected}"), &[&format!("Input: [4]\nOutput: {stated}")]);
    }
}

#[test]
fn two_answers_that_differ_are_both_named() {
    let game = Game::stones();
    for text in [
        r#"{"stones": [4], "answer": 1, "expected": 2}"#,
        r#"{"stones": [4], "expected": 2, "answer": 1}"#,
        "stones,answer,expected\n4,1,2",
        "[[case]]\nstones = [4]\nanswer = 1\nexpected = 2",
        "Input: [4]\nAnswer: 1\nExpected: 2",
    ] {
        let cause = game.tests(text).unwrap().remove(0).answer.unwrap().unwrap_err();
        assert!(
            cause.contains(r#"1 by "answer""#) && cause.contains(r#"2 by "expected""#),
            "{cause}"
        );
    }
    game.all(
        "[4]=?",
        &["stones,want,want\n4,1,2", "stones,result,expected\n4,1,2", "stones,score\n4,1"],
    );
    game.all(
        "[4]=2",
        &[
            "stones,answer,expected\n4,2,2",
            "stones,output,expected\n4,1,2",
            r#"{"stones": [4], "actual": 1, "expected": 2}"#,
            "Input\nstones =\n[4]\nOutput\n1\nExpected\n2",
        ],
    );
    game.all("[1000]=2", &["stones,expected\n1E+03,2.0"]);
    game.all("error 2", &["stones,expected\n1.000,2", "stones,expected\n1E+12,2"]);
    game.all("[4]", &["id,stones\n7,4", "stones,actual,expected\n4,1,"]);
}

#[test]
fn what_the_built_in_games_read_every_game_does() {
    let words =
        Game::new([("n", Shape::Number), ("words", list(Shape::Word(FREE), FREE))]).with(|own| {
            own.answer = Type::Bool;
            own.layout[1].letters = ('a'..='z').collect();
        });
    words.all(
        r#"3 ["fig","hop"]=true"#,
        &[
            "n = 3, words = [fig, hop] -> yes",
            "3 {fig hop} Alice",
            "int n = 3;\nString[] words = {\"fig\", \"hop\"};\nexpected = 1",
            "title = 'T'\n[[case]]\nn = 3\nwords = ['fig', 'hop']\nwant = true",
            "N;Words;Bob wins\n3;[fig, hop];no",
            "it.each`\nn | words | expected\n${3} | ${['fig', 'hop']} | ${true}\n`('t', ({n, words, expected}) => expect(play(n, words)).toBe(expected))",
            "<p><b>Input:</b> n = 3, words = [&quot;fig&quot;, &quot;hop&quot;]<br><b>Output:</b> true</p>",
            r#"Input: n = 3, words = \["fig", "hop"\] Output: true"#,
            r#"[3, ["fig", "hop"], true]"#,
        ],
    );
}

#[test]
fn an_error_has_its_line_and_column() {
    let error = Game::stones().tests("[4]\n  stones = [1 2 é]").unwrap_err();
    assert_eq!(error.place.to_string(), "line 2, column 15");
}
