use super::*;
use crate::data::*;
use crate::picture::samples::*;
use crate::picture::{MOST_SHOWN, Mask, Pose};

const MIRRORED: Pose = Pose { degrees: 0, mirrored: true };

fn canvas(width: u32, height: u32) -> Canvas {
    Canvas::new(&Window { width, height, ..Window::DEFAULT })
}

fn at(sprite: u32, x: f32, y: f32) -> Drawn<'static> {
    Drawn { sprite: SpriteId(sprite), position: vec2(x, y), ..Drawn::default() }
}

/// A 5 by 3 window, with each pixel as the initial of its colour.
fn art(sprites: &[Sprite], list: &[Drawn]) -> Vec<String> {
    let mut canvas = canvas(5, 3);
    canvas.draw(&pictures(sprites), list.iter().copied());
    let initial = |&pixel: &[u8; 4]| match Color(u32::from_be_bytes(pixel)) {
        RED => 'r',
        GREEN => 'g',
        BLUE => 'b',
        Color::BLACK => '.',
        _ => '?',
    };
    canvas.pixels().as_chunks().0.chunks(5).map(|row| row.iter().map(initial).collect()).collect()
}

#[test]
fn later_pictures_cover_earlier_ones_at_the_nearest_pixel() {
    let sprites = [rectangle(4.0, 3.0, RED), circle(2.0, GREEN)];
    let list = [at(0, -1.4, -0.6), at(1, 1.6, 0.4), at(0, 1e30, 0.0), at(1, -1e30, -1e30)];
    assert_eq!(art(&sprites, &list), ["rrrgg", "rrggg", "..ggg"]);
}

#[test]
fn translucent_colours_blend() {
    let mut canvas = Canvas::new(&Window { width: 1, height: 1, background: BLUE, ..Window::DEFAULT });
    canvas.draw(&pictures(&[rectangle(1.0, 1.0, Color(0xff64_0033))]), [at(0, 0.0, 0.0)].into_iter());
    assert_eq!(canvas.pixels(), [51, 20, 204, 255]);
}

#[test]
fn a_bitmap_is_mirrored_recoloured_and_holed() {
    let sprites = [bitmap(&["*o.*"], 1.0)];
    let hole = Mask::from_fn(4, 1, |x, _| x == 0);
    let list = [
        Drawn { pose: MIRRORED, ..at(0, 2.0, 0.0) },
        Drawn { palette: Some(PaletteId(0)), ..at(0, 0.0, 1.0) },
        Drawn { erased: Some(&hole), ..at(0, 0.0, 2.0) },
    ];
    assert_eq!(art(&sprites, &list), ["..r.g", "bg.b.", ".g.r."]);
}

#[test]
fn texts_and_tethers_show_their_present_values() {
    let sprites = [text(&[live(Format::Number)]), sprite(Shape::Tether(Tether { color: BLUE, ..Tether::DEFAULT }))];
    let stroke = Some(Stroke { from: Vec2::ZERO, to: vec2(2.0, 0.0), thickness: 1.0 });
    let list =
        [Drawn { values: [12.0; MOST_SHOWN], ..at(0, 0.0, 0.0) }, Drawn { stroke, ..at(1, 1.0, 2.0) }, at(1, 0.0, 2.0)];
    assert_eq!(art(&sprites, &list), ["rr.rr", "r..r.", ".bbb."]);
}

#[test]
fn what_is_drawn_is_what_touches() {
    let pictures = pictures(&[turning(line((0.0, 3.0), (30.0, 9.0), 3.0)), turning(bitmap(&["**.", "*.*"], 9.0))]);
    let mut canvas = canvas(50, 50);
    for (sprite, degrees) in (0..360).step_by(7).flat_map(|degrees| [(0, degrees), (1, degrees)]) {
        let drawn = Drawn { pose: Pose { degrees, mirrored: false }, ..at(sprite, 4.5, 6.7) };
        canvas.draw(&pictures, [drawn].into_iter());
        let solid = pictures.solid(drawn.sprite, drawn.pose).unwrap();
        for (index, pixel) in canvas.pixels().chunks(4).enumerate() {
            let under = (vec2((index % 50) as f32 + 0.5, (index / 50) as f32 + 0.5) - drawn.position).map(f32::floor);
            assert_eq!(pixel[0] == 255, solid.get(under.x as i32, under.y as i32));
        }
    }
}

#[test]
fn only_rows_near_a_change_are_reported() {
    let (pictures, mut canvas) = (pictures(&[rectangle(4.0, 4.0, RED)]), canvas(100, 100));
    let mut rows_after = |list: &[Drawn]| {
        canvas.draw(&pictures, list.iter().copied());
        canvas.changed_rows()
    };
    assert_eq!(rows_after(&[at(0, 0.0, 40.0), at(0, 0.0, 90.0)]), 0..100);
    assert!(rows_after(&[at(0, 0.2, 40.0), at(0, 0.0, 90.0)]).is_empty());
    assert_eq!(rows_after(&[at(0, 0.0, 90.0)]), 40..44);
}

