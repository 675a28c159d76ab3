use crate::{all, check};

#[test]
fn an_assertion_is_about_the_case_that_it_passes() {
    all(
        "a/c=true; y/z=false",
        &[
            "a = ['a']\nb = ['c']\nself.assertEqual(s.canAliceWin(a, b), True)\na = ['y']\nb = ['z']\nself.assertEqual(f(a, b), False)",
            "vector<string> a1{\"a\"}, b1{\"c\"};\nvector<string> a2 = {\"y\"}, b2 = {\"z\"};\nEXPECT_EQ(s.canAliceWin(a2, b2), false);\nEXPECT_TRUE(s.canAliceWin(a1, b1));",
            "let a: Vec<String> = vec![\"a\"];\nlet b = vec![\"c\"];\nassert_eq!(Solution::can_alice_win(a.clone(), b.clone()), true);\nlet x = vec![\"y\"];\nlet y = vec![\"z\"];\nassert!(!can_alice_win(&x, &y));",
            "a, b = ['a'], ['c']\nassert canAliceWin(a, b)\nb, a = ['z'], ['y']\nassert not canAliceWin(a, b)",
            "a, b := []string{\"a\"}, []string{\"c\"}\nassert.True(t, canAliceWin(a, b))\na, b, want = ['y'], ['z'], False\nassert canAliceWin(a, b) == want",
            "char *a[] = {\"a\"};\nchar *b[] = {\"c\"};\nassert(canAliceWin(a, 1, b, 1));\nchar *a2[] = {\"y\"};\nchar *b2[] = {\"z\"};\nassert(!canAliceWin(a2, 1, b2, 1));",
            "boolean expected = true;\nString[] a = {\"a\"};\nString[] b = {\"c\"};\nassertEquals(expected, s.canAliceWin(a, b));\nString[] a = {\"y\"};\nString[] b = {\"z\"};\nboolean expected = false;\nboolean result = s.canAliceWin(a, b);\nassertEquals(expected, result);",
            "Zoe: ['c']\nLeona: ['a']\ntrue\nwords2 = ['z'], words1 = ['y']\nfalse",
        ],
    );
    all(
        "AAA=true; B=false",
        &[
            "colors1 = 'AAA'\ncolors2 = 'B'\nassert winnerOfGame(colors1) == True\nassert winnerOfGame(colors2) == False",
            "colors1 = 'AAA'\ncolors2 = 'B'\nprint(winnerOfGame(colors1))  # True\nprint(winnerOfGame(colors2))  # False",
            "result1 = winnerOfGame('AAA')\nr2 = winnerOfGame('B')\nassert result1\nassert not r2",
            "s = 'AAA'\nassert winnerOfGame(s)\nunused = 'AB'\nboard = 'B'\nassert not winnerOfGame(board)",
            "char s1[] = \"AAA\";\nassert(winnerOfGame(s1));\nlet x = String::from(\"B\");\nassert!(!winner_of_game(x));",
            "string colors{\"AAA\"};\nEXPECT_TRUE(winnerOfGame(colors));\nTEST_ASSERT_FALSE(winnerOfGame(\"B\"));",
            "string x = \"AAA\"; EXPECT_TRUE(winnerOfGame(x));\ncolors = 'B'; assert not winnerOfGame(colors)",
            "self.colors = 'AAA'\nself.assertTrue(winnerOfGame(self.colors))\nassertFalse(colors.contains(x))\nlet colors = String::from(\"B\");\nassert!(!winner_of_game(colors));",
        ],
    );
}

#[test]
fn a_test_that_cannot_be_followed_is_an_error() {
    all(
        "AAA; error",
        &[
            "colors = 'AAA'\ncolors += 'A'\nprint(winnerOfGame(colors))",
            "colors = 'AAA'\ncolors = flip(colors)\nassert winnerOfGame(colors)",
            "colors = 'AAA'\nassert winnerOfGame(colors * 2)",
            "colors = 'AAA'\nassert winnerOfGame(colors[1:])",
            "colors = 'AAA'\nassert winnerOfGame(other)",
            "colors = 'AAA'\ncolors = ''.join(pieces)\nassert winnerOfGame(colors)",
            "print(winnerOfGame('AAA'))\nprint(winnerOfGame(other))  # Expected: False",
            "colors = 'AAA'\nfor colors in ['AA', 'AB']:\n    assert not winnerOfGame(colors)",
        ],
    );
    check([
        ("a = ['a']\nb = ['c']\nassert canAliceWin(b, a)", "a/c; error"),
        ("a = ['a']\nb = ['c']\na.append('d')\nassert canAliceWin(a, b)", "a/c; error"),
        ("s = 'AAA'\nassert winnerOfGame(s)\nassert not winnerOfGame(s)", "AAA=true; error"),
    ]);
}

