id: build
title: Build your own AI
summary: Train a model of your own, improve it, and write its card.
minutes: 35
order: 6
in_unit: true

words:
  - {word: label, means: an answer that your model can give.}
  - {word: example, means: "one thing for the model to learn from, with its label."}
  - {word: training, means: building a model from labelled examples.}
  - {word: fair test, means: a test on examples that did not train the model.}
  - {word: model card, means: "a note that says what a model is for, how well it works, and where it fails."}
  - {word: bias, means: "when a model's mistakes fall on some groups more than on others."}
  - {word: starter, means: a small project with made-up examples that is ready to train.}
  - {word: AI, means: "artificial intelligence: a computer doing a job that seems to need thought."}
  - {word: machine learning, means: making an AI by training a model on examples.}

steps:
  - id: project
    kind: project
    part: Make it
    text: |
      🛠️ Your turn to make an **AI**! Every **machine learning** project goes like this.
    picture: cycle
    simpler: You will teach a model. Then you test it, and make it better. A starter is the easy way in.
    example: You could teach it to tell drawings of cats from drawings of fish.
    hints:
      - A starter has its examples ready. It takes just a few taps.
      - For your own idea, pick two things that you can tell apart.
    after: 🎉 You made that!

  - id: what-changed
    kind: write
    part: Think like a maker
    question: What did you change to improve your model? What happened to its score?
    paper_question: Sum up for your teacher. What did you change, and what happened to the score?
    simpler: You tested your model. Then you changed something, and tested again.
    simpler_question: What did you change? Did the score go up?
    example: My paper plane dived. I bent its wings up, and it flew twice as far.
    starter: I changed
    hints:
      - Did you add examples, fix a label, or pick another model?
      - Compare your first test with your last.
    explain: I added examples like the ones that it got wrong. Then its score went up.
    ideas:
      - id: change
        says: You changed its examples, its labels, its features or the kind of model.
        named: You said what you changed.
        opposite: You left the model and its examples as they were.
        follow_up: What did you do between your two tests?
        simpler_follow_up: Did you add anything, or fix anything?
        examples: [
          i added more examples, i gave it the extra examples, i put in some green apples,
          i added small bananas, i fixed a wrong label, i changed the model to a tree,
          i drew more cats, i took more photos, i typed more sentences about weather,
          i added examples like the ones it got wrong, i used more neighbours,
          i removed a bad example, i gave it more data, i added different kinds of questions,
          i made the labels even, i took photos in different light, i tapped add the extras,
          i taught it some new words, i deleted the blurry ones, i relabelled one,
          i tried another kind of model, i put more food ones in, i added my classmates examples,
          i dropped a feature, i trained it with more drawings, i changed the examples,
          i showed it more variety, we collected more pictures, i added hot and cold weather,
          i corrected the labels, i switched to neurons, i used the starter's extras,
          i gave it some tricky ones to learn from, I added more dogs, I put in extra photos,
          I fixed two labels that were wrong, I swapped to the tree, I took out the bad pictures,
          I gave each label more examples, I used weight instead of colour,
          I drew them in different sizes, I made the groups the same size, I added another feature,
          I added 5 more of each, I changed k to 3, I used nearest neighbours instead,
          I got rid of the confusing ones, I wrote longer sentences for it to learn from,
          I took pictures from other angles, I gave it more to learn from, I balanced the labels,
          I added a new label, I redrew the messy ones, I changed the background in my photos,
          I made the tree deeper, I moved one to the right label,
          I added ones that were more different, I changed the type of model,
          I trained it on more stuff, I put more in the smaller group, I added some harder examples,
          I gave it better examples, I changed the features, more training data,
          I included rotten ones as well, I added more messages,
          I changed the labels that were mixed up, I switched the model,
          I gave it ten more pictures, i changed the labels, i gave it longer sentences,
          i deleted the confusing sentences,
          ]
        counterexamples: [
          i changed nothing, i didnt add anything, i changed it, i made it better, i improved it,
          i tested it, i tested it again, i pressed the button, the score went up, it got worse,
          i changed my mind, i changed its name, it changed itself, i did a project, it was fun,
          i skipped it, i wrote the card, i like bananas, it needs examples, i changed stuff,
          it learned by itself, i did not fix the labels, my model is about fruit,
          I changed my shoes, I changed seats, I added sugar to my tea, I told it to try harder,
          I changed the model to improve it, I changed the name of my project,
          I changed the colour of the screen, I took the bus, I left the examples as they were,
          I kept the same model, I ran the test more times, I changed something,
          I changed a few things, I drew on my hand, I had more chips, I changed my password,
          I gave it a name, I gave up, i would add more examples, i would give it more pictures,
          i will fix the labels next time, i changed some things, i changed the model,
          i trained it again, i could try a tree, i changed the score,
          the model changed its own examples, i kept the same examples, i pressed test more times,
          it added more examples by itself, i didn't fix any labels,
          ]
      - id: result
        says: Its score went up, went down or stayed the same.
        named: You said what happened to the score.
        opposite: You did not look at the score again.
        follow_up: How did your second test compare with the first?
        simpler_follow_up: Did it get more right, or fewer?
        examples: [
          the score went up, it got better, it went from 4 to 6, it got more right, it got worse,
          the score stayed the same, it got full marks, it made fewer mistakes, the score went down,
          it got them all right after, it was more accurate, it didnt make any difference,
          it improved by two, it scored higher, it got 6 out of 6, the score dropped,
          it stopped getting them wrong, the second test was better, it did the same as before,
          now it gets 5 right, the score did not change, it got one more correct,
          it did worse than before, it went up to 100 percent, my score increased,
          the score was lower, it rose from 3/6 to 5/6, then it got none wrong,
          it still got two wrong, it went from 6 to 8, the accuracy rose to 90%, it did worse,
          the score is the same, it got 2 more right than before, nothing happened to the score,
          it shot up, it dropped a bit, the score got better, it went up, it went down,
          it stayed the same, it got 9 out of 10 after, it was 50% and now it is 80%,
          the score doubled, it gets nearly all of them now, it made more mistakes after,
          the score got higher, the score improved, it didn't get any better,
          it was still 4 out of 6, it only went up by one, the accuracy fell,
          it got a perfect score, it got fewer wrong, it did a lot better on the test,
          my score got worse, it worked better, same score as last time, the percentage increased,
          it lost a point, it ended up on 7, it didn't help the score,
          now it gets most of them right, it went from 2/4 to 3/4, it got one more right,
          ]
        counterexamples: [
          i added more examples, i fixed a label, i tested it, it has a score, i didnt check the score,
          i dont know the score, i wanted it to be better, i changed the model, it was fun,
          i drew better pictures, i added 6 examples, i got bored, scores are numbers, it trained,
          i got better at drawing, i went up to the teacher, i changed nothing, i added the right ones,
          my team scored 3, I got full marks in spelling, my brother went up to bed,
          the score changed, something happened to the score, I never looked at the score,
          I forgot the score, I feel better, the price went up, what score,
          I changed it to make it better, I got a high score on my game, the sun went down,
          it might improve, it got a score, it will go up, it was good, i want the score to go up,
          the score should get better, more examples always make it better,
          the number of examples went up, it got faster, i typed in a higher score,
          scores can go up or down, i got better at typing, it got bigger,
          ]
    misconceptions:
      - id: test-trains
        says: Testing it again is what made it learn.
        reply: A test only marks a model. It changes when you train it.
        examples: [
          it learned from the test, i kept testing until it learnt, it got better by doing the test again,
          testing it taught it the answers, it remembered the test, it learns every time i test it,
          it learned from its mistakes in the test by itself, the test trained it,
          ]
        counterexamples: [
          i tested it again and it got better, i trained it again, it learned from the new examples,
          the test score went up, i added examples like its mistakes, i made the test harder,
          ]

  - id: using
    kind: choice
    skill: training
    text: Three friends want your advice. First, Ali. His model tells spoons from forks. 🥄
    question: It calls a wooden spoon a fork. What will fix that?
    simpler: Ali only showed it metal spoons. Now it gets a wooden one wrong.
    simpler_question: What should he do?
    example: You only learnt French words for food. Then someone asks you the time.
    options:
      - id: add
        text: Add wooden ones, and train
        also: [more wooden spoons, train it on wooden spoons, retrain with wooden ones]
      - id: ask
        text: Keep asking it
        also: [try again, test it again]
        feedback: Using a model never changes it.
      - id: same
        text: Add metal ones, and train
        also: [more metal spoons]
        feedback: That's more of the same. The gap is still there.
    answer: add
    hints: What has it never seen? And what makes a model change?
    explain: Fill the gap, then **train**. Just **using** it changes nothing.

  - id: fair-test
    kind: choice
    skill: fair-tests
    text: Bea's model tells drawn cats from fish. 🐟 It gets 10 out of 10, on the drawings that trained it.
    question: She wants the whole school to use it. Which test should she try?
    simpler: Her model has seen those drawings before. Other people will use it.
    simpler_question: What is the best test?
    example: You read your own writing with ease. That does not show that you can read mine.
    options:
      - id: others
        text: New ones, by other people
        also: [her friends drawings, someone elses drawings]
      - id: own
        text: New ones, by Bea
        feedback: Better! But other people draw in other ways.
      - id: again
        text: The same ten again
        feedback: It has seen their answers.
    answer: others
    hints: Whose drawings will it meet?
    explain: Test it on what it will really meet.

  - id: honest-card
    kind: choice
    skill: limits
    text: Cal's model spots ripe bananas. 🍌 It got 9 out of 10, all in daylight.
    question: What should his model card say?
    simpler: A card tells the truth about a model. Cal did one small test, in the day.
    simpler_question: Which one is honest?
    example: A coat's label says “showerproof”. It does not promise to keep you dry in the sea.
    options:
      - {id: honest, text: "9/10. Not tried at night", also: [only in daylight, not tested in the dark]}
      - {id: anywhere, text: "9/10, in any light", feedback: He never tried it in the dark.}
      - {id: perfect, text: It always works, feedback: It has got one wrong already.}
    answer: honest
    hints: What did he test? What didn't he?
    explain: A good card says what we don't know, too.

  - id: wrap-up
    kind: tell
    part: You did it
    picture: cycle
    text: |
      🏆 The AI in your camera, keyboard and music app went round this loop too. People chose its
      examples. Now you know what to ask them!
    simpler: Big AIs are made in the same steps. They just have far more examples.
    example: Your photo app finds dogs. It was trained on lots of photos of dogs.
    hints: Your projects are kept. Type /projects to see them.

