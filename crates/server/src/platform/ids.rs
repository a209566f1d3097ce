//! Unguessable names.

use fourline_api::GameId;
use rand::{RngExt, distr::Alphanumeric};
use sha2::{Digest, Sha256};

/// 16 letters and digits: 95 bits, and still short in a link.
const ID_LENGTH: usize = 16;

pub fn random<Id: From<String>>() -> Id {
    alphanumeric(ID_LENGTH).into()
}

/// A secret of 256 bits.
pub fn token() -> String {
    alphanumeric(43)
}

/// What is stored in place of a token.
pub fn hash(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}

/// The id of the game that follows version `version` of game `id`. It is as hard to guess as `id`,
/// and lets the rules name a rematch without drawing a random number.
pub fn successor(id: &GameId, version: i64) -> GameId {
    derived(&format!("{id} {version}"))
}

/// An id that is as hard to guess as `secret`, for pure code that cannot draw a random number.
pub fn derived<Id: From<String>>(secret: &str) -> Id {
    const SYMBOLS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    derived_text(secret, SYMBOLS, ID_LENGTH).into()
}

/// As [`derived`], with other symbols. The length can be up to 32.
pub fn derived_text(secret: &str, symbols: &[u8], length: usize) -> String {
    let symbol = |&byte| char::from(symbols[usize::from(byte) % symbols.len()]);
    Sha256::digest(secret)[..length].iter().map(symbol).collect()
}

fn alphanumeric(length: usize) -> String {
    rand::rng().sample_iter(Alphanumeric).take(length).map(char::from).collect()
}
