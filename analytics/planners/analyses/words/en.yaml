# Regular expressions. Each under `cues` must match a whole question, and the first kind that has a match is taken.
# Their groups hold the words that are left to the built-in planner.
opening:
  - "(?:and|but|so|ok|okay|hmm|now|then|please),? "
  - "(?:can|could) you (?:please )?"
  - "(?:do you know|i wonder|any idea|find out|i want to know|tell me|show me|give me|show|plot|draw|check|see) "
cues:
  significance:
    - "(?:is|was) (?:the|that|this|it)(?: difference| gap)? (?:statistically |really )?(?:significant|real|just (?:noise|chance))"
    - "are (?:the|these|those) differences (?:statistically )?significant"
  relation:
    - "(?:is|are|was|were|whether|if) (?P<outcome>.+?) (?:is |are )?(?:at all |somehow )?(?:related|linked|correlated|associated|connected|tied) (?:to|with) (?P<factor>.+)"
    - "(?:is|are) (?P<outcome>.+?) and (?P<factor>.+?) (?:related|linked|correlated|associated|connected)"
    - "(?:does|do|did) (?P<outcome>.+?) (?:depend on|vary (?:with|by)|differ (?:by|between|across)|correlate with|go with|relate to|have (?:anything|something) to do with) (?P<factor>.+)"
    - "(?:how )?(?:does|do|did) (?P<factor>.+?) (?:affect|influence|impact|predict|matter (?:for|to)|make a difference (?:to|for|in)|have an? (?:effect|impact|influence) on) (?P<outcome>.+)"
    - "(?:does|do|did) (?P<factor>.+?) (?:matter|make a difference)"
    - "(?:is there |what(?:'s| is) )?(?:an?y? |the )?(?:relationship|relation|correlation|link|connection|association) between (?P<factor>.+?) and (?P<outcome>.+)"
    - "(?:what(?:'s| is) )?(?:the )?(?:effect|impact|influence) of (?P<factor>.+?) on (?P<outcome>.+)"
  drivers:
    - "(?:explain )?(?:why|how come)(?: is that| so| is this| though| did (?:that|this) happen)?"
    - "what(?:'s| is| was)? (?:the (?:reason|cause|root cause)|behind (?:it|that|this)|(?:caused|causing|drove|driving|explains) (?:it|that|this))"
    - "(?:explain )?(?:why|how come) (?P<subject>.+)"
    - "what(?:'s| is| was| has been)? (?:drove|drives|driving|caused|causes|causing|explains|behind|accounts for|led to) (?P<subject>.+)"
    - "(?:what(?:'s| is| was| are| were) )?(?:the )?(?:main |key |root )?(?:reasons?|causes?|drivers?) (?:for|of|behind) (?P<subject>.*\\b(?:drop|fall|rise|increase|decrease|decline|spike|jump|dip|change|difference|growth)\\b.*)"
    - "explain (?P<subject>the .*\\b(?:drop|fall|rise|increase|decrease|decline|spike|jump|dip|change|difference)\\b.*)"
  distribution:
    - "(?:what(?:'s| is) )?(?:the |a )?(?:distribution|histogram|spread) (?:of|for) (?P<subject>.+)"
    - "how (?:is|are) (?P<subject>.+?) (?:distributed|spread)(?P<rest> (?:by|for each|per) .+)?"
    - "(?:what(?:'s| is) )?(?:the |a |as a )?(?P<subject>.*?) ?(?:distribution|histogram)(?P<rest> (?:by|per|for|in|at|last|this) .+)?"
  onset:
    - "(?:since )?when did (?P<subject>.+?) (?:start|begin)(?: to)?(?: (?:rise|rising|fall|falling|drop|dropping|climb|climbing|go(?:ing)? (?:up|down)|change|changing|get(?:ting)? worse))"
    - "(?:since )?when did (?:it|this|that|the (?:problem|change|rise|fall|drop|increase)) (?:start|begin|change)"
    - "when did (?P<subject>.+?) (?:change|shift|jump)"
    - "since when"
  outliers:
    - "(?:(?:is|was) there |did |has )?anything (?:unusual|odd|strange|weird|abnormal|out of the ordinary)(?: happen(?:ed)?| going on)?(?: about| with)?(?P<subject> .+)?"
    - "(?:what(?:'s| is| was)|what looks) (?:unusual|odd|strange)(?: about| with)?(?P<subject> .+)?"
    - "(?:(?:are|were) there |find |list |detect )?(?:any |the )?(?:outliers|anomalies|spikes|gaps in the data)(?P<subject> .+)?"
    - "(?:which|what|are any|were any) (?P<subject>.+?) (?:(?:are|is|were|was|look|looks) )?(?:unusual|outliers|an outlier|anomalous|stands? out)(?P<rest> .+)?"
    - "(?:(?:are|were) there |find |list )?(?:any )?(?:unusual|anomalous) (?P<subject>.+)"
  new_and_returning:
    - "(?:compare |how many )?new (?:vs\\.?|versus|against|and|or) (?:returning|repeat)(?P<subject> .+)?"
  cohorts:
    - "(?:what(?:'s| is) |how(?:'s| is) )?(?:the |our |a )?(?P<subject>(?:\\w+ ){0,2}?)(?:cohort )?(?:retention(?: rates?| curve| table)?|cohorts|cohort analysis)(?P<rest> (?:by|of|for|per|in|since) .+)?"
  status:
    - "how (?:are we|am i|is business|are things) (?:doing|going)(?P<subject> .+)?"
    - "how did we do(?P<subject> .+)?"
  profile:
    - "what(?:'s| is| do (?:we|i) have) (?:in )?(?:here|(?:this|the|my) (?:data(?: ?set)?|file|source|table|sheet))(?: about)?"
    - "what (?:data )?(?:do (?:we|i) have|can i ask)"
    - "(?:describe|profile|summari[sz]e|about|(?:an? )?(?:overview|summary|profile) of) (?:this|the|my) (?:data(?: ?set)?|file|source|table)"
    - "(?:an? )?overview"
    - "(?:what(?:'s| is) in|describe|profile|(?:an? )?overview of) (?:the )?(?P<table>.+?)(?: table)?"

