import random

from analytics.curation.statements import account_of
from knowledge.cards import overlay
from knowledge.corrections import as_confirmed
from knowledge.curated import Curated, apply_edit
from knowledge.edits import KnowledgeEdit


def listed(text):
    return [each.strip() for each in text.split(";")]


NAMES = listed("""
    id; order_id; Order No; year; month; day; hour; quarter; date; period; created_at; paid_at; end_date; start_date;
    price; amount; rate; is_x; flag; name; customer; customer_id; type; min; %; #; (x); 年; 月;
    是否; 订单号; 金额; it's; a"b;
    key_0; moment; seconds; same_0; currency; time
""")
VALUES = listed("""
    NULL::INTEGER; NULL::TEXT; NULL::DATE; i; i % 2; i // 2; 0; 2026; i % 13; 202600 + i; 20260200 + i * 9;
    1770000000 * (i % 2); 9223372036854775807 - i; -i; 'nan'::DOUBLE; ['inf', '1'][i % 2 + 1]::DOUBLE; 1e300 * i;
    (i / 7)::DECIMAL(9, 2); 2026.5; 'x' || i % 3; ''; '2026-' || i; 'Q' || i; 'May'; '²'; '٢٠٢٦٠٥'; repeat('9', 300);
    'Y'; 'it''s ' || i; DATE '2026-01-01' + i; 'infinity'::DATE; TIMESTAMPTZ '2026-01-01'; TIME '10:00'; i % 2 = 0;
    INTERVAL (i) DAY; [i]; {'a': i}; uuid(); 'a'::BLOB; [DATE '2026-01-01']; i::HUGEINT
""")


def test_any_tables_are_understood_and_what_was_understood_can_be_confirmed(understood):
    chance = random.Random(14)

    def table():
        names = (name.replace('"', '""') for name in chance.sample(NAMES, chance.randint(1, 14)))
        return ", ".join(f'{chance.choice(VALUES)} AS "{name}"' for name in names), chance.choice([0, 1, 4, 12])

    for _round in range(6):
        dictionary = understood(orders=table(), customers=table(), **{"2026": table()})
        edit = KnowledgeEdit().updated(tables={card.name: as_confirmed(card) for card in dictionary.tables})
        confirmed = overlay(dictionary, apply_edit(Curated(), edit, dictionary))
        for before, after in zip(dictionary.tables, confirmed.tables, strict=True):
            said = [statement.text for statement in account_of(dictionary, before).statements]
            assert [statement.text for statement in account_of(confirmed, after).statements] == said
