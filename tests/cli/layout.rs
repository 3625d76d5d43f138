//! The shape of the source, as `docs/architecture.md` gives it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const WINGS: [&str; 15] = [
    "sudoku", "words", "formats", "svg", "browser", "job", "catalog", "typeset", "output", "export", "book", "site",
    "cli", "main", "lib",
];

type Module = Vec<String>;

/// The code of each file under a folder, without its comments and its tests.
fn sources(folder: &str) -> BTreeMap<Module, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let mut sources = BTreeMap::new();
    for entry in walkdir::WalkDir::new(&root) {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(&root).unwrap().with_extension("");
        let module: Module =
            name.iter().map(|part| part.to_str().unwrap().into()).filter(|part| part != "mod").collect();
        if path.extension().is_some_and(|end| end == "rs") && !module.iter().any(|part| part.starts_with("test")) {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.lines().take_while(|line| !["#[test]", "mod tests {"].contains(line));
            sources.insert(module, code.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n"));
        }
    }
    sources
}

/// The paths that a file's `use` items name, and the rest of its code.
fn uses(code: &str) -> (Vec<String>, String) {
    let (mut paths, mut rest) = (Vec::new(), String::new());
    for item in code.split(';') {
        match format!(" {}", item.replace('\n', " ")).split_once(" use ").filter(|_| !item.contains('(')) {
            Some((_, tree)) => {
                let (start, names) = tree.trim_end_matches('}').split_once('{').unwrap_or(("", tree));
                paths.extend(names.split(',').map(|name| format!("{start}{}", name.trim()).replace("::self", "")));
            }
            None => rest += item,
        }
    }
    (paths, rest)
}

/// The file that defines what a path names, through any re-exports.
fn home(sources: &BTreeMap<Module, String>, from: &Module, path: &str) -> Module {
    let mut module = from.clone();
    for name in path.split("::") {
        let child = [&module[..], &[name.to_owned()]].concat();
        match name {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            _ if sources.contains_key(&child) => module = child,
            _ => {
                let paths = sources.get(&module).filter(|_| module != *from).map(|code| uses(code).0);
                let export = paths.into_iter().flatten().find(|path| path.ends_with(&format!("::{name}")));
                return export.map_or(module.clone(), |path| home(sources, &module, &path));
            }
        }
    }
    module
}

/// Each file with another whose items it uses.
fn imports(folder: &str) -> BTreeSet<(Module, Module)> {
    let (sources, mut imports) = (sources(folder), BTreeSet::new());
    for (module, code) in &sources {
        let (mut paths, rest) = uses(code);
        let words: Vec<_> = rest.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)).collect();
        let is_used = |name| words.iter().any(|word| word.split(':').next() == Some(name));
        paths = paths.iter().filter(|path| is_used(path.rsplit(':').next().unwrap())).cloned().collect();
        paths.extend(words.iter().filter(|word| word.contains("::")).map(|word| word.to_string()));
        imports.extend(paths.iter().map(|path| (module.clone(), home(&sources, module, path))));
    }
    imports.retain(|(from, to)| from != to);
    imports
}

#[test]
fn no_two_files_import_each_other() {
    for folder in ["src", "benches/peers", "examples/fit"] {
        let imports = imports(folder);
        let mutual: Vec<_> =
            imports.iter().filter(|(from, to)| imports.contains(&(to.clone(), from.clone()))).collect();
        assert!(!imports.is_empty() && mutual.is_empty(), "{mutual:?}");
    }
}

#[test]
fn a_wing_imports_only_those_before_it() {
    let rank = |module: &Module| WINGS.iter().position(|wing| *wing == module[0]).expect(&module[0]);
    for (from, to) in imports("src").iter().filter(|(_, to)| !to.is_empty()) {
        assert!(rank(to) <= rank(from), "{from:?} imports {to:?}");
    }
}
