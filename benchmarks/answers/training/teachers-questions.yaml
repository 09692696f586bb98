# Model-written questions that the entailment model is fitted on.
contrasts:
  birdsong-apps:
    question: Two apps name birds from their song. Chirp is rule-based and Warble uses machine learning. Explain how each one came to be able to tell the birds apart.
    ideas:
    - id: person-writes-rules
      says: The rule-based app follows rules that a person wrote.
      examples:
      - Chirp's developer spelled out each condition in advance
      - rule-based means it obeys steps set down by people
      - somebody decided "high and fast means wren" and put that into Chirp
      - its rules are hand-written, not discovered
    - id: learner-finds-patterns
      says: The machine learning app found its own patterns in examples.
      examples:
      - Warble was trained on many labelled sounds
      - machine learning discovers what marks out a species from data
      - after enough samples Warble sees for itself what wrens share
      - it builds its own way of deciding out of past recordings
    misconceptions:
    - id: ml-just-knows
      says: A machine learning app knows things without needing any examples.
      examples:
      - Warble is intelligent so no teaching is needed
      - AI comes with the knowledge already in it
      - it recognises them automatically without ever hearing one
      - no data required, it simply understands birds
  dog-photo-piles:
    question: Mina is making a model that names dog breeds. She splits her 500 photos into a training set and a test set. What is each set for?
    ideas:
    - id: training-teaches
      says: The model learns from the training set.
      examples:
      - training data supplies the examples it is built from
      - the first set is where it discovers how breeds differ
      - It practises on the training pictures.
      - she uses the training set to teach the model
    - id: testing-checks-unseen
      says: The test set is used to check how well the model does.
      examples:
      - test photos reveal whether it copes with unfamiliar dogs
      - held back so she can mark it fairly
      - The second set gives its accuracy.
      - testing shows whether the learning worked
    misconceptions:
    - id: test-is-more-practice
      says: The test set is extra material for the model to learn from.
      examples:
      - the test photos top up its training
      - both sets are for teaching it
      - it improves by practising on the test set too
      - the test set teaches the breeds it missed first time
  used-bike-models:
    question: A second-hand bike website has two models. One says whether a bike is a road bike, a mountain bike or a BMX. The other predicts its price. Which is classification and which is regression, and why?
    ideas:
    - id: classification-picks-group
      says: Classification chooses a category, such as the type of bike.
      examples:
      - naming the sort of bike is classification, as there are three classes
      - a classifier selects from a few options
      - Classification assigns each bike to a group.
      - road, mountain and BMX are categories, so that model classifies
    - id: regression-gives-number
      says: Regression predicts a number, such as the price.
      examples:
      - the price model is regression because its output is numerical
      - regression estimates a value on a sliding scale
      - It might be 50 or 51.20 or anything between, so regression.
      - predicting a quantity is what regression does
    misconceptions:
    - id: regression-gets-worse
      says: Regression means that a model is getting worse.
      examples:
      - regression is the model losing its skill
      - it makes more mistakes over time, that's regression
      - the opposite of making progress
      - a regression model is one that has gone downhill
  smoke-alarm-errors:
    question: A smoke alarm can go wrong in two ways, a miss and a false alarm. Explain what each one means.
    ideas:
    - id: miss-is-silent-fire
      says: A miss is when there is a fire but the alarm does not sound.
      examples:
      - miss - a genuine fire goes undetected
      - the kitchen is alight and there's no warning, which is a miss
      - It misses when it ignores real smoke.
      - a miss is silence in an emergency
    - id: false-alarm-no-fire
      says: A false alarm is when the alarm sounds but there is no fire.
      examples:
      - false alarm - a warning with nothing wrong
      - the kettle sets it off, which is a false alarm
      - It reports a fire that doesn't exist.
      - a false alarm is a siren for no reason
    misconceptions:
    - id: any-silence-is-miss
      says: Any time the alarm stays quiet counts as a miss, even with no fire.
      examples:
      - not sounding is always a miss
      - it's missing all the time that it is silent
      - a normal day with no noise is a miss too
      - there needn't be a fire for it to be a miss
  football-table:
    question: A table of football matches has four columns - shots, passes, home or away, and won or lost. We want a model that predicts whether the team wins. Explain what the features are and what the label is.
    ideas:
    - id: features-are-clues
      says: The features are the facts the model predicts from, such as shots, passes and home or away.
      examples:
      - the first three columns are features
      - features are the evidence about each match that it is fed
      - Shot count, pass count and venue make up the features.
      - everything except the outcome is a feature
    - id: label-is-result
      says: The label is the thing to be predicted, won or lost.
      examples:
      - the outcome of the match is the label
      - label - victory or defeat
      - The label is the target the model has to work out.
      - the fourth column holds the labels
    misconceptions:
    - id: label-is-heading
      says: A label is the heading of a column.
      examples:
      - labels are the column names
      - the top row of the table is the labels
      - each column has a label saying what is in it
      - the label is the title, like on a graph
  holiday-translator:
    question: On holiday, Leo says a sentence in English to a translation app, and the app says it aloud in Spanish. Explain what the input is and what the output is.
    ideas:
    - id: input-is-speech
      says: The input is the English that Leo speaks.
      examples:
      - the app takes in Leo's sentence
      - input - spoken English
      - The sound picked up by the microphone is the input.
      - it is fed the original words
    - id: output-is-translation
      says: The output is the Spanish that the app gives back.
      examples:
      - the app puts out a Spanish version
      - output - the sentence in the new language
      - What it reads aloud at the end is the output.
      - the result it returns is the translation
    misconceptions:
    - id: input-is-inside
      says: The input is whatever is inside the app or the phone.
      examples:
      - input is the inner workings
      - the program in the phone is the input
      - the dictionary built into it is its input
      - input is the processing it does in the middle
  playlist-learning:
    question: A music app wants a model to organise 10,000 songs. Explain the difference between doing this with supervised learning and with unsupervised learning.
    ideas:
    - id: supervised-has-labels
      says: Supervised learning uses examples labelled with the right answer.
      examples:
      - in supervised learning each training track has its style attached
      - supervised needs labelled data
      - Someone supplies the correct category for the supervised model.
      - it is shown song and answer together when supervised
    - id: unsupervised-groups-itself
      says: Unsupervised learning finds groups for itself, without labels.
      examples:
      - unsupervised discovers clusters in unlabelled tracks
      - given no categories, the unsupervised model invents some
      - It gathers songs by likeness alone when unsupervised.
      - unsupervised has no answer key and hunts for structure
    misconceptions:
    - id: supervised-is-watched
      says: Supervised means that a person watches the computer while it works.
      examples:
      - someone has to stand over it in supervised learning
      - the difference is whether a human is in the room
      - a supervisor monitors it so it behaves
      - supervised is being looked after, like at break time
  lollies-and-sunburn:
    question: A beach kiosk finds a correlation between the number of ice lollies it sells each day and the number of people who get sunburnt. Explain what the correlation tells us, and what the real cause is.
    ideas:
    - id: rise-together
      says: Lolly sales and sunburn go up and down together.
      examples:
      - days with many sales tend to have many burns
      - the two figures move in step
      - As one climbs, the other climbs.
      - few lollies, few sunburns, and the same for lots
    - id: sun-causes-both
      says: Hot, sunny weather causes both the lolly sales and the sunburn.
      examples:
      - sunshine is the hidden factor driving each of them
      - on a scorching day people cool off with lollies and also catch the sun
      - Both are effects of the weather.
      - a third thing, the heat, explains the pair
    misconceptions:
    - id: lollies-burn
      says: Ice lollies cause sunburn.
      examples:
      - lollies are to blame for the burns
      - ban lollies and nobody will get sunburnt
      - something in them makes skin go red
      - the data proves that having a lolly leads to burning
  library-catalogue:
    question: Ava uses her tablet to look up a book on the library's website. Explain what the client does and what the server does.
    ideas:
    - id: client-asks
      says: The client sends a request.
      examples:
      - the tablet, as client, asks for the catalogue page
      - clients start things off by saying what they want
      - Her browser submits the search.
      - the client's job is requesting data
    - id: server-answers
      says: The server responds by sending what was asked for.
      examples:
      - the server supplies the search results
      - servers wait for requests and respond
      - The library's machine passes the details to her device.
      - the server's job is providing the data
    misconceptions:
    - id: server-is-person
      says: The server is a person who serves you.
      examples:
      - the librarian is the server
      - a member of staff who deals with each search
      - the server is someone whose job is helping customers
      - a human at the other end called the server
  power-cut-story:
    question: Kofi is typing a story when the power goes off. Afterwards, the part he had saved is still there but his last paragraph has gone. Explain why, using RAM and storage.
    ideas:
    - id: ram-needs-power
      says: RAM loses what it holds when the power goes off.
      examples:
      - unsaved work sits in RAM, which needs electricity to hold it
      - no power, blank RAM
      - Working memory only lasts while the machine is on.
      - the cut erased the RAM
    - id: storage-keeps
      says: Storage keeps its data without power.
      examples:
      - files in storage survive being switched off
      - the drive holds saved work long term
      - Storage needs no electricity to remember.
      - once written to disk it is there until deleted
    misconceptions:
    - id: saved-to-screen
      says: Unsaved work is kept in the screen.
      examples:
      - the display is where words are stored before saving
      - the paragraph was inside the monitor
      - the screen remembers your typing until it goes dark
      - new text is held by the screen itself
  pizza-time-models:
    question: Two models predict how long a pizza delivery will take. Model A is overfitted and model B is underfitted. Explain what has gone wrong with each.
    ideas:
    - id: overfit-memorises
      says: The overfitted model has memorised its training examples instead of a general pattern.
      examples:
      - A is tuned to the quirks of past deliveries
      - overfitting scores well in training but fails on unseen cases
      - It has learned the noise as well as the trend.
      - model A can only repeat what it was shown
    - id: underfit-too-simple
      says: The underfitted model is too simple to capture the pattern.
      examples:
      - B is too crude to reflect what affects the time
      - underfitting means it has learned too little
      - It can't even match its own training data.
      - model B overlooks the real relationship
    misconceptions:
    - id: overfit-is-best
      says: An overfitted model is an especially good one.
      examples:
      - the closer the fit the better, so A is fine
      - overfitted means better than needed
      - A is the one to trust as it is super precise
      - overfitting is what you aim for
  shrinking-files:
    question: Zara can make a photo file smaller with lossy compression or with lossless compression. Explain what each one does to the photo.
    ideas:
    - id: lossy-discards
      says: Lossy compression throws away some of the detail.
      examples:
      - lossy permanently drops part of the data
      - the image is slightly degraded by lossy
      - Fine shades are sacrificed in the lossy version.
      - lossy saves space by leaving things out
    - id: lossless-restores
      says: Lossless compression keeps everything, so the original can be restored exactly.
      examples:
      - lossless is fully reversible
      - no information is removed with lossless
      - The lossless copy matches the original pixel for pixel.
      - lossless stores the same picture more efficiently
    misconceptions:
    - id: lossy-comes-back
      says: The full detail returns when a lossy file is opened.
      examples:
      - lossy can be undone
      - expanding the lossy file restores everything
      - the loss is only temporary
      - the computer puts the missing parts back afterwards
  canteen-survey:
    question: Raj wants to know what the 900 pupils at his school think of the canteen, so he asks 60 of them. Explain what the population is and what the sample is.
    ideas:
    - id: population-is-everyone
      says: The population is the whole group he wants to know about, all 900 pupils.
      examples:
      - population - the entire school
      - all nine hundred make up the population
      - It's the full group that the survey is about.
      - each pupil, asked or not, is in the population
    - id: sample-is-asked
      says: The sample is the smaller group he really asks, the 60 pupils.
      examples:
      - sample - those who were surveyed
      - a subset chosen to represent the rest
      - His 60 respondents form the sample.
      - the portion of the school he got data from
    misconceptions:
    - id: population-is-country
      says: The population always means everyone who lives in a country or town.
      examples:
      - the population is all of Britain
      - it's the number of residents in his city
      - population means the people of a country
      - everybody who lives in England
  pocket-money-average:
    question: Five friends get £3, £4, £5, £6 and £100 of pocket money. Explain what the very large amount does to the mean and to the median.
    ideas:
    - id: mean-pulled-up
      says: The very large amount pulls the mean up.
      examples:
      - the outlier inflates the mean
      - the mean ends up far above what most of them get
      - It swells the total, so the mean rises.
      - one extreme value skews the mean upwards
    - id: median-stays-middle
      says: The median is not pulled by it, and stays at the middle value.
      examples:
      - the median resists outliers
      - third in order is £5 however large the top amount is
      - No real effect on the median.
      - the median remains a typical amount
    misconceptions:
    - id: averages-same
      says: The mean and the median are always the same.
      examples:
      - two names for one calculation
      - an average is an average, so they're equal
      - median is another way to say mean
      - they can never come out differently
  games-console:
    question: Explain the difference between hardware and software, using a games console as your example.
    ideas:
    - id: hardware-physical
      says: Hardware is the physical parts.
      examples:
      - the case, processor and gamepad are hardware
      - hardware is the equipment you can pick up
      - Hardware means the components of the device.
      - any real object in the console is hardware
    - id: software-programs
      says: Software is the programs that run on the machine.
      examples:
      - a game is a piece of software
      - software is the set of commands the console follows
      - Apps and system updates count as software.
      - software is written in code and installed
    misconceptions:
    - id: hard-and-soft
      says: The names tell you how hard, soft or difficult something is.
      examples:
      - software is the soft padded parts
      - hardware is the tricky stuff
      - software is for beginners because it's gentler
      - if it bends it's software
  two-keys:
    question: Noor has a public key and a private key so that friends can send her secret party plans. Explain what each key does, and who should have the private key.
    ideas:
    - id: public-locks
      says: The public key is used to encrypt the message.
      examples:
      - senders lock the plans using her public key
      - the public key turns text into cipher
      - Encryption is done with the public one.
      - the shared key jumbles it up
    - id: private-unlocks
      says: The private key is used to decrypt the message.
      examples:
      - the private key makes it readable again
      - she unlocks what arrives using the private one
      - Decryption needs the private key.
      - her own key reverses the scrambling
    - id: private-kept-secret
      says: Only Noor should have the private key.
      examples:
      - the private key stays with its owner
      - she must tell no one the private key
      - Noor alone holds it.
      - not even her friends get a copy of the private one
    misconceptions:
    - id: same-key-opens
      says: The public key can also open the messages that it locked.
      examples:
      - the same key locks and unlocks
      - you can decrypt the plans with the public key
      - having her public key lets you see her messages
      - just run the public key backwards to read it
  quiz-bugs:
    question: Ben's quiz program has a syntax error. Ella's has a logic error. Explain what each of them will find when they try to run it.
    ideas:
    - id: syntax-wont-run
      says: A syntax error stops the program from running.
      examples:
      - Ben's code is rejected with an error message
      - bad syntax can't be executed
      - His quiz fails before the first question.
      - it breaks the language's grammar, so nothing happens
    - id: logic-runs-wrong
      says: A program with a logic error runs but gives the wrong result.
      examples:
      - Ella's executes, with unexpected results
      - a logic error doesn't crash, it just miscalculates
      - Her quiz might mark a good answer as incorrect.
      - it does what she wrote rather than what she wanted
    misconceptions:
    - id: runs-means-correct
      says: If a program runs, it must be correct.
      examples:
      - no crash means no mistakes
      - the computer would have said if anything was wrong
      - it started, so the code is perfect
      - a program that gets to the end can't have an error
  skate-video:
    question: Jay uploads a skateboarding video and his cousin downloads it. Explain which way the data travels in each case.
    ideas:
    - id: upload-sends
      says: Uploading sends data from your device to another computer online.
      examples:
      - an upload copies the clip from Jay's device to a server
      - uploading is outgoing
      - He transfers it onto the web.
      - upload - from you to the internet
    - id: download-fetches
      says: Downloading brings data from a computer online to your device.
      examples:
      - a download copies the clip from a server to the cousin's device
      - downloading is incoming
      - She fetches it from the web.
      - download - from the internet to you
    misconceptions:
    - id: upload-removes
      says: Uploading a file takes it off your own device.
      examples:
      - the original disappears when you upload
      - Jay no longer has the video afterwards
      - it's like posting a parcel, you don't keep it
      - uploading wipes it from his camera roll
  wrist-xrays:
    question: A hospital uses AI to check X-rays for broken wrists. Give one harm that could come from a miss, and one that could come from a false alarm.
    ideas:
    - id: miss-untreated
      says: Give a harm from a miss, such as a real break going untreated.
      examples:
      - an overlooked fracture could set badly
      - after a miss the patient goes on suffering
      - Care is delayed for someone who is really injured.
      - they play sport on a broken wrist and do more damage
    - id: false-alarm-wastes
      says: Give a harm from a false alarm, such as needless treatment, worry or cost.
      examples:
      - a sound wrist is put in plaster
      - false alarms lengthen the queue for everyone
      - The patient is frightened unnecessarily.
      - time off school for an injury they don't have
    misconceptions:
    - id: errors-equal
      says: All mistakes have the same effect, so the kind does not matter.
      examples:
      - an error is an error
      - only the total number of mistakes matters
      - the two lead to identical results
      - no point separating them, they cost the same
  volcano-homework:
    question: For her volcano homework, Isla tries a search engine and a chatbot. Explain where the things that each one shows her come from.
    ideas:
    - id: search-finds-existing
      says: A search engine finds pages that already exist.
      examples:
      - search results are sites published by others
      - the search engine retrieves matches from its index of the web
      - It directs her to sources someone else made.
      - searching locates things rather than writing them
    - id: chatbot-generates
      says: A chatbot generates new text.
      examples:
      - the chatbot strings likely words together
      - its reply is produced there and then by a language model
      - The chatbot invents its own wording.
      - it uses what it learned to write something original
    misconceptions:
    - id: chatbot-always-true
      says: What a chatbot says is always true.
      examples:
      - chatbots never make mistakes
      - its answers are guaranteed facts
      - no need to check the chatbot, it's always correct
      - AI only gives accurate information
  robot-hoover:
    question: A robot vacuum cleaner learns by trial and error. It gets a reward for picking up dust and a penalty for bumping into furniture. Explain how each of these changes what it does.
    ideas:
    - id: reward-repeats
      says: It does rewarded actions more often.
      examples:
      - a reward strengthens the action that came before it
      - it seeks out dust to raise its score
      - Whatever paid off gets chosen next time.
      - rewards encourage it to carry on cleaning
    - id: penalty-avoids
      says: It does penalised actions less often.
      examples:
      - a penalty weakens the action that came before it
      - it starts keeping away from table legs
      - Collisions become rarer because they lower its score.
      - penalties discourage that move
    misconceptions:
    - id: robot-has-feelings
      says: The robot really feels pleased or hurt.
      examples:
      - it enjoys being praised
      - penalties make it sad
      - it is frightened of being punished
      - bumping is painful for it
  club-logo:
    question: The netball club has its logo as a bitmap and as a vector image. Both are enlarged to fill a banner. Explain what happens to each and why.
    ideas:
    - id: bitmap-pixelates
      says: A bitmap is made of pixels, so it goes blocky when enlarged.
      examples:
      - the bitmap pixelates because its resolution is fixed
      - its tiny tiles are magnified until they're visible
      - Too few pixels for that size, so the bitmap has rough edges.
      - stretching a grid of coloured dots makes it look poor
    - id: vector-redrawn
      says: A vector is stored as shapes, so it stays sharp when enlarged.
      examples:
      - the vector is rebuilt from formulas with no loss of quality
      - circles and lines can be drawn cleanly at any scale
      - It describes the outlines, so the edges remain smooth.
      - a vector has no pixels to stretch and keeps its quality
    misconceptions:
    - id: zoom-adds-pixels
      says: Enlarging a bitmap adds new detail to it.
      examples:
      - a bigger bitmap is a more detailed one
      - blowing it up reveals hidden detail
      - the bitmap gets clearer as it grows
      - scaling up improves its quality
  greenhouse-kit:
    question: An automatic greenhouse has sensors, a small computer and actuators. Explain what the sensors do and what the actuators do.
    ideas:
    - id: sensor-measures
      says: Sensors measure or detect the conditions.
      examples:
      - a sensor gathers data about its surroundings
      - sensors monitor warmth, light and moisture
      - A thermometer sensing the air is one.
      - sensors let the computer know what it's like inside
    - id: actuator-acts
      says: Actuators carry out physical actions.
      examples:
      - an actuator turns a command into movement
      - actuators work the pump, heater and vents
      - They alter the conditions when told to.
      - the actuator is what actually waters the plants
    misconceptions:
    - id: sensor-decides
      says: The sensor decides what should be done.
      examples:
      - sensors work out the best action
      - the sensor is in charge of the system
      - it's the sensor that judges whether to water
      - sensors do the thinking
  register-search:
    question: A program must find one name in a list of 1,000 marathon runners. Explain how a linear search and a binary search would each do it, and what must be true of the list for a binary search.
    ideas:
    - id: linear-one-by-one
      says: A linear search checks the items one after another.
      examples:
      - linear works through from the beginning until there's a match
      - it compares each entry in sequence
      - Linear skips nothing and moves to the next name each time.
      - a linear search inspects the runners singly
    - id: binary-halves
      says: A binary search halves the list again and again.
      examples:
      - binary tests the midpoint and discards one side
      - the range shrinks by half at each step
      - It repeatedly asks whether the name is before or after the middle.
      - a binary search divides what is left by two
    - id: binary-needs-order
      says: A binary search needs the list to be sorted.
      examples:
      - the names have to be arranged alphabetically
      - binary fails on an unsorted list
      - It must already be ordered.
      - put the list in sequence before using binary
    misconceptions:
    - id: binary-is-bits
      says: A binary search is one that uses ones and zeros.
      examples:
      - it converts the list to bits
      - binary search looks for 0s and 1s
      - each name must be a binary number
      - it's called binary because it is done in base two digits
  mushroom-app:
    question: A mushroom app says it is 95% confident about your photo. Its makers say the app is 70% accurate. Explain the difference between confidence and accuracy.
    ideas:
    - id: confidence-one-guess
      says: Confidence is how sure the model is of one prediction.
      examples:
      - confidence is the strength of this particular guess
      - the 95% is its own estimate for your photo
      - It says how likely the app thinks this answer is.
      - confidence is certainty about a single case
    - id: accuracy-track-record
      says: Accuracy is how often the model is really right.
      examples:
      - accuracy is the proportion of correct predictions
      - the 70% comes from marking many of its answers
      - It is the app's success rate.
      - accuracy counts right answers out of all tries
    misconceptions:
    - id: confident-means-right
      says: A confident model must be right.
      examples:
      - 95% proves the answer is correct
      - when it's that sure it can't be mistaken
      - high confidence guarantees it
      - no need to check if the app is certain
  vet-records:
    question: A vet records the species and the weight of every pet. Explain why species is categorical data and weight is numerical data.
    ideas:
    - id: categorical-names-groups
      says: Species is categorical because it names a group or kind.
      examples:
      - species tells you what sort of animal it is
      - its values are classes such as gerbil or tortoise
      - Categorical data divides things into named sets.
      - a species is one option among several, not a quantity
    - id: numerical-measures
      says: Weight is numerical because it is a measured amount.
      examples:
      - weight is a number with a unit
      - you can calculate with weights
      - Numerical data says how big or how many.
      - the scales give a value such as 6.2 kg
    misconceptions:
    - id: digits-make-numerical
      says: Anything written with digits is numerical data.
      examples:
      - a postcode is numerical as it contains figures
      - giving each species a code number makes it numerical
      - if there are digits it is numerical, whatever they mean
      - ID numbers are numerical data too
  dance-loops:
    question: You are programming a dancing robot. Explain the difference between repeating a move with a for loop and repeating it with a while loop.
    ideas:
    - id: for-fixed-count
      says: A for loop repeats a set number of times.
      examples:
      - for is count-controlled
      - you tell a for loop how many repetitions in advance
      - Use for to get precisely six twirls.
      - a for loop ends when its counter runs out
    - id: while-until-condition
      says: A while loop repeats for as long as a condition is true.
      examples:
      - while is condition-controlled
      - it continues until its test fails
      - Use while to dance until the lights go off.
      - a while loop goes round again if the check still holds
    misconceptions:
    - id: while-runs-once
      says: A while loop runs only once, like an if.
      examples:
      - while doesn't repeat
      - it tests a single time and moves on
      - while is just another if statement
      - the robot does one move with while and that's it
  ride-gate:
    question: At a theme park, gate 1 opens if you have a ticket AND are tall enough. Gate 2 opens if you have a ticket OR a wristband. Explain the difference between AND and OR at these gates.
    ideas:
    - id: and-needs-both
      says: AND needs both conditions to be true.
      examples:
      - gate 1 requires the ticket as well as the height
      - one out of two isn't enough for AND
      - Every condition must be met with AND.
      - lack either and the first gate won't open
    - id: or-needs-one
      says: OR needs only one of the conditions to be true.
      examples:
      - gate 2 accepts whichever you have
      - a single true condition satisfies OR
      - No ticket is fine at gate 2 if you wear a wristband.
      - OR opens for one or more
    misconceptions:
    - id: or-not-both
      says: OR is false when both conditions are true.
      examples:
      - having ticket and wristband together fails gate 2
      - OR rejects you for meeting both
      - two trues make OR false
      - you'd have to take the wristband off to use your ticket
  doorbell-cloud:
    question: A video doorbell could run its AI on the doorbell itself or in the cloud. Give one advantage of each.
    ideas:
    - id: device-benefit
      says: Give an advantage of running on the device, such as privacy, speed or working offline.
      examples:
      - recordings never leave the house if it runs locally
      - the doorbell needs no connection
      - No waiting for a distant server to reply.
      - on-device has no subscription to pay
    - id: cloud-benefit
      says: Give an advantage of the cloud, such as more computing power, more space or easy updates.
      examples:
      - data centres can handle larger models
      - the cloud can hold months of video
      - Cloud software is simple to keep up to date.
      - with the cloud the doorbell can be cheaper and use less energy
    misconceptions:
    - id: cloud-in-sky
      says: The cloud is really up in the sky.
      examples:
      - the video is kept in actual clouds
      - bad weather would blow the data away
      - it's stored in the air above us
      - planes fly through the cloud where it runs
  accent-voices:
    question: Team A trains a voice assistant on 10,000 recordings of one person. Team B uses 2,000 recordings from hundreds of people. Explain why team B's might work better for the public.
    ideas:
    - id: variety-beats-amount
      says: Team B's data is more varied, so its model suits more kinds of speaker.
      examples:
      - B's recordings represent many ages and accents
      - A has only learned a single way of speaking
      - A broad spread of speakers helps it generalise.
      - diversity in the data matters more than sheer size
    misconceptions:
    - id: more-always-better
      says: More data is always better, whatever it contains.
      examples:
      - the team with the most recordings must win
      - quantity is all that counts
      - 10,000 beats 2,000 every time
      - a larger training set can never be worse
  film-recommender:
    question: A film app that learns what to recommend sometimes "explores" and sometimes "exploits". Explain what it does in each case.
    ideas:
    - id: explore-tries-new
      says: Exploring means trying something new to see how it goes.
      examples:
      - when exploring it experiments with untested choices
      - it offers a style outside your habits to learn more
      - Exploration takes a chance on the unknown.
      - explore - a surprise suggestion
    - id: exploit-uses-known
      says: Exploiting means choosing what is already known to work.
      examples:
      - when exploiting it relies on past successes
      - it offers films like the ones you loved
      - Exploitation takes the best option found so far.
      - exploit - a tried and tested suggestion
    misconceptions:
    - id: exploit-is-cheating
      says: Exploiting here means cheating, hacking or stealing.
      examples:
      - the app rips its customers off
      - an exploit is breaking into the system
      - it does something illegal with your details
      - exploiting is taking advantage of a bug
  pool-threshold:
    question: A swimming pool camera gives each swimmer a danger score and alerts the lifeguard when the score passes a threshold. Explain what goes wrong if the threshold is too low, and if it is too high.
    ideas:
    - id: low-more-false-alarms
      says: A threshold that is too low gives more false alarms.
      examples:
      - set low, ordinary play triggers it
      - a low bar means needless call-outs
      - Lowering it makes the system cry wolf.
      - too low and it's oversensitive
    - id: high-more-misses
      says: A threshold that is too high gives more misses.
      examples:
      - set high, someone struggling raises no alert
      - a high bar means genuine cases are overlooked
      - Raising it could leave a person unrescued.
      - too high and it stays silent when needed
    misconceptions:
    - id: perfect-threshold
      says: There is a threshold at which the system makes no mistakes at all.
      examples:
      - the right setting removes every error
      - halfway makes it flawless
      - tune it properly and it's 100% correct
      - one exact value gives no misses and no false alarms
  laggy-game:
    question: Sam's connection has high bandwidth but also high latency. Films stream well, but his online game lags. Explain what bandwidth and latency each mean.
    ideas:
    - id: bandwidth-amount
      says: Bandwidth is how much data can be carried in a given time.
      examples:
      - bandwidth is the volume of data per second
      - like the width of a pipe, how much can flow
      - It's the number of bits the link can handle at a time.
      - high bandwidth shifts a lot of information at once
    - id: latency-delay
      says: Latency is the delay before data arrives.
      examples:
      - latency is the travel time of a packet
      - the pause between an action and the response
      - It's the milliseconds to the server and back.
      - high latency means things reach him late
    misconceptions:
    - id: bandwidth-fixes-lag
      says: More bandwidth always removes lag.
      examples:
      - a bigger data package will cure any lag
      - lag only ever comes from too little bandwidth
      - enough megabits means zero delay
      - high bandwidth guarantees an instant response
  internet-and-web:
    question: Gran says that the internet and the World Wide Web are the same thing. Explain what each one is.
    ideas:
    - id: internet-is-network
      says: The internet is a worldwide network of connected computers.
      examples:
      - the internet is a network of networks
      - it's the infrastructure that carries data between machines
      - Millions of devices wired together form the internet.
      - internet - the global links between computers
    - id: web-is-pages
      says: The web is the collection of websites and pages.
      examples:
      - the web is the content you browse
      - it's documents joined by hyperlinks
      - Every site put together makes the web.
      - web - a service made of pages
    misconceptions:
    - id: same-thing
      says: The internet and the web are the same thing.
      examples:
      - two names for one thing
      - I agree with Gran
      - the words mean exactly the same
      - the web is the internet
  platform-game-values:
    question: In a platform game, the score is stored as a variable and the strength of gravity as a constant. Explain why each is stored that way.
    ideas:
    - id: score-changes
      says: The score is a variable because it changes while the game runs.
      examples:
      - points are added during play
      - a variable's value can be overwritten
      - The score has to increase when you beat an enemy.
      - it won't hold one value for long, so it's a variable
    - id: gravity-fixed
      says: Gravity is a constant because it stays the same while the game runs.
      examples:
      - gravity keeps one value throughout
      - a constant can't be altered by the program
      - Every jump should fall in the same way.
      - there's never any need to update gravity
    misconceptions:
    - id: constant-always-changing
      says: A constant is a value that changes constantly.
      examples:
      - constant means it's always being altered
      - it never stops changing, hence the name
      - constants get a new value every frame
      - a constant shifts continuously
  camera-trap:
    question: A model for a wildlife camera took three days to train, but it names an animal in one second. Explain what happens during training, and what happens when the model is used.
    ideas:
    - id: training-adjusts
      says: In training, the model learns from many examples.
      examples:
      - training gradually tunes it to fit labelled images
      - it works out what each species looks like from the data
      - Its errors on example photos are used to improve it.
      - training is the stage where the patterns are discovered
    - id: using-applies
      says: In use, the model applies what it has already learned to a new case.
      examples:
      - afterwards it only predicts, using its stored patterns
      - a fresh image is passed through the completed model
      - The learning is done, so it just gives its answer.
      - in use it draws on its training to label the latest shot
    misconceptions:
    - id: learns-every-use
      says: A model automatically learns more every time it is used.
      examples:
      - each prediction trains it further
      - it improves by itself just from being switched on
      - it relearns for every new animal
      - using and training are the same, it never stops learning
  puppy-forecast:
    question: We weighed a puppy every two weeks from week 8 to week 20 and fitted a straight line. Explain why we can trust its prediction for week 15 but not for week 200.
    ideas:
    - id: inside-range-safe
      says: Week 15 is inside the range of the data, so the prediction has evidence behind it.
      examples:
      - we have readings for weeks 14 and 16
      - 15 lies among the weeks that were recorded
      - That's interpolation, supported by nearby points.
      - the data covers that age
    - id: outside-range-risky
      says: Week 200 is far outside the data, where the pattern may not continue.
      examples:
      - nothing after week 20 was observed
      - an adult dog's weight levels off
      - So far beyond the last point, the trend could be different.
      - the line would give an impossible weight by then
    misconceptions:
    - id: line-goes-forever
      says: A trend will carry on in the same way for ever.
      examples:
      - extend the line and it's right for any week
      - the dog will go on growing at that speed
      - once you have a pattern it always holds
      - a straight line stays true however far you go
  two-scatter-graphs:
    question: In data about used cars, engine size and fuel use have a positive correlation. Age and price have a negative correlation. Explain what each of these means.
    ideas:
    - id: positive-same-way
      says: In a positive correlation both rise together, so larger engines use more fuel.
      examples:
      - fuel consumption climbs as engines get larger
      - positive - high values go with high values
      - Little engines tend to burn little fuel.
      - the two move the same way when it's positive
    - id: negative-opposite
      says: In a negative correlation one falls as the other rises, so older cars cost less.
      examples:
      - value declines as a car ages
      - negative - high values go with low values
      - Younger cars tend to be dearer.
      - the two move against each other when it's negative
    misconceptions:
    - id: negative-is-none
      says: A negative correlation means there is no relationship.
      examples:
      - negative means unrelated
      - age tells you nothing about price
      - it's negative because no pattern showed up
      - positive is yes they're connected, negative is no they aren't
  school-login:
    question: The school's computer system uses both authentication and permissions. Explain what each one does.
    ideas:
    - id: authentication-who
      says: Authentication checks who you are.
      examples:
      - authentication verifies the user's identity
      - a password or fingerprint shows you're the account's owner
      - It stops an impostor signing in as you.
      - authentication asks whether you are who you claim
    - id: permission-what
      says: Permissions control what you are allowed to see or do.
      examples:
      - permissions set each account's access rights
      - they keep pupils out of staff documents
      - They determine whether you may view, change or delete something.
      - permissions restrict which actions are open to you
    misconceptions:
    - id: login-opens-all
      says: Once you have logged in, you can access everything.
      examples:
      - signing in gives you full access
      - any valid user can open any folder
      - there are no limits after the password
      - get past the login and it's all yours
  cinema-rules-or-learning:
    question: A cinema wants one program to work out a ticket price from a customer's age, and another to tell whether a review is happy or unhappy. Which job suits hand-written rules and which suits machine learning, and why?
    ideas:
    - id: price-suits-rules
      says: Ticket prices suit rules because the conditions are simple and already known.
      examples:
      - pricing follows a short, definite table, so write rules
      - rules, as the cinema has set the cut-off ages itself
      - There's nothing to discover about prices, so program them directly.
      - child, adult, senior is easy to put into rules
    - id: reviews-suit-learning
      says: Reviews suit machine learning because language is too varied to cover with rules.
      examples:
      - people express feelings in countless ways, so learn from data
      - machine learning, as no set of rules could catch every phrase
      - Jokes and "not bad" would trip up rules, so use a trained model.
      - judging tone is too fuzzy to hand-code
    misconceptions:
    - id: ml-always-better
      says: Machine learning is better than rules for every job.
      examples:
      - always choose machine learning
      - AI outperforms rules whatever the task
      - learning is newer so it's the best for anything
      - there's never a reason to write rules now
