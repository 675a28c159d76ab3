//! Games and positions whose types are known only at run time.

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use wording_call::{Constants, Failure, Form, Value};

use crate::cases::{Caps, Cases, Stage};
use crate::explanation::Explanation;
use crate::facts::Facts;
use crate::module::{GameModule, source};
use crate::referee::{Halt, Judgement};
use crate::source::Source;
use crate::subject::{Label, Subject};
use crate::suite::suite;
use crate::sweep::{Event, Extent, Outcome, Record, Sweep};

/// A position of any game.
pub type Case = Arc<dyn AnyCase>;

/// A position together with its game.
pub fn case<G: GameModule>(game: &Arc<G>, position: G::Position) -> Case {
    Arc::new(Bound { game: Arc::clone(game), position })
}

/// The cases that are asked for.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    /// Which kind.
    pub cases: &'a Cases,
    /// What [`Cases::Stored`] stands for. They are all of the game that is asked.
    pub stored: &'a [Case],
    /// The seed of random ones.
    pub seed: u64,
    /// With none, not even the game's own limits hold for stored cases.
    pub caps: Option<Caps>,
}

/// Who is swept.
#[derive(Clone, Copy)]
pub enum Subjects<'a> {
    /// The game's own solvers with these labels.
    Own(&'a [Label]),
    /// Somebody else's.
    Other(&'a dyn Subject<Case>),
}

/// A [`GameModule`] in an `Arc`. Methods without a word here are that trait's.
#[expect(missing_docs, reason = "they are documented where they are implemented")]
pub trait AnyGame: Send + Sync {
    fn facts(&self) -> &Facts;
    fn solvers(&self) -> Vec<Label>;
    fn shapes(&self, size: u32) -> Result<u64, Halt>;
    fn stages(&self, caps: Caps, constants: Constants) -> Result<Vec<Stage>, Halt>;
    fn size_in_words(&self, size: usize) -> String;
    fn write_answer(&self, answer: &Value, form: Form) -> Result<String, Halt>;
    fn decode(&self, target: &str, bytes: &[u8]) -> Vec<Case>;

    /// The case of an order that has this number, if there is one.
    fn make(&self, order: Order<'_>, number: u64) -> Result<Option<Case>, Halt>;

    /// A compact test set for a judge, and the known-bad solvers that it lets through.
    fn suite(&self, seed: u64, caps: Caps) -> Result<(Vec<Case>, Vec<Label>), Halt>;

    /// Runs a [`Sweep`].
    fn sweep(
        &self,
        subjects: Subjects<'_>,
        order: Order<'_>,
        extent: Extent<'_>,
        observe: &mut dyn FnMut(Event<Case>),
    ) -> Result<Outcome<Case>, Halt>;
}

/// What a [`GameModule`] says of one position. Methods without a word here are that trait's.
#[expect(missing_docs, reason = "they are documented where they are implemented")]
pub trait AnyCase: Any + Send + Sync {
    fn game(&self) -> &dyn AnyGame;
    fn judge(&self) -> Result<Judgement, Halt>;
    fn cross_check(&self) -> Result<bool, Halt>;
    fn size(&self) -> usize;
    fn breach(&self, caps: Caps) -> Option<String>;
    fn slug(&self) -> String;
    fn arguments(&self) -> Vec<Value>;
    fn write(&self, answer: Option<&Value>, form: Form) -> Result<String, Halt>;
    fn read_output(&self, output: &str) -> Result<Result<Value, Failure>, Halt>;
    fn line(&self) -> Result<Value, Halt>;
    fn explain(&self) -> Result<Explanation, Halt>;
    fn encode(&self) -> Option<Vec<u8>>;

    /// The position in at most `width` columns, or failing that its size.
    fn brief(&self, width: usize) -> String;

    /// Whether both are the same position of the same game.
    fn equals(&self, other: &dyn AnyCase) -> bool;

    /// The true answer if there is a judge for it, cross-checked as far as that can be.
    fn truth(&self) -> Result<Option<Value>, Halt> {
        let answer = self.judge()?.answer().cloned();
        if answer.is_some() {
            self.cross_check()?;
        }
        Ok(answer)
    }
}

struct Bound<G: GameModule> {
    game: Arc<G>,
    position: G::Position,
}

fn position_in<G: GameModule>(case: &dyn AnyCase) -> Option<&G::Position> {
    (case as &dyn Any).downcast_ref().map(|bound: &Bound<G>| &bound.position)
}

fn source_of<'a, G: GameModule>(
    game: &'a G,
    Order { cases, stored, seed, caps }: Order<'a>,
) -> Result<Source<'a, G::Position>, Halt> {
    let fill = |position: &mut G::Position, number| {
        let case = position_in::<G>(&*stored[number as usize]);
        position.clone_from(case.expect("stored cases are of the game that is asked"));
        Ok(true)
    };
    let listed = || Source { every_line: true, ..Source::new(stored.len() as u64, fill) };
    source(game, cases, seed, caps, listed)
}

impl<G: GameModule> AnyGame for Arc<G> {
    fn facts(&self) -> &Facts {
        G::facts(self)
    }

    fn solvers(&self) -> Vec<Label> {
        G::solvers(self).iter().map(|solver| solver.label).collect()
    }

