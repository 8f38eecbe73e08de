//! Adam in one launch for the whole model, and Muon in batched products over all strips of a shape.

use std::{collections::BTreeMap, rc::Rc};

use super::{
    commands::{BLOCK, Matrix, arguments, launch},
    gpu::{Argument, Element, Span},
    parameters::Parameters,
    pool::Block,
    queue::{Allocation, Queue},
    state::State,
};
use crate::{Adam, Muon, NEWTON_SCHULZ, Result, Role, Slot, Update, strips};

/// The weights that one block of `adam` updates.
const STRETCH: usize = 4096;
/// CUDA's limit on the second axis of a grid.
const MOST_STRIPS: usize = 65_535;

/// The lists of work that the kernels read.
pub struct Optimiser {
    /// Three words for each block of `adam`. Matrices come last, so that Muon can have them left out.
    stretches: Allocation,
    stretches_before_matrices: usize,
    groups: Vec<Group>,
}

/// Strips of one shape that together fit the scratch limit.
struct Group {
    rows: usize,
    cols: usize,
    /// Two words for each strip.
    places: Allocation,
}

impl Group {
    fn count(&self) -> usize {
        self.places.span.len / 2
    }

    fn side(&self) -> usize {
        self.rows.min(self.cols)
    }

    fn packed_len(&self) -> usize {
        self.count() * self.rows * self.cols
    }

    fn grams_len(&self) -> usize {
        self.count() * self.side() * self.side()
    }
}

impl Optimiser {
    fn new(queue: &Rc<Queue>, parameters: &Parameters, scratch_values: usize) -> Result<Self> {
        let (mut stretches, mut of_matrices) = (Vec::new(), Vec::new());
        let mut places = BTreeMap::<_, Vec<u32>>::new();
        for entry in parameters.layout().entries() {
            let (param, start) = (entry.param, parameters.start(entry.param));
            let list = if entry.role == Role::Matrix { &mut of_matrices } else { &mut stretches };
            for first in (0..param.size()).step_by(STRETCH) {
                let end = param.size().min(first + STRETCH);
                list.extend([(start + first) as u32, (start + end) as u32, (entry.role != Role::Vector).into()]);
            }
            for strip in strips(param).filter(|_| entry.role == Role::Matrix) {
                let place = [start + strip.first_row * param.cols + strip.first_col, param.cols];
                places.entry((strip.rows, strip.cols)).or_default().extend(place.map(|word| word as u32));
            }
        }
        let stretches_before_matrices = stretches.len() / 3;
        stretches.extend(of_matrices);

        let mut groups = Vec::new();
        for ((rows, cols), places) in places {
            let count = places.len() / 2;
            let parts = count.div_ceil((scratch_values / (rows * cols)).clamp(1, MOST_STRIPS));
            for part in places.chunks(2 * count.div_ceil(parts)) {
                groups.push(Group { rows, cols, places: queue.holding(part, Element::U32)? });
            }
        }
        Ok(Self { stretches: queue.holding(&stretches, Element::U32)?, stretches_before_matrices, groups })
    }
}

/// Room for the largest [`Group`].
struct Scratch {
    packed: [Block; 2],
    grams: Block,
    squares: Block,
    scales: Block,
}

impl State {
    /// The rates are plain arguments: the first launch is long enough to hide the rest, so they need no graph.
    pub fn optimise(&mut self, update: &Update) -> Result<()> {
        let scratch = self.with_room(|state| state.prepare_update(update))?;
        self.queue.flush()?;
        let (parameters, optimiser) = (&self.parameters, self.optimiser.as_ref().expect("it was prepared"));
        let average = update.average_share.map(|_| parameters.whole(Slot::Average));
        let share = update.average_share.unwrap_or(0.0);
        // `shrink` and `WEIGHT_PARAMETERS`.
        let weights = arguments(&[
            &update.shrink,
            &parameters.whole(Slot::Weight),
            &parameters.whole_rounded(),
            &average,
            &share,
        ]);

        let Adam { step, beta1, beta2, epsilon } = update.adam;
        let stretches = optimiser.stretches.span;
        let blocks = if update.muon.is_some() { optimiser.stretches_before_matrices } else { stretches.len / 3 };
        let [gradient, momentum, variance] =
            [Slot::Gradient, Slot::Momentum, Slot::Variance].map(|slot| parameters.whole(slot));
        let values = arguments(&[&stretches, &gradient, &momentum, &variance, &step, &beta1, &beta2, &epsilon]);
        self.queue.push(launch("adam", [blocks, 1], BLOCK, &[&values, &weights]));
        if let Some((muon, scratch)) = update.muon.zip(scratch) {
            optimiser.groups.iter().for_each(|group| self.muon(group, muon, &scratch, &weights));
        }
        self.update_waiting = Some(self.queue.version());
        Ok(())
    }