limits:
  always-dry:
    question: A weather model says "dry" every single day. Over 100 school days, 10 of them wet, it scored 90%. Why is the score so high, and why is the model still no use?
    ideas:
    - id: mostly-dry-anyway
      says: The score is high only because most days were dry.
      examples:
      - dry is by far the commonest answer, so repeating it pays off
      - The data is lopsided, 90 dry to 10 wet.
      - in a wetter place the same trick would score badly
      - always picking the majority gives 90% for free
    - id: misses-all-rain
      says: The model misses every wet day.
      examples:
      - it can't predict rain at all
      - Its accuracy on wet days is zero.
      - the days we need a warning are exactly the ones it gets wrong
      - not one downpour is forecast
    misconceptions:
    - id: high-score-proves-skill
      says: A high score proves that the model is good.
      examples:
      - ninety percent means it works well
      - You can't score that much without being clever.
      - nothing is wrong with it, look at the mark
      - high accuracy always equals a useful model
  library-voice:
    question: The library's voice search was trained only on recordings of one Year 8 class. Name someone it might not understand, and explain why.
    ideas:
    - id: names-other-speaker
      says: Name a kind of speaker who could be misunderstood, such as adults, small children or people with another accent.
      examples:
      - grown-ups like the librarian
      - A visitor from Australia.
      - pupils with a speech difficulty
      - a five-year-old
    - id: unlike-training-voices
      says: The model struggles with voices that are unlike those it was trained on.
      examples:
      - there was nobody like them in the data
      - It learned the patterns of Year 8 speech and no other.
      - that way of speaking is unfamiliar to it
      - they don't sound like its examples
    misconceptions:
    - id: voices-all-same
      says: All voices are alike to a computer, so it will understand everyone.
      examples:
      - speech is speech, it will work for all
      - Machines don't notice who is speaking.
      - one class is enough since we all sound alike to it
      - accent and age make no difference to software
  birdsong-retest:
    question: Priya trained a birdsong model on 40 clips, then tested it on the same 40 and got 100%. Why is this not a fair test, and what should she do instead?
    ideas:
    - id: could-be-memory
      says: The model may simply have memorised the clips it trained on.
      examples:
      - it could be recalling rather than recognising
      - It has been shown those answers before.
      - storing the forty would be enough for full marks
      - rote learning would pass this test
    - id: use-unheard-clips
      says: Test it on clips that were not used in training.
      examples:
      - keep a separate test set
      - Check it against recordings it has never met.
      - hold some back at the start and score it on those
      - collect extra audio just for testing
    misconceptions:
    - id: same-data-fairest
      says: Testing on the training examples is the fair way to test.
      examples:
      - keeping the clips the same makes it a fair test
      - You can't ask it about things it wasn't taught.
      - her method is right, train and test should match
      - reusing the training data is how it should be done
  canteen-counts:
    question: The canteen's model predicts how many hot dinners to cook using only the day of the week, and it is often wrong. Suggest one more piece of information to give it, and explain how that affects the number of dinners.
    ideas:
    - id: names-extra-information
      says: Name another useful piece of information, such as the menu, the weather or who is away.
      examples:
      - which dish is being served
      - That morning's attendance.
      - whether it is exam week
      - how cold the day is
    - id: says-how-it-matters
      says: Say how that information makes the number of dinners go up or down.
      examples:
      - popular meals bring a longer queue
      - With a year group away, demand drops.
      - in a heatwave pupils choose sandwiches instead
      - lower attendance means fewer mouths to feed
    misconceptions:
    - id: computer-fills-gaps
      says: A computer knows things without being given them, so nothing need be added.
      examples:
      - it will find out the rest by itself
      - AI already knows everything that is happening.
      - no extra data needed, it is smart enough to know
      - it can sense whatever we leave out
  five-or-hundred:
    question: Two models name musical instruments from their sound. Ali's got 5 out of 5 right. Kim's got 92 out of 100. Whose score tells us more? Say something about each test.
    ideas:
    - id: small-test-luck
      says: A test of only five is too small to trust, as the result could be luck.
      examples:
      - a short streak can happen by chance
      - Ali's sample is too small to draw a conclusion.
      - another five might go quite differently
      - so few trials tell us very little
    - id: big-test-evidence
      says: A test of a hundred gives stronger evidence.
      examples:
      - Kim's result rests on far more cases
      - More trials make a score more dependable.
      - you don't get 92 right by accident
      - her large test gives a better estimate
    misconceptions:
    - id: percent-is-all
      says: The higher percentage is the one to trust, whatever the size of the test.
      examples:
      - a perfect score always wins
      - Ali's, since she made eight errors and he made none.
      - only the percentage counts
      - full marks is full marks, even out of five
  robot-signs:
    question: Our robot car learned road signs from photos of clean signs in a bright classroom. Describe one situation outdoors where it might fail, and say how we could prepare it.
    ideas:
    - id: names-hard-condition
      says: Name a condition in which signs would look different, such as darkness, bad weather or damage.
      examples:
      - at dusk
      - A faded or bent sign.
      - during a storm
      - graffiti or shadows across the sign
    - id: train-on-those
      says: Add training photos taken in such conditions.
      examples:
      - include outdoor shots in the data set
      - Retrain with images of damaged signs.
      - give it examples taken in poor light
      - make the training pictures more varied
    misconceptions:
    - id: signs-same-anywhere
      says: Once it has learned the signs it will recognise them in any conditions.
      examples:
      - it knows them now so outdoors is no different
      - Lighting can't affect a computer.
      - no preparation needed, it will read them everywhere
      - works indoors, so works anywhere
  fossil-contest:
    question: Red team's fossil model scored 95% on clear museum photos. Blue team's scored 70% on photos of muddy, broken beach finds. Why can't we say Red's model is better, and how could we find out?
    ideas:
    - id: tests-differ-in-difficulty
      says: Red's test was easier than Blue's.
      examples:
      - museum specimens are simpler to identify
      - Blue faced a bigger challenge.
      - the gap may come from how hard the pictures were
      - the two tests weren't equally difficult
    - id: same-test-for-both
      says: Test both models on the same photos.
      examples:
      - use a shared test set
      - Each model should see exactly the images the other sees.
      - keep the pictures constant and change only the model
      - try Red's on the beach finds as well
    misconceptions:
    - id: higher-always-wins
      says: The model with the higher score is better, whatever it was tested on.
      examples:
      - Red is best because its number is larger
      - Scores are scores, the photos are irrelevant.
      - we can say it, they are 25 points ahead
      - top percentage means top model
  bike-shed-survey:
    question: To train a model that predicts how pupils travel to school, we asked 200 pupils at the bike sheds. Who is missing from our data, and what will that do to the predictions?
    ideas:
    - id: names-left-out-travellers
      says: Name a group who would be left out, such as pupils who walk or come by bus or car.
      examples:
      - those who come on foot
      - Pupils driven in by a parent.
      - public transport users
      - non-cyclists
    - id: overestimates-cycling
      says: The model will predict cycling too often.
      examples:
      - it will be biased towards bikes
      - Almost every pupil will be labelled a cyclist.
      - the amount of cycling gets exaggerated
      - it learns that riding is how everyone arrives
    misconceptions:
    - id: big-sample-fixes
      says: A large sample is fair no matter where it was collected.
      examples:
      - with that many replies no one is missing
      - Size is all that matters in a survey.
      - two hundred answers can't be biased
      - lots of data cancels out the location
  mushroom-mistakes:
    question: A mushroom app is right 95% of the time. It can go wrong in two ways, by calling a poisonous mushroom safe or a safe one poisonous. Explain how much each kind of mistake matters.
    ideas:
    - id: poison-as-safe-harms
      says: Calling a poisonous mushroom safe could seriously harm someone.
      examples:
      - a missed poisonous one may be fatal
      - Somebody could cook it and become ill.
      - a wrong "safe" is the dangerous error
      - approving a toxic mushroom risks lives
    - id: safe-as-poison-minor
      says: Calling a safe mushroom poisonous does little harm.
      examples:
      - a needless warning just loses you some food
      - Rejecting a good one is merely annoying.
      - no one is injured by a wrong "poisonous"
      - at worst an edible one goes unpicked
    misconceptions:
    - id: all-errors-equal
      says: All mistakes matter equally.
      examples:
      - wrong is wrong either way
      - Both errors are as bad as each other.
      - only the number of mistakes matters, not the type
      - there is no difference between the two
  advert-reading-app:
    question: An advert says an app picks the right book for a pupil "98% of the time". Give one thing our school should check before buying it, and say why we shouldn't just take the company's word.
    ideas:
    - id: names-a-check
      says: Name something to check before trusting the score, such as how it was tested or how it does with our own pupils.
      examples:
      - the size of their test
      - Run a pilot here for a month.
      - whether anyone outside the firm got the same result
      - which children took part
    - id: seller-may-flatter
      says: The company wants sales, so it may make the score look better than it is.
      examples:
      - they profit if we believe it
      - A seller may hide the poor results.
      - marketing tends to overstate things
      - the firm isn't neutral about its own product
    misconceptions:
    - id: adverts-must-be-true
      says: A number in an advert must be true, so there is no need to check.
      examples:
      - they wouldn't print it if it was false
      - An exact figure can be trusted.
      - the company knows best so take their word
      - advertised statistics are always accurate
  pets-background:
    question: All our rabbit photos were taken on grass and all our guinea pig photos on sawdust. The model scores 100%. What might it really have learned, and how could we check?
    ideas:
    - id: learned-background
      says: The model may have learned the background instead of the animal.
      examples:
      - it could be a lawn detector
      - The setting gives the answer away, so it uses that.
      - it sorts by green or beige surroundings
      - it may take the surface as a shortcut
    - id: swap-backgrounds
      says: Test it with the backgrounds swapped, removed or made the same.
      examples:
      - photograph a guinea pig on the lawn
      - Use one backdrop for both species and score it again.
      - crop to just the animal and retest
      - try the pets in a new location
    misconceptions:
    - id: sees-like-us
      says: The model sees as people do and naturally attends to the animal.
      examples:
      - it understands that the pet is the subject
      - It recognises them just as a person would.
      - obviously it knows to look at the creature
      - a camera is an eye so it notices what we notice
  lolly-winter:
    question: A model learned to predict the tuck shop's ice lolly sales from records for June and July. What will probably go wrong when we use it in December, and why?
    ideas:
    - id: no-cold-data
      says: The training data contains no cold or winter days.
      examples:
      - the records cover summer alone
      - December is outside its experience.
      - low temperatures are missing from the data set
      - it had no off-season examples
    - id: predicts-too-many
      says: It will predict more sales than really happen.
      examples:
      - it will overestimate demand
      - The shop will be left with unsold stock.
      - it forecasts summer-sized numbers
      - actual sales will fall well below its figure
    misconceptions:
    - id: pattern-holds-forever
      says: A pattern learned in one season holds all year.
      examples:
      - the month makes no difference once it is trained
      - Right in summer means right in winter.
      - nothing goes wrong, the rule stays true
      - two months of data fit any time of year
  one-hand-game:
    question: Tom trained a rock-paper-scissors model on photos of his own right hand. It often fails for other people. Give one way their hands might differ from his, and say what he should do about it.
    ideas:
    - id: names-hand-difference
      says: Name a way that hands or gestures can differ, such as size, skin tone, jewellery or which hand is used.
      examples:
      - skin tone varies
      - Some players use their left.
      - a watch, bracelet or henna
      - bigger palms or a missing finger
    - id: collect-from-many
      says: Train it on photos from many different people.
      examples:
      - gather images from a range of volunteers
      - Put classmates' hands in the training set.
      - make the data more diverse
      - retrain with hands other than his
    misconceptions:
    - id: more-of-same
      says: More photos of the same hand will solve the problem.
      examples:
      - Tom should photograph himself more often
      - Quantity is what counts, even from one person.
      - duplicate the pictures he has
      - extra shots of his right hand will do it
  cutlery-sock:
    question: We trained a model on knives, forks and spoons. When we held up a sock it said "spoon, 97% confident". Why did it answer like that, and what does this teach us about confidence scores?
    ideas:
    - id: only-known-choices
      says: The model can only choose among the classes it was trained on.
      examples:
      - it has three labels and must use one
      - There is no "something else" category.
      - it never learned a class for clothing
      - any object gets squeezed into a cutlery group
    - id: confidence-not-correctness
      says: High confidence does not mean the answer is correct.
      examples:
      - models can be confidently mistaken
      - The 97% is not proof.
      - certainty and accuracy are different things
      - a strong score can sit beside a silly answer
    misconceptions:
    - id: sure-means-right
      says: If the model is very confident, it must be right.
      examples:
      - such a high figure means we should believe it
      - It is only confident when it is correct.
      - the sock must count as a spoon then
      - confidence is a guarantee
  disco-old-songs:
    question: A model that picks school disco songs was trained on pupils' votes from 2012, and scored 90% then. Now nobody dances to its choices. Explain why, and what we should do.
    ideas:
    - id: tastes-have-changed
      says: What pupils like has changed since the data was collected.
      examples:
      - today's pupils have other favourites
      - Hits go out of style.
      - the old votes no longer reflect our preferences
      - a new generation enjoys new sounds
    - id: get-recent-data
      says: Retrain the model on recent data.
      examples:
      - run the survey again and use the new results
      - Replace the training set with current favourites.
      - keep refreshing its examples
      - let it learn from present-day votes
    misconceptions:
    - id: old-score-lasts
      says: A model that once scored well will always be just as accurate.
      examples:
      - accuracy never expires
      - It was good then so it is good now.
      - the 90% is permanent
      - tested once means reliable for ever
  swim-overall:
    question: A model names swimming strokes from video and scores 90% overall. The test had 85 front crawl clips, 10 backstroke and 5 butterfly. What might the 90% not be telling the coach, and how could she find out?
    ideas:
    - id: total-hides-weak-class
      says: A good overall score can hide poor results on one stroke.
      examples:
      - the rare strokes may be going badly unseen
      - Success on crawl could drown out failure elsewhere.
      - it may never recognise butterfly
      - the errors could be concentrated in one class
    - id: score-each-stroke
      says: Work out the score for each stroke separately.
      examples:
      - break the accuracy down by class
      - Draw up a confusion matrix.
      - mark the backstroke videos as their own test
      - report a figure per stroke
    misconceptions:
    - id: same-for-every-class
      says: The overall score applies equally to every stroke.
      examples:
      - it gets nine in ten of each kind
      - The total tells you it is equally good at all three.
      - backstroke must be ninety percent too
      - one score is true of every class
  cloud-labels:
    question: We labelled 300 cloud photos in a rush, and some of the labels are probably wrong. How will that affect the model, and what should we do before training?
    ideas:
    - id: learns-our-errors
      says: The model will learn the mistakes in the labels.
      examples:
      - it treats incorrect labels as the truth
      - It will misname clouds in the way we did.
      - errors in the data get passed on to its predictions
      - garbage in, garbage out
    - id: verify-labels
      says: Check or correct the labels, for example with a guide or a second person.
      examples:
      - review them against a textbook
      - Swap with a partner and mark each other's labelling.
      - find the mislabelled photos and rename them
      - ask a meteorologist to confirm them
    misconceptions:
    - id: model-corrects-labels
      says: The model knows which labels are wrong and fixes them itself.
      examples:
      - it will autocorrect them
      - The software can tell what we meant.
      - no effect, it knows better than our labels
      - training repairs any wrong names
  plane-two-changes:
    question: Mia's model predicts how far paper planes fly. She added 50 more throws and a new wing-length feature at the same time, and the score rose from 60% to 80%. Why can't she say that wing length helped, and what should she do?
    ideas:
    - id: cannot-tell-which
      says: With two changes at once, she cannot tell which caused the improvement.
      examples:
      - the additional data might explain the rise
      - There are two possible causes.
      - the effects are mixed together
      - it is unclear which one made the difference
    - id: one-at-a-time
      says: Test one change at a time.
      examples:
      - vary a single thing and control the others
      - Train with and without the feature on the same throws.
      - run a separate experiment for each change
      - undo one of them and score it again
    misconceptions:
    - id: rise-proves-both
      says: If the score rose, every change must have helped.
      examples:
      - the improvement shows both were useful
      - She can say it, because 80 is more than 60.
      - anything added before a rise gets the credit
      - a better result means each step worked
  penalty-guess:
    question: A model predicts whether a penalty will go left or right. Players go each way equally often, and the model gets 52 out of 100 correct. Should our goalkeeper be impressed? Explain.
    ideas:
    - id: chance-gives-half
      says: Random guessing would score about the same.
      examples:
      - the baseline is 50%, so this is hardly better
      - Heads or tails would do as well.
      - that result is at chance level
      - diving the same way every time gets roughly half
    misconceptions:
    - id: over-half-is-skill
      says: Any score above half shows that the model works.
      examples:
      - it gets the majority so it is good
      - Above fifty proves it found the pattern.
      - more hits than misses means real skill
      - beating half marks is a success
    - id: model-reads-minds
      says: The model knows what the player is thinking.
      examples:
      - it can read the striker's mind
      - Computers know what people intend to do.
      - it senses the side they have secretly chosen
      - it has access to their thoughts
  step-counter:
    question: A step-counting wristband was tested only on pupils walking along a flat corridor, and did well. Suggest another situation to test it in, and say how you would know whether it was right.
    ideas:
    - id: names-untested-movement
      says: Name a different movement, place or wearer to test, such as running, stairs or an elderly person.
      examples:
      - sprinting on the field
      - Climbing a ladder.
      - an older person using a stick
      - clapping or riding in a bumpy bus
    - id: compare-with-true-count
      says: Compare its count with the true number of steps.
      examples:
      - keep a manual tally and match it to the display
      - Take a known number of paces and read the band.
      - have an observer record the real total for comparison
      - measure the gap between its figure and ours
    misconceptions:
    - id: one-test-covers-all
      says: Doing well in one situation shows that it works in all of them.
      examples:
      - it has already passed so further testing is pointless
      - Good on the flat means good anywhere.
      - the corridor result covers every activity
      - one success proves it is always accurate
  play-reviews:
    question: A model sorts reviews of the school play into positive and negative by counting happy and unhappy words. Give a review, or a kind of review, that it might get wrong, and explain why.
    ideas:
    - id: gives-tricky-review
      says: Give a review whose words point the wrong way, such as sarcasm, slang or a sentence with "not".
      examples:
      - '"I did not enjoy it."'
      - Anything ironic.
      - '"Wicked show, they killed it!"'
      - '"Never a dull moment."'
    - id: words-not-meaning
      says: The model goes by single words and misses what the sentence means.
      examples:
      - it tallies vocabulary with no understanding
      - It reacts to "enjoy" and overlooks what comes before it.
      - it takes every word literally
      - how the words fit together is lost on it
    misconceptions:
    - id: understands-feelings
      says: The model understands how the writer really feels.
      examples:
      - it knows what you truly mean
      - AI can sense emotions, so it gets them all.
      - it reads between the lines like a person
      - it would realise you were kidding
  dance-frames:
    question: We made one video of Zara doing dance poses. We trained a model on the odd-numbered frames and tested it on the even-numbered ones, and it got 99%. Why is that misleading, and what would be a better test?
    ideas:
    - id: test-nearly-copies
      says: The test frames are almost the same as the training frames.
      examples:
      - neighbouring frames are near duplicates
      - Nothing in the test is really new to it.
      - each test image has a lookalike in training
      - the two sets overlap in all but name
    - id: film-separately
      says: Test on a separate recording, such as another dancer, place or day.
      examples:
      - use footage of other pupils
      - Film again next week in the hall and score that.
      - keep an independent video for testing
      - try it live on a new volunteer
    misconceptions:
    - id: different-file-is-new
      says: Any frame that was not itself used in training makes a fair test.
      examples:
      - the even frames weren't trained on so it is valid
      - A different frame number means unseen data.
      - not misleading, the images are separate files
      - splitting them in two is all that fairness needs
  chess-best-run:
    question: Leo tested his chess-puzzle model 20 times on random puzzles. Most scores were near 60%, but one was 85%. His poster says "85% accurate". What is wrong with that, and what should he write?
    ideas:
    - id: best-is-lucky
      says: The best run is not typical, so it makes the model look better than it is.
      examples:
      - he chose an outlier
      - That result was good fortune and is unlikely to repeat.
      - quoting only the peak exaggerates its ability
      - he left out nineteen worse results
    - id: report-all-runs
      says: Report the average or all of the results.
      examples:
      - state the mean of the twenty tests
      - Say "usually about 60%".
      - publish the full range
      - list each run in a table
    misconceptions:
    - id: best-is-true
      says: The best score is the model's true score.
      examples:
      - it reached 85 so that is its accuracy
      - The highest result is the one that counts.
      - the low runs were just off days and can be ignored
      - a personal best is the honest measure
  bottle-sprint:
    question: A sports day model found that pupils who own a sports water bottle tend to run faster, and its predictions are good. The head wants to give everyone a bottle to speed them up. What is wrong with his thinking, and what else could explain the pattern?
    ideas:
    - id: link-is-not-cause
      says: A link in the data does not show that the bottles cause the speed.
      examples:
      - predicting something is different from causing it
      - The bottle may be just a sign and have no effect.
      - two things can be related without one producing the other
      - a free bottle won't improve anyone's time
    - id: names-other-reason
      says: Name something else that could explain it, such as training, fitness or age.
      examples:
      - keen athletes are the ones who own them
      - The owners may belong to a running club.
      - they are fitter to begin with
      - perhaps they are mostly Year 11s
    misconceptions:
    - id: predicts-so-causes
      says: If something predicts a result well, it must cause it.
      examples:
      - the data proves bottles boost speed
      - Good predictions mean his plan will work.
      - they go together so one makes the other
      - get a bottle and you'll be quicker, the model shows it
  castle-chatbot:
    question: A chatbot scored 90% on a history quiz. It now tells Amy, very confidently, that our local castle was built in 1142. Why shouldn't she rely on the quiz score, and what should she do?
    ideas:
    - id: past-score-no-guarantee
      says: A good score on other questions does not guarantee this answer.
      examples:
      - it is wrong a tenth of the time
      - The quiz may not have covered local history.
      - any single reply could still be an error
      - a strong record doesn't make each fact true
    - id: check-other-source
      says: Check the date with another source, such as a book, an expert or the castle itself.
      examples:
      - consult the English Heritage page
      - Confirm it in a textbook.
      - email the curator
      - find a second, reliable source
    misconceptions:
    - id: sounds-sure-so-true
      says: An answer that sounds confident and exact must be true.
      examples:
      - such a precise date can't be invented
      - It didn't hesitate, so she can believe it.
      - it would say if it was unsure
      - it talks like an expert so it is right
  hedgehog-camera:
    question: Eco club trained a wildlife camera model on hedgehog photos taken in daylight at a rescue centre. In the school garden it counts zero hedgehogs, though we find their footprints. Explain what is missing, why that matters for this animal, and how to fix it.
    ideas:
    - id: night-photos-missing
      says: The training data has no night-time photos.
      examples:
      - every training image was in daylight
      - Darkness is absent from the data set.
      - it doesn't know how they look on night vision
      - it lacks low-light examples
    - id: hedgehogs-come-at-night
      says: Hedgehogs are mostly active at night.
      examples:
      - they forage after sunset
      - It is a nocturnal species.
      - their visits happen while we're in bed
      - in the wild they hide until dusk
    - id: add-night-photos
      says: Add night-time photos to the training data.
      examples:
      - retrain using after-dark images
      - Label some night vision shots and include them.
      - extend the data set with low-light pictures
      - let it learn from evening recordings
    misconceptions:
    - id: zero-means-none
      says: If the model counts none, there are none.
      examples:
      - the garden has no hedgehogs, the camera says so
      - Zero detections proves they don't visit.
      - it can't miss one, so the prints are something else
      - nothing is wrong, they simply aren't there
  height-at-forty:
    question: A model learned to predict height from age using children aged 5 to 14, and was very accurate. It says a 40-year-old will be 3 metres tall. Explain the problem with its data, and what it does not know about people.
    ideas:
    - id: beyond-data-range
      says: Age 40 is outside the range of ages in the training data.
      examples:
      - the data set contains only children
      - It is extrapolating well past fourteen.
      - adults were never included
      - it has no evidence about middle age
    - id: growth-stops
      says: People stop growing when they become adults.
      examples:
      - height plateaus in the late teens
      - We don't get taller all our lives.
      - a person is no taller at forty than at twenty
      - growing ends after puberty
    misconceptions:
    - id: line-goes-on
      says: A pattern that fits the data must carry on beyond it.
      examples:
      - the trend continues for ever
      - Accurate for children means accurate for adults.
      - just extend the line, it can't be wrong
      - the prediction is right because it tested well
  lost-property:
    question: Our lost property model was trained on 200 photos of jumpers and 6 of gloves. It keeps calling gloves "jumper". Why, and what should we try next?
    ideas:
    - id: too-few-gloves
      says: There were too few glove examples compared with jumpers.
      examples:
      - the classes are imbalanced
      - Six pictures can't teach it what a glove is.
      - jumpers dominate the data
      - gloves are under-represented
    - id: even-out-classes
      says: Add glove photos or otherwise even out the two groups.
      examples:
      - collect many further glove images
      - Use equal numbers for each class.
      - top up the smaller group
      - rebalance the set and retrain
    misconceptions:
    - id: gloves-just-hard
      says: Computers simply cannot recognise gloves, whatever the data.
      examples:
      - no model could ever learn gloves
      - Give up, machines can't see that shape.
      - more photos wouldn't matter, gloves are beyond it
      - it is a thing AI is unable to do
  french-easy-test:
    question: We tested a French translation app on 20 short phrases like "hello" and "thank you", and it got them all right. Why doesn't that show it is a great translator? Suggest something better to test it on.
    ideas:
    - id: test-too-easy
      says: The test contained only easy cases.
      examples:
      - common greetings are trivial
      - Even a poor translator would pass.
      - nothing in it was demanding
      - it only covers beginners' French
    - id: names-harder-test
      says: Name something harder to test it on, such as long sentences, idioms or slang.
      examples:
      - a page from a novel
      - Expressions that aren't meant literally.
      - text messages full of abbreviations
      - sentences with complicated grammar
    misconceptions:
    - id: easy-proves-hard
      says: Full marks on easy cases proves it can do hard ones.
      examples:
      - no errors means it is fluent
      - Twenty out of twenty shows it knows all of French.
      - it does show that, since it never slipped
      - right on short phrases, so right on long texts
  cake-train-test:
    question: In food tech, a model that spots overbaked cakes scores 99% on its training photos and 55% on its test photos. What does each score tell us?
    ideas:
    - id: good-on-seen
      says: The model does well on the examples it has already seen.
      examples:
      - it matches its training data closely
      - It can recall the photos it studied.
      - known images are no trouble for it
      - it has learned those particular cakes
    - id: poor-on-new
      says: The model does badly on new examples.
      examples:
      - it fails to transfer to unfamiliar photos
      - In real use it would often be mistaken.
      - unseen cakes catch it out
      - outside the training set it is weak
    misconceptions:
    - id: training-score-counts
      says: The training score is the one that shows how good the model is.
      examples:
      - go by the 99%, it works brilliantly
      - Training accuracy is the true measure.
      - the test result is irrelevant when training went so well
      - we can expect 99% in the kitchen
  netball-picks:
    question: A model was trained on ten years of netball team choices by a coach who nearly always picked the tallest pupils. It matches her choices 95% of the time. Name a player it might unfairly overlook, and explain why.
    ideas:
    - id: names-overlooked-player
      says: Name a kind of player who could be overlooked, such as a short but skilful one.
      examples:
      - a small, fast centre
      - Talented pupils who aren't tall.
      - the youngest in the year, who is still growing
      - a petite defender with good reactions
    - id: repeats-past-choices
      says: The model copies the bias in the past choices.
      examples:
      - it has inherited the coach's preference
      - It was trained to imitate her, faults included.
      - earlier selections taught it to favour height
      - unfair decisions in the data get reproduced
    misconceptions:
    - id: computer-is-neutral
      says: A computer's choices are always fair.
      examples:
      - software has no feelings so can't discriminate
      - No one is overlooked when a model decides.
      - algorithms are automatically objective
      - it is maths, so it must be unbiased
  face-register:
    question: A camera takes the register using one photo of each pupil from September. Describe a change that could stop it recognising someone, and say what the school should have in place for when it fails.
    ideas:
    - id: names-appearance-change
      says: Name a change in appearance, such as glasses, hair, a face covering or growing older.
      examples:
      - dyed hair or a fringe
      - A scarf over the mouth.
      - an eye patch or bandage
      - make-up or new spectacles
    - id: human-backup
      says: Have another way to be marked present, or a person who can correct it.
      examples:
      - the tutor confirms the list
      - Let pupils report to reception.
      - ID badges as a fallback
      - an adult can amend wrong absences
    misconceptions:
    - id: faces-never-change
      says: One photo is enough for it to recognise a person always.
      examples:
      - faces stay the same so it won't fail
      - Once scanned, you are known for life.
      - no change could fool it
      - the September picture will always match
  greenhouse-gaps:
    question: Our greenhouse sensor cuts out whenever it gets above 35°C. We deleted the blank rows and trained a watering model on the rest. What is missing from the data, and when should we not trust the model?
    ideas:
    - id: hottest-readings-missing
      says: The hottest conditions are missing from the data.
      examples:
      - there are no very high temperatures in it
      - The deleted rows were all the warmest ones.
      - the record stops at 35°C
      - heatwaves went unrecorded
    - id: unreliable-in-heat
      says: The model is likely to be wrong in very hot weather.
      examples:
      - doubt it on the warmest afternoons
      - It may under-water in extreme heat.
      - above 35°C its predictions are unsafe
      - expect errors during a hot spell
    misconceptions:
    - id: gaps-never-matter
      says: Deleting rows with gaps never does any harm.
      examples:
      - plenty of data remains so it is fine
      - Empty rows tell us nothing, so nothing is lost.
      - removing blanks solves the problem completely
      - missing values can always be ignored
  world-dishes:
    question: A food diary app learned to name meals from 10,000 photos taken in traditional British cafés. Name a food it may never have seen, and explain who would lose out.
    ideas:
    - id: names-missing-food
      says: Name a dish that is unlikely to be in the data, such as one from another cuisine.
      examples:
      - ramen
      - Moroccan tagine.
      - fufu with egusi soup
      - dumplings or dhal
    - id: says-who-loses-out
      says: People who eat other cuisines would be served worse by the app.
      examples:
      - it lets down households with different food traditions
      - A Somali pupil's diary would be full of errors.
      - users from abroad get poorer results
      - it excludes those whose meals aren't café food
    misconceptions:
    - id: big-set-has-everything
      says: A very large data set must include everything.
      examples:
      - ten thousand pictures cover all meals
      - With so much data there can't be gaps.
      - it has seen so many that no dish is new
      - huge means complete
  corridor-alarm:
    question: An alarm listens for breaking glass in the science corridor. It went off for all 20 real smashes in a test, so the maker says it is "100%". What does that score leave out, and what could that lead people to do?
    ideas:
    - id: false-alarms-uncounted
      says: The score does not show how often it goes off when no glass has broken.
      examples:
      - false alarms weren't measured
      - It may also ring for slammed doors.
      - nobody tested it on ordinary sounds
      - sounding constantly would earn the same score
    - id: people-stop-listening
      says: Frequent false alarms would make people ignore it.
      examples:
      - staff would lose trust and stop responding
      - Someone would unplug it.
      - a real smash would be dismissed as another error
      - we'd get used to it and take no notice
    misconceptions:
    - id: catch-all-is-perfect
      says: Catching every real case means the alarm is perfect.
      examples:
      - twenty out of twenty leaves nothing out
      - It missed none, so it is flawless.
      - detecting them all is the only thing that matters
      - it can't be improved on
  joke-judge:
    question: Sam built a joke-writing model, rated the jokes himself and announced that 9 out of 10 are funny. Why is this not a fair test, and how could he improve it?
    ideas:
    - id: maker-is-biased
      says: Sam is likely to favour his own model.
      examples:
      - he has a stake in the result
      - Creators overrate their own work.
      - he hopes it succeeds so he marks it up
      - he isn't impartial
    - id: independent-judges
      says: Have other people judge the jokes.
      examples:
      - use a panel with no link to the project
      - Survey lots of pupils.
      - run a blind rating with outsiders
      - try them on a real audience
    misconceptions:
    - id: maker-knows-best
      says: The person who built a model is its best judge.
      examples:
      - nobody can rate it better than its creator
      - It is Sam's model so his verdict is the right one.
      - he understands it, so he should do the scoring
      - builders are the most reliable testers of their work
  coin-next-step:
    question: Our model names coins from photos but scores only 65%. How could we find out what is going wrong, and what is one change we could try?
    ideas:
    - id: inspect-the-errors
      says: Look at the cases the model gets wrong.
      examples:
      - examine the misclassified photos
      - Tally which pairs get confused.
      - ask what the failures share
      - sort its errors into groups
    - id: names-an-improvement
      says: Name a change that could help, such as more examples, clearer photos, corrected labels or a new feature.
      examples:
      - enlarge the training set
      - Retake the images in focus on a plain surface.
      - include the diameter as an input
      - train on coins at many angles
    misconceptions:
    - id: rerun-until-better
      says: The model will improve just by being tested again.
      examples:
      - repeat the test and the score will climb
      - It learns from every test automatically.
      - change nothing, it picks it up with use
      - more attempts at the test will cure it
  museum-cards:
    question: A model tells Roman pots from Greek pots with 100% accuracy. Every photo was taken in a museum and includes the information card beside the pot. Why should we be suspicious, and what should we try?
    ideas:
    - id: reads-the-card
      says: The model may be getting the answer from the card instead of the pot.
      examples:
      - the caption leaks the answer
      - It could have learned the printed words.
      - it needn't look at the pottery when the card says which it is
      - the signs are a shortcut for it
    - id: hide-the-card
      says: Try it on photos in which the card cannot be seen.
      examples:
      - trim the images down to the pot
      - Mask the captions and rescore.
      - reshoot with the signs taken away
      - test with pictures containing no writing
    misconceptions:
    - id: score-shows-expertise
      says: A perfect score proves that the model knows about pottery.
      examples:
      - it has clearly mastered the two styles
      - No need for suspicion, full marks means real knowledge.
      - it is as good as an archaeologist
      - only understanding pots could give that result
  bus-average:
    question: An app predicts when the school bus will arrive and is "wrong by only 2 minutes on average". Jo plans to reach the stop 3 minutes early. Why might the average mislead her, and what other information should she ask for?
    ideas:
    - id: average-hides-big-errors
      says: A small average can hide a few large errors.
      examples:
      - occasionally it could be ten minutes wrong
      - Many good days dilute the awful ones.
      - individual errors may be far above the mean
      - the mean says nothing about extremes
    - id: look-at-spread
      says: Look at the spread of the errors, such as the worst one or how often big ones happen.
      examples:
      - request the largest error
      - A chart of the daily errors.
      - what share of predictions are within three minutes
      - how much the errors vary
    misconceptions:
    - id: average-is-every-time
      says: The average error is what happens every time.
      examples:
      - each prediction is two minutes off
      - Three minutes early is guaranteed to be enough.
      - the error can't exceed the average
      - it is the same small gap daily
  pond-to-river:
    question: Our model names creatures from the school pond and scores 94%. Another school wants to use it at their river. Give one difference that could trip it up, and say what they should do before relying on it.
    ideas:
    - id: names-habitat-difference
      says: Name a way the river could differ, such as its species, its water or the light.
      examples:
      - it holds creatures the pond lacks
      - Ripples distort the pictures.
      - cloudier or deeper water
      - gravel in the background
    - id: trial-on-river
      says: Test the model on examples from the river first.
      examples:
      - get a new score using local specimens
      - Run a pilot on their own catch.
      - compare its river answers with a field guide
      - evaluate it where it will be used
    misconceptions:
    - id: works-everywhere
      says: A model's score will be the same wherever it is used.
      examples:
      - accuracy travels with the model
      - It has been tested once, so any site is fine.
      - they will get 94% too
      - location can't affect the result
