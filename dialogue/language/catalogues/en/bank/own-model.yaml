# Questions that are answered from the student's own model, by `dialogue.commands.own_model`.

- id: own-what-if
  question: What if it had other numbers?
  command: /whatif {text}
  also: [what if a leaf has 3 teeth and is 3 cm, what would it say for a leaf with 5 teeth,
    what if the leaf was 10 cm long, a leaf with no teeth and 4cm what would that be,
    what type would a leaf with 2 teeth be, what if it had more teeth,
    what if the leaf was really long, wat if it has 4 teeth, what if a package is 5.2 wide,
    what would it say for width 9, which bin would a package of width 4 go in,
    is a width of 6 narrow or wide, what if the box was wider, what about a really tiny package,
    what if a penguin had a 45 mm bill, what species is a penguin that weighs 5 kg,
    what would it guess for a bird with 200mm flippers, what if the penguin was heavier,
    suppose its beak is 50 mm long, what would my model say if the numbers were different,
    can i try my own numbers, can i make up a leaf and see what it says,
    what happens if i give it 3 and 3, what would it predict for 7, imagine one with 100 teeth,
    what if T3 had 5 teeth, what if one was right in the middle]

- id: own-what-if-changed
  question: What if I changed the labels?
  command: /whatif {text}
  also: [what if i swapped the labels, what happens if the labels are switched round,
    what if all the labels were the other way round, what if type a and type b were swapped,
    what if i flip narrow and wide, what if i swapped adelie and gentoo, what if i relabelled B1,
    what if A1 was type b, what would happen if i called C wide,
    what if i gave a different leaf the wrong label, what if i mislabelled a penguin,
    what if i removed A1, what if we took out package F, what happens without B2,
    what if i deleted one of the leaves, what if i got rid of a penguin,
    what if i added another leaf, what if i add a narrow package of width 7,
    what if there was one more training example,
    would it change if i added a type a leaf with 5 teeth, what if i moved the threshold,
    what if the threshold was 4, what if t was higher, what happens if i move the line down,
    what if we put the cutoff at 7, what if the sensor added 2, what if the ruler was 3 mm out]

- id: own-why
  question: Why did it say that?
  command: /why {text}
  also: [why did it say that, why did it say type b, why did it pick a, why did it get T3 wrong,
    why is t1 type a, y did it say b, how come it said wide, why narrow, why did it call it wide,
    why did it get one wrong, why was that one wrong, why did my model choose that,
    how did it get that, how did it get that answer, how did it decide that one,
    what made it say that, why does it think this leaf is type b,
    why did package G go in the narrow bin, why did it get package I wrong, why did it say gentoo,
    why did it call that penguin a chinstrap, how come it thought it was an adelie,
    why did it mess that one up, explain that prediction, why did it guess that,
    how did it know it was type a, what happened to T3]

- id: own-how-sure
  question: How sure is it?
  command: /howsure {text}
  also: [how sure is it, how sure is the model, is it sure, is it sure about that,
    how confident is it, how certain is my model, is it definitely type a, how sure is it about T3,
    was that a close call, was it close, how close was it, is it 100% sure, what percent sure is it,
    whats the chance that its right, how likely is it to be wide, was it just guessing on that one,
    is it certain its narrow, how far from the threshold was it, how far is it from the line,
    how near was that leaf to the centre, how sure is it that its a gentoo,
    could that penguin have been a chinstrap, did it nearly say type b, how shure is it,
    was that an easy one for it, whats the probability for that one, how confident was it about t2,
    does it know how confident it is, does the model know when its unsure]

- id: own-closest
  question: Which was the closest call?
  command: /closestcall {text}
  also: [which was closest, which one was the closest, which leaf was closest,
    which was nearest to being wrong, which one did it nearly get wrong, which was almost a mistake,
    what was the closest call, which leaf is nearest the line, which leaf was nearest the boundary,
    which package is closest to the threshold, which package was nearly wrong,
    which box only just made it, which penguin was hardest to tell,
    which bird was closest to another species, which one was hardest for it,
    what was the trickiest one, which one was it least sure about, which is the most borderline,
    which one is right on the edge, which one nearly went the other way, were any of them close,
    did it nearly get any wrong, wich was closest, which was the hardest leaf,
    which one was nearly a tie, which centre was closest]

