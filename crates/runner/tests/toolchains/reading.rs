//! What is learnt from a solution's text alone.

use std::path::Path;

use wording_call::{Problem, Type, Width};
use wording_runner::{Language, language_of_text, versions};

use crate::behaviour::tests;
use crate::cases::problem;
use crate::scratch::code;

tests![versions_are_no_helpers, unlabelled_text_has_a_language];

fn stones() -> [Problem; 1] {
    [problem("stoneGame", &[Type::Integer(Width::Bits32).list()], Type::Bool)]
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
        let found = versions(&code, &stones(), None).map_err(|error| error.kind());
        assert_eq!(
            found,
            if lines.is_empty() { Err("no-solution") } else { Ok(lines.into()) },
            "{text}"
        );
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
        let found = language_of_text(text, &stones());
        assert_eq!(found.map(Language::name), Language::named(label).map(Language::name), "{text}");
    }
}
