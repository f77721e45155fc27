counts rows:
  How many stays are there? | number of bookings | 一共有多少订单？: SELECT count(*) FROM stays
counts different values:
  How many different cities are there? | 有多少个不同的城市？: SELECT count(DISTINCT city) FROM hotels
a rule is the definition of its metric:
  What is the nightly rate? | 平均房价是多少: SELECT sum(amount) / sum(nights) FROM stays
a bare amount is added up:
  nights by channel | 各渠道的间夜数: SELECT channel, sum(nights) FROM stays GROUP BY 1
average:
  Average rating per hotel | 每家酒店的平均评分: SELECT hotel, avg(rating) FROM wide GROUP BY 1
median:
  median amount | 金额的中位数: SELECT median(amount) FROM stays
several aggregates of one column:
  What are the lowest, highest and average age of guests?: SELECT min(age), max(age), avg(age) FROM guests
several measures:
  Revenue and complaints by country: SELECT country, sum(amount), count(complaint_code) FROM wide GROUP BY 1
an average of totals:
  Average revenue per guest: SELECT sum(amount) / count(DISTINCT guest_id) FROM stays
share of the total:
  Share of revenue by channel | 各渠道的营收占比: >-
    SELECT channel, 100 * sum(amount) / (SELECT sum(amount) FROM stays) FROM stays GROUP BY 1
share of rows:
  What percentage of stays were cancelled? | 已取消订单的占比是多少: SELECT 100 * avg((status = 'cancelled')::INT) FROM stays
share of rows in each group:
  What percentage of stays were extended, by hotel?: SELECT hotel, 100 * avg((nights >= 6)::INT) FROM wide GROUP BY 1
a look-up:
  What is the city of Olive Court?: SELECT 'Seville'
a level is not added up unasked:
  rating by hotel: SELECT hotel, avg(rating) FROM wide GROUP BY 1
a value's share within each group:
  Which hotel has the highest share of web stays?: >-
    SELECT hotel, 100 * avg((channel = 'web')::INTEGER) FROM wide GROUP BY 1 ORDER BY 2 DESC LIMIT 1
the share that has rows elsewhere:
  What percentage of stays had extras?: SELECT 100 * avg((stay_id IN (SELECT stay_id FROM extras))::INTEGER) FROM stays
an average for each of another thing:
  平均每位客人的订单数: SELECT count(*) / count(DISTINCT guest_id) FROM stays
codes with their counts:
  Complaint codes, with counts: SELECT complaint_code, count(*) FROM stays WHERE complaint_code IS NOT NULL GROUP BY 1
counting words beside a table count its rows:
  2024年有多少次订单 | 2024年的订单数量: SELECT count(*) FROM wide WHERE y = 2024
