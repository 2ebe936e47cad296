//! No output takes the place of a file that the game is made from.

use super::generating::files;
use super::handlers::plant_orchard;
use super::{Desk, SQUARE};

#[test]
fn an_output_that_is_one_of_the_games_files_is_refused() {
    let desk = Desk::new();
    plant_orchard(&desk);
    desk.write("orchard/ai/mod.rs", "const NAMES: &str = include_str!(\"names.txt\");");
    desk.write("orchard/ai/names.txt", "oak");
    desk.write("types.txt", "{}");
    desk.write("assets/flag.svg", SQUARE);
    desk.show_svg("assets/flag.svg");
    let mut clashes = vec![
        ("cart.xml", "cart.xml"),
        ("cart", "./assets/../cart.xml"),
        ("cart.xml", "absent/../cart.xml"),
        ("cart.xml", "assets/flag.svg"),
        ("orchard.xml", "orchard.yaml"),
        ("orchard.xml", "orchard/crop.rs"),
        ("orchard.xml", "orchard/ai/mod.rs"),
        ("orchard.xml", "orchard/ai/names.txt"),
        ("orchard.xml --types types.txt", "types.txt"),
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("cart.xml", desk.path("link")).unwrap();
        clashes.push(("cart.xml", "link"));
    }
    let calls = [
        "run --headless --frames 1 --record",
        "run --headless --frames 1 --gif",
        "run --headless --frames 1 --save",
        "run --headless --frames 1 --record-demo --screenshot",
        "run --screenshot",
        "run --save",
        "build -o",
    ];
    let before = files(desk.0.path());
    for (game, output) in clashes {
        for call in calls {
            desk.xgegen(&format!("{call} {output} {game}")).ends(1).says(&format!("{output} would write over"));
        }
    }
    assert!(files(desk.0.path()) == before);
    desk.xgegen("run cart.xml --headless --input drive.txt --record drive.txt --screenshot assets/shot.png").ends(0);
}
