"""A deck's page in Chromium: what fits, the source view, speaker view, phones, printing and themes."""

import os
from dataclasses import replace
from pathlib import Path

import pypdfium2
import pytest
from deck_samples import HOSTILE, awkward_deck, hostile_deck, images_of, picture, sample_deck

from slidesite.config import Options
from slidesite.writers import export
from slidesite.writers.revealjs import deck_assets, deck_html

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
# Every slide with something outside its margins, over its footer, or with text over a picture or under 20 px.
UNFIT = """async () => {
  const unfit = [];
  for (const [at, slide] of Reveal.getSlides().entries()) {
    Reveal.slide(at);
    await document.fonts.ready;
    const box = (node) => node.getBoundingClientRect();
    const all = (selector) => [...slide.querySelectorAll(selector)];
    const [content] = all(".content");
    const outside = (node) => box(node).left < 63 || box(node).right > 1217
      || box(node).bottom > 670 || box(node).top < 30
      || node.scrollWidth > node.clientWidth + 1 || (content?.contains(node) && box(node).top < box(content).top - 1);
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const text = all(".frame :is(h1, h2, p, figcaption)");
    if ([...text, ...all("img")].some(outside) || text.some((node) => parseFloat(getComputedStyle(node).fontSize) < 20)
      || all("img").some((image) => !image.naturalWidth || text.some((node) => meet(box(node), box(image)))))
      unfit.push(at);
  }
  return unfit;
}"""


def publish(folder, deck, options=None, pdf=None):
    options = options or Options()
    files = {**deck_assets(options), **{f"talk/{name}": data for name, data in images_of(deck).items()}}
    files["talk/deck.html"] = deck_html(deck, options, assets="../assets", home="index.html", pdf=pdf).encode()
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.read_bytes() if isinstance(content, Path) else content)
    return folder / "talk" / "deck.html"


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    return publish(tmp_path_factory.mktemp("a site #1"), sample_deck(), pdf="paper.pdf")


@pytest.fixture
def visit(browser):
    """Opens a file, and fails the test on any script error, dialog, failed or outside request."""
    faults, contexts = [], []

    def open_page(path, slide=1, **device):
        contexts.append(browser.new_context(**{"viewport": {"width": 1280, "height": 720}, "offline": True, **device}))
        contexts[-1].on("weberror", lambda error: faults.append(error.error))
        contexts[-1].on("requestfailed", lambda request: faults.append(request.url))
        contexts[-1].on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page = contexts[-1].new_page()
        page.goto(f"{path.as_uri()}#/{slide}")
        page.frames[-1].wait_for_function("Reveal.isReady()")
        return page

    yield open_page
    found = list(faults)
    for context in contexts:
        context.close()
    assert found == []


def test_nothing_overflows_whatever_the_text(visit, tmp_path):
    assert visit(publish(tmp_path, awkward_deck())).evaluate(UNFIT) == []


def test_the_overflow_check_sees_a_slide_that_was_not_split(visit, tmp_path):
    deck = sample_deck()
    crowded = replace(deck.slides[1], bullets=deck.slides[1].bullets * 4)
    assert visit(publish(tmp_path, replace(deck, slides=(*deck.slides, crowded)))).evaluate(UNFIT) == [len(deck.slides)]


def test_a_click_on_a_bullet_shows_its_sentence_section_and_page(visit, sample):
    page = visit(sample, 2)
    page.click(".present li:nth-child(3) p")
    assert page.inner_text("#source h2") == "2 Results · page 2"
    assert page.inner_text("#source blockquote") == "We find that the cost doubles in every run."
    assert "".join(page.locator("#source mark").all_text_contents()) == "the cost doubles"
    assert page.get_attribute("#source a", "href") == "paper.pdf#page=2"


def test_the_keyboard_reaches_sources_and_steps_through_the_deck(visit, sample):
    page = visit(sample)
    for key in ("Space", "Tab", "Tab", "Space", "ArrowRight"):
        page.keyboard.press(key)
    assert "rounding takes over" in page.inner_text("#source blockquote")
    assert page.evaluate("Reveal.getIndices().h") == 1
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    assert page.evaluate("[Reveal.getIndices().h, Reveal.isOverview(), source.open]") == [3, False, False]


def test_an_upright_phone_shows_every_slide_legibly_and_taps_work(visit, sample):
    page = visit(sample, **PHONE)
    assert page.get_by_role("heading", level=2).count() == len(sample_deck().slides) - 1
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    last = page.locator(".kind-closing li p").last
    assert last.bounding_box()["height"] >= 24
    last.tap()
    assert "the cost doubles" in page.inner_text("#source blockquote")
    page.tap("#source button")
    page.set_viewport_size({"width": 800, "height": 390})
    page.tap("[data-action=next]")
    assert page.locator("h2:visible").all_inner_texts() == ["Smaller steps give smaller errors"]


