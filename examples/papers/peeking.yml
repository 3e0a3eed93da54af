# Overrides for peeking.pdf. They win over papers.bib and over what is read from the paper.
authors: [Fourth Sample Author, First Sample Author]
venue: Sample Papers in Medical Statistics
year: 2026
tags: [sample, medicine, probability]
minutes: 12
