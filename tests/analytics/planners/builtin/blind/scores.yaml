# How many turns of each set are right at once, right after one choice, and wrong.
bikeshare: {right: 31, offered: 26, wrong: 0}
exams_zh: {right: 14, offered: 17, wrong: 1}
helpdesk: {right: 42, offered: 23, wrong: 2}
hotels: {right: 29, offered: 26, wrong: 3}
insurance: {right: 25, offered: 21, wrong: 0}
library: {right: 19, offered: 28, wrong: 2}
payroll: {right: 27, offered: 29, wrong: 1}
purchasing_zh: {right: 31, offered: 22, wrong: 2}
saas: {right: 35, offered: 27, wrong: 1}
wallet_zh: {right: 24, offered: 20, wrong: 1}
waybills_zh: {right: 34, offered: 26, wrong: 1}
webshop: {right: 39, offered: 26, wrong: 0}
