# What students ask at the steps of the lesson fairness.

- id: fairness-inspector
  question: What does an AI inspector do?
  answer: >-
    They check an AI before people rely on it: who it gets wrong, why, and what harm that could do.
    It is a real job, often called an auditor. Signing means saying that the model is fit to use.
  also: [is ai inspector a real job, what am i inspecting, do people really check ai for fairness,
    why shouldnt i just sign, what is my job in this, who checks real ais, what do i have to check,
    why does an ai need inspecting, can i be an ai inspector when im older]
  where: [fairness, fairness/train]

- id: fairness-maker
  question: Who is the maker?
  answer: >-
    The maker is a made-up character who built this model and wants it approved. They aren't lying
    about the score. They just haven't checked who gets the mistakes.
  also: [who made this model, is the maker lying, is the maker a real person,
    why does the maker say its brilliant, is the maker telling the truth, can we trust the maker]
  where: [fairness, fairness/train, fairness/predict-groups]

- id: fairness-by-weight
  question: How can weight tell them apart?
  answer: >-
    Gentoos are usually much heavier than Adelies: about 5,000 g against 3,700 g. So the model calls
    light birds Adelie and heavy birds Gentoo.
  also: [which penguin is heavier, how do you know the type from the weight,
    what if its a fat adelie, are gentoos always bigger, what about a skinny gentoo,
    how heavy is a gentoo, why is left adelie and right gentoo,
    how can you tell a penguin just by weighing it,
    can you really tell the species from how heavy it is]
  where: [fairness, fairness/train, fairness/predict-score]

- id: fairness-sexing
  question: How do they know a penguin's sex?
  answer: >-
    It is hard to tell by looking, as males and females have the same markings. Scientists usually
    find out from a small blood sample. The model is never told.
  also: [how can you tell a boy penguin from a girl, do male and female penguins look different,
    how did they know which were female, how do you know if its a girl,
    can you see which are males, how do scientists check the gender]
  where: [fairness, fairness/predict-groups]

- id: fairness-why-split
  question: Why look at each group?
  answer: >-
    A model can be nearly perfect for one group and poor for another, and still have a good score
    overall. Counting each group by itself is how you find out. The model and its answers stay the
    same.
  also: [why does it matter if theyre male or female, whats wrong with 83 out of 93,
    isnt that a good score, what does the inspectors tool do, why score them separately,
    what does score each group do, what has male and female got to do with it,
    how can a score hide a group, why do we need to split the score, 83 is good though isnt it,
    why would it be different for boys and girls, why not just sign it,
    whats the point of the groups]
  where: [fairness/predict-groups, fairness/split, fairness/hidden]
  gives_away: [fairness/hidden]

- id: fairness-lighter
  question: Are female penguins lighter?
  answer: >-
    Females are lighter on average, in both species. So a female Gentoo can weigh about the same as
    a big male Adelie, and a model that knows only weight can mix them up.
  also: [do the girls weigh less, why are the females smaller, why are males heavier,
    why does it get the female gentoos wrong, why is it worse for females,
    why are female adelies fine, why are all the mistakes females, are girl penguins smaller,
    why does it call the girl gentoos adelie, how come only females are wrong,
    is it the same for people]
  where: [fairness, fairness/who, fairness/why-females]
  gives_away: [fairness/who, fairness/why-females, fairness/predict-groups, fairness/predict-why,
    fairness/missing]

- id: fairness-rows
  question: What are the two rows?
  answer: >-
    One row is the females and the other is the males. In each, heavier birds are further right. A
    marked bird is a mistake: it is on the wrong side of the line.
  also: [why are there two lines of penguins, which row is the females, what do the crosses mean,
    how do i tell which ones are wrong, which shapes are gentoos,
    what am i looking for in the picture]
  where: [fairness/who, fairness/missing]

- id: fairness-on-purpose
  question: Was it done on purpose?
  answer: >-
    Here, we chose the training birds to make a puzzle. In real life it is usually an accident.
    People collect whatever is easiest to get, and don't notice who is missing.
  also: [did the maker leave them out on purpose, why didnt they weigh any females,
    how do you forget all the females, whose fault is it, why would anyone only use males,
    is the maker sexist, why were there only boys in the training]
  where: [fairness/missing, fairness/why-females]
  gives_away: [fairness/missing]

- id: fairness-one-trip
  question: Why only one boat trip?
  answer: >-
    It's a pretend limit, because real data takes time and money to collect. So it pays to think
    about which examples are missing. Any choice teaches you something, and you get more fuel soon.
  also: [why cant we weigh all of them, can i go on more than one trip, why not get every sort,
    which birds should i go and weigh, what if i pick the wrong trip,
    why is there only enough fuel for one, can i redo my trip, which one should i pick for the boat,
    whats the best trip, why not go and get both kinds of female,
    is the maker right that any data will do, how do they weigh them on the trip]
  where: [fairness/predict-trip, fairness/trip]

- id: fairness-trip-result
  question: Why did my trip do that?
  answer: >-
    New birds help only if they move the line. More males have the same averages as before, so it
    barely moves. Any females pull their species' average down, and so the line moves towards the
    lighter birds.
  also: [why didnt my trip help, why did it get worse with more penguins,
    i added loads and nothing changed, i thought more data was better,
    why did female adelies help the gentoos, why did the females bar go up,
    did i pick the wrong birds, why is the bar the same, 48 more and it went down how,
    why was my trip useless, what was the right trip, why did adding females fix it,
    how do more penguins move the line]
  where: [fairness/trip-result, fairness/more-of-same]
  gives_away: [fairness/more-of-same]

- id: fairness-males-drop
  question: Is it fair that males do worse?
  answer: >-
    The males lose a few and the females gain more, so the mistakes are fewer and are shared more
    evenly. Many people would call that fairer. Weight alone can't get every bird right, so someone
    has to choose.
  also: [isnt that unfair on the males, why cant both groups be perfect,
    which model should i sign for, is the new one better, why did helping females hurt the males,
    now its biased against boys, why isnt it 100 percent with everyone, which one is fairer,
    why did the males go down, is it worth making the males worse,
    could we have one model for males and one for females, why would anyone keep the old one,
    will it be perfect if we use all the penguins]
  where: [fairness/sign, fairness/line-moved]

