# What students ask at the steps of the lesson leaves.

- id: leaves-cant-tell
  question: What if I can't tell the type?
  answer: >-
    Look at the edges of the leaves that already have a type. Is the “?” leaf smooth like one, or
    spiky like the other? Just pick your best guess. Nothing bad happens if we disagree.
  also: [how do i know which type it is, what if im not sure which one,
    how am i supposed to tell them apart, whats the difference between type a and type b,
    they look the same to me, does the size matter or just the spikes, what if i sort it wrong,
    which leaf is the question mark one, what makes it an a or a b, do i go by the spiky edge,
    how would i know what type it is ive never seen these, is the pointy one b,
    whats the clue about the teeth, i dont know anything about leaves how do i pick]
  where: [leaves/sort-leaves]

- id: leaves-why-i-sort
  question: Why am I sorting the leaves?
  answer: >-
    You are labelling! A model can't learn until a person has given it some examples with their
    answers. The leaves that you sort are the ones that will train it.
  also: [why do i have to sort them, isnt the ai meant to do this,
    why cant the computer sort them itself, why does it need examples first,
    what do you mean we agree, am i the ai here, why am i doing the work for it]
  where: [leaves/sort-leaves]

- id: leaves-plot
  question: Why do the leaves sit there?
  answer: >-
    Each leaf is placed by its two measurements. More teeth puts it further right, and a longer leaf
    sits higher up. So leaves that are alike sit close together.
  also: [why is a2 above a1, why are some leaves higher than others,
    why are the a leaves on the left and b on the right, why are they in the corners,
    why did the leaves go on a graph, why are they so far apart, why is b2 at the top,
    how do you know where each leaf goes on the plot, why did the leaves turn into dots,
    why are the leaves on a graph now, what has the graph got to do with leaves,
    why is a1 under a2, what does it mean that they sit on a plot]
  where: [leaves/train]

- id: leaves-four
  question: Are four leaves enough?
  answer: >-
    For these two tidy, made-up types, four is enough to see the idea. It would be far too few for
    real plants, which vary much more. Real apps train on millions of photos.
  also: [only 4 leaves, can it really learn from just four, why only four leaves,
    dont you need thousands of examples, is 4 leaves enough to train an ai, why so few leaves,
    shouldnt we give it more leaves, how can it know anything from 4 leaves,
    thats hardly any examples, would it be better with 100 leaves, is four all it gets]
  where: [leaves, leaves/train, leaves/test]

- id: leaves-same-length
  question: Why are both centres 3 cm long?
  answer: >-
    Each type has one leaf of 2 cm and one of 4 cm, and the average of those is 3. So length doesn't
    separate these types at all. The teeth do the work.
  also: [why is the length 3 for both, where did 3 cm come from when no leaf is 3,
    both centres have the same length why, does length even matter,
    why measure length if its the same for both, why are the centres the same height,
    none of the leaves are 3 cm, is it only using the teeth]
  where: [leaves/test]

- id: leaves-invent
  question: What leaf can I invent?
  answer: >-
    Any at all, even a silly one! Tap **My own**, then give it a number of teeth and a length.
    However odd it is, the model just picks the nearer centre.
  also: [can i put any number of teeth, can i do a million teeth, how many teeth am i allowed,
    is there a limit on the teeth, can i make a giant leaf, how do i make my own leaf,
    what does my own do, can it have zero teeth, which number should i pick]
  where: [leaves/try-own]

- id: leaves-my-tie
  question: Why couldn't it decide?
  answer: >-
    With 3 teeth, a leaf is exactly halfway between the centres, at 0 teeth and 6 teeth. Neither is
    nearer, so the model says **Needs review** and leaves it to a person. You didn't break it!
  also: [why did my leaf get needs review, why was mine a tie,
    why didnt it pick a or b for my leaf, did i break it with 3 teeth,
    why cant it choose for 3 teeth, why is my leaf on the line, why doesnt it just pick one,
    why did it not give my leaf a type, it said needs review did i do it wrong,
    how is my leaf a tie, why cant it make its mind up, so what type is my leaf then,
    who is going to review my leaf]
  where: [leaves/big-idea]

