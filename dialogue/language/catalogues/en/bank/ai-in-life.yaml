- id: what-is-ai
  question: What is AI?
  answer: >-
    AI stands for **artificial intelligence**. It means computer programs that do jobs we
    usually need a brain for, such as recognising faces or translating. Most AI today learns
    patterns from lots of examples.
  also: [whats ai, what does ai stand for, what is artificial intelligence, explain ai to me,
    ai meaning, wat is a.i, i dont actually know what ai is, define artifical inteligence,
    what counts as ai, everyone talks about ai but what even is it, whats ai even,
    can u tell me what the letters ai mean, how does ai work,
    what does artificial intelligence mean,
    everyone keeps going on about ai but what actually is it,
    what makes something count as ai and not a normal program, how would i explain ai to my grandma,
    is a calculator ai or does that not count, what do the letters ai even stand for]

- id: ai-everyday
  question: Where do I meet AI every day?
  answer: >-
    You probably meet AI before breakfast! Face unlock, video feeds, autocorrect, photo search, spam
    filters and map apps all use it. If an app seems to recognise something or guess what you want,
    a trained model may be behind it.
  also: [examples of ai in real life, what is ai used for, do i use ai without knowing,
    which apps have ai, is there ai on my phone, where is machine learning used in the real world,
    name some things that use ai, what can ai do, everyday uses of ai, is ther ai in my house,
    have i used ai today without even knowing, is there stuff like this in my house,
    what apps on my phone use models like this one, where would i actually see this in real life,
    does anyone use this kind of thing outside school]

- id: robots-and-ai
  question: Are robots and AI the same?
  answer: >-
    Robots and AI are different things. A **robot** is a machine that moves and does things. **AI**
    is software. Some robots use AI to see or steer, but many just repeat fixed moves. Most AI has
    no body at all.
  also: [is ai a robot, difference between a robot and ai, do all robots have ai,
    does ai have a body, are robots ai, do robots use machine learning, is a robot hoover ai,
    whats a robot, how do robots know what to do, r robbots artificial intelligence,
    is a factory robot arm a kind of ai, i thought ai meant robots like in films,
    does our robot hoover have ai in it, does an ai need a body to work,
    do all robots learn or are some just programmed, is the ai the brain and the robot the body]

- id: how-chatbots-work
  question: How does ChatGPT work?
  answer: >-
    Chatbots like ChatGPT are trained on huge amounts of text to **predict the next bit of a
    sentence**. People then rate their replies to improve them. They build each answer piece by
    piece, and can sound sure while being wrong.
  also: [what is chatgpt, how does chat gpt know so much, how do chatbots come up with answers,
    what is a large language model, whats an llm, how was chatgpt trained,
    how does ai write essays and stories, how do gemini and claude work, chatgtp how does it reply,
    does chatgpt just guess the next word, was chatgpt trained with labels like we just did,
    how does chatgpt know what to say back so fast,
    is chatgpt just a giant version of my leaf model,
    does the snapchat ai look up answers or guess words,
    how many examples did chatgpt need to learn to write]

- id: voice-assistants
  question: How do Siri and Alexa work?
  answer: >-
    One model turns your voice into words. It learned from many recordings matched with what was
    said. Another works out what you want, such as a timer or a song. Then a computer voice
    reads out the reply.
  also: [is siri ai, how does alexa understand me, how does speech recognition work,
    does alexa count as ai, how does my phone know what im saying, how does voice typing work,
    how does hey google work, how do smart speakers answer questions, how does siry know words,
    how are automatic subtitles made, how can alexa tell which song i asked for,
    does siri learn like this, is alexa ai, how does alexa know what song im asking for,
    did someone have to label voices for siri to work, how does my phone turn my talking into text,
    how does the speaker in our kitchen understand me, is hey google using a model like this]

- id: accents
  question: Why does AI mishear accents?
  answer: >-
    A speech model does best on voices like those it trained on. If it heard few children, or
    few people with your accent, it makes more mistakes. There's nothing wrong with your voice.
    It needs more varied examples.
  also: [why doesnt siri understand my accent, alexa never understands my nan,
    why does voice typing get my words wrong, why cant alexa understand kids,
    siri keeps mishearing me, does ai struggle with scottish accents,
    why does my speaker play the wrong thing when i ask, voice recognition is bad with my stammer,
    why does it not get my acsent, alexa understands dad but not me,
    why is siri so rubbish with geordie voices, why doesnt alexa understand my grandma,
    siri never understands my dads accent is that the training examples,
    siri never gets my dad cos hes scottish why is that,
    why does voice typing get my words wrong when i speak,
    alexa ignores my little sister but listens to me,
    would it understand my accent if it had more examples,
    why do subtitles go wrong for people from other countries]

- id: face-unlock
  question: How does face unlock work?
  answer: >-
    A model turns your face into a list of numbers. Your phone compares these with the numbers
    it saved when you set it up. If they're close enough, it unlocks. A twin can sometimes fool
    it!
  also: [how does face id work, how does my phone know its me, could my twin unlock my phone,
    how does my ipad recognise my face, is face id ai, can a photo open face unlock,
    how does facial recognition work, why does face id still work with glasses,
    face recogniton on phones, my sister can unlock my phone with her face,
    how does my phone know my face, how does my phone still know its me with glasses on,
    could my twin sister unlock my phone with her face,
    why wont face id work when ive just woken up, is scanning my face at setup the training bit,
    could someone open my phone with a photo of me]

- id: video-feeds
  question: How does my feed pick videos?
  answer: >-
    Apps like TikTok and YouTube record what you watch, skip, like and share. Those become
    examples for a model that predicts what will keep you watching. Choosing “not interested”
    helps you to steer it.
  also: [how does the tiktok algorithm work, how does youtube know what i like,
    how does my for you page work, why is my fyp all football, does tiktok use ai,
    who chooses my recommended videos, how does instagram pick reels,
    can i change my youtube recommendations, tik tok algorythm,
    why do i get more of a video after watching one, does tiktok use this,
    how does tiktok decide what to show me next, does youtube use machine learning,
    does instagram use ai, i watched one cat video and now its all cats why,
    when i like a video am i giving it a label,
    how does youtube always know what i want to watch next,
    why is my for you page different from my friends,
    is the instagram algorithm a model like this one]

- id: film-music-picks
  question: How do Netflix and Spotify choose?
  answer: >-
    They look for people whose taste is like yours, then suggest what those people enjoyed. They
    also look for shows or songs like your favourites. Share an account, and the suggestions get
    muddled!
  also: [how does netflix know what i want to watch, how does spotify recommend songs,
    does netflix use ai, why does netflix suggest baby shows to me, how does spotify make my mixes,
    how does disney plus pick films for me, how do music apps know my taste,
    what is a recommender system, netflx suggestions how, how does amazon suggest things to buy,
    how does netflix know which shows ill like,
    my brother used my spotify and now the suggestions are weird,
    how does it make a playlist just for me, is the because you watched thing machine learning,
    why does disney plus keep recommending baby shows to me]

- id: endless-scrolling
  question: Why is it hard to stop scrolling?
  answer: >-
    Many feeds are built to keep you watching, because that earns money from adverts. The next
    video might always be great, so stopping is hard for adults too. Timers and turning off
    autoplay can help.
  also: [why is tiktok so addictive, why cant i stop watching shorts, are apps designed to hook you,
    is the algorithm making me addicted, why do i scroll for hours, what is doomscrolling,
    how do i spend less time on my phone, why do apps want me to keep watching,
    is social media adictive on purpose, is my feed bad for me,
    i meant to watch one reel and lost an hour why,
    why do i go on tiktok for five minutes and its an hour,
    do they make the apps addictive on purpose, is the ai trying to keep me on my phone,
    how do i stop getting sucked in by shorts, why can i never put my phone down at night]

- id: filter-bubbles
  question: What is a filter bubble?
  answer: >-
    A feed shows you more of what you already like or agree with. After a while, it can seem
    that everyone thinks the same. That's a **filter bubble**. Trying different sources helps
    you see out of it.
  also: [whats an echo chamber, why do i only see opinions i agree with,
    can the algorithm change what i believe, does everyone see the same stuff online,
    can ai brainwash people, do feeds only show one side, what is an algorithm rabbit hole,
    can social media push you to extreme views, filter buble meaning,
    does my feed hide other points of view, why does everyone on my feed think the same as me,
    why do i only ever see people who agree with me online,
    is my feed hiding other opinions from me,
    how do i get out of only seeing the same kind of stuff, whats an echo chamber got to do with ai,
    can the algorithm make you think everyone thinks the same]

- id: adverts
  question: How do adverts know what I like?
  answer: >-
    Apps and websites can track what you search for, tap and buy. A model uses that to guess
    which adverts you'll click. Privacy settings, and saying no to extra cookies, can cut down
    the tracking.
  also: [why do ads follow me around, how do targeted ads work,
    i searched for trainers and now i get trainer ads, do adverts use ai, what do cookies track,
    who picks the ads i see, why do i get different ads from my mum, how do i stop personalised ads,
    how do advertisments find me, are websites tracking me to sell things,
    i looked at trainers once and now theyre in every ad, how does amazon know what i want to buy,
    are the ads in my games picked by a model, why do adverts follow me round different websites]

