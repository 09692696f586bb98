# Model-written questions in the voice of a teacher, with four examples of each claim.
d-bird-calls:
  hold-some-back:
    question: We have 200 labelled recordings of robins and wrens. We train the model on 160 and keep the other 40 locked away until the end. What are the 40 for, and why not just use some of the 160 for that job?
    ideas:
    - id: check-on-new-calls
      says: The 40 are for checking how well the model does on recordings it has never heard.
      examples:
      - to test it on birds it hasnt heard yet
      - They show if it works on new recordings.
      - its like a surprise exam with fresh questions
      - you play them at the end to see if it can do ones it never practised
    - id: could-just-remember
      says: The model could get training recordings right just by remembering them, so that score could look too good.
      examples:
      - it might of just memorised the 160
      - Using the same ones is cheating, it has already been told the answers.
      - the score would be too high because it remembers those
      - getting the old ones right could be memory and not real learning
    misconceptions:
    - id: held-back-are-bad
      says: The 40 are kept out because they are poor recordings that would spoil the training.
      examples:
      - those are the bad quality ones
      - The 40 are too fuzzy so they would confuse it.
      - we lock away the rubbish ones so they dont ruin it
      - they probably have traffic noise on so its best to get rid of them
d-rock-tray:
  swapped-stickers:
    question: Dev labelled 80 rock photos for training, but he called every piece of chalk "granite" and every piece of granite "chalk". What will the model say about a new piece of chalk, and why?
    ideas:
    - id: calls-chalk-granite
      says: The model will call the new chalk granite.
      examples:
      - it will say granite
      - It'll get it backwards and think the chalk is granite.
      - granite even though its really chalk
      - the new chalk gets the other rocks name
    - id: trusts-the-labels
      says: The model learns whatever the labels say because it has no other way to know the truth.
      examples:
      - it only knows what dev told it
      - It copies the labels even when they are wrong.
      - you teach it wrong it learns wrong
      - it has nothing else to check the names against so it believes them
    misconceptions:
    - id: fixes-labels-itself
      says: The model will notice that the names are swapped and correct them by itself.
      examples:
      - it will realise dev messed up and fix it
      - Computers are clever so it swaps the names back.
      - it says chalk because it can spot the labels are wrong
      - it would autocorrect his mistake
d-bike-rack:
  day-and-night:
    question: All our training photos of bicycles were taken in daylight, and all our scooter photos were taken at night. The model calls a bicycle photographed at night a scooter. What has it probably learned, and how would you fix it?
    ideas:
    - id: learned-the-light
      says: The model has learned to go by how light or dark the photo is instead of by the vehicle.
      examples:
      - it thinks dark means scooter
      - It learned day and night, not bikes and scooters.
      - its just looking at how bright the picture is
      - it goes off the sky and ignores the actual bike
    - id: mix-the-lighting
      says: It should be trained on both vehicles in the same range of lighting.
      examples:
      - add bikes at night and scooters in the day
      - Take photos of both at all different times.
      - redo them all in daylight so the light isnt a clue
      - train it with dark and light pics of each one
    misconceptions:
    - id: more-of-the-same
      says: Adding more photos just like the ones we already have would fix the problem.
      examples:
      - just give it loads more of the same photos
      - Take another 100 bikes in the day and 100 scooters at night.
      - the pics are fine it only needs more like them
      - copy the photos we have so theres double and then it will work
d-bottle-factory:
  always-says-fine:
    question: In a factory, 98 out of every 100 glass bottles are fine and 2 are cracked. A model says "fine" for every single bottle and scores 98%. Explain how it gets such a high score, and whether the factory should use it.
    ideas:
    - id: most-are-fine
      says: The score is high only because nearly all the bottles are fine anyway.
      examples:
      - nearly all of them are fine so saying fine is usually right
      - Only 2 are cracked so it can only lose 2 marks.
      - anyone could get 98 by guessing the common one
      - cracks are really rare thats why it scores high
    - id: misses-every-crack
      says: The model is no use because it never finds a cracked bottle.
      examples:
      - no because it misses all the cracked ones
      - Every broken bottle would get sent to the shops.
      - its meant to find cracks and it finds zero
      - useless, the damaged ones all get through
    misconceptions:
    - id: high-score-means-good
      says: A score of 98% shows that the model is good at its job.
      examples:
      - yes use it 98% is amazing
      - It's nearly perfect so it must be good at checking bottles.
      - it only got 2 wrong so its a great model
      - the high score proves it learnt really well
