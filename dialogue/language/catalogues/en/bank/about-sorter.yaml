# What students ask at the steps of the lesson sorter.

- id: sorter-why-t
  question: Why is it called t?
  answer: >-
    It is short for **threshold**, the width where the answer switches from Narrow to Wide. A letter
    is handy because the number can change.
  also: [what does t stand for, why the letter t, is t time, what is t meant to be,
    what does t = 5 mean, is t a package]
  where: [sorter, sorter/terms]

- id: sorter-pretend
  question: Is the sorter a real machine?
  answer: >-
    The packages, camera and bins are all invented, and nothing moves. The model is real, though: it
    really works out its threshold from the examples.
  also: [is there an actual machine, are the packages real, am i controlling a real robot,
    does this sorter exist, is this from a real factory, will a real parcel go in the wrong bin]
  where: [sorter, sorter/puzzle]

- id: sorter-definition
  question: Why does the definition matter?
  answer: >-
    If one person calls a package Wide from 5 and another from 7, their labels clash, and the model
    learns the muddle. A definition is the agreed rule for what each label means.
  also: [what do you mean by what definition, why does it matter who labelled them,
    isnt it obvious whats wide, what is a label definition,
    why would people label them differently, how do they agree what narrow means]
  where: [sorter/who-labelled]
  gives_away: [sorter/who-labelled]

- id: sorter-two-only
  question: Are two test packages enough?
  answer: >-
    Two test packages prove very little. Tossing a coin gets two out of two right once in four
    tries. The sets are tiny so that you can check each sum. A real test would use hundreds of
    packages.
  also: [2 out of 2 isnt very many, why only two packages in the test, is 2/2 actually good,
    couldnt that just be luck with two, only two seriously, shouldnt we test more packages]
  where: [sorter/final-test, sorter/peek, sorter/limitation]
  gives_away: [sorter/limitation]

- id: sorter-new-camera
  question: Why is the new camera different?
  answer: >-
    No two sensors read quite alike, and even the same kind can be mounted nearer or further away.
    Our fault is bigger than most, to make it easy to see. So people test again whenever a part is
    replaced.
  also: [why not just buy the same camera, why did they change the camera,
    why would a camera add 3, why does the new one read more, is the new camera broken,
    do real cameras do that]
  where: [sorter/predict-shift, sorter/stress-run, sorter/copy-rows]

- id: sorter-letters
  question: What unit are the widths in?
  answer: >-
    The widths are made-up numbers with no unit, to keep the sums easy. Think of them as centimetres
    if you like. Only their place above or below t matters.
  also: [width 2 what, is it cm or metres, how big is width 8, why are there no units,
    are the widths in inches, how wide is a wide one really, are these real sizes, is 2 tiny]
  where: [sorter/terms, sorter/who-chooses]

- id: sorter-fit-infer
  question: Is fitting the same as inference?
  answer: >-
    **Fitting** looks at labelled packages and chooses t. It is another word for training.
    **Inference** comes afterwards: it compares one new width with t, and changes nothing.
  also: [whats the difference between fitting and inference, is fitting the same as training,
    is inference the same as predicting, does fitting mean the box fits,
    is inference like in english lessons, which comes first fitting or inference,
    why not just say training, i mix up fitting and inference]
  where: [sorter/terms, sorter/inference]
  gives_away: [sorter/who-chooses]

- id: sorter-candidates
  question: Why try only those values of t?
  answer: >-
    Any t between the same two neighbouring widths sorts the training packages in the same way. So
    one from each gap is enough, plus one beyond each end.
  also: [why do they all end in .5, why doesnt it try every number, where did 1.5 and 8.5 come from,
    why only seven bars, what does every sensible t mean, what does just outside each end mean,
    why didnt it try 4, what are neighbouring widths]
  where: [sorter/fit, sorter/boundary]

- id: sorter-lowest
  question: Why take the lowest on a tie?
  answer: >-
    Two values of t with equal errors fit the training packages equally well. The computer needs
    some rule to choose, so that it gets the same answer every time. Lowest is just the rule that we
    picked.
  also: [why 2.5 and not 5, what does it ties with 5 mean, why not the highest, is lower better,
    what if two ts are as good as each other, why did it pick the smaller one,
    who decided lowest wins, why not pick one at random]
  where: [sorter/fit, sorter/label-lesson]

