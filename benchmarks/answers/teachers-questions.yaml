# Model-written questions such as teachers might set, with four examples of each claim.
a-fruit-sorter:
  why-labels:
    question: We gave the computer the weight and colour of 60 fruits, and wrote "apple" or "orange" beside each one. Why did we need to write those names?
    ideas:
    - id: labels-are-answers
      says: Labels give the right answers.
      examples:
      - they tell it the correct answer for each fruit
      - Otherwise it wouldn't know which ones are apples and which are oranges.
      - its like the answer sheet for the computer
      - so it can see what each one really is
    misconceptions:
    - id: already-knows-fruit
      says: The computer already knows its fruit and the names are only there for people.
      examples:
      - the names are just for us, it knows already
      - Computers know what an apple is without being told.
      - we didnt need to because it knows every fruit anyway
      - it can tell by itself, the words are only so the teacher can read it
  pick-a-feature:
    question: Our lemons and limes all weigh between 70 g and 100 g. The lemons are yellow and the limes are green. Which feature should the model use to sort them, and why is the other one no good?
    ideas:
    - id: colour-separates
      says: Colour is useful because it differs between lemons and limes.
      examples:
      - colour because lemons are yellow and limes are green
      - Use the colour, it's different for the two fruits.
      - you can split them perfectly by whether they are green or not
      - the two kinds never have the same color so go by that
    - id: weights-overlap
      says: Weight cannot separate the fruits because their weights overlap.
      examples:
      - weight is useless because they weigh about the same
      - An 80g fruit could be either one.
      - the weights overlap so you cant tell from them
      - both are just as heavy as each other so scales wont help
    misconceptions:
    - id: numbers-always-better
      says: A feature that is a number is always better than one that is a word.
      examples:
      - weight because numbers are always more accurate
      - Measurements beat describing words every time.
      - anything in grams is best as computers work better with numbers
      - you should always pick the feature thats a number
  surprise-banana:
    question: A model was trained with just two labels, apple and orange. Maya shows it a banana and it says "apple". Explain why it gave that answer.
    ideas:
    - id: only-trained-labels
      says: The model can only answer with the labels it was trained on.
      examples:
      - it can only say apple or orange
      - Banana isn't one of its options.
      - nobody taught it bananas so it doesnt have that answer
      - its stuck with the two names we trained it on
    - id: picks-closest
      says: It chose the class whose examples were most like the banana.
      examples:
      - the banana was more like the apples than the oranges
      - It went for the closest match.
      - its measurements must of been nearest to an apples
      - it picks whichever fruit seems most similar
    misconceptions:
    - id: model-broken
      says: The wrong answer means the computer has a fault.
      examples:
      - the computer is broken
      - It must have glitched.
      - theres a bug in the code that needs fixing
      - probably it got a virus and stopped working properly
a-dinosaur-diets:
  hide-some-fossils:
    question: We have 80 dinosaurs labelled meat-eater or plant-eater. We train the model on 60 and lock the other 20 away until the test. Why not test it on the same 60?
    ideas:
    - id: check-on-new
      says: Held-back examples show whether the model works on dinosaurs it has not seen.
      examples:
      - we want to find out if it works on new dinosaurs
      - The 20 show how it copes with ones it has never met.
      - a proper test needs unseen examples
      - to check it can do different dinos aswell
    - id: could-memorise
      says: It could score highly on the training examples just by remembering them.
      examples:
      - it might just remember the answers to the 60
      - It would get a really high mark from memory alone.
      - thats like doing a test when youve already seen the answers
      - it could of memorised them so the score looks too good
    misconceptions:
    - id: saved-for-learning
      says: The 20 test examples are kept so the model can learn from them later.
      examples:
      - the 20 are for teaching it more afterwards
      - We save some so it has extra to learn later on.
      - they are its second lot of training
      - it learns the first 60 then the test teaches it the rest
  wrong-museum-cards:
    question: A museum helper accidentally labelled 15 plant-eaters as meat-eaters in our training data. What will this do to the model, and what should we do about it?
    ideas:
    - id: learns-the-errors
      says: The model will learn from the wrong labels and make similar mistakes.
      examples:
      - it will start calling other plant eaters meat eaters too
      - It believes the cards so it picks up the wrong pattern.
      - teach it wrong stuff and it gives wrong answers
      - the model copys the helpers mistakes
    - id: fix-and-retrain
      says: Correct the labels and retrain.
      examples:
      - fix the 15 labels and train it again
      - We should put the right diets in and then retrain.
      - change them back to plant eater and redo the training
      - get an expert to correct the cards then let it learn from scratch
    misconceptions:
    - id: spots-errors-itself
      says: The model will know the labels are wrong and put them right itself.
      examples:
      - it will notice and fix them by itself
      - Nothing, the AI knows what they really ate.
      - its clever enough to tell the helper was wrong
      - computers autocorrect mistakes like that
a-football-forecast:
  final-score-column:
    question: Dev wants to predict, before kick-off, whether our team will win. His training table includes "goals we scored" and "goals they scored" for each match, and the model gets 100%. What is wrong
      with using those columns?
    ideas:
    - id: gives-answer-away
      says: The goal columns give away the result.
      examples:
      - the goals already tell you who won
      - That's basically putting the answer in the table.
      - its cheating, it only has to see which score is bigger
      - the result is hidden in those two columns
    - id: not-known-in-time
      says: The goals will not be known when a real prediction is needed.
      examples:
      - you dont know the score before the match
      - At kick-off those boxes would be empty.
      - he only gets that info after the final whistle which is too late
      - for next weeks game there arent any goals to type in yet
    misconceptions:
    - id: perfect-score-proves
      says: A score of 100% proves that the model is good.
      examples:
      - nothing is wrong because it got 100%
      - Full marks means it's a perfect model.
      - it got them all right so it will get every future game right
      - you cant beat 100 percent so he should keep it
  seventy-percent:
    question: A model says Rovers have a 70% chance of winning on Saturday. Rovers lose. Does that prove the model is bad? Explain.
    ideas:
    - id: likely-not-certain
      says: A 70% chance means the team might still not win.
      examples:
      - 70% means likely, not definite
      - There was still a 30% chance they wouldn't win.
      - about 3 times out of 10 it goes the other way
      - it only said probably and favourites do lose sometimes
    - id: judge-over-many
      says: The model should be judged over many matches.
      examples:
      - you need to check it on lots of games
      - One match isn't enough to judge it.
      - see how it does over a whole season first
      - count how often its right out of like 100 predictions
    misconceptions:
    - id: one-miss-useless
      says: One wrong prediction shows that a model is useless.
      examples:
      - yes it got it wrong so its rubbish
      - A good model would never miss.
      - they lost so that proves it doesnt work
      - one wrong answer means you should bin it
  lucky-socks:
    question: Our team won all three matches in which the captain wore red socks. The model now predicts a win whenever she wears them. Why should we not trust this rule?
    ideas:
    - id: just-coincidence
      says: The link is probably coincidence.
      examples:
      - it was just luck that they matched up
      - It's a coincidence.
      - she only happened to have them on when we won
      - the sock thing is a fluke not the real reason
    - id: too-few-matches
      says: Three matches are too few.
      examples:
      - 3 games is not enough data
      - It has hardly any examples to go on.
      - you would need way more matches than that
      - the sample is tiny
    misconceptions:
    - id: socks-cause-wins
      says: Because the socks and wins go together, the socks must cause the wins.
      examples:
      - the red socks make the team win
      - The data proves that her socks are why they won.
      - she should always wear them so we keep winning
      - it happened every time so the socks must be causing it
a-weather-station:
  number-or-group:
    question: Model A predicts tomorrow's temperature in degrees. Model B predicts whether tomorrow will be "wet" or "dry". One is doing regression and one is doing classification. Say which is which and
      how you know.
    ideas:
    - id: regression-number
      says: Model A is regression because it predicts a number.
      examples:
      - A is regression because it gives a number
      - The temperature one is regression as the answer is on a scale.
      - regression is for amounts like 17 degrees so thats A
      - first one = regression, it can be any value
    - id: classification-category
      says: Model B is classification because it picks a category.
      examples:
      - B is classification because it chooses a group
      - Wet and dry are categories so that model is classifying.
      - classification picks from set labels like B does
      - the second sorts days into two types which makes it classification
    misconceptions: []
  summer-only:
    question: We trained a model to predict the midday temperature using only readings from June, July and August. In January its predictions are far too warm. Why, and how could we improve it?
    ideas:
    - id: no-winter-data
      says: The training data had no days like the winter days it now faces.
      examples:
      - it has only ever seen summer
      - There weren't any cold days in its examples.
      - january is nothing like the months it learnt from
      - it doesnt know winter exists because we never showed it
    - id: add-all-seasons
      says: Train it on readings from across the year.
      examples:
      - give it data from all year round
      - Add some winter readings and train again.
      - we should collect temperatures in every season
      - put december january and febuary in too
    misconceptions:
    - id: more-of-the-same
      says: More summer readings would solve the problem.
      examples:
      - just give it more summer days
      - Take twice as many readings in July.
      - any extra data fixes it even if its all from august
      - use june to august from ten more years and it will be fine
  odd-reading:
    question: Our school thermometer's readings for one week in May were 16, 17, 15, 170, 18, 16 and 17 degrees Celsius. What do you think about the 170, what would it do to a model, and what would you
      do with it?
    ideas:
    - id: probably-an-error
      says: The 170 is an error.
      examples:
      - 170 must be a typo
      - It can't really get that hot outside.
      - someone meant 17 and added a zero
      - the thermometer went wrong that day
    - id: skews-model
      says: Leaving it in would pull the model's predictions too high.
      examples:
      - it would drag the average way up
      - The model would predict hotter days than it should.
      - one massive number pulls all the guesses upwards
      - the forcasts would come out too warm
    - id: correct-or-remove
      says: The reading should be corrected or removed before training.
      examples:
      - take it out before training
      - I would look up the real temperature and put that in.
      - delete that row
      - swap it for the right number or else leave that day out
    misconceptions:
    - id: never-change-data
      says: Every recorded value must be kept, however impossible it is.
      examples:
      - you have to keep it because its data
      - Removing any number is always cheating.
      - never change whats been written down
      - leave it in, all readings count no matter what
