//! What every sound output must do, beside every window.

use std::io::Read;

use xgegen_runtime::play::backends::WINDOWS;

use super::{Desktop, Running, XGEGEN, eventually};

const RATE: usize = 44_100;

macro_rules! output {
    ($output:ident if $feature:literal) => {
        #[cfg(feature = $feature)]
        mod $output {
            #[test]
            fn sounds_the_horn_at_440_hertz_beside_any_window() {
                super::WINDOWS.iter().for_each(|(window, _)| super::sounds_the_horn(stringify!($output), window));
            }

            #[test]
            fn lets_the_game_play_without_a_server() {
                super::play_without_a_server(stringify!($output));
            }
        }
    };
}

output!(pulseaudio if "cli");
output!(alsa if "audio-alsa");
output!(sdl2 if "audio-sdl2");
output!(raylib if "audio-raylib");
output!(sfml if "audio-sfml");

fn sounds_the_horn(output: &str, window: &str) {
    let desktop = Desktop::new();
    let (_manager, _server) = (desktop.manage_windows(), serve_sound(&desktop));
    let listen = format!("--device=@DEFAULT_MONITOR@ --format=s16le --channels=1 --rate={RATE} --latency-msec=50");
    let mut listener = Running::start(desktop.command("parec", &listen).env("HOME", desktop.desk.path("")));
    desktop.desk.write("honk.txt", "0 press enter\n1 press space\n");
    let game = desktop.play(&format!("--input honk.txt --audio {output} --window {window}"));

    let mut recording = listener.0.stdout.take().unwrap();
    // A cycle may begin just between two tenths, and then does so every time.
    let mut last = 0;
    let mut tenths_of_a_second = (0..600).map(|_| {
        let mut bytes = [0; RATE / 10 * 2];
        recording.read_exact(&mut bytes).unwrap();
        let samples = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        samples.filter(|&sample| std::mem::replace(&mut last, sample) < 0 && sample >= 0).count()
    });
    // Several in a row, since the first cycles of any other pitch could add up to the same.
    let mut steady = 0;
    let is_heard = tenths_of_a_second.any(|cycles| {
        steady = if cycles == 44 { steady + 1 } else { 0 };
        steady == 3
    });
    assert!(is_heard, "no horn beside the window {window}");
    game.close();
}

fn play_without_a_server(output: &str) {
    let ran = Desktop::new().run(XGEGEN, &format!("run cart.xml --bot --frames 30 --dump --audio {output}"));
    let ran = match output {
        "sfml" => ran.says("Failed to open the audio device"),
        _ => ran.says("warning: playing without sound"),
    };
    assert_eq!(ran.json()["frame"], 30);
}

fn serve_sound(desktop: &Desktop) -> Running {
    let socket = desktop.desk.path("sound");
    let mut server =
        desktop.command("pulseaudio", "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --log-level=error");
    server.args(["-L", &format!("module-null-sink rate={RATE} norewinds=1"), "-L"]);
    server.arg(format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display()));
    let server = Running::start(server.env("HOME", desktop.desk.path("")));
    eventually("the sound server", || socket.exists().then_some(()));
    server
}