- id: sorter-no-longer
  question: It's still 2/2, so why a warning?
  answer: >-
    The warning is about how the score was got, and not its size. Once you have seen a test and then
    changed the model, that test has helped you to choose. It is no longer a fresh check.
  also: [i got them both right so whats the problem, why is 2/2 bad now, whats wrong with t = 6,
    why does it matter that i saw the test, did i cheat by retesting, why doesnt this score count,
    you told me to retest, what does no longer independent mean]
  where: [sorter/place-a2, sorter/no-shortcut]

- id: sorter-two-readings
  question: Why does A2 read 2.1, not 2?
  answer: >-
    A camera never measures quite the same twice. The light or the angle changes a little. It is
    still the same package, with the same true width.
  also: [did the package get bigger, why is the second picture different, is a2 a different package,
    why take two pictures, which reading is the right one, why isnt it exactly 2 again,
    why does the same box have two widths]
  where: [sorter/place-a2, sorter/place-h2]

- id: sorter-j-fine
  question: Why is J still right?
  answer: >-
    J was already on the Wide side, and adding 3 only pushes it further that way. The reading is
    just as wrong as I's, but it doesn't cross t, so the answer stays the same.
  also: [why did only i go wrong, j got 3 added too, why didnt j change,
    how is j right if 9.5 is wrong, what does 6.5 reads 9.5 mean,
    why does it only break one of them, would wide ones ever go wrong, why 1/2 and not 0/2]
  where: [sorter/stress-run, sorter/explain-shift]
  gives_away: [sorter/explain-shift]

- id: sorter-stress
  question: What is a stress run?
  answer: >-
    It is an extra test, made hard on purpose, to find where a model breaks. It is reported beside
    the ordinary score, and doesn't replace it.
  also: [why is it called stress, is the model stressed, is a stress run the same as the final test,
    which score is my real one, did i lose my 2/2, what does separate stress run mean,
    does the 1/2 count, why do a stress test]
  where: [sorter/stress-run, sorter/copy-rows]

- id: sorter-gate-learns
  question: Is the gate an AI too?
  answer: >-
    The gate learns nothing. It is a plain checklist that people wrote: has the sensor been checked,
    and the route? Keeping it apart from the model means that a good score can't talk it into
    moving.
  also: [is the gate part of the model, who controls the gate, does the gate learn,
    whats the difference between the model and the gate, can the model open the gate,
    who made the gates rules, why not let the model do the checks, is the gate a person]
  where: [sorter/dispatch, sorter/make-checks, sorter/permission]
  gives_away: [sorter/quiz-authority]

- id: sorter-age
  question: Is this lesson meant for my age?
  answer: >-
    Package sorter is an extra lesson, written for ages 15 and up, so it uses harder words. Anyone
    may try it, and you can ask me to say any step more simply. The numbered lessons in **/lessons**
    are an easier start.
  also: [is this for older kids, what age is this lesson for, im only 12 can i do this one,
    why is this one so much harder, is this gcse stuff, am i too young for the sorter,
    is this too hard for year 8, what year is this meant for, why are the words so hard in this one]
  where: [sorter, sorter/puzzle, sorter/terms]

- id: sorter-seven-parts
  question: What are the seven parts?
  answer: >-
    You meet the key words, fit a threshold, test it, break it, and decide when it may act. Then
    come a quiz and a few tasks to finish. It takes about 55 minutes, but go at your own speed. You
    can skip a step, or stop and come back.
  also: [why are there 7 parts, seven parts is loads, do i have to do all 7 parts today,
    whats in each part, can i rush through the parts, what does part 1 of 7 mean,
    are all seven parts long, can i do half the parts now and half later]
  where: [sorter, sorter/puzzle]

- id: sorter-wrong-test
  question: How can a test be “wrong”?
  answer: >-
    That hunch says that the test didn't check what mattered, like testing a raincoat on a dry day.
    The other hunch says that the model lost what it had learned. Pick whichever you think is
    likelier, and you will find out later.
  also: [what does the test was the wrong one mean, what is a wrong test, which test was wrong,
    i dont get the second hunch, what do the two hunches mean, how do you do the wrong test,
    can there be a right and a wrong test, wrong one how]
  where: [sorter/puzzle]

- id: sorter-old-sensor
  question: Why not put the old sensor back?
  answer: >-
    That could help, if the old one still works. But parts wear out, and have to be replaced sooner
    or later. So it is worth finding out why a new one causes trouble.
  also: [cant they put the old camera back, why not go back to the first sensor,
    why did they replace the sensor if it worked, swap the sensor back then,
    use the old camera again, what was wrong with the old sensor, they should have kept the old one,
    wouldnt the old camera fix it]
  where: [sorter/puzzle, sorter/predict-shift, sorter/remedy]

