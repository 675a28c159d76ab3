//! Goes through the files and folders that the user named, one file at a time.

use std::iter;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard};

use walkdir::{DirEntry, WalkDir};
use wording_model::{Refusal, RefusalKind};

use crate::containers::Container;
use crate::passed_over::PassedOver;
use crate::scan::{Asked, Scan};
use crate::search::Search;
use crate::submission::{Solution, Submission};
use crate::{containers, package};

type Submissions<'a> = Box<dyn Iterator<Item = Submission> + Send + 'a>;

/// Finds solutions, and keeps a record of what else it meets.
pub struct Finder {
    search: Search,
    passed_over: Mutex<PassedOver>,
    has_met_many_problems: AtomicBool,
}

impl Finder {
    /// One that has met nothing yet.
    pub fn new(search: Search) -> Self {
        Self { search, passed_over: Mutex::default(), has_met_many_problems: false.into() }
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
        submissions.chain(none).map(|submission| match self.search.is_interrupted() {
            true => Submission { solution: Err(Refusal::interrupted()), ..submission },
            false => submission.with_the_users_lines(),
        })
    }

    /// What got no verdict. Among the solutions of many problems, a function that merely fits a game is
    /// most likely for another problem.
    pub fn passed_over(self) -> PassedOver {
        let mut record = std::mem::take(&mut *self.record());
        if self.has_met_many_problems.into_inner() {
            record.not_judged.retain(|entry| entry.is_error || !entry.is_doubt);
            record.not_judged.iter_mut().for_each(|entry| entry.is_error &= !entry.is_doubt);
        }
        record
    }

    fn in_folder(&self, folder: &Path) -> Submissions<'_> {
        let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
        let mut walk = walk.filter_entry(move |entry| {
            if entry.depth() > 0 && package::is_beside_submissions(entry.path()) {
                return false;
            }
            let name = entry.file_name().to_string_lossy();
            let is_hidden =
                name.starts_with('.') || ["node_modules", "__pycache__"].contains(&&*name);
            if entry.depth() > 0 && is_hidden {
                let mut record = self.record();
                let list = match entry.file_type().is_dir() {
                    true => &mut record.hidden_folders,
                    false => &mut record.skipped,
                };
                list.push(entry.path().display().to_string());
            }
            entry.depth() == 0 || !is_hidden
        });
        let is_program = |entry: &DirEntry| {
            entry.file_type().is_dir() && package::expected_of(entry.path()).is_some()
        };
        let entries = iter::from_fn(move || {
            let entry = walk.next()?;
            if entry.as_ref().is_ok_and(is_program) {
                walk.skip_current_dir();
            }
            Some(entry)
        });
        Box::new(entries.flat_map(move |entry| match entry {
            Ok(entry) if is_program(&entry) => vec![self.program_in(entry.path())],
            Ok(entry) if !entry.file_type().is_file() => Vec::new(),
            Ok(entry) => {
                // Whatever lies among a package's submissions is one, so it must not be skipped.
                let is_submission = package::is_submission(entry.path());
                let submissions = self
                    .in_file(entry.path(), if is_submission { Asked::File } else { Asked::Folder });
                if submissions.is_empty() && is_submission {
                    return vec![self.nothing_in(entry.path())];
                }
                if submissions.is_empty() {
                    self.record().skipped.push(entry.path().display().to_string());
                }
                submissions
            }
            Err(error) => {
                let refusal = Refusal::new(RefusalKind::Unreadable, error.to_string());
                vec![Submission::new(error.path().unwrap_or("".as_ref()).into(), Err(refusal))]
            }
        }))
    }

    /// A submission that is a folder is one program.
    fn program_in(&self, folder: &Path) -> Submission {
        match package::sources(folder, &self.search) {
            Ok((start, companions)) => {
                let found = self
                    .in_file(&start, Asked::File)
                    .pop()
                    .unwrap_or_else(|| self.nothing_in(&start));
                Submission { companions, ..Submission::new(folder.into(), found.solution) }
            }
            Err(why) => {
                Submission::new(folder.into(), Err(Refusal::new(RefusalKind::NoSolution, why)))
            }
        }
    }

    /// The solutions of a file. What else it defines goes on record.
    fn in_file(&self, path: &Path, asked: Asked) -> Vec<Submission> {
        if let Some(command) = &self.search.command {
            return vec![Submission::new(path.into(), command_for(command, path))];
        }
        let mut scan = Scan::new(&self.search, path, asked);
        let kind = Container::of(path, &self.search);
        let text = match self.search.is_interrupted() {
            true => Err(Refusal::interrupted()),
            false => (self.search.read)(path).map_err(|error| {
                Refusal::new(RefusalKind::Unreadable, format!("cannot read {error}"))
            }),
        };
        match text {
            Ok(text) => {
                let text = text.replace("\r\n", "\n").replace('\r', "\n");
                containers::read(&mut scan, kind, &text);
            }
            Err(_) if !scan.is_named() && matches!(kind, Container::Other) => {}
            Err(refusal) => scan.refuse(None, refusal),
        }
        let is_of_catalogue = scan.submissions.iter().any(|submission| submission.game.is_some());
        self.has_met_many_problems.fetch_or(is_of_catalogue, Ordering::Relaxed);
        let mut record = self.record();
        record.not_judged.extend(scan.not_judged);

        record.skipped_rows += scan.skipped_rows;
        scan.submissions
    }

    fn nothing_in(&self, argument: &Path) -> Submission {
        let names = self.search.problems.iter().flat_map(|problem| &problem.signature.names);
        let names: Vec<&str> = names.map(String::as_str).collect();
        let mut message = "found no solution in it".to_owned();
        if self.search.is_for_any_game() {
            message += ": no function that `games` lists, in a form that can be judged";
        } else if !names.is_empty() {
            message += &format!(": no {} that can be judged", names.join(" or "));
        }
        Submission::new(argument.to_owned(), Err(Refusal::new(RefusalKind::NoSolution, message)))
    }

    fn record(&self) -> MutexGuard<'_, PassedOver> {
        self.passed_over.lock().expect("no thread panics while it adds to the record")
    }
}

/// `PATH:LINE`, or `PATH:LINE#2` for the second solution of a row.
fn file_and_line(argument: &Path) -> Option<(&Path, usize)> {
    let (file, line) = argument.to_str().filter(|_| !argument.exists())?.rsplit_once(':')?;
    Some((Path::new(file), line.split('#').next()?.parse().ok()?))
}

/// A `--cmd` with a file as its last argument, unless it names that file already.
fn command_for(command: &[String], file: &Path) -> Result<Solution, Refusal> {
    let unreadable = |why| Refusal::new(RefusalKind::Unreadable, why);
    let name = file.to_str().ok_or(unreadable("with --cmd, a file's name has to be UTF-8"))?;
    file.exists().then_some(()).ok_or(unreadable("there is no such file"))?;
    let mut words = command.to_vec();
    if !words.iter().any(|word| word == name) {
        words.push(if name.starts_with('-') { format!("./{name}") } else { name.to_owned() });
    }
    Ok(Solution::Command(words))
}
