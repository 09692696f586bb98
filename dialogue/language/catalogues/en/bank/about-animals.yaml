# What students ask at the steps of the lesson animals.

- id: animals-how-to-build
  question: How do I build my tree?
  answer: >-
    Tap a yes-or-no question. It splits the yellow pile of animals in two. Try to end with piles
    that each hold one kind: Mammal, Bird, Fish or Other. **Undo** takes a question back.
  also: [what am i meant to do with these questions, how does this game work,
    what am i trying to get, how do i win, what does still mixed mean, can i undo a question,
    i picked the wrong question can i take it back, what are the piles for,
    what do i have to do here, what am i sorting them into, do i need to get every pile right,
    why is it still mixed, what happens when i tap a question, do i just pick any question]
  where: [animals, animals/build]

- id: animals-tree-name
  question: Why is it called a tree?
  answer: >-
    Each question splits into two branches, and those split again, just as a tree's do. It is drawn
    starting from its first question, the root. The piles at the ends are even called leaves.
  also: [it doesnt look like a tree, why a tree if its about animals, is the tree upside down,
    what has it got to do with trees, where are the branches, is it like a family tree,
    is it just a flow chart]
  where: [animals, animals/build]

- id: animals-three-questions
  question: Why only three questions?
  answer: >-
    A small limit makes you choose carefully, and three good questions can sort nearly all of these
    animals. Later on you will try trees that ask more.
  also: [can i have more than 3 questions, can i ask a fourth question,
    three isnt enough for all these animals, why is there a limit on questions,
    can it be done in three, can i have one more question]
  where: [animals, animals/build]

- id: animals-own-question
  question: Can I ask my own question?
  answer: >-
    A tree can ask only about what was written down for each animal: hair, feathers, eggs, flying,
    swimming, fins, hunting and legs. A new question would need a new fact for every animal.
  also: [can i make up a question, why cant i ask if its big, can i ask what colour it is,
    why these questions, can i type a different question, what can it ask about,
    why isnt there one for milk]
  where: [animals, animals/build]

- id: animals-scorpion
  question: Why is a scorpion with mammals?
  answer: >-
    Scorpions give birth to live young, so they answer “no” to “Lays eggs?”, just as most mammals
    do. That puts one in the same pile. It isn't a mammal: its label is Other.
  also: [what does apart from scorpion mean, is a scorpion a mammal, dont scorpions lay eggs,
    why is the scorpion on the no side, whats the 1 other in the mammal pile,
    how do i get rid of the scorpion]
  where: [animals, animals/build]

- id: animals-mammal
  question: What makes a mammal, bird or fish?
  answer: >-
    Mammals feed their young on milk, and most have hair. Birds have feathers. Fish breathe with
    gills, and have fins. Here, everything else is Other, such as frogs, snakes and insects.
  also: [what is a mammal, are humans mammals, is a penguin a bird if it cant fly,
    do all birds lay eggs, is a starfish a fish, do fish lay eggs, is a tortoise a reptile,
    do all mammals have hair, is a sea snake a fish, is a flamingo a bird, is a frog a fish,
    is a whale a fish, is a bee a bird because it flies]
  where: [animals]

- id: animals-computer-picks
  question: How does it pick its questions?
  answer: >-
    It tries every question that it could ask on the training animals, and keeps the one that leaves
    the piles least mixed. Then it does the same for each new pile. It knows nothing else about
    animals.
  also: [how did the computer choose its questions, how does it know what to ask,
    why did it pick the same questions as me, why did the computer start with eggs,
    how did it build its tree so fast, why is its tree different to mine,
    how does it decide which question is best,
    how does it know which questions are good if it doesnt know animals,
    did someone tell it the questions, what does tried them on examples mean,
    does it try every question, how can a computer think of questions]
  where: [animals/predict-race, animals/who-picked]
  gives_away: [animals/who-picked]

- id: animals-race
  question: How does the race work?
  answer: >-
    Both trees sort the same 24 animals, which neither was built from, and each gets a point for
    every right label. It isn't about speed. The computer chose its questions by trying them all, so
    matching it is very good going!
  also: [is the race about who is fastest, can i beat the computer, was it a draw,
    what happens if the computer wins, why did we get the same score, is the computer cheating,
    how come i lost to it, are the new animals different from the ones before,
    which animals are in the race, where do the 24 new animals come from,
    does the computer always win, how did we both get 24,
    if we drew whats the point of the computer, is the computers tree better than mine]
  where: [animals/predict-race, animals/race, animals/who-picked]

- id: animals-read-tree
  question: How do I read the tree?
  answer: >-
    Start at the first question. Answer it for your animal, and follow the branch marked Yes or No.
    Keep going until you reach a pile. That pile's label is the tree's answer.
  also: [which way is yes and which is no, where do i start on the tree,
    how do i follow the branches, what are the boxes and arrows,
    how do i work out what the tree will say, what does the tree picture show,
    how does the tree decide, what does leg count below 6 mean, which branch is yes,
    do i go left or right, i cant work out the tree picture, what do the piles at the bottom mean,
    how do i find the platypus on the tree, why did it only ask two questions about it]
  where: [animals, animals/predict-race, animals/follow]

- id: animals-platypus-wrong
  question: Why did it miss the platypus?
  answer: >-
    Every mammal that trained it gave “no” to “Lays eggs?”. So the tree learned that egg-layers are
    never mammals. It had not met the exception, and it can't know what it was never shown.
  also: [why did it call the platypus other, why was i right if its really a mammal,
    how is other the right answer when its a mammal, why doesnt it know a platypus is a mammal,
    why did it get the platypus wrong, but the platypus has hair]
  where: [animals/try-own]

- id: animals-own-animal
  question: Can I try any animal?
  answer: >-
    Any animal will do, real or made up. Tap **My own**, and give its features, such as whether it
    has hair or lays eggs. The tree never sees a name, so it sorts a dragon or a unicorn by those
    alone.
  also: [what would it say for a unicorn, can i do my cat, how do i put in my own animal,
    can i try a pokemon, what about a shark, can i invent an animal, what would a human be,
    what would it call a dinosaur, can i add a made up creature, which animal will fool it,
    what would it say for a dragon, can i put in my dog, what about a bat or a whale,
    can i do an animal thats not on the list, what would it call a spider,
    does it know every animal]
  where: [animals/try-own, animals/add-own]

- id: animals-dragon-label
  question: What label should a dragon get?
  answer: >-
    That's up to you! There is no true answer for a made-up animal. Whatever label you give, the
    tree believes it and tries to fit it in. That may cost it a real animal or two.
  also: [is a dragon a bird, is a mermaid a fish or a mammal, dragons arent real so what do i pick,
    why did it call my dragon a bird, does it matter what label i give it, did my dragon break it,
    what is new1]
  where: [animals/add-own, animals/legs-number]