- id: sorter-fits
  question: What does “fits” mean here?
  answer: >-
    A model **fits** some examples when its answers match their labels, as a key fits a lock. It has
    nothing to do with a package fitting into a bin.
  also: [what does it fits those examples mean, fits how, how can a model fit an example,
    does fits mean the right size, is it fit like shoes, what do you mean by fits, fits what,
    i dont get the word fits, fit as in healthy]
  where: [sorter/before-score, sorter/quiz-fit]

- id: sorter-drive
  question: What does “drive a motor” mean?
  answer: >-
    It means switching a motor on and controlling it, such as the one that pushes a package into a
    bin. It isn't about driving a car. Our motor is only pretend.
  also: [how can a model drive, is it driving a car, which motor, why is there a motor,
    what does the motor do, drive it where, does the model need a driving licence,
    is the motor like an engine]
  where: [sorter/before-motor, sorter/permission]

- id: sorter-only-boxes
  question: What harm can a sorter do?
  answer: >-
    A real sorter has strong, fast parts. One wrong move can jam the belt, crush a parcel or trap
    someone's hand. Even a package in the wrong bin could be someone's medicine, arriving late.
  also: [its just parcels who cares, whats the worst a sorter could do,
    why does it matter if a box goes in the wrong bin, how is sorting boxes dangerous,
    could the motor hurt someone, what could go wrong with the motor,
    is one wrong package a big deal, why so careful about some boxes]
  where: [sorter/before-motor, sorter/dispatch, sorter/gate-limits]

- id: sorter-which-package
  question: Which package is which?
  answer: >-
    The training packages go from thinnest to widest. A is 2, B is 3 and C is 4, and those are
    Narrow. D is 6, E is 7 and F is 8, and those are Wide.
  also: [how wide is each package, which one is b again, what width is d,
    i keep mixing up the letters, remind me of the widths, which letters are the narrow ones,
    which packages are the wide ones, what are a b c d e f]
  where: [sorter/terms, sorter/wrong-at-3-5]

- id: sorter-gap
  question: Why is no package 5 wide?
  answer: >-
    We made the packages up, and left a gap between 4 and 6 so that the two labels are easy to tell
    apart. Real packages come in every size, and those near the middle are the hardest to sort.
  also: [why does it skip 5, why does it jump from 4 to 6, where is width 5,
    why is there a gap in the middle, how come none of them are 5, is the 5 missing,
    why no medium packages, would real packages have a gap like that]
  where: [sorter/terms, sorter/try-thresholds]

- id: sorter-one-choice
  question: Don't people do most of the work?
  answer: >-
    People do a lot! They choose the input, the labels and the kind of model, and fitting chooses
    only t. It counts as learning because t comes from the examples. In a big AI, fitting sets
    billions of numbers, but people still make those other choices.
  also: [so the computer only picks one number, the ai hardly does anything,
    is one choice really learning, why do people choose all the rest,
    whats the ai even for if people decide everything, how is picking a number ai,
    why cant it choose everything itself, do people choose that much for big ais too]
  where: [sorter/who-chooses, sorter/who-labelled]
  gives_away: [sorter/who-chooses]

- id: sorter-best-fit
  question: Is it like a line of best fit?
  answer: >-
    It is the same idea: find what matches the data with the least error. A line of best fit runs
    through the points, to predict a number. Our model makes a cut between the points, to pick a
    label.
  also: [is this best fit like in maths, we did line of best fit in science is it that,
    is fitting like drawing a trend line, is the threshold a best fit line,
    is it called fitting because of best fit, is it like a scatter graph line,
    whats the difference from a line of best fit, is fitting the thing we do on graphs]
  where: [sorter/who-chooses, sorter/fit]
  gives_away: [sorter/quiz-fit]

- id: sorter-by-hand
  question: What does “by hand” mean?
  answer: >-
    It means that you choose t yourself, and the computer doesn't work it out. You need no paper.
    Tap a button, or type a number. A decimal can have a point or a comma, as in 4.5 or 4,5.
  also: [how do i do it by hand, do i need a pen and paper for this, do i have to write it by hand,
    what does set by hand mean, why does it say by hand, how do i type my own t,
    can i use a comma for the decimal, do i type a dot or a comma]
  where: [sorter/try-thresholds, sorter/trace]

