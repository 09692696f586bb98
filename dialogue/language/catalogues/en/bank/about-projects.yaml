# What students ask while they teach a model of their own.

- id: project-ideas
  question: What could my project be about?
  answer: >-
    Pick two or three things that you can tell apart and get examples of. Try good news and bad
    news, drawn suns and moons, or photos of spoons and forks. Or tap a starter project, which is
    ready to train.
  also: [i have no ideas, what should i make it about, give me an idea for a project,
    i cant think of anything, what can it tell apart, whats a good topic, can it be about anything,
    what do other people do, can i do football teams, i dont know what to pick,
    whats an easy one to do, what would work well]
  where: [project]

- id: project-starter
  question: What is a starter project?
  answer: >-
    It is a small project with made-up examples, ready to train. Each has a weak spot for you to
    find and fix, and you can add your own examples. It counts just like any other project.
  also: [what does use a starter do, is a starter cheating, whats in the starter,
    should i use a starter or my own, are the starter examples real,
    what are the starters extra examples, i only did a starter does that count]
  where: [project]

- id: project-no-people
  question: Why things, and not people?
  answer: >-
    Choose things, and keep people out of your examples and photos. A wrong label can hurt a person,
    and their face and words are theirs to share. Sorting people by how they look is often unfair,
    too. A spoon won't mind!
  also: [why cant i do people, can i do my friends, can i do boys and girls, why no people,
    can i sort my teachers, what about famous people, can i take a selfie for it,
    what if my hand is in the photo, why does it say pick things not people, can i do footballers,
    can i use me, can i do happy and sad faces]
  where: [project, build]

- id: project-pets
  question: What can I take photos of?
  answer: >-
    Any things that you have nearby: shoes, leaves, cutlery, toys or pets. Keep people, names and
    addresses out of the picture. Photos that you took yourself are best.
  also: [can i use a photo of my cat, are pets allowed, what should i photograph,
    can i use screenshots, can i use old photos from my gallery, i dont have any plastic near me]
  where: [photos-project]

- id: project-good-photos
  question: What makes a good set of photos?
  answer: >-
    Show one thing clearly in each. Change the angle, light and background, and do that for every
    label. If one label is always on the same table, the model may learn the table!
  also: [does it matter whats behind it, should they all be on the same background,
    does the lighting matter, can i photograph the same thing twice, what if my photo is blurry,
    do i need different angles, how close should i be, can there be two things in one photo]
  where: [photos-project]

- id: project-sees-photo
  question: Can it really see my photo?
  answer: >-
    It doesn't see as you do. A network turns each photo into a list of numbers, and your model
    compares those lists. No person looks at it, and the photo itself isn't kept.
  also: [can you actually see my picture, does it know whats in the photo,
    how does a photo become numbers, is someone looking at my photos,
    how does it tell photos apart, what does turn each photo into numbers mean]
  where: [photos-project]

- id: project-good-drawings
  question: Do my drawings have to be good?
  answer: >-
    Quick, rough drawings are ideal, as long as you could tell the labels apart. Make each a bit
    different, so that the model learns the shape, and not just one drawing.
  also: [im bad at drawing does it matter, why make each one different, does it have to be neat,
    can i draw a stick man version, my drawing is awful is that ok, what if they all look the same,
    can i write a word instead of drawing, can i add a face to my sun]
  where: [drawings-project]

- id: project-which-kind
  question: Which kind of project is best?
  answer: >-
    **Words** are quickest, as you just type. **Drawings** and **photos** suit things that look
    different. A **table** suits things that you can count or measure. Pick the one whose examples
    you can get most easily.
  also: [should i do words or drawings, whats the difference between the kinds,
    which is easiest photos or words, what is a table project, can i mix photos and words,
    which kind should i choose]
  where: [project]

