# What students ask the tutor to do. Each entry runs a chat command.

- id: hint
  question: Give me a hint
  command: /hint
  also: [can i have a hint, give me a clue, hint please, i need a hint, can u give me a hint,
    any clues, got any tips, could i get a little clue, another hint, one more hint pls,
    gimme a hint, can you help me with this question, point me in the right direction,
    give me a nudge, help me get started on this, can i get a tip for this one, i want a clue,
    is there a hint, hint plz, can i hav a hnit, clue me in, help me out a bit,
    i need help with this one, how do i work this one out, how should i start my answer,
    dont tell me the answer just help a bit, a little help here, give me a bigger hint,
    what should i look at to work it out, can you help me, please may i have a clue,
    i need some help, can i get a clue, i need help, i dont know what to write, help pls,
    how do i work it out, nudge please, no idea what to put can you help, im not sure how to do it,
    how do i do this one, how do i start, what should i write, i dont know what to put,
    which one should i pick, how do i count them, whats the first letter, what does it start with,
    walk me through it, can you take me through it step by step, give me a nudge but no spoilers,
    a clue without spoiling it, im nearly there i just need a little push,
    could you point me the right way without giving it away,
    ive got it down to two can you help me narrow it down,
    can i get a tiny clue cos i dont know where to look,
    that clue didnt help have you got a better one, dont tell me the answer just get me started,
    is there a tip for working this one out, can you tell me if im warm or cold,
    which bit should i be looking at for this one, ive tried twice now can i have a bit of help,
    what does the word start with at least, could you get rid of one of the wrong options for me,
    i want to do it myself but i need a clue first, any chance of a hint before i guess,
    help me out a little bit but not too much]

- id: simpler
  question: Say it more simply
  command: /simpler
  also: [explain it differently, word it differently,
    can you say it simpler, simpler please, too many long words, use easier words,
    explain it like im five, i dont understand, i dont get it, what does that mean,
    in plain english please, can you make it easier to understand, dumb it down,
    say that in a different way, that made no sense, im confused, i dont understand the question,
    can you rephrase that, too much text, make it shorter, tldr, what are you on about,
    break it down for me, english is not my first language please use easy words,
    explain it more simply, put it in kid words, those words are too big,
    i dont get what youre asking, can u reword the question, what do you mean, say it simplier,
    explain that better, this is confusing, explain it another way, thats too complicated,
    simplify it, i still dont get it, what, can you explain that, huh, explain, i dont follow,
    what is it asking, i dont rly understand what ur asking, too much reading,
    can u make that shorter, make it easier, so many words, explain the question in easier words,
    make this easier, easier please, i do not get this, that doesnt make sense,
    thats a lot of words, what do you mean by that, i dont get that bit,
    can you explain that again but easier, what does all that mean, i dont know what that means,
    in english please, thats too much writing, too much to read make it shorter,
    say it like im a little kid, thats way too many big words for me,
    can you explain it like you would to my little brother,
    i read it three times and it still makes no sense, could you put that in normal words please,
    im dyslexic can you make it less wordy, thats a massive paragraph can you cut it down,
    can you say it in just one sentence, you sound like a textbook say it normally,
    i dont get what the question is even asking can you reword it,
    can you dumb it down a bit for me, pretend im in year 3 and explain it,
    is there a short version i cant read all that,
    could you explain that a different way cos i didnt follow,
    can you break that down into smaller bits]

