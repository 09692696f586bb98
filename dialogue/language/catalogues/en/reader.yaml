# The small, closed classes of words that decide what a written answer claims.
auxiliaries: >
  am is are was were be been being do does did has have had can could will would should must
  might may
pronouns: i you he she it we they there this that
people: {he: he, him: he, she: she, her: she, they: they, them: they}
subjects: {
  i: person, people: person, humans: person,
  it: model, model: model, computer: model, ai: model, machine: model,
}
# With auxiliaries and pronouns, these hold a sentence together and say nothing of its subject.
small_words: >
  a an the 's your him his her its our their them us these those of to from in into on at by for
  with as than and or if whether what how who where some any one ones very quite just also get
  gets got getting then about basically well ok lol um type tho kinda stuff
  literally obviously honestly innit bro bruh tbh ngl
# The small words that are also nouns, and those that are also numbers.
nouns: one type
counting: one
articles: a an the
definite_articles: the
negations: not no never nothing none neither nor nobody without hardly barely useless pointless
  waste least doubt
# These begin a new clause. A conjunction or a comma does so only between clauses of some length.
joins: because so but although though since which while whereas therefore when once otherwise
relative: which
conjunctions: and then also plus
# Children often begin a new clause with no mark at all. It opens like this:
opening:
  - '(i|we|they|he|she) \w+ \w'
  - '(it|there|you) (only |just |never |now |already |still )?(<auxiliary>|<verb>) \w+ \w'
  - '(the \w+|[a-z]\d) (<auxiliary>|got|went|moved|changed|stayed) \w'
# But a clause that follows one of these, or a small word, is part of the one before.
leading: >
  think thinks thought say says said mean means meant show shows showed prove proves proved
  know knows knew see sees tell tells told check checks sure true guarantee like something anything
  things time way many often out
objects: it them  # small words that can end a clause
alternatives: or
asking: why how what who
yes: yes
no: no
verdicts: yes really think probably necessarily exactly  # these add nothing to a yes or a no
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
comparison: than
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
  '(more|less|bigger|smaller|higher|lower|closer|nearer|wider|better|rather) then': '\1 than'
  '(could|would|should|might|mite|must) of': '\1 have'
  '(way|is|are|was|were) to (small|few|many|much|easy|big|high|low|little)': '\1 too \2'
  '(dont|don''t|doesnt|doesn''t|didnt|didn''t|to) no': '\1 know'
  '(\w+n''?t) so (it|the|they|we)': '\1, so \2'
  '(what|how) about': 'and'
  '(\w+) (n|an) (it|i|the|then|mine|we)': '\1 and \3'
  'too few': 'not enough'
  'use to': 'used to'
  'even (tho|though)': 'although'
  'as ?well': 'also'
  'rather than': 'instead of'
  'any ?more': 'now'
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
  wen: when, wich: which, wiv: with, mite: might, ment: meant, thort: thought, rong: wrong,
  enuf: enough, abit: a bit, ppl: people, bcos: because, bcs: because, bcz: because, dnt: do not,
  youre: you are, youd: you would, itd: it would, itll: it will, ive: i have, weve: we have,
  pic: picture, pics: pictures, 1st: first, 2nd: second, probs: probably, probly: probably,
  ofcourse: of course, gonna: going to, ye: yes, yea: yes,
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

# Words that children often misspell. These are mended even where a rubric does not use them.
often_misspelt: >
  accurate actually against already answer answers average averages basically before believe
  between bigger boundary centre centres certain change changed choose closer closest colour
  colours compare compared completely computer confused correct correctly countries decide
  definitely difference different distance doubt enough exactly example examples experiment
  further guess guessed happened height incorrect information instead known label labelled labels
  learned learnt length machine measure measured measurement measurements memorise memorised
  middle mistake mistakes nearer nearest necessary normally number obviously opposite original
  pattern people picture pictures practice practised predict predicted prediction probably
  properly purpose really reason recognise remember remembered remembering separate separated
  similar something special species surprise swapped switched taught temperature thought through
  together totally tried usually variety weight weird whether which width without wrong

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

# Everyday words for much the same thing, which the model does not always place together.
synonyms:
  - predict prediction guess say answer think call pick choose decide classify
  - learn teach train study practise practice
  - remember memorise memorize memory copy repeat recall
  - see meet show encounter
  - check verify confirm recheck ensure
  - test try trial
  - change switch swap flip alter turn become
  - move shift pull drag push slide scoot nudge bump shove
  - cross pass past beyond over above exceed across
  - stay remain keep still stuck fixed same
  - wrong incorrect mistake error bad mess mislabelled dodgy faulty
  - right correct accurate properly
  - near nearer nearest close closer closest
  - similar like alike match resemble
  - different other another various variety mix range varied diverse
  - many lots loads plenty more hundreds thousands
  - small tiny little few couple handful
  - big bigger large larger huge massive giant higher
  - fake invented pretend imaginary synthetic simulated
  - new fresh unfamiliar
  - real true actual really actually
  - luck lucky fluke chance coincidence
  - prove proof guarantee evidence
  - miss lack need
  - average mean centre middle typical
  - line boundary threshold cutoff border
  - measure measurement reading number value input
  - label name tag
  - kind sort species breed category
  - set group pile batch team
  - job purpose role
  - picture photo image frame shot
  - box package parcel object item
  - model computer ai machine program
  - sensor camera scanner
  - expert teacher scientist botanist gardener specialist
  - hide hidden secret
  - option choice
  - pupil student kid child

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
  - [safe harmless, dangerous harmful poisonous]
  - [simple simpler, complicated complex]
  - [cheap cheaper, expensive]
  - [wet wetter, dry drier]
  - [early earlier, late]
  - [common, rare]
  - [useful, useless]
  - [remember, forget forgot forgotten]
  - [positive, negative]
  - [attract, repel]
  - [male boy man men, female girl woman women]

parts:
  auxiliary:
    - am|is|are|was|were|be|been|being|do|does|did|has|have|had
    - can|could|will|would|should|must|might|may
  verb: ['\w+(ed|[^s]s)', got|said|saw|knew|made|took|went|thought|learnt|need]
  not_knowing:
    - do not (really )?(know|understand|get)|not (really )?(sure|certain)|unsure|no (idea|clue)
    - wonder|who knows|can not (remember|tell|say)