a-music-machine:
  nearest-songs:
    question: Our model labels a new song as rock or jazz using its 5 nearest neighbours on a graph of speed against loudness. Explain how it reaches its answer.
    ideas:
    - id: finds-similar
      says: It finds the five labelled songs most similar to the new one.
      examples:
      - it looks for the 5 songs closest to it on the graph
      - It finds five tracks with nearly the same speed and loudness.
      - first it gets the five most alike ones it already knows
      - measure to all the dots and keep the nearest five
    - id: majority-vote
      says: The most common label among the neighbours wins.
      examples:
      - the neighbours vote and the most votes wins
      - If three are rock and two are jazz it says rock.
      - it goes with the majority
      - whichever type theres more of in the five is the answer
    misconceptions:
    - id: listens-like-us
      says: The model listens to the song and feels its style as a person would.
      examples:
      - it listens and feels the vibe
      - It hears the music like we do and just knows.
      - if it enjoys rocking out to it then its rock
      - the computer gets the emotion of the song same as a person
  same-old-playlist:
    question: A music app suggests songs like the ones you have played, then learns from which suggestions you play. After a month Amir only ever gets rap. Explain how this happened and why it might be
      a problem.
    ideas:
    - id: feedback-loop
      says: The app's suggestions shape what he plays, which leads to more of the same suggestions.
      examples:
      - it gives him rap so he plays rap so it gives him even more
      - It's a loop where its own suggestions become its next data.
      - he can only click what it offers and every click makes it offer that more
      - the app and his listening keep feeding each other round and round
    - id: misses-variety
      says: He misses out on other music he might like.
      examples:
      - he never discovers anything different
      - He might love jazz but he won't find out.
      - hes stuck in a bubble with one kind of music
      - other good styles get hidden from him
    misconceptions: []
  happy-or-sad:
    question: Five pupils each labelled the same 40 songs "happy" or "sad" to make training data. They disagreed on 14 songs. Why is this a hard thing to label, and how could they settle on labels?
    ideas:
    - id: mood-is-opinion
      says: A song's mood is a matter of opinion.
      examples:
      - people feel differently about the same song
      - There's no one right answer for mood.
      - its subjective
      - what sounds sad to me could sound cheerful to my friend
    - id: agree-a-method
      says: They could use a shared method, such as a vote or agreed rules.
      examples:
      - take a vote on each song
      - They could agree on rules for what counts as happy.
      - go with whatever most of the five said
      - make a checklist that everyone has to use
    misconceptions:
    - id: computer-knows-mood
      says: The computer knows the true label and can settle the disagreement.
      examples:
      - let the computer decide because it knows the real answer
      - The AI can tell them who was correct.
      - ask the model, machines know the true mood
      - a computer has no opinions so its label will be the right one
a-mushroom-hunt:
  worse-mistake:
    question: A model labels mushrooms "safe" or "poisonous". It can be wrong in two ways. Which mistake is worse, and why?
    ideas:
    - id: false-safe-worse
      says: Calling a poisonous mushroom safe is worse because someone could be harmed.
      examples:
      - saying a poisonous one is safe because you could die
      - Missing a toxic mushroom is worse, someone might eat it and get ill.
      - if it tells you a bad one is ok you end up in hospital
      - letting a deadly one through as that can really hurt people
    - id: false-alarm-cheap
      says: Calling a safe mushroom poisonous costs very little.
      examples:
      - if it says a safe one is poisonous you only waste a mushroom
      - A false alarm doesn't hurt anyone.
      - throwing away a good one is no big deal
      - being too careful just means you miss a snack
    misconceptions:
    - id: all-errors-equal
      says: Both kinds of mistake matter equally.
      examples:
      - they are both the same because wrong is wrong
      - Neither is worse, each counts as one error.
      - it only matters how many it gets wrong not which way
      - both are equally bad
  always-safe:
    question: In a basket of 100 mushrooms, 95 are safe and 5 are poisonous. A model says "safe" every single time and scores 95%. Why is this score misleading?
    ideas:
    - id: majority-inflates
      says: The score is high only because nearly all the mushrooms are safe.
      examples:
      - most of them are safe anyway so its easy to get 95
      - It only scores well because the groups are so uneven.
      - anyone could get that by guessing the commonest type
      - theres hardly any poisonous ones to lose marks on
    - id: catches-none
      says: It misses every poisonous mushroom.
      examples:
      - it never finds the poisonous ones
      - It got 0 out of 5 on the dangerous mushrooms.
      - all five bad ones slip through
      - it doesnt warn you about a single toxic one
    misconceptions:
    - id: high-means-reliable
      says: An accuracy of 95% means that the model can be relied on.
      examples:
      - 95% is really high so its a good model
      - It isn't misleading, that's nearly perfect.
      - id trust it with a score like that
      - anything over 90 means it works great
  sure-but-wrong:
    question: A mushroom app says "Field mushroom, 99% confident" about a photo Lily took in the woods. What should Lily understand about that 99%, and what should she do?
    ideas:
    - id: confident-can-be-wrong
      says: A model can be very confident and still wrong.
      examples:
      - it can be really sure and still be wrong
      - Confidence isn't the same as being correct.
      - it might say 99 for a lookalike it has never seen
      - that number is just how sure the app is, its not a guarantee
    - id: ask-an-expert
      says: Have an expert check it.
      examples:
      - ask a mushroom expert
      - She shouldn't eat it unless a specialist has checked.
      - show it to someone who properly knows about fungi
      - get a trained person to look first
    misconceptions: []
a-used-cars:
  line-of-best-fit:
    question: We plotted the age and price of 50 used cars, and the computer drew a straight line through the dots that slopes downwards. What has it learned, and how can you use the line to price a 6-year-old
      car?
    ideas:
    - id: older-is-cheaper
      says: Older cars tend to cost less.
      examples:
      - the older the car the cheaper it is
      - Price drops as age goes up.
      - newer ones are usually worth more
      - cars lose value over the years
    - id: read-off-line
      says: Read the price from the line at an age of six years.
      examples:
      - go up from 6 to the line and across to the price
      - See how high the line is at six years.
      - find 6 on the bottom and read off what the line says
      - put age 6 into the lines equation to get the cost
    misconceptions:
    - id: line-is-exact
      says: Every car costs exactly what the line says.
      examples:
      - all 6 year old cars cost exactly the same
      - The line gives the exact price of any car.
      - every car has to be right on the line
      - whatever it says is definately what it will sell for
  very-old-car:
    question: Our price model learned from cars between 1 and 10 years old. It says a 60-year-old classic car is worth minus £30,000. Why did it give such a silly answer?
    ideas:
    - id: outside-the-range
      says: The car is far outside the range of ages in the training data.
      examples:
      - 60 is way older than any car it trained on
      - It only has examples up to ten years old.
      - there were no classic cars in the data
      - its never seen anything near that age
    - id: trend-carried-on
      says: The model continued the downward trend where it no longer holds.
      examples:
      - it just kept the line going down past zero
      - It assumes the price keeps falling forever.
      - it takes money off for every year even though cars stop getting cheaper
      - the pattern doesnt carry on like that but the model acts like it does
    misconceptions: []
  big-numbers-win:
    question: A nearest-neighbour model compares cars by mileage (0 to 150,000) and number of doors (2 to 5). It seems to ignore the doors completely. Explain why, and suggest a fix.
    ideas:
    - id: large-scale-dominates
      says: The much bigger mileage numbers swamp the doors when distance is measured.
      examples:
      - the mileage numbers are so big they drown out the doors
      - A gap of 3 doors is nothing next to a gap of thousands of miles.
      - nearly all of the distance comes from miles cos they are huge
      - doors are tiny numbers compared to mileage so they barely count
    - id: rescale
      says: Put both on one scale.
      examples:
      - make them both go from 0 to 1
      - Scale the features so they have the same range.
      - shrink the miles down to about the size of the door numbers
      - turn each one into a score out of ten
    misconceptions:
    - id: bigger-is-important
      says: A feature with bigger numbers really is more important.
      examples:
      - bigger numbers are more important so its right to ignore doors
      - The feature with the largest values is always the best one.
      - no need to fix it, high numbers mean better information
      - mileage deserves to win because 150000 is more than 5
a-pet-photos:
  sofa-and-grass:
    question: All our training photos of dogs were taken on grass and all our cats were on sofas. The model calls a cat on a lawn "dog". What has gone wrong, and how would you fix it?
    ideas:
    - id: learned-background
      says: The model learned the background instead of the animal.
      examples:
      - its looking at the background not the pet
      - It thinks grass means dog.
      - it really learnt to tell lawns from sofas
      - the model took a shortcut and went by all the green
    - id: vary-backgrounds
      says: Train with both animals in a variety of places.
      examples:
      - add cats outside and dogs indoors
      - Take photos of both animals in lots of different places.
      - mix up the backgrounds in the training pics
      - we need some dogs on sofas and some cats on grass
    misconceptions:
    - id: cat-looks-doggy
      says: The mistake happened because that particular cat looks like a dog.
      examples:
      - that cat must look like a dog
      - It's probably a big cat with a doggy face.
      - the cat had floppy ears like a puppy
      - its the cats fault for being dog shaped
  what-it-sees:
    question: You look at a photo and see a rabbit. What does the computer actually get when we give it the same photo?
    ideas:
    - id: grid-of-pixels
      says: The photo is made of pixels.
      examples:
      - a grid of tiny squares
      - It gets thousands of pixels.
      - just loads of little dots in rows
      - the picture is split up into pixles
    - id: colours-as-numbers
      says: Colour and brightness are stored as numbers.
      examples:
      - each colour is stored as a number
      - It gets values for how much red, green and blue there is.
      - numbers saying how light or dark it is
      - the shades are turned into a code like 0 to 255
    misconceptions:
    - id: sees-like-us
      says: The computer sees the rabbit just as a person does.
      examples:
      - it sees a rabbit same as me
      - The camera is its eye so it sees what we see.
      - it just looks and notices a cute fluffy bunny
      - computers look at pictures exactly like humans
