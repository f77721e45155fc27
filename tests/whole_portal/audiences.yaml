# Who is let in to each page and API route. A line is a namespace and its route names; METHOD:name singles out one
# method. Whatever names an object of the tenant is closed to other tenants as well.
anyone:
  "": set_language
  api: schema docs
  team: join
members:
  "": home switch_tenant
  api: >
    GET:team member-list member-me GET:member-detail token-list GET:source-list GET:source-detail GET:card-card
    card-cards GET:card-relationships GET:rule-rule GET:rule-rules GET:session-list template-list GET:report-list
    GET:finding-list GET:finding-detail finding-result action-list
  sessions: GET:new list
  reports: index templates
  findings: index finding rows
  actions: index receiver
  knowledge: index source table rules meaning
  sources: list detail progress
  team: tokens
analysts:
  api: >
    source-list source-preview knowledge-recall session-list GET:action-type-list GET:action-type-detail
    GET:channel-list report-pin
  sessions: new
  findings: use
  knowledge: trial
  sources: new preview
admins:
  api: >
    team team-model team-model-test usage-list audit-list invitation-list invitation-detail member-detail
    source-detail source-cancel source-reimport source-versions source-restore source-dismiss
    database-inspect database-connection card-drafts
    knowledge-knowledge knowledge-knowledge-versions card-card card-relationships rule-rule rule-rules rule-history
    grant-list-grants grant-delete-grant review-pending review-approve review-reject review-unplaced review-dismiss
    review-make-synonym action-type-list action-type-detail action-type-new-secret alert-list alert-detail
    channel-list channel-detail channel-test
  actions: dismiss
  knowledge: >
    file edit_card edit_relationship settle_mask rule new_rule remove_rule review settle_word settle_feedback access
    grant remove_grant correct drafts
  sources: connect connection settings delete add_files answer reading next_version cancel restore dismiss
  team: >
    members change_member remove_member revoke_invitation settings model test_model clear_model usage audit
    sending test_channel remove_channel
owner and admins:
  api: token-detail finding-detail lifecycle-hand-over action-send-again
  sessions: hand_over
  findings: remove
  actions: delivery send_again
  team: revoke_token
owner:
  api: >
    session-detail session-add-lock session-lift-lock session-remove-filter
    session-cancel session-checkpoints session-drift-log
    session-memory session-replay session-restore session-undo turn-turns turn-result feedback-give lifecycle-chain
    lifecycle-end lifecycle-keep lifecycle-share lifecycle-template template-detail report-detail finding-list
    finding-use session-action-actions action-detail action-confirm action-drift-log report-add-tile
    report-tile
  sessions: >
    rename settings delete replay anchor chain ask wait cancel complete suggestions feedback chart name lock lift
    lift_unresolved remove_filter undo restore editor edit point follow_point
    end keep share distil share_finding pin
  reports: settings delete change_template delete_template add_text tile place_tile remove_tile
  actions: cards open lift action edit change confirm cancel
members, once shared:
  api: >
    GET:session-detail GET:session-add-lock GET:turn-turns GET:turn-result turn-results turn-prompt turn-export
    GET:template-detail template-run GET:report-detail report-add-run report-run report-step report-export
  sessions: session earlier sql prompt result rows export memory
  reports: report run print export rows template
analysts, once shared:
  api: session-fork report-list report-continue-run
  sessions: fork
  reports: new continue
