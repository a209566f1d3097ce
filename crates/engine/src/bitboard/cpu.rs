//! Inner loops, compiled once for each instruction set and chosen at run time.
#![allow(unsafe_code)]

use super::{
    node::Node,
    vector::{InLanes, Vector},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

/// An instruction set that this processor is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cpu(Kind);

/// Work on a node that is worth compiling for each instruction set.
pub trait Routine {
    type Cells: InLanes;
    type Input;
    type Output;

    /// This and all that it calls must be `#[inline(always)]`, or they get no vector instructions.
    fn run<V: Vector<Self::Cells>>(
        &mut self,
        node: &Node<Self::Cells>,
        input: Self::Input,
    ) -> Self::Output;
}

/// A [`Routine`] in one instruction set.
pub struct Compiled<R: Routine>(Function<R, R::Cells, R::Input, R::Output>);
type Function<R, B, I, O> = unsafe fn(&mut R, &Node<B>, I) -> O;

impl Cpu {
    /// Slowest first.
    pub fn available() -> Vec<Self> {
        #[allow(unused_mut)]
        let mut kinds = vec![Kind::Portable];
        #[cfg(target_arch = "x86_64")]
        {
            use std::is_x86_feature_detected as has;
            if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
                kinds.push(Kind::Avx2);
                if has!("avx512f") && has!("avx512bw") && has!("avx512dq") && has!("avx512vl") {
                    kinds.push(Kind::Avx512);
                }
            }
        }
        kinds.into_iter().map(Self).collect()
    }

    /// The one that a solver uses unless told otherwise.
    pub fn fastest() -> Self {
        Self::available().pop().unwrap_or(Self(Kind::Portable))
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self.0 {
            Kind::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => "avx2",
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => "avx512",
        }
    }

    pub(crate) fn compile<R: Routine>(self) -> Compiled<R> {
        Compiled(match self.0 {
            Kind::Portable => |routine, node, input| routine.run::<R::Cells>(node, input),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => run_avx2,
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => run_avx512,
        })
    }
}

impl<R: Routine> Compiled<R> {
    #[inline(always)]
    pub fn run(self, routine: &mut R, node: &Node<R::Cells>, input: R::Input) -> R::Output {
        // SAFETY: this comes only from a Cpu, and a Cpu only from detecting its instructions.
        unsafe { (self.0)(routine, node, input) }
    }
}

impl<R: Routine> Copy for Compiled<R> {}
impl<R: Routine> Clone for Compiled<R> {
    fn clone(&self) -> Self {
        *self
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn run_avx2<R: Routine>(routine: &mut R, node: &Node<R::Cells>, input: R::Input) -> R::Output {
    routine.run::<<R::Cells as InLanes>::Avx2>(node, input)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,bmi1,bmi2,lzcnt,popcnt")]
fn run_avx512<R: Routine>(routine: &mut R, node: &Node<R::Cells>, input: R::Input) -> R::Output {
    routine.run::<<R::Cells as InLanes>::Avx512>(node, input)
}

/// Starts to bring `place` into the cache.
#[inline(always)]
pub fn prefetch<T>(place: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(place).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = place;
}
