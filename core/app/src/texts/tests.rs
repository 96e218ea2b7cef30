use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::language::{LOCALES, Language};
use super::text::text;

type Patterns<'a> = BTreeMap<String, Pattern<&'a str>>;

/// Maps each message and attribute in a Fluent source to the variables that it uses.
fn outline(source: &str) -> BTreeMap<String, BTreeSet<&str>> {
    let mut patterns = Patterns::new();
    for entry in fluent_syntax::parser::parse(source).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let key = message.id.name;
        patterns.extend(message.value.map(|value| (key.into(), value)));
        let attributes = message.attributes.into_iter();
        patterns.extend(attributes.map(|it| (format!("{key}.{}", it.id.name), it.value)));
    }
    patterns.iter().map(|(key, pattern)| (key.clone(), variables(pattern, &patterns))).collect()
}

fn variables<'a>(pattern: &Pattern<&'a str>, all: &Patterns<'a>) -> BTreeSet<&'a str> {
    let inline = |expression: &InlineExpression<&'a str>| match expression {
        InlineExpression::VariableReference { id } => BTreeSet::from([id.name]),
        InlineExpression::MessageReference { id, attribute: None } => variables(&all[id.name], all),
        InlineExpression::StringLiteral { .. } => BTreeSet::new(),
        other => panic!("teach this test {other:?}"),
    };
    let mut found = BTreeSet::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(it) } => {
                found.extend(inline(it));
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                found.extend(inline(selector));
                found.extend(variants.iter().flat_map(|variant| variables(&variant.value, all)));
            }
        }
    }
    found
}

fn language(tags: &str) -> Language {
    Language::best_for(&Vec::from_iter(tags.split_whitespace().map(String::from)))
}

#[test]
fn every_language_has_the_same_keys_and_variables() {
    let english = outline(LOCALES[0].1);
    assert_eq!(english["did-place"], BTreeSet::from(["colour", "named", "point", "seat", "who"]));
    for (tag, source) in LOCALES {
        let other = outline(source);
        for key in english.keys().chain(other.keys()) {
            assert_eq!(other.get(key), english.get(key), "{key} in {tag}");
        }
    }
}

#[test]
fn the_first_language_that_we_have_is_chosen() {
    for (tags, chosen) in [
        ("", "en"),
        ("de-DE fr", "en"),
        ("de-DE pl-PL ru", "pl"),
        ("en-GB ja", "en"),
        ("RU_ru", "ru"),
        ("kok ko-KR", "ko"),
        ("zh-Hant-TW", "zh-Hans"),
    ] {
        assert_eq!(language(tags).tag(), chosen, "{tags}");
    }
}

#[test]
fn plurals_follow_each_language() {
    let stones = |tag| {
        let _speaking = language(tag).speak();
        [1, 2, 5, 12, 21, 22].map(|n| text("stone-count").with("stones", n).say()).join(", ")
    };
    assert_eq!(stones("ru"), "1 камень, 2 камня, 5 камней, 12 камней, 21 камень, 22 камня");
    assert_eq!(
        stones("pl"),
        "1 kamień, 2 kamienie, 5 kamieni, 12 kamieni, 21 kamieni, 22 kamienie"
    );
    assert_eq!(stones("zh"), "1子, 2子, 5子, 12子, 21子, 22子");
    assert_eq!(text("stone-count").with("stones", 21).say(), "21 stones");
}
