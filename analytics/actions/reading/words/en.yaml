# Words about actions, as regular expressions. Case is ignored. A slot's own words come from its schema.
joiners: ['and', 'with', 'but']
# Where a request to open may go on to something else without a comma.
phrase: ['at', 'to', 'for', 'by', 'on', 'due', 'because', 'so that']
question: ['what', 'which', 'who', 'whose', 'why', 'how', '^\W*(?:when|where|is|are|does|do|did|was|were)', '^\W*(?:show|list|count|find|compare|rank|plot)']
courtesy: ['please', 'ok(?:ay)?', 'now', 'then', 'also', 'and', 'actually', 'so', 'thanks', 'thank you', '(?:can|could|would) you', 'let''s', '(?:i|we)(?: want| need| would like|''d like) to']
negation: ['not', 'no', 'non']
forbids: ['cannot', 'can''t', 'mustn''t']
refusal: ['not', 'never', 'don''t']

# Around a value. `firm` words can only be an instruction; `plain` ones could also narrow a question.
firm: ['specify', 'must(?: be| stay)?', '(?:has|have|needs?) to(?: be)?', 'shall(?: be)?', 'cap(?:ped)?', 'ceiling', 'may(?= not| never| exceed)', 'cannot', 'can''t', 'mustn''t']
plain: ['set', 'should(?: be)?', 'use', 'change', 'switch', 'update', 'make(?: it)?', 'keep', 'limit(?:ed)?', 'instead', 'will be', 'is', 'it''s', 'are', 'from now on', '[=:]']
filler: ['the', 'an?', 'its', 'it', 'our', 'new', 'to', 'at', 'of', 'as', 'for', 'on', 'from', 'in', 'by', 'with', 'only(?=\W*$)', '(?:each|any|every|per|a single)(?: order| action| request)?']
# A limit with such words is on money, though it names no slot.
spending: ['spend', 'pay', '(?:per|single|each|any|no) (?:order|purchase|payment)']
# Between a slot and free text.
link: ['(?:must|should|shall|will|has to) be', 'is(?: now)?', 'are', '(?:has )?changed to', 'to', '[=:]']
limits:
  ≤: ['no (?:single )?(?:order|purchase|payment) (?:may|can|should|shall|must) (?:exceed|(?:be|go) (?:over|above))', '(?:don''t|do not|never) (?:spend|pay) (?:more than|over)', '(?:(?:not|never)(?: to)?|(?<=cannot )|(?<=n''t )) ?(?:exceed(?:ing)?|(?:be |go )?(?:over|above|more than))', 'no (?:more|higher|later) than', 'at most', 'up to', 'max(?:imum)?', 'cap(?:ped)?', 'ceiling', 'limit(?:ed)?', 'or less', 'within', '<=', '≤']
  ≥: ['(?:(?:not|never)(?: to)?|(?<=cannot )|(?<=n''t )) ?(?:be |go |fall )?(?:under|below|less than)', 'no (?:less|fewer|lower|earlier) than', 'at least', 'min(?:imum)?', 'or more', '>=', '≥']
  <: ['under', 'below', '(?:less|fewer|lower) than', 'before', '<']
  '>': ['over', 'above', '(?:more|higher|greater) than', 'exceed', 'after', '>']

open: ['open', 'create', 'raise', 'start', 'file', 'draft', 'prepare', 'place', 'issue', 'make', 'submit', 'generate', 'log', 'put in', 'set up', 'new', '(?:i|we)(?: need| want| would like|''d like)']
# Before a plural these may describe, as in "open orders".
describing: ['open', 'new', 'draft', '(?:i|we).*']
article: ['an?(?: new)?', 'the', 'one', 'another']
another: ['another', 'new', 'second']
after_type: ['for', 'with', 'on', 'at', 'to', 'about', 'from', 'of', 'and']
pointer: ['(?:all (?:of )?)?(?:these|those|them|this|that)(?: \d+| two| three| four| five)?', '(?:the )?above', 'the same']
add: ['add', 'include', 'plus']
lift: ['remove', 'lift', 'drop', 'clear', 'forget(?: about)?', 'unset', 'no more']
limit_noun: ['limits?', 'caps?', 'ceiling', 'maximum', 'minimum', 'restriction']
orders:
  commit: ['commit', 'submit', 'send', 'confirm(?:ed)?']
  approve: ['approved?', 'looks (?:good|right)']
  cancel: ['cancel', 'discard', 'abandon']
  check: ['(?:re-?)?check(?: it)?(?: again)?', 'validate']
  review: ['review', 'status', 'what(?:''s| is)(?: still)? missing']
assent: ['yes(?:,? please)?']
# No value, though it answers a question for one.
chatter: ['(?:i )?(?:don''t|do not) know(?: yet)?', '(?:i''m )?not sure(?: yet)?', 'no idea', 'never mind', 'skip(?: it| that)?', 'later', 'not (?:yet|now)', 'wait', 'hold on', 'hello', 'hi', 'help', 'yes', 'no']
# A reply that brings a value of its own.
other_value: ['to +(?P<latin>.+)']
the_action: ['it', 'this', 'that', 'the', 'action', 'payload', 'yes', 'i', 'go ahead', 'exactly', 'of', 'from']

'true': ['yes', 'true', 'needed', 'required']
'false': ['no', 'false', 'not needed', 'not required']
numerals: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, twelve: 12, twenty: 20, thirty: 30, forty: 40, fifty: 50}
magnitudes: {hundred: 100, k: 1000, thousand: 1000, million: 1000000}
days: {today: 0, tomorrow: 1, the day after tomorrow: 2}
in_days: ['in (\d{1,3}) days?']
# A word for a unit, to the unit.
currencies: {$: USD, usd: USD, dollar: USD, dollars: USD, €: EUR, eur: EUR, euro: EUR, euros: EUR, £: GBP, gbp: GBP, pounds: GBP, ¥: CNY, cny: CNY, rmb: CNY, yuan: CNY}
counters: ['pcs', 'pieces?', 'units?', 'items?']
place: []
glossary: {}
