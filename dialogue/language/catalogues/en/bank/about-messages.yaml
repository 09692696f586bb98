# What students ask at the steps of the lesson messages.

- id: messages-why-scams
  question: Why do people send scams?
  answer: >-
    To steal money, passwords or accounts. Sending millions of messages costs almost nothing, so it
    pays even if hardly anyone falls for it. It is a crime, and never the fault of the person who is
    tricked.
  also: [why do scammers do it, what do scammers want, do people actually fall for these,
    who sends scam texts, do scammers get caught, what would they do with my password,
    what happens if you click the link, whats wrong with winning coins,
    why is a prize message a scam]
  where: [messages, messages/sort-messages, messages/trust]

- id: messages-new-phone
  question: Is “New phone” a scam or not?
  answer: >-
    You can't tell from the words alone, which is why people disagree. Scammers often pretend to be
    family with a new phone, so we label it Scam. In real life, ring the person's old number to
    check.
  also: [what if it really is my friend with a new phone, why is the new phone one a scam,
    what does that last one splits people mean, it could be real though,
    how do i know if its really my mum, why do people disagree about that message,
    which of them has the right label, my mum actually texted me that once,
    how can it be a scam if it just asks for money, what if i labelled it safe,
    does my label change the model]
  where: [messages, messages/sort-messages, messages/train, messages/labellers]

- id: messages-cant-read
  question: How does it work without reading?
  answer: >-
    It has a weight for each word that it trained on. It adds up the weights of the words in a
    message. If the Scam total is the higher one, it says Scam. It never knows what any of the words
    mean.
  also: [how can it spot scams if it cant read, how does it decide its a scam,
    how does the filter work, how does it know which words are bad,
    what does the top total is the output mean, how do words get a score,
    how does it choose scam or safe, so it doesnt know what the message says,
    how does it know what a scam looks like, does it just look for words like prize,
    how can adding up catch a scam, what does adds their weights mean]
  where: [messages/predict-test, messages/parts]
  gives_away: [messages/parts]

- id: messages-weight-name
  question: Why is it called a weight?
  answer: >-
    It is how much a word “weighs” in the decision, as when you weigh up a choice. A big weight tips
    the total a long way, and a weight of 0 does nothing. It has nothing to do with grams.
  also: [words arent heavy, weight like kilograms, why weight and not score,
    how can a word have a weight, is a bigger weight more scammy, what does a weight of 0 mean,
    is a weight like points]
  where: [messages/predict-test]

- id: messages-network-picture
  question: How do I read the network?
  answer: >-
    Words are the inputs. Each line carries one word's weight to a neuron, and there is a neuron for
    each label. A neuron adds up what reaches it, and the one with the higher total gives the
    answer.
  also: [what are the lines and circles, what are the numbers next to the words,
    what does the diagram show, what are the circles for,
    which bit is the neuron, what do the colours of the lines mean,
    what is this picture with all the lines, i dont get this picture,
    what are all these lines joining up, why is there a scam circle and a safe circle,
    what are the inputs in the picture, what do the plus and minus numbers mean,
    where is the output]
  where: [messages/parts]

- id: messages-teacher-scam
  question: Why is my teacher's text a scam?
  answer: >-
    Calling a safe message a scam is a false alarm. Words such as “send” and “now” turned up in
    training scams, so they push the total towards Scam. The model can't tell who wrote a message,
    or why.
  also: [why did it say scam for the homework one, why does it think my teacher is a scammer,
    why did it get the teachers message wrong, homework isnt a scam, which word made it say scam,
    why only 5 out of 6, is now a scam word, how is send your homework a scam,
    would it block my teacher, why did it get that one wrong its from a teacher,
    is it because of the word send, what if it blocks a real message]
  where: [messages/parts]

- id: messages-how-to-total
  question: How do I work out the total?
  answer: >-
    Find the weight beside each lit word in the picture. Add them all together, then add the bias. A
    minus number takes away, and the total can be below 0.
  also: [which numbers do i add, where are the weights, do i add the bias too, what do i add up,
    can the answer be a minus, do i count the zeros,
    do i add all the words or just the yellow ones, how do i type a negative number,
    i dont get what to add, which number is the bias, what do i do with the minus ones,
    where do i find the numbers, is it just adding, what if a word has no number]
  where: [messages/add-up]

- id: messages-start-at-zero
  question: Why do weights begin at 0?
  answer: >-
    At first it knows nothing, so no word counts for or against. Each mistake in training then
    nudges some weights. By this message it has already been corrected, so some are no longer 0.
  also: [why does everything start at zero, if they began at 0 why arent they all 0,
    why are some already minus, why are we going back, why cant it get it right first time,
    why does it make mistakes at the start]
  where: [messages/add-up]

- id: messages-above-zero
  question: Why should it be above 0?
  answer: >-
    The two neurons mirror each other. When the Scam total is above 0, the Safe total is below it,
    so Scam wins. Below 0, Safe wins. Exactly 0 is a tie.
  also: [why is 0 the cut off, what does a total below zero mean, what if the total is exactly 0,
    why was minus 2 a mistake, what does a negative total mean, is a high total scam or safe]
  where: [messages/which-way]

- id: messages-why-one
  question: Why change weights by just 1?
  answer: >-
    Small steps let it fix one mistake without undoing all the rest. If once isn't enough, it is
    corrected again in the next round. Big networks take far tinier steps.
  also: [why add 1 and not more, why not add 100, wouldnt bigger changes be faster, why only by one,
    is one enough to fix it, why not set it straight to the right number]
  where: [messages/rule, messages/correct-it]

- id: messages-rule-again
  question: How does the learning rule go?
  answer: >-
    If it calls a scam Safe, add 1 to each of that message's words, and to the bias. If it calls a
    safe message Scam, take 1 away from them.
  also: [do i add or take away, what was the rule again, how do i use the rule, whats a missed scam,
    is this one a false alarm, when do you take 1 away, how do i get the new weight,
    how do the weights get changed, i forgot the rule, does it go up or down for a safe message,
    what does lit word mean, why take away this time, whats a false alarm here]
  where: [messages/rule, messages/correct-it]

- id: messages-plain-word
  question: Why does a plain word change?
  answer: >-
    The rule can't tell which word was to blame, so it changes every word in the message. Ordinary
    words get pushed both ways over time. Words that are only in scams keep going up.
  also: [why does your count as a scam word, your isnt a bad word,
    why change all the words and not just the scammy one, why does the word you have a weight,
    why blame an ordinary word, how does it know which word was wrong]
  where: [messages/correct-it]

