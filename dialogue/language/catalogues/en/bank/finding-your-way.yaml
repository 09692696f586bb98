# The path, the lab, practice, and what every lesson's messages have in common.

- id: explain-step
  question: Explain this step
  command: /simpler
  also: [explain this bit, whats going on here, what is this step about, can you explain this part,
    what does this bit mean, what just happened, im lost on this step, i dont get any of that,
    what was all that about, can you go over that bit again simply]

- id: path-order
  question: Must I do the lessons in order?
  answer: >-
    You can open any lesson. They build on each other, though, so the order on the path is the
    easiest way. The 👉 shows which one is next for you.
  also: [do i have to go in order, can i skip to the last lesson, can i start with any lesson,
    do i need to do the leaf one first, are the other lessons locked,
    what does the pointing finger mean, do i have to do all the lessons,
    do i have to do them in order, can i do number 3 first, can i jump ahead]

- id: path-best
  question: Which lesson is the most fun?
  answer: >-
    That depends on you! You can fool a leaf sorter, race a decision tree, draw digits, sneak a scam
    past a filter, inspect an unfair AI, or build your own. Leaf detective is the easiest start.
  also: [which lesson is best, which is the easiest lesson, what are the lessons about,
    which one has drawing, which one do you recommend, whats the next lesson about,
    which one is the most fun, which one is the best, whats guess the animal about,
    what do you do in read my writing]

- id: path-time
  question: How long is each lesson?
  answer: >-
    Most take about half an hour, and **/lessons** shows the time for your next one. Nothing is
    timed, and you can stop whenever you like. Your place is saved.
  also: [how long do the lessons take, how long is the whole course, which is the shortest lesson,
    does it really take 25 minutes, can i do them all today, how many lessons are there,
    how long do they all take, which one is quickest, will i finish one in a lesson]

- id: lesson-passed
  question: Did I pass?
  answer: >-
    There is no pass or fail here. Reaching the end completes the lesson. **Right first time**
    counts the questions that you got on your first try, and the model's scores are not marks for
    you.
  also: [have i passed the lesson, is that a good result for me, what does right first time mean,
    what grade did i get, did i do well, did i fail, why is my right first time so low,
    why does it say i got 5 of 9, why didnt i get all 9 right first time]

- id: handing-in
  question: How do I hand it in?
  answer: >-
    If you are in a class here, your teacher can already see your work. If they want a file, type
    **/record** to get a Word document, and hand that in the way that your school usually does.
  also: [what is my schools assignment system, does my teacher get this automatically,
    do i need to send this to my teacher, how do i submit it, do i need to screenshot this,
    how does miss know ive finished, how do i give this to my teacher,
    how do i give my work to miss, how do i get this to sir, how do i turn it in,
    where do i hand in my work, ive finished how do i show my teacher, do i have to print it out,
    can i email this to my teacher, how do i prove i did it, has it been handed in,
    what do i give in at the end, how do i send my work to miss]

- id: prediction-saved
  question: What happens to my prediction?
  answer: >-
    It is kept so that you can compare it with what really happens, in a moment. It is never marked,
    and it doesn't affect the model. Being surprised is how you learn, so any guess is fine.
  also: [do i lose marks if i guess wrong, was my prediction right,
    why didnt you tell me if i was right, what does your prediction is saved mean,
    i predicted something different does that mean im wrong,
    does my guess change what the model does, how am i supposed to know before it happens,
    can i just guess, my guess was wrong does it matter, i said b but the model said a,
    can i change my prediction, how am i meant to know what it will say,
    what if my prediction is wrong, is there a right answer to the prediction,
    why do you keep asking me to guess, so was i right or not,
    when do i find out if i guessed right, do i get points for predicting right]
  where: [lesson, project]

- id: reuse-warning
  question: What is the ⚠ warning about?
  answer: >-
    It is a caution about what a score shows, and you have done nothing wrong. Usually it means that
    this test has been used before. That is fine for comparing, but only new examples give a fresh
    check.
  also: [whats the warning triangle, why is there a warning sign,
    what does reusing test leaves mean, what is a fresh check,
    did i do something wrong theres a warning, why the yellow exclamation mark,
    why does a fresh check need new ones]
  where: [lesson, lab, project]

- id: more-detail
  question: What does More detail do?
  answer: >-
    It shows the working behind a result, such as the sums that the model did. It is optional, and
    you stay on the same step.
  also: [whats the more detail button, do i need to press more detail, should i read the detail,
    will more detail lose my place, is more detail extra work, what is in more detail]

