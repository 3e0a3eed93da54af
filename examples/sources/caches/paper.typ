#import "style.typ": *
#show: paper.with(
  title: "Recency or Frequency? Cache Eviction under Scans and Shifting Demand",
  authors: ("Second Sample Author", "Third Sample Author", "Fourth Sample Author"),
  cols: 2,
  abstract: [A full cache must evict one object for every object that it admits. Policies based on recency adapt quickly but are easily flushed, while policies based on frequency resist noise but cling to the past. We compare four eviction policies on three synthetic workloads that isolate steady demand, scans and changes in popularity. Counting requests gives the best hit ratio under steady demand, at {{ hit.LFU.steady | f(1) }}%, but the worst when popularity shifts. A segmented policy, which protects objects only after their second request, stays within four points of the best policy on every workload. It needs no counters and does constant work per request. We recommend segmentation as the default when the workload is unknown.],
)

= Introduction
Caches keep popular data close to the programs that use it. Databases, operating systems and web services all rely on caches to hide slow storage. A hit is served from fast memory, whereas a miss must wait for a disk or a distant server. Even a small gain in hit ratio can remove a large share of the load on that server.

A cache is much smaller than the data behind it, so it must constantly choose what to evict. The ideal policy would evict the object whose next request lies farthest in the future [1]. Real policies cannot see the future and must predict it from past requests. Most of them rely on either the recency or the frequency of those requests.

Each signal fails in a different way. A single pass over cold data, such as a backup, can flush a cache that trusts recency. A change in popularity can leave stale objects in a cache that trusts frequency. Production traces mix these effects, so a benchmark on one trace rarely explains why a policy wins. Engineers are left without a clear rule for choosing a default.

We separate the effects with controlled workloads and measure each one in turn. This paper makes three contributions:

- We build three workloads that differ only in scans and in changes of popularity.
- We show that neither recency nor frequency alone is safe across these workloads.
- We find that a cache with two segments recovers most of the benefit of both signals.

= Eviction policies
== Recency and frequency
First in, first out (FIFO) evicts the object that entered the cache earliest. FIFO ignores hits, so even the most popular object is evicted at regular intervals. Its appeal is simplicity, because a hit changes no shared state.

Least recently used (LRU) evicts the object that has gone longest without a request. Every hit moves the object to the front of a queue. LRU adapts quickly to new demand, but it gives a place at the front to every object that is requested once.

Least frequently used (LFU) evicts the object with the fewest requests so far. Our version keeps a counter for every object ever seen and never resets it. LFU learns a stable ranking very well, but its counters need memory beyond the cache itself.

== Segmented LRU
Segmented LRU (SLRU) divides the cache into a probation segment and a protected segment [2]. Figure 1 shows how objects move between the two segments. A new object enters probation and is promoted only if it is requested again. Objects that overflow the protected segment return to probation for another chance. Evictions always come from the probation segment.

#plot("design", [Segmented LRU protects an object only after a second request.])

The second request acts as a cheap test of popularity. Objects that are requested only once can never displace protected objects. We let the protected segment take up to 80% of the capacity and do not tune this share. Both segments are ordinary LRU queues, so each request takes constant time.

= Experimental setup
== Workloads
Requests for web objects are often modelled by a Zipf distribution, in which a few objects receive most of the traffic. The object of rank $i$ among $n$ objects is requested with probability
$ p_i = i^(-alpha) / (sum_(j=1)^n j^(-alpha)) . $
The exponent in Equation 1 controls how strongly demand concentrates on the top objects. We use 10,000 objects of equal size and an exponent of 0.9.

The steady workload draws every request independently from this fixed distribution. The scan workload replaces 1000 of every 5000 requests with a run of objects that never return. The shifting workload replaces the whole catalogue with new objects every 20,000 requests. All three workloads derive from the same random stream, so their differences come from the disturbance alone.

== Measurement
The hit ratio is the share of requests that the cache serves without a miss. Each run has 120,000 requests, and the first 20,000 only warm the cache. The cache holds 500 objects, or 5% of the catalogue, unless we state otherwise. We repeat the main comparison with three random seeds and report the mean. The seeds differ by at most {{ spread | f(1) }} points for any policy and workload.

