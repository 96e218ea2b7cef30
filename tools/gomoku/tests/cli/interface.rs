//! The flags and the JSON that programs rely on. A snapshot may gain lines. One that loses a line
//! breaks a promise, and needs an upgrade step in CHANGELOG.md.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::{BLACK_WINS, gomoku};

/// Notes the type of every value under its path, since the values depend on the search.
fn note_types(path: &str, json: &Value, types: &mut BTreeSet<String>) {
    let name = match json {
        Value::Object(fields) => {
            for (key, field) in fields {
                note_types(&format!("{path}.{key}"), field, types);
            }
            return;
        }
        Value::Array(items) => {
            for item in items {
                note_types(&format!("{path}[]"), item, types);
            }
            return;
        }
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
    };
    types.insert(format!("{path}: {name}\n"));
}

#[test]
fn flags() {
    let mut help = String::new();
    for command in ["", "play", "show", "review", "convert", "engine", "solve", "analyse", "bench"]
    {
        help += &format!("$ gomoku help {command}\n");
        help += &gomoku(&format!("help {command}"), "").out;
    }
    insta::assert_snapshot!(help.replace("gomoku.exe", "gomoku"));
}

#[test]
fn json() {
    let mut types = BTreeSet::new();
    for (command, args, input) in [
        ("show", "-", BLACK_WINS),
        ("show", "- --rule renju", "f8 a1 g8 a3 h6 a5 h7 a7"),
        ("review", "-", "g7"),
        ("solve", "e7 a1 f7 a13 g7 m1 h7 m13", ""),
        ("analyse", "g7 --ms 0", ""),
        ("analyse", "e7 d7 f7 a13 g7 m1 h7 --ms 0", ""),
        ("analyse", "e7 d7 f7 a13 g7 m1 h7 m13 --lines 1", ""),
    ] {
        let out = gomoku(&format!("{command} {args} --json"), input).out;
        note_types(command, &serde_json::from_str(&out).unwrap(), &mut types);
    }
    insta::assert_snapshot!(String::from_iter(types));
}
