//! Argon2id, off the async runtime and a few at a time, since each hash takes 19 MB.

use std::{ops::RangeInclusive, time::Duration};

use argon2::{Argon2, PasswordHasher, PasswordVerifier, password_hash::phc::PasswordHash};
use tokio::{sync::Semaphore, task, time::timeout};
use unicode_normalization::UnicodeNormalization;

use crate::platform::error::{Error, Result};

const LENGTH: RangeInclusive<usize> = 8..=1024;
const TIMEOUT: Duration = Duration::from_secs(20);

static HASHING: Semaphore = Semaphore::const_new(2);

pub async fn hash(password: &str) -> Result<String> {
    if !LENGTH.contains(&password.chars().count()) {
        return Err(Error::BadPassword(LENGTH));
    }
    let hash = |bytes: &[u8]| Argon2::default().hash_password(bytes).map(|hash| hash.to_string());
    work(password, hash).await?.map_err(|_| Error::Busy)
}

pub async fn matches(password: &str, hash: String) -> Result<bool> {
    work(password, move |bytes| {
        PasswordHash::new(&hash)
            .is_ok_and(|hash| Argon2::default().verify_password(bytes, &hash).is_ok())
    })
    .await
}

/// Keyboards differ in how they encode the same accented letter, so the text is normalised first.
async fn work<T: Send + 'static>(
    password: &str,
    job: impl FnOnce(&[u8]) -> T + Send + 'static,
) -> Result<T> {
    let password: String = password.nfkc().collect();
    let turn = timeout(TIMEOUT, HASHING.acquire()).await.map_err(|_| Error::Busy)?;
    let job = task::spawn_blocking(move || {
        let _turn = turn;
        job(password.as_bytes())
    });
    job.await.map_err(|_| Error::Busy)
}
