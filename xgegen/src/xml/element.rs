//! The owned tree. Children and text are shared, so copying an element copies one level.

use std::rc::Rc;
use std::str::FromStr;

use super::Text;
use crate::source::Span;

#[derive(Clone, Debug)]
pub struct Element {
    pub tag: &'static str,
    /// The start tag. It identifies the element as written, however often that is copied.
    pub span: Span,
    pub attributes: Vec<Attribute>,
    pub text: Option<Text>,
    pub children: Vec<Rc<Element>>,
    /// Something in it, at any depth, was reported as missing or was left out. That a damaged element lacks
    /// something needs no further message.
    pub damaged: bool,
}

#[derive(Clone, Debug)]
pub struct Attribute {
    pub name: &'static str,
    pub value: Text,
}

impl Element {
    pub fn new(tag: &'static str, span: Span) -> Self {
        Self { tag, span, attributes: Vec::new(), text: None, children: Vec::new(), damaged: false }
    }

    pub fn child(&self, tag: &str) -> Option<&Rc<Element>> {
        self.children.iter().find(|child| child.tag == tag)
    }

    pub fn children_named<'a>(&'a self, tag: &'a str) -> impl Iterator<Item = &'a Rc<Element>> + Clone {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    /// The children of a list such as `<timers>`; none if there is no such list.
    pub fn list(&self, tag: &str) -> &[Rc<Element>] {
        self.child(tag).map_or(&[], |list| &list.children)
    }

    pub fn attribute(&self, name: &str) -> Option<&Text> {
        self.attributes.iter().find(|attribute| attribute.name == name).map(|attribute| &attribute.value)
    }

    /// An attribute without which the grammar does not let this element into the tree.
    pub fn required(&self, name: &str) -> &Text {
        self.attribute(name).expect("the grammar requires this attribute")
    }

    pub fn set_attribute(&mut self, name: &'static str, value: Text) {
        self.take_attribute(name);
        self.attributes.push(Attribute { name, value });
    }

    pub fn take_attribute(&mut self, name: &str) -> Option<Text> {
        let index = self.attributes.iter().position(|attribute| attribute.name == name)?;
        Some(self.attributes.remove(index).value)
    }

    pub fn name(&self) -> Option<&str> {
        self.attribute("name").map(Text::as_str)
    }

    /// Its own text, trimmed.
    pub fn text(&self) -> &str {
        self.text.as_ref().map_or("", Text::as_str)
    }

    /// Where its text is, or its start tag if it has none.
    pub fn text_span(&self) -> Span {
        self.text.as_ref().map_or(self.span, |text| text.span)
    }

    /// The plain number or flag that a child holds, if it has that child.
    pub fn literal<T: FromStr>(&self, tag: &str) -> Option<T> {
        self.child(tag)?.text().parse().ok()
    }
}
