//! `fourline grade`

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Error, Result, bail, ensure};
use fourline_bots::{
    LoadError, Spec,
    contest::{Folder, Plan, name_apart, replace_file},
    grading::{BOTS_FOLDER, Class, Grade, Grader, Grades},
    load_all,
    testing::USUAL_SEED,
};
use fourline_engine::internal::exercises;
use indicatif::ProgressBar;

use super::{
    commentary::progress_bar, contest::save_report, grade_results, interrupt,
    match_options::MatchOptions,
};
use crate::report;

const USUAL_GAMES: u32 = 20;

#[derive(clap::Args)]
#[command(after_help = super::TRUST)]
#[command(mut_arg("games", |games| games.help("Games against each opponent [default: 20]")))]
#[command(mut_arg("seed", |seed| seed.help("Chooses the openings and the bots' random numbers [default: 0]")))]
#[command(mut_arg("accuracy", |flag| flag.help("Find the move that lost each submission's games [default: on with --out]")))]
pub struct Args {
    /// A folder or a zip. Each Python file, notebook, folder and archive in it is one submission
    folder: PathBuf,
    /// The opponents, separated by commas. Any bot will do, such as depth:4 or your own file
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = opponent)]
    #[arg(default_value = "random,easy,normal,hard")]
    against: Vec<Spec>,
    #[command(flatten)]
    options: MatchOptions,
}

fn opponent(text: &str) -> Result<Spec, fourline_bots::SpecError> {
    text.trim().parse()
}

pub fn run(args: Args) -> Result<ExitCode> {
    let (options, out) = (&args.options, args.options.out.as_deref());
    let outputs = [out.map(Into::into), out.map(|out| out.join(BOTS_FOLDER)), options.csv.path()];
    let mut class = Class::open(&args.folder, &outputs.into_iter().flatten().collect::<Vec<_>>())
        .with_context(|| format!("cannot grade {}", args.folder.display()))?;
    let plan = args.plan(&mut class)?;
    if let Some(out) = out {
        ensure!(
            !Folder::holds_a_match(out),
            "{} holds a match. Name another folder for --out",
            out.display()
        );
        fs::create_dir_all(out).with_context(|| format!("cannot use {}", out.display()))?;
    }
    options.csv.check()?;

    report(format_args!("Loading {} submissions…", class.submissions.len()));
    let loaded = load_all(&mut class.submissions, plan.shape, plan.limits.load, plan.jobs);
    let (helpers, entries): (Vec<_>, Vec<_>) =
        class.submissions.iter().zip(loaded).partition(|(bot, _)| class.is_helper(bot));
    let helpers = helpers.into_iter().map(|(bot, _)| bot.name.clone());
    let skipped = class.skipped.iter().cloned().chain(helpers).collect();

    let exercises = &exercises::generate(plan.shape, USUAL_SEED)?;
    let grader = Grader { plan: &plan, exercises, out, cancel: &interrupt::watch()? };
    let grades = Grades::new(&plan, grade_all(&grader, entries)?, skipped);
    let saved = options.csv.save(&grade_results::spreadsheet(&grades)).and(save(&grades, out));
    let text = if options.json {
        serde_json::to_string(&grades)?
    } else {
        grade_results::describe(&grades)
    };
    writeln!(io::stdout(), "{text}")?;
    saved.map(|()| ExitCode::SUCCESS)
}

impl Args {
    /// Its bots are the opponents, which an option's `N=` counts.
    fn plan(&self, class: &mut Class) -> Result<Plan> {
        let bots = &self.options.bots;
        bots.check_places(self.against.len());
        for submission in &mut class.submissions {
            *submission = bots.applied_to(submission.clone(), 0);
        }
        class.submissions[0].check_interpreter().map_err(Error::msg)?;
        let opponents =
            (1..).zip(&self.against).map(|(place, bot)| bots.applied_to(bot.clone(), place));
        let mut opponents: Vec<_> = opponents.collect();
        name_apart(&mut opponents);
        let pairings = class.submissions.len() * opponents.len();
        // The seed is fixed, so that marking the same work again gives the same marks.
        let mut plan = self.options.plan(opponents, USUAL_GAMES, USUAL_SEED, pairings);
        bots.load(&mut plan.bots, plan.shape, plan.jobs)?;
        Ok(plan)
    }
}

type Entry<'a> = (&'a Spec, Result<Vec<String>, LoadError>);

/// Gives no grades if it is interrupted, since a list with gaps could be taken for the whole class.
fn grade_all(grader: &Grader, entries: Vec<Entry>) -> Result<Vec<Grade>> {
    let (count, games_each) = (entries.len(), grader.plan.games * grader.plan.bots.len());
    let bar =
        progress_bar(games_each * entries.iter().filter(|entry| entry.1.is_ok()).count(), "games");
    let (mut grades, mut resumed) = (Vec::new(), 0);
    for (bot, loaded) in entries {
        bar.set_message(format!("{} of {count}: {}", grades.len() + 1, bot.name));
        let grade = match loaded {
            Ok(notes) => {
                let end = bar.position() + games_each as u64;
                let (grade, games_kept) = grade_one(grader, bot, &bar)
                    .with_context(|| format!("cannot grade {}", bot.name))?;
                bar.set_position(end);
                resumed += games_kept;
                Grade { notes, ..grade }
            }
            Err(error) => grader.zero(bot, &error),
        };
        if interrupt::has_come() {
            bar.finish_and_clear();
            let sequel = match grader.out {
                Some(_) => "The same command carries on from here",
                None => "With --out DIR, a run can be carried on",
            };
            bail!("interrupted after {} of {count} submissions. {sequel}", grades.len());
        }
        bar.suspend(|| {
            grade.notes.iter().for_each(|note| report(format_args!("note: {}: {note}", bot.name)))
        });
        grades.push(grade);
    }
    bar.finish_and_clear();
    if resumed > 0 {
        report(format_args!("Resumed: {resumed} games were played already."));
    }
    Ok(grades)
}

/// Also gives how many of its games an earlier run had played.
fn grade_one(grader: &Grader, bot: &Spec, bar: &ProgressBar) -> Result<(Grade, usize)> {
    let mut contest = grader.open(bot)?;
    if let Some(earlier) = contest.folder.as_ref().and_then(|folder| folder.earlier_run.as_ref()) {
        bar.suspend(|| {
            report(format_args!("Grading {} anew, as {}.", bot.name, earlier.difference))
        });
    }
    let games_kept = contest.records.len();
    let grade = grader.grade(&mut contest, || bar.inc(1))?;
    save_report(&contest, &contest.summary())?;
    Ok((grade, games_kept))
}

fn save(grades: &Grades, out: Option<&Path>) -> Result<()> {
    let Some(out) = out else {
        report(format_args!("Add --out DIR for a report, with every game."));
        return Ok(());
    };
    let path = out.join(Folder::REPORT);
    replace_file(&out.join(Folder::GRADES), &serde_json::to_string(grades)?)
        .and_then(|()| replace_file(&path, &fourline_server::report::render_grades(grades)))
        .context("cannot save the report")?;
    report(format_args!("The report is in {}", path.display()));
    Ok(())
}
