//! Code and containers that a long_shot at the text would get wrong.

use libtest_mimic::Trial;
use serde_json::json;

use crate::in_python;
use crate::support::{Folder, repo};
use crate::tools::trial;

/// Right solutions of Nim Game: a name, the tool that it needs, and its text unless it is a sample.
const RIGHT: [(&str, &str, Option<&str>); 7] = [
    ("nested_comment.rs", "rustc", None),
    ("generic.go", "go", None),
    ("magics.ipynb", "python3", None),
    (
        "raw.rs",
        "rustc",
        Some(r###"const S: &str = r##""# /* "##; fn can_win_nim(n: i32) -> bool { n % 4 != 0 }"###),
    ),
    (
        "named.go",
        "go",
        Some("type Whole interface{ ~int }\nfunc canWinNim[N Whole](n N) bool { return n%4 != 0 }"),
    ),
    (
        "generic.ts",
        "tsc",
        Some("function canWinNim<T extends number>(n: T): boolean { return n % 4 != 0 }"),
    ),
    ("generic.cpp", "c++", Some("template <class T> bool canWinNim(T n) { return n % 4; }")),
];

pub fn trials() -> Vec<Trial> {
    let passes = RIGHT.map(|(name, tool, text)| {
        trial(format!("finding::{name}"), &["python3", tool], move || {
            let folder = samples();
            if let Some(text) = text {
                folder.write(name, text);
            }
            folder.run(&format!("check {name} --cases 30")).exits(0);
        })
    });
    let others = in_python!(finding: each_solution_in_a_rows_list_is_judged);
    passes.into_iter().chain(others).collect()
}

fn samples() -> Folder {
    Folder::copy_of(&repo("crates/diff/tests/samples/finding"))
}

fn each_solution_in_a_rows_list_is_judged() {
    let folder = samples();
    let ran = folder.run("check code_list.json --cases 30 --json").exits(1);
    assert_eq!(ran.column("solver"), json!(["code_list.json:2#1", "code_list.json:2#2"]));
    assert_eq!(ran.column("verdict"), json!(["pass", "wrong-answer"]));
    let again = folder.shell(&format!("{} --json", ran.column("reproduce")[1].as_str().unwrap()));
    assert_eq!(again.exits(1).column("solver"), json!(["code_list.json:2#2"]));
}
