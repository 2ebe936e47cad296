//! The twin of `spaceinvaders`: the block is eleven columns and five rows, and a bit for each alien.

use xgegen_runtime::{Event, Key, Random, Rect, Vec2, math, vec2};

use super::shield::Shield;
use super::{Slider, Twin, first_safe, first_touch, key_toward};

const WINDOW: Vec2 = vec2(1024.0, 768.0);
const KEYS: [Key; 2] = [Key::A, Key::D];
const CANNON: Vec2 = vec2(55.0, 35.0);
const CANNON_Y: f32 = 698.0;
const ALIEN: Vec2 = vec2(55.0, 40.0);
const SAUCER: Vec2 = vec2(64.0, 28.0);
const COLUMNS: usize = 11;
const ROWS: usize = 5;
const FIRST_COLUMN: u64 = 1 | 1 << 11 | 1 << 22 | 1 << 33 | 1 << 44;

/// The size, velocity and hole of the bullet, and then of the bombs.
const BULLET: (Vec2, Vec2, f32) = (vec2(4.0, 24.0), vec2(0.0, -12.0), 10.0);
const BOMB: (Vec2, Vec2, f32) = (vec2(6.0, 15.0), vec2(0.0, 5.0), 8.0);

#[derive(Clone)]
pub struct Invaders {
    cannon: Slider,
    bullet: Option<Vec2>,
    /// Each with the frame in which it was dropped.
    bombs: [Option<(Vec2, u32)>; 3],
    shields: [Shield; 4],
    columns: [f32; COLUMNS],
    rows: [f32; ROWS],
    alive: u64,
    speed: f32,
    quicken_at: f32,
    /// The frames until each alien drops a bomb, and until the saucer comes; 0 before the wait is drawn.
    waits: [u32; COLUMNS * ROWS],
    saucer_wait: u32,
    saucer: Option<f32>,
    saucer_worth: f32,
    score: f32,
    frames: u32,
    struck: bool,
    random: Random,
}

#[derive(Clone, Copy)]
enum Hit {
    BulletOnShield(usize),
    Saucer,
    Alien(usize),
    BulletOnBomb(usize),
    BombOnShield(usize, usize),
}

impl Twin for Invaders {
    fn new(seed: u32) -> Self {
        let mut random = Random::new(seed);
        Self {
            cannon: Slider::new((WINDOW.x - CANNON.x) / 2.0),
            bullet: None,
            bombs: [None; 3],
            shields: std::array::from_fn(|index| Shield::new(vec2(111.0 + 238.0 * index as f32, 540.0))),
            columns: std::array::from_fn(|column| 80.0 + 70.0 * column as f32),
            rows: std::array::from_fn(|row| 120.0 + 55.0 * row as f32),
            alive: (1 << (COLUMNS * ROWS)) - 1,
            speed: 2.0,
            quicken_at: 28.0,
            waits: [0; COLUMNS * ROWS],
            saucer_wait: 0,
            saucer: None,
            saucer_worth: random.between(0.01, 4.0),
            score: 0.0,
            frames: 0,
            struck: false,
            random,
        }
    }

    #[inline]
    fn step(&mut self, events: &[Event]) {
        events.iter().for_each(|&event| self.take(event));
        self.frames += 1;
        self.count_timers();
        self.meet_edges();
        while let Some((time, hit)) = self.first_hit() {
            self.answer(hit, time);
        }
        self.move_all();
        if self.alive.count_ones() as f32 <= self.quicken_at {
            (self.speed, self.quicken_at) = (self.speed * 1.3, self.quicken_at / 2.0);
        }
    }

    fn wanted_keys(&self, frame: u64, _: u32) -> Vec<Key> {
        const SAFE_FOR: u32 = 50;
        let goal = self.columns[self.alive.trailing_zeros() as usize % COLUMNS];
        let choices = [Vec::from_iter(key_toward(goal, self.cannon.at, KEYS)), vec![], vec![Key::A], vec![Key::D]];
        let mut keys = if frame == 0 { Vec::new() } else { first_safe(self, &choices, SAFE_FOR, |later| later.struck) };
        keys.extend((frame.is_multiple_of(4) && self.bullet.is_none()).then_some(Key::Space));
        keys
    }

