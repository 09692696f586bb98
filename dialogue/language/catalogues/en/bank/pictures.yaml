- id: picture-reading-the-plot
  question: How do I read the plot?
  answer: The **plot** is a map of the examples. Each mark is one example, placed by its measurements,
    so similar ones sit close together. The **key** underneath says what the marks mean.
  pictures: [examples, model, runs]
  also: [how do i read this chart, whats a plot, explain the diagram with the dots,
    what are the dots, whats a scatter graph, what is the key under the picture,
    this graph makes no sense to me, i dont get the graph where are the leaves on it,
    is every dot on the picture one real penguin, why is it dots and not pictures of leaves,
    what am i meant to be looking at in this picture,
    why are the leaves in those places on the graph,
    what does it mean when two dots are close together]
  where: [plot]

- id: picture-shapes-and-colours
  question: What do shapes and colours mean?
  answer: Each label has its own colour and shape. The first is a blue circle, the second an orange
    square, and a third a pink triangle. A drawing takes its label's colour, with the shape in its
    middle. They show the label, not the model's prediction.
  pictures: [examples, model, runs, lineup]
  also: [what are the blue circles, what do the orange squares mean,
    why are some circles and some squares, what do the colours mean, whats the pink triangle,
    why are the dots different colors, which shape is type a,
    im colour blind how do i tell them apart, what do the shaeps stand for,
    is blue good and orange bad, what are the orange things, what are the triangles,
    what do the squares stand for, what colour is gentoo on the graph, which dots are type b,
    which ones are adelie in the picture, which colour is which species,
    which penguin is which colour, which shape is which penguin,
    why are some leaves blue circles and others orange squares,
    are the leaves really blue and orange, why did a2 turn into an orange square,
    which colour is narrow and which is wide, do the shapes mean anything or is it just decoration]

- id: picture-shading
  question: What is the background shading?
  answer: The pale background shows what the model would **predict** at each place. Anything in the
    pale blue area gets the blue label. A mark on another label's colour is one where the model and
    the label disagree.
  also: [why is the background coloured, what does the shading mean, whats the light blue area,
    why is half the graph orange, what does predicts type a mean on the picture,
    what are the coloured zones, why is a blue dot in the orange part, shaded bit?,
    what are the pale regions, backround colours meaning, why is half of it blue,
    why is the back of the graph two different colours,
    why is half the graph blue and the other half orange,
    why is there a blue dot sitting in the orange part, why did the orange area get bigger,
    what are the three coloured zones behind the penguins,
    what does it mean if a dot is in the wrong colour area]
  where: [plot]

- id: picture-dark-line
  question: What is the dark line?
  answer: The solid dark line is the **boundary**, where the model's answer switches. It gives one
    answer on one side, and another on the other. With two centres, it passes halfway between them.
    Three centres need more lines.
  also: [what is the line on the graph, whats the black line, why is there a line down the middle,
    what does the line mean, why is the line slanted, why are there three lines,
    whats the line between the colours, is that a line of best fit, the diagonal lien,
    what does each side of the line mean, whats the line in the middle for,
    whats that black line going through the graph,
    whats that black line going down the middle of the graph,
    why has the line gone slanted in the second picture,
    why are there more lines on the penguin graph,
    what does it mean if a dot is on the other side of the line,
    who drew the line between the blue and orange bits]
  where: [plot]

- id: picture-centre-marks
  question: What are the big crosses?
  answer: 'A pale shape or white leaf with a thin **+** on it marks a **centre**, the average of one label.
    It isn''t a real example: the model worked it out in training.'
  also: [what is the white leaf, why are two leaves white, what are the crosses on the plot, whats the plus sign,
    what is the big shape with a cross in it, the target looking thing, what are the crosshairs,
    which mark is the centre, why is one circle bigger with an outline,
    what does + mean on the graph, where are the centers in the picture, is the plus a leaf,
    what r the plus signs, why are there three crosses, what are the two new marks on the picture,
    what are the new shapes that appeared after training,
    what are the two big shapes with plus signs in them,
    theres a bigger circle between a1 and a2 what is it, which thing on the picture is the centre,
    where did the plus signs come from after i trained it, are the big faded shapes extra leaves]
  where: [nearest-centre]

