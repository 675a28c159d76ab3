//! Results that are worked out once, however many threads ask.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::mem;
use std::sync::{Mutex, MutexGuard, PoisonError};

use wording_engine::Halt;

/// The entries of one generation: several default checks' worth.
const GENERATION: usize = 100_000;

/// Keys are kept as 128-bit hashes, so an entry is small however large its input is.
pub struct Cache<T> {
    hashers: [RandomState; 2],
    /// The young generation and the old. When the young one is full, the old one is dropped.
    generations: Mutex<[HashMap<[u64; 2], T>; 2]>,
    working: Mutex<()>,
}

/// A panic elsewhere ends the run anyway, so poison means nothing.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T: Clone> Cache<T> {
    pub fn new() -> Self {
        let hashers = [RandomState::new(), RandomState::new()];
        Self { hashers, generations: Mutex::default(), working: Mutex::default() }
    }

    /// A result for each question. Those with none that `suffices` go to `work` together.
    pub fn get<'a, Q, K: Hash>(
        &self,
        questions: impl IntoIterator<Item = &'a Q>,
        key: impl Fn(&'a Q) -> K,
        suffices: impl Fn(&Q, &T) -> bool,
        work: impl FnOnce(&[&'a Q]) -> Result<Vec<T>, Halt>,
    ) -> Result<Vec<T>, Halt>
    where
        Q: 'a,
    {
        let hash = |it| self.hashers.each_ref().map(|hasher| hasher.hash_one(key(it)));
        let asked: Vec<_> = questions.into_iter().map(|it| (it, hash(it))).collect();
        let look_up = || -> Vec<Option<T>> {
            let generations = lock(&self.generations);
            let find = |hash| generations.iter().find_map(|entries| entries.get(hash));
            asked.iter().map(|(it, hash)| find(hash).filter(|t| suffices(it, t)).cloned()).collect()
        };
        if let Some(all) = look_up().into_iter().collect() {
            return Ok(all);
        }
        // Whoever had the turn before may have been working on the same questions.
        let _turn = lock(&self.working);
        let (known, mut missing, mut places) = (look_up(), Vec::new(), HashMap::new());
        for ((question, hash), _) in asked.iter().zip(&known).filter(|(_, it)| it.is_none()) {
            places.entry(*hash).or_insert_with(|| {
                missing.push(*question);
                missing.len() - 1
            });
        }
        let fresh = work(&missing)?;
        let [young, old] = &mut *lock(&self.generations);
        if young.len() >= GENERATION {
            *old = mem::take(young);
        }
        young.extend(places.iter().map(|(&hash, &place)| (hash, fresh[place].clone())));
        let results = known.into_iter().zip(&asked);
        Ok(results
            .map(|(it, (_, hash))| it.unwrap_or_else(|| fresh[places[hash]].clone()))
            .collect())
    }
}