- id: face-filters
  question: How do Snapchat filters work?
  answer: >-
    A model finds points on your face, such as your eyes, nose and chin. It learned from photos
    where those points were marked. The app pins the effect to them. Beauty filters reshape
    faces, so don't compare yourself with them.
  also: [how does the dog filter know where my nose is, are snapchat lenses ai,
    how do face filters follow you, how do beauty filters work, how does the old age filter work,
    how does snap put ears on my head, do instagram filters use ai,
    why does the filter fall off when i turn, snapchat filtres how,
    how do camera effects track my face, how does a lens stick sunglasses on me when i move,
    how do the dog ears stay on my head when i move, how does the filter know where my mouth is,
    is the tiktok filter that makes you look old ai, why did the filter put a face on my wall,
    how does it blur the background behind me on calls]

- id: game-characters
  question: Do video games use AI?
  answer: Most game characters follow rules written by people, like “if you see the player, chase
    them”. That is called AI too, but they usually don't learn. Some games also use trained models,
    for sharper graphics or for spotting cheats.
  also: [are npcs ai, how do fortnite bots work, are minecraft mobs ai,
    how do enemies in games know where i am, does roblox use ai,
    does the computer in fifa learn how i play, ai in gaming, do game bosses learn from me,
    is there machine learning in vidoe games, how do computer controlled players work,
    do the mobs in minecraft learn from what i do, is the computer team in fifa a real ai,
    do npcs get trained or are they just coded, does the boss get harder because it learns my moves]

- id: chess
  question: How does AI win at chess?
  answer: >-
    Chess programs look ahead through huge numbers of moves, and score each position. Some
    learned by playing millions of games against themselves. A computer called Deep Blue beat
    world champion Garry Kasparov in a match in 1997.
  also: [can ai beat a grandmaster, how do chess bots work, why cant i beat the chess computer,
    what is alphago, what was deep blue, how does stockfish work,
    can computers beat people at board games, how did ai learn to play go, is a ches engine ai,
    can anyone beat a computer at chess, could the worlds best chess player lose to a machine,
    how come i can never beat the chess computer, did the chess bot learn by playing itself,
    can the world champion beat an ai at chess, how did a computer win at that go board game,
    does a chess app know every possible move]

- id: spam
  question: How do spam filters work?
  answer: >-
    They learn from emails labelled **spam** or **not spam**, using clues such as words, links
    and the sender. When you report junk, you give them another labelled example. They sometimes
    catch a real email by mistake.
  also: [how does email know whats junk, is a spam filter ai, how does gmail spot spam,
    why did a real email go in my junk folder, what happens when i report spam,
    how do junk emails get blocked, why does some spam get through,
    how does my phone spot spam texts, spam fillter how does it learn, who sorts my inbox into junk,
    how does my inbox keep rubbish emails out, when i press report junk am i labelling it,
    why did my teachers email end up in the junk folder,
    what features would it use to spot a scam email, how does my phone know a text is probably spam,
    is a junk filter the same as our sorter but for emails]

- id: translation
  question: How does AI translate?
  answer: >-
    It learns from millions of sentences paired with their translations. Then it predicts a
    translation for yours. It can trip over jokes and slang, and is weaker in languages with
    fewer examples.
  also: [how does google translate work, is google translate ai, how does a computer know french,
    why does google translate get things wrong, can i trust a translation app,
    how does ai learn other languages, will we still need translators,
    why are translations sometimes weird, how do translater apps work,
    how does my phone turn spanish into english,
    why does google translate sometimes say really weird things,
    how did it learn french without going to lessons, why is translate worse for my home language,
    does the translator app just swap each word, how can my camera translate a menu]

- id: autocorrect
  question: How does autocorrect work?
  answer: >-
    It guesses which word you meant from the keys near your taps and the words that usually come
    next. Many keyboards learn from your typing too. It picks likely words, so it often mangles
    unusual names.
  also: [is autocorrect ai, how does predictive text work, how does my keyboard know my next word,
    why does autocorrect change my name, does my keyboard learn from me, how does spellcheck work,
    why does my phone fix words that were right, how does grammarly work,
    autocorect is so annoying why, where do the suggested words above my keyboard come from,
    why does my phone finish my sentences when i text,
    why does my phone keep changing my friends name,
    how does my keyboard know what word im going to type next,
    does predictive text learn from how i write, is spell check a kind of machine learning,
    why does autocorrect change words that were right]

- id: self-driving
  question: How do self-driving cars work?
  answer: >-
    Cameras and other sensors watch the road. Models trained on labelled scenes spot lanes,
    signs and people, then software plans what to do. Surprises and bad weather are hard, so
    safety needs a huge amount of testing.
  also: [how does a car drive itself, are driverless cars safe, does tesla use ai,
    how do cars see the road, how does a car recognise a stop sign, will all cars drive themselves,
    how do robot taxis work, self drivng cars, how does a driverless car spot people crossing,
    do self driving cars have this, how does a tesla know thats a person and not a lamp post,
    did someone label all the road signs for the cars,
    how can a car with no driver see the traffic lights,
    do driverless cars use sensors like the sorter does,
    can a self driving car cope with snow or fog]

- id: maps
  question: How do map apps predict traffic?
  answer: >-
    They measure how fast phones are moving along each road, and compare that with past
    journeys. A model predicts how long each road will take. Then the app searches for a quick
    route.
  also: [does google maps use ai, how does sat nav know the fastest way,
    how does maps know theres a traffic jam, how does it know when we will arrive, is satnav ai,
    how does waze work, how do apps guess journey times, how does my phone pick a route,
    how does maps no about trafic, how does the bus app predict arrival times,
    how does dads satnav know the motorway is busy, how does the sat nav know theres a jam ahead,
    how can google maps tell what time well get there, does the map app learn which way is quickest,
    how does it know when my bus is going to come, is the arrival time on uber a prediction]

- id: plant-apps
  question: How do plant apps name plants?
  answer: >-
    They train on many photos labelled with the right species, then give the likeliest name for
    yours. Bird apps do this with songs. They can mix up lookalikes, so **never eat anything
    because an app says it's safe**.
  also: [how does an app know what flower this is, is there an app that identifies leaves,
    how does plantnet work, can ai tell what tree it is, how do bird song apps work,
    can i trust an app about mushrooms, how does inaturalist name bugs,
    do real plant identifier apps work like this, plant identifyer app,
    can my phone tell if a berry is poisonous, how do those plant apps do it,
    my mum scans weeds with her phone how does it name them,
    my mum has an app that names flowers is it like this,
    could i take a photo of a real leaf and get the tree,
    does google lens count the teeth on leaves too, how does the app know so many different plants,
    why did the plant app get our tree wrong, how do proper plant apps manage it]

- id: photo-search
  question: How does my phone sort photos?
  answer: >-
    A model trained on labelled pictures tags yours with things like “dog” or “beach”. It can
    group similar faces too. That's how you can search photos that you never named.
  also: [how does google photos find my dog, how does my gallery know whos in a picture,
    why can i search my camera roll for cake, how does google lens work,
    how does my phone make albums of people, does the photos app use ai, who tagged all my pictures,
    why does my gallery think my cat is a dog, how does foto search work,
    how does reverse image search work, how does my gallery find all the pictures of my dog,
    my phone made an album of my face how did it do that,
    why does my photos app mix me up with my sister, i typed beach and it found my holiday pics how,
    who told my phone whats in my photos]

- id: search-engines
  question: Is Google search AI?
  answer: >-
    Search is partly AI. A search engine keeps a giant index of web pages, and uses models to help
    rank them. It may also show an AI-written summary. That can be wrong, so open the real pages and
    check.
  also: [how does google search work, do search engines use ai, how does google pick the top result,
    difference between google and a chatbot, whats the ai answer at the top of google,
    is googling the same as asking ai, how does bing find websites,
    how does google know what im searching for, how do serch engines rank pages,
    is the internet the same as ai, how does google choose which websites come first,
    how does google pick which website goes at the top,
    is the answer box at the top of google made by ai,
    how does it finish my search before ive typed it,
    is googling something the same as asking an ai,
    how does google know what i meant when i spell it wrong]

- id: doctors
  question: How do doctors use AI?
  answer: >-
    Models trained on scans labelled by experts can help to spot things like broken bones or
    cancer. They can miss things or raise false alarms. They need careful testing, and doctors
    stay responsible for your care.
  also: [can ai spot cancer, is ai used in hospitals, can ai read x rays, will ai replace doctors,
    does the nhs use ai, ai in medicine, can a computer diagnose diseases, can ai save lives,
    do docters trust ai, is ai better than a doctor at scans,
    can a model like this spot cancer on a scan, do real hospitals use this to look at x rays,
    who labels the scans for the medical ai, could an ai be better than a doctor at finding illness,
    my mum is a nurse would she use ai at work]

- id: health-advice
  question: Can I ask AI for health advice?
  answer: >-
    Don't rely on it. A chatbot can't examine you, and it may sound sure while being wrong. If
    you're worried about your body or your mood, tell an adult you trust, a school nurse or a
    doctor.
  also: [should i ask chatgpt about my symptoms, can a chatbot be my therapist,
    can ai tell me if im ill, is medical advice from ai safe,
    can i use ai instead of going to the gp, can a chatbot give me a diet plan,
    should i trust ai about medicine doses, is ai good for mental health advice,
    can chatgpt diagnoze my rash, is an ai counsellor ok,
    is it ok to ask a chatbot why my tummy hurts,
    is it ok to ask chatgpt whats wrong when im poorly, should i believe an app about my symptoms,
    can i use a chatbot instead of going to the doctor,
    would an ai know what medicine someone should take, is diet advice from an ai safe to follow]

