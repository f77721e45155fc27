# Regular expressions, matched against a question in lower case. <unit> is any word for a unit of time.
points_back: ['\b(?:that|those|these|them|it|its|first)\b']
ranks: ['\b(?:top|bottom|most|least|worst|\w+est)\b']
to_now: ['\b(?:so far|to date|(?:until|till|to|through) (?:now|today))\b']

# Periods are read by knowledge/language. These are the looser wordings that only a model answers.
rolling:
  - '\b(?:last|past|recent|trailing|next|coming) (?:[\w-]+ ){1,2}?(?=\w+s\b)<unit>\b'
  - '\b(?:tonight|last night|recent(?:ly)?|lately|weekend)\b'
calendar: ['\b(?:last|next) (?:business|working|work) <unit>\b']
onward: ['\b(?:previous|prior|preceding) (?:\w+ )?<unit>\b|\b<unit> before\b']
no_period: ['\bmay (?:i|we)\b']
