//! The rounds to fit on.

use chiffres::bench::compte::{Circumstance, Hand, draw_from_fields};
use serde::Deserialize;
use strum::VariantArray;

use super::ways::{Product, Ways, product};

#[derive(Deserialize)]
struct Row {
    target: String,
    tiles: String,
    found: u8,
    method: String,
}

pub struct Record {
    pub was_found: bool,
    pub circumstances: Vec<f64>,
    pub ways: Ways,
    /// Whether the file says how the contestant did it.
    pub has_method: bool,
    /// The solutions with the contestant's products and divisions. There are none if one of them is useless,
    /// as `× 1` is.
    pub contestants_ways: Option<Ways>,
}

pub fn read(path: &str) -> Result<Vec<Record>, String> {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(b'\t').from_path(path).map_err(|it| it.to_string())?;
    let record = |(line, row): (usize, csv::Result<Row>)| {
        Record::of(&row.map_err(|error| error.to_string())?).map_err(|cause| format!("line {line}: {cause}"))
    };
    (2..).zip(reader.deserialize()).map(record).collect()
}

impl Record {
    fn of(row: &Row) -> Result<Self, String> {
        let draw = draw_from_fields(&row.target, &row.tiles).map_err(|error| format!("{error:?}"))?;
        let has_method = !row.method.is_empty();
        let mut products: Vec<Product> = Vec::new();
        if has_method {
            let method = Hand::of(&draw).read(&row.method).map_err(|illegal| format!("{illegal:?}"))?;
            products.extend(method.steps().iter().filter_map(product));
        }
        let ways = Ways::new(&draw, &products);
        if ways.is_empty() {
            return Err("the target cannot be made".into());
        }
        let contestants_ways =
            has_method.then(|| ways.with_products(&products)).filter(|ways| !ways.is_empty());
        let circumstances = Circumstance::VARIANTS.iter().map(|it| f64::from(it.holds_in(&draw))).collect();
        Ok(Self { was_found: row.found > 0, circumstances, ways, has_method, contestants_ways })
    }
}
