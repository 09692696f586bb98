# Four examples of each claim, as a teacher might write them. Model-written, with no sight of the
# lessons' own examples or of any answers.
leaves:
  why-t3:
    label-changed:
    - we lied and said a2 was a b
    - A2 got put as type B but its actualy an A
    - i gave a2 the rong lable (B)
    - it thort a2 was b cos we swapped it even tho it isnt
    centre-moved:
    - the b center moved closer to t3
    - bs average got dragged over so its nearest t3 now
    - the middles moved when it retrained and t3 was nearer the B one
    - becuase the centres shifted and a is further from t3 than b is
    prediction-flipped:
    - t3 went from a to b so it got it wrong
    - it said B for t3 this time wich is rong
    - T3 used to be right but now it thinks its a b
    - it guessed a first then b and t3 got a cross
    leaf-changed:
    - t3 got more spiky
    - t3 is actually a b leaf now it changed
    - the leaf t3 got longer i think
    - T3s teeth changed so its a diffrent leaf
    test-trains:
    - it learnt off the test leafs
    - cos we tested it twice and that changed it
    - doing the test messed up the model
    - when u test it it trains itself on t3
  why-new-test:
    unseen:
    - cos it already knows the training ones so thats cheating
    - it hasnt seen it before so u can tell if it realy works
    - the old leafs are what it learnt from so obviously it gets them
    - to see if it can do ones it wasnt trained on
    check:
    - id check the lables are right
    - try it on loads of diffrent leafs from outside
    - make sure nobody counted the teeth wrong
    - i wud test way more real ones like big and small
    perfect-proves-all:
    - nothing it got 4/4 so it always works
    - if it gets 100% its never gonna be wrong
    - dont need to check its perfect
    - it got them all so itll get every leaf ever
    test-trains:
    - cos then it learns the new leaf aswell
    - more tests = smarter ai
    - it gets better everytime u test a new one
    - the test leaf trains it up a bit more
  fresh-example:
    learned-from-labels:
    - they showed it what a and b look like
    - it made a avarage for each type out of the labeled ones
    - we told it the answers for some leafs so it got the pattern
    - the lables tell it where to put the centers
    compared-features:
    - my leaf was closest to the b centre
    - it had loads of teeth like the b ones
    - it looked more like a B than a A
    - the lenght and spikes matched type b best
    check:
    - id look it up to see if its realy b
    - check if the examples were labeld right
    - count the teeth again incase i messed up
    - test it with a few more leafs
    reads-label:
    - it just read the lable on my leaf
    - the new leaf said type b on it
    - it peeked at the answer for the one i found
    - cos my leaf came with a B label so it copied that
    perfect-proves-all:
    - it got 4/4 so its deffo right
    - i wouldnt check it got full marks so its always right
    - 100% means it cant get it wrong
    - no need its been perfect so it works on anything
  all-plants:
    not-proved:
    - no it might get other plants wrong
    - doesnt prove it cos it was only 4 leafs
    - nah just cos it got 100% dosent mean it works on everything
    - not realy it only shows it can do those ones
    variety:
    - theres no round leafs or long thin ones
    - it needs cactuses and holly and stuff
    - what about dead ones or ones bugs have eaten
    - no massive leaves or tiny ones
    perfect-proves-all:
    - yes cos it got 4/4
    - yeah 100% means it works on all plants
    - it didnt get any wrong so it can do every plant
    - its perfect so that proves it
animals:
  why-worse:
    learned-mistakes:
    - it learnt the monkeys wrong lables too
    - it just memorised the training animals even the rong ones
    - it tryed too hard to get every single one and copied the mistakes
    - made loads of questions just for the muddled up animals
    misleads-new:
    - the extra rules dont work on new animals
    - new ones go down the wrong branch cos of the weird questions
    - its dumb rules make a worm a fish
    - them rules are only true for the old animals so others end up in the wrong pile
    deeper-is-better:
    - deeper is always better
    - more questions makes it smarter no matter what
    - it got 48/48 so depth 8 is the best tree
    - just make it deeper and itll be perfect
    new-ones-at-fault:
    - the new animals were just harder
    - the monkey messed up the new ones lables
    - cos the new ones were weird animals its not the trees fault
    - the answers for the validation ones were rong
digits:
  why-fooled:
    unlike-training:
    - its not like the writing it trained on
    - the pixles are in diffrent places so it looks like another number
    - it only saw neat ones so my wonky 7 matched a 9
    - cos its never seen slanty ones and picks the wrong closest one
    add-variety:
    - give it more types of handwritting with the answers
    - train it on slanty ones aswell
    - get the whole class to write numbers and lable them for it
    - id add loads of messy ones and say what they are
    model-forgot:
    - it forgot the numbers
    - its tired from doing to many
    - it glitched and broke
    - it cant remeber what it learnt anymore
  people-and-machines:
    people:
    - i only need to see it like twice
    - my mum showed me and i can ask if im stuck
    - i look at the shape like 8 is two circles
    - i no what numbers mean from counting stuff
    machine:
    - the ai needs like 200 labeled ones and just compares them
    - it only looks at pixel numbers
    - it has to have loads and loads of examples with answers
    - the computer just finds the grid thats closest out of all its ones
    understands:
    - it learns same as me it gets what they are
    - the ai knows what a 7 is like we do
    - its got a brain so it understands numbers
    - not diffrent it thinks about them like a human
