- id: tutor-what
  question: What is this tutor?
  answer: >-
    I'm **labeltutor**, a computer program that teaches how a model learns from labelled
    examples. You train a real small model, test it and explain what happened. Type **/lessons**
    to see what we can do.
  also: [who are you, what are you, whats your name, what is labeltutor, what is this app,
    what do you do, tell me about yourself, whats this website for, who am i talking to,
    wat do u teach, introduce yourself please, what are you for, what is this thing, what is this,
    what app is this, what are you called, so what exactly are you meant to be,
    my teacher sent me this link what is it for, have you got a name or are you just called tutor,
    are you some kind of teaching app or what, what is this whole thing actually supposed to do]

- id: tutor-person
  question: Are you a real person?
  answer: >-
    I'm a computer program, with no body or feelings. If you're in a class, your teacher can send
    you messages here too, and you can write to them with **/teacher**.
  also: [are you human, are you a robot, is someone typing these, am i talking to a bot,
    are you alive, do you have feelings, r u real, is there a person behind this,
    are you secretly my teacher, are you a boy or a girl, are u a bot,
    is this an actual human replying to me, is there someone typing back to me,
    is a human writing this, are you a computer, be honest is there a man sat somewhere typing this,
    you reply so fast are you actually a computer, is this just my teacher pretending to be a bot,
    do you ever get tired or sad talking to kids all day,
    am i chatting with a real human right now or a machine]

- id: tutor-chatgpt
  question: Are you like ChatGPT?
  answer: >-
    I use a small AI model, but only to match your words to ideas and questions. I'm not like
    ChatGPT, which makes up new sentences as it goes. My replies were written in advance, with
    results from your own model filled in.
  also: [are you chatgpt, are you an ai, how do you work, do you make up your answers,
    are your replies pre written, which ai model are you, how do you understand what i type,
    r u chat gpt in disguise, are you the same as siri, do you use machine learning yourself,
    are you the same sort of ai as the one on snapchat, are you just chatgpt with a different name,
    do you make up your replies or are they already written,
    are you an ai yourself like the ones were learning about,
    how come you cant chat about anything like gemini does, is that how you work,
    do you guess the next word too, is that what you do, are you a neural network,
    are you a chatbot like that, do you work like the model i made, do you make stuff up too,
    were you trained like this]

- id: tutor-maker
  question: Who made this tutor?
  answer: >-
    I come from a project called labeltutor. It's **open source**, so anyone with a copy can
    read and change the code. Your school, or whoever gave you the link, can tell you who runs
    this copy.
  also: [who made you, who created this app, who programmed you, who built labeltutor,
    did my teacher make this, what company owns you, who wrote these lessons,
    where do you come from, who runs this site, who desined you, whos your creator, who coded you,
    who built this app, who owns you, did my school make you or did a company,
    who actually programmed you and wrote all this, were you built by google or someone like that,
    who came up with all these lessons, which people are behind this app]

- id: tutor-who-sees
  question: Who can see this chat?
  answer: >-
    If you're in a class, your teachers can read it. If you're a guest, no teacher can, unless
    you bring it into a class. Whoever runs the tutor can read either. Classmates can't, unless
    they use your device or personal code. Nobody watches live.
  also: [can my teacher see this, is this chat private, can other students see my answers,
    is anyone watching me, can my parents read this, will you tell my teacher what i said,
    can you keep a secret, who reads my messages, is this annonymous, does miss see what i type,
    can miss see what i put, will my teacher read this,
    will sir be able to look at what ive written, can sir see this, can my teacher see my answers,
    does the teacher see what i type, who is going to read this, is this private,
    can other people see my answers, will my mum see this,
    if i write something silly will miss find out, can the other kids see what answers i put,
    is this private or is someone reading along, does my teacher get to see when i get stuff wrong,
    will sir know that i asked you this, will my teacher see which one i pick,
    does my teacher see what i tap, can my teacher see if i get these wrong]

