//! The catalogue in a form that `messages.js` can read without a parser.
//!
//! A message is a list of parts. A part is text, `{"argument": NAME}`, or a choice:
//! `{"argument": NAME, "variants": {KEY: PARTS}, "default": KEY}`. References to other messages and
//! to terms are written out.

use std::{borrow::Cow, collections::BTreeMap};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey},
    parser::parse_runtime,
    unicode::unescape_unicode_to_string,
};
use serde_json::{Map, Value, json};

/// What is done to each piece of a catalogue's text.
pub type Transform = fn(&str) -> Cow<str>;

struct Compiler<'a> {
    messages: BTreeMap<&'a str, Pattern<&'a str>>,
    terms: BTreeMap<&'a str, Pattern<&'a str>>,
    transform: Transform,
}

/// Panics on Fluent syntax that scripts do not support. A test compiles every message.
pub fn compile(
    source: &str,
    transform: Transform,
    is_used: impl Fn(&str) -> bool,
) -> Map<String, Value> {
    let mut compiler = Compiler { messages: BTreeMap::new(), terms: BTreeMap::new(), transform };
    for entry in parse_runtime(source).expect("a catalogue parses").body {
        match entry {
            Entry::Message(message) => {
                compiler.messages.extend(message.value.map(|value| (message.id.name, value)));
            }
            Entry::Term(term) => drop(compiler.terms.insert(term.id.name, term.value)),
            _ => {}
        }
    }
    let used = compiler.messages.iter().filter(|(id, _)| is_used(id));
    used.map(|(id, pattern)| (id.to_string(), compiler.pattern(pattern).into())).collect()
}

impl Compiler<'_> {
    fn pattern(&self, pattern: &Pattern<&str>) -> Vec<Value> {
        let parts = pattern.elements.iter().flat_map(|element| match element {
            PatternElement::TextElement { value } => vec![json!((self.transform)(value))],
            PatternElement::Placeable { expression } => self.expression(expression),
        });
        parts.collect()
    }

    fn reference(&self, entries: &BTreeMap<&str, Pattern<&str>>, id: &str) -> Vec<Value> {
        self.pattern(entries.get(id).unwrap_or_else(|| panic!("{id} is referred to, but missing")))
    }

    fn expression(&self, expression: &Expression<&str>) -> Vec<Value> {
        use InlineExpression::*;
        match expression {
            Expression::Select { selector: VariableReference { id }, variants } => {
                let cases =
                    variants.iter().map(|each| (key(each), self.pattern(&each.value).into()));
                let default = variants.iter().find(|each| each.default).map(key);
                vec![
                    json!({"argument": id.name, "variants": Map::from_iter(cases), "default": default}),
                ]
            }
            Expression::Inline(VariableReference { id }) => vec![json!({"argument": id.name})],
            Expression::Inline(StringLiteral { value }) => {
                vec![json!(unescape_unicode_to_string(value))]
            }
            Expression::Inline(MessageReference { id, attribute: None }) => {
                self.reference(&self.messages, id.name)
            }
            Expression::Inline(TermReference { id, attribute: None, arguments: None }) => {
                self.reference(&self.terms, id.name)
            }
            other => panic!("scripts cannot format {other:?}"),
        }
    }
}

fn key(variant: &Variant<&str>) -> String {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
        variant.key;
    key.into()
}