The simulator replays the same requests through every policy and starts each run with an empty cache. It models no expiry, no writes and no prefetching. We count every miss equally, so the hit ratio translates directly into load on the server. For the view over time, we average the hits in windows of 2000 requests.

= Results
== Frequency wins under steady demand
Figure 2 shows the hit ratio on the steady workload for five cache sizes. LFU achieves the highest hit ratio at every size, and FIFO the lowest. Past frequency is the best predictor here because popularity never changes. SLRU follows LFU closely without keeping any counters.

#plot("sizes", [Hit ratio under steady demand, by cache size.])

The choice of policy matters most when the cache is small. With 100 objects, LFU beats LRU by {{ (size.LFU[100] - size.LRU[100]) | f(1) }} points. With 2000 objects, the gap narrows to {{ (size.LFU[2000] - size.LRU[2000]) | f(1) }} points. An SLRU cache of 500 objects nearly matches an LRU cache of twice that size. A better policy can thus substitute for a good deal of memory.

== Scans flush a recency cache
Table 1 compares the four policies on all three workloads. Scans lower the hit ratio of LRU from {{ hit.LRU.steady | f(1) }}% to {{ hit.LRU.scans | f(1) }}%. Most of this loss is unavoidable, because one request in five is now for an object that no cache could hold. The rest arises because each scan empties the LRU cache of useful objects.

#results([Hit ratio in per cent with a cache of 500 objects.], ([Policy], [Steady], [Scans], [Shifting]),
{% for name, row in hit.items() %}
  [{{ name }}], [{{ row.steady | f(1) }}], [{{ row.scans | f(1) }}], [{{ row.shifting | f(1) }}],
{% endfor %}
)

We isolate the avoidable loss by counting only the requests outside the scans. LRU loses {{ (hit.LRU.steady - hit.LRU.scans / 0.8) | f(1) }} points on these ordinary requests. SLRU loses only {{ (hit.SLRU.steady - hit.SLRU.scans / 0.8) | f(1) }} points, because scanned objects never leave probation. LFU is similarly unaffected, since a scanned object has a count of one.

== Old counts block new favourites
The ranking reverses when popularity shifts. LFU falls from first place to last, with a hit ratio of {{ hit.LFU.shifting | f(1) }}%. Even FIFO beats LFU by {{ (hit.FIFO.shifting - hit.LFU.shifting) | f(1) }} points on the shifting workload. SLRU achieves the best result, at {{ hit.SLRU.shifting | f(1) }}%.

Figure 3 follows the hit ratio through five changes of catalogue. LRU recovers almost immediately after each change. LFU tends to recover less each time, because former favourites keep their high counts and stay in the cache. SLRU dips after a change and then climbs above LRU as new favourites earn protection.

#plot("shifts", [Hit ratio over time when the catalogue changes every 20,000 requests.])

== Segmentation is never far behind
We define the regret of a policy as its largest gap to the best policy on any workload. The regret is {{ (hit.LFU.steady - hit.LRU.steady) | f(1) }} points for LRU and {{ (hit.SLRU.shifting - hit.LFU.shifting) | f(1) }} points for LFU. SLRU has a regret of only {{ (hit.LFU.steady - hit.SLRU.steady) | f(1) }} points. SLRU also beats plain LRU on all three workloads.

= Limitations
Synthetic workloads explain behaviour but do not predict the hit ratio of a real service. Real requests arrive in bursts, which favours recency more than our independent draws do. Real objects also differ in size and in the cost of a miss. Our shifts are abrupt and complete, which is the hardest case for frequency counts.

Practical versions of LFU let their counters decay, and they would adapt better than the version that we tested. Decay introduces a time scale that must suit the workload. We also ignore contention between threads, where FIFO has a real advantage over policies that reorder a queue.

= Conclusion
No eviction policy wins on every workload. Frequency counts excel under steady demand but fail when popularity changes. Recency adapts at once but wastes space on objects that are requested only once. Segmented LRU stays within four points of the best policy in all three of our tests. A second queue is a small price for this robustness, and we recommend it when the workload is unknown.

#references(
  [L. A. Belady. A study of replacement algorithms for a virtual-storage computer. _IBM Systems Journal_ 5(2), 1966.],
  [R. Karedla, J. S. Love and B. G. Wherry. Caching strategies to improve disk system performance. _Computer_ 27(3), 38–46, 1994.],
)