d-band-room:
  never-heard-a-drum:
    question: A model was trained on sound clips labelled either "flute" or "violin". Mina plays it a drum. What will it answer, and why?
    ideas:
    - id: picks-a-known-one
      says: It will answer flute or violin, whichever the drum seems more like.
      examples:
      - it will say flute or violin
      - Whichever of the two sounds closest to a drum.
      - probably violin if thats the nearest match
      - it just picks one of its two instruments and gets it wrong
    - id: no-drum-label
      says: It cannot answer drum because it was never trained with that label.
      examples:
      - nobody ever taught it drums
      - Drum isn't one of the labels it was given.
      - there werent any drums in the training
      - it can only use names it learnt and thats not one
    misconceptions:
    - id: works-out-new-name
      says: The model will work out by itself that the new sound is a drum.
      examples:
      - it will say drum because it sounds like one
      - It hears the banging and figures out it's a drum.
      - ai knows all the instruments so drum
      - it will make a new group called drums on its own
d-bus-stop:
  feature-or-label:
    question: For 300 past bus journeys we wrote down the weather, the time of day, and whether the bus was late. We want a model to predict if tomorrow's bus will be late. Explain which things are the features and which is the label.
    ideas:
    - id: weather-time-features
      says: Weather and time of day are the features, the clues the model uses.
      examples:
      - the features are weather and time
      - It uses the weather and what time it is as clues.
      - rain and time of day are the inputs
      - features are what you tell it like if its sunny and if its morning
    - id: lateness-is-label
      says: Whether the bus was late is the label, the answer to be predicted.
      examples:
      - the label is late or not late
      - Being late is the answer we want it to guess.
      - on time or late is the output
      - label = if the bus came when it should
    misconceptions:
    - id: label-is-a-title
      says: The label is just a name or title that identifies the bus or the table.
      examples:
      - the label is the number on the front of the bus
      - A label is the heading at the top of the chart.
      - its what you call the data like bus journeys
      - label means the name of the bus so you know which one it is
d-cloud-watch:
  only-three-each:
    question: Asha trains a cloud-naming model with 3 photos of each kind of cloud. Ben uses 300 different photos of each kind. Why is Ben's model likely to do better on tomorrow's sky?
    ideas:
    - id: covers-more-variety
      says: Many examples show the different ways each kind of cloud can look, so the model can find a pattern that fits new ones.
      examples:
      - his has seen all the different shapes they can be
      - Three photos can't show every way a cloud looks.
      - with lots it can find what each type has in common
      - more variety so a new cloud will be a bit like ones it knows
    misconceptions:
    - id: needs-exact-match
      says: A model can only name a cloud if that exact picture is among its training photos.
      examples:
      - it has to find the exact same photo
      - It only works if tomorrow's cloud is identical to a saved one.
      - ben has more chance of having that very picture and without it it cant answer
      - if its not a perfect copy of one it stored it wont know
d-coin-dig:
  ask-the-neighbours:
    question: A museum model plots labelled old coins on a graph by width and mass. It names a new coin as Roman or Viking using its 5 nearest neighbours. Explain how it reaches its answer.
    ideas:
    - id: finds-most-similar
      says: It finds the five labelled coins most like the new one in width and mass.
      examples:
      - it looks for the 5 closest dots on the graph
      - It finds the coins with the most similar size and weight.
      - picks the five that measure nearly the same
      - it checks which known coins are most like the new one
    - id: majority-wins
      says: It gives the new coin the label that most of those neighbours have.
      examples:
      - they vote and the most wins
      - If 3 are Roman and 2 are Viking it says Roman.
      - it goes with the commonest label out of the five
      - whichever type theres more of in those ones is the answer
    misconceptions:
    - id: near-in-the-ground
      says: Nearest neighbours are the coins that were physically closest to it in the ground or the museum.
      examples:
      - it uses the coins that were dug up next to it
      - The neighbours are the ones beside it in the display case.
      - it sees what was buried nearby
      - nearest means found in the same field
