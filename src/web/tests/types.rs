//! The page's types are generated from these, so that the two sides cannot drift apart.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::web::message::{Question, Response};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web/src/engine/types.ts");

struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() {
            let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.0));
            if self.1.insert(T::ident(&self.0), declaration).is_some() {
                return;
            }
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

#[test]
fn the_page_has_the_types_of_the_engine() {
    let mut all = Declarations(Config::default(), BTreeMap::new());
    all.visit::<Question>();
    all.visit::<Response>();
    let heading =
        "// Generated from the Rust types by `INSTA_UPDATE=always cargo test --lib web`.\n".to_owned();
    let text = Vec::from_iter([heading].into_iter().chain(all.1.into_values())).join("\n");
    let text = String::from_iter(text.lines().map(|line| line.trim_end().to_owned() + "\n"));
    if std::env::var("INSTA_UPDATE").is_ok_and(|value| value == "always") {
        std::fs::write(FILE, &text).unwrap();
    }
    assert!(
        std::fs::read_to_string(FILE).unwrap() == text,
        "{FILE} is out of date; its first line says what to do"
    );
}