- id: sorter-same-score
  question: How can two ts score the same?
  answer: >-
    They can get different packages wrong. With t = 2.5, B and C are wrongly called Wide. With t =
    7.5, D and E are wrongly called Narrow. One is too low and one is too high, but each makes two
    errors, so each scores 4/6.
  also: [why are 2.5 and 7.5 both 4/6, i got 4/6 twice,
    how come the score didnt change when i changed t,
    why do different thresholds get the same score, both my tries got two wrong why,
    is 2.5 as good as 7.5, why is a low t the same as a high t, same score both times is it broken]
  where: [sorter/count-errors, sorter/boundary]

- id: sorter-myself-first
  question: Why try it myself first?
  answer: >-
    Trying a t and counting its errors is all that fitting does. The computer is so quick that you
    would see nothing. Once you have done it yourself, you know just what happens inside.
  also: [why cant the computer count the errors, why am i doing the computers job,
    why didnt the computer pick t from the start, whats the point of me trying thresholds,
    why do i have to score it, you already know the answer so why ask me to count,
    could it have done that all along, why did i do it by hand if it can fit itself]
  where: [sorter/try-thresholds, sorter/count-errors, sorter/fit]

- id: sorter-nearly
  question: Doesn't nearly right count?
  answer: >-
    The model doesn't round, and it has no “nearly”. A width below t is Narrow, and any other is
    Wide, however close it is. A package in the wrong bin is one whole error.
  also: [its only just over the line, can we round it up, its so close does it still count as wrong,
    does it get half a mark for being close, why not round the widths, its only 0.5 out,
    is a near miss still an error, does it matter how far off it is]
  where: [sorter/count-errors, sorter/wrong-at-3-5]

- id: sorter-baseline-wide
  question: Why is the baseline Wide?
  answer: >-
    A baseline always gives the commonest training label. Here there are three of each, so it is a
    tie, and the program just takes Wide. Always saying Narrow would score the same.
  also: [why always saying wide, why not always say narrow, could the baseline be narrow,
    theres 3 of each so why wide, would always narrow get 3/6 too, who picked wide for the baseline,
    is wide more common than narrow, why does the baseline get half]
  where: [sorter/boundary, sorter/peek]

- id: sorter-v-shape
  question: Why do the bars make a V?
  answer: >-
    The best t sits in the gap between the labels, with 0 errors. Each step to the left calls one
    more Narrow package Wide. Each step to the right calls one more Wide package Narrow. So the
    errors climb on both sides.
  also: [why do the bars dip like that, why is the chart like a valley,
    why is the graph symmetrical, why are the end bars the tallest,
    why is there no bar in the middle, why does it go 3 2 1 0 1 2 3,
    why do errors go up again after 5, is the chart always v shaped]
  where: [sorter/boundary]

- id: sorter-arrows
  question: What do the arrows mean here?
  answer: >-
    Each arrow means “and then”. First the camera measures the width. Then the model compares that
    with t. Then it suggests a bin: Narrow or Wide.
  also: [why are there arrows in the sentence,
    what does measurement compare with t proposed bin mean, how do i read the line with arrows,
    what are the three steps, what does compare with t mean, whats the arrow after measurement,
    do the arrows show the order, what are those little arrows]
  where: [sorter/inference]

- id: sorter-more-packages
  question: Where are G, H, I and J from?
  answer: >-
    We made up ten packages, and split them before you began. A to F are for training. G and H were
    kept back for validation, and I and J for the final test. None of those four helped to fit t.
  also: [who are g and h, what are packages g and h, i thought there were only six packages,
    why havent i seen g and h before, where did i and j come from, are g and h new,
    why werent g and h on the plot, how many packages are there altogether]
  where: [sorter/validate, sorter/final-test]

- id: sorter-six-works
  question: Why does t = 6 work too?
  answer: >-
    Package I reads 3.5, which is below both 5 and 6. J reads 6.5, which is above both. Moving t
    didn't carry it past either one, so neither answer changed. This test can't tell you which t is
    better.
  also: [why didnt the score change with t = 6, how is 6 also right, is 6 as good as 5,
    i changed t and nothing happened, so is the threshold 5 or 6, why does it still get both right,
    shouldnt 6 get one wrong, why is the retest the same score]
  where: [sorter/place-a2]

