// Runs in the page. Each check returns faults, as "kind: text".

const onlyForScreenReaders = ".matrix .heading div, .matrix .key"; // where letters stand for the columns
const mayBeThinned = ".ticks .spare, .ticks span:not(:first-child, :last-child), thead .range ~ .range, .dots thead .words, .search";
const fault = (kind, element) => `${kind}: ${element.textContent.trim().slice(0, 50)}`;
// Firefox leaves attr() as it was written.
const label = (element) =>
  getComputedStyle(element, "::before")
    .content.replace(/^attr\((.*)\)$/, (_, name) => element.getAttribute(name) ?? "")
    .replace(/^none$|["\u200b]/g, "");
const isShown = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
const isLettered = (element) => element.closest(onlyForScreenReaders) && label(element.closest("table").querySelector(".label"));

// Every run of text, with the box that its letters fill on each line.
function texts() {
  const found = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const element = node.parentElement;
    if (!node.data.trim() || isLettered(element) || (element.closest(mayBeThinned) && !isShown(element))) continue;
    const range = new Range();
    range.setStart(node, node.data.search(/\S/));
    range.setEnd(node, node.data.trimEnd().length);
    const size = parseFloat(getComputedStyle(element).fontSize);
    const boxes = [...range.getClientRects()]
      .filter((box) => box.width > 1)
      .map((box) => new DOMRect(box.x, box.y + scrollY + box.height / 2 - 0.35 * size, box.width, 0.7 * size));
    const slanted = element.closest(".slanted .heading span");
    found.push({ node, element, size, boxes, isSlanted: slanted && getComputedStyle(slanted).transform !== "none" });
  }
  return found;
}

function* outOfReach({ element, size, boxes, isSlanted }) {
  if (!boxes.length || !isShown(element)) yield fault("hidden", element);
  if (size < 12 && !matchMedia("print").matches) yield fault("small", element);
  if (boxes.some((box) => box.left < 0 || box.right > innerWidth)) yield fault("off screen", element);
  if (isSlanted) return;
  for (let around = element; around !== document.body; around = around.parentElement) {
    const clips = getComputedStyle(around).overflow !== "visible";
    if (!clips && (!around.matches("td, th") || element.closest(".ticks"))) continue;
    const { left, right, top, bottom } = around.getBoundingClientRect();
    const isOutside = (box) => box.left < left - 1 || box.right > right + 1 || box.top < top - 1 || box.bottom > bottom + 1;
    if (boxes.some(isOutside)) yield fault(clips ? "clipped" : "outside its cell", element);
  }
}

// A line may end at a space, a hyphen or an underscore. Only a word that is about as wide as the screen may be cut.
function* cutWords({ node, element, boxes, isSlanted }) {
  if (boxes.length < 2 || isSlanted || element.closest(".digest")) return;
  const range = new Range();
  for (const { 0: word, index } of node.data.matchAll(/\w+([.,]\d+)*%?/g)) {
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const pieces = [...range.getClientRects()].filter((box) => box.width > 1);
    const isCut = pieces.some((box) => box.top > pieces[0].top + box.height / 2);
    const width = pieces.reduce((sum, box) => sum + box.width, 0);
    if (isCut && (word.includes("_") || width < 0.8 * innerWidth)) yield `cut: ${word}`;
  }
}

function* overlaps(all) {
  const level = all.filter((text) => !text.isSlanted);
  const lines = level.flatMap(({ element, boxes }) => boxes.map((box) => ({ element, box })));
  lines.sort((one, other) => one.box.top - other.box.top);
  for (const [at, { element, box }] of lines.entries()) {
    for (let next = at + 1; lines[next]?.box.top < box.bottom; next++) {
      const other = lines[next].box;
      if (Math.min(box.right, other.right) - Math.max(box.left, other.left) > 1) yield fault("overlapping", element);
    }
  }
}

// A figure stands under its heading, or carries it.
function* strays() {
  for (const cell of document.querySelectorAll("thead ~ tbody td")) {
    if (!cell.textContent.trim()) continue;
    const heading = cell.closest("table").tHead.rows[0].cells[cell.cellIndex];
    const carrier = cell.matches(".range") ? cell.previousElementSibling : cell;
    const itsHeading = cell.matches(".range") ? heading.previousElementSibling : heading;
    const [own, above] = [cell, heading].map((each) => each.getBoundingClientRect());
    const isUnder = isShown(heading) && above.width && Math.abs(own.right - above.right) < 2;
    const name = itsHeading.dataset.key ?? itsHeading.textContent.trim();
    if (!isUnder && !label(carrier).startsWith(name.replaceAll('"', ""))) yield fault("away from its heading", cell);
  }
}

const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
const painted = new Map();

// The colour that results from painting these, first to last.
function paint(colours) {
  const key = colours.join();
  if (!painted.has(key)) {
    for (pen.fillStyle of ["#fff", ...colours]) pen.fillRect(0, 0, 1, 1);
    painted.set(key, pen.getImageData(0, 0, 1, 1).data);
  }
  return painted.get(key);
}

function luminance(colour) {
  const [red, green, blue] = [...colour].map((each) => ((each / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function isFaint(colour, behind) {
  const [one, other] = [paint([colour]), behind].map((each) => luminance(each) + 0.05);
  return Math.max(one / other, other / one) < 4.5;
}

function backgrounds(element) {
  return element ? [...backgrounds(element.parentElement), getComputedStyle(element).backgroundColor] : [];
}

function faults() {
  const all = texts();
  const faint = all.filter(({ element }) => !element.closest(".plot") && isFaint(getComputedStyle(element).color, paint(backgrounds(element))));
  const isDark = luminance(paint(backgrounds(document.body))) < 0.05;
  return [
    ...all.flatMap((text) => [...outOfReach(text), ...cutWords(text)]),
    ...overlaps(all),
    ...strays(),
    ...faint.map(({ element }) => fault("faint", element)),
    ...(document.documentElement.scrollWidth > document.documentElement.clientWidth ? ["sideways: the page"] : []),
    ...(isDark === matchMedia("screen and (prefers-color-scheme: dark)").matches ? [] : ["wrong scheme: the page"]),
  ];
}

// Text that lies over a picture, with its colour and the places to read the picture, from the plot's corner.
function overPictures() {
  const all = texts();
  return [...document.querySelectorAll(".plot")].flatMap((plot) => {
    const { x, y, width, height } = plot.getBoundingClientRect();
    const over = all.filter(({ element }) => plot.contains(element) && !element.matches(".y"));
    const samples = over.flatMap(({ element, boxes }) =>
      boxes.map((box) => ({
        fault: fault("faint", element),
        colour: getComputedStyle(element).color,
        places: [0.1, 0.5, 0.9].map((along) => [box.x + along * box.width - x, box.y + box.height / 2 - y]),
      })),
    );
    // Firefox rounds a screenshot's size down.
    return samples.length ? [{ clip: { x, y, width: Math.ceil(width), height: Math.ceil(height) }, samples }] : [];
  });
}

async function faintOver({ samples, png }) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (each) => each.charCodeAt())]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d", { willReadFrequently: true });
  canvas.drawImage(picture, 0, 0);
  const isFaintAt = (colour) => (place) => isFaint(colour, canvas.getImageData(...place, 1, 1).data);
  return samples.filter(({ colour, places }) => places.some(isFaintAt(colour))).map((sample) => sample.fault);
}

// The head of every long table is in view beside its last row.
function lostHeads() {
  const lost = [...document.querySelectorAll("table.compact")].filter((table) => {
    table.rows[table.rows.length - 1].scrollIntoView({ block: "end" });
    return table.tHead.getBoundingClientRect().top < -1;
  });
  scrollTo(0, 0);
  return lost.map((table) => fault("head out of view", table.tHead));
}

// Where each passed requirement's dot lies, from left to right.
function passedGauges() {
  return [...document.querySelectorAll(".is-passed .gauge")].map((gauge) => {
    const [green, dot, limit] = [".passing", ".measured", ".limit"].map((part) => gauge.querySelector(part).getBoundingClientRect());
    return { from: green.left, dot: dot.left + dot.width / 2, limit: limit.left, to: green.right };
  });
}

// The first matrix's key, and each mistake's share of its row with how red it is drawn.
function matrixShades() {
  const matrix = document.querySelector(".matrix");
  const key = [...document.querySelectorAll(".guide")].findLast((each) => each.compareDocumentPosition(matrix) & Node.DOCUMENT_POSITION_FOLLOWING);
  const count = (cell) => Number(cell.textContent.replaceAll(",", ""));
  const shades = [...matrix.querySelectorAll(".cell:not(.diagonal)")].map((cell) => {
    const [red, green] = paint(backgrounds(cell));
    return [count(cell) / [...cell.parentElement.querySelectorAll(".cell")].reduce((sum, each) => sum + count(each), 0), red - green];
  });
  return { key: key.textContent, shades };
}
