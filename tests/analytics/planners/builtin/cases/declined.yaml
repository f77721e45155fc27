words that the data does not have are named:
  Revenue by landlord: asks back
  各楼层的营收: asks back
a value that the column does not have:
  Revenue for channel fax: asks back
the future, and causes:
  Forecast revenue for next month: asks back
  Why did revenue fall?: asks back
  预测明年的营收: asks back
a word with two meanings:
  names: asks back
nothing to refer to:
  Revenue of these hotels: asks back
  这些酒店的营收: asks back
a word that changes the meaning is never skipped:
  Revenue except | not revenue | Revenue per: asks back
the total of a ranking is not the ranking:
  Total revenue of the top 3 guests: >-
    SELECT sum(r) FROM (SELECT sum(amount) AS r FROM wide GROUP BY guest_id ORDER BY r DESC LIMIT 3)
nothing is asked:
  please | ?: asks back
a small word where a noun or an adjective would stand:
  Revenue by host: asks back
  How many reviews did Maple Inn get?: asks back
  List the good hotels: asks back
  发票有多少: asks back
a remark that may narrow the question:
  I'm auditing the Lisbon desk. How many stays were there?: asks back
groups that a plan cannot have:
  Revenue on weekends vs weekdays: >-
    SELECT sum(amount) FILTER (isodow(d) > 5), sum(amount) FILTER (isodow(d) < 6) FROM wide
days without rows are not in the data:
  How many days had no stays in March?: asks back
words that ask for more than a condition or a list:
  Guests who only booked web: asks back
  Revenue including nights: SELECT sum(amount), sum(nights) FROM wide
  List repeat guests: SELECT guest_id FROM wide GROUP BY 1 HAVING count(*) > 1
text against a number:
  How many stays have channel over 15?: asks back
