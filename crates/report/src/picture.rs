use crate::svg;
use itertools::Itertools;
use permille_config::escape_xml;
use std::fmt;

const MARGIN: i32 = 12;
const TITLE_HEIGHT: i32 = 36;

/// A colour, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub u32);

impl Color {
    /// The colour of text.
    pub const INK: Self = Self(0x24292f);
    /// For what is inert or in the background.
    pub const GREY: Self = Self(0x8c959f);
    /// For empty ground.
    pub const PALE: Self = Self(0xeef0f3);
    /// White.
    pub const WHITE: Self = Self(0xffffff);
    /// For what needs attention.
    pub const ALERT: Self = Self(0xcf222e);

    /// One of 16 distinct colours. The first seven are Okabe and Ito's, which colour-blind
    /// readers can tell apart.
    pub const fn series(number: usize) -> Self {
        const COLORS: [u32; 16] = [
            0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0xf0e442, 0x5b3f9e,
            0x7a4b2a, 0x9acd32, 0x9b1048, 0x14454f, 0xffb8a0, 0xa9a0f0, 0x6b6b1f, 0xa6e8d8,
        ];
        Self(COLORS[number % COLORS.len()])
    }

    /// Ink or white, whichever reads better on this colour.
    pub const fn contrast(self) -> Self {
        let [_, red, green, blue] = self.0.to_be_bytes();
        if 3 * red as u32 + 6 * green as u32 + blue as u32 > 1400 { Self::INK } else { Self::WHITE }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0 & 0xff_ffff)
    }
}

/// How a shape is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paint {
    /// Filled.
    Fill(Color),
    /// Filled, at this per cent of full strength.
    Wash(Color, u8),
    /// Outlined, this many pixels thick.
    Stroke(Color, u8),
}

impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Fill(color) => write!(f, "fill=\"{color}\""),
            Self::Wash(color, strength) => {
                write!(f, "fill=\"{color}\" fill-opacity=\"{}\"", f64::from(strength) / 100.0)
            }
            Self::Stroke(color, width) => {
                write!(f, "fill=\"none\" stroke=\"{color}\" stroke-width=\"{width}\"")
            }
        }
    }
}

/// A drawing in whole pixels, with `y` running down: a board, a level or a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub(crate) name: String,
    title: String,
    size: (i32, i32),
    body: String,
}

impl Picture {
    /// A blank picture, which is written as `name.svg`.
    pub fn new(name: &str, title: &str, width: i32, height: i32) -> Self {
        Self {
            name: name.to_owned(),
            title: title.to_owned(),
            size: (width, height),
            body: String::new(),
        }
    }

    /// Pictures side by side in rows, each under its own title, and shrunk so that `columns` fit.
    pub fn gallery(name: &str, title: &str, columns: u8, pictures: &[Self]) -> Self {
        let columns = i32::from(columns).clamp(1, pictures.len().clamp(1, 255) as i32);
        let (widest, room) =
            (pictures.iter().map(|p| p.size.0).max().unwrap_or(1).max(1), 744 / columns - MARGIN);
        let shrink = |length: i32| length * room.min(widest) / widest;
        let pitch = shrink(widest).max(room.min(140)) + MARGIN;
        let mut gallery = Self::new(name, title, columns * pitch - MARGIN, 0);
        for row in pictures.chunks(columns as usize) {
            let top = gallery.size.1;
            for (picture, left) in row.iter().zip((0..).step_by(pitch as usize)) {
                let ((width, height), y) = (picture.size, top + 18);
                gallery.body +=
                    &svg::text(left, top + 12, "", &svg::fitted(&picture.title, pitch - 4));
                gallery.body += &format!(
                    "<svg x=\"{left}\" y=\"{y}\" width=\"{}\" height=\"{}\" viewBox=\"0 0 {width} {height}\">\n{}</svg>\n",
                    shrink(width),
                    shrink(height),
                    picture.body
                );
                gallery.size.1 = gallery.size.1.max(y + shrink(height) + MARGIN);
            }
        }
        gallery
    }

    /// The same drawing under another title.
    #[must_use]
    pub fn titled(mut self, title: &str) -> Self {
        title.clone_into(&mut self.title);
        self
    }

    /// A rectangle from its top left corner, with corners of this radius.
    pub fn rect(
        &mut self,
        (x, y): (i32, i32),
        (width, height): (i32, i32),
        radius: i32,
        paint: Paint,
    ) {
        let corners = if radius > 0 { format!(" rx=\"{radius}\"") } else { String::new() };
        self.body += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"{corners} {paint}/>\n"
        );
    }

    /// A circle round its centre.
    pub fn circle(&mut self, (x, y): (i32, i32), radius: i32, paint: Paint) {
        self.body += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {paint}/>\n");
    }

    /// A line through points, or the shape inside it if filled.
    pub fn path(&mut self, points: impl IntoIterator<Item = (i32, i32)>, paint: Paint) {
        let points = points.into_iter().map(|(x, y)| format!("{x},{y}")).join(" ");
        self.body += &format!("<polyline points=\"{points}\" {paint}/>\n");
    }

    /// The lines of an SVG path that is drawn in a square of 32, at this top left corner and size.
    pub fn icon(&mut self, (x, y): (i32, i32), side: i32, color: Color, path: &str) {
        let place = format!("translate({x} {y}) scale({})", f64::from(side) / 32.0);
        let (path, paint) = (escape_xml(path), Paint::Stroke(color, 3));
        self.body += &format!("<path d=\"{path}\" transform=\"{place}\" {paint}/>\n");
    }

    /// Text centred on a point.
    pub fn label(&mut self, (x, y): (i32, i32), size: i32, color: Color, text: &str) {
        let attributes = format!("font-size=\"{size}\" fill=\"{color}\" text-anchor=\"middle\"");
        self.body += &svg::text(x, y + size * 7 / 20, &attributes, text);
    }

    /// Text that starts at a point on its baseline.
    pub fn text(&mut self, (x, y): (i32, i32), size: i32, color: Color, text: &str) {
        self.body += &svg::text(x, y, &format!("font-size=\"{size}\" fill=\"{color}\""), text);
    }

    /// Text broken to fit a width, with its lines `pitch` apart. Returns how many it took.
    pub fn paragraph(&mut self, (x, y): (i32, i32), width: i32, pitch: i32, text: &str) -> i32 {
        let lines = svg::wrapped(text, width);
        lines
            .iter()
            .zip(0..)
            .for_each(|(line, at)| self.body += &svg::text(x, y + at * pitch, "", line));
        lines.len() as i32
    }

    /// The height of its page.
    pub fn height(&self) -> i32 {
        self.size.1
    }

    /// The same drawing on a taller or shorter page.
    #[must_use]
    pub fn with_height(mut self, height: i32) -> Self {
        self.size.1 = height;
        self
    }

    /// The picture under its title, as an SVG file.
    pub fn to_svg(&self) -> String {
        let title = svg::fitted(&self.title, self.size.0.max(640));
        let width = self.size.0.max(svg::width_of(&title) * 9 / 7) + 2 * MARGIN;
        let drawing =
            format!("<g transform=\"translate({MARGIN} {TITLE_HEIGHT})\">\n{}</g>\n", self.body);
        svg::document(
            &self.title,
            width,
            self.size.1 + TITLE_HEIGHT + MARGIN,
            &(svg::heading(MARGIN, &title) + &drawing),
        )
    }
}