    fn is_over(&self) -> bool {
        self.struck || self.alive == 0 || self.rows[self.alive.ilog2() as usize / COLUMNS] >= 500.0
    }

    fn numbers(&self) -> Vec<(&'static str, &'static str, f32)> {
        let survivor = self.alive.trailing_zeros() as usize;
        let name = format!("aliens.{}.{}", survivor % COLUMNS + 1, survivor / COLUMNS + 1).leak();
        vec![
            ("player", "x", self.cannon.at),
            ("player", "score", self.score),
            ("ufo", "worth", self.saucer_worth),
            (name, "x", self.columns[survivor % COLUMNS]),
            (name, "y", self.rows[survivor / COLUMNS]),
        ]
    }
}

impl Invaders {
    fn take(&mut self, event: Event) {
        let (Event::Press(key) | Event::Release(key)) = event else { return };
        match (KEYS.iter().position(|&own| own == key), event == Event::Press(key)) {
            (Some(way), down) => self.cannon.held[way] = down,
            (None, true) if self.frames > 0 => {
                self.bullet.get_or_insert(vec2(self.cannon.at + CANNON.x / 2.0 - 2.0, CANNON_Y));
                return;
            }
            (None, _) => {}
        }
        self.cannon.steer(2.0);
    }

    #[inline]
    fn count_timers(&mut self) {
        if self.waits.iter().fold(false, |due, &wait| due | (wait <= 1)) {
            (0..COLUMNS * ROWS).for_each(|alien| self.count_alien(alien));
        } else {
            self.waits.iter_mut().for_each(|wait| *wait -= 1);
        }
        if self.saucer_wait == 0 {
            self.saucer_wait = math::frames(self.random.between(20.0, 30.0), 60.0);
        }
        self.saucer_wait -= 1;
        if self.saucer_wait == 0 && self.saucer.is_none() {
            (self.saucer, self.saucer_worth) = (Some(-SAUCER.x), self.random.between(0.01, 4.0));
        }
    }

    fn count_alien(&mut self, alien: usize) {
        if self.waits[alien] == 0 {
            self.waits[alien] = math::frames(self.random.between(2.0, 25.0), 60.0);
        }
        self.waits[alien] -= 1;
        let middle = self.alien_at(alien) + ALIEN / 2.0 + vec2(0.0, (ALIEN.y + BOMB.0.y) / 2.0);
        if let Some(free) = self.bombs.iter_mut().find(|bomb| bomb.is_none()).filter(|_| self.waits[alien] == 0) {
            *free = Some((middle - BOMB.0 / 2.0, self.frames));
        }
    }

    #[inline]
    fn meet_edges(&mut self) {
        self.bullet.take_if(|bullet| bullet.y < 0.0);
        self.saucer.take_if(|x| *x > WINDOW.x - SAUCER.x - 1.0);
        self.bombs.iter_mut().for_each(|bomb| _ = bomb.take_if(|(bomb, _)| bomb.y > WINDOW.y - BOMB.0.y));
        let is_past = |x: f32| !(0.0..=WINDOW.x - ALIEN.x - 1.0).contains(&x);
        if (0..COLUMNS).any(|column| is_past(self.columns[column]) && self.alive & FIRST_COLUMN << column != 0) {
            for alien in 0..COLUMNS * ROWS {
                if self.alive >> alien & 1 != 0 && is_past(self.columns[alien % COLUMNS]) {
                    self.speed = -self.speed;
                    self.columns.iter_mut().for_each(|x| *x += self.speed);
                    self.rows.iter_mut().for_each(|y| *y += 10.0);
                }
            }
        }
    }

    fn falling_bombs(&self) -> impl Iterator<Item = (usize, Vec2)> {
        (0..3).filter_map(|index| {
            self.bombs[index].filter(|&(_, dropped)| dropped < self.frames).map(|(bomb, _)| (index, bomb))
        })
    }

