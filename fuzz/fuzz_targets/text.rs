//! No text makes the reader panic, and whatever it reads survives writing and reading again.

#![no_main]

use std::sync::LazyLock;

use wording_engine::GameModule;
use wording_harness::internal::BuiltInGame;
use wording_harness::{Pieces, Wording};
use wording_text::{TextKind, read_any};

static GAMES: LazyLock<(BuiltInGame<Wording>, BuiltInGame<Pieces>)> =
    LazyLock::new(Default::default);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let notations = [GAMES.0.notation(), GAMES.1.notation()];
    for source in [TextKind::Any, TextKind::Judge] {
        let found = read_any(&notations, &wording_text::decode(bytes), source);
        wording_fuzz::assert_reads_back(&notations, &found);
    }
});
