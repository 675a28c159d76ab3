//! Every [`GameModule`] is an [`AnyGame`].

use std::sync::Arc;

use wording_model::explanation::Explanation;
use wording_model::{Caps, Constants, Failure, Form, Value};
use wording_text::Notation;

use crate::answer::{Answer, Question};
use crate::case::{AnyGame, Case, Order, Subjects, Witness};
use crate::cases::{Cases, Stage};
use crate::compare::fault;
use crate::dispute::shrink_dispute;
use crate::facts::Facts;
use crate::game::GameModule;
use crate::hardness::HuntLength;
use crate::judge::Judgement;
use crate::outcome::{Event, Outcome};
use crate::source::Source;
use crate::subject::{Label, Pace, Program, Subject};
use crate::suite::{Suite, suite};
use crate::sweep::{Extent, Sweep};
use crate::sweepable::Halt;

impl<G: GameModule> AnyGame for Arc<G> {
    fn facts(&self) -> &Facts {
        G::facts(self)
    }

    fn notation(&self) -> &Notation {
        G::notation(self)
    }

    fn shapes(&self, size: u32) -> Result<u64, Halt> {
        G::shapes(self, size)
    }

    fn stages(&self, caps: Caps, constants: Constants) -> Result<Vec<Stage>, Halt> {
        G::stages(self, caps, constants)
    }

    fn write_answer(&self, answer: &Answer, form: Form) -> Result<String, Halt> {
        G::write_answer(self, answer, form)
    }

    fn test_judges(&self) -> Result<(), Halt> {
        G::test_judges(self)
    }

    fn judge(&self, case: &Case) -> Result<Judgement, Halt> {
        self.judge_one(case.position::<G>())
    }

    fn cross_check(&self, case: &Case) -> Result<bool, Halt> {
        G::cross_check(self, case.position::<G>())
    }

    fn fault(&self, case: &Case, answer: &Answer) -> Result<Option<Failure>, Halt> {
        fault(&**self, case.position::<G>(), &self.judge_one(case.position::<G>())?, answer)
    }

    fn contradict(&self, case: &Case, one: &Answer, other: &Answer) -> Result<bool, Halt> {
        G::contradict(self, case.position::<G>(), one, other)
    }

    fn is_undecided(&self, case: &Case) -> bool {
        G::is_undecided(self, case.position::<G>())
    }

    fn breach(&self, case: &Case, caps: Caps) -> Option<String> {
        G::breach(self, case.position::<G>(), caps)
    }

    fn size(&self, case: &Case) -> usize {
        G::size(self, case.position::<G>())
    }

    fn arguments(&self, case: &Case) -> Vec<Vec<Value>> {
        G::arguments(self, case.position::<G>())
    }

    fn measures(&self, case: &Case) -> Vec<Vec<u64>> {
        G::measures(self, case.position::<G>())
    }

    fn compact(&self, case: &Case, width: usize) -> Option<String> {
        G::compact(self, case.position::<G>(), width)
    }

    fn stdin(&self, case: &Case) -> Result<String, Halt> {
        G::stdin(self, case.position::<G>())
    }

    fn read_answer(&self, case: &Case, text: &str) -> Result<Option<Answer>, Halt> {
        G::read_answer(self, case.position::<G>(), text)
    }

    fn line(&self, case: &Case) -> Result<Value, Halt> {
        G::line(self, case.position::<G>())
    }

    fn explain(&self, case: &Case) -> Result<Explanation, Halt> {
        G::explain(self, case.position::<G>())
    }

    fn encode(&self, case: &Case) -> Option<Vec<u8>> {
        G::encode(self, case.position::<G>())
    }

    fn split(&self, case: &Case) -> Vec<Case> {
        G::split(self, case.position::<G>()).into_iter().map(|test| Case::new(self, test)).collect()
    }

    fn solvers(&self) -> Vec<Label> {
        G::solvers(self).iter().map(|solver| solver.label).collect()
    }

    fn decode(&self, target: &str, bytes: &[u8]) -> Vec<Case> {
        G::decode(self, target, bytes)
            .into_iter()
            .map(|position| Case::new(self, position))
            .collect()
    }

    fn admit(
        &self,
        tests: Vec<Vec<Value>>,
        must_be_judged: bool,
    ) -> Result<Result<Case, String>, Halt> {
        Ok(G::admit(self, tests, must_be_judged)?.map(|position| Case::new(self, position)))
    }

    fn join(&self, cases: &[Case]) -> Vec<Case> {
        let positions = cases.iter().map(|case| case.position::<G>().clone()).collect();
        G::join(self, positions).into_iter().map(|position| Case::new(self, position)).collect()
    }

    fn hardest(
        &self,
        seed: u64,
        caps: Caps,
        length: HuntLength,
        count: usize,
    ) -> Result<Vec<Case>, Halt> {
        let positions = G::hardest(self, seed, caps, length, count)?;
        Ok(positions.into_iter().map(|position| Case::new(self, position)).collect())
    }