    fn shapes(&self, size: u32) -> Result<u64, Halt> {
        G::shapes(self, size)
    }

    fn stages(&self, caps: Caps, constants: Constants) -> Result<Vec<Stage>, Halt> {
        G::stages(self, caps, constants)
    }

    fn size_in_words(&self, size: usize) -> String {
        G::size_in_words(self, size)
    }

    fn write_answer(&self, answer: &Value, form: Form) -> Result<String, Halt> {
        G::write_answer(self, answer, form)
    }

    fn decode(&self, target: &str, bytes: &[u8]) -> Vec<Case> {
        G::decode(self, target, bytes).into_iter().map(|position| case(self, position)).collect()
    }

    fn make(&self, order: Order<'_>, number: u64) -> Result<Option<Case>, Halt> {
        let (source, mut position) = (source_of(&**self, order)?, G::Position::default());
        let made = number < source.len && (source.fill)(&mut position, number)?;
        Ok(made.then(|| case(self, position)))
    }

    fn suite(&self, seed: u64, caps: Caps) -> Result<(Vec<Case>, Vec<Label>), Halt> {
        let (positions, escaped) = suite(&**self, seed, caps)?;
        Ok((positions.into_iter().map(|position| case(self, position)).collect(), escaped))
    }

    fn sweep(
        &self,
        subjects: Subjects<'_>,
        order: Order<'_>,
        extent: Extent<'_>,
        observe: &mut dyn FnMut(Event<Case>),
    ) -> Result<Outcome<Case>, Halt> {
        let (game, bind) = (&**self, |position| case(self, position));
        let other;
        let subjects: Vec<&dyn Subject<G::Position>> = match subjects {
            Subjects::Own(labels) => {
                let own = |label| game.solvers().iter().find(|solver| solver.label == label);
                labels
                    .iter()
                    .map(|&label| &*own(label).expect("a solver of this game").subject)
                    .collect()
            }
            Subjects::Other(subject) => {
                other = Binding { game: self, subject };
                vec![&other]
            }
        };
        let admits = |position: &_| order.caps.is_none_or(|it| game.breach(position, it).is_none());
        let sweep = Sweep { referee: game, subjects: &subjects, admits: &admits, extent };
        let Outcome { done, coverage, records, halt } =
            sweep.run(&source_of(game, order)?, |event| match event {
                Event::Progress { done, total } => observe(Event::Progress { done, total }),
                Event::Caught(index, caught) => observe(Event::Caught(index, caught.map(bind))),
            });
        let records = records.into_iter().map(|Record { failures, caught }| Record {
            failures,
            caught: caught.map(|caught| caught.map(bind)),
        });
        Ok(Outcome { done, coverage, records: records.collect(), halt })
    }
}

impl<G: GameModule> AnyCase for Bound<G> {
    fn game(&self) -> &dyn AnyGame {
        &self.game
    }

    fn judge(&self) -> Result<Judgement, Halt> {
        self.game.judge_one(&self.position)
    }

    fn cross_check(&self) -> Result<bool, Halt> {
        self.game.cross_check(&self.position)
    }

    fn size(&self) -> usize {
        self.game.size(&self.position)
    }

    fn breach(&self, caps: Caps) -> Option<String> {
        self.game.breach(&self.position, caps)
    }

    fn slug(&self) -> String {
        self.game.slug(&self.position)
    }

    fn arguments(&self) -> Vec<Value> {
        self.game.arguments(&self.position)
    }

    fn write(&self, answer: Option<&Value>, form: Form) -> Result<String, Halt> {
        self.game.write(&self.position, answer, form)
    }

    fn read_output(&self, output: &str) -> Result<Result<Value, Failure>, Halt> {
        self.game.read_output(&self.position, output)
    }

    fn line(&self) -> Result<Value, Halt> {
        self.game.line(&self.position)
    }

    fn explain(&self) -> Result<Explanation, Halt> {
        self.game.explain(&self.position)
    }

    fn encode(&self) -> Option<Vec<u8>> {
        self.game.encode(&self.position)
    }

    fn brief(&self, width: usize) -> String {
        let size = || self.game().size_in_words(self.size());
        self.game.brief(&self.position, width).unwrap_or_else(size)
    }

    fn equals(&self, other: &dyn AnyCase) -> bool {
        position_in::<G>(other) == Some(&self.position)
    }
}

/// Shows one game's positions to a subject that takes any game's.
struct Binding<'a, G> {
    game: &'a Arc<G>,
    subject: &'a dyn Subject<Case>,
}

impl<G: GameModule> Subject<G::Position> for Binding<'_, G> {
    fn answer(
        &self,
        batch: &[G::Position],
        answers: &mut Vec<Value>,
    ) -> Result<Option<Failure>, Halt> {
        let cases: Vec<Case> = batch.iter().map(|it| case(self.game, it.clone())).collect();
        self.subject.answer(&cases, answers)
    }

    fn printed(&self) -> String {
        self.subject.printed()
    }

    fn restart(&self) {
        self.subject.restart();
    }

    fn cpu_time(&self) -> Option<Duration> {
        self.subject.cpu_time()
    }
}
