// Narrows the list of cases by status and text. The page reads the same without it.

const form = document.querySelector("form");
const search = /** @type {HTMLInputElement | null} */ (document.querySelector("#search"));
const shown = document.querySelector("output");
const cases = [...document.querySelectorAll("details")]
  .filter((element) => element.dataset.status)
  .map((element) => ({
    element,
    text: `${element.querySelector("summary")?.textContent} ${element.dataset.spec}`.toLowerCase(),
  }));

/** @returns {void} */
function filter() {
  if (!form || !search || !shown) return;
  const statuses = new FormData(form).getAll("status");
  const wanted = search.value.trim().toLowerCase();
  for (const { element, text } of cases) {
    element.hidden = !statuses.includes(element.dataset.status ?? "") || !text.includes(wanted);
  }
  shown.textContent = `${cases.filter(({ element }) => !element.hidden).length} shown`;
}

form?.addEventListener("input", filter);
form?.addEventListener("submit", (event) => event.preventDefault());
for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", () => {
    if (!search) return;
    search.value = button.dataset.clause ?? "";
    filter();
    search.focus();
  });
}
filter();
