# The lessons that are made from a table, and from a class data set. `writing.py` fills them in.
#
#   <gap>                          is filled in once, as the lesson is made
#   {by: gap, A: ..., else: ...}   takes the part that the gap's value names, or nothing
#   {each: gap, item: ...}         is a list, with one item for each of the gap's rows
#   {lines: LIST}                  is that list as one text
#   borrow: STEP.CLAIM             adds a built-in rubric's examples, as `borrowing` says
#
# A label may be "Yes" or a long answer, and <target> a whole question, so no sentence leans on
# their grammar. A message holds one step's feedback and all of the next, in at most 70 words.

borrowing:
  from: content/leaves.yaml
  swap: {a leaf: <a_noun>, leaf: <noun>, leaves: <nouns>, A2: <spoiled>, T3: <fooled>}
  never: >-
    \b([AB]1?|B2|T[124]|\d|cm)\b|(?i:\b(types?|four|[ab]'s|b)\b|teeth|tooth|plant|tree|green|centre|average|smooth|spik|length|species|outdoor|outside|garden|mould|dried|fresh|ruler|nature|forest|park|wild|botan|boundary)

lesson:
  summary: Train an AI to predict “<target>”, test it, then fool it.
  minutes: 20
  words: &words
    - {word: feature, means: "a clue that the model looks at, such as a measurement."}
    - {word: label, means: the known answer that comes with an example.}
    - {word: training, means: setting up a model from labelled examples.}
    - {word: model, means: "a rule, learned from examples, that makes predictions."}
    - {word: prediction, means: the model's answer for an example.}
    - {word: test, means: checking a model on examples that did not train it.}
    - {word: baseline, means: the score for always guessing the commonest label.}
    - {word: AI, means: "artificial intelligence: a computer doing a job that seems to need thought."}
    - {word: machine learning, means: making an AI by training a model on examples.}
    - {word: Needs review, means: "a tie between labels, so a person should look."}

  steps:
    - id: meet
      kind: tell
      part: Teach an AI
      text:
        lines:
          - by: heading
            name: 🔎 Our table has a column called “<target>”. Can an **AI** learn to predict it?
            question: 🔎 “<target>” Can an **AI** learn to predict the answer?
          - ""
          - by: label_list
            short: >-
              Let's train one on ${count.training} <nouns>. Each has a **label**, or known answer:
              <labels>.
            long: >-
              Let's train one on ${count.training} <nouns>. Each has a **label**, or known answer. There are
              <label_count> different labels.
      picture: examples
      simpler: We will show a computer some <nouns>. We tell it the answer for each. Can it learn?
      example: A small child is shown cats and dogs, and told which is which. Then a new pet walks in.
      hints: A label is the answer that we want the AI to learn.
      button: Show me one

    - id: spot-feature
      kind: choice
      skill: features-labels
      text: |
        Here is **<met>**, labelled **${example.<met>.label}**.

        <met_clues>
      question: The AI learns from clues, or **features**. Which is a feature?
      simpler: A **feature** is a clue. A **label** is the answer.
      simpler_question: Which one is a clue?
      example: Rex is a beagle who weighs 10 kg. His weight is a feature. “Rex” and “beagle” are not.
      options:
        - id: feature
          text: {by: feature_is, short: <feature>, long: Any line in its list, text: The words in it}
        - id: label
          text: Its known answer
          feedback: That is its label.
        - id: name
          text: Its code, <met>
          feedback: That only names it.
      answer: feature
      hints: Which one could help you to work out the answer?
      explain: That's a clue.

    - id: predict-one
      kind: predict
      text:
        by: asked_is
        new: |
          **<asked>** is new. We hold it back from training.

          <asked_clues>
        twin: |
          We hold **<asked>** back from training, though others look just like it.

          <asked_clues>
      question: What will your AI say for it?
      simpler: We hide the label of <asked>. The AI must work it out. Any guess is fine.
      simpler_question: What is your guess?
      example: You know some small cats and some big dogs. A new pet turns up. Which is it more like?
      options: {each: guesses, item: {id: label-<number>, text: <name>}}
      hints: Is it like <met>, or different? Any guess is fine, because it isn't marked.
      suppose: [train, test]
      outcome: ${supposed.says.<asked>}

    - id: train
      kind: do
      question: Your AI, or **model**, knows nothing yet. Train it!
      paper_question: The computer trains the AI, or **model**.
      simpler: The model has not learned yet. Let's show it the <nouns>.
      simpler_question: Tap the button to train it.
      example: It is like going through flash cards, with the answer on the back of each.
      actions: {do: train, label: Train model}
      brief: true
      hints: Training looks for a pattern that links the features to the labels.
      after:
        by: model
        decision-tree: That's **machine learning**! It found questions that sort the <nouns>.
        nearest-centre: That's **machine learning**! It found each label's average. The nearest wins.
        neurons: That's **machine learning**! It learned how much each feature counts for each label.
        nearest-neighbours:
          by: voters
          one: That's **machine learning**! It will copy the label of the most similar <noun>.
          several: That's **machine learning**! It will let the <size> most similar <nouns> vote.

    - id: predict-score
      kind: predict
      text: A lazy guesser ignores every clue, and always says **${supposed.commonest}**.
      picture: {by: labels_are, few: model}
      question: Will your model beat the guesser in a test?
      simpler: The guesser gives the same answer each time. Your model looks at the clues.
      simpler_question: Will your model get more right?
      example: Say “no rain” every day, and you will often be right. A real forecast must do better.
      options:
        - {id: wins, text: "Yes, it will win"}
        - {id: fails, text: "No, it won't"}
      hints: Do you think that the features say much about the label?
      suppose: test
      outcome: {by: verdict, better: wins, lucky: wins, else: fails}

    - id: test
      kind: do
      question: Test it on the ${count.test} that we held back.
      simpler: We kept some <nouns> from the model. Let's see if it gets them right.
      simpler_question: Tap the button to test it.
      example: It is like a quiz. We keep the answers, and mark what the model says.
      actions: {do: test, label: Test it}
      brief: true
      hints: We know their labels, but the model doesn't.
      save: first
      after:
        by: asked_was
        right: ${prediction.predict-one} For <asked>, it rightly said **${first.says.<asked>}**.
        else: ${prediction.predict-one} For <asked>, it wrongly said **${first.says.<asked>}**.
      expect: {first.score: <first_score>, first.baseline: <baseline>}

    - id: beat-guessing
      kind: choice
      skill: errors
      picture: {kind: runs, runs: first}
      question: The lazy guesser got ${first.baseline}. Who did better?
      simpler: Your model got ${first.score}. The guesser got ${first.baseline}.
      simpler_question: Who got more right?
      example: You get 7 out of 10. A friend ticks “true” every time, and gets 5. You did better.
      options:
        - id: model
          text: My model
          feedback: Your model got ${first.score}. Look again.
        - id: guesser
          text: The guesser
          feedback: Your model got ${first.score}. Look again.
        - id: draw
          text: It's a draw
          also: [neither, the same, a tie]
          feedback: Your model got ${first.score}. Look again.
      answer: {by: verdict, same: draw, worse: guesser, else: model}
      shuffle: false
      hints: Compare ${first.score} with ${first.baseline}.
      explain:
        by: verdict
        better: Your model beat guessing, so it found a real pattern in the features.
        lucky: Your model won, but so narrowly that it could be luck. We can't say it found a pattern.
        else: >-
          Your model didn't beat guessing. That is a real result! These clues may say little about
          the label, or it may need more <nouns>.

    - &why-held-back
      id: why-held-back
      kind: write
      question: Why do we test on held-back <nouns>, and not on the training ones?
      simpler: We kept some <nouns> from the model. We used those for the test.
      simpler_question: Why did we do that?
      example: A driving test takes you down roads that you did not practise on. Think about why.
      starter: We hold some back because
      hints: Imagine a quiz where you were shown the answers first. What would full marks prove?
      explain: It was given the training answers. Only other <nouns> show what it has learned.
      ideas:
        - id: unseen
          borrow: why-new-test.unseen
          says: It has seen the training answers, so only other <nouns> can test it.
          opposite: The training <nouns> are just as good a test, since it knows them well.
          follow_up: Which <nouns> has the model met already, and why does that matter in a test?
          simpler_follow_up: Which <nouns> has it seen? Why not test with those?
          examples: [it hasn't seen the held back ones, it already knows the training ones]
          counterexamples: [it has seen the held back ones already, we held them back]
      misconceptions:
        - &test-trains
          id: test-trains
          borrow: why-new-test.test-trains
          says: Testing teaches or changes the model.
          reply: A test only marks the model's answers. It is training that changes the model.

    - id: spoil
      kind: do
      part: Fool it
      text: Now for some mischief. 😈 **<spoiled>** is labelled **<right>**.
      question: Give it a wrong label, on purpose.
      simpler: Let's trick the model. We will tell it a lie about <spoiled>.
      simpler_question: Tap to change its label.
      example: It is like putting a “Salt” sticker on the sugar jar. What is inside stays the same.
      actions: {do: relabel <spoiled> <wrong_id>, label: Spoil <spoiled>'s label}
      hints: People sometimes label things wrongly. Let's see what that does. You can undo it later.

    - id: predict-lie
      kind: predict
      question: That is one lie in ${count.training}. What will it do to the score of ${first.score}?
      simpler: We told the model a lie. Soon it will learn from that. Any guess is fine.
      simpler_question: Will its score change?
      example: You learn your spellings from a list with a mistake in it. Then you take the test.
      options: &scores
        - {id: lower, text: It will drop, also: [lower, go down, worse, fall]}
        - {id: the-same, text: It will stay the same, also: [no change, nothing]}
        - {id: higher, text: It will rise, also: [higher, go up, better]}
      hints: The model believes every label. Could one be enough to matter?
      suppose: [train, test]
      outcome: ${supposed.against.first}

    - id: retest
      kind: do
      question: Train it again, and give it the same test.
      simpler: The model has not seen the lie yet. I will train it, then test it.
      simpler_question: Tap to see the score.
      example: You learn from the list with the mistake, then take the same test again.
      actions: {do: train, label: Train and test}
      then: test
      brief: true
      hints: A model only changes when it is trained.
      save: second
      after: ${prediction.predict-lie}
      expect: {second.score: <second_score>}

    - by: comparison
      several:
        id: compare
        kind: choice
        skill: label-quality
        text:
          lines:
            each: compared
            item: "- <one>: ${first.says.<one>} → ${second.says.<one>}"
        question: Which prediction did the lie change?
        simpler: Look at what the model said in each test.
        simpler_question: Which one got a new answer?
        example: A model calls two pets cat and dog. Next time it says dog and dog. The first changed.
        options:
          each: compared
          item: {id: row-<number>, text: <one>, feedback: Compare both sides of its arrow.}
        answer: row-<fooled_number>
        shuffle: false
        hints: Find the line whose two answers differ.
        explain:
          by: fooled_by
          a label: The model was right about <fooled> before, and now it is wrong.
          a tie: The model was right about <fooled> before. Now it can't decide.

    - id: why-changed
      kind: write
      picture: {by: labels_are, few: {kind: runs, runs: [first, second], focus: <fooled>}}
      question: You never touched <fooled>. So why did the model's answer for it change?
      simpler: You changed <spoiled>. You trained again. Then the model got <fooled> wrong.
      simpler_question: Why did that happen?
      example: "Tell it like this story: “I changed the oven's heat. So the cake baked faster. So it burned.”"
      starter: The answer changed because
      hints: What did you change? What did training do with that?
      explain: <spoiled> had a wrong label. Training learned from it, so the model changed.
      ideas:
        - id: label-changed
          borrow: why-t3.label-changed
          says: <spoiled> was given a wrong label.
          opposite: <spoiled> kept its label, and its features changed.
          follow_up: What did you do to <spoiled> before the second test?
          simpler_follow_up: What did you do to <spoiled>?
          examples: [
            we gave <spoiled> the wrong label, I changed a label, one of the labels was wrong,
            we lied to it, we told it the wrong answer, I spoiled the label, because of the lie,
            a training example was mislabelled, "we labelled <spoiled> as <wrong>",
            "we said <spoiled> was <wrong> when it was <right>", the data had a mistake in it,
            we tricked it with a fake label, it was given false information, we swapped a label,
            ]
          counterexamples: [
            all the labels were right, we didn't change any label, we changed <fooled>'s label,
            the model lied, the answer changed, it got it wrong, the score went down,
            ]
        - &model-learned
          id: model-learned
          says: Training learned from that label, so the model changed.
          opposite: The model stayed the same, and it just had bad luck.
          follow_up: What did training do with that label?
          simpler_follow_up: You trained it again. What did it learn?
          examples: [
            it learned from the wrong label, it learnt the wrong thing, the model believed the lie,
            training changed the model, we trained it on the mistake, it learned a wrong pattern,
            retraining made a different rule, the tree asks different questions now,
            the average moved, its nearest neighbour now has the wrong label, it trusted the label,
            it copied the wrong label from a similar one, the boundary moved, the weights changed,
            <fooled> is similar to <spoiled> so it gave it the same label, it was taught wrong,
            it now thinks that ones like that have the other label, the votes changed,
            the model picked up our mistake, it was retrained with bad data, the model learned from it,
            it copies whatever we teach it, the lie changed what it learned,
            ]
          counterexamples: [
            the model didn't change, it didn't learn anything, it ignored the label, it was random,
            the model is broken, it got tired, it forgot, it was just unlucky, the answer changed,
            we changed a label, the label was wrong, it knew that we were lying, the test was harder,
            it got it wrong, the score went down, it changed its mind, I learned a lot,
            ]
      misconceptions:
        - id: example-changed
          borrow: why-t3.leaf-changed
          says: <fooled>'s own features or true label changed.
          reply: <fooled> was the same in both tests. Only <spoiled>'s label was different.
          examples: [<fooled>'s features changed, we changed <fooled>, <fooled> became something else]
        - *test-trains

    - id: restore
      kind: do
      question: Let's undo the mischief. Give <spoiled> its true label back.
      paper_question: We give <spoiled> its true label back.
      simpler: Let's fix the lie.
      simpler_question: Tap to put <spoiled> right.
      example: If your flash card says that Rome is in Spain, you fix the card.
      actions: {do: restore, label: Restore <spoiled>}
      brief: true
      hints: The table still has the true label.

    - id: own-lie
      kind: do
      part: Your own trick
      text: I picked that lie because it would show in the test.
      question: Does every lie matter? Pick another wrong label to try.
      paper_question: Does every lie matter? We try another wrong label.
      simpler: Now you pick the lie. Try to fool the model.
      simpler_question: Which lie will you tell?
      example: Swap the sticker on one jar in the kitchen. Will the cook notice?
      actions: {each: lies, item: {do: relabel <one> <id>, label: <button>}}
      hints: Any will do. A lie matters most when something in the test is just like that one.

    - id: predict-own
      kind: predict
      question: What will your trick do to the first score, ${first.score}?
      simpler: The model will learn from your lie. Any guess is fine.
      simpler_question: Will its score change?
      example: One wrong flash card only costs you a mark if the quiz asks about it.
      options: *scores
      hints: The other labels are all true. Might they outweigh it?
      suppose: [train, test]
      outcome: ${supposed.against.first}

    - id: own-test
      kind: do
      question: Let's find out!
      simpler: I will train the model. Then I will test it.
      simpler_question: Tap to see the score.
      example: Cook the meal with the swapped jar, and taste it.
      actions: {do: train, label: Train and test}
      then: test
      brief: true
      hints: It is the same test as before.
      save: own
      after: ${prediction.predict-own} Some lies show in a test. Others hide!

    - &reflect
      id: reflect
      kind: write
      question:
        by: verdict
        better: Someone wants to use your model for real. What would you check or improve first?
        unknown: Think of your model's scores. What would you check or improve before real use?
        else: Your model didn't clearly beat guessing. What would you check or improve?
      simpler: Think about the <nouns>, their labels and their clues.
      simpler_question: What could make the model better?
      example: Before you trust a new bike, you try it on hills and in the rain, and check its brakes.
      starter: First I would
      hints: Were there enough <nouns>? Were the labels right? Is a useful clue missing?
      explain: I'd check the labels, look for better features, and test on many different <nouns>.
      ideas:
        - id: check
          borrow: why-new-test.check
          says: Check the labels, find better features, or use more and varied <nouns>.
          named: You gave a sensible next step.
          opposite: It is enough to run the same test once more.
          follow_up: Think about the labels, the clues or the <nouns>. What is one thing to change?
          simpler_follow_up: What is one thing that could help the model?
          examples: [
            give it more examples, collect more data, add better features, use more useful clues,
            ask more people, ask different questions, measure something else, fix any wrong labels,
            get a bigger mix of examples, check that it is fair to everyone, try another model,
            get more data, use data from other people,
            ]
          counterexamples: [give it fewer examples, add more wrong labels, it needs no more data]
      misconceptions:
        - id: perfect-proves-all
          borrow: why-new-test.perfect-proves-all
          says: A good score shows that the model always works.
          reply: That score was about just these <nouns>. Others may be quite different.

  plan:
    aims: &aims
      - tell a feature from a label
      - test a model fairly, and compare it with guessing
      - explain how a wrong label can change a prediction
    opening: >-
      Put six rows of your table on the board with their labels, and a seventh without. Pairs write
      a rule that predicts the label, and try it on the seventh. Ask what they would have learned
      if one of the six labels had been wrong.
    discuss:
      - Who or what is missing from this table? Would the model work for them?
      - Why did some wrong labels matter, and others not?
      - Who could be harmed if someone trusted this model too much?
    ai4k12:
      - {item: 3-A-iii, teaches: [train, test], assesses: [beat-guessing, why-held-back]}

  ending: &ending
    another:
      - |
        Think of flash cards. The front shows the **features**, and the back has the **label**.
        Going through them is **training**. A quiz with other cards is the **test**.

        If one card is wrong, you learn it wrong.
      - |
        A music app sees which songs you liked. Those likes are **labels**. It finds a pattern, and
        **predicts** what you'll like next.

        Lend your phone to a friend, and it learns some wrong labels.
    worked: |
      Borrow this example:

      - **Label:** 2 and 4 cm sticks are Short, 8 and 10 Long.
      - **Train:** it finds that over 6 cm means Long.
      - **Predict:** a 7 cm stick is Long.
      - **Check** its known answer.
    own_example: |
      Let's hear it! Pick something else that a model could sort. What are its features and labels?
    simpler_own_example: |
      Think of some things to sort, like pets. What would you measure? What would the groups be
      called?

# This holds none of the examples. Students work on them in a project, where erasure reaches them.
class_lesson:
  summary: Train an AI on your class's own examples, test it, then fool it.
  minutes: 25
  words: *words
  steps:
    - id: spot-feature
      kind: choice
      part: Teach an AI
      skill: features-labels
      text: |
        🔎 Your class has collected examples for “<name>”. Each has a **label**, or known answer.

        Today an **AI** learns from them. That's **machine learning**.
      question: Then it meets a new example, and must label it. What can it go by?
      simpler: You gave each example an answer. The AI learns from that. Then it gets a new one.
      simpler_question: What does it look at?
      example: To tell a cat from a dog, you look at its ears and nose. You don't need a name tag.
      options:
        - {id: feature, text: Clues in the example, also: [features, the clues]}
        - {id: label, text: Its label, feedback: "That is hidden, because the AI must work it out."}
        - {id: name, text: Who added it, feedback: The AI is never told that.}
      answer: feature
      hints: What would you look at, if you had to label it?
      explain: Those clues are called **features**.

    - id: predict-score
      kind: predict
      text: A lazy guesser ignores every clue, and always says the commonest label.
      question: Will your AI beat the guesser in a test?
      simpler: The guesser gives the same answer each time. The AI looks at each example.
      simpler_question: Will the AI get more right?
      options:
        - {id: wins, text: "Yes, it will win"}
        - {id: fails, text: "No, it won't"}
      hints: Can you tell the examples apart yourself? Any guess is fine.

    - id: predict-lie
      kind: predict
      text: After that comes some mischief. 😈 You'll give one example a wrong label.
      question: What will that do to the score?
      simpler: You will tell the AI one lie. It will learn from that. Any guess is fine.
      simpler_question: Will its score change?
      options: *scores
      hints: The AI believes every label. Could one be enough to matter?

    - id: project
      kind: project
      class_data: <name>
      text: |
        Now find out, with **<name>**:

        1. Train a model on your class's examples, and test it.
        2. Give one a wrong label, and test again.
        3. Write your model card, then come back.
      advice: To spoil a label, type “/relabel”. A classmate's example changes only for you.
      simpler: Open your class's examples. Train a model and test it. Then tell it a lie.
      hints: In the project, the big buttons lead you on. You need not add examples first.

    - id: what-changed
      kind: fork
      part: Explain it
      question: Did a wrong label change any of your model's answers?
      simpler_question: Did your lie show in the test?
      options:
        - id: changed
          text: Yes, it did
          feedback: So one wrong label was enough to change the model.
        - id: same
          text: No, it didn't
          feedback: That often happens. A lie can hide until an example just like that one turns up.
        - id: untried
          text: I didn't try one
          feedback: Ask someone who did. Some lies show in a test, and others hide.
      hints: Compare your test before the lie with the one after it.

    - *why-held-back

    - id: why-changed
      kind: write
      question: How can one wrong label change a model's answer for a different example?
      simpler: Say you tell the model a lie. Then you train it again.
      simpler_question: What can that do? Why?
      starter: A wrong label matters because
      hints: What does training do with each label?
      explain: Training learns from every label, right or wrong, so the model itself changes.
      ideas: [*model-learned]
      misconceptions: [*test-trains]

    - *reflect
  plan:
    aims: *aims
    opening: >-
      Show the class's examples on the projector, and approve any that are waiting. Pairs write a
      rule that predicts the label, then try to think of an example that breaks it.
    discuss:
      - Whose wrong label changed an answer, and whose did not? What made the difference?
      - Which examples would we label differently? Whose label should the model learn?
      - Would this model work on another class's examples?
  ending: *ending
