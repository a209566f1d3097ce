//! The list of features.

use crate::{
    features::{accounts, bots, lobby, puzzles, ranked},
    games,
    players::{PlayerDataList, sessions},
};

pub fn player_data() -> PlayerDataList {
    PlayerDataList(vec![
        &sessions::Data,
        &games::records::Data,
        &accounts::identities::Data,
        &lobby::queue::Data,
        &ranked::ladder::Data,
        &ranked::history::Data,
        &ranked::seats::Data,
        &bots::registry::Data,
        &bots::offers::Data,
        &bots::ladder::Data,
        &bots::repeats::Data,
        &puzzles::progress::Data,
    ])
}