- id: messages-rounds
  question: When does training stop?
  answer: >-
    In a **round**, it goes through every training message once, and is corrected after each
    mistake. It stops when it gets through a whole round with no mistakes, or runs out of rounds.
  also: [why did it take 3 rounds, would more rounds make it better, what are corrections,
    how does it know its finished, does it keep training for ever, how did it do all that so fast,
    how does it know when to stop, what happens in a round, why does it need to see them again,
    why not keep going to get even better]
  where: [messages/when-right]

- id: messages-fool-tips
  question: How do I sneak a scam past it?
  answer: >-
    Look at the weights. Avoid the words that count towards Scam, and use friendly ones from the
    safe messages. Odd spellings work too, as it skips any word that it has never seen.
  also: [how do i fool the filter, what should i write, which words should i use,
    it keeps catching my scam, why is it spelt with numbers like fr33, any tips to get it through,
    what makes it say safe, i cant think of a scam, how do i make it say safe,
    can i use spelling mistakes to trick it, does it have to be a real sounding scam]
  where: [messages/fool]

- id: messages-real-scammers
  question: Do real scammers dodge filters?
  answer: >-
    No filter catches everything. Real scammers use odd spellings, friendly words and new stories.
    Filters are retrained on the scams that people report, and then the scammers change again. So a
    few always get through.
  also: [is that why scam texts have bad spelling, do scammers trick filters like this,
    why do i still get scam texts, can a filter ever catch everything,
    could a filter have saved someone from a scam, cant scammers just change the words]
  where: [messages/fool, messages/really-a-scam]

- id: messages-slipped
  question: Why did my scam get through?
  answer: >-
    Its words added up to Safe. They were either words from safe training messages, or new ones with
    no weight at all. The model can't see what a message is trying to do.
  also: [why did it say safe, how did it miss that its obviously a scam,
    why didnt bank code set it off, why did that slip through, why did it fall for it,
    why does it trust the word mum, how is that safe it asks for a bank code,
    how did my message get past, why didnt it catch mine, so the filter is rubbish]
  where: [messages/really-a-scam, messages/why-fooled]
  gives_away: [messages/why-fooled]

- id: messages-tree-or-net
  question: Is a tree or a network better?
  answer: >-
    It depends on the job. A tree is easy to read, but a short one checks only a few words. A
    network weighs every word at once, which often suits messages. People try both, and compare them
    on new examples.
  also: [which is best tree or network, whats the difference between a tree and a neural network,
    why are we doing a tree now, should i pick the short or tall tree,
    how can a tree sort messages, why does the tree only look at a few words,
    did the tree replace my network]
  where: [messages/tree, messages/tree-or-network]
  gives_away: [messages/tree-or-network]

- id: messages-hidden
  question: Why are layers called hidden?
  answer: >-
    They sit between the inputs and the outputs, so you don't see their numbers from outside.
    Nothing is secret. More layers let a network build simple clues into harder ones, such as words
    into phrases.
  also: [what are they hiding, why cant we see the hidden layers, what are the layers for,
    why does it need more layers, why has mine only got one layer, are more layers smarter,
    can i add a layer, what happens inside a hidden layer, what does the second layer do,
    i dont get layers, is this what deep learning is,
    do people know what the hidden layers are doing]
  where: [messages, messages/hidden-layers]

- id: messages-size
  question: How big is my network?
  answer: >-
    It has two neurons, each with one weight for every word that it trained on, and a bias. So that
    is a few hundred numbers at most. A big chatbot has billions, in dozens of layers, and a
    computer sets them all.
  also: [how many neurons has mine got, how many weights does mine have,
    how many layers does chatgpt have, billions of weights really, is mine like a tiny chatgpt,
    how much bigger is a chatbot than mine, how many words does it know]
  where: [messages, messages/hidden-layers, messages/parts]

- id: messages-next-word
  question: Is a chatbot just guessing words?
  answer: >-
    A chatbot guesses one small piece of text at a time, and each guess joins the input for the
    next. Practice on lots of text makes its guesses very good, but a likely word isn't always a
    true one. I work differently: my replies were written in advance.
  also: [so chatgpt just guesses the next word, how does it write whole essays by guessing,
    is that like predictive text, how does it know facts if it only guesses,
    how can guessing sound so smart, is that why chatbots get things wrong]
  where: [messages/next-word]

- id: messages-self-label
  question: How can text label itself?
  answer: >-
    Hide the next word of any sentence, and you have a question with its answer. So nobody has to
    label it by hand, and a chatbot can train on huge amounts of ordinary writing.
  also: [what does the text labels itself mean, who labels the words for a chatbot,
    why is football the label, i thought labels were scam or safe, so nobody has to label it,
    does chatgpt have labels, is a chatbot supervised learning too]
  where: [messages/trust]

- id: messages-mended
  question: How does retraining fix it?
  answer: >-
    Your scam is now a training example. Each time the network calls it Safe, the rule adds 1 to its
    words' weights, until the total is above 0. Other messages with those words are affected too.
  also: [why does it say scam now, what changed when it retrained,
    how did adding one message fix it, did it just memorise my message,
    could it block real messages from my mum now, how did one message change it]
  where: [messages/mend, messages/why-fooled]
  gives_away: [messages/why-fooled, messages/predict-mend]

- id: messages-not-sent
  question: Is my scam sent to anyone?
  answer: >-
    Your message only goes to your own model, and stays in this chat. If you are in a class your
    teacher can read it, and they know that the lesson asks for one. Leave out real names and
    numbers.
  also: [will anyone get sent this, does this actually get sent,
    will i get in trouble for writing a scam, can my teacher see my scam,
    is it illegal to write one, who sees the scam i write]
  where: [messages/fool]

- id: messages-which-twenty
  question: Which messages train it?
  answer: >-
    It starts with 20: the three that you sorted, and 17 more that we wrote and labelled. Type
    **/data** to see the examples. It learns only from its training messages.
  also: [i only did 3 so why 20, where did the other messages come from,
    what does your labels and ours mean, can i see all the messages, who labelled the rest,
    what are the 20 messages, is 20 messages enough, who is ours]
  where: [messages/train, messages/predict-test]

- id: messages-my-phone
  question: Can it see my own messages?
  answer: >-
    This filter sees only the lesson's made-up messages, and any that you type here. It can't reach
    the texts on your phone, and it won't protect them.
  also: [is it reading my texts, will this go on my phone, can i use it on my real messages,
    does it look at my whatsapp, will it block scams for me now, is it checking my inbox,
    can i install this filter, can it see my dms]
  where: [messages, messages/sort-messages, messages/train]

