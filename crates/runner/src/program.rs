use std::io::Seek;
use std::sync::Arc;
use std::time::{Duration, Instant};

use wording_discover::Solution;
use wording_model::{Constants, Failure, Partner, Type, Value, Verdict};

use crate::error::Error;
use crate::instance::{Instance, Plan, Protocol, Stop};
use crate::prepare::{Prepared, prepare};
use crate::process::Feed;
use crate::request::Request;
use crate::workspace::Workspace;

/// A solution, built and ready for cases.
///
/// Dropping it kills everything that it started and removes everything that it wrote.
pub struct Executable {
    /// A process that is waiting for a case, and whether it has had none yet.
    waiting: Option<(Instance, bool)>,
    workspace: Arc<Workspace>,
    prepared: Prepared,
    /// Its standard input, once it has been played against.
    feed: Option<Feed>,
    answer_type: Type,
    longest_text: Option<usize>,
    cpu_time: Duration,
    printed: String,
    /// From a failure until the next restart, crashes are reported without line numbers.
    omits_lines: bool,
}

/// What a solution did with a batch of cases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replies {
    /// The answers, in order. After a failure, their number is the index of the case that failed.
    pub answers: Vec<Value>,
    /// Why the batch ended early.
    pub failure: Option<Failure>,
}

impl Executable {
    /// Finds the entry point, compiles the solution and checks that it loads.
    ///
    /// # Errors
    /// If any of that fails, or on an interrupt.
    pub fn build(request: &Request) -> Result<Self, Error> {
        if cfg!(not(unix)) {
            return Err(Error::Unsupported);
        }
        let name = match &request.solution {
            Solution::Code(code) => Some(code.name.clone()),
            Solution::Command(_) => None,
        };
        let workspace = Workspace::new(name, request.containment, request.interrupt.clone())?;
        workspace.check_interrupt()?;
        let prepared = prepare(request, &workspace)?;
        let mut program = Self {
            waiting: None,
            workspace: workspace.into(),
            answer_type: request.problems[prepared.problem].signature.answer.clone(),
            prepared,
            feed: None,
            longest_text: None,
            cpu_time: Duration::ZERO,
            printed: String::new(),
            omits_lines: false,
        };
        let plan = program.prepared.plan.clone();
        let has_driver = plan.protocol != Protocol::Driverless;
        #[cfg(unix)]
        program.note(crate::process::shortfalls(&plan.launch, has_driver));
        if has_driver {
            program.waiting = Some((program.start(plan)?, true));
        }
        Ok(program)
    }

    /// Which of the request's problems it solves.
    pub fn problem(&self) -> usize {
        self.prepared.problem
    }

    /// The language and the entry point, such as `Python, Solution.solve`.
    pub fn description(&self) -> String {
        self.prepared.description.clone()
    }

    /// What a report should say about how the solution was run. Raw text. Cases may add to it.
    pub fn notes(&self) -> &[String] {
        &self.prepared.notes
    }

    /// The most bytes that a string in an array may have, where the signature has fixed rows.
    pub fn longest_text(&self) -> Option<usize> {
        self.longest_text
    }

    /// The greatest magnitude of an integer that reaches it unrounded, if there is such a limit.
    ///
    /// A JavaScript or TypeScript function has one, unless it takes every integer as a `bigint`. A
    /// whole program has none: it is given digits, and how it reads them is its own affair.
    pub fn greatest_exact_integer(&self) -> Option<u64> {
        self.prepared.greatest_exact_integer
    }

    /// The numbers and strings in its code.
    pub fn constants(&self) -> Constants {
        self.prepared.constants.clone()
    }

    /// Whether its code opens a file to write to.
    pub fn writes_a_file(&self) -> bool {
        self.prepared.writes_a_file
    }

    /// Whether it takes its cases through [`feed`](Self::feed), and not [`call`](Self::call).
    pub fn is_whole(&self) -> bool {
        self.prepared.plan.protocol != Protocol::Function
    }

