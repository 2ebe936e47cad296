//! What every window must do.

use std::os::unix::process::CommandExt;

use image::RgbImage;

use super::{Desktop, NAVY, ORANGE, Playing, Running, XGEGEN, eventually};
use crate::command_line::Ran;
use crate::command_line::signals::Request;

macro_rules! tests {
    ($window:ident: $($test:ident)*) => {
        $(#[test]
        fn $test() {
            super::$test(concat!("--audio none --window ", stringify!($window)));
        })*
    };
}

macro_rules! window {
    ($window:ident if $feature:literal) => {
        #[cfg(feature = $feature)]
        mod $window {
            tests! {
                $window:
                takes_keys_and_the_mouse_at_any_size_on_a_dense_display
                knows_every_key_and_button
                finds_letters_on_a_german_keyboard
                lets_go_of_keys_when_it_loses_focus
                fills_the_display
                follows_an_edit_of_the_window
                stays_responsive_while_the_game_is_paused
                saves_the_play_when_interrupted
                plays_what_headless_plays
                says_when_there_is_no_display
            }
        }
    };
}

window!(opengl if "cli");
window!(sdl2 if "window-sdl2");
window!(raylib if "window-raylib");
window!(sfml if "window-sfml");

fn takes_keys_and_the_mouse_at_any_size_on_a_dense_display(options: &str) {
    let desktop = Desktop::new();
    desktop.desk.write("dense", "Xft.dpi: 192\n");
    desktop.run("xrdb", "-nocpp dense").ends(0);
    let start = desktop.screenshot();
    desktop.desk.edit("cart.xml", "<push state=\"paused\" />", "<reset />");
    let game = play_from_afar(&desktop, options);
    game.wait_for_picture("the pixels of --screenshot", |picture| *picture == start);

    // Three times the size, with bars of 50 above and below. The pointer is then at x = 150 in the game.
    game.xdotool("windowmove WINDOW 0 0 windowsize --sync WINDOW 600 400");
    game.wait_for_picture("the bars", |picture| has(picture, &[(599, 49, [0; 3]), (599, 50, NAVY)]));
    game.xdotool("mousemove --window WINDOW 450 100");
    game.wait_for_picture("a crisp cart under the pointer", |picture| has_cart(picture, 435..465, 170));

    game.xdotool("key space key p");
    assert!(eventually("a save at the new game", || desktop.saved()).contains("<variable name=\"best\">1<"));
}

fn knows_every_key_and_button(options: &str) {
    /// Runs of Linux's key codes, each from its first.
    const KEYBOARD: [(u32, &str); 10] = [
        (1, "escape num1 num2 num3 num4 num5 num6 num7 num8 num9 num0 - = backspace tab q w e r t y u i o p [ ] enter"),
        (29, r"lcontrol a s d f g h j k l ; ' ~ lshift \ z x c v b n m , . / rshift multiply lalt space"),
        (59, "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10"),
        (71, "numpad7 numpad8 numpad9 subtract numpad4 numpad5 numpad6 add numpad1 numpad2 numpad3 numpad0"),
        (87, "f11 f12"),
        (96, "enter rcontrol divide"),
        (100, "ralt"),
        (102, "home up pageup left right end down pagedown insert delete"),
        (119, "pause"),
        (125, "lsystem rsystem menu"),
    ];
    const X11_OFFSET: u32 = 8;
    let desktop = Desktop::new();
    let _manager = desktop.manage_windows();
    desktop.desk.edit("cart.xml", "<input button=\"p\"><push state=\"paused\" /></input>", "");
    let game = play_from_afar(&desktop, &format!("{options} --record keys.txt"));
    // Once the cart has come to the pointer, the game has taken all the input before.
    let mut places = (20..).step_by(15);
    let mut take_input = |input: &str| {
        let x = places.next().unwrap();
        game.xdotool(&format!("{input} mousemove --window WINDOW {x} 10"));
        game.wait_for_picture("the cart under the pointer", |picture| has_cart(picture, x - 5..x + 5, 45));
    };
    let mut expected = vec!["enter"];
    let keys: Vec<_> =
        KEYBOARD.iter().flat_map(|&(first, names)| (first + X11_OFFSET..).zip(names.split(' '))).collect();
    // raylib queues only 16 keys between two pictures.
    for some in keys.chunks(16) {
        take_input(&some.iter().map(|(code, _)| format!("key {code:02} ")).collect::<String>());
        expected.extend(some.iter().map(|&(_, name)| name));
    }
    take_input("mousedown 1");
    take_input("mouseup 1 mousedown 2");
    take_input("mouseup 2 mousedown 3");
    take_input("mouseup 3");
    expected.extend(["mouse.left", "mouse.middle", "mouse.right"]);
    game.close();

    let recording = desktop.desk.read("keys.txt");
    let keys_with = |verb| recording.lines().filter_map(move |line| Some(line.split_once(verb)?.1)).collect::<Vec<_>>();
    let (mut pressed, mut released) = (keys_with(" press "), keys_with(" release "));
    assert_eq!(pressed, expected);
    pressed.sort();
    released.sort();
    assert_eq!(released, pressed);
}

fn finds_letters_on_a_german_keyboard(options: &str) {
    let desktop = Desktop::new();
    desktop.run("setxkbmap", "de").ends(0);
    desktop.desk.edit("cart.xml", "button=\"right\"", "button=\"z\"");
    let game = play_from_afar(&desktop, options);
    // The key that is Y on a US keyboard.
    game.xdotool("keydown 29");
    game.wait_for_picture("the cart to drive off", |picture| has(picture, &[(50, 45, NAVY)]));
}

