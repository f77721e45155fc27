# An invented drinks bottler: filling batches for January to June 2026.
tables:
  batches:
    description: One row for each batch filled on one line in one shift.
    synonyms: [batch, lot, production run, 批次, 生产批次]
    time_column: prod_date
    columns:
      batch_no: {description: Batch number, synonyms: [lot number, 批号]}
      prod_date: {description: Day the batch was filled, synonyms: [production date, 生产日期]}
      shift:
        description: Shift that ran the batch
        synonyms: [班次]
        values:
          "D": [day shift, 白班, 早班]
          "E": [evening shift, evenings, 中班]
          "N": [night shift, nights, 夜班]
      line_id: {description: Line that filled the batch}
      sku: {description: Product filled}
      operator_id: {description: Code of the lead operator, synonyms: [operator, 操作员, 机长]}
      plan_qty: {description: Bottles or cans planned, synonyms: [plan, target, 计划量]}
      fill_qty: {description: "Bottles or cans filled, rejects included", synonyms: [filled, 灌装量]}
      rej_qty: {description: Filled bottles or cans thrown out by inspection, synonyms: [rejects, 剔除数, 次品数]}
      run_min: {description: "Minutes the line ran, without stoppages", synonyms: [run time, 运行时间]}
      down_min: {description: Minutes the line stood still during the batch; 0 if it never stopped, synonyms: [downtime, 停机时间, 停机时长]}
      down_code:
        description: Main cause of the downtime; empty if there was none
        synonyms: [downtime reason, cause, 停机原因]
        values:
          JAM: [jam, conveyor jam, 卡瓶]
          CHG: [changeover, 换型]
          LBL: [labeller fault, labeller, 贴标故障]
          CAP: [capper fault, capper, 封盖故障]
          MAT: [material shortage, 缺料]
      brix: {description: Sugar content in degrees Brix; empty for water, synonyms: [sugar level, 糖度]}
      qa_status:
        description: Quality decision on the batch
        synonyms: [QA result, 质检状态]
        values:
          REL: [released, 放行]
          HLD: [on hold, held, quarantined, 扣留, 待检]
          SCR: [scrapped, 报废]
  lines:
    description: One row for each filling line.
    synonyms: [line, filler, 产线, 灌装线]
    columns:
      line_id: {description: Line code, synonyms: [产线编号]}
      line_name: {description: Name of the line, synonyms: [产线名称]}
      plant:
        description: Factory where the line stands
        synonyms: [site, factory, 工厂]
        values:
          Eastbrook: [东溪厂, 东溪]
          Millhaven: [磨坊港厂, 磨坊港]
          Stonebeck: [石涧厂, 石涧]
      pack_type:
        description: Container that the line fills
        synonyms: [packaging, container, 包装类型]
        values:
          PET: [plastic, 塑料瓶]
          CAN: [cans, canning, 易拉罐]
          GLS: [glass, 玻璃瓶]
      rated_bph: {description: Rated speed in bottles or cans an hour, synonyms: [rated speed, nameplate speed, 额定速度]}
      install_year: {description: Year the line was installed, synonyms: [安装年份]}
  products:
    description: One row for each finished product.
    synonyms: [product, drink, SKU, 产品]
    columns:
      sku: {description: Product code, synonyms: [产品编码]}
      product_name:
        description: Name of the product with its size
        synonyms: [产品名称]
        values:
          Orange Juice 1000: [OJ, 橙汁]
          Apple Juice 250: [苹果汁]
          Peach Tea 500: [蜜桃茶]
          Green Tea 330: [绿茶]
          Lemon Soda 330: [柠檬汽水]
      family:
        description: Product family
        synonyms: [category, 品类, 产品系列]
        values:
          WTR: [water, 饮用水]
          CSD: [soft drinks, fizzy drinks, 碳酸饮料]
          JCE: [juice, 果汁]
          TEA: [iced tea, 茶饮]
      fill_ml: {description: Millilitres in one bottle or can, synonyms: [size, 容量]}

relationships:
  - {from: batches.line_id, to: lines.line_id}
  - {from: batches.sku, to: products.sku}

rules:
  - name: good_output
    kind: metric
    table: batches
    sql: SUM(fill_qty - rej_qty)
    synonyms: [output, good units, 产量, 合格品数]
    text: Output is units filled less rejects, whatever the QA status of the batch.
  - name: reject_rate
    kind: metric
    table: batches
    sql: 100.0 * SUM(rej_qty) / NULLIF(SUM(fill_qty), 0)
    unit: "%"
    synonyms: [reject percentage, 次品率, 剔除率]
    text: Reject rate is total rejects over total units filled, as a percentage.
  - name: plan_attainment
    kind: metric
    table: batches
    sql: 100.0 * SUM(fill_qty - rej_qty) / NULLIF(SUM(plan_qty), 0)
    unit: "%"
    synonyms: [attainment, 计划达成率, 达成率]
    text: Plan attainment is output over planned units, as a percentage.
  - name: availability
    kind: metric
    table: batches
    sql: 100.0 * SUM(run_min) / NULLIF(SUM(run_min + down_min), 0)
    unit: "%"
    synonyms: [uptime, 开动率]
    text: Availability is run time over run time plus downtime, as a percentage.
  - name: long_stop
    kind: condition
    table: batches
    sql: down_min >= 45
    synonyms: [long stop, major stoppage, 长停机]
    text: A batch with 45 minutes of downtime or more had a long stop.
  - name: high_reject_batch
    kind: condition
    table: batches
    sql: rej_qty > 0.025 * fill_qty
    synonyms: [high-reject, 高次品批次]
    text: A batch in which more than 2.5% of the units filled were rejected is a high-reject batch.
  - name: names
    kind: note
    text: Report lines by line_name and products by product_name. Periods go by prod_date.
