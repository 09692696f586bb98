# Everyday words and sayings that the lessons use. A lesson's own glossary comes first.

# With a word, these ask only what it means.
about_a_meaning: >
  what does do mean means meaning by you a define definition explain again remind me tell can could
  forgot forget dont not know get understand word exactly even here actually meant supposed
comparing: difference between

meanings:
  accent: the way that people from one place say their words.
  accused: said to have done something wrong.
  adapted: changed a little, to suit a new use.
  adult: a grown-up.
  advert: a message that tries to sell you something.
  advice: an idea about what someone should do.
  agree: to think the same as someone else.
  alarm: a sound that warns you. A false alarm is a warning when nothing is there.
  alike: nearly the same as each other.
  allowed: fine to do, because someone has said yes.
  among: in a group with others.
  amount: how much of something there is.
  apart: not together. To tell things apart is to know which is which. “Apart from” means except.
  apart from: except. It names the one that is different from the rest.
  appear: to start to be seen.
  arithmetic: "sums: adding, taking away, multiplying and dividing."
  assignment: a piece of work that a teacher sets.
  assignment system: the website or app where your school collects work, such as Google Classroom.
  at once: together, at the same time. It can also mean straight away.
  authority: the right to decide, or to give permission.
  badge: a small sign that shows your job, or something that you have done.
  bank: a business that looks after people's money.
  bark: the sound that a dog makes.
  barred: with a short line across it, as some people write a 7.
  beagle: a small kind of dog, with long ears.
  beak: the hard, pointed mouth of a bird.
  believe: to take something as true.
  below: less than, or lower than. “Below 6” means any number smaller than 6, and not 6 itself.
  beyond: further than, or outside.
  billion: "a thousand million: 1,000,000,000."
  blame: to say that something bad is a person's fault.
  blank: empty, with nothing written or drawn on it.
  blur: a fuzzy picture, with no sharp edges.
  blurry: fuzzy, with no sharp edges.
  boat trip: a journey by boat, there and back.
  bounce back: to go up again after a fall.
  braking: slowing down or stopping a moving machine.
  branch: one of the ways that you can go after a tree's question.
  brilliant: very, very good.
  calculation: a sum that you work out.
  cancel out: to balance each other, as +2 and −2 do, so that together they make no difference.
  captain: the person in charge of a boat.
  case: one example, or one problem for an inspector to look into.
  case closed: the puzzle is solved, and the job is done. Detectives say it.
  catch: to spot something and stop it, as a filter does with a scam.
  category: a named group, such as “red” or “has fins”. Categories have no order.
  cause: the thing that makes something happen.
  certainty: being completely sure.
  certified: officially checked against a set of rules, and passed.
  chart: a picture that shows numbers, with lines or bars.
  chase: to run after something.
  chatbot: a program that you talk to by typing.
  cheat: to break the rules to get ahead, such as by copying. A person who does so is a cheat.
  chew: to bite something again and again.
  clever: good at thinking and learning.
  clue: a fact that helps you to find an answer.
  coin: a round piece of money. In a game, coins are points that you can spend.
  collect: to go and get things, and bring them together.
  collected: fetched and brought together. Collected examples are added to the data.
  column: one line down a table. It holds one feature, or the label.
  comma: the mark “,” that goes between things in a list, as in “cats, dogs”.
  compare: to look at what is the same, and what is different.
  complete: finished, with nothing missing.
  conditions: how things were at the time, such as which camera was used.
  confidence: how sure you feel.
  confirm: to show that something is true.
  confusion: mixing one thing up with another.
  contact: one thing touching another.
  controlled: done with care, so that only one thing changes.
  controls: the buttons that work a machine. To take the controls is to be in charge of it.
  copied: made the same as something else. Copied homework is taken from another person's work.
  corrected: put right after a mistake.
  correction: a small change to the weights after a mistake.
  cousin: a child of your aunt or uncle.
  covered: included. A test covers only the cases that were in it.
  crossed: went from one side of a line to the other.
  crow: a big black bird.
  crowd: a large group.
  curtain: a cloth that hangs over a window.
  cutlery: knives, forks and spoons.
  damaged: partly broken or torn.
  darker-skinned: having skin of a darker colour.
  daylight: the light of the sun, in the daytime.
  decide: to choose, after thinking.
  decimal: a number with a point in it, such as 2.5, which is two and a half.
  decision: a choice that has been made.
  deep: going a long way down. A deep tree can ask many questions in a row.
  demonstration: showing how to do something by doing it.
  detective: a person who uses clues to find out what happened.
  detention: being kept in at school, as a punishment.
  differ: to be different.
  digit: one of the ten symbols from 0 to 9. A number such as 47 is written with two digits.
  disagree: to think differently from someone else.
  disagreement: a time when people think differently about something.
  dolphin: a clever, grey sea animal that comes up to breathe air.
  double: to make twice as many.
  dragon: a made-up animal from stories. It has wings, and breathes fire.
  draw: to make a picture. In a contest or a vote, a draw means that both sides are level.
  drive: to make a machine go. To drive a motor is to make it run.
  drop: to go down. A score that drops gets lower.
  drowned out: hidden by something bigger, as a quiet voice is by a noisy crowd.
  echidna: a small, spiny animal from Australia and New Guinea.
  emergency: a sudden danger, when people must act fast.
  encoding: the way that a feature is written down for a model, such as a number or a category. It
    isn't a secret code.
  equal: the same in size or number. Features with an equal say count just as much as each other.
  evidence: facts that help you decide what to believe.
  excel: a program for making tables, called spreadsheets.
  experiment: trying something, to find out what happens.
  faded: slowly became weaker, as colours do in the sun.
  fair: giving no one a special advantage. A fair test uses examples that did not train the model.
  fancy: would like. “Fancy one more?” means “Would you like one more?”
  far-off: a long way away. Far-off digits are those that look very different.
  feather: one of the soft, light parts that cover a bird.
  fell: went down.
  female: the sex that lays eggs or gives birth. A female penguin is a girl penguin.
  fetch: to go and get something, and bring it back.
  fewer: not as many.
  fewest: the smallest number of.
  fin: a flat part that a fish or a dolphin steers and swims with.
  final: last.
  fit: to match. A model fits some examples when its answers match their labels.
  fits those examples: gives answers that match the labels of those examples.
  fitted: worked out by the computer from labelled examples.
  flag: to mark something as suspicious, such as a scam or copied work. It isn't a country's flag.
  flagged: marked as suspicious, such as a scam or copied work.
  flame: the bright, hot part of a fire. In a practice problem, it is just a made-up label.
  flamingo: a tall pink bird with long legs.
  flies: moves through the air, as most birds do.
  fluke: something that happens just by luck.
  fool: to trick. You fool a model when you make it give a wrong answer.
  fooled: tricked into giving a wrong answer.
  fork: a tool for eating, with points at the end.
  fresh: new, and not used before.
  frog: a small jumping animal that lives in and near water.
  frost: thin white ice, on a cold morning. In a practice problem, it is just a made-up label.
  fuel: what an engine burns to make it go.
  full steam ahead: go as fast as you can. It comes from steam ships.
  further: more, or a longer way.
  gap: a difference between two numbers, or something that is missing.
  gender: whether someone is, for example, a woman or a man.
  giveaway: a clue that tells the answer too easily.
  grey: the colour between black and white. It is also spelt “gray”.
  grid: rows and columns of squares, like squared paper.
  guide: to help someone choose which way to go.
  half: one of two equal parts. Half of 100 is 50.
  halfway: exactly in the middle, between two things.
  hand: “by hand” means that a person does it, and not the computer. You don't need paper.
  hand-set: chosen by a person, and not worked out by the computer.
  handwriting: writing that is done with a pen, and not typed.
  harmed: hurt, or made worse off.
  head: "short for head teacher: the person in charge of a school, also called the principal."
  head teacher: the person in charge of a school, also called the principal.
  heads for: moves towards.
  headteacher: the person in charge of a school, also called the principal.
  heavier: weighing more.
  heaviest: weighing the most.
  hid: put where it could not be seen.
  higher: bigger, or further up.
  highest: biggest, or furthest up.
  holly: a bush with shiny, prickly leaves and red berries.
  honest: telling the truth, and not cheating.
  honestly: in a truthful way, with no cheating.
  hook: a shape that bends round at the end, like a J.
  hunts: catches other animals to eat.
  ignore: to take no notice of something.
  ill: sick, or not well.
  imagine: to picture something in your mind.
  improve: to make better.
  improved: made better.
  improvement: a change that makes something better.
  in all: altogether, when everything is counted.
  including: with this as one of them.
  ink: the dark marks that a pen leaves. More ink makes a square darker.
  inspector: a person whose job is to check that something is safe and works properly.
  invent: to make up.
  invented: made up.
  island: land with water all round it.
  jockey: a person who rides horses in races.
  judge: to decide how good something is.
  keyboard: the keys that you type with, on a desk or on a screen.
  known: "already found out. A known answer is one that a person has given: the label."
  labeller: a person who gives examples their labels.
  lap: the top of your legs when you are sitting down.
  lay eggs: to push eggs out of the body, as a hen does. The babies hatch from them later.
  lays eggs: pushes eggs out of its body, as a hen does. The babies hatch from them later.
  leaf: a flat, green part of a plant. More than one are called leaves.
  leg count: how many legs an animal has.
  lemon: a sour yellow fruit.
  lie: something untrue that is said on purpose, such as a wrong label.
  lighter: weighing less. For a colour, it means paler.
  lighter-skinned: having skin of a paler colour.
  lighting: how bright a place is, and where its light comes from.
  likeliest: "most likely: the one with the best chance of being true."
  likely: having a good chance of being true, or of happening.
  lit: switched on. The lit words are those in the message.
  loopy: written with loops, which are round, curly lines.
  lower: smaller, or further down. To lower a number is to make it smaller.
  lowest: smallest, or furthest down.
  made-up: invented, and not real.
  male: the sex that fathers young. A male penguin is a boy penguin.
  mammal: an animal that feeds its young on milk, such as a dog, a whale or you.
  match: to be the same as something, or very like it.
  medicine: something that you take to get better when you are ill.
  memorise: to learn something exactly, by heart.
  memorised: learned exactly, by heart.
  mend: to fix.
  mended: fixed.
  meow: the sound that a cat makes.
  mermaid: a made-up creature from stories, half woman and half fish.
  mess: a muddle, with things in the wrong places.
  metal: a hard, shiny material, such as steel.
  method: a way of doing something, step by step.
  mice: more than one mouse.
  million: "a thousand thousand: 1,000,000."
  min: short for minutes.
  minus: take away. A minus number, such as −2, is less than 0.
  missing: not there, when it should be.
  mix up: to take one thing for another, by mistake.
  mixed: with different kinds together. A mixed pile has more than one label in it.
  mixed up: taken for something else, by mistake.
  mostly: nearly all, or more than half.
  muddle: to mix up.
  muddled: mixed up.
  mum: mother. In America it is spelt “mom”.
  natural: from nature. A natural next topic is one that follows on easily.
  nearby: close, and not far away.
  nearer: closer.
  nearly: almost, but not quite.
  neat: tidy and simple.
  negative: less than 0, as −2 is.
  neighbouring: next to each other.
  neither: not one, and not the other.
  network: many small parts that are joined together. In a neural network, they are neurons.
  no better off: not helped at all. Things are no better than before.
  notice: to see or spot something.
  nudge: a small push.
  nudging: changing a little at a time.
  object: one real thing, such as a package.
  odd: strange or unusual. An odd number is one like 1, 3 or 5.
  office: a room where people work at desks.
  on purpose: because you meant to, and not by accident.
  oops: what people say after a small mistake.
  opinion: what one person thinks. Other people may think differently.
  opposite: as different as can be, like up and down.
  order: which comes first, second and so on. An order can also be a command, such as “Sit down”.
  otherwise: if not.
  ouch: what people say when something hurts. Here it is a joke about a low score.
  outvoted: beaten in a vote, because more were on the other side.
  outweigh: to be heavier than.
  overlap: to share some of the same values, so that no line can separate the groups.
  own words: your way of saying it, and not copied from the screen.
  packaged: put together neatly, ready for other people to use.
  password: a secret word that opens your account. Never send it to anyone who asks.
  pasta: food made from flour, such as spaghetti.
  peak: the highest point, before something starts to fall.
  peek: to take a quick look at something that you shouldn't see yet.
  penguin: a black and white sea bird that swims, but can't fly.
  perfect: with no mistakes at all.
  perform: to do a job.
  permission: being allowed to do something.
  phishing: a scam that pretends to be someone you trust, to get a password or money.
  pile: a group of examples that gave the same answers to a tree's questions.
  pine needle: the long, thin leaf of a pine tree.
  pitfall: a mistake that is easy to make.
  plastic: the light material that many bottles and bags are made from.
  played no part: was not used at all.
  plot: a graph, with a mark for each example.
  plotted: drawn as marks on a graph.
  poodle: a kind of dog with curly hair.
  poor: not good. A poor match is one that is not very alike.
  poor match: something that is not very like the thing that you are comparing it with.
  porpoise: a sea animal, like a small dolphin.
  position: the place where something is.
  postman: a person who brings letters to your home.
  prank: a trick played for fun.
  pretend: to act as if something were true, when you know that it isn't.
  principal: the person in charge of a school, also called the head teacher.
  prize: something that you win.
  prong: one of the points of a fork.
  protection: something that keeps people safe.
  pupil: a student at a school.
  puppy: a baby dog.
  purr: the low, soft sound that a happy cat makes.
  quote: to repeat something to other people, such as a score.
  quoting: repeating something to other people, such as a score.
  race: a contest, to see who does best.
  raise: to make bigger. If you raise a number, it goes up.
  reader: someone or something that reads, such as a model that reads digits.
  ready steady: what people say just before “Go!”, at the start of a race.
  recipe: the steps for cooking something.
  referee: the person who makes sure that players keep to the rules.
  refitted: fitted, or trained, again.
  remedy: a way to put a fault right.
  replace: to take one thing away, and put another in its place.
  replaced: taken away, with another put in its place.
  reply: to answer a message.
  report: to tell what you found. A report is a piece of writing that does that.
  reptile: a scaly animal that breathes air, such as a snake, a lizard or a tortoise.
  rescale: to change the size of some numbers, while keeping their order.
  restored: put back as it was.
  retest: to test again.
  retrain: to train a model again, on its examples as they are now.
  retrained: trained again, on its examples as they are now.
  retraining: training a model again, on its examples as they are now.
  reuse: to use again.
  reusing: using again.
  rewind: to go back to an earlier moment.
  ripe: ready to eat.
  robin: a small brown bird with a red chest.
  row: one line across a table. It holds one example.
  ruler: a straight tool for measuring length.
  sand: the tiny grains that cover a beach.
  satnav: a gadget or an app that tells a driver which way to go.
  scale: a machine for weighing, as in “onto the scales”. The scale of a feature is how big its
    numbers are.
  scammer: a person who tricks people, to get their money or passwords.
  scientist: a person who finds things out by measuring and testing.
  scorpion: a small animal with claws, and a sting in its tail.
  sea lion: a big sea animal with flippers, like a seal.
  sea snake: a snake that lives in the sea.
  sender: the person who sent a message.
  sensible: showing good sense, and not silly.
  separate: apart, and not joined. To separate things is to put them apart.
  session: one spell of doing something, such as a morning of filming.
  settled: decided, so that an argument is over.
  several: more than two, but not very many.
  sharp: clear, with no fuzzy edges.
  showerproof: able to keep out light rain.
  site: a place, such as one factory.
  skill: something that you can do, and get better at with practice.
  slant: a lean to one side.
  slanted: leaning to one side, like italic writing.
  slipped: got past without being caught.
  slipped through: got past without being caught.
  slope: a line that leans, like the side of a hill.
  slug: a small, soft, slimy animal, like a snail with no shell.
  smooth: with no points or bumps.
  solve: to find the answer to a problem.
  spam: unwanted messages, sent to lots of people at once.
  spaniel: a kind of dog with long, floppy ears.
  spiky: covered in sharp points.
  split: to divide into groups.
  spoil: to damage something, so that it is less good.
  spoon: a tool for eating, with a small bowl at the end.
  spot: to notice, or pick out.
  spot on: exactly right.
  spotter: someone or something that notices things, such as scams.
  spotting: noticing, or picking out.
  square: a shape with four equal sides and square corners, like one box of a grid.
  stage: one step of a longer job.
  starfish: a sea animal that is shaped like a star.
  station: a base where scientists live and work, such as Palmer Station in Antarctica.
  study: to look at something closely. A study is a piece of research.
  style: a person's own way of doing something, such as writing.
  suit: to be good for, or work well for.
  sum: what you get by adding numbers up. It can also mean any small maths problem.
  swap: to take one thing out, and put another in its place.
  switch: to change from one thing to another. To switch something on is to start it.
  system: a set of parts that work together to do a job.
  tablet: a flat computer with a screen that you touch, such as an iPad.
  tag: to put a name on something, such as a friend in a photo.
  tail: the part that sticks out at the back of an animal.
  take over: to become the one in control, so that the others hardly count.
  takes over: becomes the one in control, so that the others hardly count.
  tap: to press a button, with a finger or the mouse.
  thin: narrow, and not thick.
  tie: a draw, where two sides are level and neither wins.
  tilted: leaning to one side.
  tiny: very small.
  top marks: the best possible score.
  tortoise: a slow land animal with a hard shell.
  total: what you get when you add everything up.
  towards: in the direction of.
  trade-off: getting more of one good thing by giving up some of another.
  trick: something done to fool someone.
  tricky: hard to get right.
  trip: a journey to a place, and back again.
  trust: to believe that someone or something will be right, or honest.
  truth: what is really so.
  twice: two times.
  unchanged: the same as before.
  unfair: treating some worse than others, for no good reason.
  unicorn: a made-up animal from stories, like a horse with one horn.
  unlike: different from.
  unlock: to open something that was locked, such as a phone.
  unripe: not ready to eat yet.
  untested: not tested yet.
  upwards: going up. “From the line upwards” means at the line, or any bigger number.
  validated: checked on the validation examples, which did not train the model.
  value: the number that something has. If t is 5, its value is 5.
  vegetarian: a person who doesn't eat meat or fish.
  version: one form of something, a little different from the others.
  via: by way of, or through.
  voice helper: a program that you talk to out loud, such as Siri or Alexa.
  voter: one who gets a vote. In a model, the voters are the nearest training examples.
  voting: choosing by counting votes. The answer with the most votes wins.
  waddle: to walk with short steps, rocking from side to side.
  waddling: walking with short steps, rocking from side to side.
  wag: to move from side to side, as a happy dog's tail does.
  wallaby: an animal like a small kangaroo.
  warn: to tell someone about a problem or a danger.
  weigh: to find out how heavy something is. To weigh up clues is to decide how much each counts.
  weighted: made to count for more or for less, by a number called a weight.
  whisker: one of the long, stiff hairs on an animal's face.
  whole: all of something.
  wingspan: the distance from one wing tip to the other.
  wooden: made of wood.
  worm: a long, thin, soft animal with no legs.
  your call: your choice. You are the one who decides, and nobody is being phoned.
