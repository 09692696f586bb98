# What students ask at the steps of the lesson digits.

- id: digits-grid
  question: What do the grid's numbers mean?
  answer: >-
    The picture is cut into 64 squares, 8 across and 8 down. Each square's number says how much ink
    is in it. A 0 is blank paper, and bigger numbers are darker. That list of numbers is all that
    the model gets.
  also: [why are there so many numbers, what does 0 mean in the grid, what are the squares,
    how many squares are there, why are some squares darker, is that how computers see,
    what does an 8 in a square mean, why is the picture made of numbers, whats all the zeros,
    why are the edges all 0, is a bigger number darker, how do the numbers make a picture,
    how do you get a 3 from those numbers, why is it so blocky and pixely]
  where: [digits, digits/big-number]
  gives_away: [digits/big-number]

- id: digits-screen-pixels
  question: Are these like a screen's pixels?
  answer: >-
    It is the same idea. A screen or a photo is a grid of tiny squares too, but with millions of
    them. Ours have 64, and each one is a feature for the model.
  also: [is a pixel like on a tv, like pixels in minecraft, is it the same pixels as my phone,
    is it like the dots on my phone screen, is this pixel art,
    how many pixels does a real photo have]
  where: [digits, digits/predict-average]

- id: digits-average
  question: How do you average drawings?
  answer: >-
    Take the same square from every 3, add up its ink, and divide by how many 3s there are. Do that
    for all 64 squares. The new numbers make a picture of the average 3.
  also: [how can you average a picture, what does pixel by pixel mean,
    how do you get the mean of a drawing, does it squash them all together, what is an average 3,
    how does it mix all the threes into one]
  where: [digits/predict-average, digits/predict-centres]

- id: digits-ten
  question: Why are there ten centres?
  answer: >-
    There is one for each label, from zero to nine. A new drawing is compared with all ten, square
    by square, and gets the label of the one that it is most like.
  also: [why 10 centres, why ten pictures, what are the ten blurs,
    how does it read a digit with the blurs, wheres number 10,
    what does not bad for ten blurs mean, how does the nearest centre work for pictures]
  where: [digits/predict-centres]

- id: digits-how-many
  question: Are 200 digits a lot?
  answer: >-
    For an AI, 200 is tiny. It is about 20 of each digit, which is enough for neat writing like
    this. Real readers train on tens of thousands or more, from many different people.
  also: [why 200 digits, is 200 enough to learn, would it be better with more digits,
    how many of each number does it get, does it need that many, how many does a real one train on,
    is 200 a lot for an ai, 200 doesnt sound like many, did someone have to label all 200,
    why not use a million digits]
  where: [digits, digits/train, digits/predict-centres]

- id: digits-mix-ups
  question: Why does it mix up some digits?
  answer: >-
    It only compares where the ink is. On such a small grid, a 7 with a bar can have ink in much the
    same squares as a 9, and a 3 as an 8. You see strokes and loops, but it sees only numbers.
  also: [why did it think a seven was a nine, how can you confuse 7 and 9,
    they dont even look alike, why didnt it get all 100, why does it get easy ones wrong,
    why did three vote for nine, why do some numbers look the same to it, why only 86,
    which digits are hardest for it, how did the vote get it wrong,
    why would a 7 have nines as neighbours, the writer meant seven so why nine]
  where: [digits/predict-vote, digits/split-vote]

- id: digits-voting
  question: How can digits vote?
  answer: >-
    It's only counting. The model finds the training digits that are most like the new one: its
    **neighbours**. Each one's label counts as a vote, and the label with the most votes wins.
  also: [who is voting, how can a number have neighbours, why are they called neighbours,
    are the voters real people, do i get to vote, how does the vote work,
    what does 3 for nine and 2 for seven mean, neighbours like next door,
    why is voting better than the blurs, how does it know which ones are most alike,
    how does it pick the five, what do you mean let them vote, how can a drawing vote,
    does every neighbour get one vote, so the most votes wins]
  where: [digits/predict-vote, digits/vote]

- id: digits-why-k
  question: Why is it called k?
  answer: >-
    It is just a letter that stands for a number, like x in maths. Here it means how many neighbours
    vote. People choose it, and check their choice on validation digits.
  also: [what does k stand for, why the letter k, is k a thousand, what does k = 5 mean,
    who decides k, why not just say voters]
  where: [digits/predict-k]

- id: digits-crowd
  question: Why aren't more voters better?
  answer: >-
    There are only about 20 of each digit, and few of those are written like the new one. With a big
    k, most voters look nothing like it, but their votes count the same. With everyone voting, every
    drawing would get the same result.
  also: [i thought more votes would be better, why did 25 do worse, isnt a bigger vote fairer,
    why did the score drop with more neighbours, why did zero get votes for a seven,
    what does drowned out mean]
  where: [digits/big-k, digits/why-worse]
  gives_away: [digits/why-worse, digits/predict-k, digits/big-k]