- id: picture-ticks-and-crosses
  question: What are the ticks and red ✗s?
  answer: A green **✓** means that the model's prediction matched the known answer. A red **✗** means
    that it didn't. They mark the model, not you! The score above the plot counts how many were right.
  pictures: [runs]
  also: [what does the green tick mean, whats the red x, why is there a red cross next to that leaf,
    what are the check marks, does the x mean i got it wrong, little green and red badges,
    why do only some have tiks, red circle with a cross on the dot, whats the red cross,
    why has one of the leaves got a red cross on it, does the red x mean i got it wrong,
    what are the little green ticks next to the test leaves,
    how come some have a tick and some dont, what is the cross next to t3 for]

- id: picture-crowded-plot
  question: Why are some dots crossed out?
  answer: When a plot is crowded, there is no room for names or ticks. So a wrong prediction is drawn
    as a paler shape with a dark **✗** on top. In a test, the plain shapes were predicted correctly.
  also: [why are some penguins crossed out, what are the black xs in the crowd,
    where did the ticks go, why dont the dots have names now, so many dots which are wrong,
    dark crosses all over the penguin graph, how do i spot mistakes on the busy plot,
    why are the dots so tiny, what are the little black crosses, crossed out triangels,
    why do some of the penguins have an x over them,
    theres loads of little black crosses on the penguin graph,
    why are there no ticks on the penguin picture, are the crossed out penguins the wrong ones]
  where: [plot]

- id: picture-equals-badge
  question: What is the grey = badge?
  answer: A grey circle with an **=** means a tie, or **Needs review**. That example is equally near
    to two centres, so the model didn't choose. A grey patch of background means ties there too.
  also: [whats the equals sign on the dot, what does the grey badge mean,
    why is there an = in the picture, gray circle with two lines,
    it has no tick or cross just an equals, what is the = symbol in the key,
    equal sign next to a leaf, two little bars on the marker,
    why is part of the background dark grey, eqals mark meaning,
    why has that leaf got an equals sign on it, whats the grey circle with two lines in]
  where: [plot]

- id: picture-question-mark
  question: What is the ? on the plot?
  answer: The dark circle with a **?** is an example whose answer isn't shown, or a point that you
    tried. It sits where its measurements put it. Look at what it is near.
  also: [whats the question mark, why is there a ? on the graph, black circle with a question mark,
    why has t1 got no colour, what is the mystery dot, what does the ? mean,
    why is the new leaf a question mark, qestion mark dot, the dark dot with a symbol in it,
    where is the point i tried, whats the question mark on the graph, wheres t1 on the picture,
    which dot is the new leaf, why is t1 a question mark and not a colour,
    whats the dark circle with a question mark in it,
    what is the black dot with the question mark near the blue ones,
    why doesnt the new leaf have a shape like the others]
  where: [plot]

- id: picture-yellow-glow
  question: What is the yellow glow?
  answer: The yellow glow is a highlighter. It picks out the example that we are talking about, so
    that you can find it quickly. It doesn't mean right or wrong.
  also: [why is one dot yellow, whats the yellow circle, why is that leaf glowing,
    what does the highlight mean, yellow blob on the graph, is yellow a third type,
    why is t3 highlighted, gold halo round a point, yelow ring meaning, whats the bright spot,
    one of the dots is glowing yellow how come, why has one of them got yellow round it,
    why is t3 highlighted in the picture, does the yellow circle mean its wrong]

- id: picture-dotted-ring
  question: What is the dotted ring?
  answer: A ring of little dots around an example means that its **label was changed**. It now has
    the shape and colour of its new label. It stays in the same place, because its measurements are
    the same.
  also: [why is there a dotted circle round a2, whats the ring of dots,
    what does label changed mean in the key, dashed circle around a square,
    why has one got beads round it, why did the circle turn into a square, whats the spotty ring,
    doted ring meaning, why is that leaf circled, how can i see which one i relabelled,
    whats the dotty circle round a2, why is there a dotty circle round a2,
    why didnt a2 move on the graph when i changed its label,
    what do the little dots going round that square mean]
  where: [plot]

