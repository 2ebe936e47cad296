//! Names that are hard on a generator of Rust.

use fastrand::Rng;

/// Legal in arithmetic too: keywords, the words of generated code and of the runtime, and other scripts.
const WORDS: &str = "type fn match loop impl mod use let mut ref move async await dyn gen try box yield macro super \
    crate Self true false as in where struct enum trait const static unsafe extern union Option Some None Ok Err Result \
    Vec String Box Default Clone Debug Copy Iterator f32 u32 bool str usize std core game me edge math value draw bound \
    number seconds target objects variables constants classes names rules data ALL GAME DEFAULT Game Rules Compiled \
    Known World Store Entity Entities Context Message Attributes Kind Field Touch Selection new main clone default len \
    get from into iter next eq drop cx entity world requires spawn remove send created parent foo baz _ __ _a a_ a__b \
    X1 x_1 HTTPServer camelCase snake_case is_a to_b into_c größe Ünï ǅ ß İ ſ µ шар 球 ﬁn ª ĸ";

/// Legal wherever a name is not read by arithmetic.
const ODDITIES: [&str; 20] = [
    "1up",
    "2",
    "a-b",
    "two words",
    "*/",
    "/*",
    "\"q\"",
    "\\",
    "{0}",
    "{{ x }}",
    "```",
    "[link]",
    "<b>",
    "r#x",
    "crate::x",
    "a\nb",
    "- item",
    "🙂",
    "e\u{301}",
    "\u{202e}rtl",
];

/// Hands out names, each once.
pub struct Names(Vec<String>);

impl Names {
    pub fn new(random: &mut Rng) -> Self {
        let oddities: Vec<_> = ODDITIES.into_iter().filter(|_| random.bool()).collect();
        let mut names: Vec<_> = WORDS.split(' ').chain(oddities).map(str::to_owned).collect();
        random.shuffle(&mut names);
        Self(names)
    }

    pub fn take(&mut self) -> String {
        let name = self.0.remove(0);
        self.0.push(format!("{name}2"));
        name
    }
}
