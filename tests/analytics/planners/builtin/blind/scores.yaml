# How many turns of each set are right at once, right after one choice, and wrong.
bikeshare: {right: 30, offered: 26, wrong: 0}
cinema_zh: {right: 5, offered: 10, wrong: 0}
donations: {right: 7, offered: 22, wrong: 1}
energy: {right: 10, offered: 22, wrong: 1}
exams_zh: {right: 13, offered: 18, wrong: 1}
gym: {right: 11, offered: 29, wrong: 0}
helpdesk: {right: 41, offered: 24, wrong: 1}
hotels: {right: 27, offered: 29, wrong: 2}
insurance: {right: 21, offered: 25, wrong: 0}
library: {right: 18, offered: 29, wrong: 1}
payroll: {right: 27, offered: 29, wrong: 1}
purchasing_zh: {right: 30, offered: 23, wrong: 0}
saas: {right: 30, offered: 32, wrong: 1}
vet: {right: 20, offered: 28, wrong: 0}
wallet_zh: {right: 22, offered: 22, wrong: 1}
waybills_zh: {right: 31, offered: 29, wrong: 1}
webshop: {right: 34, offered: 31, wrong: 0}
