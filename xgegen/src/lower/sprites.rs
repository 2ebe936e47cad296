//! Lowers a `<sprite>` of any shape, and finds its size.

use std::rc::Rc;

use xgegen_runtime::data::{
    Bitmap, Circle, Color, Field, ImageId, Line, Point, Polygon, Rectangle, Shape, Sprite, SpriteId, Tether, Vec2,
};
use xgegen_runtime::interpreter::Call;
use xgegen_runtime::math::Range;
use xgegen_runtime::picture::{LONGEST_PLAIN_SIDE, LONGEST_SIDE};
use xgegen_runtime::{Literal, Plain};

use super::numbers::{maybe, part};
use super::term::{KnownAt, Term};
use super::{Lowering, Site, call, known, list, text, word};
use crate::bake::{color_names, parse_color};
use crate::diagnostics::Diagnostic;
use crate::model::Namespace;
use crate::source::Span;
use crate::xml::Element;

const LONGEST: f32 = LONGEST_SIDE as f32;

impl<'a> Lowering<'a> {
    pub(super) fn lower_sprite(&mut self, blueprint: usize, written: &'a Element) -> SpriteId {
        let (site, object) = (self.site_of(blueprint), self.element_of(blueprint));
        let first = written.children.first();
        let shape = first.and_then(|first| match first.tag {
            "line" => Some(Shape::Lines(list(written.children.iter().map(|line| self.line(site, line))))),
            "polygon" => {
                Some(Shape::Polygons(list(written.children.iter().map(|polygon| self.polygon(site, polygon)))))
            }
            _ => self.shape(site, first),
        });
        let shape = shape.unwrap_or(Sprite::DEFAULT.shape);

        let sprite = Sprite {
            shape,
            flip: first.and_then(|first| first.child("flip")).map(|flip| word(flip.text())),
            turns: shape.has_pixels() && object.child("heading").is_some(),
            solid: self.solid_characters(object, shape, written),
        };
        if let (Shape::Tether(_), Some(heading)) = (shape, object.child("heading")) {
            self.error(heading.span, "a tether cannot have a `<heading>`");
        }
        let (id, new) = self.sprites.intern(&sprite, sprite);
        if new {
            let label = self.outlines[blueprint].label;
            let name = written.name().map_or(label.to_owned(), |name| format!("{label} {}", name.replace('.', " ")));
            self.names.give(Namespace::Sprites, &name, &SpriteId(id));
        }
        SpriteId(id)
    }

    fn shape(&mut self, site: Site, shape: &'a Element) -> Option<Shape> {
        let length = |lowering: &mut Self, tag| {
            let written = lowering.needed(shape, tag)?;
            let length = lowering.fixed(site, maybe(Some(written)).within(Range::NotNegative));
            let most = if tag == "radius" { LONGEST_PLAIN_SIDE / 2.0 } else { LONGEST_PLAIN_SIDE };
            lowering.check_bounds(length, written.text_span(), &format!("`<{tag}>`"), 0.0, most);
            Some(length)
        };
        Some(match shape.tag {
            "circle" => Shape::Circle(Circle { color: self.color_of(shape), radius: length(self, "radius")? }),
            "rectangle" => {
                let (width, height, color) = (length(self, "width"), length(self, "height"), self.color_of(shape));
                Shape::Rectangle(Rectangle { width: width?, height: height?, color })
            }
            "bitmap" => Shape::Bitmap(self.bitmap(site, shape)?),
            "text" => Shape::Text(self.text(site, shape)?),
            "image" => {
                let path = self.needed(shape, "path")?;
                let image = self.baker.image(path.text());
                Shape::Image(self.baked_image(image, path)?)
            }
            "svg" => Shape::Drawing(self.drawing(site, shape)?),
            "tether" => {
                let [from, to] = ["from", "to"].map(|end| self.selection_named(site.scope, shape.required(end)));
                let (thickness, color) = (self.fixed(site, part(shape, "thickness").or(1.0)), self.color_of(shape));
                Shape::Tether(Tether { from: from?, to: to?, thickness, color })
            }
            other => unreachable!("the grammar has no sprite `<{other}>`"),
        })
    }

    fn line(&mut self, site: Site, line: &Element) -> Line {
        let [from, to] = ["from", "to"].map(|end| self.corner(site, line.child(end)));
        let thickness = self.fixed(site, part(line, "thickness").or(1.0));
        self.check_bounds(
            thickness,
            line.child("thickness").map_or(line.span, |it| it.text_span()),
            "a line's thickness",
            1.0,
            LONGEST,
        );
        Line { from, to, thickness, color: self.color_of(line) }
    }

    fn polygon(&mut self, site: Site, polygon: &Element) -> Polygon {
        let points = list(polygon.children_named("point").map(|point| self.corner(site, Some(point))));
        Polygon { points, color: self.color_of(polygon) }
    }

