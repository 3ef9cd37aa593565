use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::{Kit, Look};

/// How many of the 78 looks are kept, at between one and two megabytes each.
const CAPACITY: usize = 18;

type Slot = Arc<OnceLock<Arc<Kit>>>;

/// The most recently used comes first.
static KITS: Mutex<Vec<(Look, Slot)>> = Mutex::new(Vec::new());

/// The kit for a look. It is painted outside the lock, and once however many threads want it.
pub fn kit(look: Look) -> Arc<Kit> {
    Arc::clone(slot(look).get_or_init(|| Arc::new(Kit::new(look))))
}

fn slot(look: Look) -> Slot {
    let mut kits = KITS.lock().unwrap_or_else(PoisonError::into_inner);
    let known = kits.iter().position(|(other, _)| *other == look);
    let slot = known.map_or_else(Slot::default, |index| kits.remove(index).1);
    kits.insert(0, (look, Arc::clone(&slot)));
    kits.truncate(CAPACITY);
    slot
}
