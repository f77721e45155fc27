a measure by a column:
  Revenue by channel | Total revenue by channel | Show revenue for each channel | 各渠道的营收: >-
    SELECT channel, sum(amount) FROM stays GROUP BY 1
a ratio that a rule defines:
  Nightly rate by country | Nightly rate for each country: SELECT country, sum(amount) / sum(nights) FROM wide GROUP BY 1
a rate of a condition:
  Extended rate | Extended stay rate: SELECT 100 * avg((nights >= 6)::INT) FROM stays
how many meet a rule:
  长住有多少 | 长住的有多少？ | How many are extended?: SELECT count(*) FROM stays WHERE nights >= 6
a whole question has its own groups:
  Total nights by channel: SELECT channel, sum(nights) FROM stays GROUP BY 1
  Total nights of cancelled stays | Total nights in the cancelled status | Total nights for cancelled stays: >-
    SELECT sum(nights) FROM stays WHERE status = 'cancelled'
  Total nights by country: SELECT country, sum(nights) FROM wide WHERE status = 'cancelled' GROUP BY 1
  How many stays for tier gold? | How many stays in the gold tier?: >-
    SELECT count(*) FROM wide WHERE status = 'cancelled' AND tier = 'gold'
a whole question keeps the conditions:
  How many stays by hotel in Spain?: SELECT hotel, count(*) FROM wide WHERE country = 'Spain' GROUP BY 1
  How many stays for channel web? | How many web stays? | 官网订单有多少？: >-
    SELECT count(*) FROM wide WHERE country = 'Spain' AND channel = 'web'
a whole question is not about the last list:
  Top 2 hotels by revenue: SELECT hotel, sum(amount) FROM wide GROUP BY 1 ORDER BY 2 DESC LIMIT 2
  Revenue by channel in 2024 | Total revenue by channel in 2024: >-
    SELECT channel, sum(amount) FROM wide WHERE y = 2024 GROUP BY 1
another grouping:
  Average nights by channel: SELECT channel, avg(nights) FROM stays GROUP BY 1
  By country instead | Now by country instead: SELECT country, avg(nights) FROM wide GROUP BY 1
  By hotel instead: SELECT hotel, avg(nights) FROM wide GROUP BY 1
a total of these:
  Top 2 hotels by revenue: SELECT hotel, sum(amount) FROM wide GROUP BY 1 ORDER BY 2 DESC LIMIT 2
  Total nights of these hotels | Total nights of those hotels | Total nights for these hotels: >-
    SELECT sum(nights) FROM wide
    WHERE hotel IN (SELECT hotel FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 2)
a total of these groups:
  Total nights by country: SELECT country, sum(nights) FROM wide GROUP BY 1
  Total nights of these countries: SELECT sum(nights) FROM stays
a list by its name:
  Which hotels are in Spain?: SELECT name FROM hotels WHERE country = 'Spain'
  ? >-
    New question: how many stays did ctx_table_1 have? | How many stays of ctx_table_1? |
    How many stays did ctx_table_1 make? | How many stays for ctx_table_1? | ctx_table_1有多少订单？ |
    ctx_table_1的订单有多少 | ctx_table_1的订单数
  : SELECT hotel, count(*) FROM wide WHERE country = 'Spain' GROUP BY 1
a list is not narrowed unasked:
  Which hotels are in Spain?: SELECT name FROM hotels WHERE country = 'Spain'
  Which hotels are in country Japan? | Which hotels are in Japan?: SELECT name FROM hotels WHERE country = 'Japan'
one count after another:
  How many guests are there?: SELECT count(*) FROM guests
  How many stays are there? | How many bookings are there?: SELECT count(*) FROM stays
  How many hotels are there?: SELECT count(*) FROM hotels
things whose rows meet a rule:
  Which guests had extended stays? | Which guests have extended stays?: SELECT DISTINCT guest FROM wide WHERE nights >= 6
things are taken together under another grouping:
  Top 2 countries by revenue | Top 2 countries by amount: >-
    SELECT country FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 2
  Their nights by year | Their total nights by year | Their nights per year: >-
    SELECT date_trunc('year', d)::DATE, sum(nights) FROM wide
    WHERE country IN (SELECT country FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 2) GROUP BY 1
their measure by a column:
  Top 2 cities by amount: SELECT city FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 2
  Their nights by channel: >-
    SELECT channel, sum(nights) FROM wide
    WHERE city IN (SELECT city FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 2) GROUP BY 1
one grouping after another, in Chinese:
  各渠道的间夜数总和 | 各渠道的间夜数合计: SELECT channel, sum(nights) FROM stays GROUP BY 1
  各等级的间夜数总和 | 各等级的间夜数合计: SELECT tier, sum(nights) FROM wide GROUP BY 1
  各酒店的间夜数总和: SELECT hotel, sum(nights) FROM wide GROUP BY 1
a quantity of some rows is their total:
  How many cancelled stays?: SELECT count(*) FROM stays WHERE status = 'cancelled'
  "New question: nights of extended stays | New question: nights of extended bookings": >-
    SELECT sum(nights) FROM stays WHERE nights >= 6
and so is an amount:
  "Amount of extended stays | New question: amount of extended stays": SELECT sum(amount) FROM stays WHERE nights >= 6
a total of one value after a table, in Chinese:
  各等级的平均间夜数: SELECT tier, avg(nights) FROM wide GROUP BY 1
  官网的清洁时长总和 | 官网的清洁时长合计 | 官网的清洁时长总计: SELECT sum(cleaning_minutes) FROM stays WHERE channel = 'web'
a second list stands alone:
  Which hotels are in city Bergen?: SELECT name FROM hotels WHERE city = 'Bergen'
  Which hotels are in city Kyoto? | Which hotels are in the city Kyoto?: SELECT name FROM hotels WHERE city = 'Kyoto'
  Which hotels are in city Osaka?: SELECT name FROM hotels WHERE city = 'Osaka'
