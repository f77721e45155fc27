# English. `words` maps a symbol, or a run of symbols, to the phrases that stand for it; `KIND:value` gives
# the symbol a value. Only words that cannot change an answer belong under FILLER and DO.
head_last: false

words:
  # Small words.
  FILLER: >-
    leave | leaving | metric | the metric | measure | rundown | overview | summary | snapshot | picture | on hand |
    both days included | both ends included | both included | both dates included | endpoints included | interested |
    trying to | looking for | sense | idea | got it | alright | all right | actually no | no wait | wait | hmm |
    sure | yes | yeah | if you can | if possible | for me | for us | exactly which | in fact | simply | merely |
    stats | statistics | performance | line chart | bar chart | pie chart | in the system | in the catalogue |
    in the catalog | inclusive | exact | timestamp | at all | taking | precise | roughly | approximately | looking |
    let me | help me | can i | may i | should | please | me | us | i | we | our | my | you | can | could | would |
    will | let | let's | lets | want | need | like to | i'd like | would like | 'd | 'll | ok | okay | so | thanks |
    thank you | hi | hello | hey | do | does | did | actually | actual | exactly how | really | quickly | currently |
    there is | there are | is there | are there | were there | was there | there were | there was | there's | as |
    up | down | here | some | about | regarding | anything | something | everything | respective | corresponding | associated |
    given | kindly | maybe | to see | to know | to get | i wonder | wondering | curious | quick | yet | already |
    how | how is | how's | look like | looks like | looked like | entire | whole | complete list | in the data |
    in the database | on record | on file | figure | figures | numbers for | results | result | data | $ | € | £ | ¥ |
    dollars | dollar | usd | euros | bucks | ( | ) | * | view | table | chart | graph | a line chart | a bar chart |
    someone | own | ever had | pls | plz | thx | cheers | ty | btw | fyi | asap | sorry | oops | oh | ah | um | hm |
    huh | wow | ugh | noted | understood | makes sense | that helps | good morning | morning all | hey there |
    hi there | much appreciated | thanks a lot | many thanks | one sec | real quick | quick one | quick question |
    quick check | sanity check | just curious | out of curiosity | out of interest | i think | i guess | i suppose |
    do you know | any idea | any chance | would you mind | remind me | i was wondering | i'd love | love to |
    would love | like | able to | be able to | is it possible to | possible to | go ahead and |
    when you get a chance | if you could | if you would | if so | for now | for a moment | for a second |
    for starters | to start | to start with | to begin with | first off | first of all | lastly | finally | last one |
    last thing | last question | one more | anyway | anyways | basically | essentially | literally | honestly |
    specifically | precisely | generally | typically | usually | normally | presently | nowadays | these days |
    as things stand | as of now | as of today | at this point | ballpark | approx | will do | would do | is fine |
    are fine | is enough | are enough | is all i need | would be great | would help | that's all | nothing else |
    ourselves | themselves | itself | ours | your | might | shall | must | very | quite | pretty | straight up |
    handy | for reference | for context | for comparison | if needed | in our data | in the dataset |
    in the data set | in our system | in the books | on the books | on our books | dataset | database | kpi | kpis |
    stat | metrics | situation | story | in absolute terms | rmb | yuan | cny | eur | gbp | euro | as a table |
    as a chart | bar graph | line graph | histogram | column | a column for | a column with | field | fields |
    various | a bit | a little | 'm | am i | out there | is left | are left | left in stock | we have left |
    have we got left | either | pounds | pound | quid | certain | particular | specific | somebody
  FILLER:remark: >-
    good | nice | perfect | interesting | great | cool | fine | awesome | excellent | brilliant | lovely | right |
    well | simple | plain | raw | even | absolute
  FILLER:one: single | individual | full
  VAGUE: values | amounts | level | levels | size
  VAGUE:money: value | amount
  ASIDE: >-
    i'm | i am | we're preparing | we are preparing | we're planning | we're putting together | i'd like to call |
    i'd like to contact | i'd like to email | i want to call | i want to contact | i need to call |
    i need to contact | i have a meeting | i've got a meeting | my boss | my manager | the boss | so i can |
    so we can | so that i can | so that we can | because | it's for | this is for | for a meeting | for my meeting |
    for the meeting | for a presentation | for my presentation | for a slide | for the slides | for the board |
    for the deck | for a report | for my report | preparing for | prepping for | getting ready for | need this for |
    i need it for
  THE: a single | the | a | an
  THE:any: any
  BE: is | are | was | were | be | been | being | 're | equals | equal | equal to | equal to exactly | = | whose | where
  HAVE: >-
    gets | getting | seen | carry out | carried out | have | has | had | having | 've | with | got | saw | sees |
    recorded | reported | experienced | hit | reached | showed | showing | involve | involved | involving | hold |
    holds | carrying | included | includes | contained
  DO: >-
    behind | went out | go out | affected | to blame | opened | contacted | registered | wrote | written | send |
    sent | sends | issued | ran up | racked up | delivered | drove | drive | drives | spoke | spoken | stayed |
    finish | finished | taken by | rated | stocked | sitting | standing | found | got through | get through |
    went through | came in | come in | comes in | run | runs | ran | running | take | takes | took | taken | use |
    uses | used | using | go | goes | going | went | come | comes | came | coming | receive | receives | received |
    account for | accounts for | accounted for | make up | makes up | made up | represent | represents | doing |
    done | complete | completed | sit | sits | stand | stands | log | move | moved | moves | fare | fared | look |
    looks | looked | held | listed | concentrated | cluster | clustered | fall under | falls under | fall into |
    falls into | fall in | falls in | come under | comes under | ended up | ends up | wound up | turned up | gave |
    given by | drew | driven | write | writes | writing | kept in | rack up | issue | open | deliver | delivers |
    sit in | came through | come through | put in | put through | pulled | amounted to | come to | comes to |
    came to | works out to | work out to | headquartered | stationed at | receiving | sending | speak | speaks |
    correspond to | corresponds to | refer to | holding | picked up | pick up | kept | concern | concerns | tied up | locked up | sent out | send out | sends out | gone
  DO MAKES: make | makes | made | making | produce | produces | produced | producing | put out | turn out | turned out
  DO OCCURS: occur | occurs | occurred | happen | happens | happened | appear | appears | appeared | fire | fired | fires | show up | shows up | showed up | come up | comes up | came up
  HAVE OCCURS: raise | raises | raised | raising | logged | logs | threw | throw | throws | triggered
  OF: of | for | among | amongst
  IN: >-
    from the start of | from the beginning of | over the course of | in the month of | for the whole of |
    all through | in | at | on | during | within | across | throughout | into | inside | via | through the |
    for all of | in all of | the whole of | due to | because of | owing to | on account of
  IN FROM: >-
    from | departing from | departed from | depart from | leaving from | left from | starting at | started at |
    started from | originating in | originating from
  IN ARRIVES: >-
    arrived in | arrived at | arriving in | arriving at | arrive in | arrive at | bound for | ended at | ending at |
    landed in | landed at | land in | land at | lands in | landing in | fly into | flying into | flew into
  POSSESSIVE: "'s"
  NAMED: named | called | titled | entitled | known as | labelled | labeled | marked | flagged
  ASK: >-
    rundown of | grab | bring up | share with me | want to see | pick out | pick | select | show | give |
    tell | find | find out | get | display | return | fetch | pull | pull up | see | look at | look up | check |
    calculate | compute | work out | provide | report | plot | draw | identify | print | know | express | put |
    summarize | summarise | present | visualize | visualise | add up for | dig up |
    dig into | look into | take a look at | have a look at | walk me through | run me through | send me | get me |
    hand me | fetch me | figure out | tot up | retrieve | spit out | lay out | map out | let me know |
    let me see | what do we have for | i care about | care about | interested in | analyze | analyse | examine |
    explore | determine | track | chart the | graph the | showing me | listing | search for | look for
  ASK LISTS: list | a list of | list of | name the | enumerate
  STOP: ". | ? | ! | ; | : | — | …"
  COMMA: ","
  AND: and | & | plus | as well as | along with | together with | but | while
  AND OWN: and their | with their | and its | with its | along with their
  OR: or | nor
  TO: to the end of | through the end of | until the end of | up to and including | through to | to | through | thru | ~

  # What is asked.
  WHICH: which
  WHAT: what
  WHAT BE: what's
  WHAT AUXILIARY: what did | what do | what does
  WHO BE: who's | whose is | whose are | whose was
  THAT BE: that's
  IT BE: it's
  WHO: who | whom | anyone | anybody
  WHEN: when
  WHERE: where is | where are | where was | where were | where's | where does | where do | where did | whereabouts
  HOW_MANY: how many
  HOW_MANY:much: how much | how big | how large | how high | how low
  HOW_MANY SCALE:duration: how long
  HOW_MANY SCALE:age: how old
  HOW_MANY TIMES: how often | how frequently
  COUNT:number: number | numbers
  COUNT: "count | counts | tally | # | no. of | headcount"
  COUNT:volume: volume | volumes
  TIMES: occurrences | occurrence | frequency | instances | cases | incidence
  TIMES:fold: times
  DISTINCT: distinct | different | unique | deduplicated
  KINDS: kinds of | types of | sorts of | kind of | type of | sort of
  DETAILS: >-
    information | info | details | detail | all columns | everything about | full record | full details |
    particulars | profile | tell me about
  AGGREGATE:sum: total | totals | sum | summed | sum up | add up | total up
  AGGREGATE:sum SCALE:pay: payroll | wage bill
  AGGREGATE:avg: average | avg | mean | averages | averaged | averaging | on average | typical
  AGGREGATE:median: median
  TOGETHER: >-
    lump | lump them | merged | as one | all told | in sum | roll them up | roll up | roll it up | roll that up |
    one line | a single line | combine | combine them | merge them | lumped together | combined | together |
    taken together | altogether | in total | in all | all together | as a whole | as a group | add up to |
    adds up to | added up | grand total | pooled | in aggregate | collectively | between them | as one number |
    as a total | as one total | overall total | all in | all up | summed up | totalled | totaled | in one figure |
    put together | counted together | added together | add them up | add those up | add these up | add that up | add it all up |
    sum them | sum those | total them | total those | lump together | jointly | no breakdown | without the breakdown |
    no split
  TOGETHER:single: one number | a single number | one figure | a single figure | one total | just the total | single total
  WHOLE: >-
    overall | company wide | plant wide | factory wide | site wide | the whole company | the whole plant |
    the whole factory | the whole business | the entire plant | the entire company | the company | the plant |
    the factory | company | plant | everyone | everybody | globally | across the board | everywhere | firm wide |
    business wide | store wide | chain wide | network wide | system wide | org wide | across the company |
    across the business | whole plant | whole company | whole factory | entire company | whole business |
    whole chain | whole network | the business | the chain | companywide | worldwide | nationwide
  SHARE: >-
    percentage | percentages | percent | pct | share | shares | proportion | proportions | fraction | portion | % |
    per cent | contribution
  RATE: rate | rates
  DIVIDED: divided by
  MINUS: minus
  POINTS: percentage points | points | percentage point
  CUMULATIVE: >-
    running total | running sum | cumulative | cumulatively | accumulated | running totals | cumulative total |
    cumulative sum | accumulating | building up | running count | running tally
  RELATED: related | relate | correlated | correlate | depend | depends | linked | correlation | tied

  STRETCH: stretch | extend | widen | expand | shorten | broaden | lengthen
  OTHER: other | remaining | rest of the | rest | others | everyone else | everything else | everybody else
  NEW: new | newly | brand new | newly added
  SCALE:money: revenue | sales | turnover | worth | spending | money | earnings | income | takings
  SCALE:money PEOPLE: spenders
  SCALE:sold: units sold | sales volume
  ROWS: rows | records | entries | row | record | entry
  BOTH: both
  OUT: out | off
  EARNS: in dollars | in dollar terms | in euros | in pounds | in money terms | dollar wise | in usd
  DO EARNS: >-
    bring | bring in | brought | brought in | brings in | bringing in | earn | earns | earned | pull in | pulled in |
    earning | billed | invoiced | bill | invoice | charged
  DO TRADES SERVES: sell | sells | sold | selling
  DO TRADES BUYS: buy | buys | bought | buying | purchased | purchase | purchases | purchasing
  DO SERVES: >-
    taught | teach | teaches | teaching | deal with | dealt with | dealing with | responsible | responsible for |
    assigned to | in charge of | looks after | look after | looked after | working on | worked on | took care of
  DO ACTS: >-
    flew | flown | rode | ridden | lent | check out | checked out | check in | checked in | took out | taken out |
    took part | take part
  DO EARNS BUYS: pay | pays | paid | paying | spend | spends | spent
  INSTEAD_OF: rather than | instead of
  FOLLOWING: next | following
  ASK THEY: name them | name those
  # Groups.
  BY: by | according to | in terms of | based on | grouped by | group by | group it by | group them by | group that by
  BY:basis: going by | judging by | counting by | measured by
  EACH: >-
    separate | one row per | one line per | one row for each | a row per | one number per | one figure per |
    one value per | one per | on its own | on their own | case by case | each | each one | apiece |
    respectively | individually | one by one | each of | one row each | a row each | one line each |
    one each | one for each | one row apiece | one at a time | split out | broken out | separated | itemized |
    itemised | each individual | per each | for every one
  EACH:per: per
  EACH:every: every | every single | each and every
  EACH:aside: separately
  SPLIT: split | break | broken | drill | further | divide | divided | slice | segment | subdivide
  SPREAD: >-
    breakdown | distribution | distributed | mix | spread | breakdowns | composition | make up of | makeup |
    break down of
  COMPARE: >-
    next to each other | against each other | head to head | contrast | compare | comparing | comparison | compares |
    stack up | side by side | vary | varies | differ | differs | compared | stacks up | measure up | overlay
  VERSUS: >-
    versus | vs | vs. | against | compared to | compared with | relative to | compare to | compare with |
    differ from | differs from | different from | as against | stack up against | stacks up against |
    in comparison to | in comparison with | compared against
  TREND: >-
    trend | trends | trending | trended | over time | evolve | evolved | evolution | timeline | time series |
    develop | developed | trajectory | progression | through time | trendline | trend line
  EACH UNIT:hour: hourly | hour by hour
  EACH UNIT:day: daily | day by day | day to day
  EACH UNIT:week: weekly | week by week | week to week
  EACH UNIT:month: monthly | month by month | month to month
  EACH UNIT:quarter: quarterly | quarter by quarter
  EACH UNIT:year: yearly | annual | annually | year by year
  UNIT:weekday: day of the week | day of week | days of the week | weekday
  UNIT:hour_of_day: hour of the day | hour of day | time of day | hours of the day

  # Ranking.
  MOST:desc: >-
    highest | largest | biggest | greatest | maximum | max | peak | peaked | leading | number one | leads | led |
    topmost | record high | tops | came out on top | comes out on top | come out on top | is on top | was on top
  MOST:asc: lowest | smallest | minimum | min | bottommost | minimal
  MOST:desc QUANTITY: most | busiest | most active
  MOST:asc QUANTITY: least | fewest | quietest
  MOST:desc COMMON: >-
    most common | most frequent | most frequently | most often | most commonly | commonest | most popular |
    most used | most widely used | most usual | most prevalent | most recurring | dominant | most typical |
    favourite | favorite | most preferred
  MOST:asc COMMON: >-
    least common | least frequent | least often | rarest | least popular | least used | least frequently |
    least commonly
  SORT DIRECTION:desc COMMON: common | frequent
  MOST:best: best | best performing | top performing | strongest
  MOST:worst: worst | worst performing | weakest | poorest
  MOST:desc SCALE:duration: longest | slowest
  MOST:asc SCALE:duration: shortest | fastest | quickest
  MOST:desc SCALE:age: oldest | eldest
  MOST:asc SCALE:age: youngest
  MOST:desc SCALE:price: most expensive | priciest | costliest | dearest
  MOST:asc SCALE:price: cheapest | least expensive
  MOST:desc SCALE:weight: heaviest
  MOST:asc SCALE:weight: lightest
  MOST:desc SCALE:height: tallest
  MOST:desc SCALE:sold: >-
    best selling | top selling | bestselling | best sellers | best seller | top seller | top sellers | bestseller |
    bestsellers
  MOST:asc SCALE:sold: worst selling | slowest selling
  MOST:desc TIME: last date | last time | latest | most recent | newest | most recently
  MOST:desc SCALE:money: >-
    most valuable | most lucrative | top grossing | highest grossing | top earning | highest earning |
    biggest spending | top spending | highest spending
  MOST:desc SCALE:pay: highest paid | best paid | top paid
  MOST:desc SCALE:rating: highest rated | best rated | top rated | best reviewed | highest scoring | top scoring
  MOST:desc SCALE:distance: farthest | furthest
  MOST:desc SCALE:output: most productive
  MOST:asc TIME: earliest
  MOST:asc SCALE:money: least valuable | lowest earning | lowest grossing
  MOST:asc SCALE:pay: lowest paid | worst paid | least paid
  MOST:asc SCALE:rating: lowest rated | worst rated | worst reviewed | lowest scoring
  MOST:asc AND MOST:desc: range
  MOST:asc SCALE:output: least productive
  TOP:desc: top
  TOP:asc: bottom
  SORT: list in order | in order of | rank order | reorder | re sort | league table | leaderboard | sort | sorted | rank | ranked | ranking | order them | order it | order that | order those | order these | order the | arrange | in order | in the order
  MOSTLY: mostly | mainly | primarily | chiefly | predominantly | main
  SORT:verb BY: ordered by | order by
  DIRECTION:desc: >-
    descending | descending order | desc | decreasing | decreasing order | high to low | highest to lowest |
    highest first | largest first | biggest first | most to least | largest to smallest | most first |
    most to fewest | newest first | latest first | reverse order | biggest to smallest | best to worst | top down |
    top to bottom | largest on top | highest on top | most recent first | newest to oldest | highest at the top
  DIRECTION:desc SCALE:age: old to young | oldest to youngest
  DIRECTION:asc: >-
    ascending | ascending order | asc | increasing order | low to high | lowest to highest | lowest first |
    smallest first | least to most | smallest to largest | fewest first | earliest first | smallest to biggest |
    fewest to most | bottom up | oldest to newest | least first
  DIRECTION:asc ALPHABETICAL: alphabetical | alphabetically | alphabetical order | a to z | alphabetic order
  DIRECTION:asc TIME: chronologically | chronological order | in date order
  DIRECTION:asc SCALE:age: young to old | youngest to oldest
  IN_A_ROW: in a row | consecutive | consecutively | back to back | straight | in succession | successive

  # Comparisons and logic.
  OPERATOR:>: >-
    above | exceed | exceeds | exceeded | exceeding | > | beyond | in excess of | upwards of | topped | surpassed |
    north of | surpass | surpasses | surpassing | beat | beats | beating | crossed | went over | gone over |
    ahead of
  OPERATOR:> NUMERAL:0: positive
  OPERATOR:<: >-
    below | under | < | south of | short of | fell short of | beneath | fell below | dropped below | dipped below |
    fall below
  OPERATOR:< NUMERAL:0: negative
  OPERATOR:>=: >-
    at least | >= | ≥ | a minimum of | greater than or equal to | more than or equal to | at or above |
    no fewer than | no less than | at a minimum | higher than or equal to | larger than or equal to
  OPERATOR:<=: >-
    at most | <= | ≤ | a maximum of | less than or equal to | at or below | no more than | no greater than |
    no higher than | no longer than | at or under | lower than or equal to | fewer than or equal to |
    smaller than or equal to
  OPERATOR:=: exactly
  OPERATOR:<>: "!= | <> | ≠"
  OVER: over
  UP_TO: up to
  OR_MORE:>=: >-
    or more | or higher | or above | or over | or greater | and above | and up | and over | + | or longer | or older |
    or better | and higher | or up | or bigger | or larger | and older
  OR_MORE:<=: >-
    or less | or fewer | or lower | or below | or under | and below | and under | or worse | and lower | or shorter |
    or younger | or smaller | or cheaper
  MORE:>: more | higher | greater | larger | bigger
  MORE:<: less | fewer | lower | smaller
  SCALE:duration MORE:>: longer | slower
  SCALE:duration MORE:<: shorter | faster | quicker
  SCALE:age MORE:>: older
  SCALE:age MORE:<: younger
  SCALE:price MORE:>: more expensive | pricier
  SCALE:price MORE:<: cheaper | less expensive
  SCALE:weight MORE:>: heavier
  SCALE:weight MORE:<: lighter
  SCALE:height MORE:>: taller
  SCALE:distance MORE:> THAN: further than | farther than
  SCALE:price: cost | costs | costing | priced
  SCALE:weight: weigh | weighs | weighing
  SCALE:age: aged
  SCALE:duration: lasted | lasting | duration
  SCALE:rating: star | stars
  THAN: than
  BETWEEN: between
  CHANGE: >-
    change | changed | changes | difference | delta | go up or down | up or down | rise or fall | grow or shrink |
    increase or decrease | more or less | more or fewer | movement | differences | swing | gap
  CHANGE:>: >-
    grow | grew | grown | growth | increase | increased | rise | rose | risen | go up | went up | gone up | gain |
    gained | jump | jumped | grows | growing | increases | increasing | climbed | climb | goes up | uptick | gains
  CHANGE:<: >-
    decrease | decreased | decline | declined | fall | fell | fallen | dropped | go down | went down | gone down |
    shrank | shrink | declining | declines | decreases | dip | dipped | shrunk | slipped | falling | goes down
  BE CHANGE:> THAN: is up on | are up on | was up on | were up on
  BE CHANGE:< THAN: is down on | are down on | was down on | were down on
  CHANGE STEP:day: day over day | day on day
  CHANGE STEP:week: week over week | week on week
  CHANGE STEP:month: month over month | month on month | mom
  CHANGE STEP:quarter: quarter over quarter | quarter on quarter | qoq
  CHANGE STEP:year: year over year | year on year | yoy
  NOT: >-
    not | n't | non | isnt | arent | didnt | dont | doesnt | neither | waiting to | waiting to be | yet to |
    yet to be | not yet | awaiting | cannot | wasnt | werent | hasnt | havent
  NOT:have: no | without | never | zero | none | lacking | nothing | nobody | no one
  EXCEPT: >-
    leaving aside | setting aside | set aside | take away | taking out | excl | save for | with the exception of |
    knock out | throw out | strip out | weed out | except | except for | excluding | exclude | excluded | other than |
    apart from | aside from | besides | leave out | leaving out | left out | take out | filter out | but not |
    not counting | skip | omit | outside | get rid of | not including | barring | omitting | skipping | excludes |
    hide | leave off | cut out | strip | screen out | toss out | not interested in | don't count | do not count |
    don't include | do not include | don't want | everything but | all but | anything but | anyone but |
    everyone but | everything except | all except | everyone except
  EMPTY: >-
    missing | empty | blank | null | unknown | blanks | nulls | empties | unknowns | unspecified | not set |
    not recorded | not filled in | absent
  CONTAINS:anywhere: contain | contains | containing | mention | mentions | mentioning | substring | with the word | with the letter | the substring
  CONTAINS:start: start with | starts with | starting with | begin with | begins with | beginning with
  CONTAINS:end: end with | ends with | ending with | ending in | ends in
  ONLY: >-
    trim | cut | pare | whittle | shorten the list | keep only | stick to | stick with | focus on | filter them |
    narrow it | restrict to | confine | only | just | keep | restrict | restricted | limit | limited | narrow |
    focus | stick | filter to | filter for | filter on | filter by | filter it | filter that | filter down | solely |
    exclusively | zoom in | alone | narrow down | narrow it down | narrow that down | narrow this down | drill into |
    zero in on | home in on | filtered to | limit it | limit that | restrict it | restrict that | scope it | scoped |
    nothing but | purely | strictly | keeping | focusing on | whittle it down | pare it down | cut it down
  SKIP_EMPTY: >-
    skip the zeros | leave out zeros | leave out the zeros | omit any with none | ignore zeros | only where there were any | only those that had any | only the ones that had any | only ones with any | where there were any | skip any with none | skip those with none | skip the ones with none | leave out any with none | ignore any with none | omit zeros | skip zeros | no zeros | if any |
    only the ones we used | only those with any | only those that have any

  # Numbers.
  ONE: one
  ONES: ones
  NUMERAL:2: two | couple of | couple
  NUMERAL:3: three
  NUMERAL:4: four
  NUMERAL:5: five
  NUMERAL:6: six
  NUMERAL:6 UNIT:month: half year | half a year
  NUMERAL:7: seven
  NUMERAL:8: eight
  NUMERAL:9: nine
  NUMERAL:10: ten
  NUMERAL:11: eleven
  NUMERAL:12: twelve | dozen
  NUMERAL:12 HALF_DAY:12: noon | midday
  NUMERAL:13: thirteen
  NUMERAL:14: fourteen
  NUMERAL:15: fifteen
  NUMERAL:16: sixteen
  NUMERAL:17: seventeen
  NUMERAL:18: eighteen
  NUMERAL:19: nineteen
  NUMERAL:20: twenty
  NUMERAL:30: thirty
  NUMERAL:30 UNIT:minute: half an hour
  NUMERAL:40: forty
  NUMERAL:50: fifty
  NUMERAL:60: sixty
  NUMERAL:70: seventy
  NUMERAL:80: eighty
  NUMERAL:90: ninety
  MAGNITUDE:100: hundred
  MAGNITUDE:1000: thousand | k
  MAGNITUDE:1000000: million
  MAGNITUDE:1000000000: billion
  NUMERAL:1 TIMES: once
  NUMERAL:2 TIMES:fold: twice
  NUMERAL:2 FOLD: double
  NUMERAL:3 FOLD: triple
  FOLD: x | ×
  NTH:1: first
  NTH:2: second
  NTH:3: third
  NTH:4: fourth
  NTH:5: fifth
  NTH_AFTER: st | nd | rd | th

  # Time.
  UNIT:second: seconds | secs | sec
  UNIT:period: period
  UNIT:minute: minute | minutes | mins
  UNIT:hour: hour | hours | hrs
  UNIT:day: day | days | date | dates
  UNIT:week: week | weeks | wk | wks | calendar week
  UNIT:month: month | months | calendar month | mo | mos
  UNIT:quarter: quarter | quarters | calendar quarter | qtr
  UNIT:year: year | years | years old | calendar year | yr | yrs
  NUMERAL:2 UNIT:week: fortnight
  LAST: last | last full | last complete | last calendar | most recent full | previous full | previous calendar
  COMPLETE UNIT:month: full months | complete months | whole months | calendar months | full calendar months
  COMPLETE UNIT:week: full weeks | complete weeks | whole weeks | calendar weeks
  COMPLETE UNIT:quarter: full quarters | complete quarters | calendar quarters
  COMPLETE UNIT:year: full years | complete years | calendar years
  PAST: past | recent | trailing | rolling | last rolling
  EARLIER: previous | prior | preceding
  AGO: ago
  BACK:0 UNIT:day: today
  BACK:1 UNIT:day: yesterday
  BACK:2 UNIT:day: day before yesterday
  BACK:0 UNIT:week: week to date | current week | wtd | since monday
  BACK:0 UNIT:month: since the start of the month | since the beginning of the month | month to date | mtd | current month | this month to date
  BACK:0 UNIT:quarter: quarter to date | qtd | current quarter | since the start of the quarter | this quarter to date
  BACK:0 UNIT:year: >-
    since the start of the year | since the beginning of the year | since new year | year to date | ytd |
    current year | this year to date | this calendar year | since the year began | since the start of this year |
    since the beginning of this year
  BACK:2 UNIT:week: week before last
  BACK:2 UNIT:month: month before last
  BACK:2 UNIT:year: year before last
  SO_FAR: >-
    so far | to date | until now | up to now | till now | right now | at the moment | at present | thus far |
    as of yet | through today | up to today | until today | to now | to the present
  EVER: >-
    ever | all time | of all time | all dates | any time | whole history | all history | at all times |
    regardless of date | all the data | lifetime | since the beginning | since the start | in history | historically |
    whole period | entire period | full history | entire history | whole time | any date | no date filter |
    no time limit | all years | across all time | since day one |
    all our history | our whole history | all of history
  SAME_PERIOD: same month | same week | same quarter | that stretch | that span | same stretch | same span | this window | the window | same period | that period | this period | that time | same time | same window | that window | same time frame | same timeframe | same dates | the period | that range
  EDGE:since: since the start of | since the beginning of | starting on | starting in | beginning | since | starting | starting from | on or after
  EDGE:after: after | later than
  EDGE:before: before | prior to | earlier than
  EDGE:until: until | till | up until | on or before | as of | by the end of | up through
  EDGE_AFTER:since: or newer | and newer | onwards | onward | or later | or after | and after | and later
  MONTH:1: january | jan
  MONTH:2: february | feb
  MONTH:3: march | mar
  MONTH:4: april | apr
  MONTH:5: may
  MONTH:6: june | jun
  MONTH:7: july | jul
  MONTH:8: august | aug
  MONTH:9: september | sep | sept
  MONTH:10: october | oct
  MONTH:11: november | nov
  MONTH:12: december | dec
  NTH:1 UNIT:quarter: q1
  NTH:2 UNIT:quarter: q2
  NTH:3 UNIT:quarter: q3
  NTH:4 UNIT:quarter: q4
  HALF:1: first half | h1 | first half of the year
  HALF:7: second half | h2 | second half of the year
  WEEKDAY:1: monday | mondays
  WEEKDAY:2: tuesday | tuesdays
  WEEKDAY:3: wednesday | wednesdays
  WEEKDAY:4: thursday | thursdays
  WEEKDAY:5: friday | fridays
  WEEKDAY:6: saturday | saturdays
  WEEKDAY:7: sunday | sundays
  WEEKDAY:67: weekends | weekend
  WEEKDAY:12345: weekdays
  HALF_DAY:0: am | a.m | o'clock
  HALF_DAY:12: pm | p.m

  # The conversation.
  THESE: >-
    out of these | out of those | these | those | the above | the remaining | what's left | what is left |
    what remains | the same ones | the ones above | that lot | this lot | those same | these same | the same set of |
    the listed | the aforementioned | said | such
  THIS: this
  THAT: that
  THEY: out of them | they | them
  THEY:own: their | theirs
  IT: it
  IT:own: its | his | her
  IT:person: he | she | him
  THERE: there
  PERSON: person | guy
  PEOPLE: people | persons | folks | individuals
  ALL: all | all of
  ORIGINAL: original | initial | originally
  GO_BACK: back to | go back to | going back to | return to | returning to | earlier
  LIST: the list | this list | that list | this latest list | the latest list | the last list | that group | this group | the comparison | the ranking | that set
  ORIGINAL LIST: first list | original list | first result | first set | first group | full list | whole list | entire list
  AGAIN: >-
    next up | now | then | same thing | same question | same again | do the same | again | rerun | re run |
    redo | run it again | ask that again | ask again | still | recalculate | recompute | try | same for | likewise |
    ditto | same view | same numbers | same figures | same breakdown | same metric | same query | same analysis |
    same deal | same idea | same list | once more | do that | do it | rerun it | rerun that | redo it | redo that |
    refresh | how does it look | how does that look | counting
  AGAIN:remark: repeat
  AGAIN:same: same
  INSTEAD: >-
    instead | what about | how about | and what about | what if | switch | switch to | change to | change it to |
    change that to | make it | make that | rather | use instead | zoom out | flip to | flip it to | move to |
    change it | switch it | switch that | swap to | this time | alternatively | make this | let's do | and how about |
    same but | switch over to | go with | in its place | change the period to | change the dates to |
    change the date range to | change the window to | change the time range to | change the timeframe to |
    change the time frame to | change the range to | change the month to | change the year to | move the window to |
    roll forward to | roll it forward to | move on to | turn that into | turn it into | turn this into |
    convert that to | convert it to | switch the period to | set the period to | switch the window to
  SWAP: swap | replace | substitute
  ALSO: >-
    also | too | as well | additionally | on top | on top of that | in addition | while you're at it | in there too |
    as another column | as a second column | as an extra column
  ALSO:beside: >-
    beside it | beside that | beside them | next to it | next to that | next to them | next to those | next to each |
    alongside | alongside it | alongside that | alongside them
  ADD: >-
    add | include | including | bring back | put back | add back | throw in | tack on | append | toss in |
    fold in | add in | adding | count in
  ADD:back: back | back in
  DROP: >-
    drop | remove | forget | forget about | ignore | ignoring | lose | scrap | ditch | disregard | dropping |
    removing | take off | delete
  DROP:release: >-
    clear | lift | regardless of | never mind | cancel | undo the | unlock | release | no longer | stop filtering by |
    stop filtering on | irrespective of | no matter the | whatever the | don't care about | no need for | don't need |
    don't split by | don't group by | stop splitting by | stop grouping by | without splitting by | no more
  FILTER_WORD: >-
    filter | filters | restriction | restrictions | condition | conditions | constraint | lock | scope | grouping |
    requirement | bit
  THRESHOLD: loosen | tighten | relax | bump | up it | drop it to | lower to | raise to | the limit | set it | set the bar | threshold | the bar | cutoff | cut off | raise the bar | lower the bar | raise the threshold | lower the threshold | raise it | lower it | raise that | lower that | bump it | tighten it | loosen it
  NEW_TOPIC: >-
    switching subjects | switch topics | change the subject | on a different note | different subject | new subject |
    totally different question | side question | quick aside | one other thing | another thing | forget those |
    forget the above | forget about that | scratch that | clean slate | reset | new topic | new question |
    different question | another question | different topic | something else | something different | unrelated |
    moving on | change of topic | change of subject | changing topic | changing the subject | switching topics |
    switching gears | switch gears | separate question | separately though | on another note | start over |
    starting over | fresh question | by the way | forget all that | forget that | next question | one more thing |
    separate thing | different thing | other topic | another topic | new one | new thread | unrelated question |
    totally unrelated | on a separate note | on an unrelated note | changing gears | change of gears | change topic |
    change topics | changing topics | change of tack | changing tack | switch topic | switching topic |
    switch of topic | something new | on to something else | fresh start | start fresh | start again | from scratch |
    never mind that | never mind all that | forget that list | forget those ones | enough of that | done with that |
    park that | that aside | one more question | separate matter | different matter | side note | next topic |
    different area | moving along | on another subject | another subject | on another topic
  MEANS: means | mean that | is defined as | are defined as | refers to | stands for | i mean | counts as | is when
  DEFINE: define