a-bird-table:
  giant-tree:
    question: Zara's decision tree has a separate rule for nearly every bird in her training data. It gets 100% on those birds but 58% on new ones. Explain what has happened and what she could change.
    ideas:
    - id: overfitted
      says: The tree fitted the details of its training birds rather than a general pattern.
      examples:
      - it memorised those birds instead of learning the pattern
      - It's overfitting.
      - the rules are so specific they only work for the ones it trained on
      - it learnt every random little detail which doesnt apply to other birds
    - id: simplify-tree
      says: Make the tree simpler.
      examples:
      - use fewer questions
      - She could limit how deep it goes.
      - chop off some of the branches
      - have a smaller tree with less rules
    misconceptions:
    - id: add-more-rules
      says: Adding even more rules would make it better on new birds.
      examples:
      - she should add even more rules
      - A bigger tree is always more accurate.
      - it needs more branches to get the new ones
      - make it more complicated so its smarter
  one-question-only:
    question: 'Tom''s model sorts six kinds of garden bird using just one yes-or-no question: "Is it longer than 20 cm?". It does badly on the training birds as well as the test birds. Why?'
    ideas:
    - id: too-simple
      says: The model is too simple.
      examples:
      - one question isnt enough for six kinds of bird
      - It's underfitting because the rule is so basic.
      - it can only make two groups so lots of species get lumped together
      - just big or small is not detailed enough
    misconceptions:
    - id: needs-more-birds
      says: More training birds would fix it without changing the model.
      examples:
      - he just needs more birds in the data
      - The question is fine but there aren't enough examples.
      - show it 1000 more and the same rule will work
      - not enough training data thats all
  mix-up-table:
    question: A confusion matrix for our bird model shows that robins were nearly always labelled correctly, but 18 of the 30 crows were called blackbirds. What can this table tell us that a single accuracy
      score cannot, and why might those two birds get mixed up?
    ideas:
    - id: shows-which-errors
      says: The table shows which classes are mistaken for which.
      examples:
      - it shows which birds get confused with each other
      - You can see where the mistakes are, not just how many.
      - it tells you what it said instead when it was wrong
      - we find out its fine on robins but calls crows blackbirds
    - id: similar-features
      says: Crows and blackbirds have similar features.
      examples:
      - they are both black
      - Crows and blackbirds look alike.
      - their colour and shape are nearly the same
      - theres not much difference between them in the features
    misconceptions: []
a-fair-decisions:
  hiring-history:
    question: A company trains a model on ten years of its own decisions about who to hire. In those years it mostly turned women down, even well-qualified ones. What is the model likely to do, and why?
    ideas:
    - id: treats-women-worse
      says: It will unfairly favour men.
      examples:
      - it will pick men over women who are just as good
      - Women will keep getting rejected unfairly.
      - its going to be sexist
      - female applicants get lower scores for no good reason
    - id: copies-the-past
      says: A model copies the patterns in the human decisions it was trained on.
      examples:
      - it copies what the bosses did before
      - It learns from the old decisions as if they were right.
      - any bias in the training data gets passed on to it
      - the model just repeats the pattern from the last ten years
    misconceptions:
    - id: machines-are-neutral
      says: A computer has no feelings, so it will be fair.
      examples:
      - it will be fair because computers dont have opinions
      - Machines can't be prejudiced.
      - its only maths so everyone gets treated equal
      - AI has no feelings so it will just choose the best person
    - id: model-is-hateful
      says: The model itself dislikes women.
      examples:
      - the AI hates women
      - It wants to be mean to them.
      - the computer has a grudge against girls
      - it decided by itself that it doesnt like ladies
  accents:
    question: A voice assistant understands 97% of what speakers from London say but only 70% of what speakers from Glasgow say. Give a likely reason and say what the makers should do.
    ideas:
    - id: under-represented
      says: There were too few Glasgow voices in the training data.
      examples:
      - it was mostly trained on london people
      - It didn't hear many Scottish accents when it was learning.
      - not enough glasgow voices in the data
      - the recordings they used left that accent out
    - id: gather-more-voices
      says: The makers should train it on a wider range of accents.
      examples:
      - record more people from glasgow and retrain it
      - They should add voices from all over the country.
      - teach it with loads of different accents
      - get scottish volunteers to give it examples
    misconceptions:
    - id: speakers-at-fault
      says: The speakers are to blame for not talking properly.
      examples:
      - people in glasgow dont speak properly
      - It's their own fault for having an accent.
      - they should just learn to talk normal
      - the assistant is fine, the people are saying it wrong
  computer-says-no:
    question: A bank's model refuses Mrs Okafor a loan and nobody at the bank can tell her why. Why does it matter that the decision can be explained?
    ideas:
    - id: challenge-errors
      says: An explanation lets people spot and challenge a wrong or unfair decision.
      examples:
      - so she can argue back if it made a mistake
      - Without a reason nobody can check that it was fair.
      - it might be discriminating and you would never find out
      - she needs the reason to appeal
    - id: know-what-to-change
      says: An explanation tells her what to change to succeed next time.
      examples:
      - so she knows what to improve
      - Then she could sort out the problem and apply again.
      - if its because of savings she can save up more for next time
      - otherwise she has no idea what to do differently
    misconceptions: []
a-our-data:
  fitness-bands:
    question: Our school wants to use heart rate and sleep data from pupils' fitness bands to train a model that predicts tiredness. What should it do to treat pupils and their data properly?
    ideas:
    - id: get-consent
      says: Ask for permission first.
      examples:
      - ask the pupils if its ok
      - Parents and children should agree before it's used.
      - get consent
      - let people say no if they dont want to join in
    - id: remove-identity
      says: Remove details that identify pupils.
      examples:
      - take the names off
      - Make the data anonymous.
      - use numbers instead so no one can tell whos is whos
      - delete anything that shows which kid it came from
    - id: store-securely
      says: Keep the data secure so that only the right people can get at it.
      examples:
      - keep it locked with a password
      - Only the people doing the project should be able to open it.
      - encrypt it so it cant get stolen
      - store it somewhere safe where it wont leak
    misconceptions:
    - id: school-owns-it
      says: A school may use its pupils' data however it likes.
      examples:
      - the school can do what it wants with it
      - If you go to that school your data belongs to them.
      - teachers dont need to ask
      - its for learning so there are no rules
  no-names:
    question: A survey table has no names in it, but shows each pupil's class, birthday, street and test mark. Kai says it is completely private. Do you agree? Explain.
    ideas:
    - id: details-identify
      says: The other details can be combined to work out who someone is.
      examples:
      - you could work out who it is from the birthday and street
      - Only one person in 8B lives on my road, so they'd know it was me.
      - put the clues together and you find the person
      - no because friends would recognise you from the other columns
    misconceptions:
    - id: nameless-is-safe
      says: Removing names is enough to make data private.
      examples:
      - yes because there are no names
      - Nobody can know who you are without your name.
      - kai is right, once names are gone its totally anonymous
      - its safe as it doesnt say what anyones called
  chess-club-survey:
    question: To train a model that predicts the favourite hobby of any pupil in the school, Noor collects data only from the chess club. What is the problem, and how should she choose people instead?
    ideas:
    - id: not-representative
      says: The chess club is not typical of the whole school.
      examples:
      - chess club people arent like everyone else
      - Her sample is biased towards pupils who love chess.
      - it will think the whole school likes board games
      - one club doesnt represent all of us
    - id: sample-widely
      says: She should choose pupils at random or from across the school.
      examples:
      - pick names out of a hat
      - Ask a few people from every class.
      - choose randomly from the whole register
      - she should get a mix of all years and all sorts of kids
    misconceptions: []
a-chatbots:
  next-word:
    question: You type "Once upon a" and a chatbot carries on with a whole story. Explain how it produces the story and where that ability came from.
    ideas:
    - id: predicts-next-word
      says: It repeatedly predicts a likely next word.
      examples:
      - it guesses the next word again and again
      - It adds one word at a time, choosing what's likely to follow.
      - like predictive text that keeps on going
      - it works out time probably comes next, then the word after that and so on
    - id: learned-from-text
      says: It learned patterns from a huge amount of human writing.
      examples:
      - it was trained on loads of books and websites
      - It picked up patterns from millions of sentences people wrote.
      - from reading tons of text
      - they fed it a massive amount of writing to learn from
    misconceptions:
    - id: fetches-a-story
      says: It finds a finished story and copies it out.
      examples:
      - it googles a story and pastes it
      - It has every answer saved and picks one out.
      - it finds a book that starts like that and copies the whole thing
      - theres a list of ready made stories inside it
    - id: person-typing
      says: A person is writing the replies.
      examples:
      - someone at the company types it
      - There's a real person on the other end.
      - workers write back really quickly
      - a human author is secretly answering you
  made-up-book:
    question: For his volcano homework, Ben asks a chatbot to name a useful book. It confidently gives a title and an author, but the book does not exist. Why can this happen, and what should Ben do in
      future?
    ideas:
    - id: plausible-not-true
      says: A chatbot produces text that sounds right whether or not it is true.
      examples:
      - it makes stuff that sounds real without knowing if it is
      - It puts likely words together, it doesn't check facts.
      - it just invented something that looks like a book title
      - chatbots go for whats believable not whats true
    - id: verify-elsewhere
      says: Check with a reliable source.
      examples:
      - look it up in the library catalogue
      - He should double check on a trusted website.
      - ask a teacher or librarian if its real
      - always fact check what it says somewhere else
    misconceptions:
    - id: lies-on-purpose
      says: The chatbot knew the truth and chose to trick him.
      examples:
      - it lied on purpose
      - It wanted to get Ben in trouble.
      - the bot knew it was fake and was pranking him
      - it was tricking him to punish him for cheating
  says-it-is-sad:
    question: A chatbot writes "I feel sad when you go". Does that show that it has feelings? Explain why it might write this.
    ideas:
    - id: imitates-people
      says: It is imitating things people wrote in its training data.
      examples:
      - its copying how people talk
      - It has seen humans write that when they say goodbye.
      - those words came up a lot in its training so it uses them
      - its just a pattern it got from our messages and stories
    misconceptions:
    - id: really-feels
      says: The chatbot really feels the emotions it describes.
      examples:
      - yes it gets lonely
      - It said it's sad so it must be.
      - it misses you because your its friend
      - the bot has learned to have real emotions