    /// The CPU time of all its cases so far, in steps of up to 10 ms. Where the system does not
    /// tell, it is their wall-clock time.
    pub fn cpu_time(&self) -> Duration {
        self.cpu_time
    }

    /// The end of its standard output during the last batch, then of its standard error. Raw text:
    /// it may hold terminal escapes.
    pub fn printed(&self) -> &str {
        &self.printed
    }

    /// Sets the CPU time for each case from now on.
    pub fn limit_time(&mut self, time: Duration) {
        self.workspace.limit_time(time);
    }

    /// Makes the next case run in a fresh process.
    ///
    /// To keep shrinking quick, a process may outlive an exception, and after one failure a
    /// sanitizer's later reports lack their line numbers. This undoes both, so call it before the
    /// case that confirms a failure.
    pub fn restart(&mut self) {
        self.waiting = None;
        self.omits_lines = false;
    }

    /// Calls a function on the cases in order, and stops at the first failure.
    ///
    /// # Errors
    /// If the solution cannot be started, lacks a library or cannot hold an argument, or on
    /// an interrupt.
    ///
    /// # Panics
    /// If it is a whole program.
    pub fn call(&mut self, cases: &[Vec<Value>]) -> Result<Replies, Error> {
        assert!(!self.is_whole(), "a whole program is fed");
        self.run(cases)
    }

    /// Runs a whole program on one case, and gives all of its standard output. Output that is not
    /// UTF-8 is a wrong answer.
    ///
    /// # Errors
    /// As for [`call`](Self::call).
    ///
    /// # Panics
    /// If it is a function.
    pub fn feed(&mut self, stdin: &str) -> Result<Result<String, Failure>, Error> {
        assert!(self.is_whole(), "a function is called");
        self.workspace.set_stdin(stdin)?;
        let Replies { mut answers, failure } = self.run(&[Vec::new()])?;
        Ok(match answers.pop() {
            Some(Value::Text(stdout)) => Ok(stdout),
            _ => Err(failure.expect("a case has an answer or a failure")),
        })
    }

    /// Runs a whole program once, in conversation with a partner. From then on it cannot be fed.
    ///
    /// # Errors
    /// As for [`call`](Self::call).
    pub fn converse(&mut self, partner: &mut Partner<'_>) -> Result<Option<Failure>, Error> {
        if self.feed.is_none() {
            self.feed = Some(Feed::new()?);
            self.waiting = None;
        }
        let mut instance = match self.waiting.take() {
            Some((instance, _)) => instance,
            None => self.start(self.plan())?,
        };
        let start = Instant::now();
        let mut failure =
            instance.converse(self.feed.as_mut().expect("it has been made"), partner)?;
        self.cpu_time += instance.account(start);
        self.printed = instance.take_printed();
        self.waiting = instance.is_idle.then_some((instance, false));
        if let Some(failure) = &mut failure {
            failure.detail = self.workspace.present(&failure.detail);
        }
        Ok(failure)
    }

