//! What a function's name and parameters say of its part in a file.

use crate::source::listing::Definition;

/// Whether it is there to start or to test the solution, as `main(argv=None)` is.
pub fn is_scaffolding(function: &Definition) -> bool {
    regex!("(?i)^(main$|test)").is_match(&function.name) || required_params(function).is_empty()
}

/// Whether it is there to try out another function, and may give an answer of its own.
pub fn checks(function: &Definition) -> bool {
    let checking = regex!("(?i)test|check|verif|assert|compar|stress|cross|safe|wrap|oracle|truth");
    checking.is_match(&function.name)
}

/// Whether it is meant to be called only by other functions of the file.
pub fn assists(function: &Definition) -> bool {
    let assisting = regex!(r"(?i)^_|help|util|inner|impl|^(dfs|dp|rec|go)$");
    assisting.is_match(&function.name) || regex!(r"\bprivate\b").is_match(&function.before)
}

/// Whether it is named as the solution to some game would be.
pub fn solves(function: &Definition) -> bool {
    speaks_of_a_game(&function.name) || names_an_approach(&function.name)
}

/// Whether a name would suit the solution to any problem.
pub fn is_neutral(name: &str) -> bool {
    regex!(r"^(\w|fn|fun|func|sol|main|run|check|play|default)\d*$").is_match(name)
        || names_an_approach(name)
}

pub fn speaks_of_a_game(name: &str) -> bool {
    words(name).any(|word| regex!("(?i)^(wins?|winner|winning|won|game|alice|bob)$").is_match(word))
}

pub fn required_params(function: &Definition) -> Vec<&String> {
    function.params.iter().filter(|param| !regex!(r"^(self|cls)\b|=").is_match(param)).collect()
}

fn names_an_approach(name: &str) -> bool {
    let approach = regex!("(?i)^(solver?|solution|answer|attempt|brute|naive|greedy|fast|slow)$");
    words(name).any(|word| approach.is_match(word))
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    regex!("[A-Z]?[a-z]+").find_iter(name).map(|word| word.as_str())
}
