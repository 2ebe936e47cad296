//! Puts a difference between two digests into words, by having both programs print that frame.

use std::fmt;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use super::{Player, Trial};

const MOST_FIELDS: usize = 8;

pub struct Difference {
    game: String,
    frame: u64,
    fields: Vec<String>,
    /// A recording that ends with that frame.
    input: PathBuf,
}

impl Difference {
    /// `trial` ends with the first frame whose digests of `part` differ.
    pub fn explain(game: &str, part: &str, interpreted: &Player, generated: &Player, trial: &Trial) -> Result<Self> {
        let frame = trial.frames - 1;
        let input = PathBuf::from(format!("{game}-seed{}-frame{frame}.input", trial.seed));
        let expected = last_frame(interpreted.trace(trial).arg("--record").arg(&input))?;
        let found = last_frame(&mut generated.trace(trial))?;
        let mut fields = Vec::new();
        find_fields("", &expected, &found, &mut fields);
        if fields.is_empty() {
            fields.push(format!("{part}: different, in something that --dump does not show"));
        }
        Ok(Self { game: game.to_owned(), frame, fields, input })
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for field in self.fields.iter().take(MOST_FIELDS) {
            writeln!(out, "{}, frame {}, {field}", self.game, self.frame)?;
        }
        if self.fields.len() > MOST_FIELDS {
            writeln!(out, "  and {} more", self.fields.len() - MOST_FIELDS)?;
        }
        write!(out, "  to see it, play either with: --headless --dump --input {}", self.input.display())
    }
}

fn last_frame(trace: &mut Command) -> Result<Value> {
    let printed = trace.arg("--dump").output()?.stdout;
    let start = printed.iter().position(|&byte| byte == b'{').unwrap_or(printed.len());
    serde_json::from_slice(&printed[start..]).with_context(|| format!("{trace:?} printed no world"))
}

fn find_fields(path: &str, expected: &Value, found: &Value, fields: &mut Vec<String>) {
    match (expected, found) {
        (Value::Object(ours), Value::Object(theirs)) => {
            for key in ours.keys().chain(theirs.keys().filter(|key| !ours.contains_key(*key))) {
                // Named as the game names them: `ball.hits`.
                let path = match (path, key.as_str()) {
                    ("", "objects") => String::new(),
                    ("", _) => key.clone(),
                    (_, "variables") => path.to_owned(),
                    _ => format!("{path}.{key}"),
                };
                find_fields(&path, &expected[key], &found[key], fields);
            }
        }
        (Value::Array(ours), Value::Array(theirs)) => {
            for index in 0..ours.len().max(theirs.len()) {
                find_fields(&format!("{path}[{index}]"), &expected[index], &found[index], fields);
            }
        }
        _ => {
            // As text, because 0 and -0 are equal numbers but different bits.
            let (expected, found) = (show(expected), show(found));
            if expected != found {
                fields.push(format!("{path}: interpreted {expected}, generated {found}"));
            }
        }
    }
}

fn show(value: &Value) -> String {
    match value {
        Value::Null => "none".into(),
        Value::Object(_) => "present".into(),
        Value::String(text) => text.clone(),
        _ => value.as_f64().map_or_else(|| value.to_string(), |number| number.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn fields_are_named_as_the_game_names_them() {
        let ours = json!({"objects": {"ball": {"x": 1.5, "vx": -3.0, "variables": {"hits": 0.0}}}, "sounds": []});
        let theirs = json!({
            "objects": {"ball": {"x": 1.5, "vx": 3.0, "variables": {"hits": -0.0}}, "shot": {"x": 1.0}},
            "sounds": ["beep"],
        });
        let mut fields = Vec::new();
        find_fields("", &ours, &theirs, &mut fields);
        let expected = [
            "ball.vx: interpreted -3, generated 3",
            "ball.hits: interpreted 0, generated -0",
            "shot: interpreted none, generated present",
            "sounds[0]: interpreted none, generated beep",
        ];
        assert_eq!(fields, expected);
    }
}
