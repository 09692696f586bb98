- id: what-is-machine-learning
  question: What is machine learning?
  answer: '**Machine learning** is getting a computer to work out a rule from examples, instead of
    writing the rule yourself. Show it leaves with their types, and it finds a way to sort new ones.
    It is one kind of AI.'
  also: [whats machine learning, explain machine learning simply, what does ml stand for,
    machin lerning meaning, how can a machine learn stuff, i dont get how computers learn,
    is machine learning the same as ai, can a computer really learn things, define machine learning,
    whats the difference between ai and ml, how does a computer learn if it hasnt got a brain,
    what do people mean when they say machines learn, how does ai learn,
    how does the computer learn, how does the model learn,
    so is sorting these leaves what people mean by machine learning,
    how can a machine learn anything if its just a computer,
    is machine learning a type of ai or something separate,
    what does it actually mean when u say the computer learns,
    how is machine learning different from normal coding]

- id: what-is-a-model
  question: What is a model?
  answer: A **model** is a rule with numbers in it that makes predictions. Features go in, and an
    answer comes out. “Under 30 kg means puppy” is a tiny model. Training chooses its numbers.
  also: [whats a model, what do you mean by the model, modle meaning, like a fashion model?,
    you keep saying model and idk what that is, is the model a robot,
    what actually is the model thing, why is it called a model, explain model, whats inside a model,
    im still not sure what a model is, u keep saying model but what actually is one,
    is a model the same as an ai, what model, what does the model do, what is the model for,
    you keep saying model but i dont get what it actually is,
    is the model a robot or a program or what,
    when you say model do you mean like a fashion model or a toy one,
    where is the model is it a real thing i can look at, how can a rule have numbers in it]

- id: what-is-a-label
  question: What is a label?
  answer: A **label** is the known answer that comes with an example. A photo of a cat might have
    the label “cat”. The model learns to predict it, so it is also called the **target**.
  also: [whats a label, i dont get what labels are, lable meaning, what does labelled mean,
    is a label like a sticker, what is a labelled example, give me an example of a label,
    what does target mean, what do u mean known answer, explain labels again pls,
    ok so whats the label bit, is the label like a sticker, i forgot what label means,
    target is the same as label right, remind me what the word label means here,
    i forgot what a label is, why do we need labels, what are labels for, is a label just the name,
    is the label like a sticker someone puts on the leaf, why is the answer called a label,
    is target just another word for the label,
    what do you mean by the known answer that comes with it,
    why does every example need to have a label on it,
    wait so the label is just the right answer for that leaf]

- id: what-is-a-feature
  question: What is a feature?
  answer: A **feature** is something that we measure or notice about an example. A dog's features
    could be its height, its weight and the length of its ears. They are the clues that a model uses.
  also: [whats a feature, features?, feture meaning, i dont understand features,
    give me an example of a feature, what counts as a feature, are features like clues,
    forgot what feature means, explain features in an easy way, is a feature just a measurement,
    i dont get what counts as a feature, is length a feature, are teeth a feature,
    why do we need features, is a feature just anything you can measure about it,
    does feature mean the same as like features on a phone,
    i still dont really get what counts as a feature,
    why does the model need features to sort stuff,
    what would the features be if it was sorting dogs]

- id: feature-or-label
  question: 'Feature or label: which is which?'
  answer: A **feature** is a clue, and a **label** is the answer. For a fruit, “yellow” and “18 cm
    long” are features, and “banana” is the label. Features go into the model, and it tries to predict
    the label.
  also: [whats the difference between a feature and a label, feature vs label,
    i keep mixing up labels and features, are features and labels the same thing,
    how do i tell if its a label or a feature, diffrence between lable and feature,
    how is a label not a feature, trick to remember feature and label, can a feature be a label too,
    label or feature im confused, features and labels seem the same to me,
    i keep muddling up labels and features,
    how do i remember which one is the feature and which is the label,
    arent features and labels both just facts about the leaf,
    why is the type a label and not a feature,
    can something be a feature and a label at the same time,
    which one goes into the model and which comes out]

- id: what-is-training
  question: What is training?
  answer: >-
    **Training** means building a model from examples and their labels. It is also called fitting.
    The computer works out the model's numbers: averages for a centre model, questions for a tree,
    or weights for neurons.
  also: [whats training, what does train the model mean, traning meaning,
    what happens when i press train, how do you train a model, what does fitting mean,
    is fitting the same as training, what is the training set, is it like training a dog,
    i dont get what training does, whats training data, what do you mean trained,
    what is a training set, wdym fitting, whats going on inside when it gets trained,
    what does fit mean, what does it mean to train it, how do you train a computer,
    why do we have to train it, how does training work,
    what is the computer really doing when i tap train model,
    is training it like training a dog with treats,
    what does setting the numbers from examples even mean,
    why do they say fitting instead of just training, what does fit the model mean fit it into what,
    how does showing it examples teach it anything,
    what has it actually learned now that ive trained it]

- id: what-is-a-test
  question: What is testing a model?
  answer: '**Testing** means asking a model about examples that did not train it, then comparing its
    predictions with the known answers. Those examples are the **test set**. It is the model that
    gets marked, not you!'
  also: [whats a test set, what does testing the model mean, what happens when i press test,
    what are test leaves, wat is test data, how do you test a model,
    how do we check if the model works, explain the testing bit, whats the final test,
    i dont get what the test does, why do we test it, whats a test leaf, how does testing work,
    is the test for me or for the computer, what happens when i press test new leaves,
    why do we need to test it if we already know the answers,
    how do we know if the model got the test leaves right,
    who checks the models answers in the test, what does it mean for a model to pass a test]

- id: training-or-testing
  question: How do training and tests differ?
  answer: '**Training** builds the model, using examples and their answers. **Testing** checks it
    on different examples, with the answers hidden. Training is like revising, and testing is like
    the exam.'
  also: [difference between training and testing, train vs test,
    arent training and testing the same, training set or test set whats the diffrence,
    i mix up train and test, how are test leaves different from training leaves,
    why are there two buttons train and test, compare training data with test data,
    which comes first training or testing, is testing just more training,
    whats the difference between the training leaves and the test leaves,
    arent train and test basically the same button,
    why do i have to train it first and then test it after,
    how is a test bird different from a training bird,
    is testing just more training or is it a different thing]

- id: what-is-validation
  question: What is validation?
  answer: '**Validation** is a practice test for a model. You keep some examples out of training,
    and use them to compare your ideas. You may use them again and again, while the final test stays
    unseen.'
  also: [whats validation, what does validate mean, validaton set meaning,
    what are the validation birds for, i dont get validation, what does the validate button do,
    explain validation data, is validation like a mock exam, why do we validate,
    never heard the word validation, never heard of a validation set before,
    what does the validate button actually do, is validation like a mock exam for the model,
    what are the validation packages even for,
    am i allowed to use the validation birds more than once,
    what does it mean that validation guides my choices,
    ive never heard the word validation what does it mean here, why is it called validation,
    what does validation set mean]

- id: validation-or-test
  question: Why both validation and a test?
  answer: You use **validation** to make choices, so your model ends up suiting those examples a little
    too well. The **final test** played no part in any choice. That makes its score more honest.
  also: [difference between validation and test, validation vs final test,
    why do we need three sets, isnt validation just another test,
    why not skip validation and only test, why are there 2 kinds of test,
    test and validaton seem the same to me, whats the point of a final test if we validated,
    why split into training validation and test, when do i validate and when do i test,
    isnt validation just a test, whats the difference between validation and test,
    why do we need validation as well, why are there two tests,
    if it already passed validation why do we need a final test too,
    why cant the validation score just be the final score,
    how is the final test any different from the practice one,
    we just tested it on 2008 so why do 2009 as well, isnt one test enough why do we have two kinds]

- id: what-is-a-prediction
  question: What is a prediction?
  answer: A **prediction** is the model's answer for an example. It need not be about the future,
    and it can be wrong. Using a trained model to predict is also called **inference**.
  also: [whats a prediction, what does predict mean, predicton meaning,
    is a prediction about the future, what is inference, what do you mean the model predicts,
    explain predictions, inferance?, i dont know the word predict,
    what does it mean by the model said, is inference the same as in english,
    inference like in reading, how is it a prediction if its not about the future,
    is inference just a fancy word for predicting, what does it mean when the model predicts type b,
    whats the difference between inference and a prediction,
    is the prediction just whatever the model answers]

- id: prediction-or-label
  question: Is a prediction a label?
  answer: A **label** is the answer that a person gave. A **prediction** is the answer that the model
    gives. We mark the model by comparing the two. A wrong prediction never changes what the thing
    really is.
  also: [difference between a prediction and a label, prediction vs known answer,
    whats said and really mean in the results, is the prediction the real answer,
    if it predicts b does the leaf become b, why does it say said type a really type b,
    label and predicton are the same right, does a prediction change the true type,
    predicted versus actual, which is true the label or the prediction,
    if the model says type b does that make the leaf type b,
    is what the model says the same thing as the label,
    which one is the real answer the label or the prediction,
    how can it really be adelie but get called chinstrap]

- id: what-is-a-centre
  question: What is a centre?
  answer: A **centre** is the average example of one type. To find it, take the mean of each feature.
    Sticks of 2, 3 and 7 cm have their centre at 4 cm. It need not match any real example.
  also: [whats a centre, center meaning, what is the average leaf, how do you work out the centre,
    i dont get centres, whats a centroid, is the centre a real leaf, where do the centres come from,
    centre of what, how are the senters calculated, whats centre mean,
    is the centre just the middle, what exactly is the centre of a type meant to be,
    what is the centre of a leaf type, how do you find the centre,
    how can the centre be a number that none of the leaves have,
    why isnt the centre one of the real leaves, explain centres another way,
    is the centre the middle of the leaf or something else,
    what do you mean the average leaf is that a real leaf,
    how did it work out where to put the centres, how can there be an average penguin,
    where did the numbers for the centre come from, why does each type only get one centre]

- id: how-it-decides
  question: How does the model decide?
  answer: A **nearest centre** model measures how far the new example is from each type's centre.
    The closest centre wins, and its label is the prediction. It is like joining whichever team's
    flag is nearest to you.
  also: [how does it decide, how does the model pick a or b, what does nearest centre wins mean,
    how does it know which type a new leaf is, why does the closest one win,
    how dose it choose the answer, explain nearest centre, how does it sort a leaf its never seen,
    how does it tell which species a penguin is, how does it come up with its answer,
    how does it know which is which, how does it choose between a and b for a new leaf,
    how does it know what type it is, how does the model work, how does it tell the leaves apart,
    how does it know which species it is, how does it pick an answer,
    what does nearest centre wins mean wins what, does it just pick whichever average is closest,
    how does it choose between type a and type b for a new leaf,
    how does it decide which species a new bird is,
    does it use the teeth or the length to make its mind up]
  where: [nearest-centre]

- id: why-centres-move
  question: What makes a centre move?
  answer: A centre is an average, so it depends on which examples are in its group. Add one, remove
    one or change a label, and the average changes when you next train. Nothing else moves it.
  gives_away: [leaves/why-t3]
  also: [why do centres move, what makes the center change, how can i move a centre,
    can the centres shift, why is the centre in a new place, do the centers stay still,
    the centre jumped why, when does the average leaf change, why did the centres moove,
    does adding a leaf move the centre, why did the centre move, how come the centre shifted over,
    why did the centres move when i only changed one label,
    how come both centres moved and not just one,
    the crosses are in a different place after retraining why,
    why did the type b centre slide over to the left,
    why would the average change if its the same four leaves]
  where: [nearest-centre]

- id: what-is-a-threshold
  question: What is a threshold?
  answer: 'A **threshold** is a cut-off number where the answer switches. A ride''s “you must be 120
    cm tall” is one. In the sorter it is called **t**: small widths are Narrow, and big ones are Wide.'
  also: [whats a threshold, what is t, treshold meaning, what does the letter t stand for,
    i dont get thresholds, is threshold a cut off, what does t = mean, explain the threshhold,
    what does the threshold do, how does the sorter use t, threshhold meaning,
    what does t stand for, dunno what threshhold means, whats a threshold in simple words,
    why do we need a threshold, what does the t stand for in t = 2.5,
    is the threshold just like a cut off point, what does below t mean for a package,
    i dont get what t is meant to be, what happens to the packages when i make t bigger]