a-made-by-ai:
  fake-video:
    question: A video going round shows a famous singer saying something horrible. It may have been made with AI. What harm can fake videos do, and what could you do before sharing this one?
    ideas:
    - id: misleads-and-harms
      says: Fake videos can make people believe damaging things that are untrue.
      examples:
      - people might hate her for something she never said
      - They spread lies that ruin someone's reputation.
      - fans get fooled and she could lose her career
      - everyone believes a nasty thing that didnt happen
    - id: check-the-source
      says: Check where it came from or whether trusted sources confirm it.
      examples:
      - find out who posted it first
      - See if proper news sites are reporting it.
      - look on her official page to see if its true
      - try a fact checking website
    misconceptions:
    - id: seeing-is-believing
      says: A video that looks real must be real.
      examples:
      - if it looks real then it is
      - You can't fake someone's face and voice.
      - its on video so she must of said it
      - videos are always proof
  artists-work:
    question: A picture generator was trained on millions of drawings taken from the internet. Some of the artists who made those drawings are angry. Explain why they might be.
    ideas:
    - id: not-asked
      says: Their work was used without permission.
      examples:
      - nobody asked them
      - The company took their drawings without permission.
      - they never agreed to their art being used for training
      - its their work and they didnt get a say
    - id: lose-income
      says: They may lose paid work to the generator.
      examples:
      - people will use the AI instead of paying them
      - They could lose their jobs.
      - it does their style for free so they get less customers
      - harder to earn money when a machine is competing with you
    misconceptions:
    - id: online-is-free
      says: Anything on the internet is free for anyone to use.
      examples:
      - if its online anyone can use it
      - Once you post a picture it isn't yours any more.
      - they shouldnt be angry, everything on the internet is free
      - theres no copyright on websites
  cost-to-planet:
    question: Training a very large AI model keeps thousands of computers running for weeks in a data centre. How can this affect the environment?
    ideas:
    - id: uses-electricity
      says: It uses a lot of electricity, which can cause pollution.
      examples:
      - it uses loads of power which can mean burning fossil fuels
      - All that electricity adds carbon dioxide to the air.
      - the energy it needs makes climate change worse
      - power stations pollute more to keep them all running
    - id: water-for-cooling
      says: Cooling the computers uses water.
      examples:
      - they need lots of water to cool down
      - Water gets used up stopping the machines overheating.
      - the cooling takes water from rivers
      - keeping the servers cold can leave less water for the town
    misconceptions:
    - id: cloud-has-no-cost
      says: AI is online, so it has no physical effect.
      examples:
      - it doesnt because its all in the cloud
      - AI is digital so it can't pollute.
      - no effect, its not a real object
      - online things dont use up anything
a-how-machines-learn:
  rules-or-examples:
    question: Priya programs a computer to spot ripe tomatoes by typing "if redness is above 7, say ripe". Sam uses machine learning with 200 labelled tomatoes. What is the difference in where their rules
      come from?
    ideas:
    - id: person-writes-rule
      says: In Priya's program a person decides the rule.
      examples:
      - priya made up the rule herself
      - In the first one a human tells it exactly what to do.
      - her computer only follows the instruction she typed
      - she was the one who chose the number 7
    - id: machine-finds-rule
      says: In machine learning the computer works out the rule from examples.
      examples:
      - sams computer figures out the rule from the tomatoes
      - Machine learning finds the pattern in the examples by itself.
      - he gives it data and it works out what makes one ripe
      - his rule is learnt from the 200 labelled ones
    misconceptions: []
  getting-less-wrong:
    question: A neural network learning to tell trainers from boots starts off guessing randomly. After many rounds of training with labelled photos it is usually right. What happens during training to
      make it improve?
    ideas:
    - id: compares-with-label
      says: Its guess is compared with the correct label.
      examples:
      - it checks its guess against the real answer
      - It uses the label to see how wrong it was.
      - every go gets marked right or wrong
      - it says boot then looks if it actually was a boot
    - id: adjusts-weights
      says: Its internal numbers are adjusted to reduce the error.
      examples:
      - it changes its weights a bit to be less wrong
      - The connections get stronger or weaker so there are fewer mistakes.
      - it tweaks the numbers inside so the next guess is closer
      - like turning lots of dials to make the error smaller
    - id: repeats-many-times
      says: The process repeats many times.
      examples:
      - it does this over and over
      - The same steps happen thousands of times.
      - it keeps going through the photos again and again
      - then repeat for loads of rounds
    misconceptions:
    - id: tries-harder
      says: It improves because it wants to and concentrates harder.
      examples:
      - it tries harder each time
      - It gets embarrassed so it concentrates more.
      - the network really wants to win
      - it starts paying attention because it doesnt like being wrong
  groups-without-labels:
    question: We gave a computer the size and shape of 100 seashells with no labels at all, and it put them into three groups. How could it do that, and what can it not tell us about the groups?
    ideas:
    - id: groups-by-similarity
      says: It puts shells with similar features together.
      examples:
      - it puts ones that are alike together
      - Shells with close sizes and shapes go in the same pile.
      - it looks for clumps in the measurements
      - by seeing which are similar to each other
    - id: cannot-name
      says: It cannot name the groups.
      examples:
      - it doesnt know what the groups are called
      - It can't say which species they are.
      - a person has to add the names after
      - all it can say is group 1 2 and 3, not cockle or mussel
    misconceptions: []
a-robots-at-work:
  maze-points:
    question: A robot mouse is never shown the way through a maze. It gets 10 points for reaching the cheese and loses 1 point for bumping into a wall. How does it learn a good route?
    ideas:
    - id: trial-and-error
      says: It tries out different moves.
      examples:
      - trial and error
      - At first it explores by going random ways.
      - it has lots of goes at different paths
      - it experiments with turning left and right to see what happens
    - id: follows-reward
      says: It does more of what earns points and less of what loses them.
      examples:
      - it repeats the moves that got it points
      - It avoids whatever made its score go down.
      - ways that get a reward are picked more next time
      - it sticks with the route that scores highest
    misconceptions:
    - id: wants-cheese
      says: The robot is hungry and wants the cheese.
      examples:
      - its hungry so it goes to the cheese
      - It loves cheese like a real mouse.
      - the robot wants to eat it
      - it follows the yummy smell because it wants a snack
  who-is-to-blame:
    question: A self-driving bus fails to recognise a cyclist and knocks her off her bike. The company says "It was the AI's fault, not ours." What do you think of that answer, and why?
    ideas:
    - id: people-responsible
      says: The people who build and use an AI are responsible for what it does.
      examples:
      - the company made it so its their responsibility
      - People chose its training and put it on the road, so they are to blame.
      - thats an excuse, humans have to answer for their machines
      - its on them because they should of tested it properly
    misconceptions:
    - id: ai-takes-blame
      says: The AI made its own choice, so no person is responsible.
      examples:
      - they are right, the AI decided by itself
      - No human was driving so no human is to blame.
      - the bus should be punished not the company
      - once it has learned its nothing to do with the makers
  doctor-and-model:
    question: A hospital has a model that spots broken bones in X-rays. It checks hundreds in a minute and is right 94% of the time. Why might the hospital use the model and a doctor together, rather than
      just one of them?
    ideas:
    - id: model-is-fast
      says: The model saves time.
      examples:
      - the AI is much quicker
      - It gets through loads of X-rays so patients wait less.
      - the computer speeds things up
      - a person on their own would take ages
    - id: doctor-catches-errors
      says: A doctor can catch the model's mistakes.
      examples:
      - the doctor can spot when it gets one wrong
      - Someone has to check for the 6% it messes up.
      - a human might see a break that it missed
      - so theres a person to correct its errors
    misconceptions:
    - id: never-wrong
      says: Computers do not make mistakes, so the doctor is not needed.
      examples:
      - you dont need the doctor because computers are always right
      - AI never makes mistakes.
      - just use the model it cant be wrong
      - checking is pointless since machines are perfect
