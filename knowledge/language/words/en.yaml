# The English words of numbers and periods. A key is a kind of phrase, and then its value if it has one.
phrases:
  NUMERAL 0: zero
  NUMERAL 1: one
  NUMERAL 2: two
  NUMERAL 3: three
  NUMERAL 4: four
  NUMERAL 5: five
  NUMERAL 6: six
  NUMERAL 7: seven
  NUMERAL 8: eight
  NUMERAL 9: nine
  NUMERAL 10: ten
  NUMERAL 11: eleven
  NUMERAL 12: twelve | a dozen
  NUMERAL 13: thirteen
  NUMERAL 14: fourteen
  NUMERAL 15: fifteen
  NUMERAL 16: sixteen
  NUMERAL 17: seventeen
  NUMERAL 18: eighteen
  NUMERAL 19: nineteen
  NUMERAL 20: twenty
  NUMERAL 30: thirty
  NUMERAL 40: forty
  NUMERAL 50: fifty
  NUMERAL 60: sixty
  NUMERAL 70: seventy
  NUMERAL 80: eighty
  NUMERAL 90: ninety
  MAGNITUDE 100: hundred | a hundred
  MAGNITUDE 1000: thousand | a thousand | k
  MAGNITUDE 1000000: million | a million
  MAGNITUDE 1000000000: billion | a billion | bn
  POINT: point
  PERCENT_AFTER: "% | percent | per cent | pct"
  NTH 1: first
  NTH 2: second
  NTH 3: third
  NTH 4: fourth
  NTH 5: fifth
  NTH 6: sixth
  NTH 7: seventh
  NTH 8: eighth
  NTH 9: ninth
  NTH 10: tenth
  NTH_AFTER: st | nd | rd | th

  UNIT minute: minute | minutes | min | mins
  UNIT hour: hour | hours | hr | hrs
  UNIT day: day | days
  UNIT week: week | weeks | wk | wks | calendar week
  UNIT month: month | months | calendar month | mo | mos
  UNIT quarter: quarter | quarters | calendar quarter | qtr
  UNIT year: year | years | calendar year | yr | yrs
  UNIT fiscal_quarter: fiscal quarter | fiscal quarters | financial quarter
  UNIT fiscal_year: fiscal year | fiscal years | financial year | fy
  SPAN 1 hour: an hour
  SPAN 30 minute: half an hour
  SPAN 1 day: a day
  SPAN 1 week: a week
  SPAN 2 week: fortnight | a fortnight
  SPAN 1 month: a month
  SPAN 6 month: half year | half a year
  SPAN 1 year: a year
  MONTH 1: january | jan
  MONTH 2: february | feb
  MONTH 3: march | mar
  MONTH 4: april | apr
  MONTH 5: may
  MONTH 6: june | jun
  MONTH 7: july | jul
  MONTH 8: august | aug
  MONTH 9: september | sep | sept
  MONTH 10: october | oct
  MONTH 11: november | nov
  MONTH 12: december | dec
  QUARTER 1: q1
  QUARTER 2: q2
  QUARTER 3: q3
  QUARTER 4: q4
  QUARTER_MARK: quarter
  HALF 1: first half | h1 | first half of the year | 1st half
  HALF 7: second half | h2 | second half of the year | 2nd half
  WEEKDAY 1: monday | mondays | mon
  WEEKDAY 2: tuesday | tuesdays | tue | tues
  WEEKDAY 3: wednesday | wednesdays
  WEEKDAY 4: thursday | thursdays | thu | thurs
  WEEKDAY 5: friday | fridays | fri
  WEEKDAY 6: saturday | saturdays
  WEEKDAY 7: sunday | sundays
  YEAR_WORD: year | calendar year | calendar
  FISCAL: fiscal | fiscal year | financial year | fy

  # How many units back from the current one.
  BACK 0: this | current | the current
  BACK 1: last
  BACK -1: next
  NAMED_UNIT 0 day: today
  NAMED_UNIT 1 day: yesterday
  NAMED_UNIT 2 day: day before yesterday
  NAMED_UNIT -1 day: tomorrow
  NAMED_UNIT -2 day: day after tomorrow
  NAMED_UNIT 0 week: week to date | wtd
  NAMED_UNIT 2 week: week before last
  NAMED_UNIT 0 month: month to date | mtd | since the start of the month
  NAMED_UNIT 2 month: month before last
  NAMED_UNIT 0 quarter: quarter to date | qtd | since the start of the quarter
  NAMED_UNIT 0 year: year to date | ytd | since the start of the year | since the beginning of the year
  NAMED_UNIT 2 year: year before last
  SO_FAR: so far | to date | until now | up to now | thus far
  AWAY 1: ago
  AWAY -1: from now | from today
  LAST: last | the last | final | latest | most recent
  PAST: past | the last | recent | trailing
  COMPLETE: full | complete | whole | calendar | full calendar | completed
  FIRST: first
  WEEK_OF: week of
  OF: of | in
  COMMA: ","
  TO: to | through | thru | until | till | ~ | - | – | to the end of | through the end of | up to and including
  FROM: from
  "ON": "on"
  STARTING: starting | starting on | starting from | beginning
  BETWEEN: between
  AND: and
  EDGE since: since | starting | starting from | starting in | since the start of | since the beginning of | on or after
  EDGE after: after | later than
  EDGE before: before | prior to | earlier than
  EDGE until: until | till | up until | up to | on or before | as of | by the end of | up through
  EDGE_AFTER since: onwards | onward | or later | or after | and after | and later | or newer
  EDGE_AFTER until: or earlier | or before | and earlier | and before