- id: digits-best-k
  question: Which k is best?
  answer: >-
    There's no best k for every job, so people try a few on validation. These digits are neat and
    rightly labelled, so a small k does well. With messy labels, a few more voters can outvote a bad
    one.
  also: [how many voters should i pick, does it matter which k i choose,
    why did k = 1 get the best score, is one voter enough, how is it a vote with only one,
    can i change k later, should i pick 1 3 or 5, how can fewer voters be better,
    why is 1 neighbour better than 5, why did one voter get 95, so is smaller k always better,
    why not always use k 1, why are the choices all odd, what would happen if k was 2,
    what if k was 10, what about 7 voters]
  where: [digits/why-worse, digits/choose-k, digits/draw-own]

- id: digits-voter-name
  question: What is a name like D142?
  answer: >-
    It is a name tag for one of the training digits. The picture shows the ones that are most like
    your drawing, and their labels are the votes. A drawing that you teach it is named New1.
  also: [who is d142, what does d199 mean, why does it say d and a number, what is new1,
    whats the other drawing next to mine, what does its nearest neighbour is labelled seven mean]
  where: [digits/draw-own, digits/fool-it]

- id: digits-misread
  question: Why did it misread my digit?
  answer: >-
    Your drawing is shrunk to 64 squares, and matched with other people's. If your ink falls in
    different squares from theirs, another digit can be nearer. It doesn't mean that your writing is
    bad!
  also: [is my handwriting bad, why did it get my number wrong,
    i drew it properly and it got it wrong, why did the thin 7 fool it,
    why did it say nine for my seven, why cant it read my writing, will it read messy writing,
    does it work if youre left handed, does it matter how neat i draw, it said my 4 was a 9 why,
    why does it keep saying the wrong number, thats obviously a seven,
    does it matter where in the box i draw, would it read a doctors writing]
  where: [digits/draw-own, digits/fool-it]

- id: digits-ready-made
  question: What is a ready-made digit?
  answer: >-
    It is a drawing that we made up, such as a 7 with a bar across it. Pick one if you can't draw
    here, or don't want to. The model reads it just as it would read yours.
  also: [what does pick a ready made one do, do i have to draw, who made the ready made ones,
    can i draw any number, can i draw more than one, can i use one of yours instead of drawing]
  where: [digits/draw-own, digits/fool-it]

- id: digits-slant
  question: Why is slanted writing harder?
  answer: >-
    Leaning a digit over moves its ink into different squares. The model compares square by square,
    and it trained on upright writing. It has no idea that a shape stays the same when it leans.
  also: [why is it so bad at the slanted ones, why cant it read tilted numbers,
    i can read them fine why cant it, why did the score drop so much,
    cant it just turn them straight, why only 9 out of 20, its the same number just leaning,
    why does italic writing confuse it, why does leaning make such a difference,
    how can it get all the real ones and not the slanted,
    would it work if we trained on slanted ones, does that mean it cant read joined up writing]
  where: [digits/predict-slant, digits/what-changed]
  gives_away: [digits/what-changed, digits/predict-slant, digits/final-test, digits/why-fooled]

- id: digits-why-slant
  question: Why test it on slanted digits?
  answer: >-
    Real people write in all sorts of ways, and some lean their writing. We made these to see if the
    model copes with a style that it never trained on. It is better to find out in a test than in
    real use.
  also: [isnt that unfair on the model, why make up digits, why are they wonky,
    why are these ones leaning over, how did you make them slanted, why not test on normal ones,
    does anyone really write like that]
  where: [digits/predict-slant, digits/final-test]

- id: digits-fool-tips
  question: How can I fool it?
  answer: >-
    Draw a digit in a way that it hasn't seen. Lean it over, make it very thin, or add a loop or a
    bar. It has to be one that a person could still read!
  also: [how do i trick it, any tips for fooling it, what should i draw to beat it,
    it keeps getting mine right, which number is easiest to trick it with, what if i cant fool it,
    does scribbling count as fooling it, i cant get it to go wrong, what makes it get confused,
    what if i draw it really small, is it cheating to draw it badly]
  where: [digits/fool-it]

- id: digits-teach-it
  question: What does Teach it do?
  answer: >-
    It adds your drawing, with its true label, to the training digits. Next time, a drawing like it
    has a close neighbour with the right label. That is why there is one more labelled grid than
    before.
  also: [what happens if i teach it, will it remember my seven now, why does it say 201,
    has it learned my handwriting now, why is it not a fair test after i teach it,
    why do i have to draw another one, does teaching it one fix it]
  where: [digits/fool-it, digits/why-fooled]

