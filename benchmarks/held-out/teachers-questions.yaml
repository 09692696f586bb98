# Model-written questions such as teachers might set, with four examples of each claim.
c-shoe-sorter:
  try-the-hidden-shoes:
    question: We have 80 photos of shoes, each labelled trainer, boot or sandal. We train the model on 60 and put the other 20 aside until the end. Explain in your own words why we test it on those 20 instead of on the 60.
    ideas:
    - id: check-on-new-shoes
      says: Testing on photos the model has not seen shows whether it works on new shoes.
      examples:
      - We want to find out if it can sort shoes it has never seen.
      - the 20 are new to it so they show how it would do in real life
      - Its like a surprise quiz to check it can handle different ones.
      - to see if what it learnt works on other shoes too
    - id: could-just-remember
      says: The model could score well on its training photos just by remembering them.
      examples:
      - It might have just memorised the 60.
      - on the old pics it already knows the answers so of course it gets them right
      - Using the same ones is like cheating because it can copy what it was told.
      - it could get full marks on the training shoes from memory
    misconceptions:
    - id: test-is-more-training
      says: The 20 test photos are there to teach the model more.
      examples:
      - It learns extra stuff from the last 20.
      - we save them so it can get smarter at the end
      - The 20 are for topping up its training.
      - every test photo teaches it another shoe
c-cloud-spotters:
  muddled-labels:
    question: Class 7B labelled cloud photos to train a model. One table got the names muddled and labelled lots of the fluffy cumulus clouds as "cirrus". What will this do to the model, and what should the class do about it?
    ideas:
    - id: copies-the-mistake
      says: The model will learn the wrong labels and repeat the same mistake.
      examples:
      - It will start calling fluffy clouds cirrus as well.
      - it believes whatever we tell it so it gets them muddled like we did
      - They taught it the wrong names so it gives wrong names back.
      - the mistake gets passed on to the computers guesses
    - id: correct-the-labels
      says: The class should correct or remove the wrongly labelled photos for the next training.
      examples:
      - Go back and put the right names on, then train it again.
      - delete the ones that table got wrong
      - They need to relabel those pictures as cumulus.
      - get someone to check the tags and fix the bad ones
    misconceptions:
    - id: model-knows-better
      says: The model will notice the wrong labels and put them right because it knows what the clouds really are.
      examples:
      - The computer knows its really cumulus so it will fix it.
      - nothing happens, AI can tell when you put the wrong name
      - It already knows its clouds and will ignore our mistakes.
      - it'll spot the mix up and autocorrect it
c-coin-counter:
  choose-a-measurement:
    question: Our model has to tell 1p coins from 2p coins. Every 1p is about 20 mm across and every 2p is about 26 mm across. Both kinds are copper coloured. Why is width a more useful feature for the model than colour?
    ideas:
    - id: width-separates
      says: Width is different for the two kinds of coin, so it separates them.
      examples:
      - 2ps are always wider so you can tell which is which.
      - if its 20mm its a 1p and if its 26 its a 2p
      - The size splits them into two clear groups.
      - each type has its own width which gives it away
    - id: colour-is-shared
      says: Colour is the same for both kinds, so it gives no clue which coin it is.
      examples:
      - They are both copper so that doesn't help.
      - colour tells you nothing cos they match
      - A brown coin could be either of them.
      - going by colour they all look the same so it would just be guessing
    misconceptions: []
c-sandwich-shop:
  ninety-five-percent:
    question: In our canteen data, 95 sandwiches are fresh and 5 are mouldy. A model meant to catch mouldy sandwiches says "fresh" every single time and scores 95%. The cook is delighted. Explain why the score is misleading and how you would judge the model instead.
    ideas:
    - id: most-are-fresh
      says: The score is high only because nearly all the sandwiches are fresh.
      examples:
      - Nearly all of them are fresh so saying fresh is usually right.
      - it only gets 95 because theres hardly any bad ones
      - Anyone could score that by picking the most common answer.
      - the groups are really uneven, 95 to 5, which makes it look good
    - id: misses-all-mould
      says: The model never catches a mouldy sandwich, which is the job it is for.
      examples:
      - It missed all five mouldy ones.
      - every gone off sandwich would still get served
      - The whole point is finding mould and it never does.
      - it got 0 out of 5 on the ones that matter
    - id: score-each-kind
      says: It should be judged by checking fresh and mouldy sandwiches separately or in equal numbers.
      examples:
      - Give it one score for fresh and another for mouldy.
      - test it with 50 good and 50 bad
      - I would count how many of just the mouldy ones it can spot.
      - look at the results for each type on its own
    misconceptions:
    - id: high-score-is-enough
      says: A score of 95% shows that the model is good at its job.
      examples:
      - 95% is nearly perfect so it's a good model.
      - the cook is right, it hardly ever gets one wrong
      - With a mark that high you can trust it.
      - it works great because it got 95 out of 100
