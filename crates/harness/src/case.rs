//! A built-in game's position, as readers and reports see it.

use std::sync::Arc;

use wording_engine::explanation::{Explanation, Part, count};
use wording_engine::{
    Answer, AnyCase, AnyGame, Caps, GameModule, Halt, Judgement, Referee, Subject, fault,
};
use wording_model::{Failure, Form, Value};

use crate::built_in::BuiltIn;
use crate::module::{BuiltInGame, core};

pub(crate) struct BuiltInCase<G> {
    pub game: Arc<BuiltInGame<G>>,
    pub position: G,
}

impl<G: BuiltIn> BuiltInCase<G> {
    /// What is wrong with `core`'s moves. Nothing may follow them then: they might never end.
    fn flaw_in_line(&self) -> Option<String> {
        let failure = core::<G>().verify_line(&self.position)?.err()?;
        Some(format!("core cannot show a perfect game: {}", failure.detail))
    }
}

impl<G: BuiltIn> AnyCase for BuiltInCase<G> {
    fn game(&self) -> &dyn AnyGame {
        &self.game
    }

    fn judge(&self) -> Result<Judgement, Halt> {
        self.game.judge_one(&self.position)
    }

    fn cross_check(&self) -> Result<bool, Halt> {
        self.game.cross_check(&self.position)
    }

    fn fault(&self, answer: &Answer) -> Result<Option<Failure>, Halt> {
        fault(&*self.game, &self.position, &self.judge()?, answer)
    }

    fn breach(&self, caps: Caps) -> Option<String> {
        self.game.breach(&self.position, caps)
    }

    fn size(&self) -> usize {
        self.position.size()
    }

    fn size_in_words(&self) -> String {
        count(self.size(), G::DESCRIPTION.unit)
    }

    fn brief(&self, width: usize) -> String {
        let brief = self.position.brief(width);
        if brief.len() <= width { brief } else { self.size_in_words() }
    }

    fn tests(&self) -> Vec<Vec<Value>> {
        vec![self.position.arguments()]
    }

    fn write(&self, answer: Option<&Answer>, form: Form) -> Result<String, Halt> {
        let (notation, values) = (self.game().notation(), self.position.arguments());
        Ok(match form {
            Form::Contest => notation.contest(&values),
            Form::Leetcode => wording_text::leetcode(&values),
            Form::Jsonl => notation.json(&[(&values, answer.map(Answer::to_value).as_ref())]),
        })
    }

    fn line(&self) -> Result<Value, Halt> {
        match self.flaw_in_line() {
            Some(flaw) => Err(Halt::Game(flaw)),
            None => Ok(self.position.line()),
        }
    }

    fn explain(&self) -> Result<Explanation, Halt> {
        Ok(match self.flaw_in_line() {
            Some(flaw) => vec![Part::Line(flaw.into())],
            None => self.position.explain(),
        })
    }

    fn encode(&self) -> Option<Vec<u8>> {
        Some(self.position.encode())
    }
}