machines:
  picnic-neuron:
    question: Our paper neuron decides whether to have a picnic. Sunshine has a weight of +5 and wind has a weight of -2. Explain what each weight does to the decision.
    ideas:
    - id: sun-towards-yes
      says: Sunshine pushes the neuron towards having the picnic.
      examples:
      - A sunny day raises the total, so a yes is more likely.
      - the positive weight is in favour of the picnic
      - sunshine is a reason to go
      - good weather adds five towards firing
    - id: wind-towards-no
      says: Wind pushes the neuron away from having the picnic.
      examples:
      - A windy day lowers the total, so a no is more likely.
      - the negative weight argues for cancelling
      - wind is a reason not to go
      - a breeze drags the score away from yes
    misconceptions:
    - id: weights-are-heaviness
      says: The weights say how heavy the things are.
      examples:
      - Sunshine weighs more than wind.
      - they are the mass in grams
      - it's what the scales would read
      - 5 is heavy and -2 is very light
    - id: negative-ignored
      says: An input with a negative weight is ignored.
      examples:
      - Minus weights have no effect.
      - the neuron leaves wind out as it is below 0
      - only positive inputs count
      - a negative switches that input off
  sofa-cats:
    question: All our cat photos were taken on a sofa and all our dog photos were taken on grass. The model called a cat on the lawn a dog. Explain why, and how to fix it.
    ideas:
    - id: learned-background
      says: The model learned to go by the background instead of the animal.
      examples:
      - It is using the setting as its clue.
      - it linked grass with dogs and sofas with cats
      - the scenery decided the answer, not the pet
      - it picked up on the surroundings
    - id: mix-the-places
      says: Train it with photos of the animals in a mix of places.
      examples:
      - Vary the locations in the training set.
      - include cats on grass and dogs on furniture
      - retrain with many settings for each pet
      - both animals should appear against all kinds of scenery
    misconceptions:
    - id: more-of-same
      says: More photos of the same kind will fix it.
      examples:
      - Add extra dogs on grass.
      - it only needs a bigger pile of those photos
      - keep taking them the same way, just more
      - repeat the same shots until it gets it
  nans-accent:
    question: A smart speaker understands the newsreader perfectly but keeps getting Nan's strong Glasgow accent wrong. Explain why, and what the company should do.
    ideas:
    - id: few-voices-like-hers
      says: Its training recordings included few voices like Nan's.
      examples:
      - Glasgow speakers were under-represented in the data.
      - it learned mostly from BBC-style speech
      - it has had very few examples of that accent
      - people like Nan weren't recorded when it was built
    - id: add-accents
      says: The company should train it on a wider range of accents.
      examples:
      - Gather speech from many regions and retrain.
      - include Scottish speakers in the training
      - give it more varied voices to learn from
      - use samples of lots of ways of speaking
    misconceptions:
    - id: nan-speaks-wrong
      says: Nan's way of speaking is incorrect and she is the one who should change.
      examples:
      - Nan should talk properly.
      - her pronunciation is wrong, the speaker is fine
      - she has to drop the accent
      - it's up to her to sound like the newsreader
  made-up-book:
    question: A chatbot gave Idris the title and author of a book for his volcano project, but the book does not exist. Explain how this can happen and what Idris should do next time.
    ideas:
    - id: predicts-likely-words
      says: A chatbot produces words that sound likely, whether or not they are true.
      examples:
      - It generates plausible text, not verified facts.
      - it works by next-word prediction
      - it invents something that fits the pattern of a title
      - sounding convincing is all it aims for
    - id: check-elsewhere
      says: Check what it says against another source before using it.
      examples:
      - Verify it with a reliable source.
      - see whether the library lists it
      - confirm with an adult who knows
      - do a web search before relying on it
    misconceptions:
    - id: lies-on-purpose
      says: The chatbot chose to trick him.
      examples:
      - It deliberately lied.
      - the bot was playing a prank
      - it knew the truth and wanted to mislead him
      - it was being mean to Idris
    - id: always-true
      says: Whatever a chatbot says must be true.
      examples:
      - Chatbots never make mistakes.
      - if the AI said so, the book exists
      - he can believe all of it
      - computers only give correct information
  maze-mouse:
    question: A computer mouse in a maze game gets +10 for reaching the cheese and -5 for touching a trap. Nobody tells it the route. Explain how it learns the way.
    ideas:
    - id: tries-moves
      says: It tries out different moves to see what happens.
      examples:
      - It begins with random actions.
      - it explores the maze
      - lots of attempts going different ways
      - it experiments and sees the result
    - id: repeats-rewarded
      says: It comes to favour the moves that earned a better score.
      examples:
      - Rewarded actions get chosen more often.
      - it keeps what gained points and drops what lost them
      - good scores strengthen those choices
      - next time it heads the way that earned +10
    misconceptions:
    - id: route-programmed
      says: A person has programmed in the correct route.
      examples:
      - The path is written in its code.
      - the game maker gave it directions
      - it follows a map someone stored
      - a human tells it each turn
    - id: really-hungry
      says: The mouse really feels hunger or pain.
      examples:
      - It wants the cheese because it is hungry.
      - traps are painful for it
      - it enjoys the taste
      - it is frightened of being hurt
  library-groups:
    question: The school library gave a clustering program a list of what each pupil borrowed, with no labels. It made four groups. Explain how it chose the groups and what the librarian still has to do.
    ideas:
    - id: groups-by-similarity
      says: It put together pupils whose borrowing was similar.
      examples:
      - Pupils with alike loans form a cluster.
      - it looks for readers who resemble each other
      - same sorts of books, same group
      - it matches children by shared reading choices
    - id: person-names-groups
      says: A person has to work out what each group means.
      examples:
      - The librarian must interpret the clusters.
      - someone has to name them
      - a human looks for what the members have in common
      - she decides which is the sport group, the fantasy group and so on
    misconceptions:
    - id: groups-given
      says: The program was told the right group for each pupil.
      examples:
      - The groups were in the data already.
      - a teacher gave it the answers
      - it read each pupil's group label
      - it was shown beforehand where everyone belongs
  ice-cream-line:
    question: We drew a best-fit line for ice creams sold on days between 12 and 28 degrees. Why is its prediction for 20 degrees more trustworthy than its prediction for 50 degrees?
    ideas:
    - id: inside-the-data
      says: 20 degrees is within the range we measured.
      examples:
      - 20 lies between our lowest and highest readings.
      - we have real results close to 20
      - that one is interpolation
      - we collected sales for that sort of weather
    - id: pattern-may-break
      says: The pattern may not carry on at a temperature so far beyond the data.
      examples:
      - The trend might not continue to 50.
      - in extreme heat customers could behave differently
      - outside the data the relationship may bend
      - we can't assume sales keep climbing that far
    misconceptions:
    - id: line-holds-forever
      says: A best-fit line is right however far you extend it.
      examples:
      - Just extend it and it's still accurate.
      - the line is true at any temperature
      - a straight line can't go wrong further out
      - 50 is equally reliable since it's on the line
  giant-pupil:
    question: In our class height table, one pupil is listed as 1520 cm tall. Explain what has probably happened and what we should do before training a model.
    ideas:
    - id: entry-mistake
      says: The value was probably recorded wrongly.
      examples:
      - It's a typing error.
      - a zero was added accidentally
      - the wrong units were entered
      - nobody is that tall, so it was copied down badly
    - id: fix-or-remove
      says: Check, correct or remove the value before using the data.
      examples:
      - Correct it to the true height.
      - leave that record out
      - take the measurement again
      - look up the original and amend it
    misconceptions:
    - id: never-change-data
      says: Data must always be left exactly as it is.
      examples:
      - You must never alter data.
      - every value has to stay, however odd
      - deleting results is always dishonest
      - whatever was collected can't be edited
  echo-buggy:
    question: Our robot buggy has an ultrasonic sensor on the front. Explain how it finds out how far away the wall is.
    ideas:
    - id: sound-bounces
      says: It sends out a sound that bounces back from the wall.
      examples:
      - It emits a pulse of sound and picks up the echo.
      - ultrasound reflects off the wall
      - a chirp travels out and returns
      - it uses echolocation
    - id: time-gives-distance
      says: The time the signal takes tells it the distance.
      examples:
      - A longer delay means a more distant wall.
      - it times the round trip
      - a quick return shows it is near
      - distance is calculated from the wait
    misconceptions:
    - id: sensor-sees
      says: The sensor sees the wall like an eye or a camera.
      examples:
      - It looks at the wall.
      - there's a little camera in it
      - it judges by sight as we do
      - the sensor films what's ahead
  tape-follower:
    question: A robot follows black tape on a white floor using a lamp and a light sensor that point down. Explain how it can tell the tape from the floor.
    ideas:
    - id: black-reflects-little
      says: The black tape reflects little light to the sensor.
      examples:
      - Dark tape absorbs the light.
      - the reading drops over the line
      - only a bit comes back from black
      - the sensor gets a weak reflection on the tape
    - id: white-reflects-lots
      says: The white floor reflects a lot of light to the sensor.
      examples:
      - Pale floor sends most of the light back.
      - the reading rises off the line
      - white gives a strong reflection
      - the sensor gets plenty of light from the floor
    misconceptions:
    - id: feels-the-tape
      says: The robot finds the tape by touch.
      examples:
      - It feels the ridge.
      - the tape has a different texture that it senses
      - it rubs along the line
      - it notices the stickiness
  birdsong-training:
    question: A neural network hears a robin's song and wrongly answers "blackbird". Explain what happens in training so that it does better next time.
    ideas:
    - id: compares-with-label
      says: Its answer is compared with the correct answer to find the error.
      examples:
      - The output is checked against the true label.
      - it calculates how wrong it was
      - blackbird is set beside robin and the mismatch is measured
      - the prediction gets marked using the known answer
    - id: weights-adjusted
      says: Its weights are changed to make the error smaller.
      examples:
      - The weights are updated slightly.
      - connection strengths move to favour robin
      - it tunes its internal numbers to cut the mistake
      - backpropagation corrects each weight
    misconceptions:
    - id: grows-neurons
      says: It learns by growing new neurons.
      examples:
      - Extra neurons form as it learns.
      - it adds a cell for every new bird
      - the network gets bigger like a growing brain
      - it builds itself another node
  badge-pixels:
    question: We show a computer a photo of the school badge. Explain what the computer actually receives.
    ideas:
    - id: grid-of-pixels
      says: The picture is made up of many tiny squares called pixels.
      examples:
      - It gets a grid of pixels.
      - the image is broken into small dots
      - rows and columns of little tiles
      - thousands of separate points form the photo
    - id: colours-as-numbers
      says: Colour or brightness is stored as numbers.
      examples:
      - Each shade is a numerical value.
      - three numbers give the red, green and blue
      - light and dark are coded from 0 to 255
      - the colours arrive as binary
    misconceptions:
    - id: sees-like-us
      says: The computer sees the whole object and understands it as a person does.
      examples:
      - It looks at the badge just as we would.
      - it takes in the whole thing and knows what it means
      - it has eyesight like a human
      - it simply sees a shield and understands the motto
  flour-flower:
    question: Mei dictates "add the flour to the bowl" to her tablet. "Flour" and "flower" sound the same. Explain how the tablet picks the right spelling.
    ideas:
    - id: uses-context
      says: It uses the surrounding words to decide which spelling is more likely.
      examples:
      - The neighbouring words show which is meant.
      - flour is more probable near bowl
      - it considers the whole sentence
      - the rest sounds like a recipe, so it goes for the ingredient
    misconceptions:
    - id: hears-spelling
      says: It can hear a difference between the two spellings.
      examples:
      - They sound slightly different to a computer.
      - it listens for the ou
      - her pronunciation reveals the letters
      - it detects the spelling in her voice
    - id: watches-her
      says: It knows because it can see what she is doing.
      examples:
      - It can see she's in the kitchen.
      - it watches through the lens
      - the tablet looks at the ingredients
      - it films her cooking
  story-pilots:
    question: When our class asked a language model for stories, it nearly always made pilots men and nurses women. Explain why, and give one harm this could do.
    ideas:
    - id: copies-training-text
      says: It copies patterns in the human writing it was trained on.
      examples:
      - The bias was in its training data.
      - it learned from texts where pilots are usually male
      - it mirrors what people have written
      - it reproduces what was common on the web
    - id: names-a-harm
      says: Name a harm, such as putting children off a job or spreading stereotypes.
      examples:
      - Girls may be discouraged from flying.
      - it reinforces unfair ideas about jobs
      - people who don't fit could feel invisible
      - readers might treat male nurses worse
    misconceptions:
    - id: own-opinion
      says: The model has its own personal opinions about men and women.
      examples:
      - The AI has made up its own mind about women.
      - it prefers men
      - those are its personal views
      - it feels that girls are less capable
    - id: jobs-are-gendered
      says: The model is right because those jobs belong to one gender.
      examples:
      - Flying is men's work.
      - nurses are meant to be women
      - it's correct, women can't do that job
      - each job is for one sex only
  boat-coins:
    question: An AI in a boat racing game gets points for every coin it collects, and the coins reappear. It drives in circles and never finishes the race. Explain why, and how you would change the rewards.
    ideas:
    - id: chases-points
      says: It does whatever earns the most points, and circling for coins earns the most.
      examples:
      - It maximises reward, and loops give most.
      - collecting coins over and over beats finishing for score
      - it is doing exactly what we rewarded
      - respawning coins mean unlimited points
    - id: reward-finishing
      says: Change the rewards so that finishing pays better than circling.
      examples:
      - Give a large reward at the finish line.
      - score progress round the course rather than coins
      - penalise it for time spent not finishing
      - completing the race should be worth the most
    misconceptions:
    - id: being-naughty
      says: The AI is being lazy or naughty on purpose.
      examples:
      - It is misbehaving deliberately.
      - the AI is too lazy
      - it wants to wind up the players
      - it's refusing out of stubbornness
  hoodie-sizes:
    question: A company clusters pupils' body measurements to choose sizes for school hoodies. Explain what goes wrong with only 2 clusters and what goes wrong with 50.
    ideas:
    - id: few-fit-badly
      says: With too few clusters, very different people share a size, so the fit is poor.
      examples:
      - Two sizes can't suit such a range of bodies.
      - many pupils get a hoodie too big or small
      - with 2, each group is too mixed to fit well
      - unlike people have to wear the same size
    - id: many-impractical
      says: With too many clusters, there are more sizes than it is practical or useful to make.
      examples:
      - Fifty sizes would cost too much to produce.
      - the sizes barely differ, so it's wasteful
      - too many to store and sell
      - 50 makes manufacturing far too complicated
    misconceptions:
    - id: more-always-better
      says: More clusters are always better.
      examples:
      - Use as many as possible.
      - extra clusters can only improve it
      - there's no downside to more groups
      - 100 would be better still, and so on
  taxi-line:
    question: 'A regression line for taxi fares is: fare = 3 + 2 x miles. Explain what the 3 and the 2 tell a passenger.'
    ideas:
    - id: three-is-start
      says: The 3 is the fixed charge before any distance is travelled.
      examples:
      - 3 is the flat pick-up fee.
      - a journey of no distance costs 3
      - the intercept is what you pay to begin with
      - everyone is charged 3 regardless of length
    - id: two-per-mile
      says: The 2 is the extra cost of each mile.
      examples:
      - 2 is the rate for one mile.
      - the fare rises by 2 with every mile
      - the slope means £2 a mile
      - another mile, another two pounds
    misconceptions:
    - id: just-add-them
      says: Every ride costs 5 because you add the two numbers.
      examples:
      - All trips are £5.
      - add 3 and 2 for the total fare
      - it comes to five however far
      - the price is always the sum of the two
  rain-gaps:
    question: Nobody read the school rain gauge at half term, so five days are blank. Tom wants to type 0 in each gap. Explain why that is a bad idea and suggest something better.
    ideas:
    - id: zero-means-dry
      says: A zero would claim that no rain fell, when we do not know that.
      examples:
      - 0 is a real reading meaning no rain.
      - it may well have been wet that week
      - he'd be inventing five dry days
      - unknown rainfall isn't the same as none
    - id: better-way
      says: Handle the gaps another way, such as marking them missing, estimating them or using another record.
      examples:
      - Flag them as missing.
      - fill in a typical value
      - borrow readings from a nearby station
      - drop those dates from the analysis
    misconceptions:
    - id: blank-equals-zero
      says: A blank and a zero mean the same thing.
      examples:
      - No reading is the same as 0.
      - a gap just means zero
      - there's no difference between empty and nought
      - blank counts as none, so go ahead
  greenhouse-water:
    question: One greenhouse robot waters the tomatoes every day at nine. Another uses a soil moisture sensor. Explain the difference in how they decide when to water.
    ideas:
    - id: timer-ignores-soil
      says: The timer robot waters on schedule whatever state the soil is in.
      examples:
      - The first waters whether needed or not.
      - it follows the clock and takes no notice of moisture
      - even soggy soil gets watered at nine
      - the timed one has no feedback from the ground
    - id: sensor-responds
      says: The sensor robot waters when it measures that the soil is dry.
      examples:
      - The second waters only dry soil.
      - it acts when dampness falls below a level
      - it measures first and waters if needed
      - a low moisture reading triggers it
    misconceptions:
    - id: robot-cares
      says: The robot cares about the plants and feels sorry for them.
      examples:
      - It feels pity for thirsty plants.
      - the robot is fond of its tomatoes
      - it would be upset if they wilted
      - it waters out of kindness
  vacuum-stairs:
    question: A robot vacuum reaches the top of the stairs and backs away. Explain the job of its sensor, its processor and its motors.
    ideas:
    - id: sensor-detects
      says: The sensor detects the drop.
      examples:
      - The sensor registers the edge.
      - it senses that the floor has ended
      - the input picks up a gap below
      - infrared finds the top step
    - id: processor-decides
      says: The processor uses the information to decide what to do.
      examples:
      - The processor chooses to reverse.
      - the chip runs the rule on the reading
      - it works out the response
      - the controller selects the next action
    - id: motors-move
      says: The motors turn the wheels to move the robot.
      examples:
      - The motors drive it backwards.
      - they power the wheels
      - they carry out the movement
      - motors take it away from the edge
    misconceptions:
    - id: feels-fear
      says: The robot backs away because it is afraid.
      examples:
      - It's scared of the stairs.
      - the vacuum gets nervous
      - it dreads getting hurt
      - fear makes it retreat
  bicycle-layers:
    question: A neural network with many layers recognises bicycles in photos of the bike shed. Explain how the job of the early layers differs from the job of the later layers.
    ideas:
    - id: early-simple
      says: Early layers pick out simple features such as edges.
      examples:
      - The first layers detect lines and corners.
      - it starts with very basic patterns
      - near the input it responds to small patches of contrast
      - edges are found at the beginning
    - id: later-combine
      says: Later layers put features together into parts or whole objects.
      examples:
      - Deeper layers assemble wheels and frames.
      - the final ones merge shapes into a bicycle
      - complex things are built from simpler ones further on
      - towards the output it recognises complete objects
    misconceptions:
    - id: layer-per-object
      says: Each layer is in charge of one different kind of object.
      examples:
      - There's a bike layer and a separate bus layer.
      - one layer for each thing it knows
      - every item gets a layer of its own
      - ten objects need ten layers, one each
  snowy-signs:
    question: A self-driving car learned road signs from photos taken on clear summer days. Explain why it may struggle in winter, and name something the makers should test before selling it.
    ideas:
    - id: winter-looks-different
      says: Winter scenes look different from the pictures it learned from.
      examples:
      - Snow changes how signs appear compared with training.
      - its data had no wintry images
      - dull, icy scenes are unfamiliar to it
      - it has only met signs in bright weather
    - id: test-hard-conditions
      says: Test it in a difficult condition, such as snow, fog, darkness or with damaged signs.
      examples:
      - Trial it in heavy snow.
      - check its accuracy after dark
      - see how it handles mist or spray
      - give it muddy or partly hidden signs
    misconceptions:
    - id: learned-once-works-anywhere
      says: Once it has learned a sign it will recognise it in any conditions.
      examples:
      - It knows the signs, so weather won't matter.
      - summer training covers every season
      - it will always spot a sign it has learned
      - conditions can't affect it after training
  canteen-voice:
    question: A voice-ordering screen works well in the quiet office but badly in the canteen at lunchtime. Explain why, and suggest one way to improve it.
    ideas:
    - id: noise-mixes
      says: Background noise gets mixed with the speaker's voice, so the words are hard to pick out.
      examples:
      - Other voices mask the customer's.
      - the microphone picks up clatter along with the speech
      - it can't separate the order from the din
      - too much sound at once muddles the words
    - id: practical-fix
      says: Suggest a sensible fix, such as a closer microphone, a quieter spot or training with noisy recordings.
      examples:
      - Have pupils speak right into a handset.
      - screen it off from the hall
      - include noisy speech in its training
      - filter out the surrounding sound
    misconceptions:
    - id: gets-stressed
      says: The machine gets stressed or tired as a person would.
      examples:
      - It panics when it's busy.
      - the screen is worn out by midday
      - crowds make it anxious
      - it gets flustered like we do
  dragon-dial:
    question: A story-writing AI has a "temperature" dial. We asked it to finish "The dragon opened the..." ten times on low and ten times on high. Explain how the results differ.
    ideas:
    - id: low-predictable
      says: On low it keeps choosing the most likely words, so the endings are predictable.
      examples:
      - Low gives the expected word almost every time.
      - the ten low endings hardly vary
      - it sticks to the highest probability on low
      - a low setting is safe and repetitive
    - id: high-varied
      says: On high it chooses less likely words more often, so the endings are more varied.
      examples:
      - High produces a wide mix of endings.
      - unusual words get a chance when it's raised
      - more randomness on high
      - a high setting is creative or odd
    misconceptions:
    - id: real-heat
      says: The dial controls how hot something is.
      examples:
      - It sets how warm the machine runs.
      - high means more degrees
      - it changes the heat in the story
      - it's a thermostat
    - id: high-is-smarter
      says: A higher setting makes the AI more intelligent.
      examples:
      - High makes it brainier.
      - it knows more when the dial is up
      - low is the stupid mode
      - more temperature, more intelligence
  fishing-ponds:
    question: A game bot can fish in five ponds. The first pond it tries gives 2 fish. Explain why it should sometimes try the other ponds, and why it should not keep choosing at random for ever.
    ideas:
    - id: explore-finds-better
      says: Trying other ponds may reveal a better one.
      examples:
      - Another pond could give a bigger catch.
      - without exploring it may miss the best
      - it can't tell yet whether 2 is good
      - sampling the others might uncover higher rewards
    - id: use-the-best
      says: Once it knows the best pond, it earns more by mostly going there.
      examples:
      - Returning to the top pond gives the highest total.
      - endless random picks waste goes on poor ponds
      - it should use what it has learned to catch more
      - in the end it pays to stay with the richest
    misconceptions:
    - id: first-is-enough
      says: The first thing that gives a reward must be the best choice.
      examples:
      - It caught something, so that pond is best.
      - the first success can't be beaten
      - any reward means it has the right answer
      - pond one worked, so it must be the top
    - id: gets-bored
      says: The bot should switch because it gets bored.
      examples:
      - It would tire of the same place.
      - the bot likes a change
      - it moves for fun
      - staying put is too tedious for it
  dog-show-scale:
    question: We cluster dogs at a dog show using mass in grams (2,000 to 60,000) and height in metres (0.2 to 0.8). The groups seem to ignore height. Explain why and what to do.
    ideas:
    - id: big-numbers-dominate
      says: The mass numbers are so much larger that they swamp height when distances are worked out.
      examples:
      - Differences of thousands outweigh differences of tenths.
      - mass controls the distance as its values are huge
      - height is numerically too small to count
      - the grams overwhelm the metres
    - id: rescale
      says: Put both features on a similar scale.
      examples:
      - Normalise both columns.
      - convert each to a 0-1 range
      - choose units that give similar-sized values
      - standardise so that they count equally
    misconceptions:
    - id: height-irrelevant
      says: The program has understood that height does not matter for dogs.
      examples:
      - It has worked out that height is unimportant.
      - the program knows dogs are only about mass
      - it wisely chose to drop a useless fact
      - it understands dogs don't need sorting by height
  shoes-reading:
    question: Across a primary school, a regression line shows that children with bigger feet get higher reading scores. Would buying bigger shoes help a child read? Explain the pattern.
    ideas:
    - id: link-not-cause
      says: Bigger feet or shoes do not cause better reading.
      examples:
      - No, shoe size has no effect on reading.
      - being related doesn't mean one causes the other
      - new shoes wouldn't raise the score
      - feet aren't the reason
    - id: age-explains
      says: Older children have bigger feet and also read better.
      examples:
      - Age is the hidden factor.
      - both increase as children get older
      - top juniors have larger feet and more practice
      - infants have small feet and are only beginning to read
    misconceptions:
    - id: line-proves-cause
      says: The line proves that bigger feet make children read better.
      examples:
      - Yes, the data proves it.
      - large feet improve reading
      - the upward slope means shoes will work
      - increase the size and the score will follow
  trip-vote:
    question: In the online vote for our class trip, a glitch saved Ana's vote for the zoo twelve times. Explain how this affects the data and how to clean it.
    ideas:
    - id: overcounted
      says: The repeats make the zoo look more popular than it is.
      examples:
      - The zoo's total is falsely high.
      - one person's choice gets twelve times the say
      - the result is skewed towards the zoo
      - it appears more pupils chose it than did
    - id: keep-one
      says: Remove the extra copies so that her vote counts once.
      examples:
      - De-duplicate the table.
      - delete eleven of her entries
      - allow a single vote for each pupil
      - leave just her first record
    misconceptions:
    - id: more-rows-better
      says: Repeated rows are good because more data is always better.
      examples:
      - Extra rows always help.
      - a bigger data set is better, even with repeats
      - twelve copies make it more accurate
      - leave them as we want lots of data
  drone-average:
    question: A drone hovering still above the playground gets height readings of 201, 198, 203 and 199 cm. Explain why the readings differ and why it uses their average.
    ideas:
    - id: sensor-noise
      says: Each sensor reading has a small random error.
      examples:
      - Measurements are slightly noisy.
      - the sensor is a little off each time
      - small chance variations affect every reading
      - no instrument is perfectly precise
    - id: errors-cancel
      says: Averaging lets the high and low errors cancel, giving a better estimate.
      examples:
      - Overestimates offset underestimates.
      - the mean is nearer the real height
      - combining several reduces the noise
      - it smooths the ups and downs into a steadier value
    misconceptions:
    - id: must-be-broken
      says: Readings that differ mean the sensor is broken.
      examples:
      - The sensor has a fault.
      - a good one would never vary
      - it needs repairing as the numbers disagree
      - different values show it has stopped working
  museum-guide:
    question: A museum wants to replace its human guides with a robot that only takes spoken questions and only answers aloud in English. Name a group who could be left out, and suggest a change that would help visitors.
    ideas:
    - id: names-group
      says: Name a group of visitors who could be left out.
      examples:
      - Deaf visitors.
      - people who don't know English
      - those with speech difficulties
      - toddlers it can't understand
    - id: suggests-change
      says: Suggest a change that gives visitors another way to use the guide or get help.
      examples:
      - Show captions.
      - offer a choice of languages
      - provide buttons as well as voice
      - have staff available too
    misconceptions:
    - id: same-is-fair
      says: The robot must be fair because it treats everyone the same.
      examples:
      - Identical treatment means it's fair.
      - everyone gets the same, so nobody loses out
      - a robot has no favourites, so it can't exclude anyone
      - one way for all is automatically equal
  golf-steps:
    question: A network is learning how hard to hit a mini-golf ball. After each miss it changes its weights by a step. Explain the problem with very big steps and the problem with very tiny steps.
    ideas:
    - id: big-overshoots
      says: Very big steps jump past the best setting.
      examples:
      - Large steps overshoot the target value.
      - it swings from one side to the other without settling
      - a huge change goes beyond the ideal strength
      - it keeps leaping across the right weight
    - id: tiny-slow
      says: Very tiny steps make learning take a long time.
      examples:
      - Small steps need very many attempts.
      - progress is painfully gradual
      - it creeps towards the answer
      - training lasts far too long with little changes
    misconceptions:
    - id: bigger-always-faster
      says: Bigger steps always get it to the right answer sooner.
      examples:
      - The largest step is always best.
      - big changes are sure to get there first
      - there's no drawback to huge steps
      - double the step and it always learns twice as fast
  locker-face:
    question: Our lockers open by face recognition. We can set them to need a 99% match or a 60% match. Explain what could go wrong with each setting.
    ideas:
    - id: strict-rejects-owner
      says: A very strict setting may lock out the real owner.
      examples:
      - At 99% your own locker may refuse you.
      - a small change in appearance stops it opening
      - the high threshold gives false rejections
      - the rightful user fails the match
    - id: loose-admits-others
      says: A loose setting may let the wrong person in.
      examples:
      - At 60% someone else could unlock it.
      - a similar face would be accepted
      - the low threshold gives false matches
      - a sibling might pass as you
    misconceptions:
    - id: faces-never-fail
      says: Face recognition cannot make mistakes because every face is unique.
      examples:
      - It's never wrong about a face.
      - faces are unique, so both settings are perfect
      - the scanner is foolproof
      - no errors are possible as we all look different
  wake-word:
    question: A classroom speaker listens for "Hey Nova". It woke up when the teacher said "hand it over". Explain why.
    ideas:
    - id: similar-sounds
      says: The phrase has a sound pattern close enough to the wake words to be taken for them.
      examples:
      - The two phrases sound alike.
      - over was mistaken for Nova
      - the audio scored as a close match
      - the syllables resemble its trigger
    misconceptions:
    - id: wants-to-join
      says: The speaker understood the conversation and wanted to join in.
      examples:
      - It felt like taking part.
      - it followed the lesson and had something to say
      - the speaker was being nosy
      - it was interested in what was handed over
    - id: person-listening
      says: A person at the company is listening and switched it on.
      examples:
      - An employee turned it on.
      - someone at head office hears everything and responds
      - a human operator activated it
      - staff were eavesdropping and pushed a button
  cup-final:
    question: A language model with no internet connection finished training last year. Explain why it cannot tell you who won yesterday's school cup final, and how you could get it to write a correct match report.
    ideas:
    - id: after-training
      says: The match happened after its training, so it is not in what it learned.
      examples:
      - The final is later than its cut-off.
      - its training text ends last year
      - it has learned nothing since then
      - yesterday's events can't be in old data
    - id: supply-facts
      says: Give it the facts about the match to work from.
      examples:
      - Include the result in your request.
      - provide an account of the game
      - let it know the teams and goals
      - hand it the real details to write up
    misconceptions:
    - id: knows-everything-live
      says: A language model automatically knows things as soon as they happen.
      examples:
      - It always has the latest news.
      - AI is aware of events the moment they occur
      - it keeps itself current without being told
      - it already knows every result
  pancake-sim:
    question: Engineers let a robot arm learn to flip pancakes in a computer simulation before trying it in a real kitchen. Give one advantage of the simulation, and explain why the arm may still fail in the kitchen.
    ideas:
    - id: sim-advantage
      says: Give an advantage of practising in simulation, such as being safer, cheaper or faster.
      examples:
      - Nothing gets damaged.
      - it can practise thousands of times quickly
      - it saves on ingredients
      - no one can be hurt by its errors
    - id: reality-differs
      says: The real kitchen is not exactly like the simulation.
      examples:
      - The simulation simplifies the world.
      - actual batter and pans act differently
      - there are surprises that weren't modelled
      - conditions won't quite match those it trained in
    misconceptions:
    - id: sim-guarantees
      says: Success in a simulation guarantees success in real life.
      examples:
      - If it works virtually it must work for real.
      - it can't fail after mastering the simulation
      - perfect on screen means perfect in the kitchen
      - the practice proves it will succeed
  water-stations:
    question: We use k-means to place three water stations among the tents at a scout camp. The stations start in random places. Explain the steps the computer takes.
    ideas:
    - id: assign-nearest
      says: Each tent is assigned to its nearest station.
      examples:
      - Group tents by closest station.
      - every point goes to the nearest centre
      - tents belong to the station least far away
      - measure the distances and pick the shortest for each tent
    - id: move-to-middle
      says: Each station is moved to the middle of its group of tents.
      examples:
      - Shift each station to its cluster's mean.
      - recalculate the centres
      - the station goes to its tents' average position
      - place it centrally among its own campers
    - id: repeat-until-settled
      says: The steps are repeated until things stop changing.
      examples:
      - Carry on until the stations stay still.
      - iterate until the groups are fixed
      - go round again while anything changes
      - do both steps over until it converges
    misconceptions:
    - id: first-guess-final
      says: The random starting places are the final answer.
      examples:
      - The stations remain where they began.
      - it picks by chance and stops
      - no adjusting is done after the random start
      - the initial spots are the result
  plane-outlier:
    question: We plotted wing length against flight distance for our paper planes. One plane was carried by a gust and flew far further than the rest. Explain what that point does to the best-fit line and to its predictions.
    ideas:
    - id: line-pulled
      says: The unusual point pulls the line towards itself.
      examples:
      - The outlier draws the line upward.
      - the fit is skewed in its direction
      - the line moves closer to the gust flight
      - it tips the slope towards that result
    - id: predictions-too-high
      says: Predictions for ordinary planes become too high.
      examples:
      - It overpredicts normal flights.
      - typical planes won't go as far as forecast
      - the estimated distances are inflated
      - it expects too much of the other planes
    misconceptions:
    - id: must-touch-all
      says: A best-fit line has to pass through every point.
      examples:
      - The line must go through each result.
      - it bends to reach every cross
      - best fit means dot to dot
      - no point may be off the line
    - id: one-never-matters
      says: A single point cannot affect the line.
      examples:
      - One value makes no difference.
      - the line can't be moved by a lone point
      - a single plane never changes the fit
      - it stays identical as it's just one
  travel-spellings:
    question: In our travel survey, pupils typed "bus", "Bus", "buss" and "the bus". The computer's chart says walking is the most common, although most of us come by bus. Explain why, and how to prevent it next time.
    ideas:
    - id: split-categories
      says: The computer counts each spelling as a different answer, so the bus total is split up.
      examples:
      - Each version becomes its own category.
      - the bus count is shared between four labels
      - it doesn't treat Bus and bus as equal
      - different spellings are tallied separately
    - id: standard-answers
      says: Make the answers consistent, for example with a list to choose from.
      examples:
      - Use a drop-down list.
      - agree a single way to write each option
      - offer fixed choices
      - standardise the entries before counting
    misconceptions:
    - id: knows-what-we-meant
      says: The computer understands that all the spellings mean the same thing.
      examples:
      - It can tell they are all bus.
      - spelling doesn't matter as it gets the meaning
      - the computer works out what we intended
      - it realises that the four are one word
  sandpit-rover:
    question: Our rover works out how far it has gone by counting wheel turns. It is accurate on the hall floor but stops short in the long-jump sandpit. Explain why, and suggest another way for it to know where it is.
    ideas:
    - id: wheels-slip
      says: The wheels slip in sand, so they turn without moving the rover as far.
      examples:
      - The wheels spin in loose sand.
      - poor grip means less travel for each rotation
      - it counts turns that didn't carry it forward
      - sliding makes it overestimate its progress
    - id: other-sensing
      says: Use another source of position, such as GPS, a camera or a distance sensor.
      examples:
      - Fit a GPS receiver.
      - let it see markers with a camera
      - range-find to a fixed object
      - locate it by radio signals
    misconceptions:
    - id: counting-cannot-fail
      says: Counting wheel turns always gives the true distance.
      examples:
      - Wheel counts are always exact.
      - a turn covers the same ground on any surface
      - the count can't be misleading
      - ten rotations is the same length everywhere
  late-socks:
    question: A network predicts whether a pupil will be late. After training, the weight for "distance from school" is large and the weight for "sock colour" is almost zero. Explain what each tells us.
    ideas:
    - id: distance-matters
      says: Distance has a strong effect on the prediction.
      examples:
      - Distance is an important input.
      - how far away you live sways the output a lot
      - it leans heavily on the journey
      - distance is a good predictor of lateness
    - id: socks-dont-matter
      says: Sock colour has almost no effect on the prediction.
      examples:
      - Sock colour is nearly ignored.
      - changing socks barely alters the output
      - that input is unimportant
      - socks don't help to predict lateness
    misconceptions:
    - id: person-chose-weights
      says: A programmer chose the weights by hand.
      examples:
      - Someone set those values.
      - the developer decided each weight
      - a human entered them manually
      - the teacher wrote the numbers in
    - id: weight-is-amount
      says: A weight shows the size or heaviness of the thing itself.
      examples:
      - Socks are light, so the weight is low.
      - it's big because the distance is long
      - the weight is how many kilograms it is
      - the number shows how large the object is
