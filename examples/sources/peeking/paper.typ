{% set single, naive, pocock, strict = rules.values() %}
#import "style.typ": *
#show: paper.with(
  title: "The Price of Peeking: Interim Analyses and False Positives in Clinical Trials",
  authors: ("Fourth Sample Author", "First Sample Author"),
  abstract: [Investigators have good reasons to examine a clinical trial before it ends, but each look is another chance to mistake noise for an effect. We simulated 200,000 two-arm trials per scenario to measure the cost of repeated testing and of two standard corrections. Five uncorrected looks raised the false positive rate from 5% to {{ naive.false | f(1) }}%. Both the Pocock and the O’Brien–Fleming boundary restored the intended rate. The O’Brien–Fleming boundary saved {{ (100 - strict.patients / 4) | f(0) }}% of patients on average and lost only about one point of power. Every rule that allowed early stopping exaggerated the treatment effect. Interim analyses should be planned in advance, and estimates from stopped trials should be read with caution.],
)

= Introduction
A clinical trial collects its results over months or years. Waiting for the last patient can be unethical when one treatment is already clearly better. Stopping early spares patients an inferior treatment and brings a useful one into practice sooner. Most large trials therefore examine their data several times before the planned end.

The usual significance test assumes that the data are analysed exactly once. Under that assumption, an ineffective treatment is declared effective or harmful in 5% of trials. The test statistic wanders as patients accumulate, and it can cross the threshold briefly by chance. An investigator who stops at the first significant result turns each such excursion into a false discovery [1].

Group sequential designs solve this problem by demanding stronger evidence at each look. These designs are well established, but their costs are usually discussed one at a time. A trial team must weigh false positives, power, sample size and bias together. The same choice faces anyone who watches an online experiment on a live dashboard.

We compare four stopping rules on the same simulated trials and report all four outcomes side by side. We first measure how quickly false positives grow with the number of looks. We then show what each correction costs in power and what it saves in patients. Finally, we quantify how much early stopping exaggerates the effect of a treatment.

= Methods
== Trial model
Each simulated trial assigns up to 400 patients equally to a treatment arm and a control arm. The outcome is normally distributed with a known standard deviation. After $n$ patients per arm, the test statistic compares the two mean outcomes:
$ z = (overline(x)_"treatment" - overline(x)_"control") / (sigma sqrt(2 slash n)) . $
A trial stops as soon as the magnitude of the statistic in Equation 1 exceeds a critical value. Looks are equally spaced, and every outcome is available immediately.

We consider one scenario with no treatment effect and one with a true effect of 0.28 standard deviations. This effect gives a conventional trial of 400 patients a power of 80%. Each scenario comprises 200,000 trials, so the standard error of any reported rate is at most about 0.1 points.

== Stopping rules
The single test analyses the data once, at the end, with the usual critical value of 1.96. The uncorrected rule applies the same critical value at each of five looks. The Pocock boundary uses one higher critical value at every look [2]. The O’Brien–Fleming boundary starts very high and falls as the evidence accumulates [3].

We calibrated both boundaries to an overall false positive rate of 5% on a separate set of simulated trials. Figure 1 shows the resulting critical values. The Pocock boundary requires a statistic of {{ bounds.Pocock[0] | f(2) }} throughout the trial. The O’Brien–Fleming boundary falls from {{ bounds["O’Brien–Fleming"][0] | f(2) }} at the first look to {{ bounds["O’Brien–Fleming"][4] | f(2) }} at the last. Its final threshold is thus close to that of an ordinary trial.

#plot("limits", [Critical values of three stopping rules at five looks.])

== Outcome measures
The false positive rate is the share of trials without an effect that cross a boundary. Power is the share of trials with a true effect that cross a boundary. We also record the mean number of patients and the mean estimated effect when the treatment works. The estimate is the plain difference between the arms at the moment when the trial ends.

We applied all four rules to the same simulated patients, so differences between the rules do not come from different samples. The trials that calibrated the boundaries played no part in the evaluation. A separate experiment varied the number of uncorrected looks from one to twenty while keeping the maximum sample fixed. All tests were two-sided, and a trial that never crossed a boundary ran to its planned end.

