# The words of projects. Each key is understood in every language, since buttons use it.

# The other ways to type each kind, as in "/project new photos Fruit".
kinds:
  words: [word, text, texts, sentences]
  drawings: [drawing, doodles]
  photos: [photo, pictures]
  table: [tables, numbers, csv]

# The other ways to type each set, as in "/add test cats: ...". "Train" may be a label, so is not one.
sets:
  training: []
  test: [testing]

# Whole messages that mean a command.
commands:
  add: [add examples, add more, add more examples, more examples, add an example]
  labels: [add a label, new label, add label]
  data: [examples, my examples, show my examples, see my examples, see the data]
  remove: [undo, undo that, delete last, delete the last one]
  download: [download my data, download data, save my data]
  train: [train it, train my model, train the model, train again, retrain]
  test: [test it, test my model, test the model, test again]
  try: [try it, try it out]
  coach: [ask the coach, check my examples, check my data]
  freshtest: [fresh test, new test]
  groups: [scores by group]
  fool: [fool it, try to fool it, trick it]
  update: [get new examples, newest snapshot]
  classmate: [test on a classmate, test on another classmate]
  opinion: [label classmates examples]
  improve: [improve it, make it better]
  rename: [rename it, rename this project, rename my project]
  delete: [delete this project, delete my project]
  skip: [done, next, finished, im done, thats all]

between_labels: '(?i)[,;\n]| (?:and|or|vs\.?|versus|from|&) '

# What a question such as "can I do cats and dogs?" would like to tell apart.
idea: >-
  (?i)\b(?:do|with|on|about|for|use|try|tell|sort|apart|between|recognise|recognize) (?P<idea>(?:(?!(?:do|with|on|about|for|use|try|tell|sort|apart|between|it|to|this|that|my|own)\b)\w+ ){1,2}(?:and|or|vs|from) (?!my\b)\w+(?: (?!instead|too|next|now|please|apart)\w+)?)

# The whole of such a question. What it names would mislead a match by meaning.
asking_for_one: >-
  (?:can|could|may) (?:(?:i|we) (?:do|try|use|(?:do|try|train) (?:it|one|this) (?:with|on)|teach it(?: to (?:tell|sort))?)|it (?:do|tell|sort|learn))(?: apart)? (?:[^\W\d]+ ){1,2}(?:and|or|vs|from) (?!my |the |then |come |go )[^\W\d]+(?: [^\W\d]+){0,2} ?[?!.]*

# What may stand between a command and the example that it names.
before_an_id: '(?i)^(?:example )'

# What may stand between an example and its new label.
linking: '(?i)^(?:to|as) '

# The headings of a table's column of labels, and of its column of sets.
label_headings: [label, labels, class]
set_headings: [set, split]
