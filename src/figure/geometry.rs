//! Points and rectangles. `x` grows to the right, and `y` downwards.

use std::hash::{Hash, Hasher};
use std::ops::{Add, Mul, Sub};

/// A place, or the way from one place to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The same way, with a length of 1.
    pub fn direction(self) -> Self {
        self * (1.0 / self.length().max(f32::EPSILON))
    }

    /// After a quarter turn.
    pub fn turned(self) -> Self {
        Self::new(self.y, -self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Hash for Point {
    fn hash<H: Hasher>(&self, state: &mut H) {
        [self.x, self.y].map(f32::to_bits).hash(state);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    /// The smallest area that holds these points.
    pub fn round(points: &[Point]) -> Self {
        let (mut least, mut most) = (Point::new(f32::MAX, f32::MAX), Point::new(f32::MIN, f32::MIN));
        for point in points {
            least = Point::new(least.x.min(point.x), least.y.min(point.y));
            most = Point::new(most.x.max(point.x), most.y.max(point.y));
        }
        Self { x: least.x, y: least.y, width: most.x - least.x, height: most.y - least.y }
    }

    pub fn top_left(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn bottom_right(self) -> Point {
        Point::new(self.x + self.width, self.y + self.height)
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn contains(self, Point { x, y }: Point) -> bool {
        (self.x..=self.x + self.width).contains(&x) && (self.y..=self.y + self.height).contains(&y)
    }

    /// With this much more on each side.
    pub fn grown(self, margin: f32) -> Self {
        let (width, height) = (self.width + 2.0 * margin, self.height + 2.0 * margin);
        Self { x: self.x - margin, y: self.y - margin, width, height }
    }

    /// One of equal parts, in reading order.
    pub fn part(self, index: usize, (columns, rows): (usize, usize), gap: f32) -> Self {
        let (across, down) = ((self.width + gap) / columns as f32, (self.height + gap) / rows as f32);
        let (x, y) = (self.x + (index % columns) as f32 * across, self.y + (index / columns) as f32 * down);
        Self { x, y, width: across - gap, height: down - gap }
    }

    pub fn below(self, top: f32) -> Self {
        Self { y: self.y + top, height: self.height - top, ..self }
    }
}
