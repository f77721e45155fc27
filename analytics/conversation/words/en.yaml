# Words that steer a conversation, as regular expressions. Case is ignored.
polite: ['\b(?:please|pls|ok|okay|now|then|just|actually|thanks|thank you|oops|sorry|and|also|so|hmm|wait|never mind|anymore|any more|any longer|let''s|can you|could you)\b']
asks:
  - '\?'
  - '\b(?:what|which|who|when|how|list|count|give|top|total|average|compare|rank|find|by|per)\b'
undo:
  - '\b(?:undo|revert|roll back|take back|scratch)(?: (?:that|it|this)\b)?(?: (?:the|my))?(?: (?:last|previous|latest))?(?: (?:step|turn|question|action|operation|one|change|query))?(?: again| once more)?\b'
  - '\b(?:go|step) back(?: (?:one|a|another|one more) (?:step|turn)| to the (?:previous|last) (?:step|turn|question)| again)?\b'
  - '\btake (?:that|it) back\b'
several_steps: ['\b(?:twice|(?:the )?(?:last |previous )?(?:\d+|two|three|four|five) (?:steps|turns|questions|times))\b']
standing:
  - '\bfrom (?:now|here|this point) on(?:wards?)?\b'
  - '\b(?:going|moving) forward\b'
  - '\bhenceforth\b'
  - '\bfor the (?:rest|remainder) of (?:this|the|our|my) \w+'
  - '\b(?:for|in|throughout|during) (?:this|the whole|the entire|this whole|this entire) (?:session|chat|conversation|analysis)\b'
  - '\b(?:for|in) (?:all|every|the) (?:(?:of )?(?:the|my) )?(?:following|later|next|future|subsequent|remaining|further) (?:few |several )?(?:questions?|queries|query|answers?|turns?|analys[ie]s)\b'
  - '\b(?:for|in|to) (?:everything|all|anything|whatever) (?:that follows|else|after this|below|(?:that )?(?:i|we) ask(?: next| from here| after this)?)\b'
  - '\b(?:for|in|to) all (?:of )?(?:my|our) (?:questions|queries)\b'
  - '^\W*all (?:of )?(?:my|our|the) (?:(?:following|next|future) )?questions (?:are|will be|concern)\b'
  - '^\W*(?:please |let''s )?(?:keep|limit|restrict|filter|scope|narrow|confine) (?:everything|(?:the|this|our|my) (?:whole |entire )?(?:analysis|session|conversation|scope))(?: (?:limited|restricted|scoped|filtered))?(?: down)? (?:to|on)\b'
  - '^\W*(?:please )?(?:remember|scope|standing (?:filter|rule|condition))\s*[:,]'
  - '^\W*(?:please )?(?:remember (?:to|that(?= (?:we|i|only)\b))|set (?:the |a )?(?:scope|global filter) to|by default|throughout(?=,))\b'
  - '^\W*(?:please )?(?=never (?:include|show|count|use|consider|look at)\b)'
  - '\bthroughout(?=\W*$)'
  - '\buntil (?:i say (?:otherwise|so)|further notice)\b'
  - '^\W*(?:please )?always\b'
  - '^\W*(?:please )?(?:lock|pin)(?: in| on| onto| to)?(?: the (?:scope|session|analysis) (?:to|on))?\b'
only:
  - '^\W*(?:(?:please|let''s|i|we|want to|''m|am|''re|are) ?)*(?:only|just(?! (?:show|list|give|tell|count|find|get))|focus(?:ing)? (?:only )?on|concentrate on|stick (?:to|with)|restrict|limit)\b'
  - '^\W*(?:look|looking) only\b'
  - '\bonly\W*$'
# What a scope says besides its conditions, and other ways to say "exclude".
scope_padding: ['\b(?:(?:i|we)(?:''m|''re|''ll| am| are| will)?|let''s|assume|consider(?:ing)?|analy[sz]e|count|use|include|(?:care|be|are|is) about|talking about|about|interested in|concerned with|concentrate on|focus(?:ing)? on|stick (?:to|with)|work with|want(?: to see)?|need|data (?:from|for|on|of)|data)\b']
leaves_out:
  exclude: ['\b(?:(?:never|don''t|do not) (?:include|show|count|use|consider|look at)|ignor(?:e|ing)|disregard|leave out|filter out|omit|skip|drop|hide)\b']
