<?xml version="1.0" encoding="UTF-8"?>
<!-- A sample for slidesite, made from the paper's source and not by GROBID. -->
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader xml:lang="en">
<fileDesc>
<titleStmt><title level="a" type="main">Most Beneficial Mutations Are Lost by Chance</title></titleStmt>
<publicationStmt><publisher/></publicationStmt>
<sourceDesc><biblStruct><analytic>
<author><persName><forename>Third Sample</forename><surname>Author</surname></persName></author>
<author><persName><forename>Fifth Sample</forename><surname>Author</surname></persName></author>
</analytic><monogr><imprint/></monogr></biblStruct></sourceDesc>
</fileDesc>
<profileDesc><abstract><div><p>Natural selection favours beneficial mutations, but every mutation begins as a single copy that chance can remove. We followed 2.4 million new mutations in simulated populations of 100 and 1000 individuals. In the larger population, a mutation with a 1% advantage spread to the whole population in only 2.0% of trials. Most losses occurred within ten generations, before selection had any noticeable effect. A classical diffusion formula predicted the chance of fixation to within 4% of its value in every setting. Weak advantages made little difference in the smaller population. Adaptation therefore depends on the same beneficial change arising many times.</p></div></abstract></profileDesc>
</teiHeader>
<text xml:lang="en"><body>
<div><head>Introduction</head>
<p>Adaptation begins when a mutation helps its carrier to leave more offspring. Simple models of selection predict that such a mutation will rise steadily until every individual carries it. This final state is called fixation. The rate of fixation governs how quickly bacteria evolve resistance and how well wild populations track a changing climate.</p>
<p>Real populations are finite, and reproduction involves luck. An individual with excellent genes can die young or leave no offspring. The resulting random change in gene frequencies is called genetic drift. Drift is strongest when a variant is rare, and every new mutation starts as rare as it can be.</p>
<p>Theory has long predicted that drift removes most beneficial mutations <ref type="bibr">(Kimura, 1962)</ref>. The standard formula rests on an approximation that assumes a large population and weak selection. Laboratory populations are often small, and the mutations of greatest interest often have large effects. Experiments also tend to miss the mutations that are lost, because a few copies are very hard to detect.</p>
<p>Here we use simulation to record the fate of every mutation, including those that vanish at once. We measure how often a new mutation becomes fixed, when the failures occur, and how long a success takes. We then test the diffusion formula across a hundredfold range of selective advantage.</p>
</div>
<div><head>Materials and methods</head>
</div>
<div><head>Population model</head>
<p>We simulated a haploid Wright–Fisher population of constant size. Generations do not overlap in this model, and each offspring picks its parent at random. Carriers of the mutation are more likely to be picked, by a factor of one plus the selective advantage. The number of carriers in the next generation follows a binomial distribution. The model has no migration, no recombination and no further mutation.</p>
</div>
<div><head>Simulation design</head>
<p>Each trial began with one mutant individual and continued until the mutation was lost or fixed. We used populations of 100 and 1000 individuals. The selective advantage took six values, from zero to 10%. We ran 200,000 independent trials for each of the twelve combinations. Neutral mutations served as a control, because their chance of fixation is exactly one divided by the population size.</p>
<p>We recorded the generation in which each trial ended and whether it ended in loss or fixation. The time to fixation is the mean over successful trials only. Successes are rare when the advantage is small, so those estimates carry the largest sampling error. The neutral control in the larger population is the least precise, because only about two hundred of its trials are expected to succeed. We set no limit on the number of generations, so slow trials were never cut short.</p>
</div>
<div><head>Theoretical prediction</head>
<p>The diffusion approximation treats the frequency of a mutation as a continuous quantity. For a single copy with advantage s in a population of size N, it gives the probability of fixation as</p>
<formula>u = (1 - e^(-2 s)) / (1 - e^(-2 N s)) .</formula>
<p>Equation 1 approaches twice the selective advantage when selection is weak and the population is large. It approaches the neutral value when the product of size and advantage is much smaller than one. We compared this prediction with the simulated share of fixations, without fitting any parameter.</p>
</div>
<div><head>Results</head>
</div>
<div><head>Most mutations vanish within a few generations</head>
<p>Figure <ref type="figure" target="#figure_1">1</ref> shows the histories of 400 mutations with a 1% advantage in a population of 1000. Nearly all lineages disappear while they are still rare. The few survivors wander at low frequency before they begin a steady climb. Selection dominates only after a lineage has gained enough copies to be safe from chance.</p>
<p>Early losses were almost independent of fitness. In the larger population, 37% of neutral mutations disappeared in the very first generation. Mutations with a 1% advantage disappeared just as quickly, with 36% lost in one generation and 83% within ten. Even a 10% advantage left 75% of mutations extinct after ten generations.</p>
</div>
<div><head>Fixation is rare even under strong selection</head>
<p>Table <ref type="table" target="#table_1">1</ref> gives the share of mutations that became fixed in the larger population. A mutation with a 1% advantage succeeded in 2.0% of trials. This chance is about twenty times that of a neutral mutation. A mutation with a 10% advantage still failed in 82% of trials. The chance of fixation was close to twice the advantage over most of the range.</p>
<p>The diffusion formula matched the simulations closely in both populations (Figure <ref type="figure" target="#figure_2">2a</ref>). The largest relative difference across the twelve settings was 3.6%. The formula slightly overestimated the success of the strongest mutations. For a 10% advantage in the larger population, it predicted 18.1% where we observed 17.6%. The neutral controls agreed with their exact values within sampling error.</p>
</div>
<div><head>Small populations hide weak advantages</head>
<p>Population size determined whether selection could act on a weak advantage. An advantage of 0.3% raised the chance of fixation about sixfold over the neutral value among 1000 individuals. The same advantage raised it only 1.3-fold among 100 individuals. A mutation behaves as nearly neutral when its advantage is below the reciprocal of the population size.</p>
<p>Strong mutations were insensitive to population size. A 3% advantage gave a fixation chance of 5.8% in the small population and 5.9% in the large one. The fate of a strong mutation is settled while it has few copies, and the size of the surrounding population hardly matters then.</p>
</div>
<div><head>Selection shortens the path to fixation</head>
<p>Successful neutral mutations needed about twice as many generations as there were individuals (Figure <ref type="figure" target="#figure_2">2b</ref>). In the larger population, their mean time to fixation was 1930 generations. A 1% advantage cut this time to 707 generations, and a 10% advantage cut it to 120. Fixation was faster in the smaller population at every advantage. Larger populations are thus more selective, but each sweep through them takes longer.</p>
</div>
<div><head>Discussion</head>
<p>Our simulations show that being beneficial is far from sufficient for a mutation to spread. A mutation with a 1% advantage must arise about fifty times, on average, before one copy succeeds. Adaptation can therefore be limited by the supply of mutations even when selection is steady. Large populations adapt more readily because they produce each mutation more often.</p>
<p>Early loss also biases what experiments observe. The mutations that reach a detectable frequency have passed a filter that favours large effects. A survey of successful mutations will therefore overstate the typical benefit of a new mutation. Estimates of the beneficial mutation rate must correct for the lineages that were never seen.</p>
<p>The same reasoning applies to the control of pathogens and pests. A resistant mutant is most vulnerable in the first generations after it appears. Keeping a population small reduces the number of attempts that resistance gets. Once a resistant lineage has many copies, chance is very unlikely to remove it. Repeated evolution of the same change in separate populations thus points to a plentiful supply of that mutation as well as to its benefit.</p>
<p>The model omits several features of real populations. Competing beneficial mutations interfere with each other in large asexual populations. Bottlenecks and unequal family sizes strengthen drift beyond the level that we simulated. Dominance changes the outcome in diploid species, where a rare recessive mutation is almost invisible to selection. Our figures are best read as a baseline against which these effects can be measured.</p>
</div>
<div><head>Conclusions</head>
<p>Chance removes most beneficial mutations within their first few generations. The probability of fixation is roughly twice the selective advantage, provided that the population is large enough. The diffusion formula remains accurate for populations as small as 100 and advantages as large as 10%. Evolution succeeds through repeated attempts rather than through the certain victory of each improvement.</p>
</div>
<figure type="figure" xml:id="figure_1"><head>Figure 1:</head><label>1</label><figDesc>Histories of 400 new mutations with a 1% advantage among 1000 individuals. Blue lineages survive and orange lineages are lost.</figDesc></figure>
<figure type="figure" xml:id="figure_2"><head>Figure 2:</head><label>2</label><figDesc>Fixation in small and large populations. (a) Simulated chance of fixation (points) and the diffusion formula (lines). (b) Mean time to fixation among successful mutations.</figDesc></figure>
<figure type="table" xml:id="table_1"><head>Table 1:</head><label>1</label><figDesc>Fate of a new mutation in a population of 1000.</figDesc></figure>
</body></text>
</TEI>
