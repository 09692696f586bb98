# What students ask at the steps of the lesson penguins.

- id: penguins-pick-two
  question: Which two features should I pick?
  answer: >-
    Any pair will do to start, and you can change it before the final test. Two can be drawn on a
    plot, one along each side. In the /lab you can use all four at once.
  also: [why only two features, can i use all four, which pair is the best,
    does it matter which i choose, you choose for me, what if i pick bad features,
    can i change them later, can i swap the features before the test,
    can i try different features first, which features work best for penguins,
    is bill or flipper better, what happens if i pick a different pair]
  where: [penguins/choose-features, penguins/explore]

- id: penguins-same-weight
  question: Which species are hard to sort?
  answer: >-
    Adelies and Chinstraps weigh almost the same, so mass can't separate them, but Chinstraps have
    longer bills. Gentoos are much heavier, with longer flippers, so they are usually the easy ones.
  also: [adelie and chinstrap are the same weight does that matter,
    why is it good at gentoos and bad at chinstraps, why does it mix up adelies and chinstraps,
    why is it so bad at adelie, why do the blue and orange overlap, why only half the chinstraps,
    which species is the heaviest, which is the largest of the three]
  where: [penguins/validate-raw, penguins/baseline]

- id: penguins-baseline
  question: Why is the baseline Adelie?
  answer: >-
    Adelie is the commonest species among the training birds, so it is the best single guess. A
    model that can't beat always saying Adelie has learned nothing useful.
  also: [why always say adelie, why not always say gentoo, who would always say adelie,
    why does the baseline get 50, is my model better than the baseline,
    why compare with always saying adelie]
  where: [penguins/baseline]

- id: penguins-few-chinstraps
  question: Why are there fewer Chinstraps?
  answer: >-
    The scientists measured Chinstraps on only one of the three islands, so there are fewer of them
    in the data. Real data is often uneven like this.
  also: [why only 18 chinstraps, why are there more adelies, are chinstraps rare,
    why isnt it the same number of each species, why so few chinstraps,
    why are the totals different for each kind]
  where: [penguins, penguins/baseline]

- id: penguins-jump
  question: Why did the score change?
  answer: >-
    Before, the feature with the biggest numbers drowned out the other one. Standardising gives both
    an equal say in which centre is nearest. The birds and their labels are just the same.
  also: [why did it jump so much, how did standardising make it better,
    why did it go from 73 to 104, how did it get better with the same penguins,
    what did standardise actually do, is standardising cheating, why did it go up]
  where: [penguins/compare-scale, penguins/see-scale]

- id: penguins-final-nerves
  question: What if the final test goes badly?
  answer: >-
    Nothing bad happens. It is the model's score, not yours, and an honest low score is still good
    science. You just can't keep changing the model to suit that test.
  also: [what if i mess up the final test, what if it fails, can i redo the final test,
    im scared to press it, is my score good enough to go on, should i do the final test now,
    is the final test a test for me]
  where: [penguins/decide, penguins/final-test]

- id: penguins-ruler
  question: How can 5 mm matter so much?
  answer: >-
    The species' averages can be just a few mm apart. So an extra 5 mm can carry a bird most of the
    way to another species' centre. The model can't tell that the ruler is wrong.
  also: [5mm is tiny why did it drop so much, why did the ruler make it worse,
    they all got 5 added so why does it matter, why did the score fall with the faulty ruler,
    why cant it tell the ruler is broken, why didnt it stay the same]
  where: [penguins/ruler-lesson]

- id: penguins-totals
  question: Why is the total different now?
  answer: >-
    Each test uses different birds. There are 114 from 2008 for validation, 119 from 2009 for the
    final test, and 124 on Dream island. So compare the share that it got right, and not just the
    count.
  also: [why is it out of 124, why 119 and not 114, why did the number of penguins change,
    where did the extra penguins come from, why 218 in training now, why isnt it out of 100]
  where: [penguins, penguins/islands, penguins/confusion]

