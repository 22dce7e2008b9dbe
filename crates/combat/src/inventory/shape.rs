use super::Container;
use itertools::{Itertools, iproduct};
use permille_config::Fault;
use permille_config::order::Ordered;

/// Every set of cells that a shape could take, by its first cell; none unless on a grid.
pub(super) fn places(shape: Option<&[String]>, container: &Container) -> Result<Vec<u128>, Fault> {
    let mut cells = if shape.is_none() { vec![(0, 0)] } else { Vec::new() };
    for (y, row) in (0_i64..).zip(shape.unwrap_or_default()) {
        for (x, mark) in (0_i64..).zip(row.chars()) {
            match mark {
                '#' => cells.push((x, y)),
                '.' | ' ' => {}
                _ => return Err(Fault::at(y, format_args!("expected `#` or `.`, found `{mark}`"))),
            }
        }
    }
    if cells.is_empty() || cells.len() > 128 {
        return Err(Fault::new("a shape has from 1 to 128 cells, each written `#`"));
    }
    let &Container::Grid { width, height, rotate } = container else { return Ok(Vec::new()) };
    let (width, height, mut places) = (width.get(), height.get(), Vec::new());
    for _ in 0..if rotate { 4 } else { 1 } {
        let first = cells[0];
        places.extend(iproduct!(0..height, 0..width).filter_map(|(top, left)| {
            cells.iter().try_fold(0_u128, |mask, cell| {
                let (x, y) = (left + cell.0 - first.0, top + cell.1 - first.1);
                ((0..width).contains(&x) && (0..height).contains(&y))
                    .then(|| mask | 1 << (y * width + x))
            })
        }));
        cells.iter_mut().for_each(|cell| *cell = (-cell.1, cell.0));
    }
    Ok(places.into_iter().ordered_by_key(|&mask| (mask.trailing_zeros(), mask)).dedup().collect())
}
