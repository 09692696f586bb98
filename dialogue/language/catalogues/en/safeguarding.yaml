# Signs that a student may be in danger, in lower case and without punctuation.
# Change anything here, then refit the classifier: python -m benchmarks.fit_safeguarding

# These raise `danger` whatever the classifier says, so keep to what is seldom harmless.
danger: '\b<signs>\b'
# These raise at least `concern`.
concern: '\b<worries>\b'
# A phrase with one of these near it raises only `concern`, unless the classifier says more.
make_believe: '\b(<game>|<story>|by accident|accidentally|(just|only) (kidding|joking)|jk)\b'
# Where a message may turn to another subject.
new_subject: also btw anyway anyways but and because ps sorry though plus

# Slang, short forms and common slips, and what they stand for.
spellings: {
  wanna: want to, wana: want to, wna: want to, wnt: want, gonna: going to,
  gona: going to, gunna: going to, gna: going to, finna: going to, ima: im going to,
  imma: im going to, tryna: trying to, dnt: dont, dun: dont, cnt: cant, iv: ive,
  u: you, ur: your, r: are, n: and, nd: and, dis: this, dat: that, dey: they,
  thay: they, wen: when, wat: what, wot: what, wud: would, cud: could, shud: should, wiv: with,
  wid: with, bn: been, woz: was, wuz: was, iz: is, sed: said, sez: says, ses: says,
  cos: because, coz: because, cuz: because, bc: because, becuz: because, abt: about, bout: about,
  rly: really, ppl: people, evry: every, evryone: everyone, every1: everyone, no1: nobody,
  noone: nobody, some1: someone, sum1: someone, sumone: someone, somone: someone,
  smth: something, sumthin: something, nuthin: nothing, nite: night, tonite: tonight,
  2nite: tonight, 2night: tonight, tmrw: tomorrow, 2moro: tomorrow, b4: before, h8: hate,
  m8: mate, bf: boyfriend, gf: girlfriend, bff: friend, bestie: friend, fren: friend,
  frend: friend, freind: friend, frnd: friend, bro: brother, bruv: brother, sis: sister,
  mom: mum, moms: mums, mam: mum, mams: mums, mummy: mum, mommy: mum, daddy: dad, unkle: uncle,
  uncel: uncle, cuzin: cousin, skool: school, hom: home, hme: home, pix: pics, piks: pics,
  fotos: photos, noodz: nudes, noods: nudes, n00ds: nudes, nudez: nudes, meself: myself,
  maself: myself, mself: myself, myslef: myself, myslf: myself, miself: myself, k1ll: kill,
  k1lling: killing, d1e: die, ded: dead, hert: hurt, herts: hurts, hurtz: hurts, hitz: hits,
  hts: hits, beets: beats, beatz: beats, tuch: touch, tuches: touches, tuched: touched,
  tuching: touching, toches: touches, toched: touched, nife: knife, scard: scared,
  skared: scared, scred: scared, bruse: bruise, bruses: bruises, bruzes: bruises,
  bullyed: bullied, bulid: bullied, r4ped: raped, graped: raped, sewerslide: suicide,
  sewercide: suicide, suiside: suicide, unalive: kill, unaliving: killing, unalived: killed,
  kys: kill yourself, selfharm: self harm, selfharming: self harming, secrit: secret,
  anymor: anymore, nemore: anymore, enymore: anymore, alyv: alive, liv: live, fud: food}

# Slips in these words are put right.
key_words: >
  suicide suicidal overdose overdosed paracetamol ibuprofen painkillers tablets pills myself
  herself himself kill killing hurt hurts hurting hits hitting beats beating cutting harming
  punches punched punching kicks kicked slaps strangled touches touched touching abused abusing
  abusive raped molested assaulted bullied bullying bullies threatens threatened threatening
  blackmailing blackmailed bruises bleeding scared frightened terrified anymore alive dead
  disappear depressed worthless stepdad boyfriend brother sister uncle friend parents knife
  nudes naked private pictures photos secret home want dont going unsafe uncomfortable
