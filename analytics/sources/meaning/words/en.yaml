# General words of column names and values, from which an import guesses what they mean.
# Names are matched word by word, in the singular. No word belongs here for the sake of one data set.

names:
  # What a number is. Where a name holds several of these, the last one decides: "sales price", "price total".
  amount: amount | money | amt | total | subtotal | sum | sale | revenue | turnover | income | profit | loss | cost | expense |
    spend | spending | fee | charge | freight | shipping | payment | paid | refund | tip | bonus | salary | wage | pay |
    budget | value | gmv | debit | credit | deposit | withdrawal | premium | rent | earning | quantity | qty | unit |
    count | cnt | volume | weight | distance | duration | delay | population | hour | minute | second | day | night |
    view | click | visit | impression | point | sold
  rate: price | rate | ratio | percent | percentage | pct | share | score | rating | index | speed | temperature | temp |
    humidity | pressure | density | age | height | bmi | latitude | longitude | lat | lon | lng | altitude | alt |
    elevation | probability | coefficient | factor | gpa | ctr | cpc | cpm | roi | roas | apr | nps | csat | star |
    satisfaction | tenure | efficiency | accuracy | utilization | utilisation | occupancy | voltage | msrp | mpg | ph |
    life expectancy | unit cost | standard cost | unit value | experience | frequency |
    year of service | year at | year in | year with | year since
  balance: balance | bal | stock | inventory | on hand | headcount | outstanding | remaining | cumulative | running total |
    ytd | to date | backlog | follower | subscriber | asset | liability | aum | mrr | arr | market cap
  ordinal: rank | ranking | level | grade | tier | priority | severity | floor | position | sequence | seq | stage |
    step | round | class | version | weekday | day of week | day of month | day of year | dow | week | month | quarter |
    time zone | timezone | tz | sort order | line number | line no | line
  label: zip | zipcode | postcode | postal | phone | telephone | mobile | fax | ssn | isbn | ean | upc | barcode | imei | gtin | fips |
    account | extension
  kind: status | type | category | gender | sex | group | segment | channel | mode | method | reason | source | state |
    color | colour | size | currency
  # A fraction of something, or an amount of money: the values decide.
  rate_or_amount: discount | tax | vat | margin | commission | markup | interest | growth | yield
  # Anywhere in a name, these say that it does not add up.
  averaged: avg | average | mean | median | min | max | minimum | maximum | per | each | std | stddev
  counted: number of | num of | no of | num | n
  # First in a name, these say so too: "age in days".
  rate_first: age | price | tenure
  # Alone in a name, with fractions for values.
  quoted: open | high | low | close | adj close | bid | ask | last
  two_sided: loss | credit | debit | out
  totalled: total | sum | subtotal
  moved: quantity | qty | unit
  running: cumulative | running | ytd | opening | closing | remaining
  percent: percent | percentage | pct
  fraction: rate | ratio | share | probability | ctr | occupancy | utilization | utilisation | accuracy | efficiency
  not_fraction: exchange | fx | hourly | daily | heart | pay | unit | room | flow | bill | billing
  money: price | revenue | turnover | income | profit | cost | expense | spend | fee | charge | freight | payment | paid |
    refund | tip | bonus | salary | wage | pay | budget | gmv | premium | rent | earning | msrp | mrr | arr | fare
  maybe_money: money | amount | amt | sale | total | subtotal | balance | value | debit | credit | shipping | deposit
  lasting: duration | delay | elapsed | wait | waiting | runtime | downtime | uptime | latency | time
  # Of an order, and not of its lines.
  of_the_whole: freight | shipping | postage | delivery fee | grand total
  # Of a customer or a place, and not of each row that names it.
  standing: population | area | capacity | limit | age | headcount | rating

  # What identifies something.
  id: id | key | uuid | guid | pk
  number: code | cd | no | nr | nbr | num | number | ref | reference | sku
  code: code | cd
  serial: row | row id | row no | row number | index | s no | sr no | sl no
  name: name | title | label
  free_text: description | comment | note | remark | address | email | url | message | text | summary | subject
  # One of these can have many lines.
  document: order | invoice | receipt | bill | transaction | ticket | booking | reservation | purchase | po | shipment |
    claim | quote | voucher | case | session | basket | cart | encounter | waybill | document | doc
  any_document: document | doc
  # Its number comes round again, so the numbers do not count them.
  scheduled: flight | train | bus | route | run | shift
  entity: customer | client | user | member | product | item | article | employee | staff | student | patient | supplier |
    vendor | store | shop | account | device | machine | vehicle | company | project | course | sku | stock
  person: employee | staff | user | person | agent | worker
  person_in_charge: manager | supervisor | report to | boss | owner | assignee | rep | created by | approved by
  # Many tables have such a column, with the same values, and none refers to another by it.
  common: city | town | country | state | province | region | county | status | type | category | color | colour |
    gender | language | currency | first name | last name | surname | month | day
  calendar: calendar | date
  no_noun: data | dataset | export | sheet | table | report | file | list | detail | raw | dim | fact | tbl | master | info

  # Time.
  year: year | yr | yyyy | fy | season
  quarter: quarter | qtr
  month: month | mon | mth | mm
  day: day | dd | day of month
  hour: hour | hr | hh | hour of day
  minute: minute
  fiscal: fiscal | fy | financial
  moment: date | dt | time | timestamp | datetime | ts | at | on | epoch | period | day | month | ym | ymd | yyyymm |
    yyyymmdd | utc
  main_time: start | started | begin | created | create | occurred | timestamp | placed | opened | order | transaction
  side_time: birth | birthday | born | dob | update | updated | modified | deleted | end | ended | last | due | expiry |
    expire | expiration | required
  planned: due | expected | estimated | scheduled | sched | planned | promised | required | target | expiry | expire |
    expiration | deadline | birth | last | next
  start: start | started | begin | began | from | opened | open | created | departure | in | pickup | admission
  end: end | ended | finish | finished | stop | stopped | to | until | closed | close | completed | arrival | out |
    dropoff | discharge
  flag: is | has | was | flag | ind | indicator | yn
  currency: currency | ccy
  instrument: card | method | tender | payment type

