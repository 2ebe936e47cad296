//! A group's cells, and what its rows, columns and `<cell>`s change.

use std::collections::HashMap;
use std::rc::Rc;

use indexmap::IndexSet;

use super::change::{Merge, is_of_grid, keeping};
use super::place::{Outcome, Placer, Shared};
use super::report::{Report, refuse_dot};
use super::{Grid, GridRow, Place};
use crate::diagnostics::Diagnostic;
use crate::xml::{Element, Text};

/// How many rows a grid's `<row>` tags may select in all, and likewise its columns.
const MOST_SELECTED: usize = 1_000_000;

impl Placer<'_, '_> {
    pub fn grid(&mut self, group: &Element, content: &[&Rc<Element>]) -> Outcome {
        let name = group.required("name");
        let (Some(columns), Some(rows)) = (group.literal::<u32>("columns"), group.literal::<u32>("rows")) else {
            let mistake = Diagnostic::error(group.span, format!("`{name}` needs both `<columns>` and `<rows>`"));
            return Err(self.report.lack(group, mistake));
        };
        if let Some(member) = content.iter().find(|child| child.tag == "member") {
            return Err(Diagnostic::error(member.span, format!("`{name}` is a grid, so it cannot have a `<member>`")));
        }
        self.make_room((columns * rows) as usize, group.span)?;
        self.require_position(group, name);

        let by_row = Selection::read("row", rows, content, self.report);
        let by_column = Selection::read("column", columns, content, self.report);
        let cells = read_cells(content, columns, rows, self.report);
        let (grid, first) = (self.placement.grids.len(), self.placement.objects.len());
        let mut kinds = HashMap::new();
        for (row, column) in (1..=rows).flat_map(|row| (1..=columns).map(move |column| (row, column))) {
            let kind = (by_row.kind_of(row), by_column.kind_of(column));
            let (shared, gap_left) = kinds.entry(kind).or_insert_with(|| {
                let mut lines = [by_row.kinds[kind.0].as_slice(), &by_column.kinds[kind.1]].concat();
                lines.sort_unstable();
                refuse_clashes(lines.iter().map(|&line| content[line].as_ref()), self.report);
                let element = changed(group, content, &lines);
                (Shared::new(keeping(&element, |tag| !is_of_grid(tag))), gap(&element, "x"))
            });
            let cell = cells.get(&(column, row));
            let blueprint = match cell {
                Some(cell) => self.blueprint(Rc::new(Merge::Inherit.apply(&shared.element, cell))),
                None => self.share(shared),
            };
            let own_name = cell.and_then(|cell| cell.attribute("name"));
            let place = Place::Cell { grid, column, row, named: own_name.is_some(), gap_left: gap_left.clone() };
            match own_name {
                Some(own_name) => self.push(own_name, Some(own_name.span), blueprint, place),
                None => self.push(&format!("{name}.{column}.{row}"), None, blueprint, place),
            }
        }
        let Self { placement, .. } = self;
        let mut elements = placement.objects[first..].iter().map(|cell| &placement.blueprints[cell.blueprint].element);
        if !group.damaged && elements.any(|element| element.child("sprite").is_none()) {
            self.report.error(group.span, format!("every cell of `{name}` needs a `<sprite>`"));
        }

        let row_kinds: Vec<_> = by_row.kinds.iter().map(|lines| changed(group, content, lines)).collect();
        let rows = (1..=rows).map(|row| &row_kinds[by_row.kind_of(row)]);
        self.placement.grids.push(Grid {
            span: group.span,

            columns,
            rows: rows.map(|row| GridRow { slot: first_look(row), gap_above: gap(row, "y") }).collect(),
            slope: group.child("slope").cloned(),
            objects: first..self.placement.objects.len(),
        });
        Ok(())
    }
}

/// Which `<row>` tags select each row, or which `<column>` tags each column. Rows that the same tags select
/// are of one kind, and are worked out once.
struct Selection {
    /// For each kind, the places of its tags in the group's content.
    kinds: IndexSet<Vec<usize>>,
    kind_of: Vec<usize>,
}