- id: leaves-smooth-b
  question: Why did both centres move?
  answer: >-
    A2 left one group and joined the other. Type A lost a leaf, so its average is now just A1. Type
    B gained a smooth leaf, which pulls its average towards fewer teeth.
  also: [why did the a centre move as well, i only changed one leaf why did both change,
    why is type a 2 cm now, why has b got 4 teeth now instead of 6, why did the b centre go left,
    why is the a centre on top of a1, why are the centres different now,
    how did one leaf move both, how does b have 4 teeth if none of them have 4,
    why did type a get shorter, i only touched a2 so why is b different,
    the numbers have all changed why, why did the plus signs move]
  where: [leaves/retest]
  gives_away: [leaves/why-t3]

- id: leaves-ten-thirds
  question: Why is the length 10/3 cm?
  answer: >-
    Type B now has three leaves, of 2, 4 and 4 cm. They add up to 10, and the average is 10 divided
    by 3. That is about 3.3 cm.
  also: [what is 10/3 cm, where did ten thirds come from, why is there a fraction in the centre,
    how long is 10/3, is 10/3 a score, why does it say 10 slash 3, how can a leaf be 10/3 long]
  where: [leaves/retest]

- id: leaves-line-moves
  question: How can the line move?
  answer: >-
    The line always runs halfway between the two centres. When a label changes, the centres move,
    and so the line moves and tilts with them. The leaves stay where they are.
  also: [why did the line move when the leaves stayed still, who moved the boundary,
    who moved the line, what does the boundary moved past it mean,
    how did t3 change if it didnt move, what makes the line go somewhere else]
  where: [leaves/retest, leaves/restore]
  gives_away: [leaves/why-t3]

- id: leaves-photo-app
  question: Can my photo app learn a lie?
  answer: >-
    An app believes its tags, too. If you tag a photo of Sam as Alex, the app takes your word for
    it, and may start calling Sam “Alex”. Fix the tag, and it can learn the right name again.
  also: [could my phone learn the wrong persons face, what happens if i tag the wrong friend,
    can i trick my photo app like that, does my gallery believe wrong tags,
    is that why my phone mixes up me and my sister, how does tagging teach my phone]
  where: [leaves/mended]

- id: leaves-stick
  question: What about a middle-sized stick?
  answer: >-
    The two training sticks are 2 cm and 8 cm, so halfway is 5 cm. Anything shorter is nearer to
    Short, and anything longer is nearer to Long. Exactly 5 cm is a tie.
  also: [what would a 5 cm stick be, is a 6 cm stick long or short, what if the stick was medium,
    why is 7 cm long, would it get the third stick right, where does short stop and long start,
    what about a 4cm stick]
  where: [leaves/sticks]

- id: leaves-own-trick
  question: Which trick should I pick?
  answer: >-
    Any of them! Finding out is the experiment. Think about which centre your lie would pull, and
    whether any test leaf is near enough to the line to be caught.
  also: [which one breaks it the most, whats the best lie to tell it,
    which wrong label is the worst, does it matter which one i choose, which will fool it,
    what does call b1 an a mean]
  where: [leaves/own-label, leaves/predict-own]

- id: leaves-lie-hides
  question: How can a lie hide?
  answer: >-
    A wrong label moves the centres and the line. But the score drops only if the line passes a test
    leaf. If it doesn't, the score stays the same, though the model has changed. Another leaf might
    still be caught.
  also: [why is it still 4/4 after my lie, my trick didnt work why,
    i gave it a wrong label and the score didnt drop, how did it get them all right when i lied,
    what does some lies show and others hide mean, why did the first lie work but not mine,
    did it ignore my wrong label, why did nothing change this time,
    i thought it would drop why didnt it, so is it ok to have wrong labels then,
    why did a2 break it but b2 didnt, if the score is the same is the model still wrong,
    how come my one made no difference]
  where: [leaves/limits]

- id: leaves-why-a2
  question: Why is it the same leaf?
  answer: >-
    Only its label has changed. A2 still has a smooth edge and the same length, so it stays where it
    was on the plot. The model won't know until it is trained again.
  also: [why has a2 changed colour, why is a2 orange now, did the leaf turn into a type b,
    why didnt a2 move, how can it be b if it has no teeth, why has a2 got a ring round it]
  where: [leaves/relabel, leaves/predict-lie]

- id: leaves-how-marked
  question: What does “really Type A” mean?
  answer: >-
    **Said** is the model's answer, and **really** is the leaf's true type, which we kept hidden
    from it. When the two match, it gets a tick. 4/4 means that all four matched.
  also: [what does said and really mean, how do you know what they really are,
    who checked the real answers, how does it know it got them right, what does 4/4 mean,
    why does it say said type a really type a]
  where: [leaves/try-own]