- id: how-threshold-is-chosen
  question: How is the threshold chosen?
  answer: Fitting tries a list of possible thresholds, called **candidates**. They lie midway between
    neighbouring training widths, and just outside each end. It counts each one's training errors,
    and keeps the one with the fewest. On a tie, it takes the lowest.
  gives_away: [sorter/quiz-fit]
  also: [how does it pick t, how does the computer find the best threshold,
    where does the threshold come from, who chooses the value of t, how is t worked out,
    what if two thresholds are equally good, does it try every threshold,
    how dose fitting choose the cut off, how does the computer choose t,
    what happens when two of the thresholds tie for best, which threshold wins if there is a tie,
    how does the computer know which t is the best one, does it try every single number to find t,
    what if two thresholds get the same number of errors, what does just outside each end mean,
    why does it take the lowest one on a tie, how did it end up picking that number for t,
    does it try every single number, how many thresholds does it try]
  where: [threshold]

- id: what-is-a-boundary
  question: What is a boundary?
  answer: The **boundary** is where a model's answer switches from one label to another, like a border
    between countries. With two centres, it runs through all the places that are equally far from
    both. If a centre moves, it can move too.
  also: [whats a boundary, boundry meaning, what is a decision boundary, i dont get the boundary,
    is the boundary like a border, how does it know where to put the boundary,
    why does the boundary move, explain boundaries, what decides where the boundary goes,
    define boundary, what do you mean the boundary moved past it,
    who decides where the boundary goes, why is the boundary a straight line and not curvy,
    is the boundary the same sort of thing as a threshold,
    is the boundary a real thing or just drawn on for us]

- id: needs-review
  question: What does Needs review mean?
  answer: >-
    **Needs review** means a tie. Two labels fit the example equally well, such as when it is
    exactly as near to one centre as to another. The model can't choose, so a person should look. It
    doesn't count as right in the score.
  also: [whats needs review, why does it say needs review, what if its a tie,
    what happens if its exactly in the middle of both centres, needs reveiw meaning,
    does a tie count as wrong, what if both distances are the same, is a draw possible,
    who reviews it when its tied, why cant it just pick one when its equal,
    what if its exactly in the middle, it came out as needs review whats that about,
    what if a leaf is exactly in the middle of both centres, why is needs review one of the choices,
    who does the reviewing when it says needs review,
    what happens if a leaf lands right on the line, does a tie count as right or wrong in the score]

- id: what-is-accuracy
  question: What is accuracy?
  answer: '**Accuracy** is the share of predictions that are right. A score of 8/10 means 8 right
    out of 10, or 80%. Always look at the total too: 80/100 tells you more than 4/5.'
  also: [whats accuracy, what does the score mean, acuracy meaning,
    how is the models score worked out, what does 3/4 right mean,
    how do i turn the score into a percent, what does accurate mean, how do you calculate accuracy,
    what are the two numbers in the score, explain the out of thing in the result,
    how would i calculate how accurate it is, what does the 4/4 mean after the test,
    is the score how many it got right out of all of them,
    why do i have to say the total with the score, is accuracy the same thing as the score,
    what do the two numbers with the slash mean in my result]

- id: good-score
  question: What counts as a good score?
  answer: It depends on the job. First, a model should beat the baseline of always giving the same
    answer. Then ask what a mistake costs. 90% is fine for suggesting songs, but awful for spotting
    poisonous mushrooms.
  also: [what is a good score for a model, is 75 percent good, how accurate does it need to be,
    when is a model good enough, whats a pass mark for a model, is 90% acuracy enough,
    is that score bad, what score should i aim for, how high should accuracy be,
    is 3 out of 4 decent for a model, is my penguin score good or is it rubbish,
    how high does the score need to be before you can trust it,
    is 3 out of 4 good enough for a real model, what score would real scientists be happy with,
    does it need to get all of them right to be useful]

- id: what-is-a-baseline
  question: What is a baseline?
  answer: 'A **baseline** is the score for a lazy rule: always give the commonest training label.
    If 9 in 10 emails are safe, always saying “safe” gets 90%! A useful model has to beat that.'
  also: [whats a baseline, base line meaning, why do we need a baseline, i dont get the baseline,
    why would it always say the same answer, what does the baseline score tell me, baselien?,
    why compare with always saying adelie, what does beat the baseline mean,
    how is the baseline worked out, whats a baseline for,
    why would anyone just say adelie every time,
    what does always saying narrow have to do with my model,
    where does the baseline number come from, what if my model does worse than the baseline,
    why do we compare it with the baseline at all,
    how does the baseline get any right without looking]

- id: what-is-a-leak
  question: What is a data leak?
  answer: A **leak** is when something from the test helps to build the model. It's like seeing an
    exam question while you revise. The score then looks better than it should. Keep the test examples
    well apart.
  also: [whats a leak, what is leakage, data leek meaning, why is a leak bad,
    what does no leak mean, i dont get leaks, how does test data leak into training,
    is a leak like cheating, how do i stop a leak, what is leaking exactly, leak like water,
    what do you mean the data leaked, it says theres a leak but whats leaking,
    why is a leak bad if it makes the score higher, is a leak like the model cheating on the test,
    is this the same as a data leak when passwords get stolen,
    how would you even notice there was a leak]

- id: same-object-twice
  question: Why keep one object in one set?
  answer: Two photos of one thing are nearly the same. If one trains the model and the other tests
    it, the test isn't really new. So we split by object, and keep all its photos together.
  gives_away: [sorter/place-a2, sorter/place-h2, sorter/quiz-leak, sorter/why-split]
  also: [why cant two photos of the same thing go in different sets, what does split by object mean,
    why keep frames together, its a different picture so why does it matter,
    does a second photo count as a new example, can the same package be in two sets,
    why not split by row, whats wrong with the same object in train and test,
    why do both pics have to stay togther, are two frames two examples,
    why does it matter if its the same package, why does it matter where the second photo goes,
    its a different picture so why doesnt it count as new,
    what does split by object not by row mean, why do both frames have to stay together,
    whats wrong with having the same box in training and the test]

- id: what-is-overfitting
  question: What is overfitting?
  answer: '**Overfitting** is when a model learns its training examples too exactly, flukes and mistakes
    included. It scores well on those, but badly on new ones. It''s like memorising the answers to
    last year''s exam. A simpler model or more examples can help.'
  also: [whats overfitting, over fitting meaning, overfiting,
    why is it good on training but bad on new ones, can a model learn too much,
    what does overfit mean, can you overtrain it,
    i dont get overfitting, why is the training score higher than the test score,
    whats it mean if a model is overfitted, someone told me about overfitting is this it,
    is this what overfitting is, can a model learn its examples too well,
    is it overfitting if it just memorises the training ones,
    can you train it too much so it gets worse, i heard about overfitting on youtube what is it,
    how would i know if my model was overfitting, is overfitting when it fits the examples too much,
    how do you stop a model from overfitting]

- id: what-is-underfitting
  question: What is underfitting?
  answer: '**Underfitting** is when a model is too simple to catch the pattern. It does badly even
    on its own training examples. Better features, or a more flexible kind of model, can help.'
  also: [whats underfitting, can a model be too simple, under fit meaning,
    why does it get its own training examples wrong, opposite of overfitting,
    it fails even on the ones it trained on, underfiting?,
    shouldnt it get all the training ones right, what if the model is too basic for the pattern,
    why isnt the training score full marks, can a model be too simple to learn the pattern,
    is there an opposite of overfitting, what if its bad even on the ones it trained on]

- id: what-is-bias
  question: What is bias in a model?
  answer: '**Bias** is when a model''s mistakes lean one way, such as being wrong more often for one
    group. It often comes from training examples that leave some kinds out, or from unfair labels.'
  also: [whats bias, what does biased mean, bias in data meaning, biast model?,
    where does bias come from, i dont understand bias, what is a biased data set,
    explain bias simply, how does a model get biased, give an example of bias in training data,
    what makes a model count as biased, is it biased if it only learned from some kinds,
    how can a computer be biased if it has no opinions,
    is this what people mean when they say ai is biased, where does the bias in a model come from,
    does biased mean the model likes one type more,
    can a model be unfair without anyone meaning it to]

- id: is-that-bias
  question: Is every mistake bias?
  answer: >-
    A one-off slip is just an error. It is **bias** when mistakes keep leaning the same way, such as
    one kind of example being left out or mislabelled again and again. Look for a pattern in who
    gets the mistakes.
  also: [is that bias, is a wrong label the same as bias, does that count as bias,
    so is my model biased now, difference between bias and a mistake,
    is it biased if it gets one wrong, bias vs error, was that an example of bias,
    is missing out a species bias, is this what biased means or just wrong,
    is the wrong label on a2 an example of bias, does getting one leaf wrong make it biased,
    is the faulty ruler a kind of bias]

- id: fixing-bias
  question: How can we find and fix bias?
  answer: Score the model for each group separately, as one overall score can hide a problem. If a
    group does badly, find out why. Often you need more, well-labelled examples of that group. Then
    train and test again.
  also: [how do you fix bias, how can i tell if a model is biased,
    how to make the model fair for every group, can you get rid of bias, how do i check for bias,
    why score each group separately, how to stop it being biast, can a good score hide bias,
    ways to reduce bias, what do i do if it fails one group,
    how could you get the bias out of a model, how do you stop ai being unfair,
    how do you make it fair, how would you stop a model being unfair to one group,
    how do you check if its worse for some groups, can you get the bias out once its been trained]

- id: what-is-a-confusion-table
  question: What is a confusion table for?
  answer: A **confusion table** counts which answers a model mixes up. A score only tells you how
    many mistakes there were. The table tells you which kind, such as foxes being called dogs, so
    you know what to fix.
  also: [whats a confusion table, confusion matrix meaning, why is it called confusion,
    is the model confused, whats the point of a confusion table, confushion table?,
    why not just use the score instead of a table, how do i find out which types it mixes up,
    define confusion matrix, why do people use confusion tables,
    why is it called a confusion table who is confused,
    what does the confusion table tell me that the score doesnt,
    is a confusion matrix the same as this table, why do we care which ones it mixed up,
    what would a scientist use this mix up table for]

- id: what-is-standardising
  question: What is standardising?
  answer: '**Standardising** rescales features so that each has the same spread. Otherwise one with
    big numbers, like grams, drowns out one with small numbers. You subtract the feature''s training
    average, then divide by its usual spread.'
  also: [whats standardising, standardize meaning, why do we standardise, what does rescale mean,
    standerdise?, i dont get the scaling thing, what is a scaler, why do big numbers take over,
    how do you give features an equal say, what does normalise mean,
    why do the units matter to the model, rescale means what, standardised,
    why does it matter that grams are big, what does giving the features an equal say mean,
    what happens to the numbers when i press standardise,
    how do you rescale grams and millimetres to match, what does rescale the widths mean,
    why do we need to standardise the penguins at all, i dont understand standardising at all]

- id: standardising-always
  question: Does standardising always help?
  answer: >-
    Standardising doesn't always help. It gives each feature an equal say, which helps if a useful
    one was being drowned out. But it can also give a poor feature more say. Try both ways, and
    compare them on validation.
  also: [is standardising always better, can standardising make it worse,
    should i always standardise, raw or standardised which is best,
    my score went down after standardising, when should you not rescale, standardizing didnt help,
    do i have to standardise, why did scaling make no difference,
    should i turn standerdise on or off, i standardised and my score hardly changed why,
    why did standardising make my score go down,
    should i keep it standardised or go back to raw units,
    if standardising is so good why not do it every time,
    is standardised always better than raw units]

