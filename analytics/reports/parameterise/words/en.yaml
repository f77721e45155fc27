# Regular expressions, matched against a question in lower case. <unit> is any of the units, in any language.
units: {minute: minute, hour: hour, day: day, week: week, month: month, quarter: quarter, year: year,
  ytd: year, qtd: quarter, mtd: month, wtd: week}
points_back: ['\b(?:that|those|these|them|it|its|first)\b']
ranks: ['\b(?:top|bottom|most|least|worst|\w+est)\b']
to_now: ['\b(?:so far|to date|(?:until|till|to|through) (?:now|today))\b']
month_name: ['\b([a-z]+)\b(?! (?:i|we)\b)']  # "May I" names no month.
month_number: ['(?=\d{4}[-/](\d\d?)(?!\d))']

rolling:
  - '\b(?:last|past|recent|trailing|next|coming) (?:[\w-]+ ){1,2}?<unit>s\b'
  - '\b(?:past|(?:last|past) \d+)[ -]?<unit>|<unit>s? ago\b'
  - '\b(?:today|yesterday|tomorrow|tonight|last night|recent(?:ly)?|lately|fortnight|weekend)\b'
  - '\b(?:last|this) (?:mon|tues|wednes|thurs|fri|satur|sun)day\b'
calendar: ['\b(?:last|next) (?:\w+ )??<unit>\b']
current: ['\b(?:this|current) <unit>|<unit>[ -]to[ -]date|\b(?=.td\b)<unit>']
onward: ['\b(?:previous|prior|preceding) (?:\w+ )?<unit>|<unit>s? before\b']
