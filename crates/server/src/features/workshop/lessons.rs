//! The beginner's checklist: a lesson for each idea of `fourline test`, and one on beating Normal.

use fourline_engine::internal::exercises::Skill;
use fourline_rules::{Game, Shape};

use super::comments;
use crate::platform::messages::{Language, Message};

macro_rules! hint {
    ($name:literal) => {
        include_str!(concat!("../../../templates/workshop/hints/", $name, ".txt"))
    };
}

/// The lesson that a match passes, and not exercises.
pub const BEAT_NORMAL: &str = "beat_normal";

pub struct Lesson {
    pub idea: String,
    pub title: Message,
    pub text: Message,
    pub hint: Message,
    /// Code that gives the starter this idea, once it has those before.
    pub code: Option<String>,
    pub diagram: Diagram,
}

/// A position with Red to move. Columns count from 1.
pub struct Diagram {
    pub game: Game,
    /// All the best columns, or none where the point is what to avoid.
    pub right: &'static [usize],
    pub wrong: &'static [usize],
}

/// A skill's name in the API.
pub fn idea_code(skill: Skill) -> String {
    match skill {
        Skill::LegalMove => "legal_move".into(),
        Skill::Win => "win".into(),
        Skill::Block => "block".into(),
        Skill::NeverUnderAThreat => "never_under_a_threat".into(),
        Skill::TwoThreats => "two_threats".into(),
        Skill::MagicSeven => "magic_seven".into(),
        Skill::WinIn(moves) => format!("win_in_{moves}"),
        Skill::KeepTheResult => "keep_the_result".into(),
    }
}

pub fn all(language: &'static Language) -> Vec<Lesson> {
    let mut lessons = Vec::new();
    for skill in Skill::all() {
        let moves = if let Skill::WinIn(moves) = skill { moves } else { 0 };
        lessons.push(lesson(language, idea_code(skill), moves, code(skill), diagram(skill)));
        // It needs the search that this lesson brings, and nothing deeper.
        if skill == Skill::WinIn(3) {
            let (code, diagram) = (hint!("evaluation"), Diagram::new("", &[4], &[]));
            lessons.push(lesson(language, BEAT_NORMAL.into(), 0, Some(code), diagram));
        }
    }
    lessons
}

/// `moves` is the length of the win that it is about, or 0.
fn lesson(
    language: &'static Language,
    idea: String,
    moves: usize,
    code: Option<&'static str>,
    diagram: Diagram,
) -> Lesson {
    // A search sees a win in one move without any depth, and starts after the first move.
    let depth = (2 * moves).saturating_sub(3);
    let t = |id| language.t(id).with("idea", &idea).with("moves", moves).with("depth", depth);
    let [title, text, hint] = ["workshop-idea", "workshop-lesson", "workshop-hint"].map(t);
    let code = code.map(|code| comments::translate(code, language));
    Lesson { idea, title, text, hint, code, diagram }
}

fn code(skill: Skill) -> Option<&'static str> {
    match skill {
        Skill::NeverUnderAThreat => Some(hint!("never_under_a_threat")),
        Skill::TwoThreats => Some(hint!("two_threats")),
        Skill::MagicSeven => Some(hint!("magic_seven")),
        Skill::WinIn(3) => Some(hint!("search")),
        _ => None,
    }
}

fn diagram(skill: Skill) -> Diagram {
    let best = |moves, columns| Diagram::new(moves, columns, &[]);
    match skill {
        Skill::LegalMove => Diagram::new("444444", &[], &[4]),
        Skill::Win => best("112233", &[4]),
        Skill::Block => best("617273", &[4]),
        Skill::NeverUnderAThreat => Diagram::new("11227373", &[], &[4]),
        Skill::TwoThreats => best("3344", &[2, 5]),
        Skill::MagicSeven => best("3443354566", &[5]),
        Skill::WinIn(3) => best("12344436", &[2, 3]),
        Skill::WinIn(4) => best("12232456", &[2, 4]),
        Skill::WinIn(5) => best("35335523", &[2]),
        Skill::WinIn(6) => best("13523355", &[6]),
        Skill::WinIn(7) => best("23273522", &[3]),
        Skill::WinIn(_) => best("32144347", &[3, 4]),
        Skill::KeepTheResult => best("44", &[4]),
    }
}

impl Diagram {
    fn new(moves: &str, right: &'static [usize], wrong: &'static [usize]) -> Self {
        Self { game: Game::parse(Shape::STANDARD, moves).expect("they are legal"), right, wrong }
    }
}

#[cfg(test)]
mod tests {
    use fourline_engine::{Solver, Stop, moves_to_win};

    use super::*;

    #[test]
    fn every_comment_in_the_code_is_translated_and_stays_a_comment() {
        let code_in = |language| {
            let hints: String = all(language).into_iter().filter_map(|each| each.code).collect();
            comments::translate(fourline_bots::STARTER, language) + &hints
        };
        let english = code_in(Language::english());
        let syntax = |code: &str| code.matches(['"', '\\', '\n']).collect::<String>();
        for language in &Language::all()[1..] {
            let code = code_in(language);
            assert_eq!(syntax(&code), syntax(&english), "{}", language.tag);
            for (line, original) in code.lines().zip(english.lines()) {
                let has_words =
                    ["#", "\"\"\"", "print("].iter().any(|mark| original.contains(mark));
                assert_eq!(line != original, has_words, "{}: {line}", language.tag);
            }
        }
    }

    #[test]
    fn the_solver_agrees_with_each_diagram() {
        let mut solver = Solver::new();
        for Lesson { idea, diagram, .. } in all(Language::english()) {
            let position = diagram.game.position();
            assert_eq!(position.turn(), fourline_rules::Colour::Red, "{idea}");
            let best = solver.solve(position, &Stop::never()).unwrap();
            let mut right = Vec::new();
            for (column, child) in position.children() {
                let score = solver.solve(&child, &Stop::never()).unwrap();
                right.extend((-score == best).then_some(column.number()));
                if diagram.wrong.contains(&column.number()) {
                    assert!(score > 0 && moves_to_win(&child, score) == Some(1), "{idea}");
                }
            }
            assert!(diagram.right == right || !diagram.wrong.is_empty(), "{idea}: {right:?}");
            if let Some(moves) = idea.strip_prefix("win_in_") {
                assert!(best > 0 && moves_to_win(position, best) == moves.parse().ok(), "{idea}");
            }
        }
    }
}
