//! Test code.

use wording_model::Type;

use crate::Game;

const BOTH: &str = "[4,1]=1; [2]=7";

#[test]
fn variables_are_followed_until_they_may_have_changed() {
    let game = Game::stones();
    game.all(
        BOTH,
        &[
            "row = [4,1]\nassert play(row) == 1\nrow = [2]\nwant = 7\nassert play(row) == want",
            "stones = [4,1]\nresult = play(stones)\nassert result == 1\nassert play(sorted([2])) == 7",
            "int[] a = {4, 1};\nassertEquals(1, s.play(a));\nlet b: Vec<i32> = vec![2];\nassert_eq!(play(b.clone()), 7);",
            "got := play([]int{4, 1})\nif got != 1 {\n t.Fail()\n}\nif play([]int{2}) != 7 {\n t.Fail()\n}",
        ],
    );
    let changes = [
        "row.append(3)",
        "row += [3]",
        "row = flip(row)",
        "shuffle(row)",
        "row[0] = 3",
        "row, b = [1], [2]",
    ];
    for change in changes {
        game.all("error 3", &[&format!("row = [4]\n{change}\nassert play(row) == 1")]);
    }
}

#[test]
fn a_table_of_cases_is_read_by_its_names() {
    Game::stones().all(
        BOTH,
        &[
            "@pytest.mark.parametrize('want, row', [\n(1, [4,1]),\n(7, [2]),\n])\ndef test(row, want):\n    assert play(row) == want",
            "CASES = [([4,1], 1), ([2], 7)]\nOTHER = [([9], 9)]\nfor row, want in CASES:\n    assert play(row) == want",
            "test.each([[[4,1], 1], [[2], 7]])('t', (row, want) => {\n  expect(play(row)).toBe(want);\n});",
            "tests := []struct {\n name string\n row []int\n want int\n}{\n {\"a\", []int{4, 1}, 1},\n {name: \"b\", row: []int{2}, want: 7},\n}\nfor _, tt := range tests {\n if got := play(tt.row); got != tt.want {\n  t.Errorf(\"%v\", got)\n }\n}",
        ],
    );
    Game::stones().all("error 2", &["for row in [[4], [2]]:\n    assert play(row) == 1"]);
}

#[test]
fn only_the_games_function_counts() {
    let game = Game::stones();
    game.all("[4]=1", &["assert play([4]) == 1\nassert total([4]) == 4\nassert total(rows) > 0"]);
    let cause = game.tests("assert f([4]) == 1\nassert total([4]) == 4").unwrap_err().cause;
    assert!(cause.contains("it tests f, total"), "{cause}");
}

#[test]
fn a_call_that_is_meant_to_fail_is_no_case() {
    for failing in [
        "with pytest.raises(ValueError):\n    play([])\n    play([0])",
        "with self.assertRaises(ValueError): play([])",
        "assertThrows(Error.class, () -> {\n  s.play(new int[]{});\n});",
        "expect(() => play([])).toThrow();",
        "EXPECT_THROW(play({}), error);",
        "#[should_panic]\nfn empty() {\n    play(vec![]);\n}",
    ] {
        Game::stones().all("[4]=1", &[&format!("{failing}\nassert play([4]) == 1")]);
    }
}

#[test]
fn an_answer_that_cannot_be_placed_is_never_taken_for_none() {
    Game::stones().all(
        "[3]=?",
        &[
            "assert play([3]) == 1 + 1",
            "assert play([3]) > 1",
            "assert play([3]) == ANSWERS['bob']",
            "assert play([3]) != 1",
            "verify(play([3]), 1)",
            "play([3]).should.equal(1)",
            "print(play([3]))  # should be 1 or 2",
            "x = play([3])\nassert x in (1, 2)",
        ],
    );
    Game::stones().all("[3]", &["print(play([3]))", "x = play([3])\nprint(x)"]);
}

#[test]
fn a_condition_that_complains_states_the_opposite() {
    let game = Game::stones().with(|own| own.answer = Type::Bool);
    for condition in
        ["got := play(r); got != false", "got := play(r); got", "play(r) == true", "play(r)"]
    {
        game.all(
            "[3]=false",
            &[&format!("r := []int{{3}}\nif {condition} {{\n\tt.Errorf(\"no\")\n}}")],
        );
    }
}
