//! Arithmetic text, by recursive descent.

use std::ops::{Range, RangeInclusive};

use super::{Function, MOST_DEPTH, Node, Operator, Value, too_deep};
use crate::diagnostics::{Diagnostic, spelled};
use crate::xml::Text;

/// Each function with how many arguments it takes.
const FUNCTIONS: [(&str, Function, RangeInclusive<usize>); 14] = [
    ("min", Function::Min, 2..=usize::MAX),
    ("max", Function::Max, 2..=usize::MAX),
    ("abs", Function::Abs, 1..=1),
    ("sgn", Function::Sign, 1..=1),
    ("floor", Function::Floor, 1..=1),
    ("ceil", Function::Ceil, 1..=1),
    ("round", Function::Round, 1..=1),
    ("sin", Function::Sin, 1..=1),
    ("cos", Function::Cos, 1..=1),
    ("tan", Function::Tan, 1..=1),
    ("atan2", Function::Atan2, 2..=2),
    ("sqrt", Function::Sqrt, 1..=1),
    ("pow", Function::Pow, 2..=2),
    ("hypot", Function::Hypot, 2..=2),
];

type Parsed = Result<Value, Diagnostic>;

pub fn parse(text: &Text) -> Parsed {
    let mut parser = Parser { text, at: 0, nesting: 0 };
    let value = parser.sum()?;
    match parser.peek() {
        None => Ok(value),
        Some(')') => Err(parser.error(parser.next_token()..parser.next_token() + 1, "this `)` closes nothing")),
        Some(found) => Err(parser.left_over(found)),
    }
}

struct Parser<'a> {
    text: &'a Text,
    at: usize,
    nesting: u16,
}

