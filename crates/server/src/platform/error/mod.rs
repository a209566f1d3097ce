//! Every way in which a request can fail. Code passes a variant with its arguments, and the words
//! are added only when the answer is written: in English for programs, as here, and from the
//! catalogue for people.

mod event;
mod position_wording;
mod response;
mod wording;

use std::{ops::RangeInclusive, time::Duration};

use fourline_engine::UnknownLevel;
use fourline_rules::{NotationError, Shape, ShapeError};

pub use self::event::EventError;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A variant's name in snake case is its code in the API, unless it gives another.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Error {
    // Any request.
    /// The cause is a parser's own.
    #[error("The request cannot be read: {0}.")]
    Malformed(String),
    #[error("The JSON cannot be read: it must be an object, in braces.")]
    #[strum(serialize = "malformed")]
    NotAnObject,
    #[error("The Host header is not a host.")]
    #[strum(serialize = "malformed")]
    BadHost,
    #[error("This route takes only a WebSocket: {0}.")]
    NotASocket(String),
    #[error("There is no such {0}.")]
    NotFound(Missing),
    #[error("This route takes another method.")]
    WrongMethod,
    #[error("The request did not arrive in time.")]
    TooSlow,
    #[error("A request can have at most {bytes} bytes.")]
    TooLarge { bytes: usize },
    #[error("Too many {limit}. Try again in {} s.", whole_seconds(*wait))]
    TooFast { limit: Limit, wait: Duration },
    #[error(
        "This request came from another site. If it is this one behind a proxy, start the server \
         with --public-url."
    )]
    CrossSite,
    #[error("Metrics are served only to the server's own network.")]
    NotLocal,
    #[error("Metrics need the server's --metrics-token, as a bearer token.")]
    #[strum(serialize = "not_local")]
    WrongMetricsToken,
    #[error("The server is busy. Try again in a moment.")]
    Busy,
    #[error("The server cannot use its database just now. Try again.")]
    Unavailable,
    #[error("The server cannot save anything just now, as its disk is full or failing. Try again.")]
    #[strum(serialize = "unavailable")]
    DiskFault,
    #[error("The server cannot save anything, as its database file has been removed or replaced.")]
    #[strum(serialize = "unavailable")]
    DatabaseGone,

    // Who is calling.
    #[error("This needs a valid token or session. Sign in, or POST /api/guests for one.")]
    Unauthorized,
    #[error("The session belongs to another player than the one that `as` names.")]
    PlayerChanged,
    #[error("Only an account can do that. Sign in first.")]
    AccountRequired,
    #[error("Only a bot can do that, with its own token.")]
    BotRequired,
    #[error("A bot's token cannot do that. Its owner can, through /api/bots/NAME.")]
    OwnerRequired,
    #[error("Only a bot's owner can do that.")]
    NotYourBot,

    // Names and accounts.
    #[error("A name can have at most {most} characters.")]
    #[strum(serialize = "bad_name")]
    NameTooLong { most: usize },
    #[error("A name cannot hold control characters.")]
    #[strum(serialize = "bad_name")]
    NameHasControls,
    #[error("A name cannot pile that many marks on one character.")]
    #[strum(serialize = "bad_name")]
    NameHasTooManyMarks,
    #[error("A name needs at least one visible character.")]
    #[strum(serialize = "bad_name")]
    NameInvisible,
    #[error("That name could be taken for one of the site's own players. Choose another.")]
    NameReserved,
    #[error("That name, or one that looks like it, is taken. Choose another.")]
    NameTaken,
    #[error("A password must have from {} to {} characters.", .0.start(), .0.end())]
    BadPassword(RangeInclusive<usize>),
    #[error("The name or the password is wrong.")]
    WrongPassword,
    #[error("That is not your current password.")]
    #[strum(serialize = "wrong_password")]
    WrongCurrentPassword,
    #[error("This site does not make password accounts.")]
    PasswordsOff,
    #[error("This account has been banned.")]
    Banned,
    #[error("Sign-in can only return to this site.")]
    BadReturnAddress,
    #[error("This sign-in has expired, or was begun in another browser. Start again.")]
    #[strum(serialize = "sign_in_refused")]
    SignInExpired,
    #[error("The answer from {provider} could not be trusted, so you are not signed in.")]
    SignInRefused { provider: String },
    #[error(
        "{provider} reported an error, so you are not signed in. If it happens again, tell \
         whoever runs this site: the cause is in its log."
    )]
    #[strum(serialize = "sign_in_refused")]
    ProviderFailed { provider: String },
    #[error("{provider} cannot be reached just now. You can still play as a guest.")]
    ProviderDown { provider: String },
    #[error("That sign-in already belongs to {name}, another account here. Sign out to use it.")]
    AlreadyLinked { name: String },

    // Starting a game.
    #[error(transparent)]
    BadBoard(#[from] ShapeError),
    #[error(transparent)]
    BadMoves(#[from] NotationError),
    #[error("A game against a bot, or with a fair start, cannot start from moves of your own.")]
    #[strum(serialize = "bad_moves")]
    StartNotAllowed,
    #[error("fair_start is only for a game against a friend.")]
    #[strum(serialize = "bad_opponent")]
    FairStartNotAllowed,
    #[error("Those moves end the game.")]
    #[strum(serialize = "bad_moves")]
    StartIsOver,
    #[error("move_seconds must be from {} to {}, not {found}.", allowed.start(), allowed.end())]
    BadMoveSeconds { found: i64, allowed: RangeInclusive<i64> },
    #[error("{0}; or else friend, local or bot:NAME.")]
    BadOpponent(UnknownLevel),
    #[error("This queue is for people. Bots use /api/offers.")]
    PeopleOnly,
    #[error("You have joined the other queue since, in another tab.")]
    OtherQueue,
    #[error("You have been paired for a random match, which is waiting for your first move.")]
    #[strum(serialize = "other_queue")]
    InRandomMatch,
    #[error("Ranked play needs an account.")]
    #[strum(serialize = "account_required")]
    AccountRequiredForRanked,
    #[error("Ranked play here needs a linked sign-in. Link yours in Settings.")]
    LinkRequired,
    #[error("{name} is already in a ranked game, which must end first.")]
    InRankedGame { name: String },

    // The rules of a game.
    #[error("You are watching this game, not playing in it.")]
    NotAPlayer,
    #[error("Column {column} is not on this board, whose columns are 1 to {width}.")]
    NoSuchColumn { column: usize, width: usize },
    #[error("The game has changed since you last saw it.")]
    Stale,
    #[error("The game has not started: the other seat is still free.")]
    NotStarted,
    #[error("Both players are here, so the game has started and cannot be cancelled.")]
    AlreadyStarted,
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
    #[error("This game has no rematch.")]
    NoRematch,
    #[error("The other player has left this site.")]
    OpponentGone,

    // Bots.
    #[error("An account can have {most} bots. Delete one first.")]
    TooManyBots { most: i64 },
    #[error("A bot cannot play itself.")]
    #[strum(serialize = "bad_opponent")]
    BotAgainstItself,
    #[error("{name} is offline or busy.")]
    BotOffline { name: String },
    #[error("{name} is playing only on {board}.")]
    WrongBoard { name: String, board: Shape },

    // The workshop.
    #[error("A bot's code can have at most {bytes} bytes.")]
    #[strum(serialize = "too_large")]
    CodeTooLong { bytes: usize },
    #[error("A bot's code must be text, and this has a zero byte.")]
    #[strum(serialize = "malformed")]
    CodeIsNotText,
    #[error("The bot has been saved since the revision that you sent.")]
    #[strum(serialize = "stale")]
    StaleCode,
    #[error("You can have {most} bots in the workshop. Delete one first.")]
    #[strum(serialize = "too_many_bots")]
    TooManyWorkshopBots { most: i64 },
    #[error("The workshop has exercises and openings only for the preset boards.")]
    #[strum(serialize = "bad_board")]
    NotAPreset,

    #[error(transparent)]
    #[strum(transparent)]
    Event(#[from] EventError),

    // Analysis.
    #[error("You have an online game in progress. The solver can help again once it ends.")]
    InOnlineGame,
    #[error("A game can be reviewed once it is over.")]
    #[strum(serialize = "not_finished")]
    ReviewTooEarly,
    #[error("Hints are for games against the AI.")]
    NoHints,
    #[error(transparent)]
    #[strum(serialize = "bad_moves")]
    UnreadableMoves(fourline_formats::Error),
    #[error(transparent)]
    #[strum(serialize = "bad_gamestate")]
    UnreadableBoard(fourline_formats::Error),
    #[error("The site shows only rectangles and the octagon. Use fourline move.")]
    #[strum(serialize = "bad_gamestate")]
    UnsupportedShape,
    #[error("A board does not show the order of its moves, so there is no game to review.")]
    #[strum(serialize = "bad_gamestate")]
    NoOrderOfMoves,
    #[error("There are no moves to review.")]
    #[strum(serialize = "bad_moves")]
    NoMoves,
}

impl From<fourline_formats::Error> for Error {
    fn from(cause: fourline_formats::Error) -> Self {
        match cause {
            fourline_formats::Error::BoardName(cause) => Self::BadBoard(cause),
            _ if cause.is_about_moves() => Self::UnreadableMoves(cause),
            _ => Self::UnreadableBoard(cause),
        }
    }
}

/// What was looked for and not found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Missing {
    Address,
    Bot,
    Entrant,
    Event,
    File,
    Game,
    Match,
    Page,
    Player,
    Puzzle,
    Route,
    #[strum(to_string = "sign-in provider")]
    Provider,
    Theme,
}

/// What a caller asked for too often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Limit {
    Actions,
    #[strum(to_string = "requests for analysis")]
    Analyses,
    #[strum(to_string = "changes to code")]
    CodeChanges,
    Connections,
    Exports,
    #[strum(to_string = "new events")]
    NewEvents,
    #[strum(to_string = "new games")]
    NewGames,
    #[strum(to_string = "new players")]
    NewPlayers,
    #[strum(to_string = "analyses at once")]
    OpenAnalyses,
    #[strum(to_string = "games waiting for the AI's move")]
    PendingReplies,
    Reactions,
    #[strum(to_string = "changes of name")]
    Renames,
    Requests,
    #[strum(to_string = "attempts to sign in")]
    SignIns,
    #[strum(to_string = "open sockets")]
    Sockets,
    #[strum(to_string = "moves in the workshop")]
    WorkshopTurns,
    #[strum(to_string = "wrong codes")]
    WrongCodes,
    #[strum(to_string = "wrong passwords")]
    WrongPasswords,
}

fn whole_seconds(wait: Duration) -> u64 {
    wait.as_secs_f64().ceil() as u64
}
