use crate::support::Folder;

#[test]
fn an_exported_suite_passes_its_own_audit() {
    for (game, format, yes) in [("wording", "contest", "Leona\n"), ("pieces", "leetcode", "true\n")]
    {
        let folder = Folder::new();
        folder.run(&format!("gen --game {game} --suite --format {format} --out t")).exits(0);
        let ran =
            folder.run("replay t --require-caught").exits(0).says("0 invalid, 0 wrong answers.");
        ran.says(if game == "wording" { "had 200,000 words" } else { "had 100,000 pieces" });
        let answers: Vec<_> =
            folder.list("t").into_iter().filter(|name| name.ends_with(".ans")).collect();
        let wins = answers.iter().filter(|name| folder.read(&format!("t/{name}")) == yes).count();
        assert!(
            answers.len() < 80 && answers.len().abs_diff(2 * wins) <= 4,
            "{wins} of {}",
            answers.len()
        );
    }
}

#[test]
fn a_suite_within_tight_limits_says_whom_it_misses() {
    let folder = Folder::new();
    folder
        .run("gen --game wording --suite --max-words 1 --max-word-length 1 --out t")
        .exits(0)
        .says("no case against eight-chars");
    folder.run("replay t").exits(0).says("had 2 words");
}

#[test]
fn nothing_is_overwritten_without_force() {
    let folder = Folder::new();
    folder.write("t/03.ans", "mine");
    let export = "gen --game pieces --format contest --count 5 --out t";
    folder.run(export).exits(2).says("03.ans exists");
    assert_eq!((folder.list("t").len(), folder.read("t/03.ans").as_str()), (1, "mine"));
    folder.run(&format!("{export} --force")).exits(0);
    assert_eq!(folder.list("t").len(), 10);
}

#[test]
fn a_case_can_be_printed_alone_and_every_format_reads_back() {
    let folder = Folder::new();
    for game in ["wording", "pieces"] {
        let generate =
            |args| folder.run(&format!("gen --game {game} --seed 7 {args}")).exits(0).out;
        assert_eq!(
            generate("--count 40".into()).lines().last(),
            generate("--case 39".into()).lines().next()
        );
        for format in ["jsonl", "leetcode", "contest"] {
            folder.write("cases", generate(format!("--count 500 --format {format}")));
            folder.run("replay cases").exits(0).says("500 cases read");
        }
    }
}
