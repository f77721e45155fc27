# Words about actions, as regular expressions. A slot's own words come from its schema.
joiners: ['并且', '而且', '同时']
phrase: ['(?<=[\d十百千万][件个台只套])', '(?<=[^\d ])(?= ?\d+ ?[件个台只套])']
question: ['什么|多少|哪|怎么|如何|是否|为何|几[个台次条天件]', '[吗呢]\W*$', '^\W*(?:请|帮我)*(?:列出|统计|找出|查询?|看看|显示|对比|比较)']
courtesy: ['请|麻烦|帮我|帮忙|好的|那么|那就|那|然后|现在|另外|对了|还是|我们|我想|我要|我|一下|谢谢|就行|即可|就|吧|了|啊']
negation: ['不需要|不需|不用|不要|无需|不|非']
forbids: ['不[得能可许]']
refusal: ['不|别|没|未|无需|已经?|曾']

# Around a value. `firm` words can only be an instruction; `plain` ones could also narrow a question.
firm: ['就定[为在]?|指定为?|(?<![限设])定[为在]|必须(?:是|为)?|只能(?:是|用|从)?|填写?|记住|单笔|每笔|每单|封顶|控制在|不得|不能|不可|不许|上限|下限']
plain: ['一共|总共|共计', '(?:[写填弄搞]?错了|改一下)[,，]?', '应该', '(?:调|[增追]?加|减少?|提高|降低?)[到至成为]', '购?买|订购?', '限定(?:为|在)?|设置?[为成]|设定为?|只[从用走]|(?:修改|更改|变更|调整)[为成到]?|[改换][为成到用发从走]?|使用|选择|选|用|为|是|要|需要|接下来都?|以后都?|[=:：]']
filler: ['大约|大概|左右|很|非常|比较|特别|预算|(?:之|以)?前(?=(?:完成|到货|交货)?$)|完成|到货|里面?|中(?=\s*[去删清])|把|将|给|对|针对|从|在|到|的|这次|本次|新的?|都|发货|出库|供货|发|走']
# A limit with such words is on money, though it names no slot.
spending: ['预算|单笔|每笔|每单|花费?|元']
# Between a slot and free text.
link: ['就定[为在]?', '(?:[写填弄搞]?错了|改一下)[,，]?(?:应该?)?(?:改?[是为]|改成)[:：]?', '(?:修改|更改|变更|调整?|改|换|变|设置?|设定|指定|限定|定)(?:一下)?[为成到在][:：]?', '(?:必须|应该|还|就)?[是为][:：]?', '填写?|使?用|选择?|[=:：]']
# A slot's word that needs none.
leads_in: ['[到至往]$']
# Its comma ends no clause.
correction: ['(?:错了|改一下)[,，]']
# A change by a number, which is not the new value.
difference: []
limits:
  ≤: ['(?:不[得能可许要]?|别)(?:超过|超出|超|高于|大于|多于|晚于)', '预算[是为]? ?(?=[\d一二两三四五六七八九十])', '最多|至多|最高|最晚|上限|封顶|以内|之内|以下']
  ≥: ['不[得能可许要]?(?:低于|少于|小于|早于)', '最少|至少|最低|最早|下限|以上']
  <: ['低于|少于|小于|早于']
  '>': ['超过|高于|大于|多于|晚于']

open: ['创建|新建|发起|生成|起草|提交|申请|开具|开立|建立|开|建|(?<![看查列找搜算一以上])下|提|派|做|我[要想]']
describing: []
article: ['[一1]?[张个份条笔](?:新的?)?', '新的?']
another: ['再|另|新的']
after_type: ['给|为|针对|用于|\d+']
pointer: ['(?:这|那|该|上述|以上)(?:些|批|[几两三四五六七八九十\d ]*[个台种家条])?', '它们|他们']
# Before a slot's name.
counted: ['[\d两三四五六七八九十] ?[个台种家条] ?$']
add: ['再?(?:加上|添加|增加|追加|加入)']
lift: ['不[用要]了|取消|解除|去掉|去除|清除|清空|删除|删掉|不再限制|不限']
limit_noun: ['上限|下限|限额|限制|限定']
orders:
  commit: ['提交|下单|发送|发出|确认|确定']
  approve: ['(?:审批|审核)(?:已经?)?通过|(?:已经?)?(?:审批|批准)|同意|(?:确认)?无误|没问题']
  cancel: ['取消|作废|放弃']
  check: ['(?:重新|再)?(?:检查|校验|验证)(?:一[次遍])?']
  review: ['核对|预览|还[缺差](?:什么|哪些)(?:信息)?|进度', '(?:发出去|发送成功|送达|收到)了?(?:吗|没有?)']
# With the type's name, these ask for a review.
looking: ['查?看看?|显示|是?什么(?:状态|情况)|状态|怎么样|详情|内容']
assent: ['是的?']
# A reply that takes the new value.
changing: ['(?:确认|确定|同意)(?:修改|更改|变更)', '就?[用按]新的吧?']
# A reply that leaves things as they are.
keeping: ['(?:不[,，]?)?(?:还是|就)?[用按]?(?:原来|原先|之前)的?吧?', '先?等一?[等下]|稍等|先不(?:提交|发送?)?|暂时?不(?:提交)?']
# No value, though it answers a question for one.
chatter: ['还?不(?:知道|清楚|确定)|算了|[先暂]时?不填写?|跳过|(?:稍后|以后|待会儿?)再?[说填]?|稍等|先?等一?[等下]|你好|嗯|好|不|对的?|是的|行|可以|没错']
# A reply that brings a value of its own.
other_value: ['[成为到](?P<han>.+)']
the_action: ['这[张个份笔]?|该|它|操作|算了|领导|经理|主管|老板|是的|可以|并|把|的']

'true': ['是的?|要|需要']
'false': ['否|不是|不要|不需要|不用']
# A word for a unit, to the unit.
currencies: {元: CNY, 块: CNY, 块钱: CNY, 人民币: CNY, 元人民币: CNY, ￥: CNY, 美元: USD, 美金: USD, 欧元: EUR}
ahead: ['[之以]?内$', '^(?:这个?|本)']
counters: ['件|个|台|只|套']
# The name of a place ends in what kind of place it is.
place: ['[从在]? ?(?P<name>[^\s的]{2,14}?(?:仓库?|门?店|工?厂|港口?|站|车间))(?:发货|出库|供货)?']
# More words for a slot, by the end of its name.
also_called:
  地址: [送到, 送至, 寄到, 发到, 发往]
  金额: [总价, 总额, 总金额, 货款]
# For a schema that is written in English alone.
glossary:
  address: [地址, 收货地址, 送货地址]
  amount: [金额]
  batch: [批号, 批次]
  budget: [预算]
  cost: [费用, 成本]
  customer: [客户]
  deadline: [截止日期]
  description: [描述, 说明]
  device: [设备]
  due date: [截止日期, 完成日期]
  item: [物料]
  lot: [批号, 批次]
  material: [物料]
  note: [备注]
  price: [价格]
  priority: [优先级]
  procurement: [采购单]
  product: [产品, 商品]
  purchase: [采购单]
  purchase order: [采购单, 采购订单]
  purchase request: [采购单, 采购申请]
  quantity: [数量]
  reason: [原因]
  remark: [备注]
  station: [工位]
  supplier: [供应商]
  task: [任务]
  unit price: [单价]
  warehouse: [仓库]
  work order: [工单, 维修工单]