# Regular verbs, which stand for their symbols in every form. One that may name a state, as "cancel" does, has no
# place here. ACTS marks those that tell of an event, which the plan must then read; SERVES and BUYS tell who did it.
verbs:
  DO: >-
    achieve | amount | arrive | assign | attract | base | belong | carry | cause | charge | clock |
    collect | consume | contribute | cover | create | draw | employ | enter | exist | file | generate | hail |
    house | incur | install | live | locate | offer | operate | originate | own | perform | post | provide |
    reside | score | situate | station | store | submit | supply | tally | work | yield
  DO ACTS: >-
    attend | borrow | browse | call | click | consult | donate | download | enrol | enroll | host | lease |
    listen | participate | play | rent | review | stay | stream | travel | visit | watch
  DO ACTS BUYS: book | order | request | reserve | shop | subscribe
  DO SERVES: answer | assist | coach | handle | inspect | manage | prescribe | process | serve | supervise | treat
  DO BUYS: place

# Words in the names of columns and rules that tell what kind of thing they hold.
names:
  code: id | code | key | no | number | uid | uuid | zip | sku
  count: count | cnt | num | number of | num of | total | qty
  amount: amount | value
  name: name | title | label
  name_part: first name | last name | given name | family name | surname | fname | lname | firstname | lastname
  date: date | at | on | time | timestamp | year | dt
  year: year
  flag: is | has | was
  unit: second | sec | ms | minute | min | hour | day | kg | km | usd | eur | pct | percent | kwh | cm | mile
  second: second | sec
  minute: minute | min
  hour: hour | hr
  day: day
  week: week
  level: >-
    price | rate | ratio | percent | percentage | pct | age | score | rating | temperature | speed | level | height |
    duration | time | latency | discount | average | avg | rank | grade | expectancy | salary | margin | index |
    satisfaction | humidity | pressure | stars | wait | length | occupancy | gpa | bmi | tenure | experience |
    latitude | longitude | lat | lon | efficiency
  percent: percent | percentage | pct | rate
  benchmark: target | standard | planned | expected | budget | goal | limit | quota | sla | estimated | scheduled
  person: >-
    employee | staff | customer | client | user | member | person | student | teacher | agent | owner | author |
    driver | patient | doctor | player | manager | rep | guest | passenger | rider | donor | buyer | seller |
    salesperson | instructor | trainer | nurse | physician | technician | courier | reader | borrower | subscriber |
    tenant | visitor | worker | operator | cashier | coach | engineer | learner | applicant | candidate | artist |
    singer
  duration: duration | time | second | minute | hour | day | length | latency
  age: age
  price: price | cost | fee | fare
  weight: weight
  height: height
  output: output | produced | production | made
  sold: sold | quantity | qty | volume
  money: revenue | sale | amount | turnover | gmv | total price | line total | spend | fare | gross | total paid
  bad: >-
    breach | abnormal | warning | overdue | reopen | absence | defect | fault | error | failure | late | delay |
    loss | complaint | churn | refund | return | scrap | downtime | cost | wait | incident | cancellation | no show |
    absent | reject | cancel | cancelled | damage | waste | outage | accident | bounce | attrition | dropout |
    readmission | default | fraud | penalty | fine
  good: >-
    revenue | sale | profit | margin | output | yield | score | rating | satisfaction | sold | income | conversion |
    uptime | punctuality | attendance | retention | completion | occupancy | utilization | utilisation | pass |
    success | csat | nps | grade | star | efficiency | availability | on time
  staff: >-
    employee | staff | agent | rep | teacher | instructor | doctor | physician | nurse | driver | courier | manager |
    seller | salesperson | trainer | coach | technician | cashier | operator | worker | engineer
  place: >-
    city | country | region | state | province | location | site | station | office | branch | campus | district |
    address | town | warehouse | zone
  pay: salary | wage | pay | compensation
  rating: rating | score | star | satisfaction
  distance: distance | km | mile | mileage
  empty: empty if | empty when | empty until | null if | null when | blank if | blank when | missing if
  affirms: yes | y | true | t | 1
  denies: no | n | false | f
  flag_after: flag | yn | indicator
  measure_unit: km | kg | kwh | mile | litre | liter | tonne | ton | gb | mb
  side: discount | tax | refund | fine | tip | freight | shipping | commission | deposit | coupon | cost | penalty
  birth: birth | born | dob | birthday | birthdate
  kind: type | kind | category | genre
  origin: from | origin | start | departure | pickup | source | sender
  destination: to | destination | end | arrival | dropoff | recipient | dest
  generic: record | log | info | data | table | list | master
  goods: product | item | sku | article | dish | book | goods
  in_charge: manager | owner | supervisor | head | director
  extreme: max | maximum | min | minimum
  revenue: revenue | sale | turnover
  moment: date | time
  quantity: stock | inventory | quantity | qty | unit