- id: leaves-we-agree
  question: Who is the “we” who agree?
  answer: >-
    It means that you and the people who wrote this lesson gave the leaf the same label. The model
    hasn't had a go yet: it learns from these labels later.
  also: [what does we agree mean, who agrees with me, who is we, is it the ai agreeing with me,
    why does it say we agree and not correct, did the computer already know the type,
    how do you know the type if it isnt trained, what if we dont agree]
  where: [leaves/sort-leaves, leaves/predict-t1]

- id: leaves-only-two
  question: Why only teeth and length?
  answer: >-
    Two measurements fit on a flat plot, so you can see all that the model sees. Colour, shape and
    veins could be features too, but this model is never told about them.
  also: [what about the colour of the leaf, why not use the shape, does it look at the veins,
    why dont we measure how wide it is, does the colour matter,
    can it use other things about the leaf, why just two things about each leaf,
    what about the stalk]
  where: [leaves/sort-leaves, leaves/train]
  gives_away: [leaves/name-feature]

- id: leaves-one-tooth
  question: Can a Type A leaf have a tooth?
  answer: >-
    Leaves of one type are not all the same. The training As had 0 teeth and the Bs had 6, so a leaf
    with just one is far more like an A. It needs to be near, and not an exact match.
  also: [t1 has a tooth so isnt it b, i thought type a had no teeth, how is it a if its got teeth,
    does one tooth count as toothed, t1 doesnt match any of them, does it have to match exactly,
    why isnt a leaf with 1 tooth type b, shouldnt any teeth mean b]
  where: [leaves/predict-t1, leaves/try-own]
  gives_away: [leaves/predict-t1]

- id: leaves-train-button
  question: What does Train model do?
  answer: >-
    It adds up the teeth of each type's leaves and divides, to get an average. It does the same for
    length. Those four numbers are all that the model keeps.
  also: [what happens when i press train, what did it just do when i trained it,
    is that all training is, what is it doing while it trains,
    what happened when i tapped the button, is training just working out averages,
    what does trained on 4 leaves mean, was that it]
  where: [leaves/train, leaves/test]
  gives_away: [leaves/name-feature]

- id: leaves-centre-real
  question: Is a centre a real leaf?
  answer: >-
    A **centre** is an imaginary leaf, made of averages. It sits in the middle of its type's leaves
    on the plot, even if no real leaf is there.
  also: [is the centre one of the leaves, where did the two extra leaves come from,
    is it the middle of the leaf, which leaf is the centre,
    why is there no leaf where the centre is, did it make up a new leaf,
    is the average leaf an actual leaf, do you mean the centre of a leaf]
  where: [leaves/test]

- id: leaves-wins
  question: What does the nearest centre win?
  answer: >-
    It gets to name the new leaf. The model measures from the leaf to each centre on the plot, and
    answers with the type of the closer one.
  also: [what do you mean wins, wins what, what does nearest centre wins mean, nearest to what,
    is it a competition between the centres, how can a centre win, why does the closest one win,
    what is it near to]
  where: [leaves/test, leaves/try-own]

- id: leaves-test-source
  question: Where do T1 to T4 come from?
  answer: >-
    We made them up with the other leaves, and wrote down their true types. Then we kept them out of
    training, so that they are new to the model. T stands for test.
  also: [where did the new leaves come from, who picked the four test leaves,
    are the test leaves different from the first ones, why are there 4 more leaves,
    has it seen the t leaves before, who made the new leaves, what are the four new leaves,
    are the test leaves random, where did t1 to t4 come from]
  where: [leaves/test, leaves/try-own]

- id: leaves-my-leaf-learned
  question: Does my leaf train the model?
  answer: >-
    Your leaf was only a question for the model. It had no label, so there was nothing to learn from
    it, and the centres stayed where they were.
  also: [does it remember the leaf i invented, did my leaf get added,
    will my leaf change the centres, is my leaf in the training now, where did my leaf go,
    did it learn from the one i made up, does my leaf count in the score,
    is my made up leaf saved in the model]
  where: [leaves/big-idea]