- id: digits-no-meaning
  question: Does it know what a number is?
  answer: >-
    To the model, “seven” is just a name on some grids. It can't count or add, and doesn't know that
    7 comes after 6. Label the same grids “banana”, and it would say banana.
  also: [so it doesnt know 7 is a number, can it do maths with the digits, can it count,
    does it understand what it reads, does it know the shape of a seven,
    why can i read it but it cant]
  where: [digits, digits/what-it-knows]
  gives_away: [digits/what-it-knows, digits/people-and-machines]

- id: digits-credit
  question: Who are Alpaydin and Kaynak?
  answer: >-
    They are two computer scientists from Turkey. They collected handwritten digits from real
    people, turned them into grids, and shared them so that anyone could test models on them.
  also: [who is e alpaydin, who is c kaynak, who are those people, why are those names there,
    did they write all the numbers, whats alpaydin and kaynak]
  where: [digits, digits/train]

- id: digits-not-certain
  question: Is 3 votes out of 5 sure?
  answer: >-
    A vote only says which labels the nearest digits have. It isn't a real chance of being right,
    and even five out of five can be wrong. A split vote is a sign that the drawing sits between two
    digits.
  also: [isnt 3 out of 5 60 percent, why isnt it 60 percent sure,
    what does a vote is not certainty mean, can the vote be wrong,
    if all five agree is it definitely right, why did the voters disagree]
  where: [digits/split-vote, digits/predict-k]
  gives_away: [digits/split-vote]

- id: digits-slow
  question: Isn't keeping every digit slow?
  answer: >-
    With 200 small grids, a computer compares them all in a blink. With millions it would be slow
    and need lots of memory, which is one reason why big apps use neural networks instead.
  also: [wouldnt it be slow to check them all, does it compare with all 200 every time,
    doesnt that take ages, how does it check them all so fast, is keeping them all cheating,
    is that even learning if it just keeps them]
  where: [digits/predict-vote, digits/vote, digits/split-vote]

- id: digits-see-the-three
  question: Where is the 3 in the grid?
  answer: >-
    Hold the screen further away, or squint. The squares with big numbers are dark, and together
    they make the shape of a 3. The zeros are the paper round it.
  also: [i cant see a 3, that doesnt look like a three, how is that a 3,
    is the 3 the little number in the box, where is the three, it just looks like a blob,
    what am i supposed to be seeing, why are there zeros round the edge, i cant see a three in it]
  where: [digits/big-number]
  gives_away: [digits/big-number]

- id: digits-digit-number
  question: Is a digit the same as a number?
  answer: >-
    A **digit** is one of the ten symbols from 0 to 9. Numbers are written with them, so 42 has two
    digits. This model reads one digit at a time, and has no label for 10 or more.
  also: [whats the difference between a digit and a number, digit is same like number,
    can it read 10, can i draw a two digit number, can i draw 12, what if i write 100,
    why does it only go up to nine, can it read big numbers, is zero a digit]
  where: [digits, digits/big-number, digits/draw-own]

- id: digits-colour
  question: What about colour pictures?
  answer: >-
    A colour picture has three numbers for each pixel: how much red, green and blue. Our digits need
    just one, for how dark the ink is.
  also: [how would it see colours, what if i wrote in red pen, does the colour of the ink matter,
    why is it only black and white, are photos numbers too, how are colours turned into numbers,
    would blue ink work, does a colour photo have more numbers]
  where: [digits/predict-average]

- id: digits-sixty-four
  question: How can a pixel be a feature?
  answer: >-
    A feature is anything that is measured. Here, it is the ink in one square. So where a leaf had
    two features, a digit has 64, one for each square.
  also: [how many features does a digit have, so are there 64 features,
    why is every square a feature, i thought features were like length, what are the features here,
    isnt the shape the feature, does it use all of the squares, why is there no plot this time]
  where: [digits/predict-average, digits/train]

- id: digits-guess-score
  question: What would guessing score?
  answer: >-
    There are ten labels, so wild guessing gets about 10 out of 100. Anything far above that shows
    that the model has learned something about the digits.
  also: [what if it just picked at random, how many would it get by luck,
    is 86 better than guessing, wouldnt guessing get half, what would a random guess get,
    could it fluke 86, whats the chance of guessing a digit, what would an untrained one score]
  where: [digits/test-centres, digits/predict-vote, digits/vote]

- id: digits-person-score
  question: How many would a person get?
  answer: >-
    We haven't tested people on these. On clear handwritten digits, people get about 98 in 100.
    These tiny grids are harder, and a few would puzzle anyone.
  also: [what would a human score, could i beat it at reading them, is it better than a person,
    would a person get 100, do people get them wrong too, would my teacher get them all,
    is it as good as me at reading numbers, how good are humans at this]
  where: [digits/predict-vote, digits/split-vote, digits/draw-own]

