//! A game's XML reaches nothing outside its folders, and brings no code with it.

use super::Desk;
use super::generating::files;

const SECRET: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><rect id="r" width="4" height="4" /></svg>"#;

/// A desk with `games/cart.xml`, whose cart has this picture, and `private/secret.svg` beside that folder.
fn desk_with(picture: &str) -> Desk {
    let desk = Desk::new();
    desk.write("private/secret.svg", SECRET);
    desk.write("games/cart.xml", super::CART);
    desk.edit("games/cart.xml", "<rectangle><width>1</width><height>1</height></rectangle>", picture);
    desk
}

#[test]
fn no_path_leads_outside() {
    let outside = "leads outside the game's folder";
    let pictures = [
        "<image><path>$</path></image>",
        "<svg><path>$</path></svg>",
        "<text><content>a</content><size>8</size><font>$</font></text>",
    ];
    for picture in pictures {
        let desk = desk_with(picture);
        let (game, secret) = (desk.read("games/cart.xml"), desk.path("private/secret.svg"));
        let mut paths = vec![
            ("../private/secret.svg", outside),
            ("assets/../../private/secret.svg", outside),
            (secret.to_str().unwrap(), "is absolute"),
        ];
        #[cfg(unix)]
        {
            let links =
                [("../private/secret.svg", "games/link.svg"), ("../private", "games/in"), ("private", "assets")];
            links.iter().for_each(|(to, link)| std::os::unix::fs::symlink(to, desk.path(link)).unwrap());
            paths.extend(["link.svg", "in/secret.svg", "assets/secret.svg"].map(|path| (path, outside)));
        }
        for (path, cause) in paths {
            desk.write("games/cart.xml", &game.replace('$', path));
            desk.xgegen("generate games/cart.xml -o out").ends(1).says(cause);
        }
        assert!(!desk.path("out").exists());
    }
}

#[test]
fn a_game_includes_no_other_file() {
    let desk = desk_with("<text><content>&secret;</content><size>8</size></text>");
    desk.edit("games/cart.xml", "<game>", "<!DOCTYPE game [<!ENTITY secret SYSTEM '../private/secret.svg'>]><game>");
    desk.xgegen("check games/cart.xml").ends(1).says("a game may not have a `<!DOCTYPE>`");

    let desk = desk_with("<i:include xmlns:i='http://www.w3.org/2001/XInclude' href='../private/secret.svg' />");
    desk.xgegen("check games/cart.xml").ends(1).says("a game's elements are in none");
}

#[test]
fn a_drawing_comes_out_the_same_whatever_it_points_to() {
    let references = [
        ("", "<image href='$' width='4' height='4' />"),
        ("", "<image href='file://$' width='4' height='4' />"),
        ("", "<use href='$#r' />"),
        ("", "<filter id='f'><feImage href='$' /></filter><rect width='4' height='4' filter='url(#f)' />"),
        ("<!DOCTYPE svg SYSTEM '$'>", ""),
        ("<!DOCTYPE svg [<!ENTITY secret SYSTEM '$'>]>", "&secret;"),
    ];
    for (prolog, content) in references {
        let desk = desk_with("<svg><path>drawing.svg</path></svg>");
        let drawing = format!("{prolog}<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'>{content}</svg>");
        desk.write("games/drawing.svg", &drawing.replace('$', desk.path("private/secret.svg").to_str().unwrap()));
        let generate = |folder| {
            let ran = desk.xgegen(&format!("generate games/cart.xml -o {folder}"));
            if ran.status == Some(0) { Ok(files(&desk.path(folder))) } else { Err(ran.messages) }
        };
        let with_secret = generate("with");
        std::fs::remove_file(desk.path("private/secret.svg")).unwrap();
        assert!(generate("without") == with_secret, "{drawing}");
        assert_eq!(with_secret.is_err(), content == "&secret;", "{drawing}");
    }
}

#[test]
fn files_that_lie_beside_a_game_do_not_become_code() {
    let [alone, among_others] =
        [&[][..], &["build.rs", "Cargo.toml", ".cargo/config.toml", "cart/cart.rs"]].map(|names| {
            let desk = Desk::new();
            names.iter().for_each(|name| desk.write(name, "compile_error!(\"reached\");"));
            desk.xgegen("generate cart.xml -o out").ends(0);
            files(&desk.path("out"))
        });
    assert!(alone == among_others && !alone.keys().any(|path| path.ends_with("build.rs")));
}
