//! What a script can see of a game.
//!
//! | Written | Is |
//! |---|---|
//! | `NAME` | `present` or `absent`. A name is the end of a full name |
//! | `NAME.FIELD` | a variable, a number of the report, `position`, `velocity`, `look` or `in_play` |
//! | `NAME.pixels` | what is drawn in its box |
//! | `pixel X Y` | `#rrggbb` |
//! | `state`, `scene` | the current one |
//! | `cues` | those of the last frame, as `stop hum; play ping`, or `none` |
//! | `samples SOUND` | its length |
//! | `warnings` | how many there have been in play |

use xgegen_runtime::render::Canvas;
use xgegen_runtime::sound::{Cue, synthesize};
use xgegen_runtime::{ObjectReport, World};

use super::Playable;
use super::script::{Expectation, Relation};

pub struct View<'a> {
    world: &'a World,
    objects: Vec<ObjectReport>,
    canvas: Canvas,
    warnings: usize,
}

#[derive(Debug, PartialEq)]
enum Seen {
    Numbers(Vec<f32>),
    Text(String),
}

impl<'a> View<'a> {
    pub fn new(game: &'a dyn Playable, warnings: usize) -> Self {
        let world = game.world();
        let mut canvas = Canvas::new(&world.data().window);
        canvas.draw(world.pictures(), world.draw_list());
        Self { world, objects: game.objects(), canvas, warnings }
    }

    pub fn check(&self, &Expectation { text, left, relation, right }: &Expectation) -> Result<(), String> {
        let found = self.see(left).ok_or_else(|| format!("{text}, but there is no `{left}`"))?;
        let numbers = right.split(' ').map(str::parse).collect::<Result<_, _>>().map(Seen::Numbers).ok();
        let expected = numbers.or_else(|| self.field(right));
        let holds = match (relation, &found, expected) {
            (Relation::Equal, _, expected) => found == expected.unwrap_or_else(|| Seen::Text(right.to_owned())),
            (Relation::Different, _, Some(expected)) => found != expected,
            (Relation::Within(allowance), Seen::Numbers(found), Some(Seen::Numbers(expected))) => {
                found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= allowance)
            }
            (Relation::Different | Relation::Within(_), ..) => false,
        };
        if holds { Ok(()) } else { Err(format!("{text}, but found {found:?}")) }
    }

    fn see(&self, what: &str) -> Option<Seen> {
        let last_part = |name: &str| name.rsplit('.').next().map(|part| Seen::Text(part.to_owned()));
        match what.split(' ').collect::<Vec<_>>()[..] {
            ["state"] => last_part(self.world.state().name),
            ["scene"] => last_part(self.world.scene()?.name),
            ["cues"] => Some(Seen::Text(self.cues())),
            ["warnings"] => Some(Seen::Numbers(vec![self.warnings as f32])),
            ["pixel", x, y] => {
                let [red, green, blue] = self.pixel(x.parse().ok()?, y.parse().ok()?);
                Some(Seen::Text(format!("#{red:02x}{green:02x}{blue:02x}")))
            }
            ["samples", name] => {
                let sound = self.world.data().sounds.iter().find(|sound| sound.name == name)?;
                Some(Seen::Numbers(vec![synthesize(sound, self.world.constants()).len() as f32]))
            }
            _ => self.field(what).or_else(|| {
                Some(Seen::Text(if self.object(what).is_some() { "present" } else { "absent" }.to_owned()))
            }),
        }
    }

    fn field(&self, what: &str) -> Option<Seen> {
        let (name, field) = what.rsplit_once('.')?;
        let object = self.object(name)?;
        let find = |list: &[(&str, f32)], wanted: &str| list.iter().find(|(name, _)| *name == wanted).map(|it| it.1);
        let number = |name| find(&object.numbers, name);
        Some(match field {
            "position" => Seen::Numbers(vec![number("x")?, number("y")?]),
            "velocity" => Seen::Numbers(vec![number("vx")?, number("vy")?]),
            "look" => Seen::Text(object.look?.to_owned()),
            "in_play" => Seen::Text(object.in_play.to_string()),
            "pixels" => {
                let [x, y, width, height] = [number("x")?, number("y")?, number("width")?, number("height")?];
                let along = |start: f32, length: f32| start.round() as u32..(start.round() + length) as u32;
                let row = |y| along(x, width).map(move |x| if self.pixel(x, y) == [0; 3] { '.' } else { '*' });
                Seen::Text(along(y, height).flat_map(|y| row(y).chain(['/'])).collect())
            }
            _ => Seen::Numbers(vec![find(&object.variables, field).or_else(|| number(field))?]),
        })
    }

    fn object(&self, name: &str) -> Option<&ObjectReport> {
        let ending = format!(".{name}");
        self.objects.iter().find(|object| object.name == name || object.name.ends_with(&ending))
    }

    fn pixel(&self, x: u32, y: u32) -> [u8; 3] {
        let at = 4 * (y * self.canvas.width() + x) as usize;
        std::array::from_fn(|channel| self.canvas.pixels()[at + channel])
    }

    fn cues(&self) -> String {
        let spell = |&cue: &Cue| {
            let (verb, sound) = match cue {
                Cue::Play(sound) => ("play", sound),
                Cue::Loop(sound) => ("loop", sound),
                Cue::Stop(sound) => ("stop", sound),
            };
            format!("{verb} {}", self.world.data().sounds[sound.index()].name)
        };
        let cues: Vec<_> = self.world.cues().iter().map(spell).collect();
        if cues.is_empty() { "none".to_owned() } else { cues.join("; ") }
    }
}
