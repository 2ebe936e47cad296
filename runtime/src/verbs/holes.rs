//! `<hole>`: erases part of an object's own picture.

use crate::bits::bits_of;
use crate::data::ObjectId;
use crate::geometry::{Rect, Vec2, vec2};
use crate::math;
use crate::picture::Mask;
use crate::touch::Touch;
use crate::world::World;

impl World {
    pub fn hole(&mut self, me: ObjectId, touch: &Touch, radius: f32, roughness: f32) {
        let other = self.body(touch.other).rect().moved(-self.body(me).position);
        let Some(sprite) = self[me].appearance.sprite else { return };
        // What it is about to touch depends on its pixels.
        self.stir(me);
        let Some(drawn) = self.fixed.pictures.drawn(sprite) else { return };
        let erased = &mut self.cast.extras.get_mut(me).erased;
        if erased.width() == 0 {
            *erased = Mask::new(drawn.width(), drawn.height());
        }
        let picture = Rect::new(Vec2::ZERO, vec2(drawn.width() as f32, drawn.height() as f32));
        let outward = |rect: Rect| Rect { min: rect.min.map(math::floor), max: rect.max.map(math::ceil) };

        let middle = (other.min + other.max) / 2.0;
        let struck = pixels_in(outward(other).grown(Vec2::splat(2.0)).intersection(picture));
        let left = struck.filter(|&(x, y)| drawn.get(x, y) && !erased.get(x, y)).map(centre_of);
        let nearest = left.min_by_key(|&centre| (centre - middle).length().to_bits());
        let centre = nearest.unwrap_or(middle);

        let mut reached = outward(Rect::new(centre, Vec2::ZERO).grown(Vec2::splat(radius)));
        reached.max += Vec2::splat(1.0);
        let Rect { min, max } = reached.intersection(picture);
        let mut shares = [0.0; 64];
        for y in min.y as i32..max.y as i32 {
            for word in min.x as i32 / 64..(max.x as i32 + 63) / 64 {
                let columns = (min.x as i32).max(word * 64)..(max.x as i32).min(word * 64 + 64);
                let shares = &mut shares[..columns.len()];
                if roughness > 0.0 {
                    self.random.fill(shares);
                }
                // Judged apart from the gathering of their bits, so that several are judged at once.
                let mut cleared = [false; 64];
                for ((x, share), cleared) in columns.clone().zip(&*shares).zip(&mut cleared) {
                    *cleared = (centre_of((x, y)) - centre).length() <= radius * (1.0 - roughness * share);
                }
                let bits = bits_of(&cleared[..columns.len().next_multiple_of(8)]) << (columns.start % 64);
                erased.add(word, y, bits);
            }
        }
    }
}

/// The pixels of a box with whole corners, in reading order.
fn pixels_in(rect: Rect) -> impl Iterator<Item = (i32, i32)> {
    (rect.min.y as i32..rect.max.y as i32)
        .flat_map(move |y| (rect.min.x as i32..rect.max.x as i32).map(move |x| (x, y)))
}

fn centre_of((x, y): (i32, i32)) -> Vec2 {
    vec2(x as f32 + 0.5, y as f32 + 0.5)
}
