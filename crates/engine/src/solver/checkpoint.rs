//! The costliest proofs of a table as bytes, so that a long solve can be stopped and taken up again.
//!
//! After [`MAGIC`] come the board's width, height and line as a byte each, and its holes as 16 bytes.
//! Then each entry has 16 bytes of key, and a byte each for its least score, its most, and its work.
//! The last 4 bytes are a CRC-32 of the rest, since a damaged entry would be a false proof. Numbers are
//! little-endian.

use fourline_rules::Shape;

use super::table::{Bounds, Entry, Table};
use crate::bitboard::word::Word;

const MAGIC: &[u8; 8] = b"4linecp1";
const ENTRY_BYTES: usize = 19;
/// 38 MB.
const MOST_ENTRIES: usize = 2_000_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum CheckpointError {
    #[error("it is not a Fourline checkpoint")]
    NotACheckpoint,
    #[error("it is damaged")]
    Damaged,
    /// `sizes` are the width, height and line of the file's board.
    #[error("it is for a board of {}x{} cells and lines of {}, and not for {wanted}", sizes[0], sizes[1], sizes[2])]
    OtherBoard { sizes: [u8; 3], wanted: Shape },
}

fn board_bytes(shape: Shape) -> Vec<u8> {
    let sizes = [shape.width(), shape.height(), shape.connect()].map(|size| size as u8);
    [&sizes[..], &shape.hole_bits().to_le_bytes()].concat()
}

pub fn write<B: Word>(shape: Shape, table: Table<B>) -> Vec<u8> {
    let mut counts = [0; 32];
    table.entries().for_each(|entry| counts[entry.work as usize] += 1);
    // All that took more work than this fit, and as many of those that took just this as have room.
    let above = |work: usize| counts[work + 1..].iter().sum::<usize>();
    let least_work = (0..32).find(|&work| above(work) <= MOST_ENTRIES).unwrap_or(31);
    let mut room = MOST_ENTRIES - above(least_work);
    let mut bytes = [&MAGIC[..], &board_bytes(shape)].concat();
    for Entry { key, bounds, work } in table.entries() {
        let takes_room = work as usize == least_work && room > 0;
        if work as usize > least_work || takes_room {
            room -= usize::from(takes_room);
            bytes.extend(key.to_le_bytes());
            bytes.extend([bounds.least as u8, bounds.most as u8, work as u8]);
        }
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

pub fn read(shape: Shape, bytes: &[u8]) -> Result<impl Iterator<Item = Entry>, CheckpointError> {
    if !bytes.starts_with(MAGIC) {
        return Err(CheckpointError::NotACheckpoint);
    }
    let whole = bytes
        .split_last_chunk()
        .filter(|(rest, sum)| crc32fast::hash(rest) == u32::from_le_bytes(**sum));
    let body =
        whole.and_then(|(rest, _)| rest.strip_prefix(MAGIC)).ok_or(CheckpointError::Damaged)?;
    let sizes = *body.first_chunk().ok_or(CheckpointError::Damaged)?;
    let entries = body.strip_prefix(&board_bytes(shape)[..]);
    let entries = entries.ok_or(CheckpointError::OtherBoard { sizes, wanted: shape })?;
    Ok(entries.as_chunks::<ENTRY_BYTES>().0.iter().map(|&[key @ .., least, most, work]| Entry {
        key: u128::from_le_bytes(key),
        bounds: Bounds { least: least.cast_signed().into(), most: most.cast_signed().into() },
        work: work.into(),
    }))
}
