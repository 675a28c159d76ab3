//! All that the command line asks of a game.

use wording_call::{Constants, Failure, Form, Value};
use wording_dice::Dice;

use crate::cases::{Caps, Cases, Stage};
use crate::explanation::Explanation;
use crate::facts::Facts;
use crate::referee::{Halt, Referee};
use crate::source::Source;
use crate::subject::Solver;

/// Overwrites a position with a random valid one, which depends on nothing but the dice.
pub type Generator<'a, P> = Box<dyn Fn(&mut P, &mut Dice) -> Result<(), Halt> + Sync + 'a>;

/// A whole game. Whatever makes positions keeps to the game's limits and to the caps.
pub trait GameModule: Referee + Send + 'static {
    /// Its name, signature and limits.
    fn facts(&self) -> &Facts;

    /// The solvers that come with it.
    fn solvers(&self) -> &[Solver<Self::Position>];

    /// The examples that were published with it.
    fn examples(&self) -> Vec<Self::Position>;

    /// The generator for one of [`Facts::profiles`].
    fn generator(&self, profile: &str, caps: Caps) -> Generator<'_, Self::Position>;

    /// Draws a position in any style and of about this size.
    fn draw_sized(
        &self,
        position: &mut Self::Position,
        dice: &mut Dice,
        size: usize,
        caps: Caps,
    ) -> Result<(), Halt>;

    /// Draws case number `turn` of those built around `constants`, and returns whether there is one.
    fn aim(
        &self,
        position: &mut Self::Position,
        dice: &mut Dice,
        constants: &Constants,
        turn: u64,
        caps: Caps,
    ) -> Result<bool, Halt>;

    /// The number of shapes up to a size, or why they cannot be enumerated.
    fn shapes(&self, size: u32) -> Result<u64, Halt>;

    /// Makes spelling number `index` of all shapes up to `size`, and returns whether it is valid.
    fn spell(&self, position: &mut Self::Position, size: u32, index: u64) -> Result<bool, Halt>;

    /// The stages of a default check, smaller cases first. One of them is [`Cases::Drawn`].
    fn stages(&self, caps: Caps, constants: Constants) -> Result<Vec<Stage>, Halt>;

    /// The limit or the cap that a position exceeds.
    fn breach(&self, position: &Self::Position, caps: Caps) -> Option<String>;

    /// A [size](Referee::size) with its unit: `4 words`.
    fn size_in_words(&self, size: usize) -> String;

    /// A position on one line, unless it needs more than `width` columns.
    fn brief(&self, position: &Self::Position, width: usize) -> Option<String>;

    /// A whole position in ASCII letters, digits and hyphens, from which a file's name is made.
    fn slug(&self, position: &Self::Position) -> String;

    /// What a solution's function is called with.
    fn arguments(&self, position: &Self::Position) -> Vec<Value>;

    /// A case as text, ending in a newline. Only [`Form::Jsonl`] shows the answer.
    fn write(
        &self,
        position: &Self::Position,
        answer: Option<&Value>,
        form: Form,
    ) -> Result<String, Halt>;

    /// An answer as a judge of that form expects it, without a newline.
    fn write_answer(&self, answer: &Value, form: Form) -> Result<String, Halt>;

    /// The answer in what a whole program printed for a position, or why it is none.
    fn read_output(
        &self,
        position: &Self::Position,
        output: &str,
    ) -> Result<Result<Value, Failure>, Halt>;

    /// One perfectly played game, as the list of its moves.
    fn line(&self, position: &Self::Position) -> Result<Value, Halt>;

    /// Why a position has its answer.
    fn explain(&self, position: &Self::Position) -> Result<Explanation, Halt>;

    /// The positions that one of [`Facts::fuzz_targets`] tries for these bytes. The first is the one
    /// that they stand for.
    fn decode(&self, _target: &str, _bytes: &[u8]) -> Vec<Self::Position> {
        Vec::new()
    }

    /// Bytes that stand for a position in the first fuzz target.
    fn encode(&self, _: &Self::Position) -> Option<Vec<u8>> {
        None
    }
}

/// The source of `cases`. It leaves out fixed cases beyond the caps, if there are any.
pub(crate) fn source<'a, G: GameModule>(
    game: &'a G,
    cases: &'a Cases,
    seed: u64,
    caps: Option<Caps>,
    stored: impl FnOnce() -> Source<'a, G::Position>,
) -> Result<Source<'a, G::Position>, Halt> {
    let capped = |source: Source<'a, G::Position>| match caps {
        Some(caps) => source.filter(move |position| game.breach(position, caps).is_none()),
        None => source,
    };
    let (caps, dice) = (caps.unwrap_or_default(), move |case| Dice::new(seed, case));
    Ok(match cases {
        Cases::Stored => capped(stored()),
        Cases::Examples => capped(Source::list(game.examples())),
        &Cases::Shapes(size) => {
            let group = game.facts().spellings;
            let spell = move |position: &mut G::Position, case| game.spell(position, size, case);
            capped(Source { group, ..Source::new(game.shapes(size)? * group, spell) })
        }
        Cases::Drawn { profiles, items } => {
            let caps = caps.and(Caps { items: *items, word_length: None });
            let generators: Vec<_> = profiles.iter().map(|it| game.generator(it, caps)).collect();
            Source::new(u64::MAX, move |position, case| {
                let generate = match generators.as_slice() {
                    [only] => only,
                    all => &all[(case % all.len() as u64) as usize],
                };
                generate(position, &mut dice(case)).map(|()| true)
            })
        }
        Cases::Sized(sizes) => Source::new(u64::MAX, move |position, case| {
            let size = sizes.start + sizes.len() * (case % 8) as usize / 8;
            game.draw_sized(position, &mut dice(case), size, caps).map(|()| true)
        }),
        Cases::Aimed(constants) => Source::new(u64::MAX, move |position, case| {
            game.aim(position, &mut dice(case), constants, case, caps)
        }),
    })
}
