// Narrows the cases and the rows of a matrix by text, status and difference. The page reads the same without it.

const form = document.querySelector("form");
const search = /** @type {HTMLInputElement | null} */ (document.querySelector("#search"));
const differing = /** @type {HTMLInputElement | null} */ (document.querySelector("#differing"));
const shown = document.querySelector("output");
const ITEMS = "[data-status], [data-differs]";

/**
 * @param {string} selector
 * @param {ParentNode} parent
 * @returns {HTMLElement[]}
 */
function all(selector, parent = document) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (parent.querySelectorAll(selector))];
}

const items = all(ITEMS).map((element) => {
  const name = element.querySelector("th, h4, summary")?.textContent;
  const clause = element.dataset.spec ?? element.closest(".clause")?.id ?? "";
  return { element, text: `${name} ${clause}`.toLowerCase() };
});

/** @returns {void} */
function filter() {
  if (!form || !search || !shown) return;
  const statuses = new FormData(form).getAll("status");
  const wanted = search.value.trim().toLowerCase();
  for (const { element, text } of items) {
    const { status, differs } = element.dataset;
    const isExcluded = status ? !statuses.includes(status) : differing?.checked === true && differs === "no";
    element.hidden = isExcluded || !text.includes(wanted);
  }
  for (const group of all(".group")) {
    group.hidden = all(ITEMS, group).every((element) => element.hidden);
  }
  const cases = all("[data-status]");
  const counted = cases.length > 0 ? cases : all(ITEMS);
  shown.textContent = `${counted.filter((element) => !element.hidden).length} shown`;
}

form?.addEventListener("input", filter);
form?.addEventListener("submit", (event) => event.preventDefault());
for (const button of all("button")) {
  button.addEventListener("click", () => {
    if (!search) return;
    search.value = button.dataset.clause ?? "";
    filter();
    search.focus();
  });
}
filter();