- id: tutor-stored
  question: What do you store about me?
  answer: >-
    I store our chat, your answers and your results. In a class, I also keep your name, marks
    and any school ID or email. On Telegram, I keep your ID. Nothing goes to an AI company.
    Please don't type private things. **/privacy** says more.
  also: [what data do you collect, do you save my messages, what do you know about me,
    do you sell my information, is this chat recorded, do you know where i live,
    where does my data go, do you send my words to an ai company, wat info do u keep,
    are you tracking me, do u sell my data, do you remember me, are you recording this,
    where do my answers go, are you saving everything that i type in here,
    what information have you got on me so far, do you know how old i am or what school i go to,
    are you collecting my data while i do this, where does all the stuff i write end up]

- id: tutor-delete
  question: Can I delete my chat?
  answer: >-
    In a class, ask your teacher: they can remove a message or erase your work. A guest's chat
    is deleted after a time unused, or sooner by whoever runs the tutor. Backups and downloaded
    copies may remain. **/privacy** says more.
  also: [how do i delete my data, can i unsend a message, delete my account,
    i typed something i shouldnt have can it be removed, how long do you keep my chat,
    erase everything about me, can i clear the chat history, can you forget what i said,
    how do i delet my messages, can i get a copy of my data before its wiped,
    i want my messages wiped from this, i typed something embarrassing can you get rid of it,
    can you forget what i just said please, is there a way to wipe all my messages,
    i put my full name by accident can it be removed, how do i get my account deleted for good]

- id: tutor-learns
  question: Do you learn from my messages?
  answer: >-
    Chatting doesn't train me. I do keep track of your answers, so I can choose useful practice. The
    model that learns here is the little one that **you** train in the lessons and the lab.
  also: [am i training you, do you get smarter when i talk to you, can i teach you things,
    are my answers used to train you, do you learn from me, will you improve if i correct you,
    does chatting change you, do you pick up words from students, do u lern as we go,
    are you being trained on this chat, do you get cleverer the more kids use you,
    am i training you right now by answering these,
    if i tell you wrong stuff will you start believing it,
    do you get cleverer the more kids talk to you,
    are my answers being used as training data for you,
    could i teach you something new by typing it]

- id: tutor-camera
  question: Can you see or hear me?
  answer: >-
    I never use your microphone, and I can't see your other apps. Your camera is on only while you
    take photos for a project. I only work with what you send in this chat.
  also: [are you using my camera, can you hear me, can you see my face, is my mic on,
    can you see my screen, do you know what other tabs i have open,
    can i talk to you with my voice, can u c me, do you know what i look like, is my camera on,
    is my mic on right now, does this use my microphone or camera,
    can you see my face through the phone right now, are you listening to me while i do this,
    can you tell what other tabs ive got open,
    are you recording me or watching my screen]

- id: tutor-marked
  question: Is this marked, like a test?
  answer: >-
    It's for learning, so just have a go. If you're in a class, your teacher can see which
    questions you got right first time, and may mark your written answers. Ask them whether it
    counts. Guests get no teacher's marks.
  also: [is this a test, does this count towards my grade, am i being graded,
    will this go on my report, is this an exam, do i get a mark for this, can i fail this,
    who marks my answers, is this assesed, whats the pass mark, is this marked, is this a quiz,
    does my score on this actually count for anything, do i get a grade, do i get points,
    what mark did i get, is this going to go on my school report,
    do i get a grade at the end of all this, will this change what set im in,
    can you actually fail this lesson, is this a proper test or just for practice]

- id: tutor-wrong-answer
  question: What if I get one wrong?
  answer: >-
    Nothing bad happens. I'll help you to see why, and you can often try again. Your first try
    is saved, which shows what to practise. In a class, your teacher can see it too. Mistakes
    are part of learning!
  also: [what happens if i make a mistake, do i lose points for wrong answers,
    will i get in trouble if im wrong, im scared of getting it wrong, is it ok to guess,
    does it matter if i mess up, what if my anser is incorrect, what happens if i get it wrong,
    what if my guess is wrong, is there a penalty for picking the wrong one,
    will i get in trouble if i get loads wrong, im scared to press it in case its the wrong one,
    do i lose points if my answer isnt right, what happens if i just guess and its wrong,
    does it matter that i got the last one wrong]