impl Parser<'_> {
    fn sum(&mut self) -> Parsed {
        self.chain([('+', Operator::Add), ('-', Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Parsed {
        self.chain([('*', Operator::Multiply), ('/', Operator::Divide)], Self::unary)
    }

    fn chain(&mut self, operators: [(char, Operator); 2], operand: fn(&mut Self) -> Parsed) -> Parsed {
        let start = self.next_token();
        let mut left = operand(self)?;
        while let Some((_, operator)) = operators.into_iter().find(|&(sign, _)| self.eat(sign)) {
            let right = operand(self)?;
            left = self.value(start, Node::Binary(operator, Box::new(left), Box::new(right)))?;
        }
        Ok(left)
    }

    fn unary(&mut self) -> Parsed {
        let start = self.next_token();
        self.nesting += 1;
        let value = if self.nesting > MOST_DEPTH {
            Err(too_deep(self.text.span))
        } else if self.eat('+') {
            self.unary()
        } else if self.eat('-') {
            self.unary().and_then(|operand| self.value(start, Node::Negate(Box::new(operand))))
        } else if self.eat('(') {
            self.sum().and_then(|value| self.close(start).map(|()| value))
        } else {
            self.atom(start)
        };
        self.nesting -= 1;
        value
    }

    fn atom(&mut self, start: usize) -> Parsed {
        match self.peek() {
            Some('0'..='9' | '.') => self.number(start),
            Some(first) if first.is_alphabetic() || first == '_' => self.name_or_call(start),
            Some(found) => {
                let message = format!("expected a number, a name or `(`, found {}", spelled(found));
                Err(self.error(start..start + found.len_utf8(), message))
            }
            None => Err(self.error(start..start, "expected a number, a name or `(`, but the value ends here")),
        }
    }

    fn number(&mut self, start: usize) -> Parsed {
        self.at = start;
        self.skip(is_of_name);
        if self.text[..self.at].ends_with(['e', 'E']) && self.text[self.at..].starts_with(['+', '-']) {
            self.at += 1;
            self.skip(is_of_name);
        }
        let written = &self.text[start..self.at];
        match written.parse::<f32>() {
            Ok(number) if number.is_finite() => self.value(start, Node::Number(number)),
            Ok(_) => Err(self.error(start..self.at, format!("`{written}` is too large for a 32-bit number"))),
            Err(_) => {
                let mistake = self.error(start..self.at, format!("`{written}` is not a number"));
                Err(match written.split_at(written.find(char::is_alphabetic).unwrap_or(0)) {
                    ("", _) => mistake,
                    (number, name) => mistake.help(format!("to multiply, write `{number} * {name}`")),
                })
            }
        }
    }

    fn name_or_call(&mut self, start: usize) -> Parsed {
        self.at = start;
        self.skip(is_of_name);
        let (name, place) = (&self.text[start..self.at], start..self.at);
        let bracket = self.next_token();
        if !self.eat('(') {
            return self.value(start, Node::Name(name.to_owned()));
        }
        let Some((_, function, takes)) = FUNCTIONS.iter().find(|(known, ..)| known.eq_ignore_ascii_case(name)) else {
            let known = FUNCTIONS.iter().map(|(known, ..)| known);
            return Err(self.error(place, format!("no function is named `{name}`")).suggest(name, known));
        };
        let (mut arguments, mut decimal_comma) = (Vec::new(), None);
        while arguments.is_empty() && self.peek() != Some(')') || self.eat(',') {
            arguments.push(self.sum()?);
            decimal_comma = decimal_comma.or_else(|| self.decimal_comma());
        }
        self.close(bracket)?;
        if takes.contains(&arguments.len()) {
            return self.value(start, Node::Call(*function, arguments));
        }
        let wanted = match (takes.start(), takes.end()) {
            (1, 1) => "one argument",
            (2, 2) => "two arguments",
            _ => "two or more arguments",
        };
        let miscounted = || self.error(start..self.at, format!("`{name}` takes {wanted}, not {}", arguments.len()));
        Err(decimal_comma.unwrap_or_else(miscounted))
    }

    fn close(&mut self, bracket: usize) -> Result<(), Diagnostic> {
        if self.eat(')') {
            return Ok(());
        }
        Err(match self.peek() {
            Some(found) => self.left_over(found),
            None => self.error(bracket..bracket + 1, "this `(` is never closed"),
        })
    }

    fn left_over(&self, found: char) -> Diagnostic {
        self.decimal_comma().unwrap_or_else(|| {
            let start = self.next_token();
            let mistake =
                self.error(start..start + found.len_utf8(), format!("expected an operator, found {}", spelled(found)));
            match found {
                '^' => mistake.help("for a power, write `pow(a, b)`"),
                '%' => mistake.help("for a remainder, use `<remainder>` in a `<formula>`"),
                '<' | '>' | '=' => mistake.help("to compare, use `<compare>` in a `<formula>`"),
                _ => mistake,
            }
        })
    }

    /// The mistake, if the parser stands at a comma between two digits.
    fn decimal_comma(&self) -> Option<Diagnostic> {
        let (before, after) = (&self.text[..self.at], self.text[self.at..].strip_prefix(',')?);
        let whole = &before[before.trim_end_matches(is_of_name).len()..];
        let fraction = &after[..after.bytes().take_while(u8::is_ascii_digit).count()];
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        (is_digits(whole) && is_digits(fraction)).then(|| {
            self.error(self.at..self.at + 1, format!("`{whole},{fraction}` has a decimal comma"))
                .help(format!("numbers are written with a point: `{whole}.{fraction}`"))
        })
    }

    /// Where the next token begins. `at` stays at the end of the last one, so that spans hold no spaces.
    fn next_token(&self) -> usize {
        self.text.len() - self.text[self.at..].trim_ascii_start().len()
    }

    fn peek(&self) -> Option<char> {
        self.text[self.next_token()..].chars().next()
    }

    fn eat(&mut self, sign: char) -> bool {
        let found = self.peek() == Some(sign);
        if found {
            self.at = self.next_token() + 1;
        }
        found
    }

    fn skip(&mut self, wanted: fn(char) -> bool) {
        self.at = self.text.len() - self.text[self.at..].trim_start_matches(wanted).len();
    }

    fn value(&self, start: usize, node: Node) -> Parsed {
        Value::new(self.text.span_of(start..self.at), node)
    }

    fn error(&self, place: Range<usize>, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(self.text.span_of(place), message)
    }
}

fn is_of_name(character: char) -> bool {
    // Many scripts, such as Hindi's and Thai's, build words with marks that are not letters.
    character.is_alphanumeric() || unicode_ident::is_xid_continue(character) || character == '.'
}
