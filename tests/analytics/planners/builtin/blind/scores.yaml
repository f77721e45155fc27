# How many turns of each set are right at once, right after one choice, and wrong.
attendance_zh: {right: 74, offered: 34, wrong: 0}
cafe_orders: {right: 44, offered: 30, wrong: 1}
catering: {right: 47, offered: 27, wrong: 0}
demo: {right: 279, offered: 195, wrong: 2}
florist: {right: 96, offered: 41, wrong: 0}
invoices: {right: 37, offered: 35, wrong: 0}
lighthouses: {right: 45, offered: 41, wrong: 0}
pharmacy_zh: {right: 34, offered: 49, wrong: 0}
presses: {right: 89, offered: 45, wrong: 0}
radio: {right: 74, offered: 61, wrong: 0}
