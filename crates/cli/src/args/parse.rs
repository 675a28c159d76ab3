//! The values of flags.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use wording_discover::Language;
use wording_game::GameKind;
use wording_harness::Profile;

pub fn profile() -> impl TypedValueParser<Value = &'static str> {
    let built_in = || Profile::ALL.iter().map(|profile| profile.name());
    let only_rules = move |name: &&str| built_in().all(|other| other != *name);
    let all = move || built_in().chain(wording_rules::PROFILES.into_iter().filter(only_rules));
    PossibleValuesParser::new(all())
        .try_map(move |name| all().find(|&profile| profile == name).ok_or("no such profile"))
}

/// The help of a `--profile` flag: what it does, and then the profiles of each game.
pub fn profile_help(purpose: &str) -> String {
    let built_in = GameKind::ALL.iter().map(|&game| {
        let profiles = Profile::ALL.iter().filter(|profile| profile.applies_to(game));
        let names: Vec<&str> = profiles.map(|profile| profile.name()).collect();
        format!("- for {game}: {}\n", names.join(", "))
    });
    let built_in: String = built_in.collect();
    format!("{purpose}\n{built_in}- for any other game: {}\n", wording_rules::PROFILES.join(", "))
}

pub fn language(name: &str) -> Result<&'static Language, String> {
    let names: Vec<&str> =
        wording_languages::languages().0.iter().map(|language| language.name).collect();
    wording_languages::languages()
        .named(name)
        .ok_or_else(|| format!("expected one of {}", names.join(", ")))
}

/// A bare number is seconds.
pub fn duration(text: &str) -> Result<Duration, String> {
    const YEAR: Duration = Duration::from_secs(365 * 24 * 60 * 60);
    let unit = if text.ends_with(|c: char| c.is_ascii_digit()) { "s" } else { "" };
    match humantime::parse_duration(&format!("{text}{unit}")) {
        Ok(time) if !time.is_zero() && time <= YEAR => Ok(time),
        _ => Err("expected a time above zero and within a year, such as 500ms, 2s or 10m".into()),
    }
}

/// `K`, `M` and `G` are powers of 1,024.
pub fn bytes(text: &str) -> Result<u64, String> {
    match parse_size::Config::new().with_binary().parse_size(text) {
        Ok(size) if size >= 1024 => Ok(size),
        _ => Err("expected a size of at least 1K, such as 64K, 512M or 2G".into()),
    }
}
