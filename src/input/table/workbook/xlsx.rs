//! An .xlsx file has each number apart from its format.

use std::io::Cursor;

use calamine::{Data, DataRef, NumberFormat, Reader, SheetType, SheetVisible, Xlsx};
use ssfmt::{DateSystem, FormatOptions};

use super::{Area, Workbook, damaged};
use crate::Result;

pub fn read(file: &[u8], workbook: &mut Workbook) -> Result<()> {
    let mut xlsx = Xlsx::new(Cursor::new(file)).map_err(damaged)?;
    let date_system = if xlsx.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let options = FormatOptions { date_system, ..FormatOptions::default() };
    let mut tabs = xlsx.sheets_metadata().to_vec();
    tabs.retain(|tab| tab.visible == SheetVisible::Visible && tab.typ == SheetType::WorkSheet);
    for tab in tabs {
        let mut cells = xlsx.worksheet_cells_reader(&tab.name).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let shown = |number: f64| {
                let text = ssfmt::format(number, format.map_or("General", code), &options)
                    .unwrap_or(number.to_string());
                // Some formats mark a negative number by its colour alone.
                if number < 0.0 && !text.contains(['-', '(']) { format!("-{text}") } else { text }
            };
            let text = match cell.get_value() {
                DataRef::Empty => continue,
                DataRef::Float(number) => shown(*number),
                DataRef::DateTime(moment) => shown(moment.as_f64()),
                DataRef::Bool(truth) => truth.to_string().to_uppercase(),
                other => Data::from(other.clone()).to_string(),
            };
            let (row, column) = cell.get_position();
            workbook.put(row, column, &text)?;
        }
        drop(cells);
        for merged in xlsx.merge_cells_by_sheet_name(&tab.name).map_err(damaged)? {
            let (rows, columns) = (merged.start.0..=merged.end.0, merged.start.1..=merged.end.1);
            workbook.merged.push(Area { rows, columns });
        }
        workbook.end_tab(tab.name)?;
    }
    Ok(())
}

/// The usual date is shown in the order of its owner's country, which the file does not tell. So its month is spelt.
fn code(format: &NumberFormat) -> &str {
    match format.format_id {
        Some(14) => "d mmm yyyy",
        Some(22) => "d mmm yyyy h:mm",
        _ => &format.format_code,
    }
}