impl Selection {
    fn read(tag: &str, count: u32, content: &[&Rc<Element>], report: &mut Report) -> Self {
        let mut selecting = vec![Vec::new(); count as usize];
        let mut selected = 0;
        for (index, line) in content.iter().enumerate().filter(|(_, line)| line.tag == tag) {
            if tag == "column"
                && let Some(gap) = gap(line, "y")
            {
                report.error(gap.span, "the `<padding>` of a `<column>` has only `<x>`, the gap to its left");
            }
            let mut numbers = Vec::new();
            for child in &line.children {
                match (child.tag, &child.text) {
                    ("odd", _) => numbers.extend((1..=count).step_by(2)),
                    ("even", _) => numbers.extend((2..=count).step_by(2)),
                    ("number", Some(number)) => numbers.extend(within(tag, number, count, report)),
                    _ => {}
                }
            }
            selected += numbers.len();
            if selected > MOST_SELECTED {
                report.error(line.span, format!("the `<{tag}>`s select more than the limit of {MOST_SELECTED} {tag}s"));
                break;
            }
            for number in numbers {
                let lines = &mut selecting[number as usize - 1];
                if lines.last() != Some(&index) {
                    lines.push(index);
                }
            }
        }
        let mut kinds = IndexSet::new();
        let kind_of = selecting.into_iter().map(|lines| kinds.insert_full(lines).0).collect();
        Self { kinds, kind_of }
    }

    fn kind_of(&self, number: u32) -> usize {
        self.kind_of[number as usize - 1]
    }
}

fn within(tag: &str, written: &Text, count: u32, report: &mut Report) -> Option<u32> {
    let number = written.parse().ok().filter(|&number| number <= count);
    if number.is_none() {
        report.error(written.span, format!("there is no {tag} {written}: the grid's last {tag} is {count}"));
    }
    number
}

/// The `<cell>`s by column and row.
fn read_cells<'a>(
    content: &[&'a Rc<Element>],
    columns: u32,
    rows: u32,
    report: &mut Report,
) -> HashMap<(u32, u32), &'a Element> {
    let mut cells = HashMap::new();
    for &cell in content.iter().filter(|child| child.tag == "cell") {
        let column = within("column", cell.required("column"), columns, report);
        let Some((column, row)) = column.zip(within("row", cell.required("row"), rows, report)) else {
            cell.name().inspect(|name| report.lose_name(name));
            continue;
        };
        let first = *cells.entry((column, row)).or_insert(cell.as_ref());
        if first.span != cell.span {
            let message = format!("two `<cell>`s are for column {column}, row {row}");
            report.leave_out(cell, Diagnostic::error(cell.span, message).related(first.span, "the first"));
        } else if let Err(mistake) = refuse_dot(cell) {
            report.diagnostics.add(mistake);
        }
    }
    cells
}

/// The group as some of its rows and columns change it.
fn changed(group: &Element, content: &[&Rc<Element>], lines: &[usize]) -> Element {
    let changes = lines.iter().map(|&line| keeping(content[line], |tag| !matches!(tag, "number" | "odd" | "even")));
    Element { span: group.span, ..changes.fold(group.clone(), |group, change| Merge::Inherit.apply(&group, &change)) }
}

/// The rows and columns that select one cell must each change different things.
fn refuse_clashes<'a>(lines: impl Iterator<Item = &'a Element>, report: &mut Report) {
    let mut changed = HashMap::new();
    for line in lines {
        for (thing, element) in line.children.iter().flat_map(|part| things_changed(part)) {
            let (first, first_span) = *changed.entry(thing.clone()).or_insert((line, element.span));
            if first.span != line.span {
                let (tag, other) = (line.tag, first.tag);
                let message = format!("this `<{tag}>` and an earlier `<{other}>` both change {thing} of one cell");
                report.diagnostics.add(Diagnostic::error(element.span, message).related(first_span, "changed here"));
            }
        }
    }
}

fn things_changed(part: &Element) -> Vec<(String, &Element)> {
    let each = |describe: &dyn Fn(&Element) -> String| {
        part.children.iter().map(|child| (describe(child), child.as_ref())).collect()
    };
    match (part.tag, part.name()) {
        ("sprite", Some(name)) => vec![(format!("the sprite `{name}`"), part)],
        ("sprite" | "animation", _) => vec![(format!("the {}", part.tag), part)],
        ("velocity" | "padding", _) => each(&|half| format!("the {}'s `<{}>`", part.tag, half.tag)),
        ("variables", _) => each(&|variable| format!("the variable `{}`", variable.required("name"))),
        _ => Vec::new(),
    }
}

fn gap(element: &Element, half: &str) -> Option<Rc<Element>> {
    element.child("padding")?.child(half).cloned()
}

/// The sprite that an object shows at first: its first animation's first frame, or else its first sprite.
fn first_look(element: &Element) -> Option<Rc<Element>> {
    let frame = element.child("animation").and_then(|animation| animation.child("frame"));
    let shown = frame.and_then(|frame| {
        element.children_named("sprite").find(|sprite| sprite.name() == Some(frame.required("sprite")))
    });
    shown.or(element.child("sprite")).cloned()
}