- id: project-labels
  question: How many labels can I have?
  answer: >-
    At least two, and up to 50, but two or three work best at first. Each needs its own examples.
    Type their names with commas between, such as “cats, dogs, rabbits”.
  also: [can i have three labels, is there a limit on labels, can i do more than two things,
    what do i type for the labels, can i have just one label, do i need the commas,
    can a label be two words, what should my labels be, can i do cats dogs and fish,
    can i have three things]
  where: [project]

- id: project-more-labels
  question: Can I add or rename a label?
  answer: >-
    Type **/labels** and a new name to add one, or **/relabel OLD: NEW** to rename one. A new label
    needs its own examples, and then the model must be trained again.
  also: [can i add another label now, can i add a third animal, i spelt my label wrong,
    how do i change the labels, can i add rabbits too, i forgot a label,
    can i add one more category, can i add hamsters as well,
    can i add a new kind now ive trained it, i want to change what its about]
  where: [project]

- id: project-what-to-type
  question: What should an example say?
  answer: >-
    Write a short sentence that fits the label, such as “it purrs on my lap” for cats. Made-up ones
    are fine. Use different words each time, and leave out the label's own name and anything
    private.
  also: [what do i write for an example, do they have to be true, can i just make them up,
    how long should each one be, can i put the word cat in it, do i write facts or names,
    do they need to be full sentences, what sort of thing do i type,
    can i copy them from the internet, what do you mean examples of cats, do i type cat names,
    can they be silly, can two examples be nearly the same, does it matter what order i put them in,
    can i write questions, how long should the sentences be]
  where: [words-project]

- id: project-typing
  question: Do spelling and emojis matter?
  answer: >-
    Small slips are usually fine, and capitals make no difference. The model gets little from emojis
    or slang, so use ordinary words as well. To send several examples at once, put each on its own
    line.
  also: [can i put emojis in my examples, does it matter if i spell an example wrong,
    do capitals matter, can i use slang, how do i send several at once, do typos matter]
  where: [words-project]

- id: project-even
  question: Must the labels be even?
  answer: >-
    Keep them roughly even. If one label has far more examples, the model knows much more about it,
    and may favour it. A difference of one or two doesn't matter.
  also: [do i need the same number for each, what if i have more cats than dogs,
    does it have to be equal, is it bad if one has more, should i balance them,
    i did 6 of one and 4 of the other is that ok, do both need the same amount,
    do i need as many dogs as cats, do they all need the same number of examples]
  where: [project]

- id: project-to-numbers
  question: How do words become numbers?
  answer: >-
    A network that other people trained on lots of text gives each sentence a list of numbers.
    Sentences with similar meanings get similar lists. Your model compares a new list with those of
    your examples.
  also: [how does it turn my sentences into numbers, what is the list of numbers,
    how can you average words, what is an average cats, how can a sentence have a centre,
    how does it know words i never typed, what are the two centres in my project]
  where: [words-project]

- id: project-try-learns
  question: Does trying it out teach it?
  answer: >-
    **Try it out** only asks the model for an answer, and changes nothing. To teach it, add the
    example with its true label, and train again.
  also: [does it learn when i try things, what does try it out do,
    whats the difference between try and test, will it remember what i tried,
    does trying count as a test, how do i tell it it got that wrong,
    does it learn from the ones i try, does it get better the more i try it,
    is it saving what i type in try]
  where: [project]

- id: project-neither
  question: What if it's none of my labels?
  answer: >-
    It still picks one of your labels, whichever is nearest, even for nonsense. It has no “neither”
    answer, unless you add a label for that and give it examples.
  also: [what if i type something that isnt either, what if its not a cat or a dog,
    what would it say for a hamster, what if i type random stuff, what if it could be both,
    can it say neither, what if i show it something else]
  where: [project]