- id: fairness-miss-or-alarm
  question: Which mistake is worse?
  answer: >-
    A **miss** is a Gentoo with no beep, so it gets no medicine. A **false alarm** is a beep for an
    Adelie, which gets a pill that it doesn't need. Which is worse depends on what happens next.
    People have to weigh those harms: the model can't.
  also: [is a miss worse than a false alarm, whats the difference between a miss and a false alarm,
    i keep mixing up miss and false alarm, would you rather have misses or false alarms,
    is a false alarm like a fire alarm, which is which miss and false alarm,
    why is it called a miss, why do we care what kind of mistake it is, who decides which is worse,
    does it actually make a beep sound]
  where: [fairness/misses, fairness/controls, fairness/trade]

- id: fairness-medicine
  question: Are the penguins really ill?
  answer: >-
    The penguins are fine! The medicine is only pretend. It gives the two kinds of mistake different
    costs, as they often have in real life, such as in a hospital test.
  also: [why do gentoos need medicine, will the penguin die, is the medicine real,
    whats wrong with the gentoos, are they ok, is the illness made up]
  where: [fairness/misses]

- id: fairness-set-line
  question: Where should I put the line?
  answer: >-
    There is no perfect place, because some Adelies are heavier than some Gentoos. A low line misses
    fewer Gentoos, but has more false alarms. A high line does the opposite. Try a few, and pick the
    mistake that you mind less.
  also: [whats the best weight for the line, why cant i get zero of both,
    why did false alarms go up when misses went down, is there a perfect line,
    why did my score go down when i moved it, is 0 misses good, should i keep it or move it,
    what does the weights overlap mean, which number should i pick for the line,
    what happens if i move the line lower, why 13 false alarms, what if i put it at 4500,
    why cant the computer find the best line, can i get no mistakes at all]
  where: [fairness/controls, fairness/set-line, fairness/keep-line]
  gives_away: [fairness/predict-line, fairness/trade]

- id: fairness-faces
  question: Why did the face AIs do worse?
  answer: >-
    This is a real study, from 2018. The likeliest reason is the same as for your penguins: too few
    examples of some people. Well-known sets of face photos were mostly of lighter-skinned people,
    and often men. Nobody had published a score for each group.
  also: [why was it so bad for darker skinned women, thats so unfair how did that happen,
    why were the photos mostly white people, did nobody test it, does this happen to real people,
    is it the same as the penguins, why were they allowed to sell it, 1 in 3 is terrible why,
    is the face ai racist, why didnt they use photos of everyone, does this happen to real women,
    why does skin colour matter to a computer, did they do it on purpose to black women]
  where: [fairness/predict-faces, fairness/faces]
  gives_away: [fairness/predict-faces]

- id: fairness-faces-now
  question: Did they fix the face AIs?
  answer: >-
    The face AIs were partly mended. Within a year, the three companies that were tested had cut
    their mistakes for darker-skinned women a lot. But face AIs can still work better for some
    groups, so they need checking again and again.
  also: [is it still like that now, have they fixed it, did the companies get in trouble,
    does face id work for everyone now, what happened after the study, would it work on my face,
    is it better these days]
  where: [fairness/faces]

- id: fairness-ninety-five
  question: Isn't 95% right good enough?
  answer: >-
    It still means 5 mistakes in every 100, which is dozens of pupils in a big school. And an
    advert's number doesn't say who those mistakes fall on, or how it was tested.
  also: [95 percent sounds good, isnt 95 nearly perfect, what about the other 5 percent,
    whats wrong with 95, can you trust the advert, how do they know its 95]
  where: [fairness/ask-first]
  gives_away: [fairness/ask-first]

- id: fairness-new-to-english
  question: Why flag pupils new to English?
  answer: >-
    It may have trained mostly on writing by fluent speakers. Someone who is still learning often
    uses simple, common phrases, which it can mistake for copying. They have done nothing wrong.
  also: [why does it pick on mina, why do they get flagged more, why 20 and not 2,
    english isnt my first language would it flag me, did mina cheat, thats not fair on mina,
    will mina get in trouble, how can mina prove she didnt copy,
    why would being new to english look like cheating, thats not fair why does it do that,
    what does flags her mean, is that bias against people from other countries]
  where: [fairness/accused, fairness/decide]

- id: fairness-your-call
  question: Is there a right choice?
  answer: >-
    People can fairly disagree, so this choice isn't marked. Ask who would be hurt by a mistake, and
    whether anyone would listen to them. What matters is your reason.
  also: [what should the school do, which would you pick, should the school buy it,
    why not just ban it, will i be marked on what i decide, is there a best answer for the school]
  where: [fairness/decide, fairness/why-person]

- id: fairness-line-moved
  question: Why did the line move?
  answer: >-
    The line sits halfway between the average Adelie and the average Gentoo. Adding lighter females
    pulled both averages down, so the line slid left. The heaviest male Adelies are now past it.
  also: [why did the line go left, how does adding females move the line,
    why do the males get mistakes now, did it forget the males,
    why are some adelies called gentoo now, what made the males lose some]
  where: [fairness/sign, fairness/line-moved]
  gives_away: [fairness/line-moved]

- id: fairness-table
  question: How do I read the table?
  answer: >-
    Each row is what the birds really are, and each column is what the model said. Gentoos called
    Adelie are the misses. Adelies called Gentoo are the false alarms. The other two boxes are right
    answers.
  also: [what are the four boxes, which box is the misses, where are the false alarms in the grid,
    what do the numbers in the squares mean, what is this grid, what does take the controls mean]
  where: [fairness/controls]

- id: fairness-why-guess-gender
  question: Why would an AI guess gender?
  answer: >-
    Companies sold it for jobs such as sorting photos and aiming adverts. Many people think that a
    computer shouldn't guess it from a face at all. The study used it as a clear way to compare
    groups.
  also: [what was the gender ai for, why does it need to know if youre a man or woman,
    who would buy that, what did they use it for, is it even ok to guess gender,
    what were those ais used for]
  where: [fairness/predict-faces, fairness/faces]

- id: fairness-my-school
  question: Does my school use this?
  answer: >-
    Cheat Spotter is made up, and I don't know what your school uses, so ask a teacher. Real tools
    like it do exist, and they make mistakes. I am not checking your work for cheating.
  also: [does our school have this, is cheat spotter real, do teachers use ai to check my homework,
    could this happen to me, are you checking if i cheat, do real schools buy these]
  where: [fairness/ask-first, fairness/accused, fairness/decide]

- id: fairness-kilograms
  question: How heavy is 4000 g?
  answer: >-
    The g is for grams, and 1000 g make a kilogram. So 4000 g is 4 kg, about as heavy as a pet cat.
    A big Gentoo is nearer 6 kg.
  also: [whats that in kg, is 5000 g heavy, what does the g mean, how much is that in kilos,
    is that heavier than a cat, why are the numbers in thousands, could i pick one up,
    how heavy is 4300 grams]
  where: [fairness/train, fairness/predict-score, fairness/set-line]

