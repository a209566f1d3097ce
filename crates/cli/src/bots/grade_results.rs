//! A class's grades, as text and as a table for a spreadsheet.

use fourline_bots::{
    grading::{Grade, Grades},
    table::{Cell, Table},
};
use fourline_engine::internal::exercises::Skill;

pub fn describe(grades: &Grades) -> String {
    let mut table = scores(grades, "");
    let count = |grade: &Grade| {
        grade.has_played().then(|| format!("{:2} of {}", grade.ideas_passed(), grade.ideas_asked()))
    };
    let next = |grade: &Grade| {
        grade.ideas.iter().find(|idea| idea.first_failure.is_some()).map(|idea| idea.name.clone())
    };
    table.column("Ideas", grades.players.iter().map(count));
    table.column("Next to learn", grades.players.iter().map(next));

    let problem = |grade: &Grade| Some(format!("{}: {}", grade.name, grade.problem.as_ref()?));
    let problems: Vec<_> = grades.players.iter().filter_map(problem).collect();
    let mut parts = vec![table.to_string()];
    parts.extend((!problems.is_empty()).then(|| problems.join("\n")));
    let skipped = grades.skipped.join(", ");
    parts.extend((!skipped.is_empty()).then(|| format!("Skipped, as they are no bots: {skipped}")));
    parts.push(grades.remark());
    parts.join("\n\n")
}

pub fn spreadsheet(grades: &Grades) -> Table {
    let (mut table, players) = (scores(grades, " (%)"), &grades.players);
    table.column("Problem", players.iter().map(|grade| grade.problem.as_deref()));
    table.column("Notes", players.iter().map(|grade| grade.notes.join(". ")));
    table.column("Won", players.iter().map(|grade| grade.total.wins));
    table.column("Drawn", players.iter().map(|grade| grade.total.draws));
    table.column("Lost", players.iter().map(|grade| grade.total.losses));
    table.column("Forfeits", players.iter().map(|grade| grade.forfeits));
    let asked = players.iter().map(Grade::ideas_asked).max().unwrap_or(0);
    table.column(format!("Ideas (of {asked})"), players.iter().map(Grade::ideas_passed));
    // As 1 or 0, so that a formula can weigh them, or blank if this board has no such position.
    for (place, skill) in Skill::all().enumerate() {
        let has_it = |grade: &Grade| match grade.ideas.get(place) {
            Some(idea) => (idea.asked > 0).then_some(usize::from(idea.passed)),
            None => Some(0),
        };
        table.column(skill, players.iter().map(has_it));
    }
    table
}

fn scores(Grades { players, opponents, .. }: &Grades, unit: &str) -> Table {
    let (mut table, percent) = (Table::default(), |score| Cell::Number(score, Some(1)));
    table.column("Bot", players.iter().map(|grade| grade.name.as_str()));
    table.column(format!("Score{unit}"), players.iter().map(|grade| percent(grade.total.score)));
    for (place, opponent) in opponents.iter().enumerate() {
        let scores = players.iter().map(|grade| percent(grade.against[place].score));
        table.column(format!("{opponent}{unit}"), scores);
    }
    table
}