- id: leaves-my-length
  question: Who chose my leaf's length?
  answer: >-
    Each quick button comes with a length, 3 or 4 cm, so that you only need to think about the
    teeth. With **My own**, you give both numbers.
  also: [why is my leaf 3 cm, i didnt say how long it was, i only picked the teeth,
    can i choose the length too, where did length 3 come from for mine,
    why didnt it ask me the length, can my leaf be longer, why does it only ask about teeth]
  where: [leaves/try-own, leaves/big-idea]

- id: leaves-its-numbers
  question: What are the model's “numbers”?
  answer: >-
    They are its two centres: the average teeth and length for Type A, and the same for Type B.
    Training sets those four numbers, and every prediction uses them.
  also: [what does sets its numbers mean, what numbers does it set,
    which numbers are you talking about, what does setting a models numbers mean, i dont get step 2,
    where are its numbers, why does a model have numbers, how many numbers does it keep]
  where: [leaves/big-idea, leaves/three-words]
  gives_away: [leaves/name-labels, leaves/name-feature]

- id: leaves-not-yet
  question: Why doesn't the model know yet?
  answer: >-
    Changing a label only changes the list of examples. The model keeps its old centres until you
    train it again, like a cake that doesn't change when you edit the recipe.
  also: [what do you mean the model doesnt know yet, why hasnt anything changed,
    why doesnt it update by itself, i changed the label so why is the model the same,
    when will it find out, doesnt it notice straight away, does it know i changed a2,
    why has nothing moved yet]
  where: [leaves/predict-lie, leaves/retrain]

- id: leaves-four-teeth
  question: Why has B's centre got 4 teeth?
  answer: >-
    With the lie, three leaves are labelled B. They have 6, 6 and 0 teeth, which makes 12. Shared
    among three, that is 4. The smooth leaf dragged the average down.
  also: [why did it go from 6 to 4, where did 4 teeth come from, none of the leaves have 4 teeth,
    why is b 4 now, it was 6 teeth before, how did it get edge teeth 4, why did the teeth go down,
    why has type b got less teeth now]
  where: [leaves/retest, leaves/which-changed]
  gives_away: [leaves/why-t3]

- id: leaves-line-tilts
  question: Why is the line tilted now?
  answer: >-
    The line runs halfway between the two centres. At first they were side by side, so it stood
    straight up. The lie put one centre higher than the other, so it tipped over.
  also: [why is the line diagonal, why did the line go wonky, the line was straight before,
    why is it slanted now, why does the line lean, why did the boundary turn,
    why is the line at an angle, how come the line is sloping, why is the line wonky now]
  where: [leaves/retest, leaves/which-changed, leaves/restore]
  gives_away: [leaves/why-t3]

- id: leaves-one-in-four
  question: Can one lie matter that much?
  answer: >-
    With only four training leaves, one lie is a quarter of all that the model knows, so it drags a
    centre a long way. Among thousands of true labels, one lie would hardly move it.
  also: [it was only one wrong label, why did one leaf make such a difference,
    would one lie matter with 1000 leaves, would it still break with loads of leaves,
    how can one little change break it, is it that easy to ruin an ai,
    would a big ai notice one wrong label, what if there were more leaves and one lie]
  where: [leaves/restore, leaves/mended]
  gives_away: [leaves/why-t3]

- id: leaves-person-score
  question: Would a person do better?
  answer: >-
    On these few leaves, most people would get them all, just by looking at the teeth. A person
    might also spot an odd label and ask about it. The model never asks, but it is quick and doesn't
    tire.
  also: [what would a human score, could i beat the model, i could do that myself,
    is it better at leaves than me, would a person fall for the wrong label,
    why do we need ai when i can just look, would a plant expert get them all,
    is it faster than a human]
  where: [leaves/try-own, leaves/restore]

- id: leaves-fill-in
  question: How do I fill in the gaps?
  answer: >-
    Type the missing words as an ordinary message. You don't need to copy the whole sentence. If
    there are two gaps, put “and” between your answers.
  also: [what do the lines in the sentence mean, do i type the whole sentence,
    how do i fill in the blanks, i cant click on the gap, where do i write the missing word,
    do i put both words in one message, what does fill in mean, there are no buttons for the blanks]
  where: [leaves/name-labels, leaves/name-feature]

- id: leaves-add-smooth
  question: What does Add a smooth B do?
  answer: >-
    It adds one more training leaf, with a smooth edge like an A's, but labelled Type B. A trick
    that starts with **Call** changes the label on a leaf that you already have.
  also: [whats a smooth b, what does call a1 a b do, whats the difference between the tricks,
    does that add a new leaf, i dont get these four buttons, how can a b be smooth,
    is adding different from calling, what does add a smooth b mean]
  where: [leaves/own-label, leaves/predict-own]

