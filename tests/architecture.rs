//! Holds the source to the order of modules in `docs/architecture.md`.

use std::path::{Path, PathBuf};

use crate::support::project;

fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

#[test]
fn modules_import_only_from_those_above_them() {
    let page = std::fs::read_to_string(project("docs/architecture.md")).unwrap();
    let table =
        page.lines().skip_while(|line| !line.starts_with("| Module")).take_while(|line| !line.is_empty());
    let modules: Vec<&str> =
        table.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2)).collect();
    assert_eq!(
        modules.len() + ["lib", "main", "fuzz"].len(),
        std::fs::read_dir(project("src")).unwrap().count()
    );

    for (at, &module) in modules.iter().enumerate() {
        let mut barred: Vec<String> =
            modules[at + 1..].iter().map(|later| format!("crate::{later}::")).collect();
        barred
            .extend(["printpdf::", "lopdf::"].iter().filter(|_| module != "export").map(ToString::to_string));
        barred.extend(
            ["std::fs", "std::env", "std::path", " rand::"]
                .iter()
                .filter(|_| module != "cli")
                .map(ToString::to_string),
        );
        let is_test =
            |path: &PathBuf| path.strip_prefix(project("src")).unwrap().iter().any(|part| part == "tests");
        for path in sources(&project("src").join(module)).into_iter().filter(|path| !is_test(path)) {
            let source = std::fs::read_to_string(&path).unwrap();
            assert_eq!(barred.iter().find(|name| source.contains(*name)), None, "in {}", path.display());
        }
    }
}