# Other names for a table, a column or a rule, wherever the source has no term of that name itself.
synonyms:
  customer: client
  employee: staff | staff member | worker | personnel
  student: pupil | learner
  teacher: instructor | lecturer | tutor
  trainer: coach
  doctor: physician | clinician
  passenger: traveller | traveler
  reader: borrower | patron
  author: writer
  manager: supervisor | boss
  supplier: vendor
  carrier: shipper
  seller: merchant
  product: item | merchandise
  type: kind
  store: shop | outlet
  warehouse: depot
  department: dept
  company: firm
  vehicle: car
  device: machine | equipment
  movie: film
  transaction: txn
  booking: reservation
  loan: borrow | lend
  rental: rent
  trip: ride | journey
  flight: flew | flown | fly
  shipment: consignment
  enrollment: enrolment | enrol | enroll
  first name: fname | given name | forename
  last name: lname | surname | family name
  job title: position | role | job
  gender: sex
  phone: phone number | telephone
  email: email address
  city: town
  country: nation
  reason: cause
  level: tier
  colour: color
  revenue: sales | turnover | takings
  salary: wage
  tip: gratuity
  fine: penalty
  quantity: qty
  stock: inventory
  distance: mileage
  temperature: temp
  consumption: usage
  km: kilometre | kilometer
  kg: kilogram | kilo
  kwh: kilowatt hour
  hire: recruit
  join: sign up | signed up | signup | register | registration
  birth: born | dob
  termination: terminate | leave | left | quit | resign
  publication: publish | release
  ship: dispatch | go out | gone out | went out
  delivery: deliver
  departure: depart
  arrival: arrive
  start: begin | began
  create: creation
  close: closure
  cancel: cancellation
  expiry: expire | expiration

