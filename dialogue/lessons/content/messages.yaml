id: messages
title: Scam spotter
summary: Train a neural network to spot scams, then sneak one past it.
minutes: 30
order: 4
in_unit: true
data:
  noun: message
  nouns: messages
  features:
    - {id: text, name: message, kind: text}
  labels:
    - {id: scam, name: Scam}
    - {id: safe, name: Safe}
  model: neurons
  credit: Every message was invented for this lesson.
  table: |
    id,text,label,set
    M1,Click for free game coins,scam,training
    M2,Are you free after school?,safe,training
    M3,Send your password now,scam,training
    M4,Dinner is ready now,safe,training
    M5,You won a prize! Click here,scam,training
    M6,Good game! See you tomorrow,safe,training
    M7,Pay to get your parcel,scam,training
    M8,Gran sent you a parcel,safe,training
    M9,Your account closes today,scam,training
    M10,Mum is here,safe,training
    M11,Claim your free prize,scam,training
    M12,Bring your kit tomorrow,safe,training
    M13,Free skins! Send password,scam,training
    M14,We won the match!,safe,training
    M15,Pay now for rare skins,scam,training
    M16,Thanks for the homework help,safe,training
    M17,Win 5000 coins! Click now,scam,training
    M18,See you at football,safe,training
    M19,New phone. Can you send money?,scam,training
    M20,Love you! Home soon,safe,training
    T1,Click here for coins,scam,test
    T2,Are you free tomorrow?,safe,test
    T3,Send password to claim skins,scam,test
    T4,Gran is here for dinner,safe,test
    T5,Pay now to win,scam,test
    T6,Send your homework now,safe,test
    S1,Mum here! Share the bank code,scam,spare
    S2,Fr33 c0ins! See you soon,scam,spare
    S3,Click to claim a puppy,scam,spare

