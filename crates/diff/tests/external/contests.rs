//! Contest problems: whole programs, many tests in one input, trees, draws and any right answer.

use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::support::{Folder, with_game};
use crate::{in_python, trial};

pub fn trials() -> Vec<Trial> {
    let python = in_python![contests:
        a_missing_newline_takes_two_tests,
        inputs_with_many_tests_are_stored_and_read_back,
        any_winning_move_is_right,
        faults_in_accept_are_the_rules,
        accept_rules_beyond_minimax_as_far_as_it_can,
        endless_play_is_a_draw,
        a_tree_has_edges_either_way_round,
        a_deep_tree_meets_the_recursion_limit,
        letter_case_is_named,
        answers_may_be_lists_and_moves_may_repeat,
        a_package_is_audited_and_completed,
    ];
    let compiled = [
        trial(
            "contests::a_right_program_meets_many_cases",
            &["python3", "c++"],
            a_right_program_meets_many_cases,
        ),
        trial(
            "contests::stale_state_takes_two_tests",
            &["python3", "cc", "bash"],
            stale_state_takes_two_tests,
        ),
        trial(
            "contests::clearing_everything_is_too_slow",
            &["python3", "c++"],
            clearing_everything_is_too_slow,
        ),
        trial(
            "contests::a_draw_is_missed_in_java",
            &["python3", "javac"],
            a_draw_is_missed_in_java,
        ),
        trial(
            "contests::a_losing_move_is_found_in_go",
            &["python3", "go"],
            a_losing_move_is_found_in_go,
        ),
    ];
    python.into_iter().chain(compiled).collect()
}

/// A solution of `stairs.py` that takes the balls of these stairs, and ends each answer so.
fn stairs(counted: &str, end: &str) -> String {
    format!(
        "for _ in range(int(input())):\n  input()\n  xor = 0\n  \
         for balls in input().split()[{counted}]: xor ^= int(balls)\n  \
         print('first' if xor else 'second', end={end:?})\n"
    )
}

