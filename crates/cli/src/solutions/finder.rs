//! Finds the solutions in files, folders, pages, notebooks and JSON Lines.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use walkdir::WalkDir;
use wording_call::Problem;
use wording_collection::Snippet;
use wording_engine::explanation::count;
use wording_runner::{Code, Language, Solution, language_of_text, versions};

use super::submission::Submission;
use crate::args::Containers;
use crate::file;
use crate::games::Games;
use crate::report::Refusal;

type Submissions<'a> = Box<dyn Iterator<Item = Submission> + Send + 'a>;

pub struct Finder<'a> {
    pub problems: Vec<Problem>,
    pub containers: &'a Containers,
    pub entry: Option<&'a str>,
    pub all_versions: bool,
    /// The words of a `--cmd`, which runs each file as it is.
    pub command: Option<Vec<String>>,
    /// The files of folders that held no solution.
    pub skipped_files: Mutex<Vec<String>>,
    /// The blocks that define the function, in a language that cannot be run.
    pub skipped_blocks: Mutex<Vec<String>>,
}

impl<'a> Finder<'a> {
    pub fn new(games: &Games, containers: &'a Containers) -> Self {
        let problems = games.all().iter().map(|game| game.facts().problem.clone()).collect();
        let (entry, all_versions, command, skipped_files, skipped_blocks) = Default::default();
        Self { problems, containers, entry, all_versions, command, skipped_files, skipped_blocks }
    }

