# Four examples of each claim, as a teacher might write them. Model-written, with no sight of the
# lessons' own examples or of any answers.
leaves:
  why-t3:
    label-changed:
    - We labelled A2 as Type B, although it is really Type A.
    - A2 was given the wrong label, B.
    - The model was told that A2 was a Type B leaf, which was not true.
    - One of the smooth training leaves was put in group B by mistake.
    centre-moved:
    - After retraining, the Type B centre was closer to T3.
    - The average of the B leaves moved towards T3.
    - Both centres shifted, so T3 was no longer nearest to A's.
    - Training again pulled B's middle point over until it was the nearest one to T3.
    prediction-flipped:
    - T3 was predicted as Type A before, but now it is wrongly called Type B.
    - The model's answer for T3 switched to B, which is incorrect.
    - T3 was right in the first run and wrong in the second, when it came out as B.
    - It made a mistake on T3 by saying B instead of A.
    leaf-changed:
    - T3 grew more teeth.
    - T3 really turned into a Type B leaf.
    - The length of T3 was different the second time.
    - T3 moved to a new place on the plot because its measurements changed.
    test-trains:
    - The model learned from the first test.
    - Testing the leaves again made the centres move.
    - Each time we test it, the model changes a little.
    - T3 taught the model something new when it was tested.
  why-new-test:
    unseen:
    - The model has already seen the training leaves, so only a new one shows whether it really works.
    - It was made from the old leaves, so getting those right is too easy.
    - A new leaf shows whether it can sort leaves that it did not learn from.
    - Using a training leaf would be like taking a test when you have been shown the answers.
    check:
    - I would make sure that all the labels are correct.
    - I would test it on lots of different real leaves first.
    - We should check that the teeth and lengths were measured properly.
    - Before using it, I would try leaves from many kinds of tree.
    perfect-proves-all:
    - It got 4 out of 4, so it will always be right.
    - I would not check anything, because its score was perfect.
    - Full marks prove that it works on every leaf.
    - If it passes the test with no mistakes, it can never make one.
    test-trains:
    - A new leaf teaches the model something new.
    - The model gets cleverer every time you test it.
    - It adds the test leaf to what it knows.
    - Testing with new leaves updates the centres.
  fresh-example:
    learned-from-labels:
    - The labelled leaves were used to work out a centre for each type.
    - They showed the model what Type A and Type B usually look like.
    - It found the pattern from leaves whose answers were already known.
    - It took the average of the examples that had each label.
    compared-features:
    - The new leaf was nearest to the Type B centre.
    - Its teeth and length were most like those of the B leaves.
    - It compared my leaf with both types, and B was the better match.
    - My leaf has a toothed edge, just as Type B does.
    check:
    - I would find out what type the leaf really is.
    - I would check that none of the examples had the wrong label.
    - I would measure the leaf again to be sure.
    - I would try some more leaves to see if it gets them right.
    reads-label:
    - The model read the label on the new leaf.
    - It knew because my leaf was already marked Type B.
    - It looked at the answer that came with the leaf I found.
    - The new leaf's tag told it what to say.
    perfect-proves-all:
    - It scored full marks before, so it must be right now.
    - There is nothing to check, because it got every test leaf right.
    - A model with a perfect score never makes mistakes.
    - Getting 4 out of 4 means it works for any leaf I find.
  all-plants:
    not-proved:
    - That score does not prove that it works for every plant.
    - No, it could still be wrong about other plants.
    - Full marks only show that it got those few leaves right.
    - Four correct answers are not enough to be sure about all plants.
    variety:
    - It has not seen leaves with other shapes.
    - There were no very large or very small leaves.
    - We did not include torn, dry or diseased leaves.
    - Many other kinds of plant are missing, such as ferns and pine trees.
    perfect-proves-all:
    - Yes, a perfect score proves that it works for all plants.
    - It got them all right, so it can name any plant.
    - The model made no mistakes, so it never will.
    - I think 100 per cent means that it knows every leaf.
