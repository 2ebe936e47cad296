//! First touch for a pair of which one is swinging.

use super::Pair;
use super::pixels::{Fill, Solid, first_meeting};
use super::shapes::{Hit, side_met};
use crate::bits::places_in;
use crate::data::{ObjectId, SpriteId};
use crate::geometry::{Vec2, vec2};
use crate::picture::{Mask, Pictures, Swung};
use crate::world::World;

impl World {
    pub(super) fn first_swinging_touch(&self, Pair { a, b }: Pair, left: f32) -> Option<Hit> {
        let travel = (self.body(a).motion() - self.body(b).motion()) * left;
        let courses = [a, b].map(|id| self.course(id));
        let arcs = courses.each_ref().map(|course| course.arc(left));
        // One look at all that the whole turn can reach usually spares trying its steps.
        let reach = travel.length() + arcs[0] + arcs[1];
        let [now_a, now_b] = courses.each_ref().map(|course| course.at(0.0));
        if !now_a.comes_near(&now_b, reach) || !now_b.comes_near(&now_a, reach) {
            return None;
        }
        let tries = 2.0 * (travel.x.abs().max(travel.y.abs()) + arcs[0] + arcs[1]);
        let time = first_meeting(0.0, tries, |time| courses[0].at(left * time).meets(&courses[1].at(left * time)))?;
        let swung = self.spin_velocity(a, self.body(b).middle()) - self.spin_velocity(b, self.body(a).middle());
        Some(Hit { time, side: side_met(travel + swung * left) })
    }

    /// The velocity that an object's spin gives to a point.
    pub(crate) fn spin_velocity(&self, id: ObjectId, point: Vec2) -> Vec2 {
        match self[id].drive.spin {
            0.0 => Vec2::ZERO,
            spin => (point - self.pivot_of(id)).perpendicular() * spin.to_radians(),
        }
    }

    fn course(&self, id: ObjectId) -> Course<'_> {
        let (object, body, solid) = (&self[id], self.body(id), self.solid(id));
        let swing = (object.drive.spin != 0.0).then(|| Swing {
            heading: object.drive.heading,
            spin: object.drive.spin,
            pivot: self.pivot_of(id),
            arm: self.arm(id),
            middle: body.middle(),
            radius: body.size.length() / 2.0,
            sprite: self.sprite_of(id).filter(|_| matches!(solid.fill, Fill::Mask { .. })),
        });
        Course { pictures: &self.fixed.pictures, solid, motion: body.motion(), swing }
    }
}

/// What an object does in the rest of the frame.
struct Course<'a> {
    pictures: &'a Pictures,
    solid: Solid<'a>,
    motion: Vec2,
    swing: Option<Swing>,
}

#[derive(Clone, Copy)]
struct Swing {
    heading: f32,
    spin: f32,
    pivot: Vec2,
    arm: Vec2,
    middle: Vec2,
    /// From its middle to its corners.
    radius: f32,
    /// Its picture, if that touches by its pixels.
    sprite: Option<SpriteId>,
}

/// An object at one moment of its course.
struct Moment<'a> {
    pictures: &'a Pictures,
    solid: Solid<'a>,
    /// The picture that swings, its exact angle, and its pixels at that. The solid then gives only its box.
    turned: Option<(SpriteId, f32, Swung<'a>)>,
}

impl Course<'_> {
    /// How far the rest of its turn can take any point of it.
    fn arc(&self, left: f32) -> f32 {
        self.swing.map_or(0.0, |it| (it.spin * left).abs().to_radians() * (it.arm.length() + it.radius))
    }

    /// The object as it is a share of a frame from now.
    #[inline]
    fn at(&self, share: f32) -> Moment<'_> {
        let (pictures, solid) = (self.pictures, self.solid.moved(self.motion * share));
        let Some(Swing { heading, spin, pivot, arm, middle, sprite, .. }) = self.swing else {
            return Moment { pictures, solid, turned: None };
        };
        let degrees = heading + spin * share;
        let solid = solid.moved(pivot - arm.turned(degrees) - middle);
        Moment { pictures, solid, turned: sprite.map(|sprite| (sprite, degrees, pictures.swung(sprite, degrees))) }
    }
}

impl<'a> Moment<'a> {
    /// A quick test that passes whenever the exact one could, with the two up to `reach` nearer than they are.
    fn comes_near(&self, other: &Self, reach: f32) -> bool {
        let Some((sprite, ..)) = self.turned else { return true };
        self.may_reach(other, reach)
            && self.outline(Pictures::nearest_solid).meets(&other.solid.grown(self.pictures.stray(sprite) + reach))
    }

    /// Like that, and quicker still.
    #[inline]
    fn may_reach(&self, other: &Self, reach: f32) -> bool {
        let (centre, radius) = other.solid.circle();
        self.turned.as_ref().is_none_or(|(.., swung)| swung.may_reach(centre - self.solid.position, radius + reach))
    }

    fn meets(&self, other: &Self) -> bool {
        let any_is_shared = |x: i32, y: i32, bits| {
            let mut centres = places_in(bits).map(|step| vec2((x + step) as f32 + 0.5, y as f32 + 0.5));
            centres.any(|centre| self.covers(centre) && other.covers(centre))
        };
        self.may_reach(other, 0.0)
            && other.may_reach(self, 0.0)
            && self.outline(Pictures::halo).find_shared(&other.outline(Pictures::halo), any_is_shared)
    }

    /// Its solid, with a mask that stands in for a swinging picture.
    #[inline]
    fn outline(&self, mask_at: impl Fn(&'a Pictures, SpriteId, f32) -> Option<&'a Mask>) -> Solid<'a> {
        let mut outline = self.solid;
        if let (&Some((sprite, degrees, _)), Fill::Mask { solid, .. }) = (&self.turned, &mut outline.fill) {
            *solid = mask_at(self.pictures, sprite, degrees).unwrap_or(solid);
        }
        outline
    }

    /// The exact test, for the centre of a pixel of its halo.
    #[inline]
    fn covers(&self, centre: Vec2) -> bool {
        self.turned.as_ref().is_none_or(|(.., swung)| swung.is_solid(centre - self.solid.position))
    }
}