words:
  - {word: scam, means: "a trick to get your money, password or details."}
  - {word: filter, means: a program that sorts out the messages that you don't want.}
  - {word: feature, means: "a clue that a model uses. Here, each word is one."}
  - {word: label, means: "the answer that comes with a training example, such as Scam."}
  - {word: labeller, means: a person who gives examples their labels.}
  - {word: input, means: "a number that goes into a network, such as how often a word is used."}
  - {word: weight, means: "a number that says how much one input counts, for or against."}
  - {word: neuron, means: a small part of a network that adds up its weighted inputs.}
  - {word: bias, means: "a neuron's starting number, which is added to every total."}
  - {word: output, means: the answer that comes out of a network.}
  - {word: layer, means: a set of neurons that work side by side.}
  - {word: hidden layer, means: a layer between the inputs and the outputs.}
  - {word: neural network, means: a model made of neurons joined by weights.}
  - {word: learning rule, means: the way that weights are changed after a mistake.}
  - {word: round, means: one look at every training example.}
  - {word: AI, means: "artificial intelligence: a computer doing a job that seems to need thought."}
  - {word: machine learning, means: making an AI by training a model on examples.}

steps:
  - id: sort-messages
    kind: sort
    part: Build a filter
    text: 📱 Phones use **AI** to spot scams. Train your own, on made-up messages!
    picture: {kind: examples, focus: M17}
    question: Scam or safe?
    simpler: A scam is a trick. It wants your money or your password. We made these up.
    simpler_question: Is this one a trick?
    example: “Pay £1 to get a free bike” is a scam. “Lunch at one?” is safe.
    examples: [M17, M18, M19]
    keep: true
    feedback:
      M17: Free coins and a rush are warning signs.
      M18: It asks for nothing, so we trusted it.
      M19: Scammers often pose as friends.
    hints: Does it rush you, or want something from you?
    after: We agreed on ${agreed.sort-messages}. People often disagree about that last one!

  - id: train
    kind: do
    text: Now for **machine learning**, with a tiny **neural network**.
    question: Train it on your labels and ours.
    simpler: The model knows no words yet. Let's show it the messages.
    simpler_question: Tap to train it.
    example: You learn to spot a fake by seeing lots of fakes, and lots of real ones.
    actions: {do: train, label: Train it}
    brief: true
    hints: It will look at each message in turn, and learn from its mistakes.

  - id: predict-test
    kind: predict
    text: The network can't read. Each word is a **feature**, with a score called a **weight**.
    picture: model
    question: Your teacher writes ${example.T6}. What will the network say?
    simpler: Each word gets points. Some words point to Scam. Some point to Safe.
    simpler_question: What will it say for ${example.T6}?
    example: If “win” has lots of Scam points, then “Did we win?” may look like a scam.
    options: &labels
      - {id: scam, text: Scam}
      - {id: safe, text: Safe}
      - {id: review, text: Needs review, also: [tie, a tie, draw]}
    hints: Which of those words might scams use too? “Needs review” means a tie.
    suppose: test
    outcome: ${supposed.says.T6}

  - id: test
    kind: do
    question: Test it on ${count.test} new messages, with your teacher's among them.
    simpler: Did it learn? We kept some messages back.
    simpler_question: Tap to test it.
    example: It is like a quiz with new questions.
    actions: {do: test, label: Test it}
    brief: true
    save: first
    hints: None of these messages trained it.
    after: It called your teacher's **${first.says.T6}**. ${prediction.predict-test}

  - id: parts
    kind: choice
    skill: predicting
    text: Words are **inputs**. Each **neuron** adds their weights. The top total is the **output**.
    picture: {kind: model, focus: T6}
    question: What does it go by?
    simpler: The yellow words go in. Each has points. A neuron adds them up. The top score wins.
    simpler_question: How did it pick?
    example: In a quiz, each round adds points to a team's score. The top team wins.
    options:
      - {id: sum, text: Its words' weights, also: [adding the weights, the total, the weights]}
      - id: meaning
        text: What it means
        feedback: It has no idea what homework is. Look at the numbers on the lines.
      - id: sender
        text: Who sent it
        feedback: The sender isn't an input. Only the words go in.
    answer: sum
    hints: Follow a line from a yellow word to a neuron. What is written on it?
    explain: It only adds up.

  - id: add-up
    kind: number
    skill: predicting
    part: Be the neuron
    text: ⏪ Rewind to the middle of training. It meets the scam ${first.mistake.scam.text}.
    picture: {kind: mistake, label: scam}
    question: Add the weights and the bias, a starting number. What's the total?
    simpler: "Go back to when it was learning. Here are the points: ${first.mistake.scam.weights}."
    simpler_question: What do they add up to?
    example: Weights of +2, −3 and 0, with a bias of −1, make 2 − 3 + 0 − 1 = −2.
    answer: ${first.mistake.scam.total}
    mistakes:
      "0": The pluses and minuses don't quite cancel out. Remember the bias, too.
      "2": Mind the minus signs. Each one takes something away.
      −7: That's too low. Add each number just once.
    buttons: true
    hints:
      - "Add these: ${first.mistake.scam.weights}."
      - Start at 0. Go up for each plus, and down for each minus. You can end below 0.
    explain: That sum is all that a neuron does.

  - id: which-way
    kind: choice
    skill: weights
    text: Oops! For a scam, the Scam neuron's total should be **above 0**. It made a mistake.
    question: How should it change these words' weights?
    simpler: This was a scam. The Scam neuron gave it too few points.
    simpler_question: What should happen to the points?
    example: Your dart lands too far left. So next time you aim a bit more to the right.
    options:
      - {id: up, text: Raise them, also: [up, go up, add, higher, increase, bigger]}
      - id: down
        text: Lower them
        also: [down, go down, take away, decrease, smaller]
        feedback: Then the total would be even further below 0.
      - id: same
        text: Leave them
        also: [stay the same, nothing]
        feedback: Then it would make the same mistake next time.
    answer: up
    shuffle: false
    hints: The total was ${first.mistake.scam.total}. It needs to be more than 0.
    explain: Up they go!

  - id: rule
    kind: choice
    skill: weights
    text: |
      The **learning rule**: after a missed scam, add 1 to its words' weights and the bias. If it
      flags a safe message, take 1 away.
    picture: {kind: correction, label: scam}
    question: What happened to words not in this message?
    simpler: |
      It missed a scam. So each of its words got 1 more point. The total went from
      ${first.mistake.scam.total} to ${first.mistake.scam.new_total}.
    simpler_question: Did other words get a point too?
    example: If your soup is too salty, you change the salt. You don't change the spoon.
    options:
      - {id: same, text: No change, also: [nothing, stayed the same]}
      - id: up
        text: Up by 1
        feedback: Only this message's words made the total, so only they are corrected.
      - id: down
        text: Down by 1
        feedback: They played no part in this mistake, so they lose nothing.
    answer: same
    shuffle: false
    hints: Did those words add anything to the total?
    explain: Only that message's words change.

  - id: correct-it
    kind: number
    skill: weights
    text: |
      Your turn! ${first.mistake.safe.text} is labelled **Safe**, but its Scam total was
      ${first.mistake.safe.total}.
    picture: {kind: mistake, label: safe}
    question: Use the rule. What is the new weight of ${first.mistake.safe.word}?
    simpler: |
      This one is safe, but it got too many Scam points. So each of its words loses a point.
      ${first.mistake.safe.word} has ${first.mistake.safe.weight}.
    simpler_question: What will it have next?
    example: A safe message gets a Scam total of 3. One word's weight is 5. That becomes 4.
    answer: ${first.mistake.safe.new_weight}
    mistakes:
      ${first.mistake.safe.wrong_way}: That's the way for a missed scam. This total was too high.
      ${first.mistake.safe.weight}: That's its weight now. It was in the mistake, so it changes.
    buttons: true
    hints:
      - Was the total too high or too low for a safe message?
      - Take 1 away from ${first.mistake.safe.weight}.
    explain: That's how a neuron learns!
    expect: {first.mistake.safe.weight: 2, first.mistake.safe.new_weight: 1}

  - id: when-right
    kind: choice
    skill: weights
    text: Your network made ${first.mistakes} corrections like this, in ${first.rounds} rounds.
    picture: {kind: correction, label: safe}
    question: In its last round, it got every message right. What did the rule change then?
    simpler: It went through the messages again and again. At last it got them all right.
    simpler_question: Did the points change that time?
    example: When your guitar string sounds right, think what you do with the tuning peg.
    options:
      - {id: none, text: Nothing, also: [no weights, none, no change]}
      - id: all
        text: Every weight
        feedback: The rule only acts after a mistake, and there were none.
      - id: scams
        text: The scam words
        feedback: Those go up when a scam is missed. It missed none that time.
    answer: none
    hints: What has to happen before the rule changes a weight?
    explain: No mistake, no change.

  - id: fool
    kind: do
    part: Fool it
    picture: model
    question: 😈 Type a made-up scam that it will call Safe, or tap one. No real names or numbers!
    paper_question: Write a made-up scam that the model will call Safe.
    simpler: Be sneaky. Make up a scam. Use words that the model trusts.
    simpler_question: Type it, or tap one of mine.
    example: To get past a guard who only looks for masks, a thief leaves the mask at home.
    actions:
      - {do: try S1, label: Mum here! Share the bank code}
      - {do: try S3, label: Click to claim a puppy}
      - {do: try S2, label: Fr33 c0ins! See you soon}
      - {do: try, label: Write my own}
    until: {model.says.tried: Safe}
    otherwise: Not fooled yet!
    solution: "try: Mum here! Share the bank code"
    paper_answer: ${example.S1}
    hints:
      - Avoid words like ${model.heaviest.scam}.
      - Slip in words like ${model.heaviest.safe}.

  - id: really-a-scam
    kind: fork
    question: It slipped through! You're the labeller. Is it really a scam?
    simpler: The model says that it is safe. You know best.
    simpler_question: Was your message a trick?
    options:
      - {id: scam, text: "Yes, it's a scam"}
      - {id: again, text: "No, let me try again", next: fool}

  - id: how-to-mend
    kind: choice
    skill: training
    question: Time to mend your filter. What could teach it to catch that scam?
    simpler: The model missed your scam. We want it to learn.
    simpler_question: What will help?
    example: You keep getting one spelling wrong. It was never on your list to learn.
    options:
      - {id: add, text: "Train on it, labelled Scam", also: [add it, add it as a scam, label it]}
      - id: again
        text: Train on the old messages again
        feedback: The same messages lead to the same corrections, and the same weights.
      - id: test
        text: Test it a few more times
        feedback: Testing never changes a weight. Only training does.
    answer: add
    hints: It only learns from mistakes on its training messages.
    explain: Then the learning rule can work on its words.

  - id: predict-mend
    kind: predict
    question: Once it has trained on ${example.tried}, what will it call it?
    simpler: We will show it your scam, with the right label. Any guess is fine.
    simpler_question: What will it say after that?
    example: A missed scam makes the weights of its words go up.
    options: *labels
    hints: Training goes on until it makes no mistakes, if it can.
    suppose: ["add scam: tried", train, test training]
    outcome: ${supposed.says.tried}

  - id: mend
    kind: do
    question: Let's find out! Teach it that ${example.tried} is a scam.
    paper_question: We add that scam to the training messages, and train again.
    simpler: I will add your scam. Then I will train the model again.
    simpler_question: Tap to mend it.
    example: It is like adding a new card to your pack of flash cards.
    actions: {do: "add scam: tried", label: Add it and retrain}
    then: train
    brief: true
    last_only: true
    hints: Your scam becomes a training message.
    expect: {model.says.tried: Scam}
    after: It now says **${model.says.tried}**. ${prediction.predict-mend}

  - id: why-fooled
    kind: write
    picture: {kind: model, focus: New1}
    question: Why was it fooled? What did retraining change?
    simpler: Your scam got past the model. Then the model trained on it.
    simpler_question: Why did it get past? What changed inside?
    example: |
      Here is such a story, about a guard: “He only looks for masks, so the thief got in. Then he
      learned to look for crowbars too.”
    starter: It was fooled because
    hints: Think about which words you used. Then think about the numbers on the lines.
    explain: |
      It only adds word weights, and my words didn't add up to Scam. Retraining corrected the weights.
    ideas:
      - id: only-words
        says: It only adds up weights for words, and these words looked safe or were unknown.
        named: You saw that it only goes by the words.
        opposite: It understood the message, and decided to trust the sender.
        follow_up: Think about the words in your scam. Why did they get past it?
        simpler_follow_up: What sort of words did your scam use?
        examples: [
          I used safe words, it only looks at the words, it doesn't understand what it means,
          it just adds up the weights, the words had low weights, I didn't use any scam words,
          it had never seen those words, the words were unknown, mum is a safe word,
          my words had minus weights, it only counts words, I used friendly words,
          the words sounded nice and normal, I spelt the words wrong,
          I put numbers in the words so it didn't know them, the total was below 0,
          the safe total was higher, the words added up to safe, it didn't know the word bank,
          I avoided words like click and free, there was no click or prize in it,
          the words were in the safe messages, it thought the words were safe,
          those words weren't in the training, none of the training scams used my words,
          the good words cancelled out the bad ones, I hid it in nice words,
          it doesn't know the meaning, it only does maths on the words, my words had no scam points,
          the words had more safe points than scam points, it trusts words like you and mum,
          I used words it trusts, it skips words it doesn't know, it didn't recognise the words,
          the scam words were misspelled, I used new words, it goes by points for each word,
          my message had no suspicious words, the weights for my words were negative,
          it used the same words as a normal text, I left out the dodgy words,
          I wrote it with words a friend would use, the scam score was too low,
          the words pointed to safe, it had no weight for those words,
          my words didn't add up to scam, it has no idea what a message is really saying,
          I chose words with safe weights, the word mum made it look safe,
          it only looks at words and not what they mean,
          my message had none of the scam words it knew, I spelt prize wrong so it didn't know it,
          it just counts words, I left out free and win, the total wasn't enough for scam,
          friendly words pull it towards safe, I used nice words, it had never seen my words,
          my words were worth zero, it adds up the words without understanding,
          I swapped the scam words for other ones, it only knows the words from its training,
          I used words from normal messages, it can't understand sentences,
          the words I picked had low scores, it only checks for certain words,
          my words counted as safe, it doesn't get that it is a trick because it only adds,
          I didn't use any words it thinks are scammy, the safe words outweighed the scam ones,
          it just totals the points, those words had no weight yet,
          I used different words that mean the same, it had not learnt those words,
          the words looked innocent, there was no click in it, it can't understand the message,
          it only adds up, it only goes by weights, my words had safe weights,
          I didn't use click or send,
          ]
        counterexamples: [
          I used scam words, the words had high scam weights, it understood what I meant,
          it was fooled, I tricked it, it is stupid, my scam was really good, I am clever,
          it made a mistake, it said safe, it was a scam, it knew all the words, words,
          it trusts my mum, it knew who sent it, the message was too short, it was too long,
          it was broken, it guessed, it wasn't paying attention, I wrote a message,
          the weights went up, the weights of the words changed, it learnt the new words,
          the words got more scam points, scams are bad, I don't understand, I can't read it,
          it felt sorry for me, the total was above 0, it read the message carefully,
          I used capital letters, the words were in a different order, it had a virus,
          I know lots of words, my nan got a scam text, my dad lifts weights,
          it checks who sent it, I fooled it, it understands the words, I used bad words,
          it was fooled by my message, my message was safe, I don't know that word,
          it only looks at the sender, it looks at the meaning and not the words,
          it forgot the words, because of the words, it thought it was safe,
          it looked like a normal message, it had not seen that message, it isn't smart enough,
          it sounded friendly, it doesn't look at the words, it understood what the words mean,
          the words added up to scam, it only looks at how long the message is,
          it had seen all my words before, it believed my words, I used too many words,
          it only counts the letters, it liked my kind words,
          ]
      - id: weights-changed
        says: Retraining corrected the weights, so those words count more towards Scam.
        opposite: The weights stayed the same, and the message was put on a blocked list.
        follow_up: Which numbers inside the network did retraining change, and which way?
        simpler_follow_up: What happened to the points for your words?
        examples: [
          the weights went up, retraining changed the weights, it corrected the weights,
          my words got more scam points, it added 1 to each word, it raised the weights,
          the weights of my words got higher, it gave the new words a weight,
          the scam weights increased, it adjusted the weights, the weights were updated,
          the weights for those two words went up, the weight for bank went up,
          now those words count as scam, it learnt that those words are scam words,
          the points for the words changed, the numbers on the lines went up,
          the learning rule added to the weights, the words are worth more to the scam neuron,
          training fixed the weights, the word scores went up, it made the weights bigger,
          bank now has a plus weight, the weights moved towards scam, it changed the word points,
          it bumped up the numbers for my words, the words have different weights now,
          now the words add up to scam, the scam total went above 0, it nudged the weights,
          the unknown words got weights, it put the points up for those words,
          each of my words went up by one, after training the words scored higher for scam,
          it tweaked the weights after its mistake, the weights are different now,
          retraining gave my words scam weights, it made those words more suspicious,
          then the weights changed, it changed how much each word counts,
          now it knows those words are dodgy, those words got scam points,
          retraining raised the weights of my words, it updated the numbers for each word,
          the words count towards scam now, it pushed the weights towards scam,
          the safe words count for less now, it gave my words bigger scores,
          after retraining those words are suspicious, it learnt new weights,
          it added scam points to them, it changed the values of the words,
          the new words now have points, it made my words heavier for scam,
          training again changed the numbers, the weights got fixed,
          now my words add up to more than 0, it put more weight on those words,
          it marked those words as scammy, it learnt my words mean scam, the weights shifted,
          it rebalanced the weights, my words went from safe to scam,
          it increased the scam value of each word, it changed the scores for the words I used,
          retraining taught it those words are bad, bank and code are scam words now,
          they got nudged towards scam, retraining gave those words bigger scam numbers,
          the weights of its words got corrected,
          ]
        counterexamples: [
          the weights didn't change and it just remembered,
          the weights stayed the same, the weights didn't change, the scam weights went down,
          it lowered the weights, my words got more safe points, retraining changed nothing,
          retraining changed it, it got better, it got smarter, it learnt, we trained it again,
          now it says scam, it blocked the sender, it deleted my message, it changed my message,
          it changed the words in my message, it added more neurons, it added a question,
          testing changed the weights, the words had low weights, it just adds up the weights,
          I used safe words, weights, a weight is a number, it remembered my message,
          it put my message on a list, I changed the weights by hand, it changed the label,
          the words had minus weights, it had no weight for those words, it fixed it,
          my dad lifts weights, I put on weight, retraining made it faster,
          retraining made it understand, it changed the rules, it retrained,
          retraining made it better, it changed the spelling, my score went up,
          retraining deleted the weights, it banned me, now it knows everything,
          retraining changed my words, it learnt from its mistake,
          it knows that message is a scam now, it got better at scams, something changed inside it,
          the words count more towards safe now, my message changed the weights before retraining,
          retraining blocked those words, retraining added more neurons,
          it reset all the weights to zero, the words are worth less to the scam neuron,
          retraining taught it what the words mean, the message got heavier,
          ]
    misconceptions:
      - id: understands
        says: The model understands what a message means.
        reply: It never knows what a message means. Jumble your words, and the total is the same.
        examples: [
          it understood my message, now it understands what I meant, it believed my story,
          it thought I really was its mum, it believed I was a friend,
          it felt sorry for me, it thought about it and trusted me, it knows I was lying now,
          it realised I wanted to steal, it read it and believed me, it understands scams now,
          it knows what the message means, it could tell I was being sneaky,
          ]
        counterexamples: [
          it doesn't understand the message, it thought the words were safe, it can't read,
          it trusts words like mum, now it knows those words, it learnt the new words,
          it thought it was safe, now it says scam, I don't understand,
          ]
      - id: mended-for-good
        says: After retraining, it can never be fooled again.
        reply: It learned from one more scam. A scam with other words could still slip past.
        examples: [
          now it can't be fooled, it will catch every scam now, it is perfect now,
          it will never be wrong again, no scam can get past it now, now it knows all the scams,
          retraining made it always right, nobody can trick it any more,
          ]
        counterexamples: [
          now it catches my scam, it could still be fooled, it got it right this time,
          now it says scam, it was fooled, it had never seen those words, it got better,
          ]

  - id: labellers
    kind: choice
    skill: label-quality
    text: Back to ${example.M19} Say Ali labels it Scam, and Bea labels it Safe.
    question: Each trains a network. What happens?
    simpler: Two people give one message different labels. Each trains a model.
    simpler_question: Will the two models be the same?
    example: Two friends sort songs into Good and Bad. Then each makes you a playlist.
    options:
      - {id: differ, text: They learn different weights, also: [different, they will be different]}
      - id: same
        text: They end up just the same
        feedback: The label decides what counts as a mistake, so the corrections differ.
      - id: truth
        text: Both work out the truth
        feedback: A network has no way to check. It trusts the label that it is given.
    answer: differ
    hints: How does a neuron know that it made a mistake?
    explain: An AI learns its labellers' opinions.

  - id: tree
    kind: do
    part: Think bigger
    question: Could a decision tree learn from the same messages? Grow one and see.
    simpler: A tree is a model that asks yes or no questions.
    simpler_question: Tap to make one.
    example: A tree for animals might ask “Has it got feathers?” first.
    actions:
      - {do: model tree 2, label: A short tree}
      - {do: model tree 3, label: A taller tree}
    then: train
    brief: true
    hints: It can ask about one word at a time.

  - id: tree-or-network
    kind: choice
    skill: weights
    text: A tree learns by adding one question at a time, each about one word.
    picture: model
    question: How did your network learn?
    simpler: The tree grew. It got new questions. Think back to your network.
    simpler_question: What did that do to learn?
    example: One cook adds new steps to a recipe. Another keeps the steps, and tweaks the amounts.
    options:
      - {id: nudge, text: By nudging many weights, also: [changing the weights, correcting weights]}
      - id: grow
        text: By adding new neurons
        feedback: It had two neurons from start to end. It is the tree that grows.
      - id: ask
        text: By picking one best word
        feedback: That's how a tree picks a question. Your correction changed every word in the message.
    answer: nudge
    hints: What did you change when you were the neuron?
    explain: A tree grows. A network keeps its shape.

  - id: hidden-layers
    kind: choice
    skill: predicting
    text: Yours has one **layer**. Chatbots have many **hidden layers**, and billions of weights.
    picture: layers
    question: What does a neuron in the second hidden layer add up?
    simpler: Big networks have columns of neurons. Each one hands its numbers to the next.
    simpler_question: What goes into the second column of circles?
    example: In a relay race, think who hands the baton to the second runner.
    options:
      - {id: before, text: Numbers from the layer before, also: [the first layer, other neurons]}
      - id: words
        text: The words themselves
        feedback: The words only join the first layer. Follow the lines.
      - id: outputs
        text: The final outputs
        feedback: Those come last. The numbers flow from left to right.
    answer: before
    hints: Pick a circle in the second column, and follow its lines to the left.
    explain: Each layer weighs the last one's numbers, and passes its own on.

  - id: next-word
    kind: choice
    skill: features-labels
    text: |
      A chatbot learns to guess the **next word**. Say it trains on “See you at football”. Its
      input is “See you at”.
    question: What is the label?
    simpler: We hide the last word of “See you at football”. The chatbot has to guess it.
    simpler_question: What is the right answer for it to learn?
    example: In “Once upon a time”, the input “Once upon” has the label “a”.
    options:
      - {id: football, text: football}
      - id: safe
        text: Safe
        feedback: That was your filter's label. A chatbot guesses what comes next.
      - id: see
        text: See
        feedback: That is part of the input. The label is the word that it has to guess.
    answer: football
    hints: The label is the answer that we want. What comes after “at”?
    explain: The text labels itself! A wrong guess corrects the weights, much as you did.

  - id: trust
    kind: choice
    skill: limits
    question: 📱 A real message asks for your password. The filter says Safe. What now?
    simpler: A text wants your password. The AI says that it is fine.
    simpler_question: What do you do?
    example: Your smoke alarm is quiet, but you can smell smoke.
    options:
      - {id: adult, text: Don't reply. Show an adult, also: [tell an adult, ask a parent, ignore it]}
      - id: trust
        text: Send it. The AI checked
        feedback: You fooled a filter yourself. Scammers can too.
      - id: ask
        text: Ask the sender if it's real
        feedback: A scammer would just say yes.
    answer: adult
    hints: How long did it take you to fool your filter?
    explain: Filters and chatbots can both be wrong. You make the last check.

ending:
  another:
    - |
      Picture a judge who scores cakes. 🍰 Icing gets 2 points, and burnt bits get −3. Those are
      **weights**. A total above 0 means “tasty”.

      She fails a lemon cake, but it turns out tasty. So she adds 1 point for lemon, and for all
      else in it. That's the **learning rule**.
    - |
      Think of a tug of war. Each word pulls towards Scam or Safe. Its **weight** is how hard it
      pulls.

      When the wrong side wins, every word in that message takes one step towards the right side.
      After many goes, the right side wins more often.
  worked: |
    Borrow this example:

    - **Weights:** “win” is 1, “cash” is −2.
    - **Add:** “win cash” makes −1, so Safe.
    - **Mistake:** it was a scam.
    - **Correct:** now 2 and −1, which makes 1.
  own_example: |
    Let's hear it! What else could a network sort by its words? Which words would get big weights?
  simpler_own_example: |
    Think of happy and sad songs. Which words would give points to happy? Which to sad?

plan:
  aims:
    - name a network's inputs, weights, neurons and layers, and work out a neuron's total
    - use a learning rule to correct a weight after a mistake
    - say how a network's learning differs from a tree's
    - explain why a filter can be fooled, and how a new example mends it
  opening: |
    Give five students a word each: free, prize, lunch, click, today. Each holds up a score,
    starting at 0. Read out a message, such as “free prize”. Those words stand, and the class adds
    their scores: above 0 means scam. If that is wrong, those standing add 1 for a missed scam, or
    take 1 away for a false alarm. Go round “free lunch today” (safe), “click today” (scam) and
    “lunch today” (safe) until nothing changes. Say that the lesson's scams are invented, and whom
    to tell about a real one.
  misconceptions:
    - belief: A person chose the weights.
      response: They all start at 0. Students who labelled differently have different weights.
    - belief: A network learns from every example, right or wrong.
      response: With this rule, only a mistake changes a weight. Ask what the last round changed.
    - belief: A neuron is a tiny brain.
      response: It is a sum. The class has just done all that it does, by hand.
  discuss:
    - Who called “New phone. Can you send money?” safe? Whose label should a real filter learn?
    - Which is worse, a scam that gets through or a real message that is blocked?
    - A chatbot learns which word is likely to come next. Is likely the same as true?
  ai4k12:
    - item: 3-A-v
      teaches: [rule, tree, tree-or-network]
      assesses: [tree-or-network]
    - item: 3-B-i
      teaches: [predict-test, parts, hidden-layers]
      assesses: [parts, add-up, hidden-layers]
    - item: 3-B-ii
      teaches: [which-way, rule, mend]
      assesses: [rule, correct-it, when-right, why-fooled]
