//! An error as an HTTP answer.

use std::time::{Duration, Instant};

use axum::{
    Extension, Json,
    http::{HeaderMap, HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use fourline_api::Problem;
use parking_lot::Mutex;

use super::{Error, whole_seconds};
use crate::platform::{messages::Language, store::StoreError};

impl Error {
    pub fn status(&self) -> StatusCode {
        use Error::*;
        match self {
            Malformed(_)
            | NotAnObject
            | BadHost
            | NotASocket(_)
            | NameTooLong { .. }
            | NameHasControls
            | NameHasTooManyMarks
            | NameInvisible
            | BadPassword(_)
            | BadReturnAddress
            | BadBoard(_)
            | BadMoves(_)
            | StartNotAllowed
            | FairStartNotAllowed
            | StartIsOver
            | BadMoveSeconds { .. }
            | BadOpponent(_)
            | NoSuchColumn { .. }
            | BotAgainstItself
            | CodeIsNotText
            | NotAPreset
            | UnreadableMoves(_)
            | UnreadableBoard(_)
            | UnsupportedShape
            | NoOrderOfMoves
            | NoMoves => StatusCode::BAD_REQUEST,
            Unauthorized | WrongPassword => StatusCode::UNAUTHORIZED,
            CrossSite
            | NotLocal
            | WrongMetricsToken
            | AccountRequired
            | BotRequired
            | OwnerRequired
            | NotYourBot
            | WrongCurrentPassword
            | PasswordsOff
            | Banned
            | SignInExpired
            | SignInRefused { .. }
            | ProviderFailed { .. }
            | PeopleOnly
            | AccountRequiredForRanked
            | LinkRequired
            | NotAPlayer
            | InOnlineGame => StatusCode::FORBIDDEN,
            Event(refusal) => refusal.status(),
            NotFound(_) => StatusCode::NOT_FOUND,
            WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            TooSlow => StatusCode::REQUEST_TIMEOUT,
            NameReserved
            | NameTaken
            | AlreadyLinked { .. }
            | PlayerChanged
            | OtherQueue
            | InRandomMatch
            | InRankedGame { .. }
            | Stale
            | NotStarted
            | AlreadyStarted
            | GameOver
            | NotFinished
            | NotYourTurn
            | ColumnFull(_)
            | SeatTaken
            | OwnInvite
            | NoOffersLeft
            | OfferPending
            | NoOffer
            | NoUndo
            | NothingToUndo
            | NoRematch
            | OpponentGone
            | TooManyBots { .. }
            | BotOffline { .. }
            | WrongBoard { .. }
            | StaleCode
            | TooManyWorkshopBots { .. }
            | ReviewTooEarly
            | NoHints => StatusCode::CONFLICT,
            TooLarge { .. } | CodeTooLong { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            TooFast { .. } => StatusCode::TOO_MANY_REQUESTS,
            Busy | Unavailable | DiskFault | DatabaseGone | ProviderDown { .. } => {
                StatusCode::SERVICE_UNAVAILABLE
            }
        }
    }

    /// Its name in the API.
    pub fn code(&self) -> &'static str {
        self.into()
    }

    pub fn headers(&self) -> HeaderMap {
        let header = match (self, self.status()) {
            (Self::TooFast { wait, .. }, _) => (header::RETRY_AFTER, whole_seconds(*wait).into()),
            (_, StatusCode::SERVICE_UNAVAILABLE) => (header::RETRY_AFTER, 1.into()),
            (_, StatusCode::UNAUTHORIZED) => {
                (header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"))
            }
            _ => return HeaderMap::new(),
        };
        HeaderMap::from_iter([header])
    }

    /// The usual answer, with the words for a person added as `text`.
    pub fn response_for_script(&self, language: &'static Language) -> Response {
        let mut problem = serde_json::json!(self.problem());
        problem["text"] = self.wording(language).to_string().into();
        (self.status(), self.headers(), Json(problem)).into_response()
    }

    fn problem(&self) -> Problem {
        Problem { error: self.code().into(), message: self.to_string() }
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        if matches!(error, StoreError::Conflict) {
            return Self::Busy;
        }
        // In an outage, thousands of requests fail alike.
        static LOGGED_AT: Mutex<Option<Instant>> = Mutex::new(None);
        let mut logged_at = LOGGED_AT.lock();
        if logged_at.is_none_or(|at| at.elapsed() > Duration::from_secs(1)) {
            *logged_at = Some(Instant::now());
            tracing::warn!(%error, "the database failed");
        }
        metrics::counter!("fourline_database_errors_total").increment(1);
        match error {
            StoreError::FileGone => Self::DatabaseGone,
            _ if error.is_disk_fault() => Self::DiskFault,
            _ => Self::Unavailable,
        }
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        // The error goes along, so that a person's request can get other words for it.
        (self.status(), self.headers(), Extension(self.clone()), Json(self.problem()))
            .into_response()
    }
}