models:
  birdsong-holdout:
    question: We recorded 100 clips of birdsong. We trained the model on 80 and kept 20 hidden. What are the hidden clips for, and why can't the 80 do that job?
    ideas:
    - id: test-on-unseen
      says: The hidden clips show how well the model does on examples it has not met.
      examples:
      - they check whether it works on unfamiliar birdsong
      - A fair test needs data that played no part in training.
      - shows how it would get on out in the woods with a call it never had before
      - to measure if it generalises
    - id: could-memorise
      says: The model could get the training clips right just by remembering them.
      examples:
      - it may simply have stored those clips
      - It has seen the answers to the 80, so a good score proves little.
      - like sitting an exam after reading the mark scheme
      - it could parrot them back without learning any pattern
    misconceptions:
    - id: spares-for-later
      says: The hidden clips are only spares in case something happens to the others.
      examples:
      - they are a reserve supply
      - If a file gets corrupted we can swap one in.
      - just extras for emergencies
      - like subs on the bench in case a clip goes missing
  rock-neighbour:
    question: A nearest-neighbour model has stored the hardness, grain size and type of 30 rocks. Explain how it decides the type of a mystery rock.
    ideas:
    - id: finds-most-similar
      says: It finds the stored rock whose measurements are most like the new one's.
      examples:
      - it searches for the closest example
      - Works out the distance to each known rock and takes the smallest.
      - which sample has about the same hardness and grain size
      - compares them all to find its near twin
    - id: copies-its-label
      says: It gives the new rock the same label as the stored rock it picked.
      examples:
      - then it uses that rock's type as its answer
      - The neighbour is basalt, so it predicts basalt.
      - borrows the label from that example
      - the unknown one is put in the same class as that one
    misconceptions:
    - id: picks-commonest
      says: It always picks the type that is most common in the whole collection.
      examples:
      - the biggest group overall wins
      - It counts all 30 and chooses the most frequent type.
      - if most of the collection is slate every rock gets called slate
      - it answers with the mode of the full set
  instrument-tree:
    question: The music department has a decision tree that puts instruments into families. Explain how the tree gets from a new instrument to an answer.
    ideas:
    - id: asks-feature-questions
      says: The tree asks questions about the instrument's features.
      examples:
      - it tests one property at a time
      - Each step is something like "Is it played with a bow?"
      - a series of yes/no checks on what the instrument is like
      - wants to know what it's made of and how it makes a sound
    - id: answer-picks-branch
      says: Each answer decides which branch is followed next.
      examples:
      - the reply tells it which way to go
      - True leads to one question and false to another.
      - at every fork it takes the route that fits
      - you move along the line marked with your answer
    - id: end-gives-class
      says: The end of the path gives the family.
      examples:
      - the final node holds the prediction
      - When it can go no further it reads off the family.
      - you arrive at a label such as woodwind
      - the result is waiting at the foot of the tree
    misconceptions:
    - id: tries-every-branch
      says: The tree goes down every branch for each instrument.
      examples:
      - it explores all routes and then chooses
      - Every box in the tree gets visited each time.
      - it follows both yes and no
      - runs the flute through each of the paths in turn
  smoke-threshold:
    question: A smart alarm in the food tech room gives a fire score from 0 to 100 and rings above 80. The caretaker lowers this to 30. Explain one good and one bad result.
    ideas:
    - id: fewer-fires-missed
      says: Fewer real fires will be missed.
      examples:
      - it detects more of the genuine fires
      - Even a faint smoulder will now be picked up.
      - false negatives go down
      - less chance of a blaze with no warning
    - id: more-false-alarms
      says: It will ring more often when there is no fire.
      examples:
      - false positives go up
      - Ordinary cooking will trigger it.
      - more needless evacuations
      - it'll cry wolf over a pan of boiling pasta
    misconceptions:
    - id: lower-is-more-accurate
      says: Lowering the threshold simply makes the alarm more accurate, with no cost.
      examples:
      - a smaller threshold is better in every way
      - Both kinds of error will shrink.
      - at 30 it stops making mistakes
      - no downside, it's just more precise
  nut-checker:
    question: A canteen model checks puddings for nuts. It can say "no nuts" when there are some, or "nuts" when there are none. Compare what happens after each mistake to explain which is worse.
    ideas:
    - id: miss-harms-pupil
      says: Missing nuts could seriously harm someone with an allergy.
      examples:
      - a false all-clear might cause a reaction
      - An allergic child would trust it and end up in an ambulance.
      - undetected nuts are life-threatening
      - the false negative is dangerous to health
    - id: false-alarm-is-cheap
      says: A false warning costs very little.
      examples:
      - an unnecessary alert is merely inconvenient
      - At worst someone has fruit instead.
      - wrongly flagging a pudding leaves everybody safe
      - all that happens is one good dessert is thrown out
    misconceptions:
    - id: errors-all-equal
      says: Both mistakes are equally bad.
      examples:
      - an error is an error
      - They lower the accuracy by the same amount, so it makes no difference.
      - it doesn't matter which way it slips up
      - each is just as serious as the other
  cloud-mislabels:
    question: Sam labelled 15 of our 40 cumulus cloud photos as "cirrus" by accident. What will this do to the model, and what should we do about it?
    ideas:
    - id: learns-the-mistakes
      says: The model learns from the wrong labels, so it makes wrong predictions.
      examples:
      - it treats the errors as true and reproduces them
      - New puffy clouds may be classed as cirrus.
      - bad labels teach it a false pattern
      - it will confuse the two types and be less accurate
    - id: fix-the-labels
      says: The wrong labels should be found and corrected or removed.
      examples:
      - put the labels right and retrain
      - Delete the mislabelled pictures.
      - have a partner review Sam's labelling
      - clean up the data set first
    misconceptions:
    - id: model-spots-errors
      says: The model will notice the wrong labels and put them right itself.
      examples:
      - it knows what he really meant
      - Computers automatically correct bad labels.
      - it can tell those aren't cirrus and will skip them
      - no harm as it sorts out slips on its own
  helmet-accuracy:
    question: A model checks bike helmets for cracks. It says "fine" for every helmet and scores 98% accuracy. How can it score so well, and why is it still no use?
    ideas:
    - id: most-are-fine
      says: The score is high because nearly all the helmets are fine.
      examples:
      - damaged helmets are very uncommon
      - Just 2% have cracks, so always guessing fine mostly works.
      - the classes are really unbalanced
      - the good ones hugely outnumber the bad
    - id: misses-every-crack
      says: It never finds any of the cracked helmets.
      examples:
      - every faulty helmet is approved
      - It's wrong on 100% of the cracked ones.
      - no unsafe helmet would ever be flagged
      - it can't detect the very thing it was built to find
    misconceptions:
    - id: high-score-means-good
      says: A high accuracy proves the model is good.
      examples:
      - with that score we can rely on it
      - Anything above 90% must be working well.
      - top marks so nothing is wrong with it
      - the accuracy shows it's excellent at checking helmets
  football-overfit:
    question: A huge decision tree gets all 25 of last season's school football results right, with rules like "we win if it is Tuesday and the keeper wears red socks". How will it do next season, and why?
    ideas:
    - id: learned-flukes
      says: The tree has memorised chance details of the old matches rather than a real pattern.
      examples:
      - it has fitted the noise
      - Those rules describe accidents in last season's data.
      - it learned each fixture by rote
      - sock colour only lined up with winning by luck
    - id: worse-on-new
      says: It will predict new matches less well.
      examples:
      - its accuracy will fall
      - Expect plenty of wrong predictions in future fixtures.
      - poorly on anything it wasn't trained on
      - the perfect record won't last
    misconceptions:
    - id: perfect-stays-perfect
      says: A model that is perfect on its training data will be perfect on new data.
      examples:
      - never wrong so far, so it never will be
      - Full marks last season guarantees full marks next.
      - it will keep its 100%
      - it's proved it can call any game correctly
  camel-background:
    question: All our training photos show cows on grass and camels on sand. The model calls a cow on a beach a camel. Why, and how could we fix it?
    ideas:
    - id: used-background
      says: The model learned to use the background instead of the animal.
      examples:
      - it's really a sand detector
      - It linked green with cow and beige with camel.
      - the surroundings were the easiest clue so it relied on them
      - it paid attention to the landscape
    - id: vary-the-photos
      says: Train it on photos of each animal against different backgrounds.
      examples:
      - collect pictures from a range of locations
      - Include camels in meadows and cattle on dunes.
      - make sure both animals appear on both surfaces
      - more varied scenes in the training set
    misconceptions:
    - id: thinks-like-us
      says: The model recognises animals as a person does, so the cow must have looked like a camel.
      examples:
      - it understands animals, so that cow was camel-shaped
      - It sees what we see; the cow must have had a long neck.
      - anyone would have been fooled, it judges the body just as humans do
      - it knows its animals so it was an odd-looking cow
  seedling-table:
    question: Our cress table has four columns - water, hours of light, soil type and "sprouted?". We want a model to say whether a seed will sprout. Explain the difference between a feature and a label.
    ideas:
    - id: features-are-inputs
      says: Features are the information the model uses to make its prediction.
      examples:
      - features are the inputs
      - Water, light and soil are the evidence it is given.
      - a feature describes the example so the model can judge it
      - the things we know beforehand and tell the model
    - id: label-is-target
      says: The label is the answer the model is meant to predict.
      examples:
      - the label is the output
      - '"Sprouted?" is the label, as that is what it must work out.'
      - a label is the true category of each seed
      - the target it learns to give
    misconceptions:
    - id: label-is-any-heading
      says: A label is just the heading of any column.
      examples:
      - all four column names are labels
      - Labels say what each column is called.
      - it's the header, like labelling a graph axis
      - the table has four labels across the top
  shell-five-votes:
    question: Our seashell model used to look at only the single nearest shell. Now it looks at the nearest five. Explain what can go wrong with one, and how it uses five.
    ideas:
    - id: one-can-mislead
      says: A single neighbour might be unusual or wrongly labelled.
      examples:
      - the closest example could be an outlier
      - One bad label would decide the whole answer.
      - relying on a lone shell is risky as it may be a strange specimen
      - that one might be a mistake in the data
    - id: majority-outvotes
      says: With five neighbours the majority decides.
      examples:
      - the commonest type among the five is chosen
      - Three whelks and two winkles gives whelk.
      - the others overrule the stray one
      - each neighbour gets a vote
    misconceptions:
    - id: more-always-better
      says: Using more neighbours is always better.
      examples:
      - you can never have too many neighbours
      - The higher the number, the better the model, every time.
      - best of all would be every shell in the bucket
      - accuracy just keeps rising as k rises
  dog-units:
    question: A nearest-neighbour model guesses dog breeds from weight in grams and height in metres. It almost ignores height. Why, and what could we do?
    ideas:
    - id: big-numbers-dominate
      says: The weight numbers are much bigger, so they swamp height in the distance.
      examples:
      - differences in grams dwarf differences in metres
      - Height values are all under 1 and barely affect the total.
      - the units make weight count thousands of times more
      - the larger figures control which dog is nearest
    - id: rescale-features
      says: Put both features on a similar scale.
      examples:
      - normalise the two measurements
      - Convert each to a value between 0 and 100.
      - choose units that give comparable numbers
      - divide the weights so they spread about as much as the heights
    misconceptions:
    - id: bigger-means-important
      says: A feature with bigger numbers really is more important.
      examples:
      - large values carry more information
      - Weight deserves to win as its numbers are greater.
      - small numbers can't matter for breed
      - the higher the figure the better the feature
  robot-voices:
    question: A robot learned the words "go" and "stop" from recordings of six male teachers from our town. Who might it work badly for, and why?
    ideas:
    - id: names-left-out-group
      says: Name a group of people whose voices could be left out.
      examples:
      - pupils
      - Women and girls.
      - speakers from another region or country
      - a person with a speech difficulty
    - id: not-in-training
      says: Voices like theirs were not in the training data.
      examples:
      - it had no samples of that kind of speech
      - All its examples came from adult men.
      - they aren't represented in the data
      - it never listened to anyone who sounds like them
    misconceptions:
    - id: works-for-all
      says: Once it has learned the words it works equally well for everybody.
      examples:
      - the speaker makes no difference
      - No one, as machines treat all voices alike.
      - it knows stop and go so anyone can use it
      - six people is enough to cover the whole world
  minibeast-first-question:
    question: We are building a decision tree to tell spiders from beetles. Why is "Does it have eight legs?" a better first question than "Is it brown?"
    ideas:
    - id: separates-the-classes
      says: The legs question separates spiders from beetles cleanly.
      examples:
      - each branch ends up holding a single kind of animal
      - Spiders have eight and beetles six, whereas colour is shared.
      - that one answer settles which minibeast it is
      - it gives unmixed groups
    misconceptions:
    - id: order-never-matters
      says: It makes no difference which question a tree asks first.
      examples:
      - all questions are equally useful
      - Start with whichever you like; the tree will be as good.
      - the choice of first split is unimportant
      - brown would do just as well
  coin-accuracy:
    question: The museum club's model was tested on 50 old coins and has an accuracy of 90%. Explain how that number was worked out, and whether we can rely on it for every coin.
    ideas:
    - id: right-out-of-total
      says: Accuracy is the number of correct answers out of the total tested.
      examples:
      - the proportion of predictions that were right
      - It identified 45 of 50 correctly.
      - successes divided by attempts, as a percentage
      - mark each answer and compare the ticks with the number of coins
    - id: not-every-coin
      says: The model will still get some coins wrong.
      examples:
      - roughly a tenth will be misidentified
      - No, any one answer might be an error.
      - usually right is not always right
      - expect occasional slips
    misconceptions:
    - id: percent-is-sureness
      says: Accuracy is how sure the model feels about an answer.
      examples:
      - it's the model's confidence level
      - It is 90% certain whenever it names a coin.
      - the number shows how strongly it believes its guess
      - it rated its own certainty at nine out of ten
  cat-flap-errors:
    question: A smart cat flap should open only when it decides "yes, this is Biscuit". Explain what a false positive and a false negative would be.
    ideas:
    - id: opens-for-stranger
      says: A false positive is opening for an animal that is not Biscuit.
      examples:
      - 'false positive: an intruder is admitted'
      - It is a false positive when the neighbour's tabby is mistaken for Biscuit.
      - the positive error is a yes for some other creature
      - FP means unlocking when it shouldn't
    - id: shuts-out-own-cat
      says: A false negative is staying shut for Biscuit.
      examples:
      - 'false negative: Biscuit is refused entry'
      - It is a false negative when the right cat is taken for a different one.
      - the negative error is a no for the real Biscuit
      - FN means staying locked when it ought to open
    misconceptions:
    - id: false-means-broken
      says: A false result means the machine has physically broken.
      examples:
      - the motor has failed
      - Both are names for a flat battery.
      - it means the hinge has snapped
      - false shows that the hardware is damaged
  strawberry-threshold:
    question: A farm robot picks a strawberry when its ripeness score is over 60. The farmer raises this to 95. Explain what changes in the basket and in the field.
    ideas:
    - id: fewer-unripe-picked
      says: Fewer unripe strawberries will be picked.
      examples:
      - the basket holds less under-ripe fruit
      - Almost everything it takes will be properly ripe.
      - it seldom picks one too early now
      - not so many false positives
    - id: more-ripe-left
      says: More ripe strawberries will be left unpicked.
      examples:
      - good berries go to waste on the plants
      - It passes over ripe fruit that scores 70 or 80.
      - extra false negatives
      - part of the ready crop is not harvested
    misconceptions:
    - id: threshold-retrains
      says: Raising the threshold makes the model learn more.
      examples:
      - a higher setting gives it extra training
      - It now understands ripeness better.
      - turning it up boosts its intelligence
      - 95 means it has studied more fruit
  pottery-tiny-test:
    question: Asha's model says whether a piece of pottery is Roman or Victorian. She tests it on four pieces, it gets all four right, and she says it is perfect. Why might she be wrong, and what should she do?
    ideas:
    - id: could-be-luck
      says: With so few test pieces, the result could be luck.
      examples:
      - four correct can happen by chance
      - A random guesser would sometimes manage that.
      - she may have picked simple ones by accident
      - such a small sample could be a fluke
    - id: test-on-more
      says: She should test it on many more pieces.
      examples:
      - use a larger test set
      - Gather another sixty shards and score it on those.
      - run plenty of further trials with fresh pottery
      - get more evidence from extra pieces
    misconceptions:
    - id: full-marks-proves
      says: Full marks on any test proves that a model is perfect.
      examples:
      - all correct means flawless
      - She isn't wrong, as 100% can't be beaten.
      - it passed so it will always be right
      - four from four is all the proof you need
  brick-duplicates:
    question: A model names toy bricks from photos and scores 97% in its test. Then we find that half the test photos are copies of training photos. Explain why this matters for the score.
    ideas:
    - id: already-seen-them
      says: The model has already seen those photos in training.
      examples:
      - they are familiar to it, not fresh
      - It only has to recall them.
      - it was shown the answers to those beforehand
      - we're examining it on what it practised
    - id: score-too-high
      says: The score makes the model look better than it really is.
      examples:
      - 97% is an overestimate
      - On a clean test it would get less.
      - the result flatters it
      - the accuracy has been pushed up unfairly
    misconceptions:
    - id: copies-are-harmless
      says: It is fine for the same photos to be in both sets.
      examples:
      - overlap has no effect on the test
      - The 97% still counts, duplicates or not.
      - reusing training pictures is perfectly okay
      - no problem, any picture will do for testing
  trumpet-unknown:
    question: We trained a sound model on clips labelled "piano" or "guitar". When Leo plays his trumpet it says "guitar". Why does it do that, and how could we improve it?
    ideas:
    - id: only-known-classes
      says: The model can only choose from the classes it was trained on.
      examples:
      - every sound must go under one of its two labels
      - Trumpet is not a possible output.
      - it has no idea there are other instruments
      - it was never taught a trumpet class
    - id: add-new-class
      says: Add a new class with examples, such as "trumpet" or "other".
      examples:
      - retrain with a third label
      - Collect recordings of Leo and tag them trumpet.
      - give it a neither category to learn
      - include more kinds of instrument in its training
    misconceptions:
    - id: will-say-unknown
      says: A model automatically says so when it meets something it has not learned.
      examples:
      - it would have told us if the sound was unfamiliar
      - Any classifier owns up when it doesn't know.
      - new things always bring up a not-recognised message
      - it should say unknown by itself, so this is a bug
  bee-app-advert:
    question: An advert says an app spots sick bees from a photo with "99% accuracy". What should the school beekeeping club do before trusting it?
    ideas:
    - id: check-before-trusting
      says: Check something about how well it works, such as its test, its data or new cases.
      examples:
      - run it on some bees whose health is already known
      - Ask what data the figure came from.
      - compare its verdicts with an expert's
      - look into its rate of misses and false alarms
    misconceptions:
    - id: advert-is-proof
      says: The advertised accuracy is enough to trust it.
      examples:
      - the makers' figure settles it
      - No checks are needed with a score that high.
      - believe it, the company has said so
      - 99% speaks for itself
  bus-underfit:
    question: A tree predicts whether the school bus will be late with one question, "Is it raining?". It does badly on both the training days and the test days. Why, and what would help?
    ideas:
    - id: too-simple
      says: The model is too simple to capture what makes the bus late.
      examples:
      - lateness depends on several things, not weather alone
      - It underfits.
      - a lone split is too crude
      - it overlooks most of the causes
    - id: add-features
      says: Let the tree use more questions or features.
      examples:
      - allow further splits
      - Include congestion, weekday or departure time.
      - build a bigger tree
      - give it other kinds of information about each journey
    misconceptions:
    - id: simplest-always-best
      says: The simplest model is always the best.
      examples:
      - fewer questions is better in every case
      - You can't improve on a one-step tree.
      - never make a model larger
      - a tiny tree always beats a big one
  ball-list-split:
    question: Omar's list has 20 tennis balls, then 20 netballs, then 20 rugby balls. He trains on the first 40 rows and tests on the last 20. The model scores zero. Why, and what should he have done?
    ideas:
    - id: class-missing-from-training
      says: The training set contained no rugby balls.
      examples:
      - one class was absent when it learned
      - It was tested on a type it had never met.
      - rows 1 to 40 are just tennis balls and netballs
      - every rugby example was held back from it
    - id: shuffle-first
      says: Mix the rows before splitting so that both sets contain every type.
      examples:
      - use a random split
      - Scramble the list, then divide it.
      - hold out some from each group
      - spread all three kinds across training and testing
    misconceptions:
    - id: any-split-fine
      says: It does not matter which rows go into each set.
      examples:
      - one way of dividing is as good as another
      - Only the sizes of the sets matter.
      - taking the end of the list is always okay
      - the order of the data has no effect
  scary-film-labels:
    question: Mia and Jo label the same 50 films "scary" or "not scary" for a film club model. They disagree on 18. Why might that be, and how could they get better labels?
    ideas:
    - id: label-is-opinion
      says: Whether a film is scary is a matter of opinion.
      examples:
      - it's subjective
      - Each viewer has their own idea of frightening.
      - one girl may be more easily spooked
      - it's a judgement rather than a fact
    - id: agree-a-method
      says: Use a shared way of deciding, such as agreed rules or a vote.
      examples:
      - set clear criteria together
      - Poll several viewers and keep the commonest label.
      - discuss the 18 until they reach agreement
      - both follow one labelling guide
    misconceptions:
    - id: one-true-label
      says: Every film has one true label, so one of them must have made mistakes.
      examples:
      - somebody labelled carelessly, as there is only one right answer
      - Scariness is a fact and one girl got it wrong.
      - they can't both be correct
      - either Mia or Jo made 18 errors
  plane-name-feature:
    question: Our model predicts whether a paper plane will fly past 10 metres. One feature is the name its maker gave it. Explain why that is a poor feature and suggest a better one.
    ideas:
    - id: name-is-irrelevant
      says: The name has no connection with how far the plane flies.
      examples:
      - it has no effect on flight
      - Identical planes could be called anything.
      - you can't predict distance from a title
      - it's unrelated to the outcome
    - id: suggests-useful-feature
      says: Suggest a feature that could affect the flight.
      examples:
      - width of the wings
      - Its mass in grams.
      - the type of paper or the design
      - speed of the throw
    misconceptions:
    - id: more-features-always
      says: Adding any feature always makes a model better.
      examples:
      - the more features the better, whatever they are
      - Extra data can never hurt.
      - use everything we have since it all improves accuracy
      - any added detail is bound to help
  library-fine-leak:
    question: The librarian wants to predict, when a book is borrowed, whether it will come back late. Her model uses "was a fine charged?" and scores 100% on old records. Why is the score so high, and why won't it work in real use?
    ideas:
    - id: fine-reveals-answer
      says: The fine gives away the answer.
      examples:
      - fines are only charged on overdue books
      - The feature is really the label under another name.
      - it can read the outcome straight off that column
      - the result has leaked into the inputs
    - id: not-known-in-time
      says: The fine is not known at the time the prediction is needed.
      examples:
      - that information only exists after the return
      - At checkout nobody has been fined yet.
      - she'd have to wait weeks to fill it in
      - it isn't available for current loans
    misconceptions:
    - id: any-accurate-feature
      says: Any feature that raises the score is a good one to use.
      examples:
      - if it boosts accuracy, keep it
      - A perfect result shows the feature is ideal.
      - all that counts in a feature is the mark it gets
      - it gave 100% so it must be the right thing to use
  disco-old-data:
    question: A model trained in 2015 predicts which songs will fill the dance floor at the school disco. It worked well then but does badly now. Why, and what should we do?
    ideas:
    - id: tastes-changed
      says: What pupils like has changed since the data was collected.
      examples:
      - musical tastes have shifted
      - Today's students enjoy other genres.
      - the patterns of 2015 no longer hold
      - old hits have gone out of style
    - id: retrain-recent
      says: Train it again on recent data.
      examples:
      - refresh the training set
      - Record what people dance to this year and use that.
      - rebuild it with current tracks
      - add modern examples regularly
    misconceptions:
    - id: trained-once-forever
      says: A model that was accurate once stays accurate for ever.
      examples:
      - training never expires
      - It passed its test in 2015, so it must still be right.
      - a good model never needs updating
      - time can't make its answers any worse
  fossil-confidence:
    question: Ben points an app at a stone on the beach. It says "ammonite, 95% confident". Explain how far he should believe it and what he could do next.
    ideas:
    - id: confident-can-be-wrong
      says: A model can be confident and still be wrong.
      examples:
      - a high score is no guarantee
      - It's likely, but not certain.
      - apps sometimes give 95% to incorrect answers
      - the stone may not be a fossil at all despite the number
    - id: check-another-way
      says: Check the answer in some other way.
      examples:
      - get a second opinion
      - Consult a palaeontologist.
      - match it against pictures in a field guide
      - rescan from the other side and see if the result holds
    misconceptions:
    - id: confidence-is-truth
      says: High confidence means the answer must be right.
      examples:
      - 95% proves it
      - It wouldn't be so sure unless it was true.
      - with that number there is no doubt
      - a confident model is a correct model
  kite-two-models:
    question: Two models predict good kite-flying days. Model A gets 100% in training and 60% in the test. Model B gets 87% in training and 84% in the test. Explain which you would use, and what has happened to A.
    ideas:
    - id: b-better-on-unseen
      says: B is better because it does better on the unseen test days.
      examples:
      - choose B for its stronger test result
      - B is right more often on unfamiliar data.
      - B generalises better
      - the test is what counts and B leads by 24 points
    - id: a-overfitted
      says: A has memorised its training data instead of learning the general pattern.
      examples:
      - A is overfitting
      - A knows its own examples by rote and little else.
      - A latched on to quirks of the training set
      - A is tailored too closely to the days it studied
    misconceptions:
    - id: training-score-counts
      says: The model with the higher training score is the better one.
      examples:
      - A wins as it made no training errors
      - Judge them by the training result.
      - 100 is greater than 87 so use A
      - perfect in practice makes A the best
  squirrel-imbalance:
    question: A wildlife camera model was trained on 490 photos of grey squirrels and 10 of red squirrels. It calls most red squirrels grey. Why, and how could we improve it?
    ideas:
    - id: too-few-reds
      says: It had far fewer red squirrel examples to learn from.
      examples:
      - reds were under-represented
      - 98% of its data was grey.
      - the training set was unbalanced
      - it got very little practice with the red kind
    - id: balance-the-data
      says: Make the numbers of red and grey examples more even.
      examples:
      - collect extra images of reds
      - Train on similar quantities of both species.
      - cut down the greys to match
      - aim for a fifty-fifty set
    misconceptions:
    - id: model-dislikes
      says: The model has its own likes and dislikes about squirrels.
      examples:
      - grey is its favourite
      - It hates red squirrels.
      - it's being mean to the reds on purpose
      - the computer finds greys cuter
  flag-answer-key:
    question: A flag model was trained on correct labels and scored 80% on 100 test pictures. Then we found that ten of the TEST labels were wrong. Explain what that does to the marking and to the score.
    ideas:
    - id: right-marked-wrong
      says: Correct answers from the model get marked as wrong.
      examples:
      - a right prediction disagrees with the faulty key and is scored as a miss
      - It is penalised for our labelling slips.
      - it says Chad, which is true, but gets no credit
      - some of its supposed errors aren't errors
    - id: score-understates
      says: The score is probably lower than the model deserves.
      examples:
      - 80% is an underestimate
      - With a corrected key the accuracy would rise.
      - the bad labels drag the result down
      - it's a stronger model than the figure suggests
    misconceptions:
    - id: test-labels-teach
      says: The model learns from the test labels.
      examples:
      - testing trains the errors into it
      - It will pick up those ten wrong names.
      - after the test it believes the false labels
      - the bad answers get added to what it knows
  dance-tuning:
    question: Zara's model names dance moves. She changes its settings 50 times, checking on the same 20 test clips each time, until it gets 95%. Why might that score mislead her, and what should she do?
    ideas:
    - id: tuned-to-that-test
      says: The settings have been fitted to those particular test clips.
      examples:
      - she has overfitted the test set
      - The clips guided her choices, so they are no longer unseen.
      - it may be specialised for that handful of videos
      - try enough versions and one will suit those 20 by chance
    - id: use-fresh-test
      says: She should check it on new clips that were not used for any choices.
      examples:
      - do a last check with untouched data
      - Ask another class for unseen recordings to test on.
      - hold back a separate final set
      - measure it again on different examples
    misconceptions:
    - id: more-tries-more-proof
      says: Repeating the same test many times makes the score more trustworthy.
      examples:
      - fifty checks is really thorough so 95% is solid
      - Every rerun adds more proof.
      - repeats make it reliable, as in science
      - it can't mislead after being tested so often
  egg-cutoff:
    question: On the school farm, hen eggs weigh 50 to 72 g and duck eggs weigh 65 to 90 g. Our model uses one weight cut-off, and every cut-off we try makes mistakes. Why, and what could help?
    ideas:
    - id: weights-overlap
      says: The weights of hen eggs and duck eggs overlap.
      examples:
      - the heaviest hen eggs outweigh the lightest duck eggs
      - An egg of 67 g might come from either bird.
      - there's no gap between the two groups
      - they share part of the same range
    - id: extra-feature
      says: Use another feature as well as weight.
      examples:
      - bring in a second measurement
      - Record the shade of the shell.
      - texture or width might separate them
      - don't rely on mass alone, give it other details
    misconceptions:
    - id: perfect-cutoff-exists
      says: A perfect cut-off exists if we search hard enough.
      examples:
      - keep trying values until there are no errors
      - Some threshold must sort them all.
      - we only need a more precise line
      - the right weight would give 100%
  biscuit-rules:
    question: Kai programs a computer with "if a biscuit is darker than this shade, it is burnt". Noor trains a model on 200 labelled biscuit photos. Explain the difference in where their rules come from.
    ideas:
    - id: person-writes-rule
      says: In Kai's program a person decides the rule.
      examples:
      - Kai's rule is hand-written
      - He sets the shade and the computer merely follows.
      - the programmer supplies the logic in the first one
      - his comes from his own judgement
    - id: model-finds-rule
      says: Noor's model works out its rule from the examples.
      examples:
      - hers is learned from the training data
      - The model discovers what the burnt ones have in common.
      - the 200 photos shape her rule
      - in the second the machine derives it from labelled cases
    misconceptions:
    - id: learning-needs-nothing
      says: A machine-learning model knows the answer without needing examples.
      examples:
      - AI already understands burnt
      - Her photos weren't necessary; it could tell anyway.
      - the knowledge is built in from the start
      - it uses its own common sense, no training required
  swim-group-tree:
    question: A coach can use a small decision tree or a huge, complicated model to put pupils into swimming groups. They are equally accurate. Explain why the tree might be the better choice for the pupils.
    ideas:
    - id: can-see-reasons
      says: People can see how the tree reached its decision.
      examples:
      - its steps are easy to read
      - A pupil can be told which answers led to their group.
      - it's transparent rather than a black box
      - anyone can work through the logic
    - id: can-challenge-errors
      says: Mistakes or unfair rules can be spotted, challenged or corrected.
      examples:
      - a wrong placement can be disputed
      - Staff could find a biased question and remove it.
      - faults are easier to track down and mend
      - you can object when a step doesn't make sense
    misconceptions:
    - id: explainable-is-correct
      says: A model that is easy to understand must always be right.
      examples:
      - readable rules guarantee correct groups
      - Being simple to follow means no errors.
      - it gives a reason so it has to be true
      - only confusing models get things wrong
  galaxy-slow:
    question: The astronomy club's nearest-neighbour model answered instantly when it stored 100 galaxy pictures. Now it stores a million and each answer is slow. Explain why.
    ideas:
    - id: compares-with-every-one
      says: It compares the new picture with every stored one, so more examples mean more work.
      examples:
      - each prediction needs a million distance calculations
      - It must scan the entire collection for the best match.
      - there are far more candidates to go over
      - the number of comparisons grows with the data
    misconceptions:
    - id: computer-gets-tired
      says: The computer gets tired or bored as a person would.
      examples:
      - it's exhausted and needs a rest
      - So much studying has made it fed up.
      - it loses concentration after a while
      - its brain aches from all those pictures
  two-cameras:
    question: A lifeboat drone raises an alert when it thinks it sees a person in the sea. A playground camera gives a detention when it thinks someone dropped litter. Should each have a high or a low threshold? Explain.
    ideas:
    - id: rescue-low-threshold
      says: The drone needs a low threshold because missing a person is so serious.
      examples:
      - keep the drone's bar low, as a miss could be fatal
      - At sea it should flag any possible person so that none is overlooked.
      - low for rescue since a false alert beats a drowning
      - the drone must trigger easily to avoid false negatives
    - id: litter-high-threshold
      says: The litter camera needs a high threshold because a false accusation is unfair.
      examples:
      - set the camera's bar high to protect innocent pupils
      - It should act only on strong evidence, or the wrong child is punished.
      - high for litter as an undeserved detention is worse than a missed wrapper
      - the playground one must be cautious to avoid false positives
    misconceptions:
    - id: always-fifty
      says: A threshold of 50% is always the right choice.
      examples:
      - the midpoint suits every job
      - Thresholds should always be a half.
      - fifty-fifty is the correct setting for any model
      - neither, 50 is the proper value every time
  bottle-flip-baseline:
    question: Dev's model predicts whether a bottle flip will land. In his test, half the flips landed and half did not, and the model scored 52%. Should he be impressed? Explain.
    ideas:
    - id: guessing-gets-half
      says: Guessing would score about 50%.
      examples:
      - the baseline is a half
      - Heads or tails would do about as well.
      - always answering no gets 50 of every 100
      - 52 is roughly what luck alone gives
    - id: learned-little
      says: The model has learned little or nothing useful.
      examples:
      - it's a poor predictor
      - It shows no real skill.
      - the model can't tell good flips from bad
      - training has achieved next to nothing
    misconceptions:
    - id: over-half-is-good
      says: Any score above half shows that a model is good.
      examples:
      - above 50% counts as success
      - Most answers were correct, so it's a strong model.
      - he beat the halfway mark, which is impressive
      - 52 is a majority so it does the job
  pond-mixups:
    question: In a test on pond photos, our model got all 20 newts right, called 8 of 20 frogs "toad", and called 9 of 20 toads "frog". What pattern is there in its mistakes, and what might cause it?
    ideas:
    - id: mixes-frogs-toads
      says: The model confuses frogs and toads with each other.
      examples:
      - it struggles to separate frog from toad
      - All 17 errors involve those two classes.
      - toads are mistaken for frogs and vice versa
      - the trouble is the frog and toad pair
    - id: they-look-alike
      says: Frogs and toads look alike.
      examples:
      - the two share many features
      - Both are squat, tailless and greenish brown.
      - they resemble each other far more than either resembles a newt
      - there's little visible difference between them
    misconceptions:
    - id: errors-are-random
      says: The model's mistakes are just random.
      examples:
      - errors happen by pure chance
      - Nothing causes it; it slips up now and then on anything.
      - they're scattered with no reason
      - just unpredictable glitches
  hand-game-training:
    question: A model starts off hopeless at telling rock, paper and scissors hands apart. It goes through our labelled photos many times and improves. Explain what it does with each photo during training.
    ideas:
    - id: makes-a-guess
      says: It makes a prediction for the photo.
      examples:
      - it attempts an answer
      - The model outputs rock, paper or scissors.
      - starts by estimating which sign is shown
      - gives its best shot at classifying the picture
    - id: compares-with-label
      says: It compares its prediction with the label.
      examples:
      - it finds out from the label whether it was right
      - The output is checked against the true answer.
      - measures how far off it was
      - uses our answer to score its attempt
    - id: adjusts-itself
      says: It adjusts itself to do better next time.
      examples:
      - its weights are updated
      - After an error it modifies its rule slightly.
      - makes a small correction to its inner values
      - it refines how it decides
    misconceptions:
    - id: one-look-enough
      says: The model learns perfectly from a single look.
      examples:
      - one example per sign is all it takes
      - It masters each hand instantly.
      - a quick glance and it never errs again
      - no repeats needed, it gets it first time
