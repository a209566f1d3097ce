//! One thread's test of whether a position's score reaches a target.

use std::hint::select_unpredictable;

use super::{
    order::{EVALUATED, Guide, Order},
    pruning,
    question::{Question, Size, is_about_a_slow_win},
    table::{Bounds, Table},
    team::Team,
};
use crate::{
    bitboard::{
        bits::Bits,
        children::{Children, LANES, columns},
        cpu::{Compiled, Cpu, Routine},
        geometry::Geometry,
        node::Node,
        vector::Vector,
    },
    book::Book,
};

const NODES_BETWEEN_CHECKS: u64 = 1024;

// The sizes beyond which a node is worth: the table in the cache; keys that ignore dead discs; the
// table in main memory; looking up its mirror image too; and dividing between threads.
const NEAR: Size = Size { empty: 8, horizon: 3 };
const DEAD_DISCS: Size = Size { empty: 12, horizon: 0 };
const FAR: Size = Size { empty: 21, horizon: 12 };
const MIRRORED: Size = Size { empty: 24, horizon: 12 };
const SHARED: Size = Size { empty: 26, horizon: 18 };

/// The nodes after which each stage of a large node is broken off. Before the next, a tree search
/// orders its moves.
const STAGES: [u64; 4] = [FIRST_STAGE, 8 * FIRST_STAGE, 64 * FIRST_STAGE, 512 * FIRST_STAGE];
/// The tests need stages in searches that a plain one can check.
const FIRST_STAGE: u64 = if cfg!(test) { 1_000 } else { 100_000 };
/// The tree search makes one visit for this many nodes of the stage before it.
const NODES_FOR_A_VISIT: u64 = 400;

/// What all the threads of one solve have in common.
pub struct Setting<'a, G: Geometry> {
    pub geometry: G,
    pub cpu: Cpu,
    pub table: Table<'a, G::Cells>,
    pub guide: &'a Guide,
    pub book: Option<&'a Book>,
}

pub struct Search<'a, G: Geometry> {
    geometry: G,
    compiled: Compiled<Self>,
    /// The large table, which threads share, and a small one that stays in this core's cache.
    far: Table<'a, G::Cells>,
    near: Table<'a, G::Cells>,
    book: Option<&'a Book>,
    team: &'a Team<'a>,
    pub order: Order<'a, G::Cells>,
    columns: [G::Cells; LANES],
    pub nodes: u64,
    /// The count when the team last heard from this thread, and when it next should.
    reported: u64,
    check_at: u64,
    root_target: i32,
    /// The count at which the first of the stages that this thread is inside ends.
    stage_ends_at: u64,
    is_stopped: bool,
    /// The shared nodes that this thread is inside, each with its target.
    path: Vec<(G::Cells, i32)>,
    /// The one of them that another thread has settled, and its answer. The search unwinds to it.
    overtaken: Option<(usize, i32)>,
}

/// A node's moves as they wait to be searched.
struct Agenda<B> {
    /// Higher goes first. The low bits are the lane, and `DONE` is no move.
    ranks: [i32; LANES],
    hashes: [B; LANES],
    known: [Bounds; LANES],
}

const DONE: i32 = i32::MIN;

impl<'a, G: Geometry> Search<'a, G> {
    pub fn new(setting: &Setting<'a, G>, near: Table<'a, G::Cells>, team: &'a Team) -> Self {
        Self {
            geometry: setting.geometry,
            compiled: setting.cpu.compile(),
            far: setting.table,
            near,
            book: setting.book,
            team,
            order: Order::new(setting.guide),
            columns: columns(&setting.geometry.grid()),
            nodes: 0,
            reported: 0,
            check_at: team.nodes_to_next_check(NODES_BETWEEN_CHECKS),
            root_target: 0,
            stage_ends_at: u64::MAX,
            is_stopped: false,
            path: Vec::new(),
            overtaken: None,
        }
    }

