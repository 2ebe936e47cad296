//! An object's looks: its sprites, and the animations made of them.

use xgegen_runtime::data::{Look, LookId, Palette, PaletteId, Shape, SpriteId};
use xgegen_runtime::math::Range;

use super::numbers::part;
use super::outline::Lazy;
use super::{Lowering, list};
use crate::model::Namespace;
use crate::xml::{Element, Text};

impl<'a> Lowering<'a> {
    pub(super) fn looks(&mut self, blueprint: usize) -> &'static [Look] {
        match self.outlines[blueprint].looks {
            Lazy::Done(looks) => looks,
            Lazy::Working => &[],
            Lazy::Waiting => {
                self.outlines[blueprint].looks = Lazy::Working;
                self.links += 1;
                let looks = self.lower_looks(blueprint).leak();
                self.links -= 1;
                self.outlines[blueprint].looks = Lazy::Done(looks);
                looks
            }
        }
    }

    fn lower_looks(&mut self, blueprint: usize) -> Vec<Look> {
        let element = self.element_of(blueprint);
        let (sprites, animations) = (element.children_named("sprite"), element.children_named("animation"));
        let lowered: Vec<_> = sprites.clone().map(|sprite| (&**sprite, self.lower_sprite(blueprint, sprite))).collect();
        self.by_name(sprites);
        self.by_name(animations.clone());

        let mut written = Vec::new();
        for animation in animations.clone() {
            let frames = list(
                animation.children_named("frame").filter_map(|frame| self.frame(frame.required("sprite"), &lowered)),
            );
            self.check_frames(animation, frames);
            let interval = self.of_object(blueprint, part(animation, "interval").within(Range::Positive));
            written.push((&**animation, Look { name: None, frames, interval }));
        }
        let is_frame = |sprite: &Element| {
            let mut frames = animations.clone().flat_map(|animation| animation.children_named("frame"));
            frames.any(|frame| Some(frame.required("sprite").as_str()) == sprite.name())
        };
        let unnamed_animation = animations.clone().find(|animation| animation.name().is_none());
        for &(sprite, id) in lowered.iter().filter(|(sprite, _)| !is_frame(sprite)) {
            match unnamed_animation {
                Some(animation) if animation.damaged || written[0].1.frames.len() < animation.children.len() - 1 => {}
                Some(_) => self.error(sprite.span, "the object's animation never shows this sprite"),
                None => written.push((sprite, Look { frames: list([id]), ..Look::DEFAULT })),
            }
        }
        let several = written.len() > 1;
        let mut looks: Vec<Look> = Vec::new();
        for (element, look) in written.into_iter().filter(|(_, look)| !look.frames.is_empty()) {
            let name = element.name().map(|name| self.look_id(name));
            if several {
                let named_like_an_animation = animations.clone().any(|animation| animation.name() == element.name());
                self.check_one_of_several(element, look.frames[0], named_like_an_animation);
            }
            looks.push(Look { name, ..look });
        }
        looks
    }

    fn frame(&mut self, name: &Text, sprites: &[(&Element, SpriteId)]) -> Option<SpriteId> {
        let Some(&(_, id)) = sprites.iter().find(|(sprite, _)| sprite.name() == Some(name)) else {
            let known = sprites.iter().filter_map(|(sprite, _)| sprite.name());
            self.unknown(format!("the object has no sprite named `{name}`"), name, name.span, known);
            return None;
        };
        if !self.can_be_frame(id) {
            self.error(name.span, format!("`{name}` cannot be a frame: only lines, polygons, bitmaps and SVGs can"));
        }
        Some(id)
    }

    fn can_be_frame(&self, sprite: SpriteId) -> bool {
        self.sprites[sprite.index()].shape.has_pixels()
    }

    fn check_frames(&mut self, animation: &Element, frames: &[SpriteId]) {
        let usable = frames.iter().filter(|&&frame| self.can_be_frame(frame));
        let sizes: Vec<_> = usable.filter_map(|&frame| self.known_size(frame)).collect();
        if let Some(odd) = sizes.iter().find(|&&size| size != sizes[0]) {
            let (first, odd) = (sizes[0], odd);
            let message = format!(
                "the frames of an animation must be one size, but one is {} by {} and another {} by {}",
                first.x, first.y, odd.x, odd.y
            );
            self.error(animation.span, message);
        }
    }

    fn check_one_of_several(&mut self, look: &Element, first_frame: SpriteId, named_like_an_animation: bool) {
        match (look.name(), self.sprites[first_frame.index()].shape) {
            (None, _) => self
                .error(look.span, format!("this `<{}>` needs a `name`, since its object has several looks", look.tag)),
            (Some(name), _) if named_like_an_animation && look.tag == "sprite" => {
                self.error(look.span, format!("two looks are named `{name}`"));
            }
            (_, Shape::Tether(_)) => self.error(look.span, "a tether cannot be one of several looks"),
            _ => {}
        }
        let mut pieces = look.child("text").into_iter().flat_map(|text| &text.children);
        if let Some(piece) = pieces.find(|piece| matches!(piece.tag, "number" | "letter")) {
            self.error(piece.span, format!("a text with a `<{}>` cannot be one of several looks", piece.tag));
        }
    }

    /// A look that at least one of some blueprints has. With no blueprints, any object's will do.
    pub(super) fn look_of(&mut self, blueprints: &[usize], name: &'a Text) -> Option<LookId> {
        let everyone: Vec<_> = (0..self.outlines.len()).take_while(|_| blueprints.is_empty()).collect();
        let owners = if blueprints.is_empty() { &everyone } else { blueprints };
        let mut known = Vec::new();
        for &blueprint in owners {
            for look in self.looks(blueprint).iter().filter_map(|look| look.name) {
                if self.look_names[look.index()] == name.as_str() {
                    return Some(look);
                }
                known.push(self.look_names[look.index()]);
            }
        }
        let owner = blueprints
            .first()
            .map_or("no object has a".to_owned(), |&first| format!("`{}` has no", self.outlines[first].label));
        self.unknown(format!("{owner} look named `{name}`"), name, name.span, known);
        None
    }

    /// The palette of a `<become style>`, which only objects with a styled bitmap and no heading can wear.
    pub(super) fn palette(&mut self, blueprints: &[usize], name: &'a Text) -> Option<PaletteId> {
        self.style(name)?;
        let mut styled = false;
        for &blueprint in blueprints {
            if self.element_of(blueprint).child("heading").is_some() {
                self.error(
                    name.span,
                    format!("`{}` has a `<heading>`, so it cannot change its palette", self.outlines[blueprint].label),
                );
            }
            let mut bitmaps =
                self.element_of(blueprint).children_named("sprite").filter_map(|sprite| sprite.child("bitmap"));
            styled |= bitmaps.any(|bitmap| bitmap.attribute("style").is_some());
        }
        if !styled {
            let message = match blueprints.first() {
                Some(&first) => {
                    format!("`{}` has no bitmap that takes its colours from a style", self.outlines[first].label)
                }
                None => "a change of palette in a path needs `object=`".to_owned(),
            };
            self.error(name.span, message);
        }
        let id = PaletteId(self.palettes.insert_full(name).0 as u32);
        self.names.give(Namespace::Palettes, name, &id);
        Some(id)
    }

    pub(super) fn lower_palettes(&mut self) -> Vec<Palette> {
        // Every style is checked, whether or not anything uses it.
        for style in self.styles.clone().into_values() {
            self.inks(style);
            for tag in ["size", "scale"] {
                self.wanted(super::Site::GAME, part(style, tag), super::values::When::Load);
            }
        }
        self.palettes.clone().into_iter().map(|name| Palette { inks: self.inks(self.styles[name]).leak() }).collect()
    }
}
