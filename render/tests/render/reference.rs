//! Compares pictures with those in `tests/reference`. After a deliberate change, renew them and look at them:
//!
//! ```sh
//! RENEW_REFERENCE=1 cargo test -p custodian-render reference
//! ```

use std::{env, fs, iter, path::Path};

use custodian_render::{Chart, Scene, Theme};
use custodian_rules::{Kind, Variant};

use crate::{chain, decode, picking, played};

/// Floating point differs between machines, which may move a pixel to a neighbouring shade...
const CHANNEL_TOLERANCE: u8 = 24;
/// ...or, along an edge, further. The smallest mark covers many more pixels than this.
const STRAY_PIXELS: usize = 40;

fn compare(name: &str, png: &[u8]) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/reference/{name}.png"));
    if env::var_os("RENEW_REFERENCE").is_some() {
        fs::write(&path, png).expect("the folder is writable");
    }
    let (drawn, expected) = (decode(png), decode(&fs::read(path).expect("the reference exists")));
    assert_eq!(drawn.dimensions(), expected.dimensions(), "{name}");
    let strays = iter::zip(drawn.pixels(), expected.pixels())
        .filter(|(a, b)| iter::zip(a.0, b.0).any(|(a, b)| a.abs_diff(b) > CHANNEL_TOLERANCE))
        .count();
    assert!(strays <= STRAY_PIXELS, "{strays} pixels of {name} differ");
}

#[test]
fn each_game_in_each_theme() {
    let row = played(Variant::new(Kind::Seega3), "w.b/wb./.bw", "b1-a1");
    let flips = played(Variant::ming_mang(6).unwrap(), "w..bbb/.w...b/w.b.../w.b..w/.bww.b/ww..ww", "f2-e2");
    for (name, scene) in [("seega", picking(&chain())), ("seega3", Scene::new(&row)), ("mingmang", picking(&flips))] {
        for &theme in Theme::ALL {
            compare(&format!("{name}-{theme}"), &scene.png(theme).unwrap());
        }
    }
}

#[test]
fn charts() {
    let rating = Chart::rating(&[1500.0, 1662.0, 1580.0, 1631.0, 1655.0, 1604.0, 1642.0]);
    compare("rating", &rating.png(Theme::Dark).unwrap());
    let advantage = Chart::advantage(&[0.0, 0.1, 0.45, 0.3, -0.4, -0.3, 0.2, 0.7, 1.0], &[2, 4, 7]);
    compare("advantage", &advantage.png(Theme::Natural).unwrap());
}