- id: fairness-other-weight
  question: Is this weight a neuron's weight?
  answer: >-
    Here, **weight** just means how heavy a penguin is, and it is the model's one feature. In a
    neural network, a weight is a learned score. This model has no neurons.
  also: [is weight the same as in the scam lesson, do you mean weight like the word scores,
    is it actual weight this time, weight like how heavy or like the network,
    is this a neural network like last time, does this one have neurons, which kind of weight,
    are these the same weights as before]
  where: [fairness/train, fairness/predict-score]

- id: fairness-sign-here
  question: What does signing for it mean?
  answer: >-
    It is part of the story. An inspector signs to say “I have checked this, and it is fit to use”.
    You don't really sign anything, and you needn't give your name.
  also: [what does sign here mean, do i have to sign something, how do i sign, what am i signing,
    where do i write my name, what happens if i sign it, why does the maker want me to sign,
    can i refuse to sign]
  where: [fairness/predict-groups, fairness/sign]

- id: fairness-person-score
  question: Could a person tell them apart?
  answer: >-
    A person who can see the birds would get nearly all of them. A Gentoo has an orange beak and a
    white patch over its eye, and an Adelie has a white eye ring. The model knows only their weight.
  also: [what would a human score, could i tell them apart, would a scientist get all 93,
    cant you just look at them, do they look different, is it better than a penguin expert,
    why do we need an ai for this, would i beat the model]
  where: [fairness/predict-groups, fairness/hidden]

- id: fairness-uneven
  question: Why 46 females but 47 males?
  answer: >-
    Those are just the birds that the scientists measured that year. The groups needn't be equal.
    Compare the share that is right in each, and not only the count.
  also: [why is one out of 46 and one out of 47, why is there one more male,
    why arent the groups the same size, is it unfair that theres more boys in the test,
    where did 46 and 47 come from, why 93 penguins, is a female missing from the test,
    does one extra male matter]
  where: [fairness/hidden, fairness/who]

- id: fairness-kind-group
  question: Is a group the same as a label?
  answer: >-
    The **label** is what the model tries to say: Adelie or Gentoo. A **group** is a way for us to
    split the birds when we check it: female or male. Each species has both.
  also: [whats the difference between a group and a label, is it guessing male or female,
    is adelie the girl and gentoo the boy, is it sorting by gender or by type,
    why are there four kinds now, what does female gentoo mean, are there boy and girl gentoos,
    is female a label]
  where: [fairness/predict-groups, fairness/split, fairness/hidden, fairness/who]

- id: fairness-adelies-fine
  question: Why are female Adelies all right?
  answer: >-
    They are the lightest birds of all, so they sit far over on the Adelie side of the line. Being
    lighter only causes trouble for a Gentoo, as it takes her towards the Adelies.
  also: [how come the girl adelies are fine, why only the gentoo females,
    why doesnt it get female adelies wrong, why does it get every adelie right,
    why are the male gentoos all right, why are the mistakes all gentoos, why 26 out of 26,
    why are the light adelies never wrong]
  where: [fairness/who, fairness/predict-why, fairness/missing]
  gives_away: [fairness/who, fairness/why-females]

- id: fairness-empty-row
  question: Why is the female row empty?
  answer: >-
    That plot shows the training birds, and all 39 of them are male. The females that you saw before
    were in the test, which the model never learns from.
  also: [where are the females, why is there nothing in that row, where did the girls go,
    why does it say 0 penguins, is the picture broken, there were females a minute ago,
    why is one row blank, how can there be females in the test but not here, why is one row empty]
  where: [fairness/missing, fairness/why-females]
  gives_away: [fairness/missing]

- id: fairness-real-trip
  question: Where do the new birds come from?
  answer: >-
    The boat is pretend, but the birds are real. They come from the same scientists' table, and we
    had set them aside. None of them is in the test.
  also: [are we really going on a boat, is the boat trip real, are the new penguins made up,
    are we catching the test penguins, where did it get more penguins, are the collected ones real,
    who weighed the new ones, what does collected mean, is the boat real]
  where: [fairness/predict-trip, fairness/trip, fairness/trip-result]

- id: fairness-test-same
  question: Why is it still out of 93?
  answer: >-
    The birds that you collect go into training, and “collected” counts them. The test keeps the
    same 93 birds each time, so any change in the score comes from the model, and not from easier
    birds.
  also: [i got more penguins so why still 93, why didnt the test get bigger,
    why are there still 46 females, why doesnt the total go up,
    why are there so many different totals, do my new birds get tested]
  where: [fairness/trip-result, fairness/sign]

- id: fairness-other-females
  question: How can Adelies help Gentoos?
  answer: >-
    Female Adelies are light, so adding them pulls the Adelie average down. The line sits halfway
    between the two averages, so it slides down too. More female Gentoos then fall on the correct
    side.
  also: [why do female adelies help, how does either sort of female help,
    why would weighing adelies fix the gentoos, i picked adelies so why did gentoos get better,
    dont we need female gentoos, which trip was the best, what if id picked the other females,
    why do both kinds of female work]
  where: [fairness/trip, fairness/trip-result, fairness/predict-all, fairness/everyone]
  gives_away: [fairness/predict-all, fairness/line-moved]

- id: fairness-still-wrong
  question: Why not 93/93, with everyone?
  answer: >-
    Some big Adelies weigh more than some small Gentoos. A model that knows only weight must get a
    few of those wrong, however many birds train it. Another feature, such as flipper length, would
    help.
  also: [why is it still getting some wrong, we collected everyone so why isnt it perfect,
    why is one female still wrong, why only 88, would even more penguins fix it, why 45 and not 46,
    how do we get all 93, why are there still 5 mistakes]
  where: [fairness/sign, fairness/line-moved]
  gives_away: [fairness/predict-line]

- id: fairness-two-lines
  question: Why not a line for each sex?
  answer: >-
    That would work well, but the model would need to be told each bird's sex, which is hard to see.
    With people, using a different rule for each group raises hard questions about fairness, too.
  also: [cant we have two lines, why not one model for boys and one for girls,
    can we keep both models, use the old one for males and the new one for females,
    why not tell it which are female, could males have their own line, why only one line,
    why not make two separate ais]
  where: [fairness/why-females, fairness/predict-all, fairness/sign, fairness/line-moved]

