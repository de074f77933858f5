//! An .xlsx file has each number apart from its format.

use std::io::Cursor;

use calamine::{Data, DataRef, NumberFormat, Reader, SheetType, SheetVisible, Xlsx};
use ssfmt::{DateSystem, FormatOptions};

use super::{Area, Workbook, damaged};
use crate::{Error, Result};

pub fn read(file: &[u8], workbook: &mut Workbook) -> Result<()> {
    let mut xlsx = Xlsx::new(Cursor::new(file)).map_err(damaged)?;
    let date_system = if xlsx.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let options = FormatOptions { date_system, ..FormatOptions::default() };
    let mut tabs = xlsx.sheets_metadata().to_vec();
    tabs.retain(|tab| tab.visible == SheetVisible::Visible && tab.typ == SheetType::WorkSheet);
    for tab in tabs {
        let (mut cells, mut has_empty_cells) =
            (xlsx.worksheet_cells_reader(&tab.name).map_err(damaged)?, false);
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let shown = |number: f64| {
                let text = ssfmt::format(number, format.map_or("General", code), &options)
                    .unwrap_or(number.to_string());
                // Some formats mark a negative number by its colour alone.
                if number < 0.0 && !text.contains(['-', '(']) { format!("-{text}") } else { text }
            };
            let (row, column) = cell.get_position();
            let text = match cell.get_value() {
                DataRef::Empty => {
                    has_empty_cells = true;
                    continue;
                }
                DataRef::Float(number) => {
                    workbook.note_number(row, column, *number);
                    shown(*number)
                }
                DataRef::DateTime(moment) => shown(moment.as_f64()),
                DataRef::Bool(truth) => truth.to_string().to_uppercase(),
                other => Data::from(other.clone()).to_string(),
            };

            workbook.put(row, column, &text)?;
        }
        drop(cells);
        if has_empty_cells {
            refuse_formulas_with_no_value(&mut xlsx, &tab.name)?;
        }
        for merged in xlsx.merge_cells_by_sheet_name(&tab.name).map_err(damaged)? {
            let (rows, columns) = (merged.start.0..=merged.end.0, merged.start.1..=merged.end.1);
            workbook.merged.push(Area { rows, columns });
        }
        workbook.end_tab(tab.name)?;
    }
    Ok(())
}

/// A program that is no spreadsheet may save a formula without working it out.
fn refuse_formulas_with_no_value(xlsx: &mut Xlsx<Cursor<&[u8]>>, tab: &str) -> Result<()> {
    let mut cells = xlsx.worksheet_cells_reader(tab).map_err(damaged)?;
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
        if cell.formula.is_some() && cell.value == DataRef::Empty {
            return Err(Error::input(format!(
                "line {} has a formula that was saved with no value",
                cell.pos.0 + 1
            ))
            .with_hint("open it in a spreadsheet, allow editing, and save it again"));
        }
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
