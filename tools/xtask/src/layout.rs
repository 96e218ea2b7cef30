//! Holds `core/app` to its layout: no files, and no folders, import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};

use syn::{Item, UseTree};
use walkdir::WalkDir;

type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

fn paths(tree: &UseTree, mut path: Module) -> Vec<Module> {
    let name = match tree {
        UseTree::Group(group) => {
            return group.items.iter().flat_map(|it| paths(it, path.clone())).collect();
        }
        UseTree::Glob(_) => return vec![path],
        UseTree::Path(it) => &it.ident,
        UseTree::Name(it) => &it.ident,
        UseTree::Rename(it) => &it.ident,
    };
    match &*name.to_string() {
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" => {}
        name => path.push(name.into()),
    }
    if let UseTree::Path(it) = tree { paths(&it.tree, path) } else { vec![path] }
}

/// What is left when those that import nothing are taken away, again and again.
fn circles(mut imports: Imports) -> Vec<Module> {
    let is_leaf = |all: &Imports, module: &Module| {
        all[module].iter().all(|it| it == module || !all.contains_key(it))
    };
    while let Some(leaf) = imports.keys().find(|module| is_leaf(&imports, module)).cloned() {
        imports.remove(&leaf);
    }
    imports.into_keys().collect()
}

#[test]
fn no_modules_of_the_app_import_each_other_in_a_circle() {
    let (root, mut imports) = (crate::places::root().join("core/app/src"), Imports::new());
    for file in WalkDir::new(&root).into_iter().flatten().filter(|it| it.file_type().is_file()) {
        let path = file.path().strip_prefix(&root).unwrap().with_extension("");
        let names = path.iter().map(|it| it.display().to_string());
        let module: Module = names.filter(|it| it != "mod" && it != "lib").collect();
        let items = syn::parse_file(&std::fs::read_to_string(file.path()).unwrap()).unwrap().items;
        let trees = items
            .iter()
            .filter_map(|it| if let Item::Use(it) = it { Some(&it.tree) } else { None });
        imports
            .insert(module.clone(), trees.flat_map(|tree| paths(tree, module.clone())).collect());
    }
    for depth in [1, 2] {
        let owner = |path: &Module| {
            (0..=depth.min(path.len()))
                .rev()
                .map(|end| path[..end].to_vec())
                .find(|it| imports.contains_key(it))
                .unwrap()
        };
        let mut grouped = Imports::new();
        for (module, paths) in &imports {
            grouped.entry(owner(module)).or_default().extend(paths.iter().map(owner));
        }
        assert_eq!(circles(grouped.clone()), Vec::<Module>::new());
        grouped.get_mut(&vec!["texts".to_owned()]).unwrap().insert(vec!["play".into()]);
        assert!(!circles(grouped).is_empty());
    }
}
