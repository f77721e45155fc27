top N:
  Top 3 guests by revenue | which three guests have the highest revenue | 营收最高的3位客人: >-
    SELECT guest, sum(amount) FROM wide GROUP BY 1 ORDER BY 2 DESC LIMIT 3
bottom N:
  Bottom 2 hotels by nightly rate | 平均房价最低的两家酒店: >-
    SELECT hotel, sum(amount) / sum(nights) FROM wide GROUP BY 1 ORDER BY 2 LIMIT 2
the fewest finds those with none:
  Which hotel has the fewest stays?: SELECT 'Cedar Gate', 0
ties for first place are all kept:
  Which country has the most hotels?: SELECT DISTINCT country FROM hotels
rows are ranked too:
  Who is the oldest guest? | 年龄最大的客人是谁: SELECT name FROM guests ORDER BY age DESC LIMIT 1
top N in each group:
  Top 2 guests by revenue in each country | 每个国家营收最高的2位客人: >-
    SELECT country, guest FROM wide GROUP BY 1, 2 QUALIFY rank() OVER (PARTITION BY country ORDER BY sum(amount) DESC)
    < 3
a code leaves out the rows that have none:
  common complaint codes | 常见的投诉码: SELECT complaint_code, count(*) FROM stays WHERE complaint_code NOTNULL GROUP BY 1
an order:
  List hotels sorted by rooms descending: SELECT name FROM hotels ORDER BY rooms DESC
best is the good end:
  Which channel has the best average rating?: SELECT channel FROM stays GROUP BY 1 ORDER BY avg(rating) DESC LIMIT 1
but not every measure has one:
  Which channel has the best nights?: asks back
a place in the order:
  Which hotel has the second highest revenue? | 营收排第二的酒店: >-
    SELECT hotel FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 1 OFFSET 1
the best are so by revenue, and the limit can be lifted:
  Our 2 best hotels: SELECT hotel FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 2
  Show all of them: SELECT hotel FROM wide GROUP BY 1
the top one in each of those:
  Revenue by country: SELECT country, sum(amount) FROM wide GROUP BY 1
  Who was the top guest by revenue in each of those countries?: >-
    SELECT country, guest FROM wide GROUP BY 1, 2 QUALIFY rank() OVER (PARTITION BY country ORDER BY sum(amount) DESC)
    = 1
the latest to do something:
  Which guest stayed most recently?: SELECT guest FROM wide ORDER BY arrived_at DESC LIMIT 1