- id: data-licence
  question: What do CC BY and CC0 mean?
  answer: >-
    They are licences: permission from the people who made the data. **CC BY** lets anyone use it if
    they give credit, and **CC0** has no conditions. UCI is a university in California that shares
    data sets.
  also: [what is cc by 4.0, whats cc0, what is uci,
    what are the letters in brackets after the names, are you allowed to use their data,
    why are those names at the end, who is richard forsyth, what does adapted from mean]

- id: picture-group-bars
  question: What do the bars show?
  answer: >-
    Each bar is one group of test examples. The green part is those that the model got right, and
    the pink part is its mistakes. Very different bars mean that it works better for one group.
  also: [what are the two bars, what does the bar chart mean, why is one bar shorter,
    what is the pink bit, how do i read the bars, which bar is which, why are there four bars now,
    why is the female bar smaller, why is the slanted bar shorter,
    what does the green part of the bar mean]
  where: [digits, fairness, project, lab]

- id: quick-training
  question: Did it really learn that fast?
  answer: >-
    It really did learn! A computer does millions of sums a second, and this model needs very few.
    It really was worked out from your examples just now, and other examples would give another
    model.
  also: [that was quick did it actually learn anything, is that it is it trained already,
    how did it train so fast, did it really train or is it fake, i thought training took ages,
    was the result already decided, nothing seemed to happen when it trained]
  where: [lesson, lab, project]

- id: practice-brackets
  question: What are the numbers in brackets?
  answer: >-
    They are one example's measurements, in the order that the problem names them. With (wingspan,
    tail length), the pair (9, 2) means a wingspan of 9 and a tail length of 2.
  also: [what do the brackets mean, what does 9 2 mean, are they coordinates,
    which number is which, why are there two numbers, how do i read the pairs,
    which one is the wingspan]
  where: [practice]

- id: practice-endless
  question: How many problems are there?
  answer: >-
    As many as you like, because each one is made afresh. They use made-up things, so that you
    practise the idea itself. They aren't marked for a grade, and three right in a row makes a skill
    secure.
  also: [does practice ever end, how many do i have to do, when does this stop, is practice marked,
    do these count towards anything, are the problems always different]
  where: [practice]

- id: find-a-centre
  question: How do I work out a centre?
  answer: >-
    Use only the examples with that label. Add up their first numbers, and divide by how many
    examples there are. Then do the same with their second numbers.
  also: [how do i find the centre, do i add them up, do i include the other label,
    how do you average two pairs, whats the method for this, how do i get the middle of them]
  where: [practice]

- id: challenge-what
  question: What are the challenges?
  answer: >-
    They are puzzles against a real model. In **Fool the model**, you make it get one wrong. In
    **Fewest examples**, you train it with as few as you can. In **Find the wrong label**, you hunt
    for a planted mistake. You win stars.
  also: [what is fewest examples, what do you do in find the wrong label,
    what is fool the model, is there a prize for the challenges, what do i win,
    how do challenges work]

- id: lab-safe
  question: Can I break anything in the lab?
  answer: >-
    You can't break anything in the lab. The lab has its own copy of the examples, so your lessons
    and marks are untouched. **Undo** takes back a change, and **/restore** puts everything back as
    it was given.
  also: [will this mess up my lesson, how do i reset the lab, can i put it back to normal,
    does the lab get marked, what if i ruin it, how do i undo what i changed]
  where: [lab]

- id: two-wrong-labels
  question: What if more labels were wrong?
  answer: >-
    Each wrong label pulls the centres a bit further out of place, so more predictions are likely to
    go wrong. Try it in the /lab, or ask me with names, such as “what if I relabelled A1 and A2?”
  also: [what if two labels were wrong, can i change more than one label,
    how many lies does it take to break it, what if half the labels were wrong,
    would two wrong labels cancel out, what if i lied about lots of them]
  where: [nearest-centre]

- id: stop-overfitting
  question: How do you stop overfitting?
  answer: >-
    Keep the model simple, such as a shorter tree. Give it more examples, and check their labels.
    Above all, watch the score on examples that didn't train it, and stop when that starts to fall.
  also: [how do you fix overfitting, can overfitting be prevented,
    how do real ai makers avoid overfitting, how do you know if its overfitting,
    how do i make it not memorise, whats the cure for overfitting]

- id: own-example
  question: What can my own example be?
  answer: >-
    Anything that could be sorted into groups: snacks, songs, pets or football teams. Say what the
    labels would be, and what the model could measure. It doesn't have to exist, and a sentence or
    two is plenty.
  also: [can i do football for my own example, i cant think of my own example,
    does my example have to be real, can my example be anything, can i use a game as my example,
    what else could it sort]
  where: [leaves/own-example, animals/own-example, digits/own-example, messages/own-example,
    fairness/own-example, penguins/own-example]

