//! Noticing that the sides of a corpus have slipped against each other, from the lengths of their lines.

use std::fmt;

/// The rows judged at a time.
const WINDOW: usize = 100;
/// The largest shift that is named.
const REACH: usize = 8;
/// So many windows in a row must agree before a shift is reported, and before unrelated lengths are.
const WINDOWS_FOR_SHIFT: u64 = 2;
const WINDOWS_FOR_UNRELATED: u64 = 5;

/// A stretch of a corpus whose pairs seem not to be translations.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shift {
    /// About where it starts, from 1.
    pub line: u64,
    /// How many lines later than its source a translation stands, if that is evident.
    pub by: Option<isize>,
}

impl fmt::Display for Shift {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the sides look shifted from about line {}: ", self.line)?;
        let Some(by) = self.by else { return f.write_str("the lengths of their lines are unrelated there") };
        let (plural, way) = (if by.abs() == 1 { "" } else { "s" }, if by > 0 { "later" } else { "earlier" });
        write!(f, "by their lengths, source lines match the target {} line{plural} {way}", by.abs())
    }
}

/// Watches pairs go by. A sentence and its translation have closely correlated lengths; neighbours do not.
#[derive(Default)]
pub struct ShiftFinder {
    /// The logarithms of the lengths in the current window.
    lengths: [Vec<f32>; 2],
    rows: u64,
    /// The latest suspicion, and how many windows in a row have shared it.
    suspect: Option<(Shift, u64)>,
    found: Option<Shift>,
}

impl ShiftFinder {
    pub fn push(&mut self, source: &str, target: &str) {
        if self.found.is_some() {
            return;
        }
        self.rows += 1;
        self.lengths[0].push((source.len() as f32 + 4.0).ln());
        self.lengths[1].push((target.len() as f32 + 4.0).ln());
        if self.lengths[0].len() < WINDOW {
            return;
        }
        self.suspect = self.judge_window().map(|shift| match self.suspect {
            Some((first, windows)) if first.by == shift.by => (first, windows + 1),
            _ => (shift, 1),
        });
        let enough = |shift: &Shift| if shift.by.is_some() { WINDOWS_FOR_SHIFT } else { WINDOWS_FOR_UNRELATED };
        self.found = self.suspect.filter(|(shift, windows)| *windows >= enough(shift)).map(|(shift, _)| shift);
        self.lengths.iter_mut().for_each(Vec::clear);
    }

    /// The first shift, if there is one.
    pub fn found(&self) -> Option<Shift> {
        self.found
    }

    fn judge_window(&self) -> Option<Shift> {
        let [source, target] = &self.lengths;
        let at = |by: isize| correlation(&source[(-by).max(0) as usize..], &target[by.max(0) as usize..]);
        let aligned = at(0).filter(|&aligned| aligned < 0.5)?;
        let reach = REACH as isize;
        let (best, by) = (-reach..=reach).filter_map(|by| Some((at(by)?, by))).max_by(|a, b| a.0.total_cmp(&b.0))?;
        let by = (best > 0.7).then_some(by);
        (by.is_some() || aligned < 0.25).then_some(Shift { line: self.rows - WINDOW as u64 + 1, by })
    }
}

/// Pearson's correlation over the common length; `None` if either varies too little to tell, as in a word list.
fn correlation(a: &[f32], b: &[f32]) -> Option<f32> {
    let n = a.len().min(b.len());
    let [mean_a, mean_b] = [a, b].map(|values| values[..n].iter().sum::<f32>() / n as f32);
    let (mut ab, mut aa, mut bb) = (0.0, 0.0, 0.0);
    for (a, b) in a.iter().zip(b).map(|(a, b)| (a - mean_a, b - mean_b)) {
        (ab, aa, bb) = (ab + a * b, aa + a * a, bb + b * b);
    }
    (aa.min(bb) > 0.04 * n as f32).then(|| ab / (aa * bb).sqrt())
}