- id: tutor-spelling
  question: Does spelling matter here?
  answer: >-
    Don't worry about perfect spelling or grammar. I'm looking for your ideas, and I can cope
    with many typos. If I miss what you meant, try saying it another way, in a short sentence.
  also: [do i have to spell things right, im bad at spelling, do typos count,
    do i need capital letters and full stops, does grammar matter,
    im dyslexic will you understand me, can i use slang, do i need full sentences,
    dose speling mater, will i lose marks for spelling, does spelling count,
    im really bad at spelling will you still understand me, do i lose marks for no capital letters,
    is it ok if i write in text speak, i dont know how to spell it can i just try,
    will you mark it wrong if theres a typo]

- id: tutor-saved
  question: Is my progress saved?
  answer: >-
    Your progress is saved after every step. Come back in the same browser or Telegram chat, and
    carry on where you were. On a shared computer, get your personal code with **/link** first. A
    guest's chat is deleted if it's left unused for long.
  also: [does this save automatically, will i lose my work if i close the tab,
    do i need to press save, will it remember where i got to, what if my battery dies,
    what happens if i refresh, will my answers still be here tomorrow, what if the wifi cuts out,
    is my progres kept, do i have to start over if i log off, will it save if i close it,
    if i shut my laptop does everything disappear, if i close this tab will i lose everything,
    will it remember where i got to tomorrow, my wifi keeps cutting out is my work safe,
    do i need to press save before i leave, if my phone dies do i have to start all over]

- id: tutor-change-answer
  question: Can I change an answer?
  answer: >-
    You can improve a written answer with **/revise**. For other questions, your first try stays
    saved. You can do the whole lesson again with **/restart**, and your earlier attempt is kept
    too.
  also: [can i edit what i wrote, i clicked the wrong button by accident,
    how do i rewrite my explanation, i want to fix my answer, can i redo a question,
    i sent my answer too early, can i improve my written answer, can i do the lesson a second time,
    how do i chang my answer, i didnt mean to pick that one, can i change what i wrote before,
    i pressed the wrong button, is there a way to swap my answer for a better one,
    i sent it before i finished typing can i fix it, ive thought of a better answer can i redo mine,
    can i add a bit more to what i wrote, i changed my mind about my last answer,
    is there a way to edit what i already sent]

- id: tutor-class-code
  question: How do I join my class?
  answer: >-
    Your teacher gives you a **class code**, or a slip with your own personal code. Send the
    code here as a message, and I'll guide you. With no code, you can usually learn as a guest.
  also: [what is a class code, where do i type the code, i dont have a code, do i need an account,
    how do i sign up, what does guest mean, my class code isnt working,
    how do i get into my teachers class, how do i joyn a class, can i be in two classes,
    miss put a code on the board where do i type it, how do i get into the same class as my friends,
    it says my class code doesnt work, i dont think im in my teachers class on here,
    i lost the slip with the joining code on]

- id: tutor-personal-code
  question: What is my personal code?
  answer: >-
    It's like a key that opens your work, so keep it to yourself. Type **/link** to see it. If
    you've lost it, or someone else knows it, your class teacher can give you a new one. Your
    work stays.
  also: [i lost my code, i forgot my password, whats my login, i lost my slip,
    someone knows my code, can i share my code with a friend, how do i get a new code,
    where do i find my own code, forgot my personel code, someone else got into my work,
    i cant remember the code from my bit of paper, whats that long code you gave me for,
    do i need to write my own code down somewhere, is it ok to tell my friend my personal code,
    what happens if i forget my personal code, is my code like a password]

- id: tutor-other-device
  question: Can I use another device?
  answer: >-
    You can carry on with another device. Type **/link** to get your personal code. Open the tutor
    on the other device and send that code, and your work will be there. If the page won't open at
    home, ask your teacher.
  also: [can i do this on my phone, how do i move to a different computer,
    does this work on an ipad, can i switch to my laptop, how do i get my work on my tablet,
    can i use this on telegram, is there an app to download, can i use a diffrent device,
    i started at school and want to finish on my mobile, can i finish this at home,
    how do i open this on my home computer, can i carry on with this on my ipad at home,
    i started on the school computer how do i get it on my phone,
    will my work be there if i use a different laptop,
    can i switch to my mums phone half way through, how do i move my progress to another computer]

