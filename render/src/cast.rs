//! The numeric casts that drawing needs. Those from floats round and saturate, and NaN gives zero.

#![expect(clippy::cast_possible_truncation, clippy::cast_precision_loss, clippy::cast_sign_loss)]

/// A count or a length as a coordinate.
pub fn float(whole: impl TryInto<i64>) -> f32 {
    whole.try_into().unwrap_or(i64::MAX) as f32
}

/// The nearest whole number.
pub fn round(value: f32) -> i32 {
    value.round() as i32
}

/// The nearest value of a colour channel, or another small number.
pub fn byte(value: f32) -> u8 {
    (value + 0.5) as u8
}