- id: animals-depth
  question: What is a tree's depth?
  answer: >-
    **Depth** is the most questions that a tree may ask in a row about one animal. Going deeper
    allows more. A tree has many branches, so it can hold more questions in all than its depth.
  also: [what does deeper mean, what does depth 5 mean, what is a deep tree,
    why 6 questions if the depth is 5, is depth how many questions, how does a tree get deeper,
    what does depth 2 mean, what do you mean how deep will you go, deep like underwater,
    whats the difference between depth 4 and 5, does deeper mean more questions]
  where: [animals/teach, animals/deeper, animals/predict-legs]

- id: animals-max-depth
  question: How deep can a tree go?
  answer: >-
    It stops by itself when every pile holds one label, or when no question can split a pile. After
    that, allowing more depth changes nothing. With these animals, that doesn't take long.
  also: [can it keep going for ever, whats the deepest it can go, what about depth 100,
    is 8 the maximum, why stop at 8, is there a limit to the depth,
    what if it asked a thousand questions, can a tree go on forever, what happens after depth 8,
    could it have a question for every animal, would depth 20 be even worse]
  where: [animals/race, animals/deeper, animals/deepest]

- id: animals-two-scores
  question: Why are there two scores?
  answer: >-
    The **training** score is for the animals that the tree was built from. The **validation** score
    is for 24 others, which it has never trained on. That one shows how well it really works.
  also: [what does in training and in validation mean, which score is the real one,
    why is one out of 48 and one out of 24, what do the two numbers mean, which score matters more,
    why is the training score different from validation]
  where: [animals/add-own, animals/predict-legs, animals/predict-training]

- id: animals-legs
  question: Why are legs not enough?
  answer: >-
    Very different animals have the same number of legs. A dog and a frog both have four, and a fish
    and a snake have none. A tree that sees only legs must give each pair the same answer.
  also: [why did it do worse with only legs, can you really sort animals by legs, why only legs,
    why is the score so low with legs, why are mammals in with the birds,
    why did we take the other features away]
  where: [animals/legs-number, animals/predict-legs]

- id: animals-no-fish
  question: Where did the Fish pile go?
  answer: >-
    This tiny tree has only two questions, and each now picks out one leg count. It spent them on 2
    legs and 4 legs. The fish are left in a pile with all the rest, where Other outnumbers them.
  also: [why is there no fish pile, what happened to the fish, did it delete the fish,
    why cant it find fish any more, how is the score the same with no fish,
    why did the fish disappear]
  where: [animals/encoding]
  gives_away: [animals/encoding]

- id: animals-why-monkey
  question: Why is there a monkey?
  answer: >-
    The monkey is just our story for wrong labels. In real data they come from tired or hurried
    people, and nearly every big data set has a few. We add some on purpose, to see what they do to
    a tree.
  also: [why would a monkey change the labels, why are we letting it mess things up,
    do labels get muddled for real, whats the point of the monkey, can i stop the monkey,
    why train on wrong labels]
  where: [animals/predict-prank, animals/prank]

- id: animals-outvoted
  question: Why didn't the monkey hurt it?
  answer: >-
    A short tree has big piles, and each takes the label that most of its animals have. One wrong
    label in a big pile loses that vote, so the rule stays right. The training “misses” are the
    monkey's own labels.
  also: [how is it still 24/24 with wrong labels, why didnt the score drop,
    what does the true labels outvoted mean, how did it ignore the monkey, the prank didnt work why,
    how did it get full marks after the muddle,
    how is it still perfect when the monkey messed it up,
    the monkey changed six so why no difference,
    how can it be better on new animals than the ones it trained on, why 42 out of 48,
    so wrong labels dont matter for trees]
  where: [animals/predict-training]

- id: animals-goes-down
  question: Why does deeper get worse?
  answer: >-
    With more questions, the tree makes tiny piles just to fit the monkey's wrong labels. That lifts
    its training score. But those extra rules aren't true, so new animals that land in them get
    wrong answers.
  also: [why did the validation line go down, why is one line going up and the other down,
    i thought more questions would be better, how can it get 48/48 and be worse,
    why did it drop when it went deeper, why does it call a tortoise a fish,
    why is the worm a fish, how can full marks be bad, why do the lines cross,
    shouldnt more questions make it smarter, why is depth 8 worse than depth 3,
    how does learning more make it worse, why did it go from 24 to 23,
    how is getting everything right in training a bad thing, why doesnt validation come back up]
  where: [animals/predict-deep, animals/best-depth, animals/why-worse]
  gives_away: [animals/why-worse, animals/predict-deep]

- id: animals-which-depth
  question: Which depth should I choose?
  answer: >-
    It's your call, and no choice is marked. The zoo's app will meet new animals, so look at the
    validation line, and not the training one. You can try the other depths in the /lab afterwards.
  also: [what if i choose the wrong depth, does it matter which depth i pick,
    whats the best depth for the zoo, should i go for the deepest, can i change my depth after,
    can i try a different depth, which one would you give the zoo,
    is there a right answer for the depth, can i go back and pick a different depth,
    would depth 3 have been better, i picked the wrong one can i redo it,
    why isnt depth 4 a choice]
  where: [animals/choose]

- id: animals-video-app
  question: How does a video app overfit?
  answer: >-
    It treats one odd example as a rule. One baby song was just your cousin, but the app learns
    “this person loves baby songs”. Watching what you really like, or tapping “not interested”,
    corrects it.
  also: [is that why my youtube shows baby stuff,
    my brother messed up my recommendations is that overfitting, how do i fix my feed,
    why does one video change everything, is tiktok overfitting,
    whats a baby song got to do with trees, why is my youtube full of peppa pig,
    my little sister used my account and now its all cartoons, does spotify overfit too,
    how is a baby song overfitting]
  where: [animals/real-life]

- id: animals-real-trees
  question: Where are decision trees used?
  answer: >-
    Banks use them to spot odd payments, and doctors use them to weigh up risks. People like them
    because you can read every rule. Guessing games, such as 20 Questions, work in a similar way.
  also: [do real apps use decision trees, is guess who an ai, do zoos really use this,
    is chatgpt a decision tree, who uses trees in real life,
    is a tree really ai if its only questions, is akinator a decision tree,
    is this how those personality quizzes work, is it like the keys we use in science,
    do doctors use trees]
  where: [animals]

- id: animals-sea-snake
  question: Why was my animal called that?
  answer: >-
    The tree follows only its own few questions. A sea snake has live young and no legs, so it lands
    with the mammals. An animal that breaks the usual pattern gets the label of the pile that it
    lands in.
  also: [why is a sea snake a mammal, why did it get my animal wrong,
    how is a snake a mammal it has no hair, why didnt it ask about hair, did i fool it,
    why didnt it check if it swims]
  where: [animals/using]

- id: animals-retrained
  question: How did it learn the platypus?
  answer: >-
    The tree was grown again from the start, with the platypus among its examples. Being deeper, it
    had room for extra questions that pick out that one animal from the other egg-layers.
  also: [why does it say mammal now, how did adding one animal fix it,
    why did it need more questions, what are the new questions, does it know about platypuses now,
    why does it need to be deeper for the platypus, why cant we just tell it]
  where: [animals/add-own, animals/teach]

