use wording_model::{Caps, Problem};

/// What can be said of a game without looking at a position.
#[derive(Clone, Debug)]
pub struct Facts {
    /// Its name, and what its solutions look like.
    pub problem: Problem,
    /// How a command names it.
    pub naming: Naming,
    /// The cases that it has.
    pub space: Space,
    /// Who knows their answers.
    pub oracles: Oracles,
    /// Its own words, for reports.
    pub glossary: Glossary,
}

/// How a command names a game.
#[derive(Clone, Debug)]
pub struct Naming {
    /// What `--game` takes.
    pub argument: String,
    /// What `--reference` was given, if anything.
    pub reference_argument: Option<String>,
    /// The names of its fuzz targets. The first is the one that stored cases are encoded for.
    pub fuzz_targets: Vec<String>,
}

/// The cases of a game.
#[derive(Clone, Debug)]
pub struct Space {
    /// The problem's own limits, where it has one that a cap could lower.
    pub limits: Caps,
    /// The ways in which they grow, in the order of a [`Region`](crate::Region)'s measures.
    pub axes: Vec<AxisLimit>,
    /// The kinds of random case, which include `mixed`, `small` and `max`.
    pub profiles: Vec<&'static str>,
    /// Those that stand for one kind of case each, and keep to a cap on items.
    pub styles: Vec<&'static str>,
    /// The number of positions that stand for each shape.
    pub spellings: u64,
    /// The cases of a sweep that takes a few seconds.
    pub sweep_cases: u64,
}

/// One way in which a game's cases grow, and where it ends.
#[derive(Clone, Debug)]
pub struct AxisLimit {
    /// Such as `n` or `len(piles)`.
    pub name: String,
    /// Whether it counts things, and is not the size of a value.
    pub is_length: bool,
    /// The least that a case has.
    pub least: u64,
    /// The most that the problem allows.
    pub most: u64,
}

/// The judges of a game.
#[derive(Clone, Debug)]
pub struct Oracles {
    /// Whether it has rules for minimax to follow. Without them, the only judge is the user's own.
    pub has_minimax: bool,
    /// What judges the positions that are too large for minimax, if anything does.
    pub faster: Option<String>,
    /// Whether some positions may be beyond all its judges.
    pub leaves_unjudged: bool,
    /// Whether a whole program has to play against them, and not only to answer.
    pub plays: bool,
}

/// A game's own words.
#[derive(Clone, Copy, Debug)]
pub struct Glossary {
    /// Where a built-in game is published, and as what.
    pub title: Option<&'static str>,
    /// What its positions are made of, such as `word`.
    pub unit: &'static str,
    /// What a shape is and how its spellings differ, to follow "shapes". Empty if there is one.
    pub spelled: &'static str,
    /// How to read a position in short, if that needs saying.
    pub legend: Option<&'static str>,
}

impl Facts {
    /// The name used in reports and for folders.
    pub fn name(&self) -> &str {
        &self.problem.name
    }

    /// The profile of that name, if it has one.
    pub fn profile(&self, name: &str) -> Option<&'static str> {
        self.space.profiles.iter().copied().find(|&profile| profile == name)
    }
}
