use custodian_render::{Chart, Theme};

use crate::decode;

#[test]
fn any_series_is_drawn_and_described() {
    let mut random = fastrand::Rng::with_seed(1);
    let long: Vec<_> = (0..10_000).map(|_| random.f32() * 2.0 - 1.0).collect();
    let wild = [f32::NAN, f32::MAX, f32::INFINITY, f32::MIN, 0.0, f32::NEG_INFINITY, f32::MIN_POSITIVE];
    let marked: Vec<_> = (0..50).chain([usize::MAX]).collect();
    for values in [&[][..], &[0.5], &[f32::NAN], &[1500.0; 3], &wild, &long] {
        for chart in [Chart::rating(values), Chart::advantage(values, &marked)] {
            assert_eq!(decode(&chart.png(Theme::HighContrast).unwrap()).width(), 900);
            let text = chart.alt_text();
            assert!((1..=1024).contains(&text.len()) && !text.contains("NaN"), "{text}");
        }
    }
}

#[test]
fn markers_keep_their_numbers_when_one_has_no_value() {
    assert_eq!(
        Chart::advantage(&[0.0, f32::NAN, 0.5], &[1, 2]).alt_text(),
        "Advantage over 2 turns, ending with Black ahead by 50%. Marker 2, turn 2: Black ahead by 50%."
    );
}
