# What students ask at the steps of the lesson build.

- id: build-no-change
  question: What if my score didn't go up?
  answer: >-
    That is a real result too. Say what you changed, and that the score stayed the same or fell. If
    you skipped the project, say what you would change.
  also: [my score went down what do i write, it stayed the same is that ok, i didnt change anything,
    i forgot what i changed, what if it got worse, is it ok that my change didnt help]
  where: [build/what-changed]

- id: build-spoon
  question: Why would a wooden spoon fool it?
  answer: >-
    Ali's model saw only metal spoons, so it may have learned “shiny” as well as “spoon-shaped”. It
    can't know which clues matter unless its examples show it.
  also: [how can it think a spoon is a fork, why does wood matter, a spoon is a spoon though,
    doesnt it look at the shape, why does it get the wooden one wrong,
    wont it learn if he keeps asking]
  where: [build/using]
  gives_away: [build/using]

- id: build-ten-of-ten
  question: Isn't 10 out of 10 perfect?
  answer: >-
    Those ten drawings trained it, so it had already seen the answers. Everyone draws a little
    differently, too. The score says little about how it will do for other people.
  also: [whats wrong with 10/10, why does she need another test, why test again after full marks,
    bea got full marks though, why not use her own drawings, why other peoples drawings]
  where: [build/fair-test]
  gives_away: [build/fair-test]

- id: build-daylight
  question: Why does the light matter?
  answer: >-
    In dim light, a banana's colours make different numbers, so the model might get it wrong. Cal
    hasn't tried, so he doesn't know. Saying so helps people decide when to trust it.
  also: [why would night make a difference, who checks bananas at night, why say what it cant do,
    wont that make his model look bad, a banana is the same in the dark,
    why does it matter that it was daylight]
  where: [build/honest-card]
  gives_away: [build/honest-card]

- id: build-friends
  question: Who are Ali, Bea and Cal?
  answer: >-
    They are made-up students, each with a model like yours. You are their adviser, so use what you
    found out in your own project.
  also: [who is ali, is bea a real person, who is cal, are they in my class,
    why am i giving them advice, are these real students]
  where: [build/using]

- id: build-stages
  question: What are the five stages?
  answer: >-
    **Collect** labelled examples. **Train** a model on them. **Test** it on new ones. **Improve**
    one thing, and go round again. Last, **explain** what it can and can't do, on a model card.
  also: [what do the boxes in the picture mean, what does collect mean here,
    what does improve mean here, why is explain on its own, which stage do i start with,
    whats the last box for, do i have to do every stage, how many times do i go round]
  where: [build/project, build/wrap-up]

- id: build-which-starter
  question: Which starter should I pick?
  answer: >-
    Whichever sounds most fun, as they all teach the same steps. Weather or food, and Question or
    order, sort short sentences. Lemon, apple or banana sorts fruit.
  also: [what is weather or food, what does question or order mean,
    whats the lemon apple banana one, which one is easiest,
    whats the difference between the starters, which starter is quickest]
  where: [build/project]

- id: build-one-thing
  question: Why change only one thing?
  answer: >-
    Then you know what made the difference. If you change three things and the score goes up, one
    may have helped while another did harm. It is like a fair test in science.
  also: [can i change two things at once, why one thing at a time, why not fix everything together,
    what if i changed loads of things, why does it say change one thing,
    wouldnt it be quicker to change lots, what if i made more than one change,
    is it like a science experiment]
  where: [build/project, build/what-changed]

- id: build-skipped
  question: What if I skipped the project?
  answer: >-
    Write what you would change to improve a model, and what you think its score would do. Or tap
    **Skip this one**. You can still make a project, with **/projects**.
  also: [i skipped the project so what do i put, i didnt make a model what do i write,
    what if i didnt change anything, what model do you mean, i havent got a score what now,
    can i go back and do the project, how can i answer if i didnt do it,
    what if i never finished mine]
  where: [build/what-changed]

- id: build-how-many-spoons
  question: How many spoons would Ali need?
  answer: >-
    A handful of different wooden ones is a good start. He should add wooden forks too, or the model
    may just learn that wood means spoon. Then he tests it on new ones.
  also: [is one wooden spoon enough, what about wooden forks, what about plastic spoons,
    how many wooden ones should he add, would it then call all wood a spoon,
    does he need every kind of spoon, what about a spork, should he get rid of the metal ones]
  where: [build/using, build/fair-test]
  gives_away: [build/using]