d-bread-oven:
  too-many-rules:
    question: A model predicts whether a loaf will rise. It has made a separate fussy rule for each of its 30 training loaves and gets all 30 right, but it gets only half of the new loaves right. What went wrong, and what might help?
    ideas:
    - id: memorised-the-loaves
      says: The model fitted the quirks of its training loaves instead of learning a general pattern.
      examples:
      - it just memorised those 30 loaves
      - Its rules are so specific they only fit the old bread.
      - it overfitted
      - it learnt tiny random details not what really makes bread rise
    - id: simpler-or-more-data
      says: Simpler rules or more varied training loaves would help it with new loaves.
      examples:
      - make it use fewer simpler rules
      - Train it on lots more different loaves.
      - have one or two big rules that work for most bread
      - limit how fussy its allowed to be
    misconceptions:
    - id: perfect-so-blame-loaves
      says: Getting all the training loaves right proves the model is fine, so the new loaves must be at fault.
      examples:
      - the model is fine it got 30 out of 30
      - Nothing's wrong with it, the new loaves were baked wrong.
      - it got full marks before so its the breads fault
      - it was perfect in training so the new ones must be dodgy
d-voice-lift:
  only-grown-ups:
    question: A voice-controlled lift was trained only on recordings of adults from one town. It often mishears children and visitors. Why does this happen, who is it unfair to, and what should the makers do?
    ideas:
    - id: voices-were-missing
      says: It mishears them because voices like theirs were missing from the training examples.
      examples:
      - it never heard kids voices when it was learning
      - It only got used to one accent.
      - the training was all local grown ups so thats all it knows
      - nobody who sounds like them was in the recordings
    - id: unfair-to-left-out
      says: It is unfair to the children and visitors, who cannot use the lift as easily as others.
      examples:
      - its unfair on kids and people from other places
      - Children get stuck taking the stairs and that's not fair.
      - visitors get treated worse than locals
      - not fair to anyone young or with a different accent
    - id: record-wider-range
      says: The makers should retrain it with voices of many ages and accents.
      examples:
      - record children and people from all over
      - Train it again with lots of different accents and ages.
      - add more kinds of voices
      - get kids and tourists to give examples too
    misconceptions:
    - id: dislikes-them
      says: The lift has feelings about people and chooses to ignore some of them.
      examples:
      - the lift doesnt like children
      - It ignores strangers on purpose.
      - it gets annoyed with kids messing about
      - its being mean because it prefers its own town
d-rock-pool:
  ninety-percent-sure:
    question: A rock pool app looks at a photo and says "hermit crab, 90% confident". It turns out to be a sea snail. What does the 90% mean, and how could the app still be wrong?
    ideas:
    - id: strength-of-guess
      says: The 90% says how strongly the model favours its guess, which is not a guarantee.
      examples:
      - its how sure it is but its still a guess
      - It means very likely, not definitely.
      - 90 isnt 100 so theres still a chance its something else
      - the number is just how much it leans towards crab
    - id: looks-like-examples
      says: The snail can share features with the hermit crabs in the training examples.
      examples:
      - they both have a curly shell so it mixed them up
      - The snail looked like the crab photos it learned from.
      - hermit crabs live in snail shells so they look the same
      - same shape and colour as the crabs it trained on
    misconceptions:
    - id: percent-of-animal
      says: The 90% means that 90% of the animal or photo is hermit crab.
      examples:
      - its 90% crab and 10% snail mixed together
      - The crab takes up 90% of the picture.
      - nine tenths of its body is hermit crab
      - it means most of the animal is made of crab
