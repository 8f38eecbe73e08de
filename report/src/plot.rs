//! One line chart as SVG. It holds numbers only, never a user's text.

use anyhow::Result;
use plotters::coord::ranged1d::{AsRangedCoord, ValueFormatter};
use plotters::prelude::*;

pub const COLOURS: [RGBColor; 10] = [
    RGBColor(0x1f, 0x6f, 0xb4),
    RGBColor(0xf0, 0x7f, 0x13),
    RGBColor(0x2a, 0x9d, 0x4a),
    RGBColor(0xd6, 0x33, 0x33),
    RGBColor(0x8e, 0x5c, 0xc4),
    RGBColor(0x17, 0xb0, 0xc4),
    RGBColor(0x8c, 0x56, 0x3b),
    RGBColor(0xe3, 0x6f, 0xb8),
    RGBColor(0xa8, 0xa8, 0x1a),
    RGBColor(0x3a, 0x3f, 0x47),
];
const INK: RGBColor = RGBColor(0x5b, 0x64, 0x70);
const GRID: RGBColor = RGBColor(0xe8, 0xeb, 0xee);
/// Units in a pixel. The library rounds positions to whole units, which would make lines jagged.
const UNIT: u32 = 8;
const HEIGHT: u32 = 290;
/// A line with no more points than this shows each as a dot.
const FEW_POINTS: usize = 12;

pub struct Line {
    pub colour: RGBColor,
    /// At least one, from left to right.
    pub points: Vec<(f64, f64)>,
    /// Where it branches off another line.
    pub origin: Option<(f64, f64)>,
}

impl Line {
    pub fn end(&self) -> f64 {
        self.points.last().map_or(0.0, |(x, _)| *x)
    }
}

/// As the SVG spells it, so that the page can find a line by its colour.
pub fn hex(RGBColor(red, green, blue): RGBColor) -> String {
    format!("#{red:02X}{green:02X}{blue:02X}")
}

/// What the charts of one figure share.
pub struct Frame {
    /// In pixels.
    pub width: u32,
    /// Where the horizontal axis ends.
    pub end: f64,
    /// Marked with vertical lines.
    pub transfers: Vec<u64>,
}

/// The SVG, and whether its scale is logarithmic: it is for a loss that spans a wide range.
pub fn chart(lines: Vec<Line>, frame: &Frame, is_loss: bool) -> Result<(String, bool)> {
    let values = || lines.iter().flat_map(|line| line.points.iter().chain(&line.origin)).map(|(_, y)| *y);
    let (low, high) = (values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max));
    if is_loss && low > 1e-4 && (5.0..1e6).contains(&(high / low)) {
        let range = low / 1.15..high * 1.15;
        let ticks = (-4..10).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
        let axis = range.clone().log_scale().with_key_points(ticks.filter(|tick| range.contains(tick)).collect());
        return Ok((draw(lines, frame, axis)?, true));
    }
    let margin = ((high - low) * 0.05).max(0.01);
    Ok((draw(lines, frame, low - margin..high + margin)?, false))
}

fn draw<Y>(mut lines: Vec<Line>, frame: &Frame, axis: Y) -> Result<String>
where
    Y: AsRangedCoord<Value = f64, CoordDescType: ValueFormatter<f64>>,
{
    // A run that is the start of a longer one stays visible.
    lines.sort_by(|one, other| other.end().total_cmp(&one.end()));

    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, (frame.width * UNIT, HEIGHT * UNIT)).into_drawing_area();
    let mut chart = ChartBuilder::on(&area)
        .margin_top(6 * UNIT)
        .margin_right(16 * UNIT)
        .x_label_area_size(38 * UNIT)
        .y_label_area_size(36 * UNIT)
        .build_cartesian_2d(0.0..frame.end * 1.02, axis)?;
    let (bottom, top) = (chart.y_range().start, chart.y_range().end);
    chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID.stroke_width(UNIT))
        .axis_style(INK.stroke_width(UNIT))
        .set_all_tick_mark_size(3 * UNIT)
        .label_style(("sans-serif", 14 * UNIT).into_font().color(&INK))
        .x_labels(8)
        .y_labels(8)
        .x_label_formatter(&|x| short(*x))
        .y_label_formatter(&|y| short(*y))
        .x_desc("updates")
        .draw()?;
    for x in frame.transfers.iter().map(|&update| update as f64) {
        chart.draw_series(DashedLineSeries::new(
            [(x, bottom), (x, top)],
            4 * UNIT,
            4 * UNIT,
            INK.stroke_width(UNIT),
        ))?;
    }
    for Line { colour, points, origin } in &lines {
        let joint = origin.map(|origin| PathElement::new([origin, points[0]], colour.mix(0.45).stroke_width(UNIT)));
        chart.draw_series(joint)?;
        let series = LineSeries::new(points.iter().copied(), colour.filled().stroke_width(UNIT * 7 / 4));
        chart.draw_series(series.point_size(if points.len() <= FEW_POINTS { UNIT * 9 / 4 } else { 0 }))?;
    }
    for origin in lines.iter().filter_map(|line| line.origin) {
        let ring = [WHITE.filled(), BLACK.stroke_width(UNIT * 5 / 4)];
        chart.draw_series(ring.map(|style| Circle::new(origin, UNIT * 7 / 2, style)))?;
    }
    area.present()?;
    drop(chart);
    drop(area);
    Ok(svg)
}

/// `0.25`, `800`, `20k`, `1.5M`
fn short(number: f64) -> String {
    let (unit, suffix) = [(1e6, "M"), (1e3, "k")].into_iter().find(|(unit, _)| number >= *unit).unwrap_or((1.0, ""));
    format!("{}{suffix}", (number / unit * 1e4).round() / 1e4 + 0.0)
}
