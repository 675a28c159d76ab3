use wording_call::Signature;

use super::build::Build;
use super::definition::Language;
use super::native_signature::{self, Param};
use super::{c, native};
use crate::error::Error;
use crate::flat::Flat;
use crate::instance::Plan;
use crate::listing::Function;

pub const LANGUAGE: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
    nicknames: &["cplusplus"],
    signs: || {
        regex!(r"\bpublic\s*:|\bvector\s*<|\bstd::|\bnamespace std\b|[(,]\s*(const )?string[\s&]")
    },
    overloads: true,
    build,
    ..c::LANGUAGE
};

/// After `sync_with_stdio(false)`, `cout` has a buffer that `driver.c` cannot flush.
const FLUSH: &str = "extern \"C\" void judge_flush() { std::cout.flush(); }\n";

fn build(build: &mut Build) -> Result<Plan, Error> {
    let compiler =
        native::compiler(build, "CXX", &["g++", "c++", "clang++"], "GCC's g++ or Clang")?;
    build.workspace.write("driver.hpp", include_str!("../../drivers/driver.hpp"))?;
    build.workspace.write("prelude.hpp", include_str!("../../drivers/prelude.hpp"))?;
    build.workspace.write("include/bits/stdc++.h", "#include \"../../prelude.hpp\"\n")?;
    let skeleton = &build.listing.skeleton;
    let mut suffix = String::new();
    let mut common = vec!["-D_GLIBCXX_ASSERTIONS", "-fpermissive", "-idirafter", "include"];
    if let Some(function) = &build.function {
        common.extend(["-fno-access-control", "-include", "driver.hpp"]);
        // The glue must read the signature as the compiler did.
        if regex!(r"#\s*define\s+int\b").is_match(&skeleton[function.span.start..]) {
            suffix += "#undef int\n";
        }
        suffix += &glue(function, build.signature);
    }
    if skeleton.contains("sync_with_stdio") && skeleton.contains("cout") {
        suffix += FLUSH;
    }
    let with = |flags: &[&'static str]| [&common[..], flags].concat();
    let bare = with(&["-std=gnu++2b"]);
    // The usual headers compile in half the time of all of them.
    let usual = with(&["-std=gnu++2b", "-include", "prelude.hpp"]);
    let all = with(&["-std=gnu++2b", "-include", "prelude.hpp", "-DJUDGE_WHOLE_LIBRARY"]);
    let older = with(&["-std=gnu++17", "-include", "prelude.hpp"]);
    // A file with its own includes is quicker without the prelude, and may clash with it.
    let has_includes = regex!(r"#\s*include").is_match(skeleton);
    let attempts: [&[&str]; 4] = [&bare, &usual, &all, &older];
    native::build(build, compiler, &suffix, &attempts[usize::from(!has_includes)..])
}

fn glue(function: &Function, signature: &Signature) -> String {
    let callee = match function.owner() {
        Some(owner) if owner.is_type => {
            format!("judge::fresh<{}>()->{}", function.scope_path("::"), function.name)
        }
        _ => function.path("::"),
    };
    native_signature::glue(function, signature, read, |arguments| format!("{callee}({arguments})"))
}

/// The declaration and the argument for a parameter, unless it is one that C could have.
fn read(param: &Param, holds: Flat, name: &str, size: &str) -> Option<(String, String)> {
    let string = if param.text.contains("string_view") { "string_view" } else { "string" };
    let value = match holds {
        // Its exact type picks the overload, and binds to a reference.
        Flat::Integer(width) => format!("judge::integer<{}>()", param.integer_type(width)),
        _ if param.is_pointer && regex!(r"\bchar\b").is_match(param.text) => return None,
        Flat::Text => format!("judge::text({size})"),
        Flat::Integers(width) => format!("judge::integers<{}>({size})", param.integer_type(width)),
        Flat::Texts => format!("judge::texts<std::{string}>({size})"),
    };
    let argument = match param.text {
        _ if param.is_pointer => format!("{name}.data()"),
        text if text.contains("&&") => format!("std::move({name})"),
        _ => name.into(),
    };
    Some((format!("auto {name} = {value}"), argument))
}
