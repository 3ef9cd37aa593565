//! The time and the bytes of drawing and encoding.

#[path = "../tests/render/boards.rs"]
mod boards;
#[path = "../tests/render/playout.rs"]
mod playout;

use std::error::Error;

use criterion::{BenchmarkGroup, Criterion, measurement::WallTime};
use custodian_render::{Chart, RenderError, Scene, Theme, replay};
use custodian_rules::{Goal, Kind, Move, Rules, Variant};

use crate::{boards::boards, playout::playout};

const UPLOAD_LIMIT: usize = 8_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let mut criterion = Criterion::default().configure_from_args();
    let theme = Theme::Natural;
    let ming_mang = |size| Variant::ming_mang(size)?.with_limit(0);

    let mut group = criterion.benchmark_group("png");
    for (name, variant, moves) in [
        ("seega-3", Variant::new(Kind::Seega3), 4),
        ("seega-5", Variant::new(Kind::Seega), 28),
        ("seega-9", Variant::seega(9, Rules::Standard, Goal::Capture)?, 90),
        ("ming-mang-8", ming_mang(8)?, 30),
        ("ming-mang-17", ming_mang(17)?, 200),
        ("ming-mang-25", ming_mang(25)?, 300),
    ] {
        let game = playout(variant, 1, moves);
        measure(&mut group, name, || Scene::new(&game).png(theme));
    }
    let mut looks = every_look()?.into_iter().cycle();
    group.bench_function("cold", |bencher| bencher.iter(|| looks.next().map(|(scene, theme)| scene.png(theme))));
    let values: Vec<_> = (0..200_u8).map(|index| (f32::from(index) / 9.0).sin()).collect();
    measure(&mut group, "chart", || Chart::advantage(&values, &[20, 90, 150]).png(theme));
    group.finish();

    let mut group = criterion.benchmark_group("gif");
    group.sample_size(10);
    for (size, moves) in [(17, 200), (25, 10_000)] {
        let game = playout(ming_mang(size)?, 1, moves);
        let name = format!("ming-mang-{size}-{}-moves", game.plies().len());
        measure(&mut group, &name, || Ok(replay(&game, theme, UPLOAD_LIMIT)?.gif));
    }
    group.finish();
    criterion.final_summary();
    Ok(())
}

/// Every board in every theme, with marks. The cache holds too few of them to help when they come in turn.
fn every_look() -> Result<Vec<(Scene, Theme)>, Box<dyn Error>> {
    let (a1, a2, a3) = ("a1".parse()?, "a2".parse()?, "a3".parse()?);
    let scenes = boards().map(|variant| {
        let scene = Scene::new(&playout(variant, 1, 100));
        scene.select(a1).targets(&[(a2, false), (a3, true)]).suggest(&[Move::Place(a1)])
    });
    Ok(scenes.flat_map(|scene| Theme::ALL.iter().map(move |&theme| (scene.clone(), theme))).collect())
}

/// Times `encode`, and reports the size of what it makes.
fn measure(group: &mut BenchmarkGroup<WallTime>, name: &str, encode: impl Fn() -> Result<Vec<u8>, RenderError>) {
    let mut bytes = None;
    group.bench_function(name, |bencher| bencher.iter(|| bytes = Some(encode().expect("it encodes").len())));
    if let Some(bytes) = bytes {
        println!("{:24}size:   {} kB\n", "", bytes / 1000);
    }
}
