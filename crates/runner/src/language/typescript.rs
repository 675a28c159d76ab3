//! TypeScript is translated and then run as JavaScript. Its types are not checked: a published
//! file comes without the declarations that it was written against.

use std::path::Path;

use super::{Job, Language, javascript};
use crate::Error;
use crate::session::Plan;
use crate::workspace::find_tool;

pub const LANGUAGE: Language = Language {
    name: "TypeScript",
    extensions: &["ts", "mts", "cts"],
    build,
    ..javascript::LANGUAGE
};

/// Without its standard library, `tsc` stops after the syntax, and still writes its output.
const CONFIG: &str = r#"{
  "files": ["submission.ts"],
  "compilerOptions": {
    "target": "es2022", "module": "commonjs", "esModuleInterop": true, "sourceMap": true,
    "noLib": true, "noResolve": true, "types": []
  }
}"#;

fn build(job: &mut Job) -> Result<Plan, Error> {
    let install = "TypeScript (npm install --global typescript) or esbuild";
    let tool = find_tool(&["tsc", "esbuild"], install)?;
    javascript::write(job)?;
    if tool.ends_with("tsc") {
        tsc(job, &tool)?;
    } else {
        let output =
            ["--format=cjs", "--tree-shaking=false", "--sourcemap", "--outfile=submission.js"];
        job.compile(&job.workspace.command(tool).arg(&job.file).args(output))?;
    }
    javascript::plan(job)
}

fn tsc(job: &Job, tsc: &Path) -> Result<(), Error> {
    job.workspace.write("tsconfig.json", CONFIG)?;
    let command = job.workspace.command(tsc).args(["--project", ".", "--pretty", "false"]);
    let Err(message) = job.attempt(&command)? else { return Ok(()) };
    let syntax = regex!(r"(?m)^submission\.ts\(.*error TS1\d{3,4}:.*\n?").find_iter(&message);
    match syntax.map(|error| error.as_str()).collect::<String>() {
        errors if !errors.is_empty() => Err(job.refusal(&errors)),
        _ if job.workspace.path("submission.js").exists() => Ok(()),
        _ => Err(job.refusal(&message)),
    }
}
