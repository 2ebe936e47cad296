use std::fs;

use ::image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use tempfile::TempDir;
use xgegen_runtime::data::*;
use xgegen_runtime::picture::{Drawn, Pictures, Typeface};
use xgegen_runtime::render::Canvas;

use super::*;

const PIXEL_FONT: Option<&str> = Some("assets/pressstart2p.ttf");

/// A folder that holds `game/` and `assets/`, with a baker for a game in the first.
fn project() -> (TempDir, Baker) {
    let root = TempDir::new().unwrap();
    for folder in ["game/assets", "assets"] {
        fs::create_dir_all(root.path().join(folder)).unwrap();
    }
    let baker = Baker::new(&root.path().join("game/game.xml"));
    (root, baker)
}

fn save_png(root: &TempDir, path: &str, width: u32) {
    RgbaImage::from_pixel(width, 1, Rgba([10, 20, 30, 40])).save(root.path().join(path)).unwrap();
}

fn text(baker: &mut Baker, font: Option<&str>, size: u32, words: &'static str) -> Sprite {
    let pieces = vec![Piece::Words(words)].leak();
    let font = baker.font(font, size, &characters_of(pieces)).unwrap();
    Sprite { shape: Shape::Text(Text { pieces, font, ..Text::DEFAULT }), ..Sprite::DEFAULT }
}

fn with_svg(content: &str) -> (TempDir, Baker) {
    let (root, baker) = project();
    let frame = r#"xmlns="http://www.w3.org/2000/svg" width="10cm" height="1cm" viewBox="10 20 4 2""#;
    fs::write(root.path().join("game/art.svg"), format!("<svg {frame}>{content}</svg>")).unwrap();
    (root, baker)
}

const HALVES: &str = r#"<rect id="left" x="10" y="20" width="2" height="2" fill="red"/>
    <g id="right"><rect x="12" y="20" width="2" height="2" fill="blue" opacity="0.5"/></g>"#;

#[test]
fn colours_are_names_or_hexadecimal() {
    assert_eq!(parse_color("color.brown"), Some(Color(u32::from_be_bytes([139, 69, 19, 255]))));
    assert_eq!(parse_color("#12aB56"), Some(Color(0x12ab_56ff)));
    assert_eq!(parse_color("#12345678"), Some(Color(0x1234_5678)));
    for wrong in ["red", "color.Red", "#fff", "#+12345", "#12345g", "#", ""] {
        assert_eq!(parse_color(wrong), None, "{wrong}");
    }
    assert_eq!(color_names().filter_map(parse_color).count(), 19);
}

#[test]
fn pitches_are_hertz_or_note_names() {
    let known =
        [("A4", 440.0), ("a0", 27.5), ("C4", 261.626), ("F#5", 739.989), ("bb3", 233.082), ("C-1", 8.176), (".5", 0.5)];
    for (text, hertz) in known {
        assert!((parse_pitch(text).unwrap() - hertz).abs() < 0.001, "{text}");
    }
    assert_eq!(parse_pitch("Cb4"), parse_pitch("B3"));
    for wrong in ["", "0", "-5", "1e99", "440Hz", "H4", "A", "A#", "A4.5", "A+4", " 4", "é4", "A9999", "inf"] {
        assert_eq!(parse_pitch(wrong), None, "{wrong}");
    }
}

#[test]
fn an_asset_is_found_beside_the_game_and_then_one_folder_up() {
    let (root, mut baker) = project();
    for (path, width) in [("game/assets/both.png", 1), ("assets/both.png", 2), ("assets/up.png", 3)] {
        save_png(&root, path, width);
    }
    let ids = ["assets/both.png", "assets/up.png", "assets/both.png"].map(|path| baker.image(path).unwrap().0);
    assert_eq!(ids, [0, 1, 0]);
    assert_eq!(baker.image("up.png").unwrap_err(), "there is no file `up.png`");
    assert_eq!(baker.image("assets").unwrap_err(), "`assets` is not a file");

    let baked = baker.finish();
    assert_eq!(baked.images[0], Image { width: 1, height: 1, runs: Blob(&[0, 10, 20, 30, 40]) });
    assert_eq!(baked.images[1].width, 3);
    let root = root.path().canonicalize().unwrap();
    let sought = ["assets/up.png", "game/assets", "game/assets/both.png", "game/assets/up.png", "game/up.png"];
    assert_eq!(baked.files, sought.map(|path| root.join(path)));
}

#[test]
fn a_path_that_leads_outside_is_refused() {
    let (root, mut baker) = project();
    save_png(&root, "private.png", 1);
    let absolute = root.path().join("private.png");
    assert!(baker.image(absolute.to_str().unwrap()).unwrap_err().contains("is absolute"));
    for path in ["../private.png", "assets/../../private.png", "../missing.png"] {
        assert!(baker.image(path).unwrap_err().contains("leads outside"), "{path}");
        assert!(baker.font(Some(path), 8, "A").unwrap_err().contains("leads outside"), "{path}");
    }
    assert!(baker.image("assets/../private.png").is_err());
    assert_eq!(baker.finish().files, [root.path().canonicalize().unwrap().join("game/private.png")]);
}