= Results
== Every look adds false positives
Figure 2 shows the false positive rate of uncorrected testing for up to twenty looks. A single analysis gave the intended rate of {{ inflated[1] | f(1) }}%. One additional look at the halfway point raised the rate to {{ inflated[2] | f(1) }}%. Five looks nearly tripled the rate, to {{ inflated[5] | f(1) }}%. With twenty looks, one in four trials of a useless treatment reported a significant result.

#plot("inflation", [False positives under uncorrected repeated testing. The dashed line marks the intended 5%.])

The first few looks did the most damage. Successive analyses share most of their data, so closely spaced looks tend to agree. The rate nevertheless kept rising over the whole range that we examined.

== Boundaries trade power for speed
Table 1 compares the four rules. Both corrected boundaries held the false positive rate at about 5% on fresh trials. The Pocock boundary stopped sooner, with a mean of {{ pocock.patients | f(0) }} patients instead of 400. Its strict final threshold reduced power from {{ single.power | f(1) }}% to {{ pocock.power | f(1) }}%.

#results([Performance of four stopping rules. The true effect is 0.28.], ([Rule], [False positives (%)], [Power (%)], [Patients], [Estimate]),
{% for name, row in rules.items() %}
  [{{ name }}], [{{ row.false | f(1) }}], [{{ row.power | f(1) }}], [{{ row.patients | f(0) }}], [{{ row.estimate | f(2) }}],
{% endfor %}
)

The O’Brien–Fleming boundary kept a power of {{ strict.power | f(1) }}% and needed {{ strict.patients | f(0) }} patients on average. It therefore saved one patient in five at almost no cost in power. The uncorrected rule appears to be the most powerful and the fastest. That appearance is misleading, because the rule also accepts far more useless treatments.

== Early stopping exaggerates the effect
The single test estimated the treatment effect without bias. Every rule that could stop early overestimated the effect on average. The mean estimate was {{ (100 * pocock.estimate / 0.28 - 100) | f(0) }}% too high under the Pocock boundary and {{ (100 * strict.estimate / 0.28 - 100) | f(0) }}% too high under the O’Brien–Fleming boundary. A trial is most likely to stop when chance has pushed its estimate upwards.

The earliest stops were the most misleading. Under the Pocock boundary, {{ pocock.stopped_first | f(0) }}% of trials with a true effect stopped at the first look. These trials reported a mean effect of {{ pocock.first | f(2) }}, more than twice the true value. The O’Brien–Fleming boundary stopped fewer than one trial in a thousand at that point. Controlling false positives does not remove the bias of the estimate.

= Discussion
Interim analyses are safe when the stopping rule is fixed before the trial begins. The O’Brien–Fleming boundary is a sensible default because it changes the final analysis very little. The Pocock boundary may be preferable when a quick answer matters more than power. A trial that uses it needs a larger maximum sample to keep the same power.

Readers should treat a dramatic effect from a small, stopped trial with caution. A follow-up study that is sized on such an estimate will probably be too small. Reports should state how many looks were planned and how many took place. Estimates that adjust for the stopping rule should accompany the plain difference.

Online experiments face the same problem in a sharper form. A dashboard that refreshes every day offers dozens of looks, and nothing records how many of them influenced the decision. Teams can protect themselves by fixing the sample size or the boundary before they launch a test. Hiding the significance level until a planned look removes the temptation to stop on a lucky day. Looking at the data is harmless in itself, since the error arises only when the look can change the decision to continue.

Our model is deliberately simple. Real outcomes arrive with delays, and real looks are seldom equally spaced. We did not simulate stopping for futility, which saves patients when a treatment does not work. A monitoring committee also weighs safety and secondary outcomes, which no single boundary captures.

= Conclusion
Repeated testing without correction turns a 5% error rate into {{ naive.false | f(0) }}% after only five looks. Planned boundaries remove this inflation and still let clear results end a trial early. The O’Brien–Fleming boundary gave the best balance of power, sample size and bias in our comparison. No boundary that we tested prevented early stops from overstating the benefit of a treatment.

#references(
  [P. Armitage, C. K. McPherson and B. C. Rowe. Repeated significance tests on accumulating data. _Journal of the Royal Statistical Society A_ 132(2), 235–244, 1969.],
  [S. J. Pocock. Group sequential methods in the design and analysis of clinical trials. _Biometrika_ 64(2), 191–199, 1977.],
  [P. C. O’Brien and T. R. Fleming. A multiple testing procedure for clinical trials. _Biometrics_ 35(3), 549–556, 1979.],
)
