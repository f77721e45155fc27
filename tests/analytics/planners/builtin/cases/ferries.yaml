common nouns have synonyms in both languages:
  Average wage by dept | 各部门的平均工资: SELECT Department, avg(Salary) FROM Employees GROUP BY 1
  Only women | 只看女性: SELECT Department, avg(Salary) FROM Employees WHERE Gender = 'F' GROUP BY 1
people are the table of people:
  How many people work in the galley?: SELECT count(*) FROM Employees WHERE Department = 'Galley'
a verb implies its measure:
  Who earns the most? | Show the highest paid employee: SELECT Name FROM Employees ORDER BY Salary DESC LIMIT 1
  And the least?: SELECT Name FROM Employees ORDER BY Salary LIMIT 1
age goes by the date of birth:
  Who is the youngest employee?: SELECT Name FROM Employees ORDER BY BirthDate DESC LIMIT 1
an everyday word may be a value:
  How many full employees are there?: SELECT count(*) FROM Employees WHERE Contract = 'full'
a direction picks one of two references:
  How many trips went from Kiel to Oslo? | 从Kiel到Oslo的行程有多少: >-
    SELECT count(*) FROM wide WHERE from_city = 'Kiel' AND to_city = 'Oslo'
each reference is shown by its name:
  Passengers by origin: SELECT origin, sum(Passengers) FROM wide GROUP BY 1
  Passengers by destination city: SELECT to_city, sum(Passengers) FROM wide GROUP BY 1
with no direction there are two readings:
  Passengers by port: asks back
an English question may name a Chinese value:
  Revenue from 东港: asks back
  How many trips left from 东港?: SELECT count(*) FROM wide WHERE origin = '东港'
a column of yes and no is a condition:
  How many overnight trips were there?: SELECT count(*) FROM Trips WHERE IsOvernight = 'Yes'
  And the rest?: SELECT count(*) FROM Trips WHERE IsOvernight = 'No'
a state is named by its noun:
  Cancellations by month | 每月取消的行程数: SELECT count(*) FROM wide WHERE Status = 'cancelled' GROUP BY m
units:
  How many trips went further than 400 km? | 距离超过400公里的行程有多少: SELECT count(*) FROM Trips WHERE distance_km > 400
  'New question: total delay in hours': SELECT sum(delay_minutes) / 60 FROM Trips
a bound in another unit can be changed:
  How many trips had a delay of more than an hour?: SELECT count(*) FROM Trips WHERE delay_minutes > 60
  Make it 2 hours: SELECT count(*) FROM Trips WHERE delay_minutes > 120
one total over another:
  Fuel per passenger: SELECT sum("Fuel (kg)") / sum(Passengers) FROM Trips
the time between two dates:
  Average hours from start to arrival | From start to arrival, how many hours on average?: >-
    SELECT avg(date_diff('hour', StartedAt, ArrivedAt)) FROM Trips
the date to go by:
  Passengers in March, going by arrived at: SELECT sum(Passengers) FROM Trips WHERE month(ArrivedAt) = 3
hours of the day:
  How many trips were there after 6pm? | 晚上6点以后的行程有多少: SELECT count(*) FROM Trips WHERE hour(StartedAt) >= 18
who is in charge, and where:
  Which port is in Oslo?: SELECT PortName FROM Ports WHERE PortId = 2
