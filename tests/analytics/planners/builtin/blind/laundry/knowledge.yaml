# An invented commercial laundry's washer log, April to June 2026.
tables:
  wash_loads:
    description: One row for each load put through a washer.
    synonyms: [load, wash, batch, 批次, 洗涤批次]
    time_column: loaded_at
    columns:
      load_no: {description: Load number, synonyms: [load number, 批次号]}
      loaded_at: {description: "When the load started, in UTC", synonyms: [装机时间]}
      site:
        description: Plant where the washer stands
        synonyms: [plant, 厂区, 工厂]
        values:
          Dockside: [码头厂]
          Millfield: [磨坊厂]
          Parkway: [园路厂]
      machine_id: {description: Washer that ran the load, synonyms: [machine, washer, 洗衣机, 机器]}
      shift:
        description: Shift on which the load started
        synonyms: [班次]
        values:
          early: [earlies, morning shift, 早班]
          late: [lates, afternoon shift, 中班]
          night: [nights, 夜班]
      programme:
        description: "Wash programme, named after the kind of linen"
        synonyms: [program, linen type, 洗涤程序]
        values:
          Towels: [毛巾]
          Bed Linen: [sheets, 床品]
          Workwear: [uniforms, 工服]
          Surgical: [theatre linen, 手术布草]
          Table Linen: [tablecloths, 台布]
      capacity_kg: {description: "Rated capacity of the washer, in kg", synonyms: [capacity, 额定容量]}
      load_kg: {description: "Dry weight of the load, in kg", synonyms: [load weight, 装载重量]}
      planned_min: {description: Minutes the programme should take, synonyms: [planned time, 计划时长]}
      actual_min: {description: Minutes the load really took, synonyms: [cycle time, 实际时长]}
      water_l: {description: "Water used, in litres", synonyms: [water, 用水量]}
      power_kwh: {description: "Electricity used, in kWh", synonyms: [electricity, 用电量]}
      rewash_kg: {description: "Weight that failed inspection and must be washed again, in kg", synonyms: [rewash, 返洗量]}
      alarm_code:
        description: Alarm raised during the load; empty if there was none
        synonyms: [alarm type, 报警代码]
        values:
          DRAIN: [drain alarm, 排水报警]
          IMBAL: [imbalance, 偏心报警]
          HEAT: [heating alarm, 加热报警]
          DOSE: [dosing alarm, 加料报警]
          DOOR: [door alarm, 门锁报警]

rules:
  - name: throughput
    kind: metric
    table: wash_loads
    sql: SUM(load_kg)
    unit: kg
    synonyms: [kilos washed, 洗涤量]
    text: Throughput is the total dry weight washed.
  - name: rewash_rate
    kind: metric
    table: wash_loads
    sql: 100.0 * SUM(rewash_kg) / NULLIF(SUM(load_kg), 0)
    unit: '%'
    synonyms: [返洗率]
    text: Rewash weight as a percentage of the weight washed.
  - name: water_per_kg
    kind: metric
    table: wash_loads
    sql: 1.0 * SUM(water_l) / NULLIF(SUM(load_kg), 0)
    unit: L/kg
    synonyms: [water intensity, litres per kilo, 单位水耗]
    text: Total water over total weight washed.
  - name: fill_rate
    kind: metric
    table: wash_loads
    sql: 100.0 * SUM(load_kg) / NULLIF(SUM(capacity_kg), 0)
    unit: '%'
    synonyms: [utilisation, 装载率]
    text: Weight washed as a percentage of the rated capacity of those loads.
  - name: alarm_count
    kind: metric
    table: wash_loads
    sql: COUNT(alarm_code)
    synonyms: [alarms, number of alarms, 报警次数]
    text: The number of loads with an alarm code.
  - name: overrun
    kind: condition
    table: wash_loads
    sql: actual_min > planned_min + 15
    synonyms: [overran, overrunning, 超时]
    text: A load that takes more than 15 minutes longer than planned is an overrun.
  - name: overloaded
    kind: condition
    table: wash_loads
    sql: load_kg > capacity_kg
    synonyms: [overload, 超载]
    text: A load heavier than the washer's capacity is overloaded.
  - name: light_load
    kind: condition
    table: wash_loads
    sql: load_kg * 5 < capacity_kg * 3
    synonyms: [underloaded, 轻载]
    text: A load under 60% of capacity is a light load.
  - name: days
    kind: note
    text: A load belongs to the calendar day of loaded_at, on the night shift too.