ending:
  another:
    - |
      Making an AI is like making up a cake. 🎂

      You choose what goes in: the **examples**. You bake: **training**. A friend tastes it: the
      **test**. Too dry? Change one thing, and bake again.

      Then you label the box, “contains nuts”. That's the **model card**.
    - |
      Think of teaching a puppy to sit. 🐶

      You practise in the kitchen: **training**. You try it in the park: a **test**. It fails! So
      you practise outside too.

      You tell the dog sitter, “Good, except near ducks.” That's the **model card**.
  worked: |
    Borrow this example:

    - **Collect** photos of socks and gloves.
    - **Train**, then **test** on new ones.
    - **Improve:** it failed on mittens, so add some.
    - **Card:** not tried in the dark.
  own_example: |
    Let's hear it! What AI would you build next? Where would its examples come from, and how would
    you test it?
  simpler_own_example: |
    What else could you teach a model to tell apart?

plan:
  aims:
    - choose a problem, and collect labelled examples for it
    - train a model, and test it on examples that it has not seen
    - change one thing, and say what that did to the score
    - write an honest model card
  opening: >-
    Bring a food packet, and read out its label: what is in it, who made it, and who should take
    care. Say that a model needs a label too. In pairs, students choose two things (never people) for
    a model to tell apart, and say where they would get examples. Page one of the worksheet is a plan
    for this. To pool the class's examples, open a class data set beforehand.
  opening_minutes: 8
  misconceptions:
    - belief: A project with a low score has failed.
      response: Mark the card, and not the score. Finding and explaining a weak spot is the skill.
    - belief: Full marks on my own examples means that it works for everyone.
      response: Have a neighbour try to fool it with examples of their own.
  discuss:
    - Swap models with a neighbour. Can you fool theirs? Did their card warn you?
    - Whose change did not help? What would you try next?
    - Which AI that you use would you like to read the card of? What would you look for?
  ai4k12:
    - {item: 3-A-iii, teaches: [project], assesses: [what-changed, fair-test]}
    - {item: 3-A-iv, teaches: [project], assesses: [using]}