messages:
  why-fooled:
    only-words:
    - it just adds up the words and mine looked safe
    - it didnt know the word bank so it got 0
    - i didnt put click or send and it only goes by word points
    - cos it cant read it only does weights and they were nice words
    weights-changed:
    - the wieghts for them words went up for scam
    - now bank gets scam points
    - retraining made those words count as more scammy
    - it added 1 to the words so the scam total is bigger
    understands:
    - it beleived it was really mum
    - it read it and thought the person was being nice
    - now it gets what the message means
    - the ai understands that there trying to steal money
    mended-for-good:
    - now u cant trick it ever
    - its fixed forever now
    - it will get all scams from now on
    - after retraining its unfoolable
fairness:
  why-females:
    only-males:
    - it only learnt from boy penguins
    - there wasnt any girls in the training
    - they trained it with 39 males and 0 females
    - its never seen a female one
    lighter:
    - girl gentoos are lighter so it thinks there adelies
    - the females way less so they go on the adelie side
    - they weigh like the same as a boy adelie
    - cos there not heavy enough to get over the line
    on-purpose:
    - its sexist and hates girls
    - the ai is doing it on purpose
    - it likes the boy penguins more
    - cos it wants to be mean to females
    bad-labels:
    - someone labeled them wrong
    - the scales were broke
    - they typed the wrong wieghts in
    - the girl gentoos had adelie lables on by accident
  why-person:
    harm:
    - u could get detention when u didnt even copy
    - it picks on kids who are new to english
    - mina gets told off for her own work and thats not fair
    - it might say inocent people cheated, some groups way more
    score-is-enough:
    - nothing its 95% right
    - its basically always right so let it decide
    - 95 is realy good so teachers dont need to check
    - i trust it on its own cos it got a high score
build:
  what-changed:
    change:
    - i put in more pics of cats
    - fixed a lable i did wrong
    - i used colour insted of size
    - swapped it to the neighbours one
    result:
    - it went from 2/4 to 4/4
    - score didnt change lol
    - it actualy got worse
    - it got way more right after
    test-trains:
    - i just tested it again and it learnt
    - kept pressing test so it got smarter
    - it learns from the test each go
    - asked it the same ones loads till it knew them
penguins:
  why-dream:
    missing-species:
    - it never saw a chinstrap before
    - no chinstraps on the islands it trained on
    - it only got taught adelie and gentoo
    - the training didnt have any chin straps in
    forced-wrong:
    - it called the chinstraps gentoos or adelies
    - it couldnt say chinstrap so it had to pick somthing else
    - all the chinstraps got put as the wrong penguin
    - it just gave chinstraps whichever other speices was closest
    model-forgot:
    - it forgot the penguins
    - it didnt remeber chinstraps from before
    - its memory got wiped on dream
    - forgot all its training cos it was ages ago
sorter:
  why-split:
    separate-jobs:
    - so the last test is ones it hasnt seen
    - one lot to train one to pick and one to test at the end
    - so it cant cheat by learning the test boxes
    - they all have there own job and the final ones dont get used for fitting or choosing
    same-object-together:
    - a and a2 are the same box so they go together
    - pics of the same parcel stay in 1 set
    - so the same package isnt in training and test with a diffrent photo
    - h2 has to go where h is or it leaks
    frames-independent:
    - a2 is a diffrent package to a
    - every photo is its own thing so put it anywhere
    - 2 frames means 2 boxes
    - h2 counts as a new one cos its another pic
  why-shift:
    input-changed:
    - the camera said 5 insted of 4
    - the reading got bigger
    - cos the sensor added 1 on
    - it got given a diffrent mesurement
    model-fixed:
    - t is still 5
    - the threshhold didnt move
    - the model is the exact same as before
    - nobody retrained it so same rule
    crossed-threshold:
    - it went over the line
    - now its on the wide side of t
    - it hit the threshhold so thats wide
    - its not under 5 anymore
    model-forgot:
    - the ai forgot
    - t moved down
    - the threshhold changed when we added
    - it doesnt remeber its training
    object-changed:
    - the box got fatter
    - its actualy a wide package now
    - the parcel grew
    - c's real lable changed to wide
  limitation:
    limit:
    - it was only 2 boxes and there not even real
    - we didnt try it with a diffrent camera
    - the lables might of been wrong
    - we dont know if its safe round people
    perfect-proves-all:
    - there isnt one it got 2/2
    - 100% so it always works
    - it got both so itll get every box right
    - no limits its perfect
    score-is-permission:
    - it got 2/2 so its safe to turn on
    - good score so let it drive the motor
    - dont need the gate if it gets full marks
    - it passed so its allowed to move stuff now