a-cinema-club:
  tastes-change:
    question: A model trained in 2015 to predict which films teenagers will enjoy worked well then. Nobody has touched it since, and it now does badly. Why, and what would help?
    ideas:
    - id: world-changed
      says: Tastes have changed, so its training data is out of date.
      examples:
      - teenagers like different things now
      - Its data is out of date.
      - trends moved on but its still stuck in 2015
      - what was popular back then isnt anymore
    - id: retrain-recent
      says: Retrain it on recent data.
      examples:
      - train it again with this years ratings
      - Keep updating it with new examples.
      - ask todays teens and teach it from that
      - it needs fresh data
    misconceptions:
    - id: wears-out
      says: Models wear out or forget as they get older.
      examples:
      - it got old and worn out
      - The model has forgotten what it learned.
      - programs go rusty after ten years
      - its tired from being used so much
  peeking-at-the-test:
    question: Leo tries 50 different settings for his film model, checks each one on the same 20 test films and keeps the best, which scores 90%. Why might it do worse on next month's films, and how could
      he get a more honest score?
    ideas:
    - id: lucky-on-that-test
      says: Picking the best of many tries favours a setting that just happens to suit those test films.
      examples:
      - he picked the one that got lucky on those 20
      - With 50 tries one is bound to do well by chance.
      - he has tuned it to fit that one test
      - the settings were chosen to suit those exact films so 90 is too high
    - id: fresh-final-test
      says: He should do a final test on films that played no part in choosing.
      examples:
      - test it on a fresh set of films
      - Keep some hidden and only use them once at the very end.
      - get 20 more he hasnt used yet and score it on them
      - have one lot for choosing and a seperate lot for the final mark
    misconceptions: []
b-garden-birds:
  why-hold-back:
    question: We have 200 labelled photos of garden birds. We train a model on 160 and keep 40 hidden until the end. Explain in your own words why we keep those 40 back.
    ideas:
    - id: check-on-unseen
      says: The hidden photos show how well the model does on examples it has never seen.
      examples:
      - so we can see if it works on birds it hasn't seen before
      - They are for testing it on new photos.
      - to find out how good it is with pictures it didn't train on
      - You need some fresh ones to check it with
    - id: could-memorise
      says: A model could score well on its training photos just by memorising them.
      examples:
      - it might just remember the answers to the 160
      - Getting the training ones right could be only memory.
      - otherwise it could cheat by learning the photos off by heart
      - a high score on the old pics might just mean it memorised them
    misconceptions:
    - id: bad-photos
      says: The 40 photos are kept back because they are poor quality.
      examples:
      - those 40 are the blurry ones
      - We take out the bad photos so they don't confuse it.
      - they weren't good enough to use
      - because you can't see the bird properly in them
  too-many-sparrows:
    question: A bird feeder camera took 95 photos of sparrows and 5 of goldfinches. A model says "sparrow" for every photo and scores 95%. Explain why it is not a good model.
    ideas:
    - id: misses-goldfinches
      says: It never spots a goldfinch.
      examples:
      - it gets every goldfinch wrong
      - It can't find the goldfinches at all.
      - 0 out of 5 on the finches
      - if a goldfinch comes it will always miss it
    - id: score-from-imbalance
      says: The score is high only because nearly all the photos are of sparrows.
      examples:
      - it only gets 95% because most of them are sparrows
      - There are so many sparrows that guessing sparrow is nearly always right.
      - the photos are really uneven so the score looks better than it should
      - anyone could get that mark as almost every picture is the same bird
    misconceptions:
    - id: high-score-means-learned
      says: A score of 95% proves the model has learned to tell the birds apart.
      examples:
      - 95% means it knows its birds
      - It is good actually because it nearly got full marks.
      - it must be able to tell them apart with a score that high
      - it learnt the difference well, only 5 mistakes
b-film-night:
  how-recommend:
    question: A film app has star ratings from thousands of viewers, but knows nothing about what happens in the films. Explain how it can still suggest a film you will probably like.
    ideas:
    - id: find-similar-viewers
      says: It finds viewers whose ratings are similar to yours.
      examples:
      - it looks for people with the same taste as you
      - It matches your stars with other people's stars.
      - finds someone who rated films like I did
      - it works out which users agree with you about movies
    - id: suggest-their-favourites
      says: It suggests films those viewers liked that you have not seen yet.
      examples:
      - then it shows you stuff they loved that you haven't watched
      - You get their other favourite films.
      - if they gave a different film 5 stars it offers you that one
      - it recommends what else those people enjoyed
    misconceptions:
    - id: app-watches-films
      says: The app watches the films and forms its own opinion of them.
      examples:
      - the AI watches them all and picks the best
      - It tells you the films it enjoyed itself.
      - it has seen the movie so it knows it's good
      - the computer has its own favourites from watching them
  review-words:
    question: A model labels film reviews by counting happy words and unhappy words. It labels "Oh great, three wonderful hours I will never get back" as positive. Explain why it went wrong.
    ideas:
    - id: counted-happy-words
      says: It counted "great" and "wonderful" as signs of a positive review.
      examples:
      - it saw great and wonderful and thought it was nice
      - There are two happy words so it scored as positive.
      - the good words outnumbered the bad ones
      - wonderful is on its positive list so it went with that
    - id: misses-sarcasm
      says: It cannot detect sarcasm.
      examples:
      - it doesn't get sarcasm
      - The model can't tell the person means the opposite.
      - it didn't realise they were being sarcy
      - it takes it literally when the writer is joking
    misconceptions: []
b-rock-sorter:
  nearest-neighbours:
    question: We have measured the hardness and grain size of 60 labelled rocks. Explain how a 5-nearest-neighbours model decides the type of a new rock.
    ideas:
    - id: find-closest
      says: It finds the five known rocks whose measurements are most like the new one.
      examples:
      - it looks for the 5 rocks most similar to it
      - Find the five closest dots on the graph.
      - it picks out five with nearly the same hardness and grain size
      - measures the distance to every rock and keeps the nearest five
    - id: majority-vote
      says: The most common type among them wins.
      examples:
      - they vote and the biggest group wins
      - It goes with whichever type there is most of out of those.
      - if three of them are granite and two aren't it says granite
      - the majority decides the label
    misconceptions:
    - id: found-nearby
      says: Nearest means the rocks that were found closest to it on the ground.
      examples:
      - it checks which rocks were lying next to it
      - The neighbours are the ones dug up in the same place.
      - it uses rocks from the same bit of the beach
      - whatever was on the ground near where you found it
  wrong-labels:
    question: Someone labelled half of the marble samples as "chalk" before we trained our rock model. Explain what this will do to the model and why.
    ideas:
    - id: will-confuse-marble
      says: It will often call marble chalk.
      examples:
      - it will say chalk when you show it marble
      - New bits of marble will get named wrong.
      - it's going to mix up marble and chalk
      - lots of marble ends up in the chalk pile
    - id: trusts-labels
      says: A model treats whatever labels it is given as the truth.
      examples:
      - it just believes the labels we give it
      - The model has no way of knowing a label is wrong.
      - it learns whatever you tell it even if it's rubbish
      - it thinks our answers are always correct so copies them
    misconceptions:
    - id: fixes-itself
      says: The model will notice the wrong labels and correct them.
      examples:
      - it will spot the mistake and fix it
      - Nothing, because AI knows what marble really is.
      - the computer will change the labels back
      - it's smart enough to ignore the wrong names
  unknown-rock:
    question: Our model was trained only on granite, chalk and slate. We show it a piece of brick and it says "granite, 91% sure". Explain why it did not say "brick".
    ideas:
    - id: only-known-classes
      says: It can only answer with one of the categories it was trained on.
      examples:
      - it only has three answers to choose from
      - Brick isn't one of its options.
      - we never taught it brick so it can't say that
      - it has to put everything in granite, chalk or slate
    misconceptions:
    - id: confidence-is-truth
      says: Being 91% sure means the answer must be right.
      examples:
      - it's 91% sure so it must be granite
      - The brick is really granite or the number wouldn't be that high.
      - it can't be wrong if it is that confident
      - over 90 percent means it's correct
b-pet-photos:
  grass-and-sofas:
    question: In our training photos every dog is on grass and every cat is on a sofa. The model calls a cat on a lawn a dog. Explain why, and how you would fix it.
    ideas:
    - id: learned-background
      says: It learned the background instead.
      examples:
      - it's looking at the grass not the animal
      - It thinks green means dog.
      - the model went by where the photo was taken
      - it learnt sofa = cat and lawn = dog
    - id: vary-settings
      says: Retrain with photos of both animals in a mix of places.
      examples:
      - add cats outside and dogs inside
      - Train it on both pets in lots of different places.
      - take new photos with all sorts of backgrounds for each
      - swap them round so some dogs are on sofas and some cats are in the garden
    misconceptions:
    - id: any-more-data
      says: More photos of the same kind would fix it.
      examples:
      - just give it more of the same photos
      - Add another thousand dogs on grass.
      - copy the pictures so it has twice as many
      - it needs more cats on sofas to practise on
  what-computer-sees:
    question: Explain what a computer actually gets as its input when you give it a photo of your hamster.
    ideas:
    - id: grid-of-pixels
      says: The photo is a grid of pixels.
      examples:
      - it gets loads of tiny squares
      - The picture is split up into pixels.
      - rows and columns of little dots
      - a big grid like a mosaic
    - id: colours-as-numbers
      says: Colours are stored as numbers.
      examples:
      - each colour is a number
      - It gets values for how much red, green and blue there is.
      - the shades are turned into numbers from 0 to 255
      - numbers that say what colour each bit is
    misconceptions:
    - id: sees-like-us
      says: The computer sees the animal just as a person does.
      examples:
      - it sees a hamster like we do
      - It looks at it the same way our eyes and brain do.
      - it just sees a cute furry animal
      - the same thing I see when I look at it
  rules-or-learning:
    question: Sam writes if-then rules to tell rabbits from guinea pigs. Asha uses machine learning. Explain what Asha does that is different.
    ideas:
    - id: gives-examples
      says: She provides labelled examples.
      examples:
      - she shows it lots of pictures with the right names on
      - Asha gives it examples that say rabbit or guinea pig.
      - she feeds in labelled data
      - she collects photos of both and tags which is which
    - id: computer-finds-pattern
      says: The computer works out the patterns itself instead of being told the rules.
      examples:
      - the computer figures out its own rules
      - It spots the differences by itself.
      - nobody tells it to look at ears, it finds that out
      - she lets the machine find the pattern
    misconceptions: []