- id: sorter-a2-h2
  question: What are A2 and H2?
  answer: >-
    They are second camera pictures, or **frames**. A2 shows package A again, and H2 shows package H
    again. They have nothing to do with the leaf called A2.
  also: [is a2 that same leaf, wasnt a2 a leaf, remind me what a2 is, what was h2 again,
    what does the 2 in a2 mean, where did h2 come from, i cant remember the frames a2 and h2,
    is h2 like water]
  where: [sorter/place-a2, sorter/place-h2, sorter/why-split]

- id: sorter-taken-back
  question: Why was my choice taken back?
  answer: >-
    That choice made a **leak**, so I undid it to let you try another set. All three are offered so
    that you can see for yourself what goes wrong. No harm is done.
  also: [why did you take it back out, why wont it stay where i put it,
    why offer sets that dont work, why did you undo my answer, what does ive taken it back out mean,
    why is it asking me the same thing again, why cant i put it where i want,
    whats the point of three buttons if only one works]
  where: [sorter/place-a2, sorter/place-h2]

- id: sorter-show-me
  question: Does Show me cost a mark here?
  answer: >-
    Placing the frames and building a counterexample are experiments. They don't count towards
    **Right first time**, so **Show me** costs nothing there. It does the step for you, and the
    lesson carries on.
  also: [will i lose points for show me, what does show me do, is pressing show me cheating,
    is it bad to tap show me, does show me count as wrong, should i press show me,
    do my wrong tries at placing it count, will show me lower my score]
  where: [sorter/place-a2, sorter/place-h2, sorter/counterexample]

- id: sorter-drop-frames
  question: Why not delete the extra frames?
  answer: >-
    You could, and that would stop the leak too. But extra frames can be useful, as they show how
    readings of one package vary. They do no harm if they stay in the same set as the first.
  also: [cant we throw a2 away, why keep the second picture at all, get rid of h2 then,
    do we even need two frames, why not leave it out of every set, can i bin the spare photo,
    wouldnt one picture each be easier, whats the use of extra frames]
  where: [sorter/place-a2, sorter/place-h2]
  gives_away: [sorter/place-a2, sorter/place-h2, sorter/quiz-leak, sorter/why-split]

- id: sorter-real-leaks
  question: Do leaks happen in real AI?
  answer: >-
    They happen often, even to experts. Some medical models were trained and tested on scans of the
    same patients. Their scores looked better than they really were, so the tests had to be done
    again.
  also: [do real scientists make leaks, are leaks common, give me a real example of a leak,
    has this gone wrong in real life, do big companies get leaks in their tests,
    do experts ever mix up the sets, is leaking a real problem,
    has a real model been caught with a leak]
  where: [sorter/place-h2, sorter/sessions]
  gives_away: [sorter/place-h2, sorter/quiz-leak, sorter/why-split]

- id: sorter-site
  question: What is holding out a site?
  answer: >-
    A **site** is a place, such as another warehouse, and not a website. To hold one out, keep all
    of its pictures out of training, and test on those. That shows how the model copes somewhere
    new.
  also: [what does new site mean, do you mean a website, what does hold out a whole site mean,
    how do you hold out a day, what kind of site, is it a building site,
    why a whole site and not a bit of it, what does a later day have to do with it]
  where: [sorter/sessions]

- id: sorter-every-place
  question: Can you test every day and place?
  answer: >-
    Nobody can. So people test on a few different days and places, and say which ones they tried.
    They claim no more than that, and keep checking once the model is in use.
  also: [you cant test everywhere though, how many days do you need to test,
    how many sites are enough, theres always another day, it would take forever to test every place,
    what about places you didnt test, do they have to test it every day,
    when have you tested enough]
  where: [sorter/sessions]
  gives_away: [sorter/quiz-limits, sorter/limitation]

- id: sorter-rescale
  question: What does rescale mean?
  answer: >-
    To **rescale** is to change all the numbers in the same way, such as dividing each width by the
    biggest one. You need some data to find out what to divide by. The question asks which data may
    be used for that.
  also: [how do you rescale a width, why would i rescale the widths, what is a scaler,
    is rescaling making the boxes bigger, what does which data may decide how mean,
    decide how to do what, is it scale like weighing, what is rescaling for]
  where: [sorter/scaler]

