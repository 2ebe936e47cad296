//! Ends a player that hangs. The programs of generated games have this file too.

pub const MESSAGE: &str = "the game hangs";

pub fn start() {
    std::thread::spawn(|| {
        std::thread::sleep(std::time::Duration::from_secs(30));
        eprintln!("{MESSAGE}");
        std::process::exit(2)
    });
}
