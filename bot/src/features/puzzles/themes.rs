use custodian_rules::{Kind, puzzle::Theme};

use crate::words::{Text, say};

pub fn name(theme: Theme, game: Kind) -> Text {
    match theme {
        Theme::Barrier => say!(idea_barrier),
        Theme::Row => say!(idea_row),
        Theme::Sacrifice => say!(idea_sacrifice),
        Theme::ForcedOpening => say!(idea_forced_opening),
        Theme::Blockade => say!(idea_blockade),
        Theme::Zugzwang => say!(idea_zugzwang),
        Theme::Fork => say!(idea_fork),
        Theme::Trap => say!(idea_trap),
        Theme::Chain => say!(idea_chain),
        Theme::DoubleCapture => say!(idea_double_capture, game),
        Theme::LongFlip => say!(idea_long_flip),
        Theme::Exchange => say!(idea_exchange),
        Theme::Centre => say!(idea_centre),
        Theme::BestCapture => say!(idea_best_capture, game),
        Theme::DeclinedCapture => say!(idea_declined_capture, game),
        Theme::QuietMove => say!(idea_quiet_move),
    }
}
