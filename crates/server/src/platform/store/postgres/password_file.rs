//! PostgreSQL's password file, whose lines are `HOST:PORT:DATABASE:USER:PASSWORD`.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

/// The password for a host, port, database and user, from `PGPASSFILE` or else the user's own file.
pub fn find(login: [&str; 4]) -> Option<String> {
    let files = [env::var_os("PGPASSFILE").map(PathBuf::from), own_file()];
    files.into_iter().flatten().find_map(|file| search(&read(&file)?, login))
}

fn own_file() -> Option<PathBuf> {
    let folders = directories::BaseDirs::new()?;
    Some(if cfg!(windows) {
        folders.data_dir().join("postgresql/pgpass.conf")
    } else {
        folders.home_dir().join(".pgpass")
    })
}

fn read(file: &Path) -> Option<String> {
    #[cfg(target_os = "linux")]
    if std::os::unix::fs::MetadataExt::mode(&fs::metadata(file).ok()?) & 0o077 != 0 {
        tracing::warn!(file = %file.display(), "others can read the password file, so it is ignored. Use chmod 600");
        return None;
    }
    fs::read_to_string(file).ok()
}

fn search(text: &str, login: [&str; 4]) -> Option<String> {
    text.lines().filter(|line| !line.starts_with('#')).map(fields).find_map(|fields| {
        let (patterns, password) = fields.split_at_checked(login.len())?;
        let fits =
            patterns.iter().zip(login).all(|(pattern, part)| pattern == "*" || pattern == part);
        (fits && !password.is_empty()).then(|| password.join(":"))
    })
}

/// Splits a line at its colons. A backslash escapes the next character.
fn fields(line: &str) -> Vec<String> {
    let (mut fields, mut field, mut characters) = (Vec::new(), String::new(), line.chars());
    while let Some(character) = characters.next() {
        match character {
            ':' => fields.push(std::mem::take(&mut field)),
            '\\' => field.extend(characters.next()),
            _ => field.push(character),
        }
    }
    fields.push(field);
    fields
}

#[test]
fn the_first_line_that_fits_gives_the_password() {
    let text = "#*:*:*:*:no\nshort\n*:*:*:*\ndb:1:*:you:no\r\n\\:\\:1:*:games:me:a\\\\b:c\r\n*:*:*:me:last";
    assert_eq!(search(text, ["::1", "1", "games", "me"]).as_deref(), Some(r"a\b:c"));
    assert_eq!(search(text, ["db", "1", "games", "me"]).as_deref(), Some("last"));
    assert_eq!(search(text, ["db", "2", "games", "you"]), None);
}
