use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::{Kit, Look};

/// How many of the 78 looks are kept, each of one to two megabytes.
const CAPACITY: usize = 16;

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

#[cfg(test)]
mod tests {
    use custodian_rules::Variant;

    use super::*;
    use crate::{Theme, picture::Format};

    #[test]
    fn keeps_only_the_most_recently_used() {
        let look = |size| Look::new(Variant::ming_mang(size).unwrap(), Theme::Dark, Format::Still);
        let (busy, idle) = (slot(look(4)), slot(look(5)));
        for size in 6..=25 {
            slot(look(size));
            assert!(Arc::ptr_eq(&slot(look(4)), &busy));
        }
        assert!(!Arc::ptr_eq(&slot(look(5)), &idle));
        assert_eq!(KITS.lock().unwrap().len(), CAPACITY);
    }
}
