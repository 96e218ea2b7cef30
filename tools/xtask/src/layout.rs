//! Holds the crates to their layout: no files, and no folders, import each other in a circle.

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

/// What each module of a crate imports.
fn read_imports(folder: &str) -> Imports {
    let root = crate::places::root().join(folder);
    let mut imports = Imports::new();
    for file in WalkDir::new(&root).into_iter().flatten() {
        if file.path().extension().is_none_or(|extension| extension != "rs") {
            continue;
        }
        let path = file.path().strip_prefix(&root).unwrap().with_extension("");
        let names = path.iter().map(|name| name.display().to_string());
        let module: Module =
            names.filter(|name| !["mod", "lib", "main"].contains(&&**name)).collect();
        let source = std::fs::read_to_string(file.path()).unwrap();
        let mut imported = BTreeSet::new();
        for item in syn::parse_file(&source).unwrap().items {
            if let Item::Use(item) = item {
                imported.extend(paths(&item.tree, module.clone()));
            }
        }
        imports.insert(module, imported);
    }
    imports
}

/// The imports between modules, where each counts as its ancestor at `depth`.
fn grouped(imports: &Imports, depth: usize) -> Imports {
    let owner = |path: &Module| {
        (0..=depth.min(path.len()))
            .rev()
            .map(|end| path[..end].to_vec())
            .find(|ancestor| imports.contains_key(ancestor))
            .unwrap()
    };
    let mut grouped = Imports::new();
    for (module, paths) in imports {
        grouped.entry(owner(module)).or_default().extend(paths.iter().map(owner));
    }
    grouped
}

#[test]
fn no_modules_of_the_app_import_each_other_in_a_circle() {
    let imports = read_imports("core/app/src");
    for depth in [1, 2, 3] {
        let mut grouped = grouped(&imports, depth);
        assert_eq!(circles(grouped.clone()), Vec::<Module>::new());
        // The check must notice a circle, so one is made.
        grouped.get_mut(&vec!["texts".to_owned()]).unwrap().insert(vec!["app".into()]);
        assert!(!circles(grouped).is_empty());
    }
}

#[test]
fn no_page_imports_another() {
    let is_page = |module: &Module| module.len() == 2 && module[0] == "pages";
    let mut imports = grouped(&read_imports("core/app/src"), 2);
    imports.retain(|module, _| is_page(module));
    assert!(imports.len() > 1, "there are no pages");
    for (page, imported) in &imports {
        let other = imported.iter().find(|&module| is_page(module) && module != page);
        assert_eq!(other, None, "{page:?} imports it");
    }
}

#[test]
fn no_modules_of_the_other_crates_import_each_other_in_a_circle() {
    for folder in ["core/coach/src", "core/engine/src", "core/records/src", "tools/xtask/src"] {
        let mut imports = read_imports(folder);
        assert!(imports.len() > 1, "{folder} has no modules");
        // A module's tests may build their examples with the modules that depend on it.
        imports.retain(|module, _| !module.iter().any(|name| name == "tests"));
        for depth in [1, 2] {
            assert_eq!(circles(grouped(&imports, depth)), Vec::<Module>::new(), "in {folder}");
        }
    }
}
