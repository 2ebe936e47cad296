//! What writing an output folder may and may not do to it.

use std::{assert_matches, fs};

use tempfile::tempdir;
use xgegen::{Difference, Output};

fn output(files: &[(&str, &str)]) -> Output {
    let mut output = Output::default();
    files.iter().for_each(|&(path, contents)| output.add(path, contents));
    output
}

#[test]
fn only_what_changed_is_touched() {
    let folder = tempdir().unwrap();
    let at = |path| folder.path().join(path);
    output(&[("same", "1"), ("src/edited", "a\nb\n"), ("old/deep/gone", "3")]).write(folder.path()).unwrap();
    fs::write(at("src/notes"), "mine").unwrap();
    fs::File::options().write(true).open(at("same")).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();

    let differences = output(&[("same", "1"), ("src/edited", "a\nc\n"), ("src/new", "4")]).write(folder.path());

    let expected = [
        Difference::Changed { path: "src/edited".into(), line: 2 },
        Difference::Missing("src/new".into()),
        Difference::NoLongerProduced("old/deep/gone".into()),
    ];
    assert_eq!(differences.unwrap(), expected);
    assert_eq!(fs::metadata(at("same")).unwrap().modified().unwrap(), std::time::UNIX_EPOCH);
    assert_eq!(fs::read_to_string(at("src/edited")).unwrap(), "a\nc\n");
    assert_eq!(fs::read_to_string(at("src/notes")).unwrap(), "mine");
    assert!(!at("old").exists());
}

#[test]
fn someone_elses_folder_is_refused() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("thesis"), "mine").unwrap();
    let error = output(&[("a", "1")]).write(folder.path()).unwrap_err();
    assert!(error.to_string().contains("holds files that xgegen did not write"), "{error}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_foreign_file_in_the_way_stops_everything() {
    let folder = tempdir().unwrap();
    output(&[("a", "1")]).write(folder.path()).unwrap();
    fs::write(folder.path().join("b"), "mine").unwrap();
    let error = output(&[("a", "2"), ("b", "2")]).write(folder.path()).unwrap_err();
    assert!(error.to_string().contains("b is in the way"), "{error}");
    assert_eq!(fs::read_to_string(folder.path().join("a")).unwrap(), "1");
    assert_eq!(fs::read_to_string(folder.path().join("b")).unwrap(), "mine");
}

#[test]
fn a_run_that_stopped_halfway_is_repaired() {
    let folder = tempdir().unwrap();
    // The second of these to be written finds the first in its way.
    output(&[("a", "1"), ("a/b", "2")]).write(folder.path()).unwrap_err();
    output(&[("c", "3")]).write(folder.path()).unwrap();
    let mut names: Vec<_> = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, [".xgegen", "c"]);
}

#[test]
fn line_endings_count_only_outside_text() {
    let folder = tempdir().unwrap();
    output(&[("text", "a\r\nb\r\n"), ("blob", "\0\r\n")]).write(folder.path()).unwrap();
    let differences = output(&[("text", "a\nb\n"), ("blob", "\0\n")]).differences(folder.path()).unwrap();
    assert_matches!(&differences[..], [Difference::Changed { path, .. }] if path == "blob");
}

#[test]
fn a_starter_is_written_once() {
    let folder = tempdir().unwrap();
    for contents in ["first", "second"] {
        let mut output = Output::default();
        output.add_starter("lock", contents);
        output.write(folder.path()).unwrap();
    }
    Output::default().write(folder.path()).unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("lock")).unwrap(), "first");
}

#[test]
fn a_manifest_cannot_reach_outside_its_folder() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("out");
    fs::create_dir(&folder).unwrap();
    fs::write(parent.path().join("precious"), "mine").unwrap();
    fs::write(folder.join(".xgegen"), "../precious\n").unwrap();
    output(&[("a", "1")]).write(&folder).unwrap();
    assert!(parent.path().join("precious").exists());
}
