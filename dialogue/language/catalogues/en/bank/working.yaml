# How to go about the lessons.

- id: how-much-to-write
  question: How much should I write?
  answer: A sentence or two is plenty. Say what you think and why, in your own words. Notes are
    fine too, and you can add more afterwards.
  also: [how much do i need to write, how long does my answer have to be, is one sentence enough,
    does it have to be a full sentence, can i use bullet points, how many words should it be,
    do i have to write a paragraph, is a short answer ok, do i have to write loads,
    is there a word limit, how many sentences, is one line ok, how long should it be,
    is that enough]

- id: how-to-answer
  question: How do I give my answer?
  answer: Tap a button if one fits, or type your answer and send it. Digits, decimals and
    fractions all work for a number. If I ask for two things, put both in one message.
  also: [do i type it or tap it, where do i put my answer, how do i answer,
    do i just type the number, can i write it as a fraction, are decimals allowed,
    do i need to put the units, can i type instead of clicking,
    do i put both answers in one message, where do i type, how do i fill in the blanks,
    do i round it, can i pick more than one, can it be a decimal, can i type a decimal,
    what format should the answer be]

- id: calculator
  question: May I use a calculator?
  answer: That's fine by me, unless your teacher says otherwise. The sums are small, so paper
    works too. What matters is knowing which sum to do.
  also: [are we allowed calculators, do i need a calculator, can i work it out on paper,
    do i have to do it in my head, is using a calculater cheating, can i use my phone for the sums,
    am i allowed a calc, can you do the sum for me, is this mental maths, calculator allowed,
    can i use a calculator]

- id: take-notes
  question: Do I need to take notes?
  answer: >-
    Take notes only if it helps you, or your teacher asks. You may look back at anything. /words
    lists the key words, and /record keeps your results and answers.
  also: [should i write this down, do i copy this into my book, do i have to remember all this,
    am i allowed to use my notes, do i need a pen and paper, do i have to memorise these words,
    can i scroll up and check, is it ok to look things up, can i google it, do i need my book,
    do i need to write this down, can i look at my notes]

- id: must-i
  question: Do I have to do this?
  answer: >-
    If your teacher set this, they decide what you must do. I won't force you! You can /skip any
    step, or stop and come back later. Having a go is how it sticks, though.
  also: [do we have to do this, is this compulsory, is this bit optional, do i have to finish it,
    do i have to answer every question, what if i dont do it, do i need to do all of it,
    must i do this one, will i get in trouble if i dont finish,
    do i have to finish today, what happens if i skip, is the extra one optional]

- id: time-limit
  question: Is there a time limit?
  answer: >-
    Nothing here is timed, so think for as long as you like. Homework may have a deadline, which
    /homework shows.
  also: [is this timed, is there a timer, do i have to be quick, can i take my time, am i too slow,
    will it time out, do i get more points for being fast, everyone is ahead of me, is it a race,
    how long do i get for each question]

- id: hints-cost
  question: Do hints cost anything?
  answer: >-
    Asking for a hint, or asking me a question, never uses up a try.
  also: [do i lose marks for a hint, do hints count against me, is using a hint cheating,
    will i lose points if i ask for help, how many hints do i get, does asking questions cost a try,
    are hints free, is it bad to use hints, do clues take points off, am i allowed to ask questions]

- id: how-many-tries
  question: How many tries do I get?
  answer: Up to three at a question with a right answer. After that I show you the answer, and we
    go on. If I can't read what you typed, it doesn't count as a try.
  also: [how many goes do i get, do i get another go, can i try again if its wrong,
    how many attempts are there, do i only get one chance, how many guesses do i have,
    do i have lives, how many tries left, do i get a second try, what if i run out of tries]

- id: work-together
  question: May I work with a friend?
  answer: Talking it over is a great way to learn, if your teacher agrees. Each of you should use
    your own chat and write your own words, so that your work is saved as yours.
  also: [can i do this with my friend, can we work in pairs, can my mum help me,
    can me and my partner share, am i allowed to ask the person next to me, can we do it together,
    is it ok if my brother helps, can i copy my friend, do i have to do it on my own,
    can we share a computer]

- id: my-prediction
  question: Why guess before I see?
  answer: Guessing first makes you think, and helps you remember what really happens. Your
    predictions are never marked, so a wrong one costs nothing.
  also: [why do i have to predict, what if my prediction is wrong, does my guess get marked,
    does it matter if i guess wrong, how am i meant to know before it happens, can i just guess,
    why are you asking me to guess, is there a right answer to this one, do predictions count,
    how would i know what it will say, why do i have to guess first]