#[test]
fn rows_that_a_loop_runs_over_are_never_dropped() {
    let after_a_case = |code| format!("assert f('AAA') == True\n{code}");
    let loops = [
        "assert all(f(r) for r in ['AAAA', 'BBB'])",
        "assert all(winnerOfGame(r) for r in ('AAAA', 'BBB'))",
        "assert all(other(r) for r in {'AAAA', 'BBB'})",
        "assert not any(f(r) for r in ['A', 'B'])",
        "assert all(f(r) == True for r in 'AAAA BBB'.split())",
        "assert [f(r) for r in ['AAAA', 'BBB']] == [True, True]",
        "self.assertTrue(all(\n    f(r)\n    for r in ['AAAA', 'BBB']\n))",
        "rows = ('AAAA', 'BBB')\nassert all(f(r) for r in rows)",
        "for r in ['AAAA', 'BBB']:\n    print(f(r))",
    ];
    check(loops.map(|code| (after_a_case(code), "AAA=true; error")));
    let harmless = [
        "assert all(c in ['A', 'B'] for c in row)",
        "assert all(f(r) == g(r) for r in random_rows())",
        "for window in ['AAA', 'BBB']:\n    total += count(window)",
        "for r in ['AAA', 'BBB']:\n    pass\nr = input()\nprint(f(r))",
    ];
    check(harmless.map(|code| (after_a_case(code), "AAA=true")));
    all(
        "AAA=true",
        &["cases = [('AAA', True)]\nassert all(winnerOfGame(r) == w for r, w in cases)"],
    );
}

#[test]
fn a_template_table_has_a_value_in_each_cell() {
    let table = |rows: &str| format!("it.each`\n{rows}\n`('$colors', (row) => run(row));");
    check([
        (
            table("colors | expected\n${'AAAB'} | ${true}\n${\"ABBB\"}|${false}"),
            "AAAB=true; ABBB=false",
        ),
        (
            table("expected | colors\n${true} | ${'AAAB'}\n${false} | ${'ABBB'}"),
            "AAAB=true; ABBB=false",
        ),
        (table("a | b | expected\n${['a']} | ${['c']} | ${true}"), "a/c=true"),
        (table("b | a | expected\n${['c']} | ${['a']} | ${true}"), "a/c=true"),
        (
            table("colors | expected\n${'AAA'} | ${true}\n${'A'.repeat(9)} | ${true}"),
            "AAA=true; error",
        ),
    ]);
}

#[test]
fn loops_over_tables_and_definitions_state_nothing() {
    all(
        "a/c=true",
        &[
            "cases = [(['a'], ['c'], True)]\nfor a, b, want in cases:\n    assert canAliceWin(a, b) == want",
            "{a: []string{\"a\"}, b: []string{\"c\"}, want: true},\nassert.Equal(t, tt.want, canAliceWin(tt.a, tt.b))",
            "a = ['a'], b = ['c']\ntrue\ndef canAliceWin(a, b):\n    a.pop()\ndef canAliceWin(a, b):\n    return False",
        ],
    );
}

#[test]
fn a_name_that_is_used_again_forgets_its_value() {
    let test = "colors = 'AAA'\nexpected = True\nassert winnerOfGame(colors) == expected";
    let later = [
        "colors = input()\nprint(winnerOfGame(colors))",
        "def check(colors, expected):\n    assert winnerOfGame(colors) == expected",
        "void check(String colors, boolean expected) {\nassertEquals(expected, winnerOfGame(colors));",
        "rows.forEach(({ colors, expected }) => {\nexpect(winnerOfGame(colors)).toBe(expected);",
        "for (const [colors, expected] of rows) {\nexpect(winnerOfGame(colors)).toBe(expected);",
    ];
    check(later.map(|later| (format!("{test}\ncolors = 'B'\n{later}"), "AAA=true; B")));
}

#[test]
fn code_does_not_turn_cases_or_answers_round() {
    check([
        ("a, b = b, a\nassert canAliceWin(['a'], ['c'])", "a/c=true"),
        ("x = winnerOfGame('AAA')\ny = winnerOfGame('B')\nassert(x && !y);", "AAA; B"),
        ("assert winnerOfGame('AAA') and not failed", "AAA"),
    ]);
}
