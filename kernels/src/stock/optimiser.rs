//! Adam and Muon, line for line as [`Update`] defines them.

use dfdx::prelude::{Axes2, Axis, Device, HasShape, PermuteTo, Rank0, ReshapeTo, SumTo, TryConcatAlong, TryMatMul};

use super::{Matrix, Stock};
use crate::{Adam, Entry, Muon, NEWTON_SCHULZ, Param, Role, Slot, Update, strips};

fn transpose<D: Device<f32>>(x: Matrix<D>) -> Matrix<D> {
    x.permute::<(usize, usize), Axes2<1, 0>>().contiguous()
}

/// `x` has no more rows than columns.
fn orthogonalise<D: Device<f32>>(x: Matrix<D>) -> Matrix<D> {
    let norm = x.clone().square().sum::<Rank0, Axes2<0, 1>>().as_vec()[0].sqrt();
    NEWTON_SCHULZ.iter().fold(x / (norm + Muon::EPSILON), |x, &(a, b, c)| {
        let gram = x.clone().matmul(transpose(x.clone()));
        (gram.clone() * b + gram.clone().matmul(gram) * c).matmul(x.clone()) + x * a
    })
}

impl<D: Device<f32>> Stock<D> {
    pub(super) fn update_entry(&mut self, &Entry { param, role, .. }: &Entry, update: &Update) {
        let change = match update.muon {
            Some(muon) if role == Role::Matrix => self.muon(param, muon),
            _ => self.adam(param, update.adam),
        };
        let shrink = if role == Role::Vector { 1.0 } else { update.shrink };
        let weight = self.get(Slot::Weight, param) * shrink - change;
        if let Some(share) = update.average_share {
            let average = self.get(Slot::Average, param);
            self.slots.insert((Slot::Average, param), average.clone() + (weight.clone() - average) * share);
        }
        self.slots.insert((Slot::Weight, param), weight);
        self.slots.remove(&(Slot::Gradient, param));
    }

    fn adam(&mut self, param: Param, Adam { step, beta1, beta2, epsilon }: Adam) -> Matrix<D> {
        let gradient = self.get(Slot::Gradient, param);
        let momentum = self.get(Slot::Momentum, param) * beta1 + gradient.clone() * (1.0 - beta1);
        let variance = self.get(Slot::Variance, param) * beta2 + gradient.square() * (1.0 - beta2);
        self.slots.insert((Slot::Momentum, param), momentum.clone());
        self.slots.insert((Slot::Variance, param), variance.clone());
        momentum * step / (variance.sqrt() + epsilon)
    }

    fn muon(&mut self, param: Param, muon: Muon) -> Matrix<D> {
        let gradient = self.get(Slot::Gradient, param);
        let momentum = self.get(Slot::Momentum, param) * muon.momentum + gradient.clone();
        self.slots.insert((Slot::Momentum, param), momentum.clone());
        let lying = |x| if param.rows <= param.cols { x } else { transpose(x) };
        let ahead = lying(gradient + momentum * muon.momentum);
        let long = ahead.shape().1;
        let parts = strips(Param { rows: ahead.shape().0, cols: long, ..param })
            .map(|strip| orthogonalise(ahead.clone().slice((strip.first_row..strip.first_row + strip.rows, 0..long))));
        let whole = parts.reduce(|above, below| (above, below).concat_along(Axis::<0>)).expect("a matrix has a strip");
        lying(whole * (muon.step * (long as f32).sqrt()))
    }
}