    #[inline]
    fn first_hit(&self) -> Option<(f32, Hit)> {
        let mut first: Option<(f32, Hit)> = None;
        let mut note = |time: Option<f32>, hit| {
            if let Some(time) = time.filter(|&time| first.is_none_or(|(earlier, _)| time < earlier)) {
                first = Some((time, hit));
            }
        };
        let near_shields = |y: f32| (500.0..620.0).contains(&y);
        if let Some(bullet) = self.bullet {
            let meets = |place, size, velocity| {
                first_touch(bullet, BULLET.0, BULLET.1 - velocity, place, size).map(|(time, _)| time)
            };
            for (index, shield) in self.shields.iter().enumerate().filter(|_| near_shields(bullet.y)) {
                note(shield.first_touch(bullet, BULLET.0, BULLET.1), Hit::BulletOnShield(index));
            }
            note(self.saucer.and_then(|x| meets(vec2(x, 60.0), SAUCER, vec2(2.5, 0.0))), Hit::Saucer);
            let nearest = ((bullet.x - self.columns[0]) / 70.0) as usize;
            for row in (0..ROWS).filter(|&row| (-30.0..60.0).contains(&(bullet.y - self.rows[row]))) {
                let aliens = (nearest..(nearest + 2).min(COLUMNS)).map(|column| row * COLUMNS + column);
                for alien in aliens.filter(|alien| self.alive >> alien & 1 != 0) {
                    note(meets(self.alien_at(alien), ALIEN, vec2(self.speed, 0.0)), Hit::Alien(alien));
                }
            }
            self.falling_bombs().for_each(|(index, bomb)| note(meets(bomb, BOMB.0, BOMB.1), Hit::BulletOnBomb(index)));
        }
        for (index, bomb) in self.falling_bombs().filter(|(_, bomb)| near_shields(bomb.y)) {
            for (which, shield) in self.shields.iter().enumerate() {
                note(shield.first_touch(bomb, BOMB.0, BOMB.1), Hit::BombOnShield(index, which));
            }
        }
        first
    }

    fn answer(&mut self, hit: Hit, time: f32) {
        let (shot, (size, velocity, radius)) = match hit {
            Hit::BombOnShield(bomb, _) => (self.bombs[bomb].take().map(|(bomb, _)| bomb), BOMB),
            _ => (self.bullet.take(), BULLET),
        };
        match hit {
            Hit::BulletOnShield(shield) | Hit::BombOnShield(_, shield) => {
                let shot = Rect::new(shot.unwrap_or_default() + velocity * time, size);
                self.shields[shield].wear_away(shot, radius, &mut self.random);
            }
            Hit::Saucer => (self.saucer, self.score) = (None, self.score + 50.0 * self.saucer_worth.ceil()),
            Hit::Alien(alien) => {
                self.score += [30.0, 20.0, 20.0, 10.0, 10.0][alien / COLUMNS];
                self.alive &= !(1 << alien);
                self.waits[alien] = u32::MAX;
            }
            Hit::BulletOnBomb(bomb) => self.bombs[bomb] = None,
        }
    }

    #[inline]
    fn move_all(&mut self) {
        let (cannon, travel) = (vec2(self.cannon.at, CANNON_Y), vec2(self.cannon.speed, 0.0) - BOMB.1);
        for (bomb, _) in self.bombs.iter_mut().flatten().filter(|(_, dropped)| *dropped < self.frames) {
            self.struck |= first_touch(cannon, CANNON, travel, *bomb, BOMB.0).is_some();
            *bomb += BOMB.1;
        }
        self.bullet = self.bullet.map(|bullet| bullet + BULLET.1);
        self.saucer = self.saucer.map(|x| x + 2.5);
        self.columns.iter_mut().for_each(|x| *x += self.speed);
        self.cannon.at += self.cannon.speed;
        self.cannon.stay_within(WINDOW.x - CANNON.x);
    }

    fn alien_at(&self, alien: usize) -> Vec2 {
        vec2(self.columns[alien % COLUMNS], self.rows[alien / COLUMNS])
    }
}
