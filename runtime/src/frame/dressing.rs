//! What follows from where everything has ended up: tethers, shadows, light, mirrors and poses.

use crate::data::{LookId, ObjectId, Poses, Selection, Shape};
use crate::geometry::{Rect, Vec2};
use crate::math;
use crate::picture::Stroke;
use crate::world::{Extras, Mark, World, objects_in};

impl World {
    pub(super) fn stretch_tether(&mut self, me: ObjectId) {
        let Some(sprite) = self[me].appearance.sprite else { return };
        let Shape::Tether(tether) = &self.data.sprites[sprite.index()].shape else { return };
        let ends = self.active_middle(tether.from).zip(self.active_middle(tether.to));
        self.keep_company(me, ends.is_some());
        let Some((from, to)) = ends else { return };
        let thickness = math::round(tether.thickness.resolve(&self.constants)).max(1.0);
        let half = Vec2::splat(thickness / 2.0);
        let position = (from.min(to) - half).map(math::floor);
        let stroke = Stroke { from: from - position - half, to: to - position - half, thickness };
        self.resize(me, stroke.size());
        self.stir(me).position = position;
        self.extras_mut(me).stroke = Some(stroke);
    }

    pub(super) fn place_shadow(&mut self, me: ObjectId) {
        let middle = self[me].kind.shadow.and_then(|caster| self.active_middle(caster));
        self.keep_company(me, middle.is_some());
        if let Some(middle) = middle {
            self.stir(me).center_on(middle);
        }
    }

    fn active_middle(&self, name: Selection) -> Option<Vec2> {
        // Only a name that scenes share means nothing outside the current one.
        let is_passed_over = |it: ObjectId| self[it].is_template() || (name.local && self.is_elsewhere(it));
        let named = self.all(name).find(|&it| !is_passed_over(it));
        named.filter(|&object| self.has(object, Mark::Active)).map(|object| self.body(object).middle())
    }

    /// Makes a tether or a shadow active exactly when what it follows is.
    fn keep_company(&mut self, me: ObjectId, active: bool) {
        if std::mem::replace(&mut self[me].active, active) != active {
            self.judge_play(me);
        }
    }

    pub(super) fn light_up(&mut self) {
        self.cast.marks.remove_where([Mark::Live, Mark::Fades], Mark::Lit);
        self.each([Mark::InPlay, Mark::Lamp], Self::shine);
    }

    fn shine(&mut self, lamp: ObjectId) {
        let (middle, radius) = (self.body(lamp).middle(), self[lamp].appearance.light);
        // A little more than the radius, for rounding.
        let near =
            self.scenery_near(Mark::Dark, Rect::new(middle, Vec2::ZERO).grown(Vec2::splat(1.001 * radius + 1.0)));
        for word in self.cast.marks.words() {
            let is_reached = |dark: ObjectId| {
                let way = self.body(dark).rect().nearest_point(middle) - middle;
                way.dot(way) <= radius * radius
            };
            let unlit = objects_in(word, near(self, word) & !self.cast.marks.word(word, [Mark::Lit]));
            let lit = unlit.fold(0, |lit, dark| lit | u64::from(is_reached(dark)) << (dark.0 % 64));
            self.cast.marks.add_in_word(word, lit, Mark::Lit);
        }
    }

    pub(super) fn strike_pose(&mut self, me: ObjectId) {
        let (hop, velocity) = (self.extras(me).hop, self.body(me).velocity);
        let object = &mut self[me];
        let sideways = [object.drive.steps.net().x, hop.map_or(0.0, |hop| hop.travel.x), velocity.x];
        if let Some(way) = sideways.into_iter().find(|&way| way != 0.0) {
            object.appearance.leftward = way < 0.0;
        }
        let (Some(poses), Some(showing)) = (&object.kind.poses, object.appearance.name) else { return };
        let Poses { standing, walking, skidding, rising, falling, thrusting } = *poses;
        if [standing, walking, skidding, rising, falling, thrusting].contains(&showing) {
            let look = self.pose_look(me, poses);
            if look != showing {
                self.become_look(me, look);
            }
        }
    }

    fn pose_look(&self, me: ObjectId, poses: &Poses) -> LookId {
        let (drive, velocity) = (&self[me].drive, self.body(me).velocity);
        let Extras { held, hop, .. } = self.extras(me);
        let falls = drive.acceleration.y != 0.0;
        let in_the_air = |rising| if rising { poses.rising } else { poses.falling };
        if held.is_pushed {
            poses.thrusting
        } else if let Some(hop) = hop.filter(|hop| hop.is_timed()) {
            in_the_air(hop.is_rising())
        } else if falls && !drive.grounded {
            in_the_air(velocity.y < 0.0)
        } else if velocity.x == 0.0 && (falls || velocity.y == 0.0) {
            poses.standing
        } else if self[me].slides && velocity.x != 0.0 && drive.steps.net().x * velocity.x <= 0.0 {
            poses.skidding
        } else {
            poses.walking
        }
    }
}