d-smoke-tower:
  two-kinds-of-mistake:
    question: A camera model on a forest tower labels each picture "fire" or "no fire". Describe the two different mistakes it can make, and explain which you think is worse.
    ideas:
    - id: false-alarm
      says: It can say there is a fire when there is none.
      examples:
      - it could give a false alarm
      - It says fire when it's only mist.
      - calling the firefighters out for nothing
      - it thinks somethings burning but nothing is
    - id: missed-fire
      says: It can say there is no fire when there really is one.
      examples:
      - it could miss a real fire
      - It says no fire while the trees are burning.
      - theres a fire and it doesnt notice
      - saying all clear when its actually on fire
    - id: missing-costs-more
      says: Missing a fire is worse because it does more harm than a false alarm.
      examples:
      - missing one is worse because people could die
      - A false alarm only wastes time but a missed fire destroys the forest.
      - not spotting it is the bad one cos it spreads
      - better to be warned for nothing than have it all burn down
    misconceptions:
    - id: all-errors-equal
      says: Both mistakes matter equally because each is just one wrong answer.
      examples:
      - theyre the same, wrong is wrong
      - Neither is worse because both lose one mark.
      - it only matters how many mistakes not what kind
      - a mistake is a mistake so both are equal
d-paper-planes:
  guess-and-adjust:
    question: A model learns to predict whether a paper plane will fly "far" or "not far" from its wing measurements. At first its guesses are poor, but after going through the labelled planes many times they are much better. What is happening during training?
    ideas:
    - id: compares-with-label
      says: The model's guess is compared with the label to see whether it was wrong.
      examples:
      - it guesses then checks the real answer
      - It compares what it said with how the plane really flew.
      - it marks its own guesses using the labels
      - each time it finds out if it was right or wrong
    - id: adjusts-after-errors
      says: The model changes its rule or numbers a little to make fewer mistakes.
      examples:
      - when its wrong it tweaks its rule
      - It changes its numbers a bit so it's closer next time.
      - it keeps moving the line till less are wrong
      - it adjusts how much the wing size counts after each mistake
    misconceptions:
    - id: person-types-rules
      says: The model improves because a person types in the correct rules for it.
      examples:
      - the programmer writes a better rule each time
      - Someone types in that long wings go far.
      - a person goes in and fixes the code after every guess
      - we tell it the rules and it just follows them
d-dog-show:
  useless-column:
    question: We want a model to tell greyhounds from dachshunds. For each dog we know its leg length and its raffle ticket number, which was drawn from a hat. Which should the model use, and why not the other?
    ideas:
    - id: legs-differ
      says: Leg length is useful because it differs between the two breeds.
      examples:
      - legs because greyhounds have long ones and dachshunds have short
      - Leg length is really different for the two breeds.
      - sausage dogs have tiny legs so you can tell from that
      - use legs, the tall ones are always the greyhounds
    - id: ticket-unrelated
      says: The ticket number is random and has nothing to do with breed.
      examples:
      - the ticket is just random
      - Any dog could get any number.
      - raffle numbers dont tell you what kind of dog it is
      - it came out of a hat so theres no pattern
    misconceptions:
    - id: more-features-always-help
      says: Giving a model more features always makes it better, whatever they are.
      examples:
      - use both because more info is always better
      - The more features it has the smarter it gets.
      - keep the ticket too, every extra number helps
      - give it everything it can only make it more accurate
d-canteen-menu:
  out-of-date:
    question: Five years ago a model was trained to predict which school dinners would sell out, and it has not been trained since. It used to be right most days but now it is often wrong. Why might that be, and what should the cook do?
    ideas:
    - id: world-has-changed
      says: The pupils or their tastes have changed, so the old examples no longer match today.
      examples:
      - kids like different food now
      - The pupils it learned from have all left.
      - its data is out of date
      - the menu and whats popular changed but its still going by the old days
    - id: retrain-on-recent
      says: The model should be trained again on recent labelled examples.
      examples:
      - train it again with this years dinners
      - Write down what sells out now and teach it that.
      - give it new data
      - update it with the last few months of sales
    misconceptions:
    - id: model-wears-out
      says: The model has worn out or forgotten what it learned because it is old.
      examples:
      - its got old and forgot stuff
      - Models wear out like batteries.
      - its tired from being used for five years
      - its memory fades over time like ours
