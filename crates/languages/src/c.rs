use wording_discover::{Language, regex};
use wording_runner::{Build, Error, Plan, Toolchain};

use crate::{native, native_binding, native_glue};

pub const LANGUAGE: Language = Language {
    name: "C",
    extensions: &["c"],
    nicknames: &[],
    signs: || regex!(r"\b(bool|int|long|char)\b[\s*]+\w+\s*\([^()]*\)\s*\{"),
    tokens: native::tokens,
    nests_comments: false,
    functions: native::functions,
    overloads: false,
    redefines: false,
    fit: native_binding::fit,
    is_program: native::is_program,
    drop_dependencies: native::drop_dependencies,
};

pub const TOOLCHAIN: Toolchain = Toolchain {
    language: &LANGUAGE,
    missing_library: |message| {
        regex!(r"uthash\.h.*(No such file|not found)").is_match(message).then(|| "uthash".into())
    },
    greatest_exact_integer: None,
    build,
};

fn build(build: &mut Build) -> Result<Plan, Error> {
    let compiler = native::compiler(build, "CC", &["gcc", "cc", "clang"], "GCC or Clang")?;
    build.workspace.write("prelude.h", include_str!("../drivers/prelude.h"))?;
    let mut common = vec!["-std=gnu17", "-fgnu89-inline"];
    let Some(function) = &build.function else {
        return native::build(build, compiler, "", &[&common]);
    };
    let skeleton = &build.listing.skeleton;
    if skeleton.contains("UT_hash_handle") && !build.listing.code.contains("uthash.h") {
        common.extend(["-include", "uthash.h"]);
    }
    common.extend(["-include", "driver.h"]);
    let glue = native_glue::glue(function, build.signature, &function.name, |_, _| None);
    // A file with its own `bool` or `index` compiles only without the prelude.
    let supplied = [&common[..], &["-include", "prelude.h"]].concat();
    native::build(build, compiler, &glue, &[&supplied, &common])
}
