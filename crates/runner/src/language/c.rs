use super::build::Build;
use super::definition::Language;
use super::{native, native_signature};
use crate::error::Error;
use crate::instance::Plan;

pub const LANGUAGE: Language = Language {
    name: "C",
    extensions: &["c"],
    nicknames: &[],
    signs: || regex!(r"\b(bool|int|long|char)\b[\s*]+\w+\s*\([^()]*\)\s*\{"),
    tokens: native::tokens,
    functions: native::functions,
    overloads: false,
    redefines: false,
    fit: native_signature::fit,
    is_program: native::is_program,
    drop_dependencies: native::drop_dependencies,
    missing_library: |message| {
        regex!(r"uthash\.h.*(No such file|not found)").is_match(message).then(|| "uthash".into())
    },
    build,
};

fn build(build: &mut Build) -> Result<Plan, Error> {
    let compiler = native::compiler(build, "CC", &["gcc", "cc", "clang"], "GCC or Clang")?;
    build.workspace.write("prelude.h", include_str!("../../drivers/prelude.h"))?;
    let mut common = vec!["-std=gnu17", "-fgnu89-inline"];
    let skeleton = &build.listing.skeleton;
    if skeleton.contains("UT_hash_handle") && !build.listing.code.contains("uthash.h") {
        common.extend(["-include", "uthash.h"]);
    }
    let glue = build.function.as_ref().map(|function| {
        common.extend(["-include", "driver.h"]);
        let call = |arguments: &str| format!("{}({arguments})", function.name);
        native_signature::glue(function, build.signature, |_, _, _, _| None, call)
    });
    // A file with its own `bool` or `index` compiles only without the prelude.
    let supplied = [&common[..], &["-include", "prelude.h"]].concat();
    native::build(build, compiler, &glue.unwrap_or_default(), &[&supplied, &common])
}
