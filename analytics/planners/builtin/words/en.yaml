# English. Under `phrases`, a key is a kind of phrase and then its value, if it has one; grammar.py joins the kinds.
phrases:
  # Words that can never change an answer.
  FILLER: >-
    the | a | an | any | some | please | pls | me | us | i | we | our | my | you | your | can | could | would | will |
    should | let | let's | lets | want | need | like | i'd | 'd | 'll | ok | okay | so | thanks | thank you | hi |
    hello | hey | do | does | did | actually | actual | really | quickly | quick | currently | current | there | as |
    here | how | maybe | to see | to know | to get | wondering | curious | yet | already | look like | looks like |
    looking | figure | figures | result | results | data | dataset | database | file | the file | in the file |
    in the data | spreadsheet | sheet | table | chart | graph | view | line chart | bar chart | pie chart | stats |
    metric | summary | overview | own | sorry | oh | hmm | yes | yeah | sure | great | nice | cool | good | fine |
    interesting | got it | alright | wait | no wait | exactly | exact | roughly | approximately | inclusive |
    included | both included | both ends included | at all | respective | corresponding | associated | specific |
    particular | right now | so far | at the moment | to date | on record | on file | in the system | out there |
    basically | simply | anyway | finally | still | somebody | someone | anything | something | if possible | help |
    remind | quick question | just curious | out of curiosity | whole | entire | complete | various | either |
    itself | themselves | up | out | off | going | performance | level | levels | that | when | where | numbers | if |
    the metric | rundown | snapshot | picture | both days included | both dates included | endpoints included |
    interested | trying to | looking for | sense | idea | all right | actually no | if you can | for me | for us |
    exactly which | in fact | merely | statistics | in the catalogue | in the catalog | precise | let me | help me |
    can i | may i | like to | i'd like | would like | exactly how | there is | there are | is there | are there |
    were there | was there | there were | there was | there's | kindly | i wonder | how is | how's | looked like |
    complete list | in the database | numbers for | a line chart | a bar chart | ever had | plz | thx | cheers | ty |
    btw | fyi | asap | oops | ah | um | hm | huh | ugh | noted | understood | makes sense | that helps |
    good morning | morning all | hey there | hi there | much appreciated | thanks a lot | many thanks | one sec |
    real quick | quick one | quick check | sanity check | out of interest | i think | i guess | i suppose |
    do you know | any idea | any chance | would you mind | remind me | i was wondering | i'd love | love to |
    would love | able to | be able to | is it possible to | possible to | go ahead and | when you get a chance |
    if you could | if you would | if so | for now | for a moment | for a second | for starters | to start |
    to start with | to begin with | first off | first of all | lastly | last thing | one more | anyways |
    essentially | literally | honestly | specifically | precisely | generally | usually | normally | presently |
    nowadays | as things stand | as of now | as of today | at this point | ballpark | approx | will do | would do |
    is fine | are fine | is enough | are enough | is all i need | would be great | would help | that's all |
    ourselves | ours | might | shall | must | very | quite | pretty | straight up | handy | for reference |
    for context | for comparison | if needed | in our data | in the dataset | in the data set | in our system |
    in the books | on the books | on our books | kpi | kpis | stat | metrics | situation | story | as a table |
    as a chart | bar graph | line graph | a column for | a column with | a bit | a little | am i | certain | perfect |
    awesome | excellent | brilliant | lovely | slide | check | workload | next | worth of | kind of | sort of | bit |
    lot | right | well | much | individual | single | exact timestamp | at any point | lay it out | lay out |
    remember that | noisy | in dollar terms | in dollars | tell me about it | last but not least | gimme | wanna |
    lemme | id like | ive | im | we've | morning ! | morning , | ie | i.e | e.g | range | of the lot | mate | ta |
    about how | pop | in here | sitting | as it stands | at present | in the end | just now | for real | obviously |
    counting | such | in particular | they also asked for | effective | to be honest | may i have | could i have |
    can i have | is asking about | asking about | asked for | i'll need | between the two quarters |
    between the two months | between the two years | between the two | between the two periods | yikes | shown |
    alongside | entirely | temporarily | of any kind | extended | without duplicates | in the past | whatsoever |
    exist | the letter | the word | in each case | even
  RELATIVE: whose | who | which
  OF: of | for | among | amongst | about | regarding | for the whole of | out of
  IN: >-
    in | at | on | during | within | across | throughout | into | inside | via | through | due to | in the month of |
    through the | for all of | in all of | the whole of | because of | on account of
  OVER: over | under
  FROM: from | out of | left from | leave from | leaving from | departing from | departed from | depart from
  TO: >-
    to | ~ | through | arriving in | arriving at | arrived in | arrived at | bound for | until the end of |
    through to
  BE: >-
    is | are | was | were | be | been | being | 's | 're | 'm | equals | equal | equal to | = | named | called |
    titled | marked | flagged | labelled | labeled | known as | counts as | got | get
  HAVE: >-
    has | have | had | having | 've | with | involving | including | containing | contain | contains | contained |
    carry out | carried out | showed | showing
  OWNS: "'s"
  AND: and | & | as well as | along with | together with | but | while | plus | alongside
  OR: or | nor
  COMMA: ","
  STOP: ". | ? | ! | ; | : | — | … | - | –"
  OPEN: (
  CLOSE: )
  WHAT: what | whats
  SHOW: >-
    show | give | tell | find | find out | get | display | return | fetch | pull | pull up | see | look at | look up |
    check | calculate | compute | work out | provide | report | plot | draw | identify | print | know | express | put |
    summarize | summarise | visualize | visualise | bring up | grab | select | pick | chart | graph | figure out |
    rundown of | share with me | want to see | pick out | add up for | dig up | dig into | look into | take a look at |
    have a look at | walk me through | run me through | send me | get me | hand me | fetch me | tot up | retrieve |
    spit out | lay out | map out | let me know | let me see | what do we have for | i care about | care about |
    interested in | analyze | analyse | examine | explore | determine | chart the | graph the | showing me |
    search for | look for | smooth | dig out | hit me with | roll call of
  LIST: list | list of | name the | enumerate | name them | name
  # Verbs that say only that there is a row. One that may name a state, as "paid" does, is not here.
  DO: >-
    doing | went | gone | came | ran | took | taken | made | gave | given | held | saw | seen | sent | wrote |
    written | drove | driven | flew | flown | rode | taught | spoke | spoken | done | found | kept | sat | stood |
    threw | brought | account for | accounts for | accounted for | make up | makes up | made up | responsible for |
    in charge of | dealt with | deal with | concentrated | behind | ended up | show up | shows up | showed up |
    came in | come in | comes in | got | get | gets | getting | led | ran up | racked up | taken by | sitting |
    got through | get through | went through | running | goes | look | looks | looked | cluster | clustered |
    fall under | falls under | fall into | falls into | fall in | falls in | come under | comes under | ends up |
    wound up | turned up | given by | drew | kept in | rack up | sit in | came through | come through | put in |
    put through | pulled | amounted to | works out to | work out to | headquartered | stationed at | correspond to |
    corresponds to | refer to | concern | concerns | put out | turn out | turned out | occurred | come up | comes up |
    came up | teaches | dealing with | responsible | assigned to | looks after | look after | looked after |
    working on | worked on | took care of | wait | waited | ridden | shifted | waiting | come back | came back |
    land | landed | fell on | fall on | falls on | took place | take place | arrive | arrives | became | conducted
  DO money: >-
    spend | spends | spent | spending | earn | earns | earned | pay | pays | brought in | bring in | brings in |
    bringing in | pull in | pulled in | earning | come to | came to | comes to | paid out | took in | turned over |
    turn over | charged | cost us | raked in | grossed
  DO trade: >-
    sell | sells | sold | selling | buy | buys | bought | buying | purchase | purchased | purchases | purchasing
  DO units: produce | produces | produced | producing | turn out | turned out
  # These only hint: at which way money went, and at which end of a journey is meant.
  OUTFLOW: spend | spent | spending | expenses | outgoings | paid out | cost us
  INFLOW: earn | earned | earnings | income | received | brought in
  END origin: start | started | starting | origin | departure | departures | departing | departed | pickup | left
  END destination: end | ended | ending | destination | arrival | arrivals | arriving | arrived | dropoff
  EVENTS: departures | arrivals | transactions
  ASIDE: >-
    i'm | i am | we're preparing | we are preparing | my boss | my manager | so i can | so we can | because |
    it's for | this is for | i need it for | i have a meeting | we're planning | we're putting together |
    i'd like to call | i'd like to contact | i'd like to email | i want to call | i want to contact | i need to call |
    i need to contact | i've got a meeting | the boss | so that i can | so that we can | for a meeting |
    for my meeting | for the meeting | for a presentation | for my presentation | for a slide | for the slides |
    for the board | for the deck | for a report | for my report | preparing for | prepping for | getting ready for |
    need this for
  BEYOND: >-
    forecast | predict | prediction | projection | project next | why | recommend | recommendation | should we |
    should i | what if we | will be | going to be | simulate | optimize | optimise | would it have been |
    would have been | would we have had | would they have been

  # What is asked.
  WHICH: which
  WHO: who | whom | anyone | anybody | whos | whose
  WHEN: when | what date | what time
  WHERE: where
  HOW_MANY asks: how many
  HOW_MANY: "number of | count of | count | no. of | # of | num of | count them | count them up | count up | #"
  OFTEN: how many times | how often | number of times | frequency | occurrences | occurrence | often
  COUNT: count | counts | number | numbers | volume | volumes | tally | headcount
  HOW_MUCH: how much | how big | how large | how high
  HOW_MUCH duration: how long
  HOW_MUCH age: how old
  HOW_MUCH distance: how far
  HOW_MUCH height: how tall
  HOW_MUCH speed: how fast
  HOW_MUCH weight: how heavy
  NAMES: name | names
  DISTINCT: distinct | different | unique | kinds of | types of | sorts of | separate
  DETAILS: >-
    details | detail | information | info | all columns | everything about | tell me about | full record |
    full details | particulars | everything | all information | all the information | all details | all the details |
    all info | whole record | all the columns | every column | in full
  ROWS: rows | row | records | record | entries | entry | lines | line items | cases
  PEOPLE: >-
    people | person | persons | individuals | folks | everyone | everybody | earner | earners | spenders | spender
  HEADCOUNT: headcount | head count
  ONES: one | ones
  TIMES: times | time
  NEW: new | first time | newly acquired
  REPEAT: repeat | returning | recurring
  ALL: all | all of | any | every single
  BOTH: both
  FUNCTION sum: total | totals | sum | summed | sum up | add up | grand total
  FUNCTION avg: average | averages | avg | mean | on average | averaged | averaging | typical | typically
  FUNCTION median: median | medians
  FUNCTION stddev: standard deviation | std dev | stddev | stdev
  FUNCTION variance: variance
  PERCENTILE: percentile | pctl
  SHARE: >-
    percentage | percentages | percent | pct | share | shares | proportion | proportions | fraction | portion | % |
    per cent | contribution | out of how many | mix | percentage wise | what part | how much of | slice |
    slice of the total | in percentage terms | percentage terms | as a rate
  RATE: rate | rates | ratio
  TOTAL: the total | total | the whole | everything | the grand total | the overall total
  SIGN /: / | ÷ | divided by
  SIGN *: "* | × | times | multiplied by | x"
  SIGN -: minus | - | – | less | net of
  SIGN +: + | plus
  RATIO_OF: ratio of | ratio between
  GAP_OF: difference between | gap between
  RUNNING: >-
    running total | running totals | running sum | running count | cumulatively | cumulative total | cumulative sum |
    accumulated | accumulating | building up | running tally | built up | build up | accumulate |
    add them up as you go | as you go
  RUNNING or_total: cumulative
  MOVING: moving average | rolling average | moving avg | rolling avg | rolling mean | trailing average
  ROLLING: rolling | trailing | moving
  TREND: >-
    trend | trends | trending | trended | over time | evolve | evolved | evolution | timeline | time series |
    trajectory | progression | through time | trendline | trend line
  # A quantity that is named by its kind. `traits` has the words by which such a column is known.
  SOME: value | values | amount | amounts | size
  SOME money: >-
    revenue | sales | turnover | money | spend | spending | earnings | income | takings | worth | payroll | billings |
    billing | money terms | dollar terms | dollars
  SOME sold: units | units sold | sales volume
  SOME duration: time | duration | lasted | lasting | took | take | takes
  SOME price: cost | costs | costing | priced
  SOME weight: weigh | weighs | weighing
  SOME age: aged
  SOME rating: rated | scored | score | rating
  SOME height: tall
  CURRENCY: >-
    $ | € | £ | ¥ | dollars | dollar | usd | euros | euro | eur | pounds | gbp | yuan | rmb | bucks | quid | pound
  MEASURE_UNIT distance: km | kilometres | kilometers | miles | mile
  MEASURE_UNIT weight: kg | kilos | kilograms | lbs | tonnes | tons
  MEASURE_UNIT age: years old | years of age
  MEASURE_UNIT rating: star | stars
  MEASURE_UNIT: >-
    points | percentage points | point | metres | meters | metre | meter | knots | mph | cm | litres | liters
  SECONDS: seconds | second | secs | sec

  # Groups.
  BY: >-
    by | according to | in terms of | based on | grouped by | group by | going by | ranked by | wise | vary by |
    vary with
  EACH: >-
    each | every | each of | each one | each one of | one row per | apiece | respectively | individually |
    separately | one by one | one line per | one row for each | a row per | one number per | one figure per |
    one value per | on its own | on their own | case by case | one row each | a row each | one line each | one each |
    one for each | one row apiece | one at a time | split out | separated | itemized | itemised | each individual |
    per each | for every one | each member of | one after another
  RELATED: related to | depend on | depends on
  PER: per
  SPLIT: >-
    split | break | broken | break down | broken down | break out | broken out | breakdown | down | drill |
    drill down | drill into | further | slice | distribution | distributed | spread | group | grouped | subdivide |
    breakdowns | break down of | counted | cross tab | crosstab | pivot | spread of | drill to | break up
  REGULARLY hour: hourly | hour by hour
  REGULARLY day: daily | day by day | a day
  REGULARLY week: weekly | week by week | a week
  REGULARLY month: monthly | month by month | month to month | a month
  REGULARLY quarter: quarterly | quarter by quarter
  REGULARLY year: yearly | annual | annually | year by year
  GRAIN day: date | dates | single day | single date
  GRAIN weekday: day of the week | day of week | days of the week | weekday | weekdays | weekday name | day name
  GRAIN hour_of_day: hour of the day | hour of day | time of day | hours of the day
  GRAIN day_of_month: day of the month | day of month
  GRAIN month_of_year: month of the year | month of year
  TOGETHER: >-
    combined | together | taken together | altogether | in total | in all | all together | as a whole | as a group |
    add up to | adds up to | added up | pooled | collectively | between them | as one number | one number | one line |
    a single number | roll them up | roll up | add them up | put together | just the total | no breakdown | lump them |
    merged | as one | all told | in sum | roll it up | roll that up | a single line | combine | combine them |
    merge them | lumped together | in aggregate | as a total | as one total | overall total | all in | all up |
    summed up | totalled | totaled | in one figure | counted together | added together | add those up | add these up |
    add that up | add it all up | sum them | sum those | total them | total those | lump together | jointly |
    without the breakdown | no split | one figure | a single figure | one total | single total
  WHOLE: >-
    overall | across everything | across the board | everyone | everybody | everywhere | globally | in general |
    nationwide | all the data | companywide | worldwide | blended | fleetwide
  COMPARE: >-
    compare | compares | comparing | compared | comparison | side by side | stack up | contrast | differ | vary |
    next to each other | against each other | head to head | varies | differs | stacks up | measure up | overlay
  VERSUS: >-
    versus | vs | vs. | against | compared to | compared with | compare to | compare with | compares to |
    compares with | relative to | in comparison to | compared against | stack up against | differ from |
    differs from | different from | as against | stacks up against | up on | down on | up from | down from | next to |
    beside | up or down on | up or down from | up or down against | is that on | change on | change from

  # Ranking. A value is a direction, and then the kind of quantity if the word tells it.
  MOST desc: >-
    highest | largest | biggest | greatest | maximum | max | peak | leading | number one | most | heaviest | peaked |
    topmost | record high | came out on top | comes out on top | come out on top | is on top | was on top | steepest |
    sharpest | widest | richest
  MOST asc: >-
    lowest | smallest | minimum | min | least | fewest | bottommost | minimal | thinnest | narrowest | slimmest
  MOST desc count: >-
    busiest | most active | most common | most frequent | most frequently | most often | most commonly | most popular |
    most used | commonest | most widely used | most usual | most prevalent | most recurring | dominant | most typical |
    favourite | favorite | most preferred
  MOST asc count: quietest | least common | least frequent | least often | rarest | least popular | least used
  MANY desc: most | largest number of | highest number of
  MANY asc: fewest | least
  MOST best: best | best performing | top performing | strongest
  MOST worst: worst | worst performing | weakest | poorest
  MOST desc length: longest
  MOST asc length: shortest
  MOST desc duration: slowest
  MOST asc duration: fastest | quickest
  MOST desc age: oldest | eldest
  MOST asc age: youngest
  MOST desc price: most expensive | priciest | costliest | dearest
  MOST asc price: cheapest | least expensive
  MOST desc weight: heaviest
  MOST asc weight: lightest
  MOST desc distance: farthest | furthest
  MOST desc sold: best selling | top selling | bestselling | best sellers | best seller | top sellers | top seller
  MOST asc sold: worst selling
  MOST desc profit: most profitable
  MOST asc profit: least profitable
  MOST desc money: most valuable | top grossing | highest grossing | top spending | highest spending
  MOST desc pay: highest paid | best paid | top paid | highest earning | top earning
  MOST asc pay: lowest paid | worst paid
  MOST desc rating: highest rated | best rated | top rated | highest scoring
  MOST asc rating: lowest rated | worst rated | lowest scoring
  MOST desc time: latest | most recent | most recently | newest | last
  MOST asc time: earliest | first | least recent | least recently | oldest
  MOST desc speed: fastest | quickest
  MOST asc speed: slowest
  MOST desc height: tallest
  MOST asc height: shortest
  TOP desc: top
  TOP asc: bottom
  SORT: >-
    sort | sorted | rank | ranked | ranking | order them | order it | order that | ordered | arrange | in order |
    in order of | list in order | rank order | reorder | re sort | league table | leaderboard | order those |
    order these | order the | in the order | order by | ordered by | order | sorted out
  SORT desc: >-
    descending | descending order | desc | decreasing | high to low | highest to lowest | highest first |
    largest first | biggest first | most to least | largest to smallest | most first | decreasing order |
    most to fewest | reverse order | biggest to smallest | best to worst | top down | top to bottom | largest on top |
    highest on top | highest at the top | in reverse | most common first
  SORT asc: >-
    ascending | ascending order | asc | increasing order | low to high | lowest to highest | lowest first |
    smallest first | least to most | smallest to largest | fewest first | smallest to biggest | fewest to most |
    bottom up | least first
  SORT desc count: common | frequent
  SORT desc time: newest first | latest first | most recent first
  SORT asc time: chronologically | oldest first | earliest first
  SORT asc label: >-
    alphabetically | alphabetical order | alphabetical | in alphabetical order | a to z | alphabetic order |
    lexicographical order | lexicographic order
  SORT desc label: reverse alphabetical order | z to a | descending alphabetical order | reverse alphabetically
  IN_A_ROW: in a row | consecutive | consecutively | back to back | straight

  # Comparisons and logic.
  OPERATOR >: >-
    over | above | exceed | exceeds | exceeded | exceeding | > | beyond | in excess of | upwards of | topped |
    surpassed | north of | surpass | surpasses | surpassing | beating | crossed | went over | gone over | ahead of |
    beat | beats | cleared
  OPERATOR <: >-
    below | under | < | short of | south of | fell short of | beneath | fell below | dropped below | dipped below |
    fall below
  OPERATOR >=: >-
    at least | >= | ≥ | a minimum of | greater than or equal to | at or above | no fewer than | no less than |
    more than or equal to | at a minimum | higher than or equal to | larger than or equal to
  OPERATOR <=: >-
    at most | <= | ≤ | up to | less than or equal to | lower than or equal to | at or below | no more than | within |
    a maximum of | no greater than | no higher than | no longer than | at or under | fewer than or equal to |
    smaller than or equal to
  OPERATOR =: exactly | only | just
  OPERATOR <>: "!= | <> | ≠"
  OR_MORE >=: >-
    or more | or higher | or above | or over | or greater | and above | and up | and over | + | or longer | or older |
    or better
  OR_MORE <=: >-
    or less | or fewer | or lower | or below | or under | and below | and under | or shorter | or younger | or worse
  MORE >: more | higher | greater | larger | bigger | better
  MORE <: less | fewer | lower | smaller
  MORE > length: longer
  MORE < length: shorter
  MORE > duration: slower
  MORE < duration: faster | quicker
  MORE > age: older
  MORE < age: younger
  MORE > price: more expensive | pricier
  MORE < price: cheaper
  MORE > weight: heavier
  MORE < weight: lighter
  MORE > distance: further | farther
  MORE > count: busier
  MORE < count: quieter
  MORE > speed: faster
  MORE < speed: slower
  MORE > height: taller
  SIGNED >: positive
  SIGNED <: negative
  OCCASIONS 1: once | one time
  OCCASIONS 2: twice
  FACTOR 2: double | twice
  FACTOR 3: triple
  FACTOR 0.5: half
  FOLD: times | x
  THAN: than
  BETWEEN: between
  CHANGE: >-
    change | changed | changes | difference | go up or down | up or down | mover | movers | swing | gap |
    more or fewer | more or less | increase or decrease | rise or fall | moved
  CHANGE >: >-
    grow | grew | grown | growth | grows | growing | increase | increased | increases | rise | rose | risen | go up |
    went up | gone up | gain | gained | gainers | jump | jumped | climbed | increasing | climb | goes up | uptick |
    gains | is up | are up | was up | were up | added
  CHANGE <: >-
    decrease | decreased | decline | declined | declines | fall | fell | fallen | drop | dropped | go down |
    went down | gone down | shrank | shrink | dip | dipped | lost | losers | declining | decreases | shrunk | slipped |
    falling | goes down | is down | are down | was down | were down
  CHANGE best: improved | improve | improvement | got better
  CHANGE worst: worsened | got worse | deteriorated
  STEP day: day over day | day on day | from one day to the next | from day to day
  STEP week: week over week | week on week | wow | from one week to the next | from week to week
  STEP month: month over month | month on month | mom | from one month to the next | from month to month
  STEP quarter: >-
    quarter over quarter | quarter on quarter | qoq | from one quarter to the next | from quarter to quarter
  STEP year: year over year | year on year | yoy | from one year to the next | from year to year
  STEP: period over period
  NOT: >-
    not | n't | non | isnt | arent | didnt | dont | doesnt | wasnt | werent | not yet | yet to be | waiting to be |
    still to be | waiting for | awaiting
  "NO": >-
    no | without | never | zero | lacking | missing | without a single | not a single | not have | n't have | havent |
    hasnt | haven't got | nobody | no one
  EXCEPT: >-
    except | except for | excluding | exclude | other than | apart from | aside from | besides | leave out |
    leaving out | take out | filter out | not counting | skip | omit | outside | not including | don't count |
    don't include | everything but | all but | everything except | without | ignoring | take away | leaving aside |
    setting aside | set aside | taking out | excl | save for | with the exception of | knock out | throw out |
    strip out | weed out | barring | omitting | skipping | excludes | leave off | cut out | screen out | toss out |
    not interested in | do not count | do not include | don't want | anything but | anyone but | everyone but |
    all except | everyone except | everywhere but | everywhere except | anywhere but | outside of | ex |
    everything other than | net of
  LEAVE: leave | take | filter | cut | keep | leaving | put | set
  OUT: out | aside | to one side | out of it | out of that | out of this | off
  EXCEPT_AFTER: excluded | left out | removed | taken out | filtered out | set aside | omitted | stripped out
  EMPTY: >-
    missing | empty | blank | null | blanks | nulls | not set | not recorded | empties | unspecified | not filled in
  FILLED: filled in | filled | present | recorded
  CONTAINS anywhere: >-
    contain | contains | containing | mention | mentions | with the word | substring | includes | contain the word |
    contains the word | containing the word | with the letter | has the substring | with the substring |
    contains the substring | contain the letter | contains the letter | containing the letter
  CONTAINS start: start with | starts with | starting with | begin with | begins with | beginning with
  CONTAINS end: end with | ends with | ending with | ending in | ends in
  SKIP_EMPTY: >-
    skip any with none | skip anyone with none | skip those with none | skip zeros | ignore zeros | if any |
    skip the zeros | leave out zeros | leave out the zeros | omit any with none | only where there were any |
    only those that had any | only the ones that had any | only ones with any | where there were any |
    skip the ones with none | leave out any with none | ignore any with none | omit zeros | no zeros |
    only the ones we used | only those with any | only those that have any | leave out any without

  # Time, beyond the periods that every reader knows.
  DAYS 6 7: weekend | weekends | sat / sun | saturday and sunday
  DAYS 1 2 3 4 5: weekday | weekdays | working days | workdays
  O_CLOCK 0: am | a.m | o'clock
  O_CLOCK 12: pm | p.m
  CLOCK 12: noon | midday
  CLOCK 24: midnight
  EARLIER: previous | prior | preceding
  EARLIER_AFTER: before | before that | earlier | prior | before it
  LATER: following | next
  LATER_AFTER: after | after that | later
  PERIOD_WORD: period | stretch | time frame | timeframe | window
  SAME_PERIOD: >-
    same period | that period | this period | that time | same time | same month | same week | same quarter |
    that stretch | that span | same stretch | same span | this window | the window | same window | that window |
    same time frame | same timeframe
  WHOLE_YEAR: whole year | full year | all year | entire year
  EVER: >-
    ever | all time | of all time | all dates | all years | any time | whole history | lifetime | historically |
    whole period | entire period | any date | all months | all history | at all times | regardless of date |
    since the beginning | since the start | in history | full history | entire history | whole time | no date filter |
    no time limit | across all time | since day one | all our history | our whole history | all of history |
    whole dataset | entire dataset | going back to the start | from the start | whole file | entire file |
    all the data | in the whole file | over the whole file | across the whole file

  # The conversation.
  THESE: >-
    these | those | the above | the same | what's left | the remaining ones | out of these | out of those |
    the remaining | what is left | what remains | the same ones | the ones above | that lot | this lot | those same |
    these same | the same set of | the listed | the aforementioned | this latest list | that latest list |
    that group | this group | this latest | this new list | this second list | the winners
  SAME: same
  THEY: they | them | that list | this list | the list | out of them | em
  THEIR: their | theirs
  THAT: that | this | the same | said
  IT: it | that | this | he | she | him
  ITS: its | his | her | his or her
  THERE: there
  REST: >-
    the rest | rest of | the rest of | other | others | remaining | everyone else | everything else | everybody else |
    everywhere else | anywhere else | all the others | the others | else | ones without | those without |
    the ones without | without
  REST alone: >-
    do not | don't | does not | doesn't | did not | didn't | have not | haven't | has not | hasn't | are not |
    aren't | have none | has none
  ORIGINAL: >-
    original | initial | first list | original list | first result | full list | whole list | longer list |
    listed first | earlier list | first answer | first results
  ONLY: >-
    only | just | keep | restrict | restricted | limit | limited | narrow | narrow down | focus | stick | filter |
    filtered | solely | exclusively | alone | zoom in | keep only | pare | whittle | shorten the list | stick to |
    stick with | focus on | filter them | narrow it | restrict to | confine | filter to | filter for | filter on |
    filter by | filter it | filter that | filter down | narrow it down | narrow that down | narrow this down |
    zero in on | home in on | filtered to | limit it | limit that | restrict it | restrict that | scope it | scoped |
    nothing but | purely | strictly | keeping | focusing on | whittle it down | pare it down | cut it down
  AGAIN: >-
    now | then | again | rerun | re run | redo | try | likewise | back to | go back to | going back to | back |
    same again | run it again | ask that again | ask again | recalculate | recompute | ditto | same figures |
    same metric | same query | same analysis | same deal | same idea | same list | once more | do that | do it |
    rerun it | rerun that | redo it | redo that | how does it look | how does that look | revisit | return to |
    the same way | same level | at the same level | same cut off | same cutoff | same threshold
  INSTEAD: >-
    same | same thing | same question | do the same | same view | same numbers | same breakdown | instead |
    what about | how about | what if | switch | switch to | change to | change it to | change that to | make it |
    make that | rather | this time | same but | same for | stretch it to | extend it to | raise it to | lower it to |
    raise the bar to | change the period to | change the threshold to | roll that up to | turn that into | extend |
    widen | shorten | broaden | lengthen | and what about | use instead | zoom out | flip to | flip it to | move to |
    change it | switch it | switch that | swap to | alternatively | make this | let's do | and how about |
    switch over to | go with | in its place | change the dates to | change the date range to | change the window to |
    change the time range to | change the timeframe to | change the time frame to | change the range to |
    change the month to | change the year to | move the window to | roll forward to | roll it forward to |
    move on to | turn it into | turn this into | convert that to | convert it to | switch the period to |
    set the period to | switch the window to | loosen | tighten | relax | up it | drop it to | lower to | raise to |
    set it | set the bar | raise the bar | lower the bar | raise the threshold | lower the threshold | lower it |
    raise that | lower that | bump it | tighten it | loosen it | use | do one for | redo the ranking for |
    go back to | threshold | cutoff | window | make the minimum | make the maximum | make the threshold |
    make the cutoff | in place of that | cut off
  GO_BACK: back to | revisit | return to
  INSTEAD_OF: instead of | rather than | in place of
  SWAP: swap | replace
  ALSO: >-
    also | too | as well | in addition | add | include | including | throw in | add in | next to it | next to that |
    bring back | put back | add back | alongside it | additionally | on top of that | while you're at it |
    in there too | as another column | as a second column | as an extra column | beside it | beside that |
    beside them | next to them | next to those | next to each | alongside that | alongside them | tack on | append |
    toss in | fold in | adding | count in | attach | layer on | back in | alongside | with them | in with them
  DROP: >-
    drop | remove | forget | forget about | ignore | lose | ditch | get rid of | scrap | disregard | dropping |
    removing | take off | delete
  RELEASE: >-
    regardless of | never mind | clear | lift | whatever the | no matter the | irrespective of | undo the |
    stop filtering by | stop filtering on | don't care about | no need for | don't need | don't split by |
    don't group by | stop splitting by | stop grouping by | without splitting by | not just | not only |
    whatever their | whatever its | regardless of their | no matter their
  FILTER_WORD: filter | filters | restriction | condition | constraint | grouping | split | breakdown
  NEW_TOPIC: >-
    new topic | new question | different question | another question | different topic | another topic | new subject |
    something else | something different | unrelated | unrelated question | moving on | change of topic |
    change of subject | changing topic | changing topics | changing the subject | switching topics | switch topics |
    switching gears | switch gears | separate question | separate thing | different thing | on another note |
    start over | starting over | start fresh | fresh start | start again | fresh question | from scratch |
    by the way | reset | forget all that | forget that | next question | one more thing | scratch that | clean slate |
    new one | next topic | on a different note | never mind that | side question | change topic | last question |
    last one | switching subjects | change the subject | different subject | totally different question |
    quick aside | one other thing | another thing | forget those | forget the above | forget about that |
    separately though | other topic | new thread | totally unrelated | on a separate note | on an unrelated note |
    changing gears | change of gears | change topics | change of tack | changing tack | switch topic |
    switching topic | switch of topic | something new | on to something else | never mind all that |
    forget that list | forget those ones | enough of that | done with that | park that | that aside |
    one more question | separate matter | different matter | side note | different area | moving along |
    on another subject | another subject | on another topic | new q | next q | different q | separate q |
    apart from that | quite apart from that | something else entirely | switching to | on to | onto |
    now something else | something else now | let us turn to | turn to | turning to | moving on to | move on |
    moving to something else | new question then | separately , | separately :
  GOODS: goods | stuff | things
  INCLUDING in: including
  OUTFIT: >-
    company | business | plant | factory | firm | shop | store | chain | network | system | org | organisation |
    organization | site | practice | clinic | hospital | school | centre | center | farm | fleet | league | group |
    estate | operation
  WIDE: wide | as a whole
  ENTIRE: whole | entire
  SKIP_BLANK: >-
    skip the blanks | skip blanks | ignore blanks | ignore the blanks | leave out blanks | leave out the blanks |
    excluding blanks | exclude blanks | without blanks | without the blanks | no blanks | drop the blanks |
    drop blanks | ignoring blanks
  FIRST: first
  RELEASE_AFTER: or not
  ON_TOP: at the top | on top | to the top | up top | at the head | at the beginning
  SHORT_OF: out of | run out of | ran out of
  JUST_ONE: single | sole

