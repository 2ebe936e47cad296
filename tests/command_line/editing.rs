//! `watch`, `--record-demo` and `--gif`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, iter, thread};

use super::{CART, Desk, SQUARE};

/// Long enough to wait for another test's build.
const LONGEST_SILENCE: Duration = Duration::from_secs(600);
const DEMO: &str = "  <demo>
    <seed>9</seed>
    <frames>8</frames>
    <press button=\"enter\">0</press>
    <press button=\"right\">2</press>
    <release button=\"right\">7</release>
  </demo>
</game>";

/// A process whose messages are awaited, and that ends with the test.
pub struct Talking {
    process: Child,
    messages: Receiver<String>,
}

impl Talking {
    pub fn start(mut command: Command) -> Self {
        let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
        let (lines, (sender, messages)) = (BufReader::new(process.stderr.take().unwrap()).lines(), mpsc::channel());
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { process, messages }
    }

    #[track_caller]
    pub fn wait_for(&mut self, message: &str) {
        let mut lines = iter::from_fn(|| self.messages.recv_timeout(LONGEST_SILENCE).ok());
        assert!(lines.any(|line| line.contains(message)), "it never said `{message}`");
    }
}

impl Drop for Talking {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

impl Desk {
    /// Edits a file as those editors do that put a new one in its place.
    pub fn edit_by_renaming(&self, name: &str, old: &str, new: &str) {
        fs::copy(self.path(name), self.path("draft.tmp")).unwrap();
        self.edit("draft.tmp", old, new);
        fs::rename(self.path("draft.tmp"), self.path(name)).unwrap();
    }
}

#[test]
fn watch_generates_at_every_save_and_outlasts_a_mistake() {
    let desk = Desk::new();
    let mut watch = Talking::start(desk.command(env!("CARGO_BIN_EXE_xgegen"), "watch cart.xml -o out"));
    watch.wait_for("files changed");
    desk.edit_by_renaming("cart.xml", "<x>50</x>", "<x>fifty</x>");
    watch.wait_for("fifty");
    desk.edit_by_renaming("cart.xml", "fifty", "51");
    watch.wait_for("out: 1 of");
    desk.xgegen("generate cart.xml -o out --check").ends(0);
}

#[test]
fn watch_notices_the_save_that_repairs_an_asset() {
    for path in ["flag.svg", "assets/flag.svg", "art/flags/red.drawing"] {
        let desk = Desk::new();
        let save = |text| {
            desk.write("draft.tmp", text);
            fs::create_dir_all(desk.path(path).parent().unwrap()).unwrap();
            fs::rename(desk.path("draft.tmp"), desk.path(path)).unwrap();
        };
        let watch = || Talking::start(desk.command(env!("CARGO_BIN_EXE_xgegen"), "watch cart.xml -o out"));
        let mut first = watch();
        first.wait_for("files changed");
        desk.show_svg(path);
        first.wait_for("there is no file");
        save(SQUARE);
        first.wait_for("files changed");
        drop(first);

        save("<svg");
        let mut second = watch();
        second.wait_for("error");
        save(SQUARE);
        second.wait_for("files changed");
        if let Some((folder, _)) = path.split_once('/') {
            fs::remove_dir_all(desk.path(folder)).unwrap();
            second.wait_for("there is no file");
            save(SQUARE);
            second.wait_for("files changed");
        }
    }
}

#[test]
fn watch_notices_a_spec_and_a_folder_of_handlers_that_come_later() {
    let desk = Desk::new();
    let mut watch =
        Talking::start(desk.command(env!("CARGO_BIN_EXE_xgegen"), "watch cart.xml --spec specs/a.yaml -o out"));
    watch.wait_for("cannot read specs/a.yaml");
    desk.write("draft/a.yaml", "messages: { Tick: }\ncomponents: { Meter: { messages: [Tick] } }");
    fs::rename(desk.path("draft"), desk.path("specs")).unwrap();
    watch.wait_for("for you to fill in");
    desk.write("specs/a/fares.txt", "1");
    desk.write("specs/a/meter.rs", "const FARES: &str = include_str!(\"fares.txt\");\nimpl MeterHandlers for Meter {}");
    watch.wait_for("on_tick");
    desk.edit_by_renaming("specs/a/fares.txt", "1", "2");
    while !desk.xgegen("generate cart.xml --spec specs/a.yaml -o out --check").out.is_empty() {
        watch.wait_for("files changed");
    }
}

#[test]
fn watch_ignores_a_picture_that_the_game_does_not_use() {
    let desk = Desk::new();
    let mut watch = Talking::start(desk.command(env!("CARGO_BIN_EXE_xgegen"), "watch cart.xml -o out"));
    watch.wait_for("waiting for a save");
    desk.write("holiday.png", "");
    // This keeps the two saves apart. Too short a wait cannot fail the test.
    thread::sleep(Duration::from_millis(200));
    desk.edit_by_renaming("cart.xml", "<x>50</x>", "<x>fifty</x>");
    let next = watch.messages.recv_timeout(LONGEST_SILENCE).unwrap();
    assert!(next.contains("error"), "{next}");
}

#[test]
fn a_recorded_demo_changes_no_other_byte() {
    let forms: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n").replace("  ", "\t")).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    let (desk, game) = (Desk::new(), format!("{CART}<!-- Zo\u{eb}'s </game> -->"));
    for form in forms {
        fs::write(desk.path("cart.xml"), form(&game)).unwrap();
        desk.xgegen("run cart.xml --headless --bot --frames 100 --record-demo").ends(0);
        desk.xgegen("run cart.xml --headless --input drive.txt --seed 9 --record-demo").ends(0);
        assert_eq!(fs::read(desk.path("cart.xml")).unwrap(), form(&game.replacen("</game>", DEMO, 1)));
    }
}

#[test]
fn a_recorded_demo_plays_back_as_it_was_played() {
    let desk = Desk::new();
    desk.edit("cart.xml", "<velocity><x>1</x>", "<velocity><x><random min=\"1\" max=\"9\" /></x>");
    desk.write("drive.txt", "0 press enter\n2 press right\n4 pointer 150 50\n7 release right\n");
    let recorded = desk.xgegen("run cart.xml --headless --input drive.txt --frames 20 --record-demo --dump").json();

    desk.edit(
        "cart.xml",
        "<inputs><input button=\"enter\">",
        "<inputs><input button=\"d\"><demo /></input><input button=\"enter\">",
    );
    desk.edit("cart.xml", "<frames>20", "<frames>21");
    desk.write("watch.txt", "0 press d\n");
    let replayed = desk.xgegen("run cart.xml --headless --input watch.txt --frames 21 --dump").json();
    assert_eq!(replayed["objects"]["playing.cart"]["x"], 60.0);
    assert_eq!(replayed["objects"]["playing.clock"], recorded["objects"]["playing.clock"]);
}

#[test]
fn a_gif_lasts_as_long_as_the_run_and_ends_on_its_last_picture() {
    let desk = Desk::new();
    desk.xgegen("run cart.xml --headless --input drive.txt --frames 120 --gif run.gif --screenshot last.png").ends(0);
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut shown, mut delays) = (image::RgbaImage::new(200, 100), Vec::new());
    for picture in options.read_info(fs::File::open(desk.path("run.gif")).unwrap()).unwrap() {
        let picture = picture.unwrap();
        let part = image::RgbaImage::from_raw(picture.width.into(), picture.height.into(), picture.buffer.to_vec());
        image::imageops::overlay(&mut shown, &part.unwrap(), picture.left.into(), picture.top.into());
        delays.push(picture.delay);
    }
    // The title, and the cart after 2, 4, 6 and 8 frames, at 100 to the second.
    assert_eq!(delays, [3, 3, 4, 3, 187]);
    assert_eq!(shown, image::open(desk.path("last.png")).unwrap().into_rgba8());
}
