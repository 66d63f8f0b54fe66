// The sheets for age 12, with the same text as dicepress's and like diagrams.
#let data = json("class.json")
#let solved = sys.inputs.file == "answers"
#let (ink, accent, alert, faint) = ("#1b2a41", "#0b6299", "#b8322a", "#bcc5d3").map(rgb)
#set text(font: "FiraGO", size: 10.5pt, fill: ink)
#set block(spacing: 2mm)
#set page(paper: "a4", margin: (x: 10mm, top: 19mm, bottom: 27mm))

#let filled(answer) = if solved { text(fill: alert, weight: "bold", answer) }
#let slot(body, width: 9mm) = box(
  width: width, height: 9mm, radius: 1.5mm, stroke: 0.3mm + ink, align(center + horizon, body))
#let pips = (((1, 1),), ((0, 2), (2, 0)), ((0, 2), (1, 1), (2, 0)), ((0, 0), (0, 2), (2, 0), (2, 2)))
#let pips = pips + (pips.at(3) + ((1, 1),), pips.at(3) + ((0, 1), (2, 1)))
#let die(face) = box(width: 6.5mm, height: 6.5mm, radius: 1.3mm, stroke: 0.25mm + ink,
  for (x, y) in pips.at(face - 1) {
    place(top + left, dx: 1mm + x * 1.65mm, dy: 1mm + y * 1.65mm, circle(radius: 0.6mm, fill: ink))
  })

#let scale = box(width: 100%, height: 18mm, {
  place(dy: 7mm, line(length: 100%))
  for n in range(37) { place(dx: n / 36 * 100%, dy: 5.4mm, line(angle: 90deg, length: 3.2mm)) }
  place(bottom, [0 Impossible #h(1fr) ½ Even chance #h(1fr) Certain 1])
})
#let outcomes = table(columns: (9mm,) * 7, rows: 9mm, align: center + horizon, inset: 0mm,
  stroke: (x, y) => if x > 0 and y > 0 { 0.25mm + ink },
  [], ..range(1, 7).map(die),
  ..range(1, 7).map(a => (die(a), ..range(1, 7).map(b => filled(str(a + b))))).flatten())
#let pairs = range(7).map(n => [#slot(filled(str(calc.rem(n, 6) + 1)))#slot(filled("3"))]).join(h(4mm))

#let part(each) = {
  let boxed = each.form in ("whole", "chance", "rounded")
  grid(columns: (5mm, 1fr, auto), align: horizon,
    text(fill: accent, weight: "bold", each.letter), each.text,
    if boxed { slot(filled(each.answer), width: 22mm) })
  if each.options.len() > 0 {
    each.options.map(option => [#box(width: 4mm, height: 4mm, stroke: 0.3mm) #option]).join(h(4mm))
  }
  if each.pairs { block(pairs) }
  if each.slots { block(range(7).map(n => slot(filled(str(n + 12)))).join(h(2mm))) }
  if each.lines > 0 {
    block(width: 100%, height: each.lines * 8mm, stroke: (bottom: 0.25mm + faint),
      if solved { text(fill: alert, each.working) })
  } else if solved and each.working != "" { block(text(9pt, fill: alert, each.working)) }
}

#let question(number, each) = block(breakable: false, above: 4mm, {
  block[#box(circle(radius: 3mm, fill: accent, inset: 0mm,
    align(center + horizon, text(fill: white, str(number))))) *#each.title.* #each.text]
  if each.quote != "" { block(fill: rgb("#d6ecfa"), inset: 2mm, radius: 2mm, width: 100%, each.quote) }
  if each.type == "chance-scale" { scale }
  if each.type == "averages" { block(each.turns.map(n => slot(strong(str(n)))).join(h(2mm))) }
  let parts = each.parts.map(part).join()
  if each.type == "outcome-grid" { grid(columns: (80mm, 1fr), outcomes, parts) } else { parts }
})

#let chart = grid(columns: (1fr,) * data.chart.len(), gutter: 1.5mm, ..data.chart.map(row =>
  block(width: 100%, fill: rgb("#fbe7b2"), radius: 2mm, inset: 1.5mm, align(center, row.join(linebreak())))))

#if solved {
  set text(9pt)
  table(columns: (41mm,) + (1fr,) * 5, stroke: 0.25mm + faint,
    table.header([Pupil], ..data.sheets.first().questions.map(each => each.title)),
    ..data.sheets.map(sheet => ([*#sheet.name* \ #sheet.code], ..sheet.questions.map(each => each.answer))).flatten())
}
#for sheet in data.sheets {
  page(footer: text(7pt)[Dice Cycling #h(1fr) Code #sheet.code], {
    block(text(fill: accent, weight: "bold")[Chance and data])
    block(text(26pt, weight: "bold")[Dice Cycling])
    line(length: 100%)
    block[Name #text(13pt, weight: "bold", sheet.name) #h(1fr) Class #h(25mm) Date #h(30mm)]
    block(data.brief)
    chart
    for (n, each) in sheet.questions.enumerate() {
      if n == 2 { colbreak() }
      question(n + 1, each)
    }
  })
}