- id: messages-coins
  question: What's wrong with free coins?
  answer: >-
    A prize that you never entered for is bait. The link usually asks for your password or a card
    number, and the coins never come. “Now” is there to rush you.
  also: [why is the coins one a scam, what if you really did win, what happens if you click it,
    are free robux always a scam, what about free vbucks, could the prize be real,
    why would coins be dangerous, how is winning something bad, what if i really did win something]
  where: [messages/sort-messages, messages/train]

- id: messages-safe-words
  question: Why is “dinner” a safe word?
  answer: >-
    It turned up in a safe training message, and in no scam. So the network leans towards Safe when
    it sees it. The same goes for little words like “is”. With only 20 messages, a lot of that is
    luck.
  also: [why is the a safe word, whats so safe about dinner, why does is count as safe,
    could a scammer just say dinner, why are the safe words so boring, why is the word is there,
    how did it pick the safe words, would adding dinner make any scam safe]
  where: [messages/predict-test, messages/parts]

- id: messages-in-out
  question: How do input and weight differ?
  answer: >-
    An **input** is a word in the message, so it changes with each message. A **weight** is the
    score that the network keeps for that word. A **neuron** adds the weights up, and the **output**
    is the label that wins.
  also: [whats the difference between an input and a weight, is a weight the same as a feature,
    is a neuron the same as a word, whats the difference between a neuron and a weight,
    i keep mixing up input and output, too many new words, is the output the same as the label,
    is the total the same as the weight]
  where: [messages/parts, messages/add-up]

- id: messages-sender
  question: Why not check who sent it?
  answer: >-
    This network is given only the words. Real filters also look at the sender and at any links,
    which helps a lot. But senders can be faked, so that isn't enough by itself.
  also: [cant it see its from my teacher, why doesnt it look at the number,
    does it know who the message is from, couldnt it just trust my contacts,
    why not block unknown numbers, can scammers fake who its from, why does it ignore the sender,
    does it check the link]
  where: [messages/parts, messages/add-up, messages/fool]
  gives_away: [messages/parts]

- id: messages-rewind
  question: Why are we rewinding?
  answer: >-
    Training was over in a blink, so we are replaying one moment of it slowly. These are the weights
    that it had part of the way through. Your finished network isn't changed.
  also: [what does rewind mean here, didnt we already train it,
    why are the weights different from before, are we going back in time,
    is this undoing my training, why are we in the middle of training, is this the same network,
    what does be the neuron mean, what does rewind mean]
  where: [messages/add-up, messages/which-way]

- id: messages-zero-word
  question: Why is “prize” worth 0?
  answer: >-
    A word's weight stays at 0 until it is in a message that the network gets wrong, or its ups and
    downs cancel out. This early in training, it hasn't learned that “prize” is fishy.
  also: [why is won 0, shouldnt prize be a scam word, why do some words have 0, do i add the zeros,
    prize is obviously a scam word so why zero, what does a weight of 0 mean,
    why is here worth nothing, why doesnt it know prize is bad]
  where: [messages/add-up, messages/which-way]

- id: messages-you-negative
  question: Why does “you” count as safe?
  answer: >-
    Earlier in training, “you” was in safe messages that the network got wrong. Each time, its Scam
    weight went down by 1. So for now, it pulls any message towards Safe.
  also: [why is you minus 2, why is the word you negative, why is a minus 1,
    who gave you a score of -2, where did these weights come from, why are you and your different,
    did someone pick these numbers, why does you have the lowest number]
  where: [messages/add-up, messages/which-way]
  gives_away: [messages/which-way]

- id: messages-marks
  question: Do capitals and commas count?
  answer: >-
    The network looks only at words. “CLICK!!!” and “click” are the same to it. But a different
    spelling, such as “clicks” or “cl1ck”, is a different word.
  also: [does the exclamation mark count, what if its all in capitals, does punctuation matter,
    is click the same as CLICK, does the question mark have a weight, are win and won the same word,
    is clicks the same as click, do capital letters change the total]
  where: [messages/add-up, messages/fool]

- id: messages-bias-moves
  question: Why does the bias change too?
  answer: >-
    The **bias** is like the weight of a word that is in every message. So it shares the blame for
    each mistake, and gets the same nudge as the words.
  also: [why did the bias go up, why add 1 to the bias, the bias isnt a word so why change it,
    why is the bias 1 now, why did bias go to minus 1, does the bias always change,
    why is the bias back at 0, do i change the bias as well]
  where: [messages/rule, messages/correct-it, messages/when-right]

- id: messages-knows-wrong
  question: How does it know it was wrong?
  answer: >-
    Each training message comes with a label from a person. The network works out its total first,
    and then that is checked against the label. Without labels, it couldn't tell.
  also: [who tells it it made a mistake, how does it know it should be scam, who corrects it,
    if it knows the answer why does it get it wrong, how does it find out its a mistake,
    does a person change the weights, does it fix itself, who says oops]
  where: [messages/which-way, messages/rule, messages/correct-it]

- id: messages-kit
  question: What does “bring your kit” mean?
  answer: >-
    Your kit is your sports clothes, so it is an ordinary reminder, like one from a coach. Its Scam
    total was above 0 only because “your” had been in some scams.
  also: [whats a kit, what kit, is bring your kit a scam, why did it think the kit one was a scam,
    why was its total 2, whats dodgy about bring your kit, is that like pe kit,
    why is the kit message wrong]
  where: [messages/correct-it, messages/when-right]

- id: messages-fifteen
  question: Is a round a correction?
  answer: >-
    A **round** is one trip through all the training messages. A **correction** is one change of
    weights, after one mistake. So a round can hold many corrections, or none.
  also: [whats the difference between a round and a correction, why 15 corrections,
    how can there be 15 in only 3 rounds, is a correction one word or one message,
    did it make 15 mistakes, is 15 corrections a lot, why not 20 corrections,
    why does it go through them more than once]
  where: [messages/when-right, messages/fool]
  gives_away: [messages/when-right]

- id: messages-perfect-but
  question: All right in training, yet fooled?
  answer: >-
    It got every training message right, because it was corrected on those very ones. New messages
    mix the words in new ways, and bring words that it has never met.
  also: [if it got them all right why did it miss my teachers, i thought it got one wrong,
    it said 5/6 so how is it every message, isnt it perfect now,
    how can i fool it if it gets everything right, why not keep training until its perfect,
    would more rounds fix the homework one, didnt it fail the teacher message]
  where: [messages/when-right, messages/fool]

