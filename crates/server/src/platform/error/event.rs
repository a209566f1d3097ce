//! What an event can refuse.

use std::ops::RangeInclusive;

use axum::http::StatusCode;

use crate::platform::messages::{Language, Message};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum EventError {
    #[error("{name} must be from {} to {}.", allowed.start(), allowed.end())]
    BadSetting { name: &'static str, allowed: RangeInclusive<i64> },
    #[error("points must be a whole or half number from 0 to {most}.")]
    BadPoints { most: usize },
    #[error("No event has that code. Check it, and try again.")]
    WrongCode,
    #[error("That key is wrong, or has been replaced.")]
    WrongKey,
    #[error("Only an organiser of this event can do that.")]
    NotAnOrganiser,
    #[error("Only that entrant, or an organiser, can do that.")]
    NotYourEntrant,
    #[error("An organiser has removed this entrant.")]
    Removed,
    #[error("This event is for bots. Send source or bot, or use a bot's own token.")]
    BotsOnly,
    #[error("This event is for people.")]
    PeopleOnly,
    #[error("This event is full. It takes {most} entrants.")]
    EventFull { most: usize },
    #[error("This event has {most} organisers already.")]
    TooManyOrganisers { most: usize },
    #[error("The organiser has closed this event to new entrants.")]
    EventClosed,
    #[error("This event has started. Only a Swiss takes late entrants, and seeds are fixed.")]
    EventStarted,
    #[error("This event is over.")]
    EventOver,
    #[error("Games of this round are still being played.")]
    GamesRunning,
    #[error("The event has gone on to another round since you last saw it.")]
    #[strum(serialize = "stale")]
    StaleRound,
    #[error("There are not enough entrants present for a round.")]
    TooFewEntrants,
    #[error(
        "Those who are present cannot all meet someone new. Wait for others, or end the event."
    )]
    NoPairingLeft,
    #[error("A knockout's result cannot be changed once the next round has started.")]
    ResultFixed,
    #[error("The organiser has locked the handed-in code.")]
    SourceLocked,
    #[error("Handed-in code can be replaced only between rounds.")]
    SourceInUse,
}

impl EventError {
    pub(super) fn status(&self) -> StatusCode {
        use EventError::*;
        match self {
            BadSetting { .. } | BadPoints { .. } => StatusCode::BAD_REQUEST,
            WrongKey | NotAnOrganiser | NotYourEntrant | Removed | BotsOnly | PeopleOnly => {
                StatusCode::FORBIDDEN
            }
            WrongCode => StatusCode::NOT_FOUND,
            _ => StatusCode::CONFLICT,
        }
    }

    pub(super) fn wording(&self, language: &'static Language) -> Message {
        use EventError::*;
        let t = |id| language.t(id);
        match self {
            BadSetting { allowed, .. } => {
                t("error-bad-number").with("least", allowed.start()).with("most", allowed.end())
            }
            WrongCode => t("error-wrong-code"),
            WrongKey => t("error-wrong-key"),
            NotAnOrganiser => t("error-not-an-organiser"),
            NotYourEntrant => t("error-not-your-entrant"),
            Removed => t("event-you-were-removed"),
            EventFull { most } => t("error-event-full").with("most", most),
            TooManyOrganisers { most } => t("error-too-many-organisers").with("most", most),
            EventClosed => t("error-event-closed"),
            EventStarted => t("error-event-started"),
            EventOver => t("error-event-over"),
            GamesRunning => t("error-games-running"),
            StaleRound => t("error-stale-round"),
            TooFewEntrants => t("error-too-few-entrants"),
            NoPairingLeft => t("error-no-pairing-left"),
            ResultFixed => t("error-result-fixed"),
            SourceLocked => t("error-source-locked"),
            SourceInUse => t("error-source-in-use"),
            BadPoints { .. } | BotsOnly | PeopleOnly => {
                t("error-unexpected").with("code", <&str>::from(self))
            }
        }
    }
}