- id: penguins-dream
  question: Why was it so bad on Dream?
  answer: >-
    All the Chinstraps live on Dream, so holding that island back left none in training. The model
    had no Chinstrap centre, and had to call every one of them something else.
  also: [why did the score crash, what happened on dream island,
    why did it get so many wrong there, why zero chinstraps right, why did it drop to 56,
    why does it never say chinstrap]
  where: [penguins/islands, penguins/why-dream]
  gives_away: [penguins/why-dream]

- id: penguins-by-year
  question: Why split the birds by year?
  answer: >-
    A model is made from the past, and used in the future. Training on 2007 and testing on later
    years copies that. It also keeps each year's measuring together, in one set.
  also: [why not just shuffle them, why is each year a different set, why 2007 for training,
    why not mix the years up, does the year matter, why is 2009 the final test,
    why not split them at random, why are the sets different sizes]
  where: [penguins/which-set]

- id: penguins-depth
  question: Bill length or bill depth?
  answer: >-
    **Length** runs along the beak, from the face to the tip. **Depth** is how thick it is, from top
    to bottom. A bill can be long and thin, or short and stubby.
  also: [whats the difference between bill length and bill depth, how can a beak be deep,
    is depth the same as length, is depth how wide it opens, is it depth like the tree,
    which way is bill depth measured, is bill depth how fat the beak is, why measure the beak twice]
  where: [penguins/choose-features, penguins/explore]

- id: penguins-same-centres
  question: Why didn't the centres move?
  answer: >-
    The average birds are the same as before, and the plot still shows real units. Standardising
    changes only how distance to them is counted. So the boundaries can swing while the centres stay
    put.
  also: [the centres are the same before and after, why did the lines move but not the centres,
    why do the dots look the same, how is the score different with the same centres,
    why are the numbers still in grams, what actually changed in the picture,
    why did the shading turn, nothing moved so why is it better]
  where: [penguins/compare-scale, penguins/see-scale]

- id: penguins-person-score
  question: Would an expert get them all?
  answer: >-
    An expert who can see the birds would, as each species has its own face markings. Given only two
    measurements, they would mix up a few too, because the species overlap.
  also: [what would a human score, would a scientist do better, cant you tell just by looking,
    why use a model when you can see them, could i beat it, is it as good as a penguin expert,
    do people mix them up too, would a zookeeper get them all]
  where: [penguins/baseline, penguins/confusion]

- id: penguins-diagonal
  question: Which boxes are the right ones?
  answer: >-
    Right answers lie on the diagonal, where a row and a column name the same species. Every other
    box is one kind of mistake. Each row adds up to all the birds of that species.
  also: [why are the big numbers in a diagonal, which squares are mistakes,
    why are there nine boxes, what does a 0 in the table mean, are the big numbers good,
    what should a perfect table look like, why is adelie written twice, what do the rows add up to]
  where: [penguins/read-table, penguins/predict-ruler]

- id: penguins-real-ruler
  question: Was the ruler really faulty?
  answer: >-
    The real measurements are fine. We only pretend, by adding 5 to one measurement of each test
    bird, on a copy. It can really happen, such as when a ruler's end is worn away.
  also: [did the scientists have a broken ruler, how can a ruler be wrong,
    is the faulty ruler made up, how does a ruler add 5, did their beaks actually grow,
    does this ruin my real score, do the training birds get 5 too]
  where: [penguins/predict-ruler, penguins/shift-ruler, penguins/ruler-lesson]

- id: penguins-dream-name
  question: Is Dream a real island?
  answer: >-
    Dream is a real, small, rocky island near Palmer Station, in Antarctica. The other two in this
    data are Biscoe and Torgersen.
  also: [why is it called dream, is dream island made up, where is dream island,
    what are the other two islands called, is it a dream, can you go to dream island,
    do people live on dream, what does dream held out mean]
  where: [penguins/dream-island, penguins/islands]

