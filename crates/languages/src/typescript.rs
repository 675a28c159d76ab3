//! TypeScript is translated and then run as JavaScript. Its types are not checked: a published
//! file comes without the declarations that it was written against.

use std::path::Path;

use wording_discover::{Language, regex};
use wording_runner::{Build, Error, Plan, Toolchain, find_tool};

use crate::javascript;

pub const LANGUAGE: Language = Language {
    name: "TypeScript",
    extensions: &["ts", "mts", "cts"],
    nicknames: &[],
    signs: || regex!(r"\w\)?:\s*(boolean|number|string)\b(\[\])?\s*[,)={]"),
    ..javascript::LANGUAGE
};

pub const TOOLCHAIN: Toolchain = Toolchain { language: &LANGUAGE, build, ..javascript::TOOLCHAIN };

/// Without its standard library, `tsc` stops after the syntax, and still writes its output.
const CONFIG: &str = r#"{
  "files": ["submission.ts"],
  "compilerOptions": {
    "target": "es2022", "module": "commonjs", "esModuleInterop": true, "sourceMap": true,
    "noLib": true, "noResolve": true, "types": []
  }
}"#;

fn build(build: &mut Build) -> Result<Plan, Error> {
    let install = "TypeScript (npm install --global typescript) or esbuild";
    let tool = find_tool(&["tsc", "esbuild"], install)?;
    javascript::write(build)?;
    if tool.ends_with("tsc") {
        tsc(build, &tool)?;
    } else {
        let output =
            ["--format=cjs", "--tree-shaking=false", "--sourcemap", "--outfile=submission.js"];
        build.workspace.compile(&build.workspace.command(tool).arg(&build.file).args(output))?;
    }
    javascript::plan(build)
}

fn tsc(build: &Build, tsc: &Path) -> Result<(), Error> {
    build.workspace.write("tsconfig.json", CONFIG)?;
    let command = build.workspace.command(tsc).args(["--project", ".", "--pretty", "false"]);
    let Err(message) = build.workspace.attempt(&command)? else { return Ok(()) };
    let syntax = regex!(r"(?m)^submission\.ts\(.*error TS1\d{3,4}:.*\n?").find_iter(&message);
    match syntax.map(|error| error.as_str()).collect::<String>() {
        errors if !errors.is_empty() => Err(build.workspace.refusal(&errors)),
        _ if build.workspace.path("submission.js").exists() => Ok(()),
        _ => Err(build.workspace.refusal(&message)),
    }
}