- id: all-ai-biased
  question: Is all AI biased?
  answer: >-
    Any model can be, because it learns only from the examples that people chose. That doesn't make
    every one harmful. Checking a score for each group, and filling the gaps, can make it much
    fairer.
  also: [so is every ai biased, are all ais unfair, is chatgpt biased too,
    can you ever trust ai then, is there any ai with no bias, are you biased]

- id: decimals
  question: Why are there long decimals?
  answer: >-
    They are averages. Adding up lots of measurements and dividing rarely gives a whole number, so a
    centre is shown to two decimal places. No real example has to have that exact size.
  also: [why are the numbers so long, why are there decimals in the centres,
    how can a penguin weigh 3696.43, why is it 38.82, did they measure that exactly,
    why not round them]
  where: [plot]

- id: hard-example
  question: What if an example fits both?
  answer: >-
    Some do! If even a person couldn't be sure, the model can't be either, but it still counts as a
    mistake against your label. That is worth writing on your model card. Clearer examples make a
    fairer test.
  also: [cats do that too so is it really wrong, that one could be either,
    its not really the models fault is it, that was a trick one, both of them do that,
    is it unfair to count that as wrong]
  where: [project]

- id: real-or-made-up
  question: What is real, and what is made up?
  answer: >-
    The leaves, packages, messages and story characters are made up. The penguins, the zoo animals
    and most handwritten digits are real data, and the face study really happened. Your model's
    training and scores are always real.
  where: [lesson, lab]
  also: [did this really happen or is it made up, is this a true story, is this real or fake,
    did you make this up, is any of this real, did that actually happen,
    is this data real or invented, are these real examples, is that just a story,
    is this based on real life, are the numbers made up, is this pretend]

- id: path-extras
  question: Which are the extra lessons?
  answer: >-
    **Real penguins** and **Package sorter** have no numbers, because they are extras for older
    students. They come after the six on the path, and anyone may try them. Package sorter is the
    longest and hardest.
  also: [why do two lessons have no number, which one is hardest, what are the last two buttons,
    is real penguins part of the course, do i have to do package sorter,
    why isnt package sorter in the list, are there bonus lessons, whats the most difficult lesson,
    are there lessons for older kids]

- id: path-chatbots
  question: Which lesson explains chatbots?
  answer: >-
    **Scam spotter** comes closest. You train a tiny neural network on messages, and then see how a
    far bigger one learns to guess the next word, as ChatGPT does.
  also: [is there a lesson on chatgpt, when do we learn about chatbots,
    which one has neural networks in it, do any lessons cover language models,
    which lesson should i do to understand chatgpt, is there one about ai that writes,
    where do i learn about neurons, do we get to chatgpt later]

- id: path-maths
  question: Which lessons have sums in?
  answer: >-
    **Package sorter** has the most, with thresholds and midpoints. **Scam spotter** has some
    adding, with minus numbers. In the others, the computer does most of the sums, and **More
    detail** shows its working.
  also: [which one has the most sums, which lesson has the least maths,
    i like maths which should i pick, is there a lesson without much maths,
    which is the most mathsy, i hate sums which one should i avoid, which lesson has calculations,
    which one uses the most numbers]

- id: display-colours
  question: Can I change how the chat looks?
  answer: >-
    The web chat has no colour settings of its own. It turns dark when your device is set to dark
    mode. For bigger text, zoom in. For a tinted background, look for colour filters in your
    device's accessibility settings.
  also: [how do i turn on dark mode, can i make the screen black,
    can i change the background colour, the white hurts my eyes, is there a night mode,
    can i change the theme, i need a coloured overlay, how do i get light mode back,
    can i pick a different font]

- id: numbered-buttons
  question: What are the numbered buttons?
  answer: >-
    When the answers are too long for buttons, I list them in the message, each with a number. Tap
    or type the number of the one that you choose.
  also: [why do the buttons just say 1 2 3, which button is which answer,
    what do 1 2 and 3 stand for, why are there no words on the buttons,
    where are the options for the numbers, do i press the number, what does button 2 mean,
    are the numbers the answers]
  where: [lesson, practice]

- id: check-the-sums
  question: How can I check your numbers?
  answer: >-
    Each result is worked out from the examples as you go. Type **/data** to see the examples, and
    tap **More detail** after a result to see the working. With a small model, you can redo the sums
    on paper.
  also: [how do i know you didnt make the scores up, can i check the maths myself,
    prove the numbers are right, why should i trust your sums, could your calculations be wrong,
    can i work it out myself to check, how do i know the results are true,
    is there a way to double check it]
  where: [lesson, lab]