results:
  relabel-k2:
    question: Our mushroom model copies the label of the nearest training example. Asha changed the label of example K2 from "safe" to "poisonous". The prediction for mushroom T1 changed, but the prediction for T5 did not. Explain both results.
    ideas:
    - id: t1-nearest-k2
      says: T1 changed because K2 is its nearest example.
      examples:
      - K2 is the example most similar to T1, so T1 picks up the new label.
      - T1 sits beside K2 on the graph
      - the model bases its T1 prediction on K2
      - no training mushroom is closer to T1 than the edited one
    - id: t5-other-neighbour
      says: T5 stayed the same because its nearest example is not K2.
      examples:
      - T5 is matched with some other example, whose label is as it was.
      - K2 is too far from T5 to affect it
      - the edit missed the example T5 depends on
      - a different point is nearest to T5
    misconceptions:
    - id: mushroom-really-changed
      says: Changing the label changed the real mushroom.
      examples:
      - The mushroom became dangerous once it was relabelled.
      - editing the label edits the fungus itself
      - it was edible until Asha typed that
      - a new label puts real poison in it
  thirty-more-owls:
    question: A birdsong model was trained on 50 robin clips and 3 owl clips. Ben added 30 more owl clips. Its score on owls rose from 40% to 85%, and its score on robins stayed at 90%. Why did one score rise while the other stayed the same?
    ideas:
    - id: more-owl-variety
      says: The extra clips gave the model enough examples to learn what owls sound like.
      examples:
      - With 33 owl clips it can find the pattern in their calls.
      - three was too few and now it has plenty
      - it has met a wider range of owl sounds
      - extra owl training made it better at owls
    - id: robin-data-same
      says: The robin score stayed the same because the robin examples did not change.
      examples:
      - No robin clips were added or taken away.
      - its robin training is identical
      - still fifty robins, so nothing more learned there
      - the change only involved the other bird
    misconceptions:
    - id: owls-got-louder
      says: The owl score rose because the owls themselves became easier to hear.
      examples:
      - The owls called more loudly this time.
      - the birds improved, not the model
      - owls have become clearer to listen to
      - real owls changed their hoot to an easier one
    - id: ninety-is-limit
      says: A model can never score more than 90%.
      examples:
      - Ninety per cent is the ceiling for every model.
      - scores are not allowed above 90
      - no computer can beat 90%
      - robins hit the top mark that AI can ever get
  copied-trainers:
    question: Model A learned from 20 photos of trainers and boots. For model B, Cleo copied each of those photos ten times to make 200. Both models scored 70% on the test. Why was B no better, and what should she try instead?
    ideas:
    - id: copies-nothing-new
      says: Copies give the model no new information.
      examples:
      - Duplicates contain only what the originals did.
      - 200 files but just 20 distinct pictures
      - seeing a photo again teaches it no more
      - B has the same evidence as A
    - id: add-different-photos
      says: She should add photos that differ from the ones she has.
      examples:
      - Collect pictures of other pairs of shoes.
      - vary the styles, lighting and backgrounds
      - gather examples it has not met yet
      - a wider range of footwear photos
    misconceptions:
    - id: just-more-copies
      says: Making even more copies would improve the model.
      examples:
      - Duplicate each photo fifty times instead.
      - she just didn't copy them enough
      - extra repeats will push the score up
      - paste them again to reach 2000
  no-yellow-tomatoes:
    question: Dev removed all the ripe yellow tomatoes from the training data, leaving only ripe red ones and unripe green ones. The new model calls ripe yellow tomatoes "unripe" but still gets red ones right. Explain why.
    ideas:
    - id: no-yellow-examples
      says: The new model has no examples showing that yellow tomatoes can be ripe.
      examples:
      - Ripe yellow ones are missing from what it learned on.
      - it was given no evidence that yellow can mean ripe
      - yellow is unfamiliar to the retrained model
      - without those examples it cannot learn them
    - id: red-still-there
      says: Red tomatoes are still right because they are still in the training data.
      examples:
      - The red examples were not removed.
      - it was trained on reds, so it recognises them
      - the data still shows red means ripe
      - plenty of red ones remain to learn from
    misconceptions:
    - id: remembers-removed
      says: The new model still remembers the examples that were removed.
      examples:
      - It keeps what it knew about the deleted tomatoes.
      - a model never forgets an example, even when rebuilt without it
      - the yellow ones are still stored in it somewhere
      - it can recall the ones Dev took away
  drum-flute-swap:
    question: Ella swapped every label in her training sounds, so drums were labelled "flute" and flutes were labelled "drum". On a correctly labelled test, the score fell from 95% to 5%. Why did it fall so far, and what can the model still do?
    ideas:
    - id: learned-swapped-names
      says: The model learned the swapped labels, so it gives the opposite name.
      examples:
      - It was taught that a drum is "flute" and answers that way.
      - reversed labels in, reversed predictions out
      - it faithfully follows the mixed-up names
      - training attached each name to the wrong instrument
    - id: still-separates
      says: The model can still tell the two kinds of sound apart.
      examples:
      - It distinguishes the instruments as well as before.
      - the two groups are still kept separate
      - it notices that a drum is unlike a flute
      - the grouping is right even if the naming isn't
    misconceptions:
    - id: guessing-randomly
      says: The model is now just guessing at random.
      examples:
      - Its answers are pure chance.
      - it has no pattern now and picks blindly
      - might as well be rolling dice
      - 5% shows it is making random guesses
  one-vote-or-five:
    question: One granite rock, R7, was wrongly labelled "chalk". Model A copies the single nearest example. Model B takes a vote of the five nearest. For a new piece of granite very like R7, A said chalk and B said granite. Why?
    ideas:
    - id: a-copies-bad-label
      says: Model A relies on R7 alone, so it copies the wrong label.
      examples:
      - A's one neighbour is the mislabelled rock.
      - A repeats R7's error as it checks nothing else
      - R7 says chalk and that is all A looks at
      - a single wrong label decides A's answer
    - id: b-outvotes
      says: In model B the correctly labelled neighbours outvote R7.
      examples:
      - B's vote goes four to one for granite.
      - most of B's five have the right label
      - the other rocks overrule the bad one
      - one error cannot win a vote of five
    misconceptions:
    - id: b-fixes-label
      says: Model B notices the wrong label and corrects it in the data.
      examples:
      - B repairs R7's label.
      - B detects mislabelled rocks and edits them
      - the second model knew it was a typo and put it right
      - after B runs, R7 is saved as granite
  fixed-answer-key:
    question: Farid found that four of the 20 TEST photos of clouds had the wrong labels. He corrected them and did not retrain the model. Its score rose from 14 to 18. What stayed the same, and why did the score change?
    ideas:
    - id: predictions-same
      says: The model and its predictions stayed the same.
      examples:
      - Every prediction is what it was before.
      - the model itself is untouched
      - it is no better or worse at clouds
      - its outputs did not alter
    - id: marking-fixed
      says: The score rose because correct predictions had been marked against wrong labels.
      examples:
      - Four good answers used to be counted as errors.
      - the faulty labels were costing it marks
      - only the marking became more accurate
      - its answers now match the corrected key
    misconceptions:
    - id: learned-from-test
      says: The model learned from the corrected test labels.
      examples:
      - The corrections trained it to do better.
      - it studied the fixed test photos
      - it picked up four new clouds from Farid's changes
      - the model improved by reading the test labels
  near-the-line:
    question: A model draws a line between canoes and rowing boats on a graph of length and width. When Gita removed boat P, far from the line, the line did not move. When she removed boat Q, right beside the line, it shifted. Explain the difference.
    ideas:
    - id: close-points-set-line
      says: Examples close to the line, like Q, decide where it goes.
      examples:
      - The borderline boats fix the line's position.
      - Q was one of the points the line was fitted against
      - the line is placed using the nearest examples
      - without Q the edge of that group is somewhere else
    - id: far-point-not-needed
      says: P was well inside its own group, so the line did not depend on it.
      examples:
      - P is surrounded by its own type and adds nothing.
      - a clear-cut example has no say in the boundary
      - other boats already cover what P showed
      - the best line is the same with or without a point that far back
    misconceptions:
    - id: bigger-matters-more
      says: Bigger or heavier boats have more effect on the line.
      examples:
      - Q weighs more, so it drags the line.
      - large boats are more important to the model
      - P was too small to matter
      - the longer the boat, the more it shifts the line
  no-button-class:
    question: Hugo trained a model on photos of 10p and £1 coins. He showed it a shirt button and it said "10p". After he added a "not a coin" class with examples, it got the button right. Why did it say "10p" the first time?
    ideas:
    - id: only-known-classes
      says: The model could only choose between the classes it had been given.
      examples:
      - Its only possible outputs were 10p and £1.
      - there was no "other" label available
      - it must put every photo in one of its trained groups
      - the correct answer was not among its choices
    misconceptions:
    - id: button-is-money
      says: The model's answer shows that the button really is a coin.
      examples:
      - It said 10p, so it is 10p.
      - the button was real money after all
      - Hugo was wrong to think it was a button
      - the model proved you could spend it
  too-many-dry-days:
    question: A rain model was trained on 50 wet days and 50 dry days. Isla added 900 more dry days. On a test with equal numbers of each, it now gets more dry days right but misses most wet days. Explain what happened and suggest a fix.
    ideas:
    - id: leans-to-dry
      says: Dry days now swamp the training data, so the model tends to predict dry.
      examples:
      - The data is lopsided, so it favours dry.
      - it saw so few wet days in proportion that it rarely predicts rain
      - it goes with the most common label, which is now dry
      - dry examples outnumber wet, pulling its guesses that way
    - id: rebalance
      says: Make the numbers of wet and dry examples more even.
      examples:
      - Collect many more wet days.
      - drop dry examples until the classes match
      - train on similar numbers of both
      - even up the training set
    misconceptions:
    - id: more-always-better
      says: Adding more data always makes a model better.
      examples:
      - A bigger data set can only help.
      - 900 extra days must make it more accurate
      - you can never make it worse by adding examples
      - the model with most data is always best
  smoke-cutoff-down:
    question: A kitchen alarm model gives each reading a fire score from 0 to 100 and rings if the score is above the cut-off. Jon lowered the cut-off from 70 to 30. Explain one thing that got better and one thing that got worse.
    ideas:
    - id: fewer-missed-fires
      says: The alarm now misses fewer real fires.
      examples:
      - More genuine fires trigger it.
      - a fire with a low score is now detected
      - fewer false negatives
      - dangerous blazes are less likely to go unnoticed
    - id: more-false-alarms
      says: The alarm now rings more often when there is no fire.
      examples:
      - It sounds for harmless smoke.
      - false positives go up
      - ordinary cooking can now trigger it
      - more needless alerts
    misconceptions:
    - id: lower-rings-less
      says: A lower cut-off makes the alarm ring less often.
      examples:
      - Turning the number down makes it quieter for longer.
      - it will be triggered fewer times at 30
      - a low cut-off is harder to set off
      - less ringing, as the setting is smaller
  peach-m4:
    question: A model scores peaches for bruising and rejects any above the cut-off. Kira raised the cut-off from 50 to 80. Peach M4, which scored 65, went from "reject" to "keep". What stayed the same about M4, and why did the decision change?
    ideas:
    - id: score-unchanged
      says: M4's bruise score stayed the same.
      examples:
      - The model still gives it 65.
      - moving the cut-off does not alter the score
      - its rating is as it was
      - no change in the bruising figure
    - id: now-below-cutoff
      says: M4 was above the old cut-off but is below the new one.
      examples:
      - 65 beats 50 but falls short of 80.
      - it is now on the other side of the threshold
      - only peaches above 80 are rejected, and M4 is not one
      - the new limit is higher than its score
    misconceptions:
    - id: peach-improved
      says: Raising the cut-off made the peach less bruised.
      examples:
      - The peach has fewer bruises now.
      - the new setting repaired the fruit
      - M4's quality went up with the cut-off
      - it is kept because its damage faded
  cutoff-in-the-gap:
    question: A model calls a battery "flat" if its voltage is below the cut-off. In Leo's test the flat batteries all read under 1.0 V and the good ones all read over 1.4 V. He moved the cut-off from 1.1 V to 1.3 V and no result changed. Why not?
    ideas:
    - id: none-between
      says: No test battery had a reading between the old and new cut-offs.
      examples:
      - The range from 1.1 V to 1.3 V contains no batteries.
      - either cut-off divides the test set in the same place
      - no reading was crossed by the move
      - both values lie in the space separating the groups
    misconceptions:
    - id: cutoff-never-matters
      says: Moving a cut-off never affects a model's results.
      examples:
      - The cut-off is irrelevant in any model.
      - results are the same wherever it is set
      - thresholds have no effect on predictions
      - that setting is only for show
  flood-choice:
    question: Mo tried two cut-offs on a river flood model. Setting A missed 1 flood and gave 12 false warnings. Setting B missed 6 floods and gave 2 false warnings. The village chose A. Give a reason for this choice, and one problem it could cause.
    ideas:
    - id: miss-costs-more
      says: Missing a flood is more harmful than giving a false warning.
      examples:
      - An unwarned flood is the more serious error.
      - lives matter more than a needless alert
      - a false alarm is a nuisance but a miss is a disaster
      - safer to over-warn than be caught out
    - id: false-warning-cost
      says: Name a harm caused by false warnings, such as wasted effort or people ignoring them.
      examples:
      - Villagers may no longer trust the warnings.
      - time and money go on needless evacuations
      - it causes panic when nothing is coming
      - roads are shut for no reason
    misconceptions:
    - id: a-fewer-total
      says: Setting A makes fewer mistakes in total.
      examples:
      - A has the lower error count.
      - overall A is the more accurate setting
      - B gets more wrong in all
      - counting both kinds, A slips up least
  sock-colour-swap:
    question: Model A predicts how long pupils take to get to school from the distance they live away. For model B, Nia swapped distance for sock colour. A's predictions were close, and B's were far out. Explain why.
    ideas:
    - id: distance-linked
      says: Distance is useful because it is related to journey time.
      examples:
      - Longer routes take more time.
      - how far you live predicts how long you travel
      - pupils who live nearby arrive sooner
      - time goes up with distance
    - id: socks-unrelated
      says: Sock colour has no link with journey time.
      examples:
      - What colour you wear says nothing about your journey.
      - socks are an irrelevant feature
      - B has no real pattern to find
      - changing socks would not change the travel time
    misconceptions:
    - id: cannot-use-colour
      says: Models cannot use colours as features at all.
      examples:
      - No model is able to handle colour.
      - colours are not allowed as inputs
      - a feature that is a colour always fails
      - AI cannot learn anything from colours
  metres-to-mm:
    question: A nearest-neighbour model tells ponies from donkeys using height and ear length. Omar rewrote the heights in millimetres instead of metres and left ear length in centimetres. Many predictions changed. What stayed the same about the animals, and why did the predictions change?
    ideas:
    - id: real-size-same
      says: The animals' real sizes did not change, only the units.
      examples:
      - Each animal is as tall as it ever was.
      - it is the same measurement written another way
      - 1 m equals 1000 mm, so nothing physical altered
      - the ponies and donkeys themselves are unchanged
    - id: height-dominates
      says: The height numbers are now so large that they outweigh ear length when finding the nearest example.
      examples:
      - Height differences now dwarf ear differences.
      - the feature with the larger numbers controls the distance
      - neighbours are chosen almost wholly by height
      - ear length hardly matters beside values in the thousands
    misconceptions:
    - id: animals-seem-grown
      says: The animals became taller when the units were changed.
      examples:
      - The donkeys are giants now.
      - a bigger number means they have grown
      - switching to mm increased their real height
      - Omar's change stretched the animals
  fine-paid-feature:
    question: Priya's model predicts whether a library book will come back late. She added the feature "was a fine paid?" and the test score jumped from 68% to 100%. The librarian says it will be useless on the day a book is borrowed. Explain the jump and the librarian's point.
    ideas:
    - id: fine-gives-answer
      says: The fine gives away the answer, because only late books get fines.
      examples:
      - A paid fine reveals that the book was late.
      - the feature is really the label
      - it can copy the outcome from the fines
      - fines and lateness go together exactly, so no predicting is needed
    - id: not-known-yet
      says: Whether a fine is paid is not known when the book is borrowed.
      examples:
      - That fact only exists once the book is returned.
      - the feature is unavailable at prediction time
      - at checkout nobody has been fined yet
      - you would have to see the future to fill it in
    misconceptions:
    - id: perfect-means-ready
      says: A score of 100% proves the model will work in real use.
      examples:
      - It made no errors, so it is ready to use.
      - a perfect test guarantees perfect predictions in the library
      - 100% cannot be useless
      - with that score it will always be right
  drop-a-column:
    question: A model predicts used bike prices from age in years, age in months and condition. When Quinn removed age in months, the score stayed the same. When he put it back and removed condition instead, the score fell. Explain both results.
    ideas:
    - id: months-repeat-years
      says: Age in months repeats information that age in years already gives.
      examples:
      - The two age columns carry the same information.
      - months is redundant while years is there
      - years still tells it the bike's age
      - one is just the other times twelve
    - id: condition-unique
      says: Condition gives information about price that the other features do not.
      examples:
      - No other column says how worn the bike is.
      - condition affects price and cannot be got from age
      - dropping it loses something the model can't replace
      - only that feature separates a cared-for bike from a damaged one
    misconceptions:
    - id: age-irrelevant
      says: The result shows that age does not affect a bike's price.
      examples:
      - Price is unrelated to how old the bike is.
      - it proves age is a useless feature
      - buyers pay the same at any age
      - he could delete both ages as they have no effect
  two-features-together:
    question: Rosa's model predicts whether a kite will fly well. With wind speed alone it scored 70%, and with kite weight alone it scored 60%. With both it scored 92%. Why is using both better, and does it mean that any extra feature will help?
    ideas:
    - id: depends-on-both
      says: Flying depends on wind and weight together, so each feature alone misses part of the picture.
      examples:
      - Wind and weight each affect the flight, so it needs the pair.
      - whether a wind is enough depends on how heavy the kite is
      - one feature leaves out something important
      - the two give different, useful parts of the answer
    - id: only-relevant-help
      says: An extra feature helps only if it is related to what is being predicted.
      examples:
      - Irrelevant features add nothing.
      - it must have a connection with how kites fly
      - no, the day of the week would be no use
      - only informative extras raise the score
    misconceptions:
    - id: more-features-better
      says: Adding more features always improves a model.
      examples:
      - Any new column will raise the score.
      - keep adding features and it keeps improving
      - more inputs are always an advantage
      - yes, whatever you add will help
  cutoff-at-zero:
    question: A model scores bridge photos for cracks. Of 100 test photos, 10 show cracks. Sam dropped the cut-off to zero, and the model caught all 10. He says it is now perfect. Explain why it caught them all, why he is wrong, and what he should do next.
    ideas:
    - id: flags-everything
      says: With the cut-off at zero the model flags every photo.
      examples:
      - Every photo reaches a cut-off of zero.
      - it now answers "crack" regardless
      - the whole test set is marked as cracked
      - it lets no picture through
    - id: good-ones-flagged
      says: The photos without cracks are wrongly flagged.
      examples:
      - Ninety sound bridges are reported as damaged.
      - it makes a huge number of false positives
      - it is wrong on the crack-free photos
      - undamaged ones get picked out as well
    - id: try-middle-cutoff
      says: He should try a higher cut-off that balances misses and false alarms.
      examples:
      - Increase the cut-off and compare both kinds of error.
      - choose a moderate threshold
      - look for a value above zero that still finds most cracks
      - test a few higher settings
    misconceptions:
    - id: caught-all-perfect
      says: Catching every crack means that the model is perfect.
      examples:
      - It found them all, so it is flawless.
      - no misses means no mistakes
      - Sam is correct as every crack was caught
      - you can't do better than spotting all ten
  seen-and-unseen-shells:
    question: Two models name seashells. Model A scored 100% on its training shells and 55% on new shells. Model B scored 86% on its training shells and 84% on new shells. Why did A's score drop so much while B's hardly changed?
    ideas:
    - id: a-memorised
      says: Model A memorised its training shells.
      examples:
      - A stored the individual shells instead of learning the types.
      - A is overfitted to its examples
      - it knows the training set by rote
      - A latched on to details of those specific shells
    - id: b-general-pattern
      says: Model B learned a general pattern that also works on new shells.
      examples:
      - B found features shared by every shell of a kind.
      - what B learned transfers to unseen shells
      - B generalises
      - the second model has a broad rule that holds beyond its examples
    misconceptions:
    - id: training-score-decides
      says: The model with the higher training score is the better model.
      examples:
      - A wins because it was perfect in training.
      - judge them by the training mark
      - 86% in training makes B the weaker one
      - top marks on known shells shows which is best
  bikes-at-night:
    question: Tia trained a model to spot cyclists using photos taken at midday. It scored 93% on new midday photos and 48% on photos taken at night. The model was not changed between the tests. Why did the score fall, and how could she improve it?
    ideas:
    - id: night-unlike-training
      says: Night photos look different from the photos the model was trained on.
      examples:
      - Darkness was not in its training photos.
      - the new pictures have lighting it has never met
      - it learned cyclists only as they appear by day
      - the night test is unlike the midday examples
    - id: train-on-night
      says: Add night photos to the training data.
      examples:
      - Retrain with cyclists photographed after dark.
      - include all lighting conditions in its examples
      - collect night-time data for it to learn from
      - teach it using dim photos as well
    misconceptions:
    - id: model-gets-tired
      says: The model works worse at night because it gets tired.
      examples:
      - It is exhausted by the evening.
      - the model needs sleep
      - it loses energy late in the day
      - computers get drowsy at night like us
  egg-scales-drift:
    question: A model grades eggs as medium or large by weight. After a month, the scales read 5 g too high. Egg E1, just under the boundary, is now graded large. Egg E2, far below the boundary, is still medium. Explain both results.
    ideas:
    - id: e1-pushed-over
      says: The false extra 5 g takes E1's reading over the boundary.
      examples:
      - With 5 g added, E1 reads as more than the limit.
      - E1 was near enough for the error to change its side
      - the drift nudges it into the large range
      - the faulty scales lift E1 across the line
    - id: e2-still-under
      says: E2 is so light that its reading is under the boundary even with the error.
      examples:
      - Adding 5 g leaves E2 short of large.
      - E2's distance from the boundary is bigger than the error
      - its reading rose but stayed in the medium range
      - the drift is too small to carry E2 across
    misconceptions:
    - id: egg-gained-weight
      says: The egg really became heavier.
      examples:
      - E1 has actually gained mass.
      - the egg swelled during the month
      - the hens' eggs truly weigh 5 g more
      - it is graded large because it grew
  greenhouse-sensor:
    question: A greenhouse model opens the vents when it gets hot. It worked well in April. By July it was opening them on cool mornings. Uma fed it April's saved readings again and it got them all right. What does this show, and what should she check next?
    ideas:
    - id: model-not-changed
      says: The model itself still works as it did.
      examples:
      - The fault is not in the model.
      - it behaves just as it did in April
      - given correct readings it still decides correctly
      - its rules are intact
    - id: check-the-input
      says: Check the sensor or its readings, for example against a trusted thermometer.
      examples:
      - Compare the sensor with a reliable thermometer.
      - find out whether the readings have drifted
      - inspect the probe for damage or a bad position
      - make sure the data going in is right
    misconceptions:
    - id: models-wear-out
      says: A model wears out as it is used.
      examples:
      - Months of use have worn the model out.
      - its rules get weaker each time they run
      - AI ages and stops working
      - it has been used up
  camels-on-grass:
    question: In Vik's training photos every camel stood on sand and every cow stood on grass. He then tested two edited photos. A camel moved onto grass was called "cow". A camel painted purple but left on sand was still called "camel". What has the model learned, and how could he fix it?
    ideas:
    - id: uses-background
      says: The model is using the background to decide, rather than the animal.
      examples:
      - It sorts photos by sand or grass.
      - the setting drives its answer
      - it took a shortcut and learned the landscape
      - it pays attention to what is behind the animal
    - id: mix-backgrounds
      says: Change the training photos so that the background no longer goes with the animal.
      examples:
      - Train on both animals in varied settings.
      - blank out the surroundings before training
      - add grassy camels and sandy cows to the data
      - use one backdrop for all the examples
    misconceptions:
    - id: knows-animal-shape
      says: The model has learned to recognise the animals by their bodies.
      examples:
      - It identifies a camel by its hump.
      - it has learned what each animal looks like
      - it goes by legs, neck and outline
      - the model understands cow and camel bodies
  five-seed-tests:
    question: Wen tested the same seed-naming model three times, each time on five different seeds. It scored 100%, 60% and 80%. She did not retrain it. Why did the score jump about, and how could she get a score she can trust?
    ideas:
    - id: small-sample-luck
      says: With so few seeds, the score depends heavily on which ones happen to be picked.
      examples:
      - Five is a small sample, so chance has a big effect.
      - one mistake swings such a short test by a fifth
      - a few seeds can be easy or hard by accident
      - the result varies with the handful chosen
    - id: bigger-test
      says: Test the model on many more seeds.
      examples:
      - Use a far larger test set.
      - combine lots of tests on different seeds
      - check it against a few hundred
      - increase the number of seeds it is tested on
    misconceptions:
    - id: model-has-moods
      says: The model got better and worse between the tests.
      examples:
      - Its skill rose and fell.
      - the model has good days and bad days
      - it became less clever for test two
      - it tried harder on some tests
  dusty-lens:
    question: Two identical models count fish, one in tank A and one in tank B. Camera A is wiped every day and camera B is never wiped. Over six weeks A's score stayed at 94% while B's slid slowly to 61%. Explain why B fell slowly and why A stayed the same.
    ideas:
    - id: dirt-builds-up
      says: Dirt gradually built up on camera B, making its pictures less and less clear.
      examples:
      - Algae collects on B's lens day by day.
      - B's images grew steadily cloudier
      - the unwiped glass hides a little more each week
      - B's input slowly worsened as the dirt gathered
    - id: a-pictures-same
      says: Camera A's pictures stayed clear, like those the model was trained on.
      examples:
      - Cleaning keeps A's images as they were at the start.
      - A's input still matches its training
      - nothing blocks A's view
      - A goes on receiving good-quality pictures
    misconceptions:
    - id: model-forgets
      says: A model slowly forgets what it has learned.
      examples:
      - B's learning faded over time.
      - its memory of fish leaks away
      - models lose knowledge unless reminded
      - six weeks is long enough for it to forget
  lolly-heatwave:
    question: A model predicts ice lolly sales from temperature. It was trained on days between 10°C and 25°C. In Xan's test it was close for a 20°C day but far too high for a 40°C day, when most people stayed indoors. Explain the two results.
    ideas:
    - id: inside-range
      says: It did well at 20°C because it had been trained on similar temperatures.
      examples:
      - 20°C lies within the temperatures it learned from.
      - it has examples close to that day
      - it knows about mild weather from its data
      - the first test resembles its training days
    - id: outside-range
      says: It did badly at 40°C because that is beyond anything in its training data.
      examples:
      - 40°C is far hotter than any training day.
      - it had to extrapolate
      - there was no data on extreme heat
      - it could not learn what happens above 25°C
    misconceptions:
    - id: pattern-goes-forever
      says: A pattern in the training data must continue for any value.
      examples:
      - Sales must keep rising however hot it gets.
      - a trend holds at every temperature
      - what is true from 10 to 25 is bound to be true at 40
      - once found, a pattern never stops
  old-song-model:
    question: A model trained on songs from 2005 predicts which songs will be hits. Yara tested it on other songs from 2005 and got 82%. On this year's songs she got 51%. Her friend says the model must have broken. What really changed, and what did not?
    ideas:
    - id: tastes-changed
      says: The kind of music that becomes a hit has changed since 2005.
      examples:
      - Listeners prefer other styles today.
      - musical fashion has shifted
      - modern hits do not sound like old hits
      - the link between a song's sound and its success is different now
    - id: rules-unchanged
      says: The model is unchanged and still uses the patterns it learned from 2005.
      examples:
      - It applies the very same rules as before.
      - the model is frozen in 2005
      - nothing in the model was altered
      - it still looks for what used to be popular
    misconceptions:
    - id: code-decayed
      says: The model has broken or decayed with age.
      examples:
      - It has stopped working because it is old.
      - the program got corrupted over the years
      - parts of the model have worn away
      - the low score shows it is damaged
  tweak-till-it-passes:
    question: Zak adjusted his pancake-or-waffle model 30 times, checking it on the same 20 test photos each time and keeping any change that helped. He reached 100%. On 20 fresh photos it scored 70%. Why was the first score misleading?
    ideas:
    - id: tuned-to-test
      says: His changes fitted the model to those particular test photos, so they were no longer a fair test.
      examples:
      - He picked settings to suit that one set of photos.
      - reusing the test made it part of building the model
      - the model was optimised for those twenty
      - the 100% came from pictures that had guided every tweak
    misconceptions:
    - id: fresh-photos-faulty
      says: A lower score on fresh photos means that those photos are faulty.
      examples:
      - The second set must be poor photos.
      - blame the new pictures, since the model is perfect
      - 70% shows the fresh batch is defective
      - throw out the new photos as they spoil the score
  voices-by-age:
    question: A voice-controlled lamp understood 95% of adults and 60% of children. Abi retrained it, keeping the old recordings and adding 200 of children. The children's score rose to 90% and the adults' stayed at 95%. What does this suggest about the first training set, and why did adults not lose out?
    ideas:
    - id: few-children-before
      says: The first training set had too few children's voices.
      examples:
      - Children were scarce in the original data.
      - it began with mostly adult speakers
      - it had little chance to learn young voices
      - the first recordings left children out
    - id: adult-data-kept
      says: Adults did not lose out because their recordings were still in the training data.
      examples:
      - The adult examples were not removed.
      - it trains on as many adults as before
      - new clips were an addition, so the old ones still teach it
      - grown-up voices remain in the set
    misconceptions:
    - id: children-speak-badly
      says: The low score was the children's fault for not speaking properly.
      examples:
      - The children were not talking clearly enough.
      - blame the kids, not the data
      - children say words wrongly
      - they should learn to speak like adults
  hidden-in-the-total:
    question: A step counter was tested on 95 people who walk unaided and 5 who use crutches. Overall it was right for 94%. When Bo split the results by group, it was right for only 1 of the 5 crutch users. Why did the overall score look so good, and what should the makers report?
    ideas:
    - id: big-group-hides
      says: The large group dominates the overall score, hiding the small group's errors.
      examples:
      - 95 of the 100 come from the group it suits.
      - so few use crutches that their errors barely show
      - the total mostly reflects the bigger group
      - many good results mask a few bad ones
    - id: report-by-group
      says: Report a separate score for each group.
      examples:
      - Publish the accuracy for both groups.
      - split the figures by type of user
      - state the crutch users' result on its own
      - give a breakdown as well as the total
    misconceptions:
    - id: overall-means-everyone
      says: A high overall score means it works well for everyone.
      examples:
      - At 94% anyone can rely on it.
      - a good total means no group is let down
      - it is 94% accurate for every kind of person
      - the overall figure shows it suits all users
  same-average-helmets:
    question: Two models check whether riders are wearing helmets. Model A scores 85% on riders with short hair and 85% on riders with long hair. Model B scores 99% on short hair and 71% on long hair. Both average 85%. How do they differ in the way they treat the groups?
    ideas:
    - id: a-equal
      says: Model A is equally accurate for both groups.
      examples:
      - A has no gap between the groups.
      - short or long, A is right just as often
      - A spreads its errors evenly
      - both sets of riders get the same service from A
    - id: b-worse-long
      says: Model B is less accurate for riders with long hair than for those with short hair.
      examples:
      - B makes more errors on long hair.
      - short-haired riders do much better under B
      - B disadvantages the long-haired group
      - B's accuracy drops when the hair is long
    misconceptions:
    - id: same-average-same
      says: Models with the same average are equally fair.
      examples:
      - Equal averages mean equal fairness.
      - 85% each, so neither is more biased
      - only the mean matters, and it matches
      - they must treat people alike as the totals agree
  two-left-handers:
    question: Cal tested a model that recognises tennis strokes. It was right for 45 of 50 right-handed players and 1 of 2 left-handed players. He wrote, "This proves it is much worse for left-handers." Why can he not be sure, and what should he do?
    ideas:
    - id: two-too-few
      says: Two players are too few to give a reliable score.
      examples:
      - A sample of two could easily mislead.
      - a single error halves the score
      - that result may be down to chance
      - there are not enough left-handers to draw a conclusion
    - id: test-more-left
      says: Test many more left-handed players.
      examples:
      - Recruit a large group of left-handers for the test.
      - repeat with dozens of left-handed players
      - gather more results for that group
      - make the left-handed test as big as the other
    misconceptions:
    - id: percent-is-proof
      says: A lower percentage proves the model is worse, however few people were tested.
      examples:
      - Half against nine in ten settles it.
      - group size is irrelevant when you have percentages
      - the numbers prove Cal right
      - one out of two is firm evidence of bias
  who-was-not-tested:
    question: Dina's model opens a door when someone waves. She tested it on her Year 8 class, standing in a bright corridor, and it scored 98%. Name a group it might work less well for, and explain why her result cannot tell us.
    ideas:
    - id: names-a-group
      says: Name a group of people for whom the model might work less well.
      examples:
      - Wheelchair users.
      - very young children
      - elderly visitors with stiff arms
      - people wearing gloves or carrying bags
    - id: not-in-the-test
      says: Her test did not include such people, so the score says nothing about them.
      examples:
      - Only Year 8 pupils took part.
      - nobody from that group was tested
      - the score covers just the sort of people she tried
      - her sample does not represent other users
    misconceptions:
    - id: works-for-all
      says: Scoring 98% on one class shows that it works for everybody.
      examples:
      - It will open for anyone, as 98% shows.
      - one class is enough to prove it suits all
      - no group could have trouble with such a high score
      - everybody will get the same result as Year 8
  two-changes-at-once:
    question: Eli added 100 more photos to his spider-or-beetle model and, at the same time, switched from black-and-white to colour. The score rose from 72% to 88%. He says the extra photos did it. Why can he not tell, and how could he find out?
    ideas:
    - id: either-could-cause
      says: He changed two things at once, so either could have caused the rise.
      examples:
      - The colour could be responsible instead.
      - two variables changed, so the cause is unclear
      - the effects of the two changes are tangled
      - no way to know which of them helped
    - id: one-at-a-time
      says: Test one change at a time while keeping everything else the same.
      examples:
      - Run a separate experiment for each change.
      - add the photos but stay in black-and-white
      - control everything except one variable
      - undo one of the changes and compare
    misconceptions:
    - id: rise-proves-photos
      says: The rise proves that the extra photos were the cause.
      examples:
      - It improved after he added photos, so they are why.
      - Eli is right, the score shows it
      - the 16-point gain is proof the photos worked
      - it has to be the extra pictures
  hidden-postcode:
    question: A model trained on past decisions picks pupils for a sailing course. It chose far fewer from Eastside than from Westside. Fay removed the "home area" feature but kept "bus route". After retraining, the gap was almost the same. Give two reasons why.
    ideas:
    - id: route-reveals-area
      says: Bus route still tells the model which area a pupil lives in.
      examples:
      - Bus route is a proxy for home area.
      - the model can infer the neighbourhood from the route
      - Eastside and Westside pupils take different buses
      - where they live is still hidden in another column
    - id: past-decisions-biased
      says: The past decisions it learns from still favour Westside.
      examples:
      - The training labels carry the old bias.
      - earlier selectors preferred Westside and it imitates them
      - Eastside was chosen less in the historical data
      - the unfair past picks were never corrected
    misconceptions:
    - id: removed-so-fair
      says: Removing the home area feature guarantees that the model is fair.
      examples:
      - With no area column it cannot discriminate.
      - deleting that feature removed all bias
      - the gap must be fair now
      - it can't see home area, so it is certain to treat them equally
  different-test-mix:
    question: A model reads road signs. It gets 90% of clean signs and 50% of muddy signs right. Gus's test had mostly clean signs and scored 86%. Hana's test of the same model had mostly muddy signs and scored 54%. What was the same in both tests, and why were the totals different?
    ideas:
    - id: per-type-same
      says: The model performed the same on each type of sign in both tests.
      examples:
      - Its accuracy within each kind of sign did not change.
      - 90% clean and 50% muddy applied to both
      - the model was equally capable in the two tests
      - sign for sign, it did as well for Hana as for Gus
    - id: more-hard-cases
      says: Hana's total was lower because her test had a larger share of the hard, muddy signs.
      examples:
      - Hana's set was weighted towards the signs it finds difficult.
      - Gus's test was easier as it had few muddy signs
      - a higher proportion of mud pulls the total down
      - her test held more of the 50% kind
    misconceptions:
    - id: hana-model-worse
      says: The model got worse between the two tests.
      examples:
      - It lost accuracy after Gus's test.
      - Hana had a model that had gone downhill
      - 54% shows the model deteriorated
      - its ability dropped in between
  same-score-other-errors:
    question: Models A and B each got 16 of 20 right when sorting pond creatures into tadpoles and newts. A got N1, N2, N3 and N4 wrong, which are all newts. B got D1, D2, D3 and D4 wrong, which are all tadpoles. Ivy says the models are the same. What is the same and what is different?
    ideas:
    - id: same-number-right
      says: The two models got the same number right.
      examples:
      - Each scored 16 out of 20.
      - their accuracy is equal
      - four errors apiece
      - the totals match
    - id: different-mistakes
      says: 'They make different mistakes: A on newts and B on tadpoles.'
      examples:
      - A's weakness is newts, while B's is tadpoles.
      - the errors fall on different creatures
      - none of their wrong answers overlap
      - each fails on a different class
    misconceptions:
    - id: same-score-same-model
      says: Two models with the same score must behave in the same way.
      examples:
      - Matching scores make them identical models.
      - equal marks mean equal predictions
      - Ivy is correct, as a tie means no difference
      - if accuracy agrees, everything else does
  new-microphone:
    question: A model listens to a washing machine and warns of faults. After its microphone was replaced with a more sensitive one, it warned on every wash, although the machine was fine. Jo retrained it on recordings from the new microphone and the false warnings stopped. Explain why it went wrong, why retraining worked, and what to do in future.
    ideas:
    - id: input-shifted
      says: The new microphone made normal washes sound different from the training recordings.
      examples:
      - Healthy washes no longer matched what it had learned.
      - the sensitive microphone changed the input
      - ordinary noise was recorded louder and resembled a fault
      - its training came from a microphone that sounded different
    - id: learned-new-normal
      says: Retraining taught the model what normal sounds like through the new microphone.
      examples:
      - The fresh recordings showed it how a healthy wash now sounds.
      - it adjusted its idea of normal to the new sensor
      - it learned that the louder sound is not a fault
      - its examples now match what the microphone gives it
    - id: keep-checking
      says: In future, check the model again, for example regularly or whenever the equipment changes.
      examples:
      - Retest after any hardware change.
      - monitor its accuracy over time
      - schedule routine checks of the warnings
      - try it on known good washes before relying on it again
    misconceptions:
    - id: retraining-fixed-machine
      says: Retraining the model repaired the washing machine.
      examples:
      - The washer was cured by the retraining.
      - Jo's update removed the mechanical fault
      - teaching the model made the drum work properly
      - the warnings stopped because training mended the machine