# Words within a question about drivers. A move is over time; a comparison is with other rows.
rose: [rise, rises, rose, risen, rising, "(?:go|goes|went|gone|going|shoot|shot) up", "increas(?:e|es|ed|ing)", "gr[eo]w(?:s|n|ing|th)?", "jump(?:s|ed)?", "spik(?:e|es|ed)", "climb(?:s|ed|ing)?", "surg(?:e|ed)", up]
fell: ["fall(?:s|en|ing)?", fell, "(?:go|goes|went|gone|going) down", "drop(?:s|ped|ping)?", "decreas(?:e|es|ed|ing)", "declin(?:e|es|ed|ing)", "dip(?:s|ped)?", "shr[aiu]nk", "slump(?:ed)?", down]
moved: ["chang(?:e|es|ed|ing)", "(?:get|got|getting) (?:worse|better)", "worsen(?:ed)?", "improv(?:e|ed)"]
higher: ["(?:so |too )?(?:much )?(?:high(?:er|est)?|more|many|larger|bigger|greater|longer)"]
lower: ["(?:so |too )?(?:much )?(?:low(?:er|est)?|less|fewer|few|smaller|shorter)"]
different: ["(?:so |much )?(?:worse|worst|bad|better|best|different)", "differs?", "stands? out", difference]
the_rest: ["(?:than|from|compared (?:to|with)|against) (?:all )?(?:the )?(?:rest|others|other \\w+|average|usual|normal|elsewhere|(?:day |week |month |quarter |year )?before|previous (?:day|week|month|quarter|year))"]
against: [than, "compared (?:to|with)", versus, "vs\\.?", against]
filler: ["did|does|do|is|are|was|were|has|have|had|there|it|its|they|this|that|the|so|much|suddenly|recently|lately|in|of|our|we|a|an|be|been"]
grains: {day: [daily, day], week: [weekly, week], month: [monthly, month], quarter: [quarterly, quarter], year: [yearly, annual, year]}
first_time: ["first(?: \\w+)?", cohorts?, "sign[- ]?up", "join(?:ing)?", acquisition, by, of, for, per]
joining: ["sign(?:ed)?[- ]?up", "join(?:ed|ing)?", registered, registration]
own_words: [retention, cohort]
people: [customer, user, member, client, account, buyer, guest, patient, subscriber, player]