@pytest.mark.parametrize("where", ["page", "frame", "single file"])
def test_speaker_view_works_from_disk(visit, sample, tmp_path, where):
    path = sample if where == "page" else tmp_path / "other.html"
    if where == "frame":
        path.write_text(f'<iframe width=800 height=450 src="{sample.as_uri()}"></iframe>')
    if where == "single file":
        path.write_bytes(export("html", sample_deck(), images_of(sample_deck()), Options()))
    page = visit(path)
    deck = page.frames[-1]
    deck.click("[data-action=next]")
    with page.context.expect_page() as opened:
        deck.click("[data-action=speaker]")
    opened.value.get_by_text("Time 1:05, until 1:05").wait_for()
    assert "We find that the cost doubles" in opened.value.inner_text(".speaker-controls-notes")
    opened.value.frame_locator("#current-slide iframe").locator(".present h2", has_text="Smaller steps").wait_for()
    deck.click("[data-action=next]")
    opened.value.get_by_text("Time 0:40, until 1:45").wait_for()


def test_printing_gives_a_light_page_for_each_slide(visit, sample):
    printed = pypdfium2.PdfDocument(visit(sample, 4, color_scheme="dark").pdf(prefer_css_page_size=True))
    for page, slide in zip(printed, sample_deck().slides, strict=True):
        assert page.get_size() == (960, 540)
        assert " ".join(page.get_textpage().get_text_range().split()).count(slide.title) == 1
    assert printed[1].render(0.2).to_pil().convert("RGB").getpixel((-2, 50)) == (255, 255, 255)


def test_the_theme_follows_the_system_until_it_is_switched_and_pictures_stay_on_white(visit, sample):
    page = visit(sample, 3, color_scheme="dark")
    ground = "(selector) => getComputedStyle(document.querySelector(selector)).backgroundColor"
    assert page.evaluate(ground, ".present .frame") == "rgb(20, 24, 29)"
    assert page.evaluate(ground, ".present img") == "rgb(255, 255, 255)"
    page.click("[data-action=theme]")
    page.reload()
    assert page.evaluate(ground, ".frame") == "rgb(255, 255, 255)"


def test_text_stays_text_in_the_single_file(visit, tmp_path):
    deck = hostile_deck()
    (tmp_path / "talk.html").write_bytes(export("html", deck, images_of(deck), Options(footer=HOSTILE)))
    page = visit(tmp_path / "talk.html", 2)
    page.click(".present li p")
    for selector in (
        "title",
        "h1",
        ".authors span",
        ".present h2",
        ".present li",
        "figcaption",
        ".notes p",
        ".running",
    ):
        assert page.text_content(selector) == HOSTILE
    assert page.text_content("#source blockquote") == HOSTILE
    assert page.evaluate("[document.images.length, document.images[0].naturalWidth, document.links.length]") == [
        1,
        240,
        0,
    ]
    assert page.evaluate("document.fonts.load('600 9px Source Sans Pro').then((faces) => faces.length)") == 1


def test_branding_reaches_the_slides(visit, tmp_path):
    (tmp_path / "logo.png").write_bytes(picture(format="PNG"))
    (tmp_path / "extra.css").write_text(".frame h2 { font-style: italic }")
    options = Options(logo=tmp_path / "logo.png", css=tmp_path / "extra.css", colour="#802020", footer="Sample lab")
    page = visit(publish(tmp_path, sample_deck(), options), 2)
    style = "([selector, name]) => getComputedStyle(document.querySelector(selector))[name]"
    assert page.evaluate(style, [".present h2", "color"]) == "rgb(128, 32, 32)"
    assert page.evaluate(style, [".present h2", "fontStyle"]) == "italic"
    assert page.evaluate(style, [".present .logo", "backgroundImage"]).endswith('assets/logo.png")')
    assert page.inner_text(".present .running") == "Sample lab"


@pytest.mark.parametrize("device", [{}, {"color_scheme": "dark"}, PHONE], ids=["light", "dark", "phone"])
def test_axe_finds_no_violation(visit, sample, device):
    if not os.environ.get("SLIDESITE_AXE"):
        pytest.skip("set SLIDESITE_AXE to the path of axe.min.js")
    page = visit(sample, **device)
    page.add_script_tag(path=os.environ["SLIDESITE_AXE"])
    steps = ("", "Reveal.slide(2)", "Reveal.slide(7)", "document.querySelector('.kind-closing .source').click()")
    for step in steps:
        page.evaluate(f"() => {{ {step} }}")
        found = page.evaluate("axe.run({preload: false})")["violations"]
        assert [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")] == []
