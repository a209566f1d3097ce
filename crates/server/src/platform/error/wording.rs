//! An error in words for a person.

use super::{
    Error, Limit, Missing,
    position_wording::{bad_board, bad_moves, unreadable},
    whole_seconds,
};
use crate::platform::messages::{Language, Message, Name};

impl Error {
    pub fn wording(&self, language: &'static Language) -> Message {
        use Error::*;
        let t = |id| language.t(id);
        let naming = |id, name: &str| t(id).with("name", Name(name.into()));
        match self {
            TooSlow => t("error-too-slow"),
            TooLarge { .. } => t("error-too-large"),
            WrongMethod => t("error-wrong-method"),
            Malformed(_) | BadReturnAddress => t("error-malformed"),
            CrossSite => t("error-cross-site"),
            Busy => t("error-busy"),
            Unavailable | DiskFault | DatabaseGone => t("error-unavailable"),
            Unauthorized => t("error-signed-out"),
            PlayerChanged => t("error-player-changed"),
            AccountRequired | AccountRequiredForRanked => t("error-account-required"),
            NotYourBot => t("error-not-your-bot"),
            NameHasControls => t("error-name-has-controls"),
            NameHasTooManyMarks => t("error-name-has-too-many-marks"),
            NameInvisible => t("error-name-invisible"),
            NameReserved => t("error-name-reserved"),
            NameTaken => t("error-name-taken"),
            WrongPassword => t("error-wrong-password"),
            WrongCurrentPassword => t("error-wrong-current-password"),
            PasswordsOff => t("error-passwords-off"),
            Banned => t("error-banned"),
            SignInExpired => t("error-sign-in-expired"),
            StartIsOver => t("error-start-is-over"),
            OtherQueue => t("error-other-queue"),
            InRandomMatch => t("error-in-random-match"),
            LinkRequired => t("error-link-required"),
            NotAPlayer => t("error-not-a-player"),
            Stale => t("error-stale"),
            NotStarted => t("error-not-started"),
            AlreadyStarted => t("error-already-started"),
            GameOver => t("error-game-over"),
            NotFinished | ReviewTooEarly => t("error-not-finished"),
            NotYourTurn => t("error-not-your-turn"),
            SeatTaken => t("error-seat-taken"),
            OwnInvite => t("error-own-invite"),
            NoOffersLeft => t("error-no-offers-left"),
            OfferPending => t("error-offer-pending"),
            NoOffer => t("error-no-offer"),
            NothingToUndo => t("error-nothing-to-undo"),
            OpponentGone => t("error-opponent-gone"),
            InOnlineGame => t("error-in-online-game"),
            NoOrderOfMoves => t("error-no-order-of-moves"),
            NoMoves => t("error-no-moves"),
            UnsupportedShape => t("error-unsupported-shape"),
            Event(refusal) => refusal.wording(language),
            NotFound(missing) => t(match missing {
                Missing::Entrant => "error-no-such-entrant",
                Missing::Event => "error-no-such-event",
                Missing::Game => "error-no-such-game",
                Missing::Player | Missing::Bot => "error-no-such-player",
                Missing::Puzzle | Missing::Theme => "error-no-such-puzzle",
                _ => "error-no-such-page",
            }),
            TooFast { limit, wait } => t(match limit {
                Limit::WrongPasswords => "error-too-many-passwords",
                Limit::WrongCodes => "error-too-many-codes",
                _ => "error-too-fast",
            })
            .with("seconds", whole_seconds(*wait)),
            NameTooLong { most } => t("error-name-too-long").with("most", most),
            BadPassword(lengths) => {
                t("error-bad-password").with("least", lengths.start()).with("most", lengths.end())
            }
            SignInRefused { provider } => naming("error-sign-in-refused", provider),
            ProviderFailed { provider } => naming("error-provider-failed", provider),
            ProviderDown { provider } => naming("error-provider-down", provider),
            AlreadyLinked { name } => naming("error-already-linked", name),
            InRankedGame { name } => naming("error-in-ranked-game", name),
            ColumnFull(column) => t("error-column-full").with("column", column),
            TooManyBots { most } => t("error-too-many-bots").with("most", most),
            TooManyWorkshopBots { most } => t("error-too-many-workshop-bots").with("most", most),
            CodeTooLong { bytes } => t("error-code-too-long").with("kilobytes", bytes / 1000),
            BotOffline { name } => naming("error-bot-offline", name),
            WrongBoard { name, board } => {
                naming("error-wrong-board", name).with("board", board.to_string())
            }
            BadBoard(cause) => bad_board(language, cause),
            BadMoves(cause) => bad_moves(language, cause),
            UnreadableMoves(cause) | UnreadableBoard(cause) => unreadable(language, cause),
            // No page asks for what these refuse.
            NotAnObject
            | BadHost
            | NotASocket(_)
            | NotLocal
            | WrongMetricsToken
            | BotRequired
            | OwnerRequired
            | StartNotAllowed
            | FairStartNotAllowed
            | BadMoveSeconds { .. }
            | BadOpponent(_)
            | PeopleOnly
            | NoSuchColumn { .. }
            | NoUndo
            | NoRematch
            | BotAgainstItself
            | CodeIsNotText
            | StaleCode
            | NotAPreset
            | NoHints => t("error-unexpected").with("code", self.code()),
        }
    }
}
