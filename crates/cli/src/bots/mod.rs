//! The commands that run bots.

mod commentary;
pub mod connect;
pub mod contest;
mod diagram;
pub mod grade;
mod grade_results;
mod interrupt;
mod match_options;
pub mod new_bot;
mod options;
pub mod play;
mod results;
mod spreadsheet;
pub mod test;
mod test_results;

const BOT_FORMS: &str = "A Python file, notebook, folder or archive (with :FUNCTION to name its \
                         function), cmd:COMMAND, codingame:COMMAND, a level, depth:N or random";
const TRUST: &str = "Bots run on this computer with your rights. Run only those that you trust.";