b-traffic-counts:
  sunday-sample:
    question: We counted cars outside school on four Sunday mornings and trained a model to predict traffic. Explain why it will probably do badly on Monday at 8:30.
    ideas:
    - id: monday-busier
      says: Monday mornings are much busier.
      examples:
      - there's way more cars on a Monday
      - Monday has the school run and people going to work.
      - Sundays are really quiet compared with weekdays
      - 8:30 on a school day is rush hour
    - id: no-weekday-data
      says: The model has no examples of weekdays to learn from.
      examples:
      - it has only ever seen Sundays
      - We didn't give it any Monday data.
      - there are no school days in the training set
      - it can't learn about a day we never counted
    misconceptions: []
  odd-reading:
    question: A speed sensor on a 30 mph road recorded 28, 31, 27, 29, 900 and 30. Explain what you would do with the 900 before training a model, and why.
    ideas:
    - id: remove-it
      says: Take that reading out.
      examples:
      - I would delete it
      - Leave the 900 out of the data.
      - get rid of that one
      - cross it off before training
    - id: must-be-error
      says: No car goes that fast, so it must be an error.
      examples:
      - cars can't go 900 so the sensor glitched
      - It's impossible, it has to be a mistake.
      - that's faster than a plane so it's not a real reading
      - must be a typo as nobody drives that quick
    - id: would-skew
      says: Left in, it would pull the model's predictions too high.
      examples:
      - it would drag the average way up
      - The model would think cars go faster than they do.
      - one huge number makes all the predictions too big
      - it would skew the results upwards
    misconceptions:
    - id: never-remove
      says: Data must never be removed, whatever it says.
      examples:
      - you have to keep it because deleting data is cheating
      - Always use every number.
      - keep it, more data is always better
      - you're never allowed to take a result out
  wipers-and-crashes:
    question: City data shows there are more crashes on days when more drivers use their windscreen wipers. A councillor wants to ban wipers. Explain what is wrong with this thinking.
    ideas:
    - id: rain-causes-both
      says: Rain causes both the wiper use and the crashes.
      examples:
      - rain makes people use wipers and also makes them skid
      - It's the weather that is behind both things.
      - on wet days wipers go on and the roads are slippy too
      - both go up because it's raining
    - id: link-not-cause
      says: Two things happening together does not prove that one causes the other.
      examples:
      - correlation isn't causation
      - Just because they go up together doesn't mean one makes the other happen.
      - a link doesn't prove it's the cause
      - a pattern in the data can't tell you what is to blame
    misconceptions:
    - id: wipers-cause-crashes
      says: The data proves that wipers cause crashes.
      examples:
      - the wipers make people crash
      - He is right because the data shows wipers are dangerous.
      - more wipers means more crashes so banning them will work
      - it proves wipers distract drivers into accidents
b-sweet-shop:
  clustering:
    question: We give a computer the size, weight and colour of 300 sweets, with no names, and it sorts them into four groups. Explain how it can do this without labels.
    ideas:
    - id: groups-by-similarity
      says: It puts sweets with similar measurements together.
      examples:
      - it puts ones that are alike in the same pile
      - Sweets with about the same size and colour go together.
      - it looks for clumps of dots that are close on the graph
      - by comparing them and matching up the similar ones
    misconceptions:
    - id: knows-names
      says: The computer already knows what each sweet is called.
      examples:
      - it already knows which ones are Skittles
      - It looks up the names on the internet.
      - the computer recognises the brands
      - AI knows every type of sweet anyway
  decision-tree:
    question: A decision tree sorts sweets into toffees, mints, jellies and chocolates using things like "wrapped" and "chewy". Explain how it gets to an answer for one sweet.
    ideas:
    - id: asks-questions
      says: It asks questions about features.
      examples:
      - it asks things like is it chewy
      - There are yes or no questions about the sweet.
      - it checks one feature at a time
      - it does little tests such as has it got a wrapper
    - id: answers-choose-path
      says: Each answer decides which branch to follow next.
      examples:
      - yes goes one way and no goes the other
      - The answer tells it which branch to go down.
      - where you go next depends on what you said
      - it follows a different path for each answer
    - id: end-gives-label
      says: The end of the path gives the type of sweet.
      examples:
      - at the bottom it tells you which sweet it is
      - The last box has the name in it.
      - when there are no branches left that's your answer
      - you finish on a label like toffee
    misconceptions: []
  overfit-tree:
    question: Our sweet-sorting tree grew until it had a separate rule for each of its 80 training sweets. It scores 100% on those, but 55% on a new bag. Explain why.
    ideas:
    - id: too-specific
      says: It learned tiny details of the training sweets instead of general patterns.
      examples:
      - it memorised those 80 instead of learning what toffees are like in general
      - The rules are too fussy and only fit the exact sweets it had.
      - it overfitted to the training data
      - it picked up on random little things like one dent, not the real pattern
    misconceptions:
    - id: needs-more-rules
      says: The tree needs to be even bigger.
      examples:
      - it hasn't got enough rules yet
      - Make the tree deeper and it'll be fine.
      - it needs more branches
      - the tree is too small and simple
b-planet-data:
  number-or-category:
    question: One model predicts whether a planet is rocky or gassy. Another predicts its temperature in degrees. Explain why the first is called classification and the second regression.
    ideas:
    - id: classification-category
      says: Classification picks a category.
      examples:
      - classification puts it in a group
      - The first one chooses between labels.
      - rocky or gassy are types so that's classifying
      - classifying is sorting things into classes
    - id: regression-number
      says: Regression predicts a number.
      examples:
      - regression gives you a number
      - The second one's answer is an amount on a scale.
      - temperature can be any value so it's regression
      - regression is for how much or how many
    misconceptions:
    - id: regression-gets-worse
      says: Regression means the model is getting worse.
      examples:
      - regression is when it goes backwards
      - The second model gets worse over time.
      - it's called that because it forgets things
      - regression means it's less and less accurate
  missing-values:
    question: In a table of 500 distant planets, 60 have no mass recorded. Leo types 0 into all the gaps. Explain why that is a bad idea and what he could do instead.
    ideas:
    - id: zero-is-not-unknown
      says: Zero would be treated as a real mass, when the mass is really unknown.
      examples:
      - the model will think those planets weigh nothing
      - Not knowing isn't the same as zero.
      - 0 is a made up mass but the computer will believe it
      - they do have a mass, we just haven't measured it, so 0 is false
    - id: better-handling
      says: He could leave those rows out or fill the gaps with a sensible estimate.
      examples:
      - just skip those 60 planets
      - He could put the average mass in.
      - estimate it from planets of the same size
      - only use the rows that are complete
    misconceptions:
    - id: blank-means-zero
      says: A blank means the same thing as zero.
      examples:
      - it's fine because empty means 0
      - Nothing written down means no mass.
      - blank and zero are the same thing
      - if there's no number then it is zero
b-talking-machines:
  next-word:
    question: Explain in your own words how a chatbot writes a sentence.
    ideas:
    - id: predicts-next-word
      says: It repeatedly predicts the next word.
      examples:
      - it guesses what word comes next again and again
      - It adds one likely word at a time.
      - like predictive text, it keeps choosing the next word
      - word by word, picking whatever probably follows
    - id: learned-from-text
      says: It learned language patterns from a huge amount of writing.
      examples:
      - it was trained on loads of books and websites
      - It picked up patterns from millions of sentences.
      - it has learnt from tons of stuff people wrote
      - it knows how words go together from reading so much text
    misconceptions:
    - id: looks-up-answer
      says: It copies a ready-made answer from a store or the web.
      examples:
      - it googles it and pastes the answer
      - All the replies are saved in a big list.
      - it finds the sentence in its database
      - it copies it straight off a website
    - id: person-typing
      says: A person types the replies.
      examples:
      - someone at the company types back
      - There's a real human on the other end.
      - workers write the answers really fast
      - a person reads it and replies to you
  made-up-book:
    question: A chatbot confidently tells you about a book on castles, but the book does not exist. Explain why this can happen and what you should do before using its facts in homework.
    ideas:
    - id: plausible-not-true
      says: It produces text that sounds likely without checking that it is true.
      examples:
      - it says what sounds right even if it isn't
      - It makes believable sentences but doesn't check the facts.
      - it just puts together words that seem like a real title
      - it's built to sound realistic, not to be correct
    - id: check-elsewhere
      says: Check with a reliable source.
      examples:
      - look it up in the library catalogue
      - I should double check on a trusted website.
      - ask a teacher if it's true
      - see if somewhere reliable says the same
    misconceptions:
    - id: lies-on-purpose
      says: The chatbot deliberately lies.
      examples:
      - it wants to trick you
      - It knew the truth but lied for fun.
      - the bot is fibbing on purpose
      - it's trying to get you in trouble
  accents:
    question: A voice assistant was trained mostly on recordings of adults from London. It often misunderstands children from Glasgow. Explain why, and why that is unfair.
    ideas:
    - id: voices-missing
      says: Voices like theirs were rare in the training data.
      examples:
      - it hardly heard any Scottish kids when it was learning
      - Their accent wasn't in the recordings much.
      - it has only really practised on London grown ups
      - not enough examples of people who talk like them
    - id: unequal-service
      says: Some people get a worse service just because of who they are.
      examples:
      - it's not fair that it works for some people and not others
      - They get left out just for where they come from.
      - they pay the same but can't use it as well because of their age
      - one group gets treated worse for something they can't help
    misconceptions:
    - id: speakers-fault
      says: The children are at fault for speaking wrongly.
      examples:
      - they don't talk properly
      - It's their fault for having an accent.
      - the kids should learn to speak right
      - Scottish people say the words wrong
