# The words of the lab's commands. The keys of `commands` and `sets`, and "on", "off" and "all",
# are what buttons and lesson files use, so they are understood in every language.

# The other ways to type each command.
commands:
  train: [fit, retrain, refit]
  test: [retest, run test]
  relabel: [re label, mislabel, label, give, change]
  unlabel: [remove]
  add: [add example, add an example]
  move: [put, place]
  features: [feature, choose features, use]
  standardise: [standardize, scale]
  threshold: [set threshold, set the threshold, t]
  nudge: [misread]
  hold out: [holdout]
  duplicate: [copy rows]
  confusion: [confusion table]
  undo:
    - put it back
    - undo that
    - undo last
    - undo last change
    - undo the last change
    - undo my last change
  restore: [reset, undo all, undo everything]

# The other ways to type each set, beside the name on its button.
sets:
  training: [train]
  validation: [validate]
  test: [final]
  spare: [none]

# The other ways to type each switch, as in "standardise off".
switches:
  "on": [yes]
  "off": [no, raw]

# Words that may be passed over anywhere in a command.
glue: >
  to as the a an of by on in into at for with and is it my set model label labels
  from new all again now them please t x point results sensor

# A translation needs only these parts of the patterns below.
parts:
  and: and # features length and width
  equals: [is, of, by, to, at] # try length of 3
  in: in # try length in cm 3
  number_word: ["an? ", half] # shift length -half

between_features: '^\W*<and>\b'
before_a_unit: '^ ?\(?(<in> )?'
before_a_value: '^(?:[^\w\-+.;<>√±]|\b<equals>\b)*'
# What may stand between two parts of a command. A sign or a point that begins a number is left.
punctuation: '^(?:(?![-+] ?\.?\d|\.\d|[-+]<number_word>|[<>√±])[\W_])*'