- id: penguins-unlabelled
  question: Why don't unlabelled birds help?
  answer: >-
    This model learns each species' centre from birds whose species is known. A bird with no label
    can't be added to any average, and can't tell it that a third species exists.
  also: [what does unlabelled mean, whats wrong with a hundred dream birds,
    cant it work out the labels itself, why do they need labels,
    wouldnt 100 from dream be better than 10, cant it notice a new kind, could it label them first,
    why are unlabelled ones useless]
  where: [penguins/fix-dream, penguins/recap]
  gives_away: [penguins/fix-dream]

- id: penguins-hard-lesson
  question: Is this lesson too hard for me?
  answer: >-
    It is an extra lesson, and a step up from Leaf detective, so it helps to do that first. The
    computer does the sums, and you mostly tap buttons. You can ask for a hint or simpler words
    whenever you like.
  also: [this looks really difficult, is the penguin lesson for older kids,
    what age is this lesson for, is this harder than the leaves, am i too young for this one,
    is there lots of maths in this one, will i be able to do this, is this an advanced lesson]
  where: [penguins/meet]

- id: penguins-again
  question: Haven't we met penguins before?
  answer: >-
    Another lesson uses the same scientists' data, to check whether a model is fair. That one has
    two species and one feature. Here there are three species, you choose the features, and you
    train a fresh model.
  also: [penguins again, we already had a penguin lesson, are these the same penguins as last time,
    is this a repeat of the other penguin one, how is this different from the fairness lesson,
    i thought i finished the penguins, why are there two penguin lessons,
    is it my old penguin model]
  where: [penguins/meet]

- id: penguins-three-species
  question: Why only these three species?
  answer: >-
    They are the three that nest on the islands near Palmer Station, where the scientists worked.
    The world has about 18 species. Others, such as emperors and kings, nest elsewhere, so they
    aren't in this data.
  also: [where are the emperor penguins, why no king penguins, how many kinds of penguin are there,
    can we add another species, why did they pick these three, what about rockhoppers,
    are there only 3 types of penguin, why not all the penguins in the world]
  where: [penguins/meet]

- id: penguins-packaged
  question: What does “packaged by” mean?
  answer: >-
    It means that they tidied the measurements into a table that anyone can download. Allison Horst
    and Alison Hill teach people to work with data, and Kristen Gorman studied the birds. We name
    them to give them credit.
  also: [who is allison horst, who is alison hill, how do you package data,
    did they package the penguins, who are all those names, why is kristen gorman there twice,
    why do you list those people, whats the difference between collected and packaged]
  where: [penguins/meet]

- id: penguins-cold
  question: How cold is it where they live?
  answer: >-
    Their islands are in the mildest part of Antarctica. It is just above freezing in summer, and
    often −5 to −10 °C in winter. The middle of Antarctica can fall below −60 °C, far colder than a
    home freezer.
  also: [whats the temperature in antarctica, is it freezing on the islands,
    is antarctica colder than here, whats the weather like at palmer station,
    is it colder than a freezer there, does it snow all the time there,
    how cold does the south pole get, were the scientists cold]
  where: [penguins, penguins/meet]

- id: penguins-climate
  question: Are these penguins in danger?
  answer: >-
    None of the three is close to dying out worldwide. But this part of Antarctica has warmed, and
    has less sea ice. Near Palmer Station, Adelies have fallen a lot since the 1970s, while Gentoos,
    which like open water, have increased.
  also: [are they endangered, is global warming hurting the penguins, will adelies go extinct,
    is the ice melting where they live, are there fewer penguins now,
    does climate change affect them, are gentoos dying out, do these penguins need saving]
  where: [penguins]