# Other names for a value, in any column that holds it under one of them.
aliases:
  Argentina: Argentinian
  Australia: Australian
  Austria: Austrian
  Belgium: Belgian
  Brazil: Brazilian
  Canada: Canadian
  China: Chinese
  Denmark: Danish
  Finland: Finnish
  France: French
  Germany: German
  India: Indian
  Ireland: Irish
  Italy: Italian
  Japan: Japanese
  Mexico: Mexican
  Netherlands: Dutch | Holland
  Norway: Norwegian
  Poland: Polish
  Portugal: Portuguese
  Russia: Russian
  South Korea: Korean | Korea
  Spain: Spanish
  Sweden: Swedish
  Switzerland: Swiss
  United Kingdom: UK | Britain | British
  United States: USA | US | American
  female: F | woman | women
  male: M | man | men
  cancelled: canceled
  completed: complete
  New York: NYC
  Singapore: Singaporean

phrases:
  comma: ", "
  clause: "; "
  or: " or "
  and: " and "
  sentence: "{text}."
  quoted: "“{text}”"

  # Readings.
  rows: "list of {table}"
  row_is: "{table} is {rule}"
  rule_applies: "the rule “{rule}” applies"
  earliest: "earliest {field}"
  latest: "latest {field}"
  columns: "{columns} of {table}"
  distinct_values: "list of {groups}"
  grouped: "{measures} by {groups}"
  count: "number of {field}"
  distinct: "number of different {field}"
  sum: "total {field}"
  avg: "average {field}"
  median: "median {field}"
  min: "lowest {field}"
  max: "highest {field}"
  value: "{field}"
  rule: "{field}"
  minus: "({field} minus {other})"
  elapsed: "{unit}s from {other} to {field}"
  second: second
  per: "{measure} per {field} with data"
  in_unit: "{measure} in {unit}s"
  ratio: "{measure} divided by total {field}"
  nth_top: "number {limit} from the top by {measure}"
  nth_bottom: "number {limit} from the bottom by {measure}"
  share_of_total: "{measure} as a percentage of the total"
  share_of_rows: "percentage of {measure} where {part}"
  stepwise: with the change from one to the next
  exists: "there are {table}"
  cumulative: with a running total
  where: "where {filters}"
  among: "{field} is {values}"
  not_among: "{field} is not {values}"
  present: "{field} is given"
  not_present: "{field} is empty"
  start: "{field} starts with {text}"
  end: "{field} ends with {text}"
  anywhere: "{field} contains {text}"
  in_result: "{field} is in {result}"
  picked: "{field} is number {place} of {result} by {column}"
  in_plan: "{field} is among ({plan})"
  not: "not ({filter})"
  compare: "{left} {operator} {right}"
  between: "{left} is from {low} to {high}"
  times: "{factor} × {measure}"
  overall: "the overall {measure}"
  having: "keeping those whose {thresholds}"
  having_outer: "for each {groups} whose {thresholds}"
  lacks: "keeping those with no record where {filters}"
  idle: keeping those with no record
  change: "change in {measure}"
  percent_change: "percentage change in {measure}"
  baseline: "compared with the period {period}"
  during: "{periods} (by {field})"
  on_day: "on {start}"
  from_to: "from {start} to {end}"
  from: "from {start}"
  until: "up to {end}"
  top: "the top {limit} by {measure}"
  bottom: "the bottom {limit} by {measure}"
  first: "the first {limit}"
  last: "the last {limit}"
  part: "{measure} where {part}"
  within: "{order} in each {groups}"
  descending: "highest {measure} first"
  ascending: "lowest {measure} first"
  run: "with {length} in a row where {filters}"
  minute: minute
  hour: hour
  day: day
  week: week
  month: month
  quarter: quarter
  year: year
  weekday: day of the week (1 is Monday)
  hour_of_day: hour of the day

  # Why a question is declined.
  problem: "{options}"
  unplaced: "I could not place {words} in this data."
  undefined: "I do not know what “{term}” means here. Choose a rule, or define it: “{term} means …”."
  values: " That column has values such as {options}."
  near: " Did you mean {options}?"
  misplaced: "I know {words}, but not how it fits into this question. Try a shorter one, then build on it."
  ambiguous: "{words} could mean {options}. Say which."
  no_subject: I could not tell what to list or measure. Name a table, a column or a metric.
  no_measure: Say what to measure, for example a count, a total or a metric.
  which_aggregate: "Say whether you want the total, average, highest or lowest {words}."
  which_direction: "Say whether you want the highest or the lowest: I cannot tell which is {words}."
  which_date: "Say which date to go by: {options}."
  which_share: Say which rows the percentage is of, and which it counts.
  no_key: "{words} has no column that tells its rows apart. Name a column to group by."
  no_dates: "{words} has no date to go by."
  bad_date: "{words} is not a date or period that I can use."
  no_referent: "I could not tell what {words} refers to. Name it, or ask for that list first."
  locked: "{words} is about a lock of this session. Remove the lock first, then ask again."
  not_in_force: "The previous answer has no filter or grouping on {words}."
  foreign: The previous query was not mine, and I cannot safely change it. Ask the whole question.
  unrelated: "No relationship connects {words}."
  two_paths: "There is more than one way to connect {words}."
  double_count: "That would count rows of {words} more than once."
  too_long: That is too long for me to read. Ask it in shorter steps.
  not_a_scope: A standing scope can only be made of conditions, such as a column and a value.
  unsupported: I understood the words, but cannot build that query. Try it in smaller steps.

  # Suggested questions.
  ask_count: "How many {table} are there?"
  ask_count_by: "How many {table} are there for each {group}?"
  ask_by: "What is the {measure} by {group}?"
  ask_top: "Which 5 {groups} have the highest {measure}?"
  ask_trend: "Show the trend of {measure}"
  ask_condition: "Which {groups} had {condition} {table}?"
  then_by: "And by {group}?"
  then_top: Only the top 3
  then_trend: Show the trend
  then_measure: "What is the {measure} for each of these?"
  then_share: As a percentage of the total
  then_earlier: What about the previous period?