- id: leaves-real-tiny
  question: How can it be real but tiny?
  answer: >-
    It is real because it learned from examples, and nobody typed in its rule. It is tiny because it
    keeps just four numbers. ChatGPT also learned from examples, but it is a neural network with
    billions.
  also: [what does real but tiny mean, why do you call it tiny, how small is my ai,
    in what way is it real, is a tiny ai still an ai, so is it proper ai or not,
    how much bigger is a proper ai, did i actually just make an ai]
  where: [leaves/limits]

- id: leaves-no-real-leaf
  question: Do I need a real leaf?
  answer: >-
    You need only the drawings on the screen. These leaves are made up, and their measurements are
    given, so there is nothing to collect, photograph or measure.
  also: [should i go outside and find a leaf, do we use actual leaves, i havent got a leaf,
    do i take a photo of a leaf, was i meant to bring leaves in, do i need a ruler for this,
    can i use a leaf from my garden, where do i get the leaves from]
  where: [leaves/sort-leaves]

- id: leaves-size
  question: Does a leaf's size matter?
  answer: >-
    Size won't help you to sort these, because both types come in short and long. The model is given
    each leaf's length too, but it is the edge that tells the types apart.
  also: [is the length important, do i go by how big it is,
    this one is bigger so is it a different type, are the long ones all type b,
    should i look at the cm, can a big leaf and a small leaf be the same type,
    does being longer make a difference, why is that leaf bigger than the others]
  where: [leaves/sort-leaves, leaves/predict-t1]
  gives_away: [leaves/name-feature]

- id: leaves-third-feature
  question: Could we add a third feature?
  answer: >-
    The model would work just the same with three, such as by adding width. Its plot would be 3D,
    with each leaf floating in a box. With four or more, we can't draw it that way, but the sums
    still work.
  also: [can the plot be 3d, what would the graph look like with three features,
    where would a third measurement go on the plot, can you have a z axis,
    how would you draw 4 features, what if we measured three things,
    can a graph have more than two axes, would it still work in three dimensions]
  where: [leaves/train, leaves/name-feature]

- id: leaves-centre-spelling
  question: Is it centre or center?
  answer: >-
    They are the same word. **Centre** is the British spelling, which these lessons use, and
    “center” is the American one. You can type either.
  also: [isnt it spelt center, why is centre spelled like that, centre is a typo,
    is centre the same as center, thats not how you spell center,
    why is the r before the e in centre, can i write center, is centre the british spelling]
  where: [leaves/test, penguins/meet]

- id: leaves-not-this-time
  question: Why does it say “Not this time”?
  answer: >-
    It only means that your guess was different from what happened. The score beside it is the
    model's, so that can be high even when your guess missed. Predictions are never marked, and a
    surprise helps you learn.
  also: [what does not this time mean, not this time what,
    it says not this time but they all have ticks, why not this time when the score is full marks,
    does not this time mean i lost a mark, did i get it wrong or did the model,
    how was i wrong if it got them all right, is not this time bad]
  where: [leaves/try-own, leaves/which-changed, leaves/limits, penguins/compare-scale,
    penguins/ruler-lesson]

- id: leaves-no-coin
  question: Why not toss a coin for a tie?
  answer: >-
    It could be built that way, but a coin would be wrong about half of the time, and you couldn't
    tell its guess from a real answer. **Needs review** is more honest: it tells a person to take a
    look.
  also: [why not pick at random when its a tie, couldnt it just guess if its a draw,
    cant it do heads or tails, why doesnt it go 50 50, wouldnt a guess be better than needs review,
    why not do eeny meeny, it could flip a coin to decide, why not always say a when its a tie]
  where: [leaves/big-idea]

- id: leaves-which-three
  question: Which are the three words?
  answer: >-
    They are the ones in bold: **feature**, **label** and **training**. The rest says what each
    means. The next questions use them, but you needn't learn them by heart: type “words” to see
    them again. Your teacher can say if a class test is coming.
  also: [what three words, i count way more than 3 words, which ones are the 3 words,
    do i have to memorise the three words, will these words be in a quiz,
    do i need to remember these three, what if i forget the three words,
    are we getting tested on these words]
  where: [leaves/three-words]