- id: digits-odd-styles
  question: What does a blur lose?
  answer: >-
    Some people cross their 7s, or loop their 2s. In an average, those rare marks fade away under
    all the ordinary ones. So an unusual 7 may not look much like the average 7.
  also: [what does a blur loses odd styles mean, what are odd styles, whats wrong with the blurs,
    why do we need a new plan, why not stick with the averages, what does ten blurs mean,
    why isnt the average good enough, what counts as an odd style]
  where: [digits/predict-vote, digits/vote]

- id: digits-centre-or-vote
  question: Are neighbours like centres?
  answer: >-
    With **centres**, a new digit is compared with ten averages, one for each label. With
    **neighbours**, it is compared with all 200 real drawings, and the closest few vote.
  also: [whats the difference between centres and neighbours, is a neighbour the same as a centre,
    is this a different model now, does it still use the averages,
    how is voting different from before, where did the blurs go,
    nearest centre vs nearest neighbour, is nearest neighbour the same as nearest centre]
  where: [digits/predict-vote, digits/vote, digits/split-vote]

- id: digits-vote-better
  question: Why did voting score higher?
  answer: >-
    An unusual digit can be far from its average, yet close to a few others that were written the
    same way. Keeping every drawing lets those few speak up.
  also: [why did it go from 86 to 92, why is voting better, how did it get 6 more right,
    why did the score go up with neighbours, why did the vote beat the blurs,
    is voting always better, how come its 92 now, its the same digits so why is it better]
  where: [digits/split-vote, digits/predict-k]

- id: digits-why-five
  question: Why five voters?
  answer: >-
    We chose five as a first try, and other numbers work too. People often pick an odd number, so
    that two labels can't split the votes evenly.
  also: [why 5 neighbours, why not 4 or 6, why not ten voters, who decided on five,
    does it have to be an odd number, why are they all odd numbers, can k be even,
    is it always the same five that vote]
  where: [digits/predict-vote, digits/vote, digits/predict-k]

- id: digits-writer-meant
  question: How do we know what was meant?
  answer: >-
    People were asked to write particular digits, so each drawing came with its label. We hide that
    label from the model, and use it afterwards to mark the answer.
  also: [how do you know the writer meant seven, who says its a seven, maybe it really was a nine,
    did you ask the person who wrote it, how do you know the right answer,
    what if the writer was just messy, who checks if it read them right,
    how is it marked out of 100]
  where: [digits/predict-k]

- id: digits-why-zero
  question: How could a seven be a zero?
  answer: >-
    With 25 votes to fill, the model has to ask digits that are hardly like this seven at all. More
    of those happened to be zeros than anything else, and every vote counts the same.
  also: [why did it say zero, a 7 looks nothing like a 0, it said nine before and now zero,
    where did zero come from, how did zero win the vote, why is the seven a zero now,
    why would zeros vote for it, why did the same seven change]
  where: [digits/why-worse, digits/choose-k]
  gives_away: [digits/why-worse]

- id: digits-all-vote
  question: What if all 200 voted?
  answer: >-
    Then the same digits would vote every time, whatever was drawn. Closeness would count for
    nothing, so every drawing would get the same answer, or a tie.
  also: [what if everyone voted, what if k was 200, what about 100 voters, can k be 1000,
    whats the biggest k can be, what if every digit gets a vote, would k 50 be even worse,
    why not let them all vote, what if every digit voted, what if k was 100]
  where: [digits/why-worse, digits/choose-k]
  gives_away: [digits/why-worse]

- id: digits-one-voter
  question: Is one voter really a vote?
  answer: >-
    With k = 1, the model just copies the label of the closest training digit. That can work well,
    but one odd or wrongly labelled drawing can mislead it, with nobody to outvote it.
  also: [how can 1 neighbour vote, what does k = 1 mean, how does it work with only one,
    isnt one voter too few, can k be 0, what does 1 nearest neighbour mean,
    does it just copy the closest one, whats the catch with k 1, what is k equals 1]
  where: [digits/choose-k, digits/draw-own]

- id: digits-size-place
  question: How should I draw my digit?
  answer: >-
    Draw one digit, big and clear, much as you would on paper. The model sees only the finished ink,
    so the speed and order of your strokes make no difference.
  also: [does it matter how big i draw it, do i have to be neat, does it matter where i start,
    can i use my finger, which digit should i draw, does it watch how i draw it,
    does it matter which line i draw first, should i fill the whole box]
  where: [digits/draw-own, digits/fool-it]

- id: digits-scribble
  question: What if I draw a smiley face?
  answer: >-
    It will still look for the closest digits, and answer with their label. It knows only zero to
    nine, and has no way to say “that isn't a digit”.
  also: [what if i just scribble, can i draw a cat, what if i draw something thats not a number,
    what would it say for a heart, will it know if its not a digit, what if i colour it all in,
    can i draw a random squiggle, does a doodle count as fooling it]
  where: [digits/draw-own, digits/fool-it]