- id: police
  question: Do the police use AI?
  answer: >-
    Some do, to read number plates, match faces or search through evidence. It can help find
    people, but wrong matches have led to innocent people being arrested. People disagree about
    when it should be allowed.
  also: [can ai catch criminals, do cctv cameras recognise faces, can ai predict crime,
    has ai got someone wrongly arrested, police facial recognition, is ai used in court,
    could ai be a judge, can street cameras track me, do the polise use machine learning,
    can ai solve crimes, do cops use computers to find suspects in a crowd,
    can cctv cameras recognise who you are in the street,
    has anyone been arrested because an ai picked the wrong face,
    do the police use models to catch criminals, can ai guess who is going to do a crime,
    how do speed cameras read number plates]

- id: school-marking
  question: Can AI mark schoolwork fairly?
  answer: >-
    Computers mark multiple choice well. Writing is harder: a model may reward long words and
    miss a clever, unusual answer. For marks that matter, a person should check, and you should
    be able to ask for another look.
  also: [can ai mark essays, will ai mark my gcses, do teachers use ai to mark,
    should computers grade exams, is ai marking fair, could an algorithm decide exam results,
    do exam boards use ai, would ai be a fairer marker than a person, can ai grade esays properly,
    should schools let ai give out grades, could a computer mark my real exams one day,
    would it be fair if an ai gave out our grades, do teachers use ai to mark our essays,
    what if a marking ai didnt get my handwriting,
    could you trick an exam marking ai with long words]

- id: replace-teachers
  question: Will AI replace teachers?
  answer: >-
    It seems unlikely. AI can give extra practice and quick explanations. Teachers know you,
    notice when something is wrong and help a class to work together. Their tools may change,
    but those things still matter.
  also: [will we have robot teachers, will schools still need teachers, is ai better than a teacher,
    could ai teach a whole class, will ai get rid of school,
    is my teacher going to lose her job to ai, are you going to replace my teacher,
    will lessons all be taught by computers, robot teechers in future,
    why have teachers if theres ai, could a robot do my teachers job,
    are we going to have robot teachers when im older,
    is my teacher going to lose her job because of you, why do we need school if ai can teach us,
    would an ai be a better teacher than a human, will all lessons be done by chatbots in future]

- id: weather
  question: Can AI predict the weather?
  answer: >-
    Models trained on years of weather records can make good forecasts quickly. Forecasters use them
    alongside physics calculations. Tiny changes in the air grow over time, so forecasts get less
    sure further ahead.
  also: [do weather apps use ai, how does my phone know it will rain, can ai forecast storms,
    does the met office use machine learning, can ai warn about floods,
    why is the forecast wrong sometimes, can ai predict hurricanes, how are weather forecasts made,
    ai wether prediction, can a model tell if it will snow,
    is the weather app on my phone using a model like this,
    why does the forecast say rain and then its sunny, can ai tell when a storm or flood is coming,
    what does it train on to know tomorrows weather, could a model tell if well get a snow day]

- id: science
  question: How does AI help scientists?
  answer: >-
    It searches through more data than people could. It has helped to predict the shapes of
    proteins, find planets and suggest new medicines. Scientists still have to check its ideas
    with real evidence.
  also: [can ai discover new things, does nasa use ai, is ai used in space, what is alphafold,
    can ai invent medicines, has ai made any discoveries, do scientists use machine learning,
    can ai find new planets, ai in sience research, do mars rovers have ai,
    has ai ever helped with a science breakthrough,
    do real scientists use the same thing were doing,
    has ai ever discovered something new by itself, does nasa use ai to find planets,
    could ai help to invent new medicines, what do researchers use machine learning for]

- id: wildlife-farming
  question: Can AI help nature and farms?
  answer: >-
    AI helps with nature and farming. Models can count animals in camera photos, hear chainsaws in a
    forest, spot sick crops and sort recycling. They show people where to act. People still have to
    do the protecting.
  also: [can ai save endangered animals, do farmers use ai, how is ai used in conservation,
    can ai stop poachers, can ai help fight climate change, can ai sort recycling,
    can ai spot diseased crops, how does ai count wildlife, ai for protecting rainforrests,
    can ai pick fruit and find weeds, could ai help protect tigers and whales,
    could this be used to count penguins in the wild, do farmers use ai to spot sick crops,
    can a model tell birds apart by their song, could ai help stop poachers or save the rainforest,
    could a camera in our garden tell foxes from cats]

- id: sport
  question: How is AI used in sport?
  answer: >-
    Cameras and models can track players and the ball. That helps with offside calls, tactics
    and spotting talent. In football, VAR is people watching replays, sometimes with help from
    that tracking.
  also: [is var ai, do football clubs use ai, how does hawkeye work, could ai be a referee,
    does formula 1 use ai, how do they track players on the pitch, do coaches use machine learning,
    is goal line technology ai, ai in footbal, do athletes train with ai,
    is var in football done by ai, how does the computer know if the tennis ball was out,
    do football clubs use models to pick players, could an ai predict who wins the world cup,
    will referees get replaced by cameras]

- id: banks
  question: How do banks use AI?
  answer: >-
    Banks train models on past payments labelled **fraud** or **fine**, to catch stolen cards.
    Some use models to help decide who gets a loan. That can be unfair, so decisions need
    checking.
  also: [how does a bank spot fraud, why did my mums card get blocked,
    does ai decide who gets a loan, how do banks know a card is stolen, is ai used for money stuff,
    what is fraud detection, do credit scores use ai, can ai spot dodgy payments,
    do bancks use machine learning, does ai decide mortgages,
    how does the bank know it wasnt dad who bought something,
    how did the bank know my dads card was stolen, does a computer decide if you can borrow money,
    why did my mums card get blocked on holiday, how do they spot dodgy payments out of millions,
    could a model refuse someone a mortgage]

- id: disability
  question: Can AI help disabled people?
  answer: >-
    AI helps many disabled people. It can caption speech, describe pictures aloud, read out text and
    give someone a voice. It works best when disabled people help to design and test it, because
    mistakes can matter a lot.
  also: [can ai help blind people, how does ai help deaf people, can ai help with dyslexia,
    can ai read sign language, ai for accessibility, can ai speak for someone who cant talk,
    does ai help people in wheelchairs, can an app describe things if you cant see,
    ai and disabilitys, can ai help people with special needs,
    could this help a blind person know whats in front of them,
    my cousin is deaf does ai do her subtitles, is there ai that helps people with dyslexia,
    can ai give a voice to someone who cant speak, how could a model help someone in a wheelchair]

- id: moderation
  question: How do apps spot nasty posts?
  answer: >-
    Models learn from posts that people labelled as allowed or harmful. They miss some bullying,
    and block some harmless jokes. So human checkers, and your reports, still matter. If a post
    upsets you, tell an adult you trust.
  also: [how does roblox filter chat, why did my video get taken down, does ai ban people,
    how does ai detect hate speech, what is content moderation,
    why was my comment removed for nothing, can ai stop cyberbullying,
    how does youtube find bad videos, why does chat turn my words into hashtags,
    are moderaters bots, how does a game know when someone swears in chat,
    how does roblox know to hashtag out bad words, why did my video get taken down when it was fine,
    is it a person or an ai that bans you, how does instagram spot mean comments,
    can the filter tell when someone is only joking]

- id: captcha
  question: Why do sites ask if I'm a robot?
  answer: >-
    Those puzzles are called **CAPTCHAs**. They try to keep out automatic programs. Some have
    also used people's answers as labels, for example to help read old books. AI can now solve
    many of them.
  also: [what is a captcha, why do i have to click traffic lights,
    does the im not a robot box train ai, can ai solve captchas, why do websites make me pick buses,
    whats the wiggly letters test for, am i labelling data when i do a captcha,
    how does the not a robot tick work, capcha pictures why, why must i prove im human to log in,
    whats the point of select all squares with bikes,
    why do i have to pick all the squares with buses in,
    am i training a car when i do those picture puzzles,
    cant an ai just tick the im not a robot box,
    whats the point of those wobbly letters on websites,
    are those click the bikes tests making me work for free]

- id: who-invented-ai
  question: Who invented AI?
  answer: >-
    No one person did. Alan Turing asked whether machines could think in 1950. John McCarthy
    named “artificial intelligence” for a meeting held in 1956. Thousands of people around the
    world have built on their ideas since.
  also: [when was ai invented, who made the first ai, how old is ai,
    history of artificial intelligence, who came up with machine learning,
    what was the first ever ai, is ai a new thing, who was alan turing, who invneted ai,
    where did ai start, who was the first person to think of machine learning,
    did they have ai when my grandad was young, what was the very first ai ever made,
    how long has this stuff been around for, who had the idea of teaching computers with examples]

