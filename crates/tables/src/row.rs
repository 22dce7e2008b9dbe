//! One row of a table, whatever the file's format.

const TOTALS: &[&str] = &[
    "total",
    "totals",
    "grand total",
    "subtotal",
    "sum",
    "summe",
    "gesamt",
    "totale",
    "totaal",
    "somme",
    "suma",
    "soma",
    "razem",
    "toplam",
    "итого",
    "Итого",
    "ИТОГО",
    "всего",
    "Всего",
    "ВСЕГО",
    "合计",
    "总计",
    "小计",
    "总和",
    "合計",
    "總計",
    "総計",
    "小計",
    "합계",
    "총계",
    "소계",
];
const AVERAGES: &[&str] = &[
    "average",
    "avg",
    "mean",
    "median",
    "mittelwert",
    "durchschnitt",
    "moyenne",
    "promedio",
    "среднее",
    "Среднее",
    "平均",
    "平均值",
    "平均値",
    "평균",
];

/// What spreadsheets write to a text file for a cell in error, in English, German, French, Spanish and Russian.
const ERROR_VALUES: &str = "#N/A #REF! #VALUE! #DIV/0! #NAME? #NUM! #NULL! #SPILL! #CALC! #ERROR! \
    #NV #BEZUG! #WERT! #ZAHL! #VALEUR! #NOM? #NOMBRE! #N/D #¡REF! #¡VALOR! #¡DIV/0! #¿NOMBRE? \
    #Н/Д #ССЫЛКА! #ЗНАЧ! #ДЕЛ/0! #ИМЯ? #ЧИСЛО!";

/// A spreadsheet also fills a cell with `#` when its number does not fit, and LibreOffice writes `Err:502`.
#[inline]
pub(crate) fn is_error_value(cell: &str) -> bool {
    match cell.as_bytes() {
        [b'#', rest @ ..] => {
            rest.len() > 3 && rest.iter().all(|&byte| byte == b'#')
                || ERROR_VALUES.split(' ').any(|error| error == cell.trim_end())
        }
        [b'E', b'r', b'r', b':', b'5', _, _] => true,
        _ => false,
    }
}

/// Whether a line opens or closes a block of code in Markdown, as round a table copied from a chat.
pub(crate) fn is_fence(line: &str) -> bool {
    let language = line.trim().strip_prefix("```").or(line.trim().strip_prefix("~~~"));
    language
        .is_some_and(|rest| rest.trim_matches(['`', '~', ' ']).chars().all(char::is_alphanumeric))
}

/// How a file holds a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(feature = "xlsx"), allow(dead_code))]
pub(crate) enum Stored {
    #[default]
    Text,
    Number,
    /// As 0.62, which its format shows as 62%.
    Share,
    /// As 62, after which its format writes a per cent sign.
    PerCent,
    /// As a formula that has never been worked out.
    Uncomputed,
    /// As an error value, such as `#N/A`.
    Error,
    Date,
}

#[derive(Clone, Copy, Debug)]
struct Cell {
    /// Where its text ends.
    end: u32,
    stored: Stored,
    /// Whether it only repeats the first cell of a merged range.
    is_copy: bool,
}

/// One row's cells.
#[derive(Clone, Debug, Default)]
pub struct Row {
    number: u64,
    text: String,
    cells: Vec<Cell>,
}

impl Row {
    pub(crate) fn start(&mut self, number: u64) {
        self.number = number;
        self.text.clear();
        self.cells.clear();
    }

    pub(crate) fn push(&mut self, cell: &str, stored: Stored) {
        self.text += cell;
        self.cells.push(Cell { end: self.text.len() as u32, stored, is_copy: false });
    }

    /// Fills it from the text of all its cells, and their lengths.
    pub(crate) fn fill(&mut self, text: &str, lengths: impl Iterator<Item = usize>) {
        self.text += text;
        let mut end = 0;
        self.cells.extend(lengths.map(|length| {
            end += length as u32;
            Cell { end, stored: Stored::Text, is_copy: false }
        }));
    }

    #[cfg(feature = "xlsx")]
    pub(crate) fn replace(&mut self, column: usize, text: &str, stored: Stored, is_copy: bool) {
        while self.len() <= column {
            self.push("", Stored::Text);
        }
        let (end, old) = (self.cells[column].end as usize, self.untrimmed(column).len());
        self.text.replace_range(end - old..end, text);
        for cell in &mut self.cells[column..] {
            cell.end = cell.end - old as u32 + text.len() as u32;
        }
        self.cells[column] = Cell { stored, is_copy, ..self.cells[column] };
    }

    pub(crate) fn len(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.text.len() + self.cells.len()
    }

    #[inline]
    pub(crate) fn untrimmed(&self, column: usize) -> &str {
        let Some(cell) = self.cells.get(column) else { return "" };
        let start = column.checked_sub(1).map_or(0, |before| self.cells[before].end);
        &self.text[start as usize..cell.end as usize]
    }

    pub(crate) fn untrimmed_cells(&self) -> impl Iterator<Item = String> {
        (0..self.len()).map(|column| self.untrimmed(column).to_owned())
    }

    pub(crate) fn stored(&self, column: usize) -> Stored {
        self.cells.get(column).map_or(Stored::Text, |cell| cell.stored)
    }

    pub(crate) fn is_copy(&self, column: usize) -> bool {
        self.cells.get(column).is_some_and(|cell| cell.is_copy)
    }

    /// Whether a cell has text of its own, and not that of a merged cell above it.
    pub fn has_own(&self, column: usize) -> bool {
        !self.is_copy(column) && !self.cell(column).is_empty()
    }

    pub(crate) fn is_blank(&self) -> bool {
        !(0..self.len()).any(|column| self.has_own(column))
    }

    pub(crate) fn is_fence(&self) -> bool {
        is_fence(self.cell(0)) && self.filled().count() == 1
    }

    /// Cuts it short, or adds empty cells.
    pub(crate) fn resize(&mut self, length: usize) {
        self.cells.truncate(length);
        self.text.truncate(self.cells.last().map_or(0, |last| last.end as usize));
        (self.len()..length).for_each(|_| self.push("", Stored::Text));
    }

    /// Whether it starts with a word such as `Total`.
    pub fn is_total(&self) -> bool {
        self.starts_with_any(TOTALS)
    }

    pub(crate) fn is_average(&self) -> bool {
        self.starts_with_any(AVERAGES)
    }

    #[inline]
    fn starts_with_any(&self, words: &[&str]) -> bool {
        let first = self.filled().next().unwrap_or_default();
        // A log asks this of every row, and most start with a number or an id.
        if first.ends_with(|c: char| c.is_ascii_digit()) {
            return false;
        }
        let first = first.trim_end_matches([':', '.', '：']);
        words.iter().any(|word| word.eq_ignore_ascii_case(first))
    }

    /// Its number as a spreadsheet shows it, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// A cell without the spaces round it; empty if the row ends sooner.
    #[inline]
    pub fn cell(&self, column: usize) -> &str {
        let cell = self.untrimmed(column);
        match cell.as_bytes() {
            [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => cell,
            _ => cell.trim(),
        }
    }

    /// Every cell.
    pub fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.len()).map(|column| self.cell(column))
    }

    /// The cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells().filter(|cell| !cell.is_empty())
    }
}