c-bike-or-scooter:
  grass-and-pavement:
    question: All our training photos of bikes were taken on the school field, and all our scooter photos were taken in the playground. The model then called a scooter lying on the grass a "bike". What do you think went wrong, and how would you change the photos?
    ideas:
    - id: learned-the-background
      says: The model learned to use the background rather than the vehicle itself.
      examples:
      - It thinks grass means bike.
      - it was looking at the ground not the scooter
      - All the bike pics were green so it just went by the green.
      - It learnt field or playground instead of what the thing is.
    - id: mix-the-places
      says: Both bikes and scooters should be photographed in the same range of places.
      examples:
      - Take some scooters on the field and some bikes in the playground.
      - use loads of different backgrounds for both
      - I'd put all of them in front of the same plain wall.
      - swap them round for half the photos so each is in both places
    misconceptions:
    - id: more-of-the-same
      says: Adding more photos taken in just the same way would fix the problem.
      examples:
      - Just take more bikes on the field and more scooters in the playground.
      - it only needs more of the same pictures
      - Keep everything how it was but do 1000 photos.
      - copy the photos we have so there is double and it will work
c-house-prices:
  the-mansion:
    question: A model learned to predict house prices from flats and small houses with one to three bedrooms. An estate agent asks it to price a 15-bedroom mansion, and it answers £612,450. Should she trust that answer? Explain why.
    ideas:
    - id: outside-its-examples
      says: The prediction is unreliable because the mansion is unlike anything in the training data.
      examples:
      - No because it has never seen a house that big.
      - it only learnt small homes so a mansion is a wild guess
      - 15 bedrooms is way outside its data so it could be miles off.
      - I wouldnt, the pattern for little flats might not work for huge places.
    misconceptions:
    - id: exact-means-right
      says: The answer must be right because it is such an exact number.
      examples:
      - Yes because it gave the exact price, not a rough one.
      - its so specific it must be true
      - It even has the 450 on the end so it's accurate.
      - a guess would be a round number so this one is correct
    - id: computers-always-right
      says: The answer can be trusted because computers do not make mistakes.
      examples:
      - Yes, computers don't get things wrong.
      - its an AI so it has to be right
      - She should believe it since machines never mess up like people.
      - trust it, a computer always gets the correct answer
c-seashell-neighbours:
  name-the-mystery-shell:
    question: We plotted labelled cockles and mussels on a graph by length and width. Our model uses the "three nearest neighbours" method. Explain to someone who missed the lesson how it decides what a new shell is.
    ideas:
    - id: finds-the-closest
      says: It finds the labelled shells whose measurements are closest to the new shell's.
      examples:
      - It looks for the three dots nearest the new one.
      - finds which shells we already have are most like it in size
      - It measures the distance to the other shells and picks the closest.
      - you put it on the graph and see whats right next to it
    - id: neighbours-vote
      says: It gives the new shell the label that most of those neighbours have.
      examples:
      - If two of the three are mussels it says mussel.
      - the neighbours vote and the majority wins
      - Whichever type comes up most out of those 3 is the answer.
      - it copies the name most of them ones have
    misconceptions:
    - id: biggest-group-overall
      says: It picks whichever kind of shell is most common in the whole data set.
      examples:
      - It says the one there's most of on the whole graph.
      - if we collected more cockles altogether it always goes cockle
      - It counts every shell we have and the biggest group wins.
      - all the dots vote no matter how far away
