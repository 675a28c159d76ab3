//! One run of a program, in which it plays a game for each test of a position.

use serde::{Deserialize, Serialize};
use wording_engine::{Halt, Program};
use wording_model::{Cue, Failure, Speaker, Utterance, Value, Verdict};

use crate::judges::Terms;
use crate::position::Test;
use crate::python::Python;
use crate::rulebook::Rulebook;

/// How the opponent picks its replies.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Temper {
    Perfect,
    /// Of the perfect replies, one that leaves the most play.
    Stubborn,
    /// Any of those, or a random one, at each turn.
    Mixed,
    /// As the plan's path says, and after that the first.
    Every,
}

/// What `python/match.py` is to do in one game.
#[derive(Clone, Serialize)]
pub struct MatchPlan<'a> {
    #[serde(skip)]
    pub test: &'a Test,
    #[serde(skip)]
    pub terms: Terms,
    /// What a judge has answered, for a game that the opponent cannot follow.
    pub truth: Option<Value>,
    pub ignores_case: bool,
    pub seed: u32,
    pub style: Temper,
    /// The index of the reply at each turn.
    pub path: Vec<usize>,
    /// Replies that come first, as far as they are legal.
    pub replies: Vec<String>,
}

#[derive(Deserialize)]
struct MatchReply {
    replies: Vec<String>,
    /// The line that tells the program that the game is over.
    farewell: Option<String>,
    /// Once the game has ended, how many replies there were at each turn.
    widths: Vec<usize>,
    ending: Option<GameEnd>,
    /// The cause, and the details.
    foul: Option<(String, String)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
enum GameEnd {
    Over,
    Endless,
    TooLarge,
}

/// What came of a run.
#[derive(Default)]
pub struct Played {
    pub failure: Option<Failure>,
    /// For each game that has ended, how many replies there were at each turn.
    pub widths: Vec<Vec<usize>>,
    /// Whether the last of them was given up, since it has too many moves to list.
    pub is_too_large: bool,
}

pub struct Conversation<'a> {
    book: &'a Rulebook,
    python: &'a Python,
    plans: &'a [MatchPlan<'a>],
    transcript: Vec<Utterance>,
    /// The opponent's moves so far.
    replies: usize,
    played: Played,
}

impl<'a> Conversation<'a> {
    pub fn hold(
        book: &'a Rulebook,
        python: &'a Python,
        plans: &'a [MatchPlan<'a>],
        program: &dyn Program,
    ) -> Result<Played, Halt> {
        let mut talk = Self {
            book,
            python,
            plans,
            transcript: Vec::new(),
            replies: 0,
            played: Played::default(),
        };
        let mut halt = None;
        let crash = program.converse(&mut |line| {
            talk.cue(line).unwrap_or_else(|why| {
                halt = Some(why);
                Cue::Stop
            })
        })?;
        let Self { mut played, transcript, .. } = talk;
        played.failure = played.failure.or(crash).map(|failure| failure.after(transcript));
        halt.map_or(Ok(played), Err)
    }

    fn cue(&mut self, line: Option<&str>) -> Result<Cue, Halt> {
        let mut text = String::new();
        let mut answered = match line {
            Some(line) => {
                self.transcript.push(Utterance { from: Speaker::Program, text: line.to_owned() });
                self.ask("hear", line)?
            }
            None => {
                self.say(Speaker::Setter, &self.book.count_of_tests(self.plans.len()), &mut text);
                self.begin_game(&mut text)?
            }
        };
        loop {
            self.replies += answered.replies.len();
            answered.replies.iter().for_each(|reply| self.say(Speaker::Judge, reply, &mut text));
            if let Some((cause, detail)) = answered.foul {
                self.played.widths.push(answered.widths);
                self.played.failure = Some(Failure::new(Verdict::WrongAnswer, cause, detail));
                return Ok(Cue::Stop);
            }
            let Some(ending) = answered.ending else { return Ok(Cue::Listen(text)) };
            self.played.widths.push(answered.widths);
            self.played.is_too_large = ending == GameEnd::TooLarge;
            if ending != GameEnd::Over {
                return Ok(Cue::Stop);
            }
            self.say(Speaker::Setter, &answered.farewell.unwrap_or_default(), &mut text);
            if self.played.widths.len() == self.plans.len() {
                return Ok(Cue::Finish(text));
            }
            answered = self.begin_game(&mut text)?;
        }
    }

    fn plan(&self) -> &'a MatchPlan<'a> {
        &self.plans[self.played.widths.len()]
    }

    fn begin_game(&mut self, text: &mut String) -> Result<MatchReply, Halt> {
        let mut plan = self.plan().clone();
        plan.replies.drain(..self.replies.min(plan.replies.len()));
        self.say(Speaker::Setter, &self.book.tests_as_text(&[&plan.test.input])?, text);
        self.ask("begin_match", (plan.test.input.values(), plan.terms, &plan))
    }

    fn ask(&self, verb: &str, question: impl Serialize) -> Result<MatchReply, Halt> {
        let mut answers = Vec::new();
        match self.python.ask(verb, &[question], self.plan().terms.time(), &mut answers)? {
            None => Ok(answers.remove(0)),
            Some(setback) if setback.failure.verdict == Verdict::Crash => {
                Err(self.book.blame(&setback.failure.detail, &self.plan().test.input))
            }
            Some(_) => Ok(MatchReply {
                replies: Vec::new(),
                farewell: None,
                widths: Vec::new(),
                ending: Some(GameEnd::TooLarge),
                foul: None,
            }),
        }
    }

    fn say(&mut self, from: Speaker, lines: &str, text: &mut String) {
        for line in lines.lines() {
            self.transcript.push(Utterance { from, text: line.to_owned() });
            text.extend([line, "\n"]);
        }
    }
}
