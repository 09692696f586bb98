# Four examples of each claim, as a teacher might write them. Model-written, with no sight of the
# lessons' own examples or of any answers.
leaves:
  why-t3:
    label-changed:
    - A2 was wrongly labelled B.
    - We called A2 a B.
    - A2 got a false label.
    - A2 became B, a lie.
    centre-moved:
    - B's centre moved nearer T3.
    - The centres shifted, B's closest.
    - B's average came towards it.
    - Retraining pulled B's middle closer.
    prediction-flipped:
    - T3 flipped from A to B.
    - It wrongly said B for T3.
    - T3 went from right to wrong.
    - T3's prediction became B.
    leaf-changed:
    - T3 grew teeth.
    - T3's real type changed.
    - T3 changed size.
    - T3 has different features now.
    test-trains:
    - Testing changed it.
    - It learned from the test.
    - The test moved the centres.
    - Retesting trained it.
  why-new-test:
    unseen:
    - It hasn't seen it before.
    - It already knows the training leaves.
    - Shows it works beyond training.
    - It wasn't built from that one.
    check:
    - Check the labels.
    - Test many real leaves.
    - Recheck the measurements.
    - Try different kinds first.
    perfect-proves-all:
    - 4/4 means always right.
    - Perfect score, nothing to check.
    - Full marks, so it never fails.
    - 100% works on everything.
    test-trains:
    - Tests teach it.
    - It learns the new leaf.
    - Testing makes it smarter.
    - Each test updates it.
  fresh-example:
    learned-from-labels:
    - They set the centres.
    - They taught it each type.
    - Known answers gave the pattern.
    - It averaged the labelled leaves.
    compared-features:
    - It's nearest B's centre.
    - Its teeth match B.
    - Most like the B leaves.
    - Its measurements are closer to B.
    check:
    - Check its real type.
    - See if the labels are right.
    - Measure it again.
    - Test more leaves.
    reads-label:
    - It read the leaf's label.
    - My leaf was tagged B.
    - It saw the answer.
    - It copied the new label.
    perfect-proves-all:
    - It got 4/4, so can't be wrong.
    - Perfect score, always works.
    - No checks after full marks.
    - 100% proves it.
  all-plants:
    not-proved:
    - No, it's not proof.
    - It could fail on others.
    - Only proves those four.
    - Perfect here isn't perfect everywhere.
    variety:
    - Other shapes are missing.
    - No big leaves.
    - Needs more species.
    - No damaged or wet ones.
    perfect-proves-all:
    - Yes, it proves it.
    - 4/4 covers all plants.
    - Full marks, works on any.
    - No mistakes, so always right.
animals:
  why-worse:
    learned-mistakes:
    - It memorised the wrong labels.
    - It fitted training too closely.
    - It copied the monkey's mistakes.
    - It learned every example, even bad ones.
    misleads-new:
    - Its rules don't fit new animals.
    - Extra questions mislead on new ones.
    - New animals take wrong branches.
    - Those rules are false for others.
    deeper-is-better:
    - Deeper always wins.
    - More questions is better.
    - Top training score, best tree.
    - It needs more depth.
    new-ones-at-fault:
    - The new ones were harder.
    - New animals were mislabelled.
    - The test was too tricky.
    - Validation had bad labels.
digits:
  why-fooled:
    unlike-training:
    - It's unlike the training digits.
    - The pixels match another digit.
    - It never saw that style.
    - Slanted ink lands in other squares.
    add-variety:
    - Train on more handwriting styles.
    - Add labelled slanted digits.
    - Teach it other people's writing.
    - Give it varied examples.
    model-forgot:
    - It forgot.
    - It got tired.
    - The model broke.
    - Its memory faded.
  people-and-machines:
    people:
    - I need just a few examples.
    - I ask someone.
    - I go by shape.
    - I know what they mean.
    machine:
    - It needs lots of labelled examples.
    - It only compares pixels.
    - It just matches numbers.
    - The model takes hundreds of grids.
    understands:
    - It understands like me.
    - It knows what digits mean.
    - It thinks like us.
    - Same as a human brain.