- id: build-bea-own
  question: Why not Bea's own new drawings?
  answer: >-
    New ones by Bea are better than the old ten, but they are still in her style. The whole school
    will use it, and other people draw cats and fish in other ways.
  also: [whats wrong with bea drawing them, why does it matter who draws them,
    why do other people have to draw, theyre new so isnt that fair, a cat is a cat whoever draws it,
    how many people should she ask, what if the others are bad at drawing,
    why isnt new ones by bea right]
  where: [build/fair-test, build/honest-card]
  gives_away: [build/fair-test]

- id: build-admit
  question: Why admit what it can't do?
  answer: >-
    People decide from the card when to trust a model. If it hides a weak spot, someone will use it
    there and be let down. “Not tried” doesn't mean that it fails, only that nobody knows yet.
  also: [wont that make it look bad, why would cal tell people that,
    does not tried mean it doesnt work, why not just say its great, who would buy it then,
    why write what we dont know, do real companies admit that, why doesnt he just test it at night]
  where: [build/honest-card, build/wrap-up]
  gives_away: [build/honest-card]

- id: build-my-apps
  question: What AI is in my camera?
  answer: >-
    A camera's AI finds faces, so that it can focus on them. A keyboard's guesses your next word,
    and a music app's guesses what you'll like. Each was trained on examples, tested and improved.
  also: [does my camera have ai, is there ai in my keyboard, how is my music app ai,
    did my phone go round the loop, what does the ai in a keyboard do, who trained my camera,
    were they made the same way as mine, what examples did my keyboard learn from]
  where: [build/wrap-up]

- id: build-what-to-ask
  question: What should I ask an AI's makers?
  answer: >-
    Where did its examples come from? Who labelled them, and who is missing? How was it tested, on
    what, and who gets its mistakes?
  also: [what do you mean i know what to ask, ask who, ask them what,
    what questions should i ask them, who is them, how would i ask the people who made it,
    what should i check before trusting an app, what are the questions again]
  where: [build/wrap-up]

- id: build-what-i-need
  question: What do I need to make it?
  answer: >-
    Only this chat. You make it on the screen, with no craft things, no coding and nothing to
    install. You type, draw or photograph some examples, or pick a starter that has them ready.
  also: [do i need any equipment, do i need scissors and card, am i building a real robot,
    do i have to download something to make it, is it all on the computer,
    do i need to bring anything in, what do i build it out of, do i need tools for this]
  where: [build/project]

- id: build-forgot
  question: What if I forgot the lessons?
  answer: >-
    You can still do this, as the first button always shows the next step. Give it examples with
    labels, train it, then test it on new ones. A starter is the easy way in, and **/words** lists
    the key words.
  also: [i cant remember how to train a model, i missed the other lessons can i do this one,
    i was away last week, do i need to remember the earlier lessons, i havent done the first five,
    ive forgotten all of it, is this ok as my first lesson, i dont remember what we did before]
  where: [build/project]

- id: build-starter-marks
  question: Is a starter worth fewer marks?
  answer: >-
    A starter completes this lesson just as your own idea does. I give no marks for the choice, or
    for the model's score. If you are in a class, your teacher may mark what you write, so ask
    whether they want your own idea.
  also: [do i get less marks for a starter, is a starter worse than my own idea,
    is my own idea worth more, will i get a better grade with my own idea,
    does a starter still count, will my teacher mind if i use a starter,
    do i get extra points for making my own, must i think of my own to do well]
  where: [build/project]

- id: build-only-sorts
  question: Could mine chat or play games?
  answer: >-
    A model that you make here does one job: it sorts words, drawings, photos or table rows into
    your labels. Chatting or playing a game takes a far bigger one. You could teach yours to sort
    things from a game, such as tools and monsters.
  also: [can i build a chatbot here, can mine talk back to me, can i make an ai that plays fortnite,
    can it do my homework when ive made it, can i make my own siri, could it beat a game for me,
    can i make something like chatgpt, can my ai make pictures, can i make a roblox bot,
    can mine write stories]
  where: [build/project, build/own-example, project]

- id: build-sounds
  question: Can mine learn sounds or videos?
  answer: >-
    Projects here take words, drawings, photos or a table, but no sound or video. For music, you
    could type song titles, or make a table of each song's speed and length.
  also: [can it do sounds or videos, can i train it on music, can it recognise my voice,
    can i upload an mp3, could it tell songs apart, can i record animal noises for it,
    can i use video clips as examples, can i make my own shazam]
  where: [build/project, build/own-example, project]

- id: build-why-ali
  question: Why does Ali need a model?
  answer: >-
    For one spoon, he doesn't! It is a small job to learn on. The same idea helps when there are too
    many things for a person to check, such as all the rubbish at a recycling plant.
  also: [cant ali tell a spoon from a fork, who needs an ai for spoons,
    whats the point of a spoon model, why not just use your eyes, thats a useless ai,
    why would anyone sort cutlery with ai, anyone can see its a spoon, why did ali make that]
  where: [build/using]

