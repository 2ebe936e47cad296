//! `xgegen run`, played with real keys while its files are edited.

use image::{Rgb, RgbImage};

use super::{Desktop, NAVY, ORANGE, XGEGEN};
use crate::command_line::editing::Talking;
use crate::command_line::handlers::plant_orchard;

const GREEN: [u8; 3] = [0, 255, 0];

impl Desktop {
    fn run_and_listen(&self, game: &str) -> Talking {
        Talking::start(self.command(XGEGEN, &format!("run {game} --audio none")))
    }
}

#[test]
fn the_play_goes_on_through_edits_of_the_game_and_its_assets() {
    let desktop = Desktop::new();
    let desk = &desktop.desk;
    desk.edit("cart.xml", "<move direction=\"right\">2</move>", "<set variable=\"self.x\">self.x + 30</set>");
    let mut game = desktop.run_and_listen("cart");
    let window = desktop.find_window("Cart");
    let press = |keys: &str| desktop.run("xdotool", &format!("windowfocus --sync {window} key {keys}")).ends(0);
    let wait_for_cart = |left: u32, color| {
        let shows_it = |picture: &RgbImage| [left - 1, left].map(|x| picture[(x, 45)].0) == [NAVY, color];
        desktop.wait_for_picture(&window, &format!("a cart of {color:?} at {left}"), shows_it);
    };
    press("Return Right");
    wait_for_cart(80, ORANGE);

    desk.edit("cart.xml", "#ff8000", "#00ff00");
    wait_for_cart(80, GREEN);

    desk.edit_by_renaming("cart.xml", "self.x + 30", "self.x + ten");
    game.wait_for("`ten`");
    press("Right");
    wait_for_cart(110, GREEN);

    let paint = |color| RgbImage::from_pixel(10, 10, Rgb(color)).save(desk.path("sprites/cart.png")).unwrap();
    let rectangle = "<rectangle><width>10</width><height>10</height><color>#00ff00</color></rectangle>";
    desk.edit("cart.xml", rectangle, "<image><path>sprites/cart.png</path></image>");
    desk.edit_by_renaming("cart.xml", "self.x + ten", "self.x + 10");
    game.wait_for("there is no file `sprites/cart.png`");
    std::fs::create_dir(desk.path("sprites")).unwrap();
    paint([255; 3]);
    wait_for_cart(110, [255; 3]);
    paint(ORANGE);
    wait_for_cart(110, ORANGE);
    press("Right");
    wait_for_cart(120, ORANGE);
}

#[test]
fn a_saved_handler_or_spec_restarts_the_game() {
    let desktop = Desktop::new();
    let desk = &desktop.desk;
    plant_orchard(desk);
    desk.edit("orchard/crop.rs", "self.left = self.size;", "self.left = self.size; eprintln!(\"sown {}\", self.size);");
    let mut game = desktop.run_and_listen("orchard");
    game.wait_for("sown 10");

    desk.edit_by_renaming("orchard.xml", "<x>50</x>", "<x>60</x>");
    game.wait_for("reloaded");
    desk.edit_by_renaming("orchard/crop.rs", "eprintln!(\"sown", "eprintn!(\"planted");
    game.wait_for("cannot find macro `eprintn`");
    game.wait_for("still playing");
    desk.edit_by_renaming("orchard/crop.rs", "eprintn!", "eprintln!");
    game.wait_for("planted 10");
    desk.edit_by_renaming("orchard.yaml", "size: 10", "size: 12");
    game.wait_for("planted 12");
}
