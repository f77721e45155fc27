# An invented veterinary practice. Visits cover October 2025 to September 2026.
tables:
  vets:
    description: One row for each veterinary surgeon.
    synonyms: [vet, doctor, clinician, 兽医, 医生]
    columns:
      vet_id: {description: Vet code}
      vet_name: {description: Name of the vet, synonyms: [医生姓名]}
      grade:
        description: Job grade
        synonyms: [seniority, 职级]
        values: {SEN: [senior, 资深], ASC: [associate, 主治], LOC: [locum, 代班]}
      start_year: {description: Year the vet joined the practice, synonyms: [入职年份]}
  owners:
    description: One row for each household registered with the practice.
    synonyms: [owner, client, household, 宠主, 客户]
    time_column: registered_on
    columns:
      owner_id: {description: Client number, synonyms: [客户编号]}
      owner_name: {description: Name of the household, synonyms: [client name, 客户名称]}
      area:
        description: Where the household lives
        synonyms: [catchment, 区域]
        values: {Village: [村镇], Town Centre: [downtown, 市中心], Suburbs: [郊区], Farmland: [rural, 农场区]}
      care_plan:
        description: Wellness plan of the household
        synonyms: [plan, 保健套餐]
        values: {NONE: [no plan, pay as you go, 无套餐], BASIC: [basic plan, 基础套餐], FULL: [full plan, 全包套餐]}
      registered_on: {description: Day the household registered, synonyms: [建档日期]}
  pets:
    description: One row for each animal.
    synonyms: [pet, patient, animal, 宠物]
    columns:
      pet_id: {description: Patient number, synonyms: [宠物编号]}
      owner_id: {description: Household that keeps it}
      pet_name: {description: Name of the animal; no two are alike, synonyms: [宠物名]}
      species:
        description: Kind of animal
        synonyms: [物种, 种类]
        values: {DOG: [dog, canine, 狗, 犬], CAT: [cat, feline, 猫], RAB: [rabbit, 兔], BRD: [bird, 鸟]}
      birth_year: {description: Year of birth, synonyms: [出生年份]}
      weight_kg: {description: Latest weight in kilograms, synonyms: [weight, 体重]}
      chipped_on: {description: Day its microchip was recorded; empty if it has none, synonyms: [microchip date, 芯片登记日期]}
  visits:
    description: One row for each visit of one animal.
    synonyms: [visit, appointment, case, 就诊, 接诊]
    time_column: visit_date
    columns:
      visit_id: {description: Visit number, synonyms: [就诊号]}
      pet_id: {description: Animal seen}
      vet_id: {description: Vet who saw it}
      visit_date: {description: Day of the visit, synonyms: [就诊日期]}
      visit_type:
        description: Reason for the visit
        synonyms: [reason, 就诊类型, 项目]
        values: {CHK: [check-up, 体检], VAC: [vaccination, jab, 疫苗], ILL: [illness, sick visit, 疾病门诊], DEN: [dental, 牙科], SUR: [surgery, operation, 手术], EMG: [emergency, 急诊]}
      wait_min: {description: Minutes in the waiting room, synonyms: [wait, 候诊时间]}
      consult_min: {description: Minutes with the vet, synonyms: [consultation time, 诊疗时长]}
      service_fee: {description: "Charge for the vet's work, in dollars", synonyms: [诊疗费]}
      drug_fee: {description: "Charge for medicines, in dollars; 0 if none", synonyms: [medication, 药费]}
      paid_on: {description: Day the bill was settled; empty if unpaid, synonyms: [结账日期]}

relationships:
  - {from: pets.owner_id, to: owners.owner_id}
  - {from: visits.pet_id, to: pets.pet_id}
  - {from: visits.vet_id, to: vets.vet_id}

rules:
  - name: revenue
    kind: metric
    table: visits
    sql: SUM(service_fee + drug_fee)
    unit: USD
    synonyms: [turnover, spend, billed, 营收, 消费]
    text: Revenue is service fees plus drug fees, paid or not, counted on the visit date.
  - name: average_bill
    kind: metric
    table: visits
    sql: AVG(service_fee + drug_fee)
    unit: USD
    synonyms: [average bill, average transaction value, ATV, 客单价]
    text: The average bill is revenue over the number of visits.
  - name: unpaid_visit
    kind: condition
    table: visits
    sql: paid_on IS NULL
    synonyms: [unpaid, owing, 未结账, 欠费]
    text: A visit with no settlement date is unpaid.
  - name: long_wait
    kind: condition
    table: visits
    sql: wait_min > 20
    synonyms: [long wait, 候诊超时]
    text: A wait of more than 20 minutes is long.
  - name: elderly_pet
    kind: condition
    table: pets
    sql: birth_year <= 2016
    synonyms: [elderly, geriatric, 老年宠物]
    text: An animal born in 2016 or earlier is elderly.
  - name: names
    kind: note
    text: Report vets by vet_name, households by owner_name and animals by pet_name. Years and quarters are calendar ones.
