#import "style.typ": *
#show: paper.with(
  title: "Most Beneficial Mutations Are Lost by Chance",
  authors: ("Third Sample Author", "Fifth Sample Author"),
  numbered: false,
  abstract: [Natural selection favours beneficial mutations, but every mutation begins as a single copy that chance can remove. We followed 2.4 million new mutations in simulated populations of 100 and 1000 individuals. In the larger population, a mutation with a 1% advantage spread to the whole population in only {{ large[0.01].fixed | f(1) }}% of trials. Most losses occurred within ten generations, before selection had any noticeable effect. A classical diffusion formula predicted the chance of fixation to within {{ gap | f(0) }}% of its value in every setting. Weak advantages made little difference in the smaller population. Adaptation therefore depends on the same beneficial change arising many times.],
)

= Introduction
Adaptation begins when a mutation helps its carrier to leave more offspring. Simple models of selection predict that such a mutation will rise steadily until every individual carries it. This final state is called fixation. The rate of fixation governs how quickly bacteria evolve resistance and how well wild populations track a changing climate.

Real populations are finite, and reproduction involves luck. An individual with excellent genes can die young or leave no offspring. The resulting random change in gene frequencies is called genetic drift. Drift is strongest when a variant is rare, and every new mutation starts as rare as it can be.

Theory has long predicted that drift removes most beneficial mutations (Kimura, 1962). The standard formula rests on an approximation that assumes a large population and weak selection. Laboratory populations are often small, and the mutations of greatest interest often have large effects. Experiments also tend to miss the mutations that are lost, because a few copies are very hard to detect.

Here we use simulation to record the fate of every mutation, including those that vanish at once. We measure how often a new mutation becomes fixed, when the failures occur, and how long a success takes. We then test the diffusion formula across a hundredfold range of selective advantage.

= Materials and methods
== Population model
We simulated a haploid Wright–Fisher population of constant size. Generations do not overlap in this model, and each offspring picks its parent at random. Carriers of the mutation are more likely to be picked, by a factor of one plus the selective advantage. The number of carriers in the next generation follows a binomial distribution. The model has no migration, no recombination and no further mutation.

== Simulation design
Each trial began with one mutant individual and continued until the mutation was lost or fixed. We used populations of 100 and 1000 individuals. The selective advantage took six values, from zero to 10%. We ran 200,000 independent trials for each of the twelve combinations. Neutral mutations served as a control, because their chance of fixation is exactly one divided by the population size.

We recorded the generation in which each trial ended and whether it ended in loss or fixation. The time to fixation is the mean over successful trials only. Successes are rare when the advantage is small, so those estimates carry the largest sampling error. The neutral control in the larger population is the least precise, because only about two hundred of its trials are expected to succeed. We set no limit on the number of generations, so slow trials were never cut short.

== Theoretical prediction
The diffusion approximation treats the frequency of a mutation as a continuous quantity. For a single copy with advantage _s_ in a population of size _N_, it gives the probability of fixation as
$ u = (1 - e^(-2 s)) / (1 - e^(-2 N s)) . $
Equation 1 approaches twice the selective advantage when selection is weak and the population is large. It approaches the neutral value when the product of size and advantage is much smaller than one. We compared this prediction with the simulated share of fixations, without fitting any parameter.

= Results
== Most mutations vanish within a few generations
Figure 1 shows the histories of 400 mutations with a 1% advantage in a population of 1000. Nearly all lineages disappear while they are still rare. The few survivors wander at low frequency before they begin a steady climb. Selection dominates only after a lineage has gained enough copies to be safe from chance.

#plot("paths", [Histories of 400 new mutations with a 1% advantage among 1000 individuals. Blue lineages survive and orange lineages are lost.])

Early losses were almost independent of fitness. In the larger population, {{ large[0].first | f(0) }}% of neutral mutations disappeared in the very first generation. Mutations with a 1% advantage disappeared just as quickly, with {{ large[0.01].first | f(0) }}% lost in one generation and {{ large[0.01].early | f(0) }}% within ten. Even a 10% advantage left {{ large[0.1].early | f(0) }}% of mutations extinct after ten generations.