#[cfg(unix)]
#[test]
fn a_link_that_leads_outside_is_refused() {
    use std::os::unix::fs::symlink;
    let (root, mut baker) = project();
    fs::create_dir(root.path().join("home")).unwrap();
    save_png(&root, "home/private.png", 1);
    symlink("../home/private.png", root.path().join("game/link.png")).unwrap();
    fs::remove_dir(root.path().join("assets")).unwrap();
    symlink("home", root.path().join("assets")).unwrap();
    for path in ["link.png", "assets/private.png"] {
        assert!(baker.image(path).unwrap_err().contains("leads outside"), "{path}");
    }
}

#[test]
fn a_photo_is_turned_as_its_exif_data_says() {
    use ::image::ImageEncoder;
    // Orientation 6 puts the stored left side at the top.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let white_on_the_left = RgbImage::from_fn(16, 8, |x, _| Rgb([if x < 8 { 255 } else { 0 }; 3]));
    let mut file = Vec::new();
    let mut encoder = ::image::codecs::jpeg::JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(exif.into()).unwrap();
    white_on_the_left.write_with_encoder(encoder).unwrap();

    let upright = super::image::decode("photo.jpg", &file).unwrap();
    assert_eq!((upright.width, upright.height), (8, 16));
    let (top_right, bottom_left) = (upright.pixels[7 * 4], upright.pixels[15 * 8 * 4]);
    assert!(top_right > 250 && bottom_left < 5);
}

#[test]
fn images_are_png_or_jpeg_of_a_limited_size() {
    let (root, mut baker) = project();
    let photo = RgbImage::from_pixel(8, 8, Rgb([200, 100, 50]));
    photo.save_with_format(root.path().join("game/photo"), ImageFormat::Jpeg).unwrap();
    save_png(&root, "game/wide.png", 4097);
    fs::write(root.path().join("game/words.png"), "not a picture").unwrap();

    baker.image("photo").unwrap();
    assert_eq!(baker.image("wide.png").unwrap_err(), "the picture is 4097 by 1 pixels, but the most is 4096 each way");
    assert!(baker.image("words.png").unwrap_err().starts_with("cannot read `words.png` as a PNG or JPEG"));
    let pixels = baker.finish().images[0].pixels().concat();
    assert!(pixels.iter().zip([200, 100, 50, 255]).all(|(found, wanted)| found.abs_diff(wanted) <= 3));
}

#[test]
fn a_drawing_is_cut_and_scaled_in_the_units_of_its_view_box() {
    let (_root, mut baker) = with_svg(HALVES);
    baker.svg("art.svg", None, 2.1, &[]).unwrap();
    let part = baker.svg("art.svg", Some([11.0, 20.0, 2.0, 1.0]), 1.0, &[]);
    assert_eq!(part, baker.svg("art.svg", Some([11.0, 20.0, 2.0, 1.0]), 1.0, &[]));
    let images = baker.finish().images;
    assert_eq!((images[0].width, images[0].height), (9, 5));
    assert_eq!(images[1].pixels().concat(), [255, 0, 0, 255, 0, 0, 255, 128]);
}

#[test]
fn hidden_elements_are_left_out() {
    let (_root, mut baker) = with_svg(HALVES);
    baker.svg("art.svg", None, 0.5, &["right", "rihgt"]).unwrap();
    assert_eq!(baker.take_warnings(), ["nothing in `art.svg` has the id `rihgt`"]);
    assert_eq!(baker.finish().images[0].pixels().concat(), [255, 0, 0, 255, 0, 0, 0, 0]);
}

#[test]
fn a_drawing_refuses_numbers_that_make_no_picture() {
    let (_root, mut baker) = with_svg(HALVES);
    let mut error = |part, scale| baker.svg("art.svg", part, scale, &[]).unwrap_err();
    assert_eq!(error(None, 0.0), "an SVG's scale must be above 0, not 0");
    assert_eq!(error(Some([10.0, 20.0, -1.0, 1.0]), 1.0), "an SVG's width must be above 0, not -1");
    assert!(error(Some([13.0, 20.0, 2.0, 1.0]), 1.0).ends_with("from (10, 20) to (14, 22)"));
    assert!(error(None, 1e9).ends_with("the most is 4096 each way"));

    let (_root, mut baker) = with_svg(&format!("{}{}", "<g>".repeat(5000), "</g>".repeat(5000)));
    assert!(baker.svg("art.svg", None, 1.0, &[]).unwrap_err().starts_with("cannot read `art.svg`"));
}

