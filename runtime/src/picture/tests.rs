use super::samples::*;
use super::*;
use crate::data::*;

const FIRST: SpriteId = SpriteId(0);

fn art(mask: &Mask) -> Vec<String> {
    let row = |y| (0..mask.width() as i32).map(|x| if mask.get(x, y) { '#' } else { '.' }).collect();
    (0..mask.height() as i32).map(row).collect()
}

fn solid(sprite: Sprite, degrees: u16) -> Vec<String> {
    art(pictures(&[sprite]).solid(FIRST, Pose { degrees, mirrored: false }).unwrap())
}

fn size(sprite: Sprite) -> Vec2 {
    pictures(&[sprite]).size(FIRST)
}

#[test]
fn each_kind_of_shape_has_its_size() {
    assert_eq!(size(circle(2.2, RED)), vec2(5.0, 5.0));
    assert_eq!(size(turning(rectangle(3.1, 2.0, RED))), vec2(4.0, 2.0));
    assert_eq!(size(line((0.0, 8.0), (12.0, 0.0), 3.0)), vec2(15.0, 11.0));
    assert_eq!(size(polygon(&[(0.0, 20.0), (15.0, 0.0), (29.5, 20.0)])), vec2(30.0, 20.0));
    assert_eq!(size(bitmap(&[".*o*.", "*****"], 3.5)), vec2(20.0, 8.0));
    assert_eq!(size(turning(bitmap(&[".*o*.", "*****"], 4.0))), vec2(22.0, 22.0));
    assert_eq!(size(turning(line((2.0, 2.0), (8.0, 10.0), 3.0))), vec2(17.0, 17.0));
    assert_eq!(size(sprite(Shape::Tether(Tether::DEFAULT))), vec2(1.0, 1.0));
}

#[test]
fn illegal_numbers_are_held_within_the_limits() {
    assert_eq!(size(circle(-4.0, RED)), Vec2::ZERO);
    assert_eq!(size(rectangle(f32::NAN, 1e30, RED)), vec2(0.0, 1_048_576.0));
    assert_eq!(size(bitmap(&["***"], 1e9)), vec2(4095.0, 1365.0));
    assert_eq!(solid(bitmap(&["*."], -2.0), 0), ["#."]);
    assert_eq!(solid(line((-5.0, 0.0), (1e20, -1.0), 0.0), 0), ["#".repeat(4096)]);
    assert_eq!(size(polygon(&[(-1.0, 0.0), (1e20, 0.0), (0.0, 2.0)])), vec2(4096.0, 2.0));
}

#[test]
fn a_thin_line_is_bresenhams() {
    for end in (0..13 * 13).map(|index| (index % 13, index / 13)) {
        let (mut at, mut expected) = ((6, 6), Mask::new(13, 13));
        let (run, rise): (i32, i32) = (end.0 - 6, end.1 - 6);
        let mut error = run.abs() - rise.abs();
        expected.set(6, 6);
        while at != end {
            let doubled = 2 * error;
            if doubled >= -rise.abs() {
                (error, at.0) = (error - rise.abs(), at.0 + run.signum());
            }
            if doubled <= run.abs() {
                (error, at.1) = (error + run.abs(), at.1 + rise.signum());
            }
            expected.set(at.0, at.1);
        }
        let stroke = Stroke { from: vec2(6.2, 5.5), to: vec2(end.0 as f32, end.1 as f32), thickness: 1.0 };
        assert_eq!(Mask::from_fn(13, 13, |x, y| stroke.covers(x, y)), expected, "to {end:?}");
    }
}

#[test]
fn a_thick_line_has_round_ends() {
    assert_eq!(solid(line((0.0, 0.0), (3.0, 0.0), 4.0), 0), [".#####.", "#######", "#######", ".#####."]);
}

#[test]
fn tracing_a_line_finds_every_pixel_that_it_covers() {
    for index in 0..8 * 8 * 8 * 8 {
        let digit = |place: u32| (index >> (3 * place) & 7) as f32;
        let stroke =
            Stroke { from: vec2(digit(0) * 4.0, 9.0), to: vec2(digit(1) * 5.0, digit(2) * 3.0), thickness: digit(3) };
        let mut traced = Mask::new(48, 32);
        stroke.trace_rows(Area::sized(vec2(48.0, 32.0)), &mut |columns, y| columns.for_each(|x| traced.set(x, y)));
        assert_eq!(traced, Mask::from_fn(48, 32, |x, y| stroke.covers(x, y)), "{stroke:?}");
    }
}

#[test]
fn a_polygon_fills_the_centres_inside_by_the_even_odd_rule() {
    assert_eq!(solid(polygon(&[(0.0, 0.0), (6.0, 3.0), (0.0, 3.0)]), 0), ["#.....", "###...", "#####."]);
    let square = [(0.0, 0.0), (3.0, 0.0), (3.0, 3.0), (0.0, 3.0), (0.0, 0.0)];
    let inner = [(1.0, 1.0), (2.0, 1.0), (2.0, 2.0), (1.0, 2.0), (1.0, 1.0)];
    assert_eq!(solid(polygon(&[square, inner].concat()), 0), ["###", "#.#", "###"]);
}

