# The small, closed classes of words that decide what a written answer claims.
auxiliaries: >
  am is are was were be been being do does did has have had can could will would should must
  might may
pronouns: i you he she it we they there this that
people: {he: he, him: he, she: she, her: she, they: they, them: they}
# With auxiliaries and pronouns, these hold a sentence together and say nothing of its subject.
small_words: >
  a an the 's your him his her its our their them us these those of to from in into on at by for
  with as than and or if whether what how who where some any one ones very quite just also get
  gets got getting then about basically well ok lol um type
# The small words that are also nouns, and those that are also numbers.
nouns: one type
counting: one
articles: a an the
definite_articles: the
negations: not no never nothing none neither nor nobody without hardly barely useless pointless
  waste least doubt
# These begin a new clause. A conjunction or a comma does so only between clauses of some length.
joins: because so but although though since which while whereas therefore when once otherwise
conjunctions: and
alternatives: or
asking: why how what who
yes: yes
no: no
denial: not
after_no: not only  # as in "no, only one"
contrasted: the just by  # what follows "not" in "the reading changed not the box"
doubt:  # it reaches to the end of its sentence, or to a "but"
  - '(^(no |yes )?(, )?(i )?|\bi |, )((am|have|really|honestly) ){0,3}<not_knowing>\b.*?( but |$)'
  - '^.* or maybe not\b'
undone: 'un(?!der|i[^mn]|til|less|cle$)(\w{4,})'  # "unseen" is "not seen"

# Direction and time
sources: from than instead
targets: to into towards toward
becoming: into
passive: by
comparative: more
earlier: before first originally earlier
past: originally
# Relations that mean the same either way round.
mutual: near nearer nearest close closer closest similar same match

# Telling the label A from the article
letter_article: a
before_a_label: type an the
never_after_an_article: not instead before now  # nor are joins or small words, but for these:
may_follow_an_article: very type

# Patterns and single words, with the plainer way to write each
phrases:
  '(\d+) out of (\d+)': '\1/\2'
  '(false|untrue|wrong|a lie|a myth) (that|to say)': 'not true that'
  'made[- ]up': 'invented'
  'i (think|reckon|guess|mean|believe)( that)?': ''
  'rather than': 'instead of'
  'no longer': 'not'
  '^no way|not at all|(of )?course not|(definitely|certainly|obviously) not': 'no,'
  'cut[- ]?off': 'cutoff'
  'used to (be|say)': 'was originally'
  'at first|initially|previously|to (begin|start) with': 'originally'
rewrites: {
  cant: can not, cannot: can not, wont: will not, aint: is not, dosnt: does not, dosent: does not,
  dusnt: does not, dint: did not, wernt: were not, arnt: are not, havnt: have not, wudnt: would not,
  cudnt: could not, shudnt: should not, idk: i do not know, dunno: i do not know, im: i am,
  id: i would, thats: that is, theres: there is, theyre: they are, u: you, ur: your, enuff: enough,
  rite: right, thay: they, wud: would, shud: should, cud: could, wos: was, woz: was, wot: what,
  wat: what, alot: a lot, cos: because, coz: because, cuz: because, cus: because, b4: before,
  hes: he is, shes: she is, bc: because, nope: no, nah: no, yeah: yes, yep: yes, yup: yes, ya: yes,
  yeh: yes, center: centre, centers: centres, leafs: leaves, "->": to, "→": to, ">": is more than,
  ">=": is more than, "<": is less than, "<=": is less than, "=": is, "&": and, "\n": ".",
}
negative: (<auxiliary>|need)e?nt
endings: {ll: will, d: would, ve: have, re: are, m: am, s: is}  # after an apostrophe
possessive: s
possessive_name: '[B-HJ-TV-Z]s|[a-zA-Z]\d+s'  # "the Bs", "T3s label"
# Spellings of one sound, rewritten in this order.
sounds:
  '^wr': r
  '^kn': n
  'ph': f
  '[tc]i(?=[aeou])': s
  'c(?=[eiy])|z': s
  '[cq]': k
  '(?<=.)(gh|[aeiouyhw])': ''
  '(.)\1+': '\1'

stemmer: english  # one of Snowball's
# Forms that a stemmer cannot trace to their words.
irregular: {
  became: become, began: begin, begun: begin, broke: break, broken: break, brought: bring,
  built: build, bought: buy, caught: catch, children: child, chose: choose, chosen: choose,
  came: come, drew: draw, drawn: draw, ate: eat, eaten: eat, found: find, forgot: forget,
  forgotten: forget, gave: give, given: give, goes: go, went: go, gone: go, grew: grow, grown: grow,
  halves: half, held: hold, kept: keep, knew: know, known: know, leaves: leaf, learnt: learn,
  made: make, met: meet, paid: pay, people: person, ran: run, said: say, saw: see, seen: see,
  sold: sell, sent: send, shown: show, took: take, taken: take, taught: teach, told: tell,
  thought: think, teeth: tooth, understood: understand, wrote: write, written: write,
}

# Language models place opposites side by side, so the reader has to be told them.
either_or: 2  # this many pairs, at the top, have no middle ground
opposites:
  - - change move shift different alter update adjust
    - same fixed frozen stay remain keep still constant identical
  - - right correct accurate properly perfectly
    - wrong wrongly incorrect inaccurate mistake error false mislabelled fail
  - - more many much lots loads plenty enough extra big bigger large larger huge greater high higher
      up increase rise rose raise gain above over long longer fast faster quickly quicker
    - less few fewer little small smaller tiny low lower down decrease reduce fall fell drop lose
      lost below under beneath short shorter slow slowly slower
  - - near nearer nearest close closer closest towards toward
    - far further furthest farther farthest away
  - [similar alike match resemble, different opposite]
  - [together, apart separate split]
  - [hot hotter warm warmer heat, cold colder cool cooler freeze]
  - [wide wider, narrow narrower]
  - [heavy heavier, light lighter]
  - [strong stronger, weak weaker]
  - [good better best improve, bad worse worst]
  - [easy easier, hard harder difficult]
  - [new fresh, old]
  - [real, fake invented imaginary]
  - [safe, dangerous]
  - [remember, forget forgot forgotten]
  - [positive, negative]
  - [attract, repel]

parts:
  auxiliary:
    - am|is|are|was|were|be|been|being|do|does|did|has|have|had
    - can|could|will|would|should|must|might|may
  not_knowing:
    - do not (really )?(know|understand|get)|not (really )?(sure|certain)|unsure|no (idea|clue)
    - wonder|who knows|can not (remember|tell|say)
