# Each alert has a section in docs/runbooks.md and a case in monitoring/alerts_test.yml.
groups:
  - name: kermesse-objectives
    # An objective's budget is for 30 days. These fire when 2 % of it went in an hour, or 5 % in
    # six, and it is still going. On a quiet night one mishap would be that much, so it also takes
    # ten of them in half an hour.
    rules:
      - alert: KermesseMovesFailing
        expr: |
          (
            (namespace:kermesse_moves_failed:ratio1h > 14.4 * 0.001
              and namespace:kermesse_moves_failed:ratio5m > 14.4 * 0.001)
            or (namespace:kermesse_moves_failed:ratio6h > 6 * 0.001
              and namespace:kermesse_moves_failed:ratio30m > 6 * 0.001)
          )
          and namespace:kermesse_moves_failed:ratio30m * namespace:kermesse_moves:increase30m >= 10
        for: 2m
        labels: {severity: page}
        annotations:
          summary: Too many moves fail for 99.9 % to get an answer
          runbook: docs/runbooks.md#kermessemovesfailing
      - alert: KermesseMovesSlow
        expr: |
          (
            (namespace:kermesse_moves_slow:ratio1h > 14.4 * 0.01
              and namespace:kermesse_moves_slow:ratio5m > 14.4 * 0.01)
            or (namespace:kermesse_moves_slow:ratio6h > 6 * 0.01
              and namespace:kermesse_moves_slow:ratio30m > 6 * 0.01)
          )
          and namespace:kermesse_moves_slow:ratio30m * namespace:kermesse_moves:increase30m >= 10
        for: 2m
        labels: {severity: page}
        annotations:
          summary: Too many moves are slow for 99 % to take under 250 ms
          runbook: docs/runbooks.md#kermessemovesslow
      - alert: KermesseRequestsFailing
        expr: |
          (
            (namespace:kermesse_requests_failed:ratio1h > 14.4 * 0.001
              and namespace:kermesse_requests_failed:ratio5m > 14.4 * 0.001)
            or (namespace:kermesse_requests_failed:ratio6h > 6 * 0.001
              and namespace:kermesse_requests_failed:ratio30m > 6 * 0.001)
          )
          and namespace:kermesse_requests_failed:ratio30m * namespace:kermesse_requests:increase30m >= 10
        for: 2m
        labels: {severity: page}
        annotations:
          summary: Too many HTTP requests fail for 99.9 % to succeed
          runbook: docs/runbooks.md#kermesserequestsfailing
      - alert: KermesseTurningPlayersAway
        expr: sum by (namespace) (rate(kermesse_admission_refused_total[2m])) > 0
        for: 5m
        labels: {severity: page}
        annotations:
          summary: The gateways are past capacity and refuse new matches
          runbook: docs/runbooks.md#kermesseturningplayersaway

  - name: kermesse-processes
    rules:
      - alert: KermesseNotScraped
        expr: absent(kermesse_ready)
        for: 5m
        labels: {severity: page}
        annotations:
          summary: Prometheus hears from no process
          runbook: docs/runbooks.md#kermessenotscraped
      - alert: KermesseComponentDown
        expr: |
          max by (namespace, component) (max_over_time(kermesse_ready[6h]) or up{job="kermesse"})
          unless max by (namespace, component) (kermesse_ready) == 1
        for: 1m
        labels: {severity: page}
        annotations:
          summary: No replica of {{ $labels.component }} is ready
          runbook: docs/runbooks.md#kermessecomponentdown
      - alert: KermesseProcessRestarting
        # One that exits at its start is never scraped. A rollout that does so leaves the old pods
        # serving, and nothing else would tell.
        expr: |
          changes(process_start_time_seconds{job="kermesse"}[15m]) >= 3
          or (max_over_time(up{job="kermesse"}[10m]) == 0 and up == 0 and up offset 10m)
        labels: {severity: ticket}
        annotations:
          summary: A replica of {{ $labels.component }} keeps restarting
          runbook: docs/runbooks.md#kermesseprocessrestarting
      - alert: KermesseServerUnreachable
        expr: min by (namespace, server) (kermesse_server_reached) == 0
        for: 1m
        labels: {severity: page}
        annotations:
          summary: Some process cannot reach {{ $labels.server }}
          runbook: docs/runbooks.md#kermesseserverunreachable

  - name: kermesse-work
    rules:
      - alert: KermesseJobsOld
        expr: worker:kermesse_job_age_seconds:max > 10
        for: 30s
        labels: {severity: page}
        annotations:
          summary: Jobs wait over 10 seconds for {{ $labels.worker }}
          runbook: docs/runbooks.md#kermessejobsold
      - alert: KermesseClocksOverdue
        expr: |
          sum by (namespace, component) (game:kermesse_clocks_overdue:max) > 0
          or sum by (namespace, component) (rate(kermesse_match_check_failures_total[1m])) > 0
        for: 2m
        labels: {severity: page}
        annotations:
          summary: Clocks in {{ $labels.component }} are not being enforced
          runbook: docs/runbooks.md#kermesseclocksoverdue
      - alert: KermesseEventsLate
        expr: |
          min by (namespace, component, producer) (kermesse_event_lag) > 500
          or max by (namespace, component) (kermesse_outbox_events) > 500
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: Events pile up at {{ $labels.component }}
          runbook: docs/runbooks.md#kermesseeventslate
      - alert: KermesseConsumerAhead
        expr: max by (namespace, component, producer) (kermesse_event_consumer_ahead) == 1
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.component }} has applied events that {{ $labels.producer }} lacks"
          runbook: docs/runbooks.md#kermesseconsumerahead
      - alert: KermesseSagasStuck
        expr: max by (namespace, component) (kermesse_saga_age_seconds) > 60
        for: 2m
        labels: {severity: page}
        annotations:
          summary: A seating or a payment in {{ $labels.component }} does not finish
          runbook: docs/runbooks.md#kermessesagasstuck
      - alert: KermesseWorkParked
        expr: kind:kermesse_parked:max > 0
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.component }} has parked work of the kind {{ $labels.kind }}"
          runbook: docs/runbooks.md#kermesseworkparked

  - name: kermesse-money
    rules:
      - alert: KermesseBooksDoNotHold
        expr: max by (namespace) (kermesse_books_faults) > 0
        labels: {severity: page}
        annotations:
          summary: The check of the books found a fault
          runbook: docs/runbooks.md#kermessebooksdonothold
      - alert: KermesseBooksNotChecked
        expr: time() - max by (namespace) (kermesse_books_checked_timestamp_seconds) > 86400
        for: 1h
        labels: {severity: ticket}
        annotations:
          summary: The books have not been checked for a day
          runbook: docs/runbooks.md#kermessebooksnotchecked
      - alert: KermesseEscrowsOld
        expr: max by (namespace, currency) (kermesse_escrows_old) > 0
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: Stakes of {{ $labels.currency }} lie in escrow longer than any match lasts
          runbook: docs/runbooks.md#kermesseescrowsold