#[test]
fn a_drawing_reads_no_other_file() {
    let (other, _) = with_svg(HALVES);
    let href = other.path().join("game/art.svg");
    let (_root, mut baker) =
        with_svg(&format!(r#"<image href="{}" x="10" y="20" width="4" height="2"/>"#, href.display()));
    baker.svg("art.svg", None, 10.0, &[]).unwrap();
    assert_eq!(baker.take_warnings(), ["the <image> elements of `art.svg` are not drawn; turn them into paths"]);
    assert!(baker.finish().images[0].pixels().concat().iter().all(|&byte| byte == 0));
}

#[test]
fn the_pixel_font_is_eight_by_eight_at_size_eight() {
    let (_root, mut baker) = project();
    for (size, scale) in [(8, 1.0), (16, 2.0), (48, 6.0)] {
        // Each cell leaves its last column and row clear.
        let sprite = text(&mut baker, PIXEL_FONT, size, "HE HE");
        assert_eq!(baker.measure(&sprite), vec2(39.0, 7.0) * scale);
    }
    let two_lines = text(&mut baker, PIXEL_FONT, 8, "H\nH");
    assert_eq!(baker.measure(&two_lines), vec2(7.0, 15.0));
    assert!(baker.take_warnings().is_empty());
}

#[test]
fn every_digit_has_the_same_rows() {
    let (_root, mut baker) = project();
    for size in 6..100 {
        baker.font(None, size, "0123456789").unwrap();
    }
    for font in baker.finish().fonts {
        let rows: BTreeSet<_> =
            ('0'..='9').map(|digit| font.glyph(digit).unwrap()).map(|glyph| (glyph.top, glyph.height)).collect();
        assert_eq!(rows.len(), 1);
    }
}

#[test]
fn a_text_fills_the_box_that_the_baker_measured() {
    let (_root, mut baker) = project();
    let sprite = text(&mut baker, None, 31, "Today, AVAST jay");
    let size = baker.measure(&sprite);
    assert_eq!(baker.font(None, 31, "more"), Ok(FontId(0)));
    let window = Window { width: 400, height: 60, ..Window::DEFAULT };
    let data = GameData { sprites: vec![sprite].leak(), fonts: baker.finish().fonts, ..GameData::DEFAULT };
    let pictures = Pictures::new(Box::leak(Box::new(data)), &[]);
    assert_eq!(pictures.size(SpriteId(0)), size);
    assert_eq!(data.fonts[0].kerning('A', 'V'), -3, "the font's table gives -213 of 2048 units");

    let mut canvas = Canvas::new(&window);
    canvas.draw(&pictures, [Drawn { position: vec2(5.0, 7.0), ..Drawn::default() }].into_iter());
    assert!(canvas.pixels().iter().all(|byte| [0, 255].contains(byte)), "nothing is smoothed");
    let lit = (0..).zip(canvas.pixels().chunks(4)).filter(|(_, pixel)| pixel[0] == 255);
    let lit: Vec<Vec2> = lit.map(|(index, _)| vec2((index % 400) as f32, (index / 400) as f32)).collect();
    assert_eq!(lit.iter().copied().reduce(Vec2::min), Some(vec2(5.0, 7.0)));
    assert_eq!(lit.iter().copied().reduce(Vec2::max), Some(vec2(4.0, 6.0) + size));
}

#[test]
fn a_missing_font_or_character_is_one_warning() {
    let (_root, mut baker) = project();
    let sprite = text(&mut baker, Some("gone.ttf"), 8, "H");
    text(&mut baker, Some("gone.ttf"), 16, "H龍");
    text(&mut baker, Some("gone.ttf"), 16, "龍");
    assert_eq!(baker.measure(&sprite), vec2(7.0, 7.0));
    assert_eq!(
        baker.take_warnings(),
        ["there is no font file `gone.ttf`, so the built-in pixel font is used", "the font `gone.ttf` has no `龍`"]
    );
    let [licence] = baker.finish().licences[..] else { panic!("one built-in font was used") };
    assert!(licence.text.contains("SIL Open Font License"));
}

#[test]
fn the_games_own_font_comes_before_the_built_in_one() {
    let (root, mut baker) = project();
    fs::write(root.path().join("assets/tuffy.ttf"), include_bytes!("../../fonts/pressstart2p.ttf")).unwrap();
    fs::write(root.path().join("game/broken.ttf"), "not a font").unwrap();
    let sprite = text(&mut baker, None, 8, "HH");
    assert_eq!(baker.measure(&sprite), vec2(15.0, 7.0));
    assert!(baker.font(Some("broken.ttf"), 8, "H").unwrap_err().starts_with("cannot read `broken.ttf`"));
    assert_eq!(baker.font(None, 0, "H").unwrap_err(), "a text's size must be from 1 to 1024, not 0");
    assert!(baker.finish().licences.is_empty());
}

#[test]
fn packing_keeps_every_pixel() {
    let lengths = [1, 1, 2, 1, 127, 128, 129, 300].into_iter().chain([1; 200]).chain([3]);
    let pixels: Vec<_> = lengths.zip(0..).flat_map(|(length, red)| vec![[red, 1, 2, 3]; length]).collect();
    let runs = Image::pack(&pixels);
    assert!(runs.len() < 4 * 240);
    assert_eq!(Image { width: pixels.len() as u32, height: 1, runs: Blob(runs.leak()) }.pixels(), pixels);
}
