# An invented group of dairy farms: herd records from July 2025 to June 2026.
tables:
  farms:
    description: One row for each farm in the group.
    synonyms: [farm, holding, 牧场]
    columns:
      farm_id: {description: Farm code, synonyms: [牧场编号]}
      farm_name: {description: Name of the farm, synonyms: [牧场名称]}
      district:
        description: District of the farm
        synonyms: [地区]
        values:
          Uplands: [高地]
          Vale: [河谷]
          Coast: [沿海]
      system:
        description: Production system
        synonyms: [养殖模式]
        values:
          ORGANIC: [有机]
          CONVENTIONAL: [non-organic, 常规]
      milking:
        description: How the cows are milked
        synonyms: [milking method, 挤奶方式]
        values:
          Robot: [robotic, 机器人挤奶]
          Parlour: [挤奶厅]
      hectares: {description: Land farmed in hectares, synonyms: [land area, 面积]}
  cows:
    description: One row for each cow on record, including those that have left.
    synonyms: [cow, animal, 奶牛, 牛]
    columns:
      cow_tag: {description: Ear tag, synonyms: [tag, 耳标号]}
      cow_name: {description: Name of the cow, synonyms: [牛名]}
      farm_id: {description: Farm the cow belongs to}
      breed:
        description: Breed code
        synonyms: [品种]
        values:
          HO: [Holstein, 荷斯坦]
          JE: [Jersey, 娟姗]
          AY: [Ayrshire, 爱尔夏]
          BS: [Brown Swiss, 瑞士褐牛]
      born_on: {description: Date of birth, synonyms: [出生日期]}
      sire: {description: Bull that fathered the cow; empty if unknown, synonyms: [father, bull, 父本]}
      left_on: {description: Day the cow left the herd; empty if she is still in it, synonyms: [离群日期]}
      exit_reason:
        description: Why the cow left; empty if she is still in the herd
        synonyms: [离群原因]
        values:
          SOLD: [出售]
          CULLED: [淘汰]
          DIED: [死亡]
  milk_tests:
    description: One row for each cow in milk on her farm's monthly test day. Dry cows are not tested.
    synonyms: [test, milk recording, sample, 测定, 测定记录]
    time_column: test_date
    columns:
      test_id: {description: Test number, synonyms: [测定编号]}
      test_date: {description: Day of the test, synonyms: [测定日期]}
      cow_tag: {description: Cow tested}
      milk_kg: {description: Milk given on the test day in kg, synonyms: [yield, 日产奶量, 产奶量]}
      fat_pct: {description: Fat as a percentage of the milk, synonyms: [butterfat, 乳脂率]}
      protein_pct: {description: Protein as a percentage of the milk, synonyms: [protein, 乳蛋白率]}
      scc_k: {description: Somatic cell count in thousands per ml; empty if the sample spoiled, synonyms: [SCC, cell count, 体细胞数]}
      housing:
        description: Where the cow was kept on the test day
        synonyms: [饲养方式]
        values:
          GRAZING: [at grass, on pasture, 放牧]
          HOUSED: [indoors, 舍饲]
  treatments:
    description: One row for each veterinary treatment of a cow, vaccinations included.
    synonyms: [treatment, 诊疗, 治疗]
    time_column: treated_on
    columns:
      treatment_id: {description: Treatment number, synonyms: [诊疗编号]}
      treated_on: {description: Day of the treatment, synonyms: [诊疗日期]}
      cow_tag: {description: Cow treated}
      reason:
        description: What the treatment was for
        synonyms: [diagnosis, 诊疗原因]
        values:
          MAST: [mastitis, 乳房炎]
          LAME: [lameness, 蹄病]
          FERT: [fertility, 繁殖问题]
          METAB: [metabolic, 代谢病]
          VACC: [vaccination, 疫苗]
      vet: {description: Code of the vet, synonyms: [兽医]}
      cost_eur: {description: Cost of the treatment in euros, synonyms: [cost, 费用]}
      withhold_days: {description: Days for which the milk had to be discarded; 0 if none, synonyms: [withdrawal period, 弃奶天数]}

relationships:
  - {from: cows.farm_id, to: farms.farm_id}
  - {from: milk_tests.cow_tag, to: cows.cow_tag}
  - {from: treatments.cow_tag, to: cows.cow_tag}

rules:
  - name: average_yield
    kind: metric
    table: milk_tests
    sql: AVG(milk_kg)
    unit: kg
    synonyms: [average daily yield, 单产, 平均单产]
    text: Average yield is the mean test-day milk over the tests.
  - name: milk_solids
    kind: metric
    table: milk_tests
    sql: SUM(milk_kg * (fat_pct + protein_pct) / 100)
    unit: kg
    synonyms: [solids, 乳固体]
    text: Milk solids are the kilograms of fat and protein in the tested milk.
  - name: vet_spend
    kind: metric
    table: treatments
    sql: SUM(cost_eur)
    unit: EUR
    synonyms: [vet bill, vet costs, 诊疗费]
    text: Vet spend is the cost of all treatments, vaccinations included.
  - name: high_scc
    kind: condition
    table: milk_tests
    sql: scc_k > 200
    synonyms: [high cell count, high SCC, 体细胞超标]
    text: A test with more than 200 thousand cells per ml has a high cell count.
  - name: in_herd
    kind: condition
    table: cows
    sql: left_on IS NULL
    synonyms: [current herd, still in the herd, 在群, 存栏]
    text: A cow with no leaving date is in the herd.
  - name: averages_and_names
    kind: note
    text: Averages of fat, protein and cell count are plain means over tests, not weighted by milk. Cows that have left count unless a question says otherwise. Report farms by farm_name.
