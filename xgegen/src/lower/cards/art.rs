//! Reads and checks what a deck says of its pictures, and gives each card its two looks.

use std::rc::Rc;

use xgegen_runtime::data::{Bitmap, Color, Known, Look, Shape, Sprite, SpriteId};
use xgegen_runtime::picture::LONGEST_SIDE;

use super::faces::{EDGE, FILL, Middle, Pips, Rows, Size, size_of};
use super::{font, name_of};
use crate::bake::parse_color;
use crate::diagnostics::Diagnostic;
use crate::lower::outline::Lazy;
use crate::lower::{Lowering, list, text};
use crate::model::Namespace;
use crate::xml::Element;

const DEFAULT_SIZE: Size = Size { width: 63, height: 93 };

/// The limit on the pixels of all of a deck's different faces, each of which is kept once it has been shown.
const MOST_PIXELS: u64 = 1 << 26;

type Inks = Vec<(char, Color)>;

struct Suit<'a> {
    name: &'a str,
    pips: Pips,
    /// All the colours of its faces.
    inks: Inks,
}

struct Rank<'a> {
    name: &'a str,
    index: Rows,
    middle: Middle,
}

/// The characters that some rows may hold besides `.`.
#[derive(Clone, Copy)]
enum Alphabet<'c> {
    Colored(&'c [char]),
    Fixed(&'c [char]),
}

impl<'a> Lowering<'a> {
    pub(in crate::lower) fn draw_decks(&mut self) {
        let layout = self.layout;
        for deck in &layout.decks {
            let drawn = self.draw_deck(&deck.element, self.outlines[layout.objects[deck.cards.start].blueprint].label);
            let (faces, back) = drawn.unwrap_or_else(|| {
                let nothing = self.card_sprite("card", Bitmap::DEFAULT);
                (vec![nothing], nothing)
            });
            for (card, face) in layout.objects[deck.cards.clone()].iter().zip(faces.into_iter().cycle()) {
                let look =
                    |(name, sprite)| Look { name: Some(self.look_id(name)), frames: list([sprite]), ..Look::DEFAULT };
                let looks = list([("face", face), ("back", back)].map(look));
                self.outlines[card.blueprint].looks = Lazy::Done(looks);
            }
        }
    }

    /// The faces of one pack in the order made, and the back.
    fn draw_deck(&mut self, deck: &'a Element, label: &str) -> Option<(Vec<SpriteId>, SpriteId)> {
        let (face, back) = (deck.child("face"), deck.child("back"));
        for plain in deck.children_named("color").filter(|color| color.attribute("char").is_none()) {
            self.lacks(plain, "`char=`; a deck's plain colours go in its `<face>`, `<back>` and `<suit>`s");
        }
        let (paper, further) = (self.paper(face, ["color.white", "color.grey"]), self.further_inks(deck));
        let suits: Vec<_> = deck.children_named("suit").map(|suit| self.read_suit(suit, &paper, &further)).collect();
        let all_have =
            |character: &char| suits.iter().flatten().all(|suit| suit.inks.iter().any(|ink| ink.0 == *character));
        let given = deck
            .children_named("suit")
            .flat_map(|suit| suit.children_named("color"))
            .chain(deck.children_named("color"));
        let given = given.filter_map(|color| color.attribute("char")?.chars().next());
        let colored: Vec<_> = given.chain(['*', FILL, EDGE]).filter(all_have).collect();
        let ranks: Vec<_> = deck.children_named("rank").map(|rank| self.read_rank(rank, &colored)).collect();
        let pattern = self.optional_rows(back.and_then(|back| back.child("pattern")), Alphabet::Fixed(&['*']));
        let back_inks = self.paper(back, ["color.darkblue", "color.white"]).leak();
        let (size, scale) = self.read_size(deck, suits.len() * ranks.len())?;
        let (suits, ranks) = (Option::<Vec<_>>::from_iter(suits)?, Option::<Vec<_>>::from_iter(ranks)?);

        let blank = Bitmap { rows: size.blank(), scale: Known(scale as f32), ..Bitmap::DEFAULT };
        let widest_index = ranks.iter().map(|rank| size_of(rank.index).width).max()?;
        let mut faces = Vec::new();
        for (suit, rank) in suits.iter().flat_map(|suit| ranks.iter().map(move |rank| (suit, rank))) {
            let stamps = size.face(suit.pips, rank.index, widest_index, rank.middle).map_err(|lack| {
                let (card, Size { width, height }) = (format!("`{}` of `{}`", rank.name, suit.name), size);
                let message = format!("a face of {width} by {height} is too small for the {card}: {lack}");
                Diagnostic::error(face.map_or(deck.span, |face| face.span), message)
            });
            let stamps = self.reported(stamps)?;
            let rows = stamps.iter().flat_map(|stamp| stamp.rows);
            let is_used = |ink| [FILL, EDGE].contains(&ink) || rows.clone().any(|row| row.contains(ink));
            let inks = list(suit.inks.iter().copied().filter(|&(character, _)| is_used(character)));
            let name = format!("{label} {}", format!("{} {}", suit.name, rank.name).replace('.', " "));
            faces.push(self.card_sprite(&name, Bitmap { inks, stamps: stamps.leak(), ..blank }));
        }
        let back = Bitmap { rows: size.back(pattern?), inks: back_inks, ..blank };
        Some((faces, self.card_sprite(&format!("{label} back"), back)))
    }

    fn card_sprite(&mut self, name: &str, bitmap: Bitmap) -> SpriteId {
        let sprite = Sprite { shape: Shape::Bitmap(bitmap), ..Sprite::DEFAULT };
        let id = SpriteId(self.sprites.intern(&sprite, sprite).0);
        self.names.give(Namespace::Sprites, name, &id);
        id
    }

    /// The size of a card in bitmap pixels, and its scale.
    fn read_size(&mut self, deck: &Element, faces: usize) -> Option<(Size, i32)> {
        let face = deck.child("face");
        let [width, height, scale] = [("width", DEFAULT_SIZE.width), ("height", DEFAULT_SIZE.height), ("scale", 1)]
            .map(|(tag, default)| face.and_then(|face| face.literal(tag)).unwrap_or(default));
        let [across, down] = [width, height].map(|side| (side * scale) as u64);
        let fault = if across.max(down) > LONGEST_SIDE.into() {
            format!("these cards are larger than the limit of {LONGEST_SIDE} pixels each way")
        } else if across * down * faces as u64 > MOST_PIXELS {
            format!("the faces of this deck have more than the limit of {MOST_PIXELS} pixels")
        } else {
            return Some((Size { width, height }, scale));
        };
        self.error(face.map_or(deck.span, |face| face.span), fault);
        None
    }

    /// The colours of a blank.
    fn paper(&mut self, side: Option<&Rc<Element>>, [fill, edge]: [&str; 2]) -> Inks {
        let ink = |(character, tag, default)| match side.and_then(|side| side.child(tag)) {
            Some(written) => (character, self.color(written)),
            None => (character, parse_color(default).expect("the defaults are colours")),
        };
        [(FILL, "color", fill), (EDGE, "edge", edge)].map(ink).into()
    }

    fn further_inks(&mut self, giver: &Element) -> Inks {
        for character in giver.children_named("color").filter_map(|color| color.attribute("char")) {
            if character.starts_with([FILL, EDGE]) {
                self.error(character.span, format!("`{character}` already stands for a colour of the `<face>`"));
            }
        }
        self.inks(giver)
    }

    fn read_suit(&mut self, suit: &'a Element, paper: &Inks, of_deck: &Inks) -> Option<Suit<'a>> {
        if suit.children_named("color").all(|color| color.attribute("char").is_some()) {
            self.lacks(suit, "a `<color>` with no `char=`");
        }
        let mut inks = [paper.clone(), self.further_inks(suit)].concat();
        let colored: Vec<_> = inks.iter().map(|&(character, _)| character).chain(['*']).collect();
        let plain = self.rows(suit, Alphabet::Colored(&colored));
        let [small, large] =
            ["index", "large"].map(|tag| self.optional_rows(suit.child(tag), Alphabet::Colored(&colored)));
        inks.extend(of_deck.iter().filter(|(character, _)| !colored.contains(character)));
        Some(Suit { name: name_of(suit), pips: Pips { plain: plain?, small: small?.or(plain)?, large: large? }, inks })
    }

    fn read_rank(&mut self, rank: &'a Element, colored: &[char]) -> Option<Rank<'a>> {
        let (name, colored) = (name_of(rank), Alphabet::Colored(colored));
        let middle = match (rank.child("pips"), rank.child("picture")) {
            (Some(pips), _) => self.rows(pips, Alphabet::Fixed(&['*', 'v', '@'])).map(Middle::Grid),
            (_, Some(picture)) if picture.child("half").is_some() => self.rows(picture, colored).map(Middle::Halves),
            (_, Some(picture)) => self.rows(picture, colored).map(Middle::Picture),
            (None, None) => Some(Middle::OnePip),
        };
        if name.is_empty() {
            self.lacks(rank, "a name");
            return None;
        }
        let spelled = || font::spell(name).map(|rows| list(rows.iter().map(|row| text(row))));
        let index = self.optional_rows(rank.child("index"), colored)?.or_else(spelled);
        if index.is_none() && !rank.damaged {
            let span = rank.attribute("name").map_or(rank.text_span(), |name| name.span);
            let error = Diagnostic::error(span, format!("the built-in font cannot draw `{name}`"));
            self.diagnostics.add(error.help("use only `0` to `9` and `A` to `Z`, or give the rank an `<index>`"));
        }
        Some(Rank { name, index: index?, middle: middle? })
    }

    /// Gives nothing at all after a mistake.
    fn optional_rows(&mut self, holder: Option<&Rc<Element>>, alphabet: Alphabet) -> Option<Option<Rows>> {
        holder.map_or(Some(None), |holder| self.rows(holder, alphabet).map(Some))
    }

    fn rows(&mut self, holder: &Element, alphabet: Alphabet) -> Option<Rows> {
        let rows = holder.children_named("row");
        let width = rows.clone().next()?.text().chars().count();
        let mistake = rows.clone().find_map(|row| check_row(row, width, alphabet).err());
        self.reported(mistake.map_or_else(|| Ok(list(rows.map(|row| text(row.text())))), Err))
    }
}

fn check_row(row: &Element, width: usize, alphabet: Alphabet) -> Result<(), Diagnostic> {
    let pixels = row.text.as_ref().ok_or_else(|| Diagnostic::error(row.span, "a row cannot be empty"))?;
    let length = pixels.chars().count();
    if length != width {
        return Err(Diagnostic::error(pixels.span, format!("this row is {length} wide, but the first is {width}")));
    }
    let (Alphabet::Colored(known) | Alphabet::Fixed(known)) = alphabet;
    let Some((at, stray)) = pixels.char_indices().find(|(_, pixel)| *pixel != '.' && !known.contains(pixel)) else {
        return Ok(());
    };
    let span = pixels.span_of(at..at + stray.len_utf8());
    Err(match alphabet {
        Alphabet::Colored(_) => Diagnostic::error(span, format!("`{stray}` has no colour"))
            .help(format!("add `<color char=\"{stray}\">`, or write `.` to leave what is beneath")),
        Alphabet::Fixed(_) => {
            let known = String::from_iter(known.iter().map(|character| format!(", `{character}`")));
            Diagnostic::error(span, format!("`{stray}` means nothing here"))
                .help(format!("these rows hold only `.`{known}"))
        }
    })
}