- id: picture-dotted-line
  question: What is the dotted line?
  answer: A dotted line joins one example to the centre that the model chose for it. That centre is
    the nearest by the model's sums, so its label is the prediction.
  also: [whats the dotted line, why is there a trail of dots to the centre, dashed line meaning,
    what is the line from the leaf to the cross, why is t3 joined to something,
    little dots in a row, what does the dotty line point to, why is my point connected to a centre,
    doted line on graph, whats the broken line,
    why is there a dashed line going from the leaf to the cross,
    whats the little dotty line coming out of t3,
    why is that leaf joined up to the centre with dots]
  where: [nearest-centre]

- id: picture-faint-marks
  question: Why are some marks faint?
  answer: In a picture of a test, small faint shapes are the **training** examples. They are there
    to remind you what the model learned from. The bolder shapes, with badges, are the ones being
    tested.
  also: [why are some dots faded, what are the small pale shapes, why are some lighter than others,
    why did the training leaves shrink, what are the ghost dots, why are some names grey,
    faint circles meaning, which dots are training and which are test, see through looking squares,
    fadded marks, why have some of the dots gone all see through,
    what are the small pale shapes behind the test ones, why are the training leaves faded out now]
  where: [plot]

- id: picture-hollow-circle
  question: What is the hollow grey circle?
  answer: A hollow grey circle is a training example with **no label**. It has measurements, so it
    has a place on the plot. But training leaves it out, because it has no answer to learn from.
  also: [whats the empty circle, why is one dot white inside, hollow dot meaning,
    grey ring with nothing in it, why did c lose its colour, what does no label mean in the key,
    whats the o shape, unfilled circle on the graph, holow marker,
    why is that package a blank circle, why has c turned into an empty grey circle,
    one of the dots has no colour in it now]
  where: [plot]

- id: picture-arrows
  question: What are the arrows on the plot?
  answer: They show a **shift** in the measurements. Each starts at a small dot, the true value, and
    points to what the faulty sensor read. The model uses the reading. In a crowd, only a few arrows
    are drawn.
  also: [what do the arrows on the graph mean, why is there an arrow pointing at the package,
    whats the tiny black dot at the start of the arrow, why do only some penguins have arrows,
    what does width reads +3 mean in the key, arows on the plot,
    why are the arrows all pointing right, did the dots slide along,
    which end of the arrow is the real size, little arrows next to the points, what are the arrows,
    why has the picture got arrows on it, why are there arrows coming out of the packages,
    why do all the little arrows point the same way,
    what does the small dot at the start of the arrow mean]
  where: [plot]

- id: picture-axes
  question: What do the axes show?
  answer: The **axes** are the scales along the bottom and up the side. Each shows one feature, and
    is named. Go straight down from a mark, then straight across, to read its two measurements. They
    don't always start at zero.
  pictures: [examples, model, runs]
  also: [what are the axes, whats the x axis, what is the y axis,
    what are the numbers along the bottom, what do the numbers up the side mean,
    what does axis mean, why doesnt the graph start at 0, how do i read a dots measurements,
    what do the numbers in brackets mean, how do cordinates work,
    what are the numbers along the bottom and up the side, whats going up the side of the graph,
    what do the numbers along the bottom of the graph mean,
    which way is teeth and which way is length on the graph, why doesnt the graph start from 0,
    whats the writing up the side of the chart, how do i read off how long a leaf is from the graph]
  where: [plot]

- id: picture-number-line
  question: How do I read the number line?
  answer: 'With one feature, the plot is a **number line**: further right means bigger. Height means
    nothing, and only keeps the marks apart. The upright line is the threshold, with its value written
    above it.'
  pictures: [examples]
  also: [whats the number line, why is the package graph flat, why is there no y axis,
    does it matter how high the package dot is, what is the upright line with a number on top,
    how do i read the width picture, why are the packages in a row,
    where is the threshold on the picture, what does further right mean, numberline help,
    why are all the packages in one line, why is there no up axis on the package picture,
    does it matter that some packages are drawn higher up,
    what is the line standing up between the packages, how come this graph only goes sideways]
  where: [plot]

- id: picture-two-plots
  question: Why are there two plots?
  answer: 'Each plot is one **run**, with its own title and score. When they use the same features,
    they share the same scales. Play spot the difference: compare the centres, the line and the ticks.'
  pictures: [runs]
  also: [why are there two graphs, whats the difference between the top and bottom picture,
    which graph is before and which is after, how do i compare the two plots,
    why is the picture doubled, two charts on top of each other, what is the second graph,
    which one is my first run, what should i look for in both pictures, 2 grahps why,
    why r there 2 graphs, which of the two graphs is before and which is after,
    whats the difference between the top picture and the bottom one,
    the two graphs look the same to me what do i look for, why is the same graph there twice,
    how do i compare the two runs in the picture, which graph is the before one,
    which plot is the first run, is the top one before or after]
  where: [plot]