fn lets_go_of_keys_when_it_loses_focus(options: &str) {
    let desktop = Desktop::new();
    // Only letting go of the key can sound the horn, and a new game then saves the count.
    desktop.desk.edit("cart.xml", "button=\"space\">", "button=\"space\" on=\"release\">");
    desktop.desk.edit("cart.xml", "<play sound=\"horn\" />", "<reset />");
    let game = play_from_afar(&desktop, options);
    game.xdotool("keydown space mousemove --window WINDOW 150 10");
    game.wait_for_picture("the cart under the pointer", |picture| has_cart(picture, 145..155, 45));
    assert_eq!(desktop.saved(), None);
    game.xdotool("windowunmap WINDOW");
    assert!(eventually("the release", || desktop.saved()).contains("<variable name=\"best\">1<"));
}

fn fills_the_display(options: &str) {
    let desktop = Desktop::new();
    let _manager = desktop.manage_windows();
    desktop.desk.edit("cart.xml", "</background>", "</background><fullscreen>true</fullscreen>");
    let game = desktop.play(options);
    // Four times the size, with bars of 100 above and below.
    game.wait_for_picture("the bars", |picture| has(picture, &[(799, 99, [0; 3]), (799, 100, NAVY)]));
    game.leave_the_title();
    game.wait_for_picture("the cart", |picture| picture.pixels().any(|pixel| pixel.0 == ORANGE));
    game.xdotool("mousemove 600 200");
    game.wait_for_picture("the cart under the pointer", |picture| has_cart(picture, 580..620, 280));
    game.close();
}

fn follows_an_edit_of_the_window(options: &str) {
    let desktop = Desktop::new();
    let game = play_from_afar(&desktop, options);
    let edited = desktop.desk.read("cart.xml").replace("<width>200<", "<width>90<").replace("\"Cart ", "\"Wagon ");
    desktop.desk.write("cart.xml", &edited);
    let expected = desktop.screenshot();
    assert_eq!(expected.dimensions(), (90, 100));
    game.wait_for_picture("the narrower game", |picture| *picture == expected);
    // miniquad cannot change a title.
    if !options.ends_with("opengl") {
        assert_eq!(desktop.find_window("Wagon"), game.window);
    }
}

fn stays_responsive_while_the_game_is_paused(options: &str) {
    let desktop = Desktop::new();
    let _manager = desktop.manage_windows();
    let game = play_from_afar(&desktop, options);
    let pause = || {
        game.xdotool("key p");
        game.wait_for_picture("the pause", |picture| picture.pixels().all(|pixel| pixel.0 != ORANGE));
    };
    pause();
    game.xdotool("windowmove WINDOW 0 0 windowsize --sync WINDOW 600 400");
    game.wait_for_picture("the bars", |picture| has(picture, &[(599, 49, [0; 3]), (599, 50, NAVY)]));
    game.xdotool("key p");
    game.wait_for_picture("the cart again", |picture| has_cart(picture, 150..180, 170));
    pause();
    game.close();
}

fn saves_the_play_when_interrupted(options: &str) {
    for request in [Request::CtrlC, Request::Kill] {
        let desktop = Desktop::new();
        let mut command = desktop.command(XGEGEN, &format!("run cart.xml {options}"));
        let process = Running::start(command.process_group(0));
        let mut game = Playing { desktop: &desktop, process, window: desktop.find_window("Cart") };
        game.leave_the_title();
        game.wait_for_picture("the cart", |picture| picture.pixels().any(|pixel| pixel.0 == ORANGE));
        game.xdotool("key space mousemove --window WINDOW 150 10");
        game.wait_for_picture("the cart under the pointer", |picture| has_cart(picture, 145..155, 45));
        request.send(&game.process.0);
        request.has_ended(&mut game.process.0);
        assert!(desktop.saved().unwrap().contains("<variable name=\"best\">1<"));
    }
}

fn plays_what_headless_plays(options: &str) {
    let desktop = Desktop::new();
    let call = format!("run cart.xml --bot --seed 5 --frames 30 --dump {options}");
    assert_eq!(desktop.run(XGEGEN, &call).json(), desktop.desk.xgegen(&format!("{call} --headless")).json());
}

fn says_when_there_is_no_display(options: &str) {
    let desktop = Desktop::new();
    let ran = desktop.command(XGEGEN, &format!("run cart.xml {options}")).env_remove("DISPLAY").output().unwrap();
    let ran = Ran::from(ran).ends(1).says("error: cannot open a window").says("with no display, use --headless");
    assert_eq!(ran.out, "");
}

/// Starts to play with the pointer in a corner of the display, where it does not draw the cart to itself.
fn play_from_afar<'a>(desktop: &'a Desktop, options: &str) -> Playing<'a> {
    desktop.run("xdotool", "mousemove 799 599").ends(0);
    let game = desktop.play(options);
    game.leave_the_title();
    game.wait_for_picture("the cart", |picture| has_cart(picture, 50..60, 45));
    game
}

fn has(picture: &RgbImage, pixels: &[(u32, u32, [u8; 3])]) -> bool {
    pixels.iter().all(|&(x, y, colour)| picture.get_pixel_checked(x, y).is_some_and(|pixel| pixel.0 == colour))
}

fn has_cart(picture: &RgbImage, columns: std::ops::Range<u32>, y: u32) -> bool {
    let (left, right) = (columns.start, columns.end);
    has(picture, &[(left - 1, y, NAVY), (left, y, ORANGE), (right - 1, y, ORANGE), (right, y, NAVY)])
}
