//! One object carrying another.

use crate::components::Handle;
use crate::data::ObjectId;
use crate::geometry::Vec2;
use crate::touch::Touch;
use crate::world::{Mark, World};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Carrying {
    pub load: Handle,
    pub offset: Vec2,
}

impl World {
    /// `<carry />`
    pub fn carry(&mut self, me: ObjectId, touch: &Touch) {
        let load = self[touch.other].handle;
        if self.load_of(me) == Some(touch.other) || self.extras(me).dropped == Some(load) {
            return;
        }
        self.take_from_carriers(touch.other);
        let offset = self.body(touch.other).position - self.body(me).position;
        self.extras_mut(me).carrying = Some(Carrying { load, offset });
        self.mark(me, Mark::Carrier, true);
        self.cast.carries = true;
    }

    /// `<drop />`
    pub fn drop_load(&mut self, me: ObjectId) {
        let extras = self.extras_mut(me);
        extras.dropped = extras.carrying.take().map(|carrying| carrying.load).or(extras.dropped);
    }

    pub(crate) fn load_of(&self, carrier: ObjectId) -> Option<ObjectId> {
        self.find(self.extras(carrier).carrying?.load)
    }

    /// Ends its carrying and its being carried.
    pub(crate) fn end_carrying(&mut self, me: ObjectId) {
        if self.cast.carries {
            if let Some(extras) = self.extras_if_used(me) {
                extras.carrying = None;
            }
            self.take_from_carriers(me);
        }
    }

    fn take_from_carriers(&mut self, load: ObjectId) {
        let handle = self[load].handle;
        self.each([Mark::Carrier], |world, carrier| {
            world.extras_mut(carrier).carrying.take_if(|carrying| carrying.load == handle);
        });
    }

    /// Lets the load travel with its carrier through this frame's move.
    pub(crate) fn lend_to_load(&mut self, carrier: ObjectId) {
        let Some(load) = self.load_of(carrier) else { return };
        if !self.has(carrier, Mark::Active) || !self.has(load, Mark::Active) {
            self.extras_mut(carrier).carrying = None;
        } else if self.is_in_play(carrier) {
            self.lend(load, self.body(carrier).motion() - self.body(load).velocity);
        }
    }

    pub(crate) fn place_load(&mut self, carrier: ObjectId) {
        if let Some((load, carrying)) = self.load_of(carrier).zip(self.extras(carrier).carrying) {
            self.stir(load).position = self.body(carrier).position + carrying.offset;
        }
        let dropped = self.extras(carrier).dropped.and_then(|dropped| self.find(dropped));
        if !dropped.is_some_and(|dropped| self.body(dropped).rect().overlaps(self.body(carrier).rect())) {
            self.extras_mut(carrier).dropped = None;
            self.mark(carrier, Mark::Carrier, self.extras(carrier).carrying.is_some());
        }
    }
}
