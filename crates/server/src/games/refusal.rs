use crate::platform::error::Error;

/// Why the rules refuse an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    #[error("You are watching this game, not playing in it.")]
    NotAPlayer,
    #[error("Column {column} is not on this board, whose columns are 1 to {width}.")]
    NoSuchColumn { column: usize, width: usize },
    #[error("The game has changed since you last saw it.")]
    Stale,
    #[error("The game has not started: the other seat is still free.")]
    NotStarted,
    #[error("The game is over.")]
    GameOver,
    #[error("The game is not over yet.")]
    NotFinished,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("Column {0} is full.")]
    ColumnFull(usize),
    #[error("Both seats are taken. You can watch.")]
    SeatTaken,
    #[error("This is your own invite. Send the link to a friend.")]
    #[strum(serialize = "seat_taken")]
    OwnInvite,
    #[error("You have used all your draw offers in this game.")]
    NoOffersLeft,
    #[error("Your draw offer is still waiting for an answer.")]
    OfferPending,
    #[error("Your opponent has not offered a draw.")]
    NoOffer,
    #[error("Moves cannot be taken back in an online game.")]
    NoUndo,
    #[error("You have no move to take back.")]
    NothingToUndo,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NotAPlayer => Self::forbidden(refusal.into(), refusal),
            Refusal::NoSuchColumn { .. } => Self::malformed(refusal.into(), refusal),
            _ => Self::conflict(refusal.into(), refusal),
        }
    }
}
