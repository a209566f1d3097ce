//! Imports point down the layers, and never round in a circle.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{
    UseTree,
    visit::{self, Visit},
};

/// From the bottom.
const LAYERS: [&str; 6] = ["platform", "players", "games", "pages", "features", "site"];

/// A path from the crate's root, such as `["games", "apply"]`.
type Name = Vec<String>;

#[derive(Default)]
struct Module {
    name: Name,
    /// Each name that a `use` brings in, and what it stands for.
    names: BTreeMap<String, Name>,
    /// All that it refers to, apart from what it only re-exports.
    uses: Vec<Name>,
}

impl Module {
    fn absolute(&self, path: &[String]) -> Option<Name> {
        let ups = path.iter().take_while(|part| *part == "super").count();
        match path.first()?.as_str() {
            "crate" => Some(path[1..].into()),
            "self" => Some([&self.name, &path[1..]].concat()),
            "super" => Some([&self.name[..self.name.len() - ups], &path[ups..]].concat()),
            first => Some([self.names.get(first)?, &path[1..]].concat()),
        }
    }

    fn add_use(&mut self, mut path: Name, tree: &UseTree, is_private: bool) {
        let (ident, alias) = match tree {
            UseTree::Path(next) => {
                path.push(next.ident.to_string());
                return self.add_use(path, &next.tree, is_private);
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|tree| self.add_use(path.clone(), tree, is_private));
            }
            UseTree::Glob(_) => return self.uses.extend(self.absolute(&path)),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        path.extend((ident != "self").then(|| ident.to_string()));
        if let Some(target) = self.absolute(&path) {
            self.names
                .insert(alias.unwrap_or_else(|| path[path.len() - 1].clone()), target.clone());
            self.uses.extend(is_private.then_some(target));
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(Vec::new(), &item.tree, matches!(item.vis, syn::Visibility::Inherited));
    }

    /// The only modules that have no file of their own are tests.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let parts: Name = path.segments.iter().map(|part| part.ident.to_string()).collect();
        if parts.len() > 1 {
            self.uses.extend(self.absolute(&parts));
        }
        visit::visit_path(self, path);
    }
}

fn read_modules(folder: &Path, parent: &Name, modules: &mut BTreeMap<Name, Module>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let name: Name =
            parent.iter().cloned().chain((stem != "mod").then(|| stem.into())).collect();
        if matches!(stem, "lib" | "tests") {
            continue;
        } else if path.is_dir() {
            read_modules(&path, &name, modules);
        } else {
            let mut module = Module { name: name.clone(), ..Module::default() };
            module.visit_file(&syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap());
            modules.insert(name, module);
        }
    }
}

/// The module that defines an item, through any re-exports.
fn home<'a>(modules: &'a BTreeMap<Name, Module>, item: &[String]) -> &'a Name {
    let module = (1..=item.len()).rev().find_map(|length| modules.get(&item[..length])).unwrap();
    match item.get(module.name.len()).and_then(|next| module.names.get(next)) {
        Some(target) => home(modules, target),
        None => &module.name,
    }
}

/// Which sibling uses which, in every folder. A file and its own folder's `mod.rs` count as one.
fn imports() -> BTreeSet<(Name, Name)> {
    let mut modules = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Vec::new(), &mut modules);
    let mut edges = BTreeSet::new();
    for (from, module) in &modules {
        for to in module.uses.iter().map(|item| home(&modules, item)) {
            if let Some(fork) = from.iter().zip(to).position(|(one, other)| one != other) {
                edges.insert((from[..=fork].to_vec(), to[..=fork].to_vec()));
            }
        }
    }
    edges
}

#[test]
fn no_import_goes_up_a_layer() {
    let height = |name: &Name| {
        LAYERS.iter().position(|layer| *layer == name[0]).expect("a module is in no layer")
    };
    let between_layers: Vec<_> =
        imports().into_iter().filter(|(from, _)| from.len() == 1).collect();
    assert!(between_layers.len() >= 10, "the imports were not found");
    let upward: Vec<_> =
        between_layers.iter().filter(|(from, to)| height(from) < height(to)).collect();
    assert!(upward.is_empty(), "{upward:?}");
}

#[test]
fn no_imports_go_round_in_a_circle() {
    let mut edges = imports();
    // An import is in no circle if nothing leads to its start, or nothing leads on from its end.
    loop {
        let (starts, ends): (BTreeSet<_>, BTreeSet<_>) = edges.iter().cloned().unzip();
        let count = edges.len();
        edges.retain(|(from, to)| ends.contains(from) && starts.contains(to));
        if edges.len() == count {
            break;
        }
    }
    assert!(edges.is_empty(), "{edges:?}");
}
