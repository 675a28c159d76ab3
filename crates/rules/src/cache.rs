//! Results that are worked out once, however many threads ask.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, RandomState};
use std::mem;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use wording_engine::Halt;

/// The entries of one generation: several default checks' worth.
const GENERATION: usize = 250_000;

/// A panic elsewhere ends the run anyway, so poison means nothing.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// One result, which the first thread that asks works out.
pub struct Lazy<T> {
    value: OnceLock<T>,
    working: Mutex<()>,
}

impl<T> Default for Lazy<T> {
    fn default() -> Self {
        Self { value: OnceLock::new(), working: Mutex::default() }
    }
}

impl<T> Lazy<T> {
    pub fn get(&self, work: impl FnOnce() -> Result<T, Halt>) -> Result<&T, Halt> {
        let _turn = self.value.get().is_none().then(|| lock(&self.working));
        match self.value.get() {
            Some(value) => Ok(value),
            None => work().map(|value| self.value.get_or_init(|| value)),
        }
    }
}

/// Stands for a key, so that an entry is small however large its input is.
type Digest = [u64; 2];

/// A result for each of many keys.
pub struct Cache<T> {
    hashers: [RandomState; 2],
    /// The young generation and the old. When the young one is full, the old one is dropped.
    generations: Mutex<[HashMap<Digest, T>; 2]>,
    working: Mutex<()>,
}

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self {
            hashers: Default::default(),
            generations: Mutex::default(),
            working: Mutex::default(),
        }
    }
}

impl<T: Clone> Cache<T> {
    /// A result for each question. Those with none that `suffices` go to `work` together, each once.
    pub fn get<'a, Q: ?Sized, K: Hash>(
        &self,
        questions: &[&'a Q],
        key: impl Fn(&'a Q) -> K,
        suffices: impl Fn(&Q, &T) -> bool,
        work: impl FnOnce(&[&'a Q]) -> Result<Vec<T>, Halt>,
    ) -> Result<Vec<T>, Halt> {
        let digests: Vec<Digest> = questions.iter().map(|asked| self.digest(key(asked))).collect();
        let look_up = || -> Vec<Option<T>> {
            let generations = lock(&self.generations);
            let known = questions.iter().zip(&digests).map(|(question, digest)| {
                let result = generations.iter().find_map(|entries| entries.get(digest));
                result.filter(|result| suffices(question, result)).cloned()
            });
            known.collect()
        };
        // Whoever has the turn may be working on the same questions.
        let turn = match self.working.try_lock() {
            Ok(turn) => turn,
            Err(_) => match look_up().into_iter().collect() {
                Some(all) => return Ok(all),
                None => lock(&self.working),
            },
        };
        let known = look_up();
        let mut missing = Vec::new();
        let mut places = HashMap::new();
        for index in (0..known.len()).filter(|&index| known[index].is_none()) {
            places.entry(digests[index]).or_insert_with(|| {
                missing.push(questions[index]);
                missing.len() - 1
            });
        }
        let fresh = if missing.is_empty() { Vec::new() } else { work(&missing)? };
        self.keep(places.iter().map(|(&digest, &place)| (digest, fresh[place].clone())));
        drop(turn);
        let result = |(known, digest): (Option<T>, &Digest)| {
            known.unwrap_or_else(|| fresh[places[digest]].clone())
        };
        Ok(known.into_iter().zip(&digests).map(result).collect())
    }

    pub fn insert(&self, key: impl Hash, result: T) {
        self.keep([(self.digest(key), result)]);
    }

    fn keep(&self, entries: impl IntoIterator<Item = (Digest, T)>) {
        let [young, old] = &mut *lock(&self.generations);
        if young.len() >= GENERATION {
            *old = mem::take(young);
        }
        young.extend(entries);
    }

    fn digest(&self, key: impl Hash) -> Digest {
        self.hashers.each_ref().map(|hasher| hasher.hash_one(&key))
    }
}

/// A hash that is the same in every run.
pub fn digest(value: &impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