- id: what-is-a-neural-network
  question: What is a neural network?
  answer: A **neural network** is a model made of many tiny calculators, called neurons, joined in
    layers. Each weighs up the numbers coming in and passes a number on. Training adjusts the weights.
    It is only loosely inspired by brains.
  also: [whats a neural network, nueral network meaning, how do neural nets work,
    what is a neuron in ai, what are layers in a network, is a neural network a brain,
    explain neural networks for kids, what is deep learning, nural net?, what are hidden layers,
    how do neural networks work, explain neural nets like im 10,
    it says theres no neural network here so what is one, is a neural network like a computer brain,
    what would a neural network do that this one cant,
    whats the difference between a neural network and a normal model,
    do neural networks have actual neurons in them, is a neural network like an actual brain]

- id: is-this-a-neural-network
  question: Is my model a neural network?
  answer: >-
    Here, only the **neurons** model is a neural network: a tiny one with a single layer. Centres,
    thresholds, neighbours and trees are not, but they are still real machine learning: they come
    from examples. In the lab, type /model neurons to try it.
  also: [is this a neural network, what kind of model are we using, is this real machine learning,
    am i training a real model, does the leaf model have neurons, which algorithm is this one,
    is the training fake, why dont we use a neural net here, is this tiny thing realy a model,
    is a threshold really ai, does the leaf model have a neural network inside it,
    how is it still learning if it has no neural network,
    so is the thing i trained a neural net or not, why doesnt this one need a neural network]

- id: what-is-a-weight
  question: What is a weight in a network?
  answer: A **weight** is a number that says how much one input matters. In a scam spotter, the word
    “prize” might get a big weight. When the model makes a mistake in training, its weights are nudged
    to do better.
  also: [what are weights in a model, what does weight mean in a neural net,
    how do the weights change, why does each word have a weight, whats a learning rule,
    wieghts in ai, what does a negative weight mean, how does a network correct itself,
    what does adjusting the weights mean, how does a neuron know which input matters,
    are the weights in a network like how heavy something is,
    what do people mean by the weights of an ai]

- id: what-is-a-decision-tree
  question: What is a decision tree?
  answer: >-
    A **decision tree** is a model that asks one question after another, like Guess Who. Each
    answer leads to the next question, until you reach a label. Training picks the questions that
    split the examples best. In the lab, type /model tree to grow one.
  also: [whats a decision tree, desicion tree meaning, how does a tree model work,
    is a decision tree like a flowchart, how does the tree choose its questions,
    explain decision trees, whats the model that asks yes no questions, why is it called a tree,
    what are branches in a decision tree, what does tree depth mean,
    is a decision tree anything to do with the leaves,
    could you sort them with yes or no questions instead]

- id: nearest-neighbours
  question: What is nearest neighbours?
  answer: >-
    A **nearest neighbours** model keeps all its training examples. For a new one, it finds the
    few most similar and lets them vote. The number of voters is called **k**. In the lab, type
    /model neighbours to try it.
  also: [whats nearest neighbours, knn meaning, what is k, how do the neighbours vote,
    nearest neighbor vs nearest centre, k nearest nieghbours, how many neighbours should vote,
    explain the neighbour model, what happens if i change k,
    is there a model that just copies the closest example,
    how is nearest neighbour different from nearest centre]

- id: what-is-an-algorithm
  question: What is an algorithm?
  answer: An **algorithm** is a list of exact steps for doing a job, like a recipe. A learning algorithm
    is the recipe for turning examples into a model. The model is the cake that comes out!
  also: [whats an algorithm, algoritm meaning, is an algorithm the same as a model,
    explain algorithms, algorythm?, give me an example of an algorithm, model vs algorithm,
    i hear algorithm a lot what is it, what is a learning algorithm, is an algorithm like a recipe,
    my teacher says algorithm a lot what is one, is the model the same thing as an algorithm,
    does picking the nearest centre count as an algorithm]

- id: what-is-a-data-set
  question: What is a data set?
  answer: '**Data** is recorded information, such as measurements, words or photos. A **data set**
    is a collection of it, often in a table. Each row is one example, and the columns hold its features
    and its label.'
  also: [whats a dataset, what is data, data set meaning, what does data mean here, datset?,
    what are the rows in the data, what does a data set look like, explain data,
    is data just numbers, i dont know what a set of data is, whats a row, whats a column,
    what do you mean by rows rows of what, is a row the same as one package,
    what does data actually mean in this lesson, is the data just the list of all the measurements,
    is a data set like a spreadsheet]

- id: what-is-an-example
  question: What is an example in the data?
  answer: 'An **example** is one thing that a model learns from or is tested on: one leaf, one package
    or one penguin. It has features, and usually a label. People also call it a **sample** or a data
    point.'
  also: [what do you mean by examples, what counts as one example, whats a data point,
    what is a sample, is each leaf an example, why do you call the leaves examples,
    exampel meaning in machine learning, what does example mean here, is one penguin one data point,
    whats an instance, when you say examples do you mean the leaves,
    what does labelled examples mean exactly, is each penguin one example,
    what counts as one training example, is a sample the same as an example]

- id: supervised-learning
  question: What is supervised learning?
  answer: '**Supervised learning** is learning from examples that come with their answers. It''s like
    practising with flash cards. Nobody has to watch the computer: the labels do the supervising.'
  also: [whats supervised learning, why is it called supervised, supervized learning meaning,
    who is supervising, does someone have to watch it learn, explain supervised,
    i dont get the supervised bit, what is learning from labelled examples called,
    example of supervised learning, what does supervised mean, who supervises it,
    whats supervised about supervised learning, who is doing the supervising in supervised learning,
    is it supervised because we give it the answers,
    does a teacher have to supervise the computer while it learns,
    whats supervised about giving it examples, why is the big idea called supervised learning]

- id: learning-without-labels
  question: Can it learn without labels?
  answer: Some models find groups of similar things with no labels at all. That is **unsupervised
    learning**. They can't tell you what the groups are called, though. Our models do need labels,
    to learn the answers.
  also: [can a model learn with no labels, what is unsupervised learning, why does it need labels,
    what if we dont give it any answers, can it find the groups by itself, whats clustering,
    do you always need lables, supervised vs unsupervised, what if none of the leaves were labelled,
    couldnt it work out the types on its own, could it work out groups if nobody gave it answers,
    is there an unsupervised kind, what if there were no labels,
    could it work out the types by itself if we didnt tell it,
    what if we hid all the labels from it, why cant it learn from birds that arent labelled,
    couldnt it just spot the groups on its own, would it still work if nobody told it the answers,
    is there a kind of learning where you dont give the answers]

- id: reinforcement-learning
  question: Can it learn from rewards?
  answer: Some systems can. In **reinforcement learning**, a program tries actions and earns points
    when things go well. Slowly it learns which actions pay off. Robots can also learn by copying
    **demonstrations**. Our models learn from labels instead.
  also: [what is reinforcement learning, can you give the model a reward,
    does it get a treat when its right, can ai learn by trial and error,
    what does learning from demonstrations mean, do you punish it when its wrong,
    reinforcment learning meaning, learning from rewards?, can a program learn by getting points,
    can a robot learn by copying someone, can you train ai with treats like a puppy,
    what does learning from demonstrations and rewards mean, how do you give a computer a reward,
    can a robot learn by watching someone do it, is learning from rewards like giving a dog a treat,
    how is learning from rewards different to labels]

- id: what-is-classification
  question: What is classification?
  answer: '**Classification** means sorting things into named groups, like cat or dog. The groups
    are called **classes** or categories. A model that does the sorting is a **classifier**.'
  also: [whats a classifier, what does classify mean, clasification meaning,
    what is a class in machine learning, what does category mean, whats misclassified,
    is classifying just sorting, explain classification, what are categories,
    what do you call a model that sorts things,
    is there a proper name for sorting things into types, is my leaf sorter a classifier]

- id: predicting-numbers
  question: Can a model predict a number?
  answer: >-
    Some models predict an amount, like tomorrow's temperature or a puppy's adult weight. That is
    called **regression**. It still learns from examples, but each label is a number. Our models
    choose between groups.
  also: [can it predict numbers instead of types, what is regression,
    could a model guess someones height, can a label be a number, can models predict prices,
    regresion meaning, does it only sort into groups, could it estimate how heavy a penguin is,
    classification vs regression, what if the answer is an amount,
    could it guess how heavy a penguin is instead of its species,
    can the label be a number instead of a type]

- id: what-is-a-parameter
  question: What is a parameter?
  answer: A **parameter** is a number inside a model that training sets. The sorter has one, its threshold.
    A centre model's parameters are its centres' numbers. Big chatbots have billions of them.
  also: [whats a parameter, paramater meaning, what are the models numbers,
    what does setting its numbers mean, how many parameters does it have, i dont get parameters,
    which numbers does training set, what does learned parameter mean, explain parameters,
    what is a paramater, where are the numbers that it sets, what numbers does training change,
    why does a model have numbers in it, where does it keep the numbers that it learns,
    do i have to set the numbers myself, why is t called a parameter,
    what are the numbers inside the model that get set, how many parameters does this sorter have,
    is a parameter like a setting on the model,
    i dont know what parameter means is it like perimeter]

- id: why-hold-back
  question: Why hold examples back?
  answer: A model was built from its training examples, so getting those right shows little. It's
    like a quiz where you saw the answers first. **Held-back** examples are new to it, which makes
    the test fair.
  gives_away: [leaves/fair-test, leaves/why-new-test]
  also: [why do we hold some back, why not test on the training examples,
    why cant we train on all of them, what makes a test fair, why does the test need new leaves,
    isnt it a waste not to train on the test ones, why keep some hidden,
    why cant i use the same data for both, why must test examples be unseen, whats a fair test,
    why cant we test on the same ones, why not use every single leaf for training,
    what makes a test unfair, why test on new leaves, why does it have to be ones it hasnt seen,
    isnt it unfair to test it on things it wasnt taught, why test it on stuff it never learned,
    why cant we test it on the same leaves it learned from,
    why does asking about the same two sticks prove little, why do we need a third stick,
    isnt it a waste not to train on all the leaves, why must a test example not have trained it,
    why are some hidden for the final test, why keep some animals back,
    why keep some digits out of training, why did you hide some animals, why were 24 hidden,
    why not let it train on all the digits, why keep messages back for a test,
    why not train on all of them wouldnt that be better]

- id: learns-from-test
  question: Does it learn from the test?
  answer: >-
    Testing only asks the model for answers, and changes nothing inside it. It doesn't learn from
    its test mistakes, either. Test it a hundred times and it stays the same. Only training changes
    it.
  gives_away: [animals/using]
  also: [does it learn from the test, does testing make it smarter,
    does the model learn from its mistakes, will it improve if i keep testing,
    does testing change the model, does it keep learning while its being used,
    will it get it right next time now its seen it, do test leaves move the centres,
    does it lern when it predicts, does it get better on its own over time,
    doesnt it remember the test from last time, why didnt the centres move when i tested it,
    does it remember the test leaves for next time,
    if it gets one wrong in the test does it learn from that,
    why is t still the same after i sent a new package through,
    does using the model on new ones change it at all, why wouldnt it learn if i keep asking,
    why does nothing happen if i ask 100 times, doesnt it learn from being used like chatgpt]

- id: test-only-once
  question: Why use the final test only once?
  answer: If you see the test score and then change your model, the test has helped to build it. Keep
    doing that, and you get a model that suits just those examples. The score is then no longer **independent**.
  also: [why can i only test once, why cant i redo the final test,
    what does no longer independent mean, can i tweak it and test again,
    why is the final test one time only, whats wrong with retesting until its good,
    why save the test for the end, what if i change the model after the final test,
    why does my second test not count, one go at the test seems unfair,
    whats wrong with running the final test again and again,
    why is it bad to use the same test leaves twice, how does looking at the test spoil it,
    why does seeing the test results ruin it,
    why cant i just redo the final test if i get a bad score,
    whats so bad about changing t after the final test,
    why is it cheating to tweak it and test again,
    what does no longer independent mean about my test, what happens if i do the final test twice]

