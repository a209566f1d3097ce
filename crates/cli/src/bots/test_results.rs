//! What `fourline test` prints.

use console::style;
use fourline_bots::{
    table::Table,
    testing::{Attempt, Idea, no_legal_move},
};
use fourline_engine::internal::exercises::Skill;
use fourline_rules::{Column, Game, Shape};

use super::{commentary::end_of_log, diagram};

/// Knows how to name the command that puts one position to the bot again.
pub struct Printer {
    pub shape: Shape,
    /// As in `fourline test mybot.py --board 9x7`.
    pub command: String,
}

impl Printer {
    /// Each first failure, then the list, and then the first failure again, which stays on the screen.
    pub fn ideas(&self, ideas: &[Idea]) -> String {
        let lessons = Skill::all().zip(ideas).filter_map(|(skill, idea)| {
            let attempt = idea.first_failure.as_ref()?;
            let (board, again) = (self.attempt(attempt), self.again(attempt));
            Some((idea, format!("{board}\n  {}\n  {again}", skill.explanation())))
        });
        let lessons: Vec<_> = lessons.collect();
        let failure = |(idea, lesson): &(&Idea, String)| {
            let heading = format!("{}: {} of {} right.", idea.name, idea.right, idea.asked);
            format!("{} The first that it missed:\n{lesson}", style(heading).bold())
        };
        // A lone failure is drawn only once, at the end.
        let mut parts: Vec<_> = lessons.iter().filter(|_| lessons.len() > 1).map(failure).collect();

        let is_stuck = no_legal_move(ideas).is_some();
        let verdict = |idea: &Idea| match idea.asked {
            0 if is_stuck => "not asked".into(),
            0 => "this board has no such position".into(),
            _ if idea.passed => style("yes").green().to_string(),
            _ => style("no").red().to_string(),
        };
        let count =
            |idea: &Idea| (idea.asked > 0).then(|| format!("{} of {}", idea.right, idea.asked));
        let mut table = Table::default();
        table.column("Idea", ideas.iter().map(|idea| idea.name.as_str()));
        table.column("Right", ideas.iter().map(count));
        table.column("Has it", ideas.iter().map(verdict));
        parts.push(table.to_string());

        parts.push(match lessons.first() {
            Some((idea, lesson)) => {
                format!("{}\n{lesson}", style(format!("Next to learn: {}", idea.name)).bold())
            }
            None => "It has every idea. Now try it against depth:8, and then hard.".into(),
        });
        parts.join("\n\n")
    }

    /// The board, what the bot played, and the right columns if they are known.
    pub fn attempt(&self, attempt: &Attempt) -> String {
        let game = Game::parse(self.shape, &attempt.moves).expect("they were played");
        let position = game.position();
        let columns =
            attempt.right_columns.iter().filter_map(|&number| Column::from_number(number));
        let holes: Vec<_> = columns.filter_map(|column| position.landing(column).ok()).collect();
        let played = match (&attempt.forfeit, attempt.column) {
            (Some(forfeit), _) => format!("it forfeits: {}", forfeit.message),
            (None, Some(column)) => format!("it played {}", name_columns(&[column])),
            (None, None) => "it stole the first disc".into(),
        };
        let mut lines = diagram::draw(position, &holes);
        lines.push(format!("  As {}, {played}.", position.turn()));
        if !holes.is_empty() {
            lines.push(format!("  Right (*): {}.", name_columns(&attempt.right_columns)));
        }
        if !attempt.log.trim().is_empty() {
            lines.push(format!("  It printed:{}", end_of_log(&attempt.log).replace("\n", "\n  ")));
        }
        lines.join("\n")
    }

    pub fn again(&self, attempt: &Attempt) -> String {
        format!("To debug it: {} --position {}", self.command, attempt.moves)
    }
}

/// As people count them, and as the bot's own code does.
fn name_columns(numbers: &[usize]) -> String {
    let list = |less: usize| {
        let names: Vec<_> = numbers.iter().map(|number| (number - less).to_string()).collect();
        match names.split_last() {
            Some((last, rest @ [_, ..])) => format!("{} or {last}", rest.join(", ")),
            _ => names.concat(),
        }
    };
    format!("column {}, which a bot counts as {}", list(0), list(1))
}
