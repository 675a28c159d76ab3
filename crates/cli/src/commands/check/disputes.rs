//! Settles what the solutions that have passed say against each other.

use std::collections::HashMap;
use std::slice;
use std::sync::Mutex;

use wording_discover::Submission;
use wording_engine::stages::{Budget, Progress};
use wording_engine::{
    Answer, Case, Cases, Counterexample, Dispute, Ledger, Stage, StageKind, Testimony,
};
use wording_model::{Cause, Failure, Refusal, Verdict};

use super::commands::Commands;
use super::examine::Examiner;
use crate::report::{Ending, Provenance, Remark, Row};

/// The solutions that may be called to answer again, by their index among the rows.
pub type Parties = HashMap<usize, Submission>;

/// What comes of putting one case to a solution.
enum Rehearing {
    Right,
    Wrong(Counterexample<Case>),
    Unjudged(Answer),
}

/// Gives a finding to every solution that loses a dispute, or has one that no judge can settle. A
/// solution that is known to be wrong is no witness against another.
pub fn settle(
    examiner: &Examiner<'_>,
    ledger: Ledger,
    parties: &Parties,
    rows: &mut [Row],
) -> Result<(), Refusal> {
    for (case, mut testimonies) in ledger.contested() {
        loop {
            testimonies
                .retain(|(party, _)| parties.contains_key(party) && rows[*party].is_unrefuted());
            let Some(dispute) = Dispute::among(&case, testimonies.clone())? else { break };
            let findings = Hearing { examiner, parties, dispute }.findings()?;
            if findings.is_empty() {
                break;
            }
            for (party, ending) in findings {
                rows[party].ending = ending;
                rows[party].counts.failed = None;
                rows[party]
                    .expectation
                    .iter_mut()
                    .for_each(|expectation| expectation.is_met = false);
            }
        }
    }
    Ok(())
}

struct Hearing<'a> {
    examiner: &'a Examiner<'a>,
    parties: &'a Parties,
    dispute: Dispute,
}

impl Hearing<'_> {
    fn findings(&self) -> Result<Vec<(usize, Ending)>, Refusal> {
        let (case, is_minimal) = self.shrunk()?;
        let findings = self.findings_on(&case, is_minimal)?;
        // What an earlier case left behind in a process may have led the shrinker astray.
        if findings.is_empty() { self.findings_on(&self.dispute.case, false) } else { Ok(findings) }
    }

    fn shrunk(&self) -> Result<(Case, bool), Refusal> {
        let Dispute { case, testimonies } = &self.dispute;
        if self.examiner.args.keep_going {
            return Ok((case.clone(), false));
        }
        let [one, other] = [0, 1].map(|index| &self.parties[&testimonies[index].0]);
        self.examiner.show(one, "shrinking a disagreement");
        let builder = &self.examiner.builder;
        Ok(builder.build(one)?.shrink_dispute(&builder.build(other)?, case)?)
    }

    /// Every party answers afresh. If the case can be judged, only the wrong ones are blamed.
    fn findings_on(&self, case: &Case, is_minimal: bool) -> Result<Vec<(usize, Ending)>, Refusal> {
        let mut findings = Vec::new();
        let mut unjudged: Vec<Testimony> = Vec::new();
        for (party, earlier) in &self.dispute.testimonies {
            let counterexample = match self.ask(*party, case)? {
                Rehearing::Right => continue,
                Rehearing::Wrong(counterexample) => counterexample,
                Rehearing::Unjudged(answer)
                    if *case == self.dispute.case && case.contradict(earlier, &answer)? =>
                {
                    unproven(case, Verdict::Unstable, earlier, false)
                }
                Rehearing::Unjudged(answer) => {
                    unjudged.push((*party, answer));
                    continue;
                }
            };
            findings.push((*party, self.found(*party, counterexample, None)));
        }
        if !findings.is_empty() {
            return Ok(findings);
        }
        for (party, answer) in &unjudged {
            for rival in &unjudged {
                if case.contradict(answer, &rival.1)? {
                    let counterexample = unproven(case, Verdict::Disagreement, answer, is_minimal);
                    findings.push((*party, self.found(*party, counterexample, Some(rival))));
                    break;
                }
            }
        }
        Ok(findings)
    }

    fn ask(&self, party: usize, case: &Case) -> Result<Rehearing, Refusal> {
        let built = self.examiner.builder.build(&self.parties[&party])?;
        let said = Mutex::new(None);
        let witness =
            |_, answer: &Answer| *said.lock().expect("it is only set") = Some(answer.clone());
        let stages = [Stage::whole(StageKind::Given, Cases::Stored, 1)];
        let progress = &mut Progress::default();
        let caught = built.run(
            &stages,
            slice::from_ref(case),
            &Budget::Default,
            &witness,
            progress,
            |_| (),
        )?;
        Ok(match (caught, said.into_inner().expect("it is only set")) {
            (Some((_, caught)), _) => Rehearing::Wrong(caught.counterexample),
            (None, Some(answer)) => Rehearing::Unjudged(answer),
            (None, None) => Rehearing::Right,
        })
    }

    fn found(
        &self,
        party: usize,
        found: Counterexample<Case>,
        rival: Option<&Testimony>,
    ) -> Ending {
        let Examiner { args, builder, .. } = self.examiner;
        let submission = &self.parties[&party];
        let mut others = self.dispute.testimonies.iter().filter(|(other, _)| *other != party);
        let opponent =
            rival.or(others.next()).map_or(submission, |(other, _)| &self.parties[other]);
        let commands = Commands::new(args, submission, builder.seed);
        let remark = match rival {
            Some((_, answer)) => {
                Some(Remark::Rival { name: opponent.name.clone(), answer: answer.clone() })
            }
            None => Remark::on(found.failure.verdict, 0, builder.containment.time),
        };
        let origin = Provenance::Dispute(self.dispute.case.clone());
        self.examiner.session.finding(
            Some(&submission.name),
            found,
            origin,
            remark,
            |found, saved| commands.against(opponent, &found.position, saved),
        )
    }
}

/// A counterexample whose true answer nobody knows.
pub fn unproven(
    case: &Case,
    verdict: Verdict,
    answer: &Answer,
    is_minimal: bool,
) -> Counterexample<Case> {
    let mut failure = Failure::new(verdict, Cause::Plain, "");
    failure.answer = Some(answer.to_value());
    if let Answer::Printed(output) = answer {
        failure.output = Some(output.clone());
    }
    Counterexample {
        position: case.clone(),
        expected: None,
        failure,
        locally_minimal: is_minimal,
        cross_checked: false,
        only_together: false,
    }
}
