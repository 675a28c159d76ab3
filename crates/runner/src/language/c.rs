use super::native::{self, Param};
use super::{Job, Language};
use crate::Error;
use crate::session::Plan;
use crate::workspace::find_tool;

pub const LANGUAGE: Language = Language {
    name: "C",
    extensions: &["c"],
    tokens: native::tokens,
    functions: native::functions,
    fit: native::fit,
    is_program: native::is_program,
    drop_dependencies: native::drop_dependencies,
    build,
};

fn build(job: &mut Job) -> Result<Plan, Error> {
    let compiler = find_tool(&["gcc", "cc", "clang"], "GCC or Clang")?;
    job.workspace.write("prelude.h", include_str!("../../drivers/prelude.h"))?;
    let glue = job.function.as_ref().map(|function| {
        let bindings = native::bindings(function);
        // Through `void *`, any placing of `const` is accepted.
        let argument = |(param, list, _): &(Param, &str, &str)| match param {
            Param::Count => native::c_argument(param, list),
            _ => format!("(void *) {}", native::c_argument(param, list)),
        };
        let arguments: Vec<_> = bindings.iter().map(argument).collect();
        native::glue(function, "", &format!("return {}({});", function.name, arguments.join(", ")))
    });
    // A file with its own `bool` or `index` compiles only without the prelude.
    let attempts: [&[&str]; 2] = [
        &["-std=gnu17", "-fgnu89-inline", "-include", "prelude.h"],
        &["-std=gnu17", "-fgnu89-inline"],
    ];
    native::build(job, &compiler, &glue.unwrap_or_default(), &attempts)
}
