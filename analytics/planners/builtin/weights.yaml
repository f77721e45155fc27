"a cheaper reading failed: misplaced": -0.13
"a cheaper reading failed: no_change": -0.17
"a cheaper reading failed: no_key": 0.06
"a cheaper reading failed: no_measure": 0.20
"a cheaper reading failed: no_period": -0.51
"a cheaper reading failed: no_referent": -0.41
"a cheaper reading failed: no_subject": -0.11
"a cheaper reading failed: not_in_force": 0.36
"a cheaper reading failed: per_what": -0.27
"a cheaper reading failed: two_steps": -0.14
"a cheaper reading failed: unsupported": 0.23
"any doubt": -1.68
"any reading": 0.26
"asked & a time": 0.09
"asked & a time, plural": -0.07
"asked & after AGAIN": 0.05
"asked & after ALSO": -0.05
"asked & after AND": 0.12
"asked & after BE": 0.13
"asked & after COMMA": -0.06
"asked & after COND": 0.06
"asked & after FUNCTION": -0.10
"asked & after GROUP": -0.07
"asked & after HAVE": -0.07
"asked & after IN": -0.06
"asked & after IT": -0.07
"asked & after OF": -0.04
"asked & after OWNS": 0.15
"asked & after RANK": 0.22
"asked & after SHOW": 0.18
"asked & after STOP": 0.07
"asked & after THINGS": -0.09
"asked & after TO": -0.06
"asked & after TOGETHER": -0.04
"asked & all a column, plural": -0.06
"asked & before ALSO": 0.05
"asked & before AND": 0.05
"asked & before BASIS": 0.07
"asked & before BE": 0.22
"asked & before CLASSIFIER": -0.06
"asked & before COMMA": 0.27
"asked & before DO": 0.06
"asked & before FROM": -0.06
"asked & before GROUP": -0.14
"asked & before MEASURE": -0.11
"asked & before OF": 0.17
"asked & before ONLY": -0.05
"asked & before OWNS": -0.10
"asked & before RANK": 0.08
"asked & before SPLIT": -0.09
"asked & before STOP": -0.16
"asked & before THINGS": -0.05
"asked & before TOGETHER": -0.05
"asked & events": 0.12
"asked & events, plural": -0.08
"asked & that a pronoun": -0.07
"asked & that things": -0.06
"asked & things": 0.07
"asked & things, plural": -0.07
"asked & unnamed": 0.05
"cost about 0.0 above the cheapest": 0.24
"cost about 0.5 above the cheapest": 0.45
"cost about 1.0 above the cheapest": 0.42
"cost about 1.5 above the cheapest": 0.06
"cost about 2.0 above the cheapest": -0.10
"cost about 2.5 above the cheapest": -0.25
"cost about 3.0 above the cheapest": -0.15
"cost above one that failed": -0.05
"cost of its steps": -0.81
"cost of its words": -0.41
"counted & a column": -0.06
"counted & after ": 0.14
"counted & after AND": -0.05
"counted & after ASKED": -0.05
"counted & after CHANGED": 0.08
"counted & after COMMA": -0.04
"counted & after GROUP": -0.15
"counted & after HAVE": 0.08
"counted & after IN": -0.05
"counted & after ONLY": -0.05
"counted & after OPENING": -0.05
"counted & after OWNS": -0.10
"counted & before ": -0.22
"counted & before BE": 0.07
"counted & before COMMA": -0.08
"counted & before COND": -0.08
"counted & before GROUP": 0.22
"counted & before HOW_MUCH": 0.08
"counted & before OF": -0.12
"counted & before OWNS": 0.04
"counted & before STOP": -0.18
"counted & before THINGS": -0.05
"counted & before TOGETHER": -0.06
"counted & events": -0.20
"counted & events, plural": 0.16
"counted & things": -0.06
"counted & unnamed": -0.07
"doubt a bound outside the column's values": -0.81
"doubt a comparison plays no part": -0.25
"doubt a noun plays no part": 0.36
"doubt a number that limits nothing": 0.29
"doubt a percentage of what is none": -0.23
"doubt a test for blanks plays no part": -0.16
"doubt a verb of money plays no part": 0.17
"doubt direction": 0.03
"doubt each plays no part": -0.38
"doubt every plays no part": 0.58
"doubt may be of the figures shown, or of their rows": 0.09
"doubt no column is known to hold people": -0.07
"doubt no_measure": 0.70
"doubt of these alone, or of all": -0.12
"doubt outside": -0.68
"doubt set against something of another kind": -0.11
"doubt taken over the last groups": -0.13
"doubt the average may be of all rows": 0.14
"doubt the later period is not said": -0.26
"doubt the periods differ in length": 0.22
"doubt the rest plays no part": -0.24
"doubt what is ranked is not said": 0.03
"doubt which plays no part": -0.07
"edit adds condition & edit adds group": 0.16
"edit adds condition & edit drops group": -0.16
"edit adds condition & edit drops measure": 0.13
"edit adds condition & edit drops view": -0.04
"edit adds condition & edit goes on": 0.05
"edit adds condition & edit keeps group": -0.07
"edit adds condition & edit keeps list": -0.05
"edit adds condition & edit keeps measure": -0.15
"edit adds condition & edit keeps period": -0.06
"edit adds condition & edit lessens measure": 0.09
"edit adds condition & edit sets group": 0.05
"edit adds group": 0.16
"edit adds group & edit adds measure": -0.07
"edit adds group & edit drops list": -0.07
"edit adds group & edit drops measure": 0.17
"edit adds group & edit drops selection": -0.06
"edit adds group & edit drops view": 0.05
"edit adds group & edit keeps condition": 0.13
"edit adds group & edit keeps list": 0.13
"edit adds group & edit keeps measure": -0.14
"edit adds group & edit keeps period": -0.04
"edit adds group & edit keeps view": -0.05
"edit adds group & edit lessens condition": -0.05
"edit adds group & edit replaces list": 0.07
"edit adds group & edit replaces view": -0.05
"edit adds group & edit sets condition": -0.07
"edit adds group & edit sets list": -0.05
"edit adds group & edit sets measure": 0.08
"edit adds list": -0.05
"edit adds list & edit drops selection": 0.07
"edit adds measure": -0.20
"edit adds measure & edit adds view": -0.08
"edit adds measure & edit drops condition": -0.05
"edit adds measure & edit drops list": 0.09
"edit adds measure & edit drops selection": -0.07
"edit adds measure & edit goes on": -0.06
"edit adds measure & edit keeps group": -0.08
"edit adds measure & edit keeps list": -0.04
"edit adds measure & edit keeps period": -0.10
"edit adds measure & edit keeps selection": -0.08
"edit adds measure & edit replaces condition": 0.08
"edit adds measure & edit replaces group": 0.10
"edit adds measure & edit replaces period": -0.05
"edit adds measure & edit replaces selection": -0.04
"edit adds measure & edit sets condition": 0.15
"edit adds measure & edit sets group": 0.10
"edit adds measure & edit sets list": -0.10
"edit adds measure & edit sets view": -0.05
"edit adds selection": -0.24
"edit adds selection & edit goes on": -0.06
"edit adds selection & edit keeps group": -0.06
"edit adds selection & edit keeps measure": -0.06
"edit adds selection & edit keeps period": -0.05
"edit adds selection & edit keeps view": -0.04
"edit adds view": -0.60
"edit adds view & edit goes on": -0.15
"edit adds view & edit keeps group": -0.11
"edit adds view & edit keeps measure": -0.06
"edit adds view & edit keeps period": -0.11
"edit afresh": -0.27
"edit afresh & edit drops list": 0.05
"edit afresh & edit drops measure": -0.06
"edit afresh & edit drops period": -0.09
"edit afresh & edit keeps group": 0.04
"edit afresh & edit keeps measure": 0.28
"edit afresh & edit lessens measure": -0.05
"edit afresh & edit replaces group": -0.10
"edit afresh & edit replaces measure": -0.24
"edit afresh & edit sets condition": 0.21
"edit afresh & edit sets group": -0.15
"edit afresh & edit sets view": -0.08
"edit drops condition": -0.18
"edit drops condition & edit drops group": 0.06
"edit drops condition & edit drops measure": -0.18
"edit drops condition & edit drops period": -0.09
"edit drops condition & edit drops selection": -0.08
"edit drops condition & edit goes back": 0.05
"edit drops condition & edit goes on": -0.15
"edit drops condition & edit keeps list": 0.04
"edit drops condition & edit keeps measure": 0.08
"edit drops condition & edit keeps view": 0.07
"edit drops condition & edit replaces group": -0.07
"edit drops condition & edit replaces list": 0.05
"edit drops condition & edit sets group": -0.08
"edit drops condition & edit sets measure": 0.09
"edit drops condition & edit sets period": 0.05
"edit drops condition & edit sets view": -0.11
"edit drops group": -0.53
"edit drops group & edit drops list": 0.10
"edit drops group & edit drops selection": 0.11
"edit drops group & edit goes on": -0.18
"edit drops group & edit keeps measure": -0.12
"edit drops group & edit lessens measure": -0.17
"edit drops group & edit replaces condition": -0.09
"edit drops group & edit replaces list": -0.07
"edit drops group & edit sets condition": 0.07
"edit drops group & edit sets measure": 0.11
"edit drops group & edit sets period": -0.12
"edit drops group & edit sets view": 0.12
"edit drops list": 0.24
"edit drops list & edit drops measure": -0.08
"edit drops list & edit drops period": -0.05
"edit drops list & edit drops selection": -0.06
"edit drops list & edit keeps condition": -0.05
"edit drops list & edit keeps group": -0.11
"edit drops list & edit keeps measure": -0.11
"edit drops list & edit keeps period": -0.10
"edit drops list & edit lessens group": 0.05
"edit drops list & edit replaces condition": 0.07
"edit drops list & edit replaces measure": 0.05
"edit drops list & edit replaces period": -0.06
"edit drops list & edit sets condition": 0.11
"edit drops list & edit sets group": -0.07
"edit drops list & edit sets measure": 0.05
"edit drops list & edit sets period": 0.04
"edit drops list & edit sets selection": 0.04
"edit drops list & edit sets view": -0.06
"edit drops measure & edit drops selection": -0.10
"edit drops measure & edit goes on": 0.08
"edit drops measure & edit keeps condition": 0.18
"edit drops measure & edit keeps period": -0.10
"edit drops measure & edit keeps view": 0.21
"edit drops measure & edit replaces group": -0.12
"edit drops measure & edit sets group": -0.11
"edit drops measure & edit sets list": 0.19
"edit drops measure & edit sets period": 0.09
"edit drops period": -0.41
"edit drops period & edit keeps measure": -0.10
"edit drops period & edit replaces group": 0.04
"edit drops period & edit replaces list": 0.06
"edit drops period & edit replaces measure": -0.04
"edit drops period & edit sets condition": -0.08
"edit drops period & edit sets group": -0.07
"edit drops period & edit sets measure": 0.09
"edit drops period & edit sets view": -0.06
"edit drops selection": -0.07
"edit drops selection & edit drops view": 0.05
"edit drops selection & edit keeps measure": -0.14
"edit drops selection & edit keeps period": -0.12
"edit drops selection & edit lessens group": 0.11
"edit drops selection & edit replaces condition": 0.07
"edit drops selection & edit replaces group": -0.12
"edit drops selection & edit replaces measure": 0.24
"edit drops selection & edit replaces view": -0.07
"edit drops selection & edit sets condition": 0.18
"edit drops selection & edit sets list": 0.21
"edit drops view": -0.17
"edit drops view & edit keeps group": -0.12
"edit drops view & edit keeps measure": 0.14
"edit drops view & edit keeps period": 0.10
"edit drops view & edit replaces condition": -0.05
"edit drops view & edit replaces group": 0.21
"edit drops view & edit replaces measure": -0.12
"edit drops view & edit sets list": 0.07
"edit drops view & edit sets selection": 0.28
"edit goes back": 0.29
"edit goes back & edit keeps list": 0.05
"edit goes back & edit keeps measure": -0.06
"edit goes back & edit replaces measure": 0.09
"edit goes back & edit sets selection": 0.06
"edit goes on": 0.22
"edit goes on & edit keeps condition": 0.06
"edit goes on & edit keeps group": 0.04
"edit goes on & edit keeps measure": -0.19
"edit goes on & edit keeps selection": -0.06
"edit goes on & edit keeps view": 0.06
"edit goes on & edit lessens group": 0.06
"edit goes on & edit lessens measure": 0.08
"edit goes on & edit replaces condition": -0.07
"edit goes on & edit sets condition": -0.19
"edit goes on & edit sets measure": -0.11
"edit goes on & edit sets period": -0.05
"edit goes on & edit sets view": 0.09
"edit keeps condition": 0.24
"edit keeps condition & edit keeps measure": -0.24
"edit keeps condition & edit replaces group": 0.08
"edit keeps condition & edit replaces list": -0.10
"edit keeps condition & edit replaces period": 0.08
"edit keeps condition & edit replaces selection": -0.09
"edit keeps condition & edit replaces view": 0.05
"edit keeps condition & edit sets group": 0.36
"edit keeps condition & edit sets list": 0.08
"edit keeps condition & edit sets measure": 0.06
"edit keeps condition & edit sets selection": -0.09
"edit keeps condition & edit sets view": -0.08
"edit keeps group": 0.62
"edit keeps group & edit keeps selection": -0.08
"edit keeps group & edit keeps view": 0.18
"edit keeps group & edit lessens measure": 0.13
"edit keeps group & edit sets condition": -0.07
"edit keeps group & edit sets list": -0.23
"edit keeps group & edit sets measure": -0.20
"edit keeps group & edit sets view": 0.06
"edit keeps list & edit keeps measure": 0.06
"edit keeps list & edit keeps period": -0.09
"edit keeps list & edit lessens group": -0.14
"edit keeps list & edit replaces condition": -0.09
"edit keeps list & edit sets condition": -0.26
"edit keeps list & edit sets period": -0.05
"edit keeps list & edit sets selection": 0.06
"edit keeps list & edit sets view": 0.20
"edit keeps measure": 0.21
"edit keeps measure & edit keeps selection": 0.05
"edit keeps measure & edit keeps view": -0.08
"edit keeps measure & edit lessens group": 0.12
"edit keeps measure & edit replaces condition": 0.09
"edit keeps measure & edit replaces list": -0.15
"edit keeps measure & edit replaces period": 0.07
"edit keeps measure & edit replaces selection": 0.07
"edit keeps measure & edit sets group": -0.08
"edit keeps measure & edit sets list": -0.27
"edit keeps measure & edit sets period": 0.06
"edit keeps measure & edit sets view": 0.09
"edit keeps period": 0.21
"edit keeps period & edit keeps selection": -0.08
"edit keeps period & edit lessens group": -0.05
"edit keeps period & edit lessens measure": 0.13
"edit keeps period & edit replaces condition": 0.04
"edit keeps period & edit replaces group": 0.04
"edit keeps period & edit replaces measure": 0.05
"edit keeps period & edit replaces selection": 0.10
"edit keeps period & edit sets group": -0.06
"edit keeps period & edit sets selection": 0.14
"edit keeps period & edit sets view": -0.05
"edit keeps selection": 0.10
"edit keeps selection & edit replaces group": 0.08
"edit keeps selection & edit replaces measure": 0.06
"edit keeps selection & edit replaces period": -0.05
"edit keeps selection & edit sets condition": -0.11
"edit keeps view": 0.26
"edit keeps view & edit replaces group": -0.13
"edit keeps view & edit sets condition": 0.11
"edit keeps view & edit sets group": 0.05
"edit keeps view & edit sets period": 0.05
"edit keeps view & edit sets selection": -0.18
"edit lessens condition": 0.12
"edit lessens condition & edit sets group": -0.08
"edit lessens condition & edit sets view": 0.05
"edit lessens group": 0.13
"edit lessens group & edit replaces list": -0.06
"edit lessens group & edit sets condition": 0.05
"edit lessens group & edit sets list": 0.15
"edit lessens group & edit sets view": -0.05
"edit lessens measure": 0.14
"edit lessens measure & edit replaces period": -0.06
"edit lessens measure & edit sets condition": -0.11
"edit lessens measure & edit sets period": -0.12
"edit lessens measure & edit sets view": 0.06
"edit lessens view": 0.15
"edit opens": 0.18
"edit replaces condition & edit replaces group": -0.05
"edit replaces condition & edit replaces measure": -0.10
"edit replaces condition & edit replaces view": -0.06
"edit replaces condition & edit sets group": -0.22
"edit replaces condition & edit sets period": -0.05
"edit replaces condition & edit sets selection": -0.06
"edit replaces condition & edit sets view": 0.05
"edit replaces group": -0.32
"edit replaces group & edit replaces list": 0.09
"edit replaces group & edit replaces measure": -0.06
"edit replaces group & edit sets condition": -0.06
"edit replaces group & edit sets list": 0.19
"edit replaces group & edit sets view": -0.13
"edit replaces list": 0.05
"edit replaces list & edit replaces measure": 0.13
"edit replaces list & edit sets condition": -0.06
"edit replaces list & edit sets measure": -0.09
"edit replaces list & edit sets selection": -0.04
"edit replaces measure": -0.54
"edit replaces measure & edit replaces period": 0.09
"edit replaces measure & edit replaces selection": -0.08
"edit replaces measure & edit sets condition": -0.17
"edit replaces measure & edit sets group": -0.04
"edit replaces measure & edit sets list": 0.19
"edit replaces measure & edit sets period": -0.12
"edit replaces measure & edit sets selection": -0.04
"edit replaces measure & edit sets view": -0.09
"edit replaces period & edit sets group": -0.09
"edit replaces period & edit sets list": 0.04
"edit replaces period & edit sets selection": 0.04
"edit replaces period & edit sets view": 0.09
"edit replaces selection": -0.11
"edit replaces selection & edit sets condition": -0.06
"edit replaces selection & edit sets list": -0.09
"edit replaces view": -0.06
"edit replaces view & edit sets condition": -0.08
"edit replaces view & edit sets group": -0.11
"edit replaces view & edit sets list": -0.06
"edit sets condition & edit sets group": -0.08
"edit sets condition & edit sets list": -0.08
"edit sets condition & edit sets view": -0.12
"edit sets group": -0.40
"edit sets group & edit sets view": -0.05
"edit sets list": 0.11
"edit sets list & edit sets selection": 0.05
"edit sets measure": -0.28
"edit sets measure & edit sets selection": 0.04
"edit sets period": -0.39
"edit sets period & edit sets selection": 0.05
"edit sets period & edit sets view": -0.10
"edit sets selection": 0.10
"edit sets selection & edit sets view": -0.05
"edit sets view": 0.04
"extra cost": -0.21
"extra cost of its words": -0.09
"fragments": -0.11
"given & a column": 0.13
"given & things": 0.08
"groups & a column": -0.24
"groups & a column, plural": 0.19
"groups & a time": -0.05
"groups & a time, plural": -0.06
"groups & after ": 0.13
"groups & after AND": 0.16
"groups & after COMMA": 0.08
"groups & after FUNCTION": -0.04
"groups & after IN": -0.13
"groups & after MEASURE": -0.08
"groups & after ONLY": -0.07
"groups & after OWNS": -0.06
"groups & after RANK": -0.07
"groups & after SHOW": 0.08
"groups & after THINGS": -0.12
"groups & after TO": 0.07
"groups & after TOGETHER": 0.04
"groups & before AND": 0.05
"groups & before COND": -0.11
"groups & before IN": 0.10
"groups & before INSTEAD": -0.07
"groups & before IT": -0.05
"groups & before LIST": 0.10
"groups & before MEASURE": -0.07
"groups & before ONLY": -0.05
"groups & before OWNS": -0.05
"groups & before SPLIT": 0.05
"groups & before THINGS": -0.06
"groups & things": 0.07
"guess COND": -0.98
"guess COND, remote, en2": -0.34
"guess COND, remote, zh1": -0.28
"guess COND, remote, zh2": -0.17
"guess FILLER": -0.19
"guess FILLER, remote, en1": -0.13
"guess FILLER, remote, en2": -0.14
"guess FILLER, remote, zh1": 0.28
"guess MEASURE": -0.74
"guess MEASURE, remote, en2": -0.70
"guess MEASURE, remote, zh1": 0.32
"guess NOUN": -0.66
"guess NOUN, remote, en2": -0.40
"guess NOUN, remote, zh2": -0.22
"guess VALUE": -0.11
"guess VALUE, remote, en2": 0.11
"kind AGAIN, en": -0.15
"kind ALL, en": -0.26
"kind ALL, zh": -0.07
"kind ALSO, en": 0.24
"kind ALSO, zh": -0.37
"kind AMONG or a term": 0.11
"kind AMONG, zh": -0.25
"kind AND or a term": 0.15
"kind AND, en": -0.19
"kind AVERAGE_OF, zh": 0.25
"kind AVERAGE_PER, zh": -0.22
"kind BE, en": -0.33
"kind BE, zh": 0.23
"kind BETWEEN, en": 0.21
"kind BOTH, en": -0.35
"kind BY, en": -0.05
"kind BY, zh": -0.11
"kind CHANGE or a term": 0.22
"kind CHANGE, en": -0.04
"kind CHANGE, zh": 0.14
"kind CHANGE_RATE, zh": -0.17
"kind CLASSIFIER, zh": -0.40
"kind CLOSE, en": 0.10
"kind COMMA, en": -0.26
"kind COMPARE, en": -0.17
"kind COMPARE, zh": 0.24
"kind COUNT or a term": 0.09
"kind COUNT, en": -0.16
"kind CURRENCY, en": 0.12
"kind DESCRIBED, en": -0.13
"kind DETAILS, en": -0.06
"kind DISTINCT, en": -0.10
"kind DISTINCT, zh": 0.34
"kind DO or a term": 0.28
"kind DO, en": -0.28
"kind DO, zh": -0.25
"kind DROP, en": -0.27
"kind DROP, zh": -0.07
"kind EACH or a term": 0.09
"kind EACH, en": -0.11
"kind EACH, zh": 0.15
"kind EARLIER, zh": -0.13
"kind EARLIER_AFTER, en": -0.11
"kind EVENTS or a term": -0.08
"kind EVENTS, en": -0.27
"kind EVENTS, zh": -0.07
"kind EXCEPT, en": 0.24
"kind EXCEPT, zh": -0.12
"kind EXCEPT_AFTER, zh": -0.15
"kind FILLER or a term": 0.27
"kind FILLER, en": -0.24
"kind FILLER, zh": 0.11
"kind FUNCTION or a term": 0.08
"kind FUNCTION, zh": 0.30
"kind GOODS, zh": 0.05
"kind GRAIN or a term": -0.28
"kind GRAIN, zh": 0.09
"kind GRAINS, en": -0.13
"kind HAVE or a term": -0.06
"kind HAVE, en": -0.30
"kind HAVE, zh": -0.12
"kind HEADCOUNT, en": -0.15
"kind HOW_MANY, zh": 0.08
"kind HOW_MUCH, en": 0.08
"kind HOW_MUCH, zh": 0.09
"kind IN or a term": 0.37
"kind IN, en": 0.17
"kind IN, zh": 0.09
"kind INSTEAD, en": -0.05
"kind INSTEAD, zh": 0.18
"kind IN_A_ROW, en": 0.20
"kind IT, en": 0.22
"kind IT, zh": -0.16
"kind ITS, en": 0.40
"kind LENGTH, en": -0.10
"kind LENGTH, zh": -0.13
"kind LIST, en": 0.14
"kind MEASURE, en": -0.37
"kind MEASURE, zh": -0.33
"kind MEASURE_UNIT, en": -0.19
"kind MEASURE_UNIT, zh": 0.08
"kind MORE, en": 0.16
"kind MORE, zh": 0.07
"kind MOST or a term": 0.20
"kind MOST, en": 0.25
"kind MOST, zh": 0.13
"kind MOVING, en": -0.05
"kind MOVING, zh": 0.06
"kind NEW_TOPIC, en": -0.22
"kind NEW_TOPIC, zh": 0.30
"kind NO, en": 0.25
"kind NOT or a term": 0.49
"kind NOT, en": 0.24
"kind NOT, zh": -0.09
"kind NUMBER or a term": -0.12
"kind NUMBER, en": 0.22
"kind NUMBER, zh": -0.20
"kind OF or a term": -0.05
"kind OF, en": 0.04
"kind OFTEN, en": 0.04
"kind OFTEN, zh": 0.07
"kind ONES, en": -0.17
"kind ONLY, en": 0.06
"kind ONLY, zh": -0.23
"kind OPEN, en": 0.09
"kind OPERATOR, en": -0.27
"kind OPERATOR, zh": 0.34
"kind OR, en": -0.07
"kind ORDINAL, en": -0.25
"kind OR_MORE, en": 0.10
"kind OR_MORE, zh": 0.18
"kind OUTFIT, en": -0.06
"kind OVER, en": 0.12
"kind OWNS, en": -0.18
"kind OWNS, zh": -0.11
"kind O_CLOCK, en": 0.14
"kind PEOPLE, en": -0.19
"kind PEOPLE, zh": 0.09
"kind PER, en": -0.08
"kind PERCENT, en": 0.17
"kind PERCENTILE, zh": -0.06
"kind PERIOD or a term": 0.37
"kind PERIOD, en": 0.12
"kind PERIOD, zh": 0.14
"kind RATE, en": -0.18
"kind RATE, zh": -0.19
"kind REGULARLY, en": 0.43
"kind RELEASE, zh": 0.13
"kind RELEASE_AFTER, zh": -0.10
"kind REST, en": -0.09
"kind REST, zh": -0.07
"kind ROWS, en": -0.18
"kind ROWS, zh": 0.09
"kind RUNNING, en": 0.20
"kind RUNNING, zh": -0.08
"kind SAME_PERIOD, en": 0.12
"kind SAME_PERIOD, zh": -0.11
"kind SHARE, zh": 0.33
"kind SHOW or a term": 0.24
"kind SHOW, en": 0.24
"kind SHOW, zh": -0.16
"kind SIGN, zh": -0.13
"kind SOME, en": 0.22
"kind SORT, en": -0.11
"kind SORT, zh": 0.21
"kind SPLIT, en": 0.25
"kind SPLIT, zh": -0.13
"kind STEP, en": -0.09
"kind STEP, zh": -0.09
"kind STOP, en": -0.13
"kind TEXT, en": -0.25
"kind THAN, en": 0.13
"kind THAN, zh": -0.14
"kind THAT or a term": -0.21
"kind THAT, en": 0.06
"kind THAT, zh": -0.16
"kind THEIR, en": -0.09
"kind THESE, en": 0.08
"kind THESE, zh": -0.10
"kind THEY, zh": -0.07
"kind THINGS or a term": -0.06
"kind THINGS, en": -0.05
"kind TIMES, en": -0.17
"kind TIMES, zh": -0.05
"kind TO or a term": 0.22
"kind TO, en": 0.07
"kind TOGETHER, en": 0.36
"kind TOP, en": 0.19
"kind TOP, zh": -0.07
"kind TREND, zh": 0.08
"kind UNIT, en": -0.08
"kind WEEKDAY, zh": -0.32
"kind WHAT, zh": -0.14
"kind WHEN, en": -0.11
"kind WHERE, en": 0.04
"kind WHICH or a term": 0.21
"kind WHICH, en": -0.10
"kind WHO, en": -0.20
"kind WHO, zh": 0.06
"kind WHOLE, en": 0.16
"kind WHOLE, zh": -0.23
"mentioned & a time": 0.07
"mentioned & a time, plural": 0.09
"mentioned & after ASKED": 0.09
"mentioned & after BE": -0.08
"mentioned & after CHANGED": -0.08
"mentioned & after COMMA": 0.16
"mentioned & after COND": -0.09
"mentioned & after EACH": -0.05
"mentioned & after GROUP": -0.06
"mentioned & after HAVE": 0.05
"mentioned & after HOW_MANY": 0.07
"mentioned & after IN": -0.07
"mentioned & after MEASURE": 0.20
"mentioned & after ONLY": 0.09
"mentioned & after OWNS": 0.05
"mentioned & after RANK": -0.06
"mentioned & after SHOW": -0.09
"mentioned & after STOP": -0.04
"mentioned & after THINGS": -0.09
"mentioned & after WHAT": 0.09
"mentioned & before AMONG": 0.07
"mentioned & before AND": -0.04
"mentioned & before ASKED": 0.06
"mentioned & before AVERAGED": -0.05
"mentioned & before BASIS": -0.05
"mentioned & before BE": -0.21
"mentioned & before CLASSIFIER": -0.06
"mentioned & before COMMA": -0.08
"mentioned & before DO": 0.06
"mentioned & before FUNCTION": 0.08
"mentioned & before GROUP": -0.07
"mentioned & before HAVE": -0.18
"mentioned & before HOW_MANY": 0.06
"mentioned & before IN": 0.10
"mentioned & before MEASURE": 0.10
"mentioned & before OF": -0.06
"mentioned & before ONLY": 0.10
"mentioned & before OWNS": -0.04
"mentioned & before RANK": 0.13
"mentioned & before SHARE": 0.14
"mentioned & before THINGS": -0.05
"mentioned & before TOGETHER": 0.30
"mentioned & events": 0.08
"mentioned & events, plural": -0.15
"mentioned & that a column": 0.05
"mentioned & that events": 0.06
"mentioned & that things": 0.09
"mentioned & their a pronoun": 0.05
"mentioned & these a pronoun": -0.08
"mentioned & these events": 0.06
"mentioned & these things": -0.05
"mentioned & things": -0.18
"mentioned & things, plural": 0.06
"order ACT, IN": -0.09
"order ACT, end": -0.10
"order AGAIN, COND Among": 0.24
"order AGAIN, OF": -0.27
"order AGAIN, ONLY": 0.09
"order AGAIN, STOP": -0.04
"order AGAIN, end": 0.21
"order AGAINST Among, end": 0.25
"order AGAINST During, CHANGED": 0.15
"order AGAINST During, COMMA": 0.33
"order AGAINST During, STOP": -0.20
"order ALL, MEASURE Loose": 0.06
"order ALSO, ALSO": -0.12
"order ALSO, COND Among": -0.04
"order ALSO, MEASURE Loose": -0.23
"order ALSO, SHOW": 0.13
"order ALSO, STOP": -0.12
"order ALSO, end": -0.10
"order AMONG, COMMA": -0.14
"order AMONG, COND Among": -0.08
"order AMONG, OWNS": -0.31
"order AMOUNT Amount, STOP": -0.10
"order AMOUNT Amount, end": 0.14
"order AND, COND Among": -0.52
"order AND, COND During": 0.11
"order AND, HOW_MUCH": 0.14
"order AND, IN": -0.21
"order AND, MEASURE Loose": 0.28
"order AND, MEASURE Metric": 0.22
"order AND, MEASURE Narrowed": -0.05
"order AND, MEASURE Some": 0.11
"order AND, MEASURE Summary": 0.16
"order AND, OF": 0.18
"order AND, RANK most": -0.06
"order AND, SHOW": 0.10
"order AND, THINGS a column": 0.20
"order AND, THINGS events": -0.05
"order AND, THINGS rest a pronoun": 0.23
"order AND, THINGS things": 0.11
"order AND, THINGS unnamed": 0.08
"order AND, WHAT": -0.15
"order ASKED a column, BE": -0.11
"order ASKED a column, COMMA": 0.10
"order ASKED a column, DO": 0.05
"order ASKED a column, OF": -0.05
"order ASKED a column, OWNS": 0.11
"order ASKED a column, STOP": 0.20
"order ASKED a time, BE": -0.18
"order ASKED a time, DO": 0.05
"order ASKED a time, HAVE": 0.11
"order ASKED a time, RANK most": -0.16
"order ASKED a time, STOP": -0.08
"order ASKED events, HAVE": -0.18
"order ASKED these a pronoun, BE": -0.19
"order ASKED these a pronoun, HAVE": 0.06
"order ASKED things, BE": 0.09
"order ASKED things, COMMA": 0.11
"order ASKED things, COND Lacking": 0.20
"order ASKED things, DO": -0.36
"order ASKED things, HAVE": -0.32
"order ASKED things, MEASURE Metric": -0.21
"order ASKED things, OWNS": 0.17
"order ASKED things, STOP": -0.37
"order ASKED unnamed, BE": -0.08
"order ASKED unnamed, DO": 0.33
"order ASKED unnamed, HAVE": -0.08
"order ASKED unnamed, STOP": -0.13
"order ASKED unnamed, THINGS things": 0.16
"order AVERAGED, DO": 0.04
"order AVERAGED, MEASURE Loose": 0.15
"order AVERAGED, THINGS events": 0.09
"order BASIS Loose, STOP": -0.07
"order BASIS Loose, end": 0.18
"order BASIS Metric, IN": 0.06
"order BASIS Metric, STOP": 0.10
"order BASIS Metric, end": 0.11
"order BASIS Some, end": -0.11
"order BE, ASKED a column": -0.26
"order BE, ASKED a time": 0.21
"order BE, ASKED things": -0.08
"order BE, ASKED unnamed": 0.12
"order BE, CHANGED": 0.21
"order BE, COND Blank": -0.15
"order BE, COND Lacking": 0.11
"order BE, COND Not": -0.11
"order BE, COND bound on Loose": -0.11
"order BE, COND bound on Some": 0.32
"order BE, DO": -0.56
"order BE, EACH": -0.17
"order BE, HOW_MANY": 0.13
"order BE, IN": 0.14
"order BE, IT": 0.08
"order BE, MEASURE Loose": 0.33
"order BE, MEASURE Narrowed": 0.05
"order BE, MEASURE Some": 0.10
"order BE, RANK most": -0.24
"order BE, RANK most by": -0.12
"order BE, RANK most n": 0.08
"order BE, SHARE": -0.08
"order BE, STOP": -0.10
"order BE, THINGS a column": 0.21
"order BE, THINGS a time": 0.09
"order BE, THINGS events": 0.24
"order BE, THINGS that a pronoun": -0.08
"order BE, TOTAL": -0.07
"order BE, WHAT": 0.05
"order BE, WHICH": 0.18
"order BE, end": 0.10
"order CHANGED, CHANGED": -0.21
"order CHANGED, FROM_TO": 0.11
"order CHANGED, IN": -0.10
"order CHANGED, MEASURE Loose": -0.05
"order CHANGED, OWNS": 0.14
"order CHANGED, RANK most": 0.21
"order CHANGED, SHARE": -0.12
"order CHANGED, STOP": 0.10
"order CHANGED, THINGS events": 0.07
"order CLASSIFIER, CLASSIFIER": 0.07
"order CLASSIFIER, OWNS": -0.15
"order CLASSIFIER, end": -0.14
"order COMMA, AGAIN": -0.12
"order COMMA, AND": 0.05
"order COMMA, ASKED a column": -0.25
"order COMMA, ASKED things": 0.27
"order COMMA, ASKED unnamed": -0.08
"order COMMA, COMMA": -0.11
"order COMMA, COND During": 0.19
"order COMMA, COND Not": -0.09
"order COMMA, DO": 0.13
"order COMMA, EACH": -0.17
"order COMMA, GROUP a column": 0.12
"order COMMA, GROUP a time": -0.32
"order COMMA, GROUP each a column": -0.09
"order COMMA, GROUP each a time": -0.11
"order COMMA, GROUP each things": -0.05
"order COMMA, HAVE": 0.30
"order COMMA, HOW_MANY": -0.23
"order COMMA, IN": 0.20
"order COMMA, IN_UNIT": 0.10
"order COMMA, MEASURE Loose": 0.24
"order COMMA, MEASURE Narrowed": -0.08
"order COMMA, MEASURE Summary": -0.21
"order COMMA, MEASURE count of events": 0.21
"order COMMA, OF": -0.23
"order COMMA, RANK most": 0.06
"order COMMA, THINGS a column": 0.39
"order COMMA, THINGS all a column": -0.06
"order COMMA, THINGS events": -0.04
"order COMMA, THINGS these a pronoun": 0.15
"order COMMA, WHICH": 0.07
"order COMMA, end": 0.19
"order COMPARE, COND Among": 0.09
"order COMPARE, COND During": -0.18
"order COMPARE, MEASURE Narrowed": 0.11
"order COMPARE, end": -0.12
"order COND Among, AGAINST Among": 0.30
"order COND Among, AMONG": -0.18
"order COND Among, AND": 0.05
"order COND Among, BE": -0.23
"order COND Among, COMMA": -0.37
"order COND Among, COND Among": -0.25
"order COND Among, DO": 0.39
"order COND Among, EACH": 0.33
"order COND Among, GROUP each a column": -0.33
"order COND Among, GROUP each a time": -0.06
"order COND Among, HAVE": 0.18
"order COND Among, HOW_MANY": -0.09
"order COND Among, IN": -0.18
"order COND Among, INSTEAD": -0.06
"order COND Among, ONLY": 0.11
"order COND Among, OWNS": 0.10
"order COND Among, SHARE": 0.05
"order COND Among, STOP": 0.18
"order COND Among, THINGS events": -0.20
"order COND Among, THINGS things": -0.09
"order COND Among, TOGETHER": 0.06
"order COND Among, end": 0.21
"order COND Blank, end": -0.10
"order COND During, AGAINST During": 0.37
"order COND During, ALSO": -0.24
"order COND During, AND": -0.22
"order COND During, BE": -0.15
"order COND During, CHANGED": -0.24
"order COND During, COMPARE": 0.17
"order COND During, COND Among": -0.22
"order COND During, COND During": -0.18
"order COND During, DO": -0.36
"order COND During, EACH": 0.23
"order COND During, GROUP each things": -0.08
"order COND During, HAVE": 0.06
"order COND During, HOW_MANY": 0.21
"order COND During, INSTEAD": 0.15
"order COND During, ONLY": 0.06
"order COND During, OWNS": 0.16
"order COND During, STOP": 0.10
"order COND During, TOGETHER": 0.04
"order COND During, end": 0.33
"order COND Happened, COUNT": 0.31
"order COND Happened, OWNS": -0.13
"order COND Happened, end": 0.08
"order COND Lacking, DO": -0.17
"order COND Lacking, IN": 0.21
"order COND Lacking, OWNS": 0.04
"order COND Lacking, STOP": 0.18
"order COND Lacking, end": 0.08
"order COND Meets, HAVE": 0.32
"order COND Meets, IN": 0.15
"order COND Meets, OWNS": 0.21
"order COND Meets, STOP": 0.32
"order COND Meets, end": -0.12
"order COND Not, COMMA": -0.20
"order COND Not, IN": -0.16
"order COND Not, OWNS": 0.10
"order COND Not, STOP": 0.13
"order COND Not, end": -0.14
"order COND bound on Column, end": -0.21
"order COND bound on Count, STOP": -0.19
"order COND bound on Count, end": 0.33
"order COND bound on Loose, OWNS": 0.24
"order COND bound on Loose, STOP": 0.12
"order COND bound on Loose, end": 0.06
"order COND bound on Some, COMMA": 0.13
"order COND bound on Some, INSTEAD": 0.05
"order COND bound on Some, MEASURE Loose": 0.27
"order COND bound on Some, OF": -0.15
"order COND bound on Some, STOP": 0.65
"order COND bound on Some, THINGS events": -0.17
"order COND bound on Some, THINGS things": -0.07
"order COND bound on Some, end": -0.08
"order DO, ASKED things": 0.17
"order DO, CHANGED": 0.06
"order DO, CLASSIFIER": -0.30
"order DO, COMMA": -0.31
"order DO, COND Among": -0.16
"order DO, COND bound on Loose": 0.07
"order DO, COND bound on Some": -0.19
"order DO, DO": 0.19
"order DO, EACH": -0.17
"order DO, FROM": -0.17
"order DO, GROUP each things": 0.14
"order DO, HAVE": 0.22
"order DO, HOW_MANY": 0.27
"order DO, HOW_MUCH": 0.15
"order DO, IN": -0.04
"order DO, IT": 0.05
"order DO, MEASURE Loose": 0.05
"order DO, MEASURE Metric": -0.15
"order DO, MEASURE Some": 0.11
"order DO, MEASURE count of a column": -0.21
"order DO, MEASURE count of events": 0.57
"order DO, MEASURE count of things": -0.22
"order DO, MEASURE count of unnamed": 0.23
"order DO, OF": 0.07
"order DO, OWNS": 0.09
"order DO, RANK most": -0.08
"order DO, RANK most by": 0.05
"order DO, STOP": -0.60
"order DO, THINGS events": -0.11
"order DO, THINGS that a pronoun": -0.10
"order DO, THINGS that a time": 0.22
"order DO, THINGS these a pronoun": -0.17
"order DO, THINGS things": 0.15
"order DO, THINGS unnamed": -0.37
"order DO, TO": 0.14
"order DO, end": -0.12
"order DROPPED Among, end": 0.07
"order DROPPED a column, end": 0.07
"order DROPPED, COMMA": -0.05
"order EACH, BE": -0.14
"order EACH, CHANGED": -0.12
"order EACH, DO": 0.44
"order EACH, GROUP each a column": 0.14
"order EACH, HOW_MANY": 0.22
"order EACH, IN": 0.06
"order EACH, THINGS a column": -0.11
"order EACH, THINGS things": -0.19
"order EACH, end": -0.15
"order EVER, end": -0.08
"order FROM, COND During": -0.18
"order FROM_TO, STOP": 0.25
"order FUNCTION, COMMA": 0.11
"order FUNCTION, COND bound on Loose": 0.08
"order FUNCTION, DO": 0.05
"order FUNCTION, HOW_MANY": -0.17
"order FUNCTION, INSTEAD": 0.09
"order FUNCTION, MEASURE Loose": -0.08
"order FUNCTION, OF": -0.13
"order FUNCTION, STOP": 0.14
"order FUNCTION, THINGS a column": -0.20
"order FUNCTION, THINGS a time": -0.16
"order FUNCTION, end": 0.26
"order GOING_BY Column, end": 0.30
"order GROUP a column, COMMA": 0.14
"order GROUP a column, INSTEAD": 0.05
"order GROUP a column, OF": 0.25
"order GROUP a column, SHOW": -0.33
"order GROUP a column, SPLIT": 0.06
"order GROUP a column, STOP": -0.31
"order GROUP a column, end": -0.21
"order GROUP a time, SHOW": 0.18
"order GROUP a time, end": 0.04
"order GROUP each a column, BE": 0.12
"order GROUP each a column, COMMA": 0.09
"order GROUP each a column, DO": 0.24
"order GROUP each a column, EACH": 0.08
"order GROUP each a column, HAVE": -0.10
"order GROUP each a column, HOW_MANY": -0.34
"order GROUP each a column, MEASURE Loose": -0.09
"order GROUP each a column, MEASURE Narrowed": 0.27
"order GROUP each a column, MEASURE Summary": 0.10
"order GROUP each a column, OWNS": 0.03
"order GROUP each a column, STOP": 0.21
"order GROUP each a column, THINGS things": -0.10
"order GROUP each a column, end": -0.42
"order GROUP each a time, COMMA": 0.23
"order GROUP each a time, DO": 0.12
"order GROUP each a time, HOW_MANY": -0.05
"order GROUP each a time, IN": -0.06
"order GROUP each a time, MEASURE Loose": 0.39
"order GROUP each a time, MEASURE Metric": 0.07
"order GROUP each a time, MEASURE count of events": -0.16
"order GROUP each a time, OWNS": 0.20
"order GROUP each a time, STOP": -0.34
"order GROUP each a time, end": -0.17
"order GROUP each events, end": 0.16
"order GROUP each things, BE": 0.06
"order GROUP each things, COMMA": -0.28
"order GROUP each things, DO": 0.04
"order GROUP each things, HAVE": -0.19
"order GROUP each things, OWNS": 0.07
"order GROUP each things, STOP": 0.45
"order GROUP each things, end": -0.42
"order GROUP events, end": -0.07
"order GROUP these each a pronoun, DO": 0.10
"order GROUP these each a pronoun, HAVE": -0.12
"order GROUP these each a pronoun, IN": 0.11
"order GROUP these each a pronoun, STOP": -0.10
"order GROUP these each a pronoun, THINGS things": 0.14
"order GROUP these each a pronoun, end": 0.21
"order GROUP things, STOP": 0.08
"order GROUP things, end": 0.15
"order HAVE, ACT": -0.06
"order HAVE, CHANGED": 0.06
"order HAVE, COND Among": 0.30
"order HAVE, COND During": 0.04
"order HAVE, COND Lacking": 0.44
"order HAVE, COND bound on Count": 0.12
"order HAVE, COND bound on Loose": -0.17
"order HAVE, COND bound on Metric": 0.34
"order HAVE, COND bound on Some": -0.32
"order HAVE, COUNT": 0.14
"order HAVE, DO": -0.26
"order HAVE, HAVE": -0.21
"order HAVE, HOW_MANY": -0.06
"order HAVE, IN": 0.12
"order HAVE, MEASURE Loose": -0.29
"order HAVE, MEASURE Metric": -0.27
"order HAVE, MEASURE count of a column": -0.05
"order HAVE, MEASURE count of events": -0.07
"order HAVE, MEASURE count of things": 0.09
"order HAVE, RANK most": 0.11
"order HAVE, RANK most by": -0.08
"order HAVE, STOP": 0.34
"order HAVE, THINGS a column": -0.36
"order HAVE, THINGS events": 0.18
"order HAVE, THINGS that a time": -0.06
"order HAVE, THINGS their a pronoun": -0.20
"order HAVE, THINGS unnamed": -0.43
"order HAVE, WHICH": 0.11
"order HAVE, end": 0.12
"order HOW_MANY, BE": -0.10
"order HOW_MANY, COMMA": -0.11
"order HOW_MANY, COND Among": 0.70
"order HOW_MANY, DO": -0.18
"order HOW_MANY, HAVE": 0.21
"order HOW_MANY, STOP": 0.20
"order HOW_MANY, THINGS a column": 0.11
"order HOW_MANY, end": -0.14
"order HOW_MUCH, BE": -0.21
"order HOW_MUCH, HAVE": -0.07
"order HOW_MUCH, MEASURE Loose": 0.22
"order HOW_MUCH, STOP": 0.04
"order HOW_MUCH, end": 0.06
"order IN, ASKED a column": -0.13
"order IN, ASKED things": 0.39
"order IN, COND Among": 0.14
"order IN, COND During": -0.24
"order IN, CURRENCY": -0.04
"order IN, DO": 0.07
"order IN, GROUP each a column": 0.33
"order IN, GROUP each a time": -0.14
"order IN, GROUP each things": 0.09
"order IN, IT": -0.24
"order IN, MEASURE Loose": 0.17
"order IN, MEASURE Narrowed": -0.16
"order IN, MEASURE Some": -0.04
"order IN, MEASURE count of events": 0.07
"order IN, RANK most": -0.49
"order IN, SHARE": 0.28
"order IN, STOP": 0.22
"order IN, THINGS a column": 0.09
"order IN, THINGS a time": -0.12
"order IN, THINGS events": -0.08
"order IN, THINGS that a column": 0.05
"order IN, THINGS that a pronoun": -0.10
"order IN, THINGS these a pronoun": -0.05
"order IN, THINGS unnamed": 0.05
"order IN, end": 0.04
"order INSTEAD, AMOUNT Amount": 0.13
"order INSTEAD, COND bound on Some": 0.07
"order INSTEAD, MEASURE Loose": -0.19
"order INSTEAD, OF": -0.37
"order INSTEAD, STOP": 0.29
"order INSTEAD, TO": 0.17
"order IN_UNIT, STOP": -0.05
"order IN_UNIT, end": 0.13
"order IT, BE": -0.17
"order IT, COMMA": 0.17
"order IT, COND Among": -0.14
"order IT, DO": -0.07
"order IT, GROUP a column": 0.12
"order IT, IN": 0.22
"order IT, MEASURE Loose": -0.24
"order IT, OF": 0.11
"order IT, STOP": -0.17
"order IT, THINGS a column": -0.12
"order IT, THINGS things": -0.15
"order IT, end": -0.17
"order LIST, end": 0.14
"order MEASURE Arithmetic, COMMA": 0.21
"order MEASURE Arithmetic, OF": 0.08
"order MEASURE Arithmetic, end": -0.10
"order MEASURE Loose, ALSO": 0.25
"order MEASURE Loose, BE": 0.06
"order MEASURE Loose, COMMA": -0.19
"order MEASURE Loose, COND During": -0.11
"order MEASURE Loose, COND bound on Some": 0.06
"order MEASURE Loose, DO": 0.11
"order MEASURE Loose, EACH": 0.23
"order MEASURE Loose, GROUP a column": -0.22
"order MEASURE Loose, GROUP a time": 0.08
"order MEASURE Loose, GROUP each a column": 0.11
"order MEASURE Loose, GROUP each a time": 0.13
"order MEASURE Loose, GROUP each things": 0.17
"order MEASURE Loose, HOW_MANY": 0.28
"order MEASURE Loose, HOW_MUCH": 0.19
"order MEASURE Loose, IN": 0.15
"order MEASURE Loose, INSTEAD": 0.12
"order MEASURE Loose, IT": 0.24
"order MEASURE Loose, OWNS": -0.06
"order MEASURE Loose, RANK most": -0.11
"order MEASURE Loose, SHARE": -0.06
"order MEASURE Loose, STOP": -0.41
"order MEASURE Loose, THINGS these a pronoun": -0.21
"order MEASURE Loose, TOGETHER": -0.09
"order MEASURE Loose, end": -0.04
"order MEASURE Metric, AGAINST During": -0.06
"order MEASURE Metric, BE": -0.08
"order MEASURE Metric, CHANGED": -0.16
"order MEASURE Metric, COMMA": -0.29
"order MEASURE Metric, COND Among": 0.14
"order MEASURE Metric, COND During": 0.16
"order MEASURE Metric, COND bound on Some": 0.12
"order MEASURE Metric, DO": -0.08
"order MEASURE Metric, EACH": 0.19
"order MEASURE Metric, FROM": 0.20
"order MEASURE Metric, GROUP a column": -0.11
"order MEASURE Metric, GROUP a time": 0.05
"order MEASURE Metric, GROUP each a time": -0.11
"order MEASURE Metric, HAVE": 0.04
"order MEASURE Metric, IN": -0.35
"order MEASURE Metric, OF": 0.19
"order MEASURE Metric, STOP": 0.21
"order MEASURE Metric, end": 0.06
"order MEASURE Narrowed, AGAINST During": -0.06
"order MEASURE Narrowed, ASKED things": -0.14
"order MEASURE Narrowed, BE": -0.04
"order MEASURE Narrowed, COMPARE": 0.06
"order MEASURE Narrowed, EACH": 0.11
"order MEASURE Narrowed, HOW_MANY": 0.25
"order MEASURE Narrowed, IN": -0.10
"order MEASURE Narrowed, OF": -0.14
"order MEASURE Narrowed, OWNS": -0.16
"order MEASURE Narrowed, STOP": -0.06
"order MEASURE Narrowed, TOGETHER": 0.16
"order MEASURE Narrowed, end": 0.11
"order MEASURE Of, end": 0.28
"order MEASURE Part, end": -0.07
"order MEASURE Some, COMMA": 0.11
"order MEASURE Some, OF": -0.19
"order MEASURE Some, STOP": 0.27
"order MEASURE Some, end": 0.08
"order MEASURE Summary, COMMA": -0.19
"order MEASURE Summary, GROUP a column": -0.12
"order MEASURE Summary, GROUP each a time": -0.06
"order MEASURE Summary, GROUP each things": 0.07
"order MEASURE Summary, GROUP things": 0.14
"order MEASURE Summary, HOW_MANY": -0.09
"order MEASURE Summary, IN": -0.36
"order MEASURE Summary, INSTEAD": 0.08
"order MEASURE Summary, IN_UNIT": 0.16
"order MEASURE Summary, OF": 0.20
"order MEASURE Summary, STOP": -0.26
"order MEASURE Summary, end": 0.39
"order MEASURE count of a column, BE": -0.10
"order MEASURE count of a column, HAVE": 0.21
"order MEASURE count of a column, end": -0.28
"order MEASURE count of events, ALSO": 0.06
"order MEASURE count of events, BE": -0.04
"order MEASURE count of events, COMMA": -0.07
"order MEASURE count of events, COND Among": -0.13
"order MEASURE count of events, COND During": 0.06
"order MEASURE count of events, DO": -0.05
"order MEASURE count of events, EACH": 0.21
"order MEASURE count of events, HAVE": 0.30
"order MEASURE count of events, IN": -0.20
"order MEASURE count of events, MEASURE Loose": -0.15
"order MEASURE count of events, OF": -0.05
"order MEASURE count of events, STOP": -0.12
"order MEASURE count of events, THINGS a column": -0.15
"order MEASURE count of events, end": -0.10
"order MEASURE count of these a pronoun, BE": 0.13
"order MEASURE count of things, BE": 0.21
"order MEASURE count of things, DO": 0.07
"order MEASURE count of things, HAVE": -0.20
"order MEASURE count of things, STOP": -0.05
"order MEASURE count of unnamed, BE": 0.09
"order MEASURE count of unnamed, STOP": 0.11
"order MEASURE count of unnamed, end": 0.31
"order MOVING, end": 0.11
"order NEW_TOPIC, COMMA": 0.48
"order NEW_TOPIC, STOP": -0.23
"order OF, ALL": 0.25
"order OF, COND Among": 0.07
"order OF, COND During": 0.21
"order OF, COND bound on Some": -0.12
"order OF, EACH": -0.50
"order OF, GROUP each a time": -0.20
"order OF, GROUP these each a pronoun": 0.12
"order OF, IT": 0.07
"order OF, MEASURE Loose": -0.23
"order OF, THINGS a column": 0.08
"order OF, THINGS a time": 0.09
"order OF, THINGS all events": 0.08
"order OF, THINGS events": -0.05
"order OF, THINGS that a column": 0.16
"order OF, THINGS that a pronoun": 0.17
"order OF, THINGS their a pronoun": 0.07
"order OF, THINGS these a pronoun": -0.05
"order OF, THINGS things": -0.10
"order OF, THINGS unnamed": -0.06
"order OF, TOTAL": 0.13
"order ONLY, COND Among": 0.18
"order ONLY, RANK top n": -0.18
"order ONLY, SHOW": 0.24
"order ONLY, STOP": 0.05
"order ONLY, THINGS events": 0.05
"order ONLY, THINGS these a pronoun": -0.11
"order ONLY, THINGS things": 0.06
"order ONLY, THINGS unnamed": 0.21
"order ONLY, end": -0.59
"order OPENING, BE": 0.34
"order OPENING, CLASSIFIER": -0.20
"order OPENING, COMMA": -0.28
"order OPENING, COND During": 0.07
"order OPENING, COND Meets": -0.06
"order OPENING, COND Not": -0.06
"order OPENING, DO": 0.14
"order OPENING, GROUP each a time": -0.21
"order OPENING, HAVE": 0.09
"order OPENING, IN": -0.07
"order OPENING, INSTEAD": 0.16
"order OPENING, IT": 0.26
"order OPENING, MEASURE Loose": -0.23
"order OPENING, MEASURE Narrowed": 0.15
"order OPENING, MEASURE count of events": 0.12
"order OPENING, OF": 0.30
"order OPENING, ONLY": 0.11
"order OPENING, OWNS": -0.39
"order OPENING, RANK most": 0.14
"order OPENING, RANK most n": 0.17
"order OPENING, RUNNING": 0.05
"order OPENING, SHARE": 0.37
"order OPENING, SHOW": 0.14
"order OPENING, STOP": -0.15
"order OPENING, THINGS events": 0.24
"order OVER, COND During": 0.05
"order OWNS, ALSO": -0.13
"order OWNS, ASKED a column": 0.07
"order OWNS, ASKED things": -0.20
"order OWNS, BE": -0.19
"order OWNS, CLASSIFIER": 0.32
"order OWNS, COMMA": 0.08
"order OWNS, COND Among": 0.09
"order OWNS, COUNT": -0.26
"order OWNS, DO": 0.05
"order OWNS, FUNCTION": 0.17
"order OWNS, HAVE": -0.22
"order OWNS, HOW_MANY": 0.09
"order OWNS, INSTEAD": -0.37
"order OWNS, MEASURE Loose": 0.05
"order OWNS, MEASURE Metric": 0.23
"order OWNS, MEASURE Some": 0.13
"order OWNS, MEASURE Summary": -0.06
"order OWNS, SHARE": -0.66
"order OWNS, STOP": -0.19
"order OWNS, THINGS things": 0.45
"order OWNS, THINGS unnamed": -0.30
"order OWNS, TOGETHER": 0.23
"order RANK most by n, THINGS things": -0.13
"order RANK most by, COMMA": -0.14
"order RANK most by, COND During": -0.19
"order RANK most by, IN": 0.17
"order RANK most by, OF": -0.22
"order RANK most by, OWNS": 0.02
"order RANK most by, STOP": 0.14
"order RANK most by, end": 0.10
"order RANK most n, THINGS a column": 0.05
"order RANK most n, THINGS events": 0.05
"order RANK most n, end": -0.10
"order RANK most, AMOUNT Amount": 0.24
"order RANK most, AND": 0.05
"order RANK most, BE": -0.13
"order RANK most, COND Among": 0.21
"order RANK most, DO": -0.25
"order RANK most, IN": -0.31
"order RANK most, OF": 0.24
"order RANK most, OWNS": -0.23
"order RANK most, STOP": 0.14
"order RANK most, THINGS a column": -0.22
"order RANK most, THINGS a time": 0.07
"order RANK most, THINGS events": -0.09
"order RANK most, THINGS things": -0.11
"order RANK most, THINGS unnamed": 0.11
"order RANK most, end": 0.48
"order RANK sort, STOP": 0.09
"order RANK top by n, OWNS": 0.10
"order RANK top n, THINGS a column": 0.13
"order REPLACED Among, COND Among": 0.06
"order SHARE, BE": -0.12
"order SHARE, OF": 0.26
"order SHARE, SHARE": 0.10
"order SHARE, STOP": 0.21
"order SHARE, end": 0.35
"order SHOW, COMMA": 0.30
"order SHOW, COND Among": 0.06
"order SHOW, COND During": 0.06
"order SHOW, EACH": -0.34
"order SHOW, IT": 0.12
"order SHOW, MEASURE Loose": -0.16
"order SHOW, MEASURE Metric": 0.11
"order SHOW, MEASURE Narrowed": -0.09
"order SHOW, MEASURE count of events": -0.13
"order SHOW, STOP": -0.13
"order SHOW, THINGS a column": -0.07
"order SHOW, THINGS events": 0.24
"order SHOW, THINGS that a pronoun": 0.26
"order SHOW, THINGS their a pronoun": 0.15
"order SHOW, THINGS things": 0.21
"order SHOW, end": -0.34
"order SPLIT, GROUP a column": 0.28
"order SPLIT, end": -0.30
"order STOP, ASKED things": -0.21
"order STOP, ASKED unnamed": -0.15
"order STOP, HOW_MANY": 0.32
"order STOP, MEASURE Loose": 0.12
"order STOP, MEASURE Summary": -0.16
"order STOP, MEASURE count of events": -0.21
"order STOP, MEASURE count of things": -0.06
"order STOP, SHOW": -0.09
"order STOP, THINGS a column": 0.19
"order STOP, WHAT": 0.24
"order STOP, end": 0.05
"order THINGS a column, ALSO": 0.11
"order THINGS a column, AND": 0.10
"order THINGS a column, BASIS Loose": -0.10
"order THINGS a column, BE": 0.11
"order THINGS a column, CLASSIFIER": -0.16
"order THINGS a column, COMMA": 0.19
"order THINGS a column, COND Among": 0.13
"order THINGS a column, COND During": -0.19
"order THINGS a column, DO": 0.08
"order THINGS a column, GROUP a column": -0.15
"order THINGS a column, GROUP each a time": 0.14
"order THINGS a column, HAVE": -0.06
"order THINGS a column, HOW_MANY": -0.15
"order THINGS a column, HOW_MUCH": -0.04
"order THINGS a column, IN": 0.13
"order THINGS a column, OWNS": 0.17
"order THINGS a column, SHARE": 0.18
"order THINGS a column, STOP": -0.07
"order THINGS a column, THINGS events": -0.11
"order THINGS a column, THINGS these a pronoun": 0.13
"order THINGS a column, THINGS things": 0.14
"order THINGS a column, TOGETHER": -0.11
"order THINGS a time, AND": -0.09
"order THINGS a time, BE": 0.23
"order THINGS a time, DO": -0.17
"order THINGS a time, OF": 0.17
"order THINGS a time, OWNS": -0.07
"order THINGS a time, STOP": 0.14
"order THINGS a time, end": 0.17
"order THINGS all a column, TOGETHER": -0.07
"order THINGS all a column, end": -0.06
"order THINGS all events, OWNS": -0.19
"order THINGS all things, end": -0.05
"order THINGS events, AMONG": -0.06
"order THINGS events, AND": 0.13
"order THINGS events, COMMA": 0.23
"order THINGS events, COND Among": -0.38
"order THINGS events, COND During": -0.07
"order THINGS events, COND bound on Some": 0.19
"order THINGS events, DO": 0.34
"order THINGS events, FUNCTION": -0.05
"order THINGS events, GROUP a column": 0.08
"order THINGS events, GROUP each a time": 0.23
"order THINGS events, HOW_MUCH": 0.29
"order THINGS events, IT": -0.08
"order THINGS events, MEASURE Some": -0.08
"order THINGS events, OF": 0.25
"order THINGS events, ONLY": 0.09
"order THINGS events, OWNS": -0.13
"order THINGS events, STOP": -0.12
"order THINGS events, THINGS that a time": -0.07
"order THINGS events, TOGETHER": -0.08
"order THINGS events, end": -0.11
"order THINGS original a pronoun, COMMA": -0.19
"order THINGS original a pronoun, STOP": -0.05
"order THINGS rest a pronoun, STOP": 0.08
"order THINGS rest a pronoun, THINGS a column": -0.04
"order THINGS that a column, BE": -0.17
"order THINGS that a pronoun, MEASURE Metric": 0.05
"order THINGS that a pronoun, RANK most": -0.09
"order THINGS that a pronoun, SHARE": 0.20
"order THINGS that a pronoun, STOP": -0.05
"order THINGS that a pronoun, THINGS a column": -0.07
"order THINGS that a pronoun, THINGS events": -0.06
"order THINGS that a pronoun, THINGS things": -0.08
"order THINGS that a pronoun, end": 0.15
"order THINGS that a time, STOP": -0.23
"order THINGS that a time, end": 0.05
"order THINGS their a pronoun, MEASURE Loose": 0.27
"order THINGS their a pronoun, MEASURE Summary": 0.13
"order THINGS their a pronoun, THINGS a column": -0.05
"order THINGS these a pronoun, AMONG": 0.05
"order THINGS these a pronoun, BE": -0.22
"order THINGS these a pronoun, COMMA": 0.23
"order THINGS these a pronoun, COND Among": -0.15
"order THINGS these a pronoun, COND During": 0.29
"order THINGS these a pronoun, DO": 0.04
"order THINGS these a pronoun, FUNCTION": 0.11
"order THINGS these a pronoun, HAVE": -0.22
"order THINGS these a pronoun, IN": 0.14
"order THINGS these a pronoun, MEASURE Narrowed": -0.07
"order THINGS these a pronoun, OF": 0.07
"order THINGS these a pronoun, OWNS": -0.28
"order THINGS these a pronoun, STOP": -0.40
"order THINGS these a pronoun, THINGS a column": -0.13
"order THINGS these a pronoun, THINGS a time": -0.10
"order THINGS these a pronoun, THINGS events": 0.17
"order THINGS these a pronoun, THINGS things": -0.07
"order THINGS these a pronoun, TOGETHER": 0.23
"order THINGS these a pronoun, end": 0.15
"order THINGS these things, DO": 0.07
"order THINGS things, AMONG": -0.18
"order THINGS things, AND": -0.13
"order THINGS things, BASIS Metric": -0.18
"order THINGS things, BE": 0.14
"order THINGS things, COMMA": 0.27
"order THINGS things, COND Among": -0.19
"order THINGS things, COND During": -0.14
"order THINGS things, DO": 0.23
"order THINGS things, EACH": 0.10
"order THINGS things, HAVE": -0.05
"order THINGS things, HOW_MANY": -0.04
"order THINGS things, IN": 0.42
"order THINGS things, IT": -0.06
"order THINGS things, MEASURE Metric": 0.17
"order THINGS things, OF": -0.07
"order THINGS things, ONLY": -0.24
"order THINGS things, OWNS": -0.11
"order THINGS things, STOP": 0.39
"order THINGS things, THINGS these a pronoun": -0.12
"order THINGS things, TOGETHER": -0.05
"order THINGS things, end": -0.79
"order THINGS unnamed, BE": 0.04
"order THINGS unnamed, COMMA": -0.11
"order THINGS unnamed, DO": 0.17
"order THINGS unnamed, HAVE": 0.15
"order THINGS unnamed, IN": -0.16
"order THINGS unnamed, ONLY": 0.05
"order THINGS unnamed, STOP": 0.08
"order THINGS unnamed, end": -0.31
"order TO, COND During": -0.07
"order TO, THINGS a column": 0.10
"order TO, THINGS things": -0.22
"order TOGETHER, COMMA": -0.35
"order TOGETHER, DO": 0.14
"order TOGETHER, HOW_MANY": 0.13
"order TOGETHER, MEASURE Loose": 0.23
"order TOGETHER, SHARE": 0.07
"order TOGETHER, STOP": 0.13
"order TOGETHER, THINGS a column": -0.10
"order TOGETHER, THINGS events": 0.15
"order TOGETHER, end": 0.25
"order TREND, end": 0.06
"order WHAT, BE": 0.12
"order WHAT, COND Among": -0.39
"order WHAT, DO": -0.12
"order WHAT, HAVE": 0.15
"order WHAT, MEASURE Loose": 0.23
"order WHAT, MEASURE Metric": 0.06
"order WHAT, SHARE": -0.20
"order WHAT, STOP": 0.12
"order WHAT, THINGS a column": -0.17
"order WHAT, THINGS these a pronoun": 0.18
"order WHAT, THINGS things": 0.35
"order WHICH, BE": 0.13
"order WHICH, HAVE": 0.11
"order WHICH, STOP": 0.12
"order WHICH, THINGS things": -0.05
"order WHICH, end": -0.08
"order WHOLE, STOP": -0.09
"order start, AGAIN": 0.15
"order start, AGAINST During": 0.09
"order start, AGAINST Within": 0.10
"order start, ALSO": -0.06
"order start, AMONG": -0.12
"order start, AND": -0.31
"order start, ASKED a column": 0.21
"order start, ASKED a time": -0.09
"order start, ASKED events": 0.14
"order start, ASKED these a pronoun": -0.15
"order start, ASKED things": 0.08
"order start, ASKED unnamed": 0.32
"order start, AVERAGED": 0.06
"order start, BASIS Loose": -0.17
"order start, BE": 0.29
"order start, CHANGED": -0.12
"order start, COMPARE": -0.07
"order start, COND Among": 0.29
"order start, COND During": 0.71
"order start, COND Happened": -0.14
"order start, COND Lacking": 0.08
"order start, COND Meets": 0.08
"order start, COND Not": 0.36
"order start, COND bound on Loose": 0.08
"order start, COND bound on Some": -0.12
"order start, DO": -0.16
"order start, DROPPED": -0.11
"order start, DROPPED Among": 0.12
"order start, DROPPED a column": 0.14
"order start, DROPPED a time": 0.08
"order start, FROM": -0.19
"order start, FUNCTION": -0.14
"order start, GROUP a column": 0.27
"order start, GROUP a time": 0.11
"order start, GROUP each a column": 0.27
"order start, GROUP each a time": 0.13
"order start, GROUP each events": -0.03
"order start, GROUP each things": 0.08
"order start, GROUP these each a pronoun": -0.10
"order start, GROUP things": -0.06
"order start, HAVE": -0.07
"order start, HOW_MANY": 0.13
"order start, IN": -0.46
"order start, IT": -0.12
"order start, MEASURE Arithmetic": -0.10
"order start, MEASURE Loose": -0.11
"order start, MEASURE Narrowed": 0.33
"order start, MEASURE Of": -0.12
"order start, MEASURE Part": 0.12
"order start, MEASURE Some": -0.48
"order start, MEASURE Summary": -0.11
"order start, MEASURE count of a column": -0.45
"order start, MEASURE count of events": 0.20
"order start, MEASURE count of these a pronoun": 0.33
"order start, MEASURE count of things": 0.05
"order start, MEASURE count of unnamed": 0.11
"order start, NEW_TOPIC": 0.11
"order start, OF": 0.15
"order start, ONLY": -0.04
"order start, RANK most": 0.13
"order start, RANK most by n": 0.17
"order start, RANK most n": 0.08
"order start, RANK sort": -0.34
"order start, RANK top by n": -0.05
"order start, RUNNING": 0.05
"order start, SHARE": -0.27
"order start, SHOW": 0.05
"order start, SPLIT": 0.19
"order start, THINGS all a column": -0.05
"order start, THINGS events": 0.22
"order start, THINGS original a pronoun": -0.11
"order start, THINGS rest a pronoun": -0.26
"order start, THINGS that a pronoun": 0.32
"order start, THINGS that a time": 0.15
"order start, THINGS that things": 0.19
"order start, THINGS their a pronoun": 0.06
"order start, THINGS these a pronoun": 0.23
"order start, THINGS these events": 0.18
"order start, THINGS these things": 0.10
"order start, THINGS things": -0.15
"order start, THINGS unnamed": 0.58
"order start, WHAT": 0.12
"order start, WHICH": -0.19
"order start, WHOLE": -0.12
"part ACT": 0.13
"part ACT, exact, en2": 0.09
"part COUNT": 0.05
"part COUNT, loose, zh1": 0.05
"part DO": 0.16
"part DO, loose, zh1": -0.24
"part DO, remote, zh1": 0.40
"part EARLIER": 0.21
"part EARLIER, loose, zh1": 0.21
"part MEASURE": 0.48
"part MEASURE, remote, zh1": 0.64
"part MEASURE, remote, zh2": -0.18
"part MORE": -0.16
"part MORE, loose, zh1": -0.16
"part NOUN": 0.82
"part NOUN, remote, en2": 0.22
"part NOUN, remote, zh1": 0.33
"part NOUN, remote, zh2": 0.32
"part NUMBER": -0.08
"part NUMBER, loose, zh1": -0.08
"part RATE": -0.06
"part RATE, loose, zh1": -0.06
"part TIME, remote, zh1": 0.13
"part VALUE": 0.22
"part VALUE, remote, en2": -0.50
"place 0 by cost": 0.95
"place 1 by cost": 0.03
"place 3 by cost": -0.18
"place 4 by cost": -0.25
"plan 1 tables": 0.49
"plan 3 tables": -0.13
"plan by a column": 0.11
"plan by a time": -0.20
"plan by events": -0.71
"plan by things": 0.25
"plan figure": 0.18
"plan limit": 0.26
"plan limit 1": -0.13
"plan limit within": 0.54
"plan list": -0.29
"plan several groups": -0.36
"plan several measures": -0.52
"plan shows Arithmetic": -0.32
"plan shows Count": -0.50
"plan shows Metric": -0.22
"plan shows Narrowed": 0.16
"plan shows Part": 0.13
"plan shows Percent": 0.35
"plan shows Shifted": -0.09
"plan shows Summary": -0.13
"plan shows Window": 0.05
"plan shows a change": -0.21
"plan shows avg": -0.30
"plan shows count": -0.24
"plan shows max": -0.09
"plan shows median": -0.34
"plan shows percentile": -0.16
"plan sorted": -0.20
"plan table": 0.38
"plan threshold": 0.19
"plan where Among": 0.36
"plan where Between": -0.21
"plan where Blank": 0.04
"plan where During": 0.22
"plan where Exists": -0.16
"plan where InPlan": -0.06
"plan where InResult": 0.10
"plan where Meets": -0.23
"plan where not Among": 0.20
"plan where not Blank": 0.05
"plan where not Compare": 0.13
"plan where not During": -0.39
"plan where not Exists": -0.30
"plan where not InPlan": -0.07
"plan where not Meets": -0.17
"ranked by & after OF": 0.05
"ranked by & before IN": -0.08
"rule AGAINST = AND|COMPARE test:COND COMPARE": 0.24
"rule AGAINST = THAN IN? test:COND": 0.16
"rule AGAINST = VERSUS IN? test:COND": 0.06
"rule AGAINST = VERSUS things:THINGS": 0.14
"rule AMOUNT = CURRENCY number:NUMBER": 0.11
"rule AMOUNT = count:NUMBER TIMES": -0.17
"rule AMOUNT = length:LENGTH": -0.10
"rule AMOUNT = number:NUMBER": -0.31
"rule AMOUNT = number:NUMBER unit:UNIT|MEASURE_UNIT": -0.15
"rule AMOUNT = number:PERCENT": 0.15
"rule ASKED = LIST things:THINGS": 0.26
"rule ASKED = WHAT things:THINGS": -0.15
"rule ASKED = WHEN": -0.15
"rule ASKED = WHERE": 0.10
"rule ASKED = WHO": -0.14
"rule ASKED = things:THINGS BE|HAVE many:WHICH": 0.06
"rule AVERAGED = function:FUNCTION PER": -0.60
"rule AVERAGED = function:FUNCTION group:GROUP": 0.28
"rule AVERAGED = grain:AVERAGE_PER": -0.10
"rule BASIS = BY THEIR|ITS? it:MEASURE": 0.13
"rule BESIDE = EARLIER length:LENGTH": -0.03
"rule BESIDE = EARLIER unit:UNIT": 0.05
"rule BESIDE = SAME_PERIOD": -0.10
"rule BESIDE = WHOLE_YEAR": 0.13
"rule BESIDE = unit:UNIT EARLIER_AFTER": -0.07
"rule BOUND = BETWEEN|FROM low:AMOUNT AND|TO high:AMOUNT BETWEEN_AFTER?": 0.07
"rule BOUND = operator:OPERATOR standard:STANDARD": -0.13
"rule BOUND = standard:AMOUNT operator:OR_MORE": 0.28
"rule CHANGED = SHARE direction:CHANGE": 0.20
"rule CHANGED = change:CHANGED BY|DO? bound:BOUND": -0.17
"rule CHANGED = direction:CHANGE": -0.21
"rule CHANGED = direction:MORE": 0.27
"rule CHANGED = percent:CHANGE_RATE": -0.17
"rule CHANGED = step:STEP": -0.18
"rule CLAUSE = BE|HAVE? DO|ACT? IN|OF|FROM|TO? it:COND": 0.04
"rule CLOCK = half:HALF_DAY? hour:NUMBER mark:O_CLOCK": 0.17
"rule COND = BY it:VALUE": -0.10
"rule COND = CONTAINS? text:TEXT IN THEIR|ITS? things:NOUN": -0.35
"rule COND = EXCEPT test:CLAUSE OWNS? OUTSIDE?": 0.14
"rule COND = EXCEPT things:THINGS OUTSIDE?": -0.22
"rule COND = FROM value:VALUE": -0.27
"rule COND = HAVE measure:MEASURE": -0.20
"rule COND = HAVE|DO things:NOUN": -0.19
"rule COND = NOT|NO test:CLAUSE": -0.19
"rule COND = NO|NOT BE|HAVE? DO": -0.09
"rule COND = NO|NOT BE|HAVE? noun:ACT": 0.10
"rule COND = NO|NOT HAVE|DO? measure:MEASURE": 0.23
"rule COND = NO|NOT HAVE|DO? things:THINGS": 0.36
"rule COND = TO value:VALUE": -0.30
"rule COND = amount:AMOUNT measure:MEASURE": -0.68
"rule COND = bound:BOUND IN|OF? measure:MEASURE": 0.04
"rule COND = bound:BOUND OWNS? things:THINGS": 0.50
"rule COND = it:BOUND": -0.21
"rule COND = it:VALUE": -0.02
"rule COND = it:VALUE CLASSIFIER": 0.44
"rule COND = it:WEAK_VALUE": -0.06
"rule COND = measure:MEASURE BE|OF amount:AMOUNT": -0.04
"rule COND = measure:MEASURE BE|OF|IN|DO? bound:BOUND": -0.15
"rule COND = periods:DATES": -0.49
"rule COND = periods:DATES time:EVENT": 0.04
"rule COND = start:MEASURE bound:BOUND end:MEASURE": -0.06
"rule COND = test:COND OWNS? EXCEPT_AFTER": -0.05
"rule COND = things:THINGS BE? bound:BOUND TIMES?": -0.12
"rule COND = time:EVENT": 0.08
"rule COND = time:EVENT|TIME BE? IN|FROM? periods:DATES": 0.21
"rule DATES = first:DATES COMMA? AND|OR IN? period:PERIOD": -0.09
"rule DATES = period:PERIOD|BESIDE": -0.23
"rule DROPPED = DROP|RELEASE BY? part:THINGS|MEASURE|COND|RUNNING|SHARE|MOVING|FUNCTION FILTER_WORD?": -0.15
"rule DROPPED = part:THINGS|COND OWNS? FILTER_WORD? DROP|RELEASE_AFTER|UNSPLIT": -0.14
"rule EACH = it:EACH CLASSIFIER": -0.15
"rule ELAPSED = FROM? start:MOMENT TO end:MOMENT": 0.19
"rule FROM_TO = FROM? first:PERIOD TO last:PERIOD": -0.04
"rule GOING_BY = BY time:TIME": 0.36
"rule GROUP = BY? EACH OF? things:THINGS": -0.08
"rule GROUP = BY? PER things:THINGS": 0.23
"rule GROUP = BY|RELATED THEIR? things:THINGS": -0.13
"rule GROUP = EACH measure:MEASURE": -0.37
"rule GROUP = PER CLASSIFIER": 0.28
"rule GROUP = grain:REGULARLY": 0.47
"rule GROUP = things:NOUN BY again:NOUN": -0.10
"rule GROUP = things:THINGS EACH": -0.14
"rule GROUPS = first:GROUP|GROUPS AND|COMMA things:THINGS": -0.17
"rule HOW_MANY = BY WHAT? it:HOW_MANY": -0.18
"rule HOW_MANY = it:HOW_MANY CLASSIFIER": 0.11
"rule IN_UNIT = IN|HOW_MANY unit:UNIT": 0.21
"rule MEASURE = HOW_MANY scale:MEASURE_UNIT": -0.09
"rule MEASURE = HOW_MANY? unit:UNIT span:ELAPSED": 0.09
"rule MEASURE = HOW_MANY|OFTEN measure:MEASURE": -0.10
"rule MEASURE = OFTEN": 0.07
"rule MEASURE = asks:HOW_MANY OF? things:THINGS": -0.11
"rule MEASURE = function:FUNCTION OF|OWNS? measure:MEASURE": 0.49
"rule MEASURE = function:FUNCTION things:THINGS": -0.31
"rule MEASURE = it:ELAPSED": 0.09
"rule MEASURE = it:MEASURE BE HOW_MANY": 0.43
"rule MEASURE = left:MEASURE OVER|THAN right:MEASURE": 0.35
"rule MEASURE = left:OPERAND PER right:MEASURE": -0.06
"rule MEASURE = left:OPERAND sign:SIGN right:OPERAND": -0.11
"rule MEASURE = measure:MEASURE OWNS? COUNT|OFTEN": -0.19
"rule MEASURE = measure:MEASURE OWNS? function:FUNCTION": 0.23
"rule MEASURE = measure:MEASURE UNIT": -0.16
"rule MEASURE = measure:MEASURE scale:SOME": -0.07
"rule MEASURE = scale:AVERAGE_OF": 0.25
"rule MEASURE = scale:SOME": 0.20
"rule MEASURE = test:COND OWNS? measure:MEASURE": -0.21
"rule MEASURE = test:COND RATE": -0.47
"rule MEASURE = things:THINGS BE|HAVE|COMMA|STOP HOW_MANY": -0.29
"rule MEASURE = things:THINGS OWNS? COUNT": -0.25
"rule MEASURE = things:THINGS OWNS? measure:MEASURE": 0.07
"rule MOMENT = time:TIME|EVENT|STAGE": 0.34
"rule MOVING = length:LENGTH OWNS? MOVING": -0.12
"rule NORM = WHOLE? OWNS? function:FUNCTION": 0.30
"rule NOUN = grains:GRAINS": -0.13
"rule NOUN = owner:NOUN OWNS? part:NOUN": 0.12
"rule NOUN = part:NOUN OF owner:NOUN": 0.38
"rule NOUN = time:TIME": -0.20
"rule NOUN = time:TIME|STAGE|EVENT grain:GRAIN": 0.05
"rule NUMBER = it:NUMBER CLASSIFIER": 0.22
"rule OPERAND = measure:MEASURE": 0.40
"rule OPERAND = things:THINGS": -0.35
"rule OPERATOR = more:MORE THAN": -0.14
"rule PER = it:PER CLASSIFIER": -0.22
"rule RANK = BY it:RANK": -0.13
"rule RANK = count:NUMBER? most:MOST": -0.09
"rule RANK = direction:TOP count:NUMBER?": 0.12
"rule RANK = measure:MEASURE rank:RANK": 0.09
"rule RANK = most:MOST OWNS count:NUMBER": 0.34
"rule RANK = rank:RANK OWNS? measure:MEASURE": -0.06
"rule RANK = sort:SORT": 0.09
"rule STANDARD = it:AMOUNT": 0.17
"rule STANDARD = it:MEASURE": -0.56
"rule STANDARD = it:NORM": 0.32
"rule THESE = it:THESE CLASSIFIER": 0.05
"rule THINGS = ALL OWNS? things:THINGS": -0.52
"rule THINGS = BOTH OF? THEY|THESE?": -0.48
"rule THINGS = DISTINCT OWNS? it:THINGS": 0.38
"rule THINGS = EVENTS": -0.13
"rule THINGS = ITS|THERE count:NUMBER? ONES?": 0.31
"rule THINGS = NEW OWNS? things:THINGS": 0.17
"rule THINGS = ONES": -0.33
"rule THINGS = ORIGINAL count:NUMBER? ONES?": -0.10
"rule THINGS = PEOPLE": -0.11
"rule THINGS = REST OWNS|CLASSIFIER? things:THINGS": -0.06
"rule THINGS = REST count:NUMBER? ONES?": -0.10
"rule THINGS = THAT CLASSIFIER|ONES": -0.19
"rule THINGS = THAT OWNS|CLASSIFIER? things:THINGS": 0.10
"rule THINGS = THAT count:NUMBER": -0.14
"rule THINGS = THESE|SAME OWNS|CLASSIFIER? things:THINGS": -0.19
"rule THINGS = THESE|THEY count:NUMBER? ONES?": 0.10
"rule THINGS = count:NUMBER things:THINGS": 0.10
"rule THINGS = it:DESCRIBED NOUN?": -0.21
"rule THINGS = place:ORDINAL ONES|CLASSIFIER?": -0.26
"rule THINGS = rank:RANK ONES": -0.05
"rule THINGS = test:COND ONES": 0.05
"rule THINGS = test:COND link:OWNS? things:THINGS": 0.12
"rule VALUE = FROM? first:WEEKDAY TO last:WEEKDAY": -0.10
"rule VALUE = days:DAYS|WEEKDAY": -0.17
"rule VALUE = first:VALUE COMMA? AND|OR? other:VALUE": 0.08
"rule VALUE = things:NOUN BE? value:VALUE|WEAK_VALUE": 0.17
"rule WHOLE = it:OUTFIT": 0.18
"says ACT & edit goes on": 0.05
"says ACT & edit opens": -0.06
"says ACT & plan 2 tables": 0.06
"says ACT & plan 3 tables": -0.05
"says ACT & plan by things": 0.06
"says ACT & plan figure": -0.05
"says ACT & plan list": 0.08
"says ACT & plan shows Count": -0.09
"says ACT & plan shows Metric": -0.10
"says ACT & plan shows sum": 0.13
"says ACT & plan where Exists": 0.07
"says ACT & plan where not Exists": 0.07
"says AGAIN": -0.09
"says AGAIN & edit adds group": 0.05
"says AGAIN & edit adds measure": 0.08
"says AGAIN & edit afresh": -0.09
"says AGAIN & edit drops group": 0.06
"says AGAIN & edit drops selection": 0.05
"says AGAIN & edit drops view": 0.05
"says AGAIN & edit goes on": 0.08
"says AGAIN & edit keeps condition": -0.20
"says AGAIN & edit keeps group": -0.13
"says AGAIN & edit keeps measure": 0.07
"says AGAIN & edit lessens measure": -0.07
"says AGAIN & edit opens": -0.04
"says AGAIN & edit replaces condition": 0.14
"says AGAIN & edit replaces measure": -0.10
"says AGAIN & edit sets group": -0.04
"says AGAIN & edit sets view": -0.14
"says AGAIN & plan 1 tables": -0.09
"says AGAIN & plan 2 tables": 0.09
"says AGAIN & plan by a column": -0.15
"says AGAIN & plan by a time": 0.06
"says AGAIN & plan several measures": 0.12
"says AGAIN & plan shows Arithmetic": -0.06
"says AGAIN & plan shows Metric": -0.06
"says AGAIN & plan shows Part": -0.07
"says AGAIN & plan shows Percent": -0.13
"says AGAIN & plan shows avg": -0.05
"says AGAIN & plan shows sum": 0.12
"says AGAIN & plan table": -0.07
"says AGAIN & plan where Among": 0.15
"says AGAIN & plan where InResult": -0.11
"says AGAIN & plan where Meets": -0.12
"says AGAINST Among & edit goes on": -0.05
"says AGAINST Among & edit keeps measure": -0.06
"says AGAINST Among & plan several measures": -0.05
"says AGAINST During": 0.09
"says AGAINST During & edit drops condition": -0.10
"says AGAINST During & edit drops group": 0.06
"says AGAINST During & edit goes on": 0.04
"says AGAINST During & edit keeps condition": 0.08
"says AGAINST During & edit keeps measure": 0.08
"says AGAINST During & edit replaces period": 0.08
"says AGAINST During & plan 2 tables": 0.06
"says AGAINST During & plan by a column": 0.07
"says AGAINST During & plan by a time": -0.06
"says AGAINST During & plan by things": 0.05
"says AGAINST Within": 0.24
"says AGAINST Within & edit drops condition": 0.04
"says AGAINST Within & edit goes on": 0.07
"says AGAINST Within & edit replaces measure": 0.09
"says AGAINST Within & plan 1 tables": 0.05
"says AGAINST Within & plan figure": 0.06
"says AGAINST Within & plan several measures": 0.08
"says AGAINST Within & plan shows Narrowed": 0.06
"says ALL": -0.23
"says ALL & edit adds condition": -0.04
"says ALL & edit adds measure": -0.04
"says ALL & edit afresh": 0.10
"says ALL & edit drops condition": 0.14
"says ALL & edit drops group": 0.07
"says ALL & edit drops list": 0.06
"says ALL & edit drops measure": -0.09
"says ALL & edit drops period": 0.08
"says ALL & edit drops selection": 0.08
"says ALL & edit goes on": -0.05
"says ALL & edit keeps list": -0.06
"says ALL & edit keeps measure": 0.09
"says ALL & edit keeps period": -0.15
"says ALL & edit keeps view": -0.07
"says ALL & edit opens": -0.09
"says ALL & edit replaces list": 0.05
"says ALL & edit replaces measure": 0.08
"says ALL & edit sets condition": 0.04
"says ALL & edit sets group": 0.05
"says ALL & edit sets view": 0.07
"says ALL & plan 2 tables": 0.11
"says ALL & plan 3 tables": -0.14
"says ALL & plan by a column": -0.07
"says ALL & plan by a time": 0.11
"says ALL & plan figure": -0.10
"says ALL & plan list": 0.10
"says ALL & plan shows Part": 0.06
"says ALL & plan shows Percent": -0.10
"says ALL & plan shows avg": 0.06
"says ALL & plan shows max": 0.06
"says ALL & plan shows sum": -0.09
"says ALL & plan table": -0.05
"says ALL & plan threshold": -0.09
"says ALL & plan where During": -0.14
"says ALL & plan where Exists": -0.04
"says ALL & plan where InPlan": -0.06
"says ALL & plan where Meets": -0.07
"says ALL & plan where not Exists": 0.12
"says ALSO": -0.03
"says ALSO & edit adds group": 0.15
"says ALSO & edit adds measure": 0.20
"says ALSO & edit drops condition": 0.06
"says ALSO & edit drops group": -0.08
"says ALSO & edit drops period": -0.05
"says ALSO & edit drops selection": 0.09
"says ALSO & edit drops view": -0.06
"says ALSO & edit keeps condition": -0.12
"says ALSO & edit keeps group": 0.14
"says ALSO & edit keeps measure": -0.08
"says ALSO & edit keeps period": 0.11
"says ALSO & edit keeps selection": -0.07
"says ALSO & edit opens": -0.05
"says ALSO & edit replaces group": -0.18
"says ALSO & edit replaces measure": -0.05
"says ALSO & edit replaces period": -0.05
"says ALSO & edit sets group": -0.07
"says ALSO & edit sets list": 0.05
"says ALSO & edit sets selection": -0.11
"says ALSO & plan 1 tables": -0.05
"says ALSO & plan 2 tables": 0.05
"says ALSO & plan by a column": 0.11
"says ALSO & plan by a time": -0.04
"says ALSO & plan figure": -0.04
"says ALSO & plan several groups": 0.08
"says ALSO & plan several measures": 0.18
"says ALSO & plan shows Percent": 0.07
"says ALSO & plan shows avg": 0.04
"says ALSO & plan shows max": 0.05
"says ALSO & plan shows sum": 0.07
"says ALSO & plan threshold": -0.08
"says ALSO & plan where Among": -0.11
"says ALSO & plan where InPlan": 0.07
"says AMONG": -0.11
"says AMONG & edit drops condition": 0.07
"says AMONG & edit drops group": 0.09
"says AMONG & edit goes on": 0.04
"says AMONG & edit keeps condition": -0.21
"says AMONG & edit keeps group": -0.06
"says AMONG & edit keeps period": -0.05
"says AMONG & edit opens": -0.10
"says AMONG & edit replaces condition": 0.06
"says AMONG & edit replaces period": 0.04
"says AMONG & edit sets condition": 0.06
"says AMONG & edit sets measure": 0.08
"says AMONG & plan 1 tables": 0.20
"says AMONG & plan 2 tables": -0.16
"says AMONG & plan 3 tables": -0.07
"says AMONG & plan by a column": 0.05
"says AMONG & plan by a time": 0.05
"says AMONG & plan several groups": 0.07
"says AMONG & plan several measures": 0.05
"says AMONG & plan shows Part": -0.06
"says AMONG & plan shows sum": -0.08
"says AMONG & plan table": -0.06
"says AMONG & plan where Among": -0.12
"says AMONG & plan where InResult": 0.05
"says AMOUNT Amount": -0.26
"says AMOUNT Amount & edit keeps measure": -0.08
"says AMOUNT Amount & plan 1 tables": -0.07
"says AMOUNT Amount & plan by a column": -0.09
"says AMOUNT Amount & plan by things": 0.06
"says AMOUNT Amount & plan figure": -0.06
"says AMOUNT Amount & plan several groups": -0.05
"says AMOUNT Amount & plan shows Arithmetic": -0.05
"says AMOUNT Amount & plan shows avg": -0.07
"says AMOUNT Amount & plan where During": -0.05
"says AND": -0.08
"says AND & edit adds condition": 0.08
"says AND & edit adds group": -0.14
"says AND & edit adds measure": -0.08
"says AND & edit afresh": 0.04
"says AND & edit drops condition": 0.09
"says AND & edit drops list": 0.11
"says AND & edit drops measure": -0.07
"says AND & edit drops period": 0.05
"says AND & edit drops selection": -0.19
"says AND & edit goes on": 0.04
"says AND & edit keeps group": -0.05
"says AND & edit keeps list": -0.15
"says AND & edit keeps measure": 0.23
"says AND & edit keeps period": -0.14
"says AND & edit keeps selection": 0.07
"says AND & edit lessens group": 0.03
"says AND & edit opens": -0.09
"says AND & edit replaces condition": 0.04
"says AND & edit replaces group": 0.14
"says AND & edit replaces measure": -0.09
"says AND & edit replaces period": 0.08
"says AND & edit replaces selection": -0.06
"says AND & edit sets condition": -0.06
"says AND & edit sets period": 0.07
"says AND & edit sets selection": -0.05
"says AND & edit sets view": 0.07
"says AND & plan 2 tables": -0.14
"says AND & plan 3 tables": 0.08
"says AND & plan by a column": 0.11
"says AND & plan by a time": 0.07
"says AND & plan by things": -0.13
"says AND & plan limit": -0.05
"says AND & plan limit within": 0.08
"says AND & plan list": -0.09
"says AND & plan several groups": 0.27
"says AND & plan several measures": 0.32
"says AND & plan shows Arithmetic": 0.07
"says AND & plan shows Count": -0.14
"says AND & plan shows Metric": 0.06
"says AND & plan shows Narrowed": 0.07
"says AND & plan shows Part": 0.05
"says AND & plan shows avg": 0.13
"says AND & plan shows sum": 0.07
"says AND & plan table": 0.04
"says AND & plan where Among": -0.20
"says AND & plan where Blank": -0.05
"says AND & plan where Compare": 0.11
"says AND & plan where InPlan": 0.05
"says AND & plan where InResult": -0.19
"says AND & plan where Meets": -0.12
"says AND & plan where not Blank": -0.07
"says AND & plan where not InResult": 0.08
"says ASKED a column": 0.34
"says ASKED a column & edit adds group": -0.10
"says ASKED a column & edit afresh": -0.05
"says ASKED a column & edit drops condition": -0.10
"says ASKED a column & edit drops measure": -0.12
"says ASKED a column & edit keeps condition": 0.13
"says ASKED a column & edit keeps measure": 0.09
"says ASKED a column & edit opens": 0.16
"says ASKED a column & edit replaces group": 0.03
"says ASKED a column & edit sets group": -0.05
"says ASKED a column & edit sets selection": 0.06
"says ASKED a column & plan 1 tables": 0.12
"says ASKED a column & plan 2 tables": -0.05
"says ASKED a column & plan by a column": 0.10
"says ASKED a column & plan by events": -0.10
"says ASKED a column & plan by things": -0.12
"says ASKED a column & plan limit": -0.06
"says ASKED a column & plan limit 1": 0.08
"says ASKED a column & plan list": 0.08
"says ASKED a column & plan several groups": -0.22
"says ASKED a column & plan several measures": -0.09
"says ASKED a column & plan shows Arithmetic": 0.09
"says ASKED a column & plan shows Count": 0.11
"says ASKED a column & plan shows Metric": -0.12
"says ASKED a column & plan shows avg": -0.06
"says ASKED a column & plan sorted": 0.08
"says ASKED a column & plan threshold": -0.05
"says ASKED a column & plan where Among": 0.13
"says ASKED a column & plan where Compare": -0.05
"says ASKED a column & plan where During": 0.08
"says ASKED a column & plan where InPlan": -0.04
"says ASKED a column & plan where InResult": 0.08
"says ASKED a column & plan where not Blank": 0.09
"says ASKED a time": 0.14
"says ASKED a time & edit adds condition": -0.05
"says ASKED a time & edit adds group": -0.06
"says ASKED a time & edit afresh": -0.06
"says ASKED a time & edit drops measure": -0.10
"says ASKED a time & edit drops period": -0.04
"says ASKED a time & edit drops selection": -0.09
"says ASKED a time & edit goes on": 0.08
"says ASKED a time & edit keeps condition": 0.06
"says ASKED a time & edit keeps group": 0.05
"says ASKED a time & edit keeps list": 0.08
"says ASKED a time & edit keeps measure": 0.05
"says ASKED a time & edit keeps period": 0.09
"says ASKED a time & edit keeps selection": 0.07
"says ASKED a time & edit replaces measure": 0.06
"says ASKED a time & edit sets list": -0.06
"says ASKED a time & edit sets selection": 0.07
"says ASKED a time & plan 1 tables": 0.10
"says ASKED a time & plan 3 tables": -0.08
"says ASKED a time & plan by a column": -0.08
"says ASKED a time & plan by a time": -0.04
"says ASKED a time & plan by events": -0.08
"says ASKED a time & plan figure": 0.06
"says ASKED a time & plan limit 1": 0.18
"says ASKED a time & plan list": -0.07
"says ASKED a time & plan several groups": -0.22
"says ASKED a time & plan shows Count": 0.08
"says ASKED a time & plan shows Metric": -0.06
"says ASKED a time & plan shows avg": -0.05
"says ASKED a time & plan table": 0.05
"says ASKED a time & plan where During": 0.05
"says ASKED events": 0.22
"says ASKED events & edit adds group": -0.06
"says ASKED events & edit drops condition": -0.05
"says ASKED events & edit drops measure": 0.05
"says ASKED events & edit keeps condition": 0.05
"says ASKED events & edit opens": 0.07
"says ASKED events & edit sets group": 0.06
"says ASKED events & edit sets list": -0.04
"says ASKED events & plan 1 tables": 0.05
"says ASKED events & plan 2 tables": 0.05
"says ASKED events & plan by a column": 0.11
"says ASKED events & plan by events": 0.06
"says ASKED events & plan list": 0.11
"says ASKED events & plan table": -0.05
"says ASKED events & plan where Meets": 0.10
"says ASKED these a pronoun": -0.27
"says ASKED these a pronoun & edit adds measure": 0.07
"says ASKED these a pronoun & edit goes on": -0.06
"says ASKED these a pronoun & edit keeps condition": -0.12
"says ASKED these a pronoun & edit keeps measure": -0.12
"says ASKED these a pronoun & edit lessens group": -0.06
"says ASKED these a pronoun & edit replaces list": -0.04
"says ASKED these a pronoun & edit sets condition": 0.05
"says ASKED these a pronoun & edit sets list": 0.07
"says ASKED these a pronoun & edit sets measure": -0.09
"says ASKED these a pronoun & plan 2 tables": -0.12
"says ASKED these a pronoun & plan 3 tables": 0.07
"says ASKED these a pronoun & plan several measures": 0.05
"says ASKED these a pronoun & plan shows Metric": 0.11
"says ASKED these a pronoun & plan shows avg": -0.08
"says ASKED these a pronoun & plan table": -0.10
"says ASKED these a pronoun & plan where Among": -0.14
"says ASKED these a pronoun & plan where InPlan": 0.10
"says ASKED these a pronoun & plan where InResult": -0.08
"says ASKED things & edit adds condition": -0.05
"says ASKED things & edit adds group": 0.10
"says ASKED things & edit drops period": 0.05
"says ASKED things & edit goes on": 0.08
"says ASKED things & edit keeps condition": 0.19
"says ASKED things & edit opens": -0.11
"says ASKED things & edit replaces condition": 0.06
"says ASKED things & edit sets list": 0.10
"says ASKED things & edit sets measure": 0.05
"says ASKED things & edit sets selection": 0.16
"says ASKED things & plan 1 tables": -0.18
"says ASKED things & plan 2 tables": 0.09
"says ASKED things & plan 3 tables": 0.09
"says ASKED things & plan by a time": -0.17
"says ASKED things & plan by events": 0.07
"says ASKED things & plan limit": 0.12
"says ASKED things & plan limit 1": 0.13
"says ASKED things & plan limit within": -0.08
"says ASKED things & plan list": -0.14
"says ASKED things & plan several groups": -0.12
"says ASKED things & plan several measures": -0.05
"says ASKED things & plan shows Count": 0.07
"says ASKED things & plan shows Metric": -0.12
"says ASKED things & plan shows max": -0.04
"says ASKED things & plan shows sum": 0.19
"says ASKED things & plan table": 0.14
"says ASKED things & plan threshold": 0.07
"says ASKED things & plan where Among": 0.13
"says ASKED things & plan where During": -0.05
"says ASKED things & plan where Exists": 0.08
"says ASKED things & plan where InResult": 0.17
"says ASKED things & plan where not Blank": -0.11
"says ASKED things & plan where not Exists": 0.14
"says ASKED unnamed": -0.08
"says ASKED unnamed & edit adds condition": 0.06
"says ASKED unnamed & edit drops condition": -0.06
"says ASKED unnamed & edit drops measure": 0.04
"says ASKED unnamed & edit drops selection": -0.05
"says ASKED unnamed & edit goes on": 0.07
"says ASKED unnamed & edit keeps condition": -0.05
"says ASKED unnamed & edit keeps list": 0.08
"says ASKED unnamed & edit keeps measure": -0.06
"says ASKED unnamed & edit keeps period": -0.10
"says ASKED unnamed & edit lessens group": 0.07
"says ASKED unnamed & edit opens": -0.07
"says ASKED unnamed & edit replaces measure": 0.04
"says ASKED unnamed & edit sets list": -0.06
"says ASKED unnamed & edit sets measure": 0.05
"says ASKED unnamed & plan 3 tables": -0.04
"says ASKED unnamed & plan by a column": -0.05
"says ASKED unnamed & plan by things": 0.13
"says ASKED unnamed & plan limit": 0.06
"says ASKED unnamed & plan limit 1": -0.08
"says ASKED unnamed & plan limit within": -0.07
"says ASKED unnamed & plan list": 0.04
"says ASKED unnamed & plan several groups": 0.05
"says ASKED unnamed & plan shows Metric": -0.08
"says ASKED unnamed & plan shows Part": -0.06
"says ASKED unnamed & plan shows Shifted": 0.05
"says ASKED unnamed & plan shows avg": 0.08
"says ASKED unnamed & plan shows min": -0.04
"says ASKED unnamed & plan shows sum": -0.04
"says ASKED unnamed & plan table": -0.05
"says ASKED unnamed & plan where Among": 0.11
"says ASKED unnamed & plan where Meets": -0.05
"says ASKED unnamed & plan where not Exists": 0.07
"says ASKS_GRAIN & edit goes on": 0.05
"says ASKS_GRAIN & edit keeps group": 0.04
"says ASKS_GRAIN & plan limit 1": 0.07
"says ASKS_GRAIN & plan shows sum": -0.06
"says AVERAGED": -0.31
"says AVERAGED & edit drops group": 0.10
"says AVERAGED & edit goes on": -0.05
"says AVERAGED & edit opens": -0.07
"says AVERAGED & edit replaces measure": 0.04
"says AVERAGED & edit sets group": -0.05
"says AVERAGED & plan 1 tables": -0.05
"says AVERAGED & plan 3 tables": -0.05
"says AVERAGED & plan by a time": -0.17
"says AVERAGED & plan by things": -0.10
"says AVERAGED & plan figure": 0.18
"says AVERAGED & plan several groups": -0.04
"says AVERAGED & plan shows Summary": -0.11
"says AVERAGED & plan table": -0.26
"says AVERAGED & plan where Among": -0.16
"says AVERAGE_OF": 0.25
"says AVERAGE_OF & plan shows avg": 0.10
"says AVERAGE_OF & plan table": 0.07
"says AVERAGE_PER": -0.21
"says AVERAGE_PER & edit keeps condition": 0.05
"says AVERAGE_PER & edit replaces measure": 0.05
"says AVERAGE_PER & plan by a time": -0.04
"says AVERAGE_PER & plan figure": 0.08
"says AVERAGE_PER & plan several groups": -0.04
"says AVERAGE_PER & plan several measures": 0.04
"says AVERAGE_PER & plan shows avg": -0.08
"says AVERAGE_PER & plan table": -0.11
"says AVERAGE_PER & plan where During": -0.06
"says BASIS Loose & edit keeps group": -0.05
"says BASIS Loose & edit replaces group": -0.05
"says BASIS Loose & edit replaces measure": -0.05
"says BASIS Loose & edit sets group": 0.08
"says BASIS Loose & edit sets selection": -0.04
"says BASIS Loose & plan 1 tables": -0.05
"says BASIS Loose & plan 2 tables": 0.04
"says BASIS Loose & plan by a column": -0.06
"says BASIS Loose & plan shows avg": -0.08
"says BASIS Loose & plan sorted": -0.08
"says BASIS Loose & plan where InResult": -0.07
"says BASIS Metric": -0.15
"says BASIS Metric & edit adds group": 0.05
"says BASIS Metric & edit keeps group": -0.08
"says BASIS Metric & plan limit 1": -0.04
"says BASIS Some": -0.12
"says BASIS Some & plan several measures": -0.04
"says BASIS count of events": 0.23
"says BASIS count of events & plan table": 0.06
"says BE": 0.07
"says BE & edit adds condition": 0.14
"says BE & edit adds group": 0.14
"says BE & edit afresh": -0.06
"says BE & edit drops group": -0.04
"says BE & edit drops list": -0.12
"says BE & edit drops period": -0.06
"says BE & edit keeps condition": -0.14
"says BE & edit keeps group": -0.11
"says BE & edit keeps list": 0.05
"says BE & edit keeps period": 0.16
"says BE & edit lessens condition": 0.07
"says BE & edit lessens group": -0.08
"says BE & edit lessens measure": -0.05
"says BE & edit opens": 0.10
"says BE & edit replaces condition": -0.12
"says BE & edit replaces measure": -0.07
"says BE & edit replaces view": -0.05
"says BE & edit sets condition": 0.05
"says BE & edit sets list": 0.11
"says BE & edit sets period": -0.07
"says BE & edit sets selection": 0.06
"says BE & edit sets view": -0.08
"says BE & plan 1 tables": 0.04
"says BE & plan 3 tables": -0.04
"says BE & plan by a column": 0.08
"says BE & plan by a time": -0.13
"says BE & plan by things": 0.11
"says BE & plan figure": 0.06
"says BE & plan limit 1": 0.15
"says BE & plan limit within": 0.08
"says BE & plan list": -0.05
"says BE & plan several measures": 0.19
"says BE & plan shows Arithmetic": -0.06
"says BE & plan shows Count": -0.15
"says BE & plan shows Metric": -0.05
"says BE & plan shows Narrowed": 0.09
"says BE & plan shows Summary": 0.06
"says BE & plan shows avg": 0.10
"says BE & plan shows count": 0.04
"says BE & plan shows max": 0.06
"says BE & plan shows median": -0.06
"says BE & plan shows min": 0.12
"says BE & plan shows sum": -0.12
"says BE & plan threshold": -0.20
"says BE & plan where Among": 0.08
"says BE & plan where Blank": -0.15
"says BE & plan where During": 0.13
"says BE & plan where InPlan": -0.06
"says BE & plan where InResult": 0.06
"says BE & plan where Meets": -0.12
"says BE & plan where not Among": 0.09
"says BE & plan where not Exists": 0.09
"says BETWEEN": 0.20
"says BOTH": -0.27
"says BOTH & edit goes on": -0.07
"says BOTH & edit keeps measure": -0.05
"says BOTH & edit replaces condition": -0.08
"says BOTH & plan 2 tables": -0.05
"says BOTH & plan by a column": 0.08
"says BOTH & plan several groups": 0.13
"says BOTH & plan where Among": -0.08
"says BOTH & plan where InPlan": 0.05
"says BOTH & plan where InResult": -0.06
"says BY": -0.19
"says BY & edit adds group": -0.06
"says BY & edit drops condition": -0.13
"says BY & edit drops group": -0.06
"says BY & edit drops selection": 0.05
"says BY & edit drops view": 0.06
"says BY & edit keeps condition": 0.11
"says BY & edit keeps group": -0.12
"says BY & edit keeps measure": 0.11
"says BY & edit keeps period": 0.09
"says BY & edit keeps selection": 0.08
"says BY & edit keeps view": 0.04
"says BY & edit lessens measure": 0.15
"says BY & edit replaces condition": 0.07
"says BY & edit replaces group": 0.21
"says BY & edit replaces list": -0.11
"says BY & edit replaces measure": -0.30
"says BY & edit sets condition": -0.07
"says BY & edit sets group": 0.06
"says BY & edit sets measure": -0.10
"says BY & edit sets selection": -0.08
"says BY & plan 1 tables": -0.09
"says BY & plan 2 tables": 0.08
"says BY & plan by a time": -0.05
"says BY & plan by events": -0.18
"says BY & plan figure": -0.07
"says BY & plan limit 1": 0.10
"says BY & plan several groups": -0.29
"says BY & plan shows Arithmetic": 0.12
"says BY & plan shows Count": 0.13
"says BY & plan shows Part": 0.09
"says BY & plan shows Percent": 0.06
"says BY & plan shows Summary": -0.05
"says BY & plan shows avg": -0.17
"says BY & plan shows sum": -0.21
"says BY & plan table": 0.07
"says BY & plan threshold": -0.09
"says BY & plan where Among": 0.10
"says BY & plan where Compare": 0.15
"says BY & plan where During": 0.20
"says BY & plan where InResult": -0.11
"says BY & plan where not Blank": 0.08
"says CHANGE": 0.20
"says CHANGE & edit adds group": -0.05
"says CHANGE & edit drops period": -0.06
"says CHANGE & edit goes on": 0.07
"says CHANGE & edit keeps group": 0.10
"says CHANGE & edit keeps list": 0.06
"says CHANGE & edit keeps measure": 0.21
"says CHANGE & edit keeps period": -0.06
"says CHANGE & edit keeps view": 0.14
"says CHANGE & edit lessens measure": -0.10
"says CHANGE & edit replaces period": 0.09
"says CHANGE & edit sets condition": -0.05
"says CHANGE & edit sets period": -0.07
"says CHANGE & plan 1 tables": -0.06
"says CHANGE & plan 2 tables": 0.07
"says CHANGE & plan by things": 0.11
"says CHANGE & plan several measures": -0.10
"says CHANGE & plan shows Arithmetic": 0.04
"says CHANGE & plan shows Metric": 0.08
"says CHANGE & plan shows Narrowed": -0.13
"says CHANGE & plan shows Percent": 0.04
"says CHANGE & plan shows Shifted": 0.10
"says CHANGE & plan shows a change": 0.10
"says CHANGE & plan shows sum": 0.05
"says CHANGE & plan threshold": -0.13
"says CHANGE & plan where During": -0.03
"says CHANGE & plan where InResult": 0.08
"says CHANGED": 0.38
"says CHANGED & edit adds group": -0.08
"says CHANGED & edit adds selection": -0.05
"says CHANGED & edit drops group": 0.08
"says CHANGED & edit goes on": 0.08
"says CHANGED & edit keeps list": 0.07
"says CHANGED & edit keeps measure": 0.10
"says CHANGED & edit keeps period": -0.16
"says CHANGED & edit keeps view": 0.10
"says CHANGED & edit lessens measure": -0.11
"says CHANGED & edit replaces measure": 0.11
"says CHANGED & edit replaces period": 0.13
"says CHANGED & edit sets condition": -0.05
"says CHANGED & edit sets period": -0.11
"says CHANGED & edit sets selection": 0.06
"says CHANGED & edit sets view": -0.07
"says CHANGED & plan 2 tables": 0.08
"says CHANGED & plan 3 tables": 0.05
"says CHANGED & plan by a column": 0.05
"says CHANGED & plan by a time": -0.12
"says CHANGED & plan by things": 0.12
"says CHANGED & plan figure": 0.08
"says CHANGED & plan limit 1": 0.06
"says CHANGED & plan shows Arithmetic": 0.09
"says CHANGED & plan shows Count": 0.07
"says CHANGED & plan shows Narrowed": -0.08
"says CHANGED & plan shows Percent": 0.08
"says CHANGED & plan shows Shifted": 0.10
"says CHANGED & plan shows a change": 0.10
"says CHANGED & plan threshold": -0.05
"says CHANGED & plan where During": -0.08
"says CHANGED & plan where InResult": 0.10
"says CHANGE_RATE": -0.17
"says CHANGE_RATE & edit keeps measure": -0.07
"says CHANGE_RATE & edit keeps period": -0.07
"says CHANGE_RATE & plan shows sum": -0.05
"says CHANGE_RATE & plan where During": -0.06
"says CLASSIFIER": 0.20
"says CLASSIFIER & edit adds condition": 0.10
"says CLASSIFIER & edit adds group": 0.16
"says CLASSIFIER & edit adds list": 0.14
"says CLASSIFIER & edit drops condition": -0.10
"says CLASSIFIER & edit drops measure": 0.05
"says CLASSIFIER & edit drops period": -0.06
"says CLASSIFIER & edit drops selection": 0.06
"says CLASSIFIER & edit drops view": 0.07
"says CLASSIFIER & edit goes on": -0.09
"says CLASSIFIER & edit keeps group": -0.19
"says CLASSIFIER & edit keeps selection": -0.07
"says CLASSIFIER & edit lessens group": -0.06
"says CLASSIFIER & edit lessens measure": -0.10
"says CLASSIFIER & edit opens": 0.09
"says CLASSIFIER & edit replaces condition": -0.12
"says CLASSIFIER & edit replaces measure": -0.06
"says CLASSIFIER & edit replaces view": -0.11
"says CLASSIFIER & edit sets condition": -0.07
"says CLASSIFIER & edit sets group": 0.12
"says CLASSIFIER & edit sets list": -0.11
"says CLASSIFIER & edit sets selection": 0.10
"says CLASSIFIER & edit sets view": 0.10
"says CLASSIFIER & plan 3 tables": 0.06
"says CLASSIFIER & plan by a time": 0.11
"says CLASSIFIER & plan limit": 0.08
"says CLASSIFIER & plan list": 0.07
"says CLASSIFIER & plan several groups": 0.05
"says CLASSIFIER & plan shows Count": 0.12
"says CLASSIFIER & plan shows Metric": 0.26
"says CLASSIFIER & plan shows Narrowed": -0.07
"says CLASSIFIER & plan shows Percent": -0.10
"says CLASSIFIER & plan shows Summary": -0.12
"says CLASSIFIER & plan shows avg": 0.13
"says CLASSIFIER & plan shows sum": -0.20
"says CLASSIFIER & plan threshold": -0.07
"says CLASSIFIER & plan where Blank": 0.06
"says CLASSIFIER & plan where Compare": 0.07
"says CLASSIFIER & plan where InResult": 0.09
"says CLASSIFIER & plan where Meets": -0.06
"says CLASSIFIER & plan where not Blank": 0.04
"says CLASSIFIER & plan where not Exists": 0.08
"says CLOSE": 0.10
"says CLOSE & plan 1 tables": 0.07
"says CLOSE & plan 2 tables": -0.05
"says CLOSE & plan figure": 0.06
"says CLOSE & plan shows sum": -0.05
"says CLOSE & plan table": -0.06
"says COMMA": 0.15
"says COMMA & edit adds condition": -0.05
"says COMMA & edit afresh": 0.05
"says COMMA & edit drops group": 0.11
"says COMMA & edit drops period": -0.04
"says COMMA & edit drops view": 0.08
"says COMMA & edit goes on": -0.13
"says COMMA & edit keeps group": -0.21
"says COMMA & edit keeps view": -0.08
"says COMMA & edit lessens group": 0.11
"says COMMA & edit opens": 0.04
"says COMMA & edit replaces group": 0.08
"says COMMA & edit replaces measure": -0.05
"says COMMA & edit sets group": 0.14
"says COMMA & edit sets list": -0.14
"says COMMA & edit sets measure": 0.09
"says COMMA & plan 1 tables": 0.06
"says COMMA & plan 3 tables": -0.06
"says COMMA & plan by a column": 0.04
"says COMMA & plan by a time": -0.21
"says COMMA & plan figure": -0.05
"says COMMA & plan limit": 0.13
"says COMMA & plan limit 1": 0.07
"says COMMA & plan limit within": -0.05
"says COMMA & plan list": -0.17
"says COMMA & plan several measures": -0.13
"says COMMA & plan shows Arithmetic": 0.07
"says COMMA & plan shows Count": 0.18
"says COMMA & plan shows Metric": -0.05
"says COMMA & plan shows Narrowed": -0.15
"says COMMA & plan shows Part": 0.04
"says COMMA & plan shows Percent": -0.11
"says COMMA & plan shows Summary": 0.04
"says COMMA & plan shows Window": -0.07
"says COMMA & plan shows count": -0.05
"says COMMA & plan shows min": 0.09
"says COMMA & plan table": 0.26
"says COMMA & plan where Blank": 0.09
"says COMMA & plan where During": -0.09
"says COMMA & plan where InPlan": -0.09
"says COMMA & plan where InResult": -0.15
"says COMMA & plan where Meets": -0.14
"says COMMA & plan where not Blank": -0.19
"says COMMA & plan where not Exists": -0.07
"says COMPARE & edit adds measure": -0.06
"says COMPARE & edit goes on": -0.07
"says COMPARE & edit keeps measure": -0.06
"says COMPARE & edit opens": 0.09
"says COMPARE & edit replaces view": 0.05
"says COMPARE & plan 1 tables": -0.09
"says COMPARE & plan 2 tables": 0.07
"says COMPARE & plan by a column": 0.08
"says COMPARE & plan by a time": -0.09
"says COMPARE & plan several groups": -0.06
"says COMPARE & plan shows Count": -0.10
"says COMPARE & plan shows avg": -0.06
"says COMPARE & plan where Among": 0.05
"says COND": -0.42
"says COND & edit adds group": -0.05
"says COND & edit drops group": -0.12
"says COND & edit drops measure": 0.11
"says COND & edit drops period": -0.05
"says COND & edit drops selection": 0.11
"says COND & edit keeps condition": -0.08
"says COND & edit keeps group": 0.20
"says COND & edit keeps period": 0.12
"says COND & edit keeps selection": -0.08
"says COND & edit lessens condition": 0.10
"says COND & edit lessens measure": -0.07
"says COND & edit opens": -0.05
"says COND & edit replaces condition": 0.04
"says COND & edit replaces measure": -0.04
"says COND & edit sets group": -0.05
"says COND & edit sets list": 0.06
"says COND & edit sets selection": 0.04
"says COND & edit sets view": -0.06
"says COND & plan 1 tables": 0.15
"says COND & plan 2 tables": -0.12
"says COND & plan 3 tables": -0.14
"says COND & plan by a column": -0.10
"says COND & plan by a time": -0.08
"says COND & plan by events": 0.05
"says COND & plan figure": -0.12
"says COND & plan list": 0.16
"says COND & plan several groups": -0.12
"says COND & plan shows Count": 0.07
"says COND & plan shows Metric": -0.14
"says COND & plan shows Narrowed": -0.06
"says COND & plan shows Part": -0.05
"says COND & plan shows Summary": -0.05
"says COND & plan shows min": 0.07
"says COND & plan shows sum": -0.07
"says COND & plan table": -0.15
"says COND & plan threshold": -0.09
"says COND & plan where Among": -0.13
"says COND & plan where Compare": 0.09
"says COND & plan where InResult": 0.11
"says COND & plan where Meets": 0.05
"says COND & plan where not Among": -0.06
"says COND & plan where not Blank": -0.06
"says COND Among": 0.15
"says COND Among & edit adds group": -0.10
"says COND Among & edit drops measure": 0.08
"says COND Among & edit drops period": -0.05
"says COND Among & edit drops selection": 0.04
"says COND Among & edit drops view": -0.07
"says COND Among & edit keeps condition": -0.07
"says COND Among & edit keeps group": -0.11
"says COND Among & edit keeps list": -0.10
"says COND Among & edit lessens group": -0.06
"says COND Among & edit opens": 0.06
"says COND Among & edit replaces condition": 0.05
"says COND Among & edit replaces group": 0.10
"says COND Among & edit sets condition": -0.13
"says COND Among & edit sets group": 0.10
"says COND Among & edit sets list": -0.06
"says COND Among & edit sets measure": -0.07
"says COND Among & edit sets selection": -0.14
"says COND Among & edit sets view": -0.06
"says COND Among & plan 2 tables": 0.15
"says COND Among & plan 3 tables": -0.09
"says COND Among & plan by a column": -0.23
"says COND Among & plan by a time": -0.05
"says COND Among & plan by things": 0.13
"says COND Among & plan figure": 0.06
"says COND Among & plan limit 1": -0.17
"says COND Among & plan several groups": -0.14
"says COND Among & plan shows Arithmetic": -0.06
"says COND Among & plan shows Narrowed": -0.05
"says COND Among & plan shows Percent": -0.08
"says COND Among & plan shows Shifted": -0.05
"says COND Among & plan shows Summary": 0.06
"says COND Among & plan shows a change": -0.05
"says COND Among & plan shows avg": 0.07
"says COND Among & plan sorted": -0.06
"says COND Among & plan where Among": -0.07
"says COND Among & plan where Blank": -0.05
"says COND Among & plan where Compare": -0.14
"says COND Among & plan where During": -0.15
"says COND Among & plan where InResult": -0.19
"says COND Among & plan where not Among": -0.05
"says COND Among & plan where not Blank": -0.07
"says COND Blank & edit keeps measure": 0.06
"says COND Blank & edit keeps period": 0.05
"says COND Blank & plan 1 tables": 0.10
"says COND Blank & plan 2 tables": -0.06
"says COND Blank & plan figure": 0.05
"says COND Blank & plan shows Count": 0.08
"says COND Blank & plan shows avg": -0.04
"says COND Blank & plan table": -0.07
"says COND Contains & plan 1 tables": 0.06
"says COND During": -0.05
"says COND During & edit adds condition": -0.08
"says COND During & edit adds group": -0.09
"says COND During & edit adds view": -0.07
"says COND During & edit afresh": -0.06
"says COND During & edit drops measure": -0.07
"says COND During & edit drops period": -0.06
"says COND During & edit keeps condition": 0.09
"says COND During & edit keeps group": 0.04
"says COND During & edit keeps list": -0.06
"says COND During & edit keeps measure": 0.14
"says COND During & edit keeps period": 0.13
"says COND During & edit lessens measure": -0.12
"says COND During & edit opens": 0.06
"says COND During & edit replaces measure": -0.06
"says COND During & edit replaces period": -0.11
"says COND During & edit replaces view": 0.04
"says COND During & edit sets condition": -0.06
"says COND During & edit sets group": -0.07
"says COND During & edit sets list": 0.10
"says COND During & edit sets view": 0.06
"says COND During & plan 2 tables": -0.05
"says COND During & plan 3 tables": 0.05
"says COND During & plan by a time": -0.16
"says COND During & plan by events": -0.05
"says COND During & plan limit 1": -0.08
"says COND During & plan limit within": 0.06
"says COND During & plan several groups": -0.18
"says COND During & plan shows Arithmetic": -0.07
"says COND During & plan shows Count": 0.05
"says COND During & plan shows Part": -0.10
"says COND During & plan shows Summary": -0.05
"says COND During & plan shows avg": -0.09
"says COND During & plan shows sum": 0.07
"says COND During & plan table": -0.09
"says COND During & plan threshold": 0.17
"says COND During & plan where Among": -0.25
"says COND During & plan where Compare": -0.11
"says COND During & plan where During": 0.09
"says COND During & plan where InPlan": 0.09
"says COND During & plan where Meets": 0.05
"says COND During & plan where not Among": -0.05
"says COND During & plan where not Blank": -0.17
"says COND During & plan where not Exists": -0.07
"says COND Happened": -0.10
"says COND Happened & edit adds group": 0.07
"says COND Happened & edit adds measure": -0.05
"says COND Happened & edit drops group": 0.09
"says COND Happened & edit goes on": 0.09
"says COND Happened & edit opens": -0.12
"says COND Happened & edit replaces measure": 0.09
"says COND Happened & plan 2 tables": -0.06
"says COND Happened & plan by a column": 0.03
"says COND Happened & plan by a time": 0.05
"says COND Happened & plan figure": -0.09
"says COND Happened & plan limit 1": -0.06
"says COND Happened & plan shows Count": 0.13
"says COND Happened & plan shows avg": -0.07
"says COND Happened & plan shows sum": -0.15
"says COND Happened & plan where InResult": 0.09
"says COND Lacking & edit adds measure": 0.06
"says COND Lacking & edit afresh": 0.20
"says COND Lacking & edit drops group": 0.04
"says COND Lacking & edit goes on": -0.16
"says COND Lacking & edit keeps group": -0.10
"says COND Lacking & edit keeps list": -0.07
"says COND Lacking & edit keeps measure": -0.15
"says COND Lacking & edit keeps period": -0.09
"says COND Lacking & plan 1 tables": -0.15
"says COND Lacking & plan 2 tables": 0.19
"says COND Lacking & plan 3 tables": -0.04
"says COND Lacking & plan by a column": -0.06
"says COND Lacking & plan figure": 0.09
"says COND Lacking & plan several groups": 0.05
"says COND Lacking & plan several measures": 0.04
"says COND Lacking & plan shows Count": 0.06
"says COND Lacking & plan shows Metric": -0.06
"says COND Lacking & plan shows avg": -0.07
"says COND Lacking & plan shows sum": 0.05
"says COND Lacking & plan table": -0.14
"says COND Lacking & plan where During": -0.20
"says COND Lacking & plan where not Among": -0.04
"says COND Meets & edit drops selection": 0.11
"says COND Meets & edit keeps group": 0.16
"says COND Meets & edit keeps period": 0.07
"says COND Meets & edit sets group": -0.08
"says COND Meets & edit sets list": 0.06
"says COND Meets & plan 1 tables": 0.09
"says COND Meets & plan 2 tables": -0.07
"says COND Meets & plan limit 1": 0.04
"says COND Meets & plan where During": 0.04
"says COND Meets & plan where Meets": -0.12
"says COND Not": -0.09
"says COND Not & edit adds measure": 0.09
"says COND Not & edit afresh": 0.10
"says COND Not & edit drops group": 0.08
"says COND Not & edit drops selection": 0.07
"says COND Not & edit keeps group": -0.06
"says COND Not & edit keeps measure": 0.05
"says COND Not & edit keeps selection": -0.07
"says COND Not & edit lessens measure": -0.06
"says COND Not & edit opens": -0.07
"says COND Not & edit replaces condition": -0.06
"says COND Not & edit sets condition": 0.12
"says COND Not & edit sets view": -0.05
"says COND Not & plan by a column": -0.06
"says COND Not & plan figure": -0.05
"says COND Not & plan limit 1": -0.06
"says COND Not & plan several groups": -0.07
"says COND Not & plan several measures": 0.18
"says COND Not & plan shows Part": -0.05
"says COND Not & plan shows sum": 0.07
"says COND Not & plan where During": -0.10
"says COND Not & plan where not Among": 0.08
"says COND Not & plan where not Blank": -0.09
"says COND Not & plan where not Exists": -0.06
"says COND bound on Bucket": 0.18
"says COND bound on Bucket & plan figure": 0.17
"says COND bound on Bucket & plan where Compare": 0.05
"says COND bound on Column": -0.22
"says COND bound on Column & edit opens": -0.05
"says COND bound on Column & plan 1 tables": -0.08
"says COND bound on Column & plan figure": -0.10
"says COND bound on Column & plan shows Count": -0.05
"says COND bound on Column & plan table": 0.05
"says COND bound on Column & plan where Compare": -0.07
"says COND bound on Count": -0.19
"says COND bound on Count & edit goes on": -0.11
"says COND bound on Count & edit keeps group": -0.11
"says COND bound on Count & edit keeps measure": -0.06
"says COND bound on Count & edit opens": 0.05
"says COND bound on Count & plan 1 tables": -0.07
"says COND bound on Count & plan by a column": -0.13
"says COND bound on Count & plan by things": 0.05
"says COND bound on Count & plan figure": 0.05
"says COND bound on Count & plan shows Count": -0.04
"says COND bound on Count & plan table": -0.09
"says COND bound on Count & plan threshold": -0.06
"says COND bound on Loose": 0.14
"says COND bound on Loose & edit goes on": 0.05
"says COND bound on Loose & edit keeps condition": 0.05
"says COND bound on Loose & edit keeps group": 0.16
"says COND bound on Loose & edit keeps measure": 0.07
"says COND bound on Loose & edit opens": -0.08
"says COND bound on Loose & edit sets condition": 0.05
"says COND bound on Loose & plan by a column": 0.12
"says COND bound on Loose & plan by things": -0.06
"says COND bound on Loose & plan several groups": 0.05
"says COND bound on Loose & plan shows Count": 0.10
"says COND bound on Loose & plan shows avg": 0.08
"says COND bound on Loose & plan shows sum": -0.08
"says COND bound on Loose & plan threshold": 0.10
"says COND bound on Loose & plan where Compare": -0.05
"says COND bound on Loose & plan where During": 0.04
"says COND bound on Metric": -0.08
"says COND bound on Metric & edit goes on": -0.05
"says COND bound on Metric & edit keeps group": -0.05
"says COND bound on Metric & edit keeps period": -0.06
"says COND bound on Metric & edit opens": 0.07
"says COND bound on Metric & edit replaces measure": -0.07
"says COND bound on Metric & plan shows Metric": 0.04
"says COND bound on Metric & plan threshold": 0.05
"says COND bound on Metric & plan where Compare": -0.07
"says COND bound on Metric & plan where InResult": -0.09
"says COND bound on Narrowed": -0.17
"says COND bound on Narrowed & edit opens": -0.04
"says COND bound on Some": -0.16
"says COND bound on Some & edit adds condition": -0.11
"says COND bound on Some & edit drops group": -0.04
"says COND bound on Some & edit goes on": -0.14
"says COND bound on Some & edit keeps condition": -0.08
"says COND bound on Some & edit keeps list": -0.08
"says COND bound on Some & edit keeps measure": -0.24
"says COND bound on Some & edit keeps view": -0.08
"says COND bound on Some & edit lessens measure": 0.07
"says COND bound on Some & edit opens": 0.13
"says COND bound on Some & edit replaces condition": 0.07
"says COND bound on Some & edit replaces list": 0.06
"says COND bound on Some & edit replaces measure": -0.08
"says COND bound on Some & edit replaces selection": 0.05
"says COND bound on Some & edit replaces view": 0.05
"says COND bound on Some & edit sets condition": -0.13
"says COND bound on Some & edit sets group": -0.09
"says COND bound on Some & edit sets selection": -0.07
"says COND bound on Some & edit sets view": -0.06
"says COND bound on Some & plan 1 tables": 0.15
"says COND bound on Some & plan 2 tables": -0.15
"says COND bound on Some & plan by a column": -0.17
"says COND bound on Some & plan by things": 0.11
"says COND bound on Some & plan figure": -0.04
"says COND bound on Some & plan list": 0.06
"says COND bound on Some & plan several measures": -0.05
"says COND bound on Some & plan shows Count": -0.10
"says COND bound on Some & plan shows Metric": -0.10
"says COND bound on Some & plan shows Shifted": -0.04
"says COND bound on Some & plan shows a change": -0.04
"says COND bound on Some & plan table": -0.07
"says COND bound on Some & plan threshold": -0.08
"says COND bound on Some & plan where Among": -0.13
"says COND bound on Some & plan where Compare": 0.06
"says COND bound on Some & plan where During": -0.09
"says COND bound on Some & plan where InPlan": -0.06
"says COND bound on Some & plan where Meets": -0.04
"says COUNT": -0.05
"says COUNT & edit drops condition": 0.06
"says COUNT & edit goes on": -0.09
"says COUNT & edit keeps condition": -0.05
"says COUNT & edit keeps group": -0.09
"says COUNT & edit keeps measure": 0.12
"says COUNT & edit keeps period": -0.04
"says COUNT & edit replaces measure": -0.15
"says COUNT & edit sets group": 0.09
"says COUNT & edit sets list": -0.09
"says COUNT & edit sets view": 0.05
"says COUNT & plan 1 tables": 0.17
"says COUNT & plan 2 tables": -0.09
"says COUNT & plan 3 tables": -0.09
"says COUNT & plan by a column": 0.11
"says COUNT & plan by a time": -0.08
"says COUNT & plan by things": -0.13
"says COUNT & plan figure": 0.06
"says COUNT & plan limit": -0.05
"says COUNT & plan several groups": -0.08
"says COUNT & plan shows Count": 0.11
"says COUNT & plan shows Part": 0.08
"says COUNT & plan table": -0.04
"says COUNT & plan where Among": -0.07
"says COUNT & plan where InResult": -0.08
"says COUNT & plan where Meets": -0.04
"says COUNT & plan where not Blank": 0.06
"says CURRENCY": 0.08
"says CURRENCY & edit drops group": -0.05
"says CURRENCY & edit goes on": 0.05
"says CURRENCY & edit keeps group": 0.09
"says CURRENCY & edit sets view": -0.05
"says CURRENCY & plan 2 tables": -0.04
"says CURRENCY & plan 3 tables": 0.09
"says CURRENCY & plan by events": 0.06
"says CURRENCY & plan by things": 0.06
"says CURRENCY & plan figure": -0.09
"says CURRENCY & plan list": 0.11
"says CURRENCY & plan several measures": -0.06
"says CURRENCY & plan shows Arithmetic": -0.06
"says CURRENCY & plan shows Count": -0.06
"says CURRENCY & plan shows Metric": 0.05
"says CURRENCY & plan shows Shifted": -0.05
"says CURRENCY & plan shows a change": -0.05
"says DAYS & plan figure": 0.06
"says DAYS & plan table": -0.06
"says DAYS & plan where Among": -0.10
"says DESCRIBED": -0.21
"says DESCRIBED & plan figure": -0.11
"says DESCRIBED & plan shows sum": 0.05
"says DESCRIBED & plan table": 0.06
"says DESCRIBED & plan where Compare": -0.04
"says DESCRIBED & plan where InPlan": -0.07
"says DETAILS": -0.08
"says DETAILS & plan list": 0.07
"says DETAILS & plan table": -0.08
"says DISTINCT": 0.24
"says DISTINCT & edit afresh": -0.06
"says DISTINCT & edit keeps condition": -0.06
"says DISTINCT & edit keeps group": -0.06
"says DISTINCT & edit opens": 0.09
"says DISTINCT & plan by a column": -0.06
"says DISTINCT & plan by things": -0.05
"says DISTINCT & plan figure": 0.14
"says DISTINCT & plan shows Count": 0.20
"says DISTINCT & plan where During": 0.06
"says DISTINCT & plan where Exists": 0.04
"says DO": 0.07
"says DO ": 0.19
"says DO  & edit adds measure": 0.13
"says DO  & edit drops condition": -0.06
"says DO  & edit drops group": -0.05
"says DO  & edit drops list": 0.09
"says DO  & edit drops measure": -0.08
"says DO  & edit drops period": 0.05
"says DO  & edit drops selection": -0.09
"says DO  & edit goes back": 0.07
"says DO  & edit goes on": -0.11
"says DO  & edit keeps condition": 0.05
"says DO  & edit keeps group": 0.08
"says DO  & edit keeps list": -0.05
"says DO  & edit keeps measure": -0.11
"says DO  & edit keeps period": 0.08
"says DO  & edit lessens group": -0.07
"says DO  & edit lessens measure": -0.07
"says DO  & edit opens": 0.03
"says DO  & edit replaces measure": 0.13
"says DO  & edit replaces selection": -0.07
"says DO  & edit sets list": -0.07
"says DO  & edit sets measure": -0.08
"says DO  & plan by a column": 0.07
"says DO  & plan by events": -0.09
"says DO  & plan by things": -0.17
"says DO  & plan figure": -0.05
"says DO  & plan limit": 0.06
"says DO  & plan limit 1": -0.04
"says DO  & plan limit within": -0.09
"says DO  & plan list": 0.04
"says DO  & plan several measures": 0.07
"says DO  & plan shows Arithmetic": 0.12
"says DO  & plan shows Count": 0.18
"says DO  & plan shows Metric": -0.24
"says DO  & plan shows Shifted": 0.05
"says DO  & plan shows a change": 0.05
"says DO  & plan shows max": 0.13
"says DO  & plan shows sum": -0.05
"says DO  & plan sorted": -0.04
"says DO  & plan where Among": -0.18
"says DO  & plan where Blank": 0.09
"says DO  & plan where Compare": -0.06
"says DO  & plan where During": -0.17
"says DO  & plan where Exists": -0.06
"says DO  & plan where InResult": -0.11
"says DO  & plan where not Among": -0.13
"says DO  & plan where not Blank": 0.06
"says DO & edit adds condition": 0.05
"says DO & edit adds group": -0.07
"says DO & edit adds list": -0.07
"says DO & edit drops condition": 0.12
"says DO & edit drops group": -0.08
"says DO & edit drops list": 0.10
"says DO & edit drops measure": -0.05
"says DO & edit drops period": 0.05
"says DO & edit drops selection": -0.08
"says DO & edit goes back": 0.07
"says DO & edit keeps group": 0.16
"says DO & edit keeps list": -0.05
"says DO & edit keeps period": 0.20
"says DO & edit keeps view": -0.06
"says DO & edit replaces condition": -0.04
"says DO & edit replaces list": 0.06
"says DO & edit replaces measure": 0.14
"says DO & edit replaces selection": -0.04
"says DO & edit sets condition": 0.07
"says DO & edit sets group": 0.08
"says DO & edit sets list": 0.08
"says DO & edit sets measure": -0.08
"says DO & edit sets selection": 0.07
"says DO & plan 1 tables": -0.02
"says DO & plan 3 tables": 0.11
"says DO & plan by a column": 0.07
"says DO & plan by a time": -0.11
"says DO & plan by events": -0.17
"says DO & plan by things": -0.11
"says DO & plan limit 1": -0.06
"says DO & plan several measures": -0.14
"says DO & plan shows Arithmetic": 0.09
"says DO & plan shows Count": -0.04
"says DO & plan shows Metric": -0.03
"says DO & plan shows avg": -0.08
"says DO & plan shows max": 0.12
"says DO & plan shows min": -0.05
"says DO & plan sorted": -0.05
"says DO & plan where Among": -0.15
"says DO & plan where Blank": 0.04
"says DO & plan where Compare": -0.13
"says DO & plan where Exists": -0.17
"says DO & plan where InResult": 0.07
"says DO & plan where not Among": -0.07
"says DO & plan where not Blank": 0.05
"says DO & plan where not Exists": -0.07
"says DO money": 0.30
"says DO money & edit adds group": -0.05
"says DO money & edit drops condition": 0.11
"says DO money & edit drops view": 0.07
"says DO money & edit keeps condition": -0.07
"says DO money & edit keeps group": -0.08
"says DO money & edit keeps list": -0.05
"says DO money & edit opens": 0.07
"says DO money & edit replaces group": 0.07
"says DO money & edit sets list": 0.07
"says DO money & plan 1 tables": 0.13
"says DO money & plan by a time": -0.05
"says DO money & plan by events": -0.06
"says DO money & plan figure": 0.15
"says DO money & plan limit within": 0.05
"says DO money & plan list": 0.09
"says DO money & plan several measures": -0.11
"says DO money & plan shows Metric": 0.10
"says DO money & plan shows avg": -0.17
"says DO money & plan table": -0.16
"says DO money & plan threshold": 0.05
"says DO money & plan where Exists": -0.10
"says DO money & plan where not Blank": -0.05
"says DO trade": -0.22
"says DO trade & edit drops condition": 0.05
"says DO trade & edit drops group": -0.05
"says DO trade & edit keeps condition": -0.07
"says DO trade & edit keeps group": 0.06
"says DO trade & edit replaces group": -0.06
"says DO trade & edit replaces measure": -0.05
"says DO trade & edit sets list": 0.05
"says DO trade & plan 1 tables": -0.32
"says DO trade & plan 2 tables": 0.19
"says DO trade & plan 3 tables": 0.07
"says DO trade & plan by a column": -0.05
"says DO trade & plan by a time": -0.09
"says DO trade & plan by things": 0.08
"says DO trade & plan list": -0.04
"says DO trade & plan shows Count": -0.12
"says DO trade & plan shows Metric": 0.10
"says DO trade & plan shows avg": 0.04
"says DO trade & plan threshold": 0.05
"says DO trade & plan where During": 0.06
"says DO trade & plan where Exists": -0.05
"says DO trade & plan where InResult": 0.05
"says DROP": -0.33
"says DROP & edit adds condition": -0.05
"says DROP & edit drops group": 0.05
"says DROP & edit drops period": 0.05
"says DROP & plan 1 tables": -0.05
"says DROP & plan by a column": -0.07
"says DROP & plan by things": 0.06
"says DROP & plan several measures": 0.06
"says DROP & plan shows Count": -0.13
"says DROP & plan table": -0.05
"says DROP & plan where Among": -0.08
"says DROP & plan where During": -0.06
"says DROPPED": -0.11
"says DROPPED a column": 0.20
"says DROPPED a column & edit drops condition": 0.13
"says DROPPED a column & edit goes on": 0.05
"says DROPPED a column & edit replaces measure": 0.05
"says DROPPED a column & plan where During": 0.05
"says DROPPED a time": 0.10
"says EACH": -0.15
"says EACH & edit adds group": 0.17
"says EACH & edit adds list": 0.05
"says EACH & edit adds measure": 0.06
"says EACH & edit afresh": -0.10
"says EACH & edit drops condition": -0.09
"says EACH & edit drops group": -0.09
"says EACH & edit drops list": 0.04
"says EACH & edit goes back": 0.12
"says EACH & edit keeps condition": 0.09
"says EACH & edit keeps group": 0.06
"says EACH & edit keeps measure": -0.15
"says EACH & edit lessens group": 0.05
"says EACH & edit lessens measure": 0.06
"says EACH & edit replaces condition": -0.05
"says EACH & edit replaces group": -0.12
"says EACH & edit replaces list": 0.11
"says EACH & edit replaces measure": -0.10
"says EACH & edit replaces period": -0.06
"says EACH & edit replaces selection": -0.08
"says EACH & edit replaces view": -0.05
"says EACH & edit sets condition": -0.07
"says EACH & edit sets list": -0.06
"says EACH & edit sets measure": 0.08
"says EACH & edit sets period": -0.05
"says EACH & edit sets view": -0.06
"says EACH & plan by a time": -0.11
"says EACH & plan by events": -0.10
"says EACH & plan by things": 0.06
"says EACH & plan figure": -0.29
"says EACH & plan limit 1": -0.27
"says EACH & plan limit within": 0.26
"says EACH & plan list": 0.05
"says EACH & plan several groups": -0.15
"says EACH & plan several measures": 0.04
"says EACH & plan shows Arithmetic": 0.10
"says EACH & plan shows Metric": -0.05
"says EACH & plan shows Narrowed": 0.05
"says EACH & plan shows Shifted": 0.06
"says EACH & plan shows Summary": -0.08
"says EACH & plan shows a change": 0.05
"says EACH & plan table": 0.21
"says EACH & plan where During": -0.18
"says EACH & plan where InResult": 0.10
"says EACH & plan where Meets": -0.14
"says EACH & plan where not Blank": -0.05
"says EACH & plan where not Exists": -0.06
"says EARLIER & edit keeps measure": 0.08
"says EARLIER & edit keeps period": -0.09
"says EARLIER & edit replaces period": 0.05
"says EARLIER & plan where During": -0.05
"says EARLIER_AFTER": -0.11
"says EARLIER_AFTER & edit goes on": 0.07
"says EARLIER_AFTER & edit keeps measure": 0.09
"says EARLIER_AFTER & plan 1 tables": -0.04
"says EARLIER_AFTER & plan figure": -0.05
"says EARLIER_AFTER & plan where During": -0.06
"says EVENT": 0.51
"says EVENT & edit adds group": 0.06
"says EVENT & edit adds measure": -0.05
"says EVENT & edit drops group": 0.10
"says EVENT & edit drops measure": 0.10
"says EVENT & edit goes on": 0.08
"says EVENT & edit keeps group": -0.07
"says EVENT & plan 1 tables": 0.22
"says EVENT & plan 2 tables": -0.06
"says EVENT & plan by events": 0.08
"says EVENT & plan figure": 0.08
"says EVENT & plan limit 1": -0.10
"says EVENT & plan list": 0.17
"says EVENT & plan several measures": -0.07
"says EVENT & plan shows Count": 0.12
"says EVENT & plan shows sum": -0.12
"says EVENT & plan table": -0.13
"says EVENT & plan where Among": 0.08
"says EVENT & plan where Blank": 0.09
"says EVENT & plan where Compare": -0.08
"says EVENT & plan where During": 0.11
"says EVENT & plan where InResult": 0.08
"says EVENT & plan where not Exists": -0.07
"says EVENTS": -0.14
"says EVENTS & edit drops selection": 0.06
"says EVENTS & edit keeps group": -0.07
"says EVENTS & edit keeps measure": -0.05
"says EVENTS & edit sets list": 0.05
"says EVENTS & plan 2 tables": -0.06
"says EVENTS & plan by a column": 0.12
"says EVENTS & plan by things": -0.08
"says EVENTS & plan figure": -0.04
"says EVENTS & plan several groups": 0.10
"says EVENTS & plan shows Count": 0.11
"says EVENTS & plan shows sum": -0.05
"says EVENTS & plan where During": -0.09
"says EVENTS & plan where InResult": 0.07
"says EVER": -0.08
"says EVER & edit opens": -0.04
"says EVER & plan by a column": -0.06
"says EVER & plan by things": -0.08
"says EVER & plan figure": 0.09
"says EVER & plan shows sum": 0.05
"says EVER & plan table": -0.06
"says EXCEPT": 0.13
"says EXCEPT & edit keeps measure": 0.07
"says EXCEPT & edit sets condition": 0.05
"says EXCEPT & plan shows Metric": 0.07
"says EXCEPT & plan where During": 0.06
"says EXCEPT & plan where not Among": 0.05
"says EXCEPT_AFTER": -0.14
"says EXCEPT_AFTER & plan by things": -0.05
"says FILLER & edit adds condition": -0.09
"says FILLER & edit adds measure": 0.05
"says FILLER & edit adds view": -0.13
"says FILLER & edit drops group": 0.09
"says FILLER & edit drops measure": -0.13
"says FILLER & edit drops period": 0.03
"says FILLER & edit drops view": 0.19
"says FILLER & edit keeps condition": -0.10
"says FILLER & edit keeps group": -0.25
"says FILLER & edit keeps list": 0.05
"says FILLER & edit keeps measure": -0.06
"says FILLER & edit keeps period": 0.09
"says FILLER & edit keeps view": -0.16
"says FILLER & edit lessens group": 0.06
"says FILLER & edit opens": -0.07
"says FILLER & edit replaces group": 0.08
"says FILLER & edit replaces list": -0.05
"says FILLER & edit replaces measure": 0.08
"says FILLER & edit replaces period": -0.08
"says FILLER & edit replaces selection": -0.10
"says FILLER & edit sets condition": 0.21
"says FILLER & edit sets measure": 0.04
"says FILLER & edit sets period": -0.07
"says FILLER & edit sets selection": 0.09
"says FILLER & edit sets view": 0.06
"says FILLER & plan 1 tables": -0.14
"says FILLER & plan 2 tables": 0.15
"says FILLER & plan by a time": -0.06
"says FILLER & plan by events": -0.09
"says FILLER & plan by things": 0.07
"says FILLER & plan limit within": -0.09
"says FILLER & plan several groups": 0.03
"says FILLER & plan several measures": 0.11
"says FILLER & plan shows Arithmetic": -0.16
"says FILLER & plan shows Count": -0.17
"says FILLER & plan shows Part": -0.05
"says FILLER & plan shows Shifted": -0.06
"says FILLER & plan shows Summary": 0.15
"says FILLER & plan shows Window": -0.05
"says FILLER & plan shows a change": -0.08
"says FILLER & plan shows avg": 0.05
"says FILLER & plan shows count": -0.10
"says FILLER & plan shows max": 0.09
"says FILLER & plan shows median": 0.12
"says FILLER & plan shows min": 0.06
"says FILLER & plan shows percentile": -0.04
"says FILLER & plan shows sum": 0.08
"says FILLER & plan table": 0.06
"says FILLER & plan threshold": -0.06
"says FILLER & plan where Among": -0.25
"says FILLER & plan where Between": -0.05
"says FILLER & plan where Compare": 0.06
"says FILLER & plan where During": -0.12
"says FILLER & plan where Exists": 0.05
"says FILLER & plan where InPlan": 0.08
"says FILLER & plan where Meets": -0.15
"says FILLER & plan where not Blank": 0.18
"says FROM": 0.06
"says FROM & edit adds group": 0.10
"says FROM & edit adds measure": 0.04
"says FROM & edit drops selection": 0.08
"says FROM & edit keeps condition": -0.09
"says FROM & edit keeps group": -0.05
"says FROM & edit replaces group": -0.06
"says FROM & edit replaces measure": 0.08
"says FROM & plan 1 tables": 0.06
"says FROM & plan by a column": 0.08
"says FROM & plan by events": -0.06
"says FROM & plan by things": -0.13
"says FROM & plan figure": 0.19
"says FROM & plan limit 1": -0.07
"says FROM & plan list": -0.11
"says FROM & plan several measures": 0.06
"says FROM & plan shows Count": 0.15
"says FROM & plan shows Percent": 0.05
"says FROM & plan shows avg": -0.07
"says FROM & plan shows sum": -0.04
"says FROM & plan table": -0.06
"says FROM & plan where Among": -0.11
"says FROM & plan where During": 0.06
"says FROM_TO": 0.14
"says FROM_TO & edit keeps measure": -0.04
"says FROM_TO & plan 1 tables": 0.06
"says FUNCTION": -0.28
"says FUNCTION & edit adds measure": -0.06
"says FUNCTION & edit drops condition": -0.05
"says FUNCTION & edit drops group": 0.07
"says FUNCTION & edit drops period": -0.05
"says FUNCTION & edit keeps condition": -0.09
"says FUNCTION & edit keeps group": -0.11
"says FUNCTION & edit keeps measure": 0.09
"says FUNCTION & edit keeps period": -0.08
"says FUNCTION & edit opens": -0.06
"says FUNCTION & edit sets group": 0.05
"says FUNCTION & edit sets list": -0.06
"says FUNCTION & edit sets selection": 0.05
"says FUNCTION & plan by a time": -0.13
"says FUNCTION & plan by things": -0.05
"says FUNCTION & plan figure": 0.11
"says FUNCTION & plan several groups": -0.11
"says FUNCTION & plan several measures": 0.04
"says FUNCTION & plan shows Count": -0.23
"says FUNCTION & plan shows sum": 0.13
"says FUNCTION & plan table": -0.17
"says FUNCTION & plan threshold": 0.07
"says FUNCTION & plan where Among": -0.06
"says FUNCTION & plan where Compare": -0.07
"says FUNCTION avg & edit adds condition": -0.05
"says FUNCTION avg & edit adds group": -0.07
"says FUNCTION avg & edit adds measure": -0.04
"says FUNCTION avg & edit drops condition": -0.12
"says FUNCTION avg & edit drops group": 0.04
"says FUNCTION avg & edit drops selection": -0.04
"says FUNCTION avg & edit keeps condition": 0.11
"says FUNCTION avg & edit keeps measure": 0.11
"says FUNCTION avg & edit replaces group": -0.05
"says FUNCTION avg & edit replaces list": 0.06
"says FUNCTION avg & edit replaces measure": -0.07
"says FUNCTION avg & edit sets condition": 0.05
"says FUNCTION avg & edit sets list": -0.07
"says FUNCTION avg & edit sets measure": 0.05
"says FUNCTION avg & plan 1 tables": -0.05
"says FUNCTION avg & plan 2 tables": 0.09
"says FUNCTION avg & plan 3 tables": -0.05
"says FUNCTION avg & plan by a column": 0.15
"says FUNCTION avg & plan by a time": -0.16
"says FUNCTION avg & plan by events": -0.17
"says FUNCTION avg & plan by things": -0.10
"says FUNCTION avg & plan figure": 0.15
"says FUNCTION avg & plan several groups": -0.17
"says FUNCTION avg & plan several measures": -0.11
"says FUNCTION avg & plan shows Arithmetic": -0.08
"says FUNCTION avg & plan shows avg": 0.07
"says FUNCTION avg & plan shows sum": -0.19
"says FUNCTION avg & plan sorted": -0.04
"says FUNCTION avg & plan table": -0.15
"says FUNCTION avg & plan threshold": 0.09
"says FUNCTION avg & plan where Compare": -0.07
"says FUNCTION avg & plan where Exists": -0.07
"says FUNCTION avg & plan where InPlan": -0.04
"says FUNCTION median": 0.10
"says FUNCTION median & edit adds measure": -0.05
"says FUNCTION median & edit goes on": -0.06
"says FUNCTION median & edit keeps condition": -0.07
"says FUNCTION median & edit opens": 0.05
"says FUNCTION median & plan 1 tables": 0.08
"says FUNCTION median & plan 2 tables": -0.05
"says FUNCTION median & plan shows Summary": 0.04
"says FUNCTION sum": -0.07
"says FUNCTION sum & edit adds measure": 0.04
"says FUNCTION sum & edit drops condition": 0.12
"says FUNCTION sum & edit drops group": 0.12
"says FUNCTION sum & edit drops period": -0.06
"says FUNCTION sum & edit keeps condition": -0.09
"says FUNCTION sum & edit keeps group": -0.17
"says FUNCTION sum & edit keeps measure": 0.06
"says FUNCTION sum & edit opens": -0.04
"says FUNCTION sum & edit replaces measure": -0.05
"says FUNCTION sum & plan 1 tables": -0.03
"says FUNCTION sum & plan by a column": -0.15
"says FUNCTION sum & plan by events": -0.04
"says FUNCTION sum & plan by things": -0.09
"says FUNCTION sum & plan figure": 0.20
"says FUNCTION sum & plan limit 1": 0.04
"says FUNCTION sum & plan several groups": -0.11
"says FUNCTION sum & plan several measures": 0.10
"says FUNCTION sum & plan shows Count": -0.22
"says FUNCTION sum & plan shows Metric": 0.07
"says FUNCTION sum & plan shows Part": 0.04
"says FUNCTION sum & plan shows Summary": 0.17
"says FUNCTION sum & plan shows avg": -0.16
"says FUNCTION sum & plan shows sum": 0.14
"says FUNCTION sum & plan table": -0.22
"says FUNCTION sum & plan where Compare": -0.06
"says FUNCTION sum & plan where During": 0.06
"says GOING_BY Column": 0.36
"says GOING_BY Column & edit opens": 0.08
"says GOING_BY Column & plan 1 tables": 0.10
"says GOING_BY Column & plan shows sum": 0.05
"says GOING_BY Column & plan table": 0.05
"says GOODS & plan shows Count": 0.05
"says GOODS & plan shows sum": -0.08
"says GOODS & plan where Among": -0.06
"says GRAIN": 0.14
"says GRAIN & edit adds condition": -0.04
"says GRAIN & edit adds group": 0.10
"says GRAIN & edit adds measure": -0.06
"says GRAIN & edit drops list": -0.09
"says GRAIN & edit drops selection": 0.10
"says GRAIN & edit drops view": 0.05
"says GRAIN & edit goes on": -0.05
"says GRAIN & edit keeps condition": -0.14
"says GRAIN & edit keeps group": -0.08
"says GRAIN & edit keeps measure": 0.03
"says GRAIN & edit keeps period": 0.08
"says GRAIN & edit lessens group": -0.05
"says GRAIN & edit opens": 0.14
"says GRAIN & edit replaces measure": -0.08
"says GRAIN & edit sets condition": -0.06
"says GRAIN & edit sets list": -0.09
"says GRAIN & edit sets measure": -0.07
"says GRAIN & edit sets period": -0.11
"says GRAIN & edit sets selection": 0.04
"says GRAIN & edit sets view": 0.06
"says GRAIN & plan 1 tables": 0.13
"says GRAIN & plan 3 tables": -0.16
"says GRAIN & plan by a column": 0.12
"says GRAIN & plan by a time": 0.19
"says GRAIN & plan by events": -0.18
"says GRAIN & plan by things": -0.09
"says GRAIN & plan figure": -0.09
"says GRAIN & plan limit 1": 0.13
"says GRAIN & plan list": -0.05
"says GRAIN & plan several measures": -0.18
"says GRAIN & plan shows Arithmetic": -0.07
"says GRAIN & plan shows Count": 0.10
"says GRAIN & plan shows Metric": -0.05
"says GRAIN & plan shows Part": 0.07
"says GRAIN & plan shows Percent": -0.12
"says GRAIN & plan shows Window": 0.06
"says GRAIN & plan shows avg": -0.12
"says GRAIN & plan shows sum": 0.05
"says GRAIN & plan sorted": 0.14
"says GRAIN & plan table": 0.16
"says GRAIN & plan where Among": -0.14
"says GRAIN & plan where Meets": -0.07
"says GRAIN & plan where not Blank": -0.09
"says GRAINS": -0.13
"says GRAINS & edit adds measure": 0.05
"says GRAINS & edit drops period": 0.05
"says GRAINS & edit goes on": 0.06
"says GRAINS & edit keeps group": 0.10
"says GRAINS & edit keeps measure": 0.10
"says GRAINS & edit opens": -0.08
"says GRAINS & edit replaces measure": -0.06
"says GRAINS & plan by a column": 0.09
"says GRAINS & plan by a time": -0.12
"says GRAINS & plan by events": -0.04
"says GRAINS & plan figure": -0.05
"says GRAINS & plan list": -0.06
"says GRAINS & plan several groups": -0.07
"says GRAINS & plan shows Metric": 0.04
"says GRAINS & plan table": 0.08
"says GRAINS & plan threshold": 0.05
"says GRAINS & plan where InResult": 0.05
"says GROUP a column & edit drops condition": -0.07
"says GROUP a column & edit drops measure": 0.05
"says GROUP a column & edit goes on": 0.14
"says GROUP a column & edit keeps condition": 0.12
"says GROUP a column & edit keeps period": 0.09
"says GROUP a column & edit lessens measure": 0.12
"says GROUP a column & edit opens": -0.14
"says GROUP a column & edit sets group": 0.09
"says GROUP a column & plan 1 tables": 0.10
"says GROUP a column & plan 2 tables": -0.11
"says GROUP a column & plan by things": -0.11
"says GROUP a column & plan several groups": -0.12
"says GROUP a column & plan several measures": -0.07
"says GROUP a column & plan shows Count": 0.08
"says GROUP a column & plan shows Part": 0.07
"says GROUP a column & plan shows Shifted": -0.05
"says GROUP a column & plan shows Summary": -0.05
"says GROUP a column & plan shows a change": -0.05
"says GROUP a column & plan shows avg": -0.11
"says GROUP a column & plan shows sum": -0.11
"says GROUP a column & plan where Among": 0.06
"says GROUP a column & plan where Compare": 0.05
"says GROUP a column & plan where During": 0.15
"says GROUP a column & plan where InResult": 0.05
"says GROUP a time": 0.16
"says GROUP a time & edit keeps measure": 0.09
"says GROUP a time & edit replaces measure": 0.05
"says GROUP a time & edit sets group": 0.04
"says GROUP a time & plan 1 tables": 0.05
"says GROUP a time & plan by a time": 0.08
"says GROUP a time & plan shows sum": 0.05
"says GROUP a time & plan table": 0.08
"says GROUP a time & plan where Among": 0.09
"says GROUP a time & plan where During": -0.08
"says GROUP a time & plan where InResult": -0.04
"says GROUP each a column & edit drops condition": 0.07
"says GROUP each a column & edit drops selection": -0.09
"says GROUP each a column & edit goes on": 0.03
"says GROUP each a column & edit keeps condition": -0.07
"says GROUP each a column & edit keeps measure": 0.06
"says GROUP each a column & edit keeps period": -0.06
"says GROUP each a column & edit lessens group": -0.04
"says GROUP each a column & edit lessens measure": 0.05
"says GROUP each a column & edit replaces measure": -0.05
"says GROUP each a column & edit sets group": 0.17
"says GROUP each a column & edit sets view": -0.12
"says GROUP each a column & plan 1 tables": 0.08
"says GROUP each a column & plan 3 tables": -0.07
"says GROUP each a column & plan by a column": 0.03
"says GROUP each a column & plan by events": 0.05
"says GROUP each a column & plan by things": -0.11
"says GROUP each a column & plan limit 1": -0.10
"says GROUP each a column & plan limit within": 0.16
"says GROUP each a column & plan list": 0.05
"says GROUP each a column & plan several groups": -0.07
"says GROUP each a column & plan shows Count": -0.06
"says GROUP each a column & plan shows Metric": -0.08
"says GROUP each a column & plan shows Shifted": 0.04
"says GROUP each a column & plan shows a change": 0.04
"says GROUP each a column & plan shows sum": 0.16
"says GROUP each a column & plan sorted": -0.06
"says GROUP each a column & plan where Blank": -0.08
"says GROUP each a column & plan where During": -0.11
"says GROUP each a column & plan where InResult": -0.05
"says GROUP each a column & plan where Meets": -0.08
"says GROUP each a column & plan where not Blank": 0.05
"says GROUP each a time": -0.10
"says GROUP each a time & edit adds group": -0.04
"says GROUP each a time & edit adds measure": -0.06
"says GROUP each a time & edit drops selection": 0.09
"says GROUP each a time & edit drops view": 0.05
"says GROUP each a time & edit goes on": -0.16
"says GROUP each a time & edit keeps condition": -0.12
"says GROUP each a time & edit keeps list": -0.04
"says GROUP each a time & edit keeps measure": -0.13
"says GROUP each a time & edit opens": 0.16
"says GROUP each a time & edit replaces view": -0.11
"says GROUP each a time & edit sets condition": -0.06
"says GROUP each a time & edit sets list": -0.06
"says GROUP each a time & plan 1 tables": 0.10
"says GROUP each a time & plan 2 tables": -0.10
"says GROUP each a time & plan by a column": -0.06
"says GROUP each a time & plan by a time": 0.05
"says GROUP each a time & plan by events": -0.08
"says GROUP each a time & plan by things": -0.15
"says GROUP each a time & plan limit 1": -0.04
"says GROUP each a time & plan list": -0.06
"says GROUP each a time & plan several groups": -0.25
"says GROUP each a time & plan several measures": -0.15
"says GROUP each a time & plan shows Arithmetic": -0.09
"says GROUP each a time & plan shows Count": 0.15
"says GROUP each a time & plan shows Part": 0.08
"says GROUP each a time & plan shows Percent": -0.15
"says GROUP each a time & plan shows avg": -0.16
"says GROUP each a time & plan table": 0.07
"says GROUP each a time & plan where Among": -0.07
"says GROUP each a time & plan where InResult": -0.09
"says GROUP each a time & plan where not Blank": -0.11
"says GROUP each events": -0.33
"says GROUP each events & edit keeps measure": -0.05
"says GROUP each events & edit opens": -0.10
"says GROUP each events & edit replaces measure": 0.06
"says GROUP each events & plan 1 tables": -0.09
"says GROUP each events & plan by a column": 0.06
"says GROUP each events & plan by events": -0.10
"says GROUP each events & plan figure": -0.04
"says GROUP each events & plan shows avg": -0.04
"says GROUP each events & plan shows sum": -0.04
"says GROUP each events & plan table": -0.06
"says GROUP each events & plan where During": -0.06
"says GROUP each events & plan where InResult": 0.06
"says GROUP each things": -0.10
"says GROUP each things & edit afresh": -0.09
"says GROUP each things & edit drops condition": -0.07
"says GROUP each things & edit keeps group": 0.06
"says GROUP each things & edit keeps measure": -0.11
"says GROUP each things & edit sets group": -0.07
"says GROUP each things & edit sets selection": 0.04
"says GROUP each things & edit sets view": 0.04
"says GROUP each things & plan 1 tables": -0.05
"says GROUP each things & plan 2 tables": 0.16
"says GROUP each things & plan 3 tables": -0.13
"says GROUP each things & plan by a column": -0.21
"says GROUP each things & plan by things": 0.08
"says GROUP each things & plan limit within": 0.10
"says GROUP each things & plan several groups": -0.10
"says GROUP each things & plan shows Arithmetic": 0.04
"says GROUP each things & plan shows Count": -0.17
"says GROUP each things & plan shows Metric": 0.06
"says GROUP each things & plan shows Percent": 0.10
"says GROUP each things & plan shows Shifted": 0.08
"says GROUP each things & plan shows Summary": 0.06
"says GROUP each things & plan shows a change": 0.08
"says GROUP each things & plan shows avg": 0.04
"says GROUP each things & plan shows sum": -0.07
"says GROUP each things & plan where Compare": -0.05
"says GROUP each things & plan where not Blank": -0.04
"says GROUP each unnamed": 0.08
"says GROUP each unnamed & plan shows sum": 0.07
"says GROUP each unnamed & plan where Among": 0.05
"says GROUP events": -0.14
"says GROUP events & plan by events": -0.06
"says GROUP these each a column": -0.07
"says GROUP these each a pronoun": 0.21
"says GROUP these each a pronoun & edit adds group": 0.09
"says GROUP these each a pronoun & edit adds measure": -0.06
"says GROUP these each a pronoun & edit drops condition": 0.07
"says GROUP these each a pronoun & edit keeps group": -0.16
"says GROUP these each a pronoun & edit replaces group": 0.08
"says GROUP these each a pronoun & edit replaces list": 0.10
"says GROUP these each a pronoun & edit replaces measure": 0.04
"says GROUP these each a pronoun & edit sets list": -0.08
"says GROUP these each a pronoun & edit sets measure": 0.05
"says GROUP these each a pronoun & edit sets selection": 0.06
"says GROUP these each a pronoun & plan 1 tables": -0.05
"says GROUP these each a pronoun & plan 3 tables": 0.10
"says GROUP these each a pronoun & plan by a column": -0.08
"says GROUP these each a pronoun & plan by events": 0.10
"says GROUP these each a pronoun & plan by things": 0.07
"says GROUP these each a pronoun & plan limit within": 0.09
"says GROUP these each a pronoun & plan several groups": 0.05
"says GROUP these each a pronoun & plan several measures": -0.05
"says GROUP these each a pronoun & plan shows Count": 0.05
"says GROUP these each a pronoun & plan shows avg": -0.11
"says GROUP these each a pronoun & plan shows max": -0.05
"says GROUP these each a pronoun & plan table": 0.06
"says GROUP these each a pronoun & plan where Among": -0.05
"says GROUP these each a pronoun & plan where During": 0.06
"says GROUP these each a pronoun & plan where InResult": 0.10
"says GROUP these each things": 0.14
"says GROUP these each things & edit drops selection": 0.09
"says GROUP these each things & edit goes on": 0.09
"says GROUP these each things & edit keeps group": -0.07
"says GROUP these each things & edit sets list": 0.11
"says GROUP these each things & plan shows Metric": 0.06
"says GROUP these each things & plan where InResult": 0.07
"says GROUP things": 0.09
"says GROUP things & edit adds group": -0.10
"says GROUP things & edit replaces group": 0.20
"says GROUP things & edit replaces measure": -0.09
"says GROUP things & edit sets group": -0.07
"says GROUP things & plan 1 tables": -0.07
"says GROUP things & plan 3 tables": 0.04
"says GROUP things & plan by a column": -0.06
"says GROUP things & plan several groups": -0.11
"says GROUP things & plan several measures": 0.09
"says GROUP things & plan where Among": 0.07
"says GROUP things & plan where During": 0.06
"says GROUPS": -0.17
"says GROUPS & plan several groups": -0.04
"says GROUPS & plan table": -0.04
"says HAVE": -0.19
"says HAVE & edit adds condition": 0.12
"says HAVE & edit adds group": -0.14
"says HAVE & edit drops condition": 0.13
"says HAVE & edit drops group": 0.07
"says HAVE & edit drops selection": 0.06
"says HAVE & edit keeps condition": -0.17
"says HAVE & edit keeps group": 0.06
"says HAVE & edit keeps measure": -0.09
"says HAVE & edit keeps selection": -0.04
"says HAVE & edit lessens group": 0.08
"says HAVE & edit opens": -0.05
"says HAVE & edit replaces condition": -0.11
"says HAVE & edit replaces group": 0.08
"says HAVE & edit replaces list": 0.05
"says HAVE & edit replaces period": -0.05
"says HAVE & edit sets list": 0.05
"says HAVE & edit sets view": -0.07
"says HAVE & plan 1 tables": 0.14
"says HAVE & plan 2 tables": -0.15
"says HAVE & plan by a column": -0.21
"says HAVE & plan by things": 0.13
"says HAVE & plan figure": -0.07
"says HAVE & plan limit": -0.05
"says HAVE & plan limit within": 0.05
"says HAVE & plan list": -0.09
"says HAVE & plan several groups": -0.27
"says HAVE & plan shows Count": 0.22
"says HAVE & plan shows Narrowed": 0.06
"says HAVE & plan shows Part": -0.09
"says HAVE & plan shows Percent": -0.06
"says HAVE & plan shows avg": -0.12
"says HAVE & plan shows max": -0.13
"says HAVE & plan sorted": -0.05
"says HAVE & plan table": 0.11
"says HAVE & plan threshold": 0.12
"says HAVE & plan where Among": 0.09
"says HAVE & plan where Blank": -0.09
"says HAVE & plan where Compare": 0.14
"says HAVE & plan where During": -0.08
"says HAVE & plan where Exists": 0.05
"says HAVE & plan where InPlan": 0.14
"says HAVE & plan where InResult": 0.04
"says HAVE & plan where Meets": 0.09
"says HAVE & plan where not Among": -0.08
"says HAVE & plan where not Exists": -0.08
"says HEADCOUNT & plan 1 tables": -0.05
"says HEADCOUNT & plan shows Count": 0.05
"says HEADCOUNT & plan table": 0.07
"says HOW_MANY": -0.13
"says HOW_MANY & edit adds condition": 0.09
"says HOW_MANY & edit adds group": 0.15
"says HOW_MANY & edit adds list": 0.05
"says HOW_MANY & edit adds measure": -0.07
"says HOW_MANY & edit drops condition": 0.19
"says HOW_MANY & edit drops group": 0.29
"says HOW_MANY & edit drops list": -0.05
"says HOW_MANY & edit drops period": -0.08
"says HOW_MANY & edit drops selection": 0.27
"says HOW_MANY & edit drops view": 0.05
"says HOW_MANY & edit goes back": 0.05
"says HOW_MANY & edit goes on": -0.13
"says HOW_MANY & edit keeps group": -0.18
"says HOW_MANY & edit keeps measure": 0.25
"says HOW_MANY & edit keeps period": 0.12
"says HOW_MANY & edit keeps selection": -0.13
"says HOW_MANY & edit lessens condition": 0.05
"says HOW_MANY & edit lessens measure": -0.06
"says HOW_MANY & edit replaces condition": -0.06
"says HOW_MANY & edit replaces group": -0.14
"says HOW_MANY & edit replaces measure": -0.11
"says HOW_MANY & edit replaces selection": -0.06
"says HOW_MANY & edit sets list": 0.07
"says HOW_MANY & edit sets period": -0.14
"says HOW_MANY & edit sets selection": -0.08
"says HOW_MANY & edit sets view": 0.10
"says HOW_MANY & plan 1 tables": 0.11
"says HOW_MANY & plan 2 tables": -0.12
"says HOW_MANY & plan 3 tables": -0.04
"says HOW_MANY & plan by events": -0.17
"says HOW_MANY & plan by things": -0.20
"says HOW_MANY & plan figure": 0.27
"says HOW_MANY & plan limit 1": -0.13
"says HOW_MANY & plan several groups": -0.09
"says HOW_MANY & plan several measures": -0.16
"says HOW_MANY & plan shows Arithmetic": -0.07
"says HOW_MANY & plan shows Count": 0.22
"says HOW_MANY & plan shows Metric": -0.08
"says HOW_MANY & plan shows Narrowed": 0.05
"says HOW_MANY & plan shows Shifted": 0.09
"says HOW_MANY & plan shows Summary": -0.06
"says HOW_MANY & plan shows a change": 0.08
"says HOW_MANY & plan shows median": -0.10
"says HOW_MANY & plan shows sum": 0.12
"says HOW_MANY & plan sorted": 0.09
"says HOW_MANY & plan table": -0.31
"says HOW_MANY & plan threshold": -0.27
"says HOW_MANY & plan where Among": 0.15
"says HOW_MANY & plan where Compare": 0.12
"says HOW_MANY & plan where Exists": -0.05
"says HOW_MANY & plan where InPlan": 0.07
"says HOW_MANY & plan where InResult": 0.20
"says HOW_MANY & plan where not Among": -0.05
"says HOW_MANY & plan where not Blank": 0.10
"says HOW_MANY & plan where not InResult": -0.05
"says HOW_MUCH": 0.17
"says HOW_MUCH ": 0.06
"says HOW_MUCH  & edit drops condition": -0.04
"says HOW_MUCH  & edit drops selection": -0.05
"says HOW_MUCH  & edit keeps group": -0.05
"says HOW_MUCH  & edit keeps measure": 0.13
"says HOW_MUCH  & edit replaces group": 0.06
"says HOW_MUCH  & edit replaces measure": -0.09
"says HOW_MUCH  & edit sets list": -0.05
"says HOW_MUCH  & plan 1 tables": 0.11
"says HOW_MUCH  & plan 2 tables": -0.06
"says HOW_MUCH  & plan by a time": -0.04
"says HOW_MUCH  & plan figure": 0.07
"says HOW_MUCH  & plan several groups": -0.06
"says HOW_MUCH  & plan shows Arithmetic": 0.05
"says HOW_MUCH  & plan shows Metric": 0.07
"says HOW_MUCH  & plan shows Percent": 0.05
"says HOW_MUCH  & plan shows avg": -0.10
"says HOW_MUCH  & plan shows sum": 0.08
"says HOW_MUCH  & plan table": -0.05
"says HOW_MUCH  & plan where Meets": -0.06
"says HOW_MUCH & edit adds condition": 0.04
"says HOW_MUCH & edit adds group": 0.05
"says HOW_MUCH & edit goes on": 0.07
"says HOW_MUCH & edit keeps measure": 0.06
"says HOW_MUCH & edit lessens group": 0.06
"says HOW_MUCH & edit replaces measure": 0.05
"says HOW_MUCH & edit sets condition": 0.07
"says HOW_MUCH & edit sets group": -0.06
"says HOW_MUCH & plan 1 tables": 0.21
"says HOW_MUCH & plan 2 tables": -0.10
"says HOW_MUCH & plan 3 tables": -0.07
"says HOW_MUCH & plan by a time": -0.06
"says HOW_MUCH & plan by things": -0.06
"says HOW_MUCH & plan figure": 0.14
"says HOW_MUCH & plan limit 1": 0.08
"says HOW_MUCH & plan several groups": -0.06
"says HOW_MUCH & plan several measures": 0.12
"says HOW_MUCH & plan shows Arithmetic": 0.07
"says HOW_MUCH & plan shows Count": 0.04
"says HOW_MUCH & plan shows Metric": 0.11
"says HOW_MUCH & plan shows avg": -0.07
"says HOW_MUCH & plan shows sum": 0.12
"says HOW_MUCH & plan table": -0.09
"says HOW_MUCH & plan where Among": -0.10
"says HOW_MUCH & plan where InPlan": -0.07
"says HOW_MUCH & plan where InResult": 0.06
"says HOW_MUCH & plan where Meets": -0.07
"says HOW_MUCH age": 0.17
"says HOW_MUCH age & plan figure": 0.05
"says HOW_MUCH duration": 0.04
"says HOW_MUCH duration & plan 1 tables": 0.08
"says HOW_MUCH money": -0.21
"says HOW_MUCH money & edit drops group": -0.05
"says HOW_MUCH money & edit keeps measure": -0.08
"says HOW_MUCH money & edit replaces group": -0.04
"says HOW_MUCH money & edit replaces measure": 0.10
"says HOW_MUCH money & edit sets group": -0.06
"says HOW_MUCH money & plan by events": -0.08
"says HOW_MUCH money & plan several groups": -0.07
"says HOW_MUCH money & plan several measures": 0.09
"says HOW_MUCH money & plan shows Count": 0.06
"says HOW_MUCH money & plan table": -0.07
"says HOW_MUCH money & plan where Among": -0.11
"says IN & edit adds condition": -0.10
"says IN & edit adds list": -0.06
"says IN & edit adds measure": -0.09
"says IN & edit drops condition": 0.09
"says IN & edit drops group": 0.17
"says IN & edit drops measure": -0.06
"says IN & edit goes on": -0.04
"says IN & edit keeps condition": -0.04
"says IN & edit keeps group": 0.09
"says IN & edit keeps measure": 0.12
"says IN & edit keeps selection": -0.04
"says IN & edit keeps view": -0.09
"says IN & edit opens": 0.05
"says IN & edit replaces group": -0.14
"says IN & edit replaces list": 0.04
"says IN & edit replaces period": -0.04
"says IN & edit replaces selection": 0.05
"says IN & edit sets condition": 0.11
"says IN & edit sets group": -0.05
"says IN & edit sets list": 0.10
"says IN & edit sets period": 0.04
"says IN & edit sets selection": 0.08
"says IN & edit sets view": 0.08
"says IN & plan 2 tables": -0.13
"says IN & plan 3 tables": 0.12
"says IN & plan by a column": -0.04
"says IN & plan by a time": -0.16
"says IN & plan by events": -0.05
"says IN & plan by things": -0.08
"says IN & plan figure": 0.09
"says IN & plan limit": 0.05
"says IN & plan limit 1": -0.10
"says IN & plan limit within": 0.11
"says IN & plan list": -0.11
"says IN & plan several groups": -0.12
"says IN & plan several measures": -0.25
"says IN & plan shows Count": 0.07
"says IN & plan shows Metric": -0.09
"says IN & plan shows Percent": -0.07
"says IN & plan shows a change": -0.05
"says IN & plan sorted": -0.17
"says IN & plan where Among": 0.12
"says IN & plan where Blank": -0.05
"says IN & plan where InPlan": -0.06
"says IN & plan where Meets": -0.09
"says IN & plan where not Blank": 0.05
"says IN & plan where not Exists": 0.08
"says INSTEAD & edit adds group": -0.14
"says INSTEAD & edit adds measure": -0.16
"says INSTEAD & edit afresh": 0.08
"says INSTEAD & edit drops group": -0.08
"says INSTEAD & edit drops selection": -0.07
"says INSTEAD & edit drops view": -0.13
"says INSTEAD & edit goes on": -0.04
"says INSTEAD & edit keeps condition": -0.11
"says INSTEAD & edit keeps group": 0.16
"says INSTEAD & edit keeps list": -0.04
"says INSTEAD & edit keeps period": -0.04
"says INSTEAD & edit keeps selection": 0.11
"says INSTEAD & edit keeps view": 0.08
"says INSTEAD & edit replaces condition": 0.08
"says INSTEAD & edit replaces group": 0.13
"says INSTEAD & edit replaces measure": 0.14
"says INSTEAD & edit replaces period": 0.06
"says INSTEAD & edit replaces view": 0.05
"says INSTEAD & edit sets condition": -0.11
"says INSTEAD & edit sets group": -0.10
"says INSTEAD & edit sets list": -0.06
"says INSTEAD & edit sets period": 0.06
"says INSTEAD & edit sets selection": -0.07
"says INSTEAD & edit sets view": -0.05
"says INSTEAD & plan 1 tables": -0.08
"says INSTEAD & plan by a time": 0.05
"says INSTEAD & plan limit": -0.04
"says INSTEAD & plan limit 1": 0.05
"says INSTEAD & plan limit within": 0.04
"says INSTEAD & plan several measures": -0.09
"says INSTEAD & plan shows Arithmetic": 0.10
"says INSTEAD & plan shows Shifted": 0.06
"says INSTEAD & plan shows a change": 0.06
"says INSTEAD & plan shows avg": -0.14
"says INSTEAD & plan table": 0.07
"says INSTEAD & plan where During": 0.08
"says INSTEAD & plan where InResult": -0.12
"says INSTEAD & plan where not Blank": -0.05
"says INSTEAD_OF & edit drops group": -0.05
"says INSTEAD_OF & plan by a column": 0.06
"says INSTEAD_OF & plan figure": -0.05
"says INSTEAD_OF & plan table": 0.08
"says IN_A_ROW": 0.20
"says IN_A_ROW & edit opens": 0.05
"says IN_A_ROW & plan 1 tables": 0.05
"says IN_A_ROW & plan by events": -0.06
"says IN_A_ROW & plan by things": 0.07
"says IN_A_ROW & plan list": 0.12
"says IN_A_ROW & plan shows Count": -0.06
"says IN_A_ROW & plan table": -0.06
"says IN_A_ROW & plan where During": 0.05
"says IN_A_ROW & plan where InPlan": 0.10
"says IN_UNIT & edit goes on": -0.08
"says IN_UNIT & edit keeps group": -0.07
"says IN_UNIT & edit keeps period": -0.08
"says IN_UNIT & edit opens": 0.09
"says IN_UNIT & edit replaces measure": -0.06
"says IN_UNIT & plan by a column": -0.07
"says IN_UNIT & plan by events": -0.06
"says IN_UNIT & plan figure": 0.11
"says IN_UNIT & plan several groups": -0.06
"says IN_UNIT & plan table": -0.12
"says IN_UNIT & plan where Among": 0.06
"says IN_UNIT & plan where During": -0.11
"says IT": -0.07
"says IT & edit adds measure": -0.07
"says IT & edit afresh": -0.08
"says IT & edit drops list": -0.10
"says IT & edit drops measure": 0.07
"says IT & edit drops selection": 0.06
"says IT & edit goes on": 0.03
"says IT & edit keeps list": 0.11
"says IT & edit keeps period": 0.08
"says IT & edit keeps selection": -0.08
"says IT & edit keeps view": -0.06
"says IT & edit replaces condition": -0.09
"says IT & edit replaces list": -0.05
"says IT & edit replaces period": -0.05
"says IT & edit sets condition": -0.12
"says IT & edit sets list": 0.29
"says IT & edit sets view": 0.04
"says IT & plan 1 tables": 0.05
"says IT & plan 2 tables": -0.05
"says IT & plan by a time": -0.11
"says IT & plan limit within": 0.05
"says IT & plan list": -0.13
"says IT & plan several groups": 0.07
"says IT & plan shows Arithmetic": -0.09
"says IT & plan shows Count": 0.17
"says IT & plan shows Metric": 0.06
"says IT & plan shows Part": 0.06
"says IT & plan shows Percent": -0.10
"says IT & plan shows Shifted": -0.06
"says IT & plan shows Summary": 0.04
"says IT & plan shows a change": -0.06
"says IT & plan table": 0.08
"says IT & plan threshold": -0.06
"says IT & plan where Among": -0.09
"says IT & plan where Blank": -0.11
"says IT & plan where Compare": 0.06
"says IT & plan where During": 0.07
"says IT & plan where InPlan": 0.07
"says IT & plan where InResult": 0.25
"says ITS": 0.25
"says ITS & edit adds group": -0.05
"says ITS & edit drops condition": -0.05
"says ITS & edit drops group": 0.07
"says ITS & edit drops selection": 0.07
"says ITS & edit keeps group": -0.09
"says ITS & edit keeps measure": -0.06
"says ITS & edit replaces group": 0.06
"says ITS & edit replaces list": 0.06
"says ITS & edit sets condition": -0.05
"says ITS & edit sets list": 0.06
"says ITS & plan 1 tables": 0.06
"says ITS & plan 2 tables": 0.05
"says ITS & plan by a column": -0.05
"says ITS & plan by a time": -0.05
"says ITS & plan by events": -0.08
"says ITS & plan list": 0.11
"says ITS & plan several groups": -0.13
"says ITS & plan shows Count": -0.09
"says ITS & plan shows Percent": 0.05
"says ITS & plan table": -0.08
"says ITS & plan where InResult": 0.11
"says LENGTH": -0.11
"says LENGTH & edit adds group": 0.05
"says LENGTH & edit keeps group": -0.08
"says LENGTH & plan by events": 0.05
"says LENGTH & plan shows Arithmetic": -0.06
"says LENGTH & plan shows Percent": -0.06
"says LENGTH & plan shows Shifted": -0.05
"says LENGTH & plan shows a change": -0.05
"says LIST": 0.17
"says LIST & edit adds condition": 0.13
"says LIST & edit adds group": 0.05
"says LIST & edit drops condition": -0.11
"says LIST & edit goes on": 0.06
"says LIST & edit keeps condition": -0.08
"says LIST & edit keeps group": -0.23
"says LIST & edit keeps measure": -0.11
"says LIST & edit keeps period": 0.06
"says LIST & edit replaces condition": -0.05
"says LIST & edit replaces group": 0.19
"says LIST & edit replaces measure": 0.17
"says LIST & edit sets condition": 0.05
"says LIST & edit sets group": 0.11
"says LIST & plan by a column": -0.06
"says LIST & plan by a time": 0.08
"says LIST & plan by events": 0.22
"says LIST & plan by things": -0.09
"says LIST & plan figure": -0.08
"says LIST & plan list": -0.06
"says LIST & plan shows Metric": 0.04
"says LIST & plan shows avg": 0.06
"says LIST & plan shows sum": -0.07
"says LIST & plan table": 0.18
"says LIST & plan threshold": -0.09
"says LIST & plan where Among": 0.11
"says LIST & plan where During": 0.06
"says LIST & plan where InPlan": 0.08
"says MANY & edit goes on": 0.05
"says MANY & edit keeps group": 0.05
"says MANY & edit opens": -0.06
"says MANY & plan shows Count": 0.05
"says MANY & plan shows sum": -0.06
"says MEASURE": 0.23
"says MEASURE & edit adds condition": -0.04
"says MEASURE & edit adds group": 0.09
"says MEASURE & edit adds measure": 0.07
"says MEASURE & edit adds view": -0.11
"says MEASURE & edit drops list": 0.08
"says MEASURE & edit drops period": -0.06
"says MEASURE & edit drops selection": -0.07
"says MEASURE & edit goes back": 0.05
"says MEASURE & edit goes on": -0.04
"says MEASURE & edit keeps group": 0.08
"says MEASURE & edit keeps list": -0.07
"says MEASURE & edit keeps measure": -0.27
"says MEASURE & edit keeps period": 0.06
"says MEASURE & edit lessens condition": 0.06
"says MEASURE & edit lessens group": -0.14
"says MEASURE & edit lessens measure": -0.05
"says MEASURE & edit opens": 0.08
"says MEASURE & edit replaces condition": -0.05
"says MEASURE & edit replaces group": 0.04
"says MEASURE & edit replaces period": 0.06
"says MEASURE & edit replaces selection": -0.11
"says MEASURE & edit replaces view": 0.08
"says MEASURE & edit sets condition": -0.15
"says MEASURE & edit sets group": -0.16
"says MEASURE & edit sets measure": 0.18
"says MEASURE & edit sets period": -0.08
"says MEASURE & edit sets selection": -0.10
"says MEASURE & edit sets view": -0.07
"says MEASURE & plan 2 tables": -0.04
"says MEASURE & plan 3 tables": 0.14
"says MEASURE & plan by a column": 0.04
"says MEASURE & plan by a time": 0.04
"says MEASURE & plan by events": -0.19
"says MEASURE & plan by things": -0.06
"says MEASURE & plan limit 1": -0.09
"says MEASURE & plan limit within": 0.10
"says MEASURE & plan several measures": -0.30
"says MEASURE & plan shows Metric": -0.11
"says MEASURE & plan shows Narrowed": 0.09
"says MEASURE & plan shows Part": -0.05
"says MEASURE & plan shows Shifted": 0.06
"says MEASURE & plan shows Summary": 0.05
"says MEASURE & plan shows avg": -0.22
"says MEASURE & plan shows max": -0.11
"says MEASURE & plan shows median": -0.06
"says MEASURE & plan table": 0.07
"says MEASURE & plan threshold": -0.05
"says MEASURE & plan where Among": 0.25
"says MEASURE & plan where Compare": -0.13
"says MEASURE & plan where During": 0.19
"says MEASURE & plan where Exists": -0.06
"says MEASURE & plan where InPlan": -0.06
"says MEASURE & plan where InResult": -0.05
"says MEASURE & plan where not Blank": -0.21
"says MEASURE & plan where not Exists": -0.16
"says MEASURE Arithmetic & edit afresh": -0.06
"says MEASURE Arithmetic & edit goes on": 0.05
"says MEASURE Arithmetic & plan 1 tables": 0.06
"says MEASURE Arithmetic & plan by a column": 0.09
"says MEASURE Arithmetic & plan several measures": 0.07
"says MEASURE Arithmetic & plan shows Arithmetic": 0.08
"says MEASURE Arithmetic & plan shows sum": 0.05
"says MEASURE Loose & edit adds group": 0.12
"says MEASURE Loose & edit adds measure": 0.05
"says MEASURE Loose & edit adds view": -0.10
"says MEASURE Loose & edit afresh": -0.10
"says MEASURE Loose & edit drops group": 0.03
"says MEASURE Loose & edit drops period": -0.06
"says MEASURE Loose & edit drops selection": -0.07
"says MEASURE Loose & edit drops view": -0.08
"says MEASURE Loose & edit keeps condition": -0.14
"says MEASURE Loose & edit keeps list": -0.05
"says MEASURE Loose & edit keeps measure": -0.17
"says MEASURE Loose & edit keeps selection": -0.05
"says MEASURE Loose & edit keeps view": 0.05
"says MEASURE Loose & edit opens": 0.05
"says MEASURE Loose & edit replaces condition": -0.04
"says MEASURE Loose & edit replaces group": -0.10
"says MEASURE Loose & edit replaces list": 0.05
"says MEASURE Loose & edit replaces selection": -0.09
"says MEASURE Loose & edit replaces view": 0.12
"says MEASURE Loose & edit sets condition": -0.06
"says MEASURE Loose & edit sets group": -0.10
"says MEASURE Loose & edit sets list": 0.08
"says MEASURE Loose & edit sets measure": 0.10
"says MEASURE Loose & edit sets period": -0.07
"says MEASURE Loose & edit sets selection": -0.07
"says MEASURE Loose & edit sets view": -0.06
"says MEASURE Loose & plan 1 tables": -0.15
"says MEASURE Loose & plan 2 tables": 0.08
"says MEASURE Loose & plan 3 tables": 0.08
"says MEASURE Loose & plan by a column": -0.20
"says MEASURE Loose & plan by a time": -0.07
"says MEASURE Loose & plan by events": 0.14
"says MEASURE Loose & plan by things": 0.10
"says MEASURE Loose & plan figure": -0.06
"says MEASURE Loose & plan limit within": -0.04
"says MEASURE Loose & plan several groups": 0.09
"says MEASURE Loose & plan several measures": -0.20
"says MEASURE Loose & plan shows Arithmetic": 0.13
"says MEASURE Loose & plan shows Metric": -0.07
"says MEASURE Loose & plan shows Narrowed": -0.04
"says MEASURE Loose & plan shows Part": 0.07
"says MEASURE Loose & plan shows Shifted": 0.08
"says MEASURE Loose & plan shows Window": 0.07
"says MEASURE Loose & plan shows a change": 0.08
"says MEASURE Loose & plan shows avg": -0.09
"says MEASURE Loose & plan shows max": -0.05
"says MEASURE Loose & plan shows sum": 0.13
"says MEASURE Loose & plan table": 0.07
"says MEASURE Loose & plan threshold": -0.07
"says MEASURE Loose & plan where Between": -0.05
"says MEASURE Loose & plan where Compare": 0.08
"says MEASURE Loose & plan where During": 0.13
"says MEASURE Loose & plan where Exists": -0.04
"says MEASURE Loose & plan where InPlan": -0.05
"says MEASURE Loose & plan where InResult": 0.14
"says MEASURE Loose & plan where Meets": 0.09
"says MEASURE Loose & plan where not Exists": -0.06
"says MEASURE Metric": -0.33
"says MEASURE Metric & edit adds group": -0.10
"says MEASURE Metric & edit drops selection": -0.04
"says MEASURE Metric & edit drops view": -0.05
"says MEASURE Metric & edit keeps condition": -0.08
"says MEASURE Metric & edit keeps group": 0.07
"says MEASURE Metric & edit keeps period": 0.04
"says MEASURE Metric & edit opens": -0.17
"says MEASURE Metric & edit replaces group": 0.09
"says MEASURE Metric & edit sets list": -0.07
"says MEASURE Metric & plan 1 tables": -0.14
"says MEASURE Metric & plan 3 tables": 0.05
"says MEASURE Metric & plan by a column": -0.12
"says MEASURE Metric & plan by a time": 0.13
"says MEASURE Metric & plan by events": -0.07
"says MEASURE Metric & plan by things": -0.04
"says MEASURE Metric & plan figure": -0.03
"says MEASURE Metric & plan limit": 0.05
"says MEASURE Metric & plan several groups": -0.12
"says MEASURE Metric & plan several measures": -0.18
"says MEASURE Metric & plan shows Count": -0.04
"says MEASURE Metric & plan shows Metric": -0.04
"says MEASURE Metric & plan shows avg": -0.10
"says MEASURE Metric & plan shows sum": -0.07
"says MEASURE Metric & plan where Compare": -0.06
"says MEASURE Metric & plan where During": 0.08
"says MEASURE Metric & plan where InResult": -0.13
"says MEASURE Metric & plan where not Exists": -0.06
"says MEASURE Narrowed & edit adds condition": -0.06
"says MEASURE Narrowed & edit adds measure": 0.06
"says MEASURE Narrowed & edit drops group": 0.12
"says MEASURE Narrowed & edit drops list": -0.04
"says MEASURE Narrowed & edit drops view": 0.09
"says MEASURE Narrowed & edit goes on": -0.06
"says MEASURE Narrowed & edit keeps group": -0.13
"says MEASURE Narrowed & edit keeps list": 0.09
"says MEASURE Narrowed & edit keeps measure": 0.06
"says MEASURE Narrowed & edit keeps view": -0.06
"says MEASURE Narrowed & edit replaces measure": -0.13
"says MEASURE Narrowed & edit sets list": -0.06
"says MEASURE Narrowed & edit sets view": 0.05
"says MEASURE Narrowed & plan by a column": 0.06
"says MEASURE Narrowed & plan by events": -0.06
"says MEASURE Narrowed & plan several measures": -0.06
"says MEASURE Narrowed & plan shows Count": -0.05
"says MEASURE Narrowed & plan shows Part": -0.11
"says MEASURE Narrowed & plan shows sum": -0.08
"says MEASURE Narrowed & plan where Among": 0.23
"says MEASURE Narrowed & plan where Blank": -0.06
"says MEASURE Narrowed & plan where Meets": -0.07
"says MEASURE Of & edit goes on": -0.06
"says MEASURE Of & edit opens": 0.05
"says MEASURE Of & plan by a time": 0.07
"says MEASURE Of & plan figure": -0.05
"says MEASURE Of & plan shows sum": 0.04
"says MEASURE Of & plan table": 0.04
"says MEASURE Of & plan where Among": 0.09
"says MEASURE Part": -0.32
"says MEASURE Part & plan 1 tables": -0.12
"says MEASURE Part & plan 2 tables": 0.04
"says MEASURE Part & plan by a column": -0.07
"says MEASURE Part & plan by things": 0.05
"says MEASURE Part & plan figure": -0.06
"says MEASURE Part & plan shows Count": -0.08
"says MEASURE Part & plan shows Part": -0.08
"says MEASURE Some": 0.23
"says MEASURE Some & edit adds measure": 0.04
"says MEASURE Some & edit drops selection": 0.07
"says MEASURE Some & edit goes on": 0.10
"says MEASURE Some & edit keeps condition": 0.12
"says MEASURE Some & edit keeps group": 0.11
"says MEASURE Some & edit keeps list": -0.06
"says MEASURE Some & edit sets list": 0.05
"says MEASURE Some & plan 1 tables": 0.18
"says MEASURE Some & plan 2 tables": -0.09
"says MEASURE Some & plan by a column": 0.07
"says MEASURE Some & plan by events": 0.09
"says MEASURE Some & plan by things": -0.07
"says MEASURE Some & plan limit": 0.05
"says MEASURE Some & plan several measures": -0.06
"says MEASURE Some & plan shows Percent": 0.07
"says MEASURE Some & plan shows avg": 0.11
"says MEASURE Some & plan table": 0.03
"says MEASURE Some & plan where During": 0.06
"says MEASURE Summary": 0.15
"says MEASURE Summary & edit adds group": -0.06
"says MEASURE Summary & edit adds measure": 0.05
"says MEASURE Summary & edit drops condition": 0.07
"says MEASURE Summary & edit keeps condition": 0.06
"says MEASURE Summary & edit keeps measure": -0.05
"says MEASURE Summary & edit keeps selection": -0.04
"says MEASURE Summary & plan by events": -0.11
"says MEASURE Summary & plan by things": -0.10
"says MEASURE Summary & plan figure": 0.08
"says MEASURE Summary & plan several groups": -0.16
"says MEASURE Summary & plan shows Arithmetic": -0.07
"says MEASURE Summary & plan shows Narrowed": 0.04
"says MEASURE Summary & plan shows Part": 0.06
"says MEASURE Summary & plan shows Summary": 0.13
"says MEASURE Summary & plan shows median": 0.04
"says MEASURE Summary & plan shows sum": -0.12
"says MEASURE Summary & plan where Compare": -0.06
"says MEASURE Summary & plan where During": -0.12
"says MEASURE count of a column": -0.58
"says MEASURE count of a column & edit goes on": -0.06
"says MEASURE count of a column & edit keeps condition": -0.04
"says MEASURE count of a column & edit opens": -0.07
"says MEASURE count of a column & edit replaces measure": -0.06
"says MEASURE count of a column & plan 1 tables": -0.08
"says MEASURE count of a column & plan 2 tables": -0.06
"says MEASURE count of a column & plan by a column": -0.09
"says MEASURE count of a column & plan shows Count": -0.14
"says MEASURE count of a column & plan table": -0.11
"says MEASURE count of a column & plan where Among": -0.10
"says MEASURE count of a column & plan where Compare": -0.08
"says MEASURE count of a column & plan where During": -0.09
"says MEASURE count of events": 0.29
"says MEASURE count of events & edit adds condition": 0.06
"says MEASURE count of events & edit adds group": 0.10
"says MEASURE count of events & edit drops condition": 0.10
"says MEASURE count of events & edit drops selection": 0.06
"says MEASURE count of events & edit goes on": -0.07
"says MEASURE count of events & edit keeps condition": -0.11
"says MEASURE count of events & edit keeps period": -0.09
"says MEASURE count of events & edit opens": 0.10
"says MEASURE count of events & edit replaces group": -0.11
"says MEASURE count of events & edit sets condition": 0.06
"says MEASURE count of events & edit sets list": 0.05
"says MEASURE count of events & plan 3 tables": 0.06
"says MEASURE count of events & plan by events": 0.05
"says MEASURE count of events & plan figure": 0.12
"says MEASURE count of events & plan limit 1": -0.09
"says MEASURE count of events & plan several groups": 0.05
"says MEASURE count of events & plan shows Arithmetic": -0.06
"says MEASURE count of events & plan shows Percent": -0.06
"says MEASURE count of events & plan shows Shifted": -0.05
"says MEASURE count of events & plan shows a change": -0.05
"says MEASURE count of events & plan where Among": 0.08
"says MEASURE count of events & plan where Blank": 0.06
"says MEASURE count of events & plan where Compare": 0.13
"says MEASURE count of events & plan where During": 0.04
"says MEASURE count of events & plan where Exists": 0.05
"says MEASURE count of events & plan where InPlan": 0.05
"says MEASURE count of events & plan where InResult": 0.07
"says MEASURE count of events & plan where Meets": 0.20
"says MEASURE count of events & plan where not Among": -0.06
"says MEASURE count of events & plan where not Blank": 0.08
"says MEASURE count of these a pronoun": -0.19
"says MEASURE count of these a pronoun & edit adds condition": 0.05
"says MEASURE count of these a pronoun & edit keeps condition": -0.05
"says MEASURE count of these a pronoun & plan by a column": 0.05
"says MEASURE count of these a pronoun & plan figure": -0.10
"says MEASURE count of these a pronoun & plan shows Count": -0.05
"says MEASURE count of these a pronoun & plan table": 0.05
"says MEASURE count of these a pronoun & plan where Among": 0.07
"says MEASURE count of these a pronoun & plan where InResult": 0.07
"says MEASURE count of things": 0.35
"says MEASURE count of things & edit drops group": 0.07
"says MEASURE count of things & edit drops list": 0.05
"says MEASURE count of things & edit goes on": 0.10
"says MEASURE count of things & edit keeps condition": 0.08
"says MEASURE count of things & edit keeps group": -0.08
"says MEASURE count of things & edit keeps period": 0.06
"says MEASURE count of things & edit replaces measure": 0.13
"says MEASURE count of things & edit sets condition": 0.05
"says MEASURE count of things & edit sets measure": -0.04
"says MEASURE count of things & plan 1 tables": 0.08
"says MEASURE count of things & plan 2 tables": 0.12
"says MEASURE count of things & plan 3 tables": -0.11
"says MEASURE count of things & plan by a column": -0.14
"says MEASURE count of things & plan by things": 0.05
"says MEASURE count of things & plan figure": 0.10
"says MEASURE count of things & plan several groups": -0.12
"says MEASURE count of things & plan several measures": -0.09
"says MEASURE count of things & plan shows Count": 0.15
"says MEASURE count of things & plan shows sum": -0.09
"says MEASURE count of things & plan where Among": -0.06
"says MEASURE count of things & plan where Blank": -0.06
"says MEASURE count of things & plan where Exists": -0.06
"says MEASURE count of things & plan where InPlan": 0.08
"says MEASURE count of things & plan where InResult": -0.09
"says MEASURE count of unnamed": 0.22
"says MEASURE count of unnamed & edit adds condition": 0.06
"says MEASURE count of unnamed & edit goes on": 0.08
"says MEASURE count of unnamed & edit keeps period": 0.12
"says MEASURE count of unnamed & edit opens": -0.09
"says MEASURE count of unnamed & edit replaces group": 0.04
"says MEASURE count of unnamed & edit replaces measure": 0.08
"says MEASURE count of unnamed & plan 3 tables": 0.04
"says MEASURE count of unnamed & plan by things": -0.04
"says MEASURE count of unnamed & plan several groups": -0.04
"says MEASURE count of unnamed & plan several measures": 0.07
"says MEASURE count of unnamed & plan shows Count": 0.16
"says MEASURE count of unnamed & plan shows sum": -0.04
"says MEASURE count of unnamed & plan table": 0.07
"says MEASURE count of unnamed & plan threshold": -0.05
"says MEASURE count of unnamed & plan where Compare": -0.04
"says MEASURE count of unnamed & plan where During": 0.05
"says MEASURE count of unnamed & plan where InPlan": -0.07
"says MEASURE count of unnamed & plan where InResult": 0.13
"says MEASURE_UNIT": -0.11
"says MEASURE_UNIT & edit adds measure": 0.06
"says MEASURE_UNIT & edit drops group": 0.10
"says MEASURE_UNIT & edit goes on": -0.05
"says MEASURE_UNIT & edit keeps condition": 0.05
"says MEASURE_UNIT & edit replaces group": -0.04
"says MEASURE_UNIT & edit replaces measure": -0.10
"says MEASURE_UNIT & plan 1 tables": -0.07
"says MEASURE_UNIT & plan 2 tables": 0.04
"says MEASURE_UNIT & plan by things": -0.07
"says MEASURE_UNIT & plan several measures": -0.05
"says MEASURE_UNIT & plan shows Metric": -0.07
"says MEASURE_UNIT & plan shows avg": 0.06
"says MEASURE_UNIT & plan table": -0.05
"says MEASURE_UNIT & plan where Compare": 0.04
"says MEASURE_UNIT & plan where During": -0.04
"says MORE": 0.08
"says MORE & edit adds condition": -0.07
"says MORE & edit drops group": 0.07
"says MORE & edit drops list": 0.06
"says MORE & edit drops measure": 0.04
"says MORE & edit drops period": 0.06
"says MORE & edit goes on": -0.06
"says MORE & edit keeps condition": -0.08
"says MORE & edit keeps measure": -0.10
"says MORE & edit opens": 0.06
"says MORE & edit replaces view": 0.09
"says MORE & edit sets condition": 0.05
"says MORE & edit sets group": -0.05
"says MORE & edit sets view": -0.08
"says MORE & plan 1 tables": 0.07
"says MORE & plan 2 tables": -0.05
"says MORE & plan by a column": 0.08
"says MORE & plan by a time": -0.08
"says MORE & plan by things": 0.13
"says MORE & plan figure": -0.11
"says MORE & plan shows Arithmetic": 0.05
"says MORE & plan shows Count": -0.07
"says MORE & plan shows Metric": -0.08
"says MORE & plan shows Narrowed": 0.06
"says MORE & plan shows Percent": 0.05
"says MORE & plan table": 0.09
"says MORE & plan threshold": 0.09
"says MOST & edit adds group": -0.08
"says MOST & edit adds selection": -0.05
"says MOST & edit drops measure": 0.09
"says MOST & edit drops view": 0.10
"says MOST & edit goes on": -0.15
"says MOST & edit keeps condition": 0.09
"says MOST & edit keeps measure": -0.10
"says MOST & edit keeps view": -0.12
"says MOST & edit opens": 0.07
"says MOST & edit replaces condition": -0.06
"says MOST & edit replaces group": 0.06
"says MOST & edit replaces list": -0.08
"says MOST & edit replaces measure": -0.09
"says MOST & edit replaces selection": -0.06
"says MOST & edit replaces view": -0.09
"says MOST & edit sets list": -0.07
"says MOST & plan 2 tables": 0.04
"says MOST & plan 3 tables": -0.06
"says MOST & plan by a column": -0.21
"says MOST & plan by a time": -0.29
"says MOST & plan by events": 0.23
"says MOST & plan by things": 0.20
"says MOST & plan limit": 0.09
"says MOST & plan limit 1": 0.07
"says MOST & plan list": 0.07
"says MOST & plan several groups": 0.05
"says MOST & plan shows Arithmetic": -0.05
"says MOST & plan shows Count": -0.15
"says MOST & plan shows Metric": -0.04
"says MOST & plan shows Narrowed": -0.13
"says MOST & plan shows Percent": -0.14
"says MOST & plan shows Shifted": -0.05
"says MOST & plan shows Window": -0.08
"says MOST & plan shows a change": -0.06
"says MOST & plan shows avg": 0.15
"says MOST & plan shows sum": 0.09
"says MOST & plan sorted": -0.07
"says MOST & plan table": -0.09
"says MOST & plan threshold": -0.10
"says MOST & plan where Blank": 0.04
"says MOST & plan where Compare": -0.05
"says MOST & plan where During": -0.13
"says MOST & plan where InPlan": -0.11
"says MOST & plan where InResult": -0.10
"says MOST & plan where Meets": 0.05
"says MOST & plan where not Among": 0.06
"says MOST & plan where not Blank": -0.06
"says MOVING": 0.04
"says NEW": 0.32
"says NEW & edit opens": 0.08
"says NEW & plan 1 tables": 0.09
"says NEW & plan figure": 0.13
"says NEW & plan shows Count": 0.17
"says NEW_TOPIC": 0.07
"says NEW_TOPIC & plan 1 tables": 0.15
"says NEW_TOPIC & plan 2 tables": -0.14
"says NEW_TOPIC & plan by a time": -0.09
"says NEW_TOPIC & plan by events": -0.09
"says NEW_TOPIC & plan figure": 0.18
"says NEW_TOPIC & plan limit 1": -0.05
"says NEW_TOPIC & plan several groups": -0.07
"says NEW_TOPIC & plan shows sum": 0.09
"says NEW_TOPIC & plan table": -0.15
"says NEW_TOPIC & plan where During": 0.06
"says NEW_TOPIC & plan where Meets": -0.07
"says NO": 0.33
"says NO & edit adds measure": 0.05
"says NO & edit afresh": 0.19
"says NO & edit drops group": 0.05
"says NO & edit goes on": -0.21
"says NO & edit keeps group": -0.09
"says NO & edit keeps measure": -0.13
"says NO & edit keeps period": -0.10
"says NO & edit opens": 0.10
"says NO & edit replaces measure": 0.05
"says NO & plan 1 tables": -0.14
"says NO & plan 2 tables": 0.29
"says NO & plan 3 tables": -0.07
"says NO & plan by a column": -0.06
"says NO & plan by things": 0.07
"says NO & plan figure": 0.11
"says NO & plan several measures": 0.06
"says NO & plan shows Count": 0.05
"says NO & plan shows avg": -0.05
"says NO & plan shows sum": 0.15
"says NO & plan where During": -0.17
"says NO & plan where not Among": -0.04
"says NO & plan where not Compare": 0.05
"says NO & plan where not Exists": 0.05
"says NOT": 0.10
"says NOT & edit goes on": 0.05
"says NOT & edit keeps period": 0.05
"says NOT & plan list": 0.07
"says NOT & plan table": -0.07
"says NOT & plan where Among": -0.07
"says NOUN": 0.07
"says NOUN & edit adds condition": -0.11
"says NOUN & edit adds measure": -0.15
"says NOUN & edit drops condition": 0.21
"says NOUN & edit drops measure": 0.04
"says NOUN & edit drops period": 0.10
"says NOUN & edit keeps condition": 0.09
"says NOUN & edit keeps group": -0.17
"says NOUN & edit keeps list": 0.06
"says NOUN & edit keeps measure": 0.23
"says NOUN & edit keeps period": 0.11
"says NOUN & edit keeps selection": -0.17
"says NOUN & edit keeps view": 0.10
"says NOUN & edit lessens condition": -0.04
"says NOUN & edit lessens measure": 0.07
"says NOUN & edit replaces condition": -0.11
"says NOUN & edit replaces group": 0.06
"says NOUN & edit replaces list": 0.05
"says NOUN & edit replaces measure": -0.13
"says NOUN & edit replaces period": -0.07
"says NOUN & edit replaces view": -0.14
"says NOUN & edit sets condition": 0.13
"says NOUN & edit sets group": 0.14
"says NOUN & edit sets list": 0.06
"says NOUN & edit sets measure": -0.16
"says NOUN & edit sets period": -0.09
"says NOUN & edit sets selection": 0.15
"says NOUN & edit sets view": -0.15
"says NOUN & plan 1 tables": 0.05
"says NOUN & plan 2 tables": 0.15
"says NOUN & plan 3 tables": -0.17
"says NOUN & plan by a time": -0.07
"says NOUN & plan by events": 0.04
"says NOUN & plan by things": -0.21
"says NOUN & plan limit": -0.04
"says NOUN & plan limit 1": 0.12
"says NOUN & plan limit within": 0.07
"says NOUN & plan list": 0.05
"says NOUN & plan several groups": -0.13
"says NOUN & plan several measures": -0.10
"says NOUN & plan shows Arithmetic": -0.08
"says NOUN & plan shows Metric": -0.19
"says NOUN & plan shows Narrowed": 0.04
"says NOUN & plan shows Part": 0.15
"says NOUN & plan shows Summary": 0.05
"says NOUN & plan shows count": -0.09
"says NOUN & plan shows max": -0.06
"says NOUN & plan shows min": 0.07
"says NOUN & plan shows sum": -0.11
"says NOUN & plan table": -0.05
"says NOUN & plan where Among": 0.09
"says NOUN & plan where Blank": -0.07
"says NOUN & plan where Compare": -0.04
"says NOUN & plan where During": -0.08
"says NOUN & plan where InResult": 0.21
"says NOUN & plan where not Among": -0.19
"says NOUN & plan where not During": -0.05
"says NOUN & plan where not InResult": -0.04
"says NOUN & plan where not Meets": -0.06
"says NUMBER": -0.05
"says NUMBER & edit adds group": -0.16
"says NUMBER & edit adds measure": -0.08
"says NUMBER & edit afresh": -0.07
"says NUMBER & edit drops condition": -0.14
"says NUMBER & edit drops group": 0.17
"says NUMBER & edit drops list": 0.05
"says NUMBER & edit drops measure": -0.09
"says NUMBER & edit drops view": 0.07
"says NUMBER & edit goes on": -0.12
"says NUMBER & edit keeps condition": -0.18
"says NUMBER & edit keeps group": -0.16
"says NUMBER & edit keeps list": -0.17
"says NUMBER & edit keeps measure": -0.06
"says NUMBER & edit keeps period": -0.05
"says NUMBER & edit keeps selection": -0.10
"says NUMBER & edit keeps view": -0.12
"says NUMBER & edit lessens measure": 0.05
"says NUMBER & edit opens": 0.14
"says NUMBER & edit replaces condition": 0.05
"says NUMBER & edit sets list": -0.19
"says NUMBER & edit sets measure": -0.04
"says NUMBER & edit sets selection": 0.15
"says NUMBER & plan 3 tables": -0.10
"says NUMBER & plan by a column": -0.22
"says NUMBER & plan by a time": -0.11
"says NUMBER & plan by events": 0.06
"says NUMBER & plan by things": 0.06
"says NUMBER & plan limit 1": 0.11
"says NUMBER & plan several groups": -0.26
"says NUMBER & plan several measures": -0.22
"says NUMBER & plan shows Arithmetic": -0.08
"says NUMBER & plan shows Metric": -0.11
"says NUMBER & plan shows Narrowed": -0.06
"says NUMBER & plan shows Part": -0.07
"says NUMBER & plan shows Percent": -0.05
"says NUMBER & plan shows Shifted": -0.06
"says NUMBER & plan shows Summary": -0.06
"says NUMBER & plan shows a change": -0.08
"says NUMBER & plan shows avg": 0.09
"says NUMBER & plan shows min": -0.06
"says NUMBER & plan shows sum": 0.10
"says NUMBER & plan where Among": -0.12
"says NUMBER & plan where Compare": -0.03
"says NUMBER & plan where During": -0.07
"says NUMBER & plan where Exists": 0.06
"says NUMBER & plan where InPlan": -0.05
"says NUMBER & plan where InResult": -0.25
"says NUMBER & plan where Meets": 0.07
"says NUMBER & plan where not Blank": -0.05
"says OF": 0.14
"says OF & edit adds group": 0.05
"says OF & edit adds measure": 0.12
"says OF & edit drops condition": -0.08
"says OF & edit drops list": 0.12
"says OF & edit drops measure": 0.06
"says OF & edit drops period": -0.09
"says OF & edit drops selection": 0.06
"says OF & edit drops view": -0.10
"says OF & edit goes on": 0.05
"says OF & edit keeps condition": -0.12
"says OF & edit keeps group": -0.12
"says OF & edit keeps list": -0.07
"says OF & edit keeps period": 0.15
"says OF & edit lessens group": -0.12
"says OF & edit replaces condition": 0.04
"says OF & edit replaces group": 0.07
"says OF & edit replaces measure": -0.05
"says OF & edit replaces period": -0.05
"says OF & edit replaces view": 0.09
"says OF & edit sets condition": 0.08
"says OF & edit sets selection": -0.06
"says OF & edit sets view": -0.12
"says OF & plan 1 tables": -0.07
"says OF & plan 2 tables": -0.12
"says OF & plan 3 tables": 0.23
"says OF & plan by things": 0.10
"says OF & plan figure": -0.08
"says OF & plan limit": -0.06
"says OF & plan limit 1": 0.08
"says OF & plan limit within": -0.05
"says OF & plan list": 0.13
"says OF & plan several groups": 0.16
"says OF & plan shows Arithmetic": -0.13
"says OF & plan shows Metric": -0.05
"says OF & plan shows Part": 0.09
"says OF & plan shows Shifted": -0.07
"says OF & plan shows a change": -0.07
"says OF & plan shows avg": -0.12
"says OF & plan shows sum": 0.08
"says OF & plan sorted": 0.07
"says OF & plan threshold": -0.05
"says OF & plan where Among": -0.08
"says OF & plan where Blank": -0.06
"says OF & plan where Compare": -0.15
"says OF & plan where During": 0.06
"says OF & plan where InResult": -0.12
"says OF & plan where Meets": -0.04
"says OF & plan where not Blank": -0.08
"says OFTEN": 0.12
"says OFTEN & edit drops condition": -0.05
"says OFTEN & edit keeps group": -0.06
"says OFTEN & edit keeps period": 0.09
"says OFTEN & edit replaces group": 0.06
"says OFTEN & edit sets list": 0.06
"says OFTEN & plan 1 tables": -0.14
"says OFTEN & plan 2 tables": 0.14
"says OFTEN & plan by a column": -0.13
"says OFTEN & plan by things": 0.07
"says OFTEN & plan several groups": -0.05
"says OFTEN & plan where InResult": 0.09
"says ONES": -0.09
"says ONES & edit adds group": 0.06
"says ONES & edit drops selection": -0.07
"says ONES & edit drops view": -0.04
"says ONES & edit goes on": -0.08
"says ONES & edit keeps condition": -0.11
"says ONES & edit keeps list": 0.04
"says ONES & edit keeps measure": -0.08
"says ONES & edit replaces group": -0.09
"says ONES & edit sets group": -0.04
"says ONES & edit sets measure": -0.06
"says ONES & edit sets selection": -0.07
"says ONES & plan 1 tables": -0.08
"says ONES & plan 2 tables": 0.04
"says ONES & plan by a column": -0.11
"says ONES & plan by things": 0.08
"says ONES & plan figure": 0.05
"says ONES & plan list": 0.10
"says ONES & plan several groups": 0.05
"says ONES & plan shows Arithmetic": -0.05
"says ONES & plan shows Count": -0.09
"says ONES & plan shows Metric": 0.05
"says ONES & plan shows sum": -0.06
"says ONES & plan table": -0.17
"says ONES & plan where Among": 0.04
"says ONES & plan where InResult": -0.07
"says ONLY": -0.18
"says ONLY & edit adds condition": 0.05
"says ONLY & edit adds group": -0.10
"says ONLY & edit afresh": -0.09
"says ONLY & edit drops group": -0.18
"says ONLY & edit drops measure": -0.06
"says ONLY & edit keeps condition": -0.17
"says ONLY & edit keeps group": 0.42
"says ONLY & edit keeps measure": 0.23
"says ONLY & edit keeps period": -0.08
"says ONLY & edit keeps view": 0.05
"says ONLY & edit replaces group": -0.19
"says ONLY & edit replaces measure": -0.24
"says ONLY & edit sets condition": 0.20
"says ONLY & edit sets list": -0.06
"says ONLY & edit sets measure": -0.07
"says ONLY & edit sets period": 0.14
"says ONLY & plan 1 tables": 0.02
"says ONLY & plan 2 tables": -0.13
"says ONLY & plan 3 tables": 0.05
"says ONLY & plan by a column": 0.19
"says ONLY & plan by a time": 0.06
"says ONLY & plan by things": -0.25
"says ONLY & plan several groups": 0.12
"says ONLY & plan several measures": 0.05
"says ONLY & plan shows Count": -0.08
"says ONLY & plan shows Narrowed": -0.05
"says ONLY & plan shows Percent": -0.07
"says ONLY & plan shows Window": 0.05
"says ONLY & plan where InResult": -0.07
"says ONLY & plan where not Blank": 0.11
"says OPEN": 0.09
"says OPEN & plan 1 tables": 0.07
"says OPEN & plan 2 tables": -0.05
"says OPEN & plan figure": 0.06
"says OPEN & plan shows sum": -0.05
"says OPEN & plan table": -0.06
"says OPENING & edit adds condition": 0.07
"says OPENING & edit adds group": -0.08
"says OPENING & edit adds measure": 0.10
"says OPENING & edit afresh": 0.11
"says OPENING & edit drops condition": -0.06
"says OPENING & edit drops group": -0.12
"says OPENING & edit drops view": 0.06
"says OPENING & edit goes on": -0.02
"says OPENING & edit keeps group": 0.16
"says OPENING & edit keeps list": -0.16
"says OPENING & edit keeps measure": -0.15
"says OPENING & edit keeps period": 0.12
"says OPENING & edit lessens group": 0.04
"says OPENING & edit lessens measure": 0.12
"says OPENING & edit replaces group": 0.12
"says OPENING & edit replaces period": -0.11
"says OPENING & edit replaces selection": 0.07
"says OPENING & edit replaces view": -0.06
"says OPENING & edit sets group": -0.11
"says OPENING & edit sets selection": 0.06
"says OPENING & edit sets view": -0.11
"says OPENING & plan 1 tables": 0.11
"says OPENING & plan 2 tables": -0.11
"says OPENING & plan 3 tables": 0.06
"says OPENING & plan by a column": 0.22
"says OPENING & plan by events": -0.08
"says OPENING & plan figure": -0.08
"says OPENING & plan limit": 0.12
"says OPENING & plan limit 1": 0.04
"says OPENING & plan several groups": 0.14
"says OPENING & plan several measures": 0.10
"says OPENING & plan shows Arithmetic": -0.10
"says OPENING & plan shows Count": -0.08
"says OPENING & plan shows Part": -0.04
"says OPENING & plan shows Percent": 0.07
"says OPENING & plan shows Shifted": -0.07
"says OPENING & plan shows a change": -0.07
"says OPENING & plan shows avg": -0.10
"says OPENING & plan shows max": 0.06
"says OPENING & plan shows min": 0.05
"says OPENING & plan sorted": 0.05
"says OPENING & plan table": 0.14
"says OPENING & plan where Among": 0.08
"says OPENING & plan where Blank": 0.06
"says OPENING & plan where Compare": 0.06
"says OPENING & plan where During": 0.06
"says OPENING & plan where Exists": -0.08
"says OPENING & plan where InResult": -0.20
"says OPENING & plan where Meets": -0.06
"says OPERATOR & edit drops group": -0.07
"says OPERATOR & edit goes on": -0.05
"says OPERATOR & edit keeps condition": -0.10
"says OPERATOR & edit keeps list": -0.10
"says OPERATOR & edit opens": 0.11
"says OPERATOR & edit replaces measure": -0.15
"says OPERATOR & edit sets condition": -0.07
"says OPERATOR & edit sets list": -0.04
"says OPERATOR & edit sets measure": -0.06
"says OPERATOR & edit sets view": -0.05
"says OPERATOR & plan 1 tables": 0.14
"says OPERATOR & plan 2 tables": -0.12
"says OPERATOR & plan by a column": -0.09
"says OPERATOR & plan by a time": 0.07
"says OPERATOR & plan by events": -0.10
"says OPERATOR & plan figure": 0.05
"says OPERATOR & plan several measures": -0.06
"says OPERATOR & plan shows Count": 0.05
"says OPERATOR & plan shows Metric": -0.05
"says OPERATOR & plan shows Percent": -0.07
"says OPERATOR & plan shows sum": -0.09
"says OPERATOR & plan threshold": 0.13
"says OPERATOR & plan where Among": -0.10
"says OPERATOR & plan where Exists": -0.04
"says OPERATOR & plan where InPlan": -0.14
"says OPERATOR & plan where InResult": -0.13
"says OPERATOR & plan where Meets": -0.04
"says OR": -0.04
"says ORDINAL": -0.41
"says ORDINAL & edit goes on": -0.08
"says ORDINAL & edit keeps group": -0.05
"says ORDINAL & plan 1 tables": -0.07
"says ORDINAL & plan by a column": -0.07
"says ORDINAL & plan by things": -0.04
"says ORDINAL & plan several groups": -0.06
"says ORDINAL & plan several measures": -0.04
"says ORDINAL & plan shows percentile": -0.05
"says ORDINAL & plan table": -0.07
"says ORDINAL & plan where Among": -0.06
"says ORDINAL & plan where During": -0.07
"says ORIGINAL & edit keeps group": -0.05
"says OR_MORE": 0.28
"says OR_MORE & edit adds condition": -0.06
"says OR_MORE & edit opens": 0.06
"says OR_MORE & edit sets selection": 0.05
"says OR_MORE & plan 1 tables": 0.04
"says OR_MORE & plan by things": 0.04
"says OR_MORE & plan figure": 0.07
"says OR_MORE & plan list": -0.07
"says OR_MORE & plan shows Count": 0.15
"says OR_MORE & plan table": 0.08
"says OR_MORE & plan threshold": 0.07
"says OUTFIT": -0.06
"says OUTFIT & edit drops group": -0.05
"says OUTFIT & edit drops list": 0.06
"says OUTFIT & edit goes on": -0.06
"says OUTFIT & edit keeps measure": -0.09
"says OUTFIT & edit opens": 0.05
"says OUTFIT & plan 2 tables": -0.05
"says OUTFIT & plan shows avg": -0.05
"says OVER": 0.12
"says OVER & plan 1 tables": 0.08
"says OVER & plan shows Arithmetic": 0.12
"says OWNS": 0.30
"says OWNS & edit adds condition": 0.13
"says OWNS & edit adds group": -0.15
"says OWNS & edit adds measure": -0.05
"says OWNS & edit drops measure": 0.07
"says OWNS & edit drops period": -0.06
"says OWNS & edit drops view": 0.08
"says OWNS & edit goes on": -0.14
"says OWNS & edit keeps condition": -0.21
"says OWNS & edit keeps list": -0.08
"says OWNS & edit keeps measure": -0.14
"says OWNS & edit keeps period": -0.11
"says OWNS & edit keeps selection": -0.07
"says OWNS & edit lessens measure": -0.09
"says OWNS & edit opens": 0.13
"says OWNS & edit replaces condition": -0.06
"says OWNS & edit replaces list": 0.06
"says OWNS & edit replaces measure": 0.08
"says OWNS & edit sets condition": 0.17
"says OWNS & edit sets group": -0.04
"says OWNS & edit sets list": -0.07
"says OWNS & edit sets period": 0.06
"says OWNS & edit sets selection": 0.15
"says OWNS & plan 2 tables": 0.06
"says OWNS & plan by a column": -0.15
"says OWNS & plan by things": -0.05
"says OWNS & plan figure": 0.11
"says OWNS & plan limit": 0.10
"says OWNS & plan several groups": -0.18
"says OWNS & plan shows Count": -0.28
"says OWNS & plan shows Metric": 0.04
"says OWNS & plan shows Narrowed": 0.18
"says OWNS & plan shows Percent": -0.06
"says OWNS & plan shows Shifted": 0.06
"says OWNS & plan shows Summary": -0.12
"says OWNS & plan shows avg": 0.17
"says OWNS & plan shows max": -0.08
"says OWNS & plan shows sum": -0.18
"says OWNS & plan table": -0.03
"says OWNS & plan threshold": 0.06
"says OWNS & plan where Among": 0.11
"says OWNS & plan where Blank": -0.04
"says OWNS & plan where During": -0.11
"says OWNS & plan where Exists": 0.09
"says OWNS & plan where InPlan": -0.17
"says OWNS & plan where Meets": -0.04
"says OWNS & plan where not Blank": 0.15
"says OWNS & plan where not Exists": -0.07
"says O_CLOCK": 0.17
"says O_CLOCK & edit goes on": 0.05
"says O_CLOCK & edit keeps measure": 0.07
"says O_CLOCK & plan figure": 0.13
"says O_CLOCK & plan shows Count": 0.07
"says O_CLOCK & plan table": -0.08
"says PEOPLE": -0.10
"says PEOPLE & edit adds condition": 0.06
"says PEOPLE & edit drops condition": 0.09
"says PEOPLE & edit goes on": 0.04
"says PEOPLE & edit keeps period": 0.04
"says PEOPLE & edit opens": -0.09
"says PEOPLE & edit replaces measure": 0.06
"says PEOPLE & plan 2 tables": 0.06
"says PEOPLE & plan by events": -0.06
"says PEOPLE & plan by things": -0.11
"says PEOPLE & plan figure": 0.05
"says PEOPLE & plan limit 1": -0.07
"says PEOPLE & plan list": -0.08
"says PEOPLE & plan several groups": -0.12
"says PEOPLE & plan shows Count": -0.08
"says PEOPLE & plan shows sum": 0.06
"says PEOPLE & plan sorted": -0.05
"says PEOPLE & plan where Among": -0.04
"says PEOPLE & plan where During": 0.11
"says PEOPLE & plan where InResult": 0.06
"says PER": -0.13
"says PER & edit drops condition": -0.08
"says PER & edit drops group": -0.11
"says PER & edit keeps condition": 0.04
"says PER & edit keeps group": 0.10
"says PER & edit keeps period": 0.07
"says PER & edit keeps view": 0.05
"says PER & edit sets condition": -0.05
"says PER & plan 1 tables": -0.10
"says PER & plan 2 tables": 0.11
"says PER & plan 3 tables": -0.05
"says PER & plan by a column": -0.11
"says PER & plan figure": -0.07
"says PER & plan limit 1": -0.09
"says PER & plan limit within": 0.12
"says PER & plan several groups": -0.16
"says PER & plan several measures": -0.11
"says PER & plan shows Arithmetic": -0.10
"says PER & plan shows Count": 0.23
"says PER & plan shows Metric": 0.07
"says PER & plan shows Narrowed": -0.06
"says PER & plan shows Part": 0.09
"says PER & plan shows Shifted": 0.09
"says PER & plan shows Summary": -0.05
"says PER & plan shows a change": 0.09
"says PER & plan shows sum": 0.05
"says PER & plan table": 0.04
"says PER & plan where During": 0.04
"says PER & plan where InPlan": -0.07
"says PER & plan where InResult": 0.05
"says PER & plan where not Blank": -0.07
"says PERCENT": 0.17
"says PERCENT & edit keeps group": 0.05
"says PERCENT & edit keeps measure": -0.05
"says PERCENT & plan by things": 0.10
"says PERCENT & plan several measures": -0.05
"says PERCENT & plan table": 0.08
"says PERCENT & plan threshold": 0.09
"says PERCENT & plan where During": 0.10
"says PERCENT & plan where InPlan": -0.05
"says PERCENTILE & edit adds measure": -0.05
"says PERCENTILE & edit replaces measure": 0.06
"says PERCENTILE & plan several measures": -0.05
"says PERIOD": 0.28
"says PERIOD & edit adds measure": -0.08
"says PERIOD & edit adds view": -0.07
"says PERIOD & edit afresh": -0.08
"says PERIOD & edit drops condition": -0.04
"says PERIOD & edit drops list": -0.05
"says PERIOD & edit drops selection": 0.07
"says PERIOD & edit drops view": 0.11
"says PERIOD & edit keeps condition": 0.11
"says PERIOD & edit keeps list": -0.08
"says PERIOD & edit keeps period": 0.04
"says PERIOD & edit lessens measure": -0.07
"says PERIOD & edit opens": 0.12
"says PERIOD & edit replaces measure": 0.05
"says PERIOD & edit replaces period": -0.08
"says PERIOD & edit sets group": -0.05
"says PERIOD & edit sets list": 0.14
"says PERIOD & edit sets selection": 0.09
"says PERIOD & plan by a column": 0.07
"says PERIOD & plan by a time": -0.15
"says PERIOD & plan by events": -0.07
"says PERIOD & plan by things": 0.22
"says PERIOD & plan limit": 0.06
"says PERIOD & plan several groups": -0.12
"says PERIOD & plan several measures": -0.09
"says PERIOD & plan shows Arithmetic": -0.11
"says PERIOD & plan shows Count": -0.09
"says PERIOD & plan shows Metric": 0.14
"says PERIOD & plan shows Narrowed": 0.11
"says PERIOD & plan shows Part": -0.13
"says PERIOD & plan shows Shifted": -0.06
"says PERIOD & plan shows Summary": -0.05
"says PERIOD & plan shows a change": -0.08
"says PERIOD & plan shows avg": -0.13
"says PERIOD & plan shows max": -0.04
"says PERIOD & plan shows sum": -0.10
"says PERIOD & plan table": 0.06
"says PERIOD & plan threshold": 0.10
"says PERIOD & plan where Among": -0.07
"says PERIOD & plan where Compare": -0.10
"says PERIOD & plan where During": 0.09
"says PERIOD & plan where InPlan": 0.05
"says PERIOD & plan where InResult": 0.08
"says PERIOD & plan where Meets": -0.04
"says PERIOD & plan where not Among": -0.04
"says PERIOD & plan where not Blank": -0.24
"says PERIOD & plan where not During": -0.04
"says RANK most": -0.09
"says RANK most & edit adds measure": -0.07
"says RANK most & edit adds selection": -0.05
"says RANK most & edit afresh": -0.07
"says RANK most & edit drops selection": 0.07
"says RANK most & edit drops view": 0.11
"says RANK most & edit goes on": 0.10
"says RANK most & edit keeps condition": 0.09
"says RANK most & edit keeps list": 0.18
"says RANK most & edit keeps selection": 0.05
"says RANK most & edit keeps view": -0.11
"says RANK most & edit opens": -0.05
"says RANK most & edit replaces group": -0.04
"says RANK most & edit replaces list": -0.06
"says RANK most & edit replaces measure": 0.16
"says RANK most & edit replaces period": -0.06
"says RANK most & edit replaces view": -0.06
"says RANK most & edit sets group": 0.11
"says RANK most & plan 1 tables": 0.14
"says RANK most & plan 2 tables": -0.04
"says RANK most & plan 3 tables": -0.11
"says RANK most & plan by a column": 0.15
"says RANK most & plan by a time": -0.22
"says RANK most & plan by events": 0.14
"says RANK most & plan by things": 0.16
"says RANK most & plan figure": -0.10
"says RANK most & plan limit": 0.05
"says RANK most & plan limit 1": 0.10
"says RANK most & plan limit within": -0.07
"says RANK most & plan several groups": 0.16
"says RANK most & plan shows Arithmetic": -0.06
"says RANK most & plan shows Count": 0.09
"says RANK most & plan shows Metric": -0.15
"says RANK most & plan shows Narrowed": -0.12
"says RANK most & plan shows Percent": -0.19
"says RANK most & plan shows Shifted": -0.10
"says RANK most & plan shows a change": -0.10
"says RANK most & plan shows sum": 0.10
"says RANK most & plan table": 0.08
"says RANK most & plan threshold": -0.06
"says RANK most & plan where Among": 0.16
"says RANK most & plan where Compare": -0.10
"says RANK most & plan where During": -0.21
"says RANK most & plan where Exists": -0.09
"says RANK most & plan where InPlan": -0.08
"says RANK most & plan where InResult": 0.15
"says RANK most by": 0.18
"says RANK most by & edit adds measure": 0.13
"says RANK most by & edit afresh": 0.06
"says RANK most by & edit drops view": 0.07
"says RANK most by & edit keeps group": 0.09
"says RANK most by & edit keeps list": -0.05
"says RANK most by & edit keeps measure": -0.08
"says RANK most by & edit keeps selection": 0.06
"says RANK most by & edit lessens group": -0.09
"says RANK most by & edit replaces group": 0.09
"says RANK most by & edit replaces period": 0.04
"says RANK most by & edit replaces view": -0.05
"says RANK most by & edit sets group": -0.04
"says RANK most by & edit sets list": -0.04
"says RANK most by & plan by a column": -0.08
"says RANK most by & plan by events": -0.15
"says RANK most by & plan by things": 0.09
"says RANK most by & plan figure": 0.11
"says RANK most by & plan limit": -0.07
"says RANK most by & plan limit within": 0.09
"says RANK most by & plan several groups": 0.04
"says RANK most by & plan several measures": 0.05
"says RANK most by & plan shows max": 0.05
"says RANK most by & plan table": -0.07
"says RANK most by & plan where Among": -0.04
"says RANK most by & plan where InResult": -0.10
"says RANK most by n & edit goes on": -0.05
"says RANK most by n & edit keeps condition": -0.08
"says RANK most by n & edit opens": 0.04
"says RANK most by n & edit replaces measure": -0.07
"says RANK most by n & plan by a column": -0.04
"says RANK most by n & plan by events": 0.10
"says RANK most by n & plan shows Count": -0.05
"says RANK most n": 0.26
"says RANK most n & edit adds group": -0.05
"says RANK most n & edit keeps condition": 0.05
"says RANK most n & edit keeps group": -0.09
"says RANK most n & edit keeps measure": 0.05
"says RANK most n & edit opens": 0.09
"says RANK most n & edit replaces measure": -0.06
"says RANK most n & plan 2 tables": 0.06
"says RANK most n & plan 3 tables": 0.05
"says RANK most n & plan by a column": -0.14
"says RANK most n & plan by events": 0.15
"says RANK most n & plan limit": 0.12
"says RANK most n & plan several groups": -0.09
"says RANK most n & plan shows Count": -0.11
"says RANK most n & plan shows Metric": 0.11
"says RANK most n & plan shows avg": 0.12
"says RANK most n & plan table": 0.09
"says RANK most n & plan where Compare": 0.08
"says RANK most n & plan where During": 0.06
"says RANK most n & plan where InResult": -0.08
"says RANK most n & plan where not Blank": -0.05
"says RANK sort & edit keeps group": 0.05
"says RANK sort & edit keeps period": 0.08
"says RANK sort & edit replaces group": -0.04
"says RANK sort & edit replaces measure": 0.11
"says RANK sort & plan 2 tables": -0.05
"says RANK sort & plan 3 tables": 0.06
"says RANK sort & plan several groups": 0.06
"says RANK sort & plan shows Count": 0.05
"says RANK sort & plan shows Metric": 0.10
"says RANK sort & plan shows sum": -0.09
"says RANK sort & plan sorted": 0.05
"says RANK sort & plan where During": 0.04
"says RANK sort by": 0.04
"says RANK sort by & edit adds measure": -0.06
"says RANK sort by & plan several measures": -0.07
"says RANK sort by & plan sorted": 0.04
"says RANK top by n": 0.17
"says RANK top by n & plan 1 tables": -0.06
"says RANK top by n & plan 2 tables": 0.10
"says RANK top by n & plan by things": 0.09
"says RANK top by n & plan limit": 0.08
"says RANK top by n & plan shows sum": 0.08
"says RANK top by n & plan table": 0.04
"says RANK top by n & plan where During": 0.07
"says RANK top n": -0.11
"says RANK top n & edit keeps condition": -0.08
"says RANK top n & edit keeps group": -0.09
"says RANK top n & plan 1 tables": 0.12
"says RANK top n & plan 2 tables": -0.10
"says RANK top n & plan 3 tables": -0.05
"says RANK top n & plan by a column": 0.05
"says RANK top n & plan by events": -0.05
"says RANK top n & plan by things": -0.16
"says RANK top n & plan limit": -0.15
"says RANK top n & plan several groups": -0.04
"says RANK top n & plan shows avg": -0.06
"says RANK top n & plan shows sum": 0.06
"says RANK top n & plan table": -0.09
"says RATE": -0.41
"says RATE & edit goes on": -0.05
"says RATE & edit opens": -0.04
"says RATE & plan 1 tables": -0.15
"says RATE & plan 2 tables": 0.05
"says RATE & plan by a column": -0.06
"says RATE & plan figure": -0.07
"says RATE & plan shows Count": -0.09
"says RATE & plan shows Part": -0.09
"says RATE & plan where During": -0.05
"says REGULARLY": 0.46
"says REGULARLY & edit keeps group": -0.08
"says REGULARLY & edit opens": 0.12
"says REGULARLY & edit replaces group": 0.04
"says REGULARLY & plan 1 tables": 0.09
"says REGULARLY & plan by a column": -0.05
"says REGULARLY & plan by events": -0.05
"says REGULARLY & plan several groups": -0.08
"says REGULARLY & plan several measures": -0.05
"says REGULARLY & plan shows avg": -0.07
"says REGULARLY & plan shows sum": 0.04
"says REGULARLY & plan where During": 0.12
"says RELEASE": 0.14
"says RELEASE & edit drops condition": 0.09
"says RELEASE & edit drops group": 0.07
"says RELEASE & edit keeps group": -0.06
"says RELEASE & plan by a column": -0.07
"says RELEASE & plan figure": 0.12
"says RELEASE & plan several groups": -0.04
"says RELEASE & plan table": -0.08
"says RELEASE_AFTER": -0.15
"says REPLACED Among": 0.06
"says REPLACED a column": 0.06
"says REST": -0.15
"says REST & edit drops condition": 0.08
"says REST & edit drops group": 0.08
"says REST & edit drops measure": -0.07
"says REST & edit drops period": -0.06
"says REST & edit keeps group": -0.14
"says REST & edit replaces condition": -0.09
"says REST & edit replaces measure": 0.05
"says REST & edit sets condition": -0.04
"says REST & edit sets group": 0.06
"says REST & plan by things": -0.12
"says REST & plan figure": 0.08
"says REST & plan list": -0.07
"says REST & plan several measures": 0.10
"says REST & plan shows Count": -0.11
"says REST & plan shows Metric": -0.06
"says REST & plan shows Narrowed": 0.08
"says REST & plan shows avg": 0.10
"says REST & plan table": -0.04
"says REST & plan where Among": -0.08
"says REST & plan where not Among": -0.04
"says REST & plan where not During": -0.05
"says ROWS": -0.10
"says ROWS & edit goes on": -0.06
"says ROWS & plan figure": 0.07
"says ROWS & plan table": -0.12
"says RUNNING": 0.12
"says RUNNING & edit goes on": 0.05
"says RUNNING & edit keeps condition": 0.06
"says RUNNING & edit keeps group": 0.08
"says RUNNING & edit keeps measure": 0.05
"says RUNNING & edit keeps period": 0.09
"says RUNNING & edit replaces group": -0.04
"says RUNNING & edit sets view": 0.06
"says RUNNING & plan by a time": 0.08
"says RUNNING & plan figure": -0.06
"says RUNNING & plan several measures": -0.10
"says RUNNING & plan shows Count": -0.08
"says RUNNING & plan shows Window": 0.08
"says RUNNING & plan shows sum": 0.08
"says RUNNING & plan table": 0.09
"says RUNNING & plan where Among": 0.05
"says RUNNING & plan where During": 0.05
"says SAME_PERIOD & edit adds group": -0.04
"says SAME_PERIOD & plan shows Count": -0.05
"says SAME_PERIOD & plan where InResult": -0.07
"says SECONDS": -0.10
"says SHARE": 0.21
"says SHARE & edit adds condition": -0.05
"says SHARE & edit afresh": -0.06
"says SHARE & edit drops group": 0.09
"says SHARE & edit drops list": -0.06
"says SHARE & edit drops period": -0.06
"says SHARE & edit drops selection": -0.06
"says SHARE & edit drops view": -0.06
"says SHARE & edit goes on": 0.09
"says SHARE & edit keeps condition": -0.08
"says SHARE & edit keeps group": -0.05
"says SHARE & edit keeps list": 0.14
"says SHARE & edit keeps period": -0.23
"says SHARE & edit keeps view": 0.15
"says SHARE & edit lessens condition": 0.05
"says SHARE & edit lessens group": -0.07
"says SHARE & edit lessens measure": 0.05
"says SHARE & edit replaces condition": 0.05
"says SHARE & edit replaces measure": -0.08
"says SHARE & edit replaces period": 0.08
"says SHARE & edit replaces view": -0.06
"says SHARE & edit sets condition": -0.11
"says SHARE & edit sets group": -0.07
"says SHARE & edit sets list": -0.05
"says SHARE & edit sets view": -0.11
"says SHARE & plan 1 tables": 0.03
"says SHARE & plan by a column": 0.06
"says SHARE & plan by a time": -0.10
"says SHARE & plan by events": -0.08
"says SHARE & plan by things": -0.09
"says SHARE & plan figure": 0.25
"says SHARE & plan several measures": -0.14
"says SHARE & plan shows Count": 0.09
"says SHARE & plan shows Narrowed": -0.10
"says SHARE & plan shows Part": 0.12
"says SHARE & plan shows Shifted": -0.05
"says SHARE & plan shows a change": -0.05
"says SHARE & plan shows sum": -0.19
"says SHARE & plan table": -0.20
"says SHARE & plan threshold": -0.05
"says SHARE & plan where Among": 0.10
"says SHARE & plan where Blank": -0.05
"says SHARE & plan where Compare": -0.09
"says SHARE & plan where During": -0.22
"says SHARE & plan where Meets": -0.07
"says SHOW & edit adds measure": 0.05
"says SHOW & edit drops condition": -0.08
"says SHOW & edit drops measure": -0.07
"says SHOW & edit goes on": -0.06
"says SHOW & edit keeps condition": 0.11
"says SHOW & edit keeps group": 0.07
"says SHOW & edit keeps period": -0.08
"says SHOW & edit keeps selection": -0.06
"says SHOW & edit lessens group": -0.04
"says SHOW & edit opens": 0.07
"says SHOW & edit replaces group": -0.06
"says SHOW & edit replaces list": -0.04
"says SHOW & edit replaces measure": 0.07
"says SHOW & edit replaces view": 0.08
"says SHOW & edit sets condition": 0.04
"says SHOW & edit sets group": 0.11
"says SHOW & edit sets list": -0.05
"says SHOW & edit sets measure": -0.10
"says SHOW & edit sets selection": -0.07
"says SHOW & edit sets view": 0.09
"says SHOW & plan 1 tables": 0.07
"says SHOW & plan 2 tables": -0.09
"says SHOW & plan by a column": -0.09
"says SHOW & plan by a time": -0.05
"says SHOW & plan by events": 0.05
"says SHOW & plan by things": 0.18
"says SHOW & plan figure": -0.28
"says SHOW & plan limit": -0.08
"says SHOW & plan limit 1": -0.07
"says SHOW & plan list": 0.12
"says SHOW & plan several groups": -0.07
"says SHOW & plan several measures": 0.17
"says SHOW & plan shows Count": -0.11
"says SHOW & plan shows Metric": 0.06
"says SHOW & plan shows Percent": 0.09
"says SHOW & plan shows Shifted": -0.05
"says SHOW & plan shows Summary": -0.06
"says SHOW & plan shows Window": 0.07
"says SHOW & plan shows a change": -0.06
"says SHOW & plan shows sum": -0.04
"says SHOW & plan table": 0.17
"says SHOW & plan where During": -0.11
"says SHOW & plan where InResult": -0.17
"says SHOW & plan where Meets": -0.05
"says SIGN": -0.17
"says SIGN & edit replaces measure": -0.07
"says SIGN & plan 2 tables": -0.04
"says SIGN & plan by a column": 0.07
"says SIGN & plan by events": 0.05
"says SIGN & plan figure": -0.06
"says SIGN & plan several measures": 0.12
"says SIGN & plan shows Arithmetic": -0.05
"says SIGN & plan shows avg": 0.13
"says SIGN & plan shows sum": 0.06
"says SOME ": -0.16
"says SOME  & edit replaces measure": 0.05
"says SOME  & plan by events": 0.05
"says SOME  & plan where During": 0.05
"says SOME duration": -0.20
"says SOME duration & edit goes on": -0.04
"says SOME duration & plan 1 tables": -0.05
"says SOME duration & plan several measures": -0.08
"says SOME money": -0.14
"says SOME money & edit drops selection": 0.04
"says SOME money & edit keeps period": 0.08
"says SOME money & edit keeps view": -0.04
"says SOME money & edit replaces group": -0.08
"says SOME money & plan 1 tables": 0.11
"says SOME money & plan 2 tables": -0.11
"says SOME money & plan by a column": 0.05
"says SOME money & plan by events": -0.07
"says SOME money & plan by things": -0.09
"says SOME money & plan limit": -0.07
"says SOME money & plan several measures": -0.06
"says SOME money & plan shows Count": -0.05
"says SOME money & plan shows Metric": 0.06
"says SOME money & plan shows Percent": -0.05
"says SOME money & plan table": -0.07
"says SOME money & plan where During": 0.09
"says SOME price": 0.41
"says SOME price & edit goes on": 0.07
"says SOME price & plan 1 tables": 0.08
"says SOME price & plan by a column": -0.05
"says SOME price & plan figure": 0.07
"says SOME price & plan several measures": -0.10
"says SOME price & plan shows avg": 0.08
"says SOME price & plan shows sum": -0.08
"says SORT & edit adds measure": -0.07
"says SORT & edit replaces group": -0.05
"says SORT & edit replaces measure": 0.13
"says SORT & plan by things": 0.05
"says SORT & plan limit 1": -0.06
"says SORT & plan several measures": -0.08
"says SORT & plan shows Metric": 0.08
"says SORT & plan shows sum": -0.09
"says SORT & plan sorted": 0.09
"says SORT & plan where Among": -0.04
"says SPLIT & edit drops measure": -0.13
"says SPLIT & edit goes on": 0.06
"says SPLIT & edit keeps group": -0.05
"says SPLIT & edit keeps measure": 0.16
"says SPLIT & edit opens": -0.06
"says SPLIT & edit replaces group": 0.08
"says SPLIT & edit replaces measure": -0.05
"says SPLIT & edit sets group": 0.05
"says SPLIT & plan by a column": 0.08
"says SPLIT & plan figure": -0.05
"says SPLIT & plan list": -0.10
"says SPLIT & plan several measures": -0.06
"says SPLIT & plan shows sum": 0.07
"says SPLIT & plan table": 0.15
"says SPLIT & plan where During": -0.04
"says SPLIT & plan where Meets": 0.06
"says STEP": -0.18
"says STEP & edit goes on": -0.06
"says STEP & edit keeps group": -0.06
"says STEP & edit keeps measure": -0.06
"says STEP & edit keeps period": -0.09
"says STEP & edit sets view": -0.04
"says STEP & plan 1 tables": -0.07
"says STEP & plan by a time": -0.05
"says STEP & plan shows sum": -0.06
"says STEP & plan table": -0.05
"says STEP & plan where During": -0.09
"says STOP": 0.55
"says STOP & edit adds condition": -0.30
"says STOP & edit adds list": -0.05
"says STOP & edit adds measure": -0.27
"says STOP & edit adds view": -0.07
"says STOP & edit afresh": 0.25
"says STOP & edit drops condition": 0.09
"says STOP & edit drops group": 0.11
"says STOP & edit drops list": 0.13
"says STOP & edit drops period": -0.06
"says STOP & edit drops selection": -0.14
"says STOP & edit drops view": 0.21
"says STOP & edit goes on": -0.26
"says STOP & edit keeps condition": -0.15
"says STOP & edit keeps group": -0.06
"says STOP & edit keeps list": -0.15
"says STOP & edit keeps measure": 0.11
"says STOP & edit keeps period": 0.15
"says STOP & edit keeps view": -0.04
"says STOP & edit lessens condition": -0.05
"says STOP & edit lessens measure": -0.10
"says STOP & edit opens": 0.14
"says STOP & edit replaces condition": 0.08
"says STOP & edit replaces group": 0.04
"says STOP & edit replaces list": 0.10
"says STOP & edit replaces measure": 0.18
"says STOP & edit replaces period": 0.08
"says STOP & edit sets group": -0.04
"says STOP & edit sets list": 0.08
"says STOP & edit sets period": -0.10
"says STOP & edit sets selection": 0.09
"says STOP & edit sets view": -0.05
"says STOP & plan 1 tables": 0.14
"says STOP & plan by a column": 0.07
"says STOP & plan by events": -0.12
"says STOP & plan by things": -0.16
"says STOP & plan figure": 0.03
"says STOP & plan limit 1": 0.05
"says STOP & plan limit within": 0.04
"says STOP & plan list": 0.13
"says STOP & plan several groups": -0.10
"says STOP & plan several measures": -0.09
"says STOP & plan shows Count": 0.04
"says STOP & plan shows Metric": -0.07
"says STOP & plan shows Part": -0.04
"says STOP & plan shows Percent": -0.06
"says STOP & plan shows Window": -0.07
"says STOP & plan shows avg": 0.07
"says STOP & plan shows max": -0.07
"says STOP & plan shows min": 0.06
"says STOP & plan shows sum": -0.17
"says STOP & plan sorted": -0.07
"says STOP & plan threshold": 0.09
"says STOP & plan where Among": -0.17
"says STOP & plan where Blank": 0.05
"says STOP & plan where Compare": -0.14
"says STOP & plan where During": 0.09
"says STOP & plan where InPlan": 0.04
"says STOP & plan where InResult": -0.21
"says STOP & plan where not Among": -0.05
"says STOP & plan where not Blank": -0.18
"says STOP & plan where not During": -0.05
"says STOP & plan where not Exists": 0.07
"says SWAP": 0.10
"says TEXT": -0.26
"says TEXT & edit opens": -0.05
"says TEXT & plan 1 tables": 0.06
"says THAN & edit adds condition": -0.07
"says THAN & edit drops condition": -0.05
"says THAN & edit drops group": 0.07
"says THAN & edit drops list": 0.04
"says THAN & edit drops measure": 0.04
"says THAN & edit drops selection": 0.05
"says THAN & edit goes on": -0.07
"says THAN & edit keeps group": 0.07
"says THAN & edit keeps list": -0.05
"says THAN & edit keeps period": 0.04
"says THAN & edit opens": 0.04
"says THAN & edit replaces condition": 0.05
"says THAN & edit replaces measure": -0.07
"says THAN & edit replaces period": 0.05
"says THAN & edit replaces selection": -0.04
"says THAN & edit replaces view": 0.10
"says THAN & edit sets group": -0.05
"says THAN & plan 1 tables": 0.09
"says THAN & plan 2 tables": -0.05
"says THAN & plan 3 tables": -0.04
"says THAN & plan by a column": 0.05
"says THAN & plan by things": 0.07
"says THAN & plan figure": -0.11
"says THAN & plan several measures": -0.06
"says THAN & plan shows Arithmetic": 0.09
"says THAN & plan shows Metric": -0.07
"says THAN & plan shows Percent": 0.12
"says THAN & plan shows Shifted": 0.11
"says THAN & plan shows a change": 0.11
"says THAN & plan shows sum": 0.04
"says THAN & plan table": 0.07
"says THAN & plan where During": 0.06
"says THAN & plan where InResult": -0.06
"says THAT": -0.26
"says THAT & edit adds group": 0.11
"says THAT & edit adds list": 0.04
"says THAT & edit drops condition": 0.14
"says THAT & edit drops list": -0.11
"says THAT & edit drops selection": 0.05
"says THAT & edit keeps condition": -0.10
"says THAT & edit keeps group": -0.07
"says THAT & edit keeps list": 0.05
"says THAT & edit keeps period": -0.05
"says THAT & edit keeps selection": -0.06
"says THAT & edit lessens group": -0.09
"says THAT & edit lessens measure": -0.06
"says THAT & edit opens": -0.07
"says THAT & edit replaces group": 0.06
"says THAT & edit replaces list": 0.04
"says THAT & edit replaces measure": 0.10
"says THAT & edit replaces period": -0.05
"says THAT & edit replaces view": -0.05
"says THAT & edit sets list": -0.08
"says THAT & edit sets measure": -0.11
"says THAT & edit sets selection": -0.06
"says THAT & plan 3 tables": -0.08
"says THAT & plan by a column": 0.15
"says THAT & plan by a time": 0.05
"says THAT & plan by events": 0.06
"says THAT & plan figure": -0.12
"says THAT & plan limit 1": -0.08
"says THAT & plan list": 0.15
"says THAT & plan several groups": 0.16
"says THAT & plan shows Arithmetic": -0.07
"says THAT & plan shows Count": -0.29
"says THAT & plan shows Metric": 0.06
"says THAT & plan shows Part": 0.09
"says THAT & plan shows Percent": -0.09
"says THAT & plan shows avg": -0.09
"says THAT & plan shows sum": 0.12
"says THAT & plan table": -0.10
"says THAT & plan where Among": -0.12
"says THAT & plan where During": -0.13
"says THAT & plan where Exists": 0.07
"says THAT & plan where InResult": 0.07
"says THAT & plan where Meets": -0.10
"says THEIR & edit drops group": 0.06
"says THEIR & edit drops selection": -0.07
"says THEIR & edit goes on": 0.06
"says THEIR & edit keeps group": -0.06
"says THEIR & edit keeps list": 0.07
"says THEIR & edit keeps measure": -0.15
"says THEIR & edit replaces measure": 0.12
"says THEIR & plan by a column": 0.09
"says THEIR & plan by events": 0.08
"says THEIR & plan by things": 0.07
"says THEIR & plan figure": -0.09
"says THEIR & plan several groups": 0.14
"says THEIR & plan shows Count": -0.08
"says THEIR & plan shows Metric": -0.05
"says THEIR & plan table": 0.04
"says THEIR & plan where InPlan": 0.05
"says THERE": 0.11
"says THERE & plan 2 tables": 0.06
"says THESE": -0.09
"says THESE & edit adds condition": -0.13
"says THESE & edit adds measure": -0.05
"says THESE & edit drops condition": -0.13
"says THESE & edit drops list": 0.05
"says THESE & edit drops selection": 0.05
"says THESE & edit keeps condition": 0.17
"says THESE & edit keeps group": 0.12
"says THESE & edit keeps period": 0.08
"says THESE & edit keeps selection": -0.10
"says THESE & edit keeps view": 0.06
"says THESE & edit lessens group": -0.06
"says THESE & edit lessens measure": -0.05
"says THESE & edit replaces group": 0.04
"says THESE & edit replaces list": -0.06
"says THESE & edit replaces measure": 0.09
"says THESE & edit sets group": -0.09
"says THESE & edit sets list": 0.21
"says THESE & edit sets selection": 0.06
"says THESE & edit sets view": 0.04
"says THESE & plan 1 tables": -0.09
"says THESE & plan by a column": -0.05
"says THESE & plan by things": -0.05
"says THESE & plan several measures": -0.11
"says THESE & plan shows Metric": 0.16
"says THESE & plan shows Percent": 0.08
"says THESE & plan shows avg": -0.17
"says THESE & plan sorted": -0.06
"says THESE & plan table": -0.05
"says THESE & plan where During": 0.11
"says THESE & plan where InResult": 0.15
"says THESE & plan where Meets": -0.06
"says THESE & plan where not Blank": -0.07
"says THEY": -0.09
"says THEY & edit adds condition": 0.15
"says THEY & edit drops condition": 0.04
"says THEY & edit drops selection": 0.08
"says THEY & edit drops view": 0.05
"says THEY & edit goes on": 0.09
"says THEY & edit keeps measure": -0.11
"says THEY & edit keeps period": -0.06
"says THEY & edit opens": -0.07
"says THEY & edit replaces condition": -0.05
"says THEY & edit replaces group": 0.15
"says THEY & edit replaces list": 0.06
"says THEY & edit replaces measure": 0.10
"says THEY & edit sets condition": 0.11
"says THEY & edit sets group": -0.07
"says THEY & edit sets selection": -0.04
"says THEY & plan 1 tables": -0.15
"says THEY & plan 3 tables": 0.12
"says THEY & plan by events": -0.05
"says THEY & plan by things": 0.21
"says THEY & plan figure": 0.05
"says THEY & plan list": -0.04
"says THEY & plan several groups": 0.12
"says THEY & plan several measures": -0.07
"says THEY & plan shows Metric": -0.11
"says THEY & plan shows Part": 0.06
"says THEY & plan shows Percent": -0.07
"says THEY & plan shows avg": -0.09
"says THEY & plan shows max": 0.09
"says THEY & plan shows min": 0.07
"says THEY & plan shows sum": 0.04
"says THEY & plan threshold": -0.08
"says THEY & plan where Among": -0.13
"says THEY & plan where Compare": 0.04
"says THEY & plan where During": -0.07
"says THEY & plan where Exists": 0.10
"says THEY & plan where InResult": 0.05
"says THEY & plan where not Exists": 0.16
"says THINGS & edit goes on": -0.08
"says THINGS & edit keeps condition": -0.04
"says THINGS & edit keeps measure": -0.06
"says THINGS & edit opens": 0.05
"says THINGS & edit sets selection": 0.08
"says THINGS & plan 2 tables": 0.10
"says THINGS & plan 3 tables": -0.04
"says THINGS & plan by a time": -0.08
"says THINGS & plan by things": 0.17
"says THINGS & plan several measures": -0.09
"says THINGS & plan shows Count": 0.11
"says THINGS & plan shows Metric": -0.04
"says THINGS & plan shows Percent": -0.05
"says THINGS & plan table": 0.05
"says THINGS a column": -0.03
"says THINGS a column & edit adds group": -0.10
"says THINGS a column & edit drops group": -0.11
"says THINGS a column & edit drops measure": 0.09
"says THINGS a column & edit drops selection": -0.19
"says THINGS a column & edit drops view": -0.06
"says THINGS a column & edit goes on": 0.05
"says THINGS a column & edit keeps condition": 0.13
"says THINGS a column & edit keeps group": -0.07
"says THINGS a column & edit keeps list": 0.06
"says THINGS a column & edit keeps measure": 0.09
"says THINGS a column & edit keeps period": -0.04
"says THINGS a column & edit lessens group": 0.11
"says THINGS a column & edit opens": -0.12
"says THINGS a column & edit replaces measure": -0.09
"says THINGS a column & edit replaces period": 0.04
"says THINGS a column & edit sets group": 0.12
"says THINGS a column & edit sets list": -0.12
"says THINGS a column & edit sets selection": 0.06
"says THINGS a column & plan 1 tables": 0.05
"says THINGS a column & plan 3 tables": -0.11
"says THINGS a column & plan by a column": -0.11
"says THINGS a column & plan by a time": 0.15
"says THINGS a column & plan by events": 0.28
"says THINGS a column & plan by things": -0.14
"says THINGS a column & plan limit": 0.07
"says THINGS a column & plan limit 1": 0.06
"says THINGS a column & plan list": 0.06
"says THINGS a column & plan several groups": 0.21
"says THINGS a column & plan shows Arithmetic": 0.05
"says THINGS a column & plan shows Count": -0.15
"says THINGS a column & plan shows Part": -0.05
"says THINGS a column & plan shows Percent": 0.09
"says THINGS a column & plan shows avg": 0.14
"says THINGS a column & plan shows count": -0.09
"says THINGS a column & plan sorted": 0.07
"says THINGS a column & plan table": -0.11
"says THINGS a column & plan threshold": 0.05
"says THINGS a column & plan where Among": -0.04
"says THINGS a column & plan where Blank": -0.06
"says THINGS a column & plan where During": -0.06
"says THINGS a column & plan where InResult": -0.12
"says THINGS a column & plan where Meets": 0.09
"says THINGS a column & plan where not Blank": 0.21
"says THINGS a time": 0.13
"says THINGS a time & edit drops selection": 0.07
"says THINGS a time & edit keeps condition": -0.10
"says THINGS a time & edit keeps group": 0.14
"says THINGS a time & edit keeps list": 0.05
"says THINGS a time & edit keeps measure": 0.07
"says THINGS a time & edit keeps period": 0.07
"says THINGS a time & edit replaces measure": -0.07
"says THINGS a time & edit sets group": -0.12
"says THINGS a time & edit sets list": 0.08
"says THINGS a time & edit sets selection": 0.08
"says THINGS a time & edit sets view": 0.08
"says THINGS a time & plan 2 tables": -0.05
"says THINGS a time & plan 3 tables": 0.06
"says THINGS a time & plan by a column": 0.15
"says THINGS a time & plan by a time": -0.21
"says THINGS a time & plan by things": 0.14
"says THINGS a time & plan figure": 0.07
"says THINGS a time & plan limit 1": 0.15
"says THINGS a time & plan list": 0.06
"says THINGS a time & plan several groups": 0.12
"says THINGS a time & plan shows Count": -0.12
"says THINGS a time & plan shows Metric": 0.08
"says THINGS a time & plan shows min": 0.05
"says THINGS a time & plan shows sum": 0.05
"says THINGS a time & plan table": -0.10
"says THINGS a time & plan where Compare": 0.05
"says THINGS a time & plan where During": 0.08
"says THINGS a time & plan where InResult": 0.10
"says THINGS all a column": -0.44
"says THINGS all a column & edit drops condition": 0.07
"says THINGS all a column & edit keeps group": 0.11
"says THINGS all a column & edit opens": -0.10
"says THINGS all a column & edit replaces measure": 0.04
"says THINGS all a column & edit sets group": 0.04
"says THINGS all a column & plan 1 tables": -0.10
"says THINGS all a column & plan figure": -0.18
"says THINGS all a column & plan several groups": -0.05
"says THINGS all a column & plan table": 0.09
"says THINGS all a time": 0.15
"says THINGS all a time & edit drops period": 0.05
"says THINGS all events": -0.12
"says THINGS all events & edit adds group": -0.05
"says THINGS all events & edit drops condition": 0.09
"says THINGS all events & edit opens": -0.04
"says THINGS all events & edit replaces group": 0.06
"says THINGS all events & edit sets view": 0.06
"says THINGS all events & plan 1 tables": -0.05
"says THINGS all events & plan by a column": -0.07
"says THINGS all events & plan by things": -0.06
"says THINGS all events & plan several measures": -0.06
"says THINGS all events & plan shows Part": 0.08
"says THINGS all events & plan table": -0.09
"says THINGS all events & plan where Among": -0.06
"says THINGS all things": 0.06
"says THINGS all things & edit goes on": -0.10
"says THINGS all things & edit keeps group": -0.06
"says THINGS all things & edit keeps measure": 0.05
"says THINGS all things & edit opens": 0.08
"says THINGS all things & plan 2 tables": 0.07
"says THINGS all things & plan 3 tables": -0.05
"says THINGS all things & plan by a column": -0.05
"says THINGS all things & plan figure": 0.06
"says THINGS all things & plan several measures": 0.05
"says THINGS all things & plan shows avg": 0.07
"says THINGS all things & plan table": -0.09
"says THINGS all things & plan where Among": -0.10
"says THINGS all things & plan where During": -0.09
"says THINGS all things & plan where InPlan": 0.05
"says THINGS all things & plan where not Exists": 0.09
"says THINGS events & edit adds measure": -0.07
"says THINGS events & edit afresh": 0.06
"says THINGS events & edit drops condition": 0.06
"says THINGS events & edit drops list": 0.07
"says THINGS events & edit drops measure": 0.09
"says THINGS events & edit goes on": -0.11
"says THINGS events & edit keeps condition": -0.05
"says THINGS events & edit keeps group": 0.04
"says THINGS events & edit keeps list": -0.16
"says THINGS events & edit keeps measure": -0.19
"says THINGS events & edit keeps period": 0.08
"says THINGS events & edit lessens measure": -0.05
"says THINGS events & edit replaces condition": 0.05
"says THINGS events & edit replaces measure": 0.16
"says THINGS events & edit replaces period": -0.07
"says THINGS events & edit sets condition": -0.08
"says THINGS events & edit sets group": 0.12
"says THINGS events & edit sets list": 0.07
"says THINGS events & edit sets period": 0.06
"says THINGS events & plan 1 tables": 0.20
"says THINGS events & plan 2 tables": -0.16
"says THINGS events & plan by a column": 0.15
"says THINGS events & plan by a time": -0.09
"says THINGS events & plan by things": -0.13
"says THINGS events & plan list": 0.09
"says THINGS events & plan several groups": -0.06
"says THINGS events & plan shows Count": -0.08
"says THINGS events & plan shows Metric": -0.12
"says THINGS events & plan shows Part": 0.22
"says THINGS events & plan shows Percent": -0.16
"says THINGS events & plan shows Shifted": -0.05
"says THINGS events & plan shows Summary": -0.09
"says THINGS events & plan shows a change": -0.07
"says THINGS events & plan shows avg": -0.08
"says THINGS events & plan shows max": 0.07
"says THINGS events & plan shows min": 0.07
"says THINGS events & plan shows sum": 0.13
"says THINGS events & plan sorted": -0.05
"says THINGS events & plan table": -0.07
"says THINGS events & plan where Among": 0.05
"says THINGS events & plan where Blank": 0.09
"says THINGS events & plan where During": 0.12
"says THINGS events & plan where Exists": 0.06
"says THINGS events & plan where InPlan": -0.04
"says THINGS events & plan where InResult": -0.07
"says THINGS events & plan where Meets": -0.07
"says THINGS original a pronoun": -0.16
"says THINGS original a pronoun & edit goes back": 0.06
"says THINGS original a pronoun & edit goes on": -0.10
"says THINGS original a pronoun & edit keeps measure": -0.05
"says THINGS original a pronoun & edit keeps period": -0.07
"says THINGS original a pronoun & edit sets condition": -0.06
"says THINGS original a pronoun & plan 1 tables": -0.06
"says THINGS original a pronoun & plan 2 tables": 0.05
"says THINGS original a pronoun & plan several groups": 0.06
"says THINGS original a pronoun & plan several measures": -0.04
"says THINGS original a pronoun & plan shows Percent": -0.05
"says THINGS original a pronoun & plan where Among": -0.06
"says THINGS original a pronoun & plan where During": -0.06
"says THINGS rest a column": -0.18
"says THINGS rest a column & plan 1 tables": -0.07
"says THINGS rest a pronoun & edit drops group": 0.08
"says THINGS rest a pronoun & edit keeps group": -0.04
"says THINGS rest a pronoun & edit keeps measure": 0.07
"says THINGS rest a pronoun & edit sets condition": 0.05
"says THINGS rest a pronoun & plan by things": -0.07
"says THINGS rest a pronoun & plan figure": 0.06
"says THINGS rest a pronoun & plan where not InResult": 0.08
"says THINGS that a column": 0.15
"says THINGS that a column & edit adds group": 0.06
"says THINGS that a column & edit drops condition": 0.04
"says THINGS that a column & edit drops selection": -0.04
"says THINGS that a column & edit keeps measure": -0.09
"says THINGS that a column & edit keeps period": -0.08
"says THINGS that a column & edit replaces measure": 0.10
"says THINGS that a column & plan 1 tables": 0.14
"says THINGS that a column & plan 2 tables": -0.09
"says THINGS that a column & plan figure": 0.05
"says THINGS that a column & plan several groups": 0.09
"says THINGS that a column & plan shows Percent": -0.06
"says THINGS that a column & plan table": -0.05
"says THINGS that a column & plan where During": -0.09
"says THINGS that a column & plan where InResult": 0.06
"says THINGS that a pronoun": -0.22
"says THINGS that a pronoun & edit adds group": -0.05
"says THINGS that a pronoun & edit drops list": -0.08
"says THINGS that a pronoun & edit drops selection": 0.07
"says THINGS that a pronoun & edit goes on": -0.10
"says THINGS that a pronoun & edit keeps group": -0.05
"says THINGS that a pronoun & edit keeps measure": 0.06
"says THINGS that a pronoun & edit keeps period": -0.05
"says THINGS that a pronoun & edit keeps selection": -0.08
"says THINGS that a pronoun & edit keeps view": 0.04
"says THINGS that a pronoun & edit replaces group": 0.05
"says THINGS that a pronoun & edit replaces view": -0.04
"says THINGS that a pronoun & edit sets condition": -0.05
"says THINGS that a pronoun & edit sets list": 0.08
"says THINGS that a pronoun & edit sets measure": -0.08
"says THINGS that a pronoun & edit sets view": -0.04
"says THINGS that a pronoun & plan 1 tables": -0.22
"says THINGS that a pronoun & plan 2 tables": 0.21
"says THINGS that a pronoun & plan by a column": -0.06
"says THINGS that a pronoun & plan by a time": -0.07
"says THINGS that a pronoun & plan by events": -0.09
"says THINGS that a pronoun & plan list": 0.09
"says THINGS that a pronoun & plan several groups": -0.14
"says THINGS that a pronoun & plan several measures": 0.05
"says THINGS that a pronoun & plan shows Arithmetic": -0.06
"says THINGS that a pronoun & plan shows max": -0.05
"says THINGS that a pronoun & plan table": -0.12
"says THINGS that a pronoun & plan threshold": -0.06
"says THINGS that a pronoun & plan where InResult": 0.05
"says THINGS that a pronoun & plan where Meets": -0.07
"says THINGS that a time": -0.27
"says THINGS that a time & edit adds group": 0.06
"says THINGS that a time & edit drops condition": 0.06
"says THINGS that a time & edit drops list": -0.05
"says THINGS that a time & edit keeps condition": -0.08
"says THINGS that a time & edit keeps group": -0.06
"says THINGS that a time & edit keeps measure": 0.05
"says THINGS that a time & edit keeps period": 0.05
"says THINGS that a time & edit opens": -0.05
"says THINGS that a time & edit replaces measure": -0.05
"says THINGS that a time & edit sets list": 0.04
"says THINGS that a time & plan 1 tables": -0.12
"says THINGS that a time & plan 2 tables": 0.09
"says THINGS that a time & plan figure": -0.04
"says THINGS that a time & plan several groups": 0.05
"says THINGS that a time & plan several measures": -0.08
"says THINGS that a time & plan shows Count": -0.07
"says THINGS that a time & plan where Among": -0.12
"says THINGS that a time & plan where During": 0.04
"says THINGS that a time & plan where InResult": 0.04
"says THINGS that events": 0.22
"says THINGS that events & edit goes on": 0.06
"says THINGS that things & edit drops selection": 0.07
"says THINGS that things & edit sets list": -0.07
"says THINGS that things & edit sets selection": -0.05
"says THINGS that things & plan by a column": 0.05
"says THINGS that things & plan by things": -0.12
"says THINGS that things & plan shows Count": -0.05
"says THINGS that things & plan shows Metric": 0.09
"says THINGS their a pronoun & edit drops group": 0.06
"says THINGS their a pronoun & edit drops selection": -0.05
"says THINGS their a pronoun & edit goes on": 0.07
"says THINGS their a pronoun & edit keeps list": 0.07
"says THINGS their a pronoun & edit keeps measure": -0.14
"says THINGS their a pronoun & edit replaces group": 0.05
"says THINGS their a pronoun & edit replaces measure": 0.12
"says THINGS their a pronoun & edit sets measure": 0.05
"says THINGS their a pronoun & plan by a column": 0.07
"says THINGS their a pronoun & plan by events": 0.08
"says THINGS their a pronoun & plan by things": 0.09
"says THINGS their a pronoun & plan figure": -0.09
"says THINGS their a pronoun & plan several groups": 0.12
"says THINGS their a pronoun & plan shows Count": -0.06
"says THINGS their a pronoun & plan shows Metric": -0.06
"says THINGS their a pronoun & plan table": 0.08
"says THINGS their a pronoun & plan where Meets": 0.04
"says THINGS these a column": 0.05
"says THINGS these a column & edit keeps measure": -0.05
"says THINGS these a column & edit replaces measure": 0.09
"says THINGS these a column & plan table": 0.05
"says THINGS these a pronoun & edit adds condition": 0.09
"says THINGS these a pronoun & edit adds measure": -0.07
"says THINGS these a pronoun & edit drops condition": -0.15
"says THINGS these a pronoun & edit drops group": 0.10
"says THINGS these a pronoun & edit goes on": 0.13
"says THINGS these a pronoun & edit keeps condition": 0.29
"says THINGS these a pronoun & edit keeps measure": 0.14
"says THINGS these a pronoun & edit keeps period": -0.07
"says THINGS these a pronoun & edit lessens group": -0.12
"says THINGS these a pronoun & edit lessens measure": -0.06
"says THINGS these a pronoun & edit opens": -0.09
"says THINGS these a pronoun & edit replaces condition": -0.09
"says THINGS these a pronoun & edit replaces measure": 0.08
"says THINGS these a pronoun & edit replaces period": 0.14
"says THINGS these a pronoun & edit sets condition": 0.09
"says THINGS these a pronoun & edit sets list": -0.12
"says THINGS these a pronoun & edit sets view": 0.07
"says THINGS these a pronoun & plan 3 tables": 0.08
"says THINGS these a pronoun & plan by a column": 0.05
"says THINGS these a pronoun & plan by events": -0.07
"says THINGS these a pronoun & plan by things": 0.09
"says THINGS these a pronoun & plan figure": 0.18
"says THINGS these a pronoun & plan list": -0.04
"says THINGS these a pronoun & plan several groups": 0.27
"says THINGS these a pronoun & plan several measures": -0.06
"says THINGS these a pronoun & plan shows Metric": -0.09
"says THINGS these a pronoun & plan shows Part": 0.05
"says THINGS these a pronoun & plan shows max": 0.09
"says THINGS these a pronoun & plan shows sum": 0.05
"says THINGS these a pronoun & plan sorted": -0.08
"says THINGS these a pronoun & plan table": -0.13
"says THINGS these a pronoun & plan threshold": 0.08
"says THINGS these a pronoun & plan where Blank": 0.09
"says THINGS these a pronoun & plan where Compare": 0.06
"says THINGS these a pronoun & plan where Exists": 0.10
"says THINGS these a pronoun & plan where InPlan": -0.05
"says THINGS these a pronoun & plan where InResult": -0.06
"says THINGS these a pronoun & plan where Meets": 0.08
"says THINGS these a pronoun & plan where not Blank": 0.04
"says THINGS these a time": -0.38
"says THINGS these a time & edit goes on": -0.10
"says THINGS these a time & edit keeps period": -0.07
"says THINGS these a time & plan figure": -0.08
"says THINGS these a time & plan shows sum": -0.05
"says THINGS these a time & plan where During": -0.12
"says THINGS these events": -0.22
"says THINGS these events & edit adds group": 0.08
"says THINGS these events & edit goes on": -0.06
"says THINGS these events & edit keeps group": -0.07
"says THINGS these events & edit keeps measure": -0.06
"says THINGS these events & edit replaces group": -0.05
"says THINGS these events & plan 1 tables": -0.04
"says THINGS these events & plan several groups": 0.07
"says THINGS these events & plan shows Count": -0.06
"says THINGS these things": -0.13
"says THINGS these things & edit adds group": -0.07
"says THINGS these things & edit drops group": -0.05
"says THINGS these things & edit keeps condition": -0.05
"says THINGS these things & edit replaces group": 0.09
"says THINGS these things & edit sets list": 0.07
"says THINGS these things & plan 1 tables": -0.05
"says THINGS these things & plan by things": -0.07
"says THINGS these things & plan several groups": -0.08
"says THINGS these things & plan shows avg": -0.04
"says THINGS things & edit adds condition": -0.05
"says THINGS things & edit adds group": 0.08
"says THINGS things & edit adds measure": -0.11
"says THINGS things & edit afresh": -0.05
"says THINGS things & edit drops selection": 0.04
"says THINGS things & edit drops view": 0.04
"says THINGS things & edit goes on": -0.08
"says THINGS things & edit keeps group": -0.16
"says THINGS things & edit keeps measure": 0.25
"says THINGS things & edit keeps selection": 0.05
"says THINGS things & edit keeps view": 0.11
"says THINGS things & edit lessens group": -0.04
"says THINGS things & edit lessens measure": -0.07
"says THINGS things & edit opens": 0.08
"says THINGS things & edit replaces group": 0.09
"says THINGS things & edit replaces list": -0.05
"says THINGS things & edit replaces view": -0.05
"says THINGS things & edit sets condition": 0.08
"says THINGS things & edit sets list": -0.10
"says THINGS things & edit sets measure": -0.10
"says THINGS things & edit sets selection": -0.05
"says THINGS things & plan 3 tables": -0.05
"says THINGS things & plan by events": -0.09
"says THINGS things & plan by things": 0.04
"says THINGS things & plan figure": 0.08
"says THINGS things & plan limit": -0.08
"says THINGS things & plan limit within": 0.04
"says THINGS things & plan list": -0.16
"says THINGS things & plan shows Count": 0.12
"says THINGS things & plan shows Narrowed": -0.06
"says THINGS things & plan shows Percent": 0.12
"says THINGS things & plan shows Summary": 0.09
"says THINGS things & plan shows max": -0.05
"says THINGS things & plan shows min": -0.05
"says THINGS things & plan shows sum": 0.14
"says THINGS things & plan table": 0.08
"says THINGS things & plan threshold": 0.07
"says THINGS things & plan where Among": -0.12
"says THINGS things & plan where Blank": -0.07
"says THINGS things & plan where Compare": 0.09
"says THINGS things & plan where During": -0.05
"says THINGS things & plan where Exists": -0.18
"says THINGS things & plan where InPlan": 0.07
"says THINGS things & plan where InResult": -0.13
"says THINGS things & plan where not Among": -0.05
"says THINGS things & plan where not Blank": -0.10
"says THINGS unnamed": 0.15
"says THINGS unnamed & edit adds condition": -0.04
"says THINGS unnamed & edit adds group": 0.06
"says THINGS unnamed & edit drops measure": -0.04
"says THINGS unnamed & edit goes on": -0.10
"says THINGS unnamed & edit keeps condition": -0.12
"says THINGS unnamed & edit keeps list": 0.06
"says THINGS unnamed & edit keeps measure": 0.06
"says THINGS unnamed & edit opens": 0.12
"says THINGS unnamed & edit replaces condition": -0.06
"says THINGS unnamed & edit sets group": -0.09
"says THINGS unnamed & edit sets list": 0.05
"says THINGS unnamed & edit sets measure": -0.06
"says THINGS unnamed & edit sets selection": 0.07
"says THINGS unnamed & plan by a time": 0.05
"says THINGS unnamed & plan limit": 0.11
"says THINGS unnamed & plan several groups": 0.06
"says THINGS unnamed & plan several measures": -0.08
"says THINGS unnamed & plan shows Metric": 0.04
"says THINGS unnamed & plan shows Percent": -0.06
"says THINGS unnamed & plan shows max": 0.05
"says THINGS unnamed & plan shows sum": -0.04
"says THINGS unnamed & plan where Among": -0.17
"says THINGS unnamed & plan where InPlan": 0.06
"says THINGS unnamed & plan where InResult": 0.07
"says THINGS unnamed & plan where Meets": 0.04
"says THINGS unnamed & plan where not Blank": -0.06
"says TIME": 0.11
"says TIME & edit adds measure": 0.05
"says TIME & edit keeps list": -0.06
"says TIME & edit opens": 0.06
"says TIME & edit sets measure": -0.05
"says TIME & plan 1 tables": 0.09
"says TIME & plan 2 tables": -0.06
"says TIME & plan by a time": -0.08
"says TIME & plan by events": 0.13
"says TIME & plan by things": 0.06
"says TIME & plan limit 1": 0.07
"says TIME & plan list": 0.07
"says TIME & plan several groups": 0.10
"says TIME & plan shows Count": -0.06
"says TIME & plan shows sum": 0.04
"says TIME & plan table": -0.09
"says TIME & plan where Among": 0.14
"says TIME & plan where Blank": 0.04
"says TIME & plan where Compare": -0.04
"says TIME & plan where InResult": -0.04
"says TIMES": -0.22
"says TIMES & edit keeps measure": -0.06
"says TIMES & plan 2 tables": -0.05
"says TIMES & plan shows Count": -0.10
"says TIMES & plan table": -0.04
"says TO": -0.05
"says TO & edit drops group": -0.08
"says TO & edit drops measure": -0.06
"says TO & edit goes on": 0.08
"says TO & edit keeps condition": 0.04
"says TO & edit keeps group": 0.08
"says TO & edit keeps measure": 0.07
"says TO & edit opens": -0.10
"says TO & edit replaces condition": 0.06
"says TO & edit sets condition": -0.13
"says TO & edit sets measure": 0.04
"says TO & edit sets selection": -0.05
"says TO & plan 3 tables": 0.05
"says TO & plan by a column": 0.07
"says TO & plan by a time": -0.14
"says TO & plan by events": -0.08
"says TO & plan by things": -0.03
"says TO & plan figure": 0.07
"says TO & plan limit 1": -0.11
"says TO & plan list": -0.09
"says TO & plan shows Count": 0.13
"says TO & plan shows avg": -0.05
"says TO & plan where Exists": -0.07
"says TOGETHER & edit adds group": -0.13
"says TOGETHER & edit adds list": -0.08
"says TOGETHER & edit adds measure": -0.07
"says TOGETHER & edit afresh": 0.13
"says TOGETHER & edit drops condition": 0.10
"says TOGETHER & edit drops group": 0.28
"says TOGETHER & edit drops list": 0.07
"says TOGETHER & edit drops measure": -0.05
"says TOGETHER & edit drops view": 0.06
"says TOGETHER & edit goes on": -0.14
"says TOGETHER & edit keeps condition": -0.20
"says TOGETHER & edit keeps group": -0.20
"says TOGETHER & edit keeps list": -0.06
"says TOGETHER & edit lessens group": -0.07
"says TOGETHER & edit replaces condition": 0.05
"says TOGETHER & edit replaces group": 0.11
"says TOGETHER & edit replaces list": -0.06
"says TOGETHER & edit replaces measure": 0.06
"says TOGETHER & edit sets condition": 0.08
"says TOGETHER & edit sets list": -0.08
"says TOGETHER & edit sets measure": -0.08
"says TOGETHER & plan 1 tables": -0.15
"says TOGETHER & plan 2 tables": 0.18
"says TOGETHER & plan 3 tables": -0.03
"says TOGETHER & plan by a column": -0.15
"says TOGETHER & plan by events": -0.12
"says TOGETHER & plan by things": -0.23
"says TOGETHER & plan figure": 0.36
"says TOGETHER & plan list": -0.08
"says TOGETHER & plan several groups": -0.19
"says TOGETHER & plan several measures": -0.10
"says TOGETHER & plan shows Arithmetic": -0.06
"says TOGETHER & plan shows Count": -0.24
"says TOGETHER & plan shows Percent": -0.04
"says TOGETHER & plan shows avg": -0.11
"says TOGETHER & plan shows count": -0.06
"says TOGETHER & plan shows sum": 0.41
"says TOGETHER & plan table": -0.29
"says TOGETHER & plan where Compare": -0.08
"says TOGETHER & plan where Exists": -0.08
"says TOGETHER & plan where InResult": -0.30
"says TOGETHER & plan where Meets": -0.08
"says TOGETHER & plan where not InResult": 0.09
"says TOP": 0.12
"says TOP & edit adds group": 0.09
"says TOP & edit keeps period": 0.04
"says TOP & edit opens": 0.05
"says TOP & edit replaces group": -0.12
"says TOP & edit sets selection": 0.06
"says TOP & plan by a column": 0.08
"says TOP & plan by events": -0.06
"says TOP & plan limit within": 0.05
"says TOP & plan shows sum": 0.07
"says TOP & plan table": -0.06
"says TOP & plan where During": 0.07
"says TOP & plan where InPlan": 0.09
"says TOTAL": -0.18
"says TOTAL & edit goes on": -0.06
"says TOTAL & edit keeps measure": -0.09
"says TOTAL & edit keeps period": -0.05
"says TOTAL & plan 2 tables": 0.05
"says TOTAL & plan by a column": -0.13
"says TOTAL & plan figure": 0.08
"says TOTAL & plan several groups": -0.06
"says TOTAL & plan shows Count": -0.04
"says TOTAL & plan shows sum": 0.05
"says TOTAL & plan table": -0.10
"says TOTAL & plan where Among": 0.04
"says TOTAL & plan where InResult": -0.09
"says TREND": 0.16
"says UNIT": 0.19
"says UNIT & edit adds measure": 0.08
"says UNIT & edit goes on": 0.07
"says UNIT & edit keeps measure": 0.11
"says UNIT & edit replaces measure": -0.05
"says UNIT & edit sets measure": -0.04
"says UNIT & edit sets selection": -0.04
"says UNIT & edit sets view": 0.04
"says UNIT & plan by a column": -0.08
"says UNIT & plan by a time": 0.04
"says UNIT & plan by events": -0.07
"says UNIT & plan figure": 0.11
"says UNIT & plan several measures": 0.08
"says UNIT & plan shows Count": 0.12
"says UNIT & plan where Among": 0.10
"says UNIT & plan where Compare": -0.04
"says UNIT & plan where During": -0.11
"says UNIT & plan where InPlan": 0.04
"says VALUE": 0.27
"says VALUE & edit adds group": 0.08
"says VALUE & edit drops condition": 0.04
"says VALUE & edit drops group": -0.14
"says VALUE & edit drops measure": 0.04
"says VALUE & edit drops period": -0.08
"says VALUE & edit drops selection": 0.04
"says VALUE & edit goes on": 0.09
"says VALUE & edit keeps condition": -0.12
"says VALUE & edit keeps list": -0.09
"says VALUE & edit keeps measure": 0.14
"says VALUE & edit keeps period": 0.09
"says VALUE & edit lessens measure": -0.06
"says VALUE & edit replaces condition": 0.06
"says VALUE & edit replaces group": -0.12
"says VALUE & edit replaces measure": -0.10
"says VALUE & edit replaces view": -0.05
"says VALUE & edit sets group": -0.14
"says VALUE & edit sets selection": -0.12
"says VALUE & edit sets view": -0.06
"says VALUE & plan 1 tables": 0.13
"says VALUE & plan 2 tables": -0.06
"says VALUE & plan by a column": -0.05
"says VALUE & plan by a time": 0.13
"says VALUE & plan by things": 0.04
"says VALUE & plan limit": 0.05
"says VALUE & plan limit 1": -0.16
"says VALUE & plan list": -0.09
"says VALUE & plan several groups": 0.08
"says VALUE & plan shows Count": -0.26
"says VALUE & plan shows Metric": 0.12
"says VALUE & plan shows Narrowed": -0.15
"says VALUE & plan shows Part": -0.05
"says VALUE & plan shows Percent": -0.10
"says VALUE & plan shows Shifted": -0.06
"says VALUE & plan shows Summary": 0.07
"says VALUE & plan shows a change": -0.06
"says VALUE & plan shows avg": 0.07
"says VALUE & plan shows count": -0.05
"says VALUE & plan shows max": 0.08
"says VALUE & plan shows median": 0.07
"says VALUE & plan shows sum": 0.09
"says VALUE & plan sorted": -0.10
"says VALUE & plan table": 0.11
"says VALUE & plan where Blank": -0.04
"says VALUE & plan where Compare": -0.19
"says VALUE & plan where Exists": 0.06
"says VALUE & plan where InPlan": -0.06
"says VALUE & plan where InResult": -0.15
"says VALUE & plan where Meets": 0.05
"says VALUE & plan where not Blank": -0.08
"says VERSUS & edit keeps condition": 0.06
"says VERSUS & edit replaces measure": 0.06
"says VERSUS & edit replaces period": 0.05
"says VERSUS & plan several measures": 0.04
"says VERSUS & plan shows Arithmetic": -0.08
"says VERSUS & plan shows Narrowed": 0.05
"says VERSUS & plan shows Percent": -0.05
"says VERSUS & plan shows Shifted": -0.06
"says VERSUS & plan shows a change": -0.06
"says VERSUS & plan shows sum": -0.07
"says VERSUS & plan where Among": -0.04
"says VERSUS & plan where During": -0.05
"says WEAK_VALUE & edit adds condition": 0.04
"says WEAK_VALUE & edit goes on": 0.06
"says WEAK_VALUE & edit keeps group": 0.06
"says WEAK_VALUE & edit keeps measure": 0.07
"says WEAK_VALUE & edit opens": -0.06
"says WEAK_VALUE & plan 2 tables": -0.05
"says WEAK_VALUE & plan by a column": 0.06
"says WEAK_VALUE & plan shows Count": -0.05
"says WEEKDAY": -0.20
"says WEEKDAY & edit opens": -0.07
"says WEEKDAY & plan shows sum": -0.06
"says WEEKDAY & plan table": -0.06
"says WEEKDAY & plan where Among": -0.06
"says WHAT": -0.15
"says WHAT & edit adds condition": -0.10
"says WHAT & edit adds group": -0.04
"says WHAT & edit adds measure": 0.05
"says WHAT & edit drops condition": -0.07
"says WHAT & edit drops group": 0.12
"says WHAT & edit drops measure": 0.05
"says WHAT & edit drops selection": -0.16
"says WHAT & edit drops view": 0.05
"says WHAT & edit goes back": -0.05
"says WHAT & edit goes on": 0.09
"says WHAT & edit keeps condition": 0.07
"says WHAT & edit keeps group": -0.12
"says WHAT & edit keeps list": -0.05
"says WHAT & edit keeps measure": -0.10
"says WHAT & edit keeps period": 0.05
"says WHAT & edit lessens group": -0.07
"says WHAT & edit opens": -0.05
"says WHAT & edit replaces condition": -0.06
"says WHAT & edit replaces group": 0.10
"says WHAT & edit replaces list": 0.14
"says WHAT & edit replaces measure": -0.10
"says WHAT & edit replaces selection": 0.06
"says WHAT & edit replaces view": -0.08
"says WHAT & edit sets group": -0.05
"says WHAT & edit sets measure": 0.11
"says WHAT & plan 1 tables": -0.07
"says WHAT & plan 3 tables": 0.09
"says WHAT & plan by a column": 0.13
"says WHAT & plan by a time": -0.10
"says WHAT & plan by events": -0.22
"says WHAT & plan by things": -0.15
"says WHAT & plan figure": 0.24
"says WHAT & plan limit within": 0.13
"says WHAT & plan several measures": -0.06
"says WHAT & plan shows Count": -0.15
"says WHAT & plan shows Metric": 0.23
"says WHAT & plan shows Narrowed": 0.05
"says WHAT & plan shows Part": -0.06
"says WHAT & plan shows avg": -0.04
"says WHAT & plan shows max": -0.05
"says WHAT & plan shows min": 0.05
"says WHAT & plan shows sum": -0.14
"says WHAT & plan sorted": 0.06
"says WHAT & plan table": -0.25
"says WHAT & plan where Compare": -0.06
"says WHAT & plan where Meets": -0.13
"says WHAT & plan where not Exists": -0.06
"says WHEN": -0.15
"says WHEN & edit drops measure": -0.06
"says WHEN & edit goes on": -0.04
"says WHEN & edit keeps group": 0.08
"says WHEN & edit replaces group": -0.12
"says WHEN & edit replaces measure": 0.07
"says WHEN & plan by a column": -0.09
"says WHEN & plan by a time": -0.06
"says WHEN & plan by events": -0.06
"says WHEN & plan figure": 0.06
"says WHEN & plan several groups": -0.12
"says WHEN & plan table": -0.06
"says WHEN & plan where InResult": 0.06
"says WHERE": 0.10
"says WHERE & edit drops measure": 0.06
"says WHERE & edit goes on": 0.05
"says WHERE & edit replaces group": 0.07
"says WHICH & edit adds condition": 0.08
"says WHICH & edit adds group": 0.14
"says WHICH & edit adds measure": 0.07
"says WHICH & edit adds selection": -0.10
"says WHICH & edit drops measure": 0.09
"says WHICH & edit drops period": 0.05
"says WHICH & edit drops selection": -0.08
"says WHICH & edit goes on": -0.11
"says WHICH & edit keeps condition": 0.05
"says WHICH & edit keeps group": -0.11
"says WHICH & edit keeps list": 0.04
"says WHICH & edit keeps measure": -0.20
"says WHICH & edit keeps selection": 0.08
"says WHICH & edit keeps view": -0.07
"says WHICH & edit lessens group": -0.12
"says WHICH & edit opens": 0.07
"says WHICH & edit replaces condition": 0.08
"says WHICH & edit replaces measure": -0.06
"says WHICH & edit replaces view": -0.06
"says WHICH & edit sets list": 0.08
"says WHICH & edit sets selection": 0.22
"says WHICH & plan 1 tables": -0.07
"says WHICH & plan 2 tables": 0.08
"says WHICH & plan by a column": 0.06
"says WHICH & plan by a time": -0.10
"says WHICH & plan by things": 0.20
"says WHICH & plan figure": -0.07
"says WHICH & plan limit": 0.04
"says WHICH & plan limit 1": 0.31
"says WHICH & plan limit within": -0.11
"says WHICH & plan list": 0.12
"says WHICH & plan several groups": 0.03
"says WHICH & plan several measures": -0.12
"says WHICH & plan shows Arithmetic": -0.04
"says WHICH & plan shows Count": 0.07
"says WHICH & plan shows Metric": -0.26
"says WHICH & plan shows Narrowed": -0.10
"says WHICH & plan shows Percent": -0.21
"says WHICH & plan shows Shifted": -0.12
"says WHICH & plan shows a change": -0.12
"says WHICH & plan shows sum": -0.09
"says WHICH & plan sorted": -0.06
"says WHICH & plan table": -0.05
"says WHICH & plan threshold": 0.05
"says WHICH & plan where Among": -0.05
"says WHICH & plan where Blank": 0.08
"says WHICH & plan where Compare": -0.08
"says WHICH & plan where Exists": 0.14
"says WHICH & plan where InResult": 0.07
"says WHICH & plan where Meets": 0.16
"says WHICH & plan where not Blank": -0.05
"says WHICH & plan where not Exists": 0.18
"says WHO": -0.06
"says WHO & edit drops condition": -0.05
"says WHO & edit drops measure": -0.08
"says WHO & edit drops period": -0.05
"says WHO & edit keeps group": 0.13
"says WHO & edit keeps list": 0.10
"says WHO & edit keeps measure": 0.11
"says WHO & edit lessens group": 0.06
"says WHO & edit replaces group": -0.09
"says WHO & edit sets group": -0.05
"says WHO & edit sets list": -0.05
"says WHO & plan 1 tables": 0.05
"says WHO & plan 2 tables": -0.07
"says WHO & plan by events": 0.06
"says WHO & plan limit": 0.07
"says WHO & plan shows Metric": 0.05
"says WHO & plan shows Percent": 0.06
"says WHO & plan shows Shifted": 0.06
"says WHO & plan shows a change": 0.05
"says WHO & plan shows avg": 0.09
"says WHO & plan shows min": -0.04
"says WHO & plan shows sum": -0.04
"says WHO & plan threshold": 0.07
"says WHO & plan where Among": 0.04
"says WHO & plan where Compare": 0.06
"says WHO & plan where During": 0.09
"says WHOLE": 0.19
"says WHOLE & edit drops condition": 0.05
"says WHOLE & edit drops group": 0.19
"says WHOLE & edit drops period": -0.04
"says WHOLE & edit keeps condition": -0.05
"says WHOLE & edit keeps group": -0.18
"says WHOLE & edit keeps list": -0.04
"says WHOLE & edit keeps measure": -0.15
"says WHOLE & edit opens": 0.08
"says WHOLE & edit replaces measure": 0.08
"says WHOLE & edit sets view": -0.04
"says WHOLE & plan 2 tables": 0.08
"says WHOLE & plan by a column": -0.19
"says WHOLE & plan by a time": 0.04
"says WHOLE & plan by things": -0.05
"says WHOLE & plan figure": 0.21
"says WHOLE & plan limit 1": -0.09
"says WHOLE & plan several groups": -0.05
"says WHOLE & plan shows Arithmetic": 0.06
"says WHOLE & plan shows Count": -0.13
"says WHOLE & plan shows Part": -0.09
"says WHOLE & plan table": -0.16
"says WHOLE & plan threshold": 0.05
"says WHOLE & plan where InResult": -0.06
"says WHOLE_YEAR": 0.05
"says partial": 0.67
"says partial & edit adds condition": -0.09
"says partial & edit adds group": -0.09
"says partial & edit adds measure": -0.15
"says partial & edit drops group": -0.22
"says partial & edit drops measure": 0.18
"says partial & edit drops period": 0.06
"says partial & edit drops selection": 0.09
"says partial & edit drops view": -0.21
"says partial & edit goes on": 0.12
"says partial & edit keeps group": 0.19
"says partial & edit keeps measure": -0.14
"says partial & edit keeps period": 0.12
"says partial & edit keeps selection": -0.09
"says partial & edit keeps view": 0.06
"says partial & edit lessens group": 0.13
"says partial & edit lessens measure": 0.17
"says partial & edit opens": 0.04
"says partial & edit replaces condition": -0.09
"says partial & edit replaces period": -0.06
"says partial & edit replaces selection": 0.17
"says partial & edit replaces view": -0.13
"says partial & edit sets group": -0.15
"says partial & edit sets list": -0.17
"says partial & edit sets period": -0.04
"says partial & edit sets view": -0.05
"says partial & plan 1 tables": 0.02
"says partial & plan by a column": -0.04
"says partial & plan by a time": 0.09
"says partial & plan by events": -0.13
"says partial & plan limit 1": -0.07
"says partial & plan limit within": 0.10
"says partial & plan list": 0.05
"says partial & plan several groups": -0.38
"says partial & plan several measures": -0.11
"says partial & plan shows Count": -0.13
"says partial & plan shows Metric": -0.20
"says partial & plan shows Narrowed": 0.04
"says partial & plan shows Part": -0.14
"says partial & plan shows Shifted": -0.14
"says partial & plan shows Summary": 0.12
"says partial & plan shows a change": -0.14
"says partial & plan shows avg": -0.11
"says partial & plan shows max": -0.05
"says partial & plan shows sum": -0.17
"says partial & plan sorted": -0.07
"says partial & plan table": 0.04
"says partial & plan where Among": 0.06
"says partial & plan where Between": -0.09
"says partial & plan where Blank": -0.10
"says partial & plan where During": 0.03
"says partial & plan where Exists": -0.04
"says partial & plan where InPlan": -0.17
"says partial & plan where InResult": -0.15
"says partial & plan where Meets": -0.06
"says partial & plan where not Among": 0.11
"says partial & plan where not Blank": 0.10
"says partial & plan where not Exists": -0.14
"says partial & plan where not InResult": 0.08
"says whole": -0.15
"says whole & edit adds condition": 0.11
"says whole & edit adds group": 0.13
"says whole & edit adds measure": 0.09
"says whole & edit adds selection": -0.05
"says whole & edit adds view": -0.11
"says whole & edit afresh": -0.06
"says whole & edit drops condition": -0.07
"says whole & edit drops group": 0.11
"says whole & edit drops measure": -0.17
"says whole & edit drops period": -0.16
"says whole & edit drops selection": -0.11
"says whole & edit drops view": 0.17
"says whole & edit goes back": 0.10
"says whole & edit keeps group": -0.06
"says whole & edit keeps measure": 0.18
"says whole & edit keeps period": -0.09
"says whole & edit keeps selection": 0.12
"says whole & edit lessens condition": 0.05
"says whole & edit lessens group": -0.10
"says whole & edit lessens measure": -0.14
"says whole & edit replaces condition": 0.07
"says whole & edit replaces group": -0.11
"says whole & edit replaces list": 0.06
"says whole & edit replaces measure": -0.04
"says whole & edit replaces selection": -0.19
"says whole & edit replaces view": 0.12
"says whole & edit sets list": 0.19
"says whole & edit sets measure": -0.10
"says whole & edit sets selection": 0.06
"says whole & edit sets view": 0.07
"says whole & plan 1 tables": 0.08
"says whole & plan 3 tables": -0.06
"says whole & plan by a column": 0.07
"says whole & plan by a time": -0.15
"says whole & plan by events": -0.09
"says whole & plan by things": 0.09
"says whole & plan limit": 0.07
"says whole & plan limit 1": 0.04
"says whole & plan limit within": 0.04
"says whole & plan list": -0.13
"says whole & plan several groups": 0.29
"says whole & plan shows Arithmetic": -0.08
"says whole & plan shows Count": 0.08
"says whole & plan shows Metric": 0.17
"says whole & plan shows Part": 0.17
"says whole & plan shows Percent": 0.10
"says whole & plan shows Shifted": 0.12
"says whole & plan shows Summary": -0.15
"says whole & plan shows a change": 0.10
"says whole & plan shows median": -0.07
"says whole & plan shows sum": 0.13
"says whole & plan table": 0.09
"says whole & plan threshold": 0.04
"says whole & plan where Blank": 0.11
"says whole & plan where InPlan": 0.16
"says whole & plan where InResult": 0.17
"says whole & plan where not Among": -0.06
"says whole & plan where not Blank": -0.09
"says whole & plan where not Exists": 0.06
"says whole & plan where not InResult": -0.07
"step a bare avg, as usual": -0.30
"step a bare avg, unusually": 0.12
"step a bare avg: avg": -0.30
"step a bare avg: avg & says ASKED things": 0.06
"step a bare avg: avg & says ASKED unnamed": 0.06
"step a bare avg: avg & says BE": 0.10
"step a bare avg: avg & says CLASSIFIER": 0.20
"step a bare avg: avg & says COND": 0.09
"step a bare avg: avg & says COND Among": 0.13
"step a bare avg: avg & says COND During": -0.06
"step a bare avg: avg & says FILLER": 0.10
"step a bare avg: avg & says GROUP each a column": 0.05
"step a bare avg: avg & says GROUP each things": 0.04
"step a bare avg: avg & says HAVE": -0.04
"step a bare avg: avg & says HOW_MUCH": -0.05
"step a bare avg: avg & says IN": -0.08
"step a bare avg: avg & says MEASURE": -0.19
"step a bare avg: avg & says MEASURE Loose": -0.13
"step a bare avg: avg & says MEASURE Narrowed": -0.04
"step a bare avg: avg & says MEASURE Some": 0.10
"step a bare avg: avg & says MOST": 0.15
"step a bare avg: avg & says NOUN": 0.08
"step a bare avg: avg & says NUMBER": -0.04
"step a bare avg: avg & says OPENING": -0.05
"step a bare avg: avg & says OPERATOR": -0.04
"step a bare avg: avg & says PERIOD": -0.08
"step a bare avg: avg & says RANK most": 0.07
"step a bare avg: avg & says RANK most by": 0.05
"step a bare avg: avg & says STOP": 0.05
"step a bare avg: avg & says THEY": -0.07
"step a bare avg: avg & says THINGS things": -0.14
"step a bare avg: avg & says TOGETHER": -0.06
"step a bare avg: avg & says VALUE": 0.10
"step a bare avg: avg & says WHICH": 0.16
"step a bare avg: avg & says whole": -0.07
"step a bare avg: max": -0.30
"step a bare avg: max & says MEASURE": -0.05
"step a bare avg: max & says MOST": -0.08
"step a bare avg: max & says NOUN": -0.06
"step a bare avg: max & says RANK most": -0.05
"step a bare avg: max & says whole": -0.08
"step a bare avg: sum": 0.46
"step a bare avg: sum & says AND": -0.05
"step a bare avg: sum & says BE": -0.08
"step a bare avg: sum & says DO": 0.16
"step a bare avg: sum & says MEASURE": 0.14
"step a bare avg: sum & says MEASURE Loose": 0.10
"step a bare avg: sum & says STOP": -0.09
"step a bare avg: sum & says THINGS a column": -0.05
"step a bare avg: sum & says whole": 0.12
"step a bare duration, as usual": -0.55
"step a bare duration, unusually": -0.81
"step a bare duration: avg": -0.57
"step a bare duration: avg & says BE": -0.06
"step a bare duration: avg & says BY": -0.07
"step a bare duration: avg & says FILLER": -0.09
"step a bare duration: avg & says MEASURE": -0.13
"step a bare duration: avg & says MEASURE Loose": -0.07
"step a bare duration: avg & says NOUN": -0.10
"step a bare duration: avg & says OWNS": 0.06
"step a bare duration: avg & says STOP": -0.08
"step a bare duration: avg & says WHICH": -0.04
"step a bare duration: avg & says whole": -0.13
"step a bare duration: sum": -0.68
"step a bare duration: sum & says AND": 0.07
"step a bare duration: sum & says ASKED a time": 0.05
"step a bare duration: sum & says BE": -0.06
"step a bare duration: sum & says BY": -0.17
"step a bare duration: sum & says COMMA": 0.07
"step a bare duration: sum & says COND During": -0.08
"step a bare duration: sum & says GRAIN": 0.05
"step a bare duration: sum & says GROUP a column": -0.21
"step a bare duration: sum & says HAVE": -0.05
"step a bare duration: sum & says HOW_MANY": -0.07
"step a bare duration: sum & says HOW_MUCH": -0.06
"step a bare duration: sum & says INSTEAD": 0.05
"step a bare duration: sum & says MEASURE": -0.09
"step a bare duration: sum & says MEASURE Loose": -0.14
"step a bare duration: sum & says MOST": 0.11
"step a bare duration: sum & says NEW_TOPIC": 0.07
"step a bare duration: sum & says NOUN": -0.13
"step a bare duration: sum & says NUMBER": 0.14
"step a bare duration: sum & says OPERATOR": 0.05
"step a bare duration: sum & says OWNS": 0.05
"step a bare duration: sum & says PERIOD": -0.12
"step a bare duration: sum & says RANK most by": 0.05
"step a bare duration: sum & says SHARE": -0.07
"step a bare duration: sum & says SHOW": 0.08
"step a bare duration: sum & says SOME duration": 0.05
"step a bare duration: sum & says STOP": 0.09
"step a bare duration: sum & says THESE": -0.05
"step a bare duration: sum & says THINGS events": -0.05
"step a bare duration: sum & says THINGS these a pronoun": -0.04
"step a bare duration: sum & says UNIT": 0.05
"step a bare duration: sum & says WHAT": -0.09
"step a bare duration: sum & says WHICH": 0.05
"step a bare duration: sum & says partial": -0.08
"step a bare duration: sum & says whole": -0.09
"step a bare sum, as usual": -0.19
"step a bare sum, unusually": -0.46
"step a bare sum: avg": -0.44
"step a bare sum: avg & says EACH": -0.05
"step a bare sum: avg & says FILLER": 0.04
"step a bare sum: avg & says MEASURE": -0.04
"step a bare sum: avg & says NOUN": -0.12
"step a bare sum: avg & says NUMBER": -0.05
"step a bare sum: avg & says OPENING": 0.05
"step a bare sum: avg & says PERIOD": -0.04
"step a bare sum: avg & says STOP": -0.06
"step a bare sum: avg & says VALUE": -0.05
"step a bare sum: avg & says whole": -0.09
"step a bare sum: sum": -0.19
"step a bare sum: sum & says ACT": 0.07
"step a bare sum: sum & says AGAIN": -0.05
"step a bare sum: sum & says ALL": 0.05
"step a bare sum: sum & says AMONG": -0.05
"step a bare sum: sum & says ASKED a column": -0.14
"step a bare sum: sum & says ASKED a time": 0.06
"step a bare sum: sum & says ASKED things": -0.09
"step a bare sum: sum & says CHANGE": -0.07
"step a bare sum: sum & says CHANGED": -0.04
"step a bare sum: sum & says CLASSIFIER": -0.08
"step a bare sum: sum & says COMPARE": 0.05
"step a bare sum: sum & says COND": -0.17
"step a bare sum: sum & says COND Among": 0.07
"step a bare sum: sum & says COND During": 0.24
"step a bare sum: sum & says COND Happened": -0.06
"step a bare sum: sum & says COND Not": 0.09
"step a bare sum: sum & says COND bound on Loose": -0.10
"step a bare sum: sum & says COND bound on Some": -0.08
"step a bare sum: sum & says DO": -0.07
"step a bare sum: sum & says DO ": -0.07
"step a bare sum: sum & says EACH": -0.09
"step a bare sum: sum & says EVENTS": 0.08
"step a bare sum: sum & says FILLER": -0.25
"step a bare sum: sum & says FROM": -0.07
"step a bare sum: sum & says FUNCTION avg": -0.09
"step a bare sum: sum & says GOING_BY Column": 0.05
"step a bare sum: sum & says GOODS": -0.08
"step a bare sum: sum & says GRAIN": 0.17
"step a bare sum: sum & says GRAINS": 0.05
"step a bare sum: sum & says GROUP a column": 0.10
"step a bare sum: sum & says GROUP a time": -0.04
"step a bare sum: sum & says GROUP each a time": 0.25
"step a bare sum: sum & says HAVE": -0.16
"step a bare sum: sum & says HOW_MANY": 0.09
"step a bare sum: sum & says HOW_MUCH": 0.10
"step a bare sum: sum & says HOW_MUCH money": 0.15
"step a bare sum: sum & says INSTEAD": -0.11
"step a bare sum: sum & says ITS": 0.07
"step a bare sum: sum & says MEASURE Metric": -0.05
"step a bare sum: sum & says MEASURE Narrowed": -0.17
"step a bare sum: sum & says MEASURE Of": 0.08
"step a bare sum: sum & says MEASURE Summary": -0.09
"step a bare sum: sum & says MEASURE count of things": -0.06
"step a bare sum: sum & says MEASURE count of unnamed": -0.07
"step a bare sum: sum & says NEW_TOPIC": -0.05
"step a bare sum: sum & says NOUN": -0.16
"step a bare sum: sum & says NUMBER": -0.16
"step a bare sum: sum & says OF": 0.06
"step a bare sum: sum & says ONLY": -0.09
"step a bare sum: sum & says OPENING": -0.13
"step a bare sum: sum & says OPERATOR": -0.07
"step a bare sum: sum & says OR_MORE": -0.06
"step a bare sum: sum & says OWNS": -0.11
"step a bare sum: sum & says PEOPLE": -0.07
"step a bare sum: sum & says PER": 0.18
"step a bare sum: sum & says PERIOD": 0.19
"step a bare sum: sum & says RANK most by n": -0.07
"step a bare sum: sum & says RANK sort": -0.09
"step a bare sum: sum & says RANK top by n": 0.04
"step a bare sum: sum & says REGULARLY": 0.13
"step a bare sum: sum & says SHARE": 0.06
"step a bare sum: sum & says SHOW": -0.09
"step a bare sum: sum & says SOME ": -0.08
"step a bare sum: sum & says SOME money": 0.07
"step a bare sum: sum & says SORT": -0.06
"step a bare sum: sum & says STOP": -0.08
"step a bare sum: sum & says THAT": 0.14
"step a bare sum: sum & says THEIR": -0.04
"step a bare sum: sum & says THEY": -0.18
"step a bare sum: sum & says THINGS": 0.05
"step a bare sum: sum & says THINGS events": -0.04
"step a bare sum: sum & says THINGS original a pronoun": 0.05
"step a bare sum: sum & says THINGS that a pronoun": 0.06
"step a bare sum: sum & says THINGS that a time": 0.04
"step a bare sum: sum & says THINGS these a pronoun": -0.05
"step a bare sum: sum & says THINGS these events": -0.04
"step a bare sum: sum & says THINGS things": -0.05
"step a bare sum: sum & says THINGS unnamed": 0.04
"step a bare sum: sum & says TO": -0.10
"step a bare sum: sum & says TOGETHER": 0.26
"step a bare sum: sum & says TOTAL": 0.10
"step a bare sum: sum & says WEEKDAY": -0.06
"step a bare sum: sum & says WHAT": 0.09
"step a bare sum: sum & says WHICH": -0.25
"step a bare sum: sum & says WHO": -0.06
"step a bare sum: sum & says WHOLE": 0.09
"step a bare sum: sum & says partial": -0.30
"step a bare sum: sum & says whole": 0.25
"step a change either way, as usual": 0.29
"step a change either way: yes": 0.29
"step a change either way: yes & says FILLER": 0.07
"step a change either way: yes & says whole": 0.07
"step a count beside the measure, as usual": -0.04
"step a count beside the measure, unusually": 0.12
"step a count beside the measure: no & says ALL": 0.06
"step a count beside the measure: no & says CLASSIFIER": -0.04
"step a count beside the measure: no & says COND Among": -0.08
"step a count beside the measure: no & says COUNT": -0.05
"step a count beside the measure: no & says DO": 0.07
"step a count beside the measure: no & says DO ": 0.05
"step a count beside the measure: no & says EACH": 0.18
"step a count beside the measure: no & says FILLER": -0.11
"step a count beside the measure: no & says GROUP each a column": 0.04
"step a count beside the measure: no & says HAVE": -0.17
"step a count beside the measure: no & says MEASURE": 0.06
"step a count beside the measure: no & says MEASURE Metric": 0.06
"step a count beside the measure: no & says MEASURE Summary": -0.04
"step a count beside the measure: no & says OPENING": -0.07
"step a count beside the measure: no & says PER": -0.09
"step a count beside the measure: no & says SHARE": 0.07
"step a count beside the measure: no & says THAT": 0.05
"step a count beside the measure: no & says THINGS a column": 0.04
"step a count beside the measure: no & says THINGS things": -0.09
"step a count beside the measure: no & says THINGS unnamed": -0.06
"step a count beside the measure: no & says partial": -0.11
"step a count beside the measure: no & says whole": 0.12
"step a count beside the measure: yes & says CLASSIFIER": 0.09
"step a function covers the next measure too, as usual": -0.14
"step a function covers the next measure too, unusually": -0.08
"step a function covers the next measure too: no": -0.08
"step a function covers the next measure too: yes": -0.14
"step a function covers the next measure too: yes & says MEASURE Loose": -0.06
"step a function of the totals, unusually": -0.04
"step a function of the totals: no & says BE": -0.05
"step a function of the totals: no & says FILLER": -0.05
"step a function of the totals: no & says FUNCTION": -0.07
"step a function of the totals: no & says FUNCTION avg": -0.05
"step a function of the totals: no & says MOST": 0.05
"step a function of the totals: no & says RANK most": 0.05
"step a function of the totals: no & says partial": -0.05
"step a function of the totals: no & says whole": 0.04
"step a function of the totals: yes": -0.04
"step a function of what is tested, as usual": 0.26
"step a group lifts a list of its own, as usual": 0.16
"step a group lifts a list of its own: no": 0.16
"step a group lifts a list of its own: no & says MEASURE": 0.07
"step a group lifts a list of its own: no & says whole": 0.06
"step a list keeps the measure, as usual": 0.22
"step a list keeps the measure, unusually": 0.16
"step a list keeps the measure: no": 0.22
"step a list keeps the measure: no & says ALL": -0.11
"step a list keeps the measure: no & says ASKED a column": -0.09
"step a list keeps the measure: no & says ASKED a time": -0.06
"step a list keeps the measure: no & says ASKED events": 0.05
"step a list keeps the measure: no & says ASKED things": -0.07
"step a list keeps the measure: no & says ASKED unnamed": 0.10
"step a list keeps the measure: no & says BY": -0.05
"step a list keeps the measure: no & says CLASSIFIER": 0.11
"step a list keeps the measure: no & says COND": 0.11
"step a list keeps the measure: no & says COND Among": 0.11
"step a list keeps the measure: no & says COND Lacking": -0.08
"step a list keeps the measure: no & says COND bound on Some": 0.08
"step a list keeps the measure: no & says DO": 0.07
"step a list keeps the measure: no & says DO ": -0.06
"step a list keeps the measure: no & says DO money": 0.09
"step a list keeps the measure: no & says EVENT": 0.10
"step a list keeps the measure: no & says FILLER": -0.07
"step a list keeps the measure: no & says HAVE": -0.10
"step a list keeps the measure: no & says INSTEAD": -0.04
"step a list keeps the measure: no & says IT": 0.08
"step a list keeps the measure: no & says MOST": 0.04
"step a list keeps the measure: no & says NO": -0.09
"step a list keeps the measure: no & says NOUN": -0.09
"step a list keeps the measure: no & says NUMBER": -0.09
"step a list keeps the measure: no & says OPERATOR": 0.07
"step a list keeps the measure: no & says OWNS": 0.10
"step a list keeps the measure: no & says REST": -0.05
"step a list keeps the measure: no & says SHOW": -0.04
"step a list keeps the measure: no & says SPLIT": -0.10
"step a list keeps the measure: no & says STOP": -0.07
"step a list keeps the measure: no & says THINGS a column": 0.10
"step a list keeps the measure: no & says THINGS all things": -0.07
"step a list keeps the measure: no & says THINGS events": 0.06
"step a list keeps the measure: no & says THINGS these a pronoun": 0.07
"step a list keeps the measure: no & says THINGS these things": -0.05
"step a list keeps the measure: no & says THINGS things": -0.06
"step a list keeps the measure: no & says TO": -0.05
"step a list keeps the measure: no & says TOGETHER": -0.04
"step a list keeps the measure: no & says VALUE": 0.14
"step a list keeps the measure: no & says WHAT": 0.07
"step a list keeps the measure: no & says WHEN": -0.05
"step a list keeps the measure: no & says WHERE": 0.06
"step a list keeps the measure: no & says WHICH": 0.06
"step a list keeps the measure: no & says partial": 0.04
"step a list keeps the measure: yes": 0.16
"step a list keeps the measure: yes & says ASKED things": -0.05
"step a list keeps the measure: yes & says BE": -0.07
"step a list keeps the measure: yes & says COND Among": 0.04
"step a list keeps the measure: yes & says DO": -0.07
"step a list keeps the measure: yes & says DO ": -0.05
"step a list keeps the measure: yes & says LIST": 0.08
"step a list keeps the measure: yes & says NOUN": -0.05
"step a list keeps the measure: yes & says ONLY": 0.05
"step a list keeps the measure: yes & says VALUE": 0.14
"step a list keeps the measure: yes & says WHICH": -0.07
"step a list's share of all, as usual": -0.17
"step a list's share of all, unusually": 0.19
"step a measure of age, as usual": 0.39
"step a measure of age, unusually": -0.07
"step a measure of age: any 0": 0.16
"step a measure of age: any 1": 0.13
"step a measure of age: any 2": -0.07
"step a measure of any kind, as usual": -0.17
"step a measure of any kind, unusually": -0.47
"step a measure of any kind: any 0": 0.32
"step a measure of any kind: any 0 & says BE": 0.06
"step a measure of any kind: any 0 & says CLASSIFIER": 0.08
"step a measure of any kind: any 0 & says COMMA": 0.09
"step a measure of any kind: any 0 & says COND Among": 0.06
"step a measure of any kind: any 0 & says FILLER": 0.08
"step a measure of any kind: any 0 & says MOST": 0.06
"step a measure of any kind: any 0 & says NOUN": 0.05
"step a measure of any kind: any 0 & says RANK most": 0.06
"step a measure of any kind: any 0 & says STOP": 0.04
"step a measure of any kind: any 0 & says VALUE": 0.05
"step a measure of any kind: any 0 & says partial": 0.11
"step a measure of any kind: any 1": -0.10
"step a measure of any kind: count 0": -0.54
"step a measure of any kind: count 0 & says BE": -0.08
"step a measure of any kind: count 0 & says COND Among": -0.04
"step a measure of any kind: count 0 & says DO": 0.06
"step a measure of any kind: count 0 & says DO ": 0.06
"step a measure of any kind: count 0 & says FILLER": -0.05
"step a measure of any kind: count 0 & says IN": 0.05
"step a measure of any kind: count 0 & says MOST": -0.07
"step a measure of any kind: count 0 & says NUMBER": -0.04
"step a measure of any kind: count 0 & says RANK most": -0.06
"step a measure of any kind: count 0 & says STOP": -0.07
"step a measure of any kind: count 0 & says THINGS things": 0.07
"step a measure of any kind: count 0 & says VALUE": -0.05
"step a measure of any kind: count 0 & says partial": -0.12
"step a measure of any kind: money 0": -0.72
"step a measure of any kind: money 0 & says BY": -0.08
"step a measure of any kind: money 0 & says COMMA": 0.04
"step a measure of any kind: money 0 & says COND": 0.04
"step a measure of any kind: money 0 & says COND Among": 0.09
"step a measure of any kind: money 0 & says COND During": -0.07
"step a measure of any kind: money 0 & says DO": -0.06
"step a measure of any kind: money 0 & says DO ": -0.06
"step a measure of any kind: money 0 & says EACH": -0.07
"step a measure of any kind: money 0 & says FUNCTION sum": 0.06
"step a measure of any kind: money 0 & says INSTEAD": -0.04
"step a measure of any kind: money 0 & says IT": 0.10
"step a measure of any kind: money 0 & says LIST": 0.05
"step a measure of any kind: money 0 & says MEASURE": -0.07
"step a measure of any kind: money 0 & says MORE": 0.06
"step a measure of any kind: money 0 & says NOUN": 0.11
"step a measure of any kind: money 0 & says NUMBER": -0.06
"step a measure of any kind: money 0 & says OF": 0.09
"step a measure of any kind: money 0 & says OPERATOR": -0.06
"step a measure of any kind: money 0 & says PER": 0.05
"step a measure of any kind: money 0 & says PERIOD": -0.07
"step a measure of any kind: money 0 & says STOP": -0.08
"step a measure of any kind: money 0 & says THAN": 0.06
"step a measure of any kind: money 0 & says THESE": -0.04
"step a measure of any kind: money 0 & says THEY": 0.06
"step a measure of any kind: money 0 & says THINGS events": 0.14
"step a measure of any kind: money 0 & says THINGS things": 0.08
"step a measure of any kind: money 0 & says TOP": -0.06
"step a measure of any kind: money 0 & says VALUE": 0.12
"step a measure of any kind: money 0 & says partial": -0.13
"step a measure of any kind: money 1": -0.33
"step a measure of any kind: money 1 & says FILLER": -0.08
"step a measure of any kind: money 1 & says MOST": -0.06
"step a measure of any kind: money 1 & says NOUN": -0.07
"step a measure of any kind: money 1 & says NUMBER": -0.04
"step a measure of any kind: money 1 & says partial": -0.07
"step a measure of any kind: money 3": -0.10
"step a measure of any kind: sold 0": -0.16
"step a measure of any kind: the same 0": 0.13
"step a measure of any kind: the same 0 & says AGAIN": 0.08
"step a measure of any kind: the same 0 & says ALL": 0.04
"step a measure of any kind: the same 0 & says ALSO": -0.09
"step a measure of any kind: the same 0 & says AND": 0.07
"step a measure of any kind: the same 0 & says ASKED a column": 0.05
"step a measure of any kind: the same 0 & says CHANGE": -0.08
"step a measure of any kind: the same 0 & says CLASSIFIER": 0.05
"step a measure of any kind: the same 0 & says COMMA": 0.15
"step a measure of any kind: the same 0 & says COND Among": -0.06
"step a measure of any kind: the same 0 & says COND During": 0.05
"step a measure of any kind: the same 0 & says DO": -0.13
"step a measure of any kind: the same 0 & says DO ": -0.14
"step a measure of any kind: the same 0 & says FILLER": 0.04
"step a measure of any kind: the same 0 & says FUNCTION": 0.23
"step a measure of any kind: the same 0 & says FUNCTION avg": 0.09
"step a measure of any kind: the same 0 & says FUNCTION median": 0.07
"step a measure of any kind: the same 0 & says GRAIN": -0.06
"step a measure of any kind: the same 0 & says GROUP a time": -0.04
"step a measure of any kind: the same 0 & says GROUP each a time": -0.08
"step a measure of any kind: the same 0 & says GROUP things": 0.06
"step a measure of any kind: the same 0 & says HOW_MANY": -0.10
"step a measure of any kind: the same 0 & says IN": 0.13
"step a measure of any kind: the same 0 & says INSTEAD": 0.12
"step a measure of any kind: the same 0 & says IT": -0.08
"step a measure of any kind: the same 0 & says MEASURE": -0.14
"step a measure of any kind: the same 0 & says MOST": 0.08
"step a measure of any kind: the same 0 & says NUMBER": 0.05
"step a measure of any kind: the same 0 & says OPERATOR": 0.07
"step a measure of any kind: the same 0 & says OR_MORE": 0.10
"step a measure of any kind: the same 0 & says PER": -0.05
"step a measure of any kind: the same 0 & says PERCENT": -0.05
"step a measure of any kind: the same 0 & says PERCENTILE": 0.05
"step a measure of any kind: the same 0 & says RANK most": 0.06
"step a measure of any kind: the same 0 & says RANK top n": -0.05
"step a measure of any kind: the same 0 & says RUNNING": 0.04
"step a measure of any kind: the same 0 & says SHOW": -0.05
"step a measure of any kind: the same 0 & says SPLIT": -0.08
"step a measure of any kind: the same 0 & says STOP": 0.06
"step a measure of any kind: the same 0 & says THAT": -0.10
"step a measure of any kind: the same 0 & says THESE": 0.06
"step a measure of any kind: the same 0 & says THEY": -0.11
"step a measure of any kind: the same 0 & says THINGS events": -0.07
"step a measure of any kind: the same 0 & says THINGS that a pronoun": -0.05
"step a measure of any kind: the same 0 & says THINGS things": 0.06
"step a measure of any kind: the same 0 & says THINGS unnamed": 0.07
"step a measure of any kind: the same 0 & says TO": -0.06
"step a measure of any kind: the same 0 & says TOGETHER": 0.05
"step a measure of any kind: the same 0 & says TOP": -0.07
"step a measure of any kind: the same 0 & says VALUE": -0.05
"step a measure of any kind: the same 0 & says VERSUS": -0.04
"step a measure of any kind: the same 0 & says WHAT": -0.07
"step a measure of any kind: the same 0 & says WHICH": 0.18
"step a measure of any kind: the same 0 & says WHO": 0.06
"step a measure of any kind: the same 0 & says WHOLE": 0.07
"step a measure of any kind: the same 0 & says partial": 0.11
"step a measure of any kind: the same 0 & says whole": -0.07
"step a measure of any kind: the same 1": 0.50
"step a measure of any kind: the same 1 & says AND": -0.05
"step a measure of any kind: the same 1 & says BE": 0.07
"step a measure of any kind: the same 1 & says BY": 0.19
"step a measure of any kind: the same 1 & says COND Among": -0.08
"step a measure of any kind: the same 1 & says DO": 0.04
"step a measure of any kind: the same 1 & says DO ": 0.04
"step a measure of any kind: the same 1 & says EACH": 0.12
"step a measure of any kind: the same 1 & says FILLER": -0.07
"step a measure of any kind: the same 1 & says GROUP a column": 0.21
"step a measure of any kind: the same 1 & says NOUN": 0.14
"step a measure of any kind: the same 1 & says NUMBER": 0.05
"step a measure of any kind: the same 1 & says ONLY": -0.05
"step a measure of any kind: the same 1 & says PERIOD": 0.05
"step a measure of any kind: the same 1 & says SHARE": 0.08
"step a measure of any kind: the same 1 & says VALUE": -0.11
"step a measure of any kind: the same 1 & says WHICH": -0.05
"step a measure of any kind: the same 1 & says partial": 0.16
"step a measure of any kind: the same 2": 0.47
"step a measure of any kind: the same 2 & says NOUN": 0.05
"step a measure of any kind: the same 2 & says VALUE": 0.11
"step a measure of any kind: the same 2 & says partial": 0.12
"step a measure of count, as usual": 0.24
"step a measure of count: the same 0": 0.24
"step a measure of count: the same 0 & says MOST": 0.05
"step a measure of count: the same 0 & says RANK most": 0.05
"step a measure of count: the same 0 & says whole": 0.06
"step a measure of duration, as usual": -0.16
"step a measure of duration, unusually": -0.16
"step a measure of duration: any 0": -0.20
"step a measure of duration: any 1": 0.10
"step a measure of duration: any 2": -0.13
"step a measure of duration: any 3": 0.44
"step a measure of duration: duration 0": -0.20
"step a measure of duration: duration 0 & says COMMA": -0.05
"step a measure of duration: duration 0 & says COND bound on Some": 0.13
"step a measure of duration: duration 0 & says DO": 0.12
"step a measure of duration: duration 0 & says DO ": 0.12
"step a measure of duration: duration 0 & says FILLER": -0.12
"step a measure of duration: duration 0 & says HOW_MANY": 0.04
"step a measure of duration: duration 0 & says IN_UNIT": -0.09
"step a measure of duration: duration 0 & says MEASURE": -0.08
"step a measure of duration: duration 0 & says MEASURE Loose": -0.05
"step a measure of duration: duration 0 & says NUMBER": 0.13
"step a measure of duration: duration 0 & says OWNS": -0.08
"step a measure of duration: duration 0 & says UNIT": 0.07
"step a measure of duration: duration 0 & says whole": -0.08
"step a measure of duration: duration 1": -0.39
"step a measure of duration: duration 1 & says COND bound on Some": -0.09
"step a measure of duration: duration 1 & says DO": -0.05
"step a measure of duration: duration 1 & says DO ": -0.05
"step a measure of duration: duration 1 & says HOW_MANY": -0.14
"step a measure of duration: duration 1 & says NOUN": -0.10
"step a measure of duration: duration 1 & says NUMBER": -0.09
"step a measure of duration: duration 1 & says STOP": -0.13
"step a measure of duration: duration 1 & says UNIT": -0.11
"step a measure of duration: duration 1 & says whole": -0.09
"step a measure of duration: the same 0 & says OPERATOR": -0.04
"step a measure of how many, as usual": -0.17
"step a measure of how many, unusually": -0.09
"step a measure of how many: any 0": 0.05
"step a measure of how many: any 0 & says NOUN": -0.04
"step a measure of how many: count 0": -0.24
"step a measure of how many: count 0 & says ACT": -0.06
"step a measure of how many: count 0 & says AMONG": -0.05
"step a measure of how many: count 0 & says AND": -0.10
"step a measure of how many: count 0 & says ASKED things": -0.06
"step a measure of how many: count 0 & says ASKED unnamed": 0.07
"step a measure of how many: count 0 & says BE": 0.06
"step a measure of how many: count 0 & says CLASSIFIER": -0.05
"step a measure of how many: count 0 & says COMMA": -0.05
"step a measure of how many: count 0 & says COND": 0.13
"step a measure of how many: count 0 & says COND Among": -0.11
"step a measure of how many: count 0 & says COND During": -0.05
"step a measure of how many: count 0 & says COND bound on Count": -0.04
"step a measure of how many: count 0 & says COUNT": 0.06
"step a measure of how many: count 0 & says DO": -0.15
"step a measure of how many: count 0 & says DO ": -0.15
"step a measure of how many: count 0 & says EACH": -0.15
"step a measure of how many: count 0 & says FILLER": -0.15
"step a measure of how many: count 0 & says GROUP a column": -0.05
"step a measure of how many: count 0 & says GROUP each a column": -0.06
"step a measure of how many: count 0 & says GROUP each a time": -0.07
"step a measure of how many: count 0 & says GROUP each things": -0.06
"step a measure of how many: count 0 & says HAVE": 0.24
"step a measure of how many: count 0 & says HOW_MANY": 0.10
"step a measure of how many: count 0 & says IN": 0.05
"step a measure of how many: count 0 & says IT": 0.09
"step a measure of how many: count 0 & says MEASURE": 0.05
"step a measure of how many: count 0 & says MEASURE Loose": 0.08
"step a measure of how many: count 0 & says NEW_TOPIC": -0.04
"step a measure of how many: count 0 & says NOUN": 0.06
"step a measure of how many: count 0 & says NUMBER": 0.14
"step a measure of how many: count 0 & says OPENING": -0.07
"step a measure of how many: count 0 & says OR_MORE": 0.07
"step a measure of how many: count 0 & says OWNS": 0.11
"step a measure of how many: count 0 & says PER": -0.09
"step a measure of how many: count 0 & says PERIOD": -0.07
"step a measure of how many: count 0 & says RANK most": 0.09
"step a measure of how many: count 0 & says SHARE": -0.07
"step a measure of how many: count 0 & says SHOW": -0.06
"step a measure of how many: count 0 & says STOP": 0.10
"step a measure of how many: count 0 & says THESE": 0.09
"step a measure of how many: count 0 & says THINGS events": -0.04
"step a measure of how many: count 0 & says THINGS things": 0.09
"step a measure of how many: count 0 & says TOGETHER": -0.08
"step a measure of how many: count 0 & says VALUE": -0.08
"step a measure of how many: count 0 & says WHAT": -0.12
"step a measure of how many: count 0 & says WHICH": 0.08
"step a measure of how many: count 0 & says whole": -0.04
"step a measure of how many: money 0": 0.10
"step a measure of how many: money 0 & says BE": -0.04
"step a measure of how many: money 0 & says BY": -0.07
"step a measure of how many: money 0 & says COND Among": 0.06
"step a measure of how many: money 0 & says COND During": -0.05
"step a measure of how many: money 0 & says COND Lacking": 0.12
"step a measure of how many: money 0 & says COND Not": 0.05
"step a measure of how many: money 0 & says DO": -0.12
"step a measure of how many: money 0 & says DO ": -0.07
"step a measure of how many: money 0 & says EACH": -0.09
"step a measure of how many: money 0 & says FILLER": 0.05
"step a measure of how many: money 0 & says FUNCTION": -0.05
"step a measure of how many: money 0 & says GROUP each a time": 0.11
"step a measure of how many: money 0 & says HAVE": 0.05
"step a measure of how many: money 0 & says HOW_MANY": -0.07
"step a measure of how many: money 0 & says IT": 0.13
"step a measure of how many: money 0 & says MEASURE": -0.06
"step a measure of how many: money 0 & says MOST": 0.04
"step a measure of how many: money 0 & says NO": 0.12
"step a measure of how many: money 0 & says NOUN": 0.13
"step a measure of how many: money 0 & says NUMBER": 0.06
"step a measure of how many: money 0 & says OF": -0.05
"step a measure of how many: money 0 & says PER": 0.06
"step a measure of how many: money 0 & says PERIOD": -0.05
"step a measure of how many: money 0 & says RANK most": 0.05
"step a measure of how many: money 0 & says SHARE": -0.05
"step a measure of how many: money 0 & says THEY": 0.08
"step a measure of how many: money 0 & says THINGS a column": 0.14
"step a measure of how many: money 0 & says THINGS events": 0.05
"step a measure of how many: money 0 & says THINGS these a pronoun": 0.12
"step a measure of how many: money 0 & says THINGS things": 0.12
"step a measure of how many: money 0 & says TOGETHER": 0.17
"step a measure of how many: money 0 & says VALUE": 0.07
"step a measure of how many: money 1": -0.10
"step a measure of how many: money 1 & says HOW_MANY": -0.05
"step a measure of how many: sold 0": -0.28
"step a measure of how many: sold 0 & says partial": -0.07
"step a measure of how many: the same 0 & says BE": 0.09
"step a measure of how many: the same 0 & says COMMA": 0.05
"step a measure of how many: the same 0 & says COND During": -0.04
"step a measure of how many: the same 0 & says MEASURE": -0.06
"step a measure of how many: the same 0 & says NOUN": -0.11
"step a measure of how many: the same 0 & says NUMBER": -0.05
"step a measure of how many: the same 0 & says OPENING": 0.07
"step a measure of how many: the same 0 & says OWNS": 0.06
"step a measure of how many: the same 0 & says PERIOD": -0.05
"step a measure of how many: the same 0 & says SHARE": 0.04
"step a measure of how many: the same 0 & says STOP": 0.06
"step a measure of how many: the same 0 & says THINGS a column": -0.05
"step a measure of how many: the same 0 & says partial": 0.07
"step a measure of how many: the same 0 & says whole": -0.08
"step a measure of length, as usual": 0.44
"step a measure of length, unusually": -0.31
"step a measure of length: length 0": 0.16
"step a measure of money, as usual": -0.08
"step a measure of money, unusually": -0.19
"step a measure of money: any 0": -0.24
"step a measure of money: any 2": -0.13
"step a measure of money: money 0": 0.49
"step a measure of money: money 0 & says ASKED things": 0.08
"step a measure of money: money 0 & says AVERAGED": 0.06
"step a measure of money: money 0 & says BE": -0.08
"step a measure of money: money 0 & says BY": -0.14
"step a measure of money: money 0 & says CLASSIFIER": 0.17
"step a measure of money: money 0 & says COND": 0.05
"step a measure of money: money 0 & says COND Among": 0.11
"step a measure of money: money 0 & says COND During": 0.11
"step a measure of money: money 0 & says COND bound on Some": -0.09
"step a measure of money: money 0 & says CURRENCY": -0.09
"step a measure of money: money 0 & says DO ": -0.05
"step a measure of money: money 0 & says FUNCTION sum": 0.06
"step a measure of money: money 0 & says GRAIN": 0.04
"step a measure of money: money 0 & says GROUP each a column": -0.05
"step a measure of money: money 0 & says GROUP these each a pronoun": 0.07
"step a measure of money: money 0 & says HAVE": -0.06
"step a measure of money: money 0 & says HOW_MANY": 0.26
"step a measure of money: money 0 & says HOW_MUCH": 0.08
"step a measure of money: money 0 & says HOW_MUCH money": 0.12
"step a measure of money: money 0 & says MEASURE": -0.05
"step a measure of money: money 0 & says MEASURE Some": 0.15
"step a measure of money: money 0 & says MOST": 0.06
"step a measure of money: money 0 & says NOUN": 0.20
"step a measure of money: money 0 & says OF": 0.07
"step a measure of money: money 0 & says OPERATOR": -0.08
"step a measure of money: money 0 & says OWNS": 0.23
"step a measure of money: money 0 & says PER": 0.07
"step a measure of money: money 0 & says PERIOD": 0.17
"step a measure of money: money 0 & says RANK most": 0.12
"step a measure of money: money 0 & says SOME money": 0.16
"step a measure of money: money 0 & says THAT": 0.16
"step a measure of money: money 0 & says THESE": -0.07
"step a measure of money: money 0 & says THEY": 0.09
"step a measure of money: money 0 & says THINGS a column": -0.08
"step a measure of money: money 0 & says THINGS events": -0.05
"step a measure of money: money 0 & says THINGS things": 0.06
"step a measure of money: money 0 & says TOGETHER": 0.05
"step a measure of money: money 0 & says VALUE": 0.05
"step a measure of money: money 0 & says WHICH": 0.10
"step a measure of money: money 0 & says partial": -0.13
"step a measure of money: money 0 & says whole": 0.26
"step a measure of money: money 1": 0.42
"step a measure of money: money 1 & says ASKED things": -0.07
"step a measure of money: money 1 & says AVERAGED": -0.05
"step a measure of money: money 1 & says BY": 0.11
"step a measure of money: money 1 & says CLASSIFIER": -0.07
"step a measure of money: money 1 & says COMMA": 0.14
"step a measure of money: money 1 & says COND Among": -0.06
"step a measure of money: money 1 & says COND bound on Some": -0.04
"step a measure of money: money 1 & says DO": 0.13
"step a measure of money: money 1 & says DO ": 0.11
"step a measure of money: money 1 & says EACH": 0.16
"step a measure of money: money 1 & says FILLER": 0.23
"step a measure of money: money 1 & says FUNCTION avg": -0.04
"step a measure of money: money 1 & says FUNCTION sum": -0.04
"step a measure of money: money 1 & says GROUP each a column": 0.08
"step a measure of money: money 1 & says GROUP each a time": 0.07
"step a measure of money: money 1 & says HAVE": 0.09
"step a measure of money: money 1 & says HOW_MANY": -0.14
"step a measure of money: money 1 & says MEASURE": -0.04
"step a measure of money: money 1 & says NOUN": 0.08
"step a measure of money: money 1 & says OPENING": 0.18
"step a measure of money: money 1 & says OWNS": -0.14
"step a measure of money: money 1 & says PERIOD": -0.09
"step a measure of money: money 1 & says RANK most": -0.07
"step a measure of money: money 1 & says SHARE": 0.07
"step a measure of money: money 1 & says THAT": -0.08
"step a measure of money: money 1 & says THESE": 0.07
"step a measure of money: money 1 & says THEY": -0.09
"step a measure of money: money 1 & says THINGS a column": 0.08
"step a measure of money: money 1 & says THINGS events": 0.08
"step a measure of money: money 1 & says VALUE": -0.05
"step a measure of money: money 1 & says WHAT": 0.08
"step a measure of money: money 1 & says WHICH": -0.11
"step a measure of money: money 1 & says partial": 0.08
"step a measure of money: money 2": -0.52
"step a measure of money: money 2 & says DO": -0.05
"step a measure of money: money 2 & says FILLER": -0.06
"step a measure of money: money 2 & says NOUN": -0.09
"step a measure of money: money 2 & says SOME money": -0.05
"step a measure of money: money 2 & says partial": -0.06
"step a measure of money: money 2 & says whole": -0.07
"step a measure of money: money 3": -0.19
"step a measure of money: the same 0 & says CURRENCY": -0.04
"step a measure of money: the same 0 & says DO": 0.11
"step a measure of money: the same 0 & says DO ": 0.05
"step a measure of money: the same 0 & says EACH": 0.08
"step a measure of money: the same 0 & says FILLER": -0.04
"step a measure of money: the same 0 & says IN": 0.07
"step a measure of money: the same 0 & says MEASURE": -0.06
"step a measure of money: the same 0 & says NUMBER": -0.05
"step a measure of number, as usual": -0.14
"step a measure of number, unusually": 0.18
"step a measure of number: count 0": 0.38
"step a measure of number: count 0 & says COND Among": -0.05
"step a measure of number: count 0 & says COND During": 0.04
"step a measure of number: count 0 & says COUNT": 0.10
"step a measure of number: count 0 & says FILLER": -0.12
"step a measure of number: count 0 & says GRAIN": 0.05
"step a measure of number: count 0 & says OPENING": -0.06
"step a measure of number: count 0 & says OWNS": -0.11
"step a measure of number: count 0 & says PERIOD": 0.04
"step a measure of number: count 0 & says STOP": -0.09
"step a measure of number: count 0 & says partial": 0.12
"step a measure of number: sold 0": -0.11
"step a measure of number: sold 0 & says COND Among": 0.08
"step a measure of number: sold 0 & says HAVE": -0.04
"step a measure of number: sold 0 & says STOP": 0.07
"step a measure of number: sold 0 & says VALUE": 0.08
"step a measure of number: sold 1": -0.14
"step a measure of number: the same 0": -0.10
"step a measure of number: the same 0 & says AMONG": -0.06
"step a measure of number: the same 0 & says BE": 0.06
"step a measure of number: the same 0 & says CLASSIFIER": -0.09
"step a measure of number: the same 0 & says COMMA": 0.09
"step a measure of number: the same 0 & says EACH": 0.06
"step a measure of number: the same 0 & says FILLER": 0.05
"step a measure of number: the same 0 & says NOUN": 0.13
"step a measure of number: the same 0 & says NUMBER": -0.06
"step a measure of number: the same 0 & says PER": -0.04
"step a measure of number: the same 0 & says THINGS a column": 0.10
"step a measure of number: the same 0 & says TOGETHER": -0.05
"step a measure of number: the same 0 & says VALUE": 0.04
"step a measure of number: the same 0 & says partial": -0.10
"step a measure of number: the same 0 & says whole": 0.07
"step a measure of price: any 0": -0.23
"step a measure of price: any 0 & says MOST": -0.05
"step a measure of price: any 0 & says whole": -0.05
"step a measure of price: any 1": 0.10
"step a measure of price: any 1 & says MOST": 0.05
"step a measure of price: any 1 & says OWNS": 0.06
"step a measure of price: any 2": -0.17
"step a measure of price: any 2 & says CLASSIFIER": -0.04
"step a measure of price: any 2 & says MOST": -0.06
"step a measure of price: any 2 & says NOUN": -0.04
"step a measure of price: any 2 & says OWNS": -0.06
"step a measure of price: any 3": -0.17
"step a measure of price: any 3 & says NOUN": -0.06
"step a measure of price: any 3 & says whole": -0.04
"step a measure of rating, as usual": 0.51
"step a measure of size, as usual": -0.44
"step a measure of size, unusually": -0.59
"step a measure of size: any 0": 0.11
"step a measure of size: any 0 & says ASKED things": 0.09
"step a measure of size: any 0 & says CLASSIFIER": 0.10
"step a measure of size: any 0 & says COND Among": 0.05
"step a measure of size: any 0 & says COND During": -0.06
"step a measure of size: any 0 & says DO": -0.09
"step a measure of size: any 0 & says EACH": 0.08
"step a measure of size: any 0 & says GROUP each a column": 0.10
"step a measure of size: any 0 & says HAVE": 0.09
"step a measure of size: any 0 & says IN": 0.08
"step a measure of size: any 0 & says MEASURE count of events": -0.04
"step a measure of size: any 0 & says NOUN": 0.13
"step a measure of size: any 0 & says NUMBER": -0.06
"step a measure of size: any 0 & says OF": -0.06
"step a measure of size: any 0 & says OWNS": 0.06
"step a measure of size: any 0 & says THINGS a time": 0.05
"step a measure of size: any 0 & says THINGS events": 0.11
"step a measure of size: any 0 & says VALUE": 0.08
"step a measure of size: any 0 & says WHICH": 0.06
"step a measure of size: any 0 & says whole": 0.04
"step a measure of size: any 1": 0.09
"step a measure of size: any 1 & says CLASSIFIER": 0.05
"step a measure of size: any 1 & says COND bound on Some": 0.07
"step a measure of size: any 1 & says FILLER": 0.06
"step a measure of size: any 1 & says HAVE": 0.04
"step a measure of size: any 1 & says HOW_MANY": 0.04
"step a measure of size: any 1 & says MEASURE": 0.05
"step a measure of size: any 1 & says OPERATOR": 0.07
"step a measure of size: any 1 & says OWNS": 0.04
"step a measure of size: any 1 & says partial": -0.05
"step a measure of size: any 1 & says whole": 0.07
"step a measure of size: any 2": 0.06
"step a measure of size: any 3": -0.08
"step a measure of size: money 0": -0.07
"step a measure of size: money 0 & says ASKED things": -0.06
"step a measure of size: money 0 & says BE": 0.05
"step a measure of size: money 0 & says BY": 0.07
"step a measure of size: money 0 & says CLASSIFIER": -0.05
"step a measure of size: money 0 & says COND Among": -0.10
"step a measure of size: money 0 & says COND During": 0.07
"step a measure of size: money 0 & says COND bound on Some": -0.13
"step a measure of size: money 0 & says DO": -0.12
"step a measure of size: money 0 & says DO ": -0.13
"step a measure of size: money 0 & says EVENT": -0.04
"step a measure of size: money 0 & says FILLER": -0.12
"step a measure of size: money 0 & says FUNCTION avg": 0.05
"step a measure of size: money 0 & says GROUP each a column": -0.05
"step a measure of size: money 0 & says HAVE": -0.07
"step a measure of size: money 0 & says IN": -0.09
"step a measure of size: money 0 & says MEASURE Some": 0.10
"step a measure of size: money 0 & says MEASURE Summary": 0.11
"step a measure of size: money 0 & says MEASURE count of events": -0.11
"step a measure of size: money 0 & says MORE": -0.07
"step a measure of size: money 0 & says MOST": 0.07
"step a measure of size: money 0 & says OF": -0.08
"step a measure of size: money 0 & says ONLY": -0.05
"step a measure of size: money 0 & says OPERATOR": -0.08
"step a measure of size: money 0 & says OR_MORE": -0.04
"step a measure of size: money 0 & says RANK most n": 0.09
"step a measure of size: money 0 & says SHARE": -0.07
"step a measure of size: money 0 & says SOME ": 0.23
"step a measure of size: money 0 & says THAN": -0.07
"step a measure of size: money 0 & says THEY": 0.11
"step a measure of size: money 0 & says THINGS events": -0.17
"step a measure of size: money 0 & says THINGS these a pronoun": 0.05
"step a measure of size: money 0 & says THINGS things": 0.04
"step a measure of size: money 0 & says TOGETHER": 0.11
"step a measure of size: money 0 & says VALUE": -0.08
"step a measure of size: money 0 & says WHAT": 0.17
"step a measure of size: money 0 & says WHICH": -0.09
"step a measure of size: money 0 & says partial": -0.05
"step a measure of size: money 1": 0.06
"step a measure of size: money 1 & says BE": -0.09
"step a measure of size: money 1 & says BY": -0.05
"step a measure of size: money 1 & says CLASSIFIER": -0.08
"step a measure of size: money 1 & says COMMA": 0.09
"step a measure of size: money 1 & says COND": -0.05
"step a measure of size: money 1 & says COND Among": 0.05
"step a measure of size: money 1 & says COND bound on Some": -0.05
"step a measure of size: money 1 & says EACH": 0.04
"step a measure of size: money 1 & says FILLER": 0.31
"step a measure of size: money 1 & says HOW_MANY": -0.11
"step a measure of size: money 1 & says HOW_MUCH": 0.07
"step a measure of size: money 1 & says HOW_MUCH ": 0.07
"step a measure of size: money 1 & says IN": 0.08
"step a measure of size: money 1 & says MEASURE Summary": -0.06
"step a measure of size: money 1 & says MORE": -0.06
"step a measure of size: money 1 & says MOST": -0.05
"step a measure of size: money 1 & says NOUN": 0.06
"step a measure of size: money 1 & says NUMBER": -0.12
"step a measure of size: money 1 & says OF": 0.16
"step a measure of size: money 1 & says OWNS": -0.08
"step a measure of size: money 1 & says PERIOD": 0.10
"step a measure of size: money 1 & says SHARE": 0.05
"step a measure of size: money 1 & says SHOW": 0.04
"step a measure of size: money 1 & says SOME ": -0.09
"step a measure of size: money 1 & says THAN": -0.06
"step a measure of size: money 1 & says THEY": -0.07
"step a measure of size: money 1 & says THINGS events": 0.15
"step a measure of size: money 1 & says TOGETHER": 0.07
"step a measure of size: money 1 & says VALUE": 0.09
"step a measure of size: money 1 & says WHAT": 0.13
"step a measure of size: money 1 & says WHICH": -0.05
"step a measure of size: money 1 & says partial": 0.18
"step a measure of size: money 1 & says whole": -0.17
"step a measure of size: money 2": -0.32
"step a measure of size: money 2 & says BE": 0.08
"step a measure of size: money 2 & says COND Among": 0.04
"step a measure of size: money 2 & says EACH": 0.04
"step a measure of size: money 2 & says FILLER": -0.10
"step a measure of size: money 2 & says FUNCTION avg": -0.05
"step a measure of size: money 2 & says HOW_MUCH": 0.07
"step a measure of size: money 2 & says HOW_MUCH ": 0.07
"step a measure of size: money 2 & says MEASURE Summary": -0.05
"step a measure of size: money 2 & says NOUN": -0.07
"step a measure of size: money 2 & says STOP": -0.05
"step a measure of size: money 3": -0.31
"step a measure of size: money 3 & says partial": -0.05
"step a measure of size: sold 0": -0.29
"step a measure of size: sold 0 & says CLASSIFIER": -0.04
"step a measure of size: sold 0 & says COND During": -0.06
"step a measure of size: sold 0 & says COND bound on Some": 0.05
"step a measure of size: sold 0 & says FILLER": -0.09
"step a measure of size: sold 0 & says IN": -0.05
"step a measure of size: sold 0 & says NOUN": -0.15
"step a measure of size: sold 0 & says PERIOD": -0.07
"step a measure of size: sold 0 & says THINGS events": -0.05
"step a measure of size: sold 0 & says VALUE": -0.04
"step a measure of size: sold 0 & says WHICH": -0.04
"step a measure of size: sold 1": -0.11
"step a measure of size: the same 0": -0.17
"step a measure of size: the same 0 & says AND": 0.05
"step a measure of size: the same 0 & says BE": -0.05
"step a measure of size: the same 0 & says COMMA": 0.09
"step a measure of size: the same 0 & says FILLER": -0.07
"step a measure of size: the same 0 & says HOW_MANY": -0.06
"step a measure of size: the same 0 & says IN": -0.05
"step a measure of size: the same 0 & says MEASURE": -0.06
"step a measure of size: the same 0 & says MEASURE Some": -0.05
"step a measure of size: the same 0 & says MOST": -0.05
"step a measure of size: the same 0 & says NOUN": 0.06
"step a measure of size: the same 0 & says NUMBER": -0.04
"step a measure of size: the same 0 & says PERIOD": 0.08
"step a measure of size: the same 0 & says SOME ": -0.10
"step a measure of size: the same 0 & says STOP": -0.03
"step a measure of size: the same 0 & says partial": -0.09
"step a measure of size: the same 0 & says whole": 0.05
"step a measure of trade, as usual": -0.14
"step a measure of trade, unusually": 0.18
"step a measure of trade: money 0 & says STOP": -0.04
"step a measure of trade: money 1": -0.14
"step a measure of trade: sold 0": 0.17
"step a measure of trade: sold 0 & says DO trade": 0.04
"step a measure of units, unusually": 0.15
"step a measure of units: count 0": -0.14
"step a measure of units: count 0 & says DO trade": -0.08
"step a measure of units: count 0 & says NOUN": -0.08
"step a measure of units: count 0 & says THINGS unnamed": -0.06
"step a measure of units: money 0": 0.05
"step a measure of units: sold 0": 0.13
"step a measure of units: sold 0 & says COND Among": 0.05
"step a measure of units: sold 0 & says DO": 0.06
"step a measure of units: sold 0 & says DO trade": 0.11
"step a measure of units: sold 0 & says GOODS": -0.06
"step a measure of units: sold 0 & says HOW_MANY": 0.04
"step a measure of units: sold 0 & says NOUN": 0.05
"step a measure of units: sold 0 & says VALUE": 0.05
"step a measure of units: sold 0 & says partial": 0.07
"step a measure of units: sold 1": 0.14
"step a measure of units: sold 1 & says DO trade": 0.05
"step a measure of units: sold 1 & says HOW_MANY": 0.05
"step a pronoun points at an earlier answer, unusually": -0.14
"step a pronoun points at an earlier answer: no & says HOW_MANY": -0.05
"step a pronoun points at an earlier answer: no & says STOP": 0.04
"step a pronoun points at an earlier answer: yes": -0.14
"step a pronoun points at an earlier answer: yes & says ASKED things": 0.09
"step a pronoun points at an earlier answer: yes & says ASKED unnamed": -0.05
"step a pronoun points at an earlier answer: yes & says BE": -0.07
"step a pronoun points at an earlier answer: yes & says CLASSIFIER": -0.04
"step a pronoun points at an earlier answer: yes & says COMMA": 0.10
"step a pronoun points at an earlier answer: yes & says EACH": -0.07
"step a pronoun points at an earlier answer: yes & says FILLER": 0.10
"step a pronoun points at an earlier answer: yes & says HAVE": 0.08
"step a pronoun points at an earlier answer: yes & says OWNS": 0.05
"step a pronoun points at an earlier answer: yes & says STOP": -0.07
"step a pronoun points at an earlier answer: yes & says THAT": -0.10
"step a pronoun points at an earlier answer: yes & says THESE": -0.06
"step a pronoun points at an earlier answer: yes & says THEY": 0.17
"step a pronoun points at an earlier answer: yes & says THINGS a column": -0.07
"step a pronoun points at an earlier answer: yes & says THINGS that a pronoun": -0.08
"step a pronoun points at an earlier answer: yes & says THINGS these a pronoun": 0.11
"step a pronoun points at an earlier answer: yes & says partial": 0.05
"step a pronoun points at an earlier answer: yes & says whole": -0.08
"step a quantity describes the rows, as usual": -0.26
"step a quantity describes the rows, unusually": -0.28
"step a quantity describes the rows: no": -0.06
"step a quantity describes the rows: no & says ASKED things": -0.05
"step a quantity describes the rows: no & says COND Among": 0.10
"step a quantity describes the rows: no & says COND During": -0.11
"step a quantity describes the rows: no & says GROUP each a time": 0.05
"step a quantity describes the rows: no & says IN": -0.08
"step a quantity describes the rows: no & says MEASURE Metric": -0.04
"step a quantity describes the rows: no & says NOUN": -0.07
"step a quantity describes the rows: no & says OPENING": -0.11
"step a quantity describes the rows: no & says OWNS": 0.09
"step a quantity describes the rows: no & says PER": -0.07
"step a quantity describes the rows: no & says PERIOD": -0.13
"step a quantity describes the rows: no & says SHARE": 0.09
"step a quantity describes the rows: no & says STOP": -0.04
"step a quantity describes the rows: no & says THAT": 0.06
"step a quantity describes the rows: no & says THEY": -0.04
"step a quantity describes the rows: no & says THINGS a column": -0.05
"step a quantity describes the rows: no & says THINGS that a pronoun": 0.05
"step a quantity describes the rows: no & says THINGS that a time": 0.05
"step a quantity describes the rows: no & says THINGS these a pronoun": 0.06
"step a quantity describes the rows: no & says VALUE": 0.10
"step a quantity describes the rows: no & says WHAT": -0.04
"step a quantity describes the rows: no & says WHICH": -0.11
"step a quantity describes the rows: yes": -0.46
"step a quantity describes the rows: yes & says CLASSIFIER": 0.04
"step a quantity describes the rows: yes & says COND Among": -0.04
"step a quantity describes the rows: yes & says DO": -0.09
"step a quantity describes the rows: yes & says DO ": -0.05
"step a quantity describes the rows: yes & says EACH": -0.06
"step a quantity describes the rows: yes & says FILLER": -0.11
"step a quantity describes the rows: yes & says GRAIN": -0.05
"step a quantity describes the rows: yes & says HAVE": 0.07
"step a quantity describes the rows: yes & says IN": -0.04
"step a quantity describes the rows: yes & says MEASURE": -0.12
"step a quantity describes the rows: yes & says MEASURE Loose": -0.09
"step a quantity describes the rows: yes & says MOST": -0.04
"step a quantity describes the rows: yes & says NOUN": -0.18
"step a quantity describes the rows: yes & says NUMBER": -0.07
"step a quantity describes the rows: yes & says OF": -0.06
"step a quantity describes the rows: yes & says OWNS": 0.04
"step a quantity describes the rows: yes & says STOP": -0.08
"step a quantity describes the rows: yes & says THESE": -0.06
"step a quantity describes the rows: yes & says VALUE": -0.04
"step a quantity describes the rows: yes & says WHICH": -0.05
"step a quantity describes the rows: yes & says whole": -0.09
"step a quantity is divided by value, as usual": -0.30
"step a quantity is divided by value, unusually": 0.15
"step a quantity is divided by value: no": -0.32
"step a quantity is divided by value: no & says EACH": -0.08
"step a quantity is divided by value: no & says HOW_MANY": -0.11
"step a quantity is divided by value: no & says MEASURE": -0.08
"step a quantity is divided by value: no & says MEASURE Loose": -0.08
"step a quantity is divided by value: no & says whole": -0.08
"step a quantity is divided by value: yes": 0.17
"step a quantity is divided by value: yes & says HOW_MANY": 0.04
"step a ranking is the scope, as usual": -0.17
"step a ranking is the scope: no": -0.12
"step a ranking is the scope: no & says FILLER": -0.05
"step a ranking is the scope: no & says IN": -0.05
"step a ranking is the scope: no & says MEASURE": -0.05
"step a ranking is the scope: no & says STOP": 0.06
"step a ranking is the scope: yes": -0.06
"step a ranking is the scope: yes & says BE": -0.07
"step a ranking is the scope: yes & says MOST": -0.12
"step a ranking is the scope: yes & says RANK most": -0.07
"step a share of another measure, as usual": 0.25
"step a share of another measure, unusually": 0.47
"step a share of another measure: no": 0.25
"step a share of another measure: no & says BE": -0.11
"step a share of another measure: no & says COMMA": 0.05
"step a share of another measure: no & says COND Among": 0.05
"step a share of another measure: no & says COUNT": 0.04
"step a share of another measure: no & says EACH": -0.06
"step a share of another measure: no & says FILLER": 0.13
"step a share of another measure: no & says NOUN": -0.06
"step a share of another measure: no & says OPENING": 0.05
"step a share of another measure: no & says OWNS": 0.11
"step a share of another measure: no & says SHARE": 0.06
"step a share of another measure: no & says SHOW": 0.06
"step a share of another measure: no & says STOP": -0.04
"step a share of another measure: no & says THEY": 0.06
"step a share of another measure: no & says THINGS these a pronoun": 0.07
"step a share of another measure: no & says VALUE": 0.12
"step a share of another measure: no & says partial": 0.04
"step a share of another measure: yes": 0.47
"step a share of another measure: yes & says BE": 0.08
"step a share of another measure: yes & says EACH": 0.07
"step a share of another measure: yes & says FILLER": 0.08
"step a share of another measure: yes & says MEASURE": 0.06
"step a share of another measure: yes & says MEASURE Loose": 0.09
"step a share of another measure: yes & says NOUN": 0.10
"step a share of another measure: yes & says OF": 0.14
"step a share of another measure: yes & says OPENING": 0.11
"step a share of another measure: yes & says SHARE": 0.12
"step a share of another measure: yes & says WHAT": 0.05
"step a share of another measure: yes & says whole": 0.14
"step a share of its own rows, as usual": -0.15
"step a share of its own rows: no": -0.15
"step a share of its own rows: no & says ALL": -0.05
"step a share of its own rows: no & says BE": -0.05
"step a share of its own rows: no & says CLASSIFIER": -0.07
"step a share of its own rows: no & says COMMA": -0.12
"step a share of its own rows: no & says COND": -0.08
"step a share of its own rows: no & says FILLER": -0.04
"step a share of its own rows: no & says GRAIN": -0.05
"step a share of its own rows: no & says IN": -0.06
"step a share of its own rows: no & says IT": -0.05
"step a share of its own rows: no & says MEASURE Loose": 0.05
"step a share of its own rows: no & says NOUN": -0.12
"step a share of its own rows: no & says OF": 0.04
"step a share of its own rows: no & says OWNS": -0.12
"step a share of its own rows: no & says SHOW": 0.09
"step a share of its own rows: no & says THAT": -0.07
"step a share of its own rows: no & says THINGS events": -0.10
"step a share of its own rows: no & says VALUE": -0.06
"step a share of its own rows: no & says whole": -0.05
"step a share of its own rows: yes & says BE": 0.09
"step a share of its own rows: yes & says DO": 0.06
"step a share of its own rows: yes & says DO ": 0.06
"step a share of its own rows: yes & says EACH": 0.10
"step a share of its own rows: yes & says FILLER": 0.09
"step a share of its own rows: yes & says GRAIN": 0.07
"step a share of its own rows: yes & says GROUP each a column": 0.08
"step a share of its own rows: yes & says IT": 0.04
"step a share of its own rows: yes & says NOUN": 0.13
"step a share of its own rows: yes & says OF": 0.06
"step a share of its own rows: yes & says OPENING": 0.06
"step a share of its own rows: yes & says SHOW": -0.05
"step a share of its own rows: yes & says STOP": -0.07
"step a share of its own rows: yes & says THAT": 0.04
"step a share of its own rows: yes & says THINGS events": 0.12
"step a share of its own rows: yes & says THINGS that a pronoun": -0.07
"step a share of its own rows: yes & says VALUE": 0.05
"step a share of its own rows: yes & says partial": -0.08
"step a share of its own rows: yes & says whole": 0.09
"step a share within, as usual": 0.20
"step a share within, unusually": -0.12
"step a share within: 0": 0.20
"step a share within: 0 & says BE": 0.07
"step a share within: 0 & says EACH": 0.05
"step a share within: 0 & says OF": 0.05
"step a share within: 0 & says SHARE": 0.05
"step a share within: 0 & says THAT": 0.04
"step a share within: 0 & says VALUE": 0.06
"step a share within: 1": -0.06
"step a share within: 3": -0.05
"step a swap ends a list, as usual": 0.07
"step a swap ends a list, unusually": -0.10
"step a swap ends a list: no": 0.31
"step a swap ends a list: no & says COND During": 0.05
"step a swap ends a list: no & says DO": 0.07
"step a swap ends a list: no & says DO ": 0.07
"step a swap ends a list: no & says FILLER": 0.05
"step a swap ends a list: no & says IN": 0.05
"step a swap ends a list: no & says INSTEAD": 0.04
"step a swap ends a list: no & says MEASURE": 0.09
"step a swap ends a list: no & says MEASURE Metric": 0.06
"step a swap ends a list: no & says MEASURE Narrowed": 0.06
"step a swap ends a list: no & says PERIOD": 0.06
"step a swap ends a list: no & says STOP": 0.06
"step a swap ends a list: no & says THAT": -0.07
"step a swap ends a list: no & says THINGS original a pronoun": 0.10
"step a swap ends a list: no & says partial": -0.08
"step a swap ends a list: no & says whole": 0.15
"step a swap ends a list: yes": -0.34
"step a swap ends a list: yes & says HOW_MANY": -0.05
"step a swap ends a list: yes & says MEASURE": -0.07
"step a swap ends a list: yes & says MEASURE Narrowed": -0.05
"step a swap ends a list: yes & says OWNS": -0.04
"step a swap ends a list: yes & says VALUE": -0.04
"step a swap ends a list: yes & says whole": -0.10
"step a time lifts the period, as usual": -0.42
"step a time lifts the period, unusually": 0.41
"step a time lifts the period: no & says BE": 0.10
"step a time lifts the period: no & says BY": -0.07
"step a time lifts the period: no & says COMMA": 0.09
"step a time lifts the period: no & says FILLER": 0.13
"step a time lifts the period: no & says GRAIN": 0.06
"step a time lifts the period: no & says MOST": -0.07
"step a time lifts the period: no & says NOUN": -0.06
"step a time lifts the period: no & says RANK most": -0.09
"step a time lifts the period: no & says THINGS that a time": 0.04
"step a time lifts the period: no & says partial": 0.05
"step a time lifts the period: no & says whole": -0.05
"step a time lifts the period: yes & says BY": 0.06
"step a time lifts the period: yes & says DO": 0.06
"step a time lifts the period: yes & says EACH": 0.05
"step a time lifts the period: yes & says FILLER": -0.05
"step a time lifts the period: yes & says MEASURE Metric": 0.07
"step a time lifts the period: yes & says NOUN": 0.11
"step a time lifts the period: yes & says SHOW": 0.05
"step a verb needs rows, as usual": -0.23
"step a verb needs rows, unusually": 0.06
"step a verb needs rows: no": 0.06
"step a verb needs rows: no & says ASKED things": -0.08
"step a verb needs rows: no & says CLASSIFIER": -0.05
"step a verb needs rows: no & says DO ": 0.06
"step a verb needs rows: no & says FILLER": 0.05
"step a verb needs rows: no & says HOW_MANY": -0.09
"step a verb needs rows: no & says MEASURE": -0.07
"step a verb needs rows: no & says MEASURE count of things": -0.07
"step a verb needs rows: no & says MOST": -0.05
"step a verb needs rows: no & says NUMBER": -0.04
"step a verb needs rows: no & says OF": 0.09
"step a verb needs rows: no & says THINGS things": 0.05
"step a verb needs rows: no & says WHAT": 0.06
"step a verb needs rows: no & says WHICH": -0.06
"step a verb needs rows: yes": -0.23
"step a verb needs rows: yes & says ASKED things": 0.08
"step a verb needs rows: yes & says DO": -0.06
"step a verb needs rows: yes & says IT": -0.05
"step a verb needs rows: yes & says MEASURE": 0.07
"step a verb needs rows: yes & says MOST": 0.09
"step a verb needs rows: yes & says NUMBER": 0.08
"step a verb needs rows: yes & says OF": -0.10
"step a verb needs rows: yes & says OWNS": 0.06
"step a verb needs rows: yes & says STOP": -0.07
"step a verb needs rows: yes & says THEY": 0.08
"step a verb needs rows: yes & says THINGS a column": 0.05
"step a verb needs rows: yes & says THINGS these a pronoun": 0.12
"step a verb needs rows: yes & says THINGS things": -0.11
"step a verb needs rows: yes & says WHICH": 0.06
"step adds a measure, as usual": 0.07
"step adds a measure, unusually": -0.09
"step adds a measure: no": -0.36
"step adds a measure: no & says ALL": -0.06
"step adds a measure: no & says ALSO": -0.07
"step adds a measure: no & says ASKED these a pronoun": 0.04
"step adds a measure: no & says ASKED things": 0.04
"step adds a measure: no & says AVERAGED": -0.05
"step adds a measure: no & says CLASSIFIER": 0.05
"step adds a measure: no & says COMMA": 0.06
"step adds a measure: no & says COND": -0.10
"step adds a measure: no & says COND During": -0.10
"step adds a measure: no & says COND Happened": 0.10
"step adds a measure: no & says COUNT": 0.08
"step adds a measure: no & says CURRENCY": 0.07
"step adds a measure: no & says DO": 0.08
"step adds a measure: no & says DO ": 0.07
"step adds a measure: no & says DROP": 0.05
"step adds a measure: no & says FILLER": 0.06
"step adds a measure: no & says FUNCTION": 0.05
"step adds a measure: no & says FUNCTION sum": -0.05
"step adds a measure: no & says GRAINS": -0.06
"step adds a measure: no & says GROUP a column": 0.05
"step adds a measure: no & says GROUP each a column": -0.11
"step adds a measure: no & says GROUP each things": 0.04
"step adds a measure: no & says GROUP these each a pronoun": 0.11
"step adds a measure: no & says HAVE": -0.07
"step adds a measure: no & says HOW_MANY": -0.23
"step adds a measure: no & says HOW_MUCH ": -0.07
"step adds a measure: no & says HOW_MUCH money": 0.06
"step adds a measure: no & says IN": -0.09
"step adds a measure: no & says INSTEAD": 0.16
"step adds a measure: no & says INSTEAD_OF": 0.05
"step adds a measure: no & says IT": 0.08
"step adds a measure: no & says MEASURE": 0.07
"step adds a measure: no & says MEASURE Arithmetic": 0.12
"step adds a measure: no & says MEASURE Loose": -0.08
"step adds a measure: no & says MEASURE Narrowed": -0.07
"step adds a measure: no & says MEASURE Some": 0.10
"step adds a measure: no & says MEASURE Summary": 0.07
"step adds a measure: no & says NOUN": -0.11
"step adds a measure: no & says OF": 0.14
"step adds a measure: no & says OFTEN": -0.05
"step adds a measure: no & says ONLY": -0.10
"step adds a measure: no & says OPERATOR": -0.05
"step adds a measure: no & says OWNS": -0.13
"step adds a measure: no & says PER": 0.07
"step adds a measure: no & says PERCENTILE": 0.04
"step adds a measure: no & says PERIOD": -0.05
"step adds a measure: no & says RANK most": 0.07
"step adds a measure: no & says RANK most by n": -0.05
"step adds a measure: no & says SHOW": 0.07
"step adds a measure: no & says SOME ": 0.05
"step adds a measure: no & says STOP": 0.09
"step adds a measure: no & says THEIR": 0.08
"step adds a measure: no & says THESE": 0.08
"step adds a measure: no & says THINGS a column": -0.05
"step adds a measure: no & says THINGS a time": -0.09
"step adds a measure: no & says THINGS that a time": -0.06
"step adds a measure: no & says THINGS their a pronoun": 0.09
"step adds a measure: no & says THINGS these a pronoun": -0.08
"step adds a measure: no & says THINGS things": -0.08
"step adds a measure: no & says THINGS unnamed": -0.07
"step adds a measure: no & says TOGETHER": 0.18
"step adds a measure: no & says TOP": 0.05
"step adds a measure: no & says WHICH": 0.11
"step adds a measure: no & says WHOLE": 0.07
"step adds a measure: no & says partial": -0.05
"step adds a measure: no & says whole": -0.02
"step adds a measure: yes": 0.31
"step adds a measure: yes & says AGAIN": 0.05
"step adds a measure: yes & says ALSO": 0.18
"step adds a measure: yes & says AND": -0.09
"step adds a measure: yes & says BE": -0.14
"step adds a measure: yes & says BY": 0.04
"step adds a measure: yes & says CLASSIFIER": -0.10
"step adds a measure: yes & says COMMA": -0.10
"step adds a measure: yes & says COMPARE": -0.05
"step adds a measure: yes & says COND Lacking": 0.06
"step adds a measure: yes & says COND bound on Some": 0.06
"step adds a measure: yes & says DO": 0.05
"step adds a measure: yes & says DO ": 0.13
"step adds a measure: yes & says EACH": -0.06
"step adds a measure: yes & says FROM": 0.04
"step adds a measure: yes & says FUNCTION": -0.10
"step adds a measure: yes & says FUNCTION median": -0.05
"step adds a measure: yes & says FUNCTION sum": 0.05
"step adds a measure: yes & says GRAIN": -0.05
"step adds a measure: yes & says GRAINS": 0.05
"step adds a measure: yes & says GROUP each a time": -0.07
"step adds a measure: yes & says INSTEAD": -0.05
"step adds a measure: yes & says ITS": -0.04
"step adds a measure: yes & says MEASURE Loose": -0.07
"step adds a measure: yes & says MEASURE Narrowed": 0.07
"step adds a measure: yes & says MOST": 0.05
"step adds a measure: yes & says NO": 0.05
"step adds a measure: yes & says NOUN": -0.16
"step adds a measure: yes & says NUMBER": -0.04
"step adds a measure: yes & says ONLY": 0.05
"step adds a measure: yes & says OPENING": 0.04
"step adds a measure: yes & says OPERATOR": 0.05
"step adds a measure: yes & says OWNS": -0.04
"step adds a measure: yes & says PERCENTILE": -0.05
"step adds a measure: yes & says RANK most by": 0.11
"step adds a measure: yes & says SHARE": -0.05
"step adds a measure: yes & says STOP": -0.04
"step adds a measure: yes & says THESE": -0.07
"step adds a measure: yes & says THEY": 0.09
"step adds a measure: yes & says THINGS events": -0.08
"step adds a measure: yes & says THINGS that a pronoun": -0.04
"step adds a measure: yes & says TIME": 0.04
"step adds a measure: yes & says UNIT": 0.08
"step adds a measure: yes & says WHICH": 0.06
"step adds a measure: yes & says partial": -0.05
"step adds a measure: yes & says whole": 0.13
"step adds a value, as usual": 0.15
"step adds a value, unusually": 0.13
"step adds a value: no": 0.13
"step adds a value: no & says COND During": 0.14
"step adds a value: no & says OPENING": -0.05
"step adds a value: no & says OWNS": 0.13
"step adds a value: no & says PERIOD": 0.14
"step adds a value: no & says STOP": 0.06
"step adds a value: no & says VALUE": -0.05
"step adds a value: yes": 0.15
"step adds a value: yes & says COND Among": 0.09
"step adds a value: yes & says COND During": -0.16
"step adds a value: yes & says FILLER": -0.06
"step adds a value: yes & says OPENING": 0.05
"step adds a value: yes & says OWNS": -0.13
"step adds a value: yes & says PERIOD": -0.16
"step adds a value: yes & says SHOW": 0.05
"step adds a value: yes & says VALUE": 0.16
"step adds a value: yes & says partial": 0.08
"step adds a value: yes & says whole": -0.04
"step against the last period asked, as usual": 0.33
"step against the last period asked, unusually": -0.14
"step against the last period asked: no": -0.14
"step against the last period asked: yes": 0.33
"step against the last period asked: yes & says CHANGED": 0.08
"step against the last period asked: yes & says COMMA": 0.05
"step against the last period asked: yes & says DO": 0.05
"step against the last period asked: yes & says FILLER": 0.08
"step against the last period asked: yes & says MORE": 0.05
"step against the last period asked: yes & says NOUN": 0.07
"step against the last period asked: yes & says NUMBER": 0.06
"step against the last period asked: yes & says partial": 0.06
"step all lifts their conditions, as usual": -0.17
"step all lifts their conditions, unusually": -0.11
"step all lifts their conditions: no": -0.11
"step all lifts their conditions: no & says BE": -0.05
"step all lifts their conditions: no & says NOUN": -0.06
"step all lifts their conditions: yes": -0.17
"step all lifts their conditions: yes & says COMMA": -0.05
"step all lifts their conditions: yes & says FILLER": -0.06
"step all lifts their conditions: yes & says STOP": -0.07
"step amends a bound, as usual": -0.25
"step amends a bound, unusually": 0.10
"step amends a bound: no": -0.21
"step amends a bound: no & says partial": -0.05
"step amends a bound: yes": 0.06
"step anyone, as usual": 0.08
"step anyone, unusually": -0.14
"step anyone: 0": 0.08
"step anyone: 0 & says ASKED unnamed": 0.06
"step anyone: 0 & says WHO": 0.06
"step anyone: 1": 0.21
"step anyone: 1 & says ASKED unnamed": 0.07
"step anyone: 1 & says NOUN": 0.04
"step anyone: 1 & says WHO": 0.07
"step anyone: 1 & says whole": 0.05
"step anyone: 2": -0.15
"step anyone: 3": -0.20
"step anyone: 3 & says ASKED unnamed": -0.04
"step anyone: 3 & says WHO": -0.04
"step by a quantity, as usual": -0.66
"step by a quantity, unusually": 0.52
"step by a quantity: group": -0.26
"step by a quantity: group & says BASIS Loose": -0.06
"step by a quantity: group & says BY": -0.06
"step by a quantity: group & says MEASURE": -0.06
"step by a quantity: group & says whole": -0.04
"step by a quantity: measure": 0.18
"step by a quantity: measure & says BASIS Loose": 0.15
"step by a quantity: measure & says COMMA": 0.18
"step by a quantity: measure & says FILLER": 0.06
"step by a quantity: measure & says MEASURE": 0.10
"step by a quantity: measure & says NOUN": 0.05
"step by a quantity: measure & says whole": 0.05
"step by a quantity: order & says BASIS Loose": -0.10
"step by a quantity: order & says COMMA": -0.08
"step by a quantity: order & says FILLER": 0.04
"step by a quantity: order & says NOUN": 0.07
"step by names the doer, as usual": 0.15
"step by names the doer, unusually": 0.20
"step by names the doer: no": 0.15
"step by names the doer: no & says GROUP things": 0.05
"step by names the doer: no & says partial": 0.07
"step by names the doer: yes": 0.20
"step by names the doer: yes & says BY": 0.05
"step by names the doer: yes & says NOUN": 0.05
"step carries over, unusually": 0.33
"step carries over: conditions": 0.15
"step carries over: conditions & says AGAIN": -0.05
"step carries over: conditions & says AGAINST Among": 0.04
"step carries over: conditions & says AGAINST During": 0.09
"step carries over: conditions & says ALL": -0.12
"step carries over: conditions & says ALSO": -0.08
"step carries over: conditions & says AMONG": 0.14
"step carries over: conditions & says ASKED a time": -0.05
"step carries over: conditions & says ASKED events": 0.04
"step carries over: conditions & says ASKED things": -0.07
"step carries over: conditions & says ASKED unnamed": 0.19
"step carries over: conditions & says AVERAGED": 0.10
"step carries over: conditions & says BASIS Loose": 0.06
"step carries over: conditions & says BY": 0.14
"step carries over: conditions & says CLASSIFIER": -0.07
"step carries over: conditions & says COMMA": 0.11
"step carries over: conditions & says COND Among": 0.15
"step carries over: conditions & says COND Lacking": 0.06
"step carries over: conditions & says COND bound on Loose": 0.06
"step carries over: conditions & says COND bound on Some": -0.08
"step carries over: conditions & says DISTINCT": -0.06
"step carries over: conditions & says DO": -0.04
"step carries over: conditions & says DO ": -0.15
"step carries over: conditions & says EVENT": -0.06
"step carries over: conditions & says EXCEPT_AFTER": -0.04
"step carries over: conditions & says FROM": -0.05
"step carries over: conditions & says FUNCTION avg": 0.11
"step carries over: conditions & says FUNCTION sum": -0.04
"step carries over: conditions & says GROUP a column": 0.12
"step carries over: conditions & says GROUP a time": -0.05
"step carries over: conditions & says GROUP each a column": 0.11
"step carries over: conditions & says GROUP each events": -0.05
"step carries over: conditions & says GROUP things": -0.05
"step carries over: conditions & says HOW_MUCH ": 0.06
"step carries over: conditions & says IN": 0.09
"step carries over: conditions & says IT": 0.04
"step carries over: conditions & says LENGTH": 0.09
"step carries over: conditions & says LIST": 0.13
"step carries over: conditions & says MANY": 0.05
"step carries over: conditions & says MEASURE": 0.11
"step carries over: conditions & says MEASURE Loose": -0.06
"step carries over: conditions & says MEASURE Narrowed": 0.08
"step carries over: conditions & says MEASURE Some": -0.09
"step carries over: conditions & says MEASURE Summary": -0.10
"step carries over: conditions & says MEASURE count of a column": -0.07
"step carries over: conditions & says MEASURE count of events": -0.08
"step carries over: conditions & says MEASURE count of things": 0.26
"step carries over: conditions & says MEASURE_UNIT": -0.08
"step carries over: conditions & says MORE": -0.06
"step carries over: conditions & says MOST": 0.12
"step carries over: conditions & says MOVING": 0.04
"step carries over: conditions & says OF": -0.07
"step carries over: conditions & says ONES": 0.05
"step carries over: conditions & says ONLY": -0.16
"step carries over: conditions & says OPENING": 0.09
"step carries over: conditions & says OPERATOR": 0.10
"step carries over: conditions & says OWNS": -0.05
"step carries over: conditions & says PER": 0.07
"step carries over: conditions & says PERCENT": 0.10
"step carries over: conditions & says RANK most by": 0.07
"step carries over: conditions & says REGULARLY": 0.10
"step carries over: conditions & says RUNNING": 0.05
"step carries over: conditions & says SHARE": 0.12
"step carries over: conditions & says SHOW": 0.08
"step carries over: conditions & says SIGN": -0.10
"step carries over: conditions & says SOME money": 0.06
"step carries over: conditions & says STEP": -0.05
"step carries over: conditions & says STOP": -0.09
"step carries over: conditions & says THINGS a column": 0.18
"step carries over: conditions & says THINGS all a column": -0.10
"step carries over: conditions & says THINGS all things": -0.08
"step carries over: conditions & says THINGS events": -0.09
"step carries over: conditions & says THINGS things": -0.06
"step carries over: conditions & says TIME": -0.05
"step carries over: conditions & says TO": 0.05
"step carries over: conditions & says TOGETHER": -0.11
"step carries over: conditions & says VALUE": 0.03
"step carries over: conditions & says VERSUS": 0.04
"step carries over: conditions & says WHICH": 0.06
"step carries over: conditions & says WHO": 0.06
"step carries over: conditions & says WHOLE": 0.20
"step carries over: conditions & says partial": 0.08
"step carries over: nothing": -0.05
"step carries over: nothing & says ALL": 0.09
"step carries over: nothing & says AMONG": -0.04
"step carries over: nothing & says AND": 0.08
"step carries over: nothing & says ASKED a column": -0.06
"step carries over: nothing & says ASKED unnamed": -0.05
"step carries over: nothing & says BY": -0.10
"step carries over: nothing & says COND Lacking": 0.12
"step carries over: nothing & says COND Not": 0.07
"step carries over: nothing & says DO ": 0.06
"step carries over: nothing & says EACH": -0.06
"step carries over: nothing & says EXCEPT_AFTER": 0.04
"step carries over: nothing & says FUNCTION sum": 0.05
"step carries over: nothing & says GROUP a column": -0.06
"step carries over: nothing & says HOW_MANY": 0.11
"step carries over: nothing & says INSTEAD": 0.07
"step carries over: nothing & says IT": -0.10
"step carries over: nothing & says MEASURE": -0.03
"step carries over: nothing & says MEASURE Summary": 0.05
"step carries over: nothing & says MEASURE count of things": -0.05
"step carries over: nothing & says MEASURE count of unnamed": 0.07
"step carries over: nothing & says MORE": 0.08
"step carries over: nothing & says MOST": -0.06
"step carries over: nothing & says NO": 0.12
"step carries over: nothing & says NOUN": 0.08
"step carries over: nothing & says OF": 0.11
"step carries over: nothing & says OPENING": 0.07
"step carries over: nothing & says OWNS": 0.06
"step carries over: nothing & says PER": -0.09
"step carries over: nothing & says RANK most": -0.09
"step carries over: nothing & says SHOW": -0.06
"step carries over: nothing & says STOP": 0.19
"step carries over: nothing & says THAN": 0.07
"step carries over: nothing & says THINGS events": 0.12
"step carries over: nothing & says TOGETHER": 0.10
"step carries over: nothing & says partial": -0.14
"step carries over: nothing & says whole": 0.13
"step carries over: period": -0.29
"step carries over: period & says MEASURE Metric": 0.05
"step carries over: period & says STOP": -0.04
"step carries over: period & says WHICH": -0.04
"step carries over: period & says whole": -0.07
"step carries over: question": 0.38
"step carries over: question & says AGAINST Among": -0.09
"step carries over: question & says ALL": -0.06
"step carries over: question & says ALSO": 0.13
"step carries over: question & says AND": 0.14
"step carries over: question & says ASKED a time": 0.10
"step carries over: question & says ASKED unnamed": -0.03
"step carries over: question & says ASKS_GRAIN": 0.07
"step carries over: question & says AVERAGED": -0.07
"step carries over: question & says BASIS Loose": -0.05
"step carries over: question & says BE": 0.07
"step carries over: question & says BY": -0.08
"step carries over: question & says CHANGE": 0.06
"step carries over: question & says CLASSIFIER": 0.09
"step carries over: question & says COMMA": -0.10
"step carries over: question & says COMPARE": -0.06
"step carries over: question & says COND": -0.12
"step carries over: question & says COND Among": 0.09
"step carries over: question & says COND Happened": 0.09
"step carries over: question & says COND Lacking": -0.15
"step carries over: question & says COND Meets": -0.06
"step carries over: question & says COND Not": -0.08
"step carries over: question & says COND bound on Count": -0.06
"step carries over: question & says COND bound on Some": -0.10
"step carries over: question & says COUNT": 0.07
"step carries over: question & says DO": -0.16
"step carries over: question & says DO ": -0.07
"step carries over: question & says DO money": -0.11
"step carries over: question & says DO trade": -0.05
"step carries over: question & says DROP": -0.07
"step carries over: question & says DROPPED a column": 0.06
"step carries over: question & says EARLIER_AFTER": 0.07
"step carries over: question & says EVENT": 0.07
"step carries over: question & says EVENTS": -0.07
"step carries over: question & says FROM_TO": -0.06
"step carries over: question & says FUNCTION avg": 0.06
"step carries over: question & says GRAIN": -0.06
"step carries over: question & says GROUP a time": 0.11
"step carries over: question & says GROUP each a time": -0.13
"step carries over: question & says GROUP each events": 0.06
"step carries over: question & says GROUP each things": -0.07
"step carries over: question & says GROUP things": 0.04
"step carries over: question & says HAVE": -0.10
"step carries over: question & says HOW_MANY": -0.18
"step carries over: question & says IN": 0.05
"step carries over: question & says INSTEAD_OF": 0.05
"step carries over: question & says IN_UNIT": -0.04
"step carries over: question & says IT": -0.14
"step carries over: question & says LENGTH": -0.12
"step carries over: question & says LIST": -0.14
"step carries over: question & says MEASURE": -0.12
"step carries over: question & says MEASURE Arithmetic": 0.12
"step carries over: question & says MEASURE Part": -0.07
"step carries over: question & says MEASURE Some": 0.07
"step carries over: question & says MEASURE count of events": 0.05
"step carries over: question & says MEASURE count of things": -0.08
"step carries over: question & says MEASURE count of unnamed": -0.10
"step carries over: question & says MEASURE_UNIT": 0.05
"step carries over: question & says MORE": -0.10
"step carries over: question & says MOST": -0.13
"step carries over: question & says MOVING": -0.07
"step carries over: question & says NO": -0.10
"step carries over: question & says OF": -0.15
"step carries over: question & says OFTEN": -0.07
"step carries over: question & says ONES": -0.08
"step carries over: question & says ONLY": 0.19
"step carries over: question & says OPERATOR": -0.04
"step carries over: question & says ORDINAL": -0.04
"step carries over: question & says OR_MORE": -0.04
"step carries over: question & says OWNS": -0.04
"step carries over: question & says PEOPLE": -0.05
"step carries over: question & says PERCENT": -0.11
"step carries over: question & says PERIOD": -0.17
"step carries over: question & says RANK most by": -0.04
"step carries over: question & says RANK sort": 0.05
"step carries over: question & says RATE": -0.07
"step carries over: question & says REGULARLY": -0.09
"step carries over: question & says SHARE": -0.11
"step carries over: question & says SHOW": -0.11
"step carries over: question & says SOME money": -0.07
"step carries over: question & says SPLIT": 0.06
"step carries over: question & says STOP": -0.12
"step carries over: question & says THEY": -0.05
"step carries over: question & says THINGS a column": 0.13
"step carries over: question & says THINGS a time": -0.09
"step carries over: question & says THINGS all a column": 0.07
"step carries over: question & says THINGS events": -0.09
"step carries over: question & says THINGS unnamed": -0.07
"step carries over: question & says TIME": 0.05
"step carries over: question & says TO": 0.09
"step carries over: question & says TOTAL": -0.05
"step carries over: question & says UNIT": 0.10
"step carries over: question & says VALUE": 0.10
"step carries over: question & says VERSUS": -0.07
"step carries over: question & says WEAK_VALUE": 0.08
"step carries over: question & says WHICH": 0.06
"step carries over: question & says WHOLE": -0.11
"step carries over: question & says partial": 0.13
"step carries over: question & says whole": -0.06
"step counts the nearest noun, unusually": -0.10
"step counts the nearest noun: no": 0.14
"step counts the nearest noun: no & says AMONG": -0.06
"step counts the nearest noun: no & says COUNT": 0.12
"step counts the nearest noun: no & says EACH": 0.07
"step counts the nearest noun: no & says EVENT": -0.05
"step counts the nearest noun: no & says GRAIN": -0.06
"step counts the nearest noun: no & says HAVE": -0.10
"step counts the nearest noun: no & says IN": 0.07
"step counts the nearest noun: no & says MEASURE": -0.06
"step counts the nearest noun: no & says NUMBER": -0.12
"step counts the nearest noun: no & says PER": -0.06
"step counts the nearest noun: no & says PERIOD": -0.06
"step counts the nearest noun: no & says STOP": -0.16
"step counts the nearest noun: no & says THEY": 0.08
"step counts the nearest noun: no & says THINGS a time": -0.05
"step counts the nearest noun: no & says THINGS events": -0.09
"step counts the nearest noun: no & says THINGS these a pronoun": 0.04
"step counts the nearest noun: no & says VALUE": 0.06
"step counts the nearest noun: no & says partial": 0.05
"step counts the nearest noun: yes": -0.20
"step counts the nearest noun: yes & says AND": 0.04
"step counts the nearest noun: yes & says CLASSIFIER": 0.19
"step counts the nearest noun: yes & says COND": -0.06
"step counts the nearest noun: yes & says COUNT": -0.05
"step counts the nearest noun: yes & says DO": -0.10
"step counts the nearest noun: yes & says EACH": -0.06
"step counts the nearest noun: yes & says FILLER": 0.08
"step counts the nearest noun: yes & says HAVE": 0.18
"step counts the nearest noun: yes & says HOW_MANY": -0.04
"step counts the nearest noun: yes & says MEASURE": 0.09
"step counts the nearest noun: yes & says NO": 0.09
"step counts the nearest noun: yes & says NOUN": -0.08
"step counts the nearest noun: yes & says OF": 0.09
"step counts the nearest noun: yes & says OPENING": -0.06
"step counts the nearest noun: yes & says OPERATOR": 0.06
"step counts the nearest noun: yes & says OWNS": 0.13
"step counts the nearest noun: yes & says SHARE": -0.06
"step counts the nearest noun: yes & says STOP": 0.16
"step counts the nearest noun: yes & says THINGS events": 0.14
"step counts the nearest noun: yes & says TOGETHER": -0.16
"step counts the nearest noun: yes & says WHAT": 0.07
"step counts the rows with a code, as usual": -0.12
"step counts the rows with a code, unusually": -0.18
"step counts the rows with a code: no": -0.18
"step counts the rows with a code: no & says NOUN": -0.04
"step counts the rows with a code: no & says whole": -0.04
"step counts the rows with a code: yes": -0.12
"step counts the rows with a code: yes & says FILLER": -0.05
"step counts units, unusually": -0.12
"step counts units: no & says CLASSIFIER": -0.06
"step counts units: yes": -0.12
"step counts units: yes & says FILLER": -0.06
"step counts units: yes & says HOW_MANY": -0.06
"step counts, as usual": -0.77
"step counts, unusually": 0.61
"step counts: events & says BE": -0.08
"step counts: events & says COMMA": 0.06
"step counts: events & says COND Among": -0.09
"step counts: events & says COND Lacking": 0.08
"step counts: events & says COUNT": 0.16
"step counts: events & says DO": -0.09
"step counts: events & says DO ": -0.05
"step counts: events & says DO trade": -0.06
"step counts: events & says EVENT": -0.06
"step counts: events & says EVENTS": 0.09
"step counts: events & says FILLER": -0.23
"step counts: events & says HAVE": 0.17
"step counts: events & says IN": -0.08
"step counts: events & says MEASURE": -0.07
"step counts: events & says NO": 0.06
"step counts: events & says NOUN": 0.15
"step counts: events & says SHOW": 0.05
"step counts: events & says STOP": -0.09
"step counts: events & says THINGS": -0.06
"step counts: events & says THINGS a column": -0.04
"step counts: events & says TOGETHER": -0.05
"step counts: events & says VALUE": -0.05
"step counts: events & says partial": -0.12
"step counts: events & says whole": 0.11
"step counts: lines": -0.15
"step counts: lines & says BE": 0.06
"step counts: lines & says CLASSIFIER": -0.19
"step counts: lines & says COND Among": -0.11
"step counts: lines & says COUNT": -0.08
"step counts: lines & says DO ": 0.05
"step counts: lines & says EVENTS": -0.10
"step counts: lines & says FILLER": 0.13
"step counts: lines & says IN": 0.09
"step counts: lines & says MEASURE count of unnamed": 0.06
"step counts: lines & says OWNS": -0.12
"step counts: lines & says STOP": 0.06
"step counts: lines & says VALUE": -0.14
"step counts: listed": 0.10
"step counts: listed & says CLASSIFIER": 0.06
"step counts: listed & says HOW_MANY": 0.07
"step counts: named": -0.14
"step counts: named & says BE": 0.10
"step counts: named & says BY": 0.07
"step counts: named & says DO": 0.08
"step counts: named & says FILLER": 0.04
"step counts: named & says HAVE": -0.06
"step counts: named & says HOW_MANY": -0.08
"step counts: named & says NOUN": -0.09
"step counts: named & says OPERATOR": -0.06
"step counts: named & says SHOW": 0.08
"step counts: named & says STOP": 0.07
"step counts: named & says THINGS things": -0.05
"step each is of the last list, as usual": -0.04
"step each is of the last list, unusually": -0.16
"step each is of the last list: no": -0.16
"step each is of the last list: yes": -0.04
"step each is of the last list: yes & says NOUN": -0.06
"step each of these groups, as usual": 0.12
"step each of these groups, unusually": -0.09
"step each of these groups: no": 0.39
"step each of these groups: no & says BE": -0.04
"step each of these groups: no & says DO": -0.05
"step each of these groups: no & says DO ": -0.04
"step each of these groups: no & says FILLER": 0.05
"step each of these groups: no & says IN": -0.06
"step each of these groups: no & says MOST": 0.08
"step each of these groups: no & says OF": 0.06
"step each of these groups: no & says RANK most by": 0.04
"step each of these groups: no & says partial": 0.11
"step each of these groups: yes": -0.36
"step each of these groups: yes & says BE": 0.05
"step each of these groups: yes & says DO": -0.06
"step each of these groups: yes & says DO ": -0.07
"step each of these groups: yes & says IN": 0.07
"step each of these groups: yes & says NOUN": -0.08
"step each of these groups: yes & says NUMBER": -0.06
"step each of these groups: yes & says OPENING": 0.05
"step each of these groups: yes & says OWNS": -0.04
"step each of these groups: yes & says THESE": -0.05
"step each of these groups: yes & says THINGS events": -0.05
"step each of these groups: yes & says WHICH": -0.05
"step each of these groups: yes & says partial": -0.05
"step each of these, as usual": 0.44
"step each of these, unusually": -0.32
"step each of these: no": 0.23
"step each of these: no & says ALSO": -0.14
"step each of these: no & says AMONG": -0.10
"step each of these: no & says AND": -0.05
"step each of these: no & says ASKED a time": -0.07
"step each of these: no & says ASKED things": 0.04
"step each of these: no & says BE": 0.05
"step each of these: no & says CHANGE": 0.06
"step each of these: no & says CLASSIFIER": -0.05
"step each of these: no & says COMMA": -0.06
"step each of these: no & says COND": -0.10
"step each of these: no & says COND Among": -0.09
"step each of these: no & says COND During": -0.05
"step each of these: no & says COUNT": 0.07
"step each of these: no & says DO": 0.09
"step each of these: no & says DO ": 0.07
"step each of these: no & says EACH": -0.10
"step each of these: no & says FILLER": -0.16
"step each of these: no & says FROM": -0.07
"step each of these: no & says FUNCTION": 0.05
"step each of these: no & says GRAIN": -0.12
"step each of these: no & says GROUP a column": 0.06
"step each of these: no & says GROUP each a time": -0.05
"step each of these: no & says GROUP each things": 0.06
"step each of these: no & says HAVE": -0.05
"step each of these: no & says HOW_MANY": 0.13
"step each of these: no & says IN": 0.06
"step each of these: no & says IT": 0.08
"step each of these: no & says ITS": 0.11
"step each of these: no & says LIST": 0.07
"step each of these: no & says MEASURE Loose": -0.05
"step each of these: no & says MEASURE Narrowed": 0.09
"step each of these: no & says MEASURE count of events": -0.04
"step each of these: no & says MEASURE count of things": 0.06
"step each of these: no & says MEASURE count of unnamed": 0.07
"step each of these: no & says OFTEN": 0.06
"step each of these: no & says ONES": -0.04
"step each of these: no & says ONLY": -0.07
"step each of these: no & says OPERATOR": -0.09
"step each of these: no & says OWNS": 0.17
"step each of these: no & says PEOPLE": 0.04
"step each of these: no & says SHARE": 0.05
"step each of these: no & says SPLIT": 0.08
"step each of these: no & says THAT": -0.12
"step each of these: no & says THESE": 0.07
"step each of these: no & says THINGS a column": -0.04
"step each of these: no & says THINGS a time": 0.07
"step each of these: no & says THINGS events": -0.10
"step each of these: no & says THINGS things": 0.10
"step each of these: no & says TIME": 0.05
"step each of these: no & says TOGETHER": 0.15
"step each of these: no & says UNIT": -0.05
"step each of these: no & says WHEN": -0.07
"step each of these: no & says WHICH": -0.07
"step each of these: no & says whole": 0.03
"step each of these: yes": -0.09
"step each of these: yes & says ALL": 0.04
"step each of these: yes & says ALSO": 0.12
"step each of these: yes & says AMONG": 0.09
"step each of these: yes & says BE": -0.04
"step each of these: yes & says CLASSIFIER": 0.10
"step each of these: yes & says COND Among": -0.07
"step each of these: yes & says COND bound on Some": 0.06
"step each of these: yes & says COUNT": -0.09
"step each of these: yes & says DO": 0.11
"step each of these: yes & says DO ": 0.07
"step each of these: yes & says EACH": 0.10
"step each of these: yes & says FILLER": -0.16
"step each of these: yes & says FUNCTION avg": -0.06
"step each of these: yes & says GRAIN": 0.05
"step each of these: yes & says HAVE": 0.07
"step each of these: yes & says HOW_MANY": 0.04
"step each of these: yes & says IN": -0.10
"step each of these: yes & says IT": 0.15
"step each of these: yes & says ITS": -0.08
"step each of these: yes & says LIST": -0.10
"step each of these: yes & says MEASURE": 0.07
"step each of these: yes & says MEASURE Loose": 0.18
"step each of these: yes & says MEASURE Narrowed": -0.09
"step each of these: yes & says MEASURE count of events": 0.09
"step each of these: yes & says MORE": 0.04
"step each of these: yes & says NOUN": 0.07
"step each of these: yes & says NUMBER": -0.07
"step each of these: yes & says OF": -0.09
"step each of these: yes & says ONES": 0.06
"step each of these: yes & says OPENING": -0.07
"step each of these: yes & says OPERATOR": 0.04
"step each of these: yes & says ORDINAL": -0.05
"step each of these: yes & says OWNS": -0.09
"step each of these: yes & says THAN": 0.05
"step each of these: yes & says THAT": 0.12
"step each of these: yes & says THESE": -0.08
"step each of these: yes & says THINGS things": -0.19
"step each of these: yes & says TOGETHER": -0.13
"step each of these: yes & says WHAT": 0.13
"step each of these: yes & says WHEN": 0.07
"step each of these: yes & says WHICH": -0.09
"step each of these: yes & says WHO": 0.05
"step every one ends the selection, unusually": 0.10
"step every one ends the selection: no": 0.10
"step every one ends the selection: yes & says GROUP each a column": -0.07
"step every one ends the selection: yes & says partial": -0.04
"step every one lifts a condition, as usual": -0.11
"step every one lifts a condition, unusually": 0.40
"step every one lifts a condition: no": 0.40
"step every one lifts a condition: no & says ALSO": 0.10
"step every one lifts a condition: no & says NOUN": 0.06
"step every one lifts a condition: no & says SHOW": 0.09
"step every one lifts a condition: no & says whole": 0.05
"step every one lifts a condition: yes": -0.11
"step every one lifts a condition: yes & says AND": -0.05
"step goes by the date that is required, as usual": 0.18
"step goes by the date that is required, unusually": -0.11
"step goes by the date that is required: no": -0.16
"step goes by the date that is required: yes": 0.23
"step goes by the date that is required: yes & says COND": 0.06
"step goes by the date that is required: yes & says COND Not": 0.06
"step goes on about the list, as usual": 0.08
"step goes on about the list, unusually": 0.07
"step goes on about the list: no": 0.08
"step goes on about the list: no & says ASKED a column": -0.04
"step goes on about the list: no & says ASKED unnamed": 0.05
"step goes on about the list: no & says BY": 0.11
"step goes on about the list: no & says CLASSIFIER": -0.14
"step goes on about the list: no & says COMMA": 0.12
"step goes on about the list: no & says COND": 0.06
"step goes on about the list: no & says FILLER": -0.09
"step goes on about the list: no & says HAVE": -0.08
"step goes on about the list: no & says HOW_MANY": -0.08
"step goes on about the list: no & says IN": -0.05
"step goes on about the list: no & says INSTEAD": 0.05
"step goes on about the list: no & says MEASURE": 0.07
"step goes on about the list: no & says NOUN": -0.18
"step goes on about the list: no & says OWNS": -0.07
"step goes on about the list: no & says STOP": 0.13
"step goes on about the list: no & says THINGS events": -0.06
"step goes on about the list: no & says VALUE": 0.10
"step goes on about the list: no & says WHICH": 0.07
"step goes on about the list: yes": 0.07
"step goes on about the list: yes & says BE": -0.04
"step goes on about the list: yes & says CLASSIFIER": 0.05
"step goes on about the list: yes & says COMMA": -0.06
"step goes on about the list: yes & says HAVE": 0.14
"step goes on about the list: yes & says MEASURE Loose": 0.06
"step goes on about the list: yes & says OWNS": 0.07
"step goes on about the list: yes & says STOP": -0.11
"step goes on about the list: yes & says THINGS things": -0.06
"step goes on about the list: yes & says VALUE": -0.05
"step goes on about the one, as usual": -0.43
"step goes on about the one, unusually": 0.26
"step goes on about the one: no & says AND": 0.09
"step goes on about the one: no & says ASKED a time": 0.08
"step goes on about the one: no & says BE": 0.07
"step goes on about the one: no & says COMMA": 0.05
"step goes on about the one: no & says DO": -0.12
"step goes on about the one: no & says DO ": -0.08
"step goes on about the one: no & says EACH": 0.11
"step goes on about the one: no & says FILLER": 0.06
"step goes on about the one: no & says GRAIN": 0.12
"step goes on about the one: no & says HOW_MUCH": -0.05
"step goes on about the one: no & says IT": -0.17
"step goes on about the one: no & says MEASURE Loose": -0.05
"step goes on about the one: no & says MOST": -0.04
"step goes on about the one: no & says NUMBER": -0.07
"step goes on about the one: no & says OPENING": -0.05
"step goes on about the one: no & says OWNS": -0.08
"step goes on about the one: no & says THINGS things": 0.04
"step goes on about the one: no & says WHAT": -0.05
"step goes on about the one: no & says WHICH": 0.07
"step goes on about the one: no & says partial": -0.12
"step goes on about the one: no & says whole": 0.14
"step goes on about the one: yes": -0.21
"step goes on about the one: yes & says ASKED a time": -0.04
"step goes on about the one: yes & says ASKED things": 0.05
"step goes on about the one: yes & says BE": 0.08
"step goes on about the one: yes & says COND Among": -0.13
"step goes on about the one: yes & says COND Happened": 0.09
"step goes on about the one: yes & says DO": 0.08
"step goes on about the one: yes & says DO ": 0.06
"step goes on about the one: yes & says EACH": -0.09
"step goes on about the one: yes & says EVENT": 0.09
"step goes on about the one: yes & says GRAIN": -0.11
"step goes on about the one: yes & says HAVE": 0.04
"step goes on about the one: yes & says HOW_MANY": 0.06
"step goes on about the one: yes & says HOW_MUCH": 0.06
"step goes on about the one: yes & says IN": -0.10
"step goes on about the one: yes & says IT": 0.23
"step goes on about the one: yes & says MEASURE Loose": 0.08
"step goes on about the one: yes & says STOP": 0.20
"step goes on about the one: yes & says THINGS unnamed": 0.06
"step goes on about the one: yes & says VALUE": -0.04
"step goes on about the one: yes & says WHICH": -0.05
"step goes on about the one: yes & says partial": 0.04
"step goes on about the one: yes & says whole": -0.09
"step highest is a value, as usual": -0.19
"step highest is a value, unusually": -0.16
"step highest is a value: no": -0.11
"step highest is a value: no & says ALL": 0.05
"step highest is a value: no & says AMONG": -0.09
"step highest is a value: no & says AMOUNT Amount": 0.04
"step highest is a value: no & says BE": 0.07
"step highest is a value: no & says CLASSIFIER": -0.04
"step highest is a value: no & says COND Among": -0.13
"step highest is a value: no & says COND During": -0.05
"step highest is a value: no & says DO": -0.09
"step highest is a value: no & says DO ": -0.07
"step highest is a value: no & says FILLER": -0.04
"step highest is a value: no & says HOW_MANY": -0.12
"step highest is a value: no & says IN": -0.08
"step highest is a value: no & says INSTEAD": 0.10
"step highest is a value: no & says MEASURE": -0.06
"step highest is a value: no & says MEASURE Loose": -0.04
"step highest is a value: no & says MOST": -0.04
"step highest is a value: no & says NOUN": -0.05
"step highest is a value: no & says OPENING": 0.06
"step highest is a value: no & says OWNS": -0.05
"step highest is a value: no & says PERIOD": -0.04
"step highest is a value: no & says STOP": 0.14
"step highest is a value: no & says THAT": -0.04
"step highest is a value: no & says THEY": 0.08
"step highest is a value: no & says THINGS a column": -0.05
"step highest is a value: no & says THINGS events": -0.15
"step highest is a value: no & says THINGS that a pronoun": -0.06
"step highest is a value: no & says THINGS these a pronoun": 0.06
"step highest is a value: no & says THINGS things": 0.08
"step highest is a value: no & says THINGS unnamed": 0.06
"step highest is a value: no & says VALUE": -0.17
"step highest is a value: no & says WHAT": 0.06
"step highest is a value: yes": -0.26
"step highest is a value: yes & says CLASSIFIER": -0.14
"step highest is a value: yes & says COND During": -0.06
"step highest is a value: yes & says DO": 0.11
"step highest is a value: yes & says DO ": 0.11
"step highest is a value: yes & says FILLER": 0.07
"step highest is a value: yes & says GROUP these each a pronoun": -0.05
"step highest is a value: yes & says HAVE": -0.07
"step highest is a value: yes & says INSTEAD": -0.06
"step highest is a value: yes & says MEASURE": -0.12
"step highest is a value: yes & says MEASURE Loose": -0.06
"step highest is a value: yes & says MOST": -0.07
"step highest is a value: yes & says NEW_TOPIC": 0.06
"step highest is a value: yes & says NUMBER": -0.08
"step highest is a value: yes & says OWNS": -0.11
"step highest is a value: yes & says PER": -0.06
"step highest is a value: yes & says PERIOD": -0.06
"step highest is a value: yes & says RANK most": -0.07
"step highest is a value: yes & says STOP": -0.06
"step highest is a value: yes & says THINGS things": -0.07
"step highest is a value: yes & says VALUE": 0.05
"step highest is a value: yes & says WHAT": -0.05
"step highest is a value: yes & says partial": -0.10
"step in a finer unit, as usual": 0.07
"step in a finer unit, unusually": -0.10
"step in a finer unit: 0": 0.07
"step in a finer unit: 1": -0.10
"step keeps groups, as usual": -0.13
"step keeps groups, unusually": -0.33
"step keeps groups: all": -0.34
"step keeps groups: all & says ALSO": -0.05
"step keeps groups: all & says AND": -0.04
"step keeps groups: all & says ASKED a column": -0.04
"step keeps groups: all & says ASKED unnamed": -0.05
"step keeps groups: all & says BE": -0.12
"step keeps groups: all & says BY": 0.07
"step keeps groups: all & says CLASSIFIER": -0.07
"step keeps groups: all & says DO": 0.06
"step keeps groups: all & says DO ": 0.11
"step keeps groups: all & says DO money": -0.08
"step keeps groups: all & says EACH": 0.06
"step keeps groups: all & says FILLER": -0.04
"step keeps groups: all & says GROUP a column": 0.10
"step keeps groups: all & says GROUP each a time": -0.06
"step keeps groups: all & says GROUP things": -0.07
"step keeps groups: all & says HAVE": -0.07
"step keeps groups: all & says HOW_MANY": 0.19
"step keeps groups: all & says HOW_MUCH": -0.06
"step keeps groups: all & says IN": 0.12
"step keeps groups: all & says MEASURE count of unnamed": -0.06
"step keeps groups: all & says MOST": -0.06
"step keeps groups: all & says NOUN": -0.06
"step keeps groups: all & says OF": 0.07
"step keeps groups: all & says ONLY": -0.10
"step keeps groups: all & says OWNS": -0.08
"step keeps groups: all & says PER": -0.07
"step keeps groups: all & says RANK most": -0.06
"step keeps groups: all & says SHARE": 0.08
"step keeps groups: all & says SHOW": -0.05
"step keeps groups: all & says THAT": 0.08
"step keeps groups: all & says THINGS a column": -0.16
"step keeps groups: all & says TOGETHER": -0.07
"step keeps groups: all & says WHAT": -0.07
"step keeps groups: all & says WHO": -0.04
"step keeps groups: all & says partial": -0.06
"step keeps groups: facts": -0.69
"step keeps groups: facts & says ALL": 0.10
"step keeps groups: facts & says AND": 0.08
"step keeps groups: facts & says ASKED things": 0.05
"step keeps groups: facts & says ASKED unnamed": -0.15
"step keeps groups: facts & says BE": -0.16
"step keeps groups: facts & says CHANGE": -0.05
"step keeps groups: facts & says COMMA": 0.15
"step keeps groups: facts & says DO": 0.05
"step keeps groups: facts & says FILLER": 0.13
"step keeps groups: facts & says GROUP a column": -0.09
"step keeps groups: facts & says GROUP things": 0.13
"step keeps groups: facts & says HAVE": 0.09
"step keeps groups: facts & says HOW_MANY": -0.07
"step keeps groups: facts & says IN": 0.12
"step keeps groups: facts & says INSTEAD": 0.09
"step keeps groups: facts & says LIST": 0.07
"step keeps groups: facts & says MEASURE": 0.08
"step keeps groups: facts & says NUMBER": -0.07
"step keeps groups: facts & says OF": 0.09
"step keeps groups: facts & says ONLY": -0.05
"step keeps groups: facts & says OPENING": -0.05
"step keeps groups: facts & says RANK most by": 0.04
"step keeps groups: facts & says SPLIT": -0.09
"step keeps groups: facts & says STOP": -0.12
"step keeps groups: facts & says THEY": 0.14
"step keeps groups: facts & says THINGS a column": -0.06
"step keeps groups: facts & says THINGS a time": -0.07
"step keeps groups: facts & says THINGS these a pronoun": 0.09
"step keeps groups: facts & says THINGS things": -0.04
"step keeps groups: facts & says THINGS unnamed": 0.06
"step keeps groups: facts & says TOP": -0.06
"step keeps groups: facts & says UNIT": 0.05
"step keeps groups: facts & says VALUE": -0.08
"step keeps groups: facts & says WHICH": 0.10
"step keeps groups: facts & says WHO": -0.11
"step keeps groups: facts & says partial": -0.32
"step keeps groups: facts & says whole": 0.14
"step keeps groups: outer": 0.59
"step keeps groups: outer & says AND": 0.06
"step keeps groups: outer & says BY": 0.07
"step keeps groups: outer & says COND Among": 0.13
"step keeps groups: outer & says EACH": 0.04
"step keeps groups: outer & says FILLER": 0.11
"step keeps groups: outer & says HOW_MUCH": 0.05
"step keeps groups: outer & says IN": 0.05
"step keeps groups: outer & says IT": 0.05
"step keeps groups: outer & says NOUN": 0.10
"step keeps groups: outer & says STOP": 0.04
"step keeps groups: outer & says VALUE": 0.13
"step keeps groups: outer & says partial": 0.12
"step keeps its function, as usual": -0.32
"step keeps its function, unusually": 0.06
"step keeps its function: no": 0.06
"step keeps its function: yes": -0.32
"step keeps its function: yes & says MEASURE": -0.10
"step keeps its function: yes & says MEASURE Loose": -0.11
"step keeps its function: yes & says whole": -0.09
"step keeps the groups beside a time, as usual": -0.13
"step keeps the groups beside a time: yes": -0.13
"step keeps the period of an absence: yes": -0.12
"step keeps the view, as usual": -0.07
"step keeps the view, unusually": 0.16
"step keeps the view: no": -0.13
"step keeps the view: no & says CHANGED": 0.04
"step keeps the view: no & says INSTEAD": -0.06
"step keeps the view: no & says MEASURE": -0.05
"step keeps the view: no & says MEASURE Loose": -0.07
"step keeps the view: no & says MOST": 0.05
"step keeps the view: no & says NOUN": 0.06
"step keeps the view: no & says NUMBER": 0.08
"step keeps the view: no & says OF": -0.10
"step keeps the view: no & says OWNS": 0.12
"step keeps the view: no & says PERIOD": 0.06
"step keeps the view: no & says RANK most": 0.07
"step keeps the view: no & says STOP": 0.08
"step keeps the view: no & says WHICH": 0.07
"step keeps the view: no & says partial": -0.04
"step keeps the view: yes": 0.22
"step keeps the view: yes & says AND": -0.06
"step keeps the view: yes & says CLASSIFIER": -0.05
"step keeps the view: yes & says COMMA": -0.06
"step keeps the view: yes & says FILLER": 0.06
"step keeps the view: yes & says INSTEAD": 0.07
"step keeps the view: yes & says MEASURE": 0.13
"step keeps the view: yes & says MEASURE Loose": 0.15
"step keeps the view: yes & says MOST": -0.04
"step keeps the view: yes & says NOUN": -0.09
"step keeps the view: yes & says OF": 0.13
"step keeps the view: yes & says OPENING": -0.06
"step keeps the view: yes & says OWNS": -0.09
"step keeps the view: yes & says VALUE": -0.06
"step keeps the view: yes & says partial": -0.06
"step keeps the view: yes & says whole": 0.11
"step keeps what picked them, as usual": -0.07
"step keeps what picked them, unusually": -0.13
"step keeps what picked them: no": -0.15
"step keeps what picked them: no & says ALL": 0.07
"step keeps what picked them: no & says AND": -0.05
"step keeps what picked them: no & says ASKED unnamed": -0.06
"step keeps what picked them: no & says BE": -0.07
"step keeps what picked them: no & says COND": 0.05
"step keeps what picked them: no & says COND Among": 0.04
"step keeps what picked them: no & says COND During": 0.07
"step keeps what picked them: no & says DO": 0.14
"step keeps what picked them: no & says EACH": -0.07
"step keeps what picked them: no & says FILLER": 0.12
"step keeps what picked them: no & says HAVE": 0.09
"step keeps what picked them: no & says HOW_MANY": 0.10
"step keeps what picked them: no & says HOW_MUCH": 0.06
"step keeps what picked them: no & says IN": -0.09
"step keeps what picked them: no & says LIST": -0.07
"step keeps what picked them: no & says MEASURE": -0.16
"step keeps what picked them: no & says MEASURE Loose": -0.08
"step keeps what picked them: no & says MEASURE Metric": -0.04
"step keeps what picked them: no & says NOUN": 0.10
"step keeps what picked them: no & says NUMBER": -0.05
"step keeps what picked them: no & says PERIOD": 0.09
"step keeps what picked them: no & says THAT": 0.08
"step keeps what picked them: no & says THESE": 0.10
"step keeps what picked them: no & says THEY": -0.05
"step keeps what picked them: no & says THINGS that a column": -0.05
"step keeps what picked them: no & says THINGS that a pronoun": 0.10
"step keeps what picked them: no & says THINGS these things": 0.08
"step keeps what picked them: no & says TOGETHER": 0.16
"step keeps what picked them: no & says WHO": -0.06
"step keeps what picked them: no & says partial": 0.09
"step keeps what picked them: no & says whole": -0.13
"step keeps what picked them: yes": -0.06
"step keeps what picked them: yes & says AND": -0.05
"step keeps what picked them: yes & says ASKED things": 0.09
"step keeps what picked them: yes & says ASKED unnamed": -0.04
"step keeps what picked them: yes & says BE": -0.06
"step keeps what picked them: yes & says CLASSIFIER": 0.07
"step keeps what picked them: yes & says COMMA": -0.05
"step keeps what picked them: yes & says COND Among": -0.11
"step keeps what picked them: yes & says DO": -0.05
"step keeps what picked them: yes & says DO ": 0.04
"step keeps what picked them: yes & says DO money": -0.10
"step keeps what picked them: yes & says EACH": 0.15
"step keeps what picked them: yes & says FILLER": -0.14
"step keeps what picked them: yes & says FUNCTION sum": -0.11
"step keeps what picked them: yes & says HAVE": -0.09
"step keeps what picked them: yes & says HOW_MUCH": -0.12
"step keeps what picked them: yes & says ITS": 0.05
"step keeps what picked them: yes & says MEASURE": -0.09
"step keeps what picked them: yes & says MEASURE Metric": -0.08
"step keeps what picked them: yes & says MEASURE Narrowed": -0.05
"step keeps what picked them: yes & says MEASURE Summary": -0.06
"step keeps what picked them: yes & says MEASURE count of events": -0.05
"step keeps what picked them: yes & says MEASURE count of unnamed": 0.11
"step keeps what picked them: yes & says MOST": 0.09
"step keeps what picked them: yes & says OFTEN": 0.07
"step keeps what picked them: yes & says STOP": -0.08
"step keeps what picked them: yes & says THEIR": -0.05
"step keeps what picked them: yes & says THEY": 0.11
"step keeps what picked them: yes & says THINGS a column": -0.09
"step keeps what picked them: yes & says THINGS that a column": 0.08
"step keeps what picked them: yes & says THINGS these a pronoun": 0.11
"step keeps what picked them: yes & says THINGS these things": -0.09
"step keeps what picked them: yes & says THINGS things": -0.04
"step keeps what picked them: yes & says THINGS unnamed": -0.06
"step keeps what picked them: yes & says TOGETHER": -0.13
"step keeps what picked them: yes & says VALUE": -0.08
"step keeps what picked them: yes & says WHAT": 0.05
"step keeps what picked them: yes & says partial": 0.09
"step keeps what picked them: yes & says whole": -0.11
"step lists rows, as usual": -0.28
"step lists rows, unusually": 0.15
"step lists rows: no": -0.28
"step lists rows: no & says ALL": -0.09
"step lists rows: no & says AND": 0.07
"step lists rows: no & says ASKED unnamed": -0.10
"step lists rows: no & says BY": -0.06
"step lists rows: no & says CLASSIFIER": -0.04
"step lists rows: no & says COMMA": -0.13
"step lists rows: no & says COND": -0.05
"step lists rows: no & says COND During": 0.05
"step lists rows: no & says COND Lacking": -0.08
"step lists rows: no & says COND bound on Loose": 0.11
"step lists rows: no & says COND bound on Metric": 0.06
"step lists rows: no & says EACH": 0.05
"step lists rows: no & says FILLER": -0.07
"step lists rows: no & says FUNCTION avg": 0.05
"step lists rows: no & says GRAINS": 0.05
"step lists rows: no & says GROUP each a column": 0.06
"step lists rows: no & says IN": -0.07
"step lists rows: no & says LIST": -0.06
"step lists rows: no & says MEASURE": 0.18
"step lists rows: no & says NO": -0.06
"step lists rows: no & says NOUN": -0.09
"step lists rows: no & says NUMBER": 0.05
"step lists rows: no & says OF": -0.07
"step lists rows: no & says OPENING": -0.09
"step lists rows: no & says OPERATOR": 0.09
"step lists rows: no & says OWNS": 0.06
"step lists rows: no & says SHOW": 0.05
"step lists rows: no & says STOP": 0.29
"step lists rows: no & says THEY": -0.04
"step lists rows: no & says THINGS a time": 0.05
"step lists rows: no & says THINGS that a pronoun": 0.15
"step lists rows: no & says THINGS these a pronoun": -0.06
"step lists rows: no & says THINGS things": -0.05
"step lists rows: no & says THINGS unnamed": 0.05
"step lists rows: no & says WHICH": 0.05
"step lists rows: no & says whole": -0.08
"step lists rows: yes": 0.15
"step lists rows: yes & says ASKED a column": -0.10
"step lists rows: yes & says ASKED a time": -0.06
"step lists rows: yes & says ASKED unnamed": 0.12
"step lists rows: yes & says BE": -0.05
"step lists rows: yes & says CLASSIFIER": 0.05
"step lists rows: yes & says COND": 0.05
"step lists rows: yes & says FILLER": 0.12
"step lists rows: yes & says IN": -0.04
"step lists rows: yes & says LIST": 0.11
"step lists rows: yes & says NOUN": -0.21
"step lists rows: yes & says OF": -0.06
"step lists rows: yes & says OPENING": 0.04
"step lists rows: yes & says OPERATOR": -0.05
"step lists rows: yes & says STOP": -0.11
"step lists rows: yes & says THINGS a column": -0.09
"step lists rows: yes & says THINGS these a pronoun": 0.05
"step lists rows: yes & says VALUE": 0.12
"step lists rows: yes & says WHAT": -0.05
"step lists rows: yes & says whole": 0.04
"step lists what passes, as usual": 0.09
"step lists what passes, unusually": -0.69
"step lists what passes: no & says AND": -0.05
"step lists what passes: no & says AVERAGED": 0.06
"step lists what passes: no & says CLASSIFIER": -0.08
"step lists what passes: no & says COND": -0.07
"step lists what passes: no & says COND During": 0.14
"step lists what passes: no & says COND Lacking": 0.05
"step lists what passes: no & says COND Meets": -0.05
"step lists what passes: no & says DO": 0.11
"step lists what passes: no & says DO money": 0.09
"step lists what passes: no & says EACH": 0.06
"step lists what passes: no & says HAVE": 0.13
"step lists what passes: no & says HOW_MANY": 0.06
"step lists what passes: no & says HOW_MUCH": 0.07
"step lists what passes: no & says HOW_MUCH ": 0.04
"step lists what passes: no & says IN": 0.08
"step lists what passes: no & says MEASURE Loose": 0.07
"step lists what passes: no & says MEASURE Narrowed": -0.11
"step lists what passes: no & says NEW_TOPIC": -0.07
"step lists what passes: no & says NO": 0.08
"step lists what passes: no & says NOUN": -0.05
"step lists what passes: no & says NUMBER": -0.06
"step lists what passes: no & says OF": -0.06
"step lists what passes: no & says OWNS": 0.05
"step lists what passes: no & says PERIOD": 0.08
"step lists what passes: no & says SHOW": -0.09
"step lists what passes: no & says UNIT": -0.05
"step lists what passes: yes": -0.54
"step lists what passes: yes & says BE": -0.07
"step lists what passes: yes & says COND": 0.05
"step lists what passes: yes & says COND Among": -0.19
"step lists what passes: yes & says COND During": -0.06
"step lists what passes: yes & says COND bound on Some": 0.05
"step lists what passes: yes & says DO": -0.05
"step lists what passes: yes & says IN": -0.11
"step lists what passes: yes & says MEASURE Loose": 0.06
"step lists what passes: yes & says MEASURE Narrowed": 0.07
"step lists what passes: yes & says OPENING": -0.12
"step lists what passes: yes & says PERIOD": -0.09
"step lists what passes: yes & says UNIT": -0.04
"step lists what passes: yes & says VALUE": -0.11
"step lists what passes: yes & says whole": -0.14
"step more is better, as usual": -0.20
"step more is better, unusually": -0.20
"step more is better: no": -0.20
"step more is better: no & says RANK most": -0.05
"step more is better: no & says WHICH": -0.04
"step more is better: no & says partial": -0.06
"step more is better: yes": -0.20
"step more is better: yes & says BE": -0.05
"step more is better: yes & says FILLER": -0.12
"step more is better: yes & says MEASURE": -0.05
"step more is better: yes & says MOST": -0.06
"step more is better: yes & says NOUN": -0.10
"step more is better: yes & says OF": 0.08
"step more is better: yes & says STOP": -0.09
"step must have them all, as usual": -0.31
"step must have them all, unusually": -0.07
"step must have them all: no": -0.31
"step must have them all: no & says ALSO": -0.04
"step must have them all: no & says ASKED things": -0.06
"step must have them all: no & says COND Among": -0.10
"step must have them all: no & says IN": -0.07
"step must have them all: no & says NOUN": -0.10
"step must have them all: no & says STOP": -0.08
"step must have them all: no & says VALUE": -0.13
"step must have them all: no & says WHICH": -0.08
"step must have them all: no & says whole": -0.13
"step must have them all: yes": -0.07
"step must have them all: yes & says AND": -0.07
"step must have them all: yes & says COND Among": 0.05
"step must have them all: yes & says COND During": -0.06
"step must have them all: yes & says IN": -0.04
"step must have them all: yes & says PERIOD": -0.07
"step must have them all: yes & says WHICH": 0.06
"step only the first, as usual": -0.40
"step only the first, unusually": -0.07
"step only the first: no": -0.40
"step only the first: no & says BE": -0.05
"step only the first: no & says FILLER": -0.05
"step only the first: no & says IN": -0.06
"step only the first: no & says MEASURE": -0.08
"step only the first: no & says MOST": -0.07
"step only the first: no & says NOUN": -0.06
"step only the first: no & says STOP": -0.06
"step only the first: no & says WHICH": -0.06
"step only the first: no & says whole": -0.07
"step only the first: yes": -0.07
"step only the first: yes & says BE": 0.06
"step only the first: yes & says FILLER": 0.04
"step only the first: yes & says RANK most": -0.08
"step only the first: yes & says THESE": 0.06
"step outside the data, as usual": -0.39
"step outside the data, unusually": -0.29
"step outside the data: 0": -0.39
"step outside the data: 0 & says COND During": -0.05
"step outside the data: 0 & says HOW_MANY": -0.07
"step outside the data: 0 & says NOUN": -0.08
"step outside the data: 0 & says PERIOD": -0.10
"step outside the data: 0 & says whole": -0.09
"step outside the data: 1": -0.29
"step outside the data: 1 & says COND During": -0.05
"step outside the data: 1 & says PERIOD": -0.07
"step overall lifts the conditions, as usual": -0.14
"step overall lifts the conditions, unusually": 0.24
"step overall lifts the conditions: no": 0.24
"step overall lifts the conditions: no & says MEASURE": 0.04
"step overall lifts the conditions: no & says NOUN": 0.05
"step overall lifts the conditions: no & says WHOLE": 0.06
"step overall lifts the conditions: no & says whole": 0.06
"step overall lifts the conditions: yes": -0.14
"step overall lifts the conditions: yes & says COMMA": 0.04
"step overall lifts the conditions: yes & says OWNS": -0.06
"step people are a quantity, as usual": -0.15
"step people are a quantity, unusually": -0.10
"step people are a quantity: no": -0.11
"step people are a quantity: yes": -0.14
"step people are a quantity: yes & says FILLER": -0.04
"step people are a quantity: yes & says whole": -0.07
"step per divides, as usual": -0.19
"step per divides: yes": -0.17
"step periods as columns, as usual": 0.15
"step periods as columns, unusually": -0.06
"step periods as columns: no": -0.06
"step periods as columns: yes": 0.15
"step periods as columns: yes & says ALSO": 0.06
"step periods as columns: yes & says FILLER": -0.04
"step periods as columns: yes & says OWNS": 0.08
"step pools the groups, as usual": -0.19
"step pools the groups, unusually": 0.23
"step pools the groups: no & says CLASSIFIER": 0.10
"step pools the groups: no & says COND During": -0.09
"step pools the groups: no & says FILLER": -0.09
"step pools the groups: no & says FUNCTION sum": -0.09
"step pools the groups: no & says GRAIN": -0.10
"step pools the groups: no & says IN": -0.07
"step pools the groups: no & says NOUN": -0.06
"step pools the groups: no & says NUMBER": -0.09
"step pools the groups: no & says OPENING": -0.07
"step pools the groups: no & says PERIOD": -0.12
"step pools the groups: no & says STOP": 0.04
"step pools the groups: no & says THAT": -0.07
"step pools the groups: no & says TOGETHER": 0.07
"step pools the groups: no & says WHOLE": -0.11
"step pools the groups: no & says partial": -0.09
"step pools the groups: no & says whole": 0.07
"step pools the groups: yes & says COND Among": -0.04
"step pools the groups: yes & says SHARE": -0.06
"step pools the groups: yes & says THINGS these a pronoun": -0.04
"step ranked by, as usual": -0.07
"step ranked by, unusually": 0.10
"step ranked by: 0": -0.07
"step role of a column, as usual": -0.42
"step role of a column, unusually": -0.07
"step role of a column: asked": -0.08
"step role of a column: asked & says AGAINST During": 0.06
"step role of a column: asked & says ALL": -0.06
"step role of a column: asked & says ALSO": 0.04
"step role of a column: asked & says AND": 0.13
"step role of a column: asked & says ASKED a column": -0.04
"step role of a column: asked & says ASKED events": 0.07
"step role of a column: asked & says ASKED things": 0.06
"step role of a column: asked & says BASIS Loose": 0.04
"step role of a column: asked & says BE": 0.18
"step role of a column: asked & says CLASSIFIER": -0.07
"step role of a column: asked & says COMMA": -0.09
"step role of a column: asked & says COND Among": 0.05
"step role of a column: asked & says COND During": -0.08
"step role of a column: asked & says DO": -0.05
"step role of a column: asked & says DO ": -0.08
"step role of a column: asked & says DO money": 0.04
"step role of a column: asked & says EACH": -0.07
"step role of a column: asked & says FUNCTION": -0.06
"step role of a column: asked & says FUNCTION avg": -0.06
"step role of a column: asked & says GROUP each a column": 0.05
"step role of a column: asked & says GROUP each a time": -0.05
"step role of a column: asked & says GROUP these each a pronoun": -0.06
"step role of a column: asked & says HAVE": -0.16
"step role of a column: asked & says HOW_MANY": -0.09
"step role of a column: asked & says IN": 0.04
"step role of a column: asked & says IT": 0.09
"step role of a column: asked & says ITS": 0.06
"step role of a column: asked & says LIST": -0.07
"step role of a column: asked & says MEASURE Loose": -0.14
"step role of a column: asked & says MOST": 0.07
"step role of a column: asked & says OF": 0.07
"step role of a column: asked & says OPENING": 0.16
"step role of a column: asked & says OPERATOR": -0.05
"step role of a column: asked & says PERIOD": -0.12
"step role of a column: asked & says RANK most": 0.07
"step role of a column: asked & says THAT": -0.05
"step role of a column: asked & says THEIR": 0.07
"step role of a column: asked & says THESE": -0.06
"step role of a column: asked & says THEY": -0.13
"step role of a column: asked & says THINGS a time": 0.06
"step role of a column: asked & says THINGS all a column": -0.05
"step role of a column: asked & says THINGS that a pronoun": 0.07
"step role of a column: asked & says THINGS that a time": -0.04
"step role of a column: asked & says THINGS their a pronoun": 0.07
"step role of a column: asked & says THINGS these a pronoun": -0.10
"step role of a column: asked & says THINGS things": -0.05
"step role of a column: asked & says THINGS unnamed": 0.10
"step role of a column: asked & says WHICH": 0.07
"step role of a column: asked & says WHO": 0.06
"step role of a column: counted": -0.39
"step role of a column: counted & says ALL": -0.04
"step role of a column: counted & says AND": -0.07
"step role of a column: counted & says CLASSIFIER": -0.04
"step role of a column: counted & says COMMA": -0.06
"step role of a column: counted & says DISTINCT": 0.05
"step role of a column: counted & says EACH": -0.06
"step role of a column: counted & says FILLER": -0.10
"step role of a column: counted & says MEASURE": -0.06
"step role of a column: counted & says NOUN": -0.10
"step role of a column: counted & says NUMBER": -0.05
"step role of a column: counted & says SHOW": -0.05
"step role of a column: counted & says THINGS a column": -0.08
"step role of a column: counted & says VALUE": -0.06
"step role of a column: counted & says whole": -0.10
"step role of a column: given": 0.35
"step role of a column: given & says COMMA": -0.05
"step role of a column: given & says FILLER": 0.08
"step role of a column: given & says HAVE": 0.05
"step role of a column: given & says HOW_MANY": 0.08
"step role of a column: given & says NOUN": 0.09
"step role of a column: given & says OWNS": 0.07
"step role of a column: given & says THINGS a column": 0.09
"step role of a column: given & says partial": 0.04
"step role of a column: given & says whole": 0.05
"step role of a column: groups": -0.26
"step role of a column: groups & says ALL": 0.07
"step role of a column: groups & says AND": 0.14
"step role of a column: groups & says BE": 0.05
"step role of a column: groups & says COMMA": 0.18
"step role of a column: groups & says COND During": -0.07
"step role of a column: groups & says COND bound on Some": 0.05
"step role of a column: groups & says COUNT": 0.10
"step role of a column: groups & says DO": -0.05
"step role of a column: groups & says FILLER": 0.06
"step role of a column: groups & says GROUP each things": -0.05
"step role of a column: groups & says HOW_MANY": -0.22
"step role of a column: groups & says HOW_MUCH": -0.04
"step role of a column: groups & says ITS": -0.05
"step role of a column: groups & says LIST": 0.05
"step role of a column: groups & says MEASURE Loose": 0.12
"step role of a column: groups & says MEASURE count of things": -0.10
"step role of a column: groups & says MEASURE count of unnamed": -0.05
"step role of a column: groups & says NEW_TOPIC": -0.06
"step role of a column: groups & says NOUN": -0.08
"step role of a column: groups & says NUMBER": 0.05
"step role of a column: groups & says ONLY": -0.06
"step role of a column: groups & says OPENING": 0.11
"step role of a column: groups & says OWNS": -0.05
"step role of a column: groups & says PERIOD": -0.06
"step role of a column: groups & says SHOW": 0.11
"step role of a column: groups & says SPLIT": 0.05
"step role of a column: groups & says THESE": 0.05
"step role of a column: groups & says THINGS a column": -0.06
"step role of a column: groups & says THINGS events": 0.07
"step role of a column: groups & says THINGS that a pronoun": -0.07
"step role of a column: groups & says THINGS these a pronoun": 0.09
"step role of a column: groups & says THINGS things": -0.11
"step role of a column: groups & says TIME": 0.04
"step role of a column: groups & says VALUE": -0.08
"step role of a column: groups & says whole": -0.05
"step role of a column: mentioned": 0.18
"step role of a column: mentioned & says AGAIN": -0.05
"step role of a column: mentioned & says AMONG": 0.06
"step role of a column: mentioned & says ASKED things": 0.05
"step role of a column: mentioned & says CHANGED": 0.05
"step role of a column: mentioned & says CLASSIFIER": -0.06
"step role of a column: mentioned & says COND Among": -0.06
"step role of a column: mentioned & says COND During": 0.10
"step role of a column: mentioned & says COUNT": -0.04
"step role of a column: mentioned & says DO": 0.05
"step role of a column: mentioned & says FUNCTION avg": -0.06
"step role of a column: mentioned & says GROUP each a time": 0.07
"step role of a column: mentioned & says HAVE": -0.08
"step role of a column: mentioned & says HOW_MANY": -0.06
"step role of a column: mentioned & says IN": 0.05
"step role of a column: mentioned & says IT": 0.07
"step role of a column: mentioned & says MEASURE": 0.11
"step role of a column: mentioned & says MEASURE Loose": 0.06
"step role of a column: mentioned & says MEASURE Metric": 0.06
"step role of a column: mentioned & says MEASURE Narrowed": -0.04
"step role of a column: mentioned & says MEASURE count of events": -0.05
"step role of a column: mentioned & says MORE": 0.05
"step role of a column: mentioned & says NEW_TOPIC": -0.12
"step role of a column: mentioned & says NUMBER": -0.08
"step role of a column: mentioned & says OWNS": 0.09
"step role of a column: mentioned & says PERIOD": 0.09
"step role of a column: mentioned & says RANK most": 0.05
"step role of a column: mentioned & says SHOW": -0.16
"step role of a column: mentioned & says THAN": 0.05
"step role of a column: mentioned & says THEY": 0.04
"step role of a column: mentioned & says THINGS a column": 0.07
"step role of a column: mentioned & says THINGS all a column": -0.06
"step role of a column: mentioned & says THINGS that a column": 0.05
"step role of a column: mentioned & says THINGS that a pronoun": -0.07
"step role of a column: mentioned & says TO": -0.08
"step role of a column: mentioned & says VALUE": 0.05
"step role of a column: mentioned & says WHAT": 0.12
"step role of a column: mentioned & says partial": 0.08
"step role of a column: ranked by": -0.12
"step role of a pronoun, as usual": 0.12
"step role of a pronoun, unusually": -0.13
"step role of a pronoun: asked & says ASKED unnamed": 0.05
"step role of a pronoun: asked & says BOTH": 0.04
"step role of a pronoun: asked & says COND Among": -0.07
"step role of a pronoun: asked & says COND During": -0.05
"step role of a pronoun: asked & says DO": -0.05
"step role of a pronoun: asked & says FROM": -0.08
"step role of a pronoun: asked & says FUNCTION sum": -0.05
"step role of a pronoun: asked & says GRAIN": 0.11
"step role of a pronoun: asked & says HOW_MANY": 0.05
"step role of a pronoun: asked & says ITS": 0.05
"step role of a pronoun: asked & says MEASURE Metric": 0.05
"step role of a pronoun: asked & says MEASURE Summary": -0.04
"step role of a pronoun: asked & says NOUN": -0.08
"step role of a pronoun: asked & says NUMBER": -0.04
"step role of a pronoun: asked & says OF": 0.10
"step role of a pronoun: asked & says RANK most": -0.05
"step role of a pronoun: asked & says SHOW": 0.09
"step role of a pronoun: asked & says STOP": -0.08
"step role of a pronoun: asked & says THEY": 0.08
"step role of a pronoun: asked & says THINGS that a time": 0.04
"step role of a pronoun: asked & says THINGS things": -0.04
"step role of a pronoun: asked & says TO": -0.05
"step role of a pronoun: asked & says VALUE": -0.04
"step role of a pronoun: asked & says WHO": 0.04
"step role of a pronoun: asked & says partial": -0.08
"step role of a pronoun: asked & says whole": 0.07
"step role of a pronoun: mentioned & says ACT": -0.04
"step role of a pronoun: mentioned & says AGAIN": 0.07
"step role of a pronoun: mentioned & says AGAINST During": -0.05
"step role of a pronoun: mentioned & says ALL": 0.03
"step role of a pronoun: mentioned & says AND": -0.13
"step role of a pronoun: mentioned & says ASKED a column": -0.08
"step role of a pronoun: mentioned & says ASKED a time": -0.04
"step role of a pronoun: mentioned & says ASKED things": -0.04
"step role of a pronoun: mentioned & says ASKED unnamed": -0.06
"step role of a pronoun: mentioned & says BE": -0.19
"step role of a pronoun: mentioned & says BOTH": -0.15
"step role of a pronoun: mentioned & says CLASSIFIER": 0.11
"step role of a pronoun: mentioned & says COMMA": 0.16
"step role of a pronoun: mentioned & says COND": -0.14
"step role of a pronoun: mentioned & says COND Among": -0.12
"step role of a pronoun: mentioned & says COND During": 0.07
"step role of a pronoun: mentioned & says COND Lacking": -0.09
"step role of a pronoun: mentioned & says COND Meets": -0.07
"step role of a pronoun: mentioned & says COND bound on Some": 0.05
"step role of a pronoun: mentioned & says DO ": -0.08
"step role of a pronoun: mentioned & says DO trade": 0.06
"step role of a pronoun: mentioned & says EVENTS": 0.05
"step role of a pronoun: mentioned & says FILLER": -0.16
"step role of a pronoun: mentioned & says FROM": 0.07
"step role of a pronoun: mentioned & says FUNCTION avg": -0.14
"step role of a pronoun: mentioned & says FUNCTION sum": 0.08
"step role of a pronoun: mentioned & says GRAINS": -0.04
"step role of a pronoun: mentioned & says GROUP a column": 0.05
"step role of a pronoun: mentioned & says GROUP each things": -0.09
"step role of a pronoun: mentioned & says GROUP these each a pronoun": 0.07
"step role of a pronoun: mentioned & says HAVE": -0.30
"step role of a pronoun: mentioned & says HOW_MUCH": -0.13
"step role of a pronoun: mentioned & says HOW_MUCH ": -0.10
"step role of a pronoun: mentioned & says IN_UNIT": -0.04
"step role of a pronoun: mentioned & says MEASURE": -0.10
"step role of a pronoun: mentioned & says MEASURE Some": 0.09
"step role of a pronoun: mentioned & says MEASURE Summary": 0.09
"step role of a pronoun: mentioned & says MEASURE count of events": 0.07
"step role of a pronoun: mentioned & says MOST": 0.09
"step role of a pronoun: mentioned & says NEW_TOPIC": -0.05
"step role of a pronoun: mentioned & says NOUN": -0.22
"step role of a pronoun: mentioned & says OF": -0.14
"step role of a pronoun: mentioned & says OPENING": -0.07
"step role of a pronoun: mentioned & says OPERATOR": -0.08
"step role of a pronoun: mentioned & says OVER": -0.07
"step role of a pronoun: mentioned & says PER": -0.07
"step role of a pronoun: mentioned & says PERIOD": 0.05
"step role of a pronoun: mentioned & says RANK most": 0.13
"step role of a pronoun: mentioned & says SOME money": 0.06
"step role of a pronoun: mentioned & says STOP": -0.05
"step role of a pronoun: mentioned & says THAT": -0.08
"step role of a pronoun: mentioned & says THESE": -0.09
"step role of a pronoun: mentioned & says THEY": 0.05
"step role of a pronoun: mentioned & says THINGS": -0.07
"step role of a pronoun: mentioned & says THINGS events": -0.11
"step role of a pronoun: mentioned & says THINGS original a pronoun": -0.07
"step role of a pronoun: mentioned & says THINGS that a time": -0.14
"step role of a pronoun: mentioned & says THINGS these a pronoun": -0.08
"step role of a pronoun: mentioned & says THINGS unnamed": -0.05
"step role of a pronoun: mentioned & says WHAT": 0.13
"step role of a pronoun: mentioned & says WHEN": -0.05
"step role of a pronoun: mentioned & says WHICH": -0.11
"step role of a pronoun: mentioned & says partial": 0.13
"step role of a pronoun: mentioned & says whole": -0.12
"step role of a time, as usual": -0.60
"step role of a time, unusually": 0.30
"step role of a time: asked": -0.17
"step role of a time: asked & says ALL": -0.04
"step role of a time: asked & says AND": -0.09
"step role of a time: asked & says BE": 0.13
"step role of a time: asked & says BY": -0.11
"step role of a time: asked & says CLASSIFIER": -0.04
"step role of a time: asked & says COND": -0.05
"step role of a time: asked & says COND Among": 0.04
"step role of a time: asked & says DO": -0.13
"step role of a time: asked & says DO ": -0.10
"step role of a time: asked & says EACH": -0.07
"step role of a time: asked & says EVENT": -0.06
"step role of a time: asked & says FUNCTION": -0.05
"step role of a time: asked & says GRAIN": -0.08
"step role of a time: asked & says GRAINS": -0.07
"step role of a time: asked & says HAVE": 0.04
"step role of a time: asked & says IN": -0.05
"step role of a time: asked & says MEASURE Loose": -0.06
"step role of a time: asked & says MOST": 0.08
"step role of a time: asked & says NOUN": -0.12
"step role of a time: asked & says NUMBER": -0.06
"step role of a time: asked & says RANK most": 0.08
"step role of a time: asked & says STOP": 0.04
"step role of a time: asked & says THAT": -0.05
"step role of a time: asked & says THEIR": 0.05
"step role of a time: asked & says THINGS a column": 0.05
"step role of a time: asked & says THINGS events": -0.06
"step role of a time: asked & says THINGS that a time": -0.05
"step role of a time: asked & says THINGS their a pronoun": 0.05
"step role of a time: asked & says TIME": 0.09
"step role of a time: asked & says VALUE": 0.12
"step role of a time: asked & says WHICH": 0.04
"step role of a time: counted": -0.25
"step role of a time: counted & says NOUN": -0.04
"step role of a time: counted & says whole": -0.06
"step role of a time: groups": -0.32
"step role of a time: groups & says ALSO": -0.04
"step role of a time: groups & says AND": 0.14
"step role of a time: groups & says BE": 0.14
"step role of a time: groups & says FUNCTION avg": -0.06
"step role of a time: groups & says FUNCTION sum": 0.04
"step role of a time: groups & says GRAIN": -0.11
"step role of a time: groups & says GRAINS": -0.06
"step role of a time: groups & says HOW_MANY": -0.09
"step role of a time: groups & says IN": -0.06
"step role of a time: groups & says INSTEAD": -0.07
"step role of a time: groups & says IT": -0.04
"step role of a time: groups & says MEASURE Metric": 0.09
"step role of a time: groups & says MOST": -0.10
"step role of a time: groups & says NEW_TOPIC": -0.06
"step role of a time: groups & says NOUN": 0.08
"step role of a time: groups & says NUMBER": -0.05
"step role of a time: groups & says OPENING": 0.07
"step role of a time: groups & says OWNS": 0.08
"step role of a time: groups & says RANK most": -0.09
"step role of a time: groups & says THINGS a column": 0.07
"step role of a time: groups & says THINGS a time": -0.11
"step role of a time: groups & says THINGS events": -0.05
"step role of a time: groups & says THINGS these a pronoun": -0.05
"step role of a time: groups & says TIME": 0.07
"step role of a time: groups & says TO": -0.05
"step role of a time: groups & says WHAT": 0.04
"step role of a time: groups & says partial": -0.10
"step role of a time: mentioned": 0.40
"step role of a time: mentioned & says ALL": 0.05
"step role of a time: mentioned & says AMONG": 0.06
"step role of a time: mentioned & says AND": -0.14
"step role of a time: mentioned & says BE": -0.07
"step role of a time: mentioned & says CHANGED": 0.08
"step role of a time: mentioned & says CLASSIFIER": 0.17
"step role of a time: mentioned & says COMMA": 0.11
"step role of a time: mentioned & says COND Among": -0.08
"step role of a time: mentioned & says COND Happened": 0.05
"step role of a time: mentioned & says EACH": 0.14
"step role of a time: mentioned & says EVENT": 0.06
"step role of a time: mentioned & says FILLER": 0.08
"step role of a time: mentioned & says FUNCTION": -0.06
"step role of a time: mentioned & says FUNCTION sum": -0.05
"step role of a time: mentioned & says HOW_MANY": 0.06
"step role of a time: mentioned & says IN": 0.05
"step role of a time: mentioned & says MEASURE Loose": 0.05
"step role of a time: mentioned & says MEASURE Metric": -0.09
"step role of a time: mentioned & says MEASURE Summary": 0.04
"step role of a time: mentioned & says MOST": 0.08
"step role of a time: mentioned & says NEW_TOPIC": 0.07
"step role of a time: mentioned & says NOUN": 0.16
"step role of a time: mentioned & says NUMBER": 0.14
"step role of a time: mentioned & says OWNS": -0.07
"step role of a time: mentioned & says PERIOD": -0.08
"step role of a time: mentioned & says RANK most": 0.12
"step role of a time: mentioned & says SHOW": -0.06
"step role of a time: mentioned & says STOP": 0.09
"step role of a time: mentioned & says THESE": 0.07
"step role of a time: mentioned & says THINGS a time": 0.17
"step role of a time: mentioned & says THINGS events": 0.15
"step role of a time: mentioned & says THINGS original a pronoun": -0.05
"step role of a time: mentioned & says THINGS these a time": -0.07
"step role of a time: mentioned & says TIME": 0.05
"step role of a time: mentioned & says VALUE": -0.08
"step role of a time: mentioned & says WHICH": 0.08
"step role of a time: mentioned & says whole": 0.05
"step role of events, as usual": -0.26
"step role of events: asked": 0.08
"step role of events: asked & says AND": 0.08
"step role of events: asked & says ASKED things": -0.06
"step role of events: asked & says CLASSIFIER": -0.06
"step role of events: asked & says COND": 0.04
"step role of events: asked & says COND During": 0.10
"step role of events: asked & says DO": -0.05
"step role of events: asked & says FUNCTION": -0.04
"step role of events: asked & says FUNCTION avg": -0.08
"step role of events: asked & says FUNCTION sum": -0.05
"step role of events: asked & says GRAIN": -0.06
"step role of events: asked & says HAVE": 0.10
"step role of events: asked & says HOW_MANY": -0.10
"step role of events: asked & says IN": -0.07
"step role of events: asked & says LIST": 0.14
"step role of events: asked & says MEASURE Loose": 0.14
"step role of events: asked & says MEASURE Summary": -0.07
"step role of events: asked & says NUMBER": 0.10
"step role of events: asked & says ONLY": -0.04
"step role of events: asked & says OWNS": 0.06
"step role of events: asked & says PERIOD": 0.13
"step role of events: asked & says RANK most by": -0.07
"step role of events: asked & says RANK most by n": 0.06
"step role of events: asked & says RANK most n": 0.07
"step role of events: asked & says THAT": 0.09
"step role of events: asked & says THINGS a column": 0.14
"step role of events: asked & says THINGS events": 0.05
"step role of events: asked & says THINGS that a pronoun": -0.10
"step role of events: asked & says TOGETHER": -0.05
"step role of events: asked & says TOP": 0.07
"step role of events: asked & says WHEN": -0.04
"step role of events: asked & says WHICH": -0.15
"step role of events: counted": -0.19
"step role of events: counted & says ASKED things": -0.05
"step role of events: counted & says AVERAGED": -0.04
"step role of events: counted & says CHANGED": 0.09
"step role of events: counted & says COMMA": -0.06
"step role of events: counted & says FILLER": 0.05
"step role of events: counted & says FUNCTION": -0.10
"step role of events: counted & says FUNCTION sum": -0.11
"step role of events: counted & says GRAIN": 0.04
"step role of events: counted & says GROUP a time": 0.04
"step role of events: counted & says GROUP each a column": 0.05
"step role of events: counted & says GROUP each things": -0.10
"step role of events: counted & says HAVE": -0.09
"step role of events: counted & says HOW_MANY": 0.07
"step role of events: counted & says IN": -0.05
"step role of events: counted & says IT": 0.10
"step role of events: counted & says MEASURE": -0.11
"step role of events: counted & says MEASURE count of events": 0.04
"step role of events: counted & says MEASURE count of things": 0.05
"step role of events: counted & says MORE": 0.11
"step role of events: counted & says NEW_TOPIC": -0.05
"step role of events: counted & says NO": -0.05
"step role of events: counted & says NOUN": -0.04
"step role of events: counted & says NUMBER": -0.08
"step role of events: counted & says OF": 0.07
"step role of events: counted & says OPENING": 0.05
"step role of events: counted & says OPERATOR": -0.06
"step role of events: counted & says SHARE": 0.22
"step role of events: counted & says THAN": 0.11
"step role of events: counted & says THESE": -0.05
"step role of events: counted & says THINGS a time": 0.09
"step role of events: counted & says THINGS events": -0.05
"step role of events: counted & says THINGS things": -0.05
"step role of events: counted & says TIME": 0.07
"step role of events: counted & says TO": -0.05
"step role of events: counted & says TOGETHER": -0.07
"step role of events: counted & says VALUE": -0.06
"step role of events: counted & says WHAT": 0.05
"step role of events: counted & says WHICH": -0.04
"step role of events: counted & says whole": -0.04
"step role of events: mentioned": 0.09
"step role of events: mentioned & says ASKED things": -0.06
"step role of events: mentioned & says BE": 0.13
"step role of events: mentioned & says BY": 0.18
"step role of events: mentioned & says COMMA": -0.05
"step role of events: mentioned & says COND": 0.10
"step role of events: mentioned & says COND Lacking": -0.16
"step role of events: mentioned & says COND bound on Some": -0.07
"step role of events: mentioned & says DO": 0.04
"step role of events: mentioned & says EACH": -0.11
"step role of events: mentioned & says FILLER": 0.04
"step role of events: mentioned & says FUNCTION": 0.09
"step role of events: mentioned & says FUNCTION avg": -0.06
"step role of events: mentioned & says FUNCTION sum": 0.14
"step role of events: mentioned & says GRAIN": 0.05
"step role of events: mentioned & says GROUP a column": 0.12
"step role of events: mentioned & says GROUP each things": -0.06
"step role of events: mentioned & says HAVE": 0.09
"step role of events: mentioned & says HOW_MANY": -0.12
"step role of events: mentioned & says HOW_MUCH": 0.04
"step role of events: mentioned & says IT": -0.05
"step role of events: mentioned & says LIST": -0.04
"step role of events: mentioned & says MEASURE Loose": -0.13
"step role of events: mentioned & says MEASURE Metric": 0.06
"step role of events: mentioned & says MEASURE count of things": -0.07
"step role of events: mentioned & says MEASURE count of unnamed": -0.06
"step role of events: mentioned & says MOST": 0.09
"step role of events: mentioned & says NEW_TOPIC": 0.04
"step role of events: mentioned & says NO": -0.12
"step role of events: mentioned & says NOUN": 0.09
"step role of events: mentioned & says NUMBER": -0.09
"step role of events: mentioned & says ONLY": 0.07
"step role of events: mentioned & says OPENING": 0.06
"step role of events: mentioned & says PEOPLE": -0.14
"step role of events: mentioned & says PER": 0.05
"step role of events: mentioned & says PERIOD": 0.06
"step role of events: mentioned & says RANK most by": 0.06
"step role of events: mentioned & says SHOW": 0.09
"step role of events: mentioned & says STOP": 0.12
"step role of events: mentioned & says THAN": -0.11
"step role of events: mentioned & says THEIR": -0.10
"step role of events: mentioned & says THINGS a column": -0.07
"step role of events: mentioned & says THINGS events": -0.03
"step role of events: mentioned & says THINGS that a pronoun": 0.08
"step role of events: mentioned & says THINGS that events": 0.06
"step role of events: mentioned & says THINGS their a pronoun": -0.11
"step role of events: mentioned & says THINGS these events": 0.06
"step role of events: mentioned & says THINGS unnamed": -0.07
"step role of events: mentioned & says WHEN": 0.06
"step role of events: ranked by": -0.07
"step role of events: ranked by & says ASKED a time": 0.07
"step role of events: ranked by & says COND": -0.04
"step role of events: ranked by & says FILLER": -0.08
"step role of events: ranked by & says GRAIN": 0.08
"step role of events: ranked by & says IN": -0.05
"step role of events: ranked by & says STOP": -0.06
"step role of events: totalled": -0.11
"step role of events: totalled & says ASKED things": 0.08
"step role of events: totalled & says BY": -0.04
"step role of events: totalled & says COND": -0.07
"step role of events: totalled & says COND Lacking": 0.04
"step role of events: totalled & says EACH": 0.10
"step role of events: totalled & says FILLER": 0.05
"step role of events: totalled & says IN": 0.05
"step role of events: totalled & says NO": 0.08
"step role of events: totalled & says OPENING": -0.05
"step role of events: totalled & says PER": -0.04
"step role of events: totalled & says PERIOD": 0.11
"step role of events: totalled & says SHARE": -0.07
"step role of events: totalled & says SHOW": -0.05
"step role of events: totalled & says STOP": -0.06
"step role of events: totalled & says THINGS things": 0.05
"step role of things, as usual": 0.05
"step role of things, unusually": -0.20
"step role of things: asked": -0.25
"step role of things: asked & says ALL": 0.05
"step role of things: asked & says AMONG": -0.05
"step role of things: asked & says AND": 0.09
"step role of things: asked & says ASKED a column": -0.09
"step role of things: asked & says ASKED unnamed": 0.08
"step role of things: asked & says BE": -0.15
"step role of things: asked & says BY": 0.06
"step role of things: asked & says COMMA": 0.10
"step role of things: asked & says COND": -0.14
"step role of things: asked & says COND Lacking": 0.05
"step role of things: asked & says DETAILS": 0.05
"step role of things: asked & says EACH": 0.07
"step role of things: asked & says FILLER": 0.05
"step role of things: asked & says FROM": -0.06
"step role of things: asked & says GRAIN": -0.14
"step role of things: asked & says GROUP each a column": 0.05
"step role of things: asked & says HAVE": -0.15
"step role of things: asked & says HOW_MANY": -0.15
"step role of things: asked & says HOW_MUCH": -0.06
"step role of things: asked & says IN": 0.05
"step role of things: asked & says INSTEAD": 0.05
"step role of things: asked & says IT": -0.18
"step role of things: asked & says LIST": -0.10
"step role of things: asked & says MEASURE Loose": 0.05
"step role of things: asked & says MEASURE Summary": -0.06
"step role of things: asked & says MEASURE count of events": -0.08
"step role of things: asked & says MOST": -0.07
"step role of things: asked & says NO": 0.07
"step role of things: asked & says NOUN": -0.09
"step role of things: asked & says NUMBER": 0.10
"step role of things: asked & says OF": 0.14
"step role of things: asked & says ONLY": -0.10
"step role of things: asked & says OPENING": 0.15
"step role of things: asked & says OPERATOR": 0.05
"step role of things: asked & says PERIOD": -0.04
"step role of things: asked & says RANK top by n": 0.07
"step role of things: asked & says RANK top n": 0.06
"step role of things: asked & says SHOW": 0.14
"step role of things: asked & says THEIR": 0.07
"step role of things: asked & says THEY": -0.09
"step role of things: asked & says THINGS a column": 0.15
"step role of things: asked & says THINGS events": 0.06
"step role of things: asked & says THINGS that things": -0.09
"step role of things: asked & says THINGS their a pronoun": 0.07
"step role of things: asked & says THINGS these a pronoun": -0.12
"step role of things: asked & says TIME": 0.13
"step role of things: asked & says TO": -0.16
"step role of things: asked & says TOP": 0.15
"step role of things: asked & says VALUE": -0.25
"step role of things: asked & says WHAT": -0.07
"step role of things: asked & says whole": -0.07
"step role of things: counted": -0.43
"step role of things: counted & says AND": -0.06
"step role of things: counted & says ASKED a column": -0.04
"step role of things: counted & says ASKED things": 0.06
"step role of things: counted & says BE": -0.05
"step role of things: counted & says COND Among": -0.07
"step role of things: counted & says DO": -0.06
"step role of things: counted & says DO ": -0.05
"step role of things: counted & says FUNCTION avg": -0.04
"step role of things: counted & says GROUP each a time": 0.06
"step role of things: counted & says HAVE": 0.05
"step role of things: counted & says HOW_MANY": 0.05
"step role of things: counted & says IT": 0.05
"step role of things: counted & says LIST": -0.04
"step role of things: counted & says NOUN": -0.10
"step role of things: counted & says OF": -0.06
"step role of things: counted & says OPENING": -0.04
"step role of things: counted & says PERIOD": 0.07
"step role of things: counted & says SHOW": -0.04
"step role of things: counted & says SPLIT": 0.04
"step role of things: counted & says STOP": -0.07
"step role of things: counted & says THAT": -0.05
"step role of things: counted & says THINGS things": -0.10
"step role of things: counted & says VALUE": -0.04
"step role of things: counted & says whole": -0.10
"step role of things: given": 0.28
"step role of things: given & says FILLER": 0.11
"step role of things: given & says NOUN": 0.07
"step role of things: given & says THINGS things": 0.08
"step role of things: groups": 0.21
"step role of things: groups & says CLASSIFIER": 0.14
"step role of things: groups & says COND Among": 0.08
"step role of things: groups & says EACH": -0.06
"step role of things: groups & says FILLER": -0.05
"step role of things: groups & says HAVE": 0.05
"step role of things: groups & says IT": 0.07
"step role of things: groups & says MEASURE": -0.12
"step role of things: groups & says NOUN": 0.06
"step role of things: groups & says NUMBER": 0.07
"step role of things: groups & says OF": -0.09
"step role of things: groups & says ONLY": -0.07
"step role of things: groups & says OWNS": 0.06
"step role of things: groups & says PERIOD": -0.08
"step role of things: groups & says SHOW": 0.08
"step role of things: groups & says THAT": -0.05
"step role of things: groups & says THEY": 0.06
"step role of things: groups & says THINGS a column": -0.05
"step role of things: groups & says THINGS these a pronoun": 0.06
"step role of things: groups & says THINGS things": 0.07
"step role of things: groups & says VALUE": 0.09
"step role of things: groups & says WHICH": 0.09
"step role of things: groups & says WHO": 0.04
"step role of things: groups & says partial": 0.06
"step role of things: mentioned": -0.10
"step role of things: mentioned & says AMONG": -0.06
"step role of things: mentioned & says ASKED a column": 0.05
"step role of things: mentioned & says ASKED unnamed": -0.05
"step role of things: mentioned & says BE": 0.08
"step role of things: mentioned & says BY": -0.08
"step role of things: mentioned & says CLASSIFIER": -0.09
"step role of things: mentioned & says COND Among": -0.13
"step role of things: mentioned & says COND Lacking": -0.15
"step role of things: mentioned & says COND bound on Count": -0.04
"step role of things: mentioned & says COND bound on Loose": 0.05
"step role of things: mentioned & says COND bound on Some": 0.05
"step role of things: mentioned & says COUNT": 0.05
"step role of things: mentioned & says DO": 0.08
"step role of things: mentioned & says DO money": 0.07
"step role of things: mentioned & says FILLER": 0.16
"step role of things: mentioned & says FUNCTION": 0.09
"step role of things: mentioned & says FUNCTION avg": 0.17
"step role of things: mentioned & says GROUP each a column": 0.05
"step role of things: mentioned & says GROUP each things": 0.06
"step role of things: mentioned & says GROUP these each a pronoun": 0.07
"step role of things: mentioned & says HAVE": -0.05
"step role of things: mentioned & says HOW_MANY": 0.13
"step role of things: mentioned & says HOW_MUCH": 0.11
"step role of things: mentioned & says HOW_MUCH ": 0.08
"step role of things: mentioned & says IN": -0.26
"step role of things: mentioned & says MEASURE": -0.15
"step role of things: mentioned & says MEASURE Loose": -0.25
"step role of things: mentioned & says MEASURE Some": 0.09
"step role of things: mentioned & says MEASURE Summary": 0.08
"step role of things: mentioned & says MEASURE count of events": -0.05
"step role of things: mentioned & says MEASURE count of things": 0.05
"step role of things: mentioned & says MEASURE_UNIT": 0.05
"step role of things: mentioned & says MORE": 0.06
"step role of things: mentioned & says NEW_TOPIC": 0.11
"step role of things: mentioned & says NO": -0.05
"step role of things: mentioned & says NUMBER": -0.09
"step role of things: mentioned & says ONLY": 0.05
"step role of things: mentioned & says OPERATOR": -0.07
"step role of things: mentioned & says OWNS": -0.15
"step role of things: mentioned & says PEOPLE": 0.07
"step role of things: mentioned & says PER": 0.10
"step role of things: mentioned & says SHOW": -0.27
"step role of things: mentioned & says STOP": 0.11
"step role of things: mentioned & says THEIR": -0.09
"step role of things: mentioned & says THESE": 0.10
"step role of things: mentioned & says THEY": -0.06
"step role of things: mentioned & says THINGS a column": -0.14
"step role of things: mentioned & says THINGS that things": 0.10
"step role of things: mentioned & says THINGS their a pronoun": -0.09
"step role of things: mentioned & says THINGS these a pronoun": -0.08
"step role of things: mentioned & says THINGS these things": -0.05
"step role of things: mentioned & says THINGS things": -0.10
"step role of things: mentioned & says THINGS unnamed": 0.08
"step role of things: mentioned & says TOGETHER": 0.08
"step role of things: mentioned & says VALUE": 0.11
"step role of things: mentioned & says WHAT": 0.21
"step role of things: mentioned & says WHOLE": -0.05
"step role of things: mentioned & says whole": -0.06
"step role of unnamed, as usual": -0.09
"step role of unnamed, unusually": 0.22
"step role of unnamed: asked": 0.30
"step role of unnamed: asked & says AGAIN": 0.05
"step role of unnamed: asked & says DO": -0.05
"step role of unnamed: asked & says FILLER": 0.09
"step role of unnamed: asked & says IN": -0.04
"step role of unnamed: asked & says MEASURE": -0.05
"step role of unnamed: asked & says MOST": 0.07
"step role of unnamed: asked & says NOUN": 0.09
"step role of unnamed: asked & says ONES": 0.05
"step role of unnamed: asked & says PEOPLE": 0.06
"step role of unnamed: asked & says RANK most": 0.06
"step role of unnamed: asked & says THINGS unnamed": 0.08
"step role of unnamed: asked & says VALUE": 0.09
"step role of unnamed: asked & says whole": 0.06
"step role of unnamed: counted": -0.38
"step role of unnamed: counted & says FILLER": -0.06
"step role of unnamed: counted & says NUMBER": -0.06
"step role of unnamed: counted & says ONES": -0.08
"step role of unnamed: counted & says STOP": -0.06
"step role of unnamed: counted & says THINGS unnamed": -0.09
"step role of unnamed: counted & says TOGETHER": -0.05
"step role of unnamed: counted & says VALUE": -0.06
"step role of unnamed: counted & says partial": -0.05
"step role of unnamed: mentioned": 0.10
"step role of unnamed: mentioned & says BE": -0.06
"step role of unnamed: mentioned & says CLASSIFIER": 0.13
"step role of unnamed: mentioned & says COMMA": -0.11
"step role of unnamed: mentioned & says COND bound on Some": -0.05
"step role of unnamed: mentioned & says DO": 0.05
"step role of unnamed: mentioned & says FILLER": 0.16
"step role of unnamed: mentioned & says FUNCTION": -0.04
"step role of unnamed: mentioned & says GOODS": 0.10
"step role of unnamed: mentioned & says HAVE": -0.09
"step role of unnamed: mentioned & says IT": 0.06
"step role of unnamed: mentioned & says MEASURE": -0.18
"step role of unnamed: mentioned & says MEASURE Loose": -0.09
"step role of unnamed: mentioned & says MOST": 0.06
"step role of unnamed: mentioned & says NOUN": -0.04
"step role of unnamed: mentioned & says NUMBER": 0.08
"step role of unnamed: mentioned & says OF": -0.07
"step role of unnamed: mentioned & says ONLY": 0.09
"step role of unnamed: mentioned & says PEOPLE": -0.05
"step role of unnamed: mentioned & says SHOW": 0.05
"step role of unnamed: mentioned & says THINGS a column": 0.06
"step role of unnamed: mentioned & says VALUE": -0.05
"step role of unnamed: ranked by": 0.10
"step shown apart, as usual": -0.25
"step shown apart: no": -0.27
"step shown apart: no & says ALSO": 0.14
"step shown apart: no & says AND": -0.17
"step shown apart: no & says COMMA": 0.06
"step shown apart: no & says COND Among": 0.17
"step shown apart: no & says COND During": -0.09
"step shown apart: no & says EACH": -0.23
"step shown apart: no & says FILLER": -0.10
"step shown apart: no & says IN": 0.07
"step shown apart: no & says MEASURE": -0.16
"step shown apart: no & says MEASURE Narrowed": -0.05
"step shown apart: no & says NOUN": -0.19
"step shown apart: no & says OPENING": 0.05
"step shown apart: no & says OWNS": -0.15
"step shown apart: no & says PERIOD": -0.15
"step shown apart: no & says SHOW": -0.11
"step shown apart: no & says STOP": -0.06
"step shown apart: no & says TOGETHER": 0.09
"step shown apart: no & says VALUE": 0.06
"step shown apart: no & says whole": -0.10
"step shown apart: yes & says ALSO": -0.17
"step shown apart: yes & says AND": 0.14
"step shown apart: yes & says COMMA": -0.06
"step shown apart: yes & says COND Among": -0.15
"step shown apart: yes & says COND During": 0.06
"step shown apart: yes & says HOW_MANY": 0.05
"step shown apart: yes & says MEASURE": 0.14
"step shown apart: yes & says NOUN": 0.05
"step shown apart: yes & says OF": 0.12
"step shown apart: yes & says OWNS": 0.08
"step shown apart: yes & says PERIOD": 0.12
"step shown apart: yes & says STOP": 0.12
"step shown apart: yes & says THINGS things": 0.09
"step shown apart: yes & says TOGETHER": -0.04
"step shown apart: yes & says VALUE": -0.06
"step shown apart: yes & says partial": -0.07
"step shown apart: yes & says whole": 0.07
"step swaps a condition, unusually": 0.12
"step swaps a condition: no & says COMMA": 0.08
"step swaps a condition: no & says COND Among": -0.04
"step swaps a condition: no & says STOP": -0.05
"step swaps a condition: yes": 0.12
"step swaps a condition: yes & says COND Among": 0.09
"step swaps a condition: yes & says VALUE": 0.06
"step swaps a condition: yes & says partial": 0.04
"step taken over events, as usual": 0.17
"step taken over events: yes": 0.17
"step taken over events: yes & says AVERAGED": 0.08
"step taken over events: yes & says COMMA": -0.08
"step taken over events: yes & says EACH": -0.08
"step taken over events: yes & says HOW_MANY": 0.09
"step taken over events: yes & says HOW_MUCH": -0.05
"step taken over events: yes & says MEASURE": 0.12
"step taken over events: yes & says MEASURE Loose": 0.15
"step taken over events: yes & says OWNS": -0.04
"step taken over events: yes & says PER": 0.09
"step taken over events: yes & says STOP": 0.04
"step taken over events: yes & says THINGS events": -0.08
"step taken over events: yes & says whole": 0.06
"step taken over groups, unusually": -0.12
"step taken over groups: no": -0.32
"step taken over groups: no & says AVERAGED": -0.09
"step taken over groups: no & says CLASSIFIER": -0.10
"step taken over groups: no & says FUNCTION": -0.10
"step taken over groups: no & says FUNCTION avg": -0.05
"step taken over groups: no & says FUNCTION sum": -0.06
"step taken over groups: no & says GROUP each a column": -0.08
"step taken over groups: no & says GROUP each things": 0.07
"step taken over groups: no & says HOW_MANY": -0.05
"step taken over groups: no & says MEASURE": -0.04
"step taken over groups: no & says MEASURE Summary": 0.07
"step taken over groups: no & says NOUN": -0.05
"step taken over groups: no & says PER": -0.09
"step taken over groups: no & says STOP": 0.05
"step taken over groups: no & says partial": -0.07
"step taken over groups: yes": 0.20
"step taken over groups: yes & says AVERAGE_PER": 0.08
"step taken over groups: yes & says BE": 0.08
"step taken over groups: yes & says COMMA": 0.09
"step taken over groups: yes & says COND Among": 0.04
"step taken over groups: yes & says COND During": 0.11
"step taken over groups: yes & says DO": 0.06
"step taken over groups: yes & says EACH": -0.05
"step taken over groups: yes & says FILLER": 0.07
"step taken over groups: yes & says FUNCTION": 0.07
"step taken over groups: yes & says FUNCTION sum": 0.06
"step taken over groups: yes & says GRAIN": -0.07
"step taken over groups: yes & says MEASURE": -0.06
"step taken over groups: yes & says MEASURE Summary": -0.05
"step taken over groups: yes & says OWNS": -0.05
"step taken over groups: yes & says PERIOD": 0.11
"step taken over groups: yes & says VALUE": 0.05
"step taken over groups: yes & says partial": 0.13
"step taken over groups: yes & says whole": -0.08
"step tests a quantity of their own, as usual": -0.15
"step tests a quantity of their own, unusually": 0.55
"step tests a quantity of their own: no": 0.20
"step tests a quantity of their own: no & says COND bound on Some": 0.05
"step tests a quantity of their own: no & says DO ": -0.05
"step tests a quantity of their own: no & says FILLER": -0.04
"step tests a quantity of their own: no & says HAVE": -0.04
"step tests a quantity of their own: no & says NOUN": 0.09
"step tests a quantity of their own: no & says THINGS things": 0.05
"step tests a quantity of their own: no & says WHICH": 0.08
"step tests a quantity of their own: no & says whole": 0.06
"step tests a quantity of their own: yes": 0.19
"step tests a quantity of their own: yes & says ASKED things": 0.05
"step tests a quantity of their own: yes & says DO": -0.05
"step tests a quantity of their own: yes & says DO ": -0.04
"step tests a quantity of their own: yes & says FILLER": 0.08
"step tests a quantity of their own: yes & says HOW_MANY": -0.10
"step tests a quantity of their own: yes & says MEASURE": 0.17
"step tests a quantity of their own: yes & says MEASURE Loose": 0.21
"step tests a quantity of their own: yes & says MORE": 0.05
"step tests a quantity of their own: yes & says NUMBER": 0.13
"step tests a quantity of their own: yes & says OF": 0.07
"step tests a quantity of their own: yes & says STOP": 0.08
"step tests a quantity of their own: yes & says THAN": 0.05
"step tests a quantity of their own: yes & says VALUE": -0.06
"step tests a quantity of their own: yes & says WHICH": 0.11
"step tests a quantity of their own: yes & says whole": 0.08
"step tests the groups, as usual": -0.12
"step tests the groups, unusually": 0.07
"step tests the groups: no": 0.07
"step tests the groups: yes": -0.12
"step tests the groups: yes & says COND bound on Some": -0.04
"step tests the groups: yes & says DO": -0.06
"step tests the groups: yes & says MEASURE": -0.09
"step tests the groups: yes & says NOUN": 0.05
"step tests the groups: yes & says THESE": 0.04
"step tests the groups: yes & says WHICH": -0.04
"step tests the groups: yes & says whole": -0.06
"step tests their totals, as usual": 0.09
"step tests their totals, unusually": -0.54
"step tests their totals: no": -0.26
"step tests their totals: no & says BE": 0.07
"step tests their totals: no & says DO": -0.11
"step tests their totals: no & says DO ": -0.10
"step tests their totals: no & says EACH": 0.09
"step tests their totals: no & says FILLER": -0.08
"step tests their totals: no & says HAVE": -0.06
"step tests their totals: no & says MEASURE": -0.09
"step tests their totals: no & says NOUN": 0.04
"step tests their totals: no & says NUMBER": -0.11
"step tests their totals: no & says OF": -0.06
"step tests their totals: no & says OPERATOR": -0.05
"step tests their totals: no & says PERIOD": -0.07
"step tests their totals: no & says STOP": -0.09
"step tests their totals: no & says THINGS events": -0.05
"step tests their totals: no & says THINGS unnamed": -0.05
"step tests their totals: no & says UNIT": -0.07
"step tests their totals: no & says partial": 0.05
"step tests their totals: no & says whole": -0.11
"step tests their totals: yes": -0.21
"step tests their totals: yes & says ASKED things": -0.07
"step tests their totals: yes & says BE": 0.05
"step tests their totals: yes & says CHANGED": -0.05
"step tests their totals: yes & says COMMA": -0.05
"step tests their totals: yes & says COND": -0.05
"step tests their totals: yes & says COND Among": -0.06
"step tests their totals: yes & says COND During": 0.05
"step tests their totals: yes & says COND bound on Loose": 0.07
"step tests their totals: yes & says COND bound on Some": -0.11
"step tests their totals: yes & says DO ": -0.09
"step tests their totals: yes & says FILLER": -0.17
"step tests their totals: yes & says IN": -0.07
"step tests their totals: yes & says MEASURE": 0.07
"step tests their totals: yes & says MEASURE count of events": 0.05
"step tests their totals: yes & says MEASURE count of things": 0.05
"step tests their totals: yes & says MORE": -0.04
"step tests their totals: yes & says MOST": -0.05
"step tests their totals: yes & says NUMBER": -0.14
"step tests their totals: yes & says OF": -0.07
"step tests their totals: yes & says OPERATOR": 0.05
"step tests their totals: yes & says OR_MORE": -0.04
"step tests their totals: yes & says PERIOD": 0.05
"step tests their totals: yes & says THAN": -0.04
"step tests their totals: yes & says THINGS events": -0.07
"step tests their totals: yes & says THINGS unnamed": 0.06
"step tests their totals: yes & says VALUE": -0.06
"step tests their totals: yes & says partial": -0.20
"step tests their totals: yes & says whole": 0.15
"step the difference of two measures, as usual": -0.21
"step the difference of two measures: yes": -0.21
"step the difference of two measures: yes & says CHANGED": -0.05
"step the difference of two measures: yes & says NOUN": -0.04
"step the difference of two measures: yes & says whole": -0.05
"step the list may grow, as usual": 0.19
"step the list may grow, unusually": -0.09
"step the list may grow: no": 0.14
"step the list may grow: no & says CLASSIFIER": 0.10
"step the list may grow: no & says COND": 0.10
"step the list may grow: no & says COND Among": -0.10
"step the list may grow: no & says COND During": 0.07
"step the list may grow: no & says COND Meets": 0.09
"step the list may grow: no & says EACH": 0.07
"step the list may grow: no & says HOW_MANY": 0.13
"step the list may grow: no & says HOW_MUCH": -0.06
"step the list may grow: no & says IN": 0.10
"step the list may grow: no & says IT": -0.09
"step the list may grow: no & says MEASURE": -0.07
"step the list may grow: no & says NOUN": -0.05
"step the list may grow: no & says NUMBER": 0.06
"step the list may grow: no & says OWNS": 0.08
"step the list may grow: no & says PERIOD": 0.11
"step the list may grow: no & says THEY": 0.06
"step the list may grow: no & says THINGS": -0.06
"step the list may grow: no & says THINGS original a pronoun": -0.05
"step the list may grow: no & says THINGS these a pronoun": 0.05
"step the list may grow: no & says partial": 0.12
"step the list may grow: no & says whole": -0.08
"step the list may grow: yes & says BE": -0.06
"step the list may grow: yes & says COMMA": -0.09
"step the list may grow: yes & says COND During": -0.05
"step the list may grow: yes & says DO ": 0.05
"step the list may grow: yes & says DO money": 0.05
"step the list may grow: yes & says FILLER": 0.07
"step the list may grow: yes & says IN": -0.06
"step the list may grow: yes & says MEASURE": 0.08
"step the list may grow: yes & says MEASURE Metric": 0.05
"step the list may grow: yes & says MEASURE Narrowed": 0.05
"step the list may grow: yes & says NOUN": -0.05
"step the list may grow: yes & says NUMBER": -0.06
"step the list may grow: yes & says PERIOD": -0.11
"step the list may grow: yes & says THEY": -0.05
"step the list may grow: yes & says VALUE": 0.09
"step the list may grow: yes & says WHAT": 0.04
"step the part: none": 0.19
"step the part: none & says BE": -0.05
"step the part: none & says COMMA": -0.04
"step the part: none & says COND Among": -0.08
"step the part: none & says COND Meets": -0.07
"step the part: none & says MEASURE Narrowed": 0.09
"step the part: none & says NOUN": 0.08
"step the part: none & says NUMBER": 0.08
"step the part: none & says OPENING": 0.06
"step the part: none & says OWNS": 0.11
"step the part: none & says PERIOD": -0.06
"step the part: none & says SHARE": 0.05
"step the part: none & says STOP": -0.13
"step the part: none & says THINGS a column": 0.05
"step the part: none & says VALUE": 0.05
"step the part: none & says WHAT": -0.11
"step the part: none & says partial": -0.05
"step the part: none & says whole": 0.10
"step the part: the last": -0.07
"step the part: the last & says CLASSIFIER": -0.05
"step the part: the last & says COND Among": 0.05
"step the part: the last & says COND Meets": 0.10
"step the part: the last & says DO": -0.05
"step the part: the last & says DO ": -0.05
"step the part: the last & says EACH": -0.04
"step the part: the last & says MEASURE": -0.14
"step the part: the last & says MEASURE Narrowed": -0.17
"step the part: the last & says NUMBER": -0.08
"step the part: the last & says OPENING": -0.09
"step the part: the last & says OWNS": -0.15
"step the part: the last & says PERIOD": -0.06
"step the part: the last & says STOP": 0.13
"step the part: the last & says THINGS a column": -0.05
"step the part: the last & says THINGS events": 0.14
"step the part: the last & says VALUE": -0.08
"step the part: the last & says whole": -0.06
"step the selection, as usual": 0.43
"step the selection, unusually": -0.18
"step the selection: divides": -0.09
"step the selection: divides & says AND": 0.05
"step the selection: divides & says FILLER": 0.04
"step the selection: divides & says OWNS": 0.05
"step the selection: ends": 0.05
"step the selection: takes over": 0.30
"step the selection: takes over & says AND": 0.10
"step the selection: takes over & says FILLER": 0.09
"step the selection: takes over & says NOUN": 0.06
"step the selection: takes over & says whole": 0.09
"step the whole is wider, as usual": -0.03
"step the whole is wider: yes": -0.03
"step these keep their question, as usual": -0.07
"step these keep their question, unusually": 0.20
"step these keep their question: no": 0.42
"step these keep their question: no & says AGAINST During": -0.07
"step these keep their question: no & says ALL": 0.05
"step these keep their question: no & says AND": -0.10
"step these keep their question: no & says ASKED a time": -0.05
"step these keep their question: no & says ASKED these a pronoun": -0.06
"step these keep their question: no & says ASKED things": 0.08
"step these keep their question: no & says BE": 0.06
"step these keep their question: no & says BOTH": -0.06
"step these keep their question: no & says BY": -0.11
"step these keep their question: no & says COND": -0.07
"step these keep their question: no & says COND Among": -0.09
"step these keep their question: no & says COND Lacking": -0.10
"step these keep their question: no & says COND bound on Some": 0.12
"step these keep their question: no & says COUNT": -0.09
"step these keep their question: no & says DO": 0.22
"step these keep their question: no & says DO ": 0.09
"step these keep their question: no & says DO money": 0.07
"step these keep their question: no & says EVENT": 0.06
"step these keep their question: no & says FILLER": -0.06
"step these keep their question: no & says FUNCTION avg": -0.07
"step these keep their question: no & says GROUP each a time": 0.05
"step these keep their question: no & says GROUP each things": 0.06
"step these keep their question: no & says GROUP these each a pronoun": 0.04
"step these keep their question: no & says GROUP these each things": 0.04
"step these keep their question: no & says INSTEAD": -0.06
"step these keep their question: no & says IT": 0.15
"step these keep their question: no & says ITS": 0.16
"step these keep their question: no & says MEASURE Some": 0.07
"step these keep their question: no & says MEASURE count of things": -0.07
"step these keep their question: no & says MEASURE count of unnamed": 0.08
"step these keep their question: no & says NUMBER": 0.09
"step these keep their question: no & says OF": 0.07
"step these keep their question: no & says OFTEN": 0.05
"step these keep their question: no & says ONLY": -0.06
"step these keep their question: no & says ORDINAL": -0.04
"step these keep their question: no & says OWNS": 0.11
"step these keep their question: no & says PERIOD": 0.05
"step these keep their question: no & says RANK most by": -0.05
"step these keep their question: no & says REGULARLY": 0.08
"step these keep their question: no & says SHOW": -0.08
"step these keep their question: no & says THAT": 0.09
"step these keep their question: no & says THEIR": -0.09
"step these keep their question: no & says THESE": 0.16
"step these keep their question: no & says THEY": -0.06
"step these keep their question: no & says THINGS a column": -0.17
"step these keep their question: no & says THINGS that a pronoun": 0.15
"step these keep their question: no & says THINGS their a pronoun": -0.08
"step these keep their question: no & says THINGS these a pronoun": 0.07
"step these keep their question: no & says THINGS things": -0.11
"step these keep their question: no & says THINGS unnamed": 0.05
"step these keep their question: no & says TO": -0.06
"step these keep their question: no & says UNIT": 0.05
"step these keep their question: no & says VALUE": -0.12
"step these keep their question: no & says WHAT": 0.10
"step these keep their question: no & says WHICH": -0.05
"step these keep their question: no & says partial": 0.12
"step these keep their question: yes": -0.24
"step these keep their question: yes & says AGAIN": 0.05
"step these keep their question: yes & says ALL": 0.07
"step these keep their question: yes & says AND": -0.07
"step these keep their question: yes & says ASKED a time": -0.06
"step these keep their question: yes & says ASKED unnamed": -0.06
"step these keep their question: yes & says BE": -0.09
"step these keep their question: yes & says CLASSIFIER": -0.05
"step these keep their question: yes & says COMMA": -0.21
"step these keep their question: yes & says COND": 0.09
"step these keep their question: yes & says COND Among": -0.06
"step these keep their question: yes & says COND Meets": 0.08
"step these keep their question: yes & says COND bound on Some": -0.05
"step these keep their question: yes & says DO trade": 0.05
"step these keep their question: yes & says EACH": 0.08
"step these keep their question: yes & says FILLER": 0.05
"step these keep their question: yes & says FUNCTION sum": -0.05
"step these keep their question: yes & says GRAINS": 0.10
"step these keep their question: yes & says GROUP a column": 0.04
"step these keep their question: yes & says GROUP each a column": -0.05
"step these keep their question: yes & says GROUP each a time": -0.06
"step these keep their question: yes & says GROUP these each a pronoun": 0.04
"step these keep their question: yes & says HAVE": 0.09
"step these keep their question: yes & says HOW_MANY": 0.11
"step these keep their question: yes & says IT": 0.06
"step these keep their question: yes & says ITS": -0.09
"step these keep their question: yes & says MEASURE": 0.13
"step these keep their question: yes & says MEASURE count of these a pronoun": 0.06
"step these keep their question: yes & says MOST": -0.05
"step these keep their question: yes & says NOUN": -0.14
"step these keep their question: yes & says NUMBER": -0.11
"step these keep their question: yes & says OWNS": -0.06
"step these keep their question: yes & says RANK most by": 0.06
"step these keep their question: yes & says SHOW": 0.13
"step these keep their question: yes & says STOP": 0.09
"step these keep their question: yes & says THAT": -0.12
"step these keep their question: yes & says THEIR": 0.05
"step these keep their question: yes & says THEY": 0.07
"step these keep their question: yes & says THINGS that a column": -0.06
"step these keep their question: yes & says THINGS that a pronoun": -0.16
"step these keep their question: yes & says THINGS their a pronoun": 0.05
"step these keep their question: yes & says THINGS these a pronoun": -0.06
"step these keep their question: yes & says THINGS these things": -0.06
"step these keep their question: yes & says TIME": -0.05
"step these keep their question: yes & says TOGETHER": -0.07
"step these keep their question: yes & says TOTAL": -0.05
"step these keep their question: yes & says VALUE": 0.05
"step these keep their question: yes & says WHEN": -0.05
"step these keep their question: yes & says partial": -0.08
"step they are, as usual": 0.12
"step they are, unusually": 0.20
"step they are: 0": 0.12
"step they are: 0 & says AND": 0.08
"step they are: 0 & says ASKED these a pronoun": -0.05
"step they are: 0 & says ASKED unnamed": -0.06
"step they are: 0 & says BASIS Metric": 0.05
"step they are: 0 & says BE": -0.10
"step they are: 0 & says BY": 0.07
"step they are: 0 & says CHANGE": 0.05
"step they are: 0 & says CLASSIFIER": -0.20
"step they are: 0 & says COMMA": 0.13
"step they are: 0 & says COND During": -0.06
"step they are: 0 & says COUNT": -0.06
"step they are: 0 & says DO money": -0.05
"step they are: 0 & says EACH": 0.15
"step they are: 0 & says EVENT": 0.07
"step they are: 0 & says FILLER": -0.08
"step they are: 0 & says GRAIN": 0.14
"step they are: 0 & says GROUP these each a pronoun": -0.04
"step they are: 0 & says HOW_MUCH": 0.06
"step they are: 0 & says IT": 0.06
"step they are: 0 & says ITS": -0.05
"step they are: 0 & says MEASURE Narrowed": -0.05
"step they are: 0 & says MEASURE Summary": 0.07
"step they are: 0 & says MOST": -0.10
"step they are: 0 & says NOUN": 0.17
"step they are: 0 & says NUMBER": -0.12
"step they are: 0 & says OF": -0.05
"step they are: 0 & says ONES": -0.06
"step they are: 0 & says OPENING": -0.09
"step they are: 0 & says OWNS": -0.08
"step they are: 0 & says PER": -0.05
"step they are: 0 & says RANK most": -0.07
"step they are: 0 & says SHARE": 0.08
"step they are: 0 & says THAN": -0.04
"step they are: 0 & says THEIR": 0.06
"step they are: 0 & says THINGS a column": -0.07
"step they are: 0 & says THINGS a time": 0.05
"step they are: 0 & says THINGS that a pronoun": -0.07
"step they are: 0 & says THINGS their a pronoun": 0.07
"step they are: 0 & says THINGS these a pronoun": -0.07
"step they are: 0 & says THINGS things": 0.08
"step they are: 0 & says TOP": 0.05
"step they are: 0 & says WHAT": 0.07
"step they are: 0 & says WHICH": -0.10
"step they are: 0 & says WHO": -0.06
"step they are: 1": 0.27
"step they are: 1 & says BE": 0.08
"step they are: 1 & says CLASSIFIER": 0.09
"step they are: 1 & says DO": 0.05
"step they are: 1 & says DO ": 0.05
"step they are: 1 & says EACH": 0.05
"step they are: 1 & says FILLER": 0.14
"step they are: 1 & says GROUP these each a pronoun": 0.06
"step they are: 1 & says HOW_MUCH": 0.04
"step they are: 1 & says IN": -0.04
"step they are: 1 & says MOST": 0.06
"step they are: 1 & says NOUN": -0.06
"step they are: 1 & says PER": 0.07
"step they are: 1 & says RANK most": 0.05
"step they are: 1 & says THINGS these a pronoun": 0.05
"step they are: 1 & says partial": 0.06
"step they are: 2": -0.07
"step they are: 2 & says BE": -0.05
"step they are: 2 & says CLASSIFIER": 0.05
"step they are: 2 & says COMMA": 0.05
"step they are: 2 & says EACH": -0.05
"step they are: 2 & says STOP": -0.06
"step they are: 2 & says THINGS these a pronoun": 0.05
"step they, as usual": -0.07
"step they, unusually": -0.10
"step they: 0": -0.07
"step they: 0 & says AND": 0.06
"step they: 0 & says CLASSIFIER": -0.07
"step they: 0 & says DO": 0.04
"step they: 0 & says HOW_MANY": -0.12
"step they: 0 & says IN": 0.09
"step they: 0 & says IT": -0.05
"step they: 0 & says MEASURE": 0.11
"step they: 0 & says MEASURE Loose": 0.07
"step they: 0 & says NOUN": -0.05
"step they: 0 & says NUMBER": 0.04
"step they: 0 & says OF": -0.05
"step they: 0 & says OPENING": 0.07
"step they: 0 & says OWNS": 0.05
"step they: 0 & says PERIOD": -0.07
"step they: 0 & says THESE": -0.06
"step they: 0 & says THINGS a column": -0.05
"step they: 0 & says THINGS that a pronoun": -0.06
"step they: 0 & says THINGS things": -0.04
"step they: 0 & says WHAT": 0.05
"step they: 0 & says WHICH": -0.06
"step they: 1": 0.10
"step they: 2": -0.06
"step they: 2 & says EACH": 0.06
"step they: 2 & says HOW_MANY": 0.08
"step they: 2 & says STOP": -0.05
"step they: 2 & says THESE": 0.05
"step they: 2 & says THINGS these a pronoun": 0.08
"step those keep their question, as usual": -0.31
"step those keep their question, unusually": 0.47
"step those keep their question: no": 0.31
"step those keep their question: no & says ALL": 0.07
"step those keep their question: no & says AND": -0.06
"step those keep their question: no & says ASKED a time": 0.14
"step those keep their question: no & says BE": -0.07
"step those keep their question: no & says CLASSIFIER": 0.05
"step those keep their question: no & says COMMA": 0.12
"step those keep their question: no & says COND": 0.10
"step those keep their question: no & says COND Among": -0.05
"step those keep their question: no & says COND During": 0.09
"step those keep their question: no & says COND Meets": 0.04
"step those keep their question: no & says COND bound on Some": -0.07
"step those keep their question: no & says DO ": 0.06
"step those keep their question: no & says DO trade": -0.04
"step those keep their question: no & says EVENT": 0.09
"step those keep their question: no & says FROM": 0.10
"step those keep their question: no & says FUNCTION sum": 0.05
"step those keep their question: no & says LIST": 0.07
"step those keep their question: no & says MEASURE": -0.11
"step those keep their question: no & says MEASURE Narrowed": -0.10
"step those keep their question: no & says MEASURE Some": 0.10
"step those keep their question: no & says MEASURE Summary": 0.08
"step those keep their question: no & says MEASURE count of events": -0.09
"step those keep their question: no & says MOST": 0.08
"step those keep their question: no & says NOUN": -0.05
"step those keep their question: no & says NUMBER": -0.09
"step those keep their question: no & says OF": -0.06
"step those keep their question: no & says OPENING": -0.09
"step those keep their question: no & says OPERATOR": -0.07
"step those keep their question: no & says OWNS": -0.06
"step those keep their question: no & says PER": -0.04
"step those keep their question: no & says PERIOD": 0.11
"step those keep their question: no & says RANK most": 0.20
"step those keep their question: no & says RANK most by": -0.06
"step those keep their question: no & says REST": -0.08
"step those keep their question: no & says STOP": -0.11
"step those keep their question: no & says THAT": -0.08
"step those keep their question: no & says THEIR": 0.07
"step those keep their question: no & says THESE": -0.17
"step those keep their question: no & says THEY": 0.11
"step those keep their question: no & says THINGS": -0.05
"step those keep their question: no & says THINGS a time": 0.06
"step those keep their question: no & says THINGS events": 0.06
"step those keep their question: no & says THINGS that a column": -0.04
"step those keep their question: no & says THINGS that a pronoun": -0.08
"step those keep their question: no & says THINGS that a time": -0.05
"step those keep their question: no & says THINGS that things": 0.10
"step those keep their question: no & says THINGS their a pronoun": 0.06
"step those keep their question: no & says THINGS these events": -0.06
"step those keep their question: no & says WHICH": -0.11
"step those keep their question: no & says WHOLE": -0.09
"step those keep their question: no & says whole": 0.10
"step those keep their question: yes": -0.11
"step those keep their question: yes & says AGAIN": 0.04
"step those keep their question: yes & says ALL": -0.07
"step those keep their question: yes & says AND": 0.10
"step those keep their question: yes & says ASKED a time": -0.06
"step those keep their question: yes & says ASKED these a pronoun": 0.05
"step those keep their question: yes & says ASKED things": 0.09
"step those keep their question: yes & says CHANGE": 0.12
"step those keep their question: yes & says CHANGED": 0.07
"step those keep their question: yes & says CLASSIFIER": -0.06
"step those keep their question: yes & says COND": -0.14
"step those keep their question: yes & says COND During": -0.10
"step those keep their question: yes & says COND Meets": -0.06
"step those keep their question: yes & says COND bound on Loose": 0.04
"step those keep their question: yes & says COUNT": -0.07
"step those keep their question: yes & says DO trade": 0.04
"step those keep their question: yes & says FILLER": 0.12
"step those keep their question: yes & says FUNCTION avg": -0.05
"step those keep their question: yes & says GROUP these each a pronoun": -0.05
"step those keep their question: yes & says HOW_MUCH": 0.05
"step those keep their question: yes & says IN": -0.15
"step those keep their question: yes & says INSTEAD": 0.07
"step those keep their question: yes & says LENGTH": 0.09
"step those keep their question: yes & says MEASURE count of events": 0.08
"step those keep their question: yes & says MEASURE count of these a pronoun": -0.08
"step those keep their question: yes & says NOUN": 0.18
"step those keep their question: yes & says OF": 0.13
"step those keep their question: yes & says ONES": -0.05
"step those keep their question: yes & says PEOPLE": 0.06
"step those keep their question: yes & says RANK most": -0.11
"step those keep their question: yes & says RANK most by": 0.10
"step those keep their question: yes & says SHARE": 0.07
"step those keep their question: yes & says THAT": 0.10
"step those keep their question: yes & says THINGS a column": -0.05
"step those keep their question: yes & says THINGS rest a column": 0.07
"step those keep their question: yes & says THINGS that a column": 0.09
"step those keep their question: yes & says THINGS that things": -0.10
"step those keep their question: yes & says THINGS these a pronoun": 0.07
"step those keep their question: yes & says THINGS things": 0.08
"step those keep their question: yes & says TOGETHER": 0.06
"step those keep their question: yes & says WHAT": -0.06
"step those keep their question: yes & says partial": 0.06
"step those keep their question: yes & says whole": -0.08
"step turns on a condition, as usual": 0.13
"step turns on a condition: 0": 0.13
"step turns on a condition: 0 & says ALL": 0.07
"step turns on a condition: 0 & says AND": 0.04
"step turns on a condition: 0 & says BE": 0.07
"step turns on a condition: 0 & says COND Among": -0.05
"step turns on a condition: 0 & says EACH": -0.07
"step turns on a condition: 0 & says FILLER": 0.07
"step turns on a condition: 0 & says FUNCTION sum": 0.06
"step turns on a condition: 0 & says GROUP each a column": -0.06
"step turns on a condition: 0 & says IN": 0.09
"step turns on a condition: 0 & says IT": 0.07
"step turns on a condition: 0 & says MEASURE": 0.09
"step turns on a condition: 0 & says OPENING": 0.07
"step turns on a condition: 0 & says REST": -0.04
"step turns on a condition: 0 & says SHARE": 0.08
"step turns on a condition: 0 & says STOP": -0.06
"step turns on a condition: 0 & says THAT": 0.07
"step turns on a condition: 0 & says THESE": -0.04
"step turns on a condition: 0 & says THINGS events": 0.06
"step turns on a condition: 0 & says THINGS that a time": 0.05
"step turns on a condition: 0 & says partial": -0.15
"step turns on a condition: 0 & says whole": 0.18
"step turns on a condition: 1": 0.05
"step turns on a condition: 1 & says COND": 0.04
"step turns on a condition: 1 & says MEASURE": -0.06
"step turns on a condition: 1 & says OF": -0.04
"step turns on a condition: 1 & says OWNS": 0.12
"step turns on a condition: 1 & says PERIOD": -0.05
"step turns on a condition: 1 & says VALUE": 0.05
"step turns on a condition: 1 & says WHAT": -0.07
"step turns on a condition: 1 & says partial": 0.12
"step turns on a condition: 1 & says whole": -0.10
"step turns on a condition: 2": -0.08
"step was never left out, as usual": -0.37
"step was never left out, unusually": 0.38
"step was never left out: no": -0.16
"step was never left out: no & says COMMA": -0.05
"step was never left out: no & says COND Among": -0.04
"step was never left out: no & says VALUE": -0.05
"step was never left out: no & says partial": -0.06
"step was never left out: yes": 0.16
"step was never left out: yes & says ALSO": 0.04
"step was never left out: yes & says COMMA": 0.07
"step what is mentioned must exist, as usual": -0.37
"step what is mentioned must exist, unusually": -0.34
"step what is mentioned must exist: no": -0.69
"step what is mentioned must exist: no & says ACT": -0.04
"step what is mentioned must exist: no & says ASKED things": -0.05
"step what is mentioned must exist: no & says CLASSIFIER": -0.09
"step what is mentioned must exist: no & says COND Among": 0.08
"step what is mentioned must exist: no & says EACH": -0.05
"step what is mentioned must exist: no & says HAVE": -0.05
"step what is mentioned must exist: no & says IN": -0.07
"step what is mentioned must exist: no & says MEASURE": 0.06
"step what is mentioned must exist: no & says NOUN": -0.16
"step what is mentioned must exist: no & says NUMBER": -0.05
"step what is mentioned must exist: no & says OWNS": -0.09
"step what is mentioned must exist: no & says STOP": -0.05
"step what is mentioned must exist: no & says THINGS a column": 0.05
"step what is mentioned must exist: no & says THINGS events": -0.08
"step what is mentioned must exist: no & says THINGS things": -0.06
"step what is mentioned must exist: no & says VALUE": 0.06
"step what is mentioned must exist: no & says partial": -0.08
"step what is mentioned must exist: no & says whole": -0.09
"step what is mentioned must exist: yes & says CLASSIFIER": 0.06
"step what is mentioned must exist: yes & says COMMA": -0.04
"step what is mentioned must exist: yes & says DO": -0.12
"step what is mentioned must exist: yes & says DO ": -0.11
"step what is mentioned must exist: yes & says HAVE": 0.10
"step what is mentioned must exist: yes & says MEASURE": -0.05
"step what is mentioned must exist: yes & says MEASURE count of things": -0.07
"step what is mentioned must exist: yes & says NOUN": -0.04
"step what is mentioned must exist: yes & says OWNS": 0.07
"step what is mentioned must exist: yes & says STOP": 0.08
"step what is mentioned must exist: yes & says THAN": 0.04
"step what is mentioned must exist: yes & says THINGS things": -0.10
"step what is mentioned must exist: yes & says VALUE": 0.08
"step what is mentioned must exist: yes & says WHAT": -0.08
"step what is mentioned must exist: yes & says WHICH": 0.10
"step what is mentioned must exist: yes & says partial": -0.05
"step what is mentioned must exist: yes & says whole": 0.05
"step what is ranked, as usual": 0.35
"step what is ranked, unusually": -0.32
"step what is ranked: 0": 0.35
"step what is ranked: 0 & says BE": 0.11
"step what is ranked: 0 & says CLASSIFIER": 0.07
"step what is ranked: 0 & says COND During": 0.08
"step what is ranked: 0 & says MEASURE": 0.05
"step what is ranked: 0 & says MEASURE Metric": 0.05
"step what is ranked: 0 & says MOST": 0.13
"step what is ranked: 0 & says NUMBER": 0.09
"step what is ranked: 0 & says OPENING": -0.04
"step what is ranked: 0 & says OWNS": 0.09
"step what is ranked: 0 & says RANK most n": 0.11
"step what is ranked: 0 & says SOME money": -0.05
"step what is ranked: 0 & says WHICH": 0.08
"step what is ranked: 0 & says whole": 0.11
"step what is ranked: 1 & says CLASSIFIER": 0.09
"step what is ranked: 1 & says DO money": 0.05
"step what is ranked: 1 & says FILLER": 0.07
"step what is ranked: 1 & says IN": -0.04
"step what is ranked: 1 & says MEASURE Some": -0.04
"step what is ranked: 1 & says NOUN": -0.10
"step what is ranked: 1 & says OWNS": 0.06
"step what is ranked: 1 & says RANK top by n": 0.05
"step what is ranked: 1 & says RANK top n": -0.06
"step what is ranked: 1 & says STOP": -0.07
"step what is ranked: 1 & says WHICH": -0.05
"step what is ranked: 2": -0.17
"step what is ranked: 2 & says AND": 0.04
"step what is ranked: 2 & says BE": -0.04
"step what is ranked: 2 & says COMMA": 0.08
"step what is ranked: 2 & says FILLER": 0.06
"step what is ranked: 2 & says RANK most n": -0.04
"step what is ranked: 3": -0.18
"step what is ranked: 3 & says NUMBER": -0.05
"step which date, as usual": 0.20
"step which date, unusually": -0.34
"step which date: 0": 0.20
"step which date: 0 & says AND": -0.04
"step which date: 0 & says ASKED a time": -0.04
"step which date: 0 & says ASKED things": -0.07
"step which date: 0 & says BE": 0.16
"step which date: 0 & says BY": 0.06
"step which date: 0 & says CHANGE": -0.07
"step which date: 0 & says CLASSIFIER": -0.20
"step which date: 0 & says COMMA": -0.09
"step which date: 0 & says COND": 0.06
"step which date: 0 & says COND Among": -0.29
"step which date: 0 & says COND During": 0.14
"step which date: 0 & says COUNT": -0.10
"step which date: 0 & says DO": -0.05
"step which date: 0 & says DO ": -0.07
"step which date: 0 & says EACH": -0.09
"step which date: 0 & says GRAIN": -0.10
"step which date: 0 & says HOW_MANY": -0.11
"step which date: 0 & says IN": 0.05
"step which date: 0 & says MEASURE": 0.18
"step which date: 0 & says MEASURE Loose": 0.04
"step which date: 0 & says MEASURE Metric": 0.06
"step which date: 0 & says MEASURE Narrowed": 0.10
"step which date: 0 & says MEASURE count of events": -0.05
"step which date: 0 & says MOST": -0.10
"step which date: 0 & says NOUN": -0.07
"step which date: 0 & says NUMBER": 0.08
"step which date: 0 & says ONLY": 0.05
"step which date: 0 & says OPENING": 0.06
"step which date: 0 & says OWNS": -0.10
"step which date: 0 & says PER": -0.08
"step which date: 0 & says PERIOD": 0.24
"step which date: 0 & says RANK most": -0.09
"step which date: 0 & says REGULARLY": 0.06
"step which date: 0 & says SOME money": 0.08
"step which date: 0 & says STOP": 0.09
"step which date: 0 & says THINGS a column": 0.06
"step which date: 0 & says TIME": 0.07
"step which date: 0 & says VALUE": -0.29
"step which date: 0 & says WHICH": -0.08
"step which date: 0 & says whole": 0.05
"step which date: 1": -0.19
"step which date: 2": -0.14
"step which date: 2 & says BE": -0.07
"step which date: 2 & says CHANGE": 0.06
"step which date: 2 & says CHANGED": 0.04
"step which date: 2 & says CLASSIFIER": 0.17
"step which date: 2 & says COMMA": -0.05
"step which date: 2 & says COND Among": 0.05
"step which date: 2 & says COND During": -0.08
"step which date: 2 & says GRAIN": 0.11
"step which date: 2 & says GROUP each things": 0.04
"step which date: 2 & says HAVE": -0.06
"step which date: 2 & says HOW_MANY": 0.13
"step which date: 2 & says IN": -0.10
"step which date: 2 & says MEASURE": -0.17
"step which date: 2 & says MEASURE Loose": -0.06
"step which date: 2 & says MEASURE Narrowed": -0.05
"step which date: 2 & says MEASURE count of events": -0.06
"step which date: 2 & says NOUN": -0.10
"step which date: 2 & says OF": -0.05
"step which date: 2 & says PER": 0.11
"step which date: 2 & says PERIOD": -0.16
"step which date: 2 & says STOP": -0.19
"step which date: 2 & says VALUE": 0.08
"step which date: 2 & says WHICH": -0.07
"step which date: 2 & says partial": 0.20
"step which date: 2 & says whole": -0.24
"step which earlier list, as usual": 0.23
"step which earlier list, unusually": -0.18
"step which earlier list: 0": 0.23
"step which earlier list: 0 & says DO": 0.05
"step which earlier list: 0 & says DO ": 0.05
"step which earlier list: 0 & says EACH": 0.05
"step which earlier list: 0 & says FILLER": 0.05
"step which earlier list: 0 & says STOP": 0.05
"step which earlier list: 0 & says THINGS": 0.05
"step which earlier list: 0 & says THINGS original a pronoun": 0.05
"step which earlier list: 0 & says whole": 0.06
"step which earlier list: 1": -0.15
"step which is of the last noun, as usual": 0.12
"step which is of the last noun, unusually": -0.20
"step which is of the last noun: no": -0.20
"step which is of the last noun: no & says WHICH": -0.05
"step which is of the last noun: yes": 0.12
"step which of their quantities, as usual": -0.08
"step which of their quantities: 0": -0.08
"step which of their quantities: 0 & says HAVE": -0.05
"step which of their quantities: 1": -0.19
"step which of their quantities: 2": 0.14
"step which ones, as usual": -0.30
"step which ones, unusually": 0.24
"step which ones: 0": -0.30
"step which ones: 0 & says ASKED unnamed": -0.06
"step which ones: 0 & says FILLER": -0.05
"step which ones: 0 & says whole": -0.07
"step which ones: 1": 0.25
"step which ones: 1 & says whole": 0.05
"step which way, unusually": 0.04
"step which way: 1": 0.11
"step which way: 1 & says CLASSIFIER": 0.06
"step which way: 1 & says MEASURE": 0.08
"step which way: 1 & says MOST": 0.07
"step which way: 1 & says OWNS": 0.05
"step which way: 1 & says whole": 0.06
"step which way: 2": 0.08
"step which way: 2 & says COND Among": 0.05
"step which way: 2 & says HOW_MANY": 0.05
"step which way: 2 & says VALUE": 0.05
"step which way: 2 & says partial": 0.05
"step which way: 3": -0.15
"step who, unusually": -0.48
"step who: 0 & says ASKED unnamed": -0.09
"step who: 0 & says BE": 0.06
"step who: 0 & says COMMA": 0.10
"step who: 0 & says COND During": 0.07
"step who: 0 & says DO": -0.07
"step who: 0 & says DO ": -0.07
"step who: 0 & says FILLER": -0.05
"step who: 0 & says HAVE": 0.06
"step who: 0 & says MEASURE": -0.07
"step who: 0 & says MEASURE Loose": -0.05
"step who: 0 & says MOST": -0.09
"step who: 0 & says NOUN": 0.20
"step who: 0 & says NUMBER": -0.09
"step who: 0 & says OF": -0.08
"step who: 0 & says OWNS": 0.08
"step who: 0 & says PER": 0.09
"step who: 0 & says PERIOD": 0.06
"step who: 0 & says RANK most": -0.07
"step who: 0 & says THEY": -0.05
"step who: 0 & says THINGS a column": 0.10
"step who: 0 & says THINGS things": 0.16
"step who: 0 & says VALUE": 0.12
"step who: 0 & says WHO": -0.06
"step who: 0 & says partial": 0.06
"step who: 0 & says whole": -0.08
"step who: 1": -0.19
"step who: 1 & says BE": -0.16
"step who: 1 & says CLASSIFIER": -0.07
"step who: 1 & says COND Among": 0.08
"step who: 1 & says DO": 0.12
"step who: 1 & says DO ": 0.14
"step who: 1 & says EACH": -0.06
"step who: 1 & says FILLER": -0.11
"step who: 1 & says HAVE": -0.07
"step who: 1 & says IN": -0.08
"step who: 1 & says MEASURE": -0.05
"step who: 1 & says MOST": -0.06
"step who: 1 & says OF": 0.08
"step who: 1 & says PER": -0.05
"step who: 1 & says PERIOD": -0.06
"step who: 1 & says RANK most by": -0.05
"step who: 1 & says STOP": -0.06
"step who: 1 & says VALUE": 0.06
"step who: 1 & says WHO": 0.06
"step who: 2": -0.14
"step who: 2 & says MOST": 0.07
"step who: 2 & says NOUN": -0.06
"step who: 2 & says PEOPLE": -0.05
"step who: 3": -0.17
"step whose date, as usual": -0.28
"step whose date, unusually": -0.33
"step whose date: 0": -0.28
"step whose date: 0 & says AND": -0.14
"step whose date: 0 & says ASKED a time": -0.14
"step whose date: 0 & says BE": -0.13
"step whose date: 0 & says COND": 0.04
"step whose date: 0 & says COND Among": 0.04
"step whose date: 0 & says GRAIN": -0.16
"step whose date: 0 & says GROUP each a time": -0.13
"step whose date: 0 & says HAVE": 0.10
"step whose date: 0 & says IN": -0.12
"step whose date: 0 & says MEASURE Loose": -0.05
"step whose date: 0 & says NUMBER": 0.07
"step whose date: 0 & says REGULARLY": -0.04
"step whose date: 0 & says STOP": 0.08
"step whose date: 0 & says THAT": -0.10
"step whose date: 0 & says THESE": -0.04
"step whose date: 0 & says VALUE": 0.04
"step whose date: 0 & says whole": -0.05
"step whose date: 1": -0.26
"step whose date: 1 & says ASKED a time": 0.08
"step whose date: 1 & says COND Among": -0.04
"step whose date: 1 & says COND During": 0.06
"step whose date: 1 & says DO": 0.09
"step whose date: 1 & says DO ": 0.05
"step whose date: 1 & says FILLER": -0.11
"step whose date: 1 & says GROUP each a time": -0.07
"step whose date: 1 & says HAVE": -0.04
"step whose date: 1 & says HOW_MANY": -0.08
"step whose date: 1 & says IN": 0.06
"step whose date: 1 & says NOUN": -0.09
"step whose date: 1 & says NUMBER": -0.06
"step whose date: 1 & says OPERATOR": -0.06
"step whose date: 1 & says STOP": -0.09
"step whose date: 1 & says WHICH": 0.06
"step whose date: 1 & says partial": -0.05
"term ACT, exact": -0.11
"term COND or FILLER": -0.11
"term COND outmatched": -0.13
"term COND, exact": 0.75
"term COND, loose": 0.05
"term EVENT, close": 0.28
"term EVENT, exact": -0.11
"term EVENT, loose": 0.11
"term MEASURE or CLASSIFIER": 0.30
"term MEASURE or COUNT": -0.13
"term MEASURE or DO": -0.29
"term MEASURE or FILLER": 0.12
"term MEASURE or LEAVE": -0.25
"term MEASURE or RATE": 0.12
"term MEASURE or ROWS": -0.15
"term MEASURE or SOME": 0.18
"term MEASURE or SORT": -0.12
"term MEASURE outmatched": -0.45
"term MEASURE, close": -0.19
"term MEASURE, exact": 0.35
"term MEASURE, loose": 0.38
"term MEASURE, remote": 0.04
"term NOUN or CLASSIFIER": -0.23
"term NOUN or END": -0.11
"term NOUN or EVENTS": -0.06
"term NOUN or HAVE": -0.20
"term NOUN or LIST": 0.09
"term NOUN or NAMES": 0.13
"term NOUN or OUTFIT": 0.25
"term NOUN or PEOPLE": 0.31
"term NOUN or ROWS": 0.11
"term NOUN or SOME": 0.28
"term NOUN or SORT": 0.11
"term NOUN outmatched": 0.35
"term NOUN, exact": 0.22
"term NOUN, loose": -0.14
"term NOUN, remote": 0.68
"term TIME or END": 0.06
"term TIME or GRAIN": -0.34
"term TIME or IN": -0.36
"term TIME outmatched": -0.07
"term TIME, loose": 0.12
"term TIME, remote": -0.05
"term VALUE or DO": -0.52
"term VALUE or OPERATOR": -0.07
"term VALUE, close": 0.30
"term VALUE, exact": -0.18
"term VALUE, loose": -0.06
"term VALUE, remote": -0.10
"term close, described, en": 0.05
"term close, described, zh": 0.26
"term close, raw, zh": -0.07
"term exact, described, en": 0.26
"term exact, raw, en": 0.21
"term exact, raw, zh": 0.28
"term loose, described, en": -0.16
"term loose, described, zh": 0.18
"term loose, raw, en": 0.27
"term loose, raw, zh": 0.26
"term outmatched": -0.34
"term remote, described, en": 0.10
"term remote, described, zh": -0.27
"term remote, raw, en": 0.64
"term remote, raw, zh": 0.12
"totalled & after ": -0.16
"totalled & after IN": 0.08
"totalled & after ONLY": 0.05
"totalled & before ": 0.11
"totalled & before COND": -0.04
"totalled & before GROUP": -0.09
"totalled & before OF": 0.07
"totalled & before OWNS": 0.04
"totalled & events": 0.15
"totalled & events, plural": -0.16
"was 1 tables & edit adds condition": 0.08
"was 1 tables & edit adds group": 0.09
"was 1 tables & edit adds measure": 0.03
"was 1 tables & edit adds view": -0.08
"was 1 tables & edit afresh": 0.05
"was 1 tables & edit drops list": 0.13
"was 1 tables & edit drops measure": 0.18
"was 1 tables & edit drops period": -0.09
"was 1 tables & edit drops view": 0.04
"was 1 tables & edit goes on": 0.12
"was 1 tables & edit keeps condition": -0.09
"was 1 tables & edit keeps list": -0.10
"was 1 tables & edit keeps measure": -0.11
"was 1 tables & edit keeps period": 0.07
"was 1 tables & edit keeps view": 0.05
"was 1 tables & edit lessens condition": 0.05
"was 1 tables & edit lessens group": 0.13
"was 1 tables & edit replaces condition": -0.11
"was 1 tables & edit replaces group": -0.12
"was 1 tables & edit replaces measure": -0.04
"was 1 tables & edit replaces selection": -0.10
"was 1 tables & edit sets condition": 0.11
"was 1 tables & edit sets group": -0.07
"was 1 tables & edit sets list": -0.05
"was 1 tables & edit sets selection": 0.05
"was 2 tables & edit adds condition": -0.06
"was 2 tables & edit adds measure": -0.05
"was 2 tables & edit afresh": -0.06
"was 2 tables & edit drops group": -0.07
"was 2 tables & edit drops list": -0.06
"was 2 tables & edit drops measure": -0.13
"was 2 tables & edit drops view": -0.07
"was 2 tables & edit keeps condition": 0.07
"was 2 tables & edit keeps group": 0.10
"was 2 tables & edit keeps list": 0.05
"was 2 tables & edit keeps period": -0.11
"was 2 tables & edit lessens group": -0.20
"was 2 tables & edit replaces condition": 0.05
"was 2 tables & edit replaces period": 0.05
"was 2 tables & edit sets condition": -0.11
"was 2 tables & edit sets list": 0.09
"was 2 tables & edit sets measure": -0.10
"was 2 tables & edit sets period": -0.09
"was 2 tables & edit sets view": 0.10
"was 3 tables & edit adds view": -0.05
"was 3 tables & edit afresh": -0.05
"was 3 tables & edit drops condition": -0.06
"was 3 tables & edit drops group": -0.10
"was 3 tables & edit goes back": 0.05
"was 3 tables & edit keeps condition": 0.07
"was 3 tables & edit keeps group": 0.09
"was 3 tables & edit keeps list": 0.07
"was 3 tables & edit keeps measure": 0.12
"was 3 tables & edit keeps period": 0.07
"was 3 tables & edit keeps selection": 0.06
"was 3 tables & edit keeps view": 0.04
"was 3 tables & edit lessens group": 0.11
"was 3 tables & edit replaces group": 0.06
"was 3 tables & edit replaces list": 0.07
"was 3 tables & edit replaces measure": -0.07
"was 3 tables & edit sets group": -0.06
"was 3 tables & edit sets view": -0.04
"was by a column & edit adds list": 0.09
"was by a column & edit adds measure": -0.12
"was by a column & edit drops condition": -0.12
"was by a column & edit drops group": -0.14
"was by a column & edit drops list": 0.07
"was by a column & edit drops measure": 0.07
"was by a column & edit drops period": 0.11
"was by a column & edit drops selection": -0.13
"was by a column & edit goes on": -0.04
"was by a column & edit keeps condition": 0.09
"was by a column & edit keeps group": -0.06
"was by a column & edit keeps list": -0.10
"was by a column & edit keeps measure": -0.16
"was by a column & edit keeps period": -0.07
"was by a column & edit lessens group": 0.04
"was by a column & edit lessens measure": -0.10
"was by a column & edit replaces condition": -0.09
"was by a column & edit replaces measure": 0.08
"was by a column & edit replaces period": -0.08
"was by a column & edit replaces view": -0.07
"was by a column & edit sets condition": -0.07
"was by a column & edit sets measure": -0.07
"was by a column & edit sets selection": -0.08
"was by a column & edit sets view": -0.12
"was by a time & edit adds view": -0.05
"was by a time & edit drops period": -0.17
"was by a time & edit drops selection": 0.14
"was by a time & edit goes on": 0.06
"was by a time & edit keeps list": 0.05
"was by a time & edit keeps measure": 0.24
"was by a time & edit lessens measure": 0.05
"was by a time & edit replaces condition": -0.07
"was by a time & edit replaces group": 0.07
"was by a time & edit replaces measure": -0.19
"was by a time & edit replaces period": 0.04
"was by a time & edit replaces view": 0.04
"was by a time & edit sets condition": -0.07
"was by a time & edit sets list": -0.15
"was by a time & edit sets period": -0.12
"was by a time & edit sets selection": 0.07
"was by events & edit adds condition": -0.05
"was by events & edit adds measure": 0.09
"was by events & edit afresh": -0.12
"was by events & edit drops group": -0.15
"was by events & edit drops list": 0.10
"was by events & edit drops measure": -0.05
"was by events & edit goes on": 0.07
"was by events & edit keeps condition": -0.12
"was by events & edit keeps group": 0.08
"was by events & edit keeps list": -0.12
"was by events & edit keeps measure": -0.18
"was by events & edit keeps period": 0.12
"was by events & edit keeps selection": 0.06
"was by events & edit replaces measure": 0.06
"was by events & edit sets condition": -0.04
"was by events & edit sets list": 0.18
"was by events & edit sets measure": -0.13
"was by things & edit adds list": -0.12
"was by things & edit adds measure": -0.09
"was by things & edit adds view": -0.05
"was by things & edit afresh": 0.15
"was by things & edit drops condition": 0.15
"was by things & edit drops group": 0.16
"was by things & edit drops list": -0.15
"was by things & edit drops measure": 0.07
"was by things & edit drops period": 0.09
"was by things & edit drops selection": -0.09
"was by things & edit drops view": 0.11
"was by things & edit goes back": 0.06
"was by things & edit keeps condition": 0.08
"was by things & edit keeps group": 0.06
"was by things & edit keeps list": 0.06
"was by things & edit keeps period": -0.04
"was by things & edit lessens condition": -0.04
"was by things & edit lessens group": 0.11
"was by things & edit lessens measure": 0.04
"was by things & edit replaces group": -0.20
"was by things & edit replaces list": 0.19
"was by things & edit sets condition": 0.09
"was by things & edit sets list": 0.03
"was by things & edit sets measure": 0.05
"was figure & edit adds condition": 0.09
"was figure & edit drops list": 0.06
"was figure & edit drops measure": -0.11
"was figure & edit drops period": -0.09
"was figure & edit drops view": -0.14
"was figure & edit goes on": 0.10
"was figure & edit keeps condition": -0.08
"was figure & edit keeps measure": 0.11
"was figure & edit keeps period": 0.06
"was figure & edit keeps view": 0.05
"was figure & edit lessens condition": 0.08
"was figure & edit replaces condition": 0.10
"was figure & edit replaces list": -0.05
"was figure & edit replaces view": 0.04
"was figure & edit sets condition": 0.08
"was figure & edit sets group": -0.10
"was limit & edit adds group": -0.05
"was limit & edit adds measure": -0.08
"was limit & edit afresh": -0.13
"was limit & edit drops condition": 0.06
"was limit & edit drops measure": 0.11
"was limit & edit goes on": 0.10
"was limit & edit keeps condition": 0.06
"was limit & edit keeps group": 0.15
"was limit & edit keeps measure": -0.11
"was limit & edit replaces group": -0.16
"was limit & edit replaces measure": 0.05
"was limit & edit sets condition": 0.15
"was limit & edit sets list": 0.17
"was limit 1 & edit afresh": 0.16
"was limit 1 & edit drops condition": -0.09
"was limit 1 & edit drops measure": -0.23
"was limit 1 & edit goes on": -0.20
"was limit 1 & edit keeps condition": -0.06
"was limit 1 & edit keeps group": -0.28
"was limit 1 & edit keeps measure": 0.15
"was limit 1 & edit keeps period": -0.06
"was limit 1 & edit replaces condition": 0.07
"was limit 1 & edit replaces group": 0.07
"was limit 1 & edit replaces selection": -0.09
"was limit 1 & edit sets condition": -0.07
"was limit 1 & edit sets list": -0.06
"was limit 1 & edit sets view": -0.09
"was limit within & edit adds measure": -0.10
"was limit within & edit drops selection": -0.07
"was limit within & edit goes on": 0.04
"was limit within & edit keeps selection": 0.09
"was limit within & edit replaces measure": 0.08
"was list & edit adds group": 0.12
"was list & edit drops condition": 0.07
"was list & edit drops group": 0.11
"was list & edit drops list": 0.07
"was list & edit drops period": 0.08
"was list & edit drops selection": 0.08
"was list & edit goes on": 0.11
"was list & edit keeps condition": 0.14
"was list & edit lessens group": -0.12
"was list & edit replaces condition": -0.07
"was list & edit sets condition": 0.04
"was list & edit sets measure": -0.08
"was list & edit sets selection": 0.04
"was several groups & edit adds condition": -0.07
"was several groups & edit adds measure": -0.17
"was several groups & edit drops group": 0.08
"was several groups & edit drops period": 0.05
"was several groups & edit keeps group": 0.11
"was several groups & edit keeps list": -0.05
"was several groups & edit keeps selection": 0.14
"was several groups & edit lessens group": -0.07
"was several groups & edit replaces group": -0.08
"was several groups & edit replaces list": 0.05
"was several groups & edit replaces measure": 0.21
"was several groups & edit replaces period": -0.06
"was several groups & edit sets measure": -0.13
"was several groups & edit sets selection": 0.06
"was several groups & edit sets view": -0.05
"was several measures & edit adds measure": -0.07
"was several measures & edit afresh": -0.12
"was several measures & edit drops condition": 0.08
"was several measures & edit drops group": -0.10
"was several measures & edit drops selection": -0.07
"was several measures & edit goes on": 0.07
"was several measures & edit keeps group": 0.10
"was several measures & edit keeps list": 0.05
"was several measures & edit replaces condition": 0.08
"was several measures & edit sets condition": 0.10
"was shows Arithmetic & edit adds group": -0.05
"was shows Arithmetic & edit adds selection": -0.05
"was shows Arithmetic & edit adds view": -0.07
"was shows Arithmetic & edit afresh": -0.10
"was shows Arithmetic & edit drops condition": 0.04
"was shows Arithmetic & edit drops selection": 0.06
"was shows Arithmetic & edit keeps condition": -0.15
"was shows Arithmetic & edit keeps group": -0.11
"was shows Arithmetic & edit keeps period": -0.06
"was shows Arithmetic & edit keeps selection": -0.06
"was shows Arithmetic & edit lessens measure": 0.06
"was shows Arithmetic & edit replaces measure": -0.19
"was shows Arithmetic & edit sets list": 0.04
"was shows Arithmetic & edit sets selection": -0.10
"was shows Count & edit adds group": 0.06
"was shows Count & edit adds view": -0.07
"was shows Count & edit afresh": 0.09
"was shows Count & edit drops condition": 0.05
"was shows Count & edit drops list": -0.05
"was shows Count & edit drops measure": 0.07
"was shows Count & edit drops period": 0.06
"was shows Count & edit goes on": 0.20
"was shows Count & edit keeps condition": -0.07
"was shows Count & edit keeps group": 0.16
"was shows Count & edit keeps measure": 0.28
"was shows Count & edit keeps selection": 0.05
"was shows Count & edit lessens condition": 0.13
"was shows Count & edit lessens measure": 0.07
"was shows Count & edit replaces group": 0.13
"was shows Count & edit replaces list": 0.07
"was shows Count & edit replaces measure": -0.07
"was shows Count & edit replaces period": -0.05
"was shows Count & edit sets list": -0.04
"was shows Count & edit sets selection": -0.10
"was shows Count & edit sets view": 0.11
"was shows Metric & edit adds group": -0.16
"was shows Metric & edit adds view": -0.06
"was shows Metric & edit afresh": -0.11
"was shows Metric & edit drops group": -0.16
"was shows Metric & edit drops measure": -0.16
"was shows Metric & edit drops period": -0.10
"was shows Metric & edit keeps group": 0.12
"was shows Metric & edit keeps measure": 0.24
"was shows Metric & edit keeps period": 0.12
"was shows Metric & edit keeps selection": -0.04
"was shows Metric & edit lessens group": 0.05
"was shows Metric & edit replaces condition": 0.05
"was shows Metric & edit replaces measure": -0.17
"was shows Metric & edit replaces selection": 0.07
"was shows Metric & edit sets condition": 0.07
"was shows Metric & edit sets list": 0.05
"was shows Metric & edit sets view": 0.10
"was shows Narrowed & edit goes on": -0.12
"was shows Narrowed & edit keeps measure": 0.10
"was shows Narrowed & edit lessens measure": -0.25
"was shows Narrowed & edit replaces measure": 0.10
"was shows Narrowed & edit sets group": -0.07
"was shows Part & edit adds condition": -0.09
"was shows Part & edit drops group": -0.08
"was shows Part & edit drops measure": 0.09
"was shows Part & edit drops selection": -0.08
"was shows Part & edit drops view": -0.04
"was shows Part & edit goes on": -0.09
"was shows Part & edit replaces measure": -0.08
"was shows Part & edit replaces view": -0.08
"was shows Part & edit sets condition": -0.05
"was shows Percent & edit adds condition": 0.07
"was shows Percent & edit adds measure": -0.09
"was shows Percent & edit adds selection": -0.05
"was shows Percent & edit adds view": -0.14
"was shows Percent & edit afresh": -0.05
"was shows Percent & edit drops condition": 0.08
"was shows Percent & edit drops measure": 0.15
"was shows Percent & edit drops selection": 0.06
"was shows Percent & edit goes on": 0.08
"was shows Percent & edit keeps condition": -0.09
"was shows Percent & edit keeps measure": -0.09
"was shows Percent & edit keeps view": 0.14
"was shows Percent & edit lessens measure": 0.09
"was shows Percent & edit replaces condition": -0.07
"was shows Percent & edit replaces selection": -0.05
"was shows Percent & edit sets condition": 0.09
"was shows Percent & edit sets group": 0.08
"was shows Shifted & edit adds measure": -0.07
"was shows Shifted & edit adds selection": -0.05
"was shows Shifted & edit adds view": -0.07
"was shows Shifted & edit drops condition": 0.04
"was shows Shifted & edit drops measure": -0.04
"was shows Shifted & edit drops selection": 0.05
"was shows Shifted & edit keeps condition": -0.06
"was shows Shifted & edit keeps group": -0.11
"was shows Shifted & edit keeps period": -0.07
"was shows Shifted & edit replaces measure": 0.06
"was shows Summary & edit goes on": -0.04
"was shows Summary & edit keeps measure": -0.11
"was shows Summary & edit keeps period": 0.05
"was shows Summary & edit replaces measure": 0.08
"was shows Window & edit drops view": 0.05
"was shows Window & edit keeps measure": 0.09
"was shows Window & edit keeps period": 0.04
"was shows Window & edit replaces group": 0.06
"was shows Window & edit sets selection": 0.06
"was shows a change & edit adds measure": -0.07
"was shows a change & edit adds selection": -0.05
"was shows a change & edit adds view": -0.07
"was shows a change & edit drops condition": 0.04
"was shows a change & edit drops measure": -0.04
"was shows a change & edit drops selection": 0.06
"was shows a change & edit keeps condition": -0.06
"was shows a change & edit keeps group": -0.11
"was shows a change & edit keeps period": -0.07
"was shows a change & edit replaces measure": 0.06
"was shows avg & edit adds condition": 0.09
"was shows avg & edit adds group": 0.15
"was shows avg & edit adds measure": 0.09
"was shows avg & edit drops list": 0.15
"was shows avg & edit goes on": 0.13
"was shows avg & edit keeps measure": -0.10
"was shows avg & edit keeps selection": -0.11
"was shows avg & edit lessens group": 0.07
"was shows avg & edit lessens measure": 0.11
"was shows avg & edit replaces group": -0.12
"was shows avg & edit replaces list": -0.08
"was shows avg & edit sets view": 0.07
"was shows max & edit afresh": -0.05
"was shows max & edit drops condition": -0.04
"was shows max & edit drops measure": -0.12
"was shows max & edit goes on": -0.07
"was shows max & edit keeps condition": -0.05
"was shows max & edit replaces group": -0.13
"was shows median & edit goes on": -0.14
"was shows median & edit keeps measure": -0.12
"was shows sum & edit adds group": -0.10
"was shows sum & edit adds measure": -0.10
"was shows sum & edit drops condition": -0.19
"was shows sum & edit drops group": -0.12
"was shows sum & edit drops list": -0.09
"was shows sum & edit drops measure": 0.29
"was shows sum & edit drops period": -0.13
"was shows sum & edit drops selection": -0.07
"was shows sum & edit drops view": -0.08
"was shows sum & edit goes on": 0.09
"was shows sum & edit keeps condition": 0.15
"was shows sum & edit keeps group": 0.04
"was shows sum & edit keeps list": 0.07
"was shows sum & edit keeps measure": -0.14
"was shows sum & edit keeps period": -0.14
"was shows sum & edit keeps selection": 0.10
"was shows sum & edit lessens measure": 0.11
"was shows sum & edit replaces condition": 0.14
"was shows sum & edit replaces group": 0.05
"was shows sum & edit replaces period": 0.10
"was shows sum & edit replaces selection": -0.04
"was shows sum & edit sets condition": -0.17
"was shows sum & edit sets group": 0.06
"was shows sum & edit sets list": 0.06
"was shows sum & edit sets period": -0.10
"was shows sum & edit sets selection": 0.15
"was shows sum & edit sets view": -0.19
"was table & edit adds condition": -0.07
"was table & edit adds group": -0.08
"was table & edit adds selection": -0.06
"was table & edit adds view": -0.11
"was table & edit afresh": -0.06
"was table & edit drops condition": -0.08
"was table & edit drops group": -0.24
"was table & edit drops list": -0.07
"was table & edit drops measure": 0.13
"was table & edit drops period": -0.09
"was table & edit drops selection": -0.11
"was table & edit drops view": 0.10
"was table & edit goes on": -0.14
"was table & edit keeps group": 0.06
"was table & edit keeps list": 0.08
"was table & edit keeps measure": -0.09
"was table & edit keeps period": -0.06
"was table & edit lessens condition": -0.05
"was table & edit lessens group": 0.16
"was table & edit replaces group": -0.09
"was table & edit replaces list": 0.04
"was table & edit replaces measure": -0.14
"was table & edit replaces view": -0.06
"was table & edit sets condition": -0.13
"was table & edit sets list": 0.04
"was table & edit sets period": -0.10
"was table & edit sets selection": -0.06
"was threshold & edit adds condition": 0.06
"was threshold & edit adds group": -0.05
"was threshold & edit adds selection": -0.05
"was threshold & edit afresh": 0.04
"was threshold & edit goes on": -0.10
"was threshold & edit keeps condition": -0.07
"was threshold & edit keeps group": -0.07
"was threshold & edit keeps measure": -0.12
"was threshold & edit keeps selection": -0.08
"was threshold & edit replaces group": 0.08
"was threshold & edit replaces measure": 0.06
"was threshold & edit replaces selection": 0.09
"was threshold & edit replaces view": -0.06
"was threshold & edit sets condition": -0.09
"was where Among & edit adds condition": -0.11
"was where Among & edit adds measure": -0.08
"was where Among & edit afresh": -0.04
"was where Among & edit drops group": -0.11
"was where Among & edit drops measure": -0.09
"was where Among & edit drops selection": 0.06
"was where Among & edit drops view": -0.13
"was where Among & edit goes on": -0.06
"was where Among & edit keeps condition": 0.06
"was where Among & edit keeps group": 0.10
"was where Among & edit keeps list": -0.07
"was where Among & edit keeps period": 0.14
"was where Among & edit keeps selection": 0.06
"was where Among & edit keeps view": 0.12
"was where Among & edit replaces condition": -0.09
"was where Among & edit replaces group": -0.06
"was where Among & edit replaces selection": -0.11
"was where Among & edit sets list": -0.08
"was where Among & edit sets measure": 0.06
"was where Among & edit sets period": -0.07
"was where Among & edit sets view": -0.06
"was where Between & edit goes on": -0.11
"was where Between & edit keeps measure": -0.07
"was where Blank & edit drops condition": -0.07
"was where Blank & edit drops group": -0.06
"was where Blank & edit drops measure": 0.06
"was where Blank & edit drops selection": -0.11
"was where Blank & edit goes on": -0.07
"was where Blank & edit keeps measure": -0.11
"was where Blank & edit replaces group": -0.06
"was where Blank & edit sets list": -0.10
"was where Compare & edit adds condition": 0.05
"was where Compare & edit adds measure": 0.04
"was where Compare & edit drops condition": -0.12
"was where Compare & edit drops group": 0.16
"was where Compare & edit drops measure": 0.05
"was where Compare & edit goes on": 0.07
"was where Compare & edit keeps condition": 0.08
"was where Compare & edit keeps group": -0.18
"was where Compare & edit lessens condition": 0.07
"was where Compare & edit lessens measure": 0.12
"was where Compare & edit replaces group": 0.08
"was where Compare & edit replaces measure": -0.16
"was where Compare & edit sets selection": -0.06
"was where During & edit adds condition": -0.08
"was where During & edit adds group": -0.09
"was where During & edit adds measure": -0.15
"was where During & edit adds selection": -0.05
"was where During & edit adds view": -0.14
"was where During & edit afresh": -0.12
"was where During & edit drops condition": -0.06
"was where During & edit drops list": -0.21
"was where During & edit drops measure": -0.16
"was where During & edit drops period": -0.10
"was where During & edit drops selection": -0.11
"was where During & edit drops view": 0.09
"was where During & edit keeps condition": 0.16
"was where During & edit keeps selection": -0.08
"was where During & edit lessens group": -0.05
"was where During & edit lessens measure": 0.05
"was where During & edit replaces group": 0.05
"was where During & edit replaces list": 0.05
"was where During & edit replaces measure": 0.10
"was where During & edit replaces selection": 0.10
"was where During & edit replaces view": -0.05
"was where During & edit sets condition": -0.17
"was where During & edit sets group": -0.22
"was where During & edit sets list": 0.10
"was where During & edit sets selection": 0.16
"was where Exists & edit goes on": -0.11
"was where Exists & edit keeps condition": -0.05
"was where Exists & edit replaces measure": -0.11
"was where InPlan & edit afresh": 0.05
"was where InPlan & edit drops group": 0.04
"was where InPlan & edit drops period": 0.09
"was where InPlan & edit goes on": -0.14
"was where InPlan & edit keeps group": -0.07
"was where InPlan & edit keeps measure": -0.09
"was where InPlan & edit keeps period": -0.16
"was where InPlan & edit replaces list": -0.10
"was where InPlan & edit replaces measure": 0.07
"was where InPlan & edit sets group": 0.09
"was where InPlan & edit sets selection": 0.07
"was where InResult & edit adds group": 0.12
"was where InResult & edit adds list": -0.05
"was where InResult & edit drops condition": 0.04
"was where InResult & edit drops measure": -0.06
"was where InResult & edit drops period": -0.07
"was where InResult & edit goes on": 0.10
"was where InResult & edit keeps condition": -0.14
"was where InResult & edit keeps group": -0.05
"was where InResult & edit keeps measure": -0.12
"was where InResult & edit keeps period": -0.13
"was where InResult & edit lessens group": -0.17
"was where InResult & edit replaces group": 0.14
"was where InResult & edit replaces list": 0.11
"was where InResult & edit replaces measure": 0.17
"was where InResult & edit sets condition": -0.14
"was where InResult & edit sets group": -0.06
"was where Meets & edit adds group": 0.08
"was where Meets & edit adds measure": 0.05
"was where Meets & edit drops condition": 0.11
"was where Meets & edit drops group": -0.10
"was where Meets & edit drops list": 0.06
"was where Meets & edit drops period": -0.07
"was where Meets & edit keeps condition": -0.23
"was where Meets & edit keeps group": 0.07
"was where Meets & edit keeps list": -0.11
"was where Meets & edit keeps measure": 0.09
"was where Meets & edit keeps period": 0.07
"was where Meets & edit keeps selection": -0.07
"was where Meets & edit lessens condition": 0.11
"was where Meets & edit replaces condition": 0.09
"was where Meets & edit replaces group": -0.05
"was where Meets & edit replaces measure": -0.09
"was where Meets & edit sets list": 0.06
"was where Meets & edit sets selection": -0.05
"was where not Among & edit drops group": 0.05
"was where not Among & edit drops selection": 0.04
"was where not Among & edit goes on": 0.11
"was where not Among & edit keeps condition": 0.10
"was where not Among & edit sets list": 0.08
"was where not Blank & edit drops group": 0.06
"was where not Blank & edit keeps condition": 0.08
"was where not Blank & edit keeps measure": -0.11
"was where not Blank & edit replaces group": -0.05
"was where not Blank & edit replaces measure": 0.18
"was where not Blank & edit sets group": -0.05
"was where not Blank & edit sets list": 0.05
"was where not Exists & edit adds group": 0.08
"was where not Exists & edit afresh": 0.10
"was where not Exists & edit drops condition": 0.07
"was where not Exists & edit drops group": -0.05
"was where not Exists & edit goes on": -0.07
"was where not Exists & edit keeps condition": -0.15
"was where not Exists & edit keeps group": -0.10
"was where not Exists & edit replaces measure": -0.07
"was where not Exists & edit sets group": 0.07
"word AGAIN again": -0.22
"word AGAIN now": 0.06
"word AGAIN 再": 0.36
"word AGAIN 现在": -0.25
"word ALL all": -0.23
"word ALL 所有": -0.16
"word ALL 整个": 0.18
"word ALSO also": 0.14
"word ALSO as well": 0.15
"word ALSO include": 0.08
"word ALSO next to it": 0.05
"word ALSO too": -0.23
"word ALSO 也": 0.25
"word AMONG 上": 0.25
"word AMONG 里": -0.31
"word AMONG 里面": -0.20
"word AND and": 0.23
"word AND but": -0.19
"word AND 加": -0.12
"word AND 又": -0.14
"word AND 和": 0.15
"word AND 跟": 0.17
"word BE 's": -0.34
"word BE are": 0.53
"word BE get": -0.05
"word BE got": -0.17
"word BE is": 0.32
"word BE was": -0.26
"word BE were": -0.37
"word BE 是": 0.07
"word BETWEEN between": 0.21
"word BOTH both": -0.35
"word BY by": -0.05
"word BY 分": 0.14
"word BY 按": -0.22
"word CHANGE change": 0.21
"word CHANGE drop": -0.28
"word CHANGE growth": -0.12
"word CHANGE 变化": 0.07
"word CHANGE 增减": 0.09
"word CHANGE 增加": 0.06
"word CHANGE_RATE 增长率": 0.06
"word CLASSIFIER 个": 0.04
"word CLASSIFIER 人": -0.40
"word CLASSIFIER 人次": -0.20
"word CLASSIFIER 件": -0.10
"word CLASSIFIER 份": 0.09
"word CLASSIFIER 位": -0.14
"word CLASSIFIER 台": 0.13
"word CLASSIFIER 名": -0.08
"word CLASSIFIER 场": -0.15
"word CLASSIFIER 家": 0.19
"word CLASSIFIER 座": -0.17
"word CLASSIFIER 张": 0.48
"word CLASSIFIER 批": 0.29
"word CLASSIFIER 条": -0.06
"word CLASSIFIER 次": -0.25
"word CLASSIFIER 款": -0.08
"word CLASSIFIER 票": -0.31
"word CLASSIFIER 种": 0.27
"word CLASSIFIER 笔": -0.64
"word CLASSIFIER 类": -0.28
"word CLASSIFIER 部": 0.41
"word CLASSIFIER 门": 0.22
"word CLOSE )": 0.10
"word COMMA 、": -0.33
"word COMPARE compare": 0.08
"word COMPARE 对比": 0.28
"word COMPARE 比": -0.23
"word COMPARE 比一下": 0.06
"word COUNT count": 0.16
"word COUNT counts": 0.07
"word COUNT 单数": -0.12
"word COUNT 数": -0.04
"word COUNT 数量": 0.26
"word COUNT 笔数": 0.26
"word COUNT 车次": 0.08
"word COUNT 量": 0.06
"word CURRENCY £": 0.05
"word DETAILS everything": -0.21
"word DISTINCT different": -0.30
"word DISTINCT 不同": 0.34
"word DO bought": 0.06
"word DO bring in": 0.09
"word DO brought in": 0.09
"word DO came": 0.09
"word DO came in": -0.04
"word DO list": -0.11
"word DO made": -0.07
"word DO pay": 0.21
"word DO ran": -0.12
"word DO sell": -0.10
"word DO sold": 0.44
"word DO spend": -0.49
"word DO spent": 0.03
"word DO take": 0.16
"word DO took": 0.39
"word DO went": -0.07
"word DO 下过": -0.05
"word DO 买": -0.13
"word DO 交": -0.12
"word DO 付": -0.30
"word DO 做": 0.14
"word DO 充": 0.06
"word DO 卖": -0.51
"word DO 发": -0.13
"word DO 开": 0.07
"word DO 用": -0.07
"word DO 花": 0.22
"word DO 贡献": -0.05
"word DROP drop": 0.24
"word DROP 去掉": 0.08
"word EACH each": 0.43
"word EACH each of": -0.20
"word EACH each one": -0.10
"word EACH every": -0.28
"word EACH 分别": 0.45
"word EACH 分开": 0.07
"word EACH 各": -0.14
"word EACH 各自": 0.08
"word EACH 逐": -0.08
"word EARLIER_AFTER before": -0.16
"word EVENTS 单": 0.08
"word EXCEPT leave out": 0.06
"word FILLER a": 0.52
"word FILLER actually": 0.18
"word FILLER an": -0.06
"word FILLER any": -0.39
"word FILLER anything": 0.26
"word FILLER are there": 0.12
"word FILLER as": 0.14
"word FILLER at all": -0.33
"word FILLER current": -0.07
"word FILLER did": 0.20
"word FILLER do": 0.30
"word FILLER does": 0.04
"word FILLER figure": -0.22
"word FILLER how": 0.16
"word FILLER i": 0.30
"word FILLER if": -0.05
"word FILLER much": -0.17
"word FILLER need": 0.06
"word FILLER numbers": -0.20
"word FILLER ok": 0.22
"word FILLER our": -0.19
"word FILLER out": -0.13
"word FILLER please": 0.11
"word FILLER single": 0.27
"word FILLER so": -0.08
"word FILLER so far": 0.06
"word FILLER still": 0.05
"word FILLER that": -0.29
"word FILLER the": 0.40
"word FILLER us": -0.12
"word FILLER we": -0.07
"word FILLER well": -0.06
"word FILLER when": -0.34
"word FILLER where": -0.31
"word FILLER which": 0.05
"word FILLER who": -0.26
"word FILLER you": 0.09
"word FILLER 一下": 0.20
"word FILLER 下": 0.07
"word FILLER 了": 0.38
"word FILLER 出": -0.13
"word FILLER 出去": 0.32
"word FILLER 去": -0.44
"word FILLER 得": 0.11
"word FILLER 我": -0.07
"word FILLER 放": -0.29
"word FILLER 给": -0.14
"word FILLER 表里": 0.08
"word FILLER 要": -0.11
"word FILLER 过": 0.22
"word FILLER 那": -0.70
"word FILLER 都": -0.13
"word FUNCTION avg": 0.03
"word FUNCTION mean": 0.05
"word FUNCTION median": 0.23
"word FUNCTION total": -0.26
"word FUNCTION totals": -0.23
"word FUNCTION 中位数": -0.12
"word FUNCTION 合计": 0.26
"word FUNCTION 平均": -0.27
"word FUNCTION 总": 0.11
"word FUNCTION 总额": 0.07
"word GOODS 货": 0.07
"word GRAIN date": -0.09
"word HAVE had": -0.30
"word HAVE has": 0.17
"word HAVE have": 0.18
"word HAVE with": 0.10
"word HAVE 出现": 0.19
"word HAVE 带": 0.43
"word HAVE 报": -0.15
"word HAVE 有": 0.05
"word HAVE 涉及": 0.21
"word HOW_MANY count": 0.38
"word HOW_MANY count of": 0.09
"word HOW_MANY how many": -0.11
"word HOW_MANY 几": 0.41
"word HOW_MANY 多少": -0.50
"word HOW_MUCH how much": 0.29
"word HOW_MUCH 多大": 0.21
"word HOW_MUCH 多少钱": -0.21
"word IN across": 0.13
"word IN at": -0.20
"word IN in": 0.15
"word IN within": -0.21
"word IN 在": 0.12
"word INSTEAD how about": 0.08
"word INSTEAD instead": 0.47
"word INSTEAD same": -0.38
"word INSTEAD same for": -0.09
"word INSTEAD what about": 0.04
"word INSTEAD 呢": -0.05
"word INSTEAD 换成": 0.07
"word INSTEAD_OF instead of": 0.11
"word INSTEAD_OF rather than": -0.05
"word IT it": 0.27
"word IT that": -0.29
"word IT 他": -0.24
"word IT 它": 0.08
"word ITS its": 0.32
"word LIST list": 0.25
"word LIST 列出": -0.12
"word LIST 列出来": 0.08
"word MANY most": -0.13
"word MEASURE_UNIT 公斤": 0.13
"word MEASURE_UNIT 岁": 0.07
"word MORE 多": -0.04
"word MOST best": -0.12
"word MOST biggest": -0.07
"word MOST busiest": -0.24
"word MOST first": -0.59
"word MOST highest": 0.47
"word MOST largest": 0.28
"word MOST last": -0.09
"word MOST latest": -0.15
"word MOST least": -0.09
"word MOST longest": -0.12
"word MOST lowest": 0.29
"word MOST most": 0.33
"word MOST oldest": 0.10
"word MOST worst": 0.22
"word MOST youngest": 0.06
"word MOST 最低": 0.15
"word MOST 最多": 0.20
"word MOST 最大": -0.20
"word MOST 最贵": 0.04
"word MOST 最高": 0.09
"word NEW_TOPIC different question": 0.13
"word NEW_TOPIC new question": -0.05
"word NEW_TOPIC new topic": -0.18
"word NEW_TOPIC 换个话题": 0.11
"word NEW_TOPIC 换个问题": 0.17
"word NO never": -0.07
"word NO no": -0.12
"word NO without": 0.15
"word NO 没": 0.25
"word NO 没有": -0.30
"word NOT n't": 0.35
"word NOT not": -0.13
"word NOT 不": -0.15
"word NUMBER one": 0.41
"word OF about": 0.19
"word OF among": 0.07
"word OF for": -0.28
"word OFTEN 几次": 0.17
"word OFTEN 多少次": -0.15
"word OFTEN 次数": 0.09
"word ONES one": -0.28
"word ONES ones": 0.12
"word ONLY alone": 0.10
"word ONLY just": 0.20
"word ONLY keep": 0.23
"word ONLY only": -0.14
"word ONLY 只算": 0.06
"word OPEN (": 0.09
"word OPERATOR above": 0.04
"word OPERATOR at least": -0.15
"word OPERATOR over": 0.27
"word OPERATOR under": -0.27
"word OPERATOR 低于": 0.41
"word OPERATOR 超过": 0.27
"word OPERATOR 高于": 0.15
"word OR or": -0.07
"word ORDINAL first": -0.10
"word OR_MORE 以上": 0.02
"word OUT out": 0.08
"word OWNS 's": -0.18
"word OWNS 的": -0.11
"word PEOPLE people": -0.20
"word PEOPLE 人": 0.09
"word PER per": -0.08
"word RATE rate": -0.18
"word RATE 率": -0.19
"word REGULARLY daily": 0.11
"word REGULARLY month by month": 0.05
"word REGULARLY monthly": 0.18
"word RELEASE 不分": 0.11
"word REST other": -0.30
"word REST without": -0.07
"word REST 其他": 0.09
"word RUNNING cumulative": 0.04
"word SHARE %": -0.60
"word SHARE out of how many": -0.15
"word SHARE percentages": 0.07
"word SHARE share": 0.16
"word SHARE 占多少": -0.16
"word SHARE 占比": 0.29
"word SHARE 比例": 0.07
"word SHARE 百分之多少": 0.22
"word SHOW find": -0.21
"word SHOW give": 0.02
"word SHOW put": 0.17
"word SHOW show": -0.05
"word SHOW tell": 0.15
"word SHOW 看": -0.10
"word SHOW 看看": -0.20
"word SHOW 算": -0.20
"word SOME cost": 0.20
"word SOME dollars": 0.12
"word SOME money": 0.22
"word SOME sales": -0.34
"word SOME time": -0.12
"word SOME value": 0.07
"word SOME worth": -0.06
"word SOME 额": 0.11
"word SORT order": -0.18
"word SPLIT break": 0.05
"word SPLIT down": -0.10
"word SPLIT split": 0.12
"word SPLIT 分": -0.32
"word STEP 环比": -0.12
"word STOP -": 0.21
"word STOP .": -0.05
"word STOP :": 0.08
"word STOP ?": -0.48
"word THAN than": 0.13
"word THAN 比": -0.14
"word THAT that": 0.29
"word THAT this": -0.12
"word THAT 当": -0.06
"word THAT 这": 0.18
"word THAT 那": -0.12
"word THEIR their": -0.23
"word THESE the same": 0.09
"word THESE these": 0.22
"word THESE those": -0.05
"word THESE 这些": -0.20
"word THESE 这几": 0.08
"word THEY them": 0.05
"word THEY they": 0.03
"word THEY 其中": 0.20
"word THEY 它们": -0.03
"word THEY 里面": -0.40
"word TIMES time": -0.10
"word TO to": 0.10
"word TO 到": -0.13
"word TOGETHER altogether": -0.05
"word TOGETHER combined": 0.06
"word TOGETHER together": 0.15
"word TOGETHER 一共": 0.29
"word TOGETHER 合在一起": -0.06
"word TOGETHER 合计": 0.07
"word TOGETHER 总共": -0.43
"word TOP top": 0.15
"word TOTAL the total": -0.06
"word TOTAL the whole": -0.12
"word TOTAL total": -0.10
"word TREND 走势": 0.07
"word VERSUS change from": -0.13
"word VERSUS vs": 0.45
"word WHAT what": 0.20
"word WHAT whats": -0.19
"word WHAT 什么": -0.11
"word WHEN when": 0.14
"word WHERE where": 0.04
"word WHICH which": -0.10
"word WHICH 哪一": 0.06
"word WHICH 哪些": -0.05
"word WHO who": -0.29
"word WHO whose": 0.36
"word WHO 谁": 0.08
"word WHOLE 整体": -0.52
"words cost about 0.0 above the cheapest": 0.24
"words cost about 1.0 above the cheapest": -0.20
"words cost about 1.5 above the cheapest": -0.14
"words cost about 2.0 above the cheapest": 0.08
"words cost about 2.5 above the cheapest": 0.16
"words cost about 3.0 above the cheapest": -0.17