- id: leaves-devil
  question: What is the 😈 face for?
  answer: >-
    It is a cheeky face, and only a joke. It shows that you are about to play a harmless trick on
    your model, by giving it a wrong label.
  also: [whats the devil emoji for, why the purple face with horns, what does the evil emoji mean,
    is the devil a bad sign, why is there a demon, whats that naughty face about,
    why did you send a devil, are we being evil now]
  where: [leaves/relabel, leaves/own-label]

- id: leaves-a2-before
  question: What is A2's true label?
  answer: >-
    A2 is really **Type A**, and that was its label at the start. It is smooth, just like A1.
    Calling it Type B is the lie.
  also: [what did a2 used to be, what was a2 at the start, i forgot what a2 was,
    what type is a2 really, whats the right label for a2, which label did a2 have first,
    what did i change a2 from, is a2 actually an a or a b]
  where: [leaves/predict-lie, leaves/restore]
  gives_away: [leaves/name-labels]

- id: leaves-drop
  question: What does “It will drop” mean?
  answer: >-
    To **drop** is to go down. The model's first score was 4/4, so a drop means that it gets fewer
    than four test leaves right. “Stay the same” means 4/4 again.
  also: [what will drop, drop what, what do you mean by drop, does drop mean get worse,
    is the leaf going to drop, how can a score drop, does drop mean go lower, where does it drop to]
  where: [leaves/predict-lie, leaves/predict-own]

- id: leaves-still-good
  question: Isn't 3/4 still a good score?
  answer: >-
    It sounds good, but it means one leaf in every four is wrong, and tossing a coin would get about
    2/4. It took just one wrong label to spoil an answer that had been right.
  also: [it only got one wrong so who cares, 75 percent is fine isnt it, the lie didnt do much,
    is 3/4 bad, three out of four is pretty good, it only lost one mark,
    so the wrong label hardly made a difference, why is one mistake a big deal]
  where: [leaves/which-changed, leaves/restore]
  gives_away: [leaves/why-t3]

- id: leaves-asked-again
  question: Haven't I answered this already?
  answer: >-
    Some ideas come back on purpose. Picking an answer from buttons is easier than finding the words
    yourself, and each time that you remember an idea, it sticks better. A short answer is fine.
  also: [you already asked me this, why is it the same question again, we just did this one,
    why do you keep asking about labels, i said this before,
    isnt this the same as the last question, why ask it twice, why type it when i tapped it earlier]
  where: [leaves/name-labels, leaves/spot-label, leaves/why-new-test, leaves/fresh-example]

- id: leaves-starter
  question: Must I use “You could start”?
  answer: >-
    Those words are only there to help you get going. Copy them and carry on, or begin in your own
    way. Either is fine.
  also: [do i need the sentence starter, must i begin with those words, can i start it my own way,
    should i type out the you could start bit, do i write the bit in speech marks,
    can i leave out the starter, do i just finish the sentence, does it have to start like that]
  where: [leaves/why-t3, leaves/why-new-test, leaves/fresh-example, penguins/why-dream]

- id: leaves-numbers-in-answer
  question: Does my answer need numbers?
  answer: >-
    Plain words are enough. Say what you changed, what that did, and how it ended. You can add
    numbers from the picture if they help, but there are no sums to do.
  also: [should i include the numbers, do i have to write the scores in,
    do i need to copy the measurements, do i have to show working out,
    can i explain it without numbers, must i say the exact figures,
    do i need to do maths for this answer, do you want the distances in my answer]
  where: [leaves/why-t3]

- id: leaves-ask-teacher
  question: What about asking the teacher?
  answer: >-
    A teacher may know a lot about leaves, and could check the true labels. But an opinion doesn't
    show what the model will say. To test it, give it leaves that are new to it, and mark its
    answers.
  also: [why cant we just ask the teacher, wouldnt the teacher know if it works,
    why is the teacher option wrong, teachers know best dont they,
    why doesnt the teachers opinion count, isnt a teacher fair,
    surely an expert could just tell us if its good, why not go by what the teacher thinks]
  where: [leaves/fair-test]
  gives_away: [leaves/fair-test]

- id: leaves-for-real
  question: What does “for real” mean here?
  answer: >-
    It means outside this lesson, where someone relies on the answer. Imagine a gardener using your
    model to decide which plants to pull up. What would you want to be sure of first?
  also: [what do you mean for real, what is using the model for real, for real like in real life,
    who would use it for real, i dont get the for real part, isnt this already for real,
    where would it be used for real, what does before using this model mean]
  where: [leaves/why-new-test]