    /// Whether the score is at least `target`. An answer that is, is a lower bound on the score; one
    /// that is not, is an upper bound. `None` means that the team called the test off.
    pub fn test(&mut self, node: &Node<G::Cells>, target: i32) -> Option<i32> {
        (self.root_target, self.is_stopped) = (target, false);
        let answer = self.in_stages(node, Question { target, is_hopeful: true });
        self.report();
        (!self.is_stopped).then_some(answer)
    }

    /// Takes one step, which calls this again for each child that it searches.
    #[inline(always)]
    fn recurse(&mut self, node: &Node<G::Cells>, question: Question) -> i32 {
        self.compiled.run(self, node, question)
    }

    #[inline(always)]
    fn step<V: Vector<G::Cells>>(&mut self, node: &Node<G::Cells>, question: Question) -> i32 {
        let (grid, target) = (&self.geometry.grid(), question.target);
        let empty = grid.empty(node.discs).count() as i32;
        self.nodes += 1;

        // 1. Settle the node without a search, if a rule can.
        let bounds = pruning::no_immediate_win(empty);
        if let Some(answer) = bounds.answer(target) {
            return answer;
        }
        let mut children = Children::none();
        children.fill::<G, V>(&self.geometry, &self.columns, node);
        if let Some(answer) = pruning::double_threat(&children, empty).answer(target) {
            return answer;
        }
        if let Some(answer) = pruning::zugzwang(grid, node, &children, target) {
            return answer;
        }

        // 2. A child's table entry may settle its move, or the whole node.
        let size = question.size(empty);
        let (is_far, has_table) = (size.exceeds(FAR), size.exceeds(NEAR));
        let table = if is_far { self.far } else { self.near };
        let mut agenda = Agenda {
            ranks: [DONE; LANES],
            hashes: [G::Cells::NONE; LANES],
            known: [Bounds::UNKNOWN; LANES],
        };
        let (mut best, mut open) = (bounds.least, children.safe);
        if has_table {
            children.keys::<G, V>(
                &self.geometry,
                node,
                &mut agenda.hashes,
                size.exceeds(DEAD_DISCS),
            );
            for lane in children.safe.iter() {
                let key = agenda.hashes[lane];
                let key = if size.exceeds(MIRRORED) && grid.is_symmetric {
                    grid.mirror(key).min(key)
                } else {
                    key
                };
                agenda.hashes[lane] = table.hash(key);
                table.prefetch(agenda.hashes[lane]);
            }
            let book = self.book.filter(|book| book.reaches(empty - 1));
            for lane in children.safe.iter() {
                let key = || grid.key(node.discs.after(children.cell[lane])).into() as u64;
                let in_book = book.and_then(|book| book.get(key()));
                let known = in_book.map_or_else(|| table.get(agenda.hashes[lane]), Bounds::exactly);
                if -known.most >= target {
                    return -known.most;
                }
                let fails = -known.least < target;
                best = best.max(select_unpredictable(fails, -known.least, best));
                open.0 ^= u32::from(fails) << lane;
                agenda.known[lane] = known;
            }
        }

        // 3. Rank the moves that are left.
        children.safe = open;
        self.order.rank::<V::Numbers>(grid, node, &children, question, size, &mut agenda.ranks);

        // 4. Search the rest, most promising first.
        if self.nodes >= self.check_at {
            self.check_in();
        }
        let is_shared = self.team.is_several() && size.exceeds(SHARED);
        let mut reply = Question { target: 1 - target, is_hopeful: !question.is_hopeful };
        while let Some(lane) = agenda.next(grid.width <= 8) {
            let (child, nodes_before) = (children.node(node, lane), self.nodes);
            let answer = if is_shared {
                let Some(answer) = self.share(&mut agenda, lane, &child, reply) else { continue };
                answer
            } else if size.exceeds(EVALUATED) {
                self.in_stages(&child, reply)
            } else {
                self.recurse(&child, reply)
            };
            if self.is_stopped {
                break;
            }
            if has_table {
                let bounds = agenda.known[lane].learn(answer, reply.target);
                table.put(agenda.hashes[lane], bounds, self.nodes - nodes_before);
            }
            if -answer >= target {
                self.order.note_success(node, children.cell[lane], empty);
                return -answer;
            }
            best = best.max(-answer);
            reply.is_hopeful = true;
        }
        best
    }

