"use strict";
// Laying out thousands of rows is what makes a table slow, so only this many show until asked.
const FIRST_ROWS = 150;
const [table, search, state, rule, count, all] =
  ["students", "search", "status", "rule", "count", "all"].map((id) => document.getElementById(id));
const headings = [...table.tHead.rows[0].cells];
const collator = new Intl.Collator(undefined, { numeric: true });
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const students = [...table.tBodies[0].rows].map((row) => {
  const cells = [...row.cells].map((cell) => cell.textContent.trim());
  return { row, cells, text: plain(cells.join(" ")), rules: JSON.parse(row.dataset.rules) };
});
let limit = FIRST_ROWS;

function filter() {
  const words = plain(search.value).split(/\s+/);
  let matches = 0;
  for (const { row, text, rules } of students) {
    row.hidden = !(
      words.every((word) => text.includes(word)) &&
      (!state.value || row.dataset.status === state.value) &&
      (!rule.value || rules.includes(rule.value))
    );
    row.classList.toggle("beyond", !row.hidden && ++matches > limit);
  }
  count.value = `${matches} of ${students.length}`;
  all.hidden = matches <= limit;
  all.textContent = `Show all ${matches}`;
}

function sort(heading) {
  const column = heading.cellIndex;
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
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
[search, state, rule].forEach((control) => control.addEventListener("input", filter));
all.addEventListener("click", () => {
  limit = Infinity;
  filter();
});
// The Back button restores the controls after this script has run.
addEventListener("pageshow", filter);
// Paper cannot be clicked open.
addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll("details:not([open])");
  closed.forEach((fold) => (fold.open = true));
  addEventListener("afterprint", () => closed.forEach((fold) => (fold.open = false)), { once: true });
});
document.querySelector(".controls").hidden = false;
filter();