- id: tutor-reads
  question: Do you read what I write?
  answer: I compare your words with the ideas in a good answer, and tell you which I can see. I can
    miss things, so I never mark them. They are saved just as you typed them.
  also: [do you actually read my answer, can you understand what i type, how do you mark my writing,
    how do you know if my answer is good, how do you check what i wrote, do you understand me,
    does anyone read these answers, how do you know what im saying, are you even listening,
    who marks my written answers, r u even reading this, is a robot marking my answers,
    is it a computer or a person that marks what i write]

- id: tutor-ask
  question: What can I ask you?
  answer: Ask what a word means, how AI works, or about your own model, such as “why did it say
    that?” You can also ask for a hint, simpler words or another example.
  also: [can i ask a question, i have a question, can i ask you something, what can you do,
    what do you know about, can i ask you anything, what sort of questions can you answer,
    quick question, what are you able to help with, ive got a question]

- id: tutor-praise
  question: This is fun!
  answer: I'm glad! If you like this, try to fool a model of your own in the /lab.
  also: [this is cool, i like this, thats so interesting, this is pretty good, wow thats clever,
    i love this lesson, you are a good teacher, this is easy, oh i get it now, that makes sense now,
    i like you, penguins are so cute, thats awesome, im good at this, i love penguins,
    this is actually fun, this is really fun, im enjoying this, this is not boring]

- id: read-aloud
  question: Can you read it aloud?
  answer: >-
    In the web chat, tap the speaker to hear a message. In Telegram, look for “read aloud” or
    “spoken content” in your phone's settings. You can zoom in for bigger text, or ask me for
    simpler words.
  also: [can you read it to me, is there sound, can you talk, can i listen instead, is there audio,
    can you make the writing bigger, the text is too small, i have dyslexia, is there a video,
    can i send a voice note, can i speak my answer, can you read it out loud]

- id: what-will-i-learn
  question: What is this lesson about?
  command: /about
  also: [what are we learning today, what is this lesson, whats the topic, what are we doing today,
    what will i learn, whats this all about, what lesson is this, what is the aim of this lesson,
    which lesson am i on, what are we trying to do, whats the learning objective,
    what is the goal here, what are we trying to find out]

- id: why-leaves
  question: Why such simple examples?
  answer: >-
    Small examples, such as leaves or penguins, need only a few numbers, so you can see all that the
    model does. The same ideas are at work in models that sort photos, songs or messages.
  also: [why leaves, why are we learning about leaves, what do leaves have to do with ai,
    why penguins, why are we sorting packages, i thought this was computing not biology,
    what have penguins got to do with computers, why cant we do something cooler than leaves,
    who cares about leaves, why would anyone need to sort leaves, is this science or computing,
    why we doing leaves]

- id: recap
  question: Can you sum it up?
  answer: People give examples with **labels**. **Training** sets a model's numbers from their
    **features**. The model then **predicts**, and we check it against known answers. /words lists
    this lesson's key words, and /record has your own results.
  also: [can i have a recap, sum up the lesson, give me a summary for my notes,
    what are the main points, recap please, summarise what we learned,
    can you go over everything before the quiz, what should i remember from this lesson,
    what have we learnt so far, quick summary of the whole thing]

- id: one-part-at-a-time
  question: Can I answer one part at a time?
  answer: >-
    You can answer one part at a time. Type your answer to the first part and send it. You can add
    the rest afterwards. Short, simple words are fine.
  also: [can we do one question at a time, thats two questions, can i answer the first bit first,
    do i have to answer both parts at once, which part do i answer first,
    there are too many questions in that, can you split the question up, one at a time please,
    do i answer both bits, theres two questions which do i answer, can i give two reasons,
    can i write more than one thing]

- id: finding-the-words
  question: How do I put it into words?
  answer: Say it as you would to a friend, and type just that. Try “I think… because…”. Rough words
    are fine, and you can add more afterwards. Type “hint” for a nudge.
  also: [i know it but i dont know how to write it, i get it but i cant explain it,
    i know the answer but idk how to say it, how do i word it, i cant put it into words,
    its in my head but i cant write it down, how do i phrase my answer,
    im no good at explaining things, i dont know how to start my sentence]

- id: confidence-choice
  question: Is how I feel marked?
  answer: >-
    Your choice isn't marked, and you needn't really explain it to anyone. Pick the one that is
    true, so that you get the right help. If you half get it, pick **I can explain with help**. In a
    class, your teacher sees it, and it shows them who would like a hand.
  also: [does it matter what i choose, which one do i pick if i kind of get it,
    will i look bad if i say i need help, will my teacher be cross if i dont get it,
    what if i lie and say i get it, do i get more marks for the last one, who am i explaining it to,
    what if im in between, is there a right one to pick here, does it matter which one i tap,
    will miss think i didnt listen]
  where: [leaves/confidence, animals/confidence, digits/confidence, messages/confidence,
    fairness/confidence, build/confidence, penguins/confidence, sorter/confidence]