- id: why-ai-boom
  question: Why is AI suddenly everywhere?
  answer: >-
    Three things came together: huge amounts of data from the internet, much faster computer
    chips, and better ways to train models. Then chatbots made AI easy for anyone to try.
    There's plenty of hype too!
  also: [why is ai so popular now, why is everyone talking about ai, how did ai get good so quickly,
    why does every app have ai now, is ai just hype, why didnt we have chatbots years ago,
    what caused the ai boom, is ai a fad, why is ai such a big deal all of a suden, is ai overrated,
    how come ai blew up so fast, how come nobody talked about ai a few years ago,
    why has every app suddenly got ai in it, if its so old why did it only just get good,
    why is ai always on the news now, what changed to make ai get so good so fast]

- id: turing-test
  question: What is the Turing test?
  answer: >-
    It's a game that Alan Turing suggested. You chat with a hidden person and a hidden machine,
    and try to tell which is which. Passing shows that a machine can seem human. It doesn't
    prove that it thinks.
  also: [has ai passed the turing test, whats the imitation game, can ai pretend to be human,
    how can i tell if someone online is a bot, can a chatbot fool you into thinking its a person,
    explain the turing test, is there a test for whether machines seem human, turring test,
    could ai pass as a real person, how do you spot a bot account,
    whats that test where you guess if its a human or computer,
    has any chatbot actually passed the turing test, would you pass the turing test,
    is the imitation game a real thing, can a computer fool people into thinking its a person]

- id: where-data-comes-from
  question: Where does AI get its data?
  answer: >-
    From websites, books, photos, sensors and what people do in apps. Some is bought, some is
    given and some is copied from the internet. The people who made it weren't always asked,
    which causes arguments.
  also: [where do companies get all the training data, does ai read the whole internet,
    where does ai get its information, what is web scraping,
    where do they find millions of pictures, do companies buy data,
    who collects the data for big ai, does ai learn from wikipedia,
    were does chatgpt get its info from, how do tech firms gather so many examples,
    where does all the stuff ai learns from come from,
    where do big companies get millions of examples from,
    do they just copy everything off the internet to train it,
    who collects all the pictures that ai learns from, do they have to buy the data or is it free,
    how do you get enough data for a real ai]

- id: data-workers
  question: Who labels data for big AI?
  answer: >-
    Often it's large teams of paid workers around the world. Some earn very little, or have to
    look at upsetting things. Experts label tricky data, such as scans. You add labels too, when
    you tag a photo.
  also: [is labelling data a real job, do people get paid to label pictures,
    who tags millions of photos, are data labellers treated fairly, what is a data annotator,
    how much do ai labelers earn, are there hidden workers behind ai,
    do real humans sit and label all day, who does the labeling for companies,
    can i get paid for labelling, who labels stuff for real ai,
    are there people whose whole job is tagging images,
    is labelling pictures an actual job you can get,
    does some poor person have to label a million photos,
    how much money do the people doing the labels earn, who did all the labelling for chatgpt,
    is it true workers in other countries label it for low pay]

- id: my-posts-train-ai
  question: Is AI trained on my posts?
  answer: >-
    It might be. Public posts and photos can be collected, and some apps use your chats for
    training. It's hard to take them back afterwards. Keep accounts private, and check the
    settings with an adult.
  also: [does ai use my photos, is instagram training ai on my pictures,
    does chatgpt learn from what i type, can i stop companies using my data,
    are my selfies in a dataset, do apps need permission to train on my stuff,
    can i opt out of ai training, does snapchat ai keep my messages, do companys sell my data,
    can i get my pictures out of an ai, could my instagram photos be in some ais training set,
    are they allowed to use my videos without asking me, does chatgpt keep what i type to train on,
    how do i stop my drawings being used to train ai, is my face in a data set somewhere]

- id: take-jobs
  question: Will AI take our jobs?
  answer: >-
    AI will change many jobs. Some will shrink, and new ones will appear. Nobody knows exactly
    how many. Being good at learning, working with people and checking whether things are true
    will help you in any of them.
  also: [will there be any jobs left when i grow up, which jobs will ai replace,
    is ai going to make people unemployed, what jobs are safe from ai, will robots do all the work,
    will my dad lose his job to ai, is ai stealing jobs, will ai replace programmers,
    will ai take peeples jobs, will ai create new jobs, will robots take my dads job,
    will i still be able to find work if machines do everything,
    my dad drives a lorry will ai replace him,
    what happened to the people who used to sort the parcels, which jobs are safe from robots,
    is there any point being an artist if ai can do it]

- id: ai-careers
  question: How do I get a job in AI?
  answer: >-
    Maths, computing and curiosity are a good start. Try small projects of your own. Later,
    there are degrees and apprenticeships. AI also needs designers, writers, lawyers and people
    who check that it's fair.
  also: [i want to work in ai, what gcses do i need for ai, what does a data scientist do,
    how do i become a machine learning engineer, what careers are there in ai,
    do ai engineers get paid a lot, what should i study to work with ai,
    do i need uni to work in ai, ai carreers, can girls work in ai,
    what subjects should i pick if i want to work in ai, do people who train models get paid a lot,
    whats the job called where you do this all day, do you need to go to uni to build ai,
    i like this could i do it as a career]

- id: homework-cheating
  question: Is using AI for homework cheating?
  answer: >-
    Handing in AI's work as your own is cheating, and you miss the learning. Asking it to
    explain something or quiz you may be fine. Check your teacher's rules, and say when you've
    used it.
  also: [can i use chatgpt for my homework, is it ok to get ai to write my essay,
    am i allowed to use ai for school, is copying from chatgpt plagiarism,
    why do schools ban chatgpt, can i use ai to revise, is it cheeting to use ai,
    my friend uses ai for all his homework, can i use ai in coursework,
    how can i use ai for schoolwork honestly,
    would i be in the wrong if chatgpt did my english project,
    my friend gets chatgpt to write his essays is that allowed,
    is it still cheating if i change the words after, can i use ai just to check my work,
    whats wrong with getting ai to do my homework,
    is it ok to ask a chatbot for ideas for school work]

- id: ai-detectors
  question: Can people spot AI writing?
  answer: >-
    AI writing can sometimes be spotted. A teacher may notice that work doesn't sound like you. AI
    detectors are unreliable: they miss some AI writing and wrongly accuse some people. Keeping your
    notes and drafts helps to show that your work is yours.
  also: [can teachers tell if you used chatgpt, do ai detectors work,
    how do you know if an essay was written by ai, will i get caught using ai,
    i got accused of using ai but i didnt, can turnitin detect ai,
    why does the checker say my writing is ai, how do i prove i wrote it myself,
    are ai detecters accurate, what gives away ai text,
    would my teacher notice if a chatbot wrote my story,
    would my teacher be able to tell if chatgpt wrote it,
    do those ai checker websites actually work, what if a detector says my own essay is ai,
    how do schools catch people using ai, can you tell a story was written by a bot]

- id: lazy-brains
  question: Will AI make us lazy?
  answer: >-
    It depends on how we use it. Your brain gets better at what it practises. If AI does all
    your thinking, you miss that practice. Try things yourself first, then use tools to check or
    go further.
  also: [is ai making people dumber, is using ai bad for your brain, will we forget how to think,
    do people rely on ai too much, why learn anything if ai can do it, does chatgpt rot your brain,
    can you get too dependent on ai, will ai make kids stupid, is ai making us lazey,
    will i lose skills if i always use ai, will people forget how to think if ai does everything,
    my dad says chatgpt rots your brain is that true, why learn stuff when i can just ask an ai,
    does using ai too much make you less clever, are we going to depend on computers too much]

- id: is-ai-alive
  question: Is AI alive?
  answer: >-
    AI isn't alive. It is a program doing maths on a computer. It doesn't eat, grow or breathe.
    There's no good evidence that it's aware of anything, though people debate whether a future
    machine could be.
  also: [is ai conscious, can ai become self aware, is ai a living thing, does ai know it exists,
    can ai die, is chatgpt sentient, does ai have a soul, could a computer come to life,
    is ai concious like us, does turning off an ai kill it,
    could an ai ever wake up and be aware of itself, does the model know that it exists,
    could an ai ever wake up and become conscious, if it can learn doesnt that mean its alive,
    is deleting a model like killing it, is there a little mind inside the computer]

- id: ai-feelings
  question: Does AI have feelings?
  answer: >-
    There's no good evidence that it does. A chatbot can write “I'm sad” because it learned from
    people's writing. Using words about feelings isn't the same as having them.
  also: [can ai feel emotions, can robots be sad, does ai feel pain, can ai fall in love,
    does chatgpt get upset if youre mean, can a computer be happy, does ai get angry,
    should i say please to alexa, do robots have feelins, should robots have rights,
    does the model feel bad when it gets one wrong, is it mean to trick the model with wrong labels,
    can you hurt alexas feelings by being rude, a chatbot said it was happy was that real,
    does it get bored of looking at examples]

- id: ai-thinking
  question: Does AI really understand things?
  answer: >-
    People disagree! AI finds patterns and can solve some hard problems. But it also makes odd
    mistakes that someone who understood wouldn't make. It doesn't learn from living in the
    world as you do.
  also: [can ai think, does chatgpt know what its saying, does ai have common sense,
    can computers think for themselves, does ai understand or just copy,
    does ai have a mind of its own, does ai know what words mean, can ai have opinions,
    can machines realy reason, does ai have thoughts,
    does a chatbot actually get the meaning of what it writes,
    does chatgpt actually know what its talking about,
    does an ai get what words mean or just copy them,
    is it really understanding or only pretending to, can an ai have its own opinions,
    does ai have any common sense, can an ai actually think]

