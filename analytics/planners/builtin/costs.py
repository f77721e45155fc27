"""What each step of a reading costs. Costs order the search, and are part of the evidence that is weighed."""

MARGIN = 1.0  # By which a clear reading leads the next.
WEIGHED_WITHIN = 2.7  # Of the cheapest reading. The right one is dearer still for one question in 250.
STRAINED = 3.3  # A reading whose loose matches and unlikely steps add up to this is never a clear one.
SURE = 0.92  # The chance that a reading needs, to be answered at once.
PLAUSIBLE = 0.1  # And the chance that it needs by itself, without the readings whose columns it holds.

# Where a step has several options, it gives each of them one of these.
LIKELY = 0.0
CLOSE = 0.6  # Inside the margin: if it makes another plan, neither is clear.
UNLIKELY = 1.3  # Outside the margin: it needs evidence in its favour.
REMOTE = 2.4

# Covering the sentence.
FRAGMENT = 1.2  # For each, so that words that can form one phrase do.
LINK = 0.05  # A small word between fragments, such as "of".
ALONE = 1.1  # A word that usually heads a phrase, such as "each" or "which", with none.
AGREEMENT = -1.3  # Words that bear each other out, as "from" does a place of origin.

# Matching words to the source.
INFLECTED = 0.2  # "Cancellations" for "cancelled".
SYNONYM = 0.5
ABBREVIATED = 0.55  # "Response" for "resp".
LABEL_LEFT_OUT = 0.45  # "Device" for "device id".
WORD_LEFT_OUT = 1.1  # "Delay" for "departure delay".
REORDERED = 0.6  # "Hours logged" for "logged hours".
GAP = 0.3  # Characters of a Chinese name that are skipped in the middle.
SHORT_VALUE = 1.1  # "Acme" for "Acme Trading Ltd".
BY_KIND = 1.6  # "Revenue" for whichever column holds money.
FURTHER_TABLE = 1.2  # For each link that lies between a word's table and those of the other words.
AS_GOOD = 0.4  # Matches that differ by less are equally good.
OUTMATCHED = 1.2  # Another term matches the same words better.
NOT_IN_PLAY = 1.2  # Another term that the same words match is in the last answer.
BROKEN_WORD = 1.2  # It lies inside a longer word.
UNTAUGHT = 2.5  # A column that nobody has described, against one of the same name that somebody has.
SHADOWED = 2.0  # An everyday word that is also a term of the source, read as the everyday word.

# Guesses. A reading that holds one is only offered, unless the guess is at part of a name.
PART_OF_A_NAME = 2.0
MISSPELLED = 2.2
LEFT_OUT = 3.2
PASSED_OVER = 3.4  # A known word that fits nowhere.
STAND_IN = 3.6  # Any column, rule or value that fits an unknown word's place.