- id: messages-fr33
  question: Why is it spelt “Fr33 c0ins”?
  answer: >-
    It says “free coins”, with digits in place of some letters. You can still read it, but to the
    network those are brand new words, with no weight at all.
  also: [what does fr33 mean, what is c0ins, why are there numbers in the words, is that a typo,
    cant it tell fr33 is free, why is free spelt wrong, why the 3s and the zero,
    does swapping letters for numbers work]
  where: [messages/fool, messages/really-a-scam]

- id: messages-bank-code
  question: What is a bank code?
  answer: >-
    It is a secret number that a bank sends, to check that it's really you. Anyone who gets it may
    be able to take money. Never pass one on, even if a message says that it's from family.
  also: [why would mum want a bank code, whats wrong with sharing the code,
    why is the mum one a scam, is a bank code like a pin, what could they do with the code,
    what if mum really needs the code, why do scammers pretend to be mum,
    what does share the bank code mean]
  where: [messages/fool, messages/really-a-scam]

- id: messages-caught
  question: Why did it catch my scam?
  answer: >-
    Its words added up to more for Scam than for Safe. Just one word with a big Scam weight, such as
    “click” or “send”, can do that. Look at the weights, swap that word, and try again.
  also: [why didnt mine get through, why did it say scam for mine, how did it know mine was a scam,
    why did the puppy one not work, it keeps catching me, which word gave me away,
    why cant i get one past it, why did my trick fail]
  where: [messages/fool, messages/really-a-scam]

- id: messages-totals
  question: Why are the totals opposites?
  answer: >-
    With two labels, every correction that raises one neuron's weight lowers the other's by the same
    amount. So if Safe totals 2, Scam totals −2. They are points, and not percentages.
  also: [why is one 2 and the other minus 2, what do the two totals mean,
    why is scam negative and safe positive, are the totals always the same number,
    what does 2 for safe mean, is the total out of 10, why do they mirror each other,
    is a total of 2 a lot]
  where: [messages/really-a-scam, messages/how-to-mend]

- id: messages-reshuffle
  question: Why did other words change too?
  answer: >-
    Retraining starts again from 0, with all 21 messages. The new one causes different mistakes
    along the way, and each mistake nudges other words. So the whole list can shift.
  also: [why did the safe words change, i only added one scam so why is it all different,
    where did dinner go, why are the top words different now, why is tomorrow a safe word now,
    did it start from scratch, why did the picture change after retraining,
    why is it 21 messages now]
  where: [messages/why-fooled, messages/labellers]
  gives_away: [messages/why-fooled]

- id: messages-mum-now
  question: Will it block real texts now?
  answer: >-
    It might. The words of your scam now count more towards Scam, even in an honest message. That is
    why people test a filter again after every fix.
  also: [will it think my real mum is a scammer, is mum a scam word now,
    could fixing it break something else, will normal messages get flagged now,
    did i make it worse for safe ones, is it fixed for good, could it be too strict now,
    will it catch all scams now, is it fixed for good now]
  where: [messages/why-fooled, messages/labellers]
  gives_away: [messages/why-fooled]

- id: messages-ali-bea
  question: Who is right, Ali or Bea?
  answer: >-
    Either could be, as the words fit both a scam and a real friend. Ali and Bea are made up, but
    real labellers disagree too. Teams often ask several people, and go with most of them.
  also: [whos right ali or bea, who are ali and bea, is bea wrong, which network is the correct one,
    whose label should win, is ali a real person, what if ali and bea shared one network,
    would beas one let scams through, is ali or bea correct]
  where: [messages/labellers, messages/tree]

- id: messages-short-tall
  question: What does a taller tree change?
  answer: >-
    A taller tree may ask about more words, one after another, before it answers. A short one is
    easier to read, but misses any scam that avoids its few words. Try whichever you like.
  also: [whats the difference between short and taller, should i pick short or tall,
    is the taller one better, what is a short tree, does taller mean deeper, which tree do i grow,
    how do you grow a tree from messages, is it the same kind of tree as the animals]
  where: [messages/tree, messages/tree-or-network]

- id: messages-tree-words
  question: Why does the tree ask that word?
  answer: >-
    It tried every word, and kept the one that best split the training scams from the safe messages.
    Then it did the same for what was left. It ignores all the other words.
  also: [why click first, why did the tree pick click, why does it only check two words,
    why is send in the tree, what about all the other words, is everything with click a scam,
    why doesnt the tree ask about password, does the tree use weights]
  where: [messages/tree-or-network]

- id: messages-billions
  question: Who sets billions of weights?
  answer: >-
    A billion is a thousand million, so no person could. Training sets them. Thousands of computer
    chips guess, check and nudge, for weeks or months. It is like your corrections, with far smaller
    steps.
  also: [how can there be billions, does someone type in all the weights,
    how long would billions take, why does a chatbot need so many weights,
    who does all that adding up, could i do a chatbots sums by hand, how do they train that many,
    does anyone know what each weight does, who sets billions of weights]
  where: [messages/hidden-layers, messages/next-word]

- id: messages-big-picture
  question: What is the big web of lines?
  answer: >-
    It is a sketch of a larger network. Words go in on the left. Each circle is a neuron, each line
    is a weight, and each column is a **layer**. On the right is one output for each word that could
    come next.
  also: [why are there so many lines now, what are the circles in the middle, is that my network,
    what are the columns of circles, why is everything joined to everything,
    what are the words on the right, is that what chatgpt looks like, which bit is the second layer]
  where: [messages/hidden-layers, messages/next-word]
  gives_away: [messages/hidden-layers]

- id: messages-am-i
  question: Are you guessing words too?
  answer: >-
    I work differently. All my sentences were written in advance, and a small model picks the one
    that best fits your message. So I can pick a wrong one, but I never make one up.
  also: [is that how you work, are you just guessing the next word, do you have hidden layers,
    are you one of those chatbots, do you have billions of weights, do you predict words like that,
    is that how you answer me, were you trained like this]
  where: [messages/hidden-layers, messages/next-word, messages/trust]

- id: messages-many-next
  question: What if many words could be next?
  answer: >-
    Many could: “See you at school”, or “at six”. In training, the label is whichever word really
    came next. Over many sentences, a chatbot learns which words are likely, and picks among those.
  also: [why football and not school, it could be anything after see you at,
    how would it know its football, isnt there more than one right answer,
    why isnt the label safe any more, how can a word be a label,
    why does chatgpt give different answers each time, what if it guesses school,
    what if lots of words could come next, how is a word a label]
  where: [messages/next-word, messages/trust]
  gives_away: [messages/next-word]

