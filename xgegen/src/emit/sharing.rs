//! Makes one function of all the uses of one rule. What differs between them becomes a parameter.

use indexmap::{IndexMap, IndexSet};
use xgegen_runtime::Plain;
use xgegen_runtime::interpreter::{Expr, Hook, Program, Statement, Value};

use crate::model::{Model, Origin};

pub struct Shared<'m> {
    /// In the order of the file.
    pub functions: Vec<SharedFunction<'m>>,
    /// For each function of the program that does anything: its shared function, and its arguments.
    pub uses: Vec<Option<(usize, Vec<Expr>)>>,
}

pub struct SharedFunction<'m> {
    pub origin: &'m Origin,
    pub hook: Hook,
    /// That of its first use.
    pub body: &'static [Statement],
    /// For each leaf of the body in order, the parameter that stands for it if it differs between uses.
    pub parameter_at: Vec<Option<usize>>,
    /// The first use's argument for each parameter.
    pub parameters: Vec<Expr>,
}

pub fn share(model: &Model) -> Shared<'_> {
    let program = model.program;
    let mut hooks = vec![None; program.functions.len()];
    program
        .cases
        .iter()
        .for_each(|case| case.functions.iter().for_each(|&function| hooks[function as usize] = Some(case.hook)));

    let mut alike = IndexMap::<_, Vec<(usize, Vec<Expr>)>>::new();
    for (index, function) in program.functions.iter().enumerate().filter(|(_, function)| !function.body.is_empty()) {
        let Some(hook) = hooks[index] else { continue };
        let mut outline = Outline::default();
        outline.add_statements(function.body);
        alike.entry((&model.origins[index], hook, outline.shape)).or_default().push((index, outline.leaves));
    }
    alike.sort_by(|a, _, b, _| a.0.cmp(b.0));

    let mut shared = Shared { functions: Vec::new(), uses: vec![None; program.functions.len()] };
    for ((origin, hook, _), uses) in alike {
        // Leaves that differ in the same way share a parameter.
        let mut columns = IndexMap::<Vec<u8>, usize>::new();
        let parameter_at = Vec::from_iter((0..uses[0].1.len()).map(|leaf| {
            let differs = uses.iter().any(|(_, leaves)| bytes_of(&leaves[leaf]) != bytes_of(&uses[0].1[leaf]));
            differs.then(|| {
                let column = columns.entry(uses.iter().flat_map(|(_, leaves)| bytes_of(&leaves[leaf])).collect());
                let parameter = column.index();
                column.or_insert(leaf);
                parameter
            })
        }));
        let arguments = |leaves: &[Expr]| Vec::from_iter(columns.values().map(|&leaf| leaves[leaf]));
        for (index, leaves) in &uses {
            shared.uses[*index] = Some((shared.functions.len(), arguments(leaves)));
        }
        let body = program.functions[uses[0].0].body;
        shared.functions.push(SharedFunction { origin, hook, body, parameter_at, parameters: arguments(&uses[0].1) });
    }
    shared
}

impl Shared<'_> {
    /// Each distinct number that the rules use by name.
    pub fn named_numbers(&self, program: &Program) -> Vec<(&'static str, f32)> {
        let mut outline = Outline::default();
        let used = program.functions.iter().zip(&self.uses).filter(|(_, shared)| shared.is_some());
        used.for_each(|(function, _)| outline.add_statements(function.body));
        let named = outline.leaves.into_iter().filter_map(|leaf| {
            if let Expr::Named((name, value)) = leaf { Some((name, value.to_bits())) } else { None }
        });
        IndexSet::<_>::from_iter(named).into_iter().map(|(name, bits)| (name, f32::from_bits(bits))).collect()
    }
}

/// The Rust type of a leaf: a constant, a named number or `me`.
pub fn leaf_type(expr: &Expr) -> Option<&'static str> {
    match expr {
        Expr::Constant(value) => Some(value.type_name()),
        Expr::Named((_, number)) => Some(Value::Number(*number).type_name()),
        Expr::Me => Some(Value::Object(Default::default()).type_name()),
        _ => None,
    }
}

/// A body, taken apart into its leaves and all the rest.
#[derive(Default)]
struct Outline {
    shape: Vec<u8>,
    leaves: Vec<Expr>,
}

impl Outline {
    fn add_statements(&mut self, body: &[Statement]) {
        (body.len() as u32).write(&mut self.shape);
        for statement in body {
            let (tag, expr, inner): (u8, _, &[_]) = match statement {
                Statement::Do(expr) => (0, expr, &[]),
                Statement::Try(expr) => (1, expr, &[]),
                Statement::If((test, inner)) => (2, test, inner),
                Statement::StopIf(test) => (3, test, &[]),
                Statement::Answer(expr) => (4, expr, &[]),
            };
            self.shape.push(tag);
            self.add_expr(expr);
            self.add_statements(inner);
        }
    }

    fn add_expr(&mut self, expr: &Expr) {
        let hollow = match *expr {
            Expr::Constant(_) | Expr::Named(_) | Expr::Me => {
                self.leaves.push(*expr);
                Expr::Named((leaf_type(expr).unwrap_or_default(), 0.0))
            }
            Expr::Call((call, _)) => Expr::Call((call, &[])),
            Expr::Arithmetic((operator, _)) => Expr::Arithmetic((operator, &[])),
            Expr::Compare((test, _)) => Expr::Compare((test, &[])),
            Expr::All(_) => Expr::All(&[]),
            Expr::Any(_) => Expr::Any(&[]),
            Expr::Numbers(_) => Expr::Numbers(&[]),
            Expr::Negate(_) => Expr::Negate(&Expr::Me),
            Expr::Contact => Expr::Contact,
        };
        (hollow, expr.operands().len() as u32).write(&mut self.shape);
        expr.operands().iter().for_each(|operand| self.add_expr(operand));
    }
}

fn bytes_of(leaf: &Expr) -> Vec<u8> {
    let mut bytes = Vec::new();
    leaf.write(&mut bytes);
    bytes
}