- id: own-how-trained
  question: How did it get those numbers?
  command: /howtrained {text}
  also: [how did it get the centre, how did it get the centres, how did it work out the centres,
    where did the centres come from, why is the centre there, why is type a's centre at 0 and 3,
    how did it find the center, how did it calculate the average leaf, how was my centre worked out,
    why did the centre end up there, how did it get the threshold, why is the threshold 5,
    how did it pick the threshold, where did 5 come from, why did it choose that threshold,
    how did it find t, why is the line there, how did it know where to put the line,
    how did it decide the cutoff, how did it get the gentoo centre,
    how did it work out the average penguin, where did those numbers come from,
    how did it get those numbers, how did my model get trained, what did it do when i pressed train,
    show me how it worked out the centre, how did it come up with the centres, why did it pick 5,
    where did 0 and 3 come from, how did you get that number, where did that fraction come from,
    where does 10/3 come from, why are both centres 3 cm]

- id: own-model
  question: What did my model learn?
  command: /mymodel {text}
  also: [what are my centres, where are the centres, what are the centers now,
    whats the centre for type a, where is type b's centre, show me my centres,
    tell me my centres again, what were the centres, whats my threshold, what is the threshold now,
    where is the threshold, what number is the threshold, what threshold did it pick,
    where is my line, whats the cutoff at, what is the gentoo centre,
    what does the average adelie look like in my model, where are my penguin centres,
    what did my model learn, what has it learned so far, show me my model, whats in my model,
    what numbers does my model have, what rule is my model using, remind me what my model is,
    what did it learn, what has the model learnt]

- id: own-score
  question: What was my model's score?
  command: /myscore
  also: [what was my score, whats my models score, what did it score, what did it get on the test,
    how many did it get right, how many did my model get, how did my model do, how well did it do,
    is that good, is that a good score, is that bad, was that good, was that result ok, is 3/4 good,
    is 4 out of 4 good, is my model any good, did it do well, did my model pass,
    how accurate is my model, what was the accuracy, how many leaves did it get right,
    how many packages did it sort right, how many penguins did it get correct,
    what was the validation score, did it beat the baseline, is that better than guessing,
    wat was the score, remind me of the result, did it get them all right, is 4/4 good,
    is my score any good, is 80 out of 114 any good, is 104 out of 114 a good result]

- id: own-mistakes
  question: Which did it get wrong?
  command: /whichwrong
  also: [which did it get wrong, which ones were wrong, which one was wrong, what did it get wrong,
    did it get any wrong, did it make any mistakes, show me the mistakes,
    what mistakes did my model make, where did it go wrong, which leaf did it get wrong,
    which leaves were wrong, which leaf did it mess up, which package was wrong,
    which packages went in the wrong bin, which box did it miss, which penguins did it get wrong,
    which birds did it mix up, which penguins got mixed up, what penguins did it muddle,
    which species did it confuse, what did it muddle up, how many did it get wrong,
    how many errors did it make, list the errors, wich one did it get rong,
    which ones did it fail on, were there any wrong answers, which predictions were incorrect,
    which one went wrong, which ones did it mix up]

- id: own-changed
  question: What changed?
  command: /whatchanged
  also: [what changed, what has changed, wat changed, what just changed, did anything change,
    what is different now, whats different from before, whats the difference between the two runs,
    how is this run different, what changed after i retrained, what changed since last time,
    what did my change do, what did relabelling do, what did i change, did the score change,
    did it get better or worse, is it better than before, did my model get worse,
    which predictions changed, did any leaves change, did any packages change bin,
    what changed with the new sensor, what did standardising change, did any penguins change,
    what was it before, compare it with last time, why did the score go up,
    what were both my scores, remind me of my two scores, show me the first test again,
    what did it get the first time, can i see both runs again,
    the before and after pictures look the same whats different, can i see the first test again,
    let me look at my first run]

- id: own-picture
  question: What is in this picture?
  command: /picture
  also: [what is in this picture, whats in the picture, what does the picture show,
    what does this graph show, what am i looking at, describe the picture,
    describe the graph for me, can you describe the image, explain this picture, explain the graph,
    i cant see the picture, the picture wont load, the image isnt showing, i dont get the picture,
    i dont understand this graph, what is this chart, whats this diagram, what is the plot showing,
    read the picture to me, tell me the picture in words, show the picture again,
    can i see the graph again, what does the leaf picture show, whats the package chart about,
    what does the penguin graph show, wats the pic, i cant read the graph,
    the picture isnt loading can you tell me whats on it, the image is blank what does it show]