- id: picture-reading-confusion-table
  question: How do I read the confusion table?
  answer: 'Each **row** is a known answer, and each **column** is what the model said. Go along a
    row and down a column: the number where they meet counts those examples. Green boxes are right,
    and red ones are mix-ups.'
  pictures: [confusion]
  also: [how do i read the table, what do the rows and columns mean,
    what are the green and red boxes, what do the numbers in the grid mean, which way is a row,
    why is the diagonal green, what does 0 in a box mean, i dont get the grid of numbers,
    is the top what the model said, which box do i look at in the confusion tabel,
    how do i read this table, which way are the rows, do i go across or down in the table,
    which side of the table is what they really are,
    why are some boxes in the grid green and some red, what do the numbers going diagonally mean,
    i cant work out which box to look in, are the rows the real species or what the model said]

- id: picture-pipeline
  question: What is the diagram of boxes?
  answer: It shows four separate jobs, each read from left to right. **Fitting** makes the model.
    **Prediction** proposes a label. **Evaluation** scores proposals against known answers. The **dispatch
    check** says Act or HOLD. Blue is the model, and orange its proposals.
  pictures: [pipeline]
  also: [what is the flow chart, explain the boxes and arrows, whats the pipeline,
    what are the four rows in the diagram, why are some boxes blue and some orange,
    i dont get the diagram with fitting and evaluation,
    what does yes act no hold mean in the picture, pipline picture, how do i follow the flowchart,
    what are steps 1 to 4 in the image, i dont get this diagram with the boxes,
    what are all the boxes and arrows in this diagram,
    i dont understand the flow chart with the gate,
    why are some boxes in the diagram blue and some orange,
    where do i start reading the diagram with the boxes]
  where: [sorter]

- id: picture-errors-chart
  question: What does the bar chart show?
  answer: Each bar is one threshold that fitting tried, with its value underneath. Its height is how
    many training examples that threshold gets **wrong**, so shorter is better. The green one with
    a tick was chosen.
  pictures: [errors]
  also: [what are the bars, how do i read the errors chart, why is one bar green,
    is a tall bar good, what are the numbers on top of the bars, why is the best bar the shortest,
    explain the bar graph, why do the bars go down then up, what are the numbers under the bars,
    barchart meaning, what do the bars mean, why is one of the bars green,
    is a tall bar good or bad on this chart, why does the chart go down and then back up,
    why does one threshold have no bar at all]
  where: [threshold]

- id: picture-clusters
  question: Why are the dots in bunches?
  answer: Examples with similar measurements sit close together, in a bunch or **cluster**. A bunch
    far from the rest measures very differently. The axes show in what way, and the key tells you
    its label.
  also: [why is one group of dots far away from the others, why are the dots in clumps,
    why is that bunch on its own, why are some dots all together,
    what does the gap between the groups mean, why are those penguins so far from the rest,
    why is one blob higher up, why is one lot of penguins far away from the others,
    why are the dots all clumped up in groups,
    does it mean something that theres a gap between the groups]
  where: [plot]

- id: picture-empty-column
  question: Why is a row or column empty?
  answer: An empty column means that the model never gave that answer. An empty row means that no
    example in this test really had that label.
  also: [why is one column all zeros, why is the chinstrap column empty,
    why is there nothing in the gentoo row, what does an empty column mean, why is a whole row 0,
    why are there so many zeros in the table, why is part of the table blank,
    why is the chinstrap column all zeros, is the table broken a whole row is 0]
  where: [penguins, fairness, lab, practice, project]

- id: picture-no-line-yet
  question: Why has the plot no line yet?
  answer: >-
    A line shows where a model's answer switches, so there is none until there is a model. Before
    that, a plot shows only the examples. Tap **Train**, and look at the new picture.
  also: [where is the line, theres only dots on my graph, how do i get the line to show up,
    the boundary is missing, why isnt there a line like in the lesson,
    i cant see the centres or the line, how do i make the boundary appear,
    the plot has no line on it]
  where: [lab]