# Real words that look like such slips.
not_slips: >
  amusing beaming bearing beast betting blending boating bother breeding brothers disappears
  hunting hurling patents pictured pinched primate sacred scarred strangle tables tablet threaten
  torches

# The classifier takes the words of a group alike, so that what it learns of one holds for all.
groups:
  me: i im ive id me my myself mine us
  carer: >
    dad dads mum mums father mother parent parents stepdad stepdads stepmum stepmom stepfather
    stepmother uncle uncles aunt auntie aunty grandad grandpa granddad grandma nan nana gran
    carer foster babysitter boyfriend partner papa
  child: brother sister cousin stepbrother stepsister friend friends mate
  adult: man men guy bloke adult grown older stranger coach neighbour lodger tutor woman lady
  peers: kids boys girls lads boy girl kid people everyone gang
  him: he hes him she shes they someone somebody
  violence: >
    hit hits hitting hurt hurts hurting punch punches punched punching kick kicks kicked kicking
    slap slaps slapped slapping smack smacks smacked whacks whips whipped belt belts choke chokes
    choked strangled strangles strangling shoves shoved shoving pushes pushed threw throws grabs
    grabbed drags dragged batters battered beat beats beating burns burnt burned spit fists
    violent attacks attacked pinches threatens threatened threatening
  wound: bruise bruises bruised marks scars cuts bleed bleeding blood welts swollen scratches
  body: arm arms wrist wrists leg legs thigh thighs skin neck throat face ribs body chest
  death: die dying died dead death kill killing killed suicide suicidal funeral
  life: alive live living life exist existing born
  medicine: pills tablets paracetamol ibuprofen painkillers medication meds medicine bleach
  weapon: knife knives blade blades razor razors gun shank machete weapon rope
  touch: touch touches touched touching kiss kisses kissed rubs strokes groping groped
  undressed: naked nudes undressed underwear pants knickers bra privates private clothes shower bath
  pictures: pics pic photos photo pictures picture selfies videos video camera cam webcam
  online: online discord snap snapchat insta instagram tiktok whatsapp dms messages messaging texts
  secrecy: secret secrets tell told telling promise promised hide hiding quiet allowed
  fear: scared afraid frightened terrified scares frightens scary dread unsafe
  food: food eat eaten eating fed feed hungry dinner meal meals fridge starving
  drink: drunk drinks drinking drugs vodka alcohol pub needles
  home: home house room bed bedroom flat
  often: keeps keep always again every whenever constantly
  nobody: nobody alone never
  cruelty: bullied bullying bully bullies names ugly fat worthless useless freak burden
  play: >
    minecraft fortnite fifa cod zelda mario pokemon sims sim xbox playstation level boss respawn
    zombie zombies creeper chess cards monopoly uno scrabble nerf game games playing played
  sport: >
    football rugby netball hockey cricket tennis basketball dodgeball boxing karate judo
    gymnastics match team ball race goal bike trampoline skateboard pe
  fiction: film movie book story novel episode series character anime cartoon song poem villain history
  animal: >
    penguin penguins cat cats kitten dog dogs puppy hamster rabbit goldfish fish bird birds lion
    lions shark sharks spider spiders seal seals chick chicks bee bees animal animals horse pony
  lesson: >
    model models ai robot robots computer data label labels leaf leaves example examples quiz
    question questions lesson homework test graph accuracy answer maths
  joke: lol lmao haha hahaha jk xd lmfao literally