/// The same in C and C++, with `before` at the start of each test and a loop up to `last`.
fn stairs_in_c(before: &str, last: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <string.h>\nint balls[2000000];\n\
         int main() {{\n  int tests, n;\n  scanf(\"%d\", &tests);\n  while (tests--) {{\n    {before}\n    \
         scanf(\"%d\", &n);\n    for (int i = 0; i < n; i++) scanf(\"%d\", balls + i);\n    int x = 0;\n    \
         for (int i = 1; i <= {last}; i += 2) x ^= balls[i];\n    puts(x ? \"first\" : \"second\");\n  }}\n}}\n"
    )
}

fn a_right_program_meets_many_cases() {
    let folder = with_game("stairs.py");
    let ran = folder
        .write("s.cpp", stairs_in_c("", "n - 1"))
        .run("check s.cpp --game stairs.py --seed 1 --json");
    let ran = ran.exits(0).says("One input held up to 200,000 tests");
    let cases = ran.column("cases")[0].as_u64().unwrap();
    assert!(cases >= 2_000, "{cases}");
    assert_eq!(
        ran.column("judges"),
        json!([{"minimax": cases, "grundy": 0, "solve": 0, "reference": 0}])
    );
}

fn stale_state_takes_two_tests() {
    let folder = with_game("stairs.py");
    folder.write("s.c", stairs_in_c("", "n"));
    let ran = folder.run("check s.c --game stairs.py --seed 1 --json").exits(1);
    assert_eq!(ran.column("stdin"), json!(["2\n2\n0 1\n1\n0\n"]));
    folder
        .shell(ran.column("reproduce")[0].as_str().unwrap())
        .exits(1)
        .says(
            "standard input: 2 2 0 1 1 0 expected output: first second actual output: first first",
        )
        .says("a test fails only after another");
}

fn clearing_everything_is_too_slow() {
    let folder = with_game("stairs.py");
    folder.write("s.cpp", stairs_in_c("memset(balls, 0, sizeof balls);", "n - 1"));
    let check =
        "check s.cpp --game stairs.py --profile max --cases 2 --timeout 500ms --seed 1 --json";
    assert_eq!(folder.run(check).exits(1).column("verdict"), json!(["timeout"]));
}

fn a_missing_newline_takes_two_tests() {
    let folder = with_game("stairs.py");
    let ran =
        folder.write("s.py", stairs("1::2", "")).run("check s.py --game stairs.py --json").exits(1);
    assert_eq!(ran.column("stdin"), json!(["2\n1\n0\n1\n0\n"]));
}

fn inputs_with_many_tests_are_stored_and_read_back() {
    let folder = with_game("stairs.py");
    folder.write("s.py", stairs("1::2", "")).write("right.py", stairs("1::2", "\n"));
    folder.run("check s.py --game stairs.py --save found").exits(1);
    let stored = folder.read(&format!("found/stairs/{}", folder.list("found/stairs")[0]));
    assert_eq!(serde_json::from_str::<Value>(&stored).unwrap()["format"], 3);
    folder.run("replay found --game stairs.py --require-answers").exits(0).says("hold 2 tests");
    let ran = folder.run("check s.py right.py --game stairs.py --input found --json").exits(1);
    assert_eq!(ran.column("verdict"), json!(["wrong-answer", "pass"]));

    let solved = folder.pipe("solve --game stairs.py", "2\n2\n0 1\n1\n5\n").exits(0);
    assert_eq!(solved.out, "first\nsecond\n");
    let generate = "gen --game stairs.py --format contest --profile small --seed 1 --count 7";
    let input = folder.run(generate).exits(0).out;
    assert!(input.starts_with("7\n") && input.lines().count() == 15, "{input}");
    folder.run(&format!("{generate} --out tests")).exits(0);
    folder.run("replay tests --game stairs.py --require-answers").exits(0).says("7 cases read");
}

/// A solution of `any_square.py` that tries the squares in this order, and takes one if `wanted`.
fn any_square(order: &str, wanted: &str) -> String {
    format!(
        "n = int(input())\nwins = [False] * (n + 1)\nsquares = [k * k for k in range(1, 317)]\n\
         for lost in range(n + 1):\n  if not wins[lost]:\n    for square in squares:\n      \
         if lost + square <= n: wins[lost + square] = True\n\
         print(next((k for k in {order}(squares) if k <= n and {wanted}), -1))\n"
    )
}

fn any_winning_move_is_right() {
    let folder = with_game("any_square.py");
    folder.write("last.py", any_square("reversed", "not wins[n - k]"));
    folder.write("any.py", any_square("sorted", "wins[n]"));
    folder.write("more.py", any_square("sorted", "not wins[n - k]") + "print(1)\n");
    let check = "check last.py any.py more.py --game any_square.py --profile small --cases 60 --seed 1 --json";
    let ran = folder.run(check).exits(1).says("words are left over");
    assert_eq!(ran.column("verdict"), json!(["pass", "wrong-answer", "wrong-answer"]));
    assert_eq!(ran.column("stdin"), json!([null, "4\n", "1\n"]));
}

fn a_losing_move_is_found_in_go() {
    let folder = with_game("any_square.py");
    let greedy = "package main\nimport \"fmt\"\nfunc main() {\n\tn, k := 0, 1\n\tfmt.Scan(&n)\n\t\
                  for (k+1)*(k+1) <= n { k++ }\n\tif n == 2 || n == 5 || n == 7 { fmt.Println(-1) } else { fmt.Println(k * k) }\n}\n";
    let ran = folder.write("s.go", greedy).run("check s.go --game any_square.py --json").exits(1);
    assert_eq!(ran.column("stdin"), json!(["8\n"]));
}

fn faults_in_accept_are_the_rules() {
    for (accept, message) in [
        ("return False", "the expected answer, 1, counts as wrong"),
        ("return int(next(words)) == expected or 1 // 0", "ZeroDivisionError"),
    ] {
        let folder = with_game("any_square.py");
        let rules =
            folder.read("any_square.py") + &format!("\ndef accept(words, expected, n): {accept}\n");
        folder
            .write("any_square.py", rules)
            .write("s.py", any_square("reversed", "not wins[n - k]"));
        let ran = folder.run("check s.py --game any_square.py --json").exits(2).says(message);
        assert_eq!(ran.column("verdict"), json!(["error"]));
    }
}

fn accept_rules_beyond_minimax_as_far_as_it_can() {
    let folder = Folder::new();
    let rules = "INPUT = {'n': integer(1, 10**12)}\nstart = lambda n: n\n\
        moves = lambda n, player: [move(n - k, label=k) for k in (1, 2, 4) if k <= n]\n\
        answer = lambda score, n: best_moves(n)[0].label if score > 0 else 0\nsolve = lambda n: n % 3\n\
        def accept(words, expected, n):\n  taken = int(next(words))\n  \
        return taken == expected or taken * expected > 0 and taken in [best.label for best in best_moves(n)]\n";
    folder.write("heap.py", rules).write("zero.py", "print(int(input()) % 3 * 0)");
    folder.write("four.py", "n = int(input())\nprint(4 if n % 3 == 1 and n > 3 else n % 3)");
    let check = |file| {
        folder.pipe(&format!("check {file} --game heap.py --input - --json"), "7\n1000000000000\n")
    };
    let ran = check("four.py").exits(0).says("`accept` asks for scores");
    assert_eq!([ran.column("cases"), ran.column("unjudged")], [json!([1]), json!([1])]);
    let stated = "Input: n = 7\nOutput: 1\n\nInput: n = 1000000000000\nOutput: 2\n";
    let audit = folder.pipe("replay - --game heap.py --require-answers", stated);
    audit.exits(2).says("1 answer went unchecked");
    folder.pipe("check zero.py --game heap.py --input -", "1000000000000").exits(1);
}

fn endless_play_is_a_draw() {
    let folder = with_game("chase.py");
    let explained = folder.pipe("solve --game chase.py --explain", "3 3\n1 2\n2 3\n3 2\n").exits(0);
    explained.says("Draw").says("From turn 2 on, play repeats for ever");
    let right = "n, m = map(int, input().split())\nafter = [[] for _ in range(n + 1)]\n\
                 for _ in range(m):\n  u, v = map(int, input().split())\n  after[u].append(v)\n\
                 ends = ['Draw'] * (n + 1)\nfor _ in range(n):\n  for u in range(1, n + 1):\n    \
                 seen = {ends[v] for v in after[u]}\n    \
                 ends[u] = 'Win' if 'Lose' in seen else 'Draw' if 'Draw' in seen else 'Lose'\nprint(ends[1])\n";
    folder
        .write("s.py", right)
        .run("check s.py --game chase.py --profile small --cases 150 --seed 1")
        .exits(0);

    folder.write("chase.py", folder.read("chase.py").replace("ENDLESS = 0", ""));
    folder.run("check s.py --game chase.py").exits(2).says("set `ENDLESS`");
}

fn a_draw_is_missed_in_java() {
    let folder = with_game("chase.py");
    let search = "import java.util.*;\npublic class Main {\n  static List<int[]> edges = new ArrayList<>();\n  \
        static Set<Integer> open = new HashSet<>();\n  static boolean wins(int u) {\n    \
        if (!open.add(u)) return true;\n    for (int[] e : edges) if (e[0] == u && !wins(e[1])) return true;\n    \
        return false;\n  }\n  public static void main(String[] args) {\n    Scanner in = new Scanner(System.in);\n    \
        in.nextInt();\n    for (int m = in.nextInt(); m > 0; m--) edges.add(new int[] {in.nextInt(), in.nextInt()});\n    \
        System.out.println(wins(1) ? \"Win\" : \"Lose\");\n  }\n}\n";
    let ran =
        folder.write("Main.java", search).run("check Main.java --game chase.py --json").exits(1);
    assert_eq!(ran.column("stdin"), json!(["2 2\n1 2\n2 1\n"]));
}

/// A solution of `cut_tree.py`, which adds each edge to its lists with `link`.
fn cut_tree(link: &str) -> String {
    format!(
        "n = int(input())\nnear = [[] for _ in range(n + 1)]\nfor _ in range(n - 1):\n  \
         u, v = map(int, input().split())\n  {link}\n\
         def value(u, parent):\n  xor = 0\n  for v in near[u]:\n    if v != parent: xor ^= value(v, u) + 1\n  \
         return xor\nprint('Alice' if value(1, 0) else 'Bob')\n"
    )
}

fn a_tree_has_edges_either_way_round() {
    let folder = with_game("cut_tree.py");
    let ran = folder
        .write("s.py", cut_tree("near[u].append(v)"))
        .run("check s.py --game cut_tree.py --seed 1");
    ran.exits(1).says("standard input: 2 2 1 expected output: Alice").says("either may be wrong");
}

fn a_deep_tree_meets_the_recursion_limit() {
    let folder = with_game("cut_tree.py");
    folder.write("s.py", cut_tree("near[u].append(v); near[v].append(u)"));
    let ran =
        folder.run("check s.py --game cut_tree.py --seed 1 --profile large --cases 60 --json");
    assert_eq!(ran.exits(1).says("RecursionError").column("verdict"), json!(["crash"]));
}

fn letter_case_is_named() {
    let folder = with_game("stairs.py");
    folder.write("s.py", stairs("1::2", "\n").replace("'first'", "'First'"));
    let check = "check s.py --game stairs.py --profile small --cases 4";
    folder.run(check).exits(1).says("Only letter case differs").says("IGNORE_CASE");
    folder
        .write("stairs.py", folder.read("stairs.py") + "IGNORE_CASE = True\n")
        .run(check)
        .exits(0);
}

fn answers_may_be_lists_and_moves_may_repeat() {
    let folder = Folder::new();
    // Whoever takes the second last stone moves again, so a heap of two is won.
    let rules = "FUNCTION = 'winners'\nINPUT = {'n': integer(1, 50)}\nstart = lambda n: n\n\
                 def moves(left, player): return [move(left - 1, again=left == 2)][:left]\n\
                 def answer(score, n): return [score_of(heap) > 0 for heap in range(1, n + 1)]\n";
    folder.write("heaps.py", rules);
    assert_eq!(folder.pipe("solve --game heaps.py", "4").exits(0).out, "[true,true,false,true]\n");
    folder.write("right.py", "winners = lambda n: [k < 2 or k % 2 == 0 for k in range(1, n + 1)]");
    folder.write("wrong.py", "winners = lambda n: [k < 3 or k % 4 == 0 for k in range(1, n + 1)]");
    let ran = folder.run("check right.py wrong.py --game heaps.py --cases 300 --json").exits(1);
    assert_eq!(ran.column("counterexample")[1]["input"], json!({"n": 6}));
    assert_eq!(ran.column("verdict")[0], "pass");
}

fn a_package_is_audited_and_completed() {
    let folder = with_game("stairs.py");
    folder
        .write("p/problem.yaml", "name: Stairs\n")
        .write("p/data/sample/1.in", "2\n2\n0 1\n1\n5\n")
        .write("p/data/sample/1.ans", "first\nsecond\n")
        .write("p/data/secret/1.in", "2\n1\n0\n3\n1 0 1\n")
        .write("p/data/secret/1.ans", "second\nfirst\n")
        .write("p/submissions/wrong_answer/short.py", stairs("1:4:2", "\n"));
    let audit =
        folder.run("replay p --game stairs.py").exits(1).says("2 cases read: 0 invalid, 1 wrong");
    audit.says(r#"test 2: expected "second", but got "first""#);
    let against = "--against p/submissions/wrong_answer --format contest --out more --seed 1";
    folder.run(&format!("gen --game stairs.py --suite {against}")).exits(0);
    folder.run("check p/submissions/wrong_answer --game stairs.py --input more").exits(1);
    folder
        .write("right.py", stairs("1::2", "\n"))
        .run("check right.py --game stairs.py --input more")
        .exits(0);
}