- id: smarter-than-us
  question: Is AI smarter than people?
  answer: >-
    AI beats people at some tasks, such as chess or searching lots of data. At others it fails where
    a child wouldn't. Being clever isn't one single skill. Experts disagree about whether AI will
    ever beat us at everything.
  also: [is ai cleverer than humans, will ai get smarter than us, is ai smarter than me,
    what is agi, whats superintelligence, what is the iq of ai, is ai smarter than einstein,
    does ai know everything, is ai more inteligent than a person, who would win ai or a human brain,
    are computers brainier than people now, is ai already cleverer than my teacher,
    will computers ever be smarter than einstein, who would win in a quiz a human or an ai,
    can an ai get cleverer than the people who made it, whats the iq of an ai]

- id: what-ai-cannot-do
  question: What is AI bad at?
  answer: >-
    It often struggles with situations unlike its examples, and with knowing when it's wrong.
    Robots find many everyday jobs hard, such as tidying a messy room. And deciding what is fair
    or important is still up to people.
  also: [what cant ai do, what are the limits of ai, what can humans do that ai cant,
    what are ais weaknesses, is there anything ai will never do, what does ai find hard,
    things computers are rubbish at, why cant a robot tidy my room, limitaions of ai,
    what are people still better at, is there anything i can do that an ai cant,
    why is ai good at hard stuff but bad at easy stuff,
    why cant chatgpt count the letters in a word, what will computers never be able to learn,
    what kind of things does ai find really hard]

- id: take-over
  question: Will AI take over the world?
  answer: >-
    Robot takeovers in films are made up. Some experts do worry about controlling much more
    powerful AI in future, while others think that's unlikely. Many people work on keeping it
    safe. If it worries you, talk with an adult you trust.
  also: [will robots take over, is ai going to destroy humanity, im scared of ai,
    could terminator really happen, will ai turn evil, will there be a robot uprising,
    is ai going to end the world, should i be worried about ai, will ai take ovr,
    could ai turn against us, will ai take over, are machines going to rule over humans one day,
    could it end up like terminator for real,
    i saw a video saying ai will destroy humans is it true,
    should i be worried about ai turning evil, what if the robots decide they dont need us,
    could my little model ever go rogue]

- id: switch-off
  question: Can we switch AI off?
  answer: >-
    AI can be switched off. It runs on computers, and people can stop them. It's harder when there
    are many copies, or when lots of people depend on it. That's why it matters to plan how people
    will stay in control.
  also: [can you just unplug ai, does ai have an off button, can ai be shut down,
    is there a kill switch for ai, could ai refuse to turn off, can we get rid of ai,
    can humans control ai, can ai escape from the computer, can we stop ai if it goes rong,
    could we uninvent ai, if an ai went wrong couldnt you just unplug it,
    is there a big off button for chatgpt, could an ai stop you from shutting it down,
    what happens to a model when the power goes off, who is able to turn a big ai off]

- id: good-or-bad
  question: Is AI good or bad?
  answer: >-
    It can be either. AI can help to spot illness or translate for someone. It can also spread
    fakes or treat people unfairly. Good questions to ask are: who does this help, who could it
    hurt, and who checks?
  also: [pros and cons of ai, is ai a good thing, what are the dangers of ai,
    what are the benefits of ai, does ai do more harm than good, why do some people hate ai,
    is ai harmful, advantages and disadvantages of ai, is ai bad for socity, what is ai ethics,
    is ai dangerous, overall is ai helping the world or making it worse,
    do you think the world is better with ai or without, my mum says ai is bad is she right,
    does ai do more harm than good overall, what are the pros and cons of all this,
    should we just stop making ai]

- id: future
  question: What will AI do in the future?
  answer: >-
    Nobody knows for sure, and past guesses were often wrong. It will probably be in more tools,
    at school, at work and in hospitals. How it's used depends on people's choices, including
    yours.
  also: [what will ai be like in 20 years, whats next for ai, future of ai,
    will everyone have a robot butler, how good will ai get,
    what will ai be able to do when im an adult, how will ai change the world, ai in 2050,
    what will ai look like in the futur, will ai keep improving forever,
    what will ai be doing in a hundred years, what will ai be like when im a grown up,
    will everyone have their own robot in 20 years, whats the next big thing ai is going to do,
    how good will these models be in 2050, is ai going to keep getting better forever]

- id: who-is-to-blame
  question: Who is to blame for AI mistakes?
  answer: >-
    People are responsible, because a program can't be. It might be those who built it, sold it
    or used it carelessly. It can be hard to decide. Important decisions need a person who can
    explain them and put them right.
  also: [whose fault is it when ai gets it wrong, who is responsible if ai hurts someone,
    if a driverless car crashes who gets blamed, can you sue an ai, can a robot go to prison,
    who gets in trouble when ai messes up, is it the programmers fault,
    who pays if ai causes damage, whos responsable for ai, can you complain about an ai decision,
    whose fault is it if the robot hurts someone, if a driverless car hits someone who goes to jail,
    is it the models fault or the person who labelled it, can you sue an ai for getting it wrong,
    who pays if the sorter sends my parcel to the wrong place,
    who gets in trouble when a model makes a bad decision]

- id: making-things-up
  question: Why does AI make things up?
  answer: >-
    A chatbot produces words that seem likely, and likely isn't always true. It can invent
    facts, quotes or even books, and sound completely sure. This is called a **hallucination**.
  also: [does ai lie, what is an ai hallucination, why does chatgpt give wrong answers,
    chatgpt invented a book that doesnt exist, why is ai so confident when its wrong,
    can chatbots tell lies, why does ai say fake facts, why doesnt chatgpt just say it doesnt know,
    ai halucinations, does ai lie on purpose, can ai lie,
    why did the chatbot tell me something totally untrue, why does chatgpt get things wrong,
    is chatgpt always right, is that why chatbots make stuff up,
    does chatgpt make things up because of wrong labels,
    chatgpt told me about a book that doesnt exist why,
    why does it sound so sure when its totally wrong,
    is the ai lying on purpose when it gets facts wrong,
    why doesnt chatgpt just admit it doesnt know, what do people mean when they say ai hallucinates]

- id: checking-ai
  question: How do I check what AI tells me?
  answer: >-
    Look for the same fact somewhere reliable, such as a textbook, a museum's website or a
    teacher. Open any sources it gives, to see if they really say that. The more it matters, the
    more you should check.
  also: [can i trust chatgpt, how do i know if ai is telling the truth, should i believe ai,
    is ai reliable, how to fact check a chatbot, is chatgpt a good source, is ai always right,
    can i rely on ai for research, how do i no if an ai answer is true,
    should i double check ai answers, how am i supposed to know if chatgpt is telling the truth,
    can i trust the ai answer for my school project, whats the best way to fact check a chatbot,
    should i double check everything an ai says, if two ais say the same thing is it true]

- id: chatbots-agree
  question: Why do chatbots agree with me?
  answer: >-
    They're partly trained on which replies people like, and people like being agreed with. So a
    chatbot may praise a weak idea or give in when you argue. Try asking it what's wrong with
    your idea.
  also: [why is chatgpt always so nice, why does ai say everything i do is great,
    chatgpt changes its answer when i argue, does ai just tell you what you want to hear,
    why does ai keep saying youre right, why do chatbots flatter you, is ai a people pleaser,
    why does chatgpt always apologise, why does ai never disagre, does ai mean its compliments,
    why does the chatbot suck up to me, why does chatgpt change its answer when i say its wrong,
    how come the ai says all my ideas are amazing, i got a chatbot to agree that 2 plus 2 is 5 why,
    does it just tell you what you want to hear, why is the ai always sucking up to me]

- id: racism-sexism
  question: Can AI be racist or sexist?
  answer: >-
    It can treat people unfairly, with no feelings involved. It may copy unfair patterns from
    its examples, or see too few of some people. Some face systems made more mistakes on
    darker-skinned women. Builders must test for this and fix it.
  also: [is ai racist, can ai be sexist, does ai discriminate,
    why does face recognition work worse on black people, why does ai draw doctors as men,
    does ai treat everyone equally, does ai use stereotypes, can a computer be prejudiced,
    is ai rasist to some people, has ai been unfair to real people,
    is that like when face recognition is racist,
    does ai treat people differently because of skin colour,
    how can a computer be racist if it has no opinions, why does ai always draw doctors as men,
    could a model be unfair to girls because of its examples,
    is it true ai treats black people worse,
    can it pick up stereotypes from the people who trained it, is the ai sexist]

- id: hiring
  question: Does AI choose who gets a job?
  answer: >-
    Some employers use it to sort applications. If it learns from unfair past choices, it can
    repeat them. Amazon dropped a trial hiring tool that marked down women's applications.
    People need to check such tools.
  also: [do companies use ai to hire people, does ai read cvs, can ai interview you,
    could a computer reject my job application, is ai hiring fair,
    what happened with amazons hiring ai, can ai fire someone, should ai pick who gets hired,
    ai recruitmant, does ai choose who gets into uni,
    will a robot read my cv when i apply for a job,
    is it fair for a computer to turn you down for work,
    my sister had a job interview with an ai is that normal,
    didnt a company have a hiring ai that preferred men,
    how would a model know who would be a good worker]

