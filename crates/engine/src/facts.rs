use wording_model::Problem;

use crate::cases::Caps;

/// What can be said of a game without looking at a position.
#[derive(Clone, Debug)]
pub struct Facts {
    /// Its name, and what its solutions look like.
    pub problem: Problem,
    /// Where a built-in game is published, and as what.
    pub title: Option<&'static str>,
    /// What `--game` takes to name it.
    pub argument: String,
    /// What `--reference` was given, if anything.
    pub reference_argument: Option<String>,
    /// The problem's own limits, where it has one that a cap could lower.
    pub limits: Caps,
    /// The ways in which its cases grow, in the order of a [`Region`](crate::Region)'s measures.
    pub axes: Vec<AxisLimit>,
    /// Its profiles, which include `mixed`, `small` and `max`.
    pub profiles: Vec<&'static str>,
    /// Those that stand for one kind of case each, and keep to a cap on items.
    pub styles: Vec<&'static str>,
    /// The number of positions that stand for each shape.
    pub spellings: u64,
    /// What a shape is and how they differ, to follow "shapes". Empty if there is one.
    pub spelled: &'static str,
    /// A sentence on how to read a position in short, if that needs one.
    pub notation: Option<&'static str>,
    /// What judges the positions that are too large for minimax, if anything does.
    pub reference: Option<String>,
    /// Whether it has rules for minimax to follow. Without them, the only judge is the user's own.
    pub has_minimax: bool,
    /// Whether some positions may be beyond all its judges.
    pub leaves_unjudged: bool,
    /// What its positions are made of, such as `word`.
    pub unit: &'static str,
    /// The cases of a sweep that takes a few seconds.
    pub sweep_cases: u64,
    /// The names of its fuzz targets. The first is the one that stored cases are encoded for.
    pub fuzz_targets: Vec<String>,
}

/// One way in which a game's cases grow, and where it ends.
#[derive(Clone, Debug)]
pub struct AxisLimit {
    /// Such as `n` or `len(piles)`.
    pub name: String,
    /// The least that a case has.
    pub least: u64,
    /// The most that the problem allows.
    pub most: u64,
}

impl Facts {
    /// The name used in reports and for folders.
    pub fn name(&self) -> &str {
        &self.problem.name
    }

    /// The profile of that name.
    ///
    /// # Errors
    /// A message, if the game has none.
    pub fn profile(&self, name: &str) -> Result<&'static str, String> {
        let found = self.profiles.iter().copied().find(|&profile| profile == name);
        found.ok_or_else(|| format!("profile {name} does not apply to {}", self.name()))
    }
}
