"use strict";
// Laying out thousands of rows is what makes a table slow, so only this many show until asked.
const FIRST_ROWS = 150;
const [table, search, state, rule, section, count, all] =
  ["students", "search", "status", "rule", "section", "count", "all"].map((id) => document.getElementById(id));
const headings = [...table.tHead.rows[0].cells];
const collator = new Intl.Collator(undefined, { numeric: true });
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const texts = JSON.parse(table.dataset.texts).map(plain);
const controls = [search, state, rule, section];
const students = [...table.tBodies[0].rows].map((row) => {
  const cells = [...row.cells].map((cell) => cell.textContent.trim());
  const unseen = JSON.parse(row.dataset.texts).map((number) => texts[number]);
  return { row, cells, text: [plain(cells.join(" ")), ...unseen].join(" "), rules: JSON.parse(row.dataset.rules) };
});
let limit = FIRST_ROWS;
let sorts = [];

function filter() {
  const words = plain(search.value).split(/\s+/);
  let matches = 0;
  for (const { row, text, rules } of students) {
    row.hidden = !(
      words.every((word) => text.includes(word)) &&
      (!state.value || row.dataset.status === state.value) &&
      (!section.value || row.querySelector(".section").textContent === section.value) &&
      (!rule.value || rules.includes(rule.value))
    );
    row.classList.toggle("beyond", !row.hidden && ++matches > limit);
  }
  count.value = `${matches} of ${students.length}`;
  all.hidden = matches <= limit;
  all.textContent = `Show all ${matches}`;
}

function sort(heading, sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1) {
  const column = heading.cellIndex;
  sorts = [...sorts.filter(([other]) => other !== column), [column, sign]];
  const byNumber = (a, b) => parseFloat(a) - parseFloat(b);
  const compare = heading.classList.contains("number") ? byNumber : collator.compare;
  // Empty cells go last either way: no score is not a low score.
  students.sort(({ cells: { [column]: a } }, { cells: { [column]: b } }) =>
    !a || !b ? !a - !b : sign * compare(a, b));
  headings.forEach((other) => other.removeAttribute("aria-sort"));
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  table.tBodies[0].replaceChildren();
  students.forEach(({ row }) => table.tBodies[0].append(row));
  filter();
}

headings.forEach((heading) => heading.addEventListener("click", () => sort(heading)));
controls.forEach((control) => control.addEventListener("input", filter));
all.addEventListener("click", () => {
  limit = Infinity;
  filter();
});
// Back comes to the page as it was left.
function remember() {
  const open = [...document.querySelectorAll("details[open]")].map((fold) => fold.id);
  const values = controls.map((control) => control.value);
  history.replaceState({ sorts, open, values, limit, top: scrollY }, "");
}

function restore(left) {
  controls.forEach((control, index) => (control.value = left.values[index]));
  document.querySelectorAll("details").forEach((fold) => (fold.open = left.open.includes(fold.id)));
  limit = left.limit;
  left.sorts.forEach(([column, sign]) => headings[column] && sort(headings[column], sign));
  filter();
  scrollTo(0, left.top);
}

addEventListener("click", (event) => event.target.closest("a") && remember());
addEventListener("pageshow", () => (history.state ? restore(history.state) : filter()));
// Paper cannot be clicked open.
addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll("details:not([open])");
  closed.forEach((fold) => (fold.open = true));
  addEventListener("afterprint", () => closed.forEach((fold) => (fold.open = false)), { once: true });
});
document.querySelector(".controls").hidden = false;
filter();