these_filters: ['\b(?:keep|use|apply)?\s*(?:this|that|these|those|it|them|the current|the same)(?: (?:filters?|conditions?|scope))?\b']
instead: ['\binstead\b', '\b(?:switch|change|move)(?: it| the lock| the scope)? to\b']
lift:
  - '(?:remove|lift|drop|clear|release|cancel|delete|forget(?: about)?|undo|take off|get rid of|no more) (?P<target>.*?)\b(?:(?P<lock>locks?)|restrictions?|scopes?|limits?|limitations?|constraints?|(?P<filter>filters?|conditions?))\b(?P<after> (?:on|for|to|about) .*)?'
  - '(?P<lock>unlock)\b(?P<target>.*)'
  - '(?:stop|no longer|no need to|(?:you |we )?(?:don''t|do not)(?: (?:need|have) to)?) (?:(?:restrict|limit|filter|lock)(?:ing)?|look(?:ing)? only at|only look(?:ing)? at|focus(?:ing)? on)\b(?P<target>.*)'
  - '(?:(?:go|switch) )?back to (?:all|every) (?P<widened>.+)'
  - '(?:(?:(?:you|we) can )?(?:show|include|look at|use|consider) )?(?:all|every) (?P<widened>.+?) (?:again|now)\b'
widens: ['^\W*(?:(?:show|include|look at|use|consider) )?(?:all|every) (?P<widened>.+)']
time_column: [date, time, period, day, week, month, quarter, year]  # Plain words for any column of dates.
everything: ['\b(?:all|every|everything|both)\b']
articles: ['\b(?:the|that|this|those|these|my|our|a|on|for|to|about|it|of|only|by|standing|current)\b']
then: [',? (?:and then|and|then) (?=(?:re-?run|re-?do|repeat|ask|run|do|show|try|tell|give|list|answer|what|which|how)\b)', ', ']
again: ['\b(?:re-?run|re-?do|repeat|(?:ask|run|do|show|try|answer)(?=.*\bagain\b))(?: me)?(?: (?:that|it|this|the (?:same|last|previous)(?: (?:question|query|one))?))?(?: again)?\b', '\b(?:same (?:question|thing) again|again)\b']
chart_request: ['\b(?:make|put|show|draw|turn|switch|change|display|plot|render|use|give|me|it|this|that|them|the|result|as|into|to|in|with|an?|instead|chart|graph|diagram|rather)\b']
charts:
  stacked: ['\bstack(?:ed)?(?: (?:the )?(?:bars?|columns?))?\b']
  grouped: ['\b(?:(?:grouped|clustered|side[- ]by[- ]side) (?:bars?|columns?)|(?:bars )?side by side|grouped(?= chart)|unstack(?:ed)?)\b']
  two_axes: ['\b(?:on )?(?:(?:two|2|dual|separate)[- ](?:y[- ])?ax[ei]s|second(?:ary)? (?:y[- ])?axis|combo)\b']
  overlay: ['\b(?:overlay(?: the (?:periods|years|months))?|(?:lay )?this (?:period|year|month) (?:over|on top of) (?:the )?last(?: (?:one|period|year|month))?)\b']
  waterfall: ['\bwaterfall\b']
  histogram: ['\bhistogram\b']
  heatmap: ['\bheat ?map\b']
  pivot: ['\b(?:pivot(?: table)?|cross[- ]?tab)(?: with totals)?\b']
  line: ['\blines?\b']
  bar: ['\b(?:bars?|column(?= chart))\b']
  pie: ['\b(?:pie|donut)\b']
  scatter: ['\bscatter ?(?:plot)?\b']
  number: ['\b(?:single|big) number\b']
  table: ['\b(?:a|as|plain) table\b']
