//! Finding compilers and interpreters.

use std::fs;
use std::path::{self, Path, PathBuf};
use std::sync::OnceLock;

use crate::error::Error;
use crate::workspace::Workspace;

/// The first of these commands that is on `PATH`.
pub fn find_tool(names: &[&str], install: &'static str) -> Result<PathBuf, Error> {
    match names.iter().find_map(|name| which::which(name).ok()) {
        Some(tool) => Ok(path::absolute(tool)?),
        None => Err(Error::MissingTool { tool: names[0].into(), install }),
    }
}

/// The Python on `PATH`, or the interpreter behind it if it is a version manager's shim.
///
/// A shim takes several times as long to start as Python does, so it is asked once for all runs.
/// Any other wrapper is kept, since the interpreter may need the variables that it sets.
pub fn find_python(workspace: &Workspace) -> Result<PathBuf, Error> {
    static BEHIND_SHIM: OnceLock<Option<PathBuf>> = OnceLock::new();
    let python = find_tool(&["python3", "python"], "Python 3.9 or later")?;
    if !python.parent().is_some_and(|folder| folder.ends_with("shims")) {
        return Ok(python);
    }
    Ok(BEHIND_SHIM.get_or_init(|| interpreter(&python, workspace)).clone().unwrap_or(python))
}

/// `None` if the shim fails, which the first real run will then report.
fn interpreter(shim: &Path, workspace: &Workspace) -> Option<PathBuf> {
    let script = "import sys; open('interpreter', 'w', encoding='utf-8').write(sys.executable)";
    workspace.compile(&workspace.command(shim).args(["-S", "-c", script])).ok()?;
    let path = PathBuf::from(fs::read_to_string(workspace.path("interpreter")).ok()?);
    path.is_file().then_some(path)
}