- id: digits-barred
  question: What is a barred 7 or a robot 5?
  answer: >-
    They are our nicknames for ways of writing. A barred 7 has a short line across its middle, as
    many people write it. A robot digit has square corners, like one on a digital clock.
  also: [whats a barred 7, what does robot 5 mean, whats a robot 6,
    why has the 7 got a line through it, whats a loopy 2, what is a hook 7, whats an open 4,
    why do they have funny names, did a robot write that one, what is a robot 5]
  where: [digits/draw-own, digits/fool-it]

- id: digits-forty
  question: Why is it out of 40 now?
  answer: >-
    The final test is a different set from the 100 validation digits. It has 20 real digits and 20
    slanted ones. The score adds both together, and the bars show each half.
  also: [why 40 and not 100, it was out of 100 before, where did 40 come from,
    why are there fewer digits this time, are these the same digits as before,
    why is each bar out of 20, how do the bars add up to my score, what does real writing mean]
  where: [digits/final-test, digits/what-changed, digits/fool-it]

- id: digits-straighten
  question: Can't it just straighten them?
  answer: >-
    Real readers often do straighten and centre a digit first, but a person has to add that step.
    Another fix is to train on tilted copies too. This model does neither.
  also: [why doesnt it turn the digit round, cant it rotate them, could it tilt them back,
    why cant it just unslant it, what if i draw it sideways,
    how do real apps cope with slanty writing]
  where: [digits/what-changed, digits/fool-it, digits/why-fooled]
  gives_away: [digits/why-fooled]

- id: digits-shift-word
  question: Why is it called a shift?
  answer: >-
    To shift is to move. The examples have moved away from the kind that the model trained on, as
    from upright writing to slanted. It has nothing to do with the key on a keyboard.
  also: [is it shift like the key on the keyboard, like the shift key, is it like a work shift,
    what has shifted, why do they call it shift, does shift mean the ink moved,
    is shift the same as slant, is shift the same as overfitting]
  where: [digits/fool-it, digits/why-fooled]

- id: digits-pasta
  question: Could it read a 7 made of pasta?
  answer: >-
    Only if a picture of it happened to put ink in the same squares as a training 7. You know the
    idea of a 7, so you spot it in pasta or sand. The model only matches grids.
  also: [why pasta, what has pasta got to do with it, could it read a 7 in sand,
    how can i read a pasta 7, would it know a number made of lego, why can i read them and it cant,
    could it read a birthday candle number, who makes a 7 out of pasta,
    whats pasta got to do with it]
  where: [digits/what-it-knows, digits/people-and-machines]
  gives_away: [digits/what-it-knows, digits/people-and-machines]

- id: digits-ink
  question: Why say “ink” on a screen?
  answer: >-
    The real digits were first written with a pen, on paper. So we say “ink” for the dark marks of
    any drawing, even one on a screen. There is no real ink in your device.
  also: [my screen doesnt have ink, is it real ink, where is the ink, tablets dont use ink,
    why do you keep saying ink, how can a computer have ink in it, is it like printer ink,
    im using my finger not a pen so what ink]
  where: [digits/big-number, digits/draw-own]

- id: digits-tags
  question: What are D61, D62 and T25?
  answer: >-
    They are just name tags, so that we can talk about each drawing. Training digits start with D,
    validation digits with V, and final test digits with T. The number in a tag isn't the digit, and
    the model never uses it.
  also: [what is d63, why does it say d61 on a three, what are the codes by the pictures,
    what does the d stand for, what is t27, whats v75, is d64 its score,
    why are they numbered 61 to 65, what does d62 mean,
    what do the letters and numbers by the drawings mean]
  where: [digits/predict-average, digits/predict-slant]

- id: digits-sharp-or-blurry
  question: Sharp, blurry or a grey square?
  answer: >-
    A sharp 3 has clear edges, like a printed one: it doesn't mean pointy. A blurry 3 has soft,
    fuzzy edges, like a photo that is out of focus. A grey square would be the same shade all over,
    with no 3 to see.
  also: [what is a sharp 3, does sharp mean pointy, what does a blurry 3 look like,
    what do you mean a grey square, whats the difference between sharp and blurry,
    a number cant be sharp, what do the three choices mean, is blurry the same as fuzzy]
  where: [digits/predict-average]

- id: digits-names-to-learn
  question: Must I remember those two names?
  answer: >-
    You won't be asked for them. Alpaydin and Kaynak are named to give them credit, as they
    collected the digits. Their licence asks everyone who uses the data to do that.
  also: [will i be tested on the names, should i write those names down,
    do i have to learn who shared them, are the names important,
    i cant spell alpaydin does it matter, do i need to know those two people,
    will kaynak be in the quiz, can i ignore the names]
  where: [digits/train]