- id: penguins-pet
  question: Could I have a pet penguin?
  answer: >-
    Penguins are wild birds, and Antarctic ones are protected by law. They need cold water, piles of
    fish and a crowd of other penguins, so one would be unhappy in a house. They are very smelly,
    too!
  also: [can you own a penguin, do penguins make good pets, i want a penguin, can i buy a penguin,
    is it legal to keep a penguin, could one live in my bath, can i take one home,
    did the scientists keep any as pets]
  where: [penguins]

- id: penguins-years
  question: What are 2007, 2008 and 2009?
  answer: >-
    They are the years when the birds were measured. So “the 2007 birds” means those measured in
    2007, and there are 109 of them. There are 114 from 2008, and 119 from 2009.
  also: [is 2007 a year, are there 2007 birds, what does the 2008 birds mean,
    is 2009 the number of penguins, were they born in 2007, whats the 2007 for,
    do you mean two thousand penguins, which number is how many birds]
  where: [penguins/which-set, penguins/train, penguins/validate-raw]

- id: penguins-plus
  question: What does the + between them mean?
  answer: >-
    Here **+** just means “and”. The model uses both measurements, and keeps them separate, one
    along each side of the plot. There is nothing for you to add up.
  also: [why is there a plus sign, am i meant to add the two features, is it a sum,
    what is bill length plus body mass, does plus mean both, do the two measurements get added up,
    how can you add mm and grams, whats the + on the buttons for]
  where: [penguins/choose-features, penguins/explore]

- id: penguins-best-pair
  question: How do I find the best pair?
  answer: >-
    That's your experiment! Start with any pair, and see its validation score. Before the final
    test, tap **Try another idea first** to compare others. Look for a pair that puts the three
    species in three separate bunches.
  also: [which two get the most right, what pair scores best, how do i know which pair wins,
    how can i compare the pairs, which combo gives the top score,
    do some pairs score higher than others, can i test every pair,
    how would a scientist choose the pair]
  where: [penguins/choose-features, penguins/explore]

- id: penguins-centre-numbers
  question: What do I do with these numbers?
  answer: >-
    Just have a look: you needn't remember them or work anything out. They are each species' average
    measurements, which the computer found in training. See which species are alike, and which are
    far apart.
  also: [do i have to memorise the centres, thats a lot of numbers,
    should i copy all those numbers down, am i supposed to calculate the averages,
    do i need the decimals for later, will you ask me about these numbers,
    what are all these mm and g numbers, too many numbers i dont get it]
  where: [penguins/validate-raw]

- id: penguins-same-size
  question: Why do two species weigh the same?
  answer: >-
    Adelies and Chinstraps are close relatives, and grow to much the same size: about 3,700 g on
    average. It isn't a mistake in the data. Different species can weigh the same, as a cat and a
    rabbit can.
  also: [how come adelie and chinstrap are both about 3700,
    is it a mistake that the masses nearly match, are adelies and chinstraps the same size,
    why is there only 2 grams between them, how can they be different species with the same weight,
    why is the body mass so close for two of them, are chinstraps and adelies related,
    why are two of the centres equally heavy]
  where: [penguins/validate-raw, penguins/baseline]

- id: penguins-kilograms
  question: Why not just use kilograms?
  answer: >-
    In kilograms, the gaps in mass would be tiny numbers, so a feature in millimetres would take
    over instead. Changing the unit only changes which feature shouts loudest. Standardising evens
    them up, whatever the units.
  also: [cant we change grams to kg, what if the weight was in kilos, wouldnt kg fix it,
    why not divide the mass by 1000, why not put them in the same units,
    could we measure in cm and kg instead, isnt it easier to swap the units,
    why do we have to use grams]
  where: [penguins/predict-scale, penguins/standardise, penguins/compare-scale]

