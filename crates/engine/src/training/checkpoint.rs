//! A model between two rounds of training.
//!
//! The file is a line that describes the run, then little-endian numbers of 4 bytes: the rounds that
//! are done, and every weight.

use std::{io, path::Path};

use super::model::Model;
use crate::files;

pub struct Checkpoint<'a> {
    pub path: &'a Path,
    /// Tells this run from any other, whose file must not be overwritten.
    pub heading: String,
}

impl Checkpoint<'_> {
    /// Puts the saved weights, if there are any, into `model`. Tells how many rounds are done.
    pub fn restore<const PARTS: usize>(&self, model: &mut Model<PARTS>) -> io::Result<u32> {
        let Some(bytes) = files::read_if_present(self.path)? else { return Ok(0) };
        let numbers = bytes.strip_prefix(self.heading.as_bytes()).map(<[u8]>::as_chunks);
        match numbers {
            Some(([rounds, saved @ ..], [])) if saved.len() == model.weights().count() => {
                for (weight, saved) in model.weights().zip(saved) {
                    *weight = f32::from_le_bytes(*saved);
                }
                Ok(u32::from_le_bytes(*rounds))
            }
            _ => Err(io::Error::other(format!(
                "{} is not a checkpoint of this run, so it was left alone",
                self.path.display()
            ))),
        }
    }

    pub fn save<const PARTS: usize>(
        &self,
        model: &mut Model<PARTS>,
        rounds: u32,
    ) -> io::Result<()> {
        let weights = model.weights().flat_map(|weight| weight.to_le_bytes());
        let bytes = self.heading.bytes().chain(rounds.to_le_bytes()).chain(weights);
        files::replace(self.path, &bytes.collect::<Vec<_>>())
    }
}