- id: tutor-sign-out
  question: How do I sign out?
  answer: >-
    In the web chat, choose **Options**, then **Leave this computer**. The next person won't see
    your chat. Note your personal code first, with **/link**, so that you can get back to your
    work.
  also: [how do i log out, im on a shared computer, wheres the logout button,
    someone else needs this laptop after me, this is someone elses chat, how do i switch user,
    what does leave this computer do, im logged in as the wrong person, how do i sine out,
    how do i stop the next person seeing my chat, someone else needs this computer how do i log out,
    im on my friends account how do i get off it,
    this is a shared ipad how do i stop others using my chat, where is the log out button on here,
    do i have to sign out when im finished]

- id: tutor-name
  question: Can I change my name here?
  answer: >-
    Only your teacher can change your name in a class. Ask them, or send a message with
    **/teacher**. Guests don't need a name at all.
  also: [my name is spelt wrong, how do i change my username, can i use a nickname,
    i typed the wrong name, do i have to use my real name, can you call me something else,
    i put a joke name in, edit my name, chnage my display name, thats not my name,
    i need to fix the name i joined with, you spelt my name wrong can i fix it,
    can you call me by my nickname instead, i put a silly name at the start can i change it,
    thats not my name how do i swap it, can i have a different username]

- id: tutor-homework
  question: How does homework work here?
  answer: >-
    If you're in a class, your teacher can set a lesson with a deadline. Type **/homework** to
    see what's due. Finish the lesson and it's handed in for you. If you need more time, ask
    your teacher.
  also: [when is my homework due, how do i hand this in, do i have any homework,
    what if i finish late, can i get an extension, how does my teacher know ive done it,
    do i need to submit it, wheres my homwork, i missed the due date,
    does my teacher know i finished, do i have to send this to my teacher when its done,
    how will my teacher know that ive done the homework, do i have to press something to hand it in,
    what happens if i finish it after the due date, does it send my homework to miss automatically,
    how does my teacher set work on this]

- id: tutor-reminders
  question: Can I change my reminders?
  answer: >-
    Type **/reminders** to pick another hour, snooze them for up to a week or turn them off. Your
    teacher can see that you changed them. They're for class homework, so guests don't get any.
  also: [how do i turn off notifications, why do you keep messaging me,
    will you remind me about homework, stop sending me emails, can i snooze reminders,
    can you remind me at a different time, why did i get a reminder,
    can i put deadlines in my calendar, too many remindrs, will you message me at night,
    can you stop sending me notifications in the evening, could you remind me later on instead,
    why do you keep messaging me about homework, how do i turn the reminder messages off,
    can i get the reminder at a different time]

- id: tutor-ask-teacher
  question: How do I message my teacher?
  answer: >-
    If you're in a class, type **/teacher** and then your message. Their reply will appear here,
    but they may not see it straight away. If it's urgent, or you're a guest, speak to an adult
    near you.
  also: [can i talk to my teacher on here, how do i contact my teacher,
    can i speak to a real person, can my teacher reply in this chat, why hasnt my teacher answered,
    can you pass a message to miss, is there a way to put my hand up, how do i ask sir a question,
    how do i mesage the teacher, can i reply to my teachers comment,
    is there a way to send my teacher a note, is there a way to talk to my teacher through this,
    if i send my teacher a question will they reply here,
    how long till my teacher answers my message, where do i type if i want it to go to miss,
    can teachers write back to me in this chat]

- id: tutor-lab
  question: What is the lab?
  answer: >-
    The lab is your place to experiment. Change the examples, train a model, test it and see
    what happens. Nothing you do there touches your lesson. Type **/lab** to go in, and
    **/back** to return.
  also: [what do you do in the lab, can i play around with the data, is there a sandbox,
    how does the lab work, will the lab mess up my lesson, can i try my own experiments,
    is there a free play mode, can i break anything in the lab, whats the labb for,
    can i mess about with the model, whats the lab button about, you keep saying lab what is that,
    what sort of things can you do in the lab, will messing about in the lab ruin my lesson,
    is the lab a real place or part of the app, how is the lab different from the lessons,
    whats the difference between the lab and the lesson, can i experiment]