- id: penguins-undo-scale
  question: Can I undo standardising?
  answer: >-
    You can, until you freeze your model. When I ask if you are ready for the final test, tap **Try
    another idea first**, and then **Raw units**. That gives you the unscaled model again.
  also: [can i turn standardise off again, is standardising permanent, what if i dont like it after,
    can i go back to raw units, can i change it back if the score goes down,
    am i stuck with it once i press standardise, how do i unstandardise,
    can i reverse the rescaling]
  where: [penguins/standardise, penguins/compare-scale, penguins/decide]

- id: penguins-z-spelling
  question: Standardise or standardize?
  answer: >-
    They are the same word. These lessons use the usual British spelling, with an s, and Americans
    write it with a z. Both mean rescaling features so that each has an equal say.
  also: [isnt it standardize with a z, why is standardise spelt with an s,
    is standardize the same thing, you spelt standardize wrong,
    which spelling of standardise is right, can i write it with a z,
    is standardising different from standardizing, is standardise the british spelling]
  where: [penguins/predict-scale, penguins/standardise]

- id: penguins-scale-word
  question: What does “scale” mean here?
  answer: >-
    Here a **scale** is the size of the steps that a feature is counted in, like the marks on a
    ruler. It isn't a thing for weighing. To **rescale** is to count in new steps, as when you turn
    a score into marks out of 10.
  also: [do you mean weighing scales, like bathroom scales, what is the new scale,
    do penguins have scales, is it the scale they weighed the birds on,
    what does set the scale mean, what kind of scale, is it like the scale on a map]
  where: [penguins/compare-scale, penguins/see-scale, penguins/recap]

- id: penguins-still-low
  question: Why do some pairs stay low?
  answer: >-
    Adelies and Chinstraps are much alike in mass, bill depth and flipper length. A pair without
    bill length mixes those two up, even when it is standardised. Rescaling can't add a clue that
    isn't there.
  also: [why is my score still so low, standardising hardly helped, why did mine only go up a bit,
    why did my friend get over 100 and i didnt, why am i stuck in the 70s,
    why is flipper and mass so bad, did i pick a bad pair, why is bill length so important]
  where: [penguins/compare-scale, penguins/decide, penguins/explore]

- id: penguins-scores-kept
  question: Are my earlier scores kept?
  answer: >-
    Every run is kept, so a new score never replaces an old one. Type /record to see them all in
    order. If you are in a class, your teacher can see them too. They are the model's scores, and
    not marks for you.
  also: [does the new score wipe the old one, will my teacher see my first score,
    is my low score still saved, does it only keep my best score, where did my old score go,
    do both scores go on my record, can i see all my validation scores,
    does the bad score count against me]
  where: [penguins/compare-scale, penguins/decide]

- id: penguins-top-score
  question: What is the best score possible?
  answer: >-
    With the choices here, the top validation score is 111/114, from **All** the features,
    standardised. The best pair gets 108. A few birds measure more like another species, so none of
    these choices gets all 114.
  also: [can it get full marks, is 114/114 possible, whats the highest anyone can get,
    whats the record score, can i get 100 percent on validation, how high can the score go,
    is there a perfect combination, why cant i get the last few right, whats the maximum]
  where: [penguins/decide, penguins/explore]

- id: penguins-unfreeze
  question: Can I unfreeze my model?
  answer: >-
    Once you freeze it, your choices stay fixed for this go at the lesson, which keeps the final
    test fair. You can still try other features in the /lab, and your place here is kept.
  also: [can i undo the freeze, i froze it by accident, i want to change my features after freezing,
    how do i defrost it, is freezing forever, can i go back and try another idea now its frozen,
    i pressed freeze too early, can i thaw my model]
  where: [penguins/decide, penguins/final-test]

- id: penguins-go-ahead
  question: Should I wait before I run it?
  answer: >-
    You can run the final test as soon as you like, unless your teacher has told the class to wait.
    It takes only a moment, and it tests your own model, so it doesn't affect anyone else's.
  also: [do i need permission to run the final test, do we all press it together,
    am i allowed to press it yet, should i ask miss before i run it,
    does the teacher start the final test, do i wait for everyone else,
    can i run it now or do i wait, does sir need to watch me do it]
  where: [penguins/final-test]