- id: messages-ask-sender
  question: Why not just ask the sender?
  answer: >-
    A scammer will simply say that it's real, and a reply tells them that someone reads your number.
    Check another way: show an adult, or ring a number that you already had.
  also: [why cant i ask if its real, whats wrong with replying, can i reply just to say no,
    what if i text back stop, can i wind the scammer up, why do i need an adult,
    what if its my friend asking for my password, is it bad to answer a scam]
  where: [messages/trust, messages/confidence]
  gives_away: [messages/trust]

- id: messages-my-number
  question: How do scammers get a number?
  answer: >-
    Some text thousands of numbers at random. Others use lists that were stolen from websites, or
    numbers that people posted online. Getting a scam text doesn't mean that they know you, or that
    you did anything wrong.
  also: [how do scammers get my number, where do they find peoples phone numbers,
    how did they know my grans number, my dad got one of these how did they find him,
    do scammers know who i am, why did they pick me to text, who gave them our number,
    do they just text random people]
  where: [messages/sort-messages, messages/trust]

- id: messages-phones-scan
  question: Do phones scan texts for scams?
  answer: >-
    Many do. A program checks the words, links and sender, usually with no person reading along. It
    may run on the phone, or at the phone company or email service. It depends on the app, and its
    settings often say.
  also: [is my real phone checking every text i get, does a real filter have to read my messages,
    does someone at apple see my texts, isnt scanning texts spying,
    do real filters look at private messages, how does my phone know a text is junk,
    does the phone company check my texts, can i turn off scam checking on my phone]
  where: [messages/sort-messages, messages/predict-mend, messages/trust]

- id: messages-ten-each
  question: Why 10 Scam and 10 Safe?
  answer: >-
    We wrote ten of each, so that the network gets plenty of practice at both. With hardly any
    scams, it could score well by always saying Safe. The numbers needn't match exactly, and your
    own labels may change them.
  also: [why the same number of scams and safe ones, why ten of each, why is it half and half,
    do they have to be equal, why not more scams than safe, what if there were only 2 scams,
    are half of real texts scams, why does it need safe messages too]
  where: [messages/sort-messages, messages/train]

- id: messages-football
  question: Why is the football one safe?
  answer: >-
    “See you at football” asks for nothing. It has no link, no prize and no rush, and it doesn't
    want money or a password. So we labelled it Safe.
  also: [what makes see you at football safe, couldnt the football text be a trick,
    how do you know football isnt a scam, why did you trust the second message,
    what if a stranger sent see you at football, why isnt the football one a scam,
    is see you at football ok, what makes a message safe]
  where: [messages/sort-messages, messages/train]

- id: messages-your-call
  question: What if I label it differently?
  answer: >-
    That's allowed, and it isn't marked. I tell you which label we chose, but yours is the one that
    is kept. The network trains on it, so its weights may differ from a friend's.
  also: [do i lose a mark if we dont agree, what if i pick safe and you picked scam,
    do i have to agree with you, is it wrong if i say something different,
    whose label gets used mine or yours, what does its your call mean, we didnt agree is that bad,
    what happens if i call a scam safe]
  where: [messages/sort-messages, messages/train]

- id: messages-who-is-we
  question: Who are “we” in “We agree”?
  answer: >-
    “We” means the people who wrote this lesson and labelled its messages. “We agree” says that you
    chose the same label as they did. The network has no say in that: it learns from the labels
    afterwards.
  also: [who agreed with me, whos we, who do you mean by we, is we you and the ai,
    who am i agreeing with, what does we agreed on 3/3 mean, who said it was a scam,
    did the computer agree with me]
  where: [messages/sort-messages, messages/train]

- id: messages-photo-filter
  question: Is it like a photo filter?
  answer: >-
    It only shares the name. A photo filter changes how a picture looks. This **filter** is more
    like a sieve: it lets safe messages through, and catches the scams.
  also: [filter like on instagram, do you mean a face filter, is it the same as a tiktok filter,
    are we making a snapchat filter, why is it called a filter, is it like a water filter,
    what kind of filter are we building, does the filter change the message]
  where: [messages/sort-messages, messages/train]

- id: messages-train-does
  question: What happens when I tap Train it?
  answer: >-
    Every word starts with a score, or **weight**, of 0. The network tries the 20 messages one by
    one. Whenever it gets one wrong, it changes the weights of that message's words. You will try
    this yourself in part 2.
  also: [what does the train button do, what does it do with the 20 messages,
    what numbers does it begin with, what are the weights before training,
    does it start with random weights, how does the network get trained,
    what is it doing while it trains, does it know any words at the start]
  where: [messages/train]
  gives_away: [messages/parts, messages/which-way, messages/when-right, messages/tree-or-network]

- id: messages-six
  question: Why test on just 6 messages?
  answer: >-
    Six are few enough for you to look at each one. They are three scams and three safe messages,
    and none of them trained it. That is too few to prove much. A real filter is tested on many
    thousands.
  also: [is six enough for a test, why is the test so small, why not test it on loads of texts,
    why 6 and not 20, can we test more messages, what are the six new ones,
    how many of the 6 are scams, would a real test have more than six]
  where: [messages/test, messages/parts]

- id: messages-pretend-teacher
  question: Is it really from my teacher?
  answer: >-
    We made that message up, like the others. Testing only shows it to your network, and no text is
    sent to your teacher or anyone else. And whatever a filter says, real homework still needs
    doing!
  also: [did my teacher actually write that, does testing text my teacher,
    do i really have to send my homework now, which teacher sent it,
    will pressing test send anything, can i skip homework if it says scam,
    how did you get my teachers message, can i tell miss her homework text was a scam]
  where: [messages/predict-test, messages/test]

- id: messages-twice
  question: Does a repeated word count twice?
  answer: >-
    Each use counts. A word's **input** is how many times it is in the message. So if “click” has a
    weight of 2, “click click” adds 4 to the total.
  also: [what if i say click two times, do repeats add up, what if the same word comes up again,
    does it count a word only once, can i spam a safe word lots of times,
    what if i write dinner dinner dinner, do doubles get double points,
    does it matter how many times a word is used]
  where: [messages/predict-test, messages/parts, messages/fool]
  gives_away: [messages/parts]

