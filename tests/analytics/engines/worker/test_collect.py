from analytics.engines.worker.collect import unique_names


def test_names_become_unique_without_taking_one_that_was_written():
    assert unique_names(["a", "A", "a_2", "", "a"]) == ["a", "A_3", "a_2", "column", "a_4"]


def test_a_summary_spans_batches_and_odd_values(shop):
    summary = shop.run(
        """SELECT range AS n, 'v' || range AS wide, range % 4 = 0 AS even, [range] AS list, NULL::DATE AS empty,
           CASE WHEN range = 0 THEN 'infinity'::TIMESTAMPTZ ELSE now() END AS t, range::DECIMAL(38, 30) AS d
           FROM range(70_000)"""
    ).summary
    assert summary.splitlines()[:5] == [
        "n: 0 to 69999; mean 34999.5",
        "wide: over 1000 distinct",
        "even: 2 distinct, most often 'False' (52500), 'True' (17500)",
        "list: 0 null",
        "empty: 70000 null",
    ]