- id: fairness-beep
  question: What is the beep?
  answer: >-
    The beep is pretend, so you won't hear one. It stands for the model saying “Gentoo”, which means
    that the bird gets medicine. When it says “Adelie”, it stays quiet.
  also: [i cant hear a beep, why does it beep, should my sound be on, what does beep mean here,
    does it beep for adelies, when does it beep, does a beep mean gentoo,
    is it meant to make a noise, what does beep mean]
  where: [fairness/misses, fairness/controls, fairness/set-line]

- id: fairness-dose-all
  question: Why not give them all medicine?
  answer: >-
    That is like putting the line at 0. There would be no misses, but all 52 Adelies would be false
    alarms. It's fine only if the medicine is cheap and harmless.
  also: [why not just beep for every penguin, what if i put the line at 0,
    cant everyone have the medicine, why does a false alarm even matter,
    so what if an adelie gets medicine, what if the line is really low,
    why not treat every single bird, what if i put the line at 10000,
    does a false alarm even matter, what happens if an adelie gets the medicine]
  where: [fairness/misses, fairness/set-line, fairness/keep-line, fairness/trade]
  gives_away: [fairness/trade]

- id: fairness-by-hand
  question: Is it still AI if I set the line?
  answer: >-
    A line that you set is a rule written by a person, so nothing was learned. It is used in just
    the same way, though. Real teams often let a model learn first, and then move its line by hand.
  also: [what does set by hand mean, am i the model now,
    whats the difference between my line and its line, is a threshold the same as the line,
    why does it say model threshold, where did the centres go, is it still learning if i choose,
    what does take the controls do]
  where: [fairness/predict-line, fairness/set-line, fairness/keep-line]

- id: fairness-true-story
  question: Did the face study really happen?
  answer: >-
    It really happened. The study is called Gender Shades, and was published in 2018. It tested AIs
    from Microsoft, IBM and Face++, on 1,270 photos of politicians from Africa and Europe.
  also: [did this really happen or is it made up, is this a true story, is that actually real,
    which companies were they, whose faces did they test, what was the study called,
    how many faces did they try, which ai was the worst, can i look it up,
    is that story really true]
  where: [fairness/predict-faces, fairness/faces]

- id: fairness-one-in-three
  question: How bad is 1 in 3?
  answer: >-
    It is about 33 wrong in every 100, or ten pupils in a class of 30. For lighter-skinned men it
    was under 1 in 100. Just tossing a coin would get 1 in 2 wrong.
  also: [what does 1 in 3 mean, is 1 in 3 a lot, what percent is 1 in 3,
    is 1 in 3 worse than 1 in 100, how many is that out of 100, is that nearly guessing,
    how much worse is that than for the men, what does under 1 in 100 mean]
  where: [fairness/faces]

- id: fairness-link
  question: What have penguins to do with it?
  answer: >-
    It is the same problem. Your model met no females, so it failed them more often. An AI that
    meets few people of some kind can fail them too, while its overall score still looks good.
  also: [why are we on faces now, what has this got to do with penguins,
    how is this like the penguins, why did we switch to people,
    is it the same as the missing females, whats the link with the birds,
    why did we do penguins first, are we done with the penguins]
  where: [fairness/predict-faces, fairness/faces, fairness/ask-first]

- id: fairness-ten-times
  question: Why “ten times as many”?
  answer: >-
    Out of 100 honest pupils, it wrongly flags 2 in one group and 20 in the other. 20 is ten times
    2. None of them copied, so all of those flags are false alarms.
  also: [where does ten times come from, how is it 10 times, what do the 2 and the 20 mean,
    did the 20 actually cheat, is 20 out of 100 a lot,
    how can it be 95 percent right if it flags 20, was the advert lying, did the 2 copy]
  where: [fairness/accused, fairness/decide]
  gives_away: [fairness/accused]

- id: fairness-mina
  question: What happens to Mina?
  answer: >-
    Mina is made up, so that depends on what your school in the story decides. If it ever happens to
    you, a flag is not proof. Show your notes or drafts, and ask for a person to look.
  also: [is mina real, does mina get a detention, does she get in trouble,
    how can mina prove she didnt cheat, what if an ai says i cheated,
    im new to english will it flag me, what should mina do, is mina ok, what would happen to mina]
  where: [fairness/accused, fairness/decide, fairness/why-person]

- id: fairness-teacher-checks
  question: Can't a teacher be biased too?
  answer: >-
    People make unfair mistakes too, and may trust a computer too much. But a teacher can ask the
    pupil, look at their other work, and change their mind. Checking the results for each group
    helps with both.
  also: [teachers get it wrong too, what if the teacher just believes the ai,
    isnt a person just as unfair, why is a teacher any better,
    wouldnt checking every flag take ages, whats the point of the ai if a teacher checks,
    are humans biased as well, who checks the teacher, cant the teacher be biased too]
  where: [fairness/decide, fairness/why-person]
  gives_away: [fairness/why-person]

- id: fairness-we-hid
  question: Why did you hide the females?
  answer: >-
    The scientists measured both sexes. We left the females out of training on purpose, so that you
    could discover what a gap does. Every weight, and every score that you saw, is real.
  also: [so you tricked me, hiding the females is cheating, what does we hid the females mean,
    was it rigged all along, so the scientists didnt forget them, did you lie about the data,
    were the scores fake then, why would you hide them]
  where: [fairness/badge]

- id: fairness-uneven-training
  question: Why 22 Adelies but 17 Gentoos?
  answer: >-
    Real data is seldom even, and the scientists measured more Adelies than Gentoos. It matters
    little here. Each species gets one average, however many birds go into it.
  also: [why are there more adelies, why not the same number of each kind, shouldnt it be equal,
    is it unfair that theres fewer gentoos, why only 17 gentoos,
    does having more adelies make it biased, why isnt it half and half,
    will it say adelie more because there are more]
  where: [fairness/train, fairness/predict-score]

- id: fairness-big-test
  question: Why test on 93 but train on 39?
  answer: >-
    We chose a small training set for this puzzle. Usually, most examples go to training. A big test
    is handy for an inspector, though, as its score is less likely to be down to luck.
  also: [why are there more test penguins than training ones, shouldnt training be the bigger one,
    why only 39 to learn from, is 39 enough to train it, why so many in the test,
    i thought most go in training, are 39 and 93 the wrong way round, why not train on the 93]
  where: [fairness/predict-score, fairness/test]

- id: fairness-scales
  question: What are “the scales”?
  answer: >-
    They are weighing scales, like the ones in a kitchen or bathroom, and not the scales on a fish.
    They give each penguin's weight, which is the one thing that the model is told.
  also: [do penguins have scales, scales like a lizard, what does onto the scales mean,
    i thought penguins had feathers not scales, what kind of scales, why are they going on scales,
    do you mean fish scales, is scales a weighing machine]
  where: [fairness/test, fairness/predict-why]

