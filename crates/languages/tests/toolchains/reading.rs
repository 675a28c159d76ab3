//! What is learnt from a solution's text alone.

use std::path::Path;

use wording_discover::{language_of_text, versions};
use wording_model::{Problem, Type, Width};

use crate::behaviour::tests;
use crate::cases::problem;
use crate::scratch::code;
use crate::types;

tests![a_function_fits_by_its_types, versions_are_no_helpers, unlabelled_text_has_a_language];

fn stones() -> [Problem; 1] {
    [problem("stoneGame", &[Type::Integer(Width::Bits32).list()], Type::Bool)]
}

fn a_function_fits_by_its_types() {
    for (extension, signature, heading, fits) in [
        ("c", "i i [[i]] -> i", "int f(int x, int y, int** a, int aSize, int* aColSize)", true),
        ("c", "[s] i i -> b", "bool f(char** grid, int gridSize, int cat, int mouse)", true),
        ("c", "[s] [i] -> b", "bool f(char** words, int n, int* a, int aSize)", true),
        ("c", "[[i]] -> s", "char* f(int** a, int aSize, int* aColSize)", true),
        ("c", "[c] s -> b", "bool f(char* letters, int lettersSize, char* word)", true),
        ("c", "[i] -> [i]", "int* f(int* a, int aSize)", false),
        ("c", "[[i]] -> b", "bool f(int* a, int aSize)", false),
        ("cpp", "[?] -> b", "bool f(vector<int> a)", false),
        ("cpp", "i -> b", "bool f(char a)", false),
        ("cpp", "s c -> ?", "char f(string s, char t)", true),
        ("cpp", "i -> [i]", "auto f(int n) -> vector<int>", true),
        ("cpp", "i -> [i]", "vector<vector<int>> f(int n)", false),
        ("cpp", "i -> ?", "void f(int n)", false),
        ("go", "[i] -> b", "func f(a map[int]int) bool", false),
        ("go", "c -> c", "func f(a byte) (b byte)", true),
        ("java", "i -> [b]", "public static List<Boolean> f(int n)", true),
        ("java", "s -> b", "boolean f(String[] s)", false),
        ("rs", "s -> [i]", "fn f(s: &[u8]) -> [i32; 2]", true),
        ("rs", "[[i]] -> b", "fn f(a: Vec<Vec<String>>) -> bool", false),
    ] {
        let code = code(&format!("a.{extension}"), &format!("{heading} {{}}"), Path::new(""));
        let found = versions(&code, &[types::problem(signature)], None);
        assert_eq!(found.is_ok(), fits, "{heading}");
    }
}

fn versions_are_no_helpers() {
    let table: [(&str, &str, &[usize]); 8] = [
        (
            "py",
            "class A:\n def stoneGame(self, p): 0\n\nclass A:\n def stoneGame(s, p): 0",
            &[1, 4],
        ),
        (
            "py",
            "def stoneGame(p): stoneGameDp(p)\ndef stoneGameDp(p): 0\ndef stone_game2(p): 0",
            &[1, 3],
        ),
        ("py", "def stoneGame(p): 0\ndef stoneGameII(p): 0\ndef test_stone_game(p): 0", &[1]),
        ("js", "// Always.\nconst stoneGame = () => true;", &[2]),
        ("c", "bool stoneGame(int *p) {}\nbool stoneGame(int n, int p[]) {}", &[2]),
        (
            "cpp",
            "\nbool stoneGame(vector<int> p) {}\nbool stoneGame(vector<int> p, int i) {}",
            &[2],
        ),
        (
            "java",
            "class A {\nint stoneGame(long[] p) {}\npublic boolean stoneGame(int[] p) {} }",
            &[1],
        ),
        ("go", "func stoneGame(p []string) bool {}\nfunc stoneGame(p []int) string {}", &[]),
    ];
    for (extension, text, lines) in table {
        let code = code(&format!("a.{extension}"), text, Path::new(""));
        let found = versions(&code, &stones(), None).ok();
        assert_eq!(found, (!lines.is_empty()).then(|| lines.into()), "{text}");
    }
}

fn unlabelled_text_has_a_language() {
    for (label, text) in [
        ("Python3", "class Solution:\n    def stoneGame(self, piles: List[int]) -> bool: ..."),
        ("c++", "class Solution { public: bool stoneGame(vector<int>& piles) {} };"),
        ("C", "bool stoneGame(int* piles, int size) {}"),
        ("java", "class Solution { public boolean stoneGame(int[] piles) {} }"),
        ("JS", "var stoneGame = function(piles) {};"),
        ("ts", "function stoneGame(piles: number[]): boolean {}"),
        ("golang", "func stoneGame(piles []int) bool {}"),
        ("rs", "impl Solution { pub fn stone_game(piles: Vec<i32>) -> bool {} }"),
        ("c#", "public class Solution { public bool StoneGame(int[] piles) {} }"),
        ("php", "class Solution { function stoneGame($piles) {} }"),
        ("text", "Input: piles = [5,3,4,5]\nso stoneGame(piles) is true"),
    ] {
        let found = language_of_text(wording_languages::languages(), text, &stones());
        assert_eq!(
            found.map(|language| language.name),
            wording_languages::languages().named(label).map(|language| language.name),
            "{text}"
        );
    }
}
