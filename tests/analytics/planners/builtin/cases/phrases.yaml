hours of the day:
  How many stays arrived between 9am and 5pm?: SELECT count(*) FROM wide WHERE hour(arrived_at) BETWEEN 9 AND 16
blank:
  How many stays have an empty complaint code?: SELECT count(*) FROM wide WHERE complaint_code IS NULL
not blank:
  How many stays where complaint code is not empty?: SELECT count(complaint_code) FROM wide
a bound before its measure:
  How many stays with 3 or more nights?: SELECT count(*) FROM wide WHERE nights >= 3
either of two columns:
  How many stays are cancelled or web?: SELECT count(*) FROM wide WHERE status = 'cancelled' OR channel = 'web'
all but those listed:
  Top 2 cities by number of stays: SELECT city FROM wide GROUP BY 1 ORDER BY count(*) DESC LIMIT 2
  Number of stays by channel excluding those cities: >-
    SELECT channel, count(*) FROM wide
    WHERE city NOT IN (SELECT city FROM wide GROUP BY 1 ORDER BY count(*) DESC LIMIT 2) GROUP BY 1
exactly so often:
  How many guests stayed twice?: SELECT count(*) FROM (SELECT 1 FROM wide GROUP BY guest_id HAVING count(*) = 2)
a bound that is not met:
  How many stays where amount is not above 500?: SELECT count(*) FROM wide WHERE amount <= 500
another value:
  How many stays where channel is not web?: SELECT count(*) FROM wide WHERE channel <> 'web'
a sign:
  How many stays have a positive amount?: SELECT count(*) FROM wide WHERE amount > 0
a multiple of the average:
  How many stays have nights above 1.5 times the average?: >-
    SELECT count(*) FROM wide WHERE nights > 1.5 * (SELECT avg(nights) FROM wide)
a difference:
  Difference between cleaning minutes and target minutes: SELECT sum(cleaning_minutes - target_minutes) FROM wide
one measure as a percentage of another:
  Cleaning minutes as a percentage of target minutes: SELECT 100 * sum(cleaning_minutes) / sum(target_minutes) FROM wide
above the average thing:
  Which hotels have revenue above the average hotel?: >-
    WITH totals AS (SELECT hotel, sum(amount) AS total FROM wide GROUP BY 1)
    SELECT hotel FROM totals WHERE total > (SELECT avg(total) FROM totals)
above the overall rate:
  Which cities have a cancellation rate above the overall cancellation rate?: >-
    SELECT city FROM wide GROUP BY 1
    HAVING avg((status = 'cancelled')::INT) > (SELECT avg((status = 'cancelled')::INT) FROM wide)
sorted by a column:
  Revenue by city: SELECT city, sum(amount) FROM wide GROUP BY 1
  Sort by city: SELECT city, sum(amount) FROM wide GROUP BY 1 ORDER BY 1
