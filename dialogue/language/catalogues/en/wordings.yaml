# Comparing an answer's words with an option's. All are in lower case, without punctuation.

# Dropped, though each is a name or a number elsewhere: "I and J", "type a", "one hundred".
not_a_name:
  - \bi(?= (think|guess|would|can|could|cant|need|want|dont|do|am|have|know)\b| will$)
  - ^i understand$
  - (?<!type )\ba(?= (?!(or|and|is|was|will|would|maybe|then|hundred|thousand)\b|\w+ \w$)\w\w)
  - (?<=\w\w )n(?= \w\w)
  - (?<!ty )\bone\b(?! hundred| thousand)
# These alone choose no option, and are passed over unless an option holds them.
vague: >
  i u you they them those these their there theres theyre thats itll ill id she he has have had do
  does did can could should must gonna gotta going go goes get gets got were been use using make
  makes chooses picks keep with for from on in at by as about what which how only some bit lot much way really
  very now first again stuff thing things set data model sure because cos coz cuz bc since
# Nor do these, but they are never passed over: "B is right" does not say that B is wrong.
inconclusive: right good not no
# Taken off a word to compare it.
ending: (?<=\w{3})(ing|ed|(?<!s)e?s|e)$
# Each word on the right counts as the one on the left.
synonyms:
  100: hundred
  1000: thousand
  bill: beak beaks
  error: mistake mistakes
  fewest: least
  forgot: forget forgets forgotten
  label: labelled labelling
  leaf: leaves
  mass: weight
  meaning: means
  not: cannot cant isnt arent wasnt werent doesnt dont didnt wont hasnt havent wouldnt
  quicker: faster
  teeth: tooth toothed