- id: digits-permission
  question: Did the writers give permission?
  answer: >-
    The writers filled in forms with digits for the researchers, who shared the grids for anyone to
    use, with credit. We don't know exactly what the writers were told. The grids hold no names.
    It's a good thing to ask about any data!
  also: [are we allowed to use their writing, did the writers know it would train an ai,
    was the handwriting stolen, did anyone ask the people who wrote them, did they give consent,
    is it legal to use someones handwriting, do they mind us using their digits,
    can you tell who wrote each one, were the writers ok with it]
  where: [digits/train]

- id: digits-how-many-is-most
  question: How many counts as “Most”?
  answer: >-
    The choices are rough on purpose. “About half” is near 50, “Every one” is all 100, and “Most” is
    well over half, but not all. Tap whichever is closest to your hunch. Predictions are never
    marked.
  also: [is 70 most or about half, what number is most, the choices arent exact,
    isnt 51 already most, how close to 50 is about half, why cant i guess an exact number,
    those options are vague, does 99 count as most]
  where: [digits/predict-centres]

- id: digits-other-scripts
  question: Can it read other kinds of digit?
  answer: >-
    It trained only on 0 to 9, written as they are in English. Given ٣, 三 or a Roman III, it would
    just pick whichever of its own ten labels matched best. With labelled examples of those signs,
    it could learn them in the same way.
  also: [can it read arabic digits, what about chinese numbers, does it know roman numerals,
    would it work for hindi numbers, we write numbers differently in my language,
    can it read urdu numbers, does it work for digits from other countries,
    could it learn another alphabets numbers]
  where: [digits, digits/predict-centres]

- id: digits-how-picked
  question: Were the digits picked to be easy?
  answer: >-
    We didn't pick easy ones one by one. But we did try many random samples from a bigger set, and
    kept one that shows this lesson's ideas clearly. The scores are real, but other digits would
    give somewhat different ones.
  also: [did you choose the easy digits, is the test rigged to look good, how were the 100 chosen,
    were the validation digits picked at random, did you leave out the messy ones,
    would it get the same score on other digits, who decided which ones were kept back,
    did you cherry pick them]
  where: [digits/test-centres, digits/predict-vote]

- id: digits-just-memorising
  question: Is keeping them all learning?
  answer: >-
    It is a very simple kind of learning. Memory alone would only help with a drawing that it had
    seen before. By finding the closest ones, it can label drawings that it has never met. That is
    why we score it on new digits.
  also: [isnt that just memorising, storing them isnt really learning,
    it just remembers them so how is it ai, is it still machine learning if it only saves them,
    what does it actually learn with neighbours, thats only copying,
    is remembering the same as learning, where is the training if it keeps every one]
  where: [digits/predict-vote, digits/vote]
  gives_away: [digits/what-it-knows, digits/people-and-machines]

- id: digits-closer-counts-more
  question: Should closer voters count more?
  answer: >-
    That is a real method, called **weighted** voting: the closer a neighbour is, the more its vote
    counts. It often helps. Our model keeps things simple, and gives each neighbour one equal vote.
  also: [why doesnt the nearest get a bigger vote, shouldnt the best match count double,
    are all the votes worth the same, its not fair that the fifth counts as much as the first,
    can you weight the votes, give the closest neighbour extra votes, what is weighted voting,
    could far ones get half a vote]
  where: [digits/split-vote, digits/predict-k, digits/choose-k]
  gives_away: [digits/why-worse]

- id: digits-whose-fault
  question: Isn't it the writer's fault?
  answer: >-
    Some digits really are hard to read, even for people. But a reader is only useful if it copes
    with the way that people really write. So we count it as the model's mistake, which tells us
    what to improve. Nobody is being told off!
  also: [the person just wrote it badly, its not the ais fault the seven is messy,
    why count it wrong if the writing is bad, they should have written it neater,
    thats a rubbish seven anyway, who is to blame the writer or the model,
    i couldnt read that one either, is it fair to blame it for scruffy writing]
  where: [digits/predict-k]

- id: digits-tired
  question: Does lots of work tire a computer?
  answer: >-
    A computer doesn't get tired or bored. More sums take it a little longer, but it does the last
    one just as carefully as the first. Give this model the same drawing all day, and you get the
    same answer.
  also: [does the model get worn out, do computers need a rest, does ai get sleepy,
    is 25 too much work for it, can it get bored of counting, does it get tired like a person,
    does it make more mistakes after lots of sums, do machines ever get tired]
  where: [digits/why-worse]

