//! Which cases a solution meets, in which order, and for how long.
//!
//! Small cases come first, since they fail fastest and explain best. By default each stage has a
//! slice of time as well as a number of cases, so that a program that is slow to start still gets
//! to the contest limits within a few seconds.

use std::time::Duration;

use anyhow::{Result, ensure};
use wording_game::{GameKind, Limits};
use wording_gen::{Dice, Profile};
use wording_harness::engine::BuiltIn;

use crate::args::Check;
use crate::input::Stored;

/// Random cases have up to this many words a side, or pieces; larger ones are the ladder's job.
const MODEST: usize = 100;
/// A batch is cut off at this total weight.
const BATCH_WEIGHT: usize = 200_000;

pub enum Cases<'a, G> {
    Stored(Vec<(&'a Stored, G)>),
    Examples(Vec<G>),
    Shapes,
    /// The profiles take turns.
    Drawn(Vec<Profile>, Limits),
    /// One rung of the ladder: sizes from this one to twice it.
    Sized(usize),
}

pub struct Stage<'a, G> {
    /// What one of its cases is called.
    pub name: &'static str,
    pub cases: Cases<'a, G>,
    /// The number of cases to run if there is time, and whether there is or not.
    pub most: u64,
    pub least: u64,
    pub slice: Duration,
    pub limits: Limits,
}

pub fn profile(profiles: &[Profile], index: u64) -> Profile {
    profiles[index as usize % profiles.len()]
}

pub fn size(floor: usize, index: u64) -> usize {
    floor + floor * (index as usize % 8) / 8
}

pub fn stages<'a, G: BuiltIn>(
    args: &Check,
    stored: &'a [Stored],
    limits: Limits,
) -> Result<Vec<Stage<'a, G>>> {
    let stage = |name: &'static str, cases: Cases<'a, G>, most: u64, least: u64, millis: u64| {
        Stage { name, cases, most, least, slice: Duration::from_millis(millis), limits }
    };
    let whole = |name: &'static str, count: usize, cases: Cases<'a, G>| {
        stage(name, cases, count as u64, count as u64, 0)
    };
    let stored: Vec<(&Stored, G)> =
        stored.iter().filter_map(|case| Some((case, G::of(case.valid().ok()?)?.clone()))).collect();
    if args.input.is_some() {
        return Ok(vec![whole("given case", stored.len(), Cases::Stored(stored))]);
    }
    let mut stages = vec![whole("saved case", stored.len(), Cases::Stored(stored))];
    let random = if let Some(profile) = args.profile {
        ensure!(profile.applies_to(G::KIND), "profile {profile} does not apply to {}", G::KIND);
        stages.push(stage("random case", Cases::Drawn(vec![profile], limits), 500_000, 8, 4_000));
        1
    } else {
        // A piece is far cheaper than a word, and it takes more of them to make a game.
        let (shapes, cheapness) = if G::KIND == GameKind::Wording { (5, 1) } else { (12, 5) };
        let shapes = G::shapes(shapes).unwrap_or(0) * u64::from(G::SPELLINGS);
        let examples = G::examples();
        let random = Cases::Drawn(Profile::styles(G::KIND).collect(), limits.with_items(MODEST));
        stages.push(whole("published example", examples.len(), Cases::Examples(examples)));
        stages.push(stage("small shape", Cases::Shapes, shapes, 30, 500));
        stages.push(stage("random case", random, 30_000 * cheapness, 100, 900));
        for floor in (6..).map(|log| 1 << log).take_while(|&floor| floor < limits.items()) {
            let most = (300_000 / floor as u64).clamp(16, 600) * cheapness;
            stages.push(stage("large case", Cases::Sized(floor), most, 6, 200));
        }
        let only = |profile: Profile| Cases::Drawn(vec![profile], limits);
        if Profile::HugeWords.applies_to(G::KIND) {
            stages.push(stage("large case", only(Profile::HugeWords), 300, 20, 300));
        }
        stages.push(stage("full-size case", only(Profile::Max), 40 * cheapness, 10, 1_300));
        3
    };
    if let Some(total) = args.cases {
        share_out(&mut stages, random, total);
    }
    Ok(stages)
}

/// Makes the stages run `total` cases, however long that takes. The `random` one takes up the slack.
fn share_out<G>(stages: &mut [Stage<'_, G>], random: usize, total: u64) {
    let planned: u64 = stages.iter().map(|stage| stage.most).sum();
    let mut left = total.saturating_sub(stages[0].most);
    // The examples, then the largest cases, are the last to be given up.
    let order = (1..random).take(1).chain((2..stages.len()).rev()).filter(|&index| index != random);
    for index in order {
        let stage = &mut stages[index];
        let share =
            (stage.most * total.min(planned) / planned).max(stage.least.min(total / 20 + 1));
        stage.most = share.min(stage.most).min(left);
        left -= stage.most;
    }
    stages[random].most = left;
    stages.iter_mut().for_each(|stage| stage.least = stage.most);
}

impl<G: BuiltIn> Stage<'_, G> {
    /// Up to `batch` cases from number `next` on and before `end`, without those beyond the limits.
    pub fn take(&self, seed: u64, next: &mut u64, end: u64, batch: usize) -> (Vec<u64>, Vec<G>) {
        let (mut indices, mut positions, mut weight) = (Vec::new(), Vec::new(), 0);
        let mut position = G::default();
        while *next < end && positions.len() < batch && weight < BATCH_WEIGHT {
            let (index, spellings) = (*next, u64::from(G::SPELLINGS));
            let dice = &mut Dice::new(seed, index);
            match &self.cases {
                Cases::Stored(cases) => position.clone_from(&cases[index as usize].1),
                Cases::Examples(cases) => position.clone_from(&cases[index as usize]),
                Cases::Shapes => position.spell(index / spellings, (index % spellings) as u32),
                Cases::Drawn(profiles, limits) => {
                    position.draw(dice, profile(profiles, index), *limits)
                }
                Cases::Sized(floor) => position.draw_sized(dice, size(*floor, index), self.limits),
            }
            *next += 1;
            if position.within(self.limits) {
                weight += position.weight();
                indices.push(index);
                positions.push(position.clone());
            }
        }
        (indices, positions)
    }

    pub fn origin(&self, index: u64, seed: u64) -> String {
        match &self.cases {
            Cases::Stored(cases) => cases[index as usize].0.place(),
            Cases::Examples(_) | Cases::Shapes => format!("{} {}", self.name, index + 1),
            Cases::Drawn(..) | Cases::Sized(_) => format!("a {} of seed {seed}", self.name),
        }
    }
}
