//! A number that depends on the unknown, and notes where each of its comparisons would turn.

use std::cell::Cell;
use std::cmp::Ordering;
use std::ops::{Add, Div, Mul, Sub};

use serde::{Deserialize, Serialize};

use crate::number::exact::Exact;
use crate::search::plain::Number;

/// One point, worked out in two ways that are too long to be exact, differs by less than this share of it.
const ROUNDING: f64 = 1e-12;

/// Where on the number line a search is run: at a point, or anywhere just past it.
pub struct SamplePoint {
    point: f64,
    is_past: bool,
    /// The nearest point further on at which some comparison changes.
    pub next: Cell<f64>,
    /// The unknown has been multiplied by itself, so nothing that follows is to be trusted.
    pub is_nonlinear: Cell<bool>,
}

impl SamplePoint {
    pub fn at(point: f64) -> SamplePoint {
        SamplePoint { point, is_past: false, next: f64::INFINITY.into(), is_nonlinear: false.into() }
    }

    pub fn past(point: f64) -> SamplePoint {
        SamplePoint { is_past: true, ..SamplePoint::at(point) }
    }

    /// How a sloping line compares with zero here.
    fn sign(&self, line: Affine) -> Ordering {
        let root = ((Exact(0.0) - line.intercept) / line.slope).0;
        let is_here = self.point.is_finite() && (root - self.point).abs() <= ROUNDING * self.point.abs();
        let root = if is_here { self.point } else { root };
        let side = if root > self.point {
            self.next.set(self.next.get().min(root));
            Ordering::Less
        } else if root == self.point && !self.is_past {
            Ordering::Equal
        } else {
            Ordering::Greater
        };
        if line.slope.0 > 0.0 { side } else { side.reverse() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Affine {
    pub intercept: Exact,
    pub slope: Exact,
}

const ONE: Affine = Affine::level(1.0);

impl Affine {
    const fn level(value: f64) -> Affine {
        Affine { intercept: Exact(value), slope: Exact(0.0) }
    }

    fn new(intercept: Exact, slope: Exact) -> Affine {
        if intercept.0.is_finite() { Affine { intercept, slope } } else { Affine::level(intercept.0) }
    }

    fn is_level(self) -> bool {
        self.slope.0 == 0.0
    }

    pub fn at(self, point: f64) -> f64 {
        (self.intercept + self.slope * Exact(point)).0
    }
}

/// One line over another, which is positive. That is 1, except in a window that is divided by an unknown probability.
#[derive(Clone, Copy)]
pub struct Traced<'p> {
    top: Affine,
    bottom: Affine,
    /// A constant has none.
    probe: Option<&'p SamplePoint>,
}

impl<'p> Traced<'p> {
    pub fn new(intercept: f64, slope: f64, probe: &'p SamplePoint) -> Traced<'p> {
        Traced { top: Affine::new(Exact(intercept), Exact(slope)), bottom: ONE, probe: Some(probe) }
    }

    /// A node's value is a plain line.
    pub fn line(self) -> Affine {
        self.top
    }

    fn is_finite(self) -> bool {
        self.top.intercept.0.is_finite()
    }

    fn with(self, other: Self, top: Affine, bottom: Affine) -> Self {
        let bottom = if top.intercept.0.is_finite() { bottom } else { ONE };
        Traced { top, bottom, probe: self.probe.or(other.probe) }
    }

    fn product(self, other: Self, a: Affine, b: Affine) -> Affine {
        if let Some(probe) = self.probe.or(other.probe).filter(|_| !a.is_level() && !b.is_level()) {
            probe.is_nonlinear.set(true);
        }
        Affine::new(a.intercept * b.intercept, a.intercept * b.slope + a.slope * b.intercept)
    }

    /// Their sum or their difference.
    fn joined(self, other: Self, join: fn(Exact, Exact) -> Exact) -> Self {
        let (a, b, bottom) = if self.bottom == other.bottom || !self.is_finite() || !other.is_finite() {
            (self.top, other.top, self.bottom)
        } else {
            let product = |a, b| self.product(other, a, b);
            (product(self.top, other.bottom), product(other.top, self.bottom), product(self.bottom, other.bottom))
        };
        self.with(other, Affine::new(join(a.intercept, b.intercept), join(a.slope, b.slope)), bottom)
    }
}

impl Number for Traced<'_> {
    fn of(constant: f64) -> Self {
        Traced { top: Affine::level(constant), bottom: ONE, probe: None }
    }

    /// It tells only whether the number is finite, or NaN. Nothing that hears a traced search reads its values.
    fn float(self) -> f64 {
        self.top.intercept.0
    }
}

impl Add for Traced<'_> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.joined(other, Exact::add)
    }
}

impl Sub for Traced<'_> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.joined(other, Exact::sub)
    }
}

impl Mul for Traced<'_> {
    type Output = Self;

    /// `self` is a probability.
    fn mul(self, other: Self) -> Self {
        if !other.is_finite() {
            return if self > Traced::of(0.0) { other } else { Traced::of(0.0) };
        }
        if other.bottom == self.top {
            return self.with(other, other.top, ONE);
        }
        self.with(other, self.product(other, self.top, other.top), other.bottom)
    }
}

impl Div for Traced<'_> {
    type Output = Self;

    /// `other` is positive.
    fn div(self, other: Self) -> Self {
        if !other.top.is_level() {
            return self.with(other, self.top, self.product(other, self.bottom, other.top));
        }
        let divisor = other.top.intercept;
        self.with(other, Affine::new(self.top.intercept / divisor, self.top.slope / divisor), self.bottom)
    }
}

impl PartialEq for Traced<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd for Traced<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let is_constant = |number: &Self| number.top.is_level() && number.bottom == ONE;
        if (is_constant(self) && is_constant(other)) || !self.is_finite() || !other.is_finite() {
            return self.top.intercept.partial_cmp(&other.top.intercept);
        }
        let difference = *self - *other;
        match difference.probe.filter(|_| !difference.top.is_level()) {
            Some(probe) => Some(probe.sign(difference.top)),
            None => difference.top.intercept.partial_cmp(&Exact(0.0)),
        }
    }
}
