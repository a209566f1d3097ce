//! Every way in which a request can fail, as its caller sees it.

use std::time::{Duration, Instant};

use axum::{
    Json,
    http::{HeaderMap, HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use fourline_api::Problem;
use parking_lot::Mutex;

use super::store::StoreError;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub status: StatusCode,
    pub code: &'static str,
    pub message: String,
    retry_after: Option<Duration>,
}

impl Error {
    pub fn new(status: StatusCode, code: &'static str, message: impl ToString) -> Self {
        Self { status, code, message: message.to_string(), retry_after: None }
    }

    pub fn malformed(code: &'static str, message: impl ToString) -> Self {
        Self::new(StatusCode::BAD_REQUEST, code, message)
    }

    pub fn unknown_caller() -> Self {
        let message = "This needs a valid token or session. Sign in, or POST /api/guests for one.";
        Self::new(StatusCode::UNAUTHORIZED, "unauthorized", message)
    }

    pub fn forbidden(code: &'static str, message: impl ToString) -> Self {
        Self::new(StatusCode::FORBIDDEN, code, message)
    }

    pub fn not_found(what: &str) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", format!("There is no such {what}."))
    }

    pub fn conflict(code: &'static str, message: impl ToString) -> Self {
        Self::new(StatusCode::CONFLICT, code, message)
    }

    pub fn too_fast(what: &str, wait: Duration) -> Self {
        let message = format!("Too many {what}. Try again in {} s.", whole_seconds(wait));
        Self {
            retry_after: Some(wait),
            ..Self::new(StatusCode::TOO_MANY_REQUESTS, "too_fast", message)
        }
    }

    pub fn unavailable(code: &'static str, message: impl ToString) -> Self {
        let retry_after = Some(Duration::from_secs(1));
        Self { retry_after, ..Self::new(StatusCode::SERVICE_UNAVAILABLE, code, message) }
    }

    pub fn busy() -> Self {
        Self::unavailable("busy", "The server is busy. Try again in a moment.")
    }

    pub fn headers(&self) -> HeaderMap {
        let retry = self.retry_after.map(|wait| (header::RETRY_AFTER, whole_seconds(wait).into()));
        let challenge = (self.status == StatusCode::UNAUTHORIZED)
            .then_some((header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer")));
        retry.into_iter().chain(challenge).collect()
    }

    pub fn problem(&self) -> Problem {
        Problem { error: self.code.into(), message: self.message.clone() }
    }
}

fn whole_seconds(wait: Duration) -> u64 {
    wait.as_secs_f64().ceil() as u64
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        // In an outage, thousands of requests fail alike.
        static LOGGED_AT: Mutex<Option<Instant>> = Mutex::new(None);
        let mut logged_at = LOGGED_AT.lock();
        if logged_at.is_none_or(|at| at.elapsed() > Duration::from_secs(1)) {
            *logged_at = Some(Instant::now());
            tracing::warn!(%error, "the database failed");
        }
        metrics::counter!("fourline_database_errors_total").increment(1);
        let message = if error.is_disk_fault() {
            "The server cannot save anything just now, as its disk is full or failing. Try again."
        } else {
            "The server cannot use its database just now. Try again."
        };
        Self::unavailable("unavailable", message)
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (self.status, self.headers(), Json(self.problem())).into_response()
    }
}
