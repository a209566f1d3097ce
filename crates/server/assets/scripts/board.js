/**
 * `<four-board>`: draws a game, and reports the columns that are chosen on it. It knows only that
 * discs fall. What is legal and what has won, it is told.
 *
 * Attributes: `layout` (rows top first, split by `/`; `o` is a hole), `moves`, `winning` (JSON
 * pairs) and `label` (empty for a decoration). With `zero-based`, it numbers columns and rows as a
 * bot indexes them, though its methods still count from 1.
 * It fires `land` when a falling disc first hits, and `refuse` when a column is chosen that cannot
 * be played.
 *
 * @typedef {"red" | "yellow"} Colour
 * @typedef {{ column: number, row: number, colour: Colour }} Disc
 * @typedef {object} View
 * @property {string} moves
 * @property {number[][]} [winning] `[column, row]` pairs
 * @property {number[]} [playable] the columns that can be chosen now
 * @property {Note[]} [notes] labels over columns
 * @property {(Note & { row: number })[]} [marks] labels in empty holes
 * @typedef {{ column: number, kind: string, text: string, speech: string }} Note
 * @typedef {Record<"column" | "row", (number: number) => number>} Numbering
 */

import { listOf, t } from "./messages.js";

/** Margins around the holes, in cells. The top one grows to hold the ghost disc. */
const MARGIN = { side: 0.36, top: 0.14, topInPlay: 0.96, bottom: 0.5 };
const FRAME_RADIUS = 60;
const HOLE_RADIUS = 41;
/** A disc falls its first cell in this time. */
const FALL_MS = 125;
const DOUBLE_TAP_MS = 350;

/** @type {Required<View>} */
const EMPTY = { moves: "", winning: [], playable: [], notes: [], marks: [] };

let boardsMade = 0;

/** @param {number} column */
export const symbolOf = (column) => column.toString(13);

/** @param {number} ply @returns {Colour} */
export const colourAt = (ply) => (ply % 2 === 0 ? "red" : "yellow");

/** @param {Colour} colour @returns {Colour} */
export const opposite = (colour) => (colour === "red" ? "yellow" : "red");

/** How many moves two games have in common from the start. @param {string} one @param {string} other */
export function sharedMoves(one, other) {
  let count = 0;
  while (count < one.length && one[count] === other[count]) count++;
  return count;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} [className]
 */
function make(tag, className = "") {
  return Object.assign(document.createElement(tag), { className });
}

/**
 * A path that runs round the outermost holes at a constant distance.
 * @param {string[]} rows
 */
function outline(rows) {
  /** @type {[number, number][]} */
  const corners = [];
  rows.forEach((row, y) => {
    corners.push([row.lastIndexOf("o") * 100 + 50, y * 100 + 50]);
    corners.unshift([row.indexOf("o") * 100 + 50, y * 100 + 50]);
  });
  const edges = corners.map(([x, y], index) => {
    const [toX, toY] = corners[(index + 1) % corners.length];
    const scale = FRAME_RADIUS / Math.hypot(toX - x, toY - y);
    const [outX, outY] = [(toY - y) * scale, (x - toX) * scale];
    return { from: `${x + outX} ${y + outY}`, to: `${toX + outX} ${toY + outY}` };
  });
  const turn = `A${FRAME_RADIUS} ${FRAME_RADIUS} 0 0 1`;
  const sides = edges.map(({ from, to }) => `${from}L${to}${turn} `);
  return `M${sides.join("")}${edges[0].from}Z`;
}

/**
 * The layers behind and in front of the discs, as markup built from numbers alone.
 * @param {string[]} rows @param {string} viewBox @param {Numbering} numbering
 */
function scenery(rows, viewBox, numbering) {
  const [width, height, radius] = [rows[0].length, rows.length, HOLE_RADIUS];
  const arc = `a${radius} ${radius} 0 1 0`;
  const hole = (/** @type {number} */ x, /** @type {number} */ y) =>
    `M${x * 100 + 50 - radius} ${y * 100 + 50}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0Z`;
  const holes = rows.flatMap((row, y) =>
    [...row].map((cell, x) => (cell === "o" ? hole(x, y) : "")),
  );
  const frame = `d="${outline(rows)}${holes.join("")}" fill-rule="evenodd"`;
  const numbers = [
    ...[...rows[0]].map(
      (_, x) =>
        `<text x="${x * 100 + 50}" y="${height * 100 + 35}">${numbering.column(x + 1)}</text>`,
    ),
    ...rows.map((_, y) => `<text x="-24" y="${y * 100 + 50}">${numbering.row(height - y)}</text>`),
  ];
  const paint = `four-board-${width}-${boardsMade++}`;
  const svg = `<svg viewBox="${viewBox}" aria-hidden="true">`;
  return `${svg}<path class="hollow" d="${holes.join("")}"/>${numbers.join("")}</svg>
    <div class="discs"></div>
    ${svg}<linearGradient id="${paint}" x2="0" y2="1"><stop class="top"/><stop class="bottom" offset="1"/></linearGradient>
    <path class="foot" transform="translate(0 5)" ${frame}/><path fill="url(#${paint})" ${frame}/></svg>
    <div class="rings"></div><div class="labels" aria-hidden="true"></div>`;
}

