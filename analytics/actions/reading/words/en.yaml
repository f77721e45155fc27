# Words about actions, as regular expressions. Case is ignored. A slot's own words come from its schema.
joiners: ['and', 'with', 'but']
# Where a request to open may go on to something else without a comma.
phrase: ['at', 'to', 'of', 'for', 'by', 'on', 'due', 'because', 'so that']
question: ['what', 'which', 'who', 'whose', 'why', 'how', '^\W*(?:when|where|is|are|does|do|did|was|were)', '^\W*(?:show|list|count|find|compare|rank|plot)']
courtesy: ['please', 'hmm+', 'well', 'oh', 'is (?:fine|good|ok(?:ay)?)', 'will do', '(?:i|we) can', 'just', '(?:i|we)(?:''ll| will)', 'ok(?:ay)?', 'now', 'then', 'also', 'and', 'actually', 'so', 'thanks', 'thank you', '(?:can|could|would) you', 'let''s', '(?:i|we)(?: want| need| would like|''d like) to']
negation: ['not', 'no', 'non']
forbids: ['cannot', 'can''t', 'mustn''t']
refusal: ['not', 'never', 'don''t']

# Around a value. `firm` words can only be an instruction; `plain` ones could also narrow a question.
firm: ['specify', 'only (?:buy|order|ship)', 'must(?: be| stay)?', '(?:has|have|needs?) to(?: be)?', 'shall(?: be)?', 'cap(?:ped)?', 'ceiling', 'may(?= not| never| exceed)', 'cannot', 'can''t', 'mustn''t']
plain: ['(?:is|was) wrong[,;]? it', '(?:bump|raise|increase|lower|reduce|decrease|move)(?: up| down)?(?=.* to )', 'buy', 'take', 'mark', 'set', 'should(?: be)?', 'use', 'change', 'switch', 'update', 'make(?: it)?', 'keep', 'limit(?:ed)?', 'instead', 'will be', 'is', 'it''s', 'are', 'from now on', '[=:]']
filler: ['about', 'around', 'done', 'finished', 'spend', 'pay', 'budget', '(?:the )?list', 'the', 'an?', 'its', 'it', 'our', 'new', 'to', 'at', 'of', 'as', 'for', 'on', 'from', 'in', 'by', 'with', 'only(?=\W*$)', '(?:each|any|every|per|a single)(?: order| action| request)?']
# A limit with such words is on money, though it names no slot.
spending: ['budget', 'spend', 'pay', '(?:per|single|each|any|no) (?:order|purchase|payment)']
# Between a slot and free text.
link: ['(?:(?:is|was) wrong[,;]? it )?(?:must|should|shall|will|has to) be', 'is(?: now)?', 'are', '(?:has )?changed to', 'to', '[=:]']
# A slot's word that needs none.
leads_in: ['to$']
# Its comma ends no clause.
correction: ['wrong, it']
# A change by a number, which is not the new value.
difference: ['by(?= +\W?\d)']
limits:
  ≤: ['no (?:single )?(?:order|purchase|payment) (?:may|can|should|shall|must) (?:exceed|(?:be|go) (?:over|above))', '(?:don''t|do not|never) (?:spend|pay) (?:more than|over)', '(?:(?:not|never)(?: to)?|(?<=cannot )|(?<=n''t )) ?(?:exceed(?:ing)?|(?:be |go )?(?:over|above|more than))', 'no (?:more|higher|later) than', 'at most', 'up to', 'max(?:imum)?', 'cap(?:ped)?', 'ceiling', 'limit(?:ed)?', 'budget(?: is| of)?(?= \W?\d)', 'or less', 'within', '<=', '≤']
  ≥: ['(?:(?:not|never)(?: to)?|(?<=cannot )|(?<=n''t )) ?(?:be |go |fall )?(?:under|below|less than)', 'no (?:less|fewer|lower|earlier) than', 'at least', 'min(?:imum)?', 'or more', '>=', '≥']
  <: ['under', 'below', '(?:less|fewer|lower) than', 'before', '<']
  '>': ['over', 'above', '(?:more|higher|greater) than', 'exceed', 'after', '>']