- id: project-test-examples
  question: Why do I need test examples?
  answer: >-
    The model has seen its training examples, so getting those right proves little. Test examples
    are new ones that it never trains on. Write at least two for each label, and more if you can.
  also: [why do i have to add more for the test, cant i reuse the same ones,
    how many test examples do i need, what makes it a fair test, should the test ones be hard,
    why do they have to be new, whats the difference between test examples and normal ones,
    why cant i use the same ones for the test, why cant i just test it now,
    what do i write for the test ones, are the test ones different from training]
  where: [project]

- id: project-names
  question: What does E9 mean?
  answer: >-
    It is just a name tag. Your examples are numbered E1, E2 and so on, in the order that you added
    them. You can ask about one, such as “why did it get E9 wrong?”
  also: [what are the e numbers, why does it say e10, what is e13, why do my examples have codes,
    what does the e stand for, which one is e11]
  where: [project]

- id: project-share
  question: Can a friend try my model?
  answer: >-
    A friend can try it on your screen: tap **Try it out**, and let them have a go. It makes a good
    test, as they will think of things that you didn't. It has no link of its own to share. Keep
    your personal code to yourself.
  also: [can i share my model, can i send it to my friend, can other people use it,
    can i show my mum, can i make it public, can my class have a go on my model]
  where: [project, build/fair-test]

- id: project-kept
  question: Is my project saved?
  answer: >-
    It is saved after every step. Type **/projects** to come back to it, or to start another. If you
    are in a class, your teacher can see it and read its card.
  also: [will my project still be here later, can i finish my project another day,
    can i make more than one project, can my teacher see my project, who reads my model card,
    will i lose my examples if i leave, can i start a different project,
    will it still be here tomorrow, will my model be deleted, do i have to finish it today,
    where do i find my project again]
  where: [project]

- id: project-card-answers
  question: What do I write on my card?
  answer: >-
    One honest sentence for each question is plenty. Say what your model is for, where its examples
    came from, where it goes wrong, and who that could hurt. It is fine if it is just for fun.
  also: [what if my model isnt for anything, nobody would use my model,
    do i have to do the model card, what do i put for this one, why do i have to write a card,
    can i finish the card later, can i change my card after, what do you mean who might use it,
    can i say its just for me, how long should my card answers be,
    who could be harmed by cats and dogs, can i skip the card, do i need to do all four questions]
  where: [project]

- id: project-csv
  question: What is a CSV file?
  answer: >-
    It is a table saved as plain text: one row on each line, with commas between the columns. Any
    spreadsheet can save one. You don't need a file, though. You can just type your rows here.
  also: [whats csv, i dont have excel, can i use google sheets, do i need a file,
    can i just type the table, how do i make a csv, how do i upload a spreadsheet]
  where: [table-project, project]

- id: project-table
  question: How do I make a table?
  answer: >-
    Type the headings on the first line, with commas between. Then put one example on each line.
    Most columns are features, such as length and colour, and one is the label. You can measure
    things yourself, or make them up.
  also: [what goes in the columns, where do i find a table, how many rows do i need,
    what should my table look like, can the columns be words, how many columns can i have,
    i dont have a table, what do i paste, what do the commas do, can i make up the numbers,
    what does the first line mean]
  where: [table-project]

- id: project-buttons
  question: What do these buttons do?
  answer: >-
    The first button is always the next step. **My examples** lists what you have added, and
    **Undo** takes back your last change. **Switch label** picks the label to add to. **Project
    tools** has everything else.
  also: [what does switch label do, whats in project tools, what does undo do,
    what does skip to dogs mean, how do i go on to the other label, which button do i press,
    what does improve it do]
  where: [project]

- id: project-average-example
  question: What is an “average example”?
  answer: >-
    Each example is a list of numbers. Averaging the lists for one label gives its **centre**. It
    isn't a sentence or picture that you gave, but the middle of them all.
  also: [how can you average sentences, what does most like the average mean,
    what is the average dogs, can i see the average example, how do you average photos,
    why has it got 2 centres, is the average one of my examples,
    what does one average example for each label mean, why only 2 centres]
  where: [project]

