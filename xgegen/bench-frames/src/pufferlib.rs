//! Sets our games beside PufferLib's, which are written by hand in C.

use std::path::Path;
use std::process::Command;

use crate::Row;

/// Each of our games, with the program that times its like.
const PEERS: [(&str, &str); 2] = [("pong_min", "pong"), ("breakout", "breakout")];

/// Runs the programs that `pufferlib/build` has left in a folder.
pub fn print_table(rows: &[Row], folder: &str) {
    println!("\n| Game | Generated, ns | PufferLib, ns | PufferLib / generated |\n|---|--:|--:|--:|");
    for (name, program) in PEERS {
        let theirs = nanoseconds(&Path::new(folder).join(program)).expect("the driver built this program");
        match rows.iter().find(|row| row.name == name) {
            Some(Row { generated, .. }) => {
                println!("| {name} | {generated:.1} | {theirs:.1} | {:.2} |", theirs / generated);
            }
            None => println!("| {name} | not given | {theirs:.1} | |"),
        }
    }
}

fn nanoseconds(program: &Path) -> Option<f64> {
    String::from_utf8(Command::new(program).output().ok()?.stdout).ok()?.trim().parse().ok()
}