- id: penguins-secret-retest
  question: What stops people testing twice?
  answer: >-
    Often it is only honesty. A scientist who peeks gets a score that is too good, and may be found
    out when others try the model on new data. In many contests, the organisers keep the test
    answers secret.
  also: [couldnt a scientist cheat and test again, who checks that they only test once,
    how would anyone know if you tested twice, do real scientists stick to one test,
    cant they just keep the best score and not tell, do companies cheat on the final test,
    what if someone lies about testing once, is there a rule against retesting]
  where: [penguins/decide, penguins/final-test, sorter/peek]

- id: penguins-baseline-changed
  question: Why did the baseline change?
  answer: >-
    The rule is still “always say Adelie”, but the birds are different. There were 50 Adelies among
    the 114 validation birds, and there are 52 among the 119 in the final test.
  also: [why is the baseline 52 now, the baseline was 50 before, where does 52/119 come from,
    why are there two baselines, did the baseline get better, is it a different baseline,
    how did the baseline go up, why does the baseline get 52]
  where: [penguins/confusion]

- id: penguins-mix-up
  question: What does “mix up” mean?
  answer: >-
    To **mix up** two things is to mistake one for the other, like calling a twin by the wrong name.
    The model mixes up species when it gives a bird another species' name. Confuse means the same.
  also: [what do you mean mix up, mix up what, what is a mix up,
    did the penguins get mixed together, does mix up mean shuffle,
    is mixing up the same as getting it wrong, how can a model mix up birds,
    does mixed up mean confused]
  where: [penguins/confusion, penguins/read-table]

- id: penguins-five-what
  question: What does the ruler add 5 of?
  answer: >-
    It adds 5 **millimetres**, which is half a centimetre. So something that is really 40 mm long is
    written down as 45 mm. The birds themselves stay the same size.
  also: [five what, 5 what, is it 5 mm or 5 cm, what unit is the 5, add 5 of what,
    what does +5 mean, is that 5 more penguins, how big is the 5 that it adds,
    5 centimetres or what]
  where: [penguins/predict-ruler, penguins/shift-ruler]

- id: penguins-ruler-both
  question: What if training used that ruler?
  answer: >-
    Then the centres would move by 5 mm too, just like the test birds. All the gaps would be the
    same as with a good ruler, and so would the score. The trouble comes when training and testing
    are measured differently.
  also: [what if all the birds were measured with the faulty ruler,
    would it work if we trained with the bad ruler, what if both sets had 5 added,
    could we retrain it on the wrong measurements, would the mistakes cancel out,
    what if the ruler was always broken, what if the 2007 birds got +5 as well,
    is a wrong ruler ok if you use it every time]
  where: [penguins/predict-ruler, penguins/ruler-lesson]
  gives_away: [penguins/predict-ruler]

- id: penguins-real-score
  question: Which score is the real one?
  answer: >-
    Your model's real result is its first final test, out of 119, with the good ruler. Validation
    scores were practice. The faulty ruler and Dream island are experiments on a copy, so they don't
    replace it.
  also: [which score should i tell my teacher, which one goes on my worksheet,
    why are there two final test scores, does the ruler score count, what is my actual final score,
    do i use the score before or after the ruler, does the dream score replace my final test,
    which result do i report]
  where: [penguins/ruler-lesson, penguins/islands, penguins/end]

