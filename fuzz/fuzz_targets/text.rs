//! No text makes the reader panic, and whatever it reads survives writing and reading again.

#![no_main]

use std::sync::LazyLock;

use wording_harness::Roster;
use wording_text::{Notation, Source, read_any};

static ROSTER: LazyLock<Roster> = LazyLock::new(Roster::default);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let games = ROSTER.games();
    let notations: Vec<&Notation> = games.iter().map(|game| game.notation()).collect();
    for source in [Source::Any, Source::Judge] {
        let found = read_any(&notations, &wording_text::decode(bytes), source);
        wording_fuzz::assert_reads_back(&notations, &found);
    }
});
