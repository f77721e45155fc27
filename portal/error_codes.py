"""Every code that an error can have. Programs rely on them, and `docs/errors.md` gives the remedy for each."""

from typing import Literal

ErrorCode = Literal[
    # Requests and access
    "authentication_failed", "disk_full", "invalid", "invalid_json", "masked", "method_not_allowed", "needs_a_person",
    "no_access", "not_acceptable", "not_authenticated", "not_found", "not_owner", "not_shared", "parse_error", "policy",
    "read_only_token", "role_too_low", "throttled", "unavailable", "unknown_format", "unsupported_media_type",
    # Sessions and questions
    "ambiguous_lock", "bad_lock", "empty_question", "invalid_as_of", "invalid_chart", "invalid_format", "invalid_name",
    "lock_conflict", "malformed_analysis", "name_taken", "no_time_column", "not_carried", "nothing_to_undo",
    "result_too_large", "session_busy", "too_long", "too_many_definitions", "too_many_locks", "unanswerable",
    # SQL and engines
    "bad_condition", "bad_rule", "busy", "cancelled", "data_unavailable", "engine_failed", "invalid_sql", "not_a_query",
    "not_allowed", "out_of_memory", "row_too_large", "source_rejected", "syntax", "timeout", "too_large",
    "unknown_column", "unknown_link", "unknown_result", "unknown_rule", "unknown_table",
    # Plans
    "bad_sql", "circular_metric", "double_count", "incomplete_part", "malformed_plan", "misplaced_condition",
    "misplaced_measure", "no_table", "not_grouped", "not_one_table", "nothing_to_shift", "plan_too_deep",
    "plan_too_large", "repeated_key", "time_too_coarse", "two_paths", "unrelated", "wrong_type",
    # Models
    "budget_too_small", "embedder_down", "invalid_key", "invalid_parameters", "model_context", "model_credit",
    "model_cut_off", "model_failed", "model_filtered", "model_key", "model_no_answer", "model_protocol",
    "model_rate_limit", "model_request", "model_retiring", "model_timeout", "model_unknown", "model_unreachable",
    "no_model", "token_cap", "unusable_reply",
    # Imports
    "ambiguous", "column_mismatch", "demo_failed", "empty_file", "import_cancelled", "import_running", "import_stalled",
    "invalid_options", "keeps_no_rows", "no_files", "no_tables", "not_a_database_source", "not_a_file_source",
    "not_importing", "other_dialect", "source_in_use", "source_not_ready", "unanswered", "unknown_file_type",
    "unknown_version", "unreadable_file", "uploads_gone", "version_gone",
    # Databases
    "citext_unavailable", "invalid_url", "invalid_watermark", "live_only", "own_database", "private_target",
    "same_name", "schema_needed", "server_too_old", "source_login_refused", "source_silent", "source_tls_failed",
    "source_unreachable", "superuser_account", "unknown_database", "unknown_host", "unknown_time_zone",
    # Knowledge and teams
    "already_reviewed", "already_settled", "grant_exists", "invalid_grant", "invalid_knowledge", "invitation_used",
    "last_admin", "no_answer", "no_question", "rule_exists", "rule_removed", "unknown_member",
    # Reports and findings
    "broken_run", "interrupted", "invalid_filter", "invalid_parameter", "invalid_period", "not_delivered",
    "nothing_to_keep", "nothing_to_save", "other_source", "skipped", "too_many_tiles", "unknown_channel",
    "unknown_parameter", "unwatchable",
    # Actions
    "action_closed", "action_drift", "check_unreachable", "empty_slot", "invalid_check", "invalid_schema",
    "invalid_slot", "no_such_result", "not_failed", "not_listed", "not_ready", "slot_locked", "too_many_actions",
    "too_many_types", "type_in_use", "unknown_action_type", "unknown_slot", "which_slot", "wrong_count",
    # Commands
    "already_running", "bad_chains", "bad_journal", "bad_path", "bad_report", "bad_setting", "cache_unreachable",
    "damaged_backup", "download_failed", "file_exists", "files_missing", "inside_home", "needs_model", "newer_backup",
    "no_database", "no_home", "no_pgvector", "no_redis", "no_servers", "not_a_backup", "not_empty", "open_keys",
    "other_context", "port_in_use", "prepare_failed", "privileged_role", "queue_down", "start_failed", "unmigrated",
    "unprotected", "web_down", "wrong_keys",
]  # fmt: skip
