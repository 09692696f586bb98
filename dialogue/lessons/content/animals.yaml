id: animals
title: Guess the animal
summary: Build a tree of questions, then race the computer's.
minutes: 30
order: 2
in_unit: true
data:
  model: decision-tree
  size: 3
  noun: animal
  nouns: animals
  features:
    - {id: hair, name: hair, kind: category}
    - {id: feathers, name: feathers, kind: category}
    - {id: eggs, name: lays eggs, kind: category}
    - {id: flies, name: flies, kind: category}
    - {id: swims, name: swims, kind: category}
    - {id: fins, name: fins, kind: category}
    - {id: hunts, name: hunts, kind: category}
    - {id: legs, name: leg count}
  labels: [{id: Mammal}, {id: Bird}, {id: Fish}, {id: Other}]
  file: animals.csv
  credit: >-
    Adapted from the Zoo data set by Richard Forsyth, UCI Machine Learning Repository (CC BY 4.0).
    We kept 99 rows and 8 features, changed some names, and joined four classes as Other.

words:
  - {word: decision tree, means: a model that asks yes-or-no questions until it reaches a label.}
  - {word: branch, means: the path that one answer leads down.}
  - {word: pile, means: the training animals that reach the end of one branch.}
  - {word: depth, means: the most questions that a tree may ask in a row.}
  - {word: feature, means: "a clue that the model can ask about, such as feathers."}
  - {word: label, means: "the known answer, such as Bird."}
  - {word: category, means: "a feature whose values are names, such as yes and no. They have no order."}
  - {word: encoding, means: "the way a feature is written down, such as a number or a category."}
  - {word: training, means: building a model from labelled examples.}
  - {word: validation, means: "animals kept out of training, which help us choose between models."}
  - {word: final test, means: "animals used once, after every choice is made."}
  - {word: overfitting, means: "learning the training examples so closely that new ones go worse."}
  - {word: mammal, means: an animal that feeds its young on milk.}
  - {word: AI, means: "artificial intelligence: a computer doing a job that seems to need thought."}
  - {word: machine learning, means: making an AI by training a model on examples.}