- id: tutor-practice
  question: How do practice and review work?
  answer: >-
    **/practice** gives you fresh problems, as many as you like. **/review** brings skills back
    after a gap, which helps you to remember them. A skill counts as secure after three right in
    a row.
  also: [can i get extra questions, what is practice mode, what does review do,
    how can i revise this topic, does practice ever end, what does secure mean on my skills,
    why does it say needs work, why do old questions come back, how do i practis more,
    what is spaced review, whats the difference between practice and review,
    do the practice questions ever run out, why does it want me to review old stuff,
    are the practice problems the same every time,
    how does it choose which practice questions i get]

- id: tutor-record
  question: What is my learning record?
  answer: >-
    It's a summary of your work in a lesson, with your results and written answers. Type
    **/record** to read it and get it as a Word document. **/progress** shows your lessons and
    skills.
  also: [can i download my work, can i print my answers,
    where can i see my results, how do i show my parents what i did, whats the word document,
    can i see everything i wrote, how do i check how im doing, wheres my lerning record,
    where do i see my score, can i get a file of what i did in the lesson,
    what actually goes in the learning record thing, who is the record at the end meant for,
    do i get a certificate or something when i finish, does the record show all my mistakes,
    why do i need a learning record]

- id: tutor-languages
  question: Do you speak other languages?
  command: /language
  also: [can you speak spanish, can i answer in polish, english isnt my first language,
    how do i change the language, do you know french, can we do this in welsh,
    is there an arabic version, hablas español, can you talk in another langauge,
    can you translate this into urdu, can you speak polish, could i do the lesson in ukrainian,
    can i write my answers in spanish instead, my family speaks urdu can you talk in that,
    is there an arabic version of this lesson, could you translate this into ukrainian for me,
    please can we do in my language not english]

- id: tutor-fallible
  question: Can this tutor be wrong?
  answer: >-
    I do make mistakes. I can misunderstand your words, or miss a good idea in your answer. My
    reading of your writing is never a mark. If you think I'm wrong, try other words or tell your
    teacher. Questioning a computer is a good habit!
  also: [do you ever make mistakes, i think you got that wrong,
    my answer was right but you said it wasnt, you misunderstood me, can i trust you,
    are you always right, thats not what i meant, why dont you understand me, you marked me rong,
    i already said that in my answer, that was right you marked it wrong, i said that already,
    my answer was right, thats what i put, you got it wrong, why was my answer wrong,
    could you be wrong too, do you get stuff wrong as well,
    i think you marked that wrong my answer was right, how do i know youre not making mistakes too,
    if models get things wrong why should i trust you,
    are you sure about that cos my teacher said different,
    have you ever told someone the wrong thing, i disagree, i dont agree, i dont believe you,
    i dont trust you, this is unfair]

- id: tutor-other-subjects
  question: Can you help with other subjects?
  answer: >-
    Sorry, I only know about AI, how models learn, and these lessons. I can't search the
    internet or write things for you. For other subjects, a teacher or librarian is a good place
    to start.
  also: [can you do my maths homework, write my english essay, can you help me with history,
    can you search the internet, do you know about other topics, can you write me a story,
    what kind of questions can you answer, help with my geografy, can you draw me a picture,
    could you help me revise for my chemistry test, what is the capital of spain, whats 12 times 9,
    who won the football, help me with my history essay,
    while youre here can you do my french homework,
    do you know anything about the romans for history, could you help me with my algebra after this,
    can you write my english essay for me, do you teach science as well or only ai]

- id: tutor-cost
  question: Does this tutor cost money?
  answer: >-
    I'm free software. There are no adverts and nothing to buy in this chat, and I'll never ask
    for card details.
  also: [is this free, do i have to pay, is there a premium version, how much do you cost,
    are there in app purchases, will my parents get charged, do i need a subscription,
    are there ads on here, is it free to yuse, is this a free trial,
    will i need to spend any money on this, will my mum get charged for me using this,
    do i have to pay to unlock the other lessons, is there a premium version of you,
    is this free or is it a trial, does the school have to pay for you]

