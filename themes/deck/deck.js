// Start reveal.js, and run the toolbar and the source view.
(() => {
  "use strict";
  const THEME_KEY = "slidesite-theme";
  const IDLE_MS = 2500;
  const root = document.documentElement;
  const dialog = document.getElementById("source");
  const phone = matchMedia("screen and (max-width: 600px) and (orientation: portrait)");
  const inSpeakerView = /receiver/i.test(location.search);

  // Storage is refused in some frames and private windows; the system's theme then applies.
  const stored = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  };

  function showTheme() {
    const theme = stored((storage) => storage.getItem(THEME_KEY));
    if (theme) root.dataset.theme = theme;
    else delete root.dataset.theme;
  }

  function toggleTheme() {
    const dark = getComputedStyle(root).colorScheme === "dark";
    root.dataset.theme = dark ? "light" : "dark";
    stored((storage) => storage.setItem(THEME_KEY, root.dataset.theme));
  }

  // Mark the words of the sentence that the bullet kept, in their order.
  function quoteWithMarks(sentence, bullet) {
    const pieces = sentence.split(/([\p{L}\p{N}]+)/u);
    const lower = pieces.map((piece) => piece.toLowerCase());
    const wanted = bullet.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    const kept = new Set();
    for (let from = 0, word = 0; word < wanted.length; ) {
      let best = { at: 0, size: 0 };
      for (let at = from; at < pieces.length; at++) {
        let size = 0;
        while (word + size < wanted.length && lower[at + 2 * size] === wanted[word + size]) size++;
        if (size > best.size) best = { at, size };
      }
      for (let at = best.at; at < best.at + 2 * best.size - 1; at++) kept.add(at);
      from = best.size ? best.at + 2 * best.size : from;
      word += best.size || 1;
    }
    return pieces.map((piece, at) =>
      kept.has(at) ? Object.assign(document.createElement("mark"), { textContent: piece }) : piece,
    );
  }

  function showSource(button) {
    const { quote, place, page } = button.dataset;
    const where = [place, page && `page ${page}`].filter(Boolean).join(" · ");
    dialog.querySelector("h2").textContent = where || "Source";
    dialog.querySelector("blockquote").replaceChildren(...quoteWithMarks(quote, button.parentElement.textContent));
    const link = dialog.querySelector("a.pdf");
    if (link) {
      link.setAttribute("href", link.getAttribute("href").split("#")[0] + (page ? `#page=${page}` : ""));
      link.textContent = page ? `Open the PDF at page ${page}` : "Open the PDF";
    }
    dialog.showModal();
  }

  // A short hyphenated word reads badly across two lines. The page's layout already counts on its staying whole.
  function keepCompoundsWhole() {
    const compound = /^[!-~]{1,12}-[!-~]{1,12}$/;
    const whole = (text) => Object.assign(document.createElement("span"), { className: "whole", textContent: text });
    for (const block of document.querySelectorAll(".frame :is(h1, h2), .points p")) {
      for (const node of [...block.childNodes].filter((child) => child.data?.includes("-"))) {
        node.replaceWith(...node.data.split(/( )/).map((text) => (compound.test(text) ? whole(text) : text)));
      }
    }
  }

  const actions = {
    previous: () => Reveal.prev(),
    next: () => Reveal.next(),
    overview: () => Reveal.toggleOverview(),
    speaker: () => Reveal.getPlugin("notes").open(),
    theme: toggleTheme,
    fullscreen: () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()),
  };

  function onClick(event) {
    const target = event.target;
    const tool = target.closest("[data-action]");
    const source = target.closest(".points p, .picture")?.querySelector("button.source");
    if (target === dialog) dialog.close();
    else if (tool) {
      actions[tool.dataset.action]();
      // After a click, the space bar should move on, not press the button again.
      if (event.detail) tool.blur();
    } else if (source && !target.closest("a") && !Reveal.isOverview()) {
      if (target === source || getSelection().isCollapsed) showSource(source);
    }
  }

  let idle;
  function wake() {
    root.classList.add("awake");
    clearTimeout(idle);
    idle = setTimeout(() => root.classList.remove("awake"), IDLE_MS);
  }

  // On an upright phone the slides are one scrolling column, so none is hidden and no swipe is caught.
  function suitScreen() {
    Reveal.configure({ touch: !phone.matches, keyboard: !phone.matches });
    for (const slide of phone.matches ? Reveal.getSlides() : []) {
      slide.removeAttribute("hidden");
      slide.removeAttribute("aria-hidden");
    }
    if (phone.matches && !Reveal.isFirstSlide()) Reveal.getCurrentSlide().scrollIntoView();
  }

  const leftToPage = (event) =>
    dialog?.open || (["Enter", " "].includes(event.key) && event.target.matches?.(":is(a, button):focus-visible"));

  showTheme();
  keepCompoundsWhole();
  root.classList.toggle("in-speaker-view", inSpeakerView);
  root.classList.toggle("no-fullscreen", !document.fullscreenEnabled);
  addEventListener("storage", showTheme);
  addEventListener("click", onClick);
  addEventListener("pointermove", wake);
  addEventListener("pointerdown", wake);
  addEventListener("message", (event) => {
    if (event.source === parent && event.data === "slidesite:speaker") actions.speaker();
  });
  phone.addEventListener("change", suitScreen);
  Reveal.on("slidechanged", () => {
    if (document.activeElement.closest(".slides")) document.activeElement.blur();
    if (phone.matches) suitScreen();
  });

  Reveal.initialize({
    width: 1280,
    height: 720,
    margin: 0,
    minScale: 0.05,
    maxScale: 8,
    center: false,
    controls: false,
    progress: false,
    transition: "none",
    backgroundTransition: "none",
    hash: true,
    hashOneBasedIndex: !inSpeakerView, // the speaker view counts from 0
    scrollActivationWidth: null,
    defaultTiming: document.querySelector("[data-timing]") ? 0 : null,
    keyboardCondition: (event) => !leftToPage(event),
    plugins: [RevealNotes],
  }).then(suitScreen);
})();