- id: sees-test-answers
  question: Can it peek at the test answers?
  answer: >-
    In a test, the model is given only the features. The known answers are kept aside, and used
    afterwards to mark it. It can't read the label, or even the example's name.
  also: [can the model see the answers in the test, is it cheating,
    does it just read the label on the new leaf, does it peek, why do test leaves have labels then,
    does it already know the right answer, how do we know its not copying the answer,
    are the test lables hidden from it, does it use the leafs name to cheat,
    who sees the known answers during a test,
    doesnt the model already know the answers to the test leaves,
    can the computer see the label when its being tested,
    how do i know its not just looking up the answer,
    if we know the answer why doesnt the model know it]

- id: how-to-split
  question: How do we split the examples?
  answer: Most go to training, and the rest are held back. About 80 in 100 for training is common.
    People often shuffle first. To check that a model works in a new year or place, hold back a whole
    year or place.
  also: [how many should go in training and how many in test,
    how do you choose which ones are for testing, whats a train test split, is the split random,
    why split the penguins by year, what percent is for testing, who picks the test examples,
    should it be half and half, how to devide up the data, what does 80 20 split mean,
    why split them by year, who decides which ones go in training and which in the test,
    why is 2007 for training and 2009 for the test, why are the birds split up by year,
    why not mix all the penguins up and share them out, how many should you keep back for testing,
    why did they use the oldest birds for training]

- id: who-gives-labels
  question: Who gives the labels?
  answer: >-
    People usually give the labels. It might be an expert, such as a scientist naming penguins, or
    workers tagging thousands of photos. Sometimes it's you, when you mark an email as spam. People
    can slip up, so labels need checking.
  also: [who labels the data, where do labels come from, who decides the right answer,
    do humans have to label everything, who said its type b, whats a labeller, is labelling a job,
    who puts the lables on, how do we know the real answers in the first place,
    who decided that this leaf is type b in the first place,
    how do we know the known answer is actually right,
    where do the labels come from before the model gets them,
    does a person have to label every single one by hand,
    did a human write these labels or did a computer]

- id: spot-wrong-label
  question: Can it know a label is wrong?
  answer: Our models can't. They treat every label as true, because they have nothing else to go on.
    Some tools can flag an example that looks odd for its label, but a person still has to check it.
  also: [can it tell if a label is wrong, does the model know i lied,
    why didnt it notice the wrong label, why does it believe everything,
    cant it see thats obviously the wrong type, will it spot a mislabelled one,
    why does it trust the labels, does it realise the lable is fake,
    can the computer correct bad labels itself, shouldnt it know better than the label,
    will it notice the label is wrong, would the computer notice if i lied about a label,
    doesnt it know i lied, why does it believe the wrong label, cant it tell its wrong,
    can it tell when im lying, wont it notice that i lied to it, does it know its being tricked,
    why doesnt it notice that a2 looks nothing like type b,
    why does the model just believe whatever i tell it,
    shouldnt it realise the label is wrong if its so smart,
    will it warn me if i give it a wrong label, why cant fitting correct the bad labels itself,
    will it know that a2 used to be an a, cant it see that a2 has no teeth,
    wont it realise that leaf looks nothing like the others, does it remember the old label,
    why does it just believe me]

- id: wrong-label-effect
  question: What can a wrong label do?
  answer: The model learns it as if it were true. That can pull a centre or a threshold out of place,
    so that other examples get wrong answers. With only a few examples, each label matters a lot.
  gives_away: [leaves/why-t3]
  also: [what happens if a label is wrong, why do wrong labels matter, can one bad label ruin it,
    what if someone labels it wrong by accident, does a single mistake in the data matter,
    what does garbage in garbage out mean, how do bad labels affect the model,
    is one wrong lable a big deal, would a wrong label matter with 1000 examples,
    what if the expert made a mistake, how much damage does one bad label do,
    how can one bad label do so much damage, why does a single wrong label mess it up,
    how can just one wrong label mess the whole thing up,
    would one bad label matter if there were a thousand leaves,
    why did t move when only one label was wrong,
    dont the mistakes cancel out if you have loads of labels,
    what would happen if half of the labels were wrong,
    does a wrong label matter less when you have more data]

- id: fix-wrong-labels
  question: How are wrong labels fixed?
  answer: People check them. They look again at odd examples, or ask a second person and compare answers.
    Then they correct the label and **train again**. Until it is retrained, the model keeps the old
    mistake.
  also: [how do you fix a wrong label, how do people find bad labels, can wrong labels be corrected,
    how do i check the labels are right, what do scientists do about mislabelled data,
    how to repair the model after a bad label, is the damage permanent,
    can it unlearn a wrong label, who fixes the lables, how do you clean up data,
    how do scientists find wrong labels in millions of examples,
    how do you check the labels in a huge data set,
    how would you find the wrong label if you didnt know which it was,
    do you have to start all over again to fix a bad label,
    how do companies check that all their labels are right,
    if i fix the label do i need to train it again after,
    is it somebodys job to look for wrong labels, why cant we just fix the monkeys labels,
    why not just put the labels right]

- id: why-mislabel
  question: Why give a wrong label on purpose?
  answer: It's an experiment! Real data often has a few wrong labels. By changing just one thing on
    purpose, you can see exactly what it does. Nothing is harmed, and the true label can be put back.
  also: [why are we giving it the wrong label, why would i lie to the model,
    whats the point of the mischief, why break it on purpose, why do i have to relabel it wrong,
    isnt it bad to teach it wrong stuff, why are we messing up the labels,
    i dont want to give a false label, why sabotage my own model, why mislabel delibrately,
    why would we lie to it, why are you making me put the wrong label on,
    why do you want me to give it the wrong one, why are we tricking it, why are we messing it up,
    why are we lying to the model when it was working fine,
    whats the point of giving a2 the wrong label, will i break it forever if i relabel a2,
    why would we spoil the labels on purpose, i dont want to trick it why do we have to,
    isnt it bad to lie to it, will a wrong label break it for good, why are we lying to the model,
    is it mean to trick it]

- id: all-labels-swapped
  question: What if every label was swapped?
  answer: The model would learn everything backwards, without complaining. Call every cat “dog” and
    every dog “cat”, and it will do the same. To the model, labels are just names for groups.
  also: [what if i swap all the labels, what if all the labels were wrong,
    would it learn it backwards, what if i call every a b and every b a,
    can i teach it the opposite, flip every label what happens, what if i labelled all cats as dogs,
    does it matter what the labels are called, reverse all the lables,
    could i rename the types to anything, suppose i flipped every a to b and every b to a,
    what if i gave every single leaf the wrong label,
    what would happen if i called all the a leaves b and all the b leaves a,
    would it learn it all backwards if i lied about every one]

- id: only-one-label
  question: What if all have the same label?
  answer: Then there is nothing to tell apart. A model needs at least one training example of each
    label that you want it to predict. With no examples, there is no average to find for that label.
  also: [what if i make them all type b, can i train with only one type,
    what if every example has the same label, why wont it train when a label has no examples,
    what if theres no type a left, label them all the same, why was training refused,
    can you train on just cats, it says one type has no leaves, what if one group is emtpy,
    what if i labelled all four leaves type b, could it learn if we only showed it narrow packages,
    what if there were no type a leaves left to train on, what if i only trained it on one species]

- id: missing-label
  question: What if one example has no label?
  answer: Our models leave it out of training, because they can't tell which group it belongs to.
    It is called **unlabelled**. The model learns from the rest, so its numbers may come out a little
    different.
  also: [what if a label is missing, what does unlabelled mean, what happens when i remove a label,
    is a missing label worse than a wrong one, does it skip ones with no label,
    someone forgot to label one, can it use an example without its answer, unlabeled example?,
    why was the one with no label left out, what if one lable is blank,
    what happens if you forget to label one, what happens to package c if i take its label off,
    is no label better or worse than a wrong label,
    whats the difference between removing a label and mislabelling,
    why does the model ignore the one with no label, why does taking a label away change anything]

- id: labellers-disagree
  question: What if people disagree on labels?
  answer: It happens a lot! Is a tomato a fruit or a vegetable? Good teams write clear definitions,
    ask several people, and talk over the hard cases. Whatever they settle on is what the model learns.
  also: [what if two people label it differently, what if experts disagree,
    who wins if labellers dont agree, what if nobody knows the right label,
    can a label be just an opinion, my friend would label it different, what about unclear cases,
    why do labels need a definition, what if its hard to say which type it is for a person,
    do people argue about lables, what if two experts give different answers for the same leaf,
    what if one person says narrow and another says wide,
    what if two experts dont agree what type it is,
    why does it matter what definition the labeller used,
    what do they do with ones where nobody is sure of the label,
    who wins if the labellers have an argument about it]

- id: why-retrain
  question: Why do I have to train again?
  answer: A model keeps the numbers from its last training. Changing the examples doesn't update it,
    just as changing a recipe doesn't change a baked cake. **Retraining** works the numbers out afresh.
  also: [why do i need to retrain, what does retrain mean, i changed the label but nothing happened,
    why doesnt it update automatically, it says the model has not seen this change,
    why is it using the old model, do i have to train after every change, why train twice,
    does retraining start from scratch, re train why, why train again we already did,
    i changed the label so why must i press train another time,
    i changed the label so why hasnt the model changed yet,
    why doesnt it update by itself when i relabel, what does it mean the model doesnt know yet,
    i already trained it why do i need to press retrain, what does refit mean,
    why did nothing happen when i changed the label]

- id: same-every-time
  question: Will it always train the same way?
  answer: >-
    With the same examples, labels and settings, every model here comes out exactly the same, even
    the neurons. Training extra times adds nothing. Big neural networks usually start from random
    numbers, so each can turn out a little different.
  also: [will i get the same result if i train again, does training more times make it better,
    what if i press train 100 times, will my friend get the same model,
    does it change each time i run it, does the order of the examples matter,
    why do i keep getting the same score, if i train it longer will it improve,
    is the result always identical, does extra traning help,
    if i press train loads of times will it get better,
    will my friend get the exact same model as me, would i get a different answer if i ran it again,
    does everyone in my class get the same score, is there anything random in how it trains]

- id: more-data
  question: Is more data always better?
  answer: >-
    More data often helps, but not always. Extra examples help when their labels are right and they
    show something new. A thousand wrong or near-identical ones may not help at all. Quality and
    variety matter as well as amount.
  gives_away: [leaves/more-examples]
  also: [is more data better, would more examples help, what if we had a million leaves,
    does it get smarter with more data, can you have too much data,
    will adding more leaves stop mistakes, quality or quantity, why not just give it loads more,
    do extra exampels always improve it, bigger dataset better model right,
    so more data doesnt help, would piling in loads more data always help,
    would more leaves make it better, what if we had loads more examples, would more penguins help,
    wouldnt a million leaves make it perfect, surely more examples means it makes less mistakes,
    why wouldnt a thousand more birds help, can you ever give it too many examples,
    does it keep getting better the more leaves you add]

- id: how-many-examples
  question: How many examples does it need?
  answer: There is no magic number. An easy job with clear features may need only a few of each type.
    Recognising photos from scratch can take many thousands. Keep adding varied examples until the
    validation score stops improving.
  also: [how many examples do you need, is four leaves enough to train,
    how much data does a model need, whats the minimum amount of examples,
    can it learn from just one example, why only 4 training leaves,
    how many do real models train on, how do i know i have enough data,
    how meny pictures to teach it, how big should the training set be,
    how many leaves would it need, whats the fewest examples you could get away with,
    is four leaves really enough to learn from, how can it learn from only two sticks,
    how many leaves would a real one need to train on, is 109 penguins a lot for training or not,
    six packages doesnt seem like enough to learn from,
    how many examples does an ai need to be good]

- id: copies-of-examples
  question: Do copies of examples count?
  answer: >-
    A copy tells the model nothing new, like reading the same page twice. Copying only some examples
    gives those more pull. To teach it something new, collect examples that are really different.
  gives_away: [sorter/copy-rows]
  also: [can i just copy the examples, do duplicates help, what if i add the same leaf twice,
    copy and paste the data to get more, does repeating an example teach it more,
    what does duplicating rows do, what if all my examples are identical, is a copy new data,
    why dont copys count, what if i doubled every row, why dont copies help,
    why didnt doubling the rows help, why didnt doubling the rows do anything,
    theres twice as much data now so why is it the same,
    cant you just copy and paste the examples to get more, what does copies hold no news mean,
    wouldnt seeing the same ones twice help it remember like revising]

