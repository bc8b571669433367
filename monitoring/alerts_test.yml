# promtool test rules monitoring/alerts_test.yml
rule_files: [kermesse_monitoring/records.yml, kermesse_monitoring/alerts.yml]
evaluation_interval: 1m
group_eval_order: [kermesse-levels, kermesse-rpcs, kermesse-indicators, kermesse-objectives,
                   kermesse-processes, kermesse-work, kermesse-money]
tests:
  - name: refusals are answers; an outage is not
    interval: 1m
    input_series:
      - series: kermesse_move_seconds_count{namespace="fair", code="OK"}
        values: 0+900x30
      - series: kermesse_move_seconds_count{namespace="fair", code="FAILED_PRECONDITION"}
        values: 0+100x30
      - series: kermesse_move_seconds_count{namespace="fair", code="UNAVAILABLE"}
        values: 0x10 100+100x19
    alert_rule_test:
      - {alertname: KermesseMovesFailing, eval_time: 10m, exp_alerts: []}
      - alertname: KermesseMovesFailing
        eval_time: 20m
        exp_alerts:
          - exp_labels: {namespace: fair, severity: page}
            exp_annotations:
              summary: Too many moves fail for 99.9 % to get an answer
              runbook: docs/runbooks.md#kermessemovesfailing

  - name: half of the moves turn slow
    interval: 1m
    input_series:
      - series: kermesse_move_seconds_count{namespace="fair"}
        values: 0+1000x30
      - series: kermesse_move_seconds_bucket{namespace="fair", le="0.25"}
        values: 0+995x10 10450+500x19
    alert_rule_test:
      - {alertname: KermesseMovesSlow, eval_time: 10m, exp_alerts: []}
      - alertname: KermesseMovesSlow
        eval_time: 20m
        exp_alerts:
          - exp_labels: {namespace: fair, severity: page}
            exp_annotations:
              summary: Too many moves are slow for 99 % to take under 250 ms
              runbook: docs/runbooks.md#kermessemovesslow

  - name: a probe's 503 and a 404 do not count
    interval: 1m
    input_series:
      - series: kermesse_http_seconds_count{namespace="fair", route="GET /v1/me", status="404"}
        values: 0+100x30
      - series: kermesse_http_seconds_count{namespace="fair", route="GET /readyz", status="503"}
        values: 0+100x30
      - series: kermesse_http_seconds_count{namespace="fair", route="GET /v1/me", status="500"}
        values: 0x10 10+10x19
    alert_rule_test:
      - {alertname: KermesseRequestsFailing, eval_time: 10m, exp_alerts: []}
      - alertname: KermesseRequestsFailing
        eval_time: 20m
        exp_alerts:
          - exp_labels: {namespace: fair, severity: page}
            exp_annotations:
              summary: Too many HTTP requests fail for 99.9 % to succeed
              runbook: docs/runbooks.md#kermesserequestsfailing

  - name: one mishap on a quiet night wakes nobody
    interval: 1m
    input_series:
      - series: kermesse_move_seconds_count{namespace="fair", code="OK"}
        values: 0x10 1 2x19
      - series: kermesse_move_seconds_count{namespace="fair", code="UNAVAILABLE"}
        values: 0x10 1x20
      - series: kermesse_move_seconds_bucket{namespace="fair", code="OK", le="0.25"}
        values: 0x10 1 2x19
      - series: kermesse_http_seconds_count{namespace="fair", route="GET /v1/me", status="200"}
        values: 0+1x30
      - series: kermesse_http_seconds_count{namespace="fair", route="GET /v1/me", status="503"}
        values: 0x10 1x20
    alert_rule_test:
      - {alertname: KermesseMovesFailing, eval_time: 14m, exp_alerts: []}
      - {alertname: KermesseMovesSlow, eval_time: 14m, exp_alerts: []}
      - {alertname: KermesseRequestsFailing, eval_time: 14m, exp_alerts: []}

  - name: a burst is not enough
    interval: 1m
    input_series:
      - series: kermesse_admission_refused_total{namespace="fair"}
        values: 0 0 50x8 60+10x19
    alert_rule_test:
      - {alertname: KermesseTurningPlayersAway, eval_time: 9m, exp_alerts: []}
      - alertname: KermesseTurningPlayersAway
        eval_time: 20m
        exp_alerts:
          - exp_labels: {namespace: fair, severity: page}
            exp_annotations:
              summary: The gateways are past capacity and refuse new matches
              runbook: docs/runbooks.md#kermesseturningplayersaway

  - name: the last process goes
    interval: 1m
    input_series:
      - series: kermesse_ready{namespace="fair", component="gateway"}
        values: 1x10 stale
    alert_rule_test:
      - {alertname: KermesseNotScraped, eval_time: 10m, exp_alerts: []}
      - alertname: KermesseNotScraped
        eval_time: 17m
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations:
              summary: Prometheus hears from no process
              runbook: docs/runbooks.md#kermessenotscraped

  - name: one replica is enough; then the last pod goes
    interval: 1m
    input_series:
      - series: kermesse_ready{namespace="fair", component="cards", instance="a"}
        values: 1 1 0x28
      - series: kermesse_ready{namespace="fair", component="cards", instance="b"}
        values: 1x10 stale
    alert_rule_test:
      - {alertname: KermesseComponentDown, eval_time: 10m, exp_alerts: []}
      - alertname: KermesseComponentDown
        eval_time: 13m
        exp_alerts:
          - exp_labels: {namespace: fair, component: cards, severity: page}
            exp_annotations:
              summary: No replica of cards is ready
              runbook: docs/runbooks.md#kermessecomponentdown

  - name: a component that has never answered a scrape
    interval: 1m
    input_series:
      - series: up{namespace="fair", job="kermesse", component="ledger", instance="a"}
        values: 0x5
      - series: up{namespace="fair", job="another", component="mail", instance="b"}
        values: 0x5
    alert_rule_test:
      - alertname: KermesseComponentDown
        eval_time: 3m
        exp_alerts:
          - exp_labels: {namespace: fair, component: ledger, severity: page}
            exp_annotations:
              summary: No replica of ledger is ready
              runbook: docs/runbooks.md#kermessecomponentdown

  - name: of a rollout's pods, one starts slowly, one is deleted and one never starts
    interval: 1m
    input_series:
      - series: up{namespace="fair", job="kermesse", component="battle"}
        values: 0x3 1x10
      - series: up{namespace="fair", job="kermesse", component="social"}
        values: 0x3 stale
      - series: up{namespace="fair", job="kermesse", component="cards"}
        values: 0x13
    alert_rule_test:
      - {alertname: KermesseProcessRestarting, eval_time: 2m, exp_alerts: []}
      - alertname: KermesseProcessRestarting
        eval_time: 11m
        exp_alerts:
          - exp_labels: {namespace: fair, component: cards, job: kermesse, severity: ticket}
            exp_annotations:
              summary: A replica of cards keeps restarting
              runbook: docs/runbooks.md#kermesseprocessrestarting

  - name: the third restart
    interval: 1m
    input_series:
      - series: process_start_time_seconds{namespace="fair", job="kermesse", component="cards"}
        values: 1 1 2 2 3 3 4 4
    alert_rule_test:
      - {alertname: KermesseProcessRestarting, eval_time: 5m, exp_alerts: []}
      - alertname: KermesseProcessRestarting
        eval_time: 7m
        exp_alerts:
          - exp_labels: {namespace: fair, component: cards, job: kermesse, severity: ticket}
            exp_annotations:
              summary: A replica of cards keeps restarting
              runbook: docs/runbooks.md#kermesseprocessrestarting

  - name: one process loses PostgreSQL
    interval: 1m
    input_series:
      - series: kermesse_server_reached{namespace="fair", server="postgres", instance="a"}
        values: 1x10
      - series: kermesse_server_reached{namespace="fair", server="postgres", instance="b"}
        values: 1x4 0x5
    alert_rule_test:
      - {alertname: KermesseServerUnreachable, eval_time: 4m, exp_alerts: []}
      - alertname: KermesseServerUnreachable
        eval_time: 7m
        exp_alerts:
          - exp_labels: {namespace: fair, server: postgres, severity: page}
            exp_annotations:
              summary: Some process cannot reach postgres
              runbook: docs/runbooks.md#kermesseserverunreachable

  - name: the workers stop
    interval: 1m
    input_series:
      - series: kermesse_job_age_seconds{namespace="fair", worker="cards-worker", instance="a"}
        values: 2x4 30+60x5
      - series: kermesse_job_age_seconds{namespace="fair", worker="battle-worker", instance="b"}
        values: 9x10
    alert_rule_test:
      - {alertname: KermesseJobsOld, eval_time: 4m, exp_alerts: []}
      - alertname: KermesseJobsOld
        eval_time: 7m
        exp_alerts:
          - exp_labels: {namespace: fair, worker: cards-worker, severity: page}
            exp_annotations:
              summary: Jobs wait over 10 seconds for cards-worker
              runbook: docs/runbooks.md#kermessejobsold

  - name: the sweep falls behind
    interval: 1m
    input_series:
      - series: kermesse_clocks_overdue{namespace="fair", component="cards", game="filya"}
        values: 0 3 0 0 0 4x5
    alert_rule_test:
      - {alertname: KermesseClocksOverdue, eval_time: 4m, exp_alerts: []}
      - alertname: KermesseClocksOverdue
        eval_time: 9m
        exp_alerts:
          - exp_labels: {namespace: fair, component: cards, severity: page}
            exp_annotations:
              summary: Clocks in cards are not being enforced
              runbook: docs/runbooks.md#kermesseclocksoverdue

  - name: one match's check keeps failing
    interval: 1m
    input_series:
      - series: kermesse_match_check_failures_total{namespace="fair", component="cards"}
        values: 0x4 20+20x5
    alert_rule_test:
      - {alertname: KermesseClocksOverdue, eval_time: 4m, exp_alerts: []}
      - alertname: KermesseClocksOverdue
        eval_time: 9m
        exp_alerts:
          - exp_labels: {namespace: fair, component: cards, severity: page}
            exp_annotations:
              summary: Clocks in cards are not being enforced
              runbook: docs/runbooks.md#kermesseclocksoverdue

  - name: a consumer falls behind
    interval: 1m
    input_series:
      - series: kermesse_event_lag{namespace="fair", component="social", producer="cards"}
        values: 0 900 0 0 0 900x10
    alert_rule_test:
      - {alertname: KermesseEventsLate, eval_time: 7m, exp_alerts: []}
      - alertname: KermesseEventsLate
        eval_time: 11m
        exp_alerts:
          - exp_labels: {namespace: fair, component: social, producer: cards, severity: ticket}
            exp_annotations:
              summary: Events pile up at social
              runbook: docs/runbooks.md#kermesseeventslate

  - name: a relay stops
    interval: 1m
    input_series:
      - series: kermesse_outbox_events{namespace="fair", component="cards"}
        values: 3x4 900x10
    alert_rule_test:
      - {alertname: KermesseEventsLate, eval_time: 7m, exp_alerts: []}
      - alertname: KermesseEventsLate
        eval_time: 11m
        exp_alerts:
          - exp_labels: {namespace: fair, component: cards, severity: ticket}
            exp_annotations:
              summary: Events pile up at cards
              runbook: docs/runbooks.md#kermesseeventslate

  - name: a producer is restored alone
    interval: 1m
    input_series:
      - series: kermesse_event_consumer_ahead{namespace="fair", component="social", producer="cards"}
        values: 0 0 1
    alert_rule_test:
      - {alertname: KermesseConsumerAhead, eval_time: 1m, exp_alerts: []}
      - alertname: KermesseConsumerAhead
        eval_time: 2m
        exp_alerts:
          - exp_labels: {namespace: fair, component: social, producer: cards, severity: page}
            exp_annotations:
              summary: social has applied events that cards lacks
              runbook: docs/runbooks.md#kermesseconsumerahead

  - name: the ledger is away
    interval: 1m
    input_series:
      - series: kermesse_saga_age_seconds{namespace="fair", component="cards"}
        values: 1x4 61+60x5
    alert_rule_test:
      - {alertname: KermesseSagasStuck, eval_time: 6m, exp_alerts: []}
      - alertname: KermesseSagasStuck
        eval_time: 8m
        exp_alerts:
          - exp_labels: {namespace: fair, component: cards, severity: page}
            exp_annotations:
              summary: A seating or a payment in cards does not finish
              runbook: docs/runbooks.md#kermessesagasstuck

  - name: two replicas raise one alert
    interval: 1m
    input_series:
      - series: kermesse_parked{namespace="fair", component="cards", kind="job", instance="a"}
        values: 0 0 1 1
      - series: kermesse_parked{namespace="fair", component="cards", kind="job", instance="b"}
        values: 0 0 1 1
    alert_rule_test:
      - {alertname: KermesseWorkParked, eval_time: 1m, exp_alerts: []}
      - alertname: KermesseWorkParked
        eval_time: 3m
        exp_alerts:
          - exp_labels: {namespace: fair, component: cards, kind: job, severity: ticket}
            exp_annotations:
              summary: cards has parked work of the kind job
              runbook: docs/runbooks.md#kermesseworkparked

  - name: one fault
    interval: 1m
    input_series:
      - series: kermesse_books_faults{namespace="fair"}
        values: 0 0 1
    alert_rule_test:
      - {alertname: KermesseBooksDoNotHold, eval_time: 1m, exp_alerts: []}
      - alertname: KermesseBooksDoNotHold
        eval_time: 2m
        exp_alerts:
          - exp_labels: {namespace: fair, severity: page}
            exp_annotations:
              summary: The check of the books found a fault
              runbook: docs/runbooks.md#kermessebooksdonothold

  - name: a day and an hour after the last check
    interval: 1m
    input_series:
      - series: kermesse_books_checked_timestamp_seconds{namespace="fair"}
        values: -82800x130
    alert_rule_test:
      - {alertname: KermesseBooksNotChecked, eval_time: 110m, exp_alerts: []}
      - alertname: KermesseBooksNotChecked
        eval_time: 125m
        exp_alerts:
          - exp_labels: {namespace: fair, severity: ticket}
            exp_annotations:
              summary: The books have not been checked for a day
              runbook: docs/runbooks.md#kermessebooksnotchecked

  - name: one stays open
    interval: 1m
    input_series:
      - series: kermesse_escrows_old{namespace="fair", currency="silver"}
        values: 0 0 1x10
    alert_rule_test:
      - {alertname: KermesseEscrowsOld, eval_time: 5m, exp_alerts: []}
      - alertname: KermesseEscrowsOld
        eval_time: 8m
        exp_alerts:
          - exp_labels: {namespace: fair, currency: silver, severity: ticket}
            exp_annotations:
              summary: Stakes of silver lie in escrow longer than any match lasts
              runbook: docs/runbooks.md#kermesseescrowsold