    /// Searches a child that other threads may be after too. Where every move will have to be
    /// searched, one that another thread is busy with is put off until last, and `None` says so.
    #[inline(never)]
    fn share(
        &mut self,
        agenda: &mut Agenda<G::Cells>,
        lane: usize,
        child: &Node<G::Cells>,
        reply: Question,
    ) -> Option<i32> {
        let hash = agenda.hashes[lane];
        if let Some(answer) = self.far.get(hash).answer(reply.target) {
            return Some(answer);
        }
        let claim = self.team.claim(hash.scatter());
        if claim.is_none() && reply.is_hopeful && agenda.put_off(lane) {
            return None;
        }
        self.path.push((hash, reply.target));
        let own = self.in_stages(child, reply);
        self.path.pop();
        let Some((_, answer)) = self.overtaken.take_if(|(depth, _)| *depth == self.path.len())
        else {
            return Some(own);
        };
        self.is_stopped = false;
        Some(answer)
    }

    /// Searches a large node, and each time that it proves costly, thinks harder about which move to
    /// try. A wrong first move is what makes proofs long. The table keeps the work of earlier stages.
    #[inline(never)]
    fn in_stages(&mut self, node: &Node<G::Cells>, question: Question) -> i32 {
        let outer_end = self.stage_ends_at;
        let size = question.size(self.geometry.grid().empty(node.discs).count() as i32);
        let has_choice = question.is_hopeful && node.moves.several() && size.exceeds(EVALUATED);
        if has_choice && is_about_a_slow_win(question.target) && self.order.can_search_tree() {
            for nodes in STAGES {
                self.stage_ends_at = outer_end.min(self.nodes + nodes);
                let answer = self.recurse(node, question);
                self.stage_ends_at = outer_end;
                if !self.is_stopped || !self.can_go_on() {
                    return answer;
                }
                self.order.search_tree(node, (nodes / NODES_FOR_A_VISIT) as u32, self.team.stop);
            }
        }
        self.recurse(node, question)
    }

    /// Whether the reason for which the search was stopped lay below this node.
    fn can_go_on(&mut self) -> bool {
        self.check_in();
        !self.is_stopped
    }

    fn report(&mut self) {
        self.team.count(self.nodes - self.reported);
        self.reported = self.nodes;
    }

    #[cold]
    fn check_in(&mut self) {
        self.report();
        self.check_at = self.nodes + self.team.nodes_to_next_check(NODES_BETWEEN_CHECKS);
        self.overtaken = None;
        self.is_stopped = self.nodes >= self.stage_ends_at
            || self.team.is_out_of_time()
            || self.team.bounds().answer(self.root_target).is_some();
        if !self.is_stopped {
            let settled =
                |(depth, &(hash, target))| Some((depth, self.far.get(hash).answer(target)?));
            self.overtaken = self.path.iter().enumerate().find_map(settled);
            self.is_stopped = self.overtaken.is_some();
        }
    }
}

impl<G: Geometry> Routine for Search<'_, G> {
    type Cells = G::Cells;
    type Input = Question;
    type Output = i32;

    #[inline(always)]
    fn run<V: Vector<G::Cells>>(&mut self, node: &Node<G::Cells>, question: Question) -> i32 {
        self.step::<V>(node, question)
    }
}

impl<B> Agenda<B> {
    #[inline(always)]
    fn next(&mut self, is_narrow: bool) -> Option<usize> {
        let rank =
            self.ranks[..if is_narrow { 8 } else { LANES }].iter().copied().fold(DONE, i32::max);
        let lane = rank as usize % LANES;
        self.ranks[lane] = DONE;
        (rank != DONE).then_some(lane)
    }

    /// Sends a move to the back, unless only such moves are left.
    fn put_off(&mut self, lane: usize) -> bool {
        const PUT_OFF: i32 = DONE + LANES as i32;
        let has_others = self.ranks.iter().any(|&rank| rank >= PUT_OFF + LANES as i32);
        if has_others {
            self.ranks[lane] = PUT_OFF + lane as i32;
        }
        has_others
    }
}