- id: fairness-ten-mistakes
  question: Whose 10 mistakes are they?
  answer: >-
    They are the model's, and not yours. It named 83 of the 93 birds correctly, which leaves 10 that
    it called the wrong species. The question is which birds those were.
  also: [did i get 10 wrong, where does 10 come from, which ten mistakes,
    i havent made any mistakes, what does who got the mistakes mean,
    how can a penguin get a mistake, did the penguins make the mistakes,
    why does it say 10 mistakes]
  where: [fairness/predict-groups, fairness/split]

- id: fairness-chance
  question: Could the gap just be luck?
  answer: >-
    That is very unlikely. About half of the birds are female. If 10 mistakes fell at random, all 10
    would land on females only about once in 2,000 tries. So it is worth looking for a cause.
  also: [maybe its a coincidence, were the females just unlucky, is the difference random,
    how do we know its not a fluke, what are the odds that all 10 are female,
    would it happen again with other birds, is 36 against 47 a real difference,
    could it be by chance]
  where: [fairness/hidden, fairness/who]

- id: fairness-males-perfect
  question: How did it get all 47 males right?
  answer: >-
    In this test, every male Adelie is lighter than the model's line, and every male Gentoo is
    heavier. So the line suits the males very well. Where the line goes depends on the birds that
    trained it.
  also: [why does it get all the males right, how are the boys perfect, why no mistakes on males,
    47 out of 47 how, why is it so good at males, are males easier to sort,
    did it cheat on the males, why full marks for the boy penguins]
  where: [fairness/hidden, fairness/who]

- id: fairness-who-cares
  question: Do penguins care if it's fair?
  answer: >-
    The penguins don't mind at all! But a scientist using this model would get wrong answers about
    one group. And the same fault in an AI that judges people can really hurt them. Penguins are a
    safe way to learn to spot it.
  also: [why does it matter theyre only penguins, who cares if a penguin gets the wrong name,
    how can you be unfair to a bird, the penguins dont even know, does it hurt the females,
    so what if its worse for one group, why is this a big deal, birds dont have feelings about ai]
  where: [fairness/hidden, fairness/who]

- id: fairness-ten-of-twenty
  question: What does a score like 10/20 mean?
  answer: >-
    It means 10 right out of 20. The second number is how many birds of that sort were in the test.
    The first is how many of them the model named correctly. So 26/26 is all right, and 10/20 is
    only half.
  also: [what are the numbers on the picture, what is 26/26, is 10/20 ten right or ten wrong,
    what does 21/21 mean, why is it out of 20, what are the fractions by the rows,
    what does 19/20 mean, how do i read the little scores]
  where: [fairness/who, fairness/why-females, fairness/line-moved]

- id: fairness-hunches
  question: What do the three hunches mean?
  answer: >-
    **Wrong labels**: some birds were written down as the wrong species. **Someone is missing**: one
    sort of bird was left out of the training data, though no penguin is lost! **Broken scales**:
    the weights were measured wrongly.
  also: [what does someone is missing mean, has a penguin gone missing, did one run away,
    missing from where, what does wrong labels mean here, what do you mean broken scales,
    i dont get the three choices, is a person missing]
  where: [fairness/predict-why]

- id: fairness-check-scales
  question: How would we spot broken scales?
  answer: >-
    Weigh something whose weight you already know, such as a 1 kg bag of sugar. You can also look in
    the data for impossible weights, or compare it with another team's. A good inspector checks each
    hunch.
  also: [what if the scales were wrong, how do we know the weights are right,
    could the weighing machine be faulty, did anyone check the scales,
    how can you rule out broken scales, can you tell from the data if the scales broke,
    couldnt they have weighed them wrong, how do you test scales]
  where: [fairness/predict-why, fairness/missing]

- id: fairness-secret-data
  question: Can inspectors see real AIs' data?
  answer: >-
    Often they can't, as many companies keep their training data secret. Some share it, or are made
    to by law. Even without it, an inspector can test the AI on examples of their own, and score
    each group.
  also: [do companies show their training data, can anyone open chatgpts training data,
    is real training data secret, what if the maker wont show the data,
    are you allowed to look at what an ai trained on, how do you inspect it without the data,
    can i see what real ais learned from, do they have to let inspectors look]
  where: [fairness/predict-why, fairness/missing, fairness/faces]

- id: fairness-how-much-lighter
  question: How much lighter are females?
  answer: >-
    By about 700 to 800 g, on average. In this data, Adelie males weigh about 4,050 g, and females
    3,350 g. Gentoo males weigh about 5,500 g, and females 4,700 g.
  also: [how much less do the girls weigh, what does a female gentoo weigh,
    how many grams less are the girls, how much heavier are the males,
    whats the average weight of a female, is it a big difference in weight,
    how heavy is a female adelie, what is the weight gap between males and females]
  where: [fairness/who, fairness/why-females]
  gives_away: [fairness/who, fairness/predict-why, fairness/missing, fairness/why-females]

- id: fairness-report
  question: What goes in my report?
  answer: >-
    A sentence or two is plenty. Say which birds the model learned from, and how that leads to these
    mistakes. You can mention the line, or anything else in the picture. “It learned from…” is only
    a suggested start.
  also: [does it have to be a proper report, must i use the sentence starter,
    can i start it my own way, what should the report include, do i need to talk about the line,
    do i need numbers in my report, does my report need a title, do i have to copy it learned from]
  where: [fairness/why-females]

- id: fairness-gap
  question: What is a gap in the data?
  answer: >-
    A **gap** is a sort of example that training left out. Here it is the females: the first model
    trained on males alone. You fill a gap by collecting the missing sort.
  also: [which gap, what do you mean by gap, where is the gap, what does fill a gap mean,
    what does gaps like this mean, is the gap the space on the plot,
    what does more of the same cant fill a gap mean, how can data have a gap]
  where: [fairness/why-females, fairness/predict-all]
  gives_away: [fairness/why-females, fairness/predict-trip, fairness/more-of-same]

- id: fairness-invent-females
  question: Why not make up some females?
  answer: >-
    We would have to guess their weights, and the model would learn our guess, right or wrong. Real
    teams do sometimes use made-up data, but they need real measurements to check it against.
  also: [cant we invent the female weights, why not fake the missing birds,
    could the computer generate females, just guess what females weigh,
    why go on a boat when we could make the numbers up, can we use pretend penguins,
    take some weight off the males and call them female, could ai make the missing data]
  where: [fairness/why-females, fairness/predict-trip, fairness/trip]
  gives_away: [fairness/why-females, fairness/more-of-same]

