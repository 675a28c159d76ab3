//! The engine on a game of its own, whose answer is the double of a number.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use wording_engine::{
    Answer, Halt, JudgeKind, Judgement, Outcome, Source, Subject, Sweep, Sweepable,
};
use wording_model::{Failure, Shrinker, Spent, Value, Verdict};

/// A number, and whether its buffer has ever held a multiple of 1,000.
type Position = (i64, bool);

/// It cannot judge numbers above this.
const REACH: i64 = 50_000;

struct Doubling;

fn integer(number: i64) -> Answer {
    Answer::Value(Value::Integer(number))
}

impl Sweepable for Doubling {
    type Position = Position;

    fn judge(&self, batch: &[Position], judgements: &mut Vec<Judgement>) -> Result<Duration, Halt> {
        judgements.extend(batch.iter().map(|&(number, _)| match number {
            ..=REACH => Judgement::By(JudgeKind::Minimax, integer(2 * number)),
            _ => Judgement::Unjudged,
        }));
        Ok(Duration::ZERO)
    }

    fn shrink(&self, shrinker: &mut Shrinker<'_, Position>) -> Result<(), Spent> {
        shrinker.descend(1 << 20, |&(number, _), by| Some((number - by as i64, false)))
    }

    fn is_valid(&self, &(number, _): &Position) -> Result<bool, Halt> {
        Ok(number >= 0)
    }

    fn rebuild(&self, &(number, _): &Position) -> Position {
        (number, false)
    }

    fn weight(&self, _: &Position) -> usize {
        1
    }

    fn size(&self, &(number, _): &Position) -> usize {
        number as usize
    }
}

struct Solver<F>(F);

impl<F: Fn(Position) -> Result<i64, Verdict> + Send + Sync> Subject<Position> for Solver<F> {
    fn answer(&self, batch: &[Position], out: &mut Vec<Answer>) -> Result<Option<Failure>, Halt> {
        let answer = |&position| (self.0)(position).map(|said| out.push(integer(said)));
        Ok(batch.iter().try_for_each(answer).err().map(|verdict| Failure::new(verdict, "", "")))
    }
}

/// Sweeps the numbers below 100,000 in steps of 5.
fn sweep(
    threads: usize,
    solve: impl Fn(Position) -> Result<i64, Verdict> + Send + Sync,
) -> Outcome<Position> {
    let source = Source::new(20_000, |position: &mut Position, case| {
        *position = (5 * case as i64, position.1 || position.0 > 0 && position.0 % 1_000 == 0);
        Ok(true)
    });
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| Sweep::new(&Doubling, &[&Solver(solve)]).run(&source, |_| ()))
}

#[test]
fn unjudged_cases_are_run_and_never_counted_as_compared() {
    let outcome = sweep(2, |(number, _)| Ok(if number > REACH { 0 } else { 2 * number }));
    assert_eq!((outcome.coverage.compared, outcome.coverage.unjudged), (10_001, 9_999));
    assert_eq!(outcome.records[0].caught, None);

    let crashes = |(number, _)| if number > 70_001 { Err(Verdict::Crash) } else { Ok(2 * number) };
    let found = sweep(2, crashes).records.remove(0).caught.unwrap().counterexample;
    assert_eq!((found.position.0, found.expected), (70_002, None));
}

#[test]
fn a_wrong_integer_shrinks_to_the_least_valid_case() {
    let mut outcome = sweep(2, |(number, _)| Ok(i64::from(2_i16.wrapping_mul(number as i16))));
    let found = outcome.records.remove(0).caught.unwrap().counterexample;
    assert_eq!((found.position.0, found.expected), (16_384, Some(integer(32_768))));
    assert_eq!(found.failure.answer, Some(Value::Integer(-32_768)));
}

#[test]
fn a_stale_buffer_is_unstable_and_the_same_on_any_number_of_threads() {
    let [one, five] = [1, 5].map(|n| sweep(n, |(number, stale)| Ok(2 * number + i64::from(stale))));
    let found = &one.records[0].caught.as_ref().unwrap().counterexample;
    assert_eq!(found.failure.verdict, Verdict::Unstable);
    assert_eq!(one.records, five.records);
}

#[test]
fn a_timeout_that_does_not_recur_is_no_finding() {
    let calls = AtomicU64::new(0);
    let stalls_once = |(number, _)| match calls.fetch_add(1, Ordering::Relaxed) {
        100 => Err(Verdict::Timeout),
        _ => Ok(2 * number),
    };
    let outcome = sweep(1, stalls_once);
    assert_eq!((outcome.done, outcome.records[0].failures), (20_000, 0));
    assert_eq!(outcome.records[0].caught, None);
}