messages:
  why-fooled:
    only-words:
    - It just adds word weights.
    - The words looked safe.
    - It didn't know those words.
    - No scam words to add up.
    weights-changed:
    - Their Scam weights went up.
    - Those words now count as Scam.
    - Retraining fixed the weights.
    - Bank scores more for Scam now.
    understands:
    - It understands messages.
    - It believed the story.
    - It knows what I meant.
    - It trusted Mum.
    mended-for-good:
    - It can't be fooled now.
    - Fixed for good.
    - It catches all scams now.
    - Never wrong again.
fairness:
  why-females:
    only-males:
    - It trained on males only.
    - No females in training.
    - Its examples were all boys.
    - Females were left out.
    lighter:
    - Females are lighter, like Adelies.
    - They weigh less, so look Adelie.
    - Too light for the Gentoo side.
    - Their weight falls below the line.
    on-purpose:
    - It hates females.
    - It's unfair on purpose.
    - It favours boys deliberately.
    - It's being mean.
    bad-labels:
    - The labels were wrong.
    - Broken scales.
    - They were weighed wrong.
    - Someone muddled the names.
  why-person:
    harm:
    - It could blame honest pupils.
    - English learners get accused more.
    - Unfair detentions for innocent kids.
    - Some groups get more false alarms.
    score-is-enough:
    - 95% is good enough.
    - High score, so trust it.
    - Too accurate to need checking.
    - It's nearly perfect, let it decide.
build:
  what-changed:
    change:
    - I added examples.
    - I fixed the labels.
    - Used another feature.
    - Tried a different model.
    result:
    - The score went up.
    - It dropped.
    - Same score.
    - It got two more right.
    test-trains:
    - Retesting taught it.
    - I tested until it learned.
    - More tests made it better.
    - It learned by being tested.
penguins:
  why-dream:
    missing-species:
    - No Chinstraps in training.
    - It never met Chinstraps.
    - It only knew two species.
    - Trained on just Adelies and Gentoos.
    forced-wrong:
    - It called Chinstraps something else.
    - It couldn't answer Chinstrap.
    - Chinstraps became Gentoo or Adelie.
    - It had to pick another species.
    model-forgot:
    - It forgot Chinstraps.
    - It lost its memory.
    - The training wore off.
    - It couldn't remember.
sorter:
  why-split:
    separate-jobs:
    - Each set has its own job.
    - The final test stays unseen.
    - Train, choose, then test separately.
    - Test packages aren't used for fitting.
    same-object-together:
    - Same package, same set.
    - Keep its frames together.
    - A2 stays with A.
    - Don't split one box's photos.
    frames-independent:
    - Each frame is separate.
    - A2 is a new package.
    - Two photos, two objects.
    - Frames can go in any set.
  why-shift:
    input-changed:
    - The reading changed.
    - The sensor read higher.
    - 4 now reads 5.
    - Different input.
    model-fixed:
    - t stayed the same.
    - The model didn't change.
    - Threshold's still 5.
    - Same rule as before.
    crossed-threshold:
    - It crossed t.
    - It's past the threshold.
    - Other side of the line now.
    - No longer below the cut-off.
    model-forgot:
    - The model forgot.
    - t moved.
    - The threshold shifted.
    - It lost its training.
    object-changed:
    - The package got wider.
    - It really is Wide now.
    - Its true label changed.
    - The box itself grew.
  limitation:
    limit:
    - Only two test packages.
    - Just one sensor was tried.
    - The data is made up.
    - Safety wasn't checked.
    perfect-proves-all:
    - None, it's perfect.
    - 2/2 means it always works.
    - Full marks, never wrong.
    - Both right, so all will be.
    score-is-permission:
    - Good score, so it's safe.
    - 2/2, so run the motor.
    - It passed, so it can act.
    - High score, no safety checks needed.
