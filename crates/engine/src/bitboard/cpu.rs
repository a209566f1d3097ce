//! The search's inner step, compiled once for each instruction set and chosen at run time.
#![allow(unsafe_code)]

use super::{geometry::Geometry, node::Node, vector::InLanes};
use crate::solver::{question::Question, search::Search};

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

/// [`Search::step`] in one instruction set. It recurses through this too.
pub struct Step<G: Geometry>(unsafe fn(&mut Search<G>, &Node<G::Cells>, Question) -> i32);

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

    pub(crate) fn step<G: Geometry>(self) -> Step<G> {
        Step(match self.0 {
            Kind::Portable => |search, node, question| search.step::<G::Cells>(node, question),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => step_avx2,
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => step_avx512,
        })
    }
}

impl<G: Geometry> Search<'_, G> {
    /// Takes one step, which calls this again for each child that it searches.
    #[inline(always)]
    pub fn recurse(&mut self, node: &Node<G::Cells>, question: Question) -> i32 {
        // SAFETY: a Step comes only from a Cpu, and a Cpu only from detecting its instructions.
        unsafe { (self.compiled.0)(self, node, question) }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn step_avx2<G: Geometry>(
    search: &mut Search<G>,
    node: &Node<G::Cells>,
    question: Question,
) -> i32 {
    search.step::<<G::Cells as InLanes>::Avx2>(node, question)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,bmi1,bmi2,lzcnt,popcnt")]
fn step_avx512<G: Geometry>(
    search: &mut Search<G>,
    node: &Node<G::Cells>,
    question: Question,
) -> i32 {
    search.step::<<G::Cells as InLanes>::Avx512>(node, question)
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
