//! What a bot's answer means.

use fourline_formats::gamestate::{self, excerpt, whole_number};
use serde_json::Value;

use super::{Choice, Fault, FaultKind};

fn garbled(reply: &Value, expected: &str) -> Fault {
    let reply = match reply {
        Value::Null => "nothing".into(),
        Value::String(text) if text.is_empty() => "an empty line".into(),
        other => excerpt(other),
    };
    Fault::new(FaultKind::BadReply, format!("it answered {reply}, not {expected}"))
}

/// A ConnectX agent's answer.
pub fn from_number(reply: &Value) -> Result<i64, Fault> {
    whole_number(reply).ok_or_else(|| garbled(reply, "a column's number"))
}

/// A gamestate bot's answer.
pub fn from_move(reply: &Value) -> Result<i64, Fault> {
    let column = gamestate::column(reply);
    column.ok_or_else(|| garbled(reply, "{\"Column\": n} with a whole number"))
}

/// The same, as JSON or as Python prints it.
pub fn from_line(line: &str) -> Result<Choice, Fault> {
    from_move(&gamestate::literal(line).unwrap_or_else(|| line.into())).map(Choice::Column)
}

/// A CodinGame action, which any text may follow.
pub fn from_action(line: &str) -> Result<Choice, Fault> {
    match line.split_whitespace().next().unwrap_or_default() {
        word if word == "-2" || word.eq_ignore_ascii_case("steal") => Ok(Choice::Steal),
        word => word.parse().map(Choice::Column).map_err(|_| garbled(&line.into(), "a column")),
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn only_a_whole_number_under_column_is_a_move() {
        for line in [r#"{"Column": 3}"#, "{'Column': 3, 'Note': 'hi'}", r#"{"Column":3.0}"#] {
            assert!(matches!(from_line(line), Ok(Choice::Column(3))), "{line}");
        }
        for line in ["", "3", "{'Column': True}", r#"{"Column": "3"}"#, "{'Column': 2.5}", "{"] {
            assert!(from_line(line).is_err(), "{line}");
        }
    }

    #[test]
    fn a_steal_is_read_in_any_letter_case() {
        for line in ["STEAL", "Steal", "steal it is mine", "-2"] {
            assert!(matches!(from_action(line), Ok(Choice::Steal)), "{line}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: ProptestConfig::default().cases.max(3000), ..Default::default() })]

        #[test]
        fn noise_gets_a_short_reason(line in r#"(\{|\}|\[|\]|'Column'|"|:|,|-|[0-9]{1,22}|e|\.|True|STEAL| |\\|\PC){0,14}"#) {
            for outcome in [from_line(&line), from_action(&line)] {
                match outcome {
                    Ok(_) => prop_assert!(line.contains(|c: char| c.is_ascii_digit()) || line.contains("STEAL")),
                    Err(fault) => prop_assert!(fault.message.chars().count() < 120),
                }
            }
        }
    }
}