animals:
  why-worse:
    learned-mistakes:
    - The deep tree memorised the training animals, even the ones with wrong labels.
    - It made extra questions just to fit the monkey's mistakes.
    - It copied its examples too exactly, including the muddled ones.
    - It believed that the frog was a fish because it learned every detail of the training set.
    misleads-new:
    - Its extra rules do not work for other animals.
    - New animals follow the silly questions into the wrong group.
    - The rule that suited the frog sends a tortoise to Fish as well.
    - Those special branches are not true in general, so unseen animals get sorted badly.
    deeper-is-better:
    - A deeper tree is always a better tree.
    - It got 48 out of 48 in training, so it is the best one.
    - Asking more questions always makes it more accurate.
    - It just needs to go even deeper to get the new animals right.
    new-ones-at-fault:
    - The new animals were harder to sort.
    - The validation animals had the wrong labels.
    - The monkey must have muddled the new animals.
    - It was unlucky, because the test was full of tricky creatures.
digits:
  why-fooled:
    unlike-training:
    - The new handwriting does not look like the digits it was trained on.
    - The ink is in different squares, so it matches the wrong number.
    - It never saw slanted writing, so a slanted seven seems closest to a nine.
    - People write in styles that are not in its examples, so it picks the wrong neighbour.
    add-variety:
    - I would train it on many more styles of handwriting.
    - We could add slanted digits with the correct labels.
    - Collect labelled numbers from lots of different people, and retrain it.
    - I would teach it messy and unusual digits, and tell it what each one is.
    model-forgot:
    - The model forgot what the digits look like.
    - It became tired after reading so many numbers.
    - Something inside the model broke.
    - Its memory of the training fades over time.
  people-and-machines:
    people:
    - I can learn a digit after seeing it only a few times.
    - I ask my teacher when I am not sure of a number.
    - I recognise digits by their lines and curves.
    - People know what a number means, such as seven things.
    machine:
    - The model needs hundreds of labelled examples and compares their pixels.
    - It only matches grids of numbers with the ones it has stored.
    - The computer must be shown a great many digits with their answers.
    - It just measures which labelled picture has the most similar ink values.
    understands:
    - The model understands numbers just as I do.
    - It knows what seven means.
    - There is no difference, because it thinks like a person.
    - It looks at a digit and gets the idea of it, as our brains do.
messages:
  why-fooled:
    only-words:
    - It only adds up word weights, and these words looked safe.
    - It had never seen words like bank and code, so they added nothing.
    - My scam used friendly words, which gave Safe the higher total.
    - The network just counts scores for words, and none of its usual scam words were there.
    weights-changed:
    - Retraining raised the Scam weights for those words.
    - Now bank and code count towards Scam.
    - The weights were corrected, so that message gets a higher Scam total.
    - After training again, it gives more scam points to the words I used.
    understands:
    - The model understood the message and believed it.
    - It thought that Mum really needed the code.
    - Now it knows what the scammer is trying to do.
    - It reads each message and works out the meaning.
    mended-for-good:
    - After retraining, it can never be fooled again.
    - Now it will catch every scam.
    - The filter has been fixed for ever.
    - No trick message can get past it any more.
fairness:
  why-females:
    only-males:
    - It learned from male penguins only.
    - There were no females in the training data.
    - All 39 of its examples were males.
    - The maker left the female birds out when teaching it.
    lighter:
    - Female Gentoos are lighter, so they land on the Adelie side of the line.
    - The females weigh about the same as male Adelies.
    - They are not heavy enough to be counted as Gentoos.
    - A female weighs less than a male, which puts her nearer the Adelie centre.
    on-purpose:
    - The model does not like female penguins.
    - It is being unfair to the females on purpose.
    - It prefers males, so it tries harder for them.
    - The AI chose to be mean to the girls.
    bad-labels:
    - The female Gentoos had the wrong labels.
    - The scales were broken when the birds were weighed.
    - Somebody mixed up the species names in the data.
    - Their weights were written down incorrectly.
  why-person:
    harm:
    - The AI might accuse pupils who did their own work.
    - Children who are new to English would be wrongly blamed more often.
    - Someone honest like Mina could get a detention for nothing.
    - Its false alarms would punish some groups more than others.
    score-is-enough:
    - It is 95 per cent right, so it can decide alone.
    - Nothing would go wrong, because its score is so high.
    - Teachers do not need to check such an accurate AI.
    - It is nearly always correct, so we should simply trust it.