- id: project-raise-score
  question: How do I raise my test score?
  answer: >-
    Look at what it got wrong, and add new training examples of that kind. Don't copy the test ones
    in, as that proves nothing. Then train and test again. **Improve it** has ideas.
  also: [how do i get it to 4/4, how do i get full marks, how do i get them all right,
    how can i fix the one it got wrong, can i add the wrong one to training,
    how do i get 100 percent, what should i add to make it better,
    can i just delete the one it missed]
  where: [project]

- id: project-worse-after
  question: I added more, so why is it worse?
  answer: >-
    Each new example moves what the model has learned, and that can tip a close call the wrong way.
    With a small test, one slip looks big. Check the new examples' labels, and try a bigger test.
  also: [why did my score go down after i added examples, my improvement made it worse,
    it was better before i changed it, why did more examples not help,
    why is the score the same after adding more, it got that one right last time,
    did i ruin my model, should i take the new ones out]
  where: [project, build/what-changed]

- id: project-perfect
  question: It got them all. What now?
  answer: >-
    Try to catch it out! A small, easy test can flatter a model. Add some harder test examples, or
    ask a friend to think of some. Where it fails is worth putting on your card.
  also: [i got 100 percent what do i improve, how can i improve it if its perfect,
    nothing was wrong so what do i change, is my model perfect now, was my test too easy,
    what if it makes no mistakes, it got everything right first time, do i still have to improve it]
  where: [project]

- id: project-each-label
  question: What does “Each label” show?
  answer: >-
    It splits the test score by the true label. “1/2” beside a label means that two test examples
    had it, and the model got one of them right. The lowest shows where to add examples.
  also: [what does cats 1/2 mean, why is there a score for each label,
    what are the little fractions after the score, why are there three scores, does 1/2 mean half,
    what does 2/2 next to my label mean, what is the each label line, why is one label lower]
  where: [project]

- id: project-card-reader
  question: Who is my model card for?
  answer: >-
    It is for anyone who might use your model, so that they know when to trust it. It isn't
    published anywhere. If you are in a class, your teacher can read it.
  also: [who is gonna read this card, who sees my card, does my card go online,
    why do i need a card, will the class see my card, whats the point of the card,
    why is it like a food label, is it an actual card]
  where: [project]

- id: project-harm
  question: How could my model harm anyone?
  answer: >-
    Imagine that someone relied on it, and it was wrong. Who would be let down, or left out? For a
    small project the harm may be tiny, and it is fine to say so.
  also: [its only cats and dogs who could it hurt, what if it cant harm anyone,
    who could be harmed by mine, why does it ask about harm, how can sorting fruit hurt someone,
    is my model dangerous, what do i put for who could be harmed, can i say nobody]
  where: [project]

- id: project-hand
  question: Can my hand be in the photo?
  answer: >-
    It is best to put the thing down. A hand that shows in only one label's photos can become the
    clue that the model learns. Always keep faces out of the picture.
  also: [is it ok if my hand is in the pic, can i hold it while i take the photo,
    what if my fingers show, my thumb is in it, does it matter if you can see my arm,
    what if my foot is in the shot, should i hold it or put it down, will my hand confuse it]
  where: [photos-project]

- id: project-same-thing
  question: Can I photograph one thing a lot?
  answer: >-
    A few angles of one thing help, but different things help more. Otherwise the model may learn
    just that one. For the test, use things that it has never seen.
  also: [can i take the same thing from different sides, i only have one bottle,
    do they all have to be different objects, can i send the same photo twice,
    can i use the same object for the test, does turning it round count as new,
    can they all be of the same spoon, must each photo be of a new object]
  where: [photos-project]