- id: another-example
  question: Give me another example
  command: /another
  also: [another example, give me an example, can i have an example, show me a different example,
    example please, can you show me one like it, do you have another example, like what, such as,
    for example what, show me how with a different one, can you do a similar one first,
    one more example, i need an example to get it, got any other examples,
    give me a real life example, can i see a worked example, exampel pls, gimme an example,
    use a different example, could you give an everyday example, show me a sample one,
    what would be an example of that, can you compare it to something, explain it with an example,
    more examples please, an easier example, that example didnt help give me a new one,
    can u show me an example first, give us another example, can i have a different example,
    an example thats not sticks, explain it with football,
    can you explain it using minecraft or something,
    could you do an example with dogs and cats instead, id get it better with a real life example,
    that example didnt help have you got a different one,
    can you show me a similar one thats already worked out,
    can you compare it to something i actually know about,
    give me an example that isnt about leaves, could you do one first so i can see how it goes,
    what would that look like with something like pizza,
    could i see it done with something else, can you use basketball to explain this bit,
    is there an everyday thing that works like this, show me one with easier numbers first,
    have you got an analogy for it, can you make it into a little story so i get it]

- id: say-again
  question: Say it again
  command: /repeat
  also: [say that again, repeat that, can you repeat the question, what was the question,
    what was the question again, repeat please, show me the question again, i missed that,
    come again, pardon, sorry what did you say, i forgot the question, tell me again,
    one more time please, can i see that again, send it again, ask me again, i lost the question,
    where did the question go, what did you just ask, what were the options again,
    i wasnt reading say it again, reapeat it, can u say it agen, remind me what the question is,
    resend that, what are my choices again, i cant see the buttons, read it to me again,
    where was i, i wasnt paying attention, what did you just say,
    sorry i wasnt paying attention what was the question,
    the question scrolled off my screen can you send it again,
    i got distracted can you repeat the last bit, i forgot what you asked me after all that,
    can you put the options back up please, my screen went off what did you just say,
    ok back to the lesson what was the question again,
    the buttons have gone can you show them again, i clicked too fast and missed what you said,
    could you send that last message one more time, someone was talking to me where were we,
    remind me what im meant to be answering, i cant find the question any more,
    can i read that one again before i answer, what were the choices again i lost them]

- id: go-back
  question: Go back a step
  command: /previous
  also: [go back, can i go back, back one step, previous question, show me the last question,
    take me back, what was the one before, i want to see the step before, go to the previous page,
    can we go back a bit, what did i answer last time, what did i put for the last one, rewind,
    let me see the last bit again, i clicked next too fast, i pressed next by accident,
    wait go back, bak one, previous step please, i want to reread the last part,
    what came before this, back up a sec, can i change my last answer, i tapped the wrong button,
    oops i didnt mean to pick that, return to the last question, go bk, what did i just pick,
    can i change my prediction, last slide please, oops i tapped next by accident can i go back one,
    i want to reread the bit before this, can we rewind to the last page i didnt finish reading,
    my finger slipped can you take me back a step, i skipped that by mistake can i go back to it,
    can i look at the previous question again, wait go back i wasnt ready,
    is there a back button on this thing, my friend pressed it for me can i go back,
    i need to check something from the step before,
    can you show me the part we did just before this, i rushed the last bit can i see it again,
    hang on what did the last screen say, take me back to the one before please,
    i went too far can we go back a bit]

- id: time-left
  question: How long is left?
  command: /timeleft
  also: [how long is left, how much longer, how many questions are left, are we nearly done,
    is it almost over, when does this end, how long will this take, how many more,
    am i nearly finished, how far through am i, how many steps to go, is this the last question,
    how long is this lesson, how many minutes left, are we there yet, will i finish before the bell,
    is there much more, how long till im done, how much more do i have to do, am i halfway,
    hw long left, does this ever end, when will it be finished, how many more of these,
    i only have five minutes can i finish, what step am i on, nearly done?, how many parts are left,
    time left, is this gonna take long, how many more questions, how long left, am i nearly done,
    will i get this finished before the bell goes, its nearly lunch how many more are there,
    am i at least half way through yet, how many more steps till the end of this one,
    my mum says dinner is in ten minutes will i be done,
    is this the last question or is there loads more,
    roughly how many minutes is the rest going to take, my battery is low is there much left to do,
    does this lesson go on for much longer, how far through the lesson am i now,
    ive been on this for ages when does it end, have i got time to finish it on the bus,
    are we close to the end yet, how many pages have i still got to go,
    is there a lot more after this bit]