- id: animals-final-score
  question: Why wasn't my final test perfect?
  answer: >-
    The final animals are new to the tree, and some break its rules. A very short tree has too few
    questions for four labels, and a very deep one learned the monkey's muddle. Ask “which did it
    get wrong?” to see them.
  also: [why did my tree not get them all, why was the final test lower, why did it only get 18,
    did i choose badly, are the monkeys labels still in there,
    why did i lose marks on the last animals]
  where: [animals/real-life, animals/predict-final]

- id: animals-where-animals
  question: Which animals are in the pile?
  answer: >-
    There are 48 training animals: 18 mammals, 12 others, 10 birds and 8 fish. Each shape is one of
    them. Type **/data** to see the examples.
  also: [what animals are there, can i see a list of the animals, how many animals are there,
    is there a dog in it, is my favourite animal in there, what do 18 12 10 and 8 mean,
    why are there more mammals than fish, what are all the animals called]
  where: [animals/build]

- id: animals-guess-who
  question: How is this like Guess Who?
  answer: >-
    In the game Guess Who, you ask yes-or-no questions, such as “Do they wear a hat?”, to narrow
    down a crowd. A tree does that too, until it can name the kind of animal.
  also: [whats guess who, ive never played guess who, is it like 20 questions, is it like akinator,
    am i guessing one animal, do i have to think of an animal, is there a secret animal,
    which animal am i trying to guess, is this like 20 questions]
  where: [animals/build]

- id: animals-odd-birds
  question: Do all birds fly and fish swim?
  answer: >-
    Every fish here swims, but so do ducks, frogs and dolphins. Penguins and ostriches can't fly,
    while bats and bees can. So those questions leave mixed piles.
  also: [what about penguins they cant fly, is a bat a bird, why didnt flies get all the birds,
    why didnt swims get just the fish, why are there mammals that fly, ducks swim too dont they,
    is an ostrich still a bird, why is flies a bad question]
  where: [animals/build, animals/train]

- id: animals-mine-is-ai
  question: Is my own tree machine learning?
  answer: >-
    Your tree is a model, but you chose its rules, so no machine did any learning. It is **machine
    learning** when the computer works out the rules from labelled examples.
  also: [is my tree an ai too, whats the difference between my tree and its tree,
    did i just do machine learning, why is its one machine learning and not mine,
    what does tree built by hand mean, what does you wrote your rules mean,
    does a hand made tree count as ai, did my tree learn anything]
  where: [animals/train, animals/predict-race, animals/follow]
  gives_away: [animals/who-picked]

- id: animals-not-copying
  question: Did it copy my tree?
  answer: >-
    The computer never sees your tree. It starts from the same 48 animals, and would grow the same
    tree whatever you had built. If the two look alike, you both found good questions.
  also: [is it copying me, why is its tree the same as mine, did the computer cheat off me,
    it stole my questions, can it see my tree, why did it pick the same first question,
    did it look at my answers, would its tree change if mine was different]
  where: [animals/train, animals/predict-race, animals/who-picked]

- id: animals-depth-or-count
  question: How is 4 questions depth 3?
  answer: >-
    **Depth** counts the questions that one animal meets on its way down. The tree holds four in
    all, but they are on different branches, so no animal is asked more than three.
  also: [i count four questions not three, why does it say depth 3 when there are 4,
    is depth the number of questions, whats the difference between depth and questions,
    it has 4 boxes so why 3, what does in a row mean, does every animal get asked every question,
    why are some branches shorter]
  where: [animals/predict-race, animals/race]

- id: animals-who-won
  question: Who won the race?
  answer: >-
    Compare the two scores out of 24: the higher one wins, and equal scores are a draw. The computer
    got all 24, so the best that anyone can do is draw with it.
  also: [did i win, did i beat the computer, is it a draw, we got the same so who wins,
    who won if we both have 24, can you ever beat it, did the computer beat me, which score is mine,
    do i get anything for winning, who won the race, how did the computer beat me]
  where: [animals/who-picked, animals/follow]

- id: animals-not-48
  question: Why 24 animals and not 48?
  answer: >-
    We shared the animals out before you began: 48 to build trees from, and 24 different ones to
    check them on. A score out of 24 is always for animals that the tree didn't train on.
  also: [where did the 24 come from, why is it out of 24, are the 24 part of the 48,
    what happened to the other animals, are these different animals, why only half as many,
    why not race on the same animals, which animals are the new ones]
  where: [animals/predict-race, animals/race, animals/who-picked]

- id: animals-human
  question: What would it call a human?
  answer: >-
    We don't lay eggs, and we have fewer than six legs. So the computer's first tree would say
    Mammal, which is right! Most pets, such as cats, dogs and hamsters, go the same way.
  also: [what would it say for a person, am i a mammal, can i put myself in, what would i be,
    are humans animals in this, would it get a human right, what would it call my dog,
    what about people]
  where: [animals/try-own, animals/using]

- id: animals-snake-eggs
  question: Don't snakes lay eggs?
  answer: >-
    Many snakes do, but most sea snakes give birth to live young in the water. So this one answers
    “no” to “Lays eggs?”. Its true label is Other, like every reptile here.
  also: [i thought snakes lay eggs, why does it say the sea snake doesnt lay eggs,
    what is a sea snake, do sea snakes have babies, is a sea snake a fish,
    what should the sea snake be, why is there no reptile label, how are sea snakes born,
    dont snakes lay eggs]
  where: [animals/try-own, animals/using]

- id: animals-egg-mammal
  question: How can a mammal lay eggs?
  answer: >-
    What makes a mammal is feeding its young on milk. The platypus does that, and has fur, but its
    babies hatch from eggs. Echidnas are the only other mammals that lay them.
  also: [i thought mammals dont lay eggs, why is a platypus a mammal if it lays eggs,
    are there other mammals that lay eggs, isnt a platypus a bird it has a beak,
    is a platypus really a mammal, do platypuses actually lay eggs, what about an echidna,
    how come it counts as a mammal]
  where: [animals/follow, animals/try-own, animals/predict-teach]

- id: animals-why-deeper
  question: Why does it need to go deeper?
  answer: >-
    At depth 3 the tree has used up its questions on the big groups. One odd animal would be
    outvoted in its pile. More depth leaves room for extra questions about it.
  also: [why go from 3 to 5, why not just add the platypus, why depth 5, couldnt it stay at depth 3,
    why do we need a bigger tree for one animal, why change the depth as well,
    why is it depth 6 now, why did the depth go up, why does it need to go from 3 to 5]
  where: [animals/predict-teach, animals/teach, animals/add-own]
  gives_away: [animals/predict-teach]

