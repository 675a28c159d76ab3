//! The cases of a built-in game.

use wording_engine::{Cases, Halt, Source};
use wording_game::Limits;
use wording_gen::Profile;
use wording_model::Caps;

use crate::built_in::BuiltIn;

pub(crate) fn limits(caps: Caps) -> Limits {
    Limits::CONTEST
        .with_items(caps.items.unwrap_or(usize::MAX))
        .with_word_length(caps.word_length.unwrap_or(usize::MAX))
}

pub(crate) fn shapes<G: BuiltIn>(size: u32) -> Result<u64, Halt> {
    let name = G::ABOUT.kind;
    Err(Halt::Game(match G::shapes(size) {
        Some(0) => format!("{name} has no positions as small as {size}"),
        Some(shapes) => return Ok(shapes),
        None => format!("cannot enumerate {name} up to size {size}: the limit is {}", G::MAX_SIZE),
    }))
}

pub(crate) fn source<G: BuiltIn>(
    cases: &Cases,
    seed: u64,
    caps: Caps,
) -> Result<Source<'_, G>, Halt> {
    let limits = limits(caps);
    Ok(match cases {
        Cases::Examples => Source::list(G::examples()),
        &Cases::Shapes(size) => {
            let spellings = u64::from(G::SPELLINGS);
            let spell = move |position: &mut G, case: u64| {
                position.spell(case / spellings, (case % spellings) as u32);
                Ok(true)
            };
            Source::new(shapes::<G>(size)? * spellings, spell).in_groups(spellings)
        }
        Cases::Drawn { profiles, items } => {
            let limits = self::limits(caps.and(Caps { items: *items, ..caps }));
            let profiles: Vec<Profile> = profiles.iter().map(|name| profile(name)).collect();
            Source::numbered(seed, move |position: &mut G, dice, case| {
                let turn = if profiles.len() > 1 { case % profiles.len() as u64 } else { 0 };
                position.draw(dice, profiles[turn as usize], limits);
            })
        }
        Cases::Sized(sizes) => Source::numbered(seed, move |position: &mut G, dice, case| {
            let size = sizes.start + sizes.len() * (case % 8) as usize / 8;
            position.draw_sized(dice, size, limits);
        }),
        Cases::Aimed(constants) => Source::numbered(seed, move |position: &mut G, dice, case| {
            position.aim(dice, constants, case, limits);
        }),
        // The others are a rules file's.
        _ => Source::list(Vec::new()),
    })
}

fn profile(name: &str) -> Profile {
    let profile = Profile::ALL.iter().find(|profile| profile.name() == name);
    *profile.expect("one of the game's profiles")
}
