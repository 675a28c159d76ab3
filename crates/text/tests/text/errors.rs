use wording_text::{Entry, read};

use crate::{all, check};

#[test]
fn a_case_that_breaks_the_rules_is_still_a_case() {
    all(
        "invalid",
        &[
            "a = [], b = ['hop']",
            "[]\n['hop']",
            "canAliceWin([], [])",
            "f(new String[]{}, new String[]{\"hop\"})",
            "canAliceWin(new String[0], new String[]{\"hop\"})",
            "can_alice_win(vec![\"hop\"], Vec::new())",
            "['', 'fig'] ['hop']",
            "['fig tree'] ['hop']",
            "[' fig'] ['hop']",
            "[\"it's\"] ['hop']",
            "[fig2] [hop]",
            "['fir', 'fig'] ['hop']",
            "['fig', 'fig'] ['hop']",
            "['Fig'] ['hop']",
            "1 1\nfig\n4x4",
            "0 1\nfig",
            "ABC",
            "aab",
            "\"\"",
            "colors = ''",
            "colors = 'red'",
            "winnerOfGame('A B')",
        ],
    );
}

#[test]
fn damage_costs_only_its_own_case() {
    let lines = [
        "assert f(['fig' 'fir'], ['hop']) == True",
        "assert f(['fig', ...], ['hop']) == True",
        "assert f(['fig, 'fir'], ['hop']) == True",
        "assert f(['fig', fir], ['hop', 7]) == True",
        "assert f(['fig',, 'fir'], ['hop']) == True",
        "assert f(['fig']) == True",
        "assert f(['fig'], ['fir'], ['hop']) == True",
        "assert f(['fig'] * 2, ['hop']) == True",
        "assert f(['fig' * 2], ['hop']) == True",
        "assert candidate('A' * 9) == True",
        "assert candidate('AA' + 'B') == True",
        "assert candidate(9 * 'A') == True",
        "assert candidate('A'.repeat(9)) == True",
        "assert candidate('AAB) == True",
        "EXPECT_TRUE(s.winnerOfGame(string(5, 'A')));",
        "assert.True(t, f(strings.Repeat(\"A\", 5)))",
        "String colors = \"BBBB\"\n    + \"AAA\";",
        "Input: a = ['fig']\nOutput: true",
        "Input: n = 7\nOutput: true",
        "colors = 'AAB",
        "AAB ABB",
        "a:\n  - fig\nb:\n  - hop",
        "AAB...",
    ];
    check(lines.map(|line| {
        (format!("f(['a'], ['c'])\n{line}\nassert not f(['y'], ['z'])"), "a/c; error; y/z=false")
    }));
}

#[test]
fn messages_give_the_place_and_the_cause() {
    let table = [
        (
            "a = [“fig” “fir”], b = []",
            r#"line 1, column 12: expected a comma between all words, or ']', found '"'"#,
        ),
        ("\r\n\r['fig', …] ['hop']", "line 3, column 9: the list is cut short by an ellipsis"),
        (
            "['fig']\n['hop'",
            "line 2, column 7: expected a comma between all words, or ']', found the end of the text",
        ),
        ("x\nb = ['hop']", "line 2, column 1: only one list: list a is missing"),
        ("['a'] ['b'] ['c']", "line 1, column 13: a third list: a case has two"),
        ("-1 1\nfig\nhop", "line 1, column 2: a number of words cannot be negative"),
        ("1 1\nfig\nfir\nhop", "line 1, column 1: 2 words announced, 3 found"),
        (
            "1000000000000000000 1\nfig",
            "line 1, column 1: 1000000000000000001 words announced, 1 found",
        ),
        (
            "['fig']\n['hop', 'Fig']",
            r#"line 2, column 9: word 2 of list b, "fig", is in both lists"#,
        ),
        (
            "['fig', 'elm', 'fig'] ['hop']",
            r#"line 1, column 16: word 3 of list a, "fig", occurs twice"#,
        ),
        ("['fig'] []", "line 1, column 9: list b is empty"),
        (
            "colors = 'aB\u{1b}'",
            r"line 1, column 13: piece 3 is '\u{1b}', which is neither A nor B",
        ),
    ];
    for (text, message) in table {
        let repaired =
            read(text.as_bytes(), None).and_then(|mut entries| Entry::repaired(entries.remove(0)));
        assert_eq!(repaired.unwrap_err().to_string(), message);
    }
}

#[test]
fn a_table_that_lacks_a_list_is_not_paired_across_its_rows() {
    crate::all("error", &["b,expected\n[c],1\n[b],0", "a,b,expected\n,[c],1\n,[b],0"]);
}