- id: animals-forty-nine
  question: Why 49 animals, and then 48?
  answer: >-
    There are 48 training animals, and the one that was added makes 49. Your own animal takes the
    platypus's place, so that is 49 too. The puzzles after that go back to the first 48.
  also: [why is it 49 now, it was 48 before, where did the extra animal come from,
    why is it out of 49, why isnt it 50, why is it back to 48, where did my dragon go,
    what happened to the platypus, is my animal still in there]
  where: [animals/add-own, animals/legs-number, animals/predict-legs]

- id: animals-dragon-cost
  question: Can my animal lower the score?
  answer: >-
    To fit your animal, the tree grows a new rule. Any real animal with similar features follows
    that rule too, and may get the wrong label. If none is like yours, the score stays put.
  also: [why did my dragon make it go down, why is it 23 now, did my animal break it,
    why did validation drop after i added mine, did the mermaid make it worse,
    which animal did my dragon mess up, why did it lose one, why didnt my animal change the score,
    why did the score drop after my animal]
  where: [animals/legs-number]

- id: animals-half-leg
  question: How can there be 4.5 legs?
  answer: >-
    That is only a cut-off, and no animal has it. The tree cuts halfway between two leg counts that
    it has seen. So “below 4.5” just means four legs or fewer.
  also: [how can an animal have half a leg, what has 4.5 legs, why 4.5,
    why is there a decimal in the legs, why does it ask below 3, what does below 1 mean,
    why not just say 4, what does leg count below 4.5 mean]
  where: [animals/predict-legs, animals/legs-category]

- id: animals-two-legs
  question: Which mammals have 2 legs or 0?
  answer: >-
    In this table, bats, gorillas and wallabies count as having two legs, as arms and wings don't
    count. Dolphins and porpoises have none. So a few mammals land with the birds or the fish.
  also: [what mammal has two legs, what mammal has no legs, why are there mammals in the bird pile,
    why are mammals in with the fish, dont all mammals have 4 legs, do wings count as legs,
    do arms count as legs, do flippers count as legs, which mammals have two legs]
  where: [animals/predict-legs, animals/encoding]

- id: animals-same-score
  question: Same score, but a different tree?
  answer: >-
    A score only counts right answers. Two trees can get different animals wrong, and still get the
    same number right. That is why it pays to look at the mistakes too.
  also: [how is it still 18, why is the score the same if the tree changed,
    why did training drop but not validation, how can it be the same with no fish,
    why did 39 go to 34, did it get the same ones wrong, so did the category make no difference,
    why didnt validation change]
  where: [animals/encoding]

- id: animals-encoding-code
  question: Is encoding the same as coding?
  answer: >-
    Coding is writing a program. **Encoding** is choosing how a fact is written down for the model,
    such as legs as an amount or as a name. The animal is the same, but the questions that fit it
    change.
  also: [is encoding like programming, is encoding a secret code,
    whats the difference between encoding and coding, do i need to code for encoding,
    is it like morse code, who chooses the encoding, which encoding is better,
    why does encoding matter]
  where: [animals/predict-prank]

- id: animals-eight
  question: What are the eight features?
  answer: >-
    They are hair, feathers, lays eggs, flies, swims, fins, hunts and leg count. The first seven are
    yes or no, and the last is a number.
  also: [which eight features, what does back to all eight mean, i only saw six questions,
    what are the other two features, can you list the features,
    what things does it know about an animal, is it using more than legs again, why eight,
    what are the eight features]
  where: [animals/predict-prank, animals/prank]

- id: animals-too-clever
  question: What is “too clever by half”?
  answer: >-
    It is an old saying. It means that someone is trying so hard to be clever that they get things
    wrong.
  also: [what does too clever by half mean, half of what, why is this part called that,
    how can you be too clever, what does the title mean, who is too clever,
    is too clever by half a saying, what is clever by half]
  where: [animals/predict-prank, animals/prank]

- id: animals-six-misses
  question: Why only 42/48 in training?
  answer: >-
    Training is marked against the muddled labels. The short tree still calls a frog Other, but the
    monkey wrote Fish, so that counts as a miss. Its six “mistakes” are really right!
  also: [why did it miss 6 in training, how is training worse than validation, why is it 42,
    which six did it get wrong, how can it do better on new animals than old ones,
    shouldnt it know its own training animals, why did the training score drop,
    are the 6 wrong ones the monkeys, why does it miss 6 in training,
    why is validation better than training]
  where: [animals/predict-training, animals/deeper]

- id: animals-monkey-validation
  question: Did the monkey touch the new ones?
  answer: >-
    The monkey muddled only six training labels. The validation and final test animals keep their
    true labels, so their scores show how the tree does on real facts.
  also: [are the validation labels wrong too, did the monkey change the test animals,
    are the 24 animals muddled as well, are the new animals labels still right,
    did he mess with validation, are the wrong labels still there,
    does the final test have wrong labels, what does 6 labels changed mean,
    why does it say 6 labels changed]
  where: [animals/prank, animals/predict-training, animals/predict-deep]

- id: animals-depth-one
  question: Why is depth 1 so bad?
  answer: >-
    One question makes only two piles, so the tree can give just two of the four labels. A model
    that is too simple for its job is **underfitting**.
  also: [why is depth 1 so low, why do both lines start at the bottom, why is a tiny tree rubbish,
    why is depth 2 worse than 3, can a tree be too short, why not just use one question,
    whats the opposite of overfitting, why is the start of the graph low]
  where: [animals/predict-training, animals/deeper, animals/best-depth]
  gives_away: [animals/best-depth]

- id: animals-seven-eight
  question: Why are depths 7 and 8 the same?
  answer: >-
    By depth 7 every training animal is in a pile with its own label. There is nothing left to
    split, so allowing an eighth question grows the very same tree.
  also: [why does the line go flat at the end, why didnt 8 change anything, why is it 17 both times,
    7 and 8 have the same score, why does it stop getting worse, would it go down to zero,
    why does the graph level off, is depth 8 the same tree as 7]
  where: [animals/best-depth, animals/why-worse]

- id: animals-tortoise
  question: Why is a tortoise a Fish?
  answer: >-
    The monkey labelled the frog and the slug Fish, and the deep tree grew rules to fit them. A
    tortoise or a worm gives the same answers to those questions, so it lands in a Fish pile too.
  also: [how is a tortoise a fish, why does it think a worm is a fish,
    tortoises dont even have fins, the monkey didnt change the tortoise,
    what has a worm got to do with fish, why did it get the tortoise wrong,
    did the monkey label the worm, what should a tortoise be]
  where: [animals/choose]

- id: animals-fix-monkey
  question: Can't we just fix the labels?
  answer: >-
    Fixing them is the best cure, when you know which are wrong. In a real data set with thousands
    of rows, you seldom do. So people also pick a model that a few bad labels can't spoil.
  also: [why dont we undo what the monkey did, can i put the labels back,
    why not correct the six wrong ones, can we get rid of the monkey,
    would a deep tree be fine without the monkey, why are we keeping the wrong labels,
    cant the zoo just check them, why not mend the labels first]
  where: [animals/choose, animals/predict-final, animals/real-life]

