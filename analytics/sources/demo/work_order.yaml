name: maintenance_work_order
url: portal:receiver
schema:
  title: Maintenance work order
  x-synonyms: [maintenance ticket, repair order, 维修工单, 维护工单, 检修工单, 保养工单, 维修单, 报修单]
  type: object
  required: [devices, task, priority]
  properties:
    devices:
      title: Devices
      type: array
      items: {type: string, pattern: '^D\d{3}$'}
      minItems: 1
      uniqueItems: true
      x-synonyms: [设备]
      x-column: works_cycles.device_id
    task:
      title: Task
      description: What the technician should do.
      type: string
      minLength: 1
      maxLength: 500
      x-synonyms: [job, 任务, 工作内容, 维修内容]
    priority:
      title: Priority
      enum: [low, normal, high, urgent]
      x-synonyms: [优先级]
      x-labels: {low: [低], normal: [medium, 普通, 中], high: [高], urgent: [紧急, 加急]}
    due_date:
      title: Due date
      type: string
      format: date
      x-synonyms: [deadline, 截止日期, 完成日期]
    budget:
      title: Budget
      type: number
      minimum: 0
      maximum: 50000
      x-units: [CNY]
      x-synonyms: [cost, 预算, 费用, 金额]
checks:
  - {slot: devices, table: works_cycles, column: device_id}