- id: why-variety
  question: Why does variety matter?
  answer: A model only knows the kinds of example that it was shown. Train it on only big brown dogs,
    and a small white one may fool it. Good training examples cover the whole range that it will meet.
  also: [why do examples need to be varied, why do we need different kinds of examples,
    what if all the leaves came from one tree, what makes good training data,
    why is diverse data important, what does representative mean, varity why,
    what does quality of data mean, is it bad if my examples are all similar,
    why do the examples have to be different from each other,
    what if all the training leaves came off the same tree,
    why does it need lots of different kinds and not just lots,
    whats wrong with all the examples being really similar,
    why is variety more important than how many]

- id: unbalanced-data
  question: What if one type has far more?
  answer: That is **unbalanced** data. Many models then favour the common type, and a high score can
    hide mistakes on the rare one. A centre model gives each type one centre, but a centre from few
    examples is less reliable.
  also: [what if there are more a than b, do i need the same number of each type,
    whats unbalanced data, does the bigger group win, what if one type is really rare,
    does it pick whichever type had most examples, imbalanced classes meaning,
    100 cats and 2 dogs what happens, should the groups be equal size,
    is it unfair if one label has less exampels, what if theres 100 type a and only 2 type b,
    is it unfair that there are more adelies than chinstraps,
    does it matter if one type has way more examples, do you need the same number of each species,
    would it pick adelie more just because theres more of them,
    what if there were 100 type a leaves and only 2 type b]

- id: does-it-think
  question: Does the model think?
  answer: >-
    The model doesn't think. It does sums with numbers and gives the result. It has no thoughts, and
    doesn't understand what a leaf, a bird or a word is. When we say that it “thinks” or “knows”,
    that is just a handy shortcut.
  also: [does the model think, does it understand what a leaf is, is the model actually smart,
    does it know what its doing, has the model got a brain,
    does it realy understand or is it just maths, does it know what a penguin is,
    is the model clever or dumb, what is it thinking when it sorts,
    does the model know what type a means, is the model dumb, does the model have feelings,
    is the model clever, does it know what a leaf is, does it have a brain,
    does the model actually know what a leaf is,
    does it understand what a package is or just the number,
    is it really thinking or only doing maths, does the computer know what a bird is,
    does it know what a mammal actually is, does it know what a scam is,
    does it know theyre penguins]

- id: does-it-remember
  question: Does it remember the examples?
  answer: >-
    It depends on the kind. Nearest neighbours keeps every training example. The others keep only
    what they learned: averages, a threshold, questions or weights. Very big models can memorise
    bits by accident.
  also: [does it remember the leaves, does the model memorise the examples,
    where does it store what it learned, does it have a memory, does it keep all the training data,
    is it just memorizing, what does it keep after training, does it look back at the old leaves,
    can it rember each penguin, does it still need the examples once trained,
    does it remember being wrong, does it just memorise them,
    does it keep all the leaves in its memory after training,
    does it still need the training birds once its trained,
    is it just memorising the examples i gave it,
    could i delete the training leaves and it would still work,
    does the model store every penguin or just the averages,
    does it keep the leaves or only the averages, does it throw the examples away after training,
    does it really remember every digit, wont it run out of memory keeping them all]

- id: does-it-forget
  question: Can a model forget?
  answer: >-
    A model doesn't forget by itself. Its numbers don't fade with time or use, and they stay put
    until someone changes them or trains it again. But the world can change around it, so an old
    model may go out of date.
  also: [can the model forget, does it forget stuff over time, will it wear out,
    does it get rusty if you dont use it, will it still know tomorrow, can it lose its training,
    do models get old, does it forgett like people, does the model get tired,
    do models need updating after years, can a model forget stuff like i forget my spellings,
    does the threshold wear out if you use it loads,
    if i leave it for a week will it still know the leaves,
    will it forget the leaves if i teach it penguins, can a computer really forget what it learned]

- id: does-it-see
  question: Can the model see things?
  answer: >-
    A model doesn't see as you do. It gets only numbers, such as a length, or how much ink is in
    each square of a drawing. Even a photo is turned into numbers first. Anything that isn't in
    those numbers is invisible to it.
  also: [can the model see the leaf, does it look at the picture, does it have eyes,
    does it know what the leaf looks like, can it see the colour, does it only get numbers,
    what does the model actually get given, is it using a camera to look at leaves,
    can it see the penguins, dose it see what i see, does it actually look at the leaf,
    can the model see the picture that i can see, does the computer actually look at the penguins,
    does it know what colour the leaf is, is it using photos of the birds or only measurements]

- id: pictures-as-numbers
  question: How can a model read a picture?
  answer: A picture is a grid of tiny squares called **pixels**. Each is stored as numbers for its
    brightness or colour. A model uses those numbers as features, and learns which patterns go with
    which label.
  also: [how do models recognise photos, how is a picture numbers, what is a pixel,
    how can a computer read handwriting, could you train it on images,
    how does image recognition work, can a photo be a feature, how does it tell digits apart,
    how do you turn a drawing into data, are pixles features,
    how does a photo get turned into numbers, how would it work if we gave it real photos of leaves,
    how does a computer turn a photo into numbers, how does it work with colour photos,
    how do colours get turned into numbers]

- id: words-as-features
  question: Can words or colours be features?
  answer: >-
    Words and colours can be features, once they are turned into numbers. “Has feathers” can be 1
    for yes and 0 for no. For a message, you can count each word. Turning things into numbers like
    this is called **encoding**.
  also: [do features have to be numbers, can colour be a feature, how can a model use words,
    can a feature be yes or no, how do you turn text into numbers, what is encoding,
    could smell be a feature, what about things you cant measure with a ruler,
    how does a model learn from messages, can catagories be features,
    could the smell or the shape of a leaf be a feature,
    why dont we use the penguins colours to tell them apart,
    does a feature always have to be a number,
    could you use something like how it feels as a feature, could the island be used as a feature]

- id: always-right
  question: Can a model be 100% right?
  answer: It can get full marks on a test, but that never proves it will always be right. The next
    example may be unlike any it has met. Real things vary and overlap, so expect some mistakes.
  gives_away: [leaves/more-examples, leaves/all-plants]
  also: [can it be 100% right, can a model be perfect, does full marks mean it always works,
    it got them all right so its perfect yeah, will it ever make zero mistakes,
    is the model always correct, does 100 percent prove anything, is there a model that never fails,
    can i trust it after a perfect score, can it be 100 acurate forever, can ai ever be perfect,
    why cant it get 100, is a totally perfect model possible, so is it perfect now,
    will it always get it right, does full marks mean its perfect,
    can a computer be right 100 percent of the time, it got them all so is my model perfect,
    does 4/4 mean its perfect, it got them all right so is it perfect now,
    is there any model that never ever makes a mistake,
    if it gets full marks does that mean it always will,
    is it even possible to get every penguin right,
    why cant they just make one that is always right,
    does full marks mean its never going to be wrong, can i trust it]

- id: why-mistakes
  question: Why do models make mistakes?
  answer: There are a few usual reasons. Labels may be wrong, or some kinds of example missing. Measurements
    may be off. The features may not tell the types apart, or the model may be too simple. Look at
    its mistakes for clues.
  also: [why does it get things wrong, why did the model make a mistake, what causes errors,
    how can a computer be wrong, why is my model so bad, is it broken if it gets one wrong,
    why is the score low, reasons a model fails, it got it rong why,
    why does it mess up even with correct labels, do real ais get stuff wrong too,
    why does ai get things wrong, can the model be wrong, can computers make mistakes,
    why does it still get some wrong when all the labels are right,
    how can a computer be wrong if its just doing maths,
    i trained it properly so why isnt it getting all of them,
    whats making it get those few penguins wrong,
    is it the models fault or the datas fault when its wrong]

- id: improve-model
  question: How can I make a model better?
  answer: Look at what it gets wrong. Then check the labels, add the kinds of example that are missing,
    or try better features. Change one thing at a time, retrain, and compare on validation examples.
  also: [how do i improve the model, how to get a higher accuracy, make it better how,
    tips for a better model, how can i make it smarter, what should i change to get fewer errors,
    how do experts improve their models, i want my model to score more,
    how do i make it more acurate, what does tuning a model mean, how do i make it better,
    what could i do to get my models score up,
    what could i change to get more of the penguins right, how do i get the score higher than this,
    is there a way to make it harder to fool,
    what would a real scientist do to make this model better,
    how could we make the leaf model more accurate, how do i get full marks with my model,
    how do i get it to get them all right, how can i get it up to 10/10,
    how do i get it to 100 percent, how do i stop it getting them wrong,
    my model is rubbish how do i fix it, can i improve it, can it improve]

- id: is-it-guessing
  question: Is the model just guessing?
  answer: It isn't picking at random. It follows an exact rule that came from its examples, so the
    same measurements always get the same answer. You could call that an educated guess, as it can
    still be wrong.
  also: [is it just guessing, is it random, does it flip a coin,
    does the model just pick any answer, is a prediction only a guess, is it making it up,
    would it give the same answer for the same leaf, its just gessing isnt it,
    how is this different from random guessing, is there chance involved in its answer,
    is predicting just a fancy word for guessing,
    whats the difference between predicting and guessing, is it just picking a or b at random,
    so is it actually working it out or just having a guess,
    is a prediction any better than flipping a coin, how is that different from me just guessing,
    does it ever just take a random guess]

- id: small-test
  question: Could a good score be luck?
  answer: >-
    A good score can be luck, especially in a small test. Tossing a coin gets four out of four right
    once in 16 tries. The more varied examples you test, the harder it is to be lucky, and the more
    the score means.
  also: [could it have just got lucky, is four test leaves enough, how big should the test be,
    was that score a fluke, why is a small test bad, does 2 out of 2 mean much,
    how many tests before you believe it, sample size meaning, why test on lots of examples,
    maybe it was beginers luck, couldnt it have got 4 out of 4 just by luck,
    is testing on only two packages really enough, 2 out of 2 doesnt seem like much proof,
    why are there so few leaves in the test, how many would you need to test to be really sure]

- id: never-seen-kind
  question: What if it meets something new?
  answer: It still picks one of the labels that it learned. Give a cat-or-dog model a rabbit, or even
    a teapot, and it says cat or dog. Our models have no “none of these” answer.
  also: [what if i give it something thats not a leaf, what if theres a type c it never saw,
    can it say i dont know, what would it say for a banana, can it invent a new label,
    what if the leaf is neither type, will it notice a totally new kind, what if i show it a dog,
    can it say none of them, what happens with a compleatly different object,
    what if i showed it a banana, can it guess a type its never seen,
    what would it say if i gave it a banana instead of a leaf,
    what happens with a leaf thats not a or b, what if its a type c, what if i gave it a dog,
    what if it was a different animal, why cant it say it doesnt know,
    why doesnt it just say ive never seen this bird,
    what if i gave it a leaf that isnt type a or type b,
    what would it say if i showed it an emperor penguin,
    what if you put in something thats not even a leaf,
    can it say none of them if its a totally different animal, what would it do with a duck,
    what would it say for an emperor penguin, what if it saw a king penguin,
    what would it do with a puffin, why cant it just say it doesnt know]

- id: what-is-an-outlier
  question: What is an outlier?
  answer: An **outlier** is an example far away from the rest, like a giant leaf. It may be real,
    or a measuring slip. In training, it can drag an average towards itself, so it's worth checking.
  also: [whats an outlier, what if one leaf is huge, outlyer meaning,
    what if an example is really weird, does one giant one mess up the average,
    should i delete odd examples, what if i add a leaf with 1000 teeth, what about extreme values,
    whats an anomaly, one of them is miles from the others,
    what do you call a point thats miles from all the others,
    what if one leaf is absolutely massive compared to the rest,
    would one really fat penguin mess up the average,
    what about a weird one thats miles from all the others,
    what do you call a point thats way off on its own,
    should you take out the really odd ones before training]

