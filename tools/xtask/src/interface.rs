//! Lists what programs may rely on, a promise a line, in `tests/interface/`.
//!
//! It reads the source. The `unreachable_pub` lint makes sure that whatever says `pub` is exported.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use gomoku_engine::Level;
use gomoku_rules::{Opening, WinRule};
use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{Attribute, Fields, ImplItem, Item, UseTree, Visibility};
use walkdir::WalkDir;

use crate::places;

/// Each listing, and the sources that it comes from.
const PARTS: [(&str, &str); 8] = [
    ("rules", "core/rules/src"),
    ("engine", "core/engine/src"),
    ("online", "core/online/src"),
    ("app", "core/app/src core/records/src/public.rs"),
    ("bindings", "bindings/src"),
    ("bindings-web", "bindings/web/src"),
    ("command", "tools/gomoku/src"),
    ("server", "server/src"),
];
/// Behind a feature that only our own trainer turns on.
const NOT_PROMISED: &str = "training";
/// How the private types that describe the API's JSON are named.
const SENT: &str = "Sent";
/// The attributes that a caller can tell.
const TELLING: [&str; 6] = ["arg", "command", "non_exhaustive", "serde", "value", "wasm_bindgen"];

pub(crate) fn write() -> Result<()> {
    for (name, source) in PARTS {
        let lines = listing(name, source)?;
        let broken = &listed(name) - &lines;
        ensure!(broken.is_empty(), "{name} would break these promises: {broken:#?}");
        std::fs::write(file(name), String::from_iter(lines.iter().map(|it| format!("{it}\n"))))?;
    }
    Ok(())
}

fn file(name: &str) -> PathBuf {
    places::root().join(format!("tests/interface/{name}.txt"))
}

fn listed(name: &str) -> BTreeSet<String> {
    std::fs::read_to_string(file(name)).unwrap_or_default().lines().map(String::from).collect()
}

fn listing(name: &str, source: &str) -> Result<BTreeSet<String>> {
    let mut texts = Vec::new();
    for entry in source.split(' ').flat_map(|it| WalkDir::new(places::root().join(it))) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|end| end == "rs")
            && !path.parent().is_some_and(|it| it.ends_with(NOT_PROMISED))
        {
            let name = path.file_stem().unwrap_or_default().display().to_string();
            texts.push((name, std::fs::read_to_string(path)?));
        }
    }
    let mut lines = promises(&texts).with_context(|| format!("can't read {source}"))?;
    if name == "command" {
        lines.extend(Level::ALL.iter().map(|it| format!("--level {}", it.name())));
        lines.extend(Opening::ALL.iter().map(|it| format!("--opening {}", it.name())));
        lines.extend(WinRule::ALL.iter().map(|it| format!("--rule {}", it.name())));
    }
    Ok(lines)
}

/// From the name and the text of each file.
fn promises(texts: &[(String, String)]) -> Result<BTreeSet<String>> {
    let files: Vec<syn::File> =
        texts.iter().map(|it| syn::parse_file(&it.1)).collect::<Result<_, _>>()?;
    let mut listing = Listing::default();
    // Types come first, since only a public type's traits are listed.
    let items = || files.iter().flat_map(|file| &file.items);
    items().for_each(|item| listing.add_item(item));
    items().for_each(|item| listing.add_impl(item));
    for (file, (name, _)) in files.iter().zip(texts) {
        listing.file_name.clone_from(name);
        listing.visit_file(file);
    }
    Ok(listing.lines)
}

#[derive(Default)]
struct Listing {
    lines: BTreeSet<String>,
    types: BTreeSet<String>,
    /// A file of the command is named after its subcommand.
    file_name: String,
}

impl Listing {
    fn add(&mut self, line: String, attributes: &[Attribute]) {
        let is_telling = |attribute: &&Attribute| {
            TELLING.iter().any(|name| attribute.path().is_ident(name))
                || (attribute.path().is_ident("cfg_attr") && show(attribute).contains("serde("))
        };
        let words = [line].into_iter().chain(attributes.iter().filter(is_telling).map(show));
        self.lines.insert(Vec::from_iter(words).join(" "));
    }

