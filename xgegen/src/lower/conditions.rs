//! The tests of conditions.

use xgegen_runtime::Total;
use xgegen_runtime::interpreter::{Call, Expr};
use xgegen_runtime::math::Test;

use super::numbers::own;
use super::references::field_expr;
use super::selections::Set;
use super::{Lowering, Site, call, list, word};
use crate::xml::Element;

const TESTS: [(&str, Test); 6] = [
    ("atleast", Test::AtLeast),
    ("atmost", Test::AtMost),
    ("above", Test::Above),
    ("below", Test::Below),
    ("equal", Test::Equal),
    ("remaining", Test::AtMost),
];

pub fn is_test(element: &Element) -> bool {
    TESTS.iter().any(|&(tag, _)| tag == element.tag) || matches!(element.tag, "condition" | "all" | "any")
}

impl Lowering<'_> {
    /// The `<condition>`s, `<all>`s and `<any>`s that an element holds.
    pub(super) fn clauses(&mut self, site: Site, holder: &Element) -> Vec<Expr> {
        let clause = |clause: &std::rc::Rc<Element>| match clause.tag {
            "condition" => self.question(site, clause),
            "all" => Some(joined(Expr::All, self.clauses(site, clause))),
            "any" => Some(joined(Expr::Any, self.clauses(site, clause))),
            _ => None,
        };
        holder.children.iter().filter_map(clause).collect()
    }

    /// What a `<condition>` asks.
    pub(super) fn question(&mut self, site: Site, condition: &Element) -> Option<Expr> {
        let Some((written, test)) = TESTS.iter().find_map(|&(tag, test)| Some((condition.child(tag)?, test))) else {
            return self.clauses(site, condition).pop();
        };
        let [bound] = self.arguments(site, [own(written)]);
        let compare = |number| Some(Expr::Compare((test, list([number, bound]))));
        // Within an object's rule, a condition with no filter is about that object.
        let among =
            self.filter(site.scope, condition).or_else(|| site.blueprint().is_none().then(|| self.everything()));
        let total = condition.attribute("total").map(|total| total.as_str());

        if written.tag == "remaining" || total == Some("count") {
            if let Some(among) =
                among.as_ref().filter(|_| matches!(test, Test::AtMost | Test::Equal) && bound == 0.0.into())
            {
                return Some(call(Call::NoneLeft, [self.selection(among).into()]));
            }
            return compare(match &among {
                Some(among) => call(Call::Count, [self.selection(among).into()]),
                None => call(Call::OneIf, [call(Call::IsActive, [Expr::Me])]),
            });
        }
        let total = total.map(word::<Total>);
        if let Some(name) = condition.attribute("distance") {
            let to = self.selection_named(site.scope, name)?.into();
            return match (among.map(|among| self.selection(&among).into()), total) {
                (None, _) => compare(call(Call::Distance, [Expr::Me, to])),
                (Some(among), Some(total)) => compare(call(Call::TotalDistance, [among, to, total.into()])),
                (Some(among), None) => Some(call(Call::AnyDistance, [among, to, test.into(), bound])),
            };
        }
        let Some(name) = condition.attribute("variable") else {
            self.lacks(condition, "`variable=`, `distance=` or `total=\"count\"`, to have something to compare");
            return None;
        };
        let Some(among) = among else {
            let field = self.own_number(site, name, name.span);
            return compare(call(Call::Get, [Expr::Me, field_expr(self.reported(field)?)]));
        };
        let (among, field) = match among.runs[..] {
            // That nothing matches has been reported, and no number of it will ever be read.
            [] => (among, xgegen_runtime::data::Field::X),
            _ => self.reported(self.number_among(among, name, name.span))?,
        };
        match (total, self.sole_candidate(site, &among)) {
            (Some(total), _) => {
                compare(call(Call::Total, [self.selection(&among).into(), field_expr(field), total.into()]))
            }
            (None, Some(object)) => compare(call(Call::Get, [object, field_expr(field)])),
            (None, None) => {
                Some(call(Call::Any, [self.selection(&among).into(), field_expr(field), test.into(), bound]))
            }
        }
    }

    fn sole_candidate(&mut self, site: Site, among: &Set) -> Option<Expr> {
        self.lone_object(among).filter(|_| !among.local).map(|_| self.target(site, among))
    }
}

fn joined(join: fn(&'static [Expr]) -> Expr, parts: Vec<Expr>) -> Expr {
    if let [only] = parts[..] { only } else { join(parts.leak()) }
}
