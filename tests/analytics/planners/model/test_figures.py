from datetime import datetime

import pytest

from analytics.planners.model.figures import Evidence, check_prose

SHIFTS = [["night", 123456, 0.0412], ["morning", 150000, 0.021], ["evening", 98765, 0.0305], ["A01", 27779, 0.5]]
EVIDENCE = {
    "ctx_table_1": Evidence([*SHIFTS, ["spare", 0, None]], 5, "runtime > 45"),
    "ctx_table_2": Evidence([[f"2026-{month:02d}-01", 1000 + 37 * month**2] for month in range(1, 13)], 12),
}


def faults(text):
    return check_prose(text, EVIDENCE, "Why did the top 3 differ?", datetime(2026, 12, 31)).faults


@pytest.mark.parametrize(
    "text",
    [
        "Nights made 123,456 parts [ctx_table_1].",
        "Nights made about 123,000, or 0.12 million [ctx_table_1].",
        "夜班产量约12.3万件，不良率4.1%[ctx_table_1]。",
        "The night rate was 4.12%, 2 points above the morning's 2.1% [ctx_table_1].",
        "Mornings made 26,544 more than nights, which is 21.5% [ctx_table_1].",
        "Nights made 30.9% of all 400,000 [ctx_table_1].",
        "Nights made 123,456, and the best 150,000 [ctx_table_1].",
        "A01 is among the top 3 of the 5 groups with a runtime over 45 [ctx_table_1].",
        "June 2026 rose 21% on May, to 2,332. [ctx_table_2]",
        "The two shifts differ, and the first leads.",
    ],
)
def test_a_figure_that_is_found_or_follows_is_kept(text):
    assert faults(text) == ()


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Nights made 123,465 parts [ctx_table_1].", "123,465"),
        ("Nights made 150,000 parts [ctx_table_1].", "150,000"),
        ("Nights made 123,456 parts [ctx_table_2].", "123,456"),
        ("Nights made 123,456 parts [ctx_table_9].", "ctx_table_9"),
        ("Nights made nine hundred thousand parts [ctx_table_1].", "nine hundred thousand"),
        ("夜班产量为九十八万件[ctx_table_1]。", "九十八万"),
        ("Station B02 is to blame [ctx_table_1].", "B02"),
        ("June rose 35% on May [ctx_table_2].", "35%"),
        ("It peaked on 2025-03-04 [ctx_table_2].", "2025-03-04"),
    ],
)
def test_any_other_is_a_fault(text, fault):
    assert faults(text) == (fault,)