- id: digits-ouch
  question: Why “Ouch”? Was it my k?
  answer: >-
    “Ouch” is for the model, which read fewer than half of the slanted digits. It isn't your fault.
    With k = 1, 3 or 5, it gets only 9, 8 or 6 of those 20, so no choice would have saved it.
  also: [what is the ouch for, why does it say ouch, did i do something wrong,
    did i pick the wrong k, would another k have read the slanted ones,
    is the low score because of me, who got hurt, would more voters have helped with the slant]
  where: [digits/what-changed]

- id: digits-captcha
  question: Is that why CAPTCHAs are wiggly?
  answer: >-
    It's the same idea. Websites bent and tilted letters so that people could read them, but
    programs couldn't. Then models got good at wiggly letters too, so many sites moved on to other
    checks.
  also: [is this like those im not a robot tests, why are captcha letters so wonky,
    am i making a captcha, are the squiggly letters on websites meant to fool ai,
    do captchas work because of shift, is that why robot checks use bendy writing,
    can a model read wavy captcha letters, so captchas are slanted on purpose]
  where: [digits/fool-it]

- id: digits-still-wrong
  question: I taught it, so why still wrong?
  answer: >-
    One new example is just one voter. With k = 3 or 5, the other neighbours can outvote it. It also
    helps only with drawings that are very like it. Teach it a few more in that style.
  also: [teach it didnt work, i added my digit and it still gets it wrong,
    why didnt it learn my seven, how many times do i have to teach it,
    it still says nine after teaching, why does it need more than one of mine,
    i taught it one but the next one fooled it, why is it ignoring the one i added]
  where: [digits/fool-it]
  gives_away: [digits/why-fooled]

- id: digits-left-handed
  question: Is it worse for left-handers?
  answer: >-
    It can't tell which hand you use, as it sees only the finished ink. But if your digits lean, or
    are shaped unlike its training ones, it may misread more of them. We haven't tested it on
    left-handed writers.
  also: [i write with my left hand will it struggle, is it unfair to lefties,
    does it know which hand i use, is it better for right handed people,
    were any of the writers left handed, would left handed writing fool it,
    im a lefty can it read my numbers, what if i use my other hand]
  where: [digits/draw-own, digits/why-fooled]
  gives_away: [digits/why-fooled, digits/predict-slant, digits/what-changed]

- id: digits-more-pixels
  question: Would more pixels stop the tricks?
  answer: >-
    More squares show finer detail, which can help with digits that look alike. But a leaning digit
    would still put its ink in different squares, so it could still fool the model. Training on more
    kinds of writing helps more.
  also: [would a bigger grid be harder to trick, would hd pictures fix it,
    is it fooled because the grid is so small, what if it had 100 by 100 squares,
    would higher resolution help with slanted ones, could i still fool it with more squares,
    would more detail stop the mistakes, do extra pixels make it smarter]
  where: [digits/fool-it, digits/why-fooled]
  gives_away: [digits/why-fooled]

- id: digits-opinion
  question: Is this just my opinion?
  answer: >-
    The half about you is your own: say how you really learned to read digits. The half about the
    model should fit what you saw it do. A good answer gives one difference between the two, and
    there are several to choose from.
  also: [is there a right answer for how i learn, can i get this one wrong,
    can i just say what i think, is any answer ok here, i dont remember how i learned numbers,
    do i write about me or the model, is this an opinion question,
    does everyone have the same answer to this]
  where: [digits/people-and-machines]

- id: digits-number-plates
  question: Are number plates read this way?
  answer: >-
    The idea is the same: a picture becomes numbers, and a model that trained on labelled examples
    names each letter and digit. But those cameras must find the plate first, and most use neural
    networks, trained on far more pictures.
  also: [do car park cameras work like this, is a speed camera doing the same thing,
    how does a camera read a cars reg, could my model read a licence plate,
    do traffic cameras use neighbours, is anpr like this,
    how does the car park know our number plate, can a muddy number plate fool the camera]
  where: [digits, digits/own-example]

- id: digits-wrote-these-digits
  question: Who wrote these digits?
  answer: >-
    Real people wrote them on paper forms. E. Alpaydin and C. Kaynak turned them into grids, and
    shared them in 1998. We made up the slanted ones and the odd ones.
  also: [where do the digits come from, is this real handwriting, whose handwriting is it,
    are these digits real, did people really write these, are the slanted digits real,
    whos 3 is it, whose handwriting is this, where did the digits come from, did kids write them]
  where: [digits]

- id: digits-stop-at-16
  question: Why does it stop at 16?
  answer: >-
    Each square was made from 16 tiny dots, 4 across and 4 down. Its number counts the dots that
    had ink.
  also: [why is 16 the biggest number, why only up to 16, can a pixel be more than 16,
    why sixteen, why not up to 100, how did they get the numbers in the grid]
  where: [digits]