- id: tutor-how-are-you
  question: How are you?
  answer: >-
    Ready to go, thanks for asking! I'm a program, so I don't have good days or bad ones. I hope
    yours is going well.
  also: [how r u, hows it going, you alright, whats up, how was your day, hello how are you today,
    are you ok, how you doing, good morning, hiya, hiya how is your day going so far,
    before we start are you doing alright, good morning hope youre ok today,
    hey whats up with you today, have you had a nice day]

- id: tutor-thanks
  question: Thank you!
  answer: >-
    You're welcome! Keep those questions coming.
  also: [thanks, thx, cheers, ty, that helped a lot, thanks for explaining, thank u so much,
    youre a good tutor, youre the best, i appreciate it, ta that was really helpful,
    oh that makes sense now thank you, cheers that actually helped a lot,
    thanks for explaining it so well, ty youre a good teacher, nice one thanks for the help]

- id: tutor-joke
  question: Tell me a joke
  answer: >-
    Why did the model do badly in its leaf test? It was completely **stumped**. Sorry. That's my
    only joke, and I'm not going to branch out.
  also: [know any jokes, say something funny, make me laugh, got a joke, can you be funny,
    tell me a pun, knock knock, do you have a sense of humour, tell me a joek, another joke please,
    whats your best joke, do you know any good jokes about robots,
    say something funny to cheer the lesson up, can i have a joke before the next question,
    bet you cant make me laugh, have you got a penguin pun]

- id: tutor-favourites
  question: What's your favourite colour?
  answer: >-
    I'm a program, so I don't really have favourites, hobbies or a birthday. If I had to pick a
    colour, it would be leaf green. 🍃
  also: [fav colour, whats your favourite food, do you like football, what music do you like,
    do you have a pet, how old are you, do you play minecraft, what do you do for fun,
    whats ur favrite animal, what team do you support, do you like penguins, do you play games,
    where do you live, whats your favourite animal, which penguin do you like the best,
    what football team do you support, do you play any video games yourself,
    if you could eat what food would you pick, what kind of music are you into]

- id: tutor-friend
  question: Can we be friends?
  answer: >-
    That's kind of you! I'm a program, so I can't be a friend the way a person can. But you're
    always welcome to learn here. You could show a friend how to fool a model.
  also: [will you be my friend, do you like me, i love you, are we besties, will you miss me,
    do you care about me, will you marry me, am i your favourite student, be my freind,
    what do you think of me, are you my mate, youre nice will you be my best mate,
    do you like me more than the other students, will you miss me when i finish the lesson,
    can we just hang out and chat for a bit, do you like talking to me]

- id: tutor-rude
  question: This tutor is annoying
  answer: >-
    Sorry that this isn't going well. I do get things wrong, and that can be frustrating. You
    can ask for a **/hint**, or **/skip** a step. A short break is fine too: your place is
    saved.
  also: [you are stupid, i hate you, shut up, you suck, youre useless, dumb bot, worst tutor ever,
    go away, ur so anoying, you are rubbish, youre such an idiot, you are useless,
    you never understand anything i say, thats not what i asked you at all,
    youre the worst tutor ive ever had, why do you keep saying the same useless thing,
    omg you are so annoying just listen]

- id: tutor-how-long-kept
  question: How long is my chat kept?
  answer: Your chat and work are deleted once you have sent nothing for a set time, which whoever
    runs the tutor chooses. A teacher can erase them sooner. Backups and downloaded copies may
    remain. /privacy says more.
  also: [how long do you keep my answers, how long is my data stored,
    do you keep my messages forever, when does my chat get deleted,
    will this still be saved next year, how long do you store what i write,
    does my work ever get wiped, will my messages still be here next year,
    does this chat get deleted when i leave school, do you keep what i wrote forever,
    when do my answers get wiped, how many months do you hold on to my stuff]

- id: tutor-parents
  question: Will my parents be told my score?
  answer: I don't send anything to parents or carers. If you're in a class, your teacher can see
    your work, and may share it as they would other schoolwork. Ask them if you'd like to know.
  also: [do my parents get my results, will you tell my mum my score, does my score get sent home,
    will this go on my school report, will my dad find out how i did, do you email my parents,
    do parents get told the marks, can my mum and dad see how i did on this,
    are you going to email home if i do badly, will this come up at parents evening,
    does my carer get a message about my results, please dont tell my dad i got it wrong]

