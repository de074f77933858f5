//! Users' text within XML.

/// `text` with nothing in it that XML would act on or refuse.
pub fn escaped(text: &str) -> String {
    quick_xml::escape::partial_escape(text.replace(|c| matches!(c, '\0'..' ' | '\u{fffe}' | '\u{ffff}'), " "))
        .into()
}
