use super::signature::Holds;
use super::{Fit, Job, Language, STACK};
use crate::Error;
use crate::request::MIB;
use crate::session::{Plan, Protocol};
use crate::source::{Function, Grammar, Source};
use crate::workspace::find_tool;

pub const LANGUAGE: Language = Language {
    name: "Java",
    extensions: &["java"],
    tokens: || {
        regex!(
            r#"(?sx) (?<comment> //[^\n]* | /\*.*?\*/ )
            | """.*?""" | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])+'"#
        )
    },
    functions,
    fit,
    is_program: |source| {
        main_class(source).is_some()
            && regex!(r"\b(System|FileDescriptor)\s*\.\s*in\b").is_match(&source.skeleton)
    },
    drop_dependencies,
    build,
};

const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.function.*; import java.util.regex.*; import java.util.stream.*; ";

/// Mebibytes for new objects, on top of a heap the size of the memory limit.
const NURSERY: u64 = 48;

/// Spares the start-up work, and the file in `/tmp`, that a short run has no use for.
const JVM: [&str; 3] = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Duser.language=en"];

fn functions(source: &Source) -> Vec<Function> {
    source.outline(&Grammar {
        scope: regex!(r"\b(?:class|interface|enum|record)\s+(?<type>[\w$]+)[^;{}]*\{"),
        headings: &[regex!(r"(?<name>[\w$]+)\s*\(")],
        tail: regex!(r"^\s*(?:throws[\w\s,.]*)?\{"),
    })
}

fn fit(function: &Function) -> Option<Fit> {
    let holds = |param: &String| {
        let levels = param.matches(['[', '<']).count() + param.matches("...").count();
        match (regex!(r"\b(String|CharSequence)\b").is_match(param), levels) {
            (true, 1) => Some(Holds::Words),
            (true, 0) => Some(Holds::Text),
            (false, 1) if regex!(r"\bchar\b").is_match(param) => Some(Holds::Text),
            _ => None,
        }
    };
    let answers = regex!(r"\b(boolean|Boolean|int|Integer)\s*$").is_match(&function.before);
    Fit::of(&function.params.iter().map(holds).collect::<Option<Vec<_>>>()?).filter(|_| answers)
}

fn main_class(source: &Source) -> Option<String> {
    let main = functions(source).into_iter().find(|function| function.name == "main")?;
    Some(main.scope_path("$"))
}

fn build(job: &mut Job) -> Result<Plan, Error> {
    let install = "a JDK, version 11 or later";
    let (javac, java) = (find_tool(&["javac"], install)?, find_tool(&["java"], install)?);
    // A method published without its class gets one.
    let classless = job.function.as_ref().is_some_and(|function| function.scopes.is_empty());
    let target = match &job.function {
        Some(function) if classless => {
            [job.game.name().into(), "Solution".into(), function.name.clone()]
        }
        Some(function) => [job.game.name().into(), function.scope_path("$"), function.name.clone()],
        None => {
            let class = main_class(&job.source)
                .ok_or_else(|| Error::Entry("found no main method".into()))?;
            // A program that opens the descriptors itself may close them, and so spoil the process.
            let mode =
                if job.source.skeleton.contains("FileDescriptor") { "once" } else { "whole" };
            [mode.into(), class, "main".into()]
        }
    };

    let mut files = vec![job.file.clone(), "JudgeDriver.java".into()];
    job.workspace.write("JudgeDriver.java", include_str!("../../drivers/JudgeDriver.java"))?;
    let skeleton = &job.source.skeleton;
    if regex!(r"\bPair\b").is_match(skeleton)
        && !regex!(r"(class|record)\s+Pair\b").is_match(skeleton)
    {
        job.workspace.write("Pair.java", include_str!("../../drivers/Pair.java"))?;
        files.push("Pair.java".into());
    }
    detach(&mut job.source);
    if job.function.is_none() {
        soften_exits(&mut job.source);
    }
    if classless {
        job.source.remove(regex!(r"\bimport\s+[^;]*;"));
        job.write(&format!("{IMPORTS}class Solution {{ "), "}")?;
    } else {
        job.write(IMPORTS, "")?;
    }
    let quick_start =
        JVM.iter().chain(&["-XX:TieredStopAtLevel=1"]).map(|flag| format!("-J{flag}"));
    let javac =
        job.workspace.command(javac).args(quick_start).args(["-encoding", "UTF-8", "-nowarn"]);
    job.attempt(&javac.args(["-proc:none", "-cp", ".", "-d", "."]).args(files))?
        .map_err(|message| job.refusal(&message.replace(IMPORTS, "")))?;

    let heap = [format!("-Xmx{}m", job.memory_mib() + NURSERY), format!("-Xmn{NURSERY}m")];
    let launch = job.workspace.command(java).args(JVM).args(heap);
    let launch = launch
        .args(["-XX:-OmitStackTraceInFastThrow", "-Djava.io.tmpdir=tmp", "-DONLINE_JUDGE=true"])
        // With reserved pages, an overflow makes the JVM copy every frame, and run out of memory.
        .arg("-XX:StackReservedPages=0")
        .args(["-cp", ".", "JudgeDriver", &STACK.to_string()])
        .args(target);
    // The heap has a limit of its own. This is for the rest of the JVM.
    let overhead = (NURSERY + 96) * MIB + STACK;
    Ok(Plan { overhead, ..Plan::new(launch, job.protocol(Protocol::Hosted)) })
}

/// Frees the file from its name, its package and the libraries of its project.
fn detach(source: &mut Source) {
    source.remove(regex!(r"\bpackage\s+[^;]*;"));
    source.rewrite(regex!(r"\bimport\s+[^;]*;"), |import| {
        (!regex!(r"^import\s+(static\s+)?javax?\.").is_match(import)).then(String::new)
    });
    let public = regex!(r"\bpublic\b").find_iter(&source.skeleton).map(|word| word.range());
    let top_level: Vec<_> =
        public.filter(|word| source.open_braces(word.start).is_empty()).collect();
    top_level.into_iter().for_each(|word| source.erase(word));
}

/// Annotations do nothing here, since no processor runs.
fn drop_dependencies(source: &mut Source) {
    source.remove(regex!(r"\bimport\s+javax\.[^;]*;"));
    source.rewrite(regex!(r"@[\w.]+(\([^()]*\))?"), |it| (it != "@interface").then(String::new));
}

/// Turns `System.exit(0)` into a throw, which spares a JVM for each case, if nothing could tell.
fn soften_exits(source: &mut Source) {
    let could_tell = regex!(r"Thread|Executor|Runtime\b|\b(Throwable|Error|finally)\b|\btry\s*\(");
    if !could_tell.is_match(&source.skeleton) {
        source.rewrite(regex!(r"\b(java\.lang\.)?System\.exit\(0\)"), |_| {
            Some("JudgeDriver.exit()".into())
        });
    }
}