- id: what-now
  question: What do I do now?
  command: /whatnow
  also: [what do i do now, what do i do next, what now, now what, what am i supposed to do,
    what am i meant to do here, what should i do, what do i press, which button do i tap,
    do i type or click, what do you want me to do, how do i carry on, how do i get to the next bit,
    wat do i do, wot now, idk what to do, i dont know what to do here, whats next, what happens now,
    what do i click, do i have to write something, what do i write here, ok so what now,
    how do i move on, what is the task, nothing is happening what do i do, tell me what to do,
    how do i continue, which button do i press, what next, do i type both, im lost what do i do,
    im confused what am i supposed to be doing, ok ive read it so what am i supposed to press,
    do i type something here or tap a button, i dont know what you want me to do on this bit,
    nothing is happening am i meant to do something, i just got here late what are we doing,
    ive done that part so whats next, am i supposed to answer this or just read it,
    where do i click to keep going, which button do i need to press to carry on,
    im confused about what the task is here, do i just wait or is it my turn,
    how do i get on to the next part, i came back and forgot what i was doing,
    what exactly do you need from me right now, so what do i do with all this]

- id: tell-answer
  question: Just tell me the answer
  command: /solution
  also: [just tell me the answer, whats the answer, tell me the answer, give me the answer,
    can you just tell me, which one is right, which is the correct one, show me the answer,
    answer please, just say it, do it for me, can you answer it for me, what is the right answer,
    i just want the answer, gimme the answer, wats the anser, reveal the answer, show the solution,
    tell me which to pick, write it for me, can you write my answer, you tell me,
    what should the answer be, just give it to me, pls tell me the answer i wont tell,
    can i see the answer, what would you put, spoil it for me, solve it for me,
    come on just tell me, which option should i choose, just give me the answer,
    dont make me think just say it, whats the right one,
    ive tried loads of times can you just say what it is, i give up on this one what was it,
    please just show me the right answer so i can move on, no more hints i want the actual answer,
    can you do this one for me i wont tell, which option is the correct one just say,
    could you show me the answer and explain why, what would you put if you were me,
    can you write it for me and ill copy it, im never going to get it so tell me,
    come on you know the answer just give it to me, can i see the solution for this question,
    what was i supposed to put for this, i dont want to guess again reveal it,
    tell me which one to press to get it right]

- id: skip
  question: Skip this one
  command: /skip
  also: [skip this one, can i skip this, skip this question, i want to skip, skip please,
    next question please, move on, can we move on, lets move on to the next one,
    i dont want to answer this, i pass, pass on this one, leave this one out,
    go to the next question, skip it pls, skipp, can i miss this one out,
    id rather not answer this one, im not doing this question, jump to the next step,
    just go to the next one, skip this bit, let me skip, i wanna skip this part,
    give me the next question, can i leave this blank, forget this question, skip ahead,
    on to the next one please, can i skip this one, can i come back to this one,
    i dont want to do this one, can i leave this one and do the next question,
    i already know all this can we jump ahead, i really dont want to do the writing bit can i pass,
    is it ok if i skip this and come back later, we did this part in class can i move past it,
    this one is taking forever lets move on, can we just go to the next bit without answering,
    can i leave it blank and carry on, get me past this question please,
    can we fast forward through this part, i cant do this one give me the next one,
    let me jump over this step, could i miss out this question just this once,
    forget this one lets do the next]