/// The reference paints each picture whole, and knows nothing of patches or of earlier frames.
#[test]
fn repainting_the_changes_equals_a_full_redraw() {
    // The second fills its stripes exactly, and the third needs wider ones.
    for (width, frames) in [(150, 2000), (1024, 300), (1025, 300)] {
        repaint_at_random(width, frames);
    }
}

/// Steady motion is what makes patches recur. The crowds fill one batch of patches, then several, then too many.
#[test]
fn crowds_that_drift_over_boxes_and_off_the_edges_equal_a_full_redraw() {
    let pictures = pictures(&[
        rectangle(300.0, 90.0, BLUE),
        rectangle(200.0, 300.0, Color(0x20c0_8060)),
        bitmap(&["*o.", ".**"], 3.0),
        circle(3.3, Color(0xff00_ff90)),
        rectangle(5.0, 4.0, GREEN),
    ]);
    for (count, spread) in [(30, 1), (200, 1), (700, 1), (300, 9)] {
        let (mut canvas, mut whole) = (canvas(400, 300), canvas(400, 300));
        for frame in 0..80 {
            let movers = (0..count).map(|index| {
                let x = (index * 149 % 420 / spread + frame * (index % 3)) % 420;
                let y = (index * 83 % 320 / spread + frame * (index % 2)) % 320;
                let palette = (index % 5 == 0).then_some(PaletteId(0));
                let pose = if index % 7 == 0 { MIRRORED } else { Pose::default() };
                Drawn { palette, pose, ..at(2 + index % 11 % 3, x as f32 - 10.0, y as f32 - 10.0) }
            });
            let list = [at(0, -20.0, 50.0), at(1, 250.0, 100.0)].into_iter().chain(movers).chain([at(0, 200.0, 250.0)]);
            canvas.draw(&pictures, list.clone());
            whole.redraw(&pictures, list);
            assert!(canvas.pixels() == whole.pixels(), "{count} movers, frame {frame}");
        }
    }
}

#[test]
fn stamps_that_are_forgotten_and_made_again_equal_a_full_redraw() {
    let pictures = pictures(&Vec::from_iter((0..40).map(|index| circle(50.0 + index as f32 / 4.0, RED))));
    let (mut canvas, mut whole) = (canvas(150, 150), canvas(150, 150));
    for frame in 0..400 {
        let list = [at(frame / 5 % 40, (frame % 5) as f32, 0.0)];
        canvas.draw(&pictures, list.into_iter());
        whole.redraw(&pictures, list.into_iter());
        assert!(canvas.pixels() == whole.pixels(), "frame {frame}");
    }
}

fn repaint_at_random(width: u32, frames: u32) {
    let pictures = pictures(&[
        rectangle(90.0, 40.0, Color(0x20c0_8060)),
        circle(17.3, Color(0xff00_ff90)),
        bitmap(&["*o.", ".**"], 13.0),
        turning(bitmap(&["*o.", ".**"], 9.0)),
        turning(line((0.0, 0.0), (50.0, 10.0), 5.0)),
        text(&[live(Format::Number)]),
        sprite(Shape::Tether(Tether { color: Color(0xffff_0080), ..Tether::DEFAULT })),
    ]);
    let holes = [2, 3].map(|gap| Mask::from_fn(39, 26, |x, y| (x + y) % gap == 0));
    let mut state = 1_u32;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 8) as usize % limit
    };
    let mut whole = canvas(width, 100);
    let (mut canvas, mut list) =
        (canvas(width, 100), Vec::from_iter((0..14).map(|index| at(index % 7, 10.0 * index as f32, 30.0))));
    for frame in 0..frames {
        let (index, other) = (below(list.len()), below(list.len()));
        let (point, drawn) = (vec2(below(width as usize + 50) as f32, below(150) as f32), &mut list[index]);
        match (below(8), drawn.sprite.0) {
            (0, _) => drawn.position = point - Vec2::splat(40.0),
            (1, _) => drawn.pose = Pose { degrees: below(360) as u16, mirrored: below(2) == 0 },
            (2, _) => list.swap(index, other),
            (3, _) => list[index] = at(below(7) as u32, point.x, point.y),
            (4, 2) => drawn.erased = holes.get(below(3)),
            (_, 2) => drawn.palette = drawn.palette.xor(Some(PaletteId(0))),
            (_, 5) => drawn.values[0] = point.x / 2.0,
            (_, 6) => drawn.stroke = Some(Stroke { from: vec2(0.0, 20.0), to: point, thickness: below(5) as f32 }),
            _ => drawn.position.x += 0.7,
        }
        let shown = &list[below(2) * below(8)..];
        canvas.draw(&pictures, shown.iter().copied());
        whole.redraw(&pictures, shown.iter().copied());
        assert!(canvas.pixels() == whole.pixels(), "frame {frame}");
    }
}