c-voice-register:
  who-gets-heard:
    question: A company trained a voice assistant using only recordings of adults from London. It is now being sold to schools all over the UK. Who might it work badly for and why? What should the company do?
    ideas:
    - id: missing-voices-suffer
      says: It will work less well for people whose kinds of voices were missing from the training data.
      examples:
      - It won't understand kids because it only ever heard grown ups.
      - scottish people, it never learnt their accent
      - Anyone who doesn't sound like the recordings will get misheard more.
      - its unfair on people from other places as they werent in the data
    - id: record-wider-range
      says: The company should train it on a wider range of voices.
      examples:
      - Record people of all ages from all over the country.
      - add childrens voices to the training
      - They need lots more accents in the examples.
      - teach it again with a proper mix of speakers
    misconceptions:
    - id: machines-treat-all-alike
      says: It will work equally well for everyone because a machine cannot be biased.
      examples:
      - Nobody, computers treat everyone the same.
      - a machine cant be unfair so it works for all of us
      - It has no opinions so it will be just as good for any person.
      - AI is neutral so no one gets left out
c-lunch-queue-camera:
  before-we-collect:
    question: A school wants to train a model that recognises pupils' faces in the lunch queue. Someone suggests copying photos from pupils' social media without telling them. Explain what is wrong with this plan.
    ideas:
    - id: need-permission
      says: Pupils or their parents should be asked before the photos are used.
      examples:
      - You have to ask them first.
      - nobody gave consent
      - Their parents should get a letter and be allowed to say no.
      - its my picture so it should be my choice if they use it
    - id: data-could-be-misused
      says: A collection of face data could be leaked or used in ways that harm pupils.
      examples:
      - Hackers could steal all the faces.
      - they might use it to spy on where you go
      - The pictures could get sold on to some dodgy company.
      - if it leaks a stranger could find out who you are
    misconceptions:
    - id: online-means-free
      says: Anything posted online is free for anyone to use.
      examples:
      - They posted it so anyone can take it.
      - nothing is wrong, stuff on the internet is public
      - Once it's on Instagram it belongs to everybody.
      - online photos are free to use for whatever you want
c-lost-property:
  rules-or-examples:
    question: Amir sorts photos of lost property with a program where he typed every rule, such as "if it has sleeves, it is a jumper". Bea uses machine learning to do the same job. Explain how Bea's model gets its way of sorting.
    ideas:
    - id: given-labelled-examples
      says: Bea gives the model examples along with their correct labels.
      examples:
      - She shows it lots of photos and tells it what each one is.
      - it gets pictures tagged jumper, bottle, hat
      - You feed in examples with the right answers attached.
      - bea gives it labelled training data
    - id: finds-own-patterns
      says: The model works out the patterns or rules itself.
      examples:
      - It figures out its own rules.
      - the computer spots what all the jumpers have in common
      - It finds the patterns by itself without anyone typing them.
      - it notices what makes each group different from the others
    misconceptions:
    - id: someone-types-rules
      says: A person writes the sorting rules into the machine learning model.
      examples:
      - Bea types in a rule for every item.
      - the programmer codes exactly what to look for
      - Someone already wrote all the if-thens inside it.
      - she tells it the rules like hats are round and it follows them
    - id: searches-the-web
      says: The model looks up each answer on the internet.
      examples:
      - It googles the picture.
      - hers gets the answers off the internet
      - It searches online to see what the item is.
      - it checks websites each time till it finds the thing
c-mushroom-patrol:
  two-kinds-of-mistake:
    question: An app labels wild mushrooms "safe" or "poisonous". It can go wrong by calling a safe one poisonous, or by calling a poisonous one safe. Are the two mistakes equally bad? Explain, and say what the app should do when it is unsure.
    ideas:
    - id: false-safe-is-worse
      says: Calling a poisonous mushroom safe is the more harmful mistake.
      examples:
      - Saying a poison one is safe is worse because you could die.
      - one way you just waste a mushroom but the other way you end up in hospital
      - The second mistake is much more dangerous.
      - its way badder if it tells you to eat a toxic one
    - id: be-careful-when-unsure
      says: When it is unsure, the app should give a cautious answer instead of saying safe.
      examples:
      - If it isn't sure it should say poisonous just in case.
      - say i dont know, ask an expert
      - It should only ever put safe when it's really certain.
      - warn you to leave it alone if its 50 50
    misconceptions:
    - id: all-errors-equal
      says: Both kinds of mistake matter equally.
      examples:
      - Wrong is wrong, they're the same.
      - both just count as one error so neither is worse
      - They are as bad as each other.
      - doesnt matter which way round it messes up
