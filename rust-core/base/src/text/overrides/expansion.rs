//! Following a message through all that it refers to, as showing it would.

use std::collections::{BTreeSet, HashMap};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource};

use super::{MOST_PLACEABLES, Mistake};

/// In characters, with all that it refers to. So many fit into a packet in any script.
const LONGEST_MESSAGE: usize = 7_000;

type Variables<'s> = BTreeSet<&'s str>;

/// What a reference names.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key<'s> {
    is_term: bool,
    id: &'s str,
    attribute: Option<&'s str>,
}

impl<'s> Key<'s> {
    fn message(id: &'s str) -> Self {
        Self {
            is_term: false,
            id,
            attribute: None,
        }
    }

    fn spelling(self) -> String {
        let dash = if self.is_term { "-" } else { "" };
        match self.attribute {
            Some(attribute) => format!("{dash}{}.{attribute}", self.id),
            None => format!("{dash}{}", self.id),
        }
    }
}

/// The text of every message, term and attribute.
pub(super) struct Patterns<'r, 's>(HashMap<Key<'s>, &'r Pattern<&'s str>>);

impl<'r, 's> Patterns<'r, 's> {
    /// A later entry replaces an earlier one.
    pub(super) fn of(resources: impl IntoIterator<Item = &'r Resource<&'s str>>) -> Self {
        let mut patterns = HashMap::new();
        for entry in resources.into_iter().flat_map(|resource| &resource.body) {
            let (is_term, id, value, attributes) = match entry {
                Entry::Message(it) => (false, it.id.name, it.value.as_ref(), &it.attributes),
                Entry::Term(it) => (true, it.id.name, Some(&it.value), &it.attributes),
                _ => continue,
            };
            let key = |attribute| Key {
                is_term,
                id,
                attribute,
            };
            patterns.extend(value.map(|value| (key(None), value)));
            patterns.extend(
                attributes
                    .iter()
                    .map(|it| (key(Some(it.id.name)), &it.value)),
            );
        }
        Self(patterns)
    }

    pub(super) fn has_message(&self, id: &str) -> bool {
        self.0.contains_key(&Key::message(id))
    }

    /// The variables that a built-in message uses, which are those that it is given.
    pub(super) fn variables_of(&self, id: &'s str) -> Variables<'s> {
        let mut walk = Walk::new(self, id);
        walk.pattern(self.0[&Key::message(id)], Scope::Any).ok();
        walk.used
    }

    /// Whether message `id` can be shown as `pattern`, given these variables.
    pub(super) fn check(
        &self,
        id: &'s str,
        pattern: &Pattern<&'s str>,
        given: &Variables<'s>,
    ) -> Result<(), Mistake<'s>> {
        Walk::new(self, id).pattern(pattern, Scope::Message(given))
    }
}

/// The variables that have a value.
#[derive(Clone, Copy)]
enum Scope<'v, 's> {
    Any,
    Message(&'v Variables<'s>),
    /// A term sees only what its caller passes.
    Term(&'v Variables<'s>),
}

/// One message being followed. It counts every variant, and stops at the first limit that is
/// passed.
struct Walk<'p, 'r, 's> {
    patterns: &'p Patterns<'r, 's>,
    id: &'s str,
    /// The references that led here, from the message itself.
    path: Vec<Key<'s>>,
    used: Variables<'s>,
    placeables: usize,
    length: usize,
}

impl<'p, 'r, 's> Walk<'p, 'r, 's> {
    fn new(patterns: &'p Patterns<'r, 's>, id: &'s str) -> Self {
        Self {
            patterns,
            id,
            path: vec![Key::message(id)],
            used: Variables::new(),
            placeables: 0,
            length: 0,
        }
    }