- id: confidence-another
  question: Will I have to redo the lesson?
  answer: >-
    You won't have to redo anything. **I need another explanation** gives you the main idea in a new
    way, and asks how you feel then. **I can explain with help** shows a worked example. The last
    choice asks for an example of your own.
  also: [if i dont get it do i start again, what happens if i pick another explanation,
    does the first one send me back to the start, will i have to do the whole thing again,
    what does i can explain with help do, what happens if i say i need help,
    do i have to repeat it if im not sure, what do these three buttons do,
    will it make me redo it all]
  where: [leaves/confidence, animals/confidence, digits/confidence, messages/confidence,
    fairness/confidence, build/confidence, penguins/confidence, sorter/confidence]

- id: next-step-plan
  question: What is a next step for?
  answer: >-
    It is a plan: one small thing that you might try or find out. Type anything, or tap an idea. It
    is saved in your record, and you choose when to do it. It sets no homework and sends no message.
    To write to a teacher, use /teacher.
  also: [what do i write for my next step, do i really have to do what i pick,
    will you check that i did my next step, does picking practice give me homework,
    will it tell my teacher if i tap ask a teacher, do i have to do it today,
    what counts as a next step, can my next step be anything, what if i never do my next step,
    does tapping one start it straight away]
  where: [leaves/next-step, animals/next-step, digits/next-step, messages/next-step,
    fairness/next-step, build/next-step, penguins/next-step, sorter/next-step]

- id: skipping-shows
  question: Does skipping count against me?
  answer: >-
    If you skip a question with a right answer, or ask to see its answer, it doesn't count as right
    first time. Skipping a prediction, or tapping **Show me** at a hands-on step, costs nothing. In
    a class, your teacher can see what you skipped.
  also: [will my teacher know if i skip, do i lose marks for skipping, does skip show on my record,
    does show me cost a mark, is it bad to press skip, can miss see that i skipped one,
    does a skipped question count as wrong, will i lose a point if you show me,
    does sir get told when i skip]

- id: free-choice
  question: Does it matter what I choose?
  answer: >-
    When I ask what you want to try, any choice is fine, and one is enough unless I ask for more.
    Your results may then differ from a friend's. When a question has a right answer, I tell you
    whether you got it.
  also: [can i pick any of them, does it matter which button i press, do i need to try all of them,
    is any option ok, do i have to do every one or just one, what if i pick the wrong option,
    my friend picked a different one is that ok, why is my score different from my partners,
    is one of these the correct choice]

- id: sentence-starter
  question: Must I use the starting words?
  answer: >-
    The words after “You could start” are only there to help you begin. Use them, change them or
    leave them out. Your idea is what matters.
  also: [do i need to use the sentence starter, do i have to begin with those words,
    can i start it my own way, should i type the you could start bit, do i copy the beginning,
    can i ignore the starter sentence, does my answer have to start like that,
    do i write the first part out too]
  where: [animals, digits, messages, fairness, build, sorter, project]

- id: what-to-include
  question: What must my answer include?
  answer: >-
    Say what you think, and why. There are many good ways to put it, so you don't need exact numbers
    or special words, though they can help. It must make sense, and fit what you saw. You can add
    more afterwards.
  also: [do i need numbers in my answer, do i have to use the key words, should i mention the score,
    is there only one right answer to write, is this just my opinion, can a written answer be wrong,
    do i need to use proper science words, how much detail do you want,
    do i have to give a reason too, should i put the exact figures]

- id: missed-a-point
  question: What if I missed a point?
  answer: >-
    That's fine, and you can go on. The list under “A good answer says” is for you to compare with
    your own. If it has an idea that you left out, you can type that too, and it is added to your
    answer.
  also: [i didnt say all of those points, i only got one of the bullet points,
    do i need every point in the good answer, mine is different from the good answer,
    is it ok that i left one out, i got two out of three ideas is that ok,
    my answer doesnt match yours, do i have to add the bit i missed]
  where: [lesson]

- id: asked-again
  question: Haven't I answered this before?
  answer: >-
    Some ideas come back on purpose. First you may tap an answer, and later say it in your own
    words, or use it after something has changed. Remembering it yourself helps it to stick.
  also: [you already asked me this, why are you asking the same thing again,
    we did this question already, isnt this the same as the last question,
    why do i have to type what i just tapped, i just answered that,
    why does it keep repeating questions, is this the same question as before]
  where: [animals, digits, fairness, build, penguins, sorter]

