//! Flies objects along paths, by setting their velocity.

use crate::data::{GameData, Leg, ObjectId, PathId, Selection};
use crate::game::Game;
use crate::geometry::{Vec2, vec2};
use crate::math;
use crate::rules::Rules;
use crate::world::{Mark, Target, Walk, World};

/// A leg with less than this left is done.
const ARRIVED: f32 = 0.001;
/// A follower that begins more legs than this in one frame is sending itself round for ever.
const MOST_LEGS_AT_ONCE: u32 = 100_000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Following {
    path: PathId,
    leg: u32,
    /// What is left of the leg, once it has begun.
    remainder: Option<Vec2>,
    /// Frames to wait for its turn in a staggered start.
    wait: u32,
}

impl Following {
    /// Whether an edit has left its path where it was in the list, and as long.
    pub fn can_go_on(&self, before: &GameData, after: &GameData) -> bool {
        let legs = |data: &GameData| data.paths[self.path.index()].legs.len();
        before.paths.len() == after.paths.len() && legs(before) == legs(after)
    }
}

impl World {
    /// `<follow>`: each one started waits `stagger` seconds longer than the one before.
    pub fn follow(&mut self, target: impl Into<Target>, path: PathId, stagger: f32) {
        let mut started = 0;
        self.each_of(target, |world, object| {
            if world.can_follow(object) {
                world.start_path(object, path, started, stagger);
                started += 1;
            }
        });
    }

    /// `<follow>` with `<nearest>`: sends those closest to the asker, the closest first.
    pub fn follow_nearest(&mut self, me: ObjectId, among: Selection, path: PathId, stagger: f32, count: f32) {
        for started in 0..math::round(count) as u32 {
            let apart = |object: ObjectId| (self.body(object).middle() - self.body(me).middle()).length();
            let free = self.all(among).filter(|&object| self.can_follow(object));
            let Some(closest) = free.min_by(|&a, &b| apart(a).total_cmp(&apart(b))) else { break };
            self.start_path(closest, path, started, stagger);
        }
    }

    /// Gives the leg that is beginning a displacement that was worked out just now.
    pub fn aim_leg(&mut self, me: ObjectId, x: f32, y: f32) {
        if let Some(following) = &mut self.extras_mut(me).following {
            following.remainder = Some(vec2(x, y));
        }
    }

    /// `<shift>`
    pub fn shift(&mut self, target: impl Into<Target>, x: f32, y: f32) {
        self.each_of(target, |world, object| {
            world.stir(object).position += vec2(x, y);
            world.extras_mut(object).shift += vec2(x, y);
        });
    }

    /// The point that lies a share of the way along a path, whose legs are laid end to end.
    pub(crate) fn point_along(&self, path: PathId, share: f32) -> Vec2 {
        let path = &self.data.paths[path.index()];
        let start = path.start.map_or(Vec2::ZERO, |start| start.resolve(&self.constants));
        let legs = path.legs.iter().scan(start, |from, leg| {
            let to = match leg {
                Leg::Step(step) => *from + step.resolve(&self.constants),
                Leg::Home => start,
            };
            Some((std::mem::replace(from, to), to))
        });
        let mut left = share * legs.clone().map(|(from, to)| (to - from).length()).sum::<f32>();
        let mut end = start;
        for (from, to) in legs {
            let length = (to - from).length();
            if left < length {
                return from + (to - from) * (left / length);
            }
            (left, end) = (left - length, to);
        }
        end
    }

    fn can_follow(&self, object: ObjectId) -> bool {
        self.has(object, Mark::Active) && self.extras(object).following.is_none() && !self.is_elsewhere(object)
    }

    fn start_path(&mut self, id: ObjectId, path: PathId, started: u32, stagger: f32) {
        let wait = math::round(started as f32 * stagger * self.framerate) as u32;
        let start = self.data.paths[path.index()].start.map(|start| start.resolve(&self.constants));
        self.mark(id, Mark::Following, true);
        let body = self.stir(id);
        body.velocity = Vec2::ZERO;
        body.position = start.unwrap_or(body.position);
        self.extras_mut(id).following = Some(Following { path, leg: 0, remainder: None, wait });
    }
}

impl<R: Rules> Game<R> {
    pub(super) fn follow_paths(&mut self) {
        let mut followers = Walk::over([Mark::Live, Mark::Following]);
        while let Some(me) = followers.next(self) {
            self.fly(me);
        }
    }

    fn fly(&mut self, me: ObjectId) {
        for _ in 0..MOST_LEGS_AT_ONCE {
            let Some(mut following) = self.extras(me).following else { return self.mark(me, Mark::Following, false) };
            let path = &self.data.paths[following.path.index()];
            if following.wait > 0 {
                return self.fly_at(me, Vec2::ZERO, Some(Following { wait: following.wait - 1, ..following }));
            }
            let remainder = match (path.legs.get(following.leg as usize), following.remainder) {
                (None, _) => return self.fly_at(me, Vec2::ZERO, None),
                (Some(Leg::Home), _) => self.start_position(me) + self.extras(me).shift - self.body(me).position,
                (Some(Leg::Step(_)), Some(remainder)) => remainder,
                (Some(Leg::Step(step)), None) => {
                    let step = step.resolve(&self.constants);
                    self.aim_leg(me, step.x, step.y);
                    R::leg(self, me, following.path, following.leg);
                    continue;
                }
            };
            let (left, speed) = (remainder.length(), path.speed.resolve(&self.constants));
            if left >= ARRIVED {
                let velocity = if left <= speed { remainder } else { remainder * speed / left };
                following.remainder = Some(remainder - velocity);
                self.face_heading_of(me, velocity);
                return self.fly_at(me, velocity, Some(following));
            }
            self.extras_mut(me).following = Some(Following { leg: following.leg + 1, remainder: None, ..following });
        }
        let name = self.name(me);
        self.stop_game(format!("`{name}` begins path after path without ever moving"));
    }

    fn fly_at(&mut self, me: ObjectId, velocity: Vec2, following: Option<Following>) {
        self.set_velocity(me, velocity);
        self.extras_mut(me).following = following;
    }
}
