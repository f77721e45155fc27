-- A small hotel chain. Remainders of different primes spread the values, so the rows never change.
CREATE TABLE hotels AS FROM (VALUES
    (1, 'Harbour Lodge', 'Bergen', 'Norway', 40, DATE '2011-04-01'),
    (2, 'Fjord House', 'Bergen', 'Norway', 25, DATE '2019-09-15'),
    (3, 'Olive Court', 'Seville', 'Spain', 60, DATE '2005-06-20'),
    (4, 'Casa Azul', 'Valencia', 'Spain', 18, DATE '2022-02-01'),
    (5, 'Maple Inn', 'Kyoto', 'Japan', 32, DATE '2016-11-30'),
    (6, 'Cedar Gate', 'Osaka', 'Japan', 75, DATE '2025-08-01')
) AS listed(hotel_id, name, city, country, rooms, opened_on);

CREATE TABLE guests AS
SELECT n AS guest_id,
    ['Ada', 'Bruno', 'Chen', 'Dara', 'Emil'][1 + n % 5] || ' ' || ['Holm', 'Ito', 'Ruiz', 'Weiss'][1 + n % 4] AS name,
    ['gold', 'silver', 'basic'][1 + n * n % 7 % 3] AS tier,
    20 + n * 17 % 53 AS age,
    n % 3 = 0 AS is_subscribed,
    DATE '2023-01-10' + (n * 37)::INTEGER AS joined_on
FROM range(1, 21) AS numbers(n);

CREATE TABLE stays AS
SELECT n AS stay_id,
    1 + n * n % 97 % 18 AS guest_id,
    1 + n * 7 % 31 % 5 AS hotel_id,
    TIMESTAMP '2024-01-01 09:00:00' + to_hours(n * 25) AS arrived_at,
    ['web', 'phone', 'agency'][1 + n * 5 % 13 % 3] AS channel,
    CASE WHEN n % 11 = 0 THEN 'cancelled' WHEN n % 17 = 0 THEN 'refunded' ELSE 'completed' END AS status,
    1 + n * 3 % 19 % 7 AS nights,
    80 + n * 131 % 907 AS amount,
    CASE WHEN n % 4 > 0 THEN 1 + n % 23 % 5 END AS rating,
    CASE WHEN n % 29 < 7 THEN 'K' || (1 + n % 29 * (n % 29) % 11 % 4) END AS complaint_code,
    20 + n * n % 41 + 4 * (hotel_id = 3)::INTEGER AS cleaning_minutes,
    35 + 5 * (n % 2) AS target_minutes
FROM range(1, 601) AS numbers(n);

CREATE TABLE extras AS
SELECT n AS extra_id,
    1 + n * n % 599 AS stay_id,
    ['breakfast', 'parking', 'spa', 'laundry'][1 + n % 7 % 4] AS service,
    5 + n * 13 % 43 AS price,
    1 + n % 3 AS quantity
FROM range(1, 401) AS numbers(n);