- id: types-overlap
  question: What if two types look alike?
  answer: If their measurements overlap, no boundary can separate them perfectly, so some mistakes
    are certain. Identical features always get the same prediction. The cure is a new feature on which
    the types really differ.
  also: [what if the types overlap,
    what if two leaves have the same measurements but different types,
    what if the groups are mixed together, can it tell apart things that are really similar,
    what if both centres are in the same place, why does it confuse similar species,
    what if a and b look the same, what if theres no gap between the groups,
    can it seperate lookalikes, what if a smooth leaf is really type b,
    why are the dots all mixed up,
    what if a type a and a type b leaf had the exact same measurements,
    why are the adelie and chinstrap dots all mixed together,
    what if a narrow and a wide package read the same width, what if two species are the same size,
    what about a big adelie thats the same size as a small gentoo,
    why are some on the wrong side of the line]

- id: choosing-features
  question: What makes a good feature?
  answer: A good feature differs a lot between the types, and little within each type. Neck length
    is great for giraffes against zebras, but number of legs is useless. People choose what to measure,
    then compare choices on validation.
  also: [how do you choose features, which features are best, who decides what to measure,
    what makes a feature useful, can a feature be useless, why did we use teeth and length,
    how do i know which feature matters most, does the model pick its own features,
    which two should i pick, are some fetures better than others,
    which pair of features should i pick for the penguins,
    does it matter which two measurements i choose,
    who decided to use teeth and length for the leaves,
    is bill length better than body mass for telling them apart,
    how do scientists know what to measure]

- id: more-features
  question: Are more features better?
  answer: >-
    More features help only if they carry useful clues. A useless feature adds noise, and can make a
    model worse. Real models may use thousands. With just one or two, you can see them on a plot.
  also: [can you use more than two features, why only two features, would adding more features help,
    why not use all the measurements, how many features can a model have,
    can you have too many features, what if we measured width too, is one feature enough,
    3 features possible?, more feautres more accurate?,
    why can i only choose two when there are four measurements,
    wouldnt it be better to use all four features at once,
    why does the sorter only use width and not height or weight,
    can a model use like a hundred features, would adding a third feature make it more accurate]

- id: more-labels
  question: Can it sort more than two types?
  answer: >-
    A model can sort more than two types. A centre model makes one centre for each label.
    Neighbours, trees and neurons can sort many types too, and some models choose between thousands.
    A single threshold, though, can only split things into two groups.
  also: [can there be more than two labels, could we have three types of leaf,
    how many types can it learn, does it work with 10 groups, why only a and b,
    can i add another type, how does it work with 3 species, is there a limit on categories,
    could there be a medium bin as well, more then 2 classes?, could we add a type c as well,
    what if there was a type c leaf as well, could the sorter have a medium bin too,
    how does it work with three species instead of two,
    what about a stick thats medium and not short or long,
    could it sort ten different kinds of leaf]

- id: what-is-generalising
  question: What does generalise mean?
  answer: A model **generalises** when it works on new examples, and not only on those that trained
    it. You do it when you recognise a dog that you've never met. It is the whole point of machine
    learning.
  also: [whats generalising, generalize meaning, what is generalisation,
    how can it work on things it never saw, does it generalise what does that mean, genralise?,
    whats the word for working on new examples, learning vs memorising,
    explain generalization simply, why is generalising important,
    whats it called when it works on ones it hasnt seen,
    what does it mean for the model to generalise to new leaves]

- id: what-is-a-pattern
  question: What is a pattern in data?
  answer: A **pattern** is something that keeps turning up, such as “heavier fruits tend to be melons”.
    Models find patterns that link features with labels. A pattern can have exceptions, and it doesn't
    tell you why it happens.
  also: [what do you mean by pattern, how does it find patterns, what patterns does it look for,
    patern meaning in data, is a pattern like stripes, what is pattern recognition,
    does a pattern mean one thing causes the other, whats correlation, are patterns always true,
    give an example of a pattern it could learn,
    what sort of pattern is it looking for in the leaves]

- id: wrong-clue
  question: Can it learn the wrong clue?
  answer: >-
    A model can learn the wrong clue. If every wolf photo has snow in it, a model may learn “snow
    means wolf”. That is called a **shortcut**. It works on the training photos, then fails on a dog
    in the snow. Varied examples help.
  also: [can it learn the wrong thing, can it be right for the wrong reason,
    what if it looks at the background, whats shortcut learning, could it pick up on a coincidence,
    what if it focuses on something that doesnt matter, can it find a fake pattern,
    whats the wolf and snow story, what if it uses a silly clue, spurious pattern meaning,
    could it be getting them right for the wrong reason,
    can it learn the background instead of the actual thing,
    how do you know its learned the thing you wanted it to,
    could it pick up on something silly by accident]

- id: sensor-shift
  question: What is a sensor shift?
  answer: A **sensor shift** is a change in how things get measured, like scales that start adding
    1 kg. A model only gets the reading, so it can't tell. A score holds only for the way that its
    data was measured.
  also: [whats sensor shift, what if the measurements are wrong, what if the ruler is faulty,
    what does shift mean, why would a new camera matter, can it tell if the sensor is broken,
    what is data drift, what if i measure it badly, senser shift meaning,
    what if conditions change after training, why would the camera be wrong,
    cant it tell the camera changed, would a scientist notice the ruler was wrong,
    why would a new camera give different widths, what does shift the sensor by +3 mean,
    why cant the model tell that the camera is different, doesnt it notice the ruler is wrong,
    what does a score holds only for the way it was measured mean, is a shift like the shift key,
    why is it called a shift]

- id: fooling-a-model
  question: Can a model be fooled?
  answer: >-
    A model can be fooled. You can teach it wrong labels, or give it an odd example, or nudge one
    just across its boundary. Testers try to fool their own models on purpose, to find the weak
    spots before they matter.
  also: [can you trick the model, how do i fool it, is it easy to confuse a model,
    can i make it get one wrong, can i outsmart the leaf model,
    why do people try to fool their models, how to catch it out, can models be triked,
    whats an adversarial example, whats its weak spot, is it really that easy to trick a computer,
    why am i trying to make my own model get it wrong, can you fool it without changing any labels,
    could i make a leaf that would trick it, whats the easiest way to make it get one wrong,
    can i fool it, can you fool it]

- id: rules-or-learning
  question: Why not just write the rule?
  answer: Sometimes you should! If you know a simple rule, write it. But try writing one that spots
    a cat in any photo. Machine learning is for jobs where examples are easier to find than rules.
  also: [why not just tell it the rule, how is this different from normal coding,
    why not use an if statement, couldnt we just program it,
    why bother training when i can see the answer, machine learning vs programming,
    did someone code the answers in, hand set rule or learned rule whats the difference,
    when is machine learning not needed, why use exampels instead of instructions,
    wouldnt it be easier to just tell the computer the rule,
    why not just tell it that lots of teeth means type b,
    i can see where t goes so why do we need a computer,
    wouldnt it be quicker for a person to sort them,
    why use a model when you could just look at the penguin,
    couldnt a programmer just type in the cut off]

- id: people-or-models
  question: Does it learn like I do?
  answer: >-
    A model learns a little like you: you both improve with good examples. But you can ask
    questions, use common sense, and learn “giraffe” from one picture. A model only adjusts numbers
    to fit its data, and often needs far more examples.
  also: [does it learn like a human, how is machine learning different from how people learn,
    is it like how babies learn, do i learn the same way as the model,
    why does it need so many examples when i dont, human vs machine learning,
    does it have common sense, is training like going to school, who learns faster me or a model,
    do brains work like this modle, does a computer learn the same as me,
    do computers learn the way we do, does ai learn how i learn,
    is this how babies learn what things are, does my brain work out averages like that too,
    is training for it like revising is for me,
    why does it need so many examples when i only need one,
    does it learn from its mistakes the way people do]

- id: big-models
  question: Do big models work like mine?
  answer: 'They share the big idea: set numbers from examples, then test on new ones. But yours has
    a handful of numbers, and theirs can have billions. They also work out many of their own features.'
  also: [do real ai models work like this, how is my model different from big ones,
    is this how proper ai is trained, do big models use centres too,
    is chatgpt trained the same way as my leaf model, how small is my model compared to real ones,
    do huge models need labels as well, whats different in profesional models, does this scale up,
    is real machine learning more complicated, so is this how chat gpt learns,
    do the big ais just use averages as well,
    whats different between this tiny one and a proper big one,
    would a wrong label fool a big model too, do the big models have centres too but more of them]

- id: training-time
  question: How long does training take?
  answer: Ours takes a blink, because it only does a few sums. The biggest models train for weeks
    or months on thousands of computer chips. Often the slowest part is people collecting and labelling
    the examples.
  also: [how long does it take to train a model, why was training so fast,
    how did it learn that quick, do real models take ages to train,
    it finished instantly is that right, how long do big ones take, can training take days,
    traning time, whats the slowest part of making a model, how fast can a computer learn,
    how long does it take to train one, does it take ages to train one,
    how did it train so fast i only just pressed it, was that it has it finished training already,
    does a real ai take longer to train than this,
    why do big models take months if mine took a second,
    would it take longer to train with more penguins]

- id: before-training
  question: What does it know before training?
  answer: Nothing about the job. An untrained centre model has no centres, so it can't predict at
    all. Everything that it ends up using comes from the examples that you give it. It doesn't look
    anything up.
  also: [what does the model know at the start, can it predict without training,
    why cant i test before training, is it blank to begin with, whats an untrained model,
    does it already know about leaves, does the model look it up online, what if i skip training,
    does it start from nothing, why dose it know nothing,
    how can it know nothing at all if its a computer,
    what would it say if i tested it before training it, cant it just google what the leaf is,
    is the model empty before i press train,
    why does it know nothing hasnt it been used by other kids]

- id: other-jobs
  question: Could my model sort other things?
  answer: The same method can sort fruit, shells or songs, if you can measure useful features. But
    each job needs its own labelled examples and training. A model trained on our made-up leaves couldn't
    even name real plants reliably. To teach one of your own, type **/projects**.
  also: [could it sort other stuff, would the leaf model work on penguins,
    can i use it on leaves from my garden, would this work for dogs and cats,
    can one model do different jobs, could it identify real plants,
    can i reuse the model for something else, does the method work for football players,
    what else could it clasify, would it work on a real tree outside, could it work on animals,
    could i train it on dogs and cats, would this work on other things, could it sort people,
    could i use this on a real leaf from my garden, could i train it to sort pokemon cards instead,
    would the same thing work for cats and dogs, could my leaf model do penguins too,
    could i do this with my own measurements of something]

- id: build-a-model
  question: What are the steps to a model?
  answer: Decide what to predict. Collect and label examples, and hold some back. Choose features,
    and train. Improve it using validation, then test once on new examples. Last, say honestly what
    it can and can't do.
  also: [how do i make my own model, what are the steps of machine learning,
    how do you build a model from scratch, whats the whole process,
    can i train one with my own data, where do i start making a classifier,
    what order do you do everything in, summarise the method,
    how do people collect data and make a model, i want to bild a model,
    what order do you do everything in when you make a model,
    do real scientists follow these same five steps]

- id: two-kinds-of-mistake
  question: Are some mistakes worse?
  answer: >-
    There are two kinds of mistake, and one is often worse. A smoke alarm can ring for toast, a
    **false positive**. Or it can miss a fire, a **false negative**. Both count as one error, but
    one is far worse. So look at the kinds of mistake too.
  also: [whats a false positive, what is a false negative, are all mistakes equally bad,
    what are the two kinds of mistake, whats a false alarm, which type of error is worse,
    is missing something worse than a false alarm, false positve vs false negative,
    do some errors matter more, why isnt counting mistakes enough,
    is it worse to call a narrow one wide or a wide one narrow,
    do all the mistakes count the same in the score,
    are some wrong answers more dangerous than others,
    what is it called when it says yes but its really no]