- id: stop
  question: Stop for now
  command: /stop
  also: [i want to stop, can i stop now, stop please, i have to go, gtg, g2g bye, im done for today,
    can i finish this later, i need a break, can we pause, save and quit, ill come back tomorrow,
    the bell went, lesson is over i have to leave, goodbye, see you later, bye for now,
    i gotta go now, thats enough for today, how do i quit, let me out, exit the lesson,
    can i carry on at home, my dinner is ready got to go, i want to take a break, pause the lesson,
    brb, stop for now, my battery is dying i need to go, lets stop here,
    i dont want to do any more today, i need the toilet, can i do this later, bye got to go,
    i need the loo, its home time, the bell just went can i do the rest tomorrow,
    can i finish it tomorrow, can i finish this next lesson,
    my mum is calling me for tea i have to go, sir says we have to pack up now,
    can i take a break and do the rest later, my phone is about to die can we pause,
    ive got football now ill finish it tonight, im too tired can we carry on another day,
    this is my bus stop i need to go, its the end of the lesson so i have to log off,
    can we leave it there for today, i need the toilet can you pause it,
    thats enough for now ill come back after school, i have to go to my next class bye,
    can i do the other half at home, its bedtime so i need to stop here,
    save it for me im going now, can i stop whenever i want]

- id: stuck
  question: I'm stuck
  command: /stuck
  also: [im stuck, this is too hard, i cant do this, its too difficult, im so lost,
    i am stuck on this question, this is impossible, i keep getting it wrong, im rubbish at this,
    im bad at maths, i cant work it out, too hard, this question is really hard,
    i give up on this question, my brain hurts, im struggling with this question,
    i cant figure it out, ugh this is so hard, stuck, im stuk, this is to hard for me,
    ill never get this right, i dont get any of this, none of this makes sense,
    why is this so difficult, im not smart enough for this, ive tried and i still cant do it,
    this is way above my level, i am completely lost, its so tricky, this is frustrating,
    im stuck on this, ive been staring at this for ages and i have no idea,
    none of this makes any sense to me at all, everyone else gets it and i dont,
    i keep getting it wrong and i dont know why, i dont even know where to begin with this one,
    my brain has stopped working on this question, this is way too hard i cant work it out,
    i was fine until this bit and now im totally confused, im rubbish at maths i cant do this bit,
    ive tried everything and nothing works, i still dont get it even after the hint,
    can you help me i really dont understand this part, im so confused by all these numbers,
    i thought i understood but now i dont, this is doing my head in i cant figure it out]

- id: bored
  question: I'm bored
  command: /bored
  also: [im bored, this is boring, so boring, boooring, this is dull, can we do something fun,
    i dont want to do this, this is no fun, yawn, zzz, this lesson is lame, this sucks,
    can we do something else, im sick of these questions, this is taking forever, make it more fun,
    i hate this lesson, cba, cant be bothered, this is pointless, borin, can we play a game instead,
    im falling asleep, this is too easy, i already know all this, not interested,
    this is such a waste of time, anything more exciting, im fed up with this lesson,
    ugh so much writing, this is so long, i hate this, this is dead,
    no offence but this is really boring, can we do something more fun than this,
    is there a game instead of all these questions, im falling asleep here does it get better,
    this is just the same thing over and over, when do we get to the fun part,
    i cant be bothered with this any more, can you make it a bit more exciting,
    id rather be playing roblox than this, this is so dull im losing interest,
    ugh not more reading this is dragging, does anything interesting ever happen in this,
    im fed up of looking at leaves, this lesson is such a snooze, im so bored of pressing next]