== Fixation is rare even under strong selection
Table 1 gives the share of mutations that became fixed in the larger population. A mutation with a 1% advantage succeeded in {{ large[0.01].fixed | f(1) }}% of trials. This chance is about twenty times that of a neutral mutation. A mutation with a 10% advantage still failed in {{ (100 - large[0.1].fixed) | f(0) }}% of trials. The chance of fixation was close to twice the advantage over most of the range.

#results([Fate of a new mutation in a population of 1000.], ([Advantage (%)], [Fixed (%)], [Predicted (%)], [Lost in 10 generations (%)], [Time to fix],),
{% for s, row in large.items() %}
  [{{ (100 * s) | f(1) }}], [{{ row.fixed | f(2) }}], [{{ row.theory | f(2) }}], [{{ row.early | f(1) }}], [{{ row.time | f(0) }}],
{% endfor %}
)

The diffusion formula matched the simulations closely in both populations (Figure 2a). The largest relative difference across the twelve settings was {{ gap | f(1) }}%. The formula slightly overestimated the success of the strongest mutations. For a 10% advantage in the larger population, it predicted {{ large[0.1].theory | f(1) }}% where we observed {{ large[0.1].fixed | f(1) }}%. The neutral controls agreed with their exact values within sampling error.

#plot("fate", [Fixation in small and large populations. (a) Simulated chance of fixation (points) and the diffusion formula (lines). (b) Mean time to fixation among successful mutations.])

== Small populations hide weak advantages
Population size determined whether selection could act on a weak advantage. An advantage of 0.3% raised the chance of fixation about sixfold over the neutral value among 1000 individuals. The same advantage raised it only {{ (small[0.003].fixed / small[0].theory) | f(1) }}-fold among 100 individuals. A mutation behaves as nearly neutral when its advantage is below the reciprocal of the population size.

Strong mutations were insensitive to population size. A 3% advantage gave a fixation chance of {{ small[0.03].fixed | f(1) }}% in the small population and {{ large[0.03].fixed | f(1) }}% in the large one. The fate of a strong mutation is settled while it has few copies, and the size of the surrounding population hardly matters then.

== Selection shortens the path to fixation
Successful neutral mutations needed about twice as many generations as there were individuals (Figure 2b). In the larger population, their mean time to fixation was {{ large[0].time | f(0) }} generations. A 1% advantage cut this time to {{ large[0.01].time | f(0) }} generations, and a 10% advantage cut it to {{ large[0.1].time | f(0) }}. Fixation was faster in the smaller population at every advantage. Larger populations are thus more selective, but each sweep through them takes longer.

= Discussion
Our simulations show that being beneficial is far from sufficient for a mutation to spread. A mutation with a 1% advantage must arise about fifty times, on average, before one copy succeeds. Adaptation can therefore be limited by the supply of mutations even when selection is steady. Large populations adapt more readily because they produce each mutation more often.

Early loss also biases what experiments observe. The mutations that reach a detectable frequency have passed a filter that favours large effects. A survey of successful mutations will therefore overstate the typical benefit of a new mutation. Estimates of the beneficial mutation rate must correct for the lineages that were never seen.

The same reasoning applies to the control of pathogens and pests. A resistant mutant is most vulnerable in the first generations after it appears. Keeping a population small reduces the number of attempts that resistance gets. Once a resistant lineage has many copies, chance is very unlikely to remove it. Repeated evolution of the same change in separate populations thus points to a plentiful supply of that mutation as well as to its benefit.

The model omits several features of real populations. Competing beneficial mutations interfere with each other in large asexual populations. Bottlenecks and unequal family sizes strengthen drift beyond the level that we simulated. Dominance changes the outcome in diploid species, where a rare recessive mutation is almost invisible to selection. Our figures are best read as a baseline against which these effects can be measured.

= Conclusions
Chance removes most beneficial mutations within their first few generations. The probability of fixation is roughly twice the selective advantage, provided that the population is large enough. The diffusion formula remains accurate for populations as small as 100 and advantages as large as 10%. Evolution succeeds through repeated attempts rather than through the certain victory of each improvement.

#references(
  [M. Kimura. On the probability of fixation of mutant genes in a population. _Genetics_ 47(6), 713–719, 1962.],
)