    fn rehearse(&self, case: &Case, replies: Vec<String>) {
        G::rehearse(self, case.position::<G>(), replies);
    }

    fn make(&self, order: Order<'_>, number: u64) -> Result<Option<Case>, Halt> {
        let Some(position) = source(&**self, order)?.make(number)? else { return Ok(None) };
        Ok(Some(Case::new(self, self.judged_part(&position)?.unwrap_or(position))))
    }

    fn suite(&self, seed: u64, caps: Caps) -> Result<Suite<Case>, Halt> {
        let Suite { cases, coverage, escaped } = suite(&**self, seed, caps)?;
        let cases = cases.into_iter().map(|position| Case::new(self, position)).collect();
        Ok(Suite { cases, coverage, escaped })
    }

    fn shrink_dispute(
        &self,
        case: &Case,
        programs: [&dyn Program; 2],
        caps: Caps,
    ) -> Result<(Case, bool), Halt> {
        let [one, other] =
            programs.map(|program| Posed { game: self, program, witness: &|_, _| () });
        let position = case.position::<G>().clone();
        let admits = |position: &_| G::breach(self, position, caps).is_none();
        let (shrunk, is_minimal) = shrink_dispute(&**self, position, [&one, &other], admits)?;
        Ok((Case::new(self, shrunk), is_minimal))
    }

    fn sweep(
        &self,
        subjects: Subjects<'_>,
        order: Order<'_>,
        extent: Extent<'_>,
        observe: &mut dyn FnMut(Event<Case>),
    ) -> Result<Outcome<Case>, Halt> {
        let game = &**self;
        let mut source = source(game, order)?;
        if matches!(
            (subjects, order.cases),
            (Subjects::Other(..), Cases::Stored | Cases::Examples | Cases::Hunted)
        ) {
            source = source.filter(|position| game.study(position).map(|()| true));
        }
        let posed;
        let subjects: Vec<&dyn Subject<G::Position>> = match subjects {
            Subjects::Own(labels) => {
                let own = game.solvers().iter().filter(|solver| labels.contains(&solver.label));
                own.map(|solver| &*solver.subject).collect()
            }
            Subjects::Other(program, witness) => {
                posed = Posed { game: self, program, witness };
                vec![&posed]
            }
        };
        let admits =
            |position: &_| order.caps.is_none_or(|caps| game.breach(position, caps).is_none());
        let sweep = Sweep { game, subjects: &subjects, admits: &admits, extent };
        let bind = |position| Case::new(self, position);
        Ok(sweep.run(&source, |event| observe(event.map(bind))).map(bind))
    }
}

/// The source of an order. It leaves out fixed cases beyond the caps, if there are any.
fn source<'a, G: GameModule>(
    game: &'a G,
    Order { cases, stored, seed, caps }: Order<'a>,
) -> Result<Source<'a, G::Position>, Halt> {
    let source = match cases {
        Cases::Stored => Source::of(stored, |case| case.position::<G>()),
        _ => game.source(cases, seed, caps.unwrap_or_default())?,
    };
    Ok(match caps.filter(|_| !cases.are_random()) {
        Some(caps) => source.filter(move |position| Ok(game.breach(position, caps).is_none())),
        None => source,
    })
}

/// Puts one game's positions to a program, which knows no game.
struct Posed<'a, G> {
    game: &'a Arc<G>,
    program: &'a dyn Program,
    witness: Witness<'a>,
}

impl<G: GameModule> Subject<G::Position> for Posed<'_, G> {
    fn answer(
        &self,
        batch: &[G::Position],
        answers: &mut Vec<Answer>,
    ) -> Result<Option<Failure>, Halt> {
        let is_whole = self.program.is_whole();
        // A whole program takes one at a time, so that a wrong answer is seen before its next start.
        let batch = if is_whole { &batch[..1] } else { batch };
        let game = &**self.game;
        if is_whole && game.facts().oracles.plays {
            let failure = game.play(&batch[0], self.program)?;
            answers.extend(failure.is_none().then_some(Answer::Played));
            return Ok(failure);
        }
        let pose = |position| match is_whole {
            true => game.stdin(position).map(Question::Stdin),
            false => Ok(Question::Calls(game.arguments(position))),
        };
        self.program.answer(&batch.iter().map(pose).collect::<Result<Vec<_>, _>>()?, answers)
    }

    fn pace(&self) -> Pace {
        self.program.pace()
    }

    fn went_unjudged(&self, position: &G::Position, answer: &Answer) {
        (self.witness)(Case::new(self.game, position.clone()), answer);
    }

    fn printed(&self) -> String {
        self.program.printed()
    }

    fn restart(&self) {
        self.program.restart();
    }
}