- id: project-alike
  question: Why make each drawing different?
  answer: >-
    If they are all alike, the model learns just that one picture. Change the shape, the tilt and
    the details, and it has a better chance with drawings that it hasn't seen.
  also: [why do they have to be a bit different, can i draw the same one every time,
    how different should they be, why do i have to be quick, should i draw big ones and small ones,
    why cant i just copy my first drawing, how do i make a sun different,
    why do i have to draw it so many times]
  where: [drawings-project]

- id: project-language
  question: Can I write in another language?
  answer: >-
    You can, but it works best in English, which the word network mostly trained on. In another
    language it may go more by spelling than by meaning, so give it extra examples.
  also: [can my examples be in spanish, does it work in polish,
    can i use my own language for examples, do the examples have to be english, can i mix languages,
    will it understand french sentences, can i type them in arabic,
    could it sort english from french, can i write them in another language]
  where: [words-project]

- id: project-which-column
  question: Which column should it predict?
  answer: >-
    Pick the one that holds the answer that you want, such as “animal”. That is the label. The other
    columns are the features, which the model uses as clues.
  also: [which column is the label, what does column to predict mean, does the label go last,
    which one is the answer column, why is animal at the end, can it predict any column,
    which columns are the features, how does it know which is the label]
  where: [table-project]

- id: project-empty-cell
  question: Why was a row or column left out?
  answer: >-
    A row with an empty cell is left out, as the model needs every feature. So is a column of names,
    because a name that appears only once is no clue to anything new.
  also: [where did my row go, why did it skip some rows, why is my names column missing,
    what if i leave a box empty, what if i dont know one of the values,
    why are there fewer rows than i sent, can a cell be blank, why did it ignore a column]
  where: [table-project]

- id: project-animals
  question: Do animals count as things?
  answer: >-
    Animals are fine, and so are plants, food, shapes and sentences. “Things” just means anything
    but people.
  also: [is a dog a thing, are animals allowed, what counts as a thing,
    does it have to be an object, can it be something alive, are plants ok,
    animals arent things though, do pets count as people]
  where: [project]

- id: project-use-suggestion
  question: Is it OK to use your idea?
  answer: >-
    The ideas that I suggest are there to be used, so it isn't copying. Your examples will be your
    own, which makes your model different from anyone else's.
  also: [is it cheating to use the example idea, am i allowed to pick the one you said,
    does my idea have to be original, is it copying if i do good news and bad news,
    what if my friend has the same topic, does it matter if everyone does the same,
    can i steal your suggestion, will i get told off for using your example]
  where: [project]

- id: project-unseen-things
  question: Could it spot lies or feelings?
  answer: >-
    A model can only use clues that are in its examples. A lie can look just like the truth, so even
    big AIs can't spot one reliably. Feelings can be hidden, too. Pick labels that you could tell
    apart from the example alone.
  also: [can i make a lie detector, can it tell true from false,
    could it know if someone is fibbing, can it tell what mood im in,
    can it guess what someone is thinking, could it tell who likes me,
    can it work out if a fact is true, can it catch liars]
  where: [project]

- id: project-label-names
  question: What can a label be called?
  answer: >-
    Almost anything, up to 40 characters: a word or two, an emoji, or letters from any alphabet. The
    name is only a tag. The model learns from the examples that you give it.
  also: [are emojis ok for label names, can my labels be in my own language,
    can a label be a letter, can labels be arabic letters, how long can a label be,
    does the name of the label matter, can i give the labels silly names,
    does it know what my label means]
  where: [project]

- id: project-comma
  question: How do I type a comma?
  answer: >-
    A comma is the small mark in “cats, dogs”. On an English keyboard it is next to M. On a phone,
    look beside the space bar, or tap **123**. You can also send one label at a time.
  also: [where is the comma key, i cant find the comma, what does a comma look like,
    which one is the comma, what does commas between mean, my tablet has no comma,
    how do i get a comma on an ipad, can i send the labels one by one]
  where: [project]

