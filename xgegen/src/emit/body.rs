//! Prints the statements of one function.

use std::collections::BTreeSet;

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use xgegen_runtime::interpreter::{Call, Expr, Hook, Operator, Receiver, Statement, Value};
use xgegen_runtime::math::Test;
use xgegen_runtime::{Literal, Word};

use super::sharing::{SharedFunction, leaf_type};
use super::symbols::{Symbols, UniqueNames, allowed_for, tokens};
use crate::identifier::{Case, PLACEHOLDERS};

/// What the frame hands to a rule, in the order of a function's parameters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Given {
    Game,
    Me,
    Touch,
    Edge,
}

impl Given {
    pub fn name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Me => "me",
            Self::Touch => "touch",
            Self::Edge => "edge",
        }
    }

    pub fn ty(self) -> TokenStream {
        match self {
            Self::Game => quote!(&mut Game),
            Self::Me => quote!(ObjectId),
            Self::Touch => quote!(&Touch),
            Self::Edge => quote!(Edge),
        }
    }
}

pub struct Body {
    pub statements: TokenStream,
    pub uses: BTreeSet<Given>,
    /// The names and types of what differs between the function's uses.
    pub parameters: Vec<(Ident, TokenStream)>,
    pub allowed: TokenStream,
}

pub fn print(function: &SharedFunction, symbols: &Symbols) -> Body {
    let mut printer = Printer {
        function,
        symbols,
        leaves_printed: 0,
        parameters: vec![None; function.parameters.len()],
        names: UniqueNames::reserving(&[&["game", "me", "touch", "edge"], &PLACEHOLDERS[..]].concat()),
        lets: Vec::new(),
        uses: BTreeSet::new(),
        numbers: Vec::new(),
        multiplies_by_minus_one: false,
    };
    let statements = match (function.hook, function.body) {
        (Hook::Conditions, [Statement::If((test, commands))]) => {
            let (lets, test) = printer.prepared(|printer| printer.expr(test, "").tokens);
            let commands = printer.block(commands, Position::Last);
            if commands.is_empty() {
                quote!(#lets #test)
            } else {
                quote!(#lets if #test { #commands return true; } false)
            }
        }
        (_, body) => printer.block(body, Position::Last),
    };
    let types = function.parameters.iter().map(|argument| tokens(leaf_type(argument).unwrap_or_default()));
    let parameters = printer.parameters.into_iter().flatten().zip(types).collect();
    let as_written = printer
        .multiplies_by_minus_one
        .then(|| quote!(#[allow(clippy::neg_multiply, reason = "the formula is the author's")]));
    let allowed = allowed_for(&printer.numbers).into_iter().chain(as_written).collect();
    Body { statements, uses: printer.uses, parameters, allowed }
}

struct Printer<'a> {
    function: &'a SharedFunction<'a>,
    symbols: &'a Symbols,
    leaves_printed: usize,
    /// Each is named when it is first met.
    parameters: Vec<Option<Ident>>,
    names: UniqueNames,
    /// What must be worked out before the statement being printed.
    lets: Vec<TokenStream>,
    uses: BTreeSet<Given>,
    numbers: Vec<Literal>,
    multiplies_by_minus_one: bool,
}

/// Whether anything follows a block in its function. A refusal at the very end needs no `return`.
#[derive(Clone, Copy, PartialEq)]
enum Position {
    Last,
    Earlier,
}

/// How tightly an expression holds together, from the loosest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    Or,
    And,
    Comparison,
    Sum,
    Product,
    Negation,
    Whole,
}

struct Printed {
    tokens: TokenStream,
    binding: Binding,
    borrows_game: bool,
}

impl Printed {
    fn whole(tokens: TokenStream) -> Self {
        Self { tokens, binding: Binding::Whole, borrows_game: false }
    }

    fn at_least(&self, binding: Binding) -> TokenStream {
        let tokens = &self.tokens;
        if self.binding < binding { quote!((#tokens)) } else { tokens.clone() }
    }
}

impl Printer<'_> {
    fn block(&mut self, body: &[Statement], position: Position) -> TokenStream {
        let position_of = |index| if index + 1 == body.len() { position } else { Position::Earlier };
        body.iter().enumerate().map(|(index, statement)| self.statement(statement, position_of(index))).collect()
    }

    fn statement(&mut self, statement: &Statement, position: Position) -> TokenStream {
        let stop = if self.function.hook == Hook::Conditions { quote!(return true;) } else { quote!(return;) };
        let (lets, statement) = self.prepared(|printer| match (statement, position) {
            (Statement::Do(command), _) | (Statement::Try(command), Position::Last) => {
                let command = printer.command(command);
                quote!(#command;)
            }
            (Statement::Try(command), Position::Earlier) => {
                let command = printer.command(command);
                quote!(if #command.is_refused() { #stop })
            }
            (Statement::If((test, [Statement::Try(command)])), Position::Earlier)
                if !command.operands().iter().any(reads_game) =>
            {
                let (test, command) = (printer.expr(test, "").at_least(Binding::And), printer.command(command));
                quote!(if #test && #command.is_refused() { #stop })
            }
            (Statement::If((test, body)), _) => {
                let (test, body) = (printer.expr(test, "").tokens, printer.block(body, position));
                quote!(if #test { #body })
            }
            (Statement::StopIf(test), _) => {
                let test = printer.expr(test, "").tokens;
                quote!(if #test { #stop })
            }
            (Statement::Answer(Expr::Call((Call::Random, ends))), _) => {
                printer.call(Call::Random, ends, Access::Changes, "").tokens
            }
            (Statement::Answer(seconds), _) => printer.expr(seconds, "seconds").tokens,
        });
        quote!(#lets #statement)
    }

    /// Prints something, and apart from it the `let`s that must come first.
    fn prepared<T>(&mut self, print: impl FnOnce(&mut Self) -> T) -> (TokenStream, T) {
        let outer = std::mem::take(&mut self.lets);
        let printed = print(self);
        (std::mem::replace(&mut self.lets, outer).into_iter().collect(), printed)
    }

    fn command(&mut self, command: &Expr) -> TokenStream {
        let Expr::Call((verb, arguments)) = command else { unreachable!("a command is a call") };
        self.call(*verb, arguments, Access::Changes, "").tokens
    }

    /// `purpose` names the value, should it need a name.
    fn expr(&mut self, expr: &Expr, purpose: &str) -> Printed {
        match *expr {
            Expr::Constant(_) | Expr::Named(_) | Expr::Me => self.leaf(expr, purpose),
            Expr::Contact => {
                Printed::whole(self.given(if self.function.hook == Hook::Edge { Given::Edge } else { Given::Touch }))
            }
            // Every draw is a statement of its own, which keeps them in order and the game free to be read.
            Expr::Call((Call::Random, ends)) => {
                let draw = self.call(Call::Random, ends, Access::Changes, "");
                self.bind(draw, if purpose.is_empty() { "draw" } else { purpose })
            }
            Expr::Call((function, arguments)) => self.call(function, arguments, Access::Reads, purpose),
            Expr::Negate(operand) => {
                let operand = self.expr(operand, "");
                let tokens = operand.at_least(Binding::Whole);
                Printed { tokens: quote!(-#tokens), binding: Binding::Negation, ..operand }
            }
            Expr::Arithmetic((operator @ (Operator::Add | Operator::Subtract), operands)) => {
                self.chain(operands, operator.word(), Binding::Sum, Binding::Product)
            }
            Expr::Arithmetic((operator, operands)) => {
                self.multiplies_by_minus_one |= operator == Operator::Multiply && operands.contains(&(-1.0).into());
                self.chain(operands, operator.word(), Binding::Product, Binding::Negation)
            }
            Expr::Compare((test, operands)) => self.chain(operands, sign_of(test), Binding::Comparison, Binding::Sum),
            Expr::All(parts) => self.chain(parts, "&&", Binding::And, Binding::And),
            Expr::Any(parts) => self.chain(parts, "||", Binding::Or, Binding::Comparison),
            Expr::Numbers(numbers) => {
                let numbers: Vec<_> = numbers.iter().map(|number| self.expr(number, "argument")).collect();
                let tokens = numbers.iter().map(|number| &number.tokens);
                Printed {
                    borrows_game: numbers.iter().any(|number| number.borrows_game),
                    ..Printed::whole(quote!(&[#(#tokens),*]))
                }
            }
        }
    }

    /// Operands joined by an operator. Those after the first must hold together at least as `later` says.
    fn chain(&mut self, operands: &[Expr], operator: &str, binding: Binding, later: Binding) -> Printed {
        let first = self.expr(&operands[0], "");
        let least = if binding == Binding::Or { later } else { binding };
        let mut chain = Printed { tokens: first.at_least(least), binding, ..first };
        for operand in &operands[1..] {
            let print =
                |printer: &mut Self| printer.expr(operand, if binding == Binding::Comparison { "bound" } else { "" });
            // A part that may be skipped must not draw ahead of its turn.
            let (lets, operand) = if binding <= Binding::And { self.prepared(print) } else { (quote!(), print(self)) };
            chain.borrows_game |= operand.borrows_game;
            let (operator, bare) = (tokens(operator), &operand.tokens);
            let operand = if lets.is_empty() { operand.at_least(later) } else { quote!({ #lets #bare }) };
            chain.tokens.extend(quote!(#operator #operand));
        }
        chain
    }

    fn call(&mut self, function: Call, arguments: &[Expr], access: Access, purpose: &str) -> Printed {
        let signature = function.signature();
        // A value is best named for the number that it goes into.
        let mut subject = None;
        let mut printed = Vec::new();
        for (argument, &parameter) in arguments.iter().zip(signature.parameters) {
            let purpose = match parameter {
                "value" => subject.as_deref().unwrap_or(if purpose.is_empty() { parameter } else { purpose }),
                _ => parameter,
            };
            let value = self.expr(argument, purpose);
            printed.push(if access == Access::Changes && value.borrows_game {
                self.bind(value, purpose)
            } else {
                value
            });
            subject = self.subject_of(argument).or(subject);
        }
        let borrows_game = signature.receiver == Receiver::Game || printed.iter().any(|argument| argument.borrows_game);
        let (name, arguments) = (format_ident!("{}", signature.name), printed.iter().map(|argument| &argument.tokens));
        let receiver = match signature.receiver {
            Receiver::Game => Some(self.given(Given::Game)),
            Receiver::Touch => Some(self.given(Given::Touch)),
            Receiver::Edge => Some(self.given(Given::Edge)),
            Receiver::Math => None,
        };
        let callee = receiver.map_or(quote!(math::#name), |receiver| quote!(#receiver.#name));
        Printed { borrows_game, ..Printed::whole(quote!(#callee(#(#arguments),*))) }
    }

    fn leaf(&mut self, leaf: &Expr, purpose: &str) -> Printed {
        self.leaves_printed += 1;
        if let Some(parameter) = self.function.parameter_at[self.leaves_printed - 1] {
            let wanted = match leaf {
                Expr::Named((path, _)) => path.rsplit('.').next().unwrap_or(path),
                _ if purpose.is_empty() => "number",
                _ => purpose,
            };
            let name = self.parameters[parameter].get_or_insert_with(|| self.names.claim(wanted, Case::Snake));
            return Printed::whole(quote!(#name));
        }
        match leaf {
            Expr::Me => Printed::whole(self.given(Given::Me)),
            Expr::Constant(value @ Value::Number(number)) => {
                self.numbers.push(value.spelling());
                Printed {
                    binding: if number.is_sign_negative() { Binding::Negation } else { Binding::Whole },
                    ..Printed::whole(self.symbols.leaf(leaf))
                }
            }
            _ => Printed::whole(self.symbols.leaf(leaf)),
        }
    }

    fn subject_of(&self, argument: &Expr) -> Option<String> {
        match argument {
            Expr::Constant(Value::Variable(variable)) => Some(variable.name.to_owned()),
            Expr::Constant(Value::Field(field)) => Some(format!("{field:?}")),
            Expr::Constant(Value::CopyPart(part)) => Some(format!("{part:?}")),
            Expr::Constant(value @ Value::Startup(_)) => self.symbols.name_of(&value.spelling()).map(Ident::to_string),
            _ => None,
        }
    }

    fn bind(&mut self, value: Printed, purpose: &str) -> Printed {
        let (name, value) = (self.names.claim(purpose, Case::Snake), value.tokens);
        self.lets.push(quote!(let #name = #value;));
        Printed::whole(quote!(#name))
    }

    fn given(&mut self, given: Given) -> TokenStream {
        self.uses.insert(given);
        tokens(given.name())
    }
}

/// What a call does with the game. One that changes it cannot have arguments that read it.
#[derive(Clone, Copy, PartialEq)]
enum Access {
    Reads,
    Changes,
}

fn reads_game(expr: &Expr) -> bool {
    matches!(expr, Expr::Call((call, _)) if call.signature().receiver == Receiver::Game)
        || expr.operands().iter().any(reads_game)
}

fn sign_of(test: Test) -> &'static str {
    match test {
        Test::AtLeast => ">=",
        Test::AtMost => "<=",
        Test::Above => ">",
        Test::Below => "<",
        Test::Equal => "==",
    }
}