b-mushroom-app:
  worse-mistake:
    question: An app labels mushrooms as safe or poisonous. It can call a safe one poisonous, or a poisonous one safe. Explain which mistake is worse and why.
    ideas:
    - id: false-safe-harms
      says: Calling a poisonous mushroom safe is worse because someone could eat it and be harmed.
      examples:
      - saying a poisonous one is safe because you could die
      - If it says a bad one is fine someone might eat it and get ill.
      - missing the poison is worse, you'd end up in hospital
      - the second one as people could get poisoned
    - id: false-alarm-cheap
      says: A false alarm costs very little.
      examples:
      - if it calls a safe one poisonous you only miss a snack
      - Throwing away a good mushroom doesn't hurt anyone.
      - a false alarm is no big deal
      - being too careful just wastes a bit of food
    misconceptions:
    - id: errors-equal
      says: All mistakes are equally bad.
      examples:
      - they're both the same, wrong is wrong
      - Neither is worse since each counts as one error.
      - it doesn't matter which way round it is
      - both are just as bad as each other
b-maze-robot:
  rewards:
    question: A robot mouse gets +10 points for reaching the cheese and -1 for bumping a wall. Nobody shows it the route. Explain how it gets better at the maze.
    ideas:
    - id: tries-moves
      says: It tries out different moves.
      examples:
      - it goes random ways at first
      - Trial and error.
      - it explores lots of routes
      - it has loads of goes and tests different turns
    - id: repeats-rewarded
      says: It becomes more likely to choose the moves that led to a better score.
      examples:
      - it does more of what got it points
      - It stops doing things that lose points.
      - moves that earned a reward get picked again next time
      - it remembers which way scored best and sticks to that
    misconceptions:
    - id: wants-cheese
      says: The robot has real feelings or hunger that drive it.
      examples:
      - it's hungry so it wants the cheese
      - It feels sad when it hits a wall.
      - the robot loves cheese
      - bumping hurts it so it gets scared
b-fitness-bands:
  private-data:
    question: A company wants to train an AI on the heart rates and running routes from pupils' fitness bands. Explain what it should do to treat the pupils fairly and keep them safe.
    ideas:
    - id: get-consent
      says: Ask for permission first.
      examples:
      - ask the pupils if it's ok
      - Get their parents to agree.
      - they need consent before taking it
      - let people say yes or no
    - id: remove-identity
      says: Remove details that could identify a pupil.
      examples:
      - take the names off
      - Make it anonymous.
      - cut out the bit of the route that shows whose house it is
      - make sure nobody can tell who each run belongs to
    - id: store-securely
      says: Keep the data secure.
      examples:
      - lock it with a strong password
      - It should be encrypted.
      - store it where hackers can't get it
      - only let a few trusted staff open the files
    misconceptions:
    - id: free-to-use
      says: Any data a device collects is free for the company to use.
      examples:
      - they made the bands so they can do what they like with it
      - Once it's online anyone can use it.
      - it's only numbers so they can just take it
      - if you wear the band the data is theirs to use however
b-music-charts:
  old-model:
    question: A model trained on songs from 2005 was good at predicting hits then. It has not been changed since, and now it predicts badly. Explain why, and what should be done.
    ideas:
    - id: tastes-changed
      says: Musical tastes have changed.
      examples:
      - people like different music now
      - What's popular isn't the same as in 2005.
      - those styles went out of fashion
      - hits today sound nothing like the old ones
    - id: retrain-recent
      says: Retrain it on recent songs.
      examples:
      - give it this year's charts to learn from
      - Train it again with new music.
      - update its data with modern songs
      - keep teaching it the latest hits
    misconceptions:
    - id: wears-out
      says: Models wear out or forget as they age.
      examples:
      - it got old and worn out
      - The model has forgotten what it learned.
      - it's tired from being used so much
      - code goes rusty after a few years
b-inside-computers:
  ram-and-storage:
    question: The power goes off while you are typing a story. The part you saved is still there afterwards, but the rest has gone. Explain why.
    ideas:
    - id: ram-is-temporary
      says: Unsaved work is held in RAM, which is wiped without power.
      examples:
      - the new bit was in RAM and that clears when it turns off
      - RAM needs electricity to remember things.
      - unsaved stuff is in temporary memory that gets wiped
      - the working memory is volatile so it lost it
    - id: storage-lasts
      says: Saved work is on storage that keeps data without power.
      examples:
      - the saved part is on the hard drive which keeps it
      - An SSD still holds files when it's off.
      - saving puts it in permanent storage
      - the disk doesn't need power to remember
    misconceptions: []
  why-binary:
    question: Explain why computers store everything using only 0s and 1s.
    ideas:
    - id: two-state-switches
      says: Computers are built from switches that have two states.
      examples:
      - they're made of tiny switches that are on or off
      - Transistors only have two settings.
      - 1 is electricity flowing and 0 is no electricity
      - the circuits can only be high or low
    misconceptions:
    - id: secret-code
      says: Binary is used to keep information secret.
      examples:
      - so hackers can't read it
      - It's a secret code to protect your files.
      - to stop people understanding your stuff
      - it keeps everything private
b-algorithms:
  binary-search:
    question: I am thinking of a whole number from 1 to 100 and will say "higher" or "lower" after each guess. Explain the best strategy and why it is quick.
    ideas:
    - id: guess-middle
      says: Always guess the middle.
      examples:
      - start at 50 and keep going for the middle
      - Pick the number halfway between what's left.
      - go for the midpoint each time
      - say 50, then 25 or 75, always the centre one
    - id: halves-options
      says: Each guess rules out half of the remaining numbers.
      examples:
      - you get rid of half every go
      - The possibilities go 100, 50, 25 and so on.
      - each answer cuts the options in two
      - only half as many numbers are left after each turn
    misconceptions:
    - id: count-up
      says: Guessing the numbers in order is the best way.
      examples:
      - just go 1, 2, 3 until you get it
      - Counting up from one is quickest.
      - try every number in order
      - best to start at 100 and go down one at a time
  variables:
    question: A game has a variable called score, which is 7. Explain what happens when the line score = score + 1 runs.
    ideas:
    - id: adds-one
      says: It adds one to the current value.
      examples:
      - it takes the 7 and adds 1
      - The computer works out 7 + 1.
      - it goes up by one
      - one more gets added on to what you had
    - id: overwrites
      says: The result is stored in the variable in place of the old value.
      examples:
      - the answer gets saved back into score
      - The old number is replaced.
      - the new value goes in the box instead of the old one
      - it overwrites what was in the variable
    misconceptions:
    - id: impossible-equation
      says: The line is an equation that cannot be true.
      examples:
      - it's impossible because 7 doesn't equal 8
      - You get an error as the two sides aren't equal.
      - a number can't be itself plus one
      - that equation has no answer
b-online-life:
  strong-password:
    question: Explain why "purple-kettle-marching-otter" is a safer kind of password than your pet's name.
    ideas:
    - id: long-slow-to-crack
      says: A long password has far more possibilities to try.
      examples:
      - it's longer so there are way more combinations
      - A computer would take years to try that many letters.
      - more characters means longer to crack
      - four words gives billions of options to go through
    - id: pet-name-discoverable
      says: People can find out your pet's name.
      examples:
      - your friends know what your dog is called
      - Someone could see your pet's name on Instagram.
      - a pet name is personal info that's easy to find
      - anyone who knows you could guess your cat's name
    misconceptions: []
  loading-a-page:
    question: Explain what happens between typing a web address and seeing the page.
    ideas:
    - id: address-lookup
      says: The name is turned into an IP address.
      examples:
      - DNS finds the IP address
      - The website name gets changed to a number.
      - it looks up the site's number like in a phone book
      - the computer finds which IP goes with that name
    - id: request-to-server
      says: The browser asks a server for the page.
      examples:
      - your computer sends a request to the server
      - The browser asks the computer where the site is kept.
      - a message goes to the server saying give me this page
      - it contacts the web server to ask for it
    - id: server-replies
      says: The server sends the page's data back.
      examples:
      - the server sends the files to you
      - The page comes back in packets.
      - the other computer replies with the HTML
      - the words and pictures get sent back to your browser
    misconceptions:
    - id: already-on-device
      says: All websites are already stored on your device.
      examples:
      - the pages are all inside your computer already
      - It opens it from your laptop, where the internet is kept.
      - every site comes installed with the browser
      - your phone has all the websites saved on it
b-particles:
  cold-can:
    question: A can of cold drink is left on the table on a warm day. Explain why the outside gets wet.
    ideas:
    - id: water-from-air
      says: The water comes from the air.
      examples:
      - there's water vapour in the air
      - The drops come from moisture in the room.
      - it's water that was floating around as a gas
      - the wet is from the air around it
    - id: cools-and-condenses
      says: Vapour cools on the can and turns into liquid.
      examples:
      - it condenses on the cold metal
      - The gas gets cold and changes to liquid.
      - the particles lose energy when they touch the can and form drops
      - the can chills the vapour into droplets
    misconceptions:
    - id: leaks-through
      says: The liquid comes through the can.
      examples:
      - the drink seeps out
      - There are tiny holes in the metal.
      - the can sweats some of the drink out
      - it leaks from the inside
  dissolving:
    question: You stir 10 g of sugar into 200 g of water until you cannot see it. Explain what has happened to the sugar and what the mixture weighs.
    ideas:
    - id: particles-spread
      says: The sugar has split into particles too small to see, spread through the water.
      examples:
      - it broke into tiny bits that are mixed all through the water
      - The sugar particles have spread out between the water particles.
      - it dissolved into pieces too small to see
      - its molecules separated and went everywhere in the cup
    - id: mass-kept
      says: The total mass is 210 g.
      examples:
      - it weighs 210 grams
      - The mass is the water plus the sugar.
      - 10 g more than the water did
      - same as both of them weighed before added together
    misconceptions:
    - id: sugar-vanishes
      says: The sugar no longer exists and adds no mass.
      examples:
      - the sugar is gone so it's 200 g
      - It disappeared into nothing.
      - dissolved stuff doesn't weigh anything
      - there's no sugar any more
    - id: sugar-melts
      says: The sugar has melted.
      examples:
      - it melted
      - The water melts the sugar.
      - it melts into a liquid like ice does
      - stirring heated it up until it melted