- id: messages-emoji
  question: Do emojis count as words?
  answer: >-
    Each emoji counts as a word, and so does a sign such as £. But none of the first 20 training
    messages has one. So they have no weight, and the network skips them, unless you train it on a
    message with one in.
  also: [what if the message has an emoji, can it see emojis, do smiley faces have a weight,
    can i put emojis in my scam, would a money emoji make it say scam, what about pound signs,
    what if its only emojis, does it ignore symbols]
  where: [messages/predict-test, messages/fool]

- id: messages-little-words
  question: Why not ignore words like “the”?
  answer: >-
    Some real filters do drop very common words, which are called stop words. Ours keeps them all,
    so that the rule stays simple. Little words can be clues too: several of our scams say “your”.
  also: [cant we take out the boring words, why bother with is and the, remove the little words,
    shouldnt it skip common words, why not only use the important words,
    would it be better without the small words, what are stop words,
    get rid of words that dont mean anything]
  where: [messages/predict-test, messages/parts]

- id: messages-oops
  question: Who made the “Oops!” mistake?
  answer: >-
    The neuron did, and not you. We have rewound to a moment in training when it failed to spot this
    scam. Its mistakes are useful, because they are what it learns from.
  also: [why does it say oops, did i do something wrong, is oops about my answer,
    i got it right so why oops, who made a mistake, did i add it up wrong,
    did i make the mistake or the neuron, is the mistake mine]
  where: [messages/which-way]

- id: messages-minus-up
  question: Why is −1 higher than −2?
  answer: >-
    Think of a lift. Floor −2 is two floors underground. Go up one, and you are at −1. Go up again,
    and you are at 0. So adding 1 to −2 makes −1, and taking 1 from 0 makes −1 too.
  also: [it went from minus 2 to minus 1 isnt that down, why is minus 2 plus 1 minus 1,
    shouldnt you be minus 3, how did minus 1 turn into 0, is minus one bigger than minus two,
    the 2 became a 1 so how is that adding, how can you take 1 away from 0,
    why did the minus number get smaller]
  where: [messages/rule, messages/correct-it, messages/when-right]

- id: messages-new-total
  question: What is the corrected total?
  answer: >-
    Its six words and the bias each went up by 1, so the total went up by 7. A total of −2 becomes
    5, for example. That is above 0, so the neuron now spots this scam.
  also: [what does it add up to now, what is the total after adding 1, did the correction work,
    is it above 0 now, how much did the total go up, would it catch the prize one now,
    why did the total jump by 7, how did the total get to 5]
  where: [messages/rule]

- id: messages-perceptron
  question: Who invented the learning rule?
  answer: >-
    Frank Rosenblatt, an American scientist, in the late 1950s. He called his network a
    **perceptron**. Networks with hidden layers use a cleverer method, called backpropagation, which
    shares out the blame for a mistake among all the layers.
  also: [who made up the learning rule, who came up with adding 1, does this rule have a name,
    what is a perceptron, is this the same as backprop, what is backpropagation,
    how old is this rule, is this gradient descent, do real networks use this rule,
    did you make this rule up]
  where: [messages/rule, messages/correct-it, messages/hidden-layers]

- id: messages-word-your
  question: Does “your” mean mine?
  answer: >-
    Here “your” is just one of the words in the message “Bring your kit tomorrow”. Find that word in
    the picture. The number beside it is its weight before the correction.
  also: [weight of your what, your what, is it asking how much i weigh,
    is a word missing after your, what does the weight of your mean, my weight,
    why is your in speech marks, the question doesnt finish]
  where: [messages/correct-it]

- id: messages-order
  question: Does the messages' order matter?
  answer: >-
    It can. In another order, the network would make different mistakes along the way, and could end
    with different weights. Here the same messages are always shuffled in the same way, so you get
    the same network each time.
  also: [what if it saw the messages in a different order, does it shuffle them,
    what if all the scams came first, which message does it train on first,
    would mixing them up change the weights, is the training order random,
    what if it went through the list backwards, would another order need fewer corrections]
  where: [messages/when-right]

- id: messages-keep-it-polite
  question: Can my scam be rude?
  answer: >-
    Please keep it polite, and don't make it about a real person. What you type is saved, and if you
    are in a class your teacher can read it. Rude words have no special power over the network
    anyway.
  also: [am i allowed swear words, can i put bad words in my scam, can i write anything i want,
    would swearing fool it, can i make it about my friend, what am i not allowed to write,
    can it be something mean, does it know rude words]
  where: [messages/fool]

- id: messages-not-for-real
  question: Can I try a scam on real people?
  answer: >-
    I won't help with that. Real scams hurt people, and they are a crime. Even a joke one can
    frighten a friend. Here you trick only your own model, as testers do, to find its gaps and mend
    them.
  also: [teach me to scam someone, can i send this to my friend as a prank,
    how do i make money scamming, would my scam work in real life, help me write a real scam,
    how do i get someones password, can i text this to my brother, how do i become a scammer]
  where: [messages/fool, messages/really-a-scam]

- id: messages-well-done
  question: Is slipping through good or bad?
  answer: >-
    It is good for you, as your job was to fool the filter. If your message really is a scam, it is
    bad for the filter, which should have caught it. Finding a gap is the first step to mending it.
  also: [did i win, did i do it right, is it good that it said safe, was it meant to get through,
    does slipped through mean i failed, what does it slipped through mean, did i beat the filter,
    is it bad that i fooled it]
  where: [messages/really-a-scam, messages/how-to-mend]

- id: messages-ban-word
  question: Why not just ban a word?
  answer: >-
    Ban “bank”, and you also block “Meet me at the bank”. And a scammer can simply write “b4nk”, or
    pick another word. Weighing up all the words together usually works better than a list of banned
    ones.
  also: [cant we block any message with code in it, just make a list of bad words,
    why not tell it bank is a scam word, block everything that says password,
    why not have a blocklist, cant i add a rule for that word, why not stop all texts about banks,
    wouldnt banning scam words be easier]
  where: [messages/how-to-mend, messages/predict-mend]

- id: messages-asked-again
  question: Didn't I just answer this?
  answer: >-
    Earlier, you saw what it said before it had trained on your scam, and you chose how to mend it.
    Now you are guessing what it will say afterwards. Any guess is fine.
  also: [isnt this the same question, we already know it says safe, why are you asking again,
    i already said its a scam, havent we done this message, whats different this time,
    is this before or after training, why is the same message back]
  where: [messages/predict-mend]

- id: messages-keeps-old
  question: Does it keep the old messages?
  answer: >-
    It trains again on all 20 old messages, as well as yours, so none is forgotten. But the weights
    are worked out afresh, and messages share words. So its answers for other messages could change,
    for better or worse.
  also: [does my scam replace the others, will it lose what it learned before,
    does it only train on the new one, will it still know the first 20,
    does retraining wipe its memory, could adding mine mess up the rest,
    will the other messages still be right, do the old scams get deleted]
  where: [messages/predict-mend, messages/mend]

