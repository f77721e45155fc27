"""The functions that a query may call: those that compute from their arguments and do nothing else."""


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


AGGREGATES = _names("""
    any_value approx_count_distinct approx_distinct approx_most_frequent approx_percentile approx_quantile
    approx_top_k arbitrary arg_max_null arg_max_nulls_last arg_min_null arg_min_nulls_last array_agg avg bit_and
    bit_or bit_xor bitstring_agg bool_and bool_or corr count count_if count_star countif covar_pop covar_samp
    entropy every favg first fsum geomean geometric_mean histogram histogram_exact json_arrayagg
    json_group_array json_group_object jsonb_agg kahan_sum kurtosis kurtosis_pop last list mad map_agg max mean
    median min mode product regr_avgx regr_avgy regr_count regr_intercept regr_r2 regr_slope regr_sxx regr_sxy
    regr_syy reservoir_quantile sem skewness std stddev stddev_pop stddev_samp sum sumkahan var_pop var_samp
    variance wavg weighted_avg
""")

WINDOWS = _names("""
    cume_dist dense_rank fill ntile percent_rank rank rank_dense row_number
""")

NUMBERS = _names("""
    abs acos acosh add asin asinh atan atan2 atanh bin binom bit_count cbrt ceiling cos cosh cot degrees div
    divide equi_width_bins even exp factorial fdiv fmod gamma gcd greatest_common_divisor is_finite is_infinite
    is_nan isfinite isinf isnan lcm least_common_multiple lgamma ln log log10 log2 mod multiply nextafter pi pow
    power radians rand random round round_even roundbankers sign signbit sin sinh sqrt subtract tan tanh to_base
    to_number trunc truncate width_bucket xor
""")

TEXT = _names("""
    ascii bar base64 bit_length btrim char_length character_length codepoint concat concat_ws contains
    damerau_levenshtein decode editdist3 elt encode ends_with field find_in_set format format_bytes
    formatreadabledecimalsize formatreadablesize from_base64 from_hex hamming hash hex ilike_escape instr
    jaccard jaro_similarity jaro_winkler_similarity lcase left left_grapheme len length length_grapheme
    levenshtein levenshtein_distance like_escape locate lower lpad ltrim md5 md5_number mismatches nfc_normalize
    octet_length ord parse_dirname parse_dirpath parse_filename parse_path prefix printf regexp_count
    regexp_escape regexp_extract regexp_extract_all regexp_full_match regexp_instr regexp_like regexp_match
    regexp_matches regexp_replace regexp_split regexp_split_to_array regexp_split_to_table regexp_substr repeat
    replace reverse right right_grapheme rpad rtrim sha1 sha256 space split split_part starts_with str_split
    str_split_regex string_split string_split_regex string_to_array strip_accents strlen strpos substr
    substring_grapheme substring_index suffix to_base64 to_hex translate ucase unhex unicode upper url_decode
    url_encode
""")

DATES = _names("""
    adddate addtime age at_timezone century convert_tz date date_add date_bin date_diff date_format date_parse
    date_part date_sub date_trunc datediff datepart datesub datetrunc day day_of_month day_of_week day_of_year
    dayname dayofmonth dayofweek dayofyear days_in_month decade dow doy epoch epoch_ms epoch_ns epoch_us era
    format_datetime from_days from_iso8601_date from_iso8601_timestamp from_unixtime hour isodow isoyear julian
    justify_days justify_hours justify_interval last_day last_day_of_month make_date make_interval make_time
    make_timestamp make_timestamp_ms make_timestamp_ns make_timestamptz makedate maketime microsecond millennium
    millisecond minute month monthname nanosecond parse_datetime period_add period_diff quarter sec_to_time
    second str_to_date strftime strptime subdate subtime time time_bucket time_format time_to_sec timediff
    timestamp timestampadd timestampdiff timezone timezone_hour timezone_minute to_centuries to_char to_date
    to_days to_decades to_hours to_iso8601 to_microseconds to_milliseconds to_minutes to_months to_quarters
    to_seconds to_timestamp to_unixtime to_weeks to_years try_strptime unix_timestamp week week_of_year weekday
    weekofyear with_timezone year year_of_week yearweek
""")

# clock.py replaces each of these with the session's as-of time.
CLOCK = _names("""
    ago clock_timestamp curdate current_date current_localtime current_localtimestamp current_time
    current_timestamp curtime get_current_time get_current_timestamp localtime localtimestamp now
    statement_timestamp sysdate today transaction_timestamp utc_date utc_time utc_timestamp
""")

COLLECTIONS = _names("""
    all_match any_match apply array array_aggregate array_append array_apply array_cat array_concat
    array_contains array_distinct array_except array_extract array_filter array_has array_has_all array_has_any
    array_indexof array_intersect array_join array_length array_lower array_max array_min array_pop_back
    array_pop_front array_position array_prepend array_push_back array_push_front array_reduce array_remove
    array_reverse array_reverse_sort array_slice array_sort array_to_string array_transform array_union
    array_unique array_upper array_value array_zip arrays_overlap cardinality element_at filter flatten
    generate_series generate_subscripts list_aggr list_aggregate list_any_value list_append list_apply list_avg
    list_bool_and list_bool_or list_cat list_concat list_contains list_cosine_similarity list_count
    list_distance list_distinct list_dot_product list_element list_extract list_filter list_first list_grade_up
    list_has list_has_all list_has_any list_histogram list_indexof list_intersect list_last list_mad list_max
    list_median list_min list_mode list_pack list_position list_prepend list_product list_reduce list_resize
    list_reverse list_reverse_sort list_select list_skewness list_slice list_sort list_stddev_pop
    list_stddev_samp list_string_agg list_sum list_transform list_unique list_value list_var_pop list_var_samp
    list_where list_zip map map_concat map_contains map_entries map_extract map_extract_value map_from_entries
    map_keys map_values none_match range reduce row sequence slice struct_concat struct_extract struct_insert
    struct_keys struct_pack struct_update struct_values transform unnest zip
""")

JSON = _names("""
    array_to_json from_json json json_array json_array_elements json_array_elements_text json_array_length
    json_build_array json_build_object json_contains json_exists json_extract json_extract_path
    json_extract_path_text json_extract_scalar json_extract_string json_format json_keys json_length
    json_merge_patch json_parse json_pretty json_quote json_structure json_transform json_type json_typeof
    json_unquote json_valid json_value jsonb_array_elements jsonb_array_elements_text jsonb_array_length
    jsonb_build_object jsonb_extract_path jsonb_extract_path_text jsonb_typeof row_to_json to_json to_jsonb
""")

GENERAL = _names("""
    all coalesce columns gen_random_uuid greatest grouping grouping_id if ifnull isnull least nullif some switch
    try typeof unpack uuid
""")

ALLOWED = AGGREGATES | WINDOWS | NUMBERS | TEXT | DATES | CLOCK | COLLECTIONS | JSON | GENERAL

# Allowed after FROM. They make rows from their arguments, and cannot name a table or a file.
ROW_MAKERS = _names("""
    generate_series json_array_elements json_array_elements_text json_each json_tree jsonb_array_elements
    jsonb_array_elements_text range regexp_split_to_table unnest
""")

# Where no column has such a name, engines take it for a call that tells about the server or its clock.
BARE_CALLS = CLOCK | _names("""
    current_catalog current_database current_path current_role current_schema current_user session_user
    system_user user
""")
