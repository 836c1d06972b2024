//! Imports point one way: there is no loop among the modules of `src`, nor among the folders of any one folder.
//! Single files further down may name each other, so that a type can keep all its methods in one of them.
//!
//! A name is followed through re-exports to the file that defines it. Tests may import anything.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, Item, ItemUse, Macro, Token, UseTree, Visibility};

/// A path such as `["sudoku", "coach", "step"]`.
type Names = Vec<String>;

/// What one file imports, and every path that it writes.
#[derive(Default)]
struct Module {
    imports: BTreeMap<String, Names>,
    paths: Vec<Names>,
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let is_test = |list: &syn::MetaList| list.path.is_ident("cfg") && list.tokens.to_string() == "test";
    attributes.iter().any(|attribute| attribute.meta.require_list().is_ok_and(is_test))
}

/// Each name that a `use` brings in, with its path.
fn flatten(tree: &UseTree, prefix: &[String]) -> Vec<(String, Names)> {
    let path_to = |name: &syn::Ident| match name.to_string() {
        name if name == "self" && !prefix.is_empty() => prefix.to_vec(),
        name => [prefix, &[name]].concat(),
    };
    match tree {
        UseTree::Path(path) => flatten(&path.tree, &path_to(&path.ident)),
        UseTree::Name(name) => vec![(path_to(&name.ident).pop().unwrap(), path_to(&name.ident))],
        UseTree::Rename(rename) => vec![(rename.rename.to_string(), path_to(&rename.ident))],
        UseTree::Glob(_) => vec![("*".into(), prefix.to_vec())],
        UseTree::Group(group) => group.items.iter().flat_map(|tree| flatten(tree, prefix)).collect(),
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(_) => {}
            Item::Fn(item) if is_for_tests(&item.attrs) => {}
            Item::Impl(item) if is_for_tests(&item.attrs) => {}
            Item::Use(item) if is_for_tests(&item.attrs) => {}
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        for (name, path) in flatten(&item.tree, &[]) {
            // A re-export only passes a name on.
            if matches!(item.vis, Visibility::Inherited) {
                self.paths.push(path.clone());
            }
            self.imports.insert(name, path);
        }
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let names: Names = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        // A lone name may be a variable that is called like a module.
        if names.len() > 1 || names[0].starts_with(char::is_uppercase) {
            self.paths.push(names);
        }
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &Macro) {
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        arguments.iter().flatten().for_each(|argument| self.visit_expr(argument));
    }
}

struct Source(BTreeMap<Names, Module>);

impl Source {
    /// Reads a module's file, and those of the modules that it declares.
    fn read(&mut self, root: &Path, name: Names) {
        let stem = root.join(name.join("/"));
        let files = [stem.join("lib.rs"), stem.join("mod.rs"), stem.with_extension("rs")];
        let text = files.iter().find_map(|file| std::fs::read_to_string(file).ok()).unwrap();
        let file = syn::parse_file(&text).unwrap();
        for item in &file.items {
            if let Item::Mod(child) = item
                && child.content.is_none()
                && !is_for_tests(&child.attrs)
            {
                self.read(root, [name.clone(), vec![child.ident.to_string()]].concat());
            }
        }
        let mut module = Module::default();
        module.visit_file(&file);
        self.0.insert(name, module);
    }

    /// The module that defines what `path` names, as it is written in the module `here`.
    fn definer(&self, here: &[String], path: &[String]) -> Names {
        let Some((first, rest)) = path.split_first() else { return here.to_vec() };
        let child = [here, &path[..1]].concat();
        match first.as_str() {
            "crate" => self.definer(&[], rest),
            "super" => self.definer(&here[..here.len() - 1], rest),
            "self" => self.definer(here, rest),
            // A function may be re-exported under the name of its own module.
            _ if self.0.contains_key(&child) => self.definer(&child, rest),
            _ => match self.0[here].imports.get(first) {
                Some(import) if import[0] != *first => self.definer(here, &[import, rest].concat()),
                _ => here.to_vec(),
            },
        }
    }

    /// The modules at the top count as folders, even those that are a single file.
    fn is_folder(&self, entry: &[String]) -> bool {
        entry.len() == 1 || self.0.keys().any(|name| name.len() > entry.len() && name.starts_with(entry))
    }

    /// Which folder imports which other beside it, with one pair of files that shows it.
    fn arrows(&self) -> BTreeMap<(String, String), String> {
        let mut arrows = BTreeMap::new();
        for (from, module) in &self.0 {
            for path in &module.paths {
                let to = self.definer(from, path);
                let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
                if let (Some(importer), Some(imported)) = (from.get(..=shared), to.get(..=shared))
                    && self.is_folder(importer)
                    && self.is_folder(imported)
                {
                    let example = || format!("{} uses {}", from.join("::"), path.join("::"));
                    arrows.entry((importer.join("::"), imported.join("::"))).or_insert_with(example);
                }
            }
        }
        arrows
    }
}

/// The arrows that lie on a loop, in the crate whose `lib.rs` is in `root`.
fn loops(root: &Path) -> Vec<String> {
    let mut source = Source(BTreeMap::new());
    source.read(root, Vec::new());
    let arrows = source.arrows();
    let leads_to = |start: &String, end: &String| {
        let (mut seen, mut waiting) = (BTreeSet::from([start]), vec![start]);
        while let Some(entry) = waiting.pop() {
            let next = arrows.keys().filter(|(from, _)| from == entry).map(|(_, to)| to);
            waiting.extend(next.filter(|to| seen.insert(to)));
        }
        seen.contains(end)
    };
    let on_a_loop = arrows.iter().filter(|((from, to), _)| leads_to(to, from));
    on_a_loop.map(|((from, to), example)| format!("{from} -> {to} ({example})")).collect()
}

#[test]
fn imports_point_one_way() {
    let loops = loops(Path::new("src"));
    assert!(loops.is_empty(), "these imports lie on a loop:\n{}", loops.join("\n"));
}

#[test]
fn a_loop_is_found_through_a_folder_and_its_re_exports() {
    let root = tempfile::tempdir().unwrap();
    std::fs::create_dir(root.path().join("game")).unwrap();
    let write = |file: &str, text: &str| std::fs::write(root.path().join(file), text).unwrap();
    write("lib.rs", "mod game; mod view;");
    write("view.rs", "use crate::game::Grid; pub struct View(Grid);");
    write("game/mod.rs", "mod grid; pub use grid::Grid;");
    write("game/grid.rs", "pub struct Grid;");
    assert_eq!(loops(root.path()), [""; 0]);
    write("game/grid.rs", "pub struct Grid(crate::view::View);");
    assert_eq!(loops(root.path()).len(), 2);
}