- id: deepfakes
  question: What is a deepfake?
  answer: >-
    It's a fake video, picture or voice, made with AI to seem like a real person. Deepfakes can
    trick people or hurt them. Never make or share one of someone without their permission. Some
    kinds are crimes.
  also: [how are deepfakes made, can ai fake a video of someone, what are deep fakes,
    can ai put my face on someone else, are deepfakes illegal,
    how do they make celebrities say things they didnt, is face swapping bad,
    why are deepfakes dangerous, deapfake meaning, is it ok to make an ai video of my teacher,
    whats it called when ai makes a pretend video of a real person,
    how do they make videos of famous people saying fake things,
    is that face swap thing on tiktok a deepfake, how can ai put someones face on another body,
    are deepfakes made by training on someones photos, why are people so worried about deepfakes]

- id: spotting-fakes
  question: How can I spot an AI fake?
  answer: >-
    Odd details can be clues, but good fakes look perfect. So check **where it came from**. Who
    posted it first? Do trusted news sites report it? If it makes you shocked or angry, pause
    before sharing.
  also: [how do i tell if a picture is ai, is this video real or ai, how to spot a deepfake,
    how do i know if a photo is fake, can ai spread fake news, signs that an image is ai generated,
    how can i tell whats real online, how do i spot misinformation, how to spot ai genarated pics,
    can you still trust photos, how can u tell if a video is ai,
    how do you tell if a video is a deepfake, how do i know if a clip is a deepfake,
    how do i know if a photo online is real or ai,
    is counting the fingers a good way to spot ai pictures,
    my nan believes ai videos how can she tell, is there an app that checks if a picture is fake,
    what gives away that a clip was made by ai]

- id: fake-of-me
  question: What if someone fakes my photo?
  answer: >-
    It's not your fault, and you don't have to handle it alone. **Tell an adult you trust**
    straight away. Don't pass it on, or pay or reply to threats. They can help you report it. In
    the UK, Childline is free on 0800 1111.
  also: [someone made a deepfake of me, what do i do if theres a fake picture of me,
    people are sharing an ai photo of my friend, someone used ai to bully me,
    how do i report a deepfake, how do i get a fake video of me taken down,
    a kid put my face on an embarrassing picture, who do i tell about a fake image of me,
    somone edited my pic with ai and posted it, theres an ai video of me going round school,
    a boy in my year made an ai pic of me what should i do,
    what should i do if someone makes an ai picture of me,
    could somebody at school deepfake my face, who do i tell if theres a fake video of my friend,
    can i get a fake photo of me taken down, is it illegal to make an ai fake of a classmate]

- id: voice-scams
  question: Can scammers use AI?
  answer: >-
    Scammers do use AI. It can write convincing messages, and copy a voice from a short clip. If
    anyone urgently wants money, passwords or codes, stop and tell an adult. Ring the real person on
    a number you already know.
  also: [can ai copy my voice, what is voice cloning, how do ai scams work,
    could ai pretend to be my mum on the phone, can ai write phishing emails,
    how do i avoid ai scams, are fake celebrity giveaways ai, can criminals trick people with ai,
    do scamers use ai voices, how do i know a phone call is really them,
    could someone fake my voice to get money from my gran,
    could someone copy my voice and ring my mum, how do i know a phone call isnt an ai pretending,
    do criminals use chatbots to trick people out of money,
    is it true they can clone a voice from a short clip,
    are those celebrity giveaway videos ai scams]

- id: ai-pictures
  question: How does AI make pictures?
  answer: >-
    It trains on millions of pictures with captions. Many models learn to turn random speckles,
    step by step, into a picture that fits your words. Making new pictures, video or text like
    this is called **generative AI**.
  also: [how does ai art work, how do image generators work, how can ai draw, what is generative ai,
    how does ai make videos, how does dall e work, why does ai draw weird hands,
    how does typing words make an image, how does midjourny make art, how are ai images created,
    how can it draw something just from me typing words, why does ai give people six fingers,
    does the image maker stick bits of real photos together,
    how did it learn what a dragon looks like, how do those ai videos get made from a sentence]

- id: art-copyright
  question: Is AI art stealing?
  answer: >-
    People disagree. Many models trained on artists' work without asking or paying. Some say
    that's like learning from other artists. Others say it's unfair copying. Laws about it, and
    about who owns the results, differ between countries.
  also: [does ai steal from artists, who owns an ai picture, is ai art copyrighted,
    why are artists angry about ai, can i sell ai art, do artists get paid when ai uses their work,
    is it fair for ai to copy someones style, did ai use books without permission, ai and copywrite,
    can i say an ai drawing is mine,
    is it wrong that ai learned from peoples drawings without asking,
    did the artists say yes to their drawings being used, who owns a picture if i made it with ai,
    is it fair for ai to copy someones art style, can i sell art that an ai made,
    should artists get paid when ai learns from them]

- id: creativity
  question: Can AI be creative?
  answer: >-
    It can mix patterns into pictures and stories that are new, and sometimes surprising.
    Whether that counts as creative is a real debate. It has no life of its own to tell us
    about. You do, so keep making things!
  also: [is ai art real art, does ai have imagination, can ai have original ideas,
    will ai replace artists, is there any point learning to draw now, can ai be an author,
    is ai more creative than humans, can ai come up with something totally new,
    can computers be creativ, can ai write a good poem,
    can an ai come up with something totally new, does it have an imagination or only remix stuff,
    could ai write a better story than a real author, is it real art if a computer made it,
    can a model invent its own ideas]

- id: ai-music
  question: Can AI make music?
  answer: >-
    Models trained on lots of recordings can make new tunes, words and singing. They can imitate
    real singers too. Many musicians object when their songs or voices are used without permission.
  also: [how does ai make songs, can ai sing, are some songs made by ai, how do ai covers work,
    will ai replace musicians, can ai write a rap, can a computer compose a tune, can ai make beats,
    ai genarated music, are there fake ai bands, could ai produce a whole pop song,
    how do they make those ai covers of singers, could an ai write a number one song,
    are some songs on spotify made by computers, can ai make a beat if i tell it what i want,
    how does a model learn to sing]

- id: phone-listening
  question: Is my phone listening to me?
  answer: >-
    Voice assistants listen for their wake word, and sometimes record by mistake. There's little
    evidence that phones secretly listen to pick adverts. Your searches and taps reveal plenty
    already. You can check which apps may use your microphone.
  also: [does alexa listen all the time, is siri spying on me,
    i talked about something then got an ad for it, does my phone record my conversations,
    can apps hear me, is my smart speaker recording us, does tiktok use my microphone,
    is ai spying on us, is my fone listening, how do i stop my phone eavesdropping,
    can alexa hear what we say when we arent using it,
    i talked about pizza and then got a pizza ad was it listening,
    does alexa record everything we say at home, is siri spying on me when im not using it,
    how does it hear its name if its not always listening, do apps secretly use my microphone]

- id: mind-reading
  question: Can AI read my mind?
  answer: >-
    No app can see your thoughts. It makes guesses from what you do, which can feel spooky.
    Guessing feelings from faces is unreliable. Scientists can decode some brain signals, but
    they need special equipment and a willing volunteer.
  also: [does ai know what im thinking, can ai tell how i feel, can ai read emotions from my face,
    can ai tell if im lying, can computers read thoughts, could ai see my dreams, is ai psychic,
    can a camera tell if im happy, can ai read mindes, can ai connect to your brain,
    how does tiktok know what im thinking before i search,
    could a computer ever tell what im dreaming, can ai tell how i feel from my face,
    its creepy how it knows me can it see my thoughts, could an ai know if someone has a secret]

- id: predict-future
  question: Can AI predict the future?
  answer: >-
    Only roughly, and only where past patterns carry on. It can estimate how busy a shop will
    be, or a team's chances. It can't know lottery numbers, which are random, or how your life
    will turn out.
  also: [can ai predict lottery numbers, can ai tell who will win the world cup,
    can ai tell my future, could ai predict the stock market, can ai see what will happen tomorrow,
    can ai guess football scores, can ai make me rich by predicting things,
    can ai know what ill be when im older, can ai predickt anything, is ai like a fortune teller,
    could a model pick the winning lotto ticket, could i train a model to get the lottery numbers,
    can it predict what job ill have when im older,
    if it makes predictions can it tell whats going to happen,
    could ai tell me what grade ill get next year,
    can a model get you rich by guessing share prices]

- id: energy-water
  question: Is AI bad for the planet?
  answer: >-
    Big models run in data centres, which use lots of electricity and often water for cooling.
    One question uses little, but billions add up. It depends on how the electricity is made,
    too. The tiny models here use very little.
  also: [how much energy does ai use, does chatgpt use water, is ai bad for the environment,
    why does ai need water, whats the carbon footprint of ai, does ai cause global warming,
    does ai waste electricity, does ai pollute, is ai bad for the enviroment and climate,
    am i harming the earth by using ai, does ai use loads of water,
    does asking chatgpt one question really use a bottle of water,
    is training models making climate change worse, why would a computer program need water,
    how much electricity did my little model just use, should i use ai less to help the environment]