name: ['(?:call|name|save|label|remember) (?:this|that|it|these|those|them)(?: (?:result|list|table|one|set))?(?: as)? (?P<name>.+)']
keep_for_team: ['\b(?:yes,? )?(?:keep|save|remember) (?P<term>.{1,200}?) for (?:(?:the|my|our)(?: whole)? team|everyone|everybody)\b']
that_term: ['\b(?:(?:this|that|the) (?:definition|term|word|meaning)|it|this|that)\b']
shared: ['\b(?:shared|finding)\b']
asks_to_see: ['\b(?:show|use|open|me|the|result)\b']
fresh: ['\b(?:(?:new|different|another|separate|unrelated|next) (?:question|topic|subject)|change of (?:topic|subject)|(?:changing|switching|change|switch) (?:the )?(?:topics?|subjects?)|start(?:ing)? (?:over|afresh|again)|forget (?:all )?that|something else|separately)\b']
refers:
  - '\b(?:these|those|them|they|their|its|the same|the former|the latter)\b'
  - '\b(?:this|that|the|the above|the previous|the last) (?:list|result|set|group)\b'
  - '\b(?:of|for|from|in|split|break|sort|order|group|narrow|filter|restrict|limit) (?:it|that|this)\b(?! (?:day|week|month|quarter|year))'
  - '\bthe above\b(?![ -]average)'
continues: ['^\W*(?:and|but|now|also|then|only|just|same|what about|how about|by|per|excluding|except|without)\b', '\b(?:instead|as well|too)\W*$']
drops: ['\b(?:remove|drop|ignore|regardless|overall|without the|no longer|all time|across all|for all|not just|not only)\b']
result_number: ['\b(?:ctx_table_|(?:result|list) (?:no\.? ?|number |#)?)(?P<number>\d{1,6})\b']
result_position: ['\b(?P<position>first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|original) (?:list|result|answer)\b']
positions: {first: 1, original: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10}
what_it_means:
  - '^\W*what (?:does|do you mean by) (?:the |an? )?(?P<term>.+?)(?: mean)?\W*$'
  - '^\W*how (?:is|are) (?:the |an? )?(?P<term>.+?) (?:defined|calculated|computed)\W*$'
  - '^\W*(?:how do (?:you|we) (?:define|calculate|compute)|define|what counts as) (?:the |an? )?(?P<term>.+?)\W*$'
  - '^\W*(?:what(?:''s| is) )?(?:the )?(?:definition|meaning) of (?:the |an? )?(?P<term>.+?)\W*$'
what_is_set: ['\b(?:what|which|show(?: me)?|list)(?: (?:is|are))?(?: (?:the|my))?(?: (?:current|active))? (?:locks|filters|scope|locked)(?: (?:are|is|do i have))?(?: (?:active|set|on|applied|in place|in force|there))?\b']
help: ['\b(?:help|hello|hi|hey|what can (?:i ask|you do)(?: here)?|(?:what|which) (?:tables|data) (?:are there|is there|is available|do (?:i|we|you) have)|(?:show|list)(?: me)?(?: the)? tables)\b']
reply_padding: ['\b(?:yes|no|to|on|with|at|it|the|lock|current|original|use|show|just)\b']
replies:
  keep: ['\b(?:keep|stay|leave)(?: (?:it|the lock|the restriction|as it is))?\b']
  change: ['\b(?:change|switch|replace|update)(?: (?:it|the lock|the restriction))?\b']
  once: ['\b(?:(?:only |for )?(?:this )?once|(?:only |for )?this (?:time|question|one)(?: only)?|set (?:it|the lock) aside|(?:only )?for now|temporarily)\b']
  confirm: ['\b(?:yes|yeah|yep|y|ok|okay|sure|right|correct|confirm(?:ed)?|go ahead|lock (?:it|them|these))\b']
  cancel: ['\b(?:no|nope|n|cancel|never mind)\b']
  stored: ['\b(?:use )?(?:the )?(?:stored|recorded)(?: (?:values?|ones?))?\b']
  computed: ['\b(?:use )?(?:the )?(?:(?:re)?computed?|calculated|rules?)(?: (?:values?|ones?))?\b']
