id: digits
title: Read my writing
summary: Teach an AI to read digits, then draw one that fools it.
minutes: 30
order: 3
in_unit: true
data:
  noun: digit
  nouns: digits
  features:
    - {id: ink, name: drawing, kind: drawing, side: 8, darkest: 16}
  labels:
    - {id: "0", name: zero}
    - {id: "1", name: one}
    - {id: "2", name: two}
    - {id: "3", name: three}
    - {id: "4", name: four}
    - {id: "5", name: five}
    - {id: "6", name: six}
    - {id: "7", name: seven}
    - {id: "8", name: eight}
    - {id: "9", name: nine}
  # Its `source` column gives each real digit's row in scikit-learn's `load_digits`.
  file: digits.csv
  credit: >-
    Real digits: a small part of Optical Recognition of Handwritten Digits, by E. Alpaydin and
    C. Kaynak, UCI Machine Learning Repository (CC BY 4.0). The slanted digits (T21 to T40) and the
    odd ones (X1 to X10) are made up.

words:
  - {word: digit, means: one of the ten signs from 0 to 9.}
  - {word: pixel, means: "one square of a picture, kept as a number."}
  - {word: feature, means: "a number that the model reads. Here, each pixel is one."}
  - {word: label, means: "the known answer that comes with an example, such as seven."}
  - {word: centre, means: the average picture of one digit.}
  - {word: neighbour, means: a training digit whose pixels are most like the new one's.}
  - {word: k, means: how many neighbours get a vote.}
  - {word: distance, means: how different two grids of numbers are. Small means alike.}
  - {word: validation, means: "digits kept out of training, to help us choose a model."}
  - {word: final test, means: "digits that we use once, after we have chosen."}
  - {word: shift, means: when new examples are unlike the ones that the model trained on.}
  - {word: Needs review, means: "a tied vote, so a person should look."}
  - {word: AI, means: "artificial intelligence: a computer doing a job that seems to need thought."}
  - {word: machine learning, means: making an AI by training a model on examples.}

steps:
  - id: big-number
    kind: choice
    skill: features-labels
    part: Pictures are numbers
    text: ✍️ A tablet can read your writing. That's **AI**. Here's how it sees a real person's 3.
    picture: {kind: examples, focus: D61}
    question: What does a 16 mean?
    simpler: This is a 3. It is cut into squares. Each square has a number.
    simpler_question: What is in a square that says 16?
    example: In paint by numbers, each number tells you how to fill one patch.
    options:
      - {id: ink, text: Full of ink, also: [ink, lots of ink, dark, black, it is dark]}
      - id: paper
        text: Blank paper
        also: [white, empty, nothing]
        feedback: Look again. The blank squares say 0.
      - id: order
        text: Drawn 16th
        also: [the order]
        feedback: Lots of squares say the same number, so it can't be the order.
    answer: ink
    hints: Find a 16, then find a 0. How do they look?
    explain: Each square, or **pixel**, is one feature.

  - id: predict-average
    kind: predict
    text: Everyone's 3 is different. The model will average all its 3s, pixel by pixel.
    picture: {kind: lineup, examples: [D61, D62, D63, D64, D65]}
    question: How will the average look?
    simpler: Think of lots of 3s on tracing paper. We stack them up. Any guess is fine.
    simpler_question: What will we see?
    example: If one pixel is 16 in one picture and 0 in another, its average is 8.
    options:
      - {id: sharp, text: A sharp 3, also: [clear, perfect, neat]}
      - {id: blurry, text: A blurry 3, also: [fuzzy, blurred, smudged]}
      - {id: square, text: A grey square, also: [a blob, a mess]}
    hints: Which pixels does everyone ink? Which do only some people ink?
    outcome: blurry

  - id: train
    kind: do
    text: We have ${count.training} real digits, shared by E. Alpaydin and C. Kaynak.
    question: Train the model, and see!
    simpler: Real people wrote these digits. Each one has a label. Let's show them to the model.
    simpler_question: Tap to train it.
    example: In Leaf detective, training found the average leaf of each type.
    actions: {do: train, label: Train model}
    hints: It will make one average picture for each digit.
    brief: true
    after: |
      ${prediction.predict-average} Each average, or **centre**, is a blur. Finding them is
      **machine learning**.

  - id: predict-centres
    kind: predict
    picture: model
    question: The nearest centre wins. How many of ${count.validation} new digits will it get right?
    simpler: The model picks the blur that is most like a new digit. Any guess is fine.
    simpler_question: How many will it get right?
    example: With ten labels, wild guessing gets about one in ten.
    options:
      - {id: half, text: About half, also: ["50", fifty]}
      - {id: most, text: Most, also: [most of them, nearly all, lots]}
      - {id: all, text: Every one, also: [all, all of them, "100"]}
    hints: Do any of the blurs look alike?
    outcome: most

  - id: test-centres
    kind: do
    text: We kept some digits out of training, for **validation**.
    question: How many can it read?
    simpler: We kept some digits back. The model has not seen them.
    simpler_question: Tap to check it.
    example: It is like a practice quiz before the real one.
    actions: {do: validate, label: Check it}
    hints: We know the right answers, so we can mark it.
    brief: true
    save: centres
    after: ${prediction.predict-centres} That's good, for ten blurs.
    expect: {centres.score: 86/100}

  - id: predict-vote
    kind: predict
    part: Let them vote
    text: |
      But a blur loses odd styles. New plan: keep every training digit. The five most like a new
      one are its **neighbours**, and they vote.
    question: Will voting beat ${centres.score}?
    simpler: We find the five digits that look most like the new one. Each one votes for its label.
    simpler_question: Will that get more right?
    example: To name a new song's style, think of the five songs that sound most like it.
    options:
      - {id: higher, text: "Yes, better", also: [more, higher, go up]}
      - {id: lower, text: "No, worse", also: [fewer, lower, go down]}
      - {id: the-same, text: Just the same, also: [no change, a tie]}
    hints: Some people cross their 7s and some don't. Which plan can keep both kinds?
    suppose: [model neighbours 5, train, validate]
    outcome: ${supposed.against.centres}

  - id: vote
    kind: do
    question: Hold the vote!
    simpler: I will train the new model. Then I will check it.
    simpler_question: Tap to let them vote.
    example: If four neighbours say six and one says zero, the model says six.
    actions: {do: model neighbours 5, label: Let 5 neighbours vote}
    then: [train, validate]
    hints: It gets the same validation digits, so the race is fair.
    brief: true
    last_only: true
    save: five
    expect:
      five.score: 92/100
      five.against.centres: higher
      five.votes.V75: 3 for nine and 2 for seven

  - id: split-vote
    kind: choice
    skill: predicting
    text: "${prediction.predict-vote} This digit split the vote: ${five.votes.V75}."
    picture: {kind: model, focus: V75}
    question: What does that tell us?
    simpler: Five digits voted. They did not all agree.
    simpler_question: What do we know?
    example: Three of your five friends think that it will rain. Do you know that it will?
    options:
      - {id: maybe, text: It might be wrong, also: [not sure, could be either, not certain]}
      - id: sure
        text: It must be nine
        also: [definitely nine, it is nine]
        feedback: Nine won, but some neighbours disagree. Winning a vote isn't proof.
      - id: chance
        text: It's 60% sure
        also: ["60%", 60 percent]
        feedback: 3 in 5 only counts look-alikes. It doesn't measure how often the model is right.
    answer: maybe
    hints: Look at the voters. Do they all have the same label?
    explain: The writer meant **${example.V75.label}**! A vote is not certainty.
    expect: {example.V75.label: seven}

  - id: predict-k
    kind: predict
    text: The number of voters is called **k**. With k = 5, it scored ${five.score}.
    question: What if 25 neighbours vote?
    simpler: We had 5 voters. Now think of 25. Any guess is fine.
    simpler_question: Will more voters get more right?
    example: You could ask five friends who know you well, or the whole class.
    options:
      - {id: higher, text: It gets better, also: [more, higher, go up]}
      - {id: lower, text: It gets worse, also: [fewer, lower, go down]}
      - {id: the-same, text: No change, also: [the same]}
    hints: Training has 20 of each digit. Who will the last few voters be?
    suppose: [model neighbours 25, train, validate]
    outcome: ${supposed.against.five}

  - id: big-k
    kind: do
    question: Find out!
    simpler: I will let 25 digits vote. Then I will check the score.
    simpler_question: Tap to try it.
    example: With k = 25, even the 25th nearest digit gets a full vote.
    actions: {do: model neighbours 25, label: Let 25 vote}
    then: [train, validate]
    hints: It is the same validation digits again. Only k changes.
    brief: true
    last_only: true
    save: crowd
    expect: {crowd.score: 79/100, crowd.says.V75: zero, crowd.against.five: lower}

  - id: why-worse
    kind: choice
    skill: predicting
    text: ${prediction.predict-k} That same seven now gets called ${crowd.says.V75}!
    question: Why was a big crowd worse?
    simpler: With 25 voters, the score went down. The last voters are far away.
    simpler_question: Why did it go down?
    example: To pick your present, would you ask three close friends or 25 people on a bus?
    options:
      - id: far
        text: Poor matches voted
        also: [far away ones voted, they are not alike, wrong digits voted too]
      - id: tired
        text: It got tired
        also: [too much work, it got confused]
        feedback: A model never tires. It does the same sums each time.
      - id: harder
        text: Harder digits
        also: [the test was harder]
        feedback: They were the very same digits. Only the voters changed.
    answer: far
    hints: There are only 20 of each digit. So can all 25 voters be right?
    explain: Far-off digits drowned out the close ones.

  - id: choose-k
    kind: do
    question: Now build your own reader. How many voters will it have?
    paper_question: Now we choose k for our own reader.
    simpler: You pick how many get a vote. You will keep this model.
    simpler_question: Which k do you want?
    example: With k = 1, the model just copies the label of the closest digit.
    actions:
      - {do: model neighbours 1, label: k = 1}
      - {do: model neighbours 3, label: k = 3}
      - {do: model neighbours 5, label: k = 5}
    then: [train, validate]
    hints: With one voter, a single bad label can fool it. More voters are steadier.
    brief: true
    last_only: true
    save: mine

  - id: draw-own
    kind: draw
    part: Fool it
    question: Can it read you? Draw a digit.
    pick_question: We made these up. Which shall it read?
    paper_question: Shade a big digit. Write 16 in one full square, and 0 in a blank one.
    simpler: Give the model one digit, from 0 to 9. It will try to read it.
    simpler_question: Which digit will you try?
    example: Write a 2, just as you would in maths.
    examples: {X6: Loopy 2, X7: Flat 3, X8: Barred 7, X9: Tall 1, X10: Robot 5}
    hints: Any digit will do. If you draw a small one, it gets stretched to fill the grid.

  - id: predict-slant
    kind: predict
    text: The final test has 20 more real digits, and 20 slanted ones that we made up.
    picture: {kind: lineup, examples: [T25, T27, T31, T33, T35]}
    question: You can read these. How well will your model do?
    simpler: Some people's writing leans over. The model has not met much like this.
    simpler_question: Will it read them as well?
    example: You know your teacher's writing. Then a new teacher writes on the board.
    options:
      - {id: same, text: Just as well, also: [the same, fine, good]}
      - {id: worse, text: Much worse, also: [badly, lower]}
    hints: When a digit leans, is its ink still in the same pixels?
    outcome: worse

  - id: final-test
    kind: do
    question: Time for the final test.
    simpler: We will test it on both kinds of writing.
    simpler_question: Tap to test it.
    example: It is like a real exam. You only sit it once.
    actions: {do: test, label: Final test}
    hints: We will score the real digits and the slanted ones apart.
    brief: true
    save: final
    after: ${prediction.predict-slant}
    expect: {final.worst_group: Slanted writing}

  - id: what-changed
    kind: choice
    skill: shift
    picture: {kind: groups, runs: final}
    question: Ouch! What is different for the slanted digits?
    simpler: It read the real digits well. It did badly on the slanted ones.
    simpler_question: What was different?
    example: A voice app learns one accent. Then someone with a new accent speaks to it.
    options:
      - id: pixels
        text: Where the ink is
        also: [the pixels, the handwriting, the writing, the numbers in the grid, the slant]
      - id: model
        text: The model
        also: [it forgot, it broke]
        feedback: The very same model read both groups. Testing never changes it.
      - id: labels
        text: The labels
        feedback: A slanted seven is still labelled seven. The labels are right.
    answer: pixels
    hints: The model sees only 64 numbers. What does leaning do to them?
    explain: New examples that are unlike the training ones are called a **shift**.

  - id: fool-it
    kind: draw
    question: Draw a digit that you can read, but it can't. 😈
    pick_question: Fool it! 😈 Pick one of our made-up odd digits.
    paper_question: Shade a digit that a friend can read, but that might fool the model.
    simpler: Find a digit that tricks the model. Then you can teach it the right answer.
    simpler_question: Which odd digit will you try?
    example: A clock shows its digits with straight lines. Has the model met any like that?
    examples: {X1: Hook 7, X2: Thin 7, X3: Tilted 7, X4: Open 4, X5: Robot 6}
    teach: true
    hints:
      - Try one that leans, or is very wide, or has square corners.
      - Once it is fooled, teach it. With more voters, it needs more examples.

  - id: why-fooled
    kind: write
    part: Explain it
    question: Why can new handwriting fool the model? How would you fix that?
    simpler: The model got odd digits wrong. Think about the digits that it learned from.
    simpler_question: Why did it go wrong? What would help?
    example: A dog app has seen only poodles. Think why it fails on a bulldog, and what it needs.
    starter: It gets fooled because
    hints: What did its training digits look like? What could you add to them?
    explain: |
      New writing is unlike its training digits, so the wrong ones are nearest. I'd train it on
      many people's writing.
    ideas:
      - id: unlike-training
        says: The new writing is unlike its training digits, so its pixels match the wrong ones.
        opposite: The new writing is just like its training digits, but the model forgot them.
        follow_up: How does the odd writing compare with the digits that it trained on?
        simpler_follow_up: Think of the digits it learned from. Are the odd ones like them?
        examples: [
          it has never seen writing like that, it is different from the training digits,
          it wasn't trained on slanted ones, the ink is in different squares,
          the pixels are in different places, it only knows the handwriting it was trained on,
          it only learnt from neat digits, my writing is not like the examples,
          the nearest neighbours were the wrong digit, the numbers in the grid don't match,
          it hasn't seen that style before, none of its examples look like mine,
          it only saw straight up digits, the slant moves the ink to other pixels,
          my 7 was closer to its 9s, there were no wonky ones in the training,
          it isn't used to that handwriting, the training data only had a few people's writing,
          it doesn't match what it learnt,
          everyone writes differently and it only knows some styles,
          the pixels line up with another digit, it has no examples like that,
          the new digits are a different shape from the ones it knows, it never met leaning numbers,
          the dark squares are in the wrong places, the closest pictures had other labels,
          it was only shown one kind of writing, the handwriting is different to what it has seen,
          we didn't teach it that style, it only compares pixels and they are different,
          mine doesn't look like the ones it has, it's a shift from the training data,
          the test digits are unlike the training ones,
          the wrong neighbours were nearest so they voted wrong, that style is new to it,
          its examples were all upright, the grid is different when it leans,
          the people it learned from write differently, it had not come across square digits,
          it matched my 4 with its 9s, it doesn't know that way of writing it,
          the squares that are shaded are not the same, it only learned normal looking ones,
          it has not been taught messy writing, the odd ones weren't in its training set,
          it can't find a good match in its examples, it is not similar to any it stored,
          my 7 was different to its 7s, its data doesn't have that kind of writing,
          mine is different from its ones, it has only got neat ones in its data,
          people write their numbers in different ways from its examples,
          it learnt from other people's writing and not mine,
          mine has a line through it and its ones don't,
          I write differently to the people who trained it,
          it only recognises digits like the ones it was shown,
          my digit looked like one of its other numbers,
          the squares don't line up with the training ones, it never practised on my handwriting,
          it has not seen it written that way, new writing doesn't look the same as the old,
          it is used to tidy numbers, it wasn't in the training,
          it's not like the ones it learnt from, the pixels don't match,
          the wrong digit has the most similar pixels, it only knows one way to write each number,
          different people fill in different squares, nobody in the training wrote like that,
          the lines are in a different place to the examples,
          it only had a few styles to learn from, it's not what it is used to,
          it never learnt curly ones, the shape is different from what it was taught,
          it finds the closest picture and that is a different number, it has never seen mine,
          it doesn't recognise that style, it only knows the ones it has seen,
          it is different from what it learned, the pixels are in other places,
          my 7 was nothing like its 7s, it hasn't seen that handwriting before,
          ]
        counterexamples: [
          it has seen that writing before, it is the same as the training digits,
          it was trained on slanted ones, the pixels are in the same places, it gets fooled,
          it got it wrong, the model is stupid, it got tired, it forgot the digits, it is confused,
          new handwriting fools it, because of the handwriting, it is hard, it just guesses,
          the labels were wrong, the computer has a bug, I am bad at drawing, the pen was too thin,
          train it on more handwriting, add slanted digits to the training, show it other styles,
          give it different people's writing, pixels are squares, I have never seen that writing,
          it can't see, the screen is small, it doesn't like my writing, it has too many examples,
          it has seen every kind of writing, the model changed, k was wrong, it wasn't trying,
          handwriting is writing by hand, the digits are numbers, it is a different colour,
          my handwriting is bad, my teacher says my writing is messy,
          my friend has a different pen, it hates my handwriting,
          the new writing is exactly like the training, it is new,
          the handwriting is new so it is fooled, I like drawing numbers, it needs more pixels,
          it has never been wrong, it forgot what my writing looks like, the writing is messy,
          everyone writes differently, the writing is different, some digits look alike,
          it can't read it, it is new handwriting, it doesn't know what it is,
          the new writing is the same as the training digits, it was trained on too many styles,
          it was only trained on slanted ones, it has never seen a digit,
          it forgot the training digits, the new writing changes its training digits,
          the new writing has no pixels, it has never seen who wrote it,
          the training digits were too messy, it can't see the pixels,
          the pen is a different colour, it doesn't like new handwriting,
          ]
      - id: add-variety
        says: Train it on labelled examples of more kinds of handwriting.
        opposite: Train it again on copies of the very same digits.
        follow_up: What would you give the model, so that it can read more people's writing?
        simpler_follow_up: You want it to read odd digits. What would you show it?
        examples: [
          train it on more people's handwriting, add slanted digits to the training,
          give it lots of different styles, teach it my writing, show it more kinds of writing,
          add my drawing with the right label and retrain,
          get everyone in the class to write digits, give it more varied examples,
          I'd add messy ones too, collect writing from lots of people,
          put some wonky ones in the training data, teach it the odd ones,
          I would show it examples like mine, feed it all sorts of handwriting,
          retrain it with the new handwriting, add more examples of that style,
          use a bigger mix of digits, let it learn from children's writing as well,
          label some leaning ones and add them, I'd give it more different examples,
          train it with neat and messy writing, add the ones it got wrong and train again,
          show it other ways to write each number, it needs more variety in its training,
          I would teach it more 7s like that, include handwriting from other countries,
          give it examples from many writers, keep teaching it new styles,
          fix it by adding tilted numbers, it needs examples of slanted writing,
          train it on a wider range, I'd draw more odd digits for it to learn,
          tell it the right answer for the weird ones, get more samples from different people,
          show it loads of types of handwriting, add square ones and loopy ones,
          I'd fix it by training it on that handwriting, give it more examples of how people write,
          show it my 7s, let it learn mine too, give it some of my digits,
          train it on loads of handwritings, give it everyone's writing,
          I would add my own digits with labels, get lots of people to draw numbers for it,
          more examples in different styles, teach it scruffy numbers as well,
          show it slanty and curly ones, put my numbers in its training,
          give it writing from kids and grown ups, it needs to learn from more people,
          train it on all different ones, I'd get my friends to write some and add them,
          feed it more kinds of digits, add left handed writing, train it on bad handwriting too,
          let it practise on different people's numbers, we must give it more types of writing,
          show it big ones and small ones and wonky ones,
          add more training pictures from other people, I would give it a mix of styles,
          use more handwriting samples to train it, teach it the new way of writing it,
          retrain with the ones that fooled it, give it more versions of each digit,
          it should see many ways of writing, add those to its examples, show it more handwriting,
          I'd train it with mine, label the new ones and teach it them,
          give it more styles with the right answers, teach it loads of different sevens,
          train it on different handwriting,
          ]
        counterexamples: [
          train it again on the same digits, copy the same examples, give it fewer examples,
          take out the odd ones, test it again, test it on more handwriting, I would fix it,
          restart the computer, get a faster computer, write more neatly,
          tell people to write properly,
          make k bigger, let more neighbours vote, it has never seen writing like that,
          it wasn't trained on slanted ones, it only knows one style, everyone writes differently,
          it was trained on lots of handwriting, it doesn't need more examples, you can't fix it,
          make it smarter, tell it to try harder, delete the model, use a better pen,
          there are different styles of writing, it only learnt from neat digits,
          my writing is not like the examples, give it more time, I'd ask the teacher,
          train it on the same ones 100 times, train it for longer, I went on a train,
          lots of people write, I would make it better, give it more pixels,
          give it a better camera, show it the same ones more often, I'd write it neater,
          make everyone write the same, add more colours, teach me better handwriting,
          only train it on neat ones, more people should use it, I would draw it again,
          give it more examples, train it more, add more data, give it more digits, retrain it,
          teach it better, it needs more practice, show it more pictures,
          train it on fewer kinds of handwriting, train it on one person's handwriting,
          take the slanted digits out of the training, add more of the same digits,
          test it on more people's handwriting, make everyone write the same way,
          only train it on neat writing, show it different writing without the labels,
          teach people to write more neatly, train it on letters instead,
          more handwriting would make it worse,
          ]
    misconceptions:
      - id: model-forgot
        says: The model forgot, got tired or broke.
        reply: >-
          The same model got ${final.group_score.Real writing} on real writing, in that very test.
          It didn't change. The digits did.
        examples: [
          it forgot the digits, it got tired, the model broke, it forgot what it learnt,
          it wasn't concentrating, it has a glitch, its memory ran out, it got bored,
          it stopped working, the test damaged the model, it wasn't trying hard enough,
          ]
        counterexamples: [
          it never learnt that style, it got it wrong, it gets fooled, it hasn't seen them,
          the pixels are different, it got confused by the slant, it doesn't know that writing,
          ]

  - id: what-it-knows
    kind: choice
    skill: limits
    text: You could read a 7 made of pasta, or drawn in sand. Nobody showed you those!
    question: What does your model know about a 7?
    simpler: You know a 7 in any style. Now think about the model.
    simpler_question: What does it know?
    example: You can copy a word in a language that you don't speak. Do you know what it means?
    options:
      - id: grids
        text: Just grids labelled seven
        also: [only pixels, just numbers, only the examples, the grids]
      - id: lines
        text: It has a top and a slope
        also: [its shape, two lines]
        feedback: That's how you might see it. This model has no idea of lines, only pixels.
      - id: meaning
        text: It's one more than 6
        also: [what it means, how to count]
        feedback: You know that! To the model, “seven” is only a label.
    answer: grids
    hints: What did we give it in training? It has nothing else.
    explain: |
      It learned from ${count.training} labelled grids, and nothing else. You can learn from just a
      few examples, ask questions, and use what you already know.

  - id: people-and-machines
    kind: write
    question: How do you learn digits? How is this model's way different?
    simpler: Think of how you learned your numbers. Then think of how the model did.
    simpler_question: Say one thing about you, and one about the model.
    example: You and a calculator can both add. But only one of you knows what the sum is for.
    starter: I learn by
    hints: Who needs more examples? Who can ask a question? Who knows what a 7 means?
    explain: |
      I learn from a few examples, ask questions and know what digits mean. The model only compares
      pixels with lots of labelled examples.
    ideas:
      - id: people
        says: People can learn from a few examples, ask, or use shape and meaning.
        named: You said how people learn.
        opposite: People must store hundreds of grids of numbers before they can read a digit.
        follow_up: Think about you. What helps you learn a digit, or read one in a new style?
        simpler_follow_up: How did you learn your numbers?
        examples: [
          I only need a few examples, I can learn from seeing it once, I understand what it means,
          I look at the shape, I can ask my teacher, my parents explained it to me,
          I know what numbers mean, I can read any style, people see the lines and curves,
          humans can use common sense, I can ask questions, I use what I already know,
          I learnt by counting things, I can tell it's a 7 even if it is slanted,
          people understand the idea of a number, I learn by being told how it is drawn,
          I recognise the overall shape, I can guess from the sum around it,
          a person only needs to see one or two, I can work out new handwriting,
          I notice the loops and lines, humans get the idea quickly, someone explains and I get it,
          I don't need hundreds of examples, we can adapt to new styles,
          I see the whole shape not the pixels, I learn by asking when I'm stuck,
          my mum showed me a couple and I got it, I learn by looking at the shapes,
          I see it a couple of times and remember the shape, I know what a seven is for,
          I can read any handwriting, I remember what shape it is, I get it after a few goes,
          I just need to be shown once or twice, I ask for help, I can ask someone,
          I know a 7 has two lines, I know that 8 is two circles, I understand numbers,
          I actually know what they are, I use numbers in everyday life, I know how much 5 is,
          humans only need a few, people can read messy writing, we understand them,
          we can work it out from the shape, I learn by seeing a few,
          I can still read it if it's wonky, I recognise it in any font, I learn by understanding,
          a child picks it up from two or three examples, I learn by counting objects,
          I can figure out ones I have never seen, I know the meaning, I can use clues around it,
          I got it after being shown a few times, I know three means three things,
          if I'm not sure I ask, I spot the loops and sticks, I only had to see a handful,
          we know what the number stands for, I go by the shape of it,
          I can tell even when it is messy, I don't need loads, I can ask why,
          my brain gets the general shape, I picked it up quickly from a few,
          I understand that it is an amount, I understand what numbers mean,
          I only need to see it a few times, I can ask if I don't get it, I learn from the shapes,
          ]
        counterexamples: [
          the model needs lots of examples, it compares pixels, it only sees numbers, I learn,
          I learn by learning, I am cleverer, I have a brain, we are different, I like maths,
          I learn the same way as the model, I store grids of numbers, I compare pixels,
          the model understands what it means, the model looks at the shape, it can ask questions,
          it only needs a few examples, I need thousands of examples, I was born knowing them,
          I don't know how I learn, it doesn't understand what they mean, people are not computers,
          it can't ask questions, I learn digits, I am a human, I can't read digits,
          I need 200 examples, I count pixels, I learn by eating, I learn by magic, I learn stuff,
          the model practises, the model remembers the shape, I learn by sleeping,
          I need a few minutes, I learn guitar, my favourite number is 7,
          I learn by comparing pixels, I asked to go to the toilet, I learn differently,
          I just learn, I am in good shape, the model asks its teacher, the model only needs a few,
          the model looks at the shape and understands it, I don't understand the question,
          I learn by practising, my teacher taught me, I learnt them at school,
          I learn by writing them, I learn by remembering, I use my brain,
          the model knows what numbers mean, the model knows 7 comes after 6, I learn by looking,
          I need thousands of labelled examples, I compare the pixels, I see a grid of numbers,
          the model recognises the overall shape, the model can learn from seeing it once,
          people need more examples than the model, I don't know what the digits mean,
          people can't read new styles, it learns by understanding shapes,
          ]
      - id: machine
        says: The model needs many labelled examples, and only compares their numbers.
        named: You said how the model learns.
        opposite: The model understands what each digit means, after seeing just one.
        follow_up: Now the model. What does it need, and what does it do with a new digit?
        simpler_follow_up: How does the model pick its answer?
        examples: [
          the model needs lots of examples, it only compares pixels, it just sees a grid of numbers,
          it doesn't understand what they mean, the AI needs hundreds of labelled pictures,
          it finds the nearest examples and they vote, the computer just matches numbers,
          it stores all the training digits, the model only knows the examples it was given,
          it measures the distance between grids, the machine looks at the ink in each square,
          it has to be shown every style, it averages the pictures,
          the model learns from labelled data, it needs 200 digits,
          it just copies the label of the closest one, the model has no idea what a 7 is,
          it does maths on the pixels, the AI memorises pictures and compares them,
          it can't read styles it hasn't seen, the model doesn't see shapes only numbers,
          the computer needs loads of data, it uses its neighbours to vote,
          it turns the picture into numbers, it needs someone to label everything,
          the model matches it to ones it has seen, it checks which saved digit is most similar,
          the AI has to see tons of them, it only goes by where the ink is,
          the model learns from a big pile of examples, it reads 64 numbers, the AI needs hundreds,
          the model compares numbers in squares, it needs loads,
          it just looks for the closest picture, it can only do what it was shown,
          the model doesn't know what a seven is for, it doesn't know what they mean,
          the model needs way more examples, the computer has to see hundreds of them,
          the model uses pixels, the model only sees squares, it looks at pixels,
          the model learns by comparing grids, it picks the most similar example,
          the model just matches patterns of ink, the AI doesn't really understand,
          the model has to be trained on lots of pictures, it only remembers its training digits,
          the AI goes by the nearest ones, it only knows numbers in a grid,
          the model needs labels for every picture, the computer compares it with its examples,
          the model needs tons of data, the machine just counts how dark each square is,
          it needs 200 examples, the model finds look-alikes, the computer needs hundreds,
          it has to be shown loads of labelled ones, it only sees light and dark squares,
          it finds the closest stored picture, it is all just numbers to it,
          the machine needs very many examples, it matches grids against its examples,
          it has no idea what a 5 is, the AI just measures which picture is nearest,
          it copies the label of the most similar one, it needs thousands, it goes square by square,
          it doesn't see shapes only pixels, it needs every example labelled,
          it just looks for a match in its data, the model takes way more examples than me,
          it only counts how much ink is in each square,
          it compares them with all the ones it has saved,
          ]
        counterexamples: [
          I only need a few examples, I look at the shape, I understand what it means,
          the model understands numbers, it thinks like a person, it learns the same as me,
          it only needs one example, the model is different, it is a computer, it is faster,
          it is programmed with the answers, it looks it up on the internet, it just knows,
          the model learns, it uses electricity, I need lots of examples, I compare pixels,
          it is worse than me, it has a brain, the model asks the teacher, it guesses at random,
          I learn by practising lots, my teacher showed me examples, the model is a robot,
          the model only needs one, I need 200 examples, I count pixels, the model asks questions,
          it has wires, the model is smarter than me, it knows what they mean, I need thousands,
          the model only needs one example, I compare grids of pixels, the model is faster,
          it learns in a different way, I have lots of pictures on my phone,
          it looks them up online, the model gets trained, it was programmed with the numbers,
          it uses code, it learns differently, it uses data, it doesn't need examples,
          it has no brain, I only compare pixels, the model needs fewer examples than me,
          the model needs no labels, the model never looks at the pixels,
          it looks up the numbers online, it understands the numbers,
          it sees the numbers with its eyes, it makes up its own examples,
          someone typed in a rule for each number, it is good at maths,
          it was made knowing all the numbers, the computer only needs to see it once or twice,
          I find the nearest examples and they vote,
          ]
    misconceptions:
      - id: understands
        says: The model understands digits as a person does.
        reply: >-
          It got just ${final.group_score.Slanted writing} of the slanted digits. It matches pixels,
          and knows nothing of shape or meaning.
        examples: [
          the model understands numbers like I do, it thinks like a person,
          it learns the same as me,
          there is no difference, it knows what a 7 means, it has a brain like ours,
          we both learn exactly the same way, the AI understands the digits,
          it sees them just like we do, it knows how to count,
          ]
        counterexamples: [
          I understand what numbers mean, it doesn't understand, we both use examples,
          it doesn't think like a person, I know what a 7 means, it learns from examples,
          it doesn't know what a 7 means, it learns differently from me,
          ]

ending:
  another:
    - |
      Think of a cross-stitch pattern: a grid that says how dark each square is. That's a picture,
      as **numbers**.

      You have a box of named patterns. For a new one, you pull out the closest few, and they
      **vote** on its name.

      If nothing in the box is like it, the vote can go wrong.
    - |
      You hear a new song. The five songs most like it are three pop and two rock. You guess pop,
      but you can't be sure.

      Then someone plays jazz, and you know no jazz. You'd still guess pop or rock! That's a
      **shift**. To fix it, listen to some labelled jazz.
  worked: |
    Borrow this example:

    - **Numbers:** a doodle becomes a grid.
    - **Vote:** its neighbours are cat, cat, dog.
    - **Answer:** cat, but it might be wrong.
    - **Shift:** a new artist may fool it.
  own_example: |
    Let's hear it! What other pictures could a model sort? What new kind might fool it?
  simpler_own_example: |
    Think of some pictures to sort, like pets. Which odd one could trick the model?

plan:
  aims:
    - say how a picture becomes numbers
    - explain how neighbours vote, and why a vote is not certainty
    - say why other handwriting fools a model, and how to mend that
    - contrast how they learn with how the model does
  opening: |
    Bring squared paper. In pairs, back to back, one shades a digit on an 8 by 8 grid and reads it
    out row by row: 1 for ink, 0 for paper. The other shades what they hear, and names the digit.
    Then ask ten students to write a 7 on the board. How many kinds are there? How did everyone know
    that they were all sevens?
  misconceptions:
    - belief: Three votes in five means “60% sure”.
      response: It only counts look-alikes. In this lesson's split vote, the three are wrong.
    - belief: More voters are always better.
      response: Training has 20 of each digit, so some of 25 voters must be the wrong digit.
    - belief: It reads the drawing that I taught it, so it is mended.
      response: That drawing is now its own nearest neighbour. Ask a friend to draw a new one.
  discuss:
    - Whose writing might a postcode reader fail on? Who would notice?
    - When should a split vote go to a person?
    - How many sevens did you need to see? What can you do when you are stuck that the model can't?
  ai4k12:
    - item: 3-A-i
      teaches: [big-number, predict-slant, what-changed, fool-it, what-it-knows]
      assesses: [what-it-knows, people-and-machines]
