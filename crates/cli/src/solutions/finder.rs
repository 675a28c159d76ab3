//! Goes through the files and folders that the user named, one file at a time.

use std::path::Path;
use std::sync::{Mutex, MutexGuard};

use walkdir::WalkDir;
use wording_engine::Halt;
use wording_engine::explanation::count;
use wording_model::Problem;
use wording_runner::Solution;

use super::containers::{self, Kind};
use super::published::Published;
use super::scan::{Asked, Scan, Search};
use super::submission::Submission;
use crate::args::Containers;
use crate::file;
use crate::games::Games;
use crate::interrupt::Interrupt;
use crate::report::{NotJudged, Refusal};

type Submissions<'a> = Box<dyn Iterator<Item = Submission> + Send + 'a>;

pub struct Finder<'a> {
    pub search: Search<'a>,
    /// The words of a `--cmd`, which runs each file as it is.
    pub command: Option<Vec<String>>,
    passed_over: Mutex<PassedOver>,
}

/// What got no result.
#[derive(Default)]
pub struct PassedOver {
    /// The files of folders that held no solution.
    pub skipped: Vec<String>,
    skipped_rows: usize,
    /// The solutions that only `--game any` would have judged.
    left_out: usize,
    pub not_judged: Vec<NotJudged>,
}

impl<'a> Finder<'a> {
    pub fn new(games: &Games, containers: &'a Containers, interrupt: &'a Interrupt) -> Self {
        let problems = games.all().iter().map(|game| game.facts().problem.clone()).collect();
        let mut finder = Self::of(problems, containers, interrupt);
        if games.chosen().is_none() {
            finder.search.published = Published::all();
        }
        finder
    }

    pub fn of(
        problems: Vec<Problem>,
        containers: &'a Containers,
        interrupt: &'a Interrupt,
    ) -> Self {
        let search = Search::new(problems, containers, interrupt);
        Self { search, command: None, passed_over: Mutex::default() }
    }

    /// The solutions that an argument names. If there is none, that is the error of the only one.
    pub fn find(&self, argument: &Path) -> impl Iterator<Item = Submission> + Send {
        let submissions: Submissions<'_> = match file_and_line(argument) {
            _ if argument.is_dir() => self.in_folder(argument),
            Some((file, line)) => {
                let mut submissions = self.in_file(file, Asked::Line(line));
                submissions.retain(|submission| submission.argument.as_deref() == Some(argument));
                Box::new(submissions.into_iter())
            }
            None => Box::new(self.in_file(argument, Asked::File).into_iter()),
        };
        let mut submissions = submissions.peekable();
        let none = submissions.peek().is_none().then(|| self.nothing_in(argument));
        submissions.chain(none).map(|submission| match self.search.interrupt.is_set() {
            true => Submission { solution: Err(Halt::Interrupted.into()), ..submission },
            false => submission.with_the_users_lines(),
        })
    }

    pub fn passed_over(self) -> PassedOver {
        std::mem::take(&mut self.record())
    }

    fn in_folder(&self, folder: &Path) -> Submissions<'_> {
        let is_shown =
            |name: &str| !name.starts_with('.') && !["node_modules", "__pycache__"].contains(&name);
        let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
        let walk = walk.filter_entry(move |entry| {
            entry.depth() == 0 || is_shown(&entry.file_name().to_string_lossy())
        });
        Box::new(walk.flat_map(|entry| match entry {
            Ok(entry) if !entry.file_type().is_file() => Vec::new(),
            Ok(entry) => {
                let submissions = self.in_file(entry.path(), Asked::Folder);
                if submissions.is_empty() {
                    self.record().skipped.push(entry.path().display().to_string());
                }
                submissions
            }
            Err(error) => {
                let refusal = Refusal::new("unreadable", error.to_string());
                vec![Submission::new(error.path().unwrap_or("".as_ref()).into(), Err(refusal))]
            }
        }))
    }

    /// The solutions of a file. What else it defines goes on record.
    fn in_file(&self, path: &Path, asked: Asked) -> Vec<Submission> {
        if let Some(command) = &self.command {
            return vec![Submission::new(path.into(), command_for(command, path))];
        }
        let mut scan = Scan::new(&self.search, path, asked);
        let kind = Kind::of(path, self.search.containers.language);
        let bytes = match self.search.interrupt.is_set() {
            true => Err(Halt::Interrupted.into()),
            false => file::read(path)
                .map_err(|error| Refusal::new("unreadable", format!("cannot read {error:#}"))),
        };
        match bytes {
            Ok(bytes) => {
                let text = wording_text::decode(&bytes).replace("\r\n", "\n").replace('\r', "\n");
                containers::read(&mut scan, kind, &text);
            }
            Err(_) if !scan.is_named() && matches!(kind, Kind::Other) => {}
            Err(refusal) => scan.refuse(None, refusal),
        }
        let mut record = self.record();
        record.not_judged.extend(scan.not_judged);
        record.left_out += scan.left_out;
        record.skipped_rows += scan.skipped_rows;
        scan.submissions
    }

    fn nothing_in(&self, argument: &Path) -> Submission {
        let names = self.search.problems.iter().flat_map(|problem| &problem.signature.names);
        let names: Vec<&str> = names.map(String::as_str).collect();
        let mut message = "found no solution in it".to_owned();
        if self.search.is_for_any_game {
            message += ": no function that `games` lists, in a form that can be judged";
        } else if !names.is_empty() {
            message += &format!(": no {} that can be judged", names.join(" or "));
        }
        Submission::new(argument.to_owned(), Err(Refusal::new("no-solution", message)))
    }

    fn record(&self) -> MutexGuard<'_, PassedOver> {
        self.passed_over.lock().expect("no thread panics while it adds to the record")
    }
}

impl PassedOver {
    /// A sentence for each kind.
    pub fn in_words(&self) -> Vec<String> {
        let rows = count(self.skipped_rows, "row");
        let rows = (self.skipped_rows > 0).then(|| format!("Skipped {rows} for other problems."));
        [self.skipped_in_words(), rows, self.left_out_in_words()].into_iter().flatten().collect()
    }

    fn left_out_in_words(&self) -> Option<String> {
        let solutions = count(self.left_out, "solution");
        (self.left_out > 0).then(|| {
            format!("Note: found {solutions} of other games, which --game any would judge.")
        })
    }

    fn skipped_in_words(&self) -> Option<String> {
        const NAMED: usize = 10;
        let files = count(self.skipped.len(), "file");
        let first = self.skipped[..self.skipped.len().min(NAMED)].join(", ");
        let more = if self.skipped.len() > NAMED { ", ..." } else { "." };
        let sentence = format!("Skipped {files} with no solution that can be run: {first}{more}");
        (!self.skipped.is_empty()).then_some(sentence)
    }
}

fn file_and_line(argument: &Path) -> Option<(&Path, usize)> {
    let (file, line) = argument.to_str().filter(|_| !argument.exists())?.rsplit_once(':')?;
    Some((Path::new(file), line.parse().ok()?))
}

/// A `--cmd` with a file as its last argument, unless it names that file already.
fn command_for(command: &[String], file: &Path) -> Result<Solution, Refusal> {
    let unreadable = |why| Refusal::new("unreadable", why);
    let name = file.to_str().ok_or(unreadable("with --cmd, a file's name has to be UTF-8"))?;
    file.exists().then_some(()).ok_or(unreadable("there is no such file"))?;
    let mut words = command.to_vec();
    if !words.iter().any(|word| word == name) {
        words.push(if name.starts_with('-') { format!("./{name}") } else { name.to_owned() });
    }
    Ok(Solution::Command(words))
}