- id: animals-zoo-app
  question: Is the zoo's app real?
  answer: >-
    The zoo, its app and the monkey are a story. The animal table is real: Richard Forsyth shared it
    in 1990, and UCI, a university in California, keeps it for people who study machine learning.
  also: [is there really a zoo, will a zoo actually use my tree, which zoo is it,
    can i download the app, who is richard forsyth, what is uci, what would a zoo need the app for,
    is the zoo made up]
  where: [animals/choose, animals/final, animals/real-life]

- id: animals-how-many-piles
  question: How many piles can a tree make?
  answer: >-
    Each question splits one pile into two, so it adds one pile. Your three questions make four
    piles, which is just enough for four labels. A tree that asks three in a row on every branch can
    make eight.
  also: [how many piles will i end up with, how many groups do three questions make,
    how can 3 questions sort 4 kinds, do i need four piles, whats the most piles i can have,
    does each question add a pile, why are there four piles at the end,
    how many ends does a tree have]
  where: [animals/build]

- id: animals-order
  question: Does the order matter in a tree?
  answer: >-
    It can. Each question splits just one pile, and the questions before it decide who is in that
    pile. So the same three in another order make a different tree, which may sort the animals just
    as well, or worse.
  also: [what if i swapped my questions round, would another order give the same tree,
    does it matter which one goes first, same questions but a different order,
    what if i did them backwards, would the piles change if i asked fins first,
    is the result the same in any order, my friend asked them the other way round]
  where: [animals/build, animals/train]

- id: animals-pile-tick
  question: What does “all Bird ✓” mean?
  answer: >-
    A ✓ means that every animal in that pile has the same label. That pile is finished, and needs no
    more questions. “Still mixed” means that a pile holds more than one kind.
  also: [why is there a tick next to fish, does a tick mean the pile is done,
    what does all other with a tick mean, is a ticked pile complete,
    why has only one side got a tick, why didnt my mammal pile get a tick,
    do i need a tick on every pile, what are the ticks on my tree for]
  where: [animals/build, animals/train]

- id: animals-whose-tree
  question: Whose tree is in the picture?
  answer: >-
    The tree that grows as you tap questions is yours. Once you tap **Train its tree**, the picture
    shows the computer's. Yours is kept for the race, where the two are named You and Computer.
  also: [is this my tree or its tree, is that the one i made, which one is the computers,
    where has my tree gone, whose tree am i looking at, is that still mine,
    did the computer build this one, why has my tree changed]
  where: [animals/train, animals/predict-race]

- id: animals-my-tree-good
  question: Is my tree any good?
  answer: >-
    Look at the piles at its ends: the less mixed they are, the better it is. One stray animal is
    fine, as even the best three questions here get only 47 of the 48 right. The real check is on
    new animals, in the race.
  also: [did i make a good tree, is my tree ok, did i pick good questions, did i do it right,
    how good is mine, is my tree rubbish, could my tree be better,
    is it bad that one pile is still mixed, can you get all 48 with three questions,
    will mine be good enough to win]
  where: [animals/train]

- id: animals-a-draw
  question: What does “A draw” mean here?
  answer: >-
    A draw is a tie: both trees get the same number of new animals right. There is nothing to draw
    with a pen. Just tap the result that you expect.
  also: [do i need to draw a picture, what am i meant to draw, is a draw like drawing,
    why does the button say a draw, draw what, does a draw mean a tie, do i need a pencil for this,
    do i have to draw the tree]
  where: [animals/predict-race]

- id: animals-below-six
  question: Why “leg count below 6”?
  answer: >-
    “Below 6” means fewer than six legs, and that includes none at all. The mammals here have four
    legs at most, and the scorpion in their pile has eight. The tree cut halfway between, at 6, to
    split the scorpion off.
  also: [why six legs, what have 6 legs got to do with mammals,
    why did the computer pick the number 6, is no legs below 6, does zero legs count as below six,
    a snake has no legs so how is it below 6, why not below 5 or 8, whats the six legs question for,
    does below 6 mean less than 6, why is it bothered about six legs]
  where: [animals/predict-race, animals/follow, animals/using]

- id: animals-two-good-trees
  question: Can two different trees both work?
  answer: >-
    There are many good ways to sort the same animals, so a different tree isn't a wrong one. What
    counts is how many new animals it gets right. Two trees even get the same score, if they only
    disagree about animals that aren't in the race.
  also: [mine doesnt match the computers is that bad, did i get it wrong if its tree is different,
    is there only one right tree, should my tree look like that,
    how can different trees get the same score, we asked different questions so how did we tie,
    it has an extra question so why didnt it win, which of the two trees is the correct one,
    how are we both on 24 when the trees arent the same]
  where: [animals/predict-race, animals/who-picked]

- id: animals-fair-judge
  question: Is the race fixed?
  answer: >-
    I don't choose the winner. Both trees really sort the same 24 animals, and are marked against
    the same labels. The computer does have a head start, though: it may ask more questions in all,
    and it can ask about legs and hunting.
  also: [are you on the computers side, youre a computer so youll let it win, is the race rigged,
    who marks the race, did you make the scores up, you want the computer to win,
    how do i know you didnt cheat, arent you the computer im racing, is the judge biased]
  where: [animals/race, animals/who-picked]

- id: animals-ten-of-ten
  question: What does “Bird, 4 of 4” mean?
  answer: >-
    It is the score for just one kind of animal. The 24 new animals are 10 mammals, 4 birds, 3 fish
    and 7 others. So “4 of 4” beside Bird means that the tree got every bird right, and “10 of 10”
    means every mammal.
  also: [what is mammal 10 of 10, what does 3 of 3 mean by fish, why does other say 7 of 7,
    what are the numbers next to each label, why is bird only out of 4,
    why are there more mammals in the race, how do the four scores make 24, what does 0 of 3 mean]
  where: [animals/who-picked]

- id: animals-equal-questions
  question: What if two questions tie?
  answer: >-
    If two questions leave the piles equally tidy, the computer takes the one that comes first in
    its list of features. It never tosses a coin, so the same animals always give the same tree.
  also: [what if two questions are just as good, how does it choose between equal questions,
    does it pick at random if they tie, what if theres no best question,
    what if hair and eggs work the same, how does it break a tie between questions,
    does it flip a coin, which question wins if both split it the same]
  where: [animals/who-picked]
  gives_away: [animals/who-picked]

- id: animals-tree-or-truth
  question: The real answer, or the tree's?
  answer: >-
    You are asked what the tree will say, and not what the animal really is. So you are right if you
    follow its branches to the end, even when the tree itself is wrong. It's no trick: that is how
    people find a model's mistakes.
  also: [do i put what it really is, i know its a mammal so why isnt that the answer,
    is this a trick, why was i marked right for a wrong label, why is mammal wrong when it is one,
    should i answer like the tree or like me, how can i be right if the tree is wrong,
    why do i get a tick when it isnt really other, am i meant to pick the wrong one]
  where: [animals/follow, animals/try-own]

