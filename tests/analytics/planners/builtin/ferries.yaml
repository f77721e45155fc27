relationships:
  - {from: Trips.OriginId, to: Ports.PortId}
  - {from: Trips.DestinationId, to: Ports.PortId}
  - {from: Trips.EmployeeId, to: Employees.EmployeeId}
