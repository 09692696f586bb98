id: leaves
title: Leaf detective
summary: Start here. Teach an AI to sort leaves, then fool it.
minutes: 25
order: 1
in_unit: true
data:
  noun: leaf
  nouns: leaves
  features:
    - {id: teeth, name: edge teeth}
    - {id: length, name: length, unit: cm}
  labels:
    - {id: A, name: Type A}
    - {id: B, name: Type B}
  drawn: {kind: leaf, features: [teeth, length]}
  table: |
    id,teeth,length,label,set
    A1,0,2,A,training
    A2,0,4,A,training
    B1,6,2,B,training
    B2,6,4,B,training
    T1,1,3,A,test
    T2,5,3,B,test
    T3,2,4,A,test
    T4,7,4,B,test

words:
  - {word: feature, means: "something we measure or notice, such as a leaf's length."}
  - {word: label, means: "the known answer that comes with a training example, such as Type A."}
  - {word: training, means: setting a model's numbers from examples.}
  - {word: model, means: a rule with numbers in it that makes predictions.}
  - {word: prediction, means: the model's answer for an example.}
  - {word: centre, means: the average leaf of one type.}
  - {word: boundary, means: the line where the model's answer switches from one type to the other.}
  - {word: stale, means: "from an older model, so out of date."}
  - {word: test, means: checking a model on examples that did not train it.}
  - {word: AI, means: "artificial intelligence: a computer doing a job that seems to need thought."}
  - {word: machine learning, means: making an AI by training a model on examples.}
  - {word: supervised learning, means: learning from examples that come with their answers.}
  - {word: Needs review, means: "a tie between centres, so a person should look."}

references:
  after: predict-t1
  runs:
    - {title: Correct labels, do: [train, test]}
    - {title: A2 labelled Type B, do: [relabel A2 B, train, test]}

steps:
  - id: sort-leaves
    kind: sort
    part: Teach an AI
    text: |
      🍃 A plant app can name a leaf from a photo. That's **AI**. Today you'll train your own, and
      learn to explain how it works.

      First it needs examples.
    question: Which type is the “?” leaf? The teeth on its edge are a clue.
    paper_question: Count the teeth on each edge. Which type is leaf 1? Which is leaf 2?
    simpler: Look at the leaves. Some are smooth. Some have spikes, like teeth.
    simpler_question: Which type does the “?” leaf look like?
    example: To sort socks, you hold one up and look for the pile that it is most like.
    beside: [A1, B1]
    examples: [B2, A2]
    feedback:
      B2: Leaf B2 is big, but it has ${example.B2.teeth} teeth, just like B1.
      A2: Leaf A2 is big, but its edge is smooth, just like A1's.
    hints: Size won't help here. Is its edge smooth or spiky?

  - id: predict-t1
    kind: predict
    text: |
      These four labelled leaves will train your AI, or **model**. Leaf **T1** is new.
      If the model can't decide, it says “Needs review”.
    picture: {kind: lineup, examples: [A1, A2, B1, B2], focus: T1}
    question: What will the model say for T1?
    simpler: |
      The smooth leaves are ${example.A2.label}. The spiky ones are ${example.B2.label}.

      **T1** is new. It has ${example.T1.teeth} tooth. Any guess is fine.
    simpler_question: What is your guess for T1?
    example: |
      You know some small cats and some big dogs. A new pet turns up. To guess, you ask which
      group it is more like.
    options:
      - {id: A, text: Type A}
      - {id: B, text: Type B}
      - {id: review, text: Needs review, also: [tie, a tie, draw]}
    hints: Which training leaves is T1 most like? Any guess is fine, because it isn't marked.
    suppose: [train, test]
    outcome: ${supposed.says.T1}

  - id: train
    kind: do
    text: Each leaf now sits on a plot, by its teeth and length.
    picture: examples
    question: The model knows nothing yet. Train it!
    simpler: The model has not learned yet. Let's show it your leaves.
    simpler_question: Tap the button to train it.
    example: |
      Two sticks are 2 and 4 cm long, and both are Short. Training finds their average: 3 cm.
    actions: {do: train, label: Train model}
    hints: Training will work out the average leaf of each type.
    after: |
      That's **machine learning**! It found the average leaf of each type: its **centre**. The
      nearest centre wins.
    expect:
      model.centre.A: edge teeth 0, length 3 cm
      model.centre.B: edge teeth 6, length 3 cm

  - id: test
    kind: do
    question: Test it on four new leaves.
    simpler: Did it learn? We have four new leaves.
    simpler_question: Tap the button to test it.
    example: |
      It is like a quiz with new questions. We keep the answers, and mark what the model says.
    actions: {do: test, label: Test new leaves}
    hints: Each white leaf is a centre. The line is the boundary, where the answer switches.
    save: first
    after: For T1, the model said ${first.says.T1}. ${prediction.predict-t1}
    expect: {first.score: 4/4, first.distance.T3.A: 5, first.distance.T3.B: 17}

  - id: try-own
    kind: do
    question: Now invent a leaf to try. How many teeth?
    paper_question: We can also invent a leaf, and ask the model about it.
    simpler: Make up a leaf. The model will say what type it is.
    simpler_question: Which leaf shall we try?
    example: To try a leaf with 4 teeth that is 2 cm long, type “4 2”.
    actions:
      - {do: try 3 3, label: 3 teeth}
      - {do: try 9 4, label: 9 teeth}
      - {do: try, label: My own}
    hints: Can you find a leaf that is just as near to both centres?

  - id: big-idea
    kind: tell
    text: |
      You just did **supervised learning**:

      1. People label examples.
      2. The model sets its numbers from them.
      3. It predicts for new ones.
      4. We check those against known answers.

      Test leaves never train it.
    simpler: |
      We show the model some leaves. We tell it the answers. It learns.

      Then we give it new leaves. It makes a guess. We check the guess.

      A test must use new leaves.
    example: |
      A small child is shown some cats and dogs, and told which is which. Then a new pet walks in.
      Can the child name it?
    hints: It's like practising with an answer sheet, then taking a quiz with new questions.
    button: Got it

  - id: warm-up
    kind: choice
    skill: features-labels
    text: Look at B1 again. It has a toothed edge, and it is Type B.
    picture: {kind: lineup, examples: B1}
    question: Which is a feature, something you can notice on the leaf itself?
    simpler: |
      Look at the leaf. Its edge has teeth. An expert calls it Type B.

      A **feature** is a thing you can see or feel on it.
    simpler_question: Which one is a feature?
    example: Think of a dog. Its floppy ears are a feature. “Spaniel” is just what we call it.
    options:
      - {id: edge, text: Toothed edge, also: [teeth, its teeth, jagged edge, spiky edge]}
      - id: type
        text: Type B
        feedback: Type B is the expert's answer. You can't see or measure that on the leaf.
    answer: edge
    hints: Which one could you feel with your finger?
    explain: You can see and feel the toothed edge.

  - id: three-words
    kind: tell
    text: |
      Three words for what you did:

      **Feature:** something we measure or notice.

      **Label:** the known answer that comes with a training example.

      **Training:** setting a model's numbers from examples.
    simpler: |
      A **feature** is a clue, like teeth.

      A **label** is the answer.

      **Training** is how the model learns.
    example: |
      Think of a banana. It is yellow: that is a feature. “Ripe” is its label. Showing a model
      lots of labelled bananas is training.
    advice: Forget one? Type “words” at any time.
    hints: Think of a flash card. The picture shows the features, and the back gives the label.
    button: My turn

  - id: a1-feature
    kind: choice
    skill: features-labels
    text: |
      Here is **A1**: ${example.A1.teeth} teeth, ${example.A1.length} cm long, ${example.A1.label}.
    picture: {kind: lineup, examples: A1}
    question: Which of these is a feature of A1?
    simpler: |
      This is leaf **A1**. It has ${example.A1.teeth} teeth. It is ${example.A1.length} cm long.
      It is ${example.A1.label}.

      A feature is a thing we count or measure.
    simpler_question: Which one is a feature?
    example: Rex is a beagle who weighs 10 kg. His weight is a feature. “Rex” and “beagle” are not.
    options:
      - id: length
        text: "Its length, ${example.A1.length} cm"
        also: [teeth, edge teeth, 0 teeth, how long it is]
      - id: type
        text: ${example.A1.label}
        feedback: That is its known answer. A feature is something that we measure.
      - id: name
        text: Its name, A1
        feedback: The name just helps us talk about it. The model never uses it.
    answer: length
    hints: Which one needs a ruler?
    explain: Its length is one feature, and its number of teeth is the other.

  - id: a1-label
    kind: choice
    skill: features-labels
    question: And what is A1's label?
    simpler: A label is the answer that came with the leaf.
    simpler_question: Which label came with A1?
    example: A jar holds something red and sticky. Its sticker says “Jam”. “Jam” is its label.
    options:
      - {id: A, text: Type A, feedback: Look at the type under A1's picture.}
      - {id: B, text: Type B, feedback: "Type B is a label, but it isn't the one on A1."}
      - id: teeth
        text: Its smooth edge
        feedback: We can see that on the leaf, so it is a feature.
    answer: ${example.A1.label}
    hints: The label is the type that came with the leaf.
    explain: That is the known answer for A1.

  - id: relabel
    kind: do
    part: Fool it
    picture: {kind: lineup, examples: [A1, A2, B1, B2]}
    question: Now for some mischief. 😈 Give A2 the wrong label, on purpose.
    simpler: Let's trick the model. We will tell it a lie about leaf A2.
    simpler_question: Tap to call A2 Type B.
    example: It is like putting a “Salt” sticker on the sugar jar. What is inside stays the same.
    actions: {do: relabel A2 B, label: Relabel A2 as Type B}
    hints: People sometimes label things wrongly. Let's see what that does. You can undo it later.
    after: Same leaf, wrong label. The model doesn't know yet.

  - id: predict-lie
    kind: predict
    picture: examples
    question: We'll train it on that lie. What will happen to its score of ${first.score}?
    simpler: We told the model a lie. Soon it will learn from that. Any guess is fine.
    simpler_question: Will its score go down?
    example: You learn your spellings from a list with a mistake in it. Then you take the test.
    options: &scores
      - {id: lower, text: It will drop, also: [lower, go down, worse, fall]}
      - {id: the-same, text: It will stay the same, also: [no change, nothing]}
    hints: A2 will pull on Type B's centre. Could that be enough to matter?
    suppose: [train, test]
    outcome: ${supposed.against.first}

  - id: retrain
    kind: do
    question: Train again, so that it learns from the wrong label.
    simpler: The model has not seen the lie yet.
    simpler_question: Tap to train it again.
    actions: {do: train, label: Retrain model}
    after: The centres moved! Your first results are now stale, or out of date.
    expect:
      model.centre.A: edge teeth 0, length 2 cm
      model.centre.B: edge teeth 4, length 10/3 cm

  - id: retest
    kind: do
    question: Test the same four leaves again.
    simpler: Did the lie fool it? We will use the same four leaves.
    simpler_question: Tap to test it.
    actions: {do: test, label: Test again}
    brief: true
    save: second
    after: ${prediction.predict-lie}
    expect: {second.score: 3/4, second.distance.T3.A: 8, second.distance.T3.B: 40/9}

  - id: which-changed
    kind: choice
    skill: label-quality
    picture: {kind: runs, runs: [first, second]}
    question: Compare your two tests, or runs. Which leaf's prediction changed?
    simpler: You did two tests. Look at what the model said each time.
    simpler_question: Which leaf got a new answer?
    example: |
      Say a model calls two pets cat and dog. Next time it says dog and dog. Its answer for the
      first pet changed.
    options:
      - id: T1
        text: T1
        feedback: T1 was ${first.says.T1} before, and it is ${second.says.T1} now.
      - id: T2
        text: T2
        feedback: T2 was ${first.says.T2} before, and it is ${second.says.T2} now.
      - id: T3
        text: T3
        feedback: T3 was ${first.says.T3} before, and it is ${second.says.T3} now.
      - id: T4
        text: T4
        feedback: T4 was ${first.says.T4} before, and it is ${second.says.T4} now.
    answer: ${second.changed.first}
    shuffle: false
    hints:
      - Find the leaf that is on the other side of the boundary line now.
      - The first run got ${first.score}. Which leaf has a ✗ in the second?
    explain: |
      T3 went from ${first.says.T3} to ${second.says.T3}, and the score from ${first.score} to
      ${second.score}. T3 stayed where it was. The boundary line moved past it.
    expect: {second.changed.first: T3}

  - id: restore
    kind: do
    question: Let's undo the mischief. Give A2 its true label back, and I'll retrain.
    paper_question: We give A2 its true label back, and retrain.
    simpler: Let's fix the lie. Then I will train the model again.
    simpler_question: Tap to put A2 right.
    actions: {do: restore A2, label: Restore A2}
    then: train
    brief: true

  - id: mended
    kind: tell
    text: |
      Mended! A model believes every label that it is given. Tag the wrong friend in your photo app,
      and it can learn that too.
    simpler: |
      The model works again. One wrong label fooled it. A model trusts all that we tell it.
    example: |
      If your flash card says that Rome is in Spain, you learn it wrong. Fix the card, and you can
      learn it right.

  - id: more-examples
    kind: choice
    skill: limits
    question: Do extra examples stop a model from ever making mistakes?
    simpler: Say we show a model lots more leaves.
    simpler_question: Will that stop all its mistakes?
    example: Say you have seen a thousand dogs, and all were poodles. Then you meet a bulldog.
    options:
      - {id: quality, text: "No, quality and variety count"}
      - id: always
        text: Yes, always
        feedback: A thousand wrongly labelled leaves would teach it the wrong thing.
      - id: hidden
        text: Only if their labels are hidden
        feedback: Without labels, this model has no answers to learn from.
    answer: quality
    hints:
      - What if all the extra leaves came from one tree?
      - What if some of their labels were wrong?
    explain: Extra examples help only if their labels are right and they are varied enough.

  - id: name-labels
    kind: fill
    skill: features-labels
    part: Explain it
    question: "Fill in: the labels in the training set are ___ and ___."
    simpler: A label is the answer that came with a leaf. Our leaves had two labels.
    simpler_question: What were they? Type both.
    example: If we sorted pets, the two labels might be Cat and Dog.
    answers:
      - [Type A, A]
      - [Type B, B]
    mistakes:
      teeth, tooth, length, edge, cm: Those are features. The labels are the known answers.
      A1, A2, B1, B2: Those are the leaves' names. What was the known answer for each leaf?
      short, long: Those words describe a length. What was the known answer for each leaf?
    hints:
      - Each leaf came with a type.
      - Both labels start with the word “Type”.
    explain: Each training leaf came with one of those two answers.

  - id: name-feature
    kind: fill
    skill: features-labels
    question: "Fill in: one feature that we measured is ___."
    simpler: A feature is a thing we count or measure. Each leaf had two.
    simpler_question: Can you name one?
    example: If we sorted pets, one feature might be weight.
    answers:
      - [edge teeth, teeth, tooth, toothed, edge, edges, spikes, spiky]
      - [length, how long, size]
    need: any
    mistakes:
      type, label: The type is the label. A feature is measured or counted.
      colour, color, width, weight, shape: That could be a feature, but we didn't measure it here.
    hints:
      - Each leaf had two numbers. What did they tell us?
      - One came from a ruler, and one from counting.
    explain: Each leaf had its teeth counted and its length measured.

  - id: why-t3
    kind: write
    picture: {kind: runs, runs: [first, second], focus: T3}
    question: Using both runs, how did changing A2's label affect T3?
    simpler: You gave A2 a new label. You trained and tested again. Now think about leaf T3.
    simpler_question: What happened to T3? Why?
    example: |
      Here is how to tell such a story, about a cake: “I changed the oven's heat. So the cake
      baked faster. So it burned.” Say what you changed, what that did, and how it ended.
    starter: When A2's label changed
    hints: Think in three steps. What did you change? What moved? What happened to T3?
    detail: |
      T3's squared distances to the centres. The smallest wins.

      - Before: ${first.distance.T3.A} to Type A, ${first.distance.T3.B} to Type B
      - After: ${second.distance.T3.A} to Type A, ${second.distance.T3.B} to Type B
    explain: |
      A2 was wrongly labelled Type B, so retraining pulled Type B's centre nearer to T3. That
      changed T3's prediction from ${first.says.T3} to ${second.says.T3}.
    ideas:
      - id: label-changed
        says: A2's new label was B, which was wrong.
        opposite: A2 kept its label, and its measurements changed.
        follow_up: What label did A2 have in the second run?
        simpler_follow_up: Think of your second test. What did you call A2?
        examples: [
          A2 being a B, one wrong label, we lied to it about A2, it learnt from bad data,
          A2 was labelled B, we changed A2 from A to B, A2 had the wrong label, A2 was mislabelled,
          we relabelled A2 as B, we told the model A2 was B, A2 was counted with the B leaves,
          making A2 a B, B now included A2, A2 was marked as B by mistake, the bad label on A2,
          giving A2 the label B, we said A2 was B, the mistake in A2's label,
          A2 was B in the second run, A2 was switched to Type B, putting A2 in the B group,
          the mislabelled leaf, A2 went from A to B, the label got swapped to B,
          we swapped A2 over to B, I turned A2 into a B, A2 was meant to be A, A2 is actually an A,
          A2 got a false label, A2 had the wrong name, A2 was moved into the B team,
          the model thought A2 was a B, we tricked it with A2's label, A2 shouldn't have been a B,
          an A leaf was mixed in with the Bs, one of the training leaves was labelled wrong,
          it learnt from a wrong label, A2's label changed to B, I made A2 type B,
          we told it the wrong thing about A2, A2 went in the B pile, calling A2 a B,
          A2 was down as B, A2 was in with the B leaves, the wrong label on A2 moved things,
          giving A2 a bad label made it go wrong, we put B on A2, A2 being labelled B confused it,
          changing A2 to B messed it up, A2 should have been A,
          we changed the label to the wrong one, it thought A2 belonged to B, A2 was treated as a B,
          we switched A2's label from A to B, we gave it the wrong label,
          we taught it a wrong answer, the dodgy label, after the wrong label,
          it was trained on false information, A2 counted as a B now, A2 joined the B group,
          A2 went into the B average, we fed it a fake label, the bad label shifted the line,
          the wrong label pulled the centre over, we tricked it about A2,
          one training leaf had the wrong name, it believed A2 was a B, B gained A2,
          A2 was taken out of A, calling A2 a B dragged the average, we put the wrong answer on A2,
          A2 was tagged as B, an A leaf was in with the Bs, we messed up A2's label, with A2 as a B,
          we fibbed about a leaf, one bad label did it, A2 got the B label by mistake,
          we gave it wrong info, it was taught that A2 is B,
          the mislabelled leaf pulled the average, A2 was in the wrong group, A2 is B now,
          the B group got an extra leaf that was really an A, it trusted the wrong label,
          we said A2 was B when it is really A, A2 had a bad label,
          ]
        counterexamples: [
          A2 was labelled A, we changed A2 from B to A, T3 was given the wrong label,
          A2 kept its label, A2 had the right label, T3's label changed to B,
          T3 was predicted as B, it was wrong, A1 had the wrong label, A2 was predicted wrong,
          T3 changed A2's label, A2, A2 is a leaf, we changed A2, the label changed,
          A2 affected T3, A2 and T3 are alike, T3 is near A2, T3 got marked wrong,
          T3 was put in the wrong group, A2 was changed to A, A2 got bigger,
          T3 got the wrong answer, the model labelled T3 as B, A2 and T3 swapped,
          it said T3 was B when it's really A, A2 was labelled A by mistake,
          T3 was predicted as type B, because of the label, the label did something,
          A2's label changed, A2 was deleted, A2 grew more teeth, T3 copied A2's teeth,
          we fixed the label, the label fell off, labels are important, A2 turned into T3,
          all the labels were wrong, A2 moved on the graph,
          the first test taught it the wrong thing, it learnt from its mistake, something was wrong,
          we changed a label, A2 was different, A2 really turned into a B,
          we corrected A2's label to B, A2's wrong label was ignored, A2 changed its own label,
          the model gave A2 a new label, B2 was labelled A, A2 was a B all along,
          A2's label was taken away, the wrong label was put on the test leaf,
          all the A leaves were labelled B, A2's label jumped onto T3, A2 grew teeth and became a B,
          the model called A2 a B, A2 was called B because the model got it wrong,
          ]
      - id: centre-moved
        says: Retraining moved the centres, so B's centre is now nearer to T3.
        opposite: The centres stayed where they were, and T3 moved towards B's.
        follow_up: What happened to the two centres, the average leaves, when you trained again?
        simpler_follow_up: |
          Each type has a white leaf on the plot. You trained again. What did those do?
        examples: [
          the B centre moved towards it, T3 ended up closer to B's centre, it changed the average,
          the wrong label shifted the boundary, the boundary moved, the line moved past T3,
          the centre moved, B's centre moved closer to T3, the average leaf changed,
          T3 is now nearer to B, it pulled the B centre towards T3, the averages shifted,
          the middle of the B group moved, the centres were in a different place,
          retraining made new centres, the mean for B was recalculated, the B average went down,
          it moved the average of B, changing the label moved the centres,
          the middle of B got closer to T3, T3 was closer to the B centre than the A centre,
          the centre of B is not in the same place, A's average moved away from it,
          the distance from T3 to B got smaller, B's middle point slid towards the A leaves,
          the B average had fewer teeth, it shifted the centroid, now it is closest to B,
          both centres changed position, the averages were not the same, the centres changed,
          the B centre got pulled towards the A leaves, the B dot moved nearer,
          the centres moved a bit, the B centre came closer, the average for B got smaller,
          the A centre went further away, it threw off the averages,
          the centre ended up next to T3, T3 is closest to the B centre now,
          T3 was nearer the B middle, the distance to B went down, the line between A and B moved,
          T3 ended up on the B side of the line, the B group's centre slid left,
          A2 pulled the centre towards it, it had to work out the centres again,
          the centres got messed up, B's centre was closer than A's, it made the centre of B move,
          the middle of each group changed, the B average got more like T3,
          the centre went to the wrong place, both of the averages moved,
          the B marker shifted on the graph, the B centre isn't where it was before,
          the wrong label moved both centres, the averages went funny,
          changing A2 moved the B centre nearer to T3, the centre points moved,
          the A centre shifted away, the B average got closer to T3's measurements,
          T3 was further from the A centre, it changed the middle of the groups,
          the centre of type B changed, B's middle slid over, the B average got dragged towards it,
          the B area got bigger, B's zone spread over T3, the border shifted,
          the dividing line ended up somewhere else, a different centre was nearest,
          the A centre moved away from T3, A's average went further off,
          the typical B looked more like T3, B's side took over more space,
          its centre crept closer, the B dot got pulled across, A2 tugged the middle of B over,
          the averages were worked out again, T3 ended up on the other side of the line,
          the B centre was now the nearest one, it skewed the average,
          the cross for B moved on the graph, the A region shrank, B's average came nearer,
          the gap between T3 and B's centre shrank, a bad label pushed the line over,
          it dragged the B centre across, the B mean got closer, B's group stretched towards T3,
          the average of B is different now, the middles weren't where they were before,
          T3 was nearer the new B average, the boundary went past T3, the B centre came over to T3,
          A's centre lost A2 and moved off, the centres are not the same any more,
          the line went over T3,
          ]
        counterexamples: [
          T3 is now nearer to A, A's centre moved closer to T3, B's centre moved further from T3,
          T3 was closer to the A centre than the B centre, T3 moved the centre,
          the centre changed the label, something to do with the centre, the centres were deleted,
          the centre affects the label, T3 moved closer to B because its teeth changed,
          the centre is the average of the leaves, each type has a centre,
          the shopping centre moved, the model uses the nearest centre, a centre is the middle,
          the centres stayed where they were, the centre didn't move, T3 moved to the B side,
          T3 moved, A2 moved to B, testing moved the centre, T3 is close to A2, it moved,
          the label moved, what is a centre, the score dropped to 3/4,
          the test changed the centres, T3 slid over to the B side of the graph,
          T3 jumped to a new place, the graph changed, the centres stayed put,
          the leaves moved around, A2 moved closer to T3, the line disappeared,
          T3 walked towards the centre, something with the dots, the centres got deleted,
          something moved, things shifted about, the dots moved, the leaves moved closer,
          the B centre moved away from T3, the A centre got nearer to T3,
          T3 slid across to the B centre, T3 became the new centre, the centres swapped places,
          testing T3 moved the centres, the centre moved because the leaves grew,
          labels cannot move the centres, the two centres joined into one,
          T3 ended up further from B's centre, the centres move about at random,
          ]
      - id: prediction-flipped
        says: T3's prediction went from A to B, so it became wrong.
        opposite: T3's prediction went from B to A, so it became right.
        follow_up: >-
          What did the model say for T3 in the first run, and what did it say in the second?
        simpler_follow_up: What did it call T3 the first time? What about the next time?
        examples: [
          T3 was predicted as B, it made a mistake on T3, T3 went from A to B,
          it said B instead of A, the model got T3 wrong, it changed from A to B,
          the prediction changed to B, it got T3 wrong the second time, T3 became B,
          the model thought T3 was B, the prediction was wrong, so it now predicts B,
          T3 was no longer predicted as A, the model's answer switched to B,
          T3 was A in the first run and B in the second, T3's prediction changed from A to B,
          it went from A to B, T3 became wrong, it thinks T3 is type B now, T3 is B now,
          it flipped from A to B, it said B for T3, it went from being right to being wrong,
          T3 was right in run 1 but wrong in run 2, T3 was not correct any more,
          first it said A and then it said B, it made the model misclassify T3,
          the computer picked B for T3, it was classed as B, it made it predict B,
          T3 was A and then it was B, T3 changed from A to B, it made T3 get the wrong answer,
          T3 got put in the B group, it sorted T3 into B, T3 came up as B,
          the AI said T3 was type B, it picked B this time, it got T3 right before but not now,
          T3 was right the first time and wrong the second time,
          first time T3 was A and second time it was B, it changed the answer for T3 to B,
          T3 turned out wrong, it gave T3 the wrong type, T3 was marked incorrect,
          it made the computer guess wrong for T3, T3's result changed to B, T3 used to be A,
          it chose B which is wrong, T3 got identified as B, it tricked the model into saying B,
          T3 wasn't A any more, it reckons T3 is B, it made it think T3 was a type B,
          before it said A and after it said B, it went wrong on T3, T3 got labelled B by the model,
          it put T3 as B instead of A, it gave the wrong answer, T3 got called B,
          leaves like T3 got called B too, before it was A and after it is B, first A then B,
          B took T3, B grabbed T3 off A, it put T3 in the wrong group, T3 landed in B,
          T3 ended up on the B side, T3 came out as B, T3 got mistaken for a B,
          T3 went from a tick to a cross, it got T3 right and then wrong, T3 was misclassified,
          the second run said B, now it says B, it changed its guess to B, T3 fell into the B area,
          we lost the mark for T3, it failed on T3, T3 got sorted as the other type,
          T3 was the one it missed, T3 counted as a B in run two, it gave the wrong answer for T3,
          T3 got a cross the second time, it couldn't get T3 right any more, it went with B for T3,
          A in run 1 and B in run 2, T3 was fine before and wrong after,
          T3 got lumped in with the Bs, T3 was guessed wrong, the answer swapped to B,
          we lost a point because of T3, it said T3 was B, T3 got the wrong prediction,
          so it called T3 a B, it guessed B for T3 which was wrong,
          ]
        counterexamples: [
          T3 went from B to A, it changed from B to A, it said A instead of B,
          T3 was B before and now it is A, T3 was predicted as A, it affected T3,
          T3 is nearer to B, it fixed the mistake on T3, T3 became right, T3 was still A,
          it did not change T3's prediction, T3 was not predicted as B, T3 changed its size,
          T3 was wrong in the first run and right in the second, T3 was wrong at first,
          T3 was B in the first run and A in the second, it went from being wrong to being right,
          the model got everything wrong, I got it wrong, T3 was given the wrong label,
          T3's prediction stayed the same, the prediction went from B to A,
          T3 really became a B leaf, we said A2 was B, A2 was predicted wrong,
          T3 started as B and ended as A, we labelled T3 as B, we lied and said A2 was B,
          A2 went to B, A2 was put in the wrong group, A2 went from A to B, the label was wrong,
          it changed, T3 changed, T3 is a test leaf, it made T3 more accurate, T3 got deleted,
          it did nothing to T3, it said B because B is best, T3 turned into a real B plant,
          T3 was right both times, T3 was wrong both times, the B centre moved, it said A,
          the known answer of T3 changed to B, T3 was B and then it went back to A, it was B,
          which is wrong, the B centre was closer to T3, we told it A2 was B which is wrong,
          testing T3 trained the model, the computer got confused, it just guessed at random,
          the model broke, it made the model better, it got more right the second time,
          T3 did not match any more, it affected T3 a bit, T3 was different,
          the model got bored of saying A, it fixed T3, all the test leaves went wrong,
          T3 vanished, it could not decide, nothing happened to T3,
          it wanted to try another answer, the score went up, T3 changed colour,
          the computer had a glitch, T3 was in the training, it was B first and A after,
          T3 grew teeth and became type B, T3 got shorter so it is a B, T3 needs looking at,
          T3 turned into a real B, every leaf became B, T3 went back to being right,
          the model deleted T3, T3's label changed to B, it went from wrong to right on T3,
          T3 was thrown out for being wrong, B's centre came towards T3,
          the computer got annoyed and just guessed, it guessed randomly,
          it got T3 wrong on purpose, it messed things up, T3 was predicted as B which is correct,
          T3 was predicted as B both times, it got one wrong, the answer was different,
          T3 went from wrong to right, the model got A2 wrong, the model got every leaf wrong,
          T3 was wrong in both runs, we changed T3 to B, T3 copied A2's label,
          the model could not give T3 an answer, T3 went to B because it grew,
          T3 was left out of the test,
          ]
    misconceptions:
      - id: leaf-changed
        says: T3's own features or true type changed.
        reply: >-
          In both of your runs T3 had ${example.T3.teeth} teeth, was ${example.T3.length} cm long
          and was really ${example.T3.label}. Only the model's answer changed, from ${first.says.T3}
          to ${second.says.T3}.
        examples: [
          T3 got more teeth, T3's features changed, T3 really became a B leaf, T3 got longer,
          the leaf itself changed, T3's real type changed, T3 turned into a different leaf,
          its measurements changed, T3 grew, T3 changed shape, T3 moved on the graph,
          T3 is actually a B now, T3's known answer changed, T3 lost some teeth, it made T3 bigger,
          T3 got more spiky, T3's teeth changed, T3 changed into a different plant,
          T3 moved across the graph, T3 got shorter, T3 got shorter so it is a B,
          T3 moved over on the graph,
          ]
        counterexamples: [
          T3 was predicted as B, T3 changed to B, T3 became B, the model thought T3 was a B,
          T3 was closer to the B centre, T3 is really an A, the centre moved,
          T3's prediction changed, T3 ended up on the B side,
          T3 changed type in the model's answer, A2 changed, it changed T3's answer,
          ]
      - id: test-trains
        says: Testing changed the model.
        reply: >-
          Type B's centre went from (${first.centre.B}) to (${second.centre.B}) when you retrained,
          before your second test. Testing only asks for answers.
        examples: [
          the model learned from the test, testing moved the centres, it learnt from T3,
          the test leaves trained the model, testing it again made it change its mind,
          it remembered T3 from the first test, every test updates the model,
          T3 was added to the training, the model got better from being tested,
          running the test changed the model, the test leaves moved the averages,
          ]
        counterexamples: [
          the model learned from the wrong label, retraining moved the centres,
          it learnt that A2 was B, we trained it again, in the second test it got T3 wrong,
          the model changed its mind about T3, the model changed its answer,
          ]

  - id: sticks
    kind: tell
    text: |
      What makes a test fair? Train on two sticks:

      - Feature: 2 cm. Label: **Short**.
      - Feature: 8 cm. Label: **Long**.

      Then test on a **third**, new stick: 7 cm, really Long.
    simpler: |
      The model sees two sticks. We tell it that 2 cm is Short. We tell it that 8 cm is Long.

      Did it learn? Try a **new** stick, 7 cm long. It should say Long.
    example: |
      You learn that 2 + 2 = 4. Asking you 2 + 2 only shows that you remember. Asking you 3 + 2
      shows if you can add.
    button: My turn

  - id: spot-label
    kind: choice
    skill: features-labels
    text: Back to leaves, for two quick checks.
    question: Which of these is a label?
    simpler: A **label** is the answer we want the model to give.
    simpler_question: Which one is a label?
    example: A pet weighs 4 kg and has whiskers. Those are features. “Cat” is its label.
    options:
      - {id: type, text: The leaf's type, also: [the kind of leaf]}
      - id: length
        text: Its length of 4 cm
        also: [how long it is, 4 cm long]
        feedback: We measure length with a ruler, so it is a feature.
      - id: teeth
        text: Its six teeth
        also: [6 teeth]
        feedback: We count teeth on the leaf, so that is a feature.
    answer: type
    hints:
      - A label is the answer that we want the model to learn.
      - Two of these come from measuring or counting. Pick the other one.
    explain: The type is the known answer. Length and teeth are features.

  - id: fair-test
    kind: choice
    skill: fair-tests
    question: A model was trained on some leaves, including one called A1. Which test is fair?
    simpler: |
      A model learned from some leaves. Leaf A1 was one of them. Now we want to see if it works.
    simpler_question: Which test is fair?
    example: |
      Your friend says that they can name any bird. How would you find out if they can, or if they
      just know one page of their book?
    options:
      - id: held-back
        text: Try leaves that we held back
        also: [try new leaves, different leaves, unseen leaves, leaves it hasn't seen]
      - id: repeat
        text: Try leaf A1 again
        also: [the same leaf again]
        feedback: The model was given A1's answer in training, so getting it right shows little.
      - id: teacher
        text: Ask what the teacher thinks
        feedback: An opinion doesn't test the model. We need to see its predictions.
    answer: held-back
    hints:
      - Think of the third stick.
      - Which leaves has the model never met?
    explain: Held-back leaves are new to the model, so they show what it has really learned.

  - id: why-new-test
    kind: write
    question: |
      Why is a new leaf a better test than a training leaf? What would you check before using this
      model for real?
    simpler: There are two parts. A few words for each will do.
    simpler_question: |
      Why do we test with a new leaf? What would you check before you trust the model?
    example: A driving test takes you down roads that you did not practise on. Think about why.
    starter: A new leaf is better because
    hints: Imagine a quiz where you were shown the answers first. What would full marks prove?
    explain: |
      The model was built from the training leaves, so only a new leaf shows whether it works on
      others. I'd test lots of different real leaves.
    ideas:
      - id: unseen
        says: >-
          The model was built from the training leaves, so only a new leaf shows that it works
          beyond them.
        opposite: A training leaf is just as good a test, since the model knows it well already.
        follow_up: Which leaves has the model met already, and why does that matter in a test?
        simpler_follow_up: Which leaves has it seen? Why not test with those?
        examples: [
          it wasn't in the training, we see if it really learnt, it was already trained on those,
          it has not seen the new leaf before, it already knows the training leaves,
          the new leaf was not used in training, it could just memorise the answers,
          it has already seen the training leaves, the model has never seen it,
          the model was made from the training leaves, it shows whether it works on other leaves,
          it already knows the answer, it doesn't know the answer for a new leaf,
          it tests whether the model can generalise, the training leaves set the centres,
          it would only be repeating what it was taught,
          it is bound to get the training leaves right, the model has not been trained on it,
          it has already seen the training ones,
          it shows it works on something it hasn't seen before,
          it isn't one of the examples it was given,
          the training leaves were used to make the averages,
          it shows whether it generalises to new leaves, it works on unseen leaves,
          it would just remember the training leaves, it can't just memorise the answers,
          the training leaf was used to train it, the new leaf didn't help to make the centres,
          it works on more than just the examples, the new leaf is unfamiliar to the model,
          you know it's not just remembering, it can't just copy from memory,
          it didn't just learn them off by heart, it's like knowing the answers before a test,
          it's like seeing the exam questions first, it wasn't one of the ones we taught it with,
          it has to work it out for itself, it has to really think instead of remembering,
          it's a leaf it has no idea about, it doesn't know it yet, it has never been shown it,
          it's a surprise for the model, it would obviously get the training ones right,
          testing on the training leaves is cheating, the old ones are too easy as it knows them,
          it proves it really learnt the pattern,
          you find out if it works on any leaf and not just its own, it's new to the model,
          it could just be remembering, the same leaves would give it the answers,
          it shows if it actually understands, it never met it in training,
          it knows the old leaf already, using the same leaf again proves nothing as it has seen it,
          it would just recognise the training one, a new one wasn't used to build it,
          the AI has never looked at it before, it's a fair test as it hasn't seen it,
          it's like a test with questions you haven't been given,
          it wouldn't be fair to use ones it has seen, a new leaf is a surprise for it,
          it shows if it understood the pattern, it has no stored answer for it,
          we kept it hidden from the model, it did not practise on that one,
          the old ones made the centres, of course it gets its own examples right,
          it was told the answers to the old ones,
          like sitting an exam after seeing the answer sheet, it can't just repeat what we told it,
          the training ones are a giveaway, getting the same leaf right proves nothing,
          it has to make a real prediction, it never studied that one,
          it could be parroting the old answers, the model is meeting it for the first time,
          it can't rely on memory, like getting the same questions you revised,
          we never showed it that leaf, the model was made from the old ones,
          it doesn't know the answer already, it shows it learnt the rule and not the leaves,
          testing on what it learnt is too easy, the model was fitted to the old leaves,
          otherwise it just gives back what you gave it, it hasn't come across it,
          the training ones are like revision it already did,
          you see if it can do ones it wasn't taught, it can't have memorised it,
          it has no head start on a new one, the old ones are what it learnt from,
          it has to use what it learnt on something different,
          like marking your own homework with the answers, the model has no memory of it,
          it would be cheating as it has seen them, that leaf had no part in making the centres,
          it proves it isn't just memorising, it hasn't seen it before,
          it knows the training leaf already, it has never seen the new one,
          ]
        counterexamples: [
          it has seen the new leaf before, it already knows the new leaf,
          it has not seen the training leaves, the model was made from the new leaves,
          a training leaf is better because it has seen it, a new leaf is a better test,
          the new leaf is newer, I have never seen a leaf,
          a training leaf is better because it has not seen it,
          a new leaf is worse because it already knows it, the training leaves are too small,
          the model forgets the training leaves, the training leaves were not used to build it,
          it has never seen the training leaves,
          a training leaf is better because the model has never seen it,
          a training leaf is a better test because the model hasn't seen it,
          training leaves are better because it knows them,
          the new leaf is better because it was used to train the model,
          the new leaf has not seen the model, it has seen the new one already,
          the model doesn't know the training leaves, it has memorised the new leaf,
          I already know this, it wasn't trained on the training leaves,
          it was trained on the new leaf, it already learned the new leaf,
          the model learns from the new leaf, the training leaves are old and dried up,
          the training leaf is used up, the training leaf might be broken,
          a new leaf is greener and cleaner, training means teaching, it's new, it's harder,
          it's more accurate, a new leaf has more teeth, they are both the same,
          it gives it more to learn from, it can learn a new leaf, test it on more leaves,
          see if it works on real leaves, the training leaves are wrong, new things are better,
          it's a better test, a new leaf is worse because it has not been seen,
          old leaves are better since it has not met them,
          it has already seen the new leaf in training, training leaves are the fairest test,
          it has seen the new leaf lots of times, so it can't cheat, it is fairer,
          a new leaf has no type, a new leaf has no label so it can't be wrong,
          new leaves are easier to see, new leaves are bigger, a new leaf is fresher,
          the old ones are used up, the training leaves have gone mouldy,
          the training leaves are all wrong, the model gets bored of old leaves,
          new leaves are easier for it, it gets a higher score on new leaves,
          the model likes new ones, new leaves have better measurements, to see what it does,
          it is a better test, the training leaves are fake,
          the new leaf comes with the answer on it, it forgets the old leaves,
          a new leaf is more interesting, it is different, training leaves are only for practice,
          so we don't waste the training leaves, it already knows the new leaf so it is quicker,
          I haven't seen this before, the new leaf fixes the labels, a new leaf is always type A,
          old leaves lose their teeth, a new leaf has no features, the new leaf has no teeth yet,
          a new leaf isn't damaged yet, the new leaf hasn't grown yet,
          I haven't seen a leaf like that, it is harder for it, it is a real test,
          it has never seen a leaf, the model has already seen the new leaf,
          it has not seen the training leaves yet, it forgot the training leaves,
          the training leaves are old and worn out, the new leaf is easier to remember,
          the new leaf was in the training, it can't cheat on a training leaf,
          nobody has touched the new leaf, it learns more from one it has not seen,
          the training leaves show if it really learnt,
          ]
      - id: check
        says: Before real use, check the labels or measurements, or test on many varied real leaves.
        named: You gave a sensible check.
        opposite: Before real use, it is enough to run the same four test leaves once more.
        follow_up: Before someone relies on this model outdoors, what is one thing you would check?
        simpler_follow_up: You want to use it for real. What would you check first?
        examples: [
          check the labels are right, test it on more leaves, I'd look over the labels for mistakes,
          I would check we measured right, make sure the measurements are correct,
          try lots of different leaves, check the labels, check the measurements,
          test it on real leaves, ask an expert to check, measure the leaves again,
          try other kinds of plants, count the teeth again,
          compare its predictions with the known answers, use a wide variety of leaves,
          check for mistakes in the data, test leaves of different shapes and sizes,
          double check the data is accurate, test it on a bigger set,
          make sure the labels are right, check it on different species,
          check the labels aren't mixed up, "test it on a large, varied sample",
          verify the labels and measurements, test it on a wider range of leaves,
          see how it does on hundreds of leaves, make sure it works on all sorts of leaves,
          check for wrongly labelled leaves, have an expert confirm the types,
          check its answers against the real answers, make sure the data has no mistakes,
          validate it on a diverse set of leaves, measure the length again,
          try it on many more examples, check nobody put the wrong name on a leaf,
          I'd make sure no leaf has the wrong label, check the A ones are really A,
          get a gardener to check the labels, I'd recount the teeth,
          I'd try it on leaves from the park, try it outside on real plants,
          I would test about 100 more, I'd give it a bigger test,
          see if it still works on odd shaped leaves, make sure it has been tested on enough leaves,
          I'd test it loads more times with new ones, I would check the data is right,
          I'd check it works on different types of plant, try it on damaged leaves,
          check the training examples are correct, one thing I'd check is the labels,
          I would check its accuracy on more leaves, test it with more kinds first,
          check it had enough different examples, I'd make sure the lengths are right,
          I'd test it on at least 50 leaves, check it can do leaves from other places,
          try it on real ones from the school field, check it was given the correct names,
          I would check the leaves are labelled right, I'd check it works on more than four,
          check the info we gave it is right, I'd test different leaves first,
          see if it gets leaves from other plants right, I would check how often it is wrong,
          I'd check the training labels for mistakes, I'd check with many different leaves,
          I'd see if it works on real leaves from the garden, I'd want more than four examples,
          I'd collect more training leaves, I'd check A2 has its right label back,
          I'd get someone to go through the labels, I'd check there is enough variety,
          test tiny ones and huge ones and torn ones, check it on other trees,
          I'd count how many it gets right out of fifty new ones,
          check the teeth were counted properly, I'd ask a botanist if it's right,
          I'd make sure nothing is mislabelled, I'd try it on leaves from the woods,
          check the ruler was accurate, I'd try damaged and weird ones,
          check we didn't label one wrong, I'd see how it does with other species,
          I'd make sure the measurements weren't off, I'd see if whoever labelled them got it right,
          I'd try a few hundred more, I'd use a bigger sample, see if it copes with chewed leaves,
          I'd test leaves from other trees, I'd check it was trained on enough leaves,
          I'd compare its answers with an expert's, I'd check no labels got swapped,
          try it on leaves from different seasons, I'd check it gets lots of new ones right,
          I'd look if any leaves got the wrong letter, I would confirm the labels are accurate,
          I'd check all the labels are right, try it on big ones and small ones,
          I'd test it on lots more leaves,
          ]
        counterexamples: [
          test it on the training leaves, test it on the same leaves, the leaves are different,
          the labels are right, check the time, give one check before real use,
          testing with new leaves makes it more accurate, there is no reason to check the labels,
          it will get every leaf right, check that the leaf is pretty, you have to check it works,
          check the battery, I would check it, you measure leaves with a ruler,
          leaves have labels and measurements, there are lots of different leaves,
          test it on the same four leaves again, I would check the wifi, I would check everything,
          check it is switched on, I'd check the model, I wouldn't check anything, check my answer,
          it has to really predict, it will get leaves it hasn't seen,
          it shows it works on other leaves, a new leaf is a better test, it's a fair test,
          check the price, checking helps, I'd check the leaf is clean, a new leaf is different,
          I'd check the weather, check its accuracy, check that it works, check the score,
          I would test it on B1 again, I'd run the same test twice, check the battery is charged,
          check the internet is on, check for viruses, check the leaf isn't poisonous,
          check for bugs on the leaf, I wouldn't need to check, check the leaf is green,
          I'd check stuff, I'd ask the model if it is sure, check the computer is switched on,
          check the leaf is new, I'd check it gets the training leaves right,
          it would be good to check, I'd check the leaf is the right way up,
          I'd check it on one it got right before, testing on more leaves teaches it more,
          we have a big tree in our garden, there are lots of trees near my house,
          I collect leaves in the park, my nan has lots of plants, I would check my phone,
          I'd check it works, I'd test it, I'd check it is good, I'd check the leaf,
          I'd check it again, I'd check for problems, test it on the same leaves again,
          I'd check the leaves are all the same, I'd test it on fewer leaves,
          one leaf is enough to test it, the model checks its own labels,
          I'd check the labels are stuck on, I'd change the labels to match its answers,
          there is no need to check the labels, I'd check the computer is charged,
          I'd only test the easy leaves, make sure the leaf is fresh, I'd check the labels are neat,
          ]
    misconceptions:
      - id: perfect-proves-all
        says: A perfect score shows that the model always works.
        reply: >-
          Your ${first.score} was about just ${first.total} leaves. A leaf unlike any of them could
          still fool the model.
        examples: [
          it got 4/4 so it always works, it got them all right so it is perfect,
          it will never be wrong, 100% means it works on every leaf, full marks proves it works,
          it will always be right, it can't make mistakes, it works on all leaves,
          no need to check because it got them all right, it passed the test so it must be right,
          if it gets one right it will get them all right, the model is always correct,
          4/4 means it is perfect, one right answer proves it never fails,
          there is nothing to check as it got 100%, if the new leaf is right the model is perfect,
          there is nothing to check as it got 4/4, it scored full marks so I wouldn't check,
          ]
        counterexamples: [
          it's a fair test, check the labels are right, check it gets them all right,
          make sure it works on all sorts of leaves, it would always get the training leaves right,
          it shows it really works, check there are no mistakes,
          nobody put the wrong name on a leaf, it proves it has learnt, it can't cheat,
          it can't just remember, it would get full marks on the training leaves,
          see if it's right, a new leaf has no type so it can't be wrong,
          ]
      - id: test-trains
        says: Testing teaches or changes the model.
        reply: >-
          Type A's centre was at (${first.centre.A}) before your first test, and after it too.
          Centres move only when you train.
        examples: [
          the model learns from the new leaf, testing makes the model better,
          the new leaf teaches it something, each test updates the centres,
          it gets smarter with every test, new leaves give it more to learn from,
          testing trains it more, the new leaf gets added to the model, so it can learn new things,
          it improves when you test it, the more you test it the cleverer it gets,
          testing with new leaves makes it more accurate, the model gets more training from it,
          it gets more examples to learn from,
          it gets to learn another leaf, it gives it more practice so it improves,
          a new leaf makes it smarter,
          ]
        counterexamples: [
          it learned from the training leaves, it shows it really learned,
          it hasn't learnt the new leaf, test it on more leaves, a new leaf is a better test,
          it's a fair test, the new leaf is new to it, it was trained on the old ones,
          try it with more examples, it has to work it out, it tests the model properly,
          it shows if it works on new things, it's a proper challenge,
          ]

  - id: fresh-example
    kind: write
    text: You find a leaf, and a model predicts Type B.
    question: How did labelled examples help it decide, and what would you check?
    simpler: You find a leaf. The model says it is Type B. It learned from leaves with labels.
    simpler_question: How did those leaves help it pick? What would you check?
    example: |
      An app hears a bird and says “robin”. Think about what it was given before today, and
      whether you would believe it.
    starter: The labelled examples helped by
    hints: Where did the centres come from? What does the model do with your leaf's measurements?
    explain: |
      The labelled examples set a centre for each type, and my leaf's features were nearest to
      Type B's. I'd check by asking an expert what it really is.
    ideas:
      - id: learned-from-labels
        says: Examples with known answers set the centres, or the pattern, for each type.
        opposite: The labelled examples are only there for marking the model afterwards.
        follow_up: What did the model work out from the labelled leaves when it was trained?
        simpler_follow_up: You showed it some leaves. What did it learn from them?
        examples: [
          it learnt what Bs look like from the examples,
          the examples gave it an average for each type,
          it learned the pattern from the labelled leaves,
          it knew from the examples that B has lots of teeth,
          the examples taught it what each type looks like,
          it used the labelled examples to find the centres,
          the labels showed it which leaves are A and which are B, they showed it what B looks like,
          it was trained on leaves with known answers,
          they helped it learn the difference between the types,
          the training leaves made the centres, it worked out the average of the B examples,
          it learnt that B leaves have more teeth, the labels told it what a B leaf is like,
          it averaged the labelled leaves, giving it a centre for each type,
          teaching it which is which, showing the model what A and B look like,
          letting it find the average for each type,
          the model learns from examples that have the right answer,
          it learned an average for A and for B, the examples taught the model where each centre is,
          it averaged the examples for each label, it found a pattern in the examples,
          the known answers were used to make the centres,
          they showed the model what each type looks like, they gave it the pattern for B leaves,
          it got the centres from them, the known answers let it find a pattern,
          they helped it know what a B usually looks like,
          without the labels it wouldn't know what a B is, the labelled examples made the centres,
          they give it the answers to learn from, the examples taught it to tell A from B,
          it learns what B leaves are like from the labels, the examples taught it the pattern,
          it learned the centres from the labelled leaves,
          they told it what a type B normally looks like,
          they were a guide to what each kind is like,
          it figured out that B leaves are the spiky ones, they made a middle point for each type,
          it made a rule from the examples, we showed it lots of As and Bs,
          it added up the B ones to get an average, showing it which leaves are which,
          they taught it how to tell them apart, it learnt from them what A and B are,
          the labels gave it an average for both types, it remembered what the B examples were like,
          it spotted a pattern in them, they showed it the pattern,
          teaching it what features each type has,
          it needed the labels to know which group is which,
          it practised on leaves we had already sorted, it built up an idea of each type from them,
          they let it work out a typical A and a typical B, showing it the difference,
          giving it information about each type, it used them to learn what counts as a B,
          they showed it which features go with B, the examples made two averages,
          it had seen B leaves before with their labels,
          it got the average teeth and length for each type from them,
          the examples teach it what B is, the labels told it which features go with each type,
          without labels it couldn't tell which group is which,
          the examples made the line between the types, it worked out a typical leaf for each type,
          they gave it measurements with the right answers, it learnt that spiky means B,
          people told it the type of each training leaf, it picked up the pattern from them,
          they showed how many teeth each kind has, it built its rule from them,
          it found the middle of each group, we told it which were A and which were B,
          it knows from training that B has more teeth, they trained it on both kinds,
          it studied leaves we had named, they decided where the boundary goes,
          it got an idea of a normal B from them,
          the labels sorted the leaves into groups to average, it used them to place the centres,
          it got an average for A and B from them, they were like flashcards for the two kinds,
          the answers on them let it spot a pattern, it learnt that Bs are toothy,
          they showed what counts as each type, they gave it a picture of each type,
          it worked out the usual size of each kind, they told it what makes a leaf A or B,
          it used the A ones and B ones to draw the line, it learnt from the labels,
          it knew which was which from them, they taught it what A and B look like,
          teaching it what each type is like,
          it learned from the examples that Bs have lots of teeth,
          ]
        counterexamples: [
          the labelled examples helped, the model labelled the examples,
          the model taught the examples, the centres made the examples,
          the new leaf set the centres for the examples, it learned from examples with no labels,
          it used the examples, I learned a lot, the examples learned from the model,
          examples are leaves with labels, the labels learned from the centres,
          a centre is the middle of something, they helped it decide, the examples were labelled,
          it read the label on the new leaf, it didn't need the examples, labels are names,
          it searched the internet, it just knows, by helping it,
          check the examples were labelled right, the leaf looks like the B examples,
          the examples were useful, I would see if the labels it trained on were correct,
          they helped a lot, they gave it data, examples help you learn at school,
          it had seen my exact leaf, someone typed in every leaf in the world,
          a programmer wrote the rules, it understands plants like a person,
          the labels made no difference, it learnt from my new leaf, it looked it up online,
          the examples made it clever, they gave it something to look at, it picks at random,
          the labels tell it the colour, the examples vote, it copies the last example it saw,
          it learnt all about nature, it learnt by itself with no examples,
          the examples told it the answer for my leaf, the labels are just decoration,
          it counted the examples and picked the most, it has learnt already,
          it remembers this exact leaf, examples help me learn at school, training it, teaching it,
          it learnt from them, showing it what to do, giving it information, telling it the answer,
          making it smarter, it learnt stuff, the model made up the labels for the examples,
          it learnt the pattern without the labels, the examples told it the new leaf's label,
          the centres gave the examples their labels,
          it learnt what A and B look like from the test leaves,
          it already knew what each type looks like,
          the examples showed it what colour each type is, it copied the last example's label,
          it learnt the types from the internet, the new leaf taught the examples,
          it learnt that smooth means B, the examples showed it which type is better,
          ]
      - id: compared-features
        says: The new leaf's features are nearest to, or most like, Type B's.
        opposite: The model picks whichever type had the most training leaves.
        follow_up: Why did the model pick B for this leaf, and not A?
        simpler_follow_up: It said B. Why not A?
        examples: [
          the new leaf is nearest to the B centre, it has lots of teeth like the B leaves,
          it picked the nearest centre, it compared my leaf with the ones it learnt,
          its features are most like B, it is similar to the B leaves, it was closer to B than to A,
          its teeth and length match B, the B centre was the closest,
          it compared the new leaf's features with the centres,
          its measurements are close to the B average, it compared the new leaf to the examples,
          it has the same features as B, the new leaf is like the B examples,
          its features are near the B centre, the distance to B is the shortest,
          it looked most like the B leaves, its teeth and length are closer to B,
          it has about 6 teeth just like B, it finds the closest centre,
          it has toothed edges like a B, the features fit B better than A,
          it measured which centre was nearest, B is the most alike,
          the new leaf was near the B average, the new one is most similar to B,
          it picked B as the nearest, the measurements are most like the B group,
          it checks which centre it is nearest to, it matched my leaf against the examples,
          it was like the B ones, it has the same number of teeth as type B,
          the measurements landed near B, it compared it to the labelled ones,
          my leaf is spiky like the B ones, it fits in with the B group,
          it is next to the B leaves on the graph, it compared the teeth and length,
          it saw which type my leaf was most like, B was the best match,
          the leaf I picked up looked like the B examples, mine has lots of teeth like them,
          it was the same sort of size and shape as the Bs,
          it measured how far the leaf was from each centre, it could compare my leaf to them,
          mine was similar to them, it's more like the B ones than the A ones,
          B was closer on the graph, the teeth and size were nearly the same as B,
          the new leaf had the same features as the B examples,
          it looked for the examples most like it, it compares the new leaf with the averages,
          mine landed on the B side of the line, mine is further from A, it picks the closest,
          it found the most similar group, mine had the same sort of size and teeth,
          my leaf has similar teeth and length, it matched mine up with the B ones,
          mine was spiky like the Bs, my leaf was nearest the B middle,
          it goes with whichever average is nearer, mine was more like the Bs,
          its numbers were near the B numbers, it saw which group mine fits best,
          my leaf fell in the B area, mine must have had about the same teeth,
          it checked my leaf against each centre, it was a shorter distance to B,
          mine resembled the toothy ones, my leaf's teeth were about the same as the Bs,
          it measured which was closer to mine, mine is toothy too, mine sat nearer B,
          my leaf is alike to the B examples, it looked at which ones mine is most like,
          mine was in the B bit of the graph, the new one matched B better,
          it put mine with the nearest group, it compared the teeth and length to theirs,
          mine wasn't as close to A, mine had measurements like the B ones, mine landed by the Bs,
          it sees which type it is nearest, my leaf was more like B,
          its teeth and length were closest to the B average,
          it matched the teeth and length with type B, it picks whichever middle is closest,
          it has teeth like the other B leaves, mine was closest to the B centre,
          ]
        counterexamples: [
          the new leaf is nearest to the A centre, it was closer to A than to B,
          its features are most like A, it learned what B looks like,
          they showed it what a B leaf is like, it knows what B leaves look like,
          they showed the model what each type looks like, it picked B,
          a model predicts B for a new leaf, it likes B, B is furthest away,
          they showed the model what A and B look like, the new leaf was more like A than B,
          B had more examples, it compared the labels, B is better than A, there are more B leaves,
          it is least like the B leaves, the new leaf has features,
          they showed the model what type A and type B look like,
          they told it what a B normally looks like, it decided it was type B, it guessed,
          check if it is really B, it learnt that B leaves have more teeth,
          the leaf had B written on it, I would count the teeth, it made a centre for B,
          the leaf is far from B, it said B, they showed it which features go with B,
          I would measure the leaf myself, B is the most common, it had seen my leaf before,
          it remembered my exact leaf, it looked at the colour, it went by the smell,
          B is the most common leaf, it matched a photo from the internet, it always says B,
          my leaf was the same green, it scanned the veins, it knew which tree it came from,
          it picked its favourite, mine was nearer A so it said B, it compared the names,
          it picked B because of the alphabet, it looked at the leaf, it compared things,
          it used the features, it measured it, it looked at the teeth,
          it picked the furthest centre, my leaf is least like the B leaves,
          its teeth are like the A leaves, it is the same colour as the B leaves,
          it was lying next to the B leaves, it picked the type with the most examples,
          its label was closest to B, it has fewer teeth like the Bs, the B centre moved to my leaf,
          it ignored the teeth and length, it picked the biggest centre, it smells like a B,
          ]
      - id: check
        says: Check the leaf's known answer, the labels or the measurements, or test more leaves.
        named: You gave a sensible check.
        opposite: Ask the model again, and trust it if it gives the same answer twice.
        follow_up: How could you find out whether B is the right answer?
        simpler_follow_up: It said B. How can you tell if that is right?
        examples: [
          I'd check the real answer, I'd ask someone who knows plants, test it on more leaves,
          I would check the label is correct, I would check if it is really B,
          check the labels are right, compare it with the known answer, check the measurements,
          check the labels, ask an expert, check its real type, measure it again,
          make sure the prediction is correct, try lots of different leaves, look it up in a book,
          count the teeth to make sure, check that no labels are wrong,
          I would check its teeth and length, see if it got it right,
          find out what type it really is, confirm that the training labels were accurate,
          see what the known answer is, I would check that the examples had the right labels,
          I'd check it against the known answer, verify the true label,
          check what the leaf actually is, test it on other new leaves, double check that it is B,
          check the teeth and length were measured right, check the leaf's real label,
          I would measure the leaf again, check it is actually a B,
          see if the prediction matches the true answer, check the known answer,
          try it with some other leaves, check the true answer,
          see if the training labels were correct, I'd google it to see if it's right,
          I would look in a plant book, I'd use a plant app to check,
          check the examples weren't labelled wrong, I'd ask a gardener,
          ask my teacher if it's actually B, see if the real answer is B, I would remeasure it,
          I'd double check the labels, I'd try some other leaves too,
          make sure no one put the wrong name on the examples, I'd look up what tree it came from,
          I would check the leaf really is a B, I'd check how many teeth it has,
          I would compare it to a real B leaf to make sure, check there were enough examples,
          I'd check its length with a ruler, test it a few more times on new leaves,
          I'd make sure it's the right type, I'd check with a book, I'd search it up online,
          get more leaves and see if it gets them right, I would ask someone if it's correct,
          I'd check the measurements were right,
          I would see if the labels it trained on were correct,
          check it's not some other kind of plant, I'd get a person to look at it,
          I'd check the leaf myself to see if it's B, I'd look it up in a tree book,
          I'd google the leaf, I would get a second opinion from a botanist,
          I'd ask my science teacher, I'd count the teeth on mine again,
          I'd measure again to be sure, check my leaf is one of the two types,
          I'd check my tree is like the ones it trained on, I'd make sure none were mislabelled,
          I'd check those answers were correct, I'd find out what the leaf really is,
          I'd test more leaves from outside, I'd use a field guide, I'd see if an expert agrees,
          I'd check the examples had enough variety, it could be wrong so I'd ask somebody,
          I'd count its teeth myself, I'd recount to be safe, I'd ask a grown-up who gardens,
          I'd find out the true type, I'd look in a nature book, I'd check with a teacher,
          I'd see if it gets other leaves right, I'd check the tree it came from to see its type,
          I'd check whether it really is that type, make sure the examples weren't wrong,
          I would google the leaf, look it up in a tree guide, use a plant app to see if they agree,
          I'd count the teeth again, I'd check I counted the teeth right,
          I'd check what the leaf really is,
          ]
        counterexamples: [
          the model checked the leaf's label, it is really B, the labels are right, check the time,
          it measured which centre was nearest, it compares the leaf with the ones it knows,
          it checks the new leaf's known answer, check the spelling, I would check it,
          you measure leaves with a ruler, it looked at the teeth and length,
          it checks which centre is nearest, I would check the weather, I wouldn't check anything,
          checking labels helps, it counted the teeth, I would check everything,
          it checked the examples, check if the leaf is dirty, it must be right,
          it looked up the answer, I would check my phone, I'd check the leaf,
          I would ask the model again, if it says B twice it must be true,
          there is no need to check, computers are always right, I'd check my phone,
          I'd check for insects, I would check the spelling, I'd check something,
          I would just trust it, I'm not touching a dirty leaf, I'd check the leaf is pretty,
          I'd keep trying until it says A, it searched Google for the leaf, I'd check it works,
          I'd test it, I'd check it again, I'd have a look, I'd ask the model if it is right,
          I'd test the same leaf again, I don't need to check the real answer,
          the model checks the real answer first, I'd change the real answer to B,
          I'd check it on the training leaves, I'd check the labels are spelt nicely,
          I'd check how fast it answers, I'd take the labels off, it must really be a B,
          ]
    misconceptions:
      - id: reads-label
        says: The model looked at the new leaf's label.
        reply: >-
          A new leaf's label is hidden from the model. That's how your second run could call T3
          ${second.says.T3} when it's really ${example.T3.label}.
        examples: [
          it read the new leaf's label, the new leaf had a B label on it, it copied the label,
          the label told it the new leaf was B, it saw the answer, the leaf was already labelled B,
          it just looks at the label, the label said B, we told it the answer for the new leaf,
          the model checked the leaf's label, it peeked at the answer,
          the new leaf had B written on it, it checked the label on the leaf,
          ]
        counterexamples: [
          it looked at the labelled examples, it learned from the labels,
          the labels told it what B looks like, I would check the label,
          check the leaf's real label, it compared it to the labelled ones,
          the examples had the answers on, it said B, it saw the new leaf was closest to B,
          it looked at the teeth, the examples were labelled B, the labels showed it which is which,
          ]
      - id: perfect-proves-all
        says: A perfect score shows that the model always works.
        reply: >-
          Your ${first.score} was about just ${first.total} leaves. A leaf unlike any of them could
          still fool the model.
        examples: [
          it got 4/4 so it always works, it got them all right so it is perfect,
          it will never be wrong, 100% means it works on every leaf, full marks proves it works,
          it will always be right, it can't make mistakes, it works on all leaves,
          no need to check because it got them all right, it passed the test so it must be right,
          if it gets one right it will get them all right, the model is always correct,
          4/4 means it is perfect, one right answer proves it never fails,
          the model is always right,
          ]
        counterexamples: [
          check if it is right, see if it got it right, check the labels are all right,
          make sure the model is correct, check it didn't make a mistake, test it on more leaves,
          it might be wrong,
          ]

  - id: go-deeper
    kind: fork
    question: Fancy one extra, harder question?
    simpler: There is one more. It is hard. You can skip it.
    simpler_question: Want to try it?
    options:
      - {id: deeper, text: "Yes, challenge me", also: [ok, go on, bring it on]}
      - {id: finish, text: "No, finish up", next: own-label}

  - id: all-plants
    kind: write
    text: Your first run scored ${first.score}.
    question: Would that score prove that the model works for all plants? What variety is missing?
    simpler: Your first test got ${first.score}. Now think of all the plants in the world.
    simpler_question: Will it work on them all? What has it not seen?
    example: |
      You win four games of chess against your cousin. What does that tell you about playing
      everyone else?
    starter: I think that score
    hints: Think of a holly leaf, a pine needle and a blade of grass. Were they in your test?
    explain: |
      No. Four leaves of two types say nothing about other species, or about young, huge or
      damaged leaves.
    ideas:
      - id: not-proved
        says: A perfect score does not prove that it works for all plants.
        opposite: Full marks on four leaves means that it is ready for any plant.
        follow_up: How much can four test leaves tell you about all the plants in the world?
        simpler_follow_up: We tried just four leaves. What does that say about all plants?
        examples: [
          "no", it does not prove it, it only shows it works on those four leaves,
          it might have got lucky, four leaves is not enough, it might not work on other plants,
          not really, we only tested four leaves, it could still be wrong, the test is too small,
          you can't be sure, I don't think so, it wouldn't work for all plants, 4/4 is no guarantee,
          not necessarily, probably not, it could fail on other leaves,
          it only proves it for these leaves, four is too small a number, I doubt it,
          it could just be luck, 4/4 doesn't mean it works on everything,
          it doesn't mean it always works, of course it doesn't, that is not proof,
          it only works for the leaves we tested, 4 is not enough,
          four leaves can't prove anything about every plant, we tested too few,
          it does not prove that it works for all plants, not for all plants,
          it only tells you about those four leaves, it might not work for every plant,
          you can't tell from just 4 leaves, it won't work for every plant,
          it isn't enough to prove it, it might get a different one wrong,
          it just means it got those 4 right, that is too few to prove it,
          it could get other plants wrong, no way, definitely not, it was only 4 leaves,
          it could have been a fluke, the test was tiny, that isn't enough evidence,
          4 is way too few, it just shows it's good at those 4,
          getting full marks once doesn't mean it always will, you would have to test way more,
          that score is misleading, not all plants, it might mess up on a plant it doesn't know,
          I don't think it does, that score doesn't prove anything, you can't tell from one test,
          it doesn't show it works for everything, it's good but only for these leaves,
          that score isn't reliable, it wouldn't prove it, it would get other plants wrong,
          we can't know that yet, it doesn't mean it can do all plants,
          it hasn't been tested enough, that score only counts for two types,
          it won't work on all of them, it needs more testing to be sure, that score isn't proof,
          one good score doesn't mean much, it might get the next one wrong,
          it can't prove it with so few, it only shows it can do those leaves, I wouldn't trust it,
          it's too early to say, it doesn't prove much, that score is only for a few leaves,
          it only proves it for those four, only for leaves like ours,
          that's like asking four people about the whole country, the sample is too small,
          four is nothing next to all the plants, it's too tiny a test to tell,
          that score says nothing about other plants, it would be lost on a different plant,
          it could be a lucky streak, you can't judge every plant from four leaves, nah,
          it could be a coincidence, four is a tiny test, it just shows it can do four leaves,
          a few leaves can't stand for every plant, it only works for ones like those,
          it might get some other plants wrong, it is a tiny test, it might not work on other kinds,
          ]
        counterexamples: [
          nothing is missing, no other plants are needed, it could not be wrong,
          it got four leaves right, no problem, no comment, no thanks, maybe yes maybe no,
          there are four leaves, no variety is missing, it doesn't need any other plants,
          "no, I haven't finished", it did not get 4/4, I could be wrong,
          I can't be sure what you mean, that score is good, that score is 4/4, the score was bad,
          maybe, no idea, it didn't get any wrong, it has no flowers, there are no big leaves,
          it hasn't got a cactus, no mistakes, I don't care, it doesn't need more testing,
          it would if we ran the same four again, it would prove it if we repeated the test,
          it got them all wrong, the score was too low, A2 had the wrong label,
          it needs to get five out of four, it would if the computer was faster, the model cheated,
          it proves it if you test the same leaves twice, plants are alive, kind of, it depends,
          that score is decent, sort of yes sort of no, it only got half right,
          the leaves were the wrong colour, computers can't see,
          it needs to train on them for longer, the test leaves were used in training,
          no because computers are stupid, it would prove it if we got 4/4 twice,
          it only got three right, it proves it for most plants,
          it would if we tested the same leaves a few times more, we need the same leaves again,
          it would if we tested the same leaves again, four isn't many, it only knows A and B,
          it is a small number, no it works for all plants, no it proves it is perfect,
          four leaves is enough, four leaves is too many, it proves it does not work on any plant,
          it doesn't even work on those four leaves, no because the score is too low,
          no because it cheated, it only needs four to prove it, it does not need any more proof,
          it only works on other plants, no other plant could fool it,
          ]
      - id: variety
        says: Other kinds, shapes, sizes or conditions of leaf are missing.
        named: You named some variety that is missing.
        opposite: >-
          Nothing is missing: more copies of the same leaves would do.
        follow_up: Think of the plants near your home. What sort of leaf has this model never met?
        simpler_follow_up: Think of a plant you know. What sort of leaf is new to the model?
        examples: [
          it needs more types of leaf, ferns and flowers were never tested,
          it is missing big leaves, there are millions of different plants in the world,
          other species are missing, it needs leaves of different shapes,
          there are no damaged leaves, different sizes, "trees, flowers, grass, cacti",
          "colours, shapes, sizes, widths", other types of plant,
          we didn't test big leaves or tiny leaves, pine needles, ferns, cactus,
          oak or holly leaves, young leaves and old leaves, plants from other places,
          "leaves with a few teeth, in between A and B", "round, spiky or hairy leaves",
          leaves of different colours are missing, "it has no dead, torn or diseased leaves",
          it hasn't been tested on trees, we haven't tried a cactus,
          there is no variety in leaf shape, there were no pine needles or grass,
          it hasn't got any other plants, there are no leaves from other trees,
          we need torn or dried leaves, seaweed and palm trees, "red, yellow or purple leaves",
          there weren't any really long leaves, tropical plants, a wider range of lengths,
          it needs more species, there are no flowers, there are loads more plants like roses,
          it needs long thin leaves, we didn't use any trees or bushes, leaves with holes in,
          brown or crunchy leaves, there are thousands of species, we only tested 2 types,
          the leaves were all small, they were all from the same two plants,
          it needs spiky ones and smooth ones, we are missing autumn leaves,
          other trees like oak and maple, there is no type C, ones that bugs have eaten,
          vegetables and herbs are missing, it is missing cactus leaves,
          the leaves were all too similar, it's missing flowers and grass,
          it needs wide leaves and narrow leaves, ripped or rotten leaves, baby leaves,
          it hasn't tried things like ferns or moss, water plants,
          it doesn't have different colours, we only did two kinds,
          other plants have different leaves, heart shaped leaves,
          it doesn't know about other kinds of tree, leaves with way more teeth,
          it only knows 2 sorts of leaf, they were all normal green leaves,
          there are no weird ones, we haven't got any dead ones, it needs a type C and more,
          curly leaves and pointy leaves, rainforest plants, desert plants,
          we didn't put in any weeds or fruit trees, it needs a bigger mix,
          they were all the same sort, it hasn't seen holly or ivy, an oak leaf is neither type,
          what about ripped or nibbled ones, they were made up leaves and not real ones,
          round ones and wavy ones, it never saw a banana leaf, only A and B were in it,
          nothing like moss or nettles, it needs a wider range, we left out spiky and furry leaves,
          jungle plants aren't in it, there were no conifers, it needs dead ones and wet ones,
          all our leaves came from the same kind of tree, there is no grass or weeds,
          we never gave it huge leaves, where are the nettles and dandelions,
          try a cactus or a fern, it hasn't met maple or sycamore, more shapes and sizes,
          we only did smooth and toothed, there are way more than two types,
          no plants from hot countries, it has not seen red or yellow leaves,
          ]
        counterexamples: [
          it works for all kinds of plants, we have all the types of leaf,
          we don't need other kinds, Type A is missing, Type B is missing, plants need light,
          it might not work on other plants, I like flowers, leaves grow on trees,
          there are enough different shapes already, no other plants are missing,
          it doesn't need any other plants, my family has a cactus, I love roses,
          it has all the species already, different shapes don't matter, some variety is missing,
          plants are all different, we have enough types of leaves, flowers are pretty,
          it works on all kinds of plants, it has no leaves with teeth,
          it is missing toothed leaves, it needs leaves that are 4 cm long,
          there are already many kinds of plants in it, variety means different things,
          some plants, the variety is missing, it has every kind already,
          there is no missing variety, plants need water, my nan has lots of plants,
          it can do any type of leaf, it doesn't work for all plants, lots is missing,
          leaves are green, it was only four leaves, it needs more copies of the same leaves,
          it has both types, the other ones, other stuff is missing, variety,
          we have plants at home, it can teach itself the rest, all leaves are basically the same,
          it needs more of A1, the labels are missing, water and sunlight are missing,
          T3 is missing, I like sunflowers, two types covers everything,
          smooth and toothed is all of them, the score is missing, some things are missing,
          all plants are green, nothing is missing because it had A and B,
          it already has enough shapes, it needs more leaves, it needs more data, lots are missing,
          more plants, it needs variety, it needs more of the same leaves,
          it needs fewer types of leaf, other species were already tested,
          it is missing type A and type B, other kinds of plant would be the same,
          different leaves would only confuse it, no kinds of leaf are missing,
          it needs different kinds of animals, it already knows ferns and flowers,
          the leaves were too different from each other, it needs more types of computer,
          big leaves and small leaves were all there,
          ]
    misconceptions:
      - id: perfect-proves-all
        says: A perfect score proves that it works for all plants.
        reply: >-
          Your ${first.score} was about ${first.total} leaves of two types. Give the model a pine
          needle, and it will still answer Type A or Type B.
        examples: [
          "yes", it got them all right so it works on everything, 4/4 proves it works,
          100% means it always works, it will never be wrong, full marks means it is perfect,
          it works on all plants, yes it would, it can't make mistakes, of course,
          no mistakes means it always works, it can do any plant,
          it proves the model works on any plant, it would because it got a perfect score, sure,
          there is no way it could be wrong, 4/4 means it can identify any leaf,
          it works for every species, it didn't get any wrong so it works for all,
          that score is perfect so it will always work, it can do all plants, it proves it,
          definitely, yes it got every single one,
          ]
        counterexamples: [
          it got them all right, it only works for these leaves, that score is good, it got 4/4,
          it only proves it for these plants, it needs all the other species, it works on A and B,
          there are lots of plants, it could be wrong, you would need to test every plant,
          4/4 could be luck,
          ]

  - id: own-label
    kind: do
    part: Your own trick
    picture: {kind: lineup, examples: [A1, A2, B1, B2]}
    question: Last challenge! 😈 Pick a wrong label of your own.
    paper_question: Last challenge! We give one more leaf a wrong label.
    simpler: Now you pick the lie. Try to fool the model.
    simpler_question: Which lie will you tell?
    example: Swap the stickers on one jar in the kitchen. Will the cook notice?
    actions:
      - {do: relabel B1 A, label: Call B1 an A}
      - {do: relabel A1 B, label: Call A1 a B}
      - {do: add 0 5 B, label: Add a smooth B}
      - {do: add 14 3 A, label: Add a spiky A}
    hints: T3 is the nearest to the line. Which lie would pull Type B's centre towards it?

  - id: predict-own
    kind: predict
    picture: examples
    question: What will your trick do to the score of ${first.score}?
    simpler: The model will learn from your lie. Any guess is fine.
    simpler_question: Will its score go down?
    example: One wrong flash card only costs you a mark if the quiz asks about it.
    options: *scores
    hints: Which centre will move? Will the line cross a test leaf?
    suppose: [train, test]
    outcome: ${supposed.against.first}

  - id: own-test
    kind: do
    question: Let's find out!
    simpler: I will train the model. Then I will test it.
    simpler_question: Tap to see the score.
    actions: {do: train, label: Train and test}
    then: test
    brief: true
    last_only: true
    save: own
    after: ${prediction.predict-own} The score only drops if the line crosses a test leaf.

  - id: limits
    kind: tell
    text: |
      Your AI is real but tiny: averages of two made-up measurements. It has no neural network, and
      can't reliably name real plants.
    picture: {kind: runs, runs: [first, own]}
    simpler: |
      Your model is real, but it is tiny. It knows just two things about a leaf. We made the
      leaves up. So don't trust it with real plants.

      Big models learn from examples too. They can learn our mistakes.
    example: |
      A paper plane really flies, for the same reasons as a jet. But you would not go on holiday
      in it.

ending:
  another:
    - |
      Let's try fruit. 🍎 Your labelled grapes average 5 g, and your apples 150 g. Finding those
      averages is the **training**.

      A mystery fruit weighs 140 g. That is nearest to 150, so you predict “apple”.

      Label an apple “grape”, and the grape average shoots up. Now a small apple may be called a
      grape.
    - |
      Picture red and blue teams in a playground. Each plants a flag in the middle of its players.
      Their bibs are **labels**, and the flags are **centres**.

      A new player joins the nearest flag. That's a **prediction**.

      Give one red player a blue bib, and the blue flag moves towards the reds. Now a new player
      may join the wrong team.
  worked: |
    Borrow this example:

    - **Label:** 2 and 4 cm sticks are Short, 8 and 10 Long.
    - **Train:** the averages are 3 and 9.
    - **Predict:** 7 is nearer 9, so Long.
    - **Check** its known answer.
  own_example: |
    Let's hear it! Pick something else that a model could sort. What are its features and labels?
  simpler_own_example: |
    Think of some things to sort, like pets. What would you measure? What would the groups be
    called?

plan:
  aims:
    - tell a feature from a label
    - explain how labelled examples let a model sort something new
    - say why a fair test uses new examples, and what one wrong label can do
  opening: |
    Bring ten leaves of two kinds, or two kinds of pasta. Put most into two piles, “A” and “B”,
    without saying why. Hold up the rest, one at a time, for the class to place. Ask what they
    looked at: those are features, and the piles' names are labels. Now move one to the wrong
    pile. What would someone who had just walked in learn from it?
  misconceptions:
    - belief: Someone typed in a rule, such as “spiky means B”.
      response: Nobody did. Change one label and train again, and the boundary moves by itself.
    - belief: More examples always stop the mistakes.
      response: Ask what a thousand leaves from one tree, or with wrong labels, would teach it.
  discuss:
    - Who labelled the examples for an app that you use? What if they were careless?
    - Which part was training, and which part was using the model? When did its numbers change?
    - Would you let this model tell you whether a plant is safe to eat? What would you check first?
  ai4k12:
    - item: 3-A-iii
      teaches: [train, test, retrain, retest]
      assesses: [which-changed, why-new-test]
    - item: 3-A-iv
      teaches: [train, try-own, big-idea]
      assesses: [why-t3, fresh-example]