- id: animals-echidna
  question: Would an echidna fool it too?
  answer: >-
    An echidna is a spiny mammal that lays eggs, and has hair. It goes down the same branches as the
    platypus, both in the computer's first tree and in the one that is taught the platypus. So each
    tree gives the two the same label.
  also: [what would it call an echidna, is an echidna like a platypus, does it know echidnas now,
    will it get an echidna right, what is an echidna, would the same thing happen with an echidna,
    what about a spiny anteater, does teaching the platypus fix echidnas too]
  where: [animals/follow, animals/try-own, animals/add-own]

- id: animals-left-out
  question: Why was the platypus left out?
  answer: >-
    We kept it out of training on purpose, so that you could see what happens when a model meets
    something new. In real life it happens by accident: nobody can collect every odd case.
  also: [why wasnt the platypus in training, why not include it from the beginning,
    did you leave it out on purpose, did you forget the platypus, why wasnt it one of the 48,
    why not train it on every animal, you should have shown it a platypus first,
    why were there no egg laying mammals in the examples]
  where: [animals/try-own, animals/predict-teach]

- id: animals-hundred-times
  question: Must I ask it 100 times?
  answer: >-
    You only have to imagine it. Think what the tree would be like after being asked about the same
    animal again and again. Then tap the answer that fits.
  also: [do i have to type it 100 times, how do i ask it a hundred times, do i actually do that,
    thats going to take ages, why 100 times, i only asked it once, is the 100 times pretend,
    where do i ask about the platypus again]
  where: [animals/using]

- id: animals-just-tell
  question: Why not just tell the tree?
  answer: >-
    This tree can't read or listen, and it never sees an animal's name. The way to tell it something
    is to add a labelled example, and train again. Then it works out its own questions to fit.
  also: [cant i just say its a mammal, can i type in the right answer for it,
    why cant we correct it, why does it need an example to know,
    cant you tell the tree it got it wrong, just tell it that platypuses are mammals,
    why not add a rule for the name platypus, cant we explain it to the computer]
  where: [animals/predict-teach, animals/teach]

- id: animals-still-other
  question: What does “Still Other” mean?
  answer: >-
    The first tree gave the platypus the label Other. Tap **Still Other** if you think that the new
    tree will say that again. Tap **Mammal** if you think that it will now get it right.
  also: [what is the still other button, still other what, is still other a kind of animal,
    why does it say still, does still other mean no change,
    whats the difference between the two buttons, which one means it stays wrong,
    i dont get still other]
  where: [animals/predict-teach]

- id: animals-platypus-score
  question: Why is validation still 24/24?
  answer: >-
    The new questions only change the answer for egg-layers that have hair and can't fly. None of
    the 24 validation animals is like that, so they all get the same labels as before. And 24 was
    already full marks.
  also: [why didnt the platypus change the validation score,
    it learned more so why is the score the same, why didnt the score go up after teaching it,
    did adding the platypus break any others, why is it 24 again, is the platypus one of the 24,
    shouldnt validation be 25 now, validation stayed the same after we added one]
  where: [animals/add-own]

- id: animals-friend-score
  question: Why is my friend's score not mine?
  answer: >-
    You probably made different choices: the questions in your tree, the animal that you added, or
    the depth. Each choice can give a different tree, so both scores are right. The same choices
    always give the same score.
  also: [my friend got a different score, the person next to me has 24 and i dont,
    why did my partner get more than me, whose score is the right one,
    we did the same lesson but got different numbers, why does her screen say 23,
    does everyone get the same score, he picked the mermaid and got a higher score]
  where: [animals/who-picked, animals/legs-number, animals/real-life]

- id: animals-legs-alone
  question: Why try legs alone?
  answer: >-
    “Legs alone” means that the tree is told only how many legs each animal has. Legs are the one
    feature here that is a number. With just that, the tree stays tiny, and you can see exactly how
    it uses a number.
  also: [what does by legs alone mean, whats the point of using just legs,
    why legs and not feathers, what does the legs only button do, why are we doing a legs puzzle,
    are the legs on their own, why hide everything except legs, does alone mean only]
  where: [animals/legs-number, animals/predict-legs]

- id: animals-count-score
  question: How do the piles give a score?
  answer: >-
    In each pile at the end of a branch, the biggest group gets the right label, and the rest are
    wrong. Add up those biggest groups to get the training score. In the first legs tree, 8 + 10 +
    14 + 7 makes 39.
  also: [where does 39 come from, how is 39 out of 48 worked out,
    can i count the score from the picture, how do i add up the piles, where does the 34 come from,
    which 9 are wrong in the legs tree, how do you work out the training score from a tree,
    i counted and didnt get 39]
  where: [animals/predict-legs, animals/encoding]

- id: animals-compare-scores
  question: How do I compare /48 with /24?
  answer: >-
    Double the score that is out of 24, and then both are out of 48. So 18/24 is the same as 36/48,
    which is a little less than 39/48. In per cent, those are 75 and about 81.
  also: [which is bigger 39/48 or 18/24, is 18 out of 24 worse than 39 out of 48,
    how can i compare them if the totals are different, what is 18/24 as a percent,
    what percent is 39 out of 48, is 24/24 higher than 42/48,
    is 39 better because its a bigger number, how do i make them out of the same number]
  where: [animals/predict-legs, animals/predict-training]

- id: animals-why-category
  question: Why ever use a category?
  answer: >-
    Some facts have no order: “Is its colour below green?” makes no sense, so colour must be a
    category. Legs can be written either way. As a category they lose “below 3?”, but gain “is it
    2?”. Only a check shows which works better.
  also: [whats the point of categories, why not always use numbers,
    doesnt a category just make it weaker, are we making it worse on purpose,
    when is a category better, why take away the below questions, what things have to be categories,
    is a category a nerf, who would choose a category over a number]
  where: [animals/predict-legs, animals/legs-category, animals/encoding]

- id: animals-monkey-safe
  question: Will the monkey spoil my work?
  answer: >-
    Your answers and your earlier scores are safe. The monkey changes just six labels in your own
    copy of the animal table, as part of the lesson. It doesn't touch your other lessons, or anyone
    else's.
  also: [will the monkey delete my answers, does the monkey mess up my record,
    will i lose my progress if i let the monkey in, is it safe to press go on monkey,
    will the monkey lower my mark, does it change everyones animals,
    can the monkey wreck my other lessons, will i get in trouble for the wrong labels]
  where: [animals/predict-prank, animals/prank]