- id: project-many-labels
  question: Do more labels make it harder?
  answer: >-
    They often do, as there are more ways to be wrong. It matters most when two labels look alike.
    Each needs its own examples, too, so start with two or three, and add more later.
  also: [will the score drop if i add more labels, is two labels easier than five,
    does it get confused with lots of labels, is it worse with more categories,
    are fewer labels better, would ten labels be too many for it,
    does adding a label lower the accuracy, why start with only two labels]
  where: [project]

- id: project-that-makes
  question: What does “That makes 4” count?
  answer: >-
    It counts the examples for just the label that you added to, and not for the whole project.
    Training and test examples are counted separately. **My examples** shows them all.
  also: [why is the count lower than what i added, that makes 4 what, ive added more than that,
    did it lose my other examples, why did the count start again, shouldnt it say 8,
    why does it say that makes 2, is that the total or just this label]
  where: [project]

- id: project-new-line
  question: How do I start a new line?
  answer: >-
    On a keyboard, hold **Shift** and press **Enter**. On a phone, the Enter key may send your
    message instead. That is fine: sending your examples one at a time works just as well.
  also: [how do i do a new line, it sends when i press enter, how do i put each on its own line,
    enter keeps sending it, how do i get to the next line, can i send them one at a time,
    theres no new line key on my phone, how do i go down a line]
  where: [project]

- id: project-why-sentences
  question: Why sentences, not single words?
  answer: >-
    A sentence gives the model more clues. “Tail” could be a cat or a dog, but “it wags its tail” is
    clearer. Single words are allowed, and suit a model that will only be asked about single words.
  also: [can it be one word, why does a sentence work best, cant i just type single words,
    is one word not enough, why do i need a whole sentence, do longer examples work better,
    would a list of words do, single words are faster though]
  where: [words-project]

- id: project-write-for-me
  question: Can you write my examples?
  answer: >-
    I can't make up examples, for training or for the test, as my replies were written in advance.
    And only you know what your labels mean. Ask a friend for some, or type **/project starter** for
    a project that has them ready.
  also: [do the examples for me, can you think of some for me, cant you fill them in,
    can you write the test ones, why do i have to come up with them all,
    can you generate some examples, make some up for me please,
    cant the computer find its own examples]
  where: [project]

- id: project-see-numbers
  question: Can I see the lists of numbers?
  answer: >-
    I don't show them in the chat. There can be hundreds for each example, and they would mean
    little to a person. To see how they were used, try an example, then tap **More detail**.
  also: [can i see the numbers, show me the numbers for my example, what do the numbers look like,
    how many numbers are in the list, how long is the list of numbers,
    what does each number stand for, where are the lists kept, print the list of numbers]
  where: [words-project, drawings-project, photos-project]

- id: project-not
  question: Does it understand “not”?
  answer: >-
    It often misses it. “It does not bark” looks very like “it barks” to the model, so both may get
    the same label. Try it on yours! If it is fooled, that is worth putting on your card.
  also: [what if i say it doesnt purr, does it get negatives, why did it ignore the word not,
    can it handle opposites, does it know what never means, will not trick it,
    does it understand sarcasm, i said it isnt a dog and it said dog]
  where: [words-project]

- id: project-rename
  question: Can I rename or delete a project?
  answer: >-
    Tap **Project tools**, then **Rename this project** or **Delete this project**. A new name
    changes nothing else. Deleting can't be undone, so I ask you to type “yes” first.
  also: [how do i change my projects name, i spelt the project name wrong,
    can i call it something else, how do i get rid of this project, i dont like the title,
    can i bin this project, how do i give my model a new name, where is the rename button]
  where: [project]

- id: project-which-model
  question: Which kind of model is best here?
  answer: >-
    None is best at everything, so find out by testing. Tap **Project tools**, then **Choose the
    model**. Train and test again, and compare the scores. That counts as changing one thing.
  also: [should i pick a tree or neighbours, what does choose the model do,
    which model works best for my project, are neurons better for mine,
    how do i switch my project to a tree, would another model get a higher score,
    should i stay with nearest centre, does changing the model count as improving it]
  where: [project]