- id: digits-only-8-by
  question: Why only 8 by 8?
  answer: >-
    A small grid is quick, and you can read every number. A phone photo works the same way, with
    millions of pixels. Each has three numbers: red, green and blue.
  also: [why is the grid so small, why are the digits so blocky, are real photos numbers too,
    what about colour pictures, would more pixels be better, why are the pictures so bad,
    why is it so blocky, why is it so pixelated, why does it look like minecraft]
  where: [digits]

- id: digits-find-neighbours
  question: How does it find neighbours?
  answer: >-
    It lays the new grid over each training grid, and adds up how much the squares differ. That
    is the distance. The grids with the smallest distance get to vote.
  also: [how does it know which are nearest, how can pictures be near each other,
    what are the numbers under the voters, who gets to vote, how are the voters chosen,
    what does the number under each digit mean]
  where: [digits]

- id: digits-vote-tie
  question: What if the vote is a tie?
  answer: Then the model says Needs review, so a person should look. We count that as not right.
  also: [what if the votes are equal, what happens in a draw, what if nobody wins the vote,
    why did it say needs review, what if they all vote differently, why is k an odd number,
    why is it always an odd number of voters, what if its 2 votes each, what if the vote is a draw]
  where: [digits]

- id: digits-cant-draw-here
  question: What if I can't draw here?
  answer: >-
    Pick a ready-made digit: it works just the same. Or type one in rows, with # for ink and a dot
    for paper, like this: #### ...# ..#. .#..
  also: [i can't draw, where do i draw, there is no drawing pad, how do i draw on telegram,
    can i type a drawing, the pad is not working, can i send a photo of my digit]
  where: [digits]

- id: digits-read-letters
  question: Can it read letters?
  answer: >-
    No. It has only ten labels, so it will call a letter, or even a cat, some digit. To read
    letters, it would need labelled letters.
  also: [what if i draw a letter, what if i draw a cat, can i draw a smiley face,
    can it read the number 10, what if i scribble, can i draw two digits,
    could it learn letters too, can it read my name, what if i draw a smiley face,
    what if i draw something that isnt a number]
  where: [digits]

- id: digits-sees-drawing
  question: Who sees my drawing?
  answer: >-
    It stays in this chat, as a small grid of numbers. If you are in a class, your teacher can see
    it. It trains only your own model, and only if you teach it.
  also: [can my teacher see my drawing, is my drawing saved, do other people see what i draw,
    does my drawing train everyone's model, where does my drawing go, is my handwriting kept]
  where: [digits]

- id: digits-phone-read-like
  question: Does my phone read like this?
  answer: >-
    It also turns writing into numbers, and it learned from labelled examples. But it uses a
    neural network, trained on far more people's writing.
  also: [is this how real handwriting apps work, how does a tablet read handwriting,
    how does the post office read postcodes, do real apps use neighbours,
    why is my phone better at it, is this how maths apps scan homework,
    is this how my ipad reads my writing, is this how photomath works,
    do tablets really do it this way]
  where: [digits]

- id: digits-slant-made
  question: Where are the slanted ones from?
  answer: >-
    We made them up for this lesson, so they aren't from the people who wrote the real digits. Each
    is a grid of 64 numbers, just like the others, but shaped to lean to the right. There are two of
    each digit, which makes 20.
  also: [who made the slanted digits, how were the leaning ones made,
    did a real person write the slanty ones, how did u get them to tilt,
    are the slanted digits fake, what do you mean you made them up, who drew the wonky numbers,
    how do you make a digit slant]
  where: [digits/predict-slant, digits/final-test, digits/what-changed]

- id: digits-k-limits
  question: How small or big can k be?
  answer: >-
    The smallest k is 1. With 0, nobody would vote, so there would be no answer. And there can't be
    more voters than training digits, which is 200 to begin with. In the /lab, you can choose any
    whole number from 1 to 25.
  also: [what happens with zero voters, could k be zero, what if no neighbours vote,
    can k be a minus number, whats the lowest k you can have, whats the biggest k allowed,
    can k be 1000, what if k is more than 200, can k be a half]
  where: [digits/predict-k, digits/big-k, digits/choose-k]

- id: digits-upside-down
  question: What if my digit is upside down?
  answer: >-
    The model never turns a drawing round. It just finds the training digits with ink in the most
    similar squares. So an upside-down 6 may well be called nine, while a 0 looks much the same
    either way up. Try it when you are asked to draw!
  also: [can i draw it upside down, can it read upside down, would an upside down 6 be a 9,
    what happens if i flip my number over, would it know a 9 the wrong way up,
    will an upside down 7 fool it, does it know which way up it is,
    what if i turn my digit on its head]
  where: [digits/draw-own, digits/fool-it]
  gives_away: [digits/predict-slant, digits/what-changed, digits/why-fooled]
