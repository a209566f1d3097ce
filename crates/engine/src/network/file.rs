//! Weights as they are stored: about one byte each.
//!
//! Each row is a byte for its step, then a signed byte for each weight, which is that many steps. A
//! step of 0 stands for a whole row of zeros, such as that of an input that never occurs.

use super::{Network, PART, Row};

impl<const PARTS: usize> Network<PARTS> {
    /// Rounds each row to 255 levels.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for Row(parts) in &self.rows {
            let weights = parts.as_flattened();
            let largest = weights.iter().map(|weight| weight.unsigned_abs()).max().unwrap_or(0);
            let step = largest.div_ceil(127).min(255) as u8;
            bytes.push(step);
            if step > 0 {
                let steps = |&weight: &i16| (f32::from(weight) / f32::from(step)).round() as i8;
                bytes.extend(weights.iter().map(steps).map(i8::cast_unsigned));
            }
        }
        bytes
    }

    /// `None` if the last row is cut short.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let mut rows = Vec::new();
        while let Some(&step) = bytes.split_off_first() {
            let mut row = Row([[0; PART]; PARTS]);
            if step > 0 {
                let steps = bytes.split_off(..PART * PARTS)?;
                for (weight, steps) in row.0.as_flattened_mut().iter_mut().zip(steps) {
                    *weight = i16::from(steps.cast_signed()) * i16::from(step);
                }
            }
            rows.push(row);
        }
        Some(Self { rows })
    }
}
