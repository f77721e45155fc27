# How many turns of each set are right at once, right after one choice, and wrong.
attendance_zh: {right: 71, offered: 37, wrong: 0}
cafe_orders: {right: 44, offered: 30, wrong: 1}
catering: {right: 43, offered: 31, wrong: 0}
demo: {right: 270, offered: 204, wrong: 2}
florist: {right: 98, offered: 39, wrong: 0}
invoices: {right: 36, offered: 36, wrong: 0}
lighthouses: {right: 44, offered: 42, wrong: 0}
pharmacy_zh: {right: 33, offered: 50, wrong: 0}
presses: {right: 89, offered: 45, wrong: 0}
radio: {right: 72, offered: 63, wrong: 0}
