//! Settles what the solutions that have passed say against each other.

use std::collections::HashMap;
use std::slice;
use std::sync::Mutex;

use wording_discover::Submission;
use wording_engine::explanation::clip;
use wording_engine::stages::{Budget, Progress};
use wording_engine::{Answer, Case, Cases, Counterexample, Dispute, Ledger, Stage, Testimony};
use wording_model::{Failure, Refusal, Verdict};

use super::advice::{self, Commands};
use super::examine::{Examiner, NOTHING_JUDGED};
use crate::report::{Found, Row};

/// Characters of a rival's answer that are shown.
const SHOWN: usize = 60;

/// The solutions that may be called to answer again, by their index among the rows.
pub type Parties = HashMap<usize, Submission>;

/// What comes of putting one case to a solution.
enum Reply {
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
                .retain(|(party, _)| parties.contains_key(party) && is_unrefuted(&rows[*party]));
            let Some(dispute) = Dispute::among(&case, testimonies.clone())? else { break };
            let findings = Hearing { examiner, parties, dispute }.findings()?;
            if findings.is_empty() {
                break;
            }
            for (party, found) in findings {
                rows[party].overturn(found);
            }
        }
    }
    Ok(())
}

/// One that had only unjudged cases has no pass, and yet nothing speaks against it.
pub fn is_unrefuted(row: &Row) -> bool {
    row.found.is_none() && row.error.as_ref().is_none_or(|error| error.message == NOTHING_JUDGED)
}

struct Hearing<'a> {
    examiner: &'a Examiner<'a>,
    parties: &'a Parties,
    dispute: Dispute,
}

impl Hearing<'_> {
    fn findings(&self) -> Result<Vec<(usize, Found)>, Refusal> {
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
    fn findings_on(&self, case: &Case, is_minimal: bool) -> Result<Vec<(usize, Found)>, Refusal> {
        let mut findings = Vec::new();
        let mut unjudged: Vec<Testimony> = Vec::new();
        for (party, earlier) in &self.dispute.testimonies {
            let counterexample = match self.ask(*party, case)? {
                Reply::Right => continue,
                Reply::Wrong(counterexample) => counterexample,
                Reply::Unjudged(answer)
                    if case.equals(&*self.dispute.case)
                        && case.game().contradict(case, earlier, &answer)? =>
                {
                    unproven(case, Verdict::Unstable, earlier, false)
                }
                Reply::Unjudged(answer) => {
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
                if case.game().contradict(case, answer, &rival.1)? {
                    let counterexample = unproven(case, Verdict::Disagreement, answer, is_minimal);
                    findings.push((*party, self.found(*party, counterexample, Some(rival))));
                    break;
                }
            }
        }
        Ok(findings)
    }

    fn ask(&self, party: usize, case: &Case) -> Result<Reply, Refusal> {
        let built = self.examiner.builder.build(&self.parties[&party])?;
        let said = Mutex::new(None);
        let witness =
            |_, answer: &Answer| *said.lock().expect("it is only set") = Some(answer.clone());
        let stages = [Stage::whole("given case", Cases::Stored, 1)];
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
            (Some((_, caught)), _) => Reply::Wrong(caught.counterexample),
            (None, Some(answer)) => Reply::Unjudged(answer),
            (None, None) => Reply::Right,
        })
    }

    fn found(&self, party: usize, found: Counterexample<Case>, rival: Option<&Testimony>) -> Found {
        let Examiner { args, builder, .. } = self.examiner;
        let submission = &self.parties[&party];
        let size = self.dispute.case.size_in_words();
        let origin = format!("a case on which solutions disagreed ({size})");
        let saved = self.examiner.save(submission, &found.position, &origin);
        let mut others = self.dispute.testimonies.iter().filter(|(other, _)| *other != party);
        let opponent =
            rival.or(others.next()).map_or(submission, |(other, _)| &self.parties[other]);
        let commands = Commands::new(args, submission, builder.seed);
        let reproduce = commands.against(opponent, &found.position, saved.as_deref());
        let remark = match rival {
            Some((_, answer)) => Some(format!(
                "{} says {}. No judge can follow this case, but they cannot both be right. With \
                 --reference FILE, a solution that you trust would settle it.",
                opponent.name,
                clip(&answer.to_string(), SHOWN),
            )),
            None => advice::remark(&found, 0, builder.containment.time),
        };
        Found { counterexample: found, origin, reproduce, saved, remark }
    }
}

/// A counterexample whose true answer nobody knows.
fn unproven(
    case: &Case,
    verdict: Verdict,
    answer: &Answer,
    is_minimal: bool,
) -> Counterexample<Case> {
    let mut failure = Failure::new(verdict, "", "");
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
