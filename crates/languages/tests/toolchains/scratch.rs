use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;
use wording_discover::{Code, Solution};
use wording_runner::{Executable, Request};

use crate::cases;

/// A solution with a folder of its own.
pub struct Scratch {
    pub folder: TempDir,
    pub request: Request,
}

pub fn code(name: &str, text: &str, home: &Path) -> Code {
    let language = wording_languages::languages().of_path(Path::new(name)).unwrap();
    Code { text: text.into(), language, name: name.into(), home: home.into() }
}

impl Scratch {
    pub fn named(name: &str, text: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let solution = Solution::Code(code(name, text, folder.path()));
        let mut request = Request::new(solution, wording_languages::TOOLCHAINS, cases::games());
        // A busy machine must not turn any other verdict into a timeout.
        request.containment.time = Duration::from_secs(60);
        Self { folder, request }
    }

    /// A Python `winnerOfGame(s)` with this body, and a list `kept` that outlives a case.
    pub fn with_body(body: &[&str]) -> Self {
        let body = body.join("\n    ");
        let text = format!("import os, time\nkept = []\ndef winnerOfGame(s):\n    {body}\n");
        Self::named("solution.py", &text)
    }

    pub fn build(&self) -> Executable {
        Executable::build(&self.request).unwrap()
    }
}
