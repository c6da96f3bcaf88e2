//! Following a message through all that it refers to, as showing it would.

use std::collections::{BTreeSet, HashMap};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource};

use super::{Cause, MOST_PLACEABLES, Mistake};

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
            return Err(self.too_much(Cause::new(
                format!("{LONGEST_MESSAGE}자"),
                format!("{LONGEST_MESSAGE} characters"),
            )));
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
            return Err(self.too_much(Cause::new(
                format!("중괄호 {MOST_PLACEABLES}쌍"),
                format!("{MOST_PLACEABLES} pairs of braces"),
            )));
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
                Cause::new(
                    format!("`{}` 함수는 없어요", id.name),
                    format!("there is no function called `{}`", id.name),
                ),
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
        let id = self.id;
        let cause = match scope {
            Scope::Message(given) if !given.contains(name) => with_offer(
                format!("`{id}` 문구에는 `${name}` 변수가 없어요."),
                format!("`{id}` has no variable `${name}`."),
                given,
            ),
            Scope::Term(passed) if !passed.contains(name) => Cause::new(
                format!("용어가 `${name}` 변수를 쓰는데 `{id}` 문구가 넘겨주지 않아요"),
                format!("a term uses `${name}`, which `{id}` does not pass to it"),
            ),
            _ => return Ok(()),
        };
        Err(self.mistake(name, cause))
    }

    fn reference(&mut self, key: Key<'s>, scope: Scope<'_, 's>) -> Result<(), Mistake<'s>> {
        let Some(pattern) = self.patterns.0.get(&key) else {
            let name = key.spelling();
            let cause = match scope {
                _ if key.is_term => Cause::new(
                    format!("`{name}` 용어는 없어요"),
                    format!("there is no term called `{name}`"),
                ),
                Scope::Message(given) if given.contains(key.id) => Cause::new(
                    format!("`{name}` 앞에 달러 기호가 빠졌어요. `{{ ${name} }}`처럼 적어 주세요"),
                    format!("`{name}` needs its dollar sign: write `{{ ${name} }}`"),
                ),
                Scope::Message(given) => with_offer(
                    format!("이름이 `{name}`인 문구나 변수는 없어요."),
                    format!("`{name}` is neither a message nor a variable."),
                    given,
                ),
                _ => Cause::no_message(&name),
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
            let circle = circle.join(" → ");
            let cause = Cause::new(
                format!("서로를 끝없이 참조해요: {circle}"),
                format!("these refer to each other without end: {circle}"),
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
    fn mistake(&self, name: &'s str, cause: Cause) -> Mistake<'s> {
        let at = if self.path.len() == 1 { name } else { self.id };
        Mistake { at, cause }
    }

    fn too_much(&self, Cause { ko, en }: Cause) -> Mistake<'s> {
        let id = self.id;
        let cause = Cause::new(
            format!("`{id}` 문구는 참조한 것까지 합쳐 {ko}까지 쓸 수 있어요"),
            format!("`{id}`, with all that it refers to, may have at most {en}"),
        );
        Mistake { at: id, cause }
    }
}

/// A cause, followed by the variables that could have been used.
fn with_offer(ko: String, en: String, given: &Variables<'_>) -> Cause {
    if given.is_empty() {
        return Cause::new(
            ko + " 이 문구에는 변수가 하나도 없어요.",
            en + " This message has no variables.",
        );
    }
    let names: Vec<_> = given
        .iter()
        .map(|name| format!("`{{ ${name} }}`"))
        .collect();
    let names = names.join(", ");
    Cause::new(
        format!("{ko} 쓸 수 있는 변수: {names}"),
        format!("{en} It can use {names}."),
    )
}