    fn add_item(&mut self, item: &Item) {
        match item {
            Item::Struct(it) if is_public(&it.vis) || is_clap(&it.attrs) => {
                let name = self.add_type("struct", &it.ident, &it.vis, &it.attrs);
                let is_shown = |field: &&syn::Field| is_public(&field.vis) || is_clap(&it.attrs);
                for (index, field) in it.fields.iter().filter(is_shown).enumerate() {
                    let label = field.ident.as_ref().map_or(index.to_string(), show);
                    self.add(format!("{name}.{label}: {}", show(&field.ty)), &field.attrs);
                }
                if !is_open(&it.attrs) && it.fields.iter().all(|field| is_public(&field.vis)) {
                    // Callers can build it, so a further field would break them.
                    self.add(format!("{name} has {} fields", it.fields.len()), &[]);
                }
            }
            Item::Enum(it) if is_public(&it.vis) || is_clap(&it.attrs) => {
                let name = self.add_type("enum", &it.ident, &it.vis, &it.attrs);
                for variant in &it.variants {
                    let line = format!("{name}::{}{}", variant.ident, contents(&variant.fields));
                    self.add(line, &variant.attrs);
                }
                if is_public(&it.vis) && !is_open(&it.attrs) {
                    self.add(format!("{name} has {} variants", it.variants.len()), &[]);
                }
            }
            Item::Trait(it) if is_public(&it.vis) => {
                let name = self.add_type("trait", &it.ident, &it.vis, &it.attrs);
                for member in &it.items {
                    if let syn::TraitItem::Fn(it) = member {
                        self.add(format!("{name}: {}", show(&it.sig)), &[]);
                    }
                }
            }
            Item::Fn(it) if is_public(&it.vis) => self.add(show(&it.sig), &it.attrs),
            Item::Const(it) if is_public(&it.vis) => {
                self.add(format!("const {}: {}", it.ident, show(&it.ty)), &[]);
            }
            Item::Type(it) if is_public(&it.vis) => {
                self.add(format!("type {} = {}", it.ident, show(&it.ty)), &[]);
            }
            Item::Struct(it) if it.ident.to_string().starts_with(SENT) => {
                let is_json = derives(&it.attrs).any(|name| name == "Serialize");
                for field in &it.fields {
                    let label = field.ident.as_ref().map(show).unwrap_or_default();
                    self.add(format!("JSON of {}: {label}", it.ident), &field.attrs);
                    let typed = format!("JSON of {}: {label} is {}", it.ident, show(&field.ty));
                    self.lines.extend(is_json.then_some(typed));
                }
            }
            Item::Use(it) if is_public(&it.vis) => self.add_exports(&it.tree),
            Item::Mod(it) if is_public(&it.vis) => self.add(format!("mod {}", it.ident), &[]),
            _ => {}
        }
    }

    fn add_exports(&mut self, tree: &UseTree) {
        match tree {
            UseTree::Path(it) => self.add_exports(&it.tree),
            UseTree::Group(it) => it.items.iter().for_each(|tree| self.add_exports(tree)),
            name => self.add(format!("use {}", show(name)), &[]),
        }
    }

    fn add_type(
        &mut self,
        kind: &str,
        name: &syn::Ident,
        vis: &Visibility,
        attributes: &[Attribute],
    ) -> String {
        self.add(format!("{name} is a {kind}").replace("a enum", "an enum"), attributes);
        if is_public(vis) {
            self.types.insert(name.to_string());
            self.lines.extend(derives(attributes).map(|it| format!("{name} implements {it}")));
        }
        name.to_string()
    }

    fn add_impl(&mut self, item: &Item) {
        let Item::Impl(block) = item else { return };
        let name = show(&block.self_ty);
        if let Some((_, path, _)) = block.trait_.as_ref().filter(|_| self.types.contains(&name)) {
            self.add(format!("{name} implements {}", show(path)), &[]);
        }
        for member in &block.items {
            match member {
                ImplItem::Fn(it) if is_public(&it.vis) => {
                    self.add(format!("{name}: {}", show(&it.sig)), &it.attrs);
                }
                ImplItem::Const(it) if is_public(&it.vis) => {
                    self.add(format!("{name}: const {}: {}", it.ident, show(&it.ty)), &[]);
                }
                _ => {}
            }
        }
    }
}

