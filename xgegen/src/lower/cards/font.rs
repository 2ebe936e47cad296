//! The font of 3 by 5 pixels in which a rank with no `<index>` shows its name.

/// Each octal digit is one row, from the top.
const DIGITS: [u16; 10] = [0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717];

const LETTERS: [u16; 26] = [
    0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755, 0o72227, 0o11152, 0o55655, 0o44447,
    0o57755, 0o65555, 0o25552, 0o65644, 0o25563, 0o65655, 0o34216, 0o72222, 0o55557, 0o55552, 0o55775, 0o55255,
    0o55222, 0o71247,
];

/// The rows of a name, unless the font lacks one of its characters.
pub fn spell(name: &str) -> Option<[String; 5]> {
    let glyphs: Vec<_> = name.bytes().map(glyph).collect::<Option<_>>()?;
    Some([12, 9, 6, 3, 0].map(|row| {
        let pixels =
            |glyph: &u16| String::from_iter([4, 2, 1].map(|bit| if glyph >> row & bit == 0 { '.' } else { '*' }));
        Vec::from_iter(glyphs.iter().map(pixels)).join(".")
    }))
}

fn glyph(character: u8) -> Option<u16> {
    match character {
        b'0'..=b'9' => Some(DIGITS[usize::from(character - b'0')]),
        b'A'..=b'Z' => Some(LETTERS[usize::from(character - b'A')]),
        _ => None,
    }
}