open: ['open', 'create', 'raise', 'start', 'file', 'draft', 'prepare', 'place', 'issue', 'make', 'submit', 'generate', 'log', 'put in', 'set up', 'new', '(?:i|we)(?: need| want| would like|''d like)']
# Before a plural these may describe, as in "open orders".
describing: ['open', 'new', 'draft', '(?:i|we).*']
article: ['an?(?: new)?', 'the', 'one', 'another']
another: ['another', 'new', 'second']
after_type: ['for', 'with', 'on', 'at', 'to', 'about', 'from', 'of', 'and']
pointer: ['both(?: of (?:these|those|them))?', '(?:all (?:of )?)?(?:these|those|them|this|that)(?: \d+| two| three| four| five| six| seven| eight| nine| ten)?', '(?:the )?above', 'the same']
# Before a slot's name.
counted: ['(?:\d+|two|three|four|five|six|seven|eight|nine|ten) +$']
add: ['add', 'include', 'plus']
lift: ['remove', 'delete', 'leave out', 'off', 'out(?! of)', 'lift', 'drop', 'clear', 'forget(?: about)?', 'unset', 'no more']
limit_noun: ['limits?', 'caps?', 'ceiling', 'maximum', 'minimum', 'restriction']
orders:
  commit: ['commit', 'submit', 'send', 'confirm(?:ed)?']
  approve: ['approved?', 'looks (?:good|right)']
  cancel: ['cancel', 'discard', 'abandon']
  check: ['(?:re-?)?check(?: it)?(?: again)?', 'validate']
  review: ['review', 'status', 'what(?:''s| is)(?: still)? (?:missing|needed|left)', 'what (?:have (?:we|i|you) got|do (?:we|you) have)(?: so far)?', 'what else do you need', '(?:is it|are we) ready(?: to (?:send|commit|go))?', 'did (?:it|that) (?:go through|arrive)', '(?:was|has) (?:it|that)(?: been)? (?:sent|delivered)']
# With the type's name, these ask for a review.
looking: ['show(?: me)?', 'see', 'view', 'where(?:''s| is)', 'what(?:''s| is) (?:in|on)', 'did', 'go through', 'arrive', '(?:was|has|is)', 'been', 'sent', 'delivered', 'ready']
assent: ['yes(?:,? please)?', '(?:yes,? )?(?:go ahead|do it)']
# A reply that takes the new value.
changing: ['(?:yes,? )?(?:(?:use|take) )?the new (?:one|value)', 'confirm the change']
# A reply that leaves things as they are.
keeping: ['(?:no,? )?(?:(?:keep|use) )?the (?:old|original|first) (?:one|value)', 'wait', 'hold on', 'later', 'not (?:yet|now)']
# No value, though it answers a question for one.
chatter: ['(?:i )?(?:don''t|do not) know(?: yet)?', '(?:i''m )?not sure(?: yet)?', 'no idea', 'never mind', 'skip(?: it| that)?', 'later', 'not (?:yet|now)', 'wait', 'hold on', 'hello', 'hi', 'help', 'yes', 'no', 'yeah', 'sure', 'right', 'correct', 'fine', 'great', 'good', 'done', 'go ahead']
# A reply that brings a value of its own.
other_value: ['to +(?P<latin>.+)']
the_action: ['never mind', 'no(?=,)', 'my', 'our', 'manager', 'boss', 'has', 'been', 'what(?:''s| is)', 'it''s', 'it', 'this', 'that', 'the', 'action', 'payload', 'yes', 'i', 'go ahead', 'exactly', 'of', 'from']

'true': ['yes', 'true', 'needed', 'required']
'false': ['no', 'false', 'not needed', 'not required']
# Beside a weekday or a length of time that lies ahead.
ahead: ['in', 'this', 'coming']
# A word for a unit, to the unit.
currencies: {$: USD, usd: USD, dollar: USD, dollars: USD, €: EUR, eur: EUR, euro: EUR, euros: EUR, £: GBP, gbp: GBP, pounds: GBP, ¥: CNY, cny: CNY, rmb: CNY, yuan: CNY}
counters: ['pcs', 'pieces?', 'units?', 'items?']
place: []
# More words for a slot, by the last word of its name.
also_called:
  address: [ship to, ship it to, ship them to, deliver to, deliver it to, deliver them to]
  amount: [total]
  quantity: [qty]
glossary: {}
