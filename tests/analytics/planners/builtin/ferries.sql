-- A ferry line, as it is uploaded: no synonyms, names in several styles, and a table that is referred to twice.
CREATE TABLE Ports AS FROM (VALUES
    (1, 'Nordkai', 'Kiel', 'Ulla Berg'),
    (2, 'Skarvik', 'Oslo', 'Jon Moe'),
    (3, '东港', 'Riga', 'Ilze Kalns')
) AS listed(PortId, PortName, City, ManagerName);

CREATE TABLE Employees AS
SELECT n AS EmployeeId,
    ['Kai', 'Lea', 'Mio', 'Noor'][1 + n % 4] || ' ' || ['Aas', 'Bode', 'Crow'][1 + n % 3] AS Name,
    ['Deck', 'Galley', 'Engine room'][1 + n * n % 5 % 3] AS Department,
    ['F', 'M'][1 + n % 5 % 2] AS Gender,
    ['full', 'single'][1 + n % 3 % 2] AS Contract,
    30000 + n * 1700 AS Salary,
    DATE '1960-03-01' + (n * 7 % 13 * 900)::INTEGER AS BirthDate
FROM range(1, 13) AS numbers(n);

CREATE TABLE Trips AS
SELECT n AS TripId,
    1 + n % 3 AS OriginId,
    1 + (n + 1 + n % 7 % 2) % 3 AS DestinationId,
    1 + n * n % 23 % 11 AS EmployeeId,
    TIMESTAMP '2025-01-01 06:00:00' + to_hours(n * 19) AS StartedAt,
    CASE WHEN n % 9 > 0 THEN TIMESTAMP '2025-01-01 06:00:00' + to_hours(n * 19 + 5 + n % 30) END AS ArrivedAt,
    ['Yes', 'No', 'No'][1 + n % 5 % 3] AS IsOvernight,
    CASE WHEN n % 9 = 0 THEN 'cancelled' ELSE 'completed' END AS Status,
    40 + n * 37 % 300 AS Passengers,
    900 + n * 53 % 700 AS "Fuel (kg)",
    100 + n * 11 % 500 AS distance_km,
    n * 7 % 130 AS delay_minutes
FROM range(1, 301) AS numbers(n);
