//! Rasterises SVG drawings, and parts of them. A drawing never causes another file to be read.

use std::ops::Range;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::roxmltree::Error::NodesLimitReached;
use resvg::usvg::roxmltree::{Document, Node, ParsingOptions};
use resvg::usvg::{Error, ImageHrefResolver, Options, Resolvers, Tree};
use xgegen_runtime::{Rect, Vec2, vec2};

use super::image::{Raster, check_size};
use crate::source::decode;

/// Deeper nesting would overflow the stack.
const DEEPEST_NESTING: u32 = 64;

/// The renderer holds to the same limit on what `<use>` copies.
const MOST_NODES: u32 = 1_000_000;
const MOST_ENTITY_BYTES: usize = 32 << 20;

/// Keeps a rounding error from adding a row of pixels, or from putting a part outside its drawing.
const TOLERANCE: f32 = 0.001;

pub struct Drawing {
    tree: Tree,
    /// In the drawing's units, which are also the tree's.
    bounds: Rect,
}

impl Drawing {
    pub fn parse(path: &str, bytes: &[u8], hide: &[&str], warnings: &mut Vec<String>) -> Result<Self, String> {
        let broken = |error: &dyn std::error::Error| format!("cannot read `{path}` as an SVG drawing: {error}");
        let text = &*decode(bytes).map_err(|error| broken(&error))?.0;
        if most_added_by_entities(text) > MOST_ENTITY_BYTES {
            return Err(format!(
                "the entities of `{path}` may expand past the limit of {} MiB",
                MOST_ENTITY_BYTES >> 20
            ));
        }
        let too_large = || {
            format!(
                "cannot read `{path}`: it is past the limit of {DEEPEST_NESTING} levels, or of {MOST_NODES} elements"
            )
        };
        let options = ParsingOptions { allow_dtd: true, nodes_limit: MOST_NODES, ..ParsingOptions::default() };
        let document = Document::parse_with_options(text, options).map_err(|error| match error {
            NodesLimitReached => too_large(),
            _ => broken(&error),
        })?;
        let root = document.root_element();

        let mut cuts = Vec::new();
        for &id in hide {
            let found = cuts.len();
            cuts.extend(root.descendants().filter(|node| node.attribute("id") == Some(id)).map(extent));
            if cuts.len() == found {
                warnings.push(format!("nothing in `{path}` has the id `{id}`"));
            }
        }
        for tag in ["text", "image"] {
            let is_hidden = |node: Node| node.attribute("id").is_some_and(|id| hide.contains(&id));
            if root.descendants().any(|node| node.tag_name().name() == tag && !node.ancestors().any(is_hidden)) {
                warnings.push(format!("the <{tag}> elements of `{path}` are not drawn; turn them into paths"));
            }
        }
        // Without a size of its own, a drawing is laid out in the units of its view box.
        let origin = view_box_origin(root);
        if origin.is_some() {
            cuts.extend(
                ["width", "height"].into_iter().filter_map(|name| root.attribute_node(name)).map(|size| size.range()),
            );
        }

        let image_href =
            ImageHrefResolver { resolve_data: Box::new(|_, _, _, _| None), resolve_string: Box::new(|_, _, _| None) };
        let options = Options { max_depth: DEEPEST_NESTING, ..Options::default() };
        let tree =
            Tree::from_str(&without(text, cuts), &options, &Resolvers { image_href }).map_err(|error| match error {
                Error::ParsingFailed(NodesLimitReached) => too_large(),
                _ => broken(&error),
            })?;
        let bounds = Rect::new(origin.unwrap_or_default(), vec2(tree.size().width(), tree.size().height()));
        Ok(Self { tree, bounds })
    }

    pub fn render(&self, part: Option<[f32; 4]>, scale: f32) -> Result<Raster, String> {
        let (min, whole) = (self.bounds.min, self.bounds.size());
        let [x, y, width, height] = part.unwrap_or([min.x, min.y, whole.x, whole.y]);
        for (name, number) in [("scale", scale), ("width", width), ("height", height)] {
            if number.is_nan() || number <= 0.0 {
                return Err(format!("an SVG's {name} must be above 0, not {number}"));
            }
        }
        if !self.bounds.grown(Vec2::splat(TOLERANCE)).encloses(Rect::new(vec2(x, y), vec2(width, height))) {
            let (Vec2 { x: left, y: top }, Vec2 { x: right, y: bottom }) = (min, self.bounds.max);
            return Err(format!(
                "the part is outside the drawing, which runs from ({left}, {top}) to ({right}, {bottom})"
            ));
        }
        let [width, height] = [width, height].map(|length| ((length * scale - TOLERANCE).ceil() as u32).max(1));
        check_size(width, height)?;

        let mut pixmap = Pixmap::new(width, height).expect("the size was checked");
        let transform = Transform::from_translate(min.x - x, min.y - y).post_scale(scale, scale);
        resvg::render(&self.tree, transform, &mut pixmap.as_mut());
        Ok(Raster { width, height, pixels: pixmap.take_demultiplied() })
    }
}

/// Drawing programs do declare entities. The parser limits how they nest, but not how often a long one is used.
fn most_added_by_entities(text: &str) -> usize {
    /// The parser's limit on the references that one reference leads to.
    const MOST_NESTED: usize = 256;
    let values = text.match_indices("!ENTITY").filter_map(|(at, _)| {
        let mut letters = text[at + 1..].trim_start_matches(|letter| !"\"'!".contains(letter)).chars();
        let quote = letters.next().filter(|&letter| letter != '!')?;
        letters.as_str().split(quote).next()
    });
    let longest = values.map(|value| value.len() * if value.contains('&') { MOST_NESTED } else { 1 }).max();
    longest.unwrap_or(0).saturating_mul(text.matches('&').count())
}

fn view_box_origin(root: Node) -> Option<Vec2> {
    let words = root.attribute("viewBox")?.split([',', ' ']).filter(|word| !word.is_empty());
    match words.map(|word| word.parse().ok()).collect::<Option<Vec<f32>>>()?[..] {
        [x, y, width, height] if width > 0.0 && height > 0.0 => Some(vec2(x, y)),
        _ => None,
    }
}

/// The text to cut to hide an element. The root must stay, so it loses its content.
fn extent(element: Node) -> Range<usize> {
    if element.parent_element().is_some() {
        return element.range();
    }
    let children = element.first_element_child().zip(element.last_element_child());
    children.map_or(0..0, |(first, last)| first.range().start..last.range().end)
}

fn without(text: &str, mut cuts: Vec<Range<usize>>) -> String {
    cuts.sort_by_key(|cut| cut.start);
    let (mut kept, mut next) = (String::with_capacity(text.len()), 0);
    for cut in cuts {
        kept.push_str(&text[next..cut.start.max(next)]);
        next = next.max(cut.end);
    }
    kept + &text[next..]
}