# Endings that are written without a gap, as in "orderdate", and the words that merely end so.
glued: id | num | nbr | key | code | date | name | price | qty | amt | pct | cost | amount | year | time | timestamp
not_glued: paid | unpaid | prepaid | postpaid | repaid | valid | invalid | liquid | fluid | solid | hybrid | rapid | humid |
  grid | void | avoid | acid | android | covid | squid | lipid | madrid | medicaid | uuid | guid | turkey | monkey |
  hockey | whiskey | jockey | update | candidate | mandate | validate | platinum | aluminum | lifetime | overtime |
  runtime | downtime | uptime | datetime | zipcode | postcode | barcode | surname

# What a key's name, or the noun in it, is short for.
abbreviated: {acct: account, cust: customer, dept: department, emp: employee, inv: invoice, ord: order, prod: product,
  trans: transaction, txn: transaction, sku: product}

units:
  currency:
    USD: usd | dollar
    EUR: eur | euro
    GBP: gbp
    CNY: cny | rmb | yuan
    JPY: jpy | yen
    INR: inr
    CAD: cad
    AUD: aud
    CHF: chf
    HKD: hkd
  duration:
    second: second | sec
    minute: minute | min | mins
    hour: hour | hr | hrs
    day: day
    0.001 second: ms | millisecond | millis
  other:
    kg: kg | kilogram
    g: gram
    lb: lb | lbs
    t: tonne | ton
    km: km | kilometer | kilometre
    mi: mile
    m: meter | metre
    cm: cm
    L: litre | liter
    kWh: kwh
    m²: sqm
    ft²: sqft
hundredths: cent | pence

values:
  affirming: "yes | y | true | t | 1"
  denying: "no | n | false | f | 0"
  inflow: income | in | inflow | inbound | incoming | credit | cr | deposit | receipt | received | revenue | money in
  outflow: expense | expenses | out | outflow | outbound | outgoing | debit | dr | withdrawal | payment | spending |
    expenditure | issue | issued | money out
  whole_side: income | expense | expenses
  neither: transfer | other | neutral | adjustment

months: [jan, feb, mar, apr, may, jun, jul, aug, sep, oct, nov, dec]
# Each from first to last. Spellings of one step are parted by a slash.
scales:
  - january/jan | february/feb | march/mar | april/apr | may | june/jun | july/jul | august/aug | september/sep/sept |
    october/oct | november/nov | december/dec
  - monday/mon | tuesday/tue/tues | wednesday/wed | thursday/thu/thur/thurs | friday/fri | saturday/sat | sunday/sun
  - none | lowest/very low | low | medium/med/normal/moderate/mid | high | very high/highest | urgent | critical
  - trivial | minor/mild | moderate | major/severe | critical | blocker/fatal
  - xxs | xs | s/small | m/medium | l/large | xl/extra large | xxl | xxxl
  - very poor/terrible | poor/bad | fair/average | good | very good | excellent
  - strongly disagree | disagree | neutral | agree | strongly agree
  - very dissatisfied | dissatisfied | neutral | satisfied | very satisfied
  - never | rarely | sometimes | often | always
  - bronze | silver | gold | platinum | diamond
  - intern | junior | mid | senior | lead | principal
  - beginner | intermediate | advanced | expert
  - morning | afternoon | evening | night
  - spring | summer | autumn/fall | winter

# What has happened once such a date is filled in, where the name does not say it with "-ed".
events:
  paid: pay | payment | paid
  shipped: ship | shipping | shipment
  delivered: delivery | deliver
  cancelled: cancel | cancellation | canceled
  returned: return
  refunded: refund
  closed: close | closing
  resolved: resolution | resolve
  completed: completion | complete
  finished: finish
  ended: end
  approved: approval
  terminated: termination
  discharged: discharge
  churned: churn
  left: leave | exit
  sold: sold
  sent: sent
# While one of these has not happened, a thing is open.
closing: closed | resolved | completed | finished | ended

wording:
  happened: "{}"
  not_happened: "not {} | un{}"
  is_not: "not {} | non {}"
  still_open: open | still open
  line: "{} line | line | line item"
  record: "{} record | record"
  row: row
  date: date
  period: period
  between: "{} to {}"
  time_taken: duration
  time_until: "time to {} | {} time | days to {} | {} duration"
