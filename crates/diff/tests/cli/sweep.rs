use std::io::Read;

use serde_json::json;

use crate::support::{Folder, Ran, known_bad, signal, soundness, wait_until};

#[test]
fn a_sweep_is_the_same_on_any_number_of_threads_and_writes_nothing() {
    let folder = Folder::new();
    let [one, four] = [1, 4]
        .map(|n| folder.run(&format!("--seed 7 --cases 20000 --json --threads {n}")).exits(0));
    assert_eq!(one.out, four.out);
    assert_eq!(one.column("cases"), json!(vec![20_000; soundness("").len()]));
    assert_eq!(
        one.column("verdict").as_array().unwrap().iter().filter(|v| *v == "pass").count(),
        soundness("").len() - known_bad("")
    );
    assert_eq!(
        one.column("counterexample")[2],
        json!({"game": "wording", "a": ["a"], "b": ["c"], "alice_wins": true})
    );
    assert!(folder.list("").is_empty());
}

#[test]
fn shards_add_up() {
    let folder = Folder::new();
    for command in ["sweep --seed 3 --cases 5001", "exhaust --size 5"] {
        let run = |shard| folder.run(&format!("{command} --json --shard {shard}")).exits(0);
        let (whole, parts) = (run("1/1"), ["1/3", "2/3", "3/3"].map(run));
        for (key, row) in ["cases", "failures", "shapes"]
            .iter()
            .flat_map(|key| (0..soundness("").len()).map(move |row| (key, row)))
        {
            let sum: Option<u64> = parts.iter().map(|part| part.column(key)[row].as_u64()).sum();
            assert_eq!(sum, whole.column(key)[row].as_u64(), "{command}: {key}");
        }
    }
}

#[test]
fn exhaust_counts_shapes_and_their_spellings() {
    let ran = Folder::new().run("exhaust --size 4 --solver core --json").exits(0);
    assert_eq!((ran.column("shapes"), ran.column("cases")), (json!([438, 30]), json!([876, 30])));
}

#[test]
fn a_named_solver_is_on_trial_and_its_command_reproduces() {
    let folder = Folder::new();
    let ran = folder
        .run("sweep --cases 5000 --seed 1 --solver never-z --solver byte-counters --json")
        .exits(1);
    for command in ran.column("reproduce").as_array().unwrap() {
        folder
            .shell(command.as_str().unwrap())
            .exits(1)
            .says("wrong-answer")
            .says("expected")
            .says("actual");
    }
}

#[test]
fn a_fresh_seed_fits_a_double_and_is_printed() {
    let folder = Folder::new();
    let seeds = [(); 2].map(|()| folder.run("--cases 1 --json").json()["seed"].as_u64().unwrap());
    assert!(seeds[0] != seeds[1] && seeds.iter().all(|&seed| seed < 1 << 53));
    folder.run("--time 50ms --solver core").exits(0).says("note: seed");
}

#[test]
fn what_cannot_be_done_is_exit_2_with_the_cause() {
    for (args, cause) in [
        ("sweep --cases 0", "--cases"),
        ("sweep --cases 1 --shard 2/2", "no case was compared"),
        ("sweep --shard 0/2", "K from 1 to N"),
        ("sweep --time 0s", "above zero"),
        ("sweep --solver nobody", "choose from core, two-pointer"),
        ("sweep --game pieces --solver never-z", "no solver \"never-z\" for pieces"),
        ("sweep --game pieces --profile chain", "does not apply to pieces"),
        ("sweep --profile chain --solver never-z --solver window", "does not apply to pieces"),
        ("exhaust --size 14", "the limit is 13"),
        ("exhaust --size 41 --game pieces", "the limit is 40"),
        ("exhaust --size 1", "no positions as small"),
        ("replay", "corpus: "),
    ] {
        Folder::new().run(args).exits(2).says(cause);
    }
    Folder::new().run("exhaust --size 14 --json").exits(2).json();
}

#[cfg(unix)]
#[test]
fn findings_are_saved_as_they_come_and_reported_on_ctrl_c() {
    for (name, code) in [("INT", 130), ("TERM", 130), ("QUIT", 130), ("HUP", 130), ("KILL", -1)] {
        let folder = Folder::new();
        let child = folder.spawn("--time 1h --solver never-z --save found --json");
        wait_until(|| folder.list("found/wording").iter().any(|name| name.ends_with(".json")));
        signal(&child, name);
        let ran = Ran::of(child).exits(code);
        if code == 130 {
            assert_eq!(ran.column("verdict"), json!(["wrong-answer"]));
        }
        folder.run("replay found --solver never-z").exits(1).says("y / z");
    }
}

#[cfg(unix)]
#[test]
fn a_command_with_no_report_ends_at_once_on_a_signal() {
    for name in ["INT", "QUIT", "HUP"] {
        let mut child = Folder::new().spawn("gen --game pieces --seed 1 --count 99999999999");
        child.stdout.as_mut().unwrap().read_exact(&mut [0; 10]).unwrap();
        signal(&child, name);
        assert_eq!(child.wait().unwrap().code(), Some(130), "{name}");
    }
}

#[test]
fn every_command_has_help_with_an_example() {
    let folder = Folder::new();
    for command in
        "sweep exhaust check replay shrink solve gen seed-fuzzer solvers completions".split(' ')
    {
        folder
            .run(&format!("{command} --help"))
            .exits(0)
            .says("Example")
            .says(&format!("wording-diff {command}"));
    }
    folder.run("--version").exits(0).says(concat!("wording-diff ", env!("CARGO_PKG_VERSION")));
    folder.run("completions zsh").exits(0).says("#compdef wording-diff");
    assert_eq!(folder.run("solvers").exits(0).out.matches("known-bad").count(), known_bad(""));
}