b-forces-and-space:
  seasons:
    question: Explain why it is warmer in the UK in July than in January.
    ideas:
    - id: tilted-towards-sun
      says: In July our half of the Earth is tilted towards the Sun.
      examples:
      - the north leans towards the sun in summer
      - It's because of the tilt of the Earth's axis.
      - in January we're tipped away from the sun
      - our hemisphere is angled at the sun in July
    - id: direct-light
      says: Summer sunlight is more concentrated.
      examples:
      - the rays hit us more directly
      - In winter the light is spread over a bigger area.
      - the sun is higher so its energy is more focused
      - more sunlight lands on each bit of ground at once
    - id: longer-days
      says: Summer days are longer.
      examples:
      - there are more hours of daylight
      - The sun is up for longer to heat things.
      - in January it gets dark really early
      - short nights and long days
    misconceptions:
    - id: closer-to-sun
      says: The Earth is closer to the Sun in July.
      examples:
      - we're nearer the sun in summer
      - The Earth is further away in winter.
      - our orbit takes us closer in July
      - less distance to the sun so it's hotter
  parachute:
    question: Explain why a skydiver slows down when the parachute opens.
    ideas:
    - id: area-increases-drag
      says: The large area of the parachute increases air resistance.
      examples:
      - it's big so it catches more air
      - More surface area means more drag.
      - the wide canopy hits loads more air particles
      - opening it out makes lots more air resistance
    - id: upward-force-wins
      says: The upward force is now greater than the weight.
      examples:
      - the force up is bigger than the force down
      - Drag is more than their weight.
      - the forces are unbalanced upwards
      - the push up beats gravity's pull
    misconceptions:
    - id: gravity-weakens
      says: The parachute reduces gravity or weight.
      examples:
      - there's less gravity on them
      - The parachute makes you lighter.
      - gravity stops pulling when it opens
      - their weight goes down
b-living-things:
  exercise-heart:
    question: Explain why your heart beats faster when you run.
    ideas:
    - id: muscles-need-oxygen
      says: Working muscles need more oxygen.
      examples:
      - your muscles need extra oxygen
      - Your legs use up more oxygen when running.
      - muscle cells are respiring more so want more O2
      - more oxygen is needed for the muscles to work hard
    - id: blood-delivers-faster
      says: A faster heartbeat moves blood and what it carries round more quickly.
      examples:
      - it pumps the blood round quicker
      - More beats means the blood delivers stuff sooner.
      - so more blood gets sent every minute
      - it speeds up your circulation
    misconceptions:
    - id: heart-pumps-air
      says: The heart pumps air.
      examples:
      - the heart pumps air round your body
      - It beats faster to suck in more air.
      - your heart does the breathing
      - it has to blow air into the lungs
  food-chain:
    question: In a field, rabbits eat grass and foxes eat rabbits. A disease kills most of the foxes. Explain what happens to the rabbits and the grass.
    ideas:
    - id: rabbits-increase
      says: Rabbit numbers rise because fewer are eaten.
      examples:
      - more rabbits as nothing is hunting them
      - The rabbits go up because they have fewer predators.
      - not as many get eaten so there's loads of bunnies
      - without foxes more rabbits survive and breed
    - id: grass-decreases
      says: There is less grass because more of it is eaten.
      examples:
      - the grass goes down as more gets eaten
      - All the extra grazing makes the field bare.
      - less grass because it's getting munched
      - the grass gets eaten faster than it can grow
    misconceptions:
    - id: grass-unaffected
      says: The grass is not affected because foxes do not eat it.
      examples:
      - grass stays the same since foxes don't eat grass
      - Nothing happens to the grass, it isn't linked to foxes.
      - foxes are meat eaters so the grass won't change
      - it only affects what the fox eats, not the grass
b-rivers-and-coasts:
  town-floods:
    question: Fields beside a river are replaced by roads and car parks. Explain why the river is now more likely to flood.
    ideas:
    - id: cannot-soak-in
      says: Water cannot soak through tarmac.
      examples:
      - rain can't sink into concrete
      - The ground is impermeable now.
      - there's no soil to absorb the water
      - roads don't soak it up like fields did
    - id: reaches-river-fast
      says: The rain reaches the river more quickly.
      examples:
      - it all rushes into the river at once
      - Drains carry the water to the river really fast.
      - run-off gets there sooner
      - the river gets the rain in minutes instead of days
    misconceptions: []
  round-pebbles:
    question: Rocks that fall from a cliff are sharp and jagged, but pebbles on the beach are smooth and round. Explain how they change.
    ideas:
    - id: waves-knock-together
      says: Waves knock the rocks together.
      examples:
      - the sea bashes them into each other
      - They keep colliding in the waves.
      - the tide rolls them so they rub against other stones
      - water throws the rocks at one another
    - id: edges-wear-off
      says: The sharp edges gradually wear away.
      examples:
      - the corners get chipped off bit by bit
      - Over time the pointy parts wear down.
      - the jagged bits slowly erode
      - little pieces break off the edges until none stick out
    misconceptions: []
b-weather-and-people:
  weather-climate:
    question: Someone says, "It snowed today, so the climate can't be getting warmer." Explain what they have misunderstood.
    ideas:
    - id: weather-short-term
      says: Weather is short-term.
      examples:
      - snow today is just weather
      - Weather changes from day to day.
      - one cold day is only what's happening right now
      - weather is what it's like at the moment
    - id: climate-long-term
      says: Climate is the average pattern over many years.
      examples:
      - climate is the average over about 30 years
      - You have to look at decades to see the climate.
      - climate means what it's usually like over a long time
      - warming is about the long term trend
    misconceptions:
    - id: same-thing
      says: Weather and climate are the same thing.
      examples:
      - climate is just another word for weather
      - They mean the same.
      - if today's cold then the climate is cold
      - there's no difference between weather and climate
  living-by-volcanoes:
    question: Volcanoes are dangerous. Explain how people can make a living from being near one.
    ideas:
    - id: fertile-soil
      says: Volcanic soil is good for farming.
      examples:
      - the soil is really fertile
      - Ash helps crops grow.
      - farmers get big harvests there
      - the ground is full of minerals so you can grow food to sell
    - id: tourism
      says: Tourists bring jobs and money.
      examples:
      - people pay to come and see it
      - You can work as a tour guide.
      - visitors spend money in hotels and cafes
      - lots of jobs in tourism
    - id: geothermal
      says: Underground heat can provide energy.
      examples:
      - they can sell geothermal power
      - Hot rocks are used to make electricity.
      - steam from the ground runs power stations
      - you can work piping the heat to houses
    misconceptions: []
b-number-sense:
  unit-fractions:
    question: Explain why one eighth of a pizza is smaller than one fifth of the same pizza.
    ideas:
    - id: more-parts-smaller
      says: Dividing the same whole into more parts makes each part smaller.
      examples:
      - the more slices you cut the smaller they are
      - Sharing between 8 people gives each less than sharing between 5.
      - a bigger bottom number means it's split into more, tinier bits
      - eight pieces have to fit in the same pizza so each is thinner
    misconceptions:
    - id: bigger-denominator-bigger
      says: A bigger denominator makes a bigger fraction.
      examples:
      - an eighth is bigger because 8 is more than 5
      - The larger the bottom number the larger the fraction.
      - a fifth is less as 5 is the smaller number
      - 1/8 is actually more pizza since 8 is higher
  sale-price:
    question: A £100 coat goes up by 10%. Later the new price is cut by 10%. Explain why it does not end up at £100.
    ideas:
    - id: cut-from-larger-amount
      says: The cut is 10% of a larger amount, so more comes off than was added.
      examples:
      - the second 10% is of 110 so it's bigger
      - You add £10 but take off £11.
      - the discount is worked out from the higher price so it's worth more
      - ten percent of the new price is more than ten percent of the old one
    misconceptions:
    - id: percentages-cancel
      says: Equal percentage rises and cuts cancel out.
      examples:
      - it does go back to 100 because they cancel
      - Plus 10% and minus 10% makes no change.
      - you add ten pounds then take ten pounds off
      - same percent up and down so same price
b-chance-and-averages:
  coin-streak:
    question: A fair coin lands on heads five times in a row. Explain what you can say about the next flip, and why.
    ideas:
    - id: still-even
      says: Both outcomes are equally likely.
      examples:
      - it's still 50 50
      - There's a half chance of heads.
      - heads and tails have the same chance
      - 1 in 2 for tails
    - id: independent
      says: Earlier flips do not affect the next one.
      examples:
      - the coin has no memory
      - Each flip is independent.
      - what happened before makes no difference
      - the last five don't change anything
    misconceptions:
    - id: tails-due
      says: Tails is now more likely because it is due.
      examples:
      - it's bound to be tails now
      - Tails is overdue.
      - it has to even out so probably tails
      - six heads is too rare so tails is more likely
    - id: hot-streak
      says: Heads is more likely because it is on a streak.
      examples:
      - heads is on a roll so it'll be heads
      - It will most likely be heads again.
      - heads is lucky today so I'd bet on that
      - the pattern will carry on with another head
  median-pocket-money:
    question: Five friends get £3, £4, £4, £5 and £84 pocket money. The mean is £20 and the median is £4. Explain why the median describes the group better.
    ideas:
    - id: outlier-pulls-mean
      says: One very large value pulls the mean up.
      examples:
      - the £84 drags the mean up
      - One rich kid makes the mean way too high.
      - the mean gets stretched by the outlier
      - it's only 20 because of that one huge amount
    - id: median-typical
      says: The median is close to what most of them get.
      examples:
      - most of them get about £4
      - The median is near nearly everyone's amount.
      - four out of five are within a pound of it
      - 4 quid is what a normal person in the group has
    misconceptions: []