impl Visit<'_> for Listing {
    /// The statuses and codes of the API's errors.
    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        if let (true, [syn::Stmt::Expr(syn::Expr::Match(all), _)]) =
            (function.sig.ident == "status_and_code", &function.block.stmts[..])
        {
            all.arms.iter().for_each(|arm| {
                self.add(format!("{} is {}", show(&arm.pat), show(&arm.body)), &[]);
            });
        }
        visit::visit_impl_item_fn(self, function);
    }

    /// The keys of `--json`. A `json!` inside another macro is only tokens, so all are read as text.
    fn visit_macro(&mut self, call: &syn::Macro) {
        for json in show(call).split("json !").skip(1) {
            let words = Vec::from_iter(json.split('"'));
            for key in words[1..].chunks_exact(2).filter(|it| it[1].starts_with(':')) {
                self.add(format!("{} --json: {}", self.file_name, key[0]), &[]);
            }
        }
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        if ["nest", "route", "route_service"].iter().any(|name| call.method == name) {
            let text = show(&call.args);
            let is_verb = |word: &&str| ["get", "post", "delete"].contains(word);
            let verbs = text.split([' ', '.', '(']).filter(is_verb);
            let words = [show(&call.method), call.args.first().map(show).unwrap_or_default()];
            self.add(Vec::from_iter(words.iter().map(String::as_str).chain(verbs)).join(" "), &[]);
        }
        visit::visit_expr_method_call(self, call);
    }
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

fn is_open(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|it| it.path().is_ident("non_exhaustive"))
}

/// Whether it defines a command line.
fn is_clap(attributes: &[Attribute]) -> bool {
    derives(attributes)
        .any(|name| ["Args", "Parser", "Subcommand"].iter().any(|it| name.ends_with(it)))
}

fn derives(attributes: &[Attribute]) -> impl Iterator<Item = String> {
    let lists = attributes.iter().filter(|it| it.path().is_ident("derive"));
    let lists = lists.filter_map(|it| Some(show(&it.meta.require_list().ok()?.tokens)));
    lists.flat_map(|list| Vec::from_iter(list.split(", ").map(String::from)))
}

fn contents(fields: &Fields) -> String {
    let field = |field: &syn::Field| match &field.ident {
        Some(name) => format!("{name}: {}", show(&field.ty)),
        None => show(&field.ty),
    };
    let all = Vec::from_iter(fields.iter().map(field)).join(", ");
    if all.is_empty() { all } else { format!("({all})") }
}

/// Code on one line, spaced as people write it.
fn show(code: &(impl ToTokens + ?Sized)) -> String {
    let tight = [" :: ", ":: ", " < ", "< ", " >", " (", " ,", " :", " ;", "& ", "# ", " . "];
    let text = code.to_token_stream().to_string();
    let text = tight.iter().fold(text, |text, spaced| text.replace(spaced, spaced.trim()));
    text.replace(",)", ")").replace("->(", "-> (").replace(":(", ": (")
}

#[test]
fn the_public_interface_is_as_listed() {
    for (name, source) in PARTS {
        let (now, listed) = (listing(name, source).unwrap(), listed(name));
        let (broken, added) = (&listed - &now, &now - &listed);
        assert!(broken.is_empty(), "{name} no longer keeps these promises: {broken:#?}");
        assert!(added.is_empty(), "to promise these, run `cargo xtask interface`: {added:#?}");
    }
}

#[test]
fn each_kind_of_break_takes_a_line_away() {
    let source = "#[derive(Clone)] pub struct A { pub x: u8 } pub enum B { C } \
                  impl A { pub fn f(&self, y: u8) {} fn hidden() {} } \
                  #[derive(Parser)] struct D { #[arg(long)] flag: u8 } \
                  pub use m::{A, B}; #[derive(Serialize)] struct SentF { key: i8 } \
        impl P { fn status_and_code() { match self { Full => (409, \"full\") } } } \
        fn j() { writeln!(o, \"{}\", json!({ \"size\": 1 })); } \
                  fn g() { r.route(\"/a\", get(h)); }";
    let of = |source: &str| promises(&[("show".into(), source.into())]).unwrap();
    assert_eq!(of(&source.replace("hidden", "other")), of(source));
    for (from, to) in [
        ("Clone", "Debug"),
        ("pub x: u8", "pub x: u8, pub z: u8"),
        ("{ C }", "{ C, E }"),
        ("y: u8", "y: u16"),
        ("pub fn f", "fn f"),
        ("flag", "other"),
        ("get", "post"),
        ("{A, B}", "{A as G, B}"),
        ("key", "other"),
        ("i8", "String"),
        ("409", "400"),
        ("full", "taken"),
        ("size", "lines"),
    ] {
        assert!(!of(&source.replace(from, to)).is_superset(&of(source)), "{from}");
    }
}