- id: leaves-real-test-size
  question: How big is a real leaf test?
  answer: >-
    Scientists would test on hundreds or thousands of leaves, from different plants, places and
    seasons. There is no magic number, but a bigger and more varied test leaves less room for luck.
  also: [how many leaves do scientists test on, how many test leaves is enough,
    how many would a proper test have, how many new leaves should you try,
    would 100 test leaves be enough, how many do plant apps get tested with,
    how many leaves before you can trust it, do experts test on more than four]
  where: [leaves/why-new-test, leaves/all-plants]
  gives_away: [leaves/why-new-test, leaves/fresh-example, leaves/all-plants]

- id: leaves-miss-training
  question: Can it get a training leaf wrong?
  answer: >-
    It can, because it keeps only the centres, and not the leaves. An odd or wrongly labelled leaf
    may be nearer to the other type's centre. With their true labels, it gets our four right.
  also: [would it always get the training leaves right, could it fail on a leaf it has already seen,
    would it get a1 right if we tested it, can it be wrong about one it learned from,
    does it get 100 percent on its training leaves, could it mess up the ones it trained on,
    doesnt it know the first four off by heart, how could it miss a leaf that it was taught]
  where: [leaves/test, leaves/why-new-test]

- id: leaves-extra-question
  question: What is the extra question like?
  answer: >-
    It is one written question, about what your model's score shows. It takes some thought, but no
    sums, and you can ask for a hint or skip it. It wins no points or prizes, but your answer goes
    in your record.
  also: [is the harder question difficult, whats the extra question about,
    is there maths in the harder one, do i get bonus points for the extra question,
    is there a reward for the challenge, what do i win if i say yes, is the extra one worth doing,
    how long does the extra question take, what if i cant do the harder one, how much harder is it]
  where: [leaves/go-deeper, leaves/all-plants]

- id: leaves-say-no
  question: What if I say no to the extra one?
  answer: >-
    That's fine: it is optional, and the lesson still counts as complete without it. Either way, one
    short last part comes next. If you are in a class, your teacher can see which questions you
    answered.
  also: [can i say no, is the extra question optional, do i have to do the harder one,
    will i get in trouble for saying no, do i lose marks if i pick finish up,
    will the teacher know i said no, what does finish up do,
    does it still count as finished without the extra, is it lazy to say no,
    what comes next if i pick no]
  where: [leaves/go-deeper]

- id: leaves-add-spiky
  question: What does Add a spiky A do?
  answer: >-
    It adds one more training leaf, with 14 teeth, but labelled Type A. That is a lie, as it is far
    spikier than even the Bs. Your first four leaves keep their labels.
  also: [whats a spiky a, how can an a be spiky, what does add a spiky a mean,
    how many teeth does the spiky a have, why has it got 14 teeth, why is a spiky a a wrong label,
    why is my spiky leaf so far to the right, is the spiky a a new leaf]
  where: [leaves/own-label, leaves/predict-own]

- id: leaves-new1
  question: What is New1?
  answer: >-
    **New1** is the name tag for a leaf that you add with a trick. It joins the training leaves,
    with the wrong label that you chose. The model never uses its name.
  also: [where did new1 come from, why is it called new1, what does new1 added mean,
    which leaf is new1, is new1 my leaf, why are there five leaves now, is new1 a test leaf,
    whats the fifth leaf]
  where: [leaves/predict-own, leaves/limits]

- id: leaves-trick-worked
  question: Why do some tricks fool it?
  answer: >-
    An added leaf that is far from the rest of its label drags that centre a long way. The smooth B
    pulls the line past T3, and the spiky A pulls it past T2. The other two tricks move the line
    too, but not past a test leaf.
  also: [why did my trick work, why did the smooth b make it drop, why did the spiky a break it,
    how did adding one leaf lower the score, which tricks make the score go down,
    what would the other tricks have done, why did t2 go wrong this time,
    why does adding work better than relabelling]
  where: [leaves/limits]

