# A gauge that comes from PostgreSQL is the same on each replica, hence `max`.
groups:
  - name: kermesse-levels
    # The autoscalers read the first. At Prometheus's own default it would be a minute old.
    interval: 5s
    rules:
      - record: worker:kermesse_job_age_seconds:max
        expr: max by (namespace, worker) (kermesse_job_age_seconds)
      - record: worker:kermesse_jobs_waiting:max
        expr: max by (namespace, worker) (kermesse_jobs_waiting)
      - record: game:kermesse_matches_in_play:max
        expr: max by (namespace, game) (kermesse_matches_in_play)
      - record: game:kermesse_clocks_overdue:max
        expr: max by (namespace, component, game) (kermesse_clocks_overdue)
      - record: kind:kermesse_parked:max
        expr: max by (namespace, component, kind) (kermesse_parked)
      - record: place:kermesse_money:max
        expr: max by (namespace, currency, place) (kermesse_money)

  - name: kermesse-rpcs
    rules:
      - record: method:kermesse_rpcs:rate5m
        expr: sum by (namespace, component, method) (rate(kermesse_rpc_seconds_count[5m]))
      - record: method:kermesse_rpcs_failed:rate5m
        expr: |
          sum by (namespace, component, method) (
            rate(kermesse_rpc_seconds_count{code=~"INTERNAL|UNAVAILABLE"}[5m])
          ) or 0 * method:kermesse_rpcs:rate5m
      - record: method:kermesse_rpc_seconds:p99_5m
        expr: |
          histogram_quantile(
            0.99, sum by (namespace, component, method, le) (rate(kermesse_rpc_seconds_bucket[5m]))
          )

  # A refusal by the rules is an answer. Only an outage or a bug is a failure.
  - name: kermesse-indicators
    rules:
      - record: namespace:kermesse_moves:increase30m
        expr: sum by (namespace) (increase(kermesse_move_seconds_count[30m]))
      - record: namespace:kermesse_requests:increase30m
        expr: sum by (namespace) (increase(kermesse_http_seconds_count{route=~".* /v1/.*"}[30m]))
      - record: namespace:kermesse_moves_failed:ratio5m
        expr: |
          sum by (namespace) (rate(kermesse_move_seconds_count{code=~"INTERNAL|UNAVAILABLE"}[5m]))
          / sum by (namespace) (rate(kermesse_move_seconds_count[5m]))
      - record: namespace:kermesse_moves_failed:ratio30m
        expr: |
          sum by (namespace) (rate(kermesse_move_seconds_count{code=~"INTERNAL|UNAVAILABLE"}[30m]))
          / sum by (namespace) (rate(kermesse_move_seconds_count[30m]))
      - record: namespace:kermesse_moves_failed:ratio1h
        expr: |
          sum by (namespace) (rate(kermesse_move_seconds_count{code=~"INTERNAL|UNAVAILABLE"}[1h]))
          / sum by (namespace) (rate(kermesse_move_seconds_count[1h]))
      - record: namespace:kermesse_moves_failed:ratio6h
        expr: |
          sum by (namespace) (rate(kermesse_move_seconds_count{code=~"INTERNAL|UNAVAILABLE"}[6h]))
          / sum by (namespace) (rate(kermesse_move_seconds_count[6h]))
      - record: namespace:kermesse_moves_slow:ratio5m
        expr: |
          1 - sum by (namespace) (rate(kermesse_move_seconds_bucket{le="0.25"}[5m]))
          / sum by (namespace) (rate(kermesse_move_seconds_count[5m]))
      - record: namespace:kermesse_moves_slow:ratio30m
        expr: |
          1 - sum by (namespace) (rate(kermesse_move_seconds_bucket{le="0.25"}[30m]))
          / sum by (namespace) (rate(kermesse_move_seconds_count[30m]))
      - record: namespace:kermesse_moves_slow:ratio1h
        expr: |
          1 - sum by (namespace) (rate(kermesse_move_seconds_bucket{le="0.25"}[1h]))
          / sum by (namespace) (rate(kermesse_move_seconds_count[1h]))
      - record: namespace:kermesse_moves_slow:ratio6h
        expr: |
          1 - sum by (namespace) (rate(kermesse_move_seconds_bucket{le="0.25"}[6h]))
          / sum by (namespace) (rate(kermesse_move_seconds_count[6h]))
      - record: namespace:kermesse_requests_failed:ratio5m
        expr: |
          1 - sum by (namespace) (
            rate(kermesse_http_seconds_count{route=~".* /v1/.*", status!~"5.."}[5m])
            or 0 * rate(kermesse_http_seconds_count{route=~".* /v1/.*"}[5m])
          ) / sum by (namespace) (rate(kermesse_http_seconds_count{route=~".* /v1/.*"}[5m]))
      - record: namespace:kermesse_requests_failed:ratio30m
        expr: |
          1 - sum by (namespace) (
            rate(kermesse_http_seconds_count{route=~".* /v1/.*", status!~"5.."}[30m])
            or 0 * rate(kermesse_http_seconds_count{route=~".* /v1/.*"}[30m])
          ) / sum by (namespace) (rate(kermesse_http_seconds_count{route=~".* /v1/.*"}[30m]))
      - record: namespace:kermesse_requests_failed:ratio1h
        expr: |
          1 - sum by (namespace) (
            rate(kermesse_http_seconds_count{route=~".* /v1/.*", status!~"5.."}[1h])
            or 0 * rate(kermesse_http_seconds_count{route=~".* /v1/.*"}[1h])
          ) / sum by (namespace) (rate(kermesse_http_seconds_count{route=~".* /v1/.*"}[1h]))
      - record: namespace:kermesse_requests_failed:ratio6h
        expr: |
          1 - sum by (namespace) (
            rate(kermesse_http_seconds_count{route=~".* /v1/.*", status!~"5.."}[6h])
            or 0 * rate(kermesse_http_seconds_count{route=~".* /v1/.*"}[6h])
          ) / sum by (namespace) (rate(kermesse_http_seconds_count{route=~".* /v1/.*"}[6h]))