- id: messages-telling-it
  question: Isn't that telling it the answer?
  answer: >-
    It is, and that is how training works: every training message comes with its label. But it means
    that your scam is no longer a fair test. To see whether the filter is really better, try scams
    that it hasn't trained on.
  also: [isnt it cheating to train on my scam, of course it will know if we tell it,
    thats not a fair test, were just showing it the answer,
    does it count if it has seen the message, how is it learning if we give it the label,
    does that prove its better, shouldnt we test a different scam]
  where: [messages/predict-mend, messages/mend, messages/why-fooled]

- id: messages-similar-scams
  question: Will it catch similar scams?
  answer: >-
    It may, if they share words with yours, because those are all that it goes by. The same trick in
    different words could still slip past. That is why real filters keep training on new scams.
  also: [does it only learn that exact message, what if i change one word,
    what if it says dad instead of mum, will it spot other bank scams too,
    will it catch every scam like mine now, could i fool it again after,
    does it work on scams that are nearly the same, what if the scammer rewords it]
  where: [messages/predict-mend, messages/mend, messages/why-fooled]
  gives_away: [messages/predict-mend, messages/why-fooled]

- id: messages-opinions
  question: Can an AI have opinions?
  answer: >-
    This network has no views of its own. It copies the pattern in its labels, and labels are
    people's choices. So its answers can carry its labellers' opinions, even though they look like
    plain facts.
  also: [does the network have its own opinion, how can a computer learn an opinion,
    does it believe what ali believes, whose opinion does the ai have, so ai isnt neutral,
    what does learns its labellers opinions mean, can it make up its own mind,
    does it just copy what i think]
  where: [messages/labellers, messages/tree]
  gives_away: [messages/labellers]

- id: messages-tree-false-alarm
  question: Would the tree flag honest texts?
  answer: >-
    It easily could. A small tree checks only a few words. If its branch for “send” ends at Scam,
    then “Send me a photo of your dog” is called Scam too. The friendly words make no difference.
  also: [so anything with send is a scam, what if my friend says send me the homework,
    would click your fingers be a scam, this tree is rubbish normal texts say send,
    what if a safe message says click, one word makes it a scam thats silly,
    would the tree block my friends, does the tree give false alarms]
  where: [messages/tree-or-network]

- id: messages-other-labels
  question: Aren't the labels Scam and Safe?
  answer: >-
    Those were the labels for your filter's job. A **label** is whatever answer we want a model to
    learn, so each job has its own. A chatbot has a different job. What is it trying to guess?
  also: [wasnt the label safe before, why have the labels changed,
    see you at football was labelled safe, where did scam and safe go,
    does a chatbot use scam and safe, can one message have two different labels,
    is label something else now, i thought there were only two labels]
  where: [messages/next-word]

- id: messages-worth-it
  question: Why use a filter that gets fooled?
  answer: >-
    A good filter stops most scams before you ever see them, so you have far fewer to deal with. It
    is like a goalkeeper: well worth having, even though a few shots get past. You watch out for
    those few.
  also: [whats the use of it if scams get through, why bother with a filter,
    so filters are pointless, why have it if i cant trust it,
    if i do the last check why do i need the ai, is a filter better than nothing,
    why not just check them all myself, should i turn my filter off then]
  where: [messages/really-a-scam, messages/trust, messages/confidence]
  gives_away: [messages/trust]

- id: messages-real-score
  question: How good are real filters?
  answer: >-
    Far better than ours, as they train on millions of messages. Google says that Gmail stops over
    99.9% of junk email. But billions are sent, so plenty still get through, and a few honest
    messages get blocked.
  also: [what score does a real filter get, how many scams do real filters catch,
    how often are real ones wrong, what percent of spam gets stopped, is gmails filter accurate,
    do proper filters make mistakes, how reliable is my phones filter, do real ones get 100 percent]
  where: [messages/parts, messages/trust]

- id: messages-no-adult
  question: What if no adult is around?
  answer: >-
    It can wait, even if the message says to hurry. Don't reply or tap any link. Keep the message,
    and show it later to an adult you trust, such as a parent, carer or teacher. You can ring one,
    too.
  also: [what if im home alone, what if my parents are at work, who do i show if nobody is in,
    what if i cant find a grown up, what if it says its urgent and im by myself,
    can it wait until mum gets back, which adult should i tell,
    what do i do with the text until then]
  where: [messages/trust, messages/confidence]
  gives_away: [messages/trust]

- id: messages-these-messages-real
  question: Are these messages real?
  answer: No. We made them all up, but they copy tricks that real scams use.
  also: [did someone really send these, are the scams real, who wrote these messages,
    where are the texts from, are these made up, is this a real scam]
  where: [messages]

- id: messages-get-real-scam
  question: What if I get a real scam?
  answer: >-
    Don't reply, pay or tap its link. Show an adult you trust. If you already have, tell them
    now. It isn't your fault: scams fool adults too.
  also: [what do I do if I get a scam, I got a text like this, I clicked a scam link,
    should I reply to a scammer, I think I got scammed, someone asked for my password,
    what if i already gave someone my password, i got a text like this what should i do,
    my nan got scammed what can she do, what if i already clicked a link, how do you report a scam]
  where: [messages]

- id: messages-spot-scam
  question: How can I spot a scam?
  answer: >-
    Be careful if it rushes you, offers something for nothing, or wants money or a password.
    If it says it's from a friend, check with them another way.
  also: [how do you know it's a scam, what makes it a scam, how can I tell if a text is fake,
    what do scams look like, tips for spotting scams, why is that a scam,
    how do i know if a text is a scam, what gives a scam away, how can you tell its fake]
  where: [messages]

- id: messages-some-words-yellow
  question: Why are some words yellow?
  answer: >-
    Those are the words in this message, so their inputs are switched on. Every other word is
    off, and adds nothing.
  also: [why are the words lit up, what does yellow mean, what are the yellow boxes,
    why are they highlighted, what does lit mean, where are the other words]
  where: [messages]

- id: messages-unknown-mean
  question: What does “unknown” mean?
  answer: No training message used that word. It has no weight, so the model skips it.
  also: [why does it say unknown, why is that word grey, why doesn't it know my word,
    what happens to new words, what if I spell it wrong, why has my word got no weight]
  where: [messages]