steps:
  - id: build
    kind: tree
    part: Race the computer
    text: |
      🐾 Guess Who, with animals! A **decision tree** is an **AI** that asks yes-or-no questions.
      Build one that sorts this pile of frogs, flamingos and more.
    question: You get three questions. Which comes first?
    paper_question: |
      Draw a tree of three yes-or-no questions that sorts these animals. Write a label at each end.
    simpler: Each shape is an animal. A question splits the pile in two. Try to get one kind in each.
    simpler_question: What will you ask the yellow pile?
    example: To sort cutlery, ask “Has it got prongs?” Then ask the rest “Can it cut?”
    features: [hair, feathers, eggs, flies, swims, fins]
    also:
      hair: [fur, furry, hairy, fluffy]
      feathers: [feathery]
      eggs: [lay an egg]
      flies: [fly, can it fly, flying, wings]
      swims: [can it swim, swimming, live in water, lives in the sea]
      fins: [flippers]
    hints:
      - Look at the shapes in the yellow pile. What does just one of those kinds have?
      - What do all birds have, and no one else? What about fish?
    save: mine

  - id: train
    kind: do
    question: Your tree is ready! Now the computer's turn.
    paper_question: Now the computer builds a tree, from ${count.training} labelled animals.
    simpler: You picked your questions. Now the computer will pick its own.
    simpler_question: Tap to train it.
    example: It tries each question, and keeps the one that leaves the tidiest piles.
    actions: {do: train, label: Train its tree}
    brief: true
    hints: It gets the same animals as you did, and may ask three questions in a row.
    after: It picked its own questions. That's **machine learning**!
    expect: {model.score: 48/48, model.first_question: "Lays eggs?"}

  - id: predict-race
    kind: predict
    picture: branches
    question: 🏁 Both trees now meet ${count.validation} new animals. Who gets more right?
    simpler: It is a race. The two trees get the same new animals. Any guess is fine.
    simpler_question: Who will win?
    example: Two friends revise in their own ways. Then they sit the same quiz.
    options:
      - {id: lower, text: My tree, also: [me, mine, i win]}
      - {id: higher, text: Its tree, also: [the computer, the AI, the learned one]}
      - {id: the-same, text: A draw, also: [tie, the same, both, neither]}
    hints: Were your piles as tidy as these?
    suppose: validate
    outcome: ${supposed.against.mine}

  - id: race
    kind: do
    text: |
      New animals like these are called the **validation** set.

      The computer's tree has a **depth** of 3: it asks up to three questions in a row.
    question: Ready, steady…
    paper_question: Both trees sort the new animals.
    simpler: Both trees get new ones. So it is fair.
    simpler_question: Tap to race.
    example: A quiz is only fair if no one has seen the questions.
    actions: {do: validate, label: Go!}
    brief: true
    hints: Each tree gets a point for each animal that it labels right.
    save: learned
    after: That's its score. **You got ${mine.score}.** ${prediction.predict-race}
    expect: {learned.score: 24/24}

  - id: who-picked
    kind: choice
    skill: training
    picture: {kind: runs, runs: [mine, learned]}
    question: How did the computer find its questions?
    simpler: You know about animals. The computer does not. But it found good questions.
    simpler_question: How did it do that?
    example: You can find the right key for a lock with no help. What would you do?
    options:
      - id: examples
        text: Tried them on examples
        also: [from the data, it learned from the animals, from the labelled examples, by training]
      - id: person
        text: A person typed them
        also: [a programmer wrote them, someone told it]
        feedback: That's how your tree was made. No one picked for it.
      - id: knows
        text: It knows animals
        also: [it already knew, it is clever]
        feedback: It has never met one. All it had was a table.
    answer: examples
    hints: What did we give it?
    explain: You wrote your rules. It learned its own.

  - id: follow
    kind: choice
    skill: predicting
    part: Tricky animals
    text: A **platypus** lays eggs, and has no feathers or fins.
    picture: {kind: branches, runs: learned}
    question: What will this tree call it?
    simpler: Start at the top. A platypus lays eggs. It has no feathers. It has no fins.
    simpler_question: Which pile do you reach?
    example: A duck lays eggs, so go down “yes”. It has feathers, so “yes” again. That pile is Bird.
    options:
      - {id: Mammal, text: Mammal, feedback: It really is one! But follow the tree.}
      - {id: Bird, text: Bird, feedback: That pile needs feathers.}
      - {id: Fish, text: Fish, feedback: That pile needs fins.}
      - {id: Other, text: Other}
    answer: ${learned.says.Platypus}
    shuffle: false
    hints: [Start at the top., "Go “yes”, then “no”, then “no”."]
    explain: The tree is fooled, as a platypus is really a mammal! No mammal in training laid eggs.
    expect: {learned.says.Platypus: Other}

  - id: try-own
    kind: do
    question: Can you fool it too? Pick an animal.
    paper_question: We ask the tree about one more animal.
    simpler: Pick an animal. The tree will say what it is.
    simpler_question: Which one shall we try?
    example: A sea snake has live young. It lays no eggs. Where might that lead?
    actions:
      - {do: try Sea snake, label: Sea snake}
      - {do: try Dolphin, label: Dolphin}
      - {do: try, label: My own}
    hints: Look for an animal that breaks the usual rules.
    after: A sea snake fools it, as it's really a reptile. A dolphin doesn't.
    expect: {learned.says.Sea snake: Mammal, learned.says.Dolphin: Mammal}

  - id: using
    kind: choice
    skill: training
    question: You ask about the platypus 100 times. What happens to the tree?
    simpler: The tree got the platypus wrong. We ask it again and again. We do not train it.
    simpler_question: Does the tree change?
    example: You look up a word in a book, again and again. Think about the book.
    options:
      - {id: same, text: Nothing, also: [it stays the same, no change, it does not change, still wrong]}
      - id: learns
        text: It learns
        also: [it gets better, it gets it right, it improves]
        feedback: No one tells it the answer, and no one trains it.
      - id: grows
        text: It grows
        also: [it gets a new branch, it gets bigger]
        feedback: An animal just goes down the branches that are there.
    answer: same
    hints: When did it get its questions?
    explain: "**Using** a model just follows its rules. Only **training** changes them."

  - id: predict-teach
    kind: predict
    text: So let's add the platypus to its examples, and train a deeper tree.
    question: What will the new tree call a platypus?
    simpler: This time we tell it the answer. Then we train it. It may ask more questions.
    simpler_question: What will it say now?
    example: You get a word wrong. Then it goes on your list, and you learn the list again.
    options:
      - {id: Mammal, text: Mammal}
      - {id: Other, text: Still Other}
    hints: Could more questions tell it from a frog or a crab?
    suppose: [move Platypus training, depth 5]
    outcome: ${supposed.says.Platypus}

  - id: teach
    kind: do
    text: We'll go from depth 3 to depth 5, so it may ask five questions in a row.
    question: Teach it!
    paper_question: We add the platypus to the training set, and train again.
    simpler: We add the platypus to the table. Then we train a new tree.
    simpler_question: Tap to add it.
    example: It is like adding one more flash card to the pack.
    actions: {do: move Platypus training, label: Add the platypus}
    then: depth 5
    on_copy: true
    brief: true
    last_only: true
    hints: Training starts again from the whole table.
    save: taught
    after: Now it calls the platypus a **${taught.says.Platypus}**! ${prediction.predict-teach}
    expect: {taught.says.Platypus: Mammal}

  - id: add-own
    kind: do
    text: Is a dragon a Bird? Is a mermaid a Fish? The labeller decides!
    question: Swap the platypus for a new animal, and train again.
    paper_question: We can add any animal to the table, even a made-up one.
    simpler: Make up an animal. Say what it is like. Give it a label. I will train a new tree.
    simpler_question: Which one shall we add?
    example: A unicorn has hair and four legs. It lays no eggs. You might call it a Mammal.
    actions:
      - {do: add no no yes yes no no yes 4 Bird, label: 🐉 Dragon Bird}
      - {do: add yes no no no yes yes no 0 Fish, label: 🧜 Mermaid Fish}
      - {do: add, label: My own}
    then: depth 6
    on_copy: true
    brief: true
    last_only: true
    hints: Each animal is one row of the table, with eight features and a label.
    save: own
    after: Retrained, the tree says **${own.says.New1}** for the new animal. Anyone can make training data!

  - id: legs-number
    kind: do
    question: "Next puzzle: can a tiny tree sort animals by legs alone?"
    paper_question: Next, a tree of depth 2 gets only the number of legs.
    simpler: The tree will see legs, and nothing else.
    simpler_question: Tap to train it.
    example: “Below 3?” puts no legs and two legs on the same side.
    actions: {do: features legs, label: Legs only}
    then: depth 2
    on_copy: true
    brief: true
    hints: I'll put the table back as it was first.
    save: numbered

  - id: predict-legs
    kind: predict
    text: |
      Here, legs are a **number**, so it can ask “below 3?” In a **category**, 3 is just a name.
    picture: {kind: branches, runs: numbered}
    question: With a category, how will its validation score change?
    simpler: With a number, it can ask “below 3?” With a name, it can only ask “is it 4?”
    simpler_question: Will names work better?
    example: To guess an age, you could ask “under 20?” Or you could ask “is it 12?”
    options:
      - {id: higher, text: Higher, also: [better, go up]}
      - {id: lower, text: Lower, also: [worse, go down]}
      - {id: the-same, text: Same, also: [a draw, tie, no difference, no change, "no"]}
    hints: With a category, it can't ask “below 3?”, but only “is it 4?”
    suppose: [encode legs category, features legs, depth 2]
    outcome: ${supposed.against.numbered}

  - id: legs-category
    kind: do
    text: With a category, it can only ask things like “Is leg count 4?”
    question: Train it that way.
    simpler: The animals stay the same. We just change how legs are written.
    simpler_question: Tap to train it again.
    example: “Is it 2?” picks out two legs, and leaves all the rest together.
    actions: {do: encode legs category, label: Use a category}
    then: [features legs, depth 2]
    on_copy: true
    brief: true
    last_only: true
    hints: Will it still make as many piles?
    save: named
    after: ${prediction.predict-legs}
    expect: {named.against.numbered: the same, named.label_score.Fish: 0/3}

  - id: encoding
    kind: choice
    skill: features-labels
    picture: {kind: branches, runs: named}
    question: Same validation score, but no Fish pile! What did we change?
    simpler: We made two trees from legs. They came out different.
    simpler_question: What was different?
    example: “Half past three” and “15:30” tell the same time.
    options:
      - id: written
        text: How legs are written
        also: [the encoding, number to category, we made it a category]
      - id: animals
        text: The animals
        feedback: Both trees had the same ${count.training} animals.
      - id: labels
        text: The labels
        feedback: Each animal kept its label.
    answer: written
    hints: Look at the questions that it asks now.
    explain: That's a feature's **encoding**. People choose it, and it shapes the tree.

  - id: predict-prank
    kind: predict
    part: Too clever by half
    text: |
      🐒 Back to all eight features. But a monkey is in the zoo's office, about to muddle six
      training labels!
    question: Our depth 3 tree got ${learned.score} on new animals. What will happen to that?
    simpler: Six labels will be wrong. The rest will be right. The tree is still small.
    simpler_question: Will its score go down?
    example: Ten friends tell you the way. One of them is wrong.
    options:
      - {id: lower, text: It drops, also: [lower, go down, worse, fall]}
      - {id: the-same, text: It stays, also: [the same, no change, nothing]}
    hints: Each pile takes the label that most of its animals have.
    outcome: the-same

  - id: prank
    kind: do
    text: |
      The monkey labels the frog and slug **Fish**, the penguin and starfish **Mammal**, the sea
      lion **Bird**, and the crow **Other**.
    question: Train on that mess!
    paper_question: We train a tree of depth 3 on those labels.
    simpler: Six animals get the wrong label. The tree will not know which.
    simpler_question: Tap to let the monkey in.
    example: Real tables have slips too. Someone is tired, and ticks the wrong box.
    actions: {do: relabel Frog Fish, label: "Go on, monkey"}
    then:
      - relabel Slug Fish
      - relabel Starfish Mammal
      - relabel Penguin Mammal
      - relabel Sea lion Bird
      - relabel Crow Other
      - depth 3
    brief: true
    last_only: true
    hints: The validation animals keep their true labels.
    save: shallow
    after: ${prediction.predict-prank} The true labels outvoted the monkey's six.
    expect: {shallow.against.learned: the same, model.score: 42/48}

  - id: predict-training
    kind: predict
    picture: depths
    question: What will more depth do to the training score?
    simpler: A deeper tree asks more questions. Think of the animals that it has seen.
    simpler_question: Will that score go up or down?
    example: With more guesses in Guess Who, can you pick out more faces?
    options:
      - {id: higher, text: Go up, also: [higher, rise, better]}
      - {id: lower, text: Go down, also: [lower, drop, worse]}
    hints: More questions can split the mixed piles.
    outcome: higher

  - id: deeper
    kind: do
    question: How deep will you go? Watch both lines.
    paper_question: We let the tree grow deeper.
    simpler: Pick a depth. A bigger number means more questions.
    simpler_question: Which depth shall we try?
    example: At depth 5, an animal may be asked five questions before it gets a label.
    actions: [depth 4, depth 5, depth 6]
    hints: One line is for animals it has seen. The other is for new ones.
    save: deeper
    after: ${prediction.predict-training} Training went up, but validation fell.
    expect: {deeper.against.shallow: lower}

  - id: predict-deep
    kind: predict
    question: At depth 8, will validation bounce back?
    simpler: The score on new animals went down. Now we will go even deeper.
    simpler_question: Will it go back up?
    example: If a bit of salt spoils the cake, will more salt help?
    options:
      - {id: higher, text: "Yes, back up", also: [higher, rise, better]}
      - {id: lower, text: "No, even lower", also: [drop, go down, worse]}
    hints: Which animals are its extra questions for?
    suppose: depth 8
    outcome: ${supposed.against.deeper}

  - id: deepest
    kind: do
    question: All the way down!
    paper_question: We let it grow to depth 8.
    simpler: Now the tree can ask lots of questions.
    simpler_question: Tap to grow it.
    example: It can now make a tiny pile for just one animal.
    actions: {do: depth 8, label: Depth 8}
    hints: Watch the gap between the lines.
    save: deep
    after: |
      ${prediction.predict-deep} Perfect in training, but worse on new animals: that's
      **overfitting**.
    expect: {deep.score: 17/24, model.score: 48/48, deep.best_depth: 3}

  - id: best-depth
    kind: choice
    skill: overfitting
    question: Which depth is best for new animals?
    simpler: Look at the line of squares. It is the score on new animals.
    simpler_question: Where is it highest?
    example: To pick a goalkeeper, look at real matches, and not just at practice.
    options:
      - {id: one, text: "1", feedback: One question can't sort four labels.}
      - {id: three, text: "3"}
      - {id: five, text: "5", feedback: Validation is already falling there.}
      - {id: eight, text: "8", feedback: That is best only on animals it has seen.}
    answer: ${deep.best_depth}
    shuffle: false
    hints: ["Which line is for new animals?", Find the top of the line of squares.]
    explain: Validation is highest there.

  - id: why-worse
    kind: write
    text: |
      The deep tree calls a tortoise a **${deep.says.Tortoise}**. 🐢 A worm is a **${deep.says.Worm}** too!
    picture: {kind: depths, runs: deep}
    expect: {deep.says.Tortoise: Fish, deep.says.Worm: Fish}
    question: Why did it do better in training, but worse on new animals?
    simpler: The deep tree got all its training animals right. But six had wrong labels.
    simpler_question: What did it learn? Why is that bad for new animals?
    example: |
      You learn last year's answer sheet by heart, misprints and all. Think about this year's quiz.
    starter: The deep tree
    hints:
      - What did the monkey do? What were the extra questions for?
      - A new animal can land in a pile that was made for one odd animal.
    explain: |
      Its extra questions just memorised the wrong labels. Those rules aren't true of other
      animals, so they send new ones the wrong way.
    ideas:
      - id: learned-mistakes
        says: The deep tree learned its training animals too closely, wrong labels and all.
        opposite: The deep tree spotted the wrong labels, and left them out.
        follow_up: To get full marks in training, what did the deep tree have to learn?
        simpler_follow_up: Think of the monkey. What did the deep tree do with its labels?
        examples: [
          it learnt the wrong labels, it memorised the training animals, it copied the mistakes,
          it learned the monkey's labels, it made rules for the wrong labels,
          it learnt them off by heart, it believed the monkey, it remembered the bad labels,
          the extra questions were for the mislabelled animals, it learnt that a frog is a fish,
          it made a branch for each wrong one, it just remembered the answers,
          it fitted the training data too closely, it learnt the mistakes too,
          it trusted the muddled labels, it picked up the errors in the data,
          it grew branches to fit the swapped labels, it thought the wrong labels were true,
          it was trained on wrong labels and copied them, it learnt the lies,
          it memorised every single animal, it memorised instead of learning the pattern,
          it added questions just to get the monkey's ones right, it learned the noise,
          it made special rules for the odd ones, it took the fake labels seriously,
          the monkey's mistakes got built into the tree, it learnt all the silly labels,
          it paid attention to the messed up labels, it fell for the monkey's trick,
          it got too specific to the training animals, it made a pile for every mistake,
          it crammed the training answers, it was only remembering the ones it saw,
          it had room to learn the bad data, the wrong labels got their own branches,
          it learnt stuff that was not true, it followed the mixed up labels,
          it tried too hard to match the wrong answers, it learnt the training set too well,
          it soaked up the false labels, it used its extra questions on the mistakes,
          it copied what the monkey wrote, it knew the old animals by heart,
          the monkey taught it wrong things, it got taught the wrong answers and remembered them,
          it even learnt the dodgy ones, it made up rules to fit the bad labels,
          it learned every little detail of the training ones, it learnt the incorrect labels,
          it memorised the errors, it kept the monkey's answers as rules,
          more questions let it learn the wrong labels, it learnt the slug was a fish,
          it treated the mistakes like facts, it was built around the wrong labels,
          it made questions for the monkey's mistakes, it listened to the monkey,
          it focused too much on the wrong labels, it learned the training ones too exactly,
          it memorised them like answers to a test, it just copied the training data,
          it remembered each animal instead of the rule,
          it kept asking questions until every wrong label fitted,
          it bent its rules to match the mistakes, some labels were wrong and it still learnt them,
          it overfitted to the wrong labels, it revised the exact answers,
          it was too fussy about tiny details in training, it took every label as true,
          it learnt the monkey's rubbish, it made a special question for each odd animal,
          it only memorised, it learnt the random stuff as well, it stuck too close to its examples,
          it learnt the good labels and the bad ones,
          the deep one remembers everything even the errors,
          it got full marks by copying the wrong answers,
          it fits the training perfectly including the mistakes,
          it made a rule for every single animal,
          it didn't know the labels were wrong so it learnt them,
          it hard coded the training animals, it just memorised them,
          it copied the monkey's mistakes, it made extra questions to fit the wrong labels,
          it remembered the false labels,
          ]
        counterexamples: [
          it ignored the wrong labels, it fixed the wrong labels, it spotted the mistakes,
          it did not learn the wrong labels, it learnt the right labels, it learnt a lot,
          it forgot the training animals, it learnt about animals, it learnt from its mistakes,
          it memorised the new animals, it learnt from the validation animals, it made mistakes,
          it got the new ones wrong, it gave the wrong labels to new animals, it asks more questions,
          it is deeper, it got full marks in training, it did better in training, it overfitted,
          it is overfitting, the monkey is naughty, I like monkeys, the monkey broke the computer,
          the monkey ate the labels, it got confused, it got tired, it had too many questions,
          it did not learn enough, it needs more training, the training animals were easier,
          the new animals had wrong labels, the monkey changed the validation labels,
          the small tree learnt the wrong labels, it was guessing, it is too big, it got it wrong,
          it could not remember the animals, it removed the bad labels, it knew the monkey was lying,
          its rules do not work on new animals, I memorised it, labels are the answers,
          the monkey swapped some labels, some labels were wrong,
          it did not learn the training animals well enough, it has seen the training animals,
          I got the wrong answer, my pet learnt a trick, I have training tonight,
          it corrected the monkey's mistakes, it skipped the bad ones, it learnt more,
          I learnt my spellings by heart, it has more branches, it learnt too much,
          the monkey messed up the labels, it got confused by the monkey, it overthinks,
          it was too complicated, it knew the training animals,
          the small tree memorised the wrong labels, it made the labels wrong,
          it learnt the wrong labels of the new animals, it forgot the wrong labels,
          it corrected the mistakes in training, it had too few rules for the training animals,
          it memorised too little, the training animals memorised the tree,
          it threw away the odd animals, the training labels were all right,
          it learnt so much that it ran out of memory,
          it copied the answers from the validation set,
          ]
      - id: misleads-new
        says: Those extra rules are not true of other animals, so they send new ones the wrong way.
        opposite: Those extra rules hold for every animal, and the new ones were just harder.
        follow_up: What happens when a new animal, like the worm, meets those extra rules?
        simpler_follow_up: A worm is a bit like a slug. Where does the deep tree send it?
        examples: [
          those rules don't work for new animals, new animals go down the wrong branch,
          the rules are not true for other animals, the worm lands in the slug's pile,
          similar animals get the wrong label too, it uses the bad rules on new animals,
          the rules only work for the training animals, new ones get sent to the wrong pile,
          the extra questions mislead it on new ones, animals like the slug get called fish,
          what it learnt is not true in real life, it puts new animals in the silly piles,
          the new animals don't follow those rules, it repeats the mistakes on new animals,
          the new ones have the true labels so they don't match, its rules only fit the ones it saw,
          anything like a frog gets called a fish, the odd rules catch normal animals,
          it never learnt the real pattern, those branches are useless for other animals,
          it applies the wrong rules to new ones,
          remembering doesn't help with animals it hasn't seen,
          new animals fall into the fake branches,
          the tortoise looks like the frog so it gets the same label,
          the made up rules trip up new ones, the rules are too specific for new animals,
          it passes the mistakes on to other animals, real animals don't match the monkey's labels,
          it sends new animals the wrong way, its answers only work on the old animals,
          the silly questions don't apply to other animals,
          it treats new animals like the mislabelled ones, the bad rules make it get new ones wrong,
          the new ones end up in piles made for mistakes,
          those questions are no good for real animals, it missed the general rule,
          the same wrong rule gets used on the worm,
          what it memorised is no use on different animals,
          the false rules spread to animals that look alike,
          it copies those errors onto new animals, new animals follow the dodgy branches,
          the rules it made are wrong for everyone else,
          it can only do the exact animals it remembered, the pattern it found isn't real,
          the extra branches are only right for the training animals,
          and then it used them on the new animals, look-alikes get the monkey's label,
          those rules fail on ones it has not met, the extra rules are useless on new ones,
          that doesn't work for animals it hasn't seen, those questions only suit the old animals,
          the new animals get sorted by rules that aren't real, so new ones take the wrong path,
          it follows the silly rules and gets new ones wrong,
          the special rules don't fit any others, those rules are nonsense for different animals,
          the rules are no good for new animals, which doesn't help with new ones,
          new animals don't have those mistakes,
          a new animal ends up in the wrong group because of that rule,
          it gives the same wrong answer to similar ones,
          the weird questions throw it off on new animals, it can't use that on other animals,
          the rules don't carry over, those details don't matter for other animals,
          the fake rules put normal animals in the wrong place,
          the new ones get caught by the bad branches, its rules were only true for that one animal,
          it expects the new ones to be wrong in the same way,
          those rules lead new animals to the wrong answer,
          the memorised answers don't match the new animals,
          normal animals fall down those weird branches,
          those questions send a tortoise to fish too, those rules are wrong for new animals,
          ]
        counterexamples: [
          it did worse on new animals, it got new animals wrong, the validation score went down,
          it is better in training but worse on new animals, the new animals are harder,
          the new animals are different, the rules work for all animals, the rules are true,
          it works well on new animals, new animals go down the right branch, it has lots of rules,
          it learnt the wrong labels, it memorised the training animals, it copied the mistakes,
          it made rules for the wrong labels, the new animals had wrong labels, a tortoise is not a fish,
          it doesn't like new animals, it has not seen the new animals, there are fewer new animals,
          it learns from the new animals, it has too many branches, it overfitted, it got confused,
          it ran out of questions, it got 17 out of 24, the lines went apart, worms are slimy,
          the rules only work for new animals, it did not work, I don't like rules, it was unlucky,
          it believed the monkey, it made a branch for each wrong one, it needs to go deeper,
          it was worse on the new ones, it failed on new animals, it is bad at new animals,
          new animals confuse it, I saw new animals at the zoo, we went the wrong way home,
          there are too many rules at school, the rules help with new animals,
          the new animals broke the rules on purpose, the branches fell off,
          the new animals are the wrong size, it had not seen the new animals,
          it gets confused by new animals, it doesn't know the new animals,
          it doesn't work on new ones, it mixes animals up,
          the rules don't work for the training animals,
          the training animals go down the wrong branch, the new animals changed the rules,
          the new animals don't know the rules, it had no rules left for the new animals,
          the new animals broke the branches, the extra rules fix the new animals,
          it forgot to use the rules on new animals, the new animals came with the wrong labels,
          it made extra rules for the new animals, the new animals choose the wrong way on purpose,
          it needs extra rules for new animals,
          ]
    misconceptions:
      - id: deeper-is-better
        says: A deeper tree, or a higher training score, is always better.
        reply: >-
          Depth 8 had full marks in training, but got ${deep.score} on new animals. Depth 3 got
          ${shallow.score}.
        examples: [
          it needs to go even deeper, more questions is always better, it is not deep enough,
          the deep tree is the best, it got full marks so it is perfect, it needs more questions,
          a bigger tree is always cleverer, it ran out of questions, deeper trees are always smarter,
          give it more depth and it will be fine, the best training score is the best tree,
          it did not ask enough questions, 48 out of 48 means it is the best one,
          ]
        counterexamples: [
          it was too deep, it asked too many questions, deeper is not always better,
          it got full marks in training, more questions let it learn the wrong labels,
          the small tree is better, the deep tree did better in training, it went deeper,
          ]
      - id: new-ones-at-fault
        says: The new animals were harder, or had wrong labels.
        reply: >-
          The new animals kept their true labels. The small tree got ${shallow.score} on the very
          same ones.
        examples: [
          the new animals were harder, the new animals had the wrong labels,
          the monkey changed the validation labels, the new ones are trickier,
          the validation animals were too difficult, the training animals were easier,
          the new animals are weird ones, the monkey messed up the new animals,
          the test was unfair, the new ones were rarer animals, the validation set had mistakes in it,
          ]
        counterexamples: [
          the training animals had wrong labels, the monkey changed the training labels,
          it gave new animals the wrong labels, the new animals have true labels,
          it got the new animals wrong, the rules don't work on new animals,
          it learnt the wrong labels, new animals go down the wrong branch,
          similar animals get the wrong label too,
          ]

  - id: choose
    kind: do
    part: Your call
    picture: {kind: depths, runs: deep}
    question: The zoo wants your tree for its app. Which depth will you give it?
    paper_question: The zoo wants a tree for its app, so we choose a depth.
    simpler: Pick one tree to keep. Then it gets one last test.
    simpler_question: Which depth do you pick?
    example: You try on a few pairs of shoes. Then you buy one pair.
    actions: [depth 2, depth 3, depth 5, depth 8]
    solution: depth 3
    brief: true
    hints: The app will only meet new animals.
    save: chosen

  - id: predict-final
    kind: predict
    text: We hid ${count.test} more animals for a **final test**. They played no part in your choice.
    question: Will your tree get them all right?
    simpler: These animals are brand new. We use them just once.
    simpler_question: Will it get full marks?
    example: After the practice papers comes the real exam.
    options:
      - {id: the-same, text: "Yes, all", also: [full marks]}
      - {id: lower, text: "No, not all", also: [some wrong]}
    hints: Its validation score is your best clue.
    suppose: test
    # The learned tree got full marks on a set of the same size.
    outcome: ${supposed.against.learned}

  - id: final
    kind: do
    question: Open the gates, and let them in! 🦒
    paper_question: We run the final test.
    simpler: One last test.
    simpler_question: Tap to see.
    example: It is like opening your exam results.
    actions: {do: test, label: Final test}
    brief: true
    hints: A test never changes the tree.
    save: final
    after: ${prediction.predict-final}

  - id: real-life
    kind: tell
    text: |
      A video app can overfit too. Your cousin plays one baby song, and now that's all it offers!
      So AI makers always check on new examples.

      Our animals are adapted from Richard Forsyth's Zoo data (UCI, CC BY 4.0).
    simpler: |
      An app can learn too much from one odd thing that you did. So we test AI on new things.

      Richard Forsyth made the list of animals. We changed it a bit.
    example: You get ill once after pizza, and decide that all round food is bad. That's overfitting.
    hints: A good model learns the pattern, and lets the flukes go.

ending:
  another:
    - |
      Think of a quiz. 📝 Sam learns the main ideas. Alex learns the answer sheet by heart, even its
      misprints.

      On that sheet, Alex wins. That's the **training** score.

      On a new quiz, Sam wins. That's **validation**. Alex was **overfitting**, like the deep tree.
    - |
      Sort washing with one question: “Is it white?” That's a tiny **decision tree**.

      One day, a red sock with a hole is in the white pile by mistake. A deep tree adds a rule: “Red
      with a hole? White pile!”

      It fits that day perfectly. Next week, it turns your shirts pink.
  worked: |
    Borrow this example:

    - **Ask:** “Has it got wheels?” sorts bikes from boats.
    - **Train:** the computer picks such questions.
    - **Overfit:** it adds a rule for one wrongly labelled bike.
    - **Check** on new ones.
  own_example: |
    Let's hear it! What else could a tree sort? What would it ask, and how could it overfit?
  simpler_own_example: |
    Think of some things to sort, like snacks. What yes-or-no questions would you ask?

plan:
  aims:
    - build a decision tree, and say how a learned one differs
    - tell training a model from using it
    - show that a feature's encoding can change a tree
    - spot overfitting from training and validation scores
  opening: >-
    Write eight animals on the board, among them a bat, a penguin and a dolphin. One student picks
    one in secret, and the class has three yes-or-no questions to find it. Play twice, and draw the
    questions as a tree. Which first question helped most? Then name an animal that is not on the
    board, and follow the tree for it.
  opening_minutes: 8
  misconceptions:
    - belief: The computer knows about animals.
      response: It gets eight features and a label for each. Ask why it calls a platypus Other.
    - belief: A model learns each time that it is used.
      response: In the lab, try the platypus twice. Then move it to training, and set the depth to 5.
  discuss:
    - When would you rather write the rules yourself than have them learned?
    - Why did the small tree ignore the wrong labels, when the deep one did not?
    - We picked the split and the wrong labels to make overfitting plain. How would you spot it in data that no one had arranged?
  ai4k12:
    - item: 3-A-iii
      teaches: [train, race, prank, deepest, final]
      assesses: [best-depth, why-worse]
    - item: 3-A-iv
      teaches: [train, try-own, teach]
      assesses: [who-picked, using]
    - item: 3-C-i
      teaches: [add-own, legs-number, legs-category]
      assesses: [encoding]