- id: project-in-an-app
  question: Can I put my model in an app?
  answer: >-
    Your model works only here, and can't be downloaded or put in an app or game. You can download
    its examples, under **Project tools** in your project, and use them to train a model somewhere
    else.
  also: [can i put it in an app, can i use my model outside of here, can i export the model,
    can i sell my ai, can i add my model to scratch, can i use it in a game im making,
    can i publish it on the play store, how do i download the actual model, can it go on my website]
  where: [project, build]

- id: project-real-job
  question: Could mine do a real job?
  answer: >-
    With enough varied examples, it may tell your labels apart quite well. A real job, such as
    sorting a recycling bin, is harder: things turn up dirty, squashed or unlike any example. That
    takes thousands of examples, and lots of testing.
  also: [could this sort real rubbish, would it work in a real factory,
    could our school use it for recycling, can it really tell paper and plastic apart,
    is my model good enough for real life, could a shop use mine, would it work on a real bin,
    could my model actually be useful]
  where: [project]

- id: project-quick-draw
  question: Is this like Quick, Draw?
  answer: >-
    It is the same idea: a model learns from labelled drawings, then names a new one. Google's game
    learned from millions of drawings, of hundreds of things. A project's model knows only the
    labels that it was taught.
  also: [is it the same as quickdraw, is it like that google drawing game,
    will it guess what im drawing, is this like pictionary, how does quick draw work,
    ive played a game where ai guesses your doodle, can it guess anything i draw,
    why is quick draw better than mine]
  where: [drawings-project, build/fair-test]

- id: project-colours
  question: Can I draw in colour?
  answer: >-
    The pad has just one pen, and the model sees only ink and paper. So make the shapes differ.
    Shading in counts as more ink. If you shade only one label's drawings, the model may go by that.
  also: [any other colours, should i colour it in, how do i change the pen colour,
    can i make my sun yellow, does it see colour, why is there only one pen,
    is it ok to shade it in, does filling it in make a difference]
  where: [drawings-project]

- id: project-finished-picture
  question: Does it watch how I draw?
  answer: >-
    The model gets only the finished picture, so the order and speed of your lines make no
    difference. Each drawing is also centred and scaled to one size, so it hardly matters where or
    how big you draw.
  also: [does the order of my lines matter, does it matter where i start,
    does it know how fast i draw, how big should i draw it, does it have to be in the middle,
    does it see me drawing, does a small drawing work the same,
    does it matter which way round i draw a circle]
  where: [drawings-project]

- id: project-web-pictures
  question: Can I use pictures from the web?
  answer: >-
    Most pictures online belong to someone, so ask your teacher first, or use ones marked as free to
    reuse. Leave out any with people in. Your own photos are often better, as they look like the
    ones that you will test it on.
  also: [can i use pictures from google, can i download images for my examples,
    are internet photos allowed, is it stealing to use online pictures,
    can i copy pics from a website, what about copyright on my examples,
    do the photos have to be mine, can i get them off pinterest]
  where: [photos-project, build/project, build/own-example]

- id: project-person-check
  question: Can you tell if a person is in it?
  answer: >-
    I don't check photos for people, so I rely on you. The rule is there to protect them. If someone
    got into a photo, tap **My examples** and remove it.
  also: [how do you know its not a person, will it block a photo with a face,
    do you check my photos for people, what happens if i send a person anyway,
    someone walked into my photo, would you notice a selfie, does it detect faces,
    my friend is in the background by accident]
  where: [photos-project]

