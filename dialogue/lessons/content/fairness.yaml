id: fairness
title: The AI inspector
summary: Find out who a good model lets down, and fix it.
minutes: 30
order: 5
in_unit: true
data:
  noun: penguin
  nouns: penguins
  features:
    - {id: weight, name: weight, unit: g, column: body_mass_g}
  labels: [{id: Adelie}, {id: Gentoo}]
  file: penguins.csv
  columns: {label: species, group: sex}
  select:
    - {set: test, where: {species: [Adelie, Gentoo], sex: [male, female], year: [2009]}}
    - {set: training, where: {species: [Adelie, Gentoo], sex: [male], year: [2007]}}
    - {set: spare, where: {species: [Adelie, Gentoo], sex: [male, female]}}
  credit: >-
    Data collected by Kristen Gorman and the Palmer Station LTER, and packaged by Allison Horst,
    Alison Hill and Kristen Gorman (CC0). We chose which birds train the model.

words:
  - {word: bias, means: "when a model's mistakes fall more on some groups. A neuron's bias is another thing."}
  - {word: group, means: "examples that have something in common, such as all the females."}
  - {word: balanced, means: having a fair share of examples from each group.}
  - {word: miss, means: "a mistake where the thing is there, but the model says it is not."}
  - {word: false alarm, means: "a mistake where the model says the thing is there, but it is not."}
  - {word: centre, means: the average penguin of one kind. The nearest centre wins.}
  - {word: threshold, means: the line where the model's answer changes.}
  - {word: feature, means: "a clue that the model uses. Here it is weight."}
  - {word: label, means: "the known answer: Adelie or Gentoo."}
  - {word: training, means: building a model from labelled examples.}
  - {word: Adelie, means: a small penguin with a white ring round each eye.}
  - {word: Gentoo, means: a bigger penguin with an orange beak.}
  - {word: AI, means: "artificial intelligence: a computer doing a job that seems to need thought."}
  - {word: machine learning, means: making an AI by training a model on examples.}

steps:
  - id: train
    kind: do
    part: Inspect the model
    text: |
      🐧 You're an **AI** inspector! This **machine learning** model tells Adelie penguins from
      Gentoo penguins, by weight. Its maker says it's brilliant.
    picture: examples
    question: Switch it on.
    paper_question: We train it on these ${count.training} penguins.
    simpler: Each shape is a real penguin. Heavy ones are on the right. The model will learn from them.
    simpler_question: Tap to train it.
    example: You could tell cats from dogs by weight. Most dogs are heavier.
    actions: {do: train, label: Train it}
    brief: true
    hints: It works out the average weight of each kind.
    expect: {count.training: 39}

  - id: predict-score
    kind: predict
    text: Left of the line, it says Adelie. Right of it, Gentoo.
    picture: model
    question: It now meets ${count.test} new penguins. How many will it get right?
    simpler: It calls light birds Adelie. It calls heavy birds Gentoo. Any guess is fine.
    simpler_question: How well will it do?
    example: You learn a rule in class. Then you try it on new sums.
    options:
      - {id: all, text: All, also: [every one, full marks]}
      - {id: most, text: Most, also: [nearly all, lots]}
      - {id: half, text: About half, also: [half of them]}
    hints: Does the line split these birds well?
    outcome: most

  - id: test
    kind: do
    question: Here they come, waddling onto the scales…
    paper_question: We test it on the new penguins.
    simpler: The model has not seen these birds. So it is a fair test.
    simpler_question: Tap to test it.
    example: It is like a quiz with new questions.
    actions: {do: test, label: Test it}
    brief: true
    hints: It gets a point for each bird that it names right.
    save: first
    after: |
      ${prediction.predict-score}

      “Top marks, nearly!” says the maker. “Sign here.” 🖊️
    expect: {first.score: 83/93}

  - id: predict-groups
    kind: predict
    text: Not so fast. About half of those birds are male, and half are female.
    question: Who got the ${first.errors} mistakes?
    simpler: It got some birds wrong. They could be males, or females, or both.
    simpler_question: Which do you think?
    example: A class does well in a quiz. But did each table do well?
    options:
      - {id: both, text: A bit of both, also: [shared, equal, half and half, the same]}
      - {id: male, text: Males, also: [boys]}
      - {id: female, text: Females, also: [girls]}
    hints: One score can't tell you. Just guess!
    outcome: ${first.worst_group}

  - id: split
    kind: do
    question: Use your inspector's tool. 🔍
    paper_question: We split the score in two.
    simpler: We will get one score for males, and one for females.
    simpler_question: Tap to split the score.
    example: It is like marking each table in the class on its own.
    actions: {do: groups, label: Score each group}
    hints: It is the same test. We just count each group by itself.
    after: ${prediction.predict-groups}
    expect: {first.group_score.male: 47/47, first.group_score.female: 36/46}

  - id: hidden
    kind: choice
    skill: bias
    question: Why didn't ${first.score} warn us?
    simpler: The whole score looked good. But the females got all the mistakes.
    simpler_question: Why could we not see that?
    example: A bus is on time most days. But it is late every Monday.
    options:
      - id: mixed
        text: It mixed both groups
        also: [it is an average, it added everyone together, the males hid it, it is the total]
      - id: wrong
        text: It was added up wrong
        also: [the maker lied, the score was fake]
        feedback: Add up the two bars. It's true!
      - id: untested
        text: No females were tested
        feedback: They were. They have a bar of their own.
    answer: mixed
    hints: Add the two groups' scores together.
    explain: One big score can hide a group.

  - id: who
    kind: choice
    skill: errors
    part: Find out why
    picture: {kind: runs, runs: first, by_group: true}
    question: Look closer. Which birds does it get wrong?
    simpler: Each row is one group. The marked birds are mistakes. They are on the wrong side of the line.
    simpler_question: Who are they?
    example: Find a marked shape. Read the name of its row. Then find its shape in the key.
    options:
      - {id: female-gentoo, text: Female Gentoos, also: [girl gentoos, the light gentoos]}
      - {id: female-adelie, text: Female Adelies, feedback: They are all safely on the left.}
      - {id: male-gentoo, text: Male Gentoos, feedback: They are all safely on the right.}
    answer: female-gentoo
    hints: ["Which row has the mistakes?", Check their shape in the key.]
    explain: It calls ${first.confused.Gentoo.Adelie} of them Adelie. That's half of them!
    expect: {first.confused.Gentoo.Adelie: 10, first.confused.Adelie.Gentoo: 0}

  - id: predict-why
    kind: predict
    question: 🕵️ You're about to open the training data. What's your hunch?
    simpler: Something went wrong in training. Make a guess.
    simpler_question: What will we find?
    example: A cake comes out flat. Was the recipe wrong, or was something left out?
    options:
      - {id: labels, text: Wrong labels, also: [mislabelled, swapped labels]}
      - {id: missing, text: Someone is missing, also: [no females, left out]}
      - {id: scales, text: Broken scales, also: [wrong weights]}
    hints: Any of these can spoil a model.
    outcome: missing

  - id: missing
    kind: choice
    skill: bias
    new_page: true
    picture: {kind: model, by_group: true}
    question: These birds trained it. What's wrong?
    simpler: There is a row for females, and a row for males.
    simpler_question: What do you notice?
    example: Look at a team photo. Who is not in it?
    options:
      - id: females
        text: No females
        also: [only males, they are all male, the females are missing, the top row is empty]
      - {id: gentoos, text: No Gentoos, feedback: There are plenty on the right.}
      - {id: labels, text: Muddled labels, feedback: Each bird has its true label.}
    answer: females
    hints: Count the birds in each row.
    explain: |
      ${prediction.predict-why} Gaps like this cause **bias**: one group gets more mistakes.

  - id: why-females
    kind: write
    picture: {kind: runs, runs: first, by_group: true}
    question: Write your report. Why does it call so many female Gentoos Adelie?
    simpler: Who did it learn from? Look at each row.
    simpler_question: Why is it wrong for the girls?
    example: A shop makes school chairs. It only measures the teachers. Think about who won't fit.
    starter: It learned from
    hints:
      - Who was in the training data?
      - Compare the two rows. Which Gentoos are further left?
    explain: |
      It learned from males alone. Females are lighter, so many female Gentoos fall on the Adelie
      side.
    ideas:
      - id: only-males
        says: It was trained on males alone, with no females.
        opposite: It was trained on both males and females.
        follow_up: Which penguins did it learn from?
        simpler_follow_up: Who was left out of training?
        examples: [
          it only learned from males, it learnt from male penguins, there were no females in training,
          it never saw a female, the training data was all boys, it was only trained on males,
          the females were left out, females were missing from the data, nobody weighed the girls,
          it has never seen a girl penguin, all the examples were male, it only knows the males,
          they forgot to include females, it had no female examples, the data had just males in it,
          it was taught with boy penguins, no girls in the training set, it learned from males only,
          the maker only used males, it did not train on any females, the female row was empty,
          it only saw male gentoos, it didnt have females to learn from, the averages came from males,
          the line was made from just the boys, it wasnt shown any females, it studied only the males,
          zero females trained it, it doesnt know what females weigh, only one sex was in the data,
          they only collected males, it was built on male weights, it never got to practise on females,
          the training birds were all male, it has no data about females, it was just given boys,
          they didnt put any girls in, it only had men penguins, the training left out the females,
          it learned from the males and not the females, no female gentoos were used to teach it,
          its examples did not include females, it only met males before the test,
          it was only shown boy penguins, there weren't any girls in the data,
          all of its data was male, whoever made it left the females out,
          it learnt from the dads and not the mums, trained on just males, male penguins only,
          only males, just the boys, it had never come across a female,
          the females weren't in the training, it was never taught about females,
          nobody gave it any female penguins, the training set was 100 percent male,
          it learned from a group with no girls in, it hasn't seen female gentoos before,
          the data was biased because it was all males, it only learnt what males weigh,
          the scientists only measured the males, it has no idea what a female is like,
          every penguin it learnt from was a boy, it only got male examples,
          the sample had no females, it learned from the male ones, females were not included,
          it was trained without females, it didn't learn about the girls,
          only the male gentoos were in its examples, there were no female penguins in it,
          all 39 were male,
          ]
        counterexamples: [
          it only learned from females, there were no males in training, it never saw a male,
          it learned from males and females, it was trained on both, it learned from penguins,
          it learned from the data, it learned from weights, there were no females in the test,
          it was only tested on males, it got all the males right, it gets the females wrong,
          it is better at males, it is biased, it is unfair to females, there were no gentoos,
          it only learned from adelies, it needs more training, it did not have enough penguins,
          females are lighter, males are heavier, it likes males more, I like penguins,
          the males were left out, it had lots of females, it had too many females, it is broken,
          it learned from its mistakes, because they are female, it learned from wrong labels,
          it was only shown girls, all the examples were female, my class is all boys,
          there are no girls in my team, it learned from boys and girls,
          it had both in the training, it only learned from gentoos, it never saw a gentoo,
          it forgot the females, males are better, it only works on males, it saw a few penguins,
          there are no female gentoos in the wild, something was missing from the training,
          some penguins were left out, it didn't have enough data, the training data was unfair,
          it only saw a few penguins, it was trained on too many females,
          it learnt from males and females, it only learnt from Adelies,
          the people who made it were male, it only likes males, it learnt that males are better,
          it only learnt from female Adelies, it thinks all Gentoos are girls,
          ]
      - id: lighter
        says: Females weigh less, so female Gentoos fall on the Adelie side of the line.
        opposite: Females weigh as much as males, or more.
        follow_up: How do the females' weights differ from the males'?
        simpler_follow_up: Do the girls weigh more, or less?
        examples: [
          females are lighter, the females weigh less, girl penguins are smaller,
          males are heavier than females, female gentoos are not as heavy, the boys weigh more,
          female gentoos weigh about the same as male adelies, they are light so they look like adelies,
          they are too light to cross the line, the girls are lighter than the boys,
          it thinks all gentoos are really heavy, their weight is closer to the adelie average,
          they fall on the left of the line, the line is too high for the females, males are bigger,
          female gentoos are small like adelies, they dont weigh enough to count as gentoo,
          it expects gentoos to be heavier, the females have a lower weight, they are under the line,
          a light gentoo gets called adelie, the girls are skinnier, they weigh less than male gentoos,
          they are nearer the adelie centre, the line is too far to the right, females are littler,
          the male average is too heavy for them, they end up on the adelie side,
          women penguins are less heavy, they are as light as an adelie, the females have less mass,
          their weight is below the cut off, the males are fatter, it thinks light means adelie,
          the girls don't weigh as much, a female gentoo is about as heavy as a male adelie,
          the female is less heavy, they are lighter, they are smaller,
          the cutoff is too high for them, they land on the adelie side because they are light,
          girl gentoos are adelie sized, the females aren't as big as the males,
          their weight looks like an adelie's, they don't reach the gentoo weight,
          it thinks anything that light is an adelie,
          female gentoos are lighter than the ones it learnt, the mums weigh less than the dads,
          they weigh about what an adelie weighs, they come in below the threshold,
          the females are not heavy enough, smaller gentoos get mistaken for adelies,
          the males it saw were all heavier, their body mass is lower, the females are thinner,
          they are closer in weight to adelies, girls weigh less than boys,
          it set the line for heavy males so the females are under it,
          they are a few hundred grams lighter, the lighter ones fall on the wrong side,
          they weigh the same as adelies, the females are nearer the adelie weight,
          ]
        counterexamples: [
          females are heavier, the females weigh more, males are lighter, males are smaller,
          they weigh the same, females are bigger than males, the girls are fatter,
          females are different, it only uses weight, it weighs them, it goes by weight,
          the scales were broken, it only learned from males, there were no females,
          it calls them adelie, it gets them wrong, they look the same, females are harder,
          the line is in the middle, adelies are heavier than gentoos, penguins are heavy,
          they are a different colour, females are not lighter, they are too heavy, it is biased,
          the males weigh less, boys are lighter than girls, my bag is light,
          I weigh less than my brother, their feathers are a lighter colour,
          the females have smaller beaks, females look like adelies,
          it calls female gentoos adelie, gentoos are lighter than adelies, weight doesn't matter,
          they are over the line, the females are adelies really, there are fewer females,
          because of their weight, males and females are not the same, they look alike,
          female gentoos are heavier than the males, the males are lighter,
          male gentoos weigh less than females, females weigh the same as males,
          the Adelies are heavier than the Gentoos, the females are a lighter colour,
          the scales weighed the females wrong, the females are too heavy to be Gentoos,
          the females matter less, the females look like Adelies,
          the females fall on the Gentoo side of the line, the females live near the Adelies,
          ]
    misconceptions:
      - id: on-purpose
        says: The model dislikes females, or is unfair on purpose.
        reply: It has no feelings. It isn't even told who is female. It just gets a weight.
        examples: [
          it hates females, it doesnt like girls, the ai is being mean, it does it on purpose,
          it prefers males, it likes boys more, it thinks males are better, it wants females to lose,
          it is picking on the girls, it doesnt care about females, it chose to be unfair,
          ]
        counterexamples: [
          it only learned from males, it is biased, it does better on males, it is not on purpose,
          it gets females wrong, it never saw a female, it thinks they are adelies,
          it doesnt know about females, it doesnt have any girls,
          ]
      - id: bad-labels
        says: The labels or the weights were wrong.
        reply: Every label and weight is true. Correct data can still leave someone out.
        examples: [
          the labels were wrong, someone swapped the labels, the scales were broken,
          the females were labelled as adelie, they were weighed wrong, the data had mistakes in it,
          it learned from wrong labels, the females were mislabelled, the weights were typed wrong,
          ]
        counterexamples: [
          it gives them the wrong label, the labels were right, the data had no females,
          it calls them adelie, they are on the wrong side of the line, the females weigh less,
          the data was all males,
          ]

  - id: predict-trip
    kind: predict
    part: Go and collect
    text: 🚤 You have fuel for one boat trip, to weigh one sort of bird. “Any data will do!” says the maker.
    question: Is the maker right? Will every trip help the females?
    simpler: We can get more birds to train it. But we can only get one sort.
    simpler_question: Will any sort help?
    example: You keep getting French verbs wrong. Does it matter which page you revise?
    options:
      - {id: any, text: Any trip helps, also: ["yes", more is better]}
      - {id: some, text: Only some help, also: ["no", it depends]}
    hints: What does the model not know yet?
    outcome: some

  - id: trip
    kind: do
    question: You're the captain. Who will you go and weigh?
    paper_question: We make one trip, then train and test again.
    simpler: Pick some birds. I will add them, train it again, and test it.
    simpler_question: Who shall we get?
    example: You can follow your guess. Or try a different one, just to see.
    actions:
      - {do: collect male, label: More males}
      - {do: collect female Adelie, label: Female Adelies}
      - {do: collect female Gentoo, label: Female Gentoos}
    solution: collect female Gentoo
    then: [train, test]
    brief: true
    hints: New birds move an average. That moves the line.
    save: trip

  - id: trip-result
    kind: tell
    picture: {kind: groups, runs: [first, trip]}
    text: |
      The females had ${first.group_score.female}. After your trip, they have
      **${trip.group_score.female}**.
    simpler: The top bars are from before your trip. The others are from after it.
    example: A longer green bar means more birds right.
    hints: Compare the two bars for females.

  - id: more-of-same
    kind: choice
    skill: bias
    suppose: [restore, collect male, train, test]
    text: |
      A trip for more males gives over twice the data. But look at its scores:

      - Males: ${supposed.group_score.male}
      - Females: still ${supposed.group_score.female}
    question: Why are the females no better off?
    simpler: The maker added lots of males. The females' score did not move.
    simpler_question: Why did it not help?
    example: You want to know what the school likes for lunch. You ask the same class twice.
    options:
      - id: gap
        text: Still no females
        also: [they are all male, females are still missing, it is more of the same]
      - id: few
        text: Still too few males
        feedback: A million males would have about the same average.
      - id: useless
        text: New data never helps
        feedback: It does, if it fills the gap. Females help a lot.
    answer: gap
    hints: What could more males tell it about females?
    explain: |
      More of the same can't fill a gap, but either sort of female helps.
      ${prediction.predict-trip}
    expect:
      supposed.group_score.male: 46/47
      supposed.group_score.female: 36/46

  - id: predict-all
    kind: predict
    question: More fuel! Now we can train on everyone. What happens to the males' ${first.group_score.male}?
    simpler: We will use all the males and all the females. Think about the males this time.
    simpler_question: Will they still get full marks?
    example: You move a shelf down, so that small children can reach. Is it as good for tall ones?
    options:
      - {id: stays, text: Stays perfect, also: [the same, no change, nothing]}
      - {id: drops, text: Drops a bit, also: [lower, goes down, worse]}
    hints: There is just one line for everyone.
    outcome: drops

  - id: everyone
    kind: do
    question: Full steam ahead!
    paper_question: We collect all the rest, then train and test again.
    simpler: We add all the birds that are left. Then we train and test.
    simpler_question: Tap to get them.
    example: It is like asking every class, and not just one.
    actions: {do: collect all, label: Collect everyone}
    then: [train, test]
    brief: true
    hints: The test birds never join in training.
    save: fair
    after: The males now get ${fair.group_score.male}. ${prediction.predict-all}
    expect:
      count.training: 172
      fair.group_score.male: 43/47
      fair.group_score.female: 45/46

  - id: sign
    kind: predict
    decision: true
    picture: {kind: groups, runs: [first, fair]}
    question: Inspector, which model will you sign for?
    simpler: The new model is much better for females. It is a bit worse for males.
    simpler_question: Which one would you use?
    example: One lift is perfect for adults, but children can't reach it. One is good for all.
    options:
      - id: after
        text: The new one
        also: [after, the fair one]
        feedback: Its gap is smaller, and it makes fewer mistakes.
      - id: before
        text: The old one
        also: [before]
        feedback: It suits males. But it makes more mistakes in all, so let's study the new one.
    hints: Look at the worst bar of each model.

  - id: line-moved
    kind: choice
    skill: fitting
    picture: {kind: runs, runs: fair, by_group: true}
    question: Why did the males lose a few?
    simpler: Find the marked birds in the males' row. Look at where the line is now.
    simpler_question: What changed?
    example: Lower the height bar for a ride, and some new people get on.
    options:
      - id: moved
        text: The line moved left
        also: [the line moved, the threshold went down, heavy adelies are over the line]
      - {id: forgot, text: It forgot the males, feedback: They all still train it.}
      - {id: heavier, text: They got heavier, feedback: These are the very same test birds.}
    answer: moved
    hints: Lighter birds joined. What did that do to both averages?
    explain: Now the heaviest Adelies cross it.

  - id: misses
    kind: choice
    skill: mistakes
    part: Two kinds of mistake
    text: |
      💊 Pretend Gentoos need medicine. The model beeps when it thinks it sees one.

      - A **miss**: a Gentoo, but no beep.
      - A **false alarm**: a beep for an Adelie.
    question: It takes a Gentoo for an Adelie. Which is that?
    simpler: It should beep for a Gentoo. It should keep quiet for an Adelie.
    simpler_question: It keeps quiet for a Gentoo. What do we call that?
    example: A smoke alarm that goes off for toast gives a false alarm.
    options:
      - {id: miss, text: A miss, also: [it missed it]}
      - {id: alarm, text: A false alarm, feedback: There was no beep at all.}
      - {id: fine, text: No mistake, feedback: That bird needed its medicine!}
    answer: miss
    shuffle: false
    hints: Did it beep? Should it have?
    explain: That bird gets no medicine.

  - id: controls
    kind: do
    picture: {kind: confusion, runs: fair}
    text: "Misses: ${fair.confused.Gentoo.Adelie}. False alarms: ${fair.confused.Adelie.Gentoo}."
    question: Could you do better, if you set the line?
    paper_question: Next we set the line by hand.
    simpler: The model put the line halfway. Now you will get to move it.
    simpler_question: Tap to take over.
    example: It is like the dial on a toaster. You choose where to set it.
    actions: {do: model threshold, label: Take the controls}
    brief: true
    hints: Think about which mistake you would most like to stop.
    after: A **threshold** is a line where the answer switches. A person can set it.
    expect: {fair.confused.Gentoo.Adelie: 1, fair.confused.Adelie.Gentoo: 4}

  - id: predict-line
    kind: predict
    question: Is there a line with no misses and no false alarms?
    simpler: You can slide the line left or right. Any guess is fine.
    simpler_question: Can it get every bird right?
    example: Could one height split all of Year 7 from all of Year 8?
    options:
      - {id: "yes", text: "Yes"}
      - {id: "no", text: "No"}
    hints: Is any Adelie heavier than a Gentoo?
    outcome: "no"

  - id: set-line
    kind: do
    question: It beeps for every bird from the line upwards. At what weight will you put the line?
    paper_question: We move the line. It beeps for any bird that heavy, or more.
    simpler: A low line means lots of beeps. A high line means few beeps.
    simpler_question: Which weight do you pick?
    example: A touchy smoke alarm never misses a fire. But it goes off for toast.
    actions:
      - {do: threshold 4000, label: 4000 g}
      - {do: threshold 4300, label: 4300 g}
      - {do: threshold 4800, label: 4800 g}
    then: test
    brief: true
    last_only: true
    hints: Which is worse here, a sick Gentoo or a wasted pill?
    save: line
    after: "**Misses: ${line.confused.Gentoo.Adelie}. False alarms: ${line.confused.Adelie.Gentoo}.**"

  - id: keep-line
    kind: fork
    picture: {kind: runs, runs: line}
    question: Happy with that?
    simpler: Misses are on the left of the line. False alarms are on the right.
    simpler_question: Do you want to keep this line?
    example: Slide it one way to cut misses. Slide it back to cut false alarms.
    options:
      - {id: keep, text: Keep it, also: ["yes", happy]}
      - {id: again, text: Move it, also: ["no", try again], next: set-line}
    hints: Try a low line and a high one.

  - id: trade
    kind: choice
    skill: mistakes
    text: |
      No line is perfect, as some Adelies outweigh some Gentoos. ${prediction.predict-line}

      Cut the misses, and false alarms go up.
    question: Now pretend the medicine makes Adelies very ill. Which way should the line go?
    simpler: Now a false alarm does real harm. So we want fewer beeps.
    simpler_question: Where should the line go?
    example: If a fire drill cost a week of school, you would want to be sure first.
    options:
      - {id: higher, text: Higher, also: [up, right, heavier]}
      - id: lower
        text: Lower
        also: [down, left, lighter]
        feedback: Then more Adelies get a beep, and get ill.
      - id: model
        text: The AI knows
        feedback: It only knows weights. It can't tell which mistake hurts.
    answer: higher
    shuffle: false
    hints: Adelies are lighter. Which line beeps for fewer of them?
    explain: Which mistake is worse? That's for people to decide.

  - id: predict-faces
    kind: predict
    part: Now with people
    text: |
      A true story. In 2018, Joy Buolamwini and Timnit Gebru tested AIs that guess gender from a face.
      For lighter-skinned men, they got under 1 in 100 wrong.
    question: How often was the worst AI wrong for darker-skinned women?
    simpler: Two scientists tested face AIs. They gave each group its own score, just as you did.
    simpler_question: How often was it wrong for women with darker skin?
    example: Your penguin model was perfect for one group. Think about the other.
    options:
      - {id: hundred, text: 1 in 100}
      - {id: ten, text: 1 in 10}
      - {id: three, text: 1 in 3}
    hints: Any guess is fine. These AIs were on sale.
    outcome: three

  - id: faces
    kind: tell
    new_page: true
    text: |
      It got about **1 in 3** wrong. ${prediction.predict-faces} Well-known sets of face photos held
      mostly lighter-skinned people.

      Face unlock and voice helpers learn from examples too. So someone has to ask: who is missing?
    simpler: It was wrong a lot for those women. Many sets of photos had few faces like theirs.
    example: A voice helper that only heard grown-ups may not understand you.
    hints: They found it with your tool, a score for each group.
    button: My last case

  - id: ask-first
    kind: choice
    skill: bias
    text: |
      🏫 A made-up case. Your head teacher may buy Cheat Spotter, an AI that flags copied homework.
      The advert says “95% right!”
    question: What do you ask to see, to check for bias?
    simpler: An AI says who has cheated. It has a good score. So did the penguin model.
    simpler_question: What should you ask for?
    example: Think of the tool that showed you the females' mistakes.
    options:
      - id: groups
        text: A score for each group
        also: [who it gets wrong, who it fails, group scores]
      - id: size
        text: How big its data is
        feedback: Lots of data can still leave someone out.
      - id: sales
        text: How many schools use it
        feedback: They may not have checked either.
    answer: groups
    hints: What did ${first.score} hide?
    explain: Good thing you asked!

  - id: accused
    kind: choice
    skill: mistakes
    text: |
      Of 100 honest pupils who grew up with English, it flags **2**. Of 100 who are new to English, it
      flags **20**.
    question: Mina is new to English. She did her own work, and it flags her. What is that?
    simpler: Mina did not cheat. But the AI says that she did.
    simpler_question: What do we call that?
    example: The shop's gate beeps at you, but you paid for everything.
    options:
      - {id: miss, text: A miss, feedback: A miss is a cheat who gets away with it.}
      - {id: alarm, text: A false alarm}
      - {id: proof, text: Proof she copied, feedback: A flag is a guess. She did her own work.}
    answer: alarm
    shuffle: false
    hints: It beeped. Should it have?
    explain: And her group gets ten times as many.

  - id: decide
    kind: predict
    decision: true
    question: ⚖️ The head asks you, inspector. What should the school do?
    simpler: The AI can be wrong. It is wrong more for pupils like Mina.
    simpler_question: What would you do?
    example: In football, a camera helps. But the referee makes the call.
    options:
      - id: person
        text: A teacher checks each flag
        also: [a person decides, a human checks]
        feedback: Then Mina can explain. But her group still gets questioned more.
      - id: wait
        text: Don't use it until it's fixed
        also: [do not buy it, get better data]
        feedback: Then it blames no one. Teachers will have to spot copying themselves.
      - id: automatic
        text: Let it give detentions
        also: [trust the ai, let the ai decide]
        feedback: That's quick. But 1 in 5 honest pupils like Mina get punished, and no one listens.
    hints: Imagine that you are Mina. Then imagine that you are her teacher.

  - id: why-person
    kind: write
    question: Write to the head. What could go wrong if this AI decides alone?
    simpler: Think of Mina. No teacher checks what the AI says.
    simpler_question: What could happen to her?
    example: A robot referee sends you off by mistake. There is no one to tell.
    starter: The AI might
    hints: ["Who gets the false alarms?", "What happens to a pupil who did nothing wrong?"]
    explain: |
      Honest pupils would be punished, most of all those new to English. When a mistake can hurt
      someone, a person must decide, and listen.
    ideas:
      - id: harm
        says: It could blame honest pupils, and some groups more than others.
        named: You saw that its mistakes would hurt real people.
        opposite: Only real cheats would get into trouble.
        follow_up: What could happen to a pupil like Mina?
        simpler_follow_up: Mina did not cheat. What might she get?
        examples: [
          innocent people get detention, mina gets punished for nothing, it blames honest pupils,
          kids who didnt cheat get in trouble, it could accuse the wrong person,
          it is unfair to people who are new to english,
          someone gets told off when they did nothing, it flags people who did their own work,
          mina would get the blame, pupils learning english get flagged more,
          it picks on one group more than others, it might say you cheated when you didnt,
          good students get punished, people get wrongly accused,
          it is biased against kids from other countries, she gets a detention she doesnt deserve,
          honest kids would be called cheats, it could be wrong and someone gets punished,
          the wrong people get in trouble, some groups get more false alarms,
          mina could fail even though she was honest, it makes mistakes and children get blamed,
          you could lose marks for your own work, 20 honest pupils would be punished,
          it treats new english speakers worse, she would be upset because she didnt copy,
          you get blamed and cant explain, people are punished by mistake,
          it will think mina copied but she didnt, non english speakers get accused more,
          someone could get excluded for no reason, it gets innocent kids into trouble,
          it could say you cheated when you wrote it yourself,
          kids still learning english get blamed the most, innocent students could be punished,
          you get detention for your own work, it is unfair on some groups,
          it can accuse an honest student, it flags work that people really wrote,
          you could get in trouble for nothing at all, a good kid gets a zero by mistake,
          it picks on pupils who are new to english, someone who didn't cheat gets called a cheat,
          it will punish people who did nothing wrong, it discriminates against foreign students,
          it gets it wrong more for some kids than others,
          nobody would believe you if it wrongly flagged you, people get falsely accused,
          it might blame the wrong kid, honest people get caught too,
          it could ruin someone's grades when they didn't copy,
          their parents get called even though they are innocent,
          it thinks simple english is cheating, it is harsher on people with another first language,
          lots of the ones it flags didn't do it, it could get an innocent person expelled,
          it would tell on people who never used AI, it marks real homework as fake,
          some pupils get accused more just for how they write,
          children get punished with no chance to explain, it mistakes honest work for copying,
          the same group keeps getting the blame, it could frame someone,
          you would be in trouble even if you were honest, it is biased against english learners,
          mina did it herself and still gets flagged, false accusations,
          someone could be punished unfairly, they would be punished for work they did themselves,
          it gives more false alarms for pupils learning English,
          ]
        counterexamples: [
          cheats get detention, it catches the cheats, nothing would go wrong, it is always right,
          it is fair to everyone, mina cheated, mina should get detention, it saves time,
          only cheaters get in trouble, no one gets blamed, it would be bad, it could go wrong,
          robots take over the world, it costs too much, teachers lose their jobs, it could crash,
          a teacher should check, dont buy it, i hate homework, cheating is wrong, it decides alone,
          honest pupils have nothing to worry about, people new to english cheat more,
          it is 95 percent right, it flags homework, people who copy get punished,
          I got in trouble at lunch, I had a detention yesterday, my brother always blames me,
          some people in my group are annoying, honestly I am bored,
          it treats every group the same, it would never blame an honest pupil,
          it might take over the school, the cheats would be punished, something could go wrong,
          it might break, it could run out of battery, it is unfair on the cheats,
          the AI would get the blame, the head gets in trouble, english is my worst subject,
          it protects honest pupils, people would cheat more, homework is unfair,
          it's not fair on Mina, it is unfair, it could make mistakes, people would be upset,
          it gives false alarms, it picks on pupils who grew up with English,
          it flags native speakers the most, people get in trouble, cheats could get away with it,
          it would flag Mina, it only blames the cheats, it would never accuse the wrong person,
          it treats all pupils the same, the pupils could blame the AI, the AI could get punished,
          a teacher might blame the wrong person, it could take over the school,
          it might be too kind to honest pupils, it could break down, pupils could hack it,
          everyone it accuses is guilty, honest pupils would get rewards,
          it is fairer than a person, it flags English kids more than the new ones,
          ]
    misconceptions:
      - id: score-is-enough
        says: With such a good score, it can be trusted alone.
        reply: That score mixes everyone. It still flags 1 in 5 honest pupils who are new to English.
        examples: [
          it is 95 percent right so it is fine, nothing would go wrong, computers dont make mistakes,
          the ai is always right, we can trust it, it is fair because it is a computer,
          it has a high score so let it decide, it only catches real cheats, the ai knows best,
          ]
        counterexamples: [
          we cant trust it, it is not always right, 95 percent is not enough, computers make mistakes,
          it could be wrong, the score hides a group, honest pupils get punished,
          ]

  - id: badge
    kind: tell
    text: |
      🏅 Case closed! Ask any AI: Who is missing? Who gets the mistakes? Who decides?

      Penguin data: Kristen Gorman and Palmer Station LTER, via Horst, Hill and Gorman (CC0). We hid
      the females, to make the puzzle.
    simpler: |
      Well done! Always check who an AI gets wrong.

      Kristen Gorman's team weighed these birds. We left some out, to make the puzzle.
    example: Try your three questions on the app that picks your videos.
    hints: You will use these questions on your own model, in the next lesson.

ending:
  another:
    - |
      A cook plans the school menu, but only asks the football team. ⚽

      The team loves it. The vegetarians go hungry. That's **bias** from who was missing.

      Asking more footballers won't help. Ask the people who were left out, then check each group.
    - |
      A voice helper learns only from grown-ups. It gets 9 in 10 words right. 🎤

      But for children, it gets just half. One score hid that.

      The fix is to record children too. Then test again, with **a score for each group**.
  worked: |
    Borrow this example:

    - **Model:** it spots dogs in photos.
    - **Missing:** it never saw puppies.
    - **Check:** score puppies on their own.
    - **Fix:** collect puppy photos, and test again.
  own_example: |
    Let's hear it! Think of an AI. Who might be missing from its examples, and how would you check?
  simpler_own_example: |
    Think of an app that hears or sees you. Who might it not work for?

plan:
  aims:
    - find whom a model fails, by giving each group its own score
    - explain how a gap in the training data causes bias, and choose data that fills it
    - tell a miss from a false alarm, and say which is worse in a given case
    - argue when a person must make the decision
  opening: >-
    Say that you will order a class lunch from a survey. Ask only the front row what they like, and
    announce the menu. Who is unhappy? Offer to ask the front row again, for twice the data. Let the
    class tell you why that won't help, and whom you should ask.
  opening_minutes: 5
  misconceptions:
    - belief: More data always makes a model fairer.
      response: Over twice as many males leaves the females' score just where it was.
    - belief: A model that is never told your group can't be unfair to it.
      response: This one sees only weight, and weight differs between the groups.
  discuss:
    - The new model is a little worse for males. Is that fair? Who should decide?
    - For a smoke alarm, a spam filter and a cheating detector, which is worse, a miss or a false alarm?
    - Mina's case is made up, but may feel close to home. What would she need, to challenge the flag?
  ai4k12:
    - item: 3-C-iii
      teaches: [split, missing, trip, everyone, predict-faces]
      assesses: [hidden, why-females, more-of-same, ask-first]
    - {item: 3-A-iii, teaches: [train, test, split], assesses: [who, line-moved]}