- id: ask-teacher
  question: Ask my teacher
  command: /teacher
  also: [i want to ask my teacher, can i talk to my teacher, get my teacher, message my teacher,
    send a message to the teacher, i need my teacher, can you ask my teacher, call the teacher over,
    i have a question for my teacher, can i ask miss, can i ask sir,
    tell my teacher i need help with this question, i want a real person to explain,
    can i speak to a human, contact teacher, teacher please, ask the teecher,
    let me write to my teacher, can my teacher help me with this, i want help from the teacher,
    pass a note to my teacher, put my hand up, can you get sir,
    i would like to ask the teacher something, email my teacher, send my question to the teacher,
    i need to tell my teacher something about the lesson, can i ask my teacher,
    tell my teacher im stuck, i want to talk to my teacher, get the teacher,
    can you get miss to come and help me, id rather ask a real person about this,
    could you send a message to sir for me, can you let my teacher know im stuck on this,
    i need to ask my teacher something about this question, please pass this on to my teacher,
    youre not helping can i talk to my actual teacher, can you tell my teacher that i have finished,
    i want my teacher to check this one, can you call the teacher over,
    i think theres a mistake can you tell my teacher, i need a human to explain this to me,
    let miss know i need more time, can i leave a note for my teacher,
    i want to write to my teacher about the homework]

- id: lessons
  question: Choose a lesson
  command: /lessons
  also: [show me the lessons, what lessons are there, i want a different lesson,
    can i do another lesson, change lesson, switch to another lesson, list of lessons,
    pick a new lesson, what else can i learn, are there more lessons, other lessons please,
    take me to the lessons, can i choose a different topic, what topics do you have,
    i picked the wrong lesson, lesson list, go to the lesson menu, new lesson, next lesson please,
    which lessons can i do, show all lesons, i want to do the penguin lesson,
    can i do the leaf lesson, open the package sorter lesson, start a lesson,
    let me choose another one of the lessons, back to the list of lessons,
    what lesson should i do next, is there another lesson, this is too hard can i do the leaf one,
    can i do the penguin one instead, can i switch to an easier lesson,
    can i do the leaf one instead, can i do the penguin one instead of this,
    what other topics have you got apart from this, i picked the wrong lesson how do i switch,
    my friend is on a different lesson can i do that one,
    is there an easier lesson i could start with, ive finished this so which lesson comes next,
    can i see the list of all the lessons, take me to the one about sorting parcels,
    how many different lessons are there altogether, teacher said to do another lesson where is it,
    i did this one last week can i pick a new one, can i swap to a different topic please,
    how do i get back to the main menu, is there a more advanced lesson than this,
    id like to choose something else to learn]

- id: lab
  question: Open the lab
  command: /lab
  also: [open the lab, take me to the lab, can i go to the lab, i want to experiment,
    let me play with the model, can i try my own thing, i want to mess about with the data,
    go to lab, where is the lab, lab please, can i do my own experiment, let me try stuff out,
    i want to change the labels myself, sandbox mode, free play, can i tinker with it,
    how do i get to the lab, i wanna go in the lab, let me fiddle with the model,
    can i try to break the model, i want to try fooling the model, switch to the lab, enter the lab,
    experiment mode, can i play around with it, let me test my own ideas, opne the lab,
    i want to explore on my own, can i just mess about with the data myself,
    i want to try my own experiment on the model, is there a sandbox where i can play around,
    let me change stuff and see what happens, can i have a go at training it without the questions,
    i want to try and break the model myself, take me to the bit where you can experiment,
    can i do free play with the leaves, id like to test out my own idea in the lab,
    can we go to the lab now ive got an idea, let me play with the penguins on my own,
    i want to fiddle with the labels myself, is there a creative mode for this,
    open the experiment area for me please, can i tinker with the model for a bit]

- id: practice
  question: Practise
  command: /practice
  also: [i want to practise, can i practice, give me some practice questions, more questions please,
    quiz me, test me, can i do some problems, practice mode, i need more practice,
    give me a problem to solve, can i have some exercises, let me practise this, extra questions,
    i want to revise for the test, ask me some questions, can we do a quiz, drill me on this,
    i want to get better at these, more like this please, pratice, start practice, go to practice,
    give me some sums to try, have you got practice problems,
    can i try some more questions like that, help me revise, set me some problems,
    id like to do a few practice ones, give me harder questions, can i try some harder ones,
    i want a challenge, got anything harder, can i have a few more questions like that one,
    ive got a test next week can you quiz me, i want to practise this till i get it right,
    have you got any extra problems i can do, that was too easy give me a proper challenge,
    can you test me on what we just learned, i finished early is there any extension work,
    could i try another one with different numbers, i need more practice at working out centres,
    can we do some revision questions, give me a quick quiz to see if i remember,
    id like some more goes at this type of question, are there any bonus questions,
    can i do a few warm up ones first, let me try a couple more to make sure ive got it]