- id: sorter-g-wrong
  question: Why did G go wrong?
  answer: >-
    G is Narrow, and reads 4.5. Mislabelling C moves t down to 3.5, and mislabelling B moves it to
    2.5. Removing C's label moves it to 4.5. Each time, G is no longer below t, so it is called
    Wide.
  also: [why is validation 1/2 now, i didnt touch g so why is it wrong, why is g called wide,
    why did changing c break g, why does removing a label make it worse,
    why is it always 1 out of 2, which validation package did it miss, how does b affect g]
  where: [sorter/bad-labels, sorter/label-lesson]

- id: sorter-thousand
  question: Would one bad label in 1,000 hurt?
  answer: >-
    It would usually matter very little, as all the true labels would hold t in about the same
    place. Here there are only six, so each has a big say. Lots of labels that are wrong in the same
    way would still move t.
  also: [what if there were loads more packages, does one wrong label matter with lots of data,
    would t still move with 100 packages, is it only because there are six,
    would a real sorter break from one label, do more packages protect it from a bad label,
    how can one label do so much, would one mistake matter in a big factory]
  where: [sorter/bad-labels, sorter/label-lesson]

- id: sorter-t-stays
  question: Does t get 3 added too?
  answer: >-
    Only the widths get 3 added, because they come from the camera. The threshold is part of the
    frozen model, so it stays at 5. Add 3 to each width, then compare that with 5.
  also: [does t become 8, do i add 3 to the threshold, is t still 5 with the new camera,
    what do i add the 3 to, does the camera change t, does the 5 go up by 3 too,
    is it only the widths that go up, does the line move with the new camera]
  where: [sorter/predict-shift, sorter/apply-shift]
  gives_away: [sorter/explain-shift, sorter/why-shift]

- id: sorter-crossed
  question: What does “crossed t” mean?
  answer: >-
    Think of t as a line, with Narrow on one side and Wide on the other. A number **crosses** t when
    it moves from one side to the other. If t were 10, going from 9 to 12 would cross it.
  also: [what does its reading crossed t mean, how do you cross t, crossed what,
    is it like crossing a t in handwriting, does crossed mean crossed out,
    what is crossing the threshold, what does the other side of t mean, i dont get crossed]
  where: [sorter/explain-shift, sorter/why-shift]
  gives_away: [sorter/why-shift]

- id: sorter-smallest-shift
  question: How big a shift would break it?
  answer: >-
    Just enough to carry a reading across t, which is 5. Package I is 3.5, so it goes wrong from
    +1.5. C is 4, so +1 is enough. The nearer a package is to t, the less it takes.
  also: [how small can the offset be, would +1 have broken it, how much can the camera be off by,
    whats the least i can add to fool it, what shift could it cope with, would a tiny shift matter,
    how far can it shift before it goes wrong, does it have to be 3]
  where: [sorter/stress-run, sorter/copy-rows, sorter/counterexample]
  gives_away: [sorter/explain-shift, sorter/counterexample, sorter/why-shift]

- id: sorter-which-puzzle
  question: Which puzzle was that?
  answer: >-
    The one at the very start of this lesson. A sorter got every training package right. Then its
    sensor was replaced, and a narrow package headed for the wide bin. You were asked for your hunch
    about why.
  also: [what was the puzzle, solves what puzzle, was there a puzzle, i forgot the puzzle,
    when did we do a puzzle, remind me of the puzzle at the start, what did i solve,
    what does that solves the puzzle mean]
  where: [sorter/copy-rows]

- id: sorter-other-faults
  question: How else can a sensor go wrong?
  answer: >-
    It can wobble at random, or drift a little further each week. It can stretch every reading, so
    that big widths are out by more than small ones. It can get dirty, or stick on one number. None
    of those is a neat offset.
  also: [what faults arent an offset, what fault isnt a neat offset,
    what other faults are there, what is a messy fault, do sensors always add the same amount,
    what if the camera gets dirty, can a camera be wrong in different ways,
    what if it added a random amount]
  where: [sorter/copy-rows, sorter/remedy]

- id: sorter-closer
  question: Is moving the camera an offset?
  answer: >-
    An offset adds the same amount to every reading. Moving a camera closer multiplies them instead.
    At half the distance, a width of 2 reads about 4, and a width of 8 reads about 16.
  also: [does a closer camera add or times, is moving it closer the same as adding 3,
    would every width go up by the same amount if its closer,
    how much bigger would they read up close, would the readings double,
    does distance multiply the width, can you just subtract if the camera is closer,
    is zooming in an offset]
  where: [sorter/quiz-shift, sorter/quiz-limits]
  gives_away: [sorter/quiz-shift]