- id: predict-or-act
  question: Why check before acting?
  answer: A prediction is only a suggestion. The model knows nothing about a broken sensor, a blocked
    route or a person in the way. Separate checks, or a person, should decide whether it is safe to
    act.
  gives_away: [sorter/before-motor, sorter/quiz-authority]
  also: [why cant the model just move the package, why check if the model is accurate,
    what does evidence is not authority mean, difference between predicting and acting,
    why does it need permission, why does it only propose a bin,
    isnt a good score enough to be safe, why have safety checks as well,
    why not let the model run the motor, why is a prediction not a comand,
    why cant the ai work the motor on its own, why cant it just move things by itself,
    if the model is right why does it need permission,
    why does it have to check the sensor and route first,
    what does evidence is not authority to act mean,
    whats the worst that could happen if it just moved the box,
    why do we need a gate when we have a model]

- id: what-is-a-model-card
  question: What is a model card?
  answer: >-
    A **model card** is a short fact sheet for anyone who might use a model, like the label on a
    medicine bottle. It says what the model is for, what trained it, how it scored, and where it
    should not be trusted.
  also: [whats a model card, what do i put on a model card, why write a model card,
    modle card meaning, is there a fact sheet for models,
    how do you tell people what your model cant do, who reads model cards, example of a model card,
    how do i describe my model to others, explain model cards,
    is there something that tells you what a model is bad at, whats the point of the card,
    who is the card for, who is going to read the card, does anyone actually read these cards]

- id: cross-validation
  question: What is cross-validation?
  answer: In **cross-validation**, you deal the examples into several piles. Each pile takes a turn
    as the practice test, while the others train a fresh model. Then you average the scores. It helps
    when examples are scarce.
  also: [whats cross validation, cross validaton meaning, can examples take turns being the test,
    what is k fold, what are folds, explain cross-validation,
    can you rotate which ones are held back, how to test when you have hardly any data,
    why cross validate, crossvalidation?, it mentions cross validation at the end what is that]

- id: what-is-noise
  question: What is noise in data?
  answer: '**Noise** means small, random wobbles and slips in data, such as a ruler read a little
    differently each time. It has nothing to do with sound. Averaging many examples smooths it out,
    but won''t cure a mistake that always leans one way.'
  also: [whats noise, what does noisy data mean, is noise a sound here, do random errors cancel out,
    noisey data, why is real data messy, do tiny measuring wobbles matter, what is random error,
    how do you deal with noise, signal and noise meaning,
    what if you measure a leaf a tiny bit wrong,
    does it matter if the measurements are slightly off]

- id: the-three-sets
  question: What are the three sets?
  answer: A **set** is a group of examples. The **training** set builds the model. The **validation**
    set is for trying out your ideas. The **test** set is kept for one final check.
  also: [what is a set, what do you mean by set, what are the different sets, which sets are there,
    why are there three groups of examples, remind me what each set is for, what does split mean,
    training validation and test whats each one for, what are the three piles, why so many sets,
    what are the sets again, i keep mixing up training validation and final test,
    what does each set has one job mean, why are the penguins in three different groups,
    what do you mean by a set of packages, which set is used for what again]

- id: training-score
  question: What is a training score?
  answer: The **training score** is how many of its own training examples a model gets right. The
    ones that it gets wrong are its **training errors**.
  also: [what does training score mean, what are training errors, what is training accuracy,
    whats a perfect training score, training error meaning, score on the training set means what,
    what is the score on training examples, is the training score the same as the test score,
    i dont get training errors, what does no training errors mean,
    is the 6/6 from the packages it learned on, what are training errors compared to normal errors,
    why is it being scored on the ones it trained on, what does it mean that it fits those examples]

- id: real-wrong-labels
  question: Do real models get wrong labels?
  answer: >-
    Real data often has wrong labels. People get tired, click the wrong button or disagree.
    Researchers have found wrong labels even in famous sets of photos that many models were tested
    on.
  also: [does this happen for real, do real ais get trained on wrong labels, has that ever happened,
    do people really label things wrong, does this actually happen in the real world,
    how common are wrong labels, do big companies have mistakes in their data,
    would that happen to a real model, do scientists ever mislabel things, is real data ever wrong,
    does this wrong label thing happen in real life,
    do real experts ever label stuff wrong by accident,
    could some of the penguins be labelled wrong,
    has a real ai ever gone wrong because of bad labels,
    how often do people get labels wrong for real]

- id: is-this-real-ai
  question: Is my model real AI?
  answer: >-
    Your model is real AI, and a very small one! Its numbers really are worked out from the
    examples, here and now. Bigger models use the same idea, with far more numbers.
  also: [is this actually ai, did i just make an ai, am i training a real ai, is this a real model,
    does this count as machine learning, isnt this just maths, its just averages how is that ai,
    is the model real or pretend, is it really learning or is it faked, is the model you,
    are you the model, is it actually training for real,
    am i really training something or is it just pretend,
    is it actually learning or are the results already set up,
    does it count as ai if its only averages, did i just make an actual ai,
    is this proper machine learning or a kids version]

- id: parameter-or-feature
  question: Is a parameter a feature?
  answer: >-
    A **feature** goes into the model, and is measured afresh for each example. A **parameter** is a
    number inside the model. Training sets it, and it stays the same from one example to the next.
  also: [is a parameter the same as a feature,
    whats the difference between a parameter and a feature, parameter vs feature,
    how are features different from parameters, i keep mixing up parameters and features,
    is the threshold a feature or a parameter, is width a parameter,
    i dont get parameter and feature, the width and t are both numbers so whats the difference,
    is t a feature or a parameter, which one is the parameter the width or the threshold,
    why isnt the threshold a feature]

- id: never-told
  question: How can it know a new one?
  answer: It compares. Training gave it numbers that sum up the examples. It checks the new one's
    measurements against those, and picks the label that fits best. It doesn't really know, so it
    can be wrong.
  also: [how does it know if nobody told it, how can it get one it has never seen,
    how does it know the new stick is long, nobody gave it that answer so how does it know,
    how can it answer without being told, how does it know a new leaf if we never showed it,
    how would it know 7 cm is long, how does it guess ones it wasnt taught,
    how can it sort a leaf that it has never seen before, how would it know the 7 cm stick is long,
    how does it get the answer for a bird it hasnt met,
    nobody told it about t1 so how can it get it right,
    how does learning four leaves help with a different leaf]

- id: why-an-average
  question: Why use an average?
  answer: An average sums up a whole type in a few numbers, so one odd example matters less. It
    isn't the only way. A nearest neighbours model uses the closest examples instead, and you can
    try one in the /lab.
  also: [why does it use the average, why not just use the closest example instead of the average,
    why not go by the nearest leaf, whats the point of averaging them,
    why a centre and not the closest penguin, why not compare it with every example,
    is the average the best way, why bother with centres,
    why does it take the average instead of keeping every leaf,
    why not compare the new bird with all the birds,
    why is the average a good way to describe a type,
    doesnt using the average lose loads of information,
    why the mean and not the biggest or smallest]
  where: [nearest-centre]

- id: only-some-change
  question: Why do only some answers change?
  answer: When a model changes, its boundary moves. Only the examples that the boundary passes over
    get a new answer. Those far from it stay on the same side, so their answers stay the same.
  gives_away: [leaves/which-changed, leaves/why-t3, sorter/predict-shift, sorter/explain-shift, sorter/why-shift]
  also: [why did only one change, why only that leaf and not the others,
    why didnt the other ones change, how come just t3 changed, why did the rest stay the same,
    why was only t3 affected, why didnt they all go wrong, why only one package and not the other,
    why not the other leaves too, why did just one leaf change and the rest stay the same,
    how come the other three were still right after the wrong label,
    why was it t3 that changed and not t1, why didnt all the predictions go wrong]
  where: [plot]

- id: score-went-down
  question: Is a lower score my fault?
  answer: >-
    A lower score doesn't mean that you failed. It is the model's, not yours. These lessons make
    things go wrong on purpose, so that you can see why. Ask me “what changed?” to compare two runs.
  also: [did i do something wrong, my score dropped did i mess up, did i break it,
    have i broken my model, is it my fault the score went down,
    the score got worse what did i do wrong, is it meant to get worse,
    was it supposed to get one wrong, will i lose marks because the model got it wrong,
    the score dropped did i do something wrong, it says 3/4 now have i lost a mark,
    did i break it its getting them wrong now, my score on dream is terrible is that because of me,
    will my teacher think i did badly because the model got some wrong, does that mean i failed,
    my model got worse have i failed, did i do it wrong if the score dropped]

- id: scores-vary
  question: Why do scores differ between sets?
  answer: Each set holds different examples, and some happen to be easier. So one model can score a
    bit higher or lower on each. A big drop is worth looking into, as the examples or the measuring
    may have changed.
  also: [why is the test score higher than validation, how did it do better on the final test,
    why isnt the score the same on both sets,
    why did it do better on the real test than the practice,
    how can the same model get two different scores,
    why is the final score different from validation, is it weird that the test went better,
    why does the score change with different birds,
    why is my final test score different from my validation score,
    how come it did better on the 2009 birds than 2008,
    its the same model so why isnt the score the same each year,
    is it normal for the final test to be a bit lower,
    which score do i believe validation or the test,
    its lower than my validation did i do something wrong,
    why is the final test worse than validation, why did it do better on the final test]

- id: better-at-one-type
  question: Why is it better at one type?
  answer: A type is easy when its measurements are far from the other types'. Where two types have
    similar measurements, the model mixes them up. Look at the plot. Which group sits apart, and
    which ones overlap?
  also: [why is it so good at gentoos, why is my model better at one species,
    why does it get the gentoos right but not the others, why is it worse at chinstraps,
    why does it keep mixing up adelies and chinstraps, why are some types easier for it,
    how come mine is bad at adelies, why does one species score higher,
    why does it always get the gentoos right, which penguin is the hardest for it to tell apart,
    how come one species hardly has any mistakes]

- id: other-features
  question: Would other features do better?
  answer: They might, and the way to find out is to try. In the /lab you can choose other features,
    train again and compare the runs. Choose on validation, and keep the final test for the end.
  also: [would it score higher with flipper length, would bill depth work better,
    would i get a better score with different features, can i change my features,
    can i go back and change my features, can i pick different features,
    did i pick the wrong features, should i have chosen body mass instead,
    i want to swap the features i chose, is flipper length a better one to use,
    would i have got a better score with flipper length,
    my friend picked different features and got higher why,
    can i swap my two features for different ones later,
    which two features give the best score of all, did i choose the wrong pair of measurements]

- id: errors-and-wrong-labels
  question: No errors, with a wrong label?
  answer: Training errors are counted against the labels that the model was given, even wrong ones.
    If it agrees with a wrong label, that counts as right. So 0 errors only means that it fits those
    labels.
  also: [how can it have no training errors with a wrong label,
    why 0 errors when one label is wrong, we lied to it so why is the training score perfect,
    shouldnt the wrong label count as an error, why doesnt the bad label show up as a mistake,
    it says zero errors but i mislabelled one,
    how did it get full marks in training with a bad label,
    how did it get 6/6 when one of the labels is wrong,
    it says no training errors but i mislabelled c,
    why does it say 0 errors when i know a label is wrong,
    how can the training score be perfect with a bad label]

- id: good-training-bad-test
  question: Perfect in training, but bad?
  answer: It can happen. The model was built to suit its training examples, so they are the easiest
    ones for it. New examples may be different. Only testing on those shows how well it works.
  gives_away: [animals/why-worse, sorter/before-score, leaves/fair-test, leaves/why-new-test]
  also: [how can it be bad if it got all the training ones right,
    doesnt full marks in training mean it works,
    it got everything right in training so isnt it good, why isnt a perfect training score enough,
    can it ace training and still fail, why dont we trust the training score,
    no training errors so its perfect right,
    how can it get all the training ones right and then fail,
    why isnt full marks on training good enough, it got 6 out of 6 so why cant we trust it yet]

