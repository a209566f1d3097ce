//! How learning platforms name the files of a class's download.

use std::collections::HashSet;

/// A file or folder that a platform has named after its pupil.
#[derive(Debug, PartialEq)]
pub struct Download {
    pub pupil: String,
    /// The name that the pupil gave it. It is empty for a folder of the pupil's files.
    pub file: String,
    /// Moodle saves what is typed beside an upload as a submission of its own.
    pub is_typed_text: bool,
}

/// For each name, its parts if a platform made it.
pub fn recognise(names: &[String]) -> Vec<Option<Download>> {
    let canvas: Vec<_> = names.iter().map(|name| canvas(name)).collect();
    // Canvas gives each file an id of its own, which a date in a name is not.
    let mut ids = HashSet::new();
    let is_canvas = canvas.iter().flatten().all(|(id, _)| ids.insert(*id));
    let each = names.iter().zip(canvas);
    each.map(|(name, canvas)| moodle(name).or(canvas.filter(|_| is_canvas).map(|(_, found)| found)))
        .collect()
}

/// `Ana Díaz_123_assignsubmission_file_`, perhaps followed by a file's name.
fn moodle(name: &str) -> Option<Download> {
    let (pupil, rest) =
        name.split_once("_assignsubmission_").filter(|(pupil, _)| !pupil.is_empty())?;
    let (kind, file) = rest.split_once('_').unwrap_or((rest, ""));
    Some(Download { pupil: pupil.into(), file: file.into(), is_typed_text: kind != "file" })
}

/// `diazana_LATE_123_4567_bot-1.py`, with its file's id. `LATE` and `-1` are not always there.
fn canvas(name: &str) -> Option<(&str, Download)> {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let (_, rest) = name.split_once('_').filter(|(login, _)| *login == login.to_lowercase())?;
    let (user, rest) = rest.strip_prefix("LATE_").unwrap_or(rest).split_once('_')?;
    let (id, file) = rest.split_once('_')?;
    let pupil = name.strip_suffix(rest)?.trim_end_matches('_').into();
    let (stem, extension) = file.split_once('.')?;
    let stem = stem
        .rsplit_once('-')
        .filter(|(_, copy)| is_number(copy) && copy.len() < 3)
        .map_or(stem, |(stem, _)| stem);
    let download = Download { pupil, file: format!("{stem}.{extension}"), is_typed_text: false };
    [user, id].iter().all(|id| id.len() >= 3 && is_number(id)).then_some((id, download))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pupils_and_files(names: &[&str]) -> Vec<String> {
        let found = recognise(&names.iter().map(|name| name.to_string()).collect::<Vec<_>>());
        found
            .iter()
            .map(|each| each.as_ref().map_or("".into(), |it| format!("{}: {}", it.pupil, it.file)))
            .collect()
    }

    #[test]
    fn a_platforms_names_are_split_and_a_pupils_own_are_not() {
        let names =
            ["jo_LATE_103_9005_my_bot-1.py", "A B_7_assignsubmission_file", "bot_1_2_final.py"];
        assert_eq!(pupils_and_files(&names), ["jo_LATE_103: my_bot.py", "A B_7: ", ""]);
        assert_eq!(pupils_and_files(&["bot_2026_1225_ann.py", "bot_2026_1225_bob.py"]), ["", ""]);
    }
}