    fn pattern(
        &mut self,
        pattern: &Pattern<&'s str>,
        scope: Scope<'_, 's>,
    ) -> Result<(), Mistake<'s>> {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text(value)?,
                PatternElement::Placeable { expression } => self.placeable(expression, scope)?,
            }
        }
        Ok(())
    }

    fn text(&mut self, text: &str) -> Result<(), Mistake<'s>> {
        self.length += text.chars().count();
        if self.length > LONGEST_MESSAGE {
            return Err(self.too_much(LONGEST_MESSAGE, "characters"));
        }
        Ok(())
    }

    fn placeable(
        &mut self,
        expression: &Expression<&'s str>,
        scope: Scope<'_, 's>,
    ) -> Result<(), Mistake<'s>> {
        self.placeables += 1;
        if self.placeables > MOST_PLACEABLES {
            return Err(self.too_much(MOST_PLACEABLES, "pairs of braces"));
        }
        match expression {
            Expression::Inline(inline) => self.inline(inline, scope),
            Expression::Select { selector, variants } => {
                // A term may choose by a variable that only some of its callers pass.
                let is_optional = matches!(scope, Scope::Term(_));
                self.inline(selector, if is_optional { Scope::Any } else { scope })?;
                for variant in variants {
                    self.pattern(&variant.value, scope)?;
                }
                Ok(())
            }
        }
    }

    fn inline(
        &mut self,
        inline: &InlineExpression<&'s str>,
        scope: Scope<'_, 's>,
    ) -> Result<(), Mistake<'s>> {
        match inline {
            InlineExpression::StringLiteral { value }
            | InlineExpression::NumberLiteral { value } => self.text(value),
            InlineExpression::Placeable { expression } => self.placeable(expression, scope),
            InlineExpression::VariableReference { id } => self.variable(id.name, scope),
            InlineExpression::FunctionReference { id, .. } => Err(self.mistake(
                id.name,
                format!("there is no function called `{}`", id.name),
            )),
            InlineExpression::MessageReference { id, attribute } => {
                let key = Key {
                    attribute: attribute.as_ref().map(|it| it.name),
                    ..Key::message(id.name)
                };
                self.reference(key, scope)
            }
            InlineExpression::TermReference {
                id,
                attribute,
                arguments,
            } => {
                let key = Key {
                    is_term: true,
                    id: id.name,
                    attribute: attribute.as_ref().map(|it| it.name),
                };
                let mut passed = Variables::new();
                if let Some(arguments) = arguments {
                    // Fluent works out every argument, even those that a term cannot see.
                    let named = arguments.named.iter().map(|it| &it.value);
                    for value in arguments.positional.iter().chain(named) {
                        self.placeable(&Expression::Inline(value.clone()), scope)?;
                    }
                    passed.extend(arguments.named.iter().map(|it| it.name.name));
                }
                self.reference(key, Scope::Term(&passed))
            }
        }
    }

    fn variable(&mut self, name: &'s str, scope: Scope<'_, 's>) -> Result<(), Mistake<'s>> {
        self.used.insert(name);
        let cause = match scope {
            Scope::Message(given) if !given.contains(name) => {
                format!("`{}` has no variable `${name}`. {}", self.id, offer(given))
            }
            Scope::Term(passed) if !passed.contains(name) => {
                format!(
                    "a term uses `${name}`, which `{}` does not pass to it",
                    self.id
                )
            }
            _ => return Ok(()),
        };
        Err(self.mistake(name, cause))
    }

    fn reference(&mut self, key: Key<'s>, scope: Scope<'_, 's>) -> Result<(), Mistake<'s>> {
        let Some(pattern) = self.patterns.0.get(&key) else {
            let name = key.spelling();
            let cause = match scope {
                _ if key.is_term => format!("there is no term called `{name}`"),
                Scope::Message(given) if given.contains(key.id) => {
                    format!("`{name}` needs its dollar sign: write `{{ ${name} }}`")
                }
                Scope::Message(given) => {
                    format!(
                        "`{name}` is neither a message nor a variable. {}",
                        offer(given)
                    )
                }
                _ => format!("there is no message called `{name}`"),
            };
            return Err(self.mistake(key.id, cause));
        };
        if self.path.contains(&key) {
            let circle: Vec<_> = self
                .path
                .iter()
                .chain([&key])
                .map(|it| it.spelling())
                .collect();
            let cause = format!(
                "these refer to each other without end: {}",
                circle.join(" → ")
            );
            return Err(self.mistake(key.id, cause));
        }
        self.path.push(key);
        self.pattern(pattern, scope)?;
        self.path.pop();
        Ok(())
    }

    /// At `name` if that is in the message itself. What it refers to may be in no file of the
    /// owner's.
    fn mistake(&self, name: &'s str, cause: String) -> Mistake<'s> {
        let at = if self.path.len() == 1 { name } else { self.id };
        Mistake { at, cause }
    }

    fn too_much(&self, most: usize, unit: &str) -> Mistake<'s> {
        let id = self.id;
        Mistake {
            at: id,
            cause: format!("`{id}`, with all that it refers to, may have at most {most} {unit}"),
        }
    }
}

fn offer(given: &Variables<'_>) -> String {
    if given.is_empty() {
        return "This message has no variables.".to_owned();
    }
    let names: Vec<_> = given
        .iter()
        .map(|name| format!("`{{ ${name} }}`"))
        .collect();
    format!("It can use {}.", names.join(", "))
}
