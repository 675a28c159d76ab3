use crate::{all, check};

#[test]
fn a_whole_page_about_words() {
    let page = r#"
# 12. A game with words

Alice's list is a and Bob's is b (both sorted: see [the notes](https://example.org/notes)).
The word "fir" may follow "fig", but "hop" may not. Answer true if Alice wins, else false.

**Example 1:**

> **Input:** a = ["fig","fir"], b = ["fin"]
> **Output:** true
> **Explanation:** Bob can't move once a = ["fir"] is spent.
> a = ["fir"] was her last hope.
> - He is left with [] and the game was ["fig", "fin", "fir"], so the answer is not false.

Example 2:
Input: a = ["yam"],
       b = ["zest"]

Example 3:
Input: a = ["oak"], b = ["pear"]
Output: false

Constraints:
* 1 <= a.length, b.length <= 10^5
* a[i] and b[i] use 'a' to 'z'.

class Solution:
    def canAliceWin(self, a: List[str], b: List[str]) -> bool:
        seen = []
        return True
"#;
    check([(page, "fig fir/fin=true; yam/zest; oak/pear=false")]);
}

#[test]
fn a_whole_page_about_pieces() {
    let page = r#"
A row holds pieces 'A' and 'B', and colors[i] is the colour of one.
A player who can't remove an 'A' (or a "B") loses.

Example 1:
Input: colors = "AAABB"
Output: true
Explanation:
AAABB -> AABB
Then colors = "AABB" and nobody moves.

AABB

Example 2:
Input: colors = "AB"
Output: false

Constraints:
colors has only 'A' and 'B'

def winnerOfGame(self, colors: str) -> bool:
    for piece in ['A', 'B']:
        if colors[i] == 'A' and colors.count("AAA"):
            return False
"#;
    check([(page, "AAABB=true; AB=false")]);
}

#[test]
fn labels_glued_by_scraping() {
    all(
        "AAA=true; B=false",
        &[
            r#"Example 1:Input: colors = "AAA"Output: trueExplanation: AAA -> AAExample 2:Input: colors = "B"Output: false"#,
            r#"Inputcolors = "AAA"OutputtrueExample 2Inputcolors = "B"Outputfalse"#,
            "InputAAAOutputtrue\nInput\nB\nOutput\nfalse",
        ],
    );
    check([(
        r#"Inputa = ["a"], b = ["c"]OutputtrueInputa = ["y"], b = ["z"]Outputfalse"#,
        "a/c=true; y/z=false",
    )]);
}

#[test]
fn what_was_expected_overrules_what_a_program_printed() {
    all(
        "AAA=true",
        &[
            "Input\ncolors =\n\"AAA\"\nOutput\nfalse\nExpected\ntrue",
            "Input: \"AAA\"\nYour output: false\nExpected output: true",
        ],
    );
}

#[test]
fn code_around_the_cases_is_passed_over() {
    all(
        "AAA=true; y/z=false",
        &[
            "#[test]\nfn t() {\n    assert!(f(\"AAA\"));\n    assert!(!g(strings![\"y\"], strings![\"z\"]));\n}",
            "// Input: AAA\n// Output: true\n/* Input: a = ['y'], b = ['z']\n * Output: false */",
            "Input: AAA\nOutput: true\nExplanation: one move.\n['y']\n['z']\nfalse",
        ],
    );
    all(
        "AAA=true",
        &[
            "# assert f('B')\n// assert!(f(\"BB\"));\nassert f('AAA')",
            "TEST_CASE(\"x\", \"[pieces][greedy]\") {\n  REQUIRE(f(\"AAA\"));\n}",
            "last = [\"\"] * 26\nassert f('AAA')",
        ],
    );
    check([("result = False\nprint(candidate('AAA'))\nans = False", "AAA")]);
}

#[test]
fn a_bad_row_among_rows_is_not_dropped() {
    check([
        ("AAA\nAXYZ\nB", "AAA; invalid; B"),
        (
            "assert f('AAA')\nassert not f('xyz')\nassert not f('')",
            "AAA=true; invalid=false; invalid=false",
        ),
    ]);
}

#[test]
fn prose_is_no_case() {
    all(
        "none",
        &[
            "",
            " \n",
            "hello",
            "hello world",
            "A bad baby",
            "true",
            "a[i] < b[j]",
            "[Test]",
            "{}",
            "42",
            "{\"name\": \"AAA\"}",
        ],
    );
}

#[test]
fn a_solution_has_no_cases_of_its_own() {
    let solutions = [
        "def canAliceWin(self, a, b):\n    alice = [0] * 26\n\n    bob = []\n    assert set(c) <= {'A', 'B'}",
        "fn winner_of_game(colors: String) -> bool {\n\tif w == [b'A', b'A'] { n += 1 } // AAA\n\tfalse\n}",
        "var canAliceWin = function(a, b) {\n  for (const x of [[a, la], [b, lb]]) {}\n};",
        "bool winnerOfGame(string colors)\n{\n    int n = 0;\n    char color = 'A';\n}",
        "a = [input() for _ in range(n)]\nb = [w for w in words]\nlet last = vec![\"\"; 26];",
        "colors = ''.join(random.choice(['A', 'B']) for _ in range(9))\nassert winnerOfGame(colors) == slow(colors)",
        "assert colors.count('A') > 0",
        "TEST(Winner, AAB) {\n@DisplayName(\"colors = AAB\")\ntest('AAB', () => {",
    ];
    check(solutions.map(|code| (format!("{code}\nprint(winnerOfGame('AAA'))"), "AAA")));
    all(
        "AAA=true",
        &[
            "def winnerOfGame(colors):\n    >>> winnerOfGame('AAA')\n    True",
            "def winnerOfGame(colors):\n    # Input: AAA\n    # Output: true",
            "bool winnerOfGame(string colors)\n\n    colors = \"AAA\"\n    true",
            "colors = 'AAA'\ndef winnerOfGame(colors):\n    colors += 'C'\nassert winnerOfGame(colors)",
            "def solve(tests):\n    cases = [('AAA', True)]",
            "Constraints:\ndef winnerOfGame(colors):\n    pass\ns = 'AAA'\nexpected = True",
            "def solve():\n    assert f('AAA')",
        ],
    );
    check([("a = ['a' for _ in x]\nb = [w for w in x]\nassert canAliceWin(a, b)", "error")]);
}

#[test]
fn a_format_is_no_case() {
    let formats = [
        r#"print(f"Input: a = {a}, b = {b}")"#,
        r#"print(f"a={a}, b={b}: {canAliceWin(a, b)}")"#,
        r#"print(f'winnerOfGame("{colors}") = {result}')"#,
        r#"printf("colors = \"%s\"\n", colors);"#,
        r#"System.out.println("Input: colors = \"" + colors + "\"");"#,
        r#"println!("a = {:?}, b = {:?}", a, b);"#,
        r#"cout << "a = [";"#,
        "console.log(`a = [${a}], b = [${b}]`);",
    ];
    check(formats.map(|format| (format!("{format}\nassert f('AAA')"), "AAA=true")));
}