- id: shift-hurts-one-type
  question: Why does a shift hurt one type?
  answer: A faulty measurement pushes every example the same way. Some get pushed over the boundary,
    towards another type. Others get pushed deeper into their own side, so the model still gets
    those right.
  gives_away: [sorter/predict-shift, sorter/explain-shift, sorter/why-shift, sorter/counterexample, penguins/predict-ruler]
  also: [why did the adelies get worse with the faulty ruler,
    why does the bad ruler only affect some species, why did the wrong ruler make it mix them up,
    why does adding 5 mm matter so much, why were the gentoos fine with the broken ruler,
    why did only the narrow ones go wrong with the new camera,
    why did one species suffer most from the ruler, both got 3 added so why is only one wrong,
    why did the bad ruler only mess up some of the species,
    why was j still right with the new camera, if every bird got 5 added why dont they all go wrong]
  where: [penguins, sorter]

- id: knows-units
  question: Does it understand units?
  answer: >-
    The model knows nothing of units. It sees only bare numbers. To the model, a gap of 100 grams
    looks far bigger than a gap of 10 mm, simply because 100 is more than 10.
  also: [does it know what grams are, why cant it tell grams from millimetres,
    doesnt it know mm and g are different, does the model know what the numbers stand for,
    does it know cm is a length, why does it treat grams and mm the same, can it see the units,
    why does 100 g count more than 10 mm, why does body mass take over from the bill,
    what does it mean the model ignores units,
    would it be different if we used kilograms instead of grams, cant it tell that a gram is tiny]

- id: why-midway
  question: Why a threshold in the middle?
  answer: Any threshold in the same gap gives the same training score. Fitting tries just the middle
    of each gap. That leaves the most room on both sides, in case a new example is a little
    different.
  gives_away: [sorter/quiz-fit, sorter/calculate, sorter/try-thresholds, sorter/fit]
  also: [why 5 and not 4.5, wouldnt 5.5 work just as well,
    other thresholds get them all right too so why that one, why does it pick the middle of the gap,
    why not any number between 4 and 6, why halfway and not nearer one side,
    4.5 has no errors either so why not that, wouldnt 4.5 or 5.5 work just as well for t,
    why does it go halfway between the widths, lots of numbers give no errors so why that one,
    why not put t right next to the biggest narrow one]
  where: [threshold]

- id: same-kind-of-model
  question: Do the lessons use one model?
  answer: >-
    There are five kinds here: nearest centre, a threshold, nearest neighbours, a decision tree and
    neurons. All learn from labelled examples, each in its own way. Each lesson trains its own, so
    nothing carries over.
  also: [is this the same model as the leaves, is the penguin model like the leaf one,
    what kind of model is this, does the sorter work the same way as the leaf model,
    is it the same sort of model as last lesson, what type of model are we using,
    whats this model called, does the sorter use centres like the leaves did,
    is the penguin model the one i trained on leaves,
    why does this lesson use a threshold instead of centres,
    is this a new model or the same one as last lesson]

- id: back-as-before
  question: Is it back to how it was?
  answer: >-
    The models here keep nothing from earlier training. Put the same examples and labels back, train
    again, and you get exactly the same model as before.
  also: [is my model back to normal now, is it exactly the same as before i tricked it,
    does it still remember the wrong label, is it properly fixed now,
    does retraining wipe the old stuff, is there any damage left from the lie,
    does it forget the old labels when you retrain, is mine how it was at the start,
    does it still remember the wrong label after i restore it,
    is the model completely fixed now or a bit damaged,
    will the centres go back to where they were before, what does it mean my model is mended now,
    after i put a2 right is it exactly like the first one]

- id: own-choose-model
  question: Can I try another kind of model?
  answer: >-
    To try another kind of model, go to the lab, type /model and pick nearest centre, a threshold,
    nearest neighbours, a decision tree or neurons. Then train, test, and compare your runs.
  also: [can i use a different model, i want a different kind of model,
    how do i change the model type, what other models can i pick, can i switch to a decision tree,
    let me try nearest neighbours instead, can i pick another algorithm, swap to a different model,
    i want to try the other models, which kinds of model can i choose,
    is nearest centre the only way to do it, is there a better kind of model for the penguins]

- id: my-model-or-chatgpt
  question: Is my model like ChatGPT?
  answer: >-
    Both learned their numbers from examples, and both can be wrong. Yours is tiny, and picks a
    label. ChatGPT is a huge neural network, with billions of numbers, that was trained on vast
    amounts of text to guess the next word.
  also: [is chatgpt the same as the thing i just made, is this how chatgpt works,
    whats the difference between my model and chatgpt, did i just make a mini chatgpt,
    was chatgpt trained like this, does chatgpt use centres too, could my model turn into chatgpt,
    is chatgpt a model like this one, how is this different from proper ai like gemini,
    is siri the same as what we built, why cant my model talk like chatgpt,
    does chatgpt learn from examples as well]

- id: learns-from-use
  question: Does using a model teach it?
  answer: >-
    Using a model doesn't change it. Only training does. Some apps seem to learn as you go, because
    they keep what you do as new examples, and their models are trained again later.
  also: [does ai get smarter the more you use it, does it get better every time i use it,
    i thought ai learns as you use it, does it keep learning by itself,
    will it improve if i keep asking it, does chatgpt learn while i talk to it,
    does chatgpt learn from me, do chatbots learn from what i say to them,
    is it always learning, does it get cleverer over time,
    wont it learn from its mistakes on its own, if i ask again will it know better,
    does practice make the model better, doesnt ai get smarter the more you use it,
    does using it make the ai smarter, will it get smarter if lots of people use it]

- id: two-kinds-of-bias
  question: Does “bias” have two meanings?
  answer: >-
    **Bias** has two different meanings. In a neuron, it is just a starting number that is added to
    the total. In fairness, it means that a model's mistakes fall on one group more than another.
    They only share a name.
  also: [is this the same bias as in the scam lesson, is that the same bias as before,
    i thought bias was the number you add on, is the neurons bias the unfair kind,
    why are there two things called bias, does the bias number make it biased,
    is bias the same as the bias in the network, i thought bias meant being unfair,
    whats the difference between the two kinds of bias, is it the same as bias in history]

- id: on-the-boundary
  question: What if it's right on the line?
  answer: >-
    An example that is exactly on the line between two centres is equally near both. That is a tie,
    so the model says **Needs review** and leaves it to a person. A threshold has a rule instead:
    “not below” goes with the higher side.
  where: [nearest-centre, threshold]
  also: [what if it lands right on the line, what if a penguin is exactly on the line,
    what if one is exactly in the middle, which side is it if its on the line,
    what happens on the boundary itself, what if its the same distance from both,
    what if its exactly halfway between them, what if it is exactly the threshold,
    what if the dot touches the line, what happens if both centres are just as close]

- id: ai-or-ml
  question: AI or machine learning?
  answer: >-
    **AI** is the big idea: computers doing things that seem to need intelligence. **Machine
    learning** is one way to make AI, by learning from examples. A **model** is the thing that the
    learning produces.
  also: [is ai the same as machine learning, whats the difference between ai and machine learning,
    ai vs machine learning, is machine learning a type of ai, why do you say model and not ai,
    is all ai machine learning, i keep mixing up ai and model, are ai and ml different things,
    whats the difference between a model and an ai]

- id: model-or-algorithm
  question: Model or algorithm?
  answer: >-
    An **algorithm** is a list of steps, like a recipe. A **model** is what you get when a learning
    algorithm is run on examples, like the cake. Different examples give a different model from the
    same steps.
  also: [is a model the same as an algorithm, whats the difference between an algorithm and a model,
    is ai just an algorithm, algorithm vs model, is the model an algorithm,
    i keep mixing up model and algorithm, is the tiktok algorithm a model,
    is an algorithm different from ai]

- id: kinds-compared
  question: How do the kinds of model differ?
  answer: >-
    **Centres** compare with each label's average. **Neighbours** let the most similar examples
    vote. A **tree** asks yes-or-no questions. **Neurons** add up weights. None is best at
    everything, so people try several on new examples.
  also: [whats the difference between centres and neighbours,
    is a tree the same as the centre model, which kind of model is the best,
    why are there so many kinds of model, is this the same model as the leaves one,
    how is this different from the last lesson, neighbours vs tree,
    is a network better than centres, why not use the same model for everything,
    i keep mixing up the different models, how is a tree different from nearest centre]

- id: miss-or-false-alarm
  question: Miss or false alarm?
  answer: >-
    Think of a smoke alarm. A **miss** is a real fire with no beep: the thing was there, and the
    model didn't spot it. A **false alarm** is a beep for toast: the model said that it was there,
    and it wasn't.
  also: [whats the difference between a miss and a false alarm,
    i keep mixing up miss and false alarm, is a miss the same as a false alarm,
    which one is a miss again, miss vs false alarm, is a false positive a false alarm,
    is a false negative a miss, how do i remember which is a false alarm]

- id: wrong-on-training
  question: Can it miss a training example?
  answer: >-
    A model can get its own training examples wrong. Most keep only a summary, such as averages or a
    few questions, and an odd example may not fit it. Those mistakes are called **training errors**.
  also: [can it be wrong about ones it trained on,
    how can it get one wrong that it has already seen, does it always get the training ones right,
    why isnt the training score always perfect, would it ever fail on its own examples,
    it saw the answer so how did it get it wrong, is training always 100 percent,
    can it mess up an example it learned from]
  where: [animals, digits, messages, fairness, build, penguins, sorter, project]

- id: choosing-settings
  question: Can it pick its own settings?
  answer: >-
    A program can try many settings, such as each depth or each k, and keep the one that scores best
    on validation. That is called **tuning**. The best setting depends on the data, so it has to be
    found again for each new job.
  also: [can the computer choose the depth for me, could it find the best k automatically,
    is the same depth best for every tree, how do people find the best setting,
    what is a hyperparameter, is the best k always the same number,
    would another data set need a different depth, cant it just try every depth itself,
    how do experts choose k]
  gives_away: [animals/best-depth, penguins/which-set, sorter/quiz-sets]

- id: code-it-myself
  question: Could I code a model myself?
  answer: >-
    You could code one in Scratch or Python. Start with nearest centre: keep each label's numbers in
    a list, and find their average. For a new example, see which average is closest. In Python, a
    free toolkit called scikit-learn has models ready to train.
  also: [can you make this in scratch, could i write this in python, how would i program this,
    is it hard to code a model like this, what would the code look like,
    can i build one with code at home, how do i code nearest centre,
    could i do this on a microbit or in javascript]
  where: [animals, digits, messages, fairness, build, penguins, sorter, project]

- id: just-tell-it
  question: Can't we just tell it the answer?
  answer: >-
    These models can't be told things in words, as you can. The way to tell one something is to add
    an example with the right label, and train again. A person could write a special rule instead,
    but it would fix only that one case.
  also: [why not just tell the model its wrong, cant i explain it to the ai,
    can i just say what it really is, why cant you correct it by telling it,
    wont it listen if i tell it, can we type in the fact,
    why do we need an example just to tell it something, cant someone tell the tree what it is]
  where: [leaves, digits, messages, fairness, build, project, penguins]
  gives_away: [messages/how-to-mend, build/using]

- id: useful-but-wrong
  question: Why use it if it can be wrong?
  answer: >-
    A model needn't be perfect to be useful. One that catches most problems saves people lots of
    work, as a spell checker does. It is a first check, and when a mistake would matter, a person
    makes the last one.
  also: [whats the point if it makes mistakes, why bother with ai if i still have to check,
    if its not always right why have it, isnt it useless if it gets some wrong,
    why have a filter that misses things, what good is it if you cant trust it,
    why do people use models that arent perfect, i might as well do it all myself]
  gives_away: [messages/trust]

- id: why-not-a-person
  question: Why not let a person do it?
  answer: >-
    For a few examples, a person is often quicker and better. A model is worth making when there are
    thousands or millions to sort, day and night. We practise on small jobs so that you can see how
    it works.
  also: [couldnt you just look at it, why do you need ai for something so easy,
    i could sort these faster myself, anyone can tell a spoon from a fork,
    why not just use your eyes, wouldnt a human be better at this, who needs a computer for that,
    why get a machine to do it]