- id: sorter-checks-slow
  question: Wouldn't the checks take ages?
  answer: >-
    In a real machine, most checks are automatic, and take a split second. A light beam can tell
    whether the route is clear, for example. Here you tap them yourself, so that you can see each
    one.
  also: [does someone check every single box, isnt checking really slow,
    do they do the checks for each package, who has time for all those checks,
    can the checks be automatic, why do i have to tap the checks, doesnt the gate slow it all down,
    how do real machines check so fast]
  where: [sorter/make-checks, sorter/permission]

- id: sorter-earlier-guess
  question: When did I predict that?
  answer: >-
    At the start of this lesson, I asked for three quick guesses. They were about why the sorter
    failed, what a perfect score shows, and whether it is enough to drive a motor. I bring each up
    again later. They are never marked.
  also: [i dont remember saying yes, when did i say that, did i really predict that,
    i never said no, why does it say you predicted, when did you ask me about the motor,
    where did that prediction come from, was that my answer from the start]
  where: [sorter/permission, sorter/quiz-sets]

- id: sorter-own-robot
  question: Could it run my own robot?
  answer: >-
    Nothing here can connect to a robot or a motor. But many robot kits let you code the same rule:
    if the sensor reads below t, go one way, and otherwise go the other. Ask an adult to help, and
    keep a stop button handy.
  also: [can i connect it to lego, can i use this with a microbit,
    could i plug it into a real motor, can i build a real sorter at home,
    will it work with my arduino, can i put this model in my robot, how would i make one for real,
    can it control something in my room]
  where: [sorter/gate-limits, sorter/onwards]

- id: sorter-quiz-help
  question: Can I get help in the quiz?
  answer: >-
    The quiz works like the rest of the lesson. You can tap **Hint**, ask me what a word means, or
    ask for simpler words, and none of those uses up a try. A dictionary or your notes are fine too,
    unless your teacher says otherwise.
  also: [am i allowed hints in the quiz, can i look up words during the quiz,
    is the quiz a proper exam, can i use my notes for the quiz,
    can i still ask questions in the quiz, is a translator allowed in the quiz,
    can i scroll back during the quiz, are the quiz rules different]
  where: [sorter/quiz-feature, sorter/quiz-sets]

- id: sorter-without-d
  question: Why is D left out?
  answer: >-
    It is only a “what if”, to give you a fresh sum. Imagine that D had never been a training
    package, and work out t from the other five. Your own model still has D.
  also: [where did d go, why without d, did d get deleted, what does without d mean,
    was something wrong with d, why is the 6 missing, do i count d or not,
    why are there only five packages now]
  where: [sorter/calculate]

- id: sorter-zero-is-good
  question: Why both a ✗ and a ✓?
  answer: >-
    The ✗ and the 0/1 are for the model: it was tested on one package, and got it wrong. The ✓ is
    for you, because making it go wrong was your task.
  also: [why does it say 0 out of 1, did i get it right or wrong, is 0/1 bad,
    why is there a cross if i did it right, i got a tick and a cross, did my counterexample work,
    why did i score zero, was it supposed to get it wrong]
  where: [sorter/why-shift]

- id: sorter-own-system
  question: What else measures, then decides?
  answer: >-
    Think of automatic doors, a speed camera, a self-checkout's scales or goal-line cameras. Any
    machine that takes a reading and then acts will do. Say how its reading could go off, and what
    should be checked first.
  also: [what counts as a system, does var count, can i do a speed camera,
    would a thermostat work for this, can i use a smoke alarm as my system,
    i cant think of a machine that measures, is hawkeye in tennis ok, does it have to sort things,
    give me an idea for a system]
  where: [sorter/own-example]

- id: sorter-reads-small
  question: What if it read too small instead?
  answer: >-
    Every reading would slide the other way. Examples just above a boundary could then drop below
    it, so different ones would go wrong. A tool that reads too small can fool a model, just as one
    that reads too big can.
  also: [what if it subtracted instead of adding, what if the shift was minus,
    what would minus 3 do, what if the ruler took 5 off, what if the camera made them look smaller,
    would taking away be as bad as adding, can the shift go the other way,
    what if it measured too short]
  where: [sorter/predict-shift, sorter/apply-shift, penguins/predict-ruler, penguins/shift-ruler]
  gives_away: [sorter/predict-shift, sorter/explain-shift, sorter/why-shift, penguins/predict-ruler]

