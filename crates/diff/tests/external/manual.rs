//! Every `console` block of the manual is run, and has to show what is really printed. A line of
//! `...` stands for any number of lines, and such a word for any number of words. A command has to
//! exit with 0, unless it ends in a comment such as `# exit 1`.

use std::{env, fs};

use libtest_mimic::Trial;

use crate::support::{DIFF, Folder, Ran, repo};
use crate::trial;

/// The commands of a page that says so run beside the examples.
const IN_EXAMPLES: &str = "this page run in `docs/examples`";

pub fn trials() -> Vec<Trial> {
    let pages = fs::read_dir(repo("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut trials = Vec::new();
    for page in pages.filter(|page| page.is_file()).chain([repo("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let start = if text.contains(IN_EXAMPLES) { "docs/examples" } else { "." };
        for (number, rest) in (1..).zip(text.split("```console\n").skip(1)) {
            let block = rest.split("```").next().unwrap().to_owned();
            let name = format!("manual::{}::{number}", page.file_stem().unwrap().display());
            let tools: &[&str] = if block.contains("diff check") || block.contains(".py") {
                &["bash", "python3"]
            } else {
                &["bash"]
            };
            trials.push(trial(name, tools, move || run(&block, start)));
        }
    }
    assert!(!trials.is_empty());
    trials
}

fn run(block: &str, start: &str) {
    let folder = Folder::new();
    let [corpus, docs] = ["corpus", "docs"].map(repo);
    let setup = r#"cp -r "$0" "$1" . && mkdir bin && ln -s "$2" bin/wording-diff"#;
    Ran::from(folder.program("bash").args(["-c", setup]).args([corpus, docs, DIFF.into()]))
        .exits(0);
    let path = format!("{}:{}", folder.path("bin").display(), env::var("PATH").unwrap());
    for step in format!("\n{block}").split("\n$ ").skip(1) {
        let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
        let script = format!(
            "set -o pipefail; exec 2>&1; cd {start}; {}",
            command.replace("cargo run --profile quick --bin diff --", "wording-diff")
        );
        let ran = Ran::from(folder.program("bash").args(["-c", &script]).env("PATH", &path));
        let printed = ran.out;
        assert_eq!(ran.code, exit_code(command), "$ {command}\n{printed}");
        let [shown, actual] = [shown, &printed].map(|text| text.lines().collect::<Vec<_>>());
        assert!(matches(&shown, &actual, same_words), "$ {command}\n{printed}");
    }
}

fn exit_code(command: &str) -> i32 {
    command.rsplit_once("# exit ").map_or(0, |(_, code)| code.parse().unwrap())
}

/// The width of a table's columns depends on rows that the manual leaves out.
fn same_words(shown: &str, actual: &str) -> bool {
    let [shown, actual] = [shown, actual].map(|line| line.split_whitespace().collect::<Vec<_>>());
    matches(&shown, &actual, |shown, actual| shown == actual)
}

fn matches(shown: &[&str], actual: &[&str], same: fn(&str, &str) -> bool) -> bool {
    match (shown, actual) {
        (["...", rest @ ..], _) => (0..=actual.len()).any(|n| matches(rest, &actual[n..], same)),
        ([first, rest @ ..], [next, others @ ..]) => {
            same(first, next) && matches(rest, others, same)
        }
        _ => shown.is_empty() && actual.is_empty(),
    }
}