#[test]
fn solid_marks_flip_and_mirror_with_their_pixels() {
    let marked = Sprite { solid: &['o'], flip: Some(Flip::Vertical), ..bitmap(&["o*.", "*.."], 1.0) };
    let pictures = pictures(&[marked, Sprite { flip: Some(Flip::Horizontal), ..marked }]);
    assert_eq!(art(pictures.drawn(FIRST).unwrap()), ["#..", "##."]);
    assert_eq!(art(pictures.drawn(SpriteId(1)).unwrap()), [".##", "..#"]);
    assert_eq!(art(pictures.solid(FIRST, Pose::default()).unwrap()), ["...", "#.."]);
    assert_eq!(art(pictures.solid(FIRST, Pose { degrees: 0, mirrored: true }).unwrap()), ["...", "..#"]);
}

#[test]
fn a_drawing_is_solid_wherever_it_has_any_opacity_and_an_image_is_a_box() {
    assert_eq!(solid(sprite(Shape::Drawing(ImageId(0))), 0), ["##"]);
    assert_eq!(pictures(&[sprite(Shape::Image(ImageId(0)))]).solid(FIRST, Pose::default()), None);
}

#[test]
fn pictures_turn_clockwise_in_their_square() {
    let flag = turning(bitmap(&["**.", "*..", "*.."], 1.0));
    assert_eq!(solid(flag, 0), [".....", ".##..", ".#...", ".#...", "....."]);
    assert_eq!(solid(flag, 90), [".....", ".###.", "...#.", ".....", "....."]);
    let needle = turning(line((7.0, 0.0), (7.0, 2.0), 1.0));
    assert_eq!(solid(needle, 45), [".....", "...#.", "..#..", ".#...", "....."]);
    let pictures = pictures(&[needle, flag]);
    assert_eq!([FIRST, SpriteId(1)].map(|id| pictures.pivot_centre(id)), [vec2(7.0, 1.0), vec2(1.5, 1.5)]);
}

#[test]
fn a_swing_is_tested_at_its_exact_angle() {
    // The square's side is 409, and at a quarter turn the bar covers rows 204 to 207.
    let pictures = pictures(&[turning(line((0.0, 0.0), (0.0, 400.0), 4.0)), turning(bitmap(&["**.", "*.."], 5.0))]);
    let below_the_tip = vec2(400.5, 208.5);
    assert!(!pictures.swung(FIRST, 90.0).is_solid(below_the_tip));
    assert!(pictures.swung(FIRST, 90.4).is_solid(below_the_tip));

    let rounded = pictures.solid(SpriteId(1), Pose { degrees: 33, mirrored: false }).unwrap();
    let exact = pictures.swung(SpriteId(1), 33.0);
    assert_eq!(&Mask::from_fn(19, 19, |x, y| exact.is_solid(vec2(x as f32 + 0.9, y as f32))), rounded);
}

#[test]
fn a_mask_widens_across_words() {
    let wide = Mask::from_fn(70, 9, |x, y| (x, y) == (63, 1) || (x, y) == (69, 8)).widened(2);
    let is_near = |x: i32, y: i32, to: (i32, i32)| (x - to.0).abs() <= 2 && (y - to.1).abs() <= 2;
    assert_eq!(wide, Mask::from_fn(72, 11, |x, y| is_near(x, y, (63, 1)) || is_near(x, y, (69, 8))));
}

#[test]
fn a_strip_reads_across_words_and_past_the_edges() {
    let mut mask = Mask::from_fn(130, 2, |x, y| (x * 7 + y) % 5 < 2);
    mask.set(130, 0);
    for (x, y) in (-70..200).flat_map(|x| (-1..3).map(move |y| (x, y))) {
        let is_set = |x: i32| (0..130).contains(&x) && (0..2).contains(&y) && (x * 7 + y) % 5 < 2;
        assert_eq!(mask.strip(x).row(y), (0..64).map(|bit| u64::from(is_set(x + bit)) << bit).sum());
    }
    assert!(!mask.is_empty());
    mask.clear();
    assert_eq!(mask, Mask::new(130, 2));
}

#[test]
fn pieces_are_spelled_and_joined() {
    let spell = |pieces: &[Piece], values: &[f32]| {
        let mut words = String::new();
        write_text(&mut words, pieces, values.iter().copied()).unwrap();
        words
    };
    assert_eq!(
        spell(&[live(Format::Number); 5], &[-0.0, -12.0, 150_000.0, 2.5, -1.0 / 3.0]),
        "0 -12 150000 2.500000 -0.333333"
    );
    assert_eq!(spell(&[live(Format::Letter); 4], &[26.0, -1.0, 2.9, -0.5]), "AZCZ");
    assert_eq!(spell(&[live(Format::Choose(&["a", "b", "c"])); 3], &[-4.0, 1.9, 7.0]), "a b c");
    assert_eq!(
        spell(&[Piece::Words("by"), Piece::Letter('Q'), live(Format::Letter), Piece::Words("!")], &[1.0]),
        "by QB !"
    );
}

#[test]
fn a_fraction_is_spelled_as_rust_spells_it() {
    let ties = (1..4000).map(|count| count as f32 / 128.0);
    for value in (0..u32::MAX).step_by(20_011).map(f32::from_bits).chain(ties).filter(|value| value.fract().abs() > 0.0)
    {
        let mut words = String::new();
        write_shown(&mut words, Format::Number, value).unwrap();
        assert_eq!(words, format!("{value:.6}"));
    }
}

#[test]
fn a_text_is_measured_by_its_glyphs() {
    let pictures = pictures(&[text(&[Piece::Words("AV"), live(Format::Number)]), text(&[Piece::Words("")])]);
    assert_eq!(pictures.size(FIRST), vec2(10.0, 2.0));
    assert_eq!(pictures.measure(FIRST, &[-25.0]), vec2(16.0, 2.0));
    assert_eq!(pictures.size(SpriteId(1)), Vec2::ZERO);
}
