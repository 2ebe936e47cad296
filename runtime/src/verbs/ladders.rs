//! Climbing.

use crate::data::{Direction, ObjectId, Selection};
use crate::frame::Pressing;
use crate::geometry::{Rect, vec2};
use crate::math;
use crate::world::{Mark, World};

/// Ends and sides that are this near count as the same.
const SLACK: f32 = 0.5;
/// A floor whose top is this near to the end of a ladder lies at that end.
const FLOOR_SLACK: f32 = 2.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ladder {
    pub on: bool,
    pub class: Option<Selection>,
    up: f32,
    down: f32,
    /// A climb that a rule began has no let-go, so it ends itself.
    by_rule: bool,
}

impl Ladder {
    /// Off the ladder, with no climb held.
    pub fn left(self) -> Self {
        Self { class: self.class, ..Self::default() }
    }
}

impl World {
    pub(super) fn set_climb(&mut self, me: ObjectId, direction: Direction, step: f32) {
        let by_rule = step != 0.0 && self.keys.pressing == Pressing::Rule;
        let ladder = &mut self.extras_mut(me).ladder;
        if by_rule {
            (ladder.up, ladder.down) = (0.0, 0.0);
        }
        *(if direction == Direction::Up { &mut ladder.up } else { &mut ladder.down }) = step;
        ladder.by_rule = by_rule;
        self.mark(me, Mark::Climber, true);
    }

    pub(crate) fn climb_ladder(&mut self, me: ObjectId) {
        let ladder = self.extras(me).ladder;
        let (step, feet) = (ladder.down - ladder.up, self.body(me).rect().max.y);
        let wanted = ladder.on || (step != 0.0 && self[me].drive.grounded);
        let Some(stack) = ladder.class.filter(|_| wanted).and_then(|class| self.ladder_at(me, class)) else {
            self.extras_mut(me).ladder.on = false;
            return;
        };
        let (top, bottom) = (stack.min.y, stack.max.y);
        if !ladder.on {
            if (step < 0.0 && feet <= top + SLACK) || (step > 0.0 && feet >= bottom - SLACK) {
                return;
            }
            let body = self.stir(me);
            body.position.x = (stack.min.x + stack.max.x - body.size.x) / 2.0;
            self[me].drive.leaping = false;
            self.extras_mut(me).ladder.on = true;
        }
        let target = math::clamp(feet + step, top, bottom);
        let at_end = (step < 0.0 && target == top) || (step > 0.0 && target == bottom);
        let gets_off = at_end && (!ladder.on || ladder.by_rule || self.has_floor_at(me, target));
        self.stir(me).velocity = vec2(if gets_off { self[me].drive.steps.net().x } else { 0.0 }, target - feet);
        if gets_off {
            self.extras_mut(me).ladder = if ladder.by_rule { ladder.left() } else { Ladder { on: false, ..ladder } };
        }
    }

    /// The ladder that it stands at, with all the pieces stacked on either end.
    fn ladder_at(&self, me: ObjectId, class: Selection) -> Option<Rect> {
        let (across, feet) = (self.body(me).middle().x, self.body(me).rect().max.y);
        let pieces = || self.all(class).filter(|&piece| self.is_in_play(piece)).map(|piece| self.body(piece).rect());
        let mut stack = pieces().find(|piece| {
            (piece.min.x..=piece.max.x).contains(&across) && (piece.min.y - SLACK..=piece.max.y + SLACK).contains(&feet)
        })?;
        let near = |a: f32, b: f32| (a - b).abs() <= SLACK;
        while let Some(piece) = pieces().find(|piece| {
            let above = near(piece.max.y, stack.min.y) && piece.min.y < stack.min.y;
            let below = near(piece.min.y, stack.max.y) && piece.max.y > stack.max.y;
            (above || below) && near(piece.min.x, stack.min.x) && near(piece.size().x, stack.size().x)
        }) {
            (stack.min.y, stack.max.y) = (stack.min.y.min(piece.min.y), stack.max.y.max(piece.max.y));
        }
        Some(stack)
    }

    fn has_floor_at(&self, me: ObjectId, end: f32) -> bool {
        let Some(collisions) = &self[me].kind.collisions else { return false };
        let own = self.body(me).rect();
        self.all(collisions.floors).filter(|&floor| floor != me && self.is_in_play(floor)).any(|floor| {
            let floor = self.body(floor).rect();
            floor.min.x < own.max.x && own.min.x < floor.max.x && (floor.min.y - end).abs() <= FLOOR_SLACK
        })
    }
}
