//! Finding inputs that `valid` admits.

use wording_dice::Dice;
use wording_engine::Halt;
use wording_engine::explanation::number;

use crate::domain::{Datum, Domain};
use crate::draw::{Scale, draw};
use crate::input::Input;
use crate::rulebook::Rulebook;
use crate::shapes;

/// Candidates go to `valid` in groups of these sizes, so that a lenient one costs one round trip.
const GROUPS: [usize; 5] = [1, 3, 12, 48, 192];
/// The search ends once its candidates have so many items together.
const MOST_ITEMS: usize = 1_500_000;
/// `valid` has to admit one in so many of the inputs of a survey.
const RAREST: usize = 200;

/// The first input that `make` makes and the rules admit, if one comes up in good time.
pub fn find(
    book: &Rulebook,
    domains: &[Domain],
    budget: u64,
    mut make: impl FnMut() -> Vec<Datum>,
) -> Result<Option<Input>, Halt> {
    let mut items = 0;
    for group in GROUPS {
        let mut candidates = Vec::new();
        while candidates.len() < group && items < MOST_ITEMS {
            candidates.push(Input::new(make(), budget));
            items += candidates[candidates.len() - 1].weight();
        }
        if let Some(input) = book.admit(domains, candidates)?.into_iter().next() {
            return Ok(Some(input));
        }
    }
    Ok(None)
}

/// Some valid inputs, from the least on. There is at least one.
pub fn survey(book: &Rulebook) -> Result<Vec<Input>, Halt> {
    let domains = &book.domains;
    let least_weight = Input::new(shapes::nth(domains, 1, 0), 0).weight();
    let each = if book.defines("valid") { 800 } else { 50 };
    let each = (MOST_ITEMS / (1 + least_weight) / 4).clamp(4, each);
    let size = (1..each).take_while(|&it| shapes::count(domains, it) <= each as u64).last();
    let size = size.unwrap_or(1);
    let smallest = (0..shapes::count(domains, size)).map(|it| shapes::nth(domains, size, it));
    let drawn = (0..each as u64).map(|case| {
        let dice = &mut Dice::new(0, case);
        let (length, spans) = (dice.any_magnitude(100), vec![u64::MAX; domains.len()]);
        draw(domains, &Scale { lengths: (length, length), spans, pressed: None }, dice)
    });
    let mut tried: Vec<_> = smallest.take(each).chain(drawn).map(|it| Input::new(it, 0)).collect();
    tried.retain(|input| book.breach(domains, input).is_none());
    tried.sort_unstable();
    tried.dedup();
    let admitted = book.admit(domains, tried.clone())?;
    match tried.iter().find(|input| admitted.binary_search(input).is_err()) {
        Some(refused) if admitted.len() * RAREST < tried.len() => {
            let (admitted, tried) = (number(admitted.len()), number(tried.len()));
            let what = format!(
                "`valid` admits {admitted} of {tried} inputs, too few to test with; state what you \
                 can in `INPUT`. This is the least that it refuses:"
            );
            Err(book.blame(&book.at("valid", &what), refused))
        }
        _ if admitted.is_empty() => Err(Halt::Game(book.at("INPUT", "`INPUT` admits nothing"))),
        _ => Ok(admitted),
    }
}
