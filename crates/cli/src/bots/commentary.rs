//! What is said on stderr while bots play.

use fourline_bots::{
    FaultKind,
    contest::{Contest, Record},
};
use indicatif::{ProgressBar, ProgressStyle};

use crate::report;

pub fn progress_bar(length: usize, unit: &str) -> ProgressBar {
    let template = format!("{{bar:30}} {{pos}}/{{len}} {unit}, {{eta}} left  {{wide_msg}}");
    let style = ProgressStyle::with_template(&template).expect("a valid template");
    ProgressBar::new(length as u64).with_style(style)
}

/// The last lines, where a traceback would be. Each is indented, and starts with a line end.
pub fn end_of_log(log: &str) -> String {
    let lines: Vec<_> = log.lines().rev().take(12).collect();
    lines.iter().rev().map(|line| format!("\n  {line:.200}")).collect()
}

/// The progress bar with the first bot's score, and each bot's first forfeit of each kind.
pub struct Commentary {
    pub bar: ProgressBar,
    name: String,
    /// Losses, draws and wins.
    score: [usize; 3],
    told: Vec<(String, FaultKind)>,
}

impl Commentary {
    pub fn new(Contest { plan, records, .. }: &Contest) -> Self {
        let bar = progress_bar(plan.total_games(), "games");
        let name = plan.bots[0].name.clone();
        let mut commentary = Self { bar, name, score: [0; 3], told: Vec::new() };
        records.values().for_each(|record| commentary.count(record));
        commentary.bar.reset_eta();
        commentary.bar.tick();
        commentary
    }

    fn count(&mut self, record: &Record) {
        if record.seat_of(&self.name).is_some() {
            self.score[record.half_points(&self.name)] += 1;
        }
        let [lost, drawn, won] = self.score;
        self.bar.set_message(format!("{}: {won} won, {drawn} drawn, {lost} lost", self.name));
        self.bar.inc(1);
        // A knockout's tied matches play more games than were planned.
        self.bar.set_length(self.bar.length().unwrap_or(0).max(self.bar.position()));
    }

    pub fn note(&mut self, record: &Record) {
        self.count(record);
        let (Some(forfeit), Some(name)) = (&record.forfeit, record.loser()) else { return };
        let kind = (name.to_owned(), forfeit.reason);
        if !self.told.contains(&kind) {
            self.told.push(kind);
            let log = record.turns.last().map_or("", |turn| &turn.log);
            let (game, cause, log) = (record.game, &forfeit.message, end_of_log(log));
            self.bar.suspend(|| report(format_args!("{name} forfeits game {game}: {cause}{log}")));
        }
    }
}