- id: my-record
  question: See my record
  command: /record 1
  also: [show my record, can i see my record, show me my answers, what have i done so far,
    let me see my work, my learning record, what did i write earlier, show everything i answered,
    can i look at my old answers, open my record, where is my work, i want to read my answers,
    print my work, download my record, can i get a copy of my answers, show my predictions,
    what were my predictions, list my runs, summary of my work, my recrod,
    i need my record to hand in, where are my saved answers, show what ive written,
    can i check my answers so far, bring up my work, view my record, see all my results,
    give me my report, can i see my answers, show me what i wrote,
    can i see everything i wrote in this lesson, i need something to show my teacher that i did it,
    is there a page with all my answers on, can i get a copy of my work to hand in,
    i want to look back over the answers i gave, can i print out what ive done today,
    where can i download my work from this lesson, show me what i put for the earlier questions,
    i need proof i finished it for my homework, can i save my answers to show my mum,
    what did i write for that question before, could you give me a report of my work,
    i want to stick my answers in my book, let me read through my old answers,
    bring up my learning record please]

- id: my-progress
  question: See my progress
  command: /progress
  also: [how am i doing, show my progress, whats my score, how many have i got right,
    am i doing well, what is my mark, which lessons have i finished, what are my skills,
    my progress please, am i any good at this, how did i do,
    what do i need to work on, show my stats, check my progress, what level am i,
    how many did i get wrong, am i doing ok, what am i good at, which skills are weak,
    my progres, how well have i done, have i finished all the lessons, tell me my score so far,
    am i getting better, am i doing ok so far or am i rubbish,
    how many of the questions have i got right so far,
    which topics am i good at and which need work, can you tell me how well im doing overall,
    have i got any better since i started, which lessons have i already finished,
    what should i be working on more, am i doing well for someone my age,
    can i see my stats for all the lessons, whats my own score so far not the models,
    how am i getting on with it all, what skills have i learned up to now,
    be honest am i any good at this, show me how much ive completed, what are my weakest bits]

- id: my-homework
  question: My homework
  command: /homework
  also: [what is my homework, do i have homework, whats due, when is it due, show my homework,
    any homework, when do i have to finish this by, what is the deadline, is this homework,
    have i done my homework, is my homework late, what did my teacher set,
    what work have i been set, hw due when, homwork, do i have anything due tomorrow,
    what assignments do i have, is there anything overdue, which lesson is for homework,
    what do i need to do for next lesson, when is the due date, check my homework list,
    did i miss any homework, whats due this week, open my homework, have i got any hw,
    how long do i have to hand this in, what did miss set us,
    did miss set us anything to do for this week, when does this have to be handed in by,
    i forgot which lesson we were meant to do at home, is there any homework i still havent done,
    is this the one that is due tomorrow, can you check if my homework is finished,
    what did sir say we had to do by friday, am i late with any of my homework,
    i was off ill what work did i miss, whats the deadline for this one,
    have i been set anything new, show me what ive got due,
    do i have anything to do over the weekend, which lesson is my homework on,
    has my teacher given us any tasks]

