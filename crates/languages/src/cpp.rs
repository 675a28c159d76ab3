use regex_lite::Captures;
use wording_discover::{Declared, Definition, Language, regex};
use wording_model::{Type, Width};
use wording_runner::{Build, Error, Plan, Toolchain};

use crate::native_glue::Local;
use crate::native_type::Param;
use crate::{c, native, native_glue};

pub const LANGUAGE: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
    nicknames: &["cplusplus"],
    signs: || {
        regex!(r"\bpublic\s*:|\bvector\s*<|\bstd::|\bnamespace std\b|[(,]\s*(const )?string[\s&]")
    },
    overloads: true,
    ..c::LANGUAGE
};

pub const TOOLCHAIN: Toolchain = Toolchain { language: &LANGUAGE, build, ..c::TOOLCHAIN };

/// After `sync_with_stdio(false)`, `cout` has a buffer that `driver.c` cannot flush.
const FLUSH: &str = "extern \"C\" void judge_flush() { std::cout.flush(); }\n";

fn build(build: &mut Build) -> Result<Plan, Error> {
    let compiler =
        native::compiler(build, "CXX", &["g++", "c++", "clang++"], "GCC's g++ or Clang")?;
    build.workspace.write("driver.hpp", include_str!("../drivers/driver.hpp"))?;
    build.workspace.write("prelude.hpp", include_str!("../drivers/prelude.hpp"))?;
    build.workspace.write("include/bits/stdc++.h", "#include \"../../prelude.hpp\"\n")?;
    let skeleton = &build.listing.skeleton;
    let uses_own_buffer = skeleton.contains("sync_with_stdio") && skeleton.contains("cout");
    let flush = if uses_own_buffer { FLUSH } else { "" };
    let common = ["-D_GLIBCXX_ASSERTIONS", "-idirafter", "include"];
    let Some(function) = &build.function else {
        let standards = ["-std=gnu++2b", "-std=gnu++17"];
        let [newer, older] = standards.map(|standard| [&common[..], &[standard]].concat());
        return native::build(build, compiler, flush, &[&newer, &older]);
    };
    let suffix = glue(function, build) + flush;
    let lenient = ["-fpermissive", "-fno-access-control", "-include", "driver.hpp"];
    let with = |flags: &[&'static str]| [&common, &lenient[..], flags].concat();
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

fn glue(function: &Definition, build: &Build) -> String {
    let skeleton = &build.listing.skeleton;
    // The glue must read the signature as the compiler did: with its macros, and in its scopes.
    let mut glue = String::new();
    if regex!(r"#\s*define\s+int\b").is_match(&skeleton[function.span.start..]) {
        glue += "#undef int\n";
    }
    for namespace in function.scopes.iter().filter(|scope| !scope.is_type) {
        glue += &format!("using namespace {};\n", namespace.name);
    }
    let class = function.owner().filter(|owner| owner.is_type).map(|_| function.scope_path("::"));
    let qualified = |name: &str| {
        let aliases = regex!(r"\busing\s+(\w+)\s*=|\btypedef\b[^;]*\b(\w+)\s*;");
        let class_head = &skeleton[function.item.start..function.span.start];
        let mut aliases = aliases.captures_iter(class_head);
        let is_alias =
            aliases.any(|found| found.iter().flatten().any(|word| word.as_str() == name));
        class.as_ref().filter(|_| is_alias).map_or(name.into(), |class| format!("{class}::{name}"))
    };
    let object = |param: &Param, index: usize| {
        let is_deduced = regex!(r"\bauto\b").is_match(param.text)
            || function.before.contains("template")
                && *param.base.innermost().1 == Declared::Unknown;
        let name = if is_deduced {
            usual_type(&build.signature.parameters[index].holds)
        } else {
            let name = owned_type(param)?;
            regex!(r"\w+").replace_all(&name, |word: &Captures| qualified(&word[0])).into()
        };
        Some(local(param, index, &name))
    };
    let callee = match &class {
        Some(class) => format!("judge::fresh<{class}>()->{}", function.name),
        None => function.path("::"),
    };
    glue + &native_glue::glue(function, build.signature, &callee, object)
}

/// The type that holds what a parameter refers to, unless it is a C array or string.
fn owned_type(param: &Param) -> Option<String> {
    let base = param.base_name();
    let has_objects =
        matches!(param.base, Declared::Text | Declared::List(_) | Declared::Record(_));
    match param.pointers {
        0 => {
            let span = regex!(r"^(std::)?span\s*<\s*(const\b)?");
            Some(span.replace(&base, "std::vector<").into())
        }
        1 if has_objects => Some(format!("std::vector<{base}>")),
        _ => None,
    }
}

/// The type that LeetCode would declare.
fn usual_type(holds: &Type) -> String {
    match holds {
        Type::Bool => "bool".into(),
        Type::Integer(Width::Bits32) => "signed".into(),
        Type::Integer(Width::Bits64) | Type::Any => "long long".into(),
        Type::Letter | Type::Text => "std::string".into(),
        Type::List(item) => format!("std::vector<{}>", usual_type(item)),
    }
}

/// Its exact type picks the overload, and binds to a reference.
fn local(param: &Param, index: usize, type_name: &str) -> Local {
    let name = format!("judge_{index}");
    let declaration = format!("auto {name} = judge::argument<{type_name}>({index})");
    let argument = if param.pointers > 0 {
        format!("{name}.data()")
    } else if param.text.contains("&&") {
        format!("std::move({name})")
    } else {
        name
    };
    Local { declaration, argument }
}