    fn prepare_update(&mut self, update: &Update) -> Result<Option<Scratch>> {
        self.parameters.provide(&[Slot::Gradient, Slot::Momentum, Slot::Variance])?;
        self.parameters.provide(update.average_share.map(|_| Slot::Average).as_slice())?;
        let optimiser = match &mut self.optimiser {
            Some(optimiser) => optimiser,
            absent => absent.insert(Optimiser::new(&self.queue, &self.parameters, self.settings.scratch_values)?),
        };
        let room = |len: fn(&Group) -> usize, element| {
            self.pool.take(optimiser.groups.iter().map(len).max().unwrap_or(0), element)
        };
        let real = self.settings.real();
        let scratch = update.muon.map(|_| {
            Ok(Scratch {
                packed: [room(Group::packed_len, real)?, room(Group::packed_len, real)?],
                grams: room(Group::grams_len, real)?,
                squares: room(Group::grams_len, Element::F32)?,
                scales: room(Group::count, Element::F32)?,
            })
        });
        scratch.transpose()
    }

    fn muon(&self, group: &Group, muon: Muon, scratch: &Scratch, weights: &Vec<Argument>) {
        let (rows, cols, side, count) = (group.rows, group.cols, group.side(), group.count());
        let [mut x, mut next] = scratch.packed.each_ref().map(|packed| packed.span.slice(..group.packed_len()));
        let [grams, squares] = [&scratch.grams, &scratch.squares].map(|block| block.span.slice(..group.grams_len()));
        let fours_of = |len: usize| [(len / 4).div_ceil(BLOCK), count];
        let strips = arguments(&[&group.places.span, &rows, &cols]);
        let [gradient, momentum] = [Slot::Gradient, Slot::Momentum].map(|slot| self.parameters.whole(slot));
        self.queue.push(launch(
            "muon_gather",
            fours_of(rows * cols),
            BLOCK,
            &[&strips, &gradient, &momentum, &muon.momentum, &x],
        ));

        for (round, (a, b, c)) in NEWTON_SCHULZ.iter().enumerate() {
            // A tall strip stays as it lies, and the products are transposed instead.
            let (stored, gram) = (Matrix::new(x, rows, cols), Matrix::new(grams, side, side));
            let wide = if rows <= cols { stored } else { stored.transposed() };
            let scales: Option<Span> = (round == 0).then_some(scratch.scales.span);
            self.queue.push(wide.times(wide.transposed(), grams));
            if let Some(scales) = scales {
                self.queue.push(launch("muon_normalise", [count, 1], BLOCK, &[&side, &grams, &Muon::EPSILON, &scales]));
            }
            self.queue.push(gram.times(gram, squares));
            self.queue.push(launch(
                "muon_polynomial",
                fours_of(side * side),
                BLOCK,
                &[&side, &grams, &squares, a, b, c, &scales],
            ));
            self.queue.push(if rows <= cols {
                gram.times(stored, next)
            } else {
                stored.times(gram.transposed(), next)
            });
            std::mem::swap(&mut x, &mut next);
        }
        let step = muon.step * (rows.max(cols) as f32).sqrt();
        self.queue.push(launch("muon_scatter", fours_of(rows * cols), BLOCK, &[&strips, &x, &step, weights]));
    }
}