- id: fairness-just-move
  question: Why not just move the line?
  answer: >-
    You can, and in part 4 you will. But to know where it belongs, you need the weights of the birds
    that it lets down. If you use the test birds to choose, they are no longer a fresh check.
  also: [cant i slide the line over myself, wouldnt moving the line be quicker than a trip,
    do we really need more penguins, why not fix the line by hand, just put the line further left,
    can we fix it without new data, why collect birds when we can see where the line goes,
    when do i get to move the line]
  where: [fairness/why-females, fairness/predict-trip, fairness/trip]
  gives_away: [fairness/why-females]

- id: fairness-only-females
  question: What if only females trained it?
  answer: >-
    The problem would flip. The line would drop to about 4,000 g, so heavy male Adelies would be
    called Gentoo. With this test, the females would get 46/46, and the males only 37/47.
  also: [what if it was all girls in training, what if the males were missing instead,
    would it be biased against males then, what if we swapped the males for females,
    can we train on just females, what if it was the other way round,
    would a female only model be better, what if we took the boys out]
  where: [fairness/missing, fairness/predict-trip, fairness/trip, fairness/predict-all]
  gives_away: [fairness/missing, fairness/why-females, fairness/predict-trip, fairness/more-of-same,
    fairness/predict-all, fairness/line-moved]

- id: fairness-trip-total
  question: How many birds train it now?
  answer: >-
    After the trip, it trains on the first 39 plus those that you collected. More males makes 39 +
    48 = 87. Female Adelies makes 39 + 47 = 86. Female Gentoos makes 39 + 38 = 77.
  also: [why does it say trained on 87, why 86 penguins, where does 77 come from,
    i collected 48 so why 87, i only got 38 so why 77, are the first 39 still in it,
    how did it get to 87, why is trained on bigger than collected]
  where: [fairness/trip-result, fairness/more-of-same]

- id: fairness-one-male
  question: Why did more males lose a male?
  answer: >-
    The extra males changed the averages a tiny bit, so the line slid from about 4,796 g to 4,771 g.
    One big male Adelie weighs 4,775 g, and is now just on the Gentoo side. It was always a close
    call.
  also: [why 46/47 after getting more males, how can extra males make males worse,
    i added males and a male went wrong, why did the males go from 47 to 46,
    which male did it get wrong, why 82 and not 83, shouldnt more males keep the males perfect,
    why one less after the male trip]
  where: [fairness/trip-result, fairness/more-of-same]
  gives_away: [fairness/predict-all, fairness/line-moved]

- id: fairness-everyone
  question: Who is “everyone”?
  answer: >-
    It means all the birds that we set aside: males and females, of both species. With the ones that
    it already has, that makes 172 to train on. The 93 test birds stay out.
  also: [what does train on everyone mean, what does collect everyone do,
    is everyone all the penguins in the world, does everyone include the test birds,
    how many is everyone, everyone as in people, which birds are we getting now,
    who are we collecting]
  where: [fairness/predict-all, fairness/everyone]

- id: fairness-counts
  question: What are 133 and 172?
  answer: >-
    They count training birds. You collected 133 in all: those from your first trip, plus the ones
    just now. With the 39 that it began with, that makes 172. To judge the model, look at each
    group's bar instead.
  also: [why are there two collected numbers, is it 85 or 133, whats 172 and whats 93,
    what does 133 collected mean, which of these numbers matters, why 95 collected and then 133,
    how did we get to 172, too many numbers what do i look at]
  where: [fairness/sign, fairness/line-moved]

- id: fairness-about-as-well
  question: How close is “about as well”?
  answer: >-
    I say “about as well” when the groups' scores, as percentages, are less than 10 apart. Here they
    are about 98% and 91%. That is only a rule of thumb. When mistakes can hurt people, a smaller
    gap may still matter.
  also: [what does about as well mean, 45 and 43 arent the same, how big a gap is too big,
    when does it say worse for one group, do the bars have to be exactly equal,
    how near do the groups need to be, is a small difference still bias,
    who decides the scores are close enough]
  where: [fairness/sign, fairness/line-moved]

- id: fairness-my-signature
  question: Does it matter which I sign for?
  answer: >-
    Your choice is saved, and isn't marked. Whichever you pick, the lesson goes on with the new
    model, as it makes 5 mistakes where the old one made 10. You may still disagree, and a good
    inspector says why.
  also: [does it matter which i sign, is the old one a wrong answer,
    do i lose marks for the old model, i picked the old one why are we using the new one,
    why ask me if you dont use my choice, you didnt listen to what i chose,
    can i keep the old model, is there a right one to sign for]
  where: [fairness/sign, fairness/line-moved]

- id: fairness-takes-for
  question: What does “takes it for” mean?
  answer: >-
    To take one thing for another is to mix them up. So “it takes a Gentoo for an Adelie” means that
    the bird is really a Gentoo, but the model says Adelie.
  also: [what does it takes a gentoo for mean, where does it take the gentoo,
    is it swapping the penguins, so which one is it really, is the bird a gentoo or an adelie,
    i dont get takes a gentoo, does takes mean thinks, what did the model say it was]
  where: [fairness/misses]

- id: fairness-four-to-one
  question: Why 4 false alarms but 1 miss?
  answer: >-
    The line is at about 4,400 g. Four heavy Adelies in the test are above it, and only one light
    Gentoo is below it. Training puts the line halfway between the averages, and doesn't try to make
    the two mistakes equal.
  also: [why arent misses and false alarms equal, why only one miss, why so many false alarms,
    which birds are the 4 false alarms, why does it get more adelies wrong than gentoos,
    shouldnt the mistakes be even, which penguin was the miss, does it prefer false alarms]
  where: [fairness/controls]
  gives_away: [fairness/predict-line]

- id: fairness-own-line
  question: Can I type my own weight?
  answer: >-
    Here you pick one of the three buttons. To try any other weight, go to the /lab. Type **/model
    threshold**, then your line, such as **/threshold 4500**, and then **/test**. Your place here is
    kept.
  also: [can i type my own number, why only three choices, can i pick a weight in between,
    i want to try 4600, can i drag the line, why wont it take my number,
    can i use a different number, how do i set it to 4450]
  where: [fairness/set-line, fairness/keep-line]

