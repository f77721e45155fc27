"a cheaper reading failed: misplaced": -0.11
"a cheaper reading failed: no_change": -0.16
"a cheaper reading failed: no_measure": 0.31
"a cheaper reading failed: no_period": -0.50
"a cheaper reading failed: not_in_force": 0.34
"a cheaper reading failed: two_steps": -0.36
"a cheaper reading failed: unsupported": 0.48
"any doubt": -1.67
"any reading": 0.28
"asked & a column": 0.06
"asked & a time": 0.11
"asked & after ": -0.08
"asked & after AGAIN": 0.05
"asked & after ALSO": -0.06
"asked & after AND": 0.10
"asked & after DO": -0.08
"asked & after EACH": -0.07
"asked & after FROM": 0.07
"asked & after FUNCTION": -0.09
"asked & after GROUP": -0.09
"asked & after HAVE": 0.16
"asked & after IN": -0.09
"asked & after OF": 0.10
"asked & after ONLY": -0.05
"asked & after OWNS": 0.13
"asked & after RANK": 0.29
"asked & after SHOW": 0.06
"asked & after STOP": 0.06
"asked & after THINGS": -0.15
"asked & all a column, plural": -0.07
"asked & all events, plural": 0.05
"asked & all things, plural": 0.05
"asked & before ": -0.05
"asked & before ALSO": 0.05
"asked & before AMONG": -0.05
"asked & before BASIS": 0.19
"asked & before BE": 0.28
"asked & before CLASSIFIER": -0.06
"asked & before COMMA": 0.30
"asked & before COND": 0.11
"asked & before DO": 0.10
"asked & before GROUP": 0.05
"asked & before HAVE": 0.19
"asked & before IN": -0.06
"asked & before LIST": -0.07
"asked & before MEASURE": -0.18
"asked & before OF": 0.08
"asked & before ONLY": -0.12
"asked & before OWNS": -0.21
"asked & before SPLIT": -0.10
"asked & before STOP": -0.12
"asked & before THINGS": -0.04
"asked & before TO": -0.10
"asked & before TOGETHER": -0.06
"asked & before WHOLE": 0.05
"asked & events": 0.15
"asked & events, plural": -0.12
"asked & that a pronoun": -0.06
"asked & that a time": -0.06
"asked & that things": -0.08
"asked & things": 0.09
"asked & things, plural": -0.13
"cost about 0.0 above the cheapest": -0.10
"cost about 0.5 above the cheapest": 0.23
"cost about 1.0 above the cheapest": 0.31
"cost about 1.5 above the cheapest": -0.03
"cost about 2.5 above the cheapest": -0.24
"cost about 3.0 above the cheapest": -0.05
"cost of its steps": -1.00
"cost of its words": -0.39
"counted & a column, plural": -0.04
"counted & after ": 0.16
"counted & after CHANGED": 0.12
"counted & after COMMA": 0.08
"counted & after GROUP": -0.14
"counted & after ONLY": -0.06
"counted & after OPENING": -0.07
"counted & after OWNS": -0.13
"counted & after RANK": -0.05
"counted & all events, plural": 0.05
"counted & before ": -0.16
"counted & before AND": 0.05
"counted & before BE": 0.07
"counted & before COMMA": -0.09
"counted & before COND": -0.10
"counted & before GROUP": 0.17
"counted & before HOW_MUCH": 0.08
"counted & before MEASURE": 0.06
"counted & before OF": -0.15
"counted & before SHARE": 0.06
"counted & before STOP": -0.06
"counted & before THINGS": -0.07
"counted & before TOGETHER": -0.06
"counted & events": -0.29
"counted & events, plural": 0.18
"counted & these events": 0.04
"counted & unnamed": -0.10
"doubt a bound outside the column's values": -1.39
"doubt a comparison plays no part": -0.24
"doubt a noun plays no part": 0.19
"doubt a number that limits nothing": 0.37
"doubt a percentage of what is none": -0.35
"doubt a test for blanks plays no part": -0.23
"doubt a verb of money plays no part": 0.27
"doubt all_at_once": -0.28
"doubt balance": -0.11
"doubt each plays no part": -0.48
"doubt every plays no part": 1.00
"doubt may be of the figures shown, or of their rows": 0.12
"doubt no column is known to hold people": 0.04
"doubt no_measure": 0.75
"doubt of these alone, or of all": -0.20
"doubt only may mean never otherwise": -0.15
"doubt outside": -0.68
"doubt taken over the last groups": -0.18
"doubt the column is not known to hold days": -0.12
"doubt the earlier period is not said": -0.10
"doubt the later period is not said": -0.32
"doubt the periods differ in length": 0.25
"doubt the rest plays no part": 0.07
"doubt what is ranked is not said": 0.05
"doubt which plays no part": -0.26
"edit adds condition & edit adds group": 0.14
"edit adds condition & edit adds measure": -0.05
"edit adds condition & edit drops measure": 0.10
"edit adds condition & edit drops selection": -0.04
"edit adds condition & edit drops view": -0.06
"edit adds condition & edit goes on": 0.06
"edit adds condition & edit keeps group": -0.12
"edit adds condition & edit keeps list": -0.05
"edit adds condition & edit keeps measure": -0.12
"edit adds condition & edit keeps period": -0.16
"edit adds condition & edit lessens group": -0.06
"edit adds condition & edit lessens measure": 0.06
"edit adds condition & edit replaces group": 0.04
"edit adds condition & edit sets list": -0.07
"edit adds condition & edit sets measure": -0.10
"edit adds condition & edit sets period": -0.05
"edit adds group & edit adds measure": -0.04
"edit adds group & edit drops condition": -0.14
"edit adds group & edit drops measure": 0.20
"edit adds group & edit drops period": -0.07
"edit adds group & edit drops selection": 0.05
"edit adds group & edit keeps condition": 0.21
"edit adds group & edit keeps list": 0.06
"edit adds group & edit keeps measure": -0.08
"edit adds group & edit keeps period": -0.11
"edit adds group & edit keeps selection": -0.09
"edit adds group & edit keeps view": 0.05
"edit adds group & edit lessens condition": -0.04
"edit adds group & edit lessens measure": -0.04
"edit adds group & edit replaces list": 0.09
"edit adds group & edit replaces measure": -0.10
"edit adds group & edit replaces view": -0.11
"edit adds group & edit sets condition": -0.08
"edit adds group & edit sets list": -0.09
"edit adds group & edit sets measure": 0.07
"edit adds group & edit sets view": -0.04
"edit adds list": -0.10
"edit adds list & edit drops group": -0.11
"edit adds list & edit drops measure": -0.07
"edit adds list & edit drops selection": 0.10
"edit adds list & edit keeps group": 0.07
"edit adds list & edit keeps measure": 0.06
"edit adds list & edit keeps period": 0.05
"edit adds list & edit replaces period": -0.05
"edit adds measure": -0.19
"edit adds measure & edit adds view": -0.11
"edit adds measure & edit afresh": 0.04
"edit adds measure & edit drops condition": -0.09
"edit adds measure & edit drops list": 0.22
"edit adds measure & edit drops selection": -0.20
"edit adds measure & edit drops view": -0.06
"edit adds measure & edit goes back": 0.06
"edit adds measure & edit goes on": -0.15
"edit adds measure & edit keeps condition": -0.12
"edit adds measure & edit keeps group": 0.06
"edit adds measure & edit keeps list": -0.12
"edit adds measure & edit keeps period": -0.09
"edit adds measure & edit replaces condition": 0.07
"edit adds measure & edit replaces group": -0.04
"edit adds measure & edit replaces list": -0.05
"edit adds measure & edit replaces period": -0.06
"edit adds measure & edit replaces selection": 0.06
"edit adds measure & edit sets condition": 0.12
"edit adds measure & edit sets group": 0.04
"edit adds measure & edit sets list": -0.05
"edit adds measure & edit sets selection": -0.09
"edit adds period": -0.05
"edit adds selection": -0.27
"edit adds selection & edit goes on": -0.07
"edit adds selection & edit keeps measure": -0.06
"edit adds view": -0.69
"edit adds view & edit goes on": -0.17
"edit adds view & edit keeps group": -0.16
"edit adds view & edit keeps measure": -0.06
"edit adds view & edit keeps period": -0.17
"edit adds view & edit sets selection": -0.09
"edit afresh": -0.29
"edit afresh & edit drops measure": -0.08
"edit afresh & edit drops period": -0.06
"edit afresh & edit drops view": -0.08
"edit afresh & edit keeps group": 0.06
"edit afresh & edit keeps measure": 0.30
"edit afresh & edit lessens condition": 0.04
"edit afresh & edit replaces group": -0.13
"edit afresh & edit replaces measure": -0.26
"edit afresh & edit sets condition": 0.18
"edit afresh & edit sets group": -0.21
"edit afresh & edit sets measure": 0.06
"edit afresh & edit sets period": 0.07
"edit afresh & edit sets selection": -0.05
"edit afresh & edit sets view": -0.07
"edit drops condition": -0.20
"edit drops condition & edit drops group": 0.14
"edit drops condition & edit drops list": -0.05
"edit drops condition & edit drops measure": -0.10
"edit drops condition & edit drops selection": -0.09
"edit drops condition & edit goes back": 0.07
"edit drops condition & edit goes on": -0.12
"edit drops condition & edit keeps period": -0.06
"edit drops condition & edit keeps view": 0.09
"edit drops condition & edit lessens group": 0.08
"edit drops condition & edit replaces group": -0.21
"edit drops condition & edit replaces list": 0.10
"edit drops condition & edit replaces measure": 0.06
"edit drops condition & edit sets group": -0.09
"edit drops condition & edit sets measure": 0.17
"edit drops condition & edit sets period": -0.06
"edit drops condition & edit sets selection": -0.07
"edit drops condition & edit sets view": -0.14
"edit drops group": -0.43
"edit drops group & edit drops list": 0.10
"edit drops group & edit drops selection": 0.08
"edit drops group & edit drops view": -0.11
"edit drops group & edit goes on": -0.15
"edit drops group & edit keeps condition": 0.14
"edit drops group & edit keeps list": 0.04
"edit drops group & edit lessens measure": -0.10
"edit drops group & edit replaces condition": -0.26
"edit drops group & edit replaces measure": -0.14
"edit drops group & edit replaces view": 0.04
"edit drops group & edit sets condition": 0.10
"edit drops group & edit sets list": -0.07
"edit drops group & edit sets measure": 0.07
"edit drops group & edit sets period": -0.07
"edit drops group & edit sets view": 0.07
"edit drops list": 0.20
"edit drops list & edit drops measure": -0.09
"edit drops list & edit drops period": -0.04
"edit drops list & edit drops selection": -0.13
"edit drops list & edit goes back": 0.05
"edit drops list & edit keeps group": -0.06
"edit drops list & edit keeps measure": -0.13
"edit drops list & edit keeps period": -0.08
"edit drops list & edit replaces condition": 0.04
"edit drops list & edit replaces group": -0.06
"edit drops list & edit replaces period": -0.06
"edit drops list & edit sets condition": 0.08
"edit drops list & edit sets group": -0.08
"edit drops list & edit sets view": -0.06
"edit drops measure": 0.13
"edit drops measure & edit drops selection": -0.09
"edit drops measure & edit goes on": 0.15
"edit drops measure & edit keeps condition": 0.14
"edit drops measure & edit keeps list": 0.05
"edit drops measure & edit keeps period": -0.05
"edit drops measure & edit keeps view": 0.27
"edit drops measure & edit lessens group": 0.08
"edit drops measure & edit replaces group": -0.21
"edit drops measure & edit replaces list": 0.10
"edit drops measure & edit replaces period": -0.04
"edit drops measure & edit sets group": -0.07
"edit drops measure & edit sets list": 0.26
"edit drops measure & edit sets period": 0.10
"edit drops period": -0.46
"edit drops period & edit goes on": -0.06
"edit drops period & edit keeps group": -0.06
"edit drops period & edit keeps measure": -0.13
"edit drops period & edit replaces group": 0.12
"edit drops period & edit replaces list": 0.08
"edit drops period & edit sets condition": -0.10
"edit drops period & edit sets group": -0.06
"edit drops period & edit sets measure": 0.07
"edit drops period & edit sets view": -0.09
"edit drops selection": -0.27
"edit drops selection & edit drops view": 0.08
"edit drops selection & edit keeps condition": 0.07
"edit drops selection & edit keeps group": -0.10
"edit drops selection & edit keeps list": 0.06
"edit drops selection & edit keeps measure": -0.17
"edit drops selection & edit keeps period": -0.13
"edit drops selection & edit replaces condition": 0.09
"edit drops selection & edit replaces group": -0.12
"edit drops selection & edit replaces measure": 0.33
"edit drops selection & edit replaces view": -0.08
"edit drops selection & edit sets condition": 0.10
"edit drops selection & edit sets list": 0.21
"edit drops view": -0.13
"edit drops view & edit keeps condition": -0.13
"edit drops view & edit keeps group": -0.09
"edit drops view & edit keeps measure": 0.12
"edit drops view & edit keeps period": 0.13
"edit drops view & edit replaces group": 0.32
"edit drops view & edit replaces measure": -0.10
"edit drops view & edit sets condition": 0.05
"edit drops view & edit sets group": -0.05
"edit drops view & edit sets list": 0.18
"edit drops view & edit sets period": -0.08
"edit drops view & edit sets selection": 0.32
"edit goes back": 0.07
"edit goes back & edit keeps measure": -0.08
"edit goes back & edit lessens group": -0.06
"edit goes back & edit sets condition": -0.07
"edit goes back & edit sets measure": 0.07
"edit goes back & edit sets selection": 0.10
"edit goes on": 0.33
"edit goes on & edit keeps condition": 0.08
"edit goes on & edit keeps group": 0.08
"edit goes on & edit keeps measure": -0.18
"edit goes on & edit keeps selection": -0.09
"edit goes on & edit keeps view": 0.07
"edit goes on & edit lessens group": 0.08
"edit goes on & edit lessens measure": 0.04
"edit goes on & edit replaces measure": 0.16
"edit goes on & edit replaces period": 0.04
"edit goes on & edit sets condition": -0.09
"edit goes on & edit sets group": 0.05
"edit goes on & edit sets measure": -0.19
"edit goes on & edit sets period": -0.09
"edit goes on & edit sets view": 0.10
"edit keeps condition": 0.05
"edit keeps condition & edit keeps measure": -0.31
"edit keeps condition & edit keeps period": 0.10
"edit keeps condition & edit keeps selection": -0.04
"edit keeps condition & edit lessens group": -0.07
"edit keeps condition & edit lessens measure": 0.06
"edit keeps condition & edit replaces group": -0.09
"edit keeps condition & edit replaces list": -0.14
"edit keeps condition & edit replaces view": 0.04
"edit keeps condition & edit sets group": 0.38
"edit keeps condition & edit sets list": 0.05
"edit keeps condition & edit sets period": 0.11
"edit keeps condition & edit sets view": -0.06
"edit keeps group": 0.58
"edit keeps group & edit keeps measure": -0.06
"edit keeps group & edit keeps period": 0.20
"edit keeps group & edit keeps view": 0.22
"edit keeps group & edit lessens condition": -0.07
"edit keeps group & edit replaces condition": 0.05
"edit keeps group & edit replaces list": -0.12
"edit keeps group & edit replaces measure": 0.03
"edit keeps group & edit replaces period": -0.06
"edit keeps group & edit replaces view": 0.04
"edit keeps group & edit sets list": -0.22
"edit keeps group & edit sets measure": -0.25
"edit keeps group & edit sets period": 0.07
"edit keeps group & edit sets selection": 0.09
"edit keeps group & edit sets view": 0.15
"edit keeps list": 0.11
"edit keeps list & edit lessens group": -0.05
"edit keeps list & edit replaces group": 0.05
"edit keeps list & edit sets condition": -0.28
"edit keeps list & edit sets selection": 0.09
"edit keeps list & edit sets view": 0.27
"edit keeps measure": 0.21
"edit keeps measure & edit keeps period": -0.04
"edit keeps measure & edit keeps view": -0.18
"edit keeps measure & edit lessens condition": 0.06
"edit keeps measure & edit lessens group": 0.14
"edit keeps measure & edit replaces condition": 0.20
"edit keeps measure & edit replaces group": -0.12
"edit keeps measure & edit replaces list": -0.30
"edit keeps measure & edit replaces period": 0.20
"edit keeps measure & edit replaces selection": 0.09
"edit keeps measure & edit replaces view": 0.07
"edit keeps measure & edit sets condition": 0.07
"edit keeps measure & edit sets group": -0.20
"edit keeps measure & edit sets list": -0.29
"edit keeps measure & edit sets period": 0.06
"edit keeps measure & edit sets view": 0.25
"edit keeps period": -0.14
"edit keeps period & edit keeps selection": -0.08
"edit keeps period & edit lessens measure": 0.13
"edit keeps period & edit replaces condition": 0.04
"edit keeps period & edit replaces group": 0.06
"edit keeps period & edit replaces list": -0.05
"edit keeps period & edit replaces measure": 0.02
"edit keeps period & edit replaces selection": 0.11
"edit keeps period & edit replaces view": 0.07
"edit keeps period & edit sets condition": -0.09
"edit keeps period & edit sets group": -0.20
"edit keeps period & edit sets list": 0.14
"edit keeps period & edit sets measure": -0.07
"edit keeps period & edit sets selection": 0.11
"edit keeps period & edit sets view": -0.06
"edit keeps selection": 0.08
"edit keeps selection & edit lessens group": 0.06
"edit keeps selection & edit replaces group": 0.10
"edit keeps selection & edit sets condition": -0.05
"edit keeps view": 0.27
"edit keeps view & edit replaces group": -0.22
"edit keeps view & edit replaces selection": -0.04
"edit keeps view & edit sets condition": 0.08
"edit keeps view & edit sets group": 0.06
"edit keeps view & edit sets list": -0.11
"edit keeps view & edit sets period": 0.11
"edit keeps view & edit sets selection": -0.14
"edit lessens condition": 0.08
"edit lessens condition & edit replaces measure": -0.07
"edit lessens condition & edit sets group": -0.10
"edit lessens condition & edit sets list": -0.11
"edit lessens group": 0.17
"edit lessens group & edit replaces condition": 0.09
"edit lessens group & edit replaces selection": -0.08
"edit lessens group & edit sets list": 0.20
"edit lessens group & edit sets period": -0.04
"edit lessens measure": 0.07
"edit lessens measure & edit replaces group": 0.15
"edit lessens measure & edit sets condition": -0.06
"edit lessens measure & edit sets period": -0.09
"edit lessens measure & edit sets selection": 0.06
"edit opens": 0.27
"edit replaces condition": 0.04
"edit replaces condition & edit replaces group": -0.07
"edit replaces condition & edit replaces list": -0.04
"edit replaces condition & edit replaces measure": -0.13
"edit replaces condition & edit replaces view": -0.08
"edit replaces condition & edit sets group": -0.20
"edit replaces condition & edit sets list": 0.18
"edit replaces condition & edit sets selection": -0.13
"edit replaces group": -0.37
"edit replaces group & edit replaces list": 0.18
"edit replaces group & edit replaces period": -0.05
"edit replaces group & edit replaces selection": 0.07
"edit replaces group & edit sets condition": -0.09
"edit replaces group & edit sets list": 0.22
"edit replaces group & edit sets measure": 0.06
"edit replaces group & edit sets period": -0.04
"edit replaces group & edit sets selection": -0.04
"edit replaces group & edit sets view": -0.25
"edit replaces list": 0.08
"edit replaces list & edit replaces measure": 0.23
"edit replaces list & edit sets condition": -0.07
"edit replaces list & edit sets selection": -0.29
"edit replaces measure": -0.41
"edit replaces measure & edit replaces period": -0.06
"edit replaces measure & edit replaces selection": -0.12
"edit replaces measure & edit sets condition": -0.20
"edit replaces measure & edit sets list": 0.10
"edit replaces measure & edit sets period": -0.10
"edit replaces measure & edit sets view": -0.17
"edit replaces period & edit sets group": -0.04
"edit replaces period & edit sets list": 0.11
"edit replaces period & edit sets selection": 0.05
"edit replaces period & edit sets view": 0.07
"edit replaces selection": 0.11
"edit replaces selection & edit sets condition": -0.06
"edit replaces view": -0.05
"edit replaces view & edit sets condition": -0.09
"edit replaces view & edit sets group": -0.13
"edit replaces view & edit sets list": -0.07
"edit sets condition & edit sets group": -0.12
"edit sets condition & edit sets list": -0.06
"edit sets condition & edit sets selection": -0.10
"edit sets condition & edit sets view": -0.15
"edit sets group": -0.50
"edit sets group & edit sets period": 0.07
"edit sets group & edit sets view": -0.08
"edit sets list": -0.07
"edit sets list & edit sets measure": -0.08
"edit sets list & edit sets period": -0.17
"edit sets measure": -0.26
"edit sets measure & edit sets selection": 0.05
"edit sets period": -0.11
"edit sets period & edit sets selection": 0.09
"edit sets period & edit sets view": -0.12
"edit sets selection & edit sets view": -0.09
"extra cost": -0.10
"extra cost of its words": -0.22
"fragments": -0.21
"given & a column": 0.15
"given & a column, plural": -0.04
"given & after OWNS": -0.07
"given & after RANK": -0.04
"given & before STOP": 0.07
"given & things": 0.06
"groups & a column": -0.47
"groups & a column, plural": 0.48
"groups & a time": -0.07
"groups & a time, plural": -0.06
"groups & after ": 0.18
"groups & after ALSO": 0.07
"groups & after BE": 0.07
"groups & after FUNCTION": -0.09
"groups & after GROUP": -0.04
"groups & after HAVE": -0.06
"groups & after IN": -0.23
"groups & after MEASURE": -0.15
"groups & after OF": -0.08
"groups & after ONLY": -0.06
"groups & after OWNS": -0.07
"groups & after RANK": 0.07
"groups & after SHOW": 0.32
"groups & after STOP": 0.13
"groups & after THINGS": -0.19
"groups & after TO": 0.07
"groups & after TOGETHER": 0.05
"groups & before ": 0.05
"groups & before AND": 0.19
"groups & before COND": -0.18
"groups & before HOW_MANY": -0.05
"groups & before IN": 0.13
"groups & before INSTEAD": -0.06
"groups & before IT": -0.09
"groups & before LIST": 0.09
"groups & before MEASURE": -0.12
"groups & before OF": 0.08
"groups & before OWNS": -0.06
"groups & before SPLIT": 0.06
"groups & before STOP": -0.10
"groups & before THINGS": -0.05
"groups & before TOGETHER": -0.04
"groups & that a column": -0.06
"groups & things, plural": 0.06
"guess COND": -1.05
"guess COND, remote, en2": -0.53
"guess COND, remote, zh1": -0.32
"guess COND, remote, zh2": -0.20
"guess FILLER": -0.12
"guess FILLER, remote, en1": -0.19
"guess FILLER, remote, en2": -0.13
"guess FILLER, remote, zh1": 0.26
"guess FILLER, remote, zh2": -0.22
"guess MEASURE": -0.51
"guess MEASURE, loose, en2": 0.16
"guess MEASURE, remote, en2": -0.81
"guess MEASURE, remote, zh1": 0.45
"guess MEASURE, remote, zh2": -0.23
"guess NOUN": -0.83
"guess NOUN, remote, en2": -0.41
"guess NOUN, remote, zh1": -0.13
"guess NOUN, remote, zh2": -0.13
"guess VALUE": -0.14
"guess VALUE, remote, en2": 0.28
"kind AGAIN, en": -0.07
"kind ALL, en": -0.15
"kind ALL, zh": -0.11
"kind ALSO, en": 0.17
"kind ALSO, zh": -0.13
"kind AMONG or a term": 0.26
"kind AMONG, zh": -0.18
"kind AND or a term": 0.17
"kind AND, en": -0.16
"kind AVERAGE_OF, zh": 0.13
"kind AVERAGE_PER, zh": -0.18
"kind BE or a term": 0.12
"kind BE, en": -0.22
"kind BE, zh": 0.15
"kind BETWEEN, en": 0.14
"kind BOTH, en": -0.32
"kind BY, en": -0.10
"kind BY, zh": -0.17
"kind CHANGE or a term": 0.37
"kind CHANGE, en": -0.06
"kind CHANGE, zh": 0.22
"kind CHANGE_RATE, zh": -0.18
"kind CLASSIFIER, zh": -0.60
"kind CLOSE, en": 0.12
"kind COMMA, en": -0.52
"kind COMPARE, en": -0.26
"kind COMPARE, zh": 0.25
"kind COUNT or a term": 0.05
"kind CURRENCY, zh": 0.06
"kind DAYS, en": 0.11
"kind DAYS, zh": 0.09
"kind DESCRIBED, en": 0.09
"kind DESCRIBED, zh": -0.14
"kind DETAILS, en": -0.05
"kind DISTINCT, en": -0.11
"kind DISTINCT, zh": 0.34
"kind DO, en": -0.30
"kind DO, zh": -0.22
"kind DROP, en": -0.24
"kind DROP, zh": -0.05
"kind EACH or a term": 0.19
"kind EACH, en": -0.18
"kind EARLIER, en": -0.12
"kind EARLIER, zh": -0.09
"kind EARLIER_AFTER, en": -0.18
"kind EDGE, en": 0.45
"kind EVENTS, en": -0.26
"kind EVENTS, zh": -0.29
"kind EXCEPT, en": 0.28
"kind EXCEPT, zh": -0.17
"kind EXCEPT_AFTER, zh": -0.05
"kind FILLER or a term": 0.35
"kind FILLER, en": -0.37
"kind FILLER, zh": 0.10
"kind FIRST, en": -0.07
"kind FROM, en": -0.11
"kind FROM, zh": 0.06
"kind FUNCTION or a term": 0.21
"kind FUNCTION, zh": 0.20
"kind GRAIN or a term": -0.32
"kind GRAIN, en": 0.15
"kind GRAINS, en": -0.18
"kind HAVE or a term": 0.09
"kind HAVE, en": -0.31
"kind HAVE, zh": -0.11
"kind HEADCOUNT, en": -0.12
"kind HOW_MANY or a term": 0.24
"kind HOW_MANY, en": 0.05
"kind HOW_MANY, zh": 0.09
"kind HOW_MUCH, en": 0.23
"kind HOW_MUCH, zh": 0.09
"kind IN or a term": 0.62
"kind IN, en": -0.08
"kind IN, zh": 0.06
"kind INSTEAD, zh": 0.15
"kind IN_A_ROW, en": 0.17
"kind IT, en": 0.12
"kind IT, zh": -0.05
"kind ITS, en": 0.29
"kind LENGTH, en": -0.03
"kind LENGTH, zh": -0.22
"kind LIST, en": -0.09
"kind LIST, zh": 0.07
"kind MANY, zh": 0.06
"kind MEASURE, en": -0.83
"kind MEASURE, zh": -0.33
"kind MEASURE_UNIT or a term": -0.07
"kind MEASURE_UNIT, en": -0.10
"kind MEASURE_UNIT, zh": -0.08
"kind MORE, en": 0.09
"kind MOST or a term": 0.12
"kind MOST, en": 0.09
"kind MOST, zh": 0.13
"kind MOVING, en": -0.07
"kind MOVING, zh": 0.07
"kind NEW_TOPIC, en": -0.10
"kind NEW_TOPIC, zh": 0.36
"kind NO, en": 0.27
"kind NONE_AT_ALL, zh": -0.08
"kind NOT or a term": 0.63
"kind NOT, en": 0.08
"kind NOT, zh": -0.16
"kind NOUN, en": -0.06
"kind NOUN, zh": -0.41
"kind NUMBER or a term": 0.33
"kind NUMBER, en": 0.14
"kind NUMBER, zh": -0.38
"kind OF or a term": 0.60
"kind OF, en": 0.09
"kind OF, zh": -0.06
"kind OFTEN, en": -0.08
"kind OFTEN, zh": 0.10
"kind ONES, en": -0.27
"kind ONLY, en": 0.13
"kind ONLY, zh": -0.27
"kind OPEN, en": 0.12
"kind OPENING, en": 0.03
"kind OPERATOR, en": -0.23
"kind OPERATOR, zh": 0.21
"kind OR, en": -0.13
"kind ORDINAL, en": -0.45
"kind ORIGINAL, en": -0.05
"kind OR_MORE, en": 0.04
"kind OR_MORE, zh": 0.23
"kind OUTFIT, en": -0.08
"kind OWNS, en": -0.37
"kind OWNS, zh": -0.17
"kind O_CLOCK, en": -0.05
"kind PEOPLE, en": -0.24
"kind PEOPLE, zh": 0.19
"kind PER, en": -0.11
"kind PER, zh": -0.08
"kind PERCENT, en": 0.14
"kind PERIOD or a term": 0.47
"kind RATE or a term": 0.14
"kind RATE, en": -0.12
"kind RATE, zh": -0.24
"kind REGULARLY, en": 0.42
"kind RELEASE, zh": 0.17
"kind RELEASE_AFTER, zh": -0.11
"kind REST, en": -0.39
"kind REST, zh": 0.08
"kind ROWS or a term": -0.14
"kind ROWS, en": -0.27
"kind ROWS, zh": 0.08
"kind RUNNING, en": 0.23
"kind RUNNING, zh": 0.08
"kind SAME_PERIOD, en": 0.24
"kind SAME_PERIOD, zh": -0.11
"kind SECONDS, zh": -0.04
"kind SHARE, zh": 0.28
"kind SHOW or a term": 0.06
"kind SHOW, en": 0.19
"kind SHOW, zh": -0.09
"kind SIGN, zh": -0.15
"kind SOME, en": 0.16
"kind SORT, en": -0.20
"kind SORT, zh": 0.16
"kind SPLIT, en": 0.09
"kind STEP, en": -0.10
"kind STEP, zh": -0.10
"kind STOP, en": -0.08
"kind TEXT, en": -0.26
"kind THAN, zh": -0.07
"kind THAT or a term": -0.22
"kind THAT, en": -0.11
"kind THAT, zh": -0.20
"kind THEIR, en": -0.08
"kind THESE, en": 0.22
"kind THESE, zh": -0.31
"kind THEY or a term": 0.58
"kind THEY, en": -0.04
"kind THEY, zh": -0.12
"kind THINGS or a term": 0.06
"kind THINGS, en": 0.04
"kind TIMES, zh": -0.19
"kind TO or a term": 0.32
"kind TO, en": 0.13
"kind TO, zh": -0.05
"kind TOGETHER, en": 0.45
"kind TOP, en": 0.11
"kind TOTAL, en": 0.12
"kind TREND, zh": 0.14
"kind UNIT, en": -0.08
"kind UNIT, zh": 0.03
"kind VERSUS, en": -0.08
"kind WEEKDAY, en": -0.19
"kind WEEKDAY, zh": -0.13
"kind WHAT or a term": -0.15
"kind WHAT, en": 0.07
"kind WHAT, zh": -0.20
"kind WHEN, en": -0.10
"kind WHICH or a term": 0.16
"kind WHO, en": -0.08
"kind WHOLE, en": -0.06
"kind WHOLE, zh": -0.18
"mentioned & a column, plural": -0.17
"mentioned & a time": 0.09
"mentioned & after ": 0.10
"mentioned & after ALSO": -0.08
"mentioned & after AND": -0.06
"mentioned & after ASKED": 0.10
"mentioned & after AVERAGED": 0.05
"mentioned & after BE": -0.20
"mentioned & after COMMA": 0.12
"mentioned & after COND": -0.09
"mentioned & after DO": -0.04
"mentioned & after EACH": -0.13
"mentioned & after FROM": -0.10
"mentioned & after FUNCTION": 0.09
"mentioned & after GROUP": -0.05
"mentioned & after HOW_MANY": 0.06
"mentioned & after IN": 0.09
"mentioned & after INSTEAD": -0.09
"mentioned & after IT": 0.08
"mentioned & after MEASURE": 0.10
"mentioned & after NEW_TOPIC": 0.08
"mentioned & after ONLY": 0.07
"mentioned & after OPENING": 0.07
"mentioned & after OVER": -0.05
"mentioned & after OWNS": 0.17
"mentioned & after RANK": -0.04
"mentioned & after SHOW": -0.09
"mentioned & after SPLIT": 0.07
"mentioned & after STOP": -0.06
"mentioned & after THINGS": -0.05
"mentioned & after WHAT": 0.14
"mentioned & after WHICH": 0.10
"mentioned & all events": 0.06
"mentioned & all events, plural": -0.14
"mentioned & all things, plural": -0.06
"mentioned & all unnamed, plural": -0.06
"mentioned & before ACT": -0.06
"mentioned & before ALSO": 0.05
"mentioned & before AND": -0.19
"mentioned & before ASKED": 0.07
"mentioned & before BASIS": -0.07
"mentioned & before BE": -0.08
"mentioned & before COMMA": -0.16
"mentioned & before COND": 0.09
"mentioned & before DO": 0.08
"mentioned & before FUNCTION": 0.06
"mentioned & before HAVE": -0.17
"mentioned & before HOW_MANY": 0.08
"mentioned & before IN": 0.11
"mentioned & before MEASURE": 0.12
"mentioned & before OF": -0.08
"mentioned & before ONLY": 0.09
"mentioned & before RANK": 0.20
"mentioned & before SHARE": 0.19
"mentioned & before SHOW": -0.05
"mentioned & before SPLIT": 0.04
"mentioned & before STOP": -0.14
"mentioned & before THINGS": -0.12
"mentioned & before TOGETHER": 0.33
"mentioned & before WHOLE": -0.09
"mentioned & events": 0.11
"mentioned & events, plural": -0.12
"mentioned & original a pronoun": 0.07
"mentioned & original a pronoun, plural": -0.10
"mentioned & that a column": 0.09
"mentioned & that events": 0.07
"mentioned & that things": 0.10
"mentioned & these a pronoun": -0.13
"mentioned & these things, plural": 0.05
"mentioned & things": -0.07
"mentioned & unnamed": 0.10
"order ACT, IN": -0.10
"order ACT, STOP": 0.12
"order ACT, end": 0.11
"order AGAIN, COND Among": 0.25
"order AGAIN, OF": -0.31
"order AGAIN, ONLY": -0.06
"order AGAIN, SHOW": 0.07
"order AGAIN, end": 0.10
"order AGAINST Among, STOP": -0.31
"order AGAINST Among, end": 0.24
"order AGAINST During, CHANGED": 0.17
"order AGAINST During, COMMA": 0.38
"order AGAINST During, STOP": -0.14
"order AGAINST During, end": 0.05
"order AGAINST Within, TOGETHER": 0.05
"order ALL, COND During": 0.07
"order ALL, MEASURE Loose": 0.13
"order ALSO, ALSO": -0.11
"order ALSO, COMMA": 0.10
"order ALSO, COND Among": 0.04
"order ALSO, MEASURE Loose": -0.23
"order ALSO, SHOW": 0.09
"order ALSO, STOP": -0.13
"order ALSO, end": -0.44
"order AMONG, COND Among": -0.05
"order AMONG, HAVE": -0.21
"order AMONG, OWNS": -0.37
"order AMONG, end": 0.12
"order AMOUNT Amount, STOP": -0.12
"order AMOUNT Amount, end": 0.26
"order AND, BE": -0.28
"order AND, COND Among": -0.12
"order AND, COND During": 0.22
"order AND, COND Lacking": -0.14
"order AND, DO": -0.14
"order AND, FUNCTION": 0.16
"order AND, HOW_MANY": -0.17
"order AND, HOW_MUCH": 0.22
"order AND, IN": -0.06
"order AND, MEASURE Loose": 0.23
"order AND, MEASURE Metric": 0.15
"order AND, MEASURE Narrowed": 0.05
"order AND, MEASURE Some": 0.08
"order AND, MEASURE Summary": 0.11
"order AND, MEASURE count of things": 0.07
"order AND, OF": 0.28
"order AND, RANK most by": 0.10
"order AND, SHOW": -0.08
"order AND, THINGS a column": 0.10
"order AND, THINGS a time": -0.04
"order AND, THINGS events": -0.07
"order AND, THINGS rest a pronoun": 0.27
"order AND, THINGS their a pronoun": -0.08
"order AND, THINGS things": 0.06
"order AND, THINGS unnamed": 0.14
"order AND, WHAT": -0.20
"order ASKED a column, COMMA": 0.17
"order ASKED a column, HAVE": -0.09
"order ASKED a column, OF": -0.05
"order ASKED a column, RANK most": 0.04
"order ASKED a time, BE": -0.06
"order ASKED a time, COND Happened": 0.10
"order ASKED a time, COND bound on Some": -0.05
"order ASKED a time, DO": 0.21
"order ASKED a time, RANK most": -0.34
"order ASKED events, HAVE": -0.21
"order ASKED events, STOP": -0.07
"order ASKED these a pronoun, BE": 0.05
"order ASKED these a pronoun, DO": 0.05
"order ASKED these a pronoun, HAVE": 0.30
"order ASKED things, CHANGED": 0.07
"order ASKED things, COMMA": 0.17
"order ASKED things, COND Among": 0.18
"order ASKED things, COND During": -0.24
"order ASKED things, COND Lacking": 0.30
"order ASKED things, DO": -0.10
"order ASKED things, IT": 0.03
"order ASKED things, MEASURE Metric": -0.28
"order ASKED things, OWNS": 0.11
"order ASKED things, RANK most": 0.25
"order ASKED things, RANK most by": -0.09
"order ASKED things, STOP": -0.26
"order ASKED things, THINGS a column": -0.12
"order ASKED things, THINGS events": 0.05
"order ASKED things, end": -0.13
"order ASKED unnamed, BE": -0.44
"order ASKED unnamed, CHANGED": -0.06
"order ASKED unnamed, DO": 0.45
"order ASKED unnamed, HAVE": -0.18
"order ASKED unnamed, MEASURE Loose": -0.09
"order ASKED unnamed, RANK most by": -0.11
"order ASKED unnamed, STOP": -0.25
"order ASKED unnamed, THINGS things": 0.52
"order ASKED unnamed, end": 0.07
"order AVERAGED, DO": -0.29
"order AVERAGED, THINGS events": 0.06
"order BASIS Loose, SHOW": -0.29
"order BASIS Loose, STOP": 0.26
"order BASIS Loose, end": -0.15
"order BASIS Metric, IN": 0.04
"order BASIS Metric, STOP": 0.09
"order BASIS Metric, end": 0.14
"order BASIS Some, end": -0.13
"order BE, ASKED a column": -0.06
"order BE, ASKED a time": 0.09
"order BE, ASKED events": 0.09
"order BE, ASKED things": -0.23
"order BE, ASKED unnamed": 0.10
"order BE, CHANGED": 0.29
"order BE, COND Among": 0.11
"order BE, COND Blank": -0.11
"order BE, COND During": 0.04
"order BE, COND Happened": -0.12
"order BE, COND Meets": -0.26
"order BE, COND Not": -0.06
"order BE, COND bound on Loose": 0.12
"order BE, COND bound on Some": 0.30
"order BE, DO": -0.72
"order BE, EACH": -0.04
"order BE, FUNCTION": 0.12
"order BE, GROUP these each a pronoun": 0.05
"order BE, HOW_MANY": 0.10
"order BE, IN": -0.08
"order BE, IT": 0.23
"order BE, MEASURE Loose": 0.38
"order BE, MEASURE Metric": 0.20
"order BE, MEASURE Narrowed": 0.12
"order BE, MEASURE Some": 0.13
"order BE, MEASURE Summary": 0.15
"order BE, OF": -0.15
"order BE, RANK most": -0.04
"order BE, RANK most by": -0.11
"order BE, RANK most n": 0.28
"order BE, RANK top": 0.04
"order BE, SHARE": -0.27
"order BE, STOP": -0.20
"order BE, THINGS a column": -0.30
"order BE, THINGS a time": -0.10
"order BE, THINGS events": 0.27
"order BE, THINGS these a pronoun": -0.12
"order BE, THINGS things": 0.20
"order BE, THINGS unnamed": -0.13
"order BE, TOTAL": 0.07
"order BE, WHICH": 0.33
"order BE, end": 0.24
"order CHANGED, CHANGED": -0.24
"order CHANGED, COMMA": -0.13
"order CHANGED, FROM_TO": 0.12
"order CHANGED, HOW_MANY": -0.06
"order CHANGED, IN": -0.08
"order CHANGED, MEASURE Loose": -0.29
"order CHANGED, OF": -0.10
"order CHANGED, OWNS": 0.15
"order CHANGED, RANK most": 0.25
"order CHANGED, SHARE": -0.08
"order CHANGED, STOP": 0.10
"order CHANGED, THINGS events": 0.20
"order CHANGED, end": -0.06
"order CLASSIFIER, CLASSIFIER": 0.07
"order CLASSIFIER, OWNS": -0.07
"order CLASSIFIER, end": -0.15
"order COMMA, AGAIN": -0.10
"order COMMA, ALSO": 0.15
"order COMMA, ASKED a column": -0.31
"order COMMA, ASKED things": 0.32
"order COMMA, ASKED unnamed": -0.18
"order COMMA, BASIS Loose": 0.12
"order COMMA, COMMA": -0.18
"order COMMA, COND Among": -0.10
"order COMMA, COND During": 0.27
"order COMMA, COND Lacking": 0.11
"order COMMA, DO": 0.19
"order COMMA, EVER": -0.20
"order COMMA, FUNCTION": 0.13
"order COMMA, GROUP a column": 0.04
"order COMMA, GROUP a time": -0.33
"order COMMA, GROUP each a column": -0.15
"order COMMA, GROUP each things": 0.14
"order COMMA, GROUP things": -0.25
"order COMMA, HAVE": 0.16
"order COMMA, HOW_MANY": -0.22
"order COMMA, IN": 0.06
"order COMMA, IN_UNIT": 0.19
"order COMMA, MEASURE Loose": 0.31
"order COMMA, MEASURE Narrowed": 0.19
"order COMMA, MEASURE Summary": -0.31
"order COMMA, MEASURE count of events": 0.07
"order COMMA, MEASURE count of things": 0.07
"order COMMA, OF": -0.18
"order COMMA, RANK most": 0.07
"order COMMA, RANK most by": -0.09
"order COMMA, RANK sort": 0.32
"order COMMA, SHARE": 0.11
"order COMMA, SHOW": 0.04
"order COMMA, STOP": -0.40
"order COMMA, THINGS a column": 0.12
"order COMMA, THINGS a time": 0.27
"order COMMA, THINGS all things": 0.05
"order COMMA, THINGS events": -0.13
"order COMMA, THINGS these a pronoun": 0.09
"order COMMA, THINGS things": 0.11
"order COMMA, TOGETHER": 0.05
"order COMMA, WHAT": 0.06
"order COMMA, end": 0.21
"order COMPARE, COND Among": 0.08
"order COMPARE, COND During": -0.18
"order COMPARE, MEASURE Narrowed": 0.12
"order COMPARE, end": -0.09
"order COND Among, AGAINST Among": 0.38
"order COND Among, ALSO": 0.08
"order COND Among, AMONG": -0.04
"order COND Among, AND": -0.18
"order COND Among, BE": -0.17
"order COND Among, COMMA": -0.49
"order COND Among, COND Among": -0.25
"order COND Among, COND bound on Some": 0.06
"order COND Among, DO": 0.34
"order COND Among, EACH": -0.11
"order COND Among, FUNCTION": -0.24
"order COND Among, GROUP each a column": -0.19
"order COND Among, GROUP each a time": 0.08
"order COND Among, HAVE": 0.23
"order COND Among, IN": -0.07
"order COND Among, INSTEAD": -0.24
"order COND Among, ONLY": 0.24
"order COND Among, OWNS": 0.18
"order COND Among, RANK most": -0.12
"order COND Among, SHARE": 0.16
"order COND Among, STOP": 0.14
"order COND Among, THINGS events": -0.17
"order COND Among, THINGS things": -0.14
"order COND Among, TOGETHER": 0.06
"order COND Among, end": 0.30
"order COND Blank, STOP": 0.05
"order COND Blank, end": -0.09
"order COND During, AGAINST During": 0.44
"order COND During, ALSO": -0.19
"order COND During, AND": -0.26
"order COND During, ASKED a column": 0.12
"order COND During, AVERAGED": 0.18
"order COND During, BE": -0.38
"order COND During, CHANGED": -0.25
"order COND During, COMMA": -0.05
"order COND During, COMPARE": 0.26
"order COND During, COND Among": -0.14
"order COND During, COND During": -0.19
"order COND During, COND Lacking": -0.59
"order COND During, DO": -0.27
"order COND During, EACH": 0.24
"order COND During, FUNCTION": -0.11
"order COND During, GROUP each things": -0.09
"order COND During, HAVE": -0.25
"order COND During, HOW_MANY": 0.16
"order COND During, IN": -0.05
"order COND During, INSTEAD": 0.21
"order COND During, ONLY": 0.05
"order COND During, OWNS": 0.23
"order COND During, STOP": -0.09
"order COND During, TOGETHER": -0.07
"order COND During, end": 0.44
"order COND Happened, COUNT": 0.28
"order COND Happened, OWNS": -0.18
"order COND Happened, STOP": -0.06
"order COND Happened, end": 0.24
"order COND Lacking, COMMA": -0.18
"order COND Lacking, DO": -0.32
"order COND Lacking, IN": 0.15
"order COND Lacking, STOP": 0.62
"order COND Lacking, THINGS events": -0.25
"order COND Lacking, end": 0.11
"order COND Meets, BE": 0.10
"order COND Meets, COMMA": 0.08
"order COND Meets, HAVE": 0.34
"order COND Meets, IN": 0.26
"order COND Meets, OWNS": 0.35
"order COND Meets, STOP": 0.49
"order COND Meets, end": -0.39
"order COND Not, COMMA": -0.12
"order COND Not, IN": -0.25
"order COND Not, OWNS": 0.21
"order COND Not, STOP": 0.07
"order COND Not, end": 0.13
"order COND bound on Column, end": -0.15
"order COND bound on Count, IN": 0.09
"order COND bound on Count, STOP": -0.22
"order COND bound on Count, end": 0.43
"order COND bound on Loose, OWNS": 0.17
"order COND bound on Loose, STOP": 0.18
"order COND bound on Loose, end": 0.06
"order COND bound on Metric, IN": -0.06
"order COND bound on Metric, STOP": 0.11
"order COND bound on Some, COMMA": 0.24
"order COND bound on Some, COND Among": -0.12
"order COND bound on Some, IN": -0.06
"order COND bound on Some, MEASURE Loose": 0.29
"order COND bound on Some, OF": -0.18
"order COND bound on Some, OWNS": 0.09
"order COND bound on Some, STOP": 0.79
"order COND bound on Some, THINGS events": -0.25
"order COND bound on Some, THINGS things": -0.08
"order COND bound on Some, end": -0.17
"order COUNT, end": -0.04
"order DETAILS, OF": 0.06
"order DO, AMONG": 0.08
"order DO, ASKED things": 0.15
"order DO, BE": 0.17
"order DO, CHANGED": 0.23
"order DO, CLASSIFIER": -0.27
"order DO, COMMA": -0.49
"order DO, COND Meets": 0.26
"order DO, COND bound on Some": 0.11
"order DO, DO": 0.30
"order DO, EACH": -0.23
"order DO, FROM": -0.18
"order DO, GROUP each a column": -0.07
"order DO, GROUP each a time": 0.08
"order DO, GROUP each things": 0.16
"order DO, HAVE": 0.03
"order DO, HOW_MANY": 0.18
"order DO, HOW_MUCH": -0.07
"order DO, IN": 0.25
"order DO, IT": -0.22
"order DO, MEASURE Loose": 0.18
"order DO, MEASURE Metric": 0.05
"order DO, MEASURE count of a column": -0.23
"order DO, MEASURE count of events": 0.58
"order DO, MEASURE count of things": -0.37
"order DO, MEASURE count of unnamed": 0.22
"order DO, OF": 0.19
"order DO, OWNS": 0.13
"order DO, RANK most": -0.06
"order DO, STOP": -0.51
"order DO, THINGS a column": -0.22
"order DO, THINGS events": -0.19
"order DO, THINGS that a time": 0.19
"order DO, THINGS these a pronoun": -0.20
"order DO, THINGS things": 0.21
"order DO, THINGS unnamed": -0.53
"order DO, TO": 0.11
"order DO, TOGETHER": 0.10
"order DO, WHAT": -0.18
"order DROPPED Among, end": 0.14
"order DROPPED a column, COMMA": 0.05
"order DROPPED a column, end": 0.11
"order DROPPED a time, COMMA": 0.06
"order EACH, BE": -0.11
"order EACH, CHANGED": -0.18
"order EACH, DO": 0.14
"order EACH, GROUP each a column": 0.24
"order EACH, HAVE": 0.57
"order EACH, HOW_MANY": 0.32
"order EACH, IN": 0.08
"order EACH, MEASURE Loose": 0.24
"order EACH, MEASURE count of events": 0.05
"order EACH, MEASURE count of unnamed": -0.07
"order EACH, OWNS": -0.10
"order EACH, SHARE": -0.06
"order EACH, SHOW": 0.19
"order EACH, STOP": 0.07
"order EACH, THINGS a column": -0.07
"order EACH, THINGS things": -0.30
"order EACH, end": -0.10
"order ENDS, end": -0.08
"order FROM, COND During": 0.06
"order FROM, STOP": 0.12
"order FROM_TO, STOP": 0.33
"order FUNCTION, BE": -0.19
"order FUNCTION, COMMA": 0.11
"order FUNCTION, DO": 0.09
"order FUNCTION, GROUP each a time": -0.06
"order FUNCTION, HOW_MANY": -0.21
"order FUNCTION, INSTEAD": 0.10
"order FUNCTION, MEASURE Loose": 0.14
"order FUNCTION, OF": -0.03
"order FUNCTION, THINGS a time": -0.24
"order FUNCTION, THINGS events": -0.11
"order FUNCTION, end": 0.19
"order GOING_BY Column, end": 0.31
"order GROUP a column, COMMA": 0.04
"order GROUP a column, INSTEAD": 0.26
"order GROUP a column, OF": 0.26
"order GROUP a column, SHOW": -0.46
"order GROUP a column, SPLIT": 0.23
"order GROUP a column, STOP": -0.55
"order GROUP a column, end": -0.16
"order GROUP a time, SHOW": 0.11
"order GROUP a time, end": 0.35
"order GROUP each a column, AND": 0.10
"order GROUP each a column, COMMA": 0.26
"order GROUP each a column, EACH": 0.17
"order GROUP each a column, HAVE": -0.20
"order GROUP each a column, HOW_MANY": -0.25
"order GROUP each a column, MEASURE Loose": -0.14
"order GROUP each a column, MEASURE Narrowed": 0.21
"order GROUP each a column, MEASURE Summary": 0.11
"order GROUP each a column, OWNS": 0.08
"order GROUP each a column, RANK most by": -0.04
"order GROUP each a column, STOP": 0.12
"order GROUP each a column, THINGS things": -0.07
"order GROUP each a column, end": -0.26
"order GROUP each a time, COMMA": 0.45
"order GROUP each a time, DO": 0.31
"order GROUP each a time, HAVE": 0.15
"order GROUP each a time, HOW_MANY": -0.05
"order GROUP each a time, IN": -0.06
"order GROUP each a time, MEASURE Loose": 0.42
"order GROUP each a time, MEASURE Metric": 0.13
"order GROUP each a time, MEASURE count of events": -0.15
"order GROUP each a time, OWNS": 0.43
"order GROUP each a time, STOP": -0.44
"order GROUP each a time, THINGS a column": -0.05
"order GROUP each a time, end": -0.19
"order GROUP each events, HOW_MANY": -0.11
"order GROUP each events, OWNS": -0.16
"order GROUP each events, end": 0.17
"order GROUP each things, BE": 0.14
"order GROUP each things, COMMA": -0.20
"order GROUP each things, DO": 0.15
"order GROUP each things, HAVE": -0.55
"order GROUP each things, IT": 0.26
"order GROUP each things, OWNS": -0.07
"order GROUP each things, STOP": 0.59
"order GROUP each things, end": -0.41
"order GROUP events, end": -0.12
"order GROUP these each a pronoun, BE": -0.24
"order GROUP these each a pronoun, COMMA": -0.38
"order GROUP these each a pronoun, DO": 0.46
"order GROUP these each a pronoun, HAVE": -0.19
"order GROUP these each a pronoun, IN": 0.12
"order GROUP these each a pronoun, STOP": -0.10
"order GROUP these each a pronoun, THINGS a column": -0.05
"order GROUP these each a pronoun, THINGS things": 0.15
"order GROUP these each a pronoun, end": 0.10
"order GROUP things, STOP": 0.30
"order GROUP things, end": 0.10
"order HAVE, ACT": 0.15
"order HAVE, ASKED things": 0.22
"order HAVE, CHANGED": 0.12
"order HAVE, COND Among": -0.42
"order HAVE, COND Lacking": 0.36
"order HAVE, COND Meets": 0.10
"order HAVE, COND bound on Count": -0.06
"order HAVE, COND bound on Loose": 0.16
"order HAVE, COND bound on Metric": 0.46
"order HAVE, COND bound on Some": -0.38
"order HAVE, COUNT": 0.16
"order HAVE, DO": -0.64
"order HAVE, EACH": 0.05
"order HAVE, GROUP these each a pronoun": -0.28
"order HAVE, HAVE": -0.10
"order HAVE, IN": 0.14
"order HAVE, IT": 0.24
"order HAVE, MEASURE Loose": -0.54
"order HAVE, MEASURE Metric": -0.22
"order HAVE, MEASURE count of a column": -0.06
"order HAVE, MEASURE count of events": -0.31
"order HAVE, MEASURE count of things": 0.19
"order HAVE, MEASURE count of unnamed": -0.12
"order HAVE, OWNS": 0.06
"order HAVE, RANK most": 0.28
"order HAVE, RANK most by": -0.06
"order HAVE, STOP": 0.26
"order HAVE, THINGS events": 0.35
"order HAVE, THINGS that a time": -0.06
"order HAVE, THINGS their a pronoun": -0.11
"order HAVE, THINGS these a pronoun": -0.08
"order HAVE, THINGS things": 0.10
"order HAVE, THINGS unnamed": -0.70
"order HAVE, WHICH": 0.35
"order HOW_MANY, BE": -0.30
"order HOW_MANY, COMMA": -0.05
"order HOW_MANY, COND Among": 0.70
"order HOW_MANY, COND Meets": 0.13
"order HOW_MANY, DO": -0.23
"order HOW_MANY, GROUP each things": -0.10
"order HOW_MANY, OF": 0.22
"order HOW_MANY, ONLY": 0.07
"order HOW_MANY, STOP": 0.16
"order HOW_MANY, THINGS a column": -0.05
"order HOW_MUCH, MEASURE Loose": 0.25
"order HOW_MUCH, STOP": 0.07
"order IN, ASKED a column": -0.10
"order IN, ASKED a time": -0.21
"order IN, ASKED things": 0.39
"order IN, COMMA": -0.11
"order IN, COND Among": 0.18
"order IN, COND During": -0.39
"order IN, COND bound on Some": -0.40
"order IN, DO": -0.13
"order IN, GROUP each a time": -0.18
"order IN, GROUP each things": 0.17
"order IN, GROUP these each a pronoun": 0.22
"order IN, IT": -0.04
"order IN, MEASURE Loose": -0.11
"order IN, MEASURE Metric": 0.04
"order IN, MEASURE Narrowed": -0.16
"order IN, MEASURE Some": -0.06
"order IN, MEASURE count of events": 0.23
"order IN, RANK most": -0.45
"order IN, SHARE": 0.29
"order IN, STOP": 0.30
"order IN, THINGS a column": 0.36
"order IN, THINGS all things": -0.12
"order IN, THINGS events": -0.24
"order IN, THINGS that a column": 0.12
"order IN, THINGS that a pronoun": -0.06
"order IN, THINGS these a pronoun": -0.10
"order IN, THINGS these things": -0.30
"order IN, THINGS things": 0.10
"order IN, WHAT": 0.13
"order INSTEAD, AMOUNT Amount": 0.07
"order INSTEAD, COND Among": 0.05
"order INSTEAD, COND bound on Some": 0.16
"order INSTEAD, MEASURE Loose": -0.19
"order INSTEAD, STOP": 0.43
"order INSTEAD, THINGS a column": -0.10
"order INSTEAD, TO": 0.15
"order IN_UNIT, STOP": 0.07
"order IN_UNIT, end": 0.07
"order IT, BE": -0.20
"order IT, CHANGED": 0.07
"order IT, COMMA": 0.15
"order IT, COND Among": -0.08
"order IT, COND During": -0.10
"order IT, DO": -0.12
"order IT, GROUP a column": -0.50
"order IT, HAVE": 0.33
"order IT, IN": 0.16
"order IT, MEASURE Loose": -0.35
"order IT, OF": 0.10
"order IT, RANK most": 0.05
"order IT, SPLIT": 0.13
"order IT, STOP": -0.34
"order IT, THINGS a column": -0.11
"order IT, THINGS a time": 0.12
"order IT, THINGS events": 0.05
"order IT, THINGS things": 0.13
"order IT, THINGS unnamed": 0.17
"order IT, end": -0.10
"order LIST, end": -0.10
"order MEASURE Arithmetic, COMMA": 0.21
"order MEASURE Arithmetic, OF": 0.10
"order MEASURE Loose, ALSO": 0.09
"order MEASURE Loose, BE": -0.11
"order MEASURE Loose, COMMA": 0.06
"order MEASURE Loose, COND Among": 0.18
"order MEASURE Loose, COND During": -0.30
"order MEASURE Loose, COND bound on Some": -0.06
"order MEASURE Loose, EACH": 0.29
"order MEASURE Loose, GROUP a column": -0.49
"order MEASURE Loose, GROUP each a time": 0.16
"order MEASURE Loose, GROUP each things": 0.37
"order MEASURE Loose, HOW_MANY": 0.33
"order MEASURE Loose, HOW_MUCH": 0.38
"order MEASURE Loose, IN": -0.14
"order MEASURE Loose, INSTEAD": 0.10
"order MEASURE Loose, IT": 0.30
"order MEASURE Loose, MEASURE Loose": 0.13
"order MEASURE Loose, OF": 0.18
"order MEASURE Loose, OWNS": -0.13
"order MEASURE Loose, STOP": -0.31
"order MEASURE Loose, THINGS a column": -0.08
"order MEASURE Loose, THINGS these a pronoun": -0.27
"order MEASURE Loose, THINGS things": -0.10
"order MEASURE Loose, TOGETHER": 0.07
"order MEASURE Loose, end": -0.27
"order MEASURE Metric, AGAINST During": -0.07
"order MEASURE Metric, BE": -0.20
"order MEASURE Metric, CHANGED": -0.21
"order MEASURE Metric, COMMA": -0.12
"order MEASURE Metric, COND Among": 0.11
"order MEASURE Metric, COND During": 0.13
"order MEASURE Metric, COND bound on Some": 0.11
"order MEASURE Metric, DO": 0.14
"order MEASURE Metric, EACH": 0.17
"order MEASURE Metric, FROM": 0.21
"order MEASURE Metric, GROUP a column": -0.17
"order MEASURE Metric, HAVE": 0.09
"order MEASURE Metric, HOW_MANY": -0.08
"order MEASURE Metric, IN": -0.28
"order MEASURE Metric, INSTEAD": -0.12
"order MEASURE Metric, OF": 0.21
"order MEASURE Metric, OWNS": -0.13
"order MEASURE Metric, RANK most": -0.05
"order MEASURE Metric, STOP": 0.41
"order MEASURE Metric, end": 0.14
"order MEASURE Narrowed, AGAINST During": 0.07
"order MEASURE Narrowed, ASKED things": -0.13
"order MEASURE Narrowed, CHANGED": 0.12
"order MEASURE Narrowed, COMMA": 0.26
"order MEASURE Narrowed, COND During": -0.20
"order MEASURE Narrowed, DO": -0.32
"order MEASURE Narrowed, EACH": 0.05
"order MEASURE Narrowed, HAVE": -0.08
"order MEASURE Narrowed, HOW_MANY": 0.11
"order MEASURE Narrowed, OF": -0.09
"order MEASURE Narrowed, OWNS": -0.19
"order MEASURE Narrowed, TOGETHER": 0.34
"order MEASURE Narrowed, end": -0.37
"order MEASURE Of, end": 0.13
"order MEASURE Part, end": 0.19
"order MEASURE Some, COMMA": 0.14
"order MEASURE Some, COND bound on Some": 0.29
"order MEASURE Some, MEASURE Loose": -0.11
"order MEASURE Some, OF": -0.21
"order MEASURE Some, STOP": 0.27
"order MEASURE Some, end": 0.05
"order MEASURE Summary, GROUP a column": 0.17
"order MEASURE Summary, GROUP each a time": -0.11
"order MEASURE Summary, GROUP each events": 0.17
"order MEASURE Summary, GROUP each things": 0.06
"order MEASURE Summary, GROUP things": 0.09
"order MEASURE Summary, IN": -0.39
"order MEASURE Summary, INSTEAD": 0.05
"order MEASURE Summary, IN_UNIT": 0.14
"order MEASURE Summary, MEASURE Loose": 0.14
"order MEASURE Summary, OF": 0.23
"order MEASURE Summary, OWNS": 0.13
"order MEASURE Summary, THINGS a column": -0.05
"order MEASURE Summary, end": 0.26
"order MEASURE count of a column, BE": 0.07
"order MEASURE count of a column, HAVE": 0.48
"order MEASURE count of a column, end": -0.19
"order MEASURE count of events, ALSO": 0.11
"order MEASURE count of events, BE": -0.09
"order MEASURE count of events, COND Among": -0.17
"order MEASURE count of events, COND During": 0.11
"order MEASURE count of events, COND Not": 0.05
"order MEASURE count of events, DO": -0.19
"order MEASURE count of events, EACH": 0.23
"order MEASURE count of events, GROUP each a column": -0.10
"order MEASURE count of events, GROUP these each a pronoun": -0.14
"order MEASURE count of events, HAVE": 0.22
"order MEASURE count of events, IN": -0.14
"order MEASURE count of events, MEASURE Loose": -0.20
"order MEASURE count of events, OF": 0.08
"order MEASURE count of events, STOP": -0.19
"order MEASURE count of events, THINGS a column": -0.19
"order MEASURE count of events, THINGS things": 0.23
"order MEASURE count of events, end": -0.13
"order MEASURE count of these a pronoun, BE": 0.15
"order MEASURE count of things, BE": 0.29
"order MEASURE count of things, DO": 0.08
"order MEASURE count of things, HAVE": -0.08
"order MEASURE count of things, OF": 0.09
"order MEASURE count of things, STOP": -0.35
"order MEASURE count of things, THINGS these a pronoun": -0.06
"order MEASURE count of unnamed, BE": 0.09
"order MEASURE count of unnamed, DO": 0.11
"order MEASURE count of unnamed, STOP": 0.35
"order MEASURE count of unnamed, end": 0.42
"order MOVING, end": 0.15
"order NEW_TOPIC, COMMA": 0.41
"order NEW_TOPIC, STOP": -0.18
"order OF, ALL": 0.28
"order OF, COND During": 0.18
"order OF, DO": -0.38
"order OF, EACH": -0.43
"order OF, GROUP each a column": 0.08
"order OF, GROUP each a time": -0.25
"order OF, GROUP these each a pronoun": -0.17
"order OF, IT": 0.22
"order OF, RANK most": -0.21
"order OF, THINGS a column": 0.16
"order OF, THINGS a time": 0.14
"order OF, THINGS events": -0.08
"order OF, THINGS that a column": 0.10
"order OF, THINGS that a pronoun": 0.42
"order OF, THINGS that a time": -0.07
"order OF, THINGS their a pronoun": 0.05
"order OF, THINGS these a pronoun": -0.09
"order OF, THINGS these things": 0.09
"order OF, THINGS things": -0.22
"order OF, THINGS unnamed": 0.08
"order ONLY, COMMA": -0.09
"order ONLY, COND Among": 0.08
"order ONLY, MEASURE Loose": -0.16
"order ONLY, MEASURE Narrowed": 0.12
"order ONLY, OF": 0.06
"order ONLY, ONES": 0.14
"order ONLY, RANK top n": -0.27
"order ONLY, SHOW": 0.25
"order ONLY, STOP": 0.10
"order ONLY, THINGS events": 0.10
"order ONLY, THINGS these a pronoun": -0.20
"order ONLY, THINGS unnamed": 0.14
"order ONLY, end": -0.45
"order OPENING, ASKED a column": 0.14
"order OPENING, ASKED things": 0.20
"order OPENING, BE": 0.10
"order OPENING, CHANGED": -0.04
"order OPENING, CLASSIFIER": -0.14
"order OPENING, COMMA": -0.27
"order OPENING, COND Among": 0.07
"order OPENING, COND During": 0.11
"order OPENING, COND Meets": -0.10
"order OPENING, COND Not": 0.06
"order OPENING, DO": 0.15
"order OPENING, GROUP each a column": -0.44
"order OPENING, GROUP each a time": -0.13
"order OPENING, GROUP these each a pronoun": -0.14
"order OPENING, HAVE": 0.10
"order OPENING, INSTEAD": 0.17
"order OPENING, IT": 0.26
"order OPENING, MEASURE Loose": -0.34
"order OPENING, MEASURE Narrowed": 0.15
"order OPENING, MEASURE count of events": 0.17
"order OPENING, OF": 0.08
"order OPENING, ONLY": 0.07
"order OPENING, OWNS": -0.60
"order OPENING, RANK most": 0.11
"order OPENING, RANK most n": 0.21
"order OPENING, RUNNING": 0.07
"order OPENING, SHARE": 0.40
"order OPENING, SHOW": 0.12
"order OPENING, STOP": -0.22
"order OPENING, THINGS events": 0.27
"order OPENING, THINGS these a pronoun": 0.05
"order OPENING, THINGS things": 0.09
"order OPENING, WHAT": -0.19
"order OVER, COND During": 0.18
"order OWNS, ALSO": -0.15
"order OWNS, ASKED a column": 0.16
"order OWNS, ASKED things": -0.24
"order OWNS, BE": -0.29
"order OWNS, CLASSIFIER": 0.28
"order OWNS, COMMA": 0.21
"order OWNS, COND Among": 0.07
"order OWNS, COUNT": -0.25
"order OWNS, DO": -0.16
"order OWNS, FUNCTION": 0.19
"order OWNS, HAVE": -0.32
"order OWNS, HOW_MANY": 0.05
"order OWNS, INSTEAD": -0.30
"order OWNS, MEASURE Loose": 0.31
"order OWNS, MEASURE Metric": 0.25
"order OWNS, MEASURE Narrowed": -0.08
"order OWNS, MEASURE Of": 0.13
"order OWNS, MEASURE Some": 0.11
"order OWNS, MEASURE Summary": -0.26
"order OWNS, MEASURE count of events": -0.03
"order OWNS, RANK most by": 0.06
"order OWNS, SHARE": -0.52
"order OWNS, STOP": -0.12
"order OWNS, THINGS events": -0.08
"order OWNS, THINGS things": 0.42
"order OWNS, THINGS unnamed": -0.28
"order OWNS, TOGETHER": 0.18
"order OWNS, end": 0.14
"order RANK most by n, THINGS events": 0.07
"order RANK most by n, THINGS things": -0.06
"order RANK most by n, end": -0.06
"order RANK most by, COND During": -0.22
"order RANK most by, IN": 0.15
"order RANK most by, MEASURE Loose": 0.14
"order RANK most by, OF": -0.19
"order RANK most by, STOP": -0.16
"order RANK most n, THINGS a column": 0.11
"order RANK most n, THINGS events": 0.12
"order RANK most n, end": -0.23
"order RANK most, AMOUNT Amount": 0.32
"order RANK most, AND": 0.12
"order RANK most, BE": -0.11
"order RANK most, COMMA": 0.10
"order RANK most, COND Among": 0.19
"order RANK most, DO": -0.31
"order RANK most, INSTEAD": 0.15
"order RANK most, MEASURE Loose": -0.09
"order RANK most, OF": 0.11
"order RANK most, OWNS": -0.16
"order RANK most, STOP": -0.11
"order RANK most, THINGS a column": -0.21
"order RANK most, THINGS a time": 0.12
"order RANK most, THINGS events": 0.09
"order RANK most, THINGS things": -0.12
"order RANK most, THINGS unnamed": 0.19
"order RANK most, end": 0.56
"order RANK sort by, COMMA": -0.07
"order RANK sort by, STOP": -0.18
"order RANK sort by, end": 0.05
"order RANK sort, STOP": 0.18
"order RANK sort, THINGS these a pronoun": -0.20
"order RANK sort, end": 0.20
"order RANK top by n, OWNS": 0.09
"order RANK top n, STOP": -0.33
"order RANK top n, THINGS a column": 0.07
"order RANK top n, end": 0.23
"order SHARE, GROUP a column": 0.16
"order SHARE, INSTEAD": 0.09
"order SHARE, OF": 0.06
"order SHARE, SHARE": 0.13
"order SHARE, STOP": 0.34
"order SHARE, end": 0.27
"order SHOW, COMMA": 0.45
"order SHOW, COND Among": 0.16
"order SHOW, DETAILS": -0.18
"order SHOW, EACH": -0.41
"order SHOW, GROUP each a column": 0.10
"order SHOW, GROUP each a time": -0.09
"order SHOW, IN": -0.15
"order SHOW, IT": 0.22
"order SHOW, MEASURE Loose": -0.28
"order SHOW, MEASURE Metric": 0.25
"order SHOW, MEASURE Narrowed": -0.09
"order SHOW, MEASURE Summary": 0.29
"order SHOW, MEASURE count of events": -0.05
"order SHOW, MEASURE count of things": -0.07
"order SHOW, ONLY": 0.06
"order SHOW, SHARE": 0.22
"order SHOW, STOP": -0.10
"order SHOW, THINGS a column": 0.06
"order SHOW, THINGS a time": 0.22
"order SHOW, THINGS events": 0.10
"order SHOW, THINGS that a pronoun": 0.13
"order SHOW, THINGS their a pronoun": 0.36
"order SHOW, THINGS unnamed": -0.17
"order SHOW, TOTAL": 0.12
"order SHOW, end": -0.51
"order SPLIT, GROUP a column": 0.49
"order SPLIT, GROUP things": 0.08
"order SPLIT, IT": -0.63
"order STOP, ASKED things": -0.16
"order STOP, ASKED unnamed": -0.26
"order STOP, DO": -0.16
"order STOP, FUNCTION": -0.10
"order STOP, HOW_MANY": 0.34
"order STOP, MEASURE Loose": 0.15
"order STOP, MEASURE Metric": -0.20
"order STOP, MEASURE Summary": -0.08
"order STOP, MEASURE count of events": -0.14
"order STOP, SHOW": 0.16
"order STOP, STOP": -0.24
"order STOP, THINGS a column": 0.30
"order STOP, THINGS things": 0.18
"order STOP, WHAT": 0.21
"order STOP, WHICH": 0.17
"order STOP, end": 0.06
"order THINGS a column, ALSO": 0.23
"order THINGS a column, AND": 0.31
"order THINGS a column, BASIS Loose": -0.10
"order THINGS a column, BE": 0.14
"order THINGS a column, CLASSIFIER": -0.13
"order THINGS a column, COMMA": 0.21
"order THINGS a column, COND Among": -0.18
"order THINGS a column, COND During": -0.19
"order THINGS a column, DO": 0.07
"order THINGS a column, GROUP a column": -0.13
"order THINGS a column, GROUP each a time": 0.12
"order THINGS a column, HAVE": -0.21
"order THINGS a column, HOW_MANY": -0.18
"order THINGS a column, HOW_MUCH": -0.06
"order THINGS a column, IN": 0.05
"order THINGS a column, INSTEAD": -0.08
"order THINGS a column, IT": -0.33
"order THINGS a column, OF": -0.10
"order THINGS a column, ONLY": -0.07
"order THINGS a column, OWNS": 0.12
"order THINGS a column, RANK most": 0.12
"order THINGS a column, SHARE": 0.25
"order THINGS a column, SHOW": -0.07
"order THINGS a column, THINGS events": -0.25
"order THINGS a column, THINGS these a pronoun": 0.58
"order THINGS a column, THINGS things": 0.04
"order THINGS a column, end": 0.03
"order THINGS a time, AND": -0.23
"order THINGS a time, BE": 0.36
"order THINGS a time, COMMA": 0.06
"order THINGS a time, DO": -0.21
"order THINGS a time, IN": -0.06
"order THINGS a time, OF": 0.17
"order THINGS a time, STOP": 0.38
"order THINGS a time, end": 0.06
"order THINGS all a column, STOP": -0.30
"order THINGS all a column, TOGETHER": -0.05
"order THINGS all a column, end": -0.31
"order THINGS all events, OWNS": -0.32
"order THINGS all events, STOP": 0.08
"order THINGS all things, STOP": 0.14
"order THINGS all things, end": -0.09
"order THINGS events, AMONG": -0.16
"order THINGS events, AND": 0.07
"order THINGS events, BE": -0.03
"order THINGS events, COMMA": 0.31
"order THINGS events, COND Among": -0.34
"order THINGS events, COND bound on Some": 0.21
"order THINGS events, DO": 0.26
"order THINGS events, FUNCTION": 0.05
"order THINGS events, GROUP each a time": 0.19
"order THINGS events, HOW_MANY": 0.09
"order THINGS events, HOW_MUCH": 0.28
"order THINGS events, IN": -0.21
"order THINGS events, IT": -0.11
"order THINGS events, MEASURE Some": -0.13
"order THINGS events, ONLY": 0.06
"order THINGS events, OWNS": -0.20
"order THINGS events, SHARE": 0.09
"order THINGS events, STOP": -0.16
"order THINGS events, THINGS things": -0.11
"order THINGS events, TOGETHER": -0.07
"order THINGS original a pronoun, COMMA": -0.14
"order THINGS original a pronoun, STOP": -0.14
"order THINGS rest a column, TOGETHER": 0.05
"order THINGS rest a pronoun, COND Among": -0.09
"order THINGS rest a pronoun, STOP": 0.12
"order THINGS rest a pronoun, THINGS a column": -0.07
"order THINGS that a column, BE": -0.04
"order THINGS that a column, COMMA": -0.16
"order THINGS that a column, STOP": -0.07
"order THINGS that a pronoun, BE": 0.07
"order THINGS that a pronoun, MEASURE Loose": -0.06
"order THINGS that a pronoun, MEASURE Metric": 0.05
"order THINGS that a pronoun, OWNS": -0.08
"order THINGS that a pronoun, RANK most": -0.13
"order THINGS that a pronoun, SHARE": 0.27
"order THINGS that a pronoun, STOP": -0.12
"order THINGS that a pronoun, THINGS a column": -0.06
"order THINGS that a pronoun, THINGS events": 0.12
"order THINGS that a pronoun, THINGS things": -0.06
"order THINGS that a pronoun, end": 0.05
"order THINGS that a time, BE": 0.13
"order THINGS that a time, OWNS": 0.45
"order THINGS that a time, STOP": -0.17
"order THINGS that a time, end": 0.08
"order THINGS that things, BE": 0.14
"order THINGS that things, DO": -0.15
"order THINGS their a pronoun, FUNCTION": -0.20
"order THINGS their a pronoun, MEASURE Loose": 0.13
"order THINGS their a pronoun, MEASURE Metric": -0.10
"order THINGS their a pronoun, MEASURE Summary": 0.10
"order THINGS their a pronoun, THINGS a column": 0.14
"order THINGS their a pronoun, THINGS things": -0.16
"order THINGS these a pronoun, AMONG": 0.08
"order THINGS these a pronoun, BE": -0.28
"order THINGS these a pronoun, COND Among": -0.17
"order THINGS these a pronoun, COND During": 0.38
"order THINGS these a pronoun, FUNCTION": 0.11
"order THINGS these a pronoun, HAVE": -0.10
"order THINGS these a pronoun, IN": 0.23
"order THINGS these a pronoun, MEASURE Loose": 0.05
"order THINGS these a pronoun, MEASURE Narrowed": -0.03
"order THINGS these a pronoun, OF": 0.04
"order THINGS these a pronoun, OWNS": -0.46
"order THINGS these a pronoun, RANK most": 0.09
"order THINGS these a pronoun, STOP": -0.18
"order THINGS these a pronoun, THINGS a column": -0.14
"order THINGS these a pronoun, THINGS a time": -0.29
"order THINGS these a pronoun, THINGS events": 0.15
"order THINGS these a pronoun, THINGS things": -0.11
"order THINGS these a pronoun, TOGETHER": 0.21
"order THINGS these a pronoun, end": 0.37
"order THINGS these things, STOP": -0.05
"order THINGS things, AMONG": -0.34
"order THINGS things, AND": -0.15
"order THINGS things, BASIS Metric": -0.15
"order THINGS things, COMMA": 0.29
"order THINGS things, COND Among": 0.37
"order THINGS things, COND During": -0.34
"order THINGS things, COND bound on Some": 0.05
"order THINGS things, DO": 0.30
"order THINGS things, EACH": -0.04
"order THINGS things, FROM": 0.12
"order THINGS things, GROUP each a time": 0.23
"order THINGS things, HAVE": -0.34
"order THINGS things, HOW_MANY": -0.07
"order THINGS things, IN": 0.48
"order THINGS things, IT": 0.17
"order THINGS things, MEASURE Loose": 0.15
"order THINGS things, MEASURE Metric": 0.10
"order THINGS things, OF": 0.09
"order THINGS things, ONLY": -0.30
"order THINGS things, OWNS": -0.22
"order THINGS things, STOP": 0.23
"order THINGS things, THINGS a column": -0.06
"order THINGS things, THINGS events": -0.11
"order THINGS things, THINGS these a pronoun": -0.25
"order THINGS things, THINGS things": 0.05
"order THINGS things, TOGETHER": -0.11
"order THINGS things, end": -0.66
"order THINGS unnamed, AND": 0.18
"order THINGS unnamed, BE": 0.21
"order THINGS unnamed, COMMA": -0.16
"order THINGS unnamed, DO": 0.59
"order THINGS unnamed, HAVE": 0.06
"order THINGS unnamed, ONLY": 0.08
"order THINGS unnamed, STOP": -0.10
"order THINGS unnamed, end": -0.51
"order TO, COND During": -0.10
"order TO, THINGS a column": 0.10
"order TO, THINGS things": -0.08
"order TOGETHER, BE": -0.21
"order TOGETHER, COMMA": -0.59
"order TOGETHER, DO": 0.20
"order TOGETHER, HOW_MANY": 0.24
"order TOGETHER, HOW_MUCH": -0.12
"order TOGETHER, MEASURE Loose": 0.31
"order TOGETHER, MEASURE count of events": -0.16
"order TOGETHER, SHARE": 0.06
"order TOGETHER, STOP": 0.10
"order TOGETHER, THINGS a column": -0.11
"order TOGETHER, THINGS events": 0.27
"order TOGETHER, end": 0.26
"order TOTAL, MEASURE Loose": -0.12
"order TREND, end": 0.04
"order WHAT, COND Among": -0.26
"order WHAT, DO": 0.04
"order WHAT, HAVE": 0.22
"order WHAT, OF": -0.10
"order WHAT, SHARE": -0.14
"order WHAT, STOP": 0.21
"order WHAT, THINGS a column": -0.22
"order WHAT, THINGS these a pronoun": 0.36
"order WHAT, THINGS things": 0.30
"order WHAT, end": 0.10
"order WHICH, BE": 0.23
"order WHICH, CHANGED": 0.11
"order WHICH, HAVE": 0.12
"order WHICH, OF": 0.09
"order WHICH, STOP": -0.13
"order WHICH, THINGS things": -0.14
"order WHICH, end": 0.06
"order WHOLE, end": 0.05
"order start, AGAIN": 0.11
"order start, AGAINST During": -0.07
"order start, AGAINST Within": 0.19
"order start, ALSO": 0.04
"order start, AND": -0.25
"order start, ASKED a column": 0.33
"order start, ASKED a time": 0.34
"order start, ASKED events": 0.10
"order start, ASKED these a pronoun": -0.23
"order start, ASKED unnamed": 0.44
"order start, AVERAGED": 0.33
"order start, BASIS Loose": -0.17
"order start, BE": 0.37
"order start, CHANGED": -0.13
"order start, COMPARE": -0.04
"order start, COND Among": 0.31
"order start, COND Blank": -0.13
"order start, COND During": 0.61
"order start, COND Happened": -0.11
"order start, COND Lacking": -0.08
"order start, COND Meets": -0.21
"order start, COND Not": 0.20
"order start, COND bound on Loose": -0.18
"order start, COND bound on Some": -0.24
"order start, COUNT": -0.12
"order start, DO": 0.10
"order start, DROPPED": -0.09
"order start, DROPPED Among": 0.13
"order start, DROPPED a column": 0.14
"order start, DROPPED a time": 0.12
"order start, EACH": 0.15
"order start, FROM": -0.07
"order start, FUNCTION": -0.18
"order start, GROUP a column": 0.24
"order start, GROUP a time": 0.19
"order start, GROUP each a column": -0.09
"order start, GROUP each a time": 0.24
"order start, GROUP each events": -0.07
"order start, GROUP these each a pronoun": -0.19
"order start, GROUP things": 0.10
"order start, HAVE": -0.22
"order start, HOW_MANY": 0.56
"order start, IN": -0.65
"order start, INSTEAD": 0.08
"order start, IN_UNIT": -0.30
"order start, IT": 0.15
"order start, MEASURE Arithmetic": -0.16
"order start, MEASURE Loose": -0.17
"order start, MEASURE Metric": -0.28
"order start, MEASURE Narrowed": 0.07
"order start, MEASURE Of": -0.09
"order start, MEASURE Part": 0.38
"order start, MEASURE Some": -0.63
"order start, MEASURE count of a column": -0.41
"order start, MEASURE count of events": 0.24
"order start, MEASURE count of these a pronoun": 0.27
"order start, MEASURE count of things": 0.21
"order start, MEASURE count of unnamed": 0.14
"order start, NEW_TOPIC": -0.07
"order start, OF": -0.09
"order start, ONLY": -0.13
"order start, OPENING": 0.03
"order start, RANK most": 0.19
"order start, RANK most by": 0.15
"order start, RANK most by n": 0.19
"order start, RANK sort": -0.21
"order start, RANK sort by": -0.07
"order start, RANK top by n": -0.10
"order start, RANK top n": 0.05
"order start, RUNNING": -0.20
"order start, SHARE": -0.32
"order start, SPLIT": -0.16
"order start, THINGS a column": 0.20
"order start, THINGS a time": 0.16
"order start, THINGS all a column": -0.25
"order start, THINGS all things": -0.13
"order start, THINGS events": 0.38
"order start, THINGS original a pronoun": -0.23
"order start, THINGS rest a pronoun": -0.13
"order start, THINGS that a column": 0.11
"order start, THINGS that a pronoun": 0.30
"order start, THINGS that a time": 0.06
"order start, THINGS that things": 0.13
"order start, THINGS their a pronoun": -0.12
"order start, THINGS these a column": -0.13
"order start, THINGS these events": 0.34
"order start, THINGS these things": 0.26
"order start, THINGS things": 0.07
"order start, THINGS unnamed": 0.75
"order start, WHAT": 0.13
"order start, WHICH": -0.05
"order start, WHOLE": -0.17
"part ACT": 0.21
"part ACT, exact, en2": 0.18
"part ALSO": 0.05
"part ALSO, loose, zh1": 0.05
"part DO": 0.18
"part DO, loose, zh1": -0.18
"part DO, remote, zh1": 0.36
"part EARLIER": 0.23
"part EARLIER, loose, zh1": 0.23
"part EVENT": 0.45
"part EVENT, remote, zh1": 0.42
"part GRAIN": -0.10
"part GRAIN, loose, zh1": -0.10
"part MEASURE": 0.74
"part MEASURE, remote, en2": 0.34
"part MEASURE, remote, zh1": 0.42
"part MORE": -0.16
"part MORE, loose, zh1": -0.16
"part NOUN": 0.98
"part NOUN, loose, zh1": -0.05
"part NOUN, remote, en2": 0.20
"part NOUN, remote, zh1": 0.45
"part NOUN, remote, zh2": 0.34
"part NUMBER": 0.07
"part NUMBER, loose, zh1": 0.07
"part TIME, remote, zh1": 0.14
"part VALUE": 0.16
"part VALUE, remote, en2": -0.57
"part VALUE, remote, zh2": 0.41
"place 0 by cost": 1.07
"place 1 by cost": 0.10
"place 2 by cost": 0.08
"place 3 by cost": -0.29
"place 4 by cost": -0.48
"plan 1 tables": 0.65
"plan 2 tables": -0.04
"plan 3 tables": -0.29
"plan by a column": 0.09
"plan by a time": -0.04
"plan by events": -0.72
"plan by things": 0.34
"plan figure": 0.16
"plan limit": 0.10
"plan limit 1": -0.11
"plan limit within": 0.61
"plan list": -0.49
"plan several groups": -0.47
"plan several measures": -0.42
"plan shows Arithmetic": -0.25
"plan shows Count": -0.49
"plan shows Metric": -0.19
"plan shows Narrowed": 0.11
"plan shows Part": 0.09
"plan shows Percent": 0.45
"plan shows Shifted": 0.06
"plan shows Summary": -0.29
"plan shows Window": -0.07
"plan shows a change": -0.17
"plan shows avg": -0.18
"plan shows count": -0.16
"plan shows median": -0.35
"plan shows min": -0.07
"plan shows percentile": -0.21
"plan sorted": -0.15
"plan table": 0.61
"plan threshold": -0.05
"plan where Among": 0.22
"plan where Between": -0.12
"plan where Blank": 0.17
"plan where Compare": 0.13
"plan where Contains": -0.06
"plan where During": 0.33
"plan where Exists": -0.41
"plan where InPlan": -0.17
"plan where InResult": 0.07
"plan where Meets": -0.22
"plan where Or": -0.19
"plan where not Compare": 0.10
"plan where not During": -0.40
"plan where not Exists": -0.14
"plan where not InPlan": -0.23
"plan where not InResult": -0.13
"plan where not Meets": -0.33
"ranked by & before BE": -0.07
"ranked by & before IN": -0.08
"ranked by & events": -0.07
"ranked by & things": 0.04
"ranked by & unnamed, plural": 0.05
"rule AGAINST = AND|COMPARE test:COND COMPARE": 0.15
"rule AGAINST = THAN IN? test:COND": 0.20
"rule AGAINST = VERSUS IN? test:COND": 0.10
"rule AGAINST = VERSUS things:THINGS": 0.08
"rule AMOUNT = CURRENCY number:NUMBER": 0.11
"rule AMOUNT = count:NUMBER TIMES": -0.38
"rule AMOUNT = length:LENGTH": -0.17
"rule AMOUNT = number:NUMBER": -0.31
"rule AMOUNT = number:NUMBER CURRENCY": 0.08
"rule AMOUNT = number:NUMBER SECONDS": 0.25
"rule AMOUNT = number:NUMBER unit:UNIT|MEASURE_UNIT": -0.05
"rule AMOUNT = number:PERCENT": 0.13
"rule ASKED = LIST things:THINGS": 0.39
"rule ASKED = WHAT things:THINGS": -0.15
"rule ASKED = WHEN": -0.15
"rule ASKED = WHERE": 0.09
"rule ASKED = WHICH count:NUMBER": -0.02
"rule ASKED = WHO": -0.15
"rule ASKED = many:WHICH OF? things:THINGS": -0.31
"rule ASKED = things:THINGS BE|HAVE many:WHICH": -0.24
"rule AVERAGED = function:FUNCTION PER": -0.57
"rule AVERAGED = function:FUNCTION count:NUMBER things:THINGS?": 0.15
"rule AVERAGED = function:FUNCTION group:GROUP": 0.28
"rule AVERAGED = grain:AVERAGE_PER": -0.11
"rule AVERAGED = group:GROUP function:FUNCTION": 0.04
"rule BASIS = BY THEIR|ITS? it:MEASURE": 0.38
"rule BESIDE = WHOLE_YEAR": 0.15
"rule BESIDE = unit:UNIT EARLIER_AFTER": -0.10
"rule BOUND = BETWEEN|FROM low:AMOUNT AND|TO high:AMOUNT BETWEEN_AFTER?": 0.05
"rule BOUND = low:AMOUNT TO high:AMOUNT BETWEEN_AFTER?": 0.07
"rule BOUND = operator:OPERATOR standard:STANDARD": -0.08
"rule BOUND = standard:AMOUNT operator:OR_MORE": 0.16
"rule CHANGED = SHARE direction:CHANGE": 0.27
"rule CHANGED = THAN back:BESIDE|PERIOD change:CHANGED": 0.15
"rule CHANGED = change:CHANGED BY|DO? bound:BOUND": -0.25
"rule CHANGED = change:CHANGED IN|FROM|OVER|THAN|VERSUS back:BESIDE|PERIOD": 0.23
"rule CHANGED = direction:CHANGE": -0.27
"rule CHANGED = direction:MORE": 0.14
"rule CHANGED = percent:CHANGE_RATE": -0.18
"rule CHANGED = step:STEP": -0.20
"rule CLAUSE = BE|HAVE? DO|ACT? IN|OF|FROM|TO? it:COND": 0.21
"rule CLOCK = half:HALF_DAY? hour:NUMBER mark:O_CLOCK": 0.09
"rule COND = BY it:VALUE": -0.37
"rule COND = CONTAINS? text:TEXT IN THEIR|ITS? things:NOUN": -0.50
"rule COND = EXCEPT test:CLAUSE OWNS? OUTSIDE?": 0.08
"rule COND = EXCEPT things:THINGS OUTSIDE?": -0.22
"rule COND = EXCEPT|DROP things:THINGS test:CLAUSE": -0.09
"rule COND = HAVE measure:MEASURE": -0.37
"rule COND = HAVE|DO|ONLY count:NUMBER things:NOUN": 0.08
"rule COND = NONE_AT_ALL DO|HAVE?": -0.08
"rule COND = NO|NOT BE|HAVE? DO": -0.08
"rule COND = NO|NOT BE|HAVE? noun:ACT": -0.18
"rule COND = NO|NOT HAVE|DO? measure:MEASURE": 0.26
"rule COND = NO|NOT HAVE|DO|IN? things:THINGS": 0.20
"rule COND = TO value:VALUE": -0.38
"rule COND = amount:AMOUNT measure:MEASURE": -0.58
"rule COND = bound:BOUND IN|OF? measure:MEASURE": -0.08
"rule COND = bound:BOUND OWNS? things:THINGS": 0.46
"rule COND = hour:CLOCK edge:EDGE_AFTER": -0.05
"rule COND = it:BOUND": -0.15
"rule COND = it:VALUE": -0.02
"rule COND = it:VALUE CLASSIFIER": 0.35
"rule COND = measure:MEASURE BE|OF amount:AMOUNT": 0.23
"rule COND = measure:MEASURE BE|OF|IN|DO? bound:BOUND": -0.16
"rule COND = measure:MEASURE amount:AMOUNT": -0.34
"rule COND = number:NUMBER things:NOUN": -0.50
"rule COND = periods:DATES": -0.48
"rule COND = periods:DATES time:EVENT": -0.09
"rule COND = start:MEASURE bound:BOUND end:MEASURE": 0.11
"rule COND = test:COND OWNS? EXCEPT_AFTER": -0.06
"rule COND = things:NOUN BE? number:NUMBER": 0.06
"rule COND = things:THINGS BE? bound:BOUND TIMES?": -0.36
"rule COND = time:EVENT": 0.19
"rule COND = time:EVENT|TIME BE? IN|FROM? periods:DATES": 0.38
"rule DATES = first:DATES COMMA? AND|OR IN? period:PERIOD": -0.25
"rule DATES = period:PERIOD|BESIDE": -0.13
"rule DROPPED = DROP|RELEASE BY? part:THINGS|MEASURE|COND|RUNNING|SHARE|MOVING|FUNCTION FILTER_WORD?": 0.09
"rule DROPPED = part:THINGS|COND OWNS? FILTER_WORD? DROP|RELEASE_AFTER|UNSPLIT": -0.15
"rule EACH = it:EACH CLASSIFIER": -0.31
"rule ELAPSED = FROM? start:MOMENT TO end:MOMENT": 0.23
"rule ENDS = way:INCLUDING|EXCEPT first:AMOUNT": -0.09
"rule GOING_BY = BY time:TIME": 0.43
"rule GROUP = BY? PER things:THINGS": 0.35
"rule GROUP = BY|RELATED THEIR? things:THINGS": -0.08
"rule GROUP = EACH measure:MEASURE": -0.33
"rule GROUP = PER CLASSIFIER": 0.21
"rule GROUP = grain:REGULARLY": 0.43
"rule GROUP = things:NOUN BY again:NOUN": -0.15
"rule GROUP = things:THINGS EACH": -0.10
"rule GROUPS = first:GROUP|GROUPS AND|COMMA things:THINGS": -0.12
"rule HOW_MANY = BY WHAT? it:HOW_MANY": -0.27
"rule HOW_MANY = it:HOW_MANY CLASSIFIER": 0.06
"rule IN_UNIT = IN|HOW_MANY unit:UNIT": 0.27
"rule MEASURE = HOW_MANY scale:MEASURE_UNIT": -0.19
"rule MEASURE = HOW_MANY? unit:UNIT span:ELAPSED": 0.12
"rule MEASURE = HOW_MANY|OFTEN measure:MEASURE": -0.06
"rule MEASURE = OFTEN": 0.08
"rule MEASURE = OFTEN OF? things:THINGS": -0.16
"rule MEASURE = asks:HOW_MANY OF? things:THINGS": -0.21
"rule MEASURE = function:FUNCTION OF|OWNS? measure:MEASURE": 0.44
"rule MEASURE = function:FUNCTION things:THINGS": -0.33
"rule MEASURE = it:ELAPSED": 0.10
"rule MEASURE = it:MEASURE BE HOW_MANY": 0.31
"rule MEASURE = left:MEASURE OVER|THAN right:MEASURE": 0.40
"rule MEASURE = left:OPERAND PER right:MEASURE": -0.12
"rule MEASURE = left:OPERAND sign:SIGN right:OPERAND": -0.07
"rule MEASURE = measure:MEASURE OWNS? COUNT|OFTEN": 0.03
"rule MEASURE = measure:MEASURE OWNS? function:FUNCTION": 0.28
"rule MEASURE = measure:MEASURE UNIT": -0.19
"rule MEASURE = measure:MEASURE scale:SOME": -0.07
"rule MEASURE = scale:AVERAGE_OF": 0.13
"rule MEASURE = scale:SOME": 0.22
"rule MEASURE = sign:SIGN EACH|THEIR|ITS? OWNS? right:MEASURE": -0.08
"rule MEASURE = test:COND OWNS? measure:MEASURE": -0.26
"rule MEASURE = test:COND RATE": -0.51
"rule MEASURE = things:THINGS BE|HAVE|COMMA|STOP HOW_MANY": -0.44
"rule MEASURE = things:THINGS OWNS? COUNT": -0.34
"rule MEASURE = things:THINGS OWNS? measure:MEASURE": -0.17
"rule MOMENT = things:NOUN": -0.11
"rule MOMENT = time:TIME|EVENT|STAGE": 0.41
"rule MOVING = length:LENGTH OWNS? MOVING": -0.09
"rule NORM = WHOLE ONES?": 0.15
"rule NORM = WHOLE? OWNS? function:FUNCTION": 0.11
"rule NORM = WHOLE? function:FUNCTION THINGS": 0.05
"rule NOUN = grains:GRAINS": -0.18
"rule NOUN = part:NOUN OF owner:NOUN": 0.06
"rule NOUN = time:TIME": -0.39
"rule NUMBER = it:NUMBER CLASSIFIER": 0.28
"rule OPERAND = measure:MEASURE": 0.39
"rule OPERAND = things:THINGS": -0.37
"rule OPERATOR = more:MORE THAN": -0.30
"rule PER = it:PER CLASSIFIER": -0.10
"rule RANK = BY it:RANK": -0.10
"rule RANK = count:NUMBER? most:MOST": -0.09
"rule RANK = direction:TOP count:NUMBER?": 0.16
"rule RANK = measure:BASIS rank:RANK": 0.20
"rule RANK = measure:MEASURE rank:RANK": 0.09
"rule RANK = most:MOST OWNS count:NUMBER": 0.25
"rule RANK = rank:RANK ONES? FIRST|ON_TOP": 0.06
"rule RANK = rank:RANK OWNS? measure:MEASURE": 0.07
"rule RANK = rank:RANK measure:BASIS": -0.09
"rule REPLACED = INSTEAD_OF it:THINGS|MEASURE|COND|GROUP": -0.06
"rule STANDARD = IT": 0.13
"rule STANDARD = it:AMOUNT": 0.26
"rule STANDARD = it:MEASURE": -0.54
"rule STANDARD = it:NORM": 0.44
"rule THESE = it:THESE CLASSIFIER": -0.03
"rule THINGS = ALL OWNS? things:THINGS": -0.43
"rule THINGS = ALL|OF|IN count:NUMBER": -0.06
"rule THINGS = BOTH OF? THEY|THESE?": -0.46
"rule THINGS = DISTINCT OWNS? it:THINGS": 0.26
"rule THINGS = EVENTS": -0.31
"rule THINGS = GOODS": -0.05
"rule THINGS = ITS|THERE count:NUMBER? ONES?": 0.29
"rule THINGS = NEW OWNS? things:THINGS": 0.41
"rule THINGS = ONES": -0.38
"rule THINGS = ORIGINAL count:NUMBER? ONES?": -0.10
"rule THINGS = PEOPLE": -0.07
"rule THINGS = REST count:NUMBER? ONES?": -0.18
"rule THINGS = ROWS": -0.16
"rule THINGS = THAT CLASSIFIER|ONES": -0.30
"rule THINGS = THESE|THEY count:NUMBER? ONES?": 0.15
"rule THINGS = count:NUMBER things:THINGS": -0.12
"rule THINGS = it:DESCRIBED NOUN?": -0.20
"rule THINGS = it:NOUN": 0.09
"rule THINGS = measure:MEASURE OWNS? things:NOUN": -0.07
"rule THINGS = place:ORDINAL ONES|CLASSIFIER?": -0.32
"rule THINGS = test:COND ONES": -0.10
"rule THINGS = test:COND link:OWNS? things:THINGS": 0.03
"rule THINGS = things:THINGS IN_A_ROW": 0.14
"rule THINGS = word:REST OWNS|CLASSIFIER? things:THINGS": -0.12
"rule THINGS = word:THAT OWNS|CLASSIFIER? things:THINGS": 0.09
"rule THINGS = word:THESE|SAME OWNS|CLASSIFIER? things:THINGS": -0.38
"rule VALUE = days:DAYS|WEEKDAY": -0.11
"rule VALUE = first:VALUE COMMA? AND|OR? other:VALUE": 0.48
"rule VALUE = things:NOUN BE? value:VALUE|WEAK_VALUE": 0.16
"rule VALUE = value:VALUE|WEAK_VALUE things:NOUN": 0.09
"rule WHICH = it:WHICH CLASSIFIER": 0.21
"rule WHOLE = it:OUTFIT": 0.04
"says ACT": -0.24
"says ACT & edit goes on": 0.04
"says ACT & edit keeps group": -0.05
"says ACT & edit opens": -0.10
"says ACT & plan 1 tables": 0.09
"says ACT & plan 3 tables": -0.12
"says ACT & plan by a column": -0.11
"says ACT & plan by a time": -0.06
"says ACT & plan by events": 0.13
"says ACT & plan by things": -0.05
"says ACT & plan figure": -0.04
"says ACT & plan list": 0.06
"says ACT & plan several groups": -0.07
"says ACT & plan several measures": 0.07
"says ACT & plan shows Count": -0.09
"says ACT & plan shows Metric": -0.11
"says ACT & plan shows sum": 0.12
"says ACT & plan table": -0.07
"says ACT & plan where not Exists": 0.05
"says AGAIN": -0.07
"says AGAIN & edit adds measure": 0.05
"says AGAIN & edit afresh": -0.10
"says AGAIN & edit drops list": 0.08
"says AGAIN & edit drops measure": 0.05
"says AGAIN & edit drops selection": 0.04
"says AGAIN & edit goes on": 0.06
"says AGAIN & edit keeps condition": -0.27
"says AGAIN & edit keeps group": -0.15
"says AGAIN & edit keeps list": -0.07
"says AGAIN & edit keeps view": 0.06
"says AGAIN & edit lessens measure": -0.08
"says AGAIN & edit replaces condition": 0.19
"says AGAIN & edit replaces group": 0.06
"says AGAIN & edit replaces measure": -0.07
"says AGAIN & edit sets group": -0.11
"says AGAIN & edit sets measure": 0.05
"says AGAIN & edit sets selection": -0.05
"says AGAIN & edit sets view": -0.15
"says AGAIN & plan 1 tables": -0.12
"says AGAIN & plan 2 tables": 0.12
"says AGAIN & plan by a column": -0.18
"says AGAIN & plan by a time": 0.07
"says AGAIN & plan by things": -0.04
"says AGAIN & plan limit 1": -0.10
"says AGAIN & plan several groups": -0.05
"says AGAIN & plan shows Metric": -0.08
"says AGAIN & plan shows Part": -0.08
"says AGAIN & plan shows Percent": -0.13
"says AGAIN & plan shows sum": 0.07
"says AGAIN & plan table": -0.06
"says AGAIN & plan where Among": 0.13
"says AGAIN & plan where Blank": 0.07
"says AGAIN & plan where Compare": 0.11
"says AGAIN & plan where InResult": -0.17
"says AGAIN & plan where Meets": -0.17
"says AGAIN & plan where not Among": -0.15
"says AGAINST Among": -0.07
"says AGAINST Among & edit goes on": -0.04
"says AGAINST Among & edit keeps measure": -0.07
"says AGAINST Among & plan several groups": -0.08
"says AGAINST Among & plan shows Narrowed": 0.04
"says AGAINST Among & plan shows avg": -0.05
"says AGAINST During": 0.14
"says AGAINST During & edit drops condition": -0.06
"says AGAINST During & edit drops group": 0.08
"says AGAINST During & edit keeps condition": 0.08
"says AGAINST During & edit keeps group": 0.09
"says AGAINST During & edit replaces group": -0.11
"says AGAINST During & edit replaces period": 0.07
"says AGAINST During & edit replaces view": 0.07
"says AGAINST During & edit sets period": -0.07
"says AGAINST During & plan by a time": -0.12
"says AGAINST During & plan by things": 0.09
"says AGAINST During & plan figure": 0.11
"says AGAINST During & plan table": -0.08
"says AGAINST Within": 0.27
"says AGAINST Within & edit drops condition": 0.07
"says AGAINST Within & edit goes on": 0.07
"says AGAINST Within & edit replaces measure": 0.08
"says AGAINST Within & plan 1 tables": 0.04
"says AGAINST Within & plan figure": 0.10
"says AGAINST Within & plan several measures": 0.08
"says AGAINST Within & plan shows Narrowed": 0.07
"says ALL": -0.20
"says ALL & edit adds condition": -0.10
"says ALL & edit adds group": -0.07
"says ALL & edit afresh": 0.12
"says ALL & edit drops condition": 0.28
"says ALL & edit drops group": 0.16
"says ALL & edit drops list": 0.07
"says ALL & edit drops measure": -0.10
"says ALL & edit drops period": 0.07
"says ALL & edit drops selection": 0.11
"says ALL & edit goes on": -0.06
"says ALL & edit keeps list": -0.12
"says ALL & edit keeps measure": 0.10
"says ALL & edit keeps period": -0.21
"says ALL & edit keeps view": -0.04
"says ALL & edit opens": -0.10
"says ALL & edit replaces condition": -0.06
"says ALL & edit replaces list": 0.08
"says ALL & edit replaces measure": 0.07
"says ALL & edit replaces period": 0.05
"says ALL & edit sets condition": 0.09
"says ALL & edit sets group": 0.07
"says ALL & plan 1 tables": 0.09
"says ALL & plan 2 tables": 0.06
"says ALL & plan 3 tables": -0.19
"says ALL & plan by a time": 0.05
"says ALL & plan by events": -0.07
"says ALL & plan figure": -0.06
"says ALL & plan limit": 0.07
"says ALL & plan list": 0.08
"says ALL & plan several groups": -0.11
"says ALL & plan several measures": 0.06
"says ALL & plan shows Metric": -0.08
"says ALL & plan shows Narrowed": 0.08
"says ALL & plan shows Summary": -0.09
"says ALL & plan shows avg": 0.08
"says ALL & plan shows max": 0.05
"says ALL & plan sorted": 0.06
"says ALL & plan table": -0.07
"says ALL & plan threshold": -0.13
"says ALL & plan where Among": -0.18
"says ALL & plan where Blank": -0.07
"says ALL & plan where Compare": -0.05
"says ALL & plan where During": -0.11
"says ALL & plan where Exists": -0.06
"says ALL & plan where InPlan": -0.08
"says ALL & plan where InResult": 0.07
"says ALL & plan where Meets": -0.06
"says ALL & plan where not Exists": 0.14
"says ALSO & edit adds group": 0.32
"says ALSO & edit adds measure": 0.17
"says ALSO & edit drops condition": 0.06
"says ALSO & edit drops group": -0.07
"says ALSO & edit drops selection": 0.12
"says ALSO & edit drops view": -0.04
"says ALSO & edit keeps condition": -0.13
"says ALSO & edit keeps list": -0.05
"says ALSO & edit keeps measure": -0.10
"says ALSO & edit keeps period": 0.15
"says ALSO & edit keeps selection": -0.13
"says ALSO & edit lessens group": 0.06
"says ALSO & edit opens": -0.07
"says ALSO & edit replaces condition": 0.05
"says ALSO & edit replaces group": -0.33
"says ALSO & edit replaces measure": 0.06
"says ALSO & edit replaces period": -0.06
"says ALSO & edit sets group": -0.07
"says ALSO & edit sets list": 0.16
"says ALSO & edit sets measure": -0.05
"says ALSO & edit sets selection": -0.07
"says ALSO & plan 1 tables": -0.10
"says ALSO & plan 2 tables": 0.06
"says ALSO & plan 3 tables": 0.05
"says ALSO & plan by a column": 0.06
"says ALSO & plan by events": -0.08
"says ALSO & plan by things": 0.10
"says ALSO & plan figure": -0.05
"says ALSO & plan limit": -0.07
"says ALSO & plan limit 1": -0.11
"says ALSO & plan several groups": 0.11
"says ALSO & plan several measures": 0.17
"says ALSO & plan shows Metric": 0.13
"says ALSO & plan shows Narrowed": -0.07
"says ALSO & plan shows Percent": 0.09
"says ALSO & plan shows sum": 0.11
"says ALSO & plan threshold": -0.09
"says ALSO & plan where Among": -0.06
"says ALSO & plan where Compare": 0.04
"says ALSO & plan where During": 0.05
"says ALSO & plan where InPlan": 0.14
"says ALSO & plan where not Blank": -0.09
"says AMONG": -0.09
"says AMONG & edit adds condition": 0.07
"says AMONG & edit drops condition": 0.09
"says AMONG & edit drops group": 0.10
"says AMONG & edit drops list": 0.05
"says AMONG & edit drops selection": -0.06
"says AMONG & edit keeps condition": -0.19
"says AMONG & edit keeps group": -0.11
"says AMONG & edit keeps list": -0.07
"says AMONG & edit keeps measure": -0.12
"says AMONG & edit opens": -0.05
"says AMONG & edit replaces list": -0.11
"says AMONG & edit replaces measure": 0.09
"says AMONG & edit replaces period": 0.05
"says AMONG & edit replaces selection": -0.06
"says AMONG & edit sets condition": 0.07
"says AMONG & edit sets group": 0.04
"says AMONG & edit sets measure": 0.09
"says AMONG & edit sets selection": 0.09
"says AMONG & plan 1 tables": 0.19
"says AMONG & plan 2 tables": -0.10
"says AMONG & plan 3 tables": -0.11
"says AMONG & plan by a column": -0.07
"says AMONG & plan by a time": 0.10
"says AMONG & plan limit within": 0.06
"says AMONG & plan several measures": 0.08
"says AMONG & plan shows Arithmetic": 0.06
"says AMONG & plan shows Metric": -0.09
"says AMONG & plan shows Narrowed": -0.04
"says AMONG & plan shows Part": -0.08
"says AMONG & plan shows avg": 0.04
"says AMONG & plan shows max": 0.06
"says AMONG & plan shows sum": -0.07
"says AMONG & plan where Among": -0.14
"says AMONG & plan where Meets": 0.06
"says AMONG & plan where not Blank": 0.06
"says AMOUNT Amount": -0.20
"says AMOUNT Amount & edit keeps group": -0.06
"says AMOUNT Amount & edit keeps measure": -0.06
"says AMOUNT Amount & edit replaces group": 0.07
"says AMOUNT Amount & plan 1 tables": -0.05
"says AMOUNT Amount & plan by a column": -0.13
"says AMOUNT Amount & plan by things": 0.07
"says AMOUNT Amount & plan limit": -0.10
"says AMOUNT Amount & plan limit 1": 0.05
"says AMOUNT Amount & plan several groups": -0.06
"says AMOUNT Amount & plan shows Arithmetic": -0.04
"says AMOUNT Amount & plan shows Count": 0.05
"says AMOUNT Amount & plan shows Shifted": -0.05
"says AMOUNT Amount & plan shows a change": -0.05
"says AMOUNT Amount & plan shows avg": -0.07
"says AMOUNT Amount & plan shows max": 0.04
"says AND": -0.18
"says AND & edit adds condition": 0.04
"says AND & edit adds group": -0.14
"says AND & edit adds list": -0.05
"says AND & edit adds measure": -0.15
"says AND & edit afresh": 0.06
"says AND & edit drops condition": 0.11
"says AND & edit drops group": -0.14
"says AND & edit drops list": 0.10
"says AND & edit drops measure": -0.10
"says AND & edit drops period": 0.07
"says AND & edit drops selection": -0.27
"says AND & edit drops view": 0.08
"says AND & edit keeps list": -0.14
"says AND & edit keeps measure": 0.14
"says AND & edit keeps period": -0.15
"says AND & edit keeps selection": 0.11
"says AND & edit keeps view": -0.09
"says AND & edit lessens measure": 0.06
"says AND & edit opens": -0.06
"says AND & edit replaces condition": 0.05
"says AND & edit replaces group": 0.24
"says AND & edit replaces period": 0.05
"says AND & edit replaces selection": -0.08
"says AND & edit sets condition": -0.12
"says AND & edit sets list": 0.12
"says AND & edit sets period": 0.06
"says AND & edit sets selection": -0.10
"says AND & edit sets view": 0.07
"says AND & plan 1 tables": 0.11
"says AND & plan 2 tables": -0.22
"says AND & plan 3 tables": 0.06
"says AND & plan by a column": 0.16
"says AND & plan by things": -0.14
"says AND & plan figure": 0.07
"says AND & plan limit 1": -0.05
"says AND & plan limit within": 0.07
"says AND & plan list": -0.06
"says AND & plan several groups": 0.35
"says AND & plan several measures": 0.25
"says AND & plan shows Arithmetic": 0.06
"says AND & plan shows Count": -0.12
"says AND & plan shows Narrowed": 0.16
"says AND & plan shows Percent": -0.07
"says AND & plan shows Shifted": 0.05
"says AND & plan shows avg": 0.14
"says AND & plan shows sum": 0.13
"says AND & plan sorted": -0.04
"says AND & plan threshold": -0.09
"says AND & plan where Among": -0.21
"says AND & plan where Blank": -0.04
"says AND & plan where Compare": 0.09
"says AND & plan where During": 0.08
"says AND & plan where InPlan": 0.10
"says AND & plan where InResult": -0.14
"says AND & plan where Meets": -0.12
"says AND & plan where not Among": -0.07
"says AND & plan where not Blank": -0.06
"says AND & plan where not Exists": 0.06
"says AND & plan where not InResult": 0.12
"says ASKED a column": 0.32
"says ASKED a column & edit adds condition": -0.07
"says ASKED a column & edit adds group": -0.06
"says ASKED a column & edit afresh": -0.07
"says ASKED a column & edit drops condition": -0.07
"says ASKED a column & edit drops measure": -0.14
"says ASKED a column & edit keeps condition": 0.13
"says ASKED a column & edit keeps measure": 0.09
"says ASKED a column & edit keeps view": 0.06
"says ASKED a column & edit lessens measure": 0.06
"says ASKED a column & edit opens": 0.20
"says ASKED a column & edit replaces measure": -0.11
"says ASKED a column & edit replaces selection": -0.05
"says ASKED a column & edit replaces view": -0.07
"says ASKED a column & edit sets selection": 0.09
"says ASKED a column & plan 1 tables": 0.15
"says ASKED a column & plan 2 tables": -0.08
"says ASKED a column & plan by a column": 0.14
"says ASKED a column & plan by events": -0.11
"says ASKED a column & plan by things": -0.11
"says ASKED a column & plan limit": -0.04
"says ASKED a column & plan limit 1": 0.12
"says ASKED a column & plan limit within": -0.06
"says ASKED a column & plan list": 0.15
"says ASKED a column & plan several groups": -0.25
"says ASKED a column & plan several measures": -0.19
"says ASKED a column & plan shows Count": 0.10
"says ASKED a column & plan shows Metric": -0.16
"says ASKED a column & plan shows avg": -0.06
"says ASKED a column & plan shows sum": -0.06
"says ASKED a column & plan sorted": 0.08
"says ASKED a column & plan table": -0.07
"says ASKED a column & plan threshold": -0.06
"says ASKED a column & plan where Among": 0.12
"says ASKED a column & plan where Compare": -0.06
"says ASKED a column & plan where During": 0.08
"says ASKED a column & plan where InPlan": -0.07
"says ASKED a column & plan where InResult": 0.09
"says ASKED a column & plan where Meets": 0.05
"says ASKED a column & plan where not Blank": 0.12
"says ASKED a time": -0.07
"says ASKED a time & edit adds condition": -0.07
"says ASKED a time & edit adds group": -0.09
"says ASKED a time & edit afresh": -0.08
"says ASKED a time & edit drops measure": -0.10
"says ASKED a time & edit drops period": -0.10
"says ASKED a time & edit drops selection": -0.10
"says ASKED a time & edit drops view": -0.06
"says ASKED a time & edit goes on": 0.09
"says ASKED a time & edit keeps condition": 0.19
"says ASKED a time & edit keeps group": 0.11
"says ASKED a time & edit keeps list": 0.10
"says ASKED a time & edit keeps measure": 0.09
"says ASKED a time & edit keeps period": 0.06
"says ASKED a time & edit replaces group": -0.12
"says ASKED a time & edit sets group": 0.07
"says ASKED a time & edit sets list": -0.05
"says ASKED a time & edit sets measure": -0.06
"says ASKED a time & edit sets selection": 0.15
"says ASKED a time & plan 1 tables": -0.04
"says ASKED a time & plan 2 tables": 0.10
"says ASKED a time & plan 3 tables": -0.08
"says ASKED a time & plan by a column": -0.08
"says ASKED a time & plan by a time": -0.11
"says ASKED a time & plan by events": -0.07
"says ASKED a time & plan by things": 0.15
"says ASKED a time & plan figure": 0.05
"says ASKED a time & plan limit 1": 0.14
"says ASKED a time & plan list": -0.14
"says ASKED a time & plan several groups": -0.13
"says ASKED a time & plan several measures": -0.05
"says ASKED a time & plan shows Arithmetic": 0.04
"says ASKED a time & plan shows Count": 0.08
"says ASKED a time & plan shows avg": -0.05
"says ASKED a time & plan shows min": 0.20
"says ASKED a time & plan shows sum": -0.08
"says ASKED a time & plan table": 0.06
"says ASKED a time & plan where Among": 0.05
"says ASKED a time & plan where not Among": 0.05
"says ASKED all things": -0.17
"says ASKED all things & plan list": -0.07
"says ASKED events": 0.13
"says ASKED events & edit adds group": -0.09
"says ASKED events & edit drops condition": -0.09
"says ASKED events & edit drops measure": 0.06
"says ASKED events & edit keeps condition": 0.07
"says ASKED events & edit keeps measure": -0.08
"says ASKED events & edit opens": 0.08
"says ASKED events & edit sets group": 0.05
"says ASKED events & edit sets list": -0.06
"says ASKED events & plan 1 tables": 0.09
"says ASKED events & plan 2 tables": -0.06
"says ASKED events & plan by a column": 0.08
"says ASKED events & plan by events": 0.05
"says ASKED events & plan limit 1": 0.06
"says ASKED events & plan list": 0.09
"says ASKED events & plan shows Metric": -0.06
"says ASKED events & plan where Meets": 0.12
"says ASKED these a pronoun": -0.17
"says ASKED these a pronoun & edit adds condition": 0.05
"says ASKED these a pronoun & edit adds measure": 0.04
"says ASKED these a pronoun & edit drops period": -0.05
"says ASKED these a pronoun & edit goes on": -0.05
"says ASKED these a pronoun & edit keeps condition": -0.13
"says ASKED these a pronoun & edit keeps list": 0.06
"says ASKED these a pronoun & edit keeps measure": -0.15
"says ASKED these a pronoun & edit lessens group": 0.05
"says ASKED these a pronoun & edit replaces condition": 0.04
"says ASKED these a pronoun & edit replaces group": -0.13
"says ASKED these a pronoun & edit replaces list": -0.07
"says ASKED these a pronoun & edit sets group": 0.07
"says ASKED these a pronoun & edit sets list": 0.07
"says ASKED these a pronoun & plan 2 tables": -0.07
"says ASKED these a pronoun & plan 3 tables": 0.07
"says ASKED these a pronoun & plan by a column": -0.07
"says ASKED these a pronoun & plan by events": 0.04
"says ASKED these a pronoun & plan by things": -0.08
"says ASKED these a pronoun & plan list": 0.08
"says ASKED these a pronoun & plan several measures": 0.06
"says ASKED these a pronoun & plan shows Count": -0.10
"says ASKED these a pronoun & plan shows Metric": 0.12
"says ASKED these a pronoun & plan shows avg": -0.06
"says ASKED these a pronoun & plan shows sum": 0.04
"says ASKED these a pronoun & plan table": -0.12
"says ASKED these a pronoun & plan where Among": -0.13
"says ASKED these a pronoun & plan where InPlan": 0.15
"says ASKED these a pronoun & plan where Meets": -0.04
"says ASKED these a pronoun & plan where not Exists": 0.10
"says ASKED these things": -0.16
"says ASKED things & edit adds group": 0.18
"says ASKED things & edit adds measure": -0.05
"says ASKED things & edit drops condition": -0.05
"says ASKED things & edit drops measure": 0.15
"says ASKED things & edit drops period": 0.08
"says ASKED things & edit drops selection": 0.05
"says ASKED things & edit drops view": -0.04
"says ASKED things & edit goes on": 0.06
"says ASKED things & edit keeps condition": 0.16
"says ASKED things & edit keeps period": -0.09
"says ASKED things & edit keeps selection": -0.04
"says ASKED things & edit keeps view": 0.06
"says ASKED things & edit opens": -0.11
"says ASKED things & edit replaces condition": 0.09
"says ASKED things & edit replaces group": 0.10
"says ASKED things & edit replaces measure": -0.05
"says ASKED things & edit replaces view": 0.06
"says ASKED things & edit sets measure": 0.05
"says ASKED things & edit sets selection": 0.08
"says ASKED things & plan 1 tables": -0.13
"says ASKED things & plan 2 tables": 0.08
"says ASKED things & plan 3 tables": 0.05
"says ASKED things & plan by a time": -0.23
"says ASKED things & plan by events": 0.05
"says ASKED things & plan limit": 0.08
"says ASKED things & plan limit 1": 0.14
"says ASKED things & plan limit within": -0.06
"says ASKED things & plan list": -0.11
"says ASKED things & plan several groups": -0.07
"says ASKED things & plan several measures": -0.13
"says ASKED things & plan shows Count": -0.07
"says ASKED things & plan shows Metric": -0.19
"says ASKED things & plan shows Narrowed": -0.05
"says ASKED things & plan shows avg": 0.05
"says ASKED things & plan shows max": -0.07
"says ASKED things & plan shows min": -0.05
"says ASKED things & plan shows sum": 0.23
"says ASKED things & plan sorted": -0.08
"says ASKED things & plan table": 0.14
"says ASKED things & plan where Among": 0.11
"says ASKED things & plan where Blank": -0.05
"says ASKED things & plan where Compare": 0.08
"says ASKED things & plan where During": -0.10
"says ASKED things & plan where Exists": 0.11
"says ASKED things & plan where InResult": 0.10
"says ASKED things & plan where Meets": -0.04
"says ASKED things & plan where not Blank": -0.11
"says ASKED things & plan where not Exists": 0.13
"says ASKED unnamed": -0.23
"says ASKED unnamed & edit adds condition": 0.06
"says ASKED unnamed & edit adds group": -0.04
"says ASKED unnamed & edit adds measure": 0.17
"says ASKED unnamed & edit drops condition": -0.13
"says ASKED unnamed & edit drops list": -0.05
"says ASKED unnamed & edit drops measure": 0.11
"says ASKED unnamed & edit drops period": -0.05
"says ASKED unnamed & edit keeps condition": -0.08
"says ASKED unnamed & edit keeps group": 0.20
"says ASKED unnamed & edit keeps list": 0.19
"says ASKED unnamed & edit keeps measure": -0.19
"says ASKED unnamed & edit keeps selection": 0.05
"says ASKED unnamed & edit lessens measure": -0.10
"says ASKED unnamed & edit opens": -0.07
"says ASKED unnamed & edit replaces group": -0.13
"says ASKED unnamed & edit sets condition": -0.09
"says ASKED unnamed & edit sets measure": 0.06
"says ASKED unnamed & edit sets selection": -0.05
"says ASKED unnamed & plan 1 tables": 0.05
"says ASKED unnamed & plan 2 tables": -0.12
"says ASKED unnamed & plan by a column": 0.04
"says ASKED unnamed & plan by events": -0.05
"says ASKED unnamed & plan by things": 0.21
"says ASKED unnamed & plan limit within": -0.10
"says ASKED unnamed & plan list": 0.12
"says ASKED unnamed & plan several groups": 0.15
"says ASKED unnamed & plan several measures": 0.20
"says ASKED unnamed & plan shows Arithmetic": 0.05
"says ASKED unnamed & plan shows Count": 0.34
"says ASKED unnamed & plan shows Metric": -0.07
"says ASKED unnamed & plan shows Percent": 0.05
"says ASKED unnamed & plan shows Shifted": 0.06
"says ASKED unnamed & plan shows a change": 0.05
"says ASKED unnamed & plan shows min": -0.05
"says ASKED unnamed & plan table": -0.16
"says ASKED unnamed & plan threshold": 0.11
"says ASKED unnamed & plan where Among": 0.09
"says ASKED unnamed & plan where Blank": -0.05
"says ASKED unnamed & plan where Exists": -0.05
"says ASKED unnamed & plan where InPlan": -0.09
"says ASKED unnamed & plan where InResult": 0.16
"says ASKED unnamed & plan where Meets": -0.07
"says ASKS_GRAIN & edit goes on": 0.05
"says ASKS_GRAIN & plan limit 1": 0.07
"says ASKS_GRAIN & plan shows sum": -0.07
"says AVERAGED": -0.21
"says AVERAGED & edit afresh": 0.07
"says AVERAGED & edit drops condition": 0.06
"says AVERAGED & edit drops group": 0.07
"says AVERAGED & edit keeps condition": 0.04
"says AVERAGED & edit opens": -0.13
"says AVERAGED & edit replaces measure": 0.12
"says AVERAGED & plan 2 tables": -0.04
"says AVERAGED & plan by a column": -0.06
"says AVERAGED & plan by a time": -0.04
"says AVERAGED & plan by things": -0.06
"says AVERAGED & plan figure": 0.12
"says AVERAGED & plan shows Summary": -0.11
"says AVERAGED & plan table": -0.17
"says AVERAGED & plan where Among": -0.12
"says AVERAGED & plan where During": 0.08
"says AVERAGE_OF": 0.12
"says AVERAGE_OF & plan shows avg": 0.06
"says AVERAGE_PER": -0.18
"says AVERAGE_PER & edit keeps condition": 0.05
"says AVERAGE_PER & edit keeps group": 0.06
"says AVERAGE_PER & plan 1 tables": 0.05
"says AVERAGE_PER & plan 2 tables": -0.06
"says AVERAGE_PER & plan by things": -0.10
"says AVERAGE_PER & plan figure": 0.04
"says AVERAGE_PER & plan shows avg": -0.08
"says AVERAGE_PER & plan table": -0.05
"says AVERAGE_PER & plan where During": -0.04
"says BASIS Loose": 0.15
"says BASIS Loose & edit keeps group": -0.05
"says BASIS Loose & edit keeps measure": 0.07
"says BASIS Loose & edit sets group": 0.08
"says BASIS Loose & plan 2 tables": 0.05
"says BASIS Loose & plan by events": -0.05
"says BASIS Loose & plan limit": 0.06
"says BASIS Loose & plan limit within": 0.06
"says BASIS Loose & plan several measures": 0.07
"says BASIS Loose & plan shows Metric": -0.04
"says BASIS Loose & plan sorted": -0.07
"says BASIS Loose & plan where Among": -0.08
"says BASIS Metric": -0.22
"says BASIS Metric & edit adds group": 0.10
"says BASIS Metric & edit keeps group": -0.11
"says BASIS Metric & edit replaces group": -0.05
"says BASIS Metric & plan by a column": 0.04
"says BASIS Metric & plan limit 1": -0.07
"says BASIS Metric & plan shows Metric": -0.06
"says BASIS Narrowed": 0.13
"says BASIS Some": 0.05
"says BASIS Some & plan 1 tables": 0.04
"says BASIS Some & plan several measures": -0.07
"says BASIS count of events": 0.39
"says BASIS count of events & plan table": 0.10
"says BE": -0.09
"says BE & edit adds condition": 0.06
"says BE & edit adds group": 0.15
"says BE & edit adds list": -0.04
"says BE & edit adds measure": 0.07
"says BE & edit afresh": -0.10
"says BE & edit drops condition": 0.11
"says BE & edit drops group": -0.08
"says BE & edit drops list": -0.11
"says BE & edit drops measure": -0.07
"says BE & edit drops period": -0.12
"says BE & edit drops selection": -0.05
"says BE & edit keeps condition": -0.07
"says BE & edit keeps group": -0.27
"says BE & edit keeps list": -0.05
"says BE & edit keeps measure": 0.10
"says BE & edit keeps period": 0.14
"says BE & edit keeps selection": 0.07
"says BE & edit keeps view": -0.09
"says BE & edit lessens group": -0.12
"says BE & edit lessens measure": -0.08
"says BE & edit opens": 0.09
"says BE & edit replaces condition": -0.21
"says BE & edit replaces group": 0.21
"says BE & edit replaces period": 0.09
"says BE & edit sets condition": 0.08
"says BE & edit sets group": -0.04
"says BE & edit sets list": 0.12
"says BE & edit sets measure": -0.08
"says BE & edit sets period": -0.06
"says BE & plan 3 tables": -0.08
"says BE & plan by a column": 0.18
"says BE & plan by a time": -0.14
"says BE & plan by things": 0.17
"says BE & plan limit": 0.05
"says BE & plan limit 1": 0.19
"says BE & plan limit within": 0.09
"says BE & plan list": -0.09
"says BE & plan several measures": 0.21
"says BE & plan shows Count": -0.13
"says BE & plan shows Narrowed": 0.14
"says BE & plan shows Part": 0.04
"says BE & plan shows Shifted": 0.08
"says BE & plan shows Summary": 0.09
"says BE & plan shows avg": 0.12
"says BE & plan shows median": -0.12
"says BE & plan shows min": 0.09
"says BE & plan shows sum": -0.06
"says BE & plan threshold": -0.22
"says BE & plan where Between": 0.05
"says BE & plan where Blank": -0.21
"says BE & plan where Compare": 0.07
"says BE & plan where During": 0.09
"says BE & plan where Exists": -0.09
"says BE & plan where InPlan": -0.07
"says BE & plan where Meets": -0.15
"says BE & plan where not Among": 0.08
"says BE & plan where not Blank": 0.04
"says BE & plan where not Exists": 0.08
"says BETWEEN": 0.12
"says BOTH": -0.39
"says BOTH & edit goes on": -0.10
"says BOTH & edit keeps group": -0.06
"says BOTH & edit keeps measure": -0.12
"says BOTH & edit replaces condition": -0.05
"says BOTH & edit sets list": -0.04
"says BOTH & plan 2 tables": -0.06
"says BOTH & plan by a column": 0.05
"says BOTH & plan figure": -0.09
"says BOTH & plan several groups": 0.07
"says BOTH & plan shows Count": -0.11
"says BOTH & plan where Among": -0.05
"says BOTH & plan where During": -0.05
"says BOTH & plan where InPlan": 0.07
"says BOTH & plan where InResult": -0.06
"says BY": -0.26
"says BY & edit adds group": -0.10
"says BY & edit adds measure": -0.07
"says BY & edit drops condition": -0.20
"says BY & edit drops group": -0.09
"says BY & edit drops selection": -0.08
"says BY & edit goes on": -0.04
"says BY & edit keeps condition": 0.27
"says BY & edit keeps group": -0.09
"says BY & edit keeps measure": 0.20
"says BY & edit keeps selection": 0.04
"says BY & edit keeps view": 0.11
"says BY & edit lessens group": 0.07
"says BY & edit lessens measure": 0.08
"says BY & edit replaces condition": 0.05
"says BY & edit replaces group": 0.30
"says BY & edit replaces list": -0.10
"says BY & edit replaces measure": -0.23
"says BY & edit replaces view": 0.10
"says BY & edit sets condition": -0.05
"says BY & edit sets list": -0.11
"says BY & edit sets measure": -0.06
"says BY & edit sets selection": -0.07
"says BY & edit sets view": -0.06
"says BY & plan 3 tables": -0.06
"says BY & plan by a column": -0.09
"says BY & plan by a time": 0.06
"says BY & plan by events": -0.23
"says BY & plan figure": -0.13
"says BY & plan limit": 0.07
"says BY & plan limit within": 0.06
"says BY & plan list": -0.12
"says BY & plan several groups": -0.39
"says BY & plan shows Arithmetic": 0.13
"says BY & plan shows Count": 0.12
"says BY & plan shows Part": 0.06
"says BY & plan shows Percent": 0.13
"says BY & plan shows Shifted": 0.09
"says BY & plan shows Summary": -0.05
"says BY & plan shows a change": 0.04
"says BY & plan shows avg": -0.12
"says BY & plan shows sum": -0.37
"says BY & plan table": 0.18
"says BY & plan threshold": -0.08
"says BY & plan where Among": 0.10
"says BY & plan where Compare": 0.15
"says BY & plan where During": 0.07
"says BY & plan where InResult": -0.12
"says BY & plan where Meets": 0.10
"says BY & plan where not Blank": 0.10
"says CHANGE": 0.19
"says CHANGE & edit adds group": -0.09
"says CHANGE & edit adds view": -0.05
"says CHANGE & edit drops condition": -0.06
"says CHANGE & edit drops period": -0.05
"says CHANGE & edit goes on": 0.09
"says CHANGE & edit keeps condition": -0.06
"says CHANGE & edit keeps group": 0.13
"says CHANGE & edit keeps list": 0.09
"says CHANGE & edit keeps measure": 0.23
"says CHANGE & edit keeps period": -0.14
"says CHANGE & edit keeps view": 0.15
"says CHANGE & edit replaces group": 0.05
"says CHANGE & edit replaces measure": -0.10
"says CHANGE & edit replaces period": 0.10
"says CHANGE & edit replaces selection": -0.04
"says CHANGE & edit sets condition": -0.04
"says CHANGE & edit sets period": -0.07
"says CHANGE & plan 1 tables": -0.06
"says CHANGE & plan 3 tables": 0.09
"says CHANGE & plan by a time": -0.07
"says CHANGE & plan by events": -0.04
"says CHANGE & plan by things": 0.13
"says CHANGE & plan limit 1": 0.05
"says CHANGE & plan several groups": -0.09
"says CHANGE & plan several measures": -0.05
"says CHANGE & plan shows Metric": 0.07
"says CHANGE & plan shows Narrowed": -0.06
"says CHANGE & plan shows Shifted": 0.08
"says CHANGE & plan shows a change": 0.08
"says CHANGE & plan shows avg": -0.08
"says CHANGE & plan shows sum": 0.05
"says CHANGE & plan table": 0.04
"says CHANGE & plan threshold": -0.16
"says CHANGE & plan where During": -0.12
"says CHANGE & plan where InResult": 0.10
"says CHANGED": 0.44
"says CHANGED & edit adds group": -0.12
"says CHANGED & edit drops condition": -0.05
"says CHANGED & edit drops group": 0.04
"says CHANGED & edit drops selection": -0.04
"says CHANGED & edit goes on": 0.13
"says CHANGED & edit keeps group": 0.04
"says CHANGED & edit keeps list": 0.09
"says CHANGED & edit keeps measure": 0.13
"says CHANGED & edit keeps period": -0.18
"says CHANGED & edit keeps view": 0.10
"says CHANGED & edit replaces list": 0.06
"says CHANGED & edit replaces measure": 0.06
"says CHANGED & edit replaces period": 0.10
"says CHANGED & edit replaces view": 0.06
"says CHANGED & edit sets period": -0.10
"says CHANGED & edit sets selection": 0.07
"says CHANGED & edit sets view": -0.09
"says CHANGED & plan 3 tables": 0.08
"says CHANGED & plan by a time": -0.14
"says CHANGED & plan by events": -0.06
"says CHANGED & plan by things": 0.13
"says CHANGED & plan figure": 0.06
"says CHANGED & plan limit 1": 0.09
"says CHANGED & plan limit within": -0.04
"says CHANGED & plan several groups": -0.14
"says CHANGED & plan several measures": -0.05
"says CHANGED & plan shows Arithmetic": 0.11
"says CHANGED & plan shows Count": 0.10
"says CHANGED & plan shows Percent": 0.08
"says CHANGED & plan shows Shifted": 0.11
"says CHANGED & plan shows a change": 0.11
"says CHANGED & plan shows avg": -0.12
"says CHANGED & plan sorted": -0.06
"says CHANGED & plan table": 0.04
"says CHANGED & plan threshold": -0.05
"says CHANGED & plan where During": -0.16
"says CHANGED & plan where InResult": 0.12
"says CHANGE_RATE": -0.18
"says CHANGE_RATE & edit goes on": -0.04
"says CHANGE_RATE & edit keeps measure": -0.07
"says CHANGE_RATE & edit keeps period": -0.07
"says CHANGE_RATE & plan shows Arithmetic": -0.04
"says CHANGE_RATE & plan shows Percent": -0.04
"says CHANGE_RATE & plan shows Shifted": -0.04
"says CHANGE_RATE & plan shows a change": -0.04
"says CHANGE_RATE & plan shows sum": -0.06
"says CHANGE_RATE & plan where During": -0.06
"says CLASSIFIER": 0.35
"says CLASSIFIER & edit adds condition": 0.14
"says CLASSIFIER & edit adds group": 0.18
"says CLASSIFIER & edit adds list": 0.38
"says CLASSIFIER & edit afresh": -0.06
"says CLASSIFIER & edit drops condition": -0.15
"says CLASSIFIER & edit drops measure": 0.10
"says CLASSIFIER & edit drops period": -0.04
"says CLASSIFIER & edit drops selection": -0.08
"says CLASSIFIER & edit drops view": 0.06
"says CLASSIFIER & edit goes on": -0.09
"says CLASSIFIER & edit keeps group": -0.24
"says CLASSIFIER & edit keeps list": 0.16
"says CLASSIFIER & edit keeps selection": -0.08
"says CLASSIFIER & edit lessens measure": -0.10
"says CLASSIFIER & edit opens": 0.18
"says CLASSIFIER & edit replaces condition": -0.10
"says CLASSIFIER & edit replaces list": -0.29
"says CLASSIFIER & edit replaces period": 0.06
"says CLASSIFIER & edit replaces view": -0.14
"says CLASSIFIER & edit sets group": 0.15
"says CLASSIFIER & edit sets list": -0.14
"says CLASSIFIER & edit sets period": -0.09
"says CLASSIFIER & edit sets selection": 0.17
"says CLASSIFIER & edit sets view": 0.11
"says CLASSIFIER & plan 1 tables": 0.12
"says CLASSIFIER & plan 2 tables": 0.08
"says CLASSIFIER & plan 3 tables": -0.13
"says CLASSIFIER & plan by events": 0.07
"says CLASSIFIER & plan by things": 0.06
"says CLASSIFIER & plan figure": -0.04
"says CLASSIFIER & plan limit": 0.06
"says CLASSIFIER & plan list": 0.15
"says CLASSIFIER & plan several groups": 0.05
"says CLASSIFIER & plan several measures": -0.10
"says CLASSIFIER & plan shows Arithmetic": -0.07
"says CLASSIFIER & plan shows Count": 0.05
"says CLASSIFIER & plan shows Metric": 0.21
"says CLASSIFIER & plan shows Narrowed": -0.16
"says CLASSIFIER & plan shows Percent": -0.20
"says CLASSIFIER & plan shows Shifted": -0.05
"says CLASSIFIER & plan shows Summary": -0.12
"says CLASSIFIER & plan shows a change": -0.06
"says CLASSIFIER & plan shows avg": 0.10
"says CLASSIFIER & plan shows count": 0.06
"says CLASSIFIER & plan shows sum": -0.17
"says CLASSIFIER & plan where Blank": 0.07
"says CLASSIFIER & plan where Compare": 0.07
"says CLASSIFIER & plan where InResult": 0.17
"says CLASSIFIER & plan where Meets": 0.06
"says CLASSIFIER & plan where not Among": 0.06
"says CLASSIFIER & plan where not Blank": 0.08
"says CLASSIFIER & plan where not Compare": 0.07
"says CLOSE": 0.12
"says CLOSE & plan 1 tables": 0.06
"says CLOSE & plan figure": 0.07
"says CLOSE & plan table": -0.06
"says COMMA": 0.23
"says COMMA & edit adds condition": -0.10
"says COMMA & edit adds group": 0.09
"says COMMA & edit adds list": 0.04
"says COMMA & edit adds measure": 0.09
"says COMMA & edit drops group": 0.17
"says COMMA & edit drops measure": -0.03
"says COMMA & edit drops selection": 0.08
"says COMMA & edit goes on": -0.13
"says COMMA & edit keeps group": -0.39
"says COMMA & edit keeps period": -0.05
"says COMMA & edit keeps view": -0.06
"says COMMA & edit opens": 0.14
"says COMMA & edit replaces group": 0.14
"says COMMA & edit replaces list": 0.05
"says COMMA & edit replaces measure": -0.14
"says COMMA & edit replaces period": -0.04
"says COMMA & edit replaces view": -0.12
"says COMMA & edit sets condition": -0.06
"says COMMA & edit sets group": 0.11
"says COMMA & edit sets list": -0.14
"says COMMA & edit sets view": 0.05
"says COMMA & plan 1 tables": 0.08
"says COMMA & plan 2 tables": 0.08
"says COMMA & plan 3 tables": -0.11
"says COMMA & plan by a column": 0.10
"says COMMA & plan by a time": -0.13
"says COMMA & plan by events": -0.10
"says COMMA & plan figure": -0.10
"says COMMA & plan limit": 0.06
"says COMMA & plan limit 1": 0.06
"says COMMA & plan list": -0.14
"says COMMA & plan several groups": -0.05
"says COMMA & plan shows Arithmetic": 0.09
"says COMMA & plan shows Count": 0.20
"says COMMA & plan shows Metric": -0.10
"says COMMA & plan shows Narrowed": -0.05
"says COMMA & plan shows Percent": -0.13
"says COMMA & plan shows Window": -0.05
"says COMMA & plan shows avg": 0.05
"says COMMA & plan shows min": 0.13
"says COMMA & plan shows sum": 0.18
"says COMMA & plan table": 0.29
"says COMMA & plan threshold": -0.08
"says COMMA & plan where Among": 0.06
"says COMMA & plan where Between": 0.05
"says COMMA & plan where Blank": 0.06
"says COMMA & plan where During": -0.09
"says COMMA & plan where InPlan": -0.07
"says COMMA & plan where InResult": -0.19
"says COMMA & plan where Meets": -0.21
"says COMMA & plan where not Blank": -0.22
"says COMMA & plan where not Exists": -0.09
"says COMPARE & edit adds measure": -0.07
"says COMPARE & edit drops condition": 0.05
"says COMPARE & edit goes on": -0.06
"says COMPARE & edit opens": 0.06
"says COMPARE & edit replaces measure": 0.08
"says COMPARE & edit replaces period": -0.07
"says COMPARE & edit replaces view": 0.05
"says COMPARE & edit sets group": -0.04
"says COMPARE & edit sets view": -0.05
"says COMPARE & plan 1 tables": -0.10
"says COMPARE & plan 2 tables": 0.06
"says COMPARE & plan by a column": 0.11
"says COMPARE & plan by a time": -0.09
"says COMPARE & plan by events": -0.04
"says COMPARE & plan by things": -0.06
"says COMPARE & plan several groups": -0.07
"says COMPARE & plan shows Count": -0.17
"says COMPARE & plan shows Metric": 0.05
"says COMPARE & plan shows Narrowed": 0.05
"says COMPARE & plan shows avg": -0.10
"says COMPARE & plan shows sum": 0.09
"says COMPARE & plan where Meets": 0.05
"says COND": -0.22
"says COND & edit adds group": -0.14
"says COND & edit adds measure": -0.07
"says COND & edit drops condition": -0.05
"says COND & edit drops group": -0.07
"says COND & edit drops measure": 0.13
"says COND & edit drops period": -0.07
"says COND & edit drops selection": 0.16
"says COND & edit goes on": -0.05
"says COND & edit keeps group": 0.21
"says COND & edit keeps measure": -0.05
"says COND & edit keeps period": 0.19
"says COND & edit keeps selection": -0.06
"says COND & edit lessens condition": 0.09
"says COND & edit lessens measure": -0.08
"says COND & edit replaces group": -0.07
"says COND & edit replaces list": -0.06
"says COND & edit replaces measure": 0.10
"says COND & edit replaces period": -0.04
"says COND & edit replaces view": -0.08
"says COND & edit sets list": 0.07
"says COND & edit sets measure": -0.05
"says COND & edit sets selection": 0.10
"says COND & edit sets view": -0.07
"says COND & plan 1 tables": 0.16
"says COND & plan 2 tables": -0.08
"says COND & plan 3 tables": -0.14
"says COND & plan by a column": -0.15
"says COND & plan by a time": -0.08
"says COND & plan by events": 0.10
"says COND & plan by things": 0.06
"says COND & plan figure": -0.06
"says COND & plan list": 0.22
"says COND & plan several groups": -0.18
"says COND & plan shows Count": 0.15
"says COND & plan shows Metric": -0.13
"says COND & plan shows Percent": -0.08
"says COND & plan shows avg": -0.10
"says COND & plan shows min": 0.12
"says COND & plan shows sum": -0.09
"says COND & plan table": -0.22
"says COND & plan threshold": -0.08
"says COND & plan where Among": -0.18
"says COND & plan where Compare": 0.10
"says COND & plan where InResult": 0.09
"says COND & plan where not Among": -0.13
"says COND Among": 0.27
"says COND Among & edit adds condition": 0.10
"says COND Among & edit adds group": -0.09
"says COND Among & edit drops condition": -0.05
"says COND Among & edit drops group": 0.11
"says COND Among & edit drops list": 0.11
"says COND Among & edit drops measure": 0.06
"says COND Among & edit drops period": -0.05
"says COND Among & edit drops selection": 0.11
"says COND Among & edit keeps condition": -0.17
"says COND Among & edit keeps group": -0.13
"says COND Among & edit keeps list": -0.05
"says COND Among & edit keeps measure": 0.05
"says COND Among & edit keeps selection": 0.06
"says COND Among & edit lessens group": -0.08
"says COND Among & edit opens": 0.08
"says COND Among & edit replaces group": 0.16
"says COND Among & edit replaces measure": 0.06
"says COND Among & edit replaces selection": -0.07
"says COND Among & edit sets condition": -0.21
"says COND Among & edit sets measure": -0.15
"says COND Among & edit sets selection": -0.18
"says COND Among & plan 1 tables": -0.20
"says COND Among & plan 2 tables": 0.16
"says COND Among & plan 3 tables": 0.10
"says COND Among & plan by a time": -0.14
"says COND Among & plan by events": 0.05
"says COND Among & plan figure": 0.16
"says COND Among & plan limit 1": -0.16
"says COND Among & plan list": -0.05
"says COND Among & plan shows Arithmetic": -0.08
"says COND Among & plan shows Count": 0.10
"says COND Among & plan shows Metric": 0.07
"says COND Among & plan shows Percent": -0.10
"says COND Among & plan shows Shifted": -0.05
"says COND Among & plan shows Summary": 0.08
"says COND Among & plan shows a change": -0.05
"says COND Among & plan shows avg": 0.07
"says COND Among & plan sorted": -0.08
"says COND Among & plan where Among": -0.09
"says COND Among & plan where Blank": -0.11
"says COND Among & plan where Compare": -0.20
"says COND Among & plan where During": -0.11
"says COND Among & plan where Meets": -0.17
"says COND Among & plan where not Blank": -0.09
"says COND Among & plan where not Exists": 0.05
"says COND Blank": -0.13
"says COND Blank & edit keeps measure": 0.05
"says COND Blank & plan 1 tables": 0.09
"says COND Blank & plan 2 tables": -0.09
"says COND Blank & plan by events": -0.05
"says COND Blank & plan by things": -0.10
"says COND Blank & plan figure": 0.06
"says COND Blank & plan shows Count": 0.09
"says COND Blank & plan shows avg": -0.04
"says COND Blank & plan table": -0.10
"says COND Blank & plan where Among": -0.06
"says COND Contains": -0.05
"says COND Contains & plan by things": 0.07
"says COND Contains & plan figure": -0.08
"says COND Contains & plan list": 0.08
"says COND During": -0.05
"says COND During & edit adds condition": -0.11
"says COND During & edit adds group": -0.06
"says COND During & edit adds list": -0.07
"says COND During & edit adds view": -0.08
"says COND During & edit afresh": 0.07
"says COND During & edit drops group": 0.11
"says COND During & edit drops list": 0.04
"says COND During & edit drops measure": -0.06
"says COND During & edit drops period": -0.08
"says COND During & edit drops selection": 0.07
"says COND During & edit goes on": -0.05
"says COND During & edit keeps condition": 0.14
"says COND During & edit keeps group": 0.16
"says COND During & edit keeps list": -0.16
"says COND During & edit keeps measure": 0.16
"says COND During & edit keeps period": 0.16
"says COND During & edit keeps view": -0.09
"says COND During & edit lessens measure": -0.06
"says COND During & edit replaces measure": -0.10
"says COND During & edit replaces period": -0.12
"says COND During & edit replaces view": 0.11
"says COND During & edit sets group": -0.09
"says COND During & edit sets list": 0.12
"says COND During & edit sets period": 0.06
"says COND During & edit sets view": 0.06
"says COND During & plan 1 tables": -0.10
"says COND During & plan 3 tables": 0.12
"says COND During & plan by a column": 0.05
"says COND During & plan by a time": -0.15
"says COND During & plan by events": -0.05
"says COND During & plan figure": 0.08
"says COND During & plan limit": -0.06
"says COND During & plan limit 1": -0.14
"says COND During & plan limit within": 0.06
"says COND During & plan several groups": -0.20
"says COND During & plan shows Arithmetic": -0.07
"says COND During & plan shows Metric": 0.07
"says COND During & plan shows Part": -0.16
"says COND During & plan shows avg": -0.16
"says COND During & plan sorted": -0.06
"says COND During & plan table": -0.14
"says COND During & plan threshold": 0.18
"says COND During & plan where Among": -0.19
"says COND During & plan where Compare": -0.07
"says COND During & plan where During": 0.10
"says COND During & plan where InPlan": 0.04
"says COND During & plan where InResult": -0.06
"says COND During & plan where not Among": -0.05
"says COND During & plan where not Blank": -0.19
"says COND During & plan where not Exists": -0.05
"says COND Happened & edit drops group": 0.08
"says COND Happened & edit goes on": 0.09
"says COND Happened & edit opens": -0.09
"says COND Happened & edit replaces measure": 0.12
"says COND Happened & edit sets list": 0.06
"says COND Happened & edit sets measure": -0.06
"says COND Happened & plan 2 tables": -0.05
"says COND Happened & plan by a time": 0.04
"says COND Happened & plan by events": 0.12
"says COND Happened & plan by things": 0.08
"says COND Happened & plan figure": -0.09
"says COND Happened & plan list": 0.05
"says COND Happened & plan shows Count": 0.11
"says COND Happened & plan shows max": -0.05
"says COND Happened & plan shows min": 0.11
"says COND Happened & plan shows sum": -0.18
"says COND Happened & plan where Compare": -0.08
"says COND Happened & plan where During": 0.05
"says COND Happened & plan where InResult": 0.12
"says COND Happened & plan where not Blank": -0.06
"says COND Lacking": -0.20
"says COND Lacking & edit adds condition": -0.07
"says COND Lacking & edit adds measure": 0.05
"says COND Lacking & edit afresh": 0.21
"says COND Lacking & edit drops group": 0.07
"says COND Lacking & edit goes on": -0.18
"says COND Lacking & edit keeps group": -0.08
"says COND Lacking & edit keeps measure": -0.10
"says COND Lacking & edit replaces condition": -0.04
"says COND Lacking & edit sets group": -0.07
"says COND Lacking & plan 1 tables": -0.11
"says COND Lacking & plan 2 tables": 0.15
"says COND Lacking & plan 3 tables": -0.08
"says COND Lacking & plan by a column": -0.08
"says COND Lacking & plan figure": 0.05
"says COND Lacking & plan list": 0.10
"says COND Lacking & plan shows Metric": -0.05
"says COND Lacking & plan shows avg": -0.07
"says COND Lacking & plan table": -0.20
"says COND Lacking & plan where Among": -0.06
"says COND Lacking & plan where During": -0.11
"says COND Lacking & plan where not Exists": -0.10
"says COND Meets": -0.12
"says COND Meets & edit drops measure": 0.11
"says COND Meets & edit drops selection": 0.05
"says COND Meets & edit keeps group": 0.09
"says COND Meets & edit keeps list": -0.06
"says COND Meets & edit keeps measure": -0.12
"says COND Meets & edit keeps period": 0.11
"says COND Meets & edit replaces condition": 0.08
"says COND Meets & edit replaces group": -0.08
"says COND Meets & edit replaces view": -0.10
"says COND Meets & edit sets selection": 0.05
"says COND Meets & plan 1 tables": 0.05
"says COND Meets & plan 3 tables": -0.11
"says COND Meets & plan by a column": -0.12
"says COND Meets & plan by a time": 0.06
"says COND Meets & plan by events": 0.05
"says COND Meets & plan by things": -0.08
"says COND Meets & plan list": 0.14
"says COND Meets & plan shows Metric": -0.09
"says COND Meets & plan shows Narrowed": 0.04
"says COND Meets & plan shows Percent": -0.04
"says COND Meets & plan shows sum": -0.06
"says COND Meets & plan table": -0.20
"says COND Meets & plan where InResult": -0.07
"says COND Meets & plan where Meets": -0.14
"says COND Not & edit adds measure": 0.05
"says COND Not & edit afresh": 0.11
"says COND Not & edit drops group": 0.08
"says COND Not & edit drops selection": 0.05
"says COND Not & edit goes on": -0.07
"says COND Not & edit keeps group": -0.12
"says COND Not & edit keeps measure": 0.06
"says COND Not & edit keeps selection": -0.06
"says COND Not & edit lessens measure": -0.06
"says COND Not & edit opens": -0.04
"says COND Not & edit replaces condition": -0.05
"says COND Not & edit sets condition": 0.07
"says COND Not & edit sets group": 0.04
"says COND Not & edit sets view": -0.07
"says COND Not & plan 1 tables": -0.21
"says COND Not & plan 2 tables": 0.22
"says COND Not & plan by a column": -0.08
"says COND Not & plan by things": 0.09
"says COND Not & plan figure": -0.07
"says COND Not & plan limit": 0.05
"says COND Not & plan limit 1": -0.09
"says COND Not & plan list": -0.07
"says COND Not & plan several groups": -0.07
"says COND Not & plan several measures": 0.10
"says COND Not & plan shows Narrowed": 0.08
"says COND Not & plan shows Part": -0.05
"says COND Not & plan shows sum": 0.06
"says COND Not & plan table": 0.13
"says COND Not & plan where During": -0.10
"says COND Not & plan where InResult": -0.07
"says COND Not & plan where Meets": 0.08
"says COND Not & plan where not Blank": -0.04
"says COND bound on Bucket & plan figure": 0.17
"says COND bound on Bucket & plan table": -0.16
"says COND bound on Column": -0.16
"says COND bound on Column & edit opens": -0.04
"says COND bound on Column & plan 1 tables": -0.06
"says COND bound on Column & plan by a column": 0.05
"says COND bound on Column & plan figure": -0.10
"says COND bound on Column & plan shows Count": -0.04
"says COND bound on Column & plan shows sum": -0.06
"says COND bound on Column & plan where Compare": -0.04
"says COND bound on Count": -0.18
"says COND bound on Count & edit afresh": 0.05
"says COND bound on Count & edit goes on": -0.14
"says COND bound on Count & edit keeps group": -0.11
"says COND bound on Count & edit keeps measure": -0.06
"says COND bound on Count & edit opens": 0.04
"says COND bound on Count & edit sets list": -0.08
"says COND bound on Count & plan by a column": -0.15
"says COND bound on Count & plan by events": -0.06
"says COND bound on Count & plan figure": 0.12
"says COND bound on Count & plan shows Metric": -0.05
"says COND bound on Count & plan table": -0.15
"says COND bound on Count & plan threshold": -0.07
"says COND bound on Count & plan where Among": 0.05
"says COND bound on Count & plan where InResult": -0.07
"says COND bound on Count & plan where Meets": 0.06
"says COND bound on Loose": 0.10
"says COND bound on Loose & edit goes on": 0.13
"says COND bound on Loose & edit keeps condition": 0.08
"says COND bound on Loose & edit keeps group": 0.28
"says COND bound on Loose & edit opens": -0.11
"says COND bound on Loose & edit replaces condition": 0.07
"says COND bound on Loose & edit sets group": -0.05
"says COND bound on Loose & edit sets selection": 0.05
"says COND bound on Loose & plan 1 tables": -0.06
"says COND bound on Loose & plan 2 tables": 0.06
"says COND bound on Loose & plan by a column": 0.12
"says COND bound on Loose & plan by events": 0.05
"says COND bound on Loose & plan by things": -0.06
"says COND bound on Loose & plan list": -0.05
"says COND bound on Loose & plan several groups": 0.09
"says COND bound on Loose & plan shows Count": 0.09
"says COND bound on Loose & plan shows avg": 0.06
"says COND bound on Loose & plan shows sum": -0.10
"says COND bound on Loose & plan table": 0.10
"says COND bound on Loose & plan threshold": 0.14
"says COND bound on Loose & plan where Compare": -0.14
"says COND bound on Loose & plan where InResult": 0.07
"says COND bound on Metric": -0.11
"says COND bound on Metric & edit goes on": -0.08
"says COND bound on Metric & edit keeps group": -0.06
"says COND bound on Metric & edit keeps period": -0.06
"says COND bound on Metric & edit opens": 0.07
"says COND bound on Metric & edit replaces measure": -0.11
"says COND bound on Metric & plan 2 tables": -0.07
"says COND bound on Metric & plan 3 tables": 0.07
"says COND bound on Metric & plan by events": -0.06
"says COND bound on Metric & plan shows Metric": 0.07
"says COND bound on Metric & plan threshold": 0.06
"says COND bound on Metric & plan where Compare": -0.12
"says COND bound on Metric & plan where During": 0.06
"says COND bound on Metric & plan where InPlan": -0.05
"says COND bound on Metric & plan where InResult": -0.23
"says COND bound on Of": -0.08
"says COND bound on Some": -0.17
"says COND bound on Some & edit adds condition": -0.11
"says COND bound on Some & edit adds group": -0.12
"says COND bound on Some & edit adds measure": 0.09
"says COND bound on Some & edit afresh": -0.06
"says COND bound on Some & edit drops group": -0.05
"says COND bound on Some & edit drops measure": -0.12
"says COND bound on Some & edit goes on": -0.21
"says COND bound on Some & edit keeps condition": -0.09
"says COND bound on Some & edit keeps list": -0.05
"says COND bound on Some & edit keeps measure": -0.18
"says COND bound on Some & edit keeps view": -0.10
"says COND bound on Some & edit opens": 0.22
"says COND bound on Some & edit replaces condition": 0.11
"says COND bound on Some & edit replaces group": 0.05
"says COND bound on Some & edit replaces list": 0.08
"says COND bound on Some & edit replaces measure": -0.13
"says COND bound on Some & edit replaces selection": 0.05
"says COND bound on Some & edit sets condition": -0.20
"says COND bound on Some & edit sets selection": -0.17
"says COND bound on Some & edit sets view": -0.06
"says COND bound on Some & plan 1 tables": 0.10
"says COND bound on Some & plan 2 tables": -0.10
"says COND bound on Some & plan by a column": -0.16
"says COND bound on Some & plan by things": 0.07
"says COND bound on Some & plan figure": -0.12
"says COND bound on Some & plan several groups": -0.10
"says COND bound on Some & plan shows Arithmetic": -0.06
"says COND bound on Some & plan shows Count": -0.15
"says COND bound on Some & plan shows Metric": 0.05
"says COND bound on Some & plan shows Percent": -0.07
"says COND bound on Some & plan shows Shifted": -0.07
"says COND bound on Some & plan shows a change": -0.07
"says COND bound on Some & plan shows avg": 0.07
"says COND bound on Some & plan table": 0.10
"says COND bound on Some & plan threshold": -0.19
"says COND bound on Some & plan where Among": -0.20
"says COND bound on Some & plan where Compare": 0.10
"says COND bound on Some & plan where During": -0.09
"says COUNT & edit drops group": -0.05
"says COUNT & edit goes on": -0.07
"says COUNT & edit keeps measure": 0.19
"says COUNT & edit opens": 0.05
"says COUNT & edit replaces measure": -0.21
"says COUNT & edit sets group": 0.09
"says COUNT & edit sets list": -0.09
"says COUNT & edit sets selection": 0.05
"says COUNT & plan 1 tables": 0.20
"says COUNT & plan 2 tables": -0.13
"says COUNT & plan 3 tables": -0.08
"says COUNT & plan by a column": 0.17
"says COUNT & plan by a time": -0.14
"says COUNT & plan by things": -0.14
"says COUNT & plan limit": -0.04
"says COUNT & plan several groups": -0.09
"says COUNT & plan several measures": -0.05
"says COUNT & plan shows Arithmetic": -0.06
"says COUNT & plan shows Count": 0.06
"says COUNT & plan shows Part": 0.07
"says COUNT & plan where Among": -0.06
"says COUNT & plan where During": -0.07
"says COUNT & plan where InResult": -0.08
"says COUNT & plan where not Blank": 0.05
"says CURRENCY & edit adds condition": -0.06
"says CURRENCY & edit drops group": -0.08
"says CURRENCY & edit keeps group": 0.08
"says CURRENCY & edit sets condition": -0.04
"says CURRENCY & edit sets selection": 0.04
"says CURRENCY & edit sets view": -0.05
"says CURRENCY & plan 2 tables": -0.08
"says CURRENCY & plan 3 tables": 0.10
"says CURRENCY & plan by events": 0.06
"says CURRENCY & plan figure": -0.11
"says CURRENCY & plan list": 0.11
"says CURRENCY & plan several measures": -0.07
"says CURRENCY & plan shows Arithmetic": -0.06
"says CURRENCY & plan shows Count": -0.06
"says CURRENCY & plan shows Shifted": -0.05
"says CURRENCY & plan shows a change": -0.05
"says CURRENCY & plan shows avg": -0.06
"says DAYS": -0.08
"says DAYS & edit goes on": -0.06
"says DAYS & edit keeps measure": -0.10
"says DAYS & edit opens": 0.04
"says DAYS & plan several measures": 0.08
"says DAYS & plan table": -0.05
"says DAYS & plan where Among": -0.12
"says DESCRIBED": -0.20
"says DESCRIBED & plan 2 tables": -0.07
"says DESCRIBED & plan figure": -0.10
"says DESCRIBED & plan several measures": 0.07
"says DESCRIBED & plan shows Count": 0.06
"says DESCRIBED & plan shows sum": 0.05
"says DESCRIBED & plan table": 0.05
"says DESCRIBED & plan where InPlan": -0.08
"says DETAILS": -0.06
"says DETAILS & plan by events": -0.04
"says DETAILS & plan list": 0.08
"says DETAILS & plan table": -0.09
"says DISTINCT": 0.42
"says DISTINCT & edit adds measure": 0.05
"says DISTINCT & edit drops group": 0.17
"says DISTINCT & edit goes on": 0.05
"says DISTINCT & edit keeps condition": -0.07
"says DISTINCT & edit keeps group": -0.04
"says DISTINCT & edit keeps measure": -0.07
"says DISTINCT & edit opens": 0.09
"says DISTINCT & edit sets list": 0.06
"says DISTINCT & plan 2 tables": 0.04
"says DISTINCT & plan 3 tables": 0.07
"says DISTINCT & plan by a column": -0.08
"says DISTINCT & plan by things": -0.07
"says DISTINCT & plan figure": 0.23
"says DISTINCT & plan list": -0.05
"says DISTINCT & plan several groups": -0.06
"says DISTINCT & plan shows Count": 0.25
"says DISTINCT & plan shows sum": -0.07
"says DISTINCT & plan table": -0.08
"says DISTINCT & plan where During": 0.05
"says DISTINCT & plan where Exists": 0.08
"says DISTINCT & plan where InResult": 0.10
"says DO ": 0.13
"says DO  & edit adds group": 0.02
"says DO  & edit adds measure": 0.15
"says DO  & edit afresh": 0.06
"says DO  & edit drops condition": -0.10
"says DO  & edit drops group": -0.08
"says DO  & edit drops list": 0.14
"says DO  & edit drops measure": -0.07
"says DO  & edit drops period": 0.06
"says DO  & edit drops selection": -0.06
"says DO  & edit drops view": -0.07
"says DO  & edit goes back": 0.06
"says DO  & edit goes on": -0.07
"says DO  & edit keeps condition": 0.11
"says DO  & edit keeps measure": -0.11
"says DO  & edit keeps period": 0.22
"says DO  & edit lessens group": -0.05
"says DO  & edit replaces list": -0.05
"says DO  & edit replaces measure": 0.09
"says DO  & edit sets condition": 0.07
"says DO  & edit sets list": 0.05
"says DO  & edit sets measure": -0.07
"says DO  & plan 1 tables": 0.13
"says DO  & plan by a column": 0.12
"says DO  & plan by a time": -0.10
"says DO  & plan by events": -0.05
"says DO  & plan by things": -0.16
"says DO  & plan figure": -0.04
"says DO  & plan limit 1": -0.08
"says DO  & plan shows Arithmetic": 0.12
"says DO  & plan shows Count": 0.14
"says DO  & plan shows Metric": -0.32
"says DO  & plan shows Narrowed": 0.08
"says DO  & plan shows Shifted": 0.06
"says DO  & plan shows Summary": -0.07
"says DO  & plan shows a change": 0.06
"says DO  & plan shows max": 0.15
"says DO  & plan shows sum": 0.10
"says DO  & plan sorted": -0.07
"says DO  & plan table": 0.15
"says DO  & plan where Among": -0.12
"says DO  & plan where Blank": 0.07
"says DO  & plan where Compare": -0.05
"says DO  & plan where During": -0.06
"says DO  & plan where InResult": -0.08
"says DO  & plan where not Among": -0.15
"says DO  & plan where not Blank": 0.06
"says DO  & plan where not Exists": -0.06
"says DO & edit adds condition": 0.08
"says DO & edit adds list": -0.08
"says DO & edit adds measure": 0.17
"says DO & edit drops group": -0.16
"says DO & edit drops list": 0.13
"says DO & edit goes back": 0.06
"says DO & edit goes on": -0.05
"says DO & edit keeps condition": -0.05
"says DO & edit keeps measure": -0.11
"says DO & edit keeps period": 0.19
"says DO & edit keeps view": -0.04
"says DO & edit replaces selection": -0.05
"says DO & edit sets condition": 0.16
"says DO & edit sets group": 0.08
"says DO & edit sets list": 0.08
"says DO & edit sets measure": -0.12
"says DO & plan 1 tables": -0.06
"says DO & plan 3 tables": 0.13
"says DO & plan by a column": 0.10
"says DO & plan by a time": -0.15
"says DO & plan by events": -0.15
"says DO & plan by things": -0.15
"says DO & plan limit 1": -0.09
"says DO & plan limit within": 0.04
"says DO & plan several measures": -0.12
"says DO & plan shows Arithmetic": 0.09
"says DO & plan shows Count": 0.04
"says DO & plan shows Percent": 0.04
"says DO & plan shows Shifted": 0.05
"says DO & plan shows Summary": -0.08
"says DO & plan shows avg": -0.03
"says DO & plan shows max": 0.09
"says DO & plan shows sum": 0.13
"says DO & plan sorted": -0.12
"says DO & plan threshold": 0.06
"says DO & plan where Among": -0.07
"says DO & plan where Compare": -0.12
"says DO & plan where During": 0.10
"says DO & plan where Exists": -0.15
"says DO & plan where Meets": 0.07
"says DO & plan where not Among": -0.09
"says DO & plan where not Blank": 0.10
"says DO & plan where not Exists": -0.14
"says DO money": 0.18
"says DO money & edit adds group": -0.04
"says DO money & edit adds measure": -0.04
"says DO money & edit drops condition": 0.08
"says DO money & edit drops group": -0.08
"says DO money & edit drops measure": 0.04
"says DO money & edit drops period": 0.05
"says DO money & edit drops view": 0.08
"says DO money & edit keeps condition": -0.08
"says DO money & edit keeps group": -0.08
"says DO money & edit keeps list": -0.05
"says DO money & edit keeps measure": 0.06
"says DO money & edit keeps period": -0.07
"says DO money & edit lessens group": 0.04
"says DO money & edit opens": 0.10
"says DO money & edit replaces group": 0.05
"says DO money & edit replaces list": 0.05
"says DO money & edit replaces measure": -0.06
"says DO money & edit sets condition": 0.06
"says DO money & edit sets measure": -0.05
"says DO money & plan 1 tables": 0.13
"says DO money & plan 3 tables": -0.04
"says DO money & plan by a time": -0.06
"says DO money & plan by events": -0.06
"says DO money & plan figure": 0.13
"says DO money & plan limit": -0.04
"says DO money & plan list": 0.09
"says DO money & plan several measures": -0.13
"says DO money & plan shows Metric": 0.10
"says DO money & plan shows avg": -0.13
"says DO money & plan shows sum": -0.06
"says DO money & plan table": -0.18
"says DO money & plan threshold": 0.06
"says DO money & plan where Blank": 0.04
"says DO money & plan where Exists": -0.10
"says DO money & plan where not Blank": -0.07
"says DO trade": -0.09
"says DO trade & edit adds group": 0.05
"says DO trade & edit drops group": -0.04
"says DO trade & edit goes on": -0.06
"says DO trade & edit keeps condition": -0.13
"says DO trade & edit keeps measure": 0.06
"says DO trade & edit keeps period": -0.04
"says DO trade & edit replaces group": -0.05
"says DO trade & edit replaces measure": -0.12
"says DO trade & plan 1 tables": -0.33
"says DO trade & plan 2 tables": 0.18
"says DO trade & plan 3 tables": 0.13
"says DO trade & plan by a column": -0.07
"says DO trade & plan by a time": -0.07
"says DO trade & plan by things": 0.10
"says DO trade & plan several measures": -0.10
"says DO trade & plan shows Count": -0.15
"says DO trade & plan shows Metric": 0.23
"says DO trade & plan shows sum": -0.05
"says DO trade & plan threshold": 0.05
"says DO trade & plan where Among": -0.10
"says DO trade & plan where During": 0.06
"says DO trade & plan where Exists": -0.05
"says DO trade & plan where InResult": 0.07
"says DO units": -0.16
"says DO units & plan 1 tables": -0.05
"says DO units & plan shows Count": 0.19
"says DO units & plan shows sum": 0.08
"says DO units & plan table": -0.05
"says DROP": -0.29
"says DROP & edit adds condition": -0.04
"says DROP & edit drops period": 0.05
"says DROP & edit keeps measure": 0.05
"says DROP & plan by things": 0.09
"says DROP & plan figure": -0.08
"says DROP & plan several measures": 0.07
"says DROP & plan shows Count": -0.09
"says DROP & plan shows sum": 0.08
"says DROP & plan where Among": -0.11
"says DROPPED": -0.09
"says DROPPED Among": -0.06
"says DROPPED Among & plan by a column": -0.04
"says DROPPED Among & plan table": -0.04
"says DROPPED a column": 0.16
"says DROPPED a column & edit drops condition": 0.20
"says DROPPED a column & edit drops group": 0.05
"says DROPPED a column & plan several groups": -0.06
"says DROPPED a column & plan where Among": -0.09
"says DROPPED a time": 0.13
"says EACH": -0.27
"says EACH & edit adds group": 0.23
"says EACH & edit adds list": 0.16
"says EACH & edit adds measure": -0.07
"says EACH & edit afresh": -0.06
"says EACH & edit drops condition": -0.22
"says EACH & edit drops group": -0.17
"says EACH & edit drops list": 0.12
"says EACH & edit drops selection": 0.14
"says EACH & edit drops view": -0.07
"says EACH & edit goes back": 0.10
"says EACH & edit goes on": -0.05
"says EACH & edit keeps condition": 0.17
"says EACH & edit keeps group": 0.10
"says EACH & edit keeps list": -0.12
"says EACH & edit keeps period": 0.10
"says EACH & edit keeps selection": -0.07
"says EACH & edit lessens group": 0.11
"says EACH & edit replaces condition": -0.06
"says EACH & edit replaces group": -0.27
"says EACH & edit replaces list": 0.11
"says EACH & edit replaces period": -0.08
"says EACH & edit replaces selection": -0.13
"says EACH & edit replaces view": -0.13
"says EACH & edit sets condition": -0.12
"says EACH & edit sets group": 0.07
"says EACH & edit sets period": -0.08
"says EACH & edit sets view": -0.07
"says EACH & plan 2 tables": -0.07
"says EACH & plan by a time": -0.15
"says EACH & plan by events": -0.19
"says EACH & plan by things": 0.17
"says EACH & plan figure": -0.33
"says EACH & plan limit": -0.10
"says EACH & plan limit 1": -0.43
"says EACH & plan limit within": 0.35
"says EACH & plan several groups": -0.12
"says EACH & plan shows Arithmetic": 0.19
"says EACH & plan shows Count": -0.16
"says EACH & plan shows Metric": -0.07
"says EACH & plan shows Shifted": 0.10
"says EACH & plan shows Summary": -0.09
"says EACH & plan shows a change": 0.09
"says EACH & plan shows avg": 0.05
"says EACH & plan shows count": -0.06
"says EACH & plan shows max": 0.12
"says EACH & plan shows min": 0.04
"says EACH & plan table": 0.26
"says EACH & plan where Blank": -0.05
"says EACH & plan where Compare": -0.07
"says EACH & plan where During": -0.12
"says EACH & plan where InResult": 0.07
"says EACH & plan where Meets": -0.17
"says EACH & plan where not Blank": -0.05
"says EACH & plan where not Exists": -0.06
"says EARLIER & edit keeps period": -0.09
"says EARLIER & edit replaces period": 0.04
"says EARLIER & plan where Among": 0.07
"says EARLIER & plan where During": -0.06
"says EARLIER_AFTER": -0.18
"says EARLIER_AFTER & edit goes on": 0.07
"says EARLIER_AFTER & edit keeps group": 0.05
"says EARLIER_AFTER & edit keeps measure": 0.11
"says EARLIER_AFTER & edit keeps period": 0.06
"says EARLIER_AFTER & plan 1 tables": -0.05
"says EARLIER_AFTER & plan by a column": 0.05
"says EARLIER_AFTER & plan figure": -0.05
"says EARLIER_AFTER & plan shows Count": -0.04
"says EARLIER_AFTER & plan shows sum": 0.05
"says EARLIER_AFTER & plan where During": -0.06
"says EDGE": 0.45
"says EDGE & edit goes on": 0.10
"says EDGE & plan 1 tables": 0.11
"says EDGE & plan figure": 0.08
"says EDGE & plan shows Count": 0.06
"says EDGE & plan where Compare": 0.06
"says EDGE_AFTER": -0.07
"says EDGE_AFTER & plan figure": 0.08
"says ENDS": -0.08
"says EVENT": 0.41
"says EVENT & edit adds condition": -0.04
"says EVENT & edit drops group": 0.08
"says EVENT & edit keeps list": 0.06
"says EVENT & edit lessens group": -0.06
"says EVENT & edit opens": 0.11
"says EVENT & edit replaces group": 0.04
"says EVENT & edit replaces measure": 0.07
"says EVENT & edit sets group": -0.04
"says EVENT & edit sets measure": -0.06
"says EVENT & edit sets selection": -0.05
"says EVENT & plan 1 tables": 0.17
"says EVENT & plan 3 tables": -0.05
"says EVENT & plan by a column": -0.11
"says EVENT & plan by events": 0.15
"says EVENT & plan by things": 0.05
"says EVENT & plan figure": 0.15
"says EVENT & plan limit 1": -0.08
"says EVENT & plan list": 0.14
"says EVENT & plan several groups": -0.08
"says EVENT & plan several measures": -0.06
"says EVENT & plan shows Count": 0.08
"says EVENT & plan shows Narrowed": -0.08
"says EVENT & plan shows avg": 0.06
"says EVENT & plan shows max": -0.05
"says EVENT & plan shows min": 0.08
"says EVENT & plan shows sum": -0.15
"says EVENT & plan table": -0.18
"says EVENT & plan threshold": 0.07
"says EVENT & plan where Among": 0.06
"says EVENT & plan where Blank": 0.12
"says EVENT & plan where Compare": -0.10
"says EVENT & plan where During": 0.13
"says EVENT & plan where InResult": 0.10
"says EVENT & plan where not Blank": -0.12
"says EVENT & plan where not Exists": -0.12
"says EVENTS": -0.36
"says EVENTS & edit drops selection": 0.06
"says EVENTS & edit goes on": 0.06
"says EVENTS & edit opens": -0.15
"says EVENTS & edit sets list": 0.06
"says EVENTS & plan 1 tables": -0.07
"says EVENTS & plan by a column": 0.14
"says EVENTS & plan by a time": -0.17
"says EVENTS & plan by events": 0.05
"says EVENTS & plan several groups": 0.10
"says EVENTS & plan shows Count": 0.16
"says EVENTS & plan table": -0.11
"says EVENTS & plan where Compare": 0.05
"says EVENTS & plan where During": -0.29
"says EVENTS & plan where InResult": 0.08
"says EVER": -0.05
"says EVER & edit goes on": 0.05
"says EVER & edit opens": -0.06
"says EVER & plan by a column": -0.05
"says EVER & plan by a time": -0.07
"says EVER & plan by events": 0.15
"says EVER & plan by things": -0.06
"says EVER & plan limit 1": 0.14
"says EVER & plan several measures": 0.04
"says EVER & plan shows sum": 0.11
"says EVER & plan where Among": 0.05
"says EXCEPT": 0.11
"says EXCEPT & edit drops selection": 0.07
"says EXCEPT & edit goes on": -0.05
"says EXCEPT & edit keeps measure": 0.05
"says EXCEPT & edit opens": 0.04
"says EXCEPT & plan by a column": -0.06
"says EXCEPT & plan by things": 0.09
"says EXCEPT & plan shows Metric": 0.06
"says EXCEPT & plan table": 0.05
"says EXCEPT & plan where During": 0.05
"says EXCEPT_AFTER": -0.17
"says EXCEPT_AFTER & edit keeps group": -0.05
"says EXCEPT_AFTER & plan 1 tables": -0.18
"says EXCEPT_AFTER & plan 2 tables": 0.11
"says EXCEPT_AFTER & plan by things": -0.07
"says EXCEPT_AFTER & plan shows Metric": -0.05
"says FILLER": 0.12
"says FILLER & edit adds condition": -0.07
"says FILLER & edit adds list": -0.06
"says FILLER & edit adds measure": 0.06
"says FILLER & edit adds view": -0.14
"says FILLER & edit afresh": 0.09
"says FILLER & edit drops group": 0.10
"says FILLER & edit drops period": 0.09
"says FILLER & edit drops selection": -0.12
"says FILLER & edit drops view": 0.26
"says FILLER & edit goes on": -0.08
"says FILLER & edit keeps condition": -0.13
"says FILLER & edit keeps group": -0.19
"says FILLER & edit keeps view": -0.18
"says FILLER & edit lessens group": 0.07
"says FILLER & edit lessens measure": -0.07
"says FILLER & edit replaces measure": 0.10
"says FILLER & edit replaces period": -0.14
"says FILLER & edit replaces selection": -0.13
"says FILLER & edit sets condition": 0.19
"says FILLER & edit sets group": 0.05
"says FILLER & edit sets measure": 0.04
"says FILLER & edit sets period": -0.04
"says FILLER & edit sets selection": 0.14
"says FILLER & plan 1 tables": -0.08
"says FILLER & plan 2 tables": 0.19
"says FILLER & plan 3 tables": -0.09
"says FILLER & plan by a time": -0.07
"says FILLER & plan by things": 0.03
"says FILLER & plan figure": -0.13
"says FILLER & plan limit": -0.09
"says FILLER & plan limit 1": 0.10
"says FILLER & plan limit within": -0.05
"says FILLER & plan list": 0.08
"says FILLER & plan several groups": -0.07
"says FILLER & plan several measures": 0.14
"says FILLER & plan shows Arithmetic": -0.16
"says FILLER & plan shows Count": -0.27
"says FILLER & plan shows Narrowed": 0.07
"says FILLER & plan shows Part": -0.08
"says FILLER & plan shows Shifted": -0.08
"says FILLER & plan shows Summary": 0.11
"says FILLER & plan shows Window": -0.06
"says FILLER & plan shows a change": -0.13
"says FILLER & plan shows count": -0.07
"says FILLER & plan shows max": 0.07
"says FILLER & plan shows median": 0.12
"says FILLER & plan shows sum": 0.06
"says FILLER & plan sorted": 0.11
"says FILLER & plan table": 0.04
"says FILLER & plan threshold": -0.16
"says FILLER & plan where Among": -0.19
"says FILLER & plan where Between": -0.05
"says FILLER & plan where Compare": 0.11
"says FILLER & plan where During": -0.07
"says FILLER & plan where not Among": -0.06
"says FILLER & plan where not Blank": 0.23
"says FIRST": -0.07
"says FIRST & plan shows avg": -0.06
"says FIRST & plan shows sum": 0.04
"says FROM": -0.02
"says FROM & edit adds group": 0.07
"says FROM & edit adds measure": 0.05
"says FROM & edit drops group": -0.04
"says FROM & edit drops measure": -0.06
"says FROM & edit drops selection": 0.10
"says FROM & edit keeps condition": -0.09
"says FROM & edit keeps group": 0.04
"says FROM & edit keeps measure": 0.09
"says FROM & edit opens": -0.05
"says FROM & edit replaces condition": 0.05
"says FROM & edit replaces group": -0.07
"says FROM & edit replaces period": 0.07
"says FROM & edit sets condition": 0.04
"says FROM & edit sets group": -0.10
"says FROM & edit sets selection": 0.05
"says FROM & plan 1 tables": 0.10
"says FROM & plan 3 tables": -0.09
"says FROM & plan by a column": 0.04
"says FROM & plan by events": -0.14
"says FROM & plan by things": -0.11
"says FROM & plan figure": 0.20
"says FROM & plan list": -0.07
"says FROM & plan several groups": -0.05
"says FROM & plan shows Count": 0.07
"says FROM & plan shows Percent": 0.12
"says FROM & plan shows Shifted": 0.06
"says FROM & plan shows a change": 0.06
"says FROM & plan shows sum": -0.05
"says FROM & plan table": -0.13
"says FROM & plan where Among": -0.09
"says FROM & plan where During": 0.06
"says FROM & plan where InPlan": 0.04
"says FROM_TO": 0.17
"says FROM_TO & edit replaces period": 0.05
"says FROM_TO & plan 1 tables": 0.09
"says FROM_TO & plan by things": 0.09
"says FUNCTION": -0.21
"says FUNCTION & edit adds condition": -0.05
"says FUNCTION & edit adds measure": -0.07
"says FUNCTION & edit drops condition": -0.07
"says FUNCTION & edit drops group": 0.06
"says FUNCTION & edit drops list": -0.05
"says FUNCTION & edit drops period": -0.06
"says FUNCTION & edit keeps condition": -0.06
"says FUNCTION & edit keeps group": -0.10
"says FUNCTION & edit keeps measure": 0.07
"says FUNCTION & edit keeps period": -0.08
"says FUNCTION & edit lessens measure": -0.08
"says FUNCTION & edit replaces condition": -0.06
"says FUNCTION & edit sets list": -0.10
"says FUNCTION & edit sets view": 0.05
"says FUNCTION & plan 1 tables": -0.06
"says FUNCTION & plan by a time": -0.21
"says FUNCTION & plan figure": 0.20
"says FUNCTION & plan several groups": -0.14
"says FUNCTION & plan shows Count": -0.28
"says FUNCTION & plan shows Summary": 0.05
"says FUNCTION & plan shows avg": -0.08
"says FUNCTION & plan shows median": -0.05
"says FUNCTION & plan shows sum": 0.19
"says FUNCTION & plan table": -0.24
"says FUNCTION & plan where Among": -0.11
"says FUNCTION & plan where Compare": -0.13
"says FUNCTION avg": -0.10
"says FUNCTION avg & edit adds condition": -0.08
"says FUNCTION avg & edit adds group": -0.09
"says FUNCTION avg & edit adds measure": -0.08
"says FUNCTION avg & edit keeps condition": 0.13
"says FUNCTION avg & edit keeps group": 0.08
"says FUNCTION avg & edit keeps measure": 0.11
"says FUNCTION avg & edit keeps selection": -0.12
"says FUNCTION avg & edit lessens group": 0.11
"says FUNCTION avg & edit opens": -0.06
"says FUNCTION avg & edit sets group": -0.06
"says FUNCTION avg & edit sets measure": 0.04
"says FUNCTION avg & plan 1 tables": -0.06
"says FUNCTION avg & plan 3 tables": 0.04
"says FUNCTION avg & plan by a column": 0.09
"says FUNCTION avg & plan by a time": -0.07
"says FUNCTION avg & plan by events": -0.21
"says FUNCTION avg & plan figure": 0.07
"says FUNCTION avg & plan several groups": -0.23
"says FUNCTION avg & plan several measures": -0.27
"says FUNCTION avg & plan shows Arithmetic": -0.08
"says FUNCTION avg & plan shows Count": -0.08
"says FUNCTION avg & plan shows Metric": 0.06
"says FUNCTION avg & plan shows Summary": -0.05
"says FUNCTION avg & plan shows avg": 0.12
"says FUNCTION avg & plan shows sum": -0.29
"says FUNCTION avg & plan sorted": -0.08
"says FUNCTION avg & plan table": -0.09
"says FUNCTION avg & plan threshold": 0.13
"says FUNCTION avg & plan where Compare": -0.16
"says FUNCTION avg & plan where During": 0.05
"says FUNCTION avg & plan where Exists": -0.07
"says FUNCTION avg & plan where InPlan": -0.05
"says FUNCTION median": 0.11
"says FUNCTION median & edit adds measure": -0.06
"says FUNCTION median & edit goes on": -0.08
"says FUNCTION median & edit keeps condition": -0.07
"says FUNCTION median & edit opens": 0.08
"says FUNCTION median & plan 1 tables": 0.07
"says FUNCTION median & plan figure": 0.05
"says FUNCTION median & plan shows Summary": 0.09
"says FUNCTION sum & edit adds group": -0.05
"says FUNCTION sum & edit afresh": 0.10
"says FUNCTION sum & edit drops condition": 0.09
"says FUNCTION sum & edit drops group": 0.22
"says FUNCTION sum & edit drops period": -0.06
"says FUNCTION sum & edit drops selection": -0.06
"says FUNCTION sum & edit keeps group": -0.15
"says FUNCTION sum & edit keeps measure": 0.20
"says FUNCTION sum & edit opens": -0.06
"says FUNCTION sum & edit replaces measure": -0.09
"says FUNCTION sum & edit sets condition": 0.06
"says FUNCTION sum & edit sets list": -0.05
"says FUNCTION sum & edit sets selection": 0.04
"says FUNCTION sum & edit sets view": 0.08
"says FUNCTION sum & plan 1 tables": -0.05
"says FUNCTION sum & plan 2 tables": 0.06
"says FUNCTION sum & plan by a column": -0.21
"says FUNCTION sum & plan by events": -0.04
"says FUNCTION sum & plan by things": -0.07
"says FUNCTION sum & plan figure": 0.32
"says FUNCTION sum & plan limit": -0.04
"says FUNCTION sum & plan several groups": -0.13
"says FUNCTION sum & plan several measures": 0.10
"says FUNCTION sum & plan shows Arithmetic": -0.07
"says FUNCTION sum & plan shows Count": -0.21
"says FUNCTION sum & plan shows Metric": 0.14
"says FUNCTION sum & plan shows Part": 0.16
"says FUNCTION sum & plan shows Percent": -0.16
"says FUNCTION sum & plan shows Summary": 0.18
"says FUNCTION sum & plan shows avg": -0.15
"says FUNCTION sum & plan shows sum": 0.19
"says FUNCTION sum & plan table": -0.30
"says FUNCTION sum & plan where Compare": -0.08
"says FUNCTION sum & plan where During": 0.05
"says FUNCTION sum & plan where InPlan": 0.09
"says FUNCTION sum & plan where InResult": -0.04
"says GOING_BY Column": 0.43
"says GOING_BY Column & edit opens": 0.11
"says GOING_BY Column & plan 1 tables": 0.13
"says GOING_BY Column & plan shows sum": 0.05
"says GOODS": -0.05
"says GOODS & plan several measures": -0.07
"says GOODS & plan shows Count": 0.06
"says GOODS & plan shows sum": -0.08
"says GOODS & plan where Among": -0.06
"says GRAIN & edit adds group": 0.10
"says GRAIN & edit adds measure": -0.10
"says GRAIN & edit drops list": -0.12
"says GRAIN & edit drops period": -0.06
"says GRAIN & edit drops selection": 0.16
"says GRAIN & edit goes on": -0.08
"says GRAIN & edit keeps condition": -0.09
"says GRAIN & edit keeps group": -0.13
"says GRAIN & edit keeps list": 0.15
"says GRAIN & edit keeps measure": 0.06
"says GRAIN & edit keeps period": 0.16
"says GRAIN & edit opens": 0.11
"says GRAIN & edit replaces measure": -0.08
"says GRAIN & edit sets condition": -0.10
"says GRAIN & edit sets period": -0.08
"says GRAIN & edit sets selection": 0.05
"says GRAIN & edit sets view": 0.12
"says GRAIN & plan 2 tables": 0.05
"says GRAIN & plan 3 tables": -0.11
"says GRAIN & plan by a time": 0.21
"says GRAIN & plan by events": -0.21
"says GRAIN & plan by things": -0.15
"says GRAIN & plan figure": -0.04
"says GRAIN & plan list": -0.08
"says GRAIN & plan several measures": -0.21
"says GRAIN & plan shows Count": 0.09
"says GRAIN & plan shows Narrowed": -0.04
"says GRAIN & plan shows Part": 0.13
"says GRAIN & plan shows Percent": -0.10
"says GRAIN & plan shows avg": -0.13
"says GRAIN & plan shows sum": -0.07
"says GRAIN & plan sorted": 0.07
"says GRAIN & plan table": 0.13
"says GRAIN & plan where Among": -0.11
"says GRAIN & plan where Compare": -0.06
"says GRAIN & plan where Meets": -0.07
"says GRAIN & plan where not Among": 0.09
"says GRAIN & plan where not Blank": -0.14
"says GRAINS": -0.18
"says GRAINS & edit adds measure": 0.04
"says GRAINS & edit drops group": 0.06
"says GRAINS & edit drops period": 0.04
"says GRAINS & edit goes on": 0.14
"says GRAINS & edit keeps condition": 0.07
"says GRAINS & edit keeps group": 0.13
"says GRAINS & edit keeps measure": 0.17
"says GRAINS & edit keeps period": 0.09
"says GRAINS & edit opens": -0.14
"says GRAINS & edit replaces group": -0.08
"says GRAINS & edit replaces measure": -0.09
"says GRAINS & edit sets measure": 0.04
"says GRAINS & edit sets selection": 0.07
"says GRAINS & plan 1 tables": 0.07
"says GRAINS & plan 2 tables": -0.09
"says GRAINS & plan by a column": 0.06
"says GRAINS & plan by a time": -0.06
"says GRAINS & plan by events": -0.07
"says GRAINS & plan list": -0.09
"says GRAINS & plan several groups": -0.10
"says GRAINS & plan shows Count": -0.05
"says GRAINS & plan shows Metric": 0.14
"says GRAINS & plan shows avg": 0.05
"says GRAINS & plan shows sum": -0.04
"says GRAINS & plan table": 0.07
"says GRAINS & plan threshold": 0.09
"says GROUP a column": 0.04
"says GROUP a column & edit afresh": 0.07
"says GROUP a column & edit drops condition": -0.08
"says GROUP a column & edit drops list": -0.07
"says GROUP a column & edit drops selection": -0.06
"says GROUP a column & edit goes on": 0.14
"says GROUP a column & edit keeps condition": 0.21
"says GROUP a column & edit keeps list": 0.07
"says GROUP a column & edit keeps period": 0.11
"says GROUP a column & edit keeps view": 0.07
"says GROUP a column & edit lessens measure": 0.13
"says GROUP a column & edit opens": -0.21
"says GROUP a column & edit replaces measure": 0.06
"says GROUP a column & edit sets group": 0.15
"says GROUP a column & edit sets list": -0.13
"says GROUP a column & plan 1 tables": 0.06
"says GROUP a column & plan 2 tables": -0.08
"says GROUP a column & plan by things": -0.08
"says GROUP a column & plan several groups": -0.12
"says GROUP a column & plan several measures": -0.06
"says GROUP a column & plan shows Metric": 0.07
"says GROUP a column & plan shows Part": 0.05
"says GROUP a column & plan shows Percent": 0.04
"says GROUP a column & plan shows Summary": -0.06
"says GROUP a column & plan shows avg": -0.17
"says GROUP a column & plan shows sum": -0.16
"says GROUP a column & plan table": 0.06
"says GROUP a column & plan where Among": 0.15
"says GROUP a column & plan where Compare": 0.06
"says GROUP a column & plan where During": 0.17
"says GROUP a column & plan where InPlan": -0.06
"says GROUP a column & plan where Meets": 0.06
"says GROUP a time": 0.15
"says GROUP a time & edit adds group": -0.08
"says GROUP a time & edit drops period": 0.05
"says GROUP a time & edit keeps measure": 0.12
"says GROUP a time & edit replaces group": 0.05
"says GROUP a time & edit replaces measure": 0.05
"says GROUP a time & plan 1 tables": 0.04
"says GROUP a time & plan 2 tables": 0.06
"says GROUP a time & plan by a time": 0.11
"says GROUP a time & plan by things": -0.13
"says GROUP a time & plan list": -0.10
"says GROUP a time & plan several groups": -0.05
"says GROUP a time & plan several measures": 0.05
"says GROUP a time & plan shows Metric": 0.05
"says GROUP a time & plan shows sum": 0.07
"says GROUP a time & plan table": 0.14
"says GROUP a time & plan where Among": 0.09
"says GROUP a time & plan where During": -0.12
"says GROUP each a column": -0.12
"says GROUP each a column & edit adds measure": -0.08
"says GROUP each a column & edit drops condition": 0.08
"says GROUP each a column & edit keeps condition": -0.12
"says GROUP each a column & edit keeps group": -0.08
"says GROUP each a column & edit keeps measure": 0.16
"says GROUP each a column & edit keeps period": -0.07
"says GROUP each a column & edit keeps selection": -0.07
"says GROUP each a column & edit replaces group": -0.11
"says GROUP each a column & edit replaces view": 0.05
"says GROUP each a column & edit sets group": 0.18
"says GROUP each a column & edit sets measure": -0.04
"says GROUP each a column & edit sets selection": -0.07
"says GROUP each a column & edit sets view": -0.11
"says GROUP each a column & plan 1 tables": 0.09
"says GROUP each a column & plan 3 tables": -0.11
"says GROUP each a column & plan by a time": -0.04
"says GROUP each a column & plan by events": 0.06
"says GROUP each a column & plan by things": -0.12
"says GROUP each a column & plan limit 1": -0.20
"says GROUP each a column & plan limit within": 0.16
"says GROUP each a column & plan several groups": -0.06
"says GROUP each a column & plan shows Count": -0.06
"says GROUP each a column & plan shows Narrowed": -0.08
"says GROUP each a column & plan shows Percent": -0.09
"says GROUP each a column & plan shows Shifted": 0.05
"says GROUP each a column & plan shows a change": 0.05
"says GROUP each a column & plan shows sum": 0.17
"says GROUP each a column & plan where Among": -0.10
"says GROUP each a column & plan where Blank": -0.08
"says GROUP each a column & plan where During": -0.12
"says GROUP each a column & plan where InResult": -0.10
"says GROUP each a column & plan where Meets": -0.07
"says GROUP each a column & plan where not Blank": 0.10
"says GROUP each a time": 0.03
"says GROUP each a time & edit adds group": -0.05
"says GROUP each a time & edit drops selection": 0.14
"says GROUP each a time & edit drops view": 0.08
"says GROUP each a time & edit goes on": -0.19
"says GROUP each a time & edit keeps condition": -0.11
"says GROUP each a time & edit keeps list": -0.10
"says GROUP each a time & edit keeps measure": -0.09
"says GROUP each a time & edit opens": 0.23
"says GROUP each a time & edit replaces measure": -0.07
"says GROUP each a time & edit replaces period": 0.05
"says GROUP each a time & edit replaces view": -0.13
"says GROUP each a time & edit sets condition": -0.08
"says GROUP each a time & edit sets group": -0.08
"says GROUP each a time & edit sets period": -0.05
"says GROUP each a time & edit sets selection": -0.07
"says GROUP each a time & plan by a time": 0.08
"says GROUP each a time & plan by events": -0.07
"says GROUP each a time & plan by things": -0.22
"says GROUP each a time & plan limit 1": -0.08
"says GROUP each a time & plan limit within": -0.05
"says GROUP each a time & plan list": -0.07
"says GROUP each a time & plan several groups": -0.25
"says GROUP each a time & plan several measures": -0.16
"says GROUP each a time & plan shows Arithmetic": -0.13
"says GROUP each a time & plan shows Count": 0.12
"says GROUP each a time & plan shows Part": 0.10
"says GROUP each a time & plan shows Percent": -0.20
"says GROUP each a time & plan shows Shifted": -0.06
"says GROUP each a time & plan shows Window": -0.04
"says GROUP each a time & plan shows a change": -0.06
"says GROUP each a time & plan shows avg": -0.15
"says GROUP each a time & plan shows sum": 0.07
"says GROUP each a time & plan table": 0.09
"says GROUP each a time & plan where InPlan": -0.04
"says GROUP each a time & plan where InResult": -0.09
"says GROUP each a time & plan where Meets": -0.04
"says GROUP each a time & plan where not Blank": -0.15
"says GROUP each events": -0.31
"says GROUP each events & edit keeps group": 0.15
"says GROUP each events & edit keeps measure": -0.08
"says GROUP each events & edit opens": -0.08
"says GROUP each events & edit replaces measure": 0.06
"says GROUP each events & edit sets group": -0.07
"says GROUP each events & plan 1 tables": -0.12
"says GROUP each events & plan by a column": 0.10
"says GROUP each events & plan by events": -0.10
"says GROUP each events & plan figure": -0.10
"says GROUP each events & plan where During": -0.07
"says GROUP each events & plan where InResult": 0.07
"says GROUP each things": -0.07
"says GROUP each things & edit afresh": -0.05
"says GROUP each things & edit drops condition": -0.09
"says GROUP each things & edit drops list": 0.06
"says GROUP each things & edit keeps condition": 0.09
"says GROUP each things & edit keeps group": 0.16
"says GROUP each things & edit keeps measure": -0.06
"says GROUP each things & edit keeps period": 0.11
"says GROUP each things & edit sets condition": -0.06
"says GROUP each things & edit sets group": -0.08
"says GROUP each things & edit sets selection": 0.06
"says GROUP each things & edit sets view": 0.09
"says GROUP each things & plan 1 tables": 0.09
"says GROUP each things & plan 2 tables": 0.14
"says GROUP each things & plan 3 tables": -0.24
"says GROUP each things & plan by a column": -0.16
"says GROUP each things & plan by things": 0.04
"says GROUP each things & plan limit within": 0.14
"says GROUP each things & plan several groups": -0.11
"says GROUP each things & plan shows Arithmetic": 0.10
"says GROUP each things & plan shows Count": -0.09
"says GROUP each things & plan shows Narrowed": 0.10
"says GROUP each things & plan shows Percent": 0.09
"says GROUP each things & plan shows Shifted": 0.11
"says GROUP each things & plan shows a change": 0.11
"says GROUP each things & plan shows avg": 0.10
"says GROUP each things & plan shows sum": -0.08
"says GROUP each things & plan threshold": 0.05
"says GROUP each things & plan where Among": 0.06
"says GROUP each things & plan where During": 0.08
"says GROUP each things & plan where Meets": -0.05
"says GROUP each things & plan where not Blank": -0.04
"says GROUP each unnamed": 0.06
"says GROUP each unnamed & plan shows sum": 0.04
"says GROUP events": -0.20
"says GROUP events & edit opens": -0.06
"says GROUP events & plan by events": -0.08
"says GROUP events & plan table": -0.05
"says GROUP that each a time": -0.18
"says GROUP these each a column": -0.06
"says GROUP these each a pronoun": 0.07
"says GROUP these each a pronoun & edit adds group": 0.13
"says GROUP these each a pronoun & edit adds list": 0.05
"says GROUP these each a pronoun & edit adds measure": -0.07
"says GROUP these each a pronoun & edit drops condition": 0.09
"says GROUP these each a pronoun & edit drops selection": 0.07
"says GROUP these each a pronoun & edit drops view": 0.08
"says GROUP these each a pronoun & edit goes on": -0.05
"says GROUP these each a pronoun & edit keeps condition": -0.10
"says GROUP these each a pronoun & edit keeps group": -0.21
"says GROUP these each a pronoun & edit keeps period": 0.12
"says GROUP these each a pronoun & edit lessens group": 0.06
"says GROUP these each a pronoun & edit replaces group": 0.08
"says GROUP these each a pronoun & edit replaces list": 0.11
"says GROUP these each a pronoun & edit replaces measure": 0.14
"says GROUP these each a pronoun & edit replaces period": -0.06
"says GROUP these each a pronoun & edit sets list": -0.05
"says GROUP these each a pronoun & edit sets period": 0.05
"says GROUP these each a pronoun & edit sets selection": 0.05
"says GROUP these each a pronoun & plan 2 tables": -0.07
"says GROUP these each a pronoun & plan 3 tables": 0.08
"says GROUP these each a pronoun & plan by things": 0.10
"says GROUP these each a pronoun & plan limit 1": -0.04
"says GROUP these each a pronoun & plan limit within": 0.08
"says GROUP these each a pronoun & plan several groups": 0.09
"says GROUP these each a pronoun & plan several measures": -0.09
"says GROUP these each a pronoun & plan shows Count": -0.12
"says GROUP these each a pronoun & plan shows avg": -0.08
"says GROUP these each a pronoun & plan shows sum": 0.05
"says GROUP these each a pronoun & plan table": 0.05
"says GROUP these each a pronoun & plan where Among": -0.09
"says GROUP these each a pronoun & plan where During": 0.10
"says GROUP these each a pronoun & plan where InResult": 0.14
"says GROUP these each a time": 0.10
"says GROUP these each things": 0.10
"says GROUP these each things & edit adds group": 0.04
"says GROUP these each things & edit drops selection": 0.07
"says GROUP these each things & edit goes on": 0.08
"says GROUP these each things & edit keeps group": -0.11
"says GROUP these each things & edit keeps period": 0.07
"says GROUP these each things & edit sets list": 0.08
"says GROUP these each things & plan several measures": -0.04
"says GROUP things": 0.16
"says GROUP things & edit adds group": -0.10
"says GROUP things & edit drops measure": 0.06
"says GROUP things & edit goes on": 0.05
"says GROUP things & edit replaces group": 0.24
"says GROUP things & edit replaces measure": -0.13
"says GROUP things & edit sets group": -0.12
"says GROUP things & edit sets list": 0.05
"says GROUP things & plan by a column": -0.08
"says GROUP things & plan by things": 0.07
"says GROUP things & plan list": 0.08
"says GROUP things & plan several groups": -0.10
"says GROUP things & plan several measures": 0.07
"says GROUP things & plan shows Arithmetic": 0.08
"says GROUP things & plan shows Shifted": 0.06
"says GROUP things & plan shows a change": 0.06
"says GROUP things & plan shows sum": -0.07
"says GROUP things & plan where Among": 0.08
"says GROUPS": -0.12
"says GROUPS & plan table": -0.04
"says HAVE": -0.05
"says HAVE & edit adds condition": 0.11
"says HAVE & edit adds group": -0.14
"says HAVE & edit adds list": 0.09
"says HAVE & edit drops condition": 0.08
"says HAVE & edit drops group": 0.06
"says HAVE & edit drops list": 0.05
"says HAVE & edit drops measure": -0.05
"says HAVE & edit drops period": 0.08
"says HAVE & edit drops selection": 0.06
"says HAVE & edit drops view": 0.16
"says HAVE & edit goes on": -0.10
"says HAVE & edit keeps condition": -0.14
"says HAVE & edit keeps group": 0.04
"says HAVE & edit keeps list": 0.06
"says HAVE & edit keeps measure": -0.07
"says HAVE & edit keeps period": 0.11
"says HAVE & edit lessens condition": -0.06
"says HAVE & edit lessens group": 0.08
"says HAVE & edit lessens measure": 0.05
"says HAVE & edit replaces condition": -0.10
"says HAVE & edit replaces group": 0.14
"says HAVE & edit replaces period": -0.11
"says HAVE & edit replaces selection": -0.06
"says HAVE & edit replaces view": -0.08
"says HAVE & edit sets list": -0.07
"says HAVE & edit sets measure": -0.05
"says HAVE & edit sets period": 0.07
"says HAVE & edit sets selection": 0.06
"says HAVE & edit sets view": -0.16
"says HAVE & plan 1 tables": 0.20
"says HAVE & plan 2 tables": -0.10
"says HAVE & plan 3 tables": -0.13
"says HAVE & plan by a column": -0.19
"says HAVE & plan by a time": -0.15
"says HAVE & plan by things": 0.28
"says HAVE & plan figure": -0.07
"says HAVE & plan limit within": 0.05
"says HAVE & plan list": -0.05
"says HAVE & plan several groups": -0.21
"says HAVE & plan shows Arithmetic": -0.08
"says HAVE & plan shows Count": 0.20
"says HAVE & plan shows Metric": -0.05
"says HAVE & plan shows Narrowed": -0.08
"says HAVE & plan shows Part": -0.11
"says HAVE & plan shows Percent": -0.09
"says HAVE & plan shows Summary": 0.10
"says HAVE & plan shows avg": -0.10
"says HAVE & plan shows max": -0.11
"says HAVE & plan shows min": 0.10
"says HAVE & plan sorted": -0.12
"says HAVE & plan table": 0.10
"says HAVE & plan threshold": 0.16
"says HAVE & plan where Between": 0.06
"says HAVE & plan where Blank": -0.05
"says HAVE & plan where Compare": 0.12
"says HAVE & plan where During": -0.10
"says HAVE & plan where Exists": 0.16
"says HAVE & plan where InPlan": 0.15
"says HAVE & plan where not Among": -0.07
"says HAVE & plan where not Exists": -0.13
"says HEADCOUNT & plan shows Count": 0.08
"says HEADCOUNT & plan table": 0.07
"says HOW_MANY": -0.14
"says HOW_MANY & edit adds condition": 0.13
"says HOW_MANY & edit adds group": 0.09
"says HOW_MANY & edit adds measure": -0.08
"says HOW_MANY & edit drops condition": 0.25
"says HOW_MANY & edit drops group": 0.45
"says HOW_MANY & edit drops period": -0.10
"says HOW_MANY & edit drops selection": 0.22
"says HOW_MANY & edit drops view": 0.07
"says HOW_MANY & edit goes on": -0.08
"says HOW_MANY & edit keeps group": -0.11
"says HOW_MANY & edit keeps list": -0.08
"says HOW_MANY & edit keeps measure": 0.18
"says HOW_MANY & edit keeps period": 0.20
"says HOW_MANY & edit keeps selection": -0.06
"says HOW_MANY & edit lessens condition": 0.08
"says HOW_MANY & edit lessens group": -0.04
"says HOW_MANY & edit replaces condition": -0.14
"says HOW_MANY & edit replaces group": -0.16
"says HOW_MANY & edit replaces measure": -0.14
"says HOW_MANY & edit replaces period": -0.05
"says HOW_MANY & edit replaces selection": -0.09
"says HOW_MANY & edit replaces view": 0.04
"says HOW_MANY & edit sets condition": 0.12
"says HOW_MANY & edit sets group": 0.06
"says HOW_MANY & edit sets period": -0.16
"says HOW_MANY & edit sets selection": -0.15
"says HOW_MANY & edit sets view": 0.07
"says HOW_MANY & plan 1 tables": 0.11
"says HOW_MANY & plan 2 tables": -0.09
"says HOW_MANY & plan 3 tables": -0.03
"says HOW_MANY & plan by a time": -0.07
"says HOW_MANY & plan by events": -0.13
"says HOW_MANY & plan by things": -0.19
"says HOW_MANY & plan figure": 0.33
"says HOW_MANY & plan limit 1": -0.10
"says HOW_MANY & plan several groups": -0.12
"says HOW_MANY & plan several measures": -0.12
"says HOW_MANY & plan shows Count": 0.25
"says HOW_MANY & plan shows Shifted": 0.09
"says HOW_MANY & plan shows Summary": -0.05
"says HOW_MANY & plan shows a change": 0.08
"says HOW_MANY & plan shows avg": -0.05
"says HOW_MANY & plan shows max": 0.07
"says HOW_MANY & plan shows median": -0.15
"says HOW_MANY & plan shows sum": 0.15
"says HOW_MANY & plan sorted": 0.11
"says HOW_MANY & plan table": -0.32
"says HOW_MANY & plan threshold": -0.33
"says HOW_MANY & plan where Among": 0.10
"says HOW_MANY & plan where Between": 0.09
"says HOW_MANY & plan where Compare": 0.08
"says HOW_MANY & plan where Exists": -0.15
"says HOW_MANY & plan where InPlan": 0.16
"says HOW_MANY & plan where InResult": 0.11
"says HOW_MANY & plan where Meets": 0.12
"says HOW_MANY & plan where not Blank": 0.09
"says HOW_MANY & plan where not Compare": -0.05
"says HOW_MANY & plan where not Exists": -0.05
"says HOW_MUCH": 0.33
"says HOW_MUCH ": 0.23
"says HOW_MUCH  & edit goes on": 0.06
"says HOW_MUCH  & edit keeps group": -0.06
"says HOW_MUCH  & edit keeps measure": 0.08
"says HOW_MUCH  & edit replaces group": 0.07
"says HOW_MUCH  & plan 1 tables": 0.18
"says HOW_MUCH  & plan 2 tables": -0.11
"says HOW_MUCH  & plan by a column": -0.04
"says HOW_MUCH  & plan by a time": -0.04
"says HOW_MUCH  & plan by things": -0.05
"says HOW_MUCH  & plan figure": 0.17
"says HOW_MUCH  & plan several groups": -0.09
"says HOW_MUCH  & plan several measures": -0.05
"says HOW_MUCH  & plan shows avg": -0.11
"says HOW_MUCH  & plan shows sum": 0.09
"says HOW_MUCH  & plan table": -0.11
"says HOW_MUCH & edit adds group": 0.05
"says HOW_MUCH & edit afresh": -0.05
"says HOW_MUCH & edit drops condition": -0.04
"says HOW_MUCH & edit goes on": 0.12
"says HOW_MUCH & edit lessens group": 0.06
"says HOW_MUCH & edit replaces list": 0.06
"says HOW_MUCH & edit replaces measure": 0.10
"says HOW_MUCH & edit sets condition": 0.05
"says HOW_MUCH & edit sets group": -0.06
"says HOW_MUCH & plan 1 tables": 0.26
"says HOW_MUCH & plan 2 tables": -0.14
"says HOW_MUCH & plan by a time": -0.06
"says HOW_MUCH & plan by things": -0.05
"says HOW_MUCH & plan figure": 0.19
"says HOW_MUCH & plan limit 1": 0.06
"says HOW_MUCH & plan several groups": -0.08
"says HOW_MUCH & plan shows Arithmetic": 0.05
"says HOW_MUCH & plan shows Metric": 0.08
"says HOW_MUCH & plan shows Summary": -0.07
"says HOW_MUCH & plan shows avg": -0.08
"says HOW_MUCH & plan shows sum": 0.16
"says HOW_MUCH & plan table": -0.10
"says HOW_MUCH & plan where Among": -0.12
"says HOW_MUCH & plan where InPlan": -0.06
"says HOW_MUCH & plan where InResult": 0.09
"says HOW_MUCH age": 0.21
"says HOW_MUCH age & plan 1 tables": 0.05
"says HOW_MUCH age & plan shows avg": 0.06
"says HOW_MUCH duration": 0.06
"says HOW_MUCH duration & plan 1 tables": 0.08
"says HOW_MUCH duration & plan 2 tables": -0.04
"says HOW_MUCH money": -0.24
"says HOW_MUCH money & edit keeps group": 0.04
"says HOW_MUCH money & edit keeps measure": -0.07
"says HOW_MUCH money & edit replaces group": -0.06
"says HOW_MUCH money & edit replaces measure": 0.06
"says HOW_MUCH money & edit sets group": -0.06
"says HOW_MUCH money & plan 1 tables": -0.06
"says HOW_MUCH money & plan by events": -0.07
"says HOW_MUCH money & plan several groups": -0.07
"says HOW_MUCH money & plan shows Summary": -0.08
"says HOW_MUCH money & plan shows avg": -0.04
"says HOW_MUCH money & plan table": -0.07
"says HOW_MUCH money & plan where Among": -0.07
"says IN": 0.06
"says IN & edit adds condition": -0.08
"says IN & edit adds group": -0.06
"says IN & edit adds list": -0.10
"says IN & edit adds measure": -0.15
"says IN & edit drops condition": 0.07
"says IN & edit drops group": 0.11
"says IN & edit drops selection": -0.08
"says IN & edit keeps condition": -0.09
"says IN & edit keeps group": 0.16
"says IN & edit keeps measure": 0.08
"says IN & edit keeps period": -0.10
"says IN & edit keeps view": -0.12
"says IN & edit lessens group": -0.07
"says IN & edit lessens measure": 0.08
"says IN & edit opens": 0.06
"says IN & edit replaces condition": -0.07
"says IN & edit replaces group": -0.21
"says IN & edit replaces list": 0.11
"says IN & edit replaces measure": -0.05
"says IN & edit replaces period": -0.09
"says IN & edit replaces selection": 0.05
"says IN & edit replaces view": -0.07
"says IN & edit sets condition": 0.08
"says IN & edit sets list": 0.13
"says IN & edit sets measure": -0.05
"says IN & edit sets period": 0.09
"says IN & edit sets selection": 0.13
"says IN & edit sets view": 0.09
"says IN & plan 2 tables": -0.12
"says IN & plan 3 tables": 0.15
"says IN & plan by a column": -0.06
"says IN & plan by a time": -0.27
"says IN & plan by things": 0.08
"says IN & plan figure": 0.11
"says IN & plan limit": 0.07
"says IN & plan limit within": 0.14
"says IN & plan list": -0.05
"says IN & plan several groups": -0.06
"says IN & plan several measures": -0.27
"says IN & plan shows Arithmetic": -0.04
"says IN & plan shows Count": 0.05
"says IN & plan shows Metric": 0.05
"says IN & plan shows Percent": -0.10
"says IN & plan shows Shifted": -0.07
"says IN & plan shows Window": 0.04
"says IN & plan shows a change": -0.10
"says IN & plan shows avg": -0.14
"says IN & plan shows count": -0.05
"says IN & plan shows sum": -0.07
"says IN & plan sorted": -0.15
"says IN & plan table": -0.05
"says IN & plan threshold": 0.05
"says IN & plan where Among": 0.18
"says IN & plan where Compare": -0.06
"says IN & plan where Contains": -0.07
"says IN & plan where During": -0.15
"says IN & plan where InPlan": -0.18
"says IN & plan where InResult": 0.20
"says IN & plan where not Blank": 0.07
"says IN & plan where not Exists": 0.06
"says INSTEAD": 0.06
"says INSTEAD & edit adds condition": -0.08
"says INSTEAD & edit adds group": -0.20
"says INSTEAD & edit adds measure": -0.23
"says INSTEAD & edit afresh": 0.05
"says INSTEAD & edit drops group": -0.12
"says INSTEAD & edit drops list": 0.06
"says INSTEAD & edit drops measure": 0.07
"says INSTEAD & edit drops selection": -0.09
"says INSTEAD & edit drops view": -0.15
"says INSTEAD & edit keeps condition": -0.12
"says INSTEAD & edit keeps group": 0.29
"says INSTEAD & edit keeps list": -0.05
"says INSTEAD & edit keeps measure": -0.05
"says INSTEAD & edit keeps selection": 0.13
"says INSTEAD & edit keeps view": 0.07
"says INSTEAD & edit lessens group": -0.04
"says INSTEAD & edit lessens measure": 0.05
"says INSTEAD & edit replaces condition": 0.11
"says INSTEAD & edit replaces group": 0.12
"says INSTEAD & edit replaces list": -0.05
"says INSTEAD & edit replaces measure": 0.12
"says INSTEAD & edit replaces period": 0.08
"says INSTEAD & edit replaces selection": -0.04
"says INSTEAD & edit replaces view": 0.09
"says INSTEAD & edit sets condition": -0.08
"says INSTEAD & edit sets group": -0.12
"says INSTEAD & edit sets list": -0.06
"says INSTEAD & edit sets period": 0.06
"says INSTEAD & edit sets selection": -0.11
"says INSTEAD & edit sets view": -0.09
"says INSTEAD & plan 1 tables": -0.19
"says INSTEAD & plan 2 tables": 0.13
"says INSTEAD & plan 3 tables": 0.07
"says INSTEAD & plan by a time": 0.10
"says INSTEAD & plan figure": -0.04
"says INSTEAD & plan limit": -0.06
"says INSTEAD & plan limit 1": 0.07
"says INSTEAD & plan several groups": -0.05
"says INSTEAD & plan several measures": -0.13
"says INSTEAD & plan shows Arithmetic": 0.08
"says INSTEAD & plan shows Metric": -0.13
"says INSTEAD & plan shows Percent": 0.07
"says INSTEAD & plan shows Shifted": 0.04
"says INSTEAD & plan shows a change": 0.04
"says INSTEAD & plan shows avg": -0.10
"says INSTEAD & plan shows sum": -0.05
"says INSTEAD & plan table": 0.08
"says INSTEAD & plan threshold": -0.04
"says INSTEAD & plan where Blank": 0.08
"says INSTEAD & plan where Compare": -0.06
"says INSTEAD & plan where During": 0.17
"says INSTEAD & plan where InPlan": 0.06
"says INSTEAD & plan where InResult": -0.19
"says INSTEAD & plan where not Blank": -0.10
"says INSTEAD_OF & edit drops group": -0.10
"says INSTEAD_OF & edit keeps measure": 0.06
"says INSTEAD_OF & edit keeps period": 0.05
"says INSTEAD_OF & plan 1 tables": -0.04
"says INSTEAD_OF & plan by a column": 0.07
"says INSTEAD_OF & plan by things": 0.06
"says INSTEAD_OF & plan figure": -0.09
"says INSTEAD_OF & plan several groups": 0.05
"says INSTEAD_OF & plan table": 0.10
"says INSTEAD_OF & plan where During": 0.05
"says IN_A_ROW": 0.19
"says IN_A_ROW & plan 1 tables": 0.05
"says IN_A_ROW & plan by events": -0.12
"says IN_A_ROW & plan by things": 0.06
"says IN_A_ROW & plan list": 0.14
"says IN_A_ROW & plan several groups": -0.10
"says IN_A_ROW & plan shows Count": -0.09
"says IN_A_ROW & plan table": -0.09
"says IN_A_ROW & plan where InPlan": 0.09
"says IN_UNIT": 0.11
"says IN_UNIT & edit goes on": -0.08
"says IN_UNIT & edit keeps condition": -0.05
"says IN_UNIT & edit keeps group": -0.07
"says IN_UNIT & edit keeps period": -0.09
"says IN_UNIT & edit opens": 0.13
"says IN_UNIT & edit sets measure": -0.11
"says IN_UNIT & plan 1 tables": 0.08
"says IN_UNIT & plan by a column": -0.07
"says IN_UNIT & plan figure": 0.11
"says IN_UNIT & plan several groups": -0.05
"says IN_UNIT & plan shows avg": -0.05
"says IN_UNIT & plan shows sum": 0.06
"says IN_UNIT & plan table": -0.09
"says IN_UNIT & plan where During": -0.12
"says IN_UNIT & plan where InResult": -0.08
"says IT": -0.14
"says IT & edit adds condition": -0.05
"says IT & edit adds measure": -0.08
"says IT & edit drops condition": -0.11
"says IT & edit drops list": -0.21
"says IT & edit drops measure": 0.08
"says IT & edit drops period": -0.04
"says IT & edit drops selection": 0.04
"says IT & edit drops view": 0.07
"says IT & edit goes on": -0.05
"says IT & edit keeps condition": 0.13
"says IT & edit keeps group": 0.05
"says IT & edit keeps list": 0.09
"says IT & edit keeps measure": -0.07
"says IT & edit keeps period": 0.12
"says IT & edit keeps view": -0.09
"says IT & edit lessens condition": 0.05
"says IT & edit lessens group": -0.07
"says IT & edit opens": 0.05
"says IT & edit replaces condition": -0.13
"says IT & edit replaces measure": 0.15
"says IT & edit replaces period": -0.06
"says IT & edit sets condition": -0.13
"says IT & edit sets group": -0.08
"says IT & edit sets list": 0.19
"says IT & edit sets measure": -0.09
"says IT & edit sets period": 0.09
"says IT & edit sets view": 0.08
"says IT & plan 1 tables": -0.13
"says IT & plan 2 tables": 0.07
"says IT & plan by a column": -0.06
"says IT & plan by a time": -0.06
"says IT & plan by events": -0.07
"says IT & plan by things": 0.06
"says IT & plan limit 1": 0.06
"says IT & plan list": -0.14
"says IT & plan several groups": 0.06
"says IT & plan shows Arithmetic": -0.05
"says IT & plan shows Count": 0.32
"says IT & plan shows Metric": 0.09
"says IT & plan shows Part": 0.17
"says IT & plan shows Percent": -0.14
"says IT & plan shows Shifted": -0.05
"says IT & plan shows Window": 0.05
"says IT & plan shows a change": -0.05
"says IT & plan shows avg": -0.09
"says IT & plan shows count": 0.05
"says IT & plan shows min": -0.05
"says IT & plan shows sum": -0.13
"says IT & plan sorted": 0.04
"says IT & plan table": 0.11
"says IT & plan where Among": -0.09
"says IT & plan where Blank": -0.12
"says IT & plan where Compare": 0.05
"says IT & plan where During": 0.11
"says IT & plan where Exists": -0.06
"says IT & plan where InPlan": 0.05
"says IT & plan where InResult": 0.21
"says IT & plan where not Blank": 0.04
"says ITS": 0.16
"says ITS & edit drops condition": -0.05
"says ITS & edit drops measure": 0.08
"says ITS & edit drops selection": 0.05
"says ITS & edit keeps group": -0.11
"says ITS & edit opens": 0.08
"says ITS & edit replaces group": 0.07
"says ITS & edit sets condition": -0.06
"says ITS & edit sets list": 0.11
"says ITS & edit sets selection": 0.05
"says ITS & edit sets view": -0.05
"says ITS & plan by a column": 0.13
"says ITS & plan by a time": -0.06
"says ITS & plan by events": -0.09
"says ITS & plan by things": 0.10
"says ITS & plan figure": -0.08
"says ITS & plan list": 0.10
"says ITS & plan several measures": -0.06
"says ITS & plan shows Count": -0.10
"says ITS & plan where Among": 0.06
"says ITS & plan where InResult": 0.11
"says ITS & plan where Meets": -0.17
"says LEAVE & edit keeps measure": 0.06
"says LEAVE & plan table": 0.06
"says LENGTH": -0.15
"says LENGTH & edit keeps group": -0.05
"says LENGTH & edit keeps list": 0.06
"says LENGTH & edit replaces measure": -0.05
"says LENGTH & plan 2 tables": -0.06
"says LENGTH & plan by things": -0.06
"says LENGTH & plan several groups": 0.04
"says LENGTH & plan shows Arithmetic": -0.09
"says LENGTH & plan shows Metric": -0.09
"says LENGTH & plan shows Percent": -0.09
"says LENGTH & plan shows Shifted": -0.08
"says LENGTH & plan shows a change": -0.08
"says LENGTH & plan threshold": -0.06
"says LENGTH & plan where During": -0.04
"says LIST & edit adds condition": 0.12
"says LIST & edit drops condition": -0.13
"says LIST & edit drops measure": 0.05
"says LIST & edit drops selection": -0.09
"says LIST & edit goes on": 0.07
"says LIST & edit keeps condition": -0.09
"says LIST & edit keeps group": -0.23
"says LIST & edit keeps measure": -0.16
"says LIST & edit keeps period": 0.06
"says LIST & edit keeps selection": -0.04
"says LIST & edit opens": -0.05
"says LIST & edit replaces condition": -0.09
"says LIST & edit replaces group": 0.12
"says LIST & edit replaces measure": 0.14
"says LIST & edit sets condition": 0.07
"says LIST & edit sets group": 0.19
"says LIST & plan 1 tables": 0.12
"says LIST & plan 2 tables": -0.12
"says LIST & plan by a column": 0.05
"says LIST & plan by a time": 0.07
"says LIST & plan by events": 0.20
"says LIST & plan by things": -0.08
"says LIST & plan figure": -0.11
"says LIST & plan limit 1": -0.08
"says LIST & plan list": -0.08
"says LIST & plan several groups": 0.10
"says LIST & plan sorted": 0.14
"says LIST & plan table": 0.19
"says LIST & plan where Among": -0.06
"says LIST & plan where Compare": 0.05
"says LIST & plan where During": 0.08
"says LIST & plan where InPlan": 0.12
"says LIST & plan where InResult": -0.04
"says LIST & plan where Meets": 0.04
"says LIST & plan where not Exists": -0.08
"says MANY & edit keeps group": 0.06
"says MANY & edit opens": -0.03
"says MANY & plan by a column": -0.05
"says MANY & plan shows Count": 0.06
"says MANY & plan shows sum": -0.07
"says MEASURE": 0.40
"says MEASURE & edit adds condition": -0.06
"says MEASURE & edit adds group": 0.26
"says MEASURE & edit adds view": -0.13
"says MEASURE & edit afresh": 0.07
"says MEASURE & edit drops condition": -0.06
"says MEASURE & edit drops list": 0.12
"says MEASURE & edit drops period": -0.08
"says MEASURE & edit drops selection": -0.16
"says MEASURE & edit drops view": -0.07
"says MEASURE & edit goes back": 0.06
"says MEASURE & edit keeps group": 0.18
"says MEASURE & edit keeps list": 0.06
"says MEASURE & edit keeps measure": -0.11
"says MEASURE & edit keeps view": -0.08
"says MEASURE & edit lessens group": -0.15
"says MEASURE & edit replaces condition": -0.05
"says MEASURE & edit replaces group": -0.03
"says MEASURE & edit replaces list": -0.16
"says MEASURE & edit replaces measure": -0.08
"says MEASURE & edit replaces period": 0.03
"says MEASURE & edit replaces selection": -0.06
"says MEASURE & edit replaces view": 0.15
"says MEASURE & edit sets condition": -0.22
"says MEASURE & edit sets group": -0.27
"says MEASURE & edit sets measure": 0.13
"says MEASURE & edit sets period": -0.05
"says MEASURE & edit sets selection": -0.20
"says MEASURE & edit sets view": -0.06
"says MEASURE & plan 1 tables": -0.08
"says MEASURE & plan 3 tables": 0.17
"says MEASURE & plan by a time": 0.10
"says MEASURE & plan by events": -0.16
"says MEASURE & plan by things": -0.09
"says MEASURE & plan limit": 0.06
"says MEASURE & plan limit 1": -0.12
"says MEASURE & plan limit within": 0.12
"says MEASURE & plan list": 0.08
"says MEASURE & plan several groups": -0.07
"says MEASURE & plan several measures": -0.25
"says MEASURE & plan shows Arithmetic": -0.08
"says MEASURE & plan shows Metric": -0.26
"says MEASURE & plan shows Narrowed": 0.20
"says MEASURE & plan shows Percent": -0.08
"says MEASURE & plan shows Summary": 0.10
"says MEASURE & plan shows avg": -0.31
"says MEASURE & plan shows max": -0.12
"says MEASURE & plan shows median": -0.06
"says MEASURE & plan shows min": 0.05
"says MEASURE & plan shows sum": -0.14
"says MEASURE & plan sorted": 0.04
"says MEASURE & plan threshold": -0.21
"says MEASURE & plan where Among": 0.30
"says MEASURE & plan where Between": -0.04
"says MEASURE & plan where Compare": -0.08
"says MEASURE & plan where During": 0.05
"says MEASURE & plan where Exists": -0.10
"says MEASURE & plan where InPlan": -0.18
"says MEASURE & plan where InResult": -0.05
"says MEASURE & plan where Meets": -0.27
"says MEASURE & plan where not Among": 0.06
"says MEASURE & plan where not Blank": -0.20
"says MEASURE & plan where not Compare": 0.06
"says MEASURE & plan where not Exists": -0.20
"says MEASURE Arithmetic & edit afresh": -0.05
"says MEASURE Arithmetic & edit drops group": -0.04
"says MEASURE Arithmetic & edit goes on": 0.05
"says MEASURE Arithmetic & edit keeps group": 0.04
"says MEASURE Arithmetic & plan 1 tables": 0.07
"says MEASURE Arithmetic & plan 3 tables": -0.07
"says MEASURE Arithmetic & plan by a column": 0.08
"says MEASURE Arithmetic & plan figure": -0.05
"says MEASURE Arithmetic & plan several measures": 0.07
"says MEASURE Arithmetic & plan shows Arithmetic": 0.08
"says MEASURE Arithmetic & plan shows sum": 0.05
"says MEASURE Arithmetic & plan table": 0.06
"says MEASURE Loose": -0.05
"says MEASURE Loose & edit adds condition": 0.12
"says MEASURE Loose & edit adds group": 0.12
"says MEASURE Loose & edit adds measure": 0.07
"says MEASURE Loose & edit adds view": -0.13
"says MEASURE Loose & edit afresh": -0.10
"says MEASURE Loose & edit drops group": 0.08
"says MEASURE Loose & edit drops list": -0.04
"says MEASURE Loose & edit drops period": -0.07
"says MEASURE Loose & edit drops selection": -0.19
"says MEASURE Loose & edit drops view": -0.14
"says MEASURE Loose & edit keeps condition": -0.11
"says MEASURE Loose & edit keeps list": 0.08
"says MEASURE Loose & edit keeps measure": -0.20
"says MEASURE Loose & edit keeps period": 0.07
"says MEASURE Loose & edit opens": 0.10
"says MEASURE Loose & edit replaces condition": -0.10
"says MEASURE Loose & edit replaces group": -0.17
"says MEASURE Loose & edit replaces selection": -0.12
"says MEASURE Loose & edit replaces view": 0.20
"says MEASURE Loose & edit sets condition": -0.11
"says MEASURE Loose & edit sets group": -0.09
"says MEASURE Loose & edit sets list": 0.06
"says MEASURE Loose & edit sets period": -0.05
"says MEASURE Loose & edit sets selection": -0.15
"says MEASURE Loose & edit sets view": -0.07
"says MEASURE Loose & plan 1 tables": -0.13
"says MEASURE Loose & plan 2 tables": 0.07
"says MEASURE Loose & plan 3 tables": 0.04
"says MEASURE Loose & plan by a column": -0.32
"says MEASURE Loose & plan by a time": -0.09
"says MEASURE Loose & plan by events": 0.28
"says MEASURE Loose & plan by things": 0.15
"says MEASURE Loose & plan figure": -0.12
"says MEASURE Loose & plan limit within": -0.07
"says MEASURE Loose & plan list": 0.06
"says MEASURE Loose & plan several measures": -0.10
"says MEASURE Loose & plan shows Arithmetic": 0.12
"says MEASURE Loose & plan shows Metric": -0.12
"says MEASURE Loose & plan shows Narrowed": -0.09
"says MEASURE Loose & plan shows Part": 0.05
"says MEASURE Loose & plan shows Percent": 0.04
"says MEASURE Loose & plan shows Shifted": 0.05
"says MEASURE Loose & plan shows Window": 0.07
"says MEASURE Loose & plan shows a change": 0.05
"says MEASURE Loose & plan shows avg": -0.11
"says MEASURE Loose & plan sorted": 0.09
"says MEASURE Loose & plan threshold": -0.08
"says MEASURE Loose & plan where Among": 0.16
"says MEASURE Loose & plan where Between": -0.07
"says MEASURE Loose & plan where Compare": 0.09
"says MEASURE Loose & plan where During": 0.07
"says MEASURE Loose & plan where Exists": -0.05
"says MEASURE Loose & plan where InPlan": -0.09
"says MEASURE Loose & plan where InResult": 0.13
"says MEASURE Loose & plan where Meets": 0.13
"says MEASURE Loose & plan where not Blank": 0.05
"says MEASURE Loose & plan where not Exists": -0.13
"says MEASURE Metric": -0.26
"says MEASURE Metric & edit adds condition": -0.06
"says MEASURE Metric & edit adds group": -0.04
"says MEASURE Metric & edit adds list": -0.05
"says MEASURE Metric & edit adds measure": -0.06
"says MEASURE Metric & edit afresh": 0.08
"says MEASURE Metric & edit drops condition": 0.05
"says MEASURE Metric & edit drops group": -0.09
"says MEASURE Metric & edit drops list": 0.06
"says MEASURE Metric & edit drops view": -0.11
"says MEASURE Metric & edit keeps condition": -0.16
"says MEASURE Metric & edit keeps group": 0.13
"says MEASURE Metric & edit keeps list": -0.07
"says MEASURE Metric & edit keeps measure": 0.05
"says MEASURE Metric & edit opens": -0.17
"says MEASURE Metric & edit replaces list": 0.08
"says MEASURE Metric & edit replaces measure": 0.09
"says MEASURE Metric & edit sets list": -0.05
"says MEASURE Metric & edit sets period": 0.05
"says MEASURE Metric & plan 1 tables": -0.22
"says MEASURE Metric & plan 2 tables": 0.09
"says MEASURE Metric & plan 3 tables": 0.06
"says MEASURE Metric & plan by a column": -0.07
"says MEASURE Metric & plan by a time": 0.17
"says MEASURE Metric & plan by events": -0.11
"says MEASURE Metric & plan by things": -0.07
"says MEASURE Metric & plan figure": -0.04
"says MEASURE Metric & plan several groups": -0.16
"says MEASURE Metric & plan several measures": -0.15
"says MEASURE Metric & plan shows Metric": -0.18
"says MEASURE Metric & plan shows Narrowed": 0.13
"says MEASURE Metric & plan shows avg": -0.07
"says MEASURE Metric & plan shows sum": -0.07
"says MEASURE Metric & plan where Compare": -0.07
"says MEASURE Metric & plan where During": 0.06
"says MEASURE Metric & plan where InResult": -0.14
"says MEASURE Metric & plan where Meets": -0.17
"says MEASURE Metric & plan where not Exists": -0.05
"says MEASURE Narrowed": 0.03
"says MEASURE Narrowed & edit adds condition": -0.08
"says MEASURE Narrowed & edit adds group": -0.05
"says MEASURE Narrowed & edit drops condition": 0.07
"says MEASURE Narrowed & edit drops group": 0.07
"says MEASURE Narrowed & edit drops view": 0.11
"says MEASURE Narrowed & edit keeps group": -0.11
"says MEASURE Narrowed & edit keeps measure": 0.04
"says MEASURE Narrowed & edit keeps period": 0.07
"says MEASURE Narrowed & edit keeps view": -0.06
"says MEASURE Narrowed & edit replaces group": 0.05
"says MEASURE Narrowed & edit replaces measure": -0.04
"says MEASURE Narrowed & edit sets list": -0.11
"says MEASURE Narrowed & edit sets view": 0.12
"says MEASURE Narrowed & plan by a column": 0.07
"says MEASURE Narrowed & plan by events": -0.08
"says MEASURE Narrowed & plan several groups": -0.10
"says MEASURE Narrowed & plan shows Narrowed": 0.08
"says MEASURE Narrowed & plan shows Part": -0.12
"says MEASURE Narrowed & plan shows avg": -0.10
"says MEASURE Narrowed & plan shows sum": -0.05
"says MEASURE Narrowed & plan table": 0.06
"says MEASURE Narrowed & plan where Among": 0.28
"says MEASURE Narrowed & plan where Blank": -0.05
"says MEASURE Narrowed & plan where During": 0.08
"says MEASURE Narrowed & plan where InResult": -0.06
"says MEASURE Narrowed & plan where Meets": -0.18
"says MEASURE Of": -0.12
"says MEASURE Of & edit goes on": -0.06
"says MEASURE Of & edit keeps group": -0.04
"says MEASURE Of & plan 2 tables": -0.04
"says MEASURE Of & plan by a time": 0.07
"says MEASURE Of & plan figure": -0.07
"says MEASURE Of & plan shows avg": -0.04
"says MEASURE Of & plan where Among": 0.09
"says MEASURE Part": -0.30
"says MEASURE Part & edit goes on": -0.06
"says MEASURE Part & plan 1 tables": -0.11
"says MEASURE Part & plan by a column": -0.08
"says MEASURE Part & plan by things": 0.05
"says MEASURE Part & plan shows Count": -0.07
"says MEASURE Part & plan shows Part": -0.07
"says MEASURE Some": 0.11
"says MEASURE Some & edit adds group": -0.04
"says MEASURE Some & edit afresh": -0.04
"says MEASURE Some & edit drops selection": 0.06
"says MEASURE Some & edit goes on": 0.11
"says MEASURE Some & edit keeps condition": 0.12
"says MEASURE Some & edit keeps group": 0.10
"says MEASURE Some & edit keeps list": -0.09
"says MEASURE Some & edit keeps measure": 0.04
"says MEASURE Some & edit keeps period": 0.04
"says MEASURE Some & edit opens": -0.06
"says MEASURE Some & edit sets list": 0.08
"says MEASURE Some & edit sets measure": 0.04
"says MEASURE Some & plan 1 tables": 0.23
"says MEASURE Some & plan 2 tables": -0.15
"says MEASURE Some & plan 3 tables": -0.06
"says MEASURE Some & plan by a column": 0.06
"says MEASURE Some & plan by events": 0.10
"says MEASURE Some & plan figure": -0.07
"says MEASURE Some & plan several measures": -0.13
"says MEASURE Some & plan shows Percent": 0.08
"says MEASURE Some & plan table": 0.10
"says MEASURE Some & plan where Compare": 0.07
"says MEASURE Summary": 0.17
"says MEASURE Summary & edit adds group": -0.10
"says MEASURE Summary & edit adds measure": 0.08
"says MEASURE Summary & edit afresh": 0.10
"says MEASURE Summary & edit drops condition": 0.06
"says MEASURE Summary & edit drops group": 0.11
"says MEASURE Summary & edit drops list": 0.05
"says MEASURE Summary & edit goes on": -0.07
"says MEASURE Summary & edit keeps condition": 0.06
"says MEASURE Summary & edit keeps group": -0.04
"says MEASURE Summary & edit lessens group": 0.07
"says MEASURE Summary & edit replaces measure": -0.07
"says MEASURE Summary & edit sets group": -0.05
"says MEASURE Summary & plan 2 tables": 0.04
"says MEASURE Summary & plan by a column": -0.09
"says MEASURE Summary & plan by a time": 0.06
"says MEASURE Summary & plan by events": -0.14
"says MEASURE Summary & plan by things": -0.07
"says MEASURE Summary & plan figure": 0.15
"says MEASURE Summary & plan several groups": -0.19
"says MEASURE Summary & plan several measures": -0.09
"says MEASURE Summary & plan shows Arithmetic": -0.18
"says MEASURE Summary & plan shows Metric": 0.08
"says MEASURE Summary & plan shows Part": 0.17
"says MEASURE Summary & plan shows Percent": -0.19
"says MEASURE Summary & plan shows Summary": 0.14
"says MEASURE Summary & plan shows avg": 0.07
"says MEASURE Summary & plan shows sum": -0.14
"says MEASURE Summary & plan table": -0.11
"says MEASURE Summary & plan where During": -0.16
"says MEASURE Summary & plan where InPlan": 0.05
"says MEASURE Summary & plan where InResult": -0.05
"says MEASURE count of a column": -0.58
"says MEASURE count of a column & edit drops group": 0.05
"says MEASURE count of a column & edit drops selection": -0.05
"says MEASURE count of a column & edit drops view": 0.07
"says MEASURE count of a column & edit keeps condition": -0.05
"says MEASURE count of a column & edit keeps group": -0.05
"says MEASURE count of a column & edit opens": -0.12
"says MEASURE count of a column & plan 1 tables": -0.09
"says MEASURE count of a column & plan 2 tables": -0.05
"says MEASURE count of a column & plan by a column": -0.15
"says MEASURE count of a column & plan several measures": -0.04
"says MEASURE count of a column & plan shows Count": -0.13
"says MEASURE count of a column & plan table": -0.19
"says MEASURE count of a column & plan where Among": -0.08
"says MEASURE count of a column & plan where Compare": -0.11
"says MEASURE count of a column & plan where During": -0.15
"says MEASURE count of a column & plan where InResult": -0.05
"says MEASURE count of events": 0.21
"says MEASURE count of events & edit adds condition": 0.18
"says MEASURE count of events & edit adds group": 0.11
"says MEASURE count of events & edit afresh": -0.11
"says MEASURE count of events & edit drops condition": 0.09
"says MEASURE count of events & edit drops group": 0.21
"says MEASURE count of events & edit drops selection": 0.08
"says MEASURE count of events & edit goes on": -0.05
"says MEASURE count of events & edit keeps condition": -0.16
"says MEASURE count of events & edit keeps group": -0.17
"says MEASURE count of events & edit keeps list": -0.09
"says MEASURE count of events & edit keeps measure": -0.08
"says MEASURE count of events & edit keeps period": -0.11
"says MEASURE count of events & edit opens": 0.21
"says MEASURE count of events & edit replaces condition": -0.07
"says MEASURE count of events & edit replaces group": -0.17
"says MEASURE count of events & edit replaces measure": -0.09
"says MEASURE count of events & edit sets condition": 0.05
"says MEASURE count of events & edit sets group": 0.05
"says MEASURE count of events & edit sets period": -0.04
"says MEASURE count of events & plan 2 tables": 0.11
"says MEASURE count of events & plan by a column": -0.06
"says MEASURE count of events & plan by a time": -0.06
"says MEASURE count of events & plan by events": 0.05
"says MEASURE count of events & plan by things": 0.04
"says MEASURE count of events & plan figure": 0.09
"says MEASURE count of events & plan limit 1": -0.07
"says MEASURE count of events & plan several groups": 0.08
"says MEASURE count of events & plan several measures": 0.08
"says MEASURE count of events & plan shows Arithmetic": -0.05
"says MEASURE count of events & plan shows Narrowed": 0.07
"says MEASURE count of events & plan shows Percent": -0.04
"says MEASURE count of events & plan shows Shifted": -0.05
"says MEASURE count of events & plan shows a change": -0.05
"says MEASURE count of events & plan shows avg": 0.06
"says MEASURE count of events & plan shows sum": -0.05
"says MEASURE count of events & plan table": -0.04
"says MEASURE count of events & plan where Among": 0.21
"says MEASURE count of events & plan where Blank": 0.09
"says MEASURE count of events & plan where Compare": 0.08
"says MEASURE count of events & plan where InPlan": 0.06
"says MEASURE count of events & plan where InResult": 0.05
"says MEASURE count of events & plan where Meets": 0.23
"says MEASURE count of events & plan where not Among": -0.10
"says MEASURE count of events & plan where not Blank": 0.06
"says MEASURE count of events & plan where not Compare": 0.06
"says MEASURE count of these a pronoun": -0.20
"says MEASURE count of these a pronoun & edit adds condition": 0.05
"says MEASURE count of these a pronoun & edit drops condition": -0.07
"says MEASURE count of these a pronoun & edit drops group": -0.10
"says MEASURE count of these a pronoun & edit replaces group": 0.09
"says MEASURE count of these a pronoun & edit replaces measure": -0.05
"says MEASURE count of these a pronoun & edit sets condition": 0.05
"says MEASURE count of these a pronoun & edit sets list": 0.05
"says MEASURE count of these a pronoun & plan by a column": 0.09
"says MEASURE count of these a pronoun & plan figure": -0.15
"says MEASURE count of these a pronoun & plan shows Count": -0.05
"says MEASURE count of these a pronoun & plan table": 0.10
"says MEASURE count of these a pronoun & plan where Among": 0.07
"says MEASURE count of these a pronoun & plan where InResult": 0.08
"says MEASURE count of things": 0.23
"says MEASURE count of things & edit adds group": -0.07
"says MEASURE count of things & edit drops condition": 0.07
"says MEASURE count of things & edit drops list": 0.05
"says MEASURE count of things & edit keeps condition": 0.06
"says MEASURE count of things & edit keeps group": -0.10
"says MEASURE count of things & edit keeps list": -0.05
"says MEASURE count of things & edit replaces measure": 0.13
"says MEASURE count of things & edit sets list": -0.09
"says MEASURE count of things & edit sets measure": -0.06
"says MEASURE count of things & plan 1 tables": 0.05
"says MEASURE count of things & plan 2 tables": 0.09
"says MEASURE count of things & plan 3 tables": -0.08
"says MEASURE count of things & plan by a column": -0.23
"says MEASURE count of things & plan by a time": -0.05
"says MEASURE count of things & plan figure": 0.18
"says MEASURE count of things & plan several groups": -0.17
"says MEASURE count of things & plan several measures": -0.13
"says MEASURE count of things & plan shows Count": 0.21
"says MEASURE count of things & plan shows avg": -0.06
"says MEASURE count of things & plan shows sum": -0.10
"says MEASURE count of things & plan table": -0.13
"says MEASURE count of things & plan where Among": -0.15
"says MEASURE count of things & plan where Blank": -0.10
"says MEASURE count of things & plan where Compare": -0.07
"says MEASURE count of things & plan where During": -0.08
"says MEASURE count of things & plan where Exists": -0.09
"says MEASURE count of things & plan where InPlan": 0.12
"says MEASURE count of things & plan where InResult": -0.14
"says MEASURE count of things & plan where not Blank": -0.07
"says MEASURE count of unnamed": 0.25
"says MEASURE count of unnamed & edit adds condition": 0.09
"says MEASURE count of unnamed & edit adds group": 0.07
"says MEASURE count of unnamed & edit drops condition": -0.04
"says MEASURE count of unnamed & edit drops selection": 0.05
"says MEASURE count of unnamed & edit keeps period": 0.12
"says MEASURE count of unnamed & edit sets measure": 0.05
"says MEASURE count of unnamed & edit sets view": 0.04
"says MEASURE count of unnamed & plan by a column": 0.17
"says MEASURE count of unnamed & plan by a time": 0.06
"says MEASURE count of unnamed & plan by things": -0.14
"says MEASURE count of unnamed & plan several groups": 0.06
"says MEASURE count of unnamed & plan several measures": 0.11
"says MEASURE count of unnamed & plan shows Count": 0.15
"says MEASURE count of unnamed & plan shows Metric": -0.04
"says MEASURE count of unnamed & plan shows Part": 0.05
"says MEASURE count of unnamed & plan where Among": 0.13
"says MEASURE count of unnamed & plan where Compare": -0.11
"says MEASURE count of unnamed & plan where InPlan": -0.04
"says MEASURE count of unnamed & plan where InResult": 0.20
"says MEASURE_UNIT": -0.13
"says MEASURE_UNIT & edit adds measure": 0.05
"says MEASURE_UNIT & edit drops group": 0.06
"says MEASURE_UNIT & edit keeps condition": 0.05
"says MEASURE_UNIT & edit keeps measure": 0.05
"says MEASURE_UNIT & edit keeps period": 0.08
"says MEASURE_UNIT & edit opens": -0.07
"says MEASURE_UNIT & edit replaces measure": -0.08
"says MEASURE_UNIT & plan 1 tables": -0.09
"says MEASURE_UNIT & plan list": -0.08
"says MEASURE_UNIT & plan several groups": 0.07
"says MEASURE_UNIT & plan several measures": -0.08
"says MEASURE_UNIT & plan shows Metric": -0.04
"says MEASURE_UNIT & plan shows Percent": 0.10
"says MEASURE_UNIT & plan shows avg": 0.08
"says MEASURE_UNIT & plan shows sum": 0.05
"says MEASURE_UNIT & plan table": 0.06
"says MEASURE_UNIT & plan where Compare": 0.09
"says MORE & edit adds condition": -0.08
"says MORE & edit adds group": -0.14
"says MORE & edit drops group": 0.05
"says MORE & edit drops measure": -0.06
"says MORE & edit drops selection": 0.05
"says MORE & edit keeps condition": -0.10
"says MORE & edit keeps group": 0.09
"says MORE & edit keeps list": 0.06
"says MORE & edit keeps measure": -0.08
"says MORE & edit keeps period": 0.11
"says MORE & edit replaces condition": 0.08
"says MORE & edit replaces group": 0.09
"says MORE & edit replaces measure": 0.04
"says MORE & edit replaces view": 0.11
"says MORE & edit sets condition": 0.06
"says MORE & edit sets list": 0.05
"says MORE & edit sets view": -0.11
"says MORE & plan 1 tables": 0.10
"says MORE & plan 2 tables": -0.09
"says MORE & plan by a time": -0.12
"says MORE & plan by things": 0.10
"says MORE & plan figure": -0.11
"says MORE & plan list": -0.09
"says MORE & plan several groups": -0.06
"says MORE & plan shows Metric": -0.17
"says MORE & plan shows sum": 0.08
"says MORE & plan table": 0.19
"says MORE & plan threshold": 0.05
"says MORE & plan where Among": -0.06
"says MORE & plan where During": 0.09
"says MORE & plan where Exists": -0.08
"says MORE & plan where InResult": 0.12
"says MOST": 0.08
"says MOST & edit adds group": -0.11
"says MOST & edit adds list": 0.23
"says MOST & edit adds measure": 0.08
"says MOST & edit drops condition": -0.05
"says MOST & edit drops group": -0.08
"says MOST & edit drops list": -0.05
"says MOST & edit drops measure": 0.14
"says MOST & edit drops selection": 0.09
"says MOST & edit drops view": 0.15
"says MOST & edit goes on": -0.09
"says MOST & edit keeps condition": 0.10
"says MOST & edit keeps measure": -0.11
"says MOST & edit keeps period": 0.04
"says MOST & edit keeps selection": 0.05
"says MOST & edit keeps view": -0.08
"says MOST & edit lessens group": -0.09
"says MOST & edit opens": 0.05
"says MOST & edit replaces condition": -0.07
"says MOST & edit replaces group": 0.19
"says MOST & edit replaces list": -0.23
"says MOST & edit replaces measure": -0.13
"says MOST & edit replaces selection": -0.13
"says MOST & edit replaces view": -0.09
"says MOST & edit sets condition": -0.06
"says MOST & edit sets list": -0.06
"says MOST & edit sets selection": 0.06
"says MOST & plan 1 tables": 0.06
"says MOST & plan 3 tables": -0.05
"says MOST & plan by a column": -0.24
"says MOST & plan by a time": -0.30
"says MOST & plan by events": 0.25
"says MOST & plan by things": 0.19
"says MOST & plan figure": 0.04
"says MOST & plan limit": 0.05
"says MOST & plan limit 1": 0.06
"says MOST & plan list": 0.12
"says MOST & plan shows Arithmetic": -0.05
"says MOST & plan shows Count": -0.06
"says MOST & plan shows Narrowed": -0.15
"says MOST & plan shows Percent": -0.10
"says MOST & plan shows Summary": -0.06
"says MOST & plan shows Window": -0.09
"says MOST & plan shows a change": -0.07
"says MOST & plan shows avg": 0.23
"says MOST & plan shows max": 0.05
"says MOST & plan shows min": -0.07
"says MOST & plan shows sum": 0.12
"says MOST & plan sorted": -0.06
"says MOST & plan table": -0.15
"says MOST & plan threshold": -0.09
"says MOST & plan where Blank": 0.07
"says MOST & plan where Compare": -0.05
"says MOST & plan where During": -0.07
"says MOST & plan where Exists": 0.08
"says MOST & plan where InPlan": -0.13
"says MOST & plan where InResult": -0.09
"says MOST & plan where Meets": 0.07
"says MOST & plan where not Among": 0.08
"says MOST & plan where not Blank": -0.07
"says MOVING": 0.07
"says NEW": 0.47
"says NEW & edit opens": 0.12
"says NEW & plan 1 tables": 0.07
"says NEW & plan 2 tables": 0.05
"says NEW & plan figure": 0.16
"says NEW & plan shows Count": 0.19
"says NEW & plan where During": 0.06
"says NEW_TOPIC": 0.25
"says NEW_TOPIC & edit opens": 0.06
"says NEW_TOPIC & plan 1 tables": 0.14
"says NEW_TOPIC & plan 2 tables": -0.08
"says NEW_TOPIC & plan by a column": -0.08
"says NEW_TOPIC & plan by a time": -0.13
"says NEW_TOPIC & plan by events": -0.10
"says NEW_TOPIC & plan by things": 0.08
"says NEW_TOPIC & plan figure": 0.21
"says NEW_TOPIC & plan several groups": -0.10
"says NEW_TOPIC & plan several measures": -0.05
"says NEW_TOPIC & plan shows Count": 0.10
"says NEW_TOPIC & plan shows sum": 0.08
"says NEW_TOPIC & plan table": -0.10
"says NEW_TOPIC & plan where Among": 0.07
"says NEW_TOPIC & plan where During": 0.07
"says NEW_TOPIC & plan where Meets": -0.08
"says NO": 0.30
"says NO & edit adds condition": -0.07
"says NO & edit adds measure": 0.05
"says NO & edit afresh": 0.22
"says NO & edit drops group": 0.05
"says NO & edit drops measure": -0.05
"says NO & edit goes on": -0.26
"says NO & edit keeps group": -0.13
"says NO & edit keeps measure": -0.05
"says NO & edit keeps period": -0.06
"says NO & edit opens": 0.12
"says NO & edit replaces measure": -0.05
"says NO & edit sets group": -0.06
"says NO & plan 1 tables": -0.22
"says NO & plan 2 tables": 0.39
"says NO & plan 3 tables": -0.10
"says NO & plan by a column": -0.12
"says NO & plan figure": 0.15
"says NO & plan shows sum": 0.15
"says NO & plan table": -0.05
"says NO & plan where Among": -0.04
"says NO & plan where Blank": 0.07
"says NO & plan where During": -0.14
"says NO & plan where not Compare": 0.05
"says NONE_AT_ALL": -0.08
"says NOT": -0.05
"says NOT & edit keeps measure": -0.05
"says NOT & plan list": 0.07
"says NOT & plan shows Metric": -0.05
"says NOT & plan table": -0.10
"says NOT & plan where Among": -0.08
"says NOT & plan where Blank": -0.10
"says NOT & plan where not Exists": 0.06
"says NOUN": 0.26
"says NOUN & edit adds condition": -0.12
"says NOUN & edit adds group": 0.05
"says NOUN & edit adds measure": -0.23
"says NOUN & edit adds view": -0.07
"says NOUN & edit drops condition": 0.21
"says NOUN & edit drops list": -0.06
"says NOUN & edit drops measure": 0.07
"says NOUN & edit drops period": 0.16
"says NOUN & edit keeps condition": 0.15
"says NOUN & edit keeps group": -0.19
"says NOUN & edit keeps measure": 0.31
"says NOUN & edit keeps period": 0.11
"says NOUN & edit keeps selection": -0.23
"says NOUN & edit keeps view": 0.24
"says NOUN & edit lessens condition": -0.05
"says NOUN & edit lessens group": -0.13
"says NOUN & edit lessens measure": 0.11
"says NOUN & edit opens": 0.04
"says NOUN & edit replaces condition": -0.10
"says NOUN & edit replaces group": 0.16
"says NOUN & edit replaces list": 0.20
"says NOUN & edit replaces measure": -0.16
"says NOUN & edit replaces period": -0.08
"says NOUN & edit replaces view": -0.16
"says NOUN & edit sets group": 0.08
"says NOUN & edit sets measure": -0.17
"says NOUN & edit sets period": -0.09
"says NOUN & edit sets selection": 0.18
"says NOUN & edit sets view": -0.20
"says NOUN & plan 1 tables": -0.08
"says NOUN & plan 2 tables": 0.21
"says NOUN & plan 3 tables": -0.08
"says NOUN & plan by a column": 0.15
"says NOUN & plan by a time": 0.05
"says NOUN & plan by events": -0.04
"says NOUN & plan by things": -0.27
"says NOUN & plan limit": -0.07
"says NOUN & plan limit 1": 0.08
"says NOUN & plan limit within": 0.04
"says NOUN & plan list": 0.03
"says NOUN & plan several groups": -0.13
"says NOUN & plan several measures": -0.17
"says NOUN & plan shows Arithmetic": -0.08
"says NOUN & plan shows Count": -0.08
"says NOUN & plan shows Metric": -0.08
"says NOUN & plan shows Narrowed": 0.07
"says NOUN & plan shows Part": 0.19
"says NOUN & plan shows Shifted": 0.04
"says NOUN & plan shows avg": -0.14
"says NOUN & plan shows count": -0.10
"says NOUN & plan shows min": 0.04
"says NOUN & plan shows sum": -0.27
"says NOUN & plan where Blank": -0.11
"says NOUN & plan where Compare": -0.14
"says NOUN & plan where During": 0.11
"says NOUN & plan where Exists": 0.19
"says NOUN & plan where InResult": 0.32
"says NOUN & plan where Meets": -0.18
"says NOUN & plan where not Among": -0.25
"says NOUN & plan where not During": -0.04
"says NOUN & plan where not InResult": -0.06
"says NOUN & plan where not Meets": -0.07
"says NUMBER": 0.21
"says NUMBER & edit adds group": -0.22
"says NUMBER & edit adds list": 0.31
"says NUMBER & edit adds measure": -0.06
"says NUMBER & edit adds selection": -0.08
"says NUMBER & edit drops group": 0.16
"says NUMBER & edit drops list": 0.05
"says NUMBER & edit drops measure": -0.17
"says NUMBER & edit drops view": 0.16
"says NUMBER & edit goes on": -0.07
"says NUMBER & edit keeps condition": -0.20
"says NUMBER & edit keeps list": -0.08
"says NUMBER & edit keeps measure": 0.08
"says NUMBER & edit keeps period": -0.09
"says NUMBER & edit keeps selection": -0.10
"says NUMBER & edit keeps view": -0.19
"says NUMBER & edit opens": 0.10
"says NUMBER & edit replaces condition": 0.14
"says NUMBER & edit replaces group": 0.11
"says NUMBER & edit replaces list": -0.34
"says NUMBER & edit replaces selection": 0.05
"says NUMBER & edit sets group": 0.09
"says NUMBER & edit sets list": -0.13
"says NUMBER & edit sets measure": -0.12
"says NUMBER & edit sets selection": 0.05
"says NUMBER & plan 1 tables": 0.08
"says NUMBER & plan 3 tables": -0.09
"says NUMBER & plan by a column": -0.21
"says NUMBER & plan by a time": -0.12
"says NUMBER & plan by events": 0.07
"says NUMBER & plan by things": 0.20
"says NUMBER & plan figure": -0.08
"says NUMBER & plan limit within": -0.06
"says NUMBER & plan list": 0.09
"says NUMBER & plan several groups": -0.18
"says NUMBER & plan several measures": -0.19
"says NUMBER & plan shows Arithmetic": -0.13
"says NUMBER & plan shows Metric": -0.09
"says NUMBER & plan shows Narrowed": -0.12
"says NUMBER & plan shows Part": -0.08
"says NUMBER & plan shows Percent": -0.09
"says NUMBER & plan shows Shifted": -0.09
"says NUMBER & plan shows Summary": -0.05
"says NUMBER & plan shows a change": -0.13
"says NUMBER & plan shows avg": 0.07
"says NUMBER & plan shows sum": 0.08
"says NUMBER & plan threshold": -0.07
"says NUMBER & plan where Among": -0.10
"says NUMBER & plan where Blank": 0.06
"says NUMBER & plan where Exists": 0.09
"says NUMBER & plan where InPlan": -0.06
"says NUMBER & plan where InResult": -0.13
"says NUMBER & plan where Meets": 0.13
"says NUMBER & plan where not Blank": -0.22
"says NUMBER & plan where not Exists": 0.08
"says OCCASIONS & plan 1 tables": 0.06
"says OF & edit adds measure": 0.20
"says OF & edit afresh": -0.11
"says OF & edit drops group": 0.09
"says OF & edit drops list": 0.13
"says OF & edit drops measure": 0.15
"says OF & edit drops period": -0.13
"says OF & edit drops view": -0.14
"says OF & edit goes on": -0.07
"says OF & edit keeps condition": -0.13
"says OF & edit keeps group": -0.11
"says OF & edit keeps period": 0.08
"says OF & edit lessens group": -0.23
"says OF & edit lessens measure": -0.08
"says OF & edit opens": 0.16
"says OF & edit replaces list": -0.08
"says OF & edit replaces measure": -0.20
"says OF & edit sets condition": 0.17
"says OF & edit sets group": -0.10
"says OF & edit sets list": -0.04
"says OF & edit sets measure": -0.18
"says OF & edit sets period": -0.04
"says OF & edit sets view": -0.11
"says OF & plan 2 tables": -0.11
"says OF & plan 3 tables": 0.17
"says OF & plan by a column": 0.14
"says OF & plan by a time": 0.06
"says OF & plan by events": -0.04
"says OF & plan by things": -0.06
"says OF & plan figure": -0.07
"says OF & plan limit": -0.16
"says OF & plan limit 1": 0.05
"says OF & plan limit within": -0.06
"says OF & plan list": 0.19
"says OF & plan several groups": 0.16
"says OF & plan several measures": 0.05
"says OF & plan shows Arithmetic": -0.08
"says OF & plan shows Metric": -0.11
"says OF & plan shows Part": 0.09
"says OF & plan shows Summary": -0.08
"says OF & plan shows avg": 0.09
"says OF & plan shows max": 0.08
"says OF & plan shows min": -0.09
"says OF & plan shows sum": 0.18
"says OF & plan sorted": 0.05
"says OF & plan table": -0.11
"says OF & plan where Among": -0.14
"says OF & plan where Blank": -0.09
"says OF & plan where Compare": -0.09
"says OF & plan where InResult": -0.08
"says OF & plan where Meets": -0.21
"says OF & plan where not Among": -0.08
"says OF & plan where not Blank": -0.05
"says OFTEN & edit drops condition": -0.04
"says OFTEN & edit drops group": 0.08
"says OFTEN & edit keeps group": -0.17
"says OFTEN & edit keeps list": -0.04
"says OFTEN & edit keeps period": 0.13
"says OFTEN & edit replaces group": 0.06
"says OFTEN & edit sets list": 0.12
"says OFTEN & plan 1 tables": -0.12
"says OFTEN & plan 2 tables": 0.08
"says OFTEN & plan by a column": -0.08
"says OFTEN & plan figure": 0.06
"says OFTEN & plan shows Metric": -0.06
"says OFTEN & plan table": -0.06
"says OFTEN & plan where Among": 0.10
"says OFTEN & plan where InPlan": -0.05
"says OFTEN & plan where InResult": 0.20
"says ONES": -0.21
"says ONES & edit adds condition": 0.06
"says ONES & edit adds group": 0.10
"says ONES & edit adds measure": -0.04
"says ONES & edit drops group": -0.06
"says ONES & edit drops list": 0.12
"says ONES & edit drops measure": 0.07
"says ONES & edit drops selection": -0.07
"says ONES & edit goes on": -0.08
"says ONES & edit keeps condition": -0.15
"says ONES & edit keeps measure": -0.05
"says ONES & edit replaces group": 0.04
"says ONES & edit replaces list": -0.12
"says ONES & edit replaces measure": -0.09
"says ONES & edit sets condition": 0.08
"says ONES & edit sets group": -0.04
"says ONES & edit sets list": 0.05
"says ONES & edit sets selection": -0.10
"says ONES & plan 1 tables": -0.14
"says ONES & plan 2 tables": 0.08
"says ONES & plan by a column": -0.11
"says ONES & plan by a time": -0.04
"says ONES & plan by events": 0.05
"says ONES & plan by things": 0.09
"says ONES & plan figure": -0.15
"says ONES & plan limit 1": -0.06
"says ONES & plan list": 0.21
"says ONES & plan several measures": -0.07
"says ONES & plan shows Count": -0.21
"says ONES & plan shows Metric": 0.08
"says ONES & plan shows Narrowed": -0.06
"says ONES & plan shows sum": -0.16
"says ONES & plan table": -0.11
"says ONES & plan where Among": 0.05
"says ONES & plan where Blank": -0.05
"says ONES & plan where InPlan": 0.06
"says ONES & plan where InResult": -0.25
"says ONES & plan where not Exists": 0.08
"says ONLY": -0.16
"says ONLY & edit adds condition": 0.13
"says ONLY & edit adds group": -0.07
"says ONLY & edit afresh": -0.11
"says ONLY & edit drops group": -0.30
"says ONLY & edit drops measure": -0.04
"says ONLY & edit goes on": 0.10
"says ONLY & edit keeps condition": -0.17
"says ONLY & edit keeps group": 0.47
"says ONLY & edit keeps list": 0.04
"says ONLY & edit keeps measure": 0.26
"says ONLY & edit keeps period": -0.09
"says ONLY & edit keeps view": 0.05
"says ONLY & edit replaces group": -0.17
"says ONLY & edit replaces measure": -0.28
"says ONLY & edit sets condition": 0.22
"says ONLY & edit sets group": -0.05
"says ONLY & edit sets period": 0.18
"says ONLY & plan 2 tables": -0.15
"says ONLY & plan 3 tables": 0.12
"says ONLY & plan by a column": 0.08
"says ONLY & plan by events": 0.05
"says ONLY & plan by things": -0.14
"says ONLY & plan figure": -0.11
"says ONLY & plan list": 0.13
"says ONLY & plan several groups": 0.12
"says ONLY & plan several measures": 0.07
"says ONLY & plan shows Count": -0.08
"says ONLY & plan shows Percent": -0.06
"says ONLY & plan shows Window": 0.06
"says ONLY & plan shows avg": -0.07
"says ONLY & plan shows sum": 0.06
"says ONLY & plan table": -0.06
"says ONLY & plan threshold": -0.05
"says ONLY & plan where During": 0.07
"says ONLY & plan where not Among": -0.04
"says ONLY & plan where not Blank": 0.11
"says OPEN": 0.12
"says OPEN & plan 1 tables": 0.06
"says OPEN & plan figure": 0.07
"says OPEN & plan table": -0.06
"says OPENING": 0.03
"says OPENING & edit adds group": -0.16
"says OPENING & edit afresh": 0.05
"says OPENING & edit drops group": -0.09
"says OPENING & edit drops measure": -0.07
"says OPENING & edit drops period": 0.07
"says OPENING & edit drops selection": 0.07
"says OPENING & edit drops view": 0.08
"says OPENING & edit keeps condition": -0.11
"says OPENING & edit keeps group": 0.13
"says OPENING & edit keeps list": -0.23
"says OPENING & edit keeps measure": -0.10
"says OPENING & edit keeps period": 0.14
"says OPENING & edit keeps selection": -0.04
"says OPENING & edit lessens condition": 0.07
"says OPENING & edit lessens group": 0.06
"says OPENING & edit lessens measure": 0.08
"says OPENING & edit replaces group": 0.08
"says OPENING & edit replaces measure": 0.13
"says OPENING & edit replaces period": -0.12
"says OPENING & edit replaces view": -0.09
"says OPENING & edit sets measure": -0.09
"says OPENING & edit sets view": -0.15
"says OPENING & plan 1 tables": 0.07
"says OPENING & plan 2 tables": -0.08
"says OPENING & plan by a column": 0.16
"says OPENING & plan by events": -0.12
"says OPENING & plan figure": -0.12
"says OPENING & plan limit": 0.11
"says OPENING & plan limit 1": 0.08
"says OPENING & plan limit within": -0.07
"says OPENING & plan several measures": 0.10
"says OPENING & plan shows Arithmetic": -0.13
"says OPENING & plan shows Count": -0.05
"says OPENING & plan shows Metric": -0.11
"says OPENING & plan shows Percent": 0.06
"says OPENING & plan shows Shifted": -0.10
"says OPENING & plan shows Summary": 0.05
"says OPENING & plan shows a change": -0.10
"says OPENING & plan shows sum": 0.05
"says OPENING & plan sorted": 0.07
"says OPENING & plan table": 0.12
"says OPENING & plan threshold": -0.13
"says OPENING & plan where Exists": -0.10
"says OPENING & plan where InResult": -0.28
"says OPENING & plan where not Blank": 0.07
"says OPENING & plan where not Exists": 0.04
"says OPERATOR": 0.06
"says OPERATOR & edit adds condition": -0.06
"says OPERATOR & edit adds group": -0.07
"says OPERATOR & edit adds measure": 0.09
"says OPERATOR & edit drops condition": -0.12
"says OPERATOR & edit drops group": -0.08
"says OPERATOR & edit drops list": 0.08
"says OPERATOR & edit drops measure": -0.04
"says OPERATOR & edit goes on": -0.13
"says OPERATOR & edit keeps condition": 0.05
"says OPERATOR & edit keeps group": 0.08
"says OPERATOR & edit keeps list": -0.12
"says OPERATOR & edit keeps measure": -0.05
"says OPERATOR & edit keeps period": -0.06
"says OPERATOR & edit keeps view": -0.11
"says OPERATOR & edit lessens measure": 0.05
"says OPERATOR & edit opens": 0.15
"says OPERATOR & edit replaces group": -0.09
"says OPERATOR & edit replaces list": -0.10
"says OPERATOR & edit replaces measure": -0.20
"says OPERATOR & edit sets condition": -0.16
"says OPERATOR & edit sets list": -0.08
"says OPERATOR & edit sets measure": -0.06
"says OPERATOR & edit sets view": -0.05
"says OPERATOR & plan 1 tables": 0.14
"says OPERATOR & plan 2 tables": -0.17
"says OPERATOR & plan 3 tables": 0.05
"says OPERATOR & plan by a column": -0.14
"says OPERATOR & plan by events": -0.09
"says OPERATOR & plan figure": 0.04
"says OPERATOR & plan list": -0.06
"says OPERATOR & plan several groups": -0.08
"says OPERATOR & plan shows Count": 0.06
"says OPERATOR & plan shows Metric": 0.09
"says OPERATOR & plan shows Percent": -0.07
"says OPERATOR & plan shows sum": -0.16
"says OPERATOR & plan threshold": 0.15
"says OPERATOR & plan where Among": -0.11
"says OPERATOR & plan where Compare": -0.09
"says OPERATOR & plan where Exists": -0.05
"says OPERATOR & plan where InPlan": -0.17
"says OPERATOR & plan where InResult": -0.21
"says OR": -0.12
"says OR & plan 1 tables": -0.11
"says OR & plan 2 tables": 0.08
"says OR & plan shows Count": 0.06
"says OR & plan shows sum": -0.06
"says OR & plan where Among": -0.06
"says ORDINAL": -0.58
"says ORDINAL & edit adds condition": -0.06
"says ORDINAL & edit goes on": -0.09
"says ORDINAL & edit keeps measure": -0.05
"says ORDINAL & edit replaces group": -0.06
"says ORDINAL & edit sets condition": -0.06
"says ORDINAL & plan 1 tables": -0.11
"says ORDINAL & plan by a column": -0.05
"says ORDINAL & plan by things": -0.06
"says ORDINAL & plan several groups": -0.05
"says ORDINAL & plan shows Metric": -0.09
"says ORDINAL & plan shows percentile": -0.05
"says ORDINAL & plan shows sum": 0.05
"says ORDINAL & plan table": -0.07
"says ORDINAL & plan where Among": -0.11
"says ORDINAL & plan where During": -0.12
"says ORDINAL & plan where InResult": -0.08
"says ORIGINAL & edit keeps group": -0.04
"says OR_MORE": 0.28
"says OR_MORE & edit adds condition": -0.05
"says OR_MORE & edit goes on": -0.04
"says OR_MORE & edit keeps period": -0.04
"says OR_MORE & edit opens": 0.13
"says OR_MORE & edit sets condition": -0.05
"says OR_MORE & plan 1 tables": 0.05
"says OR_MORE & plan figure": 0.09
"says OR_MORE & plan list": -0.06
"says OR_MORE & plan shows Count": 0.13
"says OR_MORE & plan table": 0.04
"says OR_MORE & plan threshold": 0.04
"says OR_MORE & plan where InPlan": 0.05
"says OUT & edit keeps measure": 0.06
"says OUT & plan table": 0.06
"says OUTFIT": -0.08
"says OUTFIT & edit drops group": -0.05
"says OUTFIT & edit drops list": 0.14
"says OUTFIT & edit goes on": -0.08
"says OUTFIT & edit keeps list": -0.07
"says OUTFIT & edit keeps measure": -0.10
"says OUTFIT & edit opens": 0.05
"says OUTFIT & edit replaces measure": -0.05
"says OUTFIT & plan 2 tables": -0.08
"says OUTFIT & plan by things": -0.04
"says OUTFIT & plan shows avg": -0.05
"says OUTFIT & plan shows sum": 0.04
"says OUTFIT & plan where Among": -0.05
"says OUTFIT & plan where InResult": -0.17
"says OVER & edit drops condition": 0.09
"says OVER & edit keeps condition": -0.09
"says OVER & edit keeps group": -0.11
"says OVER & edit opens": 0.08
"says OVER & plan 1 tables": 0.04
"says OVER & plan by a column": 0.11
"says OVER & plan by things": -0.10
"says OVER & plan shows Arithmetic": 0.15
"says OVER & plan shows Count": 0.05
"says OVER & plan shows Metric": -0.05
"says OVER & plan shows sum": -0.04
"says OVER & plan where Among": -0.06
"says OVER & plan where Compare": -0.05
"says OWNS": 0.47
"says OWNS & edit adds condition": 0.15
"says OWNS & edit adds group": -0.16
"says OWNS & edit adds list": 0.06
"says OWNS & edit afresh": 0.04
"says OWNS & edit drops condition": 0.04
"says OWNS & edit drops list": 0.05
"says OWNS & edit drops measure": 0.05
"says OWNS & edit drops period": -0.07
"says OWNS & edit drops selection": 0.06
"says OWNS & edit goes back": 0.06
"says OWNS & edit goes on": -0.07
"says OWNS & edit keeps condition": -0.17
"says OWNS & edit keeps list": -0.11
"says OWNS & edit keeps measure": -0.18
"says OWNS & edit keeps period": -0.20
"says OWNS & edit keeps selection": -0.12
"says OWNS & edit lessens group": 0.06
"says OWNS & edit lessens measure": -0.07
"says OWNS & edit opens": 0.05
"says OWNS & edit replaces group": 0.07
"says OWNS & edit replaces list": 0.04
"says OWNS & edit replaces measure": 0.15
"says OWNS & edit replaces selection": -0.08
"says OWNS & edit sets condition": 0.09
"says OWNS & edit sets selection": 0.18
"says OWNS & edit sets view": -0.08
"says OWNS & plan 2 tables": 0.11
"says OWNS & plan by a column": -0.13
"says OWNS & plan by a time": 0.06
"says OWNS & plan by events": 0.05
"says OWNS & plan by things": -0.05
"says OWNS & plan figure": 0.15
"says OWNS & plan limit": 0.08
"says OWNS & plan several groups": -0.08
"says OWNS & plan shows Arithmetic": 0.06
"says OWNS & plan shows Count": -0.34
"says OWNS & plan shows Metric": 0.06
"says OWNS & plan shows Narrowed": 0.08
"says OWNS & plan shows Part": -0.04
"says OWNS & plan shows Percent": -0.09
"says OWNS & plan shows Shifted": 0.06
"says OWNS & plan shows Summary": -0.06
"says OWNS & plan shows a change": 0.05
"says OWNS & plan shows avg": 0.19
"says OWNS & plan shows count": 0.06
"says OWNS & plan shows min": 0.07
"says OWNS & plan shows sum": -0.22
"says OWNS & plan table": -0.04
"says OWNS & plan where Among": 0.10
"says OWNS & plan where Blank": -0.13
"says OWNS & plan where Compare": -0.07
"says OWNS & plan where During": -0.19
"says OWNS & plan where Exists": 0.04
"says OWNS & plan where InPlan": -0.16
"says OWNS & plan where InResult": -0.04
"says OWNS & plan where Meets": 0.06
"says OWNS & plan where not Among": 0.08
"says OWNS & plan where not Blank": 0.14
"says OWNS & plan where not Exists": -0.10
"says O_CLOCK": 0.06
"says O_CLOCK & edit keeps measure": 0.06
"says O_CLOCK & plan figure": 0.11
"says O_CLOCK & plan table": -0.09
"says PEOPLE": -0.06
"says PEOPLE & edit drops condition": 0.05
"says PEOPLE & edit drops selection": -0.07
"says PEOPLE & edit keeps group": -0.05
"says PEOPLE & edit opens": -0.07
"says PEOPLE & plan 2 tables": 0.13
"says PEOPLE & plan 3 tables": -0.11
"says PEOPLE & plan by a column": 0.04
"says PEOPLE & plan by events": -0.05
"says PEOPLE & plan by things": -0.12
"says PEOPLE & plan limit 1": -0.08
"says PEOPLE & plan list": -0.06
"says PEOPLE & plan several groups": -0.12
"says PEOPLE & plan several measures": 0.13
"says PEOPLE & plan shows Count": -0.17
"says PEOPLE & plan shows Metric": 0.06
"says PEOPLE & plan shows sum": 0.14
"says PEOPLE & plan sorted": -0.05
"says PEOPLE & plan where Compare": -0.08
"says PEOPLE & plan where During": 0.06
"says PEOPLE & plan where not Exists": -0.07
"says PER": -0.25
"says PER & edit adds group": 0.09
"says PER & edit drops group": -0.13
"says PER & edit drops view": -0.05
"says PER & edit goes on": -0.08
"says PER & edit keeps condition": 0.04
"says PER & edit keeps group": 0.08
"says PER & edit keeps measure": -0.10
"says PER & edit keeps selection": -0.11
"says PER & edit keeps view": 0.05
"says PER & edit lessens group": -0.04
"says PER & edit replaces selection": 0.17
"says PER & edit sets condition": -0.09
"says PER & edit sets group": -0.12
"says PER & edit sets selection": -0.10
"says PER & edit sets view": 0.06
"says PER & plan 1 tables": -0.09
"says PER & plan 2 tables": 0.14
"says PER & plan 3 tables": -0.11
"says PER & plan by a column": -0.13
"says PER & plan by a time": 0.09
"says PER & plan by events": -0.08
"says PER & plan by things": -0.06
"says PER & plan figure": -0.10
"says PER & plan limit 1": -0.17
"says PER & plan limit within": 0.08
"says PER & plan list": -0.05
"says PER & plan several groups": -0.22
"says PER & plan several measures": -0.22
"says PER & plan shows Arithmetic": -0.10
"says PER & plan shows Count": 0.30
"says PER & plan shows Metric": 0.04
"says PER & plan shows Narrowed": -0.07
"says PER & plan shows Part": 0.08
"says PER & plan shows Shifted": 0.08
"says PER & plan shows Summary": -0.09
"says PER & plan shows a change": 0.08
"says PER & plan shows max": -0.05
"says PER & plan shows sum": -0.10
"says PER & plan sorted": -0.05
"says PER & plan table": 0.09
"says PER & plan where InPlan": -0.10
"says PER & plan where InResult": 0.06
"says PER & plan where Meets": -0.08
"says PER & plan where not Blank": -0.08
"says PERCENT": 0.14
"says PERCENT & edit adds measure": 0.06
"says PERCENT & edit goes on": 0.06
"says PERCENT & edit keeps group": 0.06
"says PERCENT & edit keeps measure": -0.09
"says PERCENT & edit keeps period": 0.05
"says PERCENT & plan by things": 0.06
"says PERCENT & plan shows Metric": 0.17
"says PERCENT & plan shows avg": -0.07
"says PERCENT & plan shows sum": -0.05
"says PERCENT & plan table": 0.07
"says PERCENT & plan threshold": 0.07
"says PERCENT & plan where During": 0.16
"says PERCENT & plan where InPlan": -0.04
"says PERCENTILE & edit replaces measure": 0.07
"says PERIOD": 0.34
"says PERIOD & edit adds condition": -0.10
"says PERIOD & edit adds list": -0.06
"says PERIOD & edit adds measure": -0.13
"says PERIOD & edit adds view": -0.09
"says PERIOD & edit afresh": 0.06
"says PERIOD & edit drops list": -0.09
"says PERIOD & edit drops selection": 0.11
"says PERIOD & edit drops view": 0.14
"says PERIOD & edit goes on": -0.11
"says PERIOD & edit keeps condition": 0.09
"says PERIOD & edit keeps list": -0.17
"says PERIOD & edit keeps selection": -0.07
"says PERIOD & edit keeps view": -0.06
"says PERIOD & edit lessens group": 0.06
"says PERIOD & edit lessens measure": -0.07
"says PERIOD & edit opens": 0.14
"says PERIOD & edit replaces condition": -0.09
"says PERIOD & edit replaces list": 0.14
"says PERIOD & edit replaces measure": 0.11
"says PERIOD & edit replaces period": -0.06
"says PERIOD & edit replaces view": 0.09
"says PERIOD & edit sets list": 0.11
"says PERIOD & edit sets selection": 0.06
"says PERIOD & edit sets view": -0.06
"says PERIOD & plan 2 tables": 0.09
"says PERIOD & plan by a column": 0.07
"says PERIOD & plan by a time": -0.14
"says PERIOD & plan by events": -0.08
"says PERIOD & plan by things": 0.33
"says PERIOD & plan figure": -0.06
"says PERIOD & plan limit": 0.06
"says PERIOD & plan limit 1": -0.08
"says PERIOD & plan several groups": -0.07
"says PERIOD & plan several measures": -0.15
"says PERIOD & plan shows Arithmetic": -0.11
"says PERIOD & plan shows Count": -0.24
"says PERIOD & plan shows Metric": 0.11
"says PERIOD & plan shows Narrowed": 0.15
"says PERIOD & plan shows Part": -0.17
"says PERIOD & plan shows Shifted": -0.05
"says PERIOD & plan shows a change": -0.10
"says PERIOD & plan shows avg": -0.17
"says PERIOD & plan shows sum": -0.08
"says PERIOD & plan sorted": -0.05
"says PERIOD & plan table": 0.12
"says PERIOD & plan threshold": 0.12
"says PERIOD & plan where Among": -0.19
"says PERIOD & plan where Compare": -0.10
"says PERIOD & plan where During": 0.13
"says PERIOD & plan where Meets": -0.07
"says PERIOD & plan where not Among": -0.05
"says PERIOD & plan where not Blank": -0.25
"says RANK most & edit adds measure": 0.06
"says RANK most & edit afresh": -0.09
"says RANK most & edit drops list": -0.06
"says RANK most & edit drops selection": 0.13
"says RANK most & edit drops view": 0.11
"says RANK most & edit goes on": 0.05
"says RANK most & edit keeps condition": 0.10
"says RANK most & edit keeps group": -0.09
"says RANK most & edit keeps list": 0.15
"says RANK most & edit keeps selection": 0.08
"says RANK most & edit keeps view": -0.07
"says RANK most & edit lessens measure": -0.08
"says RANK most & edit replaces condition": -0.05
"says RANK most & edit replaces group": -0.04
"says RANK most & edit replaces period": -0.05
"says RANK most & edit replaces selection": -0.12
"says RANK most & edit replaces view": -0.08
"says RANK most & edit sets group": 0.09
"says RANK most & plan 1 tables": 0.18
"says RANK most & plan 3 tables": -0.18
"says RANK most & plan by a column": 0.07
"says RANK most & plan by a time": -0.25
"says RANK most & plan by events": 0.21
"says RANK most & plan by things": 0.25
"says RANK most & plan limit 1": 0.04
"says RANK most & plan several groups": 0.22
"says RANK most & plan several measures": 0.12
"says RANK most & plan shows Arithmetic": -0.10
"says RANK most & plan shows Count": 0.24
"says RANK most & plan shows Metric": -0.06
"says RANK most & plan shows Narrowed": -0.10
"says RANK most & plan shows Part": 0.07
"says RANK most & plan shows Percent": -0.19
"says RANK most & plan shows Shifted": -0.12
"says RANK most & plan shows Window": -0.07
"says RANK most & plan shows a change": -0.12
"says RANK most & plan shows avg": 0.09
"says RANK most & plan shows min": -0.07
"says RANK most & plan shows sum": 0.12
"says RANK most & plan table": -0.04
"says RANK most & plan threshold": -0.05
"says RANK most & plan where Among": 0.04
"says RANK most & plan where Compare": -0.09
"says RANK most & plan where During": -0.22
"says RANK most & plan where Exists": -0.05
"says RANK most & plan where InPlan": -0.11
"says RANK most & plan where InResult": 0.10
"says RANK most & plan where Meets": 0.09
"says RANK most by": 0.14
"says RANK most by & edit adds measure": 0.12
"says RANK most by & edit afresh": 0.08
"says RANK most by & edit drops condition": 0.06
"says RANK most by & edit drops list": -0.06
"says RANK most by & edit drops view": 0.05
"says RANK most by & edit keeps group": 0.18
"says RANK most by & edit keeps measure": -0.05
"says RANK most by & edit keeps period": -0.05
"says RANK most by & edit keeps selection": 0.08
"says RANK most by & edit lessens group": -0.14
"says RANK most by & edit opens": -0.05
"says RANK most by & edit replaces group": 0.12
"says RANK most by & edit replaces period": 0.05
"says RANK most by & edit replaces view": -0.07
"says RANK most by & edit sets condition": -0.06
"says RANK most by & edit sets group": -0.04
"says RANK most by & edit sets measure": 0.06
"says RANK most by & plan 1 tables": 0.09
"says RANK most by & plan 2 tables": -0.09
"says RANK most by & plan by a column": -0.13
"says RANK most by & plan by events": -0.19
"says RANK most by & plan by things": 0.14
"says RANK most by & plan figure": 0.09
"says RANK most by & plan limit": -0.08
"says RANK most by & plan limit within": 0.06
"says RANK most by & plan shows Metric": -0.10
"says RANK most by & plan sorted": -0.04
"says RANK most by & plan table": -0.05
"says RANK most by & plan where Compare": -0.05
"says RANK most by & plan where Exists": 0.07
"says RANK most by & plan where InPlan": -0.04
"says RANK most by n": -0.10
"says RANK most by n & edit afresh": 0.04
"says RANK most by n & edit goes on": -0.10
"says RANK most by n & edit keeps condition": -0.06
"says RANK most by n & edit replaces measure": -0.09
"says RANK most by n & edit sets list": -0.07
"says RANK most by n & plan by a column": -0.07
"says RANK most by n & plan by events": 0.08
"says RANK most by n & plan limit 1": 0.06
"says RANK most by n & plan several measures": -0.04
"says RANK most by n & plan shows sum": 0.05
"says RANK most by n & plan where Among": -0.05
"says RANK most n": 0.29
"says RANK most n & edit adds group": -0.05
"says RANK most n & edit adds measure": -0.09
"says RANK most n & edit drops condition": -0.06
"says RANK most n & edit keeps group": -0.07
"says RANK most n & edit keeps measure": 0.05
"says RANK most n & edit keeps period": 0.05
"says RANK most n & edit opens": 0.07
"says RANK most n & edit replaces measure": 0.04
"says RANK most n & edit sets selection": 0.05
"says RANK most n & plan 3 tables": 0.07
"says RANK most n & plan by a column": -0.10
"says RANK most n & plan by events": 0.12
"says RANK most n & plan by things": -0.07
"says RANK most n & plan limit": 0.17
"says RANK most n & plan several groups": -0.12
"says RANK most n & plan several measures": -0.10
"says RANK most n & plan shows Count": -0.11
"says RANK most n & plan shows Metric": 0.10
"says RANK most n & plan shows avg": 0.12
"says RANK most n & plan shows sum": -0.04
"says RANK most n & plan table": 0.10
"says RANK most n & plan where Compare": 0.07
"says RANK most n & plan where During": 0.11
"says RANK most n & plan where Exists": 0.06
"says RANK most n & plan where InResult": -0.08
"says RANK most n & plan where not Blank": -0.10
"says RANK sort": -0.04
"says RANK sort & edit goes on": 0.08
"says RANK sort & edit keeps condition": 0.08
"says RANK sort & edit keeps group": 0.06
"says RANK sort & edit keeps measure": 0.12
"says RANK sort & edit lessens group": -0.05
"says RANK sort & edit opens": -0.06
"says RANK sort & edit replaces group": 0.05
"says RANK sort & edit sets selection": -0.07
"says RANK sort & plan 1 tables": -0.06
"says RANK sort & plan 3 tables": 0.09
"says RANK sort & plan by a column": 0.07
"says RANK sort & plan list": -0.06
"says RANK sort & plan several groups": 0.07
"says RANK sort & plan shows Metric": 0.07
"says RANK sort & plan shows max": -0.07
"says RANK sort & plan table": 0.05
"says RANK sort & plan where Among": -0.09
"says RANK sort by": 0.09
"says RANK sort by & edit keeps group": 0.05
"says RANK sort by & edit opens": 0.05
"says RANK sort by & plan by a column": -0.04
"says RANK sort by & plan limit": -0.05
"says RANK sort by & plan several measures": -0.05
"says RANK sort by & plan shows sum": -0.05
"says RANK sort by & plan where During": -0.05
"says RANK top": -0.09
"says RANK top & plan by a column": 0.05
"says RANK top & plan limit 1": -0.07
"says RANK top & plan limit within": 0.05
"says RANK top & plan several groups": 0.04
"says RANK top & plan table": -0.06
"says RANK top by n": 0.15
"says RANK top by n & plan 1 tables": -0.06
"says RANK top by n & plan 2 tables": 0.10
"says RANK top by n & plan by things": 0.10
"says RANK top by n & plan limit": 0.06
"says RANK top by n & plan shows sum": 0.08
"says RANK top by n & plan where During": 0.07
"says RANK top n": 0.10
"says RANK top n & edit keeps condition": -0.07
"says RANK top n & edit keeps group": -0.04
"says RANK top n & edit keeps measure": 0.06
"says RANK top n & edit replaces group": 0.10
"says RANK top n & plan 1 tables": 0.14
"says RANK top n & plan 2 tables": -0.05
"says RANK top n & plan 3 tables": -0.06
"says RANK top n & plan by things": -0.14
"says RANK top n & plan limit": -0.11
"says RANK top n & plan several groups": -0.06
"says RANK top n & plan several measures": -0.05
"says RANK top n & plan shows Count": -0.10
"says RANK top n & plan shows avg": -0.09
"says RANK top n & plan shows sum": 0.11
"says RANK top n & plan table": -0.08
"says RANK top n & plan where InResult": 0.05
"says RATE": -0.37
"says RATE & edit goes on": -0.05
"says RATE & plan 1 tables": -0.13
"says RATE & plan by a column": -0.07
"says RATE & plan shows Count": -0.08
"says RATE & plan shows Part": -0.10
"says RATE & plan table": -0.03
"says RATE & plan where Among": -0.05
"says RATE & plan where During": -0.06
"says REGULARLY": 0.43
"says REGULARLY & edit keeps measure": 0.05
"says REGULARLY & edit opens": 0.11
"says REGULARLY & edit replaces group": 0.05
"says REGULARLY & edit replaces measure": -0.05
"says REGULARLY & plan 1 tables": 0.11
"says REGULARLY & plan 2 tables": 0.04
"says REGULARLY & plan by a column": -0.08
"says REGULARLY & plan by a time": 0.06
"says REGULARLY & plan several groups": -0.09
"says REGULARLY & plan several measures": -0.07
"says REGULARLY & plan shows Metric": 0.09
"says REGULARLY & plan shows Summary": 0.04
"says REGULARLY & plan shows avg": -0.08
"says REGULARLY & plan table": 0.06
"says REGULARLY & plan where During": 0.12
"says RELEASE": 0.19
"says RELEASE & edit drops condition": 0.14
"says RELEASE & edit drops group": 0.09
"says RELEASE & edit keeps group": -0.09
"says RELEASE & edit keeps measure": 0.05
"says RELEASE & plan 1 tables": 0.04
"says RELEASE & plan 2 tables": 0.05
"says RELEASE & plan by a column": -0.10
"says RELEASE & plan figure": 0.14
"says RELEASE & plan several groups": -0.09
"says RELEASE & plan shows Count": 0.06
"says RELEASE & plan table": -0.09
"says RELEASE & plan where Among": -0.05
"says RELEASE & plan where InResult": 0.05
"says RELEASE_AFTER": -0.16
"says RELEASE_AFTER & edit goes on": -0.05
"says REPLACED Among": -0.15
"says REPLACED Among & edit drops group": -0.05
"says REPLACED Among & edit replaces measure": -0.05
"says REPLACED Among & plan figure": -0.05
"says REPLACED Loose": 0.18
"says REPLACED Loose & edit goes on": 0.05
"says REPLACED Loose & plan table": 0.05
"says REPLACED a column": 0.05
"says REST": -0.31
"says REST & edit adds group": -0.05
"says REST & edit drops condition": 0.10
"says REST & edit drops group": 0.11
"says REST & edit drops list": 0.08
"says REST & edit drops measure": -0.07
"says REST & edit drops period": -0.07
"says REST & edit goes on": -0.06
"says REST & edit keeps group": -0.12
"says REST & edit keeps list": -0.08
"says REST & edit keeps measure": 0.14
"says REST & edit replaces condition": -0.13
"says REST & plan by things": -0.28
"says REST & plan figure": 0.14
"says REST & plan list": -0.16
"says REST & plan several groups": -0.06
"says REST & plan several measures": 0.11
"says REST & plan shows Count": -0.05
"says REST & plan shows Narrowed": 0.07
"says REST & plan shows avg": 0.10
"says REST & plan table": -0.06
"says REST & plan where Among": -0.10
"says REST & plan where During": 0.06
"says REST & plan where InResult": -0.04
"says REST & plan where not Among": -0.06
"says REST & plan where not During": -0.06
"says ROWS": -0.21
"says ROWS & plan 1 tables": -0.05
"says ROWS & plan by a column": -0.06
"says ROWS & plan by events": -0.04
"says ROWS & plan by things": -0.08
"says ROWS & plan figure": 0.08
"says ROWS & plan shows sum": -0.04
"says ROWS & plan table": -0.11
"says RUNNING": 0.32
"says RUNNING & edit adds measure": -0.06
"says RUNNING & edit keeps group": 0.05
"says RUNNING & edit keeps measure": 0.06
"says RUNNING & edit keeps period": 0.05
"says RUNNING & edit opens": 0.07
"says RUNNING & edit sets view": 0.08
"says RUNNING & plan 2 tables": 0.13
"says RUNNING & plan several measures": -0.07
"says RUNNING & plan shows Count": -0.05
"says RUNNING & plan table": 0.05
"says SAME_PERIOD": 0.13
"says SAME_PERIOD & edit adds group": -0.07
"says SAME_PERIOD & edit keeps group": 0.05
"says SAME_PERIOD & edit replaces measure": -0.09
"says SAME_PERIOD & edit sets selection": 0.06
"says SAME_PERIOD & plan by events": 0.13
"says SAME_PERIOD & plan by things": -0.07
"says SAME_PERIOD & plan figure": 0.07
"says SAME_PERIOD & plan several measures": 0.05
"says SAME_PERIOD & plan shows Count": -0.11
"says SAME_PERIOD & plan shows Metric": 0.05
"says SAME_PERIOD & plan table": -0.07
"says SAME_PERIOD & plan where InResult": -0.15
"says SECONDS": 0.10
"says SECONDS & plan by things": 0.10
"says SECONDS & plan figure": -0.10
"says SECONDS & plan shows Count": -0.09
"says SECONDS & plan shows avg": -0.09
"says SECONDS & plan where Compare": 0.11
"says SHARE": 0.16
"says SHARE & edit adds condition": -0.06
"says SHARE & edit adds measure": 0.09
"says SHARE & edit afresh": -0.05
"says SHARE & edit drops condition": -0.07
"says SHARE & edit drops list": -0.07
"says SHARE & edit drops period": -0.09
"says SHARE & edit drops selection": -0.08
"says SHARE & edit drops view": -0.09
"says SHARE & edit goes on": 0.05
"says SHARE & edit keeps group": -0.11
"says SHARE & edit keeps list": 0.20
"says SHARE & edit keeps measure": 0.11
"says SHARE & edit keeps period": -0.21
"says SHARE & edit keeps view": 0.22
"says SHARE & edit opens": 0.05
"says SHARE & edit replaces group": -0.09
"says SHARE & edit replaces measure": -0.15
"says SHARE & edit replaces period": 0.10
"says SHARE & edit replaces view": -0.15
"says SHARE & edit sets condition": -0.18
"says SHARE & edit sets group": -0.07
"says SHARE & edit sets list": -0.08
"says SHARE & edit sets period": -0.04
"says SHARE & edit sets view": -0.15
"says SHARE & plan 1 tables": -0.10
"says SHARE & plan 3 tables": 0.08
"says SHARE & plan by events": -0.09
"says SHARE & plan by things": -0.15
"says SHARE & plan figure": 0.25
"says SHARE & plan limit 1": -0.06
"says SHARE & plan several groups": -0.06
"says SHARE & plan several measures": -0.04
"says SHARE & plan shows Arithmetic": -0.06
"says SHARE & plan shows Count": 0.12
"says SHARE & plan shows Metric": 0.05
"says SHARE & plan shows Narrowed": -0.07
"says SHARE & plan shows Part": 0.16
"says SHARE & plan shows Shifted": -0.07
"says SHARE & plan shows a change": -0.07
"says SHARE & plan shows sum": -0.21
"says SHARE & plan table": -0.21
"says SHARE & plan threshold": -0.05
"says SHARE & plan where Among": 0.08
"says SHARE & plan where Blank": -0.09
"says SHARE & plan where Compare": -0.13
"says SHARE & plan where During": -0.20
"says SHARE & plan where InPlan": -0.06
"says SHARE & plan where InResult": 0.05
"says SHARE & plan where Meets": -0.11
"says SHARE & plan where not Blank": 0.07
"says SHOW": 0.05
"says SHOW & edit adds group": 0.17
"says SHOW & edit adds measure": -0.04
"says SHOW & edit drops group": -0.10
"says SHOW & edit drops view": -0.06
"says SHOW & edit keeps condition": 0.14
"says SHOW & edit keeps group": -0.11
"says SHOW & edit keeps list": -0.08
"says SHOW & edit keeps period": -0.13
"says SHOW & edit keeps selection": -0.06
"says SHOW & edit lessens measure": -0.13
"says SHOW & edit replaces group": 0.05
"says SHOW & edit replaces measure": 0.15
"says SHOW & edit replaces view": 0.09
"says SHOW & edit sets group": 0.09
"says SHOW & edit sets list": -0.08
"says SHOW & edit sets selection": -0.08
"says SHOW & edit sets view": 0.13
"says SHOW & plan 1 tables": 0.11
"says SHOW & plan 2 tables": -0.06
"says SHOW & plan 3 tables": -0.03
"says SHOW & plan by a column": -0.06
"says SHOW & plan by events": 0.09
"says SHOW & plan by things": 0.26
"says SHOW & plan figure": -0.44
"says SHOW & plan limit": 0.04
"says SHOW & plan limit 1": -0.09
"says SHOW & plan list": 0.19
"says SHOW & plan several groups": -0.12
"says SHOW & plan several measures": 0.20
"says SHOW & plan shows Count": -0.18
"says SHOW & plan shows Metric": 0.20
"says SHOW & plan shows Narrowed": 0.10
"says SHOW & plan shows Part": 0.07
"says SHOW & plan shows Percent": 0.07
"says SHOW & plan shows Shifted": -0.06
"says SHOW & plan shows Summary": -0.09
"says SHOW & plan shows Window": 0.07
"says SHOW & plan shows a change": -0.07
"says SHOW & plan shows avg": -0.05
"says SHOW & plan sorted": 0.05
"says SHOW & plan table": 0.27
"says SHOW & plan where Among": 0.09
"says SHOW & plan where Compare": 0.06
"says SHOW & plan where During": -0.14
"says SHOW & plan where InResult": -0.26
"says SHOW & plan where Meets": -0.10
"says SIGN": -0.22
"says SIGN & edit afresh": -0.09
"says SIGN & edit drops group": -0.05
"says SIGN & edit replaces measure": -0.06
"says SIGN & plan 2 tables": -0.04
"says SIGN & plan by a column": 0.07
"says SIGN & plan by events": 0.06
"says SIGN & plan figure": -0.09
"says SIGN & plan several measures": 0.10
"says SIGN & plan shows Arithmetic": -0.08
"says SIGN & plan shows avg": 0.14
"says SIGN & plan shows sum": 0.07
"says SOME ": -0.27
"says SOME  & plan by events": 0.07
"says SOME  & plan by things": -0.09
"says SOME  & plan figure": -0.06
"says SOME  & plan where Among": -0.08
"says SOME  & plan where During": 0.06
"says SOME duration": -0.18
"says SOME duration & plan 1 tables": -0.04
"says SOME duration & plan several measures": -0.11
"says SOME duration & plan where Among": 0.06
"says SOME money": -0.18
"says SOME money & edit afresh": -0.04
"says SOME money & edit drops selection": 0.04
"says SOME money & edit keeps measure": 0.08
"says SOME money & edit replaces group": -0.08
"says SOME money & plan 1 tables": 0.16
"says SOME money & plan 2 tables": -0.14
"says SOME money & plan 3 tables": -0.06
"says SOME money & plan by a column": 0.04
"says SOME money & plan by a time": 0.05
"says SOME money & plan by events": -0.05
"says SOME money & plan by things": -0.09
"says SOME money & plan limit": -0.05
"says SOME money & plan limit 1": -0.04
"says SOME money & plan several measures": -0.13
"says SOME money & plan shows Metric": 0.04
"says SOME money & plan shows sum": -0.09
"says SOME money & plan table": -0.05
"says SOME money & plan where InPlan": -0.08
"says SOME money & plan where InResult": -0.06
"says SOME price": 0.47
"says SOME price & edit goes on": 0.06
"says SOME price & edit opens": 0.08
"says SOME price & edit replaces measure": 0.06
"says SOME price & plan 1 tables": 0.13
"says SOME price & plan by a column": -0.08
"says SOME price & plan figure": 0.06
"says SOME price & plan several groups": -0.07
"says SOME price & plan several measures": -0.12
"says SOME price & plan shows Count": -0.04
"says SOME price & plan shows avg": 0.09
"says SOME price & plan table": 0.05
"says SOME price & plan where Among": 0.06
"says SORT": -0.09
"says SORT & edit adds group": -0.06
"says SORT & edit adds measure": -0.05
"says SORT & edit keeps condition": 0.08
"says SORT & edit keeps group": 0.09
"says SORT & edit keeps measure": 0.09
"says SORT & edit lessens group": -0.05
"says SORT & edit replaces measure": 0.07
"says SORT & edit sets list": 0.06
"says SORT & edit sets selection": -0.09
"says SORT & plan 1 tables": -0.10
"says SORT & plan 3 tables": 0.11
"says SORT & plan list": -0.06
"says SORT & plan shows Count": 0.05
"says SORT & plan shows Metric": 0.08
"says SORT & plan shows max": -0.08
"says SORT & plan table": 0.04
"says SORT & plan where Among": -0.12
"says SPLIT": -0.28
"says SPLIT & edit drops measure": -0.12
"says SPLIT & edit drops selection": -0.08
"says SPLIT & edit goes on": 0.05
"says SPLIT & edit keeps condition": 0.07
"says SPLIT & edit keeps group": -0.06
"says SPLIT & edit keeps measure": 0.06
"says SPLIT & edit lessens measure": 0.17
"says SPLIT & edit opens": -0.12
"says SPLIT & edit sets group": 0.10
"says SPLIT & edit sets list": -0.05
"says SPLIT & plan 1 tables": -0.05
"says SPLIT & plan 3 tables": -0.05
"says SPLIT & plan by a column": 0.10
"says SPLIT & plan by events": -0.05
"says SPLIT & plan by things": -0.06
"says SPLIT & plan figure": -0.04
"says SPLIT & plan list": -0.11
"says SPLIT & plan several groups": 0.06
"says SPLIT & plan several measures": -0.17
"says SPLIT & plan shows Metric": 0.08
"says SPLIT & plan shows Percent": 0.06
"says SPLIT & plan shows avg": -0.06
"says SPLIT & plan table": 0.08
"says SPLIT & plan where During": -0.05
"says SPLIT & plan where Meets": 0.09
"says STEP": -0.20
"says STEP & edit goes on": -0.06
"says STEP & edit keeps group": -0.14
"says STEP & edit keeps measure": -0.06
"says STEP & edit keeps period": -0.15
"says STEP & edit replaces measure": -0.05
"says STEP & edit sets view": -0.08
"says STEP & plan 1 tables": -0.08
"says STEP & plan by a time": -0.08
"says STEP & plan shows sum": -0.07
"says STEP & plan table": -0.08
"says STEP & plan where During": -0.14
"says STOP": 0.50
"says STOP & edit adds condition": -0.22
"says STOP & edit adds group": -0.09
"says STOP & edit adds list": -0.07
"says STOP & edit adds measure": -0.20
"says STOP & edit adds view": -0.05
"says STOP & edit afresh": 0.17
"says STOP & edit drops group": 0.32
"says STOP & edit drops period": -0.13
"says STOP & edit drops selection": -0.19
"says STOP & edit drops view": 0.17
"says STOP & edit goes on": -0.21
"says STOP & edit keeps group": 0.06
"says STOP & edit keeps list": -0.08
"says STOP & edit keeps measure": 0.11
"says STOP & edit keeps period": 0.24
"says STOP & edit lessens group": -0.24
"says STOP & edit lessens measure": -0.18
"says STOP & edit opens": 0.16
"says STOP & edit replaces list": 0.09
"says STOP & edit replaces measure": 0.26
"says STOP & edit replaces period": 0.04
"says STOP & edit sets condition": 0.04
"says STOP & edit sets group": -0.11
"says STOP & edit sets list": 0.08
"says STOP & edit sets measure": -0.11
"says STOP & edit sets selection": 0.11
"says STOP & plan 1 tables": 0.19
"says STOP & plan 2 tables": -0.07
"says STOP & plan by a column": 0.11
"says STOP & plan by a time": -0.13
"says STOP & plan by events": -0.07
"says STOP & plan limit": -0.07
"says STOP & plan limit 1": 0.10
"says STOP & plan limit within": 0.07
"says STOP & plan list": 0.15
"says STOP & plan several groups": -0.20
"says STOP & plan shows Arithmetic": -0.05
"says STOP & plan shows Count": 0.07
"says STOP & plan shows Narrowed": 0.08
"says STOP & plan shows Part": 0.07
"says STOP & plan shows Percent": -0.11
"says STOP & plan shows Shifted": 0.06
"says STOP & plan shows Window": -0.08
"says STOP & plan shows count": -0.05
"says STOP & plan shows max": -0.10
"says STOP & plan shows median": -0.04
"says STOP & plan shows sum": 0.08
"says STOP & plan sorted": -0.12
"says STOP & plan table": -0.12
"says STOP & plan threshold": 0.10
"says STOP & plan where Among": -0.16
"says STOP & plan where Between": 0.08
"says STOP & plan where Compare": -0.13
"says STOP & plan where During": 0.22
"says STOP & plan where Exists": -0.08
"says STOP & plan where InPlan": 0.07
"says STOP & plan where InResult": -0.18
"says STOP & plan where not Blank": -0.27
"says STOP & plan where not Compare": 0.05
"says STOP & plan where not During": -0.05
"says STOP & plan where not Exists": 0.11
"says STOP & plan where not InResult": -0.12
"says SWAP": 0.09
"says TEXT": -0.29
"says TEXT & edit opens": -0.06
"says TEXT & plan 2 tables": -0.10
"says TEXT & plan figure": -0.09
"says THAN & edit adds condition": -0.08
"says THAN & edit adds group": -0.14
"says THAN & edit drops group": 0.10
"says THAN & edit drops list": -0.05
"says THAN & edit drops measure": -0.06
"says THAN & edit keeps condition": -0.06
"says THAN & edit keeps group": 0.21
"says THAN & edit keeps measure": -0.06
"says THAN & edit keeps period": 0.12
"says THAN & edit replaces condition": 0.08
"says THAN & edit replaces selection": -0.05
"says THAN & edit replaces view": 0.14
"says THAN & plan 1 tables": 0.15
"says THAN & plan 2 tables": -0.10
"says THAN & plan by a column": -0.10
"says THAN & plan by a time": -0.04
"says THAN & plan by events": 0.05
"says THAN & plan by things": 0.07
"says THAN & plan figure": -0.05
"says THAN & plan list": -0.09
"says THAN & plan several groups": -0.09
"says THAN & plan several measures": -0.08
"says THAN & plan shows Arithmetic": 0.11
"says THAN & plan shows Metric": -0.15
"says THAN & plan shows Percent": 0.12
"says THAN & plan shows Shifted": 0.13
"says THAN & plan shows a change": 0.13
"says THAN & plan shows sum": 0.15
"says THAN & plan table": 0.15
"says THAN & plan where Compare": -0.05
"says THAN & plan where During": 0.15
"says THAN & plan where Exists": -0.08
"says THAN_NORM Norm & plan shows Count": 0.06
"says THAT": -0.35
"says THAT & edit adds condition": -0.05
"says THAT & edit adds group": 0.06
"says THAT & edit adds list": 0.04
"says THAT & edit drops group": -0.09
"says THAT & edit drops list": -0.12
"says THAT & edit drops measure": 0.07
"says THAT & edit drops period": 0.06
"says THAT & edit drops selection": 0.05
"says THAT & edit goes on": -0.09
"says THAT & edit keeps condition": -0.09
"says THAT & edit keeps group": -0.19
"says THAT & edit keeps list": 0.14
"says THAT & edit keeps measure": -0.11
"says THAT & edit keeps selection": -0.07
"says THAT & edit replaces group": 0.15
"says THAT & edit replaces measure": 0.05
"says THAT & edit sets list": -0.06
"says THAT & edit sets measure": -0.10
"says THAT & edit sets selection": -0.06
"says THAT & edit sets view": 0.04
"says THAT & plan 2 tables": -0.06
"says THAT & plan 3 tables": -0.08
"says THAT & plan by a column": 0.11
"says THAT & plan by a time": 0.08
"says THAT & plan by events": 0.15
"says THAT & plan figure": -0.13
"says THAT & plan limit 1": -0.10
"says THAT & plan limit within": -0.08
"says THAT & plan list": 0.21
"says THAT & plan several groups": 0.16
"says THAT & plan several measures": -0.15
"says THAT & plan shows Arithmetic": -0.09
"says THAT & plan shows Count": -0.31
"says THAT & plan shows Part": 0.14
"says THAT & plan shows Percent": -0.14
"says THAT & plan shows a change": -0.05
"says THAT & plan shows avg": -0.05
"says THAT & plan shows max": -0.05
"says THAT & plan shows sum": 0.15
"says THAT & plan table": -0.17
"says THAT & plan where Among": -0.14
"says THAT & plan where Compare": -0.06
"says THAT & plan where During": -0.13
"says THAT & plan where Exists": 0.11
"says THAT & plan where InResult": 0.09
"says THAT & plan where not Blank": 0.05
"says THEIR & edit adds group": 0.10
"says THEIR & edit afresh": -0.05
"says THEIR & edit drops condition": -0.05
"says THEIR & edit drops group": 0.06
"says THEIR & edit drops selection": -0.10
"says THEIR & edit goes on": 0.07
"says THEIR & edit keeps condition": 0.11
"says THEIR & edit keeps group": -0.11
"says THEIR & edit keeps list": 0.12
"says THEIR & edit keeps measure": -0.12
"says THEIR & edit keeps period": 0.05
"says THEIR & edit keeps selection": 0.05
"says THEIR & edit replaces measure": 0.07
"says THEIR & edit sets group": -0.05
"says THEIR & edit sets measure": 0.06
"says THEIR & edit sets selection": -0.05
"says THEIR & plan 1 tables": -0.04
"says THEIR & plan 3 tables": 0.07
"says THEIR & plan by a column": 0.06
"says THEIR & plan by a time": -0.04
"says THEIR & plan by events": 0.05
"says THEIR & plan by things": 0.09
"says THEIR & plan limit": 0.05
"says THEIR & plan list": 0.07
"says THEIR & plan several groups": 0.11
"says THEIR & plan shows Count": -0.08
"says THEIR & plan shows avg": 0.06
"says THEIR & plan shows max": 0.05
"says THEIR & plan where Among": 0.08
"says THEIR & plan where Blank": 0.07
"says THEIR & plan where During": 0.06
"says THERE": 0.13
"says THERE & plan 2 tables": 0.06
"says THESE": -0.12
"says THESE & edit adds condition": -0.08
"says THESE & edit adds group": -0.05
"says THESE & edit adds list": -0.09
"says THESE & edit drops list": 0.13
"says THESE & edit drops selection": -0.07
"says THESE & edit drops view": 0.10
"says THESE & edit keeps condition": 0.08
"says THESE & edit keeps group": 0.11
"says THESE & edit keeps measure": -0.19
"says THESE & edit keeps period": 0.05
"says THESE & edit keeps selection": -0.05
"says THESE & edit keeps view": 0.04
"says THESE & edit lessens measure": 0.04
"says THESE & edit replaces group": 0.04
"says THESE & edit replaces period": 0.06
"says THESE & edit replaces view": -0.11
"says THESE & edit sets group": -0.10
"says THESE & edit sets list": 0.26
"says THESE & edit sets measure": 0.13
"says THESE & edit sets selection": 0.13
"says THESE & edit sets view": 0.07
"says THESE & plan by a column": -0.09
"says THESE & plan by events": 0.08
"says THESE & plan by things": -0.18
"says THESE & plan figure": 0.04
"says THESE & plan several groups": -0.11
"says THESE & plan several measures": -0.18
"says THESE & plan shows Count": 0.13
"says THESE & plan shows Metric": 0.06
"says THESE & plan shows Narrowed": -0.10
"says THESE & plan shows Percent": 0.05
"says THESE & plan shows Summary": -0.07
"says THESE & plan shows avg": -0.13
"says THESE & plan shows sum": 0.13
"says THESE & plan table": -0.05
"says THESE & plan where Blank": 0.04
"says THESE & plan where During": 0.10
"says THESE & plan where Exists": 0.04
"says THESE & plan where InResult": 0.09
"says THESE & plan where Meets": -0.13
"says THESE & plan where not Among": -0.07
"says THESE & plan where not Blank": -0.08
"says THESE & plan where not Exists": 0.05
"says THEY": -0.14
"says THEY & edit adds condition": 0.07
"says THEY & edit adds group": -0.07
"says THEY & edit adds list": 0.05
"says THEY & edit drops group": -0.05
"says THEY & edit drops period": -0.05
"says THEY & edit drops selection": 0.19
"says THEY & edit goes on": 0.07
"says THEY & edit keeps group": -0.11
"says THEY & edit keeps selection": -0.06
"says THEY & edit opens": -0.09
"says THEY & edit replaces group": 0.18
"says THEY & edit replaces list": 0.06
"says THEY & edit replaces measure": 0.13
"says THEY & edit sets condition": 0.17
"says THEY & edit sets list": 0.09
"says THEY & edit sets period": 0.05
"says THEY & plan 1 tables": -0.08
"says THEY & plan 2 tables": 0.07
"says THEY & plan by events": -0.15
"says THEY & plan by things": 0.26
"says THEY & plan limit": -0.05
"says THEY & plan list": -0.04
"says THEY & plan several groups": 0.13
"says THEY & plan several measures": -0.22
"says THEY & plan shows Count": -0.17
"says THEY & plan shows Metric": -0.21
"says THEY & plan shows Part": 0.08
"says THEY & plan shows Percent": -0.05
"says THEY & plan shows max": 0.10
"says THEY & plan shows sum": 0.18
"says THEY & plan threshold": -0.06
"says THEY & plan where Among": -0.12
"says THEY & plan where Compare": 0.05
"says THEY & plan where Exists": 0.04
"says THEY & plan where InPlan": 0.06
"says THEY & plan where InResult": 0.16
"says THEY & plan where not Among": -0.07
"says THEY & plan where not Exists": 0.23
"says THINGS": 0.19
"says THINGS & edit adds measure": 0.05
"says THINGS & edit afresh": 0.04
"says THINGS & edit drops list": 0.05
"says THINGS & edit goes on": -0.14
"says THINGS & edit keeps condition": -0.07
"says THINGS & edit keeps list": 0.05
"says THINGS & edit keeps measure": -0.08
"says THINGS & edit opens": 0.11
"says THINGS & edit replaces condition": -0.07
"says THINGS & edit replaces group": 0.09
"says THINGS & edit replaces list": -0.10
"says THINGS & edit replaces period": -0.05
"says THINGS & edit sets condition": -0.04
"says THINGS & edit sets selection": 0.20
"says THINGS & plan 2 tables": 0.12
"says THINGS & plan by a time": -0.08
"says THINGS & plan by things": 0.23
"says THINGS & plan figure": -0.08
"says THINGS & plan list": -0.05
"says THINGS & plan several measures": -0.05
"says THINGS & plan shows Arithmetic": -0.06
"says THINGS & plan shows Count": 0.22
"says THINGS & plan shows Percent": -0.06
"says THINGS & plan shows Shifted": -0.05
"says THINGS & plan shows a change": -0.05
"says THINGS & plan shows avg": -0.05
"says THINGS & plan table": 0.17
"says THINGS & plan threshold": 0.07
"says THINGS & plan where Among": -0.04
"says THINGS & plan where Blank": -0.07
"says THINGS & plan where During": 0.04
"says THINGS & plan where InPlan": -0.04
"says THINGS & plan where InResult": -0.06
"says THINGS & plan where Meets": 0.06
"says THINGS & plan where not Blank": 0.05
"says THINGS a column & edit adds group": -0.08
"says THINGS a column & edit adds list": -0.11
"says THINGS a column & edit drops group": -0.11
"says THINGS a column & edit drops list": 0.07
"says THINGS a column & edit drops selection": -0.12
"says THINGS a column & edit drops view": -0.05
"says THINGS a column & edit goes on": 0.04
"says THINGS a column & edit keeps group": -0.13
"says THINGS a column & edit keeps measure": 0.05
"says THINGS a column & edit keeps period": -0.05
"says THINGS a column & edit keeps view": -0.05
"says THINGS a column & edit lessens group": 0.06
"says THINGS a column & edit opens": -0.05
"says THINGS a column & edit replaces group": 0.13
"says THINGS a column & edit replaces list": 0.07
"says THINGS a column & edit replaces measure": -0.08
"says THINGS a column & edit replaces selection": -0.08
"says THINGS a column & edit sets condition": -0.05
"says THINGS a column & edit sets selection": 0.13
"says THINGS a column & edit sets view": 0.07
"says THINGS a column & plan 1 tables": 0.08
"says THINGS a column & plan 3 tables": -0.04
"says THINGS a column & plan by a time": 0.16
"says THINGS a column & plan by events": 0.21
"says THINGS a column & plan by things": -0.14
"says THINGS a column & plan figure": 0.09
"says THINGS a column & plan limit": 0.06
"says THINGS a column & plan limit within": -0.06
"says THINGS a column & plan list": 0.25
"says THINGS a column & plan several groups": 0.22
"says THINGS a column & plan several measures": -0.09
"says THINGS a column & plan shows Count": -0.21
"says THINGS a column & plan shows Narrowed": -0.07
"says THINGS a column & plan shows avg": 0.10
"says THINGS a column & plan shows count": -0.13
"says THINGS a column & plan shows min": -0.06
"says THINGS a column & plan shows sum": -0.13
"says THINGS a column & plan sorted": 0.07
"says THINGS a column & plan table": -0.35
"says THINGS a column & plan threshold": 0.08
"says THINGS a column & plan where Among": 0.05
"says THINGS a column & plan where During": -0.14
"says THINGS a column & plan where Exists": -0.04
"says THINGS a column & plan where InResult": -0.15
"says THINGS a column & plan where Meets": 0.07
"says THINGS a column & plan where not Blank": 0.13
"says THINGS a column & plan where not Exists": 0.10
"says THINGS a column & plan where not InResult": -0.06
"says THINGS a time": 0.17
"says THINGS a time & edit drops measure": 0.06
"says THINGS a time & edit goes on": 0.06
"says THINGS a time & edit keeps condition": -0.08
"says THINGS a time & edit keeps group": 0.14
"says THINGS a time & edit keeps list": 0.06
"says THINGS a time & edit keeps measure": 0.04
"says THINGS a time & edit keeps period": 0.06
"says THINGS a time & edit keeps view": -0.05
"says THINGS a time & edit replaces measure": -0.08
"says THINGS a time & edit sets group": -0.13
"says THINGS a time & edit sets list": 0.07
"says THINGS a time & edit sets selection": 0.08
"says THINGS a time & edit sets view": 0.07
"says THINGS a time & plan 1 tables": 0.05
"says THINGS a time & plan by a column": 0.09
"says THINGS a time & plan by a time": -0.18
"says THINGS a time & plan by events": 0.06
"says THINGS a time & plan by things": 0.18
"says THINGS a time & plan figure": 0.08
"says THINGS a time & plan limit 1": 0.21
"says THINGS a time & plan limit within": -0.08
"says THINGS a time & plan list": 0.10
"says THINGS a time & plan several groups": 0.11
"says THINGS a time & plan several measures": 0.07
"says THINGS a time & plan shows Count": -0.18
"says THINGS a time & plan shows Metric": 0.10
"says THINGS a time & plan shows min": 0.13
"says THINGS a time & plan table": -0.13
"says THINGS a time & plan where Compare": 0.04
"says THINGS a time & plan where InResult": 0.07
"says THINGS a time & plan where not Blank": -0.05
"says THINGS all a column": -0.50
"says THINGS all a column & edit adds group": -0.06
"says THINGS all a column & edit drops condition": 0.12
"says THINGS all a column & edit keeps group": 0.06
"says THINGS all a column & edit keeps measure": -0.05
"says THINGS all a column & edit keeps period": -0.06
"says THINGS all a column & edit opens": -0.12
"says THINGS all a column & edit replaces measure": 0.05
"says THINGS all a column & edit sets group": 0.05
"says THINGS all a column & plan 1 tables": -0.10
"says THINGS all a column & plan 2 tables": 0.08
"says THINGS all a column & plan by a column": -0.08
"says THINGS all a column & plan figure": -0.13
"says THINGS all a column & plan several groups": -0.07
"says THINGS all a column & plan shows Part": -0.11
"says THINGS all a column & plan shows sum": -0.05
"says THINGS all a column & plan where Among": -0.05
"says THINGS all a column & plan where During": -0.05
"says THINGS all a column & plan where InResult": 0.06
"says THINGS all a time": 0.20
"says THINGS all a time & edit goes on": 0.05
"says THINGS all a time & edit keeps measure": 0.05
"says THINGS all a time & plan table": 0.05
"says THINGS all events": -0.06
"says THINGS all events & edit adds group": -0.05
"says THINGS all events & edit drops condition": 0.08
"says THINGS all events & edit drops group": 0.11
"says THINGS all events & edit goes on": -0.05
"says THINGS all events & edit keeps condition": -0.07
"says THINGS all events & edit keeps group": -0.05
"says THINGS all events & edit keeps list": -0.06
"says THINGS all events & edit keeps period": -0.06
"says THINGS all events & edit replaces group": 0.05
"says THINGS all events & plan by a column": -0.05
"says THINGS all events & plan by a time": 0.05
"says THINGS all events & plan by things": -0.10
"says THINGS all events & plan list": 0.05
"says THINGS all events & plan several measures": -0.08
"says THINGS all events & plan shows avg": -0.06
"says THINGS all events & plan table": -0.06
"says THINGS all events & plan where Among": -0.05
"says THINGS all things & edit drops measure": -0.04
"says THINGS all things & edit goes on": -0.10
"says THINGS all things & edit keeps group": -0.08
"says THINGS all things & edit keeps period": -0.09
"says THINGS all things & edit opens": 0.10
"says THINGS all things & plan 1 tables": 0.13
"says THINGS all things & plan 3 tables": -0.08
"says THINGS all things & plan by a column": -0.09
"says THINGS all things & plan by events": -0.07
"says THINGS all things & plan by things": 0.10
"says THINGS all things & plan list": 0.05
"says THINGS all things & plan several groups": -0.05
"says THINGS all things & plan several measures": 0.10
"says THINGS all things & plan shows Count": -0.06
"says THINGS all things & plan shows sum": 0.07
"says THINGS all things & plan table": -0.08
"says THINGS all things & plan where Among": -0.13
"says THINGS all things & plan where During": -0.09
"says THINGS all things & plan where Exists": -0.08
"says THINGS all things & plan where not Exists": 0.08
"says THINGS all unnamed": -0.07
"says THINGS all unnamed & plan shows Count": 0.05
"says THINGS events": -0.08
"says THINGS events & edit adds group": -0.15
"says THINGS events & edit adds measure": -0.07
"says THINGS events & edit afresh": 0.07
"says THINGS events & edit drops list": 0.06
"says THINGS events & edit drops measure": 0.16
"says THINGS events & edit drops period": 0.05
"says THINGS events & edit goes on": -0.19
"says THINGS events & edit keeps list": -0.12
"says THINGS events & edit keeps measure": -0.17
"says THINGS events & edit keeps period": 0.14
"says THINGS events & edit lessens group": 0.04
"says THINGS events & edit lessens measure": -0.05
"says THINGS events & edit opens": 0.04
"says THINGS events & edit replaces list": 0.05
"says THINGS events & edit replaces measure": 0.11
"says THINGS events & edit replaces period": -0.06
"says THINGS events & edit sets group": 0.15
"says THINGS events & edit sets measure": -0.07
"says THINGS events & edit sets selection": 0.10
"says THINGS events & edit sets view": -0.08
"says THINGS events & plan 1 tables": 0.13
"says THINGS events & plan 2 tables": -0.17
"says THINGS events & plan by a column": 0.09
"says THINGS events & plan by a time": -0.16
"says THINGS events & plan by things": -0.04
"says THINGS events & plan figure": 0.07
"says THINGS events & plan limit": 0.06
"says THINGS events & plan limit 1": 0.04
"says THINGS events & plan limit within": -0.08
"says THINGS events & plan several groups": -0.10
"says THINGS events & plan shows Count": -0.12
"says THINGS events & plan shows Metric": -0.09
"says THINGS events & plan shows Part": 0.16
"says THINGS events & plan shows Percent": -0.14
"says THINGS events & plan shows Shifted": -0.07
"says THINGS events & plan shows Summary": -0.16
"says THINGS events & plan shows a change": -0.11
"says THINGS events & plan shows max": 0.16
"says THINGS events & plan shows min": 0.08
"says THINGS events & plan shows sum": 0.11
"says THINGS events & plan sorted": -0.09
"says THINGS events & plan table": -0.10
"says THINGS events & plan where Blank": 0.15
"says THINGS events & plan where During": 0.12
"says THINGS events & plan where Exists": 0.09
"says THINGS events & plan where InPlan": -0.15
"says THINGS events & plan where InResult": -0.04
"says THINGS events & plan where Meets": -0.17
"says THINGS events & plan where not Among": -0.05
"says THINGS events & plan where not Exists": 0.05
"says THINGS original a pronoun": -0.23
"says THINGS original a pronoun & edit drops list": 0.05
"says THINGS original a pronoun & edit goes on": -0.09
"says THINGS original a pronoun & edit keeps group": -0.04
"says THINGS original a pronoun & edit keeps list": 0.07
"says THINGS original a pronoun & edit replaces group": 0.07
"says THINGS original a pronoun & edit replaces list": -0.11
"says THINGS original a pronoun & edit replaces measure": -0.05
"says THINGS original a pronoun & edit replaces period": -0.05
"says THINGS original a pronoun & edit sets condition": -0.05
"says THINGS original a pronoun & edit sets selection": 0.09
"says THINGS original a pronoun & plan 1 tables": -0.08
"says THINGS original a pronoun & plan by things": 0.05
"says THINGS original a pronoun & plan list": -0.04
"says THINGS original a pronoun & plan several groups": 0.10
"says THINGS original a pronoun & plan shows Arithmetic": -0.06
"says THINGS original a pronoun & plan shows Percent": -0.06
"says THINGS original a pronoun & plan shows Shifted": -0.05
"says THINGS original a pronoun & plan shows a change": -0.05
"says THINGS original a pronoun & plan where Among": -0.06
"says THINGS original a pronoun & plan where During": -0.07
"says THINGS original a pronoun & plan where InPlan": -0.06
"says THINGS original a pronoun & plan where Meets": -0.06
"says THINGS rest a column": 0.13
"says THINGS rest a column & edit goes on": 0.05
"says THINGS rest a column & edit keeps measure": 0.08
"says THINGS rest a column & plan figure": -0.05
"says THINGS rest a column & plan several measures": 0.06
"says THINGS rest a column & plan shows Count": 0.06
"says THINGS rest a column & plan table": 0.09
"says THINGS rest a pronoun": -0.10
"says THINGS rest a pronoun & edit drops group": 0.07
"says THINGS rest a pronoun & edit keeps measure": 0.07
"says THINGS rest a pronoun & plan by things": -0.09
"says THINGS rest a pronoun & plan figure": 0.07
"says THINGS rest a pronoun & plan list": -0.06
"says THINGS rest a pronoun & plan shows avg": 0.06
"says THINGS rest things & plan 1 tables": 0.04
"says THINGS rest things & plan figure": 0.06
"says THINGS that a column": 0.11
"says THINGS that a column & edit drops measure": -0.04
"says THINGS that a column & edit drops selection": -0.09
"says THINGS that a column & edit goes on": 0.06
"says THINGS that a column & edit keeps condition": 0.08
"says THINGS that a column & edit keeps group": 0.08
"says THINGS that a column & edit keeps measure": -0.12
"says THINGS that a column & edit keeps period": -0.14
"says THINGS that a column & edit replaces group": -0.07
"says THINGS that a column & edit replaces measure": 0.07
"says THINGS that a column & edit sets condition": -0.08
"says THINGS that a column & edit sets list": 0.07
"says THINGS that a column & plan 1 tables": 0.05
"says THINGS that a column & plan 2 tables": -0.05
"says THINGS that a column & plan figure": 0.07
"says THINGS that a column & plan several groups": 0.10
"says THINGS that a column & plan several measures": -0.04
"says THINGS that a column & plan shows Count": 0.04
"says THINGS that a column & plan shows Part": 0.06
"says THINGS that a column & plan shows Percent": -0.07
"says THINGS that a column & plan shows avg": -0.05
"says THINGS that a column & plan table": -0.08
"says THINGS that a column & plan where During": -0.12
"says THINGS that a column & plan where InPlan": -0.05
"says THINGS that a column & plan where InResult": 0.11
"says THINGS that a pronoun": -0.05
"says THINGS that a pronoun & edit adds condition": -0.05
"says THINGS that a pronoun & edit adds group": -0.10
"says THINGS that a pronoun & edit adds list": -0.07
"says THINGS that a pronoun & edit drops condition": -0.12
"says THINGS that a pronoun & edit drops list": -0.05
"says THINGS that a pronoun & edit drops view": 0.05
"says THINGS that a pronoun & edit goes on": -0.09
"says THINGS that a pronoun & edit keeps condition": 0.09
"says THINGS that a pronoun & edit keeps group": -0.11
"says THINGS that a pronoun & edit keeps measure": 0.12
"says THINGS that a pronoun & edit keeps period": -0.07
"says THINGS that a pronoun & edit lessens group": -0.05
"says THINGS that a pronoun & edit opens": 0.08
"says THINGS that a pronoun & edit replaces group": 0.18
"says THINGS that a pronoun & edit replaces measure": -0.07
"says THINGS that a pronoun & edit sets list": 0.14
"says THINGS that a pronoun & edit sets view": -0.05
"says THINGS that a pronoun & plan 1 tables": -0.22
"says THINGS that a pronoun & plan 2 tables": 0.22
"says THINGS that a pronoun & plan by a column": 0.05
"says THINGS that a pronoun & plan by a time": -0.08
"says THINGS that a pronoun & plan by things": -0.11
"says THINGS that a pronoun & plan figure": -0.08
"says THINGS that a pronoun & plan list": 0.12
"says THINGS that a pronoun & plan several groups": -0.17
"says THINGS that a pronoun & plan shows Arithmetic": -0.10
"says THINGS that a pronoun & plan shows Count": -0.11
"says THINGS that a pronoun & plan shows Percent": -0.04
"says THINGS that a pronoun & plan shows Shifted": -0.05
"says THINGS that a pronoun & plan shows a change": -0.06
"says THINGS that a pronoun & plan shows max": -0.08
"says THINGS that a pronoun & plan table": -0.05
"says THINGS that a pronoun & plan threshold": -0.06
"says THINGS that a pronoun & plan where Compare": 0.05
"says THINGS that a pronoun & plan where During": -0.07
"says THINGS that a pronoun & plan where InPlan": 0.06
"says THINGS that a pronoun & plan where InResult": -0.05
"says THINGS that a time": -0.17
"says THINGS that a time & edit adds group": 0.12
"says THINGS that a time & edit drops list": -0.10
"says THINGS that a time & edit drops selection": 0.06
"says THINGS that a time & edit goes on": 0.07
"says THINGS that a time & edit keeps condition": -0.12
"says THINGS that a time & edit keeps group": -0.09
"says THINGS that a time & edit keeps list": 0.18
"says THINGS that a time & edit keeps measure": 0.05
"says THINGS that a time & edit keeps period": 0.07
"says THINGS that a time & edit opens": -0.06
"says THINGS that a time & edit replaces list": -0.05
"says THINGS that a time & edit replaces measure": -0.08
"says THINGS that a time & edit sets list": 0.08
"says THINGS that a time & plan 1 tables": -0.05
"says THINGS that a time & plan by a time": 0.06
"says THINGS that a time & plan limit 1": -0.06
"says THINGS that a time & plan several groups": 0.16
"says THINGS that a time & plan several measures": -0.14
"says THINGS that a time & plan shows Count": -0.06
"says THINGS that a time & plan shows Metric": -0.08
"says THINGS that a time & plan shows sum": 0.06
"says THINGS that a time & plan where Among": -0.14
"says THINGS that a time & plan where InResult": 0.08
"says THINGS that events": 0.25
"says THINGS that events & edit goes on": 0.06
"says THINGS that events & plan table": 0.05
"says THINGS that things": -0.19
"says THINGS that things & edit drops condition": -0.05
"says THINGS that things & edit drops group": -0.05
"says THINGS that things & edit drops selection": 0.09
"says THINGS that things & edit goes on": -0.08
"says THINGS that things & edit keeps condition": -0.06
"says THINGS that things & edit keeps list": 0.12
"says THINGS that things & edit keeps period": 0.04
"says THINGS that things & edit replaces group": 0.10
"says THINGS that things & edit replaces list": -0.05
"says THINGS that things & edit replaces measure": 0.08
"says THINGS that things & edit sets list": -0.11
"says THINGS that things & edit sets measure": -0.04
"says THINGS that things & edit sets selection": -0.11
"says THINGS that things & plan by events": 0.17
"says THINGS that things & plan by things": -0.19
"says THINGS that things & plan figure": -0.05
"says THINGS that things & plan limit within": -0.08
"says THINGS that things & plan list": -0.04
"says THINGS that things & plan several groups": -0.15
"says THINGS that things & plan shows Count": -0.08
"says THINGS that things & plan shows Metric": 0.06
"says THINGS that things & plan shows sum": 0.07
"says THINGS that things & plan table": 0.05
"says THINGS their a pronoun": 0.10
"says THINGS their a pronoun & edit afresh": -0.05
"says THINGS their a pronoun & edit drops group": 0.07
"says THINGS their a pronoun & edit drops selection": -0.09
"says THINGS their a pronoun & edit goes on": 0.07
"says THINGS their a pronoun & edit keeps condition": 0.07
"says THINGS their a pronoun & edit keeps group": -0.09
"says THINGS their a pronoun & edit keeps list": 0.11
"says THINGS their a pronoun & edit keeps measure": -0.09
"says THINGS their a pronoun & edit keeps selection": 0.05
"says THINGS their a pronoun & edit replaces measure": 0.06
"says THINGS their a pronoun & edit sets group": -0.06
"says THINGS their a pronoun & edit sets measure": 0.10
"says THINGS their a pronoun & edit sets selection": -0.05
"says THINGS their a pronoun & plan 3 tables": 0.07
"says THINGS their a pronoun & plan by events": 0.05
"says THINGS their a pronoun & plan by things": 0.09
"says THINGS their a pronoun & plan limit": 0.05
"says THINGS their a pronoun & plan several groups": 0.06
"says THINGS their a pronoun & plan shows Count": -0.05
"says THINGS their a pronoun & plan shows avg": 0.06
"says THINGS their a pronoun & plan table": 0.05
"says THINGS their a pronoun & plan where Among": 0.08
"says THINGS their a pronoun & plan where Blank": 0.07
"says THINGS their a pronoun & plan where Meets": 0.06
"says THINGS these a column": -0.04
"says THINGS these a column & edit adds group": -0.06
"says THINGS these a column & edit drops selection": -0.05
"says THINGS these a column & edit keeps measure": -0.05
"says THINGS these a column & edit replaces measure": 0.08
"says THINGS these a column & plan by a column": -0.10
"says THINGS these a column & plan several groups": -0.07
"says THINGS these a pronoun & edit adds group": 0.06
"says THINGS these a pronoun & edit adds measure": 0.15
"says THINGS these a pronoun & edit drops condition": -0.17
"says THINGS these a pronoun & edit drops group": 0.16
"says THINGS these a pronoun & edit drops period": 0.08
"says THINGS these a pronoun & edit drops view": -0.06
"says THINGS these a pronoun & edit goes on": 0.08
"says THINGS these a pronoun & edit keeps condition": 0.26
"says THINGS these a pronoun & edit keeps measure": 0.05
"says THINGS these a pronoun & edit keeps period": -0.23
"says THINGS these a pronoun & edit keeps view": 0.04
"says THINGS these a pronoun & edit lessens group": -0.12
"says THINGS these a pronoun & edit opens": -0.07
"says THINGS these a pronoun & edit replaces measure": -0.07
"says THINGS these a pronoun & edit replaces period": 0.13
"says THINGS these a pronoun & edit replaces view": -0.11
"says THINGS these a pronoun & edit sets condition": 0.15
"says THINGS these a pronoun & edit sets list": -0.14
"says THINGS these a pronoun & edit sets selection": 0.11
"says THINGS these a pronoun & edit sets view": 0.16
"says THINGS these a pronoun & plan by a column": 0.06
"says THINGS these a pronoun & plan by events": -0.08
"says THINGS these a pronoun & plan by things": 0.13
"says THINGS these a pronoun & plan figure": 0.24
"says THINGS these a pronoun & plan limit 1": 0.07
"says THINGS these a pronoun & plan list": -0.11
"says THINGS these a pronoun & plan several groups": 0.22
"says THINGS these a pronoun & plan several measures": 0.06
"says THINGS these a pronoun & plan shows Count": 0.16
"says THINGS these a pronoun & plan shows Metric": -0.09
"says THINGS these a pronoun & plan shows Summary": -0.07
"says THINGS these a pronoun & plan shows avg": 0.11
"says THINGS these a pronoun & plan shows max": 0.06
"says THINGS these a pronoun & plan shows sum": 0.07
"says THINGS these a pronoun & plan sorted": -0.08
"says THINGS these a pronoun & plan table": -0.11
"says THINGS these a pronoun & plan threshold": 0.08
"says THINGS these a pronoun & plan where Blank": 0.08
"says THINGS these a pronoun & plan where During": -0.12
"says THINGS these a pronoun & plan where Exists": 0.10
"says THINGS these a pronoun & plan where InResult": -0.10
"says THINGS these a pronoun & plan where Meets": 0.09
"says THINGS these a pronoun & plan where not Among": -0.10
"says THINGS these a pronoun & plan where not Exists": 0.13
"says THINGS these a time": -0.31
"says THINGS these a time & edit drops group": 0.07
"says THINGS these a time & edit goes on": -0.06
"says THINGS these a time & edit keeps condition": -0.04
"says THINGS these a time & edit keeps group": -0.04
"says THINGS these a time & edit replaces measure": -0.04
"says THINGS these a time & edit sets list": 0.05
"says THINGS these a time & plan by things": -0.05
"says THINGS these a time & plan shows sum": -0.07
"says THINGS these a time & plan where During": -0.08
"says THINGS these events": -0.08
"says THINGS these events & edit adds condition": 0.05
"says THINGS these events & edit adds group": 0.06
"says THINGS these events & edit keeps condition": -0.04
"says THINGS these events & edit keeps group": -0.06
"says THINGS these events & edit keeps measure": -0.09
"says THINGS these events & edit replaces group": -0.05
"says THINGS these events & edit replaces measure": 0.12
"says THINGS these events & edit sets group": 0.05
"says THINGS these events & plan 1 tables": -0.05
"says THINGS these events & plan 2 tables": 0.05
"says THINGS these events & plan by things": 0.05
"says THINGS these events & plan list": -0.05
"says THINGS these events & plan several groups": 0.06
"says THINGS these events & plan several measures": -0.04
"says THINGS these things": -0.14
"says THINGS these things & edit adds group": -0.14
"says THINGS these things & edit adds list": -0.19
"says THINGS these things & edit drops condition": 0.08
"says THINGS these things & edit drops group": -0.05
"says THINGS these things & edit goes on": 0.05
"says THINGS these things & edit keeps condition": -0.07
"says THINGS these things & edit keeps group": 0.06
"says THINGS these things & edit keeps measure": -0.05
"says THINGS these things & edit replaces group": 0.12
"says THINGS these things & edit replaces list": 0.05
"says THINGS these things & edit sets list": 0.14
"says THINGS these things & plan 1 tables": -0.08
"says THINGS these things & plan by events": -0.04
"says THINGS these things & plan by things": -0.07
"says THINGS these things & plan figure": -0.05
"says THINGS these things & plan list": -0.05
"says THINGS these things & plan several groups": -0.17
"says THINGS these things & plan several measures": -0.08
"says THINGS these things & plan shows Metric": 0.06
"says THINGS these things & plan shows Percent": -0.05
"says THINGS these things & plan shows avg": -0.10
"says THINGS these things & plan table": 0.06
"says THINGS these things & plan where InPlan": -0.06
"says THINGS things": -0.13
"says THINGS things & edit adds condition": -0.09
"says THINGS things & edit adds group": 0.07
"says THINGS things & edit adds measure": -0.09
"says THINGS things & edit afresh": -0.13
"says THINGS things & edit drops condition": -0.14
"says THINGS things & edit drops group": -0.08
"says THINGS things & edit drops list": -0.09
"says THINGS things & edit drops measure": -0.08
"says THINGS things & edit drops selection": 0.03
"says THINGS things & edit drops view": 0.07
"says THINGS things & edit goes on": -0.14
"says THINGS things & edit keeps group": -0.07
"says THINGS things & edit keeps list": 0.04
"says THINGS things & edit keeps measure": 0.25
"says THINGS things & edit keeps period": -0.08
"says THINGS things & edit keeps selection": 0.07
"says THINGS things & edit keeps view": 0.05
"says THINGS things & edit lessens group": -0.23
"says THINGS things & edit lessens measure": -0.14
"says THINGS things & edit opens": 0.16
"says THINGS things & edit replaces group": 0.17
"says THINGS things & edit replaces list": -0.06
"says THINGS things & edit replaces view": -0.05
"says THINGS things & edit sets group": -0.06
"says THINGS things & edit sets list": 0.06
"says THINGS things & edit sets measure": -0.08
"says THINGS things & edit sets period": 0.04
"says THINGS things & edit sets selection": -0.08
"says THINGS things & plan 1 tables": 0.06
"says THINGS things & plan 2 tables": -0.04
"says THINGS things & plan by a column": 0.09
"says THINGS things & plan by a time": 0.04
"says THINGS things & plan by events": -0.17
"says THINGS things & plan figure": 0.16
"says THINGS things & plan limit": -0.04
"says THINGS things & plan limit within": 0.07
"says THINGS things & plan list": -0.16
"says THINGS things & plan several groups": -0.11
"says THINGS things & plan shows Metric": 0.09
"says THINGS things & plan shows Percent": 0.12
"says THINGS things & plan shows Summary": 0.06
"says THINGS things & plan shows avg": -0.11
"says THINGS things & plan shows min": -0.09
"says THINGS things & plan shows sum": 0.15
"says THINGS things & plan threshold": 0.06
"says THINGS things & plan where Among": -0.09
"says THINGS things & plan where Exists": -0.12
"says THINGS things & plan where InResult": 0.04
"says THINGS things & plan where Meets": 0.09
"says THINGS things & plan where not Among": -0.07
"says THINGS things & plan where not Blank": -0.08
"says THINGS unnamed": 0.25
"says THINGS unnamed & edit adds condition": -0.04
"says THINGS unnamed & edit adds group": 0.11
"says THINGS unnamed & edit adds measure": -0.08
"says THINGS unnamed & edit drops group": -0.12
"says THINGS unnamed & edit drops measure": -0.07
"says THINGS unnamed & edit drops view": 0.05
"says THINGS unnamed & edit goes on": -0.10
"says THINGS unnamed & edit keeps condition": -0.08
"says THINGS unnamed & edit keeps measure": 0.06
"says THINGS unnamed & edit keeps selection": 0.06
"says THINGS unnamed & edit lessens group": 0.04
"says THINGS unnamed & edit opens": 0.13
"says THINGS unnamed & edit replaces group": 0.07
"says THINGS unnamed & edit sets group": -0.09
"says THINGS unnamed & edit sets measure": -0.06
"says THINGS unnamed & edit sets selection": 0.06
"says THINGS unnamed & plan 2 tables": 0.11
"says THINGS unnamed & plan 3 tables": -0.10
"says THINGS unnamed & plan by a column": 0.08
"says THINGS unnamed & plan by things": 0.09
"says THINGS unnamed & plan figure": -0.13
"says THINGS unnamed & plan limit": 0.16
"says THINGS unnamed & plan list": 0.08
"says THINGS unnamed & plan several measures": -0.16
"says THINGS unnamed & plan shows Arithmetic": -0.07
"says THINGS unnamed & plan shows Metric": 0.10
"says THINGS unnamed & plan shows Percent": -0.08
"says THINGS unnamed & plan shows max": 0.05
"says THINGS unnamed & plan shows sum": -0.10
"says THINGS unnamed & plan table": 0.12
"says THINGS unnamed & plan where Among": -0.07
"says THINGS unnamed & plan where Blank": -0.12
"says THINGS unnamed & plan where InPlan": 0.08
"says THINGS unnamed & plan where Meets": 0.04
"says TIME": 0.14
"says TIME & edit adds measure": 0.10
"says TIME & edit drops group": 0.05
"says TIME & edit goes on": -0.05
"says TIME & edit keeps list": -0.07
"says TIME & edit keeps measure": -0.05
"says TIME & edit keeps period": -0.04
"says TIME & edit opens": 0.10
"says TIME & edit sets group": -0.05
"says TIME & edit sets list": 0.07
"says TIME & edit sets measure": -0.07
"says TIME & plan by a time": -0.12
"says TIME & plan by events": 0.22
"says TIME & plan by things": 0.11
"says TIME & plan figure": 0.08
"says TIME & plan limit 1": 0.06
"says TIME & plan limit within": -0.05
"says TIME & plan list": 0.09
"says TIME & plan several groups": 0.15
"says TIME & plan several measures": 0.07
"says TIME & plan shows Metric": -0.06
"says TIME & plan shows max": -0.08
"says TIME & plan shows min": 0.07
"says TIME & plan sorted": -0.10
"says TIME & plan table": -0.14
"says TIME & plan where Among": 0.20
"says TIME & plan where Compare": -0.07
"says TIMES": -0.22
"says TIMES & edit keeps measure": -0.04
"says TIMES & plan 1 tables": -0.04
"says TIMES & plan by a column": -0.12
"says TIMES & plan shows Count": -0.11
"says TIMES & plan table": -0.06
"says TO & edit adds condition": 0.05
"says TO & edit adds group": 0.06
"says TO & edit drops condition": -0.14
"says TO & edit drops group": -0.07
"says TO & edit drops measure": -0.08
"says TO & edit goes on": 0.10
"says TO & edit keeps condition": 0.06
"says TO & edit keeps group": 0.05
"says TO & edit keeps measure": 0.17
"says TO & edit keeps period": -0.06
"says TO & edit keeps view": -0.05
"says TO & edit opens": -0.11
"says TO & edit replaces condition": 0.07
"says TO & edit sets condition": -0.08
"says TO & edit sets measure": 0.05
"says TO & edit sets selection": -0.08
"says TO & plan 1 tables": -0.04
"says TO & plan 2 tables": -0.11
"says TO & plan 3 tables": 0.15
"says TO & plan by a column": 0.08
"says TO & plan by a time": -0.21
"says TO & plan by events": -0.06
"says TO & plan by things": 0.06
"says TO & plan figure": 0.07
"says TO & plan limit 1": -0.07
"says TO & plan list": -0.06
"says TO & plan several groups": 0.12
"says TO & plan several measures": -0.05
"says TO & plan shows Count": 0.12
"says TO & plan shows Percent": 0.05
"says TO & plan shows sum": -0.10
"says TO & plan threshold": -0.05
"says TO & plan where Among": 0.06
"says TO & plan where Compare": 0.06
"says TO & plan where During": 0.08
"says TO & plan where Exists": -0.05
"says TO & plan where InResult": -0.05
"says TO & plan where Meets": -0.04
"says TOGETHER": -0.09
"says TOGETHER & edit adds group": -0.17
"says TOGETHER & edit adds list": -0.13
"says TOGETHER & edit afresh": 0.13
"says TOGETHER & edit drops condition": 0.10
"says TOGETHER & edit drops group": 0.22
"says TOGETHER & edit drops list": 0.14
"says TOGETHER & edit drops measure": -0.06
"says TOGETHER & edit drops selection": 0.04
"says TOGETHER & edit goes on": -0.20
"says TOGETHER & edit keeps condition": -0.22
"says TOGETHER & edit keeps group": -0.19
"says TOGETHER & edit keeps list": -0.10
"says TOGETHER & edit lessens group": -0.07
"says TOGETHER & edit replaces condition": 0.08
"says TOGETHER & edit replaces group": 0.17
"says TOGETHER & edit replaces measure": 0.04
"says TOGETHER & edit replaces period": -0.06
"says TOGETHER & edit sets condition": 0.08
"says TOGETHER & edit sets group": -0.06
"says TOGETHER & edit sets measure": -0.11
"says TOGETHER & edit sets view": 0.08
"says TOGETHER & plan 1 tables": -0.18
"says TOGETHER & plan 2 tables": 0.15
"says TOGETHER & plan by a column": -0.12
"says TOGETHER & plan by events": -0.16
"says TOGETHER & plan by things": -0.26
"says TOGETHER & plan figure": 0.36
"says TOGETHER & plan list": -0.07
"says TOGETHER & plan several groups": -0.24
"says TOGETHER & plan several measures": -0.09
"says TOGETHER & plan shows Arithmetic": -0.10
"says TOGETHER & plan shows Count": -0.30
"says TOGETHER & plan shows Metric": 0.09
"says TOGETHER & plan shows Part": 0.06
"says TOGETHER & plan shows Percent": -0.06
"says TOGETHER & plan shows avg": -0.16
"says TOGETHER & plan shows count": -0.07
"says TOGETHER & plan shows sum": 0.39
"says TOGETHER & plan table": -0.31
"says TOGETHER & plan where Among": 0.11
"says TOGETHER & plan where Blank": 0.05
"says TOGETHER & plan where Compare": -0.21
"says TOGETHER & plan where Exists": -0.08
"says TOGETHER & plan where InResult": -0.26
"says TOGETHER & plan where Meets": -0.06
"says TOGETHER & plan where not InResult": 0.14
"says TOP": 0.16
"says TOP & edit adds group": 0.07
"says TOP & edit keeps period": 0.05
"says TOP & edit sets list": 0.06
"says TOP & plan by a column": 0.07
"says TOP & plan by events": -0.06
"says TOP & plan limit": -0.05
"says TOP & plan limit 1": -0.08
"says TOP & plan limit within": 0.05
"says TOP & plan several measures": -0.06
"says TOP & plan shows Count": -0.11
"says TOP & plan shows avg": -0.07
"says TOP & plan shows sum": 0.15
"says TOP & plan table": -0.09
"says TOP & plan where During": 0.08
"says TOP & plan where InPlan": 0.10
"says TOP & plan where InResult": 0.07
"says TOTAL": -0.07
"says TOTAL & edit drops group": 0.06
"says TOTAL & edit keeps group": -0.07
"says TOTAL & plan 3 tables": -0.04
"says TOTAL & plan by a column": -0.04
"says TOTAL & plan by a time": -0.05
"says TOTAL & plan by things": -0.09
"says TOTAL & plan figure": 0.14
"says TOTAL & plan several groups": -0.08
"says TOTAL & plan shows Count": -0.06
"says TOTAL & plan shows sum": 0.09
"says TOTAL & plan table": -0.12
"says TOTAL & plan where Among": 0.05
"says TOTAL & plan where InResult": -0.09
"says TREND": 0.24
"says TREND & plan 1 tables": 0.06
"says TREND & plan by a time": 0.06
"says TREND & plan table": 0.06
"says UNIT": 0.25
"says UNIT & edit adds group": -0.06
"says UNIT & edit goes on": 0.09
"says UNIT & edit keeps measure": 0.16
"says UNIT & edit opens": -0.04
"says UNIT & edit replaces group": 0.13
"says UNIT & edit sets list": 0.04
"says UNIT & edit sets selection": -0.09
"says UNIT & edit sets view": 0.04
"says UNIT & plan by events": -0.06
"says UNIT & plan by things": -0.08
"says UNIT & plan figure": 0.13
"says UNIT & plan list": -0.04
"says UNIT & plan several groups": -0.08
"says UNIT & plan several measures": -0.04
"says UNIT & plan shows Count": 0.09
"says UNIT & plan shows Metric": -0.08
"says UNIT & plan shows avg": 0.08
"says UNIT & plan threshold": -0.07
"says UNIT & plan where Among": 0.12
"says UNIT & plan where During": -0.11
"says UNIT & plan where InPlan": 0.06
"says UNIT & plan where InResult": -0.07
"says UNIT & plan where Meets": -0.05
"says VALUE & edit adds group": 0.11
"says VALUE & edit adds measure": -0.09
"says VALUE & edit afresh": -0.08
"says VALUE & edit drops condition": 0.09
"says VALUE & edit drops list": 0.10
"says VALUE & edit drops period": -0.04
"says VALUE & edit drops selection": -0.09
"says VALUE & edit drops view": -0.06
"says VALUE & edit goes on": 0.07
"says VALUE & edit keeps condition": -0.28
"says VALUE & edit keeps group": -0.03
"says VALUE & edit keeps list": -0.07
"says VALUE & edit keeps period": -0.04
"says VALUE & edit keeps selection": 0.09
"says VALUE & edit keeps view": -0.05
"says VALUE & edit lessens condition": 0.06
"says VALUE & edit opens": 0.02
"says VALUE & edit replaces measure": -0.16
"says VALUE & edit replaces selection": -0.06
"says VALUE & edit replaces view": -0.06
"says VALUE & edit sets group": -0.28
"says VALUE & edit sets list": 0.08
"says VALUE & edit sets measure": -0.09
"says VALUE & edit sets selection": -0.11
"says VALUE & plan 3 tables": 0.05
"says VALUE & plan by a time": 0.09
"says VALUE & plan by things": 0.05
"says VALUE & plan figure": 0.09
"says VALUE & plan limit": 0.04
"says VALUE & plan limit 1": -0.20
"says VALUE & plan list": -0.05
"says VALUE & plan several groups": 0.31
"says VALUE & plan several measures": -0.12
"says VALUE & plan shows Arithmetic": -0.07
"says VALUE & plan shows Count": -0.28
"says VALUE & plan shows Narrowed": -0.23
"says VALUE & plan shows Part": -0.14
"says VALUE & plan shows Percent": -0.10
"says VALUE & plan shows Shifted": -0.07
"says VALUE & plan shows Summary": 0.05
"says VALUE & plan shows a change": -0.07
"says VALUE & plan shows avg": 0.13
"says VALUE & plan shows count": -0.05
"says VALUE & plan shows max": 0.10
"says VALUE & plan shows median": 0.06
"says VALUE & plan shows sum": 0.05
"says VALUE & plan sorted": -0.10
"says VALUE & plan threshold": 0.06
"says VALUE & plan where Among": 0.07
"says VALUE & plan where Blank": -0.10
"says VALUE & plan where Compare": -0.32
"says VALUE & plan where During": -0.16
"says VALUE & plan where Exists": 0.11
"says VALUE & plan where InPlan": -0.12
"says VALUE & plan where Meets": -0.04
"says VALUE & plan where not Among": 0.09
"says VALUE & plan where not Blank": -0.15
"says VALUE & plan where not Exists": -0.08
"says VALUE & plan where not InResult": -0.05
"says VERSUS & edit replaces condition": -0.08
"says VERSUS & edit replaces period": 0.04
"says VERSUS & edit sets group": -0.05
"says VERSUS & plan 1 tables": -0.05
"says VERSUS & plan by a column": 0.06
"says VERSUS & plan by a time": -0.07
"says VERSUS & plan by things": -0.07
"says VERSUS & plan figure": 0.09
"says VERSUS & plan several measures": 0.06
"says VERSUS & plan shows Arithmetic": -0.07
"says VERSUS & plan shows Count": -0.06
"says VERSUS & plan shows Narrowed": 0.13
"says VERSUS & plan shows Percent": -0.05
"says VERSUS & plan shows Shifted": -0.05
"says VERSUS & plan shows a change": -0.05
"says VERSUS & plan shows sum": -0.06
"says VERSUS & plan table": -0.10
"says VERSUS & plan where Among": -0.09
"says WEAK_VALUE & edit goes on": 0.06
"says WEAK_VALUE & edit keeps group": 0.07
"says WEAK_VALUE & edit keeps measure": 0.07
"says WEAK_VALUE & edit opens": -0.07
"says WEAK_VALUE & plan 2 tables": -0.04
"says WEAK_VALUE & plan by a column": 0.10
"says WEAK_VALUE & plan shows Count": -0.07
"says WEEKDAY": -0.20
"says WEEKDAY & edit opens": -0.06
"says WEEKDAY & plan shows sum": -0.05
"says WEEKDAY & plan where Among": -0.06
"says WHAT": -0.12
"says WHAT & edit adds condition": -0.12
"says WHAT & edit adds list": -0.09
"says WHAT & edit adds measure": 0.07
"says WHAT & edit drops condition": -0.09
"says WHAT & edit drops group": 0.19
"says WHAT & edit drops list": -0.04
"says WHAT & edit drops measure": 0.05
"says WHAT & edit drops selection": -0.06
"says WHAT & edit drops view": 0.08
"says WHAT & edit keeps condition": 0.08
"says WHAT & edit keeps group": -0.20
"says WHAT & edit keeps measure": -0.09
"says WHAT & edit keeps view": -0.09
"says WHAT & edit lessens condition": 0.04
"says WHAT & edit lessens group": -0.06
"says WHAT & edit replaces condition": -0.04
"says WHAT & edit replaces group": 0.12
"says WHAT & edit replaces list": 0.08
"says WHAT & edit replaces measure": 0.09
"says WHAT & edit replaces period": 0.08
"says WHAT & edit replaces view": -0.10
"says WHAT & edit sets group": -0.11
"says WHAT & edit sets list": 0.12
"says WHAT & edit sets view": 0.09
"says WHAT & plan 2 tables": -0.17
"says WHAT & plan 3 tables": 0.12
"says WHAT & plan by a column": 0.05
"says WHAT & plan by a time": -0.06
"says WHAT & plan by events": -0.22
"says WHAT & plan by things": -0.13
"says WHAT & plan figure": 0.27
"says WHAT & plan limit": -0.08
"says WHAT & plan limit within": 0.13
"says WHAT & plan several groups": -0.10
"says WHAT & plan several measures": -0.17
"says WHAT & plan shows Arithmetic": -0.06
"says WHAT & plan shows Count": -0.14
"says WHAT & plan shows Metric": 0.26
"says WHAT & plan shows Part": -0.08
"says WHAT & plan shows max": -0.07
"says WHAT & plan shows min": -0.06
"says WHAT & plan shows sum": -0.10
"says WHAT & plan sorted": 0.04
"says WHAT & plan table": -0.27
"says WHAT & plan threshold": 0.04
"says WHAT & plan where Among": -0.09
"says WHAT & plan where InPlan": -0.07
"says WHAT & plan where InResult": 0.10
"says WHAT & plan where Meets": -0.14
"says WHAT & plan where not Blank": -0.09
"says WHEN": -0.15
"says WHEN & edit adds condition": -0.08
"says WHEN & edit adds group": -0.04
"says WHEN & edit drops condition": 0.07
"says WHEN & edit drops measure": -0.04
"says WHEN & edit keeps group": 0.10
"says WHEN & edit keeps period": -0.05
"says WHEN & edit opens": 0.07
"says WHEN & edit replaces group": -0.09
"says WHEN & edit sets list": 0.07
"says WHEN & plan 1 tables": -0.05
"says WHEN & plan 2 tables": 0.05
"says WHEN & plan by a column": -0.05
"says WHEN & plan by a time": -0.09
"says WHEN & plan by events": -0.13
"says WHEN & plan by things": 0.05
"says WHEN & plan figure": 0.05
"says WHEN & plan several groups": -0.08
"says WHEN & plan several measures": -0.05
"says WHEN & plan shows min": 0.08
"says WHEN & plan table": -0.05
"says WHEN & plan where Among": -0.06
"says WHEN & plan where During": -0.10
"says WHEN & plan where InResult": 0.11
"says WHERE": 0.09
"says WHERE & edit adds group": -0.04
"says WHERE & edit drops measure": 0.08
"says WHERE & edit replaces group": 0.06
"says WHERE & plan 1 tables": 0.05
"says WHERE & plan where InResult": 0.04
"says WHICH & edit adds condition": 0.08
"says WHICH & edit adds group": 0.12
"says WHICH & edit adds measure": 0.22
"says WHICH & edit adds selection": -0.15
"says WHICH & edit adds view": -0.08
"says WHICH & edit drops condition": -0.05
"says WHICH & edit drops group": -0.05
"says WHICH & edit drops list": -0.10
"says WHICH & edit drops measure": 0.07
"says WHICH & edit drops selection": -0.06
"says WHICH & edit keeps condition": 0.07
"says WHICH & edit keeps group": -0.07
"says WHICH & edit keeps list": 0.14
"says WHICH & edit keeps measure": -0.32
"says WHICH & edit keeps selection": 0.09
"says WHICH & edit keeps view": -0.07
"says WHICH & edit lessens group": -0.14
"says WHICH & edit replaces condition": 0.07
"says WHICH & edit replaces measure": -0.16
"says WHICH & edit replaces selection": 0.06
"says WHICH & edit replaces view": -0.07
"says WHICH & edit sets condition": 0.05
"says WHICH & edit sets group": 0.17
"says WHICH & edit sets list": 0.11
"says WHICH & edit sets selection": 0.21
"says WHICH & plan by a column": 0.10
"says WHICH & plan by a time": -0.20
"says WHICH & plan by things": 0.14
"says WHICH & plan figure": -0.07
"says WHICH & plan limit 1": 0.19
"says WHICH & plan list": 0.16
"says WHICH & plan several measures": -0.12
"says WHICH & plan shows Arithmetic": -0.07
"says WHICH & plan shows Count": 0.10
"says WHICH & plan shows Metric": -0.35
"says WHICH & plan shows Narrowed": -0.10
"says WHICH & plan shows Percent": -0.23
"says WHICH & plan shows Shifted": -0.11
"says WHICH & plan shows Window": -0.11
"says WHICH & plan shows a change": -0.11
"says WHICH & plan shows avg": 0.13
"says WHICH & plan shows max": -0.06
"says WHICH & plan shows sum": 0.07
"says WHICH & plan sorted": -0.12
"says WHICH & plan table": -0.08
"says WHICH & plan threshold": -0.05
"says WHICH & plan where Among": 0.09
"says WHICH & plan where Blank": 0.07
"says WHICH & plan where Compare": -0.06
"says WHICH & plan where Exists": 0.14
"says WHICH & plan where InResult": 0.18
"says WHICH & plan where Meets": 0.07
"says WHICH & plan where not Among": 0.04
"says WHICH & plan where not Exists": 0.19
"says WHO & edit afresh": -0.05
"says WHO & edit drops condition": -0.14
"says WHO & edit drops period": -0.05
"says WHO & edit drops selection": 0.05
"says WHO & edit keeps condition": 0.06
"says WHO & edit keeps group": 0.16
"says WHO & edit keeps list": 0.10
"says WHO & edit keeps measure": 0.12
"says WHO & edit keeps period": 0.10
"says WHO & edit lessens group": 0.05
"says WHO & edit lessens measure": -0.04
"says WHO & edit replaces condition": -0.06
"says WHO & edit replaces group": -0.18
"says WHO & edit replaces measure": -0.10
"says WHO & edit replaces selection": -0.05
"says WHO & edit sets condition": -0.09
"says WHO & edit sets group": -0.05
"says WHO & plan 2 tables": -0.06
"says WHO & plan 3 tables": 0.06
"says WHO & plan by things": 0.04
"says WHO & plan limit": 0.09
"says WHO & plan limit within": -0.07
"says WHO & plan shows Arithmetic": 0.07
"says WHO & plan shows Metric": 0.07
"says WHO & plan shows Percent": 0.07
"says WHO & plan shows Shifted": 0.08
"says WHO & plan shows a change": 0.07
"says WHO & plan shows avg": 0.07
"says WHO & plan shows min": -0.05
"says WHO & plan threshold": 0.14
"says WHO & plan where Blank": -0.04
"says WHO & plan where Compare": 0.05
"says WHO & plan where During": 0.17
"says WHO & plan where Exists": -0.05
"says WHO & plan where InResult": 0.09
"says WHOLE": 0.13
"says WHOLE & edit drops condition": 0.10
"says WHOLE & edit drops group": 0.16
"says WHOLE & edit drops period": -0.05
"says WHOLE & edit drops selection": 0.05
"says WHOLE & edit keeps condition": -0.06
"says WHOLE & edit keeps group": -0.18
"says WHOLE & edit keeps measure": -0.10
"says WHOLE & edit replaces measure": 0.12
"says WHOLE & edit sets list": 0.10
"says WHOLE & edit sets selection": 0.07
"says WHOLE & plan 1 tables": -0.05
"says WHOLE & plan 2 tables": 0.08
"says WHOLE & plan by a column": -0.17
"says WHOLE & plan by a time": 0.06
"says WHOLE & plan by things": -0.12
"says WHOLE & plan figure": 0.23
"says WHOLE & plan limit 1": -0.10
"says WHOLE & plan list": -0.05
"says WHOLE & plan several groups": -0.05
"says WHOLE & plan several measures": -0.05
"says WHOLE & plan shows Arithmetic": 0.14
"says WHOLE & plan shows Count": -0.12
"says WHOLE & plan shows Part": -0.08
"says WHOLE & plan shows Percent": 0.05
"says WHOLE & plan shows sum": 0.05
"says WHOLE & plan table": -0.14
"says WHOLE & plan threshold": 0.05
"says WHOLE_YEAR": -0.06
"says another is clear & edit adds condition": -0.05
"says another is clear & edit drops group": -0.05
"says another is clear & edit drops selection": 0.04
"says another is clear & edit goes back": -0.05
"says another is clear & edit goes on": -0.05
"says another is clear & edit keeps list": -0.08
"says another is clear & edit keeps measure": -0.03
"says another is clear & edit opens": 0.12
"says another is clear & edit replaces condition": 0.08
"says another is clear & edit replaces list": -0.09
"says another is clear & edit replaces period": -0.06
"says another is clear & edit replaces selection": -0.07
"says another is clear & edit replaces view": 0.18
"says another is clear & edit sets condition": -0.08
"says another is clear & edit sets group": -0.12
"says another is clear & edit sets measure": -0.06
"says another is clear & edit sets view": -0.04
"says another is clear & plan 1 tables": 0.12
"says another is clear & plan 2 tables": -0.06
"says another is clear & plan 3 tables": -0.05
"says another is clear & plan by a column": 0.13
"says another is clear & plan by a time": 0.15
"says another is clear & plan by events": 0.05
"says another is clear & plan by things": -0.08
"says another is clear & plan limit": -0.06
"says another is clear & plan limit 1": -0.07
"says another is clear & plan limit within": -0.06
"says another is clear & plan list": 0.08
"says another is clear & plan several groups": 0.11
"says another is clear & plan several measures": -0.08
"says another is clear & plan shows Metric": -0.10
"says another is clear & plan shows Percent": 0.14
"says another is clear & plan shows Shifted": 0.06
"says another is clear & plan shows a change": 0.06
"says another is clear & plan shows avg": -0.08
"says another is clear & plan shows min": 0.05
"says another is clear & plan table": -0.06
"says another is clear & plan where Among": -0.05
"says another is clear & plan where During": -0.07
"says another is clear & plan where InResult": -0.09
"says another is clear & plan where Meets": 0.13
"says another is plain & edit adds condition": -0.07
"says another is plain & edit adds group": 0.07
"says another is plain & edit adds measure": -0.06
"says another is plain & edit afresh": -0.16
"says another is plain & edit drops condition": -0.12
"says another is plain & edit drops group": -0.13
"says another is plain & edit drops measure": 0.06
"says another is plain & edit drops period": 0.11
"says another is plain & edit drops selection": 0.12
"says another is plain & edit drops view": 0.11
"says another is plain & edit goes on": 0.16
"says another is plain & edit keeps condition": 0.15
"says another is plain & edit keeps measure": -0.02
"says another is plain & edit keeps period": -0.17
"says another is plain & edit keeps view": 0.14
"says another is plain & edit lessens condition": -0.06
"says another is plain & edit lessens group": 0.20
"says another is plain & edit lessens measure": 0.10
"says another is plain & edit replaces group": -0.09
"says another is plain & edit replaces list": -0.06
"says another is plain & edit sets condition": 0.09
"says another is plain & edit sets group": -0.11
"says another is plain & edit sets list": 0.16
"says another is plain & edit sets measure": -0.06
"says another is plain & edit sets period": -0.12
"says another is plain & edit sets selection": -0.07
"says another is plain & plan by a column": 0.06
"says another is plain & plan by a time": 0.07
"says another is plain & plan by things": -0.05
"says another is plain & plan figure": -0.15
"says another is plain & plan limit": 0.05
"says another is plain & plan limit 1": -0.19
"says another is plain & plan list": 0.06
"says another is plain & plan several groups": 0.11
"says another is plain & plan several measures": 0.08
"says another is plain & plan shows Count": -0.41
"says another is plain & plan shows Metric": -0.14
"says another is plain & plan shows Part": -0.06
"says another is plain & plan shows Percent": 0.12
"says another is plain & plan shows Shifted": -0.11
"says another is plain & plan shows Summary": -0.07
"says another is plain & plan shows Window": 0.06
"says another is plain & plan shows a change": -0.11
"says another is plain & plan shows avg": 0.09
"says another is plain & plan shows min": -0.06
"says another is plain & plan shows sum": 0.10
"says another is plain & plan sorted": 0.05
"says another is plain & plan table": 0.05
"says another is plain & plan threshold": -0.33
"says another is plain & plan where Blank": 0.15
"says another is plain & plan where Compare": 0.14
"says another is plain & plan where During": -0.18
"says another is plain & plan where Exists": 0.26
"says another is plain & plan where InPlan": 0.07
"says another is plain & plan where InResult": -0.05
"says another is plain & plan where not Among": -0.07
"says another is plain & plan where not Blank": 0.18
"says it is clear": 0.46
"says it is clear & edit adds measure": -0.04
"says it is clear & edit drops group": -0.08
"says it is clear & edit drops selection": -0.19
"says it is clear & edit goes back": 0.10
"says it is clear & edit goes on": -0.09
"says it is clear & edit keeps condition": -0.08
"says it is clear & edit keeps group": 0.06
"says it is clear & edit keeps list": 0.07
"says it is clear & edit keeps view": -0.08
"says it is clear & edit lessens group": 0.04
"says it is clear & edit opens": 0.10
"says it is clear & edit replaces condition": -0.07
"says it is clear & edit replaces list": 0.12
"says it is clear & edit replaces measure": -0.12
"says it is clear & edit replaces period": 0.06
"says it is clear & edit sets condition": 0.07
"says it is clear & edit sets list": -0.13
"says it is clear & edit sets measure": 0.18
"says it is clear & plan 1 tables": 0.14
"says it is clear & plan by a column": -0.19
"says it is clear & plan by a time": -0.11
"says it is clear & plan by events": -0.05
"says it is clear & plan by things": 0.15
"says it is clear & plan limit within": 0.05
"says it is clear & plan several groups": -0.32
"says it is clear & plan several measures": -0.06
"says it is clear & plan shows Count": 0.05
"says it is clear & plan shows Metric": 0.13
"says it is clear & plan shows Percent": -0.05
"says it is clear & plan shows median": -0.08
"says it is clear & plan shows sum": -0.12
"says it is clear & plan sorted": -0.05
"says it is clear & plan table": 0.17
"says it is clear & plan where Among": -0.04
"says it is clear & plan where Blank": 0.05
"says it is clear & plan where Compare": -0.09
"says it is clear & plan where During": 0.15
"says it is clear & plan where Meets": 0.09
"says it is plain": 0.45
"says it is plain & edit adds group": -0.05
"says it is plain & edit afresh": -0.10
"says it is plain & edit drops group": 0.20
"says it is plain & edit drops selection": -0.10
"says it is plain & edit drops view": -0.13
"says it is plain & edit keeps condition": -0.11
"says it is plain & edit keeps group": 0.07
"says it is plain & edit keeps list": -0.06
"says it is plain & edit keeps selection": 0.05
"says it is plain & edit keeps view": -0.11
"says it is plain & edit lessens group": -0.15
"says it is plain & edit lessens measure": -0.13
"says it is plain & edit opens": 0.28
"says it is plain & edit replaces condition": 0.11
"says it is plain & edit replaces group": -0.05
"says it is plain & edit replaces measure": 0.09
"says it is plain & edit replaces period": 0.17
"says it is plain & edit replaces view": -0.08
"says it is plain & edit sets condition": -0.07
"says it is plain & edit sets group": -0.05
"says it is plain & edit sets list": -0.15
"says it is plain & edit sets measure": -0.08
"says it is plain & edit sets period": 0.15
"says it is plain & edit sets selection": -0.06
"says it is plain & edit sets view": 0.13
"says it is plain & plan 1 tables": 0.06
"says it is plain & plan 2 tables": 0.11
"says it is plain & plan 3 tables": -0.07
"says it is plain & plan by a column": 0.06
"says it is plain & plan by a time": -0.10
"says it is plain & plan by events": -0.23
"says it is plain & plan by things": 0.10
"says it is plain & plan figure": 0.17
"says it is plain & plan limit": -0.17
"says it is plain & plan limit within": 0.12
"says it is plain & plan list": -0.18
"says it is plain & plan several groups": -0.13
"says it is plain & plan several measures": -0.20
"says it is plain & plan shows Arithmetic": -0.11
"says it is plain & plan shows Count": 0.06
"says it is plain & plan shows Metric": 0.18
"says it is plain & plan shows Narrowed": 0.12
"says it is plain & plan shows Part": 0.13
"says it is plain & plan shows Percent": -0.17
"says it is plain & plan shows Shifted": 0.12
"says it is plain & plan shows Summary": -0.17
"says it is plain & plan shows a change": 0.12
"says it is plain & plan shows median": 0.05
"says it is plain & plan shows percentile": 0.06
"says it is plain & plan shows sum": 0.09
"says it is plain & plan sorted": -0.10
"says it is plain & plan table": 0.12
"says it is plain & plan threshold": 0.26
"says it is plain & plan where Blank": -0.06
"says it is plain & plan where Compare": -0.11
"says it is plain & plan where During": 0.21
"says it is plain & plan where Exists": -0.26
"says it is plain & plan where InPlan": -0.16
"says it is plain & plan where not Among": 0.15
"says it is plain & plan where not Blank": -0.17
"says it is plain & plan where not Exists": -0.21
"says it is plain & plan where not InResult": -0.12
"says no reading is clear": -0.47
"says no reading is clear & edit adds condition": 0.07
"says no reading is clear & edit adds list": -0.06
"says no reading is clear & edit adds measure": 0.08
"says no reading is clear & edit adds view": -0.08
"says no reading is clear & edit afresh": 0.19
"says no reading is clear & edit drops condition": 0.07
"says no reading is clear & edit drops list": 0.05
"says no reading is clear & edit drops period": -0.15
"says no reading is clear & edit drops selection": 0.05
"says no reading is clear & edit goes back": -0.06
"says no reading is clear & edit goes on": 0.16
"says no reading is clear & edit keeps condition": 0.08
"says no reading is clear & edit keeps measure": 0.17
"says no reading is clear & edit keeps period": 0.13
"says no reading is clear & edit keeps view": 0.07
"says no reading is clear & edit lessens group": -0.08
"says no reading is clear & edit opens": -0.41
"says no reading is clear & edit replaces condition": -0.11
"says no reading is clear & edit replaces group": 0.05
"says no reading is clear & edit replaces period": -0.16
"says no reading is clear & edit replaces selection": 0.10
"says no reading is clear & edit sets group": 0.13
"says no reading is clear & edit sets list": 0.07
"says no reading is clear & edit sets period": -0.07
"says no reading is clear & edit sets selection": 0.12
"says no reading is clear & edit sets view": -0.07
"says no reading is clear & plan 1 tables": -0.20
"says no reading is clear & plan 2 tables": -0.02
"says no reading is clear & plan 3 tables": 0.11
"says no reading is clear & plan by a column": -0.04
"says no reading is clear & plan by things": -0.07
"says no reading is clear & plan figure": 0.08
"says no reading is clear & plan limit": 0.19
"says no reading is clear & plan limit 1": 0.17
"says no reading is clear & plan limit within": 0.05
"says no reading is clear & plan list": -0.08
"says no reading is clear & plan several groups": 0.10
"says no reading is clear & plan several measures": 0.14
"says no reading is clear & plan shows Count": 0.15
"says no reading is clear & plan shows Metric": -0.12
"says no reading is clear & plan shows Narrowed": -0.10
"says no reading is clear & plan shows Part": -0.06
"says no reading is clear & plan shows Percent": 0.05
"says no reading is clear & plan shows Summary": 0.16
"says no reading is clear & plan shows Window": -0.05
"says no reading is clear & plan shows a change": -0.09
"says no reading is clear & plan shows avg": -0.03
"says no reading is clear & plan shows percentile": -0.07
"says no reading is clear & plan shows sum": -0.04
"says no reading is clear & plan sorted": 0.06
"says no reading is clear & plan table": -0.13
"says no reading is clear & plan threshold": 0.05
"says no reading is clear & plan where Among": 0.14
"says no reading is clear & plan where Blank": -0.08
"says no reading is clear & plan where Contains": -0.06
"says no reading is clear & plan where During": -0.05
"says no reading is clear & plan where Exists": -0.08
"says no reading is clear & plan where InResult": 0.16
"says no reading is clear & plan where Meets": -0.29
"says no reading is clear & plan where Or": -0.05
"says no reading is clear & plan where not Among": -0.07
"says no reading is clear & plan where not Blank": 0.07
"says no reading is clear & plan where not During": -0.06
"says no reading is clear & plan where not Exists": 0.21
"says no reading is clear & plan where not InResult": 0.05
"says no reading is clear & plan where not Meets": -0.07
"says partial": 0.60
"says partial & edit adds condition": -0.12
"says partial & edit adds group": -0.18
"says partial & edit adds list": 0.08
"says partial & edit adds measure": -0.10
"says partial & edit adds selection": -0.05
"says partial & edit drops group": -0.21
"says partial & edit drops measure": 0.13
"says partial & edit drops view": -0.21
"says partial & edit goes back": -0.06
"says partial & edit goes on": 0.07
"says partial & edit keeps group": 0.16
"says partial & edit keeps list": 0.09
"says partial & edit keeps measure": -0.15
"says partial & edit keeps period": 0.12
"says partial & edit keeps selection": -0.10
"says partial & edit keeps view": 0.17
"says partial & edit lessens condition": -0.07
"says partial & edit lessens group": 0.12
"says partial & edit lessens measure": 0.10
"says partial & edit opens": 0.06
"says partial & edit replaces group": 0.08
"says partial & edit replaces list": 0.06
"says partial & edit replaces period": -0.07
"says partial & edit replaces selection": 0.31
"says partial & edit replaces view": -0.17
"says partial & edit sets condition": 0.06
"says partial & edit sets group": -0.10
"says partial & edit sets list": -0.28
"says partial & edit sets measure": -0.08
"says partial & edit sets selection": -0.17
"says partial & plan 1 tables": 0.06
"says partial & plan 3 tables": 0.07
"says partial & plan by a column": -0.20
"says partial & plan by a time": 0.10
"says partial & plan by events": -0.15
"says partial & plan by things": -0.05
"says partial & plan limit": -0.06
"says partial & plan limit within": 0.11
"says partial & plan several groups": -0.42
"says partial & plan several measures": -0.06
"says partial & plan shows Count": -0.09
"says partial & plan shows Metric": -0.24
"says partial & plan shows Narrowed": -0.08
"says partial & plan shows Part": -0.19
"says partial & plan shows Shifted": -0.10
"says partial & plan shows Summary": 0.14
"says partial & plan shows a change": -0.11
"says partial & plan shows avg": -0.07
"says partial & plan shows max": 0.08
"says partial & plan shows sum": -0.19
"says partial & plan sorted": -0.14
"says partial & plan table": 0.12
"says partial & plan threshold": -0.07
"says partial & plan where Between": -0.04
"says partial & plan where Compare": -0.07
"says partial & plan where During": 0.12
"says partial & plan where Exists": -0.05
"says partial & plan where InPlan": -0.15
"says partial & plan where Meets": 0.04
"says partial & plan where not Among": 0.07
"says partial & plan where not Blank": 0.08
"says partial & plan where not Exists": -0.16
"says partial & plan where not InResult": 0.12
"says whole": -0.12
"says whole & edit adds condition": 0.12
"says whole & edit adds group": 0.20
"says whole & edit adds list": -0.11
"says whole & edit adds measure": 0.06
"says whole & edit adds view": -0.14
"says whole & edit afresh": -0.07
"says whole & edit drops condition": -0.11
"says whole & edit drops group": 0.08
"says whole & edit drops list": 0.08
"says whole & edit drops measure": -0.11
"says whole & edit drops period": -0.15
"says whole & edit drops selection": -0.09
"says whole & edit drops view": 0.18
"says whole & edit goes back": 0.07
"says whole & edit keeps group": -0.04
"says whole & edit keeps list": -0.06
"says whole & edit keeps measure": 0.18
"says whole & edit keeps period": -0.15
"says whole & edit keeps selection": 0.12
"says whole & edit keeps view": -0.10
"says whole & edit lessens condition": 0.09
"says whole & edit lessens group": -0.08
"says whole & edit lessens measure": -0.08
"says whole & edit replaces condition": 0.04
"says whole & edit replaces group": -0.18
"says whole & edit replaces list": -0.04
"says whole & edit replaces measure": -0.10
"says whole & edit replaces period": 0.07
"says whole & edit replaces selection": -0.28
"says whole & edit replaces view": 0.16
"says whole & edit sets list": 0.25
"says whole & edit sets selection": 0.16
"says whole & plan 1 tables": 0.07
"says whole & plan 3 tables": -0.13
"says whole & plan by a column": 0.21
"says whole & plan by a time": -0.13
"says whole & plan by things": 0.09
"says whole & plan figure": 0.04
"says whole & plan limit": 0.08
"says whole & plan limit within": 0.04
"says whole & plan list": -0.10
"says whole & plan several groups": 0.30
"says whole & plan several measures": -0.07
"says whole & plan shows Arithmetic": -0.06
"says whole & plan shows Metric": 0.19
"says whole & plan shows Narrowed": 0.10
"says whole & plan shows Part": 0.21
"says whole & plan shows Percent": 0.07
"says whole & plan shows Shifted": 0.12
"says whole & plan shows Summary": -0.21
"says whole & plan shows a change": 0.06
"says whole & plan shows count": -0.08
"says whole & plan shows max": -0.09
"says whole & plan shows median": -0.08
"says whole & plan shows min": -0.06
"says whole & plan shows sum": 0.19
"says whole & plan sorted": 0.10
"says whole & plan table": 0.03
"says whole & plan threshold": 0.06
"says whole & plan where Blank": 0.08
"says whole & plan where Compare": 0.10
"says whole & plan where Exists": -0.05
"says whole & plan where InPlan": 0.11
"says whole & plan where InResult": 0.06
"says whole & plan where Meets": -0.09
"says whole & plan where not Among": -0.08
"says whole & plan where not Blank": -0.07
"says whole & plan where not During": -0.08
"says whole & plan where not Exists": 0.13
"says whole & plan where not InResult": -0.15
"says whole & plan where not Meets": -0.06
"step a balance, as usual": -0.07
"step a balance: 0": -0.07
"step a bare avg, as usual": -0.44
"step a bare avg, unusually": 0.09
"step a bare avg: avg": -0.44
"step a bare avg: avg & says AND": 0.15
"step a bare avg: avg & says ASKED a column": 0.07
"step a bare avg: avg & says ASKED things": 0.06
"step a bare avg: avg & says ASKED unnamed": 0.05
"step a bare avg: avg & says BE": 0.07
"step a bare avg: avg & says CLASSIFIER": 0.23
"step a bare avg: avg & says COND": 0.04
"step a bare avg: avg & says COND Among": 0.22
"step a bare avg: avg & says COND During": -0.08
"step a bare avg: avg & says EACH": -0.04
"step a bare avg: avg & says FILLER": 0.22
"step a bare avg: avg & says GROUP a column": -0.06
"step a bare avg: avg & says GROUP each a column": 0.06
"step a bare avg: avg & says HOW_MUCH": -0.09
"step a bare avg: avg & says IN": -0.08
"step a bare avg: avg & says MEASURE": -0.16
"step a bare avg: avg & says MEASURE Narrowed": -0.13
"step a bare avg: avg & says MEASURE Some": 0.06
"step a bare avg: avg & says MOST": 0.14
"step a bare avg: avg & says NOUN": 0.13
"step a bare avg: avg & says NUMBER": -0.09
"step a bare avg: avg & says OF": 0.04
"step a bare avg: avg & says OPENING": -0.04
"step a bare avg: avg & says OPERATOR": -0.04
"step a bare avg: avg & says OWNS": 0.09
"step a bare avg: avg & says PERIOD": -0.09
"step a bare avg: avg & says RANK most": 0.06
"step a bare avg: avg & says SHOW": 0.15
"step a bare avg: avg & says STOP": 0.20
"step a bare avg: avg & says THINGS a column": 0.13
"step a bare avg: avg & says THINGS things": -0.14
"step a bare avg: avg & says TOGETHER": -0.10
"step a bare avg: avg & says VALUE": 0.18
"step a bare avg: avg & says WHICH": 0.12
"step a bare avg: avg & says WHO": 0.05
"step a bare avg: avg & says no reading is clear": -0.06
"step a bare avg: avg & says partial": -0.07
"step a bare avg: max": -0.40
"step a bare avg: max & says MEASURE": -0.07
"step a bare avg: max & says MOST": -0.10
"step a bare avg: max & says NOUN": -0.07
"step a bare avg: max & says RANK most": -0.06
"step a bare avg: max & says no reading is clear": -0.10
"step a bare avg: max & says whole": -0.10
"step a bare avg: min": 0.11
"step a bare avg: sum": 0.38
"step a bare avg: sum & says AND": -0.07
"step a bare avg: sum & says BE": -0.11
"step a bare avg: sum & says BY": 0.07
"step a bare avg: sum & says DO": 0.16
"step a bare avg: sum & says DO ": 0.09
"step a bare avg: sum & says EACH": 0.04
"step a bare avg: sum & says FILLER": -0.07
"step a bare avg: sum & says IN": 0.08
"step a bare avg: sum & says MEASURE": 0.12
"step a bare avg: sum & says MEASURE Loose": 0.15
"step a bare avg: sum & says MEASURE Some": -0.06
"step a bare avg: sum & says OWNS": -0.05
"step a bare avg: sum & says SHOW": -0.07
"step a bare avg: sum & says STOP": -0.18
"step a bare avg: sum & says THINGS a column": -0.04
"step a bare avg: sum & says another is clear": 0.08
"step a bare avg: sum & says another is plain": -0.10
"step a bare avg: sum & says no reading is clear": 0.11
"step a bare avg: sum & says whole": 0.10
"step a bare duration, as usual": -0.50
"step a bare duration, unusually": -0.88
"step a bare duration: avg": -0.63
"step a bare duration: avg & says ASKED things": -0.05
"step a bare duration: avg & says BE": -0.09
"step a bare duration: avg & says BY": -0.10
"step a bare duration: avg & says CLASSIFIER": 0.05
"step a bare duration: avg & says FILLER": -0.07
"step a bare duration: avg & says HAVE": -0.07
"step a bare duration: avg & says MEASURE": -0.16
"step a bare duration: avg & says MEASURE Loose": -0.07
"step a bare duration: avg & says NOUN": -0.14
"step a bare duration: avg & says OWNS": 0.04
"step a bare duration: avg & says RANK most n": 0.05
"step a bare duration: avg & says SOME duration": 0.04
"step a bare duration: avg & says STOP": -0.08
"step a bare duration: avg & says WHICH": -0.06
"step a bare duration: avg & says no reading is clear": -0.14
"step a bare duration: avg & says whole": -0.15
"step a bare duration: max": -0.05
"step a bare duration: sum": -0.61
"step a bare duration: sum & says ALSO": 0.06
"step a bare duration: sum & says ASKED a time": 0.05
"step a bare duration: sum & says ASKED things": 0.10
"step a bare duration: sum & says BY": -0.18
"step a bare duration: sum & says CHANGED": -0.04
"step a bare duration: sum & says COMMA": 0.14
"step a bare duration: sum & says COND Among": 0.13
"step a bare duration: sum & says COND During": -0.06
"step a bare duration: sum & says COND bound on Loose": 0.06
"step a bare duration: sum & says DO": 0.07
"step a bare duration: sum & says DO ": 0.07
"step a bare duration: sum & says GRAIN": 0.06
"step a bare duration: sum & says GROUP a column": -0.29
"step a bare duration: sum & says HOW_MANY": -0.05
"step a bare duration: sum & says HOW_MUCH": -0.05
"step a bare duration: sum & says INSTEAD": 0.05
"step a bare duration: sum & says MEASURE": -0.10
"step a bare duration: sum & says MEASURE Loose": -0.21
"step a bare duration: sum & says MEASURE count of events": 0.04
"step a bare duration: sum & says NEW_TOPIC": 0.08
"step a bare duration: sum & says NOUN": -0.09
"step a bare duration: sum & says NUMBER": 0.13
"step a bare duration: sum & says OWNS": 0.05
"step a bare duration: sum & says PERIOD": -0.10
"step a bare duration: sum & says SHARE": -0.05
"step a bare duration: sum & says SHOW": 0.06
"step a bare duration: sum & says SOME duration": 0.05
"step a bare duration: sum & says STOP": 0.18
"step a bare duration: sum & says THESE": -0.07
"step a bare duration: sum & says THEY": -0.07
"step a bare duration: sum & says THINGS a time": 0.07
"step a bare duration: sum & says THINGS these a pronoun": -0.06
"step a bare duration: sum & says THINGS things": 0.05
"step a bare duration: sum & says UNIT": 0.06
"step a bare duration: sum & says VALUE": 0.07
"step a bare duration: sum & says WHAT": -0.08
"step a bare duration: sum & says WHICH": 0.11
"step a bare duration: sum & says no reading is clear": -0.11
"step a bare duration: sum & says partial": -0.08
"step a bare duration: sum & says whole": -0.06
"step a bare sum, as usual": -0.13
"step a bare sum, unusually": -0.43
"step a bare sum: avg": -0.38
"step a bare sum: avg & says COMMA": -0.07
"step a bare sum: avg & says COND bound on Loose": 0.04
"step a bare sum: avg & says DO ": 0.05
"step a bare sum: avg & says EACH": -0.05
"step a bare sum: avg & says FILLER": 0.07
"step a bare sum: avg & says NOUN": -0.17
"step a bare sum: avg & says OPENING": 0.05
"step a bare sum: avg & says PERIOD": -0.07
"step a bare sum: avg & says STOP": -0.10
"step a bare sum: avg & says THESE": -0.05
"step a bare sum: avg & says VALUE": -0.04
"step a bare sum: avg & says WHICH": 0.04
"step a bare sum: avg & says another is clear": -0.04
"step a bare sum: avg & says another is plain": -0.07
"step a bare sum: avg & says whole": -0.06
"step a bare sum: sum": -0.13
"step a bare sum: sum & says AGAIN": -0.05
"step a bare sum: sum & says ALL": -0.05
"step a bare sum: sum & says AND": 0.06
"step a bare sum: sum & says ASKED a column": -0.18
"step a bare sum: sum & says ASKED a time": -0.07
"step a bare sum: sum & says ASKED these a pronoun": -0.05
"step a bare sum: sum & says ASKED unnamed": -0.11
"step a bare sum: sum & says ASKS_GRAIN": -0.05
"step a bare sum: sum & says BE": -0.07
"step a bare sum: sum & says BY": 0.07
"step a bare sum: sum & says CHANGE": -0.13
"step a bare sum: sum & says CHANGED": -0.11
"step a bare sum: sum & says CLASSIFIER": -0.14
"step a bare sum: sum & says COMPARE": 0.08
"step a bare sum: sum & says COND": -0.18
"step a bare sum: sum & says COND Blank": -0.05
"step a bare sum: sum & says COND During": 0.29
"step a bare sum: sum & says COND Happened": -0.09
"step a bare sum: sum & says COND Not": 0.10
"step a bare sum: sum & says COND bound on Loose": -0.05
"step a bare sum: sum & says COND bound on Some": -0.14
"step a bare sum: sum & says COUNT": -0.05
"step a bare sum: sum & says DESCRIBED": 0.10
"step a bare sum: sum & says DO": -0.09
"step a bare sum: sum & says DO money": -0.08
"step a bare sum: sum & says DO trade": -0.06
"step a bare sum: sum & says EACH": 0.17
"step a bare sum: sum & says EVENTS": 0.09
"step a bare sum: sum & says FILLER": -0.22
"step a bare sum: sum & says FROM": -0.06
"step a bare sum: sum & says FUNCTION avg": -0.14
"step a bare sum: sum & says FUNCTION sum": -0.04
"step a bare sum: sum & says GOING_BY Column": 0.05
"step a bare sum: sum & says GOODS": -0.11
"step a bare sum: sum & says GRAIN": 0.13
"step a bare sum: sum & says GROUP a column": 0.11
"step a bare sum: sum & says GROUP each a column": 0.08
"step a bare sum: sum & says GROUP each a time": 0.30
"step a bare sum: sum & says GROUP each things": 0.10
"step a bare sum: sum & says GROUP these each a pronoun": 0.11
"step a bare sum: sum & says HAVE": -0.21
"step a bare sum: sum & says HOW_MANY": 0.12
"step a bare sum: sum & says HOW_MUCH": 0.13
"step a bare sum: sum & says HOW_MUCH ": 0.05
"step a bare sum: sum & says HOW_MUCH money": 0.13
"step a bare sum: sum & says IN": -0.12
"step a bare sum: sum & says INSTEAD": -0.08
"step a bare sum: sum & says IT": 0.05
"step a bare sum: sum & says ITS": 0.07
"step a bare sum: sum & says MEASURE": 0.08
"step a bare sum: sum & says MEASURE Arithmetic": 0.06
"step a bare sum: sum & says MEASURE Loose": 0.08
"step a bare sum: sum & says MEASURE Metric": -0.06
"step a bare sum: sum & says MEASURE Narrowed": -0.09
"step a bare sum: sum & says MEASURE Of": 0.05
"step a bare sum: sum & says MEASURE Some": -0.08
"step a bare sum: sum & says MEASURE Summary": -0.11
"step a bare sum: sum & says MEASURE count of things": -0.07
"step a bare sum: sum & says MEASURE count of unnamed": 0.11
"step a bare sum: sum & says NEW_TOPIC": -0.05
"step a bare sum: sum & says NOUN": -0.11
"step a bare sum: sum & says NUMBER": -0.27
"step a bare sum: sum & says OF": -0.07
"step a bare sum: sum & says ONES": -0.09
"step a bare sum: sum & says OPENING": -0.12
"step a bare sum: sum & says OPERATOR": -0.11
"step a bare sum: sum & says OR_MORE": -0.06
"step a bare sum: sum & says OWNS": -0.12
"step a bare sum: sum & says PER": 0.19
"step a bare sum: sum & says PERIOD": 0.37
"step a bare sum: sum & says RANK most": -0.04
"step a bare sum: sum & says RANK most n": 0.04
"step a bare sum: sum & says RANK top by n": 0.07
"step a bare sum: sum & says RANK top n": 0.05
"step a bare sum: sum & says REGULARLY": 0.09
"step a bare sum: sum & says SHARE": 0.14
"step a bare sum: sum & says SHOW": -0.10
"step a bare sum: sum & says SOME ": -0.05
"step a bare sum: sum & says STEP": -0.05
"step a bare sum: sum & says STOP": -0.12
"step a bare sum: sum & says THAN": 0.05
"step a bare sum: sum & says THAT": 0.15
"step a bare sum: sum & says THEIR": -0.08
"step a bare sum: sum & says THESE": -0.09
"step a bare sum: sum & says THEY": -0.05
"step a bare sum: sum & says THINGS": 0.06
"step a bare sum: sum & says THINGS a column": -0.05
"step a bare sum: sum & says THINGS all events": -0.07
"step a bare sum: sum & says THINGS events": -0.06
"step a bare sum: sum & says THINGS original a pronoun": 0.06
"step a bare sum: sum & says THINGS that a pronoun": 0.05
"step a bare sum: sum & says THINGS that a time": 0.06
"step a bare sum: sum & says THINGS their a pronoun": -0.07
"step a bare sum: sum & says THINGS these a pronoun": -0.27
"step a bare sum: sum & says THINGS these things": 0.09
"step a bare sum: sum & says THINGS things": -0.13
"step a bare sum: sum & says THINGS unnamed": -0.05
"step a bare sum: sum & says TIME": 0.07
"step a bare sum: sum & says TO": -0.14
"step a bare sum: sum & says TOGETHER": 0.37
"step a bare sum: sum & says TOP": 0.08
"step a bare sum: sum & says TOTAL": 0.14
"step a bare sum: sum & says UNIT": -0.04
"step a bare sum: sum & says WEEKDAY": -0.06
"step a bare sum: sum & says WHICH": -0.39
"step a bare sum: sum & says WHOLE": 0.11
"step a bare sum: sum & says another is plain": -0.11
"step a bare sum: sum & says it is clear": -0.11
"step a bare sum: sum & says no reading is clear": 0.13
"step a bare sum: sum & says partial": -0.32
"step a bare sum: sum & says whole": 0.27
"step a change either way, as usual": 0.36
"step a change either way: yes": 0.36
"step a change either way: yes & says FILLER": 0.09
"step a change either way: yes & says no reading is clear": 0.09
"step a change either way: yes & says whole": 0.09
"step a condition reopens a list, unusually": -0.08
"step a condition reopens a list: no": -0.08
"step a count beside the measure, as usual": -0.34
"step a count beside the measure, unusually": 0.62
"step a count beside the measure: no & says ALL": 0.09
"step a count beside the measure: no & says AMONG": -0.05
"step a count beside the measure: no & says AND": -0.08
"step a count beside the measure: no & says COMMA": 0.09
"step a count beside the measure: no & says COND": -0.07
"step a count beside the measure: no & says COND Among": -0.07
"step a count beside the measure: no & says COND During": 0.06
"step a count beside the measure: no & says COND bound on Some": -0.06
"step a count beside the measure: no & says COUNT": -0.07
"step a count beside the measure: no & says DO": 0.09
"step a count beside the measure: no & says DO ": 0.05
"step a count beside the measure: no & says DO money": 0.05
"step a count beside the measure: no & says EACH": 0.22
"step a count beside the measure: no & says FILLER": -0.12
"step a count beside the measure: no & says FUNCTION avg": 0.07
"step a count beside the measure: no & says GROUP each a column": 0.04
"step a count beside the measure: no & says GROUP each things": -0.07
"step a count beside the measure: no & says HAVE": -0.15
"step a count beside the measure: no & says HOW_MANY": 0.07
"step a count beside the measure: no & says IN": -0.04
"step a count beside the measure: no & says MEASURE": 0.05
"step a count beside the measure: no & says NOUN": 0.06
"step a count beside the measure: no & says NUMBER": 0.07
"step a count beside the measure: no & says OF": -0.08
"step a count beside the measure: no & says PER": -0.09
"step a count beside the measure: no & says PERIOD": 0.08
"step a count beside the measure: no & says SHARE": 0.07
"step a count beside the measure: no & says STOP": -0.07
"step a count beside the measure: no & says THAT": 0.04
"step a count beside the measure: no & says THESE": 0.06
"step a count beside the measure: no & says THINGS a column": 0.09
"step a count beside the measure: no & says THINGS events": 0.07
"step a count beside the measure: no & says THINGS things": -0.12
"step a count beside the measure: no & says THINGS unnamed": -0.06
"step a count beside the measure: no & says another is plain": 0.12
"step a count beside the measure: no & says it is plain": -0.26
"step a count beside the measure: no & says no reading is clear": 0.12
"step a count beside the measure: no & says partial": -0.10
"step a count beside the measure: no & says whole": 0.10
"step a count beside the measure: yes": 0.27
"step a count beside the measure: yes & says CLASSIFIER": 0.11
"step a count beside the measure: yes & says HAVE": 0.08
"step a count beside the measure: yes & says MEASURE Loose": 0.05
"step a count beside the measure: yes & says PERIOD": -0.04
"step a count beside the measure: yes & says STOP": 0.15
"step a count beside the measure: yes & says no reading is clear": 0.16
"step a function covers the next measure too, as usual": -0.08
"step a function covers the next measure too, unusually": -0.08
"step a function covers the next measure too: no": -0.08
"step a function covers the next measure too: yes": -0.08
"step a function covers the next measure too: yes & says MEASURE Loose": -0.06
"step a function of the totals, as usual": -0.04
"step a function of the totals: no": -0.04
"step a function of the totals: no & says FUNCTION": -0.06
"step a function of the totals: no & says NOUN": 0.05
"step a function of the totals: no & says STOP": 0.06
"step a function of what is tested, as usual": 0.07
"step a function of what is tested, unusually": 0.11
"step a function of what is tested: no": -0.07
"step a function of what is tested: yes": 0.26
"step a function of what is tested: yes & says FUNCTION": 0.07
"step a group lifts a list of its own, as usual": 0.19
"step a group lifts a list of its own, unusually": -0.10
"step a group lifts a list of its own: no": 0.19
"step a group lifts a list of its own: no & says COMMA": -0.04
"step a group lifts a list of its own: no & says MEASURE": 0.11
"step a group lifts a list of its own: no & says another is plain": 0.04
"step a group lifts a list of its own: no & says whole": 0.08
"step a group lifts a list of its own: yes": -0.10
"step a list keeps the measure, as usual": 0.10
"step a list keeps the measure, unusually": 0.44
"step a list keeps the measure: no": 0.10
"step a list keeps the measure: no & says ALL": -0.13
"step a list keeps the measure: no & says AND": -0.06
"step a list keeps the measure: no & says ASKED a column": -0.12
"step a list keeps the measure: no & says ASKED a time": -0.05
"step a list keeps the measure: no & says ASKED events": 0.06
"step a list keeps the measure: no & says ASKED these a pronoun": 0.11
"step a list keeps the measure: no & says ASKED unnamed": 0.15
"step a list keeps the measure: no & says BY": -0.09
"step a list keeps the measure: no & says CLASSIFIER": 0.13
"step a list keeps the measure: no & says COMMA": -0.08
"step a list keeps the measure: no & says COND": 0.14
"step a list keeps the measure: no & says COND Among": 0.07
"step a list keeps the measure: no & says COND During": -0.08
"step a list keeps the measure: no & says COND Happened": 0.05
"step a list keeps the measure: no & says COND Lacking": -0.10
"step a list keeps the measure: no & says COND Meets": 0.11
"step a list keeps the measure: no & says COND bound on Some": -0.06
"step a list keeps the measure: no & says DO ": -0.10
"step a list keeps the measure: no & says DO money": 0.06
"step a list keeps the measure: no & says EVENT": 0.07
"step a list keeps the measure: no & says FILLER": 0.04
"step a list keeps the measure: no & says FROM": -0.05
"step a list keeps the measure: no & says GRAIN": 0.08
"step a list keeps the measure: no & says GROUP a column": -0.07
"step a list keeps the measure: no & says HAVE": -0.10
"step a list keeps the measure: no & says IN": 0.06
"step a list keeps the measure: no & says INSTEAD": -0.09
"step a list keeps the measure: no & says IT": 0.12
"step a list keeps the measure: no & says ITS": 0.08
"step a list keeps the measure: no & says MEASURE": -0.06
"step a list keeps the measure: no & says MORE": -0.08
"step a list keeps the measure: no & says MOST": 0.11
"step a list keeps the measure: no & says NO": -0.15
"step a list keeps the measure: no & says NOUN": -0.13
"step a list keeps the measure: no & says NUMBER": -0.18
"step a list keeps the measure: no & says OF": 0.05
"step a list keeps the measure: no & says ONES": 0.05
"step a list keeps the measure: no & says OPENING": -0.06
"step a list keeps the measure: no & says OWNS": 0.04
"step a list keeps the measure: no & says PERIOD": -0.06
"step a list keeps the measure: no & says REST": -0.06
"step a list keeps the measure: no & says SAME_PERIOD": -0.09
"step a list keeps the measure: no & says SHOW": 0.07
"step a list keeps the measure: no & says SPLIT": -0.11
"step a list keeps the measure: no & says THAN": -0.08
"step a list keeps the measure: no & says THAT": 0.11
"step a list keeps the measure: no & says THESE": -0.05
"step a list keeps the measure: no & says THINGS a column": 0.09
"step a list keeps the measure: no & says THINGS a time": 0.08
"step a list keeps the measure: no & says THINGS all things": -0.05
"step a list keeps the measure: no & says THINGS events": 0.05
"step a list keeps the measure: no & says THINGS that a pronoun": 0.05
"step a list keeps the measure: no & says THINGS these things": -0.06
"step a list keeps the measure: no & says THINGS things": -0.07
"step a list keeps the measure: no & says THINGS unnamed": -0.06
"step a list keeps the measure: no & says TO": -0.08
"step a list keeps the measure: no & says TOGETHER": -0.05
"step a list keeps the measure: no & says WHAT": 0.08
"step a list keeps the measure: no & says WHERE": 0.08
"step a list keeps the measure: no & says WHICH": 0.07
"step a list keeps the measure: no & says WHO": 0.05
"step a list keeps the measure: no & says another is plain": -0.06
"step a list keeps the measure: no & says it is plain": 0.05
"step a list keeps the measure: no & says no reading is clear": 0.04
"step a list keeps the measure: no & says whole": 0.06
"step a list keeps the measure: yes": 0.44
"step a list keeps the measure: yes & says AND": 0.05
"step a list keeps the measure: yes & says ASKED a column": -0.05
"step a list keeps the measure: yes & says ASKED these a pronoun": 0.09
"step a list keeps the measure: yes & says ASKED things": -0.07
"step a list keeps the measure: yes & says CLASSIFIER": -0.04
"step a list keeps the measure: yes & says COMMA": -0.04
"step a list keeps the measure: yes & says COND Among": 0.06
"step a list keeps the measure: yes & says DO": -0.05
"step a list keeps the measure: yes & says DO ": -0.08
"step a list keeps the measure: yes & says LIST": 0.05
"step a list keeps the measure: yes & says NOUN": -0.06
"step a list keeps the measure: yes & says OF": 0.05
"step a list keeps the measure: yes & says OWNS": -0.05
"step a list keeps the measure: yes & says STOP": 0.07
"step a list keeps the measure: yes & says THAT": -0.05
"step a list keeps the measure: yes & says THEY": 0.14
"step a list keeps the measure: yes & says THINGS these a pronoun": 0.10
"step a list keeps the measure: yes & says THINGS things": 0.07
"step a list keeps the measure: yes & says VALUE": 0.16
"step a list keeps the measure: yes & says WHAT": -0.05
"step a list keeps the measure: yes & says another is plain": 0.17
"step a list keeps the measure: yes & says no reading is clear": -0.04
"step a list keeps the measure: yes & says whole": 0.06
"step a list's share of all, as usual": -0.32
"step a list's share of all, unusually": 0.25
"step a list's share of all: no & says WHAT": -0.05
"step a list's share of all: yes": -0.07
"step a measure of age, as usual": 0.45
"step a measure of age, unusually": -0.09
"step a measure of age: age 1": -0.09
"step a measure of age: any 0": 0.19
"step a measure of age: any 0 & says no reading is clear": 0.05
"step a measure of age: any 1": 0.10
"step a measure of age: any 2": -0.06
"step a measure of age: the same 0": 0.15
"step a measure of any kind, as usual": -0.24
"step a measure of any kind, unusually": -0.73
"step a measure of any kind: any 0": 0.48
"step a measure of any kind: any 0 & says BE": 0.11
"step a measure of any kind: any 0 & says CLASSIFIER": 0.08
"step a measure of any kind: any 0 & says COMMA": 0.10
"step a measure of any kind: any 0 & says COND Among": 0.06
"step a measure of any kind: any 0 & says COND bound on Some": 0.05
"step a measure of any kind: any 0 & says FILLER": 0.08
"step a measure of any kind: any 0 & says FUNCTION median": 0.04
"step a measure of any kind: any 0 & says HAVE": 0.05
"step a measure of any kind: any 0 & says MOST": 0.07
"step a measure of any kind: any 0 & says OPERATOR": 0.05
"step a measure of any kind: any 0 & says RANK most": 0.08
"step a measure of any kind: any 0 & says STOP": 0.10
"step a measure of any kind: any 0 & says VALUE": 0.04
"step a measure of any kind: any 0 & says WHICH": 0.11
"step a measure of any kind: any 0 & says no reading is clear": 0.14
"step a measure of any kind: any 0 & says partial": 0.12
"step a measure of any kind: any 1": -0.15
"step a measure of any kind: count 0": -0.97
"step a measure of any kind: count 0 & says BE": -0.13
"step a measure of any kind: count 0 & says EACH": -0.04
"step a measure of any kind: count 0 & says FILLER": -0.10
"step a measure of any kind: count 0 & says MOST": -0.05
"step a measure of any kind: count 0 & says NOUN": -0.06
"step a measure of any kind: count 0 & says NUMBER": -0.06
"step a measure of any kind: count 0 & says OF": -0.05
"step a measure of any kind: count 0 & says RANK most": -0.04
"step a measure of any kind: count 0 & says STOP": -0.15
"step a measure of any kind: count 0 & says THEY": -0.06
"step a measure of any kind: count 0 & says WHAT": -0.06
"step a measure of any kind: count 0 & says WHICH": -0.05
"step a measure of any kind: count 0 & says another is plain": -0.06
"step a measure of any kind: count 0 & says no reading is clear": -0.17
"step a measure of any kind: count 0 & says partial": -0.19
"step a measure of any kind: count 0 & says whole": -0.04
"step a measure of any kind: money 0": -0.47
"step a measure of any kind: money 0 & says ALSO": 0.05
"step a measure of any kind: money 0 & says AND": -0.05
"step a measure of any kind: money 0 & says ASKED these a pronoun": 0.06
"step a measure of any kind: money 0 & says BE": 0.13
"step a measure of any kind: money 0 & says BY": -0.05
"step a measure of any kind: money 0 & says COMMA": 0.05
"step a measure of any kind: money 0 & says COND": 0.06
"step a measure of any kind: money 0 & says COND Meets": 0.07
"step a measure of any kind: money 0 & says DO": -0.06
"step a measure of any kind: money 0 & says DO ": -0.06
"step a measure of any kind: money 0 & says EACH": -0.06
"step a measure of any kind: money 0 & says FILLER": 0.05
"step a measure of any kind: money 0 & says FUNCTION avg": -0.04
"step a measure of any kind: money 0 & says FUNCTION sum": 0.09
"step a measure of any kind: money 0 & says HAVE": -0.10
"step a measure of any kind: money 0 & says IN": 0.05
"step a measure of any kind: money 0 & says INSTEAD": -0.09
"step a measure of any kind: money 0 & says IT": 0.07
"step a measure of any kind: money 0 & says LIST": 0.06
"step a measure of any kind: money 0 & says MEASURE": -0.07
"step a measure of any kind: money 0 & says MORE": 0.05
"step a measure of any kind: money 0 & says NOUN": 0.13
"step a measure of any kind: money 0 & says NUMBER": -0.09
"step a measure of any kind: money 0 & says OF": 0.07
"step a measure of any kind: money 0 & says OPERATOR": -0.08
"step a measure of any kind: money 0 & says PER": 0.06
"step a measure of any kind: money 0 & says RANK most n": 0.05
"step a measure of any kind: money 0 & says RANK sort": -0.07
"step a measure of any kind: money 0 & says SORT": -0.07
"step a measure of any kind: money 0 & says THAN": 0.05
"step a measure of any kind: money 0 & says THESE": -0.06
"step a measure of any kind: money 0 & says THEY": 0.20
"step a measure of any kind: money 0 & says THINGS events": 0.12
"step a measure of any kind: money 0 & says THINGS these a pronoun": 0.09
"step a measure of any kind: money 0 & says THINGS things": 0.14
"step a measure of any kind: money 0 & says VALUE": 0.07
"step a measure of any kind: money 0 & says no reading is clear": -0.09
"step a measure of any kind: money 0 & says partial": -0.19
"step a measure of any kind: money 0 & says whole": 0.06
"step a measure of any kind: money 1": -0.33
"step a measure of any kind: money 1 & says FILLER": -0.08
"step a measure of any kind: money 1 & says MOST": -0.06
"step a measure of any kind: money 1 & says NOUN": -0.05
"step a measure of any kind: money 1 & says no reading is clear": -0.07
"step a measure of any kind: money 1 & says partial": -0.08
"step a measure of any kind: money 2 & says no reading is clear": -0.05
"step a measure of any kind: money 3": -0.06
"step a measure of any kind: sold 0": -0.21
"step a measure of any kind: sold 0 & says OPENING": 0.04
"step a measure of any kind: sold 0 & says no reading is clear": -0.05
"step a measure of any kind: the same 0": 0.07
"step a measure of any kind: the same 0 & says AGAIN": 0.04
"step a measure of any kind: the same 0 & says ALSO": -0.11
"step a measure of any kind: the same 0 & says AMOUNT Amount": -0.08
"step a measure of any kind: the same 0 & says ASKED a column": 0.09
"step a measure of any kind: the same 0 & says ASKED these a pronoun": -0.09
"step a measure of any kind: the same 0 & says ASKED things": 0.08
"step a measure of any kind: the same 0 & says AVERAGED": 0.05
"step a measure of any kind: the same 0 & says BY": 0.10
"step a measure of any kind: the same 0 & says CHANGE": -0.04
"step a measure of any kind: the same 0 & says CHANGED": 0.07
"step a measure of any kind: the same 0 & says CLASSIFIER": 0.05
"step a measure of any kind: the same 0 & says COMMA": 0.17
"step a measure of any kind: the same 0 & says COND": -0.07
"step a measure of any kind: the same 0 & says COND Among": -0.26
"step a measure of any kind: the same 0 & says COND During": 0.20
"step a measure of any kind: the same 0 & says COND Happened": 0.08
"step a measure of any kind: the same 0 & says COND bound on Loose": -0.05
"step a measure of any kind: the same 0 & says COND bound on Some": -0.14
"step a measure of any kind: the same 0 & says DO": -0.11
"step a measure of any kind: the same 0 & says DO ": -0.11
"step a measure of any kind: the same 0 & says DROP": -0.05
"step a measure of any kind: the same 0 & says EVENT": 0.09
"step a measure of any kind: the same 0 & says FILLER": 0.04
"step a measure of any kind: the same 0 & says FUNCTION": 0.12
"step a measure of any kind: the same 0 & says FUNCTION median": 0.08
"step a measure of any kind: the same 0 & says GRAIN": -0.11
"step a measure of any kind: the same 0 & says GROUP a time": -0.05
"step a measure of any kind: the same 0 & says GROUP each a column": 0.07
"step a measure of any kind: the same 0 & says GROUP each a time": -0.06
"step a measure of any kind: the same 0 & says GROUP each things": -0.05
"step a measure of any kind: the same 0 & says GROUP things": 0.05
"step a measure of any kind: the same 0 & says HOW_MANY": -0.16
"step a measure of any kind: the same 0 & says IN": 0.05
"step a measure of any kind: the same 0 & says INSTEAD": 0.22
"step a measure of any kind: the same 0 & says MEASURE": -0.22
"step a measure of any kind: the same 0 & says MEASURE Loose": -0.04
"step a measure of any kind: the same 0 & says MEASURE_UNIT": 0.04
"step a measure of any kind: the same 0 & says MORE": 0.14
"step a measure of any kind: the same 0 & says MOST": 0.20
"step a measure of any kind: the same 0 & says NOUN": 0.13
"step a measure of any kind: the same 0 & says NUMBER": -0.05
"step a measure of any kind: the same 0 & says OF": 0.08
"step a measure of any kind: the same 0 & says ONLY": -0.14
"step a measure of any kind: the same 0 & says OPERATOR": -0.09
"step a measure of any kind: the same 0 & says ORDINAL": 0.05
"step a measure of any kind: the same 0 & says OR_MORE": 0.05
"step a measure of any kind: the same 0 & says OUTFIT": -0.07
"step a measure of any kind: the same 0 & says PEOPLE": 0.09
"step a measure of any kind: the same 0 & says PERCENT": -0.08
"step a measure of any kind: the same 0 & says PERCENTILE": 0.08
"step a measure of any kind: the same 0 & says RANK most": 0.17
"step a measure of any kind: the same 0 & says RANK most n": 0.08
"step a measure of any kind: the same 0 & says RANK top n": -0.05
"step a measure of any kind: the same 0 & says REGULARLY": 0.14
"step a measure of any kind: the same 0 & says RUNNING": -0.09
"step a measure of any kind: the same 0 & says SHOW": -0.12
"step a measure of any kind: the same 0 & says SPLIT": -0.09
"step a measure of any kind: the same 0 & says STOP": -0.03
"step a measure of any kind: the same 0 & says THAN": 0.08
"step a measure of any kind: the same 0 & says THAN_NORM Norm": 0.09
"step a measure of any kind: the same 0 & says THAT": -0.10
"step a measure of any kind: the same 0 & says THEIR": -0.07
"step a measure of any kind: the same 0 & says THESE": 0.05
"step a measure of any kind: the same 0 & says THEY": -0.11
"step a measure of any kind: the same 0 & says THINGS events": -0.05
"step a measure of any kind: the same 0 & says THINGS that a column": -0.07
"step a measure of any kind: the same 0 & says THINGS their a pronoun": -0.07
"step a measure of any kind: the same 0 & says THINGS unnamed": 0.07
"step a measure of any kind: the same 0 & says TO": -0.06
"step a measure of any kind: the same 0 & says TOP": -0.08
"step a measure of any kind: the same 0 & says VALUE": -0.14
"step a measure of any kind: the same 0 & says WHICH": 0.27
"step a measure of any kind: the same 0 & says WHO": 0.06
"step a measure of any kind: the same 0 & says another is plain": -0.13
"step a measure of any kind: the same 0 & says it is plain": 0.09
"step a measure of any kind: the same 0 & says no reading is clear": 0.08
"step a measure of any kind: the same 0 & says partial": 0.09
"step a measure of any kind: the same 0 & says whole": -0.06
"step a measure of any kind: the same 1": 0.35
"step a measure of any kind: the same 1 & says AND": -0.04
"step a measure of any kind: the same 1 & says BE": 0.10
"step a measure of any kind: the same 1 & says BY": 0.18
"step a measure of any kind: the same 1 & says COND Among": -0.08
"step a measure of any kind: the same 1 & says DO": 0.05
"step a measure of any kind: the same 1 & says DO ": 0.05
"step a measure of any kind: the same 1 & says GROUP a column": 0.18
"step a measure of any kind: the same 1 & says NOUN": 0.06
"step a measure of any kind: the same 1 & says NUMBER": 0.15
"step a measure of any kind: the same 1 & says OF": -0.04
"step a measure of any kind: the same 1 & says OPERATOR": 0.05
"step a measure of any kind: the same 1 & says VALUE": -0.10
"step a measure of any kind: the same 1 & says no reading is clear": 0.07
"step a measure of any kind: the same 1 & says partial": 0.11
"step a measure of any kind: the same 2": 0.40
"step a measure of any kind: the same 2 & says NOUN": 0.05
"step a measure of any kind: the same 2 & says VALUE": 0.10
"step a measure of any kind: the same 2 & says another is plain": 0.15
"step a measure of any kind: the same 2 & says partial": 0.10
"step a measure of count, as usual": 0.38
"step a measure of count: the same 0": 0.38
"step a measure of count: the same 0 & says MOST": 0.09
"step a measure of count: the same 0 & says RANK most": 0.09
"step a measure of count: the same 0 & says whole": 0.10
"step a measure of duration, as usual": -0.32
"step a measure of duration, unusually": -0.20
"step a measure of duration: any 0": -0.20
"step a measure of duration: any 0 & says no reading is clear": -0.05
"step a measure of duration: any 0 & says whole": -0.06
"step a measure of duration: any 2": -0.17
"step a measure of duration: any 2 & says no reading is clear": -0.04
"step a measure of duration: any 3": 0.40
"step a measure of duration: any 3 & says no reading is clear": 0.10
"step a measure of duration: duration 0": -0.06
"step a measure of duration: duration 0 & says COND bound on Some": 0.12
"step a measure of duration: duration 0 & says DO": 0.11
"step a measure of duration: duration 0 & says DO ": 0.11
"step a measure of duration: duration 0 & says FILLER": -0.08
"step a measure of duration: duration 0 & says IN_UNIT": -0.08
"step a measure of duration: duration 0 & says MEASURE Loose": -0.04
"step a measure of duration: duration 0 & says MEASURE count of events": 0.09
"step a measure of duration: duration 0 & says MORE": 0.07
"step a measure of duration: duration 0 & says NOUN": 0.08
"step a measure of duration: duration 0 & says NUMBER": 0.11
"step a measure of duration: duration 0 & says OWNS": -0.04
"step a measure of duration: duration 0 & says THAN": 0.07
"step a measure of duration: duration 0 & says UNIT": 0.06
"step a measure of duration: duration 0 & says partial": 0.07
"step a measure of duration: duration 0 & says whole": -0.09
"step a measure of duration: duration 1": -0.40
"step a measure of duration: duration 1 & says COND bound on Some": -0.06
"step a measure of duration: duration 1 & says HOW_MANY": -0.11
"step a measure of duration: duration 1 & says IN_UNIT": -0.05
"step a measure of duration: duration 1 & says MEASURE": 0.05
"step a measure of duration: duration 1 & says MEASURE count of events": -0.07
"step a measure of duration: duration 1 & says NOUN": -0.07
"step a measure of duration: duration 1 & says NUMBER": -0.06
"step a measure of duration: duration 1 & says STOP": -0.10
"step a measure of duration: duration 1 & says UNIT": -0.08
"step a measure of duration: duration 1 & says no reading is clear": -0.10
"step a measure of duration: duration 1 & says whole": -0.06
"step a measure of duration: the same 0": -0.17
"step a measure of duration: the same 0 & says COND bound on Some": -0.07
"step a measure of duration: the same 0 & says MEASURE": -0.05
"step a measure of duration: the same 0 & says NOUN": -0.06
"step a measure of duration: the same 0 & says NUMBER": -0.05
"step a measure of duration: the same 0 & says OPERATOR": -0.05
"step a measure of duration: the same 0 & says UNIT": -0.05
"step a measure of how many, as usual": 0.09
"step a measure of how many: any 0": 0.06
"step a measure of how many: any 0 & says NUMBER": 0.05
"step a measure of how many: count 0": -0.31
"step a measure of how many: count 0 & says ACT": -0.06
"step a measure of how many: count 0 & says AGAINST During": -0.05
"step a measure of how many: count 0 & says ASKED things": -0.10
"step a measure of how many: count 0 & says BE": 0.10
"step a measure of how many: count 0 & says BY": -0.10
"step a measure of how many: count 0 & says COMMA": -0.06
"step a measure of how many: count 0 & says COMPARE": -0.06
"step a measure of how many: count 0 & says COND": 0.10
"step a measure of how many: count 0 & says COND Among": -0.08
"step a measure of how many: count 0 & says COND During": 0.09
"step a measure of how many: count 0 & says COND Meets": 0.05
"step a measure of how many: count 0 & says COND bound on Count": -0.04
"step a measure of how many: count 0 & says COUNT": 0.08
"step a measure of how many: count 0 & says DO": -0.14
"step a measure of how many: count 0 & says DO ": -0.13
"step a measure of how many: count 0 & says EACH": -0.07
"step a measure of how many: count 0 & says FILLER": -0.17
"step a measure of how many: count 0 & says FROM": -0.05
"step a measure of how many: count 0 & says GRAIN": -0.07
"step a measure of how many: count 0 & says GROUP a column": -0.10
"step a measure of how many: count 0 & says GROUP each a column": 0.05
"step a measure of how many: count 0 & says GROUP each a time": -0.10
"step a measure of how many: count 0 & says GROUP these each a pronoun": 0.06
"step a measure of how many: count 0 & says HAVE": 0.16
"step a measure of how many: count 0 & says HOW_MANY": 0.16
"step a measure of how many: count 0 & says IN": 0.11
"step a measure of how many: count 0 & says IT": 0.12
"step a measure of how many: count 0 & says MEASURE": -0.07
"step a measure of how many: count 0 & says MOST": 0.07
"step a measure of how many: count 0 & says NOUN": 0.07
"step a measure of how many: count 0 & says NUMBER": 0.13
"step a measure of how many: count 0 & says OPERATOR": 0.06
"step a measure of how many: count 0 & says OR_MORE": 0.08
"step a measure of how many: count 0 & says OWNS": 0.10
"step a measure of how many: count 0 & says PER": -0.07
"step a measure of how many: count 0 & says RANK most": 0.07
"step a measure of how many: count 0 & says SHARE": -0.05
"step a measure of how many: count 0 & says SHOW": -0.06
"step a measure of how many: count 0 & says STOP": 0.07
"step a measure of how many: count 0 & says THAN": -0.04
"step a measure of how many: count 0 & says THINGS a column": 0.07
"step a measure of how many: count 0 & says THINGS events": -0.06
"step a measure of how many: count 0 & says THINGS things": 0.09
"step a measure of how many: count 0 & says TIME": 0.08
"step a measure of how many: count 0 & says TOGETHER": -0.08
"step a measure of how many: count 0 & says WHAT": -0.05
"step a measure of how many: count 0 & says WHOLE": -0.05
"step a measure of how many: count 0 & says another is plain": -0.05
"step a measure of how many: count 0 & says whole": -0.06
"step a measure of how many: money 0": 0.24
"step a measure of how many: money 0 & says BE": -0.09
"step a measure of how many: money 0 & says BY": -0.11
"step a measure of how many: money 0 & says CLASSIFIER": 0.05
"step a measure of how many: money 0 & says COND Among": 0.09
"step a measure of how many: money 0 & says COND During": -0.04
"step a measure of how many: money 0 & says COND Lacking": 0.10
"step a measure of how many: money 0 & says COND Not": 0.04
"step a measure of how many: money 0 & says DO": -0.05
"step a measure of how many: money 0 & says EACH": -0.11
"step a measure of how many: money 0 & says FROM": -0.06
"step a measure of how many: money 0 & says FUNCTION": -0.05
"step a measure of how many: money 0 & says GROUP a column": -0.05
"step a measure of how many: money 0 & says GROUP a time": -0.05
"step a measure of how many: money 0 & says GROUP each a time": 0.14
"step a measure of how many: money 0 & says HAVE": 0.04
"step a measure of how many: money 0 & says HOW_MANY": -0.17
"step a measure of how many: money 0 & says IT": 0.11
"step a measure of how many: money 0 & says MEASURE": -0.07
"step a measure of how many: money 0 & says MOST": 0.06
"step a measure of how many: money 0 & says NEW_TOPIC": 0.08
"step a measure of how many: money 0 & says NO": 0.10
"step a measure of how many: money 0 & says NOUN": 0.11
"step a measure of how many: money 0 & says NUMBER": 0.10
"step a measure of how many: money 0 & says OPENING": -0.08
"step a measure of how many: money 0 & says PER": 0.10
"step a measure of how many: money 0 & says PERIOD": -0.05
"step a measure of how many: money 0 & says RANK most": 0.08
"step a measure of how many: money 0 & says THEY": 0.05
"step a measure of how many: money 0 & says THINGS a column": 0.14
"step a measure of how many: money 0 & says THINGS all things": 0.05
"step a measure of how many: money 0 & says THINGS events": 0.04
"step a measure of how many: money 0 & says THINGS these a pronoun": 0.11
"step a measure of how many: money 0 & says THINGS things": 0.08
"step a measure of how many: money 0 & says TIME": -0.07
"step a measure of how many: money 0 & says TOGETHER": 0.17
"step a measure of how many: money 0 & says VALUE": 0.15
"step a measure of how many: money 0 & says WHAT": 0.05
"step a measure of how many: money 0 & says another is clear": -0.11
"step a measure of how many: money 0 & says another is plain": 0.23
"step a measure of how many: money 0 & says partial": 0.04
"step a measure of how many: money 1": -0.11
"step a measure of how many: money 1 & says CLASSIFIER": 0.04
"step a measure of how many: money 1 & says HOW_MANY": -0.04
"step a measure of how many: money 1 & says WHAT": 0.05
"step a measure of how many: sold 0": -0.14
"step a measure of how many: sold 0 & says BE": -0.06
"step a measure of how many: sold 0 & says CLASSIFIER": -0.04
"step a measure of how many: sold 0 & says COMMA": -0.07
"step a measure of how many: sold 0 & says COND": -0.05
"step a measure of how many: sold 0 & says COND During": -0.06
"step a measure of how many: sold 0 & says DO": 0.18
"step a measure of how many: sold 0 & says DO ": 0.17
"step a measure of how many: sold 0 & says EACH": 0.18
"step a measure of how many: sold 0 & says FILLER": 0.11
"step a measure of how many: sold 0 & says HAVE": -0.07
"step a measure of how many: sold 0 & says HOW_MANY": 0.09
"step a measure of how many: sold 0 & says MOST": -0.06
"step a measure of how many: sold 0 & says NOUN": -0.11
"step a measure of how many: sold 0 & says OWNS": -0.08
"step a measure of how many: sold 0 & says PERIOD": -0.09
"step a measure of how many: sold 0 & says RANK most": -0.06
"step a measure of how many: sold 0 & says STOP": 0.06
"step a measure of how many: sold 0 & says THEY": 0.21
"step a measure of how many: sold 0 & says VALUE": -0.04
"step a measure of how many: sold 0 & says WHICH": -0.06
"step a measure of how many: sold 0 & says another is plain": -0.05
"step a measure of how many: sold 0 & says no reading is clear": 0.05
"step a measure of how many: the same 0 & says BE": 0.07
"step a measure of how many: the same 0 & says BY": -0.06
"step a measure of how many: the same 0 & says COMMA": 0.07
"step a measure of how many: the same 0 & says IN": 0.05
"step a measure of how many: the same 0 & says MEASURE": -0.08
"step a measure of how many: the same 0 & says OPENING": 0.07
"step a measure of how many: the same 0 & says OWNS": 0.07
"step a measure of how many: the same 0 & says STOP": -0.09
"step a measure of how many: the same 0 & says THINGS a column": -0.07
"step a measure of how many: the same 0 & says TOGETHER": -0.04
"step a measure of how many: the same 0 & says it is plain": -0.05
"step a measure of how many: the same 0 & says partial": 0.10
"step a measure of how many: the same 0 & says whole": -0.06
"step a measure of length, as usual": 0.25
"step a measure of length, unusually": -0.24
"step a measure of length: length 0": 0.46
"step a measure of length: length 0 & says FILLER": 0.14
"step a measure of length: length 0 & says MOST": 0.04
"step a measure of length: length 0 & says NOUN": 0.05
"step a measure of length: length 0 & says STOP": 0.09
"step a measure of length: length 0 & says no reading is clear": 0.12
"step a measure of length: length 1": -0.58
"step a measure of length: length 1 & says no reading is clear": -0.14
"step a measure of length: the same 0": 0.12
"step a measure of money, unusually": -0.10
"step a measure of money: any 0": -0.22
"step a measure of money: any 0 & says no reading is clear": -0.05
"step a measure of money: any 2": -0.14
"step a measure of money: money 0": 0.58
"step a measure of money: money 0 & says ASKED things": 0.06
"step a measure of money: money 0 & says ASKED unnamed": 0.05
"step a measure of money: money 0 & says AVERAGED": 0.07
"step a measure of money: money 0 & says BE": -0.10
"step a measure of money: money 0 & says BY": -0.12
"step a measure of money: money 0 & says CLASSIFIER": 0.13
"step a measure of money: money 0 & says COMMA": -0.08
"step a measure of money: money 0 & says COND": 0.05
"step a measure of money: money 0 & says COND Among": 0.11
"step a measure of money: money 0 & says COND During": 0.12
"step a measure of money: money 0 & says COND bound on Some": -0.09
"step a measure of money: money 0 & says CURRENCY": -0.12
"step a measure of money: money 0 & says DO ": -0.05
"step a measure of money: money 0 & says DO money": 0.04
"step a measure of money: money 0 & says DO trade": 0.10
"step a measure of money: money 0 & says FILLER": -0.08
"step a measure of money: money 0 & says FUNCTION sum": 0.07
"step a measure of money: money 0 & says GRAIN": 0.05
"step a measure of money: money 0 & says GROUP each a column": -0.05
"step a measure of money: money 0 & says GROUP these each a pronoun": 0.07
"step a measure of money: money 0 & says HAVE": -0.06
"step a measure of money: money 0 & says HOW_MANY": 0.23
"step a measure of money: money 0 & says HOW_MUCH ": -0.10
"step a measure of money: money 0 & says HOW_MUCH money": 0.13
"step a measure of money: money 0 & says MEASURE": -0.08
"step a measure of money: money 0 & says MEASURE Loose": -0.06
"step a measure of money: money 0 & says MEASURE Narrowed": 0.04
"step a measure of money: money 0 & says MEASURE Some": 0.17
"step a measure of money: money 0 & says NOUN": 0.19
"step a measure of money: money 0 & says OF": 0.04
"step a measure of money: money 0 & says OPERATOR": -0.08
"step a measure of money: money 0 & says OWNS": 0.21
"step a measure of money: money 0 & says PER": 0.08
"step a measure of money: money 0 & says PERIOD": 0.14
"step a measure of money: money 0 & says RANK most": 0.08
"step a measure of money: money 0 & says SOME money": 0.19
"step a measure of money: money 0 & says STOP": 0.11
"step a measure of money: money 0 & says THAT": 0.16
"step a measure of money: money 0 & says THESE": -0.07
"step a measure of money: money 0 & says THEY": 0.09
"step a measure of money: money 0 & says THINGS a column": -0.09
"step a measure of money: money 0 & says THINGS events": -0.07
"step a measure of money: money 0 & says THINGS things": 0.08
"step a measure of money: money 0 & says TOGETHER": 0.11
"step a measure of money: money 0 & says VALUE": 0.08
"step a measure of money: money 0 & says WHICH": 0.06
"step a measure of money: money 0 & says no reading is clear": 0.14
"step a measure of money: money 0 & says partial": -0.10
"step a measure of money: money 0 & says whole": 0.25
"step a measure of money: money 1": 0.34
"step a measure of money: money 1 & says AND": 0.06
"step a measure of money: money 1 & says ASKED things": -0.08
"step a measure of money: money 1 & says AVERAGED": -0.06
"step a measure of money: money 1 & says BY": 0.11
"step a measure of money: money 1 & says CLASSIFIER": -0.07
"step a measure of money: money 1 & says COMMA": 0.16
"step a measure of money: money 1 & says COND During": -0.05
"step a measure of money: money 1 & says DO": 0.10
"step a measure of money: money 1 & says DO ": 0.11
"step a measure of money: money 1 & says DO trade": -0.08
"step a measure of money: money 1 & says EACH": 0.16
"step a measure of money: money 1 & says FILLER": 0.25
"step a measure of money: money 1 & says FUNCTION avg": -0.05
"step a measure of money: money 1 & says FUNCTION sum": -0.05
"step a measure of money: money 1 & says GROUP each a column": 0.09
"step a measure of money: money 1 & says GROUP each a time": 0.06
"step a measure of money: money 1 & says HAVE": 0.09
"step a measure of money: money 1 & says HOW_MANY": -0.14
"step a measure of money: money 1 & says MEASURE": -0.05
"step a measure of money: money 1 & says NOUN": 0.06
"step a measure of money: money 1 & says NUMBER": 0.04
"step a measure of money: money 1 & says OPENING": 0.19
"step a measure of money: money 1 & says OWNS": -0.14
"step a measure of money: money 1 & says PER": -0.05
"step a measure of money: money 1 & says PERIOD": -0.09
"step a measure of money: money 1 & says RANK most": -0.07
"step a measure of money: money 1 & says RANK most by": -0.05
"step a measure of money: money 1 & says SHARE": 0.07
"step a measure of money: money 1 & says STOP": -0.08
"step a measure of money: money 1 & says THAT": -0.09
"step a measure of money: money 1 & says THEY": -0.11
"step a measure of money: money 1 & says THINGS a column": 0.07
"step a measure of money: money 1 & says THINGS events": 0.10
"step a measure of money: money 1 & says TOGETHER": -0.07
"step a measure of money: money 1 & says VALUE": -0.04
"step a measure of money: money 1 & says WHAT": 0.06
"step a measure of money: money 1 & says WHICH": -0.11
"step a measure of money: money 1 & says another is plain": -0.04
"step a measure of money: money 1 & says no reading is clear": 0.15
"step a measure of money: money 1 & says partial": 0.08
"step a measure of money: money 2": -0.46
"step a measure of money: money 2 & says DO": -0.05
"step a measure of money: money 2 & says FILLER": -0.05
"step a measure of money: money 2 & says NOUN": -0.08
"step a measure of money: money 2 & says SOME money": -0.04
"step a measure of money: money 2 & says no reading is clear": -0.11
"step a measure of money: money 2 & says partial": -0.06
"step a measure of money: money 2 & says whole": -0.06
"step a measure of money: money 3": -0.15
"step a measure of money: the same 0": 0.03
"step a measure of money: the same 0 & says AND": 0.07
"step a measure of money: the same 0 & says ASKED things": -0.06
"step a measure of money: the same 0 & says CLASSIFIER": 0.05
"step a measure of money: the same 0 & says CURRENCY": -0.05
"step a measure of money: the same 0 & says DO": 0.07
"step a measure of money: the same 0 & says DO money": 0.05
"step a measure of money: the same 0 & says EACH": 0.11
"step a measure of money: the same 0 & says FILLER": -0.07
"step a measure of money: the same 0 & says IN": 0.09
"step a measure of money: the same 0 & says IT": -0.04
"step a measure of money: the same 0 & says MEASURE": -0.07
"step a measure of money: the same 0 & says NUMBER": -0.05
"step a measure of money: the same 0 & says OF": -0.15
"step a measure of money: the same 0 & says STOP": 0.05
"step a measure of money: the same 0 & says THESE": 0.07
"step a measure of money: the same 0 & says THINGS these a pronoun": 0.07
"step a measure of money: the same 0 & says partial": 0.05
"step a measure of number, unusually": 0.06
"step a measure of number: count 0": 0.29
"step a measure of number: count 0 & says AND": -0.06
"step a measure of number: count 0 & says BE": -0.04
"step a measure of number: count 0 & says CLASSIFIER": 0.05
"step a measure of number: count 0 & says COND": 0.09
"step a measure of number: count 0 & says COUNT": 0.05
"step a measure of number: count 0 & says FILLER": -0.23
"step a measure of number: count 0 & says GRAIN": 0.11
"step a measure of number: count 0 & says HAVE": 0.06
"step a measure of number: count 0 & says MEASURE Loose": 0.05
"step a measure of number: count 0 & says NOUN": -0.10
"step a measure of number: count 0 & says OPENING": -0.07
"step a measure of number: count 0 & says OWNS": -0.07
"step a measure of number: count 0 & says STOP": -0.11
"step a measure of number: count 0 & says another is plain": 0.11
"step a measure of number: count 0 & says partial": 0.06
"step a measure of number: sold 0": -0.06
"step a measure of number: sold 0 & says COMMA": -0.05
"step a measure of number: sold 0 & says COND Among": 0.09
"step a measure of number: sold 0 & says EACH": -0.08
"step a measure of number: sold 0 & says FILLER": 0.05
"step a measure of number: sold 0 & says GROUP each a column": -0.05
"step a measure of number: sold 0 & says HAVE": -0.05
"step a measure of number: sold 0 & says NOUN": -0.08
"step a measure of number: sold 0 & says THINGS events": -0.04
"step a measure of number: sold 0 & says VALUE": 0.10
"step a measure of number: sold 0 & says partial": -0.06
"step a measure of number: sold 0 & says whole": 0.04
"step a measure of number: sold 1": -0.16
"step a measure of number: the same 0": -0.08
"step a measure of number: the same 0 & says BE": 0.08
"step a measure of number: the same 0 & says CLASSIFIER": -0.15
"step a measure of number: the same 0 & says COMMA": 0.10
"step a measure of number: the same 0 & says COUNT": 0.09
"step a measure of number: the same 0 & says EACH": 0.07
"step a measure of number: the same 0 & says FILLER": 0.09
"step a measure of number: the same 0 & says HAVE": -0.06
"step a measure of number: the same 0 & says HOW_MANY": -0.09
"step a measure of number: the same 0 & says MEASURE": 0.06
"step a measure of number: the same 0 & says NOUN": 0.16
"step a measure of number: the same 0 & says OPENING": -0.08
"step a measure of number: the same 0 & says STOP": 0.06
"step a measure of number: the same 0 & says THINGS a column": 0.14
"step a measure of number: the same 0 & says VALUE": 0.07
"step a measure of number: the same 0 & says WHICH": 0.08
"step a measure of number: the same 0 & says it is plain": -0.09
"step a measure of number: the same 0 & says no reading is clear": 0.06
"step a measure of price, as usual": -0.13
"step a measure of price, unusually": 0.07
"step a measure of price: any 0": -0.09
"step a measure of price: any 0 & says CLASSIFIER": -0.05
"step a measure of price: any 0 & says MOST": -0.07
"step a measure of price: any 1 & says MOST": 0.06
"step a measure of price: any 1 & says OWNS": 0.07
"step a measure of price: any 2": -0.17
"step a measure of price: any 2 & says MOST": -0.07
"step a measure of price: any 2 & says OWNS": -0.06
"step a measure of price: any 3": -0.19
"step a measure of price: any 3 & says NOUN": -0.06
"step a measure of rating, as usual": 0.58
"step a measure of size, as usual": -0.48
"step a measure of size, unusually": -0.40
"step a measure of size: any 0": 0.31
"step a measure of size: any 0 & says ASKED a time": -0.05
"step a measure of size: any 0 & says ASKED things": 0.12
"step a measure of size: any 0 & says CLASSIFIER": 0.10
"step a measure of size: any 0 & says COND During": -0.08
"step a measure of size: any 0 & says DO": -0.08
"step a measure of size: any 0 & says EACH": 0.12
"step a measure of size: any 0 & says FUNCTION avg": -0.06
"step a measure of size: any 0 & says GROUP each a column": 0.09
"step a measure of size: any 0 & says HAVE": 0.10
"step a measure of size: any 0 & says IN": 0.05
"step a measure of size: any 0 & says MEASURE": -0.05
"step a measure of size: any 0 & says MEASURE count of events": -0.05
"step a measure of size: any 0 & says NOUN": 0.15
"step a measure of size: any 0 & says NUMBER": -0.05
"step a measure of size: any 0 & says OF": -0.06
"step a measure of size: any 0 & says OWNS": 0.06
"step a measure of size: any 0 & says THINGS a time": 0.05
"step a measure of size: any 0 & says THINGS events": 0.12
"step a measure of size: any 0 & says VALUE": 0.05
"step a measure of size: any 0 & says WHICH": 0.06
"step a measure of size: any 0 & says another is plain": 0.06
"step a measure of size: any 0 & says whole": 0.08
"step a measure of size: any 1 & says CLASSIFIER": 0.05
"step a measure of size: any 1 & says HAVE": 0.04
"step a measure of size: any 1 & says OPERATOR": 0.04
"step a measure of size: any 1 & says OWNS": 0.04
"step a measure of size: any 1 & says partial": -0.05
"step a measure of size: any 1 & says whole": 0.04
"step a measure of size: any 2": 0.08
"step a measure of size: any 3": -0.06
"step a measure of size: money 0": 0.16
"step a measure of size: money 0 & says ASKED things": -0.05
"step a measure of size: money 0 & says BE": 0.05
"step a measure of size: money 0 & says BY": 0.16
"step a measure of size: money 0 & says CLASSIFIER": -0.08
"step a measure of size: money 0 & says COMMA": -0.06
"step a measure of size: money 0 & says COND Among": -0.07
"step a measure of size: money 0 & says COND During": 0.07
"step a measure of size: money 0 & says COND bound on Some": -0.09
"step a measure of size: money 0 & says DO": -0.09
"step a measure of size: money 0 & says DO ": -0.11
"step a measure of size: money 0 & says EVENT": -0.06
"step a measure of size: money 0 & says FILLER": -0.14
"step a measure of size: money 0 & says FUNCTION avg": 0.06
"step a measure of size: money 0 & says FUNCTION sum": -0.05
"step a measure of size: money 0 & says GROUP each a column": -0.05
"step a measure of size: money 0 & says HOW_MANY": -0.07
"step a measure of size: money 0 & says IN": -0.11
"step a measure of size: money 0 & says INSTEAD": 0.04
"step a measure of size: money 0 & says IT": 0.05
"step a measure of size: money 0 & says MEASURE": 0.07
"step a measure of size: money 0 & says MEASURE Some": 0.10
"step a measure of size: money 0 & says MEASURE Summary": 0.16
"step a measure of size: money 0 & says MEASURE count of events": -0.11
"step a measure of size: money 0 & says MORE": -0.07
"step a measure of size: money 0 & says MOST": 0.11
"step a measure of size: money 0 & says OF": -0.13
"step a measure of size: money 0 & says OPENING": -0.06
"step a measure of size: money 0 & says OPERATOR": -0.08
"step a measure of size: money 0 & says OWNS": -0.06
"step a measure of size: money 0 & says RANK most n": 0.10
"step a measure of size: money 0 & says SHARE": -0.06
"step a measure of size: money 0 & says SHOW": -0.05
"step a measure of size: money 0 & says SOME ": 0.28
"step a measure of size: money 0 & says STOP": 0.07
"step a measure of size: money 0 & says THAN": -0.07
"step a measure of size: money 0 & says THESE": -0.09
"step a measure of size: money 0 & says THEY": 0.07
"step a measure of size: money 0 & says THINGS events": -0.17
"step a measure of size: money 0 & says THINGS unnamed": 0.05
"step a measure of size: money 0 & says TOGETHER": 0.12
"step a measure of size: money 0 & says VALUE": -0.05
"step a measure of size: money 0 & says WHAT": 0.20
"step a measure of size: money 0 & says WHICH": -0.11
"step a measure of size: money 0 & says another is plain": -0.04
"step a measure of size: money 0 & says no reading is clear": 0.10
"step a measure of size: money 1": -0.06
"step a measure of size: money 1 & says AND": 0.04
"step a measure of size: money 1 & says ASKED things": -0.06
"step a measure of size: money 1 & says BE": -0.08
"step a measure of size: money 1 & says BY": -0.05
"step a measure of size: money 1 & says CLASSIFIER": -0.08
"step a measure of size: money 1 & says COMMA": 0.10
"step a measure of size: money 1 & says COND": -0.05
"step a measure of size: money 1 & says COND Among": 0.07
"step a measure of size: money 1 & says EACH": 0.04
"step a measure of size: money 1 & says FILLER": 0.27
"step a measure of size: money 1 & says HOW_MANY": -0.10
"step a measure of size: money 1 & says IN": 0.08
"step a measure of size: money 1 & says MEASURE Summary": -0.06
"step a measure of size: money 1 & says MORE": -0.04
"step a measure of size: money 1 & says MOST": -0.04
"step a measure of size: money 1 & says NOUN": 0.05
"step a measure of size: money 1 & says NUMBER": -0.12
"step a measure of size: money 1 & says OF": 0.16
"step a measure of size: money 1 & says OWNS": -0.09
"step a measure of size: money 1 & says PERIOD": 0.09
"step a measure of size: money 1 & says SHARE": 0.07
"step a measure of size: money 1 & says SHOW": 0.04
"step a measure of size: money 1 & says SOME ": -0.08
"step a measure of size: money 1 & says THAN": -0.04
"step a measure of size: money 1 & says THEY": -0.06
"step a measure of size: money 1 & says THINGS events": 0.16
"step a measure of size: money 1 & says TOGETHER": 0.07
"step a measure of size: money 1 & says VALUE": 0.09
"step a measure of size: money 1 & says WHAT": 0.14
"step a measure of size: money 1 & says WHICH": -0.07
"step a measure of size: money 1 & says another is clear": 0.09
"step a measure of size: money 1 & says another is plain": -0.06
"step a measure of size: money 1 & says no reading is clear": -0.05
"step a measure of size: money 1 & says partial": 0.17
"step a measure of size: money 1 & says whole": -0.18
"step a measure of size: money 2": -0.32
"step a measure of size: money 2 & says BE": 0.08
"step a measure of size: money 2 & says COND Among": 0.04
"step a measure of size: money 2 & says FILLER": -0.10
"step a measure of size: money 2 & says HAVE": -0.05
"step a measure of size: money 2 & says HOW_MUCH": 0.06
"step a measure of size: money 2 & says HOW_MUCH ": 0.06
"step a measure of size: money 2 & says MEASURE Summary": -0.05
"step a measure of size: money 2 & says NOUN": -0.07
"step a measure of size: money 2 & says PERIOD": -0.05
"step a measure of size: money 2 & says STOP": -0.05
"step a measure of size: money 2 & says THINGS events": -0.05
"step a measure of size: money 2 & says no reading is clear": -0.06
"step a measure of size: money 3": -0.11
"step a measure of size: sold 0": -0.63
"step a measure of size: sold 0 & says ASKED things": -0.06
"step a measure of size: sold 0 & says BE": -0.05
"step a measure of size: sold 0 & says COND During": -0.11
"step a measure of size: sold 0 & says DO": -0.06
"step a measure of size: sold 0 & says DO ": -0.05
"step a measure of size: sold 0 & says FILLER": -0.17
"step a measure of size: sold 0 & says HAVE": -0.05
"step a measure of size: sold 0 & says HOW_MANY": -0.04
"step a measure of size: sold 0 & says IN": -0.06
"step a measure of size: sold 0 & says MEASURE": -0.05
"step a measure of size: sold 0 & says MORE": -0.04
"step a measure of size: sold 0 & says NOUN": -0.18
"step a measure of size: sold 0 & says NUMBER": -0.04
"step a measure of size: sold 0 & says OF": -0.09
"step a measure of size: sold 0 & says PERIOD": -0.08
"step a measure of size: sold 0 & says SHARE": -0.04
"step a measure of size: sold 0 & says STOP": -0.14
"step a measure of size: sold 0 & says THAN": -0.04
"step a measure of size: sold 0 & says THEY": 0.04
"step a measure of size: sold 0 & says THINGS events": -0.06
"step a measure of size: sold 0 & says WHICH": -0.11
"step a measure of size: sold 0 & says another is clear": 0.05
"step a measure of size: sold 0 & says no reading is clear": -0.13
"step a measure of size: sold 0 & says partial": -0.06
"step a measure of size: sold 0 & says whole": -0.09
"step a measure of size: sold 1": -0.20
"step a measure of size: sold 1 & says no reading is clear": -0.05
"step a measure of size: the same 0": -0.14
"step a measure of size: the same 0 & says AND": 0.08
"step a measure of size: the same 0 & says BE": -0.07
"step a measure of size: the same 0 & says COMMA": 0.06
"step a measure of size: the same 0 & says COND Among": 0.06
"step a measure of size: the same 0 & says COND During": -0.05
"step a measure of size: the same 0 & says COND bound on Some": 0.08
"step a measure of size: the same 0 & says EACH": -0.09
"step a measure of size: the same 0 & says FILLER": -0.09
"step a measure of size: the same 0 & says GRAIN": -0.08
"step a measure of size: the same 0 & says HOW_MANY": -0.08
"step a measure of size: the same 0 & says MEASURE": -0.12
"step a measure of size: the same 0 & says MEASURE Some": -0.07
"step a measure of size: the same 0 & says MOST": -0.08
"step a measure of size: the same 0 & says NUMBER": -0.07
"step a measure of size: the same 0 & says ONLY": 0.04
"step a measure of size: the same 0 & says OPERATOR": 0.08
"step a measure of size: the same 0 & says PERIOD": 0.07
"step a measure of size: the same 0 & says SOME ": -0.15
"step a measure of size: the same 0 & says STOP": -0.06
"step a measure of size: the same 0 & says THAT": -0.11
"step a measure of size: the same 0 & says WHAT": -0.05
"step a measure of size: the same 0 & says WHICH": 0.05
"step a measure of size: the same 0 & says partial": -0.06
"step a measure of size: the same 1": -0.06
"step a measure of trade, unusually": 0.12
"step a measure of trade: money 0 & says OWNS": -0.05
"step a measure of trade: money 1": -0.15
"step a measure of trade: sold 0": 0.16
"step a measure of trade: sold 0 & says NOUN": 0.09
"step a measure of trade: sold 0 & says STOP": 0.05
"step a measure of trade: sold 0 & says no reading is clear": 0.05
"step a measure of units, unusually": 0.23
"step a measure of units: count 0": 0.61
"step a measure of units: count 0 & says CLASSIFIER": -0.08
"step a measure of units: count 0 & says COMMA": 0.21
"step a measure of units: count 0 & says DO": 0.10
"step a measure of units: count 0 & says DO trade": -0.12
"step a measure of units: count 0 & says EACH": -0.11
"step a measure of units: count 0 & says FILLER": 0.17
"step a measure of units: count 0 & says NOUN": -0.21
"step a measure of units: count 0 & says NUMBER": 0.34
"step a measure of units: count 0 & says PERIOD": -0.21
"step a measure of units: count 0 & says STOP": 0.17
"step a measure of units: count 0 & says THINGS unnamed": -0.07
"step a measure of units: count 0 & says no reading is clear": 0.11
"step a measure of units: count 0 & says partial": 0.18
"step a measure of units: money 0": -0.03
"step a measure of units: money 0 & says OWNS": 0.04
"step a measure of units: sold 0": 0.43
"step a measure of units: sold 0 & says CLASSIFIER": 0.04
"step a measure of units: sold 0 & says COMMA": 0.06
"step a measure of units: sold 0 & says COND Among": 0.05
"step a measure of units: sold 0 & says DO": 0.15
"step a measure of units: sold 0 & says DO trade": 0.15
"step a measure of units: sold 0 & says EACH": 0.20
"step a measure of units: sold 0 & says GOODS": -0.10
"step a measure of units: sold 0 & says HOW_MANY": 0.13
"step a measure of units: sold 0 & says NOUN": 0.21
"step a measure of units: sold 0 & says PERIOD": 0.19
"step a measure of units: sold 0 & says STOP": 0.15
"step a measure of units: sold 0 & says THINGS unnamed": -0.07
"step a measure of units: sold 0 & says TOGETHER": 0.05
"step a measure of units: sold 0 & says VALUE": 0.05
"step a measure of units: sold 0 & says no reading is clear": 0.10
"step a measure of units: sold 0 & says partial": 0.16
"step a measure of units: sold 0 & says whole": -0.06
"step a measure of units: sold 1": 0.20
"step a measure of units: sold 1 & says CLASSIFIER": 0.06
"step a measure of units: sold 1 & says DO": 0.05
"step a measure of units: sold 1 & says DO trade": 0.07
"step a measure of units: sold 1 & says HOW_MANY": 0.06
"step a measure of units: sold 1 & says no reading is clear": 0.05
"step a measure of weight, as usual": -0.32
"step a measure of weight, unusually": 0.23
"step a measure of weight: weight 0": -0.40
"step a measure of weight: weight 0 & says MEASURE_UNIT": -0.10
"step a measure of weight: weight 0 & says no reading is clear": -0.10
"step a measure of weight: weight 0 & says whole": -0.10
"step a measure of weight: weight 1": -0.27
"step a measure of weight: weight 1 & says MEASURE_UNIT": -0.07
"step a measure of weight: weight 1 & says no reading is clear": -0.07
"step a measure of weight: weight 1 & says whole": -0.07
"step a metric is taken over, as usual": -0.13
"step a metric is taken over: 0": -0.13
"step a pronoun points at an earlier answer, unusually": -0.30
"step a pronoun points at an earlier answer: no": -0.17
"step a pronoun points at an earlier answer: no & says ASKED things": -0.05
"step a pronoun points at an earlier answer: no & says EACH": 0.08
"step a pronoun points at an earlier answer: no & says FILLER": -0.08
"step a pronoun points at an earlier answer: no & says HAVE": -0.06
"step a pronoun points at an earlier answer: no & says HOW_MANY": -0.06
"step a pronoun points at an earlier answer: no & says NOUN": -0.04
"step a pronoun points at an earlier answer: no & says WHICH": -0.07
"step a pronoun points at an earlier answer: no & says another is plain": 0.07
"step a pronoun points at an earlier answer: no & says no reading is clear": -0.05
"step a pronoun points at an earlier answer: yes": -0.16
"step a pronoun points at an earlier answer: yes & says ASKED things": 0.10
"step a pronoun points at an earlier answer: yes & says BE": -0.09
"step a pronoun points at an earlier answer: yes & says CLASSIFIER": -0.08
"step a pronoun points at an earlier answer: yes & says COMMA": 0.12
"step a pronoun points at an earlier answer: yes & says COND": -0.07
"step a pronoun points at an earlier answer: yes & says EACH": -0.11
"step a pronoun points at an earlier answer: yes & says FILLER": 0.07
"step a pronoun points at an earlier answer: yes & says HOW_MANY": -0.05
"step a pronoun points at an earlier answer: yes & says IN": -0.08
"step a pronoun points at an earlier answer: yes & says MEASURE count of events": -0.08
"step a pronoun points at an earlier answer: yes & says MEASURE count of things": 0.06
"step a pronoun points at an earlier answer: yes & says NUMBER": -0.04
"step a pronoun points at an earlier answer: yes & says OF": -0.05
"step a pronoun points at an earlier answer: yes & says OWNS": 0.06
"step a pronoun points at an earlier answer: yes & says STOP": -0.15
"step a pronoun points at an earlier answer: yes & says THAT": -0.08
"step a pronoun points at an earlier answer: yes & says THEIR": -0.07
"step a pronoun points at an earlier answer: yes & says THESE": -0.07
"step a pronoun points at an earlier answer: yes & says THEY": 0.19
"step a pronoun points at an earlier answer: yes & says THINGS that a pronoun": -0.11
"step a pronoun points at an earlier answer: yes & says THINGS their a pronoun": -0.07
"step a pronoun points at an earlier answer: yes & says THINGS these a pronoun": 0.17
"step a pronoun points at an earlier answer: yes & says it is plain": 0.07
"step a pronoun points at an earlier answer: yes & says no reading is clear": -0.10
"step a pronoun points at an earlier answer: yes & says whole": -0.05
"step a quantity describes the rows, as usual": -0.46
"step a quantity describes the rows, unusually": -0.06
"step a quantity describes the rows: no & says AND": -0.07
"step a quantity describes the rows: no & says ASKED a column": -0.08
"step a quantity describes the rows: no & says ASKED these a pronoun": -0.04
"step a quantity describes the rows: no & says ASKED things": -0.11
"step a quantity describes the rows: no & says CHANGED": 0.05
"step a quantity describes the rows: no & says COMMA": -0.08
"step a quantity describes the rows: no & says COND Among": 0.10
"step a quantity describes the rows: no & says COND During": -0.19
"step a quantity describes the rows: no & says COND bound on Some": -0.05
"step a quantity describes the rows: no & says DO ": 0.07
"step a quantity describes the rows: no & says EACH": -0.10
"step a quantity describes the rows: no & says FUNCTION": 0.04
"step a quantity describes the rows: no & says IN": -0.06
"step a quantity describes the rows: no & says MEASURE Loose": 0.06
"step a quantity describes the rows: no & says MEASURE Metric": -0.08
"step a quantity describes the rows: no & says MORE": 0.09
"step a quantity describes the rows: no & says NOUN": -0.14
"step a quantity describes the rows: no & says NUMBER": 0.04
"step a quantity describes the rows: no & says OF": -0.10
"step a quantity describes the rows: no & says OPENING": -0.11
"step a quantity describes the rows: no & says OWNS": 0.08
"step a quantity describes the rows: no & says PER": -0.12
"step a quantity describes the rows: no & says PERIOD": -0.20
"step a quantity describes the rows: no & says SHARE": 0.10
"step a quantity describes the rows: no & says STOP": 0.06
"step a quantity describes the rows: no & says THAN": 0.11
"step a quantity describes the rows: no & says THAT": 0.09
"step a quantity describes the rows: no & says THESE": 0.07
"step a quantity describes the rows: no & says THINGS a column": -0.05
"step a quantity describes the rows: no & says THINGS a time": -0.06
"step a quantity describes the rows: no & says THINGS events": 0.05
"step a quantity describes the rows: no & says THINGS that a pronoun": 0.05
"step a quantity describes the rows: no & says THINGS that a time": 0.10
"step a quantity describes the rows: no & says THINGS these a pronoun": 0.07
"step a quantity describes the rows: no & says TOGETHER": 0.07
"step a quantity describes the rows: no & says VALUE": 0.07
"step a quantity describes the rows: no & says WHICH": -0.17
"step a quantity describes the rows: no & says another is clear": -0.06
"step a quantity describes the rows: no & says another is plain": 0.08
"step a quantity describes the rows: no & says it is clear": -0.07
"step a quantity describes the rows: no & says it is plain": -0.11
"step a quantity describes the rows: no & says no reading is clear": 0.13
"step a quantity describes the rows: yes": -0.43
"step a quantity describes the rows: yes & says COMMA": -0.07
"step a quantity describes the rows: yes & says COND Among": -0.04
"step a quantity describes the rows: yes & says DO": -0.11
"step a quantity describes the rows: yes & says DO ": -0.06
"step a quantity describes the rows: yes & says EACH": -0.07
"step a quantity describes the rows: yes & says FILLER": -0.11
"step a quantity describes the rows: yes & says GRAIN": -0.04
"step a quantity describes the rows: yes & says HOW_MANY": -0.05
"step a quantity describes the rows: yes & says IN": -0.07
"step a quantity describes the rows: yes & says IT": 0.04
"step a quantity describes the rows: yes & says MEASURE": -0.11
"step a quantity describes the rows: yes & says MEASURE Loose": -0.08
"step a quantity describes the rows: yes & says MEASURE count of events": -0.04
"step a quantity describes the rows: yes & says MEASURE count of unnamed": -0.06
"step a quantity describes the rows: yes & says MORE": -0.05
"step a quantity describes the rows: yes & says NOUN": -0.21
"step a quantity describes the rows: yes & says NUMBER": -0.09
"step a quantity describes the rows: yes & says OF": -0.11
"step a quantity describes the rows: yes & says OPENING": 0.04
"step a quantity describes the rows: yes & says OWNS": 0.05
"step a quantity describes the rows: yes & says SHOW": -0.04
"step a quantity describes the rows: yes & says STOP": -0.17
"step a quantity describes the rows: yes & says THAN": -0.05
"step a quantity describes the rows: yes & says THAT": -0.05
"step a quantity describes the rows: yes & says THESE": -0.10
"step a quantity describes the rows: yes & says THINGS events": -0.07
"step a quantity describes the rows: yes & says VALUE": -0.04
"step a quantity describes the rows: yes & says another is clear": 0.05
"step a quantity describes the rows: yes & says no reading is clear": -0.16
"step a quantity describes the rows: yes & says whole": -0.09
"step a quantity is divided by value, as usual": -0.19
"step a quantity is divided by value, unusually": 0.14
"step a quantity is divided by value: no": -0.19
"step a quantity is divided by value: no & says DO": -0.07
"step a quantity is divided by value: no & says EACH": -0.05
"step a quantity is divided by value: no & says HOW_MANY": -0.10
"step a quantity is divided by value: no & says MEASURE": -0.05
"step a quantity is divided by value: no & says MEASURE Loose": -0.05
"step a quantity is divided by value: no & says no reading is clear": -0.05
"step a quantity is divided by value: no & says whole": -0.05
"step a quantity is divided by value: yes": 0.14
"step a quantity is divided by value: yes & says COMMA": -0.05
"step a quantity is divided by value: yes & says HOW_MANY": 0.05
"step a quantity is divided by value: yes & says IN": 0.04
"step a ranking is the scope, as usual": -0.09
"step a ranking is the scope, unusually": -0.11
"step a ranking is the scope: no": -0.19
"step a ranking is the scope: no & says BE": 0.06
"step a ranking is the scope: no & says FILLER": -0.05
"step a ranking is the scope: no & says IN": -0.05
"step a ranking is the scope: no & says MEASURE": -0.07
"step a ranking is the scope: no & says MOST": 0.05
"step a ranking is the scope: no & says NUMBER": -0.05
"step a ranking is the scope: no & says OF": -0.05
"step a ranking is the scope: no & says RANK most": 0.05
"step a ranking is the scope: no & says STOP": 0.07
"step a ranking is the scope: no & says no reading is clear": -0.04
"step a ranking is the scope: yes & says BE": -0.08
"step a ranking is the scope: yes & says FILLER": 0.06
"step a ranking is the scope: yes & says MOST": -0.14
"step a ranking is the scope: yes & says RANK most": -0.07
"step a ranking is the scope: yes & says STOP": -0.06
"step a ranking is the scope: yes & says THINGS things": 0.05
"step a share of another measure, as usual": 0.29
"step a share of another measure, unusually": 0.49
"step a share of another measure: no": 0.29
"step a share of another measure: no & says BE": -0.08
"step a share of another measure: no & says CLASSIFIER": 0.05
"step a share of another measure: no & says COND Among": 0.06
"step a share of another measure: no & says DO": -0.04
"step a share of another measure: no & says DO ": -0.04
"step a share of another measure: no & says EACH": -0.08
"step a share of another measure: no & says FILLER": 0.09
"step a share of another measure: no & says IT": -0.06
"step a share of another measure: no & says MEASURE": 0.05
"step a share of another measure: no & says NOUN": -0.06
"step a share of another measure: no & says OPENING": 0.05
"step a share of another measure: no & says OWNS": 0.09
"step a share of another measure: no & says SHARE": 0.07
"step a share of another measure: no & says THEY": 0.07
"step a share of another measure: no & says THINGS these a pronoun": 0.10
"step a share of another measure: no & says VALUE": 0.16
"step a share of another measure: no & says no reading is clear": 0.12
"step a share of another measure: no & says whole": 0.05
"step a share of another measure: yes": 0.49
"step a share of another measure: yes & says BE": 0.07
"step a share of another measure: yes & says DO": 0.06
"step a share of another measure: yes & says DO ": 0.07
"step a share of another measure: yes & says EACH": 0.11
"step a share of another measure: yes & says FILLER": 0.09
"step a share of another measure: yes & says HOW_MANY": -0.05
"step a share of another measure: yes & says MEASURE": 0.05
"step a share of another measure: yes & says MEASURE Loose": 0.11
"step a share of another measure: yes & says NOUN": 0.12
"step a share of another measure: yes & says OF": 0.12
"step a share of another measure: yes & says OPENING": 0.12
"step a share of another measure: yes & says SHARE": 0.12
"step a share of another measure: yes & says STOP": -0.07
"step a share of another measure: yes & says THINGS these a pronoun": -0.05
"step a share of another measure: yes & says another is plain": 0.06
"step a share of another measure: yes & says no reading is clear": 0.05
"step a share of another measure: yes & says whole": 0.15
"step a share of its own rows, unusually": 0.09
"step a share of its own rows: no & says ALL": -0.06
"step a share of its own rows: no & says BY": -0.05
"step a share of its own rows: no & says CLASSIFIER": -0.08
"step a share of its own rows: no & says COMMA": -0.15
"step a share of its own rows: no & says COND": -0.08
"step a share of its own rows: no & says COND Meets": -0.05
"step a share of its own rows: no & says GRAIN": -0.07
"step a share of its own rows: no & says HAVE": -0.04
"step a share of its own rows: no & says IN": -0.10
"step a share of its own rows: no & says INSTEAD": 0.05
"step a share of its own rows: no & says IT": -0.11
"step a share of its own rows: no & says MEASURE": 0.09
"step a share of its own rows: no & says MEASURE Loose": 0.12
"step a share of its own rows: no & says NOUN": -0.15
"step a share of its own rows: no & says OF": 0.05
"step a share of its own rows: no & says OWNS": -0.13
"step a share of its own rows: no & says SHOW": 0.08
"step a share of its own rows: no & says STOP": 0.03
"step a share of its own rows: no & says THAT": -0.08
"step a share of its own rows: no & says THINGS events": -0.12
"step a share of its own rows: no & says THINGS things": 0.08
"step a share of its own rows: no & says VALUE": -0.04
"step a share of its own rows: no & says WHAT": 0.06
"step a share of its own rows: no & says no reading is clear": -0.06
"step a share of its own rows: yes": 0.09
"step a share of its own rows: yes & says BE": 0.06
"step a share of its own rows: yes & says CLASSIFIER": -0.04
"step a share of its own rows: yes & says COND": 0.06
"step a share of its own rows: yes & says COND Among": 0.06
"step a share of its own rows: yes & says DO": 0.08
"step a share of its own rows: yes & says DO ": 0.08
"step a share of its own rows: yes & says EACH": 0.12
"step a share of its own rows: yes & says FILLER": 0.15
"step a share of its own rows: yes & says GRAIN": 0.11
"step a share of its own rows: yes & says GROUP each a column": 0.11
"step a share of its own rows: yes & says IT": 0.09
"step a share of its own rows: yes & says MEASURE": -0.07
"step a share of its own rows: yes & says NOUN": 0.16
"step a share of its own rows: yes & says OF": 0.10
"step a share of its own rows: yes & says OPENING": 0.13
"step a share of its own rows: yes & says THAT": 0.06
"step a share of its own rows: yes & says THINGS events": 0.10
"step a share of its own rows: yes & says THINGS that a pronoun": -0.07
"step a share of its own rows: yes & says VALUE": 0.08
"step a share of its own rows: yes & says WHAT": -0.07
"step a share of its own rows: yes & says partial": -0.10
"step a share of its own rows: yes & says whole": 0.12
"step a share within, as usual": 0.17
"step a share within, unusually": -0.14
"step a share within: 0": 0.17
"step a share within: 0 & says BE": 0.07
"step a share within: 0 & says OF": 0.05
"step a share within: 0 & says OPENING": 0.04
"step a share within: 0 & says SHARE": 0.04
"step a share within: 0 & says VALUE": 0.06
"step a share within: 0 & says no reading is clear": 0.06
"step a share within: 1": -0.08
"step a share within: 3": -0.06
"step a swap ends a list, as usual": 0.12
"step a swap ends a list: no": 0.53
"step a swap ends a list: no & says BE": 0.05
"step a swap ends a list: no & says CLASSIFIER": 0.06
"step a swap ends a list: no & says COMMA": 0.08
"step a swap ends a list: no & says COND During": 0.07
"step a swap ends a list: no & says DO": 0.09
"step a swap ends a list: no & says DO ": 0.09
"step a swap ends a list: no & says EACH": 0.09
"step a swap ends a list: no & says FILLER": 0.07
"step a swap ends a list: no & says IN": 0.09
"step a swap ends a list: no & says MEASURE": 0.10
"step a swap ends a list: no & says MEASURE Metric": 0.07
"step a swap ends a list: no & says MEASURE Narrowed": 0.08
"step a swap ends a list: no & says NOUN": 0.05
"step a swap ends a list: no & says PERIOD": 0.09
"step a swap ends a list: no & says STOP": 0.07
"step a swap ends a list: no & says THINGS original a pronoun": 0.10
"step a swap ends a list: no & says VALUE": 0.06
"step a swap ends a list: no & says it is plain": 0.15
"step a swap ends a list: no & says partial": -0.05
"step a swap ends a list: no & says whole": 0.18
"step a swap ends a list: yes": -0.39
"step a swap ends a list: yes & says CLASSIFIER": -0.05
"step a swap ends a list: yes & says COND During": -0.04
"step a swap ends a list: yes & says EACH": -0.04
"step a swap ends a list: yes & says FILLER": -0.05
"step a swap ends a list: yes & says IN": -0.05
"step a swap ends a list: yes & says MEASURE": -0.10
"step a swap ends a list: yes & says MEASURE Narrowed": -0.06
"step a swap ends a list: yes & says NOUN": -0.06
"step a swap ends a list: yes & says NUMBER": -0.05
"step a swap ends a list: yes & says PERIOD": -0.05
"step a swap ends a list: yes & says THAT": -0.05
"step a swap ends a list: yes & says THINGS that things": -0.05
"step a swap ends a list: yes & says VALUE": -0.05
"step a swap ends a list: yes & says whole": -0.10
"step a time lifts the period, as usual": -0.45
"step a time lifts the period, unusually": 0.42
"step a time lifts the period: no & says BE": 0.09
"step a time lifts the period: no & says BY": -0.07
"step a time lifts the period: no & says COMMA": 0.09
"step a time lifts the period: no & says COND": 0.05
"step a time lifts the period: no & says COND bound on Some": -0.04
"step a time lifts the period: no & says FILLER": 0.10
"step a time lifts the period: no & says FUNCTION": 0.05
"step a time lifts the period: no & says GRAIN": 0.06
"step a time lifts the period: no & says HAVE": 0.05
"step a time lifts the period: no & says HOW_MANY": 0.04
"step a time lifts the period: no & says MEASURE": 0.04
"step a time lifts the period: no & says MEASURE Loose": 0.04
"step a time lifts the period: no & says MOST": -0.11
"step a time lifts the period: no & says NOUN": -0.06
"step a time lifts the period: no & says OWNS": 0.05
"step a time lifts the period: no & says PER": 0.05
"step a time lifts the period: no & says RANK most": -0.11
"step a time lifts the period: no & says RUNNING": -0.06
"step a time lifts the period: no & says TO": -0.07
"step a time lifts the period: no & says another is plain": 0.05
"step a time lifts the period: no & says it is plain": -0.04
"step a time lifts the period: no & says partial": 0.08
"step a time lifts the period: no & says whole": -0.09
"step a time lifts the period: yes & says BY": 0.06
"step a time lifts the period: yes & says DO": 0.08
"step a time lifts the period: yes & says DO money": 0.05
"step a time lifts the period: yes & says EACH": 0.06
"step a time lifts the period: yes & says MEASURE": 0.05
"step a time lifts the period: yes & says MEASURE Metric": 0.07
"step a time lifts the period: yes & says NOUN": 0.14
"step a time lifts the period: yes & says THAT": 0.07
"step a time lifts the period: yes & says WHAT": 0.04
"step a time lifts the period: yes & says another is plain": 0.08
"step a verb needs rows, as usual": -0.13
"step a verb needs rows, unusually": 0.12
"step a verb needs rows: no": 0.12
"step a verb needs rows: no & says ALL": 0.07
"step a verb needs rows: no & says ASKED things": -0.10
"step a verb needs rows: no & says ASKED unnamed": 0.06
"step a verb needs rows: no & says BE": 0.09
"step a verb needs rows: no & says CLASSIFIER": -0.04
"step a verb needs rows: no & says DO ": 0.08
"step a verb needs rows: no & says HAVE": -0.05
"step a verb needs rows: no & says HOW_MANY": -0.06
"step a verb needs rows: no & says MEASURE": -0.06
"step a verb needs rows: no & says MOST": -0.04
"step a verb needs rows: no & says NUMBER": -0.05
"step a verb needs rows: no & says OF": 0.06
"step a verb needs rows: no & says WHAT": 0.05
"step a verb needs rows: no & says WHICH": -0.09
"step a verb needs rows: no & says WHO": 0.06
"step a verb needs rows: no & says whole": 0.05
"step a verb needs rows: yes": -0.13
"step a verb needs rows: yes & says ALL": -0.07
"step a verb needs rows: yes & says ASKED things": 0.09
"step a verb needs rows: yes & says IN": -0.05
"step a verb needs rows: yes & says IT": -0.05
"step a verb needs rows: yes & says MEASURE": 0.06
"step a verb needs rows: yes & says MOST": 0.11
"step a verb needs rows: yes & says NUMBER": 0.08
"step a verb needs rows: yes & says OF": -0.06
"step a verb needs rows: yes & says OWNS": 0.05
"step a verb needs rows: yes & says THAT": 0.09
"step a verb needs rows: yes & says THEY": 0.06
"step a verb needs rows: yes & says THINGS a column": 0.05
"step a verb needs rows: yes & says THINGS these a pronoun": 0.10
"step a verb needs rows: yes & says THINGS things": -0.13
"step a verb needs rows: yes & says WHICH": 0.08
"step adds a measure, as usual": 0.10
"step adds a measure, unusually": -0.16
"step adds a measure: no": -0.31
"step adds a measure: no & says AGAIN": 0.06
"step adds a measure: no & says ALSO": -0.10
"step adds a measure: no & says AMONG": 0.09
"step adds a measure: no & says ASKED a column": -0.04
"step adds a measure: no & says ASKED things": 0.06
"step adds a measure: no & says BE": -0.07
"step adds a measure: no & says BY": 0.09
"step adds a measure: no & says CLASSIFIER": -0.07
"step adds a measure: no & says COND": -0.11
"step adds a measure: no & says COND During": -0.13
"step adds a measure: no & says COND Happened": 0.07
"step adds a measure: no & says COND bound on Count": -0.06
"step adds a measure: no & says COND bound on Some": -0.07
"step adds a measure: no & says COUNT": 0.07
"step adds a measure: no & says DISTINCT": -0.05
"step adds a measure: no & says DO": 0.17
"step adds a measure: no & says DO ": 0.16
"step adds a measure: no & says DO money": -0.04
"step adds a measure: no & says DROP": 0.04
"step adds a measure: no & says EACH": 0.09
"step adds a measure: no & says FILLER": 0.07
"step adds a measure: no & says FROM": -0.04
"step adds a measure: no & says FUNCTION avg": 0.13
"step adds a measure: no & says FUNCTION sum": -0.09
"step adds a measure: no & says GRAINS": -0.05
"step adds a measure: no & says GROUP a column": 0.06
"step adds a measure: no & says GROUP each a column": -0.16
"step adds a measure: no & says GROUP each a time": -0.04
"step adds a measure: no & says GROUP these each a pronoun": 0.25
"step adds a measure: no & says HAVE": -0.13
"step adds a measure: no & says HOW_MANY": -0.19
"step adds a measure: no & says INSTEAD": 0.13
"step adds a measure: no & says IT": 0.09
"step adds a measure: no & says MEASURE Arithmetic": 0.12
"step adds a measure: no & says MEASURE Loose": -0.18
"step adds a measure: no & says MEASURE Metric": 0.05
"step adds a measure: no & says MEASURE Narrowed": -0.08
"step adds a measure: no & says MEASURE Part": -0.05
"step adds a measure: no & says MEASURE Summary": 0.04
"step adds a measure: no & says MEASURE count of unnamed": -0.08
"step adds a measure: no & says MEASURE_UNIT": -0.05
"step adds a measure: no & says MOST": -0.10
"step adds a measure: no & says NOUN": -0.11
"step adds a measure: no & says OF": 0.17
"step adds a measure: no & says OFTEN": -0.12
"step adds a measure: no & says ONES": -0.07
"step adds a measure: no & says ONLY": -0.13
"step adds a measure: no & says OPERATOR": -0.12
"step adds a measure: no & says OR_MORE": -0.04
"step adds a measure: no & says OWNS": -0.19
"step adds a measure: no & says PEOPLE": 0.07
"step adds a measure: no & says PERCENTILE": 0.05
"step adds a measure: no & says PERIOD": -0.06
"step adds a measure: no & says RANK most n": -0.05
"step adds a measure: no & says SIGN": 0.05
"step adds a measure: no & says STOP": 0.20
"step adds a measure: no & says THAT": 0.05
"step adds a measure: no & says THESE": 0.08
"step adds a measure: no & says THEY": 0.12
"step adds a measure: no & says THINGS a time": -0.10
"step adds a measure: no & says THINGS that things": -0.04
"step adds a measure: no & says THINGS these a pronoun": -0.12
"step adds a measure: no & says THINGS these events": 0.04
"step adds a measure: no & says THINGS things": -0.04
"step adds a measure: no & says THINGS unnamed": -0.06
"step adds a measure: no & says TOGETHER": 0.14
"step adds a measure: no & says VALUE": -0.12
"step adds a measure: no & says WHICH": 0.08
"step adds a measure: no & says WHOLE": 0.07
"step adds a measure: no & says another is clear": 0.13
"step adds a measure: no & says another is plain": 0.10
"step adds a measure: no & says it is clear": -0.19
"step adds a measure: no & says it is plain": -0.06
"step adds a measure: no & says no reading is clear": -0.06
"step adds a measure: no & says whole": -0.10
"step adds a measure: yes": 0.27
"step adds a measure: yes & says ALSO": 0.16
"step adds a measure: yes & says AND": -0.08
"step adds a measure: yes & says ASKED these a pronoun": 0.05
"step adds a measure: yes & says BASIS Loose": 0.05
"step adds a measure: yes & says BE": -0.09
"step adds a measure: yes & says BY": 0.05
"step adds a measure: yes & says CHANGE": -0.04
"step adds a measure: yes & says CHANGED": -0.05
"step adds a measure: yes & says CLASSIFIER": -0.11
"step adds a measure: yes & says COMMA": -0.15
"step adds a measure: yes & says COMPARE": -0.05
"step adds a measure: yes & says COND": -0.05
"step adds a measure: yes & says COND Lacking": 0.05
"step adds a measure: yes & says COND bound on Some": 0.05
"step adds a measure: yes & says DISTINCT": 0.05
"step adds a measure: yes & says DO ": 0.10
"step adds a measure: yes & says DO money": 0.04
"step adds a measure: yes & says EACH": -0.08
"step adds a measure: yes & says EVENT": 0.05
"step adds a measure: yes & says FROM": 0.05
"step adds a measure: yes & says FUNCTION": -0.10
"step adds a measure: yes & says FUNCTION median": -0.06
"step adds a measure: yes & says FUNCTION sum": 0.05
"step adds a measure: yes & says GRAIN": -0.06
"step adds a measure: yes & says GRAINS": 0.06
"step adds a measure: yes & says GROUP each a time": -0.05
"step adds a measure: yes & says GROUP these each a pronoun": -0.05
"step adds a measure: yes & says IN": -0.10
"step adds a measure: yes & says INSTEAD": -0.07
"step adds a measure: yes & says IT": -0.05
"step adds a measure: yes & says MEASURE": 0.06
"step adds a measure: yes & says MEASURE Loose": -0.06
"step adds a measure: yes & says MEASURE Narrowed": 0.07
"step adds a measure: yes & says MEASURE Summary": 0.09
"step adds a measure: yes & says MEASURE_UNIT": 0.06
"step adds a measure: yes & says MOST": 0.09
"step adds a measure: yes & says NO": 0.06
"step adds a measure: yes & says NOUN": -0.16
"step adds a measure: yes & says NUMBER": -0.06
"step adds a measure: yes & says ONES": -0.04
"step adds a measure: yes & says OPERATOR": 0.05
"step adds a measure: yes & says OWNS": -0.05
"step adds a measure: yes & says RANK most": 0.04
"step adds a measure: yes & says RANK most by": 0.09
"step adds a measure: yes & says SHARE": -0.05
"step adds a measure: yes & says STOP": -0.13
"step adds a measure: yes & says THESE": -0.16
"step adds a measure: yes & says THEY": 0.14
"step adds a measure: yes & says THINGS a time": 0.07
"step adds a measure: yes & says THINGS events": -0.05
"step adds a measure: yes & says THINGS that a pronoun": -0.04
"step adds a measure: yes & says TIME": 0.10
"step adds a measure: yes & says TOGETHER": -0.05
"step adds a measure: yes & says UNIT": 0.06
"step adds a measure: yes & says WHICH": 0.06
"step adds a measure: yes & says WHO": 0.04
"step adds a measure: yes & says another is clear": -0.05
"step adds a measure: yes & says another is plain": -0.11
"step adds a measure: yes & says it is plain": 0.17
"step adds a measure: yes & says no reading is clear": 0.06
"step adds a measure: yes & says partial": -0.11
"step adds a measure: yes & says whole": 0.18
"step adds a value, as usual": 0.18
"step adds a value, unusually": 0.14
"step adds a value: no": 0.14
"step adds a value: no & says COND Among": -0.05
"step adds a value: no & says COND During": 0.15
"step adds a value: no & says FILLER": 0.06
"step adds a value: no & says OPENING": -0.06
"step adds a value: no & says OWNS": 0.11
"step adds a value: no & says PERIOD": 0.15
"step adds a value: no & says SHOW": 0.06
"step adds a value: no & says VALUE": -0.06
"step adds a value: yes": 0.18
"step adds a value: yes & says COMMA": 0.06
"step adds a value: yes & says COND Among": 0.05
"step adds a value: yes & says COND During": -0.12
"step adds a value: yes & says FILLER": -0.06
"step adds a value: yes & says HAVE": 0.04
"step adds a value: yes & says IN": -0.11
"step adds a value: yes & says OF": -0.08
"step adds a value: yes & says OPENING": 0.10
"step adds a value: yes & says OWNS": -0.08
"step adds a value: yes & says PERIOD": -0.09
"step adds a value: yes & says REPLACED Among": 0.04
"step adds a value: yes & says STOP": -0.10
"step adds a value: yes & says THEY": -0.10
"step adds a value: yes & says TOGETHER": 0.11
"step adds a value: yes & says VALUE": 0.14
"step adds a value: yes & says no reading is clear": 0.06
"step against the last period asked, as usual": 0.33
"step against the last period asked, unusually": -0.18
"step against the last period asked: no": -0.18
"step against the last period asked: no & says STOP": -0.05
"step against the last period asked: yes": 0.33
"step against the last period asked: yes & says BE": 0.06
"step against the last period asked: yes & says CHANGED": 0.08
"step against the last period asked: yes & says COMMA": 0.05
"step against the last period asked: yes & says COND During": -0.03
"step against the last period asked: yes & says FILLER": 0.09
"step against the last period asked: yes & says IN": -0.04
"step against the last period asked: yes & says MEASURE": -0.04
"step against the last period asked: yes & says MORE": 0.07
"step against the last period asked: yes & says NOUN": 0.06
"step against the last period asked: yes & says NUMBER": 0.04
"step against the last period asked: yes & says no reading is clear": 0.09
"step against the last period asked: yes & says partial": 0.09
"step all lifts their conditions, as usual": -0.09
"step all lifts their conditions, unusually": -0.13
"step all lifts their conditions: no": -0.13
"step all lifts their conditions: no & says BE": -0.05
"step all lifts their conditions: no & says NOUN": -0.07
"step all lifts their conditions: yes": -0.09
"step all lifts their conditions: yes & says STOP": -0.08
"step also lifts a condition, as usual": -0.36
"step also lifts a condition: yes": -0.36
"step also lifts a condition: yes & says ALSO": -0.09
"step amends a bound, as usual": -0.24
"step amends a bound, unusually": 0.08
"step amends a bound: no": -0.17
"step anyone, as usual": 0.14
"step anyone: 0": 0.14
"step anyone: 0 & says BE": -0.04
"step anyone: 0 & says NOUN": 0.08
"step anyone: 0 & says STOP": 0.10
"step anyone: 0 & says whole": 0.07
"step anyone: 1": 0.18
"step anyone: 1 & says ASKED unnamed": 0.08
"step anyone: 1 & says BE": 0.08
"step anyone: 1 & says FILLER": 0.05
"step anyone: 1 & says WHO": 0.08
"step anyone: 1 & says no reading is clear": 0.05
"step anyone: 1 & says whole": 0.07
"step anyone: 2": -0.18
"step anyone: 2 & says STOP": -0.05
"step anyone: 3": -0.09
"step anyone: 3 & says whole": -0.04
"step both conditions: yes & says COND Meets": -0.12
"step both conditions: yes & says EACH": -0.05
"step both conditions: yes & says NOUN": 0.08
"step both conditions: yes & says STOP": 0.13
"step by a quantity, as usual": -0.87
"step by a quantity, unusually": 0.57
"step by a quantity: group": -0.28
"step by a quantity: group & says BASIS Loose": -0.07
"step by a quantity: group & says BY": -0.07
"step by a quantity: group & says FILLER": -0.10
"step by a quantity: group & says MEASURE": -0.07
"step by a quantity: group & says no reading is clear": -0.11
"step by a quantity: group & says whole": -0.07
"step by a quantity: measure": 0.14
"step by a quantity: measure & says BASIS Loose": 0.16
"step by a quantity: measure & says COMMA": 0.17
"step by a quantity: measure & says FILLER": 0.06
"step by a quantity: measure & says MEASURE": 0.09
"step by a quantity: measure & says whole": 0.06
"step by a quantity: order": -0.17
"step by a quantity: order & says BASIS Loose": -0.14
"step by a quantity: order & says COMMA": -0.11
"step by a quantity: order & says DO": -0.05
"step by a quantity: order & says HOW_MANY": 0.06
"step by a quantity: order & says MEASURE": -0.05
"step by a quantity: order & says NOUN": 0.07
"step by a quantity: order & says no reading is clear": 0.04
"step by names the doer, as usual": 0.16
"step by names the doer, unusually": 0.30
"step by names the doer: no": 0.16
"step by names the doer: no & says COND Among": 0.05
"step by names the doer: no & says DO": -0.08
"step by names the doer: no & says FILLER": -0.06
"step by names the doer: no & says GROUP things": 0.07
"step by names the doer: no & says STOP": -0.11
"step by names the doer: no & says VALUE": 0.05
"step by names the doer: no & says partial": 0.07
"step by names the doer: yes": 0.30
"step by names the doer: yes & says BY": 0.08
"step by names the doer: yes & says FILLER": 0.15
"step by names the doer: yes & says GROUP things": 0.05
"step by names the doer: yes & says NOUN": 0.08
"step by names the doer: yes & says STOP": 0.17
"step by names the doer: yes & says no reading is clear": 0.08
"step by names the doer: yes & says partial": -0.05
"step by names the doer: yes & says whole": 0.13
"step carries over, as usual": -0.17
"step carries over, unusually": 0.27
"step carries over: conditions": 0.07
"step carries over: conditions & says AGAIN": -0.07
"step carries over: conditions & says AGAINST During": 0.12
"step carries over: conditions & says ALL": -0.12
"step carries over: conditions & says ALSO": -0.05
"step carries over: conditions & says AMONG": 0.18
"step carries over: conditions & says ASKED events": 0.06
"step carries over: conditions & says ASKED things": -0.06
"step carries over: conditions & says ASKED unnamed": 0.14
"step carries over: conditions & says AVERAGED": 0.08
"step carries over: conditions & says BASIS Loose": 0.06
"step carries over: conditions & says BASIS Metric": -0.05
"step carries over: conditions & says BE": -0.14
"step carries over: conditions & says BY": 0.21
"step carries over: conditions & says CHANGE": -0.10
"step carries over: conditions & says CLASSIFIER": -0.05
"step carries over: conditions & says COMMA": 0.20
"step carries over: conditions & says COND": 0.07
"step carries over: conditions & says COND Among": 0.29
"step carries over: conditions & says COND During": 0.12
"step carries over: conditions & says COND Lacking": 0.08
"step carries over: conditions & says COND bound on Count": 0.10
"step carries over: conditions & says COND bound on Some": -0.11
"step carries over: conditions & says DO": -0.06
"step carries over: conditions & says DO ": -0.13
"step carries over: conditions & says EARLIER_AFTER": 0.05
"step carries over: conditions & says EVENT": -0.10
"step carries over: conditions & says EXCEPT_AFTER": -0.06
"step carries over: conditions & says FROM": -0.09
"step carries over: conditions & says FUNCTION": -0.07
"step carries over: conditions & says FUNCTION avg": -0.07
"step carries over: conditions & says FUNCTION sum": 0.07
"step carries over: conditions & says GROUP a column": 0.15
"step carries over: conditions & says GROUP a time": -0.09
"step carries over: conditions & says GROUP each a column": 0.07
"step carries over: conditions & says GROUP each a time": -0.03
"step carries over: conditions & says GROUP each events": -0.05
"step carries over: conditions & says GROUP each things": 0.17
"step carries over: conditions & says GROUP things": -0.11
"step carries over: conditions & says HAVE": -0.09
"step carries over: conditions & says HOW_MUCH": 0.05
"step carries over: conditions & says HOW_MUCH ": 0.05
"step carries over: conditions & says IN": 0.15
"step carries over: conditions & says IT": 0.13
"step carries over: conditions & says ITS": -0.05
"step carries over: conditions & says LENGTH": 0.07
"step carries over: conditions & says LIST": 0.06
"step carries over: conditions & says MEASURE": 0.23
"step carries over: conditions & says MEASURE Loose": -0.05
"step carries over: conditions & says MEASURE Narrowed": 0.11
"step carries over: conditions & says MEASURE Some": -0.12
"step carries over: conditions & says MEASURE count of things": 0.18
"step carries over: conditions & says MEASURE_UNIT": -0.04
"step carries over: conditions & says MORE": -0.12
"step carries over: conditions & says MOST": 0.21
"step carries over: conditions & says NUMBER": 0.08
"step carries over: conditions & says OF": -0.18
"step carries over: conditions & says OFTEN": 0.08
"step carries over: conditions & says ONES": 0.05
"step carries over: conditions & says ONLY": -0.21
"step carries over: conditions & says OPENING": 0.12
"step carries over: conditions & says OPERATOR": 0.11
"step carries over: conditions & says OVER": 0.07
"step carries over: conditions & says PERCENT": 0.12
"step carries over: conditions & says PERIOD": 0.12
"step carries over: conditions & says RANK most by n": 0.10
"step carries over: conditions & says RANK most n": 0.14
"step carries over: conditions & says RANK top n": 0.04
"step carries over: conditions & says REGULARLY": 0.05
"step carries over: conditions & says SHARE": 0.11
"step carries over: conditions & says SHOW": 0.09
"step carries over: conditions & says SIGN": -0.08
"step carries over: conditions & says SOME ": -0.06
"step carries over: conditions & says SOME money": 0.05
"step carries over: conditions & says STOP": -0.08
"step carries over: conditions & says THAN": -0.09
"step carries over: conditions & says THAT": 0.04
"step carries over: conditions & says THEIR": 0.09
"step carries over: conditions & says THINGS": -0.05
"step carries over: conditions & says THINGS a column": 0.13
"step carries over: conditions & says THINGS a time": 0.09
"step carries over: conditions & says THINGS all a column": -0.12
"step carries over: conditions & says THINGS all things": -0.07
"step carries over: conditions & says THINGS events": -0.05
"step carries over: conditions & says THINGS that a pronoun": -0.06
"step carries over: conditions & says THINGS their a pronoun": 0.09
"step carries over: conditions & says THINGS things": -0.13
"step carries over: conditions & says TIME": -0.06
"step carries over: conditions & says TOGETHER": -0.14
"step carries over: conditions & says TOP": 0.04
"step carries over: conditions & says UNIT": 0.07
"step carries over: conditions & says VALUE": 0.22
"step carries over: conditions & says VERSUS": 0.08
"step carries over: conditions & says WHEN": -0.07
"step carries over: conditions & says WHICH": 0.06
"step carries over: conditions & says WHO": 0.07
"step carries over: conditions & says WHOLE": 0.13
"step carries over: conditions & says another is clear": -0.06
"step carries over: conditions & says another is plain": -0.08
"step carries over: conditions & says it is clear": 0.07
"step carries over: conditions & says it is plain": 0.11
"step carries over: conditions & says no reading is clear": -0.03
"step carries over: conditions & says partial": 0.06
"step carries over: conditions & says whole": -0.05
"step carries over: nothing": -0.10
"step carries over: nothing & says ALL": 0.13
"step carries over: nothing & says ASKED a column": -0.07
"step carries over: nothing & says AVERAGED": 0.06
"step carries over: nothing & says BY": -0.11
"step carries over: nothing & says CLASSIFIER": 0.06
"step carries over: nothing & says COND Among": -0.08
"step carries over: nothing & says COND During": 0.05
"step carries over: nothing & says COND Lacking": 0.10
"step carries over: nothing & says COND Not": 0.08
"step carries over: nothing & says COND bound on Loose": 0.04
"step carries over: nothing & says DO ": 0.10
"step carries over: nothing & says EACH": -0.05
"step carries over: nothing & says EXCEPT_AFTER": 0.05
"step carries over: nothing & says FUNCTION avg": 0.05
"step carries over: nothing & says GROUP a column": -0.05
"step carries over: nothing & says GROUP each a time": -0.05
"step carries over: nothing & says HAVE": 0.11
"step carries over: nothing & says HOW_MANY": 0.14
"step carries over: nothing & says HOW_MUCH": -0.04
"step carries over: nothing & says IN": -0.06
"step carries over: nothing & says INSTEAD": 0.06
"step carries over: nothing & says IT": -0.06
"step carries over: nothing & says MEASURE": -0.07
"step carries over: nothing & says MEASURE count of unnamed": 0.07
"step carries over: nothing & says MORE": 0.08
"step carries over: nothing & says MOST": -0.08
"step carries over: nothing & says NO": 0.13
"step carries over: nothing & says NOUN": 0.05
"step carries over: nothing & says OWNS": 0.13
"step carries over: nothing & says PEOPLE": 0.04
"step carries over: nothing & says PER": -0.07
"step carries over: nothing & says PERIOD": 0.06
"step carries over: nothing & says RANK most": -0.09
"step carries over: nothing & says SHOW": -0.05
"step carries over: nothing & says STOP": 0.08
"step carries over: nothing & says THAN": 0.06
"step carries over: nothing & says THINGS all a column": 0.04
"step carries over: nothing & says THINGS events": 0.15
"step carries over: nothing & says TOGETHER": 0.17
"step carries over: nothing & says VALUE": -0.07
"step carries over: nothing & says WHAT": -0.06
"step carries over: nothing & says another is plain": -0.18
"step carries over: nothing & says no reading is clear": 0.12
"step carries over: nothing & says partial": -0.18
"step carries over: nothing & says whole": 0.16
"step carries over: period": -0.17
"step carries over: period & says MEASURE": 0.05
"step carries over: period & says MOST": -0.05
"step carries over: period & says STOP": -0.07
"step carries over: period & says VALUE": 0.05
"step carries over: period & says WHICH": -0.06
"step carries over: period & says no reading is clear": -0.05
"step carries over: period & says whole": -0.05
"step carries over: question": 0.35
"step carries over: question & says AGAINST Among": -0.08
"step carries over: question & says AGAINST During": -0.09
"step carries over: question & says AGAINST Within": 0.08
"step carries over: question & says ALL": -0.04
"step carries over: question & says ALSO": 0.06
"step carries over: question & says AND": 0.08
"step carries over: question & says ASKED a column": -0.06
"step carries over: question & says ASKED a time": 0.07
"step carries over: question & says ASKS_GRAIN": 0.06
"step carries over: question & says BY": -0.11
"step carries over: question & says CHANGE": 0.08
"step carries over: question & says CHANGED": 0.05
"step carries over: question & says CLASSIFIER": 0.07
"step carries over: question & says COMMA": -0.03
"step carries over: question & says COND": -0.23
"step carries over: question & says COND During": -0.13
"step carries over: question & says COND Lacking": -0.17
"step carries over: question & says COND Meets": -0.11
"step carries over: question & says COND bound on Count": -0.08
"step carries over: question & says COND bound on Loose": -0.11
"step carries over: question & says COND bound on Some": -0.08
"step carries over: question & says COUNT": 0.04
"step carries over: question & says CURRENCY": 0.06
"step carries over: question & says DAYS": -0.07
"step carries over: question & says DO": -0.15
"step carries over: question & says DO ": -0.09
"step carries over: question & says DO money": -0.07
"step carries over: question & says DROPPED a column": 0.06
"step carries over: question & says EACH": -0.13
"step carries over: question & says EARLIER_AFTER": 0.05
"step carries over: question & says EVER": -0.04
"step carries over: question & says FILLER": -0.03
"step carries over: question & says FUNCTION": 0.06
"step carries over: question & says FUNCTION avg": 0.15
"step carries over: question & says FUNCTION sum": -0.07
"step carries over: question & says GRAINS": 0.11
"step carries over: question & says GROUP a column": 0.13
"step carries over: question & says GROUP a time": 0.13
"step carries over: question & says GROUP each a time": -0.20
"step carries over: question & says GROUP each events": 0.05
"step carries over: question & says GROUP each things": -0.10
"step carries over: question & says HAVE": -0.12
"step carries over: question & says HOW_MANY": -0.20
"step carries over: question & says HOW_MUCH money": -0.06
"step carries over: question & says INSTEAD_OF": 0.08
"step carries over: question & says IT": -0.17
"step carries over: question & says LEAVE": 0.06
"step carries over: question & says LENGTH": -0.10
"step carries over: question & says LIST": -0.08
"step carries over: question & says MEASURE": -0.11
"step carries over: question & says MEASURE Arithmetic": 0.14
"step carries over: question & says MEASURE Loose": -0.09
"step carries over: question & says MEASURE Metric": -0.08
"step carries over: question & says MEASURE Narrowed": -0.05
"step carries over: question & says MEASURE Part": -0.10
"step carries over: question & says MEASURE Some": 0.17
"step carries over: question & says MEASURE count of events": -0.05
"step carries over: question & says MEASURE count of things": -0.09
"step carries over: question & says MEASURE count of unnamed": -0.19
"step carries over: question & says MEASURE_UNIT": 0.05
"step carries over: question & says MORE": -0.13
"step carries over: question & says MOST": -0.24
"step carries over: question & says NO": -0.10
"step carries over: question & says NOT": -0.05
"step carries over: question & says NOUN": -0.06
"step carries over: question & says NUMBER": -0.17
"step carries over: question & says OF": -0.09
"step carries over: question & says OFTEN": -0.20
"step carries over: question & says ONLY": 0.29
"step carries over: question & says OR_MORE": -0.08
"step carries over: question & says OUT": 0.06
"step carries over: question & says OVER": -0.09
"step carries over: question & says PEOPLE": -0.04
"step carries over: question & says PERCENT": -0.06
"step carries over: question & says PERIOD": -0.36
"step carries over: question & says RANK most by n": -0.07
"step carries over: question & says RANK most n": -0.12
"step carries over: question & says RANK top n": -0.09
"step carries over: question & says RATE": -0.09
"step carries over: question & says REGULARLY": -0.05
"step carries over: question & says REPLACED Loose": 0.05
"step carries over: question & says REST": 0.08
"step carries over: question & says SAME_PERIOD": 0.11
"step carries over: question & says SHARE": -0.06
"step carries over: question & says SHOW": -0.07
"step carries over: question & says SPLIT": 0.05
"step carries over: question & says STEP": -0.05
"step carries over: question & says STOP": -0.05
"step carries over: question & says THAN": -0.05
"step carries over: question & says THEY": -0.05
"step carries over: question & says THINGS": -0.05
"step carries over: question & says THINGS a column": 0.12
"step carries over: question & says THINGS all a column": 0.08
"step carries over: question & says THINGS all events": -0.06
"step carries over: question & says THINGS events": -0.13
"step carries over: question & says TIME": 0.07
"step carries over: question & says TO": 0.17
"step carries over: question & says TOP": -0.05
"step carries over: question & says UNIT": 0.08
"step carries over: question & says VERSUS": -0.05
"step carries over: question & says WEAK_VALUE": 0.08
"step carries over: question & says WHAT": -0.08
"step carries over: question & says WHICH": -0.09
"step carries over: question & says WHO": 0.05
"step carries over: question & says WHOLE": -0.06
"step carries over: question & says another is clear": 0.14
"step carries over: question & says another is plain": -0.06
"step carries over: question & says it is plain": 0.06
"step carries over: question & says partial": 0.20
"step carries over: question & says whole": -0.13
"step counts the nearest noun, unusually": -0.22
"step counts the nearest noun: no & says AMONG": -0.05
"step counts the nearest noun: no & says COMMA": 0.11
"step counts the nearest noun: no & says COND": -0.07
"step counts the nearest noun: no & says COUNT": 0.15
"step counts the nearest noun: no & says DISTINCT": -0.04
"step counts the nearest noun: no & says DO money": -0.07
"step counts the nearest noun: no & says DO trade": 0.06
"step counts the nearest noun: no & says EVENT": -0.05
"step counts the nearest noun: no & says FILLER": -0.05
"step counts the nearest noun: no & says FUNCTION avg": -0.05
"step counts the nearest noun: no & says GRAIN": -0.07
"step counts the nearest noun: no & says HAVE": -0.13
"step counts the nearest noun: no & says HOW_MANY": -0.08
"step counts the nearest noun: no & says IN": 0.08
"step counts the nearest noun: no & says NUMBER": -0.11
"step counts the nearest noun: no & says PERIOD": -0.05
"step counts the nearest noun: no & says STOP": -0.17
"step counts the nearest noun: no & says THAT": 0.06
"step counts the nearest noun: no & says THEY": 0.10
"step counts the nearest noun: no & says THINGS a time": -0.05
"step counts the nearest noun: no & says THINGS events": -0.10
"step counts the nearest noun: no & says TO": -0.07
"step counts the nearest noun: no & says TOGETHER": 0.05
"step counts the nearest noun: no & says VALUE": 0.10
"step counts the nearest noun: no & says another is plain": 0.06
"step counts the nearest noun: no & says no reading is clear": -0.04
"step counts the nearest noun: yes": -0.20
"step counts the nearest noun: yes & says CLASSIFIER": 0.14
"step counts the nearest noun: yes & says COMMA": -0.04
"step counts the nearest noun: yes & says COND bound on Some": 0.06
"step counts the nearest noun: yes & says COUNT": -0.06
"step counts the nearest noun: yes & says DO": -0.16
"step counts the nearest noun: yes & says DO ": -0.06
"step counts the nearest noun: yes & says EVENT": -0.05
"step counts the nearest noun: yes & says HAVE": 0.20
"step counts the nearest noun: yes & says IN": -0.09
"step counts the nearest noun: yes & says MEASURE": 0.06
"step counts the nearest noun: yes & says NO": 0.06
"step counts the nearest noun: yes & says NOUN": -0.09
"step counts the nearest noun: yes & says OF": 0.14
"step counts the nearest noun: yes & says OPERATOR": 0.07
"step counts the nearest noun: yes & says OWNS": 0.20
"step counts the nearest noun: yes & says SHARE": -0.05
"step counts the nearest noun: yes & says SHOW": -0.05
"step counts the nearest noun: yes & says STOP": 0.15
"step counts the nearest noun: yes & says THINGS a column": -0.06
"step counts the nearest noun: yes & says THINGS events": 0.16
"step counts the nearest noun: yes & says THINGS that a pronoun": -0.05
"step counts the nearest noun: yes & says TOGETHER": -0.15
"step counts the nearest noun: yes & says WHAT": 0.06
"step counts the nearest noun: yes & says another is plain": 0.17
"step counts the nearest noun: yes & says it is plain": -0.23
"step counts the rows with a code, as usual": -0.17
"step counts the rows with a code, unusually": -0.06
"step counts the rows with a code: no": -0.06
"step counts the rows with a code: yes": -0.17
"step counts the rows with a code: yes & says FILLER": -0.06
"step counts the rows with a code: yes & says IN": -0.05
"step counts the rows with a code: yes & says OWNS": 0.04
"step counts the rows with a code: yes & says STOP": -0.05
"step counts the rows with a code: yes & says THESE": -0.05
"step counts the rows with a code: yes & says THINGS a column": -0.07
"step counts the rows with a code: yes & says WHAT": -0.05
"step counts the rows with a code: yes & says whole": -0.08
"step counts units, unusually": -0.17
"step counts units: no & says CLASSIFIER": -0.06
"step counts units: no & says HAVE": 0.07
"step counts units: no & says PERIOD": -0.04
"step counts units: yes": -0.17
"step counts units: yes & says DO": -0.04
"step counts units: yes & says DO trade": -0.04
"step counts units: yes & says FILLER": -0.07
"step counts units: yes & says HOW_MANY": -0.06
"step counts units: yes & says NOUN": -0.04
"step counts units: yes & says STOP": -0.05
"step counts units: yes & says no reading is clear": -0.04
"step counts units: yes & says whole": -0.04
"step counts, as usual": -0.88
"step counts, unusually": 0.66
"step counts: events & says ALL": 0.09
"step counts: events & says BE": -0.07
"step counts: events & says COMMA": 0.05
"step counts: events & says COND Among": -0.06
"step counts: events & says COND Lacking": 0.08
"step counts: events & says COND Not": -0.05
"step counts: events & says COUNT": 0.20
"step counts: events & says DO": -0.05
"step counts: events & says DO trade": -0.06
"step counts: events & says EACH": -0.09
"step counts: events & says EVENT": -0.05
"step counts: events & says EVENTS": 0.11
"step counts: events & says FILLER": -0.33
"step counts: events & says GRAIN": 0.09
"step counts: events & says HAVE": 0.16
"step counts: events & says IN": -0.14
"step counts: events & says IT": -0.04
"step counts: events & says MEASURE Loose": 0.04
"step counts: events & says MEASURE count of unnamed": -0.05
"step counts: events & says NO": 0.06
"step counts: events & says NOUN": 0.14
"step counts: events & says OF": -0.06
"step counts: events & says ONES": -0.08
"step counts: events & says OPERATOR": 0.11
"step counts: events & says OWNS": 0.09
"step counts: events & says PER": 0.05
"step counts: events & says STOP": -0.11
"step counts: events & says THINGS": -0.06
"step counts: events & says THINGS a column": -0.05
"step counts: events & says TOGETHER": 0.05
"step counts: events & says VALUE": -0.06
"step counts: events & says WHAT": -0.06
"step counts: events & says another is clear": 0.15
"step counts: events & says no reading is clear": -0.07
"step counts: events & says partial": -0.24
"step counts: events & says whole": 0.23
"step counts: lines": -0.22
"step counts: lines & says CLASSIFIER": -0.14
"step counts: lines & says COND Among": -0.11
"step counts: lines & says COUNT": -0.09
"step counts: lines & says DO ": -0.07
"step counts: lines & says EVENTS": -0.07
"step counts: lines & says FILLER": 0.08
"step counts: lines & says GRAIN": -0.05
"step counts: lines & says GROUP each a column": 0.04
"step counts: lines & says HAVE": 0.08
"step counts: lines & says IN": 0.07
"step counts: lines & says MEASURE count of unnamed": 0.06
"step counts: lines & says OPENING": 0.04
"step counts: lines & says OWNS": -0.11
"step counts: lines & says THINGS": 0.12
"step counts: lines & says VALUE": -0.13
"step counts: lines & says another is plain": -0.09
"step counts: listed": 0.33
"step counts: listed & says CLASSIFIER": 0.06
"step counts: listed & says FILLER": 0.05
"step counts: listed & says HOW_MANY": 0.15
"step counts: listed & says ONES": -0.04
"step counts: listed & says STOP": 0.08
"step counts: listed & says partial": 0.08
"step counts: named": -0.30
"step counts: named & says BE": 0.09
"step counts: named & says BY": 0.05
"step counts: named & says CLASSIFIER": -0.04
"step counts: named & says DO": 0.06
"step counts: named & says FILLER": 0.06
"step counts: named & says HOW_MANY": -0.11
"step counts: named & says NOUN": -0.12
"step counts: named & says OPERATOR": -0.11
"step counts: named & says SHOW": 0.09
"step counts: named & says THINGS things": -0.06
"step counts: named & says WHAT": 0.05
"step counts: named & says no reading is clear": -0.05
"step counts: named & says whole": -0.07
"step each is listed, as usual": -0.58
"step each is listed, unusually": 0.07
"step each is listed: no": -0.29
"step each is listed: no & says COND Among": 0.07
"step each is listed: no & says COND During": -0.05
"step each is listed: no & says DO ": -0.05
"step each is listed: no & says EACH": -0.15
"step each is listed: no & says FILLER": -0.07
"step each is listed: no & says GRAIN": 0.10
"step each is listed: no & says GROUP each a time": 0.06
"step each is listed: no & says GROUP each things": -0.06
"step each is listed: no & says HOW_MANY": -0.05
"step each is listed: no & says NOUN": -0.05
"step each is listed: no & says OWNS": 0.05
"step each is listed: no & says PER": 0.07
"step each is listed: no & says PERIOD": -0.05
"step each is listed: no & says THINGS a column": 0.05
"step each is listed: no & says THINGS things": 0.05
"step each is listed: no & says VALUE": 0.08
"step each is listed: yes": -0.22
"step each is listed: yes & says AND": 0.06
"step each is listed: yes & says COND Among": -0.04
"step each is listed: yes & says DO": 0.11
"step each is listed: yes & says DO ": 0.12
"step each is listed: yes & says GRAIN": -0.06
"step each is listed: yes & says GROUP each a time": -0.12
"step each is listed: yes & says IN": -0.05
"step each is listed: yes & says MEASURE": -0.05
"step each is listed: yes & says NOUN": -0.04
"step each is listed: yes & says PER": -0.04
"step each is listed: yes & says STOP": 0.05
"step each is listed: yes & says THINGS a column": 0.05
"step each is listed: yes & says VALUE": -0.07
"step each is listed: yes & says no reading is clear": -0.07
"step each is listed: yes & says whole": -0.05
"step each is of the last list, as usual": 0.13
"step each is of the last list, unusually": -0.16
"step each is of the last list: no": -0.16
"step each is of the last list: no & says MEASURE": -0.05
"step each is of the last list: no & says STOP": -0.05
"step each is of the last list: yes": 0.13
"step each is of the last list: yes & says BE": 0.07
"step each is of the last list: yes & says NOUN": -0.05
"step each is of the last list: yes & says STOP": 0.10
"step each is of the last list: yes & says THINGS a column": 0.05
"step each is of the last list: yes & says partial": 0.08
"step each is of the last list: yes & says whole": -0.05
"step each of these groups, as usual": -0.06
"step each of these groups, unusually": 0.04
"step each of these groups: no": 0.22
"step each of these groups: no & says BE": 0.05
"step each of these groups: no & says FILLER": -0.05
"step each of these groups: no & says FUNCTION sum": 0.06
"step each of these groups: no & says IN": -0.05
"step each of these groups: no & says ITS": -0.05
"step each of these groups: no & says MEASURE": 0.06
"step each of these groups: no & says MEASURE Loose": -0.06
"step each of these groups: no & says MOST": 0.16
"step each of these groups: no & says NOUN": -0.10
"step each of these groups: no & says NUMBER": -0.13
"step each of these groups: no & says OF": 0.05
"step each of these groups: no & says ONLY": -0.07
"step each of these groups: no & says OPENING": 0.06
"step each of these groups: no & says RANK most": 0.09
"step each of these groups: no & says RANK most by": 0.07
"step each of these groups: no & says SHARE": -0.06
"step each of these groups: no & says STOP": 0.11
"step each of these groups: no & says THAT": 0.05
"step each of these groups: no & says THESE": -0.05
"step each of these groups: no & says THINGS a column": -0.05
"step each of these groups: no & says THINGS their a pronoun": 0.04
"step each of these groups: no & says TOGETHER": 0.07
"step each of these groups: no & says VALUE": -0.11
"step each of these groups: no & says WHAT": 0.06
"step each of these groups: no & says no reading is clear": 0.10
"step each of these groups: no & says partial": 0.07
"step each of these groups: yes": -0.24
"step each of these groups: yes & says AGAIN": 0.06
"step each of these groups: yes & says AND": -0.05
"step each of these groups: yes & says BE": 0.05
"step each of these groups: yes & says CLASSIFIER": 0.08
"step each of these groups: yes & says COMMA": -0.04
"step each of these groups: yes & says COND Among": 0.09
"step each of these groups: yes & says COND During": 0.08
"step each of these groups: yes & says DO": -0.07
"step each of these groups: yes & says DO ": -0.10
"step each of these groups: yes & says FILLER": 0.06
"step each of these groups: yes & says HAVE": -0.05
"step each of these groups: yes & says IN": 0.08
"step each of these groups: yes & says MEASURE Metric": 0.09
"step each of these groups: yes & says MOST": -0.14
"step each of these groups: yes & says NUMBER": 0.05
"step each of these groups: yes & says ONLY": -0.06
"step each of these groups: yes & says OPENING": 0.07
"step each of these groups: yes & says PERIOD": 0.05
"step each of these groups: yes & says RANK most": -0.10
"step each of these groups: yes & says SHOW": 0.05
"step each of these groups: yes & says STOP": -0.14
"step each of these groups: yes & says THINGS a column": -0.05
"step each of these groups: yes & says THINGS events": -0.07
"step each of these groups: yes & says THINGS that a pronoun": -0.05
"step each of these groups: yes & says THINGS their a pronoun": -0.09
"step each of these groups: yes & says WHAT": -0.08
"step each of these groups: yes & says WHICH": -0.05
"step each of these groups: yes & says another is plain": -0.06
"step each of these groups: yes & says it is plain": 0.05
"step each of these groups: yes & says no reading is clear": -0.06
"step each of these groups: yes & says partial": -0.07
"step each of these, as usual": 0.53
"step each of these, unusually": -0.71
"step each of these: no": 0.05
"step each of these: no & says AGAIN": -0.10
"step each of these: no & says AGAINST During": -0.08
"step each of these: no & says ALSO": -0.20
"step each of these: no & says AMONG": -0.08
"step each of these: no & says AND": -0.13
"step each of these: no & says ASKED a column": -0.07
"step each of these: no & says ASKED a time": -0.14
"step each of these: no & says ASKED things": 0.07
"step each of these: no & says ASKED unnamed": -0.08
"step each of these: no & says BE": -0.05
"step each of these: no & says CHANGE": 0.16
"step each of these: no & says CHANGED": 0.08
"step each of these: no & says CLASSIFIER": 0.05
"step each of these: no & says COMMA": -0.05
"step each of these: no & says COND": -0.04
"step each of these: no & says COND Among": -0.05
"step each of these: no & says COND During": -0.08
"step each of these: no & says COND Meets": -0.06
"step each of these: no & says COND bound on Some": 0.08
"step each of these: no & says COUNT": 0.05
"step each of these: no & says DO": 0.17
"step each of these: no & says DO ": 0.23
"step each of these: no & says DO money": -0.05
"step each of these: no & says EACH": -0.08
"step each of these: no & says FILLER": -0.22
"step each of these: no & says FROM": -0.12
"step each of these: no & says FUNCTION": 0.06
"step each of these: no & says FUNCTION avg": -0.07
"step each of these: no & says FUNCTION sum": 0.13
"step each of these: no & says GRAIN": -0.13
"step each of these: no & says GROUP a column": -0.05
"step each of these: no & says GROUP each a column": 0.06
"step each of these: no & says GROUP each events": -0.06
"step each of these: no & says GROUP each things": 0.06
"step each of these: no & says HAVE": -0.10
"step each of these: no & says HOW_MANY": -0.05
"step each of these: no & says IT": 0.13
"step each of these: no & says ITS": 0.09
"step each of these: no & says LIST": 0.04
"step each of these: no & says MEASURE": -0.05
"step each of these: no & says MEASURE Loose": -0.05
"step each of these: no & says MEASURE Summary": 0.09
"step each of these: no & says MEASURE count of events": -0.14
"step each of these: no & says MEASURE count of things": 0.07
"step each of these: no & says MEASURE count of unnamed": 0.05
"step each of these: no & says MOST": -0.06
"step each of these: no & says NOUN": 0.07
"step each of these: no & says NUMBER": -0.10
"step each of these: no & says OF": 0.19
"step each of these: no & says OFTEN": 0.10
"step each of these: no & says ONLY": -0.04
"step each of these: no & says OPENING": -0.05
"step each of these: no & says OPERATOR": -0.17
"step each of these: no & says OVER": 0.05
"step each of these: no & says OWNS": 0.27
"step each of these: no & says PEOPLE": 0.07
"step each of these: no & says PER": 0.06
"step each of these: no & says PERIOD": -0.08
"step each of these: no & says RANK most": -0.12
"step each of these: no & says RANK sort": 0.05
"step each of these: no & says SHARE": 0.10
"step each of these: no & says SOME money": -0.07
"step each of these: no & says SPLIT": 0.08
"step each of these: no & says STOP": 0.08
"step each of these: no & says THESE": 0.15
"step each of these: no & says THEY": 0.05
"step each of these: no & says THINGS": -0.09
"step each of these: no & says THINGS a time": -0.08
"step each of these: no & says THINGS all events": 0.09
"step each of these: no & says THINGS events": -0.18
"step each of these: no & says THINGS original a pronoun": -0.09
"step each of these: no & says THINGS that a column": -0.06
"step each of these: no & says THINGS that a pronoun": 0.05
"step each of these: no & says THINGS that things": 0.21
"step each of these: no & says THINGS these a column": 0.08
"step each of these: no & says THINGS these a pronoun": -0.11
"step each of these: no & says THINGS these a time": 0.10
"step each of these: no & says THINGS things": 0.17
"step each of these: no & says TO": -0.05
"step each of these: no & says TOGETHER": 0.19
"step each of these: no & says TOP": 0.04
"step each of these: no & says VALUE": -0.06
"step each of these: no & says WHEN": -0.06
"step each of these: no & says WHO": -0.08
"step each of these: no & says WHOLE": -0.07
"step each of these: no & says another is plain": 0.05
"step each of these: yes": -0.21
"step each of these: yes & says AGAIN": 0.04
"step each of these: yes & says ALL": 0.05
"step each of these: yes & says ALSO": 0.15
"step each of these: yes & says AMONG": 0.04
"step each of these: yes & says AND": 0.05
"step each of these: yes & says ASKED a column": 0.07
"step each of these: yes & says ASKED things": -0.09
"step each of these: yes & says BOTH": -0.06
"step each of these: yes & says BY": -0.05
"step each of these: yes & says CHANGED": 0.05
"step each of these: yes & says COMMA": -0.07
"step each of these: yes & says COND Among": -0.10
"step each of these: yes & says COND During": 0.07
"step each of these: yes & says COND Happened": 0.07
"step each of these: yes & says COND bound on Loose": 0.05
"step each of these: yes & says COUNT": -0.05
"step each of these: yes & says DO": 0.07
"step each of these: yes & says DO ": -0.05
"step each of these: yes & says DO money": 0.07
"step each of these: yes & says DO trade": 0.04
"step each of these: yes & says EACH": 0.12
"step each of these: yes & says EVENT": 0.06
"step each of these: yes & says FILLER": -0.18
"step each of these: yes & says FROM": 0.06
"step each of these: yes & says FUNCTION sum": -0.13
"step each of these: yes & says GRAIN": 0.10
"step each of these: yes & says GROUP each things": -0.06
"step each of these: yes & says HAVE": 0.09
"step each of these: yes & says HOW_MANY": 0.21
"step each of these: yes & says IN": -0.12
"step each of these: yes & says INSTEAD": -0.08
"step each of these: yes & says IT": 0.07
"step each of these: yes & says ITS": -0.04
"step each of these: yes & says MEASURE": 0.08
"step each of these: yes & says MEASURE Loose": 0.20
"step each of these: yes & says MEASURE Narrowed": -0.06
"step each of these: yes & says MEASURE Some": 0.05
"step each of these: yes & says MEASURE Summary": -0.08
"step each of these: yes & says MEASURE count of events": 0.24
"step each of these: yes & says MOST": -0.13
"step each of these: yes & says NUMBER": -0.08
"step each of these: yes & says OF": -0.22
"step each of these: yes & says ONLY": 0.13
"step each of these: yes & says OPERATOR": 0.12
"step each of these: yes & says ORDINAL": -0.09
"step each of these: yes & says OVER": -0.05
"step each of these: yes & says OWNS": -0.16
"step each of these: yes & says RANK most": -0.04
"step each of these: yes & says SHOW": 0.06
"step each of these: yes & says THESE": -0.17
"step each of these: yes & says THINGS all events": -0.07
"step each of these: yes & says THINGS that a column": -0.06
"step each of these: yes & says THINGS that a pronoun": -0.09
"step each of these: yes & says THINGS that things": -0.11
"step each of these: yes & says THINGS these a pronoun": -0.05
"step each of these: yes & says THINGS these a time": -0.04
"step each of these: yes & says THINGS these things": -0.09
"step each of these: yes & says THINGS things": -0.17
"step each of these: yes & says TO": 0.09
"step each of these: yes & says TOGETHER": -0.18
"step each of these: yes & says VALUE": 0.04
"step each of these: yes & says WHAT": 0.08
"step each of these: yes & says WHICH": -0.16
"step each of these: yes & says WHO": 0.06
"step each of these: yes & says it is plain": -0.09
"step each of these: yes & says no reading is clear": 0.07
"step each of these: yes & says partial": -0.08
"step every one ends the selection, as usual": 0.09
"step every one ends the selection, unusually": 0.05
"step every one ends the selection: no": 0.05
"step every one ends the selection: no & says EACH": -0.05
"step every one ends the selection: yes": 0.09
"step every one ends the selection: yes & says FILLER": 0.04
"step every one ends the selection: yes & says GROUP each a column": -0.06
"step every one lifts a condition, as usual": -0.07
"step every one lifts a condition, unusually": 0.31
"step every one lifts a condition: no": 0.31
"step every one lifts a condition: no & says ALSO": 0.08
"step every one lifts a condition: no & says AND": 0.16
"step every one lifts a condition: no & says EACH": 0.06
"step every one lifts a condition: no & says MEASURE": 0.10
"step every one lifts a condition: no & says MEASURE Loose": 0.10
"step every one lifts a condition: no & says NOUN": 0.06
"step every one lifts a condition: no & says SHOW": 0.05
"step every one lifts a condition: no & says THINGS a column": 0.07
"step every one lifts a condition: no & says another is plain": -0.06
"step every one lifts a condition: no & says no reading is clear": 0.15
"step every one lifts a condition: yes": -0.07
"step every one lifts a condition: yes & says AND": -0.06
"step every one lifts a condition: yes & says partial": -0.06
"step every one lifts a condition: yes & says whole": 0.04
"step goes by the date that is required, as usual": 0.29
"step goes by the date that is required, unusually": -0.10
"step goes by the date that is required: no": -0.16
"step goes by the date that is required: yes": 0.35
"step goes by the date that is required: yes & says COND": 0.09
"step goes by the date that is required: yes & says COND Not": 0.10
"step goes by the date that is required: yes & says FILLER": 0.07
"step goes by the date that is required: yes & says no reading is clear": 0.09
"step goes by the date that is required: yes & says whole": 0.07
"step goes on about the list, as usual": 0.11
"step goes on about the list: no": 0.11
"step goes on about the list: no & says ALSO": 0.09
"step goes on about the list: no & says AND": -0.05
"step goes on about the list: no & says BE": -0.07
"step goes on about the list: no & says BY": 0.19
"step goes on about the list: no & says CLASSIFIER": -0.15
"step goes on about the list: no & says COMMA": 0.19
"step goes on about the list: no & says COND": 0.07
"step goes on about the list: no & says COND Among": 0.09
"step goes on about the list: no & says DISTINCT": -0.05
"step goes on about the list: no & says GRAIN": 0.07
"step goes on about the list: no & says HAVE": -0.05
"step goes on about the list: no & says HOW_MANY": -0.12
"step goes on about the list: no & says INSTEAD": 0.05
"step goes on about the list: no & says MEASURE": 0.09
"step goes on about the list: no & says MEASURE count of events": -0.05
"step goes on about the list: no & says MOST": -0.04
"step goes on about the list: no & says NOUN": -0.08
"step goes on about the list: no & says NUMBER": -0.07
"step goes on about the list: no & says OF": -0.10
"step goes on about the list: no & says ONES": 0.21
"step goes on about the list: no & says ONLY": 0.04
"step goes on about the list: no & says OWNS": -0.05
"step goes on about the list: no & says PER": -0.04
"step goes on about the list: no & says PERIOD": 0.07
"step goes on about the list: no & says SHOW": 0.05
"step goes on about the list: no & says STOP": 0.09
"step goes on about the list: no & says THINGS events": -0.12
"step goes on about the list: no & says THINGS unnamed": 0.16
"step goes on about the list: no & says TOGETHER": 0.07
"step goes on about the list: no & says VALUE": 0.18
"step goes on about the list: no & says another is plain": 0.06
"step goes on about the list: no & says it is clear": 0.14
"step goes on about the list: no & says it is plain": -0.14
"step goes on about the list: yes & says ALSO": -0.08
"step goes on about the list: yes & says ASKED a column": 0.07
"step goes on about the list: yes & says ASKED unnamed": 0.06
"step goes on about the list: yes & says BY": -0.05
"step goes on about the list: yes & says CLASSIFIER": 0.06
"step goes on about the list: yes & says COMMA": -0.08
"step goes on about the list: yes & says COND Among": -0.11
"step goes on about the list: yes & says COND During": -0.10
"step goes on about the list: yes & says HAVE": 0.23
"step goes on about the list: yes & says HOW_MANY": 0.05
"step goes on about the list: yes & says IN": -0.07
"step goes on about the list: yes & says MEASURE Loose": 0.06
"step goes on about the list: yes & says MEASURE Metric": -0.05
"step goes on about the list: yes & says MOST": 0.04
"step goes on about the list: yes & says NOUN": -0.04
"step goes on about the list: yes & says NUMBER": 0.05
"step goes on about the list: yes & says OF": -0.06
"step goes on about the list: yes & says ONES": -0.06
"step goes on about the list: yes & says ONLY": -0.11
"step goes on about the list: yes & says PERIOD": -0.14
"step goes on about the list: yes & says SHOW": -0.05
"step goes on about the list: yes & says STOP": -0.13
"step goes on about the list: yes & says THINGS a column": 0.08
"step goes on about the list: yes & says THINGS things": -0.09
"step goes on about the list: yes & says THINGS unnamed": -0.06
"step goes on about the list: yes & says VALUE": -0.07
"step goes on about the list: yes & says WHICH": 0.09
"step goes on about the list: yes & says another is plain": 0.05
"step goes on about the one, as usual": -0.28
"step goes on about the one, unusually": 0.15
"step goes on about the one: no": 0.12
"step goes on about the one: no & says ALL": 0.04
"step goes on about the one: no & says AND": 0.09
"step goes on about the one: no & says ASKED a time": 0.06
"step goes on about the one: no & says COMMA": 0.12
"step goes on about the one: no & says COND Among": 0.07
"step goes on about the one: no & says DO": -0.13
"step goes on about the one: no & says DO ": -0.05
"step goes on about the one: no & says EACH": 0.11
"step goes on about the one: no & says FILLER": -0.04
"step goes on about the one: no & says GRAIN": 0.12
"step goes on about the one: no & says GROUP each a time": 0.05
"step goes on about the one: no & says HAVE": 0.06
"step goes on about the one: no & says HOW_MUCH": -0.06
"step goes on about the one: no & says IT": -0.21
"step goes on about the one: no & says MEASURE Loose": -0.12
"step goes on about the one: no & says MOST": -0.06
"step goes on about the one: no & says NUMBER": -0.04
"step goes on about the one: no & says OPENING": -0.05
"step goes on about the one: no & says RANK most": -0.04
"step goes on about the one: no & says SHOW": 0.06
"step goes on about the one: no & says STOP": -0.19
"step goes on about the one: no & says THINGS a time": 0.04
"step goes on about the one: no & says THINGS events": 0.06
"step goes on about the one: no & says WHAT": -0.06
"step goes on about the one: no & says WHICH": 0.12
"step goes on about the one: no & says no reading is clear": 0.07
"step goes on about the one: no & says partial": -0.06
"step goes on about the one: no & says whole": 0.09
"step goes on about the one: yes": -0.26
"step goes on about the one: yes & says ASKED a column": 0.06
"step goes on about the one: yes & says ASKED a time": -0.05
"step goes on about the one: yes & says BE": 0.17
"step goes on about the one: yes & says BY": -0.09
"step goes on about the one: yes & says COMMA": -0.05
"step goes on about the one: yes & says COND": 0.04
"step goes on about the one: yes & says COND Among": -0.11
"step goes on about the one: yes & says COND Happened": 0.11
"step goes on about the one: yes & says DO": 0.06
"step goes on about the one: yes & says EACH": -0.06
"step goes on about the one: yes & says EVENT": 0.11
"step goes on about the one: yes & says GRAIN": -0.07
"step goes on about the one: yes & says HOW_MANY": 0.08
"step goes on about the one: yes & says HOW_MUCH": 0.07
"step goes on about the one: yes & says IN": -0.14
"step goes on about the one: yes & says IT": 0.16
"step goes on about the one: yes & says MEASURE Loose": 0.13
"step goes on about the one: yes & says MEASURE Metric": -0.07
"step goes on about the one: yes & says MOST": -0.07
"step goes on about the one: yes & says NOUN": -0.08
"step goes on about the one: yes & says NUMBER": 0.05
"step goes on about the one: yes & says OPENING": 0.09
"step goes on about the one: yes & says PERIOD": 0.06
"step goes on about the one: yes & says RANK most": -0.04
"step goes on about the one: yes & says STOP": 0.13
"step goes on about the one: yes & says THINGS events": -0.07
"step goes on about the one: yes & says THINGS unnamed": 0.10
"step goes on about the one: yes & says WHICH": -0.09
"step goes on about the one: yes & says no reading is clear": -0.06
"step goes on about the one: yes & says partial": -0.11
"step highest is a value, unusually": -0.50
"step highest is a value: no": -0.27
"step highest is a value: no & says AMONG": -0.09
"step highest is a value: no & says BE": -0.03
"step highest is a value: no & says CLASSIFIER": -0.08
"step highest is a value: no & says COMMA": -0.05
"step highest is a value: no & says COND Among": -0.17
"step highest is a value: no & says COND During": -0.05
"step highest is a value: no & says COND Happened": -0.06
"step highest is a value: no & says DO": -0.12
"step highest is a value: no & says DO ": -0.12
"step highest is a value: no & says EVENT": -0.08
"step highest is a value: no & says FILLER": -0.08
"step highest is a value: no & says GRAIN": 0.08
"step highest is a value: no & says GROUP each things": 0.06
"step highest is a value: no & says HAVE": 0.06
"step highest is a value: no & says HOW_MANY": -0.13
"step highest is a value: no & says IN": -0.04
"step highest is a value: no & says INSTEAD": 0.10
"step highest is a value: no & says IT": 0.04
"step highest is a value: no & says MEASURE": -0.08
"step highest is a value: no & says MEASURE Loose": -0.04
"step highest is a value: no & says MOST": -0.08
"step highest is a value: no & says NOUN": -0.08
"step highest is a value: no & says NUMBER": -0.07
"step highest is a value: no & says OF": -0.10
"step highest is a value: no & says OWNS": -0.10
"step highest is a value: no & says PERIOD": -0.08
"step highest is a value: no & says STOP": 0.05
"step highest is a value: no & says THAT": -0.05
"step highest is a value: no & says THESE": -0.05
"step highest is a value: no & says THEY": 0.07
"step highest is a value: no & says THINGS a column": -0.13
"step highest is a value: no & says THINGS a time": 0.09
"step highest is a value: no & says THINGS events": -0.12
"step highest is a value: no & says THINGS these a pronoun": 0.06
"step highest is a value: no & says THINGS things": 0.09
"step highest is a value: no & says VALUE": -0.20
"step highest is a value: no & says WHICH": -0.09
"step highest is a value: no & says another is plain": -0.08
"step highest is a value: no & says it is clear": -0.09
"step highest is a value: no & says no reading is clear": 0.10
"step highest is a value: no & says partial": -0.08
"step highest is a value: yes": -0.29
"step highest is a value: yes & says AMONG": 0.07
"step highest is a value: yes & says BE": -0.12
"step highest is a value: yes & says CLASSIFIER": -0.10
"step highest is a value: yes & says COND During": -0.06
"step highest is a value: yes & says DO": 0.10
"step highest is a value: yes & says DO ": 0.09
"step highest is a value: yes & says FILLER": 0.05
"step highest is a value: yes & says GROUP these each a pronoun": -0.05
"step highest is a value: yes & says HAVE": -0.09
"step highest is a value: yes & says HOW_MANY": 0.09
"step highest is a value: yes & says INSTEAD": -0.05
"step highest is a value: yes & says MEASURE": -0.09
"step highest is a value: yes & says MOST": -0.07
"step highest is a value: yes & says NUMBER": -0.07
"step highest is a value: yes & says OPENING": 0.06
"step highest is a value: yes & says OWNS": -0.10
"step highest is a value: yes & says PER": -0.07
"step highest is a value: yes & says PERIOD": -0.06
"step highest is a value: yes & says RANK most": -0.09
"step highest is a value: yes & says STOP": -0.10
"step highest is a value: yes & says THINGS events": 0.06
"step highest is a value: yes & says THINGS things": -0.05
"step highest is a value: yes & says VALUE": 0.07
"step highest is a value: yes & says WHAT": -0.08
"step highest is a value: yes & says another is plain": -0.11
"step highest is a value: yes & says it is plain": 0.08
"step highest is a value: yes & says no reading is clear": -0.07
"step highest is a value: yes & says whole": -0.06
"step in a finer unit, as usual": 0.18
"step in a finer unit, unusually": -0.11
"step in a finer unit: 0": 0.18
"step in a finer unit: 0 & says COND bound on Loose": 0.09
"step in a finer unit: 0 & says MEASURE": 0.05
"step in a finer unit: 0 & says NUMBER": 0.05
"step in a finer unit: 0 & says UNIT": 0.05
"step in a finer unit: 0 & says no reading is clear": 0.05
"step in a finer unit: 0 & says whole": 0.06
"step in a finer unit: 1": -0.11
"step keeps groups, as usual": 0.06
"step keeps groups, unusually": -0.34
"step keeps groups: all": -0.25
"step keeps groups: all & says ALSO": -0.09
"step keeps groups: all & says AND": -0.04
"step keeps groups: all & says ASKED a column": -0.06
"step keeps groups: all & says ASKED these a pronoun": -0.08
"step keeps groups: all & says ASKED unnamed": -0.08
"step keeps groups: all & says BE": -0.10
"step keeps groups: all & says BY": 0.11
"step keeps groups: all & says COMMA": 0.05
"step keeps groups: all & says COND Happened": -0.05
"step keeps groups: all & says DO": 0.07
"step keeps groups: all & says DO ": 0.14
"step keeps groups: all & says DO money": -0.09
"step keeps groups: all & says EACH": 0.04
"step keeps groups: all & says EVENT": -0.05
"step keeps groups: all & says FILLER": -0.07
"step keeps groups: all & says GROUP a column": 0.10
"step keeps groups: all & says GROUP each a time": -0.08
"step keeps groups: all & says HOW_MANY": 0.18
"step keeps groups: all & says HOW_MUCH": -0.05
"step keeps groups: all & says IN": 0.09
"step keeps groups: all & says IT": 0.12
"step keeps groups: all & says LIST": -0.07
"step keeps groups: all & says MEASURE": 0.05
"step keeps groups: all & says MEASURE count of events": 0.09
"step keeps groups: all & says OFTEN": -0.04
"step keeps groups: all & says ONES": 0.07
"step keeps groups: all & says ONLY": -0.12
"step keeps groups: all & says OWNS": 0.08
"step keeps groups: all & says PER": -0.08
"step keeps groups: all & says SHARE": 0.05
"step keeps groups: all & says SPLIT": 0.10
"step keeps groups: all & says STOP": -0.05
"step keeps groups: all & says THAT": 0.15
"step keeps groups: all & says THESE": 0.06
"step keeps groups: all & says THEY": -0.10
"step keeps groups: all & says THINGS a column": -0.10
"step keeps groups: all & says THINGS that a time": 0.05
"step keeps groups: all & says THINGS things": -0.06
"step keeps groups: all & says TO": 0.07
"step keeps groups: all & says TOGETHER": -0.07
"step keeps groups: all & says WHAT": -0.13
"step keeps groups: all & says WHO": -0.07
"step keeps groups: all & says it is plain": -0.05
"step keeps groups: all & says no reading is clear": 0.04
"step keeps groups: facts": -0.61
"step keeps groups: facts & says ALL": 0.08
"step keeps groups: facts & says AND": 0.14
"step keeps groups: facts & says ASKED a column": -0.05
"step keeps groups: facts & says ASKED things": 0.09
"step keeps groups: facts & says ASKED unnamed": -0.15
"step keeps groups: facts & says CHANGE": -0.07
"step keeps groups: facts & says COMMA": 0.12
"step keeps groups: facts & says COND": -0.04
"step keeps groups: facts & says COND During": -0.06
"step keeps groups: facts & says COND bound on Some": -0.06
"step keeps groups: facts & says DO": 0.09
"step keeps groups: facts & says DO ": 0.07
"step keeps groups: facts & says FILLER": 0.25
"step keeps groups: facts & says FUNCTION": -0.05
"step keeps groups: facts & says FUNCTION sum": -0.08
"step keeps groups: facts & says GROUP a column": -0.11
"step keeps groups: facts & says GROUP a time": 0.07
"step keeps groups: facts & says GROUP things": 0.06
"step keeps groups: facts & says IN": 0.14
"step keeps groups: facts & says INSTEAD": 0.07
"step keeps groups: facts & says IT": -0.11
"step keeps groups: facts & says LIST": 0.05
"step keeps groups: facts & says MEASURE": 0.21
"step keeps groups: facts & says MEASURE count of unnamed": -0.05
"step keeps groups: facts & says MORE": 0.05
"step keeps groups: facts & says NOUN": -0.06
"step keeps groups: facts & says NUMBER": -0.07
"step keeps groups: facts & says OF": 0.09
"step keeps groups: facts & says OFTEN": -0.05
"step keeps groups: facts & says ONLY": -0.07
"step keeps groups: facts & says OPENING": -0.07
"step keeps groups: facts & says OPERATOR": -0.06
"step keeps groups: facts & says OWNS": -0.06
"step keeps groups: facts & says PER": -0.04
"step keeps groups: facts & says PERIOD": -0.07
"step keeps groups: facts & says RANK most": -0.08
"step keeps groups: facts & says RANK most by": 0.08
"step keeps groups: facts & says RANK most n": -0.04
"step keeps groups: facts & says SPLIT": -0.15
"step keeps groups: facts & says STOP": -0.08
"step keeps groups: facts & says THAN": 0.05
"step keeps groups: facts & says THEIR": -0.05
"step keeps groups: facts & says THEY": 0.18
"step keeps groups: facts & says THINGS": 0.07
"step keeps groups: facts & says THINGS all things": 0.08
"step keeps groups: facts & says THINGS their a pronoun": -0.05
"step keeps groups: facts & says THINGS these a pronoun": 0.06
"step keeps groups: facts & says THINGS things": -0.09
"step keeps groups: facts & says THINGS unnamed": 0.12
"step keeps groups: facts & says TOP": -0.05
"step keeps groups: facts & says UNIT": 0.04
"step keeps groups: facts & says VALUE": -0.09
"step keeps groups: facts & says WHICH": 0.17
"step keeps groups: facts & says WHO": -0.17
"step keeps groups: facts & says it is plain": 0.06
"step keeps groups: facts & says no reading is clear": -0.13
"step keeps groups: facts & says partial": -0.29
"step keeps groups: facts & says whole": 0.15
"step keeps groups: outer": 0.54
"step keeps groups: outer & says AND": 0.07
"step keeps groups: outer & says BY": 0.12
"step keeps groups: outer & says COND Among": 0.19
"step keeps groups: outer & says FILLER": 0.09
"step keeps groups: outer & says GROUP things": 0.13
"step keeps groups: outer & says IN": 0.05
"step keeps groups: outer & says IT": 0.06
"step keeps groups: outer & says NOUN": 0.11
"step keeps groups: outer & says ONLY": -0.05
"step keeps groups: outer & says VALUE": 0.17
"step keeps groups: outer & says no reading is clear": 0.13
"step keeps groups: outer & says partial": 0.12
"step keeps its function, as usual": -0.33
"step keeps its function, unusually": -0.04
"step keeps its function: no": -0.04
"step keeps its function: yes": -0.33
"step keeps its function: yes & says BE": -0.05
"step keeps its function: yes & says MEASURE": -0.15
"step keeps its function: yes & says MEASURE Loose": -0.12
"step keeps its function: yes & says MOST": -0.08
"step keeps its function: yes & says OWNS": -0.05
"step keeps its function: yes & says whole": -0.11
"step keeps the groups beside a time, as usual": -0.16
"step keeps the groups beside a time: no": -0.15
"step keeps the groups beside a time: yes": -0.15
"step keeps the groups beside a time: yes & says GRAIN": 0.07
"step keeps the groups beside a time: yes & says it is plain": -0.12
"step keeps the groups beside a time: yes & says no reading is clear": 0.11
"step keeps the period of an absence, as usual": 0.25
"step keeps the period of an absence, unusually": -0.32
"step keeps the period of an absence: yes": -0.08
"step keeps the period of an absence: yes & says FILLER": 0.06
"step keeps the period of an absence: yes & says NOUN": -0.08
"step keeps the view, as usual": -0.07
"step keeps the view, unusually": 0.26
"step keeps the view: no": -0.12
"step keeps the view: no & says COND Among": -0.09
"step keeps the view: no & says HOW_MANY": -0.06
"step keeps the view: no & says INSTEAD": -0.08
"step keeps the view: no & says MEASURE": -0.08
"step keeps the view: no & says MEASURE Loose": -0.09
"step keeps the view: no & says MOST": 0.04
"step keeps the view: no & says NOUN": 0.09
"step keeps the view: no & says NUMBER": 0.08
"step keeps the view: no & says OF": -0.13
"step keeps the view: no & says ONLY": 0.04
"step keeps the view: no & says OWNS": 0.09
"step keeps the view: no & says PERIOD": 0.05
"step keeps the view: no & says RANK most": 0.06
"step keeps the view: no & says SHOW": 0.05
"step keeps the view: no & says THINGS things": 0.06
"step keeps the view: no & says WHICH": 0.06
"step keeps the view: no & says another is plain": 0.09
"step keeps the view: no & says no reading is clear": -0.07
"step keeps the view: no & says partial": -0.06
"step keeps the view: yes": 0.31
"step keeps the view: yes & says AND": -0.07
"step keeps the view: yes & says CLASSIFIER": -0.06
"step keeps the view: yes & says COMMA": -0.09
"step keeps the view: yes & says COND": -0.05
"step keeps the view: yes & says FILLER": 0.06
"step keeps the view: yes & says HAVE": -0.05
"step keeps the view: yes & says HOW_MANY": -0.06
"step keeps the view: yes & says INSTEAD": 0.12
"step keeps the view: yes & says MEASURE": 0.26
"step keeps the view: yes & says MEASURE Loose": 0.20
"step keeps the view: yes & says MOST": -0.07
"step keeps the view: yes & says NOUN": -0.15
"step keeps the view: yes & says OF": 0.20
"step keeps the view: yes & says OPENING": -0.06
"step keeps the view: yes & says OWNS": -0.09
"step keeps the view: yes & says RANK most": -0.06
"step keeps the view: yes & says THAT": -0.05
"step keeps the view: yes & says THINGS these a pronoun": 0.04
"step keeps the view: yes & says TOGETHER": -0.05
"step keeps the view: yes & says VALUE": -0.09
"step keeps the view: yes & says WHICH": -0.05
"step keeps the view: yes & says another is plain": 0.09
"step keeps the view: yes & says no reading is clear": -0.08
"step keeps the view: yes & says partial": -0.11
"step keeps the view: yes & says whole": 0.19
"step keeps what picked them, unusually": -0.35
"step keeps what picked them: no": -0.12
"step keeps what picked them: no & says ALL": 0.16
"step keeps what picked them: no & says ALSO": 0.15
"step keeps what picked them: no & says AND": -0.08
"step keeps what picked them: no & says ASKED a column": 0.06
"step keeps what picked them: no & says ASKED these a pronoun": 0.10
"step keeps what picked them: no & says ASKED things": -0.17
"step keeps what picked them: no & says ASKED unnamed": -0.07
"step keeps what picked them: no & says CLASSIFIER": -0.23
"step keeps what picked them: no & says COMMA": -0.09
"step keeps what picked them: no & says COND": 0.08
"step keeps what picked them: no & says COND Among": 0.08
"step keeps what picked them: no & says COND During": 0.07
"step keeps what picked them: no & says DO ": -0.07
"step keeps what picked them: no & says DO money": 0.12
"step keeps what picked them: no & says EACH": -0.18
"step keeps what picked them: no & says FILLER": 0.16
"step keeps what picked them: no & says HAVE": 0.07
"step keeps what picked them: no & says HOW_MUCH": 0.08
"step keeps what picked them: no & says IT": -0.16
"step keeps what picked them: no & says LIST": -0.05
"step keeps what picked them: no & says MEASURE": -0.15
"step keeps what picked them: no & says MEASURE Loose": -0.08
"step keeps what picked them: no & says MEASURE Metric": -0.07
"step keeps what picked them: no & says MEASURE Narrowed": 0.07
"step keeps what picked them: no & says MEASURE count of events": 0.05
"step keeps what picked them: no & says MOST": -0.24
"step keeps what picked them: no & says NOUN": 0.09
"step keeps what picked them: no & says NUMBER": -0.22
"step keeps what picked them: no & says PERIOD": 0.10
"step keeps what picked them: no & says SHARE": -0.06
"step keeps what picked them: no & says STOP": -0.05
"step keeps what picked them: no & says THEIR": -0.06
"step keeps what picked them: no & says THESE": 0.14
"step keeps what picked them: no & says THEY": 0.06
"step keeps what picked them: no & says THINGS a column": -0.07
"step keeps what picked them: no & says THINGS that a column": -0.14
"step keeps what picked them: no & says THINGS that things": 0.06
"step keeps what picked them: no & says THINGS their a pronoun": -0.11
"step keeps what picked them: no & says THINGS these a pronoun": -0.12
"step keeps what picked them: no & says THINGS these things": 0.06
"step keeps what picked them: no & says THINGS unnamed": 0.08
"step keeps what picked them: no & says TOGETHER": 0.14
"step keeps what picked them: no & says WHAT": 0.05
"step keeps what picked them: no & says WHICH": 0.12
"step keeps what picked them: no & says WHO": -0.07
"step keeps what picked them: no & says another is plain": 0.07
"step keeps what picked them: no & says it is plain": 0.09
"step keeps what picked them: no & says no reading is clear": -0.20
"step keeps what picked them: no & says partial": 0.06
"step keeps what picked them: no & says whole": -0.09
"step keeps what picked them: yes": -0.34
"step keeps what picked them: yes & says AGAIN": -0.09
"step keeps what picked them: yes & says ALL": -0.04
"step keeps what picked them: yes & says ASKED a column": -0.07
"step keeps what picked them: yes & says ASKED unnamed": -0.06
"step keeps what picked them: yes & says BE": -0.16
"step keeps what picked them: yes & says CLASSIFIER": 0.34
"step keeps what picked them: yes & says COMMA": -0.06
"step keeps what picked them: yes & says COND Among": -0.08
"step keeps what picked them: yes & says COND Meets": 0.04
"step keeps what picked them: yes & says DO": 0.09
"step keeps what picked them: yes & says DO ": 0.12
"step keeps what picked them: yes & says DO money": -0.12
"step keeps what picked them: yes & says EACH": 0.24
"step keeps what picked them: yes & says FILLER": -0.14
"step keeps what picked them: yes & says FUNCTION": -0.07
"step keeps what picked them: yes & says FUNCTION sum": -0.11
"step keeps what picked them: yes & says GROUP each a column": 0.07
"step keeps what picked them: yes & says HAVE": -0.15
"step keeps what picked them: yes & says HOW_MANY": 0.14
"step keeps what picked them: yes & says HOW_MUCH": -0.13
"step keeps what picked them: yes & says IT": 0.05
"step keeps what picked them: yes & says MEASURE Loose": 0.08
"step keeps what picked them: yes & says MEASURE Narrowed": -0.11
"step keeps what picked them: yes & says MEASURE count of unnamed": 0.17
"step keeps what picked them: yes & says MORE": 0.06
"step keeps what picked them: yes & says MOST": 0.23
"step keeps what picked them: yes & says NOUN": -0.16
"step keeps what picked them: yes & says NUMBER": 0.17
"step keeps what picked them: yes & says OF": 0.14
"step keeps what picked them: yes & says OFTEN": 0.07
"step keeps what picked them: yes & says ONES": -0.06
"step keeps what picked them: yes & says OPENING": -0.04
"step keeps what picked them: yes & says OWNS": 0.04
"step keeps what picked them: yes & says RANK most": -0.08
"step keeps what picked them: yes & says REST": -0.04
"step keeps what picked them: yes & says SHARE": 0.10
"step keeps what picked them: yes & says SHOW": -0.12
"step keeps what picked them: yes & says STOP": -0.12
"step keeps what picked them: yes & says THESE": 0.05
"step keeps what picked them: yes & says THEY": 0.10
"step keeps what picked them: yes & says THINGS a column": -0.17
"step keeps what picked them: yes & says THINGS events": 0.07
"step keeps what picked them: yes & says THINGS that a column": 0.16
"step keeps what picked them: yes & says THINGS that a pronoun": 0.05
"step keeps what picked them: yes & says THINGS their a pronoun": 0.05
"step keeps what picked them: yes & says THINGS these a pronoun": 0.12
"step keeps what picked them: yes & says THINGS these things": -0.13
"step keeps what picked them: yes & says THINGS things": -0.09
"step keeps what picked them: yes & says THINGS unnamed": -0.09
"step keeps what picked them: yes & says TOGETHER": 0.05
"step keeps what picked them: yes & says VALUE": -0.07
"step keeps what picked them: yes & says WHICH": -0.08
"step keeps what picked them: yes & says WHO": -0.05
"step keeps what picked them: yes & says another is plain": -0.11
"step keeps what picked them: yes & says partial": 0.18
"step keeps what picked them: yes & says whole": -0.26
"step lists rows, as usual": -0.34
"step lists rows: no": -0.34
"step lists rows: no & says ALL": -0.11
"step lists rows: no & says AND": 0.09
"step lists rows: no & says ASKED a time": -0.08
"step lists rows: no & says ASKED unnamed": -0.06
"step lists rows: no & says BY": -0.07
"step lists rows: no & says CLASSIFIER": -0.11
"step lists rows: no & says COMMA": -0.11
"step lists rows: no & says COND Among": 0.05
"step lists rows: no & says COND Lacking": -0.07
"step lists rows: no & says COND bound on Loose": 0.16
"step lists rows: no & says COND bound on Metric": 0.08
"step lists rows: no & says DO": -0.04
"step lists rows: no & says DO ": -0.04
"step lists rows: no & says EACH": 0.06
"step lists rows: no & says FILLER": -0.17
"step lists rows: no & says GRAIN": -0.04
"step lists rows: no & says GROUP each a column": 0.06
"step lists rows: no & says GROUP each a time": -0.05
"step lists rows: no & says IN": -0.07
"step lists rows: no & says IT": 0.13
"step lists rows: no & says LIST": -0.04
"step lists rows: no & says MEASURE": 0.23
"step lists rows: no & says MOST": 0.15
"step lists rows: no & says NO": -0.06
"step lists rows: no & says NUMBER": 0.07
"step lists rows: no & says OF": -0.13
"step lists rows: no & says ONES": 0.07
"step lists rows: no & says ONLY": 0.14
"step lists rows: no & says OPENING": -0.06
"step lists rows: no & says OPERATOR": 0.07
"step lists rows: no & says OWNS": -0.05
"step lists rows: no & says REGULARLY": -0.09
"step lists rows: no & says SHOW": 0.13
"step lists rows: no & says SPLIT": -0.04
"step lists rows: no & says STOP": 0.43
"step lists rows: no & says THAT": -0.05
"step lists rows: no & says THEIR": 0.08
"step lists rows: no & says THINGS a column": 0.12
"step lists rows: no & says THINGS a time": 0.08
"step lists rows: no & says THINGS all things": -0.11
"step lists rows: no & says THINGS events": -0.05
"step lists rows: no & says THINGS that a pronoun": 0.18
"step lists rows: no & says THINGS their a pronoun": 0.10
"step lists rows: no & says THINGS these a pronoun": -0.06
"step lists rows: no & says THINGS unnamed": 0.08
"step lists rows: no & says VALUE": -0.09
"step lists rows: no & says another is clear": 0.09
"step lists rows: no & says another is plain": -0.10
"step lists rows: no & says it is plain": 0.11
"step lists rows: no & says no reading is clear": -0.22
"step lists rows: no & says whole": -0.11
"step lists rows: yes & says ASKED a column": -0.09
"step lists rows: yes & says ASKED a time": -0.05
"step lists rows: yes & says ASKED unnamed": 0.13
"step lists rows: yes & says CLASSIFIER": 0.05
"step lists rows: yes & says COND": 0.04
"step lists rows: yes & says FILLER": 0.17
"step lists rows: yes & says LIST": 0.05
"step lists rows: yes & says MEASURE": -0.04
"step lists rows: yes & says NOUN": -0.20
"step lists rows: yes & says NUMBER": -0.04
"step lists rows: yes & says ONES": 0.07
"step lists rows: yes & says OPENING": 0.05
"step lists rows: yes & says OPERATOR": -0.05
"step lists rows: yes & says SHOW": -0.05
"step lists rows: yes & says STOP": -0.12
"step lists rows: yes & says THINGS a column": -0.09
"step lists rows: yes & says THINGS these a pronoun": 0.05
"step lists rows: yes & says VALUE": 0.16
"step lists rows: yes & says another is plain": 0.05
"step lists what passes, as usual": 0.21
"step lists what passes, unusually": -0.57
"step lists what passes: no & says ACT": -0.05
"step lists what passes: no & says AVERAGED": 0.05
"step lists what passes: no & says BE": -0.06
"step lists what passes: no & says BY": -0.05
"step lists what passes: no & says CLASSIFIER": -0.19
"step lists what passes: no & says COND": -0.21
"step lists what passes: no & says COND During": 0.22
"step lists what passes: no & says COND Lacking": 0.05
"step lists what passes: no & says COND Meets": -0.07
"step lists what passes: no & says DO": 0.07
"step lists what passes: no & says DO ": -0.08
"step lists what passes: no & says DO money": 0.12
"step lists what passes: no & says EACH": 0.09
"step lists what passes: no & says FILLER": -0.07
"step lists what passes: no & says HAVE": 0.08
"step lists what passes: no & says HOW_MANY": 0.06
"step lists what passes: no & says HOW_MUCH": 0.12
"step lists what passes: no & says HOW_MUCH ": 0.09
"step lists what passes: no & says HOW_MUCH money": 0.06
"step lists what passes: no & says MEASURE Loose": 0.08
"step lists what passes: no & says MEASURE Narrowed": -0.17
"step lists what passes: no & says NO": 0.07
"step lists what passes: no & says NOUN": -0.12
"step lists what passes: no & says NUMBER": -0.08
"step lists what passes: no & says OF": 0.05
"step lists what passes: no & says OWNS": 0.08
"step lists what passes: no & says PERIOD": 0.21
"step lists what passes: no & says SHOW": -0.09
"step lists what passes: no & says STOP": -0.09
"step lists what passes: no & says THINGS a column": 0.04
"step lists what passes: no & says THINGS things": 0.05
"step lists what passes: no & says TOGETHER": 0.06
"step lists what passes: no & says another is plain": 0.13
"step lists what passes: no & says no reading is clear": -0.15
"step lists what passes: no & says partial": -0.05
"step lists what passes: no & says whole": 0.05
"step lists what passes: yes": -0.39
"step lists what passes: yes & says BE": -0.11
"step lists what passes: yes & says CLASSIFIER": 0.12
"step lists what passes: yes & says COND Among": -0.16
"step lists what passes: yes & says COND During": -0.07
"step lists what passes: yes & says COND bound on Some": 0.04
"step lists what passes: yes & says DO": 0.06
"step lists what passes: yes & says DO ": 0.09
"step lists what passes: yes & says FILLER": 0.12
"step lists what passes: yes & says HAVE": 0.07
"step lists what passes: yes & says HOW_MANY": -0.05
"step lists what passes: yes & says HOW_MUCH": 0.04
"step lists what passes: yes & says IN": -0.11
"step lists what passes: yes & says MEASURE Loose": 0.06
"step lists what passes: yes & says MEASURE Narrowed": 0.06
"step lists what passes: yes & says NOUN": -0.12
"step lists what passes: yes & says OF": -0.14
"step lists what passes: yes & says OPENING": -0.12
"step lists what passes: yes & says PERIOD": -0.05
"step lists what passes: yes & says THINGS a column": -0.06
"step lists what passes: yes & says THINGS things": -0.06
"step lists what passes: yes & says UNIT": -0.07
"step lists what passes: yes & says WHAT": -0.08
"step lists what passes: yes & says another is plain": -0.05
"step lists what passes: yes & says whole": -0.10
"step more is better, as usual": -0.19
"step more is better, unusually": -0.13
"step more is better: no": -0.13
"step more is better: no & says FILLER": -0.07
"step more is better: no & says OF": -0.05
"step more is better: no & says RANK most": -0.07
"step more is better: no & says WHICH": -0.07
"step more is better: no & says partial": -0.07
"step more is better: yes": -0.19
"step more is better: yes & says BE": -0.06
"step more is better: yes & says FILLER": -0.08
"step more is better: yes & says MOST": -0.06
"step more is better: yes & says NOUN": -0.08
"step more is better: yes & says OF": 0.07
"step more is better: yes & says STOP": -0.10
"step more is better: yes & says whole": -0.06
"step must have them all, as usual": -0.32
"step must have them all, unusually": 0.11
"step must have them all: no": -0.32
"step must have them all: no & says AND": -0.05
"step must have them all: no & says ASKED things": -0.06
"step must have them all: no & says COND Among": -0.10
"step must have them all: no & says FILLER": -0.05
"step must have them all: no & says HAVE": -0.06
"step must have them all: no & says IN": -0.07
"step must have them all: no & says NOUN": -0.11
"step must have them all: no & says STOP": -0.08
"step must have them all: no & says VALUE": -0.12
"step must have them all: no & says WHICH": -0.08
"step must have them all: no & says no reading is clear": -0.08
"step must have them all: no & says whole": -0.12
"step must have them all: yes": 0.11
"step must have them all: yes & says ALSO": 0.07
"step must have them all: yes & says ASKED these a pronoun": 0.09
"step must have them all: yes & says COND Among": 0.04
"step must have them all: yes & says OF": 0.05
"step must have them all: yes & says STOP": 0.07
"step must have them all: yes & says THESE": 0.05
"step must have them all: yes & says WHICH": 0.10
"step must have them all: yes & says no reading is clear": 0.04
"step must have them all: yes & says whole": 0.05
"step none of their rows, as usual": -0.33
"step none of their rows, unusually": 0.09
"step none of their rows: no": -0.21
"step none of their rows: no & says COND": -0.07
"step none of their rows: no & says HAVE": 0.04
"step none of their rows: no & says NOUN": -0.05
"step none of their rows: no & says OWNS": 0.05
"step none of their rows: no & says no reading is clear": -0.05
"step none of their rows: no & says whole": -0.05
"step none of their rows: yes & says COND": 0.07
"step none of their rows: yes & says FILLER": -0.08
"step none of their rows: yes & says partial": -0.04
"step only the first, as usual": -0.37
"step only the first, unusually": -0.04
"step only the first: no": -0.37
"step only the first: no & says BE": -0.05
"step only the first: no & says EACH": -0.04
"step only the first: no & says FILLER": -0.06
"step only the first: no & says IN": -0.06
"step only the first: no & says MEASURE": -0.09
"step only the first: no & says MOST": -0.09
"step only the first: no & says NOUN": -0.08
"step only the first: no & says RANK most by": -0.04
"step only the first: no & says STOP": -0.07
"step only the first: no & says WHICH": -0.06
"step only the first: no & says no reading is clear": -0.08
"step only the first: no & says whole": -0.09
"step only the first: yes": -0.04
"step only the first: yes & says BE": 0.08
"step only the first: yes & says BY": -0.05
"step only the first: yes & says EACH": 0.07
"step only the first: yes & says FILLER": 0.05
"step only the first: yes & says RANK most": -0.09
"step only the first: yes & says RANK most by": 0.10
"step outside the data, as usual": -0.37
"step outside the data, unusually": -0.30
"step outside the data: 0": -0.37
"step outside the data: 0 & says COND During": -0.05
"step outside the data: 0 & says HOW_MANY": -0.05
"step outside the data: 0 & says MEASURE": -0.05
"step outside the data: 0 & says NOUN": -0.09
"step outside the data: 0 & says PERIOD": -0.10
"step outside the data: 0 & says STOP": -0.06
"step outside the data: 0 & says no reading is clear": -0.09
"step outside the data: 0 & says whole": -0.10
"step outside the data: 1": -0.30
"step outside the data: 1 & says COND During": -0.06
"step outside the data: 1 & says PERIOD": -0.08
"step outside the data: 1 & says no reading is clear": -0.08
"step overall lifts the conditions, as usual": -0.12
"step overall lifts the conditions, unusually": 0.24
"step overall lifts the conditions: no": 0.24
"step overall lifts the conditions: no & says MEASURE": 0.10
"step overall lifts the conditions: no & says NOUN": 0.07
"step overall lifts the conditions: no & says STOP": 0.05
"step overall lifts the conditions: no & says WHOLE": 0.06
"step overall lifts the conditions: no & says no reading is clear": 0.08
"step overall lifts the conditions: no & says whole": 0.06
"step overall lifts the conditions: yes": -0.12
"step overall lifts the conditions: yes & says STOP": -0.08
"step overall lifts the conditions: yes & says no reading is clear": -0.05
"step people are a quantity, as usual": -0.27
"step people are a quantity, unusually": 0.25
"step people are a quantity: no": -0.09
"step people are a quantity: no & says FILLER": -0.05
"step people are a quantity: no & says MEASURE count of unnamed": -0.06
"step people are a quantity: no & says PEOPLE": -0.05
"step people are a quantity: no & says STOP": 0.05
"step people are a quantity: yes": 0.07
"step people are a quantity: yes & says HOW_MANY": 0.09
"step people are a quantity: yes & says MEASURE count of unnamed": 0.09
"step people are a quantity: yes & says STOP": -0.06
"step people are a quantity: yes & says whole": 0.05
"step per divides, as usual": -0.26
"step per divides, unusually": 0.20
"step per divides: no": 0.15
"step per divides: no & says MEASURE Loose": -0.05
"step per divides: no & says no reading is clear": 0.05
"step per divides: yes": -0.21
"step per divides: yes & says COMMA": -0.07
"step per divides: yes & says GROUP each things": -0.05
"step per divides: yes & says MEASURE Loose": 0.05
"step per divides: yes & says NOUN": -0.05
"step per divides: yes & says PER": -0.05
"step periods as columns, as usual": 0.19
"step periods as columns, unusually": -0.07
"step periods as columns: no": -0.07
"step periods as columns: yes": 0.19
"step periods as columns: yes & says ALSO": 0.05
"step periods as columns: yes & says AND": 0.05
"step periods as columns: yes & says FILLER": -0.04
"step periods as columns: yes & says OWNS": 0.10
"step periods as columns: yes & says PERIOD": 0.05
"step pools the groups, as usual": -0.27
"step pools the groups, unusually": 0.26
"step pools the groups: no": 0.18
"step pools the groups: no & says BE": 0.07
"step pools the groups: no & says CHANGED": -0.07
"step pools the groups: no & says COND": -0.04
"step pools the groups: no & says COND Among": -0.04
"step pools the groups: no & says COND During": -0.08
"step pools the groups: no & says COND Not": -0.08
"step pools the groups: no & says DO": -0.07
"step pools the groups: no & says DO ": -0.06
"step pools the groups: no & says FILLER": -0.08
"step pools the groups: no & says FUNCTION": 0.06
"step pools the groups: no & says FUNCTION median": 0.08
"step pools the groups: no & says FUNCTION sum": -0.05
"step pools the groups: no & says GRAIN": -0.08
"step pools the groups: no & says HAVE": -0.05
"step pools the groups: no & says IN": -0.08
"step pools the groups: no & says IT": -0.06
"step pools the groups: no & says MEASURE Metric": 0.05
"step pools the groups: no & says NOUN": -0.06
"step pools the groups: no & says NUMBER": -0.06
"step pools the groups: no & says ONLY": 0.05
"step pools the groups: no & says OPENING": -0.10
"step pools the groups: no & says OWNS": -0.07
"step pools the groups: no & says PERIOD": -0.09
"step pools the groups: no & says STOP": 0.07
"step pools the groups: no & says THAT": -0.09
"step pools the groups: no & says UNIT": -0.05
"step pools the groups: no & says VALUE": -0.07
"step pools the groups: no & says WHOLE": -0.10
"step pools the groups: no & says another is plain": 0.06
"step pools the groups: yes": -0.19
"step pools the groups: yes & says AND": 0.04
"step pools the groups: yes & says COMMA": -0.08
"step pools the groups: yes & says COND During": 0.08
"step pools the groups: yes & says NUMBER": -0.05
"step pools the groups: yes & says STOP": -0.09
"step pools the groups: yes & says THESE": -0.08
"step pools the groups: yes & says THINGS these a pronoun": -0.05
"step pools the groups: yes & says it is plain": -0.06
"step pools the groups: yes & says partial": -0.05
"step ranked by, as usual": -0.05
"step ranked by, unusually": -0.18
"step ranked by: 0": -0.05
"step ranked by: 1": -0.30
"step ranked by: 1 & says partial": -0.07
"step role of a column, as usual": -0.56
"step role of a column, unusually": 0.21
"step role of a column: asked & says ACT": -0.06
"step role of a column: asked & says AGAIN": 0.04
"step role of a column: asked & says AGAINST During": 0.08
"step role of a column: asked & says ASKED a column": -0.07
"step role of a column: asked & says ASKED a time": -0.04
"step role of a column: asked & says ASKED events": 0.05
"step role of a column: asked & says ASKED these a pronoun": -0.11
"step role of a column: asked & says BASIS Loose": 0.06
"step role of a column: asked & says BE": 0.25
"step role of a column: asked & says BY": -0.05
"step role of a column: asked & says CLASSIFIER": -0.11
"step role of a column: asked & says COMMA": -0.15
"step role of a column: asked & says COND": -0.06
"step role of a column: asked & says COND Among": 0.05
"step role of a column: asked & says COND During": -0.14
"step role of a column: asked & says COND Lacking": 0.13
"step role of a column: asked & says COUNT": -0.08
"step role of a column: asked & says DISTINCT": -0.06
"step role of a column: asked & says DO": -0.13
"step role of a column: asked & says DO ": -0.16
"step role of a column: asked & says EACH": -0.06
"step role of a column: asked & says EVENT": -0.06
"step role of a column: asked & says FILLER": -0.14
"step role of a column: asked & says GROUP each a column": 0.07
"step role of a column: asked & says GROUP each things": -0.13
"step role of a column: asked & says HOW_MANY": -0.10
"step role of a column: asked & says IN": 0.11
"step role of a column: asked & says IT": 0.12
"step role of a column: asked & says LIST": -0.08
"step role of a column: asked & says MEASURE Loose": -0.17
"step role of a column: asked & says MORE": 0.06
"step role of a column: asked & says MOST": 0.11
"step role of a column: asked & says NO": 0.06
"step role of a column: asked & says OF": -0.15
"step role of a column: asked & says ONLY": -0.10
"step role of a column: asked & says OPENING": 0.20
"step role of a column: asked & says OPERATOR": -0.05
"step role of a column: asked & says OWNS": 0.06
"step role of a column: asked & says PERIOD": -0.17
"step role of a column: asked & says RANK most": 0.05
"step role of a column: asked & says RANK most n": 0.06
"step role of a column: asked & says RANK sort": 0.07
"step role of a column: asked & says RANK top n": -0.10
"step role of a column: asked & says REST": -0.05
"step role of a column: asked & says SPLIT": -0.05
"step role of a column: asked & says THAN": 0.06
"step role of a column: asked & says THAT": -0.09
"step role of a column: asked & says THEIR": 0.17
"step role of a column: asked & says THESE": -0.05
"step role of a column: asked & says THEY": -0.13
"step role of a column: asked & says THINGS a column": 0.04
"step role of a column: asked & says THINGS all a column": -0.07
"step role of a column: asked & says THINGS all things": 0.09
"step role of a column: asked & says THINGS that a time": -0.06
"step role of a column: asked & says THINGS their a pronoun": 0.17
"step role of a column: asked & says THINGS these a pronoun": -0.04
"step role of a column: asked & says THINGS things": -0.25
"step role of a column: asked & says THINGS unnamed": 0.22
"step role of a column: asked & says TOP": -0.06
"step role of a column: asked & says VALUE": 0.11
"step role of a column: asked & says WHAT": 0.12
"step role of a column: asked & says WHICH": 0.09
"step role of a column: asked & says WHO": 0.08
"step role of a column: asked & says another is plain": -0.13
"step role of a column: asked & says it is clear": -0.07
"step role of a column: asked & says it is plain": 0.29
"step role of a column: asked & says no reading is clear": -0.08
"step role of a column: counted": -0.45
"step role of a column: counted & says ALL": -0.05
"step role of a column: counted & says AND": -0.07
"step role of a column: counted & says ASKED a column": 0.05
"step role of a column: counted & says BE": -0.04
"step role of a column: counted & says CLASSIFIER": -0.07
"step role of a column: counted & says COMMA": -0.09
"step role of a column: counted & says COND Among": -0.04
"step role of a column: counted & says DISTINCT": 0.05
"step role of a column: counted & says EACH": -0.05
"step role of a column: counted & says FILLER": -0.08
"step role of a column: counted & says HAVE": -0.06
"step role of a column: counted & says IN": 0.05
"step role of a column: counted & says LIST": 0.04
"step role of a column: counted & says MEASURE": -0.05
"step role of a column: counted & says MEASURE count of unnamed": 0.05
"step role of a column: counted & says NOUN": -0.12
"step role of a column: counted & says NUMBER": -0.06
"step role of a column: counted & says SHOW": -0.06
"step role of a column: counted & says STOP": -0.06
"step role of a column: counted & says THESE": -0.07
"step role of a column: counted & says THINGS a column": -0.05
"step role of a column: counted & says another is clear": -0.05
"step role of a column: counted & says no reading is clear": -0.08
"step role of a column: counted & says whole": -0.12
"step role of a column: given": 0.33
"step role of a column: given & says BE": 0.07
"step role of a column: given & says FILLER": 0.13
"step role of a column: given & says HOW_MANY": 0.12
"step role of a column: given & says MOST": -0.05
"step role of a column: given & says NOUN": 0.08
"step role of a column: given & says OWNS": 0.05
"step role of a column: given & says THINGS a column": 0.11
"step role of a column: given & says WHAT": -0.04
"step role of a column: given & says another is plain": 0.05
"step role of a column: given & says no reading is clear": 0.05
"step role of a column: given & says whole": 0.10
"step role of a column: groups": -0.21
"step role of a column: groups & says ALL": 0.07
"step role of a column: groups & says ALSO": -0.06
"step role of a column: groups & says AMONG": -0.05
"step role of a column: groups & says AND": 0.25
"step role of a column: groups & says ASKED things": 0.06
"step role of a column: groups & says CHANGED": -0.05
"step role of a column: groups & says COMMA": 0.17
"step role of a column: groups & says COND": 0.04
"step role of a column: groups & says COUNT": 0.13
"step role of a column: groups & says DO": -0.08
"step role of a column: groups & says DO ": -0.04
"step role of a column: groups & says EACH": -0.05
"step role of a column: groups & says FILLER": 0.19
"step role of a column: groups & says FROM": -0.06
"step role of a column: groups & says FUNCTION": -0.06
"step role of a column: groups & says FUNCTION sum": -0.09
"step role of a column: groups & says GRAIN": 0.09
"step role of a column: groups & says GROUP each things": -0.05
"step role of a column: groups & says HOW_MANY": -0.22
"step role of a column: groups & says HOW_MUCH": -0.07
"step role of a column: groups & says HOW_MUCH ": -0.06
"step role of a column: groups & says INSTEAD": -0.05
"step role of a column: groups & says IT": -0.12
"step role of a column: groups & says ITS": 0.06
"step role of a column: groups & says MEASURE Loose": 0.16
"step role of a column: groups & says MEASURE count of events": -0.05
"step role of a column: groups & says MEASURE count of things": -0.09
"step role of a column: groups & says MEASURE count of unnamed": -0.06
"step role of a column: groups & says MOST": -0.05
"step role of a column: groups & says NEW_TOPIC": -0.06
"step role of a column: groups & says NOUN": -0.05
"step role of a column: groups & says NUMBER": 0.13
"step role of a column: groups & says OF": -0.05
"step role of a column: groups & says ONLY": -0.05
"step role of a column: groups & says OPENING": 0.09
"step role of a column: groups & says OWNS": -0.05
"step role of a column: groups & says SHARE": -0.10
"step role of a column: groups & says SHOW": 0.26
"step role of a column: groups & says SPLIT": 0.15
"step role of a column: groups & says THEIR": -0.07
"step role of a column: groups & says THESE": 0.06
"step role of a column: groups & says THEY": 0.04
"step role of a column: groups & says THINGS a time": 0.07
"step role of a column: groups & says THINGS that a pronoun": 0.05
"step role of a column: groups & says THINGS their a pronoun": -0.07
"step role of a column: groups & says THINGS these a pronoun": 0.14
"step role of a column: groups & says THINGS things": 0.06
"step role of a column: groups & says THINGS unnamed": -0.04
"step role of a column: groups & says TIME": 0.04
"step role of a column: groups & says VALUE": -0.08
"step role of a column: groups & says WHAT": -0.08
"step role of a column: groups & says WHICH": 0.10
"step role of a column: groups & says another is clear": 0.04
"step role of a column: groups & says another is plain": -0.10
"step role of a column: groups & says it is clear": -0.07
"step role of a column: groups & says partial": -0.04
"step role of a column: mentioned": 0.09
"step role of a column: mentioned & says AGAIN": -0.06
"step role of a column: mentioned & says ALL": -0.05
"step role of a column: mentioned & says ALSO": 0.04
"step role of a column: mentioned & says AMONG": 0.05
"step role of a column: mentioned & says AND": -0.07
"step role of a column: mentioned & says ASKED things": 0.09
"step role of a column: mentioned & says ASKED unnamed": -0.10
"step role of a column: mentioned & says BE": 0.05
"step role of a column: mentioned & says CHANGED": 0.05
"step role of a column: mentioned & says COND Among": -0.10
"step role of a column: mentioned & says COND During": 0.13
"step role of a column: mentioned & says DO": 0.11
"step role of a column: mentioned & says DO ": 0.06
"step role of a column: mentioned & says EACH": 0.15
"step role of a column: mentioned & says FUNCTION": 0.09
"step role of a column: mentioned & says FUNCTION sum": 0.11
"step role of a column: mentioned & says GROUP each a time": 0.07
"step role of a column: mentioned & says GROUP each things": 0.07
"step role of a column: mentioned & says HAVE": -0.06
"step role of a column: mentioned & says IN": 0.07
"step role of a column: mentioned & says IT": 0.22
"step role of a column: mentioned & says ITS": -0.06
"step role of a column: mentioned & says LIST": -0.04
"step role of a column: mentioned & says MEASURE": 0.08
"step role of a column: mentioned & says MEASURE Metric": 0.10
"step role of a column: mentioned & says MEASURE count of events": -0.05
"step role of a column: mentioned & says NEW_TOPIC": -0.13
"step role of a column: mentioned & says OF": 0.08
"step role of a column: mentioned & says ONLY": 0.06
"step role of a column: mentioned & says OPENING": 0.07
"step role of a column: mentioned & says OWNS": 0.12
"step role of a column: mentioned & says PER": 0.06
"step role of a column: mentioned & says PERIOD": 0.15
"step role of a column: mentioned & says RANK most": 0.08
"step role of a column: mentioned & says RANK most by": 0.05
"step role of a column: mentioned & says RANK top n": 0.05
"step role of a column: mentioned & says SHARE": 0.11
"step role of a column: mentioned & says SHOW": -0.23
"step role of a column: mentioned & says THAN": 0.04
"step role of a column: mentioned & says THAT": 0.07
"step role of a column: mentioned & says THINGS a column": -0.14
"step role of a column: mentioned & says THINGS events": -0.06
"step role of a column: mentioned & says THINGS that a column": 0.09
"step role of a column: mentioned & says THINGS that a pronoun": -0.07
"step role of a column: mentioned & says THINGS that a time": -0.05
"step role of a column: mentioned & says THINGS that things": 0.10
"step role of a column: mentioned & says THINGS things": -0.07
"step role of a column: mentioned & says THINGS unnamed": 0.11
"step role of a column: mentioned & says TOGETHER": 0.10
"step role of a column: mentioned & says VALUE": -0.07
"step role of a column: mentioned & says WHAT": 0.23
"step role of a column: mentioned & says WHICH": 0.07
"step role of a column: mentioned & says WHO": -0.09
"step role of a column: mentioned & says another is clear": -0.10
"step role of a column: mentioned & says another is plain": 0.07
"step role of a column: mentioned & says it is plain": -0.17
"step role of a column: mentioned & says no reading is clear": 0.18
"step role of a column: mentioned & says partial": 0.10
"step role of a column: mentioned & says whole": -0.07
"step role of a column: ranked by": -0.24
"step role of a column: ranked by & says BE": -0.06
"step role of a column: ranked by & says NOUN": -0.06
"step role of a column: ranked by & says STOP": -0.06
"step role of a column: ranked by & says THINGS a column": -0.05
"step role of a column: ranked by & says WHAT": -0.05
"step role of a column: ranked by & says whole": -0.06
"step role of a column: sorted by": 0.14
"step role of a pronoun, as usual": 0.21
"step role of a pronoun, unusually": -0.07
"step role of a pronoun: asked & says ASKED things": -0.06
"step role of a pronoun: asked & says ASKED unnamed": 0.10
"step role of a pronoun: asked & says BE": -0.04
"step role of a pronoun: asked & says COMMA": 0.06
"step role of a pronoun: asked & says COND": 0.05
"step role of a pronoun: asked & says COND Among": -0.07
"step role of a pronoun: asked & says COND bound on Some": -0.05
"step role of a pronoun: asked & says DO": -0.06
"step role of a pronoun: asked & says EACH": -0.07
"step role of a pronoun: asked & says FILLER": 0.09
"step role of a pronoun: asked & says FUNCTION": -0.08
"step role of a pronoun: asked & says FUNCTION avg": -0.04
"step role of a pronoun: asked & says HAVE": 0.05
"step role of a pronoun: asked & says INSTEAD": 0.05
"step role of a pronoun: asked & says OF": 0.04
"step role of a pronoun: asked & says ONLY": 0.07
"step role of a pronoun: asked & says PERIOD": -0.06
"step role of a pronoun: asked & says RANK most by": 0.05
"step role of a pronoun: asked & says RANK sort": -0.07
"step role of a pronoun: asked & says SHOW": 0.04
"step role of a pronoun: asked & says STOP": -0.08
"step role of a pronoun: asked & says THAT": -0.06
"step role of a pronoun: asked & says THEY": 0.11
"step role of a pronoun: asked & says THINGS events": 0.06
"step role of a pronoun: asked & says THINGS these a pronoun": 0.06
"step role of a pronoun: asked & says VALUE": 0.06
"step role of a pronoun: asked & says WHAT": -0.09
"step role of a pronoun: asked & says WHICH": 0.06
"step role of a pronoun: asked & says another is clear": -0.05
"step role of a pronoun: asked & says another is plain": 0.20
"step role of a pronoun: asked & says it is plain": -0.10
"step role of a pronoun: asked & says no reading is clear": -0.05
"step role of a pronoun: asked & says whole": 0.04
"step role of a pronoun: mentioned": 0.14
"step role of a pronoun: mentioned & says ACT": -0.04
"step role of a pronoun: mentioned & says AGAIN": 0.06
"step role of a pronoun: mentioned & says AMONG": -0.09
"step role of a pronoun: mentioned & says AND": -0.06
"step role of a pronoun: mentioned & says ASKED a time": -0.11
"step role of a pronoun: mentioned & says ASKED events": 0.05
"step role of a pronoun: mentioned & says ASKED these a pronoun": 0.05
"step role of a pronoun: mentioned & says ASKED things": -0.10
"step role of a pronoun: mentioned & says ASKED unnamed": -0.11
"step role of a pronoun: mentioned & says BASIS Loose": -0.07
"step role of a pronoun: mentioned & says BE": -0.10
"step role of a pronoun: mentioned & says BOTH": -0.17
"step role of a pronoun: mentioned & says BY": -0.12
"step role of a pronoun: mentioned & says CLASSIFIER": 0.08
"step role of a pronoun: mentioned & says COMMA": 0.14
"step role of a pronoun: mentioned & says COMPARE": -0.06
"step role of a pronoun: mentioned & says COND": -0.07
"step role of a pronoun: mentioned & says COND Among": -0.10
"step role of a pronoun: mentioned & says COND Lacking": 0.04
"step role of a pronoun: mentioned & says COUNT": -0.05
"step role of a pronoun: mentioned & says DO": -0.04
"step role of a pronoun: mentioned & says DO ": -0.07
"step role of a pronoun: mentioned & says DO money": -0.06
"step role of a pronoun: mentioned & says EACH": 0.11
"step role of a pronoun: mentioned & says FILLER": -0.16
"step role of a pronoun: mentioned & says FROM": 0.06
"step role of a pronoun: mentioned & says FUNCTION": 0.05
"step role of a pronoun: mentioned & says FUNCTION avg": -0.18
"step role of a pronoun: mentioned & says FUNCTION sum": 0.14
"step role of a pronoun: mentioned & says GRAINS": -0.10
"step role of a pronoun: mentioned & says GROUP a column": 0.09
"step role of a pronoun: mentioned & says GROUP a time": -0.09
"step role of a pronoun: mentioned & says GROUP each a column": -0.05
"step role of a pronoun: mentioned & says GROUP each a time": 0.09
"step role of a pronoun: mentioned & says GROUP these each a pronoun": 0.10
"step role of a pronoun: mentioned & says HAVE": -0.26
"step role of a pronoun: mentioned & says HOW_MANY": -0.10
"step role of a pronoun: mentioned & says HOW_MUCH": -0.09
"step role of a pronoun: mentioned & says HOW_MUCH ": -0.05
"step role of a pronoun: mentioned & says IN_UNIT": -0.10
"step role of a pronoun: mentioned & says LIST": 0.09
"step role of a pronoun: mentioned & says MEASURE": -0.07
"step role of a pronoun: mentioned & says MEASURE Some": 0.06
"step role of a pronoun: mentioned & says MEASURE count of events": 0.06
"step role of a pronoun: mentioned & says MEASURE count of things": -0.05
"step role of a pronoun: mentioned & says MEASURE count of unnamed": 0.06
"step role of a pronoun: mentioned & says MEASURE_UNIT": 0.06
"step role of a pronoun: mentioned & says MORE": -0.04
"step role of a pronoun: mentioned & says MOST": 0.06
"step role of a pronoun: mentioned & says NO": 0.08
"step role of a pronoun: mentioned & says NOUN": -0.16
"step role of a pronoun: mentioned & says NUMBER": -0.05
"step role of a pronoun: mentioned & says OF": -0.16
"step role of a pronoun: mentioned & says OFTEN": 0.05
"step role of a pronoun: mentioned & says ONES": -0.06
"step role of a pronoun: mentioned & says OPERATOR": -0.06
"step role of a pronoun: mentioned & says OVER": -0.15
"step role of a pronoun: mentioned & says RANK most": 0.05
"step role of a pronoun: mentioned & says RANK sort": -0.10
"step role of a pronoun: mentioned & says REST": -0.08
"step role of a pronoun: mentioned & says SORT": -0.10
"step role of a pronoun: mentioned & says SPLIT": 0.08
"step role of a pronoun: mentioned & says THEIR": -0.06
"step role of a pronoun: mentioned & says THERE": 0.06
"step role of a pronoun: mentioned & says THESE": -0.12
"step role of a pronoun: mentioned & says THINGS a column": 0.08
"step role of a pronoun: mentioned & says THINGS a time": -0.13
"step role of a pronoun: mentioned & says THINGS events": -0.04
"step role of a pronoun: mentioned & says THINGS that a pronoun": -0.09
"step role of a pronoun: mentioned & says THINGS that a time": -0.05
"step role of a pronoun: mentioned & says THINGS their a pronoun": -0.09
"step role of a pronoun: mentioned & says THINGS these a pronoun": -0.13
"step role of a pronoun: mentioned & says THINGS unnamed": -0.08
"step role of a pronoun: mentioned & says TIME": -0.09
"step role of a pronoun: mentioned & says VALUE": -0.15
"step role of a pronoun: mentioned & says WHAT": 0.11
"step role of a pronoun: mentioned & says WHEN": -0.13
"step role of a pronoun: mentioned & says WHO": -0.06
"step role of a pronoun: mentioned & says another is clear": -0.09
"step role of a pronoun: mentioned & says it is plain": 0.06
"step role of a pronoun: mentioned & says no reading is clear": 0.14
"step role of a pronoun: mentioned & says partial": 0.11
"step role of a pronoun: mentioned & says whole": -0.07
"step role of a time, as usual": -0.50
"step role of a time, unusually": 0.39
"step role of a time: asked": -0.12
"step role of a time: asked & says ALL": -0.05
"step role of a time: asked & says AND": -0.13
"step role of a time: asked & says BE": 0.08
"step role of a time: asked & says BY": -0.07
"step role of a time: asked & says CLASSIFIER": -0.04
"step role of a time: asked & says COMMA": 0.06
"step role of a time: asked & says COND": -0.05
"step role of a time: asked & says DO": -0.11
"step role of a time: asked & says DO ": -0.09
"step role of a time: asked & says FROM": -0.04
"step role of a time: asked & says FUNCTION": -0.05
"step role of a time: asked & says GRAIN": -0.12
"step role of a time: asked & says GRAINS": -0.06
"step role of a time: asked & says IN": -0.07
"step role of a time: asked & says IT": -0.05
"step role of a time: asked & says LIST": -0.07
"step role of a time: asked & says MEASURE": -0.05
"step role of a time: asked & says MEASURE Loose": -0.10
"step role of a time: asked & says MOST": 0.09
"step role of a time: asked & says NOUN": -0.12
"step role of a time: asked & says NUMBER": -0.05
"step role of a time: asked & says RANK most": 0.05
"step role of a time: asked & says RANK most by": -0.04
"step role of a time: asked & says STOP": 0.12
"step role of a time: asked & says THAT": -0.05
"step role of a time: asked & says THINGS a column": 0.06
"step role of a time: asked & says THINGS a time": 0.07
"step role of a time: asked & says THINGS events": -0.05
"step role of a time: asked & says THINGS that a pronoun": -0.05
"step role of a time: asked & says THINGS that a time": -0.06
"step role of a time: asked & says TIME": 0.15
"step role of a time: asked & says VALUE": 0.11
"step role of a time: asked & says WHICH": 0.09
"step role of a time: asked & says another is clear": 0.23
"step role of a time: asked & says it is clear": -0.15
"step role of a time: asked & says no reading is clear": -0.15
"step role of a time: asked & says partial": -0.06
"step role of a time: counted": -0.10
"step role of a time: counted & says ALSO": 0.05
"step role of a time: counted & says GRAIN": -0.05
"step role of a time: counted & says MEASURE": 0.04
"step role of a time: counted & says MEASURE Loose": 0.05
"step role of a time: counted & says NOUN": -0.05
"step role of a time: counted & says no reading is clear": -0.05
"step role of a time: groups": -0.34
"step role of a time: groups & says ALL": 0.04
"step role of a time: groups & says AND": 0.13
"step role of a time: groups & says BE": 0.16
"step role of a time: groups & says BY": -0.05
"step role of a time: groups & says COND": -0.05
"step role of a time: groups & says DO": -0.08
"step role of a time: groups & says DO ": -0.07
"step role of a time: groups & says FUNCTION avg": -0.10
"step role of a time: groups & says GRAIN": -0.17
"step role of a time: groups & says HAVE": -0.04
"step role of a time: groups & says HOW_MANY": -0.10
"step role of a time: groups & says IN": -0.07
"step role of a time: groups & says INSTEAD": -0.06
"step role of a time: groups & says MEASURE": -0.05
"step role of a time: groups & says MEASURE Loose": -0.08
"step role of a time: groups & says MEASURE Metric": 0.09
"step role of a time: groups & says MOST": -0.11
"step role of a time: groups & says NEW_TOPIC": -0.07
"step role of a time: groups & says NOUN": 0.07
"step role of a time: groups & says NUMBER": -0.06
"step role of a time: groups & says ONLY": 0.04
"step role of a time: groups & says OPENING": 0.10
"step role of a time: groups & says OWNS": 0.06
"step role of a time: groups & says RANK most": -0.10
"step role of a time: groups & says STOP": -0.06
"step role of a time: groups & says THINGS a column": 0.06
"step role of a time: groups & says THINGS a time": -0.14
"step role of a time: groups & says THINGS events": -0.06
"step role of a time: groups & says THINGS these a pronoun": -0.08
"step role of a time: groups & says TIME": 0.10
"step role of a time: groups & says WHAT": 0.06
"step role of a time: groups & says WHICH": -0.05
"step role of a time: groups & says another is plain": -0.06
"step role of a time: groups & says partial": -0.05
"step role of a time: mentioned": 0.38
"step role of a time: mentioned & says ALSO": -0.05
"step role of a time: mentioned & says AMONG": 0.06
"step role of a time: mentioned & says AND": -0.10
"step role of a time: mentioned & says ASKED unnamed": -0.07
"step role of a time: mentioned & says BE": -0.07
"step role of a time: mentioned & says BY": 0.12
"step role of a time: mentioned & says CHANGED": 0.10
"step role of a time: mentioned & says CLASSIFIER": 0.13
"step role of a time: mentioned & says COMMA": 0.06
"step role of a time: mentioned & says COND": -0.05
"step role of a time: mentioned & says COND Among": -0.09
"step role of a time: mentioned & says COND During": -0.09
"step role of a time: mentioned & says DO ": 0.06
"step role of a time: mentioned & says DO money": -0.07
"step role of a time: mentioned & says EACH": 0.14
"step role of a time: mentioned & says FILLER": 0.09
"step role of a time: mentioned & says FUNCTION": -0.09
"step role of a time: mentioned & says FUNCTION sum": -0.06
"step role of a time: mentioned & says GRAIN": 0.11
"step role of a time: mentioned & says GROUP a column": 0.06
"step role of a time: mentioned & says HAVE": 0.08
"step role of a time: mentioned & says LIST": 0.05
"step role of a time: mentioned & says MEASURE Metric": -0.05
"step role of a time: mentioned & says MEASURE Summary": 0.04
"step role of a time: mentioned & says MORE": 0.05
"step role of a time: mentioned & says MOST": 0.06
"step role of a time: mentioned & says NEW_TOPIC": 0.11
"step role of a time: mentioned & says NOUN": 0.21
"step role of a time: mentioned & says NUMBER": 0.19
"step role of a time: mentioned & says OWNS": -0.04
"step role of a time: mentioned & says PERIOD": -0.10
"step role of a time: mentioned & says RANK most": 0.10
"step role of a time: mentioned & says RANK most by": 0.05
"step role of a time: mentioned & says SHOW": -0.07
"step role of a time: mentioned & says SPLIT": 0.08
"step role of a time: mentioned & says STOP": 0.14
"step role of a time: mentioned & says THEIR": -0.04
"step role of a time: mentioned & says THESE": 0.08
"step role of a time: mentioned & says THEY": 0.05
"step role of a time: mentioned & says THINGS": -0.05
"step role of a time: mentioned & says THINGS a time": 0.13
"step role of a time: mentioned & says THINGS events": 0.16
"step role of a time: mentioned & says THINGS their a pronoun": -0.05
"step role of a time: mentioned & says VALUE": -0.08
"step role of a time: mentioned & says WHICH": 0.08
"step role of a time: mentioned & says another is clear": 0.15
"step role of a time: mentioned & says it is clear": -0.10
"step role of a time: mentioned & says no reading is clear": 0.10
"step role of a time: mentioned & says whole": 0.07
"step role of events, as usual": -0.24
"step role of events: asked": 0.21
"step role of events: asked & says AND": 0.04
"step role of events: asked & says ASKED things": -0.10
"step role of events: asked & says CLASSIFIER": -0.11
"step role of events: asked & says COND": 0.08
"step role of events: asked & says COND During": 0.10
"step role of events: asked & says COND Happened": 0.10
"step role of events: asked & says COND bound on Loose": 0.08
"step role of events: asked & says EVENT": 0.14
"step role of events: asked & says FUNCTION": -0.04
"step role of events: asked & says FUNCTION avg": -0.10
"step role of events: asked & says FUNCTION sum": -0.06
"step role of events: asked & says GRAIN": -0.06
"step role of events: asked & says GRAINS": -0.06
"step role of events: asked & says HAVE": 0.24
"step role of events: asked & says HOW_MANY": -0.16
"step role of events: asked & says IN": -0.10
"step role of events: asked & says IN_A_ROW": -0.11
"step role of events: asked & says LIST": 0.15
"step role of events: asked & says MEASURE": 0.08
"step role of events: asked & says MEASURE Loose": 0.23
"step role of events: asked & says MEASURE Metric": -0.10
"step role of events: asked & says MEASURE Summary": -0.10
"step role of events: asked & says MOST": 0.11
"step role of events: asked & says NEW_TOPIC": -0.05
"step role of events: asked & says NUMBER": 0.06
"step role of events: asked & says ONLY": -0.06
"step role of events: asked & says OWNS": 0.06
"step role of events: asked & says PERIOD": 0.07
"step role of events: asked & says RANK most": 0.10
"step role of events: asked & says RANK most by": -0.06
"step role of events: asked & says RANK most by n": 0.05
"step role of events: asked & says RANK most n": 0.05
"step role of events: asked & says SHARE": -0.04
"step role of events: asked & says SHOW": 0.05
"step role of events: asked & says SOME ": 0.06
"step role of events: asked & says STOP": 0.09
"step role of events: asked & says THAT": 0.22
"step role of events: asked & says THEY": 0.05
"step role of events: asked & says THINGS a column": 0.14
"step role of events: asked & says THINGS a time": 0.08
"step role of events: asked & says THINGS all events": 0.07
"step role of events: asked & says THINGS that a pronoun": -0.07
"step role of events: asked & says THINGS their a pronoun": -0.05
"step role of events: asked & says THINGS these a pronoun": 0.04
"step role of events: asked & says TIME": 0.17
"step role of events: asked & says TO": -0.04
"step role of events: asked & says TOGETHER": -0.06
"step role of events: asked & says TOP": 0.07
"step role of events: asked & says VALUE": -0.13
"step role of events: asked & says WHEN": -0.08
"step role of events: asked & says WHICH": -0.21
"step role of events: asked & says another is clear": 0.08
"step role of events: asked & says another is plain": -0.10
"step role of events: asked & says it is clear": 0.05
"step role of events: asked & says whole": 0.09
"step role of events: counted": -0.18
"step role of events: counted & says AND": 0.13
"step role of events: counted & says ASKED things": -0.05
"step role of events: counted & says AVERAGED": -0.04
"step role of events: counted & says BE": 0.06
"step role of events: counted & says BY": 0.05
"step role of events: counted & says CHANGED": 0.12
"step role of events: counted & says COND": -0.05
"step role of events: counted & says COND Among": 0.11
"step role of events: counted & says DO ": 0.04
"step role of events: counted & says EACH": 0.13
"step role of events: counted & says EVENT": -0.04
"step role of events: counted & says FILLER": 0.10
"step role of events: counted & says FUNCTION": -0.13
"step role of events: counted & says FUNCTION sum": -0.16
"step role of events: counted & says GRAIN": 0.04
"step role of events: counted & says GROUP each a column": 0.07
"step role of events: counted & says GROUP each things": -0.07
"step role of events: counted & says HAVE": -0.10
"step role of events: counted & says HOW_MANY": 0.06
"step role of events: counted & says IT": 0.05
"step role of events: counted & says MEASURE Metric": 0.11
"step role of events: counted & says MEASURE count of events": 0.04
"step role of events: counted & says MEASURE count of things": 0.05
"step role of events: counted & says MORE": 0.17
"step role of events: counted & says MOST": -0.05
"step role of events: counted & says NEW_TOPIC": -0.05
"step role of events: counted & says NO": -0.05
"step role of events: counted & says NOUN": -0.05
"step role of events: counted & says OF": 0.05
"step role of events: counted & says OPERATOR": -0.04
"step role of events: counted & says OWNS": -0.09
"step role of events: counted & says PERIOD": -0.09
"step role of events: counted & says SHARE": 0.23
"step role of events: counted & says SHOW": 0.07
"step role of events: counted & says THAN": 0.16
"step role of events: counted & says THAT": -0.05
"step role of events: counted & says THINGS a time": 0.10
"step role of events: counted & says THINGS events": -0.12
"step role of events: counted & says THINGS that a time": -0.06
"step role of events: counted & says TIME": 0.08
"step role of events: counted & says TO": -0.05
"step role of events: counted & says TOGETHER": -0.09
"step role of events: counted & says UNIT": 0.05
"step role of events: counted & says VALUE": -0.06
"step role of events: counted & says WHAT": 0.09
"step role of events: counted & says WHICH": -0.05
"step role of events: counted & says another is plain": 0.06
"step role of events: counted & says no reading is clear": -0.09
"step role of events: counted & says whole": -0.05
"step role of events: mentioned": 0.09
"step role of events: mentioned & says AGAIN": -0.06
"step role of events: mentioned & says ALL": -0.09
"step role of events: mentioned & says AND": 0.05
"step role of events: mentioned & says ASKED things": 0.05
"step role of events: mentioned & says BE": 0.18
"step role of events: mentioned & says BY": 0.15
"step role of events: mentioned & says CLASSIFIER": 0.11
"step role of events: mentioned & says COMMA": -0.09
"step role of events: mentioned & says COND": 0.08
"step role of events: mentioned & says COND Among": -0.08
"step role of events: mentioned & says COND During": -0.11
"step role of events: mentioned & says COND Lacking": -0.12
"step role of events: mentioned & says COND Meets": -0.09
"step role of events: mentioned & says COND bound on Loose": 0.08
"step role of events: mentioned & says COND bound on Some": -0.09
"step role of events: mentioned & says DO ": -0.05
"step role of events: mentioned & says EACH": -0.10
"step role of events: mentioned & says FROM": 0.09
"step role of events: mentioned & says FUNCTION": 0.12
"step role of events: mentioned & says FUNCTION sum": 0.17
"step role of events: mentioned & says GRAIN": 0.13
"step role of events: mentioned & says GROUP a column": 0.06
"step role of events: mentioned & says GROUP each things": -0.08
"step role of events: mentioned & says HOW_MANY": -0.06
"step role of events: mentioned & says HOW_MUCH": 0.09
"step role of events: mentioned & says HOW_MUCH ": 0.05
"step role of events: mentioned & says IN": -0.12
"step role of events: mentioned & says IN_A_ROW": 0.16
"step role of events: mentioned & says IN_UNIT": -0.06
"step role of events: mentioned & says ITS": 0.05
"step role of events: mentioned & says LIST": -0.11
"step role of events: mentioned & says MEASURE": -0.13
"step role of events: mentioned & says MEASURE Loose": -0.27
"step role of events: mentioned & says MEASURE Some": -0.08
"step role of events: mentioned & says MEASURE count of things": -0.06
"step role of events: mentioned & says MOST": 0.11
"step role of events: mentioned & says NO": -0.05
"step role of events: mentioned & says NOUN": 0.09
"step role of events: mentioned & says OF": -0.10
"step role of events: mentioned & says ONLY": 0.16
"step role of events: mentioned & says OPERATOR": -0.05
"step role of events: mentioned & says PEOPLE": -0.11
"step role of events: mentioned & says PERIOD": 0.10
"step role of events: mentioned & says RANK most by": 0.06
"step role of events: mentioned & says RANK most n": -0.07
"step role of events: mentioned & says SHARE": -0.08
"step role of events: mentioned & says SHOW": 0.11
"step role of events: mentioned & says SOME ": -0.06
"step role of events: mentioned & says STOP": 0.12
"step role of events: mentioned & says THAN": -0.08
"step role of events: mentioned & says THAT": -0.10
"step role of events: mentioned & says THINGS all events": -0.07
"step role of events: mentioned & says THINGS that a pronoun": 0.05
"step role of events: mentioned & says THINGS that events": 0.07
"step role of events: mentioned & says THINGS unnamed": -0.06
"step role of events: mentioned & says TIME": -0.11
"step role of events: mentioned & says TO": 0.10
"step role of events: mentioned & says TOGETHER": 0.07
"step role of events: mentioned & says UNIT": 0.05
"step role of events: mentioned & says VALUE": -0.13
"step role of events: mentioned & says WHAT": -0.06
"step role of events: mentioned & says WHEN": 0.13
"step role of events: mentioned & says WHICH": 0.09
"step role of events: mentioned & says another is clear": -0.05
"step role of events: mentioned & says another is plain": 0.07
"step role of events: mentioned & says it is clear": -0.07
"step role of events: mentioned & says it is plain": 0.08
"step role of events: ranked by": -0.12
"step role of events: ranked by & says ASKED a time": 0.05
"step role of events: ranked by & says BE": -0.05
"step role of events: ranked by & says COND": -0.06
"step role of events: ranked by & says FILLER": -0.14
"step role of events: ranked by & says GRAIN": 0.08
"step role of events: ranked by & says HAVE": -0.09
"step role of events: ranked by & says STOP": -0.06
"step role of events: ranked by & says THINGS a time": -0.07
"step role of events: ranked by & says another is clear": -0.04
"step role of events: totalled": -0.15
"step role of events: totalled & says ASKED things": 0.12
"step role of events: totalled & says BY": -0.04
"step role of events: totalled & says COND": -0.09
"step role of events: totalled & says DO ": 0.04
"step role of events: totalled & says EACH": 0.07
"step role of events: totalled & says EVENT": -0.05
"step role of events: totalled & says FILLER": -0.05
"step role of events: totalled & says INSTEAD": -0.05
"step role of events: totalled & says MEASURE": -0.04
"step role of events: totalled & says NO": 0.13
"step role of events: totalled & says OPENING": -0.05
"step role of events: totalled & says PERIOD": 0.09
"step role of events: totalled & says SHARE": -0.05
"step role of events: totalled & says SHOW": -0.06
"step role of events: totalled & says STOP": -0.10
"step role of events: totalled & says THINGS things": 0.05
"step role of events: totalled & says VALUE": 0.07
"step role of events: totalled & says WHAT": 0.05
"step role of events: totalled & says WHICH": 0.05
"step role of things, unusually": -0.08
"step role of things: asked": -0.17
"step role of things: asked & says ALL": 0.11
"step role of things: asked & says ALSO": -0.06
"step role of things: asked & says AMONG": -0.09
"step role of things: asked & says AND": 0.21
"step role of things: asked & says ASKED a column": -0.20
"step role of things: asked & says ASKED unnamed": 0.10
"step role of things: asked & says BE": -0.27
"step role of things: asked & says BY": 0.09
"step role of things: asked & says COMMA": 0.09
"step role of things: asked & says COND Among": 0.10
"step role of things: asked & says COND Lacking": 0.09
"step role of things: asked & says DETAILS": 0.08
"step role of things: asked & says DO": -0.05
"step role of things: asked & says GRAIN": -0.18
"step role of things: asked & says GROUP each a column": 0.10
"step role of things: asked & says GROUP each things": 0.07
"step role of things: asked & says HAVE": -0.10
"step role of things: asked & says HOW_MANY": -0.16
"step role of things: asked & says HOW_MUCH": -0.07
"step role of things: asked & says IN": -0.08
"step role of things: asked & says INSTEAD": 0.04
"step role of things: asked & says IT": -0.13
"step role of things: asked & says LIST": -0.14
"step role of things: asked & says MEASURE Loose": 0.07
"step role of things: asked & says MEASURE Metric": -0.06
"step role of things: asked & says MEASURE Narrowed": -0.06
"step role of things: asked & says MEASURE Summary": -0.05
"step role of things: asked & says MEASURE count of events": -0.07
"step role of things: asked & says MOST": -0.06
"step role of things: asked & says NEW_TOPIC": -0.07
"step role of things: asked & says NO": 0.06
"step role of things: asked & says NOUN": -0.07
"step role of things: asked & says NUMBER": 0.05
"step role of things: asked & says OF": 0.09
"step role of things: asked & says ONES": 0.06
"step role of things: asked & says ONLY": -0.09
"step role of things: asked & says OPENING": 0.23
"step role of things: asked & says OPERATOR": 0.04
"step role of things: asked & says OWNS": 0.06
"step role of things: asked & says PER": 0.08
"step role of things: asked & says RANK most": -0.11
"step role of things: asked & says RANK most by": 0.05
"step role of things: asked & says RANK sort": 0.07
"step role of things: asked & says RANK top by n": 0.05
"step role of things: asked & says RANK top n": 0.07
"step role of things: asked & says REST": -0.04
"step role of things: asked & says SHOW": 0.19
"step role of things: asked & says SORT": 0.05
"step role of things: asked & says THAT": -0.14
"step role of things: asked & says THEIR": 0.05
"step role of things: asked & says THESE": -0.08
"step role of things: asked & says THEY": 0.05
"step role of things: asked & says THINGS a column": 0.11
"step role of things: asked & says THINGS all things": 0.05
"step role of things: asked & says THINGS events": 0.08
"step role of things: asked & says THINGS that things": -0.18
"step role of things: asked & says THINGS their a pronoun": 0.05
"step role of things: asked & says THINGS things": -0.10
"step role of things: asked & says TIME": 0.11
"step role of things: asked & says TO": -0.12
"step role of things: asked & says TOP": 0.14
"step role of things: asked & says TOTAL": -0.08
"step role of things: asked & says VALUE": -0.19
"step role of things: asked & says WHAT": -0.12
"step role of things: asked & says WHO": 0.09
"step role of things: asked & says another is clear": -0.04
"step role of things: asked & says another is plain": -0.05
"step role of things: asked & says it is clear": 0.08
"step role of things: asked & says it is plain": -0.14
"step role of things: asked & says no reading is clear": 0.11
"step role of things: asked & says whole": -0.04
"step role of things: counted": -0.31
"step role of things: counted & says AGAINST During": 0.09
"step role of things: counted & says ASKED a column": -0.06
"step role of things: counted & says ASKED things": 0.04
"step role of things: counted & says BE": -0.05
"step role of things: counted & says BY": -0.07
"step role of things: counted & says CLASSIFIER": -0.08
"step role of things: counted & says COND Among": -0.16
"step role of things: counted & says COND During": 0.12
"step role of things: counted & says DISTINCT": -0.05
"step role of things: counted & says DO": -0.16
"step role of things: counted & says DO ": -0.09
"step role of things: counted & says EACH": -0.06
"step role of things: counted & says FILLER": 0.05
"step role of things: counted & says FROM": -0.06
"step role of things: counted & says FUNCTION avg": -0.10
"step role of things: counted & says FUNCTION sum": -0.04
"step role of things: counted & says GROUP each a time": 0.04
"step role of things: counted & says GROUP each things": -0.08
"step role of things: counted & says HOW_MANY": 0.06
"step role of things: counted & says HOW_MUCH": -0.06
"step role of things: counted & says HOW_MUCH money": -0.06
"step role of things: counted & says IN": 0.07
"step role of things: counted & says IT": 0.10
"step role of things: counted & says MEASURE": -0.13
"step role of things: counted & says MEASURE Summary": -0.06
"step role of things: counted & says MEASURE count of unnamed": 0.07
"step role of things: counted & says NEW_TOPIC": -0.06
"step role of things: counted & says NO": -0.04
"step role of things: counted & says NOUN": -0.08
"step role of things: counted & says OPENING": -0.05
"step role of things: counted & says OWNS": -0.14
"step role of things: counted & says PEOPLE": 0.04
"step role of things: counted & says PER": -0.06
"step role of things: counted & says PERIOD": 0.18
"step role of things: counted & says SHOW": -0.07
"step role of things: counted & says STOP": -0.21
"step role of things: counted & says THEIR": -0.05
"step role of things: counted & says THESE": -0.06
"step role of things: counted & says THEY": -0.05
"step role of things: counted & says THINGS a column": 0.04
"step role of things: counted & says THINGS events": -0.04
"step role of things: counted & says THINGS these a pronoun": -0.06
"step role of things: counted & says TOGETHER": -0.06
"step role of things: counted & says TOTAL": -0.06
"step role of things: counted & says VALUE": -0.13
"step role of things: counted & says another is clear": 0.11
"step role of things: counted & says another is plain": -0.06
"step role of things: counted & says whole": -0.08
"step role of things: given": 0.24
"step role of things: given & says FILLER": 0.10
"step role of things: given & says NOUN": 0.06
"step role of things: given & says THINGS things": 0.06
"step role of things: given & says no reading is clear": 0.08
"step role of things: groups": 0.26
"step role of things: groups & says AND": -0.07
"step role of things: groups & says CLASSIFIER": 0.14
"step role of things: groups & says COMMA": 0.06
"step role of things: groups & says COND": -0.06
"step role of things: groups & says COND Among": 0.06
"step role of things: groups & says COND During": -0.08
"step role of things: groups & says COND bound on Loose": 0.04
"step role of things: groups & says COND bound on Some": 0.04
"step role of things: groups & says IT": 0.08
"step role of things: groups & says MEASURE": -0.09
"step role of things: groups & says NOUN": 0.06
"step role of things: groups & says NUMBER": 0.08
"step role of things: groups & says OF": -0.08
"step role of things: groups & says ONLY": -0.07
"step role of things: groups & says OPERATOR": 0.06
"step role of things: groups & says OR_MORE": 0.06
"step role of things: groups & says PERIOD": -0.11
"step role of things: groups & says RANK most by": -0.04
"step role of things: groups & says SHOW": 0.12
"step role of things: groups & says THESE": 0.05
"step role of things: groups & says THINGS that things": -0.04
"step role of things: groups & says THINGS these a pronoun": 0.04
"step role of things: groups & says THINGS things": 0.05
"step role of things: groups & says VALUE": 0.18
"step role of things: groups & says WHO": 0.04
"step role of things: groups & says another is clear": -0.07
"step role of things: groups & says another is plain": 0.08
"step role of things: groups & says no reading is clear": 0.05
"step role of things: groups & says partial": 0.07
"step role of things: mentioned": -0.02
"step role of things: mentioned & says ACT": -0.06
"step role of things: mentioned & says ALL": -0.14
"step role of things: mentioned & says ALSO": 0.04
"step role of things: mentioned & says AMONG": -0.06
"step role of things: mentioned & says ASKED a column": 0.22
"step role of things: mentioned & says ASKED a time": 0.07
"step role of things: mentioned & says ASKED unnamed": -0.08
"step role of things: mentioned & says BE": 0.09
"step role of things: mentioned & says BY": -0.06
"step role of things: mentioned & says CHANGED": -0.05
"step role of things: mentioned & says CLASSIFIER": -0.12
"step role of things: mentioned & says COND": 0.08
"step role of things: mentioned & says COND During": 0.05
"step role of things: mentioned & says COND Lacking": -0.13
"step role of things: mentioned & says COND Not": -0.05
"step role of things: mentioned & says COND bound on Count": -0.08
"step role of things: mentioned & says COND bound on Metric": -0.04
"step role of things: mentioned & says COUNT": 0.05
"step role of things: mentioned & says DISTINCT": 0.06
"step role of things: mentioned & says DO": 0.09
"step role of things: mentioned & says DO ": -0.06
"step role of things: mentioned & says DO money": 0.04
"step role of things: mentioned & says EACH": 0.06
"step role of things: mentioned & says FILLER": 0.16
"step role of things: mentioned & says FUNCTION": 0.17
"step role of things: mentioned & says FUNCTION avg": 0.16
"step role of things: mentioned & says FUNCTION sum": 0.10
"step role of things: mentioned & says GRAIN": 0.06
"step role of things: mentioned & says GROUP each a column": 0.05
"step role of things: mentioned & says GROUP each things": 0.04
"step role of things: mentioned & says GROUP these each a pronoun": 0.08
"step role of things: mentioned & says HAVE": -0.04
"step role of things: mentioned & says HOW_MANY": 0.14
"step role of things: mentioned & says HOW_MUCH": 0.14
"step role of things: mentioned & says HOW_MUCH ": 0.08
"step role of things: mentioned & says IN": -0.16
"step role of things: mentioned & says IT": 0.14
"step role of things: mentioned & says MEASURE": -0.23
"step role of things: mentioned & says MEASURE Loose": -0.34
"step role of things: mentioned & says MEASURE Metric": 0.08
"step role of things: mentioned & says MEASURE Narrowed": 0.06
"step role of things: mentioned & says MEASURE Some": 0.11
"step role of things: mentioned & says MEASURE Summary": 0.13
"step role of things: mentioned & says MEASURE_UNIT": 0.05
"step role of things: mentioned & says MORE": -0.08
"step role of things: mentioned & says MOST": 0.08
"step role of things: mentioned & says NEW_TOPIC": 0.14
"step role of things: mentioned & says NUMBER": -0.15
"step role of things: mentioned & says ONLY": 0.09
"step role of things: mentioned & says OPENING": -0.05
"step role of things: mentioned & says OPERATOR": -0.12
"step role of things: mentioned & says OWNS": -0.08
"step role of things: mentioned & says PER": 0.06
"step role of things: mentioned & says PERIOD": -0.06
"step role of things: mentioned & says RANK most": 0.06
"step role of things: mentioned & says RANK most by": -0.07
"step role of things: mentioned & says SAME_PERIOD": -0.06
"step role of things: mentioned & says SHARE": 0.08
"step role of things: mentioned & says SHOW": -0.40
"step role of things: mentioned & says STOP": 0.23
"step role of things: mentioned & says THAN": -0.09
"step role of things: mentioned & says THAT": -0.07
"step role of things: mentioned & says THESE": 0.20
"step role of things: mentioned & says THEY": -0.06
"step role of things: mentioned & says THINGS a column": -0.14
"step role of things: mentioned & says THINGS all events": 0.05
"step role of things: mentioned & says THINGS all things": -0.13
"step role of things: mentioned & says THINGS events": -0.08
"step role of things: mentioned & says THINGS that things": 0.13
"step role of things: mentioned & says THINGS things": -0.14
"step role of things: mentioned & says TO": -0.06
"step role of things: mentioned & says TOGETHER": 0.05
"step role of things: mentioned & says TOTAL": 0.04
"step role of things: mentioned & says VALUE": 0.22
"step role of things: mentioned & says WHAT": 0.23
"step role of things: mentioned & says WHICH": -0.10
"step role of things: mentioned & says WHO": 0.05
"step role of things: mentioned & says another is clear": 0.12
"step role of things: mentioned & says another is plain": -0.09
"step role of things: mentioned & says it is clear": -0.12
"step role of things: mentioned & says partial": 0.09
"step role of things: mentioned & says whole": -0.11
"step role of things: ranked by": -0.17
"step role of things: ranked by & says BE": -0.06
"step role of things: ranked by & says NUMBER": -0.06
"step role of things: ranked by & says THESE": -0.05
"step role of unnamed, as usual": -0.14
"step role of unnamed, unusually": 0.48
"step role of unnamed: asked": 0.26
"step role of unnamed: asked & says AGAIN": 0.06
"step role of unnamed: asked & says ALL": 0.04
"step role of unnamed: asked & says BE": -0.04
"step role of unnamed: asked & says COMMA": 0.05
"step role of unnamed: asked & says DO": -0.07
"step role of unnamed: asked & says FILLER": 0.07
"step role of unnamed: asked & says INSTEAD": 0.06
"step role of unnamed: asked & says MEASURE": -0.05
"step role of unnamed: asked & says MOST": 0.12
"step role of unnamed: asked & says NOUN": 0.06
"step role of unnamed: asked & says OWNS": 0.05
"step role of unnamed: asked & says PEOPLE": 0.05
"step role of unnamed: asked & says RANK most": 0.08
"step role of unnamed: asked & says SHOW": 0.07
"step role of unnamed: asked & says THINGS all unnamed": 0.05
"step role of unnamed: asked & says VALUE": 0.09
"step role of unnamed: asked & says WHICH": -0.05
"step role of unnamed: asked & says another is plain": 0.13
"step role of unnamed: counted": -0.18
"step role of unnamed: counted & says ALL": 0.05
"step role of unnamed: counted & says BE": 0.08
"step role of unnamed: counted & says COND": 0.10
"step role of unnamed: counted & says DO": 0.12
"step role of unnamed: counted & says DO ": 0.10
"step role of unnamed: counted & says GOODS": -0.04
"step role of unnamed: counted & says HAVE": -0.07
"step role of unnamed: counted & says MEASURE": 0.05
"step role of unnamed: counted & says MEASURE Loose": 0.05
"step role of unnamed: counted & says MEASURE Metric": 0.05
"step role of unnamed: counted & says NUMBER": -0.08
"step role of unnamed: counted & says OF": 0.07
"step role of unnamed: counted & says ONES": -0.11
"step role of unnamed: counted & says ONLY": -0.05
"step role of unnamed: counted & says OPENING": 0.05
"step role of unnamed: counted & says SHARE": 0.08
"step role of unnamed: counted & says THINGS events": 0.10
"step role of unnamed: counted & says THINGS things": 0.04
"step role of unnamed: counted & says THINGS unnamed": -0.10
"step role of unnamed: counted & says VALUE": -0.06
"step role of unnamed: counted & says WHICH": -0.06
"step role of unnamed: counted & says no reading is clear": -0.06
"step role of unnamed: counted & says partial": -0.15
"step role of unnamed: counted & says whole": 0.10
"step role of unnamed: mentioned": 0.18
"step role of unnamed: mentioned & says ALL": -0.13
"step role of unnamed: mentioned & says AND": -0.05
"step role of unnamed: mentioned & says BE": -0.08
"step role of unnamed: mentioned & says CLASSIFIER": 0.10
"step role of unnamed: mentioned & says COMMA": -0.20
"step role of unnamed: mentioned & says EVENTS": 0.04
"step role of unnamed: mentioned & says FILLER": 0.22
"step role of unnamed: mentioned & says FUNCTION": -0.04
"step role of unnamed: mentioned & says GOODS": 0.11
"step role of unnamed: mentioned & says HAVE": -0.10
"step role of unnamed: mentioned & says HOW_MANY": -0.12
"step role of unnamed: mentioned & says IN": 0.10
"step role of unnamed: mentioned & says IT": 0.10
"step role of unnamed: mentioned & says MEASURE": -0.16
"step role of unnamed: mentioned & says MEASURE Metric": -0.05
"step role of unnamed: mentioned & says MEASURE count of events": 0.06
"step role of unnamed: mentioned & says NUMBER": 0.09
"step role of unnamed: mentioned & says ONES": 0.11
"step role of unnamed: mentioned & says ONLY": 0.09
"step role of unnamed: mentioned & says OPENING": -0.06
"step role of unnamed: mentioned & says PEOPLE": -0.06
"step role of unnamed: mentioned & says THAT": -0.06
"step role of unnamed: mentioned & says THINGS": -0.05
"step role of unnamed: mentioned & says THINGS a column": 0.18
"step role of unnamed: mentioned & says THINGS all unnamed": -0.11
"step role of unnamed: mentioned & says THINGS events": -0.07
"step role of unnamed: mentioned & says THINGS unnamed": 0.15
"step role of unnamed: mentioned & says TOGETHER": 0.05
"step role of unnamed: mentioned & says WHICH": 0.10
"step role of unnamed: mentioned & says another is plain": 0.11
"step role of unnamed: mentioned & says it is plain": -0.09
"step role of unnamed: mentioned & says no reading is clear": 0.08
"step role of unnamed: mentioned & says partial": 0.05
"step role of unnamed: ranked by": 0.08
"step role of unnamed: ranked by & says NOUN": 0.06
"step shown apart, as usual": -0.18
"step shown apart: no": -0.30
"step shown apart: no & says ALSO": 0.10
"step shown apart: no & says AND": -0.17
"step shown apart: no & says BE": -0.05
"step shown apart: no & says COMMA": 0.05
"step shown apart: no & says COND Among": 0.18
"step shown apart: no & says COND During": -0.10
"step shown apart: no & says EACH": -0.27
"step shown apart: no & says FILLER": -0.15
"step shown apart: no & says HOW_MANY": -0.06
"step shown apart: no & says IN": 0.09
"step shown apart: no & says MEASURE": -0.23
"step shown apart: no & says MEASURE Narrowed": -0.07
"step shown apart: no & says NOUN": -0.20
"step shown apart: no & says OF": -0.05
"step shown apart: no & says ONLY": 0.08
"step shown apart: no & says OPENING": 0.06
"step shown apart: no & says OR": 0.05
"step shown apart: no & says OWNS": -0.15
"step shown apart: no & says PERIOD": -0.17
"step shown apart: no & says SHOW": -0.14
"step shown apart: no & says STOP": -0.07
"step shown apart: no & says TOGETHER": 0.10
"step shown apart: no & says VALUE": 0.05
"step shown apart: no & says partial": 0.10
"step shown apart: no & says whole": -0.18
"step shown apart: yes": 0.10
"step shown apart: yes & says ALSO": -0.18
"step shown apart: yes & says AND": 0.23
"step shown apart: yes & says BE": 0.07
"step shown apart: yes & says COND Among": -0.13
"step shown apart: yes & says COND During": 0.10
"step shown apart: yes & says HOW_MANY": 0.07
"step shown apart: yes & says MEASURE": 0.20
"step shown apart: yes & says NOUN": 0.09
"step shown apart: yes & says OF": 0.13
"step shown apart: yes & says OPENING": -0.07
"step shown apart: yes & says OWNS": 0.06
"step shown apart: yes & says PERIOD": 0.17
"step shown apart: yes & says STOP": 0.15
"step shown apart: yes & says THINGS things": 0.07
"step shown apart: yes & says TOGETHER": -0.05
"step shown apart: yes & says another is plain": 0.10
"step shown apart: yes & says no reading is clear": -0.11
"step shown apart: yes & says partial": -0.09
"step shown apart: yes & says whole": 0.11
"step sorts by the group, as usual": -0.22
"step sorts by the group: no": -0.07
"step swaps a condition, as usual": -0.12
"step swaps a condition, unusually": 0.17
"step swaps a condition: no": -0.12
"step swaps a condition: no & says COMMA": 0.06
"step swaps a condition: no & says COND Among": -0.07
"step swaps a condition: no & says INSTEAD": -0.04
"step swaps a condition: no & says OPERATOR": 0.05
"step swaps a condition: no & says OWNS": 0.06
"step swaps a condition: no & says STOP": -0.04
"step swaps a condition: no & says whole": -0.06
"step swaps a condition: yes": 0.17
"step swaps a condition: yes & says COND Among": 0.06
"step swaps a condition: yes & says STOP": 0.07
"step swaps a condition: yes & says VALUE": 0.06
"step taken over events, as usual": 0.14
"step taken over events: yes": 0.14
"step taken over events: yes & says AND": 0.05
"step taken over events: yes & says AVERAGED": 0.09
"step taken over events: yes & says COMMA": -0.04
"step taken over events: yes & says EACH": -0.12
"step taken over events: yes & says FILLER": -0.06
"step taken over events: yes & says HOW_MANY": 0.09
"step taken over events: yes & says HOW_MUCH": -0.05
"step taken over events: yes & says HOW_MUCH money": -0.05
"step taken over events: yes & says MEASURE": 0.06
"step taken over events: yes & says MEASURE Loose": 0.12
"step taken over events: yes & says MEASURE Summary": -0.08
"step taken over events: yes & says NOUN": 0.05
"step taken over events: yes & says PER": 0.11
"step taken over events: yes & says THINGS events": -0.06
"step taken over events: yes & says whole": 0.04
"step taken over groups, as usual": 0.15
"step taken over groups: no": -0.34
"step taken over groups: no & says AVERAGED": -0.10
"step taken over groups: no & says BE": -0.07
"step taken over groups: no & says CLASSIFIER": -0.14
"step taken over groups: no & says DO": -0.05
"step taken over groups: no & says FUNCTION": -0.12
"step taken over groups: no & says FUNCTION sum": -0.05
"step taken over groups: no & says GROUP each a column": -0.11
"step taken over groups: no & says GROUP each things": 0.09
"step taken over groups: no & says HAVE": -0.04
"step taken over groups: no & says HOW_MANY": -0.10
"step taken over groups: no & says MEASURE Summary": 0.11
"step taken over groups: no & says MOST": -0.06
"step taken over groups: no & says NOUN": -0.06
"step taken over groups: no & says OWNS": -0.05
"step taken over groups: no & says PER": -0.08
"step taken over groups: no & says PERIOD": 0.06
"step taken over groups: no & says RANK most by": -0.05
"step taken over groups: no & says it is plain": -0.06
"step taken over groups: no & says partial": -0.10
"step taken over groups: yes": 0.46
"step taken over groups: yes & says AVERAGED": 0.06
"step taken over groups: yes & says BE": 0.09
"step taken over groups: yes & says CLASSIFIER": 0.06
"step taken over groups: yes & says COMMA": 0.09
"step taken over groups: yes & says COND During": 0.15
"step taken over groups: yes & says DO": 0.06
"step taken over groups: yes & says DO ": 0.06
"step taken over groups: yes & says EACH": -0.05
"step taken over groups: yes & says FILLER": 0.10
"step taken over groups: yes & says FUNCTION": 0.08
"step taken over groups: yes & says FUNCTION avg": 0.06
"step taken over groups: yes & says FUNCTION sum": 0.06
"step taken over groups: yes & says GRAIN": -0.06
"step taken over groups: yes & says HOW_MANY": 0.10
"step taken over groups: yes & says MEASURE Summary": -0.06
"step taken over groups: yes & says NOUN": 0.09
"step taken over groups: yes & says PERIOD": 0.15
"step taken over groups: yes & says STOP": 0.07
"step taken over groups: yes & says no reading is clear": 0.09
"step taken over groups: yes & says partial": 0.13
"step tests a quantity of their own, as usual": -0.08
"step tests a quantity of their own, unusually": 0.59
"step tests a quantity of their own: no": 0.28
"step tests a quantity of their own: no & says ASKED things": 0.04
"step tests a quantity of their own: no & says BE": 0.06
"step tests a quantity of their own: no & says COND During": -0.07
"step tests a quantity of their own: no & says COND bound on Some": 0.10
"step tests a quantity of their own: no & says DO ": -0.07
"step tests a quantity of their own: no & says FILLER": -0.10
"step tests a quantity of their own: no & says HOW_MANY": -0.05
"step tests a quantity of their own: no & says MORE": 0.05
"step tests a quantity of their own: no & says NOUN": 0.10
"step tests a quantity of their own: no & says NUMBER": 0.09
"step tests a quantity of their own: no & says OF": -0.05
"step tests a quantity of their own: no & says OR_MORE": 0.05
"step tests a quantity of their own: no & says PERIOD": -0.08
"step tests a quantity of their own: no & says STOP": 0.06
"step tests a quantity of their own: no & says WHICH": 0.11
"step tests a quantity of their own: no & says no reading is clear": 0.09
"step tests a quantity of their own: no & says whole": 0.05
"step tests a quantity of their own: yes": 0.24
"step tests a quantity of their own: yes & says ASKED things": 0.08
"step tests a quantity of their own: yes & says COND Among": -0.07
"step tests a quantity of their own: yes & says FILLER": 0.07
"step tests a quantity of their own: yes & says HOW_MANY": -0.04
"step tests a quantity of their own: yes & says MEASURE": 0.21
"step tests a quantity of their own: yes & says MEASURE Loose": 0.27
"step tests a quantity of their own: yes & says MEASURE count of things": -0.05
"step tests a quantity of their own: yes & says MORE": 0.07
"step tests a quantity of their own: yes & says NOUN": 0.08
"step tests a quantity of their own: yes & says NUMBER": 0.10
"step tests a quantity of their own: yes & says OF": 0.08
"step tests a quantity of their own: yes & says STOP": 0.12
"step tests a quantity of their own: yes & says THAN": 0.07
"step tests a quantity of their own: yes & says THESE": 0.05
"step tests a quantity of their own: yes & says THINGS things": 0.09
"step tests a quantity of their own: yes & says VALUE": -0.07
"step tests a quantity of their own: yes & says WHICH": 0.10
"step tests a quantity of their own: yes & says another is clear": 0.14
"step tests a quantity of their own: yes & says another is plain": 0.10
"step tests a quantity of their own: yes & says it is plain": 0.07
"step tests a quantity of their own: yes & says no reading is clear": -0.21
"step tests a quantity of their own: yes & says partial": -0.14
"step tests a quantity of their own: yes & says whole": 0.20
"step tests the groups, as usual": -0.07
"step tests the groups, unusually": -0.10
"step tests the groups: no": -0.10
"step tests the groups: no & says partial": -0.05
"step tests the groups: yes": -0.07
"step tests the groups: yes & says DO": -0.08
"step tests the groups: yes & says DO ": -0.08
"step tests the groups: yes & says FUNCTION avg": 0.06
"step tests the groups: yes & says HAVE": -0.06
"step tests the groups: yes & says IN": 0.05
"step tests the groups: yes & says MEASURE": -0.11
"step tests the groups: yes & says MORE": -0.06
"step tests the groups: yes & says NUMBER": -0.05
"step tests the groups: yes & says OF": 0.06
"step tests the groups: yes & says ONLY": 0.05
"step tests the groups: yes & says OPERATOR": 0.05
"step tests the groups: yes & says PERCENT": -0.04
"step tests the groups: yes & says THAN": -0.11
"step tests the groups: yes & says THESE": 0.05
"step tests the groups: yes & says THINGS a column": 0.06
"step tests the groups: yes & says WHICH": -0.08
"step tests the groups: yes & says another is plain": -0.05
"step tests the groups: yes & says it is plain": 0.05
"step tests the groups: yes & says whole": -0.06
"step tests their totals, as usual": 0.28
"step tests their totals, unusually": -0.60
"step tests their totals: no": -0.22
"step tests their totals: no & says ASKED things": 0.04
"step tests their totals: no & says BE": 0.11
"step tests their totals: no & says CLASSIFIER": -0.08
"step tests their totals: no & says DO": -0.13
"step tests their totals: no & says DO ": -0.11
"step tests their totals: no & says EACH": 0.10
"step tests their totals: no & says FILLER": -0.16
"step tests their totals: no & says HAVE": -0.07
"step tests their totals: no & says HOW_MANY": -0.10
"step tests their totals: no & says IN": 0.10
"step tests their totals: no & says MEASURE": -0.05
"step tests their totals: no & says MEASURE_UNIT": 0.05
"step tests their totals: no & says OPERATOR": -0.10
"step tests their totals: no & says OWNS": -0.06
"step tests their totals: no & says PERIOD": -0.08
"step tests their totals: no & says THINGS events": -0.04
"step tests their totals: no & says THINGS these a pronoun": -0.05
"step tests their totals: no & says THINGS unnamed": -0.05
"step tests their totals: no & says TOGETHER": -0.04
"step tests their totals: no & says UNIT": -0.07
"step tests their totals: no & says another is clear": 0.05
"step tests their totals: no & says another is plain": -0.08
"step tests their totals: no & says whole": -0.08
"step tests their totals: yes": -0.09
"step tests their totals: yes & says ALL": 0.05
"step tests their totals: yes & says ASKED things": -0.07
"step tests their totals: yes & says CHANGED": -0.07
"step tests their totals: yes & says CLASSIFIER": -0.05
"step tests their totals: yes & says COMMA": -0.07
"step tests their totals: yes & says COND Among": -0.07
"step tests their totals: yes & says COND bound on Loose": 0.10
"step tests their totals: yes & says COND bound on Metric": 0.07
"step tests their totals: yes & says COND bound on Some": -0.24
"step tests their totals: yes & says DESCRIBED": 0.08
"step tests their totals: yes & says DO": -0.06
"step tests their totals: yes & says DO ": -0.10
"step tests their totals: yes & says FILLER": -0.21
"step tests their totals: yes & says GRAIN": -0.07
"step tests their totals: yes & says GRAINS": 0.04
"step tests their totals: yes & says IN": -0.11
"step tests their totals: yes & says MEASURE": 0.07
"step tests their totals: yes & says MEASURE Loose": 0.04
"step tests their totals: yes & says MEASURE count of events": 0.09
"step tests their totals: yes & says MEASURE count of things": 0.05
"step tests their totals: yes & says MORE": -0.06
"step tests their totals: yes & says MOST": -0.07
"step tests their totals: yes & says NUMBER": -0.21
"step tests their totals: yes & says OF": -0.11
"step tests their totals: yes & says OPERATOR": 0.07
"step tests their totals: yes & says OR_MORE": -0.05
"step tests their totals: yes & says OWNS": 0.08
"step tests their totals: yes & says PEOPLE": -0.05
"step tests their totals: yes & says PERIOD": 0.07
"step tests their totals: yes & says THAN": -0.07
"step tests their totals: yes & says THESE": -0.05
"step tests their totals: yes & says THINGS events": -0.11
"step tests their totals: yes & says THINGS unnamed": 0.05
"step tests their totals: yes & says TO": -0.07
"step tests their totals: yes & says TOGETHER": 0.11
"step tests their totals: yes & says VALUE": -0.06
"step tests their totals: yes & says WHOLE": 0.05
"step tests their totals: yes & says another is clear": 0.04
"step tests their totals: yes & says no reading is clear": -0.10
"step tests their totals: yes & says partial": -0.20
"step tests their totals: yes & says whole": 0.18
"step the difference of two measures, as usual": -0.23
"step the difference of two measures: yes": -0.23
"step the difference of two measures: yes & says CHANGED": -0.06
"step the difference of two measures: yes & says FILLER": -0.04
"step the difference of two measures: yes & says MEASURE": -0.04
"step the difference of two measures: yes & says NOUN": -0.05
"step the difference of two measures: yes & says no reading is clear": -0.06
"step the difference of two measures: yes & says whole": -0.05
"step the list may grow, as usual": -0.06
"step the list may grow, unusually": 0.08
"step the list may grow: no & says ALL": 0.05
"step the list may grow: no & says ALSO": -0.06
"step the list may grow: no & says ASKED these a pronoun": -0.09
"step the list may grow: no & says BE": 0.11
"step the list may grow: no & says CLASSIFIER": 0.10
"step the list may grow: no & says COMMA": 0.13
"step the list may grow: no & says COND": 0.15
"step the list may grow: no & says COND Among": -0.09
"step the list may grow: no & says COND During": 0.10
"step the list may grow: no & says COND Lacking": 0.10
"step the list may grow: no & says EACH": -0.05
"step the list may grow: no & says FILLER": -0.28
"step the list may grow: no & says GRAIN": -0.05
"step the list may grow: no & says GROUP each a column": -0.04
"step the list may grow: no & says GROUP these each a pronoun": -0.05
"step the list may grow: no & says HAVE": -0.20
"step the list may grow: no & says HOW_MANY": 0.14
"step the list may grow: no & says HOW_MUCH": -0.06
"step the list may grow: no & says IN": 0.14
"step the list may grow: no & says MEASURE": -0.15
"step the list may grow: no & says NOUN": -0.07
"step the list may grow: no & says OF": -0.21
"step the list may grow: no & says OWNS": 0.18
"step the list may grow: no & says PEOPLE": 0.04
"step the list may grow: no & says PERIOD": 0.21
"step the list may grow: no & says STOP": -0.07
"step the list may grow: no & says THAT": -0.09
"step the list may grow: no & says THESE": -0.04
"step the list may grow: no & says THEY": 0.15
"step the list may grow: no & says THINGS": -0.13
"step the list may grow: no & says THINGS events": -0.09
"step the list may grow: no & says THINGS original a pronoun": -0.10
"step the list may grow: no & says THINGS these a pronoun": 0.16
"step the list may grow: no & says THINGS these things": 0.13
"step the list may grow: no & says TOGETHER": 0.06
"step the list may grow: no & says WHICH": -0.10
"step the list may grow: no & says another is clear": -0.05
"step the list may grow: no & says another is plain": -0.08
"step the list may grow: no & says it is clear": -0.05
"step the list may grow: no & says it is plain": 0.14
"step the list may grow: no & says partial": 0.07
"step the list may grow: no & says whole": -0.07
"step the list may grow: yes & says ALSO": -0.07
"step the list may grow: yes & says ASKED these a pronoun": 0.10
"step the list may grow: yes & says BE": -0.06
"step the list may grow: yes & says COMMA": -0.14
"step the list may grow: yes & says COND During": -0.04
"step the list may grow: yes & says COND bound on Loose": 0.08
"step the list may grow: yes & says COND bound on Some": -0.04
"step the list may grow: yes & says DO ": 0.04
"step the list may grow: yes & says FILLER": 0.16
"step the list may grow: yes & says GROUP these each things": -0.05
"step the list may grow: yes & says HAVE": 0.16
"step the list may grow: yes & says IN": -0.19
"step the list may grow: yes & says INSTEAD": 0.07
"step the list may grow: yes & says MEASURE": 0.20
"step the list may grow: yes & says MEASURE Metric": 0.06
"step the list may grow: yes & says MEASURE Narrowed": 0.06
"step the list may grow: yes & says MOST": -0.05
"step the list may grow: yes & says NOUN": -0.07
"step the list may grow: yes & says OF": 0.06
"step the list may grow: yes & says OPERATOR": 0.05
"step the list may grow: yes & says OWNS": -0.09
"step the list may grow: yes & says PERIOD": -0.18
"step the list may grow: yes & says RANK most": -0.04
"step the list may grow: yes & says STOP": 0.09
"step the list may grow: yes & says THEY": -0.08
"step the list may grow: yes & says THINGS": 0.05
"step the list may grow: yes & says THINGS original a pronoun": 0.05
"step the list may grow: yes & says VALUE": 0.05
"step the list may grow: yes & says WHAT": 0.04
"step the list may grow: yes & says another is plain": 0.06
"step the list may grow: yes & says it is plain": -0.05
"step the list may grow: yes & says partial": -0.12
"step the list may grow: yes & says whole": 0.12
"step the part: none": 0.26
"step the part: none & says BE": -0.08
"step the part: none & says COMMA": -0.05
"step the part: none & says COND": 0.04
"step the part: none & says COND Among": -0.08
"step the part: none & says COND Meets": -0.06
"step the part: none & says EACH": 0.04
"step the part: none & says FILLER": 0.05
"step the part: none & says HAVE": -0.06
"step the part: none & says MEASURE Narrowed": 0.11
"step the part: none & says NOUN": 0.06
"step the part: none & says NUMBER": 0.08
"step the part: none & says OPENING": 0.04
"step the part: none & says OWNS": 0.09
"step the part: none & says PERIOD": -0.10
"step the part: none & says SHARE": 0.07
"step the part: none & says STOP": -0.14
"step the part: none & says THINGS a column": 0.05
"step the part: none & says THINGS events": -0.04
"step the part: none & says THINGS things": 0.06
"step the part: none & says TOGETHER": -0.06
"step the part: none & says WHAT": -0.14
"step the part: none & says another is plain": 0.13
"step the part: none & says whole": 0.10
"step the part: the last": -0.14
"step the part: the last & says AMONG": -0.14
"step the part: the last & says COND Meets": 0.07
"step the part: the last & says COND bound on Some": 0.06
"step the part: the last & says DO": -0.04
"step the part: the last & says DO ": -0.04
"step the part: the last & says EACH": -0.08
"step the part: the last & says GROUP each a column": -0.06
"step the part: the last & says HAVE": -0.05
"step the part: the last & says MEASURE": -0.18
"step the part: the last & says MEASURE Narrowed": -0.21
"step the part: the last & says NOUN": 0.10
"step the part: the last & says NUMBER": -0.05
"step the part: the last & says OPENING": -0.13
"step the part: the last & says OPERATOR": 0.04
"step the part: the last & says OWNS": -0.11
"step the part: the last & says STOP": 0.22
"step the part: the last & says THAT": 0.05
"step the part: the last & says THINGS a column": -0.07
"step the part: the last & says THINGS events": 0.11
"step the part: the last & says THINGS these a pronoun": -0.06
"step the part: the last & says TOGETHER": 0.05
"step the part: the last & says VALUE": -0.13
"step the part: the last & says WHAT": 0.05
"step the part: the last & says another is plain": -0.07
"step the part: the last & says no reading is clear": 0.09
"step the part: the last & says partial": 0.04
"step the part: the last & says whole": -0.08
"step the selection, as usual": 0.27
"step the selection: divides": -0.17
"step the selection: divides & says AND": 0.07
"step the selection: divides & says BY": -0.06
"step the selection: divides & says DO": -0.07
"step the selection: divides & says DO ": -0.05
"step the selection: divides & says GRAIN": 0.07
"step the selection: divides & says GROUP a column": -0.08
"step the selection: divides & says MOST": -0.05
"step the selection: divides & says OFTEN": -0.05
"step the selection: divides & says OPENING": 0.07
"step the selection: divides & says OWNS": 0.11
"step the selection: divides & says PER": -0.09
"step the selection: divides & says RANK most": -0.05
"step the selection: divides & says STOP": -0.05
"step the selection: divides & says THAT": 0.08
"step the selection: divides & says THINGS that a time": 0.06
"step the selection: divides & says another is plain": -0.07
"step the selection: divides & says no reading is clear": -0.05
"step the selection: divides & says partial": -0.07
"step the selection: ends": 0.14
"step the selection: ends & says FILLER": 0.07
"step the selection: ends & says NOUN": 0.09
"step the selection: ends & says THESE": 0.07
"step the selection: ends & says WHICH": 0.06
"step the selection: takes over": 0.25
"step the selection: takes over & says ALSO": -0.04
"step the selection: takes over & says AND": 0.14
"step the selection: takes over & says BY": -0.05
"step the selection: takes over & says DO ": -0.06
"step the selection: takes over & says FILLER": 0.09
"step the selection: takes over & says GRAIN": 0.05
"step the selection: takes over & says IT": -0.07
"step the selection: takes over & says STOP": -0.06
"step the selection: takes over & says no reading is clear": 0.10
"step the selection: takes over & says partial": 0.06
"step the whole is wider, as usual": -0.06
"step the whole is wider: yes": -0.06
"step the whole is wider: yes & says FILLER": -0.06
"step the whole is wider: yes & says IT": -0.05
"step these are the part, as usual": 0.23
"step these are the part, unusually": -0.15
"step these are the part: no": -0.15
"step these are the part: yes": 0.23
"step these are the part: yes & says NOUN": 0.05
"step these are the part: yes & says no reading is clear": 0.04
"step these are the part: yes & says whole": 0.06
"step these keep their question, as usual": 0.07
"step these keep their question, unusually": -0.10
"step these keep their question: no": 0.30
"step these keep their question: no & says AGAIN": -0.06
"step these keep their question: no & says AGAINST During": -0.08
"step these keep their question: no & says ALL": 0.04
"step these keep their question: no & says ALSO": 0.06
"step these keep their question: no & says AND": -0.05
"step these keep their question: no & says ASKED a column": 0.05
"step these keep their question: no & says ASKED a time": -0.08
"step these keep their question: no & says ASKED events": -0.05
"step these keep their question: no & says ASKED things": 0.06
"step these keep their question: no & says BE": 0.10
"step these keep their question: no & says BOTH": -0.06
"step these keep their question: no & says BY": -0.15
"step these keep their question: no & says COMMA": -0.12
"step these keep their question: no & says COND": -0.15
"step these keep their question: no & says COND During": 0.05
"step these keep their question: no & says COND Happened": 0.08
"step these keep their question: no & says COND Lacking": -0.14
"step these keep their question: no & says COND bound on Count": -0.07
"step these keep their question: no & says COND bound on Loose": 0.09
"step these keep their question: no & says COND bound on Some": 0.08
"step these keep their question: no & says COUNT": -0.09
"step these keep their question: no & says DISTINCT": 0.11
"step these keep their question: no & says DO": 0.08
"step these keep their question: no & says DO money": 0.12
"step these keep their question: no & says DO trade": -0.04
"step these keep their question: no & says EVENT": 0.06
"step these keep their question: no & says FROM": 0.05
"step these keep their question: no & says FUNCTION": 0.06
"step these keep their question: no & says GROUP each a time": 0.12
"step these keep their question: no & says GROUP each things": 0.04
"step these keep their question: no & says HAVE": 0.08
"step these keep their question: no & says HOW_MANY": -0.09
"step these keep their question: no & says HOW_MUCH": 0.08
"step these keep their question: no & says IN": 0.09
"step these keep their question: no & says INSTEAD": -0.09
"step these keep their question: no & says IT": 0.09
"step these keep their question: no & says ITS": 0.15
"step these keep their question: no & says MEASURE Metric": 0.06
"step these keep their question: no & says MEASURE Narrowed": -0.07
"step these keep their question: no & says MEASURE Some": 0.10
"step these keep their question: no & says MEASURE count of a column": -0.05
"step these keep their question: no & says MEASURE count of events": 0.05
"step these keep their question: no & says MEASURE count of things": -0.10
"step these keep their question: no & says MEASURE count of unnamed": 0.14
"step these keep their question: no & says MOST": 0.06
"step these keep their question: no & says NO": -0.09
"step these keep their question: no & says OFTEN": 0.10
"step these keep their question: no & says ONLY": -0.12
"step these keep their question: no & says OPERATOR": -0.08
"step these keep their question: no & says OWNS": 0.12
"step these keep their question: no & says PER": 0.10
"step these keep their question: no & says RANK sort": 0.06
"step these keep their question: no & says RANK top n": -0.05
"step these keep their question: no & says REGULARLY": 0.08
"step these keep their question: no & says REST": -0.06
"step these keep their question: no & says SAME_PERIOD": -0.04
"step these keep their question: no & says SHARE": -0.08
"step these keep their question: no & says SHOW": -0.04
"step these keep their question: no & says SORT": 0.07
"step these keep their question: no & says THAT": 0.08
"step these keep their question: no & says THEIR": -0.08
"step these keep their question: no & says THESE": 0.13
"step these keep their question: no & says THEY": -0.05
"step these keep their question: no & says THINGS a column": -0.16
"step these keep their question: no & says THINGS all a column": 0.05
"step these keep their question: no & says THINGS original a pronoun": -0.06
"step these keep their question: no & says THINGS that a pronoun": 0.16
"step these keep their question: no & says THINGS that a time": 0.05
"step these keep their question: no & says THINGS that things": -0.07
"step these keep their question: no & says THINGS their a pronoun": -0.07
"step these keep their question: no & says THINGS these a column": 0.05
"step these keep their question: no & says THINGS these a pronoun": 0.05
"step these keep their question: no & says THINGS things": -0.04
"step these keep their question: no & says TO": -0.07
"step these keep their question: no & says TOP": -0.05
"step these keep their question: no & says VALUE": -0.10
"step these keep their question: no & says WHAT": 0.12
"step these keep their question: no & says WHO": 0.06
"step these keep their question: no & says WHOLE": 0.06
"step these keep their question: no & says another is plain": -0.08
"step these keep their question: no & says it is plain": -0.08
"step these keep their question: no & says no reading is clear": 0.20
"step these keep their question: yes": -0.33
"step these keep their question: yes & says AGAIN": 0.06
"step these keep their question: yes & says ALL": 0.14
"step these keep their question: yes & says ALSO": -0.07
"step these keep their question: yes & says AND": -0.12
"step these keep their question: yes & says ASKED a time": -0.07
"step these keep their question: yes & says ASKED these a pronoun": -0.04
"step these keep their question: yes & says ASKED things": 0.10
"step these keep their question: yes & says BE": -0.14
"step these keep their question: yes & says CLASSIFIER": -0.14
"step these keep their question: yes & says COMMA": -0.10
"step these keep their question: yes & says COND": 0.14
"step these keep their question: yes & says COND Among": -0.12
"step these keep their question: yes & says COND Lacking": 0.07
"step these keep their question: yes & says COND bound on Loose": 0.05
"step these keep their question: yes & says COUNT": 0.05
"step these keep their question: yes & says DO": 0.10
"step these keep their question: yes & says DO ": 0.10
"step these keep their question: yes & says DO money": -0.06
"step these keep their question: yes & says DO trade": 0.07
"step these keep their question: yes & says EACH": 0.16
"step these keep their question: yes & says FILLER": 0.12
"step these keep their question: yes & says FUNCTION": -0.07
"step these keep their question: yes & says FUNCTION sum": -0.09
"step these keep their question: yes & says GRAINS": 0.06
"step these keep their question: yes & says GROUP each a time": -0.07
"step these keep their question: yes & says GROUP each things": -0.06
"step these keep their question: yes & says GROUP these each a pronoun": 0.09
"step these keep their question: yes & says HOW_MANY": 0.15
"step these keep their question: yes & says HOW_MUCH money": -0.06
"step these keep their question: yes & says IN": -0.12
"step these keep their question: yes & says IT": 0.06
"step these keep their question: yes & says ITS": -0.11
"step these keep their question: yes & says LIST": 0.05
"step these keep their question: yes & says MEASURE": 0.14
"step these keep their question: yes & says MEASURE Some": -0.08
"step these keep their question: yes & says MEASURE count of these a pronoun": 0.07
"step these keep their question: yes & says MORE": 0.08
"step these keep their question: yes & says NOUN": -0.12
"step these keep their question: yes & says ONLY": 0.07
"step these keep their question: yes & says OPENING": -0.05
"step these keep their question: yes & says ORDINAL": -0.09
"step these keep their question: yes & says OWNS": -0.10
"step these keep their question: yes & says PER": -0.04
"step these keep their question: yes & says RANK most by": 0.05
"step these keep their question: yes & says SHARE": 0.04
"step these keep their question: yes & says SHOW": 0.06
"step these keep their question: yes & says STOP": 0.15
"step these keep their question: yes & says THAN": 0.09
"step these keep their question: yes & says THAT": -0.22
"step these keep their question: yes & says THEIR": 0.11
"step these keep their question: yes & says THEY": 0.16
"step these keep their question: yes & says THINGS that a column": -0.08
"step these keep their question: yes & says THINGS that a pronoun": -0.18
"step these keep their question: yes & says THINGS their a pronoun": 0.11
"step these keep their question: yes & says THINGS these a pronoun": -0.05
"step these keep their question: yes & says THINGS unnamed": -0.05
"step these keep their question: yes & says TIME": -0.07
"step these keep their question: yes & says TO": 0.06
"step these keep their question: yes & says TOGETHER": -0.11
"step these keep their question: yes & says TOP": 0.05
"step these keep their question: yes & says TOTAL": -0.05
"step these keep their question: yes & says WHAT": -0.09
"step these keep their question: yes & says WHEN": -0.06
"step these keep their question: yes & says WHICH": 0.12
"step these keep their question: yes & says WHO": -0.06
"step these keep their question: yes & says WHOLE": -0.07
"step these keep their question: yes & says another is clear": -0.14
"step these keep their question: yes & says another is plain": 0.13
"step these keep their question: yes & says it is clear": -0.07
"step these keep their question: yes & says whole": -0.07
"step they are, as usual": 0.14
"step they are: 0": 0.14
"step they are: 0 & says AND": 0.06
"step they are: 0 & says ASKED things": -0.07
"step they are: 0 & says BASIS Metric": 0.13
"step they are: 0 & says BE": -0.10
"step they are: 0 & says BOTH": 0.04
"step they are: 0 & says BY": 0.12
"step they are: 0 & says CHANGE": 0.08
"step they are: 0 & says CHANGED": 0.06
"step they are: 0 & says CLASSIFIER": -0.21
"step they are: 0 & says COMMA": 0.09
"step they are: 0 & says COND": 0.09
"step they are: 0 & says COND Among": 0.05
"step they are: 0 & says COND During": -0.12
"step they are: 0 & says COND Meets": 0.08
"step they are: 0 & says COUNT": -0.09
"step they are: 0 & says DO": -0.07
"step they are: 0 & says EACH": 0.22
"step they are: 0 & says EVENT": 0.07
"step they are: 0 & says FILLER": -0.12
"step they are: 0 & says FUNCTION avg": -0.06
"step they are: 0 & says FUNCTION sum": 0.05
"step they are: 0 & says GRAIN": 0.11
"step they are: 0 & says GROUP these each a pronoun": -0.09
"step they are: 0 & says HAVE": -0.06
"step they are: 0 & says IT": 0.12
"step they are: 0 & says MEASURE": -0.15
"step they are: 0 & says MEASURE Narrowed": -0.04
"step they are: 0 & says MEASURE count of things": 0.04
"step they are: 0 & says MORE": -0.04
"step they are: 0 & says MOST": -0.16
"step they are: 0 & says NOUN": 0.14
"step they are: 0 & says NUMBER": -0.05
"step they are: 0 & says ONES": -0.11
"step they are: 0 & says OWNS": -0.10
"step they are: 0 & says PER": -0.10
"step they are: 0 & says PERIOD": -0.05
"step they are: 0 & says RANK most by": -0.04
"step they are: 0 & says REST": -0.06
"step they are: 0 & says SHARE": 0.05
"step they are: 0 & says SHOW": -0.05
"step they are: 0 & says SORT": -0.04
"step they are: 0 & says STOP": 0.08
"step they are: 0 & says THAN": -0.05
"step they are: 0 & says THAT": -0.07
"step they are: 0 & says THEIR": -0.04
"step they are: 0 & says THESE": 0.04
"step they are: 0 & says THINGS that a pronoun": -0.10
"step they are: 0 & says THINGS their a pronoun": -0.05
"step they are: 0 & says THINGS things": 0.09
"step they are: 0 & says TOP": 0.10
"step they are: 0 & says WHAT": 0.19
"step they are: 0 & says WHICH": -0.08
"step they are: 0 & says WHO": -0.09
"step they are: 0 & says another is clear": -0.06
"step they are: 0 & says another is plain": 0.22
"step they are: 0 & says no reading is clear": -0.04
"step they are: 1": 0.29
"step they are: 1 & says AND": -0.05
"step they are: 1 & says ASKED these a pronoun": -0.06
"step they are: 1 & says BE": 0.09
"step they are: 1 & says BY": 0.10
"step they are: 1 & says CHANGE": 0.06
"step they are: 1 & says CHANGED": 0.06
"step they are: 1 & says CLASSIFIER": 0.09
"step they are: 1 & says EACH": 0.09
"step they are: 1 & says FILLER": 0.16
"step they are: 1 & says FUNCTION avg": 0.04
"step they are: 1 & says GRAIN": -0.04
"step they are: 1 & says GROUP these each a pronoun": 0.05
"step they are: 1 & says HOW_MUCH": 0.04
"step they are: 1 & says IN": -0.05
"step they are: 1 & says MEASURE": 0.12
"step they are: 1 & says MEASURE Loose": 0.05
"step they are: 1 & says MEASURE Summary": 0.05
"step they are: 1 & says MOST": 0.08
"step they are: 1 & says NOUN": -0.07
"step they are: 1 & says NUMBER": -0.07
"step they are: 1 & says OF": -0.09
"step they are: 1 & says PER": 0.07
"step they are: 1 & says PERIOD": 0.06
"step they are: 1 & says RANK most by": 0.06
"step they are: 1 & says STOP": 0.06
"step they are: 1 & says THESE": -0.05
"step they are: 1 & says VALUE": 0.05
"step they are: 1 & says another is clear": 0.05
"step they are: 2": -0.23
"step they are: 2 & says BE": -0.09
"step they are: 2 & says BY": -0.06
"step they are: 2 & says CHANGE": -0.06
"step they are: 2 & says CHANGED": -0.06
"step they are: 2 & says CLASSIFIER": 0.05
"step they are: 2 & says COMMA": 0.05
"step they are: 2 & says EACH": -0.09
"step they are: 2 & says MEASURE Summary": -0.06
"step they are: 2 & says OWNS": 0.04
"step they are: 2 & says PERIOD": -0.06
"step they are: 2 & says SHARE": -0.06
"step they are: 2 & says STOP": -0.09
"step they are: 2 & says THINGS these a pronoun": 0.05
"step they are: 2 & says WHAT": -0.07
"step they, unusually": -0.24
"step they: 0 & says AND": 0.06
"step they: 0 & says ASKED things": -0.08
"step they: 0 & says BE": -0.06
"step they: 0 & says CLASSIFIER": -0.14
"step they: 0 & says COMMA": -0.07
"step they: 0 & says DO": -0.05
"step they: 0 & says DO ": -0.08
"step they: 0 & says FILLER": 0.07
"step they: 0 & says HOW_MANY": -0.21
"step they: 0 & says IN": 0.13
"step they: 0 & says IT": -0.05
"step they: 0 & says MEASURE": 0.07
"step they: 0 & says MEASURE Metric": 0.09
"step they: 0 & says MOST": 0.04
"step they: 0 & says NUMBER": -0.08
"step they: 0 & says OPENING": 0.05
"step they: 0 & says OWNS": 0.06
"step they: 0 & says PERIOD": -0.14
"step they: 0 & says RANK most": 0.04
"step they: 0 & says STOP": 0.08
"step they: 0 & says THEY": 0.07
"step they: 0 & says THINGS that a pronoun": -0.05
"step they: 0 & says THINGS these a pronoun": 0.07
"step they: 0 & says THINGS things": 0.15
"step they: 0 & says TOGETHER": -0.06
"step they: 0 & says WHAT": 0.15
"step they: 0 & says partial": 0.05
"step they: 0 & says whole": -0.07
"step they: 1 & says FILLER": -0.05
"step they: 1 & says NOUN": -0.05
"step they: 1 & says STOP": -0.05
"step they: 1 & says THEY": 0.04
"step they: 2": -0.15
"step they: 2 & says CLASSIFIER": 0.09
"step they: 2 & says EACH": 0.05
"step they: 2 & says HOW_MANY": 0.11
"step they: 2 & says MEASURE Loose": 0.08
"step they: 2 & says NOUN": -0.06
"step they: 2 & says PERIOD": 0.08
"step they: 2 & says STOP": -0.07
"step they: 2 & says THAT": 0.08
"step they: 2 & says THINGS things": -0.06
"step they: 2 & says WHAT": -0.08
"step they: 2 & says no reading is clear": -0.06
"step they: 2 & says whole": -0.06
"step those keep their question, as usual": -0.41
"step those keep their question, unusually": 0.68
"step those keep their question: no": 0.38
"step those keep their question: no & says AGAINST During": 0.07
"step those keep their question: no & says AMONG": -0.05
"step those keep their question: no & says ASKED a column": 0.05
"step those keep their question: no & says ASKED a time": 0.17
"step those keep their question: no & says ASKED unnamed": -0.05
"step those keep their question: no & says BASIS Metric": 0.06
"step those keep their question: no & says BE": 0.04
"step those keep their question: no & says BY": 0.08
"step those keep their question: no & says CHANGED": 0.06
"step those keep their question: no & says CLASSIFIER": 0.11
"step those keep their question: no & says COND": 0.28
"step those keep their question: no & says COND Among": -0.19
"step those keep their question: no & says COND Happened": 0.05
"step those keep their question: no & says COND Meets": 0.17
"step those keep their question: no & says COND bound on Some": -0.11
"step those keep their question: no & says DISTINCT": 0.05
"step those keep their question: no & says DO trade": -0.06
"step those keep their question: no & says EVENT": 0.14
"step those keep their question: no & says FILLER": 0.10
"step those keep their question: no & says FROM": 0.09
"step those keep their question: no & says FUNCTION avg": -0.10
"step those keep their question: no & says FUNCTION sum": 0.05
"step those keep their question: no & says GROUP a column": 0.10
"step those keep their question: no & says HAVE": -0.05
"step those keep their question: no & says LIST": 0.06
"step those keep their question: no & says MEASURE": -0.15
"step those keep their question: no & says MEASURE Loose": 0.04
"step those keep their question: no & says MEASURE Metric": 0.06
"step those keep their question: no & says MEASURE Narrowed": -0.04
"step those keep their question: no & says MEASURE Some": 0.06
"step those keep their question: no & says MEASURE count of events": -0.17
"step those keep their question: no & says MEASURE count of things": 0.06
"step those keep their question: no & says MEASURE count of unnamed": 0.05
"step those keep their question: no & says MORE": 0.05
"step those keep their question: no & says NUMBER": -0.06
"step those keep their question: no & says OFTEN": 0.08
"step those keep their question: no & says OPENING": -0.14
"step those keep their question: no & says OPERATOR": -0.07
"step those keep their question: no & says OWNS": -0.09
"step those keep their question: no & says PERIOD": 0.12
"step those keep their question: no & says RANK most": 0.11
"step those keep their question: no & says RANK sort": -0.08
"step those keep their question: no & says REST": -0.15
"step those keep their question: no & says SAME_PERIOD": 0.05
"step those keep their question: no & says SHARE": -0.07
"step those keep their question: no & says SORT": -0.09
"step those keep their question: no & says SPLIT": 0.08
"step those keep their question: no & says STOP": -0.16
"step those keep their question: no & says THAN": 0.07
"step those keep their question: no & says THEIR": 0.05
"step those keep their question: no & says THESE": -0.13
"step those keep their question: no & says THINGS events": 0.06
"step those keep their question: no & says THINGS rest a column": -0.04
"step those keep their question: no & says THINGS that a pronoun": -0.08
"step those keep their question: no & says THINGS that things": 0.10
"step those keep their question: no & says THINGS these a pronoun": -0.05
"step those keep their question: no & says TO": -0.05
"step those keep their question: no & says VALUE": -0.07
"step those keep their question: no & says WHAT": 0.13
"step those keep their question: no & says WHICH": -0.04
"step those keep their question: no & says WHO": -0.09
"step those keep their question: no & says WHOLE": -0.05
"step those keep their question: no & says another is plain": 0.18
"step those keep their question: no & says it is clear": 0.07
"step those keep their question: no & says it is plain": -0.08
"step those keep their question: no & says partial": -0.05
"step those keep their question: no & says whole": 0.15
"step those keep their question: yes": -0.15
"step those keep their question: yes & says ALL": -0.06
"step those keep their question: yes & says AND": 0.11
"step those keep their question: yes & says ASKED a column": -0.05
"step those keep their question: yes & says ASKED a time": -0.06
"step those keep their question: yes & says ASKED unnamed": -0.06
"step those keep their question: yes & says BOTH": -0.07
"step those keep their question: yes & says CHANGE": 0.10
"step those keep their question: yes & says CHANGED": 0.07
"step those keep their question: yes & says CLASSIFIER": -0.08
"step those keep their question: yes & says COND": -0.17
"step those keep their question: yes & says COND Among": 0.07
"step those keep their question: yes & says COND During": -0.11
"step those keep their question: yes & says COND Lacking": 0.05
"step those keep their question: yes & says COND Meets": -0.08
"step those keep their question: yes & says COND bound on Loose": 0.07
"step those keep their question: yes & says COUNT": -0.08
"step those keep their question: yes & says DISTINCT": -0.05
"step those keep their question: yes & says DO trade": 0.05
"step those keep their question: yes & says EACH": 0.05
"step those keep their question: yes & says FUNCTION sum": 0.05
"step those keep their question: yes & says GROUP a column": -0.06
"step those keep their question: yes & says GROUP each a column": 0.05
"step those keep their question: yes & says GROUP each a time": 0.04
"step those keep their question: yes & says GROUP these each a pronoun": -0.09
"step those keep their question: yes & says HOW_MANY": 0.05
"step those keep their question: yes & says IN": -0.15
"step those keep their question: yes & says INSTEAD": 0.07
"step those keep their question: yes & says IT": -0.12
"step those keep their question: yes & says LENGTH": 0.05
"step those keep their question: yes & says MEASURE": 0.09
"step those keep their question: yes & says MEASURE Loose": -0.04
"step those keep their question: yes & says MEASURE count of events": 0.08
"step those keep their question: yes & says MEASURE_UNIT": -0.05
"step those keep their question: yes & says MORE": 0.04
"step those keep their question: yes & says MOST": 0.04
"step those keep their question: yes & says NOUN": 0.12
"step those keep their question: yes & says NUMBER": 0.08
"step those keep their question: yes & says OF": 0.04
"step those keep their question: yes & says ONES": -0.08
"step those keep their question: yes & says ONLY": -0.06
"step those keep their question: yes & says OPENING": 0.05
"step those keep their question: yes & says PEOPLE": 0.04
"step those keep their question: yes & says PER": -0.05
"step those keep their question: yes & says RANK most by": 0.06
"step those keep their question: yes & says RANK sort": 0.05
"step those keep their question: yes & says REST": 0.11
"step those keep their question: yes & says SORT": 0.05
"step those keep their question: yes & says STOP": 0.08
"step those keep their question: yes & says THAN": -0.04
"step those keep their question: yes & says THAT": 0.05
"step those keep their question: yes & says THEIR": -0.07
"step those keep their question: yes & says THINGS a column": -0.04
"step those keep their question: yes & says THINGS a time": -0.07
"step those keep their question: yes & says THINGS events": -0.08
"step those keep their question: yes & says THINGS rest a column": 0.14
"step those keep their question: yes & says THINGS rest a pronoun": 0.05
"step those keep their question: yes & says THINGS that a column": 0.05
"step those keep their question: yes & says THINGS that things": -0.10
"step those keep their question: yes & says THINGS these a pronoun": 0.20
"step those keep their question: yes & says VALUE": -0.08
"step those keep their question: yes & says WHAT": -0.08
"step those keep their question: yes & says another is clear": -0.06
"step those keep their question: yes & says another is plain": 0.08
"step those keep their question: yes & says it is plain": -0.18
"step those keep their question: yes & says no reading is clear": 0.14
"step turns on a condition, unusually": -0.06
"step turns on a condition: 0 & says CLASSIFIER": 0.11
"step turns on a condition: 0 & says COMMA": -0.04
"step turns on a condition: 0 & says COND Among": -0.07
"step turns on a condition: 0 & says DO": 0.06
"step turns on a condition: 0 & says EACH": -0.10
"step turns on a condition: 0 & says FILLER": 0.15
"step turns on a condition: 0 & says FUNCTION": 0.05
"step turns on a condition: 0 & says FUNCTION sum": 0.12
"step turns on a condition: 0 & says GRAIN": 0.10
"step turns on a condition: 0 & says GROUP each a column": -0.05
"step turns on a condition: 0 & says HAVE": -0.09
"step turns on a condition: 0 & says HOW_MANY": -0.04
"step turns on a condition: 0 & says IN": 0.08
"step turns on a condition: 0 & says IT": 0.12
"step turns on a condition: 0 & says MEASURE": 0.09
"step turns on a condition: 0 & says MEASURE Metric": 0.06
"step turns on a condition: 0 & says MEASURE Narrowed": 0.04
"step turns on a condition: 0 & says NUMBER": 0.10
"step turns on a condition: 0 & says OPENING": 0.17
"step turns on a condition: 0 & says PERIOD": -0.07
"step turns on a condition: 0 & says REST": -0.06
"step turns on a condition: 0 & says SHARE": 0.08
"step turns on a condition: 0 & says THAT": 0.08
"step turns on a condition: 0 & says THESE": -0.09
"step turns on a condition: 0 & says THEY": 0.05
"step turns on a condition: 0 & says THINGS that a pronoun": -0.07
"step turns on a condition: 0 & says THINGS that a time": 0.11
"step turns on a condition: 0 & says THINGS things": -0.07
"step turns on a condition: 0 & says another is plain": 0.12
"step turns on a condition: 0 & says it is plain": -0.05
"step turns on a condition: 0 & says partial": -0.28
"step turns on a condition: 0 & says whole": 0.30
"step turns on a condition: 1": 0.11
"step turns on a condition: 1 & says ALL": 0.05
"step turns on a condition: 1 & says BE": -0.08
"step turns on a condition: 1 & says CLASSIFIER": -0.07
"step turns on a condition: 1 & says COMMA": 0.06
"step turns on a condition: 1 & says COND": 0.06
"step turns on a condition: 1 & says HOW_MANY": 0.05
"step turns on a condition: 1 & says IT": -0.05
"step turns on a condition: 1 & says MEASURE": -0.07
"step turns on a condition: 1 & says MEASURE Loose": -0.07
"step turns on a condition: 1 & says MEASURE Narrowed": 0.08
"step turns on a condition: 1 & says NUMBER": -0.07
"step turns on a condition: 1 & says OF": -0.04
"step turns on a condition: 1 & says OWNS": 0.16
"step turns on a condition: 1 & says THAT": -0.09
"step turns on a condition: 1 & says THINGS that a time": -0.06
"step turns on a condition: 1 & says VALUE": 0.07
"step turns on a condition: 1 & says WHAT": -0.09
"step turns on a condition: 1 & says partial": 0.18
"step turns on a condition: 1 & says whole": -0.16
"step turns on a condition: 2": -0.16
"step was never left out, as usual": -0.30
"step was never left out, unusually": 0.32
"step was never left out: no": -0.16
"step was never left out: no & says ALSO": -0.04
"step was never left out: no & says COMMA": -0.05
"step was never left out: no & says COND Among": -0.06
"step was never left out: no & says VALUE": -0.06
"step was never left out: no & says partial": -0.06
"step was never left out: yes": 0.19
"step was never left out: yes & says ALSO": 0.05
"step was never left out: yes & says COMMA": 0.08
"step was never left out: yes & says HOW_MANY": 0.04
"step was never left out: yes & says MEASURE": -0.05
"step was never left out: yes & says NOUN": 0.06
"step was never left out: yes & says VALUE": -0.06
"step was never left out: yes & says no reading is clear": 0.09
"step what is mentioned must exist, as usual": -0.30
"step what is mentioned must exist, unusually": -0.49
"step what is mentioned must exist: no": -0.74
"step what is mentioned must exist: no & says ALL": -0.06
"step what is mentioned must exist: no & says ASKED things": -0.05
"step what is mentioned must exist: no & says CLASSIFIER": -0.07
"step what is mentioned must exist: no & says COMMA": 0.06
"step what is mentioned must exist: no & says DISTINCT": -0.06
"step what is mentioned must exist: no & says FILLER": -0.08
"step what is mentioned must exist: no & says HAVE": -0.05
"step what is mentioned must exist: no & says IN": -0.07
"step what is mentioned must exist: no & says MEASURE": 0.07
"step what is mentioned must exist: no & says NOUN": -0.17
"step what is mentioned must exist: no & says OF": -0.05
"step what is mentioned must exist: no & says OWNS": -0.08
"step what is mentioned must exist: no & says STOP": -0.07
"step what is mentioned must exist: no & says THINGS things": -0.12
"step what is mentioned must exist: no & says WHICH": -0.07
"step what is mentioned must exist: no & says no reading is clear": -0.13
"step what is mentioned must exist: no & says partial": -0.11
"step what is mentioned must exist: no & says whole": -0.07
"step what is mentioned must exist: yes": -0.05
"step what is mentioned must exist: yes & says ASKED unnamed": -0.07
"step what is mentioned must exist: yes & says BE": -0.11
"step what is mentioned must exist: yes & says CLASSIFIER": 0.07
"step what is mentioned must exist: yes & says COMMA": -0.05
"step what is mentioned must exist: yes & says COND Among": 0.08
"step what is mentioned must exist: yes & says DISTINCT": 0.05
"step what is mentioned must exist: yes & says DO": -0.06
"step what is mentioned must exist: yes & says DO ": -0.05
"step what is mentioned must exist: yes & says HAVE": 0.17
"step what is mentioned must exist: yes & says IN": 0.05
"step what is mentioned must exist: yes & says MEASURE": -0.05
"step what is mentioned must exist: yes & says MEASURE count of things": -0.08
"step what is mentioned must exist: yes & says NOUN": -0.05
"step what is mentioned must exist: yes & says OPERATOR": -0.04
"step what is mentioned must exist: yes & says OWNS": 0.06
"step what is mentioned must exist: yes & says SHOW": 0.04
"step what is mentioned must exist: yes & says THESE": 0.04
"step what is mentioned must exist: yes & says THINGS a column": -0.04
"step what is mentioned must exist: yes & says THINGS events": 0.05
"step what is mentioned must exist: yes & says THINGS things": -0.06
"step what is mentioned must exist: yes & says VALUE": 0.12
"step what is mentioned must exist: yes & says WHAT": -0.13
"step what is mentioned must exist: yes & says WHICH": 0.14
"step what is mentioned must exist: yes & says WHO": -0.07
"step what is mentioned must exist: yes & says no reading is clear": -0.04
"step what is ranked, as usual": 0.30
"step what is ranked, unusually": -0.22
"step what is ranked: 0": 0.30
"step what is ranked: 0 & says AND": 0.04
"step what is ranked: 0 & says BE": 0.14
"step what is ranked: 0 & says COND During": 0.08
"step what is ranked: 0 & says DO": -0.07
"step what is ranked: 0 & says DO ": -0.04
"step what is ranked: 0 & says FILLER": 0.09
"step what is ranked: 0 & says HAVE": -0.04
"step what is ranked: 0 & says MEASURE Metric": 0.05
"step what is ranked: 0 & says MOST": 0.15
"step what is ranked: 0 & says NUMBER": 0.08
"step what is ranked: 0 & says RANK most": -0.05
"step what is ranked: 0 & says RANK most by n": 0.09
"step what is ranked: 0 & says RANK most n": 0.13
"step what is ranked: 0 & says RANK top by n": -0.06
"step what is ranked: 0 & says RANK top n": -0.04
"step what is ranked: 0 & says SOME money": -0.05
"step what is ranked: 0 & says STOP": 0.08
"step what is ranked: 0 & says TOP": -0.10
"step what is ranked: 0 & says WHICH": 0.09
"step what is ranked: 0 & says another is plain": 0.08
"step what is ranked: 0 & says partial": -0.06
"step what is ranked: 0 & says whole": 0.14
"step what is ranked: 1 & says BE": -0.09
"step what is ranked: 1 & says BY": -0.05
"step what is ranked: 1 & says CLASSIFIER": 0.09
"step what is ranked: 1 & says COND Among": -0.06
"step what is ranked: 1 & says DO money": 0.04
"step what is ranked: 1 & says IN": -0.04
"step what is ranked: 1 & says MOST": 0.04
"step what is ranked: 1 & says NOUN": -0.09
"step what is ranked: 1 & says OWNS": 0.06
"step what is ranked: 1 & says RANK most": 0.07
"step what is ranked: 1 & says RANK top by n": 0.05
"step what is ranked: 1 & says STOP": -0.09
"step what is ranked: 1 & says WHICH": -0.08
"step what is ranked: 1 & says partial": 0.05
"step what is ranked: 1 & says whole": -0.06
"step what is ranked: 2": -0.15
"step what is ranked: 2 & says AND": 0.10
"step what is ranked: 2 & says CLASSIFIER": 0.08
"step what is ranked: 2 & says COMMA": 0.09
"step what is ranked: 2 & says MOST": -0.04
"step what is ranked: 2 & says NUMBER": -0.04
"step what is ranked: 2 & says RANK most n": -0.07
"step what is ranked: 2 & says WHICH": 0.09
"step what is ranked: 2 & says partial": -0.05
"step what is ranked: 3 & says BASIS Loose": 0.05
"step what is ranked: 3 & says BY": 0.04
"step what is ranked: 3 & says MOST": -0.05
"step what is ranked: 3 & says RANK top n": 0.05
"step what is ranked: 3 & says TOP": 0.04
"step which date, as usual": 0.26
"step which date, unusually": -0.40
"step which date: 0": 0.26
"step which date: 0 & says ALL": 0.05
"step which date: 0 & says ASKED a time": -0.06
"step which date: 0 & says BE": 0.15
"step which date: 0 & says BY": 0.10
"step which date: 0 & says CHANGE": -0.08
"step which date: 0 & says CLASSIFIER": -0.13
"step which date: 0 & says COMMA": -0.05
"step which date: 0 & says COND Among": -0.25
"step which date: 0 & says COND During": 0.13
"step which date: 0 & says COND Meets": -0.08
"step which date: 0 & says COND Not": -0.10
"step which date: 0 & says COUNT": -0.17
"step which date: 0 & says DO": 0.07
"step which date: 0 & says DO trade": 0.08
"step which date: 0 & says EACH": -0.09
"step which date: 0 & says FUNCTION avg": 0.06
"step which date: 0 & says GRAIN": -0.14
"step which date: 0 & says GRAINS": -0.06
"step which date: 0 & says GROUP a time": 0.08
"step which date: 0 & says GROUP each a time": -0.08
"step which date: 0 & says HOW_MANY": -0.11
"step which date: 0 & says IN": 0.06
"step which date: 0 & says IT": -0.06
"step which date: 0 & says LIST": 0.07
"step which date: 0 & says MEASURE": 0.11
"step which date: 0 & says MEASURE Metric": 0.05
"step which date: 0 & says MEASURE Summary": 0.08
"step which date: 0 & says MEASURE count of events": -0.15
"step which date: 0 & says MEASURE count of unnamed": -0.06
"step which date: 0 & says MORE": 0.05
"step which date: 0 & says MOST": -0.05
"step which date: 0 & says NUMBER": 0.19
"step which date: 0 & says OF": 0.09
"step which date: 0 & says OPENING": -0.05
"step which date: 0 & says OPERATOR": 0.07
"step which date: 0 & says OVER": 0.05
"step which date: 0 & says OWNS": -0.12
"step which date: 0 & says PER": -0.10
"step which date: 0 & says PERIOD": 0.22
"step which date: 0 & says RANK most": -0.08
"step which date: 0 & says RANK most by": 0.06
"step which date: 0 & says REGULARLY": 0.05
"step which date: 0 & says SHOW": -0.05
"step which date: 0 & says SOME money": 0.06
"step which date: 0 & says STOP": 0.21
"step which date: 0 & says THAN": 0.06
"step which date: 0 & says THAT": -0.09
"step which date: 0 & says THINGS events": -0.05
"step which date: 0 & says THINGS things": -0.05
"step which date: 0 & says TIME": 0.07
"step which date: 0 & says VALUE": -0.31
"step which date: 0 & says another is plain": -0.18
"step which date: 0 & says it is clear": 0.19
"step which date: 0 & says it is plain": 0.28
"step which date: 0 & says no reading is clear": -0.19
"step which date: 0 & says whole": 0.06
"step which date: 1": -0.10
"step which date: 2": -0.30
"step which date: 2 & says ASKED things": -0.07
"step which date: 2 & says BE": -0.10
"step which date: 2 & says CHANGE": 0.04
"step which date: 2 & says CLASSIFIER": 0.16
"step which date: 2 & says COMMA": -0.08
"step which date: 2 & says COND": -0.06
"step which date: 2 & says COND During": -0.10
"step which date: 2 & says COUNT": 0.04
"step which date: 2 & says FILLER": -0.06
"step which date: 2 & says GRAIN": 0.13
"step which date: 2 & says HAVE": -0.07
"step which date: 2 & says HOW_MANY": 0.14
"step which date: 2 & says IN": -0.11
"step which date: 2 & says MEASURE": -0.22
"step which date: 2 & says MEASURE Loose": -0.09
"step which date: 2 & says MEASURE Narrowed": -0.07
"step which date: 2 & says MOST": -0.06
"step which date: 2 & says NOUN": -0.13
"step which date: 2 & says NUMBER": -0.05
"step which date: 2 & says OF": -0.07
"step which date: 2 & says OWNS": -0.05
"step which date: 2 & says PER": 0.11
"step which date: 2 & says PERIOD": -0.20
"step which date: 2 & says RANK most": -0.05
"step which date: 2 & says STOP": -0.23
"step which date: 2 & says THAT": 0.06
"step which date: 2 & says VALUE": 0.06
"step which date: 2 & says WHICH": -0.09
"step which date: 2 & says another is plain": -0.04
"step which date: 2 & says partial": 0.19
"step which date: 2 & says whole": -0.26
"step which earlier list, as usual": 0.35
"step which earlier list, unusually": -0.38
"step which earlier list: 0": 0.35
"step which earlier list: 0 & says COMMA": 0.09
"step which earlier list: 0 & says DO": 0.05
"step which earlier list: 0 & says DO ": 0.05
"step which earlier list: 0 & says FILLER": 0.08
"step which earlier list: 0 & says NOUN": 0.05
"step which earlier list: 0 & says OWNS": 0.05
"step which earlier list: 0 & says PERIOD": 0.06
"step which earlier list: 0 & says STOP": 0.08
"step which earlier list: 0 & says THINGS": 0.06
"step which earlier list: 0 & says THINGS original a pronoun": 0.05
"step which earlier list: 0 & says another is clear": -0.04
"step which earlier list: 0 & says it is clear": 0.08
"step which earlier list: 0 & says no reading is clear": 0.05
"step which earlier list: 0 & says whole": 0.12
"step which earlier list: 1": -0.23
"step which earlier list: 1 & says COMMA": -0.05
"step which earlier list: 1 & says MEASURE": -0.05
"step which earlier list: 1 & says STOP": -0.05
"step which earlier list: 1 & says THINGS original a pronoun": -0.05
"step which earlier list: 1 & says whole": -0.06
"step which earlier list: 2": -0.09
"step which is of the last noun, as usual": -0.06
"step which is of the last noun, unusually": -0.15
"step which is of the last noun: no": -0.15
"step which is of the last noun: yes": -0.06
"step which is of the last noun: yes & says BE": -0.06
"step which is of the last noun: yes & says HAVE": 0.12
"step which is of the last noun: yes & says STOP": -0.09
"step which is of the last noun: yes & says THINGS these a pronoun": -0.09
"step which is of the last noun: yes & says no reading is clear": 0.04
"step which of their quantities, as usual": -0.15
"step which of their quantities, unusually": 0.14
"step which of their quantities: 0": -0.15
"step which of their quantities: 0 & says HAVE": -0.05
"step which of their quantities: 0 & says HOW_MANY": 0.04
"step which of their quantities: 0 & says NOUN": -0.06
"step which of their quantities: 0 & says NUMBER": -0.06
"step which of their quantities: 0 & says WHICH": -0.04
"step which of their quantities: 0 & says partial": -0.06
"step which of their quantities: 1": -0.18
"step which of their quantities: 1 & says STOP": -0.04
"step which of their quantities: 1 & says no reading is clear": -0.08
"step which of their quantities: 2": 0.14
"step which of their quantities: 2 & says NOUN": 0.06
"step which of their quantities: 2 & says NUMBER": 0.06
"step which of their quantities: 2 & says WHICH": 0.07
"step which ones, as usual": -0.29
"step which ones, unusually": 0.24
"step which ones: 0": -0.29
"step which ones: 0 & says BE": 0.04
"step which ones: 0 & says FILLER": -0.11
"step which ones: 0 & says MOST": -0.08
"step which ones: 0 & says ONES": -0.07
"step which ones: 0 & says RANK most": -0.06
"step which ones: 0 & says THINGS unnamed": -0.05
"step which ones: 0 & says no reading is clear": -0.08
"step which ones: 0 & says whole": -0.07
"step which ones: 1 & says ASKED unnamed": 0.07
"step which ones: 1 & says FILLER": 0.06
"step which ones: 1 & says MOST": 0.06
"step which ones: 1 & says NUMBER": 0.07
"step which ones: 1 & says no reading is clear": 0.09
"step which way, as usual": -0.04
"step which way, unusually": 0.07
"step which way: 0": -0.04
"step which way: 1": 0.09
"step which way: 1 & says CLASSIFIER": 0.06
"step which way: 1 & says MEASURE": 0.08
"step which way: 1 & says MOST": 0.07
"step which way: 1 & says OWNS": 0.05
"step which way: 1 & says whole": 0.06
"step which way: 2": 0.11
"step which way: 2 & says COND Among": 0.05
"step which way: 2 & says HOW_MANY": 0.05
"step which way: 2 & says VALUE": 0.05
"step which way: 2 & says partial": 0.05
"step which way: 3": -0.13
"step who, as usual": 0.06
"step who, unusually": -0.60
"step who: 0": 0.06
"step who: 0 & says ASKED unnamed": -0.11
"step who: 0 & says BE": 0.06
"step who: 0 & says COMMA": 0.17
"step who: 0 & says COND": 0.11
"step who: 0 & says EACH": -0.04
"step who: 0 & says HAVE": 0.11
"step who: 0 & says IT": 0.05
"step who: 0 & says MEASURE": -0.14
"step who: 0 & says MEASURE Loose": -0.05
"step who: 0 & says MOST": -0.11
"step who: 0 & says NOUN": 0.21
"step who: 0 & says NUMBER": -0.04
"step who: 0 & says OF": -0.06
"step who: 0 & says PER": 0.08
"step who: 0 & says RANK most by": -0.05
"step who: 0 & says STOP": 0.04
"step who: 0 & says THINGS a column": 0.05
"step who: 0 & says THINGS events": 0.10
"step who: 0 & says THINGS things": 0.18
"step who: 0 & says THINGS unnamed": 0.11
"step who: 0 & says VALUE": 0.05
"step who: 0 & says WHO": -0.06
"step who: 1": -0.10
"step who: 1 & says ASKED unnamed": 0.10
"step who: 1 & says BE": -0.18
"step who: 1 & says COND": -0.08
"step who: 1 & says DO": 0.12
"step who: 1 & says DO ": 0.12
"step who: 1 & says FILLER": -0.11
"step who: 1 & says HAVE": -0.11
"step who: 1 & says IN": -0.08
"step who: 1 & says NOUN": -0.08
"step who: 1 & says OF": 0.07
"step who: 1 & says OWNS": 0.04
"step who: 1 & says PEOPLE": -0.08
"step who: 1 & says PERIOD": -0.06
"step who: 1 & says RANK most": 0.05
"step who: 1 & says THINGS things": -0.06
"step who: 1 & says WHO": 0.11
"step who: 2": -0.30
"step who: 2 & says BE": -0.10
"step who: 2 & says DO": -0.07
"step who: 2 & says DO ": -0.05
"step who: 2 & says MOST": 0.06
"step who: 2 & says NOUN": -0.10
"step who: 2 & says PEOPLE": -0.08
"step who: 2 & says RANK most": -0.04
"step who: 2 & says STOP": -0.10
"step who: 2 & says no reading is clear": -0.07
"step who: 2 & says whole": -0.04
"step who: 3": -0.20
"step who: 3 & says ASKED unnamed": -0.04
"step who: 3 & says WHO": -0.04
"step who: 3 & says no reading is clear": -0.05
"step who: 3 & says whole": -0.04
"step whose date, as usual": -0.20
"step whose date, unusually": -0.29
"step whose date: 0": -0.20
"step whose date: 0 & says AND": -0.12
"step whose date: 0 & says ASKED a time": -0.12
"step whose date: 0 & says ASKED things": 0.06
"step whose date: 0 & says BE": -0.13
"step whose date: 0 & says COMMA": -0.06
"step whose date: 0 & says COND Among": 0.10
"step whose date: 0 & says COND During": 0.07
"step whose date: 0 & says DO ": 0.06
"step whose date: 0 & says EACH": -0.07
"step whose date: 0 & says FILLER": -0.10
"step whose date: 0 & says GRAIN": -0.13
"step whose date: 0 & says GROUP each a time": -0.13
"step whose date: 0 & says HAVE": 0.14
"step whose date: 0 & says HOW_MANY": -0.07
"step whose date: 0 & says IN": -0.07
"step whose date: 0 & says IT": 0.07
"step whose date: 0 & says MEASURE Loose": -0.06
"step whose date: 0 & says MOST": 0.06
"step whose date: 0 & says NOUN": 0.05
"step whose date: 0 & says OWNS": -0.09
"step whose date: 0 & says STOP": 0.13
"step whose date: 0 & says THAT": -0.08
"step whose date: 0 & says THINGS that a pronoun": -0.07
"step whose date: 0 & says VALUE": 0.09
"step whose date: 0 & says no reading is clear": -0.05
"step whose date: 0 & says partial": -0.06
"step whose date: 1": -0.21
"step whose date: 1 & says ASKED a time": 0.06
"step whose date: 1 & says COND Among": -0.05
"step whose date: 1 & says DO": 0.11
"step whose date: 1 & says FILLER": -0.07
"step whose date: 1 & says HOW_MANY": -0.06
"step whose date: 1 & says MEASURE count of things": -0.08
"step whose date: 1 & says MOST": -0.05
"step whose date: 1 & says NOUN": -0.11
"step whose date: 1 & says OPERATOR": -0.05
"step whose date: 1 & says PER": -0.07
"step whose date: 1 & says STOP": -0.07
"step whose date: 1 & says THAT": 0.08
"step whose date: 1 & says THEY": 0.04
"step whose date: 1 & says WHICH": 0.08
"step whose date: 1 & says no reading is clear": -0.04
"step whose date: 1 & says partial": -0.05
"step whose date: 2": -0.07
"step whose date: 2 & says STOP": -0.05
"term ACT or SORT": 0.21
"term ACT, exact": 0.46
"term ACT, loose": -0.09
"term COND or FILLER": -0.26
"term COND outmatched": -0.15
"term COND, exact": 0.84
"term COND, loose": -0.06
"term EVENT or DO": -0.07
"term EVENT, close": 0.33
"term EVENT, exact": -0.32
"term EVENT, loose": 0.13
"term MEASURE or CLASSIFIER": 0.24
"term MEASURE or COUNT": -0.05
"term MEASURE or DO": -0.12
"term MEASURE or LEAVE": -0.34
"term MEASURE or MEASURE_UNIT": 0.05
"term MEASURE or OUTFLOW": -0.50
"term MEASURE or RATE": -0.47
"term MEASURE or ROWS": -0.15
"term MEASURE or SOME": 0.34
"term MEASURE or SORT": -0.16
"term MEASURE outmatched": -0.35
"term MEASURE, close": 0.12
"term MEASURE, exact": 0.25
"term MEASURE, loose": 0.46
"term MEASURE, remote": -0.09
"term NOUN or BE": 0.05
"term NOUN or CLASSIFIER": -0.16
"term NOUN or DETAILS": -0.18
"term NOUN or DO": 0.13
"term NOUN or END": -0.08
"term NOUN or EVENTS": -0.15
"term NOUN or FILLER": 0.21
"term NOUN or HAVE": -0.20
"term NOUN or LIST": -0.18
"term NOUN or NAMES": -0.08
"term NOUN or PEOPLE": 0.25
"term NOUN or ROWS": 0.19
"term NOUN or SOME": 0.26
"term NOUN or SORT": 0.35
"term NOUN, exact": 0.11
"term NOUN, loose": 0.21
"term NOUN, remote": 0.35
"term TIME or END": 0.28
"term TIME or GRAIN": -0.39
"term TIME or IN": -0.33
"term TIME outmatched": 0.29
"term TIME, close": -0.19
"term TIME, exact": 0.05
"term TIME, loose": -0.09
"term TIME, remote": 0.28
"term VALUE or DO": -0.50
"term VALUE, close": 0.48
"term VALUE, exact": 0.12
"term VALUE, loose": 0.11
"term VALUE, remote": -0.55
"term WEAK_VALUE, exact": 0.03
"term close, described, en": 0.06
"term close, described, zh": 0.42
"term close, raw, zh": 0.08
"term exact, described, en": 0.30
"term exact, described, zh": 0.12
"term exact, raw, en": 0.29
"term exact, raw, zh": 0.39
"term loose, described, en": -0.16
"term loose, described, zh": 0.21
"term loose, raw, en": 0.30
"term loose, raw, zh": 0.30
"term outmatched": -0.25
"term remote, described, en": -0.19
"term remote, described, zh": -0.25
"term remote, raw, en": 0.04
"term remote, raw, zh": 0.36
"totalled & after ": -0.18
"totalled & after HAVE": 0.05
"totalled & after IN": 0.09
"totalled & before ": 0.11
"totalled & before COND": -0.05
"totalled & before GROUP": -0.09
"totalled & before OF": 0.07
"totalled & before OWNS": 0.05
"totalled & before STOP": 0.06
"totalled & events": 0.16
"totalled & events, plural": -0.15
"was 1 tables & edit adds measure": 0.15
"was 1 tables & edit adds selection": -0.08
"was 1 tables & edit adds view": -0.09
"was 1 tables & edit drops measure": 0.15
"was 1 tables & edit drops period": -0.07
"was 1 tables & edit keeps condition": -0.16
"was 1 tables & edit keeps group": 0.06
"was 1 tables & edit keeps list": -0.08
"was 1 tables & edit keeps measure": -0.10
"was 1 tables & edit keeps period": 0.14
"was 1 tables & edit keeps view": -0.10
"was 1 tables & edit replaces condition": -0.16
"was 1 tables & edit replaces group": -0.06
"was 1 tables & edit replaces list": 0.07
"was 1 tables & edit replaces selection": -0.07
"was 1 tables & edit sets condition": 0.13
"was 1 tables & edit sets group": -0.06
"was 1 tables & edit sets list": -0.09
"was 1 tables & edit sets period": 0.08
"was 2 tables & edit adds condition": 0.04
"was 2 tables & edit adds measure": -0.15
"was 2 tables & edit drops condition": -0.05
"was 2 tables & edit drops group": -0.08
"was 2 tables & edit drops list": -0.06
"was 2 tables & edit drops measure": -0.10
"was 2 tables & edit drops selection": -0.04
"was 2 tables & edit drops view": -0.05
"was 2 tables & edit goes on": 0.11
"was 2 tables & edit keeps condition": 0.12
"was 2 tables & edit keeps group": 0.05
"was 2 tables & edit keeps list": 0.05
"was 2 tables & edit keeps period": -0.22
"was 2 tables & edit keeps selection": -0.06
"was 2 tables & edit lessens condition": 0.04
"was 2 tables & edit replaces condition": 0.15
"was 2 tables & edit replaces list": -0.08
"was 2 tables & edit replaces selection": 0.07
"was 2 tables & edit replaces view": -0.06
"was 2 tables & edit sets condition": -0.10
"was 2 tables & edit sets group": 0.05
"was 2 tables & edit sets measure": -0.15
"was 2 tables & edit sets period": -0.10
"was 3 tables & edit adds condition": -0.08
"was 3 tables & edit adds measure": -0.04
"was 3 tables & edit adds view": -0.08
"was 3 tables & edit afresh": -0.07
"was 3 tables & edit drops list": 0.11
"was 3 tables & edit goes on": 0.07
"was 3 tables & edit keeps condition": 0.05
"was 3 tables & edit keeps list": 0.05
"was 3 tables & edit keeps measure": 0.10
"was 3 tables & edit keeps selection": 0.06
"was 3 tables & edit keeps view": 0.12
"was 3 tables & edit lessens condition": -0.07
"was 3 tables & edit lessens group": 0.06
"was 3 tables & edit replaces measure": -0.07
"was 3 tables & edit replaces view": 0.07
"was 3 tables & edit sets group": -0.12
"was 3 tables & edit sets measure": 0.06
"was 3 tables & edit sets selection": -0.05
"was by a column & edit adds condition": 0.08
"was by a column & edit adds list": 0.15
"was by a column & edit adds measure": -0.06
"was by a column & edit afresh": 0.11
"was by a column & edit drops condition": -0.21
"was by a column & edit drops list": 0.07
"was by a column & edit drops period": 0.15
"was by a column & edit drops selection": -0.07
"was by a column & edit drops view": 0.07
"was by a column & edit goes back": -0.07
"was by a column & edit goes on": -0.13
"was by a column & edit keeps condition": 0.10
"was by a column & edit keeps group": -0.04
"was by a column & edit keeps list": -0.12
"was by a column & edit keeps measure": -0.09
"was by a column & edit keeps period": -0.10
"was by a column & edit keeps view": -0.04
"was by a column & edit lessens condition": -0.04
"was by a column & edit lessens measure": -0.14
"was by a column & edit replaces condition": -0.09
"was by a column & edit replaces list": -0.16
"was by a column & edit replaces period": -0.08
"was by a column & edit replaces view": -0.05
"was by a column & edit sets list": 0.08
"was by a column & edit sets selection": -0.16
"was by a column & edit sets view": -0.11
"was by a time & edit adds condition": -0.12
"was by a time & edit adds group": -0.10
"was by a time & edit adds measure": -0.05
"was by a time & edit adds view": -0.08
"was by a time & edit afresh": -0.05
"was by a time & edit drops condition": -0.05
"was by a time & edit drops group": -0.06
"was by a time & edit drops measure": -0.07
"was by a time & edit drops period": -0.18
"was by a time & edit drops selection": 0.16
"was by a time & edit keeps group": -0.04
"was by a time & edit keeps list": 0.13
"was by a time & edit keeps measure": 0.26
"was by a time & edit keeps period": -0.07
"was by a time & edit lessens group": 0.05
"was by a time & edit replaces condition": -0.06
"was by a time & edit replaces group": 0.14
"was by a time & edit replaces measure": -0.16
"was by a time & edit replaces period": 0.06
"was by a time & edit sets condition": -0.11
"was by a time & edit sets list": -0.22
"was by a time & edit sets period": -0.11
"was by a time & edit sets selection": 0.10
"was by a time & edit sets view": -0.05
"was by events & edit adds condition": -0.06
"was by events & edit adds group": -0.08
"was by events & edit adds measure": 0.10
"was by events & edit afresh": -0.14
"was by events & edit drops condition": 0.12
"was by events & edit drops group": -0.22
"was by events & edit drops list": 0.12
"was by events & edit drops selection": -0.15
"was by events & edit keeps condition": -0.08
"was by events & edit keeps group": 0.24
"was by events & edit keeps measure": -0.30
"was by events & edit keeps period": 0.19
"was by events & edit lessens group": 0.09
"was by events & edit replaces group": -0.17
"was by events & edit replaces measure": 0.05
"was by events & edit sets condition": -0.05
"was by events & edit sets list": 0.20
"was by events & edit sets measure": -0.16
"was by things & edit adds condition": 0.09
"was by things & edit adds list": -0.17
"was by things & edit adds view": -0.08
"was by things & edit afresh": 0.11
"was by things & edit drops group": 0.11
"was by things & edit drops list": -0.17
"was by things & edit drops measure": 0.09
"was by things & edit drops period": 0.05
"was by things & edit drops view": 0.06
"was by things & edit goes back": 0.07
"was by things & edit keeps condition": 0.16
"was by things & edit keeps group": -0.05
"was by things & edit keeps list": 0.10
"was by things & edit keeps selection": 0.10
"was by things & edit keeps view": 0.06
"was by things & edit lessens group": 0.08
"was by things & edit lessens measure": 0.14
"was by things & edit replaces condition": -0.15
"was by things & edit replaces list": 0.23
"was by things & edit replaces measure": 0.08
"was by things & edit replaces period": 0.06
"was by things & edit sets list": 0.08
"was by things & edit sets selection": 0.04
"was figure & edit adds measure": -0.03
"was figure & edit drops measure": -0.07
"was figure & edit drops period": -0.08
"was figure & edit drops view": -0.14
"was figure & edit goes on": 0.11
"was figure & edit keeps condition": -0.14
"was figure & edit keeps list": -0.06
"was figure & edit keeps measure": 0.14
"was figure & edit keeps period": -0.09
"was figure & edit lessens condition": 0.08
"was figure & edit replaces condition": 0.22
"was figure & edit replaces measure": 0.04
"was figure & edit replaces period": 0.06
"was figure & edit sets condition": 0.10
"was figure & edit sets group": -0.13
"was figure & edit sets list": -0.06
"was figure & edit sets period": 0.05
"was figure & edit sets view": 0.06
"was limit & edit adds condition": -0.07
"was limit & edit adds group": 0.08
"was limit & edit adds measure": -0.14
"was limit & edit drops condition": 0.05
"was limit & edit drops group": -0.08
"was limit & edit drops measure": 0.14
"was limit & edit drops selection": 0.07
"was limit & edit drops view": 0.04
"was limit & edit goes on": 0.05
"was limit & edit keeps condition": 0.11
"was limit & edit keeps group": 0.16
"was limit & edit keeps measure": -0.06
"was limit & edit replaces group": -0.20
"was limit & edit sets condition": 0.15
"was limit & edit sets list": 0.23
"was limit 1 & edit afresh": 0.16
"was limit 1 & edit drops condition": -0.07
"was limit 1 & edit drops list": -0.11
"was limit 1 & edit drops measure": -0.21
"was limit 1 & edit goes on": -0.14
"was limit 1 & edit keeps condition": -0.06
"was limit 1 & edit keeps group": -0.20
"was limit 1 & edit keeps measure": 0.10
"was limit 1 & edit keeps period": -0.11
"was limit 1 & edit keeps selection": 0.08
"was limit 1 & edit replaces condition": 0.07
"was limit 1 & edit replaces group": 0.16
"was limit 1 & edit replaces list": -0.09
"was limit 1 & edit replaces selection": -0.05
"was limit 1 & edit sets condition": -0.04
"was limit 1 & edit sets list": -0.09
"was limit 1 & edit sets view": -0.10
"was limit within & edit adds measure": -0.12
"was limit within & edit drops group": 0.10
"was limit within & edit drops selection": -0.08
"was limit within & edit keeps selection": 0.10
"was limit within & edit replaces measure": 0.10
"was list & edit adds group": 0.08
"was list & edit afresh": -0.04
"was list & edit drops group": 0.08
"was list & edit drops period": 0.08
"was list & edit drops selection": 0.12
"was list & edit goes on": 0.14
"was list & edit keeps condition": 0.14
"was list & edit keeps list": 0.06
"was list & edit keeps period": 0.04
"was list & edit keeps selection": -0.04
"was list & edit lessens group": -0.14
"was list & edit replaces group": 0.06
"was list & edit sets condition": 0.06
"was several groups & edit adds condition": -0.08
"was several groups & edit adds group": 0.06
"was several groups & edit adds measure": -0.14
"was several groups & edit drops measure": 0.05
"was several groups & edit drops period": 0.07
"was several groups & edit keeps group": 0.23
"was several groups & edit keeps selection": 0.11
"was several groups & edit lessens group": -0.07
"was several groups & edit replaces condition": -0.10
"was several groups & edit replaces group": -0.10
"was several groups & edit replaces measure": 0.19
"was several groups & edit sets condition": -0.05
"was several groups & edit sets list": 0.04
"was several groups & edit sets measure": -0.10
"was several groups & edit sets selection": 0.07
"was several groups & edit sets view": -0.06
"was several measures & edit adds group": -0.05
"was several measures & edit adds measure": -0.09
"was several measures & edit afresh": -0.06
"was several measures & edit drops condition": 0.19
"was several measures & edit drops measure": -0.05
"was several measures & edit keeps condition": -0.14
"was several measures & edit keeps period": -0.07
"was several measures & edit sets condition": 0.09
"was several measures & edit sets view": 0.05
"was shows Arithmetic & edit adds measure": -0.05
"was shows Arithmetic & edit adds view": -0.08
"was shows Arithmetic & edit afresh": -0.12
"was shows Arithmetic & edit drops selection": 0.10
"was shows Arithmetic & edit drops view": 0.06
"was shows Arithmetic & edit keeps condition": -0.21
"was shows Arithmetic & edit keeps group": -0.12
"was shows Arithmetic & edit keeps period": -0.07
"was shows Arithmetic & edit keeps selection": -0.10
"was shows Arithmetic & edit lessens measure": 0.10
"was shows Arithmetic & edit replaces group": 0.05
"was shows Arithmetic & edit replaces measure": -0.16
"was shows Arithmetic & edit replaces selection": -0.08
"was shows Arithmetic & edit sets list": 0.06
"was shows Arithmetic & edit sets period": -0.06
"was shows Arithmetic & edit sets selection": -0.10
"was shows Count & edit adds condition": 0.04
"was shows Count & edit adds group": -0.04
"was shows Count & edit adds measure": 0.08
"was shows Count & edit adds view": -0.09
"was shows Count & edit afresh": 0.06
"was shows Count & edit drops condition": 0.05
"was shows Count & edit drops group": -0.09
"was shows Count & edit drops list": -0.06
"was shows Count & edit drops measure": 0.06
"was shows Count & edit drops period": 0.08
"was shows Count & edit drops selection": 0.09
"was shows Count & edit goes on": 0.23
"was shows Count & edit keeps condition": -0.06
"was shows Count & edit keeps group": 0.21
"was shows Count & edit keeps measure": 0.16
"was shows Count & edit keeps period": 0.04
"was shows Count & edit keeps selection": 0.07
"was shows Count & edit keeps view": 0.05
"was shows Count & edit lessens condition": 0.14
"was shows Count & edit lessens group": 0.05
"was shows Count & edit lessens measure": 0.13
"was shows Count & edit replaces condition": -0.11
"was shows Count & edit replaces group": 0.17
"was shows Count & edit replaces list": 0.06
"was shows Count & edit replaces measure": -0.12
"was shows Count & edit replaces view": 0.09
"was shows Count & edit sets group": 0.05
"was shows Count & edit sets period": 0.05
"was shows Count & edit sets selection": -0.12
"was shows Count & edit sets view": 0.13
"was shows Metric & edit adds condition": -0.08
"was shows Metric & edit adds selection": 0.08
"was shows Metric & edit adds view": -0.08
"was shows Metric & edit drops condition": 0.06
"was shows Metric & edit drops group": -0.16
"was shows Metric & edit drops list": 0.12
"was shows Metric & edit drops measure": -0.17
"was shows Metric & edit drops period": -0.16
"was shows Metric & edit drops view": 0.13
"was shows Metric & edit goes back": -0.05
"was shows Metric & edit goes on": 0.06
"was shows Metric & edit keeps condition": 0.04
"was shows Metric & edit keeps list": -0.04
"was shows Metric & edit keeps measure": 0.36
"was shows Metric & edit keeps period": 0.15
"was shows Metric & edit keeps selection": -0.05
"was shows Metric & edit keeps view": 0.05
"was shows Metric & edit lessens group": 0.10
"was shows Metric & edit replaces condition": 0.16
"was shows Metric & edit replaces group": -0.14
"was shows Metric & edit replaces list": -0.08
"was shows Metric & edit replaces measure": -0.16
"was shows Metric & edit sets condition": -0.05
"was shows Metric & edit sets group": -0.15
"was shows Metric & edit sets list": 0.07
"was shows Metric & edit sets selection": 0.09
"was shows Metric & edit sets view": 0.09
"was shows Narrowed & edit adds measure": -0.05
"was shows Narrowed & edit drops measure": -0.04
"was shows Narrowed & edit goes on": -0.10
"was shows Narrowed & edit keeps period": -0.09
"was shows Narrowed & edit lessens measure": -0.14
"was shows Narrowed & edit replaces measure": 0.13
"was shows Narrowed & edit sets condition": 0.05
"was shows Narrowed & edit sets group": -0.11
"was shows Narrowed & edit sets selection": 0.04
"was shows Part & edit adds condition": -0.10
"was shows Part & edit afresh": -0.05
"was shows Part & edit drops group": -0.07
"was shows Part & edit drops measure": 0.15
"was shows Part & edit drops selection": -0.11
"was shows Part & edit drops view": -0.06
"was shows Part & edit goes on": -0.08
"was shows Part & edit keeps measure": -0.04
"was shows Part & edit replaces period": 0.04
"was shows Part & edit replaces view": -0.09
"was shows Part & edit sets condition": -0.08
"was shows Part & edit sets group": -0.06
"was shows Percent & edit adds condition": 0.07
"was shows Percent & edit adds measure": -0.14
"was shows Percent & edit adds view": -0.16
"was shows Percent & edit afresh": -0.08
"was shows Percent & edit drops condition": 0.07
"was shows Percent & edit drops measure": 0.15
"was shows Percent & edit drops selection": 0.07
"was shows Percent & edit goes on": 0.12
"was shows Percent & edit keeps condition": -0.13
"was shows Percent & edit keeps group": 0.05
"was shows Percent & edit keeps measure": -0.16
"was shows Percent & edit keeps selection": -0.05
"was shows Percent & edit keeps view": 0.14
"was shows Percent & edit lessens measure": 0.20
"was shows Percent & edit replaces condition": -0.09
"was shows Percent & edit replaces group": -0.07
"was shows Percent & edit replaces selection": -0.09
"was shows Percent & edit sets condition": 0.12
"was shows Percent & edit sets group": 0.03
"was shows Shifted & edit adds measure": -0.08
"was shows Shifted & edit adds view": -0.08
"was shows Shifted & edit afresh": -0.04
"was shows Shifted & edit drops group": 0.05
"was shows Shifted & edit drops selection": 0.07
"was shows Shifted & edit drops view": 0.04
"was shows Shifted & edit keeps condition": -0.11
"was shows Shifted & edit keeps group": -0.15
"was shows Shifted & edit keeps period": -0.07
"was shows Shifted & edit keeps selection": -0.07
"was shows Shifted & edit replaces group": 0.05
"was shows Shifted & edit replaces measure": 0.04
"was shows Shifted & edit replaces selection": -0.08
"was shows Summary & edit keeps group": -0.07
"was shows Summary & edit keeps measure": -0.09
"was shows Summary & edit replaces measure": 0.13
"was shows Summary & edit sets group": 0.11
"was shows Summary & edit sets selection": 0.07
"was shows Window & edit adds view": -0.05
"was shows Window & edit goes on": -0.05
"was shows Window & edit keeps condition": -0.07
"was shows Window & edit keeps group": -0.07
"was shows Window & edit keeps measure": 0.05
"was shows Window & edit keeps view": -0.07
"was shows Window & edit replaces group": 0.08
"was shows Window & edit replaces view": 0.05
"was shows Window & edit sets selection": 0.10
"was shows a change & edit adds measure": -0.08
"was shows a change & edit adds view": -0.08
"was shows a change & edit afresh": -0.04
"was shows a change & edit drops group": 0.05
"was shows a change & edit drops selection": 0.07
"was shows a change & edit drops view": 0.04
"was shows a change & edit keeps condition": -0.11
"was shows a change & edit keeps group": -0.15
"was shows a change & edit keeps period": -0.07
"was shows a change & edit keeps selection": -0.07
"was shows a change & edit replaces group": 0.05
"was shows a change & edit replaces measure": 0.04
"was shows a change & edit replaces selection": -0.08
"was shows avg & edit adds condition": 0.08
"was shows avg & edit adds group": 0.07
"was shows avg & edit adds measure": 0.04
"was shows avg & edit afresh": 0.05
"was shows avg & edit drops condition": 0.10
"was shows avg & edit drops group": -0.09
"was shows avg & edit drops list": 0.10
"was shows avg & edit drops selection": -0.09
"was shows avg & edit goes on": 0.13
"was shows avg & edit keeps condition": -0.05
"was shows avg & edit keeps group": 0.11
"was shows avg & edit lessens group": 0.08
"was shows avg & edit lessens measure": 0.07
"was shows avg & edit replaces list": -0.09
"was shows avg & edit sets group": -0.06
"was shows avg & edit sets list": 0.05
"was shows avg & edit sets period": 0.05
"was shows avg & edit sets view": 0.07
"was shows max & edit afresh": -0.05
"was shows max & edit drops measure": -0.12
"was shows max & edit goes on": -0.13
"was shows max & edit keeps condition": -0.06
"was shows max & edit keeps measure": 0.10
"was shows max & edit lessens measure": -0.12
"was shows max & edit replaces group": -0.13
"was shows max & edit sets condition": 0.08
"was shows max & edit sets group": -0.05
"was shows max & edit sets selection": -0.05
"was shows median & edit goes on": -0.11
"was shows median & edit keeps measure": -0.10
"was shows min & edit goes on": -0.06
"was shows min & edit lessens measure": -0.07
"was shows min & edit replaces measure": 0.05
"was shows min & edit sets group": -0.06
"was shows min & edit sets selection": -0.05
"was shows percentile & edit replaces measure": 0.04
"was shows sum & edit adds group": -0.11
"was shows sum & edit adds measure": -0.09
"was shows sum & edit afresh": 0.05
"was shows sum & edit drops condition": -0.21
"was shows sum & edit drops list": -0.07
"was shows sum & edit drops measure": 0.30
"was shows sum & edit drops period": -0.13
"was shows sum & edit drops view": -0.16
"was shows sum & edit keeps condition": 0.05
"was shows sum & edit keeps group": 0.11
"was shows sum & edit keeps list": 0.08
"was shows sum & edit keeps measure": -0.21
"was shows sum & edit keeps period": -0.22
"was shows sum & edit keeps view": -0.09
"was shows sum & edit lessens group": -0.06
"was shows sum & edit replaces condition": 0.06
"was shows sum & edit replaces group": 0.07
"was shows sum & edit replaces list": 0.08
"was shows sum & edit replaces period": 0.07
"was shows sum & edit replaces selection": 0.07
"was shows sum & edit sets condition": -0.08
"was shows sum & edit sets group": 0.09
"was shows sum & edit sets list": 0.11
"was shows sum & edit sets period": -0.09
"was shows sum & edit sets view": -0.16
"was sorted & edit drops group": 0.05
"was sorted & edit goes on": -0.06
"was sorted & edit keeps group": -0.04
"was sorted & edit replaces measure": -0.05
"was sorted & edit sets measure": -0.04
"was table & edit adds group": -0.07
"was table & edit adds list": -0.08
"was table & edit adds selection": -0.07
"was table & edit adds view": -0.16
"was table & edit drops condition": -0.11
"was table & edit drops group": -0.19
"was table & edit drops measure": 0.10
"was table & edit drops period": -0.11
"was table & edit drops selection": -0.17
"was table & edit drops view": 0.10
"was table & edit goes back": -0.05
"was table & edit goes on": -0.15
"was table & edit keeps group": 0.08
"was table & edit keeps measure": -0.10
"was table & edit keeps selection": 0.07
"was table & edit lessens condition": -0.04
"was table & edit lessens group": 0.18
"was table & edit replaces condition": -0.17
"was table & edit replaces group": -0.16
"was table & edit replaces measure": -0.13
"was table & edit replaces period": -0.06
"was table & edit sets condition": -0.14
"was table & edit sets period": -0.11
"was table & edit sets selection": -0.06
"was threshold & edit adds group": -0.04
"was threshold & edit adds measure": 0.07
"was threshold & edit drops condition": -0.09
"was threshold & edit drops view": 0.08
"was threshold & edit goes on": -0.08
"was threshold & edit keeps condition": -0.05
"was threshold & edit keeps list": 0.05
"was threshold & edit keeps measure": -0.20
"was threshold & edit keeps period": -0.07
"was threshold & edit keeps selection": -0.14
"was threshold & edit keeps view": -0.07
"was threshold & edit replaces group": 0.07
"was threshold & edit replaces list": -0.05
"was threshold & edit replaces measure": 0.14
"was threshold & edit replaces selection": 0.14
"was threshold & edit replaces view": -0.09
"was threshold & edit sets condition": -0.09
"was threshold & edit sets list": 0.05
"was where Among & edit adds condition": -0.07
"was where Among & edit adds group": -0.11
"was where Among & edit adds measure": -0.15
"was where Among & edit afresh": -0.10
"was where Among & edit drops condition": 0.07
"was where Among & edit drops list": -0.05
"was where Among & edit drops measure": -0.14
"was where Among & edit drops selection": -0.06
"was where Among & edit drops view": -0.14
"was where Among & edit keeps condition": 0.17
"was where Among & edit keeps period": 0.08
"was where Among & edit keeps selection": -0.05
"was where Among & edit keeps view": 0.11
"was where Among & edit lessens group": 0.08
"was where Among & edit lessens measure": 0.05
"was where Among & edit replaces condition": -0.18
"was where Among & edit replaces group": -0.07
"was where Among & edit replaces list": -0.06
"was where Among & edit replaces selection": -0.05
"was where Among & edit sets list": -0.16
"was where Among & edit sets measure": 0.12
"was where Among & edit sets period": -0.03
"was where Among & edit sets selection": 0.05
"was where Among & edit sets view": -0.04
"was where Between & edit drops condition": -0.05
"was where Between & edit goes on": -0.08
"was where Between & edit replaces measure": -0.08
"was where Blank & edit adds measure": -0.10
"was where Blank & edit drops condition": -0.05
"was where Blank & edit drops group": -0.08
"was where Blank & edit drops measure": 0.07
"was where Blank & edit drops selection": -0.11
"was where Blank & edit keeps measure": -0.08
"was where Blank & edit keeps period": -0.08
"was where Blank & edit lessens condition": -0.06
"was where Blank & edit replaces condition": 0.06
"was where Blank & edit replaces group": -0.10
"was where Blank & edit replaces measure": 0.08
"was where Blank & edit sets list": -0.04
"was where Blank & edit sets measure": -0.06
"was where Compare & edit adds condition": 0.06
"was where Compare & edit afresh": 0.14
"was where Compare & edit drops group": 0.21
"was where Compare & edit drops measure": 0.13
"was where Compare & edit keeps group": -0.17
"was where Compare & edit keeps list": 0.06
"was where Compare & edit keeps measure": 0.09
"was where Compare & edit lessens condition": 0.07
"was where Compare & edit replaces group": 0.07
"was where Compare & edit replaces list": -0.08
"was where Compare & edit replaces measure": -0.19
"was where Compare & edit sets list": 0.06
"was where Compare & edit sets measure": 0.05
"was where Compare & edit sets selection": -0.11
"was where Contains & edit goes on": -0.07
"was where Contains & edit keeps group": -0.10
"was where During & edit adds condition": -0.18
"was where During & edit adds group": -0.14
"was where During & edit adds measure": -0.17
"was where During & edit adds view": -0.19
"was where During & edit afresh": -0.11
"was where During & edit drops condition": -0.05
"was where During & edit drops group": -0.08
"was where During & edit drops list": -0.19
"was where During & edit drops measure": -0.11
"was where During & edit drops period": -0.11
"was where During & edit drops selection": -0.10
"was where During & edit drops view": 0.17
"was where During & edit keeps condition": 0.10
"was where During & edit keeps selection": -0.07
"was where During & edit lessens measure": 0.09
"was where During & edit replaces group": 0.12
"was where During & edit replaces list": 0.06
"was where During & edit replaces selection": 0.12
"was where During & edit replaces view": 0.04
"was where During & edit sets condition": -0.23
"was where During & edit sets group": -0.30
"was where During & edit sets list": 0.23
"was where During & edit sets selection": 0.18
"was where During & edit sets view": -0.08
"was where Exists & edit adds group": 0.06
"was where Exists & edit drops group": -0.05
"was where Exists & edit drops measure": 0.05
"was where Exists & edit drops selection": 0.06
"was where Exists & edit goes on": -0.09
"was where Exists & edit keeps condition": -0.12
"was where Exists & edit keeps group": 0.09
"was where Exists & edit keeps measure": -0.07
"was where Exists & edit replaces condition": 0.14
"was where Exists & edit replaces group": -0.07
"was where Exists & edit replaces measure": -0.08
"was where Exists & edit sets list": 0.04
"was where InPlan & edit adds measure": 0.05
"was where InPlan & edit afresh": 0.14
"was where InPlan & edit drops list": 0.06
"was where InPlan & edit drops period": 0.10
"was where InPlan & edit goes on": -0.11
"was where InPlan & edit keeps group": 0.06
"was where InPlan & edit keeps measure": -0.15
"was where InPlan & edit keeps period": -0.05
"was where InPlan & edit replaces measure": 0.04
"was where InPlan & edit sets condition": -0.04
"was where InPlan & edit sets group": 0.15
"was where InPlan & edit sets measure": 0.09
"was where InPlan & edit sets selection": 0.13
"was where InResult & edit adds group": 0.15
"was where InResult & edit adds list": -0.05
"was where InResult & edit afresh": -0.04
"was where InResult & edit drops condition": 0.05
"was where InResult & edit drops measure": -0.04
"was where InResult & edit drops period": -0.06
"was where InResult & edit drops view": -0.06
"was where InResult & edit goes back": -0.04
"was where InResult & edit goes on": 0.04
"was where InResult & edit keeps condition": -0.17
"was where InResult & edit keeps group": -0.20
"was where InResult & edit keeps measure": -0.20
"was where InResult & edit keeps period": -0.13
"was where InResult & edit lessens group": -0.09
"was where InResult & edit replaces group": 0.12
"was where InResult & edit replaces list": 0.06
"was where InResult & edit replaces measure": 0.12
"was where InResult & edit replaces view": 0.06
"was where InResult & edit sets condition": -0.23
"was where InResult & edit sets group": -0.13
"was where InResult & edit sets selection": -0.03
"was where InResult & edit sets view": 0.11
"was where Meets & edit adds condition": -0.09
"was where Meets & edit drops condition": 0.06
"was where Meets & edit drops group": -0.05
"was where Meets & edit drops list": 0.09
"was where Meets & edit drops measure": -0.05
"was where Meets & edit drops period": -0.09
"was where Meets & edit goes on": 0.06
"was where Meets & edit keeps condition": -0.18
"was where Meets & edit keeps list": -0.17
"was where Meets & edit keeps measure": 0.04
"was where Meets & edit keeps period": 0.10
"was where Meets & edit lessens condition": 0.13
"was where Meets & edit replaces condition": 0.12
"was where Meets & edit replaces group": -0.05
"was where Meets & edit replaces measure": -0.04
"was where Meets & edit sets list": 0.08
"was where Meets & edit sets measure": 0.05
"was where not Among & edit adds condition": 0.06
"was where not Among & edit adds measure": -0.04
"was where not Among & edit drops group": 0.12
"was where not Among & edit drops measure": 0.05
"was where not Among & edit drops selection": 0.09
"was where not Among & edit goes on": 0.10
"was where not Among & edit keeps condition": 0.05
"was where not Among & edit keeps group": -0.06
"was where not Among & edit keeps period": 0.12
"was where not Among & edit replaces condition": -0.06
"was where not Among & edit sets list": 0.05
"was where not Among & edit sets selection": 0.06
"was where not Blank & edit drops condition": -0.08
"was where not Blank & edit drops group": 0.16
"was where not Blank & edit keeps condition": 0.04
"was where not Blank & edit keeps measure": -0.17
"was where not Blank & edit keeps view": -0.04
"was where not Blank & edit replaces group": -0.19
"was where not Blank & edit replaces measure": 0.20
"was where not Blank & edit sets group": -0.08
"was where not Blank & edit sets list": 0.06
"was where not Blank & edit sets selection": -0.04
"was where not Compare & edit goes on": -0.07
"was where not Exists & edit adds condition": 0.09
"was where not Exists & edit adds group": 0.15
"was where not Exists & edit afresh": 0.10
"was where not Exists & edit drops group": -0.10
"was where not Exists & edit drops measure": 0.10
"was where not Exists & edit goes on": -0.12
"was where not Exists & edit keeps condition": -0.15
"was where not Exists & edit keeps group": -0.13
"was where not Exists & edit replaces measure": -0.05
"was where not Exists & edit sets group": 0.07
"was where not Exists & edit sets list": -0.05
"was where not Exists & edit sets measure": -0.08
"word AGAIN again": -0.26
"word AGAIN 再": 0.39
"word AGAIN 现在": -0.18
"word ALL all": -0.42
"word ALL any": 0.14
"word ALL 全部": 0.04
"word ALL 所有": -0.18
"word ALL 整个": 0.18
"word ALSO add": -0.20
"word ALSO also": 0.14
"word ALSO as well": 0.06
"word ALSO include": 0.16
"word ALSO next to it": 0.08
"word ALSO too": -0.19
"word ALSO 也": 0.40
"word ALSO 加上": 0.22
"word AMONG 上": 0.25
"word AMONG 时": -0.30
"word AMONG 里": -0.31
"word AMONG 里面": -0.10
"word AND and": 0.30
"word AND but": -0.32
"word AND 加": -0.15
"word AND 又": -0.14
"word AND 和": 0.09
"word AND 跟": 0.19
"word AVERAGE_PER 人均": -0.29
"word BE 's": -0.27
"word BE are": 0.44
"word BE called": -0.05
"word BE get": -0.09
"word BE got": -0.34
"word BE is": 0.27
"word BE was": -0.26
"word BE were": -0.20
"word BE 是": 0.09
"word BETWEEN between": 0.14
"word BOTH both": -0.32
"word BY by": -0.06
"word BY 按": -0.10
"word CHANGE drop": -0.12
"word CHANGE growth": -0.06
"word CHANGE 变化": 0.08
"word CHANGE 增减": 0.13
"word CHANGE 增加": 0.27
"word CHANGE 多了": -0.14
"word CHANGE 少了": -0.40
"word CLASSIFIER 个": 0.22
"word CLASSIFIER 人": -0.34
"word CLASSIFIER 人次": -0.10
"word CLASSIFIER 件": -0.26
"word CLASSIFIER 份": 0.17
"word CLASSIFIER 位": -0.09
"word CLASSIFIER 名": 0.09
"word CLASSIFIER 场": 0.08
"word CLASSIFIER 套": 0.05
"word CLASSIFIER 家": 0.22
"word CLASSIFIER 座": -0.21
"word CLASSIFIER 张": 0.43
"word CLASSIFIER 批": 0.33
"word CLASSIFIER 条": -0.37
"word CLASSIFIER 次": -0.40
"word CLASSIFIER 款": -0.41
"word CLASSIFIER 票": -0.34
"word CLASSIFIER 种": 0.39
"word CLASSIFIER 笔": -0.60
"word CLASSIFIER 类": -0.41
"word CLASSIFIER 部": 0.51
"word CLASSIFIER 门": 0.32
"word CLOSE )": 0.12
"word COMMA ,": 0.13
"word COMMA 、": -0.55
"word COMPARE compare": 0.07
"word COMPARE differ": -0.13
"word COMPARE 对比": 0.20
"word COMPARE 比": -0.23
"word COMPARE 比一下": 0.17
"word COUNT count": 0.24
"word COUNT counts": 0.28
"word COUNT number": -0.04
"word COUNT 单数": -0.18
"word COUNT 数": -0.22
"word COUNT 数量": 0.32
"word COUNT 笔数": 0.23
"word COUNT 车次": 0.07
"word COUNT 量": 0.14
"word CURRENCY dollars": 0.16
"word CURRENCY £": 0.04
"word DAYS weekdays": 0.15
"word DETAILS everything": -0.20
"word DISTINCT different": -0.10
"word DISTINCT 不同": 0.34
"word DO bring in": 0.08
"word DO came": 0.11
"word DO came in": 0.15
"word DO earn": 0.06
"word DO list": 0.12
"word DO made": 0.09
"word DO pay": 0.31
"word DO ran": -0.31
"word DO sell": -0.09
"word DO sold": 0.47
"word DO spend": -0.31
"word DO spent": 0.13
"word DO take": 0.38
"word DO took": 0.30
"word DO use": -0.07
"word DO 下了": 0.06
"word DO 买": -0.10
"word DO 交": -0.13
"word DO 付": -0.38
"word DO 做": 0.09
"word DO 充": 0.11
"word DO 卖": -0.45
"word DO 发": -0.17
"word DO 开": 0.14
"word DO 收": 0.18
"word DO 收了": 0.05
"word DO 点": -0.20
"word DO 用": -0.09
"word DO 花": -0.10
"word DO 订": -0.21
"word DO 跑": 0.15
"word DROP drop": 0.05
"word DROP forget": 0.06
"word DROP 去掉": 0.15
"word EACH each": 0.67
"word EACH each of": -0.53
"word EACH each one": 0.18
"word EACH every": -0.31
"word EACH 分别": 0.27
"word EACH 分开": 0.12
"word EACH 各": -0.11
"word EACH 各自": -0.06
"word EACH 逐": -0.09
"word EARLIER previous": -0.12
"word EARLIER 前": -0.19
"word EARLIER_AFTER before": -0.20
"word EVENTS 单": -0.49
"word EVENTS 票": 0.06
"word EVER ever": 0.13
"word EXCEPT leave out": 0.05
"word EXCEPT 不含": 0.06
"word FILLER a": 0.46
"word FILLER an": -0.24
"word FILLER any": -0.30
"word FILLER anything": 0.20
"word FILLER are there": 0.11
"word FILLER as": 0.06
"word FILLER at all": -0.25
"word FILLER can": 0.08
"word FILLER counting": -0.48
"word FILLER current": -0.21
"word FILLER did": 0.34
"word FILLER do": 0.38
"word FILLER how": 0.47
"word FILLER i": 0.17
"word FILLER me": -0.14
"word FILLER much": -0.13
"word FILLER need": -0.08
"word FILLER numbers": -0.06
"word FILLER ok": 0.25
"word FILLER out": -0.24
"word FILLER please": 0.05
"word FILLER pls": 0.06
"word FILLER single": 0.23
"word FILLER so": -0.32
"word FILLER so far": 0.10
"word FILLER still": 0.06
"word FILLER that": -0.11
"word FILLER the": 0.48
"word FILLER we": -0.12
"word FILLER we 've": 0.14
"word FILLER well": -0.13
"word FILLER were there": -0.30
"word FILLER when": -0.28
"word FILLER where": -0.14
"word FILLER which": 0.07
"word FILLER who": -0.18
"word FILLER whose": 0.08
"word FILLER you": 0.08
"word FILLER 一下": 0.20
"word FILLER 下": 0.11
"word FILLER 了": 0.35
"word FILLER 先": 0.11
"word FILLER 出去": 0.35
"word FILLER 去": -0.64
"word FILLER 实际": -0.26
"word FILLER 已经": 0.25
"word FILLER 得": -0.04
"word FILLER 情况": -0.05
"word FILLER 我": -0.22
"word FILLER 我们": -0.10
"word FILLER 把": 0.35
"word FILLER 放": -0.16
"word FILLER 给": -0.22
"word FILLER 给我": 0.32
"word FILLER 表里": 0.07
"word FILLER 被": 0.13
"word FILLER 要": -0.08
"word FILLER 过": 0.48
"word FILLER 那": -0.43
"word FILLER 都": -0.13
"word FIRST first": -0.07
"word FROM from": 0.06
"word FUNCTION mean": 0.23
"word FUNCTION median": 0.24
"word FUNCTION on average": -0.37
"word FUNCTION total": 0.06
"word FUNCTION totals": -0.36
"word FUNCTION 中位数": -0.11
"word FUNCTION 合计": 0.21
"word FUNCTION 平均": -0.13
"word FUNCTION 总": -0.12
"word FUNCTION 总额": 0.12
"word FUNCTION 汇总": 0.16
"word GOODS 货": 0.06
"word HAVE had": -0.31
"word HAVE has": 0.15
"word HAVE have": 0.23
"word HAVE with": 0.03
"word HAVE 出现": 0.15
"word HAVE 带": 0.16
"word HAVE 报": 0.07
"word HAVE 有": 0.06
"word HAVE 还有": -0.12
"word HEADCOUNT headcount": -0.13
"word HOW_MANY count": 0.36
"word HOW_MANY count of": 0.20
"word HOW_MANY how many": -0.09
"word HOW_MANY number of": -0.31
"word HOW_MANY 几": 0.44
"word HOW_MANY 多少": -0.55
"word HOW_MUCH how much": 0.33
"word HOW_MUCH 多大": 0.24
"word HOW_MUCH 多少钱": -0.24
"word IN across": 0.10
"word IN at": -0.37
"word IN in": 0.25
"word IN into": 0.16
"word IN within": -0.17
"word IN 在": 0.13
"word INSTEAD do the same": 0.11
"word INSTEAD how about": 0.05
"word INSTEAD instead": 0.61
"word INSTEAD same": -0.43
"word INSTEAD same for": -0.07
"word INSTEAD 换成": 0.07
"word INSTEAD 改成": 0.05
"word INSTEAD_OF instead of": 0.15
"word INSTEAD_OF rather than": -0.19
"word IN_A_ROW in a row": 0.09
"word IT he": 0.40
"word IT it": 0.45
"word IT that": -0.39
"word IT this": -0.06
"word IT 他": -0.25
"word IT 它": 0.20
"word ITS its": 0.25
"word LEAVE leave": 0.05
"word LIST list": 0.51
"word LIST name the": 0.09
"word LIST 列": 0.15
"word LIST 列出": -0.23
"word LIST 列出来": 0.09
"word MANY most": -0.11
"word MANY 最多": 0.06
"word MEASURE_UNIT 公斤": 0.08
"word MEASURE_UNIT 分": -0.15
"word MORE fewer": 0.11
"word MORE less": -0.07
"word MORE longer": -0.07
"word MORE older": 0.09
"word MORE 多": -0.08
"word MOST best": -0.07
"word MOST biggest": 0.37
"word MOST busiest": -0.41
"word MOST fewest": 0.09
"word MOST first": -0.74
"word MOST highest": 0.56
"word MOST largest": 0.24
"word MOST last": -0.20
"word MOST latest": -0.30
"word MOST least": -0.11
"word MOST longest": -0.06
"word MOST lowest": 0.13
"word MOST most": 0.30
"word MOST most common": 0.15
"word MOST most expensive": -0.09
"word MOST newest": -0.05
"word MOST peak": -0.06
"word MOST worst": 0.28
"word MOST youngest": 0.11
"word MOST 最低": 0.16
"word MOST 最多": 0.35
"word MOST 最大": -0.29
"word MOST 最贵": 0.06
"word MOST 最近一次": 0.05
"word MOST 最高": 0.09
"word NEW_TOPIC different question": 0.17
"word NEW_TOPIC new question": 0.14
"word NEW_TOPIC new topic": -0.17
"word NEW_TOPIC 换个话题": 0.26
"word NEW_TOPIC 换个问题": 0.27
"word NO never": -0.28
"word NO without": 0.19
"word NO 没": 0.14
"word NO 没有": -0.28
"word NOT n't": 0.14
"word NOT not": -0.08
"word NOT 不": -0.12
"word NUMBER one": 0.54
"word OF among": 0.07
"word OF 对": -0.06
"word OFTEN 几次": 0.34
"word OFTEN 多少次": -0.19
"word ONES one": -0.39
"word ONES ones": 0.12
"word ONLY alone": 0.08
"word ONLY just": 0.18
"word ONLY keep": 0.23
"word ONLY keep only": -0.17
"word ONLY only": -0.23
"word ONLY 取": 0.13
"word ONLY 只看": -0.23
"word ONLY 只算": 0.07
"word ONLY 只要": 0.05
"word OPEN (": 0.12
"word OPERATOR above": 0.20
"word OPERATOR at least": -0.52
"word OPERATOR below": -0.23
"word OPERATOR over": 0.26
"word OPERATOR under": -0.26
"word OPERATOR 不到": -0.06
"word OPERATOR 低于": 0.49
"word OPERATOR 超过": 0.44
"word OPERATOR 过": -0.39
"word OR or": -0.13
"word ORDINAL first": -0.14
"word OR_MORE or more": -0.05
"word OR_MORE 以上": 0.07
"word OR_MORE 及以上": 0.07
"word OUT out": 0.06
"word OUTFIT plant": -0.18
"word OUTFIT shop": 0.13
"word OVER over": -0.12
"word OWNS 's": -0.37
"word OWNS 的": -0.17
"word PEOPLE people": -0.30
"word PEOPLE 人": 0.19
"word PER per": -0.11
"word PER 每": 0.09
"word RATE rate": -0.12
"word RATE 率": -0.24
"word REGULARLY daily": 0.10
"word REGULARLY monthly": 0.22
"word RELEASE 不分": 0.11
"word REST other": -0.35
"word REST without": -0.17
"word ROWS lines": -0.12
"word RUNNING 累计": 0.11
"word SAME_PERIOD 同期": -0.11
"word SECONDS 秒": -0.04
"word SHARE %": -0.32
"word SHARE out of how many": -0.04
"word SHARE percent": 0.28
"word SHARE percentage": -0.29
"word SHARE percentages": 0.05
"word SHARE share": 0.13
"word SHARE 占": -0.18
"word SHARE 占多少": -0.19
"word SHARE 占比": 0.38
"word SHARE 比例": -0.11
"word SHARE 比重": 0.07
"word SHARE 百分之几": -0.06
"word SHARE 百分之多少": 0.39
"word SHOW find": -0.15
"word SHOW put": 0.12
"word SHOW tell": 0.13
"word SHOW 看看": -0.18
"word SHOW 算": -0.34
"word SHOW 统计": -0.11
"word SIGN 除以": -0.10
"word SOME amount": -0.13
"word SOME cost": 0.22
"word SOME dollars": 0.09
"word SOME money": 0.26
"word SOME revenue": 0.06
"word SOME sales": -0.35
"word SOME size": -0.15
"word SOME time": -0.10
"word SOME value": -0.24
"word SOME worth": -0.22
"word SOME 金额": -0.11
"word SOME 额": 0.25
"word SORT order": -0.35
"word SORT rank": -0.24
"word SORT sort": -0.20
"word SORT 排": 0.04
"word SPLIT break": -0.36
"word SPLIT split": 0.29
"word SPLIT 分": -0.24
"word SPLIT 分一下": 0.06
"word SPLIT 拆开": 0.11
"word STEP 环比": -0.15
"word STOP -": 0.19
"word STOP .": 0.08
"word STOP :": 0.04
"word STOP ?": -0.41
"word STOP 。": -0.07
"word THAN 比": -0.07
"word THAT that": 0.13
"word THAT this": -0.15
"word THAT 当": -0.14
"word THAT 该": -0.16
"word THAT 这": 0.32
"word THAT 那": -0.14
"word THEIR their": -0.21
"word THESE the same": 0.05
"word THESE these": 0.21
"word THESE those": 0.29
"word THESE 这些": -0.31
"word THEY they": -0.13
"word THEY 他们": 0.09
"word THEY 其中": 0.06
"word THEY 它们": -0.06
"word THEY 里面": -0.47
"word TIMES time": -0.09
"word TIMES 次": -0.16
"word TO to": 0.22
"word TO 到": -0.19
"word TOGETHER add up to": 0.05
"word TOGETHER in all": -0.33
"word TOGETHER together": 0.16
"word TOGETHER 一共": 0.18
"word TOGETHER 加起来": 0.13
"word TOGETHER 合在一起": -0.30
"word TOGETHER 合计": 0.19
"word TOGETHER 合起来": 0.11
"word TOGETHER 总共": -0.27
"word TOP top": 0.09
"word TOP 前": 0.20
"word TOTAL everything": 0.22
"word TOTAL the whole": -0.12
"word TREND 走势": 0.10
"word VERSUS vs": 0.38
"word WHAT what": 0.24
"word WHAT whats": -0.17
"word WHAT 什么": -0.05
"word WHEN when": 0.27
"word WHICH 哪": -0.12
"word WHICH 哪一": 0.08
"word WHICH 哪些": 0.08
"word WHICH 哪几": -0.08
"word WHO who": -0.27
"word WHO whose": 0.38
"word WHO 谁": -0.04
"word WHOLE overall": -0.12
"word WHOLE 全厂": -0.20
"word WHOLE 整体": -0.75
"words cost about 0.0 above the cheapest": 0.28
"words cost about 0.5 above the cheapest": 0.16
"words cost about 1.0 above the cheapest": -0.11
"words cost about 1.5 above the cheapest": -0.18
"words cost about 2.0 above the cheapest": 0.21
"words cost about 2.5 above the cheapest": 0.25
"words cost about 3.0 above the cheapest": -0.23
