//! The catalogue's games in one run. Each is loaded when it is first needed, for all threads.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock};

use wording_engine::Halt;
use wording_rules::catalogue::{ENTRIES, Entry};
use wording_rules::{Origin, Rules, RulesFile, SolveRole};

use crate::interrupt::{Interrupt, need_cleanup};
use crate::output;

/// So many games that nobody is using keep their Python processes, in case their turn comes again.
const MOST_IDLE: usize = 2;

pub struct Catalogue {
    /// One for each of [`ENTRIES`].
    slots: Vec<Loaded>,
    /// The slots whose games may have processes. The one that was asked for last comes last.
    awake: Mutex<VecDeque<usize>>,
    role: SolveRole,
    interrupt: Interrupt,
}

#[derive(Default)]
struct Loaded {
    rules: OnceLock<Result<Arc<Rules>, String>>,
    /// Each clone stands for a user of the game.
    in_use: InUse,
}

/// While this lives, its game keeps its processes and what they have worked out.
#[derive(Clone, Default)]
pub struct InUse(Arc<()>);

impl Catalogue {
    pub fn new(role: SolveRole, interrupt: &Interrupt) -> Self {
        let slots = ENTRIES.iter().map(|_| Loaded::default()).collect();
        Self { slots, awake: Mutex::default(), role, interrupt: interrupt.clone() }
    }

    pub fn get(&self, entry: &Entry) -> Result<(&Arc<Rules>, InUse), Halt> {
        let index = ENTRIES.partition_point(|earlier| earlier.name < entry.name);
        let slot = &self.slots[index];
        let in_use = slot.in_use.clone();
        self.make_room_for(index);
        let load = || {
            need_cleanup();
            let file = rules_file(entry, &self.interrupt);
            Rules::load(file, self.role, None).map(Arc::new).map_err(|halt| halt.to_string())
        };
        match slot.rules.get_or_init(load) {
            Ok(rules) => Ok((rules, in_use)),
            Err(_) if self.interrupt.is_set() => Err(Halt::Interrupted),
            Err(message) => Err(Halt::Game(message.clone())),
        }
    }

    /// Stops the processes of the games that have been idle for longest, so that a run over many games
    /// takes the memory of a few.
    fn make_room_for(&self, wanted: usize) {
        let mut awake = self.awake.lock().expect("no thread panics while it stops a process");
        awake.retain(|&index| index != wanted);
        let is_idle = |&index: &usize| Arc::strong_count(&self.slots[index].in_use.0) == 1;
        let idle: Vec<usize> = awake.iter().copied().filter(is_idle).collect();
        for &oldest in &idle[..idle.len().saturating_sub(MOST_IDLE)] {
            awake.retain(|&index| index != oldest);
            if let Some(Ok(rules)) = self.slots[oldest].rules.get() {
                rules.stop_processes();
            }
        }
        awake.push_back(wanted);
    }
}

pub fn rules_file(entry: &Entry, interrupt: &Interrupt) -> RulesFile {
    let interrupt = interrupt.0.clone();
    let origin = Origin::Catalogue(entry.name);
    RulesFile {
        origin,
        source: entry.source.to_owned(),
        interrupt,
        note: output::note,
        ignores_case: None,
    }
}