- id: messages-weight-below-0
  question: Why is a weight below 0?
  answer: >-
    A weight below 0 counts against that neuron's label. For the Scam neuron, it means that the
    word is a sign of a safe message.
  also: [what does a minus weight mean, why is it negative, what do the minus numbers mean,
    can weights be negative, what does the minus sign mean, why are some plus and some minus,
    can a weight go below zero, how can a word have a minus weight, does minus mean safe,
    why are some of the numbers negative]
  where: [messages]

- id: messages-add-minus-numbers
  question: How do I add minus numbers?
  answer: >-
    Think of a lift. Start at floor 0. For +3, go up three floors. For −4, go down four. You end
    at −1.
  also: [I can't do negative numbers, how do you add negatives, how do I add them up,
    how do I take away from a minus, help with minus numbers, how do negative numbers work]
  where: [messages]

- id: messages-bias
  question: What is the bias for?
  answer: >-
    It is the neuron's starting number, which it adds to every total. It is corrected just like
    a weight. Here the word has nothing to do with being unfair.
  also: [why is there a bias, do I add the bias, is bias a word in the message,
    what is the bias row, does the bias count, is the neuron biased,
    is this bias the same as being unfair, why do we need a starting number, why is it called bias,
    where does the bias come from]
  where: [messages]

- id: messages-there-two-neurons
  question: Why are there two neurons?
  answer: >-
    Each label has one. With two labels they mirror each other: a weight of +2 for Scam is −2
    for Safe. So we only need to follow one.
  also: [what about the safe neuron, why are the totals opposite, what are the two circles,
    where are the safe weights, what are the grey lines, why is one total minus the other]
  where: [messages]

- id: messages-neuron-brain-cell
  question: Is a neuron a brain cell?
  answer: >-
    No. The name comes from brain cells, but this neuron is just a sum. It has no thoughts.
  also: [is it like a brain, are the neurons alive, why is it called a neuron,
    does it have a brain, are these real neurons, is it the same as neurons in biology]
  where: [messages]

- id: messages-word-order-matter
  question: Does word order matter?
  answer: >-
    Not to this model. “Dog bites man” and “man bites dog” get the same total. Chatbots do use
    the order.
  also: [what if I swap the words round, does it read in order, can I jumble the words,
    does it know grammar, do capitals matter, does it look at punctuation]
  where: [messages]

- id: messages-word-count
  question: Why does that word count?
  answer: >-
    It was in a message that the neuron got wrong, so its weight was changed with the rest. With
    so few messages, even a plain word can end up with a big weight.
  also: [why is your a scam word, why does a normal word have a weight, why is you safe,
    that word isn't scammy, why is that weight so big, who chose the weights]
  where: [messages]

- id: messages-ok-write-scam
  question: Is it OK to write a scam?
  answer: >-
    Here, yes: it is a test, and it is not sent to anyone as a scam. People who build filters do
    this to find the gaps. Leave out real names, numbers and passwords.
  also: [will I get in trouble for writing a scam, does my scam get sent, is this allowed,
    isn't scamming illegal, why are we writing scams, am I a scammer now]
  where: [messages]

- id: messages-real-filters-work
  question: Do real filters work like this?
  answer: >-
    Partly. They learn from labelled messages too, but from millions. They also use other clues,
    such as the sender and the links.
  also: [is this how my spam folder works, does my phone do this, how do spam filters work,
    how does junk mail get sorted, could I use this on my phone, are real filters better]
  where: [messages]

- id: messages-no-reward
  question: Why no reward for being right?
  answer: >-
    A network has no feelings, so a reward would mean nothing to it. All that training can do is
    change its weights. If an answer is right, the weights already work for that message, and
    changing them could spoil others. So this rule acts only after a mistake.
  also: [does it get a treat for a right answer, shouldnt it get points for being right,
    why doesnt it learn from the ones it gets right,
    why not make the weights bigger when its correct, how come only mistakes change it,
    does it get praised when it does well, why does nothing happen when its correct,
    it only gets punished thats not fair]
  where: [messages/rule, messages/when-right]
  gives_away: [messages/when-right]

- id: messages-before-after
  question: Why has each word two numbers?
  answer: >-
    They show one weight at two moments. The first number is the weight before the correction, and
    the one after the arrow is what it became. So “0 → +1” means that it was 0, and is now 1. The
    neuron's circle shows its total in the same way.
  also: [what are the two sets of numbers, why are there 2 numbers next to each word,
    what does the arrow between the numbers mean, which number is the new weight,
    what does before and after mean, why did a second lot of numbers appear,
    do i look at the first number or the second, why are the weights written twice]
  where: [messages/rule, messages/when-right]
  gives_away: [messages/which-way]

- id: messages-thick-lines
  question: Why are some lines bolder?
  answer: >-
    The bold, coloured lines go to the Scam neuron, whose weights are written on them. The thin grey
    ones go to the Safe neuron, whose weights are left out to keep the picture tidy. A line's
    thickness doesn't show how big a weight is: the number does.
  also: [does a thick line mean a bigger weight, why are some of the lines thin,
    what do the grey lines mean, why are the blue lines wider, why are the lines to safe so faint,
    do fat lines matter more, how come the lines arent all the same thickness,
    why have the grey lines got no numbers]
  where: [messages/predict-test, messages/parts, messages/really-a-scam]

- id: messages-weight-limit
  question: How big can a weight get?
  answer: >-
    The rule sets no top limit, but a weight can't grow for ever. Each correction moves it only a
    little, up or down, and training always ends: after a round with no mistakes, or when it runs
    out of rounds. With these few messages, the weights stay small.
  also: [is there a maximum weight, can a weight get to a million,
    do the weights ever stop going up, whats the highest a weight can be,
    will it keep adding 1 for ever, is there a limit on the weights, can a weight be infinite,
    how low can a weight go]
  where: [messages/rule, messages/correct-it]
  gives_away: [messages/when-right]

- id: messages-real-texts
  question: Is this like the scams I've seen?
  answer: >-
    Our messages are made up, but real scams use the same tricks, such as pretending to be a bank or
    a delivery firm. This filter knows only the words in its few training messages, so it would miss
    many real ones. Never rely on it to check a real text.
  also: [would it spot a fake parcel text, is this like the fake royal mail texts,
    my mum gets fake bank messages is it like those, would my filter catch a real scam text,
    could it stop those pay a delivery fee messages, is it the same as mobile money scams,
    would it work on the dodgy texts my dad gets, like the fake amazon ones]
  where: [messages/sort-messages, messages/fool]
  gives_away: [messages/trust]