- id: fairness-move-again
  question: How often can I move the line?
  answer: >-
    As often as you like, and it isn't marked. After each try, tap **Move it** to pick another
    weight, or **Keep it** to go on.
  also: [do i only get one go at the line, can i try all three, can i move it again,
    is there a limit on moves, do i lose marks for moving it, can i change my line after,
    how many goes do i get with the line, can i go back to my first line]
  where: [fairness/set-line, fairness/keep-line]

- id: fairness-unsure-band
  question: Could a person check close ones?
  answer: >-
    That is a good plan, and real teams use it. With two lines, the model decides the clearly light
    and clearly heavy birds, and a person looks at those in between. There are fewer mistakes, but
    it takes people's time.
  also: [what about a maybe zone, could it say not sure for the middle ones,
    have a low line and a high line, get a vet to look at the ones near the line,
    why not double check the borderline birds, can a human do the hard ones,
    what about the birds in the overlap, couldnt someone look before giving the medicine]
  where: [fairness/keep-line, fairness/trade]

- id: fairness-one-in-hundred
  question: What does “1 in 100” mean?
  answer: >-
    Out of every 100 faces, it gets 1 wrong. “1 in 10” is 10 wrong out of 100, and “1 in 3” is about
    33. So the smaller the second number, the more mistakes it makes.
  also: [what is 1 in 10, is 1 in 100 good or bad, which is more 1 in 10 or 1 in 100,
    is one in a hundred the same as 1 percent, what does under 1 in 100 wrong mean,
    i dont get the 1 in something numbers, which choice is the most mistakes,
    is 1 in 100 one right or one wrong]
  where: [fairness/predict-faces]

- id: fairness-names
  question: Must I remember the names?
  answer: >-
    Nothing in this lesson asks you for the names or the year. They are there to give the scientists
    credit, and so that you can look them up. What matters is their idea: check the score for each
    group.
  also: [do i have to learn the scientists names, will i be asked about 2018,
    do i need to spell buolamwini, is the year important, will the names be in a quiz,
    should i write the names down, i cant remember those names, do i need to memorise this story]
  where: [fairness/predict-faces, fairness/faces]

- id: fairness-other-face-apps
  question: Do other face apps have this bias?
  answer: >-
    They can. Some cameras and face effects have been worse at finding darker-skinned faces. I can't
    tell you about any one app today, as they keep changing. The way to find out is to test it on
    many sorts of people.
  also: [are tiktok filters biased too, does it happen with snapchat,
    why does a filter not find my friends face, do phone cameras have the same problem,
    are instagram effects worse for dark skin, is it only those ais or all face apps,
    do selfie filters work for everybody, does my camera app do this]
  where: [fairness/predict-faces, fairness/faces]

- id: fairness-children
  question: Are children missing from AI data?
  answer: >-
    They often are, partly because there are rules to protect children's photos and voices. So an AI
    can be worse at understanding a child. To check, score children and adults separately.
  also: [do ais train on kids, is ai worse for children, is that why alexa doesnt understand me,
    are people my age in the training data, is most ai data from adults,
    could kids be the missing group, why would children be left out,
    does face unlock train on young faces]
  where: [fairness/faces, fairness/own-example]

- id: fairness-head
  question: Who is “the head”?
  answer: >-
    The head is the head teacher, who is in charge of a school. In some countries they are called
    the principal. This one is only a character in our story.
  also: [what does the head mean, head of what, is the head the principal, whats a head teacher,
    do you mean my real head teacher, which head is asking me,
    is a headteacher the boss of the school, who am i writing to]
  where: [fairness/ask-first, fairness/decide, fairness/why-person]

- id: fairness-other-pupils
  question: Who else might it flag unfairly?
  answer: >-
    Cheat Spotter is made up, so there are no other scores. A real tool might be worse for anyone
    whose writing differs from its examples, such as pupils with dyslexia. You would check each
    group to find out. A flag is never proof.
  also: [what about dyslexic pupils, i have dyslexia would it think i copied,
    would it flag me for bad spelling, what about autistic kids, is it unfair to any other groups,
    what if you just write simply, would it pick on people with adhd,
    is it only pupils new to english]
  where: [fairness/accused, fairness/decide]

- id: fairness-skip-group
  question: Why not skip pupils like Mina?
  answer: >-
    That would spare them the false alarms. But it would still wrongly flag 2 in every 100 other
    honest pupils. The school would also have different rules for different groups, and someone must
    decide who is in each.
  also: [only use it on people who grew up with english, turn it off for english learners,
    dont check minas group, why not leave out the ones new to english,
    just ignore the flags for new pupils, use it for some kids and not others,
    cant mina be let off the checker, have a different rule for new students]
  where: [fairness/decide, fairness/why-person]
  gives_away: [fairness/why-person]

- id: fairness-detentions
  question: Can an AI really give detentions?
  answer: >-
    An AI has no power of its own. It only gives an answer, such as “copied”. That turns into a
    detention only if people set things up that way, so the school would still be responsible.
  also: [can a computer punish you, how would it give a detention,
    is an ai allowed to give detentions, can it actually get you a det,
    could a robot put me in detention, who gives the detention the ai or the teacher,
    do real ais hand out punishments, does the ai have the power to do that]
  where: [fairness/decide, fairness/why-person]

- id: fairness-letter
  question: Is my letter really sent?
  answer: >-
    It is part of the story, so it isn't sent to your head teacher. It is saved with your work, and
    if you are in a class your teacher can read it. It is practice at speaking up when an AI is
    unfair, which anyone can do.
  also: [will my head teacher read this, does this get emailed to the principal,
    is this a real letter, who gets what i write to the head, will the head write back,
    will i get in trouble with the head, why write if its pretend, why would a head listen to me,
    whats the point of writing to the head]
  where: [fairness/why-person]

- id: fairness-medal
  question: Is the medal a real badge?
  answer: >-
    The 🏅 is just a picture, to say well done for closing the case. There is nothing to collect or
    wear. Type **/record** for a record of your work, which you can keep.
  also: [do i get a badge, where is my medal, can i keep the badge, did i win a prize,
    is there an inspector badge, do i get a certificate, what is the medal for,
    will you send me a real medal]
  where: [fairness/badge]

- id: fairness-shapes-mean
  question: What are the plot's shapes?
  answer: >-
    Each small shape is one penguin, and the key shows its kind. Heavier birds are further right.
    The two big shapes are the average Adelie and the average Gentoo.
  also: [what are the dots, what are the big shapes, what do the colours mean,
    how do i read this picture, why are some dots higher up, what is along the bottom]
  where: [fairness]

- id: fairness-black-line
  question: What is the black line?
  answer: >-
    It is where the model's answer changes. A bird on its left is called Adelie, and one on its
    right is called Gentoo. Training puts it halfway between the two averages.
  also: [what does the line mean, why is the line there, who drew the line,
    what is the line in the middle, how does it choose where the line goes, what is the boundary]
  where: [fairness]