export class FourBoard extends HTMLElement {
  /** @type {string[]} */
  #rows = [];
  /** @type {Required<View>} */
  #view = EMPTY;
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #hasHeadroom = false;
  /** @type {(column: number) => void} */
  #onChoose = () => {};
  #aimedAt = 0;
  #chosenAt = 0;
  #ghost = make("div", "place ghost");
  #target = make("div", "place target");
  #table = make("table");

  connectedCallback() {
    if (this.#rows.length > 0) return;
    this.#rows = (this.getAttribute("layout") ?? "").split("/");
    const winning = JSON.parse(this.getAttribute("winning") ?? "[]");
    this.#build({ moves: this.getAttribute("moves") ?? "", winning });
    // The styles need a cell's size, and older browsers have no container units.
    new ResizeObserver(([{ contentRect }]) => {
      this.style.setProperty("--width", `${contentRect.width}px`);
    }).observe(this);
  }

  /** Becomes an empty board of another shape, ready for play. @param {string} layout */
  reshape(layout) {
    this.#rows = layout.split("/");
    this.#view = EMPTY;
    this.#table.replaceChildren();
    this.enablePlay();
  }

  /** Adds a button for each column, and room for the ghost disc. */
  enablePlay() {
    this.#buttons = [...this.#rows[0]].map((_, index) => this.#makeButton(index + 1));
    this.#buttons[this.#buttons.length >> 1].tabIndex = 0;
    this.toggleAttribute("data-playable", true);
    this.makeRoomForNotes();
  }

  makeRoomForNotes() {
    this.#hasHeadroom = true;
    this.#build(this.#view);
  }

  /** @param {(column: number) => void} listener */
  onChoose(listener) {
    this.#onChoose = listener;
  }

  get width() {
    return this.#rows[0].length;
  }

  /**
   * Shows a position. A disc that has been added to the last one falls into place.
   * @param {View} view
   */
  show({ moves, winning = [], playable = [], notes = [], marks = [] }) {
    const before = this.#view;
    this.#view = { moves, winning, playable, notes, marks };
    const discs = this.discs();
    if (moves !== before.moves) this.#placeDiscs(discs, before.moves);
    if (moves !== before.moves || `${winning}` !== `${before.winning}`) this.#markResult(discs);
    this.#placeLabels();
    this.#describe(discs);
    this.#aim(this.#aimedAt);
  }

  /** Where each move landed. */
  discs(moves = this.#view.moves) {
    const free = [...this.#rows[0]].map((_, x) =>
      this.#rows.flatMap((row, y) => (row[x] === "o" ? [this.#rows.length - y] : [])),
    );
    return [...moves].map((symbol, ply) => {
      const column = Number.parseInt(symbol, 13);
      return { column, row: free[column - 1].pop() ?? 0, colour: colourAt(ply) };
    });
  }

  /** The columns with room for another disc after some moves. @param {string} moves */
  openColumns(moves) {
    const columns = [...this.#rows[0]].map((_, x) => x + 1);
    return columns.filter((column) => this.discs(moves + symbolOf(column))[moves.length].row > 0);
  }

  /** Reports a column as chosen, if it can be. @param {number} column */
  choose(column) {
    if (this.#view.playable.includes(column)) {
      this.#chosenAt = performance.now();
      this.#onChoose(column);
    } else {
      this.dispatchEvent(new Event("refuse"));
    }
  }

  focus() {
    this.#buttons.find((button) => button.tabIndex === 0)?.focus();
  }

  /** @param {View} view */
  #build(view) {
    const top = this.#hasHeadroom ? MARGIN.topInPlay : MARGIN.top;
    const across = this.#rows[0].length + 2 * MARGIN.side;
    const down = this.#rows.length + top + MARGIN.bottom;
    for (const [name, value] of Object.entries({
      across,
      ratio: across / down,
      left: MARGIN.side,
      top,
    })) {
      this.style.setProperty(`--${name}`, `${value}`);
    }
    const viewBox = [-MARGIN.side, -top, across, down].map((cells) => cells * 100).join(" ");
    this.innerHTML = scenery(this.#rows, viewBox, this.#numbering);
    this.#layer("discs").before(this.#ghost, this.#target);

    const label = this.getAttribute("label");
    const [columns, reading] = [make("div", "columns"), make("div", "reading")];
    columns.append(...this.#buttons);
    reading.append(this.#table);
    if (label) {
      this.setAttribute("role", "group");
      this.setAttribute("aria-label", label);
      this.append(columns, reading);
    }
    this.#view = EMPTY;
    this.show(view);
    for (const fall of this.getAnimations({ subtree: true })) fall.cancel();
  }

  /** What people see and hear a column or a row called. @returns {Numbering} */
  get #numbering() {
    return this.hasAttribute("zero-based")
      ? { column: (column) => column - 1, row: (row) => this.#rows.length - row }
      : { column: (column) => column, row: (row) => row };
  }

  /** @param {string} name */
  #layer(name) {
    return /** @type {HTMLElement} */ (this.querySelector(`.${name}`));
  }

  /** @param {HTMLElement} place @param {{ column: number, row: number }} cell */
  #put(place, { column, row }) {
    place.style.setProperty("--x", `${column - 1}`);
    place.style.setProperty("--y", `${this.#rows.length - row}`);
    return place;
  }

  /** @param {Disc[]} discs @param {string} before */
  #placeDiscs(discs, before) {
    const layer = this.#layer("discs");
    const kept = sharedMoves(before, this.#view.moves);
    while (layer.children.length > kept) layer.lastChild?.remove();
    this.style.removeProperty("--landing");
    for (const disc of discs.slice(kept)) {
      const place = layer.appendChild(this.#put(make("div", "place"), disc));
      place.append(make("div", `disc ${disc.colour}`));
      if (discs.length - kept <= 2) this.#drop(place, this.#rows.length - disc.row + 1);
    }
  }

  /** Lets a disc fall as it would under gravity, with two bounces. @param {HTMLElement} place @param {number} cells */
  #drop(place, cells) {
    const land = () => this.dispatchEvent(new Event("land"));
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
      land();
      return;
    }
    const [falling, rising] = ["cubic-bezier(.33,0,.67,.33)", "cubic-bezier(.33,.67,.67,1)"];
    const fall = FALL_MS * Math.sqrt(cells);
    const [first, second] = [0.27, 0.1];
    const total = 1 + 2 * first + 2 * second;
    const frames = /** @type {const} */ ([
      [0, 1, falling],
      [1, 0, rising],
      [1 + first, first ** 2, falling],
      [1 + 2 * first, 0, rising],
      [1 + 2 * first + second, second ** 2, falling],
      [total, 0, rising],
    ]).map(([time, height, easing]) => ({
      offset: time / total,
      transform: `translateY(${-100 * cells * height}%)`,
      easing,
    }));
    place.animate(frames, fall * total);
    this.style.setProperty("--landing", `${fall}ms`);
    place.animate(null, fall).onfinish = land;
  }

  /** @param {Disc[]} discs */
  #markResult(discs) {
    const { winning } = this.#view;
    [...this.#layer("discs").children].forEach((place, ply) => {
      place.classList.toggle("last", ply === discs.length - 1);
      place.classList.toggle("winning", this.#isWinning(discs[ply]));
    });
    const rings = winning.map(([column, row], order) => {
      const ring = this.#put(make("div", "place ring"), { column, row });
      ring.style.setProperty("--order", `${order}`);
      return ring;
    });
    this.#layer("rings").replaceChildren(...rings);
    this.toggleAttribute("data-won", winning.length > 0);
  }

