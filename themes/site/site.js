// The pages' behaviour. Custom elements start by themselves wherever they are inserted, so they also work after a host
// has swapped the page without loading it (Material's instant navigation). Nothing is fetched: it all works from disk.
(() => {
  "use strict";
  if (customElements.get("slidesite-list")) return;
  const root = document.documentElement;
  root.classList.add("ss-js");

  // The script may run before the page is parsed, when an element does not have its children yet.
  function define(name, start) {
    customElements.define(name, class extends HTMLElement {
      connectedCallback() {
        if (this.started) return;
        this.started = true;
        if (document.readyState !== "loading") start(this);
        else document.addEventListener("DOMContentLoaded", () => start(this));
      }
    });
  }

  const fold = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
  const collator = new Intl.Collator(undefined, { numeric: true });
  const isNumber = (text) => /^[\d.]+†?$/.test(text);
  const compare = (a, b) => (isNumber(a) && isNumber(b) ? parseFloat(a) - parseFloat(b) : collator.compare(a, b));

  // Items without a value come last, whichever the direction.
  function sorted(items, valueOf, descending) {
    return items
      .map((item) => [valueOf(item), item])
      .sort(([a], [b]) => (a === "") - (b === "") || compare(a, b) * (descending ? -1 : 1))
      .map(([, item]) => item);
  }

  define("slidesite-list", (list) => {
    const [form, grid, count, empty] = ["form", ".ss-cards", ".ss-count", ".ss-empty"].map((s) => list.querySelector(s));
    const cards = [...grid.children];
    const fields = [...form.elements];
    const facets = fields.filter((field) => !["find", "sort"].includes(field.name));
    const total = count.textContent;
    const inAddress = list === document.querySelector("slidesite-list");
    let texts, order = "";

    function matches(card, index, words) {
      if (!facets.every(({ name, value }) => !value || card.dataset[name].split("\n").includes(value))) return false;
      if (!words.length) return true;
      texts ??= cards.map(({ dataset: d }) => fold([d.title, d.venue, d.year, d.tag, d.text].join(" ")));
      return words.every((word) => texts[index].includes(word));
    }

    function update() {
      const words = fold(form.elements.find.value).split(/\s+/).filter(Boolean);
      const shown = cards.filter((card, index) => !card.toggleAttribute("hidden", !matches(card, index, words)));
      count.textContent = shown.length === cards.length ? total : `${shown.length} of ${total}`;
      empty.hidden = shown.length > 0;
      if (order === form.elements.sort.value) return;
      order = form.elements.sort.value;
      grid.replaceChildren(...(order ? sorted(cards, (card) => card.dataset[order.slice(1)], order[0] === "-") : cards));
    }

    // The address keeps the choices, for links and for the Back button.
    function remember() {
      const url = new URL(location);
      for (const { name, value } of fields) value ? url.searchParams.set(name, value) : url.searchParams.delete(name);
      history.replaceState(history.state, "", url);
    }

    function recall() {
      const query = new URLSearchParams(location.search);
      for (const field of fields) {
        field.value = query.get(field.name) ?? "";
        if (field.selectedIndex < 0) field.value = "";
      }
      update();
    }

    function changed() {
      update();
      if (inAddress) remember();
    }

    form.addEventListener("input", changed);
    form.addEventListener("submit", (event) => event.preventDefault());
    empty.querySelector("button").addEventListener("click", () => {
      form.reset();
      changed();
      form.elements.find.focus();
    });
    if (inAddress) recall();
  });

  define("slidesite-table", (host) => {
    const body = host.querySelector("tbody");
    const heads = [...host.querySelectorAll("th[data-order]")];
    const shownIn = (cell) => (cell.querySelector(`[data-of="${host.dataset.measure}"]`) ?? cell).textContent.trim();

    function sort() {
      const head = heads.find((each) => each.hasAttribute("aria-sort"));
      if (!head) return;
      const descending = head.getAttribute("aria-sort") === "descending";
      body.replaceChildren(...sorted([...body.rows], (row) => shownIn(row.cells[head.cellIndex]), descending));
    }

    for (const head of heads) {
      const button = document.createElement("button");
      button.append(...head.childNodes);
      head.append(button);
      button.addEventListener("click", () => {
        const now = head.getAttribute("aria-sort");
        const descending = now ? now === "ascending" : head.dataset.order === "-";
        heads.forEach((each) => each.removeAttribute("aria-sort"));
        head.setAttribute("aria-sort", descending ? "descending" : "ascending");
        sort();
      });
    }
    host.addEventListener("change", (event) => {
      host.dataset.measure = event.target.value;
      sort();
    });
  });

  define("slidesite-deck", (player) => {
    const frame = player.querySelector("iframe");
    const dialog = player.querySelector("dialog");
    const actions = {
      // Phones that give full screen to videos alone get the deck's own page.
      fullscreen: () => (frame.requestFullscreen ? frame.requestFullscreen().then(() => frame.focus()) : location.assign(frame.src)),
      // A message, because a page opened from disk may not reach into its frame.
      speaker: () => frame.contentWindow.postMessage("slidesite:speaker", "*"),
      cite: () => dialog.showModal(),
      async copy() {
        const [entry, status] = [dialog.querySelector("textarea"), dialog.querySelector("[role=status]")];
        try {
          await navigator.clipboard.writeText(entry.value);
          status.textContent = "Copied";
        } catch {
          entry.select();
          status.textContent = "Selected: copy it with your keyboard";
        }
      },
    };
    player.addEventListener("click", (event) => actions[event.target.dataset.action]?.());
  });

  // The stand-alone site's switch between light and dark. A browser may forbid storage, and the switch still works.
  const SCHEME = "slidesite-theme"; // the decks read it too
  const stored = (use) => { try { return use(localStorage); } catch { return null; } };
  const chosen = root.classList.contains("ss-site") && stored((storage) => storage.getItem(SCHEME));
  if (chosen) root.dataset.theme = chosen;

  define("slidesite-scheme", (host) => {
    const button = host.querySelector("button");
    const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
    button.setAttribute("aria-pressed", isDark());
    button.addEventListener("click", () => {
      root.dataset.theme = isDark() ? "light" : "dark";
      button.setAttribute("aria-pressed", isDark());
      stored((storage) => storage.setItem(SCHEME, root.dataset.theme));
    });
  });
})();
