# Regular expressions. A message is taken only if these, and nothing else, make it up.
polite: ['\b(?:please|pls|ok|okay|now|thanks|thank you|can you|could you|would you|i want you to|i''d like you to)\b']
this: ['this|that|it|(?:this|that|the|the last) (?:one|answer|result|chart|table|figure|number)']
these: ['these|those|them|(?:all )?(?:of )?(?:these|those|the) (?:answers|results|charts)|all(?: of)? (?:these|those|them|this)|everything|them all']
report: ['(?:this|that|the|my) (?:dashboard|report|summary|write-?up)']
pin:
  - '(?:put|add|pin|place|save|show|turn|make) (?P<what>.+?) (?:on|to|onto|in|into|as) (?:(?P<new>a new|a|another|new) |the |my |our )?(?:dashboard|report)(?: (?:called|named|titled) (?P<title>.+)| (?P<quoted>["“].+["”]))?'
  - '(?:put|add|pin|place|save) (?P<what>.+?) (?:on|to|onto|in|into) (?:(?P<new>a new|a) |the |my |our )?(?P<title>.+) (?:dashboard|report)'
  - '(?:make|create|build) (?:me )?(?P<new>a new|a) (?:dashboard|report)(?: (?:of|from|with|out of) (?P<what>.+?))?(?: (?:called|named|titled) (?P<title>.+))?'
  - 'pin (?P<what>this|that|it|th(?:is|at|e) (?:answer|result|chart))'
summarise:
  - '(?:summari[sz]e|sum up|write up|recap)(?: (?:what|everything|all) (?:we|i)(?:''ve| have)? (?:found|learn(?:ed|t))(?: out)?| (?:our|the|my|these) (?:findings|results|answers)| (?:this|the|our) (?:session|conversation|analysis))(?: so far)?'
  - '(?:give me|write|make) a (?:summary|write-?up|recap)(?: of (?:what (?:we|i)(?:''ve| have)? found|(?:our|the) findings|(?:this|the) (?:session|conversation|analysis)))?(?: so far)?'
  - 'what (?:have we found|did we find)(?: so far)?|write (?:this|it) up|summari[sz]e|sum (?:it )?up'

send: ['e-?mail|mail|send|post|schedule']
to: ['to']
me: ['me|myself']
joining: ['to|and|by|via|on|in|the|a copy of|channel|group|at|,']
every:
  hour: ['(?:every|each) hour|hourly']
  day: ['(?:every|each) (?:day|morning)|daily']
  week: ['(?:every|each|once a) week|weekly']
  month: ['(?:of )?(?:every|each|once a) month|monthly|of the month']
repeats: ['every|each']
weekdays: ['mon(?:days?)?', 'tue(?:s|sdays?)?', 'wed(?:nesdays?)?', 'thu(?:rs|rsdays?)?', 'fri(?:days?)?', 'sat(?:urdays?)?', 'sun(?:days?)?']
plural_weekday: ['[a-z]+days']
day_of_month: ['(?P<day>\d{1,2})(?:st|nd|rd|th)(?: day)?', '(?P<first>first)(?: day)?', '(?P<last>last day)']
time:
  - '(?P<hour>\d{1,2})(?:[:.](?P<minute>\d\d))? ?(?:(?P<am>a\.?m\.?)|(?P<pm>p\.?m\.?))'
  - 'at (?P<hour>\d{1,2})(?::(?P<minute>\d\d))?(?: o''clock)?'
morning: ['morning']

alert:
  - '(?:alert|notify|warn|ping|e-?mail|message) (?P<who>.+?) (?:if|when|whenever|as soon as) (?P<rest>.+)'
  - '(?:let (?P<who>me) know|(?:set|create|add)(?: up)? an alert|send me an alert) (?:if|when|whenever|for when) (?P<rest>.+)'
  - 'tell (?P<who>me) (?:whenever|as soon as) (?P<rest>.+)'
# What stands between the measure and the amount. 
tests:
  at_least: ['(?:is |are )?(?:at least|>=|≥)|reach(?:es)?|hits?']
  at_most: ['(?:is |are )?(?:at most|<=|≤)|(?:drops?|falls?|goes down|go down) to']
  falls: ['(?:drops?|falls?|declines?|decreases?|dips?|(?:goes|go|is|are) down)(?: by)?(?: more than| over| at least)?']
  rises: ['(?:rises?|increases?|grows?|jumps?|climbs?|(?:goes|go|is|are) up)(?: by)?(?: more than| at least)?', '(?:rises?|increases?|grows?|jumps?) by over']
  changes: ['(?:changes?|moves?)(?: by)?(?: more than| over| at least)?']
  above: ['(?:(?:is|are|goes|go|gets?|rises?|climbs?|jumps?) )?(?:above|over|more than|higher than|greater than|past|>)|exceeds?|passes']
  below: ['(?:(?:is|are|goes|go|gets?|drops?|falls?|dips?) )?(?:below|under|less than|fewer than|lower than|<)']
or_more: ['or more']
grains:
  by day: ['day (?:over|on) day|(?:from|on|against) the day before|in a day']
  by week: ['week (?:over|on) week|(?:from|on|against) the (?:week before|previous week)|in a week']
  by month: ['month (?:over|on) month|(?:from|on|against) the (?:month before|previous month)|in a month']