    /// The solutions that an argument names, one file's at a time. If there is none, that is the
    /// error of the only one.
    pub fn find(&self, argument: &Path) -> Submissions<'_> {
        let found = match argument.to_str().and_then(|text| text.rsplit_once(':')) {
            _ if argument.is_dir() => self.in_folder(argument),
            Some((file, line)) if !argument.exists() && line.parse::<usize>().is_ok() => {
                let wanted = argument.to_owned();
                let is_wanted = move |it: &Submission| it.argument.as_ref() == Some(&wanted);
                Box::new(self.in_file(file.as_ref(), true).into_iter().filter(is_wanted))
            }
            _ => Box::new(self.in_file(argument, true).into_iter()),
        };
        let mut found = found.peekable();
        let none = found.peek().is_none().then(|| {
            let functions: Vec<_> =
                self.problems.iter().flat_map(|it| it.signature.names.clone()).collect();
            let message = format!("found no solution in it: no {}", functions.join(" or "));
            Submission::new(argument.to_owned(), Err(Refusal::new("no-solution", message)))
        });
        Box::new(found.chain(none))
    }

    /// What has been passed over so far, a sentence for each kind.
    pub fn skipped(&self) -> Vec<String> {
        const NAMED: usize = 10;
        let kinds = [
            (&self.skipped_files, "file", "with no solution that can be run"),
            (&self.skipped_blocks, "block", "in other languages"),
        ];
        let sentences = kinds.into_iter().filter_map(|(names, noun, why)| {
            let names = names.lock().ok().filter(|names| !names.is_empty())?;
            let more = if names.len() > NAMED { ", ..." } else { "." };
            let first = names[..names.len().min(NAMED)].join(", ");
            Some(format!("Skipped {} {why}: {first}{more}", count(names.len(), noun)))
        });
        sentences.collect()
    }

    /// Whether a file of any name holds a solution.
    pub fn finds_a_solution(&self, path: &Path, text: &str) -> bool {
        self.defines_the_function(text)
            || self.in_file(path, false).iter().any(|it| it.solution.is_ok())
    }

    fn in_folder(&self, folder: &Path) -> Submissions<'_> {
        let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
        let is_shown =
            |name: &str| !name.starts_with('.') && !["node_modules", "__pycache__"].contains(&name);
        let walk = walk
            .filter_entry(move |it| it.depth() == 0 || is_shown(&it.file_name().to_string_lossy()));
        Box::new(walk.flat_map(|entry| match entry {
            Ok(entry) if !entry.file_type().is_file() => Vec::new(),
            Ok(entry) => {
                let found = self.in_file(entry.path(), false);
                if found.is_empty() {
                    note(&self.skipped_files, entry.path().display().to_string());
                }
                found
            }
            Err(error) => {
                let refusal = Refusal::new("unreadable", error.to_string());
                vec![Submission::new(error.path().unwrap_or("".as_ref()).into(), Err(refusal))]
            }
        }))
    }

    /// A file that was `named` is taken for a solution. In a folder it has to hold one.
    fn in_file(&self, path: &Path, named: bool) -> Vec<Submission> {
        let refuse =
            |kind, why: String| vec![Submission::new(path.into(), Err(Refusal::new(kind, why)))];
        if let Some(command) = &self.command {
            return vec![Submission::new(path.into(), command_for(command, path))];
        }
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let language = Language::of_path(path).or(self.containers.language);
        let is_container = ["md", "markdown", "ipynb", "jsonl", "ndjson"].contains(&&*extension);
        let bytes = match file::read(path) {
            Ok(bytes) => bytes,
            Err(_) if !named && !is_container && language.is_none() => return Vec::new(),
            Err(error) => return refuse("unreadable", format!("cannot read {error:#}")),
        };
        let text = &wording_text::decode(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        match (&*extension, language) {
            ("md" | "markdown", _) => self.in_page(path, text),
            ("jsonl" | "ndjson", _) => self.in_rows(path, text, named),
            ("ipynb", _) => match wording_collection::notebook(text) {
                Ok(snippet) => match self.language_of(&snippet, Language::named("python")) {
                    Some(language) => self.in_snippet(path, None, &snippet, language, named),
                    None if named => refuse("toolchain", unknown_language("its kernel")),
                    None => Vec::new(),
                },
                Err(error) => refuse("unreadable", format!("line {}: {error}", error.line())),
            },
            (_, Some(language)) => {
                let (first_line, text) = (Some(1), text.to_owned());
                let whole = Snippet { line: 1, label: None, id: None, text, first_line };
                self.in_snippet(path, None, &whole, language, named)
            }
            _ if named => refuse("toolchain", unknown_language("the extension")),
            _ => Vec::new(),
        }
    }

    fn in_page(&self, path: &Path, text: &str) -> Vec<Submission> {
        let in_block = |block: Snippet| match self.language_of(&block, None) {
            Some(language) => self.in_snippet(path, Some(block.line), &block, language, false),
            None => {
                if self.defines_the_function(&block.text) {
                    note(&self.skipped_blocks, at(path, block.line).display().to_string());
                }
                Vec::new()
            }
        };
        wording_collection::markdown(text).into_iter().flat_map(in_block).collect()
    }

    /// Every row gets a result. Of a row's fences the last that holds a solution counts.
    fn in_rows(&self, path: &Path, text: &str, named: bool) -> Vec<Submission> {
        let (mut found, mut any_code) = (Vec::new(), false);
        for row in wording_collection::rows(text, self.containers.field.as_deref()) {
            let refuse = |line, id, kind, why: String| Submission {
                id,
                ..Submission::new(at(path, line), Err(Refusal::new(kind, why)))
            };
            let snippets = match row {
                Ok(snippets) => snippets,
                Err(it) => {
                    found.push(refuse(it.line(), it.id().cloned(), "unreadable", it.to_string()));
                    continue;
                }
            };
            any_code = true;
            let (line, id) = (snippets[0].line, snippets[0].id.clone());
            let candidates = |insist: bool| {
                let runnable = snippets.iter().filter_map(move |snippet| {
                    let language = self.language_of(snippet, Language::named("python"))?;
                    Some(self.in_snippet(path, Some(line), snippet, language, insist))
                });
                runnable.filter(|versions| !versions.is_empty())
            };
            let held = match self.all_versions {
                true => Some(candidates(false).flatten().collect::<Vec<_>>())
                    .filter(|it| !it.is_empty()),
                false => candidates(false).next_back(),
            };
            let unknown = || vec![refuse(line, id, "toolchain", unknown_language("its language"))];
            found.extend(held.or_else(|| candidates(true).next()).unwrap_or_else(unknown));
        }
        if named || any_code { found } else { Vec::new() }
    }

    /// The language that a snippet's label names, or with no label the one to assume.
    fn language_of(
        &self,
        snippet: &Snippet,
        default: Option<&'static Language>,
    ) -> Option<&'static Language> {
        let assumed = || {
            let evident = || language_of_text(&snippet.text, &self.problems);
            self.containers.language.or_else(evident).or(default)
        };
        match snippet.label.as_deref().map(str::to_lowercase).as_deref() {
            None | Some("text" | "txt" | "plain" | "plaintext" | "code") => assumed(),
            Some(label) => Language::named(label),
        }
    }

    /// The solution in some code, or each of its versions. Code that seems to hold none gives nothing,
    /// unless the caller will `insist` or the code is a damaged solution: building it then says why.
    fn in_snippet(
        &self,
        path: &Path,
        line: Option<usize>,
        snippet: &Snippet,
        language: &'static Language,
        insist: bool,
    ) -> Vec<Submission> {
        let argument = line.map_or_else(|| path.to_owned(), |line| at(path, line));
        // Where the code's lines are not the file's, messages count from the start of the row.
        let file = if snippet.first_line.is_some() { path } else { &argument };
        let code = Code {
            text: "\n".repeat(snippet.first_line.map_or(0, |line| line - 1)) + &snippet.text,
            language,
            name: file.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            home: std::path::absolute(path).unwrap_or_default().with_file_name(""),
        };
        let submit = |argument: PathBuf, version: Option<usize>| Submission {
            id: snippet.id.clone(),
            version,
            ..Submission::new(argument, Ok(Solution::Code(code.clone())))
        };
        if insist && !self.all_versions {
            return vec![submit(argument, None)];
        }
        match versions(&code, &self.problems, self.entry) {
            Ok(lines) if self.all_versions && lines.len() > 1 => {
                let place = |line| snippet.first_line.map_or(argument.clone(), |_| at(path, line));
                lines.into_iter().map(|line| submit(place(line), Some(line))).collect()
            }
            Err(_) if !insist && !self.defines_the_function(&code.text) => Vec::new(),
            _ => vec![submit(argument, None)],
        }
    }

    /// Whether a line looks like the head of a problem's function in any language: the name, after
    /// nothing but keywords and types.
    fn defines_the_function(&self, text: &str) -> bool {
        const USES: [&str; 9] =
            ["assert", "return", "print", "puts", "if", "import", "from", "use", "export"];
        let simplified = |text: &str| text.replace('_', "").to_lowercase();
        let names: Vec<String> = self
            .problems
            .iter()
            .flat_map(|it| &it.signature.names)
            .map(|it| simplified(it))
            .collect();
        simplified(text).lines().any(|line| {
            names.iter().filter_map(|name| line.split_once(name.as_str())).any(|(before, _)| {
                let words: Vec<&str> = before.split_whitespace().collect();
                let is_head = before.chars().all(|c| c.is_ascii_alphabetic() || " \t".contains(c));
                is_head && (1..=3).contains(&words.len()) && !USES.contains(&words[0])
            })
        })
    }
}

fn at(path: &Path, line: usize) -> PathBuf {
    let mut place = path.as_os_str().to_owned();
    place.push(format!(":{line}"));
    place.into()
}

fn note(list: &Mutex<Vec<String>>, name: String) {
    list.lock().expect("no thread panics while it adds a name").push(name);
}

fn unknown_language(what: &str) -> String {
    let known: Vec<String> =
        Language::all().iter().map(|it| format!(".{}", it.extension())).collect();
    format!(
        "{what} is none of {}. --language names one of these. For another language, --cmd runs a \
         whole program that reads standard input and prints its answer; it cannot call a function",
        known.join(", ")
    )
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