- id: project-numbers-back
  question: Can the numbers rebuild my photo?
  answer: >-
    The numbers can't be opened as a picture, and they hold too little to make an exact copy. But
    they do describe the photo, so an expert could use them to guess what it showed. That is one
    reason to keep people out.
  also: [can someone get my photo from the numbers,
    could a hacker turn the numbers into the picture, can you reverse the numbers,
    do the numbers show what was in it, are the numbers private, can it redraw my photo,
    is the photo hidden in the numbers, is it really gone if you keep the numbers]
  where: [photos-project]

- id: project-no-camera
  question: What if I can't use a camera?
  answer: >-
    Words, drawings and tables need no camera, and they count just the same. Type **/projects** to
    start one of those. In a browser, you can also tap **Choose photos** to use pictures that are
    already on your device.
  also: [my computer has no camera, phones are banned at my school, im not allowed to take photos,
    i dont have a webcam, can i do it without photos, my teacher said no cameras,
    can i switch to words instead of photos, i dont want to turn my camera on]
  where: [photos-project]

- id: project-sample-table
  question: Why is the example about legs?
  answer: >-
    The animal table only shows the layout: headings first, then one example on each line. It isn't
    part of your project, and real animals vary more. Use your own columns, such as “length, colour,
    fruit”.
  also: [why does the example say legs and can fly, does it have to be about legs,
    my project isnt about animals, do i have to copy that table,
    what have birds got to do with mine, not all mammals have 4 legs,
    some birds cant fly so thats wrong, do i keep the legs column]
  where: [table-project]

- id: project-table-photo
  question: Can I send a photo of a table?
  answer: >-
    I can't read a table from a picture. Type or paste its rows, or send a CSV or Excel file. Or tap
    **Make a table here**, and I'll ask for it a bit at a time.
  also: [can i send a screenshot of my spreadsheet, my table is on paper,
    can you read a picture of it, can i scan my table in, its in my exercise book can i take a pic,
    why wont it take a photo here, can i send a pdf of the table, do i have to type it all out]
  where: [table-project]

- id: project-add-later
  question: Can I add examples later?
  answer: >-
    You can add examples at any time, even after training. Tap **Project tools**, then **Add
    examples**, or type **/add**. Then train again, so that your model learns from the new ones too.
  also: [is it too late to add more once its trained, can i put more in afterwards,
    does training lock my examples, do i have to add them all before i train,
    i thought of another example can i still add it, can i train now and add some later,
    can i train it more than once, how do i give it extra examples now]
  where: [project]

- id: project-under-both
  question: What if one is under both labels?
  answer: >-
    The two copies look the same to the model, so it can't get both right. They pull it in opposite
    directions, and don't help it to tell the labels apart. After training, the coach may point them
    out. To fix one, tap **My examples**.
  also: [can i use the same example for cats and dogs, what if i type the same thing for each label,
    what if i give one sentence two labels, will it get confused if both have the same example,
    i added the same one to both by accident, what if the same picture is in both groups,
    can an example go in two labels, what if both lists have an identical sentence]
  where: [project]

- id: project-what-to-draw
  question: Which things can I pick to draw?
  answer: >-
    Any things that are quick to draw and have different shapes, such as a sun and a moon, or a kite
    and a fish. Simple shapes are fine too. Choose things, and not people. When I ask for your
    labels, type their names with commas between.
  also: [can i do circles and stars, is house and tree ok, would hearts and arrows work,
    am i allowed to draw anything, what are good things to draw, can my labels be shapes,
    could i do a ball and a bat, what should my drawings be of]
  where: [drawings-project]

- id: project-one-word
  question: Did one word decide it?
  answer: >-
    Your model is given the whole sentence, but one word can count for a lot, above all if your
    examples use it too. To find out, try the same sentence with that word swapped or left out, and
    see if the answer changes.
  also: [what word gave it away, is it just matching words from my examples,
    did it only say dogs because of barks, which word mattered most,
    would it still work without that word, is it just looking for a keyword,
    it just spotted a word i typed before, does it use every word or only one]
  where: [words-project]