- id: key-words
  question: Key words
  command: /words
  also: [show me the key words, what are the key words, glossary please, open the glossary,
    list the definitions, i forgot the words, what do all the words mean, word list, vocab,
    show the vocabulary, can i see the definitions, remind me of the key terms, keywords,
    is there a dictionary, what were the three words, i need the word meanings, key terms please,
    show me the words again, what words do i need to know, where are the definitions, glosary,
    can i look up a word, list of important words, give me the word bank, go over the new words,
    what are the technical terms, meanings of the words please,
    can you list all the important words with their meanings,
    i keep forgetting what all the words mean, is there a glossary i can look at,
    i need the definitions to copy into my book, what vocab do i need to know for this lesson,
    can you remind me of the words in bold, theres too many new words can i see them all,
    could i have a word bank to help me, show me the key terms from the start again,
    which words should i learn for the test, have you got a dictionary for this lesson,
    can i get a cheat sheet of the words, what were all those new words we learned,
    i want to check the meanings before i answer, put the vocabulary list up please]

- id: the-data
  question: See the data
  command: /data
  also: [show me the data, can i see the data, show the table, let me see the examples,
    show the training examples, what is in the dataset, show me the leaves again,
    list all the leaves, show me the packages, can i see the penguin data,
    what were the measurements, show me the numbers, i forgot the numbers, where is the data,
    open the data table, what data are we using, show all the examples with their labels,
    bring up the data, data please, view the dataset, can i look at the training set,
    show me the test set, whats in the table, show the dta, i need to see the measurements again,
    list the training data, display the rows, can i see the leaves again,
    show me the packages again, can i see the table with all the leaves in again,
    i need the measurements to work this out where are they,
    show me all the examples it was trained on, what were the numbers for each leaf again,
    can you bring back the list of packages and widths, i want to look at the actual penguin data,
    i dont want to scroll up can you show the table, which leaves are in the training set again,
    could i see the examples with their labels, where can i find the numbers for this question,
    let me look at the raw data, can you put the training examples back on screen,
    i forgot the widths can i see them, what data are we using for this one,
    can i check the table before i answer]

- id: start-again
  question: Start the lesson again
  command: /restart
  also: [start again, can i start again, start over, restart the lesson, i want to begin again,
    go back to the beginning, reset the lesson, can i redo this lesson, from the top,
    do it all again, take me to the start, i messed up can i restart, begin from scratch,
    let me do the whole thing again, restart please, start from the first question,
    i want a fresh start on this lesson, reset my progress in this lesson,
    can we start from the beginning, redo everything, strat again, back to the very start,
    try the lesson again from the start, new attempt, i want another go at the whole lesson,
    retake the lesson, can i do this lesson over, i messed it all up can i begin from scratch,
    can i redo the whole lesson to do better,
    i wasnt concentrating can we go right back to the start,
    my brother did the first half can i reset it, wipe this go and let me try again from step one,
    can we do the entire thing again from the top, i skipped too much can i restart it,
    how do i reset the lesson back to the beginning, id like another go at the whole lesson,
    take me all the way back to the first question,
    i forgot everything from last time lets start over, can i replay this lesson,
    scrap all that and begin again, let me do it all again properly this time]

- id: chat-help
  question: How this chat works
  command: /help
  also: [how does this chat work, how do i use this, what commands are there, list the commands,
    show me the instructions, what can i type, what can i say to you, how do i use this app,
    help page, show help, what are the controls, im new how does this work, instructions please,
    what buttons are there, how do i use the bot, what can i do here, is there a guide,
    what options do i have in this chat, comands, how do i get around this thing,
    teach me how to use this chat, show all commands, what are the slash commands,
    ive never used this before, how does this website work, user guide, what things can i ask for,
    ive never used this before how does it work, what sort of things am i allowed to type in here,
    is there a list of all the commands i can use, what do all the buttons at the bottom do,
    can you show me how to use this chat, are there any instructions for this app,
    what are the slash things for, im new here what can you do for me,
    do i have to use the buttons or can i type, what options have i got in this chat,
    how am i supposed to talk to you, is there a help page for this website,
    are there any shortcuts i should know, can you give me a quick tour of the app,
    what kind of stuff can i ask you to do]
