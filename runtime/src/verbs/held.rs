//! The verbs that stay on while a key is down. A key remembers what it switched on, so letting go needs no rules.

use crate::components::Handle;
use crate::data::{ActionId, Direction, ObjectId, Selection, SoundId, Variable};
use crate::frame::{Holder, Pressing};
use crate::geometry::{Vec2, vec2};
use crate::plain::Word;
use crate::world::{Mark, World};

/// How many of one object's actions may hold a `<thrust>`.
pub const MOST_THRUSTS: usize = 4;

plain_words! {
    pub enum Rotation {
        Clockwise = "clockwise",
        Counterclockwise = "counterclockwise",
    }
}

/// What an object's held `<move>`s are asking of it, by direction.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Steps([f32; 4]);

/// What its other held verbs are asking of it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Held {
    /// False only if nothing here has anything to do.
    pub steers: bool,
    /// Whether any push or thrust is on.
    pub is_pushed: bool,
    /// By direction.
    pushes: [Option<Push>; 4],
    thrusts: [Option<(ActionId, Push)>; MOST_THRUSTS],
    /// By rotation.
    turns: [f32; 2],
    pub swing: Option<Swing>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Push {
    pub strength: f32,
    /// The slot of the variable that it burns.
    pub fuel: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Swing {
    /// Signed, clockwise.
    pub degrees: f32,
    pub seconds: f32,
    pub progress: f32,
    pub held: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum HeldVerb {
    Loop(SoundId),
    Step(Handle, Direction, f32),
    Control(Handle, Control),
    /// A piece looks for this itself, so nothing is switched.
    CellMove(Handle, Direction),
}

#[derive(Clone, Copy)]
pub(crate) enum Control {
    Climb(Direction, f32),
    Accelerate(Direction, Push),
    Thrust(ActionId, Push),
    Turn(Rotation, f32),
    Swing(f32, f32),
}

impl Steps {
    /// Right less left, and down less up.
    #[inline]
    pub fn net(&self) -> Vec2 {
        let step = |direction: Direction| self.0[direction as usize];
        vec2(step(Direction::Right) - step(Direction::Left), step(Direction::Down) - step(Direction::Up))
    }

    pub fn any(&self) -> bool {
        self.0 != [0.0; 4]
    }
}

impl Held {
    pub fn net_turn(&self) -> f32 {
        self.turns[Rotation::Clockwise as usize] - self.turns[Rotation::Counterclockwise as usize]
    }

    pub fn pushes(&self) -> impl Iterator<Item = (Direction, Push)> + use<> {
        let pushes = self.pushes;
        Direction::ALL.iter().filter_map(move |&direction| Some((direction, pushes[direction as usize]?)))
    }

    pub fn thrusts(&self) -> impl Iterator<Item = Push> + use<> {
        let thrusts = self.thrusts;
        (0..MOST_THRUSTS).filter_map(move |place| Some(thrusts[place]?.1))
    }

    /// Forgets its pushes and turns.
    pub fn forget(&mut self) {
        *self = Self { steers: self.steers, swing: self.swing, ..Self::default() };
    }
}

impl World {
    /// `<move>` in an action.
    #[inline(always)]
    pub fn hold_step(&mut self, me: ObjectId, direction: Direction, step: f32) {
        if self.note_hold(HeldVerb::Step(self[me].handle, direction, step)) {
            self.set_step(me, direction, step);
        }
    }

    /// `<climb>`
    pub fn climb(&mut self, me: ObjectId, direction: Direction, step: f32, ladders: Selection) {
        self.extras_mut(me).ladder.class = Some(ladders);
        self.control(me, Control::Climb(direction, step));
    }

    /// `<accelerate>`
    pub fn accelerate(&mut self, me: ObjectId, direction: Direction, strength: f32, fuel: Option<Variable>) {
        self.control(me, Control::Accelerate(direction, Push { strength, fuel: fuel.map(|fuel| fuel.slot) }));
    }

    /// `<thrust>`, of which each action has its own.
    pub fn thrust(&mut self, me: ObjectId, action: ActionId, strength: f32, fuel: Option<Variable>) {
        self.control(me, Control::Thrust(action, Push { strength, fuel: fuel.map(|fuel| fuel.slot) }));
    }

    /// `<turn>`
    pub fn turn(&mut self, me: ObjectId, rotation: Rotation, degrees: f32) {
        self.control(me, Control::Turn(rotation, degrees));
    }

    /// `<swing>`
    pub fn swing(&mut self, me: ObjectId, rotation: Rotation, degrees: f32, seconds: f32) {
        self.control(me, Control::Swing(if rotation == Rotation::Clockwise { degrees } else { -degrees }, seconds));
    }

    #[inline]
    fn control(&mut self, me: ObjectId, control: Control) {
        self.hold(HeldVerb::Control(self[me].handle, control));
    }

    pub(crate) fn hold(&mut self, verb: HeldVerb) {
        if self.note_hold(verb) {
            self.switch(verb, true);
        }
    }

    /// Notes who is to let go of a verb, and says whether it may be switched on.
    #[inline(always)]
    pub(crate) fn note_hold(&mut self, verb: HeldVerb) -> bool {
        match self.keys.pressing {
            Pressing::Rule => {}
            Pressing::Fresh(holder) => self.keys.holds.push((holder, verb)),
            Pressing::Resumed(key) => self.keys.holds.push((Holder::Key(key), verb)),
            Pressing::Pointer(..) => return false,
        }
        true
    }

    /// Switches off what one key had switched on.
    #[inline(always)]
    pub(crate) fn let_go(&mut self, holder: Holder) {
        match self.keys.holds[..] {
            [] => {}
            [(by, verb)] if by == holder => {
                self.keys.holds.clear();
                self.switch(verb, false);
            }
            _ => self.let_go_among_many(holder),
        }
    }

    #[inline(never)]
    fn let_go_among_many(&mut self, holder: Holder) {
        let mut kept = 0;
        for index in 0..self.keys.holds.len() {
            let (by, verb) = self.keys.holds[index];
            if by == holder {
                self.switch(verb, false);
            } else {
                self.keys.holds.swap(kept, index);
                kept += 1;
            }
        }
        self.keys.holds.truncate(kept);
    }

    pub(crate) fn let_go_of_all(&mut self) {
        while let Some(&(holder, _)) = self.keys.holds.first() {
            self.let_go(holder);
        }
    }

    /// Switches on again what the keys that are still down hold, so that an action bound to two keys lasts.
    #[inline(never)]
    pub(crate) fn hold_again(&mut self) {
        for index in 0..self.keys.holds.len() {
            let (holder, verb) = self.keys.holds[index];
            let takes_it = match verb {
                HeldVerb::Loop(_) | HeldVerb::CellMove(..) => true,
                HeldVerb::Step(handle, ..) | HeldVerb::Control(handle, _) => {
                    self.find(handle).is_some_and(|object| self.takes_a_press(object))
                }
            };
            if takes_it {
                let outer = std::mem::replace(&mut self.keys.pressing, Pressing::Fresh(holder));
                self.switch(verb, true);
                self.keys.pressing = outer;
            }
        }
    }

    #[inline(always)]
    fn switch(&mut self, verb: HeldVerb, on: bool) {
        match verb {
            HeldVerb::Step(handle, direction, step) => {
                if let Some(me) = self.find(handle) {
                    self.set_step(me, direction, if on { step } else { 0.0 });
                }
            }
            HeldVerb::Control(handle, control) => self.switch_control(handle, control, on),
            HeldVerb::Loop(sound) => self.switch_loop(sound, on),
            HeldVerb::CellMove(..) => {}
        }
    }

    #[inline(never)]
    fn switch_control(&mut self, handle: Handle, control: Control, on: bool) {
        let Some(me) = self.find(handle) else { return };
        let amount = |amount: f32| if on { amount } else { 0.0 };
        let held = &mut self.cast.extras.get_mut(me).held;
        match control {
            Control::Climb(direction, step) => return self.set_climb(me, direction, amount(step)),
            Control::Accelerate(direction, push) => held.pushes[direction as usize] = on.then_some(push),
            Control::Thrust(action, push) => {
                let own = held.thrusts.iter().position(|thrust| thrust.is_some_and(|(by, _)| by == action));
                if let Some(place) = own.or(held.thrusts.iter().position(Option::is_none)) {
                    held.thrusts[place] = on.then_some((action, push));
                }
            }
            Control::Turn(rotation, degrees) => held.turns[rotation as usize] = amount(degrees),
            Control::Swing(degrees, seconds) => {
                let progress = held.swing.map_or(0.0, |swing| swing.progress);
                held.swing = Some(Swing { degrees, seconds, progress, held: on });
            }
        }
        (held.steers, held.is_pushed) = (true, held.pushes().next().is_some() || held.thrusts().next().is_some());
        self.mark(me, Mark::Forced, true);
    }

    #[inline(always)]
    fn set_step(&mut self, me: ObjectId, direction: Direction, step: f32) {
        let before = self.body(me).velocity;
        let object = &mut self[me];
        object.steered = true;
        let (drive, slides) = (&mut object.drive, object.slides);
        drive.steps.0[direction as usize] = step;
        let net = drive.steps.net();
        let across = direction.is_horizontal() && !drive.leaping && !slides;
        let down = !direction.is_horizontal() && (!slides || drive.acceleration.y != 0.0);
        let velocity = vec2(if across { net.x } else { before.x }, if down { net.y } else { before.y });
        let faces = object.minds_facing | drive.aim.is_some();
        self.steer_to(me, velocity);
        if faces {
            self.face_steps(me, direction, step);
        }
    }

    #[inline(never)]
    fn face_steps(&mut self, me: ObjectId, direction: Direction, step: f32) {
        let object = &mut self[me];
        let drive = &mut object.drive;
        let net = drive.steps.net();
        if object.kind.strafes {
            drive.aim = None;
            return;
        }
        let on_one_axis = (net.x == 0.0) != (net.y == 0.0);
        if step != 0.0 || on_one_axis {
            drive.facing = Some(if step != 0.0 { direction } else { Direction::of(net) });
            drive.aim = None;
        }
        if object.kind.facing.is_some() && net.x != 0.0 && net.y != 0.0 {
            drive.aim = Some(net.map(crate::math::sign) * std::f32::consts::FRAC_1_SQRT_2);
        }
    }
}