- id: lab-tools
  question: What are the lab's tools?
  answer: >-
    **All the tools** lists them. You can relabel, add or move examples, choose the kind of model,
    and compare runs. Change one thing, tap **Train**, then test, and see what moved.
  also: [what does all the tools do, what tools are there, what can i change in here,
    whats under the tools button, list the tools, which tool should i use first,
    what things can i do in this lab, what should i try in here]
  where: [lab]

- id: lab-add
  question: Can I add an example in the lab?
  answer: >-
    Tap **All the tools**, then **Add an example**, and I'll ask you for its details and its label.
    Train again afterwards, so that the model learns from it.
  also: [how do i add a leaf, can i put in a new one, can i make up my own animal in here,
    how do i add more training examples, can i invent an example, i want to add another penguin,
    can i add a giant leaf, wheres the add button]
  where: [lab]

- id: lab-new-label
  question: Can a lab use new labels or data?
  answer: >-
    A lab keeps its lesson's labels and features, so you can't add a new type or load a file there.
    For labels or data of your own, type **/projects** and teach a model from the start.
  also: [can i make a type c, can i add a new kind of leaf, how do i add a third label,
    can i upload my data to the lab, can i make up a new category, why only type a and type b,
    can i load a different table in here, can i add a new feature like colour]
  where: [lab]

- id: lab-others
  question: Does every lesson have a lab?
  answer: >-
    Every built-in lesson has one, except Build your own AI, which has projects instead. Type
    **/lab** and a name: leaves, animals, digits, messages, fairness, penguins or sorter.
  also: [is there a penguin lab, are there other labs, how do i switch to a different lab,
    can i experiment on the digits instead, is the lab only for leaves, how many labs are there,
    can i use the scam messages in a lab, how do i get to the animal lab]

- id: same-centres
  question: What if two centres are the same?
  answer: >-
    Every example is then exactly as near to one as to the other, so the model can't choose between
    them. With only two labels, every answer is a tie, called **Needs review**.
  also: [what if the centres are on top of each other, can both centres be in one spot,
    what if the averages are equal, what if the two crosses overlap exactly,
    why is everything needs review, what if both types have the same centre,
    where does the line go if the centres match, why is every answer a tie]
  where: [nearest-centre]

- id: practice-harder
  question: Can I get harder problems?
  answer: >-
    Practice has no levels, but you can pick a topic: type **/practice** and a lesson, such as
    “/practice sorter”. For puzzles that get harder as you solve them, type **/challenge**.
  also: [these are too easy, is there a hard mode, do the problems get harder,
    can i change the difficulty, can i have easier problems, give me a tougher one,
    can i practise a different topic, how do i level up in practice]
  where: [practice]

- id: practice-dragons
  question: What are the dragons for?
  answer: >-
    They are made up, like everything in these problems, and there is no story behind them. Flame
    and Frost are just two labels. New things let you practise the idea, and not just remember a
    lesson's answers.
  also: [why is it dragons now, which dragon is better, whats a frost dragon,
    do flame dragons breathe fire, can the dragons fight, are the dragons from a game,
    what do flame and frost mean, what happened to the leaves]
  where: [practice]

- id: challenge-possible
  question: Can every challenge be solved?
  answer: >-
    Each one has an answer, which the real model checked before you were given the puzzle. If you
    are stuck, there are two hints, and then **Show me**.
  also: [is this challenge impossible, is there always a solution to the puzzle,
    are the challenges rigged, has anyone checked these can be done,
    what if the puzzle has no answer, i dont think this challenge can be done,
    are the challenges actually doable, what if i cant solve a challenge]

- id: challenge-tips
  question: Any tips for the challenges?
  answer: >-
    To **fool the model**, make the example more like the other label. For **fewest examples**, pick
    a typical one of each label. To **find the wrong label**, look for one that is more like the
    other group than its own.
  also: [how do i win the challenges, how do i spot the wrong label in the puzzle,
    whats the trick to fewest examples, tips for fool the model,
    whats a good strategy for the puzzles, how do you beat find the wrong label,
    any advice for this challenge, how do i get better at challenges]

- id: challenge-first
  question: Which challenge is easiest?
  answer: >-
    All three begin at one star, which is their easiest level, and you can do them in any order.
    **Fool the model** is a good start, as you change just one thing.
  also: [which challenge should i do first, which puzzle is the simplest,
    whats the hardest challenge, which of the three challenges is best,
    do i do the challenges in order, is fool the model easy, which puzzle do you recommend,
    is there an easy challenge]
