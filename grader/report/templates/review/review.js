"use strict";
// The pages are plain forms and links. This gives them keys, and swaps in each answer in place.
const $ = (selector, within = document) => within.querySelector(selector);
const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];
const FIELDS = "input:not([type=hidden]), textarea, select";
const problem = $("#problem");
let work = Promise.resolve();
let pending = 0;
let current = 0; // the question that keys answer
let shown;
let poll;

// One thing at a time, so that a key pressed early acts on the page that follows.
function inTurn(step) {
  pending++;
  document.body.ariaBusy = "true";
  work = work
    .then(step)
    .catch(() => complain("Not saved: `grader review` cannot be reached. Start it again, and open its new address."))
    .finally(() => (document.body.ariaBusy = String(--pending > 0)));
}

function complain(text) {
  problem.textContent = text;
  problem.hidden = !text;
}

async function load(address, options = {}, sent = null) {
  const response = await fetch(address, options);
  const text = await response.text();
  const page = new DOMParser().parseFromString(text, "text/html");
  if (!response.ok) return complain(response.status === 409 ? text : page.body.textContent);
  complain("");
  const stays = new URL(response.url).pathname === location.pathname;
  const restore = stays ? whatIsOnScreen(sent) : null;
  $$("form").forEach((form) => (form.dataset.asked = "yes")); // leaving the page is no edit
  $("#screen").replaceWith($("#screen", page));
  document.title = page.title;
  if (restore) restore();
  else {
    const { hash } = new URL(address, location);
    history.pushState(null, "", response.url + hash);
    current = 0;
    scrollTo(0, 0);
    document.getElementById(decodeURIComponent(hash.slice(1)))?.scrollIntoView();
  }
  prepare();
}

const isEdited = (field) =>
  field.options ? $$("option", field).some((o) => o.selected !== o.defaultSelected && o.index) : field.value !== field.defaultValue;

// What was typed in other forms outlasts a save, and so do the focus and the place.
function whatIsOnScreen(sent) {
  const saved = sent ? $$(FIELDS, sent).map((field) => field.id) : [];
  const typed = $$(FIELDS).filter((field) => field.id && !saved.includes(field.id) && isEdited(field));
  const open = $$("details[open]").map((fold) => fold.id);
  const focused = saved.includes(document.activeElement.id) ? null : document.activeElement.id;
  const [top, panelTop] = [scrollY, $("#panel")?.scrollTop];
  return () => {
    typed.forEach(({ id, value }) => document.getElementById(id) && (document.getElementById(id).value = value));
    $$("details").forEach((fold) => (fold.open = open.includes(fold.id)));
    document.getElementById(focused)?.focus({ preventScroll: true });
    $("#panel")?.scrollTo(0, panelTop);
    scrollTo(0, top);
  };
}

function prepare() {
  shown = location.pathname;
  choose(current);
  $$(".short").forEach((code) => (code.scrollTop = ($(".differs", code)?.offsetTop ?? 0) - 60));
  filter();
  watch(300);
}

// While students are being judged again, the page follows, but never under someone's fingers.
function watch(delay) {
  clearTimeout(poll);
  if (!+$("#screen").dataset.waiting) return;
  poll = setTimeout(() => {
    if (pending || document.activeElement.matches(FIELDS) || String(getSelection())) watch(delay);
    else inTurn(() => load(location.href).then(() => watch(1500)));
  }, delay);
}

function choose(index) {
  const questions = $$(".question");
  current = Math.max(0, Math.min(index, questions.length - 1));
  questions.forEach((each, at) => each.classList.toggle("current", at === current));
  return questions[current];
}

function filter() {
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain($("#search")?.value ?? "").split(/\s+/);
  for (const row of $$(".table tbody tr")) {
    const text = plain(`${row.textContent} ${row.dataset.rules}`);
    row.hidden = !words.every((word) => text.includes(word));
  }
}

function send(form, button) {
  const body = new URLSearchParams(new FormData(form, button));
  return load(form.action, { method: "POST", body }, form);
}

function keyed(key) {
  const selector = `[data-key="${CSS.escape(key)}"]`;
  return $(`.question.current ${selector}`) ?? $$(selector).find((each) => !each.closest(".question"));
}

async function press(key) {
  if (key === "j" || key === "k") return choose(current + (key === "j" ? 1 : -1))?.focus();
  const target = keyed(key);
  if (target?.matches("input")) target.focus(), target.select();
  else if (target?.matches("button")) await send(target.form, target);
  else if (target?.matches("[data-leaves]")) location.assign(target.href);
  else if (target) await load(target.href);
}

// A form that has been swapped out since it was asked for is sent all the same, but only once.
function submit(form, button) {
  if (form.dataset.asked || !form.reportValidity()) return;
  form.dataset.asked = "yes";
  inTurn(() => send(form, button).finally(() => form.isConnected && delete form.dataset.asked));
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (target.matches(FIELDS)) {
    if (key === "Escape") target.blur();
    else if (key === "Enter" && target.id === "search") $(".table tbody tr:not([hidden]) a")?.click();
    else if (key === "Enter" && !event.shiftKey && target.form) event.preventDefault(), submit(target.form);
  } else if (!event.repeat && (/^[\w/]$/.test(key) || keyed(key))) {
    event.preventDefault();
    // A text box takes the focus at once, or what is typed next would be taken for keys.
    if (keyed(key)?.matches("input")) press(key);
    else inTurn(() => press(key));
  }
});
addEventListener("submit", (event) => (event.preventDefault(), submit(event.target, event.submitter)));
addEventListener("focusout", ({ target }) => target.matches?.("[data-saves]") && isEdited(target) && submit(target.form));
addEventListener("input", ({ target }) => target.id === "search" && filter());
addEventListener("focusin", ({ target }) => target.closest?.(".question") && choose($$(".question").indexOf(target.closest(".question"))));
addEventListener("click", (event) => {
  const line = event.target.closest(".source .code > div");
  const link = event.target.closest("a:not([data-leaves], [href^='#'])");
  if (line && !String(getSelection())) {
    $$(".chosen").forEach((each) => each.classList.remove("chosen"));
    line.classList.add("chosen");
    $("#line").value = line.dataset.n;
    $("#line-file").value = line.parentNode.dataset.file;
    $("#line-text").focus({ preventScroll: true });
  } else if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    inTurn(() => load(link.href));
  }
});
addEventListener("popstate", () => location.pathname !== shown && location.reload());
prepare();
