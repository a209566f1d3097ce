//! A match's results, as text and as a table for a spreadsheet.

use fourline_bots::{
    Spec,
    contest::{CrosstableRow, Standing, Summary, ThrownGame},
    table::{Cell, Table},
};

/// With more bots than this, the lines for each pairing and each thrown game would bury the ranks.
const MOST_BOTS_IN_DETAIL: usize = 4;

pub fn describe(summary: &Summary) -> String {
    let mut parts = vec![standings(summary).to_string()];
    let is_round_robin = summary.is_ranked && summary.rounds.is_empty();
    parts.extend(is_round_robin.then(|| crosstable(&summary.crosstable()).to_string()));
    parts.extend((!summary.rounds.is_empty()).then(|| rounds(summary).to_string()));
    if summary.players.len() <= MOST_BOTS_IN_DETAIL {
        parts.extend(is_round_robin.then(|| pairings(summary).to_string()));
        let is_own = |player: &&Standing| !Spec::names_a_built_in(&player.name);
        let is_any_own = summary.players.iter().any(|player| is_own(&player));
        let of_interest = summary.players.iter().filter(|player| is_own(player) || !is_any_own);
        parts.extend(of_interest.filter_map(first_thrown_game));
    }
    parts.push(summary.remarks().join("\n"));
    parts.join("\n\n")
}

/// With a column for the points against each bot.
pub fn spreadsheet(summary: &Summary) -> Table {
    let (players, rows) = (summary.standings(), summary.crosstable());
    let mut table = scores(&players, true);
    table.column("Forfeits", players.iter().map(|player| player.forfeits));
    for (place, opponent) in players.iter().enumerate() {
        table
            .column(format!("Against {}", opponent.name), rows.iter().map(|row| row.points[place]));
    }
    table
}

fn scores(players: &[&Standing], is_ranked: bool) -> Table {
    let mut table = Table::default();
    if is_ranked {
        table.column("Rank", players.iter().map(|player| player.rank));
    }
    table.column("Bot", players.iter().map(|player| player.name.as_str()));
    if is_ranked {
        table.column("Points", players.iter().map(|player| Cell::Number(player.points, Some(1))));
    }
    if players.iter().any(|player| player.buchholz.is_some()) {
        table.column("Buchholz", players.iter().map(|player| player.buchholz));
        table.column("Sonneborn-Berger", players.iter().map(|player| player.sonneborn_berger));
    }
    table.column("Won", players.iter().map(|player| player.wins));
    table.column("Drawn", players.iter().map(|player| player.draws));
    table.column("Lost", players.iter().map(|player| player.losses));
    table
}

fn standings(summary: &Summary) -> Table {
    let players = summary.standings();
    let mut table = scores(&players, summary.is_ranked);
    table.column("Elo (95%)", players.iter().map(|player| player.elo.to_string()));
    table.column("Mean ms", players.iter().map(|player| Cell::Number(player.mean_ms, Some(1))));
    table.column("Max ms", players.iter().map(|player| Cell::Number(player.max_ms, Some(1))));
    table.column("Forfeits", players.iter().map(|player| player.forfeits_text()));
    if summary.has_accuracy() {
        table.column("Kept result", players.iter().map(|player| player.accuracy_text()));
    }
    table
}

/// The rows are numbered, and each column has its bot's number.
fn crosstable(rows: &[CrosstableRow]) -> Table {
    let mut table = Table::default();
    table.column("#", 1..=rows.len());
    table.column("Points against", rows.iter().map(|row| row.standing.name.as_str()));
    for place in 0..rows.len() {
        let points = rows.iter().map(|row| row.points[place].map_or("-".into(), Cell::from));
        table.column(format!("#{}", place + 1), points);
    }
    table
}

/// Each bot's opponent in each round. Most of a crosstable would be empty.
fn rounds(summary: &Summary) -> Table {
    let (mut table, players) = (Table::default(), summary.standings());
    table.column("Opponents of", players.iter().map(|player| player.name.as_str()));
    for (number, round) in (1..).zip(&summary.rounds) {
        let opponent = |player: &&Standing| {
            let is_own = |name: &Option<String>| name.as_ref() == Some(&player.name);
            let Some(pair) = round.iter().find(|pair| pair.iter().any(is_own)) else { return "-" };
            pair[usize::from(is_own(&pair[0]))].as_deref().unwrap_or("(bye)")
        };
        table.column(format!("Round {number}"), players.iter().map(opponent));
    }
    table
}

fn pairings(Summary { pairings, .. }: &Summary) -> Table {
    let mut table = Table::default();
    table.column("Pairing", pairings.iter().map(|pairing| pairing.players.join(" v ")));
    table.column("Won", pairings.iter().map(|pairing| pairing.wins));
    table.column("Drawn", pairings.iter().map(|pairing| pairing.draws));
    table.column("Lost", pairings.iter().map(|pairing| pairing.losses));
    table.column("Elo (95%)", pairings.iter().map(|pairing| pairing.elo.to_string()));
    table
}

fn first_thrown_game(player: &Standing) -> Option<String> {
    let ThrownGame { game, throw } = player.thrown_games.first()?;
    let state = serde_json::to_string(&throw.gamestate).expect("plain data");
    let answer = |column: &usize| format!("{{\"Column\": {}}}", column - 1);
    let answers = throw.sound_columns.iter().map(answer).collect::<Vec<_>>().join(" or ");
    let (name, number) = (&player.name, throw.ply + 1);
    Some(format!(
        "{name} threw game {game} away with move {number}. It needed {answers} for:\n{state}"
    ))
}
