use wording_game::GameKind;

use super::native::{self, Param};
use super::{Job, Language, c};
use crate::Error;
use crate::session::Plan;
use crate::source::Function;
use crate::workspace::find_tool;

pub const LANGUAGE: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
    build,
    ..c::LANGUAGE
};

fn build(job: &mut Job) -> Result<Plan, Error> {
    let compiler = find_tool(&["g++", "c++", "clang++"], "GCC's g++ or Clang")?;
    job.workspace.write("driver.hpp", include_str!("../../drivers/driver.hpp"))?;
    job.workspace.write("prelude.hpp", include_str!("../../drivers/prelude.hpp"))?;
    job.workspace.write("include/bits/stdc++.h", "#include \"../../prelude.hpp\"\n")?;
    let glue = job.function.as_ref().map(|function| glue(function, job.game));

    let mut common = vec!["-D_GLIBCXX_ASSERTIONS", "-fpermissive", "-idirafter", "include"];
    if glue.is_some() {
        common.extend(["-fno-access-control", "-include", "driver.hpp"]);
    }
    if regex!(r"\bregex").is_match(&job.source.skeleton) {
        common.push("-DJUDGE_REGEX");
    }
    let supplied = [&common[..], &["-std=gnu++2b", "-include", "prelude.hpp"]].concat();
    let bare = [&common[..], &["-std=gnu++2b"]].concat();
    let older = [&common[..], &["-std=gnu++17", "-include", "prelude.hpp"]].concat();
    // A file with its own includes is quicker without the prelude, and may clash with it.
    let attempts: &[&[&str]] = if regex!(r"#\s*include").is_match(&job.source.skeleton) {
        &[&bare, &supplied, &older]
    } else {
        &[&supplied, &older]
    };
    native::build(job, &compiler, &glue.unwrap_or_default(), attempts)
}

fn glue(function: &Function, game: GameKind) -> String {
    let mut body = String::new();
    let mut arguments = Vec::new();
    for (param, list, declaration) in native::bindings(function) {
        let words = if declaration.contains("string_view") { "views" } else { "strings" };
        let value = match (&param, game) {
            (Param::String, _) | (Param::Unknown, GameKind::Pieces) => {
                format!("judge::text({list})")
            }
            (Param::Array | Param::Vector | Param::Unknown, _) => {
                format!("judge::{words}({list}, {list}_size)")
            }
            (Param::Pointers, _) => format!("judge::Pointers{{{list}}}"),
            _ => native::c_argument(&param, list),
        };
        let name = format!("judge_{}", arguments.len());
        body += &format!("auto {name} = {value};\n");
        arguments.push(match param {
            Param::Array => format!("{name}.data()"),
            _ if declaration.contains("&&") => format!("std::move({name})"),
            _ => name,
        });
    }
    let callee = match function.owner() {
        Some(owner) if owner.is_type => {
            format!("judge::fresh<{}>()->{}", function.scope_path("::"), function.name)
        }
        _ => function.path("::"),
    };
    body += &format!("return judge::flushed({callee}({}));", arguments.join(", "));
    native::glue(function, "extern \"C\"", &body)
}
