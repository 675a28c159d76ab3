//! Runs the real binary in a folder of its own.

#![allow(dead_code, reason = "each test binary uses a part")]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;

pub const DIFF: &str = env!("CARGO_BIN_EXE_diff");

pub fn repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path).canonicalize().unwrap()
}

/// Whether each built-in solver of a game, or with `""` of both, is sound.
pub fn soundness(game: &str) -> Vec<bool> {
    let wording = wording_baselines::WORDING.iter().map(|baseline| ("wording", baseline.sound));
    let pieces = wording_baselines::PIECES.iter().map(|baseline| ("pieces", baseline.sound));
    let core_and_core_sorted = [("wording", true), ("pieces", true), ("wording", true)];
    let all = core_and_core_sorted.into_iter().chain(wording).chain(pieces);
    all.filter(|solver| solver.0.starts_with(game)).map(|solver| solver.1).collect()
}

pub fn known_bad(game: &str) -> usize {
    soundness(game).into_iter().filter(|&sound| !sound).count()
}

pub struct Folder(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn copy_of(original: &Path) -> Self {
        let folder = Self::new();
        for entry in walkdir::WalkDir::new(original).into_iter().map(Result::unwrap) {
            if entry.file_type().is_file() {
                let name = entry.path().strip_prefix(original).unwrap().to_str().unwrap();
                folder.write(name, fs::read(entry.path()).unwrap());
            }
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in a folder, hidden ones too, in order.
    pub fn list(&self, name: &str) -> Vec<String> {
        let files = fs::read_dir(self.path(name)).into_iter().flatten();
        let mut names: Vec<_> =
            files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn program(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path("")).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = self.program(DIFF);
        command.args(args.split_whitespace());
        command
    }

    /// Starts a run that takes SIGHUP, even if the tests themselves run under `nohup`.
    #[cfg(unix)]
    pub fn spawn(&self, args: &str) -> Child {
        let handler =
            signal_hook::flag::register(signal_hook::consts::SIGHUP, std::sync::Arc::default());
        handler.unwrap();
        self.command(args).spawn().unwrap()
    }

    pub fn run(&self, args: &str) -> Ran {
        self.pipe(args, "")
    }

    pub fn pipe(&self, args: &str, input: &str) -> Ran {
        let mut child = self.command(args).spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        Ran::of(child)
    }

    pub fn shell(&self, script: &str) -> Ran {
        Ran::from(self.program("bash").args(["-c", script]))
    }
}

/// A folder that holds one of the rules files in `tests/games`.
pub fn with_game(name: &str) -> Folder {
    let folder = Folder::new();
    folder.write(name, fs::read(repo("crates/diff/tests/games").join(name)).unwrap());
    folder
}

impl From<&mut Command> for Ran {
    fn from(command: &mut Command) -> Self {
        Self::of(command.spawn().unwrap())
    }
}

impl Ran {
    pub fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code().unwrap_or(-1), out, err }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}\n{}", self.out, self.err);
        self
    }

    /// Asserts that either stream holds `text`, however it is wrapped and aligned.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let all = format!("{}\n{}", self.out, self.err);
        assert!(words(&all).contains(&words(text)), "no {text:?} in:\n{all}");
        self
    }

    /// The report, whose `ok` has to agree with the exit code.
    #[track_caller]
    pub fn json(&self) -> Value {
        let report: Value =
            serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"));
        assert_eq!((&report["format"], &report["ok"]), (&1.into(), &(self.code == 0).into()));
        report
    }

    /// One key of each result.
    #[track_caller]
    pub fn column(&self, key: &str) -> Value {
        self.json()["results"]
            .as_array()
            .unwrap()
            .iter()
            .map(|result| result[key].clone())
            .collect()
    }
}

/// Polls, with a bound that only a hang reaches.
#[track_caller]
pub fn wait_until(mut done: impl FnMut() -> bool) {
    let finished = (0..6_000).any(|_| {
        thread::sleep(Duration::from_millis(20));
        done()
    });
    assert!(finished, "it never happened");
}

pub fn signal(child: &Child, name: &str) {
    let kill = format!("kill -{name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}
