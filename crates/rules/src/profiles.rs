//! The kinds of random input, and how many of each a check runs.

use std::time::Duration;

use wording_call::Constants;
use wording_dice::Dice;
use wording_engine::{Cases, Halt, Stage, Subject};

use crate::domain::Domain;
use crate::draw::{Scale, draw, up_to};
use crate::input::Input;
use crate::minimax::MOST_MOVES;
use crate::reach::TIERS;
use crate::rules::Rules;
use crate::{sample, shapes};

/// The weights of the profiles in `mixed`, which give each about the same work.
const MIX: [(usize, &str); 6] =
    [(9_000, "small"), (900, "medium"), (60, "deep"), (3, "deepest"), (27, "large"), (10, "max")];
/// The budget for an input beyond the oracle's usual reach. One with many ties may need no more.
const GLANCE: u64 = 8_000;
/// The moves that a check gives to each tier.
const STAGE_MOVES: u64 = 400_000;
/// The time that it gives `solve` for the cases at the limits.
const SOLVE_TIME: Duration = Duration::from_secs(1);

impl Rules {
    pub(crate) fn generate(
        &self,
        profile: &str,
        domains: &[Domain],
        dice: &mut Dice,
    ) -> Result<Input, Halt> {
        let profile = if profile == "mixed" { dice.weighted(&MIX) } else { profile };
        let Some(tier) = TIERS.iter().position(|tier| tier.profile == profile) else {
            let (least, most) = (self.reach.ladder(1)?.length().max(1), self.reach.longest());
            let length = (least * dice.any_magnitude(8 * most / least).max(8) / 8).min(most);
            let length = if dice.one_in(4) { dice.boundary(length) } else { length };
            return self.generate_large((profile != "max").then_some(length), domains, dice);
        };
        // Among short inputs too there are costly ones, which only a greater budget covers.
        let ladder =
            self.reach.ladder(if dice.one_in(6) { dice.between(0, tier) } else { tier })?;
        let scale = ladder.rungs[dice.below(ladder.rungs.len())].clone();
        self.generate_at(scale, self.reach.ladder(tier)?.budget, domains, dice)
    }

    /// An input whose lists have this length, or if it has none, whose integers are about so great.
    pub(crate) fn generate_sized(
        &self,
        size: usize,
        domains: &[Domain],
        dice: &mut Dice,
    ) -> Result<Input, Halt> {
        let (costly, has_lists) = (self.reach.costly()?, self.reach.longest() > 0);
        let span = |at| if has_lists && !costly.contains(&at) { u64::MAX } else { size as u64 };
        let pressed = (!has_lists).then(|| dice.below(domains.len()));
        let scale =
            Scale { lengths: (size, size), spans: (0..domains.len()).map(span).collect(), pressed };
        self.generate_at(scale, self.glance(span, MOST_MOVES)?, domains, dice)
    }

    /// An input whose lists have about this length, or with none one at the limits.
    pub(crate) fn generate_large(
        &self,
        length: Option<usize>,
        domains: &[Domain],
        dice: &mut Dice,
    ) -> Result<Input, Halt> {
        let (costly, ladder, longest) =
            (self.reach.costly()?, self.reach.ladder(1)?, self.reach.longest());
        let integers: Vec<_> =
            (0..domains.len()).filter(|&at| domains[at].holds_integers()).collect();
        let mut scale = Scale {
            lengths: length
                .map_or((longest.saturating_sub(dice.below(4) / 3), longest), |it| (it, it)),
            spans: vec![u64::MAX; domains.len()],
            pressed: (!integers.is_empty() && (longest == 0 || dice.one_in(2)))
                .then(|| dice.pick(&integers)),
        };
        for &at in costly.iter().filter(|_| length.is_some()) {
            let (reached, all) = (ladder.span(at).max(1), domains[at].range().span());
            let doublings = dice.between(0, (all / reached).max(1).ilog2() as usize);
            scale.spans[at] =
                (reached << doublings).saturating_add(up_to(reached << doublings, dice));
        }
        let budget = self.glance(|at| scale.spans[at], GLANCE)?;
        self.generate_at(scale, budget, domains, dice)
    }

    /// The budget, or none if an integer is so far beyond reach that one move might take for ever.
    pub(crate) fn glance(&self, span: impl Fn(usize) -> u64, budget: u64) -> Result<u64, Halt> {
        let (costly, ladder) = (self.reach.costly()?, self.reach.ladder(2)?);
        let is_near = |&at: &usize| {
            span(at).min(self.book.domains[at].range().span()) / 32 <= ladder.span(at)
        };
        Ok(if costly.iter().all(is_near) { budget } else { 0 })
    }

    /// Where `valid` admits nothing at a scale, a smaller one has to do.
    fn generate_at(
        &self,
        mut scale: Scale,
        budget: u64,
        domains: &[Domain],
        dice: &mut Dice,
    ) -> Result<Input, Halt> {
        for _ in 0..3 {
            let make = || draw(domains, &scale, dice);
            if let Some(input) = sample::find(&self.book, domains, budget, make)? {
                return Ok(input);
            }
            (scale.lengths, scale.pressed) = ((0, scale.lengths.1.isqrt() + 3), None);
        }
        let fits = |input: &&Input| self.book.breach(domains, input).is_none();
        let known: Vec<&Input> = self.surveyed.iter().filter(fits).collect();
        match known.get(dice.below(known.len())) {
            Some(input) => Ok(Input::new(input.data.clone(), budget)),
            None => Err(Halt::Game("the rules admit no input within these limits".into())),
        }
    }

    /// As many as `solve` judges in good time, if it does.
    fn full_size_cases(&self) -> Result<u64, Halt> {
        let Some(solve) = &self.reference else { return Ok(12) };
        let cases = self.full_size.get(|| {
            let input = self.generate_large(None, &self.book.domains, &mut Dice::new(0, 0))?;
            let time = solve.rule(&input)?.and(solve.cpu_time()).unwrap_or(SOLVE_TIME);
            Ok((SOLVE_TIME.div_duration_f64(time) as u64).clamp(4, 40))
        });
        cases.map(|cases| *cases)
    }

    pub(crate) fn plan(&self, constants: Constants) -> Result<Vec<Stage>, Halt> {
        let size = self.reach.shapes()?;
        let shapes = shapes::count(&self.book.domains, size);
        let affordable = |tier, most: u64| {
            Ok((STAGE_MOVES / self.reach.ladder(tier)?.mean_cost.max(1)).clamp(8, most))
        };
        // The last two tiers are not climbed until a solution gets there.
        let rare = |most: u64| (STAGE_MOVES / self.reach.least_cost.max(1)).clamp(1, most);
        let full = self.full_size_cases()?;
        let stage = |name, profile, counts, millis| {
            Stage::timed(name, Cases::of_profile(profile), counts, millis)
        };
        Ok(vec![
            Stage::timed("small input", Cases::Shapes(size as u32), 60..shapes, 600),
            stage("random case", "small", 100..affordable(0, 10_000)?, 700),
            stage("random case", "medium", 50..affordable(1, 3_000)?, 500),
            stage("random case", "deep", 12..rare(80), 300),
            stage("random case", "deepest", 4..rare(6), 200),
            Stage::timed("aimed case", Cases::Aimed(constants), 60..affordable(0, 1_500)?, 500),
            stage("large case", "large", 10..4 * full, 600),
            stage("full-size case", "max", 6..full, 1_300),
        ])
    }
}
