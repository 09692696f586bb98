id: leaves
title: Leaf detective
summary: Teach a model to tell two kinds of leaf apart, then fool it. Start here.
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
      - {id: edge, text: Toothed edge}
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

      Forget one? Type “words” at any time.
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
    button: Show me an example

  - id: sticks
    kind: tell
    text: |
      Say we train a model with two sticks:

      - Feature: 2 cm long. Label: **Short**.
      - Feature: 8 cm long. Label: **Long**.

      Asking it about those two proves little, as it was given their answers. So we test it on a
      **third** stick, 7 cm long, which we know is Long. Does it say Long too?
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
      - {id: held-back, text: Try leaves that we held back}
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
      - {id: length, text: "Its length, ${example.A1.length} cm"}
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
      Here are the other three training leaves:

      - A2: ${example.A2.teeth} teeth, ${example.A2.length} cm, ${example.A2.label}
      - B1: ${example.B1.teeth} teeth, ${example.B1.length} cm, ${example.B1.label}
      - B2: ${example.B2.teeth} teeth, ${example.B2.length} cm, ${example.B2.label}

      The “?” is a new leaf, **T1**, with ${example.T1.teeth} tooth and a length of
      ${example.T1.length} cm. (“Needs review” means that the model finds a tie.)
    picture: {kind: examples, focus: T1}
    question: What do you think the model will say for T1?
    options:
      - {id: A, text: Type A}
      - {id: B, text: Type B}
      - {id: review, text: Needs review}
    hints: Which training leaves is T1 most like? Any guess is fine, because it isn't marked.
    suppose: [train, test]
    outcome: ${supposed.says.T1}

  - id: train
    kind: do
    text: Right now the model knows nothing at all.
    question: Train it on your four leaves.
    actions: {do: train, label: Train model}
    after: A **centre** is the average leaf of its type. For a new leaf, the **nearest centre wins**.
    expect:
      model.centre.A: edge teeth 0, length 3 cm
      model.centre.B: edge teeth 6, length 3 cm

  - id: test
    kind: do
    text: Four leaves, T1 to T4, were held back. The model has never seen them.
    question: Ready to test it?
    actions: {do: test, label: Test new leaves}
    save: first
    after: |
      ${prediction.predict-t1} For T1, the model said ${first.says.T1}.

      Testing only checks the model. The centres did not move.
    expect: {first.score: 4/4, first.distance.T3.A: 5, first.distance.T3.B: 17}

  - id: relabel
    kind: do
    text: Now for some mischief. 😈
    question: Give A2 the wrong label, on purpose.
    actions: {do: relabel A2 B, label: Relabel A2 as Type B}
    after: It's the same leaf. Only its label is different, and the model doesn't know yet.

  - id: retrain
    kind: do
    picture: {kind: examples, focus: A2}
    question: Train again, so that it learns from the wrong label.
    actions: {do: train, label: Retrain model}
    after: The centres have moved! Your first results are now stale, as they came from the old model.
    expect:
      model.centre.A: edge teeth 0, length 2 cm
      model.centre.B: edge teeth 4, length 10/3 cm

  - id: retest
    kind: do
    question: Test the same four leaves again.
    actions: {do: test, label: Test again}
    save: second
    expect: {second.score: 3/4, second.distance.T3.A: 8, second.distance.T3.B: 40/9}

  - id: which-changed
    kind: choice
    skill: label-quality
    picture: {kind: runs, runs: [first, second]}
    question: Look at your two runs. Which leaf's prediction changed?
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
      ${second.score}. T3 stayed where it was. The boundary moved past it.
    expect: {second.changed.first: T3}

  - id: restore
    kind: do
    question: Let's undo the mischief. Give A2 its true label back.
    actions: {do: restore A2, label: Restore A2}
    then: train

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
      - [length, long, cm, size]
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
    text: |
      Now in your own words. In your first run T3 was predicted ${first.says.T3}, and in your
      second, ${second.says.T3}.
    picture: {kind: runs, runs: [first, second], focus: T3}
    question: Using both runs, how did changing A2's label affect T3?
    starter: When A2's label changed
    hints: Think in three steps. What did you change? What moved? What happened to T3?
    detail: |
      T3's squared distances to the centres. The smallest wins.

      - Before: ${first.distance.T3.A} to Type A, ${first.distance.T3.B} to Type B
      - After: ${second.distance.T3.A} to Type A, ${second.distance.T3.B} to Type B
    ideas:
      - {id: label-changed, says: "A2 was given the wrong label, Type B."}
      - {id: centre-moved, says: "Retraining moved the centres, so Type B's was nearer to T3."}
      - {id: prediction-flipped, says: T3's prediction went from Type A to Type B.}
    misconceptions:
      - {id: leaf-changed, says: T3 itself changed.}
      - {id: test-trains, says: Testing changed the model.}
    explain: |
      A2 was wrongly labelled Type B, so retraining pulled Type B's centre nearer to T3. That
      changed T3's prediction from ${first.says.T3} to ${second.says.T3}.

  - id: why-new-test
    kind: write
    question: |
      Why is a new leaf a better test than a training leaf? And what is one thing you'd check
      before using this model for real?
    starter: A new leaf is better because
    hints: Imagine a quiz where you were shown the answers first. What would full marks prove?
    ideas:
      - id: unseen
        says: The model was built from the training leaves, so only a new one shows that it works on others.
      - {id: check, says: "Before real use, check the labels or test many different real leaves."}
    misconceptions:
      - {id: perfect-proves-all, says: A perfect score shows that it always works.}
      - {id: test-trains, says: Testing changes the model.}
    explain: |
      The model was built from the training leaves, so only a new leaf shows whether it works on
      others. Before real use, I'd check the labels and test lots of different real leaves.

  - id: fresh-example
    kind: write
    text: Imagine that you pick up a leaf outside, and a model predicts Type B.
    question: How did labelled examples help it decide, and what would you check?
    starter: The labelled examples helped by
    hints: Where did the centres come from? What does the model do with your leaf's measurements?
    ideas:
      - {id: learned-from-labels, says: Examples with known answers set the centres.}
      - {id: compared-features, says: The new leaf's features are nearest to Type B's centre.}
      - {id: check, says: "Check the prediction, for example against the leaf's known answer."}
    misconceptions:
      - {id: reads-label, says: The model looked at the new leaf's label.}
      - {id: perfect-proves-all, says: A perfect score shows that it always works.}
    explain: |
      The labelled examples set a centre for each type, and my leaf's features were nearest to
      Type B's. I'd check by asking an expert what it really is.

  - id: go-deeper
    kind: fork
    question: Fancy one extra, harder question?
    options:
      - {id: deeper, text: "Yes, challenge me"}
      - {id: finish, text: "No, finish up", next: limits}

  - id: all-plants
    kind: write
    question: |
      Your first run scored ${first.score}. Would that prove that the model works for all plants?
      What variety is missing?
    starter: I think that score
    hints: Think of a holly leaf, a pine needle and a blade of grass. Were they in your test?
    ideas:
      - {id: not-proved, says: A few right answers don't prove that it works for all plants.}
      - {id: variety, says: "Much is missing, such as other species, sizes and damaged leaves."}
    misconceptions:
      - {id: perfect-proves-all, says: A perfect score shows that it always works.}
    explain: |
      No. Four leaves of two types say nothing about other species, or about young, huge or
      damaged leaves.

  - id: limits
    kind: tell
    text: |
      One last thing. Your training was real, but tiny: just averages of two made-up measurements.

      There is no neural network here, and this model would not name real plants reliably. Big
      models share its idea, though. They learn from examples, mistakes and all.

ending:
  another:
    - |
      Let's try fruit. 🍎 You weigh some fruit and label each piece. The grapes average 5 g, and
      the apples 150 g. Finding those averages is the **training**.

      A mystery fruit weighs 140 g. That is nearest to the apple average, so you predict “apple”.

      If someone labelled an apple “grape”, the grape average would shoot up, and a small apple
      might be called a grape.
    - |
      Picture two teams in a playground, red bibs and blue bibs. Each team plants a flag in the
      middle of its players. The bibs are **labels**, and the flags are **centres**.

      A new player joins the nearest flag. That's a **prediction**.

      Give one red player a blue bib, and the blue flag gets dragged towards the reds. Now a new
      player may join the wrong team.
  worked: |
    Here is one worked through, for you to borrow.

    1. **Examples:** sticks of 2 and 4 cm are labelled Short. Sticks of 8 and 10 cm are Long.
    2. **Training:** the averages are 3 cm and 9 cm.
    3. **Prediction:** a new 7 cm stick is nearer to 9, so it's Long.
    4. **Check:** compare that with its known answer.
  own_example: |
    Let's hear it! Pick something else that a model could sort. What are its features and labels?