- id: sorter-decimal-point
  question: How do numbers like 2.5 work?
  answer: >-
    The dot is a decimal point, and the digit after it counts tenths. So 4.2 is a little more than
    4. And .5 is a half, so 2.5 is halfway between 2 and 3: more than 2, but less than 3. To add a
    whole number, add it to the part before the dot: 1.5 + 1 = 2.5.
  also: [i dont get decimals, what does point 5 mean, why is there a dot in the number,
    is 7.5 bigger than 7, which is bigger 4 or 3.5, where does 2.5 go on the number line,
    how do you add with decimals, is .5 a half, what is a decimal point]
  where: [sorter/try-thresholds, sorter/count-errors, sorter/wrong-at-3-5, sorter/trace,
    sorter/predict-shift]

- id: sorter-medium
  question: Could there be a Medium label?
  answer: >-
    One threshold makes just two groups, so even a middle-sized package is called Narrow or Wide.
    For Narrow, Medium and Wide you would need two thresholds, and some training packages labelled
    Medium. Our sorter has only one.
  also: [what about middle sized boxes, can there be more than one t,
    what if its not narrow or wide but in between, could we add a third bin,
    why only narrow and wide, can it do small medium and large, what would a second threshold do,
    where does a medium parcel go]
  where: [sorter/terms, sorter/wrong-at-3-5]

- id: sorter-odd-width
  question: What if a width is huge, or 0?
  answer: >-
    The model only compares the number with t. So 0 is called Narrow, and a giant width is called
    Wide, however silly it is. It can't notice that something is wrong. A real sorter needs a
    separate check for impossible readings.
  also: [what if the box is a mile wide, what if i type 1000 for the width,
    can a package be zero wide, what if the reading is negative,
    what would it say for a massive parcel, what if the camera sees nothing,
    what if its too big for the bin, does it notice a silly width]
  where: [sorter/trace, sorter/inference]
  gives_away: [sorter/quiz-authority]

- id: sorter-wrong-or-none
  question: Wrong label or none at all?
  answer: >-
    A wrong label is usually worse. A package with no label is just left out, but one with a wrong
    label teaches something false. Both can do harm here: removing C's label moves t from 5 to 4.5,
    and calling C Wide moves it further, to 3.5.
  also: [which is worse mislabelling or removing, is it better to leave it blank than get it wrong,
    does a missing label do as much damage as a wrong one,
    whats the difference between mislabel and remove, is removing the label safer,
    which way spoils it more, would you rather have a bad label or none,
    is taking the label off as bad as lying]
  where: [sorter/bad-labels, sorter/label-lesson]

- id: sorter-t-moved
  question: Why did one label move t?
  answer: >-
    Fitting trusts the labels. With C as Wide, they switch between widths 3 and 4, so t is 3.5. With
    C left out, the gap is from 3 to 6, so t is 4.5. With B as Wide, a Wide is thinner than a
    Narrow, so no t gets 0 errors. Then 2.5 ties with 5, and the lower wins.
  also: [how did it get 3.5, why isnt t 5 any more, why is the threshold 2.5 now,
    where did 4.5 come from, why did the threshold go down, why does mislabelling c change t,
    why is there 1 training error with b as wide, how come the line moved when i changed a label]
  where: [sorter/bad-labels, sorter/label-lesson]

- id: sorter-j-back
  question: Why does J read 6.5 again?
  answer: >-
    J's real width was 6.5 all along. It read 9.5 only with the faulty camera, which added 3. That
    experiment was on a copy, and it is over. We are back to your own model and the first camera.
  also: [wasnt j 9.5 a minute ago, what happened to the plus 3, are we using the old camera again,
    did the camera get fixed, is j 6.5 or 9.5, why did j shrink, where did the shift go,
    how come j went back to normal]
  where: [sorter/dispatch, sorter/make-checks, sorter/permission]

- id: sorter-read-the-sum
  question: What does (4 + 7) ÷ 2 mean?
  answer: >-
    The brackets mean “do this part first”, so 4 + 7 makes 11. The ÷ sign means “divided by”, and 11
    divided by 2 is 5.5. That is halfway between the widest Narrow package, 4, and the thinnest Wide
    one, 7.
  also: [why are there brackets in the sum, what does ÷ mean, whats that symbol before the 2,
    why do you divide by 2, how does that make 5.5, why add 4 and 7, is that a divide sign,
    which bit of the sum do i do first]
  where: [sorter/why-split]
