# An invented town library. Loans cover July 2025 to June 2026.
tables:
  branches:
    description: One row for each branch library.
    synonyms: [branch, site, 分馆, 馆]
    columns:
      branch_id: {description: Branch code}
      branch_name:
        description: Name of the branch
        synonyms: [分馆名称]
        values: {Central: [main library, 中心馆, 总馆], Riverside: [河畔馆], Hillcrest: [山顶馆], Eastfield: [东田馆], Old Town: [老城馆]}
      opened_year: {description: Year the branch opened, synonyms: [开馆年份]}
      seats: {description: Reading seats, synonyms: [座位数]}
  books:
    description: One row for each title in the catalogue. A title has several copies.
    synonyms: [book, title, 图书, 书]
    columns:
      book_id: {description: Catalogue number, synonyms: [书号]}
      title: {description: Title of the book, synonyms: [书名]}
      genre:
        description: Shelf category
        synonyms: [category, subject, 类别, 题材]
        values: {FIC: [fiction, novels, 小说], MYS: [mystery, crime, 推理], SCI: [science, 科普], HIS: [history, 历史], KID: [picture books, 绘本], COO: [cookery, cookbooks, 烹饪]}
      lang:
        description: Language of the book
        synonyms: [language, 语种]
        values: {en: [English, 英文], zh: [Chinese, 中文], es: [Spanish, 西班牙文]}
      pub_year: {description: Year of publication, synonyms: [出版年份]}
      pages: {description: Number of pages, synonyms: [length, 页数]}
      price: {description: "Cost of replacing one copy, in dollars", synonyms: [replacement cost, 定价]}
  members:
    description: One row for each card holder.
    synonyms: [member, patron, reader, 读者, 会员]
    time_column: joined_on
    columns:
      member_id: {description: Card number, synonyms: [读者证号]}
      card_type:
        description: Kind of card
        synonyms: [membership type, 证件类型, 读者类型]
        values: {AD: [adult, 成人], ST: [student, 学生], SR: [senior, pensioner, 老年], CH: [child, 少儿]}
      joined_on: {description: Day the card was issued, synonyms: [办证日期]}
      district:
        description: Where the member lives
        synonyms: [neighbourhood, 片区]
        values: {North: [北区], South: [南区], East: [东区], West: [西区]}
  loans:
    description: One row for each copy lent.
    synonyms: [loan, checkout, issue, 借阅, 借书记录]
    time_column: loan_date
    columns:
      loan_id: {description: Loan number, synonyms: [借阅单号]}
      member_id: {description: Member who borrowed}
      book_id: {description: Title lent}
      branch_id: {description: Branch that lent it}
      loan_date: {description: Day it was lent, synonyms: [借出日期]}
      due_date: {description: Day it is due after any renewals, synonyms: [应还日期]}
      return_date: {description: Day it came back; empty if still out, synonyms: [归还日期]}
      renewals: {description: Times the loan was renewed, synonyms: [续借次数]}
      fine: {description: "Fine charged on return, in dollars; 0 if none", synonyms: [late fee, 罚款, 滞纳金]}

relationships:
  - {from: loans.member_id, to: members.member_id}
  - {from: loans.book_id, to: books.book_id}
  - {from: loans.branch_id, to: branches.branch_id}

rules:
  - name: circulation
    kind: metric
    table: loans
    sql: COUNT(*)
    synonyms: [checkouts, number of loans, 借阅量, 流通量]
    text: Circulation is the number of loans, counted on the loan date. Renewals are not new loans.
  - name: borrowers
    kind: metric
    table: loans
    sql: COUNT(DISTINCT member_id)
    synonyms: [active readers, 借阅人数, 活跃读者]
    text: Borrowers are the distinct members with a loan.
  - name: late_return_rate
    kind: metric
    table: loans
    sql: 100.0 * COUNT(CASE WHEN return_date > due_date THEN 1 END) / NULLIF(COUNT(return_date), 0)
    unit: "%"
    synonyms: [late rate, 迟还率]
    text: Loans returned late as a percentage of returned loans.
  - name: on_loan
    kind: condition
    table: loans
    sql: return_date IS NULL
    synonyms: [still out, not returned, 在借, 未还]
    text: A loan with no return date is still out.
  - name: returned_late
    kind: condition
    table: loans
    sql: return_date > due_date
    synonyms: [late return, 迟还]
    text: A loan that came back after its due date was returned late.
  - name: recent_title
    kind: condition
    table: books
    sql: pub_year >= 2020
    synonyms: [recent title, new book, 新书]
    text: A title published in 2020 or later is recent.
  - name: names
    kind: note
    text: Report branches by branch_name, books by title and members by member_id. Periods go by loan_date unless a question says otherwise.