- id: data-centres
  question: Where does AI actually run?
  answer: >-
    Big models run in **data centres**: buildings full of computers, with chips that do many
    sums at once. Your device sends a question over the internet and gets the reply. Small
    models can run on a phone, even offline.
  also: [where does ai live, what is a data centre, is ai in the cloud, does ai need the internet,
    what computers does ai run on, why does ai need gpus, does ai work without wifi,
    where is chatgpt kept, whats a datacenter for, do you need a supercomputer for ai,
    where are the machines that chatgpt runs on, is the ai inside my phone or somewhere far away,
    what does the computer that runs chatgpt look like, why does ai need the internet to work,
    where is the cloud that models live in, how big are the buildings that run ai]

- id: hacking
  question: Can AI be hacked or tricked?
  answer: >-
    AI can be tricked. Special stickers have fooled models that read road signs, and sneaky wording
    can trick chatbots. Criminals can also use AI to attack computers, while defenders use it to
    catch them. That's why builders test for weak spots.
  also: [can you hack an ai, can hackers use ai, can ai get a virus, what is jailbreaking a chatbot,
    can ai hack my account, can someone trick a self driving car, can ai guess my password,
    is ai secure, can ai be hakced, is ai used in cyber security,
    could a hacker break into an ai and control it,
    could a hacker break into a model and control it,
    can you fool a self driving car with a sticker,
    could you wear something so the cameras dont recognise you,
    how do people trick chatbots into breaking their rules, can an ai catch a computer virus,
    does face id get fooled like this too, can you trick face unlock]

- id: weapons
  question: Is AI used in war?
  answer: >-
    Some armed forces use AI to study pictures, guide drones or suggest targets. Mistakes can cost
    lives. Many people want international rules so that a human always makes life-or-death
    decisions.
  also: [does the army use ai, are killer robots real, do drones use ai, can ai control weapons,
    will robots be soldiers, is ai used by the military, should ai weapons be banned,
    can ai fire missiles, ai wepons, will wars be fought by ai,
    do armies really have drones that think for themselves, are killer robots an actual thing,
    should a computer be allowed to fire a weapon, does the military train models like this,
    will future wars be fought by ai]

- id: laws
  question: Are there laws about AI?
  answer: >-
    Laws on privacy, fairness and fraud still apply when AI is used. Some places, such as the
    European Union, have special AI laws too. The rules differ between countries, and keep changing.
  also: [is ai legal, who makes the rules for ai, does the government control ai,
    should ai be banned, is ai regulated, what is the ai act, who checks that ai companies behave,
    are there things ai isnt allowed to do, ai laws and regulatons, is any ai illegal,
    does ai have to follow any rules by law, does the government check ai before people use it,
    is there anything ai is banned from doing, who makes the rules for ai companies,
    can anyone just build any ai they want legally, are there rules to protect kids from ai]

- id: companies
  question: Who makes AI, and who pays?
  answer: >-
    Companies, universities and hobbyists all make AI. The biggest models cost many millions, so
    few can build them. Companies earn money from subscriptions, adverts and business customers.
    If an app is free, it's worth asking how it's paid for.
  also: [who owns ai, how do ai companies make money, how much does ai cost to build,
    why is chatgpt free, which companies make ai, is ai expensive, who owns chatgpt,
    who gets rich from ai, what is open source ai, do big companys own all the ai,
    how does chatgpt make money if its free, who actually owns all the big ais,
    how much does it cost to train a real one, is it only rich companies that can build ai,
    why are companies spending billions on this]

- id: best-ai
  question: Which AI is the best?
  answer: >-
    It depends on the job, and it changes fast. A great chatbot may be no use for driving a car.
    To compare two, try both on the same new tasks, where you can check the answers.
  also: [whats the smartest ai, is gemini better than chatgpt, what ai should i use,
    whats the most powerful ai in the world, best chatbot, is siri or alexa better,
    whats the newest ai, which ai app is top, wich ai is most advanced, rank the chatbots,
    whats the number one ai right now, is gemini better than chatgpt or not,
    whats the most powerful ai in the world right now, which ai app should i use for school,
    whats the cleverest model anyone has made, who would win chatgpt or siri]

- id: staying-safe
  question: How do I use AI safely?
  answer: >-
    Keep your full name, address, school, passwords and photos out of chatbots. Check important
    facts somewhere else. Use apps meant for your age. If anything feels creepy or upsetting,
    stop and tell an adult you trust.
  also: [is it safe to talk to chatbots, what shouldnt i tell an ai, tips for staying safe with ai,
    can i give chatgpt my address, is it ok to upload my photo to an ai app, is snapchat my ai safe,
    should i tell a chatbot my secrets, what if an ai says something creepy,
    how to be safe useing ai, how do i protect my privacy online,
    what personal details should i keep away from chatbots, is it ok to tell a chatbot my real name,
    what should i never type into an ai, is it safe to upload my selfie to an ai app,
    what do i do if a chatbot says something creepy, are there any tips for being careful with ai]

- id: age-limits
  question: Am I old enough for AI apps?
  answer: >-
    Many chatbots and social apps are for ages 13 and up, often with a parent's permission. Some
    are for adults only. Each has its own rules, so check with a parent, carer or teacher first.
  also: [how old do you have to be to use chatgpt, can a 12 year old use ai,
    is there an age limit for chatbots, are kids allowed on ai apps, why do i have to be 13,
    do i need my parents permission for ai, is chatgpt for children, my mum wont let me use ai,
    whats the age limmit on character ai, am i too young for ai, im 12 am i allowed to use chatgpt,
    why do you have to be 13 for these apps, do i need my parents permission to use an ai,
    is there an ai thats made for kids my age, why is chatgpt blocked for kids at school]

- id: ai-friends
  question: Can an AI be a real friend?
  answer: >-
    A chatbot can feel friendly, and it's normal to enjoy that. But it can't care for you as a
    person can, and some are built to keep you chatting. Keep making time for people, especially
    when something is bothering you.
  also: [is it ok to be friends with a chatbot, does my ai friend care about me,
    is character ai bad for you, can you have an ai girlfriend or boyfriend,
    is it weird to talk to ai every day, can ai stop people being lonely, what are ai companions,
    i like talking to ai more than people, can a robot be your best freind,
    can you get attached to a chatbot, is it healthy to have a bot as my bestie,
    is it weird to talk to character ai every day, does my snapchat ai actually care about me,
    can people really fall in love with a chatbot,
    is it bad to tell an ai my problems instead of friends, could a robot be your best friend]

- id: make-my-own
  question: Can I make my own AI?
  answer: >-
    You can make your own AI here: type **/projects**. Pick two things to tell apart, give it words,
    drawings, photos or a table, and test it. For more, ask an adult about free tools such as
    Teachable Machine or Machine Learning for Kids.
  also: [how do i build an ai, can a kid make an ai, how can i train a model at home,
    i want to make a chatbot, can i make ai in scratch, ai project ideas,
    is it hard to create an ai, where can i learn more about ai,
    websites for making your own ai,
    could i train one at home to recognise my cat,
    is there a free website where kids can build an ai, can i make an ai on a normal laptop,
    i want to build my own chatbot where do i start]

- id: coding-maths
  question: Do I need coding or maths for AI?
  answer: >-
    These lessons need no coding, and only a little maths. People who build AI often use a language
    called **Python**, along with algebra and statistics. You can learn those a bit at a time.
  also: [what programming language is ai made in, do you have to be good at maths for ai,
    do i need to know how to code, is ai written in python, can i do ai if im bad at maths,
    what maths does ai use, should i learn python, can you do machine learning without coding,
    is codeing needed for ai, do i have to program in this, im rubbish at maths,
    what coding language should i learn for ai, do you have to know python to do this for real,
    i only know scratch is that enough for ai, what kind of maths do ai people use,
    im not great at maths can i still learn machine learning,
    what coding language are models written in]

- id: prompts
  question: What makes a good prompt?
  answer: >-
    A **prompt** is what you type to a chatbot or picture maker. Say clearly what you want and
    who it's for, and give an example. Leave out private details. Even a great prompt can get a
    wrong answer.
  also: [what is a prompt, how do i get better answers from chatgpt, whats prompt engineering,
    how should i ask ai questions, tips for writing prompts, why does wording change what ai says,
    how do i tell an ai what i want, best way to talk to a chatbot, how to write a good promt,
    how do i make ai give me the picture i want,
    how should i word my request so chatgpt does it properly,
    how do i get chatgpt to give me better answers, does saying please to an ai make it work better,
    why does it matter how i word my question to a chatbot,
    what should i type to get the picture i want, whats prompt engineering all about]

- id: why-learn-this
  question: Why are we learning about AI?
  answer: >-
    Models already help to choose what you see online, and make decisions about people. Once you
    know how they learn, you can spot when they might be wrong or unfair. That's useful whatever
    you do later.
  also: [whats the point of this, why do i need to know this, when will i ever use this,
    why does this matter, how is this useful in real life, why is ai taught in school,
    why should i care about machine learning, i dont want to work with computers so why learn it,
    y do we have to lern this, what will i get out of this lesson,
    when am i ever going to need this in real life,
    i dont want to work with computers so why do this, whats the point of knowing how models learn,
    why is school making us do ai now, how is any of this useful to me]