- id: build-try-outs
  question: Is it like testing a new game?
  answer: >-
    It is the same idea. Game makers ask new players to try a game, because they do things that its
    makers never thought of. Other people's drawings find a model's weak spots in the same way.
  also: [is that like a beta test, is it like playtesting, do game makers test like this,
    is it like early access, so her friends are beta testers,
    do apps get tried on other people first, is it like finding bugs in a game,
    is this how companies try things out]
  where: [build/fair-test, build/honest-card]
  gives_away: [build/fair-test]

- id: build-real-cards
  question: Do real AIs have model cards?
  answer: >-
    Many do. Researchers at Google suggested them in 2018, and lots of AI makers now publish one
    with each model. People read them to decide whether a model suits their job. Some cards say much
    more than others.
  also: [are model cards a real thing, does chatgpt have a model card,
    do companies really make these cards, does anybody read model cards, who invented model cards,
    did you make up model cards, does google write them, do grown ups use model cards]
  where: [build/honest-card, build/wrap-up, project]

- id: build-find-out
  question: How do I find out about an app?
  answer: >-
    Search for its name with “model card”, or read its help and privacy pages with an adult. You can
    write to its makers, though many keep their data secret, and may not reply. You can always test
    it yourself, to see where it fails.
  also: [how can i see what an app learned from, would a company even reply to me,
    where do i look up an apps training data, they wont tell a kid anything,
    can i see tiktoks examples, do companies keep their data secret,
    where would i find an apps model card, what if they dont answer]
  where: [build/wrap-up]

- id: build-next-ai
  question: What could I build next?
  answer: >-
    Anything that you can imagine, as you don't have to make it. It might name birds, or spot mouldy
    bread. Say what it would do, where you would get its examples, and which new ones you would test
    it on.
  also: [do i really have to build it, can my next ai be anything, i dont know what id build next,
    does it have to be possible, can it be a made up ai, can i say the same as my project,
    give me an idea for my next ai, does my next one have to be different]
  where: [build/own-example]

- id: build-makes-good-project
  question: What makes a good project?
  answer: >-
    Two or three labels that you could tell apart yourself, with examples that are easy to get.
    Try spoons and forks, drawn cats and fish, or good news and bad news.
  also: [what should i make, i have no idea what to do, give me an idea for a project,
    what can i teach it, which one should i pick, i cant think of anything]
  where: [build]

- id: build-starter
  question: What is a starter?
  answer: >-
    A small project with made-up examples, ready to train. Each has a weak spot for you to find
    and fix. You can add your own examples to it.
  also: [what are the starter projects, what is weather or food, what does question or order mean,
    is using a starter cheating, can i do it without typing, what is the fruit one]
  where: [build]

- id: build-picture-loop
  question: Why does the picture loop?
  answer: >-
    A first model is rarely good enough. You look at its mistakes, change one thing, then train
    and test again. You can go round as often as you like.
  also: [what do the arrows mean, what does the picture show, why does the arrow go back,
    what are the steps, how many times do i go round, what are the boxes]
  where: [build]

- id: build-low-score-mean
  question: Does a low score mean I failed?
  answer: >-
    No. Finding out where a model goes wrong is the job. An honest card about a weak model is
    good work.
  also: [my model is rubbish, do i need full marks, is my score my grade, what score do i need,
    what if my model is bad, will i lose marks if it gets worse]
  where: [build]

- id: build-get-back-project
  question: How do I get back to my project?
  answer: Type /projects, and tap its name. Your place in this lesson is kept.
  also: [where is my project, can i change my project, i want to add more examples,
    can i make a second project, can i finish my project later, can i edit my card]
  where: [build]

- id: build-old-score
  question: Where are my project's scores?
  answer: >-
    Type /projects, tap your project, then type /compare. If you tested it twice or more, you will
    see the scores side by side, and whether it got better. Then type /lesson build to come back:
    your place here is kept.
  also: [i forgot what my score was, how do i find my first score, did my score go up or down,
    what did my project get before i changed it, where can i see my before and after scores,
    i cant remember what my model got, how do i know if it improved,
    can i look at my project results again]
  where: [build/what-changed, build/end]

- id: build-sell
  question: Could I make money from my AI?
  answer: >-
    A model that you make here is for learning. It works only here, so you can't sell it. People do
    earn money from AI that solves a real problem, but that takes lots of examples, permission to
    use them, and careful testing. You are practising the same steps.
  also: [can i sell my model, would anyone pay for my ai, could i get rich from this,
    can i start a business with my ai, how much is my model worth, could i charge people to use it,
    would a company buy my project, can kids make money making ai]
  where: [build/own-example, project]
