//! Every type goes into a function and comes out again, in every language.
//!
//! A signature is written as `TYPE TYPE -> TYPE`, where `i`, `l`, `b`, `c`, `s` and `?` stand for a
//! 32-bit and a 64-bit integer, a truth value, a letter, a string and any, and `[i]` for a list.

use libtest_mimic::Trial;
use wording_model::{Problem, Type, Value, Width};
use wording_runner::{Error, Executable};

use crate::cases::{self, Case};
use crate::scratch::Scratch;

/// The signature of a function that returns a record of its arguments. A build is the costly part
/// of a test, so this has them all.
const ALL: &str = "c [c] [b] [[i]] [[[l]]] [s] [[s]] [[i]] [?] -> ?";

const CASES: [&str; 2] = [
    r#"["[", [], [], [], [[], [[]]], [], [[], [""]], [], [0, ""]]"#,
    r##"["A", [",", "\"", "z"], [true, false], [[1, -2147483648], [], [3]], [[[-4503599627370496]]],
        ["#.", "", "a\\"], [["a b\n],[", "é😀\u0000"]], [[1, 2], [3, 4]], [7, "x"]]"##,
];

/// How a function's answer follows from its arguments.
type Solve = fn(&[Value]) -> Value;

/// A function with these [`CASES`], which returns them with its sixth argument as rows of letters.
const RECORDS: [(&str, &str); 7] = [
    (
        "cpp",
        "#include <array>
        #include <deque>
        using namespace std;
        class Solution { using Row = vector<long long>; public:
        tuple<char, deque<char>, vector<bool>, vector<vector<int>>, vector<vector<Row>>,
              vector<vector<char>>, vector<vector<string>>, vector<array<int, 2>>, pair<int, string>>
        f(char a, deque<char> b, vector<bool>& c, const vector<vector<int>> &d, vector<vector<Row>>&& e,
          vector<vector<char>>& g, std::vector<std::vector<std::string> > h, vector<array<int, 2>> i,
          const pair<int, string>& j) { return {a, b, c, d, e, g, h, i, j}; } };",
    ),
    (
        "go",
        "func f(a rune, b []byte, c []bool, d [][]int, e [][][]int64, g [][]byte, h [][]string,
            i [][2]int, j []interface{}) []any {
            rows := [][]string{}
            for _, row := range g { rows = append(rows, strings.Split(string(row), \"\")) }
            return []any{string(a), strings.Split(string(b), \"\"), c, d, e, rows, h, i, j}
        }",
    ),
    (
        "java",
        "class Solution { public List<?> f(char a, List<Character> b, boolean[] c, int d[][],
            List<? extends List<long[]>> e, char[][] g, List<? extends List<String>> h, List<Integer>[] i, Object[] j) {
            return List.of(a, b, c, d, e, g, h, i, j); } }",
    ),
    (
        "js",
        "const f = (a, b, c, d, e, g, h, i, j) =>
            [a, b, c, d.map((row) => Int32Array.from(row)), e, g.map((row) => [...row]), h, i, j];",
    ),
    (
        "py",
        "def f(a: str, b, c, d: List[List[int]], e, g: List[List[str]], h, i, j: Tuple[int, str]):
            return a, deque(b), c, [array.array('i', row) for row in d], e, g, h, i, tuple(j)",
    ),
    (
        "rs",
        "fn f<'a>(a: char, b: &[char], c: Vec<bool>, d: &mut Vec<Vec<i32>>, e: &[Vec<Vec<i64>>],
            g: Vec<Vec<char>>, h: Vec<Vec<&'a str>>, i: Vec<[usize; 2]>, j: (i32, String)) -> (
            char, Vec<char>, Vec<bool>, Vec<Vec<i32>>, Vec<Vec<Vec<i64>>>, Vec<Vec<char>>,
            Vec<Vec<&'a str>>, Vec<[usize; 2]>, (i32, String)) {
            (a, b.to_vec(), c, d.clone(), e.to_vec(), g, h, i, j) }",
    ),
    (
        "ts",
        "function f(a: string, b: string[], c: boolean[], d: number[][], e: bigint[][][],
            g: string[][], h: Array<string[]>, i: [number, number][], j: [number, string]): unknown[] {
            return [a, b, c, d, e.map((x) => x.map((y) => y.map((z) => z + 0n))), g, h, i, j]; }",
    ),
];