- id: leaves-code-it
  question: Could I code this model myself?
  answer: >-
    You could, in Scratch, Python or even a spreadsheet. Work out each type's average for each
    feature. For a new leaf, find its gaps from those averages, square them and add them up. The
    type with the smaller total wins.
  also: [can i make the leaf sorter in scratch, how would i program this,
    could i write this in python, how many lines of code is this model,
    can i build this in a spreadsheet, what would the code for this look like,
    is this model hard to code, could i program the centres at home]
  where: [leaves/test, leaves/limits, leaves/end]
  gives_away: [leaves/why-t3, leaves/fresh-example]

- id: leaves-predictions-count
  question: Which predictions did I get right?
  answer: >-
    Tap **See my full record**, or type /record. It lists each prediction, and how it turned out.
    The short summary only counts them, because predictions are never marked.
  also: [why does it only say predictions made, how many of my guesses were right,
    where can i see my predictions, what does predictions made mean,
    why is there no score for my predictions, do my right guesses count,
    why arent my correct predictions listed, did my wrong predictions lose me marks]
  where: [leaves/end, penguins/end]

- id: leaves-summary-scores
  question: What are the summary's scores?
  answer: >-
    There is one for each test of your model in this lesson, in order, and validation counts too.
    With more than three, the summary just counts them. A score stays as it was, even if you changed
    the model afterwards. They are the model's scores, and not marks for you.
  also: [what are the 3 scores at the end, which of these scores is my real one,
    why is there more than one score in the summary, what does 4/4 then 3/4 then 4/4 mean,
    what does your models scores mean, the summary still shows my old score,
    i mended it so why is the score at the end the same,
    where do all the tests in the summary come from, did i really test it that many times]
  where: [leaves/end, animals/end, digits/end, messages/end]

- id: leaves-arrow
  question: What does the little → mean?
  answer: >-
    When a leaf is described in words, the → just points to the type that it was given. So “edge
    teeth 6, length 2 cm → Type B” says that this leaf has 6 teeth, is 2 cm long, and was sorted as
    Type B. Nothing is moving.
  also: [whats the arrow before type a, why is there an arrow after the cm,
    what is that arrow in the writing, what does the arrow pointing at the type mean,
    how do i read the arrow sign, does the arrow mean it turns into type b,
    why has each leaf got an arrow next to it, is the small arrow like an equals]
  where: [leaves/sort-leaves, leaves/predict-t1, leaves/warm-up]

- id: leaves-line-straight
  question: Can the boundary line bend?
  answer: >-
    With two centres, the boundary is always one straight line, though it can tilt. With more
    centres, it is made of straight pieces. Other kinds of model draw other shapes: a decision tree
    makes steps, and nearest neighbours can make a wiggly line.
  also: [can the line be curved, does the boundary have to be straight, why is the line straight,
    could it draw a wiggly line, can a boundary go round corners,
    why doesnt the line bend round the leaf, do all models have straight lines,
    is it ever a curve or a circle]
  where: [leaves/test, leaves/restore]

- id: leaves-gap-order
  question: Which gap do I fill in first?
  answer: >-
    Either order is fine. Type both answers in one message, with “and” between them. I only check
    that both are there.
  also: [do they have to be in order, which one goes first, can i write them the other way round,
    is it wrong if i swap the two answers, does the order of the blanks matter,
    which goes in the first gap, is either way round ok, will i get it wrong if theyre backwards]
  where: [leaves/name-labels]

- id: leaves-other-tricks
  question: Can I try the other tricks too?
  answer: >-
    The lesson takes just one trick, so that you can see what that one change does. Once you have
    picked it, it stays. To try others, or several at once, type /lab. Nothing that you do there
    touches your lesson.
  also: [can i try all of the tricks, can i change my trick, i want to do another trick instead,
    can i do two tricks together, why only one trick, i tapped the wrong trick,
    can i go back and choose a different lie, how do i try the rest of the tricks,
    let me do every trick at the same time]
  where: [leaves/own-label, leaves/predict-own]

- id: leaves-part-count
  question: What does “Part 1 of 4” mean?
  answer: >-
    It shows how far you have got, and it isn't a score. This lesson has four parts, and “Part 1 of
    4” is the first. In the same way, “2 of 3” before a question means the second of three.
  also: [what is part 3 of 4, why does it say part 1 of 4, is 2 of 4 my score,
    what is the 2 of 3 before the message, whats the of 4 bit at the top, why does it say 3 of 3,
    what are the part numbers for, does part 4 of 4 mean its the last bit]
  where: [leaves/sort-leaves, leaves/relabel, animals/build, digits/big-number,
    messages/sort-messages]
