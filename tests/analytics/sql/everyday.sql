-- One query a line. Each must give the rows that DuckDB itself gives.
SELECT 1
FROM orders
FROM orders SELECT status, count(*) GROUP BY ALL ORDER BY ALL
SELECT order_id, row_number() OVER (PARTITION BY status ORDER BY order_id DESC) AS r FROM orders QUALIFY r <= 2
SELECT last_value(status IGNORE NULLS) OVER w, lag(total, 2) OVER w FROM orders WINDOW w AS (ORDER BY order_id)
SELECT sum(total) OVER (ORDER BY placed_at RANGE BETWEEN INTERVAL 7 DAY PRECEDING AND CURRENT ROW) FROM orders
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5) SELECT * FROM n
WITH RECURSIVE orders AS (SELECT * FROM orders WHERE order_id < 30) SELECT * FROM orders
WITH orders AS (SELECT * FROM orders WHERE order_id < 30) SELECT count(*) FROM orders
WITH items AS (SELECT * FROM orders), orders AS (SELECT * FROM items) SELECT max(total) FROM orders
SELECT count(*) FROM orders, (WITH orders AS (SELECT 1 AS a) SELECT a FROM orders)
WITH a AS MATERIALIZED (SELECT 1 AS x), b AS NOT MATERIALIZED (SELECT x + 1 FROM a) SELECT * FROM a, b
WITH every AS (SELECT * FROM orders) SELECT status, count(*) FROM every GROUP BY 1
PIVOT items ON product_id USING sum(quantity) GROUP BY order_id ORDER BY order_id LIMIT 9
WITH p AS (PIVOT orders ON status IN ('paid', 'open') USING count(*) GROUP BY customer_id) SELECT sum(paid) FROM p
SELECT * FROM (SELECT status, total FROM orders) PIVOT (sum(total) FOR status IN ('paid' AS p, 'open'))
UNPIVOT items ON product_id, quantity INTO NAME k VALUE v
SELECT k, sum(v) FROM items UNPIVOT (v FOR k IN (product_id, quantity)) GROUP BY k
SELECT [x + 1 FOR x IN [1, 2, 3] IF x > 1], list_transform([1, 2], lambda y: y * 2), [1, 2, 3][2:], {'a': 1}.a, MAP {'a': 1}
SELECT regexp_extract(phone, '-(\d+)', 1), name ~ 'B.*1', name NOT LIKE 'B!%' ESCAPE '!', name ILIKE 'b%' FROM customers
SELECT date_trunc('week', placed_at), strftime(placed_at, '%Y-%m %-d'), extract(dow FROM placed_at), placed_at::DATE - 3 FROM orders
SELECT date_diff('hour', placed_at, DATE '2026-07-01'), placed_at + INTERVAL (order_id) DAY, placed_at AT TIME ZONE 'UTC' FROM orders
SELECT d, count(order_id) FROM generate_series(DATE '2026-05-01', DATE '2026-05-09', INTERVAL 1 DAY) t(d) LEFT JOIN orders ON placed_at::DATE = d GROUP BY d
SELECT range, unnest([1, 2]) FROM range(2)
SELECT word, n FROM customers, unnest(string_split(name, ' ')) WITH ORDINALITY u(word, n)
SELECT * FROM customers c, LATERAL (SELECT max(total) AS top FROM orders o WHERE o.customer_id = c.customer_id)
SELECT 7 / 2, 7 // 2, 2 ** 3, -2 ^ 2, round(2.5), log(100), log(2, 8), 10 - (2 - 1), 1 - -1, NULL IS NOT NULL = FALSE
SELECT * EXCLUDE (phone) REPLACE (age + 1 AS age) RENAME (name AS who) FROM customers
SELECT max(COLUMNS('.*_id')) FROM orders
SELECT o, #1 FROM orders o
SELECT name.lower().upper(), customers.phone.len() FROM customers
SELECT median(total), quantile_cont(total, [0.5, 0.9]), percentile_disc(0.9) WITHIN GROUP (ORDER BY total DESC), arg_max(status, order_id) FROM orders
SELECT string_agg(DISTINCT status, ', ' ORDER BY status), list(order_id ORDER BY order_id), count(*) FILTER (status = 'paid') FROM orders
SELECT status, customer_id, grouping(status), count(*) FROM orders GROUP BY ROLLUP (status, customer_id)
SELECT DISTINCT ON (status) status, order_id FROM orders ORDER BY status, order_id DESC
SELECT status FROM orders GROUP BY 1 ORDER BY 1 DESC LIMIT 2 OFFSET 1
SELECT name FROM customers UNION ALL BY NAME SELECT title FROM products
(SELECT order_id FROM orders ORDER BY 1 LIMIT 2) UNION (SELECT 99) ORDER BY 1
SELECT customer_id FROM customers EXCEPT SELECT customer_id FROM orders WHERE total > 50
SELECT count(*) FROM (SELECT * FROM orders UNION SELECT * FROM orders)
SELECT count(*) FROM (SELECT DISTINCT * FROM items)
VALUES (1, 'a'), (2, 'b')
SELECT count(*) FROM orders a ASOF JOIN orders b ON a.placed_at > b.placed_at
SELECT * FROM customers ANTI JOIN orders USING (customer_id)
SELECT * FROM orders NATURAL JOIN items
SELECT count(*) FROM (orders JOIN items USING (order_id)) FULL JOIN customers USING (customer_id)
SELECT b, count(*) FROM orders AS o(a, b) GROUP BY b
SELECT name FROM customers c WHERE EXISTS (SELECT * FROM tickets t WHERE t.customer_id = c.customer_id AND ticket_id > 15)
SELECT TRY_CAST(phone AS INTEGER), age::DECIMAL(5, 2), substring(name FROM 2 FOR 3), trim(BOTH 'B' FROM name), e'a\nb', $$it's$$, 'a\' FROM customers
SELECT '{"a": {"b": [1]}}'::JSON -> 'a' ->> 'b', json_extract('{"a": 1}', '$.a'), '{"a''b": 1}' ->> 'a''b'
SELECT CASE status WHEN 'paid' THEN 1 ELSE 0 END AS c, c + 1, status IS DISTINCT FROM 'open' FROM orders WHERE c >= 0
SELECT date(placed_at) AS 日期, count(*) AS 次数 FROM main.ORDERS GROUP BY 日期; -- by day
SELECT (SELECT max(total) FROM orders), ARRAY(SELECT product_id FROM products ORDER BY 1)
SELECT list(order_id ORDER BY total DESC, order_id)[1:3], list(status ORDER BY order_id)[1] FROM orders
SELECT ARRAY(SELECT order_id FROM orders ORDER BY 1)[2], ARRAY[7, 8][2]
SELECT list[1], t.list[2], "array"[1], t."array"[1] FROM (SELECT [5, 6] AS list, [7] AS "array") t
SELECT greatest(*COLUMNS(['order_id', 'customer_id'])), [*COLUMNS('.*_id')] FROM orders
SELECT order_id FROM orders WHERE order_id <> ALL([1, 2, 3]) AND status = SOME(['paid'])
SELECT placed_at - INTERVAL '2 hrs' AS a, placed_at + INTERVAL '5 min', INTERVAL '1 mon', INTERVAL '3d' FROM orders
SELECT j->>'a.b', j->>'$.a.b', j->'a'->>'b' FROM (SELECT '{"a.b": 1, "a": {"b": 2}}'::JSON AS j)
SELECT key, value FROM json_each('{"a": 1}')
SELECT INTERVAL '3 days ago', INTERVAL '1 day 02:00', INTERVAL '1 year 2 months' + INTERVAL '1 day'