  #placeLabels() {
    const { notes, marks } = this.#view;
    const above = notes.map((note) => ({ ...note, row: this.#rows.length + 1 }));
    const labels = [...above, ...marks].map((label, index) => {
      const place = this.#put(
        make("div", `place ${index < notes.length ? "over" : "mark"}`),
        label,
      );
      place.append(Object.assign(make("span", label.kind), { textContent: label.text }));
      return place;
    });
    this.#layer("labels").replaceChildren(...labels);
    this.toggleAttribute("data-noted", notes.length > 0);
  }

  /** @param {Disc} disc */
  #isWinning(disc) {
    return this.#view.winning.some(([column, row]) => column === disc.column && row === disc.row);
  }

  /** Puts the position into words, for screen readers. @param {Disc[]} discs */
  #describe(discs) {
    const numbering = this.#numbering;
    this.#buttons.forEach((button, index) => {
      const column = index + 1;
      const stack = discs.filter((disc) => disc.column === column);
      const isFull = stack.length === this.#rows.filter((row) => row[index] === "o").length;
      const colours = listOf(stack.map(({ colour }) => t("board-disc", { colour })));
      const contents = isFull ? t("board-full") : colours || t("board-empty");
      const note = this.#view.notes.find((note) => note.column === column)?.speech ?? "";
      const label = t(note ? "board-column-with-note" : "board-column-contents", {
        column: numbering.column(column),
        contents,
        note,
      });
      button.setAttribute("aria-label", label);
      button.setAttribute("aria-disabled", `${!this.#view.playable.includes(column)}`);
    });

    const name = (/** @type {number} */ column, /** @type {number} */ row) => {
      const disc = discs.find((disc) => disc.column === column && disc.row === row);
      if (disc) return t(this.#isWinning(disc) ? "board-winning-disc" : "board-disc", disc);
      const marks = this.#view.marks.filter((mark) => mark.column === column && mark.row === row);
      const isHole = this.#rows[this.#rows.length - row][column - 1] === "o";
      return listOf([
        t(isHole ? "board-empty" : "board-no-hole"),
        ...marks.map(({ speech }) => speech),
      ]);
    };
    const columns = [...this.#rows[0]].map((_, x) => x + 1);
    const rows = this.#rows.map((_, y) => this.#rows.length - y);
    const lines = [
      [
        t("board-rows"),
        ...columns.map((column) => t("board-column", { column: numbering.column(column) })),
      ],
      ...rows.map((row) => [
        t("board-row", { row: numbering.row(row) }),
        ...columns.map((column) => name(column, row)),
      ]),
    ];
    // Cells are changed in place, so that a reader who is exploring the table keeps their place.
    lines.forEach((line, y) => {
      const tableRow = this.#table.rows[y] ?? this.#table.insertRow();
      line.forEach((text, x) => {
        const cell = tableRow.cells[x] ?? tableRow.appendChild(make(x * y === 0 ? "th" : "td"));
        if (cell.textContent !== text) cell.textContent = text;
      });
    });
  }

  /** Hangs the ghost disc over a column, or over none for 0. @param {number} column */
  #aim(column) {
    this.#aimedAt = column;
    const { moves, playable } = this.#view;
    if (!this.toggleAttribute("data-aiming", playable.includes(column))) return;
    const next = this.discs(moves + symbolOf(column))[moves.length];
    this.#ghost.style.setProperty("--x", `${column - 1}`);
    for (const place of [this.#ghost, this.#put(this.#target, next)]) {
      place.replaceChildren(make("div", `disc ${next.colour}`));
    }
  }

  /** @param {number} column */
  #makeButton(column) {
    const button = Object.assign(make("button"), { type: "button", tabIndex: -1 });
    button.addEventListener("click", (event) => {
      const isDoubleTap = event.detail > 1 && performance.now() - this.#chosenAt < DOUBLE_TAP_MS;
      if (!isDoubleTap) this.choose(column);
    });
    button.addEventListener("pointerenter", () => this.#aim(column));
    button.addEventListener("pointerleave", () => this.#aim(0));
    button.addEventListener("blur", () => this.#aimedAt === column && this.#aim(0));
    button.addEventListener("focus", () => {
      for (const other of this.#buttons) other.tabIndex = other === button ? 0 : -1;
    });
    // The focus aims only when a key has brought it here.
    button.addEventListener("keyup", () => this.#aim(column));
    button.addEventListener("keydown", (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
      const steps = {
        ArrowLeft: column - 1,
        ArrowRight: column + 1,
        Home: 1,
        End: this.#buttons.length,
      };
      const next = Object.entries(steps).find(([key]) => key === event.key)?.[1];
      // A page may use these keys for something else, such as a replay.
      if (next === undefined || event.defaultPrevented || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#buttons[next - 1]?.focus();
      if (this.#buttons[next - 1]) this.#aim(next);
    });
    return button;
  }
}

customElements.define("four-board", FourBoard);
