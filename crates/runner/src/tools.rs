//! Finding compilers and interpreters.

use std::path::{self, PathBuf};

use crate::error::Error;

/// The first of these commands that is on `PATH`.
pub fn find_tool(names: &[&str], install: &'static str) -> Result<PathBuf, Error> {
    match names.iter().find_map(|name| which::which(name).ok()) {
        Some(tool) => Ok(path::absolute(tool)?),
        None => Err(Error::MissingTool { tool: names[0].into(), install }),
    }
}
