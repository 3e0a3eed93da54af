// The look of the sample papers and of their authors' slides.

#let label-line = "A sample written for slidesite: not peer reviewed, and its authors are placeholders"

#let paper(title: "", authors: (), abstract: [], cols: 1, numbered: true, body) = {
  set document(title: title, author: authors, date: none)
  set page(
    paper: if cols == 2 { "us-letter" } else { "a4" },
    margin: if cols == 2 { (x: 2cm, y: 2.5cm) } else { (x: 2.5cm, y: 2.4cm) },
    columns: cols,
    numbering: "1",
    header: align(center, text(8pt, style: "italic", label-line)),
  )
  set text(font: if cols == 2 { "Libertinus Serif" } else { "New Computer Modern" }, size: if cols == 2 { 10.5pt } else { 10pt })
  set par(justify: true, first-line-indent: 1.2em, spacing: 0.65em, leading: 0.62em)
  set heading(numbering: if numbered { "1.1" })
  show heading: set par(justify: false)
  show heading: set block(above: 1.3em, below: 0.8em)
  show heading.where(level: 1): set text(13pt)
  set math.equation(numbering: "(1)")
  show math.equation.where(block: true): set block(spacing: 1em)
  set list(indent: 0.6em)
  show figure.caption: it => align(left, text(9pt, it))
  show figure.where(kind: table): set figure.caption(position: top)
  place(top + center, float: true, scope: "parent", clearance: 1.5em, {
    set par(justify: false)
    text(18pt, weight: "bold", title)
    v(0.8em)
    text(12pt, authors.join(", "))
    v(0.3em)
    text(10pt, style: "italic")[Example Institute]
  })
  heading(numbering: none)[Abstract]
  abstract
  body
}

#let plot(name, caption, wide: false) = figure(
  image(name + ".svg"), caption: caption, placement: auto, scope: if wide { "parent" } else { "column" },
)

#let results(caption, header, ..cells) = figure(
  text(9.5pt, table(
    columns: header.len(), stroke: none, inset: (x: 6pt, y: 3.5pt),
    align: (x, _) => if x == 0 { left } else { right },
    table.hline(), ..header.map(strong), table.hline(stroke: 0.5pt), ..cells, table.hline(),
  )),
  caption: caption, kind: table, placement: auto,
)

#let references(..entries) = {
  heading(numbering: none)[References]
  set text(9pt)
  enum(numbering: "[1]", ..entries)
}

#let talk(slides) = {
  set document(date: none)
  set page(paper: "presentation-16-9", margin: 1.6cm, footer: text(10pt, fill: gray, label-line))
  set text(font: "DejaVu Sans", size: 19pt)
  set list(spacing: 1.1em)
  for slide in slides {
    pagebreak(weak: true)
    block(below: 1.2em, text(27pt, weight: "bold", fill: rgb("#7a2e1d"), slide.title))
    list(..slide.lines)
    if slide.plot != none { align(center + bottom, image(slide.plot + ".svg", height: 50%)) }
  }
}
