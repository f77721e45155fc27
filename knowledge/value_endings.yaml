# Endings that say what kind of thing a name is, and that a stored name may lack: 上海市 for 上海, Acme Ltd for Acme.
en: [co, company, corp, corporation, gmbh, inc, limited, llc, ltd, plc, city, county, province, state]
zh: [省, 市, 区, 县, 自治区, 特别行政区, 公司, 有限公司, 股份有限公司, 集团]