science:
  blood-vessels:
    question: Arteries and veins both carry blood. Explain the difference in where they take it.
    ideas:
    - id: arteries-away
      says: Arteries carry blood away from the heart.
      examples:
      - blood leaves the heart through arteries
      - Arteries run from the heart to the organs.
      - an artery is the outward route
      - 'arteries: heart to body'
    - id: veins-back
      says: Veins carry blood back to the heart.
      examples:
      - veins head towards the heart
      - Blood re-enters the heart by the veins.
      - a vein is the return journey
      - 'veins: body to heart'
    misconceptions:
    - id: veins-blue-blood
      says: The blood in veins is blue.
      examples:
      - veins are the ones with blue blood
      - Blood turns blue once its oxygen is gone.
      - one lot is red and the other is blue
      - it only becomes red when the air touches it
  two-cells:
    question: You look at a leaf cell and a human cheek cell. Explain one way their parts are the same and one way they differ.
    ideas:
    - id: shared-part
      says: Name a part that both cells have, such as a nucleus, membrane or cytoplasm.
      examples:
      - each is controlled by a nucleus
      - A cell membrane surrounds both.
      - cytoplasm is common to plants and animals
      - you find mitochondria in either
    - id: plant-only-part
      says: Name a part that only the plant cell has, such as a wall, chloroplasts or a large vacuole.
      examples:
      - the plant has a rigid wall as well
      - Animal cells lack chloroplasts.
      - a permanent vacuole is found just in plants
      - the leaf has extra green discs for photosynthesis
    misconceptions:
    - id: plants-no-nucleus
      says: Plant cells have no nucleus.
      examples:
      - a nucleus is an animal thing
      - The leaf cell is missing a nucleus.
      - plants manage without nuclei
      - no nucleus in the green one
  leaf-gases:
    question: Compare the gases a plant gives out in photosynthesis and in respiration.
    ideas:
    - id: photo-makes-oxygen
      says: Photosynthesis releases oxygen.
      examples:
      - oxygen is a product of photosynthesis
      - Leaves produce O2 as they make glucose.
      - photosynthesis swaps carbon dioxide for oxygen
      - it adds oxygen to the air when it photosynthesises
    - id: resp-makes-co2
      says: Respiration releases carbon dioxide.
      examples:
      - CO2 is produced by respiring
      - Respiration takes oxygen and returns carbon dioxide.
      - breaking down glucose gives off carbon dioxide
      - cells that respire get rid of CO2
    misconceptions:
    - id: plants-dont-respire
      says: Plants do not respire.
      examples:
      - respiration is for animals only
      - Plants photosynthesise instead of respiring.
      - a plant has no need of respiration
      - there isn't any respiration in a leaf
    - id: respiration-is-breathing
      says: Respiration is the same thing as breathing.
      examples:
      - it's the science word for breathing
      - Respiring is inhaling and exhaling.
      - respiration is filling your lungs
      - to respire is to take a breath
  running-pulse:
    question: Why does your heart beat faster when you run?
    ideas:
    - id: muscles-need-more
      says: Working muscles need more oxygen or energy.
      examples:
      - muscles demand extra oxygen in exercise
      - The leg muscles are respiring faster.
      - hard work burns more fuel in the muscles
      - more glucose is needed to keep the legs moving
    - id: blood-delivers
      says: Blood carries oxygen and glucose to the cells.
      examples:
      - oxygen travels in the blood
      - The bloodstream supplies the muscles with fuel.
      - pumping blood moves oxygen to where it's wanted
      - red cells transport O2
    misconceptions:
    - id: heart-makes-oxygen
      says: The heart makes oxygen.
      examples:
      - the heart produces our oxygen
      - More beats manufacture more oxygen.
      - oxygen is formed inside the heart
      - it's an oxygen factory
  no-foxes:
    question: In the food chain grass → rabbit → fox, a disease kills all the foxes. Explain what happens to the rabbits and the grass.
    ideas:
    - id: rabbits-increase
      says: Fewer rabbits are eaten, so their numbers rise.
      examples:
      - the rabbit population grows without its predator
      - More rabbits survive as nothing preys on them.
      - no hunting means a rabbit boom
      - they escape being caught and increase
    - id: grass-decreases
      says: More grass is eaten, so there is less of it.
      examples:
      - extra grazing reduces the grass
      - The grass declines because more animals feed on it.
      - hungry rabbits strip the meadow
      - grass gets used up by the bigger population
    misconceptions:
    - id: only-next-link
      says: A change only affects the next link in a food chain.
      examples:
      - grass is unaffected since foxes are meat eaters
      - Only the rabbits would notice.
      - the grass is two steps away so it won't change
      - it can't reach the bottom of the chain
  cold-medicine:
    question: Mia has a cold. Why won't the doctor give her antibiotics?
    ideas:
    - id: cold-is-virus
      says: A cold is caused by a virus.
      examples:
      - colds are viral
      - Her illness is a virus infection.
      - the microbe behind a cold is a virus
      - it's viruses, not bacteria, that cause colds
    - id: antibiotics-bacteria-only
      says: Antibiotics work on bacteria but not on viruses.
      examples:
      - they treat bacterial infections only
      - Viruses are unharmed by antibiotics.
      - that medicine targets bacteria and nothing else
      - you can't cure a virus with them
    misconceptions:
    - id: body-gets-immune
      says: The person's body becomes immune to antibiotics.
      examples:
      - she'd build up a tolerance
      - People turn resistant to the drug.
      - her body would learn to block them
      - take too many and you're immune to them
    - id: cold-from-weather
      says: Colds are caused by getting cold rather than by germs.
      examples:
      - it's from the winter weather
      - She just got too cold, there is no microbe.
      - not wearing a coat causes it
      - low temperature is what gives you a cold
  two-flowers:
    question: A rose has big, bright, scented flowers. Grass has small, dull ones. Explain the difference.
    ideas:
    - id: rose-attracts-insects
      says: The rose's colour and scent attract insects.
      examples:
      - showy petals draw in bees
      - The perfume tells insects where to visit.
      - roses have to catch a pollinator's eye
      - it signals to insects to come and feed
    - id: grass-uses-wind
      says: Grass is pollinated by the wind.
      examples:
      - air currents carry grass pollen
      - Grass relies on wind rather than animals.
      - a gust moves the pollen for the grass
      - grasses use wind pollination
    misconceptions:
    - id: pretty-for-people
      says: Flowers are attractive for the benefit of people.
      examples:
      - they're colourful to please us
      - The scent is meant for making perfume.
      - roses bloom so humans have decorations
      - it's to cheer people up
  variation:
    question: Use an example of each to explain the difference between inherited and environmental variation.
    ideas:
    - id: inherited-example
      says: Give a feature that is inherited through genes.
      examples:
      - eye colour is set by genes
      - Your blood type is inherited.
      - tongue shape runs in families
      - curly hair handed down from a parent
    - id: environment-example
      says: Give a feature that comes from surroundings or lifestyle.
      examples:
      - a scar is caused by injury
      - The language you speak depends on upbringing.
      - a haircut is environmental
      - strong arms from training
    misconceptions:
    - id: acquired-passed-on
      says: Features gained during life are passed on to children.
      examples:
      - a parent's tattoo shows up on the baby
      - Bodybuilders have muscly newborns.
      - injuries get inherited
      - whatever you learn, your child is born knowing
  dark-moths:
    question: After factory soot blackened the trees, dark moths became more common than pale ones over many years. Explain why.
    ideas:
    - id: dark-hidden
      says: Dark moths were better camouflaged.
      examples:
      - they were harder to notice on sooty bark
      - Dark wings merged with the background.
      - pale ones showed up and dark ones didn't
      - their colour disguised them
    - id: dark-survive
      says: More dark moths survived.
      examples:
      - fewer dark ones were eaten
      - Predators mostly took the pale moths.
      - the dark form lived longer
      - they escaped the birds
    - id: colour-passed-on
      says: Dark moths passed their colour to their offspring.
      examples:
      - the next generation inherited dark wings
      - They reproduced and spread the dark gene.
      - their eggs hatched into dark moths
      - darkness is handed on by breeding
    misconceptions:
    - id: moths-change-themselves
      says: Individual moths changed colour because they needed to.
      examples:
      - the moths chose to go dark
      - A pale moth adapts by switching colour.
      - they tried hard to darken
      - they turned themselves black like a chameleon
  measles-jab:
    question: How does a vaccine protect you from measles?
    ideas:
    - id: harmless-form
      says: A vaccine contains a weakened or harmless form of the germ.
      examples:
      - you're given a weakened virus
      - It holds microbes that can't cause the disease.
      - a safe fragment of the pathogen is injected
      - the dose is a killed version
    - id: faster-next-time
      says: The immune system learns the germ, so it fights it faster next time.
      examples:
      - memory cells respond rapidly to a later infection
      - The body is prepared with the right antibodies.
      - your defences know it when it comes back
      - white cells have rehearsed and win quickly
    misconceptions:
    - id: vaccine-kills-germs
      says: The vaccine itself is a drug that kills the germs.
      examples:
      - the chemical attacks the virus
      - It works like disinfectant inside you.
      - the injection waits there and destroys measles
      - vaccine wipes out germs directly
  squash-syringe:
    question: Use particles to explain why you can squash the air in a sealed syringe but not a block of steel.
    ideas:
    - id: gas-has-gaps
      says: Gas particles are far apart.
      examples:
      - a gas has large spaces between particles
      - Air molecules are widely separated.
      - there's room to press the gas particles nearer
      - most of a gas is emptiness
    - id: solid-packed
      says: Particles in a solid are already close together.
      examples:
      - steel's particles are in contact
      - A solid is closely packed.
      - no room is left between the metal atoms
      - they sit side by side in a solid
    misconceptions:
    - id: particles-squash
      says: The particles themselves get squashed.
      examples:
      - each particle is pressed smaller
      - Air is made of soft particles.
      - the molecules flatten
      - gas particles squeeze like little balloons
  melt-or-burn:
    question: Why is melting chocolate a physical change while burning wood is a chemical change?
    ideas:
    - id: melting-same-substance
      says: Melting leaves the substance the same.
      examples:
      - no new substance forms on melting
      - It's the same chocolate in liquid form.
      - only the state alters
      - the chocolate's particles are unchanged
    - id: burning-new-substance
      says: Burning makes new substances.
      examples:
      - ash and carbon dioxide are produced
      - The wood is converted to other materials.
      - combustion forms new products
      - what's left after the fire is a different substance
    misconceptions:
    - id: heat-means-chemical
      says: Any change that involves heat is chemical.
      examples:
      - heating always means a reaction
      - Melting must be chemical as it needs warmth.
      - hot changes are the chemical ones
      - using heat is what makes it chemical
  wet-can:
    question: A can is taken out of the fridge. Soon there are drops of water on the outside. Explain where they come from.
    ideas:
    - id: vapour-condenses
      says: Water vapour in the air cools and condenses on the can.
      examples:
      - airborne water condenses on the cold surface
      - Humidity turns liquid when it is cooled.
      - gaseous water nearby is chilled into droplets
      - the can cools the air and its vapour forms drops
    misconceptions:
    - id: leaks-through
      says: The water comes from inside the can.
      examples:
      - the can is leaking
      - Some drink soaks through the sides.
      - liquid escapes through the wall
      - it oozes from within
  sand-and-salt:
    question: Explain how to get dry salt from a mixture of sand and salt.
    ideas:
    - id: dissolve-salt
      says: Dissolve the salt in water.
      examples:
      - mix with water to form a salt solution
      - Water takes up the salt, as it's soluble.
      - wet it and stir until the salt has dissolved
      - first get the salt to dissolve
    - id: filter-sand
      says: Filter the mixture to remove the sand.
      examples:
      - filtration removes the sand
      - The sand is the residue on the paper.
      - strain off the insoluble grains
      - pass it through a filter to hold the sand back
    - id: evaporate-water
      says: Evaporate the water to leave the salt.
      examples:
      - warm the filtrate until dry
      - Evaporation leaves salt crystals.
      - drive off the water with heat
      - let the solution dry out in a dish
    misconceptions:
    - id: filter-catches-salt
      says: A filter can catch dissolved salt.
      examples:
      - filter the brine to collect the salt
      - Dissolved salt can't pass the paper.
      - filtering makes salt water pure
      - a finer filter would trap the salt from the water
  moon-astronaut:
    question: An astronaut travels from the Earth to the Moon. Explain what happens to her mass and to her weight.
    ideas:
    - id: mass-same
      says: Her mass stays the same.
      examples:
      - mass is constant everywhere
      - She contains just as much matter.
      - no difference in her kilograms
      - her mass is unaffected by the trip
    - id: weight-less
      says: The Moon's gravity is weaker, so she weighs less.
      examples:
      - a smaller gravitational pull lowers her weight
      - Weight falls because the field is weaker.
      - the Moon attracts her less so she's not as heavy
      - one sixth the gravity, one sixth the weight
    misconceptions:
    - id: no-moon-gravity
      says: There is no gravity on the Moon.
      examples:
      - the Moon is zero gravity
      - Nothing pulls her down there.
      - she's weightless as gravity is only on Earth
      - no air means no gravity
  blown-bulb:
    question: When one bulb blows in a series circuit the others go out, but in a parallel circuit they stay on. Why?
    ideas:
    - id: series-one-path
      says: A series circuit has only one path for the current.
      examples:
      - series components share a single loop
      - One break cuts the sole route in series.
      - current can't bypass the fault in series
      - series bulbs are all in one chain
    - id: parallel-own-path
      says: In a parallel circuit each bulb has its own path.
      examples:
      - parallel offers alternative routes
      - The remaining branches are unbroken.
      - every parallel bulb connects to the cell independently
      - charge still flows round the other loops
    misconceptions:
    - id: current-used-up
      says: Bulbs use up the current.
      examples:
      - the first lamp takes all the current
      - Current runs out before the last bulb.
      - it swallowed the current when it blew
      - less current comes out of a bulb than goes in
  storm-delay:
    question: Why do you see lightning before you hear the thunder?
    ideas:
    - id: light-faster
      says: Light travels faster than sound.
      examples:
      - light has a much greater speed
      - Sound needs more time to reach us.
      - the noise lags because it moves slowly
      - light covers the distance sooner
    misconceptions:
    - id: thunder-made-later
      says: The thunder is made later than the lightning.
      examples:
      - thunder is a separate event afterwards
      - The cloud flashes and then it bangs.
      - the sound isn't produced until later
      - lightning happens first up there
    - id: eyes-quicker
      says: The delay is because of our eyes and ears.
      examples:
      - seeing is a quicker sense
      - Ears take a while to react.
      - the brain deals with sight first
      - our eyes are nearer the front
  soup-spoons:
    question: A metal spoon and a wooden spoon are left in hot soup. Why does only the metal handle get hot?
    ideas:
    - id: metal-conducts
      says: Metal conducts heat well.
      examples:
      - metals are good thermal conductors
      - Energy transfers rapidly along the metal.
      - warmth flows freely through steel
      - conduction brings heat to the metal handle
    - id: wood-insulates
      says: Wood is a poor conductor of heat.
      examples:
      - wood insulates
      - Very little energy passes along the wood.
      - the wooden handle resists heat flow
      - wood is bad at transferring warmth
    misconceptions:
    - id: wood-keeps-cold
      says: Wood contains or produces cold.
      examples:
      - wood is a naturally cold material
      - Coldness comes out of the wood.
      - it stores cold inside
      - the wood's cold pushes the heat back
  guitar-string:
    question: How must a guitar string's vibrations change to make a louder note, and how to make a higher note?
    ideas:
    - id: bigger-louder
      says: Bigger vibrations make a louder sound.
      examples:
      - increase the amplitude for volume
      - A wider swing gives more sound.
      - loudness grows with the size of the vibration
      - tiny movements are soft, large ones loud
    - id: faster-higher
      says: Faster vibrations make a higher note.
      examples:
      - raise the frequency to raise the pitch
      - More vibrations each second sound higher.
      - rapid shaking gives a high tone
      - pitch climbs as the string vibrates more often
    misconceptions:
    - id: loud-is-high
      says: Loudness and pitch are the same thing.
      examples:
      - higher just means louder
      - There's no difference between volume and pitch.
      - quiet notes are low notes
      - making it loud is making it high
  sugar-test:
    question: Omar tests whether water temperature affects how fast sugar dissolves. What should he keep the same, and why?
    ideas:
    - id: name-a-control
      says: Name something to keep the same, such as the amount of water, the sugar or the stirring.
      examples:
      - equal volumes of water
      - Weigh out 5 g of sugar for every trial.
      - stir at a steady rate each time
      - use one grain size throughout
    - id: isolate-cause
      says: Keeping other things the same shows that temperature caused any difference.
      examples:
      - so temperature is the only possible cause
      - Otherwise another factor could explain the result.
      - it rules out other reasons
      - with two changes he couldn't say which mattered
    misconceptions:
    - id: change-everything
      says: It is better to change several things at once.
      examples:
      - vary everything together
      - Changing lots of things gives better results.
      - make each beaker different in every way
      - test all the factors in one go
    - id: fair-is-turns
      says: A fair test means being fair to the people doing it.
      examples:
      - everybody takes turns
      - Share the jobs out equally.
      - fair means nobody is left out
      - each person gets to stir
  repeat-drops:
    question: Priya times her parachute five times instead of once. Explain two ways this helps.
    ideas:
    - id: spot-odd-result
      says: Repeats let you spot a result that is odd or mistaken.
      examples:
      - an anomalous reading stands out
      - She can check whether the times agree.
      - errors become obvious beside the rest
      - a freak value can be identified and ignored
    - id: take-mean
      says: Repeats let you calculate a mean.
      examples:
      - she can average the readings
      - A mean reduces random error.
      - combine the five into one average time
      - total them and divide for a better estimate
    misconceptions:
    - id: repeats-make-fair
      says: Repeating is what makes a test fair.
      examples:
      - repeats equal fair testing
      - One trial would be unfair.
      - more goes, more fair
      - it's for fairness
  typical-pay:
    question: Nine workers earn about £20,000 each and their boss earns £1 million. Why is the median better than the mean for showing typical pay?
    ideas:
    - id: mean-pulled-up
      says: One extreme value pulls the mean up.
      examples:
      - the top salary distorts the mean
      - The mean ends up far above most wages because of the boss.
      - means are sensitive to outliers
      - that one pay packet raises the mean hugely
    - id: median-unaffected
      says: The median is hardly affected by an extreme value.
      examples:
      - the median resists outliers
      - The central value remains a worker's wage.
      - the size of the top salary is irrelevant to the median
      - extremes leave the midpoint where it is
    misconceptions:
    - id: averages-all-same
      says: The mean and the median are always the same.
      examples:
      - all averages give one answer
      - They're two names for one thing.
      - either method gets an identical figure
      - an average is an average
  fence-and-turf:
    question: Jo wants to put a fence round her garden and cover it with turf. Explain the difference between perimeter and area, and which she needs for each.
    ideas:
    - id: perimeter-is-edge
      says: Perimeter is the distance around the edge.
      examples:
      - perimeter measures the boundary
      - It's the total of the side lengths.
      - the fence follows the outside, which is the perimeter
      - one lap of the garden is its perimeter
    - id: area-is-inside
      says: Area is the amount of surface inside.
      examples:
      - area measures the space enclosed
      - It's the number of unit squares that cover it.
      - turf covers the surface, which is the area
      - area is how much land lies within
    misconceptions:
    - id: same-measure
      says: Area and perimeter are the same thing.
      examples:
      - they measure the same
      - One calculation does for both.
      - the perimeter always equals the area
      - no difference, both mean size
  five-heads:
    question: A fair coin lands heads five times in a row. Ben says the next flip is sure to be tails. Is he right? Explain.
    ideas:
    - id: still-half
      says: Heads and tails are still equally likely.
      examples:
      - the probability remains 1/2
      - It's an even chance.
      - neither side is favoured
      - fifty-fifty as always
    - id: no-memory
      says: Earlier flips do not affect the next one.
      examples:
      - each toss is an independent event
      - The coin has no memory.
      - past results have no influence
      - the run so far is irrelevant
    misconceptions:
    - id: tails-is-due
      says: Tails is due after a run of heads.
      examples:
      - it's tails' turn
      - The results must even up now.
      - tails is overdue
      - after so many heads the odds favour tails
    - id: heads-on-streak
      says: Heads is more likely because it is on a streak.
      examples:
      - the run will carry on
      - Heads is lucky today.
      - five heads make a sixth likelier
      - stick with heads while it's hot
  sport-survey:
    question: To find the school's favourite sport, Leah asks 20 people at football club. What is wrong with this, and how could she do better?
    ideas:
    - id: sample-biased
      says: The football club does not represent the whole school.
      examples:
      - the sample is biased towards football
      - Club members are bound to prefer their own sport.
      - fans of other sports are missed
      - those pupils aren't typical
    - id: better-sample
      says: Suggest a fairer way to choose people, such as at random or from every class.
      examples:
      - take a random sample of pupils
      - Survey a handful per year group.
      - poll everybody in assembly
      - choose every fifth name on the roll
    misconceptions:
    - id: more-fixes-bias
      says: Asking more of the same people would fix it.
      examples:
      - question the entire football club
      - She only needs a larger number of players.
      - go back to the club and get 50
      - enough footballers will make it reliable
  ice-cream-burn:
    question: On days when more ice cream is sold, more people get sunburnt. A headline says "Ice cream causes sunburn". Explain what you think.
    ideas:
    - id: link-not-cause
      says: Two things rising together does not mean one causes the other.
      examples:
      - a correlation is not proof of cause
      - They're associated, but ice cream isn't responsible.
      - moving in step doesn't show cause and effect
      - neither one brings about the other
    - id: sun-causes-both
      says: Sunny weather causes both.
      examples:
      - sunshine drives sales and burns alike
      - The weather is a third factor behind each.
      - people do both on bright, hot days
      - both are results of summer
    misconceptions:
    - id: ice-cream-burns
      says: The pattern shows that ice cream causes sunburn.
      examples:
      - the data backs the headline
      - Eating it makes skin burn.
      - they're linked so it has to be the cause
      - give up ice cream and you won't burn
  third-or-fifth:
    question: Explain why 1/3 is bigger than 1/5, even though 5 is bigger than 3.
    ideas:
    - id: more-parts-smaller
      says: Splitting a whole into more parts makes each part smaller.
      examples:
      - more shares, smaller shares
      - Three portions of a bar are larger than five portions of it.
      - a larger denominator divides it more finely
      - with fewer to feed, each gets a greater amount
    misconceptions:
    - id: bigger-bottom-bigger
      says: A bigger denominator makes a bigger fraction.
      examples:
      - fifths beat thirds as five is greater
      - Go by the larger bottom number.
      - 1/5 is really the larger
      - the fraction grows with the number underneath
  which-graph:
    question: You have data on favourite pets, and on the temperature through one day. Which needs a bar chart and which a line graph? Explain.
    ideas:
    - id: bars-for-categories
      says: A bar chart suits separate categories.
      examples:
      - pet types are distinct groups, so use bars
      - Bars compare discrete items.
      - no halfway values between animals, hence a bar chart
      - categoric data belongs in columns
    - id: line-for-change
      says: A line graph suits something that changes continuously over time.
      examples:
      - a line follows the temperature as the hours go by
      - Continuous readings can be joined up.
      - use a line to show a trend in time
      - temperature varies smoothly, hence a line graph
    misconceptions:
    - id: any-graph-works
      says: Any type of graph suits any data.
      examples:
      - the choice is only about looks
      - Either would do for both.
      - graphs are interchangeable
      - pick your favourite kind
  ramp-variables:
    question: Nia tests how the height of a ramp affects how far a toy car rolls. Explain which variable is independent and which is dependent.
    ideas:
    - id: height-is-changed
      says: The height is the independent variable because she changes it.
      examples:
      - she varies the height, making it independent
      - The independent variable is the ramp setting she selects.
      - height is the input she deliberately alters
      - 'independent: height, chosen by Nia'
    - id: distance-is-measured
      says: The distance is the dependent variable because it is the result she measures.
      examples:
      - she measures the roll, making it dependent
      - The dependent variable is the distance, which responds to the ramp.
      - distance is the output she notes down
      - 'dependent: distance, the thing observed'
    misconceptions:
    - id: independent-stays-same
      says: The independent variable is the one kept the same.
      examples:
      - independent means fixed
      - It's whatever stays constant.
      - you don't alter the independent variable
      - the unchanged floor is the independent one
  steady-scorer:
    question: Two netball players both have a mean of 10 goals a match. Ava's range is 2 and Zoe's is 16. What does this tell you about each player?
    ideas:
    - id: small-range-steady
      says: Ava's small range means her scores are consistent.
      examples:
      - Ava scores steadily
      - Her results cluster round the mean.
      - you can depend on Ava
      - little variation from game to game for Ava
    - id: big-range-varies
      says: Zoe's large range means her scores vary a lot.
      examples:
      - Zoe is erratic
      - Her results are widely scattered.
      - Zoe swings between high and low
      - hard to say what Zoe will score
    misconceptions:
    - id: big-range-better
      says: A bigger range means a better player.
      examples:
      - the higher range wins
      - Zoe's 16 shows she's more skilled.
      - Ava is worse with a range of only 2
      - you want the range as large as possible
  weather-climate:
    question: Explain the difference between weather and climate.
    ideas:
    - id: weather-short-term
      says: Weather is the conditions over a short time.
      examples:
      - weather is the state of the air at this moment
      - It can alter from hour to hour.
      - this morning's fog is weather
      - weather describes a particular day
    - id: climate-long-term
      says: Climate is the usual pattern over many years.
      examples:
      - climate is long-run average conditions
      - It's what is typical of a place across decades.
      - dry summers most years is climate
      - climate sums up many years of measurements
    misconceptions:
    - id: climate-means-hot
      says: Climate just means hot conditions.
      examples:
      - a climate is somewhere tropical
      - Cold places don't have a climate.
      - climate is another word for warmth
      - it's when temperatures are high
  push-pull:
    question: Use an example of each to explain push and pull factors in migration.
    ideas:
    - id: push-example
      says: Give something bad about a place that makes people leave.
      examples:
      - conflict forces families out
      - Unemployment is a push.
      - fleeing a natural disaster
      - poor harvests make farmers move away
    - id: pull-example
      says: Give something good about a place that attracts people.
      examples:
      - the chance of well-paid work
      - Good healthcare is a pull.
      - moving to be near relatives
      - a peaceful country appeals to migrants
    misconceptions:
    - id: push-means-deported
      says: A push factor only means being physically removed.
      examples:
      - push is being thrown out by guards
      - It only counts if officials remove you.
      - someone literally pushes you
      - push is another word for deportation
  river-bend:
    question: Why does a river bend have a steep cliff on the outside and a little beach on the inside?
    ideas:
    - id: outside-erodes
      says: Water flows faster on the outside, so it erodes the bank.
      examples:
      - the swift outer current undercuts the bank
      - High energy on the outside removes material.
      - the cliff is worn by rapid flow
      - speed on the outer curve causes erosion
    - id: inside-deposits
      says: Water flows slower on the inside, so it drops sediment.
      examples:
      - the sluggish inner flow deposits gravel
      - Low energy on the inside lets silt build up.
      - the beach forms where slack water releases its load
      - losing speed, it lays down sand
    misconceptions:
    - id: inside-fastest
      says: Water flows fastest on the inside of a bend.
      examples:
      - the inner curve has the strongest flow
      - It speeds up on the inside like a racing car.
      - the shortcut side is quicker
      - the beach side is the fast side
  wind-or-coal:
    question: Why is wind called renewable and coal non-renewable?
    ideas:
    - id: wind-replenished
      says: Wind is naturally replaced and will not run out.
      examples:
      - the supply of wind is endless
      - Using it doesn't leave any less.
      - the Sun keeps creating more wind
      - there will be wind as long as there's weather
    - id: coal-runs-out
      says: Coal is limited and will run out.
      examples:
      - coal is a finite resource
      - It forms far too slowly to be replaced.
      - reserves will be exhausted
      - each lump burned is one fewer for ever
    misconceptions:
    - id: renewable-is-reused
      says: Renewable means the same energy is used again.
      examples:
      - renewable is the same as reusable
      - The used energy gets recycled.
      - one gust goes round the turbine repeatedly
      - you get the electricity back afterwards
  town-floods:
    question: A wood beside a river is cleared for houses and roads. Explain why floods become more likely.
    ideas:
    - id: cannot-soak-in
      says: Rain cannot soak into hard surfaces.
      examples:
      - tarmac is impermeable
      - Less water infiltrates the ground.
      - paving stops rain entering the soil
      - water stays on top of built-over land
    - id: reaches-river-fast
      says: Water reaches the river more quickly.
      examples:
      - surface runoff is faster
      - Drains deliver the rain to the channel rapidly.
      - the lag time is cut
      - it all arrives in the river in a rush
    - id: fewer-trees
      says: There are fewer trees to catch or take up the rain.
      examples:
      - no canopy intercepts the rainfall
      - Roots no longer draw water from the soil.
      - the woodland used to store water
      - less vegetation to use the rain
    misconceptions:
    - id: towns-get-more-rain
      says: The floods happen because more rain falls on towns.
      examples:
      - houses bring extra rainfall
      - Built-up places get more storms.
      - the rain is heavier once there are roads
      - clouds gather over the estate
  ram-or-drive:
    question: In a power cut, Sam loses today's unsaved work, but yesterday's saved file is fine. Use RAM and storage to explain why.
    ideas:
    - id: ram-temporary
      says: RAM loses its contents when the power goes off.
      examples:
      - RAM is volatile
      - Working memory needs electricity to hold data.
      - open work sits in RAM, which is only temporary
      - switching off empties the RAM
    - id: drive-keeps
      says: The storage drive keeps data without power.
      examples:
      - the disk is non-volatile
      - Saved files are stored permanently.
      - an SSD retains data when shut down
      - cutting the power doesn't erase storage
    misconceptions:
    - id: screen-holds-work
      says: Unsaved work is stored in the screen.
      examples:
      - the display holds the typing
      - It exists only inside the monitor.
      - the screen is where new work is kept
      - when the picture goes, the work in it goes
  compression:
    question: Explain the difference between lossy and lossless compression.
    ideas:
    - id: lossy-discards
      says: Lossy compression permanently removes some data.
      examples:
      - lossy discards information
      - Some quality is sacrificed with lossy.
      - an MP3 leaves out parts of the recording
      - what lossy strips out can't be recovered
    - id: lossless-restores
      says: Lossless compression lets you get the exact original back.
      examples:
      - lossless preserves all the information
      - The file can be rebuilt perfectly.
      - no quality is given up with lossless
      - a PNG retains every pixel
    misconceptions:
    - id: lossy-can-be-undone
      says: Lossy compression can be fully undone.
      examples:
      - decompressing brings the lost detail back
      - Lossy only hides the data for a while.
      - you can reverse lossy exactly
      - the quality returns when it's opened
  prize-email:
    question: An email says it is from your bank and tells you to click a link. Explain how you might tell it is fake, and what you should do.
    ideas:
    - id: warning-sign
      says: Name a warning sign, such as an odd address, mistakes, pressure or a request for secrets.
      examples:
      - the sender doesn't match the bank
      - It's full of grammar errors.
      - it threatens to close your account today
      - it wants your PIN
    - id: safe-action
      says: Suggest a safe action, such as not clicking, reporting it or checking another way.
      examples:
      - leave the link alone
      - Contact the bank directly.
      - get a parent to look
      - mark it as spam
    misconceptions:
    - id: logo-proves-real
      says: An official look or logo proves an email is real.
      examples:
      - the right logo means it's genuine
      - Scammers can't copy the branding.
      - trust it if it looks professional
      - the bank's name at the top proves it
  two-searches:
    question: Explain how linear search and binary search each find a name in a list, and what binary search needs in order to work.
    ideas:
    - id: linear-one-by-one
      says: Linear search checks the items one at a time.
      examples:
      - linear examines each entry in sequence
      - It steps along from the beginning.
      - linear compares name after name
      - first, second, third until it's found
    - id: binary-halves
      says: Binary search repeatedly halves the list.
      examples:
      - binary tests the midpoint and drops one half
      - Each step leaves half as many.
      - binary narrows down by halving
      - pick the centre, keep the correct side, repeat
    - id: binary-needs-order
      says: Binary search needs a sorted list.
      examples:
      - the data must be ordered beforehand
      - Binary fails on a shuffled list.
      - names need arranging alphabetically for it
      - sorting is required for binary
    misconceptions:
    - id: binary-is-digits
      says: Binary search means searching with ones and zeros.
      examples:
      - it hunts for binary digits
      - It's named that as it converts names to bits.
      - binary search reads 1s and 0s instead of letters
      - it only finds base two numbers
  two-bugs:
    question: What is the difference between a syntax error and a logic error in a program?
    ideas:
    - id: syntax-breaks-rules
      says: A syntax error breaks the rules of the programming language.
      examples:
      - the code isn't written in a valid form
      - A mistyped keyword stops it being understood.
      - syntax errors are punctuation slips such as an unclosed quote
      - the interpreter rejects a badly formed line
    - id: logic-wrong-result
      says: With a logic error the program runs but does the wrong thing.
      examples:
      - it executes but the result is incorrect
      - Valid code, unintended behaviour.
      - a logic error is like putting < for >
      - the steps are faulty so it finishes with a bad answer
    misconceptions:
    - id: runs-means-correct
      says: A program that runs has no errors.
      examples:
      - running proves it's correct
      - Every mistake stops the program.
      - if it starts, it's bug free
      - the computer would warn you about any error
