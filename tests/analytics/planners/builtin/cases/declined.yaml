words that the data does not have are named:
  Revenue by landlord: {declined: “landlord”}
  各楼层的营收: {declined: 楼层}
a value that the column does not have:
  Revenue for channel fax: {declined: "agency or phone or web"}
the future, and causes:
  Forecast revenue for next month: {declined: Forecast}
  Why did revenue fall?: {declined: Why}
  预测明年的营收: {declined: 预测}
a word with two meanings:
  names: {declined: could mean}
nothing to refer to:
  Revenue of these hotels: {declined: refers to}
  这些酒店的营收: {declined: 指的是什么}
a word that changes the meaning is never skipped:
  Revenue except | not revenue | Revenue per: {declined: ""}
the total of a ranking is not the ranking:
  Total revenue of the top 3 guests: {declined: smaller steps}
nothing is asked:
  please | ?: {declined: what to list or measure}
a small word where a noun or an adjective would stand:
  Revenue by host: {declined: “host”}
  How many reviews did Maple Inn get?: {declined: “reviews”}
  List the good hotels: {declined: “good”}
  发票有多少: {declined: 发票}
a remark that may narrow the question:
  I'm auditing the Lisbon desk. How many stays were there?: {declined: Lisbon}
groups that a plan cannot have:
  Revenue on weekends vs weekdays: {declined: weekends}
days without rows are not in the data:
  How many days had no stays in March?: {declined: “no”}
words that ask for more than a condition or a list:
  Guests who only booked web: {declined: “only”}
  Revenue including nights: {declined: “including”}
  List repeat guests: {declined: “repeat”}
