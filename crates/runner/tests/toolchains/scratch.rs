use std::fs;
use std::time::Duration;

use tempfile::TempDir;
use wording_runner::{Program, Request, Subject};

/// A solution in a folder of its own.
pub struct Scratch {
    pub folder: TempDir,
    pub request: Request,
}

impl Scratch {
    pub fn named(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(name);
        fs::write(&path, bytes).unwrap();
        let mut request = Request::new(Subject::File(path));
        request.containment.time = Duration::from_secs(60);
        Self { folder, request }
    }

    /// A Python `winnerOfGame(s)` with this body, and a list `kept` that outlives a case.
    pub fn with_body(body: &[&str]) -> Self {
        let body = body.join("\n    ");
        Self::named(
            "solution.py",
            format!("import os, time\nkept = []\ndef winnerOfGame(s):\n    {body}\n"),
        )
    }

    pub fn build(&self) -> Program {
        Program::build(&self.request).unwrap()
    }
}