    fn corner(&mut self, site: Site, written: Option<&Rc<Element>>) -> Point {
        let point = self.fixed_point(site, written);
        for (number, half) in [(point.x, "x"), (point.y, "y")] {
            if let Some(half) = written.and_then(|written| written.child(half)) {
                self.check_bounds(number, half.text_span(), "a coordinate in a sprite", 0.0, LONGEST);
            }
        }
        point
    }

    fn bitmap(&mut self, site: Site, bitmap: &'a Element) -> Option<Bitmap> {
        let style = bitmap.attribute("style").map(|name| self.style(name));
        let mut inks = self.inks(bitmap);
        let mut styled = Vec::new();
        for (character, color) in style.flatten().map_or_default(|style| self.inks(style)) {
            if !inks.iter().any(|&(own, _)| own == character) {
                inks.push((character, color));
                styled.push(character);
            }
        }
        if !inks.iter().any(|&(character, _)| character == '*') {
            inks.push(('*', Color::WHITE));
            styled.extend(style.map(|_| '*'));
        }
        let (site, written_scale) = from_either(site, bitmap, style.flatten(), "scale");
        let scale = self.fixed(site, maybe(written_scale).or(1.0));
        let first_row = self.needed(bitmap, "row")?;
        let rows: Vec<_> = bitmap.children_named("row").collect();
        let columns = first_row.text().chars().count();
        if let Some(written) = written_scale {
            self.check_bounds(scale, written.text_span(), "a bitmap's scale", 1.0, LONGEST);
        }
        if columns.max(rows.len()) as f32 * known(scale).unwrap_or(1.0).round() > LONGEST {
            self.error(bitmap.span, format!("this bitmap is larger than the limit of {LONGEST_SIDE} pixels each way"));
        }
        let colours_are_whole = style.is_none_or(|style| style.is_some_and(|style| !style.damaged)) && !bitmap.damaged;
        for (index, row) in rows.iter().enumerate() {
            self.check_row(row, index + 1, columns, colours_are_whole.then_some(&inks));
        }
        let used = |character: &char| rows.iter().any(|row| row.text().contains(*character));
        inks.retain(|(character, _)| used(character));
        styled.retain(used);
        Some(Bitmap {
            rows: list(rows.iter().map(|row| text(row.text()))),
            scale,
            inks: inks.leak(),
            styled: styled.leak(),
            ..Bitmap::DEFAULT
        })
    }

    fn check_row(&mut self, row: &Element, number: usize, columns: usize, inks: Option<&Vec<(char, Color)>>) {
        let Some(pixels) = &row.text else { return self.error(row.span, "a bitmap's row cannot be empty") };
        let length = pixels.chars().count();
        if length != columns && columns > 0 {
            self.error(
                pixels.span,
                format!("row {number} of this bitmap has a width of {length}, but the first has {columns}"),
            );
        }
        let uncoloured = |&(_, (_, pixel)): &(usize, (usize, char))| {
            pixel != '.' && inks.is_some_and(|inks| !inks.iter().any(|&(character, _)| character == pixel))
        };
        if let Some((column, (at, pixel))) = pixels.char_indices().enumerate().find(uncoloured) {
            let message = format!("the `{pixel}` in row {number}, column {} of this bitmap has no colour", column + 1);
            let error = Diagnostic::error(pixels.span_of(at..at + pixel.len_utf8()), message);
            self.diagnostics.add(error.help(format!("add `<color char=\"{pixel}\">`, or write `.` for a clear pixel")));
        }
    }

    fn drawing(&mut self, site: Site, svg: &'a Element) -> Option<ImageId> {
        let path = self.needed(svg, "path")?;
        let sides = ["x", "y", "width", "height"];
        let [x, y, width, height] = sides.map(|tag| self.baked_number(site, part(svg, tag)));
        let scale = self.baked_number(site, part(svg, "scale").or(1.0).within(Range::Positive));
        let piece = match sides.iter().filter(|tag| svg.child(tag).is_some()).count() {
            0 => None,
            4 => Some([x?, y?, width?, height?]),
            _ => {
                self.lacks(svg, "all of `<x>`, `<y>`, `<width>` and `<height>`, or none of them");
                return None;
            }
        };
        let hidden: Vec<_> = svg.children_named("hide").map(|hide| hide.text()).collect();
        let image = self.baker.svg(path.text(), piece, scale?, &hidden);
        self.baked_image(image, path)
    }

    fn baked_image(&mut self, image: Result<ImageId, String>, path: &Element) -> Option<ImageId> {
        let image = self.baked(image, path.text_span())?;
        self.names.give(Namespace::Images, &file_stem(path.text()), &image);
        Some(image)
    }

