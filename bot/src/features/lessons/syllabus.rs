//! The lessons, in the order in which they are taught.
//!
//! To add one, write its entry here, and its title, task, tip and moral in each `lessons.ftl`. An entry holds no
//! answer: any turn that meets every goal is right, unless it ends the game without winning. `cargo test --lib lessons`
//! taps every legal turn, and lists the right ones in a snapshot. A lesson cannot hold a capture chain, and one menu
//! holds at most 25 lessons.

use custodian_rules::{Kind, Square};

use super::{
    course::{Lesson, Words},
    goal::Goal,
};
use crate::words::say;

macro_rules! words {
    ($title:ident, $task:ident, $tip:ident, $moral:ident) => {
        Words { title: say!($title), task: say!($task), tip: say!($tip), moral: say!($moral) }
    };
}

const fn square([file, rank]: [u8; 2]) -> Square {
    Square::new(file - b'a', rank - b'1').expect("a square's name")
}

/// One menu holds them all, so there are at most 25.
pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "slide",
        kind: Kind::MingMang,
        record: r#"[Game "mingmang"] [Size "6"]"#,
        goal: &[Goal::Reach(square(*b"d3"))],
        words: || words!(lesson_slide, lesson_slide_task, lesson_slide_tip, lesson_slide_moral),
    },
    Lesson {
        id: "flip",
        kind: Kind::MingMang,
        record: r#"[Game "mingmang"] [Size "6"] [Position "b..b../....../.bw.../....../w....b/ww...."]"#,
        goal: &[Goal::Take(1)],
        words: || words!(lesson_flip, lesson_flip_task, lesson_flip_tip, lesson_flip_moral),
    },
    Lesson {
        id: "line",
        kind: Kind::MingMang,
        record: r#"[Game "mingmang"] [Size "6"] [Position ".b..../.w..../.....b/bwww../....../w.w.b."]"#,
        goal: &[Goal::Take(3)],
        words: || words!(lesson_line, lesson_line_task, lesson_line_tip, lesson_line_moral),
    },
    Lesson {
        id: "two-lines",
        kind: Kind::MingMang,
        record: r#"[Game "mingmang"] [Size "6"] [Position "...bb./...w../...w../bww..b/....../bwww.."]"#,
        goal: &[Goal::Take(4)],
        words: || words!(lesson_two_lines, lesson_two_lines_task, lesson_two_lines_tip, lesson_two_lines_moral),
    },
    Lesson {
        id: "rescue",
        kind: Kind::MingMang,
        record: r#"[Game "mingmang"] [Size "6"] [Position "...w.b/....../....../wbb.../.....b/w.w..."]"#,
        goal: &[Goal::StaySafe],
        words: || words!(lesson_rescue, lesson_rescue_task, lesson_rescue_tip, lesson_rescue_moral),
    },
    Lesson {
        id: "greed",
        kind: Kind::MingMang,
        record: r#"[Game "mingmang"] [Size "6"] [Position ".....w/....../wbww../....../....../bw..b."]"#,
        goal: &[Goal::Take(1), Goal::StaySafe],
        words: || words!(lesson_greed, lesson_greed_task, lesson_greed_tip, lesson_greed_moral),
    },
    Lesson {
        id: "fork",
        kind: Kind::MingMang,
        record: r#"[Game "mingmang"] [Size "6"] [Position "b...b./....../....../.w.w../....../..b..."]"#,
        goal: &[Goal::Fork],
        words: || words!(lesson_fork, lesson_fork_task, lesson_fork_tip, lesson_fork_moral),
    },
    Lesson {
        id: "blockade",
        kind: Kind::MingMang,
        record: r#"[Game "mingmang"] [Size "6"] [Position ".b...b/....../....../b....b/w...../wwb..."]"#,
        goal: &[Goal::Win],
        words: || words!(lesson_blockade, lesson_blockade_task, lesson_blockade_tip, lesson_blockade_moral),
    },
    Lesson {
        id: "hunt",
        kind: Kind::MingMang,
        record: r#"[Game "mingmang"] [Size "6"] [Position "...bb./....../....../....bb/....b./b.b.w."]"#,
        goal: &[Goal::Fork],
        words: || words!(lesson_hunt, lesson_hunt_task, lesson_hunt_tip, lesson_hunt_moral),
    },
    Lesson {
        id: "count",
        kind: Kind::MingMang,
        record: r#"[Game "mingmang"] [Size "6"] [Limit "1"] [Position "b....w/....../.bw.../....../w..b.w/w....b"]"#,
        goal: &[Goal::Take(1)],
        words: || words!(lesson_count, lesson_count_task, lesson_count_tip, lesson_count_moral),
    },
    Lesson {
        id: "step",
        kind: Kind::Seega,
        record: r#"[Game "seega"] [Position "w..b./...../..b../w..../....w"]"#,
        goal: &[Goal::Reach(square(*b"d4"))],
        words: || words!(lesson_step, lesson_step_task, lesson_step_tip, lesson_step_moral),
    },
    Lesson {
        id: "capture",
        kind: Kind::Seega,
        record: r#"[Game "seega"] [Position "....w/bww../...b./.bw../w...."]"#,
        goal: &[Goal::Take(1)],
        words: || words!(lesson_capture, lesson_capture_task, lesson_capture_tip, lesson_capture_moral),
    },
    Lesson {
        id: "double",
        kind: Kind::Seega,
        record: r#"[Game "seega"] [Position "w.b../bw.b./...w./.bw../...bw"]"#,
        goal: &[Goal::Take(2)],
        words: || words!(lesson_double, lesson_double_task, lesson_double_tip, lesson_double_moral),
    },
    Lesson {
        id: "between",
        kind: Kind::Seega,
        record: r#"[Game "seega"] [Position "...bb/...../..w../wb.../..w.."]"#,
        goal: &[Goal::StaySafe],
        words: || words!(lesson_between, lesson_between_task, lesson_between_tip, lesson_between_moral),
    },
    Lesson {
        id: "centre",
        kind: Kind::Seega,
        record: r#"[Game "seega"] [Position "bb..b/...../.w..w/.wb../...w."]"#,
        goal: &[Goal::StaySafe],
        words: || words!(lesson_centre, lesson_centre_task, lesson_centre_tip, lesson_centre_moral),
    },
    Lesson {
        id: "corners",
        kind: Kind::Seega,
        record: r#"[Game "seega"] a1 b2 e5 d4 c1 d2 b4 c5"#,
        goal: &[Goal::Shelter],
        words: || words!(lesson_corners, lesson_corners_task, lesson_corners_tip, lesson_corners_moral),
    },
    Lesson {
        id: "gap",
        kind: Kind::Seega,
        record: r#"[Game "seega"] a1 e1 e5 b1 a5 c3 c1 c5 b5 d5 a3 e3 a4 e4 b4 c4 a2 e2 c2 d3 b3 d2"#,
        goal: &[Goal::StaySafe],
        words: || words!(lesson_gap, lesson_gap_task, lesson_gap_tip, lesson_gap_moral),
    },
    Lesson {
        id: "opening",
        kind: Kind::Seega,
        record: r#"[Game "seega"] [Position "bwbwb/wbbbw/wb.bw/bwbww/bwwwb"]"#,
        goal: &[Goal::StaySafe],
        words: || words!(lesson_opening, lesson_opening_task, lesson_opening_tip, lesson_opening_moral),
    },
    Lesson {
        id: "barrier",
        kind: Kind::Seega,
        record: r#"[Game "seega"] [Position "..w../....w/b..w./..b../b.b.."]"#,
        goal: &[Goal::Win],
        words: || words!(lesson_barrier, lesson_barrier_task, lesson_barrier_tip, lesson_barrier_moral),
    },
    Lesson {
        id: "crowded",
        kind: Kind::Seega,
        record: r#"[Game "seega"] [Position ".wbb./wbbw./wbbww/w.b.b/w.bb."]"#,
        goal: &[Goal::Win],
        words: || words!(lesson_crowded, lesson_crowded_task, lesson_crowded_tip, lesson_crowded_moral),
    },
    Lesson {
        id: "breach",
        kind: Kind::Seega,
        record: r#"[Game "seega"] [Position "wbwww/b.wwb/bbb../w.w../.ww.b"]"#,
        goal: &[Goal::Defend],
        words: || words!(lesson_breach, lesson_breach_task, lesson_breach_tip, lesson_breach_moral),
    },
    Lesson {
        id: "row",
        kind: Kind::Seega3,
        record: r#"[Game "seega3"] b2 a1 a2 c1"#,
        goal: &[Goal::Win],
        words: || words!(lesson_row, lesson_row_task, lesson_row_tip, lesson_row_moral),
    },
    Lesson {
        id: "block",
        kind: Kind::Seega3,
        record: r#"[Game "seega3"] a2 b2 c2 a1"#,
        goal: &[Goal::Defend],
        words: || words!(lesson_block, lesson_block_task, lesson_block_tip, lesson_block_moral),
    },
    Lesson {
        id: "diagonal",
        kind: Kind::Seega3,
        record: r#"[Game "seega3"] [Position "bb./wbw/.w."]"#,
        goal: &[Goal::Win],
        words: || words!(lesson_diagonal, lesson_diagonal_task, lesson_diagonal_tip, lesson_diagonal_moral),
    },
];