build:
  what-changed:
    change:
    - I added more examples to each group.
    - I corrected some labels that were wrong.
    - I gave it a different feature to use.
    - I switched from nearest centre to a decision tree.
    result:
    - Its score went up from 3 to 5.
    - The score stayed exactly the same.
    - It got fewer right than before.
    - It did better on the test afterwards.
    test-trains:
    - I kept testing it until it learned.
    - It improved because I ran the test again.
    - It remembered its mistakes from the last test.
    - Each test gave it more practice, so it got cleverer.
penguins:
  why-dream:
    missing-species:
    - There were no Chinstraps in its training set.
    - It had only learned from Adelies and Gentoos.
    - Chinstraps live only on Dream, so it had never seen one.
    - One species was missing from the islands it trained on.
    forced-wrong:
    - It had to call every Chinstrap an Adelie or a Gentoo.
    - Chinstrap was not an answer that it could give.
    - Each Chinstrap was put with the nearest other species.
    - It named all the Chinstraps as something else.
    model-forgot:
    - The model forgot what it had learned.
    - It could no longer remember what Chinstraps look like.
    - It lost its training when it moved to a new island.
    - Its memory of the penguins had worn off.
sorter:
  why-split:
    separate-jobs:
    - One set is for fitting, one is for choosing and one is for the final test.
    - The final test must use packages that the model has never met.
    - We keep some packages out of training and tuning, so the last score is fair.
    - Each set has a different job, so it is not tested on what it learned from.
    same-object-together:
    - All the frames of one package stay in the same set.
    - A2 goes with A because they show the same package.
    - Two pictures of one box must not be in different sets.
    - We keep H and H2 together so that there is no leak.
    frames-independent:
    - Each frame counts as a separate package.
    - A2 is a new picture, so it can go in the test.
    - H and H2 are two different objects.
    - It is fine to train on one photo of a box and test on another.
  why-shift:
    input-changed:
    - The sensor gave a different reading.
    - The measured width went from 4 to 5.
    - The camera added extra to the measurement.
    - The number going into the model was larger than before.
    model-fixed:
    - The threshold stayed at 5.
    - The model itself did not change.
    - It was still using the same rule.
    - We did not refit it, so t was where it had always been.
    crossed-threshold:
    - The reading crossed the threshold.
    - It is now on the Wide side of the line.
    - The width is no longer below t.
    - The number reached the cut-off, so it counts as Wide.
    model-forgot:
    - The model forgot what it had learned.
    - The threshold moved to a new value.
    - Adding to the measurement made t go down.
    - It no longer remembers which packages are narrow.
    object-changed:
    - The package became wider.
    - Its true label changed to Wide.
    - The box really grew by one.
    - It is not a narrow package any more in real life.
  limitation:
    limit:
    - The test had only two made-up packages.
    - We tried it with just one sensor.
    - Some of the labels could be wrong.
    - Nobody checked whether it is safe to use.
    perfect-proves-all:
    - There is no limit, because it got everything right.
    - Two out of two shows that it will always work.
    - A perfect score means it can sort any package.
    - It made no errors in the test, so it never will.
    score-is-permission:
    - The score is good, so it is safe to run the motor.
    - It passed the test, so it may move packages by itself.
    - With 2 out of 2, we can skip the safety checks.
    - A high score gives it permission to act.
