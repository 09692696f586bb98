id: penguins
title: Penguins
summary: x
minutes: 20
order: 3
data:
  noun: penguin
  nouns: penguins
  features:
    - {id: bill-length, name: bill length, unit: mm, column: bill_length_mm}
    - {id: bill-depth, name: bill depth, unit: mm, column: bill_depth_mm}
    - {id: flipper-length, name: flipper length, unit: mm, column: flipper_length_mm}
    - {id: body-mass, name: body mass, unit: g, column: body_mass_g}
  labels: [{id: Adelie}, {id: Chinstrap}, {id: Gentoo}]
  file: penguins.csv
  columns: {label: species, set: year, group: island}
  sets: {training: [2007], validation: [2008], test: [2009]}
steps: [{id: a, kind: tell, text: a}]
ending: {another: a, worked: a, own_example: a}
