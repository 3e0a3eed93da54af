"""Take off the words with which a sentence ties itself to the paper: "However, we find that" and the like."""

from __future__ import annotations

import re

_FLOAT = r"(?:Fig\w*|Tab\w*)\.? ?[\w.()]+(?: and [\w.()]+)?"
_WORK = r"(?:this|the present|the current|our) (?:paper|work|study|article|report|research|investigation|section)"
_CONNECTIVE = (
    r"however|moreover|furthermore|thus|hence|therefore|additionally|in addition|besides|finally|lastly|first(?:ly)?|"
    r"second(?:ly)?|third(?:ly)?|fourth|next|then|(?:more )?specifically|in particular|particularly|overall|indeed|"
    r"in fact|notably|(?:more |most )?(?:interestingly|importantly)|surprisingly|unfortunately|fortunately|also|"
    r"consequently|as a (?:result|consequence)|accordingly|in (?:summary|conclusion|short|sum|other words|brief)|"
    r"to (?:summarize|summarise|conclude|sum up|this end|that end)|nevertheless|nonetheless|yet|but|and|so|still|"
    r"(?:in|by) contrast|on the (?:one|other) hand|conversely|similarly|likewise|meanwhile|further|clearly|"
    r"as expected|not surprisingly|crucially|remarkably|taken together|collectively|briefly|that is|as such|here|"
    r"of course|obviously|for (?:this|these|that) (?:reason|purpose)s?|at the same time|intuitively|subsequently|"
    r"afterwards|last|essentially|basically|concretely|formally|in turn|instead|for (?:example|instance)|"
    r"first of all|to make (?:things|matters) worse|(?:more )?precisely|in essence|alternatively|to do (?:so|this)|"
    r"as a (?:first step|starting point)|"
    r"to (?:address|overcome|solve|tackle|achieve|alleviate|answer|fill) (?:this|these|such)(?: \w+){0,2}"
)
_BARE_CONNECTIVE = (
    r"however(?! \w+ (?:the|a)\b)|moreover|furthermore|thus(?! far)|hence|therefore|also|but|yet|and|then|finally|"
    r"(?:here|first|second|next|in addition|additionally|so)(?= we)"
)
_LEAD_IN = re.compile(
    rf"(?:(?:{_CONNECTIVE}),|{_BARE_CONNECTIVE}|in {_WORK},?|(?:as (?:\w+ ){{1,4}}(?:in|from|by)|in|from|according to) "
    rf"(?:the )?{_FLOAT},?|as {_FLOAT} \w+s,|as (?:\w+ ){{1,3}}(?:above|earlier|before|previously|see),|"
    r"(?:background|objectives?|aims?|methods?|results?|conclusions?|purpose|findings?|materials and methods):|"
    r"(?:insight|observation|finding|implication|lesson|takeaway) ?\d+:)\s",
    re.IGNORECASE,
)
# A run-in heading that lost its bold type on the way.
_RUN_IN = re.compile(r"[A-Z][\w-]*(?: [\w-]+){0,6}? (?=(?:We|Our|The|This|In|To|For|As|Given|Since|Most|An?) [a-z])")
_ADVERBS = r"(?:(?:also|further|first|then|thus|now|can|could|may|have|has|here|will|\w+ly) )*"
_EVIDENCE = (
    r"(?:(?:our|the|these|this|the present) )?(?!(?:their|previous|prior|recent|other|his|her) )(?:\w+ )?"
    r"(?:results?|experiments?|evaluations?|analys[ie]s|findings?|data|figure|table|measurements|simulations|"
    rf"observations|comparison)(?: (?:of|in) (?:{_WORK}|{_FLOAT}))?|{_WORK}|{_FLOAT}"
)
_FRAME = re.compile(
    rf"(?:(?:we|I|one) {_ADVERBS}(?:f[io]u?nd|show(?:ed|n)?|observed?|see|noted?|noticed?|demonstrated?|concluded?|"
    r"proved?|confirm(?:ed)?|discover(?:ed)?)(?: \w+ly)?|"
    rf"(?:{_EVIDENCE}) {_ADVERBS}(?:show|demonstrate|reveal|confirm|illustrate|prove|indicate)(?:s|d|ed|n)?|"
    r"(?:please )?(?:note|notice|observe)|it (?:is|was|can be|should be) (?:also )?(?:seen|observed|noted|"
    r"found|concluded|clear|evident|worth (?:noting|mentioning)|(?:important|interesting|easy) to (?:note|see))|"
    r"(?:an?|one|another) (?:interesting|important|key) (?:observation|finding) is|it turn(?:s|ed) out) that,? ",
    re.IGNORECASE,
)
_SELF = re.compile(r"(?<=\w) in this (?:paper|work|study|article)\b")
_ORDINAL = re.compile(r"(?<=^Our )(?:first|second|third|fourth|final|last) (?=contribution)")
OWN_WORK = re.compile(rf"(?:We|I|(?i:{_WORK})) {_ADVERBS}(?:propose|present|introduce|develop)(?:s|d|ed)? (?=an? )")


def strip_frames(text: str) -> str:
    """A frame goes only where the authors assert what follows: "we believe that" and "results suggest that" stay."""
    if run_in := _RUN_IN.match(text):
        text = text[run_in.end() :]
    while lead := _LEAD_IN.match(text) or _FRAME.match(text):
        text = text[lead.end() :]
        if lead.re is _FRAME and (second := re.search(r",? (and|but) that ", text)):
            text = text[: second.start()] if second[1] == "and" else ""
    return capitalised(_ORDINAL.sub("", _SELF.sub("", text)))


def capitalised(text: str) -> str:
    """Only a plain word takes a capital: "mRNA", "k-means" and "p" are names."""
    return text[0].upper() + text[1:] if re.match(r"(?:[a-z]{2,}(?:-[a-z-]+|['’]s)?|a)(?:[ ,:]|$)", text) else text