/// Functions that return their first argument, with values for it.
const MIRRORS: [(&str, &str, &str, &str); 7] = [
    (
        "c",
        "[[l]] -> [[l]]",
        "long long** f(long long** a, int aSize, int* aColSize, int* returnSize, int** returnColumnSizes) {
            *returnSize = aSize; *returnColumnSizes = aColSize; return a; }",
        "[[], [[]], [[1, -9223372036854775808], [], [9223372036854775807]]]",
    ),
    (
        "c",
        "[s] -> [s]",
        "char** f(char** grid, int gridSize, int* gridColSize, int* returnSize) {
            for (int i = 0; i < gridSize; i++) assert(strlen(grid[i]) == gridColSize[i]);
            *returnSize = gridSize; return grid; }",
        r#"[[], [""], ["é],", "\"", ""]]"#,
    ),
    (
        "c",
        "[c] -> [c]",
        "char* f(char* a, int aSize, int* returnSize) { *returnSize = aSize; return a; }",
        r#"[[], ["a", ","]]"#,
    ),
    (
        "c",
        "[[i]] -> [[i]]",
        "int** f(int a[][2], int n, int* size, int** columns) {
            static int *rows[9], twos[9];
            for (int i = 0; i < n; i++) rows[i] = a[i], twos[i] = 2;
            *size = n; *columns = twos; return rows; }",
        "[[], [[1, 2], [3, 4]]]",
    ),
    ("c", "c -> ?", "char f(char a) { return a; }", r#"["A", "\""]"#),
    ("go", "[s] -> [s]", "func f(a [][]byte) [][]byte { return a }", r#"[[], ["", "é."]]"#),
    ("ts", "l -> l", "const f = (a: bigint): bigint => a;", "[9007199254740993]"),
];

/// Functions whose types cannot hold an argument that the signature allows.
const MISFITS: [(&str, &str, &str, &str); 2] = [
    ("c", "c -> b", "bool f(char a) { return 1; }", r#"["é"]"#),
    ("go", "[[i]] -> b", "func f(a [][2]int) bool { return true }", "[[[1, 2, 3]]]"),
];

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    let mut add = |extension: &str, name: &str, test: Box<dyn FnOnce() + Send>| {
        let language = wording_languages::languages().named(extension).unwrap().name;
        let folder = language.to_lowercase().replace('+', "p");
        trials.push(crate::trial(format!("{folder}/types: {name}"), &folder, test));
    };
    for (extension, text) in RECORDS {
        let cases = CASES.map(|case| json(case).items().to_vec());
        add(extension, "all", Box::new(move || check(extension, ALL, text, &cases, with_letters)));
    }
    for (extension, signature, text, values) in MIRRORS {
        let cases: Vec<_> = json(values).items().iter().map(|value| vec![value.clone()]).collect();
        let test = move || check(extension, signature, text, &cases, |case| case[0].clone());
        add(extension, signature, Box::new(test));
    }
    for (extension, signature, text, case) in MISFITS {
        let test = move || {
            let error =
                build(extension, signature, text).unwrap().call(&[json(case).items().into()]);
            assert!(error.unwrap_err().to_string().contains("the type of argument 1 cannot hold"));
        };
        add(extension, &format!("{signature} misfits"), Box::new(test));
    }
    add("ts", "exact integers", Box::new(only_a_number_is_rounded));
    trials
}

fn only_a_number_is_rounded() {
    for (extension, signature, text, greatest) in [
        ("js", "[l] -> l", "const f = (a) => 0;", Some(9_007_199_254_740_991)),
        ("js", "l -> l", "require('fs').readFileSync(0);", None),
        ("ts", "[l] s -> l", "const f = (a: bigint[], b: string) => 0;", None),
    ] {
        assert_eq!(build(extension, signature, text).unwrap().greatest_exact_integer(), greatest);
    }
}

pub fn problem(signature: &str) -> Problem {
    let (takes, returns) = signature.split_once(" -> ").unwrap();
    let types: Vec<_> = takes.split(' ').map(parse).collect();
    cases::problem("f", &types, parse(returns))
}

pub fn build(extension: &str, signature: &str, text: &str) -> Result<Executable, Error> {
    let mut scratch = Scratch::named(&format!("a.{extension}"), text);
    scratch.request.problems = vec![problem(signature)];
    Executable::build(&scratch.request)
}

pub fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn parse(notation: &str) -> Type {
    match notation {
        "i" => Type::Integer(Width::Bits32),
        "l" => Type::Integer(Width::Bits64),
        "b" => Type::Bool,
        "c" => Type::Letter,
        "s" => Type::Text,
        "?" => Type::Any,
        list => parse(&list[1..list.len() - 1]).list(),
    }
}

fn check(extension: &str, signature: &str, text: &str, cases: &[Case], solve: Solve) {
    let mut program = build(extension, signature, text).unwrap_or_else(|error| panic!("{error}"));
    let replies = program.call(cases).unwrap();
    assert_eq!(replies.failure, None);
    assert_eq!(replies.answers, cases.iter().map(|case| solve(case)).collect::<Vec<_>>());
}

fn with_letters(case: &[Value]) -> Value {
    let letters = |row: &Value| -> Value {
        let Value::Text(row) = row else { panic!("{row} is no string") };
        row.chars().map(String::from).collect()
    };
    let mut record = case.to_vec();
    record[5] = case[5].items().iter().map(letters).collect();
    Value::List(record)
}