- id: see-my-predictions
  question: Where can I see my predictions?
  answer: >-
    Scroll up, or type **/record**, which lists each prediction that you made in this lesson. It
    also says how each turned out, once that won't spoil anything. Predictions aren't marked, so the
    summary at the end only counts them.
  also: [what did i guess earlier, i forgot what i predicted, which one did i pick before,
    when did i predict that, i dont remember saying that, how many of my predictions were right,
    can i look back at my guesses, what was my prediction again,
    why does it only say how many predictions i made]

- id: not-this-time
  question: What does “Not this time” mean?
  answer: >-
    It means that what happened was different from your prediction. “Spot on” means that they
    matched. It is about your guess, and not the model's score, so you can see it even when the
    model does well. Guesses are never marked.
  also: [whats not this time about, it got them all right so why not this time,
    is not this time bad, does not this time mean i was wrong, why did you say not this time,
    i keep getting not this time, do i lose a mark for not this time,
    the score was good but you said not this time]
  where: [animals, digits, messages, fairness, sorter]

- id: in-the-exam
  question: Will this be in an exam?
  answer: >-
    Only your teacher knows what your school will test, so ask them. Here, the ideas matter most:
    you needn't learn people's names, dates or scores by heart. /words lists the key words, which
    are worth knowing.
  also: [is this going to be on the test, do i need to know this for my exams,
    will we be tested on these words, do i have to learn the names and dates, is this on the gcse,
    what do i need to revise, do i need to remember all these numbers,
    is there a test on this next week, do i need to remember who those people are]

- id: what-age
  question: What age is this for?
  answer: >-
    The six numbered lessons are written for ages 11 to 14. Real penguins and Package sorter are
    harder extras for older students, though anyone may try. In any lesson, you can ask for a hint
    or for simpler words.
  also: [is this for year 7s, what year group is this for, am i too young for this lesson,
    is this lesson meant for older kids, this looks too hard for my age, what grade is this for,
    is this gcse level, is this for 12 year olds, is this meant for little kids,
    is this for my year]

- id: right-lesson
  question: Am I on the right lesson?
  answer: >-
    If your teacher set one here, /homework shows it. If not, ask them, or type /lessons and follow
    the 👉. Leaf detective is the place to start. Changing lesson loses nothing, as your place in
    each is saved.
  also: [is this the one we are meant to do, my teacher didnt tell us which one,
    i think i opened the wrong lesson, which lesson did sir want us on,
    everyone else is on a different lesson, how do i know which one was set,
    am i doing the correct lesson, what if i started the wrong one]

- id: use-a-dictionary
  question: May I use a dictionary?
  answer: >-
    That's fine by me, unless your teacher says otherwise. You can also ask me what a word means,
    even in a quiz, and it never uses up a try. /words lists the key words, and /language shows my
    other languages.
  also: [am i allowed a dictionary, can i look up words i dont know, can i use google translate,
    is a translator allowed in the quiz, is it cheating to look up a word,
    can i check a word in my own language, can i ask what words mean during the questions,
    is a dictionary ok]

- id: saying-the-words
  question: How do I say these words?
  answer: >-
    **Threshold** is “THRESH-hold”, and **neuron** is “NYOOR-on”. **Algorithm** is “AL-guh-rith-um”,
    **parameter** is “puh-RAM-it-er”, and **validation** is “val-ih-DAY-shun”. **Bias** is “BY-us”,
    and **AI** is just its two letters.
  also: [how do you pronounce threshold, how is neuron pronounced, how do i say algorithm,
    how do you say parameter, how to pronounce validation, how do you say bias out loud,
    i cant pronounce these words, how is threshold said]

- id: word-go-by
  question: What does “go by” mean?
  answer: >-
    To **go by** something is to use it to decide. If you choose a book by looking at its picture,
    you go by the cover. So “What does it go by?” asks what the model uses to pick its answer.
  also: [go by meaning, what is go by, i dont understand go by, what do you mean by go by,
    goes by means what, whats going by something, wdym go by, go by like walking past]

- id: word-in-a-row
  question: What does “in a row” mean?
  answer: >-
    **In a row** means one after another, with no break. Three questions in a row is one question,
    then a second, then a third. It has nothing to do with the rows of a table.
  also: [in a row meaning, what is in a row, what do you mean in a row, i dont understand in a row,
    whats questions in a row, in a row means what, wdym in a row, is in a row like a line]
