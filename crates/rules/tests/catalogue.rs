//! What is read from the text of a catalogue's file has to be what running it gives.

use wording_engine::GameModule;
use wording_model::Problem;
use wording_rules::catalogue::ENTRIES;
use wording_rules::{Origin, Rules, RulesFile, SolveRole};

fn without_widths(problem: &Problem) -> String {
    format!("{:?}", problem.signature).replace("Bits64", "Bits32")
}

#[test]
fn an_outline_has_the_signature_of_its_game() {
    if std::process::Command::new("python3").arg("--version").output().is_err() {
        assert_ne!(std::env::var("REQUIRE_TOOLCHAINS").as_deref(), Ok("1"), "there is no python3");
        return eprintln!("skipped: there is no python3");
    }
    for entry in ENTRIES.iter().filter(|entry| entry.source.contains("FUNCTION")) {
        let file = RulesFile {
            origin: Origin::Catalogue(entry.name),
            source: entry.source.to_owned(),
            interrupt: Default::default(),
            ignores_case: None,
            note: |note| panic!("{note}"),
        };
        let rules = Rules::load(file, SolveRole::OnTrial, None).unwrap();
        let outline = entry.outline().unwrap();
        assert_eq!(without_widths(&outline), without_widths(&rules.facts().problem));
    }
}