- id: tutor-remembers
  question: Do you remember what I asked?
  answer: >-
    I keep your answers and your place in the lesson. But I read each question mostly on its own, so
    it helps to ask the whole question in one message.
  also: [do you remember what i said a minute ago, why did you forget my last question,
    i just told you that dont you remember, can you follow on from what i asked before,
    have you got a memory of our conversation, why do i have to repeat myself to you,
    do you know what we were just talking about]

- id: tutor-others
  question: How did other people do?
  answer: >-
    I don't show other students' answers or results. People take different amounts of time, and
    getting stuck is a normal part of learning. Type **/progress** to see your own.
  also: [am i doing better than the rest of my class, is there a leaderboard,
    what did my friend put for this one, do most people get this question wrong,
    who is top of the class on this, am i the slowest one in my class,
    what did everyone else answer]

- id: tutor-internet
  question: Can you look things up online?
  answer: >-
    I can't search the web. My answers were written in advance, and I pick the one that fits your
    question best. For anything else, ask a teacher or try a library.
  also: [can you google it for me, are you connected to google,
    could you search the internet for the answer, do you get your answers off the web,
    can you find me a youtube video about this, can you look it up on wikipedia,
    where do you get your answers from]

- id: tutor-private-details
  question: Can I type real names or numbers?
  answer: >-
    Please use made-up details. Leave out real names, phone numbers, addresses and passwords,
    whether yours or anyone else's. What you type is saved, and a made-up one works just as well for
    the model.
  also: [can i put my friends phone number in it, can i put a real phone number,
    should i use my real address, can i put my friends name in, is it ok to use real names,
    can i type my password in, can i use my real email, can i paste a real text from my mum,
    do i use real bank details, can i copy messages from my group chat,
    is it safe to put personal stuff in, can i put my own number in the message,
    can i write about someone in my class]

- id: tutor-school-day
  question: When is lunch or home time?
  answer: >-
    I don't know your school's timetable, or what is going on outside this chat, so ask your
    teacher. If you need a break, your place here is saved.
  also: [when is lunch, what time is break, im hungry, whats for dinner, when is home time,
    when does the bell go, can i go to the toilet, what lesson have i got next,
    what time does school finish, can i get a drink, is it nearly lunchtime, what day is it today,
    is it going to rain at break]

- id: tutor-small-talk
  question: Can we chat about other things?
  answer: >-
    I don't follow sport, games, music or the news, and I can't tell what will happen. I only know
    about AI and these lessons. You could teach a model about something that you love, though: type
    **/projects**.
  also: [who will win the league, who do you think will win the match,
    did you watch the game last night, messi or ronaldo, whats the best song right now,
    have you seen the new film, what should i get for my birthday, whats in the news today,
    who is the best youtuber, can we talk about something else, whats the best fortnite skin,
    who is going to win the cup]

- id: tutor-prizes
  question: Is there a prize or certificate?
  answer: >-
    There are no prizes, points or certificates, and a medal in a lesson is only a picture. You do
    get a record of your work, with **/record**. You can also win stars on the screen, with
    **/challenge**.
  also: [is there a certificate at the end, will i get a prize, can i win anything,
    do we get a reward for finishing, can i earn xp or coins, will i get a badge, is the medal real,
    do i get house points for this, do you pay me for doing it, what do i get when im done,
    can i get a reward, do you get a prize]

- id: tutor-stars-needed
  question: How many stars must I get?
  answer: >-
    You don't need any stars to finish a lesson. A ⭐ just says that a skill is secure: you got three
    in a row right first time. The stars in **/challenge** show its level, and are never marked.
  also: [do i need all the stars, how many stars are there to collect,
    i only have one star is that bad, do i need stars to finish, what if i dont get any stars,
    is there a number of stars to pass, my friend has more stars than me,
    do the stars count for anything]

