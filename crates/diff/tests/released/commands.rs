//! The JSON and the exit code of each command.

use std::fs;
use std::mem::discriminant;

use serde_json::Value;

use crate::pins::{data, with_corpus};
use crate::support::{self, Folder, Ran};

/// The keys whose values may change, so long as their types do not.
const FREE: &[&str] =
    &["about", "cases", "covered", "detail", "error", "errors", "message", "origin", "reproduce"];

fn folder() -> Folder {
    let folder = with_corpus();
    let tests = "assert f([\"a\"], [\"c\"]) == False\nassert f([\"b\", \"a\"], [\"c\"])\nf([\"a\"], [\"b\"])\n";
    folder.write("tests.py", tests).write("bob.sh", "echo false\n");
    folder.write("row.txt", "AAAAAAABBBBBB\n").write("lost.txt", "AB\n");
    folder.write("lists.txt", "[\"fig\",\"fir\"] [\"fin\",\"hop\"]\n");
    folder
}

/// Whether `today` has all that `released` had. Objects may gain keys, and lists of objects rows.
fn keeps(released: &Value, today: &Value, exactly: bool) -> bool {
    match (released, today) {
        (Value::Object(released), Value::Object(today)) => released.iter().all(|(key, value)| {
            today.get(key).is_some_and(|today| keeps(value, today, !FREE.contains(&key.as_str())))
        }),
        (Value::Array(rows), Value::Array(today))
            if !exactly || rows.iter().any(Value::is_object) =>
        {
            rows.iter().all(|row| today.iter().any(|today| keeps(row, today, exactly)))
        }
        _ if exactly => released == today,
        _ => discriminant(released) == discriminant(today),
    }
}

#[test]
fn json_keeps_its_keys_and_values() {
    let folder = folder();
    for line in fs::read_to_string(data("reports.jsonl")).unwrap().lines() {
        let pin: Value = serde_json::from_str(line).unwrap();
        let (args, released) = (pin["args"].as_str().unwrap(), &pin["json"]);
        let ran = folder.run(&format!("{args} --json"));
        assert_eq!(pin["exit"], ran.code, "{args}: {ran:?}");
        let today = serde_json::from_str(&ran.out).unwrap();
        assert!(keeps(released, &today, true), "{args}\nreleased: {released}\ntoday:    {today}");
    }
}

#[test]
fn exit_codes_are_the_same() {
    let folder = folder();
    for (code, args) in [
        (0, "--help"),
        (0, "--version"),
        (0, "completions bash"),
        (0, "solve row.txt --solver short-runs --explain"),
        (0, "exhaust --size 3 --threads 1 --shard 1/2 --junit r.xml --markdown r.md"),
        (2, "--no-such-flag"),
        (2, "sweep --cases 0"),
        (2, "sweep --solver nobody"),
        (2, "sweep --shard 3/2"),
        (2, "exhaust --size 14 --game wording"),
        (2, "gen --game pieces --profile chain"),
        (2, "solve bob.sh"),
        (2, "solve missing.txt"),
        (2, "replay bob.sh"),
        (2, "replay tests.py missing.txt"),
        (2, "check"),
        (2, "seed-fuzzer missing.txt --out out"),
    ] {
        let ran = folder.run(args);
        assert_eq!(ran.code, code, "{args}: {ran:?}");
    }
}

#[cfg(unix)]
#[test]
fn an_interrupt_exits_130_with_a_report() {
    let folder = Folder::new();
    let args = "sweep --time 10m --threads 1 --solver majority --save found --json";
    let child = folder.command(args).spawn().unwrap();
    support::wait_until(|| !folder.list("found/pieces").is_empty());
    support::signal(&child, "INT");
    assert_eq!(Ran::of(child).exits(130).json()["interrupted"], true);
}