    /// Gives the baker's error and warnings a position.
    pub(super) fn baked<T>(&mut self, result: Result<T, String>, span: Span) -> Option<T> {
        for warning in self.baker.take_warnings() {
            self.diagnostics.add(Diagnostic::warning(span, warning));
        }
        result.map_err(|message| self.error(span, message)).ok()
    }

    fn solid_characters(&mut self, object: &Element, shape: Shape, sprite: &'a Element) -> &'static [char] {
        let Some(collisions) = object.child("collisions") else { return &[] };
        let pixel = collisions.child("type").filter(|kind| kind.text() == "pixel");
        if let (Some(pixel), Shape::Text(_) | Shape::Image(_)) = (pixel, shape) {
            self.error(pixel.text_span(), "a text or an image cannot have pixel collisions");
        }
        let bitmap = sprite.child("bitmap");
        let style = bitmap.and_then(|bitmap| self.styles.get(bitmap.attribute("style")?.as_str())).copied();
        let colors = bitmap.map(AsRef::as_ref).into_iter().chain(style).flat_map(|giver| giver.children_named("color"));
        let known: Vec<_> =
            colors.filter_map(|color| color.attribute("char")).map(|it| it.as_str()).chain(["*"]).collect();
        list(collisions.children_named("solid").filter_map(|solid| {
            let character = solid.required("char");
            if pixel.is_none() {
                self.error(solid.span, "`<solid>` needs `<type>pixel</type>`");
            } else if bitmap.is_none() {
                self.error(solid.span, "`<solid>` needs every sprite of its object to be a bitmap");
            } else if !known.contains(&character.as_str()) {
                self.unknown(format!("the bitmap has no colour for `{character}`"), character, character.span, &known);
            }
            character.chars().next()
        }))
    }

    /// The colours that a bitmap or a style gives, by character.
    pub(super) fn inks(&mut self, giver: &Element) -> Vec<(char, Color)> {
        let mut inks: Vec<(char, Color)> = Vec::new();
        for color in giver.children_named("color") {
            let character = color.attribute("char").and_then(|character| character.chars().next()).unwrap_or('*');
            inks.retain(|&(earlier, _)| earlier != character);
            inks.push((character, self.color(color)));
        }
        inks
    }

    pub(super) fn color_of(&mut self, shape: &Element) -> Color {
        shape.child("color").map_or(Color::WHITE, |color| self.color(color))
    }

    pub(super) fn color(&mut self, written: &Element) -> Color {
        parse_color(written.text()).unwrap_or_else(|| {
            let error = Diagnostic::error(written.text_span(), format!("`{}` is not a colour", written.text()));
            let name = format!("color.{}", written.text().trim_start_matches("color."));
            self.diagnostics
                .add(error.help("write `color.` and a name, `#rrggbb` or `#rrggbbaa`").suggest(&name, color_names()));
            Color::WHITE
        })
    }

    /// A child that a sprite must have once all its changes are combined.
    pub(super) fn needed(&mut self, shape: &'a Element, tag: &str) -> Option<&'a Rc<Element>> {
        if shape.child(tag).is_none() {
            self.lacks(shape, &format!("a `<{tag}>`"));
        }
        shape.child(tag)
    }

    /// A sprite's size, unless it depends on a start-up constant.
    pub(super) fn known_size(&self, id: SpriteId) -> Option<Vec2> {
        let sprite = &self.sprites[id.index()];
        (self.startup.is_empty() || !mentions_startup(&sprite.literal())).then(|| self.baker.measure(sprite))
    }

    pub(super) fn sprite_extent(&self, sprite: SpriteId, field: Field) -> Term {
        match self.known_size(sprite) {
            Some(size) => Term::known(if field == Field::Width { size.x } else { size.y }).varying(),
            None => Term::read(call(Call::SpriteExtent, [sprite.into(), field.into()]), KnownAt::Startup, 1.0),
        }
    }
}

/// A child of a text or bitmap, or else of its style, with the place from which its names are looked up.
pub fn from_either<'e>(
    site: Site,
    own: &'e Element,
    style: Option<&'e Element>,
    tag: &str,
) -> (Site, Option<&'e Rc<Element>>) {
    own.child(tag).map_or((Site::GAME, style.and_then(|style| style.child(tag))), |child| (site, Some(child)))
}

pub fn file_stem(path: &str) -> String {
    std::path::Path::new(path).file_stem().unwrap_or_default().to_string_lossy().replace('.', " ")
}

fn mentions_startup(literal: &Literal) -> bool {
    match literal {
        Literal::Atom(_) | Literal::Bytes(_) => false,
        Literal::List(values) => values.iter().any(mentions_startup),
        Literal::Tuple { path, values } => *path == "ConstantId" || values.iter().any(mentions_startup),
        Literal::Struct { fields, .. } => fields.iter().any(|(_, value)| mentions_startup(value)),
    }
}