# The frames of a definition. A loose one holds only for a term that means nothing yet.
definitions:
  openings:
    - ^(?:(?:ok|okay|so|actually|now|please|for this chat|from now on|let'?s say|let us say|let'?s|say|we)[, ]+)+
  percentages:
    - ",? ?(?:as an?|in) (?:percent|percentage|%)$"
  closings:
    - ", (?:by count|inclusive|total over total)$"
  firm:
    - (?:by|when i say|if i say) (?P<term>.+?),? (?:i|we) (?:shall |will )?mean (?P<meaning>.+)
    - (?P<term>.+?) (?:means|(?:is|are) defined as|refers to|stands for) (?P<meaning>.+)
    - (?:define) (?P<term>.+?) (?:as|=|to be) (?P<meaning>.+)
    - (?:call|treat|count|consider|flag) (?:it|someone|them|(?:an?|any) (?P<owner>\S+)) (?:as )?(?P<term>.+?) (?:if|when|once) (?:it's |its |it |they )?(?P<meaning>.+)
    - call (?P<meaning>.+) an? (?P<term>.+)
  loose:
    - an? (?P<owner>\S+) (?:is|counts as) (?P<term>.+?) (?:if|when) (?:it's |its |it |they )?(?P<meaning>.+)
    - (?P<term>.+?) ?= ?(?P<meaning>.+)
    - (?P<term>.+?) (?:is when|is|are|has) (?:one where |one |someone who |anyone |any )?(?P<meaning>.+)
    - (?:treat|count|consider) (?P<meaning>.+) as (?P<term>.+)

# Regular verbs that say only that there is a row. Each stands for all its forms.
verbs: >-
  go | come | run | take | make | give | hold | see | send | write | drive | fly | ride | teach | speak | use |
  place | log | record | report | receive | produce | generate | create | occur | happen | appear | raise | trigger |
  fire | handle | process | serve | manage | work | live | locate | base | belong | carry | cause | contribute |
  cover | exist | offer | operate | own | perform | provide | supply | submit | assign | attend | visit | stay |
  treat | play | represent | sit | stand | move | bring | consume | employ | experience | hit | reach | involve |
  issue | incur | collect | list | store | travel | post | achieve | score | charge | book | head | originate | file |
  lead | lie | house | sing | pick | wash | haul | park | extend | observe | enrol | enroll | participate | compete |
  host | feature
past_forms: left | paid | sent | built | lost | won | spent | born | held

# Said of a row that has no date of ending yet, and of one that has.
ongoing: >-
  active | current | employed | currently employed | ongoing | still here | still with us | currently |
  still employed | right now | present | still active | still working here
ended: former | inactive | departed

# Phrases that are read as these words, where the source has them.
rewordings:
  profit below 0: >-
    losing money | lose money | lost money | loses money | unprofitable | loss making | at a loss | made a loss
  profit above 0: profitable | making money | made money
  profit as a percentage of sales: profit margin | margin
  average order value: aov

# Words in the names of columns and rules that tell what they hold.
traits:
  generic: >-
    id | code | key | no | number | name | title | of | the | in | is | has | was | flag | total | num | nbr | tbl
  label: id | number | no | code
  light: >-
    amount | amt | value | count | date | time | at | on | type | status | level | score | qty | quantity | fee |
    cost
  unit: >-
    second | sec | ms | minute | min | hour | hr | day | kg | km | usd | eur | gbp | pct | percent | kwh | cm | mile |
    s | h | m3 | m2 | ml | litre
  moment: date | at | on | time | timestamp | datetime | dt | year | ts | day
  count: count | cnt
  ending: >-
    term | termination | end | exit | leave | left | cancel | cancelled | cancellation | churn | close | closed |
    leaving | ended | ending | terminated | resignation | resigned | closure | cancelation
  status: status | state | stage | result | outcome
  name_part: first name | last name | given name | family name | surname | fname | lname
  benchmark: >-
    target | standard | planned | expected | budget | goal | limit | quota | sla | estimated | scheduled | sched |
    promised | due
  outlay: cost | expense | expenditure
  aside: >-
    discount | tax | refund | fine | tip | freight | shipping | commission | deposit | coupon | cost | penalty | unit
  person: >-
    employee | staff | customer | client | user | member | person | student | teacher | agent | owner | author |
    driver | patient | doctor | player | manager | rep | guest | passenger | donor | buyer | seller | salesperson |
    instructor | nurse | technician | courier | assignee | visitor | worker | operator | cashier | coach | engineer |
    people | singer | bidder | skipper | keeper | conductor | auctioneer | server | waiter | vendor | host | pilot |
    reporter | handle | learner | subscriber | applicant
  place: city | country | region | state | province | location | site | address | district | town
  origin: from | origin | start | departure | pickup | source | sender
  destination: to | destination | dest | end | arrival | dropoff | recipient
  bad: >-
    defect | fault | error | failure | late | delay | loss | complaint | churn | refund | return | scrap | downtime |
    cost | wait | incident | cancellation | absence | reject | damage | waste | outage | bounce | overdue | abnormal |
    reopen | decline | dna | no show | alarm | failed | cancelled | cancel | declined | rejected | returned |
    refunded | void | voided | reopened | missed | breach
  good: >-
    revenue | sale | profit | margin | output | yield | score | rating | satisfaction | sold | income | conversion |
    uptime | attendance | retention | completion | occupancy | csat | nps | grade | efficiency
  money: >-
    revenue | sale | amount | turnover | gmv | total | spend | spent | fare | gross | paid | value | billed |
    claimed | fee
  profit: profit
  sold: sold | quantity | qty | unit | volume | output
  duration: duration | time | second | minute | hour | day | latency | delay
  length: length | duration | distance | time | second | minute | hour | day
  age: age
  birth: birth | born | dob | birthday
  price: price | cost | fee | fare
  weight: weight | kg
  pay: salary | wage | pay | compensation
  rating: rating | score | star | satisfaction | csat
  distance: distance | km | mile | mileage
  final: net | total | paid | final | gross
  people: >-
    passenger | guest | attendee | attendance | population | headcount | pax | people | occupant | party size |
    employee | staff | visitor | cover | boarding
  goods: product | item | sku | title | dish | menu | article | part
  personal: gender | sex | salary | nationality | surname | first name | email | hire | birth | experience
  actual: actual | delivered
  country: country | nation | nationality
  state: state
  identifying: id | name | code | title | description
  speed: speed | velocity | knot | mph | kph
  height: height | elevation | altitude
  millions: million | mn
  thousands: thousand
  tonnes: tonne | ton
  kilos: kg | kilo

# Words that may stand for one another in the name of a table or a column. The key is one of them.
synonyms:
  customer: client | account | cust | buyer
  employee: staff | staff member | worker | personnel | emp | workforce
  salesperson: rep | sales rep | salespeople | seller | sales person | owner
  student: pupil | learner
  teacher: instructor | lecturer | tutor
  trainer: coach
  doctor: physician | clinician | provider
  passenger: traveller | traveler | pax
  reader: borrower | patron
  author: writer | written by | wrote
  manager: supervisor | boss | mgr
  supplier: vendor
  carrier: shipper | courier
  product: item | merchandise | sku | article
  category: cat
  type: kind
  store: shop | outlet
  warehouse: depot | wh
  department: dept
  company: firm
  vehicle: car
  device: machine | equipment
  movie: film
  transaction: txn | trx
  booking: reservation
  appointment: appt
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
  method: mode | type
  colour: color
  revenue: sales | turnover | takings | rev
  amount: amt | value
  number: no | num | nbr
  salary: wage | pay
  tip: gratuity
  fine: penalty
  quantity: qty | units
  stock: inventory | on hand
  distance: mileage | dist | mile | km
  temperature: temp
  consumption: usage
  satisfaction: csat
  percent: pct | percentage
  description: desc
  km: kilometre | kilometer
  kg: kilogram | kilo
  hour: hr | hrs
  minute: min | mins
  hire: recruit | start | join | joiner | starter
  join: sign up | signed up | signup | register | registration
  birth: born | dob
  termination: terminate | quit | resign | term | leave | left | leaver | exit
  publication: publish | release
  ship: dispatch | shipment
  delivery: deliver
  payment: pay | paid
  resolution: resolve
  departure: depart | dep | leave | left
  arrival: arrive | arr | land
  destination: dest
  overtime: ot
  service: svc
  performance: perf
  response: reply | resp
  net: take home
  payslip: pay register | paycheck | pay slip
  average: avg
  balance: bal
  invoice: inv | bill
  purchase order: po
  location: site | office
  manufacturer: maker | make | mfr
  subscription: sub
  weight: wt
  year: yr
  delay: late
  scheduled: sched
  start: begin | began
  create: creation | open
  close: closure
  cancel: cancellation
  expiry: expire | expiration
  opportunity: deal | opp
  win: won
  lose: lost | loss
  director: directed by
  duration: length
  pound: lb | lbs
  issue: ticket | case | incident
  paid out: money out | withdrawal | outgoing
  paid in: money in | incoming

# Names for one value, in any column that holds it under one of them.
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

# What the codes stand for in a column that has the trait.
codes:
  country: {
    "AR": Argentina, "AT": Austria, "AU": Australia, "BE": Belgium, "BR": Brazil, "CA": Canada, "CH": Switzerland,
    "CN": China, "DE": Germany, "DK": Denmark, "ES": Spain, "FI": Finland, "FR": France, "GB": United Kingdom,
    "IE": Ireland, "IN": India, "IT": Italy, "JP": Japan, "KR": South Korea, "MX": Mexico, "NL": Netherlands,
    "NO": Norway, "NZ": New Zealand, "PL": Poland, "PT": Portugal, "RU": Russia, "SE": Sweden, "SG": Singapore,
    "US": United States}
  state: {
    "AL": Alabama, "AK": Alaska, "AZ": Arizona, "AR": Arkansas, "CA": California, "CO": Colorado, "CT": Connecticut,
    "DE": Delaware, "FL": Florida, "GA": Georgia, "HI": Hawaii, "ID": Idaho, "IL": Illinois, "IN": Indiana,
    "IA": Iowa, "KS": Kansas, "KY": Kentucky, "LA": Louisiana, "ME": Maine, "MD": Maryland, "MA": Massachusetts,
    "MI": Michigan, "MN": Minnesota, "MS": Mississippi, "MO": Missouri, "MT": Montana, "NE": Nebraska, "NV": Nevada,
    "NH": New Hampshire, "NJ": New Jersey, "NM": New Mexico, "NY": New York, "NC": North Carolina,
    "ND": North Dakota, "OH": Ohio, "OK": Oklahoma, "OR": Oregon, "PA": Pennsylvania, "RI": Rhode Island,
    "SC": South Carolina, "SD": South Dakota, "TN": Tennessee, "TX": Texas, "UT": Utah, "VT": Vermont,
    "VA": Virginia, "WA": Washington, "WV": West Virginia, "WI": Wisconsin, "WY": Wyoming}

# Questions that are suggested. Each is read before it is offered.
suggestions:
  ask_count: "How many {table} are there?"
  ask_count_by: "How many {table} are there for each {group}?"
  ask_by: "What is the {measure} by {group}?"
  ask_top: "Which 5 {groups} have the highest {measure}?"
  ask_trend: "Show the trend of {measure}"
  ask_condition: "Which {groups} had {condition} {table}?"
  then_by: "And by {group}?"
  then_top: "Only the top 3"
  then_trend: "Show the trend"
  then_measure: "What is the {measure} for each of these?"
  then_share: "As a percentage of the total"
  then_earlier: "What about the previous period?"
  total: "total {name}"
  average: "average {name}"