    /// A whole program has one case, with no arguments, and its answer is its standard output.
    fn run(&mut self, cases: &[Vec<Value>]) -> Result<Replies, Error> {
        let (mut answers, mut failure) = (Vec::new(), None);
        // Memory and output are watched from outside, so an excess has several suspects, and may
        // be the work of all together. Cases before this index are retried one at a time.
        let mut suspects_end = 0;
        while answers.len() < cases.len() && failure.is_none() {
            let next = answers.len();
            let batch = &cases[next..if next < suspects_end { next + 1 } else { cases.len() }];
            (&self.workspace.stdin).rewind()?;
            let (mut instance, is_fresh) = match self.waiting.take() {
                Some(waiting) => waiting,
                None => (self.start(self.plan())?, true),
            };
            match self.ask(&mut instance, batch, &mut answers)? {
                None => {}
                Some(Stop::Failed(failed)) => failure = Some(failed),
                Some(Stop::OverLimit { failure: failed, cleared }) => {
                    suspects_end = suspects_end.max(answers.len() + 1);
                    answers.truncate(cleared);
                    failure = (is_fresh && batch.len() == 1).then_some(failed);
                }
            }
            if let Some(timeout) =
                failure.as_mut().filter(|failure| failure.verdict == Verdict::Timeout)
                && !instance.is_idle
                && let Some(place) = instance.place()
            {
                timeout.detail += &format!("\nit had reached {place}");
            }
            self.waiting = Some((instance, false)).filter(|(instance, _)| instance.is_idle);
            if let Some(timeout) = failure.take_if(|failure| failure.verdict == Verdict::Timeout) {
                failure =
                    self.retry_plainly(timeout, &cases[answers.len()..][..1], &mut answers)?;
            }
        }
        if let Some(failure) = &mut failure {
            failure.detail = self.workspace.present(&failure.detail);
            if !self.omits_lines && self.prepared.plan.without_lines.is_some() {
                (self.waiting, self.omits_lines) = (None, true);
            }
        }
        Ok(Replies { answers, failure })
    }

    fn plan(&self) -> Plan {
        let mut plan = self.prepared.plan.clone();
        plan.launch = plan.without_lines.take().filter(|_| self.omits_lines).unwrap_or(plan.launch);
        plan
    }

    fn start(&mut self, plan: Plan) -> Result<Instance, Error> {
        let has_driver = plan.protocol != Protocol::Driverless;
        let mut instance = Instance::start(plan, self.workspace.clone(), self.feed.as_ref())?;
        if has_driver && let Some(width) = instance.load()? {
            // The last byte of a row ends the string.
            let letters = *self.longest_text.insert(width.saturating_sub(1));
            self.note([format!(
                "words were kept to {letters} letters, to fit rows of {width} characters"
            )]);
        }
        self.note(instance.notes.drain(..));
        Ok(instance)
    }

    /// Appends an instance's answers to the cases, up to any stop.
    fn ask(
        &mut self,
        instance: &mut Instance,
        cases: &[Vec<Value>],
        answers: &mut Vec<Value>,
    ) -> Result<Option<Stop>, Error> {
        let start = Instant::now();
        let stop = match &self.prepared.declaration {
            Some(declaration) => instance.call(cases, declaration, &self.answer_type, answers)?,
            None => instance.run_whole(answers)?,
        };
        self.cpu_time += instance.account(start);
        self.printed = instance.take_printed();
        self.note(instance.notes.drain(..));
        Ok(stop)
    }

    /// Gives a case that has timed out to the plain build, if there is one.
    fn retry_plainly(
        &mut self,
        timeout: Failure,
        case: &[Vec<Value>],
        answers: &mut Vec<Value>,
    ) -> Result<Option<Failure>, Error> {
        let Some(plain) = &mut self.prepared.plan.plain else { return Ok(Some(timeout)) };
        plain.steps.drain(..).try_for_each(|step| self.workspace.compile(&step))?;
        let plan = Plan { launch: plain.launch.clone(), ..self.plan() };
        self.note(["cases that were too slow with the sanitizers were run without them".into()]);
        (&self.workspace.stdin).rewind()?;
        let (mut instance, answered) = (self.start(plan)?, answers.len());
        let stop = self.ask(&mut instance, case, answers)?;
        Ok(stop.map(|(Stop::Failed(failure) | Stop::OverLimit { failure, .. })| {
            answers.truncate(answered);
            // Only the first timeout can say where the solution was.
            if failure.is_like(&timeout) { timeout } else { failure }
        }))
    }

    fn note(&mut self, notes: impl IntoIterator<Item = String>) {
        for note in notes.into_iter().map(|note| self.workspace.present(&note)) {
            if !self.prepared.notes.contains(&note) {
                self.prepared.notes.push(note);
            }
        }
    }
}
