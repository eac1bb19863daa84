// Sorting and searching. The page is whole without them. The words are on this script's own tag.
const words = document.querySelector("script[data-sort]").dataset;
const language = document.documentElement.lang;
const byName = new Intl.Collator(language, { numeric: true });

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// NaN for a dash or an empty cell.
function numberIn(cell) {
  return parseFloat(cell.textContent.replaceAll(words.thousands, "").replace(words.decimal, ".").replace("−", "-"));
}

function sort(table, rows, heading) {
  const column = heading.cellIndex;
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  for (const each of table.tHead.rows[0].cells) each.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const keyed = rows.map((row) => [column ? numberIn(row.cells[column]) : row.cells[0].textContent, row]);
  const known = keyed.filter(([key]) => !Number.isNaN(key));
  known.sort(([one], [other]) => sign * (column ? one - other : byName.compare(one, other)));
  const unknown = keyed.filter(([key]) => Number.isNaN(key));
  table.tBodies[0].prepend(...[...known, ...unknown].map(([, row]) => row));
}

function addSorting(table, rows) {
  for (const heading of table.tHead.querySelectorAll("th:not(.range)")) {
    const button = element("button", { className: "sort", onclick: () => sort(table, rows, heading) });
    button.setAttribute("aria-label", words.sort.replace("COLUMN", () => heading.textContent));
    heading.append(button);
  }
}

function addSearch(table, rows) {
  const input = element("input", { type: "search" });
  const count = element("output");
  input.oninput = () => {
    const wanted = input.value.trim().toLowerCase();
    for (const row of rows) row.hidden = !row.cells[0].textContent.toLowerCase().includes(wanted);
    const shown = rows.filter((row) => !row.hidden).length.toLocaleString(language);
    count.value = wanted && words.count.replace("SHOWN", shown).replace("ALL", rows.length.toLocaleString(language));
  };
  table.before(element("p", { className: "search" }, element("label", {}, words.search, input), count));
}

for (const table of document.querySelectorAll("table[data-tools]")) {
  const rows = [...table.tBodies[0].rows].filter((row) => !row.classList.contains("summary"));
  addSorting(table, rows);
  if (table.dataset.tools.includes("search")) addSearch(table, rows);
}

// Paper has no folds to open. The style sheet does this too, in browsers that let it.
const shut = [];
addEventListener("beforeprint", () => {
  shut.push(...document.querySelectorAll("details:not([open])"));
  for (const fold of shut) fold.open = true;
});
addEventListener("afterprint", () => {
  for (const fold of shut.splice(0)) fold.open = false;
});
