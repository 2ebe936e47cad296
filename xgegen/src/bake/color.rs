//! Colours as an author writes them.

use xgegen_runtime::data::Color;

const NAMED: [(&str, u32); 19] = [
    ("color.black", 0x000000),
    ("color.white", 0xffffff),
    ("color.red", 0xff0000),
    ("color.green", 0x00ff00),
    ("color.blue", 0x0000ff),
    ("color.yellow", 0xffff00),
    ("color.magenta", 0xff00ff),
    ("color.cyan", 0x00ffff),
    ("color.grey", 0x808080),
    ("color.darkgrey", 0x404040),
    ("color.lightgrey", 0xc0c0c0),
    ("color.brown", 0x8b4513),
    ("color.orange", 0xffa500),
    ("color.purple", 0x800080),
    ("color.darkblue", 0x00008b),
    ("color.darkgreen", 0x006400),
    ("color.forestgreen", 0x228b22),
    ("color.gold", 0xffd700),
    ("color.peach", 0xffdab9),
];

/// Reads `color.NAME`, `#rrggbb` or `#rrggbbaa`.
pub fn parse_color(text: &str) -> Option<Color> {
    let opaque = |rgb: u32| Color(rgb << 8 | 0xff);
    let Some(digits) = text.strip_prefix('#') else {
        return NAMED.iter().find(|(name, _)| *name == text).map(|&(_, rgb)| opaque(rgb));
    };
    let number = u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?;
    match digits.len() {
        6 => Some(opaque(number)),
        8 => Some(Color(number)),
        _ => None,
    }
}

/// Each name as it is written, with its `color.`.
pub fn color_names() -> impl Iterator<Item = &'static str> {
    NAMED.into_iter().map(|(name, _)| name)
}
