//! What a submission of a problem package does, against what it is meant to do.

use super::row::Expectation;

impl Expectation {
    /// What the tests of the package make of it.
    pub(super) fn actual(&self) -> Option<String> {
        let names: Vec<&str> = self.verdicts.iter().map(|verdict| verdict.name()).collect();
        (!names.is_empty()).then(|| names.join(", "))
    }

    /// Why it is a finding. `has_case` is whether a case follows that it fails on.
    pub(super) fn complaint(&self, has_case: bool) -> String {
        let folder = &self.folder;
        match self.actual() {
            Some(actual) => {
                format!("It is in {folder}, but the package's tests give it: {actual}.")
            }
            None if has_case => {
                format!("It is in {folder}, and passes every test of the package. Add this one:")
            }
            None => format!(
                "It is in {folder}, but passes every test of the package, and we found none to add."
            ),
        }
    }
}