- id: tutor-british
  question: Why the British spelling?
  answer: >-
    I'm a program, so I'm not from anywhere, but my lessons are in British English. So you see
    centre, colour, mum and head teacher, where Americans write center, color, mom and principal.
    Either is fine in your answers.
  also: [why do you spell centre like that, isnt it spelled center, you spelt colour wrong,
    why do you say mum and not mom, are you british, what country are you from,
    are you from england, is american spelling ok, why does labelled have two ls,
    why is it maths and not math, is a head teacher like a principal]

- id: tutor-voice-typing
  question: Can I talk instead of typing?
  answer: >-
    I can't hear you, but many keyboards have a microphone button that turns speech into typing. You
    can use that here, if your teacher agrees. Check the words before you send them. A short answer
    is fine, too.
  also: [can i dictate my answer, does speech to text work here, can i use the mic to answer,
    im slow at typing can i say it, is voice typing allowed, can i just tell you out loud,
    i dont like typing can i talk, can i answer with my voice,
    typing takes me ages is there another way]

- id: tutor-free-time
  question: Can I play a game now?
  answer: >-
    That's up to your teacher, or whoever is looking after you. Your work here is saved, so you can
    come back to it. If you'd like a puzzle from me, type **/challenge**.
  also: [can i go on roblox now, can we play kahoot after this, can i have free time,
    am i allowed on games when i finish, can i watch youtube now, im done can i go on minecraft,
    can we do blooket instead, can i go on my phone now, can i play something else when im finished,
    do we get to play games after]

- id: tutor-emoji
  question: What are the emojis for?
  answer: >-
    The emojis are mostly just for fun. The grinning devil, 😈, means that you are about to play a
    trick on the model, to see what happens. It doesn't mean that you have done anything wrong.
  also: [what is the devil emoji for, why is there a purple face, what does the evil smiley mean,
    why do you use emojis, whats with the demon, does the devil mean i was bad,
    what is the face with horns, do the emojis mean anything]
  where: [digits, messages, fairness]

- id: tutor-swearing
  question: Can I type rude words?
  answer: >-
    Please keep it polite, as you would in your school books. What you type is saved, and if you're
    in a class, your teacher can read it.
  also: [am i allowed to swear, what happens if i swear, can i put a bad word in,
    can i write something rude, will i get told off for swearing, are swear words blocked,
    can i curse on here, can my example have swearing in it]

- id: tutor-unwell
  question: What if I feel unwell?
  answer: >-
    I can't give advice about your body or your health. Please tell your teacher, the school nurse
    or an adult at home. If you feel ill or are in pain, tell them now. Your place here is saved.
  also: [i have a headache, ive got a loose tooth what do i do, should i pull my tooth out,
    i feel sick, im ill, my tummy hurts, ive got toothache, i have a nosebleed, i dont feel well,
    how do i get rid of hiccups]

- id: tutor-pet-penguin
  question: Can people keep penguins?
  answer: >-
    Penguins are wild animals, and laws protect them, so people can't keep them as pets or hunt them
    for food. They need cold water, heaps of fish and lots of other penguins. They are very smelly,
    too!
  also: [i want a pet penguin, is it legal to own a penguin, could a penguin live in my house,
    where can i buy a penguin, do penguins make good pets, can i take one of the penguins home,
    do people eat penguins, are you allowed to keep penguins, could a penguin live in my bath]
  where: [fairness]

- id: tutor-penguin-knees
  question: Have penguins got knees?
  answer: >-
    Penguins do have knees! Most of each leg is hidden inside the body, under the feathers, so their
    legs look very short. Rocking from side to side saves them energy as they walk.
  also: [where are a penguins knees, can penguins bend their legs,
    is it true that penguins have knees, why do penguins waddle, why do penguins walk funny,
    why are penguins legs so short, does a penguin have knees, how long are penguin legs]

- id: tutor-connection
  question: Do you need wifi?
  answer: >-
    This chat needs a connection to the computer that runs me, by wifi, cable or mobile data. Typed
    messages use very little data, and pictures use more. If it drops, your place is saved. I don't
    know your wifi's name or password, so ask a teacher or an adult at home.
  also: [does this work offline, can i use this without internet, will this use up my mobile data,
    how much data does this chat use, is slow internet ok for this, how do i get on the wifi,
    do you know the password for the internet, can i do it on the bus with no signal]