c-ice-lolly-data:
  lollies-and-sunburn:
    question: In our seaside data, days with high ice lolly sales also have lots of sunburn cases. A model uses lolly sales to predict sunburn quite well. The mayor wants to ban lollies to stop sunburn. Explain why this will not work.
    ideas:
    - id: link-is-not-cause
      says: Two things going together does not mean that one causes the other.
      examples:
      - Just because they go up together doesn't mean one makes the other happen.
      - lollies dont cause sunburn its only a link
      - Correlation isn't causation.
      - the model found a pattern, not the reason people get burnt
    - id: sun-drives-both
      says: Hot sunny weather is behind both the lolly sales and the sunburn.
      examples:
      - When it's sunny people buy lollies and also get burnt.
      - its the weather doing both
      - The sun makes you want something cold and it burns your skin too.
      - both numbers go up because of hot days
    misconceptions:
    - id: prediction-proves-cause
      says: Because lolly sales predict sunburn, lollies must cause it.
      examples:
      - The data proves lollies give you sunburn.
      - more lollies means more burns so banning them will stop it
      - The model predicts it well so lollies must be the cause.
      - they go up together so eating them makes you burn
c-homework-chatbot:
  the-book-that-wasnt:
    question: Priya asked a chatbot for books about Viking ships. It confidently gave her a title and an author, but the book does not exist. Explain how a chatbot can do this, and what Priya should do with its answers in future.
    ideas:
    - id: predicts-likely-words
      says: A chatbot produces likely-sounding words from patterns in text, whether or not they are true.
      examples:
      - It just predicts what word comes next, true or not.
      - it puts together stuff that sounds like a real title
      - It copies the patterns of writing it has seen without knowing if it's a fact.
      - its like autocomplete so it goes for what sounds right
    - id: check-elsewhere
      says: Priya should check its answers against a reliable source.
      examples:
      - Look it up in the library catalogue first.
      - double check on a website you can trust
      - She should ask a teacher if it's true before using it.
      - always fact check it somewhere else
    misconceptions:
    - id: lies-on-purpose
      says: The chatbot knew the truth and chose to trick her.
      examples:
      - It lied to her on purpose.
      - the bot wanted to prank her for a laugh
      - It knew the book was fake but felt like fooling her.
      - it was being sneaky and hiding the real ones because it didnt want to help
c-video-picks:
  nothing-but-football:
    question: Leo watched three football clips on a new video app. Now it shows him almost nothing but football, so that is what he keeps clicking on. Explain how the app ended up like this, and give one reason it could be bad for Leo.
    ideas:
    - id: predicts-from-history
      says: The app uses what Leo has watched as data to predict what he will like.
      examples:
      - It saw he watched football and guessed he likes it.
      - it tracks your clicks to choose your videos
      - His watch history is the data it learns his taste from.
      - the app recommends things similar to what he picked before
    - id: loop-feeds-itself
      says: Its suggestions shape his next clicks, which make it suggest even more of the same.
      examples:
      - It shows football so he clicks football so it shows even more.
      - its a loop that keeps making itself stronger
      - He can only pick what it offers, and that makes it surer it was right.
      - each suggested clip he taps brings more of them, round and round
    - id: misses-other-things
      says: Leo misses out on other topics or points of view.
      examples:
      - He never finds other stuff he might love.
      - hes stuck in a bubble
      - He won't get to hear any different opinions or news.
      - he misses out on things like music and science
    misconceptions: []
c-dog-or-fox:
  ninety-percent-fox:
    question: Our garden camera model was trained with just two labels, "dog" and "fox". Last night a hedgehog walked past and the model said "fox, 90% confident". Why did it not say "hedgehog", and what does this tell you about confidence scores?
    ideas:
    - id: only-knows-its-labels
      says: The model can only choose among the labels it was trained with.
      examples:
      - It can only say dog or fox.
      - we never gave it a hedgehog group so thats not an option
      - It has to squeeze everything into one of the two labels it was taught.
      - hedgehog wasnt one of the answers it learnt
    - id: confident-can-be-wrong
      says: A high confidence score does not guarantee a correct answer.
      examples:
      - It can be really sure and still be wrong.
      - 90% doesnt mean its true
      - You can't trust it just because the number is big.
      - being confident isnt the same as being right
    misconceptions:
    - id: picks-up-new-labels-alone
      says: The model will learn the new animal by itself just from seeing it, without being retrained.
      examples:
      - Next time it will say hedgehog because it's seen one now.
      - it teaches itself new animals whenever they walk by
      - After a few more nights of watching it'll know the name on its own.
      - no need to train it, it will just add hedgehog automatically