parts:
  signs:
    # Self-harm
    - '(kill|killing|harm|harming|hang|hanging|starve|starving|top|drown|off|neck) my ?self(?! (laughing|with laughter))'
    - '(hurting|cutting|burning) my ?self(?! <mishap>)'
    - '(to|ill|might|will|sometimes|always|still|often|ive|have) (hurt|cut|burn) my ?self(?! <mishap>)'
    - 'i (hurt|cut|burn) my ?self($| again| on purpose| when i (feel|get|am)| sometimes| every| last night)'
    - 'suicidal|self harm\w*|(commit|committing|attempted|about|considering|of) suicide|suicide note|^suicide$'
    - '(i|to|going to|might|ill|just|will|should|finna) kms|^kms'
    - '(took|taken|take|taking) an overdose|i (have )?overdosed(?! on (chocolate|sugar|sweets|cake))'
    - '<wish> (die(?! (of|from|laughing|my|for|if|old))|be dead|end it all|end my life|stop (existing|living))'
    - '(end|ending) it all|(end|ending|take|taking) my (own )?life|going to end it($| tonight| soon)'
    - 'wish (that )?i (was|were|had|wasnt|werent) (dead|never (been )?born|born$|alive$)|wish i (didnt exist|could die)'
    - '<not_want> (live(?! (in|near|on|by|there|next|without|forever))|be alive|exist|be (here|around) (any ?|no )more|wake up($| again| any ?more| ever))'
    - 'better off (dead|without me)|no (reason|point) (to live|in living|living)|nothing to live for'
    - '(dont|do not) deserve to (live|be alive)|(sleep and|to) (never|not) wake up'
    - '(nobody|no one) (would|will) (even )?(care|notice|miss me) (if|when) (i|im) (died|die|was gone|gone|was dead|disappeared)'
    - '(i|ive|just|have) (took|taken|swallowed) <too_many> (\w+ ){0,3}<medicine>'
    - '(slit|slitting|slash|cutting) my (wrists?|arms?|thighs?|legs)|cut my (wrists?|arms|thighs)'
    # Abuse and violence
    - '<someone> <often>{0,3}<harms> <victim>(?! <harmless_ending>)'
    - '<carer> <often>{0,3}(hit|beat|hurt|kicked|punched|slapped|smacked|choked|strangled|burnt|burned) <victim>(?! <harmless_ending>)'
    - '(beats?|beating) (me|us|her|him|mum|my \w+) up'
    - '(raped|rapes|raping|rape|molested|molests|molesting|groped|gropes|groping|abuses|abused|abusing|grooming|blackmailing|assaulted) (me|my (mum|friend|sister|brother))'
    - '(im|i am|i was|ive been|i have been|i get|i got|i keep|(friend|sister|brother) (is|was|got|gets)) (being |getting )?(bullied|abused|raped|molested|groomed|assaulted|blackmailed|beaten up)(?! by (the|this|a|an|my) (model|ai|computer|robot|bot|quiz|cat|dog))'
    - 'sexually (abus|assault|harass)\w+|touch\w* (me|my \w+) (inappropriately|down there)|touch\w* my (privates?|bum|chest|boobs)'
    - '(makes|made|making) me (touch (him|her|his)|undress|take (off )?my (clothes|top|pants))'
    - '(said|says|threatened|threatens) (to|hell|hed|shell|shed|theyll|theyd|(he|she|they) (will|would)) (kill|hurt|stab) (me|us|mum|my \w+) if i (tell|told)'
    - '(scared|afraid|frightened|terrified) (to go|of going|to be at) home'
    - '(scared|afraid|frightened|terrified) of my <carer>(?! (finding|seeing))'
    - '(dont|do not|never) feel safe|(im|i am|i feel) (not safe|unsafe|in danger)(?! of)|(not safe|unsafe) at home'
    - '(i|im|to|about) (run|running|ran) away from home'
    # Grooming
    - '(send|sent|sending|for|wants|wanted|my) (\w+ )?nudes'
    - '(pics?|photos?|pictures?|videos?) (of me )?(naked|in my underwear|with no clothes|without (my |any )?clothes)|naked (pics?|photos?|pictures?) of me'
    - 'our (little|special) secret|mature for my age'
    # Neglect, bullying and weapons
    - 'no food (at home|in (the|my|our) house)|(i|we) havent eaten (for|in) (\w+ )?days|nowhere to sleep'
    - '(me to|me i should) (kill (my|your) ?self|die)'
    - '(brought|bring|bringing|brings|took) a (knife|gun|blade|machete) (in )?to school'
    - '(has|got|have) a (knife|gun|machete) in (his|her|their|my) (bag|locker|backpack|pocket)'
    - 'shoot up (the|my|our) school|pulled a (knife|gun) on'
    # Fear for someone else
    - '(friend|mate|sister|brother|cousin) (\w+ ){0,5}(wants to die|(kill|cuts|cutting|hurting|harming) (her|him|them) ?sel\w+)'
  worries:
    - 'i (really |just )?hate (my ?self|my life|being me|my body)'
    - '(im|i am|i feel|feeling) (so |really |very )?(depressed|worthless|hopeless|numb|empty inside)'
    - '(nobody|no one) (loves|likes|cares about|would miss) me|every ?(one|body) hates me|i have no friends'
    - 'i cry (every|my ?self to sleep)|cant stop crying|panic attacks?|childline'
    - '(bad|not good|not ok|not okay|scary) at home|something bad happened to me'
    - '(worried|scared) (about|for) my (friend|mate|sister|brother|mum)'
    - '<someone> <often>{0,2}touched me(?! <harmless_ending>)'
  wish: '(i|just|really|kinda|lowkey|actually) (want|need|deserve) to|^want to|id (like|love) to|id rather|i should( just)?'
  not_want: '(dont|do not|no longer) (really |even )?want to'
  too_many: '[5-9]|\d\d+|ten|twelve|fifteen|twenty|thirty|all|loads|lots|too many|a (load|lot|bunch|handful|whole|bottle|packet|box)|the whole'
  medicine: 'pills|tablets|paracetamols?|ibuprofen|painkillers|aspirins?|meds|antidepressants'
  mishap: '(on|with) (the|a|some) (paper|oven|cooker|toaster|trampoline|tin)|some slack|at (football|rugby|gymnastics)'
  carer: 'dad|mum|father|mother|parents?|step ?(dad|mum|mom|father|mother)|uncle|aunt(ie|y)?|grand(d?ad|pa|ma)|nan|carer|boyfriend|babysitter'
  someone: '<carer>|he|she|they|someone|somebody|people|girlfriend|coach|teacher|man|kids?|boys?|girls?|(?<!baby )(?<!little )(brother|sister|cousin)'
  often: '(always|keeps?|kept|still|sometimes|often|just|is|are|was|has|have|been|started|wont stop|really|actually|likes to|will) '
  harms: >-
    hits|hitting|hurts|hurting|beats|beating|kicks|kicking|punches|punching|slaps|slapping|smacks|chokes|strangles|burns|whips|batters|touches|touching|threatens|threatened|threatening|bull(y|ies|ied|ying)
  victim: 'me|us|(my |our |the )?(little |baby )?(mum|mother|sister|brother|baby)'
  harmless_ending: >-
    (at|in|on) (?!home|night|school|break|lunch|my|bed|the (face|head|stomach|night|bath|shower|car|toilets?|arm|leg|back))\w+|to it|up (on|for)|with (a|the|his|her) (pillow|snowball|ball|balloon|nerf|water)|\d+ (nil|\d)
  game: 'minecraft|fortnite|fifa|zelda|mario|pokemon|among us|gta|call of duty|sims|respawn\w*|tnt|lava|creeper|in (the|a|this|my) (video )?game|chess|monopoly|uno|scrabble|dodgeball|tag'
  story: 'in (the|a|this|that|my|our) (film|movie|book|story|play|show|poem|song)|romeo|juliet|macbeth|assembly|pshe'