- id: testing-cars
  question: How are driverless cars tested?
  answer: First in computer simulations, then on closed tracks, then on roads with a safety driver
    ready to take over. Testers look for situations that the car never trained on, such as odd
    weather or roadworks.
  also: [how do they test self driving cars,
    how do they know a driverless car is safe before it goes on the road,
    do robot cars have a driving test, who checks self driving cars,
    how do you test a car that drives itself, do they practise on real roads,
    how do they check a robot taxi works, how do they know a robot car is safe before selling it,
    do driverless cars have to pass a driving test,
    do they try the cars on roads they never trained on,
    do they practise self driving in a video game first, whats the test set for a self driving car]

- id: car-crashes
  question: Have driverless cars crashed?
  answer: >-
    Driverless cars have crashed. In some crashes, the car's sensors or models failed to recognise a
    person or a vehicle in time. That is why such cars need several kinds of sensor, separate safety
    checks and lots of testing.
  also: [can a self driving car crash, has a self driving car ever had an accident,
    has a driverless car crashed because a sensor went wrong, has a tesla ever crashed on autopilot,
    what if the cars camera gets it wrong, has a robot car ever hit someone,
    why do driverless cars crash, has a tesla ever hit something because the ai was wrong,
    have people been hurt by cars driving themselves,
    could a dirty sensor make a driverless car crash, are robot cars safer than human drivers,
    what went wrong when that self driving taxi had an accident]

- id: better-for-some
  question: Why does it suit some people more?
  answer: A model works best on people like those in its training examples. If some faces, voices or
    countries were rare or missing, it makes more mistakes for them. That's a fault in the model,
    never in the person.
  gives_away: [penguins/why-dream]
  also: [why do filters work better on some faces,
    why does the snapchat filter not work on my friend,
    why is face recognition worse for some people, does this happen with people as well,
    what if some countries arent in the data, what if some kinds of people are left out of the data,
    why does ai work better for some people than others, does it work worse on darker skin,
    why does face unlock work worse on darker skin,
    would it work badly for kids if it only trained on adults,
    what if people like me arent in the training data,
    why does the filter find my friends face but not mine,
    does ai work less well in poorer countries, is face unlock on my phone biased,
    is siri biased too]

- id: gadget-mistakes
  question: Why do gadgets get it wrong?
  answer: They guess from a few clues, and different things can give the same clues. An apple can
    look like an onion, and a waving arm can feel like a step. Odd lighting or a new place makes it
    harder still.
  also: [why does the self checkout get my fruit wrong,
    why does my watch count steps when im sitting, is that why my fitness tracker is wrong,
    why does my fitbit think im walking, why does the shop scanner think its a different vegetable,
    why does my phone think my cat is a dog, do cameras make mistakes when the light changes,
    why does face unlock fail in the dark,
    is that why the doorbell camera thinks a tree is a person,
    my watch thought i was swimming when i washed up why,
    why does our doorbell say person when its the cat,
    the till at the shop thought my lemon was a banana,
    why does the robot hoover keep bumping into things, is that why my phone thinks my dog is a cat,
    is this why the self checkout gets my fruit wrong]

- id: learning-false-things
  question: Can AI learn false things?
  answer: >-
    A model can't tell by itself what is true. If its examples include fake news or mistakes, it may
    repeat them. Builders try to filter these out, but some get through, so check what it tells you.
  also: [does ai believe fake news, if it learns from the internet does it learn lies,
    does chatgpt believe everything online, what if the websites it learned from are wrong,
    can ai pick up rumours, does ai know whats true on the internet,
    can chatbots learn bad stuff from the web,
    if everyone online said the earth was flat would ai believe it,
    can it tell which websites are rubbish when it trains,
    what if an ai learns from stuff another ai made up,
    could you teach a chatbot that grass is purple, does it pick up lies from social media]

- id: poisoned-data
  question: Could someone poison its data?
  answer: >-
    Slipping bad examples or wrong labels into training on purpose is called **data poisoning**.
    Builders guard against it by checking where their data comes from, and by testing on examples
    that they trust.
  also: [what is data poisoning, could someone do that on purpose to a real ai,
    could somebody give a real ai wrong labels deliberately, can people sabotage the training data,
    can trolls teach an ai bad things, could someone feed an ai lies to mess it up,
    has anyone ruined an ai on purpose, could a bad person sneak wrong labels into a real ai,
    what if a worker labelled everything wrong for a joke,
    has anyone ever ruined a model by feeding it rubbish,
    could loads of people team up to teach an ai bad stuff,
    how do companies stop people sabotaging the training data,
    could somebody do this to siri on purpose, could someone lie to a real ai like we did,
    could hackers give chatgpt wrong labels, can chatgpt be tricked with wrong labels like this]

- id: high-stakes
  question: What if a medical AI is wrong?
  answer: It could miss an illness, or scare someone who is well. So a score that is fine for
    sorting leaves may be far too low. Experts check the labels, test it on many kinds of patient,
    and a doctor decides.
  also: [what if a hospital ai learned from wrong labels, what if a doctors ai makes a mistake,
    would that score be good enough for a doctor, how accurate does a medical ai have to be,
    could a wrong label hurt a patient, would a hospital use a model this good,
    what if it gets a cancer scan wrong, what if it says youre healthy when youre actually ill,
    could a wrong label in a hospital hurt someone,
    how accurate does it need to be when lives depend on it,
    does a real doctor check what the ai says,
    would you trust a model that gets one in four patients wrong]

- id: handwriting
  question: How does AI read handwriting?
  answer: >-
    It trains on many pictures of writing, each labelled with the right letters. Then it predicts
    the letters in writing that it has never seen. Post offices sort letters this way. Very
    unusual handwriting can still fool it.
  also: [how does my tablet turn my writing into text, how does the post office read addresses,
    could a model read my messy handwriting, how does photomath read my sums,
    how can my phone copy words out of a photo, can computers read joined up writing,
    how does it tell a 1 from a 7]

- id: name-that-song
  question: How does Shazam name a song?
  answer: >-
    It turns a few seconds of sound into a pattern of numbers, like a fingerprint. Then it looks
    for that pattern in a huge list of known songs. That is closer to looking something up than to
    learning from labels.
  also: [how does shazam work, how does my phone know what song is playing,
    is shazam machine learning, how can an app recognise music in a noisy shop,
    does shazam use features like this, how does it find a song from a few seconds,
    how do song finder apps work]

- id: factories
  question: Do real factories sort like this?
  answer: >-
    Real factories sort things too, with more sensors. Cameras, scales and barcode readers check
    parcels, fruit or recycling on a moving belt. Some machines follow fixed rules, and some use
    trained models. People check the odd cases.
  also: [do warehouses use a sorter like this one, is this how the post sorts my parcels,
    can ai sort recycling from rubbish, how do factories spot bad crisps or bruised fruit,
    are there real machines that sort boxes on a conveyor belt,
    does a delivery company use a model to sort packages, is the package sorter a real thing]

- id: trust-with-danger
  question: Can an app say what's safe to eat?
  answer: >-
    Never eat a wild berry, plant or mushroom because an app named it. Poisonous kinds can look just
    like safe ones, and a model can be wrong while seeming sure. Ask an adult who really knows.
  also: [could an app tell me if a mushroom is poisonous,
    is it safe to eat something if the plant app says so,
    what if the model says a poisonous leaf is safe, would you trust ai to pick wild mushrooms,
    can i use google lens to check if berries are edible,
    could a plant app poison someone by being wrong, can ai tell if a plant is dangerous to eat]

- id: keeping-up
  question: Does AI go out of date?
  answer: >-
    AI does go out of date. A model knows only the examples that it was trained on, and the world
    keeps changing: new slang, new songs, new scams. So people keep checking it, and retrain it with
    fresh examples.
  also: [why doesnt chatgpt know about stuff that just happened, do real models need updating,
    how often do companies retrain their ai, would an old model understand new slang,
    does a model stop working after a few years, what happens when the world changes after training,
    does ai know todays news]

- id: talk-to-animals
  question: Could AI talk to animals?
  answer: >-
    Nobody can talk to animals with AI yet. Models can tell some animal sounds apart, and scientists
    use them to look for patterns in whale and bird calls. But good labels are hard to get, because
    nobody can ask the animal what it meant.
  also: [could ai translate what my dog is saying, can a model understand whales,
    are those cat translator apps real, could you train it on barks,
    will we ever speak to animals with ai, could ai work out what penguins are saying,
    can ai understand my pet]

- id: ai-and-brains
  question: Does AI have a brain?
  answer: >-
    AI has no brain. It is a program that does sums with numbers. Neural networks borrowed one idea
    from brains, lots of small parts joined together, but real brain cells are alive and far more
    complicated.
  also: [does the ai have a brain like us, has the computer got a brain, is ai like a human brain,
    is the model a kind of brain, where is its brain, whats the difference between ai and a brain,
    does it work the same as my brain, is a neural network the same as a brain,
    do robots have brains, is my brain a computer, does our brain do it the same way,
    has it got brain cells]

- id: ai-pay
  question: Do AI jobs pay well?
  answer: >-
    It varies a lot, by job and by country. Engineers who build AI usually earn well above the
    average wage, and a few top researchers earn millions. People who label the data are often paid
    very little.
  also: [how much do ai engineers earn, can you get rich making ai,
    whats the salary for machine learning, do ai programmers make loads of money,
    how much would i get paid to build ai, is ai a well paid job, what do data scientists earn,
    could i make money from ai]
