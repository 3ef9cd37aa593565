//! Every command that reads many rows, as stored games grow tenfold.

mod asking;
mod sheet;

use std::time::Duration;

use tokio::time::sleep;

use self::sheet::Sheet;
use crate::{
    arena::Arena,
    contender::Contender,
    measure::{heading, millis, row},
    seed::Seed,
};

/// One game in so many is live.
const LIVE_EVERY: u64 = 100;
const SWEEPS: u32 = 3;

pub async fn run(sizes: &[u64]) {
    let (mut columns, mut sheets) = (vec!["Command".to_owned()], Vec::new());
    for &stored in sizes {
        let seed = Seed::new(stored / LIVE_EVERY, stored);
        for contender in Contender::on_sqlite() {
            columns.push(format!("{contender}, {stored} games"));
            sheets.push(measure(&contender, &seed).await);
        }
    }
    heading(&columns.iter().map(String::as_str).collect::<Vec<_>>());
    for (what, _) in &sheets.last().unwrap().0 {
        row(&[what, &sheets.iter().map(|sheet| sheet.cell(what)).collect::<Vec<_>>().join(" | ")]);
    }
}

async fn measure(contender: &Contender, seed: &Seed) -> Sheet {
    let arena = Arena::open(contender, seed).await;
    arena.database().query(include_str!("club.sql")).await;
    let mut sheet = Sheet::default();
    sheet.0.push(("The first start, from format 1", millis(arena.start_up)));
    let used = arena.cpu();
    sleep(Duration::from_secs(SWEEPS.into())).await;
    sheet.0.push(("CPU a second at rest, for the sweeps", millis(arena.cpu().saturating_sub(used) / SWEEPS)));
    asking::everything(&arena, seed, &mut sheet).await;
    sheet.0.push(("Peak memory", arena.memory("VmHWM")));
    arena.close();
    sheet
}