- id: fairness-model-being-mean
  question: Is the model being mean?
  answer: >-
    No. It has no feelings, and no idea what a penguin is. A model can be unfair without anyone
    meaning it to be. That is why we check.
  also: [is the ai sexist, does it hate females, is it doing it on purpose,
    why does it not like girls, is the computer racist, does the ai want to be unfair,
    is the model sexist, is it picking on the girls on purpose]
  where: [fairness]

- id: fairness-know-female
  question: Does it know who is female?
  answer: >-
    No. It gets one number: the bird's weight. We know each bird's sex, so we can check the score
    for each group.
  also: [can it see if it is a boy or a girl, does the model use the sex, does it know the gender,
    what does the model know about each penguin, can it tell males from females,
    does it see a photo of the penguin, does the computer know theyre girls,
    how can it be unfair to females if it doesnt know which they are,
    why not tell it which are female]
  where: [fairness]

- id: fairness-these-real-penguins
  question: Are these real penguins?
  answer: >-
    Yes. Kristen Gorman and her team weighed them in Antarctica, from 2007 to 2009. They took care
    to measure every sort. We picked the training birds to make this puzzle.
  also: [is this data real, who weighed the penguins, where do these penguins live,
    did the scientists really forget, is this a true story, where is the data from]
  where: [fairness]

- id: fairness-only-use-weight
  question: Why only use weight?
  answer: >-
    One number is easy to draw, so you can see what goes wrong. A real model would use more, such
    as flipper length. It would still need checking for each group.
  also: [why not use the beak, can we use another feature, would more features help,
    why not just look at the penguin, can it use flippers, weight is a bad clue,
    why not use the beak as well, wouldnt more features fix it, why does it only go by weight]
  where: [fairness]

- id: fairness-we-just-copy
  question: Can we just copy the rows?
  answer: >-
    You can try it in the lab. Copies tell the model nothing new, so both averages stay where they
    were.
  also: [why not duplicate the data, can we copy the penguins we have, what if we train it twice,
    can we make up more penguins, why not train it for longer, would copies help]
  where: [fairness]

- id: fairness-model-totally-fair
  question: Can a model be totally fair?
  answer: >-
    People don't all agree on what fair means. Equal scores? Equal false alarms? You often can't
    have every kind at once, so people must talk and choose.
  also: [what does fair mean, can you get rid of all bias, is any ai completely fair,
    is it fair now, how fair is fair enough, who decides what is fair,
    can you ever make it completely fair, will there always be some bias,
    does fair mean the same score for both]
  where: [fairness]

- id: fairness-joy-buolamwini
  question: Who is Joy Buolamwini?
  answer: >-
    A computer scientist. Face software failed to spot her face until she put on a white mask. She
    and Timnit Gebru then tested such AIs, in a study called Gender Shades.
  also: [who is timnit gebru, what is gender shades, is the face story true,
    who did the face study, what happened with the face ai, tell me about joy]
  where: [fairness]

- id: fairness-homework-checker-real
  question: Is the homework checker real?
  answer: >-
    We made this one up, and its scores too. Tools like it do exist, and they make mistakes. I am
    not checking your work for cheating.
  also: [does my school use a cheating detector, are you checking if i cheat, is cheat spotter real,
    can ai tell if i copied, will i get accused of cheating, do ai detectors work]
  where: [fairness]

- id: fairness-pounds
  question: What is that weight in pounds?
  answer: >-
    A pound is about 454 g, so 1000 g is about 2.2 pounds. A penguin of 4000 g weighs nearly 9
    pounds, and one of 5500 g weighs about 12 pounds.
  also: [whats 4000 g in lbs, how many pounds does a penguin weigh, can you say it in pounds,
    i dont know grams we use pounds, how do i turn grams into pounds, how many lbs is a gentoo,
    5552 grams in pounds, how many grams make a pound]
  where: [fairness/train, fairness/predict-score, fairness/set-line, penguins/train]

- id: fairness-more-groups
  question: Which other groups need checking?
  answer: >-
    Any that it might let down. For penguins, you could check each island, or young and old birds.
    For people, think of age, accent, skin colour or disability. Nobody can check every group, so a
    problem can stay hidden. A good inspector says which groups were checked.
  also: [are there more groups than male and female, what else could we split them by,
    could it be unfair to a group we never looked at, how do you know which groups to look at,
    should we check baby penguins too, can you check every single group, what if we missed a group,
    could we split them by island or age]
  where: [fairness/split, fairness/hidden]

- id: fairness-why-bigger
  question: Why do male penguins grow bigger?
  answer: >-
    Scientists aren't certain. Being big may help a male to win a nest and a mate, and to go longer
    without food while he guards the eggs. It isn't so for every animal: in most owls, spiders and
    frogs, the female is the bigger one.
  also: [what makes the boy penguins bigger, is the male bigger in every animal,
    do the males eat more or something, how come the dads grow more than the mums,
    are there animals where the girl is bigger, whats the reason males weigh more,
    what is the point of males being big, how come females dont grow as big]
  where: [fairness/who, fairness/why-females, penguins]
  gives_away: [fairness/who, fairness/predict-why, fairness/missing, fairness/why-females]

- id: fairness-photo-sets
  question: Why were some faces left out?
  answer: >-
    Many sets of photos were gathered from news sites and the web, which showed lighter-skinned men
    most often. People took what was easy to get, and few checked who was missing. For their test,
    Buolamwini and Gebru made a more even set, with people from Africa and Europe.
  also: [why did they have so few photos of black people, where did they get the face photos from,
    how come most of the pictures were light skinned, why not collect photos from every country,
    who chose which faces went in, why werent there more dark skinned people in the photos,
    didnt they notice the photos were nearly all white, couldnt they find pictures of everybody]
  where: [fairness/faces]

- id: fairness-spots-copying
  question: How could an AI spot copying?
  answer: >-
    Some tools look for wording that matches websites or other pupils' work. Others learn what
    copied writing tends to look like, from labelled examples. Neither sees who really wrote it.
    Honest work can look alike by chance, so a flag is only a guess.
  also: [how does cheat spotter work, how would it know that i copied,
    what does it look for in the homework, how can a computer tell who cheated,
    what if me and my friend just have the same answer, does it compare everyones homework,
    what clues show that work is copied, how does a plagiarism checker work]
  where: [fairness/ask-first, fairness/accused]
  gives_away: [fairness/accused, fairness/why-person]
