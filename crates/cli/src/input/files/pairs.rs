//! Where judges keep the answer to an input.

use std::path::{Path, PathBuf};

/// A way to name an answer file after its input.
enum Pairing {
    /// A part of the name between dots is replaced: `1.in` and `1.ans`, or `t.in.2a` and `t.out.2a`.
    Part(&'static str, &'static str),
    /// A word in the name is replaced: `input3.txt` and `output3.txt`.
    Word(&'static str, &'static str),
    /// The name gets an ending: `01` and `01.a`.
    Ending(&'static str),
    /// It has the same name, or one of the others, in a folder beside the input's.
    Folder(&'static str, &'static str),
}

/// The layouts whose files state the truth, and then those whose files may be some program's output.
const TRUTHS: [Pairing; 12] = [
    Pairing::Part("in", "ans"),
    Pairing::Part("in", "a"),
    Pairing::Part("in", "expected"),
    Pairing::Part("in", "sol"),
    Pairing::Ending(".a"),
    Pairing::Word("input", "expected"),
    Pairing::Word("input", "expected_output"),
    Pairing::Word("input", "answer"),
    Pairing::Folder("in", "ans"),
    Pairing::Folder("input", "expected"),
    Pairing::Folder("inputs", "expected"),
    Pairing::Folder("inputs", "answers"),
];
const OUTPUTS: [Pairing; 5] = [
    Pairing::Part("in", "out"),
    Pairing::Word("input", "output"),
    Pairing::Folder("in", "out"),
    Pairing::Folder("input", "output"),
    Pairing::Folder("inputs", "outputs"),
];

impl Pairing {
    /// The name of the answer file, in the letter case of the input's.
    fn rename(&self, name: &str) -> Option<String> {
        let (name, from, to) = match *self {
            Self::Part(from, to) => (format!(".{name}."), format!(".{from}."), format!(".{to}.")),
            Self::Word(from, to) => (format!(".{name}."), from.to_owned(), to.to_owned()),
            Self::Ending(ending) => return Some(format!("{name}{ending}")),
            Self::Folder(..) => return None,
        };
        let capitalized = |word: &str| word[..1].to_uppercase() + &word[1..];
        let cases = [str::to_owned, str::to_uppercase, capitalized];
        let renamed = cases.into_iter().find_map(|case: fn(&str) -> String| {
            let (before, after) = name.rsplit_once(&case(&from))?;
            Some(format!("{before}{}{after}", case(&to)))
        })?;
        Some(renamed[1..renamed.len() - 1].to_owned())
    }

    /// The answer files that it has for an input.
    fn files(&self, input: &Path) -> Vec<PathBuf> {
        let (Some(folder), Some(name)) = (input.parent(), input.file_name()) else {
            return Vec::new();
        };
        let name = name.to_string_lossy();
        let mut files: Vec<PathBuf> = match *self {
            Self::Folder(from, to) if folder.ends_with(from) => {
                let renamed =
                    TRUTHS.iter().chain(&OUTPUTS).filter_map(|layout| layout.rename(&name));
                renamed
                    .chain([name.to_string()])
                    .map(|name| folder.with_file_name(to).join(name))
                    .collect()
            }
            _ => self.rename(&name).map(|name| folder.join(name)).into_iter().collect(),
        };
        files.retain(|file| file != input && file.is_file());
        files
    }
}

fn files_by(layouts: &[Pairing], input: &Path) -> Vec<PathBuf> {
    layouts.iter().flat_map(|layout| layout.files(input)).collect()
}

/// All the files that hold answers to an input.
pub fn answer_files(input: &Path) -> Vec<PathBuf> {
    [files_by(&TRUTHS, input), files_by(&OUTPUTS, input)].concat()
}

/// Those that state the truth. Beside a `.ans` file, a `.out` file is some program's output.
pub fn true_answer_files(input: &Path) -> Vec<PathBuf> {
    let truths = files_by(&TRUTHS, input);
    if truths.is_empty() { files_by(&OUTPUTS, input) } else { truths }
}

/// Whether a file is a judge's input, whatever else its name says.
pub fn is_input(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
        || !answer_files(path).is_empty()
}