- id: penguins-which-wrong-name
  question: What were the Chinstraps called?
  answer: >-
    Each got the nearer of the only two centres: Adelie or Gentoo. Chinstraps have long bills like
    Gentoos, but are like Adelies in mass and bill depth. So how many go each way depends on the
    features that you chose.
  also: [why were so many chinstraps called gentoo, why were some called adelie and some gentoo,
    why didnt the chinstraps all get the same wrong answer,
    why say gentoo when there are none on dream, do chinstraps look more like gentoos,
    why did it think the chinstraps were adelies,
    how did it choose between adelie and gentoo for them,
    why more gentoo than adelie in the chinstrap row]
  where: [penguins/islands, penguins/why-dream]
  gives_away: [penguins/why-dream, penguins/fix-dream]

- id: penguins-like-females
  question: Is this like the fairness lesson?
  answer: >-
    It is the same kind of problem: some birds were missing from training. In the fairness lesson it
    was a group, so the model got more of them wrong. Here it is a whole species, so the model can't
    get any of them right.
  also: [is dream like the missing females, didnt this happen with the female penguins,
    is it the same as when it only trained on males, is this bias again,
    is dream like the boat trip one, is this like the inspector lesson,
    is it being unfair to chinstraps, how is this different from the females problem]
  where: [penguins/islands, penguins/why-dream]
  gives_away: [penguins/why-dream, penguins/fix-dream]

- id: penguins-many-tests
  question: Why does it count so many tests?
  answer: >-
    “Tests of your model” counts every run: each validation, the final test, the faulty ruler and
    Dream island. Only one of those was the real final test, so you kept to the rule. /record lists
    them all.
  also: [i thought i could only test once, what does tests of your model mean,
    i only did one final test why does it say more, where did all those tests come from,
    did i test too many times, does validation count as a test on my record,
    why does the summary say 5 tests, did i break the one test rule]
  where: [penguins/end]

- id: penguins-near-me
  question: Are there penguins near me?
  answer: >-
    Wild Adelies, Chinstraps and Gentoos live in Antarctica and on cold southern islands. Other
    kinds live around South America, southern Africa, Australia and New Zealand. Elsewhere, penguins
    live only in zoos and aquariums. I don't know which kinds each one keeps.
  also: [do any penguins live in my country, does our zoo have this kind,
    can i see a gentoo at the aquarium, are there wild penguins in england,
    do penguins live in africa, which countries have penguins,
    are they like the ones i saw at the zoo, could a penguin live in america,
    does australia have adelies, where could i go to see one]
  where: [fairness, penguins, fairness/train]

- id: penguins-flightless
  question: What stops penguins flying?
  answer: >-
    Their bodies are too heavy for their short, stiff wings. Their ancestors could fly, but over
    millions of years the wings became flippers, which are much better for chasing food under water.
    So a penguin does its flying in the sea!
  also: [why are penguins not able to fly, why have wings if they cant fly, did penguins ever fly,
    are they too heavy to fly, theyre birds so why dont they fly, why dont their wings work,
    why do they swim instead of flying, how did penguins lose their flying]
  where: [fairness, penguins]

- id: penguins-feet
  question: How do their feet cope with ice?
  answer: >-
    Warm blood going down a penguin's legs passes its heat to the cold blood coming back up. So
    little heat is lost, and the feet get just enough to stay above freezing. A penguin can also
    crouch, to cover its feet with its feathers.
  also: [do penguins get cold feet, how can they stand on ice all day, do their toes get frostbite,
    how come their feet arent frozen, do penguins feet stick to the ice,
    how do they keep their feet warm, dont their feet hurt in the snow, wouldnt their feet freeze]
  where: [fairness, penguins]

- id: penguins-new-pair
  question: What do new features change?
  answer: >-
    The birds are the same, but each is now placed by different measurements, so the dots move. The
    model is trained again, and gets new centres. Some features keep the species further apart than
    others do, so the score can go up or down.
  also: [why does the plot look different with this pair, why are the dots in new places,
    why did swapping features change my score,
    are these different penguins now ive changed features, how come this pair scores higher,
    why is my new pair worse, the graph changed when i picked other features,
    why did it go up when i used bill depth]
  where: [penguins/decide, penguins/explore]
