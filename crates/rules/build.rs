//! Lists the files in `catalogue/`, so that adding a game takes no change to any Rust.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=catalogue");
    let mut names = Vec::new();
    for entry in fs::read_dir("catalogue")? {
        let file = entry?.file_name();
        names.extend(file.to_string_lossy().strip_suffix(".py").map(str::to_owned));
    }
    names.sort();
    let mut list = String::new();
    for name in names {
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/catalogue/{name}.py")"#);
        let hard = Path::new("catalogue/hard").join(format!("{name}.jsonl"));
        let hard = if hard.exists() { fs::read_to_string(hard)? } else { String::new() };
        writeln!(
            list,
            "Entry {{ name: {name:?}, source: include_str!({path}), hard: {hard:?} }},"
        )?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogue.rs"), format!("&[{list}]"))?)
}
