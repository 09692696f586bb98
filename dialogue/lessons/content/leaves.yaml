id: leaves
title: Leaf detective
summary: Start here. Teach a computer to sort leaves, then fool it.
minutes: 25
order: 1
data:
  noun: leaf
  nouns: leaves
  features:
    - {id: teeth, name: edge teeth}
    - {id: length, name: length, unit: cm}
  labels:
    - {id: A, name: Type A}
    - {id: B, name: Type B}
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
  - {word: supervised learning, means: learning from examples that come with their answers.}
  - {word: Needs review, means: "a tie between centres, so a person should look."}

references:
  after: predict-t1
  runs:
    - {title: Correct labels, do: [train, test]}
    - {title: A2 labelled Type B, do: [relabel A2 B, train, test]}

steps:
  - id: warm-up
    kind: choice
    skill: features-labels
    part: Examples
    text: |
      🍃 Today you'll train a real model to sort leaves. By the end, you can explain how
      labelled examples help it sort a leaf that it has never seen.

      Warm-up! Here is a leaf with a toothed edge. An expert says it is Type B.
    question: Which is a feature, something you can notice on the leaf itself?
    options:
      - {id: edge, text: Toothed edge, also: [teeth, its teeth]}
      - id: type
        text: Type B
        feedback: Type B is the expert's answer. You can't see or measure that on the leaf.
    answer: edge
    hints: Which one could you feel with your finger?
    explain: You can see and feel the toothed edge.

  - id: three-words
    kind: tell
    text: |
      Three words you'll need:

      **Feature:** something we measure or notice, like a toothed edge.

      **Label:** the known answer that comes with a training example, like Type B.

      **Training:** setting a model's numbers from examples.
    advice: Forget one? Type “words” at any time.
    hints: Think of a flash card. The picture shows the features, and the back gives the label.
    button: Got it

  - id: big-idea
    kind: tell
    text: |
      Here is the big idea. It's called **supervised learning**.

      1. People give examples with their answers.
      2. The model sets its numbers from them.
      3. It predicts answers for other examples.
      4. We check those against the known answers.

      One rule: an example that tests a model must not have trained it.
    hints: It's like practising with an answer sheet, then taking a quiz with new questions.
    button: Show me an example

  - id: sticks
    kind: tell
    text: |
      Say we train a model with two sticks:

      - Feature: 2 cm long. Label: **Short**.
      - Feature: 8 cm long. Label: **Long**.

      Asking it about those two proves little, as it was given their answers. So we test it on a
      **third** stick, 7 cm long, which we know is Long. If it says Long too, it passes.
    button: My turn

  - id: spot-label
    kind: choice
    skill: features-labels
    text: Three quick checks. Back to leaves!
    question: Which of these is a label?
    options:
      - {id: type, text: The leaf's type}
      - id: length
        text: Its length of 4 cm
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
    options:
      - {id: held-back, text: Try leaves that we held back, also: [new leaves, try new leaves, use new leaves, different leaves]}
      - id: repeat
        text: Try leaf A1 again
        feedback: The model was given A1's answer in training, so getting it right shows little.
      - id: teacher
        text: Ask what the teacher thinks
        feedback: An opinion doesn't test the model. We need to see its predictions.
    answer: held-back
    hints:
      - Think of the third stick.
      - Which leaves has the model never met?
    explain: Held-back leaves are new to the model, so they show what it has really learned.

  - id: more-examples
    kind: choice
    skill: limits
    question: Do extra examples stop a model from ever making mistakes?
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

  - id: a1-feature
    kind: choice
    skill: features-labels
    part: Train and test
    text: |
      Meet your first training leaf, **A1**. It has ${example.A1.teeth} edge teeth, it is
      ${example.A1.length} cm long, and it is ${example.A1.label}.
    question: Which of these is a feature of A1?
    options:
      - {id: length, text: "Its length, ${example.A1.length} cm", also: [teeth, edge teeth, 0 teeth]}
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
    options:
      - {id: A, text: Type A, feedback: Look at what the expert called A1.}
      - {id: B, text: Type B, feedback: "Type B is a label, but it isn't the one on A1."}
      - id: teeth
        text: Its smooth edge
        feedback: We can see that on the leaf, so it is a feature.
    answer: ${example.A1.label}
    hints: The label is the type that came with the leaf.
    explain: That is the known answer for A1.

  - id: predict-t1
    kind: predict
    text: |
      The other training leaves:

      - A2: ${example.A2.teeth} teeth, ${example.A2.length} cm, ${example.A2.label}
      - B1: ${example.B1.teeth} teeth, ${example.B1.length} cm, ${example.B1.label}
      - B2: ${example.B2.teeth} teeth, ${example.B2.length} cm, ${example.B2.label}

      **T1** is new: ${example.T1.teeth} tooth, ${example.T1.length} cm. “Needs review” means that it's a tie.
    picture: {kind: examples, focus: T1}
    question: What do you think the model will say for T1?
    options:
      - {id: A, text: Type A}
      - {id: B, text: Type B}
      - {id: review, text: Needs review, also: [tie, a tie, draw]}
    hints: Which training leaves is T1 most like? Any guess is fine, because it isn't marked.
    suppose: [train, test]
    outcome: ${supposed.says.T1}

  - id: train
    kind: do
    text: Right now the model knows nothing at all.
    question: Train it on your four leaves.
    actions: {do: train, label: Train model}
    hints: Training will work out the average leaf of each type.
    after: A **centre** is the average leaf of its type. For a new leaf, the **nearest centre wins**.
    expect:
      model.centre.A: edge teeth 0, length 3 cm
      model.centre.B: edge teeth 6, length 3 cm

  - id: test
    kind: do
    question: Test it on four leaves that it has never seen.
    actions: {do: test, label: Test new leaves}
    hints: Each cross on the plot is a centre. The line is the boundary, where the answer switches.
    save: first
    after: |
      ${prediction.predict-t1} For T1, the model said ${first.says.T1}. Testing did not move
      the centres.
    expect: {first.score: 4/4, first.distance.T3.A: 5, first.distance.T3.B: 17}

  - id: relabel
    kind: do
    question: Now for some mischief. 😈 Give A2 the wrong label, on purpose.
    actions: {do: relabel A2 B, label: Relabel A2 as Type B}
    hints: People sometimes label things wrongly. Let's see what that does. You can undo it later.
    after: It's the same leaf. Only its label is different, and the model doesn't know yet.

  - id: retrain
    kind: do
    question: Train again, so that it learns from the wrong label.
    actions: {do: train, label: Retrain model}
    after: The centres moved! Your first results are now stale, or out of date.
    expect:
      model.centre.A: edge teeth 0, length 2 cm
      model.centre.B: edge teeth 4, length 10/3 cm

  - id: retest
    kind: do
    question: Test the same four leaves again.
    actions: {do: test, label: Test again}
    brief: true
    save: second
    expect: {second.score: 3/4, second.distance.T3.A: 8, second.distance.T3.B: 40/9}

  - id: which-changed
    kind: choice
    skill: label-quality
    picture: {kind: runs, runs: [first, second]}
    question: Compare your two tests, or runs. Which leaf's prediction changed?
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
    actions: {do: restore A2, label: Restore A2}
    then: train
    brief: true

  - id: mended
    kind: tell
    text: |
      Your model is mended. One wrong label was enough to fool it, because a model believes every
      label that it is given.

      The last part is about putting that in your own words.
    button: I'm ready

  - id: name-labels
    kind: fill
    skill: features-labels
    part: Explain it
    question: "Fill in: the labels in the training set are ___ and ___."
    answers:
      - [Type A, A]
      - [Type B, B]
    mistakes:
      teeth, tooth, length, edge, cm: Those are features. The labels are the known answers.
      A1, A2, B1, B2: Those are the leaves' names. What was the known answer for each leaf?
      short, long: Those were the sticks' labels. What about the leaves?
    hints:
      - Each leaf came with a type.
      - Both labels start with the word “Type”.
    explain: Each training leaf came with one of those two answers.

  - id: name-feature
    kind: fill
    skill: features-labels
    question: "Fill in: one feature that we measured is ___."
    answers:
      - [edge teeth, teeth, tooth, toothed, edge, edges, spikes]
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
    text: Now in your own words.
    picture: {kind: runs, runs: [first, second], focus: T3}
    question: Using both runs, how did changing A2's label affect T3?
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
        examples: [
          A2 was labelled B, we changed A2 from A to B, A2 had the wrong label, A2 was mislabelled,
          A2 became a B, we relabelled A2 as B, we told the model A2 was B,
          A2 was counted with the B leaves, A2 joined the B group, A2 is now B, making A2 a B,
          we gave it the wrong label, the label was wrong, B now included A2,
          A2 was marked as B by mistake, A2 was put in the wrong group, A2 was called a B,
          the bad label on A2, giving A2 the wrong label, giving A2 the label B, we said A2 was B,
          the mistake in A2's label, A2 was B in the second run, changing A2's label to B,
          A2's label was changed to B, A2 was switched to Type B, A2 was wrongly labelled,
          putting A2 in the B group, A2 being a B, the mislabelled leaf, A2 went from A to B,
          the label got swapped to B, with A2 as B,
          ]
        counterexamples: [
          A2 was labelled A, we changed A2 from B to A, T3 was given the wrong label,
          A2 kept its label, A2 had the right label, A2's label changed, T3's label changed to B,
          T3 was predicted as B, it was wrong, A1 had the wrong label, A2 was predicted wrong,
          T3 changed A2's label,
          ]
      - id: centre-moved
        says: Retraining moved the centres, so B's centre is now nearer to T3.
        opposite: The centres stayed where they were, and T3 moved towards B's.
        follow_up: What happened to the two centres, the average leaves, when you trained again?
        examples: [
          the boundary moved, the line moved past T3,
          the centre moved, B's centre moved closer to T3, the average leaf changed,
          T3 is now nearer to B, it pulled the B centre towards T3, the averages shifted,
          the B centre is now the nearest, the middle of the B group moved,
          the centres were in a different place, A's centre moved further from T3,
          retraining made new centres, the mean for B was recalculated, the B average went down,
          B's centre got dragged over, T3 ended up closer to B's centre,
          the centres are different now, it messed up the centres, it moved the average of B,
          changing the label moved the centres, it changed the average,
          it changed where the centres were, the middle of B got closer to T3,
          T3 was closer to the B centre than the A centre, it moved the B centre,
          the centre of B is not in the same place, A's average moved away from it,
          the distance from T3 to B got smaller, B's middle point slid towards the A leaves,
          the centre of B is nearer to T3, the B average had fewer teeth, it shifted the centroid,
          now it is closest to B, both centres changed position, the averages were not the same,
          the B centre got closer, the centres changed,
          ]
        counterexamples: [
          T3 is now nearer to A, A's centre moved closer to T3, B's centre moved further from T3,
          T3 was closer to the A centre than the B centre, T3 moved the centre,
          the centre changed the label, something to do with the centre, the centres were deleted,
          the centre affects the label, T3 moved closer to B because its teeth changed,
          the centre is the average of the leaves, each type has a centre,
          the shopping centre moved, the model uses the nearest centre,
          ]
      - id: prediction-flipped
        says: T3's prediction went from A to B, so it became wrong.
        opposite: T3's prediction went from B to A, so it became right.
        follow_up: >-
          What did the model say for T3 in the first run, and what did it say in the second?
        examples: [
          T3 went from A to B, T3 was predicted as B, the model got T3 wrong,
          it changed from A to B, the prediction changed to B, it said B instead of A, T3 became B,
          the model thought T3 was B, T3 was A before and now it is B, T3 is now wrong,
          T3's prediction flipped, it guessed B for T3, T3 was classified as B,
          the prediction was wrong, it made a mistake on T3, so it now predicts B,
          T3 was no longer predicted as A, T3 got called a B, T3 was misclassified,
          the model's answer switched to B, T3 came out as B, T3 went wrong,
          it made T3's prediction incorrect, T3 was A in the first run and B in the second,
          T3's prediction changed from A to B, the model labelled T3 as B, it got it wrong,
          it went from A to B, T3 became wrong, it thinks T3 is type B now, T3 is B now,
          it flipped from A to B, it said B for T3, T3 was predicted to be type B,
          it went from being right to being wrong, it got T3 wrong the second time,
          T3 was right in run 1 but wrong in run 2, the answer for T3 was different,
          T3 was not correct any more, first it said A and then it said B,
          a wrong prediction for T3, it made the model misclassify T3, the computer picked B for T3,
          it was classed as B, it made it predict B, T3 was A and then it was B,
          T3 changed from A to B, T3 was guessed as a B,
          ]
        counterexamples: [
          T3 went from B to A, it changed from B to A, it said A instead of B,
          T3 was B before and now it is A, T3 was predicted as A, it affected T3, T3 is nearer to B,
          it fixed the mistake on T3, T3 became right, T3 was still A,
          it did not change T3's prediction, T3 was not predicted as B, T3 changed its size,
          T3 was wrong in the first run and right in the second, T3 was wrong at first,
          T3 was B in the first run and A in the second, it went from being wrong to being right,
          the model got everything wrong, I got it wrong, T3 was given the wrong label,
          T3's prediction stayed the same, the prediction went from B to A,
          T3 really became a B leaf, we said A2 was B, A2 was predicted wrong,
          T3 started as B and ended as A, we labelled T3 as B,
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

  - id: why-new-test
    kind: write
    question: |
      Why is a new leaf a better test than a training leaf? And what is one thing you'd check
      before using this model for real?
    starter: A new leaf is better because
    hints: Imagine a quiz where you were shown the answers first. What would full marks prove?
    explain: |
      The model was built from the training leaves, so only a new leaf shows whether it works on
      others. Before real use, I'd check the labels and test lots of different real leaves.
    ideas:
      - id: unseen
        says: >-
          The model was built from the training leaves, so only a new leaf shows that it works
          beyond them.
        opposite: A training leaf is just as good a test, since the model knows it well already.
        follow_up: Which leaves has the model met already, and why does that matter in a test?
        examples: [
          it has not seen the new leaf before, it already knows the training leaves,
          the new leaf was not used in training, it could just memorise the answers,
          it has already seen the training leaves, the model has never seen it,
          the model was made from the training leaves, it shows whether it works on other leaves,
          it already knows the answer, using a training leaf would be cheating,
          the training leaves would be too easy, it doesn't know the answer for a new leaf,
          to see if it really learned and is not just remembering,
          it tests whether the model can generalise, the new leaf is unseen,
          it learned from the training leaves, the training leaves set the centres,
          it was already trained on those, it was not trained on the new leaf,
          it shows it works on leaves it has not learned from,
          it would only be repeating what it was taught,
          it is bound to get the training leaves right, a new leaf is one it hasn't met,
          the model has not been trained on it, it doesn't already know the answer,
          it can't just memorise a new leaf, it shows it works on something it hasn't seen before,
          it isn't one of the examples it was given, it isn't just copying the answers,
          the training leaves were used to make the averages, it has never come across it,
          it was built using the training leaves, the new leaf wasn't part of the training,
          the model was trained on the training leaves,
          it shows whether it generalises to new leaves, it can't cheat,
          it has seen the training leaves before, the training leaves were used to teach it,
          it works on unseen leaves, it has never seen the new leaf,
          it would just remember the training leaves, it can't just memorise the answers,
          it already has the answers to the training leaves,
          to see if it works on leaves it doesn't know, the model didn't learn from it,
          it already learnt the training leaf, the training leaf was used to train it,
          the new leaf didn't help to make the centres, it works on more than just the examples,
          the new leaf is unfamiliar to the model,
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
          I already know this, I haven't seen this before, it wasn't trained on the training leaves,
          it was trained on the new leaf, it already learned the new leaf,
          the model learns from the new leaf,
          ]
      - id: check
        says: Before real use, check the labels or measurements, or test on many varied real leaves.
        named: You gave a sensible check.
        opposite: Before real use, it is enough to run the same four test leaves once more.
        follow_up: Before someone relies on this model outdoors, what is one thing you would check?
        examples: [
          check the labels are right, test it on more leaves,
          make sure the measurements are correct, try lots of different leaves, check the labels,
          check the measurements, test it on real leaves, ask an expert to check,
          measure the leaves again, check that no labels are wrong, try other kinds of plants,
          count the teeth again, compare its predictions with the known answers, do more tests,
          use a wide variety of leaves, check how many it gets right,
          check for mistakes in the data, test leaves of different shapes and sizes,
          make sure nothing is mislabelled, double check the data is accurate,
          test it on a bigger set, make sure the labels are right,
          I would test it on a lot more leaves, check it on different species,
          check the labels aren't mixed up, "test it on a large, varied sample",
          verify the labels and measurements, test it on a wider range of leaves,
          test it on loads of different leaves, run more tests with new leaves,
          see how it does on hundreds of leaves, make sure it works on all sorts of leaves,
          check for wrongly labelled leaves, have an expert confirm the types,
          check its answers against the real answers, make sure the data has no mistakes,
          validate it on a diverse set of leaves, measure the length again,
          try it on leaves from other trees, make sure the teeth were counted properly,
          try it on many more examples,
          ]
        counterexamples: [
          test it on the training leaves, test it on the same leaves, the leaves are different,
          the labels are right, check the time, give one check before real use,
          testing with new leaves makes it more accurate, there is no reason to check the labels,
          it will get every leaf right, check that the leaf is pretty, you have to check it works,
          check the battery, I would check it, you measure leaves with a ruler,
          leaves have labels and measurements, there are lots of different leaves,
          test it on the same four leaves again,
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
          ]

  - id: fresh-example
    kind: write
    text: Imagine that you pick up a leaf outside, and a model predicts Type B.
    question: How did labelled examples help it decide, and what would you check?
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
        examples: [
          the examples taught it what each type looks like,
          it used the labelled examples to find the centres,
          it learned the pattern from the labelled leaves,
          the labels showed it which leaves are A and which are B, it learned from the examples,
          they showed it what B looks like, the examples gave it an average for each type,
          it was trained on leaves with known answers,
          they helped it learn the difference between the types,
          the training leaves made the centres, it worked out the average of the B examples,
          it learnt that B leaves have more teeth, the labels told it what a B leaf is like,
          they trained the model, the labels tell it which features go with each type,
          it averaged the labelled leaves, it knows what B looks like from the examples,
          giving it a centre for each type, teaching it which is which,
          showing the model what A and B look like, letting it find the average for each type,
          training the model, the model learns from examples that have the right answer,
          the labelled examples set the centres, it learned an average for A and for B,
          the examples taught the model where each centre is,
          it averaged the examples for each label, it found a pattern in the examples,
          the known answers were used to make the centres,
          they showed the model what each type looks like, they gave it the pattern for B leaves,
          it got the centres from them, the known answers let it find a pattern,
          they helped it know what a B usually looks like,
          without the labels it wouldn't know what a B is, the labelled examples made the centres,
          they give it the answers to learn from, the examples taught it to tell A from B,
          it learns what B leaves are like from the labels, the examples taught it the pattern,
          it learned the centres from the labelled leaves,
          ]
        counterexamples: [
          the labelled examples helped, the model labelled the examples,
          the model taught the examples, the centres made the examples,
          the new leaf set the centres for the examples, it learned from examples with no labels,
          it used the examples, I learned a lot, the examples learned from the model,
          examples are leaves with labels, the labels learned from the centres,
          ]
      - id: compared-features
        says: The new leaf's features are nearest to, or most like, Type B's.
        opposite: The model picks whichever type had the most training leaves.
        follow_up: Why did the model pick B for this leaf, and not A?
        examples: [
          the new leaf is nearest to the B centre, its features are most like B,
          it is similar to the B leaves, it was closer to B than to A, it looks like a B,
          its teeth and length match B, the B centre was the closest,
          it has lots of teeth like the B leaves,
          it compared the new leaf's features with the centres, it picked the nearest centre,
          its measurements are close to the B average, it compared the new leaf to the examples,
          it has the same features as B, the new leaf is like the B examples,
          its features are near the B centre, the distance to B is the shortest,
          it looked most like the B leaves, its teeth and length are closer to B,
          it resembles the type B leaves, it has about 6 teeth just like B,
          it finds the closest centre, it has toothed edges like a B,
          the teeth and length matched B best, it looks more like a B than an A,
          the features fit B better than A, it measured which centre was nearest,
          B is the most alike, the new leaf was near the B average,
          the new one is most similar to B, it picked B as the nearest,
          the measurements are most like the B group,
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
          ]
      - id: check
        says: Check the leaf's known answer, the labels or the measurements, or test more leaves.
        named: You gave a sensible check.
        opposite: Ask the model again, and trust it if it gives the same answer twice.
        follow_up: How could you find out whether B is the right answer?
        examples: [
          I would check if it is really B, check the labels are right,
          compare it with the known answer, test it on more leaves, check the measurements,
          check the labels, ask an expert, check its real type, measure it again,
          make sure the prediction is correct, try lots of different leaves, look it up in a book,
          count the teeth to make sure, check that no labels are wrong,
          I would check its teeth and length, see if it got it right, check if it is right,
          find out what type it really is, I would check with a teacher,
          confirm that the training labels were accurate, see what the known answer is,
          I would check that the examples had the right labels,
          I'd check it against the known answer, verify the true label,
          check what the leaf actually is, test it on other new leaves, double check that it is B,
          check the teeth and length were measured right, check the leaf's real label,
          I would measure the leaf again, ask someone who knows about plants,
          check it is actually a B, see if the prediction matches the true answer,
          check the known answer, check the examples were labelled properly,
          try it with some other leaves, check the true answer,
          see if the training labels were correct,
          ]
        counterexamples: [
          the model checked the leaf's label, it is really B, the labels are right, check the time,
          it measured which centre was nearest, it compares the leaf with the ones it knows,
          it checks the new leaf's known answer, check the spelling, I would check it,
          you measure leaves with a ruler,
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

  - id: go-deeper
    kind: fork
    question: Fancy one extra, harder question?
    options:
      - {id: deeper, text: "Yes, challenge me"}
      - {id: finish, text: "No, finish up", next: limits}

  - id: all-plants
    kind: write
    text: Your first run scored ${first.score}.
    question: Would that score prove that the model works for all plants? What variety is missing?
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
        examples: [
          "no", it does not prove it, four leaves is not enough, it might not work on other plants,
          not really, it only shows it works on those four leaves, we only tested four leaves,
          it could still be wrong, the test is too small, you can't be sure, I don't think so,
          it wouldn't work for all plants, 4/4 is no guarantee, no it wouldn't, not necessarily,
          probably not, it could fail on other leaves, it only proves it for these leaves,
          four is too small a number, I doubt it, it could just be luck,
          4/4 doesn't mean it works on everything, it doesn't mean it always works,
          of course it doesn't, that is not proof, it only works for the leaves we tested,
          4 is not enough, four leaves can't prove anything about every plant, we tested too few,
          it does not prove that it works for all plants, not for all plants,
          it only tells you about those four leaves, it might not work for every plant,
          you can't tell from just 4 leaves, it won't work for every plant,
          it isn't enough to prove it, it might get a different one wrong,
          it just means it got those 4 right, that is too few to prove it,
          it could get other plants wrong,
          ]
        counterexamples: [
          nothing is missing, no other plants are needed, it could not be wrong,
          it got four leaves right, no problem, no comment, no thanks, maybe yes maybe no,
          there are four leaves, no variety is missing, it doesn't need any other plants,
          "no, I haven't finished", it did not get 4/4, I could be wrong,
          I can't be sure what you mean,
          ]
      - id: variety
        says: Other kinds, shapes, sizes or conditions of leaf are missing.
        named: You named some variety that is missing.
        opposite: >-
          Nothing is missing: more copies of the same leaves would do.
        follow_up: Think of the plants near your home. What sort of leaf has this model never met?
        examples: [
          other species are missing, it needs leaves of different shapes,
          there are no damaged leaves, different sizes, "trees, flowers, grass, cacti",
          "colours, shapes, sizes, widths", other types of plant,
          we didn't test big leaves or tiny leaves, it only has two types of leaf, pine needles,
          ferns, cactus, oak or holly leaves, young leaves and old leaves, plants from other places,
          leaves from different seasons, "leaves with a few teeth, in between A and B",
          we need longer leaves, "round, spiky or hairy leaves",
          there are lots of other kinds of plants, it hasn't seen any flowers,
          leaves of different colours are missing, more kinds of leaves,
          there are many species it has never seen, we didn't try other plants,
          "it has no dead, torn or diseased leaves", plants from the desert or jungle are missing,
          it hasn't been tested on trees, there are no leaves with other shapes,
          we haven't tried a cactus, there is no variety in leaf shape,
          there were no pine needles or grass, there are no very large or very small leaves,
          it hasn't got any other plants, different types of leaves,
          there are no leaves from other trees, we only have two kinds of leaves,
          we need torn or dried leaves, "it needs different sizes, shapes and colours",
          we need other shapes of leaves, it is missing big leaves,
          there are no leaves from different species, different species of plants,
          seaweed and palm trees, "red, yellow or purple leaves",
          there weren't any really long leaves, tropical plants, a wider range of lengths,
          it needs more species, there are no flowers,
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
          there are already many kinds of plants in it,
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
          it works for every species,
          ]

  - id: limits
    kind: tell
    text: |
      One last thing. Your training was real, but tiny: just averages of two made-up measurements.

      There is no neural network here, and this model would not name real plants reliably. Big
      models share its idea, though. They learn from examples, mistakes and all.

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
    Here is an example to borrow.

    1. **Label:** 2 and 4 cm sticks are Short. 8 and 10 cm ones are Long.
    2. **Train:** the averages are 3 and 9.
    3. **Predict:** 7 cm is nearer 9, so Long.
    4. **Check** against its known answer.
  own_example: |
    Let's hear it! Pick something else that a model could sort. What are its features and labels?