- id: animals-breaking-point
  question: How many wrong labels break it?
  answer: >-
    There is no fixed number. A pile takes its commonest label, so a wrong label wins once it
    outnumbers the true one there. That takes many in a big pile, but just one in a tiny pile. Wrong
    labels can also change which questions get picked.
  also: [what if the monkey changed more than six, how many would it take to ruin the tree,
    what if he muddled half of them, what if the monkey did 20,
    how many wrong ones can it cope with, when would the monkey win,
    how many swaps before the tree goes wrong, would ten wrong labels be enough]
  where: [animals/prank, animals/predict-training]
  gives_away: [animals/why-worse]

- id: animals-four-five-six
  question: Depth 4, 5 or 6?
  answer: >-
    Any of the three is fine, and you need only one. The chart's lines stay still until you tap it,
    and then they grow as far as that depth. After that we go on to depth 8, so you will see them
    all.
  also: [should i pick 4 5 or 6, does it matter which of these i tap, do i need to try every depth,
    can i just press any of them, is one of the three the right one,
    which button do i press to go deeper, why is nothing happening to the lines,
    when do the lines move, will i miss anything if i pick 4, do i do all 3 depths]
  where: [animals/deeper]

- id: animals-training-climbs
  question: Can depth lower a training score?
  answer: >-
    That hardly ever happens. A deeper tree keeps the same first questions, and only splits its
    mixed piles further. So it nearly always fits its training animals as well as before, or better.
    That says nothing about new animals.
  also: [does the training score always go up, can the training line ever drop,
    why does training keep rising, could a deeper tree do worse on its own animals,
    will training ever fall if it goes deeper, does more depth always help in training,
    why does the training line never go down, can training get worse with more questions]
  where: [animals/deeper, animals/predict-deep]

- id: animals-one-point
  question: Does one animal's drop matter?
  answer: >-
    With only 24 animals, one more or one fewer could be plain luck. So don't judge by one small
    step. Watch what the line does over several depths, and see whether there is a pattern.
  also: [its only one less so who cares, 23 is nearly the same as 24, is losing one a big deal,
    could that just be luck, why make a fuss about one animal, 23 out of 24 is still good isnt it,
    it barely went down, does such a small drop count]
  where: [animals/predict-deep]

- id: animals-no-monkey
  question: Would it overfit with no monkey?
  answer: >-
    With the true labels, this tree soon gets all 48 right and stops growing, so it keeps its 24/24
    at any greater depth. But on messier data, a deep tree can overfit even with true labels, by
    making rules for flukes.
  also: [what if all the labels were right, is overfitting only from wrong labels,
    can a tree overfit with correct labels, what would depth 8 get with the true labels,
    would the line still fall without the prank, is it all the monkeys fault,
    do you need mistakes to overfit, what would the chart look like with no muddle]
  where: [animals/best-depth, animals/choose]
  gives_away: [animals/why-worse]

- id: animals-two-halves
  question: What must my answer cover?
  answer: >-
    The question has two halves. Say what the deep tree did to score so well in training. Then say
    why that makes it go wrong on new animals. A sentence for each is plenty.
  also: [is one reason enough, can i just say it overfitted, is memorising the whole answer,
    do i need to talk about the new animals too, do i have to explain both scores,
    would it be enough to blame the monkey, do i need to mention the tortoise,
    what do i need to include]
  where: [animals/why-worse]

- id: animals-always-three
  question: Is depth 3 best for every job?
  answer: >-
    Depth 3 suits these animals, as a few questions are enough for four labels. A job with more
    labels, or a trickier pattern, may need a far deeper tree. Each time, people try several depths
    and compare their validation scores.
  also: [is three always the right depth, should every tree be depth 3,
    would 3 win with different animals, is 3 a magic number, was 3 only best for this data,
    would another job need a different depth, why was 3 the best here, do real trees use depth 3]
  where: [animals/choose]

- id: animals-own-depth
  question: Can it choose its own depth?
  answer: >-
    A program can try each depth, and keep the one with the best validation score. People often set
    that up. It mustn't go by the training score, or it would choose a very deep tree. Here, the
    choosing is left to you.
  also: [why cant the computer choose the depth, can the depth be picked automatically,
    couldnt it find the best depth on its own, why do i have to choose for it,
    who picks the depth in real life, does it know when to stop growing,
    can a program try all the depths, cant it just take the highest score]
  where: [animals/choose]

- id: animals-your-call
  question: What does “Your call” mean?
  answer: >-
    “Your call” is a way of saying “you decide”. There is nobody to phone! In this part, you choose
    the depth of the tree that the zoo gets.
  also: [do i have to call someone, why is this part called your call, is it a phone call,
    do i ring the zoo, what call, who do i phone, does your call mean my choice,
    why does it say your call]
  where: [animals/choose]

- id: animals-real-zoos
  question: Do zoos really use AI?
  answer: >-
    Some zoos use AI to watch camera footage, and spot an animal that is ill or acting oddly. Apps
    can also name an animal from a photo or its song. Those mostly use neural networks, and not a
    little tree like ours.
  also: [is there ai at actual zoos, what would a zoo do with ai, do zookeepers use ai,
    does london zoo have ai, are there real apps that name animals, can ai look after zoo animals,
    do safari parks use machine learning, how does ai help in a zoo]
  where: [animals/choose, animals/real-life]

- id: animals-hidden-animals
  question: Are the final 24 different ones?
  answer: >-
    They are 24 different animals. Before you began, we split the table: 48 for training, 24 for
    validation and 24 for the final test. “Hid” just means that those last rows were set aside, and
    not used until the end.
  also: [is it the same 24 again, are these the validation animals,
    has the tree met these ones before, where were the animals hidden, how do you hide an animal,
    where have they been all this time, are they the ones from the race, why are there another 24,
    what do you mean you hid them]
  where: [animals/predict-final, animals/final]

- id: animals-my-overfit
  question: How could my own idea overfit?
  answer: >-
    Think of a fussy question that fits just one odd example. Say that one mint in your bag of
    sweets has a torn red wrapper. A tree might learn “torn and red means mint”, and get new sweets
    wrong. What odd one could turn up in your idea?
  also: [i have an idea but i dont get the overfit part, how would a tree for cars overfit,
    what do i put for how it could overfit, help me with the overfitting bit,
    im doing football teams how could that overfit, how can sorting food overfit,
    give me an example of a tree overfitting, i know my questions but not how it overfits]
  where: [animals/own-example]

- id: animals-forest
  question: Can many trees work together?
  answer: >-
    Many trees together are called a **random forest**. Each is trained on a different mix of the
    examples, and they vote on the answer. One tree's odd rules tend to be outvoted, so a forest
    usually does better on new examples.
  also: [what is a random forest, can you use more than one tree,
    is there such a thing as a decision forest, what if lots of trees voted,
    could my tree team up with the computers, are 100 trees better than one,
    can you join trees together, what do you call a group of decision trees]
  where: [animals, animals/own-example]