society:
  smart-speaker:
    question: A smart speaker was trained only on recordings of office workers from London, aged 25 to 50. Who might it struggle to understand, and how could the makers improve it?
    ideas:
    - id: voices-left-out
      says: Name a group whose voices are missing from the recordings.
      examples:
      - Children, since no child was recorded.
      - speakers with a strong regional accent
      - Anyone with a speech difficulty may be misheard.
      - the very elderly, or learners of English
    - id: add-varied-voices
      says: Train it on a wider range of voices.
      examples:
      - Collect speech from many regions and ages.
      - retrain with the missing speakers included
      - make the dataset more diverse
      - They need samples from those it gets wrong.
    misconceptions:
    - id: just-speak-louder
      says: The problem is only volume, so louder speech or a better microphone will fix it.
      examples:
      - Users only have to raise their voices.
      - turning up the microphone solves it
      - it is too quiet for it, nothing else
      - Stand closer and yell and any accent works.
  cv-screener:
    question: An engineering firm trained a model on ten years of its own decisions about who to hire. Now the model gives women lower scores than men with the same skills. Explain how this happened.
    ideas:
    - id: past-hiring-unfair
      says: The firm's past hiring decisions favoured men.
      examples:
      - Most of those appointed in the past were male.
      - the old decisions were biased against women
      - Recruiters used to pass over female applicants.
      - men had an advantage throughout the ten years
    - id: model-copies-pattern
      says: The model copies the patterns in the data it was trained on.
      examples:
      - It reproduces whatever trend is in its examples.
      - bias in the data becomes bias in the model
      - It was taught to match the earlier choices.
      - the system mirrors what it learned from
    misconceptions:
    - id: model-has-feelings
      says: The model dislikes women because it has feelings or opinions of its own.
      examples:
      - The computer has a grudge against women.
      - it feels that men are nicer
      - It has its own sexist beliefs, like a person.
      - the AI is spiteful
    - id: scores-must-be-true
      says: A computer cannot be biased, so the men must really be better.
      examples:
      - Machines are neutral, so the scores are deserved.
      - software can't discriminate; the women were weaker
      - If the model says men are better, they are.
      - maths has no bias so the ranking is correct
  running-map:
    question: A running app posts a public map of every run you do, with the date and time. What private thing could a stranger work out from it, and what could be done to protect you?
    ideas:
    - id: reveals-private-fact
      says: Name something private that the maps could reveal, such as a home or a routine.
      examples:
      - Your home, from where the routes begin.
      - the times you are usually out
      - They can predict where to find you.
      - which club or friend you visit
    - id: limit-what-is-shared
      says: Limit what is shared or who can see it.
      examples:
      - Change the privacy settings.
      - hide the start and end of the route
      - Allow approved followers only.
      - stop publishing the maps
    misconceptions:
    - id: nickname-is-enough
      says: Maps cannot give anything away as long as your real name is not on them.
      examples:
      - A username keeps you completely anonymous.
      - no name, no risk
      - Leave off your surname and the routes reveal nothing.
      - only your name counts as private
  made-up-book:
    question: Amir asked a chatbot for three books about the Vikings. One of the books it listed does not exist. Why can a chatbot do this, and what should Amir do before he relies on its answers?
    ideas:
    - id: predicts-likely-words
      says: A chatbot produces words that seem likely, whether or not they are true.
      examples:
      - It generates plausible text rather than looking up facts.
      - works by next-word prediction
      - It imitates how titles usually look, real or not.
      - it aims for convincing sentences, with no test of truth
    - id: check-another-source
      says: Check its answers against a source other than the chatbot.
      examples:
      - Confirm the titles on a reliable site.
      - cross-check with an encyclopedia
      - See whether a library has them.
      - get a knowledgeable adult to confirm it
    misconceptions:
    - id: lies-on-purpose
      says: The chatbot knows the truth and lies on purpose.
      examples:
      - It deliberately deceived him.
      - it had the right answer and hid it
      - The bot enjoys fooling people.
      - it meant to fib
    - id: ask-if-sure
      says: Asking the chatbot whether it is sure is enough of a check.
      examples:
      - If it confirms its own answer, that settles it.
      - simply ask it "really?"
      - Have the chatbot double-check itself, then believe it.
      - tell it to say how certain it is and rely on that
  skate-videos:
    question: Lena watched five skateboarding videos right to the end. Now her video feed is nearly all skateboarding. Explain why, and give one drawback of a feed like this.
    ideas:
    - id: uses-watch-history
      says: The app recommends videos like those she has already watched.
      examples:
      - Her past viewing is used to choose what comes next.
      - finishing a clip signals interest, so similar ones appear
      - It has learned her taste from what she played.
      - more of whatever she engaged with
    - id: feed-drawback
      says: Give a drawback, such as missing other things or finding it hard to stop watching.
      examples:
      - Her interests become narrow.
      - it can keep her hooked for too long
      - Other topics and views are hidden from her.
      - too repetitive
    misconceptions:
    - id: person-picks-videos
      says: A person at the company watches her and picks each video.
      examples:
      - Staff hand-pick her clips.
      - an employee is looking at her screen and choosing
      - Somebody in an office decides each one for her.
      - a human follows her and queues up videos
    - id: everyone-same-feed
      says: Everybody is shown the same feed.
      examples:
      - All users get those videos.
      - there is one feed for the whole world
      - Her friends will see exactly the same list.
      - it's like TV, the same for all viewers
  delivery-robot:
    question: A pavement delivery robot knocks over a man who is using a walking stick. The company says, "Blame the robot, not us." Why is that a poor excuse, and what should the company do now?
    ideas:
    - id: people-are-responsible
      says: The people who build or run the robot are responsible for what it does.
      examples:
      - The firm designed it and is accountable.
      - the fault lies with its makers, not a machine
      - Its operators chose to use it, so they carry the blame.
      - owners must answer for their equipment
    - id: company-puts-it-right
      says: The company should act to help the man or to stop it happening again.
      examples:
      - Cover his costs and apologise.
      - investigate and repair the fault
      - Pause deliveries until it has been retested.
      - improve how it detects pedestrians
    misconceptions:
    - id: punish-the-robot
      says: The robot chose to do it, so the robot should take the blame.
      examples:
      - The robot is guilty because it made the choice.
      - it has its own mind, so punish it
      - The machine should be the one in court.
      - it did it deliberately, so blame it
  xray-purchase:
    question: A salesperson tells a hospital, "Our model spots broken bones in X-rays. It's brilliant!" Describe one thing the hospital should find out before using it on patients.
    ideas:
    - id: check-before-use
      says: Check something about the model before trusting it, such as its results on new cases or the data it learned from.
      examples:
      - Test it on scans it has never seen.
      - ask what its error rate is
      - Find out whose X-rays were in the training set.
      - compare it with specialists, for all kinds of patient
    misconceptions:
    - id: on-sale-means-safe
      says: If a model is on sale or its maker praises it, it must work.
      examples:
      - The seller's word is enough.
      - products in the shops always work
      - No checks are needed as the advert says it's great.
      - it's being sold, so it has to be reliable
  pothole-app:
    question: A council uses a model to decide which roads to mend. Its only data comes from an app that drivers install on new smartphones to record bumps. Who is left out of the data, and what could happen to them as a result?
    ideas:
    - id: road-users-left-out
      says: Name people who would not be sending data through the app.
      examples:
      - Residents without a modern phone.
      - pedestrians and bike riders
      - Those on low incomes who don't drive.
      - drivers who choose not to install it
    - id: their-roads-neglected
      says: Roads used by people who send no data are less likely to be mended.
      examples:
      - Their potholes go unnoticed and unrepaired.
      - money is spent on the app users' streets instead
      - Unreported areas drop down the repair list.
      - their neighbourhood keeps its damaged surfaces
    misconceptions:
    - id: no-reports-no-holes
      says: If the app records no bumps on a road, the road must be fine.
      examples:
      - No data means no damage.
      - any bad road would have appeared in the app
      - Streets without readings don't need work.
      - zero bumps logged proves it is in good condition
  gym-face-gate:
    question: A swimming pool uses face recognition to open the gate for members. Describe the two different kinds of mistake it could make.
    ideas:
    - id: member-shut-out
      says: It could fail to let in a real member.
      examples:
      - A genuine member is refused.
      - the gate stays closed for someone entitled to swim
      - It doesn't match your face although you belong.
      - wrongly turning away a subscriber
    - id: stranger-let-in
      says: It could let in someone who is not a member.
      examples:
      - An outsider is admitted.
      - it mistakes a lookalike for a member
      - The gate opens for somebody with no membership.
      - wrongly accepting an intruder
    misconceptions:
    - id: faces-never-fail
      says: Face recognition cannot make mistakes because every face is different.
      examples:
      - No two people look alike, so errors are impossible.
      - face scanners are perfect
      - It will identify everyone correctly every time.
      - there aren't any mistakes with faces
  summer-buses:
    question: A model predicts when the bus will arrive. It was trained on journeys made in the August holidays. By November its predictions are poor. Explain why, and say how to improve it.
    ideas:
    - id: conditions-changed
      says: Journeys in November are different from the August ones it learned from.
      examples:
      - Traffic is heavier in term time than in the holidays.
      - summer data doesn't represent autumn
      - Bad weather now causes delays it has not met.
      - the pattern of travel has shifted since training
    - id: retrain-other-months
      says: Train it with journeys from other times of the year.
      examples:
      - Include data from across the year.
      - update it using recent trips
      - Add examples from school days and winter.
      - collect autumn timings and retrain
    misconceptions:
    - id: model-wears-out
      says: Models wear out or get tired with use, like a battery.
      examples:
      - It has been used so much that it's run down.
      - software gets exhausted
      - Its power fades like an old battery.
      - making so many predictions wore it away
  chatbot-friend:
    question: Jo feels lonely and talks to a chatbot every night. It tells her, "I really care about you." Why should Jo be careful about believing this, and what else could she do?
    ideas:
    - id: bot-has-no-feelings
      says: The chatbot only produces caring words and does not feel anything.
      examples:
      - It is software with no emotions.
      - the affection is just generated text
      - It mimics concern without experiencing any.
      - a chatbot is unable to care
    - id: turn-to-people
      says: Jo could talk to or spend time with real people.
      examples:
      - Confide in a trusted adult.
      - arrange to see friends
      - Take up a group activity where she meets others.
      - call a helpline or a relative
    misconceptions:
    - id: kind-words-prove-care
      says: If a chatbot says kind things, it must really care.
      examples:
      - It's so friendly that it must be fond of her.
      - saying it cares shows that it does
      - The bot truly loves Jo, as it told her so.
      - comforting replies prove real affection
  nurse-pictures:
    question: Ask an image generator for "a nurse" and it nearly always draws a woman. Ask for "a pilot" and it nearly always draws a man. Why does it do this, and what harm could it do?
    ideas:
    - id: training-images-skewed
      says: The pictures it learned from mostly showed those jobs that way.
      examples:
      - Its dataset had mainly female nurses and male pilots.
      - it reflects the imbalance in the images it studied
      - Few of its examples showed women in a cockpit.
      - the source photos were already stereotyped
    - id: stereotype-harm
      says: It could strengthen stereotypes or make people feel that a job is not for them.
      examples:
      - Children may rule out a career because of their gender.
      - reinforces fixed ideas about who does what
      - Female pilots could feel invisible.
      - viewers come to assume only women nurse
    misconceptions:
    - id: shows-how-it-should-be
      says: The pictures show who is really suited to each job.
      examples:
      - Nursing is naturally women's work.
      - men make the best pilots, so it draws men
      - The AI knows which sex fits which career.
      - that is how jobs ought to be divided
  class-photos:
    question: Sam wants to train a smile detector. He plans to copy photos of his classmates from the class group chat and upload them to a free website. What should he do first, and what could go wrong once the photos are uploaded?
    ideas:
    - id: ask-permission
      says: He should get permission from the people in the photos or their parents.
      examples:
      - Obtain everyone's consent.
      - check that the classmates agree
      - Parents need to approve it.
      - give each person the chance to refuse
    - id: lose-control-of-photos
      says: Once uploaded, the photos could be kept, seen or used by others.
      examples:
      - The site may hold on to copies.
      - the images could spread to strangers
      - Their faces might be reused for other purposes.
      - he can no longer control who gets them
    misconceptions:
    - id: shared-means-free
      says: A photo that has been shared in a chat is free for anyone to use.
      examples:
      - Posting it makes it public property.
      - no consent needed for group chat pictures
      - They shared them, so he may use them as he likes.
      - anything sent to him is his to upload
  loan-postcode:
    question: A bank's model refuses loans to nearly everyone from one part of town, even to people who always pay their bills. Why is this unfair, and what could the bank do about it?
    ideas:
    - id: judged-by-area
      says: People are judged by where they live instead of by their own behaviour.
      examples:
      - Postcode counts for more than personal record.
      - reliable payers suffer because of others nearby
      - It stereotypes a whole district.
      - applicants aren't treated as individuals, only as an address
    - id: change-loan-process
      says: Change how loans are decided, such as by dropping the address or having a person review refusals.
      examples:
      - Remove location as a feature.
      - offer an appeal to a member of staff
      - Base decisions on each customer's payment history.
      - rebuild the model and audit it by area
    misconceptions:
    - id: same-rule-is-fair
      says: It must be fair because the computer uses the same rule for everybody.
      examples:
      - Identical treatment by a machine can't be unfair.
      - one formula is applied to all, so no problem
      - The model makes no exceptions, which makes it just.
      - it's automatic for everyone and therefore fair
  essay-detector:
    question: A tool says that Priya's essay is "90% likely to be written by AI". She says she wrote it herself. Why should the teacher not punish her straight away, and what should the teacher do instead?
    ideas:
    - id: detector-can-be-wrong
      says: The tool can be wrong, so its score is not proof.
      examples:
      - Detectors sometimes flag human writing.
      - a probability is not a certainty
      - This may be a false positive.
      - the software is unreliable
    - id: seek-other-evidence
      says: The teacher should look for other evidence, such as drafts or a talk with Priya.
      examples:
      - Ask to see her earlier versions.
      - discuss the content with her
      - Set it beside her usual writing.
      - investigate how the work was produced
    misconceptions:
    - id: ninety-percent-of-words
      says: The score means that 90% of the words were written by AI.
      examples:
      - Nine tenths of the text came from a bot.
      - she wrote just a tenth of it
      - The number is how much of the essay was copied from AI.
      - 90 words in each 100 aren't hers
    - id: high-score-is-proof
      says: A high score from a computer proves that she cheated.
      examples:
      - The tool has shown she is guilty.
      - a figure that big leaves no doubt
      - Computers don't err, so she's lying.
      - the result is all the evidence needed
  canteen-menu:
    question: A school trains a model to plan lunch menus. It uses only the till records of what pupils already buy in the canteen. Whose needs might the model miss, and how could the school find out about them?
    ideas:
    - id: non-buyers-missed
      says: Name pupils whose needs would not show up in the till records.
      examples:
      - Those who bring food from home.
      - children whose diet the canteen doesn't cater for
      - Pupils without money for lunch.
      - anyone who avoids eating there
    - id: ask-the-missing-pupils
      says: Gather information directly from pupils or families, beyond the till records.
      examples:
      - Run a poll of all pupils.
      - speak to those who don't use the canteen
      - Write to parents about dietary needs.
      - hold a focus group
    misconceptions:
    - id: lots-of-data-covers-all
      says: With enough till records, everyone is sure to be covered.
      examples:
      - A big dataset can't leave anyone out.
      - more purchases logged will take care of everybody
      - There are so many records that all needs appear.
      - sheer quantity guarantees coverage
  fake-head-video:
    question: A video going round seems to show the head teacher shouting insults at a parent. It may have been made with AI. Who could be harmed if it is fake, and how? What should you do before you believe it?
    ideas:
    - id: fake-harms-someone
      says: Say how someone could be harmed by the fake video.
      examples:
      - The head's career could be damaged.
      - the parent may be humiliated
      - An innocent person could face abuse.
      - the school gets a bad name it doesn't deserve
    - id: verify-the-video
      says: Check where the video came from or confirm it with a reliable source.
      examples:
      - Track down the original uploader.
      - look for an official statement
      - Check with a witness.
      - see if trustworthy reports back it up
    misconceptions:
    - id: looks-real-is-real
      says: If a video looks and sounds real, it must be real.
      examples:
      - Seeing is believing.
      - it has the right face and voice, so it's genuine
      - Realistic footage can't be faked.
      - if nothing looks odd it is true
  game-chat-ban:
    question: An online game uses a model to ban players for nasty messages. Kai typed "I'm going to destroy you!" to his best friend during a match and was banned. Why did the model get this wrong, and how could the system be made fairer?
    ideas:
    - id: misses-context
      says: The model reacted to the words without understanding the friendly context.
      examples:
      - It treated playful talk as a real threat.
      - matches aggressive words but not their meaning
      - It doesn't know this is normal between friends in a game.
      - tone is lost on it
    - id: fairer-moderation
      says: Suggest a way to make banning fairer, such as appeals, warnings or better training examples.
      examples:
      - Allow players to appeal.
      - have staff review flagged messages
      - Train it on examples of harmless teasing.
      - warn before banning
    misconceptions:
    - id: model-took-offence
      says: The model felt hurt or frightened by the message.
      examples:
      - The model was offended.
      - it felt threatened by Kai
      - His words made the computer sad.
      - it was afraid and panicked
  skin-app:
    question: An app that spots skin rashes is right 95% of the time overall. Nearly all of its test photos were of pale skin. Why might the 95% be misleading, and what should the makers do before releasing it?
    ideas:
    - id: overall-hides-group
      says: The overall score may hide much worse results on darker skin.
      examples:
      - Accuracy may be far lower for dark-skinned users.
      - the average is dominated by pale skin
      - The figure tells us little about other skin colours.
      - poor results for a minority would barely dent the total
    - id: test-each-skin-tone
      says: Test it on a wide range of skin tones.
      examples:
      - Report accuracy separately by skin colour.
      - evaluate it with a diverse set of photos
      - Run trials with darker-skinned patients.
      - build a balanced test set covering all tones
    misconceptions:
    - id: score-same-for-all
      says: An overall score of 95% means it is 95% right for every group.
      examples:
      - The 95% applies equally to everybody.
      - high overall means high for each skin type
      - Every group will get that same accuracy.
      - one figure holds for all users
  new-band:
    question: A music app recommends the songs that already have the most plays. Explain why this makes things hard for a new band, and suggest a change that would help.
    ideas:
    - id: popularity-loop
      says: Songs with few plays are not recommended, so they cannot gain plays.
      examples:
      - Without plays they get no exposure, and without exposure no plays.
      - a feedback loop keeps unknown acts unknown
      - Hits collect all the recommendations, so newcomers never build up listens.
      - never suggested, so their count stays low
    - id: give-new-songs-a-chance
      says: Change the app so that new or little-known songs get shown.
      examples:
      - Reserve some slots for unknown artists.
      - promote recent releases
      - Mix in tracks with low play counts.
      - recommend by style so that small acts appear
    misconceptions:
    - id: few-plays-means-bad
      says: A song with few plays must be a bad song.
      examples:
      - Unpopular music is poor music.
      - if they were any good they'd have the numbers
      - Play count tells you the quality.
      - hardly any listeners proves it is awful
  patrol-map:
    question: A model sends police patrols to the streets where the most crimes have been recorded. The crimes that the patrols see are added to its data. Explain why it might keep choosing the same streets, even if other streets have just as much crime.
    ideas:
    - id: patrols-record-more
      says: More crime gets recorded where the patrols are, because they are there to see it.
      examples:
      - Officers on the spot witness more offences, raising that street's count.
      - extra policing produces extra records
      - Each patrol adds new incidents for the place it visited.
      - the figures grow wherever they are looking
    - id: elsewhere-unrecorded
      says: Crime in streets without patrols is missed, so it does not reach the data.
      examples:
      - Offences in unpatrolled areas go unseen.
      - other streets seem safe only because nobody checks them
      - The model gets no reports from places police don't visit.
      - crime elsewhere is under-counted
    misconceptions:
    - id: records-equal-reality
      says: The records show exactly how much crime each street really has.
      examples:
      - The data is a complete picture of crime.
      - most records means most crime, full stop
      - A street with no entries has no offences.
      - the statistics can't be misleading
  talking-teddy:
    question: A talking teddy sends everything it hears to a company, which uses it to train a model. Give an example of something private it might pick up, say what could go wrong, and suggest one way to make the toy safer.
    ideas:
    - id: overhears-private
      says: Name something private that the teddy could hear.
      examples:
      - Bank details spoken aloud.
      - a family row
      - A child's secrets or where they live.
      - talk about someone's health
    - id: recordings-misused
      says: The recordings could be leaked, sold or misused.
      examples:
      - Criminals might break into the company's files.
      - the audio may be traded to other firms
      - Staff could listen in and gossip.
      - someone could use it for blackmail or fraud
    - id: safer-toy
      says: Suggest a safeguard, such as an off switch or deleting the recordings.
      examples:
      - Fit a switch for the microphone.
      - erase the audio after use
      - Process speech on the toy without uploading it.
      - encrypt it and give parents control
    misconceptions:
    - id: only-hears-when-played
      says: A toy can only hear you when you are talking to it.
      examples:
      - It ignores anything not said to it.
      - it's deaf while sitting on the shelf
      - Background conversation can't be picked up.
      - it listens during playtime and never otherwise
  clinic-translator:
    question: A translation app is very good at Spanish but makes many mistakes in Tigrinya, a language of Eritrea and Ethiopia. Explain the difference, and describe a situation in which the mistakes could hurt someone.
    ideas:
    - id: less-text-to-learn
      says: It had far more Spanish than Tigrinya to learn from.
      examples:
      - Much more Spanish text was available for training.
      - Tigrinya is under-represented in its data
      - There are few translated Tigrinya documents to learn from.
      - plenty of examples of one language, few of the other
    - id: mistranslation-harm
      says: Describe a situation in which a wrong translation harms someone.
      examples:
      - Symptoms are misreported in hospital, leading to bad treatment.
      - an asylum claim fails over a wrong word
      - A worker misreads safety instructions and is injured.
      - a parent is misinformed and misses a vital appointment
    misconceptions:
    - id: language-is-inferior
      says: Tigrinya is not a proper language, so it cannot be translated well.
      examples:
      - Tigrinya is too primitive to translate.
      - it's not a genuine language like Spanish
      - That language has no proper rules.
      - the fault is that Tigrinya makes no sense
  desert-taxi:
    question: A driverless taxi was trained and tested only on wide, dry roads in a sunny desert city. The company wants to use it in a Scottish village. Name something it may not be ready for, and say what the company should do before it carries passengers.
    ideas:
    - id: unfamiliar-condition
      says: Name something in the village that it would not have met in training.
      examples:
      - Wet or frozen surfaces.
      - narrow winding lanes
      - Farm animals wandering across.
      - mist and dark winter afternoons
    - id: trial-locally-first
      says: Train or test it in conditions like the village's before real use.
      examples:
      - Run supervised tests in the village.
      - add training data from rural Scotland
      - Prove it is safe in bad weather beforehand.
      - rehearse on similar roads while empty
    misconceptions:
    - id: drives-anywhere
      says: A model that drives well in one place will drive well anywhere.
      examples:
      - It has learned to drive, so location is irrelevant.
      - success in the desert guarantees success in Scotland
      - All roads are the same to it.
      - no further trials needed, a good driver is good everywhere
  no-names-survey:
    question: A youth club gives its health survey answers to an AI company. It removes the names but leaves in each person's age, street and school. Why might the answers still not be private, and what else should the club do?
    ideas:
    - id: details-identify
      says: The remaining details can be put together to work out who someone is.
      examples:
      - Few people share the same age, street and school.
      - combining the clues reveals the individual
      - Someone could be re-identified from what is left.
      - those facts narrow it down to one member
    - id: protect-survey-data
      says: Take a further step to protect members, such as removing details or asking their permission.
      examples:
      - Strip out or blur the other identifying fields.
      - seek consent before sharing
      - Share summary figures only.
      - refuse to pass on the data
    misconceptions:
    - id: no-name-anonymous
      says: Data without names is always anonymous.
      examples:
      - Deleting names makes identification impossible.
      - only a name can give you away
      - It is already fully private as it's nameless.
      - unnamed answers can never be traced
  shelter-labels:
    question: An animal shelter trained a model to mark dogs as "friendly" or "risky". All the training labels were chosen by one volunteer who is scared of big dogs. What will the model probably get wrong, and how could the shelter improve it?
    ideas:
    - id: big-dogs-marked-risky
      says: It will mark big dogs as risky even when they are friendly.
      examples:
      - Gentle large dogs will be classed as dangerous.
      - it inherits the volunteer's bias against big breeds
      - Size alone will earn a risky rating.
      - harmless big dogs get flagged
    - id: relabel-fairly
      says: Get better labels, for example from several people or from proper behaviour tests.
      examples:
      - Ask a range of people to rate each dog.
      - base the labels on a temperament assessment
      - Have a professional correct the training answers.
      - replace her ratings with unbiased ones
    misconceptions:
    - id: model-corrects-labels
      says: The model will see the truth for itself, whatever the labels say.
      examples:
      - The AI can tell a dog's true nature regardless.
      - bad labels don't affect it
      - It will notice the volunteer was wrong and put it right.
      - it finds the real answer on its own
  top-pick-headphones:
    question: A shopping site's "Top pick for you" model is trained to make the site as much money as possible. Explain the difference between what the model is aiming for and what a shopper wants.
    ideas:
    - id: model-aims-at-profit
      says: The model favours the products that earn the site most.
      examples:
      - It promotes high-profit items.
      - its goal is the shop's income
      - It steers you to spend more.
      - whatever pays the site best comes top
    - id: shopper-wants-value
      says: The shopper wants something that suits them or is good value.
      examples:
      - Customers want the best product for their needs.
      - a buyer hopes to save money
      - The shopper cares about quality at a reasonable cost.
      - they are looking for something they'll really like
    misconceptions:
    - id: top-pick-is-best
      says: A recommendation is always whatever is best for the shopper.
      examples:
      - The site always has your interests at heart.
      - if it's recommended it is the ideal choice
      - The model only ever chooses what helps the customer.
      - you can't do better than the top pick
  flood-warning:
    question: A model warns a riverside town when it expects a flood. Describe the harm done when it misses a real flood, and the harm done when it gives a false alarm.
    ideas:
    - id: missed-flood-harm
      says: A missed flood leaves people unprepared, so lives or property are in danger.
      examples:
      - Residents don't evacuate and may be killed.
      - no chance to protect homes
      - Without warning, belongings are lost to the water.
      - people are taken unawares and get hurt
    - id: false-alarm-harm
      says: A false alarm wastes effort or makes people ignore later warnings.
      examples:
      - Needless evacuations cost time and money.
      - trust falls, so the next alert is ignored
      - Schools and businesses close for no reason.
      - emergency crews are tied up unnecessarily
    misconceptions:
    - id: false-alarms-harmless
      says: False alarms do no harm at all.
      examples:
      - A wrong warning costs nothing.
      - no flood, so no harm whatever
      - Unneeded alerts have no drawbacks.
      - it can cry wolf as often as it likes with no ill effect
  illustrator-style:
    question: A company trained a picture generator on thousands of an illustrator's drawings, taken from her website. It now sells pictures in her style. Give one reason she might object, and one thing the company could do to be fairer.
    ideas:
    - id: artist-wronged
      says: Give a reason she is wronged, such as not being asked or losing work.
      examples:
      - Her work was used without consent.
      - cheap imitations take away her income
      - Others profit from her effort.
      - she receives no recognition
    - id: fair-deal-for-artist
      says: The company could ask, pay or credit her, or stop using her work.
      examples:
      - Offer her royalties.
      - seek her agreement first
      - Acknowledge her as the source.
      - remove her art from the training set
    misconceptions:
    - id: online-is-free
      says: Anything on the internet is free for anyone to use.
      examples:
      - Publishing on the web gives up your rights.
      - it was on a public page, so they may take it
      - Nobody owns internet pictures.
      - online images are there for the taking
  football-scout:
    question: A football academy's model picks 11-year-olds for trials, using only their height and sprint speed. Who might be unfairly overlooked, and what other information would make the model better?
    ideas:
    - id: talent-overlooked
      says: Name a kind of good player whom height and speed would miss.
      examples:
      - Small but skilful players.
      - the youngest in the year group
      - A slower child with excellent technique.
      - children who develop late
    - id: add-relevant-feature
      says: Add information that matters for football, such as skill, teamwork or exact age.
      examples:
      - Include passing and shooting ability.
      - take date of birth into account
      - Use match performance.
      - ratings for attitude and cooperation
    misconceptions:
    - id: measured-means-fair
      says: Height and speed are exact measurements, so the choice must be fair.
      examples:
      - Precise figures can't be biased.
      - everyone is measured accurately, so nobody is hard done by
      - Objective numbers guarantee a just result.
      - it's fair because centimetres and seconds are facts
  party-or-peanuts:
    question: Zara asks a chatbot for a fun name for her party. Then she asks it whether a cake is safe for her friend, who has a nut allergy. Why can she just use the first answer, but not the second?
    ideas:
    - id: party-name-low-stakes
      says: A poor party name does no real harm.
      examples:
      - Little is at stake in naming a party.
      - a weak suggestion has no consequences
      - Any name will do, as it's just a matter of taste.
      - an error there is harmless
    - id: allergy-high-stakes
      says: A wrong answer about the allergy could seriously hurt her friend.
      examples:
      - Bad advice might trigger a dangerous reaction.
      - her friend's life depends on it being correct
      - If it overlooks nuts, the friend could be badly ill.
      - an error about the cake is a health risk
    misconceptions:
    - id: confident-means-correct
      says: A chatbot's answer can be trusted if it sounds confident.
      examples:
      - A definite tone shows that it knows.
      - believe it when it doesn't hesitate
      - It stated it firmly, so the cake is safe.
      - sounding sure equals being right
  care-home-camera:
    question: A care home wants to put an AI camera in every bedroom to notice when someone falls. Give one benefit and one worry for the people who live there.
    ideas:
    - id: faster-help
      says: Someone who falls could get help sooner.
      examples:
      - Carers are alerted immediately.
      - less time spent injured and alone
      - Treatment arrives more promptly after a fall.
      - it raises the alarm when the resident can't
    - id: camera-worry
      says: Give a worry, such as losing privacy or the camera making mistakes.
      examples:
      - Residents are under constant surveillance.
      - recordings might be seen by the wrong people
      - It may fail to detect a fall.
      - loss of dignity, or fewer visits from staff
    misconceptions:
    - id: nothing-to-hide
      says: Only people who are doing something wrong need privacy.
      examples:
      - Innocent people have no reason to object.
      - nothing to hide, nothing to fear
      - Wanting privacy means you're guilty of something.
      - well-behaved residents don't need privacy
  predicted-grades:
    question: One year exams are cancelled. A model gives each pupil a grade based mainly on how their school did in past years. Who could be treated unfairly by this, and what would be a fairer way?
    ideas:
    - id: strong-pupil-marked-down
      says: A pupil could get a grade they do not deserve because of their school's past results.
      examples:
      - An able pupil at a weak school is downgraded.
      - students are held back by earlier year groups
      - Poor students at top schools are over-rewarded.
      - hard workers at improving schools miss out
    - id: use-own-work
      says: Base the grade on evidence about the pupil's own work.
      examples:
      - Use mock results and coursework.
      - teacher assessment of each individual
      - Grade what that pupil has really produced.
      - set them a task and mark it
    misconceptions:
    - id: right-on-average-is-fair
      says: If the grades are right on average, they are fair to each pupil.
      examples:
      - The overall spread is correct, so nobody is wronged.
      - errors cancel out, which makes it fair to all
      - Accurate for the school means accurate for each child.
      - only the average needs to be right
  sign-language-demo:
    question: Three hearing students build a model to recognise sign language. They train it and test it on videos of themselves, and it scores 99%. Why does this not show that it is ready, and who should they involve next?
    ideas:
    - id: same-people-tested
      says: It was tested only on the people it learned from, so it may fail with others.
      examples:
      - The test used the same signers as the training.
      - we don't know how it does with unseen people
      - It may be fitted to just these three students.
      - new users could get much worse results
    - id: involve-deaf-signers
      says: They should involve Deaf people or others who really use sign language.
      examples:
      - Consult Deaf users.
      - recruit native signers
      - Work with those who depend on signing.
      - a school for deaf children, or a sign language teacher
    misconceptions:
    - id: high-score-ready
      says: A very high test score always means that a model is ready for everyone.
      examples:
      - 99% proves it's finished.
      - near-perfect marks mean it suits all users
      - No more testing is needed after such a result.
      - a great score guarantees it works for anyone
  satnav-shortcut:
    question: A satnav's model is told to find the quickest route for each driver. It starts sending hundreds of lorries and cars down a quiet lane past a primary school. Who could be harmed, and how could the model be changed?
    ideas:
    - id: bystanders-harmed
      says: People who live, walk or go to school along the lane could be harmed.
      examples:
      - Schoolchildren are at risk from the traffic.
      - local families suffer noise and dirty air
      - Pedestrians and cyclists on the lane may be injured.
      - those living nearby, who never chose the app
    - id: count-more-than-speed
      says: Make the model take account of more than speed, such as safety or the kind of road.
      examples:
      - Build safety into its goal.
      - penalise routes through school zones
      - Keep heavy vehicles off minor roads.
      - cap the traffic sent along any one lane
    misconceptions:
    - id: only-users-matter
      says: A model can only affect the people who use it.
      examples:
      - Non-users can't be affected.
      - it's only the drivers' business
      - A satnav has no impact on anyone outside the car.
      - if you don't own one it can't harm you
  museum-bot:
    question: A museum's chatbot was trained two years ago and has not been changed since. It tells a visitor that the dinosaur room is on the first floor, but the room moved last month. Explain why the chatbot got this wrong.
    ideas:
    - id: knowledge-out-of-date
      says: It only has information from when it was trained, so it does not know about later changes.
      examples:
      - Its training data predates the move.
      - it hasn't been updated with the new layout
      - What it knows is frozen at two years ago.
      - it is repeating facts that were once true
    misconceptions:
    - id: updates-itself
      says: A chatbot automatically knows about everything new as it happens.
      examples:
      - Chatbots are always up to date.
      - it learns of changes instantly without being told
      - AI is aware of whatever is happening now.
      - it would have found out about the move automatically
  library-bot-manners:
    question: A library's chatbot keeps learning from whatever visitors type to it. After a week it starts saying rude things. Explain why, and suggest how the library could prevent this.
    ideas:
    - id: learned-from-rude-users
      says: It picked up the rude language from what visitors typed.
      examples:
      - It imitates offensive messages it received.
      - visitors' insults became its training data
      - Users taught it bad language.
      - rude input led to rude output
    - id: control-what-it-learns
      says: Add a safeguard, such as filtering what it learns from or checking its replies.
      examples:
      - Screen messages before they are used for training.
      - moderate its output
      - Restrict it to approved material.
      - freeze its learning and have staff monitor it
    misconceptions:
    - id: bot-turned-nasty
      says: The chatbot became angry or developed a bad personality on its own.
      examples:
      - It got cross with the visitors.
      - it has grown a spiteful character
      - The bot decided for itself to rebel.
      - boredom made it bad-tempered
  housing-refusal:
    question: A family applies for a council flat. A letter says, "Our computer system has refused you," and gives no reason. Why do they need to be told the reason, and what else should they be able to do?
    ideas:
    - id: reason-lets-them-check
      says: Knowing the reason lets them spot a mistake or unfairness, or see what to change.
      examples:
      - They can see whether the facts used were correct.
      - an explanation could expose bias
      - It tells them how to strengthen their application.
      - errors stay hidden unless reasons are given
    - id: appeal-to-human
      says: They should be able to challenge the decision or have a person look at it again.
      examples:
      - Request a review by a housing officer.
      - they need a right of appeal
      - Contest the refusal.
      - speak to somebody with power to reverse it
    misconceptions:
    - id: computer-is-final
      says: A computer's decision is always right, so there is nothing to question.
      examples:
      - The system can't be mistaken.
      - no point disputing a machine, it's always correct
      - If the computer refused them, they didn't qualify.
      - automatic decisions are beyond doubt
  loyalty-card:
    question: A supermarket's model studies loyalty card records. Mr Okoro has never told the shop that he has diabetes, but it starts posting him adverts for diabetes products. How could it know, and why might he mind?
    ideas:
    - id: inferred-from-shopping
      says: The model guessed it from patterns in what he buys.
      examples:
      - His purchases suggest the condition.
      - it matched his habits to those of diabetic customers
      - Low-sugar items on his card were the clue.
      - predicted from his buying history
    - id: health-is-private
      says: His health is private, and he may not want it known or used.
      examples:
      - Medical matters are sensitive.
      - he didn't choose to share his diagnosis
      - The adverts could reveal it to others.
      - it feels like an invasion of privacy
    misconceptions:
    - id: only-knows-what-told
      says: A company can only know things about you that someone has told it directly.
      examples:
      - Somebody must have informed the shop.
      - firms can't find out what you don't tell them
      - If he kept quiet, it has no way of knowing.
      - data holds only what you've declared
  dairy-collars:
    question: A farmer has started using a model that reads cows' collars and says which cows are ill. Suggest how she can tell whether it is working, say what could happen if it is wrong, and say who should make the final decision about treatment.
    ideas:
    - id: compare-with-reality
      says: Compare the model's answers with the cows' real health.
      examples:
      - Check its alerts against a vet's diagnosis.
      - keep a record of when it proved right or wrong
      - Examine the animals to confirm what it says.
      - test it on cows whose condition is known
    - id: wrong-call-harm
      says: A mistake could leave a sick cow untreated or get a healthy cow treated needlessly.
      examples:
      - An illness could be missed and spread.
      - well animals are given drugs they don't need
      - A cow may die for lack of care.
      - money is spent treating cows with nothing wrong
    - id: human-decides
      says: A person, such as the farmer or a vet, should make the final decision.
      examples:
      - The vet has the last word.
      - leave the choice to the farmer
      - A human should be in charge of treatment.
      - the model advises but people decide
    misconceptions:
    - id: no-need-to-watch
      says: Once a model is running, it can be left to decide everything without checks.
      examples:
      - She can hand everything over to the system.
      - no supervision is required once it's installed
      - Let the AI run the herd by itself.
      - set it up and forget about it