- id: animals-odd-names
  question: What's a tuatara, oryx or skua?
  answer: >-
    A tuatara is a reptile, an oryx is an antelope, and a sea wasp is a jellyfish. Skuas, skimmers
    and rheas are birds. Chub, sole and dogfish are fish. A slow worm is a lizard with no legs.
  also: [what is a tuatara, whats an oryx, what is a skua, what is a sea wasp, what is a rhea,
    whats a chub, is a slow worm a worm, is a dogfish a dog, what is a skimmer,
    ive never heard of some of these animals]
  where: [animals]

- id: animals-hunts
  question: What counts as “hunts”?
  answer: >-
    In this table, an animal hunts if it eats other animals, even tiny ones. So a lion hunts, and so
    does a ladybird, but a deer doesn't. For an animal of your own, you decide.
  also: [what does hunts mean, does hunts mean predator, does eating insects count as hunting,
    what do i put for hunts, does my pet hunt, how does a ladybird hunt,
    is hunts the same as eats meat, i dont know if my animal hunts]
  where: [animals/try-own, animals/add-own]

- id: animals-shapes-mean
  question: What do the shapes mean?
  answer: >-
    Each shape is one training animal, and the key shows its label. A good question leaves piles
    that hold just one kind of shape.
  also: [what are the little shapes, what are the dots in the boxes, what are the triangles,
    what do the colours mean, what is in the piles, are the circles animals,
    where are the animals i only see shapes, what are the little circles and squares,
    which shape is the birds, why are there no pictures of the animals]
  where: [animals]

- id: animals-one-pile-yellow
  question: Why is one pile yellow?
  answer: >-
    It is the most mixed pile, so your next question will split it. The other piles stay as they
    are.
  also: [what is the yellow pile, what does the yellow box mean, which pile am i splitting,
    why is that box highlighted, can i split a different pile, what does mixed mean]
  where: [animals]

- id: animals-makes-good-question
  question: What makes a good question?
  answer: >-
    One that leaves each pile less mixed. If you don't like how one turns out, tap Undo and try
    another.
  also: [which question should i pick, what is the best question, how do i choose a question,
    does the order of the questions matter, what should i ask first, can i change my question,
    which question is best to start with, which one should i pick first,
    is feathers a good first question, any tips for picking questions]
  where: [animals]

- id: animals-question-vanish
  question: Why did a question vanish?
  answer: >-
    Every animal in the yellow pile gives the same answer to it, so it would split nothing.
  also: [where did the other questions go, why are there fewer buttons,
    why cant i ask that again, why is feathers missing now, why has a button gone,
    why can i not pick the same question twice]
  where: [animals]

- id: animals-counts-as-other
  question: What counts as Other?
  answer: >-
    Any animal that is not a mammal, a bird or a fish: frogs, snakes, insects, crabs, worms and
    more.
  also: [what does other mean, what is in the other group, what are the other animals,
    where are the reptiles, is a frog other, where do insects go]
  where: [animals]

- id: animals-pile-get-label
  question: How does a pile get its label?
  answer: It takes the label that most of its animals have. If two are level, it says Needs review.
  also: [who names the piles, why is that pile called mammal, what if a pile is still mixed,
    what does in the right pile mean, how does it pick the answer at the end,
    what does the tick on a pile mean]
  where: [animals]

- id: animals-see-animals-name
  question: Can it see the animal's name?
  answer: >-
    No. It gets only the eight features. Two animals with the same features are twins to it, and
    get the same answer.
  also: [does it know what a platypus is, does the computer know the names,
    does it look at pictures of the animals, does it know about animals already,
    why does it mix up two animals, what does the tree know about each animal,
    how does it know what the animal is, does it know what a dog looks like,
    can it tell from the name]
  where: [animals]

- id: animals-platypus
  question: What is a platypus?
  answer: >-
    A furry swimmer from Australia, with a bill like a duck's. It lays eggs, but it feeds its
    young on milk, so it is a mammal.
  also: [is a platypus real, whats a platypus, why is a platypus a mammal,
    do platypuses really lay eggs, can a mammal lay eggs, where do platypuses live]
  where: [animals]

- id: animals-dolphin-not-fish
  question: Why is a dolphin not a fish?
  answer: Dolphins, porpoises and seals breathe air and feed their young on milk. They are mammals.
  also: [is a dolphin a fish, what is a porpoise, is a seal a mammal, are whales fish,
    why does a mammal have fins, how is a dolphin a mammal]
  where: [animals]

- id: animals-animal-data-all
  question: Is the animal data all true?
  answer: >-
    The animals are real, but one person typed the table, and some of it is rough. It gives a crab
    four legs, and a bee hair. Real data is often like that.
  also: [do bees have hair, a crab has more legs than that, where did the animals come from,
    who made the zoo data, are these real animals, why does a gorilla have two legs]
  where: [animals]

- id: animals-ask-about-legs
  question: Why does it ask about legs?
  answer: >-
    A scorpion has live young, so it lands with the mammals. The computer found that its eight
    legs set it apart.
  also: [why leg count below 6, why does the computer have four questions,
    which animal is on its own, the computer got an extra question, is the race fair,
    what other animal doesnt lay eggs, why has the computer got 4 questions and i only got 3,
    why does it get to ask about legs when i couldnt, thats not fair it has more questions]
  where: [animals]

- id: animals-two-lines-show
  question: What do the two lines show?
  answer: >-
    The line of circles is the score on training animals, which the tree has seen. The line of
    squares is its score on new ones. Further right, the tree is deeper.
  also: [what is the blue line, what is the orange line, how do i read this chart,
    what does the graph show, what is along the bottom of the chart, what does percent right mean,
    which line is which, which line is validation, why are there two lines,
    which line should i watch]
  where: [animals]

- id: animals-labels-monkey-swap
  question: Which labels did the monkey swap?
  answer: >-
    It calls the frog and the slug Fish, the starfish and the penguin Mammal, the sea lion Bird,
    and the crow Other. We planted those on purpose. The new animals keep their true labels.
  also: [what did the monkey do, which labels are wrong, which animals got swapped,
    is the monkey real, are the validation labels wrong too, what were the six wrong labels]
  where: [animals]

- id: animals-deep-tree-always
  question: Is a deep tree always bad?
  answer: >-
    No. A hard job may need lots of questions. You can only tell by checking on examples that did
    not train it.
  also: [is deeper always worse, should trees always be small, is the same depth always best,
    are more questions bad, how deep should a tree be, do real trees go deeper]
  where: [animals]

- id: animals-sort-of
  question: What if the answer is “sort of”?
  answer: >-
    The table has no “sort of” or “sometimes”, so whoever fills it in has to decide. Here, a dolphin
    counts as having no hair, and an octopus's arms count as eight legs. Someone else might choose
    differently. The tree just goes by what was written down.
  also: [what if its only a bit hairy, does gliding count as flying, do tentacles count as legs,
    do whiskers count as hair, what if it only swims sometimes, what if the answer is maybe,
    what about an animal thats half yes and half no, who decides what counts as flying,
    what if it kind of has fins]
  where: [animals/build, animals/try-own, animals/legs-category]