tables:
  maya-sprinter:
    question: Our table has each pupil's 60 m time, standing jump and event (sprinter or distance runner). The nearest-neighbour model predicted "sprinter" for Maya, who is new. Why?
    ideas:
    - id: close-to-rows
      says: Mentions that her results are similar to rows already in the table.
      examples:
      - finds the closest pupils
      - her results resemble other rows
      - compares her with similar athletes
      - nearest neighbours by time and jump
    - id: those-were-sprinters
      says: The pupils most like her are labelled sprinter.
      examples:
      - her neighbours are sprinters
      - closest rows say sprinter
      - similar pupils all sprint
      - She falls in the sprinter cluster.
    misconceptions:
    - id: watched-her
      says: Thinks the model watched her run.
      examples:
      - it saw her race
      - it observed her technique
      - watched her on sports day
      - It could see she looked fast.
  tempo-or-length:
    question: In our playlist table, lullabies are 60 to 80 beats per minute and dance tracks are 120 to 140. Both kinds last 2 to 4 minutes. Which column helps the model tell them apart, and why does the other not?
    ideas:
    - id: tempo-differs
      says: Tempo helps because dance tracks are faster than lullabies.
      examples:
      - dance music is quicker
      - lullabies have a lower tempo
      - tempo ranges never overlap
      - The beat separates the two.
    - id: lengths-alike
      says: Lengths overlap
      examples:
      - both last 2 to 4 minutes
      - similar duration for each kind
      - any length could be either
      - Running time doesn't differ.
    misconceptions:
    - id: more-columns-better
      says: More columns always make a better model.
      examples:
      - every extra column helps
      - two always beats one
      - more features means more accuracy
      - Keep everything, it can't hurt.
  wide-portrait:
    question: We recorded the height and width of 40 paintings. All our portraits were tall and all our landscapes were wide. The model then called a wide portrait a landscape. Why, and what rows should we add?
    ideas:
    - id: learned-shape
      says: The model learned to go by canvas shape, with wide meaning landscape.
      examples:
      - it only saw tall portraits
      - wide always meant landscape
      - it relies on the proportions
      - Shape was its whole rule.
    - id: add-wide-portraits
      says: Suggests adding portraits that are wide.
      examples:
      - include some wide portraits
      - collect horizontal portraits
      - portraits of varied proportions needed
      - Add portraits that break the pattern.
    misconceptions:
    - id: sees-the-face
      says: Thinks the model looks at what is painted in the picture.
      examples:
      - it couldn't see the face
      - it noticed the background scenery
      - mistook her hair for grass
      - The sitter was too small to spot.
  nut-mistake:
    question: Our model labels snacks "has nuts" or "nut free". It can be wrong in two ways. Explain what each mistake would cost.
    ideas:
    - id: missed-nuts-harm
      says: Wrongly saying "nut free" could make someone with an allergy very ill.
      examples:
      - missed nuts cause allergic reactions
      - false nut-free label is dangerous
      - risk of anaphylaxis if missed
      - An allergic pupil eats it and suffers.
    - id: false-alarm-small
      says: Mentions that a false "has nuts" costs little.
      examples:
      - false alarm only wastes food
      - they just choose something else
      - needless warning hurts no one
      - Being overcautious is merely inconvenient.
    misconceptions:
    - id: errors-equal
      says: Both mistakes equally bad
      examples:
      - a mistake is a mistake
      - no difference between them
      - they count the same
      - Neither error matters more.
  coins-retest:
    question: We trained a model on the weight and width of 30 coins, Roman or Victorian. We tested it on those 30 coins and it got them all right. Why does that prove little, and what should we do instead?
    ideas:
    - id: seen-already
      says: Mentions that the model has already seen these coins.
      examples:
      - test rows were training rows
      - it may have memorised them
      - it knew those answers beforehand
      - Same coins used twice.
    - id: try-new-coins
      says: Test on new coins
      examples:
      - use coins it never saw
      - hold some back for testing
      - try a separate set
      - Borrow other coins to check it.
    misconceptions:
    - id: perfect-forever
      says: A perfect score means it will always be right.
      examples:
      - 100% so it's flawless
      - it can't make mistakes now
      - will work on every coin
      - All correct proves it's perfect.
  le-musee:
    question: Our model predicts whether a French noun is masculine or feminine from its last letter. It said "musée" is feminine, but it is masculine. Explain why it went wrong.
    ideas:
    - id: e-usually-feminine
      says: Most nouns ending in e in the table were feminine.
      examples:
      - final e usually signals feminine
      - it linked e with la
      - our e-nouns were mainly feminine
      - Same ending as the feminine nouns.
    - id: word-is-exception
      says: An exception to the pattern
      examples:
      - musée is irregular
      - some nouns defy the rule
      - this noun doesn't fit
      - The ending rule isn't always true.
    misconceptions:
    - id: objects-have-gender
      says: Thinks the model chose by whether the thing seems male or female.
      examples:
      - museums seem ladylike
      - girls like museums
      - it's a womanly sort of thing
      - It judged museums to be for women.
  july-rain:
    question: We logged temperature, cloud and wind every day in July and trained a model to predict "rain" or "dry". In January it did badly. Explain why, and how to improve it.
    ideas:
    - id: summer-only
      says: Notes that the training rows all come from summer.
      examples:
      - only July in the table
      - no winter examples
      - trained on a single month
      - It has just seen summer days.
    - id: winter-differs
      says: Winter weather is different.
      examples:
      - January is far colder
      - patterns change with the seasons
      - winter is unlike July
      - Conditions aren't the same then.
    - id: collect-all-year
      says: Suggests collecting rows in other seasons.
      examples:
      - log twelve months of weather
      - include January readings
      - sample each season
      - Retrain with cold days too.
    misconceptions:
    - id: weather-unpredictable
      says: Rain cannot be predicted at all.
      examples:
      - rain is pure chance
      - weather has no patterns
      - forecasting is impossible
      - No data could ever work.
  bib-number:
    question: Our cross-country table has bib number, hours of training and resting pulse. The model predicts who finishes in under 15 minutes. Why should we take out the bib number column?
    ideas:
    - id: bib-unrelated
      says: Bib number is unrelated to running.
      examples:
      - it's only an ID
      - bibs are given out arbitrarily
      - no connection with speed
      - Any match would be coincidence.
    misconceptions:
    - id: numbers-all-useful
      says: Thinks any column of numbers helps a model.
      examples:
      - numbers are always useful
      - it's numeric so keep it
      - every figure improves predictions
      - Models benefit from any number.
  mixed-units:
    question: Our bread table predicts "rose well" or "flat". In the flour column some groups typed 500 and others typed 0.5 for the same amount. Why does this confuse the model, and what should we do?
    ideas:
    - id: units-mixed
      says: The column mixes grams and kilograms, so equal amounts look different.
      examples:
      - inconsistent units
      - some grams and some kilograms
      - same mass looks far apart
      - It takes 0.5 as almost nothing.
    - id: convert-one-unit
      says: Convert to one unit
      examples:
      - use grams throughout
      - agree a single unit
      - standardise the measurements
      - Multiply the kilogram entries by 1000.
    misconceptions:
    - id: computer-understands
      says: Thinks the model knows which unit was meant.
      examples:
      - it converts automatically
      - it realises 0.5 is kilograms
      - computers understand what we mean
      - It will sort out the units itself.
  titanic-majority:
    question: In our table of 100 Titanic passengers, 70 died and 30 survived. A model that says "died" for everyone scores 70%. Why does it score so well, and why is it no use?
    ideas:
    - id: most-died
      says: Mentions that the score comes from most rows being "died".
      examples:
      - died is the majority label
      - the table is unbalanced
      - far fewer survived than died
      - Guessing the usual outcome pays off.
    - id: misses-survivors
      says: It never identifies a survivor.
      examples:
      - wrong on every survivor
      - finds none who lived
      - zero survivors predicted
      - It fails the whole smaller group.
    misconceptions:
    - id: high-score-good
      says: A high score means a good model.
      examples:
      - 70% shows it works
      - mostly right so it's good
      - that accuracy proves it learned
      - A decent mark means we can trust it.
  flood-errors:
    question: Our model uses rainfall and river height to predict "flood" or "no flood" for a village. What would a missed flood cost, and what would a false alarm cost?
    ideas:
    - id: miss-leaves-unready
      says: A missed flood leaves people unprepared and in danger.
      examples:
      - unwarned villagers are at risk
      - no time to escape
      - property damaged without warning
      - Lives could be lost if it misses.
    - id: false-alarm-wastes
      says: Gives a cost of a false alarm, such as wasted effort or lost trust.
      examples:
      - needless evacuation
      - future warnings get ignored
      - money spent for nothing
      - Roads close although it stays dry.
    misconceptions:
    - id: warnings-free
      says: False alarms cost nothing.
      examples:
      - warning wrongly is harmless
      - may as well always warn
      - no cost to over-warning
      - You can't have too many alerts.
  saxophone-brass:
    question: Our instrument table has two columns, material and length. The model put the saxophone in the brass family, but it is woodwind. Why did it do that, and what column would help?
    ideas:
    - id: metal-meant-brass
      says: It went by material, and the metal instruments in the table were brass.
      examples:
      - metal suggested brass
      - same material as a cornet
      - judged by being metal
      - It learned that metal ones are brass.
    - id: add-sound-column
      says: Suggests a column about how the sound is made.
      examples:
      - reed or no reed
      - record the mouthpiece type
      - include method of sound production
      - Note whether the lips buzz.
    misconceptions:
    - id: model-is-right
      says: Insists the model's answer is correct.
      examples:
      - saxophones really are brass
      - the model knows best
      - it wasn't wrong
      - Believe the computer over the teacher.
  mood-labels:
    question: We each labelled abstract paintings "calm" or "angry" for our table, and similar paintings ended up with different labels. Why did that happen, and how could we get better labels?
    ideas:
    - id: mood-is-opinion
      says: Mood is subjective
      examples:
      - it depends on the viewer
      - people react differently to art
      - labels are personal judgements
      - No single correct mood exists.
    - id: agree-labels
      says: Gives a way to agree on labels, such as voting or shared rules.
      examples:
      - go with the class majority
      - define both words first
      - use shared criteria
      - Discuss and reach a consensus.
    misconceptions:
    - id: computer-knows-mood
      says: Thinks the computer knows a painting's true mood.
      examples:
      - the model senses the emotion
      - AI knows the true feeling
      - it can tell without us
      - Ask the machine what it really is.
  german-spanish:
    question: Our model guesses whether a word is German or Spanish from its number of letters, and it is often wrong. Why is that column weak? Suggest a better one.
    ideas:
    - id: name-letter-clue
      says: Names a spelling feature that differs between the languages.
      examples:
      - contains ä ö or ü
      - ends in a vowel
      - has an accent or tilde
      - How often z or k appears.
    - id: length-shared
      says: Mentions that both languages have words of the same length.
      examples:
      - word lengths are similar
      - long and short occur in both
      - letter counts overlap
      - Any length fits either language.
    misconceptions:
    - id: model-understands
      says: The model understands the words.
      examples:
      - it knows both languages
      - it can translate them
      - it recognises the meaning
      - It's fluent so needs no clues.
  crowd-cheered:
    question: We want to predict whether a penalty will be scored before it is taken. Our table has run-up length, kicking foot and "crowd cheered". With "crowd cheered" the model gets 100%. Why should we still not use that column?
    ideas:
    - id: cheer-comes-after
      says: The cheer follows from the goal, so it gives the answer away.
      examples:
      - cheering results from scoring
      - it leaks the outcome
      - goal first and cheer second
      - It's the label under another name.
    - id: unknown-beforehand
      says: Not known at prediction time
      examples:
      - unavailable before the kick
      - we'd learn it too late
      - blank for future penalties
      - Can't be entered ahead of time.
    misconceptions:
    - id: cheering-causes
      says: Thinks the cheering causes the goal.
      examples:
      - cheers make the ball go in
      - more cheering brings more goals
      - they scored because fans cheered
      - The crowd is what makes it happen.
  lemon-sour:
    question: We labelled 40 foods "sweet" or "savoury" and recorded their sugar and salt. The model calls lemon juice "sweet". Why can it never say "sour", and how could we change that?
    ideas:
    - id: only-two-labels
      says: It can only give labels that are in its table.
      examples:
      - just two possible outputs
      - sour was never a label
      - must answer sweet or savoury
      - It wasn't taught that category.
    - id: add-sour-rows
      says: Add examples labelled sour.
      examples:
      - include a sour category
      - retrain with sour foods
      - enter rhubarb as sour
      - Collect rows for a third taste.
    misconceptions:
    - id: will-invent-label
      says: Expects the model to invent the new label itself.
      examples:
      - it'll discover sour eventually
      - it creates categories automatically
      - just wait until it realises
      - It will think of the word alone.
  diary-table:
    question: We built a table from the diaries of well-off Victorians, to predict whether a person went to school. Who might be missing from the table, and what does that do to the predictions?
    ideas:
    - id: group-left-out
      says: Name a group that could be left out.
      examples:
      - mill workers
      - the illiterate
      - orphans and paupers
      - Families too poor to keep diaries.
    - id: worse-for-them
      says: Says predictions will be worse for the people left out.
      examples:
      - unreliable for absent groups
      - it misjudges those not included
      - more errors about them
      - It only works for the wealthy.
    misconceptions:
    - id: old-records-complete
      says: The sources cover everyone.
      examples:
      - all Victorians kept diaries
      - nobody was left out
      - the records are complete
      - Diaries represent the whole of society.
  copied-rows:
    question: We measured width and pebble size at 10 river sites, labelled upper or lower course. Sam wants to improve the model by pasting those rows until there are 100. Why won't that help, and what would?
    ideas:
    - id: copies-nothing-new
      says: Copies add no information.
      examples:
      - repeats teach nothing more
      - really still ten sites
      - identical rows add no variety
      - The model has those already.
    - id: measure-new-sites
      says: Suggests gathering real new measurements.
      examples:
      - survey additional sites
      - do more fieldwork
      - try a second river
      - Use another group's real readings.
    misconceptions:
    - id: row-count-matters
      says: More rows always help, even copies.
      examples:
      - quantity is all that counts
      - ten times bigger so better
      - any extra rows improve it
      - Pasting works since it's more data.
  three-neighbours:
    question: Our model labels a tune by looking at the three most similar tunes in our table. For a new tune the closest was a march and the next two were waltzes. Why did it answer "waltz"?
    ideas:
    - id: majority-vote
      says: Majority of the neighbours
      examples:
      - two votes to one
      - most neighbours were waltzes
      - the waltzes outnumber the march
      - It takes the more frequent label.
    misconceptions:
    - id: nearest-always-wins
      says: Thinks only the single closest tune should count.
      examples:
      - nearest one always wins
      - best match alone decides
      - it ignores second and third
      - Closest was a march, so it's faulty.
  netball-check:
    question: A coach wants to let our model choose the netball team from a table of height, sprint time and catches. What should she do before trusting it, and what could a mistake mean for a pupil?
    ideas:
    - id: check-first
      says: Check something about the model or its data before trusting it.
      examples:
      - trial it on other players
      - verify the table entries
      - compare with her own judgement
      - See whether it favours tall pupils.
    - id: unfair-to-pupil
      says: Mentions that a deserving pupil could lose out.
      examples:
      - strong player not selected
      - unfairly denied a place
      - wrong rejection knocks confidence
      - A child misses a chance she earned.
    misconceptions:
    - id: computer-is-fair
      says: Computers are always fair.
      examples:
      - models have no bias
      - it's maths so it's fair
      - machines treat everyone properly
      - An algorithm can't be unjust.
  clay-tree:
    question: From our pottery table the decision tree learned "if the wall is over 10 mm and drying time is under 5 days, it cracks". Priya's pot has 15 mm walls and dried for 2 days. Explain why it predicts "cracks".
    ideas:
    - id: wall-over-limit
      says: Wall too thick
      examples:
      - 15 mm exceeds 10 mm
      - thickness is above the threshold
      - her pot is thick-walled
      - The clay wasn't thin enough.
    - id: dried-too-briefly
      says: Mentions that the drying time was too short.
      examples:
      - under five days of drying
      - fired too soon
      - two days is insufficient
      - It needed longer to dry.
    misconceptions:
    - id: judges-looks
      says: Thinks the model judges how the pot looks.
      examples:
      - it dislikes the design
      - it looked messy to it
      - it saw a lopsided pot
      - Her pot wasn't pretty enough.
  which-column-cake:
    question: Our model predicts whether a sponge sinks from oven temperature, baking time and number of eggs. How could we find out which column helps it most?
    ideas:
    - id: remove-one
      says: Try the columns one at a time, by leaving each out or using it alone.
      examples:
      - drop each column in turn
      - use a single feature
      - switch off just one
      - Retrain without each of them separately.
    - id: compare-scores
      says: Compare accuracy
      examples:
      - watch how the score changes
      - count correct predictions each time
      - note which result is highest
      - Check whether it does worse.
    misconceptions:
    - id: biggest-numbers
      says: The column with the biggest numbers helps most.
      examples:
      - larger figures are more important
      - pick the highest values
      - temperature wins as it's hundreds
      - Eggs can't matter as 3 is small.
  castle-labels:
    question: In our table of castles, six Norman castles were labelled "Tudor" by accident. What will that do to the model, and what should we do about it?
    ideas:
    - id: learns-our-errors
      says: The model learns the wrong labels and repeats the mistake.
      examples:
      - it takes errors as truth
      - similar Norman castles come out Tudor
      - bad labels teach bad rules
      - Garbage in, garbage out.
    - id: correct-the-rows
      says: Says to correct or remove the mislabelled rows.
      examples:
      - amend the six labels
      - correct them and retrain
      - drop the faulty entries
      - Mark them Norman again.
    misconceptions:
    - id: model-self-corrects
      says: The model will spot wrong labels by itself.
      examples:
      - it autocorrects our slips
      - it knows they're really Norman
      - it sees through bad labels
      - The computer isn't fooled.
  vocab-confidence:
    question: Our model uses word length and times practised to predict whether Leo will remember a Spanish word. For "biblioteca" it says "remember, 55%". What does that tell us, and what should Leo do?
    ideas:
    - id: nearly-even
      says: Explains that 55% means the model is unsure.
      examples:
      - barely better than evens
      - low confidence
      - almost as likely to forget
      - It's close to a toss-up.
    - id: revise-anyway
      says: Keep practising the word
      examples:
      - revise it regardless
      - don't drop it yet
      - give it extra practice
      - Leo should quiz himself again.
    misconceptions:
    - id: percent-of-word
      says: Reads 55% as how much of the word he will remember.
      examples:
      - he'll recall half the spelling
      - 55% of the word sticks
      - about five letters correct
      - He'll know just the first half.
  antarctica-desert:
    question: We trained a model on temperature and rainfall, using the Sahara, Arabian and Kalahari as our deserts. It says Antarctica is "not desert", though it is one. Why, and which column ought to matter most?
    ideas:
    - id: all-deserts-hot
      says: Mentions that every desert in the table was hot.
      examples:
      - trained on hot deserts only
      - no polar examples
      - our rows tied deserts to heat
      - Cold deserts were missing.
    - id: rainfall-defines
      says: Rainfall is the column that should matter.
      examples:
      - low precipitation defines deserts
      - rely on rainfall
      - dryness is the key
      - Go by millimetres of rain.
    misconceptions:
    - id: deserts-must-be-hot
      says: Believes that deserts must be hot.
      examples:
      - icy places aren't deserts
      - too cold to count
      - deserts need heat and sand
      - There's no such thing as a cold desert.
  pulse-overlap:
    question: In our table, resting pulses run from 60 to 105 and exercising pulses from 95 to 190. The model is unreliable for a pulse of 100. Why, and what else could we record to help?
    ideas:
    - id: value-in-both
      says: A pulse of 100 occurs in both groups.
      examples:
      - the ranges overlap there
      - fits resting and exercising
      - it's on the boundary
      - Either label is possible at 100.
    - id: add-other-measure
      says: Names another useful measurement.
      examples:
      - breaths per minute
      - step count
      - body temperature
      - The pupil's usual resting rate.
    misconceptions:
    - id: just-broken
      says: The software must be faulty.
      examples:
      - it's a glitch
      - the program has crashed
      - something's wrong with the code
      - Reboot it and it'll work.
  piano-shortcut:
    question: Our table lists tempo, key and instrument. Every happy tune was on piano and every sad tune was on cello. The model calls a lively cello jig "sad". Why, and how should we change our examples?
    ideas:
    - id: learned-instrument
      says: It learned the instrument instead of the mood.
      examples:
      - cello always meant sad
      - instrument became a shortcut
      - it just detects cellos
      - It predicts from what is played on.
    - id: mix-instruments
      says: Suggests examples in which instrument and mood no longer go together.
      examples:
      - include upbeat cello music
      - add gloomy piano pieces
      - balance instruments across moods
      - Use one instrument for everything.
    misconceptions:
    - id: model-feels
      says: Thinks the model has feelings.
      examples:
      - the music upset it
      - it felt unhappy
      - cellos make it cry
      - The model was in a sad mood.
  fake-painting:
    question: A gallery's model labels paintings "real" or "fake" from a table of paint and canvas tests. It is right 95% of the time. What could each of its two kinds of mistake cost?
    ideas:
    - id: fake-passed-costs
      says: Gives a cost of calling a fake real.
      examples:
      - fortune paid for a forgery
      - exhibiting fakes damages reputation
      - the fraudster profits
      - Buyers are cheated by a copy.
    - id: real-rejected-costs
      says: Gives a cost of calling a real painting fake.
      examples:
      - an original is destroyed
      - genuine work sold for pennies
      - innocent owner gets blamed
      - The public never sees a true masterpiece.
    misconceptions:
    - id: ninety-five-enough
      says: At 95% the mistakes can be ignored.
      examples:
      - errors too rare to matter
      - accurate enough to rely on blindly
      - five percent is nothing
      - No need to worry with that score.
  train-test-verbs:
    question: We split our table of 50 French verbs, labelled regular or irregular, into 40 training rows and 10 test rows. What is each set for?
    ideas:
    - id: training-teaches
      says: Training rows are for learning.
      examples:
      - the forty teach the model
      - patterns come from training rows
      - training set builds its rules
      - It practises on the larger set.
    - id: test-measures
      says: Test rows show how well it works.
      examples:
      - the ten measure accuracy
      - test set checks unseen verbs
      - held-back rows assess it
      - The smaller set is its quiz.
    misconceptions:
    - id: test-is-leftover
      says: Test rows are just unused extras.
      examples:
      - the ten are surplus
      - they have no purpose
      - only there as backup
      - We discard those ones.
  four-towns:
    question: Our model labels towns "coastal" or "inland" from their summer and winter temperatures. Asha tested it on 4 new towns, got 4 right and says it is perfect. Why is it too soon to say, and what should she do?
    ideas:
    - id: could-be-luck
      says: Four is too few, so the result could be luck.
      examples:
      - sample is very small
      - could happen by chance
      - four results prove little
      - Random guesses might manage that.
    - id: test-many-more
      says: Bigger test needed
      examples:
      - try dozens of towns
      - enlarge the test set
      - check many further places
      - Keep testing on additional towns.
    misconceptions:
    - id: perfect-is-proof
      says: Agrees that four right proves it.
      examples:
      - 100% is proof enough
      - all correct so it's perfect
      - it'll never be wrong
      - Asha has shown it always works.
  absent-zero:
    question: Five pupils were away for the long jump, so we typed 0 cm for them in the table that predicts each pupil's best athletics event. Why is that a problem, and what should we do instead?
    ideas:
    - id: zero-looks-real
      says: The model treats 0 as a real, very poor jump.
      examples:
      - zero is read literally
      - they seem hopeless at jumping
      - counts as a genuine result
      - It can't tell absence from failure.
    - id: get-or-drop
      says: Gives a sensible fix, such as measuring later, leaving the rows out or using an average.
      examples:
      - hold a catch-up jump
      - omit the absent pupils
      - fill in a typical value
      - Mark the cells as unknown.
    misconceptions:
    - id: zero-means-blank
      says: Thinks the model reads 0 as "no data".
      examples:
      - zeros get ignored
      - zero equals blank
      - it understands they were away
      - A nought has no effect.
  choir-old-rows:
    question: Our model picks each singer's choir part from the highest and lowest notes we recorded in Year 7. We are now in Year 9 and it puts many people in the wrong part. Why, and what should we do?
    ideas:
    - id: voices-changed
      says: Voices have changed
      examples:
      - voices deepen with age
      - their ranges have shifted
      - some voices have broken
      - The singers have matured since then.
    - id: measure-again
      says: Says to collect up-to-date measurements.
      examples:
      - retest everyone's range
      - refresh the table
      - use Year 9 data
      - Take new readings regularly.
    misconceptions:
    - id: model-wears-out
      says: Models wear out or forget over time.
      examples:
      - the program has gone rusty
      - its memory faded
      - it's tired from overuse
      - Software decays as it ages.
  jam-pan:
    question: In our jam table, "red pan" predicts "set" very well. The red pan was always used on the strongest hob. Tom says we should buy more red pans. Explain why he is wrong and what is really going on.
    ideas:
    - id: colour-not-cause
      says: The pan's colour does not cause the jam to set.
      examples:
      - correlation rather than cause
      - redness has no effect
      - any colour would do
      - The colour link is accidental.
    - id: real-cause-heat
      says: Identifies greater heat as the real cause.
      examples:
      - the powerful hob did it
      - higher temperature sets jam
      - it reached setting point
      - A fiercer boil explains it.
    misconceptions:
    - id: prediction-is-cause
      says: Whatever predicts a result must cause it.
      examples:
      - data proves red sets jam
      - good predictor so it's the cause
      - red pans do the setting
      - They go together, so one makes the other.
  two-pot-models:
    question: Two models label tools Bronze Age or Iron Age. Model A scores 100% on its training rows and 60% on new finds. Model B scores 85% and 83%. Why is B the one to take on a dig, and what has gone wrong with A?
    ideas:
    - id: b-better-on-new
      says: B does better on new finds.
      examples:
      - B generalises better
      - higher score on unseen tools
      - 83% against 60% when tested
      - B handles unfamiliar objects well.
    - id: a-memorised
      says: Mentions that A memorised its training rows.
      examples:
      - A is overfitted
      - A learned by rote
      - A merely recalls its examples
      - A stored the rows without the pattern.
    misconceptions:
    - id: training-score-counts
      says: The best training score marks the best model.
      examples:
      - A wins with 100%
      - perfect training means best
      - choose the top training result
      - Full marks makes A better.
  went-tense:
    question: In our English class for new speakers we trained a model on the last two letters of verbs such as "walked", "played", "walk" and "play". It labels "went" as present tense. Why, and what examples does it need?
    ideas:
    - id: relies-on-ed
      says: It learned that past verbs end in -ed, and "went" does not.
      examples:
      - no -ed ending on went
      - its rule is ed means past
      - every past example had -ed
      - It depends on the regular ending.
    - id: add-irregulars
      says: Irregular past verbs needed
      examples:
      - include irregular forms
      - add came and spoke
      - past examples without -ed
      - Show it the exceptions.
    misconceptions:
    - id: knows-meaning
      says: Thinks the model reasons from the word's meaning.
      examples:
      - it understood the action
      - it pictured someone going
      - it thought about the meaning
      - It felt the trip wasn't over.
  big-column:
    question: Our nearest-neighbour model labels places village, town or city from population (200 to 500,000) and number of schools (0 to 20). It seems to ignore the schools column. Why, and how could we fix it?
    ideas:
    - id: population-swamps
      says: Population values are so much larger that they outweigh the schools.
      examples:
      - huge values dominate the distance
      - population overwhelms the rest
      - school differences are comparatively tiny
      - Thousands outweigh single figures.
    - id: rescale
      says: Suggests putting both columns on a similar scale.
      examples:
      - rescale each column
      - use matching ranges
      - count population in ten thousands
      - Convert both to percentages.
    misconceptions:
    - id: big-means-important
      says: Bigger numbers really are more important.
      examples:
      - large values deserve more weight
      - small figures are unimportant
      - it's right to favour big numbers
      - Higher numbers are better evidence.
  twin-rows:
    question: Our art table records number of colours and canvas width. One Impressionist and one Cubist painting both have 6 colours and are 50 cm wide. Why can the model never get both right, and what could we add?
    ideas:
    - id: same-inputs
      says: Mentions that the two rows look identical to the model.
      examples:
      - same inputs give same output
      - their features match exactly
      - no column distinguishes them
      - It sees one painting twice.
    - id: add-telling-column
      says: Names a column that would separate the styles.
      examples:
      - type of brushwork
      - amount of angular shapes
      - date of the painting
      - Soft or hard outlines.
    misconceptions:
    - id: train-longer
      says: More training time would solve it.
      examples:
      - let it run longer
      - press train again
      - it'll manage with practice
      - Give it time to work them out.
  all-clay:
    question: Our table of 50 pottery pieces, Roman or Saxon, has columns for thickness, colour and material. All 50 are clay. Why does the material column not help the model?
    ideas:
    - id: same-for-all
      says: Same value in every row
      examples:
      - no variation in material
      - both periods used clay
      - they're all alike there
      - A constant can't separate groups.
    misconceptions:
    - id: true-so-useful
      says: Thinks any true fact must help.
      examples:
      - accurate data is always useful
      - it's correct so it helps
      - every fact adds something
      - Right information can't be useless.
  canteen-improve:
    question: Our model predicts whether a school lunch gets finished, from portion weight alone, using rows from our class only. It is right 60% of the time. How would you improve the rows and the columns, and how would you know it had worked?
    ideas:
    - id: more-varied-pupils
      says: Rows from a wider range of pupils
      examples:
      - sample across the school
      - include other ages
      - go beyond our class
      - Collect from many different diners.
    - id: useful-new-column
      says: Names a relevant extra column.
      examples:
      - which dish was served
      - time left to eat
      - how tasty it was
      - Whether they ate breakfast.
    - id: retest-after
      says: Says to test again afterwards.
      examples:
      - see if it beats 60%
      - measure accuracy once more
      - try it on unseen lunches
      - Compare old and new scores.
    misconceptions:
    - id: delete-the-misses
      says: Removing the rows it gets wrong improves it.
      examples:
      - erase its mistakes
      - drop the awkward rows
      - keep just the correct predictions
      - Cut the failures to raise the mark.
  serve-fifty:
    question: We used shoe size and birth month to predict whether a tennis serve goes in or out. Half our serves went in, and the model scores 50%. What does that score tell us, and why did it come out so?
    ideas:
    - id: same-as-guessing
      says: No better than chance
      examples:
      - equal to random guessing
      - like tossing a coin
      - luck alone gives half
      - Anyone could match it blindfolded.
    - id: columns-irrelevant
      says: Mentions that the columns have no bearing on the serve.
      examples:
      - the features are irrelevant
      - birthdays don't influence serving
      - inputs unrelated to the outcome
      - We recorded things that don't matter.
    misconceptions:
    - id: half-learned
      says: Thinks 50% means it has learned half of the task.
      examples:
      - it's halfway there
      - it knows half already
      - half trained so far
      - Twice the time would reach 100%.
